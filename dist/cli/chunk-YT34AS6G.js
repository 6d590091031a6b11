import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  lockRepository
} from "./chunk-RJXLZNF7.js";
import {
  refuseUnfinished
} from "./chunk-AY25QA6A.js";
import {
  frontEndOf
} from "./chunk-S224IG25.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";

// src/workspace/checkout/switch.ts
import { join } from "node:path";
var SWITCH = ["switch", "--quiet", "--no-overwrite-ignore"];
async function isKnownBranch({ git }, name) {
  if (await git.ask(["check-ref-format", "--branch", name]) !== name)
    throw new InputError(`"${name}" cannot be a branch's name. Use letters, digits, and . _ - /, like "work/parser".`);
  if (await git.commitOf(`refs/heads/${name}`)) return true;
  if (await git.commitOf(`refs/remotes/${name}`))
    throw new InputError(`${name} is a remote's branch. To work on it, leave out the remote's name.`);
  return Boolean(await git.text(["for-each-ref", "--format=%(refname)", `refs/remotes/*/${name}`]));
}
async function onBranch(repository, name, work) {
  const frontEnd = await frontEndOf(repository);
  if (frontEnd)
    throw new InputError(
      `In a checkout of ${frontEnd.title} the work goes under the working copy. Move that, and leave --branch out.`
    );
  const unlock = await lockRepository({ ...repository, privateDir: join(repository.privateDir, "branch") });
  try {
    const switchBack = await switchTo(repository, name);
    return await work().catch(async (error) => {
      if (error instanceof InputError && switchBack) await whileIdle(repository, switchBack).catch(() => {
      });
      throw error;
    });
  } finally {
    unlock();
  }
}
async function switchTo(repository, name) {
  const { git } = repository;
  const [isKnown, before, head] = await Promise.all([
    isKnownBranch(repository, name),
    git.currentBranch(),
    git.commitOf("HEAD")
  ]);
  if (before === name) return void 0;
  await whileIdle(repository, async () => {
    if (isKnown && !before && !await git.text(["for-each-ref", "--count=1", "--contains", "HEAD"]))
      throw new InputError('HEAD is detached, and its commits would be lost. Run "git switch -c NAME" first.');
    const { code, stderr } = await git.run([...SWITCH, isKnown ? "--guess" : "--create", name]);
    if (code !== 0) throw new InputError(`Git could not switch to ${name}:
${stderr.trim()}`);
  });
  return async () => {
    if (!head) return git.run(["symbolic-ref", "HEAD", `refs/heads/${before}`]);
    const { code } = await git.run([...SWITCH, ...before ? [before] : ["--detach", head]]);
    return code === 0 && !isKnown && git.run(["update-ref", "-d", `refs/heads/${name}`, head]);
  };
}
async function whileIdle(repository, act) {
  const unlock = await lockRepository(repository);
  try {
    refuseUnfinished(repository);
    await act();
  } finally {
    unlock();
  }
}

export {
  isKnownBranch,
  onBranch
};
