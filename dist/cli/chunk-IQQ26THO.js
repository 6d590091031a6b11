import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  costsAttempt
} from "./chunk-4BWLBCWR.js";
import {
  READS_ENVIRONMENT,
  findExecutable,
  supervise,
  systemTool
} from "./chunk-3KFP25G3.js";
import {
  CONFIG_PATH
} from "./chunk-WENH6PSM.js";

// src/exec/namespaces.ts
var DROPPED = "-sys_admin,-sys_ptrace,-sys_module,-sys_rawio,-dac_read_search";
var KEPT = "-all,+chown,+dac_override,+fowner,+fsetid,+kill,+setgid,+setuid";
var INIT = 'trap : INT TERM; cd "$1" && shift && "$@"; exit $?';
var NEW_PROCESS_IDS = ["--pid", "--fork", "--kill-child", "--mount-proc"];
function entriesToTry() {
  return process.getuid?.() === 0 ? ["root", "user"] : systemTool("sudo") ? ["user", "sudo"] : ["user"];
}
function entering(entry) {
  return entry === "sudo" ? [`${systemTool("sudo")}`, "--non-interactive", "--"] : [`${systemTool("setpriv")}`, "--pdeathsig=KILL"];
}
function dropping(entry, { isStrict = false, keepsGroups = true } = {}) {
  const groups = keepsGroups ? `--groups=${process.getgroups?.().join(",")}` : "--clear-groups";
  const user = entry === "sudo" ? [`--reuid=${process.getuid?.()}`, `--regid=${process.getgid?.()}`, groups] : [];
  const powers = entry === "sudo" ? "-all" : isStrict ? KEPT : DROPPED;
  return [
    `${systemTool("setpriv")}`,
    ...user,
    "--no-new-privs",
    "--inh-caps=-all",
    "--ambient-caps=-all",
    `--bounding-set=${powers}`
  ];
}
function starting(entry, cwd) {
  const env = entry === "sudo" ? [`${systemTool("env")}`, "-i", ...READS_ENVIRONMENT] : [];
  return [...env, "/bin/sh", "-c", INIT, "sh", cwd];
}
function after(commands) {
  return commands.length > 0 ? ["/bin/sh", "-c", `${commands.map(shellLine).join(" && ")} && exec "$@"`, "sh"] : [];
}
function shellLine(words) {
  return words.map((word) => /^[\w/.,=:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`).join(" ");
}

// src/exec/sandbox/mounts.ts
import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
var ORDER = ["empty", "scratch", "writable", "read-only", "link", "hidden"];
var DEVICES = ["null", "zero", "full", "random", "urandom", "tty"];
var STAGE = "/dev/.stage";
var mount = (...words) => [`${systemTool("mount")}`, "--no-mtab", ...words];
function hiding(path) {
  const stat = existsSync(path) ? statSync(path) : void 0;
  if (!stat) return [];
  return [stat.isDirectory() ? mount("--types=tmpfs", "none", path) : mount("--bind", "/dev/null", path)];
}
function readOnly(path) {
  return mount("--bind", "--options=ro", path, path);
}
function mountScript(wanted, spare, { isInUserNamespace }) {
  const points = mountPoints();
  const mounts = inOrder(wanted.flatMap((one) => aroundMounts(one, points)));
  const staged = (one) => `${STAGE}/${mounts.indexOf(one)}`;
  const place = (path, like) => statSync(like).isDirectory() ? shellLine(["mkdir", "-p", path]) : `${shellLine(["mkdir", "-p", dirname(path)])}; ${shellLine(["test", "-e", path])} || : > ${shellLine([path])}`;
  const stage = (kind) => mounts.filter((one) => one.kind === kind).flatMap((one) => [
    place(staged(one), one.path),
    shellLine(mount("--rbind", one.source ?? one.path, staged(one)))
  ]);
  const layOver = (one) => {
    const { path, kind } = one;
    if (kind === "hidden")
      return hiding(path).map((words) => `${shellLine(["test", "!", "-e", path])} || ${shellLine(words)}`);
    if (kind === "link")
      return [shellLine(["mkdir", "-p", dirname(path)]), shellLine(["ln", "-sfn", `${one.source}`, path])];
    const { uid, gid, mode } = statSync(path);
    const like = (folder) => [
      shellLine(["chmod", (mode & 4095).toString(8), folder]),
      ...isInUserNamespace ? [] : [shellLine(["chown", `${uid}:${gid}`, folder])]
    ];
    if (kind === "empty") return [place(path, path), shellLine(mount("--types=tmpfs", "none", path)), ...like(path)];
    if (kind !== "scratch") return [place(path, path), shellLine(mount("--rbind", staged(one), path))];
    const [upper, work] = [`${staged(one)}-upper`, `${staged(one)}-work`];
    const options = `lowerdir=${staged(one)},upperdir=${upper},workdir=${work}${isInUserNamespace ? ",userxattr" : ""}`;
    const overlay = shellLine(mount("--types=overlay", `--options=${options}`, "none", path));
    return [
      shellLine(["mkdir", "-p", path, upper, work]),
      ...like(upper),
      `${overlay} || ${shellLine(mount("--rbind", staged(one), path))}`
    ];
  };
  return [
    ...ownDevices(spare),
    ...stage("writable"),
    // One that is covered, or that the user cannot reach, does no harm as it is.
    ...[...points.keys()].filter((path) => points.get(path)).map(
      (path) => `${shellLine(mount("--options=remount,bind,ro", path))} 2>/dev/null || ${shellLine(["test", "!", "-w", path])}`
    ),
    ...stage("read-only"),
    ...stage("scratch"),
    ...mounts.flatMap(layOver),
    shellLine(mount("--types=tmpfs", "--options=ro", "none", STAGE))
  ];
}
function aroundMounts(one, points) {
  const { path, kind } = one;
  if (kind !== "scratch" || ![...points.keys()].some((point) => point.startsWith(`${path}/`))) return [one];
  const entries = path.endsWith("/tmp") ? [] : readdirSync(path, { withFileTypes: true });
  const inside = entries.flatMap((entry) => {
    const own = join(path, entry.name);
    if (entry.isSymbolicLink()) return [{ kind: "link", path: own, source: readlinkSync(own) }];
    return aroundMounts({ kind: entry.isDirectory() ? "scratch" : "read-only", path: own }, points);
  });
  return [{ kind: "empty", path }, ...inside];
}
function inOrder(mounts) {
  const real = mounts.flatMap(
    (one) => one.kind === "link" ? one : existsSync(one.path) ? { ...one, path: realpathSync(one.path) } : []
  );
  const unique = new Map(real.filter(({ path }) => path !== "/").map((one) => [`${one.kind} ${one.path}`, one]));
  return [...unique.values()].sort(
    (a, b) => a.path.length - b.path.length || ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind)
  );
}
function ownDevices(spare) {
  return [
    mount("--types=tmpfs", "--options=mode=755", "none", spare),
    ["mkdir", "-m", "1777", `${spare}/shm`, `${spare}/pts`],
    ["touch", ...DEVICES.map((name) => `${spare}/${name}`)],
    ...DEVICES.map((name) => mount("--bind", `/dev/${name}`, `${spare}/${name}`)),
    mount("--types=devpts", "--options=newinstance,ptmxmode=666", "none", `${spare}/pts`),
    ["ln", "-s", "pts/ptmx", "/proc/self/fd", spare],
    ...["stdin", "stdout", "stderr"].map((name, fd) => ["ln", "-s", `/proc/self/fd/${fd}`, `${spare}/${name}`]),
    mount("--move", spare, "/dev")
  ].map(shellLine);
}
function mountPoints() {
  const rows = readFileSync("/proc/self/mountinfo", "utf8").trim().split("\n");
  const points = rows.map((row) => {
    const [, , , , path = "", options = ""] = row.split(" ");
    const plain = path.replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
    return [plain, options.startsWith("rw")];
  });
  return new Map(points.filter(([path]) => !/^\/(proc|dev)(\/|$)/.test(path)));
}

// src/exec/tree-mount.ts
import { join as join2 } from "node:path";
var OVERLAY_OPTIONS = "userxattr,index=off,metacopy=off,volatile";
function mountingTree(tree, entry) {
  const { at, folder, files, beneath, work, borrowed } = tree;
  const mount2 = [String(systemTool("mount")), "--no-mtab", "--no-canonicalize"];
  const layers = `lowerdir=${beneath.join(":")},upperdir=${files},workdir=${work}`;
  const overlay = [...mount2, "--types=overlay", `--options=${layers},${OVERLAY_OPTIONS}`, "none", at];
  const handBack = entry === "sudo" ? [[String(systemTool("chown")), "-R", String(process.getuid?.()), work]] : [];
  const places = borrowed.map((name) => join2(folder, name));
  return [
    // Relative paths then still lead into the folder, once it is covered.
    ["cd", folder],
    [...mount2, "--types=tmpfs", "--options=mode=755", "none", folder],
    [String(systemTool("mkdir")), "-p", folder, ...places],
    ...borrowed.map((name) => [...mount2, "--bind", "--options=ro", name, join2(folder, name)]),
    ...beneath.length > 0 ? [overlay, ...handBack] : [[...mount2, "--bind", files, at]],
    ["cd", "/"]
  ];
}

// src/exec/isolation.ts
var TRY_MS = 1e4;
async function findIsolation(cwd, { project: env, runnerFiles }) {
  const unavailable = lacksTools(env);
  if (unavailable) return { unavailable };
  return firstThatWorks(async (entry) => {
    const user = entry === "user" ? ["--user", "--map-current-user", "--keep-caps"] : [];
    const unshare = [...entering(entry), String(systemTool("unshare")), ...user, ...NEW_PROCESS_IDS];
    const found = ({ cwd: start, tree }) => ({
      prefix: [
        ...unshare,
        ...after([...runnerFiles.flatMap(hiding), ...tree ? mountingTree(tree, entry) : []]),
        ...dropping(entry),
        ...starting(entry, start)
      ],
      takesEnvOnStdin: entry === "sudo",
      explain: explainSudo
    });
    return tryOut(found, cwd, env);
  });
}
function explainSudo(output) {
  return /^sudo: .*(no new privileges|must be owned by uid 0|effective uid is not 0)/m.test(output) ? 'Ralph isolates this command, so sudo cannot work. Do that in an earlier step of the workflow, or set "isolation: off".' : void 0;
}
function lacksTools(env) {
  if (process.platform !== "linux") return "it needs Linux";
  const has = (name) => Boolean(findExecutable(name, env, "/") && systemTool(name));
  return has("unshare") && has("setpriv") && systemTool("mount") ? void 0 : "it needs unshare, setpriv and mount, from util-linux";
}
async function firstThatWorks(attempt) {
  const reasons = /* @__PURE__ */ new Set();
  for (const entry of entriesToTry()) {
    const result = await attempt(entry);
    if (result.unavailable === void 0) return result;
    reasons.add(result.unavailable);
  }
  return { unavailable: [...reasons].join("; ") };
}
async function tryOut(found, cwd, env) {
  const { prefix, takesEnvOnStdin } = found({ role: "gate", cwd });
  const [file = "", ...args] = [...prefix, "test", "-w", "."];
  let output = "";
  const onOutput = (chunk) => output += chunk;
  const { code } = await supervise({ file, args, cwd, env, takesEnvOnStdin }, { timeout: TRY_MS, onOutput });
  return code === 0 ? { found } : { unavailable: output.trim().split("\n")[0] || "the temporary folder is not writable from a namespace" };
}

// src/journal/history.ts
function recordsOf(journal, type) {
  return journal.filter((record) => record.type === type);
}
function since(journal, matches) {
  return journal.slice(journal.findLastIndex(matches) + 1);
}
function isPersonsRequest(record) {
  return record.type === "request" && record.kind !== "schedule";
}
function unjudgedAttempts(journal) {
  const judged = new Set(recordsOf(journal, "iteration").map(({ n }) => n));
  return recordsOf(journal, "attempt").filter(({ n }) => !judged.has(n));
}
function triesAt(journal, phase) {
  const own = recordsOf(journal, "iteration").filter((record) => record.phase === phase);
  return own.slice(own.findLastIndex(({ result }) => result === "planned" || result === "reviewed") + 1);
}
function failedTries(tries, journal) {
  const recent = new Set(since(journal, isPersonsRequest));
  return tries.filter((record) => recent.has(record) && costsAttempt(record.result));
}
function detectedGates(journal) {
  return journal.findLast((record) => record.type === "gates")?.gates ?? {};
}

// src/journal/blocked.ts
function blockedHosts(journal) {
  const run = journal.slice(
    Math.max(
      0,
      journal.findLastIndex(({ type }) => type === "started")
    )
  );
  return [...new Set(recordsOf(run, "blocked").flatMap(({ hosts }) => hosts))];
}
function blockedMessage(hosts) {
  const [what, them] = hosts.length > 1 ? ["these hosts", "them"] : ["a host", "it"];
  return `The sandbox blocked ${what}. To allow ${them}, extend the list in ${CONFIG_PATH}: \`network: [${hosts.join(", ")}]\``;
}

// src/exec/sandbox/ports.ts
import { existsSync as existsSync2, readFileSync as readFileSync2 } from "node:fs";
function listeningPorts() {
  const tables = ["/proc/net/tcp", "/proc/net/tcp6"].filter(existsSync2).map((path) => readFileSync2(path, "utf8"));
  return [...tables.join("\n").matchAll(/^ *\d+: \w+:(\w{4}) \S+ 0A /gm)].map(
    ([, port = ""]) => Number.parseInt(port, 16)
  );
}

export {
  NEW_PROCESS_IDS,
  entering,
  dropping,
  starting,
  after,
  shellLine,
  hiding,
  readOnly,
  mountScript,
  mountingTree,
  findIsolation,
  explainSudo,
  lacksTools,
  firstThatWorks,
  tryOut,
  recordsOf,
  since,
  isPersonsRequest,
  unjudgedAttempts,
  triesAt,
  failedTries,
  detectedGates,
  blockedHosts,
  blockedMessage,
  listeningPorts
};
