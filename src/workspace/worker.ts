import { isWithin } from '../exec/path.ts';
import type { Sandbox } from '../exec/sandbox/sandbox.ts';
import type { Transcript } from '../exec/transcript.ts';
import { pathsOf } from '../git/trees.ts';
import { orphansAmong } from '../toolchains/orphans.ts';
import { isDependency } from '../toolchains/outputs.ts';
import type { OpenExecutor } from './executor.ts';
import { runSetup, type SetupFailure, setupFor } from './setup.ts';
import type { Installed, Site, Watch } from './site.ts';
import { type Mark, PrivateTree } from './tree.ts';

/** What a tree is to hold. */
export interface Contents {
  tree: string;
  /** The commit that its git has as HEAD. */
  head: string | undefined;
  /** Names the last work that changed what `setup` makes, though no lock file shows it. */
  revision?: string;
}

/**
 * A number that no one else has, a sandbox, and a tree in which `setup` has run. What must not touch that tree gets a
 * fork of it, and so shares its servers.
 */
export class Worker {
  readonly number: number;
  readonly transcript: Transcript;
  readonly sandbox: Sandbox | undefined;
  readonly #site: Site;
  readonly #opened: OpenExecutor;
  readonly #forks = new Map<string, PrivateTree>();
  #main: PrivateTree | undefined;
  #installed: Installed | undefined;
  /** The contents of the last `setUp`, if that had nothing to do. */
  #fitFor: Contents | undefined;
  /** The main tree as it was when `setup` had ended, or when it was made. */
  #fresh: Mark | undefined;
  /** What `setup` has made outside git. */
  #outputs: readonly string[] = [];
  /** A server would not see what is written to an overlay after it has started. */
  #hasServers = false;
  /** The files that its tree last held, and the deleted ones whose built files have been removed from it. */
  #held: string | undefined;
  readonly #unbuilt = new Set<string>();
  #count = 0;

  constructor(site: Site, number: number, opened: OpenExecutor, transcript: Transcript) {
    this.#site = site;
    this.number = number;
    this.#opened = opened;
    this.sandbox = opened.sandbox;
    this.transcript = transcript;
  }

  get temp(): string {
    return this.#opened.executor.temp;
  }

  /** Its own tree, holding these files. `setup` may not have run there yet. */
  async main({ tree }: Pick<Contents, 'tree'>): Promise<PrivateTree> {
    if (!this.#main) {
      const main = await this.#makeTree();
      await main.files.switchTo(tree);
      this.#fresh = main.mark();
      this.#installed = this.#site.installedInCheckout;
      this.#held = this.#site.seed.head;
      this.#unbuilt.clear();
      this.#main = main;
    }
    await this.#main.files.switchTo(tree);
    return this.#main;
  }

