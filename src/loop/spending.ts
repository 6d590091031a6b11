import type { Config } from '../config/schema.ts';
import { totalsOf } from '../journal/totals.ts';
import type { State } from './state.ts';

/** What the latest request has used. */
export function usedBy({ iterations, request }: State): { iterations: number; cost: number } {
  const { iterations: count, cost = 0 } = totalsOf(iterations.slice(request?.from));
  return { iterations: count, cost };
}

/** The dollars that may still be spent, and whether it is the run's allowance that says so. */
export function moneyLeft(state: State, config: Config): { dollars: number; isAllowance: boolean } {
  const ofRequest = config['max-cost'] - usedBy(state).cost;
  const ofRun = (state.allowance?.dollars ?? Number.POSITIVE_INFINITY) - (totalsOf(state.iterations).cost ?? 0);
  return { dollars: Math.min(ofRequest, ofRun), isAllowance: ofRun < ofRequest };
}
