import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{c as h,d as W,f as F}from"./chunk-QRK32BBG.js";import{a as q,c as J,d as V,e as Y}from"./chunk-YJT3WNVR.js";import"./chunk-FD75J7YW.js";import{a as D}from"./chunk-HPRVJFJA.js";
import{a as _}from"./chunk-LZKHF3YQ.js";import"./chunk-PHCOHO7Y.js";import{d as K}from"./chunk-EM2QDMQK.js";import{r as X,t as B}from"./chunk-TW7PSSTW.js";import{g as k,h as M,
i as L}from"./chunk-TN6U2JXP.js";import{a as T,e as N,f as P,h as j}from"./chunk-SCDW2A3X.js";import"./chunk-XYGLGLDO.js";import{E as R,a as $,d as A,e as E,f as I,i as ct,k as O}from"./chunk-2OH7GQ3Y.js";
import{a as b,b as G,f as H}from"./chunk-WUQXNAJ4.js";import{b as w,d as U}from"./chunk-JGDQAJ7L.js";import"./chunk-4AHB5PRR.js";import{d as ft}from"./chunk-G53N4F6X.js";var m=t=>({level:"ok",text:t}),u=t=>({level:"warning",text:t}),c=t=>({level:"fault",text:t});function v(t){if(t instanceof $||t instanceof I)return c(t.message);throw t}var mt=3e4;async function z(t,i,e){let n=k(i);return{agent:await lt(t,i,e).catch(v),key:n&&pt(n,i,e.agent)}}async function lt(t,i,{project:e}){let n=M(i,e,t);if(!n.cli){let o=/^[\w./-]+(?=\s|$)/.exec(
n.command)?.[0];return o&&!N(o,e,t)?u(`"${o}" was not found. Unless it is a word of the shell, install it or correct "agent-command".`):m(`${w(n.command)} (not started)`)}let{cli:s,path:r}=n,{code:a,stdout:f,
stderr:l}=await j({file:r,args:["--version"],cwd:t,env:e},mt);return a===0?m(`${s.title} at ${r}, version ${w(f.toString(),80)}`):c(`"${r} --version" failed. Install it again: npm install -g ${s.npm.name}\

${w(l,300)}`.trim())}function pt(t,i,e){let n=L(t,e);return n?m(`${n} is set. Only a run can tell whether it works.`):u(`None is set. Unless you are signed in to ${t.title}, set ${F(i).join(" or ")}.`)}async function*Q(t,i,e,{environments:n,env:s}){let r=K(i,t,{});if(r.length===0){yield u(`There is none, so ticks are marked unverified. Name your test command under "gates" in ${R}.`);return}let a=new V(
Y(t,".",s)),f=new J({root:t,environments:n,prefix:[],marker:P(),transcript:a});a.open("doctor");for(let{name:l,command:o}of r){let p=await f.runScript(o,{timeout:i["gate-timeout"],signal:e});if(e.aborted)
break;yield dt(`${l} (${w(o,80)})`,p,i)}a.close()}function dt(t,{code:i,endedBy:e,output:n,seconds:s},r){let a=n.trim()?`
${U(n.trim(),600)}`:"";if(e)return c(`${t} did not end in time. Turn its watch mode off, or raise "gate-timeout".${a}`);if(i===0)return m(`${t} passed in ${G(s)}`);if(i!==127&&!n.includes("No module n\
amed pytest"))return u(`${t} fails. No task is ticked until you or the agent have mended it.${a}`);let f=`${t} needs a command that was not found.`;return r.setup?u(`${f} Run your setup (${r.setup}), \
as a build would, and check again.${a}`):c(`${f} Install the project's dependencies, or correct the gate.${a}`)}async function Z(t,i,e){if(i.isolation==="off")return m("off");let n=await q(t,e.project,
e.runnerFiles);return"prefix"in n?m("available"):i.isolation==="required"?c(`Not available (${n.unavailable}). Allow user namespaces, or set "isolation: auto".`):m(`not available (${n.unavailable}), s\
o commands run without it`)}async function tt(t){let i=t.git.with({GIT_OPTIONAL_LOCKS:"0"}),[e="",n,s]=/(\d+)\.(\d+)\S*/.exec(await i.text(["version"]))??[];if(Number(n)*1e3+Number(s)<2038)return[c(`${e} is too old. Install git \
2.38 or later.`)];let r=X(t);if(r)return[c(`It is in the middle of something (${r}). Finish or abort that first.`)];let{branch:a,changes:f,staged:l}=await B(i);if(!a)return[c('HEAD is detached, so com\
mits would be lost. Run "git switch -c NAME".')];let o=[m(`${e}, on the branch ${a}`)],p=[...new Set([...f.map(({path:g})=>g),...l])];return p.length>0&&o.push(u(`Not committed: ${H(p,3)}.
A run takes in its plan and set-up. Commit or stash the rest.`)),o}var et=ft(ct(),1);import{existsSync as ut}from"node:fs";import{join as nt}from"node:path";var gt='Delete the file and run "ralph init" to get a new one.',ht=["contents","issues","pull-requests"];function it(t,i){let e=T(nt(t,h));if(!e)return[u(`There is no ${h}, so Ralph runs only here. "r\
alph init" writes it.`)];let n=(0,et.parseDocument)(O(e).text),s=n.errors[0]?.message.split(`:
`)[0];if(s)return[c(`${h} is not valid YAML: ${s}. Mend that line.`)];let r=n.toJS()??{},a=Object.values(r.jobs??{}).flatMap(o=>(Array.isArray(o?.steps)?o.steps:[]).flatMap(p=>p&&wt(p)?{...p,env:{...r.
env,...o?.env,...p.env},permissions:o?.permissions??r.permissions}:[]));if(a.length===0)return[c(`No step in ${h} uses Ralph. ${gt}`)];let l=[...new Set(a.flatMap(o=>[yt(o,t),$t(o),kt(o,i)]))].flatMap(
o=>o?[c(o)]:[]);return l.length>0?l:[m(h)]}function wt({uses:t,with:i}){return typeof t=="string"&&(/ralph/i.test(t)||["route","loop","all"].includes(`${i?.step}`))}function yt(t,i){let e=String(t.uses);
if(e===W)return`${e} is only a placeholder. Name the repository that holds the Action.`;let n=e.startsWith("./")&&["action.yml","dist/action.js"].find(s=>!ut(nt(i,e,s)));return n?`${e} has no ${n}. De\
lete that folder and run "ralph init" to copy the Action anew.`:void 0}function $t({permissions:t,with:i}){if(t===void 0||t==="write-all"||i?.token)return;let e=ht.filter(n=>typeof t=="string"||t[n]!==
"write");if(e.length!==0)return`A job may not write. Add to its permissions: ${e.map(n=>`"${n}: write"`).join(", ")}.`}function kt({env:t={},with:i},e){let n=k(e);if(!n||i?.step==="route"||i?.agent||n.
credentials.some(r=>t[r]))return;let[s]=F(e);return`${n.title} is given no key. Add "${s}: \${{ secrets.${s} }}" to the env of Ralph's loop step.`}async function pn(t,i){let{cwd:e,environments:n,terminal:s}=i,{signal:r}=i.catchSignals(),a=[],f=(d,...y)=>{a.push(...y);let st=S=>S.replaceAll(`
`,`
${" ".repeat(9)}`);for(let{level:S,text:at}of y)s.say(`${S.padEnd(8)} ${d}: ${st(at)}`)},l=await _(e,n.project).catch(d=>f("git",v(d)));l&&f("git",...await tt(l));let o=l?.root??e,p=await D(o,t,i).catch(
d=>{if(!(d instanceof $))throw d;return f("configuration",c(d.message))});if(!p)return s.say(`
The other checks need the configuration. Mend it, and run "ralph doctor" again.`),E;let{config:g,ownFiles:ot}=p;f("configuration",m(ot[0]??"There is no file, so the defaults apply.")),f("workflow",...it(
o,g));let{agent:rt,key:C}=await z(o,g,n);f("agent",rt),C&&f("key",C),f("isolation",await Z(o,g,n));for await(let d of Q(o,g,r,i))f("gate",d);if(r.aborted)return A.stopped;let x=d=>a.filter(y=>y.level===
d).length;return s.say(`
${b(x("fault"),"fault")}, ${b(x("warning"),"warning")}.`),x("fault")>0?A.error:0}export{pn as doctor};
