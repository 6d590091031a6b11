import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  READS_ENVIRONMENT,
  findExecutable,
  supervise
} from "./chunk-G3JBRN7D.js";

// src/exec/namespaces.ts
var SYSTEM_PATH = "/usr/bin:/bin:/usr/sbin:/sbin:/run/wrappers/bin:/run/current-system/sw/bin";
var DROPPED = "-sys_admin,-sys_ptrace,-sys_module,-sys_rawio,-dac_read_search";
var KEPT = "-all,+chown,+dac_override,+fowner,+fsetid,+kill,+setgid,+setuid";
var INIT = 'trap : INT TERM; cd "$1" && shift && "$@"; exit $?';
var NEW_PROCESS_IDS = ["--pid", "--fork", "--kill-child", "--mount-proc"];
function systemTool(name) {
  return findExecutable(name, { PATH: SYSTEM_PATH }, "/");
}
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
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
var ORDER = ["empty", "scratch", "writable", "read-only", "hidden"];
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
  const mounts = inOrder(wanted);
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
    if (kind === "empty") return [shellLine(mount("--types=tmpfs", "--options=mode=755", "none", path))];
    if (kind !== "scratch") return [place(path, path), shellLine(mount("--rbind", staged(one), path))];
    const [upper, work] = [`${staged(one)}-upper`, `${staged(one)}-work`];
    const overlay = (more) => shellLine(
      mount(
        "--types=overlay",
        `--options=lowerdir=${staged(one)},upperdir=${upper},workdir=${work}${more}`,
        "none",
        path
      )
    );
    const { uid, gid, mode } = statSync(path);
    return [
      shellLine(["mkdir", "-p", path, upper, work]),
      shellLine(["chmod", (mode & 4095).toString(8), upper]),
      ...isInUserNamespace ? [`${overlay(",userxattr")} 2>/dev/null || ${overlay("")}`] : [shellLine(["chown", `${uid}:${gid}`, upper]), overlay("")]
    ];
  };
  return [
    ...ownDevices(spare),
    ...stage("writable"),
    // One that is covered, or that the user cannot reach, does no harm as it is.
    ...writableMountPoints().map(
      (path) => `${shellLine(mount("--options=remount,bind,ro", path))} 2>/dev/null || ${shellLine(["test", "!", "-w", path])}`
    ),
    ...stage("read-only"),
    ...stage("scratch"),
    ...mounts.flatMap(layOver),
    shellLine(mount("--types=tmpfs", "--options=ro", "none", STAGE))
  ];
}
function inOrder(mounts) {
  const real = mounts.flatMap((one) => existsSync(one.path) ? { ...one, path: realpathSync(one.path) } : []);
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
function writableMountPoints() {
  const rows = readFileSync("/proc/self/mountinfo", "utf8").trim().split("\n").map((line) => line.split(" "));
  const paths = rows.flatMap(
    ([, , , , path = "", options = ""]) => options.startsWith("rw") ? path.replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8))) : []
  );
  return [...new Set(paths)].filter((path) => !/^\/(proc|dev)(\/|$)/.test(path));
}

// src/exec/isolation.ts
var TRY_MS = 1e4;
async function findIsolation(cwd, { project: env, runnerFiles }) {
  const unavailable = lacksTools(env);
  if (unavailable) return { unavailable };
  return firstThatWorks(async (entry) => {
    const user = entry === "user" ? ["--user", "--map-current-user", "--keep-caps"] : [];
    const words = [
      ...[...entering(entry), `${systemTool("unshare")}`, ...user, ...NEW_PROCESS_IDS],
      ...[...after(runnerFiles.flatMap(hiding)), ...dropping(entry)]
    ];
    const found = (job) => ({
      prefix: [...words, ...starting(entry, job.cwd)],
      takesEnvOnStdin: entry === "sudo"
    });
    return tryOut(found, cwd, env);
  });
}
function lacksTools(env) {
  if (process.platform !== "linux") return "it needs Linux";
  const has = (name) => Boolean(findExecutable(name, env, "/") && systemTool(name));
  return has("unshare") && has("setpriv") ? void 0 : "it needs unshare and setpriv, from util-linux";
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
  return code === 0 ? { found } : { unavailable: output.trim().split("\n")[0] || "the repository is not writable from a namespace" };
}

export {
  NEW_PROCESS_IDS,
  systemTool,
  entering,
  dropping,
  starting,
  after,
  shellLine,
  hiding,
  readOnly,
  mountScript,
  findIsolation,
  lacksTools,
  firstThatWorks,
  tryOut
};
