import { basename } from 'node:path';
import { currentIfDefault } from '../git/default-branch.ts';
import type { StoppedEvent } from '../journal/events.ts';
import { type LocalRun, runLocally } from '../loop/local.ts';
import type { Context } from './context.ts';
import type { Flags } from './flags.ts';
import { logFolderOf } from './logs.ts';
import { jsonView, plainView, type View } from './views.ts';

export type Work = Omit<LocalRun, 'environments' | 'logFolder' | 'signal' | 'emit'>;

export interface ViewFlags extends Flags {
  json?: boolean;
  tui: boolean;
}

export function onDefaultBranch(name: string, { request }: Work): string {
  const other =
    request.kind === 'local' ? '"--branch NAME" works on another' : 'For another, run "git switch -c NAME" first';
  return `This run commits on ${name}, the default branch. ${other}.`;
}

/** Runs the loop once, in the view that suits the flags and the terminal. */
export async function watchRun(
  work: Work,
  flags: ViewFlags,
  cancelled: AbortController,
  context: Context,
): Promise<StoppedEvent> {
  const { repository, paths } = work;
  const logFolder = logFolderOf(repository.root, basename(paths.folder), context.env);
  const defaultBranch = await currentIfDefault(repository.git);
  // The live view's feed soon scrolls on, and its title stays.
  const title = defaultBranch ? `${paths.plan}, on the default branch ${defaultBranch}` : paths.plan;
  const view = await openView(title, flags, cancelled, context);
  const tell = (message: string): void => view.show({ type: 'notice', level: 'info', message });
  const reminders: string[] = [];
  // In plain lines, those that came after the last iteration are still in sight at the end.
  let outOfSight = 0;
  try {
    return await runLocally({
      ...work,
      environments: context.environments,
      logFolder,
      signal: cancelled.signal,
      onStart() {
        tell(`Working on ${paths.plan}. Transcripts are in ${logFolder}`);
        if (defaultBranch) tell(onDefaultBranch(defaultBranch, work));
      },
      emit(event) {
        if (event.type === 'notice' && event.repeat) reminders.push(event.message);
        if (isLive(flags, context) || event.type === 'committed') outOfSight = reminders.length;
        view.show(event);
      },
    });
  } finally {
    view.close();
    const again = flags.json ? [] : reminders.slice(0, outOfSight).slice(-3);
    for (const message of again) context.terminal.say(`Note: ${message}`);
  }
}

function isLive(flags: ViewFlags, { terminal }: Context): boolean {
  return flags.tui && terminal.isInteractive;
}

async function openView(title: string, flags: ViewFlags, cancelled: AbortController, context: Context): Promise<View> {
  const { terminal } = context;
  if (flags.json) return jsonView(terminal);
  if (!isLive(flags, context)) return plainView(terminal);
  const { liveView } = await import('./live/view.tsx');
  return liveView(terminal, title, () => cancelled.abort());
}
