import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as _t,c as Bt}from"./chunk-ZNBWQDYP.js";import{a as Nt,c as Ct,d as Ft,e as It}from"./chunk-YJT3WNVR.js";import"./chunk-FD75J7YW.js";import{a as Rt}from"./chunk-HPRVJFJA.js";
import{a as I,e as Tt}from"./chunk-LZKHF3YQ.js";import{d as yt,h as vt}from"./chunk-PHCOHO7Y.js";import{a as Dt}from"./chunk-DE4FEOZL.js";import{b as Lt}from"./chunk-2D5B7H3D.js";
import{a as Vt,l as Ut}from"./chunk-PII2BLHT.js";import"./chunk-EM2QDMQK.js";import"./chunk-TW7PSSTW.js";import{a as $t,g as jt,h as kt}from"./chunk-TN6U2JXP.js";import{a as Y,
b as bt,d as w,f as wt,k as A,m as St,n as Et}from"./chunk-SCDW2A3X.js";import"./chunk-XYGLGLDO.js";import{B as dt,C as K,D as ft,G as ht,I as gt,a as $,b as F,d as G,h as W,k as mt,m as ct,
p as lt,s as pt,u as ut}from"./chunk-2OH7GQ3Y.js";import{a as y,b as j,c as x,d as Pt,e as Mt}from"./chunk-WUQXNAJ4.js";import{a as At,b as J,c as Ot,d as X}from"./chunk-JGDQAJ7L.js";
import{c as xt}from"./chunk-4AHB5PRR.js";import"./chunk-G53N4F6X.js";import{join as ue,resolve as de}from"node:path";function zt(t,e){let{config:r}=t[0],n=t.filter(m=>!jt(m.config)?.reportsCost),o=(t.length-n.length)*e,i=[...new Set(n.map(m=>`"${m.config.agent}"`))].join(" and "),s=r["max-cost"],a=Number.isFinite(s)?
`The most that it can spend is ${x({cost:s*o})}: max-cost (${x({cost:s})}) for each of ${y(o,"trial")}.`:"Its spending has no limit in dollars, since max-cost is off.";return[o>0&&a,i&&`No cost is rep\
orted by ${i}, so ${y(n.length*e,"trial")} can spend an unknown amount.`,`A trial ends after ${y(r["max-iterations"],"iteration")} and a review, or after ${j(r["max-time"]/1e3)}.`].filter(Boolean).join(
`
`)}var Q=t=>t.toLocaleString("en-US",{notation:"compact",maximumFractionDigits:1}),S={passRate:{title:"Hidden tests passed",of:({hidden:t})=>[t?t.passed/t.total:0],format:t=>`${Math.min(Math.round(t*100),
t<1?99:100)}%`,most:1},cost:{title:"Cost",of:({cost:t})=>[t],format:t=>x({cost:t})},tokens:{title:"Tokens, cache included",of:({tokens:t})=>[t&&t.input+t.output+t.cacheRead+t.cacheWrite],format:Q},iterations:{
title:"Iterations",of:({iterations:t})=>[t],format:Q},seconds:{title:"Time in all",of:({seconds:t})=>[t],format:j},taskSeconds:{title:"Time by task",of:({tasks:t})=>t.filter(({iterations:e})=>e>0).map(
({seconds:e})=>e),format:j},testsWritten:{title:"Tests written",of:({testsWritten:t})=>t===null?[]:[t],format:Q}},k=Object.keys(S);function R({variants:t,trials:e}){return t.map(({label:r})=>{let n=e.filter(({variant:s})=>s===r),o=n.filter(({status:s})=>s!=="unscored"),i=k.map(s=>[s,he(o.flatMap(S[s].of))]);return{variant:r,trials:o.
length,done:o.filter(({outcome:s})=>s==="done").length,falseDone:o.filter(({falseDone:s})=>s).length,crashed:o.filter(({status:s})=>s==="crashed").length,unscored:n.length-o.length,measures:Object.fromEntries(
i)}})}function he(t){let e=t.filter(i=>i!==null);if(e.length===0||e.length<t.length)return null;let r=e.reduce((i,s)=>i+s,0)/e.length,n=e.reduce((i,s)=>i+(s-r)**2,0),o=e.length>1?Math.sqrt(n/(e.length-
1)):null;return{mean:r,spread:o,min:Math.min(...e),max:Math.max(...e),values:e}}function qt(t){let e=R(t),r=k.flatMap(n=>[[],...tt(n,e)]);return[Ht(Z(e)),Ht(r),"",...et(t)].join(`
`)}function Z(t){return[["Variant","trials","done","false done","crashed","unscored"],...t.map(({variant:e,trials:r,done:n,falseDone:o,crashed:i,unscored:s})=>[e,r,n,o,i,s].map(String))]}function tt(t,e){
let{title:r,format:n}=S[t],o=e.map(({variant:i,measures:{[t]:s}})=>s?[i,...[s.mean,s.spread,s.min,s.max].map(a=>a===null?"-":n(a))]:[i,"unknown","-","-","-"]);return[[r,"mean","spread","min","max"],...o]}
function et({start:t,trials:e,trialsEach:r,variants:n}){let o=r*n.length,i=e.filter(({status:m})=>m!=="unscored").length,s=e.some(({cost:m})=>m===null)?null:e.reduce((m,{cost:p})=>m+(p??0),0),a=e.some(
({costEstimated:m})=>m);return['A false done ended "done" and fails a hidden test. Spread is the standard deviation.',`The starting files pass ${t.passed} of ${y(t.total,"hidden test")}.`,`In all: ${y(
e.length,"trial")}, ${x({cost:s,estimated:a})}.`,...i<o?[`This is incomplete: the figures hold ${i} of ${y(o,"trial")}.`]:[]]}function O({variant:t,number:e}){return`${t}, trial ${e}`}function L(t){let{
hidden:e,outcome:r,falseDone:n,status:o,cost:i,costEstimated:s}=t,a=e?`${e.passed} of ${y(e.total,"hidden test")}, ${n?"false done":r}`:`${o} (${r})`,m=[y(t.iterations,"iteration"),j(t.seconds)];return[
a,...m,x({cost:i,estimated:s})].join(", ")}function Ht(t){let e=n=>Math.max(...t.map(o=>o[n]?.length??0)),r=(n,o)=>o===0?n.padEnd(e(o)):n.padStart(e(o));return t.map(n=>n.map(r).join("  ")).join(`
`)}import{existsSync as N,readdirSync as ge}from"node:fs";import{basename as ye,join as E,resolve as Gt}from"node:path";var rt="must list the name of each hidden test, once.",{gates:ve,setup:$e,tests:be,protect:we}=ht.shape,Wt=ut({description:K.default(""),score:lt("must be the command that runs the hidden tests and pr\
ints TAP.").trim().min(1,"must not be empty."),"score-timeout":dt.prefault("2m"),"hidden-tests":pt(K,rt).min(1,rt).refine(t=>new Set(t).size===t.length,rt),gates:ve,setup:$e,tests:be,protect:we});function Kt(t,e,r){
let n=Jt(e);if(n.includes(t))return nt(E(e,t),t);if(N(Gt(r,t)))return nt(Gt(r,t),t);throw new $(`"${t}" is neither a built-in project nor a folder. ${W(t,n)}`)}function Yt(t){return Jt(t).map(e=>nt(E(
t,e),e))}function Jt(t){return(N(t)?ge(t):[]).filter(r=>N(E(t,r,"eval.yml"))).sort()}function nt(t,e){let r=m=>new $(`${e} has no ${m}. Add it: docs/evals.md shows a project's layout.`),n=Y(E(t,"eval.\
yml"));if(!n)throw r("eval.yml");let o=Y(E(t,"spec.md"),{what:E(e,"spec.md"),bytes:ct.planBytes}),i=o&&mt(o).text.trim();if(!i)throw r("spec.md that says what to build");let[s,a]=[E(t,"start/"),E(t,"h\
idden/")];if(!N(a))throw r('folder "hidden" with the tests that score it');return{name:ye(t),goal:i,start:N(s)?s:void 0,hidden:a,settings:Se(n,E(e,"eval.yml"))}}function Se(t,e){let{values:r,place:n}=yt(
t,e),o=Wt.safeParse(r);if(o.success)return o.data;let i=Object.keys(Wt.shape),s=o.error.issues.flatMap(a=>a.code==="unrecognized_keys"?a.keys.map(m=>`${n([m])}: unknown key "${m}". ${W(m,i)}`):[`${n(a.
path)}: ${a.path.join(".")} ${a.message}`]);throw new $(s.join(`
`))}import{tmpdir as Be}from"node:os";import{cpSync as Ae,realpathSync as Oe}from"node:fs";import{join as U}from"node:path";import{cpSync as Ee,mkdirSync as Te,mkdtempSync as xe,realpathSync as Xt}from"node:fs";import{tmpdir as je}from"node:os";import{basename as ke,join as Qt}from"node:path";var Re=[".git","node_modules",".venv"],Pe=["-c","user.name=Ralph","-c","user.email=ralph@ralph.invalid"];function P(){return Xt(xe(Qt(je(),"ralph-eval-")))}async function V(t,e,r){let n=Qt(e,"reposito\
ry");if(Te(n),t.start){let i=s=>!Re.includes(ke(s));Ee(Xt(t.start),n,{recursive:!0,verbatimSymlinks:!0,filter:i})}let o=new A(n,r);return await o.text(["init","--quiet","--initial-branch=main"]),await o.
text(["config","commit.gpgSign","false"]),await o.text(["add","--all"]),await o.text([...Pe,"commit","--quiet","--allow-empty","--message=Start"]),I(n,r)}var Me=/^\s*(not )?ok(?: \d+)?(?: -)? ((?:\\.|[^\\#])*)(#.*)?$/,_=class{#t;constructor(e){this.#t=new Map(e.map(r=>[r,void 0]))}read(e){for(let r of e.split(/\r?\n/)){let[,n,o="",i=""]=Me.exec(r)??[],
s=o.replace(/\\([\\#])/g,"$1").trim();if(!this.#t.has(s))continue;let a=!n&&!/^#\s*(skip|todo)/i.test(i);this.#t.set(s,a&&this.#t.get(s)!==!1)}}get failed(){return this.#e(!1)}get notRun(){return this.#e(
void 0)}#e(e){return[...this.#t].flatMap(([r,n])=>n===e?[r]:[])}};var Ne=127;async function B(t,e){let{project:r,environments:n}=e,o=P();try{let i=U(o,"clone");await new A(o,n.project).text(["clone","--quiet",t,i]);let s=await Fe(new A(i,n.project),r),a=r.settings["\
hidden-tests"],m=new _(a),{output:p,fault:c}=await Ce(i,new Ft(o),m,e),{failed:u,notRun:d}=m;return{hidden:{passed:a.length-u.length-d.length,total:a.length,failed:u,notRun:d,output:p},ownTests:s,fault:c}}finally{
w(o,void 0)}}async function Ce(t,e,r,{project:n,environments:o,prefix:i,setupTimeout:s,signal:a}){let{setup:m,score:p,"score-timeout":c}=n.settings,u=new Ct({root:t,environments:o,prefix:i,marker:wt(),
transcript:e});if(m){let{code:l,endedBy:v,output:M}=await u.runScript(m,{timeout:s,signal:a});if(l!==0||v)return{output:M,fault:`Setup (${m}) failed.`}}w(U(t,"hidden"),void 0),Ae(Oe(n.hidden),U(t,"hid\
den"),{recursive:!0,dereference:!0});let{code:d,endedBy:f,output:g}=await u.run({argv:u.shell(p),env:{CI:"true",...o.project},timeout:c,signal:a,onLines:(l,v)=>v==="stdout"&&r.read(l)});return f?{output:g,
fault:"The hidden tests did not end within score-timeout."}:{output:g,fault:d===Ne?`A command in "${p}" was not found.`:void 0}}async function Fe(t,{settings:e}){let r=Lt(e.tests);return(await t.list(
["ls-files","-z"])).filter(n=>r(n)&&!n.startsWith(`${St}/`)).reduce((n,o)=>n+_t(String(bt(U(t.cwd,o))??"")).tests,0)}import{join as Zt}from"node:path";var ot=2e5,D=class{#t={tasks:[],journal:[]};#e=0;#r="";take(e){e.type==="snapshot"&&(this.#t=e.snapshot),e.type==="iteration"&&(this.#e+=1);let r=Dt(e);r&&(this.#r+=`${r}
`),this.#r.length>2*ot&&(this.#r=X(this.#r,ot))}get hasAgentStarted(){return this.#e>0}get records(){return Vt(this.#t.journal,"iteration")}get facts(){let{records:e}=this,{cost:r,estimated:n,tokens:o}=xt(
e),i=e.length>=this.#e;return{iterations:Math.max(this.#e,e.length),tasks:Ut(this.#t.tasks,this.#t.journal).tasks.map(({task:s,totals:a})=>({title:s.title,state:s.state,iterations:a.iterations,seconds:a.
seconds})),tokens:i&&e.some(s=>s.tokens)?o:null,cost:i?r??null:null,costEstimated:n,log:X(this.#r,ot).trim()}}};var st={hidden:null,testsWritten:null},Ie={...st,status:"unscored",outcome:"stopped",reason:"It was interrupted."};async function te(t){let{scoring:e,variant:r,number:n,keep:o}=t,i=P(),s=new D,a=l=>({
outcome:"error",reason:e.environments.secrets.redact(F(l))}),m=performance.now(),p=await Le(i,s,t).catch(a),c=Math.round(performance.now()-m)/1e3,u=await Ve(p,i,s,t).catch(l=>({...st,...a(l),status:"c\
rashed"})),d=!o&&Ue(i),{hidden:f,outcome:g}=u;return{variant:r.label,number:n,...u,falseDone:g==="done"&&f!==null&&f.passed<f.total,seconds:c,keptIn:d?void 0:i,...s.facts}}async function Le(t,e,r){let{
project:n,environments:o,signal:i}=r.scoring;return Bt({repository:await V(n,t,o.project),environments:o,config:r.variant.config,templates:r.templates,paths:Et("work"),request:{kind:"replan"},goal:n.goal,
logFolder:Zt(t,"logs"),signal:i,emit(s){e.take(s),r.emit(s)}})}async function Ve(t,e,r,n){let{outcome:o,reason:i}=t,s=_e(t,r);if(s!=="scored")return{...st,status:s,outcome:o,reason:i};let{hidden:a,ownTests:m,
fault:p}=await B(Zt(e,"repository"),n.scoring);if(n.scoring.signal.aborted&&p)return Ie;let c=Math.max(0,m-n.startingTests);return{status:s,outcome:o,reason:p?`${i} ${p}`:i,hidden:a,testsWritten:c}}function _e({
outcome:t,reason:e},{records:r,hasAgentStarted:n}){return t==="stopped"||t==="paused"?"unscored":t==="error"?r.at(-1)?.result==="interrupted"&&r.at(-1)?.reason===e||!n?"unscored":"crashed":r.length>0&&
r.every(({result:o})=>o==="failed")?"crashed":"scored"}function Ue(t){try{return w(t,void 0),!0}catch{return!1}}async function ee(t){let{project:e,variants:r,templates:n,trialsEach:o,keep:i,signal:s}=t,a=await De(t),m=await ze(a);if(s.aborted)return;He(m,e);let p={v:1,project:e.name,startedAt:new Date().toISOString(),
trialsEach:o,start:{passed:m.hidden.passed,total:m.hidden.total},variants:r.map(({label:d,config:{agent:f,model:g,effort:l,mode:v}})=>({label:d,agent:f,model:g,effort:l,mode:v})),trials:[]};t.onResults(
p);let c=Array.from({length:o},(d,f)=>r.map(g=>({variant:g,number:f+1}))).flat(),u=async()=>{for(let d=c.shift();d&&!s.aborted;d=c.shift()){let f={variant:d.variant.label,number:d.number},g=v=>t.onEvent(
f,v),l=await te({...d,scoring:a,templates:n,startingTests:m.ownTests,keep:i,emit:g});l.status==="unscored"&&(c.length=0),p.trials.push(l),t.onResults(p,l)}};return await Promise.all(Array.from({length:Math.
min(t.jobs,c.length)},u)),p}async function De({project:t,variants:e,environments:r,signal:n}){let{config:o}=e[0],i=o.isolation==="off"?void 0:await Nt(Be(),r.project,r.runnerFiles),s=i&&"prefix"in i?i.
prefix:[];return{project:t,environments:r,prefix:s,setupTimeout:o["gate-timeout"],signal:n}}async function ze(t){let e=P();try{let{root:r}=await V(t.project,e,t.environments.project);return await B(r,
t)}finally{w(e,void 0)}}function He({hidden:t,fault:e},{name:r}){if(e)throw new $(`${r} cannot be scored. ${e} Mend its eval.yml.
${t.output}`.trim());if(t.passed===t.total)throw new $(`Every hidden test of ${r} passes before any work is done. Add one that needs the work.`)}import{renameSync as Je,statSync as Xe}from"node:fs";var z=class{source;constructor(e){this.source=e}};function h(t,...e){return new z(String.raw({raw:t},...e.map(re)))}function re(t){return t instanceof z?t.source:typeof t=="object"?t.map(re).join(""):
At(String(t)).replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`)}var H=480,q=5,ne=42,qe=56;function it({title:t,format:e,most:r},n){let o=r??Math.max(...n.flatMap(({value:a=0,dots:m=[]})=>[a,...m])),i=a=>Math.round(a/(o||1)*(H-2*q)),s=n.map(({label:a,value:m,dots:p=[]},c)=>h`<g transform="translate(${q} ${c*
ne})">
<text y="14"><title>${a}</title>${Ot(a,qe)}</text>
<text y="14" x="${H-2*q}" class="value">${m===void 0?"unknown":e(m)}</text>
<rect y="20" height="14" width="${H-2*q}" class="track"/>
${m===void 0?"":h`<rect y="20" height="14" width="${i(m)}" class="bar"/>`}
${p.map(u=>h`<circle cy="27" r="4" cx="${i(u)}"><title>${e(u)}</title></circle>`)}
</g>`);return h`<svg viewBox="0 0 ${H} ${n.length*ne}" role="img" aria-label="${t}">${s}</svg>`}var Ge=h`<style>
:root { color-scheme: light dark; --line: #8884; --faint: #8882 }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h3 { margin: 1rem 0 .5rem }
table { border-collapse: collapse; width: 100%; font-size: 13px; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .4rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap }
tr > :first-child { text-align: left; white-space: normal }
.wide { overflow-x: auto }
.wide tr > :first-child { min-width: 7rem }
.measures { display: grid; gap: 1rem 3rem; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)) }
svg { display: block; width: 100%; max-width: 36rem; font-size: 13px; fill: currentColor }
.value { text-anchor: end; font-weight: 600 }
.track { fill: var(--faint) }
.bar { fill: #5b9bd5 }
circle { opacity: .65 }
details { border-top: 1px solid var(--line); padding: .5rem 0 }
summary { cursor: pointer }
pre { background: var(--faint); padding: .75rem; max-height: 24rem; overflow: auto; white-space: pre-wrap; font-size: 12px }
</style>`;function oe(t){let e=R(t);return h`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Ralph eval: ${t.project}</title>
${Ge}
<h1>Ralph eval: ${t.project}</h1>
<p>Started ${Mt(t.startedAt)}.</p>
${se(Z(e))}
<ul>${et(t).map(r=>h`<li>${r}</li>`)}</ul>
<h2>Comparison</h2>
<p>A bar is the mean. A dot is one trial, or one task.</p>
<div class="measures">${k.map(r=>We(r,e))}</div>
<h2>Trials</h2>
${t.trials.map(Ke)}
</html>
`.source}function We(t,e){let r=e.map(({variant:s,measures:a})=>({label:s,value:a[t]?.mean,dots:a[t]?.values})),[[n="",...o]=[],...i]=tt(t,e);return h`<section><h3>${n}</h3>${it(S[t],r)}${se([["Varian\
t",...o],...i])}</section>`}function Ke(t){let e=t.tasks.map(({title:r,state:n,seconds:o})=>({label:n==="done"?r:`(${n}) ${r}`,value:o}));return h`<details>
<summary><b>${O(t)}</b>: ${L(t)}</summary>
<p>${t.reason}</p>
${t.tokens?h`<p>Tokens: ${Pt(t.tokens)}.</p>`:""}
${e.length>0?h`<h3>${S.taskSeconds.title}</h3>${it(S.taskSeconds,e)}`:""}
${t.hidden?Ye(t.hidden):""}
<h3>Log</h3><pre>${t.log}</pre>
</details>`}function Ye({failed:t,notRun:e,output:r}){let n=[...t,...e.map(o=>`${o} (did not run)`)];return n.length===0?h``:h`<h3>Hidden tests not passed</h3><ul>${n.map(o=>h`<li>${o}</li>`)}</ul><pre>${r}</pre>`}
function se([t=[],...e]){let r=e.map(n=>h`<tr>${n.map(o=>h`<td>${o}</td>`)}</tr>`);return h`<div class="wide"><table><tr>${t.map(n=>h`<th>${n}</th>`)}</tr>${r}</table></div>`}function ae(t){let e=t.replace(/\.(json|html)$/i,"");return/\.html$/i.test(t)?{json:`${e}.json`,html:t}:{json:t,html:`${e}.html`}}function me(t,e){let{trials:r,...n}=t;ie(e.json,`${JSON.stringify({...n,
summary:R(t),trials:r},void 0,2)}
`),ie(e.html,oe(t))}function ie(t,e){if(Xe(t,{throwIfNoEntry:!1})?.isFile()===!1)throw new Error(`${t} is not a plain file`);let r=`${t}.${process.pid}.tmp`;w(r,e),Je(r,t)}var at=["agent","model","effort","mode"],ce=["gates","setup","tests","protect","notify","approve-plan","cleanup"],Qe=["agent-path","agent-args","model","effort"];function le(t,e,r,n){let{gates:o,setup:i,
tests:s,protect:a}=n.settings,m={...t,gates:o,setup:i,tests:s,protect:a,notify:void 0,"approve-plan":!1,cleanup:!1},p=Object.fromEntries(Qe.filter(c=>!e.includes(c)).map(c=>[c,void 0]));return Ze(r).map(
c=>{let u={agent:t.agent,...c},d=$t([{values:u,place:([l])=>`The flag --${String(l)}s`}]),f=Object.fromEntries(at.filter(l=>l in c).map(l=>[l,d[l]])),g={...m,...d.agent===t.agent?{}:p,...f};return{label:at.
flatMap(l=>[g[l]??[]].flat().join("\u2192")||[]).join(" "),config:g}})}function Ze(t){return at.reduce((e,r)=>{let n=t[r];if(n===void 0)return e;let o=[...new Set(n.split(",").map(i=>i.trim()))].filter(
Boolean);if(o.length===0)throw new $(`--${r}s is empty. Name one or more, with commas between.`);return e.flatMap(i=>o.map(s=>({...i,[r]:s})))},[{}])}async function no(t,e,r){let{cwd:n,environments:o,terminal:i}=r,s=ue(r.packageRoot,"evals");if(e.list){for(let{name:b,settings:T}of Yt(s))i.say(`${b.padEnd(12)}${T.description} ${y(T["hidden-tests"].length,
"hidden test")}.`);return 0}let a=Kt(t,s,n),[m,p]=[pe(e,"trials",1e3),pe(e,"jobs",64)],c=(await I(n,o.project).catch(()=>{}))?.root??n,{variants:u,templates:d}=await tr(c,a,e,r),f=u.length*m;i.say(`${a.
name}: ${y(m,"trial")} of each of ${y(u.length,"variant")}.`),i.say(zt(u,m));let g=ae(e.out?de(n,e.out):er(c,a,r)),{signal:l}=r.catchSignals(),v=await ee({project:a,variants:u,templates:d,environments:o,
trialsEach:m,jobs:p,signal:l,keep:!!e.keep,onEvent:(b,T)=>nr(O(b),T,i),onResults(b,T){let C=rr(b,g);if(C&&!T)throw new $(`${C} Name another file with --out.`);C&&i.complain(C),i.say(T?`[${b.trials.length}\
/${f}] ${or(T)}`:`Saving to ${g.json}
`)}});if(!v)return G.stopped;v.trials.some(({status:b})=>b!=="unscored")&&i.say(`
${qt(v)}`),i.say(`
Results: ${g.json}
Report:  ${g.html}`);let M=v.trials.find(({status:b})=>b==="unscored"),fe=`${y(f-v.trials.length,"trial")} did not start.`;return(l.aborted||M)&&i.complain(`The eval ended early. ${M?.reason??"It was \
interrupted."} ${fe}`),G[l.aborted?"stopped":M?.outcome??"done"]}async function tr(t,e,r,n){let{values:o}=vt(r),i=ce.find(f=>f in o);if(i)throw new $(`--${i} does not apply to an eval, whose project h\
as its own eval.yml. Leave it out.`);let{config:s,templates:a}=await Rt(t,r,n),m=s["agent-path"],p={...s,"agent-path":m?.includes("/")?de(t,m):m},c={agent:r.agents,model:r.models,effort:r.efforts,mode:r.
modes},u=gt.filter(f=>f in o),d=le(p,u,c,e);for(let f of d)kt(f.config,n.environments.agent,t);return{variants:d,templates:a}}function pe(t,e,r){let{data:n,error:o}=ft(1,r).safeParse(Number(t[e]));if(o)
throw new $(`--${e} ${o.issues[0]?.message}`);return n}function er(t,{name:e},{env:r}){let n=new Date().toISOString().slice(0,19).replaceAll(":","");return ue(It(t,"eval",r),`${Tt(e)}-${n}-${process.pid}\
.json`)}function rr(t,e){try{me(t,e);return}catch(r){return`The results cannot be saved: ${F(r)}.`}}function nr(t,e,r){if(e.type!=="iteration")return;let n=e.attempt>1?` (attempt ${e.attempt})`:"";r.say(
`  ${t}, iteration ${e.iteration}: ${J(e.task,80)}${n}`)}function or(t){let e=[t.outcome!=="done"&&J(t.reason,400),t.keptIn&&`Kept in ${t.keptIn}`];return[`${O(t)}: ${L(t)}`,...e.filter(Boolean)].join(
`
  `)}export{no as evaluate};
