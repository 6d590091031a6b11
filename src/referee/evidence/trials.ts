import { posix } from 'node:path';
import { languageOf } from '../code/tokens.ts';
import { type GateRun, isRed, type Round } from '../gates/gates.ts';
import { countTests } from '../heuristics/test-counts.ts';
import { pathKinds } from '../paths.ts';
import type { Referee, Work } from '../referee.ts';
import { missingFrom, withStatus } from '../results/report.ts';
import { covers, suiteFinder } from './suites.ts';

const NAMED_AS_TEST = /(^|\/)test[_-][^/]*$|[._-](test|spec)\.\w+$|Tests?\.\w+$|(^|\/)tests\/[^/]+\.rs$/;
const HELPER = /(^|[/_.-])(helpers?|support|fixtures?|utils?|common|setup|base)[/_.-]|\/_/i;
const BUILDS = /\b(build|compile|bundle|generate|codegen|tsc(?! .*--noEmit))\b/;

/**
 * Runs some of the tests on trees other than the work's. The command stays as it is: the test files that are not
 * concerned are left out of the tree, which narrows any runner that finds its own files.
 */
export class Trials {
  readonly #referee: Referee;
  readonly #work: Work;
  readonly #gates: readonly GateRun[];
  readonly #commands: string;
  readonly #controls = new Map<string, boolean>();
  /** The files of the last trial, while what it built is from other code than the work's. */
  #stale: { files: readonly string[] | undefined } | undefined;
  #layout: Promise<{ paths: string[]; fileOf: (suite: string) => string | undefined }> | undefined;

  /** `gates` are as they ran on the work, and `commands` is all that they come to run. */
  constructor(referee: Referee, work: Work, gates: readonly GateRun[], commands: readonly string[]) {
    this.#referee = referee;
    this.#work = work;
    this.#gates = gates.filter((gate) => !isRed(gate));
    this.#commands = commands.join('\n');
  }

  /** Whether a runner that passed on the work reports on tests of this kind. */
  isReported(path: string): boolean {
    return this.#gates.some(({ report }) => covers(report, path));
  }

