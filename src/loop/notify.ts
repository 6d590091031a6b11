import { pathsOf } from '../git/trees.ts';
import { type CommittedEvent, eventLine, type StoppedEvent } from '../journal/events.ts';
import { isStateFile } from '../journal/paths.ts';
import { formatList } from '../text/format.ts';
import { oneLine } from '../text/visible.ts';
import type { Run } from './context.ts';
import { announceDrop } from './workspace/drops.ts';

const TIMEOUT_MS = 60_000;
// News of a run that was cancelled or ran out of time is still worth a moment.
const LAST_WORD_MS = 1000;

/** Hands an event to the `notify` command, and says whether there is one. Its failure is only a warning. */
export async function notify(run: Run, event: CommittedEvent | StoppedEvent): Promise<boolean> {
  const { config, workspace, signal } = run;
  if (!config.notify) return false;
  const { code, endedBy, output } = await workspace.executor.run({
    role: 'notify',
    command: { script: config.notify },
    input: eventLine(event),
    ...(signal.aborted ? { timeout: LAST_WORD_MS } : { timeout: TIMEOUT_MS, signal }),
  });
  if (code !== 0 || endedBy)
    run.notice('warning', `notify ${endedBy ? 'did not end in time' : 'failed'}. ${oneLine(output, 300)}`);
  return true;
}

/** What changed meanwhile must not pass for the next agent's work. On a person's machine it may be theirs, so it stays. */
export async function settleAfterNotify(run: Run): Promise<void> {
  const { checkout, keptEdits, onRunner } = run.workspace;
  const changes = checkout.leftAlone.addNew(await checkout.scan());
  const kept = changes.filter(({ path, repository }) => !onRunner && !repository && !isStateFile(path, run.paths));
  announceDrop(
    run,
    changes.filter((change) => !kept.includes(change)),
    'they were made while notify ran',
  );
  await keptEdits.keep(pathsOf(kept), () => checkout.discard(changes));
  if (kept.length === 0) return;
  const message = `Edits to ${formatList(pathsOf(kept))} were made between iterations. They stay, and are not committed.`;
  run.emit({ type: 'notice', level: 'info', message, repeat: true });
}
