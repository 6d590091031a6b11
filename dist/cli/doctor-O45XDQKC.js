import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as H,c as v}from"./chunk-D3DXRZX5.js";import{a as Q}from"./chunk-6YUFGXZZ.js";import"./chunk-UO7HQ5J5.js";import{a as U}from"./chunk-ZKSBUHAM.js";import{a as _}from"./chunk-DTC3EOOM.js";
import"./chunk-FPSDWG3W.js";import"./chunk-CDM6V74J.js";import{b as K,f as V,g as X,i as B,j as Y}from"./chunk-E5E7FM6B.js";import{a as J,b as w,t as z}from"./chunk-ZVGKNRLE.js";
import{g as F,h as D,i as G}from"./chunk-QZYUTERG.js";import{a as M,f as C,g as L,i as W}from"./chunk-H7MGHSF5.js";import"./chunk-3CQVBLDN.js";import{G as P,H as g,a as k,d as A,e as O,
f as T,i as ut,k as N}from"./chunk-SBQ4XRVQ.js";import{a as E,b as q,g as R}from"./chunk-YE4Z6A6N.js";import"./chunk-4AHB5PRR.js";import{b as h,d as j}from"./chunk-MEX4MUM2.js";
import{d as pt}from"./chunk-G53N4F6X.js";var l=t=>({level:"ok",text:t}),p=t=>({level:"warning",text:t}),f=t=>({level:"fault",text:t});function x(t){if(t instanceof k||t instanceof T)return f(t.message);throw t}var dt=3e4;async function Z(t,i,e){let n=F(i);return{agent:await gt(t,i,e).catch(x),key:n&&ht(n,i,e.agent)}}async function gt(t,i,{project:e}){let n=D(i,e,t);if(!n.cli){let o=/^[\w./-]+(?=\s|$)/.exec(
n.command)?.[0];return o?.includes("/")&&!C(o,e,t)?f(`${o} is missing, or is not executable. Correct "agent-command", or run "chmod +x" on it.`):o&&!C(o,e,t)?p(`"${o}" was not found. Unless it is a wo\
rd of the shell, install it or correct "agent-command".`):l(`${h(n.command)} (not started)`)}let{cli:s,path:r}=n,{code:c,stdout:a,stderr:m}=await W({file:r,args:["--version"],cwd:t,env:e},dt);return c===
0?l(`${s.title} at ${r}, version ${h(a.toString(),80)}`):f(`"${r} --version" failed. Install it again: npm install -g ${s.npm.name}
${h(m,300)}`.trim())}function ht(t,i,e){let n=G(t,e);return n?l(`${n} is set. Only a run can tell whether it works.`):p(`None is set. Unless you are signed in to ${t.title}, set ${v(i).join(" or ")}.`)}async function*tt(t,i,e,{environments:n,env:s}){let r=V(i,t,{});if(r.length===0){yield p(`There is none, so ticks are marked unverified. Name your test command under "gates" in ${P}.`);return}let c=new Y(
Q(t,".",s)),a=new B({root:t,environments:n,prefix:[],marker:L(),transcript:c});c.open("doctor");for(let{name:m,command:o}of r){let d=await a.runScript(o,{timeout:i["gate-timeout"],signal:e});if(e.aborted)
break;yield wt(`${m} (${h(o,80)})`,d,i)}c.close()}function wt(t,{code:i,endedBy:e,output:n,seconds:s},r){let c=n.trim()?`
${j(n.trim(),600)}`:"";if(e)return f(`${t} did not end in time. Turn its watch mode off, or raise "gate-timeout".${c}`);if(i===0)return l(`${t} passed in ${q(s)}`);if(!K({code:i,output:n}))return p(`${t}\
 fails. No task is ticked until you or the agent have mended it.${c}`);let a=`${t} needs a command that was not found.`;return r.setup?p(`${a} Run your setup (${r.setup}), as a build would, and check \
again.${c}`):f(`${a} Install the project's dependencies, or correct the gate.${c}`)}async function nt(t,i,e){if(i.isolation==="off")return l("off");let n=await X(t,e.project,e.runnerFiles);return"pref\
ix"in n?l("available"):i.isolation==="required"?f(`Not available (${n.unavailable}). Allow user namespaces, or set "isolation: auto".`):l(`not available (${n.unavailable}), so commands run without it`)}async function et(t){let{git:i}=t,[e="",n,s]=/(\d+)\.(\d+)\S*/.exec(await i.text(["version"]))??[];if(Number(n)*1e3+Number(s)<2038)return[f(`${e} is too old. Install git 2.38 or later.`)];let r=z(t);if(r)
return[f(`It is in the middle of something (${r}). Finish or abort that first.`)];let{branch:c}=await J(i);if(!c)return[f('HEAD is detached, so commits would be lost. Run "git switch -c NAME".')];let a=[
l(`${e}, on the branch ${c}`)],m=await w(t);return m.length>0&&a.push(p(`Not committed: ${R(m,3)}.
A run takes in its plan and set-up. Commit or stash the rest.`)),a}async function it(t,i){let e=new Set(i),n=(await w(t)).filter(r=>!e.has(r));return n.length>0?[p(`The gates wrote ${R(n,3)}.
A run will not start with those there. Have git ignore them, or undo them.`)]:[]}var rt=pt(ut(),1);import{existsSync as yt}from"node:fs";import{join as ot}from"node:path";var $t='Delete the file and run "ralph init" to get a new one.',kt=["contents","issues","pull-requests"];function st(t,i){let e=M(ot(t,g));if(!e)return[p(`There is no ${g}, so Ralph runs only here. "r\
alph init" writes it.`)];let n=(0,rt.parseDocument)(N(e).text),s=n.errors[0]?.message.split(`:
`)[0];if(s)return[f(`${g} is not valid YAML: ${s}. Mend that line.`)];let r=n.toJS()??{},c=Object.values(r.jobs??{}).flatMap(o=>(Array.isArray(o?.steps)?o.steps:[]).flatMap(d=>d&&Ft(d)?{...d,env:{...r.
env,...o?.env,...d.env},permissions:o?.permissions??r.permissions}:[]));if(c.length===0)return[f(`No step in ${g} uses Ralph. ${$t}`)];let m=[...new Set(c.flatMap(o=>[vt(o,t),xt(o),St(o,i)]))].flatMap(
o=>o?[f(o)]:[]);return m.length>0?m:[l(g)]}function Ft({uses:t,with:i}){return typeof t=="string"&&(/ralph/i.test(t)||["route","loop","all"].includes(`${i?.step}`))}function vt(t,i){let e=String(t.uses);
if(e===H)return`${e} is only a placeholder. Name the repository that holds the Action.`;let n=e.startsWith("./")&&["action.yml","dist/action.js"].find(s=>!yt(ot(i,e,s)));return n?`${e} has no ${n}. De\
lete that folder and run "ralph init" to copy the Action anew.`:void 0}function xt({permissions:t,with:i}){if(t===void 0||t==="write-all"||i?.token)return;let e=kt.filter(n=>typeof t=="string"||t[n]!==
"write");if(e.length!==0)return`A job may not write. Add to its permissions: ${e.map(n=>`"${n}: write"`).join(", ")}.`}function St({env:t={},with:i},e){let n=F(e);if(!n||i?.step==="route"||i?.agent||n.
credentials.some(r=>t[r]))return;let[s]=v(e);return`${n.title} is given no key. Add "${s}: \${{ secrets.${s} }}" to the env of Ralph's loop step.`}async function $n(t,i){let{cwd:e,environments:n,terminal:s}=i,{signal:r}=i.catchSignals(),c=[],a=(u,...$)=>{c.push(...$);let mt=b=>b.replaceAll(`
`,`
${" ".repeat(9)}`);for(let{level:b,text:lt}of $)s.say(`${b.padEnd(8)} ${u}: ${mt(lt)}`)},m=await _(e,n.project).catch(u=>a("git",x(u)));m&&a("git",...await et(m));let o=m?.root??e,d=await U(o,t,i).catch(
u=>{if(!(u instanceof k))throw u;return a("configuration",f(u.message))});if(!d)return s.say(`
The other checks need the configuration. Mend it, and run "ralph doctor" again.`),O;let{config:y,ownFiles:at}=d;a("configuration",l(at[0]??"There is no file, so the defaults apply.")),a("workflow",...st(
o,y));let{agent:ct,key:I}=await Z(o,y,n);a("agent",ct),I&&a("key",I),a("isolation",await nt(o,y,n));let ft=m?await w(m):[];for await(let u of tt(o,y,r,i))a("gate",u);if(m&&a("gate",...await it(m,ft)),
r.aborted)return A.stopped;let S=u=>c.filter($=>$.level===u).length;return s.say(`
${E(S("fault"),"fault")}, ${E(S("warning"),"warning")}.`),S("fault")>0?A.error:0}export{$n as doctor};
