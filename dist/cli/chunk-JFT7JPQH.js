import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/exec/sandbox/layout.ts
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
var words = (text) => text.split(/\s+/);
var CACHE_VARIABLES = words(`XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME npm_config_cache NPM_CONFIG_CACHE
  PNPM_HOME CARGO_HOME CARGO_TARGET_DIR GOPATH GOCACHE GOMODCACHE GRADLE_USER_HOME PIP_CACHE_DIR UV_CACHE_DIR
  UV_PYTHON_INSTALL_DIR UV_TOOL_DIR`);
var AGENT_HOMES = ["CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME"];
var RUNNER_VARIABLES = ["RUNNER_TOOL_CACHE", "RUNNER_TEMP", "GITHUB_ACTION_PATH"];
var CREDENTIALS = words(`.ssh .gnupg .netrc .git-credentials .pgpass .my.cnf .pypirc .vault-token .password-store .kube
  .docker/config.json .cargo/credentials .cargo/credentials.toml .gem/credentials .terraform.d/credentials.tfrc.json
  .config/gh .config/hub .config/op .config/git/credentials .local/share/keyrings .mozilla .config/google-chrome
  .config/chromium .bash_history .zsh_history`);
var CLOUD_LOGINS = { aws: ".aws", azure: ".azure", google: ".config/gcloud" };
var SOCKETS_AT_HOME = [".docker/run", ".docker/desktop", ".colima", ".lima", ".rd/docker.sock"];
function mountsFor(layout, { project: env, runnerFiles }, own) {
  const { checkout, trees, temp, logins, allowsDocker, hidesCredentials } = layout;
  const as = (kind, paths) => paths.flatMap((path) => path && isAbsolute(path) && existsSync(path) ? { kind, path: realpathSync(path) } : []);
  const atHome = (names) => env.HOME ? names.map((name) => join(`${env.HOME}`, name)) : [];
  const socketIn = (name) => env[name]?.replace(/^unix:\/\//, "");
  const project = as("read-only", checkout);
  const foldersIn = (names) => as(
    "scratch",
    names.map((name) => made(env[name]))
  );
  const homes = foldersIn(["HOME", ...CACHE_VARIABLES, ...AGENT_HOMES]).filter(({ path }) => !isIn(path, project));
  const folders = env.PATH?.split(delimiter) ?? [];
  const links = folders.filter((path) => path.startsWith("/run/") && existsSync(path) && realpathSync(path) !== path).map((path) => ({ kind: "link", path, source: realpathSync(path) }));
  const programs = [process.execPath, process.argv[1]].map(
    (file) => file && existsSync(file) ? dirname(realpathSync(file)) : void 0
  );
  const onPath = as("read-only", folders).filter(({ path }) => !isIn(path, homes));
  const tools = [...onPath, ...as("read-only", [...programs, ...RUNNER_VARIABLES.map((name) => env[name])])];
  const kept = [...project, ...tools.filter(({ path }) => !isIn(path, project))];
  const temps = as("scratch", ["/tmp", "/var/tmp"]);
  const docker = ["/run/docker.sock", socketIn("DOCKER_HOST"), socketIn("CONTAINER_HOST")];
  return [
    ...as("empty", ["/run"]),
    ...[...temps, ...homes, ...kept, ...links],
    ...as("writable", [trees, temp, ...logins, ...allowsDocker ? docker : []]),
    // A folder in /tmp that holds the checkout or tools is no place for scratch files.
    ...as(
      "read-only",
      kept.map(({ path }) => /^(\/var)?\/tmp\/[^/]+(?=\/)/.exec(path)?.[0])
    ).filter(({ path }) => !isIn(path, homes)),
    ...as("hidden", [
      own,
      ...runnerFiles,
      env.SSH_AUTH_SOCK,
      ...allowsDocker ? [] : [...docker, ...atHome(SOCKETS_AT_HOME)]
    ]).filter(({ path }) => !path.startsWith("/run/")),
    ...hidesCredentials ? [...as("hidden", atHome(CREDENTIALS)), ...withoutNpmTokens(atHome([".npmrc"]), own)] : []
  ];
}
function isIn(path, mounts) {
  return mounts.some((one) => `${path}/`.startsWith(`${one.path}/`));
}
function made(folder) {
  try {
    if (folder && isAbsolute(folder)) mkdirSync(folder, { recursive: true });
    return folder;
  } catch {
    return void 0;
  }
}
function withoutNpmTokens(files, own) {
  return files.filter(existsSync).map((path) => {
    const lines = readFileSync(path, "utf8").split("\n");
    const isUsed = (host) => lines.some((line) => /^[^/]*registry *=/.test(line) && line.includes(`//${host}`));
    const source = join(own, "npmrc");
    writeFileSync(source, lines.filter((line) => !line.startsWith("//") || isUsed(`${line.split("/")[2]}`)).join("\n"));
    return { kind: "read-only", path, source };
  });
}

export {
  CLOUD_LOGINS,
  mountsFor
};
