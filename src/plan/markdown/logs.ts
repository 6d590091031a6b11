import { leadingBox } from '../box.ts';
import type { Line } from './lines.ts';
import { mayNameLog, plainName } from './names.ts';
import type { Section } from './sections.ts';

const DATED =
  /^[\W_]*(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}|v?\d+\.\d+\.\d|v\d+\.\d|(?:iteration|session|run|loop) #?\d)/i;
const PAST = /^[\W_]*(?!embed\b)(?:[a-z]{2,}[^e\W]ed|wrote|built|made|ran)\b/i;

/** "Changelog" may be a feature. It is a log when an entry is dated, is in the past tense or repeats a box above. */
export function markLogs(sections: readonly Section[], lines: readonly Line[]): void {
  const doubtful = sections.filter(
    ({ role, boxed, namesTask, text }) => !role && !boxed && !namesTask && mayNameLog(text.text),
  );
  if (doubtful.length === 0) return;
  const titles = lines.map((line) => (line.kind === 'text' ? leadingBox(line)?.rest.text : undefined));
  const firstLines = new Map(titles.map((title, index) => [plainName(title ?? ''), index] as const).reverse());
  for (const section of doubtful) {
    const isEntry = ({ kind, text, index }: Line): boolean => {
      const title = titles[index];
      if (!title) return (kind === 'heading' || kind === 'label') && DATED.test(text.slice(0, 80));
      const start = title.slice(0, 80);
      return DATED.test(start) || PAST.test(start) || (firstLines.get(plainName(title)) ?? index) < section.line;
    };
    if (lines.slice(section.line + 1, section.end).some(isEntry)) section.role = 'log';
  }
}
