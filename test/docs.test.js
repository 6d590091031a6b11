import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse as words } from 'shell-quote';
import { expect, test } from 'vitest';
import { runProgram } from '../src/cli/program.ts';
import { fileLayer } from '../src/config/layers.ts';
import { resolveConfig } from '../src/config/resolve.ts';
import { readPlan } from '../src/plan/read.ts';

const MANUAL = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));
const PAGES = ['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md', 'app/README.md', 'evals/README.md', ...MANUAL];
const read = (path) => readFileSync(path, 'utf8');
const blocks = (pages, language) =>
  pages.flatMap((page) =>
    [...read(page).matchAll(/^```(\w+)\n([\s\S]*?)^```/gm)].flatMap(([, its, text]) => (its === language ? text : [])),
  );

test('every link leads to a file, and to a heading that it has', () => {
  const anchorsOf = (path) =>
    (read(path).match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
      page,
      anchor,
      path: path ? join(dirname(page), path) : page,
    })),
  );
  const broken = links.filter(({ path, anchor }) => !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor)));
  expect([links.length > 50, broken]).toEqual([true, []]);
});

test('every configuration is valid, and no plan is in doubt', () => {
  const [configurations, plans] = [blocks(MANUAL, 'yaml'), blocks(MANUAL, 'markdown')];
  for (const text of configurations) expect(() => resolveConfig([fileLayer(Buffer.from(text), text)])).not.toThrow();
  expect(plans.flatMap((text) => readPlan(text, 'plan.md').doubts)).toEqual([]);
  expect([configurations.length > 8, plans.length > 1]).toEqual([true, true]);
});

test('every command has only flags that the CLI knows', async () => {
  const lines = blocks(PAGES, 'sh').flatMap((text) => text.match(/(?<=^ralph ).*/gm) ?? []);
  const terminal = { say() {}, complain: (text) => expect.fail(text) };
  // On Windows the CLI refuses once it has read its arguments, and so runs nothing.
  for (const line of lines) {
    const args = words(line).filter((word) => typeof word === 'string');
    await expect(runProgram(args, { terminal, platform: 'win32' }), line).rejects.toThrow('needs Linux or macOS');
  }
  expect(lines.length).toBeGreaterThan(15);
});
