import { ownWords, withoutHiddenText } from '../../text/hidden.ts';
import { withoutMentions } from '../commands.ts';

// Words that ask for nothing. A text that has any other word is taken to ask for something.

const THANKS =
  /\b(thanks?|thx|ty|great|nice|perfect|cool|awesome|excellent|got it|good (job|work)|well done)\b|[🎉🙏🚀❤]/giu;
const AGREES = /\b(lgtm|good|fine|better|works|ok(ay)?|makes sense|approved)\b|\+1|[👍✅]/giu;
const GO_AHEAD = /\b(go (ahead|on)|approve|proceed|yes)\b/gi;
const FILLER =
  /\b(the fix|that['’]s|it['’]s|you|this|that|it|is|looks|much|very|so|a lot|all|now|to me|for|work|merging|please)\b|[\s.,:!]|\uFE0F/giu;

function isMadeOf(text: string, ...kinds: RegExp[]): boolean {
  const said = withoutMentions(text);
  const rest = kinds.reduce((left, kind) => left.replace(kind, ''), said);
  return rest !== said && rest.replace(FILLER, '') === '';
}

export function isThanks(text: string): boolean {
  return isMadeOf(text, THANKS);
}

/** It asks for nothing, unless it answers someone. */
export function isPraise(text: string): boolean {
  return isMadeOf(text, THANKS, AGREES);
}

/** It says to go ahead, and no more. */
export function isAssent(text: string): boolean {
  return isMadeOf(text, GO_AHEAD, THANKS, AGREES);
}

/** Of one of Ralph's comments, which may quote a person's question. */
export function asksQuestion(body: string): boolean {
  return /\?(?![\w=])/.test(ownWords(withoutHiddenText(body)));
}
