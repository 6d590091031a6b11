import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as f}from"./chunk-EI4M6HHN.js";import{a as w}from"./chunk-6MYXO5BV.js";import"./chunk-PGTASOWG.js";import{a as y}from"./chunk-XEJXGMVK.js";import{a as l}from"./chunk-GU4F2HT6.js";
import{a as u}from"./chunk-X2BGOFF2.js";import{i as d}from"./chunk-663CKJRD.js";import{f as c}from"./chunk-6ASEIVDG.js";import"./chunk-DE4FEOZL.js";import"./chunk-Q76QQBRI.js";
import"./chunk-NTVDTI5K.js";import"./chunk-3EJVBLEZ.js";import"./chunk-RG45TDCU.js";import"./chunk-DQSNF3I7.js";import"./chunk-KENZYUWE.js";import"./chunk-XYGLGLDO.js";
import{d as s}from"./chunk-3QPND7OZ.js";import"./chunk-WUQXNAJ4.js";import"./chunk-JGDQAJ7L.js";import"./chunk-4AHB5PRR.js";import"./chunk-G53N4F6X.js";async function E(b,t,o){let{cwd:r,environments:g,terminal:i}=o,n=await u(r,g.project),h=await l(n.root,t.once?{...t,maxIterations:"1"}:t,o),e=await y(n,b,r),x=t.guidance?.trim()||void 0,a={...h,repository:n,
paths:e,request:{kind:"local",guidance:x}};if(t.dryRun)return i.say(await(await import("./dry-run-HWB675HD.js")).describeNextStep(a)),0;let m=await f(a,t,o.catchSignals(),o),p=c(n.root,e.plan,r);return t.
json||i.say(w(m,`ralph build ${p}`,p,d(t))),s[m.outcome]}export{E as build};
