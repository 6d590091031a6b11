import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { localProject } from '../support/direct.js';
import { ROOT, writeFiles } from '../support/machine.js';

export const REFERENCE = join(ROOT, 'test/eval/reference');
export const ONE_TASK = `echo '- [ ] Do it' > "$RALPH_PLAN"`;

/**
 * A user's repository with a scripted agent, and beside it a project of their own that is quick to score: its hidden
 * tests `a` and `b` each want a file of that name.
 */
export function evalProject(context, { agent, config, settings, files, open = localProject } = {}) {
  const user = open(context, { config, agent: { plan: ONE_TASK, build: 'touch a b', ...agent } });
  const folder = join(user.machine.dir, 'letters');
  const out = join(user.machine.dir, 'out.json');
  writeFiles(folder, {
    'spec.md': 'Write the letters.\n',
    'eval.yml': stringify({ score: 'sh hidden/check.sh', 'hidden-tests': ['a', 'b'], ...settings }),
    'hidden/check.sh': 'for name in a b; do test -f $name && echo "ok - $name" || echo "not ok - $name"; done\n',
    ...files,
  });
  return {
    ...user,
    folder,
    evaluate: (args = [], env = {}) => user.ralph(['eval', folder, '--trials', '1', '--out', out, ...args], env),
    results: () => JSON.parse(readFileSync(out, 'utf8')),
    report: () => readFileSync(out.replace('.json', '.html'), 'utf8'),
  };
}
