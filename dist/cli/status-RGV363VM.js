import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as v}from"./chunk-HLDPPMNJ.js";import{a as x,b as J,c as I}from"./chunk-UO7HQ5J5.js";import{a as $}from"./chunk-DTC3EOOM.js";import{b as T,f as c}from"./chunk-CDM6V74J.js";
import{a as R,i as C,m as B}from"./chunk-HYNKHGEE.js";import{c as P,g as S}from"./chunk-ZVGKNRLE.js";import{a as d}from"./chunk-H7MGHSF5.js";import{a as w,k as m,o as b}from"./chunk-SBQ4XRVQ.js";
import{a as g,b as y,c as h,e as O}from"./chunk-YE4Z6A6N.js";import{c as j}from"./chunk-4AHB5PRR.js";import{b as f}from"./chunk-MEX4MUM2.js";import"./chunk-G53N4F6X.js";import{join as U,relative as X,resolve as z}from"node:path";var N={open:"[ ]",done:"[x]",blocked:"[!]",skipped:"[-]"};function M(t,e,o){let{tasks:n,done:i,total:r,totals:a}=B(e.tasks,o),l=new Set(n.flatMap(({history:s})=>s)),p=R(o,"iteration").filter(s=>!l.has(
s)),u=Object.values(a.tokens).some(Boolean)?[`Tokens: ${O(a.tokens)}`]:[];return[[`${t}: ${i} of ${g(r,"task")} done`,...e.warnings.map(s=>`Warning: ${s}`)],n.flatMap(W),p.length>0?[`Other work (${k(j(
p))})`,...p.map(s=>q(s,s.task))]:[],a.iterations>0?[`In all: ${k(a)}`,...u]:[],E(t,o)].flatMap(s=>s.length>0?[s.join(`
`)]:[]).join(`

`)}function L(t,e){return[`${t}: no plan yet`,"",...E(t,e)].join(`
`)}function W({task:t,history:e,flags:o,totals:n}){let i=t.state==="skipped"?" (skipped)":"";return[`${N[t.state]} ${f(t.title)}${i}${e.length>0?` (${k(n)})`:""}`,...e.map(r=>q(r,r.reason??r.question??
r.summary)),...o.map(({kind:r,text:a})=>`    ${r}: ${f(a)}`)]}function q(t,e){let o=`    ${t.n}. ${t.result}, ${y(t.seconds)}, ${h(t)}`;return e?`${o}: ${f(e,200)}`:o}function k(t){return`${g(t.iterations,
"iteration")}, ${y(t.seconds)}, ${h(t)}`}function E(t,e){let o=C(e);if(o.state==="new")return[];if(o.state==="unfinished")return["The last run has not recorded its end: it is going on, or was killed."];
let{stop:n}=o;return[`Last run: ${n.outcome}. ${f(n.reason)}`,...n.cause==="question"?[`  ${f(n.detail??"")}`]:[],...n.outcome==="done"?[]:[v(n,`ralph build ${t}`,t)]]}async function ut(t,e,o){let{cwd:n,terminal:i}=o,r=t===void 0?await D(o):z(n,t),a=t??X(n,r),l=d(r,{what:`The plan ${a}`,bytes:b.planBytes});if(!l){let u=await F(r,o);if(u.length>0&&!e.json)return i.say(
L(c(n,r,n),u)),0;let s=t===void 0?'Run "ralph build" to have it written or restored.':I(t,n);throw new w(`There is no plan at ${a}. ${s}`)}let p=P(m(l).text,a);return e.json?i.sayJson(A(p)):i.say(M(c(
n,r,n),p,await F(r,o))),0}function A({tasks:t,warnings:e}){return JSON.stringify({tasks:t.map(({title:o,state:n})=>({title:o,state:n})),warnings:e})}async function D({cwd:t,environments:e}){let o=await $(
t,e.project);return U(o.root,(await x(o,void 0,t)).plan)}async function F(t,{cwd:e,environments:o}){let n=await $(e,o.project).catch(()=>{}),i=n&&J(n.root,t);if(!i)return[];let{journal:r}=T(i);return S(
m(d(U(n.root,r))??Buffer.alloc(0)).text,r)}export{ut as status};
