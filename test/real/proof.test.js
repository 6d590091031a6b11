import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { resolveConfig } from '../../src/config/resolve.ts';
import { splitEnvironment } from '../../src/exec/environment.ts';
import { findRepository } from '../../src/git/repository.ts';
import { readCi } from '../../src/setup/ci/ci.ts';
import { tryOut } from '../../src/setup/init/try-out.ts';
import { testsRunBy } from '../../src/setup/proof/count.ts';
import { describeGate } from '../../src/setup/proof/describe.ts';
import { otherVersions } from '../../src/setup/proof/job.ts';
import { filesIn } from '../../src/toolchains/files.ts';
import { localProject } from '../support/direct.js';

const TESTS = "const { test } = require('node:test'); test('a', () => {}); test('b', () => {});";
const ci = (runs, more) => stringify({ on: 'push', jobs: { test: { steps: runs.map((run) => ({ run })), ...more } } });

test("a gate that the sandbox denies is a fault, and Ralph's own hint is no objection", () => {
  const hint = 'The sandbox blocked a host. To allow it, extend the list in .github/ralph.yml';
  const run = { name: 'a', command: 'a', status: 'failed', fault: 'failed', output: hint };
  expect(describeGate({ ...run, denied: hint }, true).level).toBe('fault');
  expect(describeGate(run, true).text).not.toContain('objects');
});

test("a toolchain is named where the workflow's version is not this machine's", async () => {
  const differences = (version) =>
    otherVersions({ inputs: { 'node-version': version } }, { PATH: dirname(process.execPath) });
  expect(await differences('8.x')).toEqual([
    expect.stringContaining(`node 8, and this machine has ${process.versions.node}`),
  ]);
  expect(await differences(process.versions.node.split('.')[0])).toEqual([]);
});

describe.concurrent('init', () => {
  async function init(context, files) {
    const project = localProject(context, { files: { '.github/ralph.yml': null, '.gitignore': '.env\n', ...files } });
    project.write({ '.env': 'MINE=1' });
    const { stdout, exitCode } = await project.ralph([
      'init',
      '--uses',
      'a/b@v1',
      '--agent-command',
      'true',
      '--isolation',
      'off',
    ]);
    return { project, stdout, exitCode };
  }

  test('says of each gate what it did, with what a job would have and no more', async (context) => {
    const { project, stdout, exitCode } = await init(context, {
      '.github/workflows/ci.yml': ci([
        'cp ci.env made.env',
        'sudo apt-get install jq',
        './lint.sh',
        './style.sh',
        'node --test a.test.js',
        'phpstan',
      ]),
      'ci.env': '',
      'lint.sh': '#!/bin/sh\ntest -e made.env && ! test -e .env',
      'style.sh': '#!/bin/sh\n! grep -l zizmor $(git ls-files .github)',
      'a.test.js': TESTS,
    });
    context.expect(exitCode).toBe(0);
    for (const line of [
      /Running lint/,
      /ok +gate: lint .* passed in \S+ ?\w*\n/,
      /ok +gate: node-test .* and ran 2 tests/,
      /warning +gate: style .* objects to .github.workflows.ralph.yml/,
      /not tried gate: phpstan .* not installed here/,
      /not tried workflow: .* sudo apt-get install jq/,
    ])
      context.expect(stdout).toMatch(line);
    context.expect(project.read('made.env')).toBeUndefined();
  });

  test("lets no test near a person's own database", async (context) => {
    const services = { db: { image: 'postgres', ports: ['5432:5432'] } };
    const files = {
      '.github/workflows/ci.yml': ci(['./test.sh'], { services }),
      'test.sh': '#!/bin/sh\ntouch ~/wiped',
    };
    const { project, stdout } = await init(context, files);
    context.expect(stdout).toMatch(/not tried gate: test .* needs db/);
    context.expect(existsSync(join(project.machine.home, 'wiped'))).toBe(false);
  });
});

