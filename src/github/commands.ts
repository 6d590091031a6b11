import { ownWords, withoutHiddenText } from '../text/hidden.ts';
import { nearest } from '../text/spelling.ts';
import { head, oneLine } from '../text/visible.ts';
import { isMarked } from './api/comments.ts';

const COMMANDS = {
  continue: {
    usage: 'continue [N] [guidance]',
    does: 'One more run, of N iterations if given. Guidance reaches the next prompt',
  },
  stop: { usage: 'stop', does: 'Stops after the current iteration, and holds until the next `continue`' },
  skip: { usage: 'skip [N]', does: 'Skips the current task, or the Nth of the plan, and goes on' },
  replan: { usage: 'replan [guidance]', does: 'Plans the open tasks again' },
  remember: { usage: 'remember TEXT', does: 'Adds a standing rule to `AGENTS.md`, in this pull request' },
  status: { usage: 'status', does: 'Says where the work stands' },
  help: { usage: 'help', does: 'Lists these commands' },
} as const;
export type CommandName = keyof typeof COMMANDS;

export type Command = (
  | { name: CommandName; guidance?: string; iterations?: number; position?: number; isFreeText?: true }
  | { name: 'unknown'; typed: string; meant?: string }
) & {
  /** It was said to `@ralph`, which may be someone else where the pull request is not Ralph's. */
  isMention?: true;
};

const NAMES = Object.keys(COMMANDS) as CommandName[];
const SYNONYMS: Record<string, CommandName> = {
  resume: 'continue',
  retry: 'continue',
  go: 'continue',
  approve: 'continue',
  cancel: 'stop',
  pause: 'stop',
};
const ABOUT_THE_CODE =
  /^ +(?!(it|this|that|for|because|since|as|and|please|i|we|not|no|already|(the )?(current |next )?task)\b)[a-z]\S*( +\S+){2}/i;
