import { posix } from 'node:path';
import { detectedGates } from '../../journal/history.ts';
import type { RuleRecord, RuleResult } from '../../journal/records.ts';
import { waitingRules } from '../../journal/rules.ts';
import { type GateRun, isConstant, isRed } from '../../referee/gates/gates.ts';
import { pathKinds } from '../../referee/paths.ts';
import { AGENTS_FILE, withRule } from '../../text/agents-file.ts';
import { decode, rewrite, unicodeEscape } from '../../text/encoding.ts';
import { setupError } from '../../workspace/setup.ts';
import type { Run } from '../context.ts';
import { readThroughLink } from '../prompt/instructions.ts';
import type { State } from '../state.ts';
import { bookkeepingMessage } from './commit-message.ts';
import { withRecord } from './edits.ts';
import { integrate } from './integrate.ts';

/** Writes the rules that wait into AGENTS.md, with no agent. Like any commit, this one may turn no gate red. */
export async function remember(run: Run, state: State): Promise<State> {
  const { trees } = run.store;
  const rules = waitingRules(state.files.journal);
  const found = await readThroughLink((name) => trees.read(state.tree, name), AGENTS_FILE);
  const { path, bytes } = found ?? { path: AGENTS_FILE, bytes: Buffer.of() };
  if (pathKinds(run.config).isProtected(posix.normalize(path)))
    return refuse(run, state, rules, `${path} is under "protect", so only a person may change it.`);

  let failed: GateRun | undefined;
  // A linter may hold the file to a width.
  for (const isWrapped of [false, true]) {
    const { content, results } = withRules(bytes, rules, isWrapped);
    if (!content) return settle(run, state, results);
    const tree = await trees.withFiles(state.tree, [{ path, content }]);
    const runs = await runGates(run, state, tree);
    const before = runs.some(isRed) ? (state.baseline?.runs ?? (await runGates(run, state, state.tree))) : [];
    if (run.signal.aborted) return { ...state, isInboxRead: true };
    failed = runs.find((gate) => isRed(gate) && !before.some((old) => old.name === gate.name && isRed(old)));
    if (failed) continue;
    const files = withRecord(state.files, { type: 'remembered', results });
    const next = { ...state, files, tree, baseline: { runs } };
    return integrate(run, state, {
      next,
      subject: 'Remember',
      commit: { message: bookkeepingMessage('remember a rule') },
    });
  }
  return refuse(run, state, rules, `With it in ${path}, the gate "${failed?.name}" fails. Add it by hand.`);
}

/** `content` is undefined when none is added. */
function withRules(
  bytes: Buffer,
  rules: readonly RuleRecord[],
  isWrapped: boolean,
): { content: Buffer | undefined; results: RuleResult[] } {
  const before = decode(bytes);
  let text = before.replaceAll('\r\n', '\n');
  const results: RuleResult[] = [];
  for (const rule of rules) {
    const { text: next, ...result } = withRule(text, rule, isWrapped);
    text = next;
    results.push(result);
  }
  if (!results.some(({ result }) => result === 'added')) return { content: undefined, results };
  const after = before.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
  return { content: rewrite(bytes, after, unicodeEscape), results };
}

async function runGates({ crew, signal }: Run, state: State, tree: string): Promise<GateRun[]> {
  const { gates } = await crew.referee(state);
  const failure = await gates.setUp(tree);
  if (signal.aborted) return [];
  if (failure) throw setupError(failure);
  const all = await gates.projectGates(tree, detectedGates(state.files.journal));
  return gates.run(tree, all.filter(isConstant), { isBaseline: true });
}

function refuse(run: Run, state: State, rules: readonly RuleRecord[], reason: string): Promise<State> {
  return settle(
    run,
    state,
    rules.map(() => ({ result: 'refused', reason })),
  );
}

function settle(run: Run, state: State, results: RuleResult[]): Promise<State> {
  const files = withRecord(state.files, { type: 'remembered', results });
  return integrate(run, state, { next: { ...state, files }, subject: 'Remember nothing new' });
}
