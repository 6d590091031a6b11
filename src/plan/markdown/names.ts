import { TRANSLATED } from './translations.ts';

// What a section's name says of its boxes.

/** What the boxes under a heading are. */
export type Role = 'tasks' | 'criteria' | 'deferred' | 'log';

const any = (...names: string[]): string => `(?:${names.join('|')})`;
const whole = (pattern: string): RegExp => new RegExp(`^${pattern}$`, 'u');
const alone = (name: string): RegExp => whole(`${name}(?: (?:and |or )?${name})?`);

const THINGS =
  '(?: (?:work|tasks|items|ideas|enhancements?|improvements|considerations|features|phases?|extensions|scope|backlog|roadmap|plans|releases|versions|iterations|additions|directions))';
const PUT_OFF = any(
  `(?:deferred|postponed|parked|post (?:mvp|v1))${THINGS}?`,
  '(?:work|tasks|items|features) (?:deferred|postponed|on hold|out of scope)|ideas for (?:the future|later)',
  'out of scope(?: items)?|not in scope|descoped|non goals?|wontfix|maybe later',
  'not (?:in|for) (?:(?:this|the) (?:release|sprint|version|phase|milestone)|(?:the )?mvp|v\\d+)',
  'on hold|icebox|parking lot|someday(?: maybe)?|not (?:now|planned|doing)|for later',
  '(?:won t|will not|do not|don t) (?:do|fix|have|start|implement|build)(?: yet| now)?',
);
const DEFERRED = any(PUT_OFF, `future${THINGS}{0,2}`, ...TRANSLATED.deferred);
const CRITERIA = any(
  '(?:acceptance|success|exit|completion|done|release|quality) criteri(?:a|on)',
  '(?:validation|verification|acceptance) checklist',
  'definition of (?:done|ready|success)|dod|done when|success metrics',
  ...TRANSLATED.criteria,
);
const TASKS = any('(?:(?:implementation |sub ?)?(?:tasks?|plans?|steps)|to ?dos?)(?: ?list)?', ...TRANSLATED.tasks);
const LOG = any(
  '(?:iteration|progress|session|work|execution|implementation|dev|development|agent|ralph|loop|decision|completion|done|completed work) ?(?:\\d+ )?(?:log|journal|diary)',
  '(?:iteration|session) (?:\\d+ )?notes|(?:completed|done) (?:today|yesterday)',
  '(?:iteration|progress|revision) history|dev agent record|completion notes(?: list)?|debug log references',
  '(?:completed|done|finished) (?:in )?(?:this|last|previous) (?:iteration|session|run|loop)',
  ...TRANSLATED.log,
);

const ALONE: [Role, RegExp][] = [
  ['deferred', alone(any(DEFERRED, 'later'))],
  ['criteria', alone(any(CRITERIA, 'must haves'))],
  ['log', alone(LOG)],
  ['tasks', alone(TASKS)],
];
// Beside any other word these are too common to mean anything.
const BARE = new Map<string, Role>([
  ['acceptance', 'criteria'],
  ['criteria', 'criteria'],
  ['ac', 'criteria'],
  ['cancelled', 'deferred'],
  ['canceled', 'deferred'],
  ['log', 'log'],
]);
const QUALIFIER =
  '(?:currently|explicitly|intentionally|optional|possible|potential|planned|known|other|appendix(?: \\w)?|(?:phase |v|p)?\\d+)';
const PURPOSE =
  '(?: (?:for|to|until|till|in|from|per|by|after|pending|because|of|this|indefinitely|mvp|(?:phase |sprint |v)?\\d+)\\b.*)?';
// "Edit acceptance criteria" is work, and so is "Tasks and acceptance criteria".
const ACTION =
  '(?!(?:.* )?(?:add|write|define|edit|parse|show|import|export|build|create|update|implement|generate|render|store|extract|display|tasks|steps) )';
const AMONG_OTHER_WORDS: [Role, RegExp][] = [
  [
    'deferred',
    whole(
      `(?:${QUALIFIER} ){0,3}(?:${PUT_OFF}${PURPOSE}|future${THINGS}${PURPOSE}|(?:deferred|postponed)${THINGS} .*|${DEFERRED})(?: (?:and|or) .*)?`,
    ),
  ],
  [
    'criteria',
    whole(
      `${ACTION}(?:\\S+ ){0,4}${CRITERIA}(?: (?:checklist|check|met|summary|verification|validation|testing|status|and .*))?${PURPOSE}`,
    ),
  ],
  ['log', whole(`(?:${QUALIFIER} |ralph ){0,3}${LOG}(?: \\d+)*`)],
];
const MAYBE_LOG = whole(
  any(
    '(?:(?:change|activity|update|status|run|debug|build|daily|task|session|execution) ?)?(?:logs?|history|journal)(?: entries)?',
    'logbook|log of .*|(?:\\S+ )?notes (?:and )?log|recent (?:progress|activity|changes)|(?:status|progress|daily) (?:updates|notes)|agent notes',
  ),
);
const VERB =
  /^(?:add|allow|build|bump|change|clean|configure|convert|create|delete|deploy|document|draw|drop|enable|extract|fix|handle|hide|implement|make|migrate|move|publish|refactor|remove|rename|render|replace|rewrite|run|scaffold|send|set|setup|ship|show|support|test|translate|update|upgrade|wire|write) \S/;
