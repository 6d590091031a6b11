import { withoutHiddenText } from '../text/hidden.ts';
import { nearest } from '../text/spelling.ts';
import { head } from '../text/visible.ts';

const COMMANDS = {
  continue: {
    usage: 'continue [N] [guidance]',
    does: 'One more run, of N iterations if given. Guidance reaches the next prompt',
  },
  stop: { usage: 'stop', does: 'Stops after the current iteration, and holds until the next `continue`' },
  skip: { usage: 'skip [N]', does: 'Skips the current task, or the Nth of the plan, and goes on' },
  replan: { usage: 'replan [guidance]', does: 'Plans the open tasks again' },
  status: { usage: 'status', does: 'Says where the work stands' },
  help: { usage: 'help', does: 'Lists these commands' },
} as const;
export type CommandName = keyof typeof COMMANDS;

export type Command =
  | { name: CommandName; guidance?: string; iterations?: number; position?: number; isFreeText?: true }
  | { name: 'unknown'; typed: string; meant?: string };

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

/** The command at the very start of a comment. One that is quoted, or in code, is not at the start. */
export function parseCommand(comment: string): Command | undefined {
  if (!/\/[ralph]{4,6}/i.test(comment)) return undefined;
  const [, word = '', typed = '', rest = ''] =
    /^\/(\w+)(?:[:,]?[^\S\n]+(\S+)|(?=\s|$))([\s\S]*)/.exec(withoutHiddenText(comment)) ?? [];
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
  if (!command) return withoutHiddenText(comment);
  return (command.name === 'continue' && command.guidance) || '';
}

export function commandTable(): string {
  const rows = Object.values(COMMANDS).map(({ usage, does }) => `| \`/ralph ${usage}\` | ${does} |`);
  rows.unshift('| `/ralph ANY TEXT` | The same as `continue` with that guidance: a change to make, or a question |');
  return ['| Comment | What it does |', '| --- | --- |', ...rows].join('\n');
}
