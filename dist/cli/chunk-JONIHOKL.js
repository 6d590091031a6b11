import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  GitGuard,
  RAW_DIFF,
  Trees,
  clearDebris,
  commitsSince,
  everydaySettings,
  ignoredPaths,
  parseRawDiff,
  pathsOf,
  privateGit,
  privateIndexPath,
  readStatus,
  recoverLocally,
  recoverOnRunner,
  signsCommits,
  uncommittedPaths,
  unfinishedOperation
} from "./chunk-EAKWV4DB.js";
import {
  detectProject
} from "./chunk-J4GF5FME.js";
import {
  KEEPER,
  capture,
  exists,
  findExecutable,
  inTemporaryFolder,
  isSameFile,
  listFolder,
  makeWritable,
  pathList,
  readIfFile,
  readStored,
  remove,
  settingsVariable,
  supervise,
  writeFile,
  writeStored
} from "./chunk-FTVI7Y3V.js";
import {
  InputError,
  RunError,
  STATE_ROOT
} from "./chunk-G24BZ5VJ.js";
import {
  formatList,
  formatSeconds,
  shortSha
} from "./chunk-JFZY25IC.js";
import {
  tail,
  visible
} from "./chunk-FBRCTA4D.js";

// src/exec/transcript.ts
import { closeSync, mkdirSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
var MOST_CHARACTERS = 256 * 1024 * 1024;
var Transcript = class {
  folder;
  #file;
  #written = 0;
  constructor(folder) {
    this.folder = folder;
    mkdirSync(folder, { recursive: true, mode: 448 });
  }
  open(name) {
    this.close();
    this.#file = openSync(join(this.folder, `${name}.log`), "a");
    this.#written = 0;
  }
  write(text) {
    if (this.#file === void 0 || this.#written > MOST_CHARACTERS) return;
    this.#written += text.length;
    try {
      writeSync(this.#file, this.#written > MOST_CHARACTERS ? "\n(The rest was cut: a log holds 256 MiB.)\n" : text);
    } catch {
      this.close();
    }
  }
  close() {
    if (this.#file !== void 0) closeSync(this.#file);
    this.#file = void 0;
  }
};

// src/exec/isolation.ts
import { statSync } from "node:fs";
var INIT = 'trap : INT TERM; "$@"; exit $?';
var HIDE = 'mount "$1" "$2" "$3" && shift 3 && exec "$@"';
var DROPPED = "-sys_admin,-sys_ptrace,-sys_module,-sys_rawio,-dac_read_search";
async function chooseIsolation(wanted, cwd, { project, runnerFiles }) {
  if (wanted === "off") return { prefix: [] };
  const found = await findIsolation(cwd, project, runnerFiles);
  if (!found.unavailable || wanted === "auto") return found;
  throw new RunError(
    `Isolation is not available here (${found.unavailable}). Allow user namespaces (docs/security.md says how), or set "isolation: auto".`
  );
}
async function findIsolation(cwd, env, hidden) {
  if (process.platform !== "linux") return { prefix: [], unavailable: "it needs Linux" };
  const setpriv = findExecutable("setpriv", env, cwd);
  const unshare = findExecutable("unshare", env, cwd);
  if (!setpriv || !unshare) return { prefix: [], unavailable: "it needs unshare and setpriv, from util-linux" };
  const hide = hidden.flatMap((path) => {
    const stat = statSync(path, { throwIfNoEntry: false });
    const source = stat?.isDirectory() ? ["--types=tmpfs", "none"] : ["--bind", "/dev/null"];
    return stat ? ["/bin/sh", "-c", HIDE, "sh", ...source, path] : [];
  });
  const asUser = ["--user", "--map-current-user", "--keep-caps"];
  let unavailable = "";
  for (const user of process.getuid?.() === 0 ? [[], asUser] : [asUser]) {
    const prefix = [
      ...[setpriv, "--pdeathsig=KILL"],
      ...[unshare, ...user, "--pid", "--fork", "--kill-child", "--mount-proc"],
      ...hide,
      ...[setpriv, "--no-new-privs", "--inh-caps=-all", "--ambient-caps=-all", `--bounding-set=${DROPPED}`],
      ...["/bin/sh", "-c", INIT, "sh"]
    ];
    const { code, stderr } = await capture(
      { file: setpriv, args: [...prefix.slice(1), "test", "-w", "."], cwd, env },
      1e4
    );
    if (code === 0) return { prefix };
    unavailable = stderr.trim().split("\n")[0] || "the repository is not writable from a user namespace";
  }
  return { prefix: [], unavailable };
}

// src/loop/workspace/executor.ts
import { statSync as statSync2 } from "node:fs";

// src/exec/output.ts
var LONGEST_LINE = 1024 * 1024;
var TAIL_CHARACTERS = 6e3;
var LineBuffer = class {
  #secrets;
  #onLines;
  #pending = "";
  #isCutting = false;
  /** `onLines` gets one or more lines at a time, each with its line end. */
  constructor(secrets, onLines) {
    this.#secrets = secrets;
    this.#onLines = onLines;
  }
  write(chunk) {
    const from = this.#isCutting ? chunk.indexOf("\n") + 1 : 0;
    if (this.#isCutting && from === 0) return;
    this.#isCutting = false;
    const to = chunk.lastIndexOf("\n") + 1;
    if (to > from) this.#emit(this.#pending + chunk.slice(from, to));
    this.#pending += chunk.slice(to);
    if (this.#pending.length <= LONGEST_LINE) return;
    const start = this.#secrets.redact(this.#pending).slice(0, 1e3);
    this.#emit(`${start}\u2026 (a line of over 1 MiB was cut)
`);
    this.#isCutting = true;
  }
  end() {
    if (this.#pending) this.#emit(`${this.#pending}
`);
  }
  #emit(lines) {
    this.#pending = "";
    this.#onLines(this.#secrets.redact(lines));
  }
};
function keepTail(kept, more) {
  return tail(kept + more.slice(-TAIL_CHARACTERS - 1), TAIL_CHARACTERS);
}

// src/exec/executor.ts
function createExecutor({ root, environments, prefix, env, transcript }) {
  const { secrets } = environments;
  const bash = findExecutable("bash", environments.project, root);
  const shell = bash ? [bash, "--norc"] : ["/bin/sh"];
  const argvOf = ({ role, command }) => {
    if ("argv" in command) return command.argv;
    const { script, args = [] } = command;
    const flags = role !== "agent" && script.includes("\n") ? ["-e"] : [];
    return [...shell, ...flags, "-c", ...args.length > 0 ? [`${script} "$@"`, role, ...args] : [script]];
  };
  const servers = [];
  const close = async () => {
    for (const end of servers.splice(0)) await end();
  };
  return {
    close,
    async run(job) {
      const { role, command, input, timeout, idleTimeout, signal, startsServers } = job;
      if (startsServers) await close();
      if (role !== "agent" && "script" in command) transcript.write(`
$ ${command.script}
`);
      let output = "";
      const lineBuffer = (stream) => new LineBuffer(secrets, (lines) => {
        transcript.write(lines);
        output = keepTail(output, lines);
        job.onLines?.(lines, stream);
      });
      const streams = { stdout: lineBuffer("stdout"), stderr: lineBuffer("stderr") };
      const own = role === "agent" ? environments.agent : { CI: "true", ...environments.project };
      const startedAt = performance.now();
      const [file = "", ...args] = [...prefix, ...startsServers ? KEEPER : [], ...argvOf(job)];
      const keep = startsServers ? (end) => servers.push(end) : void 0;
      const exit = await supervise(
        { file, args, cwd: root, env: { ...own, ...env, ...job.env }, input },
        { timeout, idleTimeout, signal, keep, onOutput: (chunk, stream) => streams[stream].write(chunk) }
      );
      streams.stdout.end();
      streams.stderr.end();
      const shown = secrets.redact(visible(output)).trimEnd();
      return { ...exit, output: shown, seconds: (performance.now() - startedAt) / 1e3 };
    }
  };
}

// src/loop/workspace/executor.ts
async function openExecutor(setup) {
  const { root, environments, isolation, transcript, gitSettings = [] } = setup;
  const { prefix, unavailable } = await chooseIsolation(isolation, root, environments);
  const trust = statSync2(root).uid === process.getuid?.() ? [] : [["safe.directory", "*"]];
  const env = { ...settingsVariable([...trust, ...gitSettings], environments.project), ...setup.env };
  return { executor: createExecutor({ root, environments, prefix, env, transcript }), unavailable };
}

// src/referee/gates/gates.ts
function gatesOf(config, root, seen) {
  const gates = config.gates ?? { ...seen, ...detectProject(root).gates, ...seen };
  return Object.entries(gates).map(([name, command]) => ({ name, command }));
}
function isRed({ status }) {
  return status === "failed";
}
function runsTests({ name, command }) {
  const subcommand = /\b(npm|pnpm|yarn|bun|deno|node|go|cargo|make|just|dotnet|mix|mvnw?|gradlew?)( run| -\S+)* (--)?test\b/;
  return /test|spec/i.test(name) || subcommand.test(command) || /pytest|unittest|jest|vitest|mocha|rspec|phpunit/.test(command);
}
function describeFailures(failed) {
  const share = Math.floor(6e3 / failed.length);
  const faults = failed.map(({ name, fault }) => `The gate "${name}" ${fault}.`);
  if (failed.some(({ output }) => output.includes(`${STATE_ROOT}/`)))
    faults.push(`Files in ${STATE_ROOT}/ cannot be edited: if a tool objects to them, have it ignore that folder.`);
  return {
    reason: faults.join(" "),
    output: failed.map(({ command, output }) => `$ ${command}
${output.slice(-share)}`.trimEnd()).join("\n\n")
  };
}

// src/referee/gates/run-gate.ts
async function runGate({ name, command }, options) {
  const { executor, config, signal, inspect, rounds = 1, expectFailure } = options;
  const timeout = config["gate-timeout"];
  const retries = rounds > 1 || expectFailure ? 0 : config["gate-retries"];
  let [passes, failures, seconds] = [0, 0, 0];
  let failed;
  while (passes < rounds && failures <= retries) {
    const finished2 = await executor.run({ role: "gate", command: { script: command }, timeout, signal });
    seconds += finished2.seconds;
    const changed2 = await inspect?.() ?? [];
    const fault2 = describeFault(finished2, changed2, timeout);
    if (!fault2) passes += 1;
    else failed = { fault: passes > 0 ? `${fault2} on run ${passes + 1} of ${rounds}` : fault2, finished: finished2, changed: changed2 };
    if (fault2) failures += finished2.endedBy || changed2.length > 0 ? retries + 1 : 1;
  }
  const status = passes < rounds ? "failed" : failed ? "flaky" : "passed";
  const { fault, finished, changed = [] } = failed ?? {};
  const cause = status === "failed" && finished ? causeOf(finished) : void 0;
  return { name, command, status, seconds, fault, cause, output: finished?.output ?? "", changed };
}
function causeOf({ code, endedBy, output }) {
  if (endedBy) return "timeout";
  return code === 127 || output.includes("No module named pytest") ? "not-found" : void 0;
}
function describeFault({ code, endedBy }, changed, timeout) {
  if (endedBy) return `did not end within gate-timeout (${formatSeconds(timeout / 1e3)})`;
  if (code !== 0) return code === void 0 ? "was killed" : `failed with exit code ${code}`;
  if (changed.length === 0) return void 0;
  return `changed ${formatList(changed)}, and a gate may not change tracked files (bring them up to date, or have git ignore them)`;
}

// src/git/checkout/claim.ts
import { join as join8 } from "node:path";

// src/git/lfs.ts
var NO_LFS_DOWNLOADS = [
  ["lfs.url", "file:///dev/null"],
  ["lfs.skipDownloadErrors", "true"]
];
async function changedLfsFiles(trees, from, to) {
  if (!await isLfsInstalled(trees.git)) return [];
  const changes = (await trees.diff(from, to)).filter(({ mode }) => mode.startsWith("100"));
  const filters = await trees.git.attribute("filter", pathsOf(changes));
  return changes.filter(({ path }) => filters.get(path) === "lfs");
}
async function convertLfsFiles(trees, from, to, how) {
  const files = [];
  for (const { path, mode } of await changedLfsFiles(trees, from, to))
    files.push({ path, mode, content: await trees.git.bytes(["lfs", how, "--", path], await trees.read(to, path)) });
  return trees.withFiles(to, files);
}
async function isLfsInstalled(git) {
  return await git.ask(["config", "--get-regexp", "^filter\\.lfs\\.(clean|process)$"]) !== void 0;
}

// src/git/refs.ts
function refsClash(one, other) {
  return one.startsWith(`${other}/`) || other.startsWith(`${one}/`);
}
async function deleteClashingRefs(git, wanted) {
  const existing = (await git.text(["for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes"])).split("\n");
  for (const ref of existing.filter((name) => wanted.some((other) => refsClash(name, other))))
    await git.text(["update-ref", "-d", ref]);
}

// src/git/remote/credentials.ts
function authorization(token) {
  return `Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
}
function credentials({ url, token }) {
  const { origin, hostname } = new URL(url);
  return [
    // An empty value clears a header that the checkout saved.
    ...[`${origin}/`, url].flatMap((scope) => [
      [`http.${scope}.extraheader`, ""],
      [`http.${scope}.extraheader`, `Authorization: ${authorization(token.current())}`]
    ]),
    [`url.${origin}/.insteadOf`, `git@${hostname}:`],
    ["credential.helper", ""],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", "60"]
  ];
}

// src/git/checkout/checkout.ts
import { createHash } from "node:crypto";
import { join as join6 } from "node:path";

// src/git/checkout/indexes.ts
import { copyFileSync, existsSync, renameSync, statSync as statSync3, utimesSync } from "node:fs";
import { join as join2 } from "node:path";
var SharedIndex = class {
  #path;
  #own;
  #shared;
  constructor(repository) {
    this.#path = join2(repository.gitDir, "index");
    this.#own = privateIndexPath(repository);
  }
  /** Starts the loop's index as a copy. That brings the times of unchanged files along, and the sparse checkout. */
  copyToOwn() {
    remove(`${this.#own}.lock`);
    copyIndex(this.#path, this.#own);
  }
  /** Lets others see what the loop sees. `tree` is what its index holds. */
  share(tree) {
    copyIndex(this.#own, this.#path);
    this.#shared = { tree, stamp: this.#stamp() };
  }
  /** What has been done to it since it was shared. One that was broken or emptied says nothing. */
  async readStaged(git) {
    const nothing = { changes: [], missing: [], hidden: /* @__PURE__ */ new Set() };
    if (!this.#shared || this.#shared.stamp === this.#stamp()) return nothing;
    const theirs = git.with({ GIT_INDEX_FILE: this.#path });
    const entries = await theirs.list(["ls-files", "-t", "-z"]).catch(() => []);
    if (entries.length === 0) return nothing;
    return {
      changes: parseRawDiff(await theirs.list(["diff-index", "--cached", ...RAW_DIFF, this.#shared.tree, "--"])),
      missing: await theirs.list(["ls-files", "--deleted", "-z"]),
      hidden: new Set(entries.filter((entry) => entry.startsWith("S ")).map((entry) => entry.slice(2)))
    };
  }
  #stamp() {
    const stat = statSync3(this.#path, { throwIfNoEntry: false });
    return `${stat?.ino} ${stat?.ctimeMs}`;
  }
};
function copyIndex(from, to) {
  if (!existsSync(from)) {
    remove(to);
    return;
  }
  const { atime, mtime } = statSync3(from);
  copyFileSync(from, `${to}.ralph`);
  utimesSync(`${to}.ralph`, atime, mtime);
  renameSync(`${to}.ralph`, to);
}

// src/git/checkout/left-alone.ts
var DEPENDENCY_FOLDER = /^(.*?\/)??(node_modules|\.venv|__pycache__)(\/|$)/;
var LeftAlone = class {
  #paths = /* @__PURE__ */ new Set();
  #guard;
  constructor(guard) {
    this.#guard = guard;
  }
  get paths() {
    return [...this.#paths];
  }
  /** A folder covers all that is in it. */
  add(paths) {
    for (const path of paths) this.#paths.add(path.replace(/\/$/, ""));
  }
  /** Leaves the new files among these alone, and returns the other changes. */
  addNew(changes) {
    this.add(changes.flatMap(({ path, kind }) => kind === "added" ? [path] : []));
    return changes.filter(({ kind }) => kind !== "added");
  }
  /** The other changes. From now on git ignores each dependency folder that it meets. */
  without(changes) {
    const dependencies = /* @__PURE__ */ new Set();
    const others = changes.filter(({ path, kind, within }) => {
      if (kind !== "added") return true;
      const folder = DEPENDENCY_FOLDER.exec(path)?.[0];
      if (folder && !within) dependencies.add(folder);
      return !folder && !this.#covers(path);
    });
    if (dependencies.size > 0) this.#guard.exclude([...dependencies]);
    return others;
  }
  #covers(path) {
    const parts = path.split("/");
    return parts.some((_, index) => this.#paths.has(parts.slice(0, index + 1).join("/")));
  }
};

// src/git/checkout/submodules.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join3 } from "node:path";
var Submodules = class {
  #options;
  /** The commit of each, by its path. */
  #commits = /* @__PURE__ */ new Map();
  #everNamed = /* @__PURE__ */ new Set();
  /** Whether each that has been seen was ever checked out. */
  #seen = /* @__PURE__ */ new Map();
  /** Where an earlier step put one, for as long as the index names the same commit. */
  #pinned = /* @__PURE__ */ new Map();
  constructor(options) {
    this.#options = options;
  }
  /** Call when the index has changed. */
  async readIndex() {
    const entries = (await this.#options.git.list(["ls-files", "--stage", "-z"])).flatMap((entry) => {
      const [, commit, path] = /^160000 (\w+) \d\t(.*)$/s.exec(entry) ?? [];
      return commit && path ? [[path, commit]] : [];
    });
    this.#commits = new Map(entries);
    for (const [, commit] of entries) this.#everNamed.add(commit);
    const isAnyWanted = [...this.#seen.values()].includes(true);
    for (const [path] of entries)
      this.#seen.set(path, this.#isCheckedOut(path) || (this.#seen.get(path) ?? isAnyWanted));
  }
  async pin(path) {
    this.#pinned.set(path, { named: this.#commits.get(path), at: await this.#inside(path).commitOf("HEAD") });
  }
  async isInPlace(path) {
    return await this.#inside(path).commitOf("HEAD") === this.#wanted(path);
  }
  /** Git does not look into the folder of a submodule that is not checked out. */
  strayFiles() {
    return [...this.#commits.keys()].filter((within) => !this.#isCheckedOut(within)).flatMap(
      (within) => listFolder(this.#absolute(within)).map(
        (name) => ({ path: `${within}/${name}`, kind: "added", within })
      )
    );
  }
  async update() {
    await this.readIndex();
    for (const path of this.#commits.keys()) {
      if (!this.#seen.get(path) || !existsSync2(this.#absolute(path))) continue;
      if (!this.#isCheckedOut(path)) await this.#clone(path);
      else if (!await this.isInPlace(path)) await this.#move(path, `${this.#wanted(path)}`);
    }
  }
  /** Whether others can fetch the commit that a submodule is at. */
  async isPublished(path) {
    const inside = this.#inside(path);
    const [commit, url] = [await inside.commitOf("HEAD"), await inside.ask(["remote", "get-url", "origin"])];
    if (commit && this.#everNamed.has(commit)) return true;
    if (!commit || !url) return false;
    if (await inside.ask(["for-each-ref", "--count=1", `--contains=${commit}`, "refs/remotes/origin"])) return true;
    return inTemporaryFolder(async (folder) => {
      const empty = this.#options.online().inside(folder);
      await empty.text(["init", "--quiet", "--bare"]);
      return (await empty.run(["fetch", "--depth=1", "--filter=tree:0", "--end-of-options", url, commit])).code === 0;
    });
  }
  async #move(path, commit) {
    const inside = this.#inside(path);
    const online = this.#options.online().inside(inside.cwd);
    if (!await inside.commitOf(commit)) {
      const isShallow = await inside.ask(["rev-parse", "--is-shallow-repository"]) === "true";
      const depth = isShallow ? ["--depth=1"] : [];
      const { code, stderr } = await online.run([
        "fetch",
        "--no-tags",
        "--no-recurse-submodules",
        ...depth,
        "origin",
        commit
      ]);
      const fix = "Push that commit to the submodule's repository, or give the Action a `token` that can read it.";
      if (code !== 0)
        throw new RunError(
          `The submodule ${path} should be at ${shortSha(commit)}, which could not be fetched. ${fix}`,
          stderr.trim()
        );
    }
    await inside.text(["checkout", "--quiet", "--force", "--detach", commit]);
    if (existsSync2(join3(inside.cwd, ".gitmodules")))
      await online.text(["submodule", "update", "--force", "--recursive"]);
  }
  /** Without credentials: an agent may have chosen the address. */
  async #clone(path) {
    const { git, warn } = this.#options;
    const { code } = await git.run([
      "submodule",
      "update",
      "--init",
      "--force",
      "--recursive",
      "--depth=1",
      "--",
      path
    ]);
    if (code === 0) return;
    this.#seen.set(path, false);
    warn(`The submodule ${path} could not be checked out, so its folder is empty.`);
  }
  #wanted(path) {
    const [named, pinned] = [this.#commits.get(path), this.#pinned.get(path)];
    return pinned && pinned.named === named ? pinned.at : named;
  }
  #isCheckedOut(path) {
    return existsSync2(this.#absolute(`${path}/.git`));
  }
  #inside(path) {
    return this.#options.git.inside(this.#absolute(path));
  }
  #absolute(path) {
    return join3(this.#options.git.cwd, path);
  }
};

// src/git/checkout/undo.ts
import { dirname, join as join4 } from "node:path";
async function undoChanges(git, changes) {
  for (const { path, kind } of changes) {
    for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) makeWritable(join4(git.cwd, folder));
    if (kind === "added") remove(join4(git.cwd, path));
  }
  const tracked = changes.filter(({ kind }) => kind !== "added");
  const pathsIn = (submodule) => pathsOf(tracked.filter(({ within }) => within === submodule));
  await git.forPaths(["checkout-index", "--force", "--index", "--ignore-skip-worktree-bits"], pathsIn(void 0));
  const restore = ["restore", "--source=HEAD", "--staged", "--worktree", "--recurse-submodules", "--pathspec-file-nul"];
  for (const submodule of new Set(tracked.flatMap(({ within }) => within ?? []))) {
    const paths = pathsIn(submodule).map((path) => path.slice(submodule.length + 1));
    await git.inside(join4(git.cwd, submodule)).text([...restore, "--pathspec-from-file=-"], pathList(paths));
  }
}

// src/git/checkout/untracked.ts
import { readdirSync } from "node:fs";
import { join as join5 } from "node:path";
var Untracked = class {
  #root;
  #folder;
  constructor({ root, privateDir }) {
    this.#root = root;
    this.#folder = join5(privateDir, "untracked");
  }
  /** The first copy of each is the one that is kept: a later one may be git's. */
  copy(paths) {
    for (const path of paths.filter((name) => !exists(join5(this.#folder, name))))
      writeStored(join5(this.#folder, path), readStored(join5(this.#root, path)));
  }
  /**
   * Puts back those that git now ignores, and those for which the work came to nothing. `changed` is what was committed.
   * Where another file has been written since, the copy is set aside, and its place is returned.
   */
  async putBack(git, changed) {
    if (!exists(this.#folder)) return [];
    const edited = new Set(await uncommittedPaths(git));
    const committed = new Set(await changed());
    const kept = [];
    for (const path of readdirSync(this.#folder, { recursive: true, encoding: "utf8" })) {
      const [file, now] = [this.#folder, this.#root].map((folder) => readStored(join5(folder, path)));
      const ignored = file && await isIgnored(git, path);
      if (!file || isSameFile(file, now) || committed.has(path) && !ignored) continue;
      const isTaken = now && (ignored || edited.has(path));
      const place = isTaken ? join5(this.#folder, "../displaced/files", path) : join5(this.#root, path);
      writeStored(place, file);
      if (isTaken) kept.push(place);
    }
    remove(this.#folder);
    return kept;
  }
};
async function isIgnored(git, path) {
  return (await git.run(["--no-literal-pathspecs", "check-ignore", "--quiet", "--", `./${path}`])).code === 0;
}

// src/git/checkout/checkout.ts
var Checkout = class _Checkout {
  root;
  git;
  branch;
  trees;
  guard;
  submodules;
  sharedIndex;
  leftAlone;
  untracked;
  #options;
  /** Empty before a repository's first commit. */
  #head = "";
  #tree = "";
  #signs;
  /** For a sparse checkout: what it must show, whatever its patterns say. */
  #inView;
  constructor(options) {
    this.#options = options;
    ({ git: this.git, branch: this.branch } = options);
    this.root = options.repository.root;
    this.trees = new Trees(options.git);
    this.guard = new GitGuard(options.repository);
    this.submodules = new Submodules(options);
    this.sharedIndex = new SharedIndex(options.repository);
    this.leftAlone = new LeftAlone(this.guard);
    this.untracked = new Untracked(options.repository);
  }
  static async open(options) {
    const { git, branch } = options;
    const checkout = new _Checkout(options);
    checkout.#head = await git.commitOf(`refs/heads/${branch}`) ?? "";
    checkout.sharedIndex.copyToOwn();
    await git.text(["read-tree", ...checkout.#head ? ["--reset", checkout.#head] : ["--empty"]]);
    checkout.#tree = await checkout.#writeTree();
    await git.run(["update-index", "-q", "--really-refresh"]);
    await checkout.submodules.readIndex();
    checkout.leftAlone.add([...await ignoredPaths(git), ...pathsOf(checkout.submodules.strayFiles())]);
    return checkout;
  }
  get head() {
    return this.#head;
  }
  /** What the files hold, but for what the last child has changed. */
  get tree() {
    return this.#tree;
  }
  /** Takes git back from the last child, and lists what that child changed. */
  async scan() {
    await this.takeBackSettings();
    const { branch, head, changes } = await readStatus(this.git);
    if (branch !== this.branch) await this.git.text(["symbolic-ref", "HEAD", `refs/heads/${this.branch}`]);
    if (this.#head && head !== this.#head) await this.#takeBackBranch(head);
    const found = [];
    for (const change of this.leftAlone.without([...changes, ...this.submodules.strayFiles()])) {
      const isPinned = change.repository === "moved" && !change.within && await this.submodules.isInPlace(change.path);
      if (!isPinned) found.push(change);
    }
    return found;
  }
  async takeBackSettings() {
    const { repository, warn } = this.#options;
    const copies = await this.guard.restore(everydaySettings(this.branch));
    clearDebris(repository, this.branch);
    if (copies.length > 0)
      warn(`A change to git's settings or hooks was undone. If it was yours, it is in ${formatList(copies)}.`);
  }
  /** Takes changes that `scan` found into the tree. */
  async stage(changes) {
    if (changes.length === 0) return;
    const present = changes.filter(({ kind }) => kind !== "deleted");
    await this.git.forPaths(
      ["update-index", "--force-remove"],
      pathsOf(changes.filter(({ kind }) => kind === "deleted"))
    );
    await this.git.forPaths(["update-index", "--add", "--remove", "--replace"], pathsOf(present));
    const before = this.#tree;
    this.#tree = await this.#writeTree();
    const staged = await this.trees.diff(before, this.#tree);
    const stored = new Map(staged.map(({ path, id }) => [path, id]));
    const converted = present.filter(({ path }) => {
      const file = readStored(join6(this.root, path));
      return file && stored.get(path) !== blobId(file.content, this.#tree.length);
    });
    for (const { path } of converted) remove(join6(this.root, path));
    await undoChanges(
      this.git,
      converted.map(({ path }) => ({ path, kind: "deleted" }))
    );
    if (changes.some(({ repository, kind }) => repository || kind === "deleted")) await this.submodules.readIndex();
  }
  /** Gives files the mode that git is to store, whatever the disk says. */
  async setModes(entries) {
    for (const [flag, mode] of [
      ["+x", "100755"],
      ["-x", "100644"]
    ])
      await this.git.forPaths(
        ["update-index", `--chmod=${flag}`],
        pathsOf(entries.filter((entry) => entry.mode === mode))
      );
    if (entries.length > 0) await this.reset(await this.#writeTree());
  }
  /** Undoes changes that `scan` found. */
  async discard(changes) {
    const rules = changes.filter(({ path }) => /(^|\/)\.gitignore$/.test(path));
    await undoChanges(this.git, rules);
    const rest = rules.length > 0 ? await this.scan() : changes;
    await undoChanges(this.git, rest);
    if (rest.some(({ repository, kind }) => repository || kind === "deleted")) await this.submodules.update();
  }
  /** Makes the files hold this tree, given that no child has changed them. */
  async switchTo(tree) {
    if (tree !== this.#tree) await this.reset(tree);
  }
  /** Makes the files hold this tree, whatever has been done to them. */
  async reset(tree) {
    await this.git.text(["read-tree", "--reset", "-u", tree]);
    this.#tree = tree;
    await this.#showHidden();
    await this.submodules.update();
    await this.discard(await this.scan());
  }
  /** Moves the branch and the files to a commit. */
  async moveTo(commit) {
    await this.#pointBranchAt(commit);
    this.#head = commit;
    await this.reset(await this.git.text(["rev-parse", `${commit}^{tree}`]));
    this.sharedIndex.share(this.#tree);
  }
  /** In a sparse checkout, keeps on disk these paths and all that has changed since `base`. */
  async keepInView(base, paths) {
    if (!await this.git.flag("core.sparseCheckout")) return;
    this.#inView = async () => [
      ...pathsOf((await this.trees.diff(base, this.#tree)).filter(({ mode }) => /^1[02]0/.test(mode))),
      ...await this.git.list(["ls-files", "-z", "--", ...paths])
    ];
    await this.#showHidden();
  }
  /** Files in `.ralph/` are stored as they are. A plan elsewhere is its owner's, and passes through their filters. */
  async commit({ tree, files = /* @__PURE__ */ new Map(), message, merged }) {
    await this.switchTo(tree);
    const written = [...files].flatMap(([path, content]) => content === void 0 ? [] : { path, content });
    const removed = [...files.keys()].filter((path) => files.get(path) === void 0);
    for (const path of files.keys()) if (path.startsWith(`${STATE_ROOT}/`)) remove(join6(this.root, path));
    for (const { path, content } of written) writeFile(join6(this.root, path), content);
    const own = written.filter(({ path }) => path.startsWith(`${STATE_ROOT}/`));
    const ids = await this.trees.store(own.map(({ path }) => path));
    await this.git.text([
      ...["update-index", "--add", "--replace"],
      ...own.flatMap(({ path }, index) => ["--cacheinfo", `100644,${ids[index]},${path}`]),
      ...written.filter((file) => !own.includes(file)).map(({ path }) => `./${path}`),
      ...["--force-remove", "--", ...removed]
    ]);
    this.#tree = "";
    const made = await this.#writeTree();
    this.#signs ??= await signsCommits(this.git);
    const parents = [this.#head, merged].flatMap((parent) => parent ? ["-p", parent] : []);
    const commit = await this.git.text(
      ["commit-tree", ...this.#signs ? ["--gpg-sign"] : [], ...parents, made],
      message
    );
    await this.#pointBranchAt(commit);
    [this.#head, this.#tree] = [commit, made];
    this.sharedIndex.share(this.#tree);
    return this.#head;
  }
  async #showHidden() {
    const hidden = [...new Set(await this.#inView?.())].filter((path) => !exists(join6(this.root, path)));
    await this.git.forPaths(["update-index", "--no-skip-worktree"], hidden);
    await undoChanges(
      this.git,
      hidden.map((path) => ({ path, kind: "deleted" }))
    );
  }
  /** Commits made mid-iteration are judged as its work. A person's must also stay within reach. */
  async #takeBackBranch(tip) {
    if (tip && (await commitsSince(this.git, this.#head, tip)).some(({ byAgent }) => !byAgent)) {
      const branch = `ralph-kept-${shortSha(tip)}`;
      await this.git.text(["update-ref", `refs/heads/${branch}`, tip]);
      this.#options.warn(
        `Someone committed during the iteration. Their changes count as its work, and their commits are kept on the branch ${branch}.`
      );
    }
    await this.#pointBranchAt(this.#head);
  }
  async #pointBranchAt(commit) {
    await this.git.text(["update-ref", "-m", "ralph", `refs/heads/${this.branch}`, commit]);
  }
  #writeTree() {
    return this.git.text(["write-tree", "--missing-ok"]);
  }
};
function blobId(content, digits) {
  return createHash(digits === 40 ? "sha1" : "sha256").update(`blob ${content.length}\0`).update(content).digest("hex");
}

// src/git/checkout/kept-edits.ts
import { join as join7 } from "node:path";
var TELLING_LINE = 12;
var KeptEdits = class {
  #git;
  #edits = /* @__PURE__ */ new Map();
  #overridden = /* @__PURE__ */ new Map();
  #clashes = [];
  constructor(git) {
    this.#git = git;
  }
  /** Keeps what `undo` takes out of these files. */
  async keep(paths, undo) {
    const edited = paths.map((path) => this.#read(path));
    await undo();
    for (const [index, path] of paths.entries())
      this.#edits.set(path, [...this.#edits.get(path) ?? [], { before: this.#read(path), after: edited[index] }]);
  }
  /** The files in which the last child's changes could not be told from a kept edit, and were undone. */
  get clashes() {
    return this.#clashes;
  }
  /** The edited files that `apply` last left out, since the work has deleted or replaced them. */
  get overridden() {
    return this.#overridden;
  }
  /** Whether a new file holds a line that an edit added, as it does when the edited file is moved or copied. */
  isCopiedIn(content) {
    return [...this.#edits.values()].flat().some(({ before, after }) => {
      const known = new Set(linesOf(before));
      const added = linesOf(after).filter((line) => !known.has(line) && line.trim().length >= TELLING_LINE);
      return added.length > 0 && added.every((line) => content.includes(line.trim(), "latin1"));
    });
  }
  /** `onClash` is called before a file's changes are undone. */
  async during(child, onClash) {
    const applied = await this.apply();
    try {
      return await child();
    } finally {
      this.#clashes = [];
      for (const [path, edit] of applied) await this.#revert(path, edit, onClash);
    }
  }
  /** Puts the edits into the files as they are now. */
  async apply() {
    const applied = /* @__PURE__ */ new Map();
    for (const [path, edits] of this.#edits) {
      const before = this.#read(path);
      let after = before;
      this.#overridden.delete(path);
      for (const edit of edits) {
        const isUntouched = isSameFile(after, edit.before);
        const merged = isUntouched ? edit.after : await this.#merge(edit.before, after, edit.after, ["--union"]);
        if (isUntouched || merged) after = merged;
        else if (edit.after) this.#overridden.set(path, edit.after.content);
      }
      this.#write(path, after);
      applied.set(path, { before, after });
    }
    return applied;
  }
  async #revert(path, { before, after }, onClash) {
    const now = this.#read(path);
    if (isSameFile(now, after) || isSameFile(now, before)) return this.#write(path, before);
    if (!now || !after) return;
    const known = new Set(linesOf(before));
    const added = new Set(linesOf(after).filter((line) => !known.has(line)));
    const without = (file) => ({
      ...file,
      content: Buffer.from(
        linesOf(file).filter((line) => !added.has(line)).join(""),
        "latin1"
      )
    });
    const onlyAdds = isSameFile(without(after), before);
    const own = onlyAdds ? without(now) : await this.#merge(after, now, before, []);
    const isClean = own && ![...added].some((line) => /\w/.test(line) && own.content.includes(line.trim(), "latin1"));
    if (isClean) return this.#write(path, own);
    onClash(path);
    this.#clashes.push(path);
    this.#write(path, before);
  }
  /** `ours`, with the changes from `base` to `theirs`. Undefined when git cannot merge them. */
  async #merge(base, ours, theirs, flags) {
    if (!base || !ours || !theirs) return void 0;
    const mode = ours.mode === base.mode ? theirs.mode : ours.mode;
    if (base.content.equals(theirs.content)) return { mode, content: ours.content };
    if (base.content.equals(ours.content)) return { mode, content: theirs.content };
    return inTemporaryFolder(async (folder) => {
      const sides = Object.entries({ ours, base, theirs });
      for (const [name, { content }] of sides) writeFile(join7(folder, name), content);
      const files = sides.map(([name]) => join7(folder, name));
      const { code, stdout } = await this.#git.run(["merge-file", "--stdout", ...flags, ...files]);
      return code === 0 ? { mode, content: stdout } : void 0;
    });
  }
  #read(path) {
    return readStored(join7(this.#git.cwd, path));
  }
  #write(path, file) {
    writeStored(join7(this.#git.cwd, path), file);
  }
};
function linesOf(file) {
  return file?.content.toString("latin1").split(/(?<=\n)/) ?? [];
}

// src/git/checkout/claim.ts
async function claimCheckout(options) {
  const { repository, env, runner, warn } = options;
  const open = async (branch) => {
    const remoteGit2 = await privateGit(repository, env, runner?.identity);
    const git = remoteGit2.withSettings([...NO_LFS_DOWNLOADS, ...runner?.gitSettings ?? []]);
    const online = () => runner ? remoteGit2.withSettings(credentials(runner.server)) : repository.git;
    return { checkout: await Checkout.open({ repository, git, online, branch, warn }), remoteGit: remoteGit2 };
  };
  const recovered = await (runner ? recoverOnRunner(repository) : recoverLocally(repository, async (branch) => (await open(branch)).checkout));
  if (recovered) warn(recovered);
  const { checkout, remoteGit } = await open(
    runner ? await takeBranch(repository, runner.branch) : await branchToWorkOn(repository)
  );
  if (`${readIfFile(join8(repository.root, ".gitattributes"))}`.includes("filter=lfs") && !await isLfsInstalled(checkout.git))
    warn(
      "This repository uses Git LFS, which is not installed here. A file that belongs there would be committed whole."
    );
  const keptEdits = new KeptEdits(checkout.git);
  if (runner) await keepEarlierSteps(checkout, keptEdits);
  return { checkout, keptEdits, remoteGit, uncommitted: runner ? [] : await adoptable(checkout, options) };
}
async function branchToWorkOn(repository) {
  const operation = unfinishedOperation(repository);
  if (operation) throw new InputError(`Git is in the middle of something (${operation}). Finish or abort it first.`);
  const branch = await repository.git.currentBranch();
  if (!branch) throw new InputError('HEAD is detached, so commits would be lost. Run "git switch -c NAME" first.');
  return branch;
}
async function takeBranch(repository, branch) {
  const { git } = repository;
  const ref = `refs/heads/${branch}`;
  const head = await git.text(["rev-parse", "--verify", "HEAD^{commit}"]);
  clearDebris(repository, branch);
  await deleteClashingRefs(git, [ref]);
  await git.text(["update-ref", ref, head]);
  await git.text(["symbolic-ref", "HEAD", ref]);
  return branch;
}
async function keepEarlierSteps(checkout, keptEdits) {
  const changes = checkout.leftAlone.addNew(await checkout.scan());
  for (const { path, repository } of changes) if (repository) await checkout.submodules.pin(path);
  const edits = changes.filter(({ repository }) => !repository);
  await keptEdits.keep(pathsOf(edits), () => checkout.discard(edits));
}
async function adoptable(checkout, { repository, mayAdopt }) {
  const changes = await checkout.scan();
  const { staged } = await readStatus(repository.git);
  const foreign = [.../* @__PURE__ */ new Set([...pathsOf(changes), ...staged])].filter((path) => !mayAdopt?.(path));
  if (foreign.length === 0) return changes;
  throw new InputError(
    `There are uncommitted changes: ${formatList(foreign, 20)}. Commit or stash them, so that they cannot be taken for the agent's.`
  );
}

export {
  Transcript,
  keepTail,
  createExecutor,
  chooseIsolation,
  openExecutor,
  gatesOf,
  isRed,
  runsTests,
  describeFailures,
  runGate,
  convertLfsFiles,
  claimCheckout,
  branchToWorkOn
};
