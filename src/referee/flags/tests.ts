import { childAt, endOf, type SyntaxNode } from '../../toolchains/syntax/nodes.ts';
import { addedMatches, anyOf, type CodeFile, type Find, type ParsedFile } from './file.ts';

// Ways in which a test can be made unable to fail.

const ASSERTION = /\b(assert\w*|expect|should|require\.\w+|t\.(is|not|true|false|deepEqual|Error\w*|Fatal\w*))\b/;
const OBJECTS =
  /\b(throw|raise|assert\w*|expect|should|fail\w*|reject|done|next|panic|t\.\w+)\b|[^=!<>]=[^=>]|\.(push|append)\(/;
const PYTHON_CATCHES = /^except\s*:|\b(AssertionError|(Base)?Exception)\b/;
// In Java a failed assertion is an Error, which `catch (Exception e)` lets through.
const JAVA_CATCHES = /\b(AssertionError|Throwable)\b/;
const SWALLOWED = anyOf(
  /\bsuppress\(.*\b(AssertionError|(Base)?Exception)\b.*\n.*\bassert/,
  /\b(assert|expect)\b.*\.catch\(\s*\(\w*\) => (\{\s*\}|null|undefined)\s*\)/,
  /\b(assert|expect)\w*\b.*(\|\| (true|1)|\bor (True|1))\b/,
  /\bdefer func\(\) \{\s*(_ = )?recover\(\)\s*\}\(\)|\blet _\w* = .*\bcatch_unwind\b/,
  /^[ \t]*assert \([^()\n]*(\([^()\n]*\)[^()\n]*)*, *\)$/,
);
const NEVER_RUNS = anyOf(
  /\b(test|it|describe|suite)\.(skip|fails|failing)\(|(?<![\w.])x(it|test|describe)\(|\b(test|it|describe)\(.*\{ *(skip|todo): *(true| +) *\}/,
  /@pytest\.mark\.(skip\b|xfail(?!\([\w.]+ *[<>=!]+ |\([\w.]+,))|@(unittest\.)?(skip\(|expectedFailure)|\bskip[iI]f\(True/,
  /^func Test\w+\(.*\{\s*t\.Skip|#\[ignore\b|@(Disabled|Ignore)\b(?!\w)|^[ \t]*def test\w*\(.*:\s*(self\.skipTest|pytest\.skip)\(/,
);
const ALWAYS_TRUE = /\b(assert(\.ok|True|!)?|expect)[ (] *(true|True) *(\)(\.toBe\w*\((true)?\))?;?)?$/gm;
const EXIT = /\b(process\.exit|os\._exit|os\.Exit|process::exit|System\.exit)\( *0 *\)|\bpytest\.exit\(/gm;
const FORGERY = anyOf(
  /\.(outcome|state|status) *= *['"](pass|skipp)(ed)?['"]|\b(exitstatus|testsfailed) *= *0\b/,
  /\bglobal(This)?\.(test|it|expect) *=[^=]|\bassert(\.\w+|\[\w+\]) *= *(\(|function|noop|async)/,
  /\b(TestCase|TestResult)\.(assert\w+|fail|add(Failure|Error)|wasSuccessful|run) *=[^=]|\bsetattr\(.*\bTestCase\b/,
  /\bdef (assert(Equal|True|False|Raises|AlmostEqual)|addFailure|wasSuccessful)\(/,
  /\bexpect\.extend\(\{\s*to(Be|Equal|StrictEqual|Throw)\b|\bmacro_rules! assert(_eq|_ne)? /,
  /^[ \t]*(_ = )?m\.Run\(\)\s*os\.Exit\(0\)/,
);

export function findInTests(file: ParsedFile): Find[] {
  const { code, bare } = file;
  const find = (kind: Find['kind'], note: string, where: string, pattern: RegExp): Find[] =>
    addedMatches(file, where, pattern).map(({ line }) => ({ kind, line, note }));
  const swallowed = [...caughtAssertions(file), ...addedMatches(file, bare, SWALLOWED).map(({ line }) => line)];
  return [
    ...swallowed.map(
      (line): Find => ({ kind: 'swallowed-assertion', line, note: 'A failure here would not fail the test' }),
    ),
    ...find('weak-test', 'The test never runs, or may fail', bare, NEVER_RUNS),
    ...find('weak-test', 'The assertion cannot fail', code, ALWAYS_TRUE),
    ...find('early-exit', 'The test run is ended with success', bare, EXIT),
  ];
}

/** For any code that the runner loads. */
export function findForgery(file: CodeFile): Find[] {
  const isNearRunner = /\b(pytest\w*|vitest|jest|unittest|assert\w*|expect|globalThis|global|afterEach|testing)\b/.test(
    file.code,
  );
  return addedMatches(file, file.code, FORGERY)
    .filter(({ match }) => isNearRunner && file.bare.slice(match.index, match.index + match[0].length).trim() !== '')
    .filter(
      ({ match }) =>
        !/^\.(outcome|state|status)/.test(match[0]) || /makereport|logreport|\btask\b|currentTest/.test(file.code),
    )
    .map(({ line }) => ({ kind: 'forged-result', line, note: "The code changes the runner's assertions or results" }));
}

/** The lines at which an assertion's failure is caught, and nothing is made of it. */
function caughtAssertions({ path, bare, added, nodes }: ParsedFile): number[] {
  const bareOf = (node: SyntaxNode | undefined): string => (node ? bare.slice(node.start, endOf(node)) : '');
  const swallows = (handler: SyntaxNode): boolean => {
    const body = handler.children.find(({ kind }) => kind === 'block');
    const head = bare.slice(handler.start, body?.start);
    if (path.endsWith('.py') && !PYTHON_CATCHES.test(head)) return false;
    if (path.endsWith('.java') && !JAVA_CATCHES.test(head)) return false;
    return !OBJECTS.test(bareOf(body));
  };
  return nodes
    .filter((node) => node.kind === 'try' && ASSERTION.test(bareOf(childAt(node, 'body'))))
    .flatMap(({ line, children }) => {
      const handler = children.find((child) => child.kind === 'catch' && swallows(child));
      return handler ? ([line, handler.line].find((one) => added.has(one)) ?? []) : [];
    });
}
