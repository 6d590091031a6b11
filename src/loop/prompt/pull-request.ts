import { recordsOf } from '../../journal/history.ts';
import type { Briefing } from '../../journal/outside.ts';
import { answerable, remarksOf } from '../../journal/replies.ts';
import { fence } from '../../text/escape.ts';
import { head, visible } from '../../text/visible.ts';
import type { StateFiles } from '../files.ts';
import type { Assignment } from '../state.ts';
import { bullets, paragraphs, section } from './sections.ts';

// The parts of a prompt that only a pull request has.

const LONGEST_DIFF = 20_000;
const ASKS_FOR_RULES = [
  'Where a maintainer says how things are always to be done in this repository, and not only here, also add',
  '`"rules": [{ "id": "the remark", "text": "One short sentence that stands alone." }]`. The loop writes it into',
  '`AGENTS.md`, so do not edit that file for it. Most remarks are no rule, and one that the file has needs no repeating.',
  'If it contradicts a rule there, quote the old one under `"replaces"`.',
].join(' ');

export function imagesSection(briefing: Briefing | undefined): string {
  const lines = bullets((briefing?.images ?? []).map(({ url, file }) => `${url} is at \`${file}\``));
  return section('Images', lines && `Look at these before you start.\n\n${lines}`);
}

export function repliesSection({ task }: Assignment, { journal }: StateFiles): string {
  const ids = answerable(task?.origin, journal);
  if (ids.length === 0) return '';
  const isShared = remarksOf(task?.origin).length > 1;
  const example = JSON.stringify({
    replies: ids.map((id) => ({ id, text: '…', changed: isShared ? false : undefined })),
  });
  const ofTask = [
    'Answer each remark in your task as a colleague would: what you changed, or why you changed nothing.',
    'A question asks for an answer, not for a change. If no remark needs one, change no file and report `no-change`.',
    "You cannot change the pull request's title or description: if a remark asks for that, say so.",
    isShared
      ? 'Set `changed` to true where you changed something for that remark, and its reply names your commit.'
      : '',
  ];
  const ofGuidance =
    'Say what you made of the newest guidance, and answer any question in it. What it asks for beyond your task goes in `newTasks`.';
  const advice = remarksOf(task?.origin).length > 0 ? ofTask.join(' ').trim() : ofGuidance;
  return section(
    'Your replies',
    `${advice} Each text is posted where it was asked. Add to your report:\n\n${fence(example, 'json')}\n\n${ASKS_FOR_RULES}`,
  );
}

export function rewordedSection({ task }: Assignment, { journal }: StateFiles): string {
  const texts = remarksOf(task?.origin).flatMap(
    (id) => recordsOf(journal, 'reworded').findLast(({ replaces }) => replaces === id)?.details ?? [],
  );
  return section(
    'Edited since',
    texts.length > 0 ? paragraphs('These words replace the same remark above.', ...texts) : '',
  );
}

export function diffSection(diff: string | undefined, base: string): string {
  if (!diff) return '';
  const rest = diff.length > LONGEST_DIFF && `\`git diff ${base} HEAD\` has the rest.`;
  return section("The pull request's diff", paragraphs(fence(head(visible(diff), LONGEST_DIFF), 'diff'), rest));
}

/** A comment may answer the agent's question, or say that its approach is wrong, while its own task waits at the end. */
export function laterComments({ task }: Assignment, { tasks }: StateFiles): string {
  const later = tasks.filter(({ state, origin }) => state === 'open' && origin?.origin === 'change-request');
  const text =
    task && remarksOf(task.origin).length === 0 ? head(later.map(({ details }) => details).join('\n\n'), 6000) : '';
  return section(
    'Comments that have a later task',
    text && `Follow them where they bear on yours, and leave the rest.\n\n${text}`,
  );
}

export function pullRequestSection(briefing: Briefing | undefined): string {
  const present =
    briefing?.description &&
    `It now says this. Check that it is true.\n\n${fence(head(briefing.description, 6000), 'markdown')}`;
  if (!briefing?.style) return section('The pull request', present || '');
  const { template, titles } = briefing.style;
  return section(
    'The pull request',
    paragraphs(
      present,
      'Add two keys to your report. They are what its reviewers read first, and tell of the whole diff.',
      '- `title`: one line.\n- `description`: Markdown that says what changed, why, and what to look at first. Keep it short. The loop adds how it was checked.',
      titles.length > 0 && `Follow the style of these titles:\n\n${fence(titles.join('\n'))}`,
      template &&
        `Fill in this template, and keep its headings. Leave each box unticked that is a person's statement.\n\n${fence(template, 'markdown')}`,
    ),
  );
}
