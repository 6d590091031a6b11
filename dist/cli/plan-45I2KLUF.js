import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as U}from"./chunk-2NE5CACS.js";import{a as M}from"./chunk-HLDPPMNJ.js";import"./chunk-6YUFGXZZ.js";import{b as R,c as k}from"./chunk-UO7HQ5J5.js";import{a as O}from"./chunk-ZKSBUHAM.js";
import{a as A}from"./chunk-DTC3EOOM.js";import{i as N}from"./chunk-FPSDWG3W.js";import{a as F,c as L,d as I,f as _,g as $}from"./chunk-CDM6V74J.js";import"./chunk-SIIW3LRS.js";
import{a as C}from"./chunk-2OWERQIO.js";import"./chunk-HYNKHGEE.js";import"./chunk-E5E7FM6B.js";import{i as G,j as S}from"./chunk-ZVGKNRLE.js";import"./chunk-QZYUTERG.js";
import{a as g}from"./chunk-H7MGHSF5.js";import"./chunk-3CQVBLDN.js";import{P as y,a as h,d as T,k as w,o as P}from"./chunk-SBQ4XRVQ.js";import"./chunk-YE4Z6A6N.js";import"./chunk-4AHB5PRR.js";
import"./chunk-MEX4MUM2.js";import"./chunk-G53N4F6X.js";var B=/^\r?\n|\r?\n\r?\n/,d=class{#e;#t="";constructor(t){this.#e=t}async next(t){this.#e.say(`
Type your answers, and end with an empty line:`),await this.#n(t);let e=B.exec(this.#t),r=this.#t.slice(0,e?.index);return this.#t=e?this.#t.slice(e.index+e[0].length):"",t.aborted?"":r.trim()}async#n(t){
let{stdin:e}=this.#e,r=()=>B.test(this.#t)||this.#t.length>16e3;r()||!e.readable||t.aborted||await new Promise(p=>{let n=()=>{t.removeEventListener("abort",n),e.off("data",o).off("end",n).off("close",
n).pause(),e.unref?.(),p()},o=s=>{this.#t+=s,r()&&n()};t.addEventListener("abort",n),e.ref?.(),e.setEncoding("utf8").on("data",o).on("end",n).on("close",n).resume()})}};import{existsSync as V}from"node:fs";import{join as D,parse as X,resolve as Y}from"node:path";var z=/^\S*(\/\S*|\.\w{1,8})$/,J=255;function j(a,t,{cwd:e,environments:r}){let p=Y(e,t),n=t.split("/").every(f=>Buffer.byteLength(f)<=J)&&t.length<1e3,o=n?g(p,{what:t,bytes:P.planBytes}):void 0;if(!o&&
n&&z.test(t))throw new h(`There is no file ${t}. ${k(t,e)} If it is an idea, say it in a few words.`);let s=o&&R(a,p),l=s&&L(s);if(l)return{paths:y(l)};let i=r.secrets.redact(C(o?w(o).text:t)).trim();
if(!i)throw new h(`${o?t:"The idea"} is empty. Say what you want built.`);return{goal:i,file:s,paths:Q(a,I(o?X(p).name:i),i)}}function Q(a,t,e){let r=/^(issue|pr)(-\d+)?$/.test(t)?`local-${t}`:t,p=[...F.
values()];for(let n=1;;n++){let o=n===1?r:`${r}-${n}`,s=y(o),l=g(D(a,s.spec)),i=l&&S(w(l).text)===S(G(e));if(!p.includes(o)&&(i||!V(D(a,s.folder))))return s}}var Z="For the planner only: I am here to answer. Unless my answers follow, first ask the few questions whose answers would most change the plan.",tt=10;async function xt(a,t,e){let{cwd:r,environments:p,
terminal:n}=e,o=await A(r,p.project),s=await O(o.root,{...t,approvePlan:!0},e),{goal:l,paths:i,file:f}=j(o.root,a,e),q={...s,repository:o,paths:i,goal:l,ownFiles:[...s.ownFiles,...f?[f]:[]]},u=e.catchSignals(),
v=c=>U({...q,request:{kind:"replan",guidance:c}},t,u,e),m=await v([t.adaptive&&Z,t.guidance?.trim()].filter(Boolean).join(`

`)||void 0),K=new d(n);for(let c=0;t.adaptive&&m.cause==="question"&&c<tt;c++){let x=await K.next(u.signal);if(!x)break;m=await v(`The planner asked:

${m.detail}

My answers:

${x}`)}let E=c=>_(o.root,c,r),W=m.outcome==="error"&&m.iterations===0,b=m.cause==="approval",H=`ralph plan ${W?$(a):E(i.spec)}`;return n.say(M(m,H,E(b?i.plan:i.spec),N(t))),b?0:T[u.signal.aborted?"sto\
pped":m.outcome]}export{xt as plan};
