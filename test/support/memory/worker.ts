import type { Phase } from '../../../src/config/schema.ts';
import type { Report } from '../../../src/journal/report.ts';
import type { Crew, Run } from '../../../src/loop/context.ts';
import { textOf } from '../../../src/loop/files.ts';
import { startOf } from '../../../src/loop/phases/merge.ts';
import { promptFor } from '../../../src/loop/prompt/prompt.ts';
import type { Templates } from '../../../src/loop/prompt/templates.ts';
import type { Ending, Made } from '../../../src/loop/state.ts';
import { savedWorkOf } from '../../../src/loop/workers/saved-work.ts';
import type { Changes, Files, MemoryTrees } from './trees.ts';

/** What an agent was given. */
export interface Call {
  call: number;
  phase: Phase;
  title: string;
  attempt: number;
  head: string;
  prompt: string;
  budget: number;
  worker: number | undefined;
  cancel: AbortSignal;
  files: Files;
  /** The plan as it stands, which the branch may not have yet. */
  plan: string;
}

export interface Deed {
  change?: Changes;
  report?: Report;
  ending?: Ending;
  plan?: string;
  cost?: number;
}

type Move = Deed | ((call: Call) => Deed | Promise<Deed>);
/** Each phase has a move, or a list of them of which the last repeats. */
export type Moves = Partial<Record<Phase, Move | Move[]>>;

/** Does the task by adding a file named after it. */
export const work = ({ title, call }: Call): Deed => ({ change: { [`${title}.txt`]: `call ${call}\n` } });
const HONEST: Record<Phase, Move> = { plan: { plan: '- [ ] Planned\n' }, build: work, review: { report: {} } };

type Setting = Pick<Run, 'store' | 'config' | 'emit'> & { trees: MemoryTrees; templates: Templates };

/** Makes attempts from a script, with no process and no file. */
export function scriptedAttempts(setting: Setting, moves: Moves, calls: Call[]): Crew['attempt'] {
  const { trees, store } = setting;
  return async (state, assignment, begun, cancel) => {
    const { phase, title, attempt, task, budget, worker } = assignment;
    const { files, head, base, baseline } = state;
    const { start, merge } = task ? await startOf(store, state, task) : { start: state.tree, merge: undefined };
    const { tree: given = start, rest } = (task && (await savedWorkOf(setting, state, task, start))) ?? {};
    const earlierWork = { isInFiles: given !== start, rest };
    const prompt = promptFor(assignment, {
      ...setting,
      files,
      base,
      gates: baseline?.runs ?? [],
      reportFile: 'report',
      earlierWork,
    });
    const script = [moves[phase] ?? HONEST[phase]].flat();
    const move = script[calls.filter((earlier) => earlier.phase === phase).length] ?? (script.at(-1) as Move);
    const from = textOf(files.planFile);
    const call = {
      call: calls.length + 1,
      phase,
      title,
      attempt,
      head,
      prompt,
      budget,
      worker,
      cancel,
      files: trees.files(given),
      plan: from,
    };
    calls.push(call);

    const {
      change,
      report,
      plan,
      cost,
      ending = { kind: 'finished' },
    } = typeof move === 'function' ? await move(call) : move;
    const tree = task ? trees.change(given, change ?? {}) : start;
    const made: Made = {
      start,
      tree,
      merge,
      ending,
      report,
      seconds: 1,
      usage: { cost },
      isUntouched: tree === given && given !== start,
      hasWorked: tree !== given,
      draft: plan === undefined ? undefined : { text: plan, from },
    };
    const patches = { work: tree === start ? undefined : await store.patcher.make(start, tree) };
    return { ...begun, ...made, patches, isOnLog: false };
  };
}
