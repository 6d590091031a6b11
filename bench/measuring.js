import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeFiles } from '../test/support/machine.js';

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Gives `act` what the tests' helpers expect of a test, and cleans up after it. */
export async function withContext(act) {
  const cleanUps = [];
  try {
    return await act({ onTestFinished: (cleanUp) => cleanUps.push(cleanUp) });
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

export async function timed(act) {
  const startedAt = performance.now();
  const result = await act();
  return { result, milliseconds: performance.now() - startedAt };
}

/** An environment that has a Node process record what it has used as it exits, and the functions that read that. */
export function memoryProbe({ dir }) {
  const script = `import { writeFileSync } from 'node:fs';
    delete process.env.NODE_OPTIONS;
    process.on('exit', () => writeFileSync(${JSON.stringify(join(dir, 'peak'))}, JSON.stringify(process.resourceUsage())));`;
  writeFiles(dir, { 'probe.mjs': script });
  const usage = () => JSON.parse(readFileSync(join(dir, 'peak'), 'utf8'));
  return {
    env: { NODE_OPTIONS: `--import=${pathToFileURL(join(dir, 'probe.mjs'))}` },
    peak: () => (usage().maxRSS * 1024) / 1e6,
    processorSeconds: () => (usage().userCPUTime + usage().systemCPUTime) / 1e6,
  };
}

/** Takes a local project back to where it began, with no log. */
export function startAfresh({ sh }, commit) {
  sh(
    `git reset -q --hard ${commit}; git for-each-ref --format='delete %(refname)' refs/ralph | git update-ref --stdin`,
  );
}
