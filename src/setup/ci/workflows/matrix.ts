import type { JobSyntax, StepSyntax } from '../../../github/workflows/syntax.ts';
import { isCheck, kindOfName, kindOfScript } from '../../../toolchains/commands/classify.ts';
import type { Kind } from '../../../toolchains/commands/programs.ts';
import type { Files } from '../../../toolchains/files.ts';
import { type Contexts, holds, resolveData } from './expressions.ts';

export type Row = Record<string, unknown>;

export const NOT_LINUX = /windows|\bwin\b|mac-?os|\bosx\b|darwin/i;
export const UNUSUAL =
  /nightly|beta|alpha|\brc|\drc|dev\b|canary|next|head|\btip\b|pypy|graal|jruby|truffle|miri|\d+t\b|arm|aarch|experimental/i;
const VARIANT =
  /version|^(os|node|py(thon)?|go|java|jdk|rust|ruby|php|toolchain|tox(env)?|target|arch)$|shard|browser/i;
const OTHER_CONTEXT = /\b(github|env|inputs|needs|steps|runner|vars|secrets)\./;
const MOST_ROWS = 256;
const MOST_CHOSEN = 12;

/** The job, with the lists that its matrix takes from a caller's inputs. */
export function withMatrixFilledIn(job: JobSyntax, contexts: Contexts): JobSyntax {
  const matrix = resolveData(job.strategy?.matrix, contexts);
  if (!isMap(matrix)) return job;
  const axes = Object.entries(matrix).map(([key, values]) => [key, resolveData(values, contexts)]);
  return { ...job, strategy: { matrix: Object.fromEntries(axes) } };
}

/** The rows of a job's matrix that gates stand for, and how many it has. Undefined when a run computes it. */
export function chooseRows(job: JobSyntax, files: Files): { chosen: (Row | undefined)[]; total: number } {
  const matrix = job.strategy?.matrix ?? {};
  if (!isMap(matrix)) return { chosen: [undefined], total: 1 };
  const rows = rowsOf(matrix);
  // Many projects lint in one row only. A test of one row's own marks that row as a special case, so it does not count.
  const lints = job.steps.filter((step) => isForSomeRows(step) && kindOfStep(step, files) === 'lint');
  const lintsIn = (matrix: Row): number =>
    lints.filter((step) => runsIn(matrix, step) && !holds(step['continue-on-error'] ?? 'false', { matrix })).length;
  const ranked = rows.toSorted(
    (one, other) => oddness(one) - oddness(other) || lintsIn(other) - lintsIn(one) || compareVersions(one, other),
  );

  // A key that picks the command or its folder names different checks, not one check on different versions.
  const commands = JSON.stringify([
    job.defaults,
    job.with,
    job.steps.map((step) => [step.run, step['working-directory']]),
  ]);
  const axes = Object.keys(matrix).filter((key) => key !== 'include');
  const keys = (axes.length > 0 ? axes : Object.keys(rows[0] ?? {})).filter(
    (key) => !VARIANT.test(key) && commands.includes(`matrix.${key}`),
  );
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

/** The job's steps, where a linter that only another row runs has lost its `if`, unless that row prepares more. */
export function withLintsOfOtherRows(job: JobSyntax, chosen: readonly (Row | undefined)[], files: Files): StepSyntax[] {
  const matrix = job.strategy?.matrix;
  const [own] = chosen;
  if (!isMap(matrix) || !own || chosen.length > 1) return job.steps;
  const rows = rowsOf(matrix).filter((row) => oddness(row) === 0);
  const lacked = job.steps.filter((step) => isForSomeRows(step) && !runsIn(own, step));
  return job.steps.map((step) => {
    if (!lacked.includes(step) || kindOfStep(step, files) !== 'lint') return step;
    if (JSON.stringify([step.run, step.env, step['working-directory']]).includes('matrix')) return step;
    const preparing = lacked.slice(0, lacked.indexOf(step)).filter((other) => !isCheck(kindOfStep(other, files)));
    const canRun = rows.some((row) => runsIn(row, step) && !preparing.some((other) => runsIn(row, other)));
    // The rest of a condition, such as one on the event, must still be asked.
    return canRun && !OTHER_CONTEXT.test(step.if ?? '') ? { ...step, if: undefined } : step;
  });
}

function isForSomeRows(step: StepSyntax): boolean {
  return step.if?.includes('matrix') === true;
}

function runsIn(matrix: Row, step: StepSyntax): boolean {
  return holds(step.if, { matrix }) !== false;
}

function kindOfStep({ name, uses, run }: StepSyntax, files: Files): Kind | undefined {
  const kind = run ? kindOfScript(run, files) : 'other';
  if (kind !== 'other' && kind !== 'build') return kind;
  return kindOfName(`${name} ${run ?? uses}`) === 'lint' ? 'lint' : undefined;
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
