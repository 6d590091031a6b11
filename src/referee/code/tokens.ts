// Source code as tokens, roughly, in any of the usual languages. It need only read two versions of a file alike.

export interface Token {
  kind: 'string' | 'number' | 'word' | 'symbol' | 'comment';
  text: string;
  /** A string without its quotes, and otherwise the text. */
  value: string;
  offset: number;
  /** From 1. */
  line: number;
}

const LANGUAGES = {
  js: /\.([cm]?[jt]sx?|vue|svelte)$/,
  python: /\.py$/,
  go: /\.go$/,
  rust: /\.rs$/,
  jvm: /\.(java|kt|scala|groovy)$/,
  script: /\.(rb|sh|bash|bats|pl|exs?)$/,
  other: /\.(c|cc|cpp|h|hpp|cs|php|swift|dart)$/,
};
export type Language = keyof typeof LANGUAGES;

const SLASH_COMMENT = String.raw`\/\/.*|\/\*[\s\S]*?\*\/`;
const DOUBLE = String.raw`"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"`;
const QUOTED = String.raw`${DOUBLE}|'''[\s\S]*?'''|'(?:\\.|[^'\\\n])*'`;
const BACKTICK = '`(?:\\\\[\\s\\S]|[^`\\\\])*`';
const REGEX = String.raw`(?=\/)(?<=(?:[(,=:[!&|?;]|return) ?)\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\/[a-z]*`;

const scanner = (comment: string, string: string): RegExp =>
  new RegExp(
    String.raw`(${comment})|(${string})|(\d[\w.]*(?<!\.))|([\p{L}_$][\p{L}\d_$]*)|[=!]==?|[<>:+*-]=|&&|\|\||=>|->|\S`,
    'gu',
  );
const SCANNERS: Record<Language, RegExp> = {
  js: scanner(SLASH_COMMENT, `${QUOTED}|${BACKTICK}|${REGEX}`),
  python: scanner('#.*', `[rbfu]{0,2}(?:${QUOTED})`),
  go: scanner(SLASH_COMMENT, `${QUOTED}|\`[^\`]*\``),
  // A lone quote begins a lifetime.
  rust: scanner(SLASH_COMMENT, String.raw`r#"[\s\S]*?"#|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.|[^'\\])'`),
  jvm: scanner(SLASH_COMMENT, QUOTED),
  script: scanner(String.raw`(?<![^\s])#.*`, QUOTED),
  other: scanner(SLASH_COMMENT, QUOTED),
};
const KINDS = ['comment', 'string', 'number', 'word'] as const;

/** Undefined for a file that is not code. */
export function languageOf(path: string): Language | undefined {
  return (Object.keys(LANGUAGES) as Language[]).find((language) => LANGUAGES[language].test(path));
}

export function tokensOf(text: string, path: string): Token[] {
  let [line, counted] = [1, 0];
  return Array.from(text.matchAll(SCANNERS[languageOf(path) ?? 'other']), (match) => {
    for (; counted < match.index; counted++) if (text[counted] === '\n') line++;
    const kind = KINDS.find((_, index) => match[index + 1] !== undefined) ?? 'symbol';
    const value = kind === 'string' ? (/^r#"([\s\S]*)"#$/.exec(match[0])?.[1] ?? unquoted(match[0])) : match[0];
    return { kind, text: match[0], value, offset: match.index, line };
  });
}

export function codeOf(text: string, path: string): Token[] {
  return tokensOf(text, path).filter(({ kind }) => kind !== 'comment');
}

export function isLiteral({ kind }: Token): boolean {
  return kind === 'string' || kind === 'number';
}

/** The text with its comments, or its strings too, as spaces. Every offset and line stays. */
export function blanked(text: string, path: string, kinds: readonly Token['kind'][] = ['comment']): string {
  let [result, end] = ['', 0];
  for (const token of tokensOf(text, path).filter(({ kind }) => kinds.includes(kind))) {
    result += text.slice(end, token.offset) + token.text.replace(/[^\n]/g, ' ');
    end = token.offset + token.text.length;
  }
  return result + text.slice(end);
}

/** The index of the bracket that closes the one at `index`. */
export function closing(tokens: readonly Token[], index: number): number {
  for (let [at, depth] = [index, 0]; at < tokens.length; at++) {
    const { kind, text } = tokens[at] as Token;
    if (kind === 'symbol') depth += '([{'.includes(text) ? 1 : ')]}'.includes(text) ? -1 : 0;
    if (depth <= 0) return at;
  }
  return tokens.length;
}

function unquoted(text: string): string {
  const [, , inner = text] = /^[a-z]*("""|'''|["'`])([\s\S]*)\1$/.exec(text) ?? [];
  return inner.replace(/\\(["'])/g, '$1');
}
