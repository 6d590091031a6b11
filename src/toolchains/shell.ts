import { quote } from 'shell-quote';
import { type Command, forEachChild, parse, type Statement, type SyntaxNode } from 'unbash';

/** A program and its arguments, unquoted, with no variables before it and no redirections. */
export type Words = string[];

// A workflow's expression is not shell, and may hold quotes and operators of its own.
const EXPRESSION = /\$\{\{.*?\}\}/gs;
const LINE_CONTINUATION = / *\\\n\s*/g;
const PIPE_AT_LINE_END = /\|[ \t]*\n\s*/g;
const SHELL = /(^|\/)(ba|z|da)?sh$/;
const SCRIPT_OPTION = /^-[a-z]*c$/;
const PLAIN_WORD = /^[\w@%+=:,./-]+$/;

/**
 * Every simple command of a script, in the order written. Where `looksInside` allows, a command is followed by those
 * in its substitutions and those that it gives to a shell.
 */
export function commandsIn(script: string, looksInside: (words: Words) => boolean = () => true): Words[] {
  const found: Words[] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.type === 'TestCommand') found.push(['[[']);
    if (node.type === 'Command' && node.name) {
      const words = [node.name, ...node.args].map((word) => (word.type === 'Word' ? word.value : word.text));
      found.push(words);
      if (!looksInside(words)) return;
      for (const inner of scriptsGivenTo(node, words)) found.push(...commandsIn(inner, looksInside));
    }
    forEachChild(node, visit);
  };
  visit(parse(script.replaceAll('\r\n', '\n').replace(EXPRESSION, 'EXPRESSION')));
  return found;
}

/** What a command hands to another shell: after `sh -c`, to `eval`, or in a here-document. */
function scriptsGivenTo({ redirects }: Command, words: Words): string[] {
  if (words[0] === 'eval') return [words.slice(1).join(' ')];
  const shell = words.findIndex((word) => SHELL.test(word));
  if (shell < 0) return [];
  const option = words.findIndex((word, index) => index > shell && SCRIPT_OPTION.test(word));
  if (option >= 0) return words.slice(option + 1, option + 2);
  return redirects.flatMap((redirect) => (redirect.type === 'HereDoc' ? redirect.body.text : []));
}

/** A script's commands as written. Undefined when they only make sense together, as in a loop or after `||`. */
export function splitScript(script: string): string[] | undefined {
  const tree = parse(masked(script));
  if (tree.errors?.length || contains(tree, (node) => node.type === 'HereDoc')) return undefined;
  const textOf = ({ pos, end }: SyntaxNode): string =>
    script.slice(pos, end).replace(LINE_CONTINUATION, ' ').replace(PIPE_AT_LINE_END, '| ');

  const commands: string[] = [];
  for (const statement of tree.commands) {
    const parts = partsOf(statement);
    if (!parts?.every((part) => standsAlone(part, textOf(part)))) return undefined;
    commands.push(...parts.map(textOf));
  }
  return commands;
}

function partsOf({ command, background }: Statement): readonly SyntaxNode[] | undefined {
  if (background) return undefined;
  if (command.type !== 'AndOr') return [command];
  return command.operators.includes('||') ? undefined : command.commands;
}

function standsAlone(node: SyntaxNode, text: string): boolean {
  if (node.type === 'Command') return node.name?.value !== 'trap';
  if (node.type === 'Redirected') return standsAlone(node.command, text);
  // An `if` on one line, as around an optional install, counts as one command.
  if (node.type === 'If') return !text.includes('\n');
  return ['Pipeline', 'Subshell', 'TestCommand', 'ArithmeticCommand'].includes(node.type);
}

export function startsInBackground(script: string): boolean {
  return contains(parse(masked(script)), (node) => node.type === 'Statement' && node.background === true);
}

function contains(node: SyntaxNode, isMatch: (node: SyntaxNode) => boolean): boolean {
  let isFound = isMatch(node);
  forEachChild(node, (child) => {
    isFound ||= contains(child, isMatch);
  });
  return isFound;
}

/** Makes each expression a word of the same length, so that positions in the tree hold for the script. */
function masked(script: string): string {
  return script.replace(EXPRESSION, (expression) => 'x'.repeat(expression.length));
}

/** As shell-quote has it, but without its backslashes before characters that mean nothing to a shell. */
export function quoted(word: string): string {
  if (PLAIN_WORD.test(word)) return word;
  return word.includes("'") ? quote([word]) : `'${word}'`;
}

export function inFolder(folder: string, command: string): string {
  return folder === '.' ? command : `cd ${quoted(folder)} && ${command}`;
}

/** One command a line. A subshell keeps a `cd` from the next line, and lets `bash -e` see a failure left of `&&`. */
export function scriptOf(commands: readonly string[]): string | undefined {
  if (commands.length < 2) return commands[0];
  return commands.map((command) => (/&&|\n/.test(command) ? `(${command})` : command)).join('\n');
}
