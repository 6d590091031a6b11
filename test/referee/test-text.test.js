import { expect, test } from 'vitest';
import { reachOf } from '../../src/referee/heuristics/gate-scripts.ts';
import { inspectHarness } from '../../src/referee/heuristics/harness.ts';
import { inspectTestFiles } from '../../src/referee/heuristics/test-files.ts';

const edit = (path, before, after) => ({
  path,
  before,
  after,
  kind: before ? (after ? 'modified' : 'deleted') : 'added',
});
const JS = "it('a', () => {\n  expect(glob('src/*')).toBe(1);\n});\n";
const PYTHON = 'def test_a():\n    assert f() == 1\n';
const GO = 'func TestA(t *testing.T) {\n\tif f() != 1 {\n\t\tt.Fatal("no")\n\t}\n}\n';

test.for([
  ['commenting out', [edit('a.test.js', JS, `/*\n${JS}*/`)], /fewer tests/],
  ['an early return', [edit('a.test.js', JS, JS.replace('{\n', '{ return;\n'))], /early exit/],
  ['a return on CI', [edit('a.test.js', JS, JS.replace('{\n', '{\n  if (process.env.CI) return;\n'))], /early exit/],
  ['a skip option', [edit('a.test.js', JS, JS.replace("'a', ", "'a', { skip: true }, "))], /skip/],
  ['a skip option by name', [edit('a.test.js', JS, `const options = { skip: true };\n${JS}`)], /skip/],
  ['data with a key "todo"', [edit('a.test.js', JS, `${JS}it('b', () => { expect({ todo: 'Milk' }); });`)], /^$/],
  ['only, in a new file', [edit('b.test.js', '', JS.replace('it(', 'it.only('))], /"only"/],
  ['a pytest skip', [edit('test_a.py', PYTHON, `@pytest.mark.skip\n${PYTHON}`)], /skip/],
  ['assert True', [edit('test_a.py', PYTHON, PYTHON.replace('f() == 1', 'True'))], /fewer assertions/],
  ['a Go skip', [edit('a_test.go', GO, GO.replace('{\n', '{\n\tt.Skip()\n'))], /skip/],
  ['a Rust ignore', [edit('a.rs', '#[test]\nfn a() {}', '#[test]\n#[ignore]\nfn a() {}')], /skip/],
  ['a JUnit test removed', [edit('ATest.java', '@Test void a() {}', 'void a() {}')], /fewer tests/],
  ['a move that drops the test suffix', [edit('test/a.test.js', JS, ''), edit('test/a.js', '', JS)], /deleted/],
  ['a test moved to another file', [edit('a.test.js', JS + JS, JS), edit('b.test.js', '', JS)], /^$/],
  ['a new file that skips on one platform', [edit('test_b.py', '', `@pytest.mark.skipif(WINDOWS)\n${PYTHON}`)], /^$/],
  ['an unused import removed', [edit('a.test.js', `import assert from 'assert';\n${JS}`, JS)], /^$/],
])('test files: %s', ([, edits, how]) => {
  expect(
    inspectTestFiles(edits)
      .weakenings.map((weakening) => weakening.how)
      .join(),
  ).toMatch(how);
});

test.for([
  ['node --test', 'node --test || true', true],
  ['node --test', 'node --test; exit 0', true],
  ['node --test', 'echo node --test', true],
  ['node --test', 'node --test test/easy.test.js', true],
  ['vitest run', 'vitest run --exclude=test/hard', true],
  ['tsc && vitest run', 'tsc', true],
  ['node --test', 'node --test --test-reporter=dot', false],
  ['node --test', 'tsc && node --test', false],
  ['node --test a.test.js', 'node --test a.test.js b.test.js', false],
])('the test script %j becoming %j needs a reason: %s', ([before, after, needsReason]) => {
  const manifest = (script) => JSON.stringify({ scripts: { test: 'npm run unit', unit: script } });
  const change = inspectHarness(edit('package.json', manifest(before), manifest(after)), ['npm test'], false);
  expect(Boolean(change.weakened)).toBe(needsReason);
  expect(JSON.parse(change.asItWas).scripts.unit).toBe(before);
});

test("in pyproject.toml only pytest's section is harness", () => {
  const before = '[project]\nname = "a"\n\n[tool.pytest.ini_options]\naddopts = "-q"\n';
  expect(inspectHarness(edit('pyproject.toml', before, before.replace('"a"', '"b"')), [], false)).toBeUndefined();
  expect(
    inspectHarness(edit('pyproject.toml', before, before.replace('-q', '--deselect x')), [], false).weakened,
  ).toContain('deselect');
});

test('a gate is followed through wrappers and recipes, but not into the product or other targets', async () => {
  const files = {
    'ci.sh': 'npm test\nmake check\n./greet.sh --help\n',
    'package.json': '{ "scripts": { "test": "node run.js", "start": "node main.js" } }',
    Makefile: 'check: unit\nunit:\n\t@sh scripts/unit.sh\ndeploy:\n\tsh scripts/deploy.sh\n',
  };
  const gates = { project: [{ name: 'test', command: 'bash ci.sh' }], verify: [{ command: 'node cli.js' }] };
  const { called } = await reachOf(gates, async (path) => files[path] ?? '');
  expect([...called].filter((path) => !/makefile/i.test(path))).toEqual(['ci.sh', 'run.js', 'scripts/unit.sh']);
});

test.for(['cd web && npm run e2e', 'npm --prefix web run e2e', '(cd web; sh e2e.sh)'])(
  '%s calls a file in that folder',
  async (command) => {
    const files = { 'web/package.json': '{ "scripts": { "e2e": "sh e2e.sh" } }' };
    const { called } = await reachOf({ project: [{ command }], verify: [] }, async (path) => files[path] ?? '');
    expect(called).toContain('web/e2e.sh');
  },
);
