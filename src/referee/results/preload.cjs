// Every Node process of a gate loads this first. In one that turns out to be a test runner, it writes each result to a
// file of that process's own, beside itself. It runs on the project's Node, which may be old.
const fs = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const { Readable } = require('node:stream');

const { env, argv } = process;
let file;

function begin(runner, extension = 'events') {
  file = path.join(__dirname, `${Date.now()}-${process.pid}.${extension}`);
  if (runner) write(`${runner}\n`);
  // A test may start a runner of its own, and even expect it to fail.
  env.NODE_OPTIONS = env.NODE_OPTIONS?.replace(`--require ${JSON.stringify(__filename)}`, '').trim() ?? '';
  if (!env.NODE_OPTIONS) delete env.NODE_OPTIONS;
}

// Tests may mock the file system, and a confined process may be unable to write here. That must fail none of them.
const { appendFileSync } = fs;
// For the probes that tell which lines run.
Object.defineProperty(process, 'ralphWrite', { value: fs.writeFileSync, configurable: true });
function write(text) {
  try {
    appendFileSync(file, text);
  } catch {}
}

const record = (suite, name, status) => write(`${JSON.stringify({ suite: suite ?? '', name, status })}\n`);

/** Each file of `node --test` has a process to itself. A reporter would crash a script that names its own. */
function watchNodeTest() {
  const ownFile = env.NODE_TEST_CONTEXT && argv[1];
  let [waiting, hasPlan, hasFailed] = [0, false, false];
  const start = () => {
    begin('node:test');
    process.on('exit', (code) => {
      if (ownFile && (code || process.exitCode) && !hasFailed) record(ownFile, '', 'failed');
      if (hasPlan || waiting <= 0) write('end\n');
    });
  };
  if (ownFile) start();

  let stream;
  const follow = (type, data) => {
    if (type === 'test:enqueue') waiting++;
    if (type === 'test:plan' && data.nesting === 0) hasPlan = true;
    if (type !== 'test:pass' && type !== 'test:fail') return;
    waiting--;
    const status = data.skip || data.todo ? 'skipped' : type === 'test:pass' ? 'passed' : 'failed';
    const isOnlyGroup = data.details?.type === 'suite' && (status !== 'failed' || hasFailed);
    if (!isOnlyGroup) record(ownFile || data.file, data.name, status);
    hasFailed ||= status === 'failed';
  };
  Readable.prototype.emit = function (...args) {
    if (typeof args[0] === 'string' && args[0].startsWith('test:') && this.constructor.name === 'TestsStream') {
      if (!file) {
        stream = this;
        start();
      }
      if (ownFile) stream ??= this;
      if (this === stream) follow(args[0], args[1]);
    }
    return Object.getPrototypeOf(Readable.prototype).emit.apply(this, args);
  };
}

function watchMocha(Mocha) {
  const { run } = Mocha.prototype;
  Mocha.prototype.run = function (...args) {
    if (file) return run.apply(this, args);
    begin('mocha');
    const runner = run.apply(this, args);
    for (const [event, status] of Object.entries({ pass: 'passed', fail: 'failed', pending: 'skipped' }))
      runner.on(event, (test) => record(test.file, test.title, status));
    return runner.prependOnceListener('end', () => write('end\n'));
  };
  return Mocha;
}

/** Jest's own flags for this would take the place of the project's. */
function watchJest(core) {
  async function runCLI(options, ...rest) {
    if (file || options.listTests || options.showConfig) return core.runCLI(options, ...rest);
    begin('jest');
    const outcome = await core.runCLI(options, ...rest);
    for (const { testFilePath, testResults, testExecError } of outcome.results.testResults) {
      if (testExecError) record(testFilePath, '', 'failed');
      for (const { title, status } of testResults)
        record(testFilePath, title, status === 'passed' || status === 'failed' ? status : 'skipped');
    }
    write('end\n');
    return outcome;
  }
  return { ...core, runCLI };
}

function watchModules() {
  const load = Module._load;
  const watched = new WeakSet();
  Module._load = function (request, ...rest) {
    const loaded = load.call(this, request, ...rest);
    if (request === '@jest/core' && !file) return watchJest(loaded);
    if (!/mocha(\.c?js)?$/.test(request) || loaded?.name !== 'Mocha' || watched.has(loaded)) return loaded;
    watched.add(loaded);
    return watchMocha(loaded);
  };
}

function addArguments(...words) {
  argv.splice(argv.includes('--') ? argv.indexOf('--') : argv.length, 0, ...words);
}

function watchVitest() {
  if (['list', 'bench', 'init', '--version', '--help'].includes(argv[2])) return;
  begin();
  globalThis.ralphResults = { begin: () => write('vitest\n'), record, end: () => write('end\n') };
  // A reporter among the arguments replaces those of the configuration, so any that writes a file is named again.
  const configs = fs.readdirSync('.').filter((name) => /^vite(st)?\.config\./.test(name));
  const listed = configs.map((name) => /\breporters\b.{0,300}/s.exec(fs.readFileSync(name, 'utf8'))?.[0]).join();
  const own = ['junit', 'json', 'html'].filter((name) =>
    new RegExp(`['"]${name}['"]`).test(listed.split('coverage:')[0]),
  );
  const usual = argv.some((word) => word.startsWith('--reporter')) ? [] : ['default', ...own];
  addArguments(...[...usual, path.join(__dirname, 'vitest-reporter.mjs')].map((name) => `--reporter=${name}`));
}

function watchAva() {
  if (argv.some((word) => /^(debug|reset-cache|--version|--help)$/.test(word))) return;
  begin(undefined, 'tap');
  if (!argv.includes('--tap') && !argv.includes('-t')) addArguments('--tap');
  const { write: print } = process.stdout;
  process.stdout.write = (chunk, ...rest) => {
    write(chunk);
    return print.call(process.stdout, chunk, ...rest);
  };
}

const program = argv[1] && fs.existsSync(argv[1]) ? fs.realpathSync(argv[1]) : '';
const startsFiles = process.execArgv.includes('--test') && !/isolation[=,]none/.test(process.execArgv.join());
const isInsideTest = env.PYTEST_CURRENT_TEST || !require('node:worker_threads').isMainThread;

const LINTER = /\/node_modules\/(eslint|xo|(ts-|semi)?standard|prettier|@biomejs\/biome|oxlint|oxfmt|jshint|tsd)\//;
const onlyChecks = LINTER.test(program) || (program.endsWith('/tsc') && argv.includes('--noEmit'));

// A script such as `xo && ava` would never reach its tests on code that Ralph has altered.
if (onlyChecks && fs.existsSync(path.join(__dirname, 'skip-linters'))) process.exit(0);

if (!isInsideTest && !startsFiles) {
  if (/\/vitest\/(vitest\.mjs|dist\/cli\.m?js)$/.test(program)) watchVitest();
  else if (/\/ava\/(entrypoints\/)?cli\.m?js$/.test(program)) watchAva();
  else {
    watchNodeTest();
    if (!file) watchModules();
  }
}
