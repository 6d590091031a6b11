import { leadingBox } from '../box.ts';
import type { Line } from './lines.ts';

// A legend shows each mark with its meaning. Its boxes are no tasks, and no slips either.

const MARK = String.raw`(?:\[.{0,2}\]\*?|\([ xX]\)|[☐☑☒□◻✓]|\p{Extended_Pictographic}\ufe0f?)`;
const STATE = `(?:${[
  'to ?-?do|open|pending|planned|not (?:yet )?(?:started|done|completed?|implemented)|incomplete|unchecked|queued',
  'in[ -]progress|wip|doing|started|ongoing|partial(?:ly (?:done|completed?))?|(?:in|needs) review',
  'done|completed?|finished|implemented|checked|blocked|skipped|deferred|cancell?ed|optional|failed|on hold|dropped|merged|shipped|being worked on|not begun',
  '未开始|待办|进行中|已?完成|未着手|進行中|完了|pendiente|pendente|en progreso|en cours|à faire|terminé|completado|concluído|offen|erledigt',
].join('|')})`;
const PAIR = String.raw`${MARK}[\s\x60*_|=:→–—-]{0,10}(?:(?:means|is|for) )?(?:(?:task|item) (?:is )?)?${STATE}`;
const START = String.raw`^[-+*_>|\s\x60]*`;
const EXPLAINS = new RegExp(String.raw`${START}${PAIR}(?: (?:task|item)s?)?[*_]*\s*(?:$|[-–—(:|,./])`, 'iu');
const EQUATES = new RegExp(String.raw`${START}${MARK}[\s\x60*_]*=\s`, 'u');
const PAIRS = new RegExp(String.raw`${PAIR}(?![\p{L}])`, 'giu');
const OPENS_WITH_PAIR = new RegExp(`${START}${PAIR}`, 'iu');
const OPENS_WITH_MARK = new RegExp(START + MARK, 'u');
const BARE = new RegExp(String.raw`${START}${PAIR}[\s*_|.]*$`, 'iu');
const NAME =
  /^[^\p{L}[]*(?:\p{L}+ ){0,2}(?:legend[ae]?|légende|leyenda|key|notation|markers|symbols|statuses|conventions|图例|凡例|범례)(?! ?\p{L})/iu;
// Most plans have none, and are spared the rest.
const HINT = new RegExp(String.raw`${PAIR}|${MARK}[\s\x60*_]{0,4}=|legend`, 'iu');
const LONGEST = 300;

/** The indexes of the lines that only say what marks mean. */
export function legendLines(lines: readonly Line[]): Set<number> {
  const found = new Set<number>();
  if (!lines.some(({ text }) => HINT.test(text))) return found;
  const texts = lines.map(({ text }) => (text.length > LONGEST ? '' : text.trim().replace(/\s+/g, ' ')));
  let introduction = '';
  for (let from = 0, to = 0; from < texts.length; from = to) {
    while (OPENS_WITH_MARK.test(texts[to] ?? '')) to++;
    if (to > from) {
      const run = texts.slice(from, to);
      const isWhole = isLegend(run, introduction);
      for (const [offset, text] of run.entries()) if (isWhole || isLegendAlone(text)) found.add(from + offset);
      introduction = '';
      continue;
    }
    const text = texts[to++] ?? '';
    if (countPairs(text) >= (NAME.test(text) ? 1 : 2) && !/^\W*\d+[.)] \[/.test(text)) found.add(from);
    // A table's head stands between a legend's name and its rows.
    if (text && !text.startsWith('|')) introduction = text;
  }
  return found;
}

/** "Legend" may be a part of a chart, and "[ ] Blocked: no key yet" a task, so one sign is not enough. */
function isLegend(run: readonly string[], introduction: string): boolean {
  const explaining = run.filter((text) => EXPLAINS.test(text) || EQUATES.test(text)).length;
  const hasBoxes = run.some((text) => leadingBox({ text, at: 0 }));
  if (NAME.test(introduction)) return explaining * 2 >= run.length || !hasBoxes;
  return run.length > 1 && explaining === run.length && run.some((text) => BARE.test(text) || EQUATES.test(text));
}

function isLegendAlone(text: string): boolean {
  return OPENS_WITH_PAIR.test(text) && (EQUATES.test(text) || countPairs(text) > 1);
}

function countPairs(text: string): number {
  return text.match(PAIRS)?.length ?? 0;
}
