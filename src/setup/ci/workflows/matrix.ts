import type { JobSyntax } from '../../../github/workflows/syntax.ts';
import { kindOfName } from '../../../toolchains/commands/classify.ts';
import { holds } from './expressions.ts';

export type Row = Record<string, unknown>;

export const NOT_LINUX = /windows|\bwin\b|mac-?os|\bosx\b|darwin/i;
export const UNUSUAL =
  /nightly|beta|alpha|\brc|\drc|dev\b|canary|next|head|\btip\b|pypy|graal|jruby|truffle|miri|\d+t\b|arm|aarch|experimental/i;
const VARIANT =
  /version|^(os|node|py(thon)?|go|java|jdk|rust|ruby|php|toolchain|tox(env)?|target|arch)$|shard|browser/i;
const MOST_ROWS = 256;
const MOST_CHOSEN = 8;

/** The rows of a job's matrix that gates stand for, and how many it has. Undefined when a run computes it. */
export function chooseRows(job: JobSyntax): { chosen: (Row | undefined)[]; total: number } {
  const matrix = job.strategy?.matrix ?? {};
  if (!isMap(matrix)) return { chosen: [undefined], total: 1 };
  const rows = rowsOf(matrix);
  const ranked = rows.toSorted(
    (one, other) =>
      oddness(one) - oddness(other) || lintsOf(job, other) - lintsOf(job, one) || compareVersions(one, other),
  );

  // A key that picks the command or its folder names different checks, not one check on different versions.
  const commands = JSON.stringify([
    job.defaults,
    job.with,
    job.steps.map((step) => [step.run, step['working-directory']]),
  ]);
  const keys = Object.keys(matrix).filter((key) => !VARIANT.test(key) && commands.includes(`matrix.${key}`));
  const checkOf = (row: Row): string => JSON.stringify(keys.map((key) => row[key]));
  const checks = [...new Set(rows.map(checkOf))].slice(0, MOST_CHOSEN);
  return { chosen: checks.map((check) => ranked.find((row) => checkOf(row) === check)), total: rows.length };
}

function rowsOf({ include, exclude, ...axes }: Row): Row[] {
  const maps = (rows: unknown): Row[] => (Array.isArray(rows) ? rows.filter(isMap) : []);
  const agree = (row: Row, other: Row, keys: string[]): boolean =>
    keys.every((key) => JSON.stringify(row[key]) === JSON.stringify(other[key]));

  const product = Object.entries(axes)
    .reduce<Row[]>(
      (rows, [key, values]) =>
        rows.flatMap((row) => [values].flat().map((value) => ({ ...row, [key]: value }))).slice(0, MOST_ROWS),
      Object.keys(axes).length > 0 ? [{}] : [],
    )
    .filter((row) => !maps(exclude).some((excluded) => agree(row, excluded, Object.keys(excluded))));
  const added = maps(include).filter((extra) => {
    const shared = Object.keys(extra).filter((key) => key in axes);
    const matching = product.filter((row) => agree(row, extra, shared));
    for (const row of matching) Object.assign(row, extra);
    return matching.length === 0;
  });
  return product.length + added.length > 0 ? [...product, ...added] : [{}];
}

function oddness(row: Row): number {
  const values = JSON.stringify(Object.values(row));
  const isUnusual = UNUSUAL.test(values) || row.experimental === 'true';
  return (NOT_LINUX.test(values) ? 2 : 0) + (isUnusual ? 1 : 0);
}

/** Many projects lint in one row only. */
function lintsOf({ steps }: JobSyntax, matrix: Row): number {
  const lints = steps.filter(
    (step) => step.if?.includes('matrix') && kindOfName(`${step.name} ${step.run}`) === 'lint',
  );
  return lints.filter((step) => holds(step.if, { matrix }) !== false).length;
}

/** Newest first, by the first key in which both have a version. */
function compareVersions(one: Row, other: Row): number {
  const versionOf = (value: unknown): string | undefined =>
    /^(stable|lts\/\*)$/.test(`${value}`)
      ? '9999'
      : /^(latest|current|oldstable)$/.test(`${value}`)
        ? '0'
        : /^(?:[a-z]+-?)?(\d[\d.]*)/.exec(`${value}`)?.[1];
  for (const key of Object.keys(one)) {
    if (isMap(one[key]) && isMap(other[key])) return compareVersions(one[key], other[key]);
    const [mine, theirs] = [versionOf(one[key]), versionOf(other[key])];
    if (mine && theirs && mine !== theirs) return theirs.localeCompare(mine, 'en', { numeric: true });
  }
  return 0;
}

function isMap(value: unknown): value is Row {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
