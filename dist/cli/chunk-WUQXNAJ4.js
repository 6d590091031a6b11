import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
function i(t,n){return`${t} ${n}${t===1?"":"s"}`}function a(t){if(t<9.95)return`${Number(t.toFixed(1))}s`;let n=Math.round(t);if(n<60)return`${n}s`;let[r,o]=n<3600?[`${Math.floor(n/60)}m`,`${n%60}s`]:
[`${Math.floor(n/3600)}h`,`${Math.floor(n/60)%60}m`];return o.startsWith("0")?r:`${r} ${o}`}function u({cost:t,estimated:n}){return t==null?"cost unknown":`${n?"about ":""}$${t.toFixed(t>0&&t<.01?4:2)}`}
var e=t=>t.toLocaleString("en-US",{notation:"compact",maximumFractionDigits:1});function s({input:t,output:n,cacheRead:r,cacheWrite:o}){return`${e(t)} in, ${e(n)} out, ${e(r)} cache read, ${e(o)} cach\
e write`}function l(t){return`${t.slice(0,16).replace("T"," ")} UTC`}function c(t,n=5){let r=t.slice(0,n).join(", ");return t.length>n?`${r} and ${t.length-n} more`:r}function $(t){return t.slice(0,7)}export{i as a,a as b,u as c,s as d,l as e,c as f,$ as g};
