import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{c as S,d as B,e as z}from"./chunk-DQSNF3I7.js";import{b as _,c as A,d as D,e as b,h as M,i as N}from"./chunk-KENZYUWE.js";import{A as L,K as P,f as I,m as j}from"./chunk-3QPND7OZ.js";
import{b as J,f as O}from"./chunk-WUQXNAJ4.js";import{a as W,d as H}from"./chunk-JGDQAJ7L.js";import{join as K}from"node:path";function x(r,t,e){if(t.length===0)return;let n=t.map(({path:a})=>a),s=r.onRunner?void 0:et(r.workspace,n),o=`Changes to ${O(n)} were dropped: ${e}.${s?` A copy is in ${s}.`:""}`,c=s!==void 0&&n.includes(
r.paths.plan);r.emit({type:"notice",level:"info",message:r.workspace.environments.secrets.redact(o),repeat:c})}function et({tree:r,transcript:t,environments:e},n){let s=K(t.folder,`dropped-${Date.now()}`),
o=n.map(i=>({path:i,size:A(r.absolute(i))})).sort((i,d)=>i.size-d.size),c=j.workBytes,a=!1;for(let{path:i,size:d}of o){c-=d;let p=c<0?void 0:_(r.absolute(i));!p||e.secrets.foundIn(p)||(D(K(s,i),p),a=!0)}
return a?s:void 0}var E=class{#t;#e=new Set;constructor(t){this.#t=t}isByProduct(t){return F(t)&&this.#e.has(t.path)&&!B(t.path)}async run(t,e={}){let{workspace:n,config:s,signal:o,emit:c}=this.#t,{rounds:a=1,note:i,expectFailure:d}=e,
p=a>1||d?0:s["gate-retries"],f=[],m=[];n.tree.shareIndex();for(let u of t){let[l,v,$]=[0,0,0],y;for(c({type:"command",name:u.name,command:u.command});l<a&&v<=p;){let R=await n.sandbox.runScript(u.command,
{timeout:s["gate-timeout"],signal:o});$+=R.seconds;let{created:tt,changed:C}=await this.#n(u);m=tt;let k=nt(R,C,s["gate-timeout"]);k?y={fault:l>0?`${k} on run ${l+1} of ${a}`:k,finished:R,changed:C}:l+=
1,k&&(v+=R.endedBy||C.length>0?p+1:1)}let w=l<a?"failed":y?"flaky":"passed",h=y?.finished.output??"",Z=w==="failed"&&(y?.finished.code===127||h.includes("No module named pytest"));f.push({...u,status:w,
fault:y?.fault,output:h,notFound:Z,changed:y?.changed??[]}),o.aborted||c({type:"gate",name:i?`${u.name} (${i})`:u.name,status:w,seconds:$,output:h})}let g=m.filter(({path:u})=>!this.#e.has(u));if(x(this.#t,
g,"what a gate writes is not committed"),!i)for(let{path:u}of g)this.#e.add(u);return await n.tree.discard(m),f}async#n({name:t}){let{tree:e}=this.#t.workspace,n=await e.scan(),s=n.filter(o=>!F(o));return x(
this.#t,s,`they were made while the gate "${t}" ran`),await e.discard(s),{created:n.filter(F),changed:s.map(({path:o})=>o)}}};function F({kind:r,nested:t}){return r==="added"||t==="littered"}function Rt({
name:r,command:t}){let e=/\b(npm|pnpm|yarn|bun|deno|node|go|cargo|make|just|dotnet|mix|mvnw?|gradlew?)( run| -\S+)* (--)?test\b/;return/test|spec/i.test(r)||e.test(t)||/pytest|unittest|jest|vitest|mocha|rspec|phpunit/.
test(t)}function kt(r){let t=Math.floor(6e3/r.length),e=r.map(({name:n,fault:s})=>`The gate "${n}" ${s}.`);return r.some(({output:n})=>n.includes(`${P}/`))&&e.push(`Files in ${P}/ cannot be edited: if\
 a tool objects to them, have it ignore that folder.`),{reason:e.join(" "),output:r.map(({command:n,output:s})=>`$ ${n}
${s.slice(-t)}`.trimEnd()).join(`

`)}}function nt({code:r,endedBy:t},e,n){if(t)return`did not end within gate-timeout (${J(n/1e3)})`;if(r!==0)return r===void 0?"was killed":`failed with exit code ${r}`;if(e.length!==0)return`changed ${O(
e)}, and a gate may not change tracked files (bring them up to date, or have git ignore them)`}var G=class{#t;#e;constructor(t){this.#t=t}async ensure(){let{workspace:t,config:e,onRunner:n,signal:s,emit:o}=this.#t,{tree:c,sandbox:a}=t,i=e.setup??(n?S(c.repository.root).setup:void 0);if(!i)return;
let d=await c.git.list(["ls-files","-z"]),p=`${i} ${z(c.repository.root,d)}`;if(p===this.#e)return;o({type:"command",name:"setup",command:i});let{code:f,endedBy:m,output:g}=await a.runScript(i,{timeout:e["\
gate-timeout"],signal:s});await c.keepOnlyNewFiles(l=>x(this.#t,l,"they were made while setup ran"));let u=f===0&&!m;return this.#e=u?p:void 0,u?void 0:{reason:`Setup (${i}) ${m?"did not end within ga\
te-timeout":"failed"}.`,output:g}}};var U=class{options;gates;setup;baseline;constructor(t){this.options=t,this.gates=new E(t),this.setup=new G(t)}get redGates(){return this.baseline?.filter(({status:t})=>t==="failed")??[]}projectGates(t){
let{config:e,workspace:n}=this.options;return rt(e,n.tree.repository.root,t)}async prepare(t,e){let{config:n,signal:s}=this.options,o=await this.setup.ensure();if(s.aborted)return;if(o)throw new I(`${o.
reason} Mend it, or set "setup" in the configuration.`,o.output);if(this.baseline)return;let c=await this.gates.run(this.projectGates(t),{rounds:L[n.mode].gateRounds});if(s.aborted)return;let a=c.find(
({name:i,notFound:d})=>d&&!e.includes(i));if(a){let i='Install it in "setup" or in a step before Ralph, or correct the gate.';throw new I(`The gate "${a.name}" (${a.command}) needs a command that was \
not found. ${i}`,a.output)}this.baseline=c}};function rt(r,t,e){let n=r.gates??{...e,...S(t).gates,...e};return Object.entries(n).map(([s,o])=>({name:s,command:o}))}import{statSync as st}from"node:fs";var it='trap : INT TERM; "$@"; exit $?',ot='mount "$1" "$2" "$3" && shift 3 && exec "$@"',at="-sys_admin,-sys_ptrace,-sys_module,-sys_rawio,-dac_read_search";async function Dt(r,t,e){if(process.platform!==
"linux")return{unavailable:"it needs Linux"};let n=b("setpriv",t,r),s=b("unshare",t,r);if(!n||!s)return{unavailable:"it needs unshare and setpriv, from util-linux"};let o=e.flatMap(i=>{let d=st(i,{throwIfNoEntry:!1}),
p=d?.isDirectory()?["--types=tmpfs","none"]:["--bind","/dev/null"];return d?["/bin/sh","-c",ot,"sh",...p,i]:[]}),c=["--user","--map-current-user","--keep-caps"],a="";for(let i of process.getuid?.()===
0?[[],c]:[c]){let d=[n,"--pdeathsig=KILL",s,...i,"--pid","--fork","--kill-child","--mount-proc",...o,n,"--no-new-privs","--inh-caps=-all","--ambient-caps=-all",`--bounding-set=${at}`,"/bin/sh","-c",it,
"sh"],{code:p,stderr:f}=await M({file:n,args:[...d.slice(1),"test","-w","."],cwd:r,env:t},1e4);if(p===0)return{prefix:d};a=f.trim().split(`
`)[0]||"the repository is not writable from a user namespace"}return{unavailable:a}}var ct=1024*1024,q=6e3,T=class{#t;#e;#n="";#r=!1;constructor(t,e){this.#t=t,this.#e=e}write(t){let e=this.#r?t.indexOf(`
`)+1:0;if(this.#r&&e===0)return;this.#r=!1;let n=t.lastIndexOf(`
`)+1;if(n>e&&this.#s(this.#n+t.slice(e,n)),this.#n+=t.slice(n),this.#n.length<=ct)return;let s=this.#t.redact(this.#n).slice(0,1e3);this.#s(`${s}\u2026 (a line of over 1 MiB was cut)
`),this.#r=!0}end(){this.#n&&this.#s(`${this.#n}
`)}#s(t){this.#n="",this.#e(this.#t.redact(t))}};function Q(r,t){return H(r+t.slice(-q-1),q)}var V=class{#t;#e;constructor(t){this.#t=t;let e=b("bash",t.environments.project,t.root);this.#e=e?[e,"--norc"]:["/bin/sh"]}shell(t,...e){return[...this.#e,...e,"-c",t]}runScript(t,e){this.#t.transcript.
write(`
$ ${t}
`);let n=t.includes(`
`)?this.shell(t,"-e"):this.shell(t);return this.run({...e,argv:n,env:{CI:"true",...this.#t.environments.project}})}async run({argv:t,env:e,input:n,onLines:s,...o}){let{root:c,environments:a,prefix:i,marker:d,
transcript:p}=this.#t,f="",m=w=>new T(a.secrets,h=>{p.write(h),f=Q(f,h),s?.(h,w)}),g={stdout:m("stdout"),stderr:m("stderr")},u=performance.now(),[l="",...v]=[...i,...t],$=await N({file:l,args:v,cwd:c,
env:{...e,[d]:"1"},input:n},{...o,onOutput:(w,h)=>g[h].write(w)});g.stdout.end(),g.stderr.end();let y=a.secrets.redact(W(f)).trimEnd();return{...$,output:y,seconds:(performance.now()-u)/1e3}}};import{closeSync as dt,mkdirSync as ut,openSync as pt,writeSync as ft}from"node:fs";import{join as mt}from"node:path";var X=256*1024*1024,Y=class{folder;#t;#e=0;constructor(t){this.folder=t,ut(t,{recursive:!0,
mode:448})}open(t){this.close(),this.#t=pt(mt(this.folder,`${t}.log`),"a"),this.#e=0}write(t){this.#t===void 0||this.#e>X||(this.#e+=t.length,ft(this.#t,this.#e>X?`
(The rest was cut: a log holds 256 MiB.)
`:t))}close(){this.#t!==void 0&&dt(this.#t),this.#t=void 0}};export{x as a,Rt as b,kt as c,U as d,rt as e,Dt as f,Q as g,V as h,Y as i};
