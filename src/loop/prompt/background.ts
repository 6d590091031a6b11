import type { Task } from '../../plan/plan.ts';
import { fromDocument } from '../../text/document.ts';
import { fence } from '../../text/escape.ts';
import { head, oneLine, tail, visible } from '../../text/visible.ts';
import { type StateFiles, textOf } from '../files.ts';
import type { Instructions } from './instructions.ts';
import { paragraphs, section } from './sections.ts';

// What people wrote around the task: the goal, the files beside the plan, and the plan's own prose.

/** Makes a text what its readers see of it. */
type Show = (text: string) => string;

// In characters.
const CAPS = { file: 16_000, prose: 6000 };
const OWN_LOOP =
  'They may have been written for another loop. Where they say to choose a task, edit the plan, commit, push or print a closing phrase, the rules above hold instead.';

export function goalSections(files: StateFiles, shown: Show, standing: readonly Instructions[] = []): string {
  const { paths, beside = [] } = files;
  const ofKind = (wanted: string): string[] =>
    beside.filter(({ kind }) => kind === wanted).map(({ path, text }) => quote(path, shown(text)));
  const instructions = paragraphs(...ofKind('prompt'));
  return paragraphs(
    section('The goal', paragraphs(quote(paths.spec, visible(fromDocument(textOf(files.spec)))), ...ofKind('spec'))),
    section("The project's instructions", instructions && paragraphs(instructions, OWN_LOOP)),
    section("The repository's standing instructions", standingSection(standing)),
  );
}

function standingSection(files: readonly Instructions[]): string {
  // The newest rules are at the end, so a long file loses its middle.
  const cut = (text: string): string =>
    text.length > CAPS.file ? `${head(text, CAPS.file / 2)}\n\n${tail(text, CAPS.file / 2 - 10)}` : text;
  const quoted = files.map(({ path, text }) => quote(path, cut(visible(text))));
  return quoted.length > 0
    ? paragraphs('Follow these. Where the copy in your files differs, these hold.', ...quoted)
    : '';
}

function quote(path: string, text: string): string {
  const rest = text.length > CAPS.file ? ', which has the rest' : '';
  return text && `From \`${path}\`${rest}:\n\n${fence(head(text, CAPS.file), 'markdown')}`;
}

/** The headings above a task, each with its prose. The nearest has first claim on the room. */
export function placeSection({ sections = [] }: Pick<Task, 'sections'>, shown: Show): string {
  let room = CAPS.prose;
  const parts = sections.toReversed().map(({ heading, prose }, height) => {
    const text = room > 0 ? head(shown(prose), room) : '';
    room -= text.length;
    const marks = '#'.repeat(Math.min(sections.length - height, 6));
    return paragraphs(heading && `${marks} ${oneLine(shown(heading), 300)}`, text);
  });
  const text = paragraphs(...parts.reverse());
  // Ralph's own plans have this title.
  if (!text || text === '# Plan') return '';
  return section(
    'Where it stands in the plan',
    `What it says of this task holds. Its other work is for other iterations.\n\n${fence(text, 'markdown')}`,
  );
}
