import { posix } from 'node:path';
import { type Grammar, grammarOf } from './languages.ts';
import { endOf, type SyntaxNode } from './nodes.ts';
import type { Step } from './steps.ts';

// A probe is a call, put before a step, that makes an empty file the first time that it runs. It travels with the code
// through any compiler, runner and child process, and needs no tool. One that cannot make its file throws.

interface Dialect {
  /** `file` is quoted, and `helper` is a name that no other source file has. */
  probe(probe: { id: number; file: string; helper: string }): string;
  /** What the probes need, after the `package` line and at the end. */
  imports?: string;
  helper?(name: string): string;
}

export const MOST_PROBES = 5000;

// As text, so that no type checker or bundler looks into it. The preload has `ralphWrite`, from before any mock.
const NODE_WRITE = JSON.stringify('(process.ralphWrite || process.getBuiltinModule("fs").writeFileSync)(file, "")');

function nodeDialect(type: string, cast: string): Dialect {
  return {
    probe: ({ file, helper }) => `${helper}(${file})`,
    helper(name) {
      const seen = `(${name}${cast})[file]`;
      return `function ${name}(file${type}) { if (!${seen}) Function("file", ${NODE_WRITE})(file); ${seen} = true; }`;
    },
  };
}

const DIALECTS: Record<Grammar, Dialect> = {
  javascript: nodeDialect('', ''),
  typescript: nodeDialect(': string', ' as any'),
  tsx: nodeDialect(': string', ' as any'),
  python: {
    probe: ({ id, file }) =>
      `globals().get("_ralph${id}") or globals().update(_ralph${id}=[__import__("_io").FileIO(${file}, "w").close()])`,
  },
  go: {
    probe: ({ id, file, helper }) => `${helper}(${id}, ${file})`,
    imports: '; import (ralphOs "os"; ralphSync "sync")',
    helper: (name) =>
      `var ${name}Once [${MOST_PROBES}]ralphSync.Once\nfunc ${name}(id int, file string) { ${name}Once[id].Do(func() { if err := ralphOs.WriteFile(file, nil, 0666); err != nil { panic(err) } }) }`,
  },
  rust: {
    probe: ({ file }) =>
      `#[allow(warnings)] { extern crate std as s; static ONCE: s::sync::Once = s::sync::Once::new(); ONCE.call_once(|| s::fs::write(${file}, "").unwrap()); }`,
  },
  java: {
    probe: ({ file }) =>
      `if (System.getProperty(${file}) == null) { try { new java.io.File(${file}).createNewFile(); } catch (java.io.IOException ralph) { throw new Error(ralph); } System.setProperty(${file}, ""); }`,
  },
};

/** The text with a probe before each of these steps, which makes the file of its id in `folder`. They come in the text's order. */
export function withProbes(
  { path, text, root }: { path: string; text: string; root: SyntaxNode },
  steps: ReadonlyMap<Step, number>,
  folder: string,
): string {
  const grammar = grammarOf(path) as Grammar;
  const dialect = DIALECTS[grammar];
  const helper = `ralphProbe${[...steps.values()][0]}`;
  const openings: Insertion[] = [];
  const closings: Insertion[] = [];
  for (const [step, id] of steps) {
    const probe = dialect.probe({ id, file: JSON.stringify(posix.join(folder, String(id))), helper });
    const [before, after] = around(step, probe, grammar, text);
    openings.push({ at: startOf(step.node), text: before });
    closings.push({ at: endOf(lastToken(step.node)), text: after });
  }
  const clause = root.children.find(({ type }) => type === 'package_clause');
  if (clause && dialect.imports) openings.push({ at: endOf(clause), text: dialect.imports });
  return `${inserted(text, [...closings.reverse(), ...openings])}\n${dialect.helper?.(helper) ?? ''}\n`;
}

interface Insertion {
  at: number;
  text: string;
}

function around({ node, form }: Step, probe: string, grammar: Grammar, text: string): [string, string] {
  if (form === 'value' && grammar !== 'rust') return [`(${probe}, `, ')'];
  if (form !== 'statement') return [`{ ${probe}; `, ' }'];
  const indent = text.slice(text.lastIndexOf('\n', node.start - 1) + 1, node.start);
  // Python has no `a; if b:`.
  return [grammar === 'python' && indent.trim() === '' ? `${probe}\n${indent}` : `${probe}; `, ''];
}

/** Rust's attributes stand before their statement, and must stay with it. */
function startOf(node: SyntaxNode): number {
  const siblings = node.parent?.type === 'block' ? node.parent.children : [];
  let first = siblings.indexOf(node);
  for (
    let before = first - 1;
    siblings[before]?.type === 'attribute_item' || siblings[before]?.kind === 'comment';
    before--
  )
    if (siblings[before]?.kind !== 'comment') first = before;
  return (siblings[first] ?? node).start;
}

/** A statement with no semicolon takes in the comment after it. */
function lastToken(node: SyntaxNode): SyntaxNode {
  const last = node.children.findLast(({ kind }) => kind !== 'comment');
  return last ? lastToken(last) : node;
}

function inserted(text: string, insertions: readonly Insertion[]): string {
  let result = '';
  let done = 0;
  for (const { at, text: part } of insertions.toSorted((a, b) => a.at - b.at)) {
    result += text.slice(done, at) + part;
    done = at;
  }
  return result + text.slice(done);
}
