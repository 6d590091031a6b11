import { posix } from 'node:path';
import { languageOf } from '../../toolchains/syntax/languages.ts';
import { abridged, type Edit } from '../edits.ts';
import { countTests } from '../heuristics/test-counts.ts';
import { pathKinds } from '../paths.ts';
import type { Referee, Work } from '../referee.ts';
import type { TestReport } from '../results/report.ts';
import { suiteFinder } from './suites.ts';

const NAMED_AS_TEST = /(^|\/)test[_-][^/]*$|[._-](test|spec)\.\w+$|Tests?\.\w+$|(^|\/)tests\/[^/]+\.rs$/;
const HELPER = /(^|[/_.-])(helpers?|support|fixtures?|utils?|common|setup|base)[/_.-]|\/_/i;

/** Which test files a change concerns, and which a run of those can do without. */
export class Narrowing {
  readonly #referee: Referee;
  readonly #work: Work;
  readonly #reports: readonly TestReport[];
  readonly #commands: string;
  #layout: Promise<{ paths: string[]; fileOf: (suite: string) => string | undefined }> | undefined;

  constructor(referee: Referee, work: Work, reports: readonly TestReport[], commands: string) {
    this.#referee = referee;
    this.#work = work;
    this.#reports = reports;
    this.#commands = commands;
  }

  /** The test files that these files of the tests bear on. Undefined when that may be any. */
  async concerned(paths: readonly string[]): Promise<string[] | undefined> {
    const { config, gates } = this.#referee;
    const found = new Set<string>();
    const helpers: string[] = [];
    const edits = new Map((await this.#work.read((path) => paths.includes(path))).map((edit) => [edit.path, edit]));
    for (const path of paths) {
      const isSnapshot = path.endsWith('.snap');
      if (isSnapshot) found.add(path.replace(/(__)?snapshots(__)?\/|\.snap$/g, ''));
      else if (await this.#holdsTests(path, edits.get(path))) found.add(path);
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

  /** The test files that can be left out: not those that a command or a concerned file names, nor Go's of one package. */
  async others(tree: string, files: readonly string[]): Promise<string[]> {
    const { config, trees } = this.#referee;
    const { paths, fileOf } = await this.layout();
    const reported = new Set(this.#reports.flatMap(({ tests }) => tests.map(({ suite }) => fileOf(suite))));
    const hasAva = this.#reports.some(({ runners }) => runners.includes('ava'));
    const isTestFile = (path: string): boolean =>
      reported.has(path) || ((NAMED_AS_TEST.test(path) || (hasAva && languageOf(path) === 'js')) && !HELPER.test(path));

    const others = new Set(
      paths.filter((path) => pathKinds(config).isTest(path) && languageOf(path) && isTestFile(path)),
    );
    for (const file of files) others.delete(file);
    let needs = `${this.#commands}\n${(await trees.read(tree, 'Cargo.toml')) ?? ''}`;
    // What a needed file names is needed too.
    for (let fresh = files; fresh.length > 0 && others.size > 0; needs = '') {
      const text = [needs, ...(await trees.readAll(tree, fresh)).values()].join('\n');
      const words = new Set(text.split(/[^\p{L}\p{N}]+/u));
      const packages = new Set(fresh.map((file) => posix.dirname(file)));
      const isNeeded = (path: string): boolean =>
        isGo(path) ? packages.has(posix.dirname(path)) : isNamedIn(text, words, path);
      fresh = [...others].filter((path) => isNeeded(path) && others.delete(path) && !isGo(path));
    }
    return [...others];
  }

  async goTests(tree: string, files: readonly string[]): Promise<string[] | undefined> {
    const texts = await this.#referee.trees.readAll(tree, files);
    const names = [...texts.values()].flatMap(
      (text) => String(text).match(/(?<=^func )(Test|Example|Fuzz)\w*/gm) ?? [],
    );
    return names.length <= 1000 ? names : undefined;
  }

  async #holdsTests(path: string, edit?: Edit): Promise<boolean> {
    if (!languageOf(path)) return false;
    const { trees, config } = this.#referee;
    const text = edit ? edit.after || edit.before : abridged(path, await trees.read(this.#work.to, path));
    const isInline = !pathKinds(config).isTest(path) && !HELPER.test(path);
    return isInline || countTests(text).tests > 0 || (NAMED_AS_TEST.test(path) && !HELPER.test(path));
  }

  layout(): Promise<{ paths: string[]; fileOf: (suite: string) => string | undefined }> {
    this.#layout ??= this.#referee.trees.paths(this.#work.to).then((paths) => ({ paths, fileOf: suiteFinder(paths) }));
    return this.#layout;
  }
}

export function isGo(path: string): boolean {
  return path.endsWith('.go');
}

/** As a path, a module or a class: not as a word of a title, or as the source file of the same name. */
function isNamedIn(text: string, words: ReadonlySet<string>, path: string): boolean {
  const { name, dir } = posix.parse(path);
  if (!name.split(/[^\p{L}\p{N}]+/u).every((word) => !word || words.has(word)) || !text.includes(name)) return false;
  const word = name.replace(/[^\w]/g, '\\$&');
  const folder = posix.basename(dir).replace(/[^\w]/g, '\\$&');
  const isPlain = !NAMED_AS_TEST.test(path);
  return new RegExp(
    isPlain ? `(['"]\\.|\\b${folder})/${word}(\\.\\w+)?(?![\\w.-])` : `(?<![\\w-]|def )${word}(?![\\w-])`,
  ).test(text);
}
