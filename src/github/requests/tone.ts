import { ownWords, withoutHiddenText } from '../../text/hidden.ts';
import { withoutMentions } from '../commands.ts';

const THANKS = /^(?:(?:thanks?(?: you)?|thx|ty|great|nice(?: work)?|perfect|cool|got it)\b|[\s.,!🎉🙏🚀❤]|\uFE0F)+$/iu;
const AGREES = /\b(lgtm|looks good(?: to me| now)?|ok(?:ay)?|makes sense)\b|\+1|:\+1:|[👍✅]/giu;

export function isThanks(text: string): boolean {
  const said = withoutMentions(text);
  return said.trim() !== '' && THANKS.test(said);
}

/** It asks for nothing, unless it answers someone. */
export function isPraise(text: string): boolean {
  return withoutMentions(text).trim() !== '' && THANKS.test(`${withoutMentions(text).replace(AGREES, '')} `);
}

/** Of one of Ralph's comments, which may quote a person's question. */
export function asksQuestion(body: string): boolean {
  return /\?(?![\w=])/.test(ownWords(withoutHiddenText(body)));
}
