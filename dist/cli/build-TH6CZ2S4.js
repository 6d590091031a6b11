import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as f}from"./chunk-2NE5CACS.js";import{a as w}from"./chunk-HLDPPMNJ.js";import"./chunk-6YUFGXZZ.js";import{a as y}from"./chunk-UO7HQ5J5.js";import{a as l}from"./chunk-ZKSBUHAM.js";
import{a as u}from"./chunk-DTC3EOOM.js";import{i as d}from"./chunk-FPSDWG3W.js";import{f as c}from"./chunk-CDM6V74J.js";import"./chunk-SIIW3LRS.js";import"./chunk-2OWERQIO.js";
import"./chunk-HYNKHGEE.js";import"./chunk-E5E7FM6B.js";import"./chunk-ZVGKNRLE.js";import"./chunk-QZYUTERG.js";import"./chunk-H7MGHSF5.js";import"./chunk-3CQVBLDN.js";
import{d as s}from"./chunk-SBQ4XRVQ.js";import"./chunk-YE4Z6A6N.js";import"./chunk-4AHB5PRR.js";import"./chunk-MEX4MUM2.js";import"./chunk-G53N4F6X.js";async function E(b,t,o){let{cwd:r,environments:g,terminal:i}=o,n=await u(r,g.project),h=await l(n.root,t.once?{...t,maxIterations:"1"}:t,o),e=await y(n,b,r),x=t.guidance?.trim()||void 0,a={...h,repository:n,
paths:e,request:{kind:"local",guidance:x}};if(t.dryRun)return i.say(await(await import("./dry-run-G4QJ2J35.js")).describeNextStep(a)),0;let m=await f(a,t,o.catchSignals(),o),p=c(n.root,e.plan,r);return t.
json||i.say(w(m,`ralph build ${p}`,p,d(t))),s[m.outcome]}export{E as build};
