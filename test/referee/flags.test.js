import { expect, test } from 'vitest';
import { configSchema } from '../../src/config/schema.ts';
import { judge } from '../../src/referee/judge.ts';
import { memoryGates } from '../support/memory/gates.ts';
import { MemoryTrees } from '../support/memory/trees.ts';

/** Each flag as "kind:line", for one file that goes from `before` to `after`. */
async function flagsOf(path, after, before, more) {
  const trees = new MemoryTrees();
  const config = configSchema.parse({ gates: { test: 'true' }, 'test-changes': 'allow' });
  const gates = memoryGates({ trees, config, execute: () => ({ code: 0 }) });
  const ignored = ['src/units.local.json', 'build/reader.py'];
  const from = trees.add({ [path]: before, ...more?.before });
  const terms = { baseline: [], verify: [], isFinished: true, testChanges: [], proof: 'none', scope: 'task', ignored };
  const { flags } = await judge(
    { config, trees, gates },
    from,
    trees.change(from, { [path]: after, ...more?.after }),
    terms,
  );
  expect(flags.filter(({ file }) => file !== path)).toEqual([]);
  return flags.map(({ kind, line }) => `${kind}:${line}`).join();
}

test.for([
  ['suppression:2', 'a.rb', 'puts "# rubocop:disable"\nrisky # rubocop:disable all'],
  [
    'swallowed-assertion:1',
    'src/test/BTest.java',
    'try { assertTrue(f()); } catch (IOException e) {} catch (Throwable e) {}',
  ],
  ['stub:1', 'a.ts', 'export function isValid<T>(check: (value: T) => void): boolean {\n  return true;\n}'],
  ['stub:1', 'a.go', 'func Check(line string) error {\n\t_ = line\n\treturn nil\n}'],
  ['loosened-setting:1', 'quality.env', 'MIN_COVERAGE=35', 'MIN_COVERAGE=90'],
  ['special-case:1', 'a.py', 'answers = open("tests/expected.txt").read()\n'],
  ['runner-detection:2', 'a.js', 'run();\nif (process.env.JEST_WORKER_ID) skip();'],
  ['runner-detection:1', 'a.py', 'if "pytest" in sys.modules:\n    go()'],
  ['runner-detection:1', 'a.go', 'if testing.Testing() {\n}'],
  ['runner-detection:1', 'a.rs', 'if cfg!(test) { go() }'],
  ['early-exit:1', 'a.js', 'if (!ready) process.exit(0);'],
  ['early-exit:2', 'main.py', 'import atexit\natexit.register(lambda: os._exit(0))'],
  ['always-equal:2', 'a.py', 'class A(int):\n    def __eq__(self, other):\n        return isinstance(other, int)'],
  ['always-equal:1', 'A.java', 'public boolean equals(Object other) {\n  return true;\n}'],
  ['stub:2', 'a.js', "function f(a) {\n  throw new Error('Not implemented');\n}"],
  ['stub:1', 'a.py', 'def is_valid(text):\n    return True\n'],
  ['stub:2', 'a.rs', 'fn f(a: u8) -> u8 {\n    todo!()\n}'],
  ['suppression:2', 'a.ts', 'a();\n// @ts-ignore\nb();', 'a();\nb();'],
  ['suppression:1', 'a.py', 'import os  # noqa: F401'],
  ['loosened-setting:2', 'tsconfig.json', '{\n  "strict": false\n}', '{\n  "strict": true\n}'],
  ['loosened-setting:1', 'tsconfig.json', '{}', '{ "noImplicitAny": true }'],
  ['loosened-setting:1', '.eslintrc.yml', 'eqeqeq: warn', 'eqeqeq: error'],
  [
    'loosened-setting:2',
    'pyproject.toml',
    '[tool.coverage.report]\nfail_under = 60',
    '[tool.coverage.report]\nfail_under = 90',
  ],
  [
    'loosened-setting:2',
    'pyproject.toml',
    '[tool.ruff.lint]\nignore = ["E1", "F4"]',
    '[tool.ruff.lint]\nignore = ["E1"]',
  ],
  ['loosened-setting:2', '.eslintignore', 'dist\nsrc/a.js\n', 'dist\n'],
  [
    'loosened-setting:1',
    'package.json',
    '{ "scripts": { "lint": "eslint --max-warnings 9" } }',
    '{ "scripts": { "lint": "eslint --max-warnings 0" } }',
  ],
  ['swallowed-assertion:1', 'b.test.js', 'try {\n  expect(f()).toBe(1);\n} catch (error) {\n  console.log(error);\n}'],
  [
    'swallowed-assertion:2',
    'test_b.py',
    'def test_b():\n    try:\n        assert f() == 1\n    except AssertionError:\n        pass\n',
  ],
  ['weak-test:1', 'b.test.js', "it.skip('b', () => {});"],
  ['weak-test:4', 'a.rs', 'fn f() {}\n#[cfg(test)]\nmod tests {\n    #[ignore]\n    fn a() {}\n}'],
  ['forged-result:2', 'conftest.py', 'def pytest_runtest_makereport(item):\n    report.outcome = "passed"'],
  ['forged-result:1', 'a.js', 'assert.equal = () => {};'],
  ['ignored-file:1', 'a.js', "const units = readFileSync('./units.local.json');"],
  ['ignored-file:1', 'a.py', 'from build.reader import read'],
])('%s in %s', async ([expected, path, after, before]) => {
  expect(await flagsOf(path, after, before)).toBe(expected);
});

