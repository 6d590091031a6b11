import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as c,b as o,c as a,h as d}from"./chunk-YE4Z6A6N.js";import{b as e,d as u,h as m}from"./chunk-MEX4MUM2.js";function b(t){let n=f(t);return n?m(n):void 0}function f(t){switch(t.type){case"snapshot":return;case"notice":return t.level==="warning"?`Warning: ${t.message}`:t.message;case"iteration":return`
Iteration ${t.iteration}: ${e(t.task)}${t.attempt>1?` (attempt ${t.attempt})`:""}`;case"agent":return s(p(t),"  | ");case"command":return`  $ ${e(t.command)}`;case"gate":{let n=`  gate ${t.name}: ${t.
status} in ${o(t.seconds)}`;return t.status==="failed"?`${n}
${s(u(t.output,3e3),"    ")}`.trimEnd():n}case"committed":return g(t);case"stopped":return E(t)}}function p(t){switch(t.kind){case"message":case"output":return t.text;case"tool":return`${t.name}: ${e(
t.text,200)}`;case"tool-result":return t.failed?`failed: ${e(t.text,200)}`:"";default:return""}}function g({result:t,commit:n,record:r}){let $=[r.reason,...(r.flags??[]).map(({kind:i,text:l})=>`${i}: ${l}`)];
return[`  ${t} (${d(n)}, ${o(r.seconds)}, ${a(r)})`,...$.flatMap(i=>i?[s(i,"    ")]:[])].join(`
`)}function E(t){let n=t.detail?`${s(t.detail,"  ")}
`:"";return`
Outcome: ${t.outcome}. ${t.reason}
${n}This run: ${c(t.iterations,"iteration")}, ${a(t)}.`}function s(t,n){return t.trim()?t.trimEnd().replace(/^/gm,n):""}export{b as a};
