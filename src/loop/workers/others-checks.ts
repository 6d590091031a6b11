import { ticks } from '../../journal/result.ts';
import type { Start, State } from '../state.ts';

/** The `Verify:` commands of the tasks that were ticked beside this one. Its agent never saw their work. */
export function othersChecks({ iterations, files }: State, { state: before, assignment }: Start): string[] {
  const ticked = iterations.slice(before.iterations.length).filter(({ result }) => ticks(result));
  const commands = [
    ...assignment.tries.flatMap(({ verify = [] }) => verify),
    ...ticked.flatMap(({ taskId }) => files.tasks.find(({ id }) => id === taskId)?.verify ?? []),
  ];
  // A command runs only while the plan has it, where a person can see it and take it out.
  return [...new Set(commands)].filter((command) => files.tasks.some((task) => task.verify.includes(command)));
}
