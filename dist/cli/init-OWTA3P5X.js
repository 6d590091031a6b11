import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as P,b as W,c as d,e as A,f as I}from"./chunk-BVLQ4N4S.js";import{b as T}from"./chunk-GU4F2HT6.js";import{a as S}from"./chunk-X2BGOFF2.js";import{h as R}from"./chunk-663CKJRD.js";
import{g as O}from"./chunk-6ASEIVDG.js";import{a as v,c as C,f as F}from"./chunk-DQSNF3I7.js";import{a as g,d as b,k as x}from"./chunk-KENZYUWE.js";import"./chunk-XYGLGLDO.js";
import{E as p,a as j,i as K}from"./chunk-3QPND7OZ.js";import"./chunk-4AHB5PRR.js";import{d as D}from"./chunk-G53N4F6X.js";import{lstatSync as Y}from"node:fs";import{join as h}from"node:path";var N=D(K(),1),k=t=>(0,N.stringify)(t,{lineWidth:0}).trimEnd(),E=t=>k(t).replace(/^/gm,"# ");function G({gates:t,setup:o},n){let{agent:a="claude",...r}=n,s=(i,c)=>{let f=Object.entries(c).filter(([l,m])=>m!==
void 0&&!(l in n));return f.length>0?`# ${i}
${E(Object.fromEntries(f))}`:""};return`${[`# Ralph's configuration. "ralph build --help" lists the keys, and "ralph doctor" checks them.`,k({agent:a,...r}),Object.keys(t).length>0?`# A task is ticked\
 only when each of these exits 0.
${k({gates:t})}`:`# No gate was found. Until one is named here or detected, ticks are marked unverified.
${E({gates:{test:"make test"}})}`,s("On a runner, this installs the dependencies. Once set here, it also runs on your machine.",{setup:o}),s("The limits of one run. Cost is in US dollars.",{"max-itera\
tions":20,"max-time":"5h","max-cost":25})].filter(Boolean).join(`

`)}
`}function H(t,o){let[n,...a]=I(t),r=Object.values(o),e=[...t.agent==="command"&&!t["agent-command"]?[`Set "agent-command" in ${p}.`]:[],n?`Add the agent's key: gh secret set ${n}${a.length>0?`
     (or ${a.join(", or ")})`:""}`:`Install your agent and pass it its key in ${d}.`,`Create the label: gh label create ${O(t.label)}`,`Under Settings > Actions > General, turn on
     "Allow GitHub Actions to create and approve pull requests".`,`Commit .github/, push it to the default branch, and label an issue "${t.label}".`];return[r.length>0?`Gates: ${r.join(", ")}`:`No gat\
e was found. Name your test command in ${p}, or ticks are marked unverified.`,"","To run on GitHub:",...e.map((i,c)=>`  ${c+1}. ${i}`),"",'To try it here first: ralph doctor, then ralph plan "YOUR IDE\
A", then ralph build'].join(`
`)}import{existsSync as M}from"node:fs";import{join as L}from"node:path";function U(t,o){let n=(c,f,l)=>{let m=f.find(u=>M(L(o,u)));return m?{[`${c}-version-file`]:m}:{[`${c}-version`]:l}},{packageManager:a}=F(`${g(L(o,"package.json"))}`),r={uses:"actions/setup-node@v6",with:n(
"node",[".nvmrc",".node-version"],"lts/*")},s={uses:"actions/setup-java@v5",with:{distribution:"temurin",...n("java",[".java-version"],21)}},e={run:"npm install --global --force corepack && corepack e\
nable"},i={npm:[r],pnpm:[r,a?e:{run:"npm install --global pnpm"}],yarn:a?[r,e]:[r],bun:[{uses:"oven-sh/setup-bun@v2"}],uv:[{uses:"astral-sh/setup-uv@v7"}],python:[{uses:"actions/setup-python@v6",with:n(
"python",[".python-version"],"3.x")}],go:[{uses:"actions/setup-go@v6",with:{"go-version-file":"go.mod"}}],maven:[s],gradle:[s],cargo:[],make:[]};return[...new Set(t.flatMap(c=>i[c]))]}async function kt(t,o){let{cwd:n,environments:a,packageRoot:r,terminal:s}=o,{uses:e,force:i=!1}=t;if(e!==void 0&&!/^\w[\w.-]*(\/[\w.-]+)+@\w[\w./+-]*$/.test(e))throw new j(`--uses cannot be "${e}". Wr\
ite it as OWNER/REPO@REF, like acme/ralph@v1.`);let c=new x(n,a.project),f=(await c.attempt(["rev-parse","--git-dir"])).stderr.includes("not a git repository"),l=f?n:(await S(n,a.project)).root,m=R(t),
u=i?void 0:T(h(l,p),p),_=v([m]),y=u?v([u]):_,w=C(l),q=U(w.toolchains,l),$=[[d,{[d]:A({uses:e,steps:q,config:y})}],[p,{[p]:G(w,m.values)}]];e||$.push([P,W(r,l)]),f&&(await c.text(["init","--quiet"]),s.
say(`Created a git repository in ${l}`));for(let B of $)s.say(z(l,B,i));return u&&Object.keys(m.values).length>0&&s.say(`So these flags had no effect: ${Object.keys(m.values).join(", ")}. Set them in ${p}\
.`),s.say(`
${H(y,y.gates??w.gates)}`),0}function z(t,[o,n],a){let r=Object.entries(n).map(([e,i])=>[h(t,e),Buffer.from(i)]);if(r.every(([e,i])=>g(e)?.equals(i)))return`Up to date: ${o}`;let s=Y(h(t,o),{throwIfNoEntry:!1})!==
void 0;if(s&&!a)return`Kept ${o}, which exists. Delete it, or add --force, to have it written anew.`;b(h(t,o),void 0);for(let[e,i]of r)b(e,i);return`${s?"Replaced":"Wrote"} ${o}`}export{kt as init};
