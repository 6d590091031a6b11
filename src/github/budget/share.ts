import * as z from 'zod';
import type { Config } from '../../config/schema.ts';
import type { SharedFile } from '../../git/remote/shared-file.ts';
import type { Allowance } from '../../journal/outside.ts';
import { messageOf } from '../../text/error.ts';
import { formatCost, formatList } from '../../text/format.ts';
import type { GitHub } from '../api/client.ts';
import { allowanceOf, type Budget, loadBudget } from './cap.ts';

// Runs at the same time share the month's budget. Each sets aside what it may spend, in one file that they write in turn.

/** By pull request: what its spending this month may reach, and the time by which its run has ended. */
const claimsSchema = z.record(z.string(), z.object({ upTo: z.number(), until: z.number() })).catch({});
export type Claims = z.output<typeof claimsSchema>;

// A run may go on for a moment after max-time.
const GRACE_MS = 10 * 60_000;

/** What is left for one pull request, and the claims with its own. */
export function shareOf(
  budget: Budget,
  all: Claims,
  pull: number,
  config: Config,
  now: number,
): { allowance: Allowance; claims: Claims } {
  const others = Object.entries(all).filter(([number, { until }]) => Number(number) !== pull && until > now);
  const spentOn = (number: number | string): number => budget.month?.byPull.get(Number(number)) ?? 0;
  const holders = others.filter(([number, { upTo }]) => upTo > spentOn(number));
  const held = holders.reduce((sum, [number, { upTo }]) => sum + upTo - spentOn(number), 0);
  const whole = allowanceOf(budget);
  const dollars = Number(Math.max(0, Math.min(whole.dollars - held, config['max-cost'])).toFixed(6));
  const claims = Object.fromEntries(others);
  if (dollars > 0) claims[pull] = { upTo: spentOn(pull) + dollars, until: now + config['max-time'] + GRACE_MS };
  if (held === 0 || whole.dollars === 0) return { claims, allowance: { ...whole, dollars } };
  const names = formatList(holders.map(([number]) => `pull request ${number}`));
  const reason = `The rest of max-monthly-cost (${formatCost({ cost: budget.cap })}) is set aside for what runs on ${names}.`;
  return { claims, allowance: { dollars, stop: { outcome: 'paused', reason } } };
}

/** One run's part of `max-monthly-cost`. */
export class MonthShare {
  readonly #github: GitHub;
  readonly #file: SharedFile;
  readonly #config: Config;
  readonly #pull: number;
  #hasClaimed = false;

  constructor(github: GitHub, file: SharedFile, config: Config, pull: number) {
    this.#github = github;
    this.#file = file;
    this.#config = config;
    this.#pull = pull;
  }

  async claim(onRead: (budget: Budget) => void): Promise<Allowance> {
    try {
      // The month is read after the claims, so that it has all that a run spent before it gave its claim up.
      return await this.#file.change(async (text) => {
        const budget = await loadBudget(this.#github, this.#config, new Date());
        const { allowance, claims } = shareOf(budget, parse(text), this.#pull, this.#config, Date.now());
        onRead(budget);
        this.#hasClaimed ||= allowance.dollars > 0;
        return { result: allowance, text: allowance.dollars > 0 ? JSON.stringify(claims) : undefined };
      });
    } catch (error) {
      return allowanceOf({ cap: this.#config['max-monthly-cost'], fault: messageOf(error) });
    }
  }

  /** A claim that cannot be given up runs out by itself. */
  async release(): Promise<void> {
    if (!this.#hasClaimed) return;
    this.#hasClaimed = false;
    const withoutOwn = (text: string): string => JSON.stringify({ ...parse(text), [this.#pull]: undefined });
    await this.#file.change(async (text) => ({ result: undefined, text: withoutOwn(text) })).catch(() => {});
  }
}

function parse(text: string): Claims {
  try {
    return claimsSchema.parse(JSON.parse(text));
  } catch {
    return {};
  }
}
