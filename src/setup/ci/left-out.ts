import { oneLine } from '../../text/visible.ts';
import type { Ci } from './ci.ts';
import { PLUMBING } from './proposal/sort-steps.ts';

/** Names all that is not in the gates: a line for each job and reason, and one for all the plumbing. */
export function describeLeftOut({ leftOut, unused }: Ci): string[] {
  const lines = new Map<string, Map<string, Set<string>>>();
  const plumbing = new Set<string>();
  for (const { file, job, what = 'the whole job', reason } of leftOut.toSorted((one, other) =>
    one.file.localeCompare(other.file),
  )) {
    const name = oneLine(what, 60);
    if (reason === PLUMBING) plumbing.add(name);
    else {
      const reasons = lines.get(`${file}, job ${job}`) ?? new Map<string, Set<string>>();
      lines.set(`${file}, job ${job}`, reasons.set(reason, (reasons.get(reason) ?? new Set<string>()).add(name)));
    }
  }
  const listed = (names: Iterable<string>): string => [...names].join('; ');
  return [
    ...[...lines].flatMap(([place, reasons]) => [
      oneLine(place),
      ...[...reasons].map(([reason, names]) => `  ${listed(names)}: ${oneLine(reason, 100)}`),
    ]),
    ...(plumbing.size > 0 ? [`Checkouts, caches, uploads and logging: ${listed(plumbing)}`] : []),
    ...(unused.length > 0 ? [`Not run on pull requests or pushes: ${oneLine(unused.join(', '))}`] : []),
  ];
}
