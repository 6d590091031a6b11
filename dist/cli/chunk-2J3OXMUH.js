import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Git
} from "./chunk-IEDS6MCA.js";
import {
  capture
} from "./chunk-MWCTTZME.js";

// src/git/remote/address.ts
var REMOTE = /^(?:(\w+):\/\/)?(?:[^@/]+@)?([\w.-]+)(:\d+(?=\/))?[:/]\/?([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
var GITHUB = /(^|\.)github\.com(-[\w-]+)?$/;
var SSH_TIMEOUT_MS = 5e3;
async function readOrigin(cwd, env) {
  const url = await new Git(cwd, env).ask(["remote", "get-url", "origin"]);
  const [, scheme = "ssh", name] = REMOTE.exec(url ?? "") ?? [];
  if (!name || scheme !== "ssh" || GITHUB.test(name)) return parseRemote(url);
  const { stdout } = await capture({ file: "ssh", args: ["-G", "--", name], cwd, env }, SSH_TIMEOUT_MS);
  return parseRemote(url, /^hostname (\S+)/m.exec(stdout.toString())?.[1]);
}
async function siblingUrl(git, name) {
  const url = await git.setting("remote.origin.url");
  return url && parseRemote(url) ? url.replace(/[\w.-]+\/[\w.-]+\/?$/, `${name}.git`) : void 0;
}
function parseRemote(url = "", sshHost = "") {
  const [, scheme = "ssh", given = "", port = "", owner, repo] = REMOTE.exec(url) ?? [];
  if (!owner || !repo || !url.includes(":")) return void 0;
  const name = (sshHost && (GITHUB.test(sshHost) || !given.includes(".")) ? sshHost : given).toLowerCase();
  const isGitHub = GITHUB.test(name) || scheme === "ssh" && !name.includes(".");
  const own = scheme.startsWith("http") ? `${scheme}://${name}${port}` : `https://${name}`;
  const server = isGitHub ? "https://github.com" : own;
  return { server, isEnterpriseServer: !isGitHub && !name.endsWith(".ghe.com"), owner, repo };
}

export {
  readOrigin,
  siblingUrl,
  parseRemote
};