const TASK_LIST = whole(
  any(
    '(?:\\S+ ){0,3}(?:tasks|task (?:list|breakdown)|to ?dos?(?: list)?|(?:work|action) items)(?: (?:and )?sub ?tasks| for .*| \\d+)?',
    'remaining work|work to do',
    ...TRANSLATED.tasks,
  ),
);
const PHASE =
  /^(?:(phase|stage|milestone|sprint|step|part|week|day|wave|epic|fase|etapa|étape|schritt|paso|этап|фаза|шаг|阶段|階段|步骤|フェーズ|ステップ|단계) ?(\d+(?: \d+(?= |$))?[a-z]?|(?<= )(?:[a-z]|[ivx]+)(?= |$)|(?:one|two|three|four|five)\b|[一二三四五六七八九十])|第 ?([\d一二三四五六七八九十]+) ?(阶段|階段|步))/u;

const NOTE = /[([（【]([^()[\]（）【】]*)[)\]）】]/g;
const FOREIGN = String.raw`[^\P{L}\p{Script=Latin}]`;
// Punctuation, or a change of script, as between a name and its translation.
const BREAK = new RegExp(
  String.raw`[:：,，;|｜/／—–·→()[\]（）【】\p{Extended_Pictographic}]|\s-+\s|\.\s|(?<=${FOREIGN})\s*(?=[a-z])|(?<=[a-z])\s*(?=${FOREIGN})`,
  'iu',
);
const LONGEST_NAME = 200;

const withoutMarkup = (text: string): string => text.replace(/<[^<>]*>|\{#[^{}]*\}|(?<!\w):[a-z_]+:/g, ' ');

/** In lower case, without punctuation or a leading number. */
export function plainName(text: string): string {
  return withoutMarkup(text.slice(0, LONGEST_NAME))
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/^[\d ]+/, '')
    .trim();
}

function partsOf(heading: string): string[] {
  return heading.length > LONGEST_NAME ? [] : [heading, ...withoutMarkup(heading).split(BREAK)].map(plainName);
}

/** The role of a heading that is just a name, or has one as its whole note in brackets. */
export function exactRoleOf(heading: string): Role | undefined {
  if (heading.length > LONGEST_NAME) return undefined;
  const notes = [...heading.matchAll(NOTE)].map((match) => match[1] ?? '');
  const names = [heading.replace(NOTE, ' '), ...notes].map(plainName);
  return ALONE.find(([, pattern]) => names.some((name) => pattern.test(name)))?.[0] ?? BARE.get(plainName(heading));
}

/** A name may also have a prefix, a note or a translation beside it. */
export function roleOf(heading: string): Role | undefined {
  const exact = exactRoleOf(heading);
  if (exact && exact !== 'tasks') return exact;
  const parts = partsOf(heading);
  const role = AMONG_OTHER_WORDS.find(([, pattern]) => parts.some((name) => pattern.test(name)))?.[0];
  if (role === 'criteria' && /\btasks\s*\/|(?:\/|&|\band)\s*tasks\b/i.test(heading)) return 'tasks';
  // "Phase 3: Work log" builds one.
  return role === 'log' && phaseOf(heading) ? exact : (role ?? exact);
}

/** Whether a name could be that of a log, or of a feature. */
export function mayNameLog(heading: string): boolean {
  return !phaseOf(heading) && partsOf(heading).some((name) => MAYBE_LOG.test(name));
}

/** Whether a heading is like "Tasks" or "Frontend tasks". "Steps" and "Subtasks" may be those of one task. */
export function namesTaskList(heading: string): boolean {
  return partsOf(heading).some((name) => TASK_LIST.test(name) && !name.startsWith('sub tasks'));
}

/** Whether a title starts with a verb that sets work. */
export function readsAsWork(title: string): boolean {
  return VERB.test(plainName(title));
}

/** "phase 2" for "Phase 2: Timers". */
export function phaseOf(heading: string): string | undefined {
  return PHASE.exec(plainName(heading.slice(0, 60)))
    ?.slice(1)
    .filter(Boolean)
    .join(' ');
}
