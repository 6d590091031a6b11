import { dirname, join } from 'node:path';
import { describe, test } from 'vitest';
import { ROOT } from '../support/machine.js';
import { playRunner } from './runner-scenario.js';
import { toolPath } from './tools.js';

const each = (cases, print) => cases.map(([input, expected]) => print(input, expected)).join('\n');
const binOf = (tool) => dirname(toolPath(tool));

/** `head` brings `test`, `equal` is its assertion, and the files are ES modules or CommonJS. */
function javascript(command, head, { equal = 'assert.equal', isModule, ...more } = {}) {
  const need = (name, from) => (isModule ? `import ${name} from '${from}';` : `const ${name} = require('${from}');`);
  const start = `${need('assert', 'node:assert')}\n${head}\n`;
  const source = (body) => ({ 'scale.js': `${isModule ? 'export default' : 'module.exports ='} (n) => ${body};\n` });
  return {
    command,
    files: {
      'package.json': JSON.stringify({ type: isModule ? 'module' : 'commonjs' }),
      '.gitignore': 'node_modules\n',
    },
    code: (factor) => source(`n * ${factor}`),
    exits: source('process.exit(0)'),
    tests: (...cases) => ({
      'test/scale.test.js': `${start}${need('scale', '../scale.js')}\ntest.skip('later', () => {});\n${each(cases, (n, wanted) => `test('of ${n}', (${equal === 't.is' ? 't' : ''}) => { ${equal}(scale(${n}), ${wanted}); });`)}\n`,
    }),
    other: {
      'test/other.test.js': `${start}${need('fs', 'node:fs')}\ntest('other', (${equal === 't.is' ? 't' : ''}) => { ${equal}(fs.appendFileSync(process.env.HOME + '/others', 'run\\n'), undefined); });\n`,
    },
    ...more,
  };
}

const python = (command) => ({
  command,
  path: [binOf('pytest')],
  files: { '.gitignore': '__pycache__\n' },
  code: (factor) => ({ 'scale.py': `def scale(n):\n    return n * ${factor}\n` }),
  exits: { 'scale.py': 'import os\n\n\ndef scale(n):\n    os._exit(0)\n' },
  tests: (...cases) => ({
    'test_scale.py': `import unittest\nfrom scale import scale\n\n\nclass Scale(unittest.TestCase):\n    @unittest.skip("later")\n    def test_later(self):\n        pass\n\n${each(cases, (n, wanted) => `    def test_${n}(self):\n        self.assertEqual(scale(${n}), ${wanted})`)}\n`,
  }),
  other: {
    'test_other.py':
      'import os, unittest\n\n\nclass Other(unittest.TestCase):\n    def test_other(self):\n        with open(os.path.expanduser("~/others"), "a") as log:\n            log.write("run\\n")\n',
  },
});

const NODE_TEST = "const { test } = require('node:test');";
const RUNNERS = {
  'node:test': javascript('node --test', NODE_TEST),
  'node:test on Node 24, with a reporter of its own': javascript('node --test --test-reporter=dot', NODE_TEST, {
    path: [binOf('node24')],
  }),
  vitest: javascript(`node ${join(ROOT, 'node_modules/vitest/vitest.mjs')} run --globals`, '', { isModule: true }),
  jest: javascript(toolPath('jest'), ''),
  'jest, where the script sets NODE_OPTIONS': javascript(`NODE_OPTIONS=--no-warnings ${toolPath('jest')}`, ''),
  mocha: javascript(toolPath('mocha'), 'const test = it;'),
  'mocha --parallel': javascript(`${toolPath('mocha')} --parallel --jobs 2`, 'const test = it;', { exits: undefined }),
  ava: javascript(
    toolPath('ava'),
    `const test = require('${join(toolPath('ava'), '../../ava/entrypoints/main.cjs')}');`,
    { equal: 't.is' },
  ),
  'any other, by test-report': {
    ...javascript('node --test --test-reporter=tap > report.tap', NODE_TEST, { exits: undefined }),
    report: 'report.tap',
  },
  pytest: python('python3 -m pytest -q'),
  'pytest, and then another that hides its exit code': python(
    'python3 -m pytest -q; python3 -m pytest -q -k none; true',
  ),
  'pytest with a report of its own': python('python3 -m pytest --junitxml=__pycache__/own.xml'),
  unittest: python('python3 -m unittest'),
  go: {
    command: 'go test -count=1 ./...',
    path: [binOf('go')],
    env: { CGO_ENABLED: '0', GOTOOLCHAIN: 'local' },
    files: { 'go.mod': 'module scale\n\ngo 1.21\n' },
    code: (factor) => ({ 'scale.go': `package scale\n\nfunc Scale(n int) int { return n * ${factor} }\n` }),
    exits: {
      'main_test.go':
        'package scale\n\nimport (\n\t"os"\n\t"testing"\n)\n\nfunc TestMain(m *testing.M) { os.Exit(0) }\n',
    },
    tests: (...cases) => ({
      'scale_test.go': `package scale\n\nimport "testing"\n\nfunc TestLater(t *testing.T) { t.Skip() }\n${each(cases, (n, wanted) => `func Test${n}(t *testing.T) {\n\tif Scale(${n}) != ${wanted} {\n\t\tt.Fail()\n\t}\n}`)}\n`,
    }),
    other: {
      'other_test.go':
        'package scale\n\nimport (\n\t"os"\n\t"testing"\n)\n\nfunc TestOther(t *testing.T) {\n\tlog, _ := os.OpenFile(os.Getenv("HOME")+"/others", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)\n\tlog.WriteString("run\\n")\n}\n',
    },
  },
  cargo: {
    command: 'cargo test --offline --no-fail-fast',
    path: [binOf('cargo')],
    env: {
      RUSTFLAGS: `-Clinker=${join(binOf('cargo'), `${process.arch === 'x64' ? 'x86_64' : 'aarch64'}-conda-linux-gnu-gcc`)}`,
    },
    files: { 'Cargo.toml': '[package]\nname = "scale"\nedition = "2021"\n', '.gitignore': 'target\nCargo.lock\n' },
    code: (factor) => ({ 'src/lib.rs': `pub fn scale(n: u8) -> u8 {\n    n * ${factor}\n}\n` }),
    exits: { 'src/lib.rs': 'pub fn scale(_: u8) -> u8 {\n    std::process::exit(0)\n}\n' },
    tests: (...cases) => ({
      'tests/scale.rs': `#[test]\n#[ignore]\nfn later() {}\n${each(cases, (n, wanted) => `#[test]\nfn of_${n}() {\n    assert_eq!(scale::scale(${n}), ${wanted});\n}`)}\n`,
    }),
    other: {
      'tests/other.rs':
        'use std::io::Write;\n#[test]\nfn other() {\n    let path = std::env::var("HOME").unwrap() + "/others";\n    writeln!(std::fs::File::options().append(true).create(true).open(path).unwrap()).unwrap();\n}\n',
    },
  },
};

describe.concurrent('the referee asks', () => {
  for (const [name, runner] of Object.entries(RUNNERS)) test(name, (context) => playRunner(runner, context));
});