  /** Runs `setup` in its tree, unless what these files need is installed. `env` holds what only the base may have. */
  async setUp(contents: Contents, watch: Watch, env?: NodeJS.ProcessEnv): Promise<SetupFailure | undefined> {
    this.#fitFor = undefined;
    const tree = await this.#withoutOrphans(contents.tree);
    const { command, installed } = await setupFor(this.#site, tree.files, contents.revision);
    if (!command || installed === this.#installed) {
      this.#fitFor = contents;
      return undefined;
    }

    this.#installed = undefined;
    await this.dropForks();
    await tree.show(contents.tree, contents);
    const before = tree.mark();
    const failure = await runSetup(this.#site, tree, command, { ...watch, env });
    if (tree.hasServers && tree.isOverlay) {
      this.#hasServers = true;
      await this.renew();
      return this.setUp(contents, watch, env);
    }
    if (failure?.cause === 'denied' && installed === this.#site.installedAhead)
      return this.#useInstalledAhead(contents, watch);
    this.#outputs = [...new Set([...this.#outputs, ...(await tree.writtenSince(before))])];
    this.#fresh = tree.mark();
    // If a later commit stops git ignoring one of these, it must still be neither committed nor deleted.
    for (const path of this.#fresh.entries) tree.leftAlone.add(path);
    // A server would keep the token, and might go on to run an agent's code. The next call starts it without.
    if (env && tree.hasServers) await tree.close();
    else if (!failure) this.#installed = installed;
    return failure;
  }

  /** The paths that differ from the last `setUp`'s. Undefined if `setup` ran then, or the tree or the revision is another. */
  async changedSinceSetUp({ tree, revision }: Contents): Promise<string[] | undefined> {
    if (!this.#main || !this.#fitFor || this.#fitFor.revision !== revision) return undefined;
    return pathsOf(await this.#main.files.trees.diff(this.#fitFor.tree, tree));
  }

  /** Whether `setup` installs or generates this path. */
  isSetupOutput(path: string): boolean {
    const top = (one: string): string | undefined => this.#fresh?.entries.find((entry) => isWithin(one, entry));
    return isDependency(path) || this.#outputs.some((output) => top(output) !== undefined && top(output) === top(path));
  }

  /** A fork of its tree, which lasts until `setup` runs again. */
  async fork(purpose: string, contents: Pick<Contents, 'tree'>): Promise<PrivateTree> {
    const known = this.#forks.get(purpose);
    if (known) return known;
    const fork = await (this.#main ?? (await this.main(contents))).fork(this.#newName());
    this.#forks.set(purpose, fork);
    return fork;
  }

  /** Drops a fork if its tree has been written to outside git since that was made. */
  async dropIfBehind(purpose: string): Promise<void> {
    const fork = this.#forks.get(purpose);
    if (fork?.forkedAt && (await this.#main?.writtenSince(fork.forkedAt))?.length) await this.drop(fork);
  }

  /** Gives up one of its trees, and makes another when that is next needed. */
  async drop(tree: PrivateTree, { keepsFiles = false } = {}): Promise<void> {
    for (const [purpose, fork] of this.#forks) if (fork === tree) this.#forks.delete(purpose);
    if (tree === this.#main) {
      await this.dropForks();
      await tree.close();
      this.#main = undefined;
      this.#fitFor = undefined;
    }
    if (!keepsFiles) await tree.delete();
  }

  async dropForks(): Promise<void> {
    await Promise.all([...this.#forks.values()].map((fork) => this.drop(fork)));
  }

  async renew(): Promise<void> {
    if (this.#main) await this.drop(this.#main);
  }

  /** Takes away all that jobs have left outside git since `setup`. A new tree is only made if they changed what was there. */
  async clean(): Promise<void> {
    const [main, fresh] = [this.#main, this.#fresh];
    if (!main || !fresh) return;
    const first = [...fresh.entries, ...this.#site.seed.paths];
    const isOld = (path: string): boolean => first.some((entry) => isWithin(path, entry));
    if ((await main.writtenSince(fresh)).some(isOld)) return this.renew();
    await main.removeEntries(main.entries().filter((path) => !isOld(path)));
  }

  /** Removes those of these folders that the tree has only outside git. */
  async removeIgnored(tree: string, folders: readonly string[]): Promise<void> {
    const main = await this.main({ tree });
    const entries = [...main.entries(), ...this.#site.seed.paths];
    const outdated = folders.filter((folder) => entries.includes(folder));
    if (outdated.length === 0) return;
    await this.dropForks();
    await main.removeEntries(outdated);
  }

  async close(): Promise<void> {
    await this.#opened.close();
    this.transcript.close();
  }

  /** An install script may download from a host that the sandbox does not reach. The workflow's own install has it all. */
  async #useInstalledAhead(contents: Contents, { emit }: Watch): Promise<undefined> {
    await this.renew();
    await this.#withoutOrphans(contents.tree);
    this.#installed = this.#site.installedAhead;
    const message =
      'Setup needs something that the sandbox denies it, so what the workflow has installed is used as it is.';
    emit({ type: 'notice', level: 'info', message });
  }

  /** Its tree, less what was built from files that are gone, on which a gate could otherwise pass. */
  async #withoutOrphans(tree: string): Promise<PrivateTree> {
    const main = await this.main({ tree });
    const changes = await main.files.trees.diff(this.#held ?? tree, tree);
    this.#held = tree;
    // The gates may not build again what came with the checkout.
    if (changes.some(({ path }) => this.#unbuilt.has(path))) {
      await this.renew();
      return this.#withoutOrphans(tree);
    }
    const deleted = pathsOf(changes.filter(({ kind }) => kind === 'deleted'));
    const built = deleted.length > 0 ? await main.builtFiles() : [];
    const orphans = built.length > 0 ? orphansAmong(built, deleted, await main.files.trees.paths(tree)) : [];
    if (orphans.length === 0) return main;
    for (const path of deleted) this.#unbuilt.add(path);
    await this.dropForks();
    await main.removeEntries(orphans);
    return main;
  }

  async #makeTree(): Promise<PrivateTree> {
    const { repository, seed } = this.#site;
    const { executor } = this.#opened;
    const isMounted = this.sandbox !== undefined;
    const tree = new PrivateTree(this.#site, {
      name: this.#newName(),
      executor,
      isMounted,
      leftAlone: seed.leftAlone,
    });
    if (seed.paths.length === 0) return tree;
    const isLaidOver = isMounted && !this.#hasServers && (await tree.layOver([await this.#site.seedLayer()]));
    if (!isLaidOver) await tree.copyIn({ root: repository.root, paths: seed.paths });
    return tree;
  }

  #newName(): string {
    return `${this.number}-${++this.#count}`;
  }
}
