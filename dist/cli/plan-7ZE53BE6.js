import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as M}from"./chunk-C4H5JKRY.js";import{a as C}from"./chunk-R445LLID.js";import"./chunk-ZNBWQDYP.js";import"./chunk-YJT3WNVR.js";import{b as G,c as R}from"./chunk-FD75J7YW.js";
import{a as A}from"./chunk-HPRVJFJA.js";import{a as F,b as L,d as I,e as _,g as N,h as S}from"./chunk-LZKHF3YQ.js";import"./chunk-PHCOHO7Y.js";import"./chunk-DE4FEOZL.js";import{
a as k}from"./chunk-2D5B7H3D.js";import"./chunk-PII2BLHT.js";import"./chunk-EM2QDMQK.js";import{g as O,h as v}from"./chunk-TW7PSSTW.js";import"./chunk-TN6U2JXP.js";import{
a as g,n as y}from"./chunk-SCDW2A3X.js";import"./chunk-XYGLGLDO.js";import{a as u,d as P,k as w,m as $}from"./chunk-2OH7GQ3Y.js";import"./chunk-WUQXNAJ4.js";import"./chunk-JGDQAJ7L.js";
import"./chunk-4AHB5PRR.js";import"./chunk-G53N4F6X.js";var U=/^\r?\n|\r?\n\r?\n/,d=class{#e;#t="";constructor(t){this.#e=t}async next(t){this.#e.say(`
Type your answers, and end with an empty line:`),await this.#n(t);let e=U.exec(this.#t),r=this.#t.slice(0,e?.index);return this.#t=e?this.#t.slice(e.index+e[0].length):"",t.aborted?"":r.trim()}async#n(t){
let{stdin:e}=this.#e,r=()=>U.test(this.#t)||this.#t.length>16e3;r()||!e.readable||t.aborted||await new Promise(p=>{let n=()=>{t.removeEventListener("abort",n),e.off("data",o).off("end",n).off("close",
n).pause(),e.unref?.(),p()},o=s=>{this.#t+=s,r()&&n()};t.addEventListener("abort",n),e.ref?.(),e.setEncoding("utf8").on("data",o).on("end",n).on("close",n).resume()})}};import{existsSync as H}from"node:fs";import{join as B,parse as V,resolve as X}from"node:path";var Y=/^\S*(\/\S*|\.\w{1,8})$/,z=255;function D(a,t,{cwd:e,environments:r}){let p=X(e,t),n=t.split("/").every(f=>Buffer.byteLength(f)<=z)&&t.length<1e3,o=n?g(p,{what:t,bytes:$.planBytes}):void 0;if(!o&&
n&&Y.test(t))throw new u(`There is no file ${t}. ${R(t,e)} If it is an idea, say it in a few words.`);let s=o&&G(a,p),m=s&&I(s);if(m)return{paths:y(m)};let i=r.secrets.redact(k(o?w(o).text:t)).trim();
if(!i)throw new u(`${o?t:"The idea"} is empty. Say what you want built.`);return{goal:i,file:s,paths:J(a,_(o?V(p).name:i),i)}}function J(a,t,e){let r=/^(issue|pr)(-\d+)?$/.test(t)?`local-${t}`:t,p=[...L.
values()];for(let n=1;;n++){let o=n===1?r:`${r}-${n}`,s=y(o),m=g(B(a,s.spec)),i=m&&v(w(m).text)===v(O(e));if(!p.includes(o)&&(i||!H(B(a,s.folder))))return s}}var Q="For the planner only: I am here to answer. Unless my answers follow, first ask the few questions whose answers would most change the plan.",Z=10;async function Et(a,t,e){let{cwd:r,environments:p,
terminal:n}=e,o=await F(r,p.project),s=await A(o.root,{...t,approvePlan:!0},e),{goal:m,paths:i,file:f}=D(o.root,a,e),j={...s,repository:o,paths:i,goal:m,ownFiles:[...s.ownFiles,...f?[f]:[]]},h=e.catchSignals(),
E=c=>M({...j,request:{kind:"replan",guidance:c}},t,h,e),l=await E([t.adaptive&&Q,t.guidance?.trim()].filter(Boolean).join(`

`)||void 0),q=new d(n);for(let c=0;t.adaptive&&l.cause==="question"&&c<Z;c++){let T=await q.next(h.signal);if(!T)break;l=await E(`The planner asked:

${l.detail}

My answers:

${T}`)}let b=c=>N(o.root,c,r),K=`ralph plan ${b(i.spec)}${t.config?` --config ${S(t.config)}`:""}`,W=l.outcome==="error"&&l.iterations===0,x=l.cause==="approval";return n.say(C(l,W?`ralph plan ${S(a)}`:
K,b(x?i.plan:i.spec))),x?0:P[h.signal.aborted?"stopped":l.outcome]}export{Et as plan};
