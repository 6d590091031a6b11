import type { Edit } from './edits.ts';
import { closing, codeOf } from './tokens.ts';

// Tests that stand in a source file: a Rust test module, Vitest's in-source block, and Python's doctests.

const BLOCK =
  /^[ \t]*(?:#\[(?:cfg\(test\)|(?:\w+::)?test)\]\s*(?:#\[.*\]\s*)*(?:pub |async )?(?:mod \w+|fn \w+\(\)[^{;]*) ?\{|if \(import\.meta\.vitest\) \{)/gm;
const EXAMPLE = /^[ \t]*>>> .*\n(?:[ \t]*(?!"""|''')\S.*\n)*/gm;

/** The edit as far as it concerns the file's tests. Undefined when it leaves them as they are. */
export function inlineTestEdit(edit: Edit): Edit | undefined {
  const [before, after] = [testsIn(edit.before, edit.path), testsIn(edit.after, edit.path)];
  if (before.replace(/\n+/g, '\n') === after.replace(/\n+/g, '\n')) return undefined;
  return { path: edit.path, kind: !before ? 'added' : !after ? 'deleted' : 'modified', before, after };
}

export function testsIn(text: string, path: string): string {
  if (path.endsWith('.py')) return text.match(EXAMPLE)?.join('\n') ?? '';
  return inPlace(text, path, 'tests').trim();
}

/** The file with blank lines in place of its tests. */
export function withoutTests(text: string, path: string): string {
  return inPlace(text, path, 'code');
}

/** One of the two, on the lines that it has in the file. */
export function inPlace(text: string, path: string, kept: 'code' | 'tests'): string {
  const blank = (part: string, kind: typeof kept): string => (kind === kept ? part : part.replace(/[^\n]/g, ''));
  let [result, end] = ['', 0];
  for (const { 0: opening, index } of text.matchAll(BLOCK)) {
    if (index < end) continue;
    const brace = index + opening.length - 1;
    const tokens = codeOf(text.slice(brace), path);
    result += blank(text.slice(end, index), 'code');
    end = brace + (tokens[closing(tokens, 0)]?.offset ?? text.length) + 1;
    result += blank(text.slice(index, end), 'tests');
  }
  return result + blank(text.slice(end), 'code');
}

/** The file's code, with these tests of another version. */
export function withTests(text: string, path: string, tests: string): string {
  // doctest also runs the texts in a module's `__test__`.
  if (path.endsWith('.py'))
    return `${text}\n\n__test__ = {"other_version": ${JSON.stringify(unescaped(tests, text))}}\n`;
  return `${withoutTests(text, path).trimEnd()}\n\n${tests}\n`;
}

/** As Python reads the examples out of a docstring that is not raw. */
function unescaped(tests: string, text: string): string {
  return /\br("""|''')/.test(text) ? tests : tests.replaceAll('\\\\', '\\');
}
