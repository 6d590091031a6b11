import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as Lt}from"./chunk-6YUFGXZZ.js";import"./chunk-UO7HQ5J5.js";import{a as Mt}from"./chunk-ZKSBUHAM.js";import{a as L}from"./chunk-DTC3EOOM.js";import{d as yt,h as Et}from"./chunk-FPSDWG3W.js";
import{d as St}from"./chunk-CDM6V74J.js";import{a as Dt}from"./chunk-SIIW3LRS.js";import{c as Vt,f as Ut,h as zt}from"./chunk-2OWERQIO.js";import{a as _t,m as Bt}from"./chunk-HYNKHGEE.js";
import{g as Ct,i as Ft,j as It}from"./chunk-E5E7FM6B.js";import"./chunk-ZVGKNRLE.js";import{a as Tt,g as Rt,h as Pt}from"./chunk-QZYUTERG.js";import{a as A,b as xt,e as S,g as jt,l as O}from"./chunk-H7MGHSF5.js";
import"./chunk-3CQVBLDN.js";import{D as dt,E as J,F as ft,L as ht,N as gt,O as vt,P as wt,a as y,b as I,d as K,h as Y,k as mt,o as lt,r as ct,u as pt,w as ut}from"./chunk-SBQ4XRVQ.js";import{
a as v,b as j,c as x,d as V,e as At,f as Ot,g as Nt}from"./chunk-YE4Z6A6N.js";import{c as kt}from"./chunk-4AHB5PRR.js";import{a as $t,b as X,c as bt,d as Q}from"./chunk-MEX4MUM2.js";
import"./chunk-G53N4F6X.js";import{join as de,resolve as fe}from"node:path";function Ht(t,e){let{config:r}=t[0],n=t.filter(m=>!Rt(m.config)?.reportsCost),o=(t.length-n.length)*e,i=[...new Set(n.map(m=>`"${m.config.agent}"`))].join(" and "),s=r["max-cost"],a=Number.isFinite(s)?
`The most that it can spend is ${x({cost:s*o})}: max-cost (${x({cost:s})}) for each of ${v(o,"trial")}.`:"Its spending has no limit in dollars, since max-cost is off.";return[o>0&&a,i&&`No cost is rep\
orted by ${i}, so ${v(n.length*e,"trial")} can spend an unknown amount.`,`A trial ends after ${v(r["max-iterations"],"iteration")} and a review, or after ${j(r["max-time"]/1e3)}.`].filter(Boolean).join(
`
`)}var $={passRate:{title:"Hidden tests passed",of:({hidden:t})=>[t?t.passed/t.total:0],format:t=>`${Math.min(Math.round(t*100),t<1?99:100)}%`,most:1},cost:{title:"Cost",of:({cost:t})=>[t],format:t=>x({cost:t})},
tokens:{title:"Tokens, cache included",of:({tokens:t})=>[t&&t.input+t.output+t.cacheRead+t.cacheWrite],format:V},iterations:{title:"Iterations",of:({iterations:t})=>[t],format:V},seconds:{title:"Time \
in all",of:({seconds:t})=>[t],format:j},taskSeconds:{title:"Time by task",of:({tasks:t})=>t.filter(({iterations:e})=>e>0).map(({seconds:e})=>e),format:j},testsWritten:{title:"Tests written",of:({testsWritten:t})=>t===
null?[]:[t],format:V}},k=Object.keys($);function R({variants:t,trials:e}){return t.map(({label:r})=>{let n=e.filter(({variant:s})=>s===r),o=n.filter(({status:s})=>s!=="unscored"),i=k.map(s=>[s,ge(o.flatMap($[s].of))]);return{variant:r,trials:o.
length,done:o.filter(({outcome:s})=>s==="done").length,falseDone:o.filter(({falseDone:s})=>s).length,crashed:o.filter(({status:s})=>s==="crashed").length,unscored:n.length-o.length,measures:Object.fromEntries(
i)}})}function ge(t){let e=t.filter(i=>i!==null);if(e.length===0||e.length<t.length)return null;let r=e.reduce((i,s)=>i+s,0)/e.length,n=e.reduce((i,s)=>i+(s-r)**2,0),o=e.length>1?Math.sqrt(n/(e.length-
1)):null;return{mean:r,spread:o,min:Math.min(...e),max:Math.max(...e),values:e}}function Gt(t){let e=R(t),r=k.flatMap(n=>[[],...tt(n,e)]);return[qt(Z(e)),qt(r),"",...et(t)].join(`
`)}function Z(t){let e=t.map(({variant:r,measures:n,trials:o,done:i,falseDone:s,crashed:a,unscored:m})=>{let c=["passRate","cost"].map(l=>n[l]?$[l].format(n[l].mean):"unknown");return[r,...c,...[o,i,s,
a,m].map(String)]});return[["Variant","passed","cost","trials","done","false done","crashed","unscored"],...e]}function tt(t,e){let{title:r,format:n}=$[t],o=e.map(({variant:i,measures:{[t]:s}})=>s?[i,
...[s.mean,s.spread,s.min,s.max].map(a=>a===null?"-":n(a))]:[i,"unknown","-","-","-"]);return[[r,"mean","spread","min","max"],...o]}function et({start:t,trials:e,trialsEach:r,variants:n}){let o=r*n.length,
i=e.filter(({status:m})=>m!=="unscored").length,s=e.some(({cost:m})=>m===null)?null:e.reduce((m,{cost:c})=>m+(c??0),0),a=e.some(({costEstimated:m})=>m);return['A false done ended "done" and fails a hi\
dden test. Spread is the standard deviation.',`The starting files pass ${t.passed} of ${v(t.total,"hidden test")}.`,`In all: ${v(e.length,"trial")}, ${x({cost:s,estimated:a})}.`,...i<o?[`This is incom\
plete: the figures hold ${i} of ${v(o,"trial")}.`]:[]]}function N({variant:t,number:e}){return`${t}, trial ${e}`}function _(t){let{hidden:e,outcome:r,falseDone:n,status:o,cost:i,costEstimated:s}=t,a=e?
`${e.passed} of ${v(e.total,"hidden test")}, ${n?"false done":r}`:`${o} (${r})`,m=[v(t.iterations,"iteration"),j(t.seconds)];return[a,...m,x({cost:i,estimated:s})].join(", ")}function qt(t){let e=n=>Math.
max(...t.map(o=>o[n]?.length??0)),r=(n,o)=>o===0?n.padEnd(e(o)):n.padStart(e(o));return t.map(n=>n.map(r).join("  ")).join(`
`)}import{existsSync as C,readdirSync as ye}from"node:fs";import{basename as ve,join as E,resolve as Wt}from"node:path";var rt="must list the name of each hidden test, once.",{gates:we,setup:$e,tests:be,protect:Se}=ht.shape,Kt=ut({description:J.default(""),score:ct("must be the command that runs the hidden tests and pr\
ints TAP.").trim().min(1,"must not be empty."),"score-timeout":dt.prefault("2m"),"hidden-tests":pt(J,rt).min(1,rt).refine(t=>new Set(t).size===t.length,rt),gates:we,setup:$e,tests:be,protect:Se});function Yt(t,e,r){
let n=Xt(e);if(n.includes(t))return nt(E(e,t),t);if(C(Wt(r,t)))return nt(Wt(r,t),t);throw new y(`"${t}" is neither a built-in project nor a folder. ${Y(t,n)}`)}function Jt(t){return Xt(t).map(e=>nt(E(
t,e),e))}function Xt(t){return(C(t)?ye(t):[]).filter(r=>C(E(t,r,"eval.yml"))).sort()}function nt(t,e){let r=m=>new y(`${e} has no ${m}. Add it: docs/evals.md shows a project's layout.`),n=A(E(t,"eval.\
yml"));if(!n)throw r("eval.yml");let o=A(E(t,"spec.md"),{what:E(e,"spec.md"),bytes:lt.planBytes}),i=o&&mt(o).text.trim();if(!i)throw r("spec.md that says what to build");let[s,a]=[E(t,"start/"),E(t,"h\
idden/")];if(!C(a))throw r('folder "hidden" with the tests that score it');return{name:ve(t),goal:i,start:C(s)?s:void 0,hidden:a,settings:Ee(n,E(e,"eval.yml"))}}function Ee(t,e){let{values:r,place:n}=yt(
t,e),o=Kt.safeParse(r);if(o.success)return o.data;let i=Object.keys(Kt.shape),s=o.error.issues.flatMap(a=>a.code==="unrecognized_keys"?a.keys.map(m=>`${n([m])}: unknown key "${m}". ${Y(m,i)}`):[`${n(a.
path)}: ${a.path.join(".")} ${a.message}`]);throw new y(s.join(`
`))}import{tmpdir as ze}from"node:os";import{cpSync as Oe,realpathSync as Ne}from"node:fs";import{join as z}from"node:path";import{cpSync as Te,mkdirSync as xe,mkdtempSync as je,realpathSync as Qt}from"node:fs";import{tmpdir as ke}from"node:os";import{basename as Re,join as Zt}from"node:path";var Pe=[".git","node_modules",".venv"],Me=["-c","user.name=Ralph","-c","user.email=ralph@ralph.invalid"];function P(){return Qt(je(Zt(ke(),"ralph-eval-")))}async function U(t,e,r){let n=Zt(e,"reposito\
ry");if(xe(n),t.start){let i=s=>!Pe.includes(Re(s));Te(Qt(t.start),n,{recursive:!0,verbatimSymlinks:!0,filter:i})}let o=new O(n,r);return await o.text(["init","--quiet","--initial-branch=main"]),await o.
text(["config","commit.gpgSign","false"]),await o.text(["add","--all"]),await o.text([...Me,"commit","--quiet","--allow-empty","--message=Start"]),L(n,r)}var Ae=/^\s*(not )?ok(?: \d+)?(?: -)? ((?:\\.|[^\\#])*)(#.*)?$/,B=class{#t;constructor(e){this.#t=new Map(e.map(r=>[r,void 0]))}read(e){for(let r of e.split(/\r?\n/)){let[,n,o="",i=""]=Ae.exec(r)??[],
s=o.replace(/\\([\\#])/g,"$1").trim();if(!this.#t.has(s))continue;let a=!n&&!/^#\s*(skip|todo)/i.test(i);this.#t.set(s,a&&this.#t.get(s)!==!1)}}get failed(){return this.#e(!1)}get notRun(){return this.#e(
void 0)}#e(e){return[...this.#t].flatMap(([r,n])=>n===e?[r]:[])}};var Ce=127;async function D(t,e){let{project:r,environments:n}=e,o=P();try{let i=z(o,"clone");await new O(o,n.project).text(["clone","--quiet",t,i]);let s=await Ie(new O(i,n.project),r),a=r.settings["\
hidden-tests"],m=new B(a),{output:c,fault:l}=await Fe(i,new It(o),m,e),{failed:d,notRun:f}=m;return{hidden:{passed:a.length-d.length-f.length,total:a.length,failed:d,notRun:f,output:c},ownTests:s,fault:l}}finally{
S(o,void 0)}}async function Fe(t,e,r,{project:n,environments:o,prefix:i,setupTimeout:s,signal:a}){let{setup:m,score:c,"score-timeout":l}=n.settings,d=new Ft({root:t,environments:o,prefix:i,marker:jt(),
transcript:e});if(m){let{code:p,endedBy:w,output:M}=await d.runScript(m,{timeout:s,signal:a});if(p!==0||w)return{output:M,fault:`Setup (${m}) failed.`}}S(z(t,"hidden"),void 0),Oe(Ne(n.hidden),z(t,"hid\
den"),{recursive:!0,dereference:!0});let{code:f,endedBy:u,output:g}=await d.run({argv:d.shell(c),env:{CI:"true",...o.project},timeout:l,signal:a,onLines:(p,w)=>w==="stdout"&&r.read(p)});return u?{output:g,
fault:"The hidden tests did not end within score-timeout."}:{output:g,fault:f===Ce?`A command in "${c}" was not found.`:void 0}}async function Ie(t,{settings:e}){let r=Vt(e.tests);return(await t.list(
["ls-files","-z"])).filter(n=>r(n)&&!n.startsWith(`${vt}/`)).reduce((n,o)=>n+Ut(String(xt(z(t.cwd,o))??"")).tests,0)}import{join as te}from"node:path";var ot=2e5,H=class{#t={tasks:[],journal:[]};#e=0;#r="";take(e){e.type==="snapshot"&&(this.#t=e.snapshot),e.type==="iteration"&&(this.#e+=1);let r=Dt(e);r&&(this.#r+=`${r}
`),this.#r.length>2*ot&&(this.#r=Q(this.#r,ot))}get hasAgentStarted(){return this.#e>0}get records(){return _t(this.#t.journal,"iteration")}get facts(){let{records:e}=this,{cost:r,estimated:n,tokens:o}=kt(
e),i=e.length>=this.#e;return{iterations:Math.max(this.#e,e.length),tasks:Bt(this.#t.tasks,this.#t.journal).tasks.map(({task:s,totals:a})=>({title:s.title,state:s.state,iterations:a.iterations,seconds:a.
seconds})),tokens:i&&e.some(s=>s.tokens)?o:null,cost:i?r??null:null,costEstimated:n,log:Q(this.#r,ot).trim()}}};var st={hidden:null,testsWritten:null},Le={...st,status:"unscored",outcome:"stopped",reason:"It was interrupted."};async function ee(t){let{scoring:e,variant:r,number:n,keep:o}=t,i=P(),s=new H,a=p=>({
outcome:"error",reason:e.environments.secrets.redact(I(p))}),m=performance.now(),c=await Ve(i,s,t).catch(a),l=Math.round(performance.now()-m)/1e3,d=await _e(c,i,s,t).catch(p=>({...st,...a(p),status:"c\
rashed"})),f=!o&&Be(i),{hidden:u,outcome:g}=d;return{variant:r.label,number:n,...d,falseDone:g==="done"&&u!==null&&u.passed<u.total,seconds:l,keptIn:f?void 0:i,...s.facts}}async function Ve(t,e,r){let{
project:n,environments:o,signal:i}=r.scoring;return zt({repository:await U(n,t,o.project),environments:o,config:r.variant.config,templates:r.templates,paths:wt("work"),request:{kind:"replan"},goal:n.goal,
logFolder:te(t,"logs"),signal:i,emit(s){e.take(s),r.emit(s)}})}async function _e(t,e,r,n){let{outcome:o,reason:i}=t,s=Ue(t,r);if(s!=="scored")return{...st,status:s,outcome:o,reason:i};let{hidden:a,ownTests:m,
fault:c}=await D(te(e,"repository"),n.scoring);if(n.scoring.signal.aborted&&c)return Le;let l=Math.max(0,m-n.startingTests);return{status:s,outcome:o,reason:c?`${i} ${c}`:i,hidden:a,testsWritten:l}}function Ue({
outcome:t,reason:e},{records:r,hasAgentStarted:n}){return t==="stopped"||t==="paused"?"unscored":t==="error"?r.at(-1)?.result==="interrupted"&&r.at(-1)?.reason===e||!n?"unscored":"crashed":r.length>0&&
r.every(({result:o})=>o==="failed")?"crashed":"scored"}function Be(t){try{return S(t,void 0),!0}catch{return!1}}async function re(t){let{project:e,variants:r,templates:n,trialsEach:o,keep:i,signal:s}=t,a=await De(t),m=await He(a);if(s.aborted)return;qe(m,e);let c={v:1,project:e.name,startedAt:new Date().toISOString(),
trialsEach:o,start:{passed:m.hidden.passed,total:m.hidden.total},variants:r.map(({label:f,config:{agent:u,model:g,effort:p,mode:w}})=>({label:f,agent:u,model:g,effort:p,mode:w})),trials:[]};t.onResults(
c);let l=Array.from({length:o},(f,u)=>r.map(g=>({variant:g,number:u+1}))).flat(),d=async()=>{for(let f=l.shift();f&&!s.aborted;f=l.shift()){let u={variant:f.variant.label,number:f.number},g=w=>t.onEvent(
u,w),p=await ee({...f,scoring:a,templates:n,startingTests:m.ownTests,keep:i,emit:g});p.status==="unscored"&&(l.length=0),c.trials.push(p),t.onResults(c,p)}};return await Promise.all(Array.from({length:Math.
min(t.jobs,l.length)},d)),c}async function De({project:t,variants:e,environments:r,signal:n}){let{config:o}=e[0],i=o.isolation==="off"?void 0:await Ct(ze(),r.project,r.runnerFiles),s=i&&"prefix"in i?i.
prefix:[];return{project:t,environments:r,prefix:s,setupTimeout:o["gate-timeout"],signal:n}}async function He(t){let e=P();try{let{root:r}=await U(t.project,e,t.environments.project);return await D(r,
t)}finally{S(e,void 0)}}function qe({hidden:t,fault:e},{name:r}){if(e)throw new y(`${r} cannot be scored. ${e} Mend its eval.yml.
${t.output}`.trim());if(t.passed===t.total)throw new y(`Every hidden test of ${r} passes before any work is done. Add one that needs the work.`)}import{renameSync as Xe,statSync as Qe}from"node:fs";var q=class{source;constructor(e){this.source=e}};function h(t,...e){return new q(String.raw({raw:t},...e.map(ne)))}function ne(t){return t instanceof q?t.source:typeof t=="object"?t.map(ne).join(""):
$t(String(t)).replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`)}var G=480,W=5,oe=42,Ge=46;function it({title:t,format:e,most:r},n){let o=r??Math.max(...n.flatMap(({value:a=0,dots:m=[]})=>[a,...m])),i=a=>Math.round(a/(o||1)*(G-2*W)),s=n.map(({label:a,value:m,dots:c=[]},l)=>h`<g transform="translate(${W} ${l*
oe})">
<text y="14"><title>${a}</title>${bt(a,Ge)}</text>
<text y="14" x="${G-2*W}" class="value">${m===void 0?"unknown":e(m)}</text>
<rect y="20" height="14" width="${G-2*W}" class="track"/>
${m===void 0?"":h`<rect y="20" height="14" width="${i(m)}" class="bar"/>`}
${c.map(d=>h`<circle cy="27" r="4" cx="${i(d)}"><title>${e(d)}</title></circle>`)}
</g>`);return h`<svg viewBox="0 0 ${G} ${n.length*oe}" role="img" aria-label="${t}">${s}</svg>`}var We=h`<style>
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
@media (max-width: 30rem) { svg { font-size: 16px } }
.value { text-anchor: end; font-weight: 600 }
.track { fill: var(--faint) }
.bar { fill: #5b9bd5 }
circle { opacity: .65 }
details { border-top: 1px solid var(--line); padding: .5rem 0 }
summary { cursor: pointer }
pre { background: var(--faint); padding: .75rem; max-height: 24rem; overflow: auto; white-space: pre-wrap; font-size: 12px }
</style>`;function se(t){let e=R(t);return h`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Ralph eval: ${t.project}</title>
${We}
<h1>Ralph eval: ${t.project}</h1>
<p>Started ${Ot(t.startedAt)}.</p>
${ie(Z(e))}
<ul>${et(t).map(r=>h`<li>${r}</li>`)}</ul>
<h2>Comparison</h2>
<p>A bar is the mean. A dot is one trial, or one task.</p>
<div class="measures">${k.map(r=>Ke(r,e))}</div>
<h2>Trials</h2>
${t.trials.map(Ye)}
</html>
`.source}function Ke(t,e){if(e.every(({measures:s})=>!s[t]))return h`<section><h3>${$[t].title}</h3><p>It is unknown for every variant.</p></section>`;let r=e.map(({variant:s,measures:a})=>({label:s,value:a[t]?.
mean,dots:a[t]?.values})),[[n="",...o]=[],...i]=tt(t,e);return h`<section><h3>${n}</h3>${it($[t],r)}${ie([["Variant",...o],...i])}</section>`}function Ye(t){let e=t.tasks.map(({title:r,state:n,seconds:o})=>({
label:n==="done"?r:`(${n}) ${r}`,value:o}));return h`<details>
<summary><b>${N(t)}</b>: ${_(t)}</summary>
<p>${t.reason}</p>
${t.tokens?h`<p>Tokens: ${At(t.tokens)}.</p>`:""}
${e.length>0?h`<h3>${$.taskSeconds.title}</h3>${it($.taskSeconds,e)}`:""}
${t.hidden?Je(t.hidden):""}
<h3>Log</h3><pre>${t.log}</pre>
</details>`}function Je({failed:t,notRun:e,output:r}){let n=[...t,...e.map(o=>`${o} (did not run)`)];return n.length===0?h``:h`<h3>Hidden tests not passed</h3><ul>${n.map(o=>h`<li>${o}</li>`)}</ul><pre>${r}</pre>`}
function ie([t=[],...e]){let r=e.map(n=>h`<tr>${n.map(o=>h`<td>${o}</td>`)}</tr>`);return h`<div class="wide"><table><tr>${t.map(n=>h`<th>${n}</th>`)}</tr>${r}</table></div>`}function me(t){let e=t.replace(/\.(json|html)$/i,""),r=/\.html$/i.test(t)?{json:`${e}.json`,html:t}:{json:t,html:`${e}.html`};for(let n of Object.values(r)){let o=`${A(n)??""}`.trim();if(o&&!/"trialsEach":|<title>Ralph eval:/.
test(o))throw new y(`${n} exists, and is not from an eval. Name another file with --out.`)}return r}function le(t,e){let{trials:r,...n}=t;ae(e.json,`${JSON.stringify({...n,summary:R(t),trials:r},void 0,
2)}
`),ae(e.html,se(t))}function ae(t,e){if(Qe(t,{throwIfNoEntry:!1})?.isFile()===!1)throw new Error(`${t} is not a plain file`);let r=`${t}.${process.pid}.tmp`;S(r,e),Xe(r,t)}var at=["agent","model","effort","mode"],ce=["gates","setup","tests","protect","notify","approve-plan","cleanup"],Ze=["agent-path","agent-args","model","effort"];function pe(t,e,r,n){let{gates:o,setup:i,
tests:s,protect:a}=n.settings,m={...t,gates:o,setup:i,tests:s,protect:a,notify:void 0,"approve-plan":!1,cleanup:!1},c=Object.fromEntries(Ze.filter(l=>!e.includes(l)).map(l=>[l,void 0]));return tr(r).map(
l=>{let d={agent:t.agent,...l},f=Tt([{values:d,place:([p])=>`The flag --${String(p)}s`}]),u=Object.fromEntries(at.filter(p=>p in l).map(p=>[p,f[p]])),g={...m,...f.agent===t.agent?{}:c,...u};return{label:at.
flatMap(p=>[g[p]??[]].flat().join("\u2192")||[]).join(" "),config:g}})}function tr(t){return at.reduce((e,r)=>{let n=t[r];if(n===void 0)return e;let o=[...new Set(n.split(",").map(i=>i.trim()))].filter(
Boolean);if(o.length===0)throw new y(`--${r}s is empty. Name one or more, with commas between.`);return e.flatMap(i=>o.map(s=>({...i,[r]:s})))},[{}])}async function so(t,e,r){let{cwd:n,environments:o,terminal:i}=r,s=de(r.packageRoot,"evals");if(e.list){for(let{name:b,settings:T}of Jt(s))i.say(`${b.padEnd(12)}${T.description} ${v(T["hidden-tests"].length,
"hidden test")}.`);return 0}let a=Yt(t,s,n),[m,c]=[ue(e,"trials",1e3),ue(e,"jobs",64)],l=(await L(n,o.project).catch(()=>{}))?.root??n,{variants:d,templates:f}=await er(l,a,e,r),u=me(e.out?fe(n,e.out):
rr(l,a,r)),g=d.length*m;i.say(`${a.name}: ${v(m,"trial")} of each of ${v(d.length,"variant")}.`),i.say(Ht(d,m));let{signal:p}=r.catchSignals(),w=await re({project:a,variants:d,templates:f,environments:o,
trialsEach:m,jobs:c,signal:p,keep:!!e.keep,onEvent:(b,T)=>or(N(b),T,i),onResults(b,T){let F=nr(b,u);if(F&&!T)throw new y(`${F} Name another file with --out.`);F&&i.complain(F),i.say(T?`[${b.trials.length}\
/${g}] ${sr(T)}`:`Saving to ${u.json}
`)}});if(!w)return K.stopped;w.trials.some(({status:b})=>b!=="unscored")&&i.say(`
${Gt(w)}`),i.say(`
Results: ${u.json}
Report:  ${u.html}`);let M=w.trials.find(({status:b})=>b==="unscored"),he=`${v(g-w.trials.length,"trial")} did not start.`;return(p.aborted||M)&&i.complain(`The eval ended early. ${M?.reason??"It was \
interrupted."} ${he}`),K[p.aborted?"stopped":M?.outcome??"done"]}async function er(t,e,r,n){let{values:o}=Et(r),i=ce.find(u=>u in o);if(i)throw new y(`--${i} does not apply to an eval, whose project h\
as its own eval.yml. Leave it out.`);let{config:s,templates:a}=await Mt(t,r,n),m=s["agent-path"],c={...s,"agent-path":m?.includes("/")?fe(t,m):m},l={agent:r.agents,model:r.models,effort:r.efforts,mode:r.
modes},d=gt.filter(u=>u in o),f=pe(c,d,l,e);for(let u of f)Pt(u.config,n.environments.agent,t);return{variants:f,templates:a}}function ue(t,e,r){let{data:n,error:o}=ft(1,r).safeParse(Number(t[e]));if(o)
throw new y(`--${e} ${o.issues[0]?.message}`);return n}function rr(t,{name:e},{env:r}){let n=new Date().toISOString().slice(0,19).replaceAll(":","");return de(Lt(t,"eval",r),`${St(e)}-${n}-${process.pid}\
.json`)}function nr(t,e){try{le(t,e);return}catch(r){return`The results cannot be saved: ${I(r)}.`}}function or(t,e,r){if(e.type!=="iteration")return;let n=e.attempt>1?` (attempt ${e.attempt})`:"";r.say(
`  ${t}, iteration ${e.iteration}: ${X(e.task,80)}${n}`)}function sr(t){let e=(t.hidden?.notRun??[]).map(n=>`"${n}"`),r=[t.outcome!=="done"&&X(t.reason,400),e.length>0&&`Never reported: ${Nt(e,3)}. Th\
e code did not load, or eval.yml has a name or "score" wrong.`,t.keptIn&&`Kept in ${t.keptIn}`];return[`${N(t)}: ${_(t)}`,...r.filter(Boolean)].join(`
  `)}export{so as evaluate};
