import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{b as I}from"./chunk-FD75J7YW.js";import{f as S}from"./chunk-LZKHF3YQ.js";import{e as u,h as b,i as x}from"./chunk-SCDW2A3X.js";import{a as w,d as E}from"./chunk-JGDQAJ7L.js";import{mkdirSync as C,mkdtempSync as J}from"node:fs";import{homedir as M,tmpdir as j}from"node:os";import{basename as B,isAbsolute as F,join as v}from"node:path";function st(e,t,{XDG_STATE_HOME:r=""}){let s=F(r)?r:v(M(),".local/state"),i=v(s,"ralph",`${B(e)}-${S(e)}`,t);return I(e,i)===void 0&&D(i)?i:J(v(j(),"ralph-logs-"))}function D(e){try{return C(e,{recursive:!0,
mode:448}),!0}catch{return!1}}import{statSync as U}from"node:fs";var H='trap : INT TERM; "$@"; exit $?',K='mount "$1" "$2" "$3" && shift 3 && exec "$@"',q="-sys_admin,-sys_ptrace,-sys_module,-sys_rawio,-dac_read_search";async function ct(e,t,r){if(process.platform!==
"linux")return{unavailable:"it needs Linux"};let s=u("setpriv",t,e),i=u("unshare",t,e);if(!s||!i)return{unavailable:"it needs unshare and setpriv, from util-linux"};let p=r.flatMap(o=>{let n=U(o,{throwIfNoEntry:!1}),
c=n?.isDirectory()?["--types=tmpfs","none"]:["--bind","/dev/null"];return n?["/bin/sh","-c",K,"sh",...c,o]:[]}),m=["--user","--map-current-user","--keep-caps"],a="";for(let o of process.getuid?.()===0?
[[],m]:[m]){let n=[s,"--pdeathsig=KILL",i,...o,"--pid","--fork","--kill-child","--mount-proc",...p,s,"--no-new-privs","--inh-caps=-all","--ambient-caps=-all",`--bounding-set=${q}`,"/bin/sh","-c",H,"sh"],
{code:c,stderr:l}=await b({file:s,args:[...n.slice(1),"test","-w","."],cwd:e,env:t},1e4);if(c===0)return{prefix:n};a=l.trim().split(`
`)[0]||"the repository is not writable from a user namespace"}return{unavailable:a}}var z=1024*1024,$=6e3,f=class{#t;#r;#e="";#s=!1;constructor(t,r){this.#t=t,this.#r=r}write(t){let r=this.#s?t.indexOf(`
`)+1:0;if(this.#s&&r===0)return;this.#s=!1;let s=t.lastIndexOf(`
`)+1;if(s>r&&this.#i(this.#e+t.slice(r,s)),this.#e+=t.slice(s),this.#e.length<=z)return;let i=this.#t.redact(this.#e).slice(0,1e3);this.#i(`${i}\u2026 (a line of over 1 MiB was cut)
`),this.#s=!0}end(){this.#e&&this.#i(`${this.#e}
`)}#i(t){this.#e="",this.#r(this.#t.redact(t))}};function T(e,t){return E(e+t.slice(-$-1),$)}var k=class{#t;#r;constructor(t){this.#t=t;let r=u("bash",t.environments.project,t.root);this.#r=r?[r,"--norc"]:["/bin/sh"]}shell(t,...r){return[...this.#r,...r,"-c",t]}runScript(t,r){this.#t.transcript.
write(`
$ ${t}
`);let s=t.includes(`
`)?this.shell(t,"-e"):this.shell(t);return this.run({...r,argv:s,env:{CI:"true",...this.#t.environments.project}})}async run({argv:t,env:r,input:s,onLines:i,...p}){let{root:m,environments:a,prefix:o,marker:n,
transcript:c}=this.#t,l="",y=g=>new f(a.secrets,d=>{c.write(d),l=T(l,d),i?.(d,g)}),h={stdout:y("stdout"),stderr:y("stderr")},P=performance.now(),[N="",..._]=[...o,...t],A=await x({file:N,args:_,cwd:m,
env:{...r,[n]:"1"},input:s},{...p,onOutput:(g,d)=>h[d].write(g)});h.stdout.end(),h.stderr.end();let R=a.secrets.redact(w(l)).trimEnd();return{...A,output:R,seconds:(performance.now()-P)/1e3}}};import{closeSync as G,mkdirSync as Q,openSync as V,writeSync as W}from"node:fs";import{join as Y}from"node:path";var L=256*1024*1024,O=class{folder;#t;#r=0;constructor(t){this.folder=t,Q(t,{recursive:!0,
mode:448})}open(t){this.close(),this.#t=V(Y(this.folder,`${t}.log`),"a"),this.#r=0}write(t){this.#t===void 0||this.#r>L||(this.#r+=t.length,W(this.#t,this.#r>L?`
(The rest was cut: a log holds 256 MiB.)
`:t))}close(){this.#t!==void 0&&G(this.#t),this.#t=void 0}};export{ct as a,T as b,k as c,O as d,st as e};
