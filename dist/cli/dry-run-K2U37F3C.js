import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{d as S,f as G,l as R}from"./chunk-2D5B7H3D.js";import{a as A,h as C}from"./chunk-PII2BLHT.js";import{d as b}from"./chunk-EM2QDMQK.js";import{i as x,m as v,w as P}from"./chunk-TW7PSSTW.js";
import{b as w,g}from"./chunk-TN6U2JXP.js";import"./chunk-SCDW2A3X.js";import"./chunk-XYGLGLDO.js";import{a as $}from"./chunk-2OH7GQ3Y.js";import{b as k,c as y}from"./chunk-WUQXNAJ4.js";
import{b as l}from"./chunk-JGDQAJ7L.js";import"./chunk-4AHB5PRR.js";import"./chunk-G53N4F6X.js";async function E(t){let{repository:e,config:n,templates:o,paths:r,request:c}=t,{root:d,git:f}=e,i=new x(d,r);if(i.planFault)throw new $(i.planFault);i.record({type:"request",id:"preview",...c});let{journal:a,
plan:m}=i,s=A(a,"started").at(-1)?.base,p=s&&await f.ask(["merge-base","--end-of-options",s,"HEAD"]),F=p?await v(f,p,"HEAD"):[],u=G({config:n,tasks:m?.tasks,journal:a,redGates:[],changesCode:F.some(N=>!S(
N,r)),used:{iterations:0,cost:0,milliseconds:0}}),h=b(n,d,C(a)),L={config:n,templates:o,books:i,gates:h,redGates:[],base:p||"HEAD",reportFile:"$RALPH_REPORT"},H=u.kind==="iterate"?R(u,L):void 0;return{
step:u,prompt:H,gates:h,warnings:m?.warnings??[]}}var D="A run is going on or was killed. This shows the files as they are, which a new run puts right first.";async function tt(t){let{config:e,paths:n,repository:o}=t,{step:r,prompt:c,gates:d,warnings:f}=await E(
t),i=r.kind==="iterate"?r:void 0,a=(i?.task?.verify??[]).map(s=>({name:"verify",command:s})),m=[...d,...a].map(({name:s,command:p})=>`  ${s}: ${l(p)}`);return[`Plan: ${n.plan}`,...[...f,...P(o)?[D]:[]].
map(s=>`Warning: ${s}`),`Next: ${O(r)}`,`Agent: ${j(e,i?.attempt??1)}`,...e.setup?[`Setup: ${e.setup}`]:[],...m.length>0?["Gates:",...m]:["Gates: none, so ticks would be marked unverified."],"Limits:",
...q(e).map(s=>`  ${s}`),...c?["","Prompt:","",c]:[""],"This was a dry run: nothing was run or changed."].join(`
`)}function O(t){return t.kind==="stop"?`stop as ${t.stop.outcome}. ${t.stop.reason}`:t.kind==="repair"?`add the task "${t.title}"`:`${t.phase} "${l(t.title)}", attempt ${t.attempt}`}function j(t,e){let n=[
"model","effort"].flatMap(r=>t[r]?[`${r} ${w(t[r],e)}`]:[]);return[g(t)?.title??t["agent-command"]??'none, as "agent-command" is not set',...n,`${t.mode} mode`].join(", ")}function q(t){let e=Number.isFinite(
t["max-cost"])?y({cost:t["max-cost"]}):"off",n=e!=="off"&&!g(t)?.reportsCost;return[...["max-iterations","max-attempts"].map(o=>`${o}: ${t[o]}`),`max-cost: ${e}${n?", which cannot be enforced: this ag\
ent reports no cost":""}`,...["max-time","iteration-timeout","idle-timeout","gate-timeout"].map(o=>`${o}: ${k(t[o]/1e3)}`)]}export{tt as describeNextStep};
