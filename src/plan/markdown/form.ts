import { leadingBox } from '../box.ts';
import type { Line, Page } from './lines.ts';
import { plainName, readsAsWork } from './names.ts';
import type { Entry } from './outline.ts';

// Tells the boxes of an issue's form from those that are work.

const PLEDGE = new RegExp(
  `^(?:${[
    // "I can export a range" is a wish, and so is work.
    '(?:yes )?i (?:hereby |also |already |do )?(?:agree|accept|confirm|acknowledge|understand|certify|consent|promise|know that|read|use the (?:latest|newest)|did|made sure|(?!embed\\b)\\w+[^e]ed)\\b',
    '(?:yes )?i (?:have|ve|haven t) (?!to |an? |no |got to )',
    '(?:yes )?i (?:am|m|d be|would be) (?:using|running|on|willing|sure|aware|interested|not|happy|ready|reporting|able to reproduce)\\b',
    '(?:yes )?i (?:can|cannot|could|want|will|ll|plan|d like|would like) (?:t |to |not )?(?:reproduce|confirm|help|follow|find (?:an? |any )?(?:existing|similar|duplicate)|contribute|work on|(?:send|submit|open|make) an? (?:pr|pull|patch|fix))',
    'we (?:agree|accept|confirm|have (?:read|searched|checked))|by (?:submitting|opening|filing)',
    '(?:agreed?|accept(?:ed)?) (?:to )?(?:follow )?(?:the|this|our) .*(?:terms|conduct|cla|guidelines)$|(?:yes )?(?:i )?agreed?$',
    '(?:searched|checked|looked) (?:\\S+ ){0,4}(?:duplicates|issues|discussions|faq)\\b',
    '(?:read|checked) (?:(?:and|understood|through|the|our) ){0,4}(?:faq|contributing|code of conduct|existing issues)\\b',
    '(?:happy|willing) to (?:help|contribute|send|submit|open)\\b|(?:using|running) the (?:latest|newest) (?:version|release)',
    '(?:this|my) (?:issue |bug |report |request )?(?:is not|isn t|has not been|hasn t been) (?:in the faq|a duplicate|a question|a support|a security|reported|requested)',
    '(?:there (?:is|are) )?no (?:existing|similar|open) issue',
    '我(?:已|同意|确认|確認|愿意)|ich (?:habe|stimme|akzeptiere|bestätige)|j (?:ai|accepte) |(?:he (?:leído|buscado)|acepto|concordo|eu (?:li|concordo))|я (?:соглас|прочита|проверил|ознаком|искал|подтвержда)',
  ].join('|')})`,
  'u',
);
const NEVER_WORK =
  /\b(?:reproduce|repro(?:duction)?(?: steps)?$|code of conduct|before (?:you )?(?:fil|submit|open|post|report)(?!.*\b(?:pr|pull)\b)|pre ?(?:flight|submission)|(?:tried|taken)$)|^terms(?: (?:and )?conditions| of \w+)?$/;
const ASKS =
  /^(?:checks|priority|type)$|\b(?:confirmations?|acknowledge?ments?|affected|platforms?|browsers?|operating systems?|os|severity|(?:issue|request|bug) type|contribution|participation|willing\w*)$/;
const MAY_ASK =
  /\b(?:checks|priority|type|prerequisites|environment|versions?|kind|category|areas?|components?|devices?|products?)\b/;
const ASKS_FOR_WORK = /\b(?:needs?|left|remains?|to do|be done|else)\b/;

/** The issue without the boxes that its writer ticks to be let in, like "I agree", and the others of their kind. */
export function withoutPledges({ lines }: Page): string {
  const texts: (string | undefined)[] = lines.map(({ text }) => text);
  for (const list of tightLists(lines)) {
    const pledges = list.filter((line) => PLEDGE.test(plainName(leadingBox(line)?.rest.text ?? '')));
    for (const line of pledges.length > 0 ? list : []) {
      const boxed = leadingBox(line);
      const isAlike = boxed?.box.mark === 'done' || pledges.length * 2 > list.length;
      if (!boxed || !(pledges.includes(line) || (isAlike && !readsAsWork(boxed.rest.text)))) continue;
      // Boxes under it may be work.
      const below = lines.slice(line.index + 1, line.itemEnd);
      const kept = below.find((each) => !each.text.trim() || !/^\s/.test(each.text) || leadingBox(each));
      texts.fill(undefined, line.index, kept?.index ?? line.itemEnd);
    }
  }
  return texts.filter((text) => text !== undefined).join('\n');
}

/** The outermost items, in runs with no other line between them. */
function tightLists(lines: readonly Line[]): Line[][] {
  const lists: Line[][] = [];
  for (const line of lines) {
    const last = lists.at(-1)?.at(-1);
    if (line.kind !== 'text' || !line.itemEnd || line.index < (last?.itemEnd ?? 0)) continue;
    if (last?.index === line.index - 1) lists.at(-1)?.push(line);
    else lists.push([line]);
  }
  return lists;
}

/** Whether the boxes under a heading are choices or a report, and not work. In doubt they are work. */
export function areAnswers(heading: string, boxes: readonly Pick<Entry, 'title' | 'box'>[]): boolean {
  const name = plainName(heading);
  if (NEVER_WORK.test(name) && !readsAsWork(heading)) return true;
  if (boxes.some(({ title }) => readsAsWork(title.text))) return false;
  if (/[?？]\W*$/.test(heading.slice(-20))) return !ASKS_FOR_WORK.test(name);
  const areShort = boxes.every(({ title }) => plainName(title.text).split(' ').length <= 4);
  const isChosen = boxes.some(({ box }) => box?.mark === 'done');
  return areShort && (ASKS.test(name) || (isChosen && MAY_ASK.test(name)));
}
