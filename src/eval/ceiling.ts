import { cliOf } from '../agents/choose.ts';
import { formatCost, formatSeconds, plural } from '../text/format.ts';
import type { Variant } from './variants.ts';

/** The most that the trials can spend, in sentences. All variants have the same limits. */
export function describeCeiling(variants: readonly Variant[], trialsEach: number): string {
  const { config } = variants[0] as Variant;
  const unmetered = variants.filter((variant) => !cliOf(variant.config)?.reportsCost);
  const metered = (variants.length - unmetered.length) * trialsEach;
  const agents = [...new Set(unmetered.map((variant) => `"${variant.config.agent}"`))].join(' and ');
  const each = config['max-cost'];
  const money = Number.isFinite(each)
    ? `The most that it can spend is ${formatCost({ cost: each * metered })}: max-cost (${formatCost({ cost: each })}) for each of ${plural(metered, 'trial')}.`
    : 'Its spending has no limit in dollars, since max-cost is off.';
  return [
    metered > 0 && money,
    agents &&
      `No cost is reported by ${agents}, so ${plural(unmetered.length * trialsEach, 'trial')} can spend an unknown amount.`,
    `A trial ends after ${plural(config['max-iterations'], 'iteration')} and a review, or after ${formatSeconds(config['max-time'] / 1000)}.`,
  ]
    .filter(Boolean)
    .join('\n');
}
