import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{b as P,c as T}from"./chunk-D3DXRZX5.js";import{b as W}from"./chunk-ZKSBUHAM.js";import{a as A}from"./chunk-DTC3EOOM.js";import{h as R}from"./chunk-FPSDWG3W.js";import{g as x}from"./chunk-CDM6V74J.js";
import{a as j,c as F,f as S}from"./chunk-QZYUTERG.js";import{a as h,e as v,l as C}from"./chunk-H7MGHSF5.js";import"./chunk-3CQVBLDN.js";import{G as p,H as d,I as g,a as O,i as J}from"./chunk-SBQ4XRVQ.js";
import"./chunk-4AHB5PRR.js";import"./chunk-MEX4MUM2.js";import{d as K}from"./chunk-G53N4F6X.js";import{lstatSync as V}from"node:fs";import{join as y}from"node:path";import{existsSync as Y,readFileSync as z}from"node:fs";import{join as I}from"node:path";var E=t=>`${JSON.stringify(t,null,2)}
`;function N(t,r){let o=e=>z(I(t,e),"utf8"),i=["biome.json","biome.jsonc"].some(e=>Y(I(r,e))),s={"action.yml":o("action.yml"),"dist/action.js":`/* eslint-disable */
// @ts-nocheck
${o("dist/action.js")}`,"package.json":E({private:!0,type:"module"}),".gitignore":`# Most projects ignore dist/, and the Action needs its own.
!*
`,".gitattributes":`* linguist-vendored
dist/** linguist-generated -diff -text
`,".prettierrc":E({requirePragma:!0,useTabs:!1,tabWidth:2}),...i&&{"biome.json":`{ "root": false, "files": { "includes": ["!**"] } }
`}};return Object.fromEntries(Object.entries(s).map(([e,n])=>[`${g}/${e}`,n]))}var L=K(J(),1),k=t=>(0,L.stringify)(t,{lineWidth:0}).trimEnd(),G=t=>k(t).replace(/^/gm,"# ");function H({gates:t,setup:r},o){let{agent:i="claude",...s}=o,e=(a,c)=>{let f=Object.entries(c).filter(([m,l])=>l!==
void 0&&!(m in o));return f.length>0?`# ${a}
${G(Object.fromEntries(f))}`:""};return`${[`# Ralph's configuration. "ralph build --help" lists the keys, and "ralph doctor" checks them.`,k({agent:i,...s}),Object.keys(t).length>0?`# A task is ticked\
 only when each of these exits 0.
${k({gates:t})}`:`# No gate was found. Until one is named here or detected, ticks are marked unverified.
${G({gates:{test:"make test"}})}`,e("On a runner, this installs the dependencies. Once set here, it also runs on your machine.",{setup:r}),e("The limits of one run. Cost is in US dollars.",{"max-itera\
tions":20,"max-time":"5h","max-cost":25})].filter(Boolean).join(`

`)}
`}function U(t,r){let[o,...i]=T(t),s=Object.values(r),n=[...t.agent==="command"&&!t["agent-command"]?[`Set "agent-command" in ${p}.`]:[],o?`Add the agent's key: gh secret set ${o}${i.length>0?`
     (or ${i.join(", or ")})`:""}`:`Install your agent and pass it its key in ${d}.`,`Create the label: gh label create ${x(t.label)}`,`Under Settings > Actions > General, turn on
     "Allow GitHub Actions to create and approve pull requests".`,`Commit .github/, push it to the default branch, and label an issue "${t.label}".`];return[s.length>0?`Gates: ${s.join(", ")}`:`No gat\
e was found. Name your test command in ${p}, or ticks are marked unverified.`,"","To run on GitHub:",...n.map((a,c)=>`  ${c+1}. ${a}`),"",'To try it here first: ralph doctor, then ralph plan "YOUR IDE\
A", then ralph build'].join(`
`)}import{existsSync as Q}from"node:fs";import{join as _}from"node:path";function q(t,r){let o=(c,f,m)=>{let l=f.find(u=>Q(_(r,u)));return l?{[`${c}-version-file`]:l}:{[`${c}-version`]:m}},{packageManager:i}=S(`${h(_(r,"package.json"))}`),s={uses:"actions/setup-node@v6",with:o(
"node",[".nvmrc",".node-version"],"lts/*")},e={uses:"actions/setup-java@v5",with:{distribution:"temurin",...o("java",[".java-version"],21)}},n={run:"npm install --global --force corepack && corepack e\
nable"},a={npm:[s],pnpm:[s,i?n:{run:"npm install --global pnpm"}],yarn:i?[s,n]:[s],bun:[{uses:"oven-sh/setup-bun@v2"}],uv:[{uses:"astral-sh/setup-uv@v7"}],python:[{uses:"actions/setup-python@v6",with:o(
"python",[".python-version"],"3.x")}],go:[{uses:"actions/setup-go@v6",with:{"go-version-file":"go.mod"}}],maven:[e],gradle:[e],cargo:[],make:[]};return[...new Set(t.flatMap(c=>a[c]))]}async function St(t,r){let{cwd:o,environments:i,packageRoot:s,terminal:e}=r,{uses:n,force:a=!1}=t;if(n!==void 0&&!/^\w[\w.-]*(\/[\w.-]+)+@\w[\w./+-]*$/.test(n))throw new O(`--uses cannot be "${n}". Wr\
ite it as OWNER/REPO@REF, like acme/ralph@v1.`);let c=new C(o,i.project),f=(await c.attempt(["rev-parse","--git-dir"])).stderr.includes("not a git repository"),m=f?o:(await A(o,i.project)).root,l=R(t),
u=a?void 0:W(y(m,p),p),B=j([l]),b=u?j([u]):B,w=F(m),D=q(w.toolchains,m),$=[[d,{[d]:P({uses:n,steps:D,config:b})}],[p,{[p]:H(w,l.values)}]];n||$.push([g,N(s,m)]),f&&(await c.text(["init","--quiet"]),e.
say(`Created a git repository in ${m}`));for(let M of $)e.say(X(m,M,a));return u&&Object.keys(l.values).length>0&&e.say(`So these flags had no effect: ${Object.keys(l.values).join(", ")}. Set them in ${p}\
.`),e.say(`
${U(b,b.gates??w.gates)}`),0}function X(t,[r,o],i){let s=Object.entries(o).map(([n,a])=>[y(t,n),Buffer.from(a)]);if(s.every(([n,a])=>h(n)?.equals(a)))return`Up to date: ${r}`;let e=V(y(t,r),{throwIfNoEntry:!1})!==
void 0;if(e&&!i)return`Kept ${r}, which exists. Delete it, or add --force, to have it written anew.`;v(y(t,r),void 0);for(let[n,a]of s)v(n,a);return`${e?"Replaced":"Wrote"} ${r}`}export{St as init};
