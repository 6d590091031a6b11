import { languageOf } from '../../toolchains/syntax/languages.ts';
import { childAt, endOf, partsOf, type SyntaxNode } from '../../toolchains/syntax/nodes.ts';
import { parse } from '../../toolchains/syntax/parse.ts';
import type { Edit } from '../edits.ts';

// Tests that stand in a source file: a Rust test module, Vitest's in-source block, and Python's doctests.

const IN_VITEST = '(import.meta.vitest)';
const RUST_TEST = /^#\[(cfg\(test\)|(\w+::)?test)\]$/;
const EXAMPLE = /^[ \t]*>>> .*\n(?:[ \t]*(?!"""|''')\S.*\n)*/gm;

/** The edit as far as it concerns the file's tests. Undefined when it leaves them as they are. */
export async function inlineTestEdit({ path, ...edit }: Edit): Promise<Edit | undefined> {
  if (edit.isAbridged) return undefined;
  const before = await testsIn(edit.before, path);
  const after = await testsIn(edit.after, path);
  if (before.replace(/\n+/g, '\n') === after.replace(/\n+/g, '\n')) return undefined;
  if (!before) return { path, kind: 'added', before, after };
  return { path, kind: after ? 'modified' : 'deleted', before, after };
}

export async function testsIn(text: string, path: string): Promise<string> {
  if (path.endsWith('.py')) return text.match(EXAMPLE)?.join('\n') ?? '';
  return (await split(text, path)).tests.trim();
}

/** The edit with only the file's code or only its tests, on the lines that they have in the file. */
export async function partOf(edit: Edit, part: 'code' | 'tests'): Promise<Edit> {
  const before = await split(edit.before, edit.path);
  const after = await split(edit.after, edit.path);
  return { ...edit, before: before[part], after: after[part] };
}

/** The file's code and its tests, each with blank lines in place of the other. */
export async function split(text: string, path: string): Promise<{ code: string; tests: string }> {
  const mayHaveTests = languageOf(path) === 'rust' || text.includes(IN_VITEST);
  const ranges = mayHaveTests ? testRanges(await parse(text, path)) : [];
  const blank = (part: string): string => part.replace(/[^\n]+/g, '');
  let code = '';
  let tests = '';
  let done = 0;
  for (const { start, end } of ranges) {
    code += text.slice(done, start) + blank(text.slice(start, end));
    tests += blank(text.slice(done, start)) + text.slice(start, end);
    done = end;
  }
  return { code: code + text.slice(done), tests: tests + blank(text.slice(done)) };
}

/** The file's code, with these tests of another version. */
export async function withTests(text: string, path: string, tests: string): Promise<string> {
  // doctest also runs the texts in a module's `__test__`.
  if (path.endsWith('.py'))
    return `${text}\n\n__test__ = {"other_version": ${JSON.stringify(unescaped(tests, text))}}\n`;
  return `${(await split(text, path)).code.trimEnd()}\n\n${tests}\n`;
}

function testRanges(module: SyntaxNode | undefined): { start: number; end: number }[] {
  const ranges: { start: number; end: number }[] = [];
  // A Rust attribute is not a child of its item, but stands before it.
  let attributes: SyntaxNode[] = [];
  for (const node of partsOf(module)) {
    if (node.type === 'attribute_item') {
      attributes.push(node);
      continue;
    }
    const body = childAt(node, 'body');
    const isMarked = attributes.some(({ text }) => RUST_TEST.test(text));
    const isRustTest = isMarked && body && (node.type === 'mod_item' || node.kind === 'function');
    if (isRustTest || childAt(node, 'condition')?.text === IN_VITEST)
      ranges.push({ start: (attributes[0] ?? node).start, end: endOf(node) });
    else if (node.type === 'mod_item') ranges.push(...testRanges(body));
    attributes = [];
  }
  return ranges;
}

/** As Python reads the examples out of a docstring that is not raw. */
function unescaped(tests: string, text: string): string {
  return /\br("""|''')/.test(text) ? tests : tests.replaceAll('\\\\', '\\');
}
