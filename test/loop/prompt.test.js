import { expect, test } from 'vitest';
import { MODE_NAMES } from '../../src/config/modes.ts';
import { configSchema } from '../../src/config/schema.ts';
import { statePaths } from '../../src/journal/paths.ts';
import { parseFiles } from '../../src/loop/files.ts';
import { withRecord } from '../../src/loop/integrate/edits.ts';
import { promptFor } from '../../src/loop/prompt/prompt.ts';
import { loadTemplates } from '../../src/loop/prompt/templates.ts';

async function prompter(settings = {}, isFromGitHub = true) {
  const config = configSchema.parse(settings);
  const paths = statePaths('x');
  let files = parseFiles(paths, new Map([[paths.plan, Buffer.from('- [ ] Task\n')]]), new Map());
  const templates = await loadTemplates(config);
  const sources = { config, templates, gates: [], base: 'abc', reportFile: '/report', isFromGitHub };
  return {
    record(entry) {
      files = withRecord(files, entry);
    },
    prompt(phase, title = 'Task') {
      const [task] = files.tasks;
      return promptFor({ phase, title, attempt: 1, task, tries: task.tries }, { ...sources, files });
    },
  };
}

test.for([
  ['plan', 8],
  ['build', 8],
  ['review', 16],
])('the %s prompt at iteration 200 is within %i KB of the first, and starts the same', async ([phase, kilobytes]) => {
  const { record, prompt } = await prompter();
  const first = prompt(phase);
  for (let n = 1; n < 200; n++) {
    record({
      type: 'request',
      id: `${n}`,
      kind: 'continue',
      by: 'bob',
      guidance: `Hint ${n} ${'é'.repeat(200)}`,
    });
    const learnings = [`Fact ${n} ${'界'.repeat(300)}`];
    record({
      type: 'iteration',
      n,
      phase: 'build',
      task: 'Task',
      taskId: 1,
      attempt: 1,
      result: 'progress',
      seconds: 1,
      learnings,
      summary: 'x'.repeat(1500),
      flags: [{ kind: 'flaky', text: `Flag ${n}` }],
    });
  }
  const late = prompt(phase);
  expect(Buffer.byteLength(late) - Buffer.byteLength(first)).toBeLessThan(kilobytes * 1000);
  expect(late).toContain('Hint 199');
  expect(late).toContain(phase === 'review' ? 'Flag 199' : 'Fact 199');
  expect(late.slice(0, 1400)).toBe(first.slice(0, 1400));
});

test('each mode asks for its own way of building, and text from a plan is never a variable', async () => {
  const prompts = await Promise.all(
    MODE_NAMES.map(async (mode) => (await prompter({ mode })).prompt('build', '{{base}} $& <!-- hidden -->')),
  );
  expect(new Set(prompts).size).toBe(MODE_NAMES.length);
  expect(prompts[0]).toContain('\n{{base}} $&\n');
});

test("a local plan's task reaches the agent as it was typed", async () => {
  const title = 'Start with <!DOCTYPE html>, then <?php ?>';
  expect((await prompter({}, false)).prompt('build', title)).toContain(title);
});

test('an override with an unknown variable, or with no file, is an error', async () => {
  const config = configSchema.parse({ prompts: { build: 'mine.md' } });
  await expect(loadTemplates(config, async () => Buffer.from('Hello\n{{ taks }}'))).rejects.toThrow(
    'mine.md, line 2: unknown variable "taks". Did you mean "task"?',
  );
  await expect(loadTemplates(config, async () => undefined)).rejects.toThrow(
    'prompts.build names mine.md, which does not exist',
  );
});
