import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{c as S,d as J,e as W}from"./chunk-QZYUTERG.js";import{b as D,d as M,e as N,f as b,i as B,j as z}from"./chunk-H7MGHSF5.js";import{C as L,O as F,f as P,o as j}from"./chunk-SBQ4XRVQ.js";
import{b as H,g as O}from"./chunk-YE4Z6A6N.js";import{a as _,d as A}from"./chunk-MEX4MUM2.js";import{join as K}from"node:path";function x(r,t,e){if(t.length===0)return;let n=t.map(({path:a})=>a),s=r.onRunner?void 0:et(r.workspace,n),i=`Changes to ${O(n)} were dropped: ${e}.${s?` A copy is in ${s}.`:""}`,c=s!==void 0&&n.includes(
r.paths.plan);r.emit({type:"notice",level:"info",message:r.workspace.environments.secrets.redact(i),repeat:c})}function et({tree:r,transcript:t,environments:e},n){let s=K(t.folder,`dropped-${Date.now()}`),
i=n.map(o=>({path:o,size:M(r.absolute(o))})).sort((o,d)=>o.size-d.size),c=j.workBytes,a=!1;for(let{path:o,size:d}of i){c-=d;let p=c<0?void 0:D(r.absolute(o));!p||e.secrets.foundIn(p)||(N(K(s,o),p),a=!0)}
return a?s:void 0}var E=class{#t;#e=new Set;constructor(t){this.#t=t}isByProduct(t){return I(t)&&this.#e.has(t.path)&&!J(t.path)}async run(t,e={}){let{workspace:n,config:s,signal:i,emit:c}=this.#t,{rounds:a=1,note:o,expectFailure:d}=e,
p=a>1||d?0:s["gate-retries"],f=[],m=[];n.tree.shareIndex();for(let u of t){let[l,v,$]=[0,0,0],h;for(c({type:"command",name:u.name,command:u.command});l<a&&v<=p;){let R=await n.sandbox.runScript(u.command,
{timeout:s["gate-timeout"],signal:i});$+=R.seconds;let{created:tt,changed:T}=await this.#n(u);m=tt;let k=rt(R,T,s["gate-timeout"]);k?h={fault:l>0?`${k} on run ${l+1} of ${a}`:k,finished:R,changed:T}:l+=
1,k&&(v+=R.endedBy||T.length>0?p+1:1)}let w=l<a?"failed":h?"flaky":"passed",y=h?.finished.output??"",Z=w==="failed"&&h!==void 0&&nt(h.finished);f.push({...u,status:w,fault:h?.fault,output:y,notFound:Z,
changed:h?.changed??[]}),i.aborted||c({type:"gate",name:o?`${u.name} (${o})`:u.name,status:w,seconds:$,output:y})}let g=m.filter(({path:u})=>!this.#e.has(u));if(x(this.#t,g,"what a gate writes is not \
committed"),!o)for(let{path:u}of g)this.#e.add(u);return await n.tree.discard(m),f}async#n({name:t}){let{tree:e}=this.#t.workspace,n=await e.scan(),s=n.filter(i=>!I(i));return x(this.#t,s,`they were m\
ade while the gate "${t}" ran`),await e.discard(s),{created:n.filter(I),changed:s.map(({path:i})=>i)}}};function I({kind:r,nested:t}){return r==="added"||t==="littered"}function nt({code:r,output:t}){
return r===127||t.includes("No module named pytest")}function kt({name:r,command:t}){let e=/\b(npm|pnpm|yarn|bun|deno|node|go|cargo|make|just|dotnet|mix|mvnw?|gradlew?)( run| -\S+)* (--)?test\b/;return/test|spec/i.
test(r)||e.test(t)||/pytest|unittest|jest|vitest|mocha|rspec|phpunit/.test(t)}function St(r){let t=Math.floor(6e3/r.length),e=r.map(({name:n,fault:s})=>`The gate "${n}" ${s}.`);return r.some(({output:n})=>n.
includes(`${F}/`))&&e.push(`Files in ${F}/ cannot be edited: if a tool objects to them, have it ignore that folder.`),{reason:e.join(" "),output:r.map(({command:n,output:s})=>`$ ${n}
${s.slice(-t)}`.trimEnd()).join(`

`)}}function rt({code:r,endedBy:t},e,n){if(t)return`did not end within gate-timeout (${H(n/1e3)})`;if(r!==0)return r===void 0?"was killed":`failed with exit code ${r}`;if(e.length!==0)return`changed ${O(
e)}, and a gate may not change tracked files (bring them up to date, or have git ignore them)`}var G=class{#t;#e;constructor(t){this.#t=t}async ensure(){let{workspace:t,config:e,onRunner:n,signal:s,emit:i}=this.#t,{tree:c,sandbox:a}=t,o=e.setup??(n?S(c.repository.root).setup:void 0);if(!o)return;
let d=await c.git.list(["ls-files","-z"]),p=`${o} ${W(c.repository.root,d)}`;if(p===this.#e)return;i({type:"command",name:"setup",command:o});let{code:f,endedBy:m,output:g}=await a.runScript(o,{timeout:e["\
gate-timeout"],signal:s});await c.keepOnlyNewFiles(l=>x(this.#t,l,"they were made while setup ran"));let u=f===0&&!m;return this.#e=u?p:void 0,u?void 0:{reason:`Setup (${o}) ${m?"did not end within ga\
te-timeout":"failed"}.`,output:g}}};var U=class{options;gates;setup;baseline;constructor(t){this.options=t,this.gates=new E(t),this.setup=new G(t)}get redGates(){return this.baseline?.filter(({status:t})=>t==="failed")??[]}projectGates(t){
let{config:e,workspace:n}=this.options;return st(e,n.tree.repository.root,t)}async prepare(t,e){let{config:n,signal:s}=this.options,i=await this.setup.ensure();if(s.aborted)return;if(i)throw new P(`${i.
reason} Mend it, or set "setup" in the configuration.`,i.output);if(this.baseline)return;let c=await this.gates.run(this.projectGates(t),{rounds:L[n.mode].gateRounds});if(s.aborted)return;let a=c.find(
({name:o,notFound:d})=>d&&!e.includes(o));if(a){let o='Install it in "setup" or in a step before Ralph, or correct the gate.';throw new P(`The gate "${a.name}" (${a.command}) needs a command that was \
not found. ${o}`,a.output)}this.baseline=c}};function st(r,t,e){let n=r.gates??{...e,...S(t).gates,...e};return Object.entries(n).map(([s,i])=>({name:s,command:i}))}import{statSync as ot}from"node:fs";var it='trap : INT TERM; "$@"; exit $?',at='mount "$1" "$2" "$3" && shift 3 && exec "$@"',ct="-sys_admin,-sys_ptrace,-sys_module,-sys_rawio,-dac_read_search";async function Mt(r,t,e){if(process.platform!==
"linux")return{unavailable:"it needs Linux"};let n=b("setpriv",t,r),s=b("unshare",t,r);if(!n||!s)return{unavailable:"it needs unshare and setpriv, from util-linux"};let i=e.flatMap(o=>{let d=ot(o,{throwIfNoEntry:!1}),
p=d?.isDirectory()?["--types=tmpfs","none"]:["--bind","/dev/null"];return d?["/bin/sh","-c",at,"sh",...p,o]:[]}),c=["--user","--map-current-user","--keep-caps"],a="";for(let o of process.getuid?.()===
0?[[],c]:[c]){let d=[n,"--pdeathsig=KILL",s,...o,"--pid","--fork","--kill-child","--mount-proc",...i,n,"--no-new-privs","--inh-caps=-all","--ambient-caps=-all",`--bounding-set=${ct}`,"/bin/sh","-c",it,
"sh"],{code:p,stderr:f}=await B({file:n,args:[...d.slice(1),"test","-w","."],cwd:r,env:t},1e4);if(p===0)return{prefix:d};a=f.trim().split(`
`)[0]||"the repository is not writable from a user namespace"}return{unavailable:a}}var dt=1024*1024,q=6e3,C=class{#t;#e;#n="";#r=!1;constructor(t,e){this.#t=t,this.#e=e}write(t){let e=this.#r?t.indexOf(`
`)+1:0;if(this.#r&&e===0)return;this.#r=!1;let n=t.lastIndexOf(`
`)+1;if(n>e&&this.#s(this.#n+t.slice(e,n)),this.#n+=t.slice(n),this.#n.length<=dt)return;let s=this.#t.redact(this.#n).slice(0,1e3);this.#s(`${s}\u2026 (a line of over 1 MiB was cut)
`),this.#r=!0}end(){this.#n&&this.#s(`${this.#n}
`)}#s(t){this.#n="",this.#e(this.#t.redact(t))}};function Q(r,t){return A(r+t.slice(-q-1),q)}var V=class{#t;#e;constructor(t){this.#t=t;let e=b("bash",t.environments.project,t.root);this.#e=e?[e,"--norc"]:["/bin/sh"]}shell(t,...e){return[...this.#e,...e,"-c",t]}runScript(t,e){this.#t.transcript.
write(`
$ ${t}
`);let n=t.includes(`
`)?this.shell(t,"-e"):this.shell(t);return this.run({...e,argv:n,env:{CI:"true",...this.#t.environments.project}})}async run({argv:t,env:e,input:n,onLines:s,...i}){let{root:c,environments:a,prefix:o,marker:d,
transcript:p}=this.#t,f="",m=w=>new C(a.secrets,y=>{p.write(y),f=Q(f,y),s?.(y,w)}),g={stdout:m("stdout"),stderr:m("stderr")},u=performance.now(),[l="",...v]=[...o,...t],$=await z({file:l,args:v,cwd:c,
env:{...e,[d]:"1"},input:n},{...i,onOutput:(w,y)=>g[y].write(w)});g.stdout.end(),g.stderr.end();let h=a.secrets.redact(_(f)).trimEnd();return{...$,output:h,seconds:(performance.now()-u)/1e3}}};import{closeSync as ut,mkdirSync as pt,openSync as ft,writeSync as mt}from"node:fs";import{join as lt}from"node:path";var X=256*1024*1024,Y=class{folder;#t;#e=0;constructor(t){this.folder=t,pt(t,{recursive:!0,
mode:448})}open(t){this.close(),this.#t=ft(lt(this.folder,`${t}.log`),"a"),this.#e=0}write(t){this.#t===void 0||this.#e>X||(this.#e+=t.length,mt(this.#t,this.#e>X?`
(The rest was cut: a log holds 256 MiB.)
`:t))}close(){this.#t!==void 0&&ut(this.#t),this.#t=void 0}};export{x as a,nt as b,kt as c,St as d,U as e,st as f,Mt as g,Q as h,V as i,Y as j};
