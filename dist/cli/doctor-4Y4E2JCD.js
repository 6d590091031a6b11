import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{c as g,d as G,f as v}from"./chunk-BVLQ4N4S.js";import{a as z}from"./chunk-PGTASOWG.js";import"./chunk-XEJXGMVK.js";import{a as H}from"./chunk-GU4F2HT6.js";import{a as W}from"./chunk-X2BGOFF2.js";
import"./chunk-663CKJRD.js";import"./chunk-6ASEIVDG.js";import{e as K,f as V,h as X,i as B}from"./chunk-3EJVBLEZ.js";import{a as q,b as w,t as Y}from"./chunk-RG45TDCU.js";import{
g as F,h as _,i as D}from"./chunk-DQSNF3I7.js";import{a as j,e as C,f as M,h as L}from"./chunk-KENZYUWE.js";import"./chunk-XYGLGLDO.js";import{E as P,a as k,d as A,e as O,f as T,i as ut,
k as N}from"./chunk-3QPND7OZ.js";import{a as E,b as U,f as R}from"./chunk-WUQXNAJ4.js";import{b as h,d as J}from"./chunk-JGDQAJ7L.js";import"./chunk-4AHB5PRR.js";import{d as lt}from"./chunk-G53N4F6X.js";var l=t=>({level:"ok",text:t}),u=t=>({level:"warning",text:t}),f=t=>({level:"fault",text:t});function x(t){if(t instanceof k||t instanceof T)return f(t.message);throw t}var dt=3e4;async function Q(t,i,e){let n=F(i);return{agent:await pt(t,i,e).catch(x),key:n&&gt(n,i,e.agent)}}async function pt(t,i,{project:e}){let n=_(i,e,t);if(!n.cli){let o=/^[\w./-]+(?=\s|$)/.exec(
n.command)?.[0];return o?.includes("/")&&!C(o,e,t)?f(`${o} is missing, or is not executable. Correct "agent-command", or run "chmod +x" on it.`):o&&!C(o,e,t)?u(`"${o}" was not found. Unless it is a wo\
rd of the shell, install it or correct "agent-command".`):l(`${h(n.command)} (not started)`)}let{cli:s,path:r}=n,{code:c,stdout:a,stderr:m}=await L({file:r,args:["--version"],cwd:t,env:e},dt);return c===
0?l(`${s.title} at ${r}, version ${h(a.toString(),80)}`):f(`"${r} --version" failed. Install it again: npm install -g ${s.npm.name}
${h(m,300)}`.trim())}function gt(t,i,e){let n=D(t,e);return n?l(`${n} is set. Only a run can tell whether it works.`):u(`None is set. Unless you are signed in to ${t.title}, set ${v(i).join(" or ")}.`)}async function*Z(t,i,e,{environments:n,env:s}){let r=K(i,t,{});if(r.length===0){yield u(`There is none, so ticks are marked unverified. Name your test command under "gates" in ${P}.`);return}let c=new B(
z(t,".",s)),a=new X({root:t,environments:n,prefix:[],marker:M(),transcript:c});c.open("doctor");for(let{name:m,command:o}of r){let p=await a.runScript(o,{timeout:i["gate-timeout"],signal:e});if(e.aborted)
break;yield ht(`${m} (${h(o,80)})`,p,i)}c.close()}function ht(t,{code:i,endedBy:e,output:n,seconds:s},r){let c=n.trim()?`
${J(n.trim(),600)}`:"";if(e)return f(`${t} did not end in time. Turn its watch mode off, or raise "gate-timeout".${c}`);if(i===0)return l(`${t} passed in ${U(s)}`);if(i!==127&&!n.includes("No module n\
amed pytest"))return u(`${t} fails. No task is ticked until you or the agent have mended it.${c}`);let a=`${t} needs a command that was not found.`;return r.setup?u(`${a} Run your setup (${r.setup}), \
as a build would, and check again.${c}`):f(`${a} Install the project's dependencies, or correct the gate.${c}`)}async function tt(t,i,e){if(i.isolation==="off")return l("off");let n=await V(t,e.project,
e.runnerFiles);return"prefix"in n?l("available"):i.isolation==="required"?f(`Not available (${n.unavailable}). Allow user namespaces, or set "isolation: auto".`):l(`not available (${n.unavailable}), s\
o commands run without it`)}async function nt(t){let{git:i}=t,[e="",n,s]=/(\d+)\.(\d+)\S*/.exec(await i.text(["version"]))??[];if(Number(n)*1e3+Number(s)<2038)return[f(`${e} is too old. Install git 2.38 or later.`)];let r=Y(t);if(r)
return[f(`It is in the middle of something (${r}). Finish or abort that first.`)];let{branch:c}=await q(i);if(!c)return[f('HEAD is detached, so commits would be lost. Run "git switch -c NAME".')];let a=[
l(`${e}, on the branch ${c}`)],m=await w(t);return m.length>0&&a.push(u(`Not committed: ${R(m,3)}.
A run takes in its plan and set-up. Commit or stash the rest.`)),a}async function et(t,i){let e=new Set(i),n=(await w(t)).filter(r=>!e.has(r));return n.length>0?[u(`The gates wrote ${R(n,3)}.
A run will not start with those there. Have git ignore them, or undo them.`)]:[]}var ot=lt(ut(),1);import{existsSync as wt}from"node:fs";import{join as it}from"node:path";var yt='Delete the file and run "ralph init" to get a new one.',$t=["contents","issues","pull-requests"];function rt(t,i){let e=j(it(t,g));if(!e)return[u(`There is no ${g}, so Ralph runs only here. "r\
alph init" writes it.`)];let n=(0,ot.parseDocument)(N(e).text),s=n.errors[0]?.message.split(`:
`)[0];if(s)return[f(`${g} is not valid YAML: ${s}. Mend that line.`)];let r=n.toJS()??{},c=Object.values(r.jobs??{}).flatMap(o=>(Array.isArray(o?.steps)?o.steps:[]).flatMap(p=>p&&kt(p)?{...p,env:{...r.
env,...o?.env,...p.env},permissions:o?.permissions??r.permissions}:[]));if(c.length===0)return[f(`No step in ${g} uses Ralph. ${yt}`)];let m=[...new Set(c.flatMap(o=>[Ft(o,t),vt(o),xt(o,i)]))].flatMap(
o=>o?[f(o)]:[]);return m.length>0?m:[l(g)]}function kt({uses:t,with:i}){return typeof t=="string"&&(/ralph/i.test(t)||["route","loop","all"].includes(`${i?.step}`))}function Ft(t,i){let e=String(t.uses);
if(e===G)return`${e} is only a placeholder. Name the repository that holds the Action.`;let n=e.startsWith("./")&&["action.yml","dist/action.js"].find(s=>!wt(it(i,e,s)));return n?`${e} has no ${n}. De\
lete that folder and run "ralph init" to copy the Action anew.`:void 0}function vt({permissions:t,with:i}){if(t===void 0||t==="write-all"||i?.token)return;let e=$t.filter(n=>typeof t=="string"||t[n]!==
"write");if(e.length!==0)return`A job may not write. Add to its permissions: ${e.map(n=>`"${n}: write"`).join(", ")}.`}function xt({env:t={},with:i},e){let n=F(e);if(!n||i?.step==="route"||i?.agent||n.
credentials.some(r=>t[r]))return;let[s]=v(e);return`${n.title} is given no key. Add "${s}: \${{ secrets.${s} }}" to the env of Ralph's loop step.`}async function hn(t,i){let{cwd:e,environments:n,terminal:s}=i,{signal:r}=i.catchSignals(),c=[],a=(d,...$)=>{c.push(...$);let ft=b=>b.replaceAll(`
`,`
${" ".repeat(9)}`);for(let{level:b,text:mt}of $)s.say(`${b.padEnd(8)} ${d}: ${ft(mt)}`)},m=await W(e,n.project).catch(d=>a("git",x(d)));m&&a("git",...await nt(m));let o=m?.root??e,p=await H(o,t,i).catch(
d=>{if(!(d instanceof k))throw d;return a("configuration",f(d.message))});if(!p)return s.say(`
The other checks need the configuration. Mend it, and run "ralph doctor" again.`),O;let{config:y,ownFiles:st}=p;a("configuration",l(st[0]??"There is no file, so the defaults apply.")),a("workflow",...rt(
o,y));let{agent:at,key:I}=await Q(o,y,n);a("agent",at),I&&a("key",I),a("isolation",await tt(o,y,n));let ct=m?await w(m):[];for await(let d of Z(o,y,r,i))a("gate",d);if(m&&a("gate",...await et(m,ct)),r.
aborted)return A.stopped;let S=d=>c.filter($=>$.level===d).length;return s.say(`
${E(S("fault"),"fault")}, ${E(S("warning"),"warning")}.`),S("fault")>0?A.error:0}export{hn as doctor};
