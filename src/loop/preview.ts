import { pathsChanged } from '../git/commits.ts';
import { detectedGates, recordsOf } from '../journal/history.ts';
import type { Gate } from '../referee/gates/gates.ts';
import { isBookkeeping } from '../referee/paths.ts';
import { gatesOf } from '../referee/referee.ts';
import { InputError } from '../text/error.ts';
import { Books } from './books.ts';
import { decide, type Step } from './decide.ts';
import type { LocalRun } from './local.ts';
import { promptFor } from './prompt.ts';

export interface Preview {
  step: Step;
  /** Set when the step starts an agent. */
  prompt: string | undefined;
  gates: Gate[];
  warnings: readonly string[];
}

/** What a local run would do first, if its gates are green. It only reads. */
export async function previewRun(
  local: Pick<LocalRun, 'repository' | 'config' | 'templates' | 'paths' | 'request'>,
): Promise<Preview> {
  const { repository, config, templates, paths, request } = local;
  const { root, git } = repository;
  const books = new Books(root, paths);
  if (books.planFault) throw new InputError(books.planFault);
  books.record({ type: 'request', id: 'preview', ...request });

  const { journal, plan } = books;
  const recorded = recordsOf(journal, 'started').at(-1)?.base;
  const base = recorded && (await git.ask(['merge-base', '--end-of-options', recorded, 'HEAD']));
  const changed = base ? await pathsChanged(git, base, 'HEAD') : [];
  const step = decide({
    config,
    tasks: plan?.tasks,
    journal,
    redGates: [],
    changesCode: changed.some((path) => !isBookkeeping(path, paths)),
    used: { iterations: 0, cost: 0, milliseconds: 0 },
  });
  const gates = gatesOf(config, root, detectedGates(journal));
  const sources = { config, templates, books, gates, redGates: [], base: base || 'HEAD', reportFile: '$RALPH_REPORT' };
  const prompt = step.kind === 'iterate' ? promptFor(step, sources) : undefined;
  return { step, prompt, gates, warnings: plan?.warnings ?? [] };
}
