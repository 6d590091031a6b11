import { expect, test } from 'vitest';
import { mutantsIn } from '../../src/referee/evidence/mutants.ts';
import { split } from '../../src/referee/heuristics/inline-tests.ts';
import { renamesIn } from '../../src/referee/heuristics/renames.ts';
import { changedStatements, literalsOf } from '../../src/referee/heuristics/statements.ts';

const edit = (path, before, after) => ({ path, kind: 'modified', before, after });
const NO_HINTS = { names: new Set(), values: [] };

test.for([
  ['a.ts', "import a from 'a';\ntype B = Set<'b'>;\nf(a<b, -c);", ['f(a<=b, -c);']],
  ['a.py', 'def f(*a):\n    "Text."\n    return a and b', ['    return a or b']],
  ['a.go', "func f(a *int) { g(*a, '-') }", ["func f(a *int) { g(*a, 'x') }"]],
  ['a.rs', 'fn f() { a+b }\n#[test]\nfn t() { g(1) }', ['fn f() { a-b }']],
  ['a.kt', 'val a: List<Int> = f(1)', ['val a: List<Int> = f(2)']],
])('the mutants of %s change only what runs', async ([path, text, lines]) => {
  expect((await mutantsIn(text, path, NO_HINTS)).map(({ wrong }) => wrong)).toEqual(lines);
});

test('mutants come first in what the tests call, and then in what that uses', async () => {
  const text = 'const other = 1;\nconst RATE = 2;\nexports.price = (a) => a * RATE;';
  const mutants = await mutantsIn(text, 'a.js', { names: new Set(['price']), values: [] });
  expect(mutants.map(({ line }) => line)).toEqual([3, 2, 1]);
});

test.for([
  [
    'a new title and layout',
    'a.js',
    "it('a', () => { is(f(1), 2); });",
    'it("b", () => {\nis(\nf(1),\n2,\n);\n});',
    [],
  ],
  ['a new message', 'a.go', 'func A() { t.Fatal("a") }', 'func B() { t.Fatal("b") }', []],
  ['a row', 'a.py', 'A = [\n  (1, 2),\n  (3, 4),\n]', 'A = [\n  (1, 2),\n]', [['3', '4']]],
  ['a row in a macro', 'a.rs', 'fn a() { vec![\n(1, 2),\n(3, 4),\n]; }', 'fn a() { vec![\n(1, 2),\n]; }', [['3', '4']]],
  ['a line with no grammar', 'a.kt', 'eq(1, f())\neq(2, g())', 'eq(1, f())', [['2']]],
])('lost statements: %s', async ([, path, before, after, literals]) => {
  expect((await changedStatements([edit(path, before, after)])).lost.map(literalsOf)).toEqual(literals);
});

test.for([
  ['a.ts', 'class A { constructor(a: B) {} g() {} }', 'A'],
  ['a.js', 'const f = async (a) => g(a);', 'f'],
  ['a.py', 'class A:\n    def __init__(self, a): g(a)', 'A'],
  ['a.go', 'func (r R) f(a int) { g(a) }', 'f'],
  ['A.java', 'class A { A(int a) { g(a); } }', 'A'],
])('a new parameter in %s changes one function', async ([path, before, name]) => {
  const after = before.replace(/\ba\b/, path.endsWith('.java') ? 'b, int a' : 'b, a');
  expect([...(await renamesIn([edit(path, before, after)])).functions]).toEqual([name]);
});

test('inline tests are told from the code, and from a string that looks like them', async () => {
  const code = 'const A: &str = "\n#[test]\nfn a() {";\n';
  const tests = '#[cfg(test)]\n// Why.\npub(crate) mod tests { fn b() { "}"; } }';
  expect(await split(code + tests, 'a.rs')).toEqual({ code: `${code}\n\n`, tests: `\n\n\n${tests}` });
});
