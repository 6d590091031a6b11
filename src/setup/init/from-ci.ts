import { InputError } from '../../text/error.ts';
import { oneLine } from '../../text/visible.ts';
import type { Ci } from '../ci/ci.ts';
import { reportLeftOut } from '../ci/left-out.ts';

/** Gates that lack the checks of one workflow would let through what a pull request must not have. */
export function refuseBroken({ broken }: Ci): void {
  if (broken.length === 0) return;
  const advice =
    'Nothing was written, since its checks would be missing. Mend it, or move it away, and run "ralph init" again.';
  throw new InputError([...broken.map((fault) => oneLine(fault)), advice].join('\n'));
}

/** What `init` made of the repository's workflows. Empty when it has none. */
export function fromCi(ci: Ci): string {
  return [
    ...(ci.used.length > 0 ? [`Read your CI's checks from ${oneLine(ci.used.join(', '))}.`] : []),
    ...reportLeftOut(ci),
  ].join('\n\n');
}
