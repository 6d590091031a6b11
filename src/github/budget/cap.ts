import type { Config } from '../../config/schema.ts';
import type { Allowance } from '../../journal/outside.ts';
import { messageOf } from '../../text/error.ts';
import { formatCost, formatTime, plural } from '../../text/format.ts';
import { oneLine } from '../../text/visible.ts';
import type { GitHub } from '../api/client.ts';
import { loadMonth, type Month } from './month.ts';

// What `max-monthly-cost` still allows, and the words for that.

/** The month so far, or why it cannot be read. */
export type Budget = { cap: number } & ({ month: Month; fault?: undefined } | { month?: undefined; fault: string });

const money = (cost: number): string => formatCost({ cost });

export async function loadBudget(github: GitHub, config: Config, now: Date): Promise<Budget> {
  const cap = config['max-monthly-cost'];
  try {
    return { cap, month: await loadMonth(github, now) };
  } catch (error) {
    return { cap, fault: `${oneLine(messageOf(error), 300).replace(/\.$/, '')}.` };
  }
}

/** Undefined with no cap, which asks nothing of GitHub. */
export async function loadCap(github: GitHub, config: Config, now: Date): Promise<Budget | undefined> {
  return Number.isFinite(config['max-monthly-cost']) ? loadBudget(github, config, now) : undefined;
}

/** Why no paid work may start, if none may. */
export function whyNoMoney({ cap, month, fault }: Budget): string | undefined {
  if (!Number.isFinite(cap)) return undefined;
  if (!month)
    return `max-monthly-cost (${money(cap)}) is set and this month's spending could not be read, so no agent starts: ${fault}`;
  return month.dollars >= cap ? usedUp(cap, month, `has spent ${money(month.dollars)} in ${nameOf(month)}`) : undefined;
}

/** With none left the run still takes its requests, so that a `stop` holds and the others get their answer. */
export function allowanceOf(budget: Budget): Allowance {
  const { cap, month } = budget;
  const refusal = whyNoMoney(budget);
  const resumeAt = month?.end.toISOString();
  if (refusal || !month) return { dollars: 0, stop: { outcome: 'paused', reason: `${refusal}`, resumeAt } };
  const dollars = Number((cap - month.dollars).toFixed(6));
  const spent = `had spent ${money(month.dollars)} in ${nameOf(month)} before this run, which has used the rest`;
  return { dollars, stop: { outcome: 'paused', reason: usedUp(cap, month, spent), resumeAt } };
}

/** In plain text. */
export function describeBudget(budget: Budget): string {
  const { cap, month, fault } = budget;
  if (!month) return whyNoMoney(budget) ?? `This month's spending could not be read: ${fault}`;
  const share = Number.isFinite(cap) ? ` of max-monthly-cost (${money(cap)})` : '';
  const sentences = [
    `${nameOf(month)} so far: ${money(month.dollars)}${share}, on ${plural(month.pulls, 'pull request')}.`,
    month.uncounted > 0 && `That leaves out ${plural(month.uncounted, 'iteration')} of unknown cost.`,
    whyNoMoney(budget) && `No paid work starts until it resets on ${resetOf(month)}, or is raised.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function usedUp(cap: number, month: Month, spent: string): string {
  return `max-monthly-cost (${money(cap)}) is used up: this repository ${spent}. Unless it is raised, no agent starts until it resets on ${resetOf(month)}.`;
}

function nameOf({ start }: Month): string {
  return start.toLocaleString('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' });
}

function resetOf({ end }: Month): string {
  return formatTime(end.toISOString());
}
