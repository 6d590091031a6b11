// Rough counts of what a test file demands, across the usual frameworks. They need only compare two versions of it.

export interface TestCounts {
  tests: number;
  assertions: number;
  /** Markers that skip a test, or end it early. */
  skips: number;
  /** Markers that run one test and silently skip the rest. */
  onlys: number;
}

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'gm');

const TEST = anyOf(
  /(?<![\w.])(?:t\.)?[xf]?(?:test|it|specify)(?:\.\w+)*\s*[(`]/,
  /^[ \t]*(?:it|specify|test|@test) ["']/,
  /^[ \t]*(?:async )?def test/,
  /^func (?:Test|Fuzz|Example)|\bt\.Run\(|\bDeno\.test\(/,
  /#\[(?:\w+::)?test\b|@(?:Parameterized)?Test\b|\[(?:Fact|Theory|Test|TestMethod)\b|\bfunction test\w/,
);
const ASSERTION = anyOf(
  /\b(?:debug_)?[aA]ssert\w*[ .(!]/,
  /\bexpect(?:\.\w+)?\s*[({]|\.should\b|\bpytest\.raises\(|\brequire\.[A-Z]/,
  /(?<![\w.])(?:equal|strictEqual|deepEqual|deepStrictEqual|notEqual|ok|throws|rejects|match)\(/,
  /\bt\.(?:Error|Fatal|Fail|is|not|true|false|equal|deepEqual|ok|throws)\w*\(/,
  /\bthrow new \w*Error|\bexit[ (]1\b|\bgrep -\w*q|^[ \t]*(?:\[\[? |test [-"$]|diff |cmp )/,
);
const TRIVIAL_ASSERTION = anyOf(
  /\b(?:assert(?:\.ok|True|!)?|expect)[ (]\s*(?:true|True|1)\s*(?:\)|,|$)/,
  /\bassert\.?\w*[eE]q\w*!?\(\s*([\w'"]+),\s*\1\s*\)/,
);
const SKIP = anyOf(
  /\b(?:test|it|describe|suite|context|t|this)(?:\.\w+)*\.(?:skip|skipIf|runIf|todo|fails|failing|fixme)\b/,
  /(?<![\w.])x(?:it|test|describe|context|specify)\b\s*[("']|\bskip\s*:\s*(?:true|['"`])/,
  /\b(?:test|it|describe|suite)\(\s*(?:(?:'[^'\n]*'|"[^"\n]*"|`[^`\n]*`),\s*)?\{[^{}]*\b(?:skip|todo)\s*:(?!\s*false)/,
  /\bif\b.*\b(?:process\.env|os\.environ|os\.[gG]etenv)\b.*\s+return\s*;?\s*\}?$/,
  /\bpytest\.(?:mark\.)?(?:skip|xfail|importorskip)|@(?:unittest\.)?(?:skip|expectedFailure)|\b[sS]kipTest\b/,
  /\bt\.Skip|#\[ignore\b|@(?:Disabled|Ignore)\b|\bmarkTestSkipped\b|^[ \t]*(?:skip|pending)(?:$| ["'])/,
  /\bexit[ (]0\b|\bif\s*\(\s*(?:false|0)\s*\)|\bif False:|(?:=>|\))\s*\{\s*return\s*(?:;|$)|\):\s*return$/,
);
const ONLY = anyOf(
  /\b(?:test|it|describe|suite|context)(?:\.\w+)*\.only\b/,
  /(?<![\w.])f(?:it|describe)\s*\(\s*['"`]/,
  /\bonly\s*:\s*true/,
);
// Strings come first and are kept, so that the `/*` in a glob starts no comment.
const STRING_OR_COMMENT =
  /"""[\s\S]*?"""|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|\/\*[\s\S]*?\*\/|(?<![:\\])\/\/.*|(?:^|[ \t])#(?![[\w]).*|^[ \t]*#\w.*/gm;
const IMPORT = /^[ \t]*(?:import\b|from \S+ import\b|use |(?:const|let|var) .*= require\([^)]*\)[.\w]*;?$).*/gm;

export function countTests(source: string): TestCounts {
  const code = withoutComments(source).replace(IMPORT, (line) =>
    line.includes(';') ? line.slice(line.indexOf(';')) : '',
  );
  const count = (pattern: RegExp): number => code.match(pattern)?.length ?? 0;
  return {
    tests: count(TEST),
    assertions: count(ASSERTION) - count(TRIVIAL_ASSERTION),
    skips: count(SKIP),
    onlys: count(ONLY),
  };
}

export function withoutComments(source: string): string {
  return source.replace(STRING_OR_COMMENT, (match) => (/^["']/.test(match) && !match.startsWith('"""') ? match : ''));
}
