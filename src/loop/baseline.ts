import { detectedGates, recordsOf } from '../journal/history.ts';
import { commitsCode } from '../journal/result.ts';
import type { Gate } from '../referee/gates/gates.ts';
import { formatList } from '../text/format.ts';
import type { Run } from './run-state.ts';

/** Installs the head's dependencies and runs its gates, unless that has been done. */
export async function checkHead(run: Run): Promise<void> {
  const { referee, books } = run;
  const isNew = !referee.baseline;
  if (isNew) run.options.workspace.checkpoint();
  const lastCode = isNew
    ? recordsOf(books.journal, 'iteration').findLast(({ result }) => commitsCode(result))
    : undefined;
  const leftRed = (lastCode?.gates ?? []).filter(({ status }) => status === 'failed').map(({ name }) => name);
  await referee.prepare(detectedGates(books.journal), leftRed);
  if (!isNew || !referee.baseline) return;

  rememberGates(run, referee.baseline);
  if (referee.baseline.length === 0)
    run.notice('warning', 'No gate is configured or detected, so ticks are marked unverified until there is one.');
  for (const { name } of referee.baseline.filter(({ command }) => /^[^\s[].*&&.*[^\\&|\s]\n\s*\S/m.test(command))) {
    const fix = 'Put each command on a line of its own.';
    run.notice(
      'warning',
      `In the gate "${name}", bash goes on to the next line when the left side of && fails. ${fix}`,
    );
  }
  const red = referee.redGates.map(({ name }) => `"${name}"`);
  if (red.length > 0) run.notice('warning', `Already red: ${formatList(red)}. No task is ticked until that is mended.`);
  run.showSnapshot();
}

/** Detected gates stay once seen, so that an agent cannot remove one by removing what it was detected from. */
export function rememberGates({ books, options }: Run, gates: readonly Gate[]): void {
  const seen = detectedGates(books.journal);
  if (options.config.gates || gates.every(({ name }) => name in seen)) return;
  books.record({ type: 'gates', gates: Object.fromEntries(gates.map(({ name, command }) => [name, command])) });
}
