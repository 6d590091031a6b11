import { plainName } from './names.ts';

// Tells the boxes of an issue's form from those that are work.

const PLEDGE = new RegExp(
  `^(?:${[
    // "I can export a range" is a wish, and so is work.
    '(?:yes )?i (?!o |(?:can|cannot|want|need|should|must|see|get|d like|would like)\\b)',
    '(?:yes )?i (?:can|cannot|want|d like|would like) (?:t |to )?(?:reproduce|confirm|help|contribute|work on|(?:send|submit|open|make) an? (?:pr|pull|patch|fix))',
    'we (?:agree|accept|confirm|have (?:read|searched|checked))|by (?:submitting|opening|filing)',
    '(?:agreed?|accept(?:ed)?) (?:to )?(?:follow )?(?:the|this|our) .*(?:terms|conduct|cla|guidelines)$',
    '(?:searched|checked|looked|read) .*\\b(?:existing|duplicates?|issues|faq|contributing|code of conduct)\\b',
    'this (?:issue |bug |report |request )?(?:is not|isn t|has not been|hasn t been) (?:a duplicate|a question|a support|a security|reported|requested)',
    'there (?:is|are) no (?:existing|similar|open) issue',
    '我(?:已|同意|确认|確認|愿意)|ich (?:habe|stimme|akzeptiere|bestätige)|j (?:ai|accepte) |(?:he (?:leído|buscado)|acepto|concordo|eu (?:li|concordo))|я ',
  ].join('|')})`,
  'u',
);
const NEVER_WORK =
  /\b(?:repro(?:duce|duction)?|code of conduct|before (?:you )?(?:fil|submit|open|post|report)\w*|pre ?(?:flight|submission)|(?:tried|taken)$)|^terms\b/;
const ASKS =
  /\b(?:checks|prerequisites|confirmations?|acknowledge?ments?|affected|platforms?|browsers?|operating systems?|environment|versions?|priority|severity|type|kind|category|areas?|components?|contribution|participation|willing\w*)$/;
const VERB =
  /^(?:add|allow|build|bump|change|clean|configure|convert|create|delete|deploy|document|drop|enable|extract|fix|handle|implement|make|migrate|move|publish|refactor|remove|rename|replace|rewrite|run|send|set|ship|show|support|test|translate|update|upgrade|wire|write) \S/;

/** Whether a box is one that its writer ticks to be let in, like "I agree to the terms". */
export function isPledge(title: string): boolean {
  return PLEDGE.test(plainName(title));
}

/** Whether the boxes under a heading are choices or a report, and not work. In doubt they are work. */
export function areAnswers(heading: string, titles: readonly string[]): boolean {
  const [name, names] = [plainName(heading), titles.map(plainName)];
  if (NEVER_WORK.test(name)) return true;
  if (names.some((title) => VERB.test(title))) return false;
  const isShort = (words: number): boolean => names.every((title) => title.split(' ').length <= words);
  return (
    /[?？]\W*$/.test(heading.slice(-20)) ||
    (ASKS.test(name) && isShort(4)) ||
    (names.length > 1 && isShort(1) && names.every((title) => /^[ -~]*$/.test(title)))
  );
}