describe.concurrent('where the gates fail, the agent', () => {
  /** A person at a terminal types `typed`, and the agent writes `answer`. */
  async function propose(context, answer, { typed = 'y', tests = 'echo No such suite; false', more = [] } = {}) {
    const project = localProject(context, {
      files: { 'a.test.js': TESTS, '.github/workflows/ci.yml': ci(['make check-it', ...more]) },
    });
    const asked = join(project.machine.dir, 'asked');
    const values = {
      'agent-command': `cat >> ${asked}; touch stray; echo '${JSON.stringify(answer)}' > "$RALPH_REPORT"`,
      gates: { lint: 'true', test: tests },
      isolation: 'off',
    };
    const said = [];
    const [stdin, stdout] = [new PassThrough(), new PassThrough()];
    stdout.once('data', () => setImmediate(() => stdin.write(`${typed}\n`)));
    const terminal = { stdin, stdout, isInteractive: true, say: (text) => said.push(text) };
    const trial = {
      repository: await findRepository(project.dir, project.machine.env),
      config: resolveConfig([{ values }]),
      environments: splitEnvironment(project.machine.env),
      logFolder: join(project.machine.dir, 'logs'),
      signal: new AbortController().signal,
      onProgress: () => {},
    };
    const commands = await tryOut(trial, terminal, readCi(filesIn(project.dir)));
    context.expect(project.sh('git status --porcelain')).toBe('');
    return { commands, said: said.join('\n'), prompt: project.read('../asked') };
  }

  test('gets the CI and the failure, and what it proposes is taken once it has run tests', async (context) => {
    const { commands, prompt } = await propose(context, { setup: 'true', gates: { test: 'node --test' } });
    context.expect(prompt).toMatch(/No such suite.*make check-it/s);
    context.expect(commands).toEqual({ setup: 'true', gates: { lint: 'true', test: 'node --test' } });
  });

  test('is also offered for a check of CI that has no gate, and the gates that pass are kept', async (context) => {
    const answer = { setup: 'true', gates: { syntax: 'node -c a.test.js' } };
    const { commands, prompt } = await propose(context, answer, { tests: 'node --test', more: ['./mystery'] });
    context.expect(prompt).toMatch(/No gate runs these.*mystery: is not known/s);
    context.expect(commands.gates).toEqual({ lint: 'true', test: 'node --test', ...answer.gates });
  });

  test('changes nothing when it has no gate to add', async (context) => {
    const answer = { gates: { all: 'node --test' } };
    const { commands, said } = await propose(context, answer, { tests: 'node --test', more: ['./mystery'] });
    context.expect([commands, said]).toEqual([undefined, context.expect.stringContaining('no further gate')]);
  });

  test('is not started unless the person agrees', async (context) => {
    const { commands, prompt } = await propose(context, {}, { typed: '' });
    context.expect([commands, prompt]).toEqual([undefined, undefined]);
  });

  test.for([
    [{ gates: { test: 'true' } }, 'No gate was seen to run a test'],
    [{ gates: { test: 'node --test', more: 'false' } }, 'The gate "more" failed'],
    [{ gates: { test: 'node --test && git push' } }, 'would rewrite files, publish or push'],
    [{ gates: 'node --test' }, 'is not a JSON object'],
    [{ problem: 'It needs a GPU.' }, 'It needs a GPU.'],
  ])('is not believed when it answers %j', async ([answer, why], context) => {
    const { commands, said } = await propose(context, answer);
    context.expect([commands, said]).toEqual([undefined, context.expect.stringContaining(why)]);
  });
});

test.for([
  ['12 examples, 0 failures, 1 pending', 12],
  ['7 runs, 20 assertions, 0 failures, 0 errors, 0 skips', 7],
  ['OK (5 tests, 9 assertions)', 5],
  ['Tests: 8, Assertions: 9, Skipped: 1.', 8],
  ['Passed!  - Failed:     0, Passed:     3, Skipped:     0, Total:     3, Duration: 1 s\n'.repeat(2), 6],
  ['All good', undefined],
])('the output %j counts %s tests', ([output, count]) => expect(testsRunBy({ output })).toBe(count));
