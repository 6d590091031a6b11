import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{stripVTControlCharacters as u}from"node:util";var g=/[^\P{Cc}\n\t]|[\p{Default_Ignorable_Code_Point}\p{Cf}\u2028\u2029]/gu,c=new RegExp("(?<=\\p{Extended_Pictographic})\\uFE0F|(?<=\\p{Extended_Pic\
tographic}[\\uFE0F\\p{Emoji_Modifier}]?)\\u200D(?=\\p{Extended_Pictographic})|(?<=[^\\P{L}\\p{ASCII}]\\p{M}?)[\\u200C\\u200D](?=[^\\P{L}\\p{ASCII}])","uy");function i(n){let r=u(n).replace(/\r\n?/g,`
`);return r.replace(g,(t,e)=>(c.lastIndex=e,c.test(r)?t:""))}function o(n,r=Number.POSITIVE_INFINITY){return a(i(n).replace(/\s+/g," ").trim(),r)}function a(n,r){return n.length<=r?n:`${n.slice(0,r-1).
replace(/[\uD800-\uDBFF]$/,"")}\u2026`}function d(n,r){return n.length<=r?n:`\u2026${n.slice(1-r).replace(/^[\uDC00-\uDFFF]/,"")}`}var s="\u200B";function I(n,r="text"){let t=(n.match(/`+/g)??[]).reduce((l,p)=>Math.max(l,p.length),2),e="`".repeat(t+1);return`${e}${r}
${n.trimEnd()}
${e}`}function b(n,r){return f(o(n,r)).replace(/\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi,"($1)").replace(/\b(ralph-\w+|skip-checks|[\w-]+-by|on-behalf-of|breaking[ -]change)\s*:/gi,
"$1 -")}function x(n){return`'${n.replaceAll("'","'\\''")}'`}function A(n){return i(n).replace(/^([^\S\n]*)::/gm,"$1: :").replaceAll("##[","## [")}function f(n){return n.replace(/@(?=\w)/g,`@${s}`).replace(
/(#|\bGH-|\/(?:issues|pull)\/)(?=\d)/gi,`$1${s}`).replace(/^([^\S\n]*\/)(?=ralph)/gim,`$1${s}`)}export{i as a,o as b,a as c,d,I as e,b as f,x as g,A as h};
