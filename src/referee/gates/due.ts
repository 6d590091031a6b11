import type { Flag } from '../../journal/records.ts';
import { formatList } from '../../text/format.ts';
import { matcher } from '../paths.ts';
import type { Finding, Terms, Work } from '../referee.ts';
import { describeFailures, type Gate, type GateRun, isRed } from './gates.ts';

// Which gates a piece of work must pass, and whether it has.

export function dueGates(gates: readonly Gate[], { changes }: Work, terms: Terms): Gate[] {
  return gates.filter((gate) => {
    if (terms.scope === 'clean' || wasRed(gate, terms)) return true;
    if (gate.at && terms.scope === 'task') return false;
    const isInPaths = gate.paths ? matcher(gate.paths) : undefined;
    return !isInPaths || terms.merge !== undefined || changes.some(({ path }) => isInPaths(path));
  });
}

/** A warning for each gate whose `paths` may be misspelt. */
export async function unmatchedPaths(gates: readonly Gate[], listFiles: () => Promise<string[]>): Promise<string[]> {
  const files = gates.some(({ paths }) => paths) ? await listFiles() : [];
  return gates.flatMap(({ name, paths = [] }) =>
    paths
      .filter((glob) => !glob.startsWith('!') && !files.some(matcher([glob])))
      .map(
        (glob) =>
          `In the gate "${name}", "${glob}" matches no file. Write "paths" from the repository's root, like api/**.`,
      ),
  );
}

export function wasRed({ name }: Gate, { baseline }: Terms): boolean {
  return baseline.some((gate) => gate.name === name && isRed(gate));
}

export function checkGates(
  { project, verify }: Record<'project' | 'verify', GateRun[]>,
  terms: Terms,
  hasChange: boolean,
): Finding {
  const mayBeRed = (run: GateRun): boolean =>
    hasChange && (terms.mayLeaveRed || (!terms.isFinished && wasRed(run, terms)));
  const failed = [...project.filter((run) => !mayBeRed(run)), ...verify].filter(isRed);
  if (failed.length === 0) return { flags: gateFlags([...project, ...verify], terms) };
  const { reason, output } = describeFailures(failed);
  const until = terms.scope === 'branch' ? '' : ', and no task is ticked until it is fixed';
  const history = failed.some((run) => wasRed(run, terms)) ? ` It was red before too${until}.` : '';
  return { refusal: { reason: reason + history, output } };
}

function gateFlags(runs: readonly GateRun[], { isFinished }: Terms): Flag[] {
  const named = (status: GateRun['status']): string[] =>
    runs.filter((run) => run.status === status).map(({ name }) => `"${name}"`);
  const flags = named('flaky').map(
    (name): Flag => ({ kind: 'flaky', text: `The gate ${name} failed, and passed when tried again.` }),
  );
  if (!isFinished) return flags;
  if (runs.length === 0)
    flags.push({ kind: 'unverified', text: 'There is no gate for this work, so nothing checked it.' });
  if (named('failed').length > 0)
    flags.push({ kind: 'unverified', text: `The plan lets this task leave ${formatList(named('failed'))} red.` });
  return flags;
}
