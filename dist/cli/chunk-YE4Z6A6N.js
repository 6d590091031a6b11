import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
function i(t,r){return`${t} ${r}${t===1?"":"s"}`}function u(t){if(t<9.95)return`${Number(t.toFixed(1))}s`;let r=Math.round(t);if(r<60)return`${r}s`;let[n,o]=r<3600?[`${Math.floor(r/60)}m`,`${r%60}s`]:
[`${Math.floor(r/3600)}h`,`${Math.floor(r/60)%60}m`];return o.startsWith("0")?n:`${n} ${o}`}function a({cost:t,estimated:r}){return t==null?"cost unknown":`${r?"about ":""}$${t.toFixed(t>0&&t<.01?4:2)}`}
var e=t=>t.toLocaleString("en-US",{notation:"compact",maximumFractionDigits:1});function s({input:t,output:r,cacheRead:n,cacheWrite:o}){return`${e(t)} in, ${e(r)} out, ${e(n)} cache read, ${e(o)} cach\
e write`}function l(t){return`${t.slice(0,16).replace("T"," ")} UTC`}function f(t,r=5){let n=t.slice(0,r).join(", ");return t.length>r?`${n} and ${t.length-r} more`:n}function $(t){return t.slice(0,7)}export{i as a,u as b,a as c,e as d,s as e,l as f,f as g,$ as h};
