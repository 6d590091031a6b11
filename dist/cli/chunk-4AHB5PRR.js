import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var c={input:0,output:0,cacheRead:0,cacheWrite:0};function a(e,n){return{input:e.input+n.input,output:e.output+n.output,cacheRead:e.cacheRead+n.cacheRead,cacheWrite:e.cacheWrite+n.cacheWrite}}function i(e){
let n=e.length===0||e.some(({cost:t})=>t!==void 0),u=e.reduce((t,{cost:o})=>t+(o??0),0);return{iterations:e.length,seconds:e.reduce((t,{seconds:o})=>t+o,0),cost:n?Number(u.toFixed(6)):void 0,estimated:e.
some(({estimated:t})=>t),tokens:e.reduce((t,{tokens:o})=>o?a(t,o):t,c)}}export{c as a,a as b,i as c};
