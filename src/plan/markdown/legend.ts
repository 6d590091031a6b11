import type { Remarks } from '../source.ts';
import type { Line } from './lines.ts';
import { readsAsWork } from './names.ts';

// A legend shows each mark with its meaning. Its boxes are no tasks, and no slips either.

const MARK = String.raw`(?:\[.{0,2}\]\*?|\([ xX]\)|[☐☑☒□◻✓]|\p{Extended_Pictographic}\ufe0f?)`;
const STATE = `(?:${[
  'to ?-?do|open|pending|planned|not (?:yet )?(?:started|done|completed?|implemented)|incomplete|unchecked|queued',
  'in[ -]progress|wip|doing|started|ongoing|partial(?:ly (?:done|completed?))?|(?:in|needs) review',
  'done|completed?|finished|implemented|checked|blocked|skipped|deferred|cancell?ed|optional|failed|on hold|dropped|merged|shipped|being worked on|not begun',
  'waiting|backlog|active|verified|abandoned|landed|live|fertig',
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
// These can name no feature.
const SURE_NAME =
  /\b(?:(?:status|task|checkbox|progress) (?:legend|key|markers|meanings)|how to read)\b|\b(?:mark|symbol|box|status)\w* ?\| ?meaning\b/i;
const BOX = /\[(.?)\]/;
// Most plans have none, and are spared the rest.
const HINT = new RegExp(
  String.raw`${PAIR}|${MARK}[\s\x60*_]{0,4}=|l[eé][gy]end|meaning|how to read|\bkey\W*$|markers`,
  'iu',
);
const LONGEST = 300;

/** The indexes of the lines that only say what marks mean. Boxes that might do so stay tasks, in doubt. */
export function legendLines(lines: readonly Line[], remarks: Remarks): Set<number> {
  const found = new Set<number>();
  const texts = lines.map(({ text }) => (text.length > LONGEST ? '…' : text.trim().replace(/\s{2,}|[^\S ]/g, ' ')));
  if (!texts.some((text) => HINT.test(text))) return found;
  let introduction = '';
  let isFirst = true;
  for (let from = 0; from < texts.length; ) {
    const indexes = runAt(texts, from, namesLegend(introduction));
    const run = indexes.map((index) => texts[index] ?? '');
    if (run.length > 0) {
      const verdict = judge(run, introduction, isFirst);
      for (const index of indexes) if (verdict === 'legend' || isLegendAlone(texts[index] ?? '')) found.add(index);
      if (verdict === 'doubtful' && lines[from]?.kind !== 'hidden')
        remarks.doubt(
          { kind: 'not-work', line: from, end: (indexes.at(-1) ?? from) + 1, subject: introduction },
          'These boxes are read as tasks. If they are a legend, write each like "[x] = done".',
        );
      isFirst &&= verdict === 'legend' || !run.some((text) => BOX.test(text));
      introduction = '';
      from = (indexes.at(-1) ?? from) + 1;
      continue;
    }
    const text = texts[from] ?? '';
    const explains = countPairs(text) >= (NAME.test(text) ? 1 : 2);
    if (explains && !/^\W*\d+[.)] \[/.test(text)) found.add(from);
    // A table's head stands between a legend's name and its rows.
    if (text && (!text.startsWith('|') || SURE_NAME.test(text))) introduction = text;
    from++;
  }
  return found;
}

/** The lines from here on that open with a mark. A `loose` list goes on past a blank line, until a mark comes again. */
function runAt(texts: readonly string[], from: number, loose: boolean): number[] {
  const indexes: number[] = [];
  const marks = new Set<string | undefined>();
  for (let at = from; OPENS_WITH_MARK.test(texts[at] ?? ''); at++) {
    indexes.push(at);
    marks.add(markOf(texts[at] ?? ''));
    if (loose && texts[at + 1] === '' && !marks.has(markOf(texts[at + 2] ?? ''))) at++;
  }
  return indexes;
}

/** "Legend" may be a part of a chart, and "[ ] Blocked: no key yet" a task, so one sign is not enough. */
function judge(run: readonly string[], introduction: string, isFirst: boolean): 'legend' | 'doubtful' | 'tasks' {
  const explaining = run.filter((text) => EXPLAINS.test(text) || EQUATES.test(text)).length;
  const marks = run.flatMap((text) => markOf(text) ?? []);
  const showsEachOnce = run.length > 1 && new Set(marks).size === marks.length;
  if (!namesLegend(introduction)) {
    const isPlain = run.some((text) => BARE.test(text) || EQUATES.test(text));
    return showsEachOnce && explaining === run.length && isPlain ? 'legend' : 'tasks';
  }
  if (explaining * 2 >= run.length || (NAME.test(introduction) && marks.length === 0)) return 'legend';
  if (!showsEachOnce || run.some((text) => readsAsWork(text.replace(BOX, '')))) return 'tasks';
  // Two tasks also show each mark once when the first is ticked, but the loop leaves no open box above a ticked one.
  return SURE_NAME.test(introduction) || (isFirst && marks[0] === ' ') ? 'legend' : 'doubtful';
}

function namesLegend(text: string): boolean {
  return NAME.test(text) || (text.length <= 60 && SURE_NAME.test(text));
}

/** What is in the box that a line opens with. */
function markOf(text: string): string | undefined {
  const opening = OPENS_WITH_MARK.exec(text)?.[0] ?? '';
  return (BOX.exec(opening)?.[1] ?? /[☐☑☒]/.exec(opening)?.[0])?.toLowerCase();
}

function isLegendAlone(text: string): boolean {
  return OPENS_WITH_PAIR.test(text) && (EQUATES.test(text) || countPairs(text) > 1);
}

function countPairs(text: string): number {
  return text.match(PAIRS)?.length ?? 0;
}
