import { fence } from '../../text/escape.ts';
import type { Assignment } from '../state.ts';
import { paragraphs, section } from './sections.ts';

const EXAMPLE = `- [ ] Add the parser in \`src/parse.js\`
  - After: none
- [ ] Add the printer in \`src/print.js\`
  - After: none
- [ ] Use both in \`src/cli.js\`
  - After: 1, 2`;

/** What a builder must know of the tree that it works in, and a planner of the others beside it. */
export function ownTreeSection({ phase, isAlone, team }: Assignment): string {
  if (phase === 'plan' && team) return section('Side by side', planningForTeam(team));
  if (phase !== 'build') return '';
  const copy =
    "The gates run in another copy of the repository, without the files that git ignores in yours. What they need generated must come from the project's own install, build or test command.";
  if (!team) return copy;
  const beside =
    'Other agents do other tasks in copies of their own. Change only what your task needs, and reformat nothing else: the loop joins your work with theirs, and runs the gates on both.';
  const numbers =
    'Stay in your working folder. For a port, a database or a temporary file, use `$RALPH_WORKER`, a number that no one else has.';
  return paragraphs(copy, section('Side by side', paragraphs(!isAlone && beside, numbers)));
}

function planningForTeam(team: number): string {
  return paragraphs(
    `Up to ${team} tasks are worked on at once, each in a tree of its own. Give every task an \`After:\` line: \`none\`, or the positions of the tasks that it needs, counting from 1 and ticked ones too. A task without one waits for all before it.`,
    'Tasks that touch the same file, a lock file or a changelog included, must come one after the other, or their work will conflict. Name the files of each, and split the work so that few are shared.',
    fence(EXAMPLE, 'markdown'),
  );
}
