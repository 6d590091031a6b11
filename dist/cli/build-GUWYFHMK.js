import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as y}from"./chunk-C4H5JKRY.js";import{a as w}from"./chunk-R445LLID.js";import"./chunk-ZNBWQDYP.js";import"./chunk-YJT3WNVR.js";import{a as f}from"./chunk-FD75J7YW.js";
import{a as l}from"./chunk-HPRVJFJA.js";import{a as p,g as d,h as u}from"./chunk-LZKHF3YQ.js";import"./chunk-PHCOHO7Y.js";import"./chunk-DE4FEOZL.js";import"./chunk-2D5B7H3D.js";
import"./chunk-PII2BLHT.js";import"./chunk-EM2QDMQK.js";import"./chunk-TW7PSSTW.js";import"./chunk-TN6U2JXP.js";import"./chunk-SCDW2A3X.js";import"./chunk-XYGLGLDO.js";
import{d as m}from"./chunk-2OH7GQ3Y.js";import"./chunk-WUQXNAJ4.js";import"./chunk-JGDQAJ7L.js";import"./chunk-4AHB5PRR.js";import"./chunk-G53N4F6X.js";async function j(g,t,o){let{cwd:i,environments:b,terminal:r}=o,n=await p(i,b.project),h=await l(n.root,t.once?{...t,maxIterations:"1"}:t,o),e=await f(n,g,i),x=t.guidance?.trim()||void 0,a={...h,repository:n,
paths:e,request:{kind:"local",guidance:x}};if(t.dryRun)return r.say(await(await import("./dry-run-K2U37F3C.js")).describeNextStep(a)),0;let s=await y(a,t,o.catchSignals(),o),c=d(n.root,e.plan,i),S=`\
ralph build ${c}${t.config?` --config ${u(t.config)}`:""}`;return t.json||r.say(w(s,S,c)),m[s.outcome]}export{j as build};
