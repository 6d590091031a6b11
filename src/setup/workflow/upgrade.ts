import { isAboutEvents, mayAddEvents } from './events.ts';
import { fitTemplate, withJobNames } from './fit.ts';
import { type Change, changesBetween, edited, keepsTheRest } from './merge.ts';
import { parseRalphWorkflow } from './steps.ts';
import VERSION_1 from './version-1.yml';

/** Every template that was released, from version 1. That one did not carry its number. */
const RELEASED = [VERSION_1];
// New lines are indented as the template's are, which a formatter may not like.
const UNFORMATTED = '# prettier-ignore\n';
const VERSION = /^# Ralph's workflow, version (\d+)\b.*\r?\n/m;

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
  const own = parseRalphWorkflow(text);
  const changes = changesBetween(withJobNames(older, own), fitTemplate(template, own), text);
  const addsEvents = mayAddEvents(own, changes);
  const pinsActions = /uses: *\S+@[\da-f]{40}\b/.test(text);
  const isSafe = (change: Change): boolean =>
    change.edit !== undefined &&
    (addsEvents || !isAboutEvents(change)) &&
    !(pinsActions && change.lines.includes('uses:'));

  const [made, left] = [changes.filter(isSafe), changes.filter((change) => !isSafe(change))];
  const merged = edited(
    text,
    made.flatMap(({ edit }) => edit ?? []),
  );
  // Until nothing is left, the next upgrade shows it again.
  const result = withHeader(merged, [left.length === 0 && versionLine(template), made.length > 0 && UNFORMATTED]);
  return keepsTheRest(text, result, made) ? { text: result, made, left } : { text: workflow, made: [], left: changes };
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
  return edited(text, [{ from: end, to: end, text: lines + start }]);
}