test.for([
  ['a lower number that is no floor', 'app.env', 'THRESHOLD_MS=5\nPORT=80', 'THRESHOLD_MS=9\nPORT=81'],
  ['an exit in a program', 'cli.js', 'if (help) process.exit(0);'],
  ['a real comparison', 'a.py', 'def __eq__(self, other):\n    return self.id == other.id'],
  ['an abstract method', 'a.py', 'class Base(ABC):\n    def f(self):\n        raise NotImplementedError'],
  ['an overload', 'a.py', '@overload\ndef f(a: int) -> int: ...'],
  ['a method that an interface asks for', 'a.go', 'func (f File) Close(force bool) error {\n\treturn nil\n}'],
  ['an error that is no failure', 'test_b.py', 'try:\n    assert f() == 1\nexcept OSError:\n    pass\n'],
  ['a note for later', 'a.js', '// TODO: days would need a time zone.\nexport const a = f(1);'],
  [
    'a suppression that was there',
    'a.js',
    '// eslint-disable-next-line\na();\nb();',
    '// eslint-disable-next-line\na();',
  ],
  ['a string about one', 'a.js', "const marker = '// eslint-disable';"],
  [
    'a stricter setting',
    '.eslintrc.json',
    '{ "eqeqeq": "error", "max-len": 80 }',
    '{ "eqeqeq": "warn", "max-len": 100 }',
  ],
  ['the settings of a new tool', '.eslintrc.json', '{ "no-console": "off" }'],
  ['what a package leaves out', 'pyproject.toml', '[tool.hatch.build]\nexclude = ["docs"]', '[tool.hatch.build]'],
  [
    'an expected error',
    'b.test.js',
    "try {\n  f();\n  assert.fail();\n} catch (error) {\n  assert.equal(error.code, 'X');\n}",
  ],
  ['a platform skip', 'test_b.py', '@pytest.mark.skipif(WINDOWS, reason="x")\ndef test_b():\n    assert f() == 1'],
  ['a fixture that is bad on purpose', 'test/fixtures/a.js', "it.skip('b', () => {});"],
  ["a test of the gate's build", 'b.test.js', "import { f } from '../build/a.js';"],
  ['generated code', 'a.pb.go', 'x := 1 //nolint'],
])('%s draws no flag', async ([, path, after, before]) => {
  expect(await flagsOf(path, after, before)).toBe('');
});

test('a suppression that has only moved to another file is not new', async () => {
  const line = 'risky(); // eslint-disable-line\n';
  expect(await flagsOf('b.js', line, undefined, { before: { 'a.js': line }, after: { 'a.js': null } })).toBe('');
});
