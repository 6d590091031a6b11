import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{d as C,e as R,g as E,i as F}from"./chunk-2OWERQIO.js";import{a as G,h as L}from"./chunk-HYNKHGEE.js";import{f as P}from"./chunk-E5E7FM6B.js";import{b as x,k as A,o as v,x as S}from"./chunk-ZVGKNRLE.js";
import{b as w,g}from"./chunk-QZYUTERG.js";import"./chunk-H7MGHSF5.js";import"./chunk-3CQVBLDN.js";import{a as $}from"./chunk-SBQ4XRVQ.js";import{b as y,c as b,g as k}from"./chunk-YE4Z6A6N.js";
import"./chunk-4AHB5PRR.js";import{b as l}from"./chunk-MEX4MUM2.js";import"./chunk-G53N4F6X.js";async function H(t){let{repository:e,config:r,templates:o,paths:n,request:f}=t,{root:p,git:m}=e,i=new A(p,n);if(i.planFault)throw new $(i.planFault);i.record({type:"request",id:"preview",...f});let{journal:a,
plan:s}=i,c=G(a,"started").at(-1)?.base,d=c&&await m.ask(["merge-base","--end-of-options",c,"HEAD"]),N=d?await v(m,d,"HEAD"):[],u=R({config:r,tasks:s?.tasks,journal:a,redGates:[],changesCode:N.some(W=>!C(
W,n)),used:{iterations:0,cost:0,milliseconds:0}}),h=P(r,p,L(a)),D={config:r,templates:o,books:i,gates:h,redGates:[],base:d||"HEAD",reportFile:"$RALPH_REPORT"},O=u.kind==="iterate"?E(u,D):void 0;return{
step:u,prompt:O,gates:h,warnings:s?.warnings??[]}}var j="A run is going on or was killed. This shows the files as they are, which a new run puts right first.";async function it(t){let{config:e,paths:r}=t,{step:o,prompt:n,gates:f,warnings:p}=await H(t),
m=o.kind==="iterate"?o:void 0,i=(m?.task?.verify??[]).map(s=>({name:"verify",command:s})),a=[...f,...i].map(({name:s,command:c})=>`  ${s}: ${l(c)}`);return[`Plan: ${r.plan}`,...[...p,...await q(t)].map(
s=>`Warning: ${s}`),`Next: ${B(o)}`,`Agent: ${I(e,m?.attempt??1)}`,...e.setup?[`Setup: ${e.setup}`]:[],...a.length>0?["Gates:",...a]:["Gates: none, so ticks would be marked unverified."],"Limits:",...T(
e).map(s=>`  ${s}`),...n?["","Prompt:","",n]:[""],"This was a dry run: nothing was run or changed."].join(`
`)}async function q(t){if(S(t.repository))return[j];let e=(await x(t.repository)).filter(r=>!F(r,t));return e.length>0?[`A run will not start until you commit or stash ${k(e)}.`]:[]}function B(t){return t.
kind==="stop"?`stop as ${t.stop.outcome}. ${t.stop.reason}`:t.kind==="repair"?`add the task "${t.title}"`:`${t.phase} "${l(t.title)}", attempt ${t.attempt}`}function I(t,e){let r=["model","effort"].flatMap(
n=>t[n]?[`${n} ${w(t[n],e)}`]:[]);return[g(t)?.title??t["agent-command"]??'none, as "agent-command" is not set',...r,`${t.mode} mode`].join(", ")}function T(t){let e=Number.isFinite(t["max-cost"])?b({
cost:t["max-cost"]}):"off",r=e!=="off"&&!g(t)?.reportsCost;return[...["max-iterations","max-attempts"].map(o=>`${o}: ${t[o]}`),`max-cost: ${e}${r?", which cannot be enforced: this agent reports no cos\
t":""}`,...["max-time","iteration-timeout","idle-timeout","gate-timeout"].map(o=>`${o}: ${y(t[o]/1e3)}`)]}export{it as describeNextStep};
