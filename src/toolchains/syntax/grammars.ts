import { brotliDecompressSync } from 'node:zlib';
import treeSitter, { type Parser } from '@vscode/tree-sitter-wasm';
import runtime from '@vscode/tree-sitter-wasm/wasm/tree-sitter.wasm';
import go from '@vscode/tree-sitter-wasm/wasm/tree-sitter-go.wasm';
import java from '@vscode/tree-sitter-wasm/wasm/tree-sitter-java.wasm';
import javascript from '@vscode/tree-sitter-wasm/wasm/tree-sitter-javascript.wasm';
import python from '@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm';
import rust from '@vscode/tree-sitter-wasm/wasm/tree-sitter-rust.wasm';
import tsx from '@vscode/tree-sitter-wasm/wasm/tree-sitter-tsx.wasm';
import typescript from '@vscode/tree-sitter-wasm/wasm/tree-sitter-typescript.wasm';
import type { Grammar } from './languages.ts';

// The wasm is inside the bundle because a project's copy of the Action lies in the checkout, where a file that is read
// late may have changed or gone.
const PACKED: Record<Grammar, string> = { go, java, javascript, python, rust, tsx, typescript };

let started: Promise<void> | undefined;
const parsers = new Map<Grammar, Promise<Parser>>();

/** Each grammar is compiled on its first use. */
export function parserFor(grammar: Grammar): Promise<Parser> {
  const parser = parsers.get(grammar) ?? load(grammar);
  parsers.set(grammar, parser);
  return parser;
}

async function load(grammar: Grammar): Promise<Parser> {
  started ??= start();
  await started;
  const language = await treeSitter.Language.load(unpack(PACKED[grammar]));
  return new treeSitter.Parser().setLanguage(language);
}

function start(): Promise<void> {
  // With `wasmBinary` no file is read, but the package's types insist on `locateFile`.
  const options = { wasmBinary: unpack(runtime), locateFile: (name: string) => name };
  return treeSitter.Parser.init(options);
}

function unpack(packed: string): Uint8Array {
  return brotliDecompressSync(Buffer.from(packed, 'base64'));
}
