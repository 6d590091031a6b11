import { Composer, type CST, isNode, Lexer, Parser } from 'yaml';
import { plainSpaces } from '../../text/encoding.ts';
import { InputError } from '../../text/error.ts';
import { lineAt, type Remarks, type Span, splitLines } from '../source.ts';

export interface YamlTree {
  root: unknown;
  /** A node's offsets in the file as it was typed. */
  rangeOf(node: unknown): [from: number, to: number];
}

/** Parses YAML as people type it. It forbids indenting with tabs, so those are tried at each usual width. */
export function parseYaml(lines: readonly Span[], remarks: Remarks): YamlTree {
  const hasTabs = lines.some(({ text }) => /^[ -]*\t/.test(text));
  let fault: unknown;
  for (const width of hasTabs ? [0, 2, 4, 8] : [0]) {
    try {
      return parseTidied(lines, lines.map(({ text }) => tidy(text, width)).join('\n'), remarks);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault ??= error;
    }
  }
  throw fault;
}

function tidy(line: string, tabWidth: number): string {
  const text = plainSpaces(line).replace(/^\ufeff/, '');
  if (tabWidth === 0) return text;
  return text.replace(/^[ \t-]*\t/, (lead) =>
    lead.replace(/([^\t]*)\t/g, (_, before: string) => before + ' '.repeat(tabWidth - (before.length % tabWidth))),
  );
}

function parseTidied(lines: readonly Span[], text: string, remarks: Remarks): YamlTree {
  const tidied = splitLines(text);
  const invalid = (offset: number, cause: string): InputError =>
    remarks.fault(
      lineAt(tidied, offset),
      `This is not valid YAML (${cause}). Check its indentation, and put quotes around text that holds ": ".`,
    );
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === 'error') throw invalid(token.offset, token.message);
      tokens.push(token);
    }
    // The stack also holds the document and the value in hand. Composing recurses, so depth is checked before it.
    if (parser.stack.length > 8) remarks.checkDepth(lineAt(tidied, parser.offset), parser.stack.length - 2);
  }
  // The library's own check for repeated keys takes quadratic time.
  const documents = [...new Composer({ uniqueKeys: false }).compose([...tokens, ...parser.end()])];
  const error = documents.flatMap(({ errors }) => errors)[0];
  if (error) throw invalid(error.pos[0], error.message);
  const [first, second] = documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
  if (second) throw remarks.fault(lineAt(tidied, second.range[0]), 'A second YAML document starts here. Join the two.');

  // Tidying changes only the start of a line, so offsets are carried over from its end.
  const original = (offset: number): number => {
    const index = lineAt(tidied, offset);
    const [from, to] = [tidied[index], lines[index]];
    return from && to ? to.at + Math.max(0, to.text.length - (from.at + from.text.length - offset)) : offset;
  };
  return {
    root: first?.contents,
    rangeOf: (node) => (isNode(node) && node.range ? [original(node.range[0]), original(node.range[1])] : [0, 0]),
  };
}
