import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as y}from"./chunk-P6SCNXJB.js";import{a as w}from"./chunk-R445LLID.js";import"./chunk-QPVAHITA.js";import"./chunk-GPQUOZC7.js";import{a as f}from"./chunk-FHWB7PB3.js";
import{a as l}from"./chunk-MRRVIVIK.js";import{a as p,g as d,h as u}from"./chunk-LZKHF3YQ.js";import"./chunk-PHCOHO7Y.js";import"./chunk-DE4FEOZL.js";import"./chunk-BUDLM25F.js";
import"./chunk-P24SQ66Y.js";import"./chunk-SPBGSVQ4.js";import"./chunk-C2ED7B3V.js";import"./chunk-H2LBAINT.js";import"./chunk-SCDW2A3X.js";import"./chunk-XYGLGLDO.js";
import{d as m}from"./chunk-2OH7GQ3Y.js";import"./chunk-WUQXNAJ4.js";import"./chunk-JGDQAJ7L.js";import"./chunk-4AHB5PRR.js";import"./chunk-G53N4F6X.js";async function j(g,t,o){let{cwd:i,environments:b,terminal:r}=o,n=await p(i,b.project),h=await l(n.root,t.once?{...t,maxIterations:"1"}:t,o),e=await f(n,g,i),x=t.guidance?.trim()||void 0,a={...h,repository:n,
paths:e,request:{kind:"local",guidance:x}};if(t.dryRun)return r.say(await(await import("./dry-run-SF3OW4KG.js")).describeNextStep(a)),0;let s=await y(a,t,o.catchSignals(),o),c=d(n.root,e.plan,i),S=`\
ralph build ${c}${t.config?` --config ${u(t.config)}`:""}`;return t.json||r.say(w(s,S,c)),m[s.outcome]}export{j as build};
