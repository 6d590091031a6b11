import buildTemplate from '../../../prompts/build.md';
import explore from '../../../prompts/modes/explore.md';
import fix from '../../../prompts/modes/fix.md';
import spec from '../../../prompts/modes/spec.md';
import tdd from '../../../prompts/modes/tdd.md';
import planTemplate from '../../../prompts/plan.md';
import reviewTemplate from '../../../prompts/review.md';
import type { Mode } from '../../config/modes.ts';
import { type Config, PHASES, type Phase } from '../../config/schema.ts';
import { decode } from '../../text/encoding.ts';
import { InputError } from '../../text/error.ts';
import { suggest } from '../../text/spelling.ts';

export type Templates = Record<Phase, string>;

export const VARIABLES = [
  'mode',
  'goal',
  'criteria',
  'task',
  'details',
  'attempt',
  'gates',
  'failure',
  'guidance',
  'learnings',
  'flags',
  'builders',
  'checks',
  'pull_request',
  'base',
  'spec_file',
  'plan_file',
  'progress_file',
  'report_file',
] as const;
export type Variables = Record<(typeof VARIABLES)[number], string>;

const BUILT_IN: Templates = { plan: planTemplate, build: buildTemplate, review: reviewTemplate };
const MODE_TEXTS: Record<Mode, string> = { basic: '', spec, tdd, fix, explore };
// `${{ … }}` is left alone, since prompts about workflows quote it.
const PLACEHOLDER = /(?<!\$)\{\{\s*([^{}\n]*?)\s*\}\}/g;

/** The built-in prompts, with those that `prompts` replaces. `read` fetches a file from where the configuration came. */
export async function loadTemplates(
  config: Config,
  read: (path: string) => Promise<Buffer | undefined>,
): Promise<Templates> {
  const templates = { ...BUILT_IN };
  for (const phase of PHASES) {
    const path = config.prompts?.[phase];
    if (!path) continue;
    const bytes = await read(path);
    if (!bytes)
      throw new InputError(`prompts.${phase} names ${path}, which does not exist. Add the file, or remove the key.`);
    templates[phase] = decode(bytes);
    checkVariables(templates[phase], path);
  }
  return templates;
}

export function render(template: string, variables: Variables): string {
  const value = (name: string): string => variables[name as keyof Variables];
  // A variable that is empty takes its paragraph with it.
  const isEmpty = (paragraph: string): boolean =>
    paragraph.replace(PLACEHOLDER, (_, name: string) => value(name)).trim() === '';
  const paragraphs = template.split(/\r?\n\r?\n/).filter((paragraph) => !isEmpty(paragraph));
  return `${paragraphs
    .join('\n\n')
    .replace(PLACEHOLDER, (_, name: string) => value(name))
    .trimEnd()}\n`;
}

/** What a mode asks in a phase: the text under that phase's heading in the mode's file. */
export function modeText(mode: Mode, phase: Phase): string {
  const section = MODE_TEXTS[mode].split(/^# /m).find((part) => part.startsWith(phase));
  return section?.slice(phase.length).trim() ?? '';
}

function checkVariables(template: string, path: string): void {
  for (const { 1: name = '', index } of template.matchAll(PLACEHOLDER)) {
    if ((VARIABLES as readonly string[]).includes(name)) continue;
    const line = template.slice(0, index).split('\n').length;
    throw new InputError(`${path}, line ${line}: unknown variable "${name}". ${suggest(name, VARIABLES)}`);
  }
}
