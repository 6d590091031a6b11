import { parse } from 'yaml';
import { isAboutEvents, mayAddEvents } from './events.ts';
import { fitTemplate } from './fit.ts';
import { applyEdits, type Change, changesBetween, keepsTheRest } from './merge.ts';
import type { Workflow } from './steps.ts';
import VERSION_1 from './version-1.yml';

/** Every template that was released, from version 1. That one did not carry its number. */
const RELEASED = [VERSION_1];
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
  const own: Workflow = parse(text) ?? {};
  const changes = changesBetween(older, fitTemplate(template, own), text);
  const addsEvents = mayAddEvents(own, changes);
  const pinsActions = /uses: *\S+@[\da-f]{40}\b/.test(text);
  const isSafe = (change: Change): boolean =>
    change.edit !== undefined &&
    (addsEvents || !isAboutEvents(change)) &&
    !(pinsActions && change.lines.includes('uses:'));

  const [made, left] = [changes.filter(isSafe), changes.filter((change) => !isSafe(change))];
  const merged = applyEdits(
    text,
    made.flatMap(({ edit }) => edit ?? []),
  );
  // Until nothing is left, the next upgrade shows it again.
  const result = left.length > 0 ? merged : withHeader(merged, template);
  return keepsTheRest(text, result, made) ? { text: result, made, left } : { text: workflow, made: [], left: changes };
}

function withHeader(text: string, template: string): string {
  const header = template.slice(0, template.indexOf('---\n'));
  const own = VERSION.exec(text);
  if (own)
    return applyEdits(text, [
      { start: own.index, end: own.index + own[0].length, text: `${VERSION.exec(header)?.[0]}` },
    ]);
  // Directives must stay first, and so must comments that are a tool's.
  const top = /^(?:[#%].*\r?\n|\r?\n)*/.exec(text)?.[0].length ?? 0;
  return applyEdits(text, [{ start: top, end: top, text: text.startsWith('---', top) ? header : `${header}---\n` }]);
}