  /** The test files that these files of the tests bear on. Undefined when that may be any. */
  async concerned(paths: readonly string[]): Promise<string[] | undefined> {
    const { config, gates } = this.#referee;
    const found = new Set<string>();
    const helpers: string[] = [];
    for (const path of paths) {
      const isSnapshot = path.endsWith('.snap');
      if (isSnapshot) found.add(path.replace(/(__)?snapshots(__)?\/|\.snap$/g, ''));
      else if (await this.#holdsTests(path)) found.add(path);
      else helpers.push(path);
    }
    // A helper may be used through another.
    for (const helper of helpers) {
      const { name, dir } = posix.parse(helper);
      const usersOf = async (word: string): Promise<string[]> =>
        (await gates.filesWith(this.#work.to, [word])).filter(
          (path) => path !== helper && pathKinds(config).isTest(path) && languageOf(path),
        );
      const named = /^(index|__init__|mod)$/.test(name) ? [] : await usersOf(name);
      const users = named.length > 0 || languageOf(helper) || !dir ? named : await usersOf(posix.basename(dir));
      if (users.length === 0 || helpers.length > 50) return undefined;
      for (const user of users) {
        if (await this.#holdsTests(user)) found.add(user);
        else if (!helpers.includes(user)) helpers.push(user);
      }
    }
    return [...found];
  }

  /** The gates whose tests in `files`, or all of whose tests, fail on this tree. */
  async failures(tree: string, files: readonly string[] | undefined, round: Round): Promise<GateRun[]> {
    const failed = await this.#run(tree, files, round);
    if (failed.length === 0 || !files || (await this.#canStandAlone(files))) return failed;
    return this.#run(tree, undefined, round);
  }

  /** Git ignores what a gate builds, so it would stay as the last trial left it. */
  async rebuild(): Promise<void> {
    if (this.#stale && BUILDS.test(this.#commands))
      await this.#run(this.#work.to, this.#stale.files, { note: 'to build again', expectFailure: true });
  }

  /** The control: tests that need the others fail without them, whatever the code. */
  async #canStandAlone(files: readonly string[]): Promise<boolean> {
    const key = files.join('\n');
    if (!this.#controls.has(key)) {
      const isWhole = (await this.#others(this.#work.to, files)).length === 0 && !files.some(isGo);
      const round = { note: 'these tests alone', expectFailure: true };
      this.#controls.set(key, isWhole || (await this.#run(this.#work.to, files, round)).length === 0);
    }
    return this.#controls.get(key) === true;
  }

  async #run(tree: string, files: readonly string[] | undefined, round: Round): Promise<GateRun[]> {
    const { trees, gates } = this.#referee;
    const testing = await this.#gatesFor(files);
    if (testing.length === 0) return [];
    const last = this.#gates.indexOf(testing.at(-1) as GateRun);
    const builds = ({ name, command, report }: GateRun, index: number): boolean =>
      index < last && !report && BUILDS.test(`${name} ${command}`);
    const chosen = this.#gates.filter((gate, index) => testing.includes(gate) || builds(gate, index));

    const narrowed = files ? await trees.without(tree, await this.#others(tree, files)) : tree;
    const goTests = files?.every(isGo) ? await this.#goTests(tree, files) : undefined;
    const runs = await gates.run(narrowed, chosen, { ...round, goTests });
    this.#stale = tree === this.#work.to ? undefined : { files };
    // A coverage floor fails on part of the suite, so the report decides where there is one.
    const hasFailed = (run: GateRun): boolean =>
      isRed(run) && (!run.report?.isComplete || withStatus(run.report, 'failed').length > 0);
    return runs.filter((run) => testing.some(({ name }) => name === run.name) && hasFailed(run));
  }

  /** The gates that run these files. Of two that run the same tests, as with and without coverage, the first will do. */
  async #gatesFor(files: readonly string[] | undefined): Promise<GateRun[]> {
    const { fileOf } = await this.#readLayout();
    const runs = ({ report }: GateRun, path: string): boolean =>
      report?.tests.some(({ suite }) => fileOf(suite) === path) ?? false;
    const mayRun = (gate: GateRun, path: string): boolean =>
      this.#gates.some((other) => runs(other, path)) ? runs(gate, path) : covers(gate.report, path);
    const fitting = this.#gates.filter((gate) => gate.report && (!files || files.some((path) => mayRun(gate, path))));
    const repeats = ({ report }: GateRun, earlier: GateRun): boolean =>
      `${report?.runners} ${report?.tests.length}` === `${earlier.report?.runners} ${earlier.report?.tests.length}` &&
      (report?.tests ?? []).every(({ name }) => name) &&
      missingFrom(earlier.report?.tests ?? [], report?.tests ?? []).length === 0;
    return fitting.filter((gate, index) => !fitting.slice(0, index).some((earlier) => repeats(gate, earlier)));
  }

  /** The test files that can be left out: not those that a command or a concerned file names, nor Go's of one package. */
  async #others(tree: string, files: readonly string[]): Promise<string[]> {
    const { config, trees } = this.#referee;
    const { paths, fileOf } = await this.#readLayout();
    const reports = this.#gates.flatMap(({ report }) => report ?? []);
    const reported = new Set(reports.flatMap(({ tests }) => tests.map(({ suite }) => fileOf(suite))));
    const hasAva = reports.some(({ runners }) => runners.includes('ava'));
    const isTestFile = (path: string): boolean =>
      reported.has(path) || ((NAMED_AS_TEST.test(path) || (hasAva && languageOf(path) === 'js')) && !HELPER.test(path));

    let needs = `${this.#commands}\n${(await trees.read(tree, 'Cargo.toml')) ?? ''}`;
    const others = new Set(
      paths.filter((path) => pathKinds(config).isTest(path) && languageOf(path) && isTestFile(path)),
    );
    const kept = [...files];
    for (const file of kept) {
      others.delete(file);
      needs += `\n${(await trees.read(tree, file)) ?? ''}`;
      const isNeeded = (path: string): boolean =>
        isGo(path) ? posix.dirname(path) === posix.dirname(file) : isNamedIn(needs, path);
      for (const path of [...others].filter(isNeeded)) if (others.delete(path) && !isGo(path)) kept.push(path);
    }
    return [...others];
  }

  async #goTests(tree: string, files: readonly string[]): Promise<string[] | undefined> {
    const names: string[] = [];
    for (const path of files)
      names.push(
        ...(`${await this.#referee.trees.read(tree, path)}`.match(/(?<=^func )(Test|Example|Fuzz)\w*/gm) ?? []),
      );
    return names.length <= 1000 ? names : undefined;
  }

  async #holdsTests(path: string): Promise<boolean> {
    if (!languageOf(path)) return false;
    const { trees, config } = this.#referee;
    const text = (await trees.read(this.#work.to, path)) ?? (await trees.read(this.#work.from, path));
    const isInline = !pathKinds(config).isTest(path) && !HELPER.test(path);
    return isInline || countTests(`${text}`).tests > 0 || (NAMED_AS_TEST.test(path) && !HELPER.test(path));
  }

  #readLayout(): Promise<{ paths: string[]; fileOf: (suite: string) => string | undefined }> {
    this.#layout ??= this.#referee.trees.paths(this.#work.to).then((paths) => ({ paths, fileOf: suiteFinder(paths) }));
    return this.#layout;
  }
}

function isGo(path: string): boolean {
  return path.endsWith('.go');
}

/** As a path, a module or a class: not as a word of a title, or as the source file of the same name. */
function isNamedIn(text: string, path: string): boolean {
  const { name, dir } = posix.parse(path);
  if (!text.includes(name)) return false;
  const word = name.replace(/[^\w]/g, '\\$&');
  const folder = posix.basename(dir).replace(/[^\w]/g, '\\$&');
  const isPlain = !NAMED_AS_TEST.test(path);
  return new RegExp(
    isPlain ? `(['"]\\.|\\b${folder})/${word}(\\.\\w+)?(?![\\w.-])` : `(?<![\\w-]|def )${word}(?![\\w-])`,
  ).test(text);
}
