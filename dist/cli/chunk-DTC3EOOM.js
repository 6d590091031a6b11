import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{l as i}from"./chunk-H7MGHSF5.js";import{a as r}from"./chunk-SBQ4XRVQ.js";import{realpathSync as a}from"node:fs";import{join as l,resolve as d}from"node:path";async function D(t,o){let m=["rev-parse","--show-toplevel","--absolute-git-dir","--git-common-dir"],{code:n,stdout:g,stderr:e}=await new i(t,o).attempt(m);if(n===void 0)throw new r("git was not found \
on PATH. Install git 2.38 or later.");if(n!==0){let f=e.includes("not a git repository");throw new r(f?`${t} is not in a git repository. Run "git init" or "ralph init" there first.`:e.trim())}let[s="",
p="",c=""]=g.toString().split(`
`);return{root:s,gitDir:p,commonDir:a(d(a(t),c)),privateDir:l(p,"ralph"),git:new i(s,o)}}export{D as a};
