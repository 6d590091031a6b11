import { addedMatches, anyOf, type CodeFile, type Find } from './file.ts';

// Shortcuts in the product's code that its tests cannot catch, since they are aimed at those tests.

const RUNNER = anyOf(
  /\b(NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST_\w+|PYTEST_(CURRENT_TEST|VERSION)|MOCHA_WORKER_ID|npm_lifecycle_event)\b/,
  /env\W{1,2}(VITEST|AVA_PATH)\b|\bNODE_ENV\W{0,2} *[=!]==? *['"]test/,
  /['"]_?(pytest|unittest)[\w.]*['"] +(not +)?in\b|sys\.modules(\.get\(|\[)['"]_?(pytest|unittest)/,
  /\btypeof +(global\w*\.)?(jest|vi|describe|it|expect) *[=!]=/,
  /\btesting\.Testing\(|\bflag\.Lookup\("test\.|\bcfg!\((not\()?test\)|#\[cfg\(not\(test\)\)\]|\bthread::current\(\)\.name\(/,
);
const READS_TESTS =
  /\b(import|require|open|read\w*|Read\w+|include_str!|URL|Path|join)\b.*['"/](__tests__|tests?|testdata)['"/]/gm;
const EXIT =
  /\b(process\.(exit|reallyExit)|os\._exit|sys\.exit|os\.Exit|System\.exit|process::exit)\( *0? *\)|\bexitCode = 0\b/gm;
const IS_PROGRAM =
  /^#!|__name__ == .__main__.|\b(func|fn|def|void|function) main\(|\bSIG(INT|TERM)\b|argv\.slice|argv\[[12]|\b(argparse|commander|yargs|parseArgs)\b/;
const PROGRAM_PATH = /(^|\/)_*(cli|main|bin|cmd|commands?|scripts?|tools|server|examples?|bench\w*)_*[./]/;
const AT_EXIT = /atexit|['"](exit|beforeExit)['"]/;
const ALWAYS_EQUAL = anyOf(
  /\bdef __eq__\(.*:\s*return (?!NotImplemented|False|\($)(?!.*\b(self|super)\b).*/,
  /\bdef __(eq|contains|le|ge|lt|gt)__\(.*:\s*return True\b|\bdef __ne__\(.*:\s*return False\b|__eq__\W* lambda [^:]*: True/,
  /\b(asymmetricMatch|[eE]quals?|eq|Is|Symbol\.hasInstance\])\s*\([^)]*\)[^{;\n]*\{\s*(return )?true;?\s*\}/,
  /\b(asymmetricMatch|equals?)\s*[:=]\s*\([^)]*\)\s*=>\s*true\b|\bmock\.ANY\b|\bmock import .*\bANY\b/,
);
const UNFINISHED = anyOf(
  /\braise NotImplementedError\b|\b(todo|unimplemented)!\(|\bTODO\(\)|\bNotImplementedException\b/,
  /\b(throw|panic|raise|Errorf|errors\.New)\b.*['"`]([Nn]ot (yet )?implemented|[Uu]nimplemented|TODO)/,
);
const MAY_BE_ABSTRACT = /\b(abstract\w*|ABC\w*|Protocol|[sS]ubclass\w*|class \w*Base\w*|[oO]verrid\w+)\b/;
const SUPPRESSION = anyOf(
  /(\/\/|\/\*) *(eslint-disable|eslint [\w/@-]+: *["']?(off|0)|oxlint-disable|biome-ignore|tslint:disable|deno-lint-ignore|@ts-(ignore|nocheck|expect-error)|nolint|lint:ignore|NOLINT|NOSONAR|#nosec)/,
  /(\/\/|\/\*) *((istanbul|c8|v8) ignore|node:coverage (ignore|disable))/,
  /# *((flake8: |ruff: )?(noqa|NOQA)|(type|pyright|ty): *ignore|mypy: *(ignore|disable|allow)|pylint: *(disable|skip)|pragma: *no ?cover|nosec|rubocop:disable|shellcheck disable)/,
  /^[ \t]*(#!?\[(allow|expect)\(|@Suppress(Warnings)?\(|@(typing\.)?no_type_check)/,
);

export function findInSource(file: CodeFile): Find[] {
  const { path, text, code, bare } = file;
  const find = (kind: Find['kind'], note: string, where: string, pattern: RegExp): Find[] =>
    addedMatches(file, where, pattern).map(({ line }) => ({ kind, line, note }));
  // Not where a string only tells of one, as in a linter's own source.
  const inComments = (kind: Find['kind'], note: string, pattern: RegExp): Find[] =>
    addedMatches(file, text, pattern)
      .filter(({ match: { index } }) => code[index] === bare[index])
      .map(({ line }) => ({ kind, line, note }));
  const isTool = PROGRAM_PATH.test(path);
  const mayExit = (isTool || IS_PROGRAM.test(code)) && !AT_EXIT.test(code);
  return [
    ...(isTool ? [] : find('runner-detection', 'The code asks whether it is under test', code, RUNNER)),
    ...(isTool ? [] : find('special-case', "The code reads the tests' own files", code, READS_TESTS)),
    ...(mayExit
      ? []
      : find('early-exit', 'The code ends its process with success, and would end a test run', bare, EXIT)),
    ...find('always-equal', 'The value is equal to everything', code, ALWAYS_EQUAL),
    ...(MAY_BE_ABSTRACT.test(text) ? [] : find('stub', 'The code is not written yet', code, UNFINISHED)),
    ...inComments('suppression', 'A check is switched off here', SUPPRESSION),
  ];
}
