import type { Config } from '../../config/schema.ts';
import { fence } from '../../text/escape.ts';
import type { Assignment } from '../state.ts';
import { paragraphs, section } from './sections.ts';

const EXAMPLE = `- [ ] Add the parser in \`src/parse.js\`
  - After: none
- [ ] Add the printer in \`src/print.js\`
  - After: none
- [ ] Use both in \`src/cli.js\`
  - After: 1, 2`;

/** What a planner and a builder must know when several tasks may be in work. */
export function sideBySideSection({ phase, isAlone }: Assignment, { parallel }: Config): string {
  if (parallel === 1 || phase === 'review') return '';
  const planning = paragraphs(
    `Up to ${parallel} tasks are worked on at once, each in a tree of its own. Give every task an \`After:\` line: \`none\`, or the positions of the tasks that it needs, counting from 1 and ticked ones too. A task without one waits for all before it.`,
    'Tasks that touch the same file, a lock file or a changelog included, must come one after the other, or their work will conflict. Name the files of each, and split the work so that few are shared.',
    fence(EXAMPLE, 'markdown'),
  );
  const building = paragraphs(
    isAlone
      ? 'You work in a copy of the repository, at its latest commit.'
      : 'You work in a copy of the repository, while other agents do other tasks in theirs. Change only what your task needs, and reformat nothing else: the loop joins your work with theirs, and runs the gates on both.',
    "The gates run in another copy, without the files that git ignores in yours. What they need generated must come from the project's own install, build or test command.",
    'Stay in your working folder. For a port, a database or a temporary file, use `$RALPH_WORKER`, a number that no one else has.',
  );
  return section('Side by side', phase === 'plan' ? planning : building);
}
