import { leadingBox } from '../box.ts';
import type { Line } from './lines.ts';
import { mayNameLog, plainName } from './names.ts';
import type { Section } from './sections.ts';

const DATED =
  /^[\W_]*(?:(?:\d\d? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? (?:\d\d?,? )?\d{4}|\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}|v?\d+\.\d+\.\d|v\d+\.\d|(?:iteration|session|run|loop) #?\d)/i;
const PAST = /^[\W_]*(?!embed\b)(?:[a-z]{2,}[^e\W]ed|wrote|built|made|ran)\b/i;

/** "Changelog" may be a feature. It is a log when an entry is dated, or half are in the past tense or repeat a box above. */
export function markLogs(sections: readonly Section[], lines: readonly Line[]): void {
  const doubtful = sections.filter(
    ({ role, boxed, namesTask, text }) => !role && !boxed && !namesTask && mayNameLog(text.text),
  );
  if (doubtful.length === 0) return;
  const titles = lines.map((line) => (line.kind === 'text' ? leadingBox(line)?.rest.text : undefined));
  const firstLines = new Map(titles.map((title, index) => [plainName(title ?? ''), index] as const).reverse());
  for (const section of doubtful) {
    const inside = lines.slice(section.line + 1, section.end);
    const entries = inside.flatMap(({ index }) => titles[index] || []);
    const headings = inside.filter(({ kind }) => kind === 'heading' || kind === 'label').map(({ text }) => text);
    // One alone says little: "Shared links" is a feature, and any section may have its own "Add tests".
    const past = entries.filter(
      (title) => PAST.test(title.slice(0, 80)) || (firstLines.get(plainName(title)) ?? Infinity) < section.line,
    );
    const isDated = [...entries, ...headings].some((text) => DATED.test(text.slice(0, 80)));
    if (isDated || (past.length > 0 && past.length * 2 >= entries.length)) section.role = 'log';
  }
}
