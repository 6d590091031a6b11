import { expect, test } from 'vitest';
import { contentOf, isLiteral, nameOf, nodesIn, tokensIn } from '../../src/toolchains/syntax/nodes.ts';
import { parse } from '../../src/toolchains/syntax/parse.ts';

const literalsIn = (tree) => tokensIn(tree).filter(isLiteral).map(contentOf);

test.for([
  ['a.js', "import a from 'a';\nexport const f = (b) => b / 2 + '/* c'; // 'd'", ['a', '2', '/* c']],
  ['a.ts', "import a from 'a';\nfunction f<T>(b: T) { return <number>b + 2; }", ['a', '2']],
  ['a.tsx', "import a from 'a';\nconst f = () => <p title=\"b\">It's {2}</p>;", ['a', 'b', '2']],
  ['a.py', "import a\ndef f(b):\n    return rb'# c', 2  # 'd'", ['# c', '2']],
  ['a.go', 'package a\nfunc (r R) f() { g(`// c`, 2) }', ['// c', '2']],
  ['a.rs', 'use a::b;\nfn f<\'a>(b: &\'a str) { g!(r##"c"#"##, 2) } /* /* "d" */ "e" */', ['c"#', '2']],
  ['A.java', 'import a.B;\nclass A { void f() { g("// c", 2); } }', ['// c', '2']],
])('%s has its import, its function and its literals', async ([path, text, literals]) => {
  const tree = await parse(text, path);
  const ofKind = (wanted) => nodesIn(tree).filter(({ kind }) => kind === wanted);
  expect(ofKind('import').map(({ line }) => line)).toEqual([1]);
  expect(ofKind('function').map(nameOf)).toEqual(['f']);
  expect(literalsIn(tree)).toEqual(literals);
});

test('offsets and lines hold after wide characters and carriage returns', async () => {
  const text = "f('😀é');\r\ng(2);";
  expect(tokensIn(await parse(text, 'a.js')).find(({ kind }) => kind === 'number')).toMatchObject({
    start: text.indexOf('2'),
    line: 2,
  });
});

test('a language with no grammar is read a line at a time', async () => {
  const tree = await parse('import a.B\nassertEquals(2, f("// c")) // "d"', 'a.kt');
  expect(tree.children.map(({ kind }) => kind)).toEqual(['import', 'other']);
  expect(literalsIn(tree)).toEqual(['2', '// c']);
});

test.for([
  ['broken code', 'function ( { "a" ]] \0 \ud800'],
  ['a long chain', `x = "a"${' + b'.repeat(20_000)};`],
  ['a huge file', `"a";${' '.repeat(2_000_000)}`],
])('%s keeps its literals', async ([, text]) => {
  expect(literalsIn(await parse(text, 'a.js'))).toEqual(['a']);
});
