import type { Mode } from '../../config/modes.ts';
import type { Snapshot } from '../../journal/events.ts';
import { recordsOf } from '../../journal/history.ts';
import type { Briefing } from '../../journal/outside.ts';
import { type Overview, overviewOf, type TaskOverview } from '../../journal/overview.ts';
import type { IterationRecord } from '../../journal/records.ts';
import { commitsCode } from '../../journal/result.ts';
import { descriptionMarkdown, inlineMarkdown, plainLine } from '../../text/escape.ts';
import { formatList, plural } from '../../text/format.ts';
import { checkTable } from './check-table.ts';
import { flagList, gapList } from './flag-list.ts';
import type { Links } from './links.ts';
import { printSections, sectionsOf, type Topic, topicOf, unticked, withMissing } from './template.ts';

// The title and the description of finished work.

export type Style = NonNullable<Briefing['style']>;

const HEADINGS: Record<Topic, string> = { what: '## What changed', why: '## Why', checked: '## How it was checked' };
const CONVENTIONAL = /^([a-z]+)(\([^)]*\))?!?: (?=\S)/;
const TYPES: Partial<Record<Mode, string>> = { fix: 'fix', explore: 'docs' };
const MOST_CHANGES = 30;

/** The review's title, or else the present one, in the manner of most of the repository's. */
export function titleFor({ journal }: Snapshot, present: string, { titles }: Style, mode: Mode): string {
  const iterations = recordsOf(journal, 'iteration');
  const title = iterations.findLast(({ result, title: own }) => result === 'reviewed' && own)?.title ?? present;
  const isUsual = (pattern: RegExp): boolean => titles.filter((one) => pattern.test(one)).length > titles.length / 2;
  if (!isUsual(CONVENTIONAL) || CONVENTIONAL.test(title)) return title === present ? title : plainLine(title, 200);

  const ofCommits = iterations.flatMap(
    ({ result, title: own = '' }) => (commitsCode(result) && CONVENTIONAL.exec(own)?.[1]) || [],
  );
  const isFix = /^\W*(fix|bug)/i.test(title);
  const type =
    ['feat', 'fix'].find((one) => ofCommits.includes(one)) ?? ofCommits[0] ?? TYPES[mode] ?? (isFix ? 'fix' : 'feat');
  const subject = title.replace(/^(\[[\w ]+\]:?|(fix|bug|feature|feat):) */i, '').replace(/\.$/, '');
  const isLower = isUsual(/^[^:]*: [a-z]/) && /^[A-Z][a-z]*(\s|$)/.test(subject);
  return plainLine(`${type}: ${isLower ? subject.charAt(0).toLowerCase() + subject.slice(1) : subject}`, 200);
}

/** `why` is Markdown, for when no review has said it. */
export function descriptionFor(snapshot: Snapshot, links: Links, { template = '' }: Style, why: string): string {
  const overview = overviewOf(snapshot.tasks, snapshot.journal);
  const iterations = recordsOf(snapshot.journal, 'iteration');
  const review = iterations.findLast(({ description }) => description);
  const changes = changeList(iterations.filter(({ n }) => n > (review?.n ?? 0)));

  const written = sectionsOf(review?.description ?? '').map(({ heading, body }) =>
    unticked({ heading: descriptionMarkdown(heading), body: descriptionMarkdown(body) }),
  );
  const sections = withMissing(written, sectionsOf(template).map(unticked));
  const add = (topic: Topic, body: string): void => {
    const section = sections.find((one) => topicOf(one) === topic);
    if (section)
      section.body = (written.includes(section) ? [section.body, body] : [body, section.body])
        .filter(Boolean)
        .join('\n\n');
    // What it is comes before whatever else the template asks.
    else sections.splice(topic === 'checked' ? sections.length : 0, 0, { heading: HEADINGS[topic], body });
  };
  if (!review) {
    add('why', why);
    add('what', changes);
  } else if (changes)
    sections.splice(sections.findIndex((one) => topicOf(one) === 'what') + 1 || sections.length, 0, {
      heading: '## Changed since',
      body: changes,
    });
  add('checked', howChecked(overview, iterations));
  const parts = [
    checkTable(overview, snapshot, links),
    flagList(overview, snapshot, links).text,
    gapList(overview, snapshot, links),
    printSections(sections),
  ];
  return parts.filter(Boolean).join('\n\n');
}

function changeList(iterations: readonly IterationRecord[]): string {
  const texts = iterations.filter(({ result }) => commitsCode(result)).map(({ summary, task }) => summary ?? task);
  const lines = [...new Set(texts)].map((text) => `- ${inlineMarkdown(text, 500)}`);
  const more = lines.length > MOST_CHANGES ? [`- And ${lines.length - MOST_CHANGES} more, in the checklist.`] : [];
  return [...lines.slice(0, MOST_CHANGES), ...more].join('\n');
}

/** Only what the loop has seen for itself. */
function howChecked(overview: Overview, iterations: readonly IterationRecord[]): string {
  const tasks = overview.tasks.filter(({ tick }) => tick?.result !== 'no-change');
  const ticks = tasks.flatMap(({ tick }) => tick ?? []);
  const names = new Set(
    ticks.flatMap(({ gates = [] }) => gates.filter(({ kind }) => kind === 'project').map(({ name }) => name)),
  );
  const tests = iterations.findLast((record) => ticks.includes(record) && record.tests)?.tests;
  const added = ticks.reduce((sum, tick) => sum + (tick.tests?.added ?? 0), 0);
  const titles = (evidence: string): string[] =>
    tasks.filter((task) => task.evidence === evidence).map(({ task }) => task.title);
  const [proven, unverified] = [titles('proven').length, titles('unverified')];
  const done = tasks.filter(({ task }) => task.state === 'done').length;
  // Gaps are named by their lines, and prose has no tests.
  const isUntested = ({ evidence, history }: TaskOverview): boolean =>
    evidence === 'checked' && !history.some(({ proven, mutants }) => proven || mutants) && !history.at(-1)?.docsOnly;
  const unproven = tasks.filter(isUntested).map(({ task }) => task.title);
  const listed = (some: readonly string[]): string =>
    inlineMarkdown(
      formatList(
        some.map((title) => `"${title}"`),
        3,
      ),
      400,
    );
  return [
    names.size > 0
      ? `Ralph ran the gates itself, and they pass: ${inlineMarkdown(
          formatList(
            [...names].map((name) => `\`${name}\``),
            20,
          ),
        )}.`
      : 'No gate checked this work.',
    tests &&
      `The last test run had ${plural(tests.passed, 'test')} passing${tests.skipped > 0 ? ` and ${tests.skipped} skipped` : ''}. This work added ${added}.`,
    proven > 0 &&
      `For ${proven} of ${plural(done, 'task')}, a test or a gate fails without the change, and the tests miss nothing that Ralph tried.`,
    unproven.length > 0 &&
      `Read these most closely, since no test shows that they work: ${listed([...new Set(unproven)])}.`,
    unverified.length > 0 && `Nothing verified ${listed(unverified)}.`,
  ]
    .flatMap((line) => (line ? `- ${line}` : []))
    .join('\n');
}
