import type { Config } from '../config/schema.ts';
import { recordsOf } from '../journal/history.ts';
import { totalsOf } from '../journal/totals.ts';
import { type State, withStatus } from './state.ts';

// Iterations and money, which all workers draw on. What is promised to an agent at work counts as used.

const CENT = 0.01;
// What a task may cost, until one has. Smaller shares would all run out with nothing finished.
const FIRST_GUESS = 2;

/** Those of the latest request. */
export function iterationsUsed(state: State): number {
  return state.paid.length - (state.request?.from ?? 0) + withStatus(state, 'running').length;
}

export function nextIteration({ files, attempts }: State): number {
  const used = [...recordsOf(files.journal, 'iteration'), ...recordsOf(files.journal, 'attempt'), ...attempts];
  return used.reduce((most, { n }) => Math.max(most, n), 0) + 1;
}

/** The dollars that may still be spent, and whether it is the run's allowance that says so. */
export function moneyLeft(state: State, config: Config): { dollars: number; isAllowance: boolean } {
  const { paid, request, allowance } = state;
  const ofRequest = config['max-cost'] - (totalsOf(paid.slice(request?.from)).cost ?? 0);
  const ofRun = (allowance?.dollars ?? Number.POSITIVE_INFINITY) - (totalsOf(paid).cost ?? 0);
  const left = Math.min(ofRequest, ofRun);
  const promised = withStatus(state, 'running').reduce((sum, { budget }) => sum + budget, 0);
  return {
    dollars: Number.isFinite(left) ? Number((left - promised).toFixed(6)) : left,
    isAllowance: Number(ofRun.toFixed(6)) < Number(ofRequest.toFixed(6)),
  };
}

/**
 * The budget of the first of `agents` that are yet to start. Near the limit fewer start, so that each can still pay for
 * an iteration like the earlier ones. Zero when this one should wait for those in work.
 */
export function shareOf(state: State, config: Config, agents: number): number {
  const { dollars } = moneyLeft(state, config);
  const builds = recordsOf(state.files.journal, 'iteration').filter(({ phase }) => phase === 'build');
  const waiting = state.attempts.flatMap((attempt) => (attempt.status === 'running' ? [] : attempt.usage));
  const costs = [...builds, ...waiting].flatMap(({ cost }) => cost || []);
  // Whoever allows a whole run less than that has cheaper tasks.
  const guess = !state.isCostUnknown && builds.length === 0 && config['max-cost'] > FIRST_GUESS ? FIRST_GUESS : 0;
  const usual = costs.reduce((sum, cost) => sum + cost, 0) / costs.length || guess;
  const iterations = (state.request?.iterations ?? config['max-iterations']) - iterationsUsed(state);
  const affordable = Math.min(agents, iterations, Math.floor(dollars / Math.max(usual, CENT)));
  if (affordable > 1) return Math.floor(dollars / affordable / CENT) / 100;
  if (affordable > 0) return dollars;
  return withStatus(state, 'running').length > 0 ? 0 : dollars;
}
