import { parse, parseDocument, stringify } from 'yaml';
import { applyEdits, type Change, changesBetween } from './merge.ts';
import VERSION_1 from './version-1.yml';

/** Every template that was released, from version 1. That one did not carry its number. */
const RELEASED = [VERSION_1];
const VERSION = /^# Ralph's workflow, version (\d+)\b.*\r?\n/m;

interface Job {
  if?: unknown;
  needs?: unknown;
  'runs-on'?: unknown;
}

export interface Upgraded {
  text: string;
  made: Change[];
  /** What a person must add by hand. */
  left: Change[];
}

/** A workflow with what `template` has gained since it was written. Every other byte stays. */
export function upgradeWorkflow(workflow: string, template: string): Upgraded {
  const older = RELEASED[Number(VERSION.exec(workflow)?.[1] ?? 1) - 1];
  if (!older) return { text: workflow, made: [], left: [] };

  const text = workflow.endsWith('\n') ? workflow : `${workflow}\n`;
  const jobs: Record<string, Job | null> = parse(text)?.jobs ?? {};
  const changes = changesBetween(older, fitReviewJob(template, jobs), text);
  const isOpen = hasOpenJob(jobs, changes);
  const pinsActions = /uses: *\S+@[\da-f]{40}\b/.test(text);
  const isSafe = (change: Change): boolean =>
    change.edit !== undefined && !(isOpen && isAboutEvents(change)) && !(pinsActions && change.lines.includes('uses:'));

  const [made, left] = [changes.filter(isSafe), changes.filter((change) => !isSafe(change))];
  const merged = applyEdits(
    text,
    made.flatMap(({ edit }) => edit ?? []),
  );
  if (parseDocument(merged).errors.length > 0) return { text: workflow, made: [], left: changes };
  // Until nothing is left, the next upgrade shows it again.
  return { text: left.length > 0 ? merged : withHeader(merged, template), made, left };
}

/**
 * Whether new events would start a job that was not written for them. A review runs the pull request's own workflow
 * file, so that job must never be one that holds a key.
 */
function hasOpenJob(jobs: Record<string, Job | null>, changes: readonly Change[]): boolean {
  const isRouteCurrent = changes.every(({ path, edit }) => edit || !'jobs.route.if'.startsWith(path.join('.')));
  const followsAnother = (job: Job | null): boolean =>
    Boolean(job?.needs) && !/always\(|cancelled\(/.test(`${job?.if}`);
  return !Object.entries(jobs).every(
    ([name, job]) => (name === 'route' && isRouteCurrent) || isReviewJob(job) || followsAnother(job),
  );
}

function isReviewJob(job: Job | null): boolean {
  return JSON.stringify(job).includes('/ralph.yml/dispatches');
}

function isAboutEvents({ path: [key, name, ...deeper] }: Change): boolean {
  return key === 'on' ? name !== 'workflow_dispatch' : key === 'jobs' && deeper.length === 0;
}

/** It runs where `route` does, which may be a self-hosted runner, and under a name that is not taken. */
function fitReviewJob(template: string, jobs: Record<string, Job | null>): string {
  const runner = jobs.route?.['runs-on'] ?? 'ubuntu-latest';
  const name =
    Object.keys(jobs).find((one) => isReviewJob(jobs[one] ?? null)) ?? ('review' in jobs ? 'ralph-review' : 'review');
  return template.replace(
    /^ {2}review:([\s\S]*?runs-on: ).*/m,
    (_, between) => `  ${name}:${between}${stringify(runner, { collectionStyle: 'flow', lineWidth: 0 }).trim()}`,
  );
}

function withHeader(text: string, template: string): string {
  const header = template.slice(0, template.indexOf('---\n'));
  const own = VERSION.exec(text);
  if (own)
    return applyEdits(text, [
      { start: own.index, end: own.index + own[0].length, text: `${VERSION.exec(header)?.[0]}` },
    ]);
  // Comments at the top may be a tool's, which must stay first.
  const top = /^(?:#.*\r?\n|\r?\n)*/.exec(text)?.[0].length ?? 0;
  return applyEdits(text, [{ start: top, end: top, text: text.startsWith('---', top) ? header : `${header}---\n` }]);
}
