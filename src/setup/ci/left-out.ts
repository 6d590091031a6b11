import { oneLine } from '../../text/visible.ts';
import type { Ci } from './ci.ts';
import { PLUMBING } from './proposal/part.ts';

/** The checks that no gate stands for, first and by themselves, and then all else that is left out. */
export function reportLeftOut(ci: Ci): string[] {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [[title, ...lines].join('\n  ')] : [];
  const required = describeUnchecked(ci);
  const rest = describeLeftOut({ ...ci, leftOut: ci.leftOut.filter(({ isRequired }) => !isRequired) });
  return [
    ...section(
      'Your CI runs these on a pull request, and Ralph will not check them. Add a gate for any that can run here:',
      required,
    ),
    ...section(required.length > 0 ? 'Also left out of the gates:' : 'Left out of the gates:', rest),
  ];
}

/** Names the checks of a pull request's code that no gate stands for. */
export function describeUnchecked({ leftOut }: Ci): string[] {
  return describeLeftOut({ leftOut: leftOut.filter(({ isRequired }) => isRequired), unused: [] });
}

/** Names all that is not in the gates: a line for each job and reason, and one for all the plumbing. */
export function describeLeftOut({ leftOut, unused }: Pick<Ci, 'leftOut' | 'unused'>): string[] {
  const lines = new Map<string, Map<string, Set<string>>>();
  const plumbing = new Set<string>();
  for (const { file, job, what = 'the whole job', reason } of leftOut.toSorted((one, other) =>
    one.file.localeCompare(other.file),
  )) {
    const name = oneLine(what, 60);
    if (reason === PLUMBING) plumbing.add(name);
    else {
      const place = job ? `${file}, job ${job}` : file;
      const reasons = lines.get(place) ?? new Map<string, Set<string>>();
      lines.set(place, reasons.set(reason, (reasons.get(reason) ?? new Set<string>()).add(name)));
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
