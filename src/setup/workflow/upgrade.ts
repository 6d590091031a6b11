import { parseDocument } from 'yaml';
import type { Git } from '../../git/git.ts';
import { type Change, changesBetween } from './changes.ts';
import { isAboutEvents, isReportJob, mayAddEvents } from './events.ts';
import { fitTemplate, withJobNames } from './fit.ts';
import { withChanges } from './merge.ts';
import { parseRalphWorkflow } from './steps.ts';
import VERSION_1 from './version-1.yml';
import VERSION_2 from './version-2.yml';

/** Every template that was released, from version 1. That one did not carry its number. */
const RELEASED = [VERSION_1, VERSION_2];
// New lines are indented as the template's are, which a formatter may not like.
const UNFORMATTED = '# prettier-ignore\n';
const VERSION = /^# Ralph's workflow, version (\d+)\b.*\r?\n/m;
const PINNED_ACTION = /uses: *\S+@[\da-f]{40}\b/;

export interface Upgraded {
  text: string;
  made: Change[];
  /** What a person must add by hand. */
  left: Change[];
}

/** A workflow with what `template` has gained since it was written. Its own values, comments and layout stay. */
export async function upgradeWorkflow(workflow: string, template: string, git: Git): Promise<Upgraded> {
  const older = RELEASED[Number(VERSION.exec(workflow)?.[1] ?? 1) - 1];
  if (!older) return { text: workflow, made: [], left: [] };

  const text = workflow.replaceAll('\r\n', '\n').replace(/(?<!\n)$/, '\n');
  const own = parseRalphWorkflow(text);
  const document = parseDocument(text);
  const changes = changesBetween(
    parseDocument(withJobNames(older, own)).contents,
    parseDocument(fitTemplate(template, own)).contents,
    document.contents,
  );
  const addsEvents = mayAddEvents(own, changes);
  // That job uses only the Action that the workflow has.
  const isReport = ({ lines }: Change): boolean => lines.includes('step: report');
  const isSafe = (change: Change): boolean =>
    change.apply !== undefined &&
    (addsEvents || !isAboutEvents(change)) &&
    !(PINNED_ACTION.test(text) && change.lines.includes('uses:') && !isReport(change));
  const addsReport = changes.some((change) => isSafe(change) && isReport(change));
  const getsReport = addsReport || Object.values(own.jobs).some(isReportJob);
  const made = changes.filter((change) => isSafe(change) && (getsReport || !change.lines.includes('has-report')));
  const left = changes.filter((change) => !made.includes(change));

  const merged = await withChanges(text, document, made, git);
  // Until nothing is left, the next upgrade shows it again.
  const result = withHeader(merged, [left.length === 0 && versionLine(template), made.length > 0 && UNFORMATTED]);
  return { text: workflow.includes('\r\n') ? result.replaceAll('\n', '\r\n') : result, made, left };
}

/** The comment that marks a workflow as up to date with this template. */
export function versionLine(template: string): string {
  return `${VERSION.exec(template)?.[0]}`;
}

function withHeader(workflow: string, wanted: readonly (string | false)[]): string {
  const text = wanted.some((line) => line && VERSION.test(line)) ? workflow.replace(VERSION, '') : workflow;
  // Directives must stay first, and so must comments that are a tool's.
  const comments = /^(?:[#%].*\r?\n|\r?\n)*/.exec(text)?.[0] ?? '';
  const lines = wanted.filter((line) => line && !comments.includes(line.trim())).join('');
  const end = comments.replace(/# prettier-ignore\s*$/, '').length;
  const start = lines && !text.startsWith('---', comments.length) ? '---\n' : '';
  return text.slice(0, end) + lines + start + text.slice(end);
}
