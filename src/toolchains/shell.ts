import { parse } from 'shell-quote';

// An `if` on one line, as around an optional install, counts as one command.
const PIECE =
  /(?<=^|\n)[ \t]*if [^\n]*; *fi(?=[ \t]*(?:\n|$))|\$\{\{.*?\}\}|'[^']*'|"(?:\\.|[^"\\])*"|`[^`]*`|\\.|(?<=^|\s)#[^\n]*|&&|\|\||[<>]&|&>|<<|./gs;
const KEYWORD = /^(if(?!.*; *fi$)|for|while|until|case|function|trap|\{)(\s|$)/;
// What comes before the program that does the work.
const LAUNCHER =
  /^(if|then|else|elif|do|while|until|[!{]|\w+=\S*|time|exec|env|cross-env|timeout \S+|xvfb-run( -\S+)*|(npx|bunx|uvx|(uv|poetry|pipenv|pdm|hatch|pipx|rye) run|(npm|pnpm|yarn|bundle) (exec|dlx)|(ba)?sh(?= \S+\.sh))( (--(with|from|python|group|extra|package)|-p) \S+| -\S+)*|python[\d.]*( -[A-Z]\S*)* -m|coverage run( --\S+)* -m) /;

/** A script's commands as written. Undefined when they only make sense together, as in a loop or after `||`. */
export function splitScript(script: string): string[] | undefined {
  const { commands, isCompound } = scan(script);
  return isCompound || commands.some((command) => KEYWORD.test(command)) ? undefined : commands;
}

export function startsInBackground(script: string): boolean {
  return scan(script).inBackground;
}

/** Every program that a script starts, with its arguments, unquoted and without launchers such as `npx`. */
export function programsOf(script: string): string[] {
  return scan(script).commands.flatMap((command) => {
    const programs: string[][] = [[]];
    for (const word of wordsOf(command.replace(/\$\{\{.*?\}\}/gs, 'EXPRESSION').replace(/\d?>&\d/g, ''))) {
      if (typeof word === 'string') programs.at(-1)?.push(word.replace(/\s/g, '_'));
      else if ('pattern' in word) programs.at(-1)?.push(word.pattern);
      else if ('op' in word && /^[<>]+$/.test(word.op)) programs.at(-1)?.push(word.op);
      else programs.push([]);
    }
    return programs.map((words) => withoutLaunchers(words.join(' '))).filter(Boolean);
  });
}

function wordsOf(command: string): ReturnType<typeof parse> {
  try {
    return parse(command.replaceAll('\n', ' ; '), (name) => `$${name}`);
  } catch {
    // shell-quote refuses some substitutions that bash takes.
    return command.split(/\s+/);
  }
}

function withoutLaunchers(program: string): string {
  const rest = program.replace(LAUNCHER, '').replace(/^\S*\/\.?bin\//, '');
  return rest === program ? program : withoutLaunchers(rest);
}

// shell-quote gives words, but a gate needs each command's own text.
function scan(script: string): { commands: string[]; isCompound: boolean; inBackground: boolean } {
  const commands = [''];
  let [depth, isCompound, inBackground] = [0, false, false];
  for (const piece of script.replace(/ *\\\r?\n\s*/g, ' ').match(PIECE) ?? []) {
    if (piece.startsWith('#')) continue;
    if (piece === '(' || piece === ')') depth = Math.max(0, depth + (piece === '(' ? 1 : -1));
    if (depth === 0 && ['||', '<<', '&'].includes(piece)) isCompound = true;
    if (piece === '&') inBackground = true;
    const goesOn = piece === '\n' && /\|\s*$/.test(commands.at(-1) ?? '');
    if (depth === 0 && !goesOn && ['\n', ';', '&&'].includes(piece)) commands.push('');
    else commands[commands.length - 1] += goesOn ? ' ' : piece;
  }
  return { commands: commands.map((command) => command.trim()).filter(Boolean), isCompound, inBackground };
}
