import { formatList } from '../../text/format.ts';
import type { Check } from './check.ts';

const REVIEW = /\b(pullapprove|policy-bot|required[- _](reviews?|approvals?))\b/i;
// Checks on the pull request, its people or its commits' messages. Each is known by its name, and has its own fix.
const RULES: [name: RegExp, fix: string][] = [
  [
    /\bDCO\b|(^|\/ )(check[- _])?sign(ed)?[- ]?off(-by|[- _]check)?$/i,
    'Set "sign-off: true" for later commits, and sign off the earlier ones',
  ],
  [/\bCLA\b|\bcla\b|EasyCLA|CLAssistant|contributor licen[cs]e/i, "Sign the agreement, or exempt Ralph's account"],
  [
    /\b(PR|pull[- ]request)[- _]?(title|name|body|description)|\b(semantic|lint)[- _](PR|pull)\b|(check|lint|validate)[- _]title|title[- _](check|lint|rule)|(^|\/ )title$/i,
    'Edit the title or the description',
  ],
  [
    /\b(required?|check|enforce|PR)[- _]labels?\b|\blabels?[- _](check\w*|required)|^WIP$|\bmilestone\b/i,
    'Give the pull request what it asks for',
  ],
  [REVIEW, 'Have the pull request approved'],
];

export function needsReview({ name }: Check): boolean {
  return REVIEW.test(name);
}

export function isBeyondCode({ name }: Check): boolean {
  return RULES.some(([pattern]) => pattern.test(name));
}

/** Why the work cannot be `done`, when a check fails that no change to the code can fix. */
export function heldBy(checks: readonly Check[]): string | undefined {
  const failed = checks.filter((check) => check.state === 'failed' && isBeyondCode(check));
  const fixes = new Set(failed.map(({ name }) => RULES.find(([pattern]) => pattern.test(name))?.[1]));
  const names = formatList(failed.map(({ name }) => `"${name}"`));
  return failed.length > 0 ? `No change to the code can make ${names} pass. ${[...fixes].join('. ')}.` : undefined;
}
