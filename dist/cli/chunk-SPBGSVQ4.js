import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{c as w,d as P}from"./chunk-H2LBAINT.js";import{A as F,f as x}from"./chunk-2OH7GQ3Y.js";import{b as j,f as C}from"./chunk-WUQXNAJ4.js";var R=class{#e;#t=new Set;constructor(e){this.#e=e}async run(e,n={}){let{workspace:r,config:s,signal:i,emit:d}=this.#e,{rounds:t=1,note:o,expectFailure:c}=n,g=t>1||c?0:s["gate-retries"],p=[],l=[];r.tree.
shareIndex();for(let u of e){let[f,k,S]=[0,0,0],m;for(d({type:"command",name:u.name,command:u.command});f<t&&k<=g;){let h=await r.sandbox.runScript(u.command,{timeout:s["gate-timeout"],signal:i});S+=h.
seconds;let{created:M,changed:O}=await this.#n(n.added);l=M;let y=B(h,O,s["gate-timeout"]);y?m={fault:f>0?`${y} on run ${f+1} of ${t}`:y,finished:h}:f+=1,y&&(k+=h.endedBy||O.length>0?g+1:1)}let $=f<t?
"failed":m?"flaky":"passed",G=m?.finished.output??"",v=$==="failed"&&(m?.finished.code===127||G.includes("No module named pytest"));p.push({...u,status:$,fault:m?.fault,output:G,notFound:v}),i.aborted||
d({type:"gate",name:o?`${u.name} (${o})`:u.name,status:$,seconds:S,output:G})}return await r.tree.discard(l),p}async#n(e=new Set){let{tree:n}=this.#e.workspace,r=await n.scan(),s=r.filter(({path:t,kind:o})=>o!==
"added"&&e.has(t)&&this.#t.has(t));if(s.length>0)return await n.unstage(s.map(({path:t})=>t)),this.#n();let i=r.filter(({kind:t})=>t==="added"),d=r.filter(({kind:t})=>t!=="added");for(let{path:t}of i)
this.#t.add(t);return await n.discard(d),{created:i,changed:d.map(({path:t})=>t)}}};function T(a){let e=Math.floor(6e3/a.length);return{reason:a.map(({name:n,fault:r})=>`The gate "${n}" ${r}.`).join("\
 "),output:a.map(({command:n,output:r})=>`$ ${n}
${r.slice(-e)}`.trimEnd()).join(`

`)}}function B({code:a,endedBy:e},n,r){if(e)return`did not end within gate-timeout (${j(r/1e3)})`;if(a!==0)return a===void 0?"was killed":`failed with exit code ${a}`;if(n.length!==0)return`changed ${C(
n)}, and a gate may not change tracked files (bring them up to date, or have git ignore them)`}var b=class{#e;#t;constructor(e){this.#e=e}async ensure(){let{workspace:e,config:n,detectSetup:r,signal:s,emit:i}=this.#e,{tree:d,sandbox:t}=e,o=n.setup??(r?w(d.repository.root).setup:void 0);if(!o)return;
let c=()=>`${o} ${P(d.repository.root)}`;if(c()===this.#t)return;i({type:"command",name:"setup",command:o});let{code:g,endedBy:p,output:l}=await t.runScript(o,{timeout:n["gate-timeout"],signal:s});await d.
keepOnlyNewFiles();let u=g===0&&!p;return this.#t=u?c():void 0,u?void 0:{reason:`Setup (${o}) ${p?"did not end within gate-timeout":"failed"}.`,output:l}}};var E=class{options;gates;setup;baseline;constructor(e){this.options=e,this.gates=new R(e),this.setup=new b(e)}get redGates(){return this.baseline?.filter(({status:e})=>e==="failed")??[]}projectGates(e){
let{config:n,workspace:r}=this.options;return I(n,r.tree.repository.root,e)}async prepare(e,n){let{config:r,signal:s}=this.options,i=await this.setup.ensure();if(s.aborted)return;if(i)throw new x(`${i.
reason} Mend it, or set "setup" in the configuration.`,i.output);if(this.baseline)return;let d=await this.gates.run(this.projectGates(e),{rounds:F[r.mode].gateRounds});if(s.aborted)return;let t=d.find(
({name:o,notFound:c})=>c&&!n.includes(o));if(t){let o='Install it in "setup" or in a step before Ralph, or correct the gate.';throw new x(`The gate "${t.name}" (${t.command}) needs a command that was \
not found. ${o}`,t.output)}this.baseline=d}};function I(a,e,n){let r=a.gates??{...n,...w(e).gates,...n};return Object.entries(r).map(([s,i])=>({name:s,command:i}))}export{T as a,E as b,I as c};