const NUMBERED = /^[^\S\n]+(?:task )?#?(\d{1,6})(?!\w)/i;
const AS_A_REASON = /^[^\S\n]*(?:$|\n|[.,:;(–—-](?![^\S\n]*#?\d)|(?:because|since|as|it|for now|please)\b)/i;
const LONGEST_GUIDANCE = 8000;

const COMMAND_LINE = /(?<=^[^\S\n]*)\/[ralph]{4,6}(?=[:,]?(\s|$))/gim;
const RULE_LINE =
  /(?<=^[^\S\n]*)(\/ralph[:,]?[^\S\n]+remember\b[:,]?\s*)(?!\/ralph)\S.*(?:\n(?![^\S\n]*(?:\/ralph|$)).*)*/gim;
const MENTION = /(?<![\w@/.-])@ralph(?![\w/-])/i;
// "@ralph stop" is a command, and "@ralph stop logging the key" is not.
const ASKED = `${MENTION.source}[:,]? +(?:(?:please|can you|could you),? +)*`;
const STANDS_ALONE = `(?: +(?:please|(?:for )?now|work(?:ing)?|(?:on )?(?:it|this|that)|here))* *(?=$|[.,:;!?])[.,:;!?]*`;
const MENTIONED_STOP = new RegExp(`${ASKED}(stop|cancel|pause)${STANDS_ALONE}`, 'im');
// In the middle of a sentence, people may only be speaking of a command.
const MENTIONED_COMMAND = new RegExp(
  String.raw`(?<=^(?:(?:hey|hi|ok|okay|thanks)\W+)?)${ASKED}((?:continue|skip|replan)(?: #?\d+)?|(?:status|help)(?=\W*(?![\s\S])))${STANDS_ALONE}`,
  'im',
);
const NAMES_SOMEONE = /^[_\s]*((hey|hi|cc|fyi)\W+)?@\w|, @[\w/-]+\?\s*$/i;

/** The first command that starts a line, outside quotes and code. A `stop` on any line goes before it. */
export function parseCommand(comment: string): Command | undefined {
  if (!/[/@][ralph]{4,6}/i.test(comment) || isMarked({ body: comment })) return undefined;
  const { rules, rest: text } = takeRules(withoutHiddenText(comment));
  const words = ownWords(text);
  const typed = [...words.matchAll(COMMAND_LINE)].flatMap(
    ({ index }) => withEarlierWords(commandAtStart(text.slice(index)), text.slice(0, index)) ?? [],
  );
  const command = typed.find(({ name }) => name === 'stop') ?? typed[0] ?? mentionedCommand(text, words);
  return command ?? (rules.length > 0 ? { name: 'remember' } : undefined);
}

/** The text of each `/ralph remember`, which is the rest of its paragraph. */
export function rulesIn(comment: string): string[] {
  return /remember/i.test(comment) && !isMarked({ body: comment }) ? takeRules(withoutHiddenText(comment)).rules : [];
}

export function mentionsRalph(comment: string): boolean {
  return MENTION.test(comment) && MENTION.test(ownWords(withoutHiddenText(comment)));
}

/** It opens with another person's name, or ends by asking them, and has none of Ralph's. */
export function isForSomeoneElse(comment: string): boolean {
  const words = ownWords(withoutHiddenText(comment));
  return NAMES_SOMEONE.test(words) && !MENTION.test(words) && !parseCommand(comment);
}

export function withoutMentions(text: string): string {
  return text.replace(new RegExp(MENTION, 'gi'), '');
}

function takeRules(text: string): { rules: string[]; rest: string } {
  const rules: string[] = [];
  let rest = text;
  for (const { 0: whole, 1: lead = '', index } of [...ownWords(text).matchAll(RULE_LINE)].reverse()) {
    rules.unshift(oneLine(text.slice(index + lead.length, index + whole.length)));
    rest = rest.slice(0, index) + rest.slice(index + whole.length);
  }
  return { rules, rest: rest.trim() };
}

function mentionedCommand(text: string, words: string): Command | undefined {
  const stop = MENTIONED_STOP.exec(words);
  const match = stop ?? MENTIONED_COMMAND.exec(words);
  if (!match) return undefined;
  const { 0: whole, 1: said, index } = match;
  const command = commandAtStart(`/ralph ${stop ? 'stop' : said}\n${text.slice(index + whole.length)}`);
  const withWords = withEarlierWords(command, text.slice(0, index));
  return withWords && { ...withWords, isMention: true };
}

/** What stands above a command is guidance too. It goes last, since a task takes its title from the first line. */
function withEarlierWords(command: Command | undefined, earlier: string): Command | undefined {
  if (!command || !earlier.trim() || command.name === 'unknown') return command;
  const guidance = [command.guidance, earlier.trim()].filter(Boolean).join('\n\n');
  return { ...command, guidance: head(guidance, LONGEST_GUIDANCE) };
}

function commandAtStart(comment: string): Command | undefined {
  const [, word = '', typed = '', rest = ''] = /^\/(\w+)(?:[:,]?[^\S\n]+(\S+)|(?=\s|$))([\s\S]*)/.exec(comment) ?? [];
  const spelled = typed.toLowerCase().replace(/[.,:;!]+$/, '');
  const name = NAMES.find((candidate) => candidate === spelled);
  if (word.toLowerCase() !== 'ralph') {
    return name && nearest(word, ['ralph']) ? { name: 'unknown', typed: `/${word} ${typed}`, meant: name } : undefined;
  }
  const text = `${typed}${rest}`.trim();
  if (!text) return { name: 'help' };
  const meant = Object.hasOwn(SYNONYMS, spelled) ? SYNONYMS[spelled] : nearest(spelled, NAMES);
  // "/ralph cancel this" must not start the very work that it would end.
  const isText = !typed || (rest.trim() && !(meant === 'stop' && text.split(/\s+/).length <= 4));
  if (!name && isText) return { name: 'continue', guidance: head(text, LONGEST_GUIDANCE), isFreeText: true };
  if (!name) return { name: 'unknown', typed: `/ralph ${typed}`, meant };
  if (name === 'remember') return { name: 'unknown', typed: '/ralph remember', meant: 'remember TEXT' };
  const [numbered, position] = (name === 'skip' && NUMBERED.exec(rest)) || [];
  if (numbered) {
    const more = rest.slice(numbered.length);
    // "/ralph skip 2 flaky tests" names no task, and "/ralph skip 2, 3" more than one.
    if (!AS_A_REASON.test(more)) return { name: 'unknown', typed: `/ralph ${text}`, meant: `skip ${position}` };
    return {
      name,
      position: Number(position),
      guidance: head(more.replace(/^[\s.,:;–—-]+/, '').trim(), LONGEST_GUIDANCE) || undefined,
    };
  }
  // "/ralph skip the header row" is hardly about the current task, which a guess would strike out.
  if (name === 'skip' && typed === spelled && ABOUT_THE_CODE.test(rest))
    return { name: 'unknown', typed: `/ralph ${text}`, meant: 'skip' };

  // "/ralph continue 404 pages are wrong" is guidance.
  const count = name === 'continue' ? /^[^\S\n]*(\d{1,6})\.?[^\S\n]*(?:\n|$)/.exec(rest) : null;
  if (count && Number(count[1]) === 0) return { name: 'unknown', typed: '/ralph continue 0', meant: 'continue 1' };
  const guidance = head(rest.slice(count?.[0].length ?? 0).trim(), LONGEST_GUIDANCE) || undefined;
  return { name, guidance, iterations: count ? Number(count[1]) : undefined };
}

/** What a comment says besides the words that make it a command. Empty for one that asks for no work. */
export function withoutCommand(comment: string): string {
  const command = parseCommand(comment);
  if (!command || command.name === 'remember') return takeRules(withoutHiddenText(comment)).rest;
  return (command.name === 'continue' && command.guidance) || '';
}

export function commandTable(): string {
  const rows = Object.values(COMMANDS).map(({ usage, does }) => `| \`/ralph ${usage}\` | ${does} |`);
  rows.unshift('| `/ralph ANY TEXT` | The same as `continue` with that guidance: a change to make, or a question |');
  return ['| Comment | What it does |', '| --- | --- |', ...rows].join('\n');
}
