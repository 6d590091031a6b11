// Without backticks, only the wording tells "npm test" from "the page loads".
const PROSE =
  /^(?:\p{Lu}\p{Ll}*(?:[\s,.]|$)|[^\p{L}\p{N}./~$[(!"']|(?:the|that|an?|all|it|its|no|none|n\/a|tbd|todo|by|in|on|each|every|check|ensure|confirm|see|run|open|users?|tests|manual(?:ly)?|visual(?:ly)?|make sure)(?:[\s,.]|$))/u;
const SENTENCE =
  /^[\p{L}\s,]+\s(?:is|are|should|must|works?|passes|pass|loads|shows|appears?|exists?|returns|succeeds)\b/u;
const SUCCESS = /^\s*(?:$|[.,;(#→]|[-–—<]|&&|(?:and|then|passes|succeeds|exits|is green|should|must)\b)/;

/** The commands after a `Verify:`. There are none in prose, which is left to the agent. Undefined when it is broken. */
export function commandsIn(value: string): string[] | undefined {
  let rest = value.replace(/^(?:run|execute|with):?\s+(?=`)/i, '');
  if (!rest) return undefined;
  if (!rest.startsWith('`'))
    return rest.includes('`') || PROSE.test(rest) || SENTENCE.test(rest) || /^(?:N\/A|TBD|TODO)\b/.test(rest)
      ? []
      : [rest.replace(/^\$\s+/, '')];
  const commands: string[] = [];
  while (rest.startsWith('`')) {
    const [ticks = ''] = /^`+/.exec(rest) ?? [];
    const closing = find(rest.matchAll(/`+/g), (run) => run.index > 0 && run[0] === ticks);
    const command = closing && rest.slice(ticks.length, closing.index).trim();
    if (!command) return undefined;
    rest = rest.slice(closing.index + ticks.length);
    // In "`parse()` returns a list" the backticks hold a name.
    if (commands.length === 0 && !/\s/.test(command) && !SUCCESS.test(rest)) return [];
    commands.push(command.replace(/^\$\s+/, ''));
    rest = rest.replace(/^(?:\s|[,;+]|&&|passes|and|then|run){0,12}(?=`)/, '');
  }
  return commands;
}

function find<Item>(items: Iterable<Item>, matches: (item: Item) => boolean): Item | undefined {
  for (const item of items) if (matches(item)) return item;
  return undefined;
}
