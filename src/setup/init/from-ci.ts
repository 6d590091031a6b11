import { oneLine } from '../../text/visible.ts';
import type { Ci } from '../ci/ci.ts';
import { describeLeftOut } from '../ci/left-out.ts';

/** What `init` made of the repository's workflows. Empty when it has none. */
export function fromCi(ci: Ci): string {
  const leftOut = describeLeftOut(ci);
  return [
    ...ci.broken.map((fault) => `Not read: ${oneLine(fault)}`),
    ...(ci.used.length > 0 ? [`Read your CI's checks from ${oneLine(ci.used.join(', '))}.`] : []),
    ...(leftOut.length > 0 ? ['Left out of the gates:', ...leftOut.map((line) => `  ${line}`)] : []),
  ].join('\n');
}
