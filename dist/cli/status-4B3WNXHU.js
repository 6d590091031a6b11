import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as v}from"./chunk-R445LLID.js";import{a as j,b as I,c as J}from"./chunk-FD75J7YW.js";import{a as d,c as T,g as b}from"./chunk-LZKHF3YQ.js";import{a as R,i as C,l as B}from"./chunk-PII2BLHT.js";
import{b as S,f as x}from"./chunk-TW7PSSTW.js";import{a as c}from"./chunk-SCDW2A3X.js";import{a as h,k as u,m as w}from"./chunk-2OH7GQ3Y.js";import{a as $,b as g,c as k,d as P}from"./chunk-WUQXNAJ4.js";
import{b as f}from"./chunk-JGDQAJ7L.js";import{c as O}from"./chunk-4AHB5PRR.js";import"./chunk-G53N4F6X.js";import{join as q,relative as W,resolve as X}from"node:path";var E={open:"[ ]",done:"[x]",blocked:"[!]",skipped:"[-]"};function M(t,e,n){let{tasks:o,done:a,total:r,totals:i}=B(e.tasks,n),l=new Set(o.flatMap(({history:s})=>s)),p=R(n,"iteration").filter(s=>!l.has(
s)),m=Object.values(i.tokens).some(Boolean)?[`Tokens: ${P(i.tokens)}`]:[];return[[`${t}: ${a} of ${$(r,"task")} done`,...e.warnings.map(s=>`Warning: ${s}`)],o.flatMap(F),p.length>0?[`Other work (${y(O(
p))})`,...p.map(s=>L(s,s.task))]:[],i.iterations>0?[`In all: ${y(i)}`,...m]:[],N(t,n)].flatMap(s=>s.length>0?[s.join(`
`)]:[]).join(`

`)}function F({task:t,history:e,flags:n,totals:o}){let a=t.state==="skipped"?" (skipped)":"";return[`${E[t.state]} ${f(t.title)}${a}${e.length>0?` (${y(o)})`:""}`,...e.map(r=>L(r,r.reason??r.question??
r.summary)),...n.map(({kind:r,text:i})=>`    ${r}: ${f(i)}`)]}function L(t,e){let n=`    ${t.n}. ${t.result}, ${g(t.seconds)}, ${k(t)}`;return e?`${n}: ${f(e,200)}`:n}function y(t){return`${$(t.iterations,
"iteration")}, ${g(t.seconds)}, ${k(t)}`}function N(t,e){let n=C(e);if(n.state==="new")return[];if(n.state==="unfinished")return["The last run has not recorded its end: it is going on, or was killed."];
let{stop:o}=n;return[`Last run: ${o.outcome}. ${f(o.reason)}`,...o.cause==="question"?[`  ${f(o.detail??"")}`]:[],...o.outcome==="done"?[]:[v(o,`ralph build ${t}`,t)]]}async function lt(t,e,n){let{cwd:o,terminal:a}=n,r=t===void 0?await A(n):X(o,t),i=t??W(o,r),l=c(r,{what:`The plan ${i}`,bytes:w.planBytes});if(!l){let m=t===void 0?'Run "ralph build" to have it writte\
n or restored.':J(t,o);throw new h(`There is no plan at ${i}. ${m}`)}let p=S(u(l).text,i);return e.json?a.sayJson(z(p)):a.say(M(b(o,r,o),p,await D(r,n))),0}function z({tasks:t,warnings:e}){return JSON.
stringify({tasks:t.map(({title:n,state:o})=>({title:n,state:o})),warnings:e})}async function A({cwd:t,environments:e}){let n=await d(t,e.project);return q(n.root,(await j(n,void 0,t)).plan)}async function D(t,{
cwd:e,environments:n}){let o=await d(e,n.project).catch(()=>{}),a=o&&I(o.root,t);if(!a)return[];let{journal:r}=T(a);return x(u(c(q(o.root,r))??Buffer.alloc(0)).text,r)}export{lt as status};
