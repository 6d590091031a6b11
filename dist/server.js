import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var x$=Object.create;var Il=Object.defineProperty;var S$=Object.getOwnPropertyDescriptor;var T$=Object.getOwnPropertyNames;var A$=Object.getPrototypeOf,O$=Object.prototype.hasOwnProperty;var W=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,r)=>(typeof require<"u"?require:t)[r]}):e)(function(e){if(typeof require<"u")return require.apply(this,arguments);throw Error(
'Dynamic require of "'+e+'" is not supported')});var S=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(r){throw t=0,r}},Ds=(e,t)=>{for(var r in t)Il(e,r,{get:t[r],enumerable:!0})},P$=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t==
"function")for(let s of T$(t))!O$.call(e,s)&&s!==r&&Il(e,s,{get:()=>t[s],enumerable:!(n=S$(t,s))||n.enumerable});return e};var Fe=(e,t,r)=>(r=e!=null?x$(A$(e)):{},P$(t||!e||!e.__esModule?Il(r,"default",{value:e,enumerable:!0}):r,e));var lb=S((tQ,cb)=>{"use strict";var R$=function(t){return $$(t)&&!C$(t)};function $$(e){return!!e&&typeof e=="object"}function C$(e){var t=Object.prototype.toString.call(e);return t==="[object RegExp]"||
t==="[object Date]"||I$(e)}var L$=typeof Symbol=="function"&&Symbol.for,D$=L$?Symbol.for("react.element"):60103;function I$(e){return e.$$typeof===D$}function N$(e){return Array.isArray(e)?[]:{}}function Is(e,t){
return t.clone!==!1&&t.isMergeableObject(e)?Sn(N$(e),e,t):e}function F$(e,t,r){return e.concat(t).map(function(n){return Is(n,r)})}function z$(e,t){if(!t.customMerge)return Sn;var r=t.customMerge(e);return typeof r==
"function"?r:Sn}function q$(e){return Object.getOwnPropertySymbols?Object.getOwnPropertySymbols(e).filter(function(t){return Object.propertyIsEnumerable.call(e,t)}):[]}function ub(e){return Object.keys(
e).concat(q$(e))}function ab(e,t){try{return t in e}catch{return!1}}function j$(e,t){return ab(e,t)&&!(Object.hasOwnProperty.call(e,t)&&Object.propertyIsEnumerable.call(e,t))}function G$(e,t,r){var n={};
return r.isMergeableObject(e)&&ub(e).forEach(function(s){n[s]=Is(e[s],r)}),ub(t).forEach(function(s){j$(e,s)||(ab(e,s)&&r.isMergeableObject(t[s])?n[s]=z$(s,r)(e[s],t[s],r):n[s]=Is(t[s],r))}),n}function Sn(e,t,r){
r=r||{},r.arrayMerge=r.arrayMerge||F$,r.isMergeableObject=r.isMergeableObject||R$,r.cloneUnlessOtherwiseSpecified=Is;var n=Array.isArray(t),s=Array.isArray(e),o=n===s;return o?n?r.arrayMerge(e,t,r):G$(
e,t,r):Is(t,r)}Sn.all=function(t,r){if(!Array.isArray(t))throw new Error("first argument should be an array");return t.reduce(function(n,s){return Sn(n,s,r)},{})};var M$=Sn;cb.exports=M$});var ql=S((mQ,Ob)=>{"use strict";var zs=e=>e&&typeof e.message=="string",zl=e=>{if(!e)return;let t=e.cause;if(typeof t=="function"){let r=e.cause();return zs(r)?r:void 0}else return zs(t)?t:void 0},Tb=(e,t)=>{
if(!zs(e))return"";let r=e.stack||"";if(t.has(e))return r+`
causes have become circular...`;let n=zl(e);return n?(t.add(e),r+`
caused by: `+Tb(n,t)):r},aC=e=>Tb(e,new Set),Ab=(e,t,r)=>{if(!zs(e))return"";let n=r?"":e.message||"";if(t.has(e))return n+": ...";let s=zl(e);if(s){t.add(e);let o=typeof e.cause=="function";return n+
(o?"":": ")+Ab(s,t,o)}else return n},cC=e=>Ab(e,new Set);Ob.exports={isErrorLike:zs,getErrorCause:zl,stackWithCauses:aC,messageWithCauses:cC}});var jl=S((gQ,Rb)=>{"use strict";var lC=Symbol("circular-ref-tag"),ki=Symbol("pino-raw-err-ref"),Pb=Object.create({},{type:{enumerable:!0,writable:!0,value:void 0},message:{enumerable:!0,writable:!0,value:void 0},
stack:{enumerable:!0,writable:!0,value:void 0},aggregateErrors:{enumerable:!0,writable:!0,value:void 0},raw:{enumerable:!1,get:function(){return this[ki]},set:function(e){this[ki]=e}}});Object.defineProperty(
Pb,ki,{writable:!0,value:{}});Rb.exports={pinoErrProto:Pb,pinoErrorSymbols:{seen:lC,rawSymbol:ki}}});var Lb=S((bQ,Cb)=>{"use strict";Cb.exports=Ml;var{messageWithCauses:fC,stackWithCauses:dC,isErrorLike:$b}=ql(),{pinoErrProto:pC,pinoErrorSymbols:hC}=jl(),{seen:Gl}=hC,{toString:mC}=Object.prototype;function Ml(e){
if(!$b(e))return e;e[Gl]=void 0;let t=Object.create(pC);t.type=mC.call(e.constructor)==="[object Function]"?e.constructor.name:e.name,t.message=fC(e),t.stack=dC(e),Array.isArray(e.errors)&&(t.aggregateErrors=
e.errors.map(r=>Ml(r)));for(let r in e)if(t[r]===void 0){let n=e[r];$b(n)?r!=="cause"&&!Object.prototype.hasOwnProperty.call(n,Gl)&&(t[r]=Ml(n)):t[r]=n}return delete e[Gl],t.raw=e,t}});var Ib=S((yQ,Db)=>{"use strict";Db.exports=Si;var{isErrorLike:Bl}=ql(),{pinoErrProto:gC,pinoErrorSymbols:bC}=jl(),{seen:xi}=bC,{toString:yC}=Object.prototype;function Si(e){if(!Bl(e))return e;e[xi]=void 0;
let t=Object.create(gC);t.type=yC.call(e.constructor)==="[object Function]"?e.constructor.name:e.name,t.message=e.message,t.stack=e.stack,Array.isArray(e.errors)&&(t.aggregateErrors=e.errors.map(r=>Si(
r))),Bl(e.cause)&&!Object.prototype.hasOwnProperty.call(e.cause,xi)&&(t.cause=Si(e.cause));for(let r in e)if(t[r]===void 0){let n=e[r];Bl(n)?Object.prototype.hasOwnProperty.call(n,xi)||(t[r]=Si(n)):t[r]=
n}return delete e[xi],t.raw=e,t}});var qb=S((_Q,zb)=>{"use strict";zb.exports={mapHttpRequest:_C,reqSerializer:Fb};var Ul=Symbol("pino-raw-req-ref"),Nb=Object.create({},{id:{enumerable:!0,writable:!0,value:""},method:{enumerable:!0,writable:!0,
value:""},url:{enumerable:!0,writable:!0,value:""},query:{enumerable:!0,writable:!0,value:""},params:{enumerable:!0,writable:!0,value:""},headers:{enumerable:!0,writable:!0,value:{}},remoteAddress:{enumerable:!0,
writable:!0,value:""},remotePort:{enumerable:!0,writable:!0,value:""},raw:{enumerable:!1,get:function(){return this[Ul]},set:function(e){this[Ul]=e}}});Object.defineProperty(Nb,Ul,{writable:!0,value:{}});
function Fb(e){let t=e.info||e.socket,r=Object.create(Nb);if(r.id=typeof e.id=="function"?e.id():e.id||(e.info?e.info.id:void 0),r.method=e.method,e.originalUrl)r.url=e.originalUrl;else{let n=e.path;r.
url=typeof n=="string"?n:e.url?e.url.path||e.url:void 0}return e.query&&(r.query=e.query),e.params&&(r.params=e.params),r.headers=e.headers,r.remoteAddress=t&&t.remoteAddress,r.remotePort=t&&t.remotePort,
r.raw=e.raw||e,r}function _C(e){return{req:Fb(e)}}});var Bb=S((wQ,Mb)=>{"use strict";Mb.exports={mapHttpResponse:wC,resSerializer:Gb};var Zl=Symbol("pino-raw-res-ref"),jb=Object.create({},{statusCode:{enumerable:!0,writable:!0,value:0},headers:{enumerable:!0,
writable:!0,value:""},raw:{enumerable:!1,get:function(){return this[Zl]},set:function(e){this[Zl]=e}}});Object.defineProperty(jb,Zl,{writable:!0,value:{}});function Gb(e){let t=Object.create(jb);return t.
statusCode=e.headersSent?e.statusCode:null,t.headers=e.getHeaders?e.getHeaders():e._headers,t.raw=e,t}function wC(e){return{res:Gb(e)}}});var Oi=S((vQ,Ub)=>{"use strict";var Hl=Lb(),vC=Ib(),Ti=qb(),Ai=Bb();Ub.exports={err:Hl,errWithCause:vC,mapHttpRequest:Ti.mapHttpRequest,mapHttpResponse:Ai.mapHttpResponse,req:Ti.reqSerializer,res:Ai.resSerializer,
wrapErrorSerializer:function(t){return t===Hl?t:function(n){return t(Hl(n))}},wrapRequestSerializer:function(t){return t===Ti.reqSerializer?t:function(n){return t(Ti.reqSerializer(n))}},wrapResponseSerializer:function(t){
return t===Ai.resSerializer?t:function(n){return t(Ai.resSerializer(n))}}}});var Wl=S((EQ,Wb)=>{"use strict";var Zb=W("node:util"),Hb=Zb.getCallSites??Zb.getCallSite;function EC(e,t){return t}Wb.exports=function(){if(Hb)return Hb().slice(2).map(o=>o.scriptName);let t=Error.prepareStackTrace;
Error.prepareStackTrace=EC;let r=new Error().stack;if(Error.prepareStackTrace=t,!Array.isArray(r))return;let n=r.slice(2),s=[];for(let o of n)o&&s.push(o.getFileName());return s}});var Qb=S((kQ,Xb)=>{"use strict";function Vl(e){if(e===null||typeof e!="object")return e;if(e instanceof Date)return new Date(e.getTime());if(e instanceof Array){let t=[];for(let r=0;r<e.length;r++)t[r]=
Vl(e[r]);return t}if(typeof e=="object"){let t=Object.create(Object.getPrototypeOf(e));for(let r in e)Object.prototype.hasOwnProperty.call(e,r)&&(t[r]=Vl(e[r]));return t}return e}function Vb(e){let t=[],
r="",n=!1,s=!1,o="";for(let i=0;i<e.length;i++){let u=e[i];!n&&u==="."?r&&(t.push(r),r=""):u==="["?(r&&(t.push(r),r=""),n=!0):u==="]"&&n?(t.push(r),r="",n=!1,s=!1):(u==='"'||u==="'")&&n?s?u===o?(s=!1,
o=""):r+=u:(s=!0,o=u):r+=u}return r&&t.push(r),t}function Kb(e,t,r){let n=e;for(let o=0;o<t.length-1;o++){let i=t[o];if(typeof n!="object"||n===null||!(i in n)||typeof n[i]!="object"||n[i]===null)return!1;
n=n[i]}let s=t[t.length-1];if(s==="*"){if(Array.isArray(n))for(let o=0;o<n.length;o++)n[o]=r;else if(typeof n=="object"&&n!==null)for(let o in n)Object.prototype.hasOwnProperty.call(n,o)&&(n[o]=r)}else
typeof n=="object"&&n!==null&&s in n&&Object.prototype.hasOwnProperty.call(n,s)&&(n[s]=r);return!0}function Jb(e,t){let r=e;for(let s=0;s<t.length-1;s++){let o=t[s];if(typeof r!="object"||r===null||!(o in
r)||typeof r[o]!="object"||r[o]===null)return!1;r=r[o]}let n=t[t.length-1];if(n==="*"){if(Array.isArray(r))for(let s=0;s<r.length;s++)r[s]=void 0;else if(typeof r=="object"&&r!==null)for(let s in r)Object.
prototype.hasOwnProperty.call(r,s)&&delete r[s]}else typeof r=="object"&&r!==null&&n in r&&Object.prototype.hasOwnProperty.call(r,n)&&delete r[n];return!0}var Pi=Symbol("PATH_NOT_FOUND");function kC(e,t){
let r=e;for(let n of t){if(r==null||typeof r!="object"||r===null||!(n in r))return Pi;r=r[n]}return r}function xC(e,t){let r=e;for(let n of t){if(r==null||typeof r!="object"||r===null)return;r=r[n]}return r}
function SC(e,t,r,n=!1){for(let s of t){let o=Vb(s);if(o.includes("*"))Yb(e,o,r,s,n);else if(n)Jb(e,o);else{let i=kC(e,o);if(i===Pi)continue;let u=typeof r=="function"?r(i,o):r;Kb(e,o,u)}}}function Yb(e,t,r,n,s=!1){
let o=t.indexOf("*");if(o===t.length-1){let i=t.slice(0,-1),u=e;for(let a of i){if(u==null||typeof u!="object"||u===null)return;u=u[a]}if(Array.isArray(u))if(s)for(let a=0;a<u.length;a++)u[a]=void 0;else
for(let a=0;a<u.length;a++){let c=[...i,a.toString()],l=typeof r=="function"?r(u[a],c):r;u[a]=l}else if(typeof u=="object"&&u!==null)if(s){let a=[];for(let c in u)Object.prototype.hasOwnProperty.call(
u,c)&&a.push(c);for(let c of a)delete u[c]}else for(let a in u){let c=[...i,a],l=typeof r=="function"?r(u[a],c):r;u[a]=l}}else TC(e,t,r,o,n,s)}function TC(e,t,r,n,s,o=!1){let i=t.slice(0,n),u=t.slice(
n+1),a=[];function c(l,f){if(f===i.length){if(Array.isArray(l))for(let d=0;d<l.length;d++)a[f]=d.toString(),c(l[d],f+1);else if(typeof l=="object"&&l!==null)for(let d in l)a[f]=d,c(l[d],f+1)}else if(f<
i.length){let d=i[f];l&&typeof l=="object"&&l!==null&&d in l&&(a[f]=d,c(l[d],f+1))}else if(u.includes("*"))Yb(l,u,typeof r=="function"?(h,p)=>{let g=[...a.slice(0,f),...p];return r(h,g)}:r,s,o);else if(o)
Jb(l,u);else{let d=typeof r=="function"?r(xC(l,u),[...a.slice(0,f),...u]):r;Kb(l,u,d)}}if(i.length===0)c(e,0);else{let l=e;for(let f=0;f<i.length;f++){let d=i[f];if(l==null||typeof l!="object"||l===null)
return;l=l[d],a[f]=d}l!=null&&c(l,i.length)}}function AC(e){if(e.length===0)return null;let t=new Map;for(let r of e){let n=Vb(r),s=t;for(let o=0;o<n.length;o++){let i=n[o];s.has(i)||s.set(i,new Map),
s=s.get(i)}}return t}function OC(e,t){if(!t)return e;function r(n,s,o=0){if(!s||s.size===0||n===null||typeof n!="object")return n;if(n instanceof Date)return new Date(n.getTime());if(Array.isArray(n)){
let u=[];for(let a=0;a<n.length;a++){let c=a.toString();s.has(c)||s.has("*")?u[a]=r(n[a],s.get(c)||s.get("*")):u[a]=n[a]}return u}let i=Object.create(Object.getPrototypeOf(n));for(let u in n)Object.prototype.
hasOwnProperty.call(n,u)&&(s.has(u)||s.has("*")?i[u]=r(n[u],s.get(u)||s.get("*")):i[u]=n[u]);return i}return r(e,t)}function PC(e){if(typeof e!="string")throw new Error("Paths must be (non-empty) stri\
ngs");if(e==="")throw new Error("Invalid redaction path ()");if(e.includes(".."))throw new Error(`Invalid redaction path (${e})`);if(e.includes(","))throw new Error(`Invalid redaction path (${e})`);let t=0,
r=!1,n="";for(let s=0;s<e.length;s++){let o=e[s];if((o==='"'||o==="'")&&t>0)r?o===n&&(r=!1,n=""):(r=!0,n=o);else if(o==="["&&!r)t++;else if(o==="]"&&!r&&(t--,t<0))throw new Error(`Invalid redaction pa\
th (${e})`)}if(t!==0)throw new Error(`Invalid redaction path (${e})`)}function RC(e){if(!Array.isArray(e))throw new TypeError("paths must be an array");for(let t of e)PC(t)}function $C(e={}){let{paths:t=[],
censor:r="[REDACTED]",serialize:n=JSON.stringify,strict:s=!0,remove:o=!1}=e;RC(t);let i=AC(t);return function(a){if(s&&(a===null||typeof a!="object")&&(a==null||typeof a!="object"))return n?n(a):a;let c=OC(
a,i),l=a,f=r;return typeof r=="function"&&(f=r),SC(c,t,f,o),n===!1?(c.restore=function(){return Vl(l)},c):typeof n=="function"?n(c):JSON.stringify(c)}}Xb.exports=$C});var Fr=S((xQ,ey)=>{"use strict";var CC=Symbol("pino.setLevel"),LC=Symbol("pino.getLevel"),DC=Symbol("pino.levelVal"),IC=Symbol("pino.levelComp"),NC=Symbol("pino.useLevelLabels"),FC=Symbol("pino.useOnl\
yCustomLevels"),zC=Symbol("pino.mixin"),qC=Symbol("pino.lsCache"),jC=Symbol("pino.chindings"),GC=Symbol("pino.asJson"),MC=Symbol("pino.write"),BC=Symbol("pino.redactFmt"),UC=Symbol("pino.time"),ZC=Symbol(
"pino.timeSliceIndex"),HC=Symbol("pino.stream"),WC=Symbol("pino.stringify"),VC=Symbol("pino.stringifySafe"),KC=Symbol("pino.stringifiers"),JC=Symbol("pino.end"),YC=Symbol("pino.formatOpts"),XC=Symbol(
"pino.messageKey"),QC=Symbol("pino.errorKey"),eL=Symbol("pino.nestedKey"),tL=Symbol("pino.nestedKeyStr"),rL=Symbol("pino.mixinMergeStrategy"),nL=Symbol("pino.msgPrefix"),sL=Symbol("pino.wildcardFirst"),
oL=Symbol.for("pino.serializers"),iL=Symbol.for("pino.formatters"),uL=Symbol.for("pino.hooks"),aL=Symbol.for("pino.metadata"),cL=Symbol.for("pino.transport.usesMultistream");ey.exports={setLevelSym:CC,
getLevelSym:LC,levelValSym:DC,levelCompSym:IC,useLevelLabelsSym:NC,mixinSym:zC,lsCacheSym:qC,chindingsSym:jC,asJsonSym:GC,writeSym:MC,serializersSym:oL,redactFmtSym:BC,timeSym:UC,timeSliceIndexSym:ZC,
streamSym:HC,stringifySym:WC,stringifySafeSym:VC,stringifiersSym:KC,endSym:JC,formatOptsSym:YC,messageKeySym:XC,errorKeySym:QC,nestedKeySym:eL,wildcardFirstSym:sL,needsMetadataGsym:aL,useOnlyCustomLevelsSym:FC,
formattersSym:iL,hooksSym:uL,nestedKeyStrSym:tL,mixinMergeStrategySym:rL,msgPrefixSym:nL,transportUsesMultistreamSym:cL}});var Jl=S((SQ,sy)=>{"use strict";var ty=Qb(),{redactFmtSym:lL,wildcardFirstSym:Ri}=Fr(),Kl=/[^.[\]]+|\[([^[\]]*?)\]/g,ry="[Redacted]",ny=!1;function fL(e,t){let{paths:r,censor:n,remove:s}=dL(e),o=r.reduce(
(a,c)=>{Kl.lastIndex=0;let l=Kl.exec(c),f=Kl.exec(c),d=l[1]!==void 0?l[1].replace(/^(?:"|'|`)(.*)(?:"|'|`)$/,"$1"):l[0];if(d==="*"&&(d=Ri),f===null)return a[d]=null,a;if(a[d]===null)return a;let{index:h}=f,
p=`${c.substr(h,c.length-1)}`;return a[d]=a[d]||[],d!==Ri&&a[d].length===0&&a[d].push(...a[Ri]||[]),d===Ri&&Object.keys(a).forEach(function(g){a[g]&&a[g].push(p)}),a[d].push(p),a},Object.create(null)),
i=Object.assign(Object.create(null),{[lL]:ty({paths:r,censor:n,serialize:t,strict:ny,remove:s})}),u=(...a)=>t(typeof n=="function"?n(...a):n);return[...Object.keys(o),...Object.getOwnPropertySymbols(o)].
reduce((a,c)=>{if(o[c]===null)a[c]=l=>u(l,[c]);else{let l=typeof n=="function"?(f,d)=>n(f,[c,...d]):n;a[c]=ty({paths:o[c],censor:l,serialize:t,strict:ny,remove:s})}return a},i)}function dL(e){if(Array.
isArray(e))return e={paths:e,censor:ry},e;let{paths:t,censor:r=ry,remove:n}=e;if(Array.isArray(t)===!1)throw Error("pino \u2013 redact must contain an array of strings");return n===!0&&(r=void 0),{paths:t,
censor:r,remove:n}}sy.exports=fL});var uy=S((TQ,iy)=>{"use strict";var pL=()=>"",hL=()=>`,"time":${Date.now()}`,mL=()=>`,"time":${Math.round(Date.now()/1e3)}`,gL=()=>`,"time":"${new Date(Date.now()).toISOString()}"`,bL=1000000n,oy=1000000000n,
yL=BigInt(Date.now())*bL,_L=process.hrtime.bigint(),wL=()=>{let e=process.hrtime.bigint()-_L,t=yL+e,r=t/oy,n=t%oy,s=Number(r*1000n+n/1000000n),o=new Date(s),i=o.getUTCFullYear(),u=(o.getUTCMonth()+1).
toString().padStart(2,"0"),a=o.getUTCDate().toString().padStart(2,"0"),c=o.getUTCHours().toString().padStart(2,"0"),l=o.getUTCMinutes().toString().padStart(2,"0"),f=o.getUTCSeconds().toString().padStart(
2,"0");return`,"time":"${i}-${u}-${a}T${c}:${l}:${f}.${n.toString().padStart(9,"0")}Z"`};iy.exports={nullTime:pL,epochTime:hL,unixTime:mL,isoTime:gL,isoTimeNano:wL}});var cy=S((AQ,ay)=>{"use strict";function vL(e){try{return JSON.stringify(e)}catch{return'"[Circular]"'}}ay.exports=EL;function EL(e,t,r){var n=r&&r.stringify||vL,s=1;if(typeof e=="object"&&e!==null){var o=t.
length+s;if(o===1)return e;var i=new Array(o);i[0]=n(e);for(var u=1;u<o;u++)i[u]=n(t[u]);return i.join(" ")}if(typeof e!="string")return e;var a=t.length;if(a===0)return e;for(var c="",l=1-s,f=-1,d=e&&
e.length||0,h=0;h<d;){if(e.charCodeAt(h)===37&&h+1<d){switch(f=f>-1?f:0,e.charCodeAt(h+1)){case 100:case 102:if(l>=a||t[l]==null)break;f<h&&(c+=e.slice(f,h)),c+=Number(t[l]),f=h+2,h++;break;case 105:if(l>=
a||t[l]==null)break;f<h&&(c+=e.slice(f,h)),c+=Math.floor(Number(t[l])),f=h+2,h++;break;case 79:case 111:case 106:if(l>=a||t[l]===void 0)break;f<h&&(c+=e.slice(f,h));var p=typeof t[l];if(p==="string"){
c+="'"+t[l]+"'",f=h+2,h++;break}if(p==="function"){c+=t[l].name||"<anonymous>",f=h+2,h++;break}c+=n(t[l]),f=h+2,h++;break;case 115:if(l>=a)break;f<h&&(c+=e.slice(f,h)),c+=String(t[l]),f=h+2,h++;break;case 37:
f<h&&(c+=e.slice(f,h)),c+="%",f=h+2,h++,l--;break}++l}++h}return f===-1?e:(f<d&&(c+=e.slice(f)),c)}});var $i=S((OQ,Yl)=>{"use strict";if(typeof SharedArrayBuffer<"u"&&typeof Atomics<"u"){let t=function(r){if((r>0&&r<1/0)===!1)throw typeof r!="number"&&typeof r!="bigint"?TypeError("sleep: ms must be a \
number"):RangeError("sleep: ms must be a number that is greater than 0 but less than Infinity");Atomics.wait(e,0,0,Number(r))},e=new Int32Array(new SharedArrayBuffer(4));Yl.exports=t}else{let e=function(t){
if((t>0&&t<1/0)===!1)throw typeof t!="number"&&typeof t!="bigint"?TypeError("sleep: ms must be a number"):RangeError("sleep: ms must be a number that is greater than 0 but less than Infinity");let n=Date.
now()+Number(t);for(;n>Date.now(););};Yl.exports=e}});var by=S((PQ,gy)=>{"use strict";var ne=W("fs"),kL=W("events"),xL=W("util").inherits,ly=W("path"),Ql=$i(),SL=W("assert"),Ci=100,Li=Buffer.allocUnsafe(0),TL=16*1024,fy="buffer",dy="utf8",[AL,OL]=(process.
versions.node||"0.0").split(".").map(Number),PL=AL>=22&&OL>=7;function py(e,t){t._opening=!0,t._writing=!0,t._asyncDrainScheduled=!1;function r(o,i){if(o){t._reopening=!1,t._writing=!1,t._opening=!1,t.
sync?process.nextTick(()=>{t.listenerCount("error")>0&&t.emit("error",o)}):t.emit("error",o);return}let u=t._reopening;t.fd=i,t.file=e,t._reopening=!1,t._opening=!1,t._writing=!1,t.sync?process.nextTick(
()=>t.emit("ready")):t.emit("ready"),!t.destroyed&&(!t._writing&&t._len>t.minLength||t._flushPending?t._actualWrite():u&&process.nextTick(()=>t.emit("drain")))}let n=t.append?"a":"w",s=t.mode;if(t.sync)
try{t.mkdir&&ne.mkdirSync(ly.dirname(e),{recursive:!0});let o=ne.openSync(e,n,s);r(null,o)}catch(o){throw r(o),o}else t.mkdir?ne.mkdir(ly.dirname(e),{recursive:!0},o=>{if(o)return r(o);ne.open(e,n,s,r)}):
ne.open(e,n,s,r)}function ut(e){if(!(this instanceof ut))return new ut(e);let{fd:t,dest:r,minLength:n,maxLength:s,maxWrite:o,periodicFlush:i,sync:u,append:a=!0,mkdir:c,retryEAGAIN:l,fsync:f,contentMode:d,
mode:h}=e||{};t=t||r,this._len=0,this.fd=-1,this._bufs=[],this._lens=[],this._writing=!1,this._ending=!1,this._reopening=!1,this._asyncDrainScheduled=!1,this._flushPending=!1,this._hwm=Math.max(n||0,16387),
this.file=null,this.destroyed=!1,this.minLength=n||0,this.maxLength=s||0,this.maxWrite=o||TL,this._periodicFlush=i||0,this._periodicFlushTimer=void 0,this.sync=u||!1,this.writable=!0,this._fsync=f||!1,
this.append=a||!1,this.mode=h,this.retryEAGAIN=l||(()=>!0),this.mkdir=c||!1;let p,g;if(d===fy)this._writingBuf=Li,this.write=CL,this.flush=DL,this.flushSync=NL,this._actualWrite=zL,p=()=>ne.writeSync(
this.fd,this._writingBuf),g=()=>ne.write(this.fd,this._writingBuf,this.release);else if(d===void 0||d===dy)this._writingBuf="",this.write=$L,this.flush=LL,this.flushSync=IL,this._actualWrite=FL,p=()=>Buffer.
isBuffer(this._writingBuf)?ne.writeSync(this.fd,this._writingBuf):ne.writeSync(this.fd,this._writingBuf,"utf8"),g=()=>Buffer.isBuffer(this._writingBuf)?ne.write(this.fd,this._writingBuf,this.release):
ne.write(this.fd,this._writingBuf,"utf8",this.release);else throw new Error(`SonicBoom supports "${dy}" and "${fy}", but passed ${d}`);if(typeof t=="number")this.fd=t,process.nextTick(()=>this.emit("r\
eady"));else if(typeof t=="string")py(t,this);else throw new Error("SonicBoom supports only file descriptors and files");if(this.minLength>=this.maxWrite)throw new Error(`minLength should be smaller t\
han maxWrite (${this.maxWrite})`);this.release=(m,b)=>{if(m){if((m.code==="EAGAIN"||m.code==="EBUSY")&&this.retryEAGAIN(m,this._writingBuf.length,this._len-this._writingBuf.length))if(this.sync)try{Ql(
Ci),this.release(void 0,0)}catch(v){this.release(v)}else setTimeout(g,Ci);else this._writing=!1,this.emit("error",m);return}this.emit("write",b);let _=Xl(this._writingBuf,this._len,b);if(this._len=_.len,
this._writingBuf=_.writingBuf,this._writingBuf.length){if(!this.sync){g();return}try{do{let v=p(),E=Xl(this._writingBuf,this._len,v);this._len=E.len,this._writingBuf=E.writingBuf}while(this._writingBuf.
length)}catch(v){this.release(v);return}}this._fsync&&ne.fsyncSync(this.fd);let y=this._len;this._reopening?(this._writing=!1,this._reopening=!1,this.reopen()):y>this.minLength?this._actualWrite():this.
_ending?y>0?this._actualWrite():(this._writing=!1,Di(this)):(this._writing=!1,this.sync?this._asyncDrainScheduled||(this._asyncDrainScheduled=!0,process.nextTick(RL,this)):this.emit("drain"))},this.on(
"newListener",function(m){m==="drain"&&(this._asyncDrainScheduled=!1)}),this._periodicFlush!==0&&(this._periodicFlushTimer=setInterval(()=>this.flush(null),this._periodicFlush),this._periodicFlushTimer.
unref())}function Xl(e,t,r){return typeof e=="string"&&(e=Buffer.from(e)),t=Math.max(t-r,0),e=e.subarray(r),{writingBuf:e,len:t}}function RL(e){e.listenerCount("drain")>0&&(e._asyncDrainScheduled=!1,e.
emit("drain"))}xL(ut,kL);function hy(e,t){return e.length===0?Li:e.length===1?e[0]:Buffer.concat(e,t)}function $L(e){if(this.destroyed)throw new Error("SonicBoom destroyed");e=""+e;let t=Buffer.byteLength(
e),r=this._len+t,n=this._bufs;return this.maxLength&&r>this.maxLength?(this.emit("drop",e),this._len<this._hwm):(n.length===0||Buffer.byteLength(n[n.length-1])+t>this.maxWrite?n.push(e):n[n.length-1]+=
e,this._len=r,!this._writing&&this._len>=this.minLength&&this._actualWrite(),this._len<this._hwm)}function CL(e){if(this.destroyed)throw new Error("SonicBoom destroyed");let t=this._len+e.length,r=this.
_bufs,n=this._lens;return this.maxLength&&t>this.maxLength?(this.emit("drop",e),this._len<this._hwm):(r.length===0||n[n.length-1]+e.length>this.maxWrite?(r.push([e]),n.push(e.length)):(r[r.length-1].push(
e),n[n.length-1]+=e.length),this._len=t,!this._writing&&this._len>=this.minLength&&this._actualWrite(),this._len<this._hwm)}function my(e){this._flushPending=!0;let t=()=>{if(this._fsync)this._flushPending=
!1,e();else try{ne.fsync(this.fd,n=>{this._flushPending=!1,e(n)})}catch(n){e(n)}this.off("error",r)},r=n=>{this._flushPending=!1,e(n),this.off("drain",t)};this.once("drain",t),this.once("error",r)}function LL(e){
if(e!=null&&typeof e!="function")throw new Error("flush cb must be a function");if(this.destroyed){let t=new Error("SonicBoom destroyed");if(e){e(t);return}throw t}if(this.minLength<=0){e?.();return}e&&
my.call(this,e),!this._writing&&(this._bufs.length===0&&this._bufs.push(""),this._actualWrite())}function DL(e){if(e!=null&&typeof e!="function")throw new Error("flush cb must be a function");if(this.
destroyed){let t=new Error("SonicBoom destroyed");if(e){e(t);return}throw t}if(this.minLength<=0){e?.();return}e&&my.call(this,e),!this._writing&&(this._bufs.length===0&&(this._bufs.push([]),this._lens.
push(0)),this._actualWrite())}ut.prototype.reopen=function(e){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this._opening){this.once("ready",()=>{this.reopen(e)});return}if(this._ending)
return;if(!this.file)throw new Error("Unable to reopen a file descriptor, you must pass a file to SonicBoom");if(e&&(this.file=e),this._reopening=!0,this._writing)return;let t=this.fd;this.once("ready",
()=>{t!==this.fd&&ne.close(t,r=>{if(r)return this.emit("error",r)})}),py(this.file,this)};ut.prototype.end=function(){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this._opening){this.once(
"ready",()=>{this.end()});return}this._ending||(this._ending=!0,!this._writing&&(this._len>0&&this.fd>=0?this._actualWrite():Di(this)))};function IL(){if(this.destroyed)throw new Error("SonicBoom dest\
royed");if(this.fd<0)throw new Error("sonic boom is not ready yet");!this._writing&&this._writingBuf.length>0&&(this._bufs.unshift(this._writingBuf),this._writingBuf="");let e="";for(;this._bufs.length||
e.length;){e.length<=0&&(e=this._bufs[0]);try{let t=Buffer.isBuffer(e)?ne.writeSync(this.fd,e):ne.writeSync(this.fd,e,"utf8"),r=Xl(e,this._len,t);e=r.writingBuf,this._len=r.len,e.length<=0&&this._bufs.
shift()}catch(t){if((t.code==="EAGAIN"||t.code==="EBUSY")&&!this.retryEAGAIN(t,e.length,this._len-e.length))throw t;Ql(Ci)}}try{ne.fsyncSync(this.fd)}catch{}}function NL(){if(this.destroyed)throw new Error(
"SonicBoom destroyed");if(this.fd<0)throw new Error("sonic boom is not ready yet");!this._writing&&this._writingBuf.length>0&&(this._bufs.unshift([this._writingBuf]),this._writingBuf=Li);let e=Li;for(;this.
_bufs.length||e.length;){e.length<=0&&(e=hy(this._bufs[0],this._lens[0]));try{let t=ne.writeSync(this.fd,e);e=e.subarray(t),this._len=Math.max(this._len-t,0),e.length<=0&&(this._bufs.shift(),this._lens.
shift())}catch(t){if((t.code==="EAGAIN"||t.code==="EBUSY")&&!this.retryEAGAIN(t,e.length,this._len-e.length))throw t;Ql(Ci)}}}ut.prototype.destroy=function(){this.destroyed||Di(this)};function FL(){let e=this.
release;if(this._writing=!0,this._writingBuf=this._writingBuf.length?this._writingBuf:this._bufs.shift()||"",this.sync)try{let t=Buffer.isBuffer(this._writingBuf)?ne.writeSync(this.fd,this._writingBuf):
ne.writeSync(this.fd,this._writingBuf,"utf8");e(null,t)}catch(t){e(t)}else ne.write(this.fd,this._writingBuf,e)}function zL(){let e=this.release;if(this._writing=!0,this._writingBuf=this._writingBuf.length?
this._writingBuf:hy(this._bufs.shift(),this._lens.shift()),this.sync)try{let t=ne.writeSync(this.fd,this._writingBuf);e(null,t)}catch(t){e(t)}else PL&&(this._writingBuf=Buffer.from(this._writingBuf)),
ne.write(this.fd,this._writingBuf,e)}function Di(e){if(e.fd===-1){e.once("ready",Di.bind(null,e));return}e._periodicFlushTimer!==void 0&&clearInterval(e._periodicFlushTimer),e.destroyed=!0,e._bufs=[],
e._lens=[],SL(typeof e.fd=="number",`sonic.fd must be a number, got ${typeof e.fd}`);try{ne.fsync(e.fd,t)}catch{}function t(){e.fd!==1&&e.fd!==2?ne.close(e.fd,r):r()}function r(n){if(n){e.emit("error",
n);return}e._ending&&!e._writing&&e.emit("finish"),e.emit("close")}}ut.SonicBoom=ut;ut.default=ut;gy.exports=ut});var Ii=S((RQ,Ey)=>{"use strict";var at={exit:[],beforeExit:[]},yy={exit:GL,beforeExit:ML},An;function qL(){An===void 0&&(An=new FinalizationRegistry(BL))}function jL(e){at[e].length>0||process.on(e,yy[e])}
function _y(e){at[e].length>0||(process.removeListener(e,yy[e]),at.exit.length===0&&at.beforeExit.length===0&&(An=void 0))}function GL(){wy("exit")}function ML(){wy("beforeExit")}function wy(e){for(let t of at[e]){
let r=t.deref(),n=t.fn;r!==void 0&&n(r,e)}at[e]=[]}function BL(e){for(let t of["exit","beforeExit"]){let r=at[t].indexOf(e);at[t].splice(r,r+1),_y(t)}}function vy(e,t,r){if(t===void 0)throw new Error(
"the object can't be undefined");jL(e);let n=new WeakRef(t);n.fn=r,qL(),An.register(t,n),at[e].push(n)}function UL(e,t){vy("exit",e,t)}function ZL(e,t){vy("beforeExit",e,t)}function HL(e){if(An!==void 0){
An.unregister(e);for(let t of["exit","beforeExit"])at[t]=at[t].filter(r=>{let n=r.deref();return n&&n!==e}),_y(t)}}Ey.exports={register:UL,registerBeforeExit:ZL,unregister:HL}});var ky=S(($Q,WL)=>{WL.exports={name:"thread-stream",version:"4.2.1",description:"A streaming way to send data to a Node.js Worker Thread",main:"index.js",types:"index.d.ts",engines:{node:">=20"},dependencies:{
"real-require":"^1.0.0"},devDependencies:{"@types/node":"^26.1.1","@yao-pkg/pkg":"^6.0.0",borp:"^1.0.0",desm:"^1.3.0",eslint:"^9.39.1",fastbench:"^1.0.1",neostandard:"^0.13.0","pino-elasticsearch":"^9\
.0.0","sonic-boom":"^5.0.0","ts-node":"^10.8.0",tsd:"^0.33.0",typescript:"~5.7.3"},scripts:{build:"tsc --noEmit",lint:"eslint",test:'npm run lint && npm run build && npm run test:types && npm run tran\
spile && borp --expose-gc --pattern "test/*.test.{js,mjs}"',"test:ci":'npm run lint && npm run test:types && npm run transpile && borp --expose-gc --pattern "test/*.test.{js,mjs}"',"test:types":"tsd",
"test:yarn":'npm run transpile && borp --expose-gc --pattern "test/*.test.js"',transpile:"sh ./test/ts/transpile.sh"},tsd:{directory:"test/types"},repository:{type:"git",url:"git+https://github.com/mc\
ollina/thread-stream.git"},keywords:["worker","thread","threads","stream"],author:"Matteo Collina <hello@matteocollina.com>",license:"MIT",bugs:{url:"https://github.com/mcollina/thread-stream/issues"},
homepage:"https://github.com/mcollina/thread-stream#readme"}});var Sy=S((CQ,xy)=>{"use strict";function VL(e,t,r,n,s){let o=n===1/0?1/0:Date.now()+n,i=u=>{let a=Atomics.load(e,t);if(a>=r){s(null,"ok");return}if(u!==void 0&&a!==u){s(null,"not-equal");return}if(o!==
1/0&&Date.now()>o){s(null,"timed-out");return}let c=o===1/0?1e4:Math.min(1e4,Math.max(1,o-Date.now())),l=Atomics.waitAsync(e,t,a,c);l.async?l.value.then(f=>{if(f==="ok"){let d=Atomics.load(e,t);s(null,
d>=r?"ok":"not-equal");return}i(a)}):setImmediate(s,null,"not-equal")};i()}function KL(e,t,r,n,s){let o=n===1/0?1/0:Date.now()+n,i=()=>{if(Atomics.load(e,t)!==r){s(null,"ok");return}if(o!==1/0&&Date.now()>
o){s(null,"timed-out");return}let a=o===1/0?1e4:Math.min(1e4,Math.max(1,o-Date.now())),c=Atomics.waitAsync(e,t,r,a);c.async?c.value.then(l=>{if(l==="ok"){s(null,"ok");return}i()}):setImmediate(i)};i()}
xy.exports={wait:VL,waitDiff:KL}});var Ay=S((LQ,Ty)=>{"use strict";Ty.exports={WRITE_INDEX:4,READ_INDEX:8,SEQ_INDEX:2}});var qy=S((DQ,zy)=>{"use strict";var{version:JL}=ky(),{EventEmitter:YL}=W("events"),{Worker:XL}=W("worker_threads"),{join:QL}=W("path"),{pathToFileURL:eD}=W("url"),{wait:tD}=Sy(),{WRITE_INDEX:jt,READ_INDEX:ir,
SEQ_INDEX:ef}=Ay(),rD=W("buffer"),nD=W("assert"),O=Symbol("kImpl"),sD=rD.constants.MAX_STRING_LENGTH;function Oy(){}function sf(e,t){Atomics.add(e[O].state,ef,1),t(),Atomics.add(e[O].state,ef,1),Atomics.
notify(e[O].state,ef)}function Py(e){sf(e,()=>{Atomics.store(e[O].state,ir,0),Atomics.store(e[O].state,jt,0)}),Atomics.notify(e[O].state,ir)}var On=class{constructor(t){this._value=t}deref(){return this.
_value}},Ni=class{register(){}unregister(){}},oD=process.env.NODE_V8_COVERAGE?Ni:global.FinalizationRegistry||Ni,iD=process.env.NODE_V8_COVERAGE?On:global.WeakRef||On,Ry=new oD(e=>{e.exited||e.terminate()});
function uD(e,t){let{filename:r,workerData:n}=t,o=("__bundlerPathsOverrides"in globalThis?globalThis.__bundlerPathsOverrides:{})["thread-stream-worker"]||QL(__dirname,"lib","worker.js"),i=new XL(o,{...t.
workerOpts,name:t.workerOpts?.name||"thread-stream",trackUnmanagedFds:!1,workerData:{filename:r.indexOf("file://")===0?r:eD(r).href,dataBuf:e[O].dataBuf,stateBuf:e[O].stateBuf,workerData:{$context:{threadStreamVersion:JL},
...n}}});return i.stream=new On(e),i.on("message",aD),i.on("exit",Ly),Ry.register(e,i),i}function $y(e){nD(!e[O].sync),e[O].needDrain&&(e[O].needDrain=!1,e.emit("drain"))}function Cy(e){for(;;){let t=Atomics.
load(e[O].state,jt);if(e.destroyed||t<0)return;let r=e[O].data.length-t;if(r>0){if(e[O].bufLen===0){e[O].flushing=!1,e[O].ending?of(e):e[O].needDrain&&process.nextTick($y,e);return}Ny(e,r,Oy);continue}
if(r===0){if(t===0&&e[O].bufLen===0)return;Fi(e,()=>{e.destroyed||(Py(e),Cy(e))});return}Ye(e,new Error("overwritten"));return}}function aD(e){let t=this.stream.deref();if(t===void 0){this.exited=!0,this.
terminate();return}if(e?.code!=null)switch(e.code){case"READY":t[O].ending||(this.stream=new iD(t)),Fi(t,()=>{t[O].ready=!0,t.emit("ready")});break;case"ERROR":Ye(t,e.err);break;case"EVENT":Array.isArray(
e.args)?t.emit(e.name,...e.args):t.emit(e.name,e.args);break;case"FLUSHED":{if(e.context!=="thread-stream"){Ye(t,new Error("this should not happen: "+e.code));break}let r=t[O].flushCallbacks.get(e.id);
r&&(t[O].flushCallbacks.delete(e.id),process.nextTick(r));break}case"WARNING":process.emitWarning(e.err);break;default:Ye(t,new Error("this should not happen: "+e.code))}}function Ly(e){let t=this.stream.
deref();t!==void 0&&(Ry.unregister(t),t.worker.exited=!0,t.worker.off("exit",Ly),Ye(t,e!==0?new Error("the worker thread exited"):null))}var rf=class extends YL{constructor(t={}){if(super(),t.bufferSize<
4)throw new Error("bufferSize must at least fit a 4-byte utf-8 char");this[O]={},this[O].stateBuf=new SharedArrayBuffer(128),this[O].state=new Int32Array(this[O].stateBuf),this[O].dataBuf=new SharedArrayBuffer(
t.bufferSize||4*1024*1024),this[O].data=Buffer.from(this[O].dataBuf),this[O].sync=t.sync||!1,this[O].ending=!1,this[O].ended=!1,this[O].needDrain=!1,this[O].destroyed=!1,this[O].flushing=!1,this[O].ready=
!1,this[O].finished=!1,this[O].errored=null,this[O].closed=!1,this[O].buf=[],this[O].bufHead=0,this[O].bufLen=0,this[O].flushCallbacks=new Map,this[O].nextFlushId=0,this[O].flushRetainCount=0,this[O].
userRef=!0,this.worker=uD(this,t),this.on("message",(r,n)=>{this.worker.postMessage(r,n)})}write(t){let r=Buffer.isBuffer(t)?t:Buffer.from(t);if(this[O].destroyed)return nf(this,new Error("the worker \
has exited")),!1;if(this[O].ending)return nf(this,new Error("the worker is ending")),!1;if(this[O].flushing&&this[O].bufLen+r.length>=sD)try{tf(this),this[O].flushing=!0}catch(n){return Ye(this,n),!1}
if(this[O].buf.push(r),this[O].bufLen+=r.length,this[O].sync)try{return tf(this),!0}catch(n){return Ye(this,n),!1}return this[O].flushing||(this[O].flushing=!0,setImmediate(Cy,this)),this[O].needDrain=
this[O].data.length-this[O].bufLen-Atomics.load(this[O].state,jt)<=0,!this[O].needDrain}end(){this[O].destroyed||(this[O].ending=!0,this.worker.stream=new On(this),of(this))}flush(t){let r=typeof t=="\
function"?t:null;t=r||Oy,r&&cD(this);let n=!1,s=o=>{n||(n=!0,r&&lD(this),t(o))};Dy(this,o=>{if(o){process.nextTick(s,o);return}Iy(this,s)})}flushSync(){this[O].destroyed||(tf(this),Fy(this))}unref(){this[O].
userRef=!1,this[O].flushRetainCount===0&&this.worker.unref()}ref(){this[O].userRef=!0,this.worker.ref()}get ready(){return this[O].ready}get destroyed(){return this[O].destroyed}get closed(){return this[O].
closed}get writable(){return!this[O].destroyed&&!this[O].ending}get writableEnded(){return this[O].ending}get writableFinished(){return this[O].finished}get writableNeedDrain(){return this[O].needDrain}get writableObjectMode(){
return!1}get writableErrored(){return this[O].errored}};function Dy(e,t){if(e[O].destroyed){process.nextTick(t,new Error("the worker has exited"));return}if(!e[O].sync&&(e[O].flushing||e[O].bufLen>0)){
setImmediate(Dy,e,t);return}Fi(e,t)}function Fi(e,t){let r=Atomics.load(e[O].state,jt);tD(e[O].state,ir,r,1/0,(n,s)=>{if(n){Ye(e,n),t(n);return}if(s!=="ok"){Fi(e,t);return}t()})}function cD(e){e[O].flushRetainCount===
0&&e.worker.ref(),e[O].flushRetainCount++}function lD(e){e[O].flushRetainCount!==0&&(e[O].flushRetainCount--,e[O].flushRetainCount===0&&!e[O].userRef&&e.worker.unref())}function Iy(e,t){if(e[O].destroyed){
process.nextTick(t,new Error("the worker has exited"));return}if(!e[O].ready){let n=()=>{o(),Iy(e,t)},s=()=>{o(),process.nextTick(t,new Error("the worker has exited"))},o=()=>{e.off("ready",n),e.off("\
close",s)};e.once("ready",n),e.once("close",s);return}let r=++e[O].nextFlushId;e[O].flushCallbacks.set(r,t);try{e.worker.postMessage({code:"FLUSH",context:"thread-stream",id:r})}catch(n){e[O].flushCallbacks.
delete(r),Ye(e,n),process.nextTick(t,n)}}function fD(e,t){let r=e[O].flushCallbacks;if(r.size===0)return;let n=t||new Error("the worker has exited");for(let s of r.values())process.nextTick(s,n);r.clear()}
function nf(e,t){setImmediate(()=>{e.emit("error",t)})}function Ye(e,t){e[O].destroyed||(e[O].destroyed=!0,fD(e,t),t&&(e[O].errored=t,nf(e,t)),e.worker.exited?setImmediate(()=>{e[O].closed=!0,e.emit("\
close")}):e.worker.terminate().catch(()=>{}).then(()=>{e[O].closed=!0,e.emit("close")}))}function Ny(e,t,r){let s=Atomics.load(e[O].state,jt),o=t;for(;o>0&&e[O].bufLen!==0;){let i=e[O].bufHead,u=e[O].
buf[i];if(u.length<=o){u.copy(e[O].data,s),s+=u.length,o-=u.length,e[O].bufLen-=u.length,e[O].bufHead=i+1,e[O].bufHead===e[O].buf.length?(e[O].buf.length=0,e[O].bufHead=0):e[O].bufHead>=1024&&e[O].bufHead*
2>=e[O].buf.length&&(e[O].buf.splice(0,e[O].bufHead),e[O].bufHead=0);continue}u.copy(e[O].data,s,0,o),e[O].buf[i]=u.subarray(o),e[O].bufLen-=o,s+=o,o=0}return sf(e,()=>{Atomics.store(e[O].state,jt,s)}),
r(),!0}function of(e){if(!(e[O].ended||!e[O].ending||e[O].flushing)){e[O].ended=!0;try{e.flushSync();let t=Atomics.load(e[O].state,ir);sf(e,()=>{Atomics.store(e[O].state,jt,-1)});let r=0;for(;t!==-1;){
if(Atomics.wait(e[O].state,ir,t,1e3),t=Atomics.load(e[O].state,ir),t===-2){Ye(e,new Error("end() failed"));return}if(++r===10){Ye(e,new Error("end() took too long (10s)"));return}}process.nextTick(()=>{
e[O].finished=!0,e.emit("finish")})}catch(t){Ye(e,t)}}}function tf(e){let t=()=>{e[O].ending?of(e):e[O].needDrain&&process.nextTick($y,e)};for(e[O].flushing=!1;e[O].bufLen!==0;){let r=Atomics.load(e[O].
state,jt);if(r<0)throw new Error("_writeSync failed");let n=e[O].data.length-r;if(n===0){Fy(e),Py(e);continue}else if(n<0)throw new Error("overwritten");Ny(e,n,t)}}function Fy(e){if(e[O].flushing)throw new Error(
"unable to flush while flushing");let t=Atomics.load(e[O].state,jt),r=0;for(;;){let n=Atomics.load(e[O].state,ir);if(n===-2)throw Error("_flushSync failed");if(n!==t)Atomics.wait(e[O].state,ir,n,1e3);else
break;if(++r===10)throw new Error("_flushSync took too long (10s)")}}zy.exports=rf});var cf=S((IQ,My)=>{"use strict";var{createRequire:dD}=W("module"),{existsSync:pD}=W("node:fs"),hD=Wl(),{join:uf,isAbsolute:Gy,sep:mD}=W("node:path"),{fileURLToPath:gD}=W("node:url"),bD=$i(),af=Ii(),yD=qy(),
{transportUsesMultistreamSym:_D}=Fr();function wD(e){af.register(e,SD),af.registerBeforeExit(e,TD),e.on("close",function(){af.unregister(e)})}function vD(){let e=process.execArgv;for(let t=0;t<e.length;t++){
let r=e[t];if(r==="--import"||r==="--require"||r==="-r"||r.startsWith("--import=")||r.startsWith("--require=")||r.startsWith("-r="))return!0}return!1}function ED(e){let t=e.match(/(?:[^\s"']+|"[^"]*"|'[^']*')+/g);
if(!t)return e;let r=[],n=!1;for(let s=0;s<t.length;s++){let o=t[s];if(o==="--require"||o==="-r"||o==="--import"){let i=t[s+1];if(i&&jy(i)){n=!0,s++;continue}r.push(o),i&&(r.push(i),s++);continue}if(o.
startsWith("--require=")||o.startsWith("-r=")||o.startsWith("--import=")){let i=o.slice(o.indexOf("=")+1);if(jy(i)){n=!0;continue}}r.push(o)}return n?r.join(" "):e}function jy(e){let t=kD(e);if(!t)return!1;
let r=t;if(r.startsWith("file://"))try{r=gD(r)}catch{return!1}return Gy(r)&&!pD(r)}function kD(e){let t=e[0],r=e[e.length-1];return t==='"'&&r==='"'||t==="'"&&r==="'"?e.slice(1,-1):e}function xD(e,t,r,n,s){
if(!r.execArgv&&vD()&&W.main===void 0&&(r={...r,execArgv:[]}),!r.env&&process.env.NODE_OPTIONS){let a=ED(process.env.NODE_OPTIONS);a!==process.env.NODE_OPTIONS&&(r={...r,env:{...process.env,NODE_OPTIONS:a}})}
r={...r,name:s};let o=new yD({filename:e,workerData:t,workerOpts:r,sync:n});o.on("ready",i),o.on("close",function(){process.removeListener("exit",u)}),process.on("exit",u);function i(){process.removeListener(
"exit",u),o.unref(),r.autoEnd!==!1&&wD(o)}function u(){o.closed||(o.flushSync(),bD(100),o.end())}return o}function SD(e){e.ref(),e.flushSync(),e.end(),e.once("close",function(){e.unref()})}function TD(e){
e.flushSync()}function AD(e){let{pipeline:t,targets:r,levels:n,dedupe:s,worker:o={},caller:i=hD(),sync:u=!1}=e,a={...e.options},c=!1,l=typeof i=="string"?[i]:i,f=typeof globalThis=="object"&&Object.prototype.
hasOwnProperty.call(globalThis,"__bundlerPathsOverrides")&&globalThis.__bundlerPathsOverrides&&typeof globalThis.__bundlerPathsOverrides=="object"?globalThis.__bundlerPathsOverrides:Object.create(null),
d=e.target;if(d&&r)throw new Error("only one of target or targets can be specified");if(r){d=f["pino-worker"]||uf(__dirname,"worker.js"),a.targets=r.filter(_=>_.target).map(_=>({..._,target:g(_.target)})),
a.pipelines=r.filter(_=>_.pipeline).map(_=>_.pipeline.map(y=>({...y,level:_.level,target:g(y.target)})));let m=a.targets.some(_=>_.level!=null),b=a.pipelines.some(_=>_.some(y=>y.level!=null));c=a.targets.
length+a.pipelines.length>1||m||b}else t&&(d=f["pino-worker"]||uf(__dirname,"worker.js"),a.pipelines=[t.map(m=>({...m,target:g(m.target)}))]);n&&(a.levels=n),s&&(a.dedupe=s),a.pinoWillSendConfig=!0;let h=r||
t?"pino.transport":d,p=xD(g(d),a,o,u,h);return c&&(p[_D]=!0),p;function g(m){if(m=f[m]||m,Gy(m)||m.indexOf("file://")===0)return m;if(m==="pino/file")return uf(__dirname,"..","file.js");let b;for(let _ of l)
try{let y=_==="node:repl"?process.cwd()+mD:_;b=dD(y).resolve(m);break}catch{continue}if(!b)throw new Error(`unable to determine transport target for "${m}"`);return b}}My.exports=AD});var Gi=S((FQ,t_)=>{"use strict";var OD=W("node:diagnostics_channel"),By=cy(),{mapHttpRequest:PD,mapHttpResponse:RD}=Oi(),lf=by(),Uy=Ii(),{lsCacheSym:$D,chindingsSym:Ky,writeSym:Zy,serializersSym:Jy,formatOptsSym:Hy,
endSym:CD,stringifiersSym:Yy,stringifySym:Xy,stringifySafeSym:ff,wildcardFirstSym:Qy,nestedKeySym:LD,formattersSym:e_,messageKeySym:DD,errorKeySym:ID,nestedKeyStrSym:ND,msgPrefixSym:zi}=Fr(),{isMainThread:FD}=W("worker_threads"),
zD=cf(),[qD]=process.versions.node.split(".").map(e=>Number(e)),Wy=OD.tracingChannel("pino_asJson"),qi=qD>=25?e=>JSON.stringify(e):GD;function Pn(){}function jD(e,t){if(!t)return r;return function(...s){
t.call(this,s,r,e)};function r(n,...s){if(typeof n=="object"){let o=n;n!==null&&(n.method&&n.headers&&n.socket?n=PD(n):typeof n.setHeader=="function"&&(n=RD(n)));let i;o===null&&s.length===0?i=[null]:
(o=s.shift(),i=s),typeof this[zi]=="string"&&o!==void 0&&o!==null&&(o=this[zi]+o),this[Zy](n,By(o,i,this[Hy]),e)}else{let o=n===void 0?s.shift():n;typeof this[zi]=="string"&&o!==void 0&&o!==null&&(o=this[zi]+
o),this[Zy](null,By(o,s,this[Hy]),e)}}}function GD(e){let t="",r=0,n=!1,s=255,o=e.length;if(o>100)return JSON.stringify(e);for(var i=0;i<o&&s>=32;i++)s=e.charCodeAt(i),(s===34||s===92)&&(t+=e.slice(r,
i)+"\\",r=i,n=!0);return n?t+=e.slice(r):t=e,s<32?JSON.stringify(e):'"'+t+'"'}function MD(e,t,r,n){if(Wy.hasSubscribers===!1)return Vy.call(this,e,t,r,n);let s={instance:this,arguments};return Wy.traceSync(
Vy,s,this,e,t,r,n)}function Vy(e,t,r,n){let s=this[Xy],o=this[ff],i=this[Yy],u=this[CD],a=this[Ky],c=this[Jy],l=this[e_],f=this[DD],d=this[ID],h=this[$D][r]+n;h=h+a;let p;l.log&&(e=l.log(e));let g=i[Qy],
m="";for(let _ in e)if(p=e[_],Object.prototype.hasOwnProperty.call(e,_)&&p!==void 0){c[_]?p=c[_](p):_===d&&c.err&&(p=c.err(p));let y=i[_]||g;switch(typeof p){case"undefined":case"function":continue;case"\
number":Number.isFinite(p)===!1&&(p=null);case"boolean":y&&(p=y(p));break;case"string":p=(y||qi)(p);break;default:p=(y||s)(p,o)}if(p===void 0)continue;let v=qi(_);m+=","+v+":"+p}let b="";if(t!==void 0){
p=c[f]?c[f](t):t;let _=i[f]||g;switch(typeof p){case"function":break;case"number":Number.isFinite(p)===!1&&(p=null);case"boolean":_&&(p=_(p)),b=',"'+f+'":'+p;break;case"string":p=(_||qi)(p),b=',"'+f+'\
":'+p;break;default:p=(_||s)(p,o),b=',"'+f+'":'+p}}return this[LD]&&m?h+this[ND]+m.slice(1)+"}"+b+u:h+m+b+u}function BD(e,t){let r,n=e[Ky],s=e[Xy],o=e[ff],i=e[Yy],u=i[Qy],a=e[Jy],c=e[e_].bindings;t=c(
t);for(let l in t)if(r=t[l],((l.length<5||l!=="level"&&l!=="serializers"&&l!=="formatters"&&l!=="customLevels")&&t.hasOwnProperty(l)&&r!==void 0)===!0){if(r=a[l]?a[l](r):r,r=(i[l]||u||s)(r,o),r===void 0)
continue;n+=","+qi(l)+":"+r}return n}function UD(e){return e.write!==e.constructor.prototype.write}function ji(e){let t=new lf(e);return t.on("error",r),!e.sync&&FD&&(Uy.register(t,ZD),t.on("close",function(){
Uy.unregister(t)})),t;function r(n){if(n.code==="EPIPE"){t.write=Pn,t.end=Pn,t.flushSync=Pn,t.destroy=Pn;return}t.removeListener("error",r),t.emit("error",n)}}function ZD(e,t){e.destroyed||(t==="befor\
eExit"?(e.flush(),e.on("drain",function(){e.end()})):e.flushSync())}function HD(e){return function(r,n,s={},o){if(typeof s=="string")o=ji({dest:s}),s={};else if(typeof o=="string"){if(s&&s.transport)throw Error(
"only one of option.transport or stream can be specified");o=ji({dest:o})}else if(s instanceof lf||s.writable||s._writableState)o=s,s={};else if(s.transport){if(s.transport instanceof lf||s.transport.
writable||s.transport._writableState)throw Error("option.transport do not allow stream, please pass to option directly. e.g. pino(transport)");if(s.transport.targets&&s.transport.targets.length&&s.formatters&&
typeof s.formatters.level=="function")throw Error("option.transport.targets do not allow custom level formatters");let a;s.customLevels&&(a=s.useOnlyCustomLevels?s.customLevels:Object.assign({},s.levels,
s.customLevels)),o=zD({caller:n,...s.transport,levels:a})}if(s=Object.assign({},e,s),s.serializers=Object.assign(Object.create(null),e.serializers,s.serializers),s.formatters=Object.assign({},e.formatters,
s.formatters),s.prettyPrint)throw new Error("prettyPrint option is no longer supported, see the pino-pretty package (https://github.com/pinojs/pino-pretty)");let{enabled:i,onChild:u}=s;return i===!1&&
(s.level="silent"),u||(s.onChild=Pn),o||(UD(process.stdout)?o=process.stdout:o=ji({fd:process.stdout.fd||1})),{opts:s,stream:o}}}function WD(e,t){try{return JSON.stringify(e)}catch{try{return(t||this[ff])(
e)}catch{return'"[unable to serialize, circular reference is too complex to analyze]"'}}}function VD(e,t,r){return{level:e,bindings:t,log:r}}function KD(e){let t=Number(e);return typeof e=="string"&&Number.
isFinite(t)?t:e===void 0?1:e}t_.exports={noop:Pn,buildSafeSonicBoom:ji,asChindings:BD,asJson:MD,genLog:jD,createArgsNormalizer:HD,stringify:WD,buildFormatters:VD,normalizeDestFileDescriptor:KD}});var Mi=S((zQ,r_)=>{var JD={trace:10,debug:20,info:30,warn:40,error:50,fatal:60},YD={ASC:"ASC",DESC:"DESC"};r_.exports={DEFAULT_LEVELS:JD,SORTING_ORDER:YD}});var hf=S((qQ,i_)=>{"use strict";var{lsCacheSym:XD,levelValSym:df,useOnlyCustomLevelsSym:QD,streamSym:eI,formattersSym:tI,hooksSym:rI,levelCompSym:n_}=Fr(),{noop:nI,genLog:zr}=Gi(),{DEFAULT_LEVELS:St,SORTING_ORDER:s_}=Mi(),
o_={fatal:e=>{let t=zr(St.fatal,e);return function(...r){let n=this[eI];if(t.call(this,...r),typeof n.flushSync=="function")try{n.flushSync()}catch{}}},error:e=>zr(St.error,e),warn:e=>zr(St.warn,e),info:e=>zr(
St.info,e),debug:e=>zr(St.debug,e),trace:e=>zr(St.trace,e)},pf=Object.keys(St).reduce((e,t)=>(e[St[t]]=t,e),{}),sI=Object.keys(pf).reduce((e,t)=>(e[t]='{"level":'+Number(t),e),{});function oI(e){let t=e[tI].
level,{labels:r}=e.levels,n={};for(let s in r){let o=t(r[s],Number(s));n[s]=JSON.stringify(o).slice(0,-1)}return e[XD]=n,e}function iI(e,t){if(t)return!1;switch(e){case"fatal":case"error":case"warn":case"\
info":case"debug":case"trace":return!0;default:return!1}}function uI(e){let{labels:t,values:r}=this.levels;if(typeof e=="number"){if(t[e]===void 0)throw Error("unknown level value"+e);e=t[e]}if(r[e]===
void 0)throw Error("unknown level "+e);let n=this[df],s=this[df]=r[e],o=this[QD],i=this[n_],u=this[rI].logMethod;for(let a in r){if(i(r[a],s)===!1){this[a]=nI;continue}this[a]=iI(a,o)?o_[a](u):zr(r[a],
u)}this.emit("level-change",e,s,t[n],n,this)}function aI(e){let{levels:t,levelVal:r}=this;return t&&t.labels?t.labels[r]:""}function cI(e){let{values:t}=this.levels,r=t[e];return r!==void 0&&this[n_](
r,this[df])}function lI(e,t,r){return e===s_.DESC?t<=r:t>=r}function fI(e){return typeof e=="string"?lI.bind(null,e):e}function dI(e=null,t=!1){let r=e?Object.keys(e).reduce((o,i)=>(o[e[i]]=i,o),{}):null,
n=Object.assign(Object.create(Object.prototype,{Infinity:{value:"silent"}}),t?null:pf,r),s=Object.assign(Object.create(Object.prototype,{silent:{value:1/0}}),t?null:St,e);return{labels:n,values:s}}function pI(e,t,r){
if(typeof e=="number"){if(![].concat(Object.keys(t||{}).map(o=>t[o]),r?[]:Object.keys(pf).map(o=>+o),1/0).includes(e))throw Error(`default level:${e} must be included in custom levels`);return}let n=Object.
assign(Object.create(Object.prototype,{silent:{value:1/0}}),r?null:St,t);if(!(e in n))throw Error(`default level:${e} must be included in custom levels`)}function hI(e,t){let{labels:r,values:n}=e;for(let s in t){
if(s in n)throw Error("levels cannot be overridden");if(t[s]in r)throw Error("pre-existing level values cannot be used for new levels")}}function mI(e){if(typeof e!="function"&&!(typeof e=="string"&&Object.
values(s_).includes(e)))throw new Error('Levels comparison should be one of "ASC", "DESC" or "function" type')}i_.exports={initialLsCache:sI,genLsCache:oI,levelMethods:o_,getLevel:aI,setLevel:uI,isLevelEnabled:cI,
mappings:dI,assertNoLevelCollisions:hI,assertDefaultLevelFound:pI,genLevelComparison:fI,assertLevelComparison:mI}});var mf=S((jQ,u_)=>{"use strict";u_.exports={version:"10.4.0"}});var m_=S((MQ,h_)=>{"use strict";var{EventEmitter:gI}=W("node:events"),{lsCacheSym:bI,levelValSym:yI,setLevelSym:bf,getLevelSym:a_,chindingsSym:Ui,mixinSym:_I,asJsonSym:l_,writeSym:wI,mixinMergeStrategySym:vI,
timeSym:EI,timeSliceIndexSym:kI,streamSym:f_,serializersSym:qr,formattersSym:qs,errorKeySym:xI,messageKeySym:SI,useOnlyCustomLevelsSym:TI,needsMetadataGsym:AI,redactFmtSym:OI,stringifySym:PI,formatOptsSym:RI,
stringifiersSym:$I,msgPrefixSym:yf,hooksSym:CI}=Fr(),{getLevel:LI,setLevel:DI,isLevelEnabled:II,mappings:NI,initialLsCache:FI,genLsCache:zI,assertNoLevelCollisions:qI}=hf(),{asChindings:_f,asJson:jI,buildFormatters:gf,
stringify:c_,noop:d_}=Gi(),{version:GI}=mf(),MI=Jl(),BI=class{},p_={constructor:BI,child:UI,bindings:ZI,setBindings:HI,flush:KI,isLevelEnabled:II,version:GI,get level(){return this[a_]()},set level(e){
this[bf](e)},get levelVal(){return this[yI]},set levelVal(e){throw Error("levelVal is read-only")},get msgPrefix(){return this[yf]},get[Symbol.toStringTag](){return"Pino"},[bI]:FI,[wI]:VI,[l_]:jI,[a_]:LI,
[bf]:DI};Object.setPrototypeOf(p_,gI.prototype);h_.exports=function(){return Object.create(p_)};var Bi=e=>e;function UI(e,t){if(!e)throw Error("missing bindings for child Pino");let r=this[qr],n=this[qs],
s=Object.create(this);if(t==null)return s[qs].bindings!==Bi&&(s[qs]=gf(n.level,Bi,n.log)),s[Ui]=_f(s,e),this.onChild!==d_&&this.onChild(s),s;if(t.hasOwnProperty("serializers")===!0){s[qr]=Object.create(
null);for(let c in r)s[qr][c]=r[c];let u=Object.getOwnPropertySymbols(r);for(var o=0;o<u.length;o++){let c=u[o];s[qr][c]=r[c]}for(let c in t.serializers)s[qr][c]=t.serializers[c];let a=Object.getOwnPropertySymbols(
t.serializers);for(var i=0;i<a.length;i++){let c=a[i];s[qr][c]=t.serializers[c]}}else s[qr]=r;if(t.hasOwnProperty("formatters")){let{level:u,bindings:a,log:c}=t.formatters;s[qs]=gf(u||n.level,a||Bi,c||
n.log)}else s[qs]=gf(n.level,Bi,n.log);if(t.hasOwnProperty("customLevels")===!0&&(qI(this.levels,t.customLevels),s.levels=NI(t.customLevels,s[TI]),zI(s)),typeof t.redact=="object"&&t.redact!==null||Array.
isArray(t.redact)){s.redact=t.redact;let u=MI(s.redact,c_),a={stringify:u[OI]};s[PI]=c_,s[$I]=u,s[RI]=a}if(typeof t.msgPrefix=="string"&&(s[yf]=(this[yf]||"")+t.msgPrefix),s[Ui]=_f(s,e),t.level!==void 0&&
t.level!==this.level||t.hasOwnProperty("customLevels")){let u=t.level||this.level;s[bf](u)}return this.onChild(s),s}function ZI(){let t=`{${this[Ui].substr(1)}}`,r=JSON.parse(t);return delete r.pid,delete r.
hostname,r}function HI(e){let t=_f(this,e);this[Ui]=t}function WI(e,t){return Object.assign(t,e)}function VI(e,t,r){let n=this[EI](),s=this[_I],o=this[xI],i=this[SI],u=this[vI]||WI,a,c=this[CI].streamWrite;
e==null?a={}:e instanceof Error?(a={[o]:e},t===void 0&&(t=e.message)):(a=e,t===void 0&&e[i]===void 0&&e[o]&&(t=e[o].message)),s&&(a=u(a,s(a,r,this)));let l=this[l_](a,t,r,n),f=this[f_];f[AI]===!0&&(f.
lastLevel=r,f.lastObj=a,f.lastMsg=t,f.lastTime=n.slice(this[kI]),f.lastLogger=this),f.write(c?c(l):l)}function KI(e){if(e!=null&&typeof e!="function")throw Error("callback must be a function");let t=this[f_];
typeof t.flush=="function"?t.flush(e||d_):e&&e()}});var __=S((kf,y_)=>{"use strict";var{hasOwnProperty:js}=Object.prototype,Gr=Ef();Gr.configure=Ef;Gr.stringify=Gr;Gr.default=Gr;kf.stringify=Gr;kf.configure=Ef;y_.exports=Gr;var JI=/[\u0000-\u001f\u0022\u005c\ud800-\udfff]/;
function ur(e){return e.length<5e3&&!JI.test(e)?`"${e}"`:JSON.stringify(e)}function wf(e,t){if(e.length>200||t)return e.sort(t);for(let r=1;r<e.length;r++){let n=e[r],s=r;for(;s!==0&&e[s-1]>n;)e[s]=e[s-
1],s--;e[s]=n}return e}var YI=Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Object.getPrototypeOf(new Int8Array)),Symbol.toStringTag).get;function vf(e){return YI.call(e)!==void 0&&e.length!==
0}function g_(e,t,r){e.length<r&&(r=e.length);let n=t===","?"":" ",s=`"0":${n}${e[0]}`;for(let o=1;o<r;o++)s+=`${t}"${o}":${n}${e[o]}`;return s}function XI(e){if(js.call(e,"circularValue")){let t=e.circularValue;
if(typeof t=="string")return`"${t}"`;if(t==null)return t;if(t===Error||t===TypeError)return{toString(){throw new TypeError("Converting circular structure to JSON")}};throw new TypeError('The "circular\
Value" argument must be of type string or the value null or undefined')}return'"[Circular]"'}function QI(e){let t;if(js.call(e,"deterministic")&&(t=e.deterministic,typeof t!="boolean"&&typeof t!="func\
tion"))throw new TypeError('The "deterministic" argument must be of type boolean or comparator function');return t===void 0?!0:t}function e8(e,t){let r;if(js.call(e,t)&&(r=e[t],typeof r!="boolean"))throw new TypeError(
`The "${t}" argument must be of type boolean`);return r===void 0?!0:r}function b_(e,t){let r;if(js.call(e,t)){if(r=e[t],typeof r!="number")throw new TypeError(`The "${t}" argument must be of type numb\
er`);if(!Number.isInteger(r))throw new TypeError(`The "${t}" argument must be an integer`);if(r<1)throw new RangeError(`The "${t}" argument must be >= 1`)}return r===void 0?1/0:r}function jr(e){return e===
1?"1 item":`${e} items`}function t8(e){let t=new Set;for(let r of e)(typeof r=="string"||typeof r=="number")&&t.add(String(r));return t}function r8(e){if(js.call(e,"strict")){let t=e.strict;if(typeof t!=
"boolean")throw new TypeError('The "strict" argument must be of type boolean');if(t)return r=>{let n=`Object can not safely be stringified. Received type ${typeof r}`;throw typeof r!="function"&&(n+=`\
 (${r.toString()})`),new Error(n)}}}function Ef(e){e={...e};let t=r8(e);t&&(e.bigint===void 0&&(e.bigint=!1),"circularValue"in e||(e.circularValue=Error));let r=XI(e),n=e8(e,"bigint"),s=QI(e),o=typeof s==
"function"?s:void 0,i=b_(e,"maximumDepth"),u=b_(e,"maximumBreadth");function a(h,p,g,m,b,_){let y=p[h];switch(typeof y=="object"&&y!==null&&typeof y.toJSON=="function"&&(y=y.toJSON(h)),y=m.call(p,h,y),
typeof y){case"string":return ur(y);case"object":{if(y===null)return"null";if(g.indexOf(y)!==-1)return r;let v="",E=",",k=_;if(Array.isArray(y)){if(y.length===0)return"[]";if(i<g.length+1)return'"[Arr\
ay]"';g.push(y),b!==""&&(_+=b,v+=`
${_}`,E=`,
${_}`);let z=Math.min(y.length,u),C=0;for(;C<z-1;C++){let F=a(String(C),y,g,m,b,_);v+=F!==void 0?F:"null",v+=E}let N=a(String(C),y,g,m,b,_);if(v+=N!==void 0?N:"null",y.length-1>u){let F=y.length-u-1;v+=
`${E}"... ${jr(F)} not stringified"`}return b!==""&&(v+=`
${k}`),g.pop(),`[${v}]`}let x=Object.keys(y),P=x.length;if(P===0)return"{}";if(i<g.length+1)return'"[Object]"';let D="",j="";b!==""&&(_+=b,E=`,
${_}`,D=" ");let Z=Math.min(P,u);s&&!vf(y)&&(x=wf(x,o)),g.push(y);for(let z=0;z<Z;z++){let C=x[z],N=a(C,y,g,m,b,_);N!==void 0&&(v+=`${j}${ur(C)}:${D}${N}`,j=E)}if(P>u){let z=P-u;v+=`${j}"...":${D}"${jr(
z)} not stringified"`,j=E}return b!==""&&j.length>1&&(v=`
${_}${v}
${k}`),g.pop(),`{${v}}`}case"number":return isFinite(y)?String(y):t?t(y):"null";case"boolean":return y===!0?"true":"false";case"undefined":return;case"bigint":if(n)return String(y);default:return t?t(
y):void 0}}function c(h,p,g,m,b,_){switch(typeof p=="object"&&p!==null&&typeof p.toJSON=="function"&&(p=p.toJSON(h)),typeof p){case"string":return ur(p);case"object":{if(p===null)return"null";if(g.indexOf(
p)!==-1)return r;let y=_,v="",E=",";if(Array.isArray(p)){if(p.length===0)return"[]";if(i<g.length+1)return'"[Array]"';g.push(p),b!==""&&(_+=b,v+=`
${_}`,E=`,
${_}`);let P=Math.min(p.length,u),D=0;for(;D<P-1;D++){let Z=c(String(D),p[D],g,m,b,_);v+=Z!==void 0?Z:"null",v+=E}let j=c(String(D),p[D],g,m,b,_);if(v+=j!==void 0?j:"null",p.length-1>u){let Z=p.length-
u-1;v+=`${E}"... ${jr(Z)} not stringified"`}return b!==""&&(v+=`
${y}`),g.pop(),`[${v}]`}g.push(p);let k="";b!==""&&(_+=b,E=`,
${_}`,k=" ");let x="";for(let P of m){let D=c(P,p[P],g,m,b,_);D!==void 0&&(v+=`${x}${ur(P)}:${k}${D}`,x=E)}return b!==""&&x.length>1&&(v=`
${_}${v}
${y}`),g.pop(),`{${v}}`}case"number":return isFinite(p)?String(p):t?t(p):"null";case"boolean":return p===!0?"true":"false";case"undefined":return;case"bigint":if(n)return String(p);default:return t?t(
p):void 0}}function l(h,p,g,m,b){switch(typeof p){case"string":return ur(p);case"object":{if(p===null)return"null";if(typeof p.toJSON=="function"){if(p=p.toJSON(h),typeof p!="object")return l(h,p,g,m,
b);if(p===null)return"null"}if(g.indexOf(p)!==-1)return r;let _=b;if(Array.isArray(p)){if(p.length===0)return"[]";if(i<g.length+1)return'"[Array]"';g.push(p),b+=m;let D=`
${b}`,j=`,
${b}`,Z=Math.min(p.length,u),z=0;for(;z<Z-1;z++){let N=l(String(z),p[z],g,m,b);D+=N!==void 0?N:"null",D+=j}let C=l(String(z),p[z],g,m,b);if(D+=C!==void 0?C:"null",p.length-1>u){let N=p.length-u-1;D+=`${j}\
"... ${jr(N)} not stringified"`}return D+=`
${_}`,g.pop(),`[${D}]`}let y=Object.keys(p),v=y.length;if(v===0)return"{}";if(i<g.length+1)return'"[Object]"';b+=m;let E=`,
${b}`,k="",x="",P=Math.min(v,u);vf(p)&&(k+=g_(p,E,u),y=y.slice(p.length),P-=p.length,x=E),s&&(y=wf(y,o)),g.push(p);for(let D=0;D<P;D++){let j=y[D],Z=l(j,p[j],g,m,b);Z!==void 0&&(k+=`${x}${ur(j)}: ${Z}`,
x=E)}if(v>u){let D=v-u;k+=`${x}"...": "${jr(D)} not stringified"`,x=E}return x!==""&&(k=`
${b}${k}
${_}`),g.pop(),`{${k}}`}case"number":return isFinite(p)?String(p):t?t(p):"null";case"boolean":return p===!0?"true":"false";case"undefined":return;case"bigint":if(n)return String(p);default:return t?t(
p):void 0}}function f(h,p,g){switch(typeof p){case"string":return ur(p);case"object":{if(p===null)return"null";if(typeof p.toJSON=="function"){if(p=p.toJSON(h),typeof p!="object")return f(h,p,g);if(p===
null)return"null"}if(g.indexOf(p)!==-1)return r;let m="",b=p.length!==void 0;if(b&&Array.isArray(p)){if(p.length===0)return"[]";if(i<g.length+1)return'"[Array]"';g.push(p);let k=Math.min(p.length,u),x=0;
for(;x<k-1;x++){let D=f(String(x),p[x],g);m+=D!==void 0?D:"null",m+=","}let P=f(String(x),p[x],g);if(m+=P!==void 0?P:"null",p.length-1>u){let D=p.length-u-1;m+=`,"... ${jr(D)} not stringified"`}return g.
pop(),`[${m}]`}let _=Object.keys(p),y=_.length;if(y===0)return"{}";if(i<g.length+1)return'"[Object]"';let v="",E=Math.min(y,u);b&&vf(p)&&(m+=g_(p,",",u),_=_.slice(p.length),E-=p.length,v=","),s&&(_=wf(
_,o)),g.push(p);for(let k=0;k<E;k++){let x=_[k],P=f(x,p[x],g);P!==void 0&&(m+=`${v}${ur(x)}:${P}`,v=",")}if(y>u){let k=y-u;m+=`${v}"...":"${jr(k)} not stringified"`}return g.pop(),`{${m}}`}case"number":
return isFinite(p)?String(p):t?t(p):"null";case"boolean":return p===!0?"true":"false";case"undefined":return;case"bigint":if(n)return String(p);default:return t?t(p):void 0}}function d(h,p,g){if(arguments.
length>1){let m="";if(typeof g=="number"?m=" ".repeat(Math.min(g,10)):typeof g=="string"&&(m=g.slice(0,10)),p!=null){if(typeof p=="function")return a("",{"":h},[],p,m,"");if(Array.isArray(p))return c(
"",h,[],t8(p),m,"")}if(m.length!==0)return l("",h,[],m,"")}return f("",h,[])}return d}});var k_=S((BQ,E_)=>{"use strict";var xf=Symbol.for("pino.metadata"),{DEFAULT_LEVELS:v_}=Mi(),n8=v_.info;function s8(e,t){e=e||[],t=t||{dedupe:!1};let r=Object.create(v_);r.silent=1/0,t.levels&&typeof t.
levels=="object"&&Object.keys(t.levels).forEach(f=>{r[f]=t.levels[f]});let n={write:s,add:u,remove:a,emit:o,flushSync:i,end:c,minLevel:0,lastId:0,streams:[],clone:l,[xf]:!0,streamLevels:r};return Array.
isArray(e)?e.forEach(u,n):u.call(n,e),e=null,n;function s(f){let d,h=typeof this.lastLevel=="string"?(this.streamLevels||r)[this.lastLevel]:this.lastLevel,{streams:p}=this,g=0,m;for(let b=o8(p.length,
t.dedupe);u8(b,p.length,t.dedupe);b=i8(b,t.dedupe))if(d=p[b],d.level<=h){if(g!==0&&g!==d.level)break;if(m=d.stream,m[xf]){let{lastTime:_,lastMsg:y,lastObj:v,lastLogger:E}=this;m.lastLevel=h,m.lastTime=
_,m.lastMsg=y,m.lastObj=v,m.lastLogger=E}m.write(f),t.dedupe&&(g=d.level)}else if(!t.dedupe)break}function o(...f){for(let{stream:d}of this.streams)typeof d.emit=="function"&&d.emit(...f)}function i(){
for(let{stream:f}of this.streams)typeof f.flushSync=="function"&&f.flushSync()}function u(f){if(!f)return this;let d=typeof f.write=="function"||f.stream,h=f.write?f:f.stream;if(!d)throw Error("stream\
 object needs to implement either StreamEntry or DestinationStream interface");let{streams:p,streamLevels:g}=this,m;typeof f.levelVal=="number"?m=f.levelVal:typeof f.level=="string"?m=g[f.level]:typeof f.
level=="number"?m=f.level:m=n8;let b={stream:h,level:m,levelVal:void 0,id:++n.lastId};return p.unshift(b),p.sort(w_),this.minLevel=p[0].level,this}function a(f){let{streams:d}=this,h=d.findIndex(p=>p.
id===f);return h>=0&&(d.splice(h,1),d.sort(w_),this.minLevel=d.length>0?d[0].level:-1),this}function c(){for(let{stream:f}of this.streams)typeof f.flushSync=="function"&&f.flushSync(),f.end()}function l(f){
let d=new Array(this.streams.length);for(let h=0;h<d.length;h++)d[h]={level:f,stream:this.streams[h].stream};return{write:s,add:u,remove:a,emit:o,flushSync:i,end:c,minLevel:f,streams:d,clone:l,[xf]:!0,
streamLevels:r}}}function w_(e,t){return e.level-t.level}function o8(e,t){return t?e-1:0}function i8(e,t){return t?e-1:e+1}function u8(e,t,r){return r?e>=0:e<t}E_.exports=s8});var Of=S((UQ,Xe)=>{"use strict";var a8=W("node:os"),$_=Oi(),c8=Wl(),l8=Jl(),C_=uy(),f8=m_(),L_=Fr(),{configure:d8}=__(),{assertDefaultLevelFound:p8,mappings:D_,genLsCache:h8,genLevelComparison:m8,assertLevelComparison:g8}=hf(),
{DEFAULT_LEVELS:I_,SORTING_ORDER:b8}=Mi(),{createArgsNormalizer:y8,asChindings:_8,buildSafeSonicBoom:x_,buildFormatters:w8,stringify:Sf,normalizeDestFileDescriptor:S_,noop:v8}=Gi(),{version:E8}=mf(),{
chindingsSym:T_,redactFmtSym:k8,serializersSym:A_,timeSym:x8,timeSliceIndexSym:S8,streamSym:T8,stringifySym:O_,stringifySafeSym:Tf,stringifiersSym:P_,setLevelSym:A8,endSym:O8,formatOptsSym:P8,messageKeySym:R8,
errorKeySym:$8,nestedKeySym:C8,mixinSym:L8,levelCompSym:D8,useOnlyCustomLevelsSym:I8,formattersSym:R_,hooksSym:N8,nestedKeyStrSym:F8,mixinMergeStrategySym:z8,msgPrefixSym:q8,transportUsesMultistreamSym:j8}=L_,
{epochTime:N_,nullTime:G8}=C_,{pid:M8}=process,B8=a8.hostname(),U8=$_.err,Z8={level:"info",levelComparison:b8.ASC,levels:I_,messageKey:"msg",errorKey:"err",nestedKey:null,enabled:!0,base:{pid:M8,hostname:B8},
serializers:Object.assign(Object.create(null),{err:U8}),formatters:Object.assign(Object.create(null),{bindings(e){return e},level(e,t){return{level:t}}}),hooks:{logMethod:void 0,streamWrite:void 0},timestamp:N_,
name:void 0,redact:null,customLevels:null,useOnlyCustomLevels:!1,depthLimit:5,edgeLimit:100},H8=y8(Z8),W8=Object.assign(Object.create(null),$_);function Af(...e){let t={},{opts:r,stream:n}=H8(t,c8(),...e);
r.level&&typeof r.level=="string"&&I_[r.level.toLowerCase()]!==void 0&&(r.level=r.level.toLowerCase());let{redact:s,crlf:o,serializers:i,timestamp:u,messageKey:a,errorKey:c,nestedKey:l,base:f,name:d,level:h,
customLevels:p,levelComparison:g,mixin:m,mixinMergeStrategy:b,useOnlyCustomLevels:_,formatters:y,hooks:v,depthLimit:E,edgeLimit:k,onChild:x,msgPrefix:P}=r,D=d8({maximumDepth:E,maximumBreadth:k}),j=w8(
y.level,y.bindings,y.log),Z=Sf.bind({[Tf]:D}),z=s?Object.assign(Object.create(null),l8(s,Z)):Object.create(null),C=s?{stringify:z[k8]}:{stringify:Z},N="}"+(o?`\r
`:`
`),F=_8.bind(null,{[T_]:"",[A_]:i,[P_]:z,[O_]:Sf,[Tf]:D,[R_]:j}),ue="";f!==null&&(d===void 0?ue=F(f):ue=F(Object.assign({},f,{name:d})));let pe=u instanceof Function?u:u?N_:G8,Ce=pe().indexOf(":")+1;if(_&&
!p)throw Error("customLevels is required if useOnlyCustomLevels is set true");if(m&&typeof m!="function")throw Error(`Unknown mixin type "${typeof m}" - expected "function"`);if(P&&typeof P!="string")
throw Error(`Unknown msgPrefix type "${typeof P}" - expected "string"`);p8(h,p,_);let Ee=D_(p,_);if(n&&n[j8]===!0){let ye=typeof h=="string"?h:void 0;(!ye||Ee[ye]===void 0)&&(ye=Object.keys(Ee)[0]);let Et=Ee[ye],
Be=!1;try{let kt=y.level(ye,Et);Be=kt&&typeof kt=="object"&&kt.level===Et}catch{Be=!1}Be||process.emitWarning('custom formatters.level detected with multiple transport targets/pipelines; ensure logs i\
nclude a numeric "level" field or they may be dropped',{code:"PINO_TRANSPORT_MULTI_TARGETS_LEVEL_FORMATTER"})}typeof n.emit=="function"&&n.emit("message",{code:"PINO_CONFIG",config:{levels:Ee,messageKey:a,
errorKey:c}}),g8(g);let vt=m8(g);return Object.assign(t,{levels:Ee,[D8]:vt,[I8]:_,[T8]:n,[x8]:pe,[S8]:Ce,[O_]:Sf,[Tf]:D,[P_]:z,[O8]:N,[P8]:C,[R8]:a,[$8]:c,[C8]:l,[F8]:l?`,${JSON.stringify(l)}:{`:"",[A_]:i,
[L8]:m,[z8]:b,[T_]:ue,[R_]:j,[N8]:v,silent:v8,onChild:x,[q8]:P}),Object.setPrototypeOf(t,f8()),h8(t),t[A8](h),t}Xe.exports=Af;Xe.exports.destination=(e=process.stdout.fd)=>typeof e=="object"?(e.dest=S_(
e.dest||process.stdout.fd),x_(e)):x_({dest:S_(e),minLength:0});Xe.exports.transport=cf();Xe.exports.multistream=k_();Xe.exports.levels=D_();Xe.exports.stdSerializers=W8;Xe.exports.stdTimeFunctions=Object.
assign({},C_);Xe.exports.symbols=L_;Xe.exports.version=E8;Xe.exports.default=Af;Xe.exports.pino=Af});var $f=S(U=>{"use strict";Object.defineProperty(U,"__esModule",{value:!0});var m5=W("tty");function g5(e){if(e&&e.__esModule)return e;var t=Object.create(null);return e&&Object.keys(e).forEach(function(r){
if(r!=="default"){var n=Object.getOwnPropertyDescriptor(e,r);Object.defineProperty(t,r,n.get?n:{enumerable:!0,get:function(){return e[r]}})}}),t.default=e,Object.freeze(t)}var Rf=g5(m5),{env:cr={},argv:B_=[],
platform:b5=""}=typeof process>"u"?{}:process,y5="NO_COLOR"in cr||B_.includes("--no-color"),_5="FORCE_COLOR"in cr||B_.includes("--color"),w5=b5==="win32",U_=cr.TERM==="dumb",v5=Rf&&Rf.isatty&&Rf.isatty(
1)&&cr.TERM&&!U_,E5="CI"in cr&&("GITHUB_ACTIONS"in cr||"GITLAB_CI"in cr||"CIRCLECI"in cr),Z_=!y5&&(_5||w5&&!U_||v5||E5),H_=(e,t,r,n,s=t.substring(0,e)+n,o=t.substring(e+r.length),i=o.indexOf(r))=>s+(i<
0?o:H_(i,o,r,n)),k5=(e,t,r,n,s)=>e<0?r+t+n:r+H_(e,t,n,s)+n,x5=(e,t,r=e,n=e.length+1)=>s=>s||!(s===""||s===void 0)?k5((""+s).indexOf(t,n),s,e,t,r):"",H=(e,t,r)=>x5(`\x1B[${e}m`,`\x1B[${t}m`,r),M_={reset:H(
0,0),bold:H(1,22,"\x1B[22m\x1B[1m"),dim:H(2,22,"\x1B[22m\x1B[2m"),italic:H(3,23),underline:H(4,24),inverse:H(7,27),hidden:H(8,28),strikethrough:H(9,29),black:H(30,39),red:H(31,39),green:H(32,39),yellow:H(
33,39),blue:H(34,39),magenta:H(35,39),cyan:H(36,39),white:H(37,39),gray:H(90,39),bgBlack:H(40,49),bgRed:H(41,49),bgGreen:H(42,49),bgYellow:H(43,49),bgBlue:H(44,49),bgMagenta:H(45,49),bgCyan:H(46,49),bgWhite:H(
47,49),blackBright:H(90,39),redBright:H(91,39),greenBright:H(92,39),yellowBright:H(93,39),blueBright:H(94,39),magentaBright:H(95,39),cyanBright:H(96,39),whiteBright:H(97,39),bgBlackBright:H(100,49),bgRedBright:H(
101,49),bgGreenBright:H(102,49),bgYellowBright:H(103,49),bgBlueBright:H(104,49),bgMagentaBright:H(105,49),bgCyanBright:H(106,49),bgWhiteBright:H(107,49)},W_=({useColor:e=Z_}={})=>e?M_:Object.keys(M_).
reduce((t,r)=>({...t,[r]:String}),{}),{reset:S5,bold:T5,dim:A5,italic:O5,underline:P5,inverse:R5,hidden:$5,strikethrough:C5,black:L5,red:D5,green:I5,yellow:N5,blue:F5,magenta:z5,cyan:q5,white:j5,gray:G5,
bgBlack:M5,bgRed:B5,bgGreen:U5,bgYellow:Z5,bgBlue:H5,bgMagenta:W5,bgCyan:V5,bgWhite:K5,blackBright:J5,redBright:Y5,greenBright:X5,yellowBright:Q5,blueBright:eN,magentaBright:tN,cyanBright:rN,whiteBright:nN,
bgBlackBright:sN,bgRedBright:oN,bgGreenBright:iN,bgYellowBright:uN,bgBlueBright:aN,bgMagentaBright:cN,bgCyanBright:lN,bgWhiteBright:fN}=W_();U.bgBlack=M5;U.bgBlackBright=sN;U.bgBlue=H5;U.bgBlueBright=
aN;U.bgCyan=V5;U.bgCyanBright=lN;U.bgGreen=U5;U.bgGreenBright=iN;U.bgMagenta=W5;U.bgMagentaBright=cN;U.bgRed=B5;U.bgRedBright=oN;U.bgWhite=K5;U.bgWhiteBright=fN;U.bgYellow=Z5;U.bgYellowBright=uN;U.black=
L5;U.blackBright=J5;U.blue=F5;U.blueBright=eN;U.bold=T5;U.createColors=W_;U.cyan=q5;U.cyanBright=rN;U.dim=A5;U.gray=G5;U.green=I5;U.greenBright=X5;U.hidden=$5;U.inverse=R5;U.isColorSupported=Z_;U.italic=
O5;U.magenta=z5;U.magentaBright=tN;U.red=D5;U.redBright=Y5;U.reset=S5;U.strikethrough=C5;U.underline=P5;U.white=j5;U.whiteBright=nN;U.yellow=N5;U.yellowBright=Q5});var J_=S((XQ,K_)=>{K_.exports=V_;function V_(e,t){if(e&&t)return V_(e)(t);if(typeof e!="function")throw new TypeError("need wrapper function");return Object.keys(e).forEach(function(n){r[n]=e[n]}),r;function r(){
for(var n=new Array(arguments.length),s=0;s<n.length;s++)n[s]=arguments[s];var o=e.apply(this,n),i=n[n.length-1];return typeof o=="function"&&o!==i&&Object.keys(i).forEach(function(u){o[u]=i[u]}),o}}});var Lf=S((QQ,Cf)=>{var Y_=J_();Cf.exports=Y_(Zi);Cf.exports.strict=Y_(X_);Zi.proto=Zi(function(){Object.defineProperty(Function.prototype,"once",{value:function(){return Zi(this)},configurable:!0}),Object.
defineProperty(Function.prototype,"onceStrict",{value:function(){return X_(this)},configurable:!0})});function Zi(e){var t=function(){return t.called?t.value:(t.called=!0,t.value=e.apply(this,arguments))};
return t.called=!1,t}function X_(e){var t=function(){if(t.called)throw new Error(t.onceError);return t.called=!0,t.value=e.apply(this,arguments)},r=e.name||"Function wrapped with `once`";return t.onceError=
r+" shouldn't be called more than once",t.called=!1,t}});var t1=S((eee,e1)=>{var dN=Lf(),pN=function(){},hN=global.Bare?queueMicrotask:process.nextTick.bind(process),mN=function(e){return e.setHeader&&typeof e.abort=="function"},gN=function(e){return e.stdio&&
Array.isArray(e.stdio)&&e.stdio.length===3},Q_=function(e,t,r){if(typeof t=="function")return Q_(e,null,t);t||(t={}),r=dN(r||pN);var n=e._writableState,s=e._readableState,o=t.readable||t.readable!==!1&&
e.readable,i=t.writable||t.writable!==!1&&e.writable,u=!1,a=function(){e.writable||c()},c=function(){i=!1,o||r.call(e)},l=function(){o=!1,i||r.call(e)},f=function(m){r.call(e,m?new Error("exited with \
error code: "+m):null)},d=function(m){r.call(e,m)},h=function(){hN(p)},p=function(){if(!u){if(o&&!(s&&s.ended&&!s.destroyed))return r.call(e,new Error("premature close"));if(i&&!(n&&n.ended&&!n.destroyed))
return r.call(e,new Error("premature close"))}},g=function(){e.req.on("finish",c)};return mN(e)?(e.on("complete",c),e.on("abort",h),e.req?g():e.on("request",g)):i&&!n&&(e.on("end",a),e.on("close",a)),
gN(e)&&e.on("exit",f),e.on("end",l),e.on("finish",c),t.error!==!1&&e.on("error",d),e.on("close",h),function(){u=!0,e.removeListener("complete",c),e.removeListener("abort",h),e.removeListener("request",
g),e.req&&e.req.removeListener("finish",c),e.removeListener("end",a),e.removeListener("close",a),e.removeListener("finish",c),e.removeListener("exit",f),e.removeListener("end",l),e.removeListener("err\
or",d),e.removeListener("close",h)}};e1.exports=Q_});var s1=S((tee,n1)=>{var bN=Lf(),yN=t1(),Hi;try{Hi=W("fs")}catch{}var Gs=function(){},_N=typeof process>"u"?!1:/^v?\.0/.test(process.version),Wi=function(e){return typeof e=="function"},wN=function(e){
return!_N||!Hi?!1:(e instanceof(Hi.ReadStream||Gs)||e instanceof(Hi.WriteStream||Gs))&&Wi(e.close)},vN=function(e){return e.setHeader&&Wi(e.abort)},EN=function(e,t,r,n){n=bN(n);var s=!1;e.on("close",function(){
s=!0}),yN(e,{readable:t,writable:r},function(i){if(i)return n(i);s=!0,n()});var o=!1;return function(i){if(!s&&!o){if(o=!0,wN(e))return e.close(Gs);if(vN(e))return e.abort();if(Wi(e.destroy))return e.
destroy();n(i||new Error("stream was destroyed"))}}},r1=function(e){e()},kN=function(e,t){return e.pipe(t)},xN=function(){var e=Array.prototype.slice.call(arguments),t=Wi(e[e.length-1]||Gs)&&e.pop()||
Gs;if(Array.isArray(e[0])&&(e=e[0]),e.length<2)throw new Error("pump requires two streams per minimum");var r,n=e.map(function(s,o){var i=o<e.length-1,u=o>0;return EN(s,i,u,function(a){r||(r=a),a&&n.forEach(
r1),!i&&(n.forEach(r1),t(r))})});return e.reduce(kN)};n1.exports=xN});var a1=S((ree,u1)=>{"use strict";var{Transform:SN}=W("stream"),{StringDecoder:TN}=W("string_decoder"),lr=Symbol("last"),Vi=Symbol("decoder");function AN(e,t,r){let n;if(this.overflow){if(n=this[Vi].write(
e).split(this.matcher),n.length===1)return r();n.shift(),this.overflow=!1}else this[lr]+=this[Vi].write(e),n=this[lr].split(this.matcher);this[lr]=n.pop();for(let s=0;s<n.length;s++)try{i1(this,this.mapper(
n[s]))}catch(o){return r(o)}if(this.overflow=this[lr].length>this.maxLength,this.overflow&&!this.skipOverflow){r(new Error("maximum buffer reached"));return}r()}function ON(e){if(this[lr]+=this[Vi].end(),
this[lr])try{i1(this,this.mapper(this[lr]))}catch(t){return e(t)}e()}function i1(e,t){t!==void 0&&e.push(t)}function o1(e){return e}function PN(e,t,r){switch(e=e||/\r?\n/,t=t||o1,r=r||{},arguments.length){case 1:
typeof e=="function"?(t=e,e=/\r?\n/):typeof e=="object"&&!(e instanceof RegExp)&&!e[Symbol.split]&&(r=e,e=/\r?\n/);break;case 2:typeof e=="function"?(r=t,t=e,e=/\r?\n/):typeof t=="object"&&(r=t,t=o1)}
r=Object.assign({},r),r.autoDestroy=!0,r.transform=AN,r.flush=ON,r.readableObjectMode=!0;let n=new SN(r);return n[lr]="",n[Vi]=new TN("utf8"),n.matcher=e,n.mapper=t,n.maxLength=r.maxLength,n.skipOverflow=
r.skipOverflow||!1,n.overflow=!1,n._destroy=function(s,o){this._writableState.errorEmitted=!1,o(s)},n}u1.exports=PN});var p1=S((nee,d1)=>{"use strict";var c1=Symbol.for("pino.metadata"),RN=a1(),{Duplex:$N}=W("stream"),{parentPort:l1,workerData:f1}=W("worker_threads");function CN(){let e,t,r=new Promise((n,s)=>{e=n,t=
s});return r.resolve=e,r.reject=t,r}d1.exports=function(t,r={}){let n=r.expectPinoConfig===!0&&f1?.workerData?.pinoWillSendConfig===!0,s=r.parse==="lines",o=typeof r.parseLine=="function"?r.parseLine:
JSON.parse,i=r.close||LN,u=RN(function(c){let l;try{l=o(c)}catch(f){this.emit("unknown",c,f);return}if(l===null){this.emit("unknown",c,"Null value ignored");return}return typeof l!="object"&&(l={data:l,
time:Date.now()}),u[c1]&&(u.lastTime=l.time,u.lastLevel=l.level,u.lastObj=l),s?c:l},{autoDestroy:!0});if(u._destroy=function(c,l){let f=i(c,l);f&&typeof f.then=="function"&&f.then(l,l)},r.expectPinoConfig===
!0&&f1?.workerData?.pinoWillSendConfig!==!0&&setImmediate(()=>{u.emit("error",new Error("This transport is not compatible with the current version of pino. Please upgrade pino to the latest version."))}),
r.metadata!==!1&&(u[c1]=!0,u.lastTime=0,u.lastLevel=0,u.lastObj=null),n){let c={},l=CN();return l1.on("message",function f(d){d.code==="PINO_CONFIG"&&(c=d.config,l.resolve(),l1.off("message",f))}),Object.
defineProperties(u,{levels:{get(){return c.levels}},messageKey:{get(){return c.messageKey}},errorKey:{get(){return c.errorKey}}}),l.then(a)}return a();function a(){let c=t(u);if(c&&typeof c.catch=="fu\
nction")c.catch(l=>{u.destroy(l)}),c=null;else if(r.enablePipelining&&c)return $N.from({writable:u,readable:c});return u}};function LN(e,t){process.nextTick(t,e)}});var Gt=S((see,h1)=>{"use strict";h1.exports={DATE_FORMAT:"yyyy-mm-dd HH:MM:ss.l o",DATE_FORMAT_SIMPLE:"HH:MM:ss.l",ERROR_LIKE_KEYS:["err","error"],MESSAGE_KEY:"msg",LEVEL_KEY:"level",LEVEL_LABEL:"leve\
lLabel",TIMESTAMP_KEY:"time",LEVELS:{default:"USERLVL",60:"FATAL",50:"ERROR",40:"WARN",30:"INFO",20:"DEBUG",10:"TRACE"},LEVEL_NAMES:{fatal:60,error:50,warn:40,info:30,debug:20,trace:10},LOGGER_KEYS:["\
pid","hostname","name","level","time","timestamp","caller"]}});var Ki=S((oee,b1)=>{"use strict";b1.exports=DN;var{LEVELS:m1,LEVEL_NAMES:g1}=Gt();function DN(e,t,r){let n=e?t||m1:Object.assign({},m1,t),s=e?r||g1:Object.assign({},g1,r);return function(o){let i="def\
ault";return Number.isInteger(+o)?i=Object.prototype.hasOwnProperty.call(n,o)?o:i:i=Object.prototype.hasOwnProperty.call(s,o.toLowerCase())?s[o.toLowerCase()]:i,[n[i],i]}}});var Ff=S((iee,v1)=>{"use strict";var Tt=e=>e,Ji={default:Tt,60:Tt,50:Tt,40:Tt,30:Tt,20:Tt,10:Tt,message:Tt,greyMessage:Tt,property:Tt},{createColors:y1}=$f(),IN=Ki(),Bs=y1({useColor:!0}),{white:Df,bgRed:NN,
red:FN,yellow:zN,green:qN,blue:jN,gray:If,cyan:_1,magenta:w1}=Bs,Ms={default:Df,60:NN,50:FN,40:zN,30:qN,20:jN,10:If,message:_1,greyMessage:If,property:w1};function GN(e){return e.reduce(function(t,[r,
n]){return t[r]=typeof Bs[n]=="function"?Bs[n]:Df,t},{default:Df,message:_1,greyMessage:If,property:w1})}function Nf(e){return function(t,r,{customLevels:n,customLevelNames:s}={}){let[o,i]=IN(e,n,s)(t);
return Object.prototype.hasOwnProperty.call(r,i)?r[i](o):r.default(o)}}function MN(e){let t=Nf(e),r=function(n,s){return t(n,Ji,s)};return r.message=Ji.message,r.greyMessage=Ji.greyMessage,r.property=
Ji.property,r.colors=y1({useColor:!1}),r}function BN(e){let t=Nf(e),r=function(n,s){return t(n,Ms,s)};return r.message=Ms.message,r.property=Ms.property,r.greyMessage=Ms.greyMessage,r.colors=Bs,r}function UN(e,t){
let r=GN(e),n=t?r:Object.assign({},Ms,r),s=Nf(t),o=function(i,u){return s(i,n,u)};return o.colors=Bs,o.message=o.message||n.message,o.property=o.property||n.property,o.greyMessage=o.greyMessage||n.greyMessage,
o}v1.exports=function(t=!1,r,n){return t&&r!==void 0?UN(r,n):t?BN(n):MN(n)}});var L1=S((uee,C1)=>{"use strict";var se=W("node:fs"),ZN=W("node:events"),HN=W("node:util").inherits,E1=W("node:path"),WN=W("node:assert"),qf=$i(),Yi=100,Xi=Buffer.allocUnsafe(0),VN=16*1024,k1="buffer",
x1="utf8",Mr=Symbol("kFlush"),KN=0,jf=1,JN=2,Gf=3;function YN(e){switch(e?.code){case"EBADF":case"EINVAL":case"ENOTSUP":case"EOPNOTSUPP":case"EROFS":return!0;default:return!1}}var[XN,QN]=(process.versions.
node||"0.0").split(".").map(Number),eF=XN>=22&&QN>=7;function T1(e,t){t._opening=!0,t._writing=!0,t._asyncDrainScheduled=!1;function r(o,i){if(o){t._reopening=!1,t._writing=!1,t._opening=!1,t.sync?process.
nextTick(()=>{t.listenerCount("error")>0&&t.emit("error",o)}):t.emit("error",o);return}let u=t._reopening;t.fd=i,t.file=e,t._reopening=!1,t._opening=!1,t._writing=!1,t.sync?process.nextTick(()=>t.emit(
"ready")):t.emit("ready"),!t.destroyed&&(!t._writing&&(t._len>t.minLength||t._flushPending)?t._actualWrite():u&&!t._writing&&process.nextTick(Qi,t))}let n=t.append?"a":"w",s=t.mode;if(t.sync)try{t.mkdir&&
se.mkdirSync(E1.dirname(e),{recursive:!0});let o=se.openSync(e,n,s);r(null,o)}catch(o){throw r(o),o}else t.mkdir?se.mkdir(E1.dirname(e),{recursive:!0},o=>{if(o)return r(o);se.open(e,n,s,r)}):se.open(e,
n,s,r)}function ct(e){if(!(this instanceof ct))return new ct(e);let{fd:t,dest:r,minLength:n,maxLength:s,maxWrite:o,periodicFlush:i,sync:u,append:a=!0,mkdir:c,retryEAGAIN:l,maxWriteRetries:f,fsync:d,contentMode:h,
mode:p}=e||{};t=t||r,this._len=0,this.fd=-1,this._bufs=[],this._lens=[],this._writing=!1,this._ending=!1,this._reopening=!1,this._asyncDrainScheduled=!1,this._flushPending=0,this._flushInProgress=0,this.
_emittingFlush=!1,this._emittingWrite=!1,this._retryTimer=null,this._hwm=Math.max(n||0,16387),this.file=null,this.destroyed=!1,this.minLength=n||0,this.maxLength=s||0,this.maxWrite=o||VN,this._periodicFlush=
i||0,this._periodicFlushTimer=void 0,this.sync=u||!1,this.writable=!0,this._fsync=d||!1,this.append=a||!1,this.mode=p,this.retryEAGAIN=l||(()=>!0),this.maxWriteRetries=f||0,this._writeRetries=0,this.mkdir=
c||!1;let g,m;if(h===k1)this._writingBuf=Xi,this.write=rF,this.flush=sF,this.flushSync=iF,this._actualWrite=aF,g=()=>se.writeSync(this.fd,this._writingBuf),m=()=>se.write(this.fd,this._writingBuf,this.
release);else if(h===void 0||h===x1)this._writingBuf="",this.write=tF,this.flush=nF,this.flushSync=oF,this._actualWrite=uF,g=()=>Buffer.isBuffer(this._writingBuf)?se.writeSync(this.fd,this._writingBuf):
se.writeSync(this.fd,this._writingBuf,"utf8"),m=()=>Buffer.isBuffer(this._writingBuf)?se.write(this.fd,this._writingBuf,this.release):se.write(this.fd,this._writingBuf,"utf8",this.release);else throw new Error(
`SonicBoom supports "${x1}" and "${k1}", but passed ${h}`);if(typeof t=="number")this.fd=t,process.nextTick(()=>this.emit("ready"));else if(typeof t=="string")T1(t,this);else throw new Error("SonicBoo\
m supports only file descriptors and files");if(this.minLength>=this.maxWrite)throw new Error(`minLength should be smaller than maxWrite (${this.maxWrite})`);this.release=(b,_)=>{if(b){let E=b.code===
"EAGAIN"||b.code==="EBUSY";E&&this._writeRetries++;let k=this.maxWriteRetries>0&&this._writeRetries>this.maxWriteRetries;if(E&&!k&&this.retryEAGAIN(b,this._writingBuf.length,this._len-this._writingBuf.
length))if(this.sync)try{qf(Yi),this.release(void 0,0)}catch(x){this.release(x)}else this._retryTimer=setTimeout(()=>{this._retryTimer=null,m()},Yi);else this._writing=!1,this.emit("error",b);return}_>
0&&(this._writeRetries=0);let y=zf(this._writingBuf,this._len,_);this._len=y.len,this._writingBuf=y.writingBuf,this._emittingWrite=!0;try{this.emit("write",_)}finally{this._emittingWrite=!1}if(this.destroyed){
this._writing=!1,this._flushPending>0&&(this._len===0?S1(this):this.emit(Mr,new Error("SonicBoom destroyed")));return}if(this._writingBuf.length){if(!this.sync){m();return}try{do{let E=g(),k=zf(this._writingBuf,
this._len,E);this._len=k.len,this._writingBuf=k.writingBuf}while(this._writingBuf.length)}catch(E){this.release(E);return}}this._fsync&&se.fsyncSync(this.fd);let v=this._len;this._reopening?(this._writing=
!1,this._reopening=!1,this.reopen()):v>0&&(v>this.minLength||this._flushPending)?this._actualWrite():this._ending?v>0?this._actualWrite():(this._writing=!1,eu(this)):(this._writing=!1,S1(this))},this.
on("newListener",function(b){(b==="drain"||b===Mr)&&(this._asyncDrainScheduled=!1)}),this._periodicFlush!==0&&(this._periodicFlushTimer=setInterval(()=>{this._flushPending===0&&this._flushInProgress===
0&&this.flush(null)},this._periodicFlush),this._periodicFlushTimer.unref())}function zf(e,t,r){return typeof e=="string"&&(e=Buffer.from(e)),t=Math.max(t-r,0),e=e.subarray(r),{writingBuf:e,len:t}}function S1(e){
e.sync?e._asyncDrainScheduled||(e._asyncDrainScheduled=!0,process.nextTick(Qi,e)):Qi(e)}function Qi(e){(e.listenerCount("drain")>0||e.listenerCount(Mr)>0)&&(e._asyncDrainScheduled=!1,!e._writing&&(A1(
e),!(e._writing||e.destroyed)&&e.listenerCount("drain")>0&&e.emit("drain")))}function A1(e){if(!e._emittingFlush){e._emittingFlush=!0;try{e.emit(Mr)}finally{e._emittingFlush=!1}}}function eu(e){if(!(!e.
_ending||e._writing||e.destroyed)){if(e._len>0){e._actualWrite();return}e._flushPending>0&&A1(e),e._flushPending===0&&e._flushInProgress===0&&!e._writing&&e._len===0&&Mf(e)}}HN(ct,ZN);function O1(e,t){
return e.length===0?Xi:e.length===1?e[0]:Buffer.concat(e,t)}function tF(e){if(this.destroyed)throw new Error("SonicBoom destroyed");e=""+e;let t=Buffer.byteLength(e),r=this._len+t,n=this._bufs;return this.
maxLength&&r>this.maxLength?(this.emit("drop",e),this._len<this._hwm):(n.length===0||Buffer.byteLength(n[n.length-1])+t>this.maxWrite?n.push(e):n[n.length-1]+=e,this._len=r,!this._writing&&this._len>=
this.minLength&&this._actualWrite(),this._len<this._hwm)}function rF(e){if(this.destroyed)throw new Error("SonicBoom destroyed");let t=this._len+e.length,r=this._bufs,n=this._lens;return this.maxLength&&
t>this.maxLength?(this.emit("drop",e),this._len<this._hwm):(r.length===0||n[n.length-1]+e.length>this.maxWrite?(r.push([e]),n.push(e.length)):(r[r.length-1].push(e),n[n.length-1]+=e.length),this._len=
t,!this._writing&&this._len>=this.minLength&&this._actualWrite(),this._len<this._hwm)}function P1(e){this._flushPending++;let t=!0,r=!1,n=!1,s=()=>t?(t=!1,this.off(Mr,i),this.off("error",u),!0):!1,o=(a,c=!0)=>{
if(!r){r=!0,n&&this._flushInProgress--;try{e(a)}finally{c&&eu(this)}}},i=a=>{if(s()){if(this._flushPending--,a){o(a,!1);return}if(this._flushInProgress++,n=!0,!this._fsync&&!this.destroyed)try{se.fsync(
this.fd,c=>{if(YN(c)){o();return}o(c)})}catch(c){o(c)}else o()}},u=a=>{s()&&(this._flushPending--,o(a,!1))};this.once(Mr,i),this.once("error",u)}function nF(e){if(e!=null&&typeof e!="function")throw new Error(
"flush cb must be a function");if(this.destroyed){let t=new Error("SonicBoom destroyed");if(e){e(t);return}throw t}if(this.minLength<=0&&!this._writing&&this._len===0){e?.();return}e&&P1.call(this,e),
!this._writing&&(this._bufs.length===0&&this._bufs.push(""),this._actualWrite())}function sF(e){if(e!=null&&typeof e!="function")throw new Error("flush cb must be a function");if(this.destroyed){let t=new Error(
"SonicBoom destroyed");if(e){e(t);return}throw t}if(this.minLength<=0&&!this._writing&&this._len===0){e?.();return}e&&P1.call(this,e),!this._writing&&(this._bufs.length===0&&(this._bufs.push([]),this.
_lens.push(0)),this._actualWrite())}ct.prototype.reopen=function(e){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this._opening){this.once("ready",()=>{this.destroyed||this.reopen(e)});return}
if(this._ending)return;if(!this.file)throw new Error("Unable to reopen a file descriptor, you must pass a file to SonicBoom");if(e&&(this.file=e),this._reopening=!0,this._writing)return;let t=this.fd;
this.once("ready",()=>{t!==this.fd&&se.close(t,r=>{if(r)return this.emit("error",r)})}),T1(this.file,this)};ct.prototype.end=function(){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this.
_opening){this.once("ready",()=>{this.destroyed||this.end()});return}this._ending||(this._ending=!0,!this._writing&&(this._len>0&&this.fd>=0?this._actualWrite():eu(this)))};function R1(e){if(e.destroyed)
throw new Error("SonicBoom destroyed");if(e.fd<0)throw new Error("sonic boom is not ready yet");return!e._writing||e._opening?KN:e._retryTimer!==null?(clearTimeout(e._retryTimer),e._retryTimer=null,jf):
e._emittingWrite?JN:Gf}function $1(e){e._writing=!1,process.nextTick(()=>{e.destroyed||e._writing||(e._reopening?(e._reopening=!1,e.reopen()):e._ending?eu(e):e._len>0&&(e._len>e.minLength||e._flushPending)?
e._actualWrite():Qi(e))})}function oF(){let e=R1(this);try{e!==Gf&&this._writingBuf.length>0&&(this._bufs.unshift(this._writingBuf),this._writingBuf="");let t="";for(;this._bufs.length||t.length;){t.length<=
0&&(t=this._bufs[0]);try{let r=Buffer.isBuffer(t)?se.writeSync(this.fd,t):se.writeSync(this.fd,t,"utf8");this._writeRetries=0;let n=zf(t,this._len,r);t=n.writingBuf,this._len=n.len,t.length<=0&&this._bufs.
shift()}catch(r){let n=r.code==="EAGAIN"||r.code==="EBUSY";n&&this._writeRetries++;let s=this.maxWriteRetries>0&&this._writeRetries>this.maxWriteRetries;if(!n||s||!this.retryEAGAIN(r,t.length,this._len-
t.length))throw r;qf(Yi)}}}finally{e===jf&&$1(this)}try{se.fsyncSync(this.fd)}catch{}}function iF(){let e=R1(this);try{e!==Gf&&this._writingBuf.length>0&&(this._bufs.unshift([this._writingBuf]),this._lens.
unshift(this._writingBuf.length),this._writingBuf=Xi);let t=Xi;for(;this._bufs.length||t.length;){t.length<=0&&(t=O1(this._bufs[0],this._lens[0]));try{let r=se.writeSync(this.fd,t);this._writeRetries=
0,t=t.subarray(r),this._len=Math.max(this._len-r,0),t.length<=0&&(this._bufs.shift(),this._lens.shift())}catch(r){let n=r.code==="EAGAIN"||r.code==="EBUSY";n&&this._writeRetries++;let s=this.maxWriteRetries>
0&&this._writeRetries>this.maxWriteRetries;if(!n||s||!this.retryEAGAIN(r,t.length,this._len-t.length))throw r;qf(Yi)}}}finally{e===jf&&$1(this)}}ct.prototype.destroy=function(){if(this.destroyed)return;
let e=this._opening;Mf(this),e&&this._flushPending>0&&this.emit("error",new Error("SonicBoom destroyed"))};function uF(){let e=this.release;if(this._writing=!0,this._writingBuf=this._writingBuf.length?
this._writingBuf:this._bufs.shift()||"",this.sync)try{let t=Buffer.isBuffer(this._writingBuf)?se.writeSync(this.fd,this._writingBuf):se.writeSync(this.fd,this._writingBuf,"utf8");e(null,t)}catch(t){e(
t)}else se.write(this.fd,this._writingBuf,e)}function aF(){let e=this.release;if(this._writing=!0,this._writingBuf=this._writingBuf.length?this._writingBuf:O1(this._bufs.shift(),this._lens.shift()),this.
sync)try{let t=se.writeSync(this.fd,this._writingBuf);e(null,t)}catch(t){e(t)}else eF&&(this._writingBuf=Buffer.from(this._writingBuf)),se.write(this.fd,this._writingBuf,e)}function Mf(e){if(e.destroyed)
return;if(e.fd===-1){e.destroyed=!0,e.once("ready",()=>{e.destroyed=!1,Mf(e)});return}e._periodicFlushTimer!==void 0&&clearInterval(e._periodicFlushTimer),e.destroyed=!0,e._bufs=[],e._lens=[],e._retryTimer!==
null&&(clearTimeout(e._retryTimer),e._retryTimer=null,e._writing=!1),e._flushPending>0&&!e._writing&&e.emit(Mr,new Error("SonicBoom destroyed")),WN(typeof e.fd=="number",`sonic.fd must be a number, go\
t ${typeof e.fd}`);try{se.fsync(e.fd,t)}catch{}function t(){e.fd!==1&&e.fd!==2?se.close(e.fd,r):r()}function r(n){if(n){e.emit("error",n);return}e._ending&&!e._writing&&e.emit("finish"),e.emit("close")}}
ct.SonicBoom=ct;ct.default=ct;C1.exports=ct});var Bf=S((aee,D1)=>{"use strict";D1.exports=function(){}});var N1=S((cee,I1)=>{"use strict";I1.exports=fF;var{isMainThread:cF}=W("node:worker_threads"),lF=L1(),tu=Bf();function fF(e){let t=new lF(e);return t.on("error",r),!e.sync&&cF&&dF(t),t;function r(n){if(n.
code==="EPIPE"){t.write=tu,t.end=tu,t.flushSync=tu,t.destroy=tu;return}t.removeListener("error",r)}}function dF(e){if(global.WeakRef&&global.WeakMap&&global.FinalizationRegistry){let t=Ii();t.register(
e,pF),e.on("close",function(){t.unregister(e)})}}function pF(e,t){e.destroyed||(t==="beforeExit"?(e.flush(),e.on("drain",function(){e.end()})):e.flushSync())}});var ru=S((lee,F1)=>{"use strict";F1.exports=hF;function hF(e){return e instanceof Date&&!Number.isNaN(e.getTime())}});var Uf=S((fee,z1)=>{"use strict";z1.exports=gF;var mF=ru();function gF(e){let t=new Date(e);return mF(t)||(t=new Date(+e)),t}});var Us=S((dee,q1)=>{"use strict";q1.exports=bF;function bF(e){let t=[],r=!1,n="";for(let s=0;s<e.length;s++){let o=e.charAt(s);if(o==="\\"){r=!0;continue}if(r){r=!1,n+=o;continue}if(o==="."){t.push(n),
n="";continue}n+=o}return n.length&&t.push(n),t}});var Br=S((pee,j1)=>{"use strict";j1.exports=_F;var yF=Us();function _F(e,t){let r=Array.isArray(t)?t:yF(t);for(let n of r){if(!Object.prototype.hasOwnProperty.call(e,n))return;e=e[n]}return e}});var Zf=S((hee,G1)=>{"use strict";G1.exports=EF;var wF=Br(),vF=Us();function EF(e,t){let r=vF(t),n=r.pop();e=wF(e,r),e!==null&&typeof e=="object"&&Object.prototype.hasOwnProperty.call(e,n)&&delete e[n]}});var Y1=S(Zs=>{"use strict";var nu=class extends RangeError{constructor(t){super(`Maximum copy depth of ${String(t)} exceeded; the value copied is nested too deeply.`),this.maxDepth=t,this.name="MaxDep\
thExceededError"}},kF=Function.prototype.toString,xF=Object.prototype.toString;function B1(e){if(!e)return Object.create(null);let t=e.constructor;if(t===Object)return e===Object.prototype?{}:Object.create(
e);if(typeof t=="function"&&~kF.call(t).indexOf("[native code]"))try{return new t}catch{}return Object.create(e)}function U1(e){let t=e[Symbol.toStringTag];if(t)return t;let r=xF.call(e);return r.substring(
8,r.length-1)}var SF=Object.getPrototypeOf(Int8Array.prototype).slice,TF=Object.getPrototypeOf(Array.prototype)===Object.prototype;function M1(e,t,r,n,s){let o=Object.getOwnPropertyDescriptor(e,r)||{configurable:!0,
enumerable:!0,value:e[r],writable:!0},i;if(o.writable===void 0||o.get||o.set)i=o;else{let{configurable:u,enumerable:a,writable:c}=o,l=n.copier(o.value,n);if(s){if(u&&a&&c&&!(r in t)){t[r]=l;return}if(r===
"length"&&c&&Array.isArray(t)&&t.length===l)return}i={configurable:u,enumerable:a,value:l,writable:c}}try{Object.defineProperty(t,r,i)}catch{try{Object.defineProperty(t,r,Object.setPrototypeOf(i,null))}catch{
t[r]=i.get?i.get():i.value}}}function Hf(e,t,r){Object.defineProperty(e,t,{configurable:!0,enumerable:!0,value:r,writable:!0})}function fr(e,t,r,n,s,o){for(let i=s;i<n.length;++i)M1(e,t,n[i],r,o);for(let i of Object.
getOwnPropertySymbols(e))M1(e,t,i,r,o);return t}function AF(e,t){let r=new t.Constructor;t.cache.set(e,r);for(let n=0;n<e.length;++n)r[n]=t.copier(e[n],t);return r}function OF(e,t){let r=new t.Constructor;
return t.cache.set(e,r),fr(e,r,t,Object.getOwnPropertyNames(e),0,TF&&t.Constructor===Array)}function Z1(e,t){if(ArrayBuffer.isView(e))return SF.call(e,0);if(e.resizable||e.growable){let r=e.maxByteLength,
n=new t.Constructor(e.byteLength,{maxByteLength:r});return new Uint8Array(n).set(new Uint8Array(e)),n}return!e.byteLength&&U1(e)==="SharedArrayBuffer"?new t.Constructor(0):e.slice(0)}function PF(e,t){
let r=Z1(e,t);t.cache.set(e,r);let n=ArrayBuffer.isView(r)&&r.length||0;return fr(e,r,t,Object.getOwnPropertyNames(e),n,!1)}function H1(e,t){return e.slice(0,e.size,e.type)}var RF=ou(H1);function $F(e,t){
return new t.Constructor(t.copier(e.buffer,t),e.byteOffset,e.byteLength)}function CF(e,t){let{buffer:r}=e,{cache:n,Constructor:s}=t,o=n.has(r),i=o?n.get(r):t.copier(r,t);if(!o&&n.has(e))return n.get(e);
let u=new s(i,e.byteOffset,e.byteLength);return t.cache.set(e,u),fr(e,u,t,Object.getOwnPropertyNames(e),0,!1)}function W1(e,t){return new t.Constructor(e.getTime())}var LF=ou(W1);function V1(e,t){let r=new t.
Constructor;t.cache.set(e,r);for(let[n,s]of e)r.set(n!=null&&typeof n=="object"?t.copier(n,t):n,t.copier(s,t));return r}function DF(e,t){return fr(e,V1(e,t),t,Object.getOwnPropertyNames(e),0,!1)}function IF(e,t){
let r=B1(t.prototype);t.cache.set(e,r);for(let n of Object.keys(e)){let s=t.copier(e[n],t);if(n==="__proto__")Hf(r,n,s);else try{r[n]=s}catch{Hf(r,n,s)}}for(let n of Object.getOwnPropertySymbols(e))if(Object.
prototype.propertyIsEnumerable.call(e,n)){let s=t.copier(e[n],t);try{r[n]=s}catch{Hf(r,n,s)}}return r}function NF(e,t){let{prototype:r}=t,n=B1(r);return t.cache.set(e,n),fr(e,n,t,Object.getOwnPropertyNames(
e),0,r===Object.prototype||r===null)}function su(e,t){return new t.Constructor(e.valueOf())}var FF=ou(su);function K1(e,t){let r=new t.Constructor(e.source,e.flags);return r.lastIndex=e.lastIndex,r}var zF=ou(
K1);function Rn(e,t){return e}function J1(e,t){let r=new t.Constructor;t.cache.set(e,r);for(let n of e)r.add(t.copier(n,t));return r}function qF(e,t){return fr(e,J1(e,t),t,Object.getOwnPropertyNames(e),
0,!1)}function ou(e){return(t,r)=>{let n=e(t,r);return r.cache.set(t,n),fr(t,n,r,Object.getOwnPropertyNames(t),0,!1)}}function jF(e,t){let r=su(e,t);t.cache.set(e,r);let{length:n}=e,s=Object.getOwnPropertyNames(
e),o=s[n]==="length"?n+1:n;return fr(e,r,t,s,o,!1)}var GF=1e3;function MF(){return new WeakMap}function BF({createCache:e,maxDepth:t,methods:r,strict:n}){let s={array:n?OF:AF,arrayBuffer:n?PF:Z1,asyncGenerator:Rn,
blob:n?RF:H1,dataView:n?CF:$F,date:n?LF:W1,error:Rn,generator:Rn,map:n?DF:V1,object:n?NF:IF,regExp:n?zF:K1,set:n?qF:J1},o=r?Object.assign(s,r):s,i=UF(o,n),u=e||MF;if(!i.Object||!i.Array)throw new Error(
"An object and array copier must be provided.");return{createCache:u,copiers:i,maxDepth:t??GF,methods:o,strict:!!n}}function UF(e,t){let r=t?FF:su;return Object.assign(Object.create(null),{Arguments:e.
object,Array:e.array,ArrayBuffer:e.arrayBuffer,AsyncGenerator:e.asyncGenerator,BigInt64Array:e.arrayBuffer,BigUint64Array:e.arrayBuffer,Blob:e.blob,Boolean:r,DataView:e.dataView,Date:e.date,Error:e.error,
Float16Array:e.arrayBuffer,Float32Array:e.arrayBuffer,Float64Array:e.arrayBuffer,Generator:e.generator,Int8Array:e.arrayBuffer,Int16Array:e.arrayBuffer,Int32Array:e.arrayBuffer,Map:e.map,Number:r,Object:e.
object,Promise:Rn,RegExp:e.regExp,Set:e.set,SharedArrayBuffer:e.arrayBuffer,String:t?jF:su,WeakMap:Rn,WeakSet:Rn,Uint8Array:e.arrayBuffer,Uint8ClampedArray:e.arrayBuffer,Uint16Array:e.arrayBuffer,Uint32Array:e.
arrayBuffer})}function Wf(e={}){let{createCache:t,copiers:r,maxDepth:n}=BF(e),{Array:s,Object:o}=r;function i(u,a){if(a.prototype=a.Constructor=void 0,!u||typeof u!="object")return u;if(a.cache.has(u))
return a.cache.get(u);if(++a.depth>n)throw new nu(n);a.prototype=Object.getPrototypeOf(u),a.Constructor=a.prototype&&a.prototype.constructor;let c;if(!a.Constructor||a.Constructor===Object)c=o(u,a);else if(Array.
isArray(u))c=s(u,a);else{let l=r[U1(u)];l?c=l(u,a):c=typeof u.then=="function"?u:o(u,a)}return--a.depth,c}return function(a){return i(a,{Constructor:void 0,cache:t(),copier:i,depth:0,prototype:void 0})}}
var ZF=Wf({strict:!0}),HF=Wf();Zs.MaxDepthExceededError=nu;Zs.copy=HF;Zs.copyStrict=ZF;Zs.createCopier=Wf});var Vf=S((gee,Q1)=>{"use strict";Q1.exports=QF;var{createCopier:WF}=Y1(),VF=WF({}),KF=Zf(),JF=Br(),X1=Us();function YF(e,t){let r=X1(t);if(r.length===0)return!1;let n=e;for(let s of r){if(n===null||typeof n!=
"object"||!Object.prototype.hasOwnProperty.call(n,s))return!1;n=n[s]}return!0}function XF(e,t,r){let n=X1(t),s=n.pop(),o=e;for(let i of n)(o[i]===null||typeof o[i]!="object")&&(o[i]={}),o=o[i];o[s]=r}
function QF({log:e,context:t}){let{ignoreKeys:r,includeKeys:n}=t,s=VF(e);if(n){let o={};return n.forEach(i=>{YF(s,i)&&XF(o,i,JF(s,i))}),o}return r.forEach(o=>{KF(s,o)}),s}});var tw=S((Kf,ew)=>{"use strict";function $n(e){"@babel/helpers - typeof";return typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?$n=function(r){return typeof r}:$n=function(r){return r&&typeof Symbol==
"function"&&r.constructor===Symbol&&r!==Symbol.prototype?"symbol":typeof r},$n(e)}(function(e){var t=arguments,r=(function(){var a=/d{1,4}|D{3,4}|m{1,4}|yy(?:yy)?|([HhMsTt])\1?|W{1,2}|[LlopSZN]|"[^"]*"|'[^']*'/g,
c=/\b(?:[PMCEA][SDP]T|(?:Pacific|Mountain|Central|Eastern|Atlantic) (?:Standard|Daylight|Prevailing) Time|(?:GMT|UTC)(?:[-+]\d{4})?)\b/g,l=/[^-+\dA-Z]/g;return function(f,d,h,p){if(t.length===1&&u(f)===
"string"&&!/\d/.test(f)&&(d=f,f=void 0),f=f||f===0?f:new Date,f instanceof Date||(f=new Date(f)),isNaN(f))throw TypeError("Invalid date");d=String(r.masks[d]||d||r.masks.default);var g=d.slice(0,4);(g===
"UTC:"||g==="GMT:")&&(d=d.slice(4),h=!0,g==="GMT:"&&(p=!0));var m=function(){return h?"getUTC":"get"},b=function(){return f[m()+"Date"]()},_=function(){return f[m()+"Day"]()},y=function(){return f[m()+
"Month"]()},v=function(){return f[m()+"FullYear"]()},E=function(){return f[m()+"Hours"]()},k=function(){return f[m()+"Minutes"]()},x=function(){return f[m()+"Seconds"]()},P=function(){return f[m()+"Mi\
lliseconds"]()},D=function(){return h?0:f.getTimezoneOffset()},j=function(){return o(f)},Z=function(){return i(f)},z={d:function(){return b()},dd:function(){return n(b())},ddd:function(){return r.i18n.
dayNames[_()]},DDD:function(){return s({y:v(),m:y(),d:b(),_:m(),dayName:r.i18n.dayNames[_()],short:!0})},dddd:function(){return r.i18n.dayNames[_()+7]},DDDD:function(){return s({y:v(),m:y(),d:b(),_:m(),
dayName:r.i18n.dayNames[_()+7]})},m:function(){return y()+1},mm:function(){return n(y()+1)},mmm:function(){return r.i18n.monthNames[y()]},mmmm:function(){return r.i18n.monthNames[y()+12]},yy:function(){
return String(v()).slice(2)},yyyy:function(){return n(v(),4)},h:function(){return E()%12||12},hh:function(){return n(E()%12||12)},H:function(){return E()},HH:function(){return n(E())},M:function(){return k()},
MM:function(){return n(k())},s:function(){return x()},ss:function(){return n(x())},l:function(){return n(P(),3)},L:function(){return n(Math.floor(P()/10))},t:function(){return E()<12?r.i18n.timeNames[0]:
r.i18n.timeNames[1]},tt:function(){return E()<12?r.i18n.timeNames[2]:r.i18n.timeNames[3]},T:function(){return E()<12?r.i18n.timeNames[4]:r.i18n.timeNames[5]},TT:function(){return E()<12?r.i18n.timeNames[6]:
r.i18n.timeNames[7]},Z:function(){return p?"GMT":h?"UTC":(String(f).match(c)||[""]).pop().replace(l,"").replace(/GMT\+0000/g,"UTC")},o:function(){return(D()>0?"-":"+")+n(Math.floor(Math.abs(D())/60)*100+
Math.abs(D())%60,4)},p:function(){return(D()>0?"-":"+")+n(Math.floor(Math.abs(D())/60),2)+":"+n(Math.floor(Math.abs(D())%60),2)},S:function(){return["th","st","nd","rd"][b()%10>3?0:(b()%100-b()%10!=10)*
b()%10]},W:function(){return j()},WW:function(){return n(j())},N:function(){return Z()}};return d.replace(a,function(C){return C in z?z[C]():C.slice(1,C.length-1)})}})();r.masks={default:"ddd mmm dd y\
yyy HH:MM:ss",shortDate:"m/d/yy",paddedShortDate:"mm/dd/yyyy",mediumDate:"mmm d, yyyy",longDate:"mmmm d, yyyy",fullDate:"dddd, mmmm d, yyyy",shortTime:"h:MM TT",mediumTime:"h:MM:ss TT",longTime:"h:MM:\
ss TT Z",isoDate:"yyyy-mm-dd",isoTime:"HH:MM:ss",isoDateTime:"yyyy-mm-dd'T'HH:MM:sso",isoUtcDateTime:"UTC:yyyy-mm-dd'T'HH:MM:ss'Z'",expiresHeaderFormat:"ddd, dd mmm yyyy HH:MM:ss Z"},r.i18n={dayNames:[
"Sun","Mon","Tue","Wed","Thu","Fri","Sat","Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"],monthNames:["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec","J\
anuary","February","March","April","May","June","July","August","September","October","November","December"],timeNames:["a","p","am","pm","A","P","AM","PM"]};var n=function(c,l){for(c=String(c),l=l||2;c.
length<l;)c="0"+c;return c},s=function(c){var l=c.y,f=c.m,d=c.d,h=c._,p=c.dayName,g=c.short,m=g===void 0?!1:g,b=new Date,_=new Date;_.setDate(_[h+"Date"]()-1);var y=new Date;y.setDate(y[h+"Date"]()+1);
var v=function(){return b[h+"Date"]()},E=function(){return b[h+"Month"]()},k=function(){return b[h+"FullYear"]()},x=function(){return _[h+"Date"]()},P=function(){return _[h+"Month"]()},D=function(){return _[h+
"FullYear"]()},j=function(){return y[h+"Date"]()},Z=function(){return y[h+"Month"]()},z=function(){return y[h+"FullYear"]()};return k()===l&&E()===f&&v()===d?m?"Tdy":"Today":D()===l&&P()===f&&x()===d?
m?"Ysd":"Yesterday":z()===l&&Z()===f&&j()===d?m?"Tmw":"Tomorrow":p},o=function(c){var l=new Date(c.getFullYear(),c.getMonth(),c.getDate());l.setDate(l.getDate()-(l.getDay()+6)%7+3);var f=new Date(l.getFullYear(),
0,4);f.setDate(f.getDate()-(f.getDay()+6)%7+3);var d=l.getTimezoneOffset()-f.getTimezoneOffset();l.setHours(l.getHours()-d);var h=(l-f)/(864e5*7);return 1+Math.floor(h)},i=function(c){var l=c.getDay();
return l===0&&(l=7),l},u=function(c){return c===null?"null":c===void 0?"undefined":$n(c)!=="object"?$n(c):Array.isArray(c)?"array":{}.toString.call(c).slice(8,-1).toLowerCase()};typeof define=="functi\
on"&&define.amd?define(function(){return r}):(typeof Kf>"u"?"undefined":$n(Kf))==="object"?ew.exports=r:e.dateFormat=r})(void 0)});var Jf=S((bee,rw)=>{"use strict";rw.exports=s9;var{DATE_FORMAT:e9,DATE_FORMAT_SIMPLE:t9}=Gt(),Hs=tw(),r9=Uf(),n9=ru();function s9(e,t=!1){if(t===!1)return e;let r=r9(e);if(!n9(r))return e;if(t===!0)return Hs(
r,t9);let n=t.toUpperCase();if(n==="SYS:STANDARD")return Hs(r,e9);let s=n.substr(0,4);return s==="SYS:"||s==="UTC:"?s==="UTC:"?Hs(r,t):Hs(r,t.slice(4)):Hs(r,`UTC:${t}`)}});var Yf=S((yee,nw)=>{"use strict";nw.exports=o9;function o9(e){return e?typeof e=="string"?e.split(",").reduce((t,r,n)=>{let[s,o=n]=r.split(":");return t[s.toLowerCase()]=o,t},{}):Object.prototype.toString.
call(e)==="[object Object]"?Object.keys(e).reduce((t,r)=>(t[r.toLowerCase()]=e[r],t),{}):{}:{}}});var Xf=S((_ee,sw)=>{"use strict";sw.exports=i9;function i9(e){return e?typeof e=="string"?e.split(",").reduce((t,r,n)=>{let[s,o=n]=r.split(":");return t[o]=s.toUpperCase(),t},{default:"USERLVL"}):Object.
prototype.toString.call(e)==="[object Object]"?Object.keys(e).reduce((t,r)=>(t[e[r]]=r.toUpperCase(),t),{default:"USERLVL"}):{}:{}}});var Qf=S((wee,ow)=>{"use strict";ow.exports=a9;var u9=Br();function a9(e,t){return e=e.replace(/{if (.*?)}([\s\S]*?){end}/g,r),e=e.replace(/{if (.*?)}/g,""),e=e.replace(/{end}/g,""),e=e.replace(/[^\S\r\n]+/g,
" "),e=e.replace(/\n[^\S\r\n]*\n/g,`
`),e.trim();function r(n,s,o){let i=u9(t,s);return i&&o.includes(s)?o.replace(new RegExp("{"+s+"}","g"),i):""}}});var iu=S((vee,iw)=>{"use strict";iw.exports=c9;function c9(e){return Object.prototype.toString.apply(e)==="[object Object]"}});var Ws=S((Eee,uw)=>{"use strict";uw.exports=l9;function l9({input:e,ident:t="    ",eol:r=`
`}){let n=e.split(/\r?\n/);for(let s=1;s<n.length;s+=1)n[s]=t+n[s];return n.join(r)}});var fw=S((kee,lw)=>{"use strict";lw.exports=h9;var{LEVEL_NAMES:aw}=Gt(),cw=Ff(),f9=Xf(),d9=Yf(),p9=Ki();function h9(e){let t=e.crlf?`\r
`:`
`,r="    ",{customPrettifiers:n,errorLikeObjectKeys:s,hideObject:o,levelFirst:i,levelKey:u,levelLabel:a,messageFormat:c,messageKey:l,minimumLevel:f,singleLine:d,timestampKey:h,translateTime:p}=e,g=e.errorProps.
split(","),m=e.useOnlyCustomProps,b=f9(e.customLevels),_=d9(e.customLevels),y=p9(m,b,_),v;if(e.customColors)if(typeof e.customColors=="string")v=e.customColors.split(",").reduce((j,Z)=>{let[z,C]=Z.split(
":"),F=(m?e.customLevels:_[z]!==void 0)?_[z]:aw[z],ue=F!==void 0?F:z;return j.push([ue,C]),j},[]);else if(typeof e.customColors=="object")v=Object.keys(e.customColors).reduce((j,Z)=>{let[z,C]=[Z,e.customColors[Z]],
F=(m?e.customLevels:_[z]!==void 0)?_[z]:aw[z],ue=F!==void 0?F:z;return j.push([ue,C]),j},[]);else throw new Error("options.customColors must be of type string or object.");let E={customLevels:b,customLevelNames:_};
m===!0&&!e.customLevels&&(E.customLevels=void 0,E.customLevelNames=void 0);let k=e.include!==void 0?new Set(e.include.split(",")):void 0,x=!k&&e.ignore?new Set(e.ignore.split(",")):void 0,P=cw(e.colorize,
v,m),D=e.colorizeObjects?P:cw(!1,[],!1);return{EOL:t,IDENT:r,colorizer:P,customColors:v,customLevelNames:_,customLevels:b,customPrettifiers:n,customProperties:E,errorLikeObjectKeys:s,errorProps:g,getLevelLabelData:y,
hideObject:o,ignoreKeys:x,includeKeys:k,levelFirst:i,levelKey:u,levelLabel:a,messageFormat:c,messageKey:l,minimumLevel:f,objectColorizer:D,singleLine:d,timestampKey:h,translateTime:p,useOnlyCustomProps:m}}});var bw=S((xee,gw)=>{gw.exports=Vs;Vs.default=Vs;Vs.stable=hw;Vs.stableStringify=hw;var uu="[...]",dw="[Circular]",Zr=[],Ur=[];function pw(){return{depthLimit:Number.MAX_SAFE_INTEGER,edgesLimit:Number.
MAX_SAFE_INTEGER}}function Vs(e,t,r,n){typeof n>"u"&&(n=pw()),ed(e,"",0,[],void 0,0,n);var s;try{Ur.length===0?s=JSON.stringify(e,t,r):s=JSON.stringify(e,mw(t),r)}catch{return JSON.stringify("[unable \
to serialize, circular reference is too complex to analyze]")}finally{for(;Zr.length!==0;){var o=Zr.pop();o.length===4?Object.defineProperty(o[0],o[1],o[3]):o[0][o[1]]=o[2]}}return s}function Cn(e,t,r,n){
var s=Object.getOwnPropertyDescriptor(n,r);s.get!==void 0?s.configurable?(Object.defineProperty(n,r,{value:e}),Zr.push([n,r,t,s])):Ur.push([t,r,e]):(n[r]=e,Zr.push([n,r,t]))}function ed(e,t,r,n,s,o,i){
o+=1;var u;if(typeof e=="object"&&e!==null){for(u=0;u<n.length;u++)if(n[u]===e){Cn(dw,e,t,s);return}if(typeof i.depthLimit<"u"&&o>i.depthLimit){Cn(uu,e,t,s);return}if(typeof i.edgesLimit<"u"&&r+1>i.edgesLimit){
Cn(uu,e,t,s);return}if(n.push(e),Array.isArray(e))for(u=0;u<e.length;u++)ed(e[u],u,u,n,e,o,i);else{var a=Object.keys(e);for(u=0;u<a.length;u++){var c=a[u];ed(e[c],c,u,n,e,o,i)}}n.pop()}}function m9(e,t){
return e<t?-1:e>t?1:0}function hw(e,t,r,n){typeof n>"u"&&(n=pw());var s=td(e,"",0,[],void 0,0,n)||e,o;try{Ur.length===0?o=JSON.stringify(s,t,r):o=JSON.stringify(s,mw(t),r)}catch{return JSON.stringify(
"[unable to serialize, circular reference is too complex to analyze]")}finally{for(;Zr.length!==0;){var i=Zr.pop();i.length===4?Object.defineProperty(i[0],i[1],i[3]):i[0][i[1]]=i[2]}}return o}function td(e,t,r,n,s,o,i){
o+=1;var u;if(typeof e=="object"&&e!==null){for(u=0;u<n.length;u++)if(n[u]===e){Cn(dw,e,t,s);return}try{if(typeof e.toJSON=="function")return}catch{return}if(typeof i.depthLimit<"u"&&o>i.depthLimit){Cn(
uu,e,t,s);return}if(typeof i.edgesLimit<"u"&&r+1>i.edgesLimit){Cn(uu,e,t,s);return}if(n.push(e),Array.isArray(e))for(u=0;u<e.length;u++)td(e[u],u,u,n,e,o,i);else{var a={},c=Object.keys(e).sort(m9);for(u=
0;u<c.length;u++){var l=c[u];td(e[l],l,u,n,e,o,i),a[l]=e[l]}if(typeof s<"u")Zr.push([s,t,e]),s[t]=a;else return a}n.pop()}}function mw(e){return e=typeof e<"u"?e:function(t,r){return r},function(t,r){
if(Ur.length>0)for(var n=0;n<Ur.length;n++){var s=Ur[n];if(s[1]===t&&s[0]===r){r=s[2],Ur.splice(n,1);break}}return e.call(this,t,r)}}});var dr=S((See,yw)=>{"use strict";yw.exports=b9;var g9=/[\u0000-\u0008\u000B-\u001F\u007F-\u009F]/g;function b9(e){return String(e).replace(g9,"")}});var rd=S((Tee,ww)=>{"use strict";ww.exports=_9;var y9=Ws(),_w=dr();function _9({keyName:e,lines:t,eol:r,ident:n,sanitizeStack:s=!0}){let o="",i=y9({input:t,ident:n,eol:r}),u=_w(e),a=`${n}${u}: ${i}${r}`.
split(r);for(let c=0;c<a.length;c+=1){c!==0&&(o+=r);let l=a[c];if(/^\s*"stack"/.test(l)){let f=/^(\s*"stack":)\s*(".*"),?$/.exec(l);if(f&&f.length===3){let d=/^\s*/.exec(l)[0].length+4,h=" ".repeat(d),
p=f[2],g=JSON.parse(p),m=s?_w(g):g;o+=f[1]+r+h+m.replace(/\n/g,r+h)}else o+=l}else o+=l}return o}});var au=S((Aee,vw)=>{"use strict";vw.exports=x9;var{LOGGER_KEYS:w9}=Gt(),nd=bw(),v9=Ws(),E9=rd(),k9=dr();function x9({log:e,excludeLoggerKeys:t=!0,skipKeys:r=[],context:n}){let{EOL:s,IDENT:o,customPrettifiers:i,
errorLikeObjectKeys:u,objectColorizer:a,singleLine:c,colorizer:l}=n,f=[].concat(r);t===!0&&Array.prototype.push.apply(f,w9);let d="",{plain:h,errors:p}=Object.entries(e).reduce(({plain:g,errors:m},[b,
_])=>{if(f.includes(b)===!1){let y=typeof i[b]=="function"?i[b](_,b,e,{colors:l.colors}):_;u.includes(b)?m[b]=y:g[b]=y}return{plain:g,errors:m}},{plain:{},errors:{}});return c?(Object.keys(h).length>0&&
(d+=a.greyMessage(nd(h))),d+=s,d=d.replace(/\\\\/gi,"\\")):Object.entries(h).forEach(([g,m])=>{let b=typeof i[g]=="function"?m:nd(m,null,2);if(b===void 0)return;b=b.replace(/\\\\/gi,"\\");let _=v9({input:b,
ident:o,eol:s}),y=k9(g);d+=`${o}${a.property(y)}:${_.startsWith(s)?"":" "}${_}${s}`}),Object.entries(p).forEach(([g,m])=>{let b=typeof i[g]=="function",_=b?m:nd(m,null,2);_!==void 0&&(d+=E9({keyName:g,
lines:_,eol:s,ident:o,sanitizeStack:!b}))}),d}});var od=S((Oee,Ew)=>{"use strict";Ew.exports=P9;var{LOGGER_KEYS:S9}=Gt(),T9=iu(),A9=Ws(),O9=au(),sd=dr();function P9({log:e,context:t}){let{EOL:r,IDENT:n,errorProps:s,messageKey:o}=t,i=sd(e.stack),u=A9(
{input:i,ident:n,eol:r}),a=`${n}${u}${r}`;if(s.length>0){let c=S9.concat(o,"type","stack"),l;s[0]==="*"?l=Object.keys(e).filter(f=>c.includes(f)===!1):l=s.filter(f=>c.includes(f)===!1);for(let f=0;f<l.
length;f+=1){let d=l[f];if(!(d in e))continue;let h=sd(d);if(T9(e[d])){let g=O9({log:e[d],excludeLoggerKeys:!1,context:{...t,IDENT:n+n}});a=`${a}${n}${h}: {${r}${g}${n}}${r}`;continue}let p=sd(e[d]);a=
`${a}${n}${h}: ${p}${r}`}}return a}});var id=S((Pee,kw)=>{"use strict";kw.exports=$9;var R9=Br();function $9({log:e,context:t}){let{colorizer:r,customLevels:n,customLevelNames:s,levelKey:o,getLevelLabelData:i}=t,u=t.customPrettifiers?.level,
a=R9(e,o);if(a===void 0)return;let c=r(a,{customLevels:n,customLevelNames:s});if(u){let[l]=i(a);return u(a,o,e,{label:l,labelColorized:c,colors:r.colors})}return c}});var ud=S((Ree,Tw)=>{"use strict";Tw.exports=D9;var{LEVELS:C9}=Gt(),xw=Br(),L9=Qf(),Sw=dr();function D9({log:e,context:t}){let{colorizer:r,customLevels:n,levelKey:s,levelLabel:o,messageFormat:i,messageKey:u,
useOnlyCustomProps:a}=t;if(i&&typeof i=="string"){let c=L9(i,e),l=String(c).replace(/{([^{}]+)}/g,function(f,d){let h;if(d===o&&(h=xw(e,s))!==void 0)return(a?n===void 0:n[h]===void 0)?C9[h]:n[h];let p=xw(
e,d);return p!==void 0?p:""});return r.message(Sw(l))}if(i&&typeof i=="function"){let c=i(e,u,o,{colors:r.colors});return r.message(c)}if(u in e&&!(typeof e[u]!="string"&&typeof e[u]!="number"&&typeof e[u]!=
"boolean"))return r.message(Sw(e[u]))}});var ad=S(($ee,Aw)=>{"use strict";Aw.exports=I9;var cu=dr();function I9({log:e,context:t}){let{customPrettifiers:r,colorizer:n}=t,s="";if(e.name||e.pid||e.hostname){if(s+="(",e.name&&(s+=r.name?r.name(
e.name,"name",e,{colors:n.colors}):cu(e.name)),e.pid){let o=r.pid?r.pid(e.pid,"pid",e,{colors:n.colors}):cu(e.pid);e.name&&e.pid?s+="/"+o:s+=o}if(e.hostname){let o=r.hostname?r.hostname(e.hostname,"ho\
stname",e,{colors:n.colors}):cu(e.hostname);s+=`${s==="("?"on":" on"} ${o}`}s+=")"}if(e.caller){let o=r.caller?r.caller(e.caller,"caller",e,{colors:n.colors}):cu(e.caller);s+=`${s===""?"":" "}<${o}>`}
if(s!=="")return s}});var cd=S((Cee,Ow)=>{"use strict";Ow.exports=z9;var N9=Jf(),F9=dr();function z9({log:e,context:t}){let{timestampKey:r,translateTime:n}=t,s=t.customPrettifiers?.time,o=null;if(r in e?o=e[r]:"timestamp"in
e&&(o=e.timestamp),o===null)return;let i=n?N9(o,n):o;return s?s(i):`[${F9(i)}]`}});var Rw=S((Lee,Pw)=>{"use strict";Pw.exports={buildSafeSonicBoom:N1(),createDate:Uf(),deleteLogProperty:Zf(),filterLog:Vf(),formatTime:Jf(),getPropertyValue:Br(),handleCustomLevelsNamesOpts:Yf(),handleCustomLevelsOpts:Xf(),
interpretConditionals:Qf(),isObject:iu(),isValidDate:ru(),joinLinesWithIndentation:Ws(),noop:Bf(),parseFactoryOptions:fw(),prettifyErrorLog:od(),prettifyError:rd(),prettifyLevel:id(),prettifyMessage:ud(),
prettifyMetadata:ad(),prettifyObject:au(),prettifyTime:cd(),splitPropertyKey:Us(),stripUnsafeControlChars:dr(),getLevelLabelData:Ki()}});var Iw=S((Dee,Ln)=>{"use strict";var q9=typeof Buffer<"u",$w=/"(?:_|\\u005[Ff])(?:_|\\u005[Ff])(?:p|\\u0070)(?:r|\\u0072)(?:o|\\u006[Ff])(?:t|\\u0074)(?:o|\\u006[Ff])(?:_|\\u005[Ff])(?:_|\\u005[Ff])"\s*:/,
Cw=/"(?:c|\\u0063)(?:o|\\u006[Ff])(?:n|\\u006[Ee])(?:s|\\u0073)(?:t|\\u0074)(?:r|\\u0072)(?:u|\\u0075)(?:c|\\u0063)(?:t|\\u0074)(?:o|\\u006[Ff])(?:r|\\u0072)"\s*:/;function Lw(e,t,r){r==null&&t!==null&&
typeof t=="object"&&(r=t,t=void 0),q9&&Buffer.isBuffer(e)&&(e=e.toString()),e&&e.charCodeAt(0)===65279&&(e=e.slice(1));let n=JSON.parse(e,t);if(n===null||typeof n!="object")return n;let s=r&&r.protoAction||
"error",o=r&&r.constructorAction||"error";if(s==="ignore"&&o==="ignore")return n;if(s!=="ignore"&&o!=="ignore"){if($w.test(e)===!1&&Cw.test(e)===!1)return n}else if(s!=="ignore"&&o==="ignore"){if($w.test(
e)===!1)return n}else if(Cw.test(e)===!1)return n;return Dw(n,{protoAction:s,constructorAction:o,safe:r&&r.safe})}function Dw(e,{protoAction:t="error",constructorAction:r="error",safe:n}={}){let s=[e];
for(;s.length;){let o=s;s=[];for(let i of o){if(t!=="ignore"&&Object.prototype.hasOwnProperty.call(i,"__proto__")){if(n===!0)return null;if(t==="error")throw new SyntaxError("Object contains forbidden\
 prototype property");delete i.__proto__}if(r!=="ignore"&&Object.prototype.hasOwnProperty.call(i,"constructor")&&i.constructor!==null&&typeof i.constructor=="object"&&Object.prototype.hasOwnProperty.call(
i.constructor,"prototype")){if(n===!0)return null;if(r==="error")throw new SyntaxError("Object contains forbidden prototype property");delete i.constructor}for(let u in i){let a=i[u];a&&typeof a=="obj\
ect"&&s.push(a)}}}return e}function ld(e,t,r){let{stackTraceLimit:n}=Error;Error.stackTraceLimit=0;try{return Lw(e,t,r)}finally{Error.stackTraceLimit=n}}function j9(e,t){let{stackTraceLimit:r}=Error;Error.
stackTraceLimit=0;let n;try{n=Lw(e,t,{safe:!0})}catch{n=void 0}finally{Error.stackTraceLimit=r}return n}Ln.exports=ld;Ln.exports.default=ld;Ln.exports.parse=ld;Ln.exports.safeParse=j9;Ln.exports.scan=
Dw});var zw=S((Iee,Fw)=>{"use strict";Fw.exports=X9;var G9=Iw(),Nw=iu(),M9=od(),B9=id(),U9=ud(),Z9=ad(),H9=au(),W9=cd(),V9=Vf(),{LEVELS:K9,LEVEL_KEY:J9,LEVEL_NAMES:fd}=Gt(),Y9=e=>{try{return{value:G9.parse(
e,{protoAction:"remove"})}}catch(t){return{err:t}}};function X9(e){let t;if(Nw(e))t=e;else{let u=Y9(e);if(u.err||!Nw(u.value))return e+this.EOL;t=u.value}if(this.minimumLevel){let u;this.useOnlyCustomProps?
u=this.customLevels:u=this.customLevelNames[this.minimumLevel]!==void 0;let a;if(u?a=this.customLevelNames[this.minimumLevel]:a=fd[this.minimumLevel],a||(a=typeof this.minimumLevel=="string"?fd[this.minimumLevel]:
fd[K9[this.minimumLevel].toLowerCase()]),t[this.levelKey===void 0?J9:this.levelKey]<a)return}let r=U9({log:t,context:this.context});(this.ignoreKeys||this.includeKeys)&&(t=V9({log:t,context:this.context}));
let n=B9({log:t,context:{...this.context,...this.context.customProperties}}),s=Z9({log:t,context:this.context}),o=W9({log:t,context:this.context}),i="";if(this.levelFirst&&n&&(i=`${n}`),o&&i===""?i=`${o}`:
o&&(i=`${i} ${o}`),!this.levelFirst&&n&&(i.length>0?i=`${i} ${n}`:i=n),s&&(i.length>0?i=`${i} ${s}:`:i=s),i.endsWith(":")===!1&&i!==""&&(i+=":"),r!==void 0&&(i.length>0?i=`${i} ${r}`:i=r),i.length>0&&
!this.singleLine&&(i+=this.EOL),t.type==="Error"&&typeof t.stack=="string"){let u=M9({log:t,context:this.context});this.singleLine&&(i+=this.EOL),i+=u}else if(this.hideObject===!1){let u=[this.messageKey,
this.levelKey,this.timestampKey].map(c=>c.replaceAll(/\\/g,"")).filter(c=>typeof t[c]=="string"||typeof t[c]=="number"||typeof t[c]=="boolean"),a=H9({log:t,skipKeys:u,context:this.context});this.singleLine&&
!/^\s$/.test(a)&&(i+=" "),i+=a}return i}});var Mw=S((Nee,pr)=>{"use strict";var{isColorSupported:jw}=$f(),Q9=s1(),{Transform:ez}=W("node:stream"),tz=p1(),rz=Ff(),{ERROR_LIKE_KEYS:Gw,LEVEL_KEY:nz,LEVEL_LABEL:sz,MESSAGE_KEY:oz,TIMESTAMP_KEY:iz}=Gt(),
{buildSafeSonicBoom:uz,parseFactoryOptions:az}=Rw(),cz=zw(),lz={colorize:jw,colorizeObjects:!0,crlf:!1,customColors:null,customLevels:null,customPrettifiers:{},errorLikeObjectKeys:Gw,errorProps:"",hideObject:!1,
ignore:"hostname",include:void 0,levelFirst:!1,levelKey:nz,levelLabel:sz,messageFormat:null,messageKey:oz,minimumLevel:void 0,singleLine:!1,timestampKey:iz,translateTime:!0,useOnlyCustomProps:!0};function qw(e){
return e==="true"?!0:e==="false"?!1:e}function fz(e){let t={...e},r=["colorize","colorizeObjects","crlf","hideObject","levelFirst","singleLine","useOnlyCustomProps"];for(let n of r)n in t&&(t[n]=qw(t[n]));
return"translateTime"in t&&(t.translateTime==="true"||t.translateTime==="false")&&(t.translateTime=qw(t.translateTime)),t}function dd(e){let t=Object.assign({},lz,e),r=fz(t),n=az(r);return cz.bind({...n,
context:n})}function lu(e={}){let t=dd(e),r;return tz(function(n){n.on("message",function o(i){!i||i.code!=="PINO_CONFIG"||(Object.assign(e,{messageKey:i.config.messageKey,errorLikeObjectKeys:Array.from(
new Set([...e.errorLikeObjectKeys||Gw,i.config.errorKey])),customLevels:i.config.levels.values}),t=dd(e),n.off("message",o))});let s=new ez({objectMode:!0,autoDestroy:!0,transform(o,i,u){let a=t(o);u(
null,a)}});return typeof e.destination=="object"&&typeof e.destination.write=="function"?r=e.destination:r=uz({dest:e.destination||1,append:e.append,mkdir:e.mkdir,sync:e.sync}),n.on("unknown",function(o){
r.write(o+`
`)}),Q9(n,s,r),s},{parse:"lines",close(n,s){r.on("close",()=>{s(n)})}})}pr.exports=lu;pr.exports.build=lu;pr.exports.PinoPretty=lu;pr.exports.prettyFactory=dd;pr.exports.colorizerFactory=rz;pr.exports.
isColorSupported=jw;pr.exports.default=lu});var Id=S((Ld,Dd)=>{(function(e,t){typeof Ld=="object"&&typeof Dd<"u"?Dd.exports=t():typeof define=="function"&&define.amd?define(t):e.Bottleneck=t()})(Ld,(function(){"use strict";var e=typeof globalThis<
"u"?globalThis:typeof window<"u"?window:typeof global<"u"?global:typeof self<"u"?self:{};function t(G){return G&&G.default||G}var r=function(G,T,w={}){var A,$,L;for(A in T)L=T[A],w[A]=($=G[A])!=null?$:
L;return w},n=function(G,T,w={}){var A,$;for(A in G)$=G[A],T[A]!==void 0&&(w[A]=$);return w},s={load:r,overwrite:n},o;o=class{constructor(T,w){this.incr=T,this.decr=w,this._first=null,this._last=null,
this.length=0}push(T){var w;this.length++,typeof this.incr=="function"&&this.incr(),w={value:T,prev:this._last,next:null},this._last!=null?(this._last.next=w,this._last=w):this._first=this._last=w}shift(){
var T;if(this._first!=null)return this.length--,typeof this.decr=="function"&&this.decr(),T=this._first.value,(this._first=this._first.next)!=null?this._first.prev=null:this._last=null,T}first(){if(this.
_first!=null)return this._first.value}getArray(){var T,w,A;for(T=this._first,A=[];T!=null;)A.push((w=T,T=T.next,w.value));return A}forEachShift(T){var w;for(w=this.shift();w!=null;)T(w),w=this.shift()}debug(){
var T,w,A,$,L;for(T=this._first,L=[];T!=null;)L.push((w=T,T=T.next,{value:w.value,prev:(A=w.prev)!=null?A.value:void 0,next:($=w.next)!=null?$.value:void 0}));return L}};var i=o,u;u=class{constructor(T){
if(this.instance=T,this._events={},this.instance.on!=null||this.instance.once!=null||this.instance.removeAllListeners!=null)throw new Error("An Emitter already exists for this object");this.instance.on=
(w,A)=>this._addListener(w,"many",A),this.instance.once=(w,A)=>this._addListener(w,"once",A),this.instance.removeAllListeners=(w=null)=>w!=null?delete this._events[w]:this._events={}}_addListener(T,w,A){
var $;return($=this._events)[T]==null&&($[T]=[]),this._events[T].push({cb:A,status:w}),this.instance}listenerCount(T){return this._events[T]!=null?this._events[T].length:0}async trigger(T,...w){var A,
$;try{return T!=="debug"&&this.trigger("debug",`Event triggered: ${T}`,w),this._events[T]==null?void 0:(this._events[T]=this._events[T].filter(function(L){return L.status!=="none"}),$=this._events[T].
map(async L=>{var I,q;if(L.status!=="none"){L.status==="once"&&(L.status="none");try{return q=typeof L.cb=="function"?L.cb(...w):void 0,typeof q?.then=="function"?await q:q}catch(te){return I=te,this.
trigger("error",I),null}}}),(await Promise.all($)).find(function(L){return L!=null}))}catch(L){return A=L,this.trigger("error",A),null}}};var a=u,c,l,f;c=i,l=a,f=class{constructor(T){var w;this.Events=
new l(this),this._length=0,this._lists=(function(){var A,$,L;for(L=[],w=A=1,$=T;1<=$?A<=$:A>=$;w=1<=$?++A:--A)L.push(new c((()=>this.incr()),(()=>this.decr())));return L}).call(this)}incr(){if(this._length++===
0)return this.Events.trigger("leftzero")}decr(){if(--this._length===0)return this.Events.trigger("zero")}push(T){return this._lists[T.options.priority].push(T)}queued(T){return T!=null?this._lists[T].
length:this._length}shiftAll(T){return this._lists.forEach(function(w){return w.forEachShift(T)})}getFirst(T=this._lists){var w,A,$;for(w=0,A=T.length;w<A;w++)if($=T[w],$.length>0)return $;return[]}shiftLastFrom(T){
return this.getFirst(this._lists.slice(T).reverse()).shift()}};var d=f,h;h=class extends Error{};var p=h,g,m,b,_,y;_=10,m=5,y=s,g=p,b=class{constructor(T,w,A,$,L,I,q,te){this.task=T,this.args=w,this.rejectOnDrop=
L,this.Events=I,this._states=q,this.Promise=te,this.options=y.load(A,$),this.options.priority=this._sanitizePriority(this.options.priority),this.options.id===$.id&&(this.options.id=`${this.options.id}\
-${this._randomIndex()}`),this.promise=new this.Promise((ke,Oe)=>{this._resolve=ke,this._reject=Oe}),this.retryCount=0}_sanitizePriority(T){var w;return w=~~T!==T?m:T,w<0?0:w>_-1?_-1:w}_randomIndex(){
return Math.random().toString(36).slice(2)}doDrop({error:T,message:w="This job has been dropped by Bottleneck"}={}){return this._states.remove(this.options.id)?(this.rejectOnDrop&&this._reject(T??new g(
w)),this.Events.trigger("dropped",{args:this.args,options:this.options,task:this.task,promise:this.promise}),!0):!1}_assertStatus(T){var w;if(w=this._states.jobStatus(this.options.id),!(w===T||T==="DO\
NE"&&w===null))throw new g(`Invalid job status ${w}, expected ${T}. Please open an issue at https://github.com/SGrondin/bottleneck/issues`)}doReceive(){return this._states.start(this.options.id),this.
Events.trigger("received",{args:this.args,options:this.options})}doQueue(T,w){return this._assertStatus("RECEIVED"),this._states.next(this.options.id),this.Events.trigger("queued",{args:this.args,options:this.
options,reachedHWM:T,blocked:w})}doRun(){return this.retryCount===0?(this._assertStatus("QUEUED"),this._states.next(this.options.id)):this._assertStatus("EXECUTING"),this.Events.trigger("scheduled",{args:this.
args,options:this.options})}async doExecute(T,w,A,$){var L,I,q;this.retryCount===0?(this._assertStatus("RUNNING"),this._states.next(this.options.id)):this._assertStatus("EXECUTING"),I={args:this.args,
options:this.options,retryCount:this.retryCount},this.Events.trigger("executing",I);try{if(q=await(T!=null?T.schedule(this.options,this.task,...this.args):this.task(...this.args)),w())return this.doDone(
I),await $(this.options,I),this._assertStatus("DONE"),this._resolve(q)}catch(te){return L=te,this._onFailure(L,I,w,A,$)}}doExpire(T,w,A){var $,L;return this._states.jobStatus(this.options.id==="RUNNIN\
G")&&this._states.next(this.options.id),this._assertStatus("EXECUTING"),L={args:this.args,options:this.options,retryCount:this.retryCount},$=new g(`This job timed out after ${this.options.expiration} \
ms.`),this._onFailure($,L,T,w,A)}async _onFailure(T,w,A,$,L){var I,q;if(A())return I=await this.Events.trigger("failed",T,w),I!=null?(q=~~I,this.Events.trigger("retry",`Retrying ${this.options.id} aft\
er ${q} ms`,w),this.retryCount++,$(q)):(this.doDone(w),await L(this.options,w),this._assertStatus("DONE"),this._reject(T))}doDone(T){return this._assertStatus("EXECUTING"),this._states.next(this.options.
id),this.Events.trigger("done",T)}};var v=b,E,k,x;x=s,E=p,k=class{constructor(T,w,A){this.instance=T,this.storeOptions=w,this.clientId=this.instance._randomIndex(),x.load(A,A,this),this._nextRequest=this.
_lastReservoirRefresh=this._lastReservoirIncrease=Date.now(),this._running=0,this._done=0,this._unblockTime=0,this.ready=this.Promise.resolve(),this.clients={},this._startHeartbeat()}_startHeartbeat(){
var T;return this.heartbeat==null&&(this.storeOptions.reservoirRefreshInterval!=null&&this.storeOptions.reservoirRefreshAmount!=null||this.storeOptions.reservoirIncreaseInterval!=null&&this.storeOptions.
reservoirIncreaseAmount!=null)?typeof(T=this.heartbeat=setInterval(()=>{var w,A,$,L,I;if(L=Date.now(),this.storeOptions.reservoirRefreshInterval!=null&&L>=this._lastReservoirRefresh+this.storeOptions.
reservoirRefreshInterval&&(this._lastReservoirRefresh=L,this.storeOptions.reservoir=this.storeOptions.reservoirRefreshAmount,this.instance._drainAll(this.computeCapacity())),this.storeOptions.reservoirIncreaseInterval!=
null&&L>=this._lastReservoirIncrease+this.storeOptions.reservoirIncreaseInterval&&({reservoirIncreaseAmount:w,reservoirIncreaseMaximum:$,reservoir:I}=this.storeOptions,this._lastReservoirIncrease=L,A=
$!=null?Math.min(w,$-I):w,A>0))return this.storeOptions.reservoir+=A,this.instance._drainAll(this.computeCapacity())},this.heartbeatInterval)).unref=="function"?T.unref():void 0:clearInterval(this.heartbeat)}async __publish__(T){
return await this.yieldLoop(),this.instance.Events.trigger("message",T.toString())}async __disconnect__(T){return await this.yieldLoop(),clearInterval(this.heartbeat),this.Promise.resolve()}yieldLoop(T=0){
return new this.Promise(function(w,A){return setTimeout(w,T)})}computePenalty(){var T;return(T=this.storeOptions.penalty)!=null?T:15*this.storeOptions.minTime||5e3}async __updateSettings__(T){return await this.
yieldLoop(),x.overwrite(T,T,this.storeOptions),this._startHeartbeat(),this.instance._drainAll(this.computeCapacity()),!0}async __running__(){return await this.yieldLoop(),this._running}async __queued__(){
return await this.yieldLoop(),this.instance.queued()}async __done__(){return await this.yieldLoop(),this._done}async __groupCheck__(T){return await this.yieldLoop(),this._nextRequest+this.timeout<T}computeCapacity(){
var T,w;return{maxConcurrent:T,reservoir:w}=this.storeOptions,T!=null&&w!=null?Math.min(T-this._running,w):T!=null?T-this._running:w??null}conditionsCheck(T){var w;return w=this.computeCapacity(),w==null||
T<=w}async __incrementReservoir__(T){var w;return await this.yieldLoop(),w=this.storeOptions.reservoir+=T,this.instance._drainAll(this.computeCapacity()),w}async __currentReservoir__(){return await this.
yieldLoop(),this.storeOptions.reservoir}isBlocked(T){return this._unblockTime>=T}check(T,w){return this.conditionsCheck(T)&&this._nextRequest-w<=0}async __check__(T){var w;return await this.yieldLoop(),
w=Date.now(),this.check(T,w)}async __register__(T,w,A){var $,L;return await this.yieldLoop(),$=Date.now(),this.conditionsCheck(w)?(this._running+=w,this.storeOptions.reservoir!=null&&(this.storeOptions.
reservoir-=w),L=Math.max(this._nextRequest-$,0),this._nextRequest=$+L+this.storeOptions.minTime,{success:!0,wait:L,reservoir:this.storeOptions.reservoir}):{success:!1}}strategyIsBlock(){return this.storeOptions.
strategy===3}async __submit__(T,w){var A,$,L;if(await this.yieldLoop(),this.storeOptions.maxConcurrent!=null&&w>this.storeOptions.maxConcurrent)throw new E(`Impossible to add a job having a weight of ${w}\
 to a limiter having a maxConcurrent setting of ${this.storeOptions.maxConcurrent}`);return $=Date.now(),L=this.storeOptions.highWater!=null&&T===this.storeOptions.highWater&&!this.check(w,$),A=this.strategyIsBlock()&&
(L||this.isBlocked($)),A&&(this._unblockTime=$+this.computePenalty(),this._nextRequest=this._unblockTime+this.storeOptions.minTime,this.instance._dropAllQueued()),{reachedHWM:L,blocked:A,strategy:this.
storeOptions.strategy}}async __free__(T,w){return await this.yieldLoop(),this._running-=w,this._done+=w,this.instance._drainAll(this.computeCapacity()),{running:this._running}}};var P=k,D,j;D=p,j=class{constructor(T){
this.status=T,this._jobs={},this.counts=this.status.map(function(){return 0})}next(T){var w,A;if(w=this._jobs[T],A=w+1,w!=null&&A<this.status.length)return this.counts[w]--,this.counts[A]++,this._jobs[T]++;
if(w!=null)return this.counts[w]--,delete this._jobs[T]}start(T){var w;return w=0,this._jobs[T]=w,this.counts[w]++}remove(T){var w;return w=this._jobs[T],w!=null&&(this.counts[w]--,delete this._jobs[T]),
w!=null}jobStatus(T){var w;return(w=this.status[this._jobs[T]])!=null?w:null}statusJobs(T){var w,A,$,L,I;if(T!=null){if(A=this.status.indexOf(T),A<0)throw new D(`status must be one of ${this.status.join(
", ")}`);$=this._jobs,L=[];for(w in $)I=$[w],I===A&&L.push(w);return L}else return Object.keys(this._jobs)}statusCounts(){return this.counts.reduce(((T,w,A)=>(T[this.status[A]]=w,T)),{})}};var Z=j,z,C;
z=i,C=class{constructor(T,w){this.schedule=this.schedule.bind(this),this.name=T,this.Promise=w,this._running=0,this._queue=new z}isEmpty(){return this._queue.length===0}async _tryToRun(){var T,w,A,$,L,
I,q;if(this._running<1&&this._queue.length>0)return this._running++,{task:q,args:T,resolve:L,reject:$}=this._queue.shift(),w=await(async function(){try{return I=await q(...T),function(){return L(I)}}catch(te){
return A=te,function(){return $(A)}}})(),this._running--,this._tryToRun(),w()}schedule(T,...w){var A,$,L;return L=$=null,A=new this.Promise(function(I,q){return L=I,$=q}),this._queue.push({task:T,args:w,
resolve:L,reject:$}),this._tryToRun(),A}};var N=C,F="2.19.5",ue={version:F},pe=Object.freeze({version:F,default:ue}),Ce=()=>console.log("You must import the full version of Bottleneck in order to use \
this feature."),Ee=()=>console.log("You must import the full version of Bottleneck in order to use this feature."),vt=()=>console.log("You must import the full version of Bottleneck in order to use th\
is feature."),ye,Et,Be,kt,_i,xn;xn=s,ye=a,kt=Ce,Be=Ee,_i=vt,Et=(function(){class G{constructor(w={}){this.deleteKey=this.deleteKey.bind(this),this.limiterOptions=w,xn.load(this.limiterOptions,this.defaults,
this),this.Events=new ye(this),this.instances={},this.Bottleneck=ob,this._startAutoCleanup(),this.sharedConnection=this.connection!=null,this.connection==null&&(this.limiterOptions.datastore==="redis"?
this.connection=new kt(Object.assign({},this.limiterOptions,{Events:this.Events})):this.limiterOptions.datastore==="ioredis"&&(this.connection=new Be(Object.assign({},this.limiterOptions,{Events:this.
Events}))))}key(w=""){var A;return(A=this.instances[w])!=null?A:(()=>{var $;return $=this.instances[w]=new this.Bottleneck(Object.assign(this.limiterOptions,{id:`${this.id}-${w}`,timeout:this.timeout,
connection:this.connection})),this.Events.trigger("created",$,w),$})()}async deleteKey(w=""){var A,$;return $=this.instances[w],this.connection&&(A=await this.connection.__runCommand__(["del",..._i.allKeys(
`${this.id}-${w}`)])),$!=null&&(delete this.instances[w],await $.disconnect()),$!=null||A>0}limiters(){var w,A,$,L;A=this.instances,$=[];for(w in A)L=A[w],$.push({key:w,limiter:L});return $}keys(){return Object.
keys(this.instances)}async clusterKeys(){var w,A,$,L,I,q,te,ke,Oe;if(this.connection==null)return this.Promise.resolve(this.keys());for(q=[],w=null,Oe=`b_${this.id}-`.length,A=9;w!==0;)for([ke,$]=await this.
connection.__runCommand__(["scan",w??0,"match",`b_${this.id}-*_settings`,"count",1e4]),w=~~ke,L=0,te=$.length;L<te;L++)I=$[L],q.push(I.slice(Oe,-A));return q}_startAutoCleanup(){var w;return clearInterval(
this.interval),typeof(w=this.interval=setInterval(async()=>{var A,$,L,I,q,te;q=Date.now(),L=this.instances,I=[];for($ in L){te=L[$];try{await te._store.__groupCheck__(q)?I.push(this.deleteKey($)):I.push(
void 0)}catch(ke){A=ke,I.push(te.Events.trigger("error",A))}}return I},this.timeout/2)).unref=="function"?w.unref():void 0}updateSettings(w={}){if(xn.overwrite(w,this.defaults,this),xn.overwrite(w,w,this.
limiterOptions),w.timeout!=null)return this._startAutoCleanup()}disconnect(w=!0){var A;if(!this.sharedConnection)return(A=this.connection)!=null?A.disconnect(w):void 0}}return G.prototype.defaults={timeout:1e3*
60*5,connection:null,Promise,id:"group-key"},G}).call(e);var Rl=Et,Kg,Jg,Yg;Yg=s,Jg=a,Kg=(function(){class G{constructor(w={}){this.options=w,Yg.load(this.options,this.defaults,this),this.Events=new Jg(
this),this._arr=[],this._resetPromise(),this._lastFlush=Date.now()}_resetPromise(){return this._promise=new this.Promise((w,A)=>this._resolve=w)}_flush(){return clearTimeout(this._timeout),this._lastFlush=
Date.now(),this._resolve(),this.Events.trigger("batch",this._arr),this._arr=[],this._resetPromise()}add(w){var A;return this._arr.push(w),A=this._promise,this._arr.length===this.maxSize?this._flush():
this.maxTime!=null&&this._arr.length===1&&(this._timeout=setTimeout(()=>this._flush(),this.maxTime)),A}}return G.prototype.defaults={maxTime:null,maxSize:null,Promise},G}).call(e);var _$=Kg,w$=()=>console.
log("You must import the full version of Bottleneck in order to use this feature."),v$=t(pe),Xg,Qg,$l,Cl,eb,Ll,tb,rb,nb,Dl,xt,sb=[].splice;Ll=10,Qg=5,xt=s,tb=d,Cl=v,eb=P,rb=w$,$l=a,nb=Z,Dl=N,Xg=(function(){
class G{constructor(w={},...A){var $,L;this._addToQueue=this._addToQueue.bind(this),this._validateOptions(w,A),xt.load(w,this.instanceDefaults,this),this._queues=new tb(Ll),this._scheduled={},this._states=
new nb(["RECEIVED","QUEUED","RUNNING","EXECUTING"].concat(this.trackDoneStatus?["DONE"]:[])),this._limiter=null,this.Events=new $l(this),this._submitLock=new Dl("submit",this.Promise),this._registerLock=
new Dl("register",this.Promise),L=xt.load(w,this.storeDefaults,{}),this._store=(function(){if(this.datastore==="redis"||this.datastore==="ioredis"||this.connection!=null)return $=xt.load(w,this.redisStoreDefaults,
{}),new rb(this,L,$);if(this.datastore==="local")return $=xt.load(w,this.localStoreDefaults,{}),new eb(this,L,$);throw new G.prototype.BottleneckError(`Invalid datastore type: ${this.datastore}`)}).call(
this),this._queues.on("leftzero",()=>{var I;return(I=this._store.heartbeat)!=null&&typeof I.ref=="function"?I.ref():void 0}),this._queues.on("zero",()=>{var I;return(I=this._store.heartbeat)!=null&&typeof I.
unref=="function"?I.unref():void 0})}_validateOptions(w,A){if(!(w!=null&&typeof w=="object"&&A.length===0))throw new G.prototype.BottleneckError("Bottleneck v2 takes a single object argument. Refer to\
 https://github.com/SGrondin/bottleneck#upgrading-to-v2 if you're upgrading from Bottleneck v1.")}ready(){return this._store.ready}clients(){return this._store.clients}channel(){return`b_${this.id}`}channel_client(){
return`b_${this.id}_${this._store.clientId}`}publish(w){return this._store.__publish__(w)}disconnect(w=!0){return this._store.__disconnect__(w)}chain(w){return this._limiter=w,this}queued(w){return this.
_queues.queued(w)}clusterQueued(){return this._store.__queued__()}empty(){return this.queued()===0&&this._submitLock.isEmpty()}running(){return this._store.__running__()}done(){return this._store.__done__()}jobStatus(w){
return this._states.jobStatus(w)}jobs(w){return this._states.statusJobs(w)}counts(){return this._states.statusCounts()}_randomIndex(){return Math.random().toString(36).slice(2)}check(w=1){return this.
_store.__check__(w)}_clearGlobalState(w){return this._scheduled[w]!=null?(clearTimeout(this._scheduled[w].expiration),delete this._scheduled[w],!0):!1}async _free(w,A,$,L){var I,q;try{if({running:q}=await this.
_store.__free__(w,$.weight),this.Events.trigger("debug",`Freed ${$.id}`,L),q===0&&this.empty())return this.Events.trigger("idle")}catch(te){return I=te,this.Events.trigger("error",I)}}_run(w,A,$){var L,
I,q;return A.doRun(),L=this._clearGlobalState.bind(this,w),q=this._run.bind(this,w,A),I=this._free.bind(this,w,A),this._scheduled[w]={timeout:setTimeout(()=>A.doExecute(this._limiter,L,q,I),$),expiration:A.
options.expiration!=null?setTimeout(function(){return A.doExpire(L,q,I)},$+A.options.expiration):void 0,job:A}}_drainOne(w){return this._registerLock.schedule(()=>{var A,$,L,I,q;return this.queued()===
0?this.Promise.resolve(null):(q=this._queues.getFirst(),{options:I,args:A}=L=q.first(),w!=null&&I.weight>w?this.Promise.resolve(null):(this.Events.trigger("debug",`Draining ${I.id}`,{args:A,options:I}),
$=this._randomIndex(),this._store.__register__($,I.weight,I.expiration).then(({success:te,wait:ke,reservoir:Oe})=>{var Ls;return this.Events.trigger("debug",`Drained ${I.id}`,{success:te,args:A,options:I}),
te?(q.shift(),Ls=this.empty(),Ls&&this.Events.trigger("empty"),Oe===0&&this.Events.trigger("depleted",Ls),this._run($,L,ke),this.Promise.resolve(I.weight)):this.Promise.resolve(null)})))})}_drainAll(w,A=0){
return this._drainOne(w).then($=>{var L;return $!=null?(L=w!=null?w-$:w,this._drainAll(L,A+$)):this.Promise.resolve(A)}).catch($=>this.Events.trigger("error",$))}_dropAllQueued(w){return this._queues.
shiftAll(function(A){return A.doDrop({message:w})})}stop(w={}){var A,$;return w=xt.load(w,this.stopDefaults),$=L=>{var I;return I=()=>{var q;return q=this._states.counts,q[0]+q[1]+q[2]+q[3]===L},new this.
Promise((q,te)=>I()?q():this.on("done",()=>{if(I())return this.removeAllListeners("done"),q()}))},A=w.dropWaitingJobs?(this._run=function(L,I){return I.doDrop({message:w.dropErrorMessage})},this._drainOne=
()=>this.Promise.resolve(null),this._registerLock.schedule(()=>this._submitLock.schedule(()=>{var L,I,q;I=this._scheduled;for(L in I)q=I[L],this.jobStatus(q.job.options.id)==="RUNNING"&&(clearTimeout(
q.timeout),clearTimeout(q.expiration),q.job.doDrop({message:w.dropErrorMessage}));return this._dropAllQueued(w.dropErrorMessage),$(0)}))):this.schedule({priority:Ll-1,weight:0},()=>$(1)),this._receive=
function(L){return L._reject(new G.prototype.BottleneckError(w.enqueueErrorMessage))},this.stop=()=>this.Promise.reject(new G.prototype.BottleneckError("stop() has already been called")),A}async _addToQueue(w){
var A,$,L,I,q,te,ke;({args:A,options:I}=w);try{({reachedHWM:q,blocked:$,strategy:ke}=await this._store.__submit__(this.queued(),I.weight))}catch(Oe){return L=Oe,this.Events.trigger("debug",`Could not \
queue ${I.id}`,{args:A,options:I,error:L}),w.doDrop({error:L}),!1}return $?(w.doDrop(),!0):q&&(te=ke===G.prototype.strategy.LEAK?this._queues.shiftLastFrom(I.priority):ke===G.prototype.strategy.OVERFLOW_PRIORITY?
this._queues.shiftLastFrom(I.priority+1):ke===G.prototype.strategy.OVERFLOW?w:void 0,te?.doDrop(),te==null||ke===G.prototype.strategy.OVERFLOW)?(te==null&&w.doDrop(),q):(w.doQueue(q,$),this._queues.push(
w),await this._drainAll(),q)}_receive(w){return this._states.jobStatus(w.options.id)!=null?(w._reject(new G.prototype.BottleneckError(`A job with the same id already exists (id=${w.options.id})`)),!1):
(w.doReceive(),this._submitLock.schedule(this._addToQueue,w))}submit(...w){var A,$,L,I,q,te,ke;return typeof w[0]=="function"?(q=w,[$,...w]=q,[A]=sb.call(w,-1),I=xt.load({},this.jobDefaults)):(te=w,[I,
$,...w]=te,[A]=sb.call(w,-1),I=xt.load(I,this.jobDefaults)),ke=(...Oe)=>new this.Promise(function(Ls,k$){return $(...Oe,function(...ib){return(ib[0]!=null?k$:Ls)(ib)})}),L=new Cl(ke,w,I,this.jobDefaults,
this.rejectOnDrop,this.Events,this._states,this.Promise),L.promise.then(function(Oe){return typeof A=="function"?A(...Oe):void 0}).catch(function(Oe){return Array.isArray(Oe)?typeof A=="function"?A(...Oe):
void 0:typeof A=="function"?A(Oe):void 0}),this._receive(L)}schedule(...w){var A,$,L;return typeof w[0]=="function"?([L,...w]=w,$={}):[$,L,...w]=w,A=new Cl(L,w,$,this.jobDefaults,this.rejectOnDrop,this.
Events,this._states,this.Promise),this._receive(A),A.promise}wrap(w){var A,$;return A=this.schedule.bind(this),$=function(...L){return A(w.bind(this),...L)},$.withOptions=function(L,...I){return A(L,w,
...I)},$}async updateSettings(w={}){return await this._store.__updateSettings__(xt.overwrite(w,this.storeDefaults)),xt.overwrite(w,this.instanceDefaults,this),this}currentReservoir(){return this._store.
__currentReservoir__()}incrementReservoir(w=0){return this._store.__incrementReservoir__(w)}}return G.default=G,G.Events=$l,G.version=G.prototype.version=v$.version,G.strategy=G.prototype.strategy={LEAK:1,
OVERFLOW:2,OVERFLOW_PRIORITY:4,BLOCK:3},G.BottleneckError=G.prototype.BottleneckError=p,G.Group=G.prototype.Group=Rl,G.RedisConnection=G.prototype.RedisConnection=Ce,G.IORedisConnection=G.prototype.IORedisConnection=
Ee,G.Batcher=G.prototype.Batcher=_$,G.prototype.jobDefaults={priority:Qg,weight:1,expiration:null,id:"<no-id>"},G.prototype.storeDefaults={maxConcurrent:null,minTime:0,highWater:null,strategy:G.prototype.
strategy.LEAK,penalty:null,reservoir:null,reservoirRefreshInterval:null,reservoirRefreshAmount:null,reservoirIncreaseInterval:null,reservoirIncreaseAmount:null,reservoirIncreaseMaximum:null},G.prototype.
localStoreDefaults={Promise,timeout:null,heartbeatInterval:250},G.prototype.redisStoreDefaults={Promise,timeout:null,heartbeatInterval:5e3,clientTimeout:1e4,Redis:null,clientOptions:{},clusterNodes:null,
clearDatastore:!1,connection:null},G.prototype.instanceDefaults={datastore:"local",connection:null,id:"<no-id>",rejectOnDrop:!0,trackDoneStatus:!1,Promise},G.prototype.stopDefaults={enqueueErrorMessage:"\
This limiter has been stopped and cannot accept new jobs.",dropWaitingJobs:!0,dropErrorMessage:"This limiter has been stopped."},G}).call(e);var ob=Xg,E$=ob;return E$}))});var J=S(xe=>{"use strict";var zd=Symbol.for("yaml.alias"),Nv=Symbol.for("yaml.document"),bu=Symbol.for("yaml.map"),Fv=Symbol.for("yaml.pair"),qd=Symbol.for("yaml.scalar"),yu=Symbol.for("yaml.seq"),Mt=Symbol.
for("yaml.node.type"),Tq=e=>!!e&&typeof e=="object"&&e[Mt]===zd,Aq=e=>!!e&&typeof e=="object"&&e[Mt]===Nv,Oq=e=>!!e&&typeof e=="object"&&e[Mt]===bu,Pq=e=>!!e&&typeof e=="object"&&e[Mt]===Fv,zv=e=>!!e&&
typeof e=="object"&&e[Mt]===qd,Rq=e=>!!e&&typeof e=="object"&&e[Mt]===yu;function qv(e){if(e&&typeof e=="object")switch(e[Mt]){case bu:case yu:return!0}return!1}function $q(e){if(e&&typeof e=="object")
switch(e[Mt]){case zd:case bu:case qd:case yu:return!0}return!1}var Cq=e=>(zv(e)||qv(e))&&!!e.anchor;xe.ALIAS=zd;xe.DOC=Nv;xe.MAP=bu;xe.NODE_TYPE=Mt;xe.PAIR=Fv;xe.SCALAR=qd;xe.SEQ=yu;xe.hasAnchor=Cq;xe.
isAlias=Tq;xe.isCollection=qv;xe.isDocument=Aq;xe.isMap=Oq;xe.isNode=$q;xe.isPair=Pq;xe.isScalar=zv;xe.isSeq=Rq});var Ys=S(jd=>{"use strict";var ge=J(),ze=Symbol("break visit"),jv=Symbol("skip children"),At=Symbol("remove node");function _u(e,t){let r=Gv(t);ge.isDocument(e)?Fn(null,e.contents,r,Object.freeze([e]))===
At&&(e.contents=null):Fn(null,e,r,Object.freeze([]))}_u.BREAK=ze;_u.SKIP=jv;_u.REMOVE=At;function Fn(e,t,r,n){let s=Mv(e,t,r,n);if(ge.isNode(s)||ge.isPair(s))return Bv(e,n,s),Fn(e,s,r,n);if(typeof s!=
"symbol"){if(ge.isCollection(t)){n=Object.freeze(n.concat(t));for(let o=0;o<t.items.length;++o){let i=Fn(o,t.items[o],r,n);if(typeof i=="number")o=i-1;else{if(i===ze)return ze;i===At&&(t.items.splice(
o,1),o-=1)}}}else if(ge.isPair(t)){n=Object.freeze(n.concat(t));let o=Fn("key",t.key,r,n);if(o===ze)return ze;o===At&&(t.key=null);let i=Fn("value",t.value,r,n);if(i===ze)return ze;i===At&&(t.value=null)}}
return s}async function wu(e,t){let r=Gv(t);ge.isDocument(e)?await zn(null,e.contents,r,Object.freeze([e]))===At&&(e.contents=null):await zn(null,e,r,Object.freeze([]))}wu.BREAK=ze;wu.SKIP=jv;wu.REMOVE=
At;async function zn(e,t,r,n){let s=await Mv(e,t,r,n);if(ge.isNode(s)||ge.isPair(s))return Bv(e,n,s),zn(e,s,r,n);if(typeof s!="symbol"){if(ge.isCollection(t)){n=Object.freeze(n.concat(t));for(let o=0;o<
t.items.length;++o){let i=await zn(o,t.items[o],r,n);if(typeof i=="number")o=i-1;else{if(i===ze)return ze;i===At&&(t.items.splice(o,1),o-=1)}}}else if(ge.isPair(t)){n=Object.freeze(n.concat(t));let o=await zn(
"key",t.key,r,n);if(o===ze)return ze;o===At&&(t.key=null);let i=await zn("value",t.value,r,n);if(i===ze)return ze;i===At&&(t.value=null)}}return s}function Gv(e){return typeof e=="object"&&(e.Collection||
e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&{Map:e.Collection,Seq:e.Collection},e):e}function Mv(e,t,r,n){
if(typeof r=="function")return r(e,t,n);if(ge.isMap(t))return r.Map?.(e,t,n);if(ge.isSeq(t))return r.Seq?.(e,t,n);if(ge.isPair(t))return r.Pair?.(e,t,n);if(ge.isScalar(t))return r.Scalar?.(e,t,n);if(ge.
isAlias(t))return r.Alias?.(e,t,n)}function Bv(e,t,r){let n=t[t.length-1];if(ge.isCollection(n))n.items[e]=r;else if(ge.isPair(n))e==="key"?n.key=r:n.value=r;else if(ge.isDocument(n))n.contents=r;else{
let s=ge.isAlias(n)?"alias":"scalar";throw new Error(`Cannot replace node with ${s} parent`)}}jd.visit=_u;jd.visitAsync=wu});var Gd=S(Zv=>{"use strict";var Uv=J(),Lq=Ys(),Dq={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},Iq=e=>e.replace(/[!,[\]{}]/g,t=>Dq[t]),Xs=class e{constructor(t,r){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},e.defaultYaml,t),this.tags=Object.assign({},e.defaultTags,r)}clone(){let t=new e(this.yaml,this.tags);return t.docStart=this.docStart,t}atDocument(){let t=new e(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:e.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},e.
defaultTags);break}return t}add(t,r){this.atNextDocument&&(this.yaml={explicit:e.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},e.defaultTags),this.atNextDocument=!1);let n=t.trim().split(
/[ \t]+/),s=n.shift();switch(s){case"%TAG":{if(n.length!==2&&(r(0,"%TAG directive should contain exactly two parts"),n.length<2))return!1;let[o,i]=n;return this.tags[o]=i,!0}case"%YAML":{if(this.yaml.
explicit=!0,n.length!==1)return r(0,"%YAML directive should contain exactly one part"),!1;let[o]=n;if(o==="1.1"||o==="1.2")return this.yaml.version=o,!0;{let i=/^\d+\.\d+$/.test(o);return r(6,`Unsuppo\
rted YAML version ${o}`,i),!1}}default:return r(0,`Unknown directive ${s}`,!0),!1}}tagName(t,r){if(t==="!")return"!";if(t[0]!=="!")return r(`Not a valid tag: ${t}`),null;if(t[1]==="<"){let i=t.slice(2,
-1);return i==="!"||i==="!!"?(r(`Verbatim tags aren't resolved, so ${t} is invalid.`),null):(t[t.length-1]!==">"&&r("Verbatim tags must end with a >"),i)}let[,n,s]=t.match(/^(.*!)([^!]*)$/s);s||r(`The\
 ${t} tag has no suffix`);let o=this.tags[n];if(o)try{return o+decodeURIComponent(s)}catch(i){return r(String(i)),null}return n==="!"?t:(r(`Could not resolve tag: ${t}`),null)}tagString(t){for(let[r,n]of Object.
entries(this.tags))if(t.startsWith(n))return r+Iq(t.substring(n.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let r=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],n=Object.entries(this.
tags),s;if(t&&n.length>0&&Uv.isNode(t.contents)){let o={};Lq.visit(t.contents,(i,u)=>{Uv.isNode(u)&&u.tag&&(o[u.tag]=!0)}),s=Object.keys(o)}else s=[];for(let[o,i]of n)o==="!!"&&i==="tag:yaml.org,2002:"||
(!t||s.some(u=>u.startsWith(i)))&&r.push(`%TAG ${o} ${i}`);return r.join(`
`)}};Xs.defaultYaml={explicit:!1,version:"1.2"};Xs.defaultTags={"!!":"tag:yaml.org,2002:"};Zv.Directives=Xs});var vu=S(Qs=>{"use strict";var Hv=J(),Nq=Ys();function Fq(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let r=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(r)}
return!0}function Wv(e){let t=new Set;return Nq.visit(e,{Value(r,n){n.anchor&&t.add(n.anchor)}}),t}function Vv(e,t){for(let r=1;;++r){let n=`${e}${r}`;if(!t.has(n))return n}}function zq(e,t){let r=[],
n=new Map,s=null;return{onAnchor:o=>{r.push(o),s??(s=Wv(e));let i=Vv(t,s);return s.add(i),i},setAnchors:()=>{for(let o of r){let i=n.get(o);if(typeof i=="object"&&i.anchor&&(Hv.isScalar(i.node)||Hv.isCollection(
i.node)))i.node.anchor=i.anchor;else{let u=new Error("Failed to resolve repeated object (this should not happen)");throw u.source=o,u}}},sourceObjects:n}}Qs.anchorIsValid=Fq;Qs.anchorNames=Wv;Qs.createNodeAnchors=
zq;Qs.findNewAnchor=Vv});var Md=S(Kv=>{"use strict";function eo(e,t,r,n){if(n&&typeof n=="object")if(Array.isArray(n))for(let s=0,o=n.length;s<o;++s){let i=n[s],u=eo(e,n,String(s),i);u===void 0?delete n[s]:u!==i&&(n[s]=u)}else if(n instanceof
Map)for(let s of Array.from(n.keys())){let o=n.get(s),i=eo(e,n,s,o);i===void 0?n.delete(s):i!==o&&n.set(s,i)}else if(n instanceof Set)for(let s of Array.from(n)){let o=eo(e,n,s,s);o===void 0?n.delete(
s):o!==s&&(n.delete(s),n.add(o))}else for(let[s,o]of Object.entries(n)){let i=eo(e,n,s,o);i===void 0?delete n[s]:i!==o&&(n[s]=i)}return e.call(t,r,n)}Kv.applyReviver=eo});var mr=S(Yv=>{"use strict";var qq=J();function Jv(e,t,r){if(Array.isArray(e))return e.map((n,s)=>Jv(n,String(s),r));if(e&&typeof e.toJSON=="function"){if(!r||!qq.hasAnchor(e))return e.toJSON(t,r);let n={
aliasCount:0,count:1,res:void 0};r.anchors.set(e,n),r.onCreate=o=>{n.res=o,delete r.onCreate};let s=e.toJSON(t,r);return r.onCreate&&r.onCreate(s),s}return typeof e=="bigint"&&!r?.keep?Number(e):e}Yv.
toJS=Jv});var Eu=S(Qv=>{"use strict";var jq=Md(),Xv=J(),Gq=mr(),Bd=class{constructor(t){Object.defineProperty(this,Xv.NODE_TYPE,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:r,maxAliasCount:n,onAnchor:s,reviver:o}={}){if(!Xv.isDocument(t))throw new TypeError("A document argument is required");let i={
anchors:new Map,doc:t,keep:!0,mapAsMap:r===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},u=Gq.toJS(this,"",i);if(typeof s=="function")for(let{count:a,res:c}of i.anchors.values())s(c,a);return typeof o==
"function"?jq.applyReviver(o,{"":u},"",u):u}};Qv.NodeBase=Bd});var to=S(eE=>{"use strict";var Mq=vu(),Bq=Ys(),qn=J(),Uq=Eu(),Zq=mr(),Ud=class extends Uq.NodeBase{constructor(t){super(qn.ALIAS),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error(
"Alias nodes cannot have tags")}})}resolve(t,r){if(r?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let n;r?.aliasResolveCache?n=r.aliasResolveCache:(n=[],Bq.visit(t,{Node:(o,i)=>{
(qn.isAlias(i)||qn.hasAnchor(i))&&n.push(i)}}),r&&(r.aliasResolveCache=n));let s;for(let o of n){if(o===this)break;o.anchor===this.source&&(s=o)}if(s&&r){let{anchors:o,doc:i,maxAliasCount:u}=r,a=o.get(
s);if(a||(Zq.toJS(s,null,r),a=o.get(s)),a?.res===void 0){let c="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(c)}if(u>=0&&(a.count+=1,a.aliasCount===0&&(a.aliasCount=
ku(i,s,o)),a.count*a.aliasCount>u)){let c="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(c)}}return s}toJSON(t,r){if(!r)return{source:this.source};let n=this.resolve(
r.doc,r);if(!n){let s=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(s)}return r.anchors.get(n).res}toString(t,r,n){let s=`*${this.source}`;if(t){
if(Mq.anchorIsValid(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){let o=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(o)}if(t.implicitKey)
return`${s} `}return s}};function ku(e,t,r){if(qn.isAlias(t)){let n=t.resolve(e),s=r&&n&&r.get(n);return s?s.count*s.aliasCount:0}else if(qn.isCollection(t)){let n=0;for(let s of t.items){let o=ku(e,s,
r);o>n&&(n=o)}return n}else if(qn.isPair(t)){let n=ku(e,t.key,r),s=ku(e,t.value,r);return Math.max(n,s)}return 1}eE.Alias=Ud});var he=S(Zd=>{"use strict";var Hq=J(),Wq=Eu(),Vq=mr(),Kq=e=>!e||typeof e!="function"&&typeof e!="object",gr=class extends Wq.NodeBase{constructor(t){super(Hq.SCALAR),this.value=t}toJSON(t,r){return r?.
keep?this.value:Vq.toJS(this.value,t,r)}toString(){return String(this.value)}};gr.BLOCK_FOLDED="BLOCK_FOLDED";gr.BLOCK_LITERAL="BLOCK_LITERAL";gr.PLAIN="PLAIN";gr.QUOTE_DOUBLE="QUOTE_DOUBLE";gr.QUOTE_SINGLE=
"QUOTE_SINGLE";Zd.Scalar=gr;Zd.isScalarValue=Kq});var ro=S(rE=>{"use strict";var Jq=to(),Wr=J(),tE=he(),Yq="tag:yaml.org,2002:";function Xq(e,t,r){if(t){let n=r.filter(o=>o.tag===t),s=n.find(o=>!o.format)??n[0];if(!s)throw new Error(`Tag ${t} not fou\
nd`);return s}return r.find(n=>n.identify?.(e)&&!n.format)}function Qq(e,t,r){if(Wr.isDocument(e)&&(e=e.contents),Wr.isNode(e))return e;if(Wr.isPair(e)){let f=r.schema[Wr.MAP].createNode?.(r.schema,null,
r);return f.items.push(e),f}(e instanceof String||e instanceof Number||e instanceof Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:n,onAnchor:s,onTagObj:o,
schema:i,sourceObjects:u}=r,a;if(n&&e&&typeof e=="object"){if(a=u.get(e),a)return a.anchor??(a.anchor=s(e)),new Jq.Alias(a.anchor);a={anchor:null,node:null},u.set(e,a)}t?.startsWith("!!")&&(t=Yq+t.slice(
2));let c=Xq(e,t,i.tags);if(!c){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!="object"){let f=new tE.Scalar(e);return a&&(a.node=f),f}c=e instanceof Map?i[Wr.MAP]:Symbol.iterator in Object(
e)?i[Wr.SEQ]:i[Wr.MAP]}o&&(o(c),delete r.onTagObj);let l=c?.createNode?c.createNode(r.schema,e,r):typeof c?.nodeClass?.from=="function"?c.nodeClass.from(r.schema,e,r):new tE.Scalar(e);return t?l.tag=t:
c.default||(l.tag=c.tag),a&&(a.node=l),l}rE.createNode=Qq});var Su=S(xu=>{"use strict";var ej=ro(),Ot=J(),tj=Eu();function Hd(e,t,r){let n=r;for(let s=t.length-1;s>=0;--s){let o=t[s];if(typeof o=="number"&&Number.isInteger(o)&&o>=0){let i=[];i[o]=n,n=i}else n=
new Map([[o,n]])}return ej.createNode(n,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var nE=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,Wd=class extends tj.NodeBase{constructor(t,r){super(t),Object.defineProperty(this,"schema",{value:r,configurable:!0,enumerable:!1,
writable:!0})}clone(t){let r=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return t&&(r.schema=t),r.items=r.items.map(n=>Ot.isNode(n)||Ot.isPair(n)?n.clone(t):n),this.
range&&(r.range=this.range.slice()),r}addIn(t,r){if(nE(t))this.add(r);else{let[n,...s]=t,o=this.get(n,!0);if(Ot.isCollection(o))o.addIn(s,r);else if(o===void 0&&this.schema)this.set(n,Hd(this.schema,s,
r));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${s}`)}}deleteIn(t){let[r,...n]=t;if(n.length===0)return this.delete(r);let s=this.get(r,!0);if(Ot.isCollection(s))return s.
deleteIn(n);throw new Error(`Expected YAML collection at ${r}. Remaining path: ${n}`)}getIn(t,r){let[n,...s]=t,o=this.get(n,!0);return s.length===0?!r&&Ot.isScalar(o)?o.value:o:Ot.isCollection(o)?o.getIn(
s,r):void 0}hasAllNullValues(t){return this.items.every(r=>{if(!Ot.isPair(r))return!1;let n=r.value;return n==null||t&&Ot.isScalar(n)&&n.value==null&&!n.commentBefore&&!n.comment&&!n.tag})}hasIn(t){let[
r,...n]=t;if(n.length===0)return this.has(r);let s=this.get(r,!0);return Ot.isCollection(s)?s.hasIn(n):!1}setIn(t,r){let[n,...s]=t;if(s.length===0)this.set(n,r);else{let o=this.get(n,!0);if(Ot.isCollection(
o))o.setIn(s,r);else if(o===void 0&&this.schema)this.set(n,Hd(this.schema,s,r));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${s}`)}}};xu.Collection=Wd;xu.collectionFromPath=
Hd;xu.isEmptyPath=nE});var no=S(Tu=>{"use strict";var rj=e=>e.replace(/^(?!$)(?: $)?/gm,"#");function Vd(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var nj=(e,t,r)=>e.endsWith(`
`)?Vd(r,t):r.includes(`
`)?`
`+Vd(r,t):(e.endsWith(" ")?"":" ")+r;Tu.indentComment=Vd;Tu.lineComment=nj;Tu.stringifyComment=rj});var oE=S(so=>{"use strict";var sj="flow",Kd="block",Au="quoted";function oj(e,t,r="flow",{indentAtStart:n,lineWidth:s=80,minContentWidth:o=20,onFold:i,onOverflow:u}={}){if(!s||s<0)return e;s<o&&(o=0);
let a=Math.max(1+o,1+s-t.length);if(e.length<=a)return e;let c=[],l={},f=s-t.length;typeof n=="number"&&(n>s-Math.max(2,o)?c.push(0):f=s-n);let d,h,p=!1,g=-1,m=-1,b=-1;r===Kd&&(g=sE(e,g,t.length),g!==
-1&&(f=g+a));for(let y;y=e[g+=1];){if(r===Au&&y==="\\"){switch(m=g,e[g+1]){case"x":g+=3;break;case"u":g+=5;break;case"U":g+=9;break;default:g+=1}b=g}if(y===`
`)r===Kd&&(g=sE(e,g,t.length)),f=g+t.length+a,d=void 0;else{if(y===" "&&h&&h!==" "&&h!==`
`&&h!=="	"){let v=e[g+1];v&&v!==" "&&v!==`
`&&v!=="	"&&(d=g)}if(g>=f)if(d)c.push(d),f=d+a,d=void 0;else if(r===Au){for(;h===" "||h==="	";)h=y,y=e[g+=1],p=!0;let v=g>b+1?g-2:m-1;if(l[v])return e;c.push(v),l[v]=!0,f=v+a,d=void 0}else p=!0}h=y}if(p&&
u&&u(),c.length===0)return e;i&&i();let _=e.slice(0,c[0]);for(let y=0;y<c.length;++y){let v=c[y],E=c[y+1]||e.length;v===0?_=`
${t}${e.slice(0,E)}`:(r===Au&&l[v]&&(_+=`${e[v]}\\`),_+=`
${t}${e.slice(v+1,E)}`)}return _}function sE(e,t,r){let n=t,s=t+1,o=e[s];for(;o===" "||o==="	";)if(t<s+r)o=e[++t];else{do o=e[++t];while(o&&o!==`
`);n=t,s=t+1,o=e[s]}return n}so.FOLD_BLOCK=Kd;so.FOLD_FLOW=sj;so.FOLD_QUOTED=Au;so.foldFlowLines=oj});var io=S(iE=>{"use strict";var ft=he(),br=oE(),Pu=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),Ru=e=>/^(%|---|\.\.\.)/m.
test(e);function ij(e,t,r){if(!t||t<0)return!1;let n=t-r,s=e.length;if(s<=n)return!1;for(let o=0,i=0;o<s;++o)if(e[o]===`
`){if(o-i>n)return!0;if(i=o+1,s-i<=n)return!1}return!0}function oo(e,t){let r=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return r;let{implicitKey:n}=t,s=t.options.doubleQuotedMinMultiLineLength,
o=t.indent||(Ru(e)?"  ":""),i="",u=0;for(let a=0,c=r[a];c;c=r[++a])if(c===" "&&r[a+1]==="\\"&&r[a+2]==="n"&&(i+=r.slice(u,a)+"\\ ",a+=1,u=a,c="\\"),c==="\\")switch(r[a+1]){case"u":{i+=r.slice(u,a);let l=r.
substr(a+2,4);switch(l){case"0000":i+="\\0";break;case"0007":i+="\\a";break;case"000b":i+="\\v";break;case"001b":i+="\\e";break;case"0085":i+="\\N";break;case"00a0":i+="\\_";break;case"2028":i+="\\L";
break;case"2029":i+="\\P";break;default:l.substr(0,2)==="00"?i+="\\x"+l.substr(2):i+=r.substr(a,6)}a+=5,u=a+1}break;case"n":if(n||r[a+2]==='"'||r.length<s)a+=1;else{for(i+=r.slice(u,a)+`

`;r[a+2]==="\\"&&r[a+3]==="n"&&r[a+4]!=='"';)i+=`
`,a+=2;i+=o,r[a+2]===" "&&(i+="\\"),a+=1,u=a+1}break;default:a+=1}return i=u?i+r.slice(u):r,n?i:br.foldFlowLines(i,o,br.FOLD_QUOTED,Pu(t,!1))}function Jd(e,t){if(t.options.singleQuote===!1||t.implicitKey&&
e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return oo(e,t);let r=t.indent||(Ru(e)?"  ":""),n="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${r}`)+"'";return t.implicitKey?n:br.foldFlowLines(n,r,br.FOLD_FLOW,Pu(t,!1))}function jn(e,t){let{singleQuote:r}=t.options,n;if(r===!1)n=oo;else{let s=e.includes('"'),o=e.includes("'");s&&!o?n=Jd:o&&
!s?n=oo:n=r?Jd:oo}return n(e,t)}var Yd;try{Yd=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{Yd=/\n+(?!\n|$)/g}function Ou({comment:e,type:t,value:r},n,s,o){let{blockQuote:i,commentString:u,lineWidth:a}=n.options;if(!i||/\n[\t ]+$/.test(r))return jn(r,n);let c=n.indent||(n.forceBlockIndent||
Ru(r)?"  ":""),l=i==="literal"?!0:i==="folded"||t===ft.Scalar.BLOCK_FOLDED?!1:t===ft.Scalar.BLOCK_LITERAL?!0:!ij(r,a,c.length);if(!r)return l?`|
`:`>
`;let f,d;for(d=r.length;d>0;--d){let E=r[d-1];if(E!==`
`&&E!=="	"&&E!==" ")break}let h=r.substring(d),p=h.indexOf(`
`);p===-1?f="-":r===h||p!==h.length-1?(f="+",o&&o()):f="",h&&(r=r.slice(0,-h.length),h[h.length-1]===`
`&&(h=h.slice(0,-1)),h=h.replace(Yd,`$&${c}`));let g=!1,m,b=-1;for(m=0;m<r.length;++m){let E=r[m];if(E===" ")g=!0;else if(E===`
`)b=m;else break}let _=r.substring(0,b<m?b+1:m);_&&(r=r.substring(_.length),_=_.replace(/\n+/g,`$&${c}`));let v=(g?c?"2":"1":"")+f;if(e&&(v+=" "+u(e.replace(/ ?[\r\n]+/g," ")),s&&s()),!l){let E=r.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${c}`),k=!1,x=Pu(n,!0);i!=="folded"&&t!==ft.Scalar.BLOCK_FOLDED&&(x.onOverflow=()=>{k=!0});let P=br.foldFlowLines(
`${_}${E}${h}`,c,br.FOLD_BLOCK,x);if(!k)return`>${v}
${c}${P}`}return r=r.replace(/\n+/g,`$&${c}`),`|${v}
${c}${_}${r}${h}`}function uj(e,t,r,n){let{type:s,value:o}=e,{actualString:i,implicitKey:u,indent:a,indentStep:c,inFlow:l}=t;if(u&&o.includes(`
`)||l&&/[[\]{},]/.test(o))return jn(o,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(o))return u||l||!o.includes(`
`)?jn(o,t):Ou(e,t,r,n);if(!u&&!l&&s!==ft.Scalar.PLAIN&&o.includes(`
`))return Ou(e,t,r,n);if(Ru(o)){if(a==="")return t.forceBlockIndent=!0,Ou(e,t,r,n);if(u&&a===c)return jn(o,t)}let f=o.replace(/\n+/g,`$&
${a}`);if(i){let d=g=>g.default&&g.tag!=="tag:yaml.org,2002:str"&&g.test?.test(f),{compat:h,tags:p}=t.doc.schema;if(p.some(d)||h?.some(d))return jn(o,t)}return u?f:br.foldFlowLines(f,a,br.FOLD_FLOW,Pu(
t,!1))}function aj(e,t,r,n){let{implicitKey:s,inFlow:o}=t,i=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:u}=e;u!==ft.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(i.value)&&(u=ft.Scalar.QUOTE_DOUBLE);let a=l=>{switch(l){case ft.Scalar.BLOCK_FOLDED:case ft.Scalar.BLOCK_LITERAL:return s||o?jn(i.value,t):Ou(i,t,r,n);case ft.Scalar.QUOTE_DOUBLE:return oo(i.value,
t);case ft.Scalar.QUOTE_SINGLE:return Jd(i.value,t);case ft.Scalar.PLAIN:return uj(i,t,r,n);default:return null}},c=a(u);if(c===null){let{defaultKeyType:l,defaultStringType:f}=t.options,d=s&&l||f;if(c=
a(d),c===null)throw new Error(`Unsupported default string type ${d}`)}return c}iE.stringifyString=aj});var uo=S(Xd=>{"use strict";var cj=vu(),yr=J(),lj=no(),fj=io();function dj(e,t){let r=Object.assign({blockQuote:!0,commentString:lj.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},e.schema.toStringOptions,t),n;switch(r.collectionStyle){case"block":n=!1;break;case"flow":n=!0;break;default:n=null}return{anchors:new Set,doc:e,flowCollectionPadding:r.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof r.indent=="number"?" ".repeat(r.indent):"  ",inFlow:n,options:r}}function pj(e,t){if(t.tag){let s=e.filter(o=>o.tag===t.tag);if(s.length>0)return s.
find(o=>o.format===t.format)??s[0]}let r,n;if(yr.isScalar(t)){n=t.value;let s=e.filter(o=>o.identify?.(n));if(s.length>1){let o=s.filter(i=>i.test);o.length>0&&(s=o)}r=s.find(o=>o.format===t.format)??
s.find(o=>!o.format)}else n=t,r=e.find(s=>s.nodeClass&&n instanceof s.nodeClass);if(!r){let s=n?.constructor?.name??(n===null?"null":typeof n);throw new Error(`Tag not resolved for ${s} value`)}return r}
function hj(e,t,{anchors:r,doc:n}){if(!n.directives)return"";let s=[],o=(yr.isScalar(e)||yr.isCollection(e))&&e.anchor;o&&cj.anchorIsValid(o)&&(r.add(o),s.push(`&${o}`));let i=e.tag??(t.default?null:t.
tag);return i&&s.push(n.directives.tagString(i)),s.join(" ")}function mj(e,t,r,n){if(yr.isPair(e))return e.toString(t,r,n);if(yr.isAlias(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.
has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(e):t.resolvedAliases=new Set([e]),e=e.resolve(t.doc)}let s,o=yr.isNode(e)?
e:t.doc.createNode(e,{onTagObj:a=>s=a});s??(s=pj(t.doc.schema.tags,o));let i=hj(o,s,t);i.length>0&&(t.indentAtStart=(t.indentAtStart??0)+i.length+1);let u=typeof s.stringify=="function"?s.stringify(o,
t,r,n):yr.isScalar(o)?fj.stringifyString(o,t,r,n):o.toString(t,r,n);return i?yr.isScalar(o)||u[0]==="{"||u[0]==="["?`${i} ${u}`:`${i}
${t.indent}${u}`:u}Xd.createStringifyContext=dj;Xd.stringify=mj});var lE=S(cE=>{"use strict";var Bt=J(),uE=he(),aE=uo(),ao=no();function gj({key:e,value:t},r,n,s){let{allNullValues:o,doc:i,indent:u,indentStep:a,options:{commentString:c,indentSeq:l,simpleKeys:f}}=r,d=Bt.
isNode(e)&&e.comment||null;if(f){if(d)throw new Error("With simple keys, key nodes cannot have comments");if(Bt.isCollection(e)||!Bt.isNode(e)&&typeof e=="object"){let x="With simple keys, collection \
cannot be used as a key value";throw new Error(x)}}let h=!f&&(!e||d&&t==null&&!r.inFlow||Bt.isCollection(e)||(Bt.isScalar(e)?e.type===uE.Scalar.BLOCK_FOLDED||e.type===uE.Scalar.BLOCK_LITERAL:typeof e==
"object"));r=Object.assign({},r,{allNullValues:!1,implicitKey:!h&&(f||!o),indent:u+a});let p=!1,g=!1,m=aE.stringify(e,r,()=>p=!0,()=>g=!0);if(!h&&!r.inFlow&&m.length>1024){if(f)throw new Error("With s\
imple keys, single line scalar must not span more than 1024 characters");h=!0}if(r.inFlow){if(o||t==null)return p&&n&&n(),m===""?"?":h?`? ${m}`:m}else if(o&&!f||t==null&&h)return m=`? ${m}`,d&&!p?m+=ao.
lineComment(m,r.indent,c(d)):g&&s&&s(),m;p&&(d=null),h?(d&&(m+=ao.lineComment(m,r.indent,c(d))),m=`? ${m}
${u}:`):(m=`${m}:`,d&&(m+=ao.lineComment(m,r.indent,c(d))));let b,_,y;Bt.isNode(t)?(b=!!t.spaceBefore,_=t.commentBefore,y=t.comment):(b=!1,_=null,y=null,t&&typeof t=="object"&&(t=i.createNode(t))),r.implicitKey=
!1,!h&&!d&&Bt.isScalar(t)&&(r.indentAtStart=m.length+1),g=!1,!l&&a.length>=2&&!r.inFlow&&!h&&Bt.isSeq(t)&&!t.flow&&!t.tag&&!t.anchor&&(r.indent=r.indent.substring(2));let v=!1,E=aE.stringify(t,r,()=>v=
!0,()=>g=!0),k=" ";if(d||b||_){if(k=b?`
`:"",_){let x=c(_);k+=`
${ao.indentComment(x,r.indent)}`}E===""&&!r.inFlow?k===`
`&&y&&(k=`

`):k+=`
${r.indent}`}else if(!h&&Bt.isCollection(t)){let x=E[0],P=E.indexOf(`
`),D=P!==-1,j=r.inFlow??t.flow??t.items.length===0;if(D||!j){let Z=!1;if(D&&(x==="&"||x==="!")){let z=E.indexOf(" ");x==="&"&&z!==-1&&z<P&&E[z+1]==="!"&&(z=E.indexOf(" ",z+1)),(z===-1||P<z)&&(Z=!0)}Z||
(k=`
${r.indent}`)}}else(E===""||E[0]===`
`)&&(k="");return m+=k+E,r.inFlow?v&&n&&n():y&&!v?m+=ao.lineComment(m,r.indent,c(y)):g&&s&&s(),m}cE.stringifyPair=gj});var ep=S(Qd=>{"use strict";var fE=W("process");function bj(e,...t){e==="debug"&&console.log(...t)}function yj(e,t){(e==="debug"||e==="warn")&&(typeof fE.emitWarning=="function"?fE.emitWarning(t):console.
warn(t))}Qd.debug=bj;Qd.warn=yj});var Iu=S(Du=>{"use strict";var Lu=J(),dE=he(),$u="<<",Cu={identify:e=>e===$u||typeof e=="symbol"&&e.description===$u,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new dE.
Scalar(Symbol($u)),{addToJSMap:pE}),stringify:()=>$u},_j=(e,t)=>(Cu.identify(t)||Lu.isScalar(t)&&(!t.type||t.type===dE.Scalar.PLAIN)&&Cu.identify(t.value))&&e?.doc.schema.tags.some(r=>r.tag===Cu.tag&&
r.default);function pE(e,t,r){let n=hE(e,r);if(Lu.isSeq(n))for(let s of n.items)tp(e,t,s);else if(Array.isArray(n))for(let s of n)tp(e,t,s);else tp(e,t,n)}function tp(e,t,r){let n=hE(e,r);if(!Lu.isMap(
n))throw new Error("Merge sources must be maps or map aliases");let s=n.toJSON(null,e,Map);for(let[o,i]of s)t instanceof Map?t.has(o)||t.set(o,i):t instanceof Set?t.add(o):Object.prototype.hasOwnProperty.
call(t,o)||Object.defineProperty(t,o,{value:i,writable:!0,enumerable:!0,configurable:!0});return t}function hE(e,t){return e&&Lu.isAlias(t)?t.resolve(e.doc,e):t}Du.addMergeToJSMap=pE;Du.isMergeKey=_j;
Du.merge=Cu});var np=S(bE=>{"use strict";var wj=ep(),mE=Iu(),vj=uo(),gE=J(),rp=mr();function Ej(e,t,{key:r,value:n}){if(gE.isNode(r)&&r.addToJSMap)r.addToJSMap(e,t,n);else if(mE.isMergeKey(e,r))mE.addMergeToJSMap(e,
t,n);else{let s=rp.toJS(r,"",e);if(t instanceof Map)t.set(s,rp.toJS(n,s,e));else if(t instanceof Set)t.add(s);else{let o=kj(r,s,e),i=rp.toJS(n,o,e);o in t?Object.defineProperty(t,o,{value:i,writable:!0,
enumerable:!0,configurable:!0}):t[o]=i}}return t}function kj(e,t,r){if(t===null)return"";if(typeof t!="object")return String(t);if(gE.isNode(e)&&r?.doc){let n=vj.createStringifyContext(r.doc,{});n.anchors=
new Set;for(let o of r.anchors.keys())n.anchors.add(o.anchor);n.inFlow=!0,n.inStringifyKey=!0;let s=e.toString(n);if(!r.mapKeyWarned){let o=JSON.stringify(s);o.length>40&&(o=o.substring(0,36)+'..."'),
wj.warn(r.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${o}. Set mapAsMap: true to use object keys.`),r.mapKeyWarned=!0}return s}return JSON.stringify(
t)}bE.addPairToJSMap=Ej});var _r=S(sp=>{"use strict";var yE=ro(),xj=lE(),Sj=np(),Nu=J();function Tj(e,t,r){let n=yE.createNode(e,void 0,r),s=yE.createNode(t,void 0,r);return new Fu(n,s)}var Fu=class e{constructor(t,r=null){Object.
defineProperty(this,Nu.NODE_TYPE,{value:Nu.PAIR}),this.key=t,this.value=r}clone(t){let{key:r,value:n}=this;return Nu.isNode(r)&&(r=r.clone(t)),Nu.isNode(n)&&(n=n.clone(t)),new e(r,n)}toJSON(t,r){let n=r?.
mapAsMap?new Map:{};return Sj.addPairToJSMap(r,n,this)}toString(t,r,n){return t?.doc?xj.stringifyPair(this,t,r,n):JSON.stringify(this)}};sp.Pair=Fu;sp.createPair=Tj});var op=S(wE=>{"use strict";var Vr=J(),_E=uo(),zu=no();function Aj(e,t,r){return(t.inFlow??e.flow?Pj:Oj)(e,t,r)}function Oj({comment:e,items:t},r,{blockItemPrefix:n,flowChars:s,itemIndent:o,onChompKeep:i,
onComment:u}){let{indent:a,options:{commentString:c}}=r,l=Object.assign({},r,{indent:o,type:null}),f=!1,d=[];for(let p=0;p<t.length;++p){let g=t[p],m=null;if(Vr.isNode(g))!f&&g.spaceBefore&&d.push(""),
qu(r,d,g.commentBefore,f),g.comment&&(m=g.comment);else if(Vr.isPair(g)){let _=Vr.isNode(g.key)?g.key:null;_&&(!f&&_.spaceBefore&&d.push(""),qu(r,d,_.commentBefore,f))}f=!1;let b=_E.stringify(g,l,()=>m=
null,()=>f=!0);m&&(b+=zu.lineComment(b,o,c(m))),f&&m&&(f=!1),d.push(n+b)}let h;if(d.length===0)h=s.start+s.end;else{h=d[0];for(let p=1;p<d.length;++p){let g=d[p];h+=g?`
${a}${g}`:`
`}}return e?(h+=`
`+zu.indentComment(c(e),a),u&&u()):f&&i&&i(),h}function Pj({items:e},t,{flowChars:r,itemIndent:n}){let{indent:s,indentStep:o,flowCollectionPadding:i,options:{commentString:u}}=t;n+=o;let a=Object.assign(
{},t,{indent:n,inFlow:!0,type:null}),c=!1,l=0,f=[];for(let p=0;p<e.length;++p){let g=e[p],m=null;if(Vr.isNode(g))g.spaceBefore&&f.push(""),qu(t,f,g.commentBefore,!1),g.comment&&(m=g.comment);else if(Vr.
isPair(g)){let _=Vr.isNode(g.key)?g.key:null;_&&(_.spaceBefore&&f.push(""),qu(t,f,_.commentBefore,!1),_.comment&&(c=!0));let y=Vr.isNode(g.value)?g.value:null;y?(y.comment&&(m=y.comment),y.commentBefore&&
(c=!0)):g.value==null&&_?.comment&&(m=_.comment)}m&&(c=!0);let b=_E.stringify(g,a,()=>m=null);c||(c=f.length>l||b.includes(`
`)),p<e.length-1?b+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(c||(c=f.reduce((_,y)=>_+y.length+2,2)+(b.length+2)>t.options.lineWidth)),c&&(b+=",")),m&&(b+=zu.lineComment(b,n,u(m))),f.push(
b),l=f.length}let{start:d,end:h}=r;if(f.length===0)return d+h;if(!c){let p=f.reduce((g,m)=>g+m.length+2,2);c=t.options.lineWidth>0&&p>t.options.lineWidth}if(c){let p=d;for(let g of f)p+=g?`
${o}${s}${g}`:`
`;return`${p}
${s}${h}`}else return`${d}${i}${f.join(" ")}${i}${h}`}function qu({indent:e,options:{commentString:t}},r,n,s){if(n&&s&&(n=n.replace(/^\n+/,"")),n){let o=zu.indentComment(t(n),e);r.push(o.trimStart())}}
wE.stringifyCollection=Aj});var vr=S(up=>{"use strict";var Rj=op(),$j=np(),Cj=Su(),wr=J(),ju=_r(),Lj=he();function co(e,t){let r=wr.isScalar(t)?t.value:t;for(let n of e)if(wr.isPair(n)&&(n.key===t||n.key===r||wr.isScalar(n.key)&&
n.key.value===r))return n}var ip=class extends Cj.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(t){super(wr.MAP,t),this.items=[]}static from(t,r,n){let{keepUndefined:s,replacer:o}=n,
i=new this(t),u=(a,c)=>{if(typeof o=="function")c=o.call(r,a,c);else if(Array.isArray(o)&&!o.includes(a))return;(c!==void 0||s)&&i.items.push(ju.createPair(a,c,n))};if(r instanceof Map)for(let[a,c]of r)
u(a,c);else if(r&&typeof r=="object")for(let a of Object.keys(r))u(a,r[a]);return typeof t.sortMapEntries=="function"&&i.items.sort(t.sortMapEntries),i}add(t,r){let n;wr.isPair(t)?n=t:!t||typeof t!="o\
bject"||!("key"in t)?n=new ju.Pair(t,t?.value):n=new ju.Pair(t.key,t.value);let s=co(this.items,n.key),o=this.schema?.sortMapEntries;if(s){if(!r)throw new Error(`Key ${n.key} already set`);wr.isScalar(
s.value)&&Lj.isScalarValue(n.value)?s.value.value=n.value:s.value=n.value}else if(o){let i=this.items.findIndex(u=>o(n,u)<0);i===-1?this.items.push(n):this.items.splice(i,0,n)}else this.items.push(n)}delete(t){
let r=co(this.items,t);return r?this.items.splice(this.items.indexOf(r),1).length>0:!1}get(t,r){let s=co(this.items,t)?.value;return(!r&&wr.isScalar(s)?s.value:s)??void 0}has(t){return!!co(this.items,
t)}set(t,r){this.add(new ju.Pair(t,r),!0)}toJSON(t,r,n){let s=n?new n:r?.mapAsMap?new Map:{};r?.onCreate&&r.onCreate(s);for(let o of this.items)$j.addPairToJSMap(r,s,o);return s}toString(t,r,n){if(!t)
return JSON.stringify(this);for(let s of this.items)if(!wr.isPair(s))throw new Error(`Map items must all be pairs; found ${JSON.stringify(s)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&
(t=Object.assign({},t,{allNullValues:!0})),Rj.stringifyCollection(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:n,onComment:r})}};up.YAMLMap=ip;up.findPair=
co});var Gn=S(EE=>{"use strict";var Dj=J(),vE=vr(),Ij={collection:"map",default:!0,nodeClass:vE.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(e,t){return Dj.isMap(e)||t("Expected a mapping for this tag"),e},
createNode:(e,t,r)=>vE.YAMLMap.from(e,t,r)};EE.map=Ij});var Er=S(kE=>{"use strict";var Nj=ro(),Fj=op(),zj=Su(),Mu=J(),qj=he(),jj=mr(),ap=class extends zj.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(Mu.SEQ,t),this.items=
[]}add(t){this.items.push(t)}delete(t){let r=Gu(t);return typeof r!="number"?!1:this.items.splice(r,1).length>0}get(t,r){let n=Gu(t);if(typeof n!="number")return;let s=this.items[n];return!r&&Mu.isScalar(
s)?s.value:s}has(t){let r=Gu(t);return typeof r=="number"&&r<this.items.length}set(t,r){let n=Gu(t);if(typeof n!="number")throw new Error(`Expected a valid index, not ${t}.`);let s=this.items[n];Mu.isScalar(
s)&&qj.isScalarValue(r)?s.value=r:this.items[n]=r}toJSON(t,r){let n=[];r?.onCreate&&r.onCreate(n);let s=0;for(let o of this.items)n.push(jj.toJS(o,String(s++),r));return n}toString(t,r,n){return t?Fj.
stringifyCollection(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:n,onComment:r}):JSON.stringify(this)}static from(t,r,n){let{replacer:s}=n,o=new this(
t);if(r&&Symbol.iterator in Object(r)){let i=0;for(let u of r){if(typeof s=="function"){let a=r instanceof Set?u:String(i++);u=s.call(r,a,u)}o.items.push(Nj.createNode(u,void 0,n))}}return o}};function Gu(e){
let t=Mu.isScalar(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(t)&&t>=0?t:null}kE.YAMLSeq=ap});var Mn=S(SE=>{"use strict";var Gj=J(),xE=Er(),Mj={collection:"seq",default:!0,nodeClass:xE.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(e,t){return Gj.isSeq(e)||t("Expected a sequence for this tag"),e},
createNode:(e,t,r)=>xE.YAMLSeq.from(e,t,r)};SE.seq=Mj});var lo=S(TE=>{"use strict";var Bj=io(),Uj={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,r,n){return t=Object.assign({actualString:!0},t),Bj.stringifyString(
e,t,r,n)}};TE.string=Uj});var Bu=S(PE=>{"use strict";var AE=he(),OE={identify:e=>e==null,createNode:()=>new AE.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new AE.Scalar(null),stringify:({
source:e},t)=>typeof e=="string"&&OE.test.test(e)?e:t.options.nullStr};PE.nullTag=OE});var cp=S($E=>{"use strict";var Zj=he(),RE={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new Zj.Scalar(e[0]==="t"||e[0]===
"T"),stringify({source:e,value:t},r){if(e&&RE.test.test(e)){let n=e[0]==="t"||e[0]==="T";if(t===n)return e}return t?r.options.trueStr:r.options.falseStr}};$E.boolTag=RE});var Bn=S(CE=>{"use strict";function Hj({format:e,minFractionDigits:t,tag:r,value:n}){if(typeof n=="bigint")return String(n);let s=typeof n=="number"?n:Number(n);if(!isFinite(s))return isNaN(s)?".nan":
s<0?"-.inf":".inf";let o=Object.is(n,-0)?"-0":JSON.stringify(n);if(!e&&t&&(!r||r==="tag:yaml.org,2002:float")&&/^-?\d/.test(o)&&!o.includes("e")){let i=o.indexOf(".");i<0&&(i=o.length,o+=".");let u=t-
(o.length-i-1);for(;u-- >0;)o+="0"}return o}CE.stringifyNumber=Hj});var fp=S(Uu=>{"use strict";var Wj=he(),lp=Bn(),Vj={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).
toLowerCase()==="nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:lp.stringifyNumber},Kj={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"\
EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():lp.stringifyNumber(e)}},Jj={identify:e=>typeof e==
"number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(e){let t=new Wj.Scalar(parseFloat(e)),r=e.indexOf(".");return r!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=
e.length-r-1),t},stringify:lp.stringifyNumber};Uu.float=Jj;Uu.floatExp=Kj;Uu.floatNaN=Vj});var pp=S(Hu=>{"use strict";var LE=Bn(),Zu=e=>typeof e=="bigint"||Number.isInteger(e),dp=(e,t,r,{intAsBigInt:n})=>n?BigInt(e):parseInt(e.substring(t),r);function DE(e,t,r){let{value:n}=e;return Zu(n)&&
n>=0?r+n.toString(t):LE.stringifyNumber(e)}var Yj={identify:e=>Zu(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,r)=>dp(e,2,8,r),stringify:e=>DE(e,8,"0o")},
Xj={identify:Zu,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(e,t,r)=>dp(e,0,10,r),stringify:LE.stringifyNumber},Qj={identify:e=>Zu(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,r)=>dp(e,2,16,r),stringify:e=>DE(e,16,"0x")};Hu.int=Xj;Hu.intHex=Qj;Hu.intOct=Yj});var NE=S(IE=>{"use strict";var eG=Gn(),tG=Bu(),rG=Mn(),nG=lo(),sG=cp(),hp=fp(),mp=pp(),oG=[eG.map,rG.seq,nG.string,tG.nullTag,sG.boolTag,mp.intOct,mp.int,mp.intHex,hp.floatNaN,hp.floatExp,hp.float];IE.
schema=oG});var qE=S(zE=>{"use strict";var iG=he(),uG=Gn(),aG=Mn();function FE(e){return typeof e=="bigint"||Number.isInteger(e)}var Wu=({value:e})=>JSON.stringify(e),cG=[{identify:e=>typeof e=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify:Wu},{identify:e=>e==null,createNode:()=>new iG.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:Wu},{identify:e=>typeof e==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:e=>e==="true",stringify:Wu},{identify:FE,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{
intAsBigInt:r})=>r?BigInt(e):parseInt(e,10),stringify:({value:e})=>FE(e)?e.toString():JSON.stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:e=>parseFloat(e),stringify:Wu}],lG={default:!0,tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},fG=[uG.map,aG.seq].concat(cG,lG);zE.schema=fG});var bp=S(jE=>{"use strict";var fo=W("buffer"),gp=he(),dG=io(),pG={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){if(typeof fo.Buffer=="function")return fo.Buffer.
from(e,"base64");if(typeof atob=="function"){let r=atob(e.replace(/[\n\r]/g,"")),n=new Uint8Array(r.length);for(let s=0;s<r.length;++s)n[s]=r.charCodeAt(s);return n}else return t("This environment doe\
s not support reading binary tags; either Buffer or atob is required"),e},stringify({comment:e,type:t,value:r},n,s,o){if(!r)return"";let i=r,u;if(typeof fo.Buffer=="function")u=i instanceof fo.Buffer?
i.toString("base64"):fo.Buffer.from(i.buffer).toString("base64");else if(typeof btoa=="function"){let a="";for(let c=0;c<i.length;++c)a+=String.fromCharCode(i[c]);u=btoa(a)}else throw new Error("This \
environment does not support writing binary tags; either Buffer or btoa is required");if(t??(t=gp.Scalar.BLOCK_LITERAL),t!==gp.Scalar.QUOTE_DOUBLE){let a=Math.max(n.options.lineWidth-n.indent.length,n.
options.minContentWidth),c=Math.ceil(u.length/a),l=new Array(c);for(let f=0,d=0;f<c;++f,d+=a)l[f]=u.substr(d,a);u=l.join(t===gp.Scalar.BLOCK_LITERAL?`
`:" ")}return dG.stringifyString({comment:e,type:t,value:u},n,s,o)}};jE.binary=pG});var Ju=S(Ku=>{"use strict";var Vu=J(),yp=_r(),hG=he(),mG=Er();function GE(e,t){if(Vu.isSeq(e))for(let r=0;r<e.items.length;++r){let n=e.items[r];if(!Vu.isPair(n)){if(Vu.isMap(n)){n.items.length>1&&t("\
Each pair must have its own sequence indicator");let s=n.items[0]||new yp.Pair(new hG.Scalar(null));if(n.commentBefore&&(s.key.commentBefore=s.key.commentBefore?`${n.commentBefore}
${s.key.commentBefore}`:n.commentBefore),n.comment){let o=s.value??s.key;o.comment=o.comment?`${n.comment}
${o.comment}`:n.comment}n=s}e.items[r]=Vu.isPair(n)?n:new yp.Pair(n)}}else t("Expected a sequence for this tag");return e}function ME(e,t,r){let{replacer:n}=r,s=new mG.YAMLSeq(e);s.tag="tag:yaml.org,2\
002:pairs";let o=0;if(t&&Symbol.iterator in Object(t))for(let i of t){typeof n=="function"&&(i=n.call(t,String(o++),i));let u,a;if(Array.isArray(i))if(i.length===2)u=i[0],a=i[1];else throw new TypeError(
`Expected [key, value] tuple: ${i}`);else if(i&&i instanceof Object){let c=Object.keys(i);if(c.length===1)u=c[0],a=i[u];else throw new TypeError(`Expected tuple with one key, not ${c.length} keys`)}else
u=i;s.items.push(yp.createPair(u,a,r))}return s}var gG={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:GE,createNode:ME};Ku.createPairs=ME;Ku.pairs=gG;Ku.resolvePairs=GE});var vp=S(wp=>{"use strict";var BE=J(),_p=mr(),po=vr(),bG=Er(),UE=Ju(),Kr=class e extends bG.YAMLSeq{constructor(){super(),this.add=po.YAMLMap.prototype.add.bind(this),this.delete=po.YAMLMap.prototype.
delete.bind(this),this.get=po.YAMLMap.prototype.get.bind(this),this.has=po.YAMLMap.prototype.has.bind(this),this.set=po.YAMLMap.prototype.set.bind(this),this.tag=e.tag}toJSON(t,r){if(!r)return super.toJSON(
t);let n=new Map;r?.onCreate&&r.onCreate(n);for(let s of this.items){let o,i;if(BE.isPair(s)?(o=_p.toJS(s.key,"",r),i=_p.toJS(s.value,o,r)):o=_p.toJS(s,"",r),n.has(o))throw new Error("Ordered maps mus\
t not include duplicate keys");n.set(o,i)}return n}static from(t,r,n){let s=UE.createPairs(t,r,n),o=new this;return o.items=s.items,o}};Kr.tag="tag:yaml.org,2002:omap";var yG={collection:"seq",identify:e=>e instanceof
Map,nodeClass:Kr,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){let r=UE.resolvePairs(e,t),n=[];for(let{key:s}of r.items)BE.isScalar(s)&&(n.includes(s.value)?t(`Ordered maps must not include dup\
licate keys: ${s.value}`):n.push(s.value));return Object.assign(new Kr,r)},createNode:(e,t,r)=>Kr.from(e,t,r)};wp.YAMLOMap=Kr;wp.omap=yG});var KE=S(Ep=>{"use strict";var ZE=he();function HE({value:e,source:t},r){return t&&(e?WE:VE).test.test(t)?t:e?r.options.trueStr:r.options.falseStr}var WE={identify:e=>e===!0,default:!0,tag:"tag:yaml.o\
rg,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new ZE.Scalar(!0),stringify:HE},VE={identify:e=>e===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new ZE.Scalar(!1),stringify:HE};Ep.falseTag=VE;Ep.trueTag=WE});var JE=S(Yu=>{"use strict";var _G=he(),kp=Bn(),wG={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).
toLowerCase()==="nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:kp.stringifyNumber},vG={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"\
EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e.replace(/_/g,"")),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():kp.stringifyNumber(e)}},
EG={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(e){let t=new _G.Scalar(parseFloat(e.replace(/_/g,""))),r=e.indexOf(".");if(r!==
-1){let n=e.substring(r+1).replace(/_/g,"");n[n.length-1]==="0"&&(t.minFractionDigits=n.length)}return t},stringify:kp.stringifyNumber};Yu.float=EG;Yu.floatExp=vG;Yu.floatNaN=wG});var XE=S(mo=>{"use strict";var YE=Bn(),ho=e=>typeof e=="bigint"||Number.isInteger(e);function Xu(e,t,r,{intAsBigInt:n}){let s=e[0];if((s==="-"||s==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),n){switch(r){case 2:
e=`0b${e}`;break;case 8:e=`0o${e}`;break;case 16:e=`0x${e}`;break}let i=BigInt(e);return s==="-"?BigInt(-1)*i:i}let o=parseInt(e,r);return s==="-"?-1*o:o}function xp(e,t,r){let{value:n}=e;if(ho(n)){let s=n.
toString(t);return n<0?"-"+r+s.substr(1):r+s}return YE.stringifyNumber(e)}var kG={identify:ho,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,r)=>Xu(e,2,2,r),stringify:e=>xp(
e,2,"0b")},xG={identify:ho,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,r)=>Xu(e,1,8,r),stringify:e=>xp(e,8,"0")},SG={identify:ho,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(e,t,r)=>Xu(e,0,10,r),stringify:YE.stringifyNumber},TG={identify:ho,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(e,t,r)=>Xu(
e,2,16,r),stringify:e=>xp(e,16,"0x")};mo.int=SG;mo.intBin=kG;mo.intHex=TG;mo.intOct=xG});var Tp=S(Sp=>{"use strict";var ta=J(),Qu=_r(),ea=vr(),Jr=class e extends ea.YAMLMap{constructor(t){super(t),this.tag=e.tag}add(t){let r;ta.isPair(t)?r=t:t&&typeof t=="object"&&"key"in t&&"value"in t&&
t.value===null?r=new Qu.Pair(t.key,null):r=new Qu.Pair(t,null),ea.findPair(this.items,r.key)||this.items.push(r)}get(t,r){let n=ea.findPair(this.items,t);return!r&&ta.isPair(n)?ta.isScalar(n.key)?n.key.
value:n.key:n}set(t,r){if(typeof r!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof r}`);let n=ea.findPair(this.items,t);n&&!r?this.items.splice(this.
items.indexOf(n),1):!n&&r&&this.items.push(new Qu.Pair(t))}toJSON(t,r){return super.toJSON(t,r,Set)}toString(t,r,n){if(!t)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},t,{allNullValues:!0}),r,n);throw new Error("Set items must all have null values")}static from(t,r,n){let{replacer:s}=n,o=new this(t);if(r&&Symbol.iterator in Object(r))for(let i of r)
typeof s=="function"&&(i=s.call(r,i,i)),o.items.push(Qu.createPair(i,null,n));return o}};Jr.tag="tag:yaml.org,2002:set";var AG={collection:"map",identify:e=>e instanceof Set,nodeClass:Jr,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(e,t,r)=>Jr.from(e,t,r),resolve(e,t){if(ta.isMap(e)){if(e.hasAllNullValues(!0))return Object.assign(new Jr,e);t("Set items must all have null values")}else t("Expecte\
d a mapping for this tag");return e}};Sp.YAMLSet=Jr;Sp.set=AG});var Op=S(ra=>{"use strict";var OG=Bn();function Ap(e,t){let r=e[0],n=r==="-"||r==="+"?e.substring(1):e,s=i=>t?BigInt(i):Number(i),o=n.replace(/_/g,"").split(":").reduce((i,u)=>i*s(60)+s(u),s(0));return r===
"-"?s(-1)*o:o}function QE(e){let{value:t}=e,r=i=>i;if(typeof t=="bigint")r=i=>BigInt(i);else if(isNaN(t)||!isFinite(t))return OG.stringifyNumber(e);let n="";t<0&&(n="-",t*=r(-1));let s=r(60),o=[t%s];return t<
60?o.unshift(0):(t=(t-o[0])/s,o.unshift(t%s),t>=60&&(t=(t-o[0])/s,o.unshift(t))),n+o.map(i=>String(i).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var PG={identify:e=>typeof e=="bigint"||Number.
isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(e,t,{intAsBigInt:r})=>Ap(e,r),stringify:QE},RG={identify:e=>typeof e=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:e=>Ap(e,!1),stringify:QE},ek={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(
ek.test);if(!t)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,r,n,s,o,i,u]=t.map(Number),a=t[7]?Number((t[7]+"00").substr(1,3)):0,c=Date.UTC(r,n-1,s,o||0,i||0,u||0,a),l=t[8];
if(l&&l!=="Z"){let f=Ap(l,!1);Math.abs(f)<30&&(f*=60),c-=6e4*f}return new Date(c)},stringify:({value:e})=>e?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};ra.floatTime=RG;ra.intTime=PG;ra.timestamp=
ek});var nk=S(rk=>{"use strict";var $G=Gn(),CG=Bu(),LG=Mn(),DG=lo(),IG=bp(),tk=KE(),Pp=JE(),na=XE(),NG=Iu(),FG=vp(),zG=Ju(),qG=Tp(),Rp=Op(),jG=[$G.map,LG.seq,DG.string,CG.nullTag,tk.trueTag,tk.falseTag,na.
intBin,na.intOct,na.int,na.intHex,Pp.floatNaN,Pp.floatExp,Pp.float,IG.binary,NG.merge,FG.omap,zG.pairs,qG.set,Rp.intTime,Rp.floatTime,Rp.timestamp];rk.schema=jG});var pk=S(Lp=>{"use strict";var uk=Gn(),GG=Bu(),ak=Mn(),MG=lo(),BG=cp(),$p=fp(),Cp=pp(),UG=NE(),ZG=qE(),ck=bp(),go=Iu(),lk=vp(),fk=Ju(),sk=nk(),dk=Tp(),sa=Op(),ok=new Map([["core",UG.schema],["failsafe",
[uk.map,ak.seq,MG.string]],["json",ZG.schema],["yaml11",sk.schema],["yaml-1.1",sk.schema]]),ik={binary:ck.binary,bool:BG.boolTag,float:$p.float,floatExp:$p.floatExp,floatNaN:$p.floatNaN,floatTime:sa.floatTime,
int:Cp.int,intHex:Cp.intHex,intOct:Cp.intOct,intTime:sa.intTime,map:uk.map,merge:go.merge,null:GG.nullTag,omap:lk.omap,pairs:fk.pairs,seq:ak.seq,set:dk.set,timestamp:sa.timestamp},HG={"tag:yaml.org,20\
02:binary":ck.binary,"tag:yaml.org,2002:merge":go.merge,"tag:yaml.org,2002:omap":lk.omap,"tag:yaml.org,2002:pairs":fk.pairs,"tag:yaml.org,2002:set":dk.set,"tag:yaml.org,2002:timestamp":sa.timestamp};function WG(e,t,r){
let n=ok.get(t);if(n&&!e)return r&&!n.includes(go.merge)?n.concat(go.merge):n.slice();let s=n;if(!s)if(Array.isArray(e))s=[];else{let o=Array.from(ok.keys()).filter(i=>i!=="yaml11").map(i=>JSON.stringify(
i)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${o} or define customTags array`)}if(Array.isArray(e))for(let o of e)s=s.concat(o);else typeof e=="function"&&(s=e(s.slice()));return r&&
(s=s.concat(go.merge)),s.reduce((o,i)=>{let u=typeof i=="string"?ik[i]:i;if(!u){let a=JSON.stringify(i),c=Object.keys(ik).map(l=>JSON.stringify(l)).join(", ");throw new Error(`Unknown custom tag ${a};\
 use one of ${c}`)}return o.includes(u)||o.push(u),o},[])}Lp.coreKnownTags=HG;Lp.getTags=WG});var Np=S(hk=>{"use strict";var Dp=J(),VG=Gn(),KG=Mn(),JG=lo(),oa=pk(),YG=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,Ip=class e{constructor({compat:t,customTags:r,merge:n,resolveKnownTags:s,schema:o,sortMapEntries:i,
toStringDefaults:u}){this.compat=Array.isArray(t)?oa.getTags(t,"compat"):t?oa.getTags(null,t):null,this.name=typeof o=="string"&&o||"core",this.knownTags=s?oa.coreKnownTags:{},this.tags=oa.getTags(r,this.
name,n),this.toStringOptions=u??null,Object.defineProperty(this,Dp.MAP,{value:VG.map}),Object.defineProperty(this,Dp.SCALAR,{value:JG.string}),Object.defineProperty(this,Dp.SEQ,{value:KG.seq}),this.sortMapEntries=
typeof i=="function"?i:i===!0?YG:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};hk.Schema=Ip});var gk=S(mk=>{"use strict";var XG=J(),Fp=uo(),bo=no();function QG(e,t){let r=[],n=t.directives===!0;if(t.directives!==!1&&e.directives){let a=e.directives.toString(e);a?(r.push(a),n=!0):e.directives.docStart&&
(n=!0)}n&&r.push("---");let s=Fp.createStringifyContext(e,t),{commentString:o}=s.options;if(e.commentBefore){r.length!==1&&r.unshift("");let a=o(e.commentBefore);r.unshift(bo.indentComment(a,""))}let i=!1,
u=null;if(e.contents){if(XG.isNode(e.contents)){if(e.contents.spaceBefore&&n&&r.push(""),e.contents.commentBefore){let l=o(e.contents.commentBefore);r.push(bo.indentComment(l,""))}s.forceBlockIndent=!!e.
comment,u=e.contents.comment}let a=u?void 0:()=>i=!0,c=Fp.stringify(e.contents,s,()=>u=null,a);u&&(c+=bo.lineComment(c,"",o(u))),(c[0]==="|"||c[0]===">")&&r[r.length-1]==="---"?r[r.length-1]=`--- ${c}`:
r.push(c)}else r.push(Fp.stringify(e.contents,s));if(e.directives?.docEnd)if(e.comment){let a=o(e.comment);a.includes(`
`)?(r.push("..."),r.push(bo.indentComment(a,""))):r.push(`... ${a}`)}else r.push("...");else{let a=e.comment;a&&i&&(a=a.replace(/^\n+/,"")),a&&((!i||u)&&r[r.length-1]!==""&&r.push(""),r.push(bo.indentComment(
o(a),"")))}return r.join(`
`)+`
`}mk.stringifyDocument=QG});var yo=S(bk=>{"use strict";var e7=to(),Un=Su(),Qe=J(),t7=_r(),r7=mr(),n7=Np(),s7=gk(),zp=vu(),o7=Md(),i7=ro(),qp=Gd(),jp=class e{constructor(t,r,n){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,Qe.NODE_TYPE,{value:Qe.DOC});let s=null;typeof r=="function"||Array.isArray(r)?s=r:n===void 0&&r&&(n=r,r=void 0);let o=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},n);this.options=o;let{version:i}=o;n?._directives?(this.directives=n._directives.atDocument(),this.directives.yaml.
explicit&&(i=this.directives.yaml.version)):this.directives=new qp.Directives({version:i}),this.setSchema(i,n),this.contents=t===void 0?null:this.createNode(t,s,n)}clone(){let t=Object.create(e.prototype,
{[Qe.NODE_TYPE]:{value:Qe.DOC}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.warnings.slice(),t.options=Object.assign({},this.options),
this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=Qe.isNode(this.contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),
t}add(t){Zn(this.contents)&&this.contents.add(t)}addIn(t,r){Zn(this.contents)&&this.contents.addIn(t,r)}createAlias(t,r){if(!t.anchor){let n=zp.anchorNames(this);t.anchor=!r||n.has(r)?zp.findNewAnchor(
r||"a",n):r}return new e7.Alias(t.anchor)}createNode(t,r,n){let s;if(typeof r=="function")t=r.call({"":t},"",t),s=r;else if(Array.isArray(r)){let m=_=>typeof _=="number"||_ instanceof String||_ instanceof
Number,b=r.filter(m).map(String);b.length>0&&(r=r.concat(b)),s=r}else n===void 0&&r&&(n=r,r=void 0);let{aliasDuplicateObjects:o,anchorPrefix:i,flow:u,keepUndefined:a,onTagObj:c,tag:l}=n??{},{onAnchor:f,
setAnchors:d,sourceObjects:h}=zp.createNodeAnchors(this,i||"a"),p={aliasDuplicateObjects:o??!0,keepUndefined:a??!1,onAnchor:f,onTagObj:c,replacer:s,schema:this.schema,sourceObjects:h},g=i7.createNode(
t,l,p);return u&&Qe.isCollection(g)&&(g.flow=!0),d(),g}createPair(t,r,n={}){let s=this.createNode(t,null,n),o=this.createNode(r,null,n);return new t7.Pair(s,o)}delete(t){return Zn(this.contents)?this.
contents.delete(t):!1}deleteIn(t){return Un.isEmptyPath(t)?this.contents==null?!1:(this.contents=null,!0):Zn(this.contents)?this.contents.deleteIn(t):!1}get(t,r){return Qe.isCollection(this.contents)?
this.contents.get(t,r):void 0}getIn(t,r){return Un.isEmptyPath(t)?!r&&Qe.isScalar(this.contents)?this.contents.value:this.contents:Qe.isCollection(this.contents)?this.contents.getIn(t,r):void 0}has(t){
return Qe.isCollection(this.contents)?this.contents.has(t):!1}hasIn(t){return Un.isEmptyPath(t)?this.contents!==void 0:Qe.isCollection(this.contents)?this.contents.hasIn(t):!1}set(t,r){this.contents==
null?this.contents=Un.collectionFromPath(this.schema,[t],r):Zn(this.contents)&&this.contents.set(t,r)}setIn(t,r){Un.isEmptyPath(t)?this.contents=r:this.contents==null?this.contents=Un.collectionFromPath(
this.schema,Array.from(t),r):Zn(this.contents)&&this.contents.setIn(t,r)}setSchema(t,r={}){typeof t=="number"&&(t=String(t));let n;switch(t){case"1.1":this.directives?this.directives.yaml.version="1.1":
this.directives=new qp.Directives({version:"1.1"}),n={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new qp.Directives(
{version:t}),n={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.directives,n=null;break;default:{let s=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null \
as first argument, but found: ${s}`)}}if(r.schema instanceof Object)this.schema=r.schema;else if(n)this.schema=new n7.Schema(Object.assign(n,r));else throw new Error("With a null YAML version, the { s\
chema: Schema } option is required")}toJS({json:t,jsonArg:r,mapAsMap:n,maxAliasCount:s,onAnchor:o,reviver:i}={}){let u={anchors:new Map,doc:this,keep:!t,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof s==
"number"?s:100},a=r7.toJS(this.contents,r??"",u);if(typeof o=="function")for(let{count:c,res:l}of u.anchors.values())o(l,c);return typeof i=="function"?o7.applyReviver(i,{"":a},"",a):a}toJSON(t,r){return this.
toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:r})}toString(t={}){if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(
t.indent)<=0)){let r=JSON.stringify(t.indent);throw new Error(`"indent" option must be a positive integer, not ${r}`)}return s7.stringifyDocument(this,t)}};function Zn(e){if(Qe.isCollection(e))return!0;
throw new Error("Expected a YAML collection as document contents")}bk.Document=jp});var vo=S(wo=>{"use strict";var _o=class extends Error{constructor(t,r,n,s){super(),this.name=t,this.code=n,this.message=s,this.pos=r}},Gp=class extends _o{constructor(t,r,n){super("YAMLParseError",t,r,
n)}},Mp=class extends _o{constructor(t,r,n){super("YAMLWarning",t,r,n)}},u7=(e,t)=>r=>{if(r.pos[0]===-1)return;r.linePos=r.pos.map(u=>t.linePos(u));let{line:n,col:s}=r.linePos[0];r.message+=` at line ${n}\
, column ${s}`;let o=s-1,i=e.substring(t.lineStarts[n-1],t.lineStarts[n]).replace(/[\n\r]+$/,"");if(o>=60&&i.length>80){let u=Math.min(o-39,i.length-79);i="\u2026"+i.substring(u),o-=u-1}if(i.length>80&&
(i=i.substring(0,79)+"\u2026"),n>1&&/^ *$/.test(i.substring(0,o))){let u=e.substring(t.lineStarts[n-2],t.lineStarts[n-1]);u.length>80&&(u=u.substring(0,79)+`\u2026
`),i=u+i}if(/[^ ]/.test(i)){let u=1,a=r.linePos[1];a?.line===n&&a.col>s&&(u=Math.max(1,Math.min(a.col-s,80-o)));let c=" ".repeat(o)+"^".repeat(u);r.message+=`:

${i}
${c}
`}};wo.YAMLError=_o;wo.YAMLParseError=Gp;wo.YAMLWarning=Mp;wo.prettifyError=u7});var Eo=S(yk=>{"use strict";function a7(e,{flow:t,indicator:r,next:n,offset:s,onError:o,parentIndent:i,startOnNewline:u}){let a=!1,c=u,l=u,f="",d="",h=!1,p=!1,g=null,m=null,b=null,_=null,y=null,v=null,
E=null;for(let P of e)switch(p&&(P.type!=="space"&&P.type!=="newline"&&P.type!=="comma"&&o(P.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),p=!1),g&&(c&&
P.type!=="comment"&&P.type!=="newline"&&o(g,"TAB_AS_INDENT","Tabs are not allowed as indentation"),g=null),P.type){case"space":!t&&(r!=="doc-start"||n?.type!=="flow-collection")&&P.source.includes("	")&&
(g=P),l=!0;break;case"comment":{l||o(P,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let D=P.source.substring(1)||" ";f?f+=d+D:f=D,d="",c=!1;break}case"newli\
ne":c?f?f+=P.source:(!v||r!=="seq-item-ind")&&(a=!0):d+=P.source,c=!0,h=!0,(m||b)&&(_=P),l=!0;break;case"anchor":m&&o(P,"MULTIPLE_ANCHORS","A node can have at most one anchor"),P.source.endsWith(":")&&
o(P.offset+P.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),m=P,E??(E=P.offset),c=!1,l=!1,p=!0;break;case"tag":{b&&o(P,"MULTIPLE_TAGS","A node can have at most one tag"),b=P,E??(E=P.
offset),c=!1,l=!1,p=!0;break}case r:(m||b)&&o(P,"BAD_PROP_ORDER",`Anchors and tags must be after the ${P.source} indicator`),v&&o(P,"UNEXPECTED_TOKEN",`Unexpected ${P.source} in ${t??"collection"}`),v=
P,c=r==="seq-item-ind"||r==="explicit-key-ind",l=!1;break;case"comma":if(t){y&&o(P,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),y=P,c=!1,l=!1;break}default:o(P,"UNEXPECTED_TOKEN",`Unexpected ${P.type} t\
oken`),c=!1,l=!1}let k=e[e.length-1],x=k?k.offset+k.source.length:s;return p&&n&&n.type!=="space"&&n.type!=="newline"&&n.type!=="comma"&&(n.type!=="scalar"||n.source!=="")&&o(n.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),g&&(c&&g.indent<=i||n?.type==="block-map"||n?.type==="block-seq")&&o(g,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:y,
found:v,spaceBefore:a,comment:f,hasNewline:h,anchor:m,tag:b,newlineAfterProp:_,end:x,start:E??x}}yk.resolveProps=a7});var ia=S(_k=>{"use strict";function Bp(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let r of t.start)if(r.type==="newline")return!0;if(t.sep){for(let r of t.
sep)if(r.type==="newline")return!0}if(Bp(t.key)||Bp(t.value))return!0}return!1;default:return!0}}_k.containsNewline=Bp});var Up=S(wk=>{"use strict";var c7=ia();function l7(e,t,r){if(t?.type==="flow-collection"){let n=t.end[0];n.indent===e&&(n.source==="]"||n.source==="}")&&c7.containsNewline(t)&&r(n,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}wk.flowIndentCheck=l7});var Zp=S(Ek=>{"use strict";var vk=J();function f7(e,t,r){let{uniqueKeys:n}=e.options;if(n===!1)return!1;let s=typeof n=="function"?n:(o,i)=>o===i||vk.isScalar(o)&&vk.isScalar(i)&&o.value===i.value;return t.
some(o=>s(o.key,r))}Ek.mapIncludes=f7});var Ok=S(Ak=>{"use strict";var kk=_r(),d7=vr(),xk=Eo(),p7=ia(),Sk=Up(),h7=Zp(),Tk="All mapping items must start at the same column";function m7({composeNode:e,composeEmptyNode:t},r,n,s,o){let i=o?.nodeClass??
d7.YAMLMap,u=new i(r.schema);r.atRoot&&(r.atRoot=!1);let a=n.offset,c=null;for(let l of n.items){let{start:f,key:d,sep:h,value:p}=l,g=xk.resolveProps(f,{indicator:"explicit-key-ind",next:d??h?.[0],offset:a,
onError:s,parentIndent:n.indent,startOnNewline:!0}),m=!g.found;if(m){if(d&&(d.type==="block-seq"?s(a,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in d&&d.
indent!==n.indent&&s(a,"BAD_INDENT",Tk)),!g.anchor&&!g.tag&&!h){c=g.end,g.comment&&(u.comment?u.comment+=`
`+g.comment:u.comment=g.comment);continue}(g.newlineAfterProp||p7.containsNewline(d))&&s(d??f[f.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else g.found?.indent!==n.
indent&&s(a,"BAD_INDENT",Tk);r.atKey=!0;let b=g.end,_=d?e(r,d,g,s):t(r,b,f,null,g,s);r.schema.compat&&Sk.flowIndentCheck(n.indent,d,s),r.atKey=!1,h7.mapIncludes(r,u.items,_)&&s(b,"DUPLICATE_KEY","Map \
keys must be unique");let y=xk.resolveProps(h??[],{indicator:"map-value-ind",next:p,offset:_.range[2],onError:s,parentIndent:n.indent,startOnNewline:!d||d.type==="block-scalar"});if(a=y.end,y.found){m&&
(p?.type==="block-map"&&!y.hasNewline&&s(a,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),r.options.strict&&g.start<y.found.offset-1024&&s(_.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let v=p?e(r,p,y,s):t(r,a,h,null,y,s);r.schema.compat&&Sk.flowIndentCheck(n.indent,p,s),a=v.range[2];let E=new kk.
Pair(_,v);r.options.keepSourceTokens&&(E.srcToken=l),u.items.push(E)}else{m&&s(_.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),y.comment&&(_.comment?_.comment+=`
`+y.comment:_.comment=y.comment);let v=new kk.Pair(_);r.options.keepSourceTokens&&(v.srcToken=l),u.items.push(v)}}return c&&c<a&&s(c,"IMPOSSIBLE","Map comment with trailing content"),u.range=[n.offset,
a,c??a],u}Ak.resolveBlockMap=m7});var Rk=S(Pk=>{"use strict";var g7=Er(),b7=Eo(),y7=Up();function _7({composeNode:e,composeEmptyNode:t},r,n,s,o){let i=o?.nodeClass??g7.YAMLSeq,u=new i(r.schema);r.atRoot&&(r.atRoot=!1),r.atKey&&(r.atKey=
!1);let a=n.offset,c=null;for(let{start:l,value:f}of n.items){let d=b7.resolveProps(l,{indicator:"seq-item-ind",next:f,offset:a,onError:s,parentIndent:n.indent,startOnNewline:!0});if(!d.found)if(d.anchor||
d.tag||f)f?.type==="block-seq"?s(d.end,"BAD_INDENT","All sequence items must start at the same column"):s(a,"MISSING_CHAR","Sequence item without - indicator");else{c=d.end,d.comment&&(u.comment=d.comment);
continue}let h=f?e(r,f,d,s):t(r,d.end,l,null,d,s);r.schema.compat&&y7.flowIndentCheck(n.indent,f,s),a=h.range[2],u.items.push(h)}return u.range=[n.offset,a,c??a],u}Pk.resolveBlockSeq=_7});var Hn=S($k=>{"use strict";function w7(e,t,r,n){let s="";if(e){let o=!1,i="";for(let u of e){let{source:a,type:c}=u;switch(c){case"space":o=!0;break;case"comment":{r&&!o&&n(u,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let l=a.substring(1)||" ";s?s+=i+l:s=l,i="";break}case"newline":s&&(i+=a),o=!0;break;default:n(u,"UNEXPECTED_TOKEN",`Unexpected ${c} at \
node end`)}t+=a.length}}return{comment:s,offset:t}}$k.resolveEnd=w7});var Ik=S(Dk=>{"use strict";var v7=J(),E7=_r(),Ck=vr(),k7=Er(),x7=Hn(),Lk=Eo(),S7=ia(),T7=Zp(),Hp="Block collections are not allowed within flow collections",Wp=e=>e&&(e.type==="block-map"||e.type==="b\
lock-seq");function A7({composeNode:e,composeEmptyNode:t},r,n,s,o){let i=n.start.source==="{",u=i?"flow map":"flow sequence",a=o?.nodeClass??(i?Ck.YAMLMap:k7.YAMLSeq),c=new a(r.schema);c.flow=!0;let l=r.
atRoot;l&&(r.atRoot=!1),r.atKey&&(r.atKey=!1);let f=n.offset+n.start.source.length;for(let m=0;m<n.items.length;++m){let b=n.items[m],{start:_,key:y,sep:v,value:E}=b,k=Lk.resolveProps(_,{flow:u,indicator:"\
explicit-key-ind",next:y??v?.[0],offset:f,onError:s,parentIndent:n.indent,startOnNewline:!1});if(!k.found){if(!k.anchor&&!k.tag&&!v&&!E){m===0&&k.comma?s(k.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${u}`):
m<n.items.length-1&&s(k.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${u}`),k.comment&&(c.comment?c.comment+=`
`+k.comment:c.comment=k.comment),f=k.end;continue}!i&&r.options.strict&&S7.containsNewline(y)&&s(y,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(m===0)
k.comma&&s(k.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${u}`);else if(k.comma||s(k.start,"MISSING_CHAR",`Missing , between ${u} items`),k.comment){let x="";e:for(let P of _)switch(P.type){case"comma":case"\
space":break;case"comment":x=P.source.substring(1);break e;default:break e}if(x){let P=c.items[c.items.length-1];v7.isPair(P)&&(P=P.value??P.key),P.comment?P.comment+=`
`+x:P.comment=x,k.comment=k.comment.substring(x.length+1)}}if(!i&&!v&&!k.found){let x=E?e(r,E,k,s):t(r,k.end,v,null,k,s);c.items.push(x),f=x.range[2],Wp(E)&&s(x.range,"BLOCK_IN_FLOW",Hp)}else{r.atKey=
!0;let x=k.end,P=y?e(r,y,k,s):t(r,x,_,null,k,s);Wp(y)&&s(P.range,"BLOCK_IN_FLOW",Hp),r.atKey=!1;let D=Lk.resolveProps(v??[],{flow:u,indicator:"map-value-ind",next:E,offset:P.range[2],onError:s,parentIndent:n.
indent,startOnNewline:!1});if(D.found){if(!i&&!k.found&&r.options.strict){if(v)for(let z of v){if(z===D.found)break;if(z.type==="newline"){s(z,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}k.start<D.found.offset-1024&&s(D.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
E&&("source"in E&&E.source?.[0]===":"?s(E,"MISSING_CHAR",`Missing space after : in ${u}`):s(D.start,"MISSING_CHAR",`Missing , or : between ${u} items`));let j=E?e(r,E,D,s):D.found?t(r,D.end,v,null,D,s):
null;j?Wp(E)&&s(j.range,"BLOCK_IN_FLOW",Hp):D.comment&&(P.comment?P.comment+=`
`+D.comment:P.comment=D.comment);let Z=new E7.Pair(P,j);if(r.options.keepSourceTokens&&(Z.srcToken=b),i){let z=c;T7.mapIncludes(r,z.items,P)&&s(x,"DUPLICATE_KEY","Map keys must be unique"),z.items.push(
Z)}else{let z=new Ck.YAMLMap(r.schema);z.flow=!0,z.items.push(Z);let C=(j??P).range;z.range=[P.range[0],C[1],C[2]],c.items.push(z)}f=j?j.range[2]:D.end}}let d=i?"}":"]",[h,...p]=n.end,g=f;if(h?.source===
d)g=h.offset+h.source.length;else{let m=u[0].toUpperCase()+u.substring(1),b=l?`${m} must end with a ${d}`:`${m} in block collection must be sufficiently indented and end with a ${d}`;s(f,l?"MISSING_CH\
AR":"BAD_INDENT",b),h&&h.source.length!==1&&p.unshift(h)}if(p.length>0){let m=x7.resolveEnd(p,g,r.options.strict,s);m.comment&&(c.comment?c.comment+=`
`+m.comment:c.comment=m.comment),c.range=[n.offset,g,m.offset]}else c.range=[n.offset,g,g];return c}Dk.resolveFlowCollection=A7});var Fk=S(Nk=>{"use strict";var O7=J(),P7=he(),R7=vr(),$7=Er(),C7=Ok(),L7=Rk(),D7=Ik();function Vp(e,t,r,n,s,o){let i=r.type==="block-map"?C7.resolveBlockMap(e,t,r,n,o):r.type==="block-seq"?L7.resolveBlockSeq(
e,t,r,n,o):D7.resolveFlowCollection(e,t,r,n,o),u=i.constructor;return s==="!"||s===u.tagName?(i.tag=u.tagName,i):(s&&(i.tag=s),i)}function I7(e,t,r,n,s){let o=n.tag,i=o?t.directives.tagName(o.source,d=>s(
o,"TAG_RESOLVE_FAILED",d)):null;if(r.type==="block-seq"){let{anchor:d,newlineAfterProp:h}=n,p=d&&o?d.offset>o.offset?d:o:d??o;p&&(!h||h.offset<p.offset)&&s(p,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let u=r.type==="block-map"?"map":r.type==="block-seq"?"seq":r.start.source==="{"?"map":"seq";if(!o||!i||i==="!"||i===R7.YAMLMap.tagName&&u==="map"||i===$7.YAMLSeq.tagName&&u==="seq")
return Vp(e,t,r,s,i);let a=t.schema.tags.find(d=>d.tag===i&&d.collection===u);if(!a){let d=t.schema.knownTags[i];if(d?.collection===u)t.schema.tags.push(Object.assign({},d,{default:!1})),a=d;else return d?
s(o,"BAD_COLLECTION_TYPE",`${d.tag} used for ${u} collection, but expects ${d.collection??"scalar"}`,!0):s(o,"TAG_RESOLVE_FAILED",`Unresolved tag: ${i}`,!0),Vp(e,t,r,s,i)}let c=Vp(e,t,r,s,i,a),l=a.resolve?.(
c,d=>s(o,"TAG_RESOLVE_FAILED",d),t.options)??c,f=O7.isNode(l)?l:new P7.Scalar(l);return f.range=c.range,f.tag=i,a?.format&&(f.format=a.format),f}Nk.composeCollection=I7});var Jp=S(zk=>{"use strict";var Kp=he();function N7(e,t,r){let n=t.offset,s=F7(t,e.options.strict,r);if(!s)return{value:"",type:null,comment:"",range:[n,n,n]};let o=s.mode===">"?Kp.Scalar.BLOCK_FOLDED:
Kp.Scalar.BLOCK_LITERAL,i=t.source?z7(t.source):[],u=i.length;for(let g=i.length-1;g>=0;--g){let m=i[g][1];if(m===""||m==="\r")u=g;else break}if(u===0){let g=s.chomp==="+"&&i.length>0?`
`.repeat(Math.max(1,i.length-1)):"",m=n+s.length;return t.source&&(m+=t.source.length),{value:g,type:o,comment:s.comment,range:[n,m,m]}}let a=t.indent+s.indent,c=t.offset+s.length,l=0;for(let g=0;g<u;++g){
let[m,b]=i[g];if(b===""||b==="\r")s.indent===0&&m.length>a&&(a=m.length);else{m.length<a&&r(c+m.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),s.indent===0&&(a=m.length),l=g,a===0&&!e.atRoot&&r(c,"BAD_INDENT","Block scalar values in collections must be indented");break}c+=m.length+b.length+1}for(let g=i.length-1;g>=u;--g)i[g][0].
length>a&&(u=g+1);let f="",d="",h=!1;for(let g=0;g<l;++g)f+=i[g][0].slice(a)+`
`;for(let g=l;g<u;++g){let[m,b]=i[g];c+=m.length+b.length+1;let _=b[b.length-1]==="\r";if(_&&(b=b.slice(0,-1)),b&&m.length<a){let v=`Block scalar lines must not be less indented than their ${s.indent?
"explicit indentation indicator":"first line"}`;r(c-b.length-(_?2:1),"BAD_INDENT",v),m=""}o===Kp.Scalar.BLOCK_LITERAL?(f+=d+m.slice(a)+b,d=`
`):m.length>a||b[0]==="	"?(d===" "?d=`
`:!h&&d===`
`&&(d=`

`),f+=d+m.slice(a)+b,d=`
`,h=!0):b===""?d===`
`?f+=`
`:d=`
`:(f+=d+b,d=" ",h=!1)}switch(s.chomp){case"-":break;case"+":for(let g=u;g<i.length;++g)f+=`
`+i[g][0].slice(a);f[f.length-1]!==`
`&&(f+=`
`);break;default:f+=`
`}let p=n+s.length+t.source.length;return{value:f,type:o,comment:s.comment,range:[n,p,p]}}function F7({offset:e,props:t},r,n){if(t[0].type!=="block-scalar-header")return n(t[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:s}=t[0],o=s[0],i=0,u="",a=-1;for(let d=1;d<s.length;++d){let h=s[d];if(!u&&(h==="-"||h==="+"))u=h;else{let p=Number(h);!i&&p?i=p:a===-1&&(a=e+d)}}a!==-1&&n(a,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${s}`);let c=!1,l="",f=s.length;for(let d=1;d<t.length;++d){let h=t[d];switch(h.type){case"space":c=!0;case"newline":f+=h.source.length;
break;case"comment":r&&!c&&n(h,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),f+=h.source.length,l=h.source.substring(1);break;case"error":n(h,"UNEXPECTED_TOK\
EN",h.message),f+=h.source.length;break;default:{let p=`Unexpected token in block scalar header: ${h.type}`;n(h,"UNEXPECTED_TOKEN",p);let g=h.source;g&&typeof g=="string"&&(f+=g.length)}}}return{mode:o,
indent:i,chomp:u,comment:l,length:f}}function z7(e){let t=e.split(/\n( *)/),r=t[0],n=r.match(/^( *)/),o=[n?.[1]?[n[1],r.slice(n[1].length)]:["",r]];for(let i=1;i<t.length;i+=2)o.push([t[i],t[i+1]]);return o}
zk.resolveBlockScalar=N7});var Xp=S(jk=>{"use strict";var Yp=he(),q7=Hn();function j7(e,t,r){let{offset:n,type:s,source:o,end:i}=e,u,a,c=(d,h,p)=>r(n+d,h,p);switch(s){case"scalar":u=Yp.Scalar.PLAIN,a=G7(o,c);break;case"single-q\
uoted-scalar":u=Yp.Scalar.QUOTE_SINGLE,a=M7(o,c);break;case"double-quoted-scalar":u=Yp.Scalar.QUOTE_DOUBLE,a=B7(o,c);break;default:return r(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but foun\
d: ${s}`),{value:"",type:null,comment:"",range:[n,n+o.length,n+o.length]}}let l=n+o.length,f=q7.resolveEnd(i,l,t,r);return{value:a,type:u,comment:f.comment,range:[n,l,f.offset]}}function G7(e,t){let r="";
switch(e[0]){case"	":r="a tab character";break;case",":r="flow indicator character ,";break;case"%":r="directive indicator character %";break;case"|":case">":{r=`block scalar indicator ${e[0]}`;break}case"\
@":case"`":{r=`reserved character ${e[0]}`;break}}return r&&t(0,"BAD_SCALAR_START",`Plain value cannot start with ${r}`),qk(e)}function M7(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"M\
ISSING_CHAR","Missing closing 'quote"),qk(e.slice(1,-1)).replace(/''/g,"'")}function qk(e){let t=/(.*?)\r?\n/sy,r=t.exec(e);if(!r)return e;let n,s;try{n=new RegExp("(?<![ 	])[ 	]+$"),s=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{n=/[ \t]+$/,s=/^[ \t]+|[ \t]+$/g}let o=r[1].replace(n,""),i=" ",u=t.lastIndex;for(;r=t.exec(e);){let c=r[1].replace(s,"");c===""?i===`
`?o+=i:i=`
`:(o+=i+c,i=" "),u=t.lastIndex}let a=/[ \t]*(.*)/sy;return a.lastIndex=u,r=a.exec(e),o+i+(r?.[1]??"")}function B7(e,t){let r="";for(let n=1;n<e.length-1;++n){let s=e[n];if(!(s==="\r"&&e[n+1]===`
`))if(s===`
`){let{fold:o,offset:i}=U7(e,n);r+=o,n=i}else if(s==="\\"){let o=e[++n],i=Z7[o];if(i)r+=i;else if(o===`
`)for(o=e[n+1];o===" "||o==="	";)o=e[++n+1];else if(o==="\r"&&e[n+1]===`
`)for(o=e[++n+1];o===" "||o==="	";)o=e[++n+1];else if(o==="x"||o==="u"||o==="U"){let u=o==="x"?2:o==="u"?4:8;r+=H7(e,n+1,u,t),n+=u}else{let u=e.substr(n-1,2);t(n-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${u}`),r+=u}}else if(s===" "||s==="	"){let o=n,i=e[n+1];for(;i===" "||i==="	";)i=e[++n+1];i!==`
`&&!(i==="\r"&&e[n+2]===`
`)&&(r+=n>o?e.slice(o,n+1):s)}else r+=s}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),r}function U7(e,t){let r="",n=e[t+1];for(;(n===" "||n==="	"||n===
`
`||n==="\r")&&!(n==="\r"&&e[t+2]!==`
`);)n===`
`&&(r+=`
`),t+=1,n=e[t+1];return r||(r=" "),{fold:r,offset:t}}var Z7={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function H7(e,t,r,n){let s=e.substr(t,r),i=s.length===r&&/^[0-9a-fA-F]+$/.test(s)?parseInt(s,16):
NaN;try{return String.fromCodePoint(i)}catch{let u=e.substr(t-2,r+2);return n(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${u}`),u}}jk.resolveFlowScalar=j7});var Bk=S(Mk=>{"use strict";var Yr=J(),Gk=he(),W7=Jp(),V7=Xp();function K7(e,t,r,n){let{value:s,type:o,comment:i,range:u}=t.type==="block-scalar"?W7.resolveBlockScalar(e,t,n):V7.resolveFlowScalar(t,e.options.
strict,n),a=r?e.directives.tagName(r.source,f=>n(r,"TAG_RESOLVE_FAILED",f)):null,c;e.options.stringKeys&&e.atKey?c=e.schema[Yr.SCALAR]:a?c=J7(e.schema,s,a,r,n):t.type==="scalar"?c=Y7(e,s,t,n):c=e.schema[Yr.
SCALAR];let l;try{let f=c.resolve(s,d=>n(r??t,"TAG_RESOLVE_FAILED",d),e.options);l=Yr.isScalar(f)?f:new Gk.Scalar(f)}catch(f){let d=f instanceof Error?f.message:String(f);n(r??t,"TAG_RESOLVE_FAILED",d),
l=new Gk.Scalar(s)}return l.range=u,l.source=s,o&&(l.type=o),a&&(l.tag=a),c.format&&(l.format=c.format),i&&(l.comment=i),l}function J7(e,t,r,n,s){if(r==="!")return e[Yr.SCALAR];let o=[];for(let u of e.
tags)if(!u.collection&&u.tag===r)if(u.default&&u.test)o.push(u);else return u;for(let u of o)if(u.test?.test(t))return u;let i=e.knownTags[r];return i&&!i.collection?(e.tags.push(Object.assign({},i,{default:!1,
test:void 0})),i):(s(n,"TAG_RESOLVE_FAILED",`Unresolved tag: ${r}`,r!=="tag:yaml.org,2002:str"),e[Yr.SCALAR])}function Y7({atKey:e,directives:t,schema:r},n,s,o){let i=r.tags.find(u=>(u.default===!0||e&&
u.default==="key")&&u.test?.test(n))||r[Yr.SCALAR];if(r.compat){let u=r.compat.find(a=>a.default&&a.test?.test(n))??r[Yr.SCALAR];if(i.tag!==u.tag){let a=t.tagString(i.tag),c=t.tagString(u.tag),l=`Valu\
e may be parsed as either ${a} or ${c}`;o(s,"TAG_RESOLVE_FAILED",l,!0)}}return i}Mk.composeScalar=K7});var Zk=S(Uk=>{"use strict";function X7(e,t,r){if(t){r??(r=t.length);for(let n=r-1;n>=0;--n){let s=t[n];switch(s.type){case"space":case"comment":case"newline":e-=s.source.length;continue}for(s=t[++n];s?.
type==="space";)e+=s.source.length,s=t[++n];break}}return e}Uk.emptyScalarPosition=X7});var Vk=S(eh=>{"use strict";var Q7=to(),eM=J(),tM=Fk(),Hk=Bk(),rM=Hn(),nM=Zk(),sM={composeNode:Wk,composeEmptyNode:Qp};function Wk(e,t,r,n){let s=e.atKey,{spaceBefore:o,comment:i,anchor:u,tag:a}=r,c,l=!0;
switch(t.type){case"alias":c=oM(e,t,n),(u||a)&&n(t,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":c=Hk.composeScalar(e,t,a,n),u&&(c.anchor=u.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{c=tM.composeCollection(sM,e,t,r,n),u&&(c.anchor=u.source.substring(
1))}catch(f){let d=f instanceof Error?f.message:String(f);n(t,"RESOURCE_EXHAUSTION",d)}break;default:{let f=t.type==="error"?t.message:`Unsupported token (type: ${t.type})`;n(t,"UNEXPECTED_TOKEN",f),l=
!1}}return c??(c=Qp(e,t.offset,void 0,null,r,n)),u&&c.anchor===""&&n(u,"BAD_ALIAS","Anchor cannot be an empty string"),s&&e.options.stringKeys&&(!eM.isScalar(c)||typeof c.value!="string"||c.tag&&c.tag!==
"tag:yaml.org,2002:str")&&n(a??t,"NON_STRING_KEY","With stringKeys, all keys must be strings"),o&&(c.spaceBefore=!0),i&&(t.type==="scalar"&&t.source===""?c.comment=i:c.commentBefore=i),e.options.keepSourceTokens&&
l&&(c.srcToken=t),c}function Qp(e,t,r,n,{spaceBefore:s,comment:o,anchor:i,tag:u,end:a},c){let l={type:"scalar",offset:nM.emptyScalarPosition(t,r,n),indent:-1,source:""},f=Hk.composeScalar(e,l,u,c);return i&&
(f.anchor=i.source.substring(1),f.anchor===""&&c(i,"BAD_ALIAS","Anchor cannot be an empty string")),s&&(f.spaceBefore=!0),o&&(f.comment=o,f.range[2]=a),f}function oM({options:e},{offset:t,source:r,end:n},s){
let o=new Q7.Alias(r.substring(1));o.source===""&&s(t,"BAD_ALIAS","Alias cannot be an empty string"),o.source.endsWith(":")&&s(t+r.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let i=t+r.length,
u=rM.resolveEnd(n,i,e.strict,s);return o.range=[t,i,u.offset],u.comment&&(o.comment=u.comment),o}eh.composeEmptyNode=Qp;eh.composeNode=Wk});var Yk=S(Jk=>{"use strict";var iM=yo(),Kk=Vk(),uM=Hn(),aM=Eo();function cM(e,t,{offset:r,start:n,value:s,end:o},i){let u=Object.assign({_directives:t},e),a=new iM.Document(void 0,u),c={atKey:!1,atRoot:!0,
directives:a.directives,options:a.options,schema:a.schema},l=aM.resolveProps(n,{indicator:"doc-start",next:s??o?.[0],offset:r,onError:i,parentIndent:0,startOnNewline:!0});l.found&&(a.directives.docStart=
!0,s&&(s.type==="block-map"||s.type==="block-seq")&&!l.hasNewline&&i(l.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),a.contents=s?Kk.composeNode(c,s,l,i):
Kk.composeEmptyNode(c,l.end,n,null,l,i);let f=a.contents.range[2],d=uM.resolveEnd(o,f,!1,i);return d.comment&&(a.comment=d.comment),a.range=[r,f,d.offset],a}Jk.composeDoc=cM});var rh=S(ex=>{"use strict";var lM=W("process"),fM=Gd(),dM=yo(),ko=vo(),Xk=J(),pM=Yk(),hM=Hn();function xo(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];let{
offset:t,source:r}=e;return[t,t+(typeof r=="string"?r.length:1)]}function Qk(e){let t="",r=!1,n=!1;for(let s=0;s<e.length;++s){let o=e[s];switch(o[0]){case"#":t+=(t===""?"":n?`

`:`
`)+(o.substring(1)||" "),r=!0,n=!1;break;case"%":e[s+1]?.[0]!=="#"&&(s+=1),r=!1;break;default:r||(n=!0),r=!1}}return{comment:t,afterEmptyLine:n}}var th=class{constructor(t={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(r,n,s,o)=>{let i=xo(r);o?this.warnings.push(new ko.YAMLWarning(i,n,s)):this.errors.push(new ko.YAMLParseError(i,n,s))},this.directives=
new fM.Directives({version:t.version||"1.2"}),this.options=t}decorate(t,r){let{comment:n,afterEmptyLine:s}=Qk(this.prelude);if(n){let o=t.contents;if(r)t.comment=t.comment?`${t.comment}
${n}`:n;else if(s||t.directives.docStart||!o)t.commentBefore=n;else if(Xk.isCollection(o)&&!o.flow&&o.items.length>0){let i=o.items[0];Xk.isPair(i)&&(i=i.key);let u=i.commentBefore;i.commentBefore=u?`${n}\

${u}`:n}else{let i=o.commentBefore;o.commentBefore=i?`${n}
${i}`:n}}if(r){for(let o=0;o<this.errors.length;++o)t.errors.push(this.errors[o]);for(let o=0;o<this.warnings.length;++o)t.warnings.push(this.warnings[o])}else t.errors=this.errors,t.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:Qk(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(t,r=!1,n=-1){for(let s of t)
yield*this.next(s);yield*this.end(r,n)}*next(t){switch(lM.env.LOG_STREAM&&console.dir(t,{depth:null}),t.type){case"directive":this.directives.add(t.source,(r,n,s)=>{let o=xo(t);o[0]+=r,this.onError(o,
"BAD_DIRECTIVE",n,s)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"document":{let r=pM.composeDoc(this.options,this.directives,t,this.onError);this.atDirectives&&!r.directives.docStart&&
this.onError(t,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(r,!1),this.doc&&(yield this.doc),this.doc=r,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(t.source);break;case"error":{let r=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,n=new ko.YAMLParseError(xo(t),"UNEXPECTED_TOKEN",r);
this.atDirectives||!this.doc?this.errors.push(n):this.doc.errors.push(n);break}case"doc-end":{if(!this.doc){let n="Unexpected doc-end without preceding document";this.errors.push(new ko.YAMLParseError(
xo(t),"UNEXPECTED_TOKEN",n));break}this.doc.directives.docEnd=!0;let r=hM.resolveEnd(t.end,t.offset+t.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),r.comment){let n=this.
doc.comment;this.doc.comment=n?`${n}
${r.comment}`:r.comment}this.doc.range[2]=r.offset;break}default:this.errors.push(new ko.YAMLParseError(xo(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,r=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(t){let n=Object.assign({_directives:this.directives},this.options),s=new dM.Document(void 0,n);this.atDirectives&&this.onError(r,"MISSING_CHAR","Missi\
ng directives-end indicator line"),s.range=[0,r,r],this.decorate(s,!1),yield s}}};ex.Composer=th});var nx=S(ua=>{"use strict";var mM=Jp(),gM=Xp(),bM=vo(),tx=io();function yM(e,t=!0,r){if(e){let n=(s,o,i)=>{let u=typeof s=="number"?s:Array.isArray(s)?s[0]:s.offset;if(r)r(u,o,i);else throw new bM.YAMLParseError(
[u,u+1],o,i)};switch(e.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return gM.resolveFlowScalar(e,t,n);case"block-scalar":return mM.resolveBlockScalar({options:{strict:t}},
e,n)}}return null}function _M(e,t){let{implicitKey:r=!1,indent:n,inFlow:s=!1,offset:o=-1,type:i="PLAIN"}=t,u=tx.stringifyString({type:i,value:e},{implicitKey:r,indent:n>0?" ".repeat(n):"",inFlow:s,options:{
blockQuote:!0,lineWidth:-1}}),a=t.end??[{type:"newline",offset:-1,indent:n,source:`
`}];switch(u[0]){case"|":case">":{let c=u.indexOf(`
`),l=u.substring(0,c),f=u.substring(c+1)+`
`,d=[{type:"block-scalar-header",offset:o,indent:n,source:l}];return rx(d,a)||d.push({type:"newline",offset:-1,indent:n,source:`
`}),{type:"block-scalar",offset:o,indent:n,props:d,source:f}}case'"':return{type:"double-quoted-scalar",offset:o,indent:n,source:u,end:a};case"'":return{type:"single-quoted-scalar",offset:o,indent:n,source:u,
end:a};default:return{type:"scalar",offset:o,indent:n,source:u,end:a}}}function wM(e,t,r={}){let{afterKey:n=!1,implicitKey:s=!1,inFlow:o=!1,type:i}=r,u="indent"in e?e.indent:null;if(n&&typeof u=="numb\
er"&&(u+=2),!i)switch(e.type){case"single-quoted-scalar":i="QUOTE_SINGLE";break;case"double-quoted-scalar":i="QUOTE_DOUBLE";break;case"block-scalar":{let c=e.props[0];if(c.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");i=c.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:i="PLAIN"}let a=tx.stringifyString({type:i,value:t},{implicitKey:s||u===null,indent:u!==
null&&u>0?" ".repeat(u):"",inFlow:o,options:{blockQuote:!0,lineWidth:-1}});switch(a[0]){case"|":case">":vM(e,a);break;case'"':nh(e,a,"double-quoted-scalar");break;case"'":nh(e,a,"single-quoted-scalar");
break;default:nh(e,a,"scalar")}}function vM(e,t){let r=t.indexOf(`
`),n=t.substring(0,r),s=t.substring(r+1)+`
`;if(e.type==="block-scalar"){let o=e.props[0];if(o.type!=="block-scalar-header")throw new Error("Invalid block scalar header");o.source=n,e.source=s}else{let{offset:o}=e,i="indent"in e?e.indent:-1,u=[
{type:"block-scalar-header",offset:o,indent:i,source:n}];rx(u,"end"in e?e.end:void 0)||u.push({type:"newline",offset:-1,indent:i,source:`
`});for(let a of Object.keys(e))a!=="type"&&a!=="offset"&&delete e[a];Object.assign(e,{type:"block-scalar",indent:i,props:u,source:s})}}function rx(e,t){if(t)for(let r of t)switch(r.type){case"space":case"\
comment":e.push(r);break;case"newline":return e.push(r),!0}return!1}function nh(e,t,r){switch(e.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":e.type=r,e.source=t;break;case"\
block-scalar":{let n=e.props.slice(1),s=t.length;e.props[0].type==="block-scalar-header"&&(s-=e.props[0].source.length);for(let o of n)o.offset+=s;delete e.props,Object.assign(e,{type:r,source:t,end:n});
break}case"block-map":case"block-seq":{let s={type:"newline",offset:e.offset+t.length,indent:e.indent,source:`
`};delete e.items,Object.assign(e,{type:r,source:t,end:[s]});break}default:{let n="indent"in e?e.indent:-1,s="end"in e&&Array.isArray(e.end)?e.end.filter(o=>o.type==="space"||o.type==="comment"||o.type===
"newline"):[];for(let o of Object.keys(e))o!=="type"&&o!=="offset"&&delete e[o];Object.assign(e,{type:r,indent:n,source:t,end:s})}}}ua.createScalarToken=_M;ua.resolveAsScalar=yM;ua.setScalarValue=wM});var ox=S(sx=>{"use strict";var EM=e=>"type"in e?ca(e):aa(e);function ca(e){switch(e.type){case"block-scalar":{let t="";for(let r of e.props)t+=ca(r);return t+e.source}case"block-map":case"block-seq":{
let t="";for(let r of e.items)t+=aa(r);return t}case"flow-collection":{let t=e.start.source;for(let r of e.items)t+=aa(r);for(let r of e.end)t+=r.source;return t}case"document":{let t=aa(e);if(e.end)for(let r of e.
end)t+=r.source;return t}default:{let t=e.source;if("end"in e&&e.end)for(let r of e.end)t+=r.source;return t}}}function aa({start:e,key:t,sep:r,value:n}){let s="";for(let o of e)s+=o.source;if(t&&(s+=
ca(t)),r)for(let o of r)s+=o.source;return n&&(s+=ca(n)),s}sx.stringify=EM});var cx=S(ax=>{"use strict";var sh=Symbol("break visit"),kM=Symbol("skip children"),ix=Symbol("remove item");function Xr(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),ux(Object.
freeze([]),e,t)}Xr.BREAK=sh;Xr.SKIP=kM;Xr.REMOVE=ix;Xr.itemAtPath=(e,t)=>{let r=e;for(let[n,s]of t){let o=r?.[n];if(o&&"items"in o)r=o.items[s];else return}return r};Xr.parentCollection=(e,t)=>{let r=Xr.
itemAtPath(e,t.slice(0,-1)),n=t[t.length-1][0],s=r?.[n];if(s&&"items"in s)return s;throw new Error("Parent collection not found")};function ux(e,t,r){let n=r(t,e);if(typeof n=="symbol")return n;for(let s of[
"key","value"]){let o=t[s];if(o&&"items"in o){for(let i=0;i<o.items.length;++i){let u=ux(Object.freeze(e.concat([[s,i]])),o.items[i],r);if(typeof u=="number")i=u-1;else{if(u===sh)return sh;u===ix&&(o.
items.splice(i,1),i-=1)}}typeof n=="function"&&s==="key"&&(n=n(t,e))}}return typeof n=="function"?n(t,e):n}ax.visit=Xr});var la=S(qe=>{"use strict";var oh=nx(),xM=ox(),SM=cx(),ih="\uFEFF",uh="",ah="",ch="",TM=e=>!!e&&"items"in e,AM=e=>!!e&&(e.type==="scalar"||e.type==="single-quoted-scalar"||e.type==="double-quoted-s\
calar"||e.type==="block-scalar");function OM(e){switch(e){case ih:return"<BOM>";case uh:return"<DOC>";case ah:return"<FLOW_END>";case ch:return"<SCALAR>";default:return JSON.stringify(e)}}function PM(e){
switch(e){case ih:return"byte-order-mark";case uh:return"doc-mode";case ah:return"flow-error-end";case ch:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}qe.createScalarToken=oh.createScalarToken;qe.resolveAsScalar=oh.resolveAsScalar;
qe.setScalarValue=oh.setScalarValue;qe.stringify=xM.stringify;qe.visit=SM.visit;qe.BOM=ih;qe.DOCUMENT=uh;qe.FLOW_END=ah;qe.SCALAR=ch;qe.isCollection=TM;qe.isScalar=AM;qe.prettyToken=OM;qe.tokenType=PM});var dh=S(fx=>{"use strict";var So=la();function dt(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var lx=new Set("0123456789ABCDEFabcdef"),RM=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),fa=new Set(",[]{}"),
$M=new Set(` ,[]{}
\r	`),lh=e=>!e||$M.has(e),fh=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(t,r=!1){if(t){if(typeof t!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!r;
let n=this.next??"stream";for(;n&&(r||this.hasChars(1));)n=yield*this.parseNext(n)}atLineEnd(){let t=this.pos,r=this.buffer[t];for(;r===" "||r==="	";)r=this.buffer[++t];return!r||r==="#"||r===`
`?!0:r==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let r=this.buffer[t];if(this.indentNext>0){let n=0;for(;r===" ";)r=this.buffer[++n+t];if(r==="\r"){let s=this.buffer[n+t+1];if(s===`
`||!s&&!this.atEnd)return t+n+1}return r===`
`||n>=this.indentNext||!r&&!this.atEnd?t+n:-1}if(r==="-"||r==="."){let n=this.buffer.substr(t,3);if((n==="---"||n==="...")&&dt(this.buffer[t+3]))return-1}return t}getLine(){let t=this.lineEndPos;return(typeof t!=
"number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){return this.pos+t<=this.buffer.length}setNext(t){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===So.BOM&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let r=t.length,n=t.indexOf("#");for(;n!==-1;){let o=t[n-1];if(o===" "||o==="	"){r=n-1;
break}else n=t.indexOf("#",n+1)}for(;;){let o=t[r-1];if(o===" "||o==="	")r-=1;else break}let s=(yield*this.pushCount(r))+(yield*this.pushSpaces(!0));return yield*this.pushCount(t.length-s),this.pushNewline(),
"stream"}if(this.atLineEnd()){let r=yield*this.pushSpaces(!0);return yield*this.pushCount(t.length-r),yield*this.pushNewline(),"stream"}return yield So.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let t=this.charAt(0);if(!t&&!this.atEnd)return this.setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let r=this.peek(3);if((r==="---"||r===
"...")&&dt(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,r==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!dt(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,r]=this.peek(2);if(!r&&!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||
t===":")&&dt(r)){let n=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let t=this.getLine();if(t===null)return this.setNext("doc");let r=yield*this.pushIndicators();switch(t[r]){case"#":yield*this.pushCount(t.length-r);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(lh),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return r+=yield*this.parseBlockScalarHeader(),r+=yield*this.pushSpaces(!0),yield*this.pushCount(t.length-r),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let t,r,n=-1;do t=yield*this.pushNewline(),t>0?(r=yield*this.pushSpaces(!1),this.indentValue=n=r):r=0,
r+=yield*this.pushSpaces(!0);while(t+r>0);let s=this.getLine();if(s===null)return this.setNext("flow");if((n!==-1&&n<this.indentNext&&s[0]!=="#"||n===0&&(s.startsWith("---")||s.startsWith("..."))&&dt(
s[3]))&&!(n===this.indentNext-1&&this.flowLevel===1&&(s[0]==="]"||s[0]==="}")))return this.flowLevel=0,yield So.FLOW_END,yield*this.parseLineStart();let o=0;for(;s[o]===",";)o+=yield*this.pushCount(1),
o+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(o+=yield*this.pushIndicators(),s[o]){case void 0:return"flow";case"#":return yield*this.pushCount(s.length-o),"flow";case"{":case"[":return yield*this.
pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(lh),
"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let i=this.charAt(1);if(this.flowKey||dt(i)||i===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(
!0),"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),r=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;r!==-1&&this.buffer[r+1]==="'";)r=
this.buffer.indexOf("'",r+2);else for(;r!==-1;){let o=0;for(;this.buffer[r-1-o]==="\\";)o+=1;if(o%2===0)break;r=this.buffer.indexOf('"',r+1)}let n=this.buffer.substring(0,r),s=n.indexOf(`
`,this.pos);if(s!==-1){for(;s!==-1;){let o=this.continueScalar(s+1);if(o===-1)break;s=n.indexOf(`
`,o)}s!==-1&&(r=s-(n[s-1]==="\r"?2:1))}if(r===-1){if(!this.atEnd)return this.setNext("quoted-scalar");r=this.buffer.length}return yield*this.pushToIndex(r+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let r=this.buffer[++t];if(r==="+")this.blockScalarKeep=!0;else if(r>"0"&&r<="9")this.blockScalarIndent=Number(r)-1;else if(r!==
"-")break}return yield*this.pushUntil(r=>dt(r)||r==="#")}*parseBlockScalar(){let t=this.pos-1,r=0,n;e:for(let o=this.pos;n=this.buffer[o];++o)switch(n){case" ":r+=1;break;case`
`:t=o,r=0;break;case"\r":{let i=this.buffer[o+1];if(!i&&!this.atEnd)return this.setNext("block-scalar");if(i===`
`)break}default:break e}if(!n&&!this.atEnd)return this.setNext("block-scalar");if(r>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=r:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let o=this.continueScalar(t+1);if(o===-1)break;t=this.buffer.indexOf(`
`,o)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let s=t+1;for(n=this.buffer[s];n===" ";)n=this.buffer[++s];if(n==="	"){for(;n==="	"||n===" "||n===
"\r"||n===`
`;)n=this.buffer[++s];t=s-1}else if(!this.blockScalarKeep)do{let o=t-1,i=this.buffer[o];i==="\r"&&(i=this.buffer[--o]);let u=o;for(;i===" ";)i=this.buffer[--o];if(i===`
`&&o>=this.pos&&o+1+r>u)t=o;else break}while(!0);return yield So.SCALAR,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>0,r=this.pos-1,n=this.pos-1,
s;for(;s=this.buffer[++n];)if(s===":"){let o=this.buffer[n+1];if(dt(o)||t&&fa.has(o))break;r=n}else if(dt(s)){let o=this.buffer[n+1];if(s==="\r"&&(o===`
`?(n+=1,s=`
`,o=this.buffer[n+1]):r=n),o==="#"||t&&fa.has(o))break;if(s===`
`){let i=this.continueScalar(n+1);if(i===-1)break;n=Math.max(n,i-2)}}else{if(t&&fa.has(s))break;r=n}return!s&&!this.atEnd?this.setNext("plain-scalar"):(yield So.SCALAR,yield*this.pushToIndex(r+1,!0),t?
"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,r){let n=this.buffer.slice(this.pos,t);return n?(yield n,this.pos+=n.length,n.length):(r&&(yield""),
0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(lh),t+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let r=this.flowLevel>0,n=this.charAt(1);if(dt(n)||r&&fa.has(n)){r?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.pushSpaces(
!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,r=this.buffer[t];for(;!dt(r)&&r!==">";)r=this.buffer[++t];return yield*this.pushToIndex(r===">"?t+1:t,!1)}else{let t=this.
pos+1,r=this.buffer[t];for(;r;)if(RM.has(r))r=this.buffer[++t];else if(r==="%"&&lx.has(this.buffer[t+1])&&lx.has(this.buffer[t+2]))r=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){
let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let r=this.pos-1,n;do n=this.buffer[++r];while(n===" "||t&&n==="	");let s=r-this.pos;return s>0&&(yield this.buffer.substr(this.pos,s),this.pos=r),s}*pushUntil(t){
let r=this.pos,n=this.buffer[r];for(;!t(n);)n=this.buffer[++r];return yield*this.pushToIndex(r,!1)}};fx.Lexer=fh});var hh=S(dx=>{"use strict";var ph=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let r=0,n=this.lineStarts.length;for(;r<n;){let o=r+n>>1;this.lineStarts[o]<
t?r=o+1:n=o}if(this.lineStarts[r]===t)return{line:r+1,col:1};if(r===0)return{line:0,col:t};let s=this.lineStarts[r-1];return{line:r,col:t-s+1}}}};dx.LineCounter=ph});var gh=S(bx=>{"use strict";var CM=W("process"),px=la(),LM=dh();function kr(e,t){for(let r=0;r<e.length;++r)if(e[r].type===t)return!0;return!1}function hx(e){for(let t=0;t<e.length;++t)switch(e[t].type){case"\
space":case"comment":case"newline":break;default:return t}return-1}function gx(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:
return!1}}function da(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.sep??t.start}case"block-seq":return e.items[e.items.length-1].start;default:
return[]}}function Wn(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++t]?.
type==="space";);return e.splice(t,e.length)}function pa(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let r=0;r<t.length;++r)e.push(t[r])}function mx(e){if(e.start.type==="flow-seq-st\
art")for(let t of e.items)t.sep&&!t.value&&!kr(t.start,"explicit-key-ind")&&!kr(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,gx(t.value)?t.value.end?pa(t.value.end,t.sep):t.value.end=t.
sep:pa(t.start,t.sep),delete t.sep)}var mh=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new LM.
Lexer,this.onNewLine=t}*parse(t,r=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let n of this.lexer.lex(t,r))yield*this.next(n);r||(yield*this.end())}*next(t){if(this.source=t,CM.env.LOG_TOKENS&&
console.log("|",px.prettyToken(t)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=t.length;return}let r=px.tokenType(t);if(r)if(r==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type=
"scalar";else{switch(this.type=r,yield*this.step(),r){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+t.length);break;case"space":this.atNewLine&&t[0]===" "&&(this.
indent+=t.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=t.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}
this.offset+=t.length}else{let n=`Not a YAML token: ${t}`;yield*this.pop({type:"error",offset:this.offset,message:n,source:t}),this.offset+=t.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){
return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let t=this.peek(1);if(this.type==="doc-end"&&t?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.
stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!t)return yield*this.stream();switch(t.type){case"document":return yield*this.document(t);case"alias":case"scalar":case"sin\
gle-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(t);case"block-scalar":return yield*this.blockScalar(t);case"block-map":return yield*this.blockMap(t);case"block-seq":return yield*this.
blockSequence(t);case"flow-collection":return yield*this.flowCollection(t);case"doc-end":return yield*this.documentEnd(t)}yield*this.pop()}peek(t){return this.stack[this.stack.length-t]}*pop(t){let r=t??
this.stack.pop();if(!r)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield r;else{let n=this.peek(1);switch(r.type==="block-scala\
r"?r.indent="indent"in n?n.indent:0:r.type==="flow-collection"&&n.type==="document"&&(r.indent=0),r.type==="flow-collection"&&mx(r),n.type){case"document":n.value=r;break;case"block-scalar":n.props.push(
r);break;case"block-map":{let s=n.items[n.items.length-1];if(s.value){n.items.push({start:[],key:r,sep:[]}),this.onKeyLine=!0;return}else if(s.sep)s.value=r;else{Object.assign(s,{key:r,sep:[]}),this.onKeyLine=
!s.explicitKey;return}break}case"block-seq":{let s=n.items[n.items.length-1];s.value?n.items.push({start:[],value:r}):s.value=r;break}case"flow-collection":{let s=n.items[n.items.length-1];!s||s.value?
n.items.push({start:[],key:r,sep:[]}):s.sep?s.value=r:Object.assign(s,{key:r,sep:[]});return}default:yield*this.pop(),yield*this.pop(r)}if((n.type==="document"||n.type==="block-map"||n.type==="block-s\
eq")&&(r.type==="block-map"||r.type==="block-seq")){let s=r.items[r.items.length-1];s&&!s.sep&&!s.value&&s.start.length>0&&hx(s.start)===-1&&(r.indent===0||s.start.every(o=>o.type!=="comment"||o.indent<
r.indent))&&(n.type==="document"?n.end=s.start:n.items.push({start:s.start}),r.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.
source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let t={type:"document",offset:this.offset,start:[]};this.type===
"doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.
value)return yield*this.lineEnd(t);switch(this.type){case"doc-start":{hx(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"\
comment":case"newline":t.start.push(this.sourceToken);return}let r=this.startBlockValue(t);r?this.stack.push(r):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML doc\
ument`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let r=da(this.peek(2)),n=Wn(r),s;t.end?(s=t.end,s.push(this.sourceToken),delete t.end):s=[this.sourceToken];let o={type:"block-map",
offset:t.offset,indent:t.indent,items:[{start:n,key:t,sep:s}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=o}else yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"\
newline":t.props.push(this.sourceToken);return;case"scalar":if(t.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let r=this.source.indexOf(`
`)+1;for(;r!==0;)this.onNewLine(this.offset+r),r=this.source.indexOf(`
`,r)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let r=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,r.value){let n="end"in r.value?
r.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else r.sep?r.sep.push(this.sourceToken):r.start.push(this.
sourceToken);return;case"space":case"comment":if(r.value)t.items.push({start:[this.sourceToken]});else if(r.sep)r.sep.push(this.sourceToken);else{if(this.atIndentedComment(r.start,t.indent)){let s=t.items[t.
items.length-2]?.value?.end;if(Array.isArray(s)){pa(s,r.start),s.push(this.sourceToken),t.items.pop();return}}r.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let n=!this.onKeyLine&&this.
indent===t.indent,s=n&&(r.sep||r.explicitKey)&&this.type!=="seq-item-ind",o=[];if(s&&r.sep&&!r.value){let i=[];for(let u=0;u<r.sep.length;++u){let a=r.sep[u];switch(a.type){case"newline":i.push(u);break;case"\
space":break;case"comment":a.indent>t.indent&&(i.length=0);break;default:i.length=0}}i.length>=2&&(o=r.sep.splice(i[1]))}switch(this.type){case"anchor":case"tag":s||r.value?(o.push(this.sourceToken),t.
items.push({start:o}),this.onKeyLine=!0):r.sep?r.sep.push(this.sourceToken):r.start.push(this.sourceToken);return;case"explicit-key-ind":!r.sep&&!r.explicitKey?(r.start.push(this.sourceToken),r.explicitKey=
!0):s||r.value?(o.push(this.sourceToken),t.items.push({start:o,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(r.explicitKey)if(r.sep)if(r.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(kr(r.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.sourceToken]}]});else if(gx(r.key)&&!kr(r.sep,"newline")){let i=Wn(r.start),u=r.key,a=r.sep;a.push(this.sourceToken),delete r.
key,delete r.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:u,sep:a}]})}else o.length>0?r.sep=r.sep.concat(o,this.sourceToken):r.sep.push(this.sourceToken);else if(kr(
r.start,"newline"))Object.assign(r,{key:null,sep:[this.sourceToken]});else{let i=Wn(r.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.
sourceToken]}]})}else r.sep?r.value||s?t.items.push({start:o,key:null,sep:[this.sourceToken]}):kr(r.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):r.sep.push(this.sourceToken):Object.assign(r,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let i=this.flowScalar(this.type);s||r.value?(t.items.push({start:o,key:i,sep:[]}),this.onKeyLine=!0):r.sep?this.stack.push(i):(Object.assign(r,{key:i,sep:[]}),this.onKeyLine=
!0);return}default:{let i=this.startBlockValue(t);if(i){if(i.type==="block-seq"){if(!r.explicitKey&&r.sep&&!kr(r.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else n&&t.items.push({start:o});this.stack.push(i);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let r=t.items[t.items.length-
1];switch(this.type){case"newline":if(r.value){let n="end"in r.value?r.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else
r.start.push(this.sourceToken);return;case"space":case"comment":if(r.value)t.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(r.start,t.indent)){let s=t.items[t.items.length-2]?.value?.
end;if(Array.isArray(s)){pa(s,r.start),s.push(this.sourceToken),t.items.pop();return}}r.start.push(this.sourceToken)}return;case"anchor":case"tag":if(r.value||this.indent<=t.indent)break;r.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==t.indent)break;r.value||kr(r.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):r.start.push(this.sourceToken);return}if(this.indent>
t.indent){let n=this.startBlockValue(t);if(n){this.stack.push(n);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let r=t.items[t.items.length-1];if(this.type==="flow-error-end"){let n;do
yield*this.pop(),n=this.peek(1);while(n?.type==="flow-collection")}else if(t.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!r||r.sep?t.items.push({start:[this.sourceToken]}):r.start.
push(this.sourceToken);return;case"map-value-ind":!r||r.value?t.items.push({start:[],key:null,sep:[this.sourceToken]}):r.sep?r.sep.push(this.sourceToken):Object.assign(r,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!r||r.value?t.items.push({start:[this.sourceToken]}):r.sep?r.sep.push(this.sourceToken):r.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let s=this.flowScalar(this.type);!r||r.value?t.items.push({start:[],key:s,sep:[]}):r.sep?this.stack.push(s):Object.assign(r,{
key:s,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):(yield*this.pop(),yield*this.step())}else{let n=this.
peek(2);if(n.type==="block-map"&&(this.type==="map-value-ind"&&n.indent===t.indent||this.type==="newline"&&!n.items[n.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&n.type!=="flow-collection"){let s=da(n),o=Wn(s);mx(t);let i=t.end.splice(1,t.end.length);i.push(this.sourceToken);let u={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:o,key:t,
sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=u}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let r=this.source.indexOf(`
`)+1;for(;r!==0;)this.onNewLine(this.offset+r),r=this.source.indexOf(`
`,r)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let r=da(t),n=Wn(r);return n.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let r=da(t),n=Wn(r);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(t,r){return this.type!==
"comment"||this.indent<=r?!1:t.every(n=>n.type==="newline"||n.type==="space")}*documentEnd(t){this.type!=="doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};bx.Parser=mh});var Ex=S(Ao=>{"use strict";var yx=rh(),DM=yo(),To=vo(),IM=ep(),NM=J(),FM=hh(),_x=gh();function wx(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new FM.LineCounter||null,prettyErrors:t}}
function zM(e,t={}){let{lineCounter:r,prettyErrors:n}=wx(t),s=new _x.Parser(r?.addNewLine),o=new yx.Composer(t),i=Array.from(o.compose(s.parse(e)));if(n&&r)for(let u of i)u.errors.forEach(To.prettifyError(
e,r)),u.warnings.forEach(To.prettifyError(e,r));return i.length>0?i:Object.assign([],{empty:!0},o.streamInfo())}function vx(e,t={}){let{lineCounter:r,prettyErrors:n}=wx(t),s=new _x.Parser(r?.addNewLine),
o=new yx.Composer(t),i=null;for(let u of o.compose(s.parse(e),!0,e.length))if(!i)i=u;else if(i.options.logLevel!=="silent"){i.errors.push(new To.YAMLParseError(u.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return n&&r&&(i.errors.forEach(To.prettifyError(e,r)),i.warnings.forEach(To.prettifyError(e,r))),i}function qM(e,t,r){let n;
typeof t=="function"?n=t:r===void 0&&t&&typeof t=="object"&&(r=t);let s=vx(e,r);if(!s)return null;if(s.warnings.forEach(o=>IM.warn(s.options.logLevel,o)),s.errors.length>0){if(s.options.logLevel!=="si\
lent")throw s.errors[0];s.errors=[]}return s.toJS(Object.assign({reviver:n},r))}function jM(e,t,r){let n=null;if(typeof t=="function"||Array.isArray(t)?n=t:r===void 0&&t&&(r=t),typeof r=="string"&&(r=
r.length),typeof r=="number"){let s=Math.round(r);r=s<1?void 0:s>8?{indent:8}:{indent:s}}if(e===void 0){let{keepUndefined:s}=r??t??{};if(!s)return}return NM.isDocument(e)&&!n?e.toString(r):new DM.Document(
e,n,r).toString(r)}Ao.parse=qM;Ao.parseAllDocuments=zM;Ao.parseDocument=vx;Ao.stringify=jM});var Vn=S(ee=>{"use strict";var GM=rh(),MM=yo(),BM=Np(),bh=vo(),UM=to(),xr=J(),ZM=_r(),HM=he(),WM=vr(),VM=Er(),KM=la(),JM=dh(),YM=hh(),XM=gh(),ha=Ex(),kx=Ys();ee.Composer=GM.Composer;ee.Document=MM.Document;
ee.Schema=BM.Schema;ee.YAMLError=bh.YAMLError;ee.YAMLParseError=bh.YAMLParseError;ee.YAMLWarning=bh.YAMLWarning;ee.Alias=UM.Alias;ee.isAlias=xr.isAlias;ee.isCollection=xr.isCollection;ee.isDocument=xr.
isDocument;ee.isMap=xr.isMap;ee.isNode=xr.isNode;ee.isPair=xr.isPair;ee.isScalar=xr.isScalar;ee.isSeq=xr.isSeq;ee.Pair=ZM.Pair;ee.Scalar=HM.Scalar;ee.YAMLMap=WM.YAMLMap;ee.YAMLSeq=VM.YAMLSeq;ee.CST=KM;
ee.Lexer=JM.Lexer;ee.LineCounter=YM.LineCounter;ee.Parser=XM.Parser;ee.parse=ha.parse;ee.parseAllDocuments=ha.parseAllDocuments;ee.parseDocument=ha.parseDocument;ee.stringify=ha.stringify;ee.visit=kx.
visit;ee.visitAsync=kx.visitAsync});var Zt=S(Ah=>{"use strict";Ah.load=function(e,t,r={}){var n,s,o;for(n in t)o=t[n],r[n]=(s=e[n])!=null?s:o;return r};Ah.overwrite=function(e,t,r={}){var n,s;for(n in e)s=e[n],t[n]!==void 0&&(r[n]=s);return r}});var Oh=S(($se,i2)=>{"use strict";var o2;o2=class{constructor(t,r){this.incr=t,this.decr=r,this._first=null,this._last=null,this.length=0}push(t){var r;this.length++,typeof this.incr=="function"&&this.
incr(),r={value:t,prev:this._last,next:null},this._last!=null?(this._last.next=r,this._last=r):this._first=this._last=r}shift(){var t;if(this._first!=null)return this.length--,typeof this.decr=="funct\
ion"&&this.decr(),t=this._first.value,(this._first=this._first.next)!=null?this._first.prev=null:this._last=null,t}first(){if(this._first!=null)return this._first.value}getArray(){var t,r,n;for(t=this.
_first,n=[];t!=null;)n.push((r=t,t=t.next,r.value));return n}forEachShift(t){var r;for(r=this.shift();r!=null;)t(r),r=this.shift()}debug(){var t,r,n,s,o;for(t=this._first,o=[];t!=null;)o.push((r=t,t=t.
next,{value:r.value,prev:(n=r.prev)!=null?n.value:void 0,next:(s=r.next)!=null?s.value:void 0}));return o}};i2.exports=o2});var en=S((Lse,l2)=>{"use strict";function u2(e,t,r,n,s,o,i){try{var u=e[o](i),a=u.value}catch(c){r(c);return}u.done?t(a):Promise.resolve(a).then(n,s)}function a2(e){return function(){var t=this,r=arguments;
return new Promise(function(n,s){var o=e.apply(t,r);function i(a){u2(o,n,s,i,u,"next",a)}function u(a){u2(o,n,s,i,u,"throw",a)}i(void 0)})}}var c2;c2=class{constructor(t){if(this.instance=t,this._events=
{},this.instance.on!=null||this.instance.once!=null||this.instance.removeAllListeners!=null)throw new Error("An Emitter already exists for this object");this.instance.on=(r,n)=>this._addListener(r,"ma\
ny",n),this.instance.once=(r,n)=>this._addListener(r,"once",n),this.instance.removeAllListeners=(r=null)=>r!=null?delete this._events[r]:this._events={}}_addListener(t,r,n){var s;return(s=this._events)[t]==
null&&(s[t]=[]),this._events[t].push({cb:n,status:r}),this.instance}listenerCount(t){return this._events[t]!=null?this._events[t].length:0}trigger(t,...r){var n=this;return a2(function*(){var s,o;try{
return t!=="debug"&&n.trigger("debug",`Event triggered: ${t}`,r),n._events[t]==null?void 0:(n._events[t]=n._events[t].filter(function(i){return i.status!=="none"}),o=n._events[t].map((function(){var i=a2(
function*(u){var a,c;if(u.status!=="none"){u.status==="once"&&(u.status="none");try{return c=typeof u.cb=="function"?u.cb(...r):void 0,typeof c?.then=="function"?yield c:c}catch(l){return a=l,n.trigger(
"error",a),null}}});return function(u){return i.apply(this,arguments)}})()),(yield Promise.all(o)).find(function(i){return i!=null}))}catch(i){return s=i,n.trigger("error",s),null}})()}};l2.exports=c2});var m2=S((Ise,h2)=>{"use strict";var f2,d2,p2;f2=Oh();d2=en();p2=class{constructor(t){var r;this.Events=new d2(this),this._length=0,this._lists=function(){var n,s,o;for(o=[],r=n=1,s=t;1<=s?n<=s:n>=s;r=
1<=s?++n:--n)o.push(new f2(()=>this.incr(),()=>this.decr()));return o}.call(this)}incr(){if(this._length++===0)return this.Events.trigger("leftzero")}decr(){if(--this._length===0)return this.Events.trigger(
"zero")}push(t){return this._lists[t.options.priority].push(t)}queued(t){return t!=null?this._lists[t].length:this._length}shiftAll(t){return this._lists.forEach(function(r){return r.forEachShift(t)})}getFirst(t=this.
_lists){var r,n,s;for(r=0,n=t.length;r<n;r++)if(s=t[r],s.length>0)return s;return[]}shiftLastFrom(t){return this.getFirst(this._lists.slice(t).reverse()).shift()}};h2.exports=p2});var Kn=S((Fse,b2)=>{"use strict";var g2;g2=class extends Error{};b2.exports=g2});var x2=S((qse,k2)=>{"use strict";function y2(e,t,r,n,s,o,i){try{var u=e[o](i),a=u.value}catch(c){r(c);return}u.done?t(a):Promise.resolve(a).then(n,s)}function _2(e){return function(){var t=this,r=arguments;
return new Promise(function(n,s){var o=e.apply(t,r);function i(a){y2(o,n,s,i,u,"next",a)}function u(a){y2(o,n,s,i,u,"throw",a)}i(void 0)})}}var va,w2,v2,Ph,E2;Ph=10;w2=5;E2=Zt();va=Kn();v2=class{constructor(t,r,n,s,o,i,u,a){
this.task=t,this.args=r,this.rejectOnDrop=o,this.Events=i,this._states=u,this.Promise=a,this.options=E2.load(n,s),this.options.priority=this._sanitizePriority(this.options.priority),this.options.id===
s.id&&(this.options.id=`${this.options.id}-${this._randomIndex()}`),this.promise=new this.Promise((c,l)=>{this._resolve=c,this._reject=l}),this.retryCount=0}_sanitizePriority(t){var r;return r=~~t!==t?
w2:t,r<0?0:r>Ph-1?Ph-1:r}_randomIndex(){return Math.random().toString(36).slice(2)}doDrop({error:t,message:r="This job has been dropped by Bottleneck"}={}){return this._states.remove(this.options.id)?
(this.rejectOnDrop&&this._reject(t??new va(r)),this.Events.trigger("dropped",{args:this.args,options:this.options,task:this.task,promise:this.promise}),!0):!1}_assertStatus(t){var r;if(r=this._states.
jobStatus(this.options.id),!(r===t||t==="DONE"&&r===null))throw new va(`Invalid job status ${r}, expected ${t}. Please open an issue at https://github.com/SGrondin/bottleneck/issues`)}doReceive(){return this.
_states.start(this.options.id),this.Events.trigger("received",{args:this.args,options:this.options})}doQueue(t,r){return this._assertStatus("RECEIVED"),this._states.next(this.options.id),this.Events.trigger(
"queued",{args:this.args,options:this.options,reachedHWM:t,blocked:r})}doRun(){return this.retryCount===0?(this._assertStatus("QUEUED"),this._states.next(this.options.id)):this._assertStatus("EXECUTIN\
G"),this.Events.trigger("scheduled",{args:this.args,options:this.options})}doExecute(t,r,n,s){var o=this;return _2(function*(){var i,u,a;o.retryCount===0?(o._assertStatus("RUNNING"),o._states.next(o.options.
id)):o._assertStatus("EXECUTING"),u={args:o.args,options:o.options,retryCount:o.retryCount},o.Events.trigger("executing",u);try{if(a=yield t!=null?t.schedule(o.options,o.task,...o.args):o.task(...o.args),
r())return o.doDone(u),yield s(o.options,u),o._assertStatus("DONE"),o._resolve(a)}catch(c){return i=c,o._onFailure(i,u,r,n,s)}})()}doExpire(t,r,n){var s,o;return this._states.jobStatus(this.options.id===
"RUNNING")&&this._states.next(this.options.id),this._assertStatus("EXECUTING"),o={args:this.args,options:this.options,retryCount:this.retryCount},s=new va(`This job timed out after ${this.options.expiration}\
 ms.`),this._onFailure(s,o,t,r,n)}_onFailure(t,r,n,s,o){var i=this;return _2(function*(){var u,a;if(n())return u=yield i.Events.trigger("failed",t,r),u!=null?(a=~~u,i.Events.trigger("retry",`Retrying ${i.
options.id} after ${a} ms`,r),i.retryCount++,s(a)):(i.doDone(r),yield o(i.options,r),i._assertStatus("DONE"),i._reject(t))})()}doDone(t){return this._assertStatus("EXECUTING"),this._states.next(this.options.
id),this.Events.trigger("done",t)}};k2.exports=v2});var P2=S((Gse,O2)=>{"use strict";function S2(e,t,r,n,s,o,i){try{var u=e[o](i),a=u.value}catch(c){r(c);return}u.done?t(a):Promise.resolve(a).then(n,s)}function Ze(e){return function(){var t=this,r=arguments;
return new Promise(function(n,s){var o=e.apply(t,r);function i(a){S2(o,n,s,i,u,"next",a)}function u(a){S2(o,n,s,i,u,"throw",a)}i(void 0)})}}var T2,A2,Rh;Rh=Zt();T2=Kn();A2=class{constructor(t,r,n){this.
instance=t,this.storeOptions=r,this.clientId=this.instance._randomIndex(),Rh.load(n,n,this),this._nextRequest=this._lastReservoirRefresh=this._lastReservoirIncrease=Date.now(),this._running=0,this._done=
0,this._unblockTime=0,this.ready=this.Promise.resolve(),this.clients={},this._startHeartbeat()}_startHeartbeat(){var t;return this.heartbeat==null&&(this.storeOptions.reservoirRefreshInterval!=null&&this.
storeOptions.reservoirRefreshAmount!=null||this.storeOptions.reservoirIncreaseInterval!=null&&this.storeOptions.reservoirIncreaseAmount!=null)?typeof(t=this.heartbeat=setInterval(()=>{var r,n,s,o,i;if(o=
Date.now(),this.storeOptions.reservoirRefreshInterval!=null&&o>=this._lastReservoirRefresh+this.storeOptions.reservoirRefreshInterval&&(this._lastReservoirRefresh=o,this.storeOptions.reservoir=this.storeOptions.
reservoirRefreshAmount,this.instance._drainAll(this.computeCapacity())),this.storeOptions.reservoirIncreaseInterval!=null&&o>=this._lastReservoirIncrease+this.storeOptions.reservoirIncreaseInterval){var u=this.
storeOptions;if(r=u.reservoirIncreaseAmount,s=u.reservoirIncreaseMaximum,i=u.reservoir,this._lastReservoirIncrease=o,n=s!=null?Math.min(r,s-i):r,n>0)return this.storeOptions.reservoir+=n,this.instance.
_drainAll(this.computeCapacity())}},this.heartbeatInterval)).unref=="function"?t.unref():void 0:clearInterval(this.heartbeat)}__publish__(t){var r=this;return Ze(function*(){return yield r.yieldLoop(),
r.instance.Events.trigger("message",t.toString())})()}__disconnect__(t){var r=this;return Ze(function*(){return yield r.yieldLoop(),clearInterval(r.heartbeat),r.Promise.resolve()})()}yieldLoop(t=0){return new this.
Promise(function(r,n){return setTimeout(r,t)})}computePenalty(){var t;return(t=this.storeOptions.penalty)!=null?t:15*this.storeOptions.minTime||5e3}__updateSettings__(t){var r=this;return Ze(function*(){
return yield r.yieldLoop(),Rh.overwrite(t,t,r.storeOptions),r._startHeartbeat(),r.instance._drainAll(r.computeCapacity()),!0})()}__running__(){var t=this;return Ze(function*(){return yield t.yieldLoop(),
t._running})()}__queued__(){var t=this;return Ze(function*(){return yield t.yieldLoop(),t.instance.queued()})()}__done__(){var t=this;return Ze(function*(){return yield t.yieldLoop(),t._done})()}__groupCheck__(t){
var r=this;return Ze(function*(){return yield r.yieldLoop(),r._nextRequest+r.timeout<t})()}computeCapacity(){var t,r,n=this.storeOptions;return t=n.maxConcurrent,r=n.reservoir,t!=null&&r!=null?Math.min(
t-this._running,r):t!=null?t-this._running:r??null}conditionsCheck(t){var r;return r=this.computeCapacity(),r==null||t<=r}__incrementReservoir__(t){var r=this;return Ze(function*(){var n;return yield r.
yieldLoop(),n=r.storeOptions.reservoir+=t,r.instance._drainAll(r.computeCapacity()),n})()}__currentReservoir__(){var t=this;return Ze(function*(){return yield t.yieldLoop(),t.storeOptions.reservoir})()}isBlocked(t){
return this._unblockTime>=t}check(t,r){return this.conditionsCheck(t)&&this._nextRequest-r<=0}__check__(t){var r=this;return Ze(function*(){var n;return yield r.yieldLoop(),n=Date.now(),r.check(t,n)})()}__register__(t,r,n){
var s=this;return Ze(function*(){var o,i;return yield s.yieldLoop(),o=Date.now(),s.conditionsCheck(r)?(s._running+=r,s.storeOptions.reservoir!=null&&(s.storeOptions.reservoir-=r),i=Math.max(s._nextRequest-
o,0),s._nextRequest=o+i+s.storeOptions.minTime,{success:!0,wait:i,reservoir:s.storeOptions.reservoir}):{success:!1}})()}strategyIsBlock(){return this.storeOptions.strategy===3}__submit__(t,r){var n=this;
return Ze(function*(){var s,o,i;if(yield n.yieldLoop(),n.storeOptions.maxConcurrent!=null&&r>n.storeOptions.maxConcurrent)throw new T2(`Impossible to add a job having a weight of ${r} to a limiter hav\
ing a maxConcurrent setting of ${n.storeOptions.maxConcurrent}`);return o=Date.now(),i=n.storeOptions.highWater!=null&&t===n.storeOptions.highWater&&!n.check(r,o),s=n.strategyIsBlock()&&(i||n.isBlocked(
o)),s&&(n._unblockTime=o+n.computePenalty(),n._nextRequest=n._unblockTime+n.storeOptions.minTime,n.instance._dropAllQueued()),{reachedHWM:i,blocked:s,strategy:n.storeOptions.strategy}})()}__free__(t,r){
var n=this;return Ze(function*(){return yield n.yieldLoop(),n._running-=r,n._done+=r,n.instance._drainAll(n.computeCapacity()),{running:n._running}})()}};O2.exports=A2});var R2=S((Mse,DB)=>{DB.exports={"blacklist_client.lua":`local blacklist = ARGV[num_static_argv + 1]

if redis.call('zscore', client_last_seen_key, blacklist) then
  redis.call('zadd', client_last_seen_key, 0, blacklist)
end


return {}
`,"check.lua":`local weight = tonumber(ARGV[num_static_argv + 1])

local capacity = process_tick(now, false)['capacity']
local nextRequest = tonumber(redis.call('hget', settings_key, 'nextRequest'))

return conditions_check(capacity, weight) and nextRequest - now <= 0
`,"conditions_check.lua":`local conditions_check = function (capacity, weight)
  return capacity == nil or weight <= capacity
end
`,"current_reservoir.lua":`return process_tick(now, false)['reservoir']
`,"done.lua":`process_tick(now, false)

return tonumber(redis.call('hget', settings_key, 'done'))
`,"free.lua":`local index = ARGV[num_static_argv + 1]

redis.call('zadd', job_expirations_key, 0, index)

return process_tick(now, false)['running']
`,"get_time.lua":`redis.replicate_commands()

local get_time = function ()
  local time = redis.call('time')

  return tonumber(time[1]..string.sub(time[2], 1, 3))
end
`,"group_check.lua":`return not (redis.call('exists', settings_key) == 1)
`,"heartbeat.lua":`process_tick(now, true)
`,"increment_reservoir.lua":`local incr = tonumber(ARGV[num_static_argv + 1])

redis.call('hincrby', settings_key, 'reservoir', incr)

local reservoir = process_tick(now, true)['reservoir']

local groupTimeout = tonumber(redis.call('hget', settings_key, 'groupTimeout'))
refresh_expiration(0, 0, groupTimeout)

return reservoir
`,"init.lua":`local clear = tonumber(ARGV[num_static_argv + 1])
local limiter_version = ARGV[num_static_argv + 2]
local num_local_argv = num_static_argv + 2

if clear == 1 then
  redis.call('del', unpack(KEYS))
end

if redis.call('exists', settings_key) == 0 then
  -- Create
  local args = {'hmset', settings_key}

  for i = num_local_argv + 1, #ARGV do
    table.insert(args, ARGV[i])
  end

  redis.call(unpack(args))
  redis.call('hmset', settings_key,
    'nextRequest', now,
    'lastReservoirRefresh', now,
    'lastReservoirIncrease', now,
    'running', 0,
    'done', 0,
    'unblockTime', 0,
    'capacityPriorityCounter', 0
  )

else
  -- Apply migrations
  local settings = redis.call('hmget', settings_key,
    'id',
    'version'
  )
  local id = settings[1]
  local current_version = settings[2]

  if current_version ~= limiter_version then
    local version_digits = {}
    for k, v in string.gmatch(current_version, "([^.]+)") do
      table.insert(version_digits, tonumber(k))
    end

    -- 2.10.0
    if version_digits[2] < 10 then
      redis.call('hsetnx', settings_key, 'reservoirRefreshInterval', '')
      redis.call('hsetnx', settings_key, 'reservoirRefreshAmount', '')
      redis.call('hsetnx', settings_key, 'lastReservoirRefresh', '')
      redis.call('hsetnx', settings_key, 'done', 0)
      redis.call('hset', settings_key, 'version', '2.10.0')
    end

    -- 2.11.1
    if version_digits[2] < 11 or (version_digits[2] == 11 and version_digits[3] < 1) then
      if redis.call('hstrlen', settings_key, 'lastReservoirRefresh') == 0 then
        redis.call('hmset', settings_key,
          'lastReservoirRefresh', now,
          'version', '2.11.1'
        )
      end
    end

    -- 2.14.0
    if version_digits[2] < 14 then
      local old_running_key = 'b_'..id..'_running'
      local old_executing_key = 'b_'..id..'_executing'

      if redis.call('exists', old_running_key) == 1 then
        redis.call('rename', old_running_key, job_weights_key)
      end
      if redis.call('exists', old_executing_key) == 1 then
        redis.call('rename', old_executing_key, job_expirations_key)
      end
      redis.call('hset', settings_key, 'version', '2.14.0')
    end

    -- 2.15.2
    if version_digits[2] < 15 or (version_digits[2] == 15 and version_digits[3] < 2) then
      redis.call('hsetnx', settings_key, 'capacityPriorityCounter', 0)
      redis.call('hset', settings_key, 'version', '2.15.2')
    end

    -- 2.17.0
    if version_digits[2] < 17 then
      redis.call('hsetnx', settings_key, 'clientTimeout', 10000)
      redis.call('hset', settings_key, 'version', '2.17.0')
    end

    -- 2.18.0
    if version_digits[2] < 18 then
      redis.call('hsetnx', settings_key, 'reservoirIncreaseInterval', '')
      redis.call('hsetnx', settings_key, 'reservoirIncreaseAmount', '')
      redis.call('hsetnx', settings_key, 'reservoirIncreaseMaximum', '')
      redis.call('hsetnx', settings_key, 'lastReservoirIncrease', now)
      redis.call('hset', settings_key, 'version', '2.18.0')
    end

  end

  process_tick(now, false)
end

local groupTimeout = tonumber(redis.call('hget', settings_key, 'groupTimeout'))
refresh_expiration(0, 0, groupTimeout)

return {}
`,"process_tick.lua":`local process_tick = function (now, always_publish)

  local compute_capacity = function (maxConcurrent, running, reservoir)
    if maxConcurrent ~= nil and reservoir ~= nil then
      return math.min((maxConcurrent - running), reservoir)
    elseif maxConcurrent ~= nil then
      return maxConcurrent - running
    elseif reservoir ~= nil then
      return reservoir
    else
      return nil
    end
  end

  local settings = redis.call('hmget', settings_key,
    'id',
    'maxConcurrent',
    'running',
    'reservoir',
    'reservoirRefreshInterval',
    'reservoirRefreshAmount',
    'lastReservoirRefresh',
    'reservoirIncreaseInterval',
    'reservoirIncreaseAmount',
    'reservoirIncreaseMaximum',
    'lastReservoirIncrease',
    'capacityPriorityCounter',
    'clientTimeout'
  )
  local id = settings[1]
  local maxConcurrent = tonumber(settings[2])
  local running = tonumber(settings[3])
  local reservoir = tonumber(settings[4])
  local reservoirRefreshInterval = tonumber(settings[5])
  local reservoirRefreshAmount = tonumber(settings[6])
  local lastReservoirRefresh = tonumber(settings[7])
  local reservoirIncreaseInterval = tonumber(settings[8])
  local reservoirIncreaseAmount = tonumber(settings[9])
  local reservoirIncreaseMaximum = tonumber(settings[10])
  local lastReservoirIncrease = tonumber(settings[11])
  local capacityPriorityCounter = tonumber(settings[12])
  local clientTimeout = tonumber(settings[13])

  local initial_capacity = compute_capacity(maxConcurrent, running, reservoir)

  --
  -- Process 'running' changes
  --
  local expired = redis.call('zrangebyscore', job_expirations_key, '-inf', '('..now)

  if #expired > 0 then
    redis.call('zremrangebyscore', job_expirations_key, '-inf', '('..now)

    local flush_batch = function (batch, acc)
      local weights = redis.call('hmget', job_weights_key, unpack(batch))
                      redis.call('hdel',  job_weights_key, unpack(batch))
      local clients = redis.call('hmget', job_clients_key, unpack(batch))
                      redis.call('hdel',  job_clients_key, unpack(batch))

      -- Calculate sum of removed weights
      for i = 1, #weights do
        acc['total'] = acc['total'] + (tonumber(weights[i]) or 0)
      end

      -- Calculate sum of removed weights by client
      local client_weights = {}
      for i = 1, #clients do
        local removed = tonumber(weights[i]) or 0
        if removed > 0 then
          acc['client_weights'][clients[i]] = (acc['client_weights'][clients[i]] or 0) + removed
        end
      end
    end

    local acc = {
      ['total'] = 0,
      ['client_weights'] = {}
    }
    local batch_size = 1000

    -- Compute changes to Zsets and apply changes to Hashes
    for i = 1, #expired, batch_size do
      local batch = {}
      for j = i, math.min(i + batch_size - 1, #expired) do
        table.insert(batch, expired[j])
      end

      flush_batch(batch, acc)
    end

    -- Apply changes to Zsets
    if acc['total'] > 0 then
      redis.call('hincrby', settings_key, 'done', acc['total'])
      running = tonumber(redis.call('hincrby', settings_key, 'running', -acc['total']))
    end

    for client, weight in pairs(acc['client_weights']) do
      redis.call('zincrby', client_running_key, -weight, client)
    end
  end

  --
  -- Process 'reservoir' changes
  --
  local reservoirRefreshActive = reservoirRefreshInterval ~= nil and reservoirRefreshAmount ~= nil
  if reservoirRefreshActive and now >= lastReservoirRefresh + reservoirRefreshInterval then
    reservoir = reservoirRefreshAmount
    redis.call('hmset', settings_key,
      'reservoir', reservoir,
      'lastReservoirRefresh', now
    )
  end

  local reservoirIncreaseActive = reservoirIncreaseInterval ~= nil and reservoirIncreaseAmount ~= nil
  if reservoirIncreaseActive and now >= lastReservoirIncrease + reservoirIncreaseInterval then
    local num_intervals = math.floor((now - lastReservoirIncrease) / reservoirIncreaseInterval)
    local incr = reservoirIncreaseAmount * num_intervals
    if reservoirIncreaseMaximum ~= nil then
      incr = math.min(incr, reservoirIncreaseMaximum - (reservoir or 0))
    end
    if incr > 0 then
      reservoir = (reservoir or 0) + incr
    end
    redis.call('hmset', settings_key,
      'reservoir', reservoir,
      'lastReservoirIncrease', lastReservoirIncrease + (num_intervals * reservoirIncreaseInterval)
    )
  end

  --
  -- Clear unresponsive clients
  --
  local unresponsive = redis.call('zrangebyscore', client_last_seen_key, '-inf', (now - clientTimeout))
  local unresponsive_lookup = {}
  local terminated_clients = {}
  for i = 1, #unresponsive do
    unresponsive_lookup[unresponsive[i]] = true
    if tonumber(redis.call('zscore', client_running_key, unresponsive[i])) == 0 then
      table.insert(terminated_clients, unresponsive[i])
    end
  end
  if #terminated_clients > 0 then
    redis.call('zrem', client_running_key,         unpack(terminated_clients))
    redis.call('hdel', client_num_queued_key,      unpack(terminated_clients))
    redis.call('zrem', client_last_registered_key, unpack(terminated_clients))
    redis.call('zrem', client_last_seen_key,       unpack(terminated_clients))
  end

  --
  -- Broadcast capacity changes
  --
  local final_capacity = compute_capacity(maxConcurrent, running, reservoir)

  if always_publish or (initial_capacity ~= nil and final_capacity == nil) then
    -- always_publish or was not unlimited, now unlimited
    redis.call('publish', 'b_'..id, 'capacity:'..(final_capacity or ''))

  elseif initial_capacity ~= nil and final_capacity ~= nil and final_capacity > initial_capacity then
    -- capacity was increased
    -- send the capacity message to the limiter having the lowest number of running jobs
    -- the tiebreaker is the limiter having not registered a job in the longest time

    local lowest_concurrency_value = nil
    local lowest_concurrency_clients = {}
    local lowest_concurrency_last_registered = {}
    local client_concurrencies = redis.call('zrange', client_running_key, 0, -1, 'withscores')

    for i = 1, #client_concurrencies, 2 do
      local client = client_concurrencies[i]
      local concurrency = tonumber(client_concurrencies[i+1])

      if (
        lowest_concurrency_value == nil or lowest_concurrency_value == concurrency
      ) and (
        not unresponsive_lookup[client]
      ) and (
        tonumber(redis.call('hget', client_num_queued_key, client)) > 0
      ) then
        lowest_concurrency_value = concurrency
        table.insert(lowest_concurrency_clients, client)
        local last_registered = tonumber(redis.call('zscore', client_last_registered_key, client))
        table.insert(lowest_concurrency_last_registered, last_registered)
      end
    end

    if #lowest_concurrency_clients > 0 then
      local position = 1
      local earliest = lowest_concurrency_last_registered[1]

      for i,v in ipairs(lowest_concurrency_last_registered) do
        if v < earliest then
          position = i
          earliest = v
        end
      end

      local next_client = lowest_concurrency_clients[position]
      redis.call('publish', 'b_'..id,
        'capacity-priority:'..(final_capacity or '')..
        ':'..next_client..
        ':'..capacityPriorityCounter
      )
      redis.call('hincrby', settings_key, 'capacityPriorityCounter', '1')
    else
      redis.call('publish', 'b_'..id, 'capacity:'..(final_capacity or ''))
    end
  end

  return {
    ['capacity'] = final_capacity,
    ['running'] = running,
    ['reservoir'] = reservoir
  }
end
`,"queued.lua":`local clientTimeout = tonumber(redis.call('hget', settings_key, 'clientTimeout'))
local valid_clients = redis.call('zrangebyscore', client_last_seen_key, (now - clientTimeout), 'inf')
local client_queued = redis.call('hmget', client_num_queued_key, unpack(valid_clients))

local sum = 0
for i = 1, #client_queued do
  sum = sum + tonumber(client_queued[i])
end

return sum
`,"refresh_expiration.lua":`local refresh_expiration = function (now, nextRequest, groupTimeout)

  if groupTimeout ~= nil then
    local ttl = (nextRequest + groupTimeout) - now

    for i = 1, #KEYS do
      redis.call('pexpire', KEYS[i], ttl)
    end
  end

end
`,"refs.lua":`local settings_key = KEYS[1]
local job_weights_key = KEYS[2]
local job_expirations_key = KEYS[3]
local job_clients_key = KEYS[4]
local client_running_key = KEYS[5]
local client_num_queued_key = KEYS[6]
local client_last_registered_key = KEYS[7]
local client_last_seen_key = KEYS[8]

local now = tonumber(ARGV[1])
local client = ARGV[2]

local num_static_argv = 2
`,"register.lua":`local index = ARGV[num_static_argv + 1]
local weight = tonumber(ARGV[num_static_argv + 2])
local expiration = tonumber(ARGV[num_static_argv + 3])

local state = process_tick(now, false)
local capacity = state['capacity']
local reservoir = state['reservoir']

local settings = redis.call('hmget', settings_key,
  'nextRequest',
  'minTime',
  'groupTimeout'
)
local nextRequest = tonumber(settings[1])
local minTime = tonumber(settings[2])
local groupTimeout = tonumber(settings[3])

if conditions_check(capacity, weight) then

  redis.call('hincrby', settings_key, 'running', weight)
  redis.call('hset', job_weights_key, index, weight)
  if expiration ~= nil then
    redis.call('zadd', job_expirations_key, now + expiration, index)
  end
  redis.call('hset', job_clients_key, index, client)
  redis.call('zincrby', client_running_key, weight, client)
  redis.call('hincrby', client_num_queued_key, client, -1)
  redis.call('zadd', client_last_registered_key, now, client)

  local wait = math.max(nextRequest - now, 0)
  local newNextRequest = now + wait + minTime

  if reservoir == nil then
    redis.call('hset', settings_key,
      'nextRequest', newNextRequest
    )
  else
    reservoir = reservoir - weight
    redis.call('hmset', settings_key,
      'reservoir', reservoir,
      'nextRequest', newNextRequest
    )
  end

  refresh_expiration(now, newNextRequest, groupTimeout)

  return {true, wait, reservoir}

else
  return {false}
end
`,"register_client.lua":`local queued = tonumber(ARGV[num_static_argv + 1])

-- Could have been re-registered concurrently
if not redis.call('zscore', client_last_seen_key, client) then
  redis.call('zadd', client_running_key, 0, client)
  redis.call('hset', client_num_queued_key, client, queued)
  redis.call('zadd', client_last_registered_key, 0, client)
end

redis.call('zadd', client_last_seen_key, now, client)

return {}
`,"running.lua":`return process_tick(now, false)['running']
`,"submit.lua":`local queueLength = tonumber(ARGV[num_static_argv + 1])
local weight = tonumber(ARGV[num_static_argv + 2])

local capacity = process_tick(now, false)['capacity']

local settings = redis.call('hmget', settings_key,
  'id',
  'maxConcurrent',
  'highWater',
  'nextRequest',
  'strategy',
  'unblockTime',
  'penalty',
  'minTime',
  'groupTimeout'
)
local id = settings[1]
local maxConcurrent = tonumber(settings[2])
local highWater = tonumber(settings[3])
local nextRequest = tonumber(settings[4])
local strategy = tonumber(settings[5])
local unblockTime = tonumber(settings[6])
local penalty = tonumber(settings[7])
local minTime = tonumber(settings[8])
local groupTimeout = tonumber(settings[9])

if maxConcurrent ~= nil and weight > maxConcurrent then
  return redis.error_reply('OVERWEIGHT:'..weight..':'..maxConcurrent)
end

local reachedHWM = (highWater ~= nil and queueLength == highWater
  and not (
    conditions_check(capacity, weight)
    and nextRequest - now <= 0
  )
)

local blocked = strategy == 3 and (reachedHWM or unblockTime >= now)

if blocked then
  local computedPenalty = penalty
  if computedPenalty == nil then
    if minTime == 0 then
      computedPenalty = 5000
    else
      computedPenalty = 15 * minTime
    end
  end

  local newNextRequest = now + computedPenalty + minTime

  redis.call('hmset', settings_key,
    'unblockTime', now + computedPenalty,
    'nextRequest', newNextRequest
  )

  local clients_queued_reset = redis.call('hkeys', client_num_queued_key)
  local queued_reset = {}
  for i = 1, #clients_queued_reset do
    table.insert(queued_reset, clients_queued_reset[i])
    table.insert(queued_reset, 0)
  end
  redis.call('hmset', client_num_queued_key, unpack(queued_reset))

  redis.call('publish', 'b_'..id, 'blocked:')

  refresh_expiration(now, newNextRequest, groupTimeout)
end

if not blocked and not reachedHWM then
  redis.call('hincrby', client_num_queued_key, client, 1)
end

return {reachedHWM, blocked, strategy}
`,"update_settings.lua":`local args = {'hmset', settings_key}

for i = num_static_argv + 1, #ARGV do
  table.insert(args, ARGV[i])
end

redis.call(unpack(args))

process_tick(now, true)

local groupTimeout = tonumber(redis.call('hget', settings_key, 'groupTimeout'))
refresh_expiration(0, 0, groupTimeout)

return {}
`,"validate_client.lua":`if not redis.call('zscore', client_last_seen_key, client) then
  return redis.error_reply('UNKNOWN_CLIENT')
end

redis.call('zadd', client_last_seen_key, now, client)
`,"validate_keys.lua":`if not (redis.call('exists', settings_key) == 1) then
  return redis.error_reply('SETTINGS_KEY_NOT_FOUND')
end
`}});var xa=S(me=>{"use strict";var Ea,ae,ka;ae=R2();Ea={refs:ae["refs.lua"],validate_keys:ae["validate_keys.lua"],validate_client:ae["validate_client.lua"],refresh_expiration:ae["refresh_expiration.lua"],
process_tick:ae["process_tick.lua"],conditions_check:ae["conditions_check.lua"],get_time:ae["get_time.lua"]};me.allKeys=function(e){return[`b_${e}_settings`,`b_${e}_job_weights`,`b_${e}_job_expiration\
s`,`b_${e}_job_clients`,`b_${e}_client_running`,`b_${e}_client_num_queued`,`b_${e}_client_last_registered`,`b_${e}_client_last_seen`]};ka={init:{keys:me.allKeys,headers:["process_tick"],refresh_expiration:!0,
code:ae["init.lua"]},group_check:{keys:me.allKeys,headers:[],refresh_expiration:!1,code:ae["group_check.lua"]},register_client:{keys:me.allKeys,headers:["validate_keys"],refresh_expiration:!1,code:ae["\
register_client.lua"]},blacklist_client:{keys:me.allKeys,headers:["validate_keys","validate_client"],refresh_expiration:!1,code:ae["blacklist_client.lua"]},heartbeat:{keys:me.allKeys,headers:["validat\
e_keys","validate_client","process_tick"],refresh_expiration:!1,code:ae["heartbeat.lua"]},update_settings:{keys:me.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!0,
code:ae["update_settings.lua"]},running:{keys:me.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!1,code:ae["running.lua"]},queued:{keys:me.allKeys,headers:["vali\
date_keys","validate_client"],refresh_expiration:!1,code:ae["queued.lua"]},done:{keys:me.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!1,code:ae["done.lua"]},check:{
keys:me.allKeys,headers:["validate_keys","validate_client","process_tick","conditions_check"],refresh_expiration:!1,code:ae["check.lua"]},submit:{keys:me.allKeys,headers:["validate_keys","validate_cli\
ent","process_tick","conditions_check"],refresh_expiration:!0,code:ae["submit.lua"]},register:{keys:me.allKeys,headers:["validate_keys","validate_client","process_tick","conditions_check"],refresh_expiration:!0,
code:ae["register.lua"]},free:{keys:me.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!0,code:ae["free.lua"]},current_reservoir:{keys:me.allKeys,headers:["valida\
te_keys","validate_client","process_tick"],refresh_expiration:!1,code:ae["current_reservoir.lua"]},increment_reservoir:{keys:me.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!0,
code:ae["increment_reservoir.lua"]}};me.names=Object.keys(ka);me.keys=function(e,t){return ka[e].keys(t)};me.payload=function(e){var t;return t=ka[e],Array.prototype.concat(Ea.refs,t.headers.map(function(r){
return Ea[r]}),t.refresh_expiration?Ea.refresh_expiration:"",t.code).join(`
`)}});var Sa=S((exports,module)=>{"use strict";function asyncGeneratorStep(e,t,r,n,s,o,i){try{var u=e[o](i),a=u.value}catch(c){r(c);return}u.done?t(a):Promise.resolve(a).then(n,s)}function _asyncToGenerator(e){
return function(){var t=this,r=arguments;return new Promise(function(n,s){var o=e.apply(t,r);function i(a){asyncGeneratorStep(o,n,s,i,u,"next",a)}function u(a){asyncGeneratorStep(o,n,s,i,u,"throw",a)}
i(void 0)})}}var Events,RedisConnection,Scripts,parser;parser=Zt();Events=en();Scripts=xa();RedisConnection=function(){class RedisConnection{constructor(options={}){parser.load(options,this.defaults,this),
this.Redis==null&&(this.Redis=eval("require")("redis")),this.Events==null&&(this.Events=new Events(this)),this.terminated=!1,this.client==null&&(this.client=this.Redis.createClient(this.clientOptions)),
this.subscriber=this.client.duplicate(),this.limiters={},this.shas={},this.ready=this.Promise.all([this._setup(this.client,!1),this._setup(this.subscriber,!0)]).then(()=>this._loadScripts()).then(()=>({
client:this.client,subscriber:this.subscriber}))}_setup(e,t){return e.setMaxListeners(0),new this.Promise((r,n)=>(e.on("error",s=>this.Events.trigger("error",s)),t&&e.on("message",(s,o)=>{var i;return(i=
this.limiters[s])!=null?i._store.onMessage(s,o):void 0}),e.ready?r():e.once("ready",r)))}_loadScript(e){return new this.Promise((t,r)=>{var n;return n=Scripts.payload(e),this.client.multi([["script","\
load",n]]).exec((s,o)=>s!=null?r(s):(this.shas[e]=o[0],t(o[0])))})}_loadScripts(){return this.Promise.all(Scripts.names.map(e=>this._loadScript(e)))}__runCommand__(e){var t=this;return _asyncToGenerator(
function*(){return yield t.ready,new t.Promise((r,n)=>t.client.multi([e]).exec_atomic(function(s,o){return s!=null?n(s):r(o[0])}))})()}__addLimiter__(e){return this.Promise.all([e.channel(),e.channel_client()].
map(t=>new this.Promise((r,n)=>{var s;return s=o=>{if(o===t)return this.subscriber.removeListener("subscribe",s),this.limiters[t]=e,r()},this.subscriber.on("subscribe",s),this.subscriber.subscribe(t)})))}__removeLimiter__(e){
var t=this;return this.Promise.all([e.channel(),e.channel_client()].map((function(){var r=_asyncToGenerator(function*(n){return t.terminated||(yield new t.Promise((s,o)=>t.subscriber.unsubscribe(n,function(i,u){
if(i!=null)return o(i);if(u===n)return s()}))),delete t.limiters[n]});return function(n){return r.apply(this,arguments)}})()))}__scriptArgs__(e,t,r,n){var s;return s=Scripts.keys(e,t),[this.shas[e],s.
length].concat(s,r,n)}__scriptFn__(e){return this.client.evalsha.bind(this.client)}disconnect(e=!0){var t,r,n,s;for(s=Object.keys(this.limiters),t=0,n=s.length;t<n;t++)r=s[t],clearInterval(this.limiters[r].
_store.heartbeat);return this.limiters={},this.terminated=!0,this.client.end(e),this.subscriber.end(e),this.Promise.resolve()}}return RedisConnection.prototype.datastore="redis",RedisConnection.prototype.
defaults={Redis:null,clientOptions:{},client:null,Promise,Events:null},RedisConnection}.call(void 0);module.exports=RedisConnection});var Ta=S((exports,module)=>{"use strict";function _slicedToArray(e,t){return _arrayWithHoles(e)||_iterableToArrayLimit(e,t)||_nonIterableRest()}function _nonIterableRest(){throw new TypeError("Invalid\
 attempt to destructure non-iterable instance")}function _iterableToArrayLimit(e,t){var r=[],n=!0,s=!1,o=void 0;try{for(var i=e[Symbol.iterator](),u;!(n=(u=i.next()).done)&&(r.push(u.value),!(t&&r.length===
t));n=!0);}catch(a){s=!0,o=a}finally{try{!n&&i.return!=null&&i.return()}finally{if(s)throw o}}return r}function _arrayWithHoles(e){if(Array.isArray(e))return e}function asyncGeneratorStep(e,t,r,n,s,o,i){
try{var u=e[o](i),a=u.value}catch(c){r(c);return}u.done?t(a):Promise.resolve(a).then(n,s)}function _asyncToGenerator(e){return function(){var t=this,r=arguments;return new Promise(function(n,s){var o=e.
apply(t,r);function i(a){asyncGeneratorStep(o,n,s,i,u,"next",a)}function u(a){asyncGeneratorStep(o,n,s,i,u,"throw",a)}i(void 0)})}}var Events,IORedisConnection,Scripts,parser;parser=Zt();Events=en();Scripts=
xa();IORedisConnection=function(){class IORedisConnection{constructor(options={}){parser.load(options,this.defaults,this),this.Redis==null&&(this.Redis=eval("require")("ioredis")),this.Events==null&&(this.
Events=new Events(this)),this.terminated=!1,this.clusterNodes!=null?(this.client=new this.Redis.Cluster(this.clusterNodes,this.clientOptions),this.subscriber=new this.Redis.Cluster(this.clusterNodes,this.
clientOptions)):this.client!=null&&this.client.duplicate==null?this.subscriber=new this.Redis.Cluster(this.client.startupNodes,this.client.options):(this.client==null&&(this.client=new this.Redis(this.
clientOptions)),this.subscriber=this.client.duplicate()),this.limiters={},this.ready=this.Promise.all([this._setup(this.client,!1),this._setup(this.subscriber,!0)]).then(()=>(this._loadScripts(),{client:this.
client,subscriber:this.subscriber}))}_setup(e,t){return e.setMaxListeners(0),new this.Promise((r,n)=>(e.on("error",s=>this.Events.trigger("error",s)),t&&e.on("message",(s,o)=>{var i;return(i=this.limiters[s])!=
null?i._store.onMessage(s,o):void 0}),e.status==="ready"?r():e.once("ready",r)))}_loadScripts(){return Scripts.names.forEach(e=>this.client.defineCommand(e,{lua:Scripts.payload(e)}))}__runCommand__(e){
var t=this;return _asyncToGenerator(function*(){var r,n;yield t.ready;var s=yield t.client.pipeline([e]).exec(),o=_slicedToArray(s,1),i=_slicedToArray(o[0],2);return r=i[0],n=i[1],n})()}__addLimiter__(e){
return this.Promise.all([e.channel(),e.channel_client()].map(t=>new this.Promise((r,n)=>this.subscriber.subscribe(t,()=>(this.limiters[t]=e,r())))))}__removeLimiter__(e){var t=this;return[e.channel(),
e.channel_client()].forEach((function(){var r=_asyncToGenerator(function*(n){return t.terminated||(yield t.subscriber.unsubscribe(n)),delete t.limiters[n]});return function(n){return r.apply(this,arguments)}})())}__scriptArgs__(e,t,r,n){
var s;return s=Scripts.keys(e,t),[s.length].concat(s,r,n)}__scriptFn__(e){return this.client[e].bind(this.client)}disconnect(e=!0){var t,r,n,s;for(s=Object.keys(this.limiters),t=0,n=s.length;t<n;t++)r=
s[t],clearInterval(this.limiters[r]._store.heartbeat);return this.limiters={},this.terminated=!0,e?this.Promise.all([this.client.quit(),this.subscriber.quit()]):(this.client.disconnect(),this.subscriber.
disconnect(),this.Promise.resolve())}}return IORedisConnection.prototype.datastore="ioredis",IORedisConnection.prototype.defaults={Redis:null,clientOptions:{},clusterNodes:null,client:null,Promise,Events:null},
IORedisConnection}.call(void 0);module.exports=IORedisConnection});var F2=S((Zse,N2)=>{"use strict";function Aa(e,t){return FB(e)||NB(e,t)||IB()}function IB(){throw new TypeError("Invalid attempt to destructure non-iterable instance")}function NB(e,t){var r=[],n=!0,s=!1,
o=void 0;try{for(var i=e[Symbol.iterator](),u;!(n=(u=i.next()).done)&&(r.push(u.value),!(t&&r.length===t));n=!0);}catch(a){s=!0,o=a}finally{try{!n&&i.return!=null&&i.return()}finally{if(s)throw o}}return r}
function FB(e){if(Array.isArray(e))return e}function $2(e,t,r,n,s,o,i){try{var u=e[o](i),a=u.value}catch(c){r(c);return}u.done?t(a):Promise.resolve(a).then(n,s)}function Pt(e){return function(){var t=this,
r=arguments;return new Promise(function(n,s){var o=e.apply(t,r);function i(a){$2(o,n,s,i,u,"next",a)}function u(a){$2(o,n,s,i,u,"throw",a)}i(void 0)})}}var C2,L2,D2,I2,$h;$h=Zt();C2=Kn();D2=Sa();L2=Ta();
I2=class{constructor(t,r,n){this.instance=t,this.storeOptions=r,this.originalId=this.instance.id,this.clientId=this.instance._randomIndex(),$h.load(n,n,this),this.clients={},this.capacityPriorityCounters=
{},this.sharedConnection=this.connection!=null,this.connection==null&&(this.connection=this.instance.datastore==="redis"?new D2({Redis:this.Redis,clientOptions:this.clientOptions,Promise:this.Promise,
Events:this.instance.Events}):this.instance.datastore==="ioredis"?new L2({Redis:this.Redis,clientOptions:this.clientOptions,clusterNodes:this.clusterNodes,Promise:this.Promise,Events:this.instance.Events}):
void 0),this.instance.connection=this.connection,this.instance.datastore=this.connection.datastore,this.ready=this.connection.ready.then(s=>(this.clients=s,this.runScript("init",this.prepareInitSettings(
this.clearDatastore)))).then(()=>this.connection.__addLimiter__(this.instance)).then(()=>this.runScript("register_client",[this.instance.queued()])).then(()=>{var s;return typeof(s=this.heartbeat=setInterval(
()=>this.runScript("heartbeat",[]).catch(o=>this.instance.Events.trigger("error",o)),this.heartbeatInterval)).unref=="function"&&s.unref(),this.clients})}__publish__(t){var r=this;return Pt(function*(){
var n,s=yield r.ready;return n=s.client,n.publish(r.instance.channel(),`message:${t.toString()}`)})()}onMessage(t,r){var n=this;return Pt(function*(){var s,o,i,u,a,c,l,f,d,h;try{l=r.indexOf(":");var p=[
r.slice(0,l),r.slice(l+1)];if(h=p[0],i=p[1],h==="capacity")return yield n.instance._drainAll(i.length>0?~~i:void 0);if(h==="capacity-priority"){var g=i.split(":"),m=Aa(g,3);return d=m[0],f=m[1],o=m[2],
s=d.length>0?~~d:void 0,f===n.clientId?(u=yield n.instance._drainAll(s),c=s!=null?s-(u||0):"",yield n.clients.client.publish(n.instance.channel(),`capacity-priority:${c}::${o}`)):f===""?(clearTimeout(
n.capacityPriorityCounters[o]),delete n.capacityPriorityCounters[o],n.instance._drainAll(s)):n.capacityPriorityCounters[o]=setTimeout(Pt(function*(){var b;try{return delete n.capacityPriorityCounters[o],
yield n.runScript("blacklist_client",[f]),yield n.instance._drainAll(s)}catch(_){return b=_,n.instance.Events.trigger("error",b)}}),1e3)}else{if(h==="message")return n.instance.Events.trigger("message",
i);if(h==="blocked")return yield n.instance._dropAllQueued()}}catch(b){return a=b,n.instance.Events.trigger("error",a)}})()}__disconnect__(t){return clearInterval(this.heartbeat),this.sharedConnection?
this.connection.__removeLimiter__(this.instance):this.connection.disconnect(t)}runScript(t,r){var n=this;return Pt(function*(){return t==="init"||t==="register_client"||(yield n.ready),new n.Promise((s,o)=>{
var i,u;return i=[Date.now(),n.clientId].concat(r),n.instance.Events.trigger("debug",`Calling Redis script: ${t}.lua`,i),u=n.connection.__scriptArgs__(t,n.originalId,i,function(a,c){return a!=null?o(a):
s(c)}),n.connection.__scriptFn__(t)(...u)}).catch(s=>s.message==="SETTINGS_KEY_NOT_FOUND"?t==="heartbeat"?n.Promise.resolve():n.runScript("init",n.prepareInitSettings(!1)).then(()=>n.runScript(t,r)):s.
message==="UNKNOWN_CLIENT"?n.runScript("register_client",[n.instance.queued()]).then(()=>n.runScript(t,r)):n.Promise.reject(s))})()}prepareArray(t){var r,n,s,o;for(s=[],r=0,n=t.length;r<n;r++)o=t[r],s.
push(o!=null?o.toString():"");return s}prepareObject(t){var r,n,s;r=[];for(n in t)s=t[n],r.push(n,s!=null?s.toString():"");return r}prepareInitSettings(t){var r;return r=this.prepareObject(Object.assign(
{},this.storeOptions,{id:this.originalId,version:this.instance.version,groupTimeout:this.timeout,clientTimeout:this.clientTimeout})),r.unshift(t?1:0,this.instance.version),r}convertBool(t){return!!t}__updateSettings__(t){
var r=this;return Pt(function*(){return yield r.runScript("update_settings",r.prepareObject(t)),$h.overwrite(t,t,r.storeOptions)})()}__running__(){return this.runScript("running",[])}__queued__(){return this.
runScript("queued",[])}__done__(){return this.runScript("done",[])}__groupCheck__(){var t=this;return Pt(function*(){return t.convertBool(yield t.runScript("group_check",[]))})()}__incrementReservoir__(t){
return this.runScript("increment_reservoir",[t])}__currentReservoir__(){return this.runScript("current_reservoir",[])}__check__(t){var r=this;return Pt(function*(){return r.convertBool(yield r.runScript(
"check",r.prepareArray([t])))})()}__register__(t,r,n){var s=this;return Pt(function*(){var o,i,u,a=yield s.runScript("register",s.prepareArray([t,r,n])),c=Aa(a,3);return i=c[0],u=c[1],o=c[2],{success:s.
convertBool(i),wait:u,reservoir:o}})()}__submit__(t,r){var n=this;return Pt(function*(){var s,o,i,u,a,c;try{var l=yield n.runScript("submit",n.prepareArray([t,r])),f=Aa(l,3);return a=f[0],s=f[1],c=f[2],
{reachedHWM:n.convertBool(a),blocked:n.convertBool(s),strategy:c}}catch(p){if(o=p,o.message.indexOf("OVERWEIGHT")===0){var d=o.message.split(":"),h=Aa(d,3);throw u=h[0],r=h[1],i=h[2],new C2(`Impossibl\
e to add a job having a weight of ${r} to a limiter having a maxConcurrent setting of ${i}`)}else throw o}})()}__free__(t,r){var n=this;return Pt(function*(){var s;return s=yield n.runScript("free",n.
prepareArray([t])),{running:s}})()}};N2.exports=I2});var G2=S((Wse,j2)=>{"use strict";var z2,q2;z2=Kn();q2=class{constructor(t){this.status=t,this._jobs={},this.counts=this.status.map(function(){return 0})}next(t){var r,n;if(r=this._jobs[t],n=r+1,r!=null&&
n<this.status.length)return this.counts[r]--,this.counts[n]++,this._jobs[t]++;if(r!=null)return this.counts[r]--,delete this._jobs[t]}start(t){var r;return r=0,this._jobs[t]=r,this.counts[r]++}remove(t){
var r;return r=this._jobs[t],r!=null&&(this.counts[r]--,delete this._jobs[t]),r!=null}jobStatus(t){var r;return(r=this.status[this._jobs[t]])!=null?r:null}statusJobs(t){var r,n,s,o,i;if(t!=null){if(n=
this.status.indexOf(t),n<0)throw new z2(`status must be one of ${this.status.join(", ")}`);s=this._jobs,o=[];for(r in s)i=s[r],i===n&&o.push(r);return o}else return Object.keys(this._jobs)}statusCounts(){
return this.counts.reduce((t,r,n)=>(t[this.status[n]]=r,t),{})}};j2.exports=q2});var W2=S((Kse,H2)=>{"use strict";function M2(e,t,r,n,s,o,i){try{var u=e[o](i),a=u.value}catch(c){r(c);return}u.done?t(a):Promise.resolve(a).then(n,s)}function B2(e){return function(){var t=this,r=arguments;
return new Promise(function(n,s){var o=e.apply(t,r);function i(a){M2(o,n,s,i,u,"next",a)}function u(a){M2(o,n,s,i,u,"throw",a)}i(void 0)})}}var U2,Z2;U2=Oh();Z2=class{constructor(t,r){this.schedule=this.
schedule.bind(this),this.name=t,this.Promise=r,this._running=0,this._queue=new U2}isEmpty(){return this._queue.length===0}_tryToRun(){var t=this;return B2(function*(){var r,n,s,o,i,u,a;if(t._running<1&&
t._queue.length>0){t._running++;var c=t._queue.shift();return a=c.task,r=c.args,i=c.resolve,o=c.reject,n=yield B2(function*(){try{return u=yield a(...r),function(){return i(u)}}catch(l){return s=l,function(){
return o(s)}}})(),t._running--,t._tryToRun(),n()}})()}schedule(t,...r){var n,s,o;return o=s=null,n=new this.Promise(function(i,u){return o=i,s=u}),this._queue.push({task:t,args:r,resolve:o,reject:s}),
this._tryToRun(),n}};H2.exports=Z2});var V2=S((Jse,zB)=>{zB.exports={version:"2.19.5"}});var rS=S((Yse,tS)=>{"use strict";function qB(e,t){return MB(e)||GB(e,t)||jB()}function jB(){throw new TypeError("Invalid attempt to destructure non-iterable instance")}function GB(e,t){var r=[],n=!0,s=!1,
o=void 0;try{for(var i=e[Symbol.iterator](),u;!(n=(u=i.next()).done)&&(r.push(u.value),!(t&&r.length===t));n=!0);}catch(a){s=!0,o=a}finally{try{!n&&i.return!=null&&i.return()}finally{if(s)throw o}}return r}
function MB(e){if(Array.isArray(e))return e}function K2(e,t,r,n,s,o,i){try{var u=e[o](i),a=u.value}catch(c){r(c);return}u.done?t(a):Promise.resolve(a).then(n,s)}function Ch(e){return function(){var t=this,
r=arguments;return new Promise(function(n,s){var o=e.apply(t,r);function i(a){K2(o,n,s,i,u,"next",a)}function u(a){K2(o,n,s,i,u,"throw",a)}i(void 0)})}}var J2,Y2,X2,Q2,eS,Oa;Oa=Zt();J2=en();Q2=Sa();X2=
Ta();eS=xa();Y2=function(){class e{constructor(r={}){this.deleteKey=this.deleteKey.bind(this),this.limiterOptions=r,Oa.load(this.limiterOptions,this.defaults,this),this.Events=new J2(this),this.instances=
{},this.Bottleneck=Lh(),this._startAutoCleanup(),this.sharedConnection=this.connection!=null,this.connection==null&&(this.limiterOptions.datastore==="redis"?this.connection=new Q2(Object.assign({},this.
limiterOptions,{Events:this.Events})):this.limiterOptions.datastore==="ioredis"&&(this.connection=new X2(Object.assign({},this.limiterOptions,{Events:this.Events}))))}key(r=""){var n;return(n=this.instances[r])!=
null?n:(()=>{var s;return s=this.instances[r]=new this.Bottleneck(Object.assign(this.limiterOptions,{id:`${this.id}-${r}`,timeout:this.timeout,connection:this.connection})),this.Events.trigger("create\
d",s,r),s})()}deleteKey(r=""){var n=this;return Ch(function*(){var s,o;return o=n.instances[r],n.connection&&(s=yield n.connection.__runCommand__(["del",...eS.allKeys(`${n.id}-${r}`)])),o!=null&&(delete n.
instances[r],yield o.disconnect()),o!=null||s>0})()}limiters(){var r,n,s,o;n=this.instances,s=[];for(r in n)o=n[r],s.push({key:r,limiter:o});return s}keys(){return Object.keys(this.instances)}clusterKeys(){
var r=this;return Ch(function*(){var n,s,o,i,u,a,c,l,f;if(r.connection==null)return r.Promise.resolve(r.keys());for(a=[],n=null,f=`b_${r.id}-`.length,s=9;n!==0;){var d=yield r.connection.__runCommand__(
["scan",n??0,"match",`b_${r.id}-*_settings`,"count",1e4]),h=qB(d,2);for(l=h[0],o=h[1],n=~~l,i=0,c=o.length;i<c;i++)u=o[i],a.push(u.slice(f,-s))}return a})()}_startAutoCleanup(){var r=this,n;return clearInterval(
this.interval),typeof(n=this.interval=setInterval(Ch(function*(){var s,o,i,u,a,c;a=Date.now(),i=r.instances,u=[];for(o in i){c=i[o];try{(yield c._store.__groupCheck__(a))?u.push(r.deleteKey(o)):u.push(
void 0)}catch(l){s=l,u.push(c.Events.trigger("error",s))}}return u}),this.timeout/2)).unref=="function"?n.unref():void 0}updateSettings(r={}){if(Oa.overwrite(r,this.defaults,this),Oa.overwrite(r,r,this.
limiterOptions),r.timeout!=null)return this._startAutoCleanup()}disconnect(r=!0){var n;if(!this.sharedConnection)return(n=this.connection)!=null?n.disconnect(r):void 0}}return e.prototype.defaults={timeout:1e3*
60*5,connection:null,Promise,id:"group-key"},e}.call(void 0);tS.exports=Y2});var uS=S((Xse,iS)=>{"use strict";var nS,sS,oS;oS=Zt();sS=en();nS=function(){class e{constructor(r={}){this.options=r,oS.load(this.options,this.defaults,this),this.Events=new sS(this),this._arr=[],this.
_resetPromise(),this._lastFlush=Date.now()}_resetPromise(){return this._promise=new this.Promise((r,n)=>this._resolve=r)}_flush(){return clearTimeout(this._timeout),this._lastFlush=Date.now(),this._resolve(),
this.Events.trigger("batch",this._arr),this._arr=[],this._resetPromise()}add(r){var n;return this._arr.push(r),n=this._promise,this._arr.length===this.maxSize?this._flush():this.maxTime!=null&&this._arr.
length===1&&(this._timeout=setTimeout(()=>this._flush(),this.maxTime)),n}}return e.prototype.defaults={maxTime:null,maxSize:null,Promise},e}.call(void 0);iS.exports=nS});var Lh=S((Qse,_S)=>{"use strict";function aS(e,t){return dS(e)||BB(e,t)||fS()}function BB(e,t){var r=[],n=!0,s=!1,o=void 0;try{for(var i=e[Symbol.iterator](),u;!(n=(u=i.next()).done)&&(r.push(u.value),
!(t&&r.length===t));n=!0);}catch(a){s=!0,o=a}finally{try{!n&&i.return!=null&&i.return()}finally{if(s)throw o}}return r}function Pa(e){return dS(e)||UB(e)||fS()}function fS(){throw new TypeError("Inval\
id attempt to destructure non-iterable instance")}function UB(e){if(Symbol.iterator in Object(e)||Object.prototype.toString.call(e)==="[object Arguments]")return Array.from(e)}function dS(e){if(Array.
isArray(e))return e}function cS(e,t,r,n,s,o,i){try{var u=e[o](i),a=u.value}catch(c){r(c);return}u.done?t(a):Promise.resolve(a).then(n,s)}function Dh(e){return function(){var t=this,r=arguments;return new Promise(
function(n,s){var o=e.apply(t,r);function i(a){cS(o,n,s,i,u,"next",a)}function u(a){cS(o,n,s,i,u,"throw",a)}i(void 0)})}}var pS,hS,Ih,Nh,mS,Fh,gS,bS,yS,zh,Rt,lS=[].splice;Fh=10;hS=5;Rt=Zt();gS=m2();Nh=
x2();mS=P2();bS=F2();Ih=en();yS=G2();zh=W2();pS=function(){class e{constructor(r={},...n){var s,o;this._addToQueue=this._addToQueue.bind(this),this._validateOptions(r,n),Rt.load(r,this.instanceDefaults,
this),this._queues=new gS(Fh),this._scheduled={},this._states=new yS(["RECEIVED","QUEUED","RUNNING","EXECUTING"].concat(this.trackDoneStatus?["DONE"]:[])),this._limiter=null,this.Events=new Ih(this),this.
_submitLock=new zh("submit",this.Promise),this._registerLock=new zh("register",this.Promise),o=Rt.load(r,this.storeDefaults,{}),this._store=function(){if(this.datastore==="redis"||this.datastore==="io\
redis"||this.connection!=null)return s=Rt.load(r,this.redisStoreDefaults,{}),new bS(this,o,s);if(this.datastore==="local")return s=Rt.load(r,this.localStoreDefaults,{}),new mS(this,o,s);throw new e.prototype.
BottleneckError(`Invalid datastore type: ${this.datastore}`)}.call(this),this._queues.on("leftzero",()=>{var i;return(i=this._store.heartbeat)!=null&&typeof i.ref=="function"?i.ref():void 0}),this._queues.
on("zero",()=>{var i;return(i=this._store.heartbeat)!=null&&typeof i.unref=="function"?i.unref():void 0})}_validateOptions(r,n){if(!(r!=null&&typeof r=="object"&&n.length===0))throw new e.prototype.BottleneckError(
"Bottleneck v2 takes a single object argument. Refer to https://github.com/SGrondin/bottleneck#upgrading-to-v2 if you're upgrading from Bottleneck v1.")}ready(){return this._store.ready}clients(){return this.
_store.clients}channel(){return`b_${this.id}`}channel_client(){return`b_${this.id}_${this._store.clientId}`}publish(r){return this._store.__publish__(r)}disconnect(r=!0){return this._store.__disconnect__(
r)}chain(r){return this._limiter=r,this}queued(r){return this._queues.queued(r)}clusterQueued(){return this._store.__queued__()}empty(){return this.queued()===0&&this._submitLock.isEmpty()}running(){return this.
_store.__running__()}done(){return this._store.__done__()}jobStatus(r){return this._states.jobStatus(r)}jobs(r){return this._states.statusJobs(r)}counts(){return this._states.statusCounts()}_randomIndex(){
return Math.random().toString(36).slice(2)}check(r=1){return this._store.__check__(r)}_clearGlobalState(r){return this._scheduled[r]!=null?(clearTimeout(this._scheduled[r].expiration),delete this._scheduled[r],
!0):!1}_free(r,n,s,o){var i=this;return Dh(function*(){var u,a;try{var c=yield i._store.__free__(r,s.weight);if(a=c.running,i.Events.trigger("debug",`Freed ${s.id}`,o),a===0&&i.empty())return i.Events.
trigger("idle")}catch(l){return u=l,i.Events.trigger("error",u)}})()}_run(r,n,s){var o,i,u;return n.doRun(),o=this._clearGlobalState.bind(this,r),u=this._run.bind(this,r,n),i=this._free.bind(this,r,n),
this._scheduled[r]={timeout:setTimeout(()=>n.doExecute(this._limiter,o,u,i),s),expiration:n.options.expiration!=null?setTimeout(function(){return n.doExpire(o,u,i)},s+n.options.expiration):void 0,job:n}}_drainOne(r){
return this._registerLock.schedule(()=>{var n,s,o,i,u;if(this.queued()===0)return this.Promise.resolve(null);u=this._queues.getFirst();var a=o=u.first();return i=a.options,n=a.args,r!=null&&i.weight>r?
this.Promise.resolve(null):(this.Events.trigger("debug",`Draining ${i.id}`,{args:n,options:i}),s=this._randomIndex(),this._store.__register__(s,i.weight,i.expiration).then(({success:c,wait:l,reservoir:f})=>{
var d;return this.Events.trigger("debug",`Drained ${i.id}`,{success:c,args:n,options:i}),c?(u.shift(),d=this.empty(),d&&this.Events.trigger("empty"),f===0&&this.Events.trigger("depleted",d),this._run(
s,o,l),this.Promise.resolve(i.weight)):this.Promise.resolve(null)}))})}_drainAll(r,n=0){return this._drainOne(r).then(s=>{var o;return s!=null?(o=r!=null?r-s:r,this._drainAll(o,n+s)):this.Promise.resolve(
n)}).catch(s=>this.Events.trigger("error",s))}_dropAllQueued(r){return this._queues.shiftAll(function(n){return n.doDrop({message:r})})}stop(r={}){var n,s;return r=Rt.load(r,this.stopDefaults),s=o=>{var i;
return i=()=>{var u;return u=this._states.counts,u[0]+u[1]+u[2]+u[3]===o},new this.Promise((u,a)=>i()?u():this.on("done",()=>{if(i())return this.removeAllListeners("done"),u()}))},n=r.dropWaitingJobs?
(this._run=function(o,i){return i.doDrop({message:r.dropErrorMessage})},this._drainOne=()=>this.Promise.resolve(null),this._registerLock.schedule(()=>this._submitLock.schedule(()=>{var o,i,u;i=this._scheduled;
for(o in i)u=i[o],this.jobStatus(u.job.options.id)==="RUNNING"&&(clearTimeout(u.timeout),clearTimeout(u.expiration),u.job.doDrop({message:r.dropErrorMessage}));return this._dropAllQueued(r.dropErrorMessage),
s(0)}))):this.schedule({priority:Fh-1,weight:0},()=>s(1)),this._receive=function(o){return o._reject(new e.prototype.BottleneckError(r.enqueueErrorMessage))},this.stop=()=>this.Promise.reject(new e.prototype.
BottleneckError("stop() has already been called")),n}_addToQueue(r){var n=this;return Dh(function*(){var s,o,i,u,a,c,l;s=r.args,u=r.options;try{var f=yield n._store.__submit__(n.queued(),u.weight);a=f.
reachedHWM,o=f.blocked,l=f.strategy}catch(d){return i=d,n.Events.trigger("debug",`Could not queue ${u.id}`,{args:s,options:u,error:i}),r.doDrop({error:i}),!1}return o?(r.doDrop(),!0):a&&(c=l===e.prototype.
strategy.LEAK?n._queues.shiftLastFrom(u.priority):l===e.prototype.strategy.OVERFLOW_PRIORITY?n._queues.shiftLastFrom(u.priority+1):l===e.prototype.strategy.OVERFLOW?r:void 0,c?.doDrop(),c==null||l===e.
prototype.strategy.OVERFLOW)?(c==null&&r.doDrop(),a):(r.doQueue(a,o),n._queues.push(r),yield n._drainAll(),a)})()}_receive(r){return this._states.jobStatus(r.options.id)!=null?(r._reject(new e.prototype.
BottleneckError(`A job with the same id already exists (id=${r.options.id})`)),!1):(r.doReceive(),this._submitLock.schedule(this._addToQueue,r))}submit(...r){var n,s,o,i,u,a,c;if(typeof r[0]=="functio\
n"){var l,f,d,h;u=r,l=u,f=Pa(l),s=f[0],r=f.slice(1),d=lS.call(r,-1),h=aS(d,1),n=h[0],i=Rt.load({},this.jobDefaults)}else{var p,g,m,b;a=r,p=a,g=Pa(p),i=g[0],s=g[1],r=g.slice(2),m=lS.call(r,-1),b=aS(m,1),
n=b[0],i=Rt.load(i,this.jobDefaults)}return c=(..._)=>new this.Promise(function(y,v){return s(..._,function(...E){return(E[0]!=null?v:y)(E)})}),o=new Nh(c,r,i,this.jobDefaults,this.rejectOnDrop,this.Events,
this._states,this.Promise),o.promise.then(function(_){return typeof n=="function"?n(..._):void 0}).catch(function(_){return Array.isArray(_)?typeof n=="function"?n(..._):void 0:typeof n=="function"?n(
_):void 0}),this._receive(o)}schedule(...r){var n,s,o;if(typeof r[0]=="function"){var i=r,u=Pa(i);o=u[0],r=u.slice(1),s={}}else{var a=r,c=Pa(a);s=c[0],o=c[1],r=c.slice(2)}return n=new Nh(o,r,s,this.jobDefaults,
this.rejectOnDrop,this.Events,this._states,this.Promise),this._receive(n),n.promise}wrap(r){var n,s;return n=this.schedule.bind(this),s=function(...i){return n(r.bind(this),...i)},s.withOptions=function(o,...i){
return n(o,r,...i)},s}updateSettings(r={}){var n=this;return Dh(function*(){return yield n._store.__updateSettings__(Rt.overwrite(r,n.storeDefaults)),Rt.overwrite(r,n.instanceDefaults,n),n})()}currentReservoir(){
return this._store.__currentReservoir__()}incrementReservoir(r=0){return this._store.__incrementReservoir__(r)}}return e.default=e,e.Events=Ih,e.version=e.prototype.version=V2().version,e.strategy=e.prototype.
strategy={LEAK:1,OVERFLOW:2,OVERFLOW_PRIORITY:4,BLOCK:3},e.BottleneckError=e.prototype.BottleneckError=Kn(),e.Group=e.prototype.Group=rS(),e.RedisConnection=e.prototype.RedisConnection=Sa(),e.IORedisConnection=
e.prototype.IORedisConnection=Ta(),e.Batcher=e.prototype.Batcher=uS(),e.prototype.jobDefaults={priority:hS,weight:1,expiration:null,id:"<no-id>"},e.prototype.storeDefaults={maxConcurrent:null,minTime:0,
highWater:null,strategy:e.prototype.strategy.LEAK,penalty:null,reservoir:null,reservoirRefreshInterval:null,reservoirRefreshAmount:null,reservoirIncreaseInterval:null,reservoirIncreaseAmount:null,reservoirIncreaseMaximum:null},
e.prototype.localStoreDefaults={Promise,timeout:null,heartbeatInterval:250},e.prototype.redisStoreDefaults={Promise,timeout:null,heartbeatInterval:5e3,clientTimeout:1e4,Redis:null,clientOptions:{},clusterNodes:null,
clearDatastore:!1,connection:null},e.prototype.instanceDefaults={datastore:"local",connection:null,id:"<no-id>",rejectOnDrop:!0,trackDoneStatus:!1,Promise},e.prototype.stopDefaults={enqueueErrorMessage:"\
This limiter has been stopped and cannot accept new jobs.",dropWaitingJobs:!0,dropErrorMessage:"This limiter has been stopped."},e}.call(void 0);_S.exports=pS});var vS=S((eoe,wS)=>{"use strict";wS.exports=Lh()});var LS=S((koe,CS)=>{"use strict";CS.exports=function(t){if(t===void 0&&(t=2),t>=Error.stackTraceLimit)throw new TypeError("getCallerFile(position) requires position be less then Error.stackTraceLimit \
but position was: `"+t+"` and Error.stackTraceLimit was: `"+Error.stackTraceLimit+"`");var r=Error.prepareStackTrace;Error.prepareStackTrace=function(s,o){return o};var n=new Error().stack;if(Error.prepareStackTrace=
r,n!==null&&typeof n=="object")return n[t]?n[t].getFileName():void 0}});var IS=S((xoe,Yn)=>{"use strict";var{pino:HB,symbols:{stringifySym:WB,chindingsSym:VB}}=Of(),Ht=Oi(),KB=LS(),Ca=Symbol("startTime"),DS=Symbol("reqObject");function jh(e,t){e&&e._writableState&&(t=e,e=
null),e=Object.assign({},e),e.customAttributeKeys=e.customAttributeKeys||{};let r=e.customAttributeKeys.req||"req",n=e.customAttributeKeys.res||"res",s=e.customAttributeKeys.err||"err",o=e.customAttributeKeys.
reqId||"reqId",i=e.customAttributeKeys.responseTime||"responseTime";delete e.customAttributeKeys;let u=e.customProps||void 0;if(e.wrapSerializers="wrapSerializers"in e?e.wrapSerializers:!0,e.wrapSerializers){
e.serializers=Object.assign({},e.serializers);let C=e.serializers[r]||e.serializers.req||Ht.req,N=e.serializers[n]||e.serializers.res||Ht.res,F=e.serializers[s]||e.serializers.err||Ht.err;e.serializers[r]=
Ht.wrapRequestSerializer(C),e.serializers[n]=Ht.wrapResponseSerializer(N),e.serializers[s]=Ht.wrapErrorSerializer(F)}if(delete e.wrapSerializers,e.useLevel&&e.customLogLevel)throw new Error("You can't\
 pass 'useLevel' and 'customLogLevel' together");function a(C,N="info"){if(C&&typeof C=="string"){let F=C.trim();if(x.includes(F)===!0)return F}return N}function c(C,N,F,ue,pe){return C?a(C(pe,F,ue),N):
N}let l=e.customLogLevel;delete e.customLogLevel;let f=e.stream||t;delete e.stream;let d=e.autoLogging!==!1,h=e.autoLogging&&e.autoLogging.ignore?e.autoLogging.ignore:null;delete e.autoLogging;let p=Jn(
e.customReceivedObject,void 0),g=Jn(e.customReceivedMessage,void 0),m=Jn(e.customSuccessObject,XB),b=Jn(e.customSuccessMessage,tU),_=Jn(e.customErrorObject,QB),y=Jn(e.customErrorMessage,eU);delete e.customSuccessfulMessage,
delete e.customErroredMessage;let v=!!e.quietReqLogger,E=!!e.quietResLogger,k=JB(e,f),x=Object.keys(k.levels.values).concat("silent"),P=a(e.useLevel);delete e.useLevel;let D=YB(e.genReqId),j=(C,N,F)=>z(
k,C,N,F);return j.logger=k,j;function Z(C,N,F){let ue=N,pe=Date.now()-C[Ca],Ce=C[DS],Ee=c(l,P,C,F,Ce);if(Ee==="silent")return;let vt=typeof u=="function"?u(Ce,C):u;if(vt){let ye=N[WB](vt).replace(/[{}]/g,
"");N[VB].includes(ye)||(ue=N.child(vt))}if(F||C.err||C.statusCode>=500){let ye=F||C.err||new Error("failed with status code "+C.statusCode);ue[Ee](_(Ce,C,ye,{[n]:C,[s]:ye,[i]:pe}),y(Ce,C,ye,pe));return}
ue[Ee](m(Ce,C,{[n]:C,[i]:pe}),b(Ce,C,pe))}function z(C,N,F,ue){let pe=!0;N.id=N.id||D(N,F);let Ce=v?C.child({[o]:N.id}):C,Ee=Ce.child({[r]:N}),vt=typeof u=="function"?u(N,F):u;vt&&(Ee=Ee.child(vt));let ye=E?
Ce:Ee,Et=v?Ce:Ee;F.log||(F.log=ye),Array.isArray(F.allLogs)===!1&&(F.allLogs=[]),F.allLogs.push(ye),N.log||(N.log=Et),N.allLogs||(N.allLogs=[]),N.allLogs.push(Et),F[Ca]=F[Ca]||Date.now(),F[DS]=N;let Be=kt=>(F.
removeListener("close",Be),F.removeListener("finish",Be),F.removeListener("error",Be),Z(F,ye,kt));if(d){if(h!==null&&pe===!0&&(pe=!h(N)),pe){if(g!==void 0||p!==void 0){let _i=c(l,P,F,void 0,N),xn=p!==
void 0?p(N,F,void 0):{},Rl=g!==void 0?g(N,F):void 0;Et[_i](xn,Rl)}F.on("close",Be),F.on("finish",Be)}F.on("error",Be)}ue&&ue()}}function JB(e,t){let r=e.logger,n=e.genReqId,s=null;return r?(e.logger=void 0,
e.genReqId=void 0,s=r.child({},e),e.logger=r,e.genReqId=n):(e.transport&&!e.transport.caller&&(e.transport.caller=KB()),s=HB(e,t)),s}function YB(e){if(typeof e=="function")return e;let t=2147483647,r=0;
return function(s,o){return s.id||(r=r+1&t)}}function Jn(e,t){return e&&typeof e=="function"?e:t}function XB(e,t,r){return r}function QB(e,t,r,n){return n}function eU(){return"request errored"}function tU(e,t){
return!e.readableAborted&&t.writableEnded?"request completed":"request aborted"}Yn.exports=jh;Yn.exports.stdSerializers={err:Ht.err,req:Ht.req,res:Ht.res};Yn.exports.startTime=Ca;Yn.exports.default=jh;
Yn.exports.pinoHttp=jh});var d6=S(ds=>{"use strict";ds.__esModule=!0;ds.distance=ds.closest=void 0;var Qt=new Uint32Array(65536),fV=function(e,t){for(var r=e.length,n=t.length,s=1<<r-1,o=-1,i=0,u=r,a=r;a--;)Qt[e.charCodeAt(a)]|=
1<<a;for(a=0;a<n;a++){var c=Qt[t.charCodeAt(a)],l=c|i;c|=(c&o)+o^o,i|=~(c|o),o&=c,i&s&&u++,o&s&&u--,i=i<<1|1,o=o<<1|~(l|i),i&=l}for(a=r;a--;)Qt[e.charCodeAt(a)]=0;return u},dV=function(e,t){for(var r=t.
length,n=e.length,s=[],o=[],i=Math.ceil(r/32),u=Math.ceil(n/32),a=0;a<i;a++)o[a]=-1,s[a]=0;for(var c=0;c<u-1;c++){for(var l=0,f=-1,d=c*32,h=Math.min(32,n)+d,p=d;p<h;p++)Qt[e.charCodeAt(p)]|=1<<p;for(var a=0;a<
r;a++){var g=Qt[t.charCodeAt(a)],m=o[a/32|0]>>>a&1,b=s[a/32|0]>>>a&1,_=g|l,y=((g|b)&f)+f^f|g|b,v=l|~(y|f),E=f&y;v>>>31^m&&(o[a/32|0]^=1<<a),E>>>31^b&&(s[a/32|0]^=1<<a),v=v<<1|m,E=E<<1|b,f=E|~(_|v),l=v&
_}for(var p=d;p<h;p++)Qt[e.charCodeAt(p)]=0}for(var k=0,x=-1,P=c*32,D=Math.min(32,n-P)+P,p=P;p<D;p++)Qt[e.charCodeAt(p)]|=1<<p;for(var j=n,a=0;a<r;a++){var g=Qt[t.charCodeAt(a)],m=o[a/32|0]>>>a&1,b=s[a/
32|0]>>>a&1,_=g|k,y=((g|b)&x)+x^x|g|b,v=k|~(y|x),E=x&y;j+=v>>>n-1&1,j-=E>>>n-1&1,v>>>31^m&&(o[a/32|0]^=1<<a),E>>>31^b&&(s[a/32|0]^=1<<a),v=v<<1|m,E=E<<1|b,x=E|~(_|v),k=v&_}for(var p=P;p<D;p++)Qt[e.charCodeAt(
p)]=0;return j},f6=function(e,t){if(e.length<t.length){var r=t;t=e,e=r}return t.length===0?e.length:e.length<=32?fV(e,t):dV(e,t)};ds.distance=f6;var pV=function(e,t){for(var r=1/0,n=0,s=0;s<t.length;s++){
var o=f6(e,t[s]);o<r&&(r=o,n=s)}return t[n]};ds.closest=pV});var C4=S((Phe,$4)=>{"use strict";var pJ=/^xn--/,hJ=/[^\0-\x7F]/,mJ=/[\x2E\u3002\uFF0E\uFF61]/g,gJ={overflow:"Overflow: input needs wider integers to process","not-basic":"Illegal input >= 0x80 (not a \
basic code point)","invalid-input":"Invalid input"},gg=35,It=Math.floor,bg=String.fromCharCode;function $r(e){throw new RangeError(gJ[e])}function bJ(e,t){let r=[],n=e.length;for(;n--;)r[n]=t(e[n]);return r}
function T4(e,t){let r=e.split("@"),n="";r.length>1&&(n=r[0]+"@",e=r[1]),e=e.replace(mJ,".");let s=e.split("."),o=bJ(s,t).join(".");return n+o}function A4(e){let t=[],r=0,n=e.length;for(;r<n;){let s=e.
charCodeAt(r++);if(s>=55296&&s<=56319&&r<n){let o=e.charCodeAt(r++);(o&64512)==56320?t.push(((s&1023)<<10)+(o&1023)+65536):(t.push(s),r--)}else t.push(s)}return t}var yJ=e=>String.fromCodePoint(...e),
_J=function(e){return e>=48&&e<58?26+(e-48):e>=65&&e<91?e-65:e>=97&&e<123?e-97:36},S4=function(e,t){return e+22+75*(e<26)-((t!=0)<<5)},O4=function(e,t,r){let n=0;for(e=r?It(e/700):e>>1,e+=It(e/t);e>gg*
26>>1;n+=36)e=It(e/gg);return It(n+(gg+1)*e/(e+38))},P4=function(e){let t=[],r=e.length,n=0,s=128,o=72,i=e.lastIndexOf("-");i<0&&(i=0);for(let u=0;u<i;++u)e.charCodeAt(u)>=128&&$r("not-basic"),t.push(
e.charCodeAt(u));for(let u=i>0?i+1:0;u<r;){let a=n;for(let l=1,f=36;;f+=36){u>=r&&$r("invalid-input");let d=_J(e.charCodeAt(u++));d>=36&&$r("invalid-input"),d>It((2147483647-n)/l)&&$r("overflow"),n+=d*
l;let h=f<=o?1:f>=o+26?26:f-o;if(d<h)break;let p=36-h;l>It(2147483647/p)&&$r("overflow"),l*=p}let c=t.length+1;o=O4(n-a,c,a==0),It(n/c)>2147483647-s&&$r("overflow"),s+=It(n/c),n%=c,t.splice(n++,0,s)}return String.
fromCodePoint(...t)},R4=function(e){let t=[];e=A4(e);let r=e.length,n=128,s=0,o=72;for(let a of e)a<128&&t.push(bg(a));let i=t.length,u=i;for(i&&t.push("-");u<r;){let a=2147483647;for(let l of e)l>=n&&
l<a&&(a=l);let c=u+1;a-n>It((2147483647-s)/c)&&$r("overflow"),s+=(a-n)*c,n=a;for(let l of e)if(l<n&&++s>2147483647&&$r("overflow"),l===n){let f=s;for(let d=36;;d+=36){let h=d<=o?1:d>=o+26?26:d-o;if(f<
h)break;let p=f-h,g=36-h;t.push(bg(S4(h+p%g,0))),f=It(p/g)}t.push(bg(S4(f,0))),o=O4(s,c,u===i),s=0,++u}++s,++n}return t.join("")},wJ=function(e){return T4(e,function(t){return pJ.test(t)?P4(t.slice(4).
toLowerCase()):t})},vJ=function(e){return T4(e,function(t){return hJ.test(t)?"xn--"+R4(t):t})},EJ={version:"2.3.1",ucs2:{decode:A4,encode:yJ},decode:P4,encode:R4,toASCII:vJ,toUnicode:wJ};$4.exports=EJ});import{existsSync as VX}from"node:fs";import{join as KX}from"node:path";import{setTimeout as JX}from"node:timers/promises";import{fileURLToPath as YX}from"node:url";var db=Fe(lb(),1);import B$ from"node:path";var fb=Symbol("octokit request hook added"),Ns=class{name;id;payload;octokit;log;constructor(t,r,n){this.name=t.name,this.id=t.id,this.payload=t.payload,this.
octokit=r,this.log=n,r[fb]!==!0&&(r.hook.before("request",s=>{s.headers["x-github-delivery"]=t.id}),r[fb]=!0)}repo(t){let r=this.payload.repository;if(!r)throw new Error("context.repo() is not support\
ed for this webhook event.");return Object.assign({owner:r.owner.login,repo:r.name},t)}issue(t){return Object.assign({issue_number:(this.payload.issue||this.payload.pull_request||this.payload).number},
this.repo(t))}pullRequest(t){let r=this.payload;return Object.assign({pull_number:(r.issue||r.pull_request||r).number},this.repo(t))}get isBot(){return this.payload.sender?.type==="Bot"}async config(t,r,n){
let s=this.repo({path:B$.posix.join(".github",t),defaults(u){return db.default.all([r||{},...u],n)}}),{config:o,files:i}=await this.octokit.config.get(s);return!r&&!i.find(u=>u.config!==null)?null:o}};import{createHmac as U$}from"node:crypto";import{timingSafeEqual as Z$}from"node:crypto";import{Buffer as pb}from"node:buffer";var hb="6.0.0";async function wi(e,t){if(!e||!t)throw new TypeError("[@oc\
tokit/webhooks-methods] secret & payload required for sign()");if(typeof t!="string")throw new TypeError("[@octokit/webhooks-methods] payload must be a string");let r="sha256";return`${r}=${U$(r,e).update(
t).digest("hex")}`}wi.VERSION=hb;async function Fs(e,t,r){if(!e||!t||!r)throw new TypeError("[@octokit/webhooks-methods] secret, eventPayload & signature required");if(typeof t!="string")throw new TypeError(
"[@octokit/webhooks-methods] eventPayload must be a string");let n=pb.from(r),s=pb.from(await wi(e,t));return n.length!==s.length?!1:Z$(n,s)}Fs.VERSION=hb;async function mb(e,t,r,n){if(await Fs(e,t,r))
return!0;if(n!==void 0)for(let o of n){let i=await Fs(o,t,r);if(i)return i}return!1}var Nl=(e={})=>(typeof e.debug!="function"&&(e.debug=()=>{}),typeof e.info!="function"&&(e.info=()=>{}),typeof e.warn!="function"&&(e.warn=console.warn.bind(console)),typeof e.error!="function"&&(e.error=
console.error.bind(console)),e),H$=["branch_protection_configuration","branch_protection_configuration.disabled","branch_protection_configuration.enabled","branch_protection_rule","branch_protection_r\
ule.created","branch_protection_rule.deleted","branch_protection_rule.edited","check_run","check_run.completed","check_run.created","check_run.requested_action","check_run.rerequested","check_suite","\
check_suite.completed","check_suite.requested","check_suite.rerequested","code_scanning_alert","code_scanning_alert.appeared_in_branch","code_scanning_alert.closed_by_user","code_scanning_alert.create\
d","code_scanning_alert.fixed","code_scanning_alert.reopened","code_scanning_alert.reopened_by_user","code_scanning_alert.updated_assignment","commit_comment","commit_comment.created","create","custom\
_property","custom_property.created","custom_property.deleted","custom_property.promote_to_enterprise","custom_property.updated","custom_property_values","custom_property_values.updated","delete","dep\
endabot_alert","dependabot_alert.assignees_changed","dependabot_alert.auto_dismissed","dependabot_alert.auto_reopened","dependabot_alert.created","dependabot_alert.dismissed","dependabot_alert.fixed",
"dependabot_alert.reintroduced","dependabot_alert.reopened","deploy_key","deploy_key.created","deploy_key.deleted","deployment","deployment.created","deployment_protection_rule","deployment_protection\
_rule.requested","deployment_review","deployment_review.approved","deployment_review.rejected","deployment_review.requested","deployment_status","deployment_status.created","discussion","discussion.an\
swered","discussion.category_changed","discussion.closed","discussion.created","discussion.deleted","discussion.edited","discussion.labeled","discussion.locked","discussion.pinned","discussion.reopene\
d","discussion.transferred","discussion.unanswered","discussion.unlabeled","discussion.unlocked","discussion.unpinned","discussion_comment","discussion_comment.created","discussion_comment.deleted","d\
iscussion_comment.edited","fork","github_app_authorization","github_app_authorization.revoked","gollum","installation","installation.created","installation.deleted","installation.new_permissions_accep\
ted","installation.suspend","installation.unsuspend","installation_repositories","installation_repositories.added","installation_repositories.removed","installation_target","installation_target.rename\
d","issue_comment","issue_comment.created","issue_comment.deleted","issue_comment.edited","issue_comment.pinned","issue_comment.unpinned","issue_dependencies","issue_dependencies.blocked_by_added","is\
sue_dependencies.blocked_by_removed","issue_dependencies.blocking_added","issue_dependencies.blocking_removed","issue_relates_to","issue_relates_to.relates_to_added","issue_relates_to.relates_to_remov\
ed","issues","issues.assigned","issues.closed","issues.deleted","issues.demilestoned","issues.edited","issues.field_added","issues.field_removed","issues.labeled","issues.locked","issues.milestoned","\
issues.opened","issues.pinned","issues.reopened","issues.transferred","issues.typed","issues.unassigned","issues.unlabeled","issues.unlocked","issues.unpinned","issues.untyped","label","label.archived",
"label.created","label.deleted","label.edited","label.unarchived","marketplace_purchase","marketplace_purchase.cancelled","marketplace_purchase.changed","marketplace_purchase.pending_change","marketpl\
ace_purchase.pending_change_cancelled","marketplace_purchase.purchased","member","member.added","member.edited","member.removed","membership","membership.added","membership.removed","merge_group","mer\
ge_group.checks_requested","merge_group.destroyed","meta","meta.deleted","milestone","milestone.closed","milestone.created","milestone.deleted","milestone.edited","milestone.opened","org_block","org_b\
lock.blocked","org_block.unblocked","organization","organization.deleted","organization.member_added","organization.member_invited","organization.member_removed","organization.renamed","package","pack\
age.published","package.updated","page_build","personal_access_token_request","personal_access_token_request.approved","personal_access_token_request.cancelled","personal_access_token_request.created",
"personal_access_token_request.denied","ping","project","project.closed","project.created","project.deleted","project.edited","project.reopened","project_card","project_card.converted","project_card.c\
reated","project_card.deleted","project_card.edited","project_card.moved","project_column","project_column.created","project_column.deleted","project_column.edited","project_column.moved","projects_v2",
"projects_v2.closed","projects_v2.created","projects_v2.deleted","projects_v2.edited","projects_v2.reopened","projects_v2_item","projects_v2_item.archived","projects_v2_item.converted","projects_v2_it\
em.created","projects_v2_item.deleted","projects_v2_item.edited","projects_v2_item.reordered","projects_v2_item.restored","projects_v2_status_update","projects_v2_status_update.created","projects_v2_s\
tatus_update.deleted","projects_v2_status_update.edited","public","pull_request","pull_request.assigned","pull_request.auto_merge_disabled","pull_request.auto_merge_enabled","pull_request.closed","pul\
l_request.converted_to_draft","pull_request.demilestoned","pull_request.dequeued","pull_request.edited","pull_request.enqueued","pull_request.labeled","pull_request.locked","pull_request.milestoned","\
pull_request.opened","pull_request.ready_for_review","pull_request.reopened","pull_request.review_request_removed","pull_request.review_requested","pull_request.stacked","pull_request.synchronize","pu\
ll_request.unassigned","pull_request.unlabeled","pull_request.unlocked","pull_request_review","pull_request_review.dismissed","pull_request_review.edited","pull_request_review.submitted","pull_request\
_review_comment","pull_request_review_comment.created","pull_request_review_comment.deleted","pull_request_review_comment.edited","pull_request_review_thread","pull_request_review_thread.resolved","pu\
ll_request_review_thread.unresolved","push","registry_package","registry_package.published","registry_package.updated","release","release.created","release.deleted","release.edited","release.prereleas\
ed","release.published","release.released","release.unpublished","repository","repository.archived","repository.created","repository.deleted","repository.edited","repository.privatized","repository.pu\
blicized","repository.renamed","repository.transferred","repository.unarchived","repository_advisory","repository_advisory.published","repository_advisory.reported","repository_dispatch","repository_d\
ispatch.sample.collected","repository_import","repository_ruleset","repository_ruleset.created","repository_ruleset.deleted","repository_ruleset.edited","repository_vulnerability_alert","repository_vu\
lnerability_alert.create","repository_vulnerability_alert.dismiss","repository_vulnerability_alert.reopen","repository_vulnerability_alert.resolve","secret_scanning_alert","secret_scanning_alert.assig\
ned","secret_scanning_alert.created","secret_scanning_alert.metadata_created","secret_scanning_alert.metadata_removed","secret_scanning_alert.publicly_leaked","secret_scanning_alert.reopened","secret_\
scanning_alert.resolved","secret_scanning_alert.unassigned","secret_scanning_alert.validated","secret_scanning_alert_location","secret_scanning_alert_location.created","secret_scanning_scan","secret_s\
canning_scan.completed","security_advisory","security_advisory.published","security_advisory.updated","security_advisory.withdrawn","security_and_analysis","sponsorship","sponsorship.cancelled","spons\
orship.created","sponsorship.edited","sponsorship.pending_cancellation","sponsorship.pending_tier_change","sponsorship.tier_changed","star","star.created","star.deleted","status","sub_issues","sub_iss\
ues.parent_issue_added","sub_issues.parent_issue_removed","sub_issues.sub_issue_added","sub_issues.sub_issue_removed","team","team.added_to_repository","team.created","team.deleted","team.edited","tea\
m.removed_from_repository","team_add","watch","watch.started","workflow_dispatch","workflow_job","workflow_job.completed","workflow_job.in_progress","workflow_job.queued","workflow_job.waiting","workf\
low_run","workflow_run.completed","workflow_run.in_progress","workflow_run.requested"];function vi(e,t={}){if(typeof e!="string")throw new TypeError("eventName must be of type string");if(e==="*")throw new TypeError(
'Using the "*" event with the regular Webhooks.on() function is not supported. Please use the Webhooks.onAny() method instead');if(e==="error")throw new TypeError('Using the "error" event with the reg\
ular Webhooks.on() function is not supported. Please use the Webhooks.onError() method instead');if(t.onUnknownEventName!=="ignore"&&!H$.includes(e)){if(t.onUnknownEventName!=="warn")throw new TypeError(
`"${e}" is not a known webhook name (https://developer.github.com/v3/activity/events/types/)`);(t.log||console).warn(`"${e}" is not a known webhook name (https://developer.github.com/v3/activity/event\
s/types/)`)}}function Fl(e,t,r){e.hooks[t]||(e.hooks[t]=[]),e.hooks[t].push(r)}function wb(e,t,r){if(Array.isArray(t)){t.forEach(n=>wb(e,n,r));return}vi(t,{onUnknownEventName:"warn",log:e.log}),Fl(e,t,
r)}function W$(e,t){Fl(e,"*",t)}function V$(e,t){Fl(e,"error",t)}function gb(e,t){let r;try{r=e(t)}catch(n){console.log('FATAL: Error occurred in "error" event handler'),console.log(n)}r&&r.catch&&r.catch(
n=>{console.log('FATAL: Error occurred in "error" event handler'),console.log(n)})}function K$(e,t,r){let n=[e.hooks[r],e.hooks["*"]];return t&&n.unshift(e.hooks[`${r}.${t}`]),[].concat(...n.filter(Boolean))}
function J$(e,t){let r=e.hooks.error||[];if(t instanceof Error){let i=Object.assign(new AggregateError([t],t.message),{event:t});return r.forEach(u=>gb(u,i)),Promise.reject(i)}if(!t||!t.name){let i=new Error(
"Event name not passed");throw new AggregateError([i],i.message)}if(!t.payload){let i=new Error("Event name not passed");throw new AggregateError([i],i.message)}let n=K$(e,"action"in t.payload?t.payload.
action:null,t.name);if(n.length===0)return Promise.resolve();let s=[],o=n.map(i=>{let u=Promise.resolve(t);return e.transform&&(u=u.then(e.transform)),u.then(a=>i(a)).catch(a=>{(a===null||typeof a!="o\
bject"&&typeof a!="function")&&(a=new Error(String(a),{cause:a})),s.push(Object.assign(a,{event:t}))})});return Promise.all(o).then(()=>{if(s.length===0)return;let i=new AggregateError(s,s.map(u=>u.message).
join(`
`));throw Object.assign(i,{event:t}),r.forEach(u=>gb(u,i)),i})}function vb(e,t,r){if(Array.isArray(t)){t.forEach(n=>vb(e,n,r));return}if(e.hooks[t]){for(let n=e.hooks[t].length-1;n>=0;n--)if(e.hooks[t][n]===
r){e.hooks[t].splice(n,1);return}}}function Y$(e){let t={hooks:{},log:Nl(e&&e.log)};return e&&e.transform&&(t.transform=e.transform),{on:wb.bind(null,t),onAny:W$.bind(null,t),onError:V$.bind(null,t),removeListener:vb.
bind(null,t),receive:J$.bind(null,t)}}async function Eb(e,t,r){if(!await mb(e,t.payload,t.signature,r).catch(()=>!1)){let o=new Error("[@octokit/webhooks] signature does not match event payload and se\
cret");return o.event=t,o.status=400,o}let s;try{s=JSON.parse(t.payload)}catch(o){throw o.message="Invalid JSON",o.status=400,new AggregateError([o],o.message)}return{id:t.id,name:t.name,payload:s}}async function X$(e,t){
return e.eventHandler.receive(await Eb(e.secret,t,e.additionalSecrets))}function bb(e){let t=e.length;if(t===0)return"/";for(;t>0&&e.charCodeAt(--t)===47;);return t===-1?"/":e.slice(0,t+1)}var Q$=/^\s*(application\/json)\s*(?:;|$)/u,
eC=["x-github-event","x-hub-signature-256","x-github-delivery"];function tC(e){let{handleResponse:t,getRequestHeader:r,getPayload:n}=e;return function(o,i){let u=bb(i.path);return async function(c,l,f){
let d;try{d=new URL(bb(c.url),"http://localhost").pathname}catch{return t(JSON.stringify({error:`Request URL could not be parsed: ${c.url}`}),422,{"content-type":"application/json"},l)}if(d!==u)return f?.(),
t(null);if(c.method!=="POST")return t(JSON.stringify({error:`Unknown route: ${c.method} ${d}`}),404,{"content-type":"application/json"},l);let h=r(c,"content-type");if(typeof h!="string"||!Q$.test(h))
return t(JSON.stringify({error:'Unsupported "Content-Type" header value. Must be "application/json"'}),415,{"content-type":"application/json",accept:"application/json"},l);let p=eC.filter(k=>r(c,k)==null).
join(", ");if(p)return t(JSON.stringify({error:`Required headers missing: ${p}`}),400,{"content-type":"application/json",accept:"application/json"},l);let g=r(c,"x-github-event"),m=r(c,"x-hub-signatur\
e-256"),b=r(c,"x-github-delivery");i.log.debug(`${g} event received (id: ${b})`);let _=!1,y,v=new Promise(k=>{y=setTimeout(()=>{_=!0,k(t(`still processing
`,202,{"Content-Type":"text/plain",accept:"application/json"},l))},i.timeout)}),E=async()=>{try{let k=await n(c);return await o.verifyAndReceive({id:b,name:g,payload:k,signature:m}),clearTimeout(y),_?
t(null):t(`ok
`,200,{"content-type":"text/plain",accept:"application/json"},l)}catch(k){if(clearTimeout(y),_)return t(null);let x=Array.from(k.errors)[0],P=x.message?`${x.name}: ${x.message}`:"Error: An Unspecified\
 error occurred",D=typeof x.status<"u"?x.status:500;return i.log.error(k),t(JSON.stringify({error:P}),D,{"content-type":"application/json",accept:"application/json"},l)}};return await Promise.race([v,
E()])}}}function rC(e,t=200,r={},n){return e===null?!1:(r["content-length"]=e.length.toString(),n.writeHead(t,r).end(e),!0)}function nC(e,t){return e.headers[t]}function sC(e){if(e.length===0)return new Uint8Array(
0);let t=0;for(let s=0;s<e.length;s++)t+=e[s].length;if(t===0)return new Uint8Array(0);let r=new Uint8Array(t),n=0;for(let s=0;s<e.length;s++)r.set(e[s],n),n+=e[s].length;return r}var yb=new TextDecoder(
"utf-8",{fatal:!1}),_b=yb.decode.bind(yb);async function oC(e){if(typeof e.body=="object"&&"rawBody"in e&&e.rawBody instanceof Uint8Array)return _b(e.rawBody);if(typeof e.body=="string")return e.body;
let t=await iC(e);return _b(t)}function iC(e){return new Promise((t,r)=>{let n=[];e.on("error",s=>r(new AggregateError([s],s.message))),e.on("data",n.push.bind(n)),e.on("end",()=>{let s=sC(n);queueMicrotask(
()=>t(s))})})}function kb(e,{path:t="/api/github/webhooks",log:r=Nl(),timeout:n=9e3}={}){return tC({handleResponse:rC,getRequestHeader:nC,getPayload:oC})(e,{path:t,log:r,timeout:n})}var xb=class{sign;verify;on;onAny;onError;removeListener;receive;verifyAndReceive;verifyAndParse;constructor(e){if(!e||!e.secret)throw new Error("[@octokit/webhooks] options.secret required");let t={eventHandler:Y$(
e),secret:e.secret,additionalSecrets:e.additionalSecrets,hooks:{},log:Nl(e.log)};this.sign=wi.bind(null,e.secret),this.verify=Fs.bind(null,e.secret),this.on=t.eventHandler.on,this.onAny=t.eventHandler.
onAny,this.onError=t.eventHandler.onError,this.removeListener=t.eventHandler.removeListener,this.receive=t.eventHandler.receive,this.verifyAndReceive=X$.bind(null,t),this.verifyAndParse=async r=>Eb(t.
secret,r,t.additionalSecrets)}};function uC(e,t){if(typeof e!="number"||!Number.isInteger(e)||e<0)throw new Error("Invalid max value");if(typeof t!="number"||!Number.isInteger(t)||t<0)throw new Error("Invalid ttl value")}var Tn=class{constructor(t=1e3,r=0){uC(t,r),this.first=null,this.items=Object.create(null),this.last=null,this.size=0,this.max=t,this.ttl=r}bumpLru(t){if(this.last===t)return;let r=this.last,n=t.next,
s=t.prev;this.first===t&&(this.first=n),t.next=null,t.prev=r,r.next=t,s!==null&&(s.next=n),n!==null&&(n.prev=s),this.last=t}clear(){this.items=Object.create(null),this.first=null,this.last=null,this.size=
0}delete(t){let r=this.items[t];r!==void 0&&(delete this.items[t],this.size--,r.prev!==null&&(r.prev.next=r.next),r.next!==null&&(r.next.prev=r.prev),this.first===r&&(this.first=r.next),this.last===r&&
(this.last=r.prev))}deleteMany(t){for(var r=0;r<t.length;r++)this.delete(t[r])}evict(){if(this.size>0){let t=this.first;delete this.items[t.key],--this.size===0?(this.first=null,this.last=null):(this.
first=t.next,this.first.prev=null)}}expiresAt(t){let r=this.items[t];if(r!==void 0)return r.expiry}get(t){let r=this.items[t];if(r!==void 0){if(this.ttl>0&&r.expiry<=Date.now()){this.delete(t);return}
return this.bumpLru(r),r.value}}getMany(t){let r=new Array(t.length);for(var n=0;n<t.length;n++)r[n]=this.get(t[n]);return r}keys(){return Object.keys(this.items)}set(t,r){let n=this.items[t];if(n!==void 0){
n.value=r,n.expiry=this.ttl>0?Date.now()+this.ttl:this.ttl,this.bumpLru(n);return}this.max>0&&this.size>=this.max&&this.evict();let s={expiry:this.ttl>0?Date.now()+this.ttl:this.ttl,key:t,prev:this.last,
next:null,value:r};this.items[t]=s,++this.size===1?this.first=s:this.last.next=s,this.last=s}};function Ei(){let e,t;return{promise:new Promise((n,s)=>{e=n,t=s}),resolve:e,reject:t}}async function Sb(e){let{octokit:t,log:r,installationId:n}=e;return n?t.auth({type:"installation",installationId:n,factory:({octokit:s,octokitOptions:o,...i})=>{let u={...o,log:r.child({name:"github"}),
throttle:o.throttle?.enabled?{...o.throttle,id:String(n)}:{enabled:!1},auth:{...o.auth,otherOptions:i,installationId:n}},a=s.constructor;return new a(u)}}):t}var hd=Fe(Of(),1);import{Transform as Bw}from"node:stream";import{exec as V8}from"node:child_process";import{builtinModules as K8,createRequire as z_}from"node:module";import{platform as Pf}from"node:os";import{resolve as J8}from"node:path";import{pathToFileURL as q_}from"node:url";
function Y8(e){return(t,r)=>new Promise((n,s)=>{e(t,{windowsHide:!0,...r},(o,i,u)=>{o?s(new Error(`Failed executing '${t}': ${u||o.message}`)):n(i.trim())})})}var X8=Symbol(),F_={__proto__:null},Q8=Pf()===
"win32"?"set PATH":"printenv PATH",e5=RegExp.prototype.test.bind(Pf()==="win32"?/\\npm[-\\]+cache\\_npx\\/:/\/\.npm\/_npx\//),t5=Pf()==="win32"?e=>e.replace(/^PATH=/i,"").replace(/\\\\\\\\/g,"\\\\").replace(
/\\r\\n/g,";").split(";"):e=>e.split(":"),r5=e=>{let t=t5(e),r=t.find(e5);if(!r)throw new Error(`Failed to find temporary install directory in:
${JSON.stringify(t)}`);return r};async function n5(e){return await import(e)}async function s5(e,t){return await import(q_(j_(e,t)).href)}function o5(e){return z_(import.meta.url).resolve(e)}function j_(e,t){
return z_(q_(e).href).resolve(t)}var i5={log:e=>console.log(`[NPXI] ${e}`)};async function ar(e,t={}){let r={logger:i5,import:n5,importRelative:s5,resolve:o5,resolveRelative:j_,onlyPackageRunner:!0,...t,
exec:Y8(t.exec||V8)},n=await u5(e);if(r.onlyPackageRunner===!0&&h5()===!1)return Array.isArray(e)?Promise.all(n.map(o=>r.import(o.nameWithPath))):r.import(n[0].nameWithPath);let s=[];for(let o of n)try{
o.imported=await r.import(o.nameWithPath),F_[o.name]=X8}catch{s.push(o)}if(s.length!==0){await d5(r),r.logger.log(`Package${s.length===1?"":"s"} ${s.map(o=>o.nameWithPath).join(", ")} not available lo\
cally. Attempting to use npx to install temporarily.`);try{let o=await p5(s,r);for(let i of s)i.imported=await r.importRelative(o,i.nameWithPath),F_[i.name]=o}catch(o){throw new Error(`import failed f\
or ${s.map(i=>i.nameWithPath).join(",")} with message:
    ${o.message}

You should install ${s.map(i=>i.name).join(", ")} locally: 
    npm install ${s.map(i=>i.cli).join(" ")}

`,{cause:o})}}return Array.isArray(e)?n.map(o=>o.imported):n[0].imported}async function u5(e){if(typeof e!="string"&&!Array.isArray(e)||Array.isArray(e)&&e.length===0||Array.isArray(e)&&e.some(n=>typeof n!="string"))throw new TypeError(`can't import invalid package name: p\
arsed name '${e}' from '${e}'`);let t=[],r=[];for(let n of Array.isArray(e)?e:[e]){let{raw:s,scope:o,name:i,packageName:u,nameWithPath:a,version:c,cli:l,path:f}=f5(n);if(t.includes(i))throw new Error(
`cannot import the same package twice! Got: '${n}' but already saw '${i}' earlier!`);t.push(i),r.push({cli:l,name:i,nameWithPath:a,packageName:u,path:f,raw:s,scope:o,version:c,imported:null})}return r}
var G_=/^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(?:-((?:0|[1-9]\d*|\d*[a-zA-Z-][0-9a-zA-Z-]*)(?:\.(?:0|[1-9]\d*|\d*[a-zA-Z-][0-9a-zA-Z-]*))*))?(?:\+([0-9a-zA-Z-]+(?:\.[0-9a-zA-Z-]+)*))?$/u,a5=RegExp.
prototype.test.bind(G_),c5=/[<>*]/u,l5=/^((?:(?:@([a-z0-9-][a-z0-9-_.]*))\/)?([a-z0-9-][a-z0-9-_.]+))(?:@([^/]+))?(\/.*)?$/u;function f5(e){if(e[0]==="."||e[0]==="/")throw new Error(`cannot import rel\
ative paths: got '${e}'`);let[t=null,r,n="",s,o="latest",i=""]=l5.exec(e)||[];if(t===null)throw new TypeError(`can't import invalid package name: parsed name '${e}' from '${e}'`);let u=`${r}${i}`,a=c5.
test(o)?`'${r}@${o}'`:`${r}@${o}`;if(r.length===0||r.length>214||r==="favicon.ico"||r==="node_modules")throw new TypeError(`can't import invalid package name: parsed name '${r}' from '${e}'`);if(K8.includes(
r))throw new TypeError(`can only import NPM packages, got core module '${r}' from '${e}'`);return{cli:a,name:r,nameWithPath:u,packageName:s,path:i,raw:e,scope:n,version:o}}async function d5(e){let t;try{
t=await e.exec("npx --version")}catch(r){throw new Error("Couldn't execute 'npx --version'. Is npm installed and up-to-date?",{cause:r})}if(t===null||Number(G_.exec(t)?.[1])<7)throw new Error(`Require\
 npm version 7+. Got '${t}' when running 'npx --version'`)}async function p5(e,t){let n=`npx --prefer-${e.every(u=>a5(u.version))?"offline":"online"} -y ${e.map(u=>`-p ${u.cli}`).join(" ")}`;t.logger.
log(`Installing... (${n})`);let s;try{s=await t.exec(`${n} ${Q8}`)}catch(u){throw new Error(`Failed installing ${e.map(a=>`'${a.name}'`).join(",")} using: ${n}.`,{cause:u})}let o=r5(s),i=J8(o,"..");if(!i.
endsWith("node_modules"))throw new Error(`Found NPX temporary path of '${o}' but expected to be able to find a node_modules directory by looking in '..'.`);return t.logger.log(`Installed into ${i}.`,`\
To skip this step in future, run: npm install ${e.map(u=>u.cli).join(" ")}`),i}function h5(){return process.env.npm_lifecycle_event==="npx"||process.env.npm_lifecycle_event==="bunx"}var Ww=Fe(Mw(),1),dz={10:"trace",20:"debug",30:"info",40:"warn",50:"error",60:"fatal"},pz=["time","pid","hostname","req","res","responseTime"].join(","),hz=["event","status","headers","request","sentr\
yEventId"].join(","),Uw,Zw,Hw,Ks;async function Vw(e={}){let t=e.logFormat!=="json",r=e.logLevelInString,n=(0,Ww.prettyFactory)({ignore:pz,errorProps:hz});return e.sentryDsn?(Ks||(Ks=await ar("@sentry\
/node@9.43.0",{onlyPackageRunner:!0}),Uw=Ks.init,Zw=Ks.withScope,Hw=Ks.captureException),Uw({dsn:e.sentryDsn,normalizeDepth:6}),new Bw({objectMode:!0,transform(s,o,i){let u=s.toString().trim(),a=JSON.
parse(u);if(a.level<50){if(t)return i(null,n(u));if(r)return i(null,pd(a));i(null,u+`
`);return}Zw(c=>{let l=a.level===50?"error":"fatal";c.setLevel(l),a.event&&c.setExtra("event",a.event),a.headers&&c.setExtra("headers",a.headers),a.request&&c.setExtra("request",a.request),a.status&&c.
setExtra("status",a.status);let f=a.event?.payload||a.err?.event?.payload;if(f){let{installation:{id:h,account:{login:p}={}}={},organization:{login:g}={},repository:{owner:{login:m}={}}={}}=f;c.setUser(
{id:h,username:p||g||m})}let d=Hw(mz(a));if(a.event&&(a.event={id:a.event.id}),a.request&&(a.request={method:a.request.method,url:a.request.url}),a.sentryEventId=d,t)return i(null,n(a));if(r)return i(
null,pd(a));i(null,JSON.stringify(a)+`
`)})}})):new Bw({objectMode:!0,transform(s,o,i){let u=s.toString().trim();if(t)return i(null,n(u));if(r)return i(null,pd(JSON.parse(u)));i(null,u+`
`)}})}function pd(e){return e.level=dz[e.level],JSON.stringify(e)+`
`}function mz(e){let t=new Error(e.msg);return t.name=e.type||e.err?.type,t.stack=e.stack||e.err?.stack,t}async function Dn(e={}){let{level:t,logMessageKey:r,...n}=e,s={level:t||"info",name:"probot",messageKey:r||"msg"},o=await Vw(n);return o.pipe(hd.default.destination(1)),(0,hd.default)(s,o)}function Pe(){return typeof navigator=="object"&&"userAgent"in navigator?navigator.userAgent:typeof process=="object"&&process.version!==void 0?`Node.js/${process.version.substr(1)} (${process.platform}\
; ${process.arch})`:"<environment undetectable>"}var gz="0.0.0-development",bz=`octokit-endpoint.js/${gz} ${Pe()}`,yz={method:"GET",baseUrl:"https://api.github.com",headers:{accept:"application/vnd.github.v3+json","user-agent":bz},mediaType:{format:""}};
function _z(e){return e?Object.keys(e).reduce((t,r)=>(t[r.toLowerCase()]=e[r],t),{}):{}}function wz(e){if(typeof e!="object"||e===null||Object.prototype.toString.call(e)!=="[object Object]")return!1;let t=Object.
getPrototypeOf(e);if(t===null)return!0;let r=Object.prototype.hasOwnProperty.call(t,"constructor")&&t.constructor;return typeof r=="function"&&r instanceof r&&Function.prototype.call(r)===Function.prototype.
call(e)}function Yw(e,t){let r=Object.assign({},e);return Object.keys(t).forEach(n=>{wz(t[n])?n in e?r[n]=Yw(e[n],t[n]):Object.assign(r,{[n]:t[n]}):Object.assign(r,{[n]:t[n]})}),r}function Kw(e){for(let t in e)
e[t]===void 0&&delete e[t];return e}function gd(e,t,r){if(typeof t=="string"){let[s,o]=t.split(" ");r=Object.assign(o?{method:s,url:o}:{url:s},r)}else r=Object.assign({},t);r.headers=_z(r.headers),Kw(
r),Kw(r.headers);let n=Yw(e||{},r);return r.url==="/graphql"&&(e&&e.mediaType.previews?.length&&(n.mediaType.previews=e.mediaType.previews.filter(s=>!n.mediaType.previews.includes(s)).concat(n.mediaType.
previews)),n.mediaType.previews=(n.mediaType.previews||[]).map(s=>s.replace(/-preview/,""))),n}function vz(e,t){let r=/\?/.test(e)?"&":"?",n=Object.keys(t);return n.length===0?e:e+r+n.map(s=>s==="q"?"\
q="+t.q.split("+").map(encodeURIComponent).join("+"):`${s}=${encodeURIComponent(t[s])}`).join("&")}var Ez=/\{[^{}}]+\}/g;function kz(e){return e.replace(/(?:^\W+)|(?:(?<!\W)\W+$)/g,"").split(/,/)}function xz(e){
let t=e.match(Ez);return t?t.map(kz).reduce((r,n)=>r.concat(n),[]):[]}function Jw(e,t){let r={__proto__:null};for(let n of Object.keys(e))t.indexOf(n)===-1&&(r[n]=e[n]);return r}function Xw(e){return e.
split(/(%[0-9A-Fa-f]{2})/g).map(function(t){return/%[0-9A-Fa-f]/.test(t)||(t=encodeURI(t).replace(/%5B/g,"[").replace(/%5D/g,"]")),t}).join("")}function Nn(e){return encodeURIComponent(e).replace(/[!'()*]/g,
function(t){return"%"+t.charCodeAt(0).toString(16).toUpperCase()})}function Js(e,t,r){return t=e==="+"||e==="#"?Xw(t):Nn(t),r?Nn(r)+"="+t:t}function In(e){return e!=null}function md(e){return e===";"||
e==="&"||e==="?"}function Sz(e,t,r,n){var s=e[r],o=[];if(In(s)&&s!=="")if(typeof s=="string"||typeof s=="number"||typeof s=="bigint"||typeof s=="boolean")s=s.toString(),n&&n!=="*"&&(s=s.substring(0,parseInt(
n,10))),o.push(Js(t,s,md(t)?r:""));else if(n==="*")Array.isArray(s)?s.filter(In).forEach(function(i){o.push(Js(t,i,md(t)?r:""))}):Object.keys(s).forEach(function(i){In(s[i])&&o.push(Js(t,s[i],i))});else{
let i=[];Array.isArray(s)?s.filter(In).forEach(function(u){i.push(Js(t,u))}):Object.keys(s).forEach(function(u){In(s[u])&&(i.push(Nn(u)),i.push(Js(t,s[u].toString())))}),md(t)?o.push(Nn(r)+"="+i.join(
",")):i.length!==0&&o.push(i.join(","))}else t===";"?In(s)&&o.push(Nn(r)):s===""&&(t==="&"||t==="?")?o.push(Nn(r)+"="):s===""&&o.push("");return o}function Tz(e){return{expand:Az.bind(null,e)}}function Az(e,t){
var r=["+","#",".","/",";","?","&"];return e=e.replace(/\{([^\{\}]+)\}|([^\{\}]+)/g,function(n,s,o){if(s){let u="",a=[];if(r.indexOf(s.charAt(0))!==-1&&(u=s.charAt(0),s=s.substr(1)),s.split(/,/g).forEach(
function(c){var l=/([^:\*]*)(?::(\d+)|(\*))?/.exec(c);a.push(...Sz(t,u,l[1],l[2]||l[3]))}),u&&u!=="+"){var i=",";return u==="?"?i="&":u!=="#"&&(i=u),(a.length!==0?u:"")+a.join(i)}else return a.join(",")}else
return Xw(o)}),e==="/"?e:e.replace(/\/$/,"")}function Qw(e){let t=e.method.toUpperCase(),r=(e.url||"/").replace(/:([a-z]\w+)/g,"{$1}"),n=Object.assign({},e.headers),s,o=Jw(e,["method","baseUrl","url",
"headers","request","mediaType"]),i=xz(r);r=Tz(r).expand(o),/^http/.test(r)||(r=e.baseUrl+r);let u=Object.keys(e).filter(l=>i.includes(l)).concat("baseUrl"),a=Jw(o,u);if(!/application\/octet-stream/i.
test(n.accept)&&(e.mediaType.format&&(n.accept=n.accept.split(/,/).map(l=>l.replace(/application\/vnd(\.\w+)(\.v3)?(\.\w+)?(\+json)?$/,`application/vnd$1$2.${e.mediaType.format}`)).join(",")),r.endsWith(
"/graphql")&&e.mediaType.previews?.length)){let l=n.accept.match(/(?<![\w-])[\w-]+(?=-preview)/g)||[];n.accept=l.concat(e.mediaType.previews).map(f=>{let d=e.mediaType.format?`.${e.mediaType.format}`:
"+json";return`application/vnd.github.${f}-preview${d}`}).join(",")}return["GET","HEAD"].includes(t)?r=vz(r,a):"data"in a?s=a.data:Object.keys(a).length&&(s=a),!n["content-type"]&&typeof s<"u"&&(n["co\
ntent-type"]="application/json; charset=utf-8"),["PATCH","PUT"].includes(t)&&typeof s>"u"&&(s=""),Object.assign({method:t,url:r,headers:n},typeof s<"u"?{body:s}:null,e.request?{request:e.request}:null)}
function Oz(e,t,r){return Qw(gd(e,t,r))}function ev(e,t){let r=gd(e,t),n=Oz.bind(null,r);return Object.assign(n,{DEFAULTS:r,defaults:ev.bind(null,r),merge:gd.bind(null,r),parse:Qw})}var tv=ev(null,yz);var Re=new Uint8Array(256);Re[9]|=2;Re[32]|=2;Re[59]|=4;Re[44]|=8;for(let e=128;e<=255;e++)Re[e]|=1;for(let e of"!#$%&'*+-.^_`|~")Re[e.charCodeAt(0)]|=16;for(let e=48;e<=57;e++)Re[e]|=16;for(let e=65;e<=
90;e++)Re[e]|=17;for(let e=97;e<=122;e++)Re[e]|=16;var rv=(()=>{let e=function(){};return e.prototype=Object.create(null),e})();function nv(e,t){let r=4|(t?.comma===!0?8:0),n=e.length,s=t?.start??0;for(;(Re[e.charCodeAt(s)]&2)!==0;)s++;let o=s,i=0,u=-1,a=t?.parameters===!1?8:0;for(;o<n;){let d=e.charCodeAt(o),h=Re[d];if((h&r)!==
0){a|=h&8;break}(h&2)!==0?u===-1&&(u=o):u=-1,i|=d&65280|h,o++}let c=u===-1?o:u,l=e.slice(s,c),f=(i&65281)===0?l:l.toLowerCase();return o===n||a!==0?{type:f,index:o,parameters:new rv}:Pz(e,f,o,n,r)}function Pz(e,t,r,n,s){
let o=new rv;e:for(;r<n;){for(r++;(Re[e.charCodeAt(r)]&2)!==0;)r++;let i=r,u=0,a=-1;for(;r<n;){let c=e.charCodeAt(r),l=Re[c];if((l&s)!==0){if((l&8)!==0)break e;continue e}if(c===61){let f=a===-1?r:a,d=e.
slice(i,f),h=(u&65281)===0?d:d.toLowerCase();for(r++;(Re[e.charCodeAt(r)]&2)!==0;)r++;if(r<n&&e.charCodeAt(r)===34){let b=++r,_=!1;for(;r<n;){let y=e.charCodeAt(r);if(y===34){o[h]===void 0&&(o[h]=_?Rz(
e,b,r):e.slice(b,r)),r++;let v=0;for(;r<n;){let E=e.charCodeAt(r),k=Re[E];if((k&s)!==0){v=k&8;break}r++}if(v!==0)break e;continue e}if(y===92&&r+1<n){_=!0,r+=2;continue}r++}continue e}let p=r,g=0,m=-1;
for(;r<n;){let b=e.charCodeAt(r),_=Re[b];if((_&s)!==0){g=_&8;break}(_&2)!==0?m===-1&&(m=r):m=-1,r++}if(o[h]===void 0){let b=m===-1?r:m;o[h]=e.slice(p,b)}if(g!==0)break e;continue e}(l&2)!==0?a===-1&&(a=
r):a=-1,u|=c&65280|l,r++}}return{type:t,index:r,parameters:o}}function Rz(e,t,r){let n="";for(let s=t;s<r;s++)e.charCodeAt(s)===92&&(n+=e.slice(t,s),t=++s);return n+e.slice(t,r)}var $z=/^-?\d+$/,wd=/^-?\d+n+$/,hr=JSON.stringify,bd=JSON.parse,Cz=/^-?\d+n$/,sv=/([\[:])?"(-?\d+)n"($|\s*[,\}\]])/g,ov=/([\[:])?("-?\d+n+)n("$|"\s*[,\}\]])/g,yd=e=>e===void 0||typeof e=="function"||typeof e==
"symbol",_d=e=>typeof JSON.isRawJSON=="function"&&JSON.isRawJSON(e),cv=e=>typeof e!="string"?e:Cz.test(e)?BigInt(e.slice(0,-1)):wd.test(e)?e.slice(0,-1):e,vd=(e,t,r,n,s)=>typeof e!="function"?n:e.call(
t,r,n,s),Lz=(e,t,r)=>{let n="";typeof r=="number"?n=" ".repeat(Math.min(10,Math.max(0,Math.floor(r)))):typeof r=="string"&&(n=r.slice(0,10));let s=typeof t=="function",o=Array.isArray(t)?new Set(t.map(
String)):null,i="rawJSON"in JSON,u=(m,b,_)=>(_!==null&&typeof _=="object"&&typeof _.toJSON=="function"&&(_=_.toJSON(b)),s&&(_=t.call(m,b,_)),_!==null&&typeof _=="object"&&(_ instanceof Number||_ instanceof
String||_ instanceof Boolean)&&(_=_.valueOf()),!i&&typeof _=="string"&&wd.test(_)?_+"n":typeof _=="bigint"?i?JSON.rawJSON(_.toString()):_.toString()+"n":_),a=u({"":e},"",e);if(yd(a))return;let c=a===null||
typeof a!="object",l=_d(a);if(c||l)return hr(a);let f=(m,b,_)=>{let y=Array.isArray(_);return{parent:m,key:b,val:_,isArray:y,length:y?_.length:0,keys:y?null:Object.keys(_),index:0,first:!0}},d=[],h=0,
p=[f({"":a},"",a)],g=new WeakSet([a]);for(;p.length>0;){let m=p[p.length-1];m.index===0&&(d.push(m.isArray?"[":"{"),h++);let b=!1;if(m.isArray)if(m.index<m.length){m.first||d.push(","),n&&d.push(`
`+n.repeat(h));let _=m.val[m.index],y=u(m.val,String(m.index),_);if(yd(y))d.push("null"),m.first=!1,m.index++;else{let v=y!==null&&typeof y=="object",E=_d(y);if(v&&!E){if(g.has(y))throw new TypeError(
"Converting circular structure to JSON");g.add(y),p.push(f(m.val,String(m.index),y)),m.first=!1,m.index++}else d.push(hr(y)),m.first=!1,m.index++}}else b=!0;else{for(;m.index<m.keys.length;){let y=m.keys[m.
index++];if(o&&!o.has(y))continue;let E=m.val[y],k=u(m.val,y,E);if(yd(k))continue;m.first||d.push(","),n?d.push(`
`+n.repeat(h)+hr(y)+": "):d.push(hr(y)+":");let x=k!==null&&typeof k=="object",P=_d(k);if(x&&!P){if(g.has(k))throw new TypeError("Converting circular structure to JSON");g.add(k),p.push(f(m.val,y,k)),
m.first=!1;break}else d.push(hr(k)),m.first=!1}m.index>=m.keys.length&&p[p.length-1]===m&&(b=!0)}b&&(h--,!m.first&&n&&d.push(`
`+n.repeat(h)),d.push(m.isArray?"]":"}"),g.delete(m.val),p.pop())}return d.join("")},iv=(e,t,r)=>{let n=typeof e=="function",s=Array.isArray(e)?new Set(e.map(String)):null,o=!0;return function(i,u){let a=typeof this==
"object"&&this!==null&&!Array.isArray(this),c=!o&&s!==null&&a&&!s.has(String(i));if(o=!1,!c)return n&&(u=e.call(this,i,u)),r&&typeof u=="string"&&wd.test(u)?u+"n":typeof u=="bigint"?t(u):u}},du=(e,t,r)=>{
try{if("rawJSON"in JSON)return hr(e,iv(t,i=>JSON.rawJSON(i.toString()),!1),r);if(!e&&typeof e!="bigint")return hr(e,t,r);let s=hr(e,iv(t,i=>i.toString()+"n",!0),r);return s===void 0?void 0:s.replace(sv,
"$1$2$3").replace(ov,"$1$2$3")}catch(n){if(n instanceof RangeError){let s=Lz(e,t,r);return s===void 0?void 0:"rawJSON"in JSON?s:s.replace(sv,"$1$2$3").replace(ov,"$1$2$3")}throw n}},fu=new Map,Dz=()=>{
let e=JSON.parse.toString();if(fu.has(e))return fu.get(e);try{let t=JSON.parse("1",(r,n,s)=>!!s?.source&&s.source==="1");return fu.set(e,t),t}catch{return fu.set(e,!1),!1}},Iz=function(e,t,r,n){return t=
cv(t),vd(n,this,e,t,r)},Nz=(e,t)=>JSON.parse(e,function(r,n,s){let i=typeof n=="number"&&(n>Number.MAX_SAFE_INTEGER||n<Number.MIN_SAFE_INTEGER),a=s!==void 0&&typeof s.source=="string"&&$z.test(s.source);
return i&&a&&(n=BigInt(s.source)),vd(t,this,r,n,s)}),lv=Number.MAX_SAFE_INTEGER.toString(),uv=lv.length,Fz=/"(?:[^"\\]|\\.)*"|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?/g,zz=/^"-?\d+n+"$/,qz=new Set(
[" ","	","\r",`
`]),jz=(e,t)=>{let r=t;for(;qz.has(e[r]);)r++;return e[r]===":"},Gz=(e,t)=>{let r={"":e},n=[{parent:r,key:"",visited:!1}];for(;n.length>0;){let s=n[n.length-1];if(s.visited){let{parent:o,key:i}=s,u=cv(
o[i]);u=vd(t,o,i,u),u===void 0?Reflect.deleteProperty(o,i):Reflect.defineProperty(o,i,{value:u,writable:!0,enumerable:!0,configurable:!0}),n.pop()}else{s.visited=!0;let o=s.parent[s.key];if(o!==null&&
typeof o=="object"){let u=Object.keys(o);for(let a=u.length-1;a>=0;a--)n.push({parent:o,key:u[a],visited:!1})}}}return r[""]},av=e=>e.replace(Fz,(t,r,n,s,o)=>{let i=t[0]==='"';if(i&&zz.test(t)){let f=o+
t.length;return jz(e,f)?t:t.slice(0,-1)+'n"'}let a=n||s,c=r&&(r.length<uv||r.length===uv&&r<=lv);return i||a||c?t:'"'+t+'n"'}),Mz=(e,t)=>typeof e!="function"?e:function(...r){try{return Reflect.apply(
e,this,r)}catch(n){throw t(),n}},fv=(e,t)=>{if(typeof e!="string"||!e)return bd(e,t);let r=!1,n=Mz(t,()=>{r=!0});try{if(Dz())return Nz(e,n);let s=av(e);return bd(s,function(o,i,u){return Iz.call(this,
o,i,u,n)})}catch(s){if(s instanceof RangeError&&!r){let o=av(e),i=bd(o);return Gz(i,t)}throw s}};var Ue=class extends Error{name;status;request;response;constructor(t,r,n){super(t,{cause:n.cause}),this.name="HttpError",this.status=Number.parseInt(r),Number.isNaN(this.status)&&(this.status=0);"res\
ponse"in n&&(this.response=n.response);let s=Object.assign({},n.request);n.request.headers.authorization&&(s.headers=Object.assign({},n.request.headers,{authorization:n.request.headers.authorization.replace(
/(?<! ) .*$/," [REDACTED]")})),s.url=s.url.replace(/\bclient_secret=\w+/g,"client_secret=[REDACTED]").replace(/\baccess_token=\w+/g,"access_token=[REDACTED]"),this.request=s}};var Bz="10.0.19",Uz={headers:{"user-agent":`octokit-request.js/${Bz} ${Pe()}`}};function Zz(e){if(typeof e!="object"||e===null||Object.prototype.toString.call(e)!=="[object Object]")return!1;let t=Object.
getPrototypeOf(e);if(t===null)return!0;let r=Object.prototype.hasOwnProperty.call(t,"constructor")&&t.constructor;return typeof r=="function"&&r instanceof r&&Function.prototype.call(r)===Function.prototype.
call(e)}var dv=()=>"";async function pv(e){let t=e.request?.fetch||globalThis.fetch;if(!t)throw new Error("fetch is not set. Please pass a fetch implementation as new Octokit({ request: { fetch }}). L\
earn more at https://github.com/octokit/octokit.js/#fetch-missing");let r=e.request?.log||console,n=e.request?.parseSuccessResponseBody!==!1,s=Zz(e.body)||Array.isArray(e.body)?du(e.body):e.body,o=Object.
fromEntries(Object.entries(e.headers).map(([f,d])=>[f,String(d)])),i;try{i=await t(e.url,{method:e.method,body:s,redirect:e.request?.redirect,headers:o,signal:e.request?.signal,...e.body&&{duplex:"hal\
f"}})}catch(f){let d="Unknown Error";if(f instanceof Error){if(f.name==="AbortError")throw f.status=500,f;d=f.message,f.name==="TypeError"&&"cause"in f&&(f.cause instanceof Error?d=f.cause.message:typeof f.
cause=="string"&&(d=f.cause))}let h=new Ue(d,500,{request:e});throw h.cause=f,h}let u=i.status,a=i.url,c=Object.fromEntries(i.headers),l={url:a,status:u,headers:c,data:""};if("deprecation"in c){let f=c.
link&&c.link.match(/<([^<>]+)>; rel="deprecation"/),d=f&&f.pop();r.warn(`[@octokit/request] "${e.method} ${e.url}" is deprecated. It is scheduled to be removed on ${c.sunset}${d?`. See ${d}`:""}`)}if(u===
204||u===205)return l;if(e.method==="HEAD"){if(u<400)return l;throw new Ue(i.statusText,u,{response:l,request:e})}if(u===304)throw l.data=await Ed(i),new Ue("Not modified",u,{response:l,request:e});if(u>=
400)throw l.data=await Ed(i),new Ue(Wz(l.data),u,{response:l,request:e});return l.data=n?await Ed(i):i.body,l}async function Ed(e){let t=e.headers.get("content-type");if(!t)return e.text().catch(dv);let r=nv(
t);if(Hz(r)){let n="";try{return n=await e.text(),fv(n)}catch{return n}}else return r.type.startsWith("text/")||r.parameters.charset?.toLowerCase()==="utf-8"&&r.type!=="application/octet-stream"?e.text().
catch(dv):e.arrayBuffer().catch(()=>new ArrayBuffer(0))}function Hz(e){return e.type==="application/json"||e.type==="application/graphql-response+json"||e.type==="application/scim+json"}function Wz(e){
if(typeof e=="string")return e;if(e instanceof ArrayBuffer)return"Unknown error";if(typeof e=="object"&&e!==null&&"message"in e){let t=e,r="documentation_url"in t?` - ${t.documentation_url}`:"";return Array.
isArray(t.errors)?`${t.message}: ${t.errors.map(n=>du(n)).join(", ")}${r}`:`${t.message}${r}`}return`Unknown error: ${du(e)}`}function kd(e,t){let r=e.defaults(t);return Object.assign(function(s,o){let i=r.
merge(s,o);if(!i.request||!i.request.hook)return pv(r.parse(i));let u=(a,c)=>pv(r.parse(r.merge(a,c)));return Object.assign(u,{endpoint:r,defaults:kd.bind(null,r)}),i.request.hook(u,i)},{endpoint:r,defaults:kd.
bind(null,r)})}var Q=kd(tv,Uz);function pu(e,t,r,n){if(typeof r!="function")throw new Error("method for before hook must be a function");return n||(n={}),Array.isArray(t)?t.reverse().reduce((s,o)=>pu.bind(null,e,o,s,n),r)():Promise.
resolve().then(()=>e.registry[t]?e.registry[t].reduce((s,o)=>o.hook.bind(null,s,n),r)():r(n))}function hv(e,t,r,n){let s=n;e.registry[r]||(e.registry[r]=[]),t==="before"&&(n=(o,i)=>Promise.resolve().then(s.bind(null,i)).then(o.bind(null,i))),t==="after"&&(n=(o,i)=>{let u;return Promise.resolve().
then(o.bind(null,i)).then(a=>(u=a,s(u,i))).then(()=>u)}),t==="error"&&(n=(o,i)=>Promise.resolve().then(o.bind(null,i)).catch(u=>s(u,i))),e.registry[r].push({hook:n,orig:s})}function mv(e,t,r){if(!e.registry[t])return;let n=e.registry[t].map(s=>s.orig).indexOf(r);n!==-1&&e.registry[t].splice(n,1)}var gv=Function.bind,bv=gv.bind(gv);function yv(e,t,r){let n=bv(mv,null).apply(null,r?[t,r]:[t]);e.api={remove:n},e.remove=n,["before","error","after","wrap"].forEach(s=>{let o=r?[t,s,r]:[t,s];e[s]=e.
api[s]=bv(hv,null).apply(null,o)})}function Vz(){let e=Symbol("Singular"),t={registry:{}},r=pu.bind(null,t,e);return yv(r,t,e),r}function Kz(){let e={registry:{}},t=pu.bind(null,e);return yv(t,e),t}var _v={
Singular:Vz,Collection:Kz};var Jz="0.0.0-development";function Yz(e){return`Request failed due to following response errors:
`+e.errors.map(t=>` - ${t.message}`).join(`
`)}var Xz=class extends Error{constructor(e,t,r){super(Yz(r)),this.request=e,this.headers=t,this.response=r,this.errors=r.errors,this.data=r.data,Error.captureStackTrace&&Error.captureStackTrace(this,
this.constructor)}request;headers;response;name="GraphqlResponseError";errors;data},Qz=["method","baseUrl","url","headers","request","query","mediaType","operationName"],eq=["query","method","url"],wv=/\/api\/v3\/?$/;
function tq(e,t,r){if(r){if(typeof t=="string"&&"query"in r)return Promise.reject(new Error('[@octokit/graphql] "query" cannot be used as variable name'));for(let i in r)if(eq.includes(i))return Promise.
reject(new Error(`[@octokit/graphql] "${i}" cannot be used as variable name`))}let n=typeof t=="string"?Object.assign({query:t},r):t,s=Object.keys(n).reduce((i,u)=>Qz.includes(u)?(i[u]=n[u],i):(i.variables||
(i.variables={}),i.variables[u]=n[u],i),{}),o=n.baseUrl||e.endpoint.DEFAULTS.baseUrl;return wv.test(o)&&(s.url=o.replace(wv,"/api/graphql")),e(s).then(i=>{if(i.data.errors){let u={};for(let a of Object.
keys(i.headers))u[a]=i.headers[a];throw new Xz(s,u,i.data)}return i.data.data})}function xd(e,t){let r=e.defaults(t);return Object.assign((s,o)=>tq(r,s,o),{defaults:xd.bind(null,r),endpoint:r.endpoint})}
var cte=xd(Q,{headers:{"user-agent":`octokit-graphql.js/${Jz} ${Pe()}`},method:"POST",url:"/graphql"});function vv(e){return xd(e,{method:"POST",url:"/graphql"})}var Sd="(?:[a-zA-Z0-9_-]+)",Ev="\\.",kv=new RegExp(`^${Sd}${Ev}${Sd}${Ev}${Sd}$`),rq=kv.test.bind(kv);async function nq(e){let t=rq(e),r=e.startsWith("v1.")||e.startsWith("ghs_"),n=e.startsWith("ghu_");
return{type:"token",token:e,tokenType:t?"app":r?"installation":n?"user-to-server":"oauth"}}function sq(e){return e.split(/\./).length===3?`bearer ${e}`:`token ${e}`}async function oq(e,t,r,n){let s=t.
endpoint.merge(r,n);return s.headers.authorization=sq(e),t(s)}var hu=function(t){if(!t)throw new Error("[@octokit/auth-token] No token passed to createTokenAuth");if(typeof t!="string")throw new Error(
"[@octokit/auth-token] Token passed to createTokenAuth is not a string");return t=t.replace(/^(token|bearer) +/i,""),Object.assign(nq.bind(null,t),{hook:oq.bind(null,t)})};var Td="7.0.8";var xv=()=>{},iq=console.warn.bind(console),uq=console.error.bind(console);function aq(e={}){return typeof e.debug!="function"&&(e.debug=xv),typeof e.info!="function"&&(e.info=xv),typeof e.warn!="func\
tion"&&(e.warn=iq),typeof e.error!="function"&&(e.error=uq),e}var Sv=`octokit-core.js/${Td} ${Pe()}`,mu=class{static VERSION=Td;static defaults(t){return class extends this{constructor(...n){let s=n[0]||
{};if(typeof t=="function"){super(t(s));return}super(Object.assign({},t,s,s.userAgent&&t.userAgent?{userAgent:`${s.userAgent} ${t.userAgent}`}:null))}}}static plugins=[];static plugin(...t){let r=this.
plugins;return class extends this{static plugins=r.concat(t.filter(s=>!r.includes(s)))}}constructor(t={}){let r=new _v.Collection,n={baseUrl:Q.endpoint.DEFAULTS.baseUrl,headers:{},request:Object.assign(
{},t.request,{hook:r.bind(null,"request")}),mediaType:{previews:[],format:""}};if(n.headers["user-agent"]=t.userAgent?`${t.userAgent} ${Sv}`:Sv,t.baseUrl&&(n.baseUrl=t.baseUrl),t.previews&&(n.mediaType.
previews=t.previews),t.timeZone&&(n.headers["time-zone"]=t.timeZone),this.request=Q.defaults(n),this.graphql=vv(this.request).defaults(n),this.log=aq(t.log),this.hook=r,t.authStrategy){let{authStrategy:o,
...i}=t,u=o(Object.assign({request:this.request,log:this.log,octokit:this,octokitOptions:i},t.auth));r.wrap("request",u.hook),this.auth=u}else if(!t.auth)this.auth=async()=>({type:"unauthenticated"});else{
let o=hu(t.auth);r.wrap("request",o.hook),this.auth=o}let s=this.constructor;for(let o=0;o<s.plugins.length;++o)Object.assign(this,s.plugins[o](this,t))}request;graphql;log;hook;auth};var Tv="6.0.3";function Ad(e){e.hook.wrap("request",async(t,r)=>{if(/\/orgs\/[^/]+\/teams/.test(r.url))try{return await t(r)}catch(n){if(n.status!==404||!n.response||!n.response.headers["x-github-enterprise-version"])
throw n;let s=r.url.replace(/\/orgs\/[^/]+\/teams\/[^/]+/,"/teams/{team_id}");throw new Ue(`"${r.method} ${r.url}" is not supported in your GitHub Enterprise Server version. Please replace with octoki\
t.request("${r.method} ${s}", { team_id })`,404,{request:r})}return t(r)})}Ad.VERSION=Tv;var cq="0.0.0-development";function lq(e){if(!e.data)return{...e,data:[]};if(!(("total_count"in e.data||"total_commits"in e.data)&&!("url"in e.data)))return e;let r=e.data.incomplete_results,n=e.data.
repository_selection,s=e.data.total_count,o=e.data.total_commits;delete e.data.incomplete_results,delete e.data.repository_selection,delete e.data.total_count,delete e.data.total_commits;let i=Object.
keys(e.data)[0],u=e.data[i];return e.data=u,typeof r<"u"&&(e.data.incomplete_results=r),typeof n<"u"&&(e.data.repository_selection=n),e.data.total_count=s,e.data.total_commits=o,e}function Od(e,t,r){let n=typeof t==
"function"?t.endpoint(r):e.request.endpoint(t,r),s=typeof t=="function"?t:e.request,o=n.method,i=n.headers,u=n.url;return{[Symbol.asyncIterator]:()=>({async next(){if(!u)return{done:!0};try{let a=await s(
{method:o,url:u,headers:i}),c=lq(a);if(u=((c.headers.link||"").match(/<([^<>]+)>;\s*rel="next"/)||[])[1],!u&&"total_commits"in c.data){let l=new URL(c.url),f=l.searchParams,d=parseInt(f.get("page")||"\
1",10),h=parseInt(f.get("per_page")||"250",10);d*h<c.data.total_commits&&(f.set("page",String(d+1)),u=l.toString())}return{value:c}}catch(a){if(a.status!==409)throw a;return u="",{value:{status:200,headers:{},
data:[]}}}}})}}function Av(e,t,r,n){return typeof r=="function"&&(n=r,r=void 0),Ov(e,[],Od(e,t,r)[Symbol.asyncIterator](),n)}function Ov(e,t,r,n){return r.next().then(s=>{if(s.done)return t;let o=!1;function i(){
o=!0}return t=t.concat(n?n(s.value,i):s.value.data),o?t:Ov(e,t,r,n)})}var Ate=Object.assign(Av,{iterator:Od});function Pd(e){return{paginate:Object.assign(Av.bind(null,e),{iterator:Od.bind(null,e)})}}Pd.VERSION=cq;var Rd="17.0.0";var fq={actions:{addCustomLabelsToSelfHostedRunnerForOrg:["POST /orgs/{org}/actions/runners/{runner_id}/labels"],addCustomLabelsToSelfHostedRunnerForRepo:["POST /repos/{owner}/{repo}/actions/runners/{\
runner_id}/labels"],addRepoAccessToSelfHostedRunnerGroupInOrg:["PUT /orgs/{org}/actions/runner-groups/{runner_group_id}/repositories/{repository_id}"],addSelectedRepoToOrgSecret:["PUT /orgs/{org}/acti\
ons/secrets/{secret_name}/repositories/{repository_id}"],addSelectedRepoToOrgVariable:["PUT /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],approveWorkflowRun:["POST /repos/{owner}\
/{repo}/actions/runs/{run_id}/approve"],cancelWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel"],createEnvironmentVariable:["POST /repos/{owner}/{repo}/environments/{environment_n\
ame}/variables"],createHostedRunnerForOrg:["POST /orgs/{org}/actions/hosted-runners"],createOrUpdateEnvironmentSecret:["PUT /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],
createOrUpdateOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/actions/secrets/{secret_name}"],createOrgVariable:["POST /orgs/{org}/acti\
ons/variables"],createRegistrationTokenForOrg:["POST /orgs/{org}/actions/runners/registration-token"],createRegistrationTokenForRepo:["POST /repos/{owner}/{repo}/actions/runners/registration-token"],createRemoveTokenForOrg:[
"POST /orgs/{org}/actions/runners/remove-token"],createRemoveTokenForRepo:["POST /repos/{owner}/{repo}/actions/runners/remove-token"],createRepoVariable:["POST /repos/{owner}/{repo}/actions/variables"],
createWorkflowDispatch:["POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches"],deleteActionsCacheById:["DELETE /repos/{owner}/{repo}/actions/caches/{cache_id}"],deleteActionsCacheByKey:[
"DELETE /repos/{owner}/{repo}/actions/caches{?key,ref}"],deleteArtifact:["DELETE /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],deleteCustomImageFromOrg:["DELETE /orgs/{org}/actions/hosted-ru\
nners/images/custom/{image_definition_id}"],deleteCustomImageVersionFromOrg:["DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}"],deleteEnvironmentSecret:[
"DELETE /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],deleteEnvironmentVariable:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],deleteHostedRunnerForOrg:[
"DELETE /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],deleteOrgSecret:["DELETE /orgs/{org}/actions/secrets/{secret_name}"],deleteOrgVariable:["DELETE /orgs/{org}/actions/variables/{name}"],deleteRepoSecret:[
"DELETE /repos/{owner}/{repo}/actions/secrets/{secret_name}"],deleteRepoVariable:["DELETE /repos/{owner}/{repo}/actions/variables/{name}"],deleteSelfHostedRunnerFromOrg:["DELETE /orgs/{org}/actions/ru\
nners/{runner_id}"],deleteSelfHostedRunnerFromRepo:["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}"],deleteWorkflowRun:["DELETE /repos/{owner}/{repo}/actions/runs/{run_id}"],deleteWorkflowRunLogs:[
"DELETE /repos/{owner}/{repo}/actions/runs/{run_id}/logs"],disableSelectedRepositoryGithubActionsOrganization:["DELETE /orgs/{org}/actions/permissions/repositories/{repository_id}"],disableWorkflow:["\
PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/disable"],downloadArtifact:["GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}"],downloadJobLogsForWorkflowRun:["GET \
/repos/{owner}/{repo}/actions/jobs/{job_id}/logs"],downloadWorkflowRunAttemptLogs:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/logs"],downloadWorkflowRunLogs:["GET /repo\
s/{owner}/{repo}/actions/runs/{run_id}/logs"],enableSelectedRepositoryGithubActionsOrganization:["PUT /orgs/{org}/actions/permissions/repositories/{repository_id}"],enableWorkflow:["PUT /repos/{owner}\
/{repo}/actions/workflows/{workflow_id}/enable"],forceCancelWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/force-cancel"],generateRunnerJitconfigForOrg:["POST /orgs/{org}/actions/runne\
rs/generate-jitconfig"],generateRunnerJitconfigForRepo:["POST /repos/{owner}/{repo}/actions/runners/generate-jitconfig"],getActionsCacheList:["GET /repos/{owner}/{repo}/actions/caches"],getActionsCacheUsage:[
"GET /repos/{owner}/{repo}/actions/cache/usage"],getActionsCacheUsageByRepoForOrg:["GET /orgs/{org}/actions/cache/usage-by-repository"],getActionsCacheUsageForOrg:["GET /orgs/{org}/actions/cache/usage"],
getAllowedActionsOrganization:["GET /orgs/{org}/actions/permissions/selected-actions"],getAllowedActionsRepository:["GET /repos/{owner}/{repo}/actions/permissions/selected-actions"],getArtifact:["GET \
/repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],getCustomImageForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}"],getCustomImageVersionForOrg:["GET /orgs/{org\
}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}"],getCustomOidcSubClaimForRepo:["GET /repos/{owner}/{repo}/actions/oidc/customization/sub"],getEnvironmentPublicKey:["GE\
T /repos/{owner}/{repo}/environments/{environment_name}/secrets/public-key"],getEnvironmentSecret:["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],getEnvironmentVariable:[
"GET /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],getGithubActionsDefaultWorkflowPermissionsOrganization:["GET /orgs/{org}/actions/permissions/workflow"],getGithubActionsDefaultWorkflowPermissionsRepository:[
"GET /repos/{owner}/{repo}/actions/permissions/workflow"],getGithubActionsPermissionsOrganization:["GET /orgs/{org}/actions/permissions"],getGithubActionsPermissionsRepository:["GET /repos/{owner}/{re\
po}/actions/permissions"],getHostedRunnerForOrg:["GET /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],getHostedRunnersGithubOwnedImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/gi\
thub-owned"],getHostedRunnersLimitsForOrg:["GET /orgs/{org}/actions/hosted-runners/limits"],getHostedRunnersMachineSpecsForOrg:["GET /orgs/{org}/actions/hosted-runners/machine-sizes"],getHostedRunnersPartnerImagesForOrg:[
"GET /orgs/{org}/actions/hosted-runners/images/partner"],getHostedRunnersPlatformsForOrg:["GET /orgs/{org}/actions/hosted-runners/platforms"],getJobForWorkflowRun:["GET /repos/{owner}/{repo}/actions/j\
obs/{job_id}"],getOrgPublicKey:["GET /orgs/{org}/actions/secrets/public-key"],getOrgSecret:["GET /orgs/{org}/actions/secrets/{secret_name}"],getOrgVariable:["GET /orgs/{org}/actions/variables/{name}"],
getPendingDeploymentsForRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],getRepoPermissions:["GET /repos/{owner}/{repo}/actions/permissions",{},{renamed:["actions","getGithu\
bActionsPermissionsRepository"]}],getRepoPublicKey:["GET /repos/{owner}/{repo}/actions/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/actions/secrets/{secret_name}"],getRepoVariable:["\
GET /repos/{owner}/{repo}/actions/variables/{name}"],getReviewsForRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/approvals"],getSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_\
id}"],getSelfHostedRunnerForRepo:["GET /repos/{owner}/{repo}/actions/runners/{runner_id}"],getWorkflow:["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}"],getWorkflowAccessToRepository:["GET\
 /repos/{owner}/{repo}/actions/permissions/access"],getWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}"],getWorkflowRunAttempt:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/\
{attempt_number}"],getWorkflowRunUsage:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/timing"],getWorkflowUsage:["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/timing"],listArtifactsForRepo:[
"GET /repos/{owner}/{repo}/actions/artifacts"],listCustomImageVersionsForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions"],listCustomImagesForOrg:["GET /orgs/\
{org}/actions/hosted-runners/images/custom"],listEnvironmentSecrets:["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets"],listEnvironmentVariables:["GET /repos/{owner}/{repo}/environme\
nts/{environment_name}/variables"],listGithubHostedRunnersInGroupForOrg:["GET /orgs/{org}/actions/runner-groups/{runner_group_id}/hosted-runners"],listHostedRunnersForOrg:["GET /orgs/{org}/actions/hos\
ted-runners"],listJobsForWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs"],listJobsForWorkflowRunAttempt:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/\
jobs"],listLabelsForSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_id}/labels"],listLabelsForSelfHostedRunnerForRepo:["GET /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],
listOrgSecrets:["GET /orgs/{org}/actions/secrets"],listOrgVariables:["GET /orgs/{org}/actions/variables"],listRepoOrganizationSecrets:["GET /repos/{owner}/{repo}/actions/organization-secrets"],listRepoOrganizationVariables:[
"GET /repos/{owner}/{repo}/actions/organization-variables"],listRepoSecrets:["GET /repos/{owner}/{repo}/actions/secrets"],listRepoVariables:["GET /repos/{owner}/{repo}/actions/variables"],listRepoWorkflows:[
"GET /repos/{owner}/{repo}/actions/workflows"],listRunnerApplicationsForOrg:["GET /orgs/{org}/actions/runners/downloads"],listRunnerApplicationsForRepo:["GET /repos/{owner}/{repo}/actions/runners/down\
loads"],listSelectedReposForOrgSecret:["GET /orgs/{org}/actions/secrets/{secret_name}/repositories"],listSelectedReposForOrgVariable:["GET /orgs/{org}/actions/variables/{name}/repositories"],listSelectedRepositoriesEnabledGithubActionsOrganization:[
"GET /orgs/{org}/actions/permissions/repositories"],listSelfHostedRunnersForOrg:["GET /orgs/{org}/actions/runners"],listSelfHostedRunnersForRepo:["GET /repos/{owner}/{repo}/actions/runners"],listWorkflowRunArtifacts:[
"GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts"],listWorkflowRuns:["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs"],listWorkflowRunsForRepo:["GET /repos/{owner}/{repo}/act\
ions/runs"],reRunJobForWorkflowRun:["POST /repos/{owner}/{repo}/actions/jobs/{job_id}/rerun"],reRunWorkflow:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun"],reRunWorkflowFailedJobs:["POST /r\
epos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs"],removeAllCustomLabelsFromSelfHostedRunnerForOrg:["DELETE /orgs/{org}/actions/runners/{runner_id}/labels"],removeAllCustomLabelsFromSelfHostedRunnerForRepo:[
"DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],removeCustomLabelFromSelfHostedRunnerForOrg:["DELETE /orgs/{org}/actions/runners/{runner_id}/labels/{name}"],removeCustomLabelFromSelfHostedRunnerForRepo:[
"DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels/{name}"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"],removeSelectedRepoFromOrgVariable:[
"DELETE /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],reviewCustomGatesForRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/deployment_protection_rule"],reviewPendingDeploymentsForRun:[
"POST /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],setAllowedActionsOrganization:["PUT /orgs/{org}/actions/permissions/selected-actions"],setAllowedActionsRepository:["PUT /repos/\
{owner}/{repo}/actions/permissions/selected-actions"],setCustomLabelsForSelfHostedRunnerForOrg:["PUT /orgs/{org}/actions/runners/{runner_id}/labels"],setCustomLabelsForSelfHostedRunnerForRepo:["PUT /r\
epos/{owner}/{repo}/actions/runners/{runner_id}/labels"],setCustomOidcSubClaimForRepo:["PUT /repos/{owner}/{repo}/actions/oidc/customization/sub"],setGithubActionsDefaultWorkflowPermissionsOrganization:[
"PUT /orgs/{org}/actions/permissions/workflow"],setGithubActionsDefaultWorkflowPermissionsRepository:["PUT /repos/{owner}/{repo}/actions/permissions/workflow"],setGithubActionsPermissionsOrganization:[
"PUT /orgs/{org}/actions/permissions"],setGithubActionsPermissionsRepository:["PUT /repos/{owner}/{repo}/actions/permissions"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_na\
me}/repositories"],setSelectedReposForOrgVariable:["PUT /orgs/{org}/actions/variables/{name}/repositories"],setSelectedRepositoriesEnabledGithubActionsOrganization:["PUT /orgs/{org}/actions/permission\
s/repositories"],setWorkflowAccessToRepository:["PUT /repos/{owner}/{repo}/actions/permissions/access"],updateEnvironmentVariable:["PATCH /repos/{owner}/{repo}/environments/{environment_name}/variable\
s/{name}"],updateHostedRunnerForOrg:["PATCH /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],updateOrgVariable:["PATCH /orgs/{org}/actions/variables/{name}"],updateRepoVariable:["PATCH /repos/{\
owner}/{repo}/actions/variables/{name}"]},activity:{checkRepoIsStarredByAuthenticatedUser:["GET /user/starred/{owner}/{repo}"],deleteRepoSubscription:["DELETE /repos/{owner}/{repo}/subscription"],deleteThreadSubscription:[
"DELETE /notifications/threads/{thread_id}/subscription"],getFeeds:["GET /feeds"],getRepoSubscription:["GET /repos/{owner}/{repo}/subscription"],getThread:["GET /notifications/threads/{thread_id}"],getThreadSubscriptionForAuthenticatedUser:[
"GET /notifications/threads/{thread_id}/subscription"],listEventsForAuthenticatedUser:["GET /users/{username}/events"],listNotificationsForAuthenticatedUser:["GET /notifications"],listOrgEventsForAuthenticatedUser:[
"GET /users/{username}/events/orgs/{org}"],listPublicEvents:["GET /events"],listPublicEventsForRepoNetwork:["GET /networks/{owner}/{repo}/events"],listPublicEventsForUser:["GET /users/{username}/event\
s/public"],listPublicOrgEvents:["GET /orgs/{org}/events"],listReceivedEventsForUser:["GET /users/{username}/received_events"],listReceivedPublicEventsForUser:["GET /users/{username}/received_events/pu\
blic"],listRepoEvents:["GET /repos/{owner}/{repo}/events"],listRepoNotificationsForAuthenticatedUser:["GET /repos/{owner}/{repo}/notifications"],listReposStarredByAuthenticatedUser:["GET /user/starred"],
listReposStarredByUser:["GET /users/{username}/starred"],listReposWatchedByUser:["GET /users/{username}/subscriptions"],listStargazersForRepo:["GET /repos/{owner}/{repo}/stargazers"],listWatchedReposForAuthenticatedUser:[
"GET /user/subscriptions"],listWatchersForRepo:["GET /repos/{owner}/{repo}/subscribers"],markNotificationsAsRead:["PUT /notifications"],markRepoNotificationsAsRead:["PUT /repos/{owner}/{repo}/notifica\
tions"],markThreadAsDone:["DELETE /notifications/threads/{thread_id}"],markThreadAsRead:["PATCH /notifications/threads/{thread_id}"],setRepoSubscription:["PUT /repos/{owner}/{repo}/subscription"],setThreadSubscription:[
"PUT /notifications/threads/{thread_id}/subscription"],starRepoForAuthenticatedUser:["PUT /user/starred/{owner}/{repo}"],unstarRepoForAuthenticatedUser:["DELETE /user/starred/{owner}/{repo}"]},apps:{addRepoToInstallation:[
"PUT /user/installations/{installation_id}/repositories/{repository_id}",{},{renamed:["apps","addRepoToInstallationForAuthenticatedUser"]}],addRepoToInstallationForAuthenticatedUser:["PUT /user/instal\
lations/{installation_id}/repositories/{repository_id}"],checkToken:["POST /applications/{client_id}/token"],createFromManifest:["POST /app-manifests/{code}/conversions"],createInstallationAccessToken:[
"POST /app/installations/{installation_id}/access_tokens"],deleteAuthorization:["DELETE /applications/{client_id}/grant"],deleteInstallation:["DELETE /app/installations/{installation_id}"],deleteToken:[
"DELETE /applications/{client_id}/token"],getAuthenticated:["GET /app"],getBySlug:["GET /apps/{app_slug}"],getInstallation:["GET /app/installations/{installation_id}"],getOrgInstallation:["GET /orgs/{\
org}/installation"],getRepoInstallation:["GET /repos/{owner}/{repo}/installation"],getSubscriptionPlanForAccount:["GET /marketplace_listing/accounts/{account_id}"],getSubscriptionPlanForAccountStubbed:[
"GET /marketplace_listing/stubbed/accounts/{account_id}"],getUserInstallation:["GET /users/{username}/installation"],getWebhookConfigForApp:["GET /app/hook/config"],getWebhookDelivery:["GET /app/hook/\
deliveries/{delivery_id}"],listAccountsForPlan:["GET /marketplace_listing/plans/{plan_id}/accounts"],listAccountsForPlanStubbed:["GET /marketplace_listing/stubbed/plans/{plan_id}/accounts"],listInstallationReposForAuthenticatedUser:[
"GET /user/installations/{installation_id}/repositories"],listInstallationRequestsForAuthenticatedApp:["GET /app/installation-requests"],listInstallations:["GET /app/installations"],listInstallationsForAuthenticatedUser:[
"GET /user/installations"],listPlans:["GET /marketplace_listing/plans"],listPlansStubbed:["GET /marketplace_listing/stubbed/plans"],listReposAccessibleToInstallation:["GET /installation/repositories"],
listSubscriptionsForAuthenticatedUser:["GET /user/marketplace_purchases"],listSubscriptionsForAuthenticatedUserStubbed:["GET /user/marketplace_purchases/stubbed"],listWebhookDeliveries:["GET /app/hook\
/deliveries"],redeliverWebhookDelivery:["POST /app/hook/deliveries/{delivery_id}/attempts"],removeRepoFromInstallation:["DELETE /user/installations/{installation_id}/repositories/{repository_id}",{},{
renamed:["apps","removeRepoFromInstallationForAuthenticatedUser"]}],removeRepoFromInstallationForAuthenticatedUser:["DELETE /user/installations/{installation_id}/repositories/{repository_id}"],resetToken:[
"PATCH /applications/{client_id}/token"],revokeInstallationAccessToken:["DELETE /installation/token"],scopeToken:["POST /applications/{client_id}/token/scoped"],suspendInstallation:["PUT /app/installa\
tions/{installation_id}/suspended"],unsuspendInstallation:["DELETE /app/installations/{installation_id}/suspended"],updateWebhookConfigForApp:["PATCH /app/hook/config"]},billing:{getGithubActionsBillingOrg:[
"GET /orgs/{org}/settings/billing/actions"],getGithubActionsBillingUser:["GET /users/{username}/settings/billing/actions"],getGithubBillingPremiumRequestUsageReportOrg:["GET /organizations/{org}/setti\
ngs/billing/premium_request/usage"],getGithubBillingPremiumRequestUsageReportUser:["GET /users/{username}/settings/billing/premium_request/usage"],getGithubBillingUsageReportOrg:["GET /organizations/{\
org}/settings/billing/usage"],getGithubBillingUsageReportUser:["GET /users/{username}/settings/billing/usage"],getGithubPackagesBillingOrg:["GET /orgs/{org}/settings/billing/packages"],getGithubPackagesBillingUser:[
"GET /users/{username}/settings/billing/packages"],getSharedStorageBillingOrg:["GET /orgs/{org}/settings/billing/shared-storage"],getSharedStorageBillingUser:["GET /users/{username}/settings/billing/s\
hared-storage"]},campaigns:{createCampaign:["POST /orgs/{org}/campaigns"],deleteCampaign:["DELETE /orgs/{org}/campaigns/{campaign_number}"],getCampaignSummary:["GET /orgs/{org}/campaigns/{campaign_num\
ber}"],listOrgCampaigns:["GET /orgs/{org}/campaigns"],updateCampaign:["PATCH /orgs/{org}/campaigns/{campaign_number}"]},checks:{create:["POST /repos/{owner}/{repo}/check-runs"],createSuite:["POST /rep\
os/{owner}/{repo}/check-suites"],get:["GET /repos/{owner}/{repo}/check-runs/{check_run_id}"],getSuite:["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}"],listAnnotations:["GET /repos/{owner}/{\
repo}/check-runs/{check_run_id}/annotations"],listForRef:["GET /repos/{owner}/{repo}/commits/{ref}/check-runs"],listForSuite:["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}/check-runs"],listSuitesForRef:[
"GET /repos/{owner}/{repo}/commits/{ref}/check-suites"],rerequestRun:["POST /repos/{owner}/{repo}/check-runs/{check_run_id}/rerequest"],rerequestSuite:["POST /repos/{owner}/{repo}/check-suites/{check_\
suite_id}/rerequest"],setSuitesPreferences:["PATCH /repos/{owner}/{repo}/check-suites/preferences"],update:["PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}"]},codeScanning:{commitAutofix:["POST\
 /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix/commits"],createAutofix:["POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],createVariantAnalysis:["POST /repo\
s/{owner}/{repo}/code-scanning/codeql/variant-analyses"],deleteAnalysis:["DELETE /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}{?confirm_delete}"],deleteCodeqlDatabase:["DELETE /repos/{own\
er}/{repo}/code-scanning/codeql/databases/{language}"],getAlert:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}",{},{renamedParameters:{alert_id:"alert_number"}}],getAnalysis:["GET /re\
pos/{owner}/{repo}/code-scanning/analyses/{analysis_id}"],getAutofix:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],getCodeqlDatabase:["GET /repos/{owner}/{repo}/code-scanni\
ng/codeql/databases/{language}"],getDefaultSetup:["GET /repos/{owner}/{repo}/code-scanning/default-setup"],getSarif:["GET /repos/{owner}/{repo}/code-scanning/sarifs/{sarif_id}"],getVariantAnalysis:["G\
ET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis_id}"],getVariantAnalysisRepoTask:["GET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_varia\
nt_analysis_id}/repos/{repo_owner}/{repo_name}"],listAlertInstances:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances"],listAlertsForOrg:["GET /orgs/{org}/code-scanning/alerts"],
listAlertsForRepo:["GET /repos/{owner}/{repo}/code-scanning/alerts"],listAlertsInstances:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances",{},{renamed:["codeScanning","listAle\
rtInstances"]}],listCodeqlDatabases:["GET /repos/{owner}/{repo}/code-scanning/codeql/databases"],listRecentAnalyses:["GET /repos/{owner}/{repo}/code-scanning/analyses"],updateAlert:["PATCH /repos/{own\
er}/{repo}/code-scanning/alerts/{alert_number}"],updateDefaultSetup:["PATCH /repos/{owner}/{repo}/code-scanning/default-setup"],uploadSarif:["POST /repos/{owner}/{repo}/code-scanning/sarifs"]},codeSecurity:{
attachConfiguration:["POST /orgs/{org}/code-security/configurations/{configuration_id}/attach"],attachEnterpriseConfiguration:["POST /enterprises/{enterprise}/code-security/configurations/{configurati\
on_id}/attach"],createConfiguration:["POST /orgs/{org}/code-security/configurations"],createConfigurationForEnterprise:["POST /enterprises/{enterprise}/code-security/configurations"],deleteConfiguration:[
"DELETE /orgs/{org}/code-security/configurations/{configuration_id}"],deleteConfigurationForEnterprise:["DELETE /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],detachConfiguration:[
"DELETE /orgs/{org}/code-security/configurations/detach"],getConfiguration:["GET /orgs/{org}/code-security/configurations/{configuration_id}"],getConfigurationForRepository:["GET /repos/{owner}/{repo}\
/code-security-configuration"],getConfigurationsForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations"],getConfigurationsForOrg:["GET /orgs/{org}/code-security/configurations"],getDefaultConfigurations:[
"GET /orgs/{org}/code-security/configurations/defaults"],getDefaultConfigurationsForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations/defaults"],getRepositoriesForConfiguration:[
"GET /orgs/{org}/code-security/configurations/{configuration_id}/repositories"],getRepositoriesForEnterpriseConfiguration:["GET /enterprises/{enterprise}/code-security/configurations/{configuration_id\
}/repositories"],getSingleConfigurationForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],setConfigurationAsDefault:["PUT /orgs/{org}/code-security/configu\
rations/{configuration_id}/defaults"],setConfigurationAsDefaultForEnterprise:["PUT /enterprises/{enterprise}/code-security/configurations/{configuration_id}/defaults"],updateConfiguration:["PATCH /org\
s/{org}/code-security/configurations/{configuration_id}"],updateEnterpriseConfiguration:["PATCH /enterprises/{enterprise}/code-security/configurations/{configuration_id}"]},codesOfConduct:{getAllCodesOfConduct:[
"GET /codes_of_conduct"],getConductCode:["GET /codes_of_conduct/{key}"]},codespaces:{addRepositoryForSecretForAuthenticatedUser:["PUT /user/codespaces/secrets/{secret_name}/repositories/{repository_id\
}"],addSelectedRepoToOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}"],checkPermissionsForDevcontainer:["GET /repos/{owner}/{repo}/codespaces/permissions_chec\
k"],codespaceMachinesForAuthenticatedUser:["GET /user/codespaces/{codespace_name}/machines"],createForAuthenticatedUser:["POST /user/codespaces"],createOrUpdateOrgSecret:["PUT /orgs/{org}/codespaces/s\
ecrets/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],createOrUpdateSecretForAuthenticatedUser:["PUT /user/codespaces/secrets/{secret_name}"],createWithPrForAuthenticatedUser:[
"POST /repos/{owner}/{repo}/pulls/{pull_number}/codespaces"],createWithRepoForAuthenticatedUser:["POST /repos/{owner}/{repo}/codespaces"],deleteForAuthenticatedUser:["DELETE /user/codespaces/{codespac\
e_name}"],deleteFromOrganization:["DELETE /orgs/{org}/members/{username}/codespaces/{codespace_name}"],deleteOrgSecret:["DELETE /orgs/{org}/codespaces/secrets/{secret_name}"],deleteRepoSecret:["DELETE\
 /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],deleteSecretForAuthenticatedUser:["DELETE /user/codespaces/secrets/{secret_name}"],exportForAuthenticatedUser:["POST /user/codespaces/{codespa\
ce_name}/exports"],getCodespacesForUserInOrg:["GET /orgs/{org}/members/{username}/codespaces"],getExportDetailsForAuthenticatedUser:["GET /user/codespaces/{codespace_name}/exports/{export_id}"],getForAuthenticatedUser:[
"GET /user/codespaces/{codespace_name}"],getOrgPublicKey:["GET /orgs/{org}/codespaces/secrets/public-key"],getOrgSecret:["GET /orgs/{org}/codespaces/secrets/{secret_name}"],getPublicKeyForAuthenticatedUser:[
"GET /user/codespaces/secrets/public-key"],getRepoPublicKey:["GET /repos/{owner}/{repo}/codespaces/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],getSecretForAuthenticatedUser:[
"GET /user/codespaces/secrets/{secret_name}"],listDevcontainersInRepositoryForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces/devcontainers"],listForAuthenticatedUser:["GET /user/codespaces"],
listInOrganization:["GET /orgs/{org}/codespaces",{},{renamedParameters:{org_id:"org"}}],listInRepositoryForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces"],listOrgSecrets:["GET /orgs/{org}/c\
odespaces/secrets"],listRepoSecrets:["GET /repos/{owner}/{repo}/codespaces/secrets"],listRepositoriesForSecretForAuthenticatedUser:["GET /user/codespaces/secrets/{secret_name}/repositories"],listSecretsForAuthenticatedUser:[
"GET /user/codespaces/secrets"],listSelectedReposForOrgSecret:["GET /orgs/{org}/codespaces/secrets/{secret_name}/repositories"],preFlightWithRepoForAuthenticatedUser:["GET /repos/{owner}/{repo}/codesp\
aces/new"],publishForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/publish"],removeRepositoryForSecretForAuthenticatedUser:["DELETE /user/codespaces/secrets/{secret_name}/repositories/{re\
pository_id}"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}"],repoMachinesForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespa\
ces/machines"],setRepositoriesForSecretForAuthenticatedUser:["PUT /user/codespaces/secrets/{secret_name}/repositories"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{secret_name}/\
repositories"],startForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/start"],stopForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/stop"],stopInOrganization:["POST /orgs/{org}\
/members/{username}/codespaces/{codespace_name}/stop"],updateForAuthenticatedUser:["PATCH /user/codespaces/{codespace_name}"]},copilot:{addCopilotSeatsForTeams:["POST /orgs/{org}/copilot/billing/selec\
ted_teams"],addCopilotSeatsForUsers:["POST /orgs/{org}/copilot/billing/selected_users"],cancelCopilotSeatAssignmentForTeams:["DELETE /orgs/{org}/copilot/billing/selected_teams"],cancelCopilotSeatAssignmentForUsers:[
"DELETE /orgs/{org}/copilot/billing/selected_users"],copilotMetricsForOrganization:["GET /orgs/{org}/copilot/metrics"],copilotMetricsForTeam:["GET /orgs/{org}/team/{team_slug}/copilot/metrics"],getCopilotOrganizationDetails:[
"GET /orgs/{org}/copilot/billing"],getCopilotSeatDetailsForUser:["GET /orgs/{org}/members/{username}/copilot"],listCopilotSeats:["GET /orgs/{org}/copilot/billing/seats"]},credentials:{revoke:["POST /c\
redentials/revoke"]},dependabot:{addSelectedRepoToOrgSecret:["PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"],createOrUpdateOrgSecret:["PUT /orgs/{org}/dependabot/secre\
ts/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],deleteOrgSecret:["DELETE /orgs/{org}/dependabot/secrets/{secret_name}"],deleteRepoSecret:["DE\
LETE /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],getAlert:["GET /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"],getOrgPublicKey:["GET /orgs/{org}/dependabot/secrets/public-key"],
getOrgSecret:["GET /orgs/{org}/dependabot/secrets/{secret_name}"],getRepoPublicKey:["GET /repos/{owner}/{repo}/dependabot/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/dependabot/secr\
ets/{secret_name}"],listAlertsForEnterprise:["GET /enterprises/{enterprise}/dependabot/alerts"],listAlertsForOrg:["GET /orgs/{org}/dependabot/alerts"],listAlertsForRepo:["GET /repos/{owner}/{repo}/dep\
endabot/alerts"],listOrgSecrets:["GET /orgs/{org}/dependabot/secrets"],listRepoSecrets:["GET /repos/{owner}/{repo}/dependabot/secrets"],listSelectedReposForOrgSecret:["GET /orgs/{org}/dependabot/secre\
ts/{secret_name}/repositories"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"],repositoryAccessForOrg:["GET /organizations/{org}/d\
ependabot/repository-access"],setRepositoryAccessDefaultLevel:["PUT /organizations/{org}/dependabot/repository-access/default-level"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/dependabot/secrets/\
{secret_name}/repositories"],updateAlert:["PATCH /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"],updateRepositoryAccessForOrg:["PATCH /organizations/{org}/dependabot/repository-access"]},dependencyGraph:{
createRepositorySnapshot:["POST /repos/{owner}/{repo}/dependency-graph/snapshots"],diffRange:["GET /repos/{owner}/{repo}/dependency-graph/compare/{basehead}"],exportSbom:["GET /repos/{owner}/{repo}/de\
pendency-graph/sbom"]},emojis:{get:["GET /emojis"]},enterpriseTeamMemberships:{add:["PUT /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"],bulkAdd:["POST /enterprises/{enterpr\
ise}/teams/{enterprise-team}/memberships/add"],bulkRemove:["POST /enterprises/{enterprise}/teams/{enterprise-team}/memberships/remove"],get:["GET /enterprises/{enterprise}/teams/{enterprise-team}/memb\
erships/{username}"],list:["GET /enterprises/{enterprise}/teams/{enterprise-team}/memberships"],remove:["DELETE /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"]},enterpriseTeamOrganizations:{
add:["PUT /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],bulkAdd:["POST /enterprises/{enterprise}/teams/{enterprise-team}/organizations/add"],bulkRemove:["POST /enterprises/{e\
nterprise}/teams/{enterprise-team}/organizations/remove"],delete:["DELETE /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],getAssignment:["GET /enterprises/{enterprise}/teams/{e\
nterprise-team}/organizations/{org}"],getAssignments:["GET /enterprises/{enterprise}/teams/{enterprise-team}/organizations"]},enterpriseTeams:{create:["POST /enterprises/{enterprise}/teams"],delete:["\
DELETE /enterprises/{enterprise}/teams/{team_slug}"],get:["GET /enterprises/{enterprise}/teams/{team_slug}"],list:["GET /enterprises/{enterprise}/teams"],update:["PATCH /enterprises/{enterprise}/teams\
/{team_slug}"]},gists:{checkIsStarred:["GET /gists/{gist_id}/star"],create:["POST /gists"],createComment:["POST /gists/{gist_id}/comments"],delete:["DELETE /gists/{gist_id}"],deleteComment:["DELETE /g\
ists/{gist_id}/comments/{comment_id}"],fork:["POST /gists/{gist_id}/forks"],get:["GET /gists/{gist_id}"],getComment:["GET /gists/{gist_id}/comments/{comment_id}"],getRevision:["GET /gists/{gist_id}/{s\
ha}"],list:["GET /gists"],listComments:["GET /gists/{gist_id}/comments"],listCommits:["GET /gists/{gist_id}/commits"],listForUser:["GET /users/{username}/gists"],listForks:["GET /gists/{gist_id}/forks"],
listPublic:["GET /gists/public"],listStarred:["GET /gists/starred"],star:["PUT /gists/{gist_id}/star"],unstar:["DELETE /gists/{gist_id}/star"],update:["PATCH /gists/{gist_id}"],updateComment:["PATCH /\
gists/{gist_id}/comments/{comment_id}"]},git:{createBlob:["POST /repos/{owner}/{repo}/git/blobs"],createCommit:["POST /repos/{owner}/{repo}/git/commits"],createRef:["POST /repos/{owner}/{repo}/git/ref\
s"],createTag:["POST /repos/{owner}/{repo}/git/tags"],createTree:["POST /repos/{owner}/{repo}/git/trees"],deleteRef:["DELETE /repos/{owner}/{repo}/git/refs/{ref}"],getBlob:["GET /repos/{owner}/{repo}/\
git/blobs/{file_sha}"],getCommit:["GET /repos/{owner}/{repo}/git/commits/{commit_sha}"],getRef:["GET /repos/{owner}/{repo}/git/ref/{ref}"],getTag:["GET /repos/{owner}/{repo}/git/tags/{tag_sha}"],getTree:[
"GET /repos/{owner}/{repo}/git/trees/{tree_sha}"],listMatchingRefs:["GET /repos/{owner}/{repo}/git/matching-refs/{ref}"],updateRef:["PATCH /repos/{owner}/{repo}/git/refs/{ref}"]},gitignore:{getAllTemplates:[
"GET /gitignore/templates"],getTemplate:["GET /gitignore/templates/{name}"]},hostedCompute:{createNetworkConfigurationForOrg:["POST /orgs/{org}/settings/network-configurations"],deleteNetworkConfigurationFromOrg:[
"DELETE /orgs/{org}/settings/network-configurations/{network_configuration_id}"],getNetworkConfigurationForOrg:["GET /orgs/{org}/settings/network-configurations/{network_configuration_id}"],getNetworkSettingsForOrg:[
"GET /orgs/{org}/settings/network-settings/{network_settings_id}"],listNetworkConfigurationsForOrg:["GET /orgs/{org}/settings/network-configurations"],updateNetworkConfigurationForOrg:["PATCH /orgs/{o\
rg}/settings/network-configurations/{network_configuration_id}"]},interactions:{getRestrictionsForAuthenticatedUser:["GET /user/interaction-limits"],getRestrictionsForOrg:["GET /orgs/{org}/interaction\
-limits"],getRestrictionsForRepo:["GET /repos/{owner}/{repo}/interaction-limits"],getRestrictionsForYourPublicRepos:["GET /user/interaction-limits",{},{renamed:["interactions","getRestrictionsForAuthe\
nticatedUser"]}],removeRestrictionsForAuthenticatedUser:["DELETE /user/interaction-limits"],removeRestrictionsForOrg:["DELETE /orgs/{org}/interaction-limits"],removeRestrictionsForRepo:["DELETE /repos\
/{owner}/{repo}/interaction-limits"],removeRestrictionsForYourPublicRepos:["DELETE /user/interaction-limits",{},{renamed:["interactions","removeRestrictionsForAuthenticatedUser"]}],setRestrictionsForAuthenticatedUser:[
"PUT /user/interaction-limits"],setRestrictionsForOrg:["PUT /orgs/{org}/interaction-limits"],setRestrictionsForRepo:["PUT /repos/{owner}/{repo}/interaction-limits"],setRestrictionsForYourPublicRepos:[
"PUT /user/interaction-limits",{},{renamed:["interactions","setRestrictionsForAuthenticatedUser"]}]},issues:{addAssignees:["POST /repos/{owner}/{repo}/issues/{issue_number}/assignees"],addBlockedByDependency:[
"POST /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"],addLabels:["POST /repos/{owner}/{repo}/issues/{issue_number}/labels"],addSubIssue:["POST /repos/{owner}/{repo}/issues/{issue\
_number}/sub_issues"],checkUserCanBeAssigned:["GET /repos/{owner}/{repo}/assignees/{assignee}"],checkUserCanBeAssignedToIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/assignees/{assignee}"],create:[
"POST /repos/{owner}/{repo}/issues"],createComment:["POST /repos/{owner}/{repo}/issues/{issue_number}/comments"],createLabel:["POST /repos/{owner}/{repo}/labels"],createMilestone:["POST /repos/{owner}\
/{repo}/milestones"],deleteComment:["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}"],deleteLabel:["DELETE /repos/{owner}/{repo}/labels/{name}"],deleteMilestone:["DELETE /repos/{owner}/{rep\
o}/milestones/{milestone_number}"],get:["GET /repos/{owner}/{repo}/issues/{issue_number}"],getComment:["GET /repos/{owner}/{repo}/issues/comments/{comment_id}"],getEvent:["GET /repos/{owner}/{repo}/is\
sues/events/{event_id}"],getLabel:["GET /repos/{owner}/{repo}/labels/{name}"],getMilestone:["GET /repos/{owner}/{repo}/milestones/{milestone_number}"],getParent:["GET /repos/{owner}/{repo}/issues/{iss\
ue_number}/parent"],list:["GET /issues"],listAssignees:["GET /repos/{owner}/{repo}/assignees"],listComments:["GET /repos/{owner}/{repo}/issues/{issue_number}/comments"],listCommentsForRepo:["GET /repo\
s/{owner}/{repo}/issues/comments"],listDependenciesBlockedBy:["GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"],listDependenciesBlocking:["GET /repos/{owner}/{repo}/issues/{is\
sue_number}/dependencies/blocking"],listEvents:["GET /repos/{owner}/{repo}/issues/{issue_number}/events"],listEventsForRepo:["GET /repos/{owner}/{repo}/issues/events"],listEventsForTimeline:["GET /rep\
os/{owner}/{repo}/issues/{issue_number}/timeline"],listForAuthenticatedUser:["GET /user/issues"],listForOrg:["GET /orgs/{org}/issues"],listForRepo:["GET /repos/{owner}/{repo}/issues"],listLabelsForMilestone:[
"GET /repos/{owner}/{repo}/milestones/{milestone_number}/labels"],listLabelsForRepo:["GET /repos/{owner}/{repo}/labels"],listLabelsOnIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/labels"],listMilestones:[
"GET /repos/{owner}/{repo}/milestones"],listSubIssues:["GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues"],lock:["PUT /repos/{owner}/{repo}/issues/{issue_number}/lock"],removeAllLabels:["DEL\
ETE /repos/{owner}/{repo}/issues/{issue_number}/labels"],removeAssignees:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/assignees"],removeDependencyBlockedBy:["DELETE /repos/{owner}/{repo}/issue\
s/{issue_number}/dependencies/blocked_by/{issue_id}"],removeLabel:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}"],removeSubIssue:["DELETE /repos/{owner}/{repo}/issues/{issue_numbe\
r}/sub_issue"],reprioritizeSubIssue:["PATCH /repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority"],setLabels:["PUT /repos/{owner}/{repo}/issues/{issue_number}/labels"],unlock:["DELETE /repo\
s/{owner}/{repo}/issues/{issue_number}/lock"],update:["PATCH /repos/{owner}/{repo}/issues/{issue_number}"],updateComment:["PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}"],updateLabel:["PATC\
H /repos/{owner}/{repo}/labels/{name}"],updateMilestone:["PATCH /repos/{owner}/{repo}/milestones/{milestone_number}"]},licenses:{get:["GET /licenses/{license}"],getAllCommonlyUsed:["GET /licenses"],getForRepo:[
"GET /repos/{owner}/{repo}/license"]},markdown:{render:["POST /markdown"],renderRaw:["POST /markdown/raw",{headers:{"content-type":"text/plain; charset=utf-8"}}]},meta:{get:["GET /meta"],getAllVersions:[
"GET /versions"],getOctocat:["GET /octocat"],getZen:["GET /zen"],root:["GET /"]},migrations:{deleteArchiveForAuthenticatedUser:["DELETE /user/migrations/{migration_id}/archive"],deleteArchiveForOrg:["\
DELETE /orgs/{org}/migrations/{migration_id}/archive"],downloadArchiveForOrg:["GET /orgs/{org}/migrations/{migration_id}/archive"],getArchiveForAuthenticatedUser:["GET /user/migrations/{migration_id}/\
archive"],getStatusForAuthenticatedUser:["GET /user/migrations/{migration_id}"],getStatusForOrg:["GET /orgs/{org}/migrations/{migration_id}"],listForAuthenticatedUser:["GET /user/migrations"],listForOrg:[
"GET /orgs/{org}/migrations"],listReposForAuthenticatedUser:["GET /user/migrations/{migration_id}/repositories"],listReposForOrg:["GET /orgs/{org}/migrations/{migration_id}/repositories"],listReposForUser:[
"GET /user/migrations/{migration_id}/repositories",{},{renamed:["migrations","listReposForAuthenticatedUser"]}],startForAuthenticatedUser:["POST /user/migrations"],startForOrg:["POST /orgs/{org}/migra\
tions"],unlockRepoForAuthenticatedUser:["DELETE /user/migrations/{migration_id}/repos/{repo_name}/lock"],unlockRepoForOrg:["DELETE /orgs/{org}/migrations/{migration_id}/repos/{repo_name}/lock"]},oidc:{
getOidcCustomSubTemplateForOrg:["GET /orgs/{org}/actions/oidc/customization/sub"],updateOidcCustomSubTemplateForOrg:["PUT /orgs/{org}/actions/oidc/customization/sub"]},orgs:{addSecurityManagerTeam:["P\
UT /orgs/{org}/security-managers/teams/{team_slug}",{},{deprecated:"octokit.rest.orgs.addSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-managers#add-a-security-man\
ager-team"}],assignTeamToOrgRole:["PUT /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],assignUserToOrgRole:["PUT /orgs/{org}/organization-roles/users/{username}/{role_id}"],blockUser:["PU\
T /orgs/{org}/blocks/{username}"],cancelInvitation:["DELETE /orgs/{org}/invitations/{invitation_id}"],checkBlockedUser:["GET /orgs/{org}/blocks/{username}"],checkMembershipForUser:["GET /orgs/{org}/me\
mbers/{username}"],checkPublicMembershipForUser:["GET /orgs/{org}/public_members/{username}"],convertMemberToOutsideCollaborator:["PUT /orgs/{org}/outside_collaborators/{username}"],createArtifactStorageRecord:[
"POST /orgs/{org}/artifacts/metadata/storage-record"],createInvitation:["POST /orgs/{org}/invitations"],createIssueType:["POST /orgs/{org}/issue-types"],createWebhook:["POST /orgs/{org}/hooks"],customPropertiesForOrgsCreateOrUpdateOrganizationValues:[
"PATCH /organizations/{org}/org-properties/values"],customPropertiesForOrgsGetOrganizationValues:["GET /organizations/{org}/org-properties/values"],customPropertiesForReposCreateOrUpdateOrganizationDefinition:[
"PUT /orgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposCreateOrUpdateOrganizationDefinitions:["PATCH /orgs/{org}/properties/schema"],customPropertiesForReposCreateOrUpdateOrganizationValues:[
"PATCH /orgs/{org}/properties/values"],customPropertiesForReposDeleteOrganizationDefinition:["DELETE /orgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposGetOrganizationDefinition:[
"GET /orgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposGetOrganizationDefinitions:["GET /orgs/{org}/properties/schema"],customPropertiesForReposGetOrganizationValues:["GET\
 /orgs/{org}/properties/values"],delete:["DELETE /orgs/{org}"],deleteAttestationsBulk:["POST /orgs/{org}/attestations/delete-request"],deleteAttestationsById:["DELETE /orgs/{org}/attestations/{attesta\
tion_id}"],deleteAttestationsBySubjectDigest:["DELETE /orgs/{org}/attestations/digest/{subject_digest}"],deleteIssueType:["DELETE /orgs/{org}/issue-types/{issue_type_id}"],deleteWebhook:["DELETE /orgs\
/{org}/hooks/{hook_id}"],disableSelectedRepositoryImmutableReleasesOrganization:["DELETE /orgs/{org}/settings/immutable-releases/repositories/{repository_id}"],enableSelectedRepositoryImmutableReleasesOrganization:[
"PUT /orgs/{org}/settings/immutable-releases/repositories/{repository_id}"],get:["GET /orgs/{org}"],getImmutableReleasesSettings:["GET /orgs/{org}/settings/immutable-releases"],getImmutableReleasesSettingsRepositories:[
"GET /orgs/{org}/settings/immutable-releases/repositories"],getMembershipForAuthenticatedUser:["GET /user/memberships/orgs/{org}"],getMembershipForUser:["GET /orgs/{org}/memberships/{username}"],getOrgRole:[
"GET /orgs/{org}/organization-roles/{role_id}"],getOrgRulesetHistory:["GET /orgs/{org}/rulesets/{ruleset_id}/history"],getOrgRulesetVersion:["GET /orgs/{org}/rulesets/{ruleset_id}/history/{version_id}"],
getWebhook:["GET /orgs/{org}/hooks/{hook_id}"],getWebhookConfigForOrg:["GET /orgs/{org}/hooks/{hook_id}/config"],getWebhookDelivery:["GET /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}"],list:["\
GET /organizations"],listAppInstallations:["GET /orgs/{org}/installations"],listArtifactStorageRecords:["GET /orgs/{org}/artifacts/{subject_digest}/metadata/storage-records"],listAttestationRepositories:[
"GET /orgs/{org}/attestations/repositories"],listAttestations:["GET /orgs/{org}/attestations/{subject_digest}"],listAttestationsBulk:["POST /orgs/{org}/attestations/bulk-list{?per_page,before,after}"],
listBlockedUsers:["GET /orgs/{org}/blocks"],listFailedInvitations:["GET /orgs/{org}/failed_invitations"],listForAuthenticatedUser:["GET /user/orgs"],listForUser:["GET /users/{username}/orgs"],listInvitationTeams:[
"GET /orgs/{org}/invitations/{invitation_id}/teams"],listIssueTypes:["GET /orgs/{org}/issue-types"],listMembers:["GET /orgs/{org}/members"],listMembershipsForAuthenticatedUser:["GET /user/memberships/\
orgs"],listOrgRoleTeams:["GET /orgs/{org}/organization-roles/{role_id}/teams"],listOrgRoleUsers:["GET /orgs/{org}/organization-roles/{role_id}/users"],listOrgRoles:["GET /orgs/{org}/organization-roles"],
listOrganizationFineGrainedPermissions:["GET /orgs/{org}/organization-fine-grained-permissions"],listOutsideCollaborators:["GET /orgs/{org}/outside_collaborators"],listPatGrantRepositories:["GET /orgs\
/{org}/personal-access-tokens/{pat_id}/repositories"],listPatGrantRequestRepositories:["GET /orgs/{org}/personal-access-token-requests/{pat_request_id}/repositories"],listPatGrantRequests:["GET /orgs/\
{org}/personal-access-token-requests"],listPatGrants:["GET /orgs/{org}/personal-access-tokens"],listPendingInvitations:["GET /orgs/{org}/invitations"],listPublicMembers:["GET /orgs/{org}/public_member\
s"],listSecurityManagerTeams:["GET /orgs/{org}/security-managers",{},{deprecated:"octokit.rest.orgs.listSecurityManagerTeams() is deprecated, see https://docs.github.com/rest/orgs/security-managers#li\
st-security-manager-teams"}],listWebhookDeliveries:["GET /orgs/{org}/hooks/{hook_id}/deliveries"],listWebhooks:["GET /orgs/{org}/hooks"],pingWebhook:["POST /orgs/{org}/hooks/{hook_id}/pings"],redeliverWebhookDelivery:[
"POST /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],removeMember:["DELETE /orgs/{org}/members/{username}"],removeMembershipForUser:["DELETE /orgs/{org}/memberships/{username}"],removeOutsideCollaborator:[
"DELETE /orgs/{org}/outside_collaborators/{username}"],removePublicMembershipForAuthenticatedUser:["DELETE /orgs/{org}/public_members/{username}"],removeSecurityManagerTeam:["DELETE /orgs/{org}/securi\
ty-managers/teams/{team_slug}",{},{deprecated:"octokit.rest.orgs.removeSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-managers#remove-a-security-manager-team"}],reviewPatGrantRequest:[
"POST /orgs/{org}/personal-access-token-requests/{pat_request_id}"],reviewPatGrantRequestsInBulk:["POST /orgs/{org}/personal-access-token-requests"],revokeAllOrgRolesTeam:["DELETE /orgs/{org}/organiza\
tion-roles/teams/{team_slug}"],revokeAllOrgRolesUser:["DELETE /orgs/{org}/organization-roles/users/{username}"],revokeOrgRoleTeam:["DELETE /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],
revokeOrgRoleUser:["DELETE /orgs/{org}/organization-roles/users/{username}/{role_id}"],setImmutableReleasesSettings:["PUT /orgs/{org}/settings/immutable-releases"],setImmutableReleasesSettingsRepositories:[
"PUT /orgs/{org}/settings/immutable-releases/repositories"],setMembershipForUser:["PUT /orgs/{org}/memberships/{username}"],setPublicMembershipForAuthenticatedUser:["PUT /orgs/{org}/public_members/{us\
ername}"],unblockUser:["DELETE /orgs/{org}/blocks/{username}"],update:["PATCH /orgs/{org}"],updateIssueType:["PUT /orgs/{org}/issue-types/{issue_type_id}"],updateMembershipForAuthenticatedUser:["PATCH\
 /user/memberships/orgs/{org}"],updatePatAccess:["POST /orgs/{org}/personal-access-tokens/{pat_id}"],updatePatAccesses:["POST /orgs/{org}/personal-access-tokens"],updateWebhook:["PATCH /orgs/{org}/hoo\
ks/{hook_id}"],updateWebhookConfigForOrg:["PATCH /orgs/{org}/hooks/{hook_id}/config"]},packages:{deletePackageForAuthenticatedUser:["DELETE /user/packages/{package_type}/{package_name}"],deletePackageForOrg:[
"DELETE /orgs/{org}/packages/{package_type}/{package_name}"],deletePackageForUser:["DELETE /users/{username}/packages/{package_type}/{package_name}"],deletePackageVersionForAuthenticatedUser:["DELETE \
/user/packages/{package_type}/{package_name}/versions/{package_version_id}"],deletePackageVersionForOrg:["DELETE /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}"],deletePackageVersionForUser:[
"DELETE /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}"],getAllPackageVersionsForAPackageOwnedByAnOrg:["GET /orgs/{org}/packages/{package_type}/{package_name}/v\
ersions",{},{renamed:["packages","getAllPackageVersionsForPackageOwnedByOrg"]}],getAllPackageVersionsForAPackageOwnedByTheAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}/versions",
{},{renamed:["packages","getAllPackageVersionsForPackageOwnedByAuthenticatedUser"]}],getAllPackageVersionsForPackageOwnedByAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}/versions"],
getAllPackageVersionsForPackageOwnedByOrg:["GET /orgs/{org}/packages/{package_type}/{package_name}/versions"],getAllPackageVersionsForPackageOwnedByUser:["GET /users/{username}/packages/{package_type}\
/{package_name}/versions"],getPackageForAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}"],getPackageForOrganization:["GET /orgs/{org}/packages/{package_type}/{package_name}"],getPackageForUser:[
"GET /users/{username}/packages/{package_type}/{package_name}"],getPackageVersionForAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}/versions/{package_version_id}"],getPackageVersionForOrganization:[
"GET /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}"],getPackageVersionForUser:["GET /users/{username}/packages/{package_type}/{package_name}/versions/{package_versio\
n_id}"],listDockerMigrationConflictingPackagesForAuthenticatedUser:["GET /user/docker/conflicts"],listDockerMigrationConflictingPackagesForOrganization:["GET /orgs/{org}/docker/conflicts"],listDockerMigrationConflictingPackagesForUser:[
"GET /users/{username}/docker/conflicts"],listPackagesForAuthenticatedUser:["GET /user/packages"],listPackagesForOrganization:["GET /orgs/{org}/packages"],listPackagesForUser:["GET /users/{username}/p\
ackages"],restorePackageForAuthenticatedUser:["POST /user/packages/{package_type}/{package_name}/restore{?token}"],restorePackageForOrg:["POST /orgs/{org}/packages/{package_type}/{package_name}/restor\
e{?token}"],restorePackageForUser:["POST /users/{username}/packages/{package_type}/{package_name}/restore{?token}"],restorePackageVersionForAuthenticatedUser:["POST /user/packages/{package_type}/{pack\
age_name}/versions/{package_version_id}/restore"],restorePackageVersionForOrg:["POST /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"],restorePackageVersionForUser:[
"POST /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"]},privateRegistries:{createOrgPrivateRegistry:["POST /orgs/{org}/private-registries"],deleteOrgPrivateRegistry:[
"DELETE /orgs/{org}/private-registries/{secret_name}"],getOrgPrivateRegistry:["GET /orgs/{org}/private-registries/{secret_name}"],getOrgPublicKey:["GET /orgs/{org}/private-registries/public-key"],listOrgPrivateRegistries:[
"GET /orgs/{org}/private-registries"],updateOrgPrivateRegistry:["PATCH /orgs/{org}/private-registries/{secret_name}"]},projects:{addItemForOrg:["POST /orgs/{org}/projectsV2/{project_number}/items"],addItemForUser:[
"POST /users/{username}/projectsV2/{project_number}/items"],deleteItemForOrg:["DELETE /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],deleteItemForUser:["DELETE /users/{username}/projectsV2/\
{project_number}/items/{item_id}"],getFieldForOrg:["GET /orgs/{org}/projectsV2/{project_number}/fields/{field_id}"],getFieldForUser:["GET /users/{username}/projectsV2/{project_number}/fields/{field_id\
}"],getForOrg:["GET /orgs/{org}/projectsV2/{project_number}"],getForUser:["GET /users/{username}/projectsV2/{project_number}"],getOrgItem:["GET /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],
getUserItem:["GET /users/{username}/projectsV2/{project_number}/items/{item_id}"],listFieldsForOrg:["GET /orgs/{org}/projectsV2/{project_number}/fields"],listFieldsForUser:["GET /users/{username}/proj\
ectsV2/{project_number}/fields"],listForOrg:["GET /orgs/{org}/projectsV2"],listForUser:["GET /users/{username}/projectsV2"],listItemsForOrg:["GET /orgs/{org}/projectsV2/{project_number}/items"],listItemsForUser:[
"GET /users/{username}/projectsV2/{project_number}/items"],updateItemForOrg:["PATCH /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],updateItemForUser:["PATCH /users/{username}/projectsV2/{pr\
oject_number}/items/{item_id}"]},pulls:{checkIfMerged:["GET /repos/{owner}/{repo}/pulls/{pull_number}/merge"],create:["POST /repos/{owner}/{repo}/pulls"],createReplyForReviewComment:["POST /repos/{own\
er}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies"],createReview:["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],createReviewComment:["POST /repos/{owner}/{repo}/pulls/{pull_numb\
er}/comments"],deletePendingReview:["DELETE /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],deleteReviewComment:["DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}"],dismissReview:[
"PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals"],get:["GET /repos/{owner}/{repo}/pulls/{pull_number}"],getReview:["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/\
{review_id}"],getReviewComment:["GET /repos/{owner}/{repo}/pulls/comments/{comment_id}"],list:["GET /repos/{owner}/{repo}/pulls"],listCommentsForReview:["GET /repos/{owner}/{repo}/pulls/{pull_number}/\
reviews/{review_id}/comments"],listCommits:["GET /repos/{owner}/{repo}/pulls/{pull_number}/commits"],listFiles:["GET /repos/{owner}/{repo}/pulls/{pull_number}/files"],listRequestedReviewers:["GET /rep\
os/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],listReviewComments:["GET /repos/{owner}/{repo}/pulls/{pull_number}/comments"],listReviewCommentsForRepo:["GET /repos/{owner}/{repo}/pulls/co\
mments"],listReviews:["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],merge:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge"],removeRequestedReviewers:["DELETE /repos/{owner}/{repo}/pul\
ls/{pull_number}/requested_reviewers"],requestReviewers:["POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],submitReview:["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{re\
view_id}/events"],update:["PATCH /repos/{owner}/{repo}/pulls/{pull_number}"],updateBranch:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch"],updateReview:["PUT /repos/{owner}/{repo}/pulls\
/{pull_number}/reviews/{review_id}"],updateReviewComment:["PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}"]},rateLimit:{get:["GET /rate_limit"]},reactions:{createForCommitComment:["POST /repo\
s/{owner}/{repo}/comments/{comment_id}/reactions"],createForIssue:["POST /repos/{owner}/{repo}/issues/{issue_number}/reactions"],createForIssueComment:["POST /repos/{owner}/{repo}/issues/comments/{com\
ment_id}/reactions"],createForPullRequestReviewComment:["POST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],createForRelease:["POST /repos/{owner}/{repo}/releases/{release_id}/reaction\
s"],createForTeamDiscussionCommentInOrg:["POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],createForTeamDiscussionInOrg:["POST /orgs/{org}/teams\
/{team_slug}/discussions/{discussion_number}/reactions"],deleteForCommitComment:["DELETE /repos/{owner}/{repo}/comments/{comment_id}/reactions/{reaction_id}"],deleteForIssue:["DELETE /repos/{owner}/{r\
epo}/issues/{issue_number}/reactions/{reaction_id}"],deleteForIssueComment:["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions/{reaction_id}"],deleteForPullRequestComment:["DELETE /r\
epos/{owner}/{repo}/pulls/comments/{comment_id}/reactions/{reaction_id}"],deleteForRelease:["DELETE /repos/{owner}/{repo}/releases/{release_id}/reactions/{reaction_id}"],deleteForTeamDiscussion:["DELE\
TE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions/{reaction_id}"],deleteForTeamDiscussionComment:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comment\
s/{comment_number}/reactions/{reaction_id}"],listForCommitComment:["GET /repos/{owner}/{repo}/comments/{comment_id}/reactions"],listForIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/reactions"],
listForIssueComment:["GET /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions"],listForPullRequestReviewComment:["GET /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],listForRelease:[
"GET /repos/{owner}/{repo}/releases/{release_id}/reactions"],listForTeamDiscussionCommentInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],
listForTeamDiscussionInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions"]},repos:{acceptInvitation:["PATCH /user/repository_invitations/{invitation_id}",{},{renamed:["\
repos","acceptInvitationForAuthenticatedUser"]}],acceptInvitationForAuthenticatedUser:["PATCH /user/repository_invitations/{invitation_id}"],addAppAccessRestrictions:["POST /repos/{owner}/{repo}/branc\
hes/{branch}/protection/restrictions/apps",{},{mapToData:"apps"}],addCollaborator:["PUT /repos/{owner}/{repo}/collaborators/{username}"],addStatusCheckContexts:["POST /repos/{owner}/{repo}/branches/{b\
ranch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],addTeamAccessRestrictions:["POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams",{},{mapToData:"tea\
ms"}],addUserAccessRestrictions:["POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"users"}],cancelPagesDeployment:["POST /repos/{owner}/{repo}/pages/deploymen\
ts/{pages_deployment_id}/cancel"],checkAutomatedSecurityFixes:["GET /repos/{owner}/{repo}/automated-security-fixes"],checkCollaborator:["GET /repos/{owner}/{repo}/collaborators/{username}"],checkImmutableReleases:[
"GET /repos/{owner}/{repo}/immutable-releases"],checkPrivateVulnerabilityReporting:["GET /repos/{owner}/{repo}/private-vulnerability-reporting"],checkVulnerabilityAlerts:["GET /repos/{owner}/{repo}/vu\
lnerability-alerts"],codeownersErrors:["GET /repos/{owner}/{repo}/codeowners/errors"],compareCommits:["GET /repos/{owner}/{repo}/compare/{base}...{head}"],compareCommitsWithBasehead:["GET /repos/{owne\
r}/{repo}/compare/{basehead}"],createAttestation:["POST /repos/{owner}/{repo}/attestations"],createAutolink:["POST /repos/{owner}/{repo}/autolinks"],createCommitComment:["POST /repos/{owner}/{repo}/co\
mmits/{commit_sha}/comments"],createCommitSignatureProtection:["POST /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],createCommitStatus:["POST /repos/{owner}/{repo}/statuses/{\
sha}"],createDeployKey:["POST /repos/{owner}/{repo}/keys"],createDeployment:["POST /repos/{owner}/{repo}/deployments"],createDeploymentBranchPolicy:["POST /repos/{owner}/{repo}/environments/{environme\
nt_name}/deployment-branch-policies"],createDeploymentProtectionRule:["POST /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"],createDeploymentStatus:["POST /repos/{ow\
ner}/{repo}/deployments/{deployment_id}/statuses"],createDispatchEvent:["POST /repos/{owner}/{repo}/dispatches"],createForAuthenticatedUser:["POST /user/repos"],createFork:["POST /repos/{owner}/{repo}\
/forks"],createInOrg:["POST /orgs/{org}/repos"],createOrUpdateEnvironment:["PUT /repos/{owner}/{repo}/environments/{environment_name}"],createOrUpdateFileContents:["PUT /repos/{owner}/{repo}/contents/\
{path}"],createOrgRuleset:["POST /orgs/{org}/rulesets"],createPagesDeployment:["POST /repos/{owner}/{repo}/pages/deployments"],createPagesSite:["POST /repos/{owner}/{repo}/pages"],createRelease:["POST\
 /repos/{owner}/{repo}/releases"],createRepoRuleset:["POST /repos/{owner}/{repo}/rulesets"],createUsingTemplate:["POST /repos/{template_owner}/{template_repo}/generate"],createWebhook:["POST /repos/{o\
wner}/{repo}/hooks"],customPropertiesForReposCreateOrUpdateRepositoryValues:["PATCH /repos/{owner}/{repo}/properties/values"],customPropertiesForReposGetRepositoryValues:["GET /repos/{owner}/{repo}/pr\
operties/values"],declineInvitation:["DELETE /user/repository_invitations/{invitation_id}",{},{renamed:["repos","declineInvitationForAuthenticatedUser"]}],declineInvitationForAuthenticatedUser:["DELET\
E /user/repository_invitations/{invitation_id}"],delete:["DELETE /repos/{owner}/{repo}"],deleteAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions"],deleteAdminBranchProtection:[
"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],deleteAnEnvironment:["DELETE /repos/{owner}/{repo}/environments/{environment_name}"],deleteAutolink:["DELETE /repos/{owner}/\
{repo}/autolinks/{autolink_id}"],deleteBranchProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection"],deleteCommitComment:["DELETE /repos/{owner}/{repo}/comments/{comment_id}"],deleteCommitSignatureProtection:[
"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],deleteDeployKey:["DELETE /repos/{owner}/{repo}/keys/{key_id}"],deleteDeployment:["DELETE /repos/{owner}/{repo}/deployme\
nts/{deployment_id}"],deleteDeploymentBranchPolicy:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],deleteFile:["DELETE /repos/{owner}/{re\
po}/contents/{path}"],deleteInvitation:["DELETE /repos/{owner}/{repo}/invitations/{invitation_id}"],deleteOrgRuleset:["DELETE /orgs/{org}/rulesets/{ruleset_id}"],deletePagesSite:["DELETE /repos/{owner\
}/{repo}/pages"],deletePullRequestReviewProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],deleteRelease:["DELETE /repos/{owner}/{repo}/releases/{re\
lease_id}"],deleteReleaseAsset:["DELETE /repos/{owner}/{repo}/releases/assets/{asset_id}"],deleteRepoRuleset:["DELETE /repos/{owner}/{repo}/rulesets/{ruleset_id}"],deleteWebhook:["DELETE /repos/{owner\
}/{repo}/hooks/{hook_id}"],disableAutomatedSecurityFixes:["DELETE /repos/{owner}/{repo}/automated-security-fixes"],disableDeploymentProtectionRule:["DELETE /repos/{owner}/{repo}/environments/{environm\
ent_name}/deployment_protection_rules/{protection_rule_id}"],disableImmutableReleases:["DELETE /repos/{owner}/{repo}/immutable-releases"],disablePrivateVulnerabilityReporting:["DELETE /repos/{owner}/{\
repo}/private-vulnerability-reporting"],disableVulnerabilityAlerts:["DELETE /repos/{owner}/{repo}/vulnerability-alerts"],downloadArchive:["GET /repos/{owner}/{repo}/zipball/{ref}",{},{renamed:["repos",
"downloadZipballArchive"]}],downloadTarballArchive:["GET /repos/{owner}/{repo}/tarball/{ref}"],downloadZipballArchive:["GET /repos/{owner}/{repo}/zipball/{ref}"],enableAutomatedSecurityFixes:["PUT /re\
pos/{owner}/{repo}/automated-security-fixes"],enableImmutableReleases:["PUT /repos/{owner}/{repo}/immutable-releases"],enablePrivateVulnerabilityReporting:["PUT /repos/{owner}/{repo}/private-vulnerabi\
lity-reporting"],enableVulnerabilityAlerts:["PUT /repos/{owner}/{repo}/vulnerability-alerts"],generateReleaseNotes:["POST /repos/{owner}/{repo}/releases/generate-notes"],get:["GET /repos/{owner}/{repo\
}"],getAccessRestrictions:["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions"],getAdminBranchProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],getAllDeploymentProtectionRules:[
"GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"],getAllEnvironments:["GET /repos/{owner}/{repo}/environments"],getAllStatusCheckContexts:["GET /repos/{owner}/{r\
epo}/branches/{branch}/protection/required_status_checks/contexts"],getAllTopics:["GET /repos/{owner}/{repo}/topics"],getAppsWithAccessToProtectedBranch:["GET /repos/{owner}/{repo}/branches/{branch}/p\
rotection/restrictions/apps"],getAutolink:["GET /repos/{owner}/{repo}/autolinks/{autolink_id}"],getBranch:["GET /repos/{owner}/{repo}/branches/{branch}"],getBranchProtection:["GET /repos/{owner}/{repo\
}/branches/{branch}/protection"],getBranchRules:["GET /repos/{owner}/{repo}/rules/branches/{branch}"],getClones:["GET /repos/{owner}/{repo}/traffic/clones"],getCodeFrequencyStats:["GET /repos/{owner}/\
{repo}/stats/code_frequency"],getCollaboratorPermissionLevel:["GET /repos/{owner}/{repo}/collaborators/{username}/permission"],getCombinedStatusForRef:["GET /repos/{owner}/{repo}/commits/{ref}/status"],
getCommit:["GET /repos/{owner}/{repo}/commits/{ref}"],getCommitActivityStats:["GET /repos/{owner}/{repo}/stats/commit_activity"],getCommitComment:["GET /repos/{owner}/{repo}/comments/{comment_id}"],getCommitSignatureProtection:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],getCommunityProfileMetrics:["GET /repos/{owner}/{repo}/community/profile"],getContent:["GET /repos/{owner}/{repo}/contents\
/{path}"],getContributorsStats:["GET /repos/{owner}/{repo}/stats/contributors"],getCustomDeploymentProtectionRule:["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rule\
s/{protection_rule_id}"],getDeployKey:["GET /repos/{owner}/{repo}/keys/{key_id}"],getDeployment:["GET /repos/{owner}/{repo}/deployments/{deployment_id}"],getDeploymentBranchPolicy:["GET /repos/{owner}\
/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],getDeploymentStatus:["GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses/{status_id}"],getEnvironment:[
"GET /repos/{owner}/{repo}/environments/{environment_name}"],getLatestPagesBuild:["GET /repos/{owner}/{repo}/pages/builds/latest"],getLatestRelease:["GET /repos/{owner}/{repo}/releases/latest"],getOrgRuleSuite:[
"GET /orgs/{org}/rulesets/rule-suites/{rule_suite_id}"],getOrgRuleSuites:["GET /orgs/{org}/rulesets/rule-suites"],getOrgRuleset:["GET /orgs/{org}/rulesets/{ruleset_id}"],getOrgRulesets:["GET /orgs/{or\
g}/rulesets"],getPages:["GET /repos/{owner}/{repo}/pages"],getPagesBuild:["GET /repos/{owner}/{repo}/pages/builds/{build_id}"],getPagesDeployment:["GET /repos/{owner}/{repo}/pages/deployments/{pages_d\
eployment_id}"],getPagesHealthCheck:["GET /repos/{owner}/{repo}/pages/health"],getParticipationStats:["GET /repos/{owner}/{repo}/stats/participation"],getPullRequestReviewProtection:["GET /repos/{owne\
r}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],getPunchCardStats:["GET /repos/{owner}/{repo}/stats/punch_card"],getReadme:["GET /repos/{owner}/{repo}/readme"],getReadmeInDirectory:[
"GET /repos/{owner}/{repo}/readme/{dir}"],getRelease:["GET /repos/{owner}/{repo}/releases/{release_id}"],getReleaseAsset:["GET /repos/{owner}/{repo}/releases/assets/{asset_id}"],getReleaseByTag:["GET \
/repos/{owner}/{repo}/releases/tags/{tag}"],getRepoRuleSuite:["GET /repos/{owner}/{repo}/rulesets/rule-suites/{rule_suite_id}"],getRepoRuleSuites:["GET /repos/{owner}/{repo}/rulesets/rule-suites"],getRepoRuleset:[
"GET /repos/{owner}/{repo}/rulesets/{ruleset_id}"],getRepoRulesetHistory:["GET /repos/{owner}/{repo}/rulesets/{ruleset_id}/history"],getRepoRulesetVersion:["GET /repos/{owner}/{repo}/rulesets/{ruleset\
_id}/history/{version_id}"],getRepoRulesets:["GET /repos/{owner}/{repo}/rulesets"],getStatusChecksProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],getTeamsWithAccessToProtectedBranch:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams"],getTopPaths:["GET /repos/{owner}/{repo}/traffic/popular/paths"],getTopReferrers:["GET /repos/{owner}/{repo}/traffic/popular\
/referrers"],getUsersWithAccessToProtectedBranch:["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users"],getViews:["GET /repos/{owner}/{repo}/traffic/views"],getWebhook:["GET /re\
pos/{owner}/{repo}/hooks/{hook_id}"],getWebhookConfigForRepo:["GET /repos/{owner}/{repo}/hooks/{hook_id}/config"],getWebhookDelivery:["GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id\
}"],listActivities:["GET /repos/{owner}/{repo}/activity"],listAttestations:["GET /repos/{owner}/{repo}/attestations/{subject_digest}"],listAutolinks:["GET /repos/{owner}/{repo}/autolinks"],listBranches:[
"GET /repos/{owner}/{repo}/branches"],listBranchesForHeadCommit:["GET /repos/{owner}/{repo}/commits/{commit_sha}/branches-where-head"],listCollaborators:["GET /repos/{owner}/{repo}/collaborators"],listCommentsForCommit:[
"GET /repos/{owner}/{repo}/commits/{commit_sha}/comments"],listCommitCommentsForRepo:["GET /repos/{owner}/{repo}/comments"],listCommitStatusesForRef:["GET /repos/{owner}/{repo}/commits/{ref}/statuses"],
listCommits:["GET /repos/{owner}/{repo}/commits"],listContributors:["GET /repos/{owner}/{repo}/contributors"],listCustomDeploymentRuleIntegrations:["GET /repos/{owner}/{repo}/environments/{environment\
_name}/deployment_protection_rules/apps"],listDeployKeys:["GET /repos/{owner}/{repo}/keys"],listDeploymentBranchPolicies:["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-p\
olicies"],listDeploymentStatuses:["GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses"],listDeployments:["GET /repos/{owner}/{repo}/deployments"],listForAuthenticatedUser:["GET /user/repos"],
listForOrg:["GET /orgs/{org}/repos"],listForUser:["GET /users/{username}/repos"],listForks:["GET /repos/{owner}/{repo}/forks"],listInvitations:["GET /repos/{owner}/{repo}/invitations"],listInvitationsForAuthenticatedUser:[
"GET /user/repository_invitations"],listLanguages:["GET /repos/{owner}/{repo}/languages"],listPagesBuilds:["GET /repos/{owner}/{repo}/pages/builds"],listPublic:["GET /repositories"],listPullRequestsAssociatedWithCommit:[
"GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls"],listReleaseAssets:["GET /repos/{owner}/{repo}/releases/{release_id}/assets"],listReleases:["GET /repos/{owner}/{repo}/releases"],listTags:["GET \
/repos/{owner}/{repo}/tags"],listTeams:["GET /repos/{owner}/{repo}/teams"],listWebhookDeliveries:["GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries"],listWebhooks:["GET /repos/{owner}/{repo}/hooks"],
merge:["POST /repos/{owner}/{repo}/merges"],mergeUpstream:["POST /repos/{owner}/{repo}/merge-upstream"],pingWebhook:["POST /repos/{owner}/{repo}/hooks/{hook_id}/pings"],redeliverWebhookDelivery:["POST\
 /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],removeAppAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",{},{mapToData:"app\
s"}],removeCollaborator:["DELETE /repos/{owner}/{repo}/collaborators/{username}"],removeStatusCheckContexts:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",
{},{mapToData:"contexts"}],removeStatusCheckProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],removeTeamAccessRestrictions:["DELETE /repos/{owner}/{repo}/\
branches/{branch}/protection/restrictions/teams",{},{mapToData:"teams"}],removeUserAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"use\
rs"}],renameBranch:["POST /repos/{owner}/{repo}/branches/{branch}/rename"],replaceAllTopics:["PUT /repos/{owner}/{repo}/topics"],requestPagesBuild:["POST /repos/{owner}/{repo}/pages/builds"],setAdminBranchProtection:[
"POST /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],setAppAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",{},{mapToData:"apps"}],setStatusCheckContexts:[
"PUT /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],setTeamAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/r\
estrictions/teams",{},{mapToData:"teams"}],setUserAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"users"}],testPushWebhook:["POST /repos/\
{owner}/{repo}/hooks/{hook_id}/tests"],transfer:["POST /repos/{owner}/{repo}/transfer"],update:["PATCH /repos/{owner}/{repo}"],updateBranchProtection:["PUT /repos/{owner}/{repo}/branches/{branch}/prot\
ection"],updateCommitComment:["PATCH /repos/{owner}/{repo}/comments/{comment_id}"],updateDeploymentBranchPolicy:["PUT /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{\
branch_policy_id}"],updateInformationAboutPagesSite:["PUT /repos/{owner}/{repo}/pages"],updateInvitation:["PATCH /repos/{owner}/{repo}/invitations/{invitation_id}"],updateOrgRuleset:["PUT /orgs/{org}/\
rulesets/{ruleset_id}"],updatePullRequestReviewProtection:["PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],updateRelease:["PATCH /repos/{owner}/{repo}/release\
s/{release_id}"],updateReleaseAsset:["PATCH /repos/{owner}/{repo}/releases/assets/{asset_id}"],updateRepoRuleset:["PUT /repos/{owner}/{repo}/rulesets/{ruleset_id}"],updateStatusCheckPotection:["PATCH \
/repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks",{},{renamed:["repos","updateStatusCheckProtection"]}],updateStatusCheckProtection:["PATCH /repos/{owner}/{repo}/branches/{bra\
nch}/protection/required_status_checks"],updateWebhook:["PATCH /repos/{owner}/{repo}/hooks/{hook_id}"],updateWebhookConfigForRepo:["PATCH /repos/{owner}/{repo}/hooks/{hook_id}/config"],uploadReleaseAsset:[
"POST /repos/{owner}/{repo}/releases/{release_id}/assets{?name,label}",{baseUrl:"https://uploads.github.com"}]},search:{code:["GET /search/code"],commits:["GET /search/commits"],issuesAndPullRequests:[
"GET /search/issues"],labels:["GET /search/labels"],repos:["GET /search/repositories"],topics:["GET /search/topics"],users:["GET /search/users"]},secretScanning:{createPushProtectionBypass:["POST /rep\
os/{owner}/{repo}/secret-scanning/push-protection-bypasses"],getAlert:["GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}"],getScanHistory:["GET /repos/{owner}/{repo}/secret-scanning/sca\
n-history"],listAlertsForOrg:["GET /orgs/{org}/secret-scanning/alerts"],listAlertsForRepo:["GET /repos/{owner}/{repo}/secret-scanning/alerts"],listLocationsForAlert:["GET /repos/{owner}/{repo}/secret-\
scanning/alerts/{alert_number}/locations"],listOrgPatternConfigs:["GET /orgs/{org}/secret-scanning/pattern-configurations"],updateAlert:["PATCH /repos/{owner}/{repo}/secret-scanning/alerts/{alert_numb\
er}"],updateOrgPatternConfigs:["PATCH /orgs/{org}/secret-scanning/pattern-configurations"]},securityAdvisories:{createFork:["POST /repos/{owner}/{repo}/security-advisories/{ghsa_id}/forks"],createPrivateVulnerabilityReport:[
"POST /repos/{owner}/{repo}/security-advisories/reports"],createRepositoryAdvisory:["POST /repos/{owner}/{repo}/security-advisories"],createRepositoryAdvisoryCveRequest:["POST /repos/{owner}/{repo}/se\
curity-advisories/{ghsa_id}/cve"],getGlobalAdvisory:["GET /advisories/{ghsa_id}"],getRepositoryAdvisory:["GET /repos/{owner}/{repo}/security-advisories/{ghsa_id}"],listGlobalAdvisories:["GET /advisori\
es"],listOrgRepositoryAdvisories:["GET /orgs/{org}/security-advisories"],listRepositoryAdvisories:["GET /repos/{owner}/{repo}/security-advisories"],updateRepositoryAdvisory:["PATCH /repos/{owner}/{rep\
o}/security-advisories/{ghsa_id}"]},teams:{addOrUpdateMembershipForUserInOrg:["PUT /orgs/{org}/teams/{team_slug}/memberships/{username}"],addOrUpdateRepoPermissionsInOrg:["PUT /orgs/{org}/teams/{team_\
slug}/repos/{owner}/{repo}"],checkPermissionsForRepoInOrg:["GET /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"],create:["POST /orgs/{org}/teams"],createDiscussionCommentInOrg:["POST /orgs/{org}/t\
eams/{team_slug}/discussions/{discussion_number}/comments"],createDiscussionInOrg:["POST /orgs/{org}/teams/{team_slug}/discussions"],deleteDiscussionCommentInOrg:["DELETE /orgs/{org}/teams/{team_slug}\
/discussions/{discussion_number}/comments/{comment_number}"],deleteDiscussionInOrg:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],deleteInOrg:["DELETE /orgs/{org}/teams/{team\
_slug}"],getByName:["GET /orgs/{org}/teams/{team_slug}"],getDiscussionCommentInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],getDiscussionInOrg:["\
GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],getMembershipForUserInOrg:["GET /orgs/{org}/teams/{team_slug}/memberships/{username}"],list:["GET /orgs/{org}/teams"],listChildInOrg:[
"GET /orgs/{org}/teams/{team_slug}/teams"],listDiscussionCommentsInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments"],listDiscussionsInOrg:["GET /orgs/{org}/teams/{team\
_slug}/discussions"],listForAuthenticatedUser:["GET /user/teams"],listMembersInOrg:["GET /orgs/{org}/teams/{team_slug}/members"],listPendingInvitationsInOrg:["GET /orgs/{org}/teams/{team_slug}/invitat\
ions"],listReposInOrg:["GET /orgs/{org}/teams/{team_slug}/repos"],removeMembershipForUserInOrg:["DELETE /orgs/{org}/teams/{team_slug}/memberships/{username}"],removeRepoInOrg:["DELETE /orgs/{org}/team\
s/{team_slug}/repos/{owner}/{repo}"],updateDiscussionCommentInOrg:["PATCH /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],updateDiscussionInOrg:["PATCH /orgs/\
{org}/teams/{team_slug}/discussions/{discussion_number}"],updateInOrg:["PATCH /orgs/{org}/teams/{team_slug}"]},users:{addEmailForAuthenticated:["POST /user/emails",{},{renamed:["users","addEmailForAut\
henticatedUser"]}],addEmailForAuthenticatedUser:["POST /user/emails"],addSocialAccountForAuthenticatedUser:["POST /user/social_accounts"],block:["PUT /user/blocks/{username}"],checkBlocked:["GET /user\
/blocks/{username}"],checkFollowingForUser:["GET /users/{username}/following/{target_user}"],checkPersonIsFollowedByAuthenticated:["GET /user/following/{username}"],createGpgKeyForAuthenticated:["POST\
 /user/gpg_keys",{},{renamed:["users","createGpgKeyForAuthenticatedUser"]}],createGpgKeyForAuthenticatedUser:["POST /user/gpg_keys"],createPublicSshKeyForAuthenticated:["POST /user/keys",{},{renamed:[
"users","createPublicSshKeyForAuthenticatedUser"]}],createPublicSshKeyForAuthenticatedUser:["POST /user/keys"],createSshSigningKeyForAuthenticatedUser:["POST /user/ssh_signing_keys"],deleteAttestationsBulk:[
"POST /users/{username}/attestations/delete-request"],deleteAttestationsById:["DELETE /users/{username}/attestations/{attestation_id}"],deleteAttestationsBySubjectDigest:["DELETE /users/{username}/att\
estations/digest/{subject_digest}"],deleteEmailForAuthenticated:["DELETE /user/emails",{},{renamed:["users","deleteEmailForAuthenticatedUser"]}],deleteEmailForAuthenticatedUser:["DELETE /user/emails"],
deleteGpgKeyForAuthenticated:["DELETE /user/gpg_keys/{gpg_key_id}",{},{renamed:["users","deleteGpgKeyForAuthenticatedUser"]}],deleteGpgKeyForAuthenticatedUser:["DELETE /user/gpg_keys/{gpg_key_id}"],deletePublicSshKeyForAuthenticated:[
"DELETE /user/keys/{key_id}",{},{renamed:["users","deletePublicSshKeyForAuthenticatedUser"]}],deletePublicSshKeyForAuthenticatedUser:["DELETE /user/keys/{key_id}"],deleteSocialAccountForAuthenticatedUser:[
"DELETE /user/social_accounts"],deleteSshSigningKeyForAuthenticatedUser:["DELETE /user/ssh_signing_keys/{ssh_signing_key_id}"],follow:["PUT /user/following/{username}"],getAuthenticated:["GET /user"],
getById:["GET /user/{account_id}"],getByUsername:["GET /users/{username}"],getContextForUser:["GET /users/{username}/hovercard"],getGpgKeyForAuthenticated:["GET /user/gpg_keys/{gpg_key_id}",{},{renamed:[
"users","getGpgKeyForAuthenticatedUser"]}],getGpgKeyForAuthenticatedUser:["GET /user/gpg_keys/{gpg_key_id}"],getPublicSshKeyForAuthenticated:["GET /user/keys/{key_id}",{},{renamed:["users","getPublicS\
shKeyForAuthenticatedUser"]}],getPublicSshKeyForAuthenticatedUser:["GET /user/keys/{key_id}"],getSshSigningKeyForAuthenticatedUser:["GET /user/ssh_signing_keys/{ssh_signing_key_id}"],list:["GET /users"],
listAttestations:["GET /users/{username}/attestations/{subject_digest}"],listAttestationsBulk:["POST /users/{username}/attestations/bulk-list{?per_page,before,after}"],listBlockedByAuthenticated:["GET\
 /user/blocks",{},{renamed:["users","listBlockedByAuthenticatedUser"]}],listBlockedByAuthenticatedUser:["GET /user/blocks"],listEmailsForAuthenticated:["GET /user/emails",{},{renamed:["users","listEma\
ilsForAuthenticatedUser"]}],listEmailsForAuthenticatedUser:["GET /user/emails"],listFollowedByAuthenticated:["GET /user/following",{},{renamed:["users","listFollowedByAuthenticatedUser"]}],listFollowedByAuthenticatedUser:[
"GET /user/following"],listFollowersForAuthenticatedUser:["GET /user/followers"],listFollowersForUser:["GET /users/{username}/followers"],listFollowingForUser:["GET /users/{username}/following"],listGpgKeysForAuthenticated:[
"GET /user/gpg_keys",{},{renamed:["users","listGpgKeysForAuthenticatedUser"]}],listGpgKeysForAuthenticatedUser:["GET /user/gpg_keys"],listGpgKeysForUser:["GET /users/{username}/gpg_keys"],listPublicEmailsForAuthenticated:[
"GET /user/public_emails",{},{renamed:["users","listPublicEmailsForAuthenticatedUser"]}],listPublicEmailsForAuthenticatedUser:["GET /user/public_emails"],listPublicKeysForUser:["GET /users/{username}/\
keys"],listPublicSshKeysForAuthenticated:["GET /user/keys",{},{renamed:["users","listPublicSshKeysForAuthenticatedUser"]}],listPublicSshKeysForAuthenticatedUser:["GET /user/keys"],listSocialAccountsForAuthenticatedUser:[
"GET /user/social_accounts"],listSocialAccountsForUser:["GET /users/{username}/social_accounts"],listSshSigningKeysForAuthenticatedUser:["GET /user/ssh_signing_keys"],listSshSigningKeysForUser:["GET /\
users/{username}/ssh_signing_keys"],setPrimaryEmailVisibilityForAuthenticated:["PATCH /user/email/visibility",{},{renamed:["users","setPrimaryEmailVisibilityForAuthenticatedUser"]}],setPrimaryEmailVisibilityForAuthenticatedUser:[
"PATCH /user/email/visibility"],unblock:["DELETE /user/blocks/{username}"],unfollow:["DELETE /user/following/{username}"],updateAuthenticated:["PATCH /user"]}},Pv=fq;var Hr=new Map;for(let[e,t]of Object.entries(Pv))for(let[r,n]of Object.entries(t)){let[s,o,i]=n,[u,a]=s.split(/ /),c=Object.assign({method:u,url:a},o);Hr.has(e)||Hr.set(e,new Map),Hr.get(e).set(r,{scope:e,
methodName:r,endpointDefaults:c,decorations:i})}var dq={has({scope:e},t){return Hr.get(e).has(t)},getOwnPropertyDescriptor(e,t){return{value:this.get(e,t),configurable:!0,writable:!0,enumerable:!0}},defineProperty(e,t,r){
return Object.defineProperty(e.cache,t,r),!0},deleteProperty(e,t){return delete e.cache[t],!0},ownKeys({scope:e}){return[...Hr.get(e).keys()]},set(e,t,r){return e.cache[t]=r},get({octokit:e,scope:t,cache:r},n){
if(r[n])return r[n];let s=Hr.get(t).get(n);if(!s)return;let{endpointDefaults:o,decorations:i}=s;return i?r[n]=pq(e,t,n,o,i):r[n]=e.request.defaults(o),r[n]}};function $d(e){let t={};for(let r of Hr.keys())
t[r]=new Proxy({octokit:e,scope:r,cache:{}},dq);return t}function pq(e,t,r,n,s){let o=e.request.defaults(n);function i(...u){let a=o.endpoint.merge(...u);if(s.mapToData)return a=Object.assign({},a,{data:a[s.
mapToData],[s.mapToData]:void 0}),o(a);if(s.renamed){let[c,l]=s.renamed;e.log.warn(`octokit.${t}.${r}() has been renamed to octokit.${c}.${l}()`)}if(s.deprecated&&e.log.warn(s.deprecated),s.renamedParameters){
let c=o.endpoint.merge(...u);for(let[l,f]of Object.entries(s.renamedParameters))l in c&&(e.log.warn(`"${l}" parameter is deprecated for "octokit.${t}.${r}()". Use "${f}" instead`),f in c||(c[f]=c[l]),
delete c[l]);return o(c)}return o(...u)}return Object.assign(i,o)}function Cd(e){return{rest:$d(e)}}Cd.VERSION=Rd;function hq(e){let t=$d(e);return{...t,rest:t}}hq.VERSION=Rd;var $v=Fe(Id(),1);var mq="0.0.0-development";function gq(e){return e.request!==void 0}async function Rv(e,t,r,n){if(!gq(r)||!r?.request.request)throw r;if(r.status>=400&&!e.doNotRetry.includes(r.status)){let s=n.request.
retries!=null?n.request.retries:e.retries,o=Math.pow((n.request.retryCount||0)+1,2);throw t.retry.retryRequest(r,s,o)}throw r}async function bq(e,t,r,n){let s=new $v.default;return s.on("failed",function(o,i){
let u=~~o.request.request?.retries,a=~~o.request.request?.retryAfter;if(n.request.retryCount=i.retryCount+1,u>i.retryCount)return a*e.retryAfterBaseValue}),s.schedule(yq.bind(null,e,t,r),n)}async function yq(e,t,r,n){
let s=await r(n);if(s.data&&s.data.errors&&s.data.errors.length>0&&/Something went wrong while executing your query/.test(s.data.errors[0].message)){let o=new Ue(s.data.errors[0].message,500,{request:n,
response:s});return Rv(e,t,o,n)}return s}function Nd(e,t){let r=Object.assign({enabled:!0,retryAfterBaseValue:1e3,doNotRetry:[400,401,403,404,410,422,451],retries:3},t.retry),n={retry:{retryRequest:(s,o,i)=>(s.
request.request=Object.assign({},s.request.request,{retries:o,retryAfter:i}),s)}};return r.enabled&&(e.hook.error("request",Rv.bind(null,r,n)),e.hook.wrap("request",bq.bind(null,r,n))),n}Nd.VERSION=mq;var Lv=Fe(Id(),1),_q="0.0.0-development",Fd=()=>Promise.resolve();function wq(e,t,r){return e.retryLimiter.schedule(vq,e,t,r)}async function vq(e,t,r){let{pathname:n}=new URL(r.url,"http://github.test"),
s=Eq(r.method,n),o=!s&&r.method!=="GET"&&r.method!=="HEAD",i=r.method==="GET"&&n.startsWith("/search/"),u=n.startsWith("/graphql"),c=~~t.retryCount>0?{priority:0,weight:0}:{};e.clustering&&(c.expiration=
1e3*60),(o||u)&&await e.write.key(e.id).schedule(c,Fd),o&&e.triggersNotification(n)&&await e.notifications.key(e.id).schedule(c,Fd),i&&await e.search.key(e.id).schedule(c,Fd);let l=(s?e.auth:e.global).
key(e.id).schedule(c,t,r);if(u){let f=await l;if(f.data.errors!=null&&f.data.errors.some(d=>d.type==="RATE_LIMITED"))throw Object.assign(new Error("GraphQL Rate Limit Exceeded"),{response:f,data:f.data})}
return l}function Eq(e,t){return e==="PATCH"&&/^\/applications\/[^/]+\/token\/scoped$/.test(t)||e==="POST"&&(/^\/applications\/[^/]+\/token$/.test(t)||/^\/app\/installations\/[^/]+\/access_tokens$/.test(
t)||t==="/login/oauth/access_token")}var kq=["/orgs/{org}/invitations","/orgs/{org}/invitations/{invitation_id}","/orgs/{org}/teams/{team_slug}/discussions","/orgs/{org}/teams/{team_slug}/discussions/\
{discussion_number}/comments","/repos/{owner}/{repo}/collaborators/{username}","/repos/{owner}/{repo}/commits/{commit_sha}/comments","/repos/{owner}/{repo}/issues","/repos/{owner}/{repo}/issues/{issue\
_number}/comments","/repos/{owner}/{repo}/issues/{issue_number}/sub_issue","/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority","/repos/{owner}/{repo}/pulls","/repos/{owner}/{repo}/pulls/\
{pull_number}/comments","/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies","/repos/{owner}/{repo}/pulls/{pull_number}/merge","/repos/{owner}/{repo}/pulls/{pull_number}/requested\
_reviewers","/repos/{owner}/{repo}/pulls/{pull_number}/reviews","/repos/{owner}/{repo}/releases","/teams/{team_id}/discussions","/teams/{team_id}/discussions/{discussion_number}/comments"];function xq(e){
let r=`^(?:${e.map(n=>n.split("/").map(s=>s.startsWith("{")?"(?:.+?)":s).join("/")).map(n=>`(?:${n})`).join("|")})[^/]*$`;return new RegExp(r,"i")}var Cv=xq(kq),Dv=Cv.test.bind(Cv),lt={},Sq=function(e,t){
lt.global=new e.Group({id:"octokit-global",maxConcurrent:10,...t}),lt.auth=new e.Group({id:"octokit-auth",maxConcurrent:1,...t}),lt.search=new e.Group({id:"octokit-search",maxConcurrent:1,minTime:2e3,
...t}),lt.write=new e.Group({id:"octokit-write",maxConcurrent:1,minTime:1e3,...t}),lt.notifications=new e.Group({id:"octokit-notifications",maxConcurrent:1,minTime:3e3,...t})};function gu(e,t){let{enabled:r=!0,
Bottleneck:n=Lv.default,id:s="no-id",timeout:o=1e3*60*2,connection:i}=t.throttle||{};if(!r)return{};let u={timeout:o};typeof i<"u"&&(u.connection=i);let a=Object.assign({clustering:i!=null,triggersNotification:Dv,
fallbackSecondaryRateRetryAfter:60,retryAfterBaseValue:1e3,id:s},t.throttle);if(typeof a.onSecondaryRateLimit!="function"||typeof a.onRateLimit!="function")throw new Error(`octokit/plugin-throttling e\
rror:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);let c=!1,l=()=>{if(c)return;c=!0,lt.global==null&&Sq(n,u),a.global=a.global??lt.global,a.auth=a.auth??lt.auth,a.search=a.search??lt.search,a.write=a.write??lt.write,a.notifications=a.notifications??
lt.notifications,a.retryLimiter=a.retryLimiter??new n;let f={},d=new n.Events(f);f.on("secondary-limit",a.onSecondaryRateLimit),f.on("rate-limit",a.onRateLimit),f.on("error",h=>e.log.warn("Error in th\
rottling-plugin limit handler",h)),a.retryLimiter.on("failed",async function(h,p){let[g,m,b]=p.args,{pathname:_}=new URL(b.url,"http://github.test");if(!(_.startsWith("/graphql")&&h.status!==401||h.status===
403||h.status===429))return;let v=~~m.retryCount;m.retryCount=v,b.request.retryCount=v;let{wantRetry:E,retryAfter:k=0}=await(async function(){if(/\bsecondary rate\b/i.test(h.message)){let x=Number(h.response.
headers["retry-after"])||g.fallbackSecondaryRateRetryAfter;return{wantRetry:await d.trigger("secondary-limit",x,b,e,v),retryAfter:x}}if(h.response.headers!=null&&h.response.headers["x-ratelimit-remain\
ing"]==="0"||(h.response.data?.errors??[]).some(x=>x.type==="RATE_LIMITED")){let x=new Date(~~h.response.headers["x-ratelimit-reset"]*1e3).getTime(),P=Math.max(Math.ceil((x-Date.now())/1e3)+1,0);return{
wantRetry:await d.trigger("rate-limit",P,b,e,v),retryAfter:P}}return{}})();if(E)return m.retryCount++,k*g.retryAfterBaseValue})};return e.hook.wrap("request",(f,d)=>(l(),wq(a,f,d))),{}}gu.VERSION=_q;gu.
triggersNotification=Dv;var Iv="4.1.0";var xx=Fe(Vn(),1),QM=["json","yml","yaml"];async function ma(e,{owner:t,repo:r,path:n,ref:s}){let o=n.split(".").pop().toLowerCase();if(!QM.includes(o))throw new Error(`[@probot/octokit-plugin-config]\
 .${o} extension is not support for configuration (path: "${n}")`);let i={method:"GET",url:"/repos/{owner}/{repo}/contents/{path}",owner:t,repo:r,path:n,mediaType:{format:"raw"},...s?{ref:s}:{}},{url:u}=e.
request.endpoint(i),a={owner:t,repo:r,path:n,url:u,config:null},c,l;try{let d=await e.request(i);c=d.data,l=d.headers}catch(d){if(d.status===404)return a;throw d}if(l["content-type"]==="application/js\
on; charset=utf-8")throw new Error(`[@probot/octokit-plugin-config] ${u} exists, but is either a directory or a submodule. Ignoring.`);if(o==="json"){if(typeof c=="string")throw new Error(`[@probot/oc\
tokit-plugin-config] Configuration could not be parsed from ${u} (invalid JSON)`);return{...a,config:c}}let f;try{f=xx.default.parse(c,{logLevel:"error"})||{}}catch(d){throw new Error(`[@probot/octoki\
t-plugin-config] Configuration could not be parsed from ${u} (invalid YAML)`,{cause:d})}if(typeof f=="string")throw new Error(`[@probot/octokit-plugin-config] Configuration could not be parsed from ${u}\
 (YAML is not an object)`);return{...a,config:f}}var eB=new RegExp("^(?:([a-z\\d](?:[a-z\\d]|-(?=[a-z\\d])){0,38})/)?([-_.\\w\\d]+)(?::([-_./\\w\\d]+\\.ya?ml))?$","i");function yh({owner:e,path:t,url:r,extendsValue:n}){if(typeof n!="string")throw new Error(
`[@probot/octokit-plugin-config] Invalid value ${JSON.stringify(n)} for _extends in ${r}`);let s=n.match(eB);if(s===null)throw new Error(`[@probot/octokit-plugin-config] Invalid value "${n}" for _exte\
nds in ${r}`);return{owner:s[1]||e,repo:s[2],path:s[3]||t}}async function Sx(e,{owner:t,repo:r,path:n,branch:s}){let o=await ma(e,{owner:t,repo:r,path:n,ref:s}),i=[o];if(!o.config){if(r===".github")return i;let c=await ma(e,{owner:t,repo:".github",path:n});i.
push(c)}let u=i[i.length-1];if(!u.config||!u.config._extends)return i;let a=yh({owner:t,path:n,url:u.url,extendsValue:u.config._extends});delete u.config._extends;do{let c=await ma(e,a);if(i.push(c),!c.
config||!c.config._extends)return i;a=yh({owner:t,path:n,url:c.url,extendsValue:c.config._extends}),delete c.config._extends;let l=i.find(f=>f.owner===a.owner&&f.repo===a.repo&&f.path===a.path);if(l)throw new Error(
`[@probot/octokit-plugin-config] Recursion detected. Ignoring  "_extends: ${c.config._extends}" from ${c.url} because ${l.url} was already loaded.`)}while(!0)}async function Tx(e,{owner:t,repo:r,defaults:n,path:s,branch:o}){let i=await Sx(e,{owner:t,repo:r,path:s,branch:o}),u=i.map(a=>a.config).reverse().filter(Boolean);return{files:i,config:typeof n=="func\
tion"?n(u):Object.assign({},n,...u)}}function _h(e){return{config:{async get(t){return Tx(e,t)}}}}_h.VERSION=Iv;async function tB(e){return{type:"unauthenticated",reason:e}}function rB(e){return e.status!==403||!e.response?!1:e.response.headers["x-ratelimit-remaining"]==="0"}var nB=/\babuse\b/i;function sB(e){return e.
status!==403?!1:nB.test(e.message)}async function oB(e,t,r,n){let s=t.endpoint.merge(r,n);return t(s).catch(o=>{throw o.status===404?(o.message=`Not found. May be due to lack of authentication. Reason\
: ${e}`,o):rB(o)?(o.message=`API rate limit exceeded. This maybe caused by the lack of authentication. Reason: ${e}`,o):sB(o)?(o.message=`You have triggered an abuse detection mechanism. This maybe ca\
used by the lack of authentication. Reason: ${e}`,o):o.status===401?(o.message=`Unauthorized. "${s.method} ${s.url}" failed most likely due to lack of authentication. Reason: ${e}`,o):(o.status>=400&&
o.status<500&&(o.message=o.message.replace(/\.?$/,`. May be caused by lack of authentication (${e}).`)),o)})}var Oo=function(t){if(!t||!t.reason)throw new Error("[@octokit/auth-unauthenticated] No rea\
son passed to createUnauthenticatedAuth");return Object.assign(tB.bind(null,t.reason),{hook:oB.bind(null,t.reason)})};function iB(e){let t=e.endpoint.DEFAULTS;return/^https:\/\/(api\.)?github\.com$/.test(t.baseUrl)?"https://github.com":/^https:\/\/api\..*\.ghe\.com$/.test(t.baseUrl)?t.baseUrl.replace("api.",""):t.baseUrl.
replace("/api/v3","")}async function ga(e,t,r){let n={baseUrl:iB(e),headers:{accept:"application/json"},...r},s=await e(t,n);if("error"in s.data){let o=new Ue(`${s.data.error_description} (${s.data.error}\
, ${s.data.error_uri})`,400,{request:e.endpoint.merge(t,n)});throw o.response=s,o}return s}async function Rx(e){let t=e.request||Q,r=await ga(t,"POST /login/oauth/access_token",{client_id:e.clientId,client_secret:e.clientSecret,code:e.code,redirect_uri:e.redirectUrl}),n={clientType:e.clientType,
clientId:e.clientId,clientSecret:e.clientSecret,token:r.data.access_token,scopes:r.data.scope.split(/\s+/).filter(Boolean)};if(e.clientType==="github-app"){if("refresh_token"in r.data){let s=new Date(
r.headers.date).getTime();n.refreshToken=r.data.refresh_token,n.expiresAt=Ax(s,r.data.expires_in),n.refreshTokenExpiresAt=Ax(s,r.data.refresh_token_expires_in)}delete n.scopes}return{...r,authentication:n}}
function Ax(e,t){return new Date(e+t*1e3).toISOString()}async function $x(e){let t=e.request||Q,r={client_id:e.clientId};return"scopes"in e&&Array.isArray(e.scopes)&&(r.scope=e.scopes.join(" ")),ga(t,
"POST /login/device/code",r)}async function wh(e){let t=e.request||Q,r=await ga(t,"POST /login/oauth/access_token",{client_id:e.clientId,device_code:e.code,grant_type:"urn:ietf:params:oauth:grant-type\
:device_code"}),n={clientType:e.clientType,clientId:e.clientId,token:r.data.access_token,scopes:r.data.scope.split(/\s+/).filter(Boolean)};if("clientSecret"in e&&(n.clientSecret=e.clientSecret),e.clientType===
"github-app"){if("refresh_token"in r.data){let s=new Date(r.headers.date).getTime();n.refreshToken=r.data.refresh_token,n.expiresAt=Ox(s,r.data.expires_in),n.refreshTokenExpiresAt=Ox(s,r.data.refresh_token_expires_in)}
delete n.scopes}return{...r,authentication:n}}function Ox(e,t){return new Date(e+t*1e3).toISOString()}async function Cx(e){let r=await(e.request||Q)("POST /applications/{client_id}/token",{headers:{authorization:`\
basic ${btoa(`${e.clientId}:${e.clientSecret}`)}`},client_id:e.clientId,access_token:e.token}),n={clientType:e.clientType,clientId:e.clientId,clientSecret:e.clientSecret,token:e.token,scopes:r.data.scopes};
return r.data.expires_at&&(n.expiresAt=r.data.expires_at),e.clientType==="github-app"&&delete n.scopes,{...r,authentication:n}}async function Lx(e){let t=e.request||Q,r=await ga(t,"POST /login/oauth/a\
ccess_token",{client_id:e.clientId,client_secret:e.clientSecret,grant_type:"refresh_token",refresh_token:e.refreshToken}),n=new Date(r.headers.date).getTime(),s={clientType:"github-app",clientId:e.clientId,
clientSecret:e.clientSecret,token:r.data.access_token,refreshToken:r.data.refresh_token,expiresAt:Px(n,r.data.expires_in),refreshTokenExpiresAt:Px(n,r.data.refresh_token_expires_in)};return{...r,authentication:s}}
function Px(e,t){return new Date(e+t*1e3).toISOString()}async function Dx(e){let t=e.request||Q,r=btoa(`${e.clientId}:${e.clientSecret}`),n=await t("PATCH /applications/{client_id}/token",{headers:{authorization:`basic ${r}`},client_id:e.clientId,access_token:e.
token}),s={clientType:e.clientType,clientId:e.clientId,clientSecret:e.clientSecret,token:n.data.token,scopes:n.data.scopes};return n.data.expires_at&&(s.expiresAt=n.data.expires_at),e.clientType==="gi\
thub-app"&&delete s.scopes,{...n,authentication:s}}async function Ix(e){let t=e.request||Q,r=btoa(`${e.clientId}:${e.clientSecret}`);return t("DELETE /applications/{client_id}/token",{headers:{authorization:`\
basic ${r}`},client_id:e.clientId,access_token:e.token})}async function Nx(e){let t=e.request||Q,r=btoa(`${e.clientId}:${e.clientSecret}`);return t("DELETE /applications/{client_id}/grant",{headers:{authorization:`\
basic ${r}`},client_id:e.clientId,access_token:e.token})}async function zx(e,t){let r=uB(e,t.auth);if(r)return r;let{data:n}=await $x({clientType:e.clientType,clientId:e.clientId,request:t.request||e.request,scopes:t.auth.scopes||e.scopes});await e.onVerification(
n);let s=await vh(t.request||e.request,e.clientId,e.clientType,n);return e.authentication=s,s}function uB(e,t){if(t.refresh===!0||!e.authentication)return!1;if(e.clientType==="github-app")return e.authentication;
let r=e.authentication,n=("scopes"in t&&t.scopes||e.scopes).join(" "),s=r.scopes.join(" ");return n===s?r:!1}async function Fx(e){await new Promise(t=>setTimeout(t,e*1e3))}async function vh(e,t,r,n){try{
let s={clientId:t,request:e,code:n.device_code},{authentication:o}=r==="oauth-app"?await wh({...s,clientType:"oauth-app"}):await wh({...s,clientType:"github-app"});return{type:"token",tokenType:"oauth",
...o}}catch(s){if(!s.response)throw s;let o=s.response.data.error;if(o==="authorization_pending")return await Fx(n.interval),vh(e,t,r,n);if(o==="slow_down")return await Fx(n.interval+7),vh(e,t,r,n);throw s}}
async function aB(e,t){return zx(e,{auth:t})}async function cB(e,t,r,n){let s=t.endpoint.merge(r,n);if(/\/login\/(oauth\/access_token|device\/code)$/.test(s.url))return t(s);let{token:o}=await zx(e,{request:t,
auth:{type:"oauth"}});return s.headers.authorization=`token ${o}`,t(s)}var lB="0.0.0-development";function qx(e){let t=e.request||Q.defaults({headers:{"user-agent":`octokit-auth-oauth-device.js/${lB} ${Pe()}`}}),
{request:r=t,...n}=e,s=e.clientType==="github-app"?{...n,clientType:"github-app",request:r}:{...n,clientType:"oauth-app",request:r,scopes:e.scopes||[]};if(!e.clientId)throw new Error('[@octokit/auth-o\
auth-device] "clientId" option must be set (https://github.com/octokit/auth-oauth-device.js#usage)');if(!e.onVerification)throw new Error('[@octokit/auth-oauth-device] "onVerification" option must be \
a function (https://github.com/octokit/auth-oauth-device.js#usage)');return Object.assign(aB.bind(null,s),{hook:cB.bind(null,s)})}var Gx="0.0.0-development";async function jx(e){if("code"in e.strategyOptions){let{authentication:t}=await Rx({clientId:e.clientId,clientSecret:e.clientSecret,clientType:e.clientType,onTokenCreated:e.
onTokenCreated,...e.strategyOptions,request:e.request});return{type:"token",tokenType:"oauth",...t}}if("onVerification"in e.strategyOptions){let r=await qx({clientType:e.clientType,clientId:e.clientId,
onTokenCreated:e.onTokenCreated,...e.strategyOptions,request:e.request})({type:"oauth"});return{clientSecret:e.clientSecret,...r}}if("token"in e.strategyOptions)return{type:"token",tokenType:"oauth",clientId:e.
clientId,clientSecret:e.clientSecret,clientType:e.clientType,onTokenCreated:e.onTokenCreated,...e.strategyOptions};throw new Error("[@octokit/auth-oauth-user] Invalid strategy options")}async function Eh(e,t={}){
if(e.authentication||(e.authentication=e.clientType==="oauth-app"?await jx(e):await jx(e)),e.authentication.invalid)throw new Error("[@octokit/auth-oauth-user] Token is invalid");let r=e.authentication;
if("expiresAt"in r&&(t.type==="refresh"||new Date(r.expiresAt)<new Date)){let{authentication:n}=await Lx({clientType:"github-app",clientId:e.clientId,clientSecret:e.clientSecret,refreshToken:r.refreshToken,
request:e.request});e.authentication={tokenType:"oauth",type:"token",...n}}if(t.type==="refresh"){if(e.clientType==="oauth-app")throw new Error("[@octokit/auth-oauth-user] OAuth Apps do not support ex\
piring tokens");if(!r.hasOwnProperty("expiresAt"))throw new Error("[@octokit/auth-oauth-user] Refresh token missing");await e.onTokenCreated?.(e.authentication,{type:t.type})}if(t.type==="check"||t.type===
"reset"){let n=t.type==="check"?Cx:Dx;try{let{authentication:s}=await n({clientType:e.clientType,clientId:e.clientId,clientSecret:e.clientSecret,token:e.authentication.token,request:e.request});return e.
authentication={tokenType:"oauth",type:"token",...s},t.type==="reset"&&await e.onTokenCreated?.(e.authentication,{type:t.type}),e.authentication}catch(s){throw s.status===404&&(s.message="[@octokit/au\
th-oauth-user] Token is invalid",e.authentication.invalid=!0),s}}if(t.type==="delete"||t.type==="deleteAuthorization"){let n=t.type==="delete"?Ix:Nx;try{await n({clientType:e.clientType,clientId:e.clientId,
clientSecret:e.clientSecret,token:e.authentication.token,request:e.request})}catch(s){if(s.status!==404)throw s}return e.authentication.invalid=!0,e.authentication}return e.authentication}var fB=/\/applications\/[^/]+\/(token|grant)s?/;
function Po(e){return e&&fB.test(e)}async function dB(e,t,r,n={}){let s=t.endpoint.merge(r,n);if(/\/login\/(oauth\/access_token|device\/code)$/.test(s.url))return t(s);if(Po(s.url)){let i=btoa(`${e.clientId}\
:${e.clientSecret}`);return s.headers.authorization=`basic ${i}`,t(s)}let{token:o}=e.clientType==="oauth-app"?await Eh({...e,request:t}):await Eh({...e,request:t});return s.headers.authorization="toke\
n "+o,t(s)}function ba({clientId:e,clientSecret:t,clientType:r="oauth-app",request:n=Q.defaults({headers:{"user-agent":`octokit-auth-oauth-app.js/${Gx} ${Pe()}`}}),onTokenCreated:s,...o}){let i=Object.
assign({clientType:r,clientId:e,clientSecret:t,onTokenCreated:s,strategyOptions:o,request:n});return Object.assign(Eh.bind(null,i),{hook:dB.bind(null,i)})}ba.VERSION=Gx;async function pB(e,t){if(t.type==="oauth-app")return{type:"oauth-app",clientId:e.clientId,clientSecret:e.clientSecret,clientType:e.clientType,headers:{authorization:`basic ${btoa(`${e.clientId}:${e.clientSecret}`)}`}};
if("factory"in t){let{type:s,...o}={...t,...e};return t.factory(o)}let r={clientId:e.clientId,clientSecret:e.clientSecret,request:e.request,...t};return(e.clientType==="oauth-app"?await ba({...r,clientType:e.
clientType}):await ba({...r,clientType:e.clientType}))()}async function hB(e,t,r,n){let s=t.endpoint.merge(r,n);if(/\/login\/(oauth\/access_token|device\/code)$/.test(s.url))return t(s);if(e.clientType===
"github-app"&&!Po(s.url))throw new Error(`[@octokit/auth-oauth-app] GitHub Apps cannot use their client ID/secret for basic authentication for endpoints other than "/applications/{client_id}/**". "${s.
method} ${s.url}" is not supported.`);let o=btoa(`${e.clientId}:${e.clientSecret}`);s.headers.authorization=`basic ${o}`;try{return await t(s)}catch(i){throw i.status!==401||(i.message=`[@octokit/auth\
-oauth-app] "${s.method} ${s.url}" does not support clientId/clientSecret basic authentication.`),i}}var mB="0.0.0-development";function Mx(e){let t=Object.assign({request:Q.defaults({headers:{"user-a\
gent":`octokit-auth-oauth-app.js/${mB} ${Pe()}`}}),clientType:"oauth-app"},e);return Object.assign(pB.bind(null,t),{hook:hB.bind(null,t)})}function ya(e){return e.includes("-----BEGIN RSA PRIVATE KEY-----")}function Ux(e){return e.includes("-----BEGIN OPENSSH PRIVATE KEY-----")}function kh(e){let t=new ArrayBuffer(e.length),r=new Uint8Array(
t);for(let n=0,s=e.length;n<s;n++)r[n]=e.charCodeAt(n);return t}function Zx(e){let t=e.trim().split(`
`).slice(1,-1).join(""),r=atob(t);return kh(r)}function Hx(e,t){return`${Bx(e)}.${Bx(t)}`}function Wx(e){for(var t="",r=new Uint8Array(e),n=r.byteLength,s=0;s<n;s++)t+=String.fromCharCode(r[s]);return Vx(
btoa(t))}function Vx(e){return e.replace(/=/g,"").replace(/\+/g,"-").replace(/\//g,"_")}function Bx(e){return Vx(btoa(JSON.stringify(e)))}import{subtle as xh}from"node:crypto";import{createPrivateKey as gB}from"node:crypto";function Kx(e){return ya(e)?gB(e).export({type:"pkcs8",format:"pem"}):e}async function Jx({privateKey:e,payload:t}){let r=Kx(e);if(ya(r))throw new Error("[universal-github-app-jwt] Private Key is in PKCS#1 format, but only PKCS#8 is supported. See https://github.com/gr2m/\
universal-github-app-jwt#private-key-formats");if(Ux(r))throw new Error("[universal-github-app-jwt] Private Key is in OpenSSH format, but only PKCS#8 is supported. See https://github.com/gr2m/universa\
l-github-app-jwt#private-key-formats");let n={name:"RSASSA-PKCS1-v1_5",hash:{name:"SHA-256"}},s={alg:"RS256",typ:"JWT"},o=Zx(r),i=await xh.importKey("pkcs8",o,n,!1,["sign"]),u=Hx(s,t),a=kh(u),c=await xh.
sign(n.name,i,a),l=Wx(c);return`${u}.${l}`}async function Sh({id:e,privateKey:t,now:r=Math.floor(Date.now()/1e3)}){let n=t.replace(/\\n/g,`
`),s=r-30,o=s+600,u=await Jx({privateKey:n,payload:{iat:s,exp:o,iss:e}});return{appId:e,expiration:o,token:u}}async function wa({appId:e,privateKey:t,timeDifference:r,createJwt:n}){try{if(n){let{jwt:i,expiresAt:u}=await n(e,r);return{type:"app",token:i,appId:e,expiresAt:u}}let s={id:e,privateKey:t};r&&Object.
assign(s,{now:Math.floor(Date.now()/1e3)+r});let o=await Sh(s);return{type:"app",token:o.token,appId:o.appId,expiresAt:new Date(o.expiration*1e3).toISOString()}}catch(s){throw t==="-----BEGIN RSA PRIV\
ATE KEY-----"?new Error("The 'privateKey` option contains only the first line '-----BEGIN RSA PRIVATE KEY-----'. If you are setting it using a `.env` file, make sure it is set on a single line with ne\
wlines replaced by '\n'"):s}}function bB(){return new Tn(15e3,1e3*60*59)}async function yB(e,t){let r=Th(t),n=await e.get(r);if(!n)return;let[s,o,i,u,a,c]=n.split("|"),l=t.permissions||a.split(/,/).reduce(
(f,d)=>(/!$/.test(d)?f[d.slice(0,-1)]="write":f[d]="read",f),{});return{token:s,createdAt:o,expiresAt:i,permissions:l,repositoryIds:t.repositoryIds,repositoryNames:t.repositoryNames,singleFileName:c,repositorySelection:u}}
async function _B(e,t,r){let n=Th(t),s=t.permissions?"":Object.keys(r.permissions).map(i=>`${i}${r.permissions[i]==="write"?"!":""}`).join(","),o=[r.token,r.createdAt,r.expiresAt,r.repositorySelection,
s,r.singleFileName].join("|");await e.set(n,o)}function Th({installationId:e,permissions:t={},repositoryIds:r=[],repositoryNames:n=[]}){let s=Object.keys(t).sort().map(u=>t[u]==="read"?u:`${u}!`).join(
","),o=r.sort().join(","),i=n.join(",");return[e,o,i,s].filter(Boolean).join("|")}function Yx({installationId:e,token:t,createdAt:r,expiresAt:n,repositorySelection:s,permissions:o,repositoryIds:i,repositoryNames:u,
singleFileName:a}){return Object.assign({type:"token",tokenType:"installation",token:t,installationId:e,permissions:o,createdAt:r,expiresAt:n,repositorySelection:s},i?{repositoryIds:i}:null,u?{repositoryNames:u}:
null,a?{singleFileName:a}:null)}async function Xx(e,t,r){let n=Number(t.installationId||e.installationId);if(!n)throw new Error("[@octokit/auth-app] installationId option is required for installation \
authentication.");if(t.factory){let{type:o,factory:i,oauthApp:u,...a}={...e,...t};return i(a)}let s=r||e.request;return wB(e,{...t,installationId:n},s)}var _a=new Map;function wB(e,t,r){let n=Th(t);if(_a.
has(n))return _a.get(n);let s=vB(e,t,r).finally(()=>_a.delete(n));return _a.set(n,s),s}async function vB(e,t,r){if(!t.refresh){let _=await yB(e.cache,t);if(_){let{token:y,createdAt:v,expiresAt:E,permissions:k,
repositoryIds:x,repositoryNames:P,singleFileName:D,repositorySelection:j}=_;return Yx({installationId:t.installationId,token:y,createdAt:v,expiresAt:E,permissions:k,repositorySelection:j,repositoryIds:x,
repositoryNames:P,singleFileName:D})}}let n=await wa(e),s={installation_id:t.installationId,mediaType:{previews:["machine-man"]},headers:{authorization:`bearer ${n.token}`}};t.repositoryIds&&Object.assign(
s,{repository_ids:t.repositoryIds}),t.repositoryNames&&Object.assign(s,{repositories:t.repositoryNames}),t.permissions&&Object.assign(s,{permissions:t.permissions});let{data:{token:o,expires_at:i,repositories:u,
permissions:a,repository_selection:c,single_file:l}}=await r("POST /app/installations/{installation_id}/access_tokens",s),f=a||{},d=c||"all",h=u?u.map(_=>_.id):void 0,p=u?u.map(_=>_.name):void 0,g=new Date().
toISOString(),m={token:o,createdAt:g,expiresAt:i,repositorySelection:d,permissions:f,repositoryIds:h,repositoryNames:p};l&&Object.assign(s,{singleFileName:l}),await _B(e.cache,t,m);let b={installationId:t.
installationId,token:o,createdAt:g,expiresAt:i,repositorySelection:d,permissions:f,repositoryIds:h,repositoryNames:p};return l&&Object.assign(b,{singleFileName:l}),Yx(b)}async function EB(e,t){switch(t.
type){case"app":return wa(e);case"oauth-app":return e.oauthApp({type:"oauth-app"});case"installation":return Xx(e,{...t,type:"installation"});case"oauth-user":return e.oauthApp(t);default:throw new Error(
`Invalid auth type: ${t.type}`)}}var kB=["/app","/app/hook/config","/app/hook/deliveries","/app/hook/deliveries/{delivery_id}","/app/hook/deliveries/{delivery_id}/attempts","/app/installations","/app/\
installations/{installation_id}","/app/installations/{installation_id}/access_tokens","/app/installations/{installation_id}/suspended","/app/installation-requests","/marketplace_listing/accounts/{acco\
unt_id}","/marketplace_listing/plan","/marketplace_listing/plans","/marketplace_listing/plans/{plan_id}/accounts","/marketplace_listing/stubbed/accounts/{account_id}","/marketplace_listing/stubbed/pla\
n","/marketplace_listing/stubbed/plans","/marketplace_listing/stubbed/plans/{plan_id}/accounts","/orgs/{org}/installation","/repos/{owner}/{repo}/installation","/users/{username}/installation","/enter\
prises/{enterprise}/installation"];function xB(e){let r=`^(?:${e.map(n=>n.split("/").map(s=>s.startsWith("{")?"(?:.+?)":s).join("/")).map(n=>`(?:${n})`).join("|")})$`;return new RegExp(r,"i")}var SB=xB(
kB);function TB(e){return!!e&&SB.test(e.split("?")[0])}var AB=5*1e3;function OB(e){return!(e.message.match(/'Expiration time' claim \('exp'\) is too far in the future/)||e.message.match(/'Expiration time' claim \('exp'\) must be a numeric value representing the future time at which the assertion expires/)||
e.message.match(/'Issued at' claim \('iat'\) must be an Integer representing the time that the assertion was issued/))}async function PB(e,t,r,n){let s=t.endpoint.merge(r,n),o=s.url;if(/\/login\/oauth\/access_token$/.
test(o))return t(s);if(TB(o.replace(t.endpoint.DEFAULTS.baseUrl,""))){let{token:a}=await wa(e);s.headers.authorization=`bearer ${a}`;let c;try{c=await t(s)}catch(l){if(OB(l)||typeof l.response.headers.
date>"u")throw l;let f=Math.floor((Date.parse(l.response.headers.date)-Date.parse(new Date().toString()))/1e3);e.log.warn(l.message),e.log.warn(`[@octokit/auth-app] GitHub API time and system time are\
 different by ${f} seconds. Retrying request with the difference accounted for.`);let{token:d}=await wa({...e,timeDifference:f});return s.headers.authorization=`bearer ${d}`,t(s)}return c}if(Po(o)){let a=await e.
oauthApp({type:"oauth-app"});return s.headers.authorization=a.headers.authorization,t(s)}let{token:i,createdAt:u}=await Xx(e,{},t.defaults({baseUrl:s.baseUrl}));return s.headers.authorization=`token ${i}`,
Qx(e,t,s,u)}async function Qx(e,t,r,n,s=0){let o=+new Date-+new Date(n);try{return await t(r)}catch(i){if(i.status!==401)throw i;if(o>=AB)throw s>0&&(i.message=`After ${s} retries within ${o/1e3}s of \
creating the installation access token, the response remains 401. At this point, the cause may be an authentication problem or a system outage. Please check https://www.githubstatus.com for status inf\
ormation`),i;++s;let u=s*1e3;return e.log.warn(`[@octokit/auth-app] Retrying after 401 response to account for token replication delay (retry: ${s}, wait: ${u/1e3}s)`),await new Promise(a=>setTimeout(
a,u)),Qx(e,t,r,n,s)}}var RB="8.3.1";function e2(e){if(!e.appId)throw new Error("[@octokit/auth-app] appId option is required");if(!e.privateKey&&!e.createJwt)throw new Error("[@octokit/auth-app] priva\
teKey option is required");if(e.privateKey&&e.createJwt)throw new Error("[@octokit/auth-app] privateKey and createJwt options are mutually exclusive");if("installationId"in e&&!e.installationId)throw new Error(
"[@octokit/auth-app] installationId is set to a falsy value");let t=e.log||{};typeof t.warn!="function"&&(t.warn=console.warn.bind(console));let r=e.request||Q.defaults({headers:{"user-agent":`octokit\
-auth-app.js/${RB} ${Pe()}`}}),n=Object.assign({request:r,cache:bB()},e,e.installationId?{installationId:Number(e.installationId)}:{},{log:t,oauthApp:Mx({clientType:"github-app",clientId:e.clientId||"",
clientSecret:e.clientSecret||"",request:r})});return Object.assign(EB.bind(null,n),{hook:PB.bind(null,n)})}async function $B(e,t){if(t.type!=="event-octokit"){if(e.type==="token"&&t.type==="installation"&&t.factory){let{type:i,factory:u,...a}=t;return u(Object.assign({},a,{octokit:e.octokit,octokitOptions:e.
octokitOptions}))}return e.auth(t)}if(e.type!=="app")return e.octokit;let r=t.event.payload.action,n=t.event.payload.installation&&t.event.payload.installation.id,s=t.event.name+(r?"."+r:""),o=e.octokit.
constructor;if(!n){let{auth:i,...u}=e.octokitOptions;return new o({authStrategy:Oo,auth:{reason:`Handling a "${s}" event: an "installation" key is missing. The installation ID cannot be determined`},...u})}
if(t.event.name==="installation"&&["suspend","deleted"].includes(String(r))){let{auth:i,...u}=e.octokitOptions;return new o({authStrategy:Oo,auth:{reason:`Handling a "${s}" event: The app's access has\
 been revoked from @octokit (id: ${n})`},...u})}return e.auth({type:"installation",installationId:n,factory:i=>{let u=Object.assign({},e.octokitOptions,{auth:Object.assign({},i,{installationId:n})});return new o(
u)}})}function CB(e){let t={octokit:e.octokit,octokitOptions:e.octokitOptions};return"token"in e?{type:"token",auth:hu(String(e.token)),...t}:"appId"in e&&("privateKey"in e||"createJwt"in e)?{type:"ap\
p",auth:e2(e),...t}:{type:"unauthenticated",auth:Oo({reason:'Neither "appId"/"privateKey" nor "token" have been set as auth options'}),...t}}var LB="0.0.0-development";function t2(e){let t=CB(e);return Object.
assign($B.bind(null,t),{hook:t.auth.hook})}t2.VERSION=LB;var r2=t2;function n2(e){e.hook.error("request",(t,r)=>{if("status"in t){let{method:n,url:s,...o}=e.request.endpoint.parse(r),i=`GitHub request: ${n} ${s} - ${t.status}`;e.log.debug(o.body||{},i)}throw t}),e.hook.
after("request",(t,r)=>{let{method:n,url:s,...o}=e.request.endpoint.parse(r),i=`GitHub request: ${n} ${s} - ${t.status}`;e.log.debug(o.body||{},i)})}var Ut="14.3.2";var s2={authStrategy:r2,throttle:{enabled:!0,onSecondaryRateLimit:(e,t,r)=>(r.log.warn(`Secondary Rate limit hit with "${t.method} ${t.url}", retrying in ${e} seconds.`),!0),onRateLimit:(e,t,r)=>(r.log.
warn(`Rate limit hit with "${t.method} ${t.url}", retrying in ${e} seconds.`),!0)},userAgent:`probot/${Ut}`},Qr=mu.plugin(gu,Nd,Pd,Cd,Ad,n2,_h).defaults(e=>({...s2,...e,throttle:{...s2.throttle,...e?.
throttle}}));var qh=Fe(vS(),1);async function kS(e){let{log:t,redisConfig:r}=e,n={onRateLimit:(o,i)=>(t.warn(`Request quota exhausted for request ${i.method} ${i.url}`),i.request.retryCount<=2?(t.info(`Retrying af\
ter ${o} seconds!`),!0):!1),onSecondaryRateLimit:(o,i)=>{t.warn(`Secondary quota detected for request ${i.method} ${i.url}`)}};if(!r)return n;let s=new qh.default.IORedisConnection({client:await ZB(e)});
return s.on("error",o=>{t.error(Object.assign(o,{source:"bottleneck"}))}),n.Bottleneck=qh.default,n.connection=s,n}var ES=null;async function ZB({redisConfig:e}){if(ES??=(await ar("ioredis@5.9.3",{onlyPackageRunner:!0})).
Redis,e)return new ES(e)}async function xS(e){let t=e.githubToken?{token:e.githubToken,request:Q.defaults({request:{fetch:e.request?.fetch}})}:{cache:e.cache,appId:e.appId,privateKey:e.privateKey,request:Q.defaults({request:{
fetch:e.request?.fetch}})},r=e.log.child({name:"octokit"}),n=await kS({log:r,redisConfig:e.redisConfig}),s={log:r,auth:t};return e.request&&(s.request=e.request),e.baseUrl&&(s.baseUrl=e.baseUrl),n&&(s.
throttle=n),e.Octokit.defaults(o=>{let i=Object.assign({},s,o,{auth:o.auth?Object.assign({},s.auth,o.auth):s.auth});return o.throttle&&(i.throttle=Object.assign({},s.throttle,o.throttle)),i})}function SS(e){return t=>{let r=t instanceof AggregateError?t.errors:[t],n=t.event;for(let s of r){let o=(s.message||"").toLowerCase();if(o.includes("x-hub-signature-256")){e.error(s,"Go to https://gi\
thub.com/settings/apps/YOUR_APP and verify that the Webhook secret matches the value of the WEBHOOK_SECRET environment variable.");continue}if(o.includes("pem")||o.includes("json web token")){e.error(
s,"Your private key (a .pem file or PRIVATE_KEY environment variable) or APP_ID is incorrect. Go to https://github.com/settings/apps/YOUR_APP, verify that APP_ID is set correctly, and generate a new P\
EM file if necessary.");continue}e.child({name:"event",id:n?.id}).error(s)}}}async function TS(e,t){let r=await e.octokit.auth({type:"event-octokit",event:t}),n=e.log.child({name:"event",id:t.id});return new Ns(t,r,n)}function AS(e){let t=new xb({log:e.log,secret:e.webhookSecret,transform:r=>TS(e,r)});return t.onError(SS(e.log)),t}import{Server as nU}from"node:http";var OS,PS=async e=>{try{OS??=(await ar("smee-client@5.0.0",{onlyPackageRunner:!0})).SmeeClient}catch{e.logger.warn("Run `npm install --save-dev smee-client` to proxy webhooks to localhost.");return}return await new OS(
{logger:e.logger,source:e.url,target:`http://${e.host}:${e.port}${e.path}`,fetch:e.fetch}).start()};function Ra(e){return typeof e!="string"?"localhost":e.includes(":")?`[${e}]`:e}function $a(e){if(typeof e=="object"&&e!==null){if(typeof e.process=="object"&&e.process!==null&&typeof e.process.versions=="object"&&e.process.versions!==null){if(typeof e.process.versions.deno=="str\
ing")return"deno";if(typeof e.process.versions.bun=="string")return"bun";if(typeof e.process.versions.node=="string")return"node"}if(typeof e.window=="object"&&e.window!==null)return"browser"}throw new Error(
"Unable to detect runtime")}function RS(e){switch($a(e)){case"node":return"Node.js";case"deno":return"Deno";case"bun":return"Bun";case"browser":return"Browser";default:throw new Error("Unknown runtime")}}function $S(e){switch($a(e)){case"node":return e.process.versions.node;case"deno":return e.process.versions.deno;case"bun":return e.process.versions.bun;case"browser":return"N/A";default:throw new Error(
"Unknown runtime")}}var Ro=Fe(IS(),1);import{randomUUID as rU}from"node:crypto";function NS(e,t){return(0,Ro.pinoHttp)({...t,logger:e.child({name:"http"}),customSuccessMessage(r,n){let s=Date.now()-n[Ro.startTime];return`${r.
method} ${r.url} ${n.statusCode} - ${s}ms`},customErrorMessage(r,n,s){let o=Date.now()-n[Ro.startTime];return`${r.method} ${r.url} ${n.statusCode} - ${o}ms`},genReqId:r=>r.headers["x-request-id"]||r.headers["\
x-github-delivery"]||rU()})}var FS=(e,t)=>t.headersSent?!1:(t.writeHead(404).end(),!0);var zS=(e,t)=>e.method==="GET"&&(e.url?.split("?")[0]||"")==="/ping"?(t.writeHead(200,{"content-type":"text/plain"}).end("PONG"),!0):!1;var qS='<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 346.63 409.96"><defs><path id="a" fill="#aedfe4" d="M210.99 228.58a8.18 8.18 0 0 1 8.17 8.17v45.\
83a8.18 8.18 0 0 1-8.17 8.17h-75.66a8.18 8.18 0 0 1-8.17-8.17v-45.83a8.18 8.18 0 0 1 8.17-8.17H211m0-4h-75.67a12.17 12.17 0 0 0-12.17 12.17v45.83a12.17 12.17 0 0 0 12.17 12.17H211a12.17 12.17 0 0 0 12\
.16-12.17v-45.83a12.17 12.17 0 0 0-12.17-12.17Z"/></defs><defs><clipPath id="b" transform="translate(-.84 -.67)"><rect width="52.5" height="18.17" x="147.92" y="163.83" fill="none" rx="9.08" ry="9.08"\
/></clipPath></defs><path fill="#aedfe4" d="m238.3 234.33 28 18 20.17-34 14.83 17-24 38.84-13.33 1-29-18.17 3.33-22.67zm-85.14-37.93h40v16.5h-40zm-18.75 107.27h77.5v16.5h-77.5zm38.75-293.52 10.19 42.6\
2h-20.62l10.43-42.62zm-64.83 224.18-28 18-20.17-34-14.83 17 24 38.84 13.33 1 29-18.17-3.33-22.67z"/><path fill="#ef4236" d="M33.66 201.33s-8.67 5.33-14.67-14c-6.62-21.35-20.66-5.86-18.83 9.65s14.5 20 \
25.83 16.52 7.67-12.17 7.67-12.17Zm-2.17-34.67a8.47 8.47 0 0 1 8.33-5.67c6.67 0 22.83 7.5 22.83 21S50.16 199.5 50.16 199.5H39.33s7.33-3.67 2-14.17-9.67-14.5-9.83-17.83"/><path fill="#fdba63" d="M23.41\
 225.28c-2.83-10 1.8-21.24 11.73-26.76s22-3.52 29 4.21Z"/><rect width="132" height="98.67" x="107.16" y="210.33" fill="#08b0d8" rx="14.67" ry="14.67"/><rect width="96" height="66.17" x="125.16" y="226\
.58" fill="#fdbb65" rx="10.17" ry="10.17"/><use xlink:href="#a"/><rect width="202" height="151" x="72.16" y="50.33" fill="#08b0d8" rx="20.67" ry="20.67"/><rect width="169.37" height="118.71" x="88.48"\
 y="66" fill="#aedfe4" rx="16.78" ry="16.78"/><path fill="#08b0d8" d="M66.38 196.98a27.34 27.34 0 0 1-48.13 25.94Z"/><path fill="#242020" d="m80.16 253.75 2.46 21.42s-1.92 2-7.29 2-6-3-6-3Z"/><circle \
cx="46.8" cy="218.96" r="4.06" fill="#aedfe4"/><circle cx="85.18" cy="187.44" r="4.06" fill="#aedfe4"/><circle cx="260.1" cy="187.44" r="4.06" fill="#aedfe4"/><circle cx="85.18" cy="64.44" r="4.06" fi\
ll="#aedfe4"/><circle cx="260.1" cy="64.44" r="4.06" fill="#aedfe4"/><circle cx="119.1" cy="223.02" r="4.06" fill="#aedfe4"/><circle cx="119.1" cy="298.15" r="4.06" fill="#aedfe4"/><circle cx="227.98"\
 cy="223.02" r="4.06" fill="#aedfe4"/><circle cx="227.98" cy="298.15" r="4.06" fill="#aedfe4"/><path fill="#08b0d8" d="M104.66 223.5v31l-15.42-21.09a19.14 19.14 0 0 1 15.42-9.91Z"/><path fill="#ef4236\
" d="M312.96 201.33s8.67 5.33 14.67-14c6.62-21.35 20.67-5.86 18.83 9.65s-14.5 20-25.83 16.52-7.67-12.17-7.67-12.17Zm2.2-34.67a8.47 8.47 0 0 0-8.33-5.67c-6.67 0-22.83 7.5-22.83 21s12.5 17.5 12.5 17.5h1\
0.83s-7.33-3.67-2-14.17 9.67-14.5 9.83-17.83"/><path fill="#fdba63" d="M323.16 225.28c2.83-10-1.8-21.24-11.73-26.76s-22-3.52-29 4.21Z"/><path fill="#08b0d8" d="M280.24 196.98a27.34 27.34 0 0 0 48.13 2\
5.94Z"/><path fill="#242020" d="m266.42 253.75-2.46 21.42s1.92 2 7.29 2 6-3 6-3Z"/><circle cx="299.83" cy="218.96" r="4.06" fill="#aedfe4"/><path fill="#08b0d8" d="M241.96 223.5v31l15.42-21.08a19.14 1\
9.14 0 0 0-15.42-9.92Z"/><rect width="118" height="9.5" x="114.16" y="361.96" fill="#fdbb65" rx="4.75" ry="4.75"/><rect width="83.5" height="9.5" x="131.41" y="381.21" fill="#fdbb65" rx="4.75" ry="4.7\
5"/><rect width="42.5" height="9.5" x="151.91" y="400.46" fill="#fdbb65" rx="4.75" ry="4.75"/><path fill="#08b0d8" d="M135.41 353.75a56 56 0 0 1-18.33-38.42h112.16a56 56 0 0 1-18.33 38.43Z"/><circle c\
x="132.65" cy="123.97" r="15.51"/><path fill="#08b0d8" d="M132.65 108.45a15.51 15.51 0 1 1-15.49 15.52 15.51 15.51 0 0 1 15.51-15.51m0-23a38.51 38.51 0 1 0 38.49 38.51 38.55 38.55 0 0 0-38.51-38.51Z"/\
><path fill="#f1f1f2" d="M132.65 108.45a15.51 15.51 0 1 1-15.49 15.52 15.51 15.51 0 0 1 15.51-15.51m0-14a29.51 29.51 0 1 0 29.49 29.51 29.54 29.54 0 0 0-29.51-29.51Z"/><circle cx="214.65" cy="123.97" \
r="15.51"/><path fill="#08b0d8" d="M214.65 108.45a15.51 15.51 0 1 1-15.49 15.52 15.51 15.51 0 0 1 15.51-15.51m0-23a38.51 38.51 0 1 0 38.49 38.51 38.55 38.55 0 0 0-38.51-38.51Z"/><path fill="#f1f1f2" d\
="M214.65 108.45a15.51 15.51 0 1 1-15.49 15.52 15.51 15.51 0 0 1 15.51-15.51m0-14a29.51 29.51 0 1 0 29.49 29.51 29.54 29.54 0 0 0-29.51-29.51Z"/><rect width="52.5" height="18.17" x="147.08" y="163.17"\
 fill="#fdbb65" rx="9.08" ry="9.08"/><g fill="#ef4236" clip-path="url(#b)"><path d="M153.23 162.15h3.12v20.56h-3.12zm9.06 0h3.13v20.56h-3.13zm9.06 0h3.12v20.56h-3.12zm9.06 0h3.13v20.56h-3.13zm9.07 0h3\
.12v20.56h-3.12z"/></g><circle cx="173.16" cy="14.67" r="14.67" fill="#ef4236"/><path fill="none" stroke="#ef4236" stroke-linecap="round" stroke-linejoin="round" stroke-width="4" d="M126.33 261.63H136\
l11.98-18.67 10.71 18.67 7.15-12.62 7.41 12.62h13.25l7.07 13.97 11.74-25.19 5.77 11.22h8.42"/><use xlink:href="#a"/></svg>';var jS=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 178 181.2">
  <defs>
    <clipPath id="a" transform="translate(-.8 -.7)">
      <rect width="52.5" height="18.2" x="147.9" y="163.8" fill="none" rx="9.1" ry="9.1"/>
    </clipPath>
  </defs>
  <path fill="#aedfe4" d="m89 9.1 9 38.4H79.8Z"/>
  <rect width="178" height="135.9" y="45.3" fill="#08b0d8" rx="18.2" ry="18.6"/>
  <rect width="149.2" height="106.8" x="14.4" y="59.4" fill="#aedfe4" rx="14.8" ry="15.1"/>
  <ellipse cx="11.5" cy="168.7" fill="#aedfe4" rx="3.6" ry="3.7"/>
  <ellipse cx="165.6" cy="168.7" fill="#aedfe4" rx="3.6" ry="3.7"/>
  <ellipse cx="11.5" cy="58" fill="#aedfe4" rx="3.6" ry="3.7"/>
  <ellipse cx="165.6" cy="58" fill="#aedfe4" rx="3.6" ry="3.7"/>
  <ellipse cx="53.3" cy="111.6" rx="13.7" ry="14"/>
  <path fill="#08b0d8" d="M53.3 97.6a13.7 14 0 1 1-13.6 14 13.7 14 0 0 1 13.6-14m0-20.7a34 34.7 0 1 0 34 34.7 34 34.7 0 0 0-34-34.7"/>
  <path fill="#f1f1f2" d="M53.3 97.6a13.7 14 0 1 1-13.6 14 13.7 14 0 0 1 13.6-14m0-12.6a26 26.6 0 1 0 26 26.6 26 26.6 0 0 0-26-26.6"/>
  <ellipse cx="125.6" cy="111.6" rx="13.7" ry="14"/>
  <path fill="#08b0d8" d="M125.6 97.6a13.7 14 0 1 1-13.7 14 13.7 14 0 0 1 13.7-14m0-20.7a34 34.7 0 1 0 33.9 34.7 34 34.7 0 0 0-34-34.7z"/>
  <path fill="#f1f1f2" d="M125.6 97.6a13.7 14 0 1 1-13.7 14 13.7 14 0 0 1 13.7-14m0-12.6a26 26.6 0 1 0 26 26.6 26 26.6 0 0 0-26-26.6"/>
  <rect width="46.3" height="16.4" x="66" y="146.8" fill="#fdbb65" rx="8" ry="8.2"/>
  <g fill="#ef4236" clip-path="url(#a)" transform="matrix(.88 0 0 .9 -63.6 0)">
    <path d="M153.2 162.2h3.2v20.5h-3.2zm9 0h3.2v20.5h-3.1zm9.2 0h3v20.5h-3zm9 0h3.1v20.5h-3zm9 0h3.2v20.5h-3.1z"/>
  </g>
  <ellipse cx="89" cy="13.2" fill="#ef4236" rx="12.9" ry="13.2"/>
</svg>`;var GS=`body{margin:0;}
a{background-color:transparent;}
a:active,a:hover{outline-width:0;}
h1{font-size:2em;margin:0.67em 0;}
b{font-weight:inherit;}
b{font-weight:bolder;}
img{border-style:none;}
button,input{font:inherit;margin:0;}
button,input{overflow:visible;}
button{text-transform:none;}
button,[type="submit"]{-webkit-appearance:button;}
*{box-sizing:border-box;}
input,button{font-family:inherit;font-size:inherit;line-height:inherit;}
body{font-family:-apple-system,BlinkMacSystemFont,"Segoe UI",Helvetica,Arial,sans-serif,"Apple Color Emoji","Segoe UI Emoji";font-size:14px;line-height:1.5;color:#24292e;background-color:#ffffff;}
a{color:#0366d6;text-decoration:none;}
a:hover{text-decoration:underline;}
b{font-weight:600;}
button{cursor:pointer;border-radius:0;}
h1,h2,h3,h4,h5{margin-top:0;margin-bottom:0;}
h1{font-size:32px;font-weight:600;}
h2{font-size:24px;font-weight:600;}
h3{font-size:20px;font-weight:600;}
h4{font-size:16px;font-weight:600;}
p{margin-top:0;margin-bottom:10px;}
.btn{position:relative;display:inline-block;padding:5px 16px;font-size:14px;font-weight:500;line-height:20px;white-space:nowrap;vertical-align:middle;cursor:pointer;-webkit-user-select:none;-ms-user-s\
elect:none;user-select:none;border:1px solid;border-radius:6px;-webkit-appearance:none;appearance:none;}
.btn:hover{text-decoration:none;}
.btn:disabled{cursor:default;}
.btn{color:#24292e;background-color:#fafbfc;border-color:rgba(27,31,35,0.15);box-shadow:0 1px 0 rgba(27,31,35,0.04),inset 0 1px 0 rgba(255,255,255,0.25);transition:0.2s cubic-bezier(0.3, 0, 0.5, 1);tr\
ansition-property:color, background-color, border-color;}
.btn:hover{background-color:#f3f4f6;border-color:rgba(27,31,35,0.15);transition-duration:0.1s;}
.btn:active{background-color:#eaecef;border-color:rgba(27,31,35,0.1);transition:none;}
.btn:disabled{color:#959da5;background-color:#fafbfc;border-color:rgba(27,31,35,0.15);}
.btn:focus{border-color:rgba(27,31,35,0.15);outline:none;box-shadow:0 0 0 3px rgba(3,102,214,0.3);}
.btn-outline{color:#0366d6;}
.btn-outline:hover{color:#ffffff;background-color:#0366d6;border-color:rgba(27,31,35,0.15);box-shadow:0 1px 0 rgba(27,31,35,0.04),inset 0 1px 0 rgba(255,255,255,0.25);}
.btn-outline:active{color:#ffffff;background-color:#035fc7;border-color:rgba(27,31,35,0.15);box-shadow:inset 0 1px 0 rgba(5,38,76,0.2);}
.btn-outline:disabled{color:rgba(3,102,214,0.5);background-color:#fafbfc;border-color:rgba(27,31,35,0.15);box-shadow:none;}
.btn-outline:focus{border-color:rgba(27,31,35,0.15);box-shadow:0 0 0 3px rgba(0,92,197,0.4);}
label{font-weight:600;}
.form-control{padding:5px 12px;font-size:14px;line-height:20px;color:#24292e;vertical-align:middle;background-color:#ffffff;background-repeat:no-repeat;background-position:right 8px center;border:1px \
solid #e1e4e8;border-radius:6px;outline:none;box-shadow:inset 0 1px 0 rgba(225,228,232,0.2);}
.form-control:focus{border-color:#0366d6;outline:none;box-shadow:0 0 0 3px rgba(3,102,214,0.3);}
::placeholder{color:#0366d6;opacity:1;}
.border{border:1px solid #e1e4e8 !important;}
.rounded-2{border-radius:6px!important;}
.flex-column{flex-direction:column!important;}
.flex-justify-center{justify-content:center!important;}
.flex-items-center{align-items:center!important;}
.width-full{width:100%!important;}
.v-align-middle{vertical-align:middle!important;}
.height-full{height:100%!important;}
.m-2{margin:8px!important;}
.mt-2{margin-top:8px!important;}
.mr-2{margin-right:8px!important;}
.mb-2{margin-bottom:8px!important;}
.ml-2{margin-left:8px!important;}
.mt-3{margin-top:16px!important;}
.mt-4{margin-top:24px!important;}
.mt-6{margin-top:40px!important;}
.mb-6{margin-bottom:40px!important;}
.p-6{padding:40px!important;}
.py-6{padding-top:40px!important;padding-bottom:40px!important;}
.text-left{text-align:left!important;}
.text-center{text-align:center!important;}
.d-block{display:block!important;}
.d-flex{display:flex!important;}
.Label{display:inline-block;padding:0 7px;font-size:12px;font-weight:500;line-height:18px;border:1px solid transparent;border-radius:2em;background-color:transparent!important;border-color:#e1e4e8;}
.Label:hover{text-decoration:none;}
.mt-2{margin-top:8px!important;}
.mb-2{margin-bottom:8px!important;}
.mt-4{margin-top:24px!important;}
.mt-6{margin-top:40px!important;}
.mt-6{margin-top:40px!important;}
.mb-6{margin-bottom:40px!important;}
.p-6{padding:40px!important;}`;var MS=(e,t)=>{if(e.method==="GET"){let r=e.url?.split("?")[0]||"";if(r==="/probot/static/robot.svg")return t.writeHead(200,{"cache-control":"max-age=86400","content-type":"image/svg+xml"}).end(qS),!0;
if(r==="/probot/static/probot-head.svg")return t.writeHead(200,{"cache-control":"max-age=86400","content-type":"image/svg+xml"}).end(jS),!0;if(r==="/probot/static/primer.css")return t.writeHead(200,{"\
cache-control":"max-age=86400","content-type":"text/css"}).end(GS),!0}return!1};var Xn="/api/github/webhooks",BS="development",tn=class{#e;constructor(t={}){this.#e={initializeRan:!1,initializationPromise:Ei(),probot:null,log:t.log,httpServer:new nU,cwd:t.cwd||process.cwd(),port:t.
port||3e3,host:t.host||"localhost",webhookPath:t.webhookPath||Xn,webhookProxy:t.webhookProxy,eventSource:void 0,request:t.request,ProbotBase:t.Probot,addedHandlers:[],handlers:[],enablePing:t.enablePing??
!0,enableNotFound:t.enableNotFound??!0,enableStaticFiles:t.enableStaticFiles??!0},this.#e.httpServer.on("request",async(r,n)=>{this.#e.httpLogger(r,n);try{for(let s of this.#e.handlers)if(await s(r,n))
return!0}catch(s){return this.#e.log.error(s),n.writeHead(500).end(),!0}return!1})}async#t(){if(this.#e.initializeRan===!0)return this.#e.initializationPromise.promise;this.#e.initializeRan=!0;try{this.#e.
log=this.#e.log||await Dn(),this.#e.log.child({name:"server"}),this.#e.probot=new this.#e.ProbotBase({request:this.#e.request,log:this.#e.log,server:this,webhookPath:this.#e.webhookPath}),await this.#e.
probot.ready(),this.#e.httpLogger=NS(this.#e.log,this.#e.loggingOptions),this.#e.initializationPromise.resolve()}catch(t){throw this.#e.initializationPromise.reject(t),this.#e.log?this.#e.log.error({err:t},
"Failed to initialize Server"):console.error("Failed to initialize Server",t),t}return this.#e.initializationPromise.promise}addHandler(t){this.#e.addedHandlers.push(t)}async loadHandlerFactory(t){await this.#t();
let r=await t(this.#e.probot,{cwd:this.#e.cwd,addHandler:n=>{this.addHandler(n)}});this.addHandler(r)}async load(t){await this.#t(),await t(this.#e.probot,{cwd:this.#e.cwd,addHandler:r=>{this.addHandler(
r)}})}async start(){await this.#t(),this.#e.handlers=[],this.#e.enableStaticFiles===!0&&this.#e.handlers.unshift(MS),this.#e.enablePing===!0&&this.#e.handlers.unshift(zS),this.#e.handlers.unshift(await this.#e.
probot.getNodeMiddleware()),this.#e.handlers.push(...this.#e.addedHandlers),this.#e.enableNotFound===!0&&this.#e.handlers.push(FS);let t=RS(globalThis),r=$S(globalThis);this.#e.log.info(`Running Probo\
t v${Ut} (${t}: ${r})`);let n=Ra(this.#e.host);return this.#e.httpServer=await new Promise((s,o)=>{let i=this.#e.httpServer.listen({port:this.#e.port,host:this.#e.host},()=>{let{port:u,address:a,family:c}=i.
address();this.#e.port=u,this.#e.host=a,c==="IPv6"&&(this.#e.host=`[${a}]`),this.#e.log.info(`Listening on http://${n}:${u}`),s(i)});i.on("error",u=>{u.code==="EADDRINUSE"&&(u=Object.assign(u,{message:`\
Port ${this.#e.port} is already in use. You can define the PORT environment variable to use a different port.`})),this.#e.log.error(u),o(u)})}),this.#e.webhookProxy&&(this.#e.eventSource=await PS({host:this.#e.
host,port:this.#e.port,path:this.#e.webhookPath,logger:this.#e.log,url:this.#e.webhookProxy})),this.#e.httpServer}async stop(){if(this.#e.eventSource&&(this.#e.eventSource.close(),this.#e.eventSource=
void 0),this.#e.httpServer.listening===!1)return;let t=this.#e.httpServer;return new Promise((r,n)=>t.close(s=>{s?n(s):r()}))}get port(){return this.#e.port}get host(){return this.#e.host}static get version(){
return Ut}get version(){return Ut}};var US=0,sU=1,La=2,rn=class{static defaults(t){return class extends this{constructor(...n){let s=n[0]||{};super(Object.assign({},t,s))}}}#e;constructor(t={}){if(!t.githubToken){if(!t.appId)throw new Error(
"appId option is required");if(!t.privateKey)throw new Error("privateKey option is required")}this.#e={initializationState:US,initializedPromise:Ei(),initEventListeners:[],cache:null,octokit:null,webhooks:null,
log:t.log||null,logFormat:t.logFormat||"pretty",logLevelInString:t.logLevelInString||!1,logLevel:t.logLevel||"warn",logMessageKey:t.logMessageKey,sentryDsn:t.sentryDsn,githubToken:t.githubToken,appId:Number.
parseInt(t.appId,10),privateKey:t.privateKey,host:t.host,port:t.port,OctokitBase:t.Octokit||Qr,baseUrl:t.baseUrl,redisConfig:t.redisConfig,webhookPath:t.webhookPath||Xn,webhookSecret:t.secret||BS,request:t.
request,server:t.server},this.#t().catch(()=>{})}async#t(){if(this.#e.initializationState!==US)return this.#e.initializedPromise.promise;this.#e.initializationState=sU;try{this.#e.cache=new Tn(15e3,1e3*
60*59),this.#e.log=this.#e.log||await Dn({logFormat:this.#e.logFormat,logLevelInString:this.#e.logLevelInString,level:this.#e.logLevel,logMessageKey:this.#e.logMessageKey,sentryDsn:this.#e.sentryDsn}),
this.#e.log=this.#e.log.child({name:"probot"});let t=await xS({githubToken:this.#e.githubToken,Octokit:this.#e.OctokitBase,appId:this.#e.appId,privateKey:this.#e.privateKey,cache:this.#e.cache,log:this.#e.
log,redisConfig:this.#e.redisConfig,baseUrl:this.#e.baseUrl,request:this.#e.request});this.#e.octokit=new t,this.#e.webhooks=AS({log:this.#e.log,octokit:this.#e.octokit,webhookSecret:this.#e.webhookSecret}),
this.#e.initializationState=La;for(let[r,n,s]of this.#e.initEventListeners)switch(r){case"on":this.#e.webhooks.on(s,n);break;case"onAny":this.#e.webhooks.onAny(n);break;case"onError":this.#e.webhooks.
onError(n);break}this.#e.initEventListeners.length=0,this.#e.initializedPromise.resolve()}catch(t){this.#e.log?this.#e.log.error({err:t},"Failed to initialize Probot"):console.error("Failed to initial\
ize Probot",t),this.#e.initializedPromise.reject(t)}finally{return this.#e.initializedPromise.promise}}async getNodeMiddleware({log:t,path:r}={}){return await this.#t(),kb(this.#e.webhooks,{log:t||this.#e.
log,path:r||this.#e.webhookPath})}async auth(t){return await this.#t(),await Sb({log:this.#e.log,octokit:this.#e.octokit,installationId:t})}async load(t,r={cwd:process.cwd()}){if(await this.#e.initializedPromise.
promise,typeof r.addHandler!="function"&&(r.addHandler=this.#e.server?this.#e.server.addHandler.bind(this.#e.server):()=>{throw new Error("No server instance")}),Array.isArray(t)){for(let n of t)await this.
load(n,r);return}await t(this,r)}get log(){return this.#e.log}on=(t,r)=>{if(Array.isArray(t))for(let n of t)vi(n,{onUnknownEventName:"ignore"});else vi(t,{onUnknownEventName:"ignore"});if(this.#e.initializationState!==
La){this.#e.initEventListeners.push(["on",r,t]);return}this.#e.webhooks.on(t,r)};onAny=t=>{if(this.#e.initializationState!==La){this.#e.initEventListeners.push(["onAny",t]);return}this.#e.webhooks.onAny(
t)};onError=t=>{if(this.#e.initializationState!==La){this.#e.initEventListeners.push(["onError",t]);return}this.#e.webhooks.onError(t)};async ready(){return await this.#e.initializedPromise.promise,this}async receive(t){
await this.#e.initializedPromise.promise,this.#e.log.debug({event:t},"Webhook received"),await this.#e.webhooks.receive(t)}static get version(){return Ut}get version(){return Ut}get webhooks(){return this.#e.
webhooks}get webhookPath(){return this.#e.webhookPath}};import VS from"node:path";import oU from"node:process";import iU from"node:fs/promises";import{fileURLToPath as uU}from"node:url";import Qn from"node:path";var ZS=e=>e instanceof URL?uU(e):e;async function HS(e,{cwd:t=oU.cwd(),type:r="file",stopAt:n}={}){let s=Qn.resolve(ZS(t)??""),{root:o}=Qn.parse(s);n=Qn.resolve(s,ZS(n??o));let i=Qn.
isAbsolute(e);for(;s;){let u=i?e:Qn.join(s,e);try{let a=await iU.stat(u);if(r==="file"&&a.isFile()||r==="directory"&&a.isDirectory())return u}catch{}if(s===n||s===o)break;s=Qn.dirname(s)}}import{readFileSync as pie,promises as aU}from"node:fs";var{readFile:cU}=aU,lU=(e,{beforeParse:t,reviver:r}={})=>{let n=new TextDecoder().decode(e);return typeof t=="function"&&(n=t(n)),JSON.parse(n,r)};
async function WS(e,t){let r=await cU(e);return lU(r,t)}var fU=new WeakMap,dU=e=>VS.resolve(VS.dirname(e),".."),KS=(e,t)=>(fU.set(e,t),e);async function Gh(e,t={}){if(!e)throw new TypeError("Expected a namespace");let r=await HS("package.json",t.cwd?{cwd:t.
cwd}:{});if(!r)return KS({...t.defaults},r);let n=await WS(r);return t.skipOnFalse&&n[e]===!1?Gh(e,{...t,cwd:dU(r)}):KS({...t.defaults,...n[e]},r)}import{exec as TU}from"node:child_process";import{parse as AU}from"node:querystring";import EU from"node:fs";import kU from"node:path";var JS=Fe(Vn(),1);import pU from"node:fs";import hU from"node:path";function Da(e=hU.join(process.cwd(),"package.json")){let t;try{t=pU.readFileSync(e,"utf8")}catch{return{}}try{let r=t&&JSON.parse(t);return r&&typeof r==
"object"?r:{}}catch{return{}}}import{writeFileSync as yU}from"node:fs";import{join as _U}from"node:path";import{readFileSync as mU}from"node:fs";import{join as gU}from"node:path";import{parseEnv as bU}from"node:util";function Ia(e={}){let{path:t=gU(process.cwd(),".env")}=e||{};try{return bU(mU(t,"utf-8"))}catch(r){
if(r.code!=="ENOENT")throw r}return{}}function wU(e){return e.replace(/\n/g,"\\n")}function vU(e,t){return`${e}=${wU(t)}`}function Sr(e){let t=_U(process.cwd(),".env");e=Object.assign(Ia({path:t}),e);let r=Object.keys(e).map(n=>vU(n,e[n])).
join(`
`);return yU(t,r),Object.assign(process.env,e),e}var Na=class{#e;constructor(t={updateEnv:Sr}){this.#e=t.updateEnv||Sr}get pkg(){return Da()}async createWebhookChannel({SmeeClient:t,log:r=console}={}){let n;try{n=t||(await ar("smee-client@5.0.0",{onlyPackageRunner:!0})).
SmeeClient}catch{r.warn("SmeeClient is not available");return}try{let s=await n.createChannel();return this.#e({WEBHOOK_PROXY_URL:s}),s}catch{r.warn("Unable to connect to smee.io, try restarting your \
server.");return}}getManifest(t){let r={},{pkg:n,baseUrl:s,readFileSync:o=EU.readFileSync}=t;try{let u=o(kU.join(process.cwd(),"app.yml"),"utf8");r=JS.default.parse(u)}catch(u){if(u.code!=="ENOENT")throw u}
return JSON.stringify({description:r.description||n.description,hook_attributes:{url:process.env.WEBHOOK_PROXY_URL||`${s}/`},name:process.env.PROJECT_DOMAIN||r.name||n.name,public:r.public||!0,redirect_url:`${s}\
/probot/setup`,url:r.url||n.homepage||n.repository,version:"v1",...r})}async createAppFromCode(t,r){let n=new Qr(r),s={...r,code:t,mediaType:{previews:["fury"]},...process.env.GHE_HOST&&{baseUrl:`${process.
env.GHE_PROTOCOL||"https"}://${process.env.GHE_HOST}/api/v3`}},o=await n.request("POST /app-manifests/:code/conversions",s),{id:i,client_id:u,client_secret:a,webhook_secret:c,pem:l}=o.data;return this.#e(
{APP_ID:i.toString(),PRIVATE_KEY:`"${l}"`,WEBHOOK_SECRET:c,GITHUB_CLIENT_ID:u,GITHUB_CLIENT_SECRET:a}),o.data.html_url}get createAppUrl(){let t=process.env.GHE_HOST||"github.com";return`${process.env.
GHE_PROTOCOL||"https"}://${t}${process.env.GH_ORG?`/organizations/${process.env.GH_ORG}`:""}/settings/apps/new`}};function Fa(){return process.env.NODE_ENV==="production"}var YS=new TextDecoder("utf-8",{fatal:!1}),XS=YS.decode.bind(YS);function xU(e){if(e.length===0)return new Uint8Array(0);let t=0;for(let s=0;s<e.length;s++)t+=e[s].length;if(t===0)return new Uint8Array(
0);let r=new Uint8Array(t),n=0;for(let s=0;s<e.length;s++)r.set(e[s],n),n+=e[s].length;return r}async function QS(e){if(typeof e.body=="object"&&"rawBody"in e&&e.rawBody instanceof Uint8Array)return XS(
e.rawBody);if(typeof e.body=="string")return e.body;let t=await SU(e);return XS(t)}function SU(e){return new Promise((t,r)=>{let n=[];e.on("error",s=>r(new AggregateError([s],s.message))),e.on("data",
n.push.bind(n)),e.on("end",()=>{let s=xU(n);queueMicrotask(()=>t(s))})})}function eT({name:e,GH_HOST:t,WEBHOOK_PROXY_URL:r=""}){return`<!DOCTYPE html>
<html lang="en" class="height-full" data-color-mode="auto" data-light-theme="light" data-dark-theme="dark">

<head>
    <meta charset="UTF-8">
    <meta name="viewport" content="width=device-width, initial-scale=1.0">
    <meta http-equiv="X-UA-Compatible" content="ie=edge">
    <title>Import ${e||"Your App"} | built with Probot</title>
    <link rel="icon" href="/probot/static/probot-head.svg">
    <link rel="stylesheet" href="/probot/static/primer.css">
</head>

<body class="bg-gray-light">
    <div class="d-flex flex-column flex-justify-center flex-items-center text-center height-full py-6">
        <a href="/probot"><img src="/probot/static/robot.svg" alt="Probot Logo" width="100" class="mb-6"></a>
        <div class="box-shadow rounded-2 border p-6 bg-white">
            <h2>Use existing Github App</h2>
            <br>

            <h3>Step 1:</h3>
            <p class="d-block mt-2">
                Replace your app's Webhook URL with <br>
                <b>${r}</b>
            </p>
            <a class="d-block mt-2" href="${t}/settings/apps" target="__blank" rel="noreferrer">
                You can do it here
            </a>

            <br>
            <h3>Step 2:</h3>
            <p class="mt-2">Fill out this form</p>
            <form onsubmit="return onSubmit(event) || false">
                <label class="d-block mt-2" for="appId">App Id</label>
                <input class="form-control width-full" type="text" required="true" id="appId" name="appId"><br>

                <label class="d-block mt-3" for="whs">Webhook secret (required!)</label>
                <input class="form-control width-full" type="password" required="true" id="whs" name="whs"><br>

                <label class="d-block mt-3" for="pem">Private Key</label>
                <input class="form-control width-full m-2" type="file" accept=".pem" required="true" id="pem"
                    name="pem">
                <br>

                <button class="btn btn-outline m-2" type="submit">Submit</button>
            </form>
        </div>

        <div class="mt-4">
            <h4 class="alt-h4 text-gray-light">Need help?</h4>
            <div class="d-flex flex-justify-center mt-2">
                <a href="https://probot.github.io/docs/" class="btn btn-outline mr-2">Documentation</a>
                <a href="https://github.com/probot/probot/discussions" class="btn btn-outline">Discuss on GitHub</a>
            </div>
        </div>
    </div>
    <script>
        function onSubmit(e) {
            e.preventDefault();

            const idEl = document.getElementById('appId');
            const appId = idEl.value;


            const secretEl = document.getElementById('whs');
            const webhook_secret = secretEl.value;

            const fileEl = document.getElementById('pem');
            const file = fileEl.files[0];

            file.text().then((text) => fetch('', {
                method: 'POST',
                headers: { 'content-type': 'application/json' },
                body: JSON.stringify({ appId, pem: text, webhook_secret })
            })).then((r) => {
                if (r.ok) {
                    location.replace('/probot/success');
                }
            }).catch((e) => alert(e));
            return false;
        }
    </script>
</body>

</html>`}function tT({name:e,description:t,version:r,createAppUrl:n,manifest:s}){return`<!DOCTYPE html>
<!DOCTYPE html>
<html lang="en" class="height-full" data-color-mode="auto" data-light-theme="light" data-dark-theme="dark">
  <head>
    <meta charset="UTF-8">
    <meta name="viewport" content="width=device-width, initial-scale=1.0">
    <meta http-equiv="X-UA-Compatible" content="ie=edge">
    <title>Setup ${e||"Your App"} | built with Probot</title>
    <link rel="icon" href="/probot/static/probot-head.svg">
    <link rel="stylesheet" href="/probot/static/primer.css">
  </head>
  <body class="height-full bg-gray-light">
    <div class="d-flex flex-column flex-justify-center flex-items-center text-center height-full">
      <img src="/probot/static/robot.svg" alt="Probot Logo" width="100" class="mb-6">
      <div class="box-shadow rounded-2 border p-6 bg-white">
        <h1>
          Welcome to ${e||"your Probot App"}
          ${r?`<span class="Label Label--outline v-align-middle ml-2 text-gray-light">v${r}</span>`:""}
        </h1>

        <p>${t||'This app was built using <a href="https://github.com/probot/probot">Probot</a>, a framework for building GitHub Apps.'}</p>

        <div class="text-left mt-6">
          <h2 class="alt-h3 mb-2">Getting Started</h2>

          <p>To start building a GitHub App, you'll need to register a new app on GitHub.</p>
          <br>

          <form action="${n}" method="post" target="_blank" class="d-flex flex-items-center">
            <button class="btn btn-outline" name="manifest" id="manifest" value='${s}' >Register GitHub App</button>
            <a href="/probot/import" class="ml-2">or use an existing Github App</a>
          </form>
        </div>
      </div>

      <div class="mt-4">
        <h4 class="alt-h4 text-gray-light">Need help?</h4>
        <div class="d-flex flex-justify-center mt-2">
          <a href="https://probot.github.io/docs/" class="btn btn-outline mr-2">Documentation</a>
          <a href="https://github.com/probot/probot/discussions" class="btn btn-outline">Discuss on GitHub</a>
        </div>
      </div>
    </div>
  </body>
</html>`}function rT({name:e}){return`<!DOCTYPE html>
<html lang="en" class="height-full" data-color-mode="auto" data-light-theme="light" data-dark-theme="dark">
  <head>
    <meta charset="UTF-8">
    <meta name="viewport" content="width=device-width, initial-scale=1.0">
    <meta http-equiv="X-UA-Compatible" content="ie=edge">
    <title>Setup ${e||"Your App"} | built with Probot</title>
    <link rel="icon" href="/probot/static/probot-head.svg">
    <link rel="stylesheet" href="/probot/static/primer.css">
  </head>
  <body class="height-full bg-gray-light">
    <div class="d-flex flex-column flex-justify-center flex-items-center text-center height-full">
      <img src="/probot/static/robot.svg" alt="Probot Logo" width="100" class="mb-6">
      <div class="box-shadow rounded-2 border p-6 bg-white">
        <div class="text-center">
          <h1 class="alt-h3 mb-2">Congrats! You have successfully installed your app!
            <br>
            Checkout <a href="https://probot.github.io/docs/webhooks/">Receiving webhooks</a> and <a href="https://probot.github.io/docs/github-api/">Interacting with GitHub</a> to learn more!</h1>
        </div>
      </div>

      <div class="mt-4">
        <h4 class="alt-h4 text-gray-light">Need help?</h4>
        <div class="d-flex flex-justify-center mt-2">
          <a href="https://probot.github.io/docs/" class="btn btn-outline mr-2">Documentation</a>
          <a href="https://github.com/probot/probot/discussions" class="btn btn-outline">Discuss on GitHub</a>
        </div>
      </div>
    </div>
  </body>
</html>`}var sT=e=>{let{host:t,port:r,log:n,request:s,SmeeClient:o}=e||{};return async function(){let u=new Na({updateEnv:e.updateEnv||Sr}),a=u.pkg,{WEBHOOK_PROXY_URL:c,GHE_HOST:l}=process.env,f=`https://${l??
"github.com"}`;!Fa()&&!(process.env.PROJECT_DOMAIN||process.env.WEBHOOK_PROXY_URL||process.env.NO_SMEE_SETUP==="true")&&await u.createWebhookChannel({SmeeClient:o,log:n});let d=eT({name:a.name,WEBHOOK_PROXY_URL:c,
GH_HOST:f}),h=rT({name:a.name});return OU(n,t,r),async(g,m)=>{let[b,_=""]=g.url?.split("?")??[g.url,""];if(g.method==="GET"){if(b==="/")return m.writeHead(302,{"content-type":"text/plain",location:"/p\
robot"}).end("Found. Redirecting to /probot"),!0;if(b==="/probot"){let y=PU(g),v=u.getManifest({pkg:a,baseUrl:y}),E=u.createAppUrl;return m.writeHead(200,{"content-type":"text/html"}).end(tT({name:a.name,
version:a.version,description:a.description,createAppUrl:E,manifest:v})),!0}if(b==="/probot/setup"){let{code:y}=g.query||AU(_);if(!y||typeof y!="string"||y.length===0)return m.writeHead(400,{"content-\
type":"text/plain"}).end("code missing or invalid"),!0;let v=await u.createAppFromCode(y,{request:s||{}});return process.env.PROJECT_DOMAIN?TU("refresh",E=>{E&&n.error(E)}):nT(n),m.writeHead(302,{"con\
tent-type":"text/plain",location:`${v}/installations/new`}).end(`Found. Redirecting to ${v}/installations/new`),!0}if(b==="/probot/import")return m.writeHead(200,{"content-type":"text/html"}).end(d),!0;
if(b==="/probot/success")return m.writeHead(200,{"content-type":"text/html"}).end(h),!0}if(g.method==="POST"&&b==="/probot/import"){let{appId:y,pem:v,webhook_secret:E}=JSON.parse(await QS(g));return!y||
!v||!E?(m.writeHead(400,{"content-type":"text/plain"}).end("appId and/or pem and/or webhook_secret missing"),!0):((e.updateEnv||Sr)({APP_ID:y,PRIVATE_KEY:`"${v}"`,WEBHOOK_SECRET:E}),m.end(),nT(n),!0)}
return!1}}};function OU(e,t,r){["","Welcome to Probot!","Probot is in setup mode, webhooks cannot be received and","custom routes will not work until APP_ID and PRIVATE_KEY","are configured in .env.",
`Please follow the instructions at ${process.env.PROJECT_DOMAIN||`http://${Ra(t)}:${r}`} to configure .env.`,"Once you are done, restart the server.",""].forEach(s=>{e.info(s)})}function nT(e){e.info(
""),e.info("Probot has been set up, please restart the server!"),e.info("")}function PU(e){let t=e.headers["x-forwarded-proto"]||e.socket?.encrypted?"https":"http",r=typeof t=="string"?t.split(",")[0]:
t[0],n=e.headers["x-forwarded-host"]||e.headers.host;return`${r}://${n}`}import{parseArgs as zU}from"node:util";import{resolve as oT}from"node:path";import{existsSync as RU,readdirSync as $U,readFileSync as iT}from"node:fs";var CU="0.0.0-development",aT="-----BEGIN RSA PRIVATE KEY-----",cT="-----END RSA PRIVATE\
 KEY-----",lT="-----BEGIN PRIVATE KEY-----",fT="-----END PRIVATE KEY-----";function LU(e){return e.includes(aT)&&e.includes(cT)}function DU(e){return e.includes(lT)&&e.includes(fT)}function es(e={}){let t=e.
env||process.env,r=e.cwd||process.cwd();if(e.filepath)return iT(oT(r,e.filepath),"utf-8");if(t.PRIVATE_KEY){let s=t.PRIVATE_KEY;if(IU(s)&&(s=Buffer.from(s,"base64").toString()),s.indexOf("\\n")!==-1&&
(s=s.replace(/\\n/g,`
`)),LU(s))return s.indexOf(`
`)===-1&&(s=uT({privateKey:s,begin:aT,end:cT})),s;if(DU(s))return s.indexOf(`
`)===-1&&(s=uT({privateKey:s,begin:lT,end:fT})),s;throw new Error('[@probot/get-private-key] The contents of "env.PRIVATE_KEY" could not be validated. Please check to ensure you have copied the conten\
ts of the .pem file correctly.')}if(t.PRIVATE_KEY_PATH){let s=oT(r,t.PRIVATE_KEY_PATH);if(RU(s))return iT(s,"utf-8");throw new Error(`[@probot/get-private-key] Private key does not exists at path: "${t.
PRIVATE_KEY_PATH}". Please check to ensure that "env.PRIVATE_KEY_PATH" is correct.`)}let n=$U(r).filter(s=>s.endsWith(".pem"));if(n.length>1){let s=n.join(", ");throw new Error(`[@probot/get-private-k\
ey] More than one file found: "${s}". Set { filepath } option or set one of the environment variables: PRIVATE_KEY, PRIVATE_KEY_PATH`)}else if(n[0])return es({filepath:n[0],cwd:r});return null}function IU(e){
return Buffer.from(e,"base64").toString("base64")===e}function uT({privateKey:e,begin:t,end:r}){let n=e.length-t.length-r.length-2,s=e.substr(t.length+1,n);return`${t}
${s.trim().replace(/\s+/g,`
`)}
${r}`}es.VERSION=CU;var NU=["trace","debug","info","warn","error","fatal"];function dT(e){if(typeof e!="string"||!NU.includes(e))throw new Error("Invalid log level")}var FU=["pretty","json"];function pT(e){if(typeof e!="string"||!FU.includes(e))throw new Error("Invalid log format")}function qU(){console.log(`Usage: probot-run [options] <apps...>

Options:
  -p, --port <n>             Port to start the server on (default: "3000")
  -H --host <host>           Host to start the server on
  -W, --webhook-proxy <url>  URL of the webhook proxy service. (default: "https://smee.io/0qeZM0TH2KgUZVu")
  -w, --webhook-path <path>  URL path which receives webhooks. Ex: "/webhook"
  -a, --app <id>             ID of the GitHub App (default: "foo")
  -s, --secret <secret>      Webhook secret of the GitHub App (default: "baz")
  -P, --private-key <file>   Path to private key file (.pem) for the GitHub App
  -L, --log-level <level>    One of: "trace" | "debug" | "info" | "warn" | "error" | "fatal" (default: "info")
  --log-format <format>      One of: "pretty", "json"
  --log-level-in-string      Set to log levels (trace, debug, info, ...) as words instead of numbers (10, 20, 30, ...) (default: false)
  --log-message-key                  Set to the string key for the 'message' in the log JSON object
  --sentry-dsn <dsn>         Set to your Sentry DSN, e.g. "https://1234abcd@sentry.io/12345"
  --redis-url <url>          Set to a "redis://" url in order to enable cluster support for request throttling. Example:
                             "redis://:secret@redis-123.redislabs.com:12345/0"
  --base-url <url>           GitHub API base URL. If you use GitHub Enterprise Server, and your hostname is "https://github.acme-inc.com", then the root URL is
                             "https://github.acme-inc.com/api/v3" (default: "https://api.github.com")
  -h, --help                 display help for command`)}function hT(e){let{positionals:t,values:r}=zU({allowPositionals:!0,options:{help:{type:"boolean",short:"h",default:!1},port:{type:"string",short:"\
p",default:String(process.env.PORT||3e3)},host:{type:"string",default:process.env.HOST},"webhook-proxy":{type:"string",default:process.env.WEBHOOK_PROXY_URL},"webhook-path":{type:"string",default:process.
env.WEBHOOK_PATH},app:{type:"string",default:process.env.APP_ID},secret:{type:"string",default:process.env.WEBHOOK_SECRET},"private-key":{type:"string",default:process.env.PRIVATE_KEY_PATH},"log-level":{
type:"string",default:process.env.LOG_LEVEL||"info"},"log-format":{type:"string",default:process.env.LOG_FORMAT||"pretty"},"log-level-in-string":{type:"boolean",default:process.env.LOG_LEVEL_IN_STRING===
"true"},"log-message-key":{type:"string",default:process.env.LOG_MESSAGE_KEY||"msg"},"sentry-dsn":{type:"string",default:process.env.SENTRY_DSN},"redis-url":{type:"string",default:process.env.REDIS_URL},
"base-url":{type:"string",default:process.env.GHE_HOST?`${process.env.GHE_PROTOCOL||"https"}://${process.env.GHE_HOST}/api/v3`:"https://api.github.com"}},args:e.length>2?e.slice(2):e});r.help&&(qU(),process.
exit(0)),pT(r["log-format"]),dT(r["log-level"]);let n;try{n=es({filepath:r["private-key"]})||void 0}catch{}return{privateKey:n,appId:r.app,redisConfig:r["redis-url"],args:t,baseUrl:r["base-url"],host:r.
host,port:Number(r.port),secret:r.secret,webhookPath:r["webhook-path"],webhookProxy:r["webhook-proxy"],logLevel:r["log-level"],sentryDsn:r["sentry-dsn"],logFormat:r["log-format"],logLevelInString:r["l\
og-level-in-string"],logMessageKey:r["log-message-key"]}}function mT(e=process.env){let t;try{t=es({env:e})}catch(n){console.error(n)}let r=e.LOG_FORMAT&&e.LOG_FORMAT.length!==0?e.LOG_FORMAT==="pretty"?"pretty":"json":e.NODE_ENV==="production"?"json":"prett\
y";return{args:[],privateKey:t&&t.toString()||void 0,appId:Number(e.APP_ID),port:Number(e.PORT)||3e3,host:e.HOST,secret:e.WEBHOOK_SECRET,webhookPath:e.WEBHOOK_PATH,webhookProxy:e.WEBHOOK_PROXY_URL,logLevel:e.
LOG_LEVEL,logFormat:r,logLevelInString:e.LOG_LEVEL_IN_STRING==="true",logMessageKey:e.LOG_MESSAGE_KEY,sentryDsn:e.SENTRY_DSN,redisConfig:e.REDIS_URL,baseUrl:e.GHE_HOST?`${e.GHE_PROTOCOL||"https"}://${e.
GHE_HOST}/api/v3`:"https://api.github.com"}}import{resolve as jU}from"node:path";function gT({name:e,description:t,version:r}){return`<!DOCTYPE html>
<html lang="en" class="height-full" data-color-mode="auto" data-light-theme="light" data-dark-theme="dark">
  <head>
    <meta charset="UTF-8">
    <meta name="viewport" content="width=device-width, initial-scale=1.0">
    <meta http-equiv="X-UA-Compatible" content="ie=edge">
    <title>${e||"Your App"} | built with Probot</title>
    <link rel="icon" href="/probot/static/probot-head.svg">
    <link rel="stylesheet" href="/probot/static/primer.css">
  </head>
  <body class="height-full bg-gray-light">
    <div class="d-flex flex-column flex-justify-center flex-items-center text-center height-full">
      <img src="/probot/static/robot.svg" alt="Probot Logo" width="100" class="mb-6">
      <div class="box-shadow rounded-2 border p-6 bg-white">
        <h1>
          Welcome to ${e||"your Probot App"}
${r?`            <span class="Label Label--outline v-align-middle ml-2 text-gray-light">v${r}</span>
`:""}        </h1>

          <p>${t||'This bot was built using <a href="https://github.com/probot/probot">Probot</a>, a framework for building GitHub Apps.'}</p>
      </div>

      <div class="mt-4">
        <h4 class="alt-h4 text-gray-light">Need help?</h4>
        <div class="d-flex flex-justify-center mt-2">
          <a href="https://probot.github.io/docs/" class="btn btn-outline mr-2">Documentation</a>
          <a href="https://github.com/probot/probot/discussions" class="btn btn-outline">Discuss on GitHub</a>
        </div>
      </div>
    </div>
  </body>
</html>`}function bT(e,{cwd:t=process.cwd()}){let r=Da(jU(t,"package.json")),n=gT({name:r.name,version:r.version,description:r.description});return(o,i)=>{if(o.method==="GET"){let u=o.url?.split("?")[0]||"";if(u===
"/")return i.writeHead(302,{"content-type":"text/plain",location:"/probot"}).end("Found. Redirecting to /probot"),!0;if(u==="/probot")return i.writeHead(200,{"content-type":"text/html"}).end(n),!0}return!1}}import $T from"node:assert";import{statSync as CT,realpathSync as pZ}from"node:fs";import sn from"node:process";import{fileURLToPath as re,pathToFileURL as Qh}from"node:url";import LT from"node:path";
import{builtinModules as em}from"node:module";import{fileURLToPath as tZ}from"node:url";import XU from"node:fs";import QU from"node:path";import{fileURLToPath as Zh}from"node:url";import GU from"node:v8";import nn from"node:assert";import{format as MU,inspect as Bh}from"node:util";var BU={}.hasOwnProperty,UU=/^([A-Z][a-z\d]*)+$/,ZU=new Set(["string","function","number","object",
"Function","Object","boolean","bigint","symbol"]),fe={};function Mh(e,t="and"){return e.length<3?e.join(` ${t} `):`${e.slice(0,-1).join(", ")}, ${t} ${e[e.length-1]}`}var _T=new Map,HU="__node_interna\
l_",yT;fe.ERR_INVALID_ARG_TYPE=et("ERR_INVALID_ARG_TYPE",(e,t,r)=>{nn.ok(typeof e=="string","'name' must be a string"),Array.isArray(t)||(t=[t]);let n="The ";if(e.endsWith(" argument"))n+=`${e} `;else{
let u=e.includes(".")?"property":"argument";n+=`"${e}" ${u} `}n+="must be ";let s=[],o=[],i=[];for(let u of t)nn.ok(typeof u=="string","All expected entries have to be of type string"),ZU.has(u)?s.push(
u.toLowerCase()):UU.exec(u)===null?(nn.ok(u!=="object",'The value "object" should be written as "Object"'),i.push(u)):o.push(u);if(o.length>0){let u=s.indexOf("object");u!==-1&&(s.slice(u,1),o.push("O\
bject"))}return s.length>0&&(n+=`${s.length>1?"one of type":"of type"} ${Mh(s,"or")}`,(o.length>0||i.length>0)&&(n+=" or ")),o.length>0&&(n+=`an instance of ${Mh(o,"or")}`,i.length>0&&(n+=" or ")),i.length>
0&&(i.length>1?n+=`one of ${Mh(i,"or")}`:(i[0].toLowerCase()!==i[0]&&(n+="an "),n+=`${i[0]}`)),n+=`. Received ${YU(r)}`,n},TypeError);fe.ERR_INVALID_MODULE_SPECIFIER=et("ERR_INVALID_MODULE_SPECIFIER",
(e,t,r=void 0)=>`Invalid module "${e}" ${t}${r?` imported from ${r}`:""}`,TypeError);fe.ERR_INVALID_PACKAGE_CONFIG=et("ERR_INVALID_PACKAGE_CONFIG",(e,t,r)=>`Invalid package config ${e}${t?` while impo\
rting ${t}`:""}${r?`. ${r}`:""}`,Error);fe.ERR_INVALID_PACKAGE_TARGET=et("ERR_INVALID_PACKAGE_TARGET",(e,t,r,n=!1,s=void 0)=>{let o=typeof r=="string"&&!n&&r.length>0&&!r.startsWith("./");return t==="\
."?(nn.ok(n===!1),`Invalid "exports" main target ${JSON.stringify(r)} defined in the package config ${e}package.json${s?` imported from ${s}`:""}${o?'; targets must start with "./"':""}`):`Invalid "${n?
"imports":"exports"}" target ${JSON.stringify(r)} defined for '${t}' in the package config ${e}package.json${s?` imported from ${s}`:""}${o?'; targets must start with "./"':""}`},Error);fe.ERR_MODULE_NOT_FOUND=
et("ERR_MODULE_NOT_FOUND",(e,t,r=!1)=>`Cannot find ${r?"module":"package"} '${e}' imported from ${t}`,Error);fe.ERR_NETWORK_IMPORT_DISALLOWED=et("ERR_NETWORK_IMPORT_DISALLOWED","import of '%s' by %s i\
s not supported: %s",Error);fe.ERR_PACKAGE_IMPORT_NOT_DEFINED=et("ERR_PACKAGE_IMPORT_NOT_DEFINED",(e,t,r)=>`Package import specifier "${e}" is not defined${t?` in package ${t}package.json`:""} importe\
d from ${r}`,TypeError);fe.ERR_PACKAGE_PATH_NOT_EXPORTED=et("ERR_PACKAGE_PATH_NOT_EXPORTED",(e,t,r=void 0)=>t==="."?`No "exports" main defined in ${e}package.json${r?` imported from ${r}`:""}`:`Packag\
e subpath '${t}' is not defined by "exports" in ${e}package.json${r?` imported from ${r}`:""}`,Error);fe.ERR_UNSUPPORTED_DIR_IMPORT=et("ERR_UNSUPPORTED_DIR_IMPORT","Directory import '%s' is not suppor\
ted resolving ES modules imported from %s",Error);fe.ERR_UNSUPPORTED_RESOLVE_REQUEST=et("ERR_UNSUPPORTED_RESOLVE_REQUEST",'Failed to resolve module specifier "%s" from "%s": Invalid relative URL or ba\
se scheme is not hierarchical.',TypeError);fe.ERR_UNKNOWN_FILE_EXTENSION=et("ERR_UNKNOWN_FILE_EXTENSION",(e,t)=>`Unknown file extension "${e}" for ${t}`,TypeError);fe.ERR_INVALID_ARG_VALUE=et("ERR_INV\
ALID_ARG_VALUE",(e,t,r="is invalid")=>{let n=Bh(t);return n.length>128&&(n=`${n.slice(0,128)}...`),`The ${e.includes(".")?"property":"argument"} '${e}' ${r}. Received ${n}`},TypeError);function et(e,t,r){
return _T.set(e,t),WU(r,e)}function WU(e,t){return r;function r(...n){let s=Error.stackTraceLimit;Uh()&&(Error.stackTraceLimit=0);let o=new e;Uh()&&(Error.stackTraceLimit=s);let i=JU(t,n,o);return Object.
defineProperties(o,{message:{value:i,enumerable:!1,writable:!0,configurable:!0},toString:{value(){return`${this.name} [${t}]: ${this.message}`},enumerable:!1,writable:!0,configurable:!0}}),KU(o),o.code=
t,o}}function Uh(){try{if(GU.startupSnapshot.isBuildingSnapshot())return!1}catch{}let e=Object.getOwnPropertyDescriptor(Error,"stackTraceLimit");return e===void 0?Object.isExtensible(Error):BU.call(e,
"writable")&&e.writable!==void 0?e.writable:e.set!==void 0}function VU(e){let t=HU+e.name;return Object.defineProperty(e,"name",{value:t}),e}var KU=VU(function(e){let t=Uh();return t&&(yT=Error.stackTraceLimit,
Error.stackTraceLimit=Number.POSITIVE_INFINITY),Error.captureStackTrace(e),t&&(Error.stackTraceLimit=yT),e});function JU(e,t,r){let n=_T.get(e);if(nn.ok(n!==void 0,"expected `message` to be found"),typeof n==
"function")return nn.ok(n.length<=t.length,`Code: ${e}; The provided arguments length (${t.length}) does not match the required ones (${n.length}).`),Reflect.apply(n,r,t);let s=/%[dfijoOs]/g,o=0;for(;s.
exec(n)!==null;)o++;return nn.ok(o===t.length,`Code: ${e}; The provided arguments length (${t.length}) does not match the required ones (${o}).`),t.length===0?n:(t.unshift(n),Reflect.apply(MU,null,t))}
function YU(e){if(e==null)return String(e);if(typeof e=="function"&&e.name)return`function ${e.name}`;if(typeof e=="object")return e.constructor&&e.constructor.name?`an instance of ${e.constructor.name}`:
`${Bh(e,{depth:-1})}`;let t=Bh(e,{colors:!1});return t.length>28&&(t=`${t.slice(0,25)}...`),`type ${typeof e} (${t})`}var $o={}.hasOwnProperty,{ERR_INVALID_PACKAGE_CONFIG:eZ}=fe,wT=new Map;function Hh(e,{base:t,specifier:r}){let n=wT.get(e);if(n)return n;let s;try{s=XU.readFileSync(QU.toNamespacedPath(e),"utf8")}catch(i){
let u=i;if(u.code!=="ENOENT")throw u}let o={exists:!1,pjsonPath:e,main:void 0,name:void 0,type:"none",exports:void 0,imports:void 0};if(s!==void 0){let i;try{i=JSON.parse(s)}catch(u){let a=u,c=new eZ(
e,(t?`"${r}" from `:"")+Zh(t||r),a.message);throw c.cause=a,c}o.exists=!0,$o.call(i,"name")&&typeof i.name=="string"&&(o.name=i.name),$o.call(i,"main")&&typeof i.main=="string"&&(o.main=i.main),$o.call(
i,"exports")&&(o.exports=i.exports),$o.call(i,"imports")&&(o.imports=i.imports),$o.call(i,"type")&&(i.type==="commonjs"||i.type==="module")&&(o.type=i.type)}return wT.set(e,o),o}function za(e){let t=new URL(
"package.json",e);for(;!t.pathname.endsWith("node_modules/package.json");){let s=Hh(Zh(t),{specifier:e});if(s.exists)return s;let o=t;if(t=new URL("../package.json",t),t.pathname===o.pathname)break}return{
pjsonPath:Zh(t),exists:!1,type:"none"}}function Wh(e){return za(e).type}var{ERR_UNKNOWN_FILE_EXTENSION:rZ}=fe,nZ={}.hasOwnProperty,sZ={__proto__:null,".cjs":"commonjs",".js":"module",".json":"json",".mjs":"module"};function oZ(e){return e&&/\s*(text|application)\/javascript\s*(;\s*charset=utf-?8\s*)?/i.
test(e)?"module":e==="application/json"?"json":null}var vT={__proto__:null,"data:":iZ,"file:":aZ,"http:":ET,"https:":ET,"node:"(){return"builtin"}};function iZ(e){let{1:t}=/^([^/]+\/[^;,]+)[^,]*?(;base64)?,/.
exec(e.pathname)||[null,null,null];return oZ(t)}function uZ(e){let t=e.pathname,r=t.length;for(;r--;){let n=t.codePointAt(r);if(n===47)return"";if(n===46)return t.codePointAt(r-1)===47?"":t.slice(r)}return""}
function aZ(e,t,r){let n=uZ(e);if(n===".js"){let i=Wh(e);return i!=="none"?i:"commonjs"}if(n===""){let i=Wh(e);return i==="none"||i==="commonjs"?"commonjs":"module"}let s=sZ[n];if(s)return s;if(r)return;
let o=tZ(e);throw new rZ(n,o)}function ET(){}function Vh(e,t){let r=e.protocol;return nZ.call(vT,r)&&vT[r](e,t,!0)||null}var{ERR_INVALID_ARG_VALUE:cZ}=fe,kT=Object.freeze(["node","import"]),lZ=new Set(kT);function fZ(){return kT}function dZ(){return lZ}function Kh(e){if(e!==void 0&&e!==fZ()){if(!Array.isArray(e))throw new cZ(
"conditions",e,"expected an array");return new Set(e)}return dZ()}var qa=RegExp.prototype[Symbol.replace],{ERR_NETWORK_IMPORT_DISALLOWED:Jh,ERR_INVALID_MODULE_SPECIFIER:Ga,ERR_INVALID_PACKAGE_CONFIG:DT,ERR_INVALID_PACKAGE_TARGET:hZ,ERR_MODULE_NOT_FOUND:tm,ERR_PACKAGE_IMPORT_NOT_DEFINED:mZ,
ERR_PACKAGE_PATH_NOT_EXPORTED:gZ,ERR_UNSUPPORTED_DIR_IMPORT:bZ,ERR_UNSUPPORTED_RESOLVE_REQUEST:xT}=fe,IT={}.hasOwnProperty,ST=/(^|\\|\/)((\.|%2e)(\.|%2e)?|(n|%6e|%4e)(o|%6f|%4f)(d|%64|%44)(e|%65|%45)(_|%5f)(m|%6d|%4d)(o|%6f|%4f)(d|%64|%44)(u|%75|%55)(l|%6c|%4c)(e|%65|%45)(s|%73|%53))?(\\|\/|$)/i,
TT=/(^|\\|\/)((\.|%2e)(\.|%2e)?|(n|%6e|%4e)(o|%6f|%4f)(d|%64|%44)(e|%65|%45)(_|%5f)(m|%6d|%4d)(o|%6f|%4f)(d|%64|%44)(u|%75|%55)(l|%6c|%4c)(e|%65|%45)(s|%73|%53))(\\|\/|$)/i,yZ=/^\.|%|\\/,ja=/\*/g,_Z=/%2f|%5c/i,
AT=new Set,wZ=/[/\\]{2}/;function OT(e,t,r,n,s,o,i){if(sn.noDeprecation)return;let u=re(n),a=wZ.exec(i?e:t)!==null;sn.emitWarning(`Use of deprecated ${a?"double slash":"leading or trailing slash match\
ing"} resolving "${e}" for module request "${t}" ${t===r?"":`matched to "${r}" `}in the "${s?"imports":"exports"}" field module resolution of the package at ${u}${o?` imported from ${re(o)}`:""}.`,"De\
precationWarning","DEP0166")}function PT(e,t,r,n){if(sn.noDeprecation||Vh(e,{parentURL:r.href})!=="module")return;let o=re(e.href),i=re(new URL(".",t)),u=re(r);n?LT.resolve(i,n)!==o&&sn.emitWarning(`P\
ackage ${i} has a "main" field set to "${n}", excluding the full filename and extension to the resolved file at "${o.slice(i.length)}", imported from ${u}.
 Automatic extension resolution of the "main" field is deprecated for ES modules.`,"DeprecationWarning","DEP0151"):sn.emitWarning(`No "main" or "exports" field defined in the package.json for ${i} res\
olving the main entry point "${o.slice(i.length)}", imported from ${u}.
Default "index" lookups for the main are deprecated for ES modules.`,"DeprecationWarning","DEP0151")}function NT(e){try{return CT(e)}catch{}}function Yh(e){let t=CT(e,{throwIfNoEntry:!1}),r=t?t.isFile():
void 0;return r??!1}function vZ(e,t,r){let n;if(t.main!==void 0){if(n=new URL(t.main,e),Yh(n))return n;let i=[`./${t.main}.js`,`./${t.main}.json`,`./${t.main}.node`,`./${t.main}/index.js`,`./${t.main}\
/index.json`,`./${t.main}/index.node`],u=-1;for(;++u<i.length&&(n=new URL(i[u],e),!Yh(n));)n=void 0;if(n)return PT(n,e,r,t.main),n}let s=["./index.js","./index.json","./index.node"],o=-1;for(;++o<s.length&&
(n=new URL(s[o],e),!Yh(n));)n=void 0;if(n)return PT(n,e,r,t.main),n;throw new tm(re(new URL(".",e)),re(r))}function EZ(e,t,r){if(_Z.exec(e.pathname)!==null)throw new Ga(e.pathname,'must not include en\
coded "/" or "\\" characters',re(t));let n;try{n=re(e)}catch(o){let i=o;throw Object.defineProperty(i,"input",{value:String(e)}),Object.defineProperty(i,"module",{value:String(t)}),i}let s=NT(n.endsWith(
"/")?n.slice(-1):n);if(s&&s.isDirectory()){let o=new bZ(n,re(t));throw o.url=String(e),o}if(!s||!s.isFile()){let o=new tm(n||e.pathname,t&&re(t),!0);throw o.url=String(e),o}if(!r){let o=pZ(n),{search:i,
hash:u}=e;e=Qh(o+(n.endsWith(LT.sep)?"/":"")),e.search=i,e.hash=u}return e}function kZ(e,t,r){return new mZ(e,t&&re(new URL(".",t)),re(r))}function Xh(e,t,r){return new gZ(re(new URL(".",t)),e,r&&re(r))}
function xZ(e,t,r,n,s){let o=`request is not a valid match in pattern "${t}" for the "${n?"imports":"exports"}" resolution of ${re(r)}`;throw new Ga(e,o,s&&re(s))}function Co(e,t,r,n,s){return t=typeof t==
"object"&&t!==null?JSON.stringify(t,null,""):`${t}`,new hZ(re(new URL(".",r)),e,t,n,s&&re(s))}function SZ(e,t,r,n,s,o,i,u,a){if(t!==""&&!o&&e[e.length-1]!=="/")throw Co(r,e,n,i,s);if(!e.startsWith("./")){
if(i&&!e.startsWith("../")&&!e.startsWith("/")){let d=!1;try{new URL(e),d=!0}catch{}if(!d){let h=o?qa.call(ja,e,()=>t):e+t;return zT(h,n,a)}}throw Co(r,e,n,i,s)}if(ST.exec(e.slice(2))!==null)if(TT.exec(
e.slice(2))===null){if(!u){let d=o?r.replace("*",()=>t):r+t,h=o?qa.call(ja,e,()=>t):e;OT(h,d,r,n,i,s,!0)}}else throw Co(r,e,n,i,s);let c=new URL(e,n),l=c.pathname,f=new URL(".",n).pathname;if(!l.startsWith(
f))throw Co(r,e,n,i,s);if(t==="")return c;if(ST.exec(t)!==null){let d=o?r.replace("*",()=>t):r+t;if(TT.exec(t)===null){if(!u){let h=o?qa.call(ja,e,()=>t):e;OT(h,d,r,n,i,s,!1)}}else xZ(d,r,n,i,s)}return o?
new URL(qa.call(ja,c.href,()=>t)):new URL(t,c)}function TZ(e){let t=Number(e);return`${t}`!==e?!1:t>=0&&t<4294967295}function ts(e,t,r,n,s,o,i,u,a){if(typeof t=="string")return SZ(t,r,n,e,s,o,i,u,a);if(Array.
isArray(t)){let c=t;if(c.length===0)return null;let l,f=-1;for(;++f<c.length;){let d=c[f],h;try{h=ts(e,d,r,n,s,o,i,u,a)}catch(p){let g=p;if(l=g,g.code==="ERR_INVALID_PACKAGE_TARGET")continue;throw p}if(h!==
void 0){if(h===null){l=null;continue}return h}}if(l==null)return null;throw l}if(typeof t=="object"&&t!==null){let c=Object.getOwnPropertyNames(t),l=-1;for(;++l<c.length;){let f=c[l];if(TZ(f))throw new DT(
re(e),s,'"exports" cannot contain numeric property keys.')}for(l=-1;++l<c.length;){let f=c[l];if(f==="default"||a&&a.has(f)){let d=t[f],h=ts(e,d,r,n,s,o,i,u,a);if(h===void 0)continue;return h}}return null}
if(t===null)return null;throw Co(n,t,e,i,s)}function AZ(e,t,r){if(typeof e=="string"||Array.isArray(e))return!0;if(typeof e!="object"||e===null)return!1;let n=Object.getOwnPropertyNames(e),s=!1,o=0,i=-1;
for(;++i<n.length;){let u=n[i],a=u===""||u[0]!==".";if(o++===0)s=a;else if(s!==a)throw new DT(re(t),r,`"exports" cannot contain some keys starting with '.' and some not. The exports object must either\
 be an object of package subpath keys or an object of main entry condition name keys only.`)}return s}function OZ(e,t,r){if(sn.noDeprecation)return;let n=re(t);AT.has(n+"|"+e)||(AT.add(n+"|"+e),sn.emitWarning(
`Use of deprecated trailing slash pattern mapping "${e}" in the "exports" field module resolution of the package at ${n}${r?` imported from ${re(r)}`:""}. Mapping specifiers ending in "/" is no longer\
 supported.`,"DeprecationWarning","DEP0155"))}function RT(e,t,r,n,s){let o=r.exports;if(AZ(o,e,n)&&(o={".":o}),IT.call(o,t)&&!t.includes("*")&&!t.endsWith("/")){let l=o[t],f=ts(e,l,"",t,n,!1,!1,!1,s);
if(f==null)throw Xh(t,e,n);return f}let i="",u="",a=Object.getOwnPropertyNames(o),c=-1;for(;++c<a.length;){let l=a[c],f=l.indexOf("*");if(f!==-1&&t.startsWith(l.slice(0,f))){t.endsWith("/")&&OZ(t,e,n);
let d=l.slice(f+1);t.length>=l.length&&t.endsWith(d)&&FT(i,l)===1&&l.lastIndexOf("*")===f&&(i=l,u=t.slice(f,t.length-d.length))}}if(i){let l=o[i],f=ts(e,l,u,i,n,!0,!1,t.endsWith("/"),s);if(f==null)throw Xh(
t,e,n);return f}throw Xh(t,e,n)}function FT(e,t){let r=e.indexOf("*"),n=t.indexOf("*"),s=r===-1?e.length:r+1,o=n===-1?t.length:n+1;return s>o?-1:o>s||r===-1?1:n===-1||e.length>t.length?-1:t.length>e.length?
1:0}function PZ(e,t,r){if(e==="#"||e.startsWith("#/")||e.endsWith("/")){let o="is not a valid internal imports specifier name";throw new Ga(e,o,re(t))}let n,s=za(t);if(s.exists){n=Qh(s.pjsonPath);let o=s.
imports;if(o)if(IT.call(o,e)&&!e.includes("*")){let i=ts(n,o[e],"",e,t,!1,!0,!1,r);if(i!=null)return i}else{let i="",u="",a=Object.getOwnPropertyNames(o),c=-1;for(;++c<a.length;){let l=a[c],f=l.indexOf(
"*");if(f!==-1&&e.startsWith(l.slice(0,-1))){let d=l.slice(f+1);e.length>=l.length&&e.endsWith(d)&&FT(i,l)===1&&l.lastIndexOf("*")===f&&(i=l,u=e.slice(f,e.length-d.length))}}if(i){let l=o[i],f=ts(n,l,
u,i,t,!0,!0,!1,r);if(f!=null)return f}}}throw kZ(e,n,t)}function RZ(e,t){let r=e.indexOf("/"),n=!0,s=!1;e[0]==="@"&&(s=!0,r===-1||e.length===0?n=!1:r=e.indexOf("/",r+1));let o=r===-1?e:e.slice(0,r);if(yZ.
exec(o)!==null&&(n=!1),!n)throw new Ga(e,"is not a valid package name",re(t));let i="."+(r===-1?"":e.slice(r));return{packageName:o,packageSubpath:i,isScoped:s}}function zT(e,t,r){if(em.includes(e))return new URL(
"node:"+e);let{packageName:n,packageSubpath:s,isScoped:o}=RZ(e,t),i=za(t);if(i.exists){let l=Qh(i.pjsonPath);if(i.name===n&&i.exports!==void 0&&i.exports!==null)return RT(l,s,i,t,r)}let u=new URL("./n\
ode_modules/"+n+"/package.json",t),a=re(u),c;do{let l=NT(a.slice(0,-13));if(!l||!l.isDirectory()){c=a,u=new URL((o?"../../../../node_modules/":"../../../node_modules/")+n+"/package.json",u),a=re(u);continue}
let f=Hh(a,{base:t,specifier:e});return f.exports!==void 0&&f.exports!==null?RT(u,s,f,t,r):s==="."?vZ(u,f,t):new URL(s,u)}while(a.length!==c.length);throw new tm(n,re(t),!1)}function $Z(e){return e[0]===
"."&&(e.length===1||e[1]==="/"||e[1]==="."&&(e.length===2||e[2]==="/"))}function rm(e){return e===""?!1:e[0]==="/"?!0:$Z(e)}function CZ(e,t,r,n){r===void 0&&(r=Kh());let s=t.protocol,i=s==="data:"||s===
"http:"||s==="https:",u;if(rm(e))try{u=new URL(e,t)}catch(a){let c=new xT(e,t);throw c.cause=a,c}else if(s==="file:"&&e[0]==="#")u=PZ(e,t,r);else try{u=new URL(e)}catch(a){if(i&&!em.includes(e)){let c=new xT(
e,t);throw c.cause=a,c}u=zT(e,t,r)}return $T.ok(u!==void 0,"expected to be defined"),u.protocol!=="file:"?u:EZ(u,t,n)}function LZ(e,t,r){if(r){let n=r.protocol;if(n==="http:"||n==="https:"){if(rm(e)){
let s=t?.protocol;if(s&&s!=="https:"&&s!=="http:")throw new Jh(e,r,"remote imports cannot import from a local location.");return{url:t?.href||""}}throw em.includes(e)?new Jh(e,r,"remote imports cannot\
 import from a local location."):new Jh(e,r,"only relative and absolute specifiers are supported.")}}}function DZ(e){return!!(e&&typeof e=="object"&&"href"in e&&typeof e.href=="string"&&"protocol"in e&&
typeof e.protocol=="string"&&e.href&&e.protocol)}function IZ(e){if(e!==void 0&&typeof e!="string"&&!DZ(e))throw new fe.ERR_INVALID_ARG_TYPE("parentURL",["string","URL"],e)}function qT(e,t={}){let{parentURL:r}=t;
$T.ok(r!==void 0,"expected `parentURL` to be defined"),IZ(r);let n;if(r)try{n=new URL(r)}catch{}let s,o;try{if(s=rm(e)?new URL(e,n):new URL(e),o=s.protocol,o==="data:")return{url:s.href,format:null}}catch{}
let i=LZ(e,s,n);if(i)return i;if(o===void 0&&s&&(o=s.protocol),o==="node:")return{url:e};if(s&&s.protocol==="node:")return{url:e};let u=Kh(t.conditions),a=CZ(e,new URL(r),u,!1);return{url:a.href,format:Vh(
a,{parentURL:r})}}function jT(e,t){if(!t)throw new Error("Please pass `parent`: `import-meta-resolve` cannot ponyfill that");try{return qT(e,{parentURL:t}).url}catch(r){let n=r;if((n.code==="ERR_UNSUPPORTED_DIR_IMPORT"||
n.code==="ERR_MODULE_NOT_FOUND")&&typeof n.url=="string")return n.url;throw r}}import{pathToFileURL as NZ}from"node:url";var nm=async(e,t={})=>{let r=process.cwd(),s=(t.resolver||jT)(e,NZ(r).href+"/"),{default:o}=await import(s);return o.__esModule&&o.default?o.default:o};function GT(e={}){let t=Ia(e);Object.assign(process.env,t)}async function sm(e,t){GT();let r=mT(t?.env),n=Array.isArray(e)?hT(e):{},{logLevel:s,logFormat:o,logLevelInString:i,logMessageKey:u,sentryDsn:a,host:c="localhost",port:l=3e3,webhookPath:f=Xn,webhookProxy:d,
appId:h,privateKey:p,redisConfig:g,secret:m,baseUrl:b,args:_}={...r,...n},y=t?.log||await Dn({level:s,logFormat:o,logLevelInString:i,logMessageKey:u,sentryDsn:a}),v={appId:h,privateKey:p,redisConfig:g,
secret:m,baseUrl:b,log:y,Octokit:t?.Octokit||void 0},E={host:c,port:l,webhookPath:f,webhookProxy:d,log:y,Probot:rn.defaults(v)},k;if(!h||!p){if(Fa())if(h){if(!p)throw new Error("Certificate is missing\
, and is required to run in production mode. To resolve, ensure either the PRIVATE_KEY or PRIVATE_KEY_PATH environment variable is set and contains a valid certificate")}else throw new Error("App ID i\
s missing, and is required to run in production mode. To resolve, ensure the APP_ID environment variable is set.");k=new tn({...E,Probot:rn.defaults({...v,appId:1,privateKey:"dummy value for setup, se\
e #1512"})});let x=sT({host:k.host,port:k.port,log:E.log.child({name:"setup"}),updateEnv:t?.updateEnv||Sr,SmeeClient:t?.SmeeClient});return await k.loadHandlerFactory(x),await k.start(),k}if(Array.isArray(
e)){let[x]=_;x||(console.error("No app path provided. Please provide the path to the app you want to run."),process.exit(1));let P=await Gh("probot");if(k=new tn(E),await k.loadHandlerFactory(bT),Array.
isArray(P.apps))for(let j of P.apps){let Z=await nm(j);await k.load(Z)}let D=await nm(x);return await k.load(D),await k.start(),k}return k=new tn(E),await k.load(e),await k.start(),process.on("SIGINT",
async()=>{console.info("Stopping server...");try{await k.stop(),console.info("Server stopped"),process.exit(0)}catch(x){console.error({err:x},"Error while stopping server"),process.exit(1)}}),k}var V=class extends Error{};function $e(e){return e instanceof Error?e.message:String(e)}import{createHash as $V}from"node:crypto";import{setTimeout as zZ}from"node:timers/promises";var MT=[100,400,1e3,2e3,4e3,8e3,16e3,3e4,6e4];var qZ=3e4,jZ=15*6e4,GZ=["NOT_FOUND","FORBIDDEN"],Ma=class{owner;repo;webUrl;#e;constructor(t){({owner:this.owner,repo:this.repo,webUrl:this.webUrl}=t),this.#e=t}rest(t,r={},n={}){let{owner:s,repo:o}=this,
i=t.replace(" "," /repos/{owner}/{repo}");return this.#t(async u=>(await this.#e.transport.request(i,{owner:s,repo:o,...r,...u})).data,n)}async find(t,r){try{return await this.rest(t,r)}catch(n){if($t(
n)===404)return;throw n}}async query(t,r){let n=`query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${t} } }`,{repository:s}=await this.graphql(n,{owner:this.owner,repo:this.
repo},r);if(!s)throw new Error(`The token cannot read ${this.owner}/${this.repo}`);return s}graphql(t,r,n={}){return this.#t(async s=>{let o=await this.#e.transport.request(`POST ${this.#e.graphqlUrl}`,
{query:t,variables:r,...s}),{data:i,errors:u=[]}=o.data,a=u.find(({type:d=""})=>!GZ.includes(d)||t.startsWith("mutation"));if(i&&!a)return i;let{type:c,message:l}=a??u[0]??{message:"Something went wro\
ng"},f=c?.startsWith("RATE_LIMIT")?429:l.includes("Something went wrong")?502:422;throw Object.assign(new Error(l),{status:f,response:o})},n)}async#t(t,{landed:r,patience:n=jZ}){let{token:s,signal:o}=this.#e;
for(let i=0;;i++){let u=s?.current();try{let a={retries:0,signal:AbortSignal.timeout(o?.aborted?2e3:qZ)};return await t({request:a,...u&&{headers:{authorization:`Bearer ${u}`}}})}catch(a){if(u&&$t(a)===
401&&s?.fallBack(u))continue;let c=MZ(a,i);if(c===void 0||c>(o?.aborted?500:n))throw a;await zZ(c,void 0,{signal:o?.aborted?void 0:o}).catch(()=>{});let l=await r?.();if(l!==void 0)return l}}}};function $t(e){
return e.status}function MZ({status:e=500,message:t="",response:r},n){let s=MT[n];if(s===void 0)return;let o=r?.headers??{},i=e===403||e===429;return(i||e>=500)&&o["retry-after"]?Number(o["retry-after"])*
1e3||s:i&&o["x-ratelimit-remaining"]==="0"?Math.max(s,Number(o["x-ratelimit-reset"])*1e3-Date.now()||0):i&&(e===429||/rate limit/i.test(t))?6e4:e>=500?s:void 0}var B={};Ds(B,{BIGINT_FORMAT_RANGES:()=>Ha,CONSTANT_CATCH:()=>QT,Class:()=>um,NUMBER_FORMAT_RANGES:()=>Do,aborted:()=>ht,allowsEval:()=>dm,assert:()=>VZ,assertEqual:()=>BZ,assertIs:()=>HZ,assertNever:()=>WZ,
assertNotEqual:()=>UZ,assignProp:()=>He,attachSchema:()=>Io,base64ToUint8Array:()=>YT,base64urlToUint8Array:()=>pH,cached:()=>os,captureStackTrace:()=>Ua,cleanEnum:()=>dH,cleanRegex:()=>Lo,clone:()=>pt,
cloneDef:()=>YZ,codePointLength:()=>No,constantCatch:()=>eA,createTransparentProxy:()=>nH,defineLazy:()=>UT,defineLazyInternal:()=>X,derived:()=>bH,esc:()=>lm,escapeRegex:()=>Kt,explicitlyAborted:()=>mm,
extend:()=>iH,finalizeIssue:()=>mt,floatSafeRemainder:()=>cm,getElementAtPath:()=>XZ,getEnumValues:()=>ns,getLengthableOrigin:()=>Fo,getParsedType:()=>rH,getSizableOrigin:()=>JT,hexToUint8Array:()=>mH,
hide:()=>Ka,installLazyProp:()=>vH,isObject:()=>un,isPlainObject:()=>Or,issue:()=>us,joinValues:()=>Ba,jsonStringifyReplacer:()=>ss,members:()=>bm,merge:()=>aH,mergeDefs:()=>Vt,normalizeParams:()=>M,nullish:()=>am,
numKeys:()=>tH,objectClone:()=>KZ,omit:()=>oH,optionalKeys:()=>hm,own:()=>Ar,parsedType:()=>gm,partial:()=>cH,pick:()=>sH,prefixIssues:()=>Jt,primitiveTypes:()=>VT,promiseAllObject:()=>QZ,propertyKeyTypes:()=>pm,
randomString:()=>eH,rawShape:()=>is,required:()=>lH,safeExtend:()=>uH,shallowClone:()=>WT,sizeCaps:()=>Va,slugify:()=>fm,stringifyPrimitive:()=>Za,toZod:()=>ZZ,uint8ArrayToBase64:()=>XT,uint8ArrayToBase64url:()=>hH,
uint8ArrayToHex:()=>gH,unwrapMessage:()=>rs});function BZ(e){return e}function UZ(e){return e}function ZZ(){return e=>e}function HZ(e){}function WZ(e){throw new Error("Unexpected value in exhaustive check")}function VZ(e){}function ns(e){let t=Object.
values(e).filter(n=>typeof n=="number");return Object.entries(e).filter(([n,s])=>t.indexOf(+n)===-1).map(([n,s])=>s)}function Ba(e,t="|"){return e.map(r=>Za(r)).join(t)}function ss(e,t){return typeof t==
"bigint"?t.toString():t}var im=class{constructor(t){this._getter=t,this._value=void 0}get value(){let t=this._getter;return t!==void 0&&(this._value=t(),this._getter=void 0),this._value}};function os(e){
return new im(e)}function am(e){return e==null}function Lo(e){let t=e.startsWith("^")?1:0,r=e.endsWith("$")?e.length-1:e.length;return e.slice(t,r)}function cm(e,t){let r=e/t,n=Math.round(r),s=4*Number.
EPSILON*Math.max(Math.abs(r),1);return Math.abs(r-n)<s?0:r-n}var BT=Symbol("evaluating");function UT(e,t,r){let n;Object.defineProperty(e,t,{get(){if(n!==BT)return n===void 0&&(n=BT,n=r()),n},set(s){Object.
defineProperty(e,t,{value:s})},configurable:!0})}function KZ(e){return Object.create(Object.getPrototypeOf(e),Object.getOwnPropertyDescriptors(e))}function He(e,t,r){Object.defineProperty(e,t,{value:r,
writable:!0,enumerable:!0,configurable:!0})}function is(e){let t=Object.getOwnPropertyDescriptor(e,"shape");return t?.get?t.get.raw:t?.value}function Wt(e){return is(e._zod.def)??e._zod.def.shape}function ZT(e,t,r){
Object.defineProperty(e,t,{get(){let n=r();return He(this,t,n),n},enumerable:!0,configurable:!0})}function HT(e,t,r){t in e?He(e,t,r):e[t]=r}function on(e,t,r,n){let s=Wt(t);for(let o of r){let i=Object.
getOwnPropertyDescriptor(s,o);i.enumerable&&(i.get?ZT(e,o,()=>{let u=t._zod.def.shape[o];return n?n(u,o):u}):HT(e,o,n?n(i.value,o):i.value))}}function JZ(e,t){for(let r of Reflect.ownKeys(t)){let n=Object.
getOwnPropertyDescriptor(t,r);n.enumerable&&(n.get?ZT(e,r,()=>t[r]):HT(e,r,n.value))}}function Vt(...e){let t={};for(let r of e){let n=Object.getOwnPropertyDescriptors(r);Object.assign(t,n)}return Object.
defineProperties({},t)}function YZ(e){return Vt(e._zod.def)}function XZ(e,t){return t?t.reduce((r,n)=>r?.[n],e):e}function QZ(e){let t=Object.keys(e),r=t.map(n=>e[n]);return Promise.all(r).then(n=>{let s={};
for(let o=0;o<t.length;o++)s[t[o]]=n[o];return s})}function eH(e=10){let t="abcdefghijklmnopqrstuvwxyz",r="";for(let n=0;n<e;n++)r+=t[Math.floor(Math.random()*t.length)];return r}function lm(e){return JSON.
stringify(e)}function fm(e){return e.toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}var Ua="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function un(e){
return typeof e=="object"&&e!==null&&!Array.isArray(e)}var dm=os(()=>{if(je.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{let e=Function;return new e(""),!0}catch{
return!1}});function Or(e){if(un(e)===!1)return!1;let t=e.constructor;if(t===void 0||typeof t!="function")return!0;let r=t.prototype;return!(un(r)===!1||Object.prototype.hasOwnProperty.call(r,"isProto\
typeOf")===!1)}function WT(e){return Or(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}function tH(e){let t=0;for(let r in e)Object.prototype.hasOwnProperty.
call(e,r)&&t++;return t}var rH=e=>{let t=typeof e;switch(t){case"undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(e)?"nan":"number";case"boolean":return"boolea\
n";case"function":return"function";case"bigint":return"bigint";case"symbol":return"symbol";case"object":return Array.isArray(e)?"array":e===null?"null":e.then&&typeof e.then=="function"&&e.catch&&typeof e.
catch=="function"?"promise":typeof Map<"u"&&e instanceof Map?"map":typeof Set<"u"&&e instanceof Set?"set":typeof Date<"u"&&e instanceof Date?"date":typeof File<"u"&&e instanceof File?"file":"object";default:
throw new Error(`Unknown data type: ${t}`)}},pm=new Set(["string","number","symbol"]),VT=new Set(["string","number","bigint","boolean","symbol","undefined"]);function Kt(e){return e.replace(/[.*+?^${}()|[\]\\]/g,
"\\$&")}function pt(e,t,r){let n=new e._zod.constr(t??e._zod.def);return(!t||r?.parent)&&(n._zod.parent=e),n}function M(e){let t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==
void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function nH(e){
let t;return new Proxy({},{get(r,n,s){return t??(t=e()),Reflect.get(t,n,s)},set(r,n,s,o){return t??(t=e()),Reflect.set(t,n,s,o)},has(r,n){return t??(t=e()),Reflect.has(t,n)},deleteProperty(r,n){return t??
(t=e()),Reflect.deleteProperty(t,n)},ownKeys(r){return t??(t=e()),Reflect.ownKeys(t)},getOwnPropertyDescriptor(r,n){return t??(t=e()),Reflect.getOwnPropertyDescriptor(t,n)},defineProperty(r,n,s){return t??
(t=e()),Reflect.defineProperty(t,n,s)}})}function Za(e){return typeof e=="bigint"?e.toString()+"n":typeof e=="string"?`"${e}"`:`${e}`}function hm(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&
e[t]._zod.optout==="optional")}var Do={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],
float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},Ha={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function sH(e,t){let r=e._zod.
def,n=r.checks;if(n&&n.length>0)throw new Error(".pick() cannot be used on object schemas containing refinements");let o={};return on(o,e,Wa(e,t)),pt(e,Vt(r,{shape:o,checks:[]}))}function Wa(e,t){let r=Wt(
e),n=[];for(let s of Reflect.ownKeys(t)){if(!Object.getOwnPropertyDescriptor(r,s)?.enumerable)throw new Error(`Unrecognized key: "${String(s)}"`);t[s]&&n.push(s)}return n}function oH(e,t){let r=e._zod.
def,n=r.checks;if(n&&n.length>0)throw new Error(".omit() cannot be used on object schemas containing refinements");let o=new Set(Wa(e,t)),i={};return on(i,e,Reflect.ownKeys(Wt(e)).filter(u=>!o.has(u))),
pt(e,Vt(r,{shape:i,checks:[]}))}function iH(e,t){if(!Or(t))throw new Error("Invalid input to extend: expected a plain object");let r=e._zod.def.checks;if(r&&r.length>0){let s=Wt(e);for(let o of Reflect.
ownKeys(t))if(Object.getOwnPropertyDescriptor(s,o)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return pt(e,Vt(e._zod.def,{shape:KT(
e,t)}))}function KT(e,t){let r={};return on(r,e,Reflect.ownKeys(Wt(e))),JZ(r,t),r}function uH(e,t){if(!Or(t))throw new Error("Invalid input to safeExtend: expected a plain object");return pt(e,Vt(e._zod.
def,{shape:KT(e,t)}))}function aH(e,t){if(!t?._zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw new Error(
".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");let r={};on(r,e,Reflect.ownKeys(Wt(e))),on(r,t,Reflect.ownKeys(Wt(t)));let n=Vt(e._zod.def,{shape:r,get catchall(){
return t._zod.def.catchall},checks:t._zod.def.checks??[]});return pt(e,n)}function cH(e,t,r,n="partial"){let o=t._zod.def.checks;if(o&&o.length>0)throw new Error(`.${n}() cannot be used on object sche\
mas containing refinements`);let u=r?new Set(Wa(t,r)):void 0,a={};return on(a,t,Reflect.ownKeys(Wt(t)),e&&((c,l)=>u&&!u.has(l)?c:new e({type:"optional",innerType:c}))),pt(t,Vt(t._zod.def,{shape:a,checks:[]}))}
function lH(e,t,r){let n=r?new Set(Wa(t,r)):void 0,s={};return on(s,t,Reflect.ownKeys(Wt(t)),(o,i)=>n&&!n.has(i)?o:new e({type:"nonoptional",innerType:o})),pt(t,Vt(t._zod.def,{shape:s}))}function ht(e,t=0){
if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue!==!0)return!0;return!1}function mm(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.
continue===!1)return!0;return!1}function Jt(e,t){return t.map(r=>{var n;return(n=r).path??(n.path=[]),r.path.unshift(e),r})}function rs(e){return typeof e=="string"?e:e?.message}function Va(e){let t=[];
for(let r of e??[]){let n=r._zod.def;if(!/_(length|size)$|_equals$/.test(n.check))break;let s=n.maximum??n.length??n.size;s>=0&&t.push([s,r])}return t}function Io(e,t,r){var n;for(let s=t;s<e.length;s++)
(n=e[s]).schema??(n.schema=r)}function mt(e,t,r){var n;let s=e.inst?._zod?.traits;s?.has("$ZodType")&&(s.has("$ZodCheck")?(n=e).schema??(n.schema=e.inst):e.schema=e.inst);let o=e.schema!==e.inst?e.schema?.
_zod.def?.error:void 0,i=e.message?e.message:rs(e.inst?._zod.def?.error?.(e))??rs(o?.(e))??rs(t?.error?.(e))??rs(r.customError?.(e))??rs(r.localeError?.(e))??"Invalid input",u={};for(let a of Object.keys(
e))a==="inst"||a==="schema"||a==="continue"||a==="input"||a==="__proto__"||(u[a]=e[a]);return u.path??(u.path=[]),u.message=i,t?.reportInput&&(u.input=e.input),u}function JT(e){return e instanceof Set?
"set":e instanceof Map?"map":e instanceof File?"file":"unknown"}var fH=/[\uD800-\uDBFF]/;function No(e){let t=e.length;if(!fH.test(e))return t;let r=t;for(let n=0;n<t-1;n++)(e.charCodeAt(n)&64512)===55296&&
(e.charCodeAt(n+1)&64512)===56320&&(r--,n++);return r}function Fo(e){return Array.isArray(e)?"array":typeof e=="string"?"string":"unknown"}function gm(e){let t=typeof e;switch(t){case"number":return Number.
isNaN(e)?"nan":"number";case"object":{if(e===null)return"null";if(Array.isArray(e))return"array";let r=e;if(r&&Object.getPrototypeOf(r)!==Object.prototype&&"constructor"in r&&r.constructor)return r.constructor.
name}}return t}function us(...e){let[t,r,n]=e;return typeof t=="string"?{message:t,code:"custom",input:r,inst:n}:{...t}}function dH(e){return Object.entries(e).filter(([t,r])=>Number.isNaN(Number.parseInt(
t,10))).map(t=>t[1])}function YT(e){let t=atob(e),r=new Uint8Array(t.length);for(let n=0;n<t.length;n++)r[n]=t.charCodeAt(n);return r}function XT(e){let t="";for(let r=0;r<e.length;r++)t+=String.fromCharCode(
e[r]);return btoa(t)}function pH(e){let t=e.replace(/-/g,"+").replace(/_/g,"/"),r="=".repeat((4-t.length%4)%4);return YT(t+r)}function hH(e){return XT(e).replace(/\+/g,"-").replace(/\//g,"_").replace(
/=/g,"")}function mH(e){let t=e.replace(/^0x/,"");if(t.length%2!==0)throw new Error("Invalid hex string length");let r=new Uint8Array(t.length/2);for(let n=0;n<t.length;n+=2)r[n/2]=Number.parseInt(t.slice(
n,n+2),16);return r}function gH(e){return Array.from(e).map(t=>t.toString(16).padStart(2,"0")).join("")}var um=class{constructor(...t){}};function bm(e,t){for(let r in t){let n=Object.getOwnPropertyDescriptor(
t,r);n.get?Object.defineProperty(e,r,{...n,enumerable:!1}):yH(e,r,n.value)}}function Ar(e,t,r,n=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:n,value:r}),r}function Ka(e,t,r){
return Ar(e,t,r,!1)}function bH(e,t){for(let r in e){let n=e[r];Object.defineProperty(t,r,{configurable:!0,enumerable:!0,get(){return Ar(this,r,n(this))},set(s){Ar(this,r,s)}})}return t}function yH(e,t,r){
Object.defineProperty(e,t,{configurable:!0,get(){return this==null?r:Ar(this,t,r.bind(this))},set(n){Ar(this,t,n)}})}function _H(e,t){let r=Object.getPrototypeOf(e);return t in r?void 0:r}var om,Tr=!1,
wH={configurable:!0,get(){Tr=!0}};function X(e,t,r){let n=Object.getPrototypeOf(e._zod);if(t in n&&om!==e._zod){om=void 0;return}om=e._zod,Object.defineProperty(n,t,{configurable:!0,get(){Object.defineProperty(
this,t,wH);let s=Tr;Tr=!1;try{let o=r(this);return Tr?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:o}),Tr=Tr||s,o}catch(o){throw delete this[t],Tr=Tr||s,o}},set(s){Object.
defineProperty(this,t,{configurable:!0,writable:!0,value:s})}})}function vH(e,t,r,n){let s=_H(e,t);s&&Object.defineProperty(s,t,{configurable:!0,get(){let o={configurable:!0,writable:!0,enumerable:n,value:void 0};
return Object.defineProperty(this,t,o),o.value=r(this),Object.defineProperty(this,t,o),o.value},set(o){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:n,value:o})}})}var QT="~cons\
tantCatch";function eA(e){let t=()=>e;return t[QT]=!0,t}var tA;var ym={value:void 0,enumerable:!1},rA="captureStackTrace"in Error?Error:null;function EH(e){let t=rA;if(t){let r=t.stackTraceLimit;if(typeof r=="number"){try{t.stackTraceLimit=0}catch{return rA=null,
new e}try{return new e}finally{t.stackTraceLimit=r}}}return new e}function R(e,t,r,n){let s={};function o(d){this.def=d,this.constr=f,this.traits=new Set}o.prototype=s;let i=r,u=i&&new WeakSet;function a(d,h){
if(d._zod){if(d._zod.traits.has(e))return}else{ym.value=new o(h);try{Object.defineProperty(d,"_zod",ym)}finally{ym.value=void 0}}if(d._zod.traits.add(e),t(d,h),u){let g=Object.getPrototypeOf(d),m=d._zod.
constr.prototype,b=g;for(;b&&b!==m;)b=Object.getPrototypeOf(b);let _=b??g;u.has(_)||(u.add(_),bm(_,i))}let p=f.prototype;for(let g in p)Object.prototype.hasOwnProperty.call(p,g)&&(g in d||(d[g]=p[g].bind(
d)))}let c=n?.Parent??Object;class l extends c{}Object.defineProperty(l,"name",{value:e});function f(d){let h=n?.Parent?EH(l):this;a(h,d);let p=h._zod.deferred;if(p){for(let m of p)m();h._zod.deferred=
void 0}let g=globalThis.__zod_globalConfig?.postProcessor;return g&&g(h),h}return Object.defineProperty(f,"init",{value:a}),Object.defineProperty(f,Symbol.hasInstance,{value:d=>n?.Parent&&d instanceof
n.Parent?!0:d?._zod?.traits?.has(e)}),Object.defineProperty(f,"name",{value:e}),f}var gt=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}},as=class extends Error{constructor(t){super(`Encountered unidirectional tra\
nsform during encode: ${t}`),this.name="ZodEncodeError"}};(tA=globalThis).__zod_globalConfig??(tA.__zod_globalConfig={});var je=globalThis.__zod_globalConfig;function We(e){return e&&Object.assign(je,
e),je}function kH(){let e=this._zod;return e.message??(e.message=JSON.stringify(e.def,ss,2)),e.message}function xH(e){this._zod.message=e}var SH={get:kH,set:xH,enumerable:!0,configurable:!0},wm={value:void 0,
enumerable:!1},nA=new WeakSet([Object.prototype,Error.prototype]),sA=(e,t)=>{e.name="$ZodError",wm.value=t,Object.defineProperty(e,"issues",wm),wm.value=void 0,Object.defineProperty(e,"message",SH);let r=Object.
getPrototypeOf(e);nA.has(r)||(nA.add(r),Object.defineProperty(r,"toString",{configurable:!0,enumerable:!1,get(){let n=()=>this.message;return Object.defineProperty(this,"toString",{value:n,configurable:!0,
writable:!0}),n},set(n){Object.defineProperty(this,"toString",{value:n,configurable:!0,writable:!0})}}))},oA=R("$ZodError",sA),Dae=R("$ZodError",sA,void 0,{Parent:Error});function TH(e,t,r){return Object.
prototype.hasOwnProperty.call(e,t)||(t==="__proto__"?Object.defineProperty(e,t,{value:r(),writable:!0,enumerable:!0,configurable:!0}):e[t]=r()),e[t]}function iA(e,t=r=>r.message){let r={},n=[];for(let s of e.
issues)s.path.length>0?TH(r,s.path[0],()=>[]).push(t(s)):n.push(t(s));return{formErrors:n,fieldErrors:r}}function uA(e,t=r=>r.message){let r={_errors:[]},n=(s,o=[])=>{for(let i of s.issues)if(i.code===
"invalid_union"&&i.errors.length)i.errors.map(u=>n({issues:u},[...o,...i.path]));else if(i.code==="invalid_key")n({issues:i.issues},[...o,...i.path]);else if(i.code==="invalid_element")n({issues:i.issues},
[...o,...i.path]);else{let u=[...o,...i.path];if(u.length===0)r._errors.push(t(i));else{let a=r,c=0;for(;c<u.length;){let l=u[c],f=c===u.length-1;if(l==="_errors"){f&&a._errors.push(t(i)),c++;continue}
Object.prototype.hasOwnProperty.call(a,l)||Object.defineProperty(a,l,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let d=a[l];f&&d._errors.push(t(i)),a=d,c++}}}};return n(e),r}function Ja(e,t){return{callee:t?.callee??e,Err:t?.Err}}var Ya=e=>{let t=(r,n,s,o)=>{let i=s?{...s,async:!1}:{async:!1},u=r._zod.run({value:n,issues:[]},i);if(u instanceof Promise)throw new gt;if(u.issues.
length){let a=new(o?.Err??e)(u.issues.map(c=>mt(c,i,We())));throw Ua(a,o?.callee??t),a}return u.value};return t};var Xa=e=>{let t=async(r,n,s,o)=>{let i=s?{...s,async:!0}:{async:!0},u=r._zod.run({value:n,issues:[]},i);if(u instanceof Promise&&(u=await u),u.issues.length){let a=new(o?.Err??e)(u.issues.map(c=>mt(c,
i,We())));throw Ua(a,o?.callee??t),a}return u.value};return t};var Qa=e=>(t,r,n)=>{let s=n?{...n,async:!1}:{async:!1},o=t._zod.run({value:r,issues:[]},s);if(o instanceof Promise)throw new gt;return o.issues.length?aA(e,o.issues,s):{success:!0,data:o.value}};function aA(e,t,r){let n;return{success:!1,get error(){return n||(n=new e(t.map(s=>mt(s,r,We()))),t=void 0,r=void 0),n},set error(s){n=s,t=void 0,r=void 0}}}var ec=e=>async(t,r,n)=>{let s=n?{...n,async:!0}:
{async:!0},o=t._zod.run({value:r,issues:[]},s);return o instanceof Promise&&(o=await o),o.issues.length?aA(e,o.issues,s):{success:!0,data:o.value}};var AH=Symbol.for("zod.compile.invalid"),OH=Symbol.for("zod.compile.fallback"),vm=((e,t,r)=>{let n=e._zod.bag.validator;if(n!==void 0){if(n(t)!==AH)return!0;if(n.definite===!0&&r===void 0)return!1}return PH(
e,t,r)});function PH(e,t,r){let n=r?{...r,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},s=e._zod.bag.fallbackRun,o;if(s?(n[OH]=!0,o=s({value:t,issues:[]},n)):o=e._zod.run({value:t,issues:[]},n),o instanceof
Promise)throw new gt;return o.issues.length===0}var Em=async(e,t,r)=>{let n=r?{...r,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0},s=e._zod.run({value:t,issues:[]},n);return s instanceof Promise&&(s=
await s),s.issues.length===0},cA=e=>{let t=Ya(e),r=(n,s,o,i)=>{let u=o?{...o,direction:"backward"}:{direction:"backward"};return t(n,s,u,Ja(r,i))};return r};var lA=e=>{let t=Ya(e),r=(n,s,o,i)=>t(n,s,o,Ja(r,i));return r};var fA=e=>{let t=Xa(e),r=async(n,s,o,i)=>{let u=o?{...o,direction:"backward"}:{direction:"backward"};return await t(n,s,u,Ja(r,i))};return r};var dA=e=>{let t=Xa(e),r=async(n,s,o,i)=>await t(n,s,o,Ja(r,i));return r};var pA=e=>(t,r,n)=>{let s=n?{...n,direction:"backward"}:{direction:"backward"};return Qa(e)(t,r,s)};var hA=e=>(t,r,n)=>Qa(e)(t,r,n);var mA=e=>async(t,r,n)=>{let s=n?{...n,direction:"backward"}:{direction:"backward"};return ec(e)(t,r,s)};var gA=e=>async(t,r,n)=>ec(e)(t,r,n);var bA=/^[cC][0-9a-z]{6,}$/,yA=/^[0-9a-z]+$/,_A=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,wA=/^[0-9a-vA-V]{20}$/,vA=/^[A-Za-z0-9]{27}$/,EA=/^[a-zA-Z0-9_-]{21}$/;function kA(e){return new RegExp(`^[\
a-zA-Z0-9_-]{${e}}$`)}var xA=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;var SA=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,xm=e=>e?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):
/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;var TA=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;var RH="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function AA(){return new RegExp(RH,"u")}var OA=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
PA=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;var RA=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,$A=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
CA=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,LA=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;var DA=/^https?$/,IA=/^\+[1-9]\d{6,14}$/;var NA="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|\
2[0-8])))";function $H(e){return new RegExp(`^${e}$`)}var FA=$H(NA);function km(e){let t="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof e.precision=="number"?e.precision===-1?`${t}`:e.precision===0?`${t}\
:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function zA(e){return new RegExp(`^${km(e)}$`)}function qA(e){let t=["Z"];e.offset&&
t.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");let r=`${km({precision:e.precision,seconds:!0})}(?:${t.join("|")})`,n=e.local?`${r}|${km({precision:e.precision})}`:r;return new RegExp(`^${NA}T(?:${n})$`)}
var jA=/^[\s\S]{0,}$/;var Sm=/^-?\d+$/,zo=/^-?\d+(?:\.\d+)?$/,GA=/^(?:true|false)$/i;var MA=/^[^A-Z]*$/,BA=/^[^a-z]*$/;var Se=R("$ZodCheck",(e,t)=>{var r;e._zod??(e._zod={}),e._zod.def=t,(r=e._zod).onattach??(r.onattach=[])});var Tm=e=>{let t=e.value;return!am(t)&&t.length!==void 0},tc={number:"number",bigint:"bigint",object:"date"},Am=R("$ZodCheckLessThan",(e,t)=>{Se.init(e,t);let r=tc[typeof t.value];e._zod.check=n=>{(t.
inclusive?n.value<=t.value:n.value<t.value)||n.issues.push({origin:tc[typeof n.value]??r,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:n.value,inclusive:t.inclusive,inst:e,
continue:!t.abort})}}),Om=R("$ZodCheckGreaterThan",(e,t)=>{Se.init(e,t);let r=tc[typeof t.value];e._zod.check=n=>{(t.inclusive?n.value>=t.value:n.value>t.value)||n.issues.push({origin:tc[typeof n.value]??
r,code:"too_small",minimum:typeof t.value=="object"?t.value.getTime():t.value,input:n.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),UA=R("$ZodCheckMultipleOf",(e,t)=>{Se.init(e,t),e._zod.check=
r=>{if(typeof r.value!=typeof t.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof r.value=="bigint"?t.value!==BigInt(0)&&r.value%t.value===BigInt(0):cm(r.value,t.value)===
0)||r.issues.push({origin:typeof r.value,code:"not_multiple_of",divisor:t.value,input:r.value,inst:e,continue:!t.abort})}}),ZA=R("$ZodCheckNumberFormat",(e,t)=>{Se.init(e,t),t.format=t.format||"float6\
4";let r=t.format?.includes("int"),n=r?"int":"number",[s,o]=Do[t.format];e._zod.check=i=>{let u=i.value;if(r){if(!Number.isInteger(u)){i.issues.push({expected:n,format:t.format,code:"invalid_type",continue:!1,
input:u,inst:e});return}if(!Number.isSafeInteger(u)){u>0?i.issues.push({input:u,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,
continue:!t.abort}):i.issues.push({input:u,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort});return}}
u<s&&i.issues.push({origin:"number",input:u,code:"too_small",minimum:s,inclusive:!0,inst:e,continue:!t.abort}),u>o&&i.issues.push({origin:"number",input:u,code:"too_big",maximum:o,inclusive:!0,inst:e,
continue:!t.abort})}});var HA=R("$ZodCheckMaxLength",(e,t)=>{var r;Se.init(e,t),(r=e._zod.def).when??(r.when=Tm),e._zod.check=n=>{let s=n.value,o=s.length;if((typeof s=="string"&&o>t.maximum?No(s):o)<=t.maximum)return;let u=Fo(
s);n.issues.push({origin:u,code:"too_big",maximum:t.maximum,inclusive:!0,input:s,inst:e,continue:!t.abort})}}),WA=R("$ZodCheckMinLength",(e,t)=>{var r;Se.init(e,t),(r=e._zod.def).when??(r.when=Tm),e._zod.
check=n=>{let s=n.value,o=s.length;if((typeof s=="string"&&o>=t.minimum&&o<t.minimum*2?No(s):o)>=t.minimum)return;let u=Fo(s);n.issues.push({origin:u,code:"too_small",minimum:t.minimum,inclusive:!0,input:s,
inst:e,continue:!t.abort})}}),VA=R("$ZodCheckLengthEquals",(e,t)=>{var r;Se.init(e,t),(r=e._zod.def).when??(r.when=Tm),e._zod.check=n=>{let s=n.value,o=s.length,i=typeof s=="string"&&o>=t.length&&o<=t.
length*2?No(s):o;if(i===t.length)return;let u=Fo(s),a=i>t.length;n.issues.push({origin:u,...a?{code:"too_big",maximum:t.length}:{code:"too_small",minimum:t.length},inclusive:!0,exact:!0,input:n.value,
inst:e,continue:!t.abort})}}),jo=R("$ZodCheckStringFormat",(e,t)=>{var r,n;Se.init(e,t),t.pattern?(r=e._zod).check??(r.check=s=>{t.pattern.lastIndex=0,!t.pattern.test(s.value)&&s.issues.push({origin:"\
string",code:"invalid_format",format:t.format,input:s.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(n=e._zod).check??(n.check=()=>{})}),KA=R("$ZodCheckRegex",(e,t)=>{
jo.init(e,t),e._zod.check=r=>{t.pattern.lastIndex=0,!t.pattern.test(r.value)&&r.issues.push({origin:"string",code:"invalid_format",format:"regex",input:r.value,pattern:t.pattern.toString(),inst:e,continue:!t.
abort})}}),JA=R("$ZodCheckLowerCase",(e,t)=>{t.pattern??(t.pattern=MA),jo.init(e,t)}),YA=R("$ZodCheckUpperCase",(e,t)=>{t.pattern??(t.pattern=BA),jo.init(e,t)}),XA=R("$ZodCheckIncludes",(e,t)=>{Se.init(
e,t);let r=Kt(t.includes),n=new RegExp(typeof t.position=="number"?`^.{${t.position},}${r}`:r);t.pattern=n,e._zod.check=s=>{s.value.includes(t.includes,t.position)||s.issues.push({origin:"string",code:"\
invalid_format",format:"includes",includes:t.includes,input:s.value,inst:e,continue:!t.abort})}}),QA=R("$ZodCheckStartsWith",(e,t)=>{Se.init(e,t);let r=new RegExp(`^${Kt(t.prefix)}.*`);t.pattern??(t.pattern=
r),e._zod.check=n=>{n.value.startsWith(t.prefix)||n.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:t.prefix,input:n.value,inst:e,continue:!t.abort})}}),eO=R("$ZodCheckE\
ndsWith",(e,t)=>{Se.init(e,t);let r=new RegExp(`.*${Kt(t.suffix)}$`);t.pattern??(t.pattern=r),e._zod.check=n=>{n.value.endsWith(t.suffix)||n.issues.push({origin:"string",code:"invalid_format",format:"\
ends_with",suffix:t.suffix,input:n.value,inst:e,continue:!t.abort})}});var tO=R("$ZodCheckOverwrite",(e,t)=>{Se.init(e,t),e._zod.check=r=>{r.value=t.tx(r.value)}});var rc=class{constructor(t=[],r={}){this.content=[],this.indent=0,this.args=t,this.closed=r}indented(t){this.indent+=1;try{t(this)}finally{this.indent-=1}}write(t){if(typeof t=="function"){t(this,{execution:"\
sync"}),t(this,{execution:"async"});return}let n=t.split(`
`).filter(i=>i),s=Math.min(...n.map(i=>i.length-i.trimStart().length)),o=n.map(i=>i.slice(s)).map(i=>" ".repeat(this.indent*2)+i);for(let i of o)this.content.push(i)}compile(){let t=Function,r=this?.content??
[""];return new t(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${r.join(`
`)}
};`)(...Object.values(this.closed))}};var nO={major:4,minor:6,patch:7};var ie=R("$ZodType",(e,t)=>{var r;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=nO;let n=e._zod.def.checks,s=e._zod.traits.has("$ZodCheck")?[e,...n??[]]:n?.length?[...n]:[];for(let o of s)
for(let i of o._zod.onattach)i(e);if(s.length===0)(r=e._zod).deferred??(r.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{let o=(u,a,c)=>{if(u.memo)return u;let l=ht(u),f;for(let d of a){
if(d._zod.def.when){if(mm(u)||!d._zod.def.when(u))continue}else if(l)continue;let h=u.issues.length,p=d._zod.check(u);if(p instanceof Promise&&c?.async===!1)throw new gt;if(f||p instanceof Promise)f=(f??
Promise.resolve()).then(async()=>{await p,u.issues.length!==h&&(Io(u.issues,h,e),l||(l=ht(u,h)))});else{if(u.issues.length===h)continue;Io(u.issues,h,e),l||(l=ht(u,h))}}return f?f.then(()=>u):u},i=(u,a,c)=>{
if(ht(u))return u.aborted=!0,u;let l=o(a,s,c);if(l instanceof Promise){if(c.async===!1)throw new gt;return l.then(f=>e._zod.parse(f,c))}return e._zod.parse(l,c)};e._zod.run=(u,a)=>{if(a.skipChecks)return e.
_zod.parse(u,a);if(a.direction==="backward"){let l=e._zod.parse({value:u.value,issues:[]},{...a,skipChecks:!0});return l instanceof Promise?l.then(f=>i(f,u,a)):i(l,u,a)}let c=e._zod.parse(u,a);if(c instanceof
Promise){if(a.async===!1)throw new gt;return c.then(l=>o(l,s,a))}return o(c,s,a)}}},{get"~standard"(){return Ka(this,"~standard",Rm(this))},set"~standard"(e){Ar(this,"~standard",e)}}),hO=(e,t)=>e.issues.
length?{issues:e.issues.map(r=>mt(r,t,We()))}:{value:e.value};async function CH(e,t){let r={async:!0};return hO(await e._zod.run({value:t,issues:[]},r),r)}function Rm(e){return{validate:t=>{let r={async:!1};
try{let n=e._zod.run({value:t,issues:[]},r);if(!(n instanceof Promise))return hO(n,r)}catch{}return CH(e,t)},vendor:"zod",version:1}}var ic=R("$ZodString",(e,t)=>{ie.init(e,t),e._zod.pattern=t.pattern??
jA,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=String(r.value)}catch{}return typeof r.value=="string"||r.issues.push({expected:"string",code:"invalid_type",input:r.value,inst:e}),r}}),oe=R("$ZodStrin\
gFormat",(e,t)=>{jo.init(e,t),ic.init(e,t)}),mO=R("$ZodGUID",(e,t)=>{t.pattern??(t.pattern=SA),oe.init(e,t)}),gO=R("$ZodUUID",(e,t)=>{if(t.version){let n={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];
if(n===void 0)throw new Error(`Invalid UUID version: "${t.version}"`);t.pattern??(t.pattern=xm(n))}else t.pattern??(t.pattern=xm());oe.init(e,t)}),bO=R("$ZodEmail",(e,t)=>{t.pattern??(t.pattern=TA),oe.
init(e,t)}),yO=1,sc=2;function _O(e){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function LH(e,t){return!("normalize"in t)&&!("hostname"in
t)&&!("protocol"in t)?_O(e)||sc:DH(e,t)}function DH(e,t){if(!t.normalize&&t.protocol?.source===DA.source&&!/^https?:\/\//i.test(e))return yO;try{if(typeof URL<"u"){let r=URL;if(typeof r.parse=="functi\
on")return r.parse(e)??sc}return new URL(e)}catch{return sc}}var IH=/[\t\n\r]/g;function sO(e){return e.replace(IH,"")}function NH(e,t){return t.lastIndex=0,t.test(e.hostname)}function FH(e,t){return t.
lastIndex=0,t.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}var wO=R("$ZodURL",(e,t)=>{oe.init(e,t),e._zod.check=r=>{try{let n=r.value.trim(),s=LH(n,t);if(s===yO){r.issues.push({code:"\
invalid_format",format:"url",note:"Invalid URL format",input:r.value,inst:e,continue:!t.abort});return}if(s===sc){r.issues.push({code:"invalid_format",format:"url",input:r.value,inst:e,continue:!t.abort});
return}if(s===!0){r.value=sO(n);return}t.hostname&&!NH(s,t.hostname)&&r.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:t.hostname.source,input:r.value,inst:e,continue:!t.
abort}),t.protocol&&!FH(s,t.protocol)&&r.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:t.protocol.source,input:r.value,inst:e,continue:!t.abort}),r.value=t.normalize?
s.href:sO(n);return}catch{r.issues.push({code:"invalid_format",format:"url",input:r.value,inst:e,continue:!t.abort})}}}),vO=R("$ZodEmoji",(e,t)=>{t.pattern??(t.pattern=AA()),oe.init(e,t)}),EO=R("$ZodN\
anoID",(e,t)=>{if(t.length!==void 0&&(!Number.isInteger(t.length)||t.length<1))throw new Error(`Invalid nanoid length: ${t.length}`);t.pattern??(t.pattern=t.length===void 0?EA:kA(t.length)),oe.init(e,
t)}),kO=R("$ZodCUID",(e,t)=>{t.pattern??(t.pattern=bA),oe.init(e,t)}),xO=R("$ZodCUID2",(e,t)=>{t.pattern??(t.pattern=yA),oe.init(e,t)}),SO=R("$ZodULID",(e,t)=>{t.pattern??(t.pattern=_A),oe.init(e,t)}),
TO=R("$ZodXID",(e,t)=>{t.pattern??(t.pattern=wA),oe.init(e,t)}),AO=R("$ZodKSUID",(e,t)=>{t.pattern??(t.pattern=vA),oe.init(e,t)}),OO=R("$ZodISODateTime",(e,t)=>{t.pattern??(t.pattern=qA(t)),oe.init(e,
t)}),PO=R("$ZodISODate",(e,t)=>{t.pattern??(t.pattern=FA),oe.init(e,t)}),RO=R("$ZodISOTime",(e,t)=>{t.pattern??(t.pattern=zA(t)),oe.init(e,t)}),$O=R("$ZodISODuration",(e,t)=>{t.pattern??(t.pattern=xA),
oe.init(e,t)}),CO=R("$ZodIPv4",(e,t)=>{t.pattern??(t.pattern=OA),oe.init(e,t)}),zH=/^[0-9a-fA-F:.]+$/;function LO(e){return zH.test(e)?_O(`http://[${e}]`):!1}var DO=R("$ZodIPv6",(e,t)=>{t.pattern??(t.
pattern=PA),oe.init(e,t),e._zod.check=r=>{LO(r.value)||r.issues.push({code:"invalid_format",format:"ipv6",input:r.value,inst:e,continue:!t.abort})}});var IO=R("$ZodCIDRv4",(e,t)=>{t.pattern??(t.pattern=RA),oe.init(e,t)});function qH(e){let t=e.split("/");if(t.length!==2)return!1;let[r,n]=t;if(!n)return!1;let s=Number(n);return`${s}`!==n||s<0||s>128?
!1:LO(r)}var NO=R("$ZodCIDRv6",(e,t)=>{t.pattern??(t.pattern=$A),oe.init(e,t),e._zod.check=r=>{qH(r.value)||r.issues.push({code:"invalid_format",format:"cidrv6",input:r.value,inst:e,continue:!t.abort})}});
function FO(e){if(e==="")return!0;if(/\s/.test(e)||e.length%4!==0)return!1;try{return atob(e),!0}catch{return!1}}var $m=/^[0-9a-zA-Z+/]*={0,2}$/,zO=R("$ZodBase64",(e,t)=>{t.pattern??(t.pattern=$m),oe.
init(e,t),e._zod.check=r=>{FO(r.value)||r.issues.push({code:"invalid_format",format:"base64",input:r.value,inst:e,continue:!t.abort})}}),uc=/^[A-Za-z0-9_-]*$/;function jH(e){if(!uc.test(e))return!1;let t=e.
replace(/[-_]/g,n=>n==="-"?"+":"/"),r=t.padEnd(Math.ceil(t.length/4)*4,"=");return FO(r)}var qO=R("$ZodBase64URL",(e,t)=>{t.pattern??(t.pattern=uc),oe.init(e,t),e._zod.check=r=>{jH(r.value)||r.issues.
push({code:"invalid_format",format:"base64url",input:r.value,inst:e,continue:!t.abort})}}),jO=R("$ZodE164",(e,t)=>{t.pattern??(t.pattern=IA),oe.init(e,t)});function GH(e,t=null){try{let r=e.split(".");if(r.length!==3)return!1;let[n]=r;if(!n)return!1;let s=JSON.parse(atob(n));return!("typ"in s&&s?.typ!=="JWT"||!s.alg||t&&(!("alg"in s)||s.alg!==t))}catch{return!1}}
var GO=R("$ZodJWT",(e,t)=>{oe.init(e,t),e._zod.check=r=>{GH(r.value,t.alg)||r.issues.push({code:"invalid_format",format:"jwt",input:r.value,inst:e,continue:!t.abort})}});var Cm=R("$ZodNumber",(e,t)=>{ie.init(e,t),e._zod.pattern=zo,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=Number(r.value)}catch{}let s=r.value;if(typeof s=="number"&&!Number.isNaN(s)&&Number.isFinite(
s))return r;let o=typeof s=="number"?Number.isNaN(s)?"NaN":Number.isFinite(s)?void 0:String(s):void 0;return r.issues.push({expected:"number",code:"invalid_type",input:s,inst:e,...o?{received:o}:{}}),
r}}),MO=R("$ZodNumberFormat",(e,t)=>{ZA.init(e,t),Cm.init(e,t)}),BO=R("$ZodBoolean",(e,t)=>{ie.init(e,t),e._zod.pattern=GA,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=!!r.value}catch{}let s=r.value;return typeof s==
"boolean"||r.issues.push({expected:"boolean",code:"invalid_type",input:s,inst:e}),r}});var UO=R("$ZodUnknown",(e,t)=>{ie.init(e,t),e._zod.parse=r=>r}),ZO=R("$ZodNever",(e,t)=>{ie.init(e,t),e._zod.parse=(r,n)=>(r.issues.push({expected:"never",code:"invalid_type",input:r.value,inst:e}),r)});function MH(e,t){let r=Va(e._zod.def.checks);if(!r.length)return;let n=Math.min(...r.map(o=>o[0])),s=e._zod.parse;e._zod.parse=(o,i)=>{let u=t(o.value);if(u>n&&!i?.skipChecks&&i?.direction!=="backward"){
for(let[a,c]of Va(e._zod.def.checks))if(u>a&&c._zod.def.when(o)){let l=o.issues.length;return c._zod.check(o),o.issues[l].continue=!1,Io(o.issues,l,e),o}}return s(o,i)}}var BH=e=>Array.isArray(e)?e.length:
-1;function oO(e,t,r){e.issues.length&&t.issues.push(...Jt(r,e.issues)),t.value[r]=e.value}var HO=R("$ZodArray",(e,t)=>{ie.init(e,t);let r=je.memoizer;r?.attach(e),e._zod.parse=(n,s)=>{let o=n.value;if(!Array.
isArray(o))return n.issues.push({expected:"array",code:"invalid_type",input:o,inst:e}),n;n.value=r?r.alloc(e,n,Array(o.length),s):Array(o.length);let i=[],u=s?.abortEarly;for(let a=0;a<o.length;a++){let c=o[a],
l=t.element._zod.run({value:c,issues:[]},s);if(l instanceof Promise)i.push(l.then(f=>oO(f,n,a)));else if(oO(l,n,a),u&&l.issues.length!==0&&ht(l))break}return i.length?Promise.all(i).then(()=>n):n},MH(
e,BH)});function oc(e,t,r,n,s,o){let i=r in n,u=o==="optional";if(!(!i&&u&&s==="optional")){if(e.issues.length){if(s!==void 0&&u&&!i)return;t.issues.push(...Jt(r,e.issues))}if(!i&&s===void 0){e.issues.
length||t.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[r]});return}e.value===void 0?(i||s==="defaulted"&&!u)&&(t.value[r]=void 0):t.value[r]=e.value}}var UH=[];function WO(e){
let t=Object.keys(e.shape),r=Object.getOwnPropertySymbols(e.shape),n=r.length?r:UH,s=n.length?[...t,...n]:t;for(let i of s)if(!e.shape?.[i]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid elem\
ent at key "${String(i)}": expected a Zod schema`);let o=hm(e.shape);return{...e,allKeys:s,symbolKeys:n,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(o)}}function VO(e,t,r,n,s,o,i){let u=[],
a=s.keySet,c=s.catchall._zod,l=c.def.type,f=c.optin,d=c.optout,h=0;for(let p in t){if(i&&r.issues.length!==h){if(ht(r,h))break;h=r.issues.length}if(a.has(p))continue;if(p==="__proto__"){l==="never"&&u.
push(p);continue}if(l==="never"){u.push(p);continue}let g=c.run({value:t[p],issues:[]},n);g instanceof Promise?e.push(g.then(m=>oc(m,r,p,t,f,d))):oc(g,r,p,t,f,d)}return u.length&&r.issues.push({code:"\
unrecognized_keys",keys:u,input:t,inst:o,continue:!0}),e.length?Promise.all(e).then(()=>r):r}var ZH=R("$ZodObject",(e,t)=>{ie.init(e,t);let r=Object.getOwnPropertyDescriptor(t,"shape"),n=r?.get?r.get.
raw:t.shape??{};if(n){let c=()=>{let l={...n};return Object.defineProperty(t,"shape",{value:l}),c.raw=l,l};c.raw=n,Object.defineProperty(t,"shape",{get:c})}let s=os(()=>WO(t));X(e,"propValues",c=>{let l=c.
def.shape,f={};for(let d in l){let h=l[d]._zod;if(h.values){Object.prototype.hasOwnProperty.call(f,d)||He(f,d,new Set);for(let p of h.values)f[d].add(p);h.optin!==void 0&&f[d].add(void 0)}}return f});
let o=un,i=t.catchall,u,a=je.memoizer;a?.attach(e),e._zod.parse=(c,l)=>{u??(u=s.value);let f=c.value;if(!o(f))return c.issues.push({expected:"object",code:"invalid_type",input:f,inst:e}),c;c.value=a?a.
alloc(e,c,{},l):{};let d=[],h=u.shape,p=l?.abortEarly,g=c.issues.length;for(let m of u.allKeys){if(p&&c.issues.length!==g){if(ht(c,g))break;g=c.issues.length}if(m==="__proto__")continue;let b=h[m],_=b.
_zod.optin,y=b._zod.optout,v=b._zod.run({value:f[m],issues:[]},l);v instanceof Promise?d.push(v.then(E=>oc(E,c,m,f,_,y))):oc(v,c,m,f,_,y)}return i?VO(d,f,c,l,s.value,e,p===!0):d.length?Promise.all(d).
then(()=>c):c}}),KO=R("$ZodObjectJIT",(e,t)=>{ZH.init(e,t);let r=e._zod.parse,n=os(()=>WO(t)),s=je.memoizer,o=h=>{let p=n.value,g=p.symbolKeys,m=new rc(["payload","ctx"],{shape:h,inst:e,memo:s,syms:g}),
b=E=>`shape[${E}]._zod.run({ value: input[${E}], issues: [] }, ctx)`,_=(E,k)=>`
          let ${E}_ab = false;
          for (let i = 0; i < ${E}.issues.length; i++) {
            const iss = ${E}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${E}_ab = true;
          }
          if (${E}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;m.write("const input = payload.value;");let y=Object.create(null),v=0;for(let E of p.allKeys)y[E]=`key_${v++}`;m.write(s?"const newResult = memo.alloc(inst, payload, {}, ctx);":"const new\
Result = {};");for(let E of p.allKeys){if(E==="__proto__")continue;let k=y[E],x=typeof E=="symbol"?`syms[${g.indexOf(E)}]`:lm(E),P=`${x} in input`,D=h[E],j=D?._zod?.optin,Z=j!==void 0,z=D?._zod?.optout===
"optional";if(m.write(`const ${k} = ${b(x)};`),Z&&z){let C=j==="optional"?`${k}_present`:`${k}.value !== undefined || ${k}_present`;m.write(`
        const ${k}_present = ${P};
        if (!${k}.issues.length || ${k}_present) {
          if (${k}.issues.length) {${_(k,x)}
          }

          if (${C}) {
            newResult[${x}] = ${k}.value;
          }
        }

      `)}else Z?(m.write(`
        if (${k}.issues.length) {${_(k,x)}
        }
      `),j==="defaulted"?m.write(`newResult[${x}] = ${k}.value;`):m.write(`
        if (${k}.value !== undefined || ${P}) {
          newResult[${x}] = ${k}.value;
        }
      `)):m.write(`
        const ${k}_present = ${P};
        if (${k}.issues.length) {${_(k,x)}
        }
        if (!${k}_present && !${k}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${x}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${k}_present) {
          newResult[${x}] = ${k}.value;
        }

      `)}return m.write("payload.value = newResult;"),m.write("return payload;"),m.compile()},i,u=un,a=!je.jitless,l=a&&dm.value,f=t.catchall,d;e._zod.parse=(h,p)=>{d??(d=n.value);let g=h.value;return u(
g)?a&&l&&p?.async===!1&&p.jitless!==!0?(i||(i=o(t.shape)),h=i(h,p),f?VO([],g,h,p,d,e,p?.abortEarly===!0):h):r(h,p):(h.issues.push({expected:"object",code:"invalid_type",input:g,inst:e}),h)}});function iO(e,t,r,n){
for(let o of e)if(o.issues.length===0)return t.value=o.value,t;let s=e.filter(o=>!ht(o));return s.length===1?(t.value=s[0].value,s[0]):(t.issues.push({code:"invalid_union",input:t.value,inst:r,errors:e.
map(o=>o.issues.map(i=>mt(i,n,We())))}),t)}var Lm=R("$ZodUnion",(e,t)=>{ie.init(e,t),X(e,"optin",n=>n.def.options.some(s=>s._zod.optin==="defaulted")?"defaulted":n.def.options.some(s=>s._zod.optin!==void 0)?
"optional":void 0),X(e,"optout",n=>n.def.options.some(s=>s._zod.optout==="optional")?"optional":void 0),X(e,"values",n=>{if(n.def.options.every(s=>s._zod.values))return new Set(n.def.options.flatMap(s=>Array.
from(s._zod.values)))}),X(e,"pattern",n=>{if(n.def.options.every(s=>s._zod.pattern)){let s=n.def.options.map(o=>o._zod.pattern);return new RegExp(`^(${s.map(o=>Lo(o.source)).join("|")})$`)}});let r=t.
options.length===1?t.options[0]._zod.run:null;e._zod.parse=(n,s)=>{if(r)return r(n,s);let o=!1,i=[];for(let u of t.options){let a=u._zod.run({value:n.value,issues:[]},s);if(a instanceof Promise)i.push(
a),o=!0;else{if(a.issues.length===0)return a;i.push(a)}}return o?Promise.all(i).then(u=>iO(u,n,e,s)):iO(i,n,e,s)}});function HH(e){let t=new Map;for(let r of e.options){let n=r._zod.propValues?.[e.discriminator];if(!n||n.size===0)throw new Error(`Invalid discriminated union option at index "${e.options.indexOf(r)}"`);
for(let s of n)if(t.has(s)){if(s!==void 0)throw new Error(`Duplicate discriminator value "${String(s)}"`);t.set(s,null)}else t.set(s,r)}return t}var JO=R("$ZodDiscriminatedUnion",(e,t)=>{t.inclusive=!1,
Lm.init(e,t);let r=e._zod.parse;X(e,"propValues",s=>{let o={},i=0;for(let u of s.def.options){let a=u._zod.propValues;if(!a||Object.keys(a).length===0)throw new Error(`Invalid discriminated union opti\
on at index "${s.def.options.indexOf(u)}"`);a[s.def.discriminator]?.has(void 0)&&i++;for(let[c,l]of Object.entries(a)){Object.prototype.hasOwnProperty.call(o,c)||He(o,c,new Set);for(let f of l)o[c].add(
f)}}return!s.def.unionFallback&&i>1&&o[s.def.discriminator]?.delete(void 0),o}),t.options.forEach((s,o)=>{let i=is(s._zod.def);if(i&&!Object.prototype.hasOwnProperty.call(i,t.discriminator))throw new Error(
`Invalid discriminated union option at index "${o}"`)});let n=os(()=>HH(t));e._zod.parse=(s,o)=>{let i=s.value;if(!un(i))return s.issues.push({code:"invalid_type",expected:"object",input:i,inst:e}),s;
let u=i?.[t.discriminator],a=n.value.get(u);return a&&(u!==void 0||o.direction!=="backward")?a._zod.run(s,o):t.unionFallback||o.direction==="backward"?r(s,o):(s.issues.push({code:"invalid_union",errors:[],
note:"No matching discriminator",discriminator:t.discriminator,options:Array.from(n.value.keys()).filter(c=>n.value.get(c)!==null),input:i,path:[t.discriminator],inst:e}),s)}}),YO=R("$ZodIntersection",
(e,t)=>{ie.init(e,t),e._zod.parse=(r,n)=>{let s=r.value,o=t.left._zod.run({value:s,issues:[]},n),i=t.right._zod.run({value:s,issues:[]},n);return o instanceof Promise||i instanceof Promise?Promise.all(
[o,i]).then(([a,c])=>uO(r,a,c)):uO(r,o,i)}});function Pm(e,t){if(e===t)return{valid:!0,data:e};if(e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(Or(e)&&Or(t)){let r=Object.keys(
t),n=Object.keys(e).filter(o=>r.indexOf(o)!==-1),s={...e,...t};Object.prototype.hasOwnProperty.call(s,"__proto__")&&delete s.__proto__;for(let o of n){if(o==="__proto__")continue;let i=Pm(e[o],t[o]);if(!i.
valid)return{valid:!1,mergeErrorPath:[o,...i.mergeErrorPath]};s[o]=i.data}return{valid:!0,data:s}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,mergeErrorPath:[]};let r=[];
for(let n=0;n<e.length;n++){let s=e[n],o=t[n],i=Pm(s,o);if(!i.valid)return{valid:!1,mergeErrorPath:[n,...i.mergeErrorPath]};r.push(i.data)}return{valid:!0,data:r}}return{valid:!1,mergeErrorPath:[]}}function uO(e,t,r){
let n=new Map,s,o=new Map,i=(c,l)=>{let f;if(c.code==="unrecognized_keys"&&!c.path?.length)s??(s=c),f=c.keys;else if(c.code==="invalid_key"&&c.origin==="record"&&c.path?.length===1){let d=String(c.path[0]);
o.has(d)||o.set(d,c),f=[d]}else return!1;for(let d of f)n.has(d)||n.set(d,{}),n.get(d)[l]=!0;return!0};for(let c of t.issues)i(c,"l")||e.issues.push(c);for(let c of r.issues)i(c,"r")||e.issues.push(c);
let u=[...n].filter(([,c])=>c.l&&c.r).map(([c])=>c);if(u.length){let c=s?u.filter(l=>s.keys.includes(l)):[];c.length&&e.issues.push({...s,keys:c});for(let l of u)!c.includes(l)&&o.has(l)&&e.issues.push(
o.get(l))}let a=Pm(t.value,r.value);if(!a.valid){if(ht(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(a.mergeErrorPath)}`)}return e.value=a.data,e}var XO=R("$ZodRecord",(e,t)=>{ie.init(e,t);let r=je.memoizer;r?.attach(e),e._zod.parse=(n,s)=>{let o=n.value;if(!Or(o))return n.issues.push({expected:"record",code:"invalid_type",input:o,inst:e}),n;let i=[],
u=t.keyType._zod.values;if(u&&!t.partial){n.value=r?r.alloc(e,n,{},s):{};let a=new Set;for(let l of u)if(typeof l=="string"||typeof l=="number"||typeof l=="symbol"){if(a.add(typeof l=="number"?l.toString():
l),l==="__proto__")continue;let f=t.keyType._zod.run({value:l,issues:[]},s);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(f.issues.length){n.issues.
push({code:"invalid_key",origin:"record",issues:f.issues.map(p=>mt(p,s,We())),input:l,path:[l],inst:e});continue}let d=f.value;if(d==="__proto__")continue;let h=t.valueType._zod.run({value:o[l],issues:[]},
s);h instanceof Promise?i.push(h.then(p=>{p.issues.length&&n.issues.push(...Jt(l,p.issues)),n.value[d]=p.value})):(h.issues.length&&n.issues.push(...Jt(l,h.issues)),n.value[d]=h.value)}let c;for(let l in o)
if(!a.has(l))if(t.mode==="loose"){if(l==="__proto__")continue;n.value[l]=o[l]}else c=c??[],c.push(l);c&&c.length>0&&n.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:c,continue:!0})}else{n.value=
r?r.alloc(e,n,{},s):{};let a;for(let c of Reflect.ownKeys(o)){if(c==="__proto__"||!Object.prototype.propertyIsEnumerable.call(o,c))continue;let l=t.keyType._zod.run({value:c,issues:[]},s);if(l instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof c=="string"&&zo.test(c)&&l.issues.length){let p=t.keyType._zod.run({value:Number(c),issues:[]},s);if(p instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");p.issues.length===0&&(l=p)}if(l.issues.length){t.mode==="loose"?n.value[c]=o[c]:u?(a=a??[],a.push(c)):n.issues.push({code:"\
invalid_key",origin:"record",issues:l.issues.map(p=>mt(p,s,We())),input:c,path:[c],inst:e});continue}let d=l.value;if(d==="__proto__")continue;let h=t.valueType._zod.run({value:o[c],issues:[]},s);h instanceof
Promise?i.push(h.then(p=>{p.issues.length&&n.issues.push(...Jt(c,p.issues)),n.value[d]=p.value})):(h.issues.length&&n.issues.push(...Jt(c,h.issues)),n.value[d]=h.value)}a&&a.length>0&&n.issues.push({code:"\
unrecognized_keys",input:o,inst:e,keys:a,continue:!0})}return i.length?Promise.all(i).then(()=>n):n}});var QO=R("$ZodEnum",(e,t)=>{ie.init(e,t);let r=ns(t.entries),n=new Set(r);e._zod.values=n,X(e,"pattern",s=>{let o=ns(s.def.entries).filter(i=>pm.has(typeof i));return new RegExp(o.length?`^(${o.map(i=>Kt(
i.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(s,o)=>{let i=s.value;return n.has(i)||s.issues.push({code:"invalid_value",values:r,input:i,inst:e}),s}}),e3=R("$ZodLiteral",(e,t)=>{ie.init(
e,t);let r=new Set(t.values);e._zod.values=r,X(e,"pattern",n=>{let s=n.def.values;return new RegExp(s.length?`^(${s.map(o=>typeof o=="string"?Kt(o):o?Kt(o.toString()):String(o)).join("|")})$`:"^[^\\s\\S\
]$")}),e._zod.parse=(n,s)=>{let o=n.value;return r.has(o)||n.issues.push({code:"invalid_value",values:t.values,input:o,inst:e}),n}});var t3=R("$ZodTransform",(e,t)=>{ie.init(e,t),e._zod.optin="optional",je.memoizer?.guard(e),e._zod.parse=(r,n)=>{if(n.direction==="backward")throw new as(e.constructor.name);let s=t.transform(r.value,
r);if(n.async)return(s instanceof Promise?s:Promise.resolve(s)).then(i=>(r.value=i,r));if(s instanceof Promise)throw new gt;return r.value=s,r}});function aO(e,t){return e.value=t.issues.length?void 0:
t.value,e}var Dm=R("$ZodOptional",(e,t)=>{ie.init(e,t),X(e,"optin",r=>r.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",X(e,"values",r=>{let n=r.def.innerType._zod.
values;return n?new Set([...n,void 0]):void 0}),X(e,"pattern",r=>{let n=r.def.innerType._zod.pattern;return n?new RegExp(`^(${Lo(n.source)})?$`):void 0}),e._zod.parse=(r,n)=>{if(r.value===void 0){if(t.
innerType._zod.optin!=="defaulted")return r;let s=t.innerType._zod.run({value:r.value,issues:[]},n);return s instanceof Promise?s.then(o=>aO(r,o)):aO(r,s)}return t.innerType._zod.run(r,n)}}),r3=R("$Zo\
dExactOptional",(e,t)=>{Dm.init(e,t),X(e,"values",r=>r.def.innerType._zod.values),X(e,"pattern",r=>r.def.innerType._zod.pattern),e._zod.parse=(r,n)=>t.innerType._zod.run(r,n)}),n3=R("$ZodNullable",(e,t)=>{
ie.init(e,t),X(e,"optin",r=>r.def.innerType._zod.optin),X(e,"optout",r=>r.def.innerType._zod.optout),X(e,"pattern",r=>{let n=r.def.innerType._zod.pattern;return n?new RegExp(`^(${Lo(n.source)}|null)$`):
void 0}),X(e,"values",r=>r.def.innerType._zod.values?new Set([...r.def.innerType._zod.values,null]):void 0),e._zod.parse=(r,n)=>r.value===null?r:t.innerType._zod.run(r,n)}),s3=R("$ZodDefault",(e,t)=>{
ie.init(e,t),e._zod.optin="defaulted",X(e,"values",r=>r.def.innerType._zod.values),e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);if(r.value===void 0)return r.value=
t.defaultValue,r;let s=t.innerType._zod.run(r,n);return s instanceof Promise?s.then(o=>cO(o,t)):cO(s,t)}});function cO(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}var o3=R("$ZodPrefault",
(e,t)=>{ie.init(e,t),e._zod.optin="defaulted",X(e,"values",r=>r.def.innerType._zod.values),e._zod.parse=(r,n)=>(n.direction==="backward"||r.value===void 0&&(r.value=t.defaultValue),t.innerType._zod.run(
r,n))}),i3=R("$ZodNonOptional",(e,t)=>{ie.init(e,t),X(e,"values",r=>{let n=r.def.innerType._zod.values;return n?new Set([...n].filter(s=>s!==void 0)):void 0}),e._zod.parse=(r,n)=>{let s=t.innerType._zod.
run(r,n);return s instanceof Promise?s.then(o=>lO(o,e)):lO(s,e)}});function lO(e,t){return!e.issues.length&&e.value===void 0&&e.issues.push({code:"invalid_type",expected:"nonoptional",input:e.value,inst:t}),
e}function fO(e,t,r,n){return t.issues.length?(e.value=r.catchValue({...t,value:e.value,error:{issues:t.issues.map(s=>mt(s,n,We()))},input:e.value}),e):(e.value=t.value,t.memo&&(e.memo=!0),e)}var u3=R("\
$ZodCatch",(e,t)=>{ie.init(e,t),X(e,"optin",r=>r.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),X(e,"optout",r=>r.def.innerType._zod.optout),X(e,"values",r=>r.def.innerType._zod.values),
e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);let s=t.innerType._zod.run({value:r.value,issues:[]},n);return s instanceof Promise?s.then(o=>fO(r,o,t,n)):fO(r,s,t,n)}});var a3=R("$ZodPipe",(e,t)=>{ie.init(e,t),X(e,"values",r=>r.def.in._zod.values),X(e,"optin",r=>r.def.in._zod.optin),X(e,"optout",r=>r.def.out._zod.optout),X(e,"propValues",r=>r.def.in._zod.propValues),
e._zod.parse=(r,n)=>{if(n.direction==="backward"){let o=t.out._zod.run(r,n);return o instanceof Promise?o.then(i=>nc(i,t.in,n)):nc(o,t.in,n)}let s=t.in._zod.run(r,n);return s instanceof Promise?s.then(
o=>nc(o,t.out,n)):nc(s,t.out,n)}});function nc(e,t,r){return e.issues.some(n=>n.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},r)}var c3=R("$ZodReadonly",(e,t)=>{ie.init(e,t),X(e,"propValues",r=>r.def.innerType._zod.propValues),X(e,"values",r=>r.def.innerType._zod.values),X(e,"optin",r=>r.def.innerType?._zod?.optin),X(e,"optout",
r=>r.def.innerType?._zod?.optout),e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);let s=t.innerType._zod.run(r,n);return s instanceof Promise?s.then(dO):dO(s)}});function dO(e){
return e.memo||(e.value=Object.freeze(e.value)),e}var l3=R("$ZodCustom",(e,t)=>{Se.init(e,t),ie.init(e,t),e._zod.parse=(r,n)=>r,e._zod.check=r=>{let n=r.value,s=t.fn(n);if(s instanceof Promise)return s.then(o=>pO(o,r,n,e));pO(s,r,n,e)}});function pO(e,t,r,n){
if(!e){let s={code:"custom",input:r,inst:n,path:[...n._zod.def.path??[]],continue:!n._zod.def.abort};n._zod.def.params&&(s.params=n._zod.def.params),t.issues.push(us(s))}}var Nm=class extends Error{constructor(){super("Cannot parse a reference cycle that closes through a transform"),this.name="ZodCyclicError"}},Fm="~memo",f3=[];function d3(e){return e!==null&&typeof e==
"object"}function Im(e){return e.map(t=>t.path?{...t,path:t.path.slice()}:{...t})}var p3=new WeakMap,Go=0,lc=1,Mo=2;function fc(e,t,r){let n=p3.get(e);if(n!==void 0)return n?Mo:Go;if(t.has(e))return Mo;
t.add(e);let s=Go,o=l=>{if(s!==Mo&&l?._zod){let f=fc(l,t,r);f>s&&(s=f)}},i=(l,f)=>{let d=Go;for(let h of Reflect.ownKeys(l)){let p=Object.getOwnPropertyDescriptor(l,h);if(f&&!p.enumerable)continue;let g=p.
get?lc:p.value?._zod?fc(p.value,t,r):Go;g>d&&(d=g)}return d},u=l=>{l>s&&(s=l)},a=e._zod.def,c=a.type;switch(c){case"object":{let l=is(a);u(l?i(l,!0):lc),o(a.catchall);break}case"array":o(a.element);break;case"\
tuple":for(let l of a.items)o(l);o(a.rest);break;case"record":case"map":o(a.keyType),o(a.valueType);break;case"set":o(a.valueType);break;case"union":for(let l of a.options)o(l);break;case"intersection":
o(a.left),o(a.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":o(a.innerType);break;case"pipe":o(a.in),o(
a.out);break;case"function":o(a.input),o(a.output);break;case"lazy":{let l=a._cachedInner??(r?e._zod.innerType:void 0);u(l?fc(l,t,!1):lc);break}case"template_literal":case"string":case"number":case"in\
t":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transform":case"custo\
m":break;default:for(let l in a){let f=Object.getOwnPropertyDescriptor(a,l);if(!f||f.get)continue;let d=f.value;if(!(!d||typeof d!="object")){if(d._zod)o(d);else if(Array.isArray(d))for(let h of d)o(h)}}}
return t.delete(e),WH(e,s)}function WH(e,t){return t!==lc&&p3.set(e,t===Mo),t}function VH(e,t){let r=e.buckets.get(t);return r||(r=new WeakMap,e.buckets.set(t,r)),r}var ac,cc=[],KH={alloc(e,t,r){let n=ac;if(!n)return r;ac=void 0;let s={value:r,issues:null};return n.set(t.value,
s),cc.push(s),r},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let r=e._zod.parse,n=(s,o)=>{if(o.direction!=="backward"&&JH(o,s.value))throw new Nm;return r(s,o)};e._zod.
parse=n,e._zod.run===r&&(e._zod.run=n)})},attach(e){var t;let r,n=!1,s,o;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let i=e._zod.parse,u=(a,c)=>{if(r===void 0){let b=fc(e,new Set,!1);
if(b===Go)return e._zod.parse=i,e._zod.run===u&&(e._zod.run=i),i(a,c);b===Mo||n?r=!0:n=!0}let l=a.value;if(!d3(l))return i(a,c);let f=c[Fm];f||(f={buckets:new WeakMap,backEdges:void 0},c[Fm]=f);let d;
s===c?d=o:(d=VH(f,e),s=c,o=d);let h=d.get(l);if(h)return a.value=h.value,h.issues?h.issues.length&&a.issues.push(...Im(h.issues)):(a.memo=!0,f.backEdges??(f.backEdges=new WeakSet),f.backEdges.add(h.value)),
a;ac=d;let p=cc.length,g=i(a,c);ac=void 0;let m=cc.length>p?cc.pop():void 0;return g instanceof Promise?g.then(b=>(m&&(m.issues=b.issues.length?Im(b.issues):f3),b)):(m&&(m.issues=g.issues.length?Im(g.
issues):f3),g)};e._zod.parse=u,e._zod.run===i&&(e._zod.run=u)})}};function h3(){return KH}function JH(e,t){let r=e[Fm]?.backEdges;return r!==void 0&&d3(t)&&r.has(t)}var YH=()=>{let e={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};
function t(o){return e[o]??null}let r={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6\
 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"credit card number",iban:"IBAN",jwt:"\
JWT",template_literal:"input"},n={nan:"NaN"};function s(o,i){return o==="number"&&typeof i=="number"&&!Number.isFinite(i)?String(i):n[o]??o}return o=>{switch(o.code){case"invalid_type":{let i=s(o.expected),
u=gm(o.input),a=s(u,o.input);return`Invalid input: expected ${i}, received ${a}`}case"invalid_value":return o.values.length===1?`Invalid input: expected ${Za(o.values[0])}`:`Invalid option: expected o\
ne of ${Ba(o.values,"|")}`;case"too_big":{let i=o.exact?"exactly ":o.inclusive?"<=":"<",u=t(o.origin);return u?`Too big: expected ${o.origin??"value"} to have ${i}${o.maximum.toString()} ${u.unit??"el\
ements"}`:`Too big: expected ${o.origin??"value"} to be ${i}${o.maximum.toString()}`}case"too_small":{let i=o.exact?"exactly ":o.inclusive?">=":">",u=t(o.origin);return u?`Too small: expected ${o.origin}\
 to have ${i}${o.minimum.toString()} ${u.unit}`:`Too small: expected ${o.origin} to be ${i}${o.minimum.toString()}`}case"invalid_format":{let i=o;return i.format==="starts_with"?`Invalid string: must \
start with "${i.prefix}"`:i.format==="ends_with"?`Invalid string: must end with "${i.suffix}"`:i.format==="includes"?`Invalid string: must include "${i.includes}"`:i.format==="regex"?`Invalid string: \
must match pattern ${i.pattern}`:`Invalid ${r[i.format]??o.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${o.divisor}`;case"unrecognized_keys":return`Unrecognized key${o.
keys.length>1?"s":""}: ${Ba(o.keys,", ")}`;case"invalid_key":return`Invalid key in ${o.origin}`;case"invalid_union":return o.options&&Array.isArray(o.options)&&o.options.length>0?`Invalid discriminato\
r value. Expected ${o.options.map(u=>`'${u}'`).join(" | ")}`:o.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${o.origin}`;default:
return"Invalid input"}}};function m3(){return{localeError:YH()}}var g3;var zm=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...r){let n=r[0];return this._map.set(t,n),n&&typeof n=="object"&&"id"in n&&this._idmap.set(n.id,t),this}clear(){return this.
_map=new WeakMap,this._idmap=new Map,this}remove(t){let r=this._map.get(t);return r&&typeof r=="object"&&"id"in r&&this._idmap.delete(r.id),this._map.delete(t),this}get(t){let r=t._zod.parent;if(r){let n={
...this.get(r)??{}};delete n.id;let s={...n,...this._map.get(t)};return Object.keys(s).length?s:void 0}return this._map.get(t)}has(t){return this._map.has(t)}};function XH(){return new zm}(g3=globalThis).
__zod_globalRegistry??(g3.__zod_globalRegistry=XH());var an=globalThis.__zod_globalRegistry;function b3(e){return e.checks&&(e.checks=[...e.checks]),e}function y3(e,t){return new e(b3({type:"string",...M(t)}))}function _3(e,t){return new e({type:"string",format:"email",check:"string_format",abort:!1,...M(t)})}function w3(e,t){return new e({type:"string",format:"guid",check:"string_format",abort:!1,...M(t)})}
function v3(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,...M(t)})}function E3(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v\
4",...M(t)})}function k3(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...M(t)})}function x3(e,t){return new e({type:"string",format:"uuid",check:"string_f\
ormat",abort:!1,version:"v7",...M(t)})}function S3(e,t){return new e({type:"string",format:"url",check:"string_format",abort:!1,...M(t)})}function T3(e,t){return new e({type:"string",format:"emoji",check:"\
string_format",abort:!1,...M(t)})}function A3(e,t){return new e({type:"string",format:"nanoid",check:"string_format",abort:!1,...M(t)})}function O3(e,t){return new e({type:"string",format:"cuid",check:"\
string_format",abort:!1,...M(t)})}function P3(e,t){return new e({type:"string",format:"cuid2",check:"string_format",abort:!1,...M(t)})}function R3(e,t){return new e({type:"string",format:"ulid",check:"\
string_format",abort:!1,...M(t)})}function $3(e,t){return new e({type:"string",format:"xid",check:"string_format",abort:!1,...M(t)})}function C3(e,t){return new e({type:"string",format:"ksuid",check:"\
string_format",abort:!1,...M(t)})}function L3(e,t){return new e({type:"string",format:"ipv4",check:"string_format",abort:!1,...M(t)})}function D3(e,t){return new e({type:"string",format:"ipv6",check:"\
string_format",abort:!1,...M(t)})}function I3(e,t){return new e({type:"string",format:"cidrv4",check:"string_format",abort:!1,...M(t)})}function N3(e,t){return new e({type:"string",format:"cidrv6",check:"string_format",abort:!1,...M(t)})}
function F3(e,t){return new e({type:"string",format:"base64",check:"string_format",abort:!1,...M(t)})}function z3(e,t){return new e({type:"string",format:"base64url",check:"string_format",abort:!1,...M(
t)})}function q3(e,t){return new e({type:"string",format:"e164",check:"string_format",abort:!1,...M(t)})}function j3(e,t){return new e({type:"string",format:"jwt",check:"string_format",abort:!1,...M(t)})}function G3(e,t){return new e({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...M(t)})}function M3(e,t){return new e({type:"string",format:"date",check:"strin\
g_format",...M(t)})}function B3(e,t){return new e({type:"string",format:"time",check:"string_format",precision:null,...M(t)})}function U3(e,t){return new e({type:"string",format:"duration",check:"stri\
ng_format",...M(t)})}function Z3(e,t){return new e(b3({type:"number",checks:[],...M(t)}))}function H3(e,t){return new e({type:"number",check:"number_format",abort:!1,format:"safeint",...M(t)})}function W3(e,t){return new e({type:"boolean",...M(t)})}function V3(e){return new e({type:"unknown"})}function K3(e,t){return new e({type:"never",...M(t)})}function dc(e,t){return new Am({check:"less_than",...M(t),value:e,inclusive:!1})}function Bo(e,t){return new Am({check:"less_than",...M(t),value:e,inclusive:!0})}function pc(e,t){return new Om({check:"greater_than",...M(t),value:e,inclusive:!1})}function Uo(e,t){return new Om({check:"greater_than",...M(t),value:e,inclusive:!0})}function hc(e,t){return new UA({check:"multiple_of",...M(t),value:e})}function mc(e,t){return new HA({check:"max_length",...M(t),maximum:e})}function cs(e,t){return new WA({check:"min_length",...M(t),minimum:e})}function gc(e,t){return new VA({check:"length_equals",...M(
t),length:e})}function qm(e,t){return new KA({check:"string_format",format:"regex",...M(t),pattern:e})}function jm(e){return new JA({check:"string_format",format:"lowercase",...M(e)})}function Gm(e){return new YA(
{check:"string_format",format:"uppercase",...M(e)})}function Mm(e,t){return new XA({check:"string_format",format:"includes",...M(t),includes:e})}function Bm(e,t){return new QA({check:"string_format",format:"\
starts_with",...M(t),prefix:e})}function Um(e,t){return new eO({check:"string_format",format:"ends_with",...M(t),suffix:e})}function Pr(e){return new tO({check:"overwrite",tx:e})}function Zm(e){return Pr(t=>t.normalize(e))}function Hm(){return Pr(e=>e.trim())}function Wm(){return Pr(e=>e.toLowerCase())}function Vm(){return Pr(
e=>e.toUpperCase())}function Km(){return Pr(e=>fm(e))}function J3(e,t,r){return new e({type:"array",element:t,...M(r)})}function Y3(e,t,r){return new e({type:"custom",check:"custom",fn:t,...M(r)})}function X3(e,t){let r=QH(n=>(n.addIssue=s=>{if(typeof s=="string")n.issues.push(us(s,n.value,r._zod.def));else{let o=s;o.fatal&&
(o.continue=!1),o.code??(o.code="custom"),"input"in o||(o.input=n.value),o.inst??(o.inst=r),o.continue??(o.continue=!r._zod.def.abort),n.issues.push(us(o))}},e(n.value,n)),t);return r}function QH(e,t){
let r=new Se({check:"custom",...M(t)});return r._zod.check=e,r}function Zo(e,...t){for(let r of t)for(let n of Reflect.ownKeys(r))Object.prototype.propertyIsEnumerable.call(r,n)&&He(e,n,r[n]);return e}function Ym(e){let t=e?.target??"draft-2020-12";return t==="dr\
aft-4"&&(t="draft-04"),t==="draft-7"&&(t="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??an,target:t,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.
io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}
function Yt(e,t,r,n,s){let o=typeof t.unrepresentable=="function"?t.unrepresentable({zodSchema:e,path:n.path,message:s}):t.unrepresentable;if(o==="any")return!1;if(o===void 0||o==="throw")throw new Error(
s);return Object.assign(r,o),!0}function de(e,t,r={path:[],schemaPath:[]}){var n;let s=e._zod.def,o=t.seen.get(e);if(o)return o.count++,r.schemaPath.includes(e)&&(o.cycle=r.path),o.schema;let i={schema:{},
count:1,cycle:void 0,path:r.path};t.seen.set(e,i),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;let u=e._zod.toJSONSchema?.();if(u)i.schema=u;else{let l={...r,schemaPath:[...r.schemaPath,
e],path:r.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(t,i.schema,l);else{let d=i.schema,h=t.processors[s.type];if(!h)throw new Error(`[toJSONSchema]: Non-representable type encountered:\
 ${s.type}`);h(e,t,d,l)}let f=e._zod.parent;f&&(i.ref||(i.ref=f),de(f,t,l),t.seen.get(f).isParent=!0)}let a=t.metadataRegistry.get(e);return a&&Zo(i.schema,a),t.io==="input"&&Le(e)&&(delete i.schema.examples,
delete i.schema.default),t.io==="input"&&"_prefault"in i.schema&&((n=i.schema).default??(n.default=i.schema._prefault)),delete i.schema._prefault,t.seen.get(e).schema}function Q3(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}function Xm(e,t){let r=e.seen.get(t);if(!r)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===
e.external)return;let n=new Map;for(let i of e.seen.entries()){let u=e.metadataRegistry.get(i[0])?.id;if(u){let a=n.get(u);if(a&&a!==i[0])throw new Error(`Duplicate schema id "${u}" detected during JS\
ON Schema conversion. Two different schemas cannot share the same id when converted together.`);n.set(u,i[0])}}let s=i=>{let u=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){let f=e.external.
registry.get(i[0])?.id,d=e.external.uri??(p=>p);if(f)return{ref:d(f)};let h=i[1].defId??i[1].schema.id??`schema${e.counter++}`;return i[1].defId=h,{defId:h,ref:`${d("__shared")}#/${u}/${Q3(h)}`}}let a="\
#",c=`${a}/${u}/`;if(i[1]===r&&!i[1].schema.id)return{ref:a};let l=i[1].schema.id??`__schema${e.counter++}`;return{defId:l,ref:c+Q3(l)}},o=i=>{if(i[1].schema.$ref)return;let u=i[1],{ref:a,defId:c}=s(i);
u.def={...u.schema},c&&(u.defId=c);let l=u.schema;for(let f in l)delete l[f];l.$ref=a};if(e.cycles==="throw")for(let i of e.seen.entries()){let u=i[1];if(u.cycle)throw new Error(`Cycle detected: #/${u.
cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let i of e.seen.entries()){let u=i[1];if(t===i[0]){o(i);continue}if(e.external){let c=e.external.registry.get(i[0])?.
id;if(t!==i[0]&&c){o(i);continue}}if(e.metadataRegistry.get(i[0])?.id){o(i);continue}if(u.cycle){o(i);continue}u.count>1&&e.reused==="ref"&&o(i)}e.external&&(e.sharedDefsExtractedFor=e.external)}function rP(e){
let t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;let r=[];for(let n of t){if(!n||typeof n!="object")return;rP(n);let s=Object.keys(n);if(s.length!==1||s[0]!=="type")return;let o=n.
type;for(let i of Array.isArray(o)?o:[o]){if(typeof i!="string")return;r.includes(i)||r.push(i)}}delete e.anyOf,e.type=r.length===1?r[0]:r}var nP=new Set(["type","properties","required","additionalPro\
perties"]),eP=["oneOf","anyOf"];function tP(e){let t=e.additionalProperties;return t===void 0||t===!1||typeof t!="object"||t===null?null:Object.keys(t).length?t:null}function Jm(e){let t=[];for(let o of e){
if(typeof o!="object"||o.type!=="object")return null;for(let i in o)if(!nP.has(i))return null;t.push(o)}let r={},n=new Set;for(let o of t){for(let i in o.properties){if(Object.prototype.hasOwnProperty.
call(r,i))continue;let u=[];for(let c of t){let l=c.properties?.[i]??tP(c);l!=null&&(u.some(f=>JSON.stringify(f)===JSON.stringify(l))||u.push(l))}let a=u.length===1?u[0]:Jm(u)??{allOf:u};He(r,i,a)}for(let i of o.
required??[])n.add(i)}let s={type:"object",properties:r};if(n.size&&(s.required=[...n]),t.every(o=>o.additionalProperties===!1))s.additionalProperties=!1;else{let o=[];for(let i of t){let u=tP(i);u&&!o.
some(a=>JSON.stringify(a)===JSON.stringify(u))&&o.push(u)}o.length===1?s.additionalProperties=o[0]:o.length>1&&(s.additionalProperties={allOf:o})}return s}function eW(e){let t=e.allOf;if(!Array.isArray(
t)||t.length<2)return;for(let s of nP)if(s in e)return;let r=t.filter(s=>eP.some(o=>Array.isArray(s[o]))),n=null;if(!r.length)n=Jm(t);else{let s=r[0],o=eP.find(a=>Array.isArray(s[a]));if(Object.keys(s).
length!==1)return;let i=t.filter(a=>a!==s),u=s[o].map(a=>Jm([...i,a]));if(u.some(a=>!a))return;n={[o]:u}}n&&(delete e.allOf,Zo(e,n))}function Qm(e,t){let r=e.seen.get(t);if(!r)throw new Error("Unproce\
ssed schema. This is a bug in Zod.");let n=u=>{let a=e.seen.get(u);if(a.ref===null)return;let c=a.def??a.schema,l={...c},f=a.ref;if(a.ref=null,f){n(f);let h=e.seen.get(f),p=h.schema;if(p.$ref&&(e.target===
"draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(c.allOf=c.allOf??[],c.allOf.push(p)):Zo(c,p),Zo(c,l),u._zod.parent===f)for(let m in c)m==="$ref"||m==="allOf"||m in l||delete c[m];if(p.$ref&&
h.def)for(let m in c)m==="$ref"||m==="allOf"||m in h.def&&JSON.stringify(c[m])===JSON.stringify(h.def[m])&&delete c[m]}let d=u._zod.parent;if(d&&d!==f){n(d);let h=e.seen.get(d);if(h?.schema.$ref&&(c.$ref=
h.schema.$ref,h.def))for(let p in c)p==="$ref"||p==="allOf"||p in h.def&&JSON.stringify(c[p])===JSON.stringify(h.def[p])&&delete c[p]}e.override({zodSchema:u,jsonSchema:c,path:a.path??[]})};if(!e.external||
e.sharedEmitDoneFor!==e.external){for(let u of[...e.seen.entries()].reverse())n(u[0]);if(e.target!=="openapi-3.0")for(let u of e.seen.entries())rP(u[1].def??u[1].schema);for(let u of e.deferred)u();if(e.
intersections.length){let u=new Map;for(let a of e.seen.values())for(let c of[a.schema,a.def]){let l=c?.allOf;if(!Array.isArray(l))continue;let f=u.get(l);f?f.push(c):u.set(l,[c])}for(let a of e.intersections)
for(let c of u.get(a)??[])eW(c)}}let s={};if(e.target==="draft-2020-12"?s.$schema="https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?s.$schema="http://json-schema.org/draft-07/schema\
#":e.target==="draft-04"?s.$schema="http://json-schema.org/draft-04/schema#":e.target,e.external?.uri){let u=e.external.registry.get(t)?.id;if(!u)throw new Error("Schema is missing an `id` property");
s.$id=e.external.uri(u)}Zo(s,r.defId?r.schema:r.def??r.schema);let o=e.metadataRegistry.get(t)?.id;o!==void 0&&s.id===o&&delete s.id;let i=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.
external)for(let u of e.seen.entries()){let a=u[1];a.def&&a.defId&&(a.def.id===a.defId&&delete a.def.id,He(i,a.defId,a.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(i).length>
0&&(e.target==="draft-2020-12"?s.$defs=i:s.definitions=i);try{let u=JSON.parse(JSON.stringify(s));return Object.defineProperty(u,"~standard",{value:{...t["~standard"],jsonSchema:{input:Ho(t,"input",e.
processors),output:Ho(t,"output",e.processors)}},enumerable:!1,writable:!1}),u}catch{throw new Error("Error converting schema to JSON.")}}function Le(e,t){let r=t??{seen:new Set};if(r.seen.has(e))return!1;
r.seen.add(e);let n=e._zod.def;if(n.type==="transform")return!0;if(n.type==="array")return Le(n.element,r);if(n.type==="set")return Le(n.valueType,r);if(n.type==="lazy")return Le(n.getter(),r);if(n.type===
"promise"||n.type==="optional"||n.type==="nonoptional"||n.type==="nullable"||n.type==="readonly"||n.type==="default"||n.type==="prefault"||n.type==="catch")return Le(n.innerType,r);if(n.type==="inters\
ection")return Le(n.left,r)||Le(n.right,r);if(n.type==="record"||n.type==="map")return Le(n.keyType,r)||Le(n.valueType,r);if(n.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:Le(n.in,r)||Le(n.out,
r);if(n.type==="object"){for(let s in n.shape)if(Le(n.shape[s],r))return!0;return!1}if(n.type==="union"){for(let s of n.options)if(Le(s,r))return!0;return!1}if(n.type==="tuple"){for(let s of n.items)if(Le(
s,r))return!0;return!!(n.rest&&Le(n.rest,r))}return!1}var sP=(e,t={})=>r=>{let n=Ym({...r,processors:t});return de(e,n),Xm(n,e),Qm(n,e)},Ho=(e,t,r={})=>n=>{let{libraryOptions:s,target:o}=n??{},i=Ym({...s??
{},target:o,io:t,processors:r});return de(e,i),Xm(i,e),Qm(i,e)};var ls=(e,t,r)=>{(e[t]===void 0||r>e[t])&&(e[t]=r)},fs=(e,t,r)=>{(e[t]===void 0||r<e[t])&&(e[t]=r)},oP=(e,t)=>{ls(e,"minimum",t),fs(e,"maximum",t)},cP=(e,t)=>{e.multipleOf??(e.multipleOf=[]),e.multipleOf.
includes(t)||e.multipleOf.push(t)},lP=(e,t)=>{e.patterns??(e.patterns=new Set),e.patterns.add(t)},fP=(e,t)=>{e.mime=e.mime?e.mime.filter(r=>t.includes(r)):[...t]},dP=(e,t)=>{e.format=t,t.includes("int")&&
(e.isInt=!0)},iP=(e,t)=>ls(e,"minimum",t.minimum),uP=(e,t)=>fs(e,"maximum",t.maximum),aP=e=>(t,r)=>{dP(t,r.format);let[n,s]=e[r.format];ls(t,"minimum",n),fs(t,"maximum",s)},tW={greater_than:(e,t)=>ls(
e,t.inclusive?"minimum":"exclusiveMinimum",t.value),less_than:(e,t)=>fs(e,t.inclusive?"maximum":"exclusiveMaximum",t.value),multiple_of:(e,t)=>cP(e,t.value),number_format:aP(Do),bigint_format:aP(Ha),min_length:iP,
max_length:uP,length_equals:(e,t)=>oP(e,t.length),min_size:iP,max_size:uP,size_equals:(e,t)=>oP(e,t.size),string_format:(e,t)=>{dP(e,t.format),t.pattern&&lP(e,t.pattern),(t.format==="base64"||t.format===
"base64url")&&(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>fP(e,t.mime)};function tt(e){let t={},r=e._zod.def,n=e._zod.traits.has("$ZodCheck")?[e,...r.checks??
[]]:r.checks??[];for(let o of n)tW[o._zod.def.check]?.(t,o._zod.def);let s=e._zod.bag;s.minimum!==void 0&&ls(t,"minimum",s.minimum),s.exclusiveMinimum!==void 0&&ls(t,"exclusiveMinimum",s.exclusiveMinimum),
s.maximum!==void 0&&fs(t,"maximum",s.maximum),s.exclusiveMaximum!==void 0&&fs(t,"exclusiveMaximum",s.exclusiveMaximum),s.multipleOf!==void 0&&cP(t,s.multipleOf),s.format!==void 0&&(t.format??(t.format=
s.format),s.format.includes("int")&&(t.isInt=!0)),s.mime&&fP(t,s.mime);for(let o of s.patterns??[])lP(t,o);return t}var rW={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},
nW=new Map([[$m,CA],[uc,LA]]),pP=e=>nW.get(e)??e,hP=(e,t,r,n)=>{let s=r;s.type="string";let{minimum:o,maximum:i,format:u,patterns:a,contentEncoding:c,laxFormat:l}=tt(e);if(typeof o=="number"&&(s.minLength=
o),typeof i=="number"&&(s.maxLength=i),u&&(s.format=rW[u]??u,s.format===""&&delete s.format,(u==="time"||l)&&delete s.format),c&&(s.contentEncoding=c),a&&a.size>0){let f=[...a].map(pP);f.length===1?s.
pattern=f[0].source:f.length>1&&(s.allOf=[...f.map(d=>({...t.target==="draft-07"||t.target==="draft-04"||t.target==="openapi-3.0"?{type:"string"}:{},pattern:d.source}))])}},mP=(e,t,r,n)=>{let s=r,{minimum:o,
maximum:i,multipleOf:u,exclusiveMaximum:a,exclusiveMinimum:c,isInt:l}=tt(e);s.type=l?"integer":"number";let f=typeof c=="number"&&c>=(o??Number.NEGATIVE_INFINITY),d=typeof a=="number"&&a<=(i??Number.POSITIVE_INFINITY),
h=t.target==="draft-04"||t.target==="openapi-3.0";if(f?h?(s.minimum=c,s.exclusiveMinimum=!0):s.exclusiveMinimum=c:typeof o=="number"&&(s.minimum=o),d?h?(s.maximum=a,s.exclusiveMaximum=!0):s.exclusiveMaximum=
a:typeof i=="number"&&(s.maximum=i),u){let p=new Set;for(let b of u)Number.isFinite(b)&&b!==0?p.add(Math.abs(b)):Yt(e,t,s,n,`A multipleOf divisor of ${b} cannot be represented in JSON Schema`);let[g,...m]=p;
g!==void 0&&(s.multipleOf=g),m.length&&(s.allOf=[...s.allOf??[],...m.map(b=>({multipleOf:b}))])}},gP=(e,t,r,n)=>{r.type="boolean"};var bP=(e,t,r,n)=>{r.not={}};var yP=(e,t,r,n)=>{};var _P=(e,t,r,n)=>{let s=e._zod.def,o=ns(s.entries);if(o.length===0){r.not={};return}o.every(i=>typeof i=="number")&&(r.type="number"),o.every(i=>typeof i=="string")&&(r.type="string"),r.enum=o},wP=(e,t,r,n)=>{
let s=e._zod.def;if(s.values.length===0){r.not={};return}let o=[];for(let i of s.values)if(i===void 0){if(Yt(e,t,r,n,"Literal `undefined` cannot be represented in JSON Schema"))return}else if(typeof i==
"bigint"){if(Yt(e,t,r,n,"BigInt literals cannot be represented in JSON Schema"))return;o.push(Number(i))}else o.push(i);if(o.length!==0)if(o.length===1){let i=o[0];r.type=i===null?"null":typeof i,t.target===
"draft-04"||t.target==="openapi-3.0"?r.enum=[i]:r.const=i}else o.every(i=>typeof i=="number")&&(r.type="number"),o.every(i=>typeof i=="string")&&(r.type="string"),o.every(i=>typeof i=="boolean")&&(r.type=
"boolean"),o.every(i=>i===null)&&(r.type="null"),r.enum=o};var vP=(e,t,r,n)=>{Yt(e,t,r,n,"Custom types cannot be represented in JSON Schema")};var EP=(e,t,r,n)=>{Yt(e,t,r,n,"Transforms cannot be represented in JSON Schema")};var kP=(e,t,r,n)=>{let s=r,o=e._zod.def,{minimum:i,maximum:u}=tt(e);typeof i=="number"&&(s.minItems=i),typeof u=="number"&&(s.maxItems=u),s.type="array",s.items=de(o.element,t,{...n,path:[...n.path,"i\
tems"]})};function bc(e){let t=e._zod.def;return t.type==="pipe"&&t.in._zod.traits.has("$ZodTransform")?bc(t.out):t.type==="catch"?bc(t.innerType):e._zod.optin}var xP=(e,t,r,n)=>{let s=r,o=e._zod.def,
i=o.shape;if(Object.getOwnPropertySymbols(i).length&&Yt(e,t,s,n,"Symbol keys cannot be represented in JSON Schema"))return;s.type="object",s.properties={};for(let c in i)He(s.properties,c,de(i[c],t,{...n,
path:[...n.path,"properties",c]}));let a=[];for(let c of Object.keys(i)){let l=o.shape[c];(t.io==="input"?bc(l)===void 0:l._zod.optout===void 0)&&a.push(c)}a.length>0&&(s.required=a),o.catchall?._zod.
def.type==="never"?s.additionalProperties=!1:o.catchall?o.catchall&&(s.additionalProperties=de(o.catchall,t,{...n,path:[...n.path,"additionalProperties"]})):t.io==="output"&&(s.additionalProperties=!1)},
SP=(e,t,r,n)=>{let s=e._zod.def,o=s.inclusive===!1,i=s.options.map((u,a)=>de(u,t,{...n,path:[...n.path,o?"oneOf":"anyOf",a]}));o?r.oneOf=i:r.anyOf=i},TP=(e,t,r,n)=>{let s=e._zod.def,o=de(s.left,t,{...n,
path:[...n.path,"allOf",0]}),i=de(s.right,t,{...n,path:[...n.path,"allOf",1]}),u=c=>"allOf"in c&&Object.keys(c).length===1,a=[...u(o)?o.allOf:[o],...u(i)?i.allOf:[i]];r.allOf=a,t.intersections.push(a)};function e0(e,t,r){if(t.$ref){if(r.has(t))return t;r.add(t);let p=e.get(t)?.def;if(!p)return t;let g=e0(e,p,r);return g===p?t:g}for(let p of["anyOf","oneOf"]){let g=t[p];if(!Array.isArray(g))continue;
let m=g.map(b=>e0(e,b,r));m.some((b,_)=>b!==g[_])&&(t={...t,[p]:m})}let n=Array.isArray(t.type)?t.type:[t.type],s=!n.includes("string")&&n.some(p=>p==="number"||p==="integer"),o=t.enum??(t.const!==void 0?
[t.const]:void 0);if(!s&&!o?.some(p=>typeof p=="number"))return t;let{minimum:i,maximum:u,exclusiveMinimum:a,exclusiveMaximum:c,multipleOf:l,format:f,id:d,...h}=t;return h.enum?h.enum=h.enum.map(p=>typeof p==
"number"?String(p):p):typeof h.const=="number"&&(h.const=String(h.const)),s&&(h.type="string",o||(h.pattern=(n.includes("number")?zo:Sm).source)),h}var t0=new WeakMap;function sW(e){let t=new Map;for(let n of e.
seen.values())n.def&&!t.has(n.schema)&&t.set(n.schema,n);let r=new Map;for(let n of t0.get(e)??[]){let s=e.seen.get(n),o=(s?.def??s?.schema)?.propertyNames;if(!o||o===!0||r.has(o))continue;let i=e0(t,
o,new Set);i!==o&&r.set(o,i)}if(r.size)for(let n of e.seen.values())for(let s of[n.schema,n.def]){let o=s&&r.get(s.propertyNames);o&&(s.propertyNames=o)}}var AP=(e,t,r,n)=>{let s=r,o=e._zod.def;s.type=
"object";let i=o.keyType,u=tt(i).patterns;if(o.mode==="loose"&&u&&u.size>0){let l=de(o.valueType,t,{...n,path:[...n.path,"patternProperties","*"]});s.patternProperties={};for(let f of u)He(s.patternProperties,
pP(f).source,l)}else{if(t.target==="draft-07"||t.target==="draft-2020-12"){s.propertyNames=de(o.keyType,t,{...n,path:[...n.path,"propertyNames"]});let l=t0.get(t);l||(l=[],t0.set(t,l),t.deferred.push(
()=>sW(t))),l.push(e)}s.additionalProperties=de(o.valueType,t,{...n,path:[...n.path,"additionalProperties"]})}let a=i._zod.values,c=t.io==="input"&&bc(o.valueType)!==void 0;if(a&&!o.partial&&!c){let l=[
...a].filter(f=>typeof f=="string"||typeof f=="number");l.length>0&&(s.required=l.map(String))}},OP=(e,t,r,n)=>{let s=e._zod.def,o=de(s.innerType,t,n),i=t.seen.get(e);t.target==="openapi-3.0"?(i.ref=s.
innerType,r.nullable=!0):r.anyOf=[o,{type:"null"}]},PP=(e,t,r,n)=>{let s=e._zod.def;de(s.innerType,t,n);let o=t.seen.get(e);o.ref=s.innerType},r0=Symbol();function RP(e,t,r,n,s){let o=!1,i=JSON.stringify(
e,(u,a)=>typeof a!="bigint"?a:(o=!0,null));return o?(Yt(t,r,n,s,"BigInt defaults cannot be represented in JSON Schema"),r0):JSON.parse(i)}var $P=(e,t,r,n)=>{let s=e._zod.def;de(s.innerType,t,n);let o=t.
seen.get(e);o.ref=s.innerType;let i=RP(s.defaultValue,e,t,r,n);i!==r0&&(r.default=i)},CP=(e,t,r,n)=>{let s=e._zod.def;de(s.innerType,t,n);let o=t.seen.get(e);if(o.ref=s.innerType,t.io!=="input")return;
let i=RP(s.defaultValue,e,t,r,n);i!==r0&&(r._prefault=i)},LP=(e,t,r,n)=>{let s=e._zod.def;de(s.innerType,t,n);let o=t.seen.get(e);o.ref=s.innerType;let i;try{i=s.catchValue(void 0)}catch{Yt(e,t,r,n,"D\
ynamic catch values are not supported in JSON Schema");return}r.default=i},DP=(e,t,r,n)=>{let s=e._zod.def,o=s.in._zod.traits.has("$ZodTransform"),i=t.io==="input"?o?s.out:s.in:s.out;de(i,t,n);let u=t.
seen.get(e);u.ref=i},IP=(e,t,r,n)=>{let s=e._zod.def;de(s.innerType,t,n);let o=t.seen.get(e);o.ref=s.innerType,r.readOnly=!0};var n0=(e,t,r,n)=>{let s=e._zod.def;de(s.innerType,t,n);let o=t.seen.get(e);o.ref=s.innerType};var NP=new WeakSet([Object.prototype,Error.prototype]);function yc(e,t,r){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){let n=r(this);return Object.defineProperty(this,t,{value:n,configurable:!0,
writable:!0}),n},set(n){Object.defineProperty(this,t,{value:n,configurable:!0,writable:!0})}})}var dW=(e,t)=>{oA.init(e,t),e.name="ZodError";let r=Object.getPrototypeOf(e);NP.has(r)||(NP.add(r),yc(r,"\
format",n=>s=>uA(n,s)),yc(r,"flatten",n=>s=>iA(n,s)),yc(r,"addIssue",n=>s=>{n.issues.push(s),n.message=JSON.stringify(n.issues,ss,2)}),yc(r,"addIssues",n=>s=>{n.issues.push(...s),n.message=JSON.stringify(
n.issues,ss,2)}),Object.defineProperty(r,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))};var Ve=R("ZodError",dW,void 0,{Parent:Error});var FP=Ya(Ve),zP=Xa(Ve),qP=Qa(Ve),jP=ec(Ve),GP=cA(Ve),MP=lA(Ve),BP=fA(Ve),UP=dA(Ve),ZP=pA(Ve),HP=hA(Ve),WP=mA(Ve),VP=gA(Ve);function hW(){je.localeError||We(m3())}function wc(){je.memoizer||We({memoizer:h3()})}var ce=R("ZodType",(e,t)=>(hW(),ie.init(e,t),e.def=t,e.type=t.type,e),{check(...e){let t=this.def;return this.clone(
B.mergeDefs(t,{checks:[...t.checks??[],...e.map(r=>typeof r=="function"?{_zod:{check:r,def:{check:"custom"},onattach:[]}}:r)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,t){return pt(this,
e,t)},brand(){return this},register(e,t){return e.add(this,t),this},refine(e,t){return this.check(aV(e,t))},superRefine(e,t){return this.check(cV(e,t))},overwrite(e){return this.check(Pr(e))},optional(){
return XP(this)},exactOptional(){return KW(this)},nullable(){return QP(this)},nullish(){return XP(QP(this))},nonoptional(e){return tV(this,e)},array(){return Xt(this)},or(e){return Wo([this,e])},and(e){
return ZW(this,e)},transform(e){return e6(this,VW(e))},default(e){return XW(this,e)},prefault(e){return eV(this,e)},catch(e){return nV(this,e)},pipe(e){return e6(this,e)},readonly(){return iV(this)},describe(e){
let t=this.clone();return an.add(t,{description:e}),t},meta(...e){if(e.length===0)return an.get(this);let t=this.clone();return an.add(t,e[0]),t},isOptional(){return this.safeParse(void 0).success},isNullable(){
return this.safeParse(null).success},apply(e,...t){return t.length===0?e(this):e(this,...t)},get"~standard"(){return B.hide(this,"~standard",{...Rm(this),jsonSchema:{input:Ho(this,"input"),output:Ho(this,
"output")}})},set"~standard"(e){B.own(this,"~standard",e)},parse:function e(t,r){return FP(this,t,r,{callee:e})},parseAsync:async function e(t,r){return await zP(this,t,r,{callee:e})},safeParse(e,t){return qP(
this,e,t)},async safeParseAsync(e,t){return jP(this,e,t)},get spa(){return this?.safeParseAsync},set spa(e){B.own(this,"spa",e)},validate(e,t){return vm(this,e,t)},validateAsync(e,t){return Em(this,e,
t)},encode:function e(t,r){return GP(this,t,r,{callee:e})},decode:function e(t,r){return MP(this,t,r,{callee:e})},encodeAsync:async function e(t,r){return await BP(this,t,r,{callee:e})},decodeAsync:async function e(t,r){
return await UP(this,t,r,{callee:e})},safeEncode(e,t){return ZP(this,e,t)},safeDecode(e,t){return HP(this,e,t)},async safeEncodeAsync(e,t){return WP(this,e,t)},async safeDecodeAsync(e,t){return VP(this,
e,t)},toJSONSchema(e){return sP(this,{})(e)},get description(){return an.get(this)?.description},get _def(){return this._zod.def}}),t6=R("_ZodString",(e,t)=>{ic.init(e,t),ce.init(e,t),e._zod.processJSONSchema=
(r,n,s)=>hP(e,r,n,s)},B.derived({format:e=>tt(e).format??null,minLength:e=>tt(e).minimum??null,maxLength:e=>tt(e).maximum??null},{regex(...e){return this.check(qm(...e))},includes(...e){return this.check(
Mm(...e))},startsWith(...e){return this.check(Bm(...e))},endsWith(...e){return this.check(Um(...e))},min(...e){return this.check(cs(...e))},max(...e){return this.check(mc(...e))},length(...e){return this.
check(gc(...e))},nonempty(...e){return this.check(cs(1,...e))},lowercase(e){return this.check(jm(e))},uppercase(e){return this.check(Gm(e))},trim(){return this.check(Hm())},normalize(...e){return this.
check(Zm(...e))},toLowerCase(){return this.check(Wm())},toUpperCase(){return this.check(Vm())},slugify(){return this.check(Km())}})),mW=R("ZodString",(e,t)=>{ic.init(e,t),t6.init(e,t)},{email(e){return this.
check(_3(wW,e))},url(e){return this.check(S3(EW,e))},jwt(e){return this.check(j3(FW,e))},emoji(e){return this.check(T3(kW,e))},guid(e){return this.check(w3(vW,e))},uuid(e){return this.check(v3(_c,e))},
uuidv4(e){return this.check(E3(_c,e))},uuidv6(e){return this.check(k3(_c,e))},uuidv7(e){return this.check(x3(_c,e))},nanoid(e){return this.check(A3(xW,e))},cuid(e){return this.check(O3(SW,e))},cuid2(e){
return this.check(P3(TW,e))},ulid(e){return this.check(R3(AW,e))},base64(e){return this.check(F3(DW,e))},base64url(e){return this.check(z3(IW,e))},xid(e){return this.check($3(OW,e))},ksuid(e){return this.
check(C3(PW,e))},ipv4(e){return this.check(L3(RW,e))},ipv6(e){return this.check(D3($W,e))},cidrv4(e){return this.check(I3(CW,e))},cidrv6(e){return this.check(N3(LW,e))},e164(e){return this.check(q3(NW,
e))},datetime(e){return this.check(G3(gW,e))},date(e){return this.check(M3(bW,e))},time(e){return this.check(B3(yW,e))},duration(e){return this.check(U3(_W,e))}});function Y(e){return y3(mW,e)}var le=R(
"ZodStringFormat",(e,t)=>{oe.init(e,t),t6.init(e,t)}),gW=R("ZodISODateTime",(e,t)=>{OO.init(e,t),le.init(e,t)}),bW=R("ZodISODate",(e,t)=>{PO.init(e,t),le.init(e,t)}),yW=R("ZodISOTime",(e,t)=>{RO.init(
e,t),le.init(e,t)}),_W=R("ZodISODuration",(e,t)=>{$O.init(e,t),le.init(e,t)}),wW=R("ZodEmail",(e,t)=>{bO.init(e,t),le.init(e,t)});var vW=R("ZodGUID",(e,t)=>{mO.init(e,t),le.init(e,t)});var _c=R("ZodUUID",(e,t)=>{gO.init(e,t),le.init(e,t)});var EW=R("ZodURL",(e,t)=>{wO.init(e,t),le.init(e,t)});var kW=R("ZodEmoji",(e,t)=>{vO.init(e,t),le.init(e,t)});var xW=R("ZodNanoID",(e,t)=>{EO.init(e,t),le.init(e,t)});var SW=R("ZodCUID",(e,t)=>{kO.init(e,t),le.init(e,t)});var TW=R("ZodCUID2",(e,t)=>{xO.init(e,t),le.init(e,t)});var AW=R("ZodULID",(e,t)=>{SO.init(e,t),le.init(e,t)});var OW=R("ZodXID",(e,t)=>{TO.init(e,t),le.init(e,t)});var PW=R("ZodKSUID",(e,t)=>{AO.init(e,t),le.init(e,t)});var RW=R("ZodIPv4",(e,t)=>{CO.init(e,t),le.init(e,t)});var $W=R("ZodIPv6",(e,t)=>{DO.init(e,t),le.init(e,t)});var CW=R("ZodCIDRv4",(e,t)=>{IO.init(e,t),le.init(e,t)});var LW=R("ZodCIDRv6",(e,t)=>{NO.init(e,t),le.init(e,t)});var DW=R("ZodBase64",(e,t)=>{zO.init(e,t),le.init(e,t)});var IW=R("ZodBase64URL",(e,t)=>{qO.init(e,t),le.init(e,t)});var NW=R("ZodE164",(e,t)=>{jO.init(e,t),le.init(e,t)});var FW=R("ZodJWT",(e,t)=>{GO.init(e,t),le.init(e,t)});var r6=R("ZodNumber",(e,t)=>{Cm.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>mP(e,r,n,s),e.isFinite=!0},B.derived({minValue:e=>{let{minimum:t,exclusiveMinimum:r}=tt(e);return Math.max(t??Number.
NEGATIVE_INFINITY,r??Number.NEGATIVE_INFINITY)},maxValue:e=>{let{maximum:t,exclusiveMaximum:r}=tt(e);return Math.min(t??Number.POSITIVE_INFINITY,r??Number.POSITIVE_INFINITY)},isInt:e=>{let{isInt:t,multipleOf:r}=tt(
e);return!!t||!!r?.some(Number.isSafeInteger)},format:e=>tt(e).format??null},{gt(e,t){return this.check(pc(e,t))},gte(e,t){return this.check(Uo(e,t))},min(e,t){return this.check(Uo(e,t))},lt(e,t){return this.
check(dc(e,t))},lte(e,t){return this.check(Bo(e,t))},max(e,t){return this.check(Bo(e,t))},int(e){return this.check(KP(e))},safe(e){return this.check(KP(e))},positive(e){return this.check(pc(0,e))},nonnegative(e){
return this.check(Uo(0,e))},negative(e){return this.check(dc(0,e))},nonpositive(e){return this.check(Bo(0,e))},multipleOf(e,t){return this.check(hc(e,t))},step(e,t){return this.check(hc(e,t))},finite(){
return this}}));function De(e){return Z3(r6,e)}var zW=R("ZodNumberFormat",(e,t)=>{MO.init(e,t),r6.init(e,t)});function KP(e){return H3(zW,e)}var qW=R("ZodBoolean",(e,t)=>{BO.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>gP(e,r,n,s)});function cn(e){return W3(qW,e)}var jW=R("ZodUnknown",(e,t)=>{UO.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>yP(e,r,n,s)});function JP(){return V3(jW)}var GW=R("ZodNever",(e,t)=>{ZO.init(e,t),ce.init(e,t),e._zod.processJSONSchema=
(r,n,s)=>bP(e,r,n,s)});function n6(e){return K3(GW,e)}var MW=R("ZodArray",(e,t)=>{wc(),HO.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>kP(e,r,n,s),e.element=t.element},{min(e,t){return this.check(cs(e,t))},nonempty(e){return this.check(cs(1,e))},
max(e,t){return this.check(mc(e,t))},length(e,t){return this.check(gc(e,t))},unwrap(){return this.element}});function Xt(e,t){return J3(MW,e,t)}var s6=R("ZodObject",(e,t)=>{wc(),KO.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>xP(e,r,n,s),B.installLazyProp(e,"shape",r=>r._zod.def.shape,!1)},{keyof(){return nt(Object.keys(this._zod.
def.shape))},catchall(e){return this.clone(B.mergeDefs(this._zod.def,{catchall:e}))},passthrough(){return this.clone(B.mergeDefs(this._zod.def,{catchall:JP()}))},loose(){return this.clone(B.mergeDefs(
this._zod.def,{catchall:JP()}))},strict(){return this.clone(B.mergeDefs(this._zod.def,{catchall:n6()}))},strip(){return this.clone(B.mergeDefs(this._zod.def,{catchall:void 0}))},extend(e){return B.extend(
this,e)},safeExtend(e){return B.safeExtend(this,e)},merge(e){return B.merge(this,e)},pick(e){return B.pick(this,e)},omit(e){return B.omit(this,e)},partial(...e){return B.partial(u6,this,e[0])},exactPartial(...e){
return B.partial(a6,this,e[0],"exactPartial")},required(...e){return B.required(c6,this,e[0])}});function rt(e,t){let r={type:"object",shape:e??{},...B.normalizeParams(t)};return new s6(r)}function i0(e,t){
return new s6({type:"object",shape:e,catchall:n6(),...B.normalizeParams(t)})}var o6=R("ZodUnion",(e,t)=>{Lm.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>SP(e,r,n,s),e.options=t.options});function Wo(e,t){return new o6({type:"union",options:e,...B.normalizeParams(t)})}var BW=R("ZodDiscriminatedUnion",(e,t)=>{o6.init(e,t),JO.init(e,t)});function i6(e,t,r){return new BW({type:"union",options:t,discriminator:e,...B.normalizeParams(r)})}var UW=R("ZodIntersection",(e,t)=>{
YO.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>TP(e,r,n,s)});function ZW(e,t){return new UW({type:"intersection",left:e,right:t})}var YP=R("ZodRecord",(e,t)=>{wc(),XO.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>AP(e,r,n,s),e.keyType=t.keyType,e.valueType=t.valueType});function Vo(e,t,r){return!t||!t._zod?new YP({type:"\
record",keyType:Y(),valueType:e,...B.normalizeParams(t)}):new YP({type:"record",keyType:e,valueType:t,...B.normalizeParams(r)})}var o0=R("ZodEnum",(e,t)=>{QO.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(n,s,o)=>_P(e,n,s,o),e.enum=t.entries,e.options=[...e._zod.values];let r=new Set(Object.keys(t.entries));e.extract=(n,s)=>{
let o={};for(let i of n)if(r.has(i))o[i]=t.entries[i];else throw new Error(`Key ${i} not found in enum`);return new o0({...t,checks:[],...B.normalizeParams(s),entries:o})},e.exclude=(n,s)=>{let o={...t.
entries};for(let i of n)if(r.has(i))delete o[i];else throw new Error(`Key ${i} not found in enum`);return new o0({...t,checks:[],...B.normalizeParams(s),entries:o})}});function nt(e,t){let r=Array.isArray(
e)?Object.fromEntries(e.map(n=>[n,n])):e;return new o0({type:"enum",entries:r,...B.normalizeParams(t)})}var HW=R("ZodLiteral",(e,t)=>{e3.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>wP(e,r,n,s),e.values=new Set(t.values),Object.defineProperty(e,"value",{get(){if(t.values.length>1)throw new Error(
"This schema contains multiple valid literal values. Use `.values` instead.");return t.values[0]}})});function Ct(e,t){return new HW({type:"literal",values:Array.isArray(e)?e:[e],...B.normalizeParams(
t)})}var WW=R("ZodTransform",(e,t)=>{wc(),t3.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>EP(e,r,n,s),e._zod.parse=(r,n)=>{if(n.direction==="backward")throw new as(e.constructor.name);r.addIssue=
o=>{if(typeof o=="string")r.issues.push(B.issue(o,r.value,t));else{let i=o;i.fatal&&(i.continue=!1),i.code??(i.code="custom"),"input"in i||(i.input=r.value),i.inst??(i.inst=e),r.issues.push(B.issue(i))}};
let s=t.transform(r.value,r);return s instanceof Promise?s.then(o=>(r.value=o,r)):(r.value=s,r)}});function VW(e){return new WW({type:"transform",transform:e})}var u6=R("ZodOptional",(e,t)=>{Dm.init(e,
t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>n0(e,r,n,s),e.unwrap=()=>e._zod.def.innerType});function XP(e){return new u6({type:"optional",innerType:e})}var a6=R("ZodExactOptional",(e,t)=>{r3.init(
e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>n0(e,r,n,s),e.unwrap=()=>e._zod.def.innerType});function KW(e){return new a6({type:"optional",innerType:e})}var JW=R("ZodNullable",(e,t)=>{n3.init(e,
t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>OP(e,r,n,s),e.unwrap=()=>e._zod.def.innerType});function QP(e){return new JW({type:"nullable",innerType:e})}var YW=R("ZodDefault",(e,t)=>{s3.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>$P(e,r,n,s),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});function XW(e,t){return new YW({type:"\
default",innerType:e,get defaultValue(){return typeof t=="function"?t():B.shallowClone(t)}})}var QW=R("ZodPrefault",(e,t)=>{o3.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>CP(e,r,n,s),e.unwrap=
()=>e._zod.def.innerType});function eV(e,t){return new QW({type:"prefault",innerType:e,get defaultValue(){return typeof t=="function"?t():B.shallowClone(t)}})}var c6=R("ZodNonOptional",(e,t)=>{i3.init(
e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>PP(e,r,n,s),e.unwrap=()=>e._zod.def.innerType});function tV(e,t){return new c6({type:"nonoptional",innerType:e,...B.normalizeParams(t)})}var rV=R("ZodCatch",(e,t)=>{u3.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>LP(e,r,n,s),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});function nV(e,t){return new rV({type:"cat\
ch",innerType:e,catchValue:typeof t=="function"?t:B.constantCatch(t)})}var sV=R("ZodPipe",(e,t)=>{a3.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>DP(e,r,n,s),e.in=t.in,e.out=t.out});function e6(e,t){return new sV({type:"pipe",in:e,out:t})}var oV=R("ZodReadonly",(e,t)=>{c3.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>IP(e,r,n,s),e.unwrap=()=>e._zod.def.innerType});function iV(e){return new oV({type:"readonly",innerType:e})}var uV=R("ZodCustom",(e,t)=>{l3.init(e,t),ce.init(e,t),e._zod.processJSONSchema=(r,n,s)=>vP(e,r,n,s)});function aV(e,t={}){return Y3(uV,e,t)}function cV(e,t){return X3(e,t)}var Ko={gateRounds:1,mustHaves:!1,testsFirst:!1,docsOnly:!1},lV={basic:Ko,spec:{...Ko,mustHaves:!0},tdd:{...Ko,testsFirst:!0},fix:{...Ko,gateRounds:5},explore:{...Ko,docsOnly:!0}},l6=Object.keys(lV);var vc=Fe(d6(),1);function Ec(e,t){let r=e.toLowerCase(),n=(0,vc.closest)(r,t);return n!==void 0&&(0,vc.distance)(r,n)<=Math.max(2,Math.floor(n.length/3))?n:r.length<3?void 0:t.find(s=>s.includes(r)||
r.startsWith(s))}function ps(e,t){let r=Ec(e,t);return r?`Did you mean "${r}"?`:`Use one of: ${t.join(", ")}.`}var hV={s:1e3,m:6e4,h:36e5},u0="must be a duration above zero, like 90s, 30m or 5h.",mV=2**31-1,Jo=Y(u0).regex(/^\d+(\.\d+)?[smh]$/,u0).transform(e=>Number.parseFloat(e)*hV[e.slice(-1)]).pipe(De().min(
1,u0).max(mV,"must be under 596h.")),Ge=Y("must be text. Put it in quotes.").trim().min(1,"must not be empty."),a0=cn("must be true or false.");function ln(e,t){let r=`must be a whole number, ${t===void 0?
`${e} or more`:`from ${e} to ${t}`}.`,n=De(r).int(r).min(e,r);return t===void 0?n:n.max(t,r)}function Yo(e){return nt(e,{error:({input:t})=>`cannot be "${t}". ${ps(String(t),e)}`})}var hs=Wo([Ge,Xt(Wo(
[Ge,De().transform(String)]))],"must be text, or a list of texts.").transform(e=>[e].flat()),p6='must be an amount in US dollars above zero, like 25, or "off".',m6=Wo([De().positive(p6),Ct("off")],p6).
transform(e=>e==="off"?Number.POSITIVE_INFINITY:e);var kc=".github/ralph.yml",c0=".github/workflows/ralph.yml";var l0={path:".github/ralph.yaml",fault:`.github/ralph.yaml is not read. Rename it to ${kc}.`},gV=["claude","codex","gemini","opencode","command"],xc=["plan","build","review"],bV=["**/{test,tests,__te\
sts__,__snapshots__}/**","**/*.{test,spec}.*","**/*_{test,spec}.*","**/test_*.py","**/{test,tests}.{js,mjs,cjs,ts,py,sh}","**/test-*.{js,mjs,cjs,ts,sh}","**/*-test.{js,mjs,cjs,ts,sh}","**/*{Test,Tests\
}.{java,kt,cs,php,swift}"],yV=Y().regex(/^(?!(issue|pr)-\d+$)[a-z0-9]+(-[a-z0-9]+)*$/),ms=i0({agent:Yo(gV).default("claude").describe("The coding agent."),"agent-command":Ge.optional().describe("The s\
hell command for `agent: command`, which it implies."),"agent-path":Ge.optional().describe("The agent CLI's executable, when it is not on PATH."),"agent-args":hs.optional().describe("More arguments fo\
r the agent CLI."),model:hs.optional().describe("One model, or a list with one per attempt. The default is the agent's."),effort:hs.optional().describe("One effort, or a list with one per attempt: `[l\
ow, high, xhigh]`."),mode:Yo(l6).default("basic").describe("The way of working. A label `ralph:tdd` picks it for one issue."),setup:Ge.optional().describe("Installs dependencies, at the start and when\
 a lock file changes. On a runner it is detected."),gates:Vo(Y(),Ge,'must be a map of name to command, like "test: npm test".').optional().describe("A map of name to command. Each must exit 0 before a\
 task is ticked. Detected when not set."),"max-iterations":ln(1).default(20).describe("Iterations in one run."),"max-time":Jo.prefault("5h").describe("The length of one run."),"max-cost":m6.prefault(25).
describe("US dollars for one run, as the agent reports them, or `off`."),"max-attempts":ln(1).default(3).describe("Failed attempts at one task before the run stalls."),"max-resumes":ln(0).default(3).describe(
"Scheduled runs of one pull request since a person's last request."),"max-nightly-prs":ln(0,256).default(10).describe("Pull requests that one scheduled run works on."),"gate-retries":ln(0).default(1).
describe("More tries for a failed gate. None in `fix` mode."),"iteration-timeout":Jo.prefault("30m").describe("The time that one agent process gets."),"idle-timeout":Jo.prefault("15m").describe("The l\
ongest silence from an agent that streams events."),"gate-timeout":Jo.prefault("15m").describe("The time that one gate, or `setup`, gets."),"review-rounds":ln(0).default(1).describe("Reviews before th\
e pull request leaves draft. `0` turns them off."),"approve-plan":a0.default(!1).describe("Wait for `/ralph continue` after planning."),tests:hs.prefault(bV).describe("Globs that name test files."),"t\
est-changes":Yo(["explain","forbid","allow"]).default("explain").describe("What to do with work that changes what the tests demand."),protect:hs.optional().describe("More globs that the agent may not \
change."),isolation:Yo(["auto","required","off"]).default("auto").describe("Run the agent, gates and setup in a PID namespace of their own."),prompts:i0({plan:Ge.optional(),build:Ge.optional(),review:Ge.
optional()},"must be a map of prompt to file.").optional().describe("A map of `plan`, `build` or `review` to a file that replaces that prompt."),label:Ge.default("ralph").describe("The label that star\
ts work on an issue."),base:Ge.optional().describe("The branch that pull requests go into, when it is not the default branch."),cleanup:a0.default(!1).describe("On `done`, remove the work's `.ralph/` \
folder in a last commit."),notify:Ge.optional().describe("A command that gets each `committed` and `stopped` event as JSON on stdin."),routines:Vo(yV,Ge,'must be a map of name to goal. A name is lower\
-case words and hyphens, like "update-docs".').optional().describe("Nightly standing goals, a map of name to goal. Each has at most one open pull request.")}),f0=Object.keys(ms.shape),_V=["gates","pro\
mpts","routines"],wV=f0.filter(e=>!_V.includes(e));import{createHash as PV}from"node:crypto";import{stripVTControlCharacters as vV}from"node:util";var EV=/[^\P{Cc}\n\t]|[\p{Default_Ignorable_Code_Point}\p{Cf}\u2028\u2029]/gu,g6=new RegExp("(?<=\\p{Extended_Pictographic})\\uFE0F|(?<=\\p{Extended_\
Pictographic}[\\uFE0F\\p{Emoji_Modifier}]?)\\u200D(?=\\p{Extended_Pictographic})|(?<=[^\\P{L}\\p{ASCII}]\\p{M}?)[\\u200C\\u200D](?=[^\\P{L}\\p{ASCII}])","uy");function Xo(e){let t=vV(e).replace(/\r\n?/g,
`
`);return t.replace(EV,(r,n)=>(g6.lastIndex=n,g6.test(t)?r:""))}function Qo(e,t=Number.POSITIVE_INFINITY){return ei(Xo(e).replace(/\s+/g," ").trim(),t)}function ei(e,t){return e.length<=t?e:`${e.slice(
0,t-1).replace(/[\uD800-\uDBFF]$/,"")}\u2026`}function b6(e,t){return e.length<=t?e:`\u2026${e.slice(1-t).replace(/^[\uDC00-\uDFFF]/,"")}`}var ti="\u200B",kV=/(?<!`)`([^`]+)`(?!`)/g;function be(e,t){let r=d0(Qo(e,t)).split(kV),n=s=>s.includes("|")?y6(`\`${s}\``):`\`${w6(s)}\``;return r.map((s,o)=>o%2===1?n(s):y6(s)).join("").replace(/^([-+=/]|\d+(?=[.)]))/,
`${ti}$1`)}function Sc(e,t="text"){return xV(w6(d0(Xo(e))),t)}function xV(e,t="text"){let r=(e.match(/`+/g)??[]).reduce((s,o)=>Math.max(s,o.length),2),n="`".repeat(r+1);return`${n}${t}
${e.trimEnd()}
${n}`}function _6(e,t){return d0(Qo(e,t)).replace(/\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi,"($1)").replace(/\b(ralph-\w+|skip-checks|[\w-]+-by|on-behalf-of|breaking[ -]change)\s*:/gi,
"$1 -")}function d0(e){return e.replace(/@(?=\w)/g,`@${ti}`).replace(/(#|\bGH-|\/(?:issues|pull)\/)(?=\d)/gi,`$1${ti}`).replace(/^([^\S\n]*\/)(?=ralph)/gim,`$1${ti}`)}function w6(e){return e.replaceAll("<!--",
`<!${ti}--`)}function y6(e){return e.replace(/[\\`*_[\]|~$]|^#/g,"\\$&").replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;")}var v6=new WeakMap;function er(e,t){if(!t||tr(t))return Promise.resolve(!1);let r=v6.get(e)??new Map;v6.set(e,r);let n=r.get(t.login)??SV(e,t.login);return r.set(t.login,n),n.catch(()=>r.delete(t.login)),
n}function tr({login:e,__typename:t}){return t==="Bot"||e.endsWith("[bot]")}async function Tc(e,t){let r=[];for(let n of t)await er(e,n.author)&&r.push(n);return r}async function SV(e,t){let r=await e.
find("GET /collaborators/{username}/permission",{username:t});return r?.permission==="admin"||r?.permission==="write"}var E6="author { __typename login }",k6="labels(first: 100) { nodes { name } }",TV=`fullDatabaseId body ${E6} createdAt lastEditedAt viewerDidAuthor`,Ac=e=>`comments(last: 100${e?`, before: ${JSON.stringify(
e)}`:""}) { pageInfo { hasPreviousPage startCursor } nodes { ${TV} } }`,AV=`id number title body ${E6} state isDraft createdAt isCrossRepository headRefName headRefOid baseRefName ${k6} ${Ac()}`,Oc=`${k6}\
 timelineItems(last: 50, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT]) { nodes {
  ... on LabeledEvent { createdAt actor { __typename login } label { name } } ... on RenamedTitleEvent { createdAt } } }`,OV=`number title body state lastEditedAt ${Oc} ${Ac()}`;async function x6(e,t,r,n){
let s=r?`issue(number: ${r}) { ${Oc} }`:"";return e.query(`pull: pullRequest(number: ${t}) { ${AV} } ${s}`,n)}async function S6(e,t){return(await e.query(`issue(number: ${t}) { ${OV} }`)).issue}async function p0(e,t,r){
let n=`... on Issue { ${Ac(r)} } ... on PullRequest { ${Ac(r)} }`,{found:s}=await e.query(`found: issueOrPullRequest(number: ${t}) { ${n} }`);return s?.comments??{nodes:[],pageInfo:{hasPreviousPage:!1,
startCursor:null}}}async function h0(e,t,r){if(!r.pageInfo.hasPreviousPage)return r.nodes;let n=await p0(e,t,r.pageInfo.startCursor);return[...await h0(e,t,n),...r.nodes]}function Pc({labels:e},t){return e.nodes.some(({name:r})=>$c(r,t))}function Rc({timelineItems:e},t){return e.nodes.findLast(r=>r.label&&$c(r.label.name,t))}function $c(e,t){return e.toLowerCase()===t.
toLowerCase()}var m0="<!-- ralph:",T6="Mend that. Then comment `/ralph continue`, or leave it to the nightly run.";function gs(e){return`${m0}${e} -->`}function g0({author:e,viewerDidAuthor:t}){return t||e!==null&&
tr(e)}function Cc(e,t){return e.filter(r=>r.body.startsWith(gs(t))&&g0(r))}async function ri(e,t,r,n,s){let o=async()=>Cc((await p0(e,t)).nodes,r);if((s?Cc(s,r):await o()).length>0)return;let i=async()=>(await o()).
map(({fullDatabaseId:l})=>({id:l})).at(-1),u=`${gs(r)}
${n}`,{id:a}=await e.rest("POST /issues/{issue_number}/comments",{issue_number:t,body:u},{landed:i}),[c]=await o();c&&String(c.fullDatabaseId)!==String(a)&&await e.find("DELETE /issues/comments/{comme\
nt_id}",{comment_id:a})}function bs(e,t,{message:r,detail:n,occasion:s,next:o}){let i=`problem:${PV("sha1").update(`${s}
${r}`).digest("hex").slice(0,12)}`,a=ei([r,n].filter(Boolean).join(`

`),1e4).replace(/(?![^\n]{1,100}$)([^\n]{60,100}) /gm,`$1
`);return ri(e,t,i,`### \u26A0\uFE0F Ralph could not start

${Sc(a)}

Nothing was spent. ${o}`)}async function A6(e,t){await e.rest("POST /issues/comments/{comment_id}/reactions",{comment_id:t,content:"eyes"},{patience:1e3})}var RV={403:"The App may not start workflows. Grant it write permission for Actions.",404:`There is no ${c0} on the default branch. Add it with "ralph init", or copy it from Ralph's README.`,422:`${c0}\
 cannot be started. Enable it in the Actions tab, and check that it has a workflow_dispatch trigger with the inputs "pr" and "request".`};async function O6({github:e,defaultBranch:t,log:r},n,s){try{await e.
rest("POST /actions/workflows/{workflow_id}/dispatches",{workflow_id:"ralph.yml",ref:t,inputs:{pr:String(n),request:s}}),r(`Started the workflow for pull request ${n}.`)}catch(o){let i=RV[$t(o)??0];if(!i)
throw o;r(i),await bs(e,n,{message:i,detail:`GitHub said: ${$e(o)}`,occasion:s,next:"Mend that, then comment `/ralph continue`."})}}var Lc=new Map;function b0(e,t,r){let n=$V("sha1").update(`${e.payload.repository.full_name} ${t}`).digest("hex").slice(0,16),s=Lc.get(n)??CV(LV(e),n,r).finally(()=>Lc.delete(n));return Lc.set(n,s),s}
async function P6(){await Promise.allSettled(Lc.values())}async function CV(e,t,r){for(let n of(await r(e)).prs)await O6(e,n,t)}function LV(e){let{octokit:t,payload:r,log:n}=e,{owner:s,name:o}=r.repository,
i=`${t.request.endpoint.DEFAULTS.baseUrl.replace(/\/v3\/?$/,"")}/graphql`;return{github:new Ma({transport:t,owner:s.login,repo:o,graphqlUrl:i,webUrl:r.repository.html_url}),defaultBranch:r.repository.
default_branch,overrides:[],log:u=>n.info({repository:r.repository.full_name},u)}}var S0={};Ds(S0,{arrayReplaceAt:()=>oK,asciiTrim:()=>mn,assign:()=>vs,escapeHtml:()=>nr,escapeRE:()=>gK,fromCodePoint:()=>Es,has:()=>sK,isMdAsciiPunct:()=>pn,isPunctChar:()=>J6,isPunctCharCode:()=>dn,
isSpace:()=>K,isString:()=>Zc,isValidEntityCode:()=>Hc,isWhiteSpace:()=>fn,lib:()=>bK,normalizeReference:()=>hn,unescapeAll:()=>rr,unescapeMd:()=>lK});var zc={};Ds(zc,{decode:()=>ni,encode:()=>Nc,format:()=>ys,parse:()=>si});var R6={};function DV(e){let t=R6[e];if(t)return t;t=R6[e]=[];for(let r=0;r<128;r++){let n=String.fromCharCode(r);t.push(n)}for(let r=0;r<e.length;r++){let n=e.charCodeAt(r);t[n]="%"+("0"+n.toString(16).
toUpperCase()).slice(-2)}return t}function Dc(e,t){typeof t!="string"&&(t=Dc.defaultChars);let r=DV(t);return e.replace(/(%[a-f0-9]{2})+/gi,function(n){let s="";for(let o=0,i=n.length;o<i;o+=3){let u=parseInt(
n.slice(o+1,o+3),16);if(u<128){s+=r[u];continue}if((u&224)===192&&o+3<i){let a=parseInt(n.slice(o+4,o+6),16);if((a&192)===128){let c=u<<6&1984|a&63;c<128?s+="\uFFFD\uFFFD":s+=String.fromCharCode(c),o+=
3;continue}}if((u&240)===224&&o+6<i){let a=parseInt(n.slice(o+4,o+6),16),c=parseInt(n.slice(o+7,o+9),16);if((a&192)===128&&(c&192)===128){let l=u<<12&61440|a<<6&4032|c&63;l<2048||l>=55296&&l<=57343?s+=
"\uFFFD\uFFFD\uFFFD":s+=String.fromCharCode(l),o+=6;continue}}if((u&248)===240&&o+9<i){let a=parseInt(n.slice(o+4,o+6),16),c=parseInt(n.slice(o+7,o+9),16),l=parseInt(n.slice(o+10,o+12),16);if((a&192)===
128&&(c&192)===128&&(l&192)===128){let f=u<<18&1835008|a<<12&258048|c<<6&4032|l&63;f<65536||f>1114111?s+="\uFFFD\uFFFD\uFFFD\uFFFD":(f-=65536,s+=String.fromCharCode(55296+(f>>10),56320+(f&1023))),o+=9;
continue}}s+="\uFFFD"}return s})}Dc.defaultChars=";/?:@&=+$,#";Dc.componentChars="";var ni=Dc;var $6={};function IV(e){let t=$6[e];if(t)return t;t=$6[e]=[];for(let r=0;r<128;r++){let n=String.fromCharCode(r);/^[0-9a-z]$/i.test(n)?t.push(n):t.push("%"+("0"+r.toString(16).toUpperCase()).slice(-2))}
for(let r=0;r<e.length;r++)t[e.charCodeAt(r)]=e[r];return t}function Ic(e,t,r){typeof t!="string"&&(r=t,t=Ic.defaultChars),typeof r>"u"&&(r=!0);let n=IV(t),s="";for(let o=0,i=e.length;o<i;o++){let u=e.
charCodeAt(o);if(r&&u===37&&o+2<i&&/^[0-9a-f]{2}$/i.test(e.slice(o+1,o+3))){s+=e.slice(o,o+3),o+=2;continue}if(u<128){s+=n[u];continue}if(u>=55296&&u<=57343){if(u>=55296&&u<=56319&&o+1<i){let a=e.charCodeAt(
o+1);if(a>=56320&&a<=57343){s+=encodeURIComponent(e[o]+e[o+1]),o++;continue}}s+="%EF%BF%BD";continue}s+=encodeURIComponent(e[o])}return s}Ic.defaultChars=";/?:@&=+$,-_.!~*'()#";Ic.componentChars="-_.!\
~*'()";var Nc=Ic;function ys(e){let t="";return t+=e.protocol||"",t+=e.slashes?"//":"",t+=e.auth?e.auth+"@":"",e.hostname&&e.hostname.indexOf(":")!==-1?t+="["+e.hostname+"]":t+=e.hostname||"",t+=e.port?":"+e.port:"",t+=
e.pathname||"",t+=e.search||"",t+=e.hash||"",t}function Fc(){this.protocol=null,this.slashes=null,this.auth=null,this.port=null,this.hostname=null,this.hash=null,this.search=null,this.pathname=null}var NV=/^([a-z0-9.+-]+:)/i,FV=/:[0-9]*$/,zV=/^(\/\/?(?!\/)[^\?\s]*)(\?[^\s]*)?$/,
qV=["<",">",'"',"`"," ","\r",`
`,"	"],jV=["{","}","|","\\","^","`"].concat(qV),GV=["'"].concat(jV),C6=["%","/","?",";","#"].concat(GV),L6=["/","?","#"],MV=255,D6=/^[+a-z0-9A-Z_-]{0,63}$/,BV=/^([+a-z0-9A-Z_-]{0,63})(.*)$/,I6={javascript:!0,
"javascript:":!0},N6={http:!0,https:!0,ftp:!0,gopher:!0,file:!0,"http:":!0,"https:":!0,"ftp:":!0,"gopher:":!0,"file:":!0};function UV(e,t){if(e&&e instanceof Fc)return e;let r=new Fc;return r.parse(e,
t),r}Fc.prototype.parse=function(e,t){let r,n,s,o=e;if(o=o.trim(),!t&&e.split("#").length===1){let c=zV.exec(o);if(c)return this.pathname=c[1],c[2]&&(this.search=c[2]),this}let i=NV.exec(o);if(i&&(i=i[0],
r=i.toLowerCase(),this.protocol=i,o=o.substr(i.length)),(t||i||o.match(/^\/\/[^@\/]+@[^@\/]+/))&&(s=o.substr(0,2)==="//",s&&!(i&&I6[i])&&(o=o.substr(2),this.slashes=!0)),!I6[i]&&(s||i&&!N6[i])){let c=-1;
for(let p=0;p<L6.length;p++)n=o.indexOf(L6[p]),n!==-1&&(c===-1||n<c)&&(c=n);let l,f;c===-1?f=o.lastIndexOf("@"):f=o.lastIndexOf("@",c),f!==-1&&(l=o.slice(0,f),o=o.slice(f+1),this.auth=l),c=-1;for(let p=0;p<
C6.length;p++)n=o.indexOf(C6[p]),n!==-1&&(c===-1||n<c)&&(c=n);c===-1&&(c=o.length),o[c-1]===":"&&c--;let d=o.slice(0,c);o=o.slice(c),this.parseHost(d),this.hostname=this.hostname||"";let h=this.hostname[0]===
"["&&this.hostname[this.hostname.length-1]==="]";if(!h){let p=this.hostname.split(/\./);for(let g=0,m=p.length;g<m;g++){let b=p[g];if(b&&!b.match(D6)){let _="";for(let y=0,v=b.length;y<v;y++)b.charCodeAt(
y)>127?_+="x":_+=b[y];if(!_.match(D6)){let y=p.slice(0,g),v=p.slice(g+1),E=b.match(BV);E&&(y.push(E[1]),v.unshift(E[2])),v.length&&(o=v.join(".")+o),this.hostname=y.join(".");break}}}}this.hostname.length>
MV&&(this.hostname=""),h&&(this.hostname=this.hostname.substr(1,this.hostname.length-2))}let u=o.indexOf("#");u!==-1&&(this.hash=o.substr(u),o=o.slice(0,u));let a=o.indexOf("?");return a!==-1&&(this.search=
o.substr(a),o=o.slice(0,a)),o&&(this.pathname=o),N6[r]&&this.hostname&&!this.pathname&&(this.pathname=""),this};Fc.prototype.parseHost=function(e){let t=FV.exec(e);t&&(t=t[0],t!==":"&&(this.port=t.substr(
1)),e=e.substr(0,e.length-t.length)),e&&(this.hostname=e)};var si=UV;var y0={};Ds(y0,{Any:()=>qc,Cc:()=>jc,Cf:()=>F6,P:()=>_s,S:()=>Gc,Z:()=>Mc});var qc=/[\0-\uD7FF\uE000-\uFFFF]|[\uD800-\uDBFF][\uDC00-\uDFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;var jc=/[\0-\x1F\x7F-\x9F]/;var F6=/[\xAD\u0600-\u0605\u061C\u06DD\u070F\u0890\u0891\u08E2\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB]|\uD804[\uDCBD\uDCCD]|\uD80D[\uDC30-\uDC3F]|\uD82F[\uDCA0-\uDCA3]|\uD834[\uDD73-\uDD7A]|\uDB40[\uDC01\uDC20-\uDC7F]/;var _s=/[!-#%-\*,-\/:;\?@\[-\]_\{\}\xA1\xA7\xAB\xB6\xB7\xBB\xBF\u037E\u0387\u055A-\u055F\u0589\u058A\u05BE\u05C0\u05C3\u05C6\u05F3\u05F4\u0609\u060A\u060C\u060D\u061B\u061D-\u061F\u066A-\u066D\u06D4\u0700-\u070D\u07F7-\u07F9\u0830-\u083E\u085E\u0964\u0965\u0970\u09FD\u0A76\u0AF0\u0C77\u0C84\u0DF4\u0E4F\u0E5A\u0E5B\u0F04-\u0F12\u0F14\u0F3A-\u0F3D\u0F85\u0FD0-\u0FD4\u0FD9\u0FDA\u104A-\u104F\u10FB\u1360-\u1368\u1400\u166E\u169B\u169C\u16EB-\u16ED\u1735\u1736\u17D4-\u17D6\u17D8-\u17DA\u1800-\u180A\u1944\u1945\u1A1E\u1A1F\u1AA0-\u1AA6\u1AA8-\u1AAD\u1B5A-\u1B60\u1B7D\u1B7E\u1BFC-\u1BFF\u1C3B-\u1C3F\u1C7E\u1C7F\u1CC0-\u1CC7\u1CD3\u2010-\u2027\u2030-\u2043\u2045-\u2051\u2053-\u205E\u207D\u207E\u208D\u208E\u2308-\u230B\u2329\u232A\u2768-\u2775\u27C5\u27C6\u27E6-\u27EF\u2983-\u2998\u29D8-\u29DB\u29FC\u29FD\u2CF9-\u2CFC\u2CFE\u2CFF\u2D70\u2E00-\u2E2E\u2E30-\u2E4F\u2E52-\u2E5D\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u303D\u30A0\u30FB\uA4FE\uA4FF\uA60D-\uA60F\uA673\uA67E\uA6F2-\uA6F7\uA874-\uA877\uA8CE\uA8CF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA95F\uA9C1-\uA9CD\uA9DE\uA9DF\uAA5C-\uAA5F\uAADE\uAADF\uAAF0\uAAF1\uABEB\uFD3E\uFD3F\uFE10-\uFE19\uFE30-\uFE52\uFE54-\uFE61\uFE63\uFE68\uFE6A\uFE6B\uFF01-\uFF03\uFF05-\uFF0A\uFF0C-\uFF0F\uFF1A\uFF1B\uFF1F\uFF20\uFF3B-\uFF3D\uFF3F\uFF5B\uFF5D\uFF5F-\uFF65]|\uD800[\uDD00-\uDD02\uDF9F\uDFD0]|\uD801\uDD6F|\uD802[\uDC57\uDD1F\uDD3F\uDE50-\uDE58\uDE7F\uDEF0-\uDEF6\uDF39-\uDF3F\uDF99-\uDF9C]|\uD803[\uDEAD\uDF55-\uDF59\uDF86-\uDF89]|\uD804[\uDC47-\uDC4D\uDCBB\uDCBC\uDCBE-\uDCC1\uDD40-\uDD43\uDD74\uDD75\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDDF\uDE38-\uDE3D\uDEA9]|\uD805[\uDC4B-\uDC4F\uDC5A\uDC5B\uDC5D\uDCC6\uDDC1-\uDDD7\uDE41-\uDE43\uDE60-\uDE6C\uDEB9\uDF3C-\uDF3E]|\uD806[\uDC3B\uDD44-\uDD46\uDDE2\uDE3F-\uDE46\uDE9A-\uDE9C\uDE9E-\uDEA2\uDF00-\uDF09]|\uD807[\uDC41-\uDC45\uDC70\uDC71\uDEF7\uDEF8\uDF43-\uDF4F\uDFFF]|\uD809[\uDC70-\uDC74]|\uD80B[\uDFF1\uDFF2]|\uD81A[\uDE6E\uDE6F\uDEF5\uDF37-\uDF3B\uDF44]|\uD81B[\uDE97-\uDE9A\uDFE2]|\uD82F\uDC9F|\uD836[\uDE87-\uDE8B]|\uD83A[\uDD5E\uDD5F]/;var Gc=/[\$\+<->\^`\|~\xA2-\xA6\xA8\xA9\xAC\xAE-\xB1\xB4\xB8\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0384\u0385\u03F6\u0482\u058D-\u058F\u0606-\u0608\u060B\u060E\u060F\u06DE\u06E9\u06FD\u06FE\u07F6\u07FE\u07FF\u0888\u09F2\u09F3\u09FA\u09FB\u0AF1\u0B70\u0BF3-\u0BFA\u0C7F\u0D4F\u0D79\u0E3F\u0F01-\u0F03\u0F13\u0F15-\u0F17\u0F1A-\u0F1F\u0F34\u0F36\u0F38\u0FBE-\u0FC5\u0FC7-\u0FCC\u0FCE\u0FCF\u0FD5-\u0FD8\u109E\u109F\u1390-\u1399\u166D\u17DB\u1940\u19DE-\u19FF\u1B61-\u1B6A\u1B74-\u1B7C\u1FBD\u1FBF-\u1FC1\u1FCD-\u1FCF\u1FDD-\u1FDF\u1FED-\u1FEF\u1FFD\u1FFE\u2044\u2052\u207A-\u207C\u208A-\u208C\u20A0-\u20C0\u2100\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F\u218A\u218B\u2190-\u2307\u230C-\u2328\u232B-\u2426\u2440-\u244A\u249C-\u24E9\u2500-\u2767\u2794-\u27C4\u27C7-\u27E5\u27F0-\u2982\u2999-\u29D7\u29DC-\u29FB\u29FE-\u2B73\u2B76-\u2B95\u2B97-\u2BFF\u2CE5-\u2CEA\u2E50\u2E51\u2E80-\u2E99\u2E9B-\u2EF3\u2F00-\u2FD5\u2FF0-\u2FFF\u3004\u3012\u3013\u3020\u3036\u3037\u303E\u303F\u309B\u309C\u3190\u3191\u3196-\u319F\u31C0-\u31E3\u31EF\u3200-\u321E\u322A-\u3247\u3250\u3260-\u327F\u328A-\u32B0\u32C0-\u33FF\u4DC0-\u4DFF\uA490-\uA4C6\uA700-\uA716\uA720\uA721\uA789\uA78A\uA828-\uA82B\uA836-\uA839\uAA77-\uAA79\uAB5B\uAB6A\uAB6B\uFB29\uFBB2-\uFBC2\uFD40-\uFD4F\uFDCF\uFDFC-\uFDFF\uFE62\uFE64-\uFE66\uFE69\uFF04\uFF0B\uFF1C-\uFF1E\uFF3E\uFF40\uFF5C\uFF5E\uFFE0-\uFFE6\uFFE8-\uFFEE\uFFFC\uFFFD]|\uD800[\uDD37-\uDD3F\uDD79-\uDD89\uDD8C-\uDD8E\uDD90-\uDD9C\uDDA0\uDDD0-\uDDFC]|\uD802[\uDC77\uDC78\uDEC8]|\uD805\uDF3F|\uD807[\uDFD5-\uDFF1]|\uD81A[\uDF3C-\uDF3F\uDF45]|\uD82F\uDC9C|\uD833[\uDF50-\uDFC3]|\uD834[\uDC00-\uDCF5\uDD00-\uDD26\uDD29-\uDD64\uDD6A-\uDD6C\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDDEA\uDE00-\uDE41\uDE45\uDF00-\uDF56]|\uD835[\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85\uDE86]|\uD838[\uDD4F\uDEFF]|\uD83B[\uDCAC\uDCB0\uDD2E\uDEF0\uDEF1]|\uD83C[\uDC00-\uDC2B\uDC30-\uDC93\uDCA0-\uDCAE\uDCB1-\uDCBF\uDCC1-\uDCCF\uDCD1-\uDCF5\uDD0D-\uDDAD\uDDE6-\uDE02\uDE10-\uDE3B\uDE40-\uDE48\uDE50\uDE51\uDE60-\uDE65\uDF00-\uDFFF]|\uD83D[\uDC00-\uDED7\uDEDC-\uDEEC\uDEF0-\uDEFC\uDF00-\uDF76\uDF7B-\uDFD9\uDFE0-\uDFEB\uDFF0]|\uD83E[\uDC00-\uDC0B\uDC10-\uDC47\uDC50-\uDC59\uDC60-\uDC87\uDC90-\uDCAD\uDCB0\uDCB1\uDD00-\uDE53\uDE60-\uDE6D\uDE70-\uDE7C\uDE80-\uDE88\uDE90-\uDEBD\uDEBF-\uDEC5\uDECE-\uDEDB\uDEE0-\uDEE8\uDEF0-\uDEF8\uDF00-\uDF92\uDF94-\uDFCA]/;var Mc=/[ \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/;var z6=new Uint16Array('\u1D41<\xD5\u0131\u028A\u049D\u057B\u05D0\u0675\u06DE\u07A2\u07D6\u080F\u0A4A\u0A91\u0DA1\u0E6D\u0F09\u0F26\u10CA\u1228\u12E1\u1415\u149D\u14C3\u14DF\u1525\0\0\0\0\0\0\u156B\u16CD\u198D\u1C12\u1DDD\u1F7E\u2060\u21B0\u228D\u23C0\u23FB\u2442\u2824\u2912\u2D08\u2E48\u2FCE\u3016\u32BA\u3639\u37AC\u38FE\u3A28\u3A71\u3AE0\u3B2E\u0800EMabcfglmnoprstu\\bfms\x7F\x84\x8B\x90\x95\x98\xA6\xB3\xB9\xC8\xCFlig\u803B\xC6\u40C6P\u803B&\u4026cute\u803B\xC1\u40C1reve;\u4102\u0100iyx}rc\u803B\xC2\u40C2;\u4410r;\uC000\u{1D504}rave\u803B\xC0\u40C0pha;\u4391acr;\u4100d;\u6A53\u0100gp\x9D\xA1on;\u4104f;\uC000\u{1D538}plyFunctio\
n;\u6061ing\u803B\xC5\u40C5\u0100cs\xBE\xC3r;\uC000\u{1D49C}ign;\u6254ilde\u803B\xC3\u40C3ml\u803B\xC4\u40C4\u0400aceforsu\xE5\xFB\xFE\u0117\u011C\u0122\u0127\u012A\u0100cr\xEA\xF2kslash;\u6216\u0176\xF6\xF8;\u6AE7ed;\u6306y;\u4411\u0180crt\u0105\u010B\u0114ause;\u6235noullis;\u612Ca;\u4392r;\uC000\u{1D505}pf;\uC000\u{1D539}eve;\u42D8c\xF2\u0113mpeq;\u624E\u0700HOacdefhilorsu\u014D\u0151\u0156\u0180\u019E\u01A2\u01B5\u01B7\u01BA\u01DC\u0215\u0273\u0278\u027Ecy;\u4427PY\u803B\xA9\u40A9\u0180cpy\u015D\u0162\u017Aute;\u4106\u0100;i\u0167\u0168\u62D2talDifferentialD\
;\u6145leys;\u612D\u0200aeio\u0189\u018E\u0194\u0198ron;\u410Cdil\u803B\xC7\u40C7rc;\u4108nint;\u6230ot;\u410A\u0100dn\u01A7\u01ADilla;\u40B8terDot;\u40B7\xF2\u017Fi;\u43A7rcle\u0200DMPT\u01C7\u01CB\u01D1\u01D6ot;\u6299inus;\u6296lus;\u6295imes;\u6297o\u0100cs\u01E2\u01F8kwiseContourIntegral;\u6232eCurly\u0100DQ\u0203\u020FoubleQuote;\u601Duote;\u6019\u0200lnpu\u021E\u0228\u0247\u0255on\u0100;e\u0225\u0226\u6237;\u6A74\u0180git\u022F\u0236\u023Aruent;\u6261nt;\u622FourInt\
egral;\u622E\u0100fr\u024C\u024E;\u6102oduct;\u6210nterClockwiseContourIntegral;\u6233oss;\u6A2Fcr;\uC000\u{1D49E}p\u0100;C\u0284\u0285\u62D3ap;\u624D\u0580DJSZacefios\u02A0\u02AC\u02B0\u02B4\u02B8\u02CB\u02D7\u02E1\u02E6\u0333\u048D\u0100;o\u0179\u02A5trahd;\u6911cy;\u4402cy;\u4405cy;\u440F\u0180grs\u02BF\u02C4\u02C7ger;\u6021r;\u61A1hv;\u6AE4\u0100ay\u02D0\u02D5ron;\u410E;\u4414l\u0100;t\u02DD\u02DE\u6207a;\u4394r;\uC000\u{1D507}\u0100af\u02EB\u0327\u0100cm\u02F0\u0322ritical\u0200ADGT\u0300\u0306\u0316\u031Ccute;\u40B4o\u0174\
\u030B\u030D;\u42D9bleAcute;\u42DDrave;\u4060ilde;\u42DCond;\u62C4ferentialD;\u6146\u0470\u033D\0\0\0\u0342\u0354\0\u0405f;\uC000\u{1D53B}\u0180;DE\u0348\u0349\u034D\u40A8ot;\u60DCqual;\u6250ble\u0300CDLRUV\u0363\u0372\u0382\u03CF\u03E2\u03F8ontourIntegra\xEC\u0239o\u0274\u0379\0\0\u037B\xBB\u0349nArrow;\u61D3\u0100eo\u0387\u03A4ft\u0180ART\u0390\u0396\u03A1rrow;\u61D0ightArrow;\u61D4e\xE5\u02CAng\u0100LR\u03AB\u03C4eft\u0100AR\u03B3\u03B9rrow;\u67F8ightArrow;\u67FAightArrow;\u67F9i\
ght\u0100AT\u03D8\u03DErrow;\u61D2ee;\u62A8p\u0241\u03E9\0\0\u03EFrrow;\u61D1ownArrow;\u61D5erticalBar;\u6225n\u0300ABLRTa\u0412\u042A\u0430\u045E\u047F\u037Crrow\u0180;BU\u041D\u041E\u0422\u6193ar;\u6913pArrow;\u61F5reve;\u4311eft\u02D2\u043A\0\u0446\0\u0450ightVector;\u6950eeVector;\u695Eector\u0100;B\u0459\u045A\u61BDar;\u6956ight\u01D4\u0467\0\u0471eeVector;\u695Fector\u0100;B\u047A\u047B\u61C1ar;\u6957ee\u0100;A\u0486\u0487\u62A4rrow;\u61A7\u0100ct\u0492\u0497r;\uC000\u{1D49F}r\
ok;\u4110\u0800NTacdfglmopqstux\u04BD\u04C0\u04C4\u04CB\u04DE\u04E2\u04E7\u04EE\u04F5\u0521\u052F\u0536\u0552\u055D\u0560\u0565G;\u414AH\u803B\xD0\u40D0cute\u803B\xC9\u40C9\u0180aiy\u04D2\u04D7\u04DCron;\u411Arc\u803B\xCA\u40CA;\u442Dot;\u4116r;\uC000\u{1D508}rave\u803B\xC8\u40C8ement;\u6208\u0100ap\u04FA\u04FEcr;\u4112ty\u0253\u0506\0\0\u0512mallSquare;\u65FBerySmallSquare;\u65AB\u0100gp\u0526\u052Aon;\u4118f;\uC000\u{1D53C}silon;\u4395u\u0100ai\u053C\u0549l\u0100;T\u0542\u0543\u6A75ilde;\u6242librium;\u61CC\u0100ci\u0557\u055Ar;\u6130m;\u6A73a;\u4397\
ml\u803B\xCB\u40CB\u0100ip\u056A\u056Fsts;\u6203onentialE;\u6147\u0280cfios\u0585\u0588\u058D\u05B2\u05CCy;\u4424r;\uC000\u{1D509}lled\u0253\u0597\0\0\u05A3mallSquare;\u65FCerySmallSquare;\u65AA\u0370\u05BA\0\u05BF\0\0\u05C4f;\uC000\u{1D53D}All;\u6200riertrf;\u6131c\xF2\u05CB\u0600JTabcdfgorst\u05E8\u05EC\u05EF\u05FA\u0600\u0612\u0616\u061B\u061D\u0623\u066C\u0672cy;\u4403\u803B>\u403Emma\u0100;d\u05F7\u05F8\u4393;\u43DCreve;\u411E\u0180eiy\u0607\u060C\u0610dil;\u4122rc;\u411C;\u4413ot;\u4120r;\uC000\u{1D50A};\u62D9pf;\uC000\u{1D53E}eater\
\u0300EFGLST\u0635\u0644\u064E\u0656\u065B\u0666qual\u0100;L\u063E\u063F\u6265ess;\u62DBullEqual;\u6267reater;\u6AA2ess;\u6277lantEqual;\u6A7Eilde;\u6273cr;\uC000\u{1D4A2};\u626B\u0400Aacfiosu\u0685\u068B\u0696\u069B\u069E\u06AA\u06BE\u06CARDcy;\u442A\u0100ct\u0690\u0694ek;\u42C7;\u405Eirc;\u4124r;\u610ClbertSpace;\u610B\u01F0\u06AF\0\u06B2f;\u610DizontalLine;\u6500\u0100ct\u06C3\u06C5\xF2\u06A9rok;\u4126mp\u0144\u06D0\u06D8ownHum\xF0\u012Fqual;\u624F\u0700EJOacdfgmnostu\u06FA\u06FE\u0703\u0707\
\u070E\u071A\u071E\u0721\u0728\u0744\u0778\u078B\u078F\u0795cy;\u4415lig;\u4132cy;\u4401cute\u803B\xCD\u40CD\u0100iy\u0713\u0718rc\u803B\xCE\u40CE;\u4418ot;\u4130r;\u6111rave\u803B\xCC\u40CC\u0180;ap\u0720\u072F\u073F\u0100cg\u0734\u0737r;\u412AinaryI;\u6148lie\xF3\u03DD\u01F4\u0749\0\u0762\u0100;e\u074D\u074E\u622C\u0100gr\u0753\u0758ral;\u622Bsection;\u62C2isible\u0100CT\u076C\u0772omma;\u6063imes;\u6062\u0180gpt\u077F\u0783\u0788on;\u412Ef;\uC000\u{1D540}a;\u4399cr;\u6110ilde;\u4128\u01EB\u079A\0\u079Ecy;\u4406l\u803B\xCF\u40CF\u0280cfosu\u07AC\u07B7\u07BC\u07C2\u07D0\u0100iy\u07B1\u07B5rc;\u4134;\u4419r\
;\uC000\u{1D50D}pf;\uC000\u{1D541}\u01E3\u07C7\0\u07CCr;\uC000\u{1D4A5}rcy;\u4408kcy;\u4404\u0380HJacfos\u07E4\u07E8\u07EC\u07F1\u07FD\u0802\u0808cy;\u4425cy;\u440Cppa;\u439A\u0100ey\u07F6\u07FBdil;\u4136;\u441Ar;\uC000\u{1D50E}pf;\uC000\u{1D542}cr;\uC000\u{1D4A6}\u0580JTaceflmost\u0825\u0829\u082C\u0850\u0863\u09B3\u09B8\u09C7\u09CD\u0A37\u0A47cy;\u4409\u803B<\u403C\u0280cmnpr\u0837\u083C\u0841\u0844\u084Dute;\u4139bda;\u439Bg;\u67EAlacetrf;\u6112r;\u619E\u0180aey\u0857\u085C\u0861ron;\u413Ddil;\u413B;\u441B\u0100fs\u0868\u0970t\u0500ACDFRTUVar\u087E\u08A9\u08B1\u08E0\u08E6\u08FC\u092F\u095B\u0390\u096A\u0100n\
r\u0883\u088FgleBracket;\u67E8row\u0180;BR\u0899\u089A\u089E\u6190ar;\u61E4ightArrow;\u61C6eiling;\u6308o\u01F5\u08B7\0\u08C3bleBracket;\u67E6n\u01D4\u08C8\0\u08D2eeVector;\u6961ector\u0100;B\u08DB\u08DC\u61C3ar;\u6959loor;\u630Aight\u0100AV\u08EF\u08F5rrow;\u6194ector;\u694E\u0100er\u0901\u0917e\u0180;AV\u0909\u090A\u0910\u62A3rrow;\u61A4ector;\u695Aiangle\u0180;BE\u0924\u0925\u0929\u62B2ar;\u69CFqual;\u62B4p\u0180DTV\u0937\u0942\u094CownVector;\u6951eeVect\
or;\u6960ector\u0100;B\u0956\u0957\u61BFar;\u6958ector\u0100;B\u0965\u0966\u61BCar;\u6952ight\xE1\u039Cs\u0300EFGLST\u097E\u098B\u0995\u099D\u09A2\u09ADqualGreater;\u62DAullEqual;\u6266reater;\u6276ess;\u6AA1lantEqual;\u6A7Dilde;\u6272r;\uC000\u{1D50F}\u0100;e\u09BD\u09BE\u62D8ftarrow;\u61DAidot;\u413F\u0180npw\u09D4\u0A16\u0A1Bg\u0200LRlr\u09DE\u09F7\u0A02\u0A10eft\u0100AR\u09E6\u09ECrrow;\u67F5ightArrow;\u67F7ightArrow;\u67F6eft\u0100ar\u03B3\u0A0Aight\xE1\u03BF\
ight\xE1\u03CAf;\uC000\u{1D543}er\u0100LR\u0A22\u0A2CeftArrow;\u6199ightArrow;\u6198\u0180cht\u0A3E\u0A40\u0A42\xF2\u084C;\u61B0rok;\u4141;\u626A\u0400acefiosu\u0A5A\u0A5D\u0A60\u0A77\u0A7C\u0A85\u0A8B\u0A8Ep;\u6905y;\u441C\u0100dl\u0A65\u0A6FiumSpace;\u605Flintrf;\u6133r;\uC000\u{1D510}nusPlus;\u6213pf;\uC000\u{1D544}c\xF2\u0A76;\u439C\u0480Jacefostu\u0AA3\u0AA7\u0AAD\u0AC0\u0B14\u0B19\u0D91\u0D97\u0D9Ecy;\u440Acute;\u4143\u0180aey\u0AB4\u0AB9\u0ABEron;\u4147dil;\u4145;\u441D\u0180gsw\u0AC7\u0AF0\u0B0Eative\u0180MTV\u0AD3\u0ADF\u0AE8edium\
Space;\u600Bhi\u0100cn\u0AE6\u0AD8\xEB\u0AD9eryThi\xEE\u0AD9ted\u0100GL\u0AF8\u0B06reaterGreate\xF2\u0673essLes\xF3\u0A48Line;\u400Ar;\uC000\u{1D511}\u0200Bnpt\u0B22\u0B28\u0B37\u0B3Areak;\u6060BreakingSpace;\u40A0f;\u6115\u0680;CDEGHLNPRSTV\u0B55\u0B56\u0B6A\u0B7C\u0BA1\u0BEB\u0C04\u0C5E\u0C84\u0CA6\u0CD8\u0D61\u0D85\u6AEC\u0100ou\u0B5B\u0B64ngruent;\u6262pCap;\u626DoubleVerticalBar;\u6226\u0180lqx\u0B83\u0B8A\u0B9Bement;\u6209ual\u0100;T\u0B92\u0B93\u6260ilde;\uC000\u2242\u0338ists;\
\u6204reater\u0380;EFGLST\u0BB6\u0BB7\u0BBD\u0BC9\u0BD3\u0BD8\u0BE5\u626Fqual;\u6271ullEqual;\uC000\u2267\u0338reater;\uC000\u226B\u0338ess;\u6279lantEqual;\uC000\u2A7E\u0338ilde;\u6275ump\u0144\u0BF2\u0BFDownHump;\uC000\u224E\u0338qual;\uC000\u224F\u0338e\u0100fs\u0C0A\u0C27tTriangle\u0180;BE\u0C1A\u0C1B\u0C21\u62EAar;\uC000\u29CF\u0338qual;\u62ECs\u0300;EGLST\u0C35\u0C36\u0C3C\u0C44\u0C4B\u0C58\u626Equal;\u6270reater;\u6278ess;\uC000\u226A\u0338lantEqual;\uC000\u2A7D\u0338ilde;\u6274ested\u0100GL\u0C68\u0C79\
reaterGreater;\uC000\u2AA2\u0338essLess;\uC000\u2AA1\u0338recedes\u0180;ES\u0C92\u0C93\u0C9B\u6280qual;\uC000\u2AAF\u0338lantEqual;\u62E0\u0100ei\u0CAB\u0CB9verseElement;\u620CghtTriangle\u0180;BE\u0CCB\u0CCC\u0CD2\u62EBar;\uC000\u29D0\u0338qual;\u62ED\u0100qu\u0CDD\u0D0CuareSu\u0100bp\u0CE8\u0CF9set\u0100;E\u0CF0\u0CF3\uC000\u228F\u0338qual;\u62E2erset\u0100;E\u0D03\u0D06\uC000\u2290\u0338qual;\u62E3\u0180bcp\u0D13\u0D24\u0D4Eset\u0100;E\u0D1B\u0D1E\uC000\u2282\u20D2qual;\u6288ceeds\u0200;EST\u0D32\u0D33\
\u0D3B\u0D46\u6281qual;\uC000\u2AB0\u0338lantEqual;\u62E1ilde;\uC000\u227F\u0338erset\u0100;E\u0D58\u0D5B\uC000\u2283\u20D2qual;\u6289ilde\u0200;EFT\u0D6E\u0D6F\u0D75\u0D7F\u6241qual;\u6244ullEqual;\u6247ilde;\u6249erticalBar;\u6224cr;\uC000\u{1D4A9}ilde\u803B\xD1\u40D1;\u439D\u0700Eacdfgmoprstuv\u0DBD\u0DC2\u0DC9\u0DD5\u0DDB\u0DE0\u0DE7\u0DFC\u0E02\u0E20\u0E22\u0E32\u0E3F\u0E44lig;\u4152cute\u803B\xD3\u40D3\u0100iy\u0DCE\u0DD3rc\u803B\xD4\u40D4;\u441Eblac;\u4150r;\uC000\u{1D512}rave\u803B\xD2\u40D2\u0180aei\u0DEE\u0DF2\u0DF6cr;\u414Cga;\u43A9cr\
on;\u439Fpf;\uC000\u{1D546}enCurly\u0100DQ\u0E0E\u0E1AoubleQuote;\u601Cuote;\u6018;\u6A54\u0100cl\u0E27\u0E2Cr;\uC000\u{1D4AA}ash\u803B\xD8\u40D8i\u016C\u0E37\u0E3Cde\u803B\xD5\u40D5es;\u6A37ml\u803B\xD6\u40D6er\u0100BP\u0E4B\u0E60\u0100ar\u0E50\u0E53r;\u603Eac\u0100ek\u0E5A\u0E5C;\u63DEet;\u63B4arenthesis;\u63DC\u0480acfhilors\u0E7F\u0E87\u0E8A\u0E8F\u0E92\u0E94\u0E9D\u0EB0\u0EFCrtialD;\u6202y;\u441Fr;\uC000\u{1D513}i;\u43A6;\u43A0usMinus;\u40B1\u0100ip\u0EA2\u0EADncareplan\xE5\u069Df;\u6119\u0200;eio\u0EB9\u0EBA\u0EE0\u0EE4\u6ABBcedes\u0200\
;EST\u0EC8\u0EC9\u0ECF\u0EDA\u627Aqual;\u6AAFlantEqual;\u627Cilde;\u627Eme;\u6033\u0100dp\u0EE9\u0EEEuct;\u620Fortion\u0100;a\u0225\u0EF9l;\u621D\u0100ci\u0F01\u0F06r;\uC000\u{1D4AB};\u43A8\u0200Ufos\u0F11\u0F16\u0F1B\u0F1FOT\u803B"\u4022r;\uC000\u{1D514}pf;\u611Acr;\uC000\u{1D4AC}\u0600BEacefhiorsu\u0F3E\u0F43\u0F47\u0F60\u0F73\u0FA7\u0FAA\u0FAD\u1096\u10A9\u10B4\u10BEarr;\u6910G\u803B\xAE\u40AE\u0180cnr\u0F4E\u0F53\u0F56ute;\u4154g;\u67EBr\u0100;t\u0F5C\u0F5D\u61A0l;\u6916\u0180aey\u0F67\u0F6C\u0F71ron;\u4158dil;\u4156;\u4420\u0100;v\u0F78\u0F79\u611Cerse\u0100EU\u0F82\u0F99\u0100lq\u0F87\u0F8Ee\
ment;\u620Builibrium;\u61CBpEquilibrium;\u696Fr\xBB\u0F79o;\u43A1ght\u0400ACDFTUVa\u0FC1\u0FEB\u0FF3\u1022\u1028\u105B\u1087\u03D8\u0100nr\u0FC6\u0FD2gleBracket;\u67E9row\u0180;BL\u0FDC\u0FDD\u0FE1\u6192ar;\u61E5eftArrow;\u61C4eiling;\u6309o\u01F5\u0FF9\0\u1005bleBracket;\u67E7n\u01D4\u100A\0\u1014eeVector;\u695Dector\u0100;B\u101D\u101E\u61C2ar;\u6955loor;\u630B\u0100er\u102D\u1043e\u0180;AV\u1035\u1036\u103C\u62A2rrow;\u61A6ector;\u695Biangle\u0180;BE\u1050\u1051\u1055\
\u62B3ar;\u69D0qual;\u62B5p\u0180DTV\u1063\u106E\u1078ownVector;\u694FeeVector;\u695Cector\u0100;B\u1082\u1083\u61BEar;\u6954ector\u0100;B\u1091\u1092\u61C0ar;\u6953\u0100pu\u109B\u109Ef;\u611DndImplies;\u6970ightarrow;\u61DB\u0100ch\u10B9\u10BCr;\u611B;\u61B1leDelayed;\u69F4\u0680HOacfhimoqstu\u10E4\u10F1\u10F7\u10FD\u1119\u111E\u1151\u1156\u1161\u1167\u11B5\u11BB\u11BF\u0100Cc\u10E9\u10EEHcy;\u4429y;\u4428FTcy;\u442Ccute;\u415A\u0280;aeiy\u1108\u1109\u110E\u1113\u1117\u6ABCron;\u4160dil;\u415Erc;\u415C;\
\u4421r;\uC000\u{1D516}ort\u0200DLRU\u112A\u1134\u113E\u1149ownArrow\xBB\u041EeftArrow\xBB\u089AightArrow\xBB\u0FDDpArrow;\u6191gma;\u43A3allCircle;\u6218pf;\uC000\u{1D54A}\u0272\u116D\0\0\u1170t;\u621Aare\u0200;ISU\u117B\u117C\u1189\u11AF\u65A1ntersection;\u6293u\u0100bp\u118F\u119Eset\u0100;E\u1197\u1198\u628Fqual;\u6291erset\u0100;E\u11A8\u11A9\u6290qual;\u6292nion;\u6294cr;\uC000\u{1D4AE}ar;\u62C6\u0200bcmp\u11C8\u11DB\u1209\u120B\u0100;s\u11CD\u11CE\u62D0et\u0100;E\u11CD\u11D5qual;\u6286\u0100ch\u11E0\u1205\
eeds\u0200;EST\u11ED\u11EE\u11F4\u11FF\u627Bqual;\u6AB0lantEqual;\u627Dilde;\u627FTh\xE1\u0F8C;\u6211\u0180;es\u1212\u1213\u1223\u62D1rset\u0100;E\u121C\u121D\u6283qual;\u6287et\xBB\u1213\u0580HRSacfhiors\u123E\u1244\u1249\u1255\u125E\u1271\u1276\u129F\u12C2\u12C8\u12D1ORN\u803B\xDE\u40DEADE;\u6122\u0100Hc\u124E\u1252cy;\u440By;\u4426\u0100bu\u125A\u125C;\u4009;\u43A4\u0180aey\u1265\u126A\u126Fron;\u4164dil;\u4162;\u4422r;\uC000\u{1D517}\u0100ei\u127B\u1289\u01F2\u1280\0\u1287efore;\u6234a;\u4398\u0100cn\u128E\u1298kSpace;\uC000\u205F\u200ASpace;\u6009lde\u0200;EFT\u12AB\
\u12AC\u12B2\u12BC\u623Cqual;\u6243ullEqual;\u6245ilde;\u6248pf;\uC000\u{1D54B}ipleDot;\u60DB\u0100ct\u12D6\u12DBr;\uC000\u{1D4AF}rok;\u4166\u0AE1\u12F7\u130E\u131A\u1326\0\u132C\u1331\0\0\0\0\0\u1338\u133D\u1377\u1385\0\u13FF\u1404\u140A\u1410\u0100cr\u12FB\u1301ute\u803B\xDA\u40DAr\u0100;o\u1307\u1308\u619Fcir;\u6949r\u01E3\u1313\0\u1316y;\u440Eve;\u416C\u0100iy\u131E\u1323rc\u803B\xDB\u40DB;\u4423blac;\u4170r;\uC000\u{1D518}rave\u803B\xD9\u40D9acr;\u416A\u0100di\u1341\u1369er\u0100BP\u1348\u135D\u0100ar\u134D\u1350r;\u405Fac\u0100ek\u1357\u1359;\u63DFet;\u63B5arenthesis;\u63DDon\u0100;P\u1370\u1371\
\u62C3lus;\u628E\u0100gp\u137B\u137Fon;\u4172f;\uC000\u{1D54C}\u0400ADETadps\u1395\u13AE\u13B8\u13C4\u03E8\u13D2\u13D7\u13F3rrow\u0180;BD\u1150\u13A0\u13A4ar;\u6912ownArrow;\u61C5ownArrow;\u6195quilibrium;\u696Eee\u0100;A\u13CB\u13CC\u62A5rrow;\u61A5own\xE1\u03F3er\u0100LR\u13DE\u13E8eftArrow;\u6196ightArrow;\u6197i\u0100;l\u13F9\u13FA\u43D2on;\u43A5ing;\u416Ecr;\uC000\u{1D4B0}ilde;\u4168ml\u803B\xDC\u40DC\u0480Dbcdefosv\u1427\u142C\u1430\u1433\u143E\u1485\u148A\u1490\u1496ash;\u62ABar;\u6AEBy;\u4412ash\u0100;\
l\u143B\u143C\u62A9;\u6AE6\u0100er\u1443\u1445;\u62C1\u0180bty\u144C\u1450\u147Aar;\u6016\u0100;i\u144F\u1455cal\u0200BLST\u1461\u1465\u146A\u1474ar;\u6223ine;\u407Ceparator;\u6758ilde;\u6240ThinSpace;\u600Ar;\uC000\u{1D519}pf;\uC000\u{1D54D}cr;\uC000\u{1D4B1}dash;\u62AA\u0280cefos\u14A7\u14AC\u14B1\u14B6\u14BCirc;\u4174dge;\u62C0r;\uC000\u{1D51A}pf;\uC000\u{1D54E}cr;\uC000\u{1D4B2}\u0200fios\u14CB\u14D0\u14D2\u14D8r;\uC000\u{1D51B};\u439Epf;\uC000\u{1D54F}cr;\uC000\u{1D4B3}\u0480AIUacfosu\u14F1\u14F5\u14F9\u14FD\u1504\u150F\u1514\u151A\u1520cy;\u442Fcy;\u4407cy;\u442Ecut\
e\u803B\xDD\u40DD\u0100iy\u1509\u150Drc;\u4176;\u442Br;\uC000\u{1D51C}pf;\uC000\u{1D550}cr;\uC000\u{1D4B4}ml;\u4178\u0400Hacdefos\u1535\u1539\u153F\u154B\u154F\u155D\u1560\u1564cy;\u4416cute;\u4179\u0100ay\u1544\u1549ron;\u417D;\u4417ot;\u417B\u01F2\u1554\0\u155BoWidt\xE8\u0AD9a;\u4396r;\u6128pf;\u6124cr;\uC000\u{1D4B5}\u0BE1\u1583\u158A\u1590\0\u15B0\u15B6\u15BF\0\0\0\0\u15C6\u15DB\u15EB\u165F\u166D\0\u1695\u169B\u16B2\u16B9\0\u16BEcute\u803B\xE1\u40E1reve;\u4103\u0300;Ediuy\u159C\u159D\u15A1\u15A3\u15A8\u15AD\u623E;\uC000\u223E\u0333;\u623Frc\u803B\xE2\u40E2te\u80BB\xB4\u0306;\u4430lig\u803B\xE6\u40E6\u0100;r\xB2\u15BA;\uC000\u{1D51E}rave\u803B\xE0\u40E0\u0100ep\
\u15CA\u15D6\u0100fp\u15CF\u15D4sym;\u6135\xE8\u15D3ha;\u43B1\u0100ap\u15DFc\u0100cl\u15E4\u15E7r;\u4101g;\u6A3F\u0264\u15F0\0\0\u160A\u0280;adsv\u15FA\u15FB\u15FF\u1601\u1607\u6227nd;\u6A55;\u6A5Clope;\u6A58;\u6A5A\u0380;elmrsz\u1618\u1619\u161B\u161E\u163F\u164F\u1659\u6220;\u69A4e\xBB\u1619sd\u0100;a\u1625\u1626\u6221\u0461\u1630\u1632\u1634\u1636\u1638\u163A\u163C\u163E;\u69A8;\u69A9;\u69AA;\u69AB;\u69AC;\u69AD;\u69AE;\u69AFt\u0100;v\u1645\u1646\u621Fb\u0100;d\u164C\u164D\u62BE;\u699D\u0100pt\u1654\u1657h;\u6222\xBB\xB9arr;\u637C\u0100gp\u1663\u1667on;\u4105f;\uC000\u{1D552}\u0380;Eaeiop\u12C1\u167B\u167D\u1682\u1684\u1687\u168A;\u6A70cir;\u6A6F;\u624Ad;\u624Bs;\u4027rox\u0100;e\
\u12C1\u1692\xF1\u1683ing\u803B\xE5\u40E5\u0180cty\u16A1\u16A6\u16A8r;\uC000\u{1D4B6};\u402Amp\u0100;e\u12C1\u16AF\xF1\u0288ilde\u803B\xE3\u40E3ml\u803B\xE4\u40E4\u0100ci\u16C2\u16C8onin\xF4\u0272nt;\u6A11\u0800Nabcdefiklnoprsu\u16ED\u16F1\u1730\u173C\u1743\u1748\u1778\u177D\u17E0\u17E6\u1839\u1850\u170D\u193D\u1948\u1970ot;\u6AED\u0100cr\u16F6\u171Ek\u0200ceps\u1700\u1705\u170D\u1713ong;\u624Cpsilon;\u43F6rime;\u6035im\u0100;e\u171A\u171B\u623Dq;\u62CD\u0176\u1722\u1726ee;\u62BDed\u0100;g\u172C\u172D\u6305e\xBB\u172Drk\u0100;t\u135C\u1737brk;\u63B6\u0100oy\u1701\u1741;\u4431quo;\u601E\u0280cmprt\u1753\u175B\u1761\u1764\u1768aus\u0100;\
e\u010A\u0109ptyv;\u69B0s\xE9\u170Cno\xF5\u0113\u0180ahw\u176F\u1771\u1773;\u43B2;\u6136een;\u626Cr;\uC000\u{1D51F}g\u0380costuvw\u178D\u179D\u17B3\u17C1\u17D5\u17DB\u17DE\u0180aiu\u1794\u1796\u179A\xF0\u0760rc;\u65EFp\xBB\u1371\u0180dpt\u17A4\u17A8\u17ADot;\u6A00lus;\u6A01imes;\u6A02\u0271\u17B9\0\0\u17BEcup;\u6A06ar;\u6605riangle\u0100du\u17CD\u17D2own;\u65BDp;\u65B3plus;\u6A04e\xE5\u1444\xE5\u14ADarow;\u690D\u0180ako\u17ED\u1826\u1835\u0100cn\u17F2\u1823k\u0180lst\u17FA\u05AB\u1802ozenge;\u69EBriangle\u0200;dlr\u1812\u1813\u1818\u181D\u65B4own;\u65BEeft;\u65C2igh\
t;\u65B8k;\u6423\u01B1\u182B\0\u1833\u01B2\u182F\0\u1831;\u6592;\u65914;\u6593ck;\u6588\u0100eo\u183E\u184D\u0100;q\u1843\u1846\uC000=\u20E5uiv;\uC000\u2261\u20E5t;\u6310\u0200ptwx\u1859\u185E\u1867\u186Cf;\uC000\u{1D553}\u0100;t\u13CB\u1863om\xBB\u13CCtie;\u62C8\u0600DHUVbdhmptuv\u1885\u1896\u18AA\u18BB\u18D7\u18DB\u18EC\u18FF\u1905\u190A\u1910\u1921\u0200LRlr\u188E\u1890\u1892\u1894;\u6557;\u6554;\u6556;\u6553\u0280;DUdu\u18A1\u18A2\u18A4\u18A6\u18A8\u6550;\u6566;\u6569;\u6564;\u6567\u0200LRlr\u18B3\u18B5\u18B7\u18B9;\u655D;\u655A;\u655C;\u6559\u0380;HLRhlr\u18CA\u18CB\u18CD\u18CF\u18D1\u18D3\u18D5\u6551;\u656C;\u6563;\u6560;\u656B;\u6562;\u655Fox;\u69C9\u0200LRlr\u18E4\u18E6\u18E8\u18EA;\u6555;\u6552\
;\u6510;\u650C\u0280;DUdu\u06BD\u18F7\u18F9\u18FB\u18FD;\u6565;\u6568;\u652C;\u6534inus;\u629Flus;\u629Eimes;\u62A0\u0200LRlr\u1919\u191B\u191D\u191F;\u655B;\u6558;\u6518;\u6514\u0380;HLRhlr\u1930\u1931\u1933\u1935\u1937\u1939\u193B\u6502;\u656A;\u6561;\u655E;\u653C;\u6524;\u651C\u0100ev\u0123\u1942bar\u803B\xA6\u40A6\u0200ceio\u1951\u1956\u195A\u1960r;\uC000\u{1D4B7}mi;\u604Fm\u0100;e\u171A\u171Cl\u0180;bh\u1968\u1969\u196B\u405C;\u69C5sub;\u67C8\u016C\u1974\u197El\u0100;e\u1979\u197A\u6022t\xBB\u197Ap\u0180;Ee\u012F\u1985\u1987;\u6AAE\u0100;q\u06DC\u06DB\u0CE1\u19A7\0\u19E8\u1A11\u1A15\u1A32\0\u1A37\u1A50\0\0\u1AB4\0\0\u1AC1\0\0\u1B21\u1B2E\u1B4D\u1B52\0\u1BFD\0\u1C0C\u0180cpr\u19AD\u19B2\u19DDute\
;\u4107\u0300;abcds\u19BF\u19C0\u19C4\u19CA\u19D5\u19D9\u6229nd;\u6A44rcup;\u6A49\u0100au\u19CF\u19D2p;\u6A4Bp;\u6A47ot;\u6A40;\uC000\u2229\uFE00\u0100eo\u19E2\u19E5t;\u6041\xEE\u0693\u0200aeiu\u19F0\u19FB\u1A01\u1A05\u01F0\u19F5\0\u19F8s;\u6A4Don;\u410Ddil\u803B\xE7\u40E7rc;\u4109ps\u0100;s\u1A0C\u1A0D\u6A4Cm;\u6A50ot;\u410B\u0180dmn\u1A1B\u1A20\u1A26il\u80BB\xB8\u01ADptyv;\u69B2t\u8100\xA2;e\u1A2D\u1A2E\u40A2r\xE4\u01B2r;\uC000\u{1D520}\u0180cei\u1A3D\u1A40\u1A4Dy;\u4447ck\u0100;m\u1A47\u1A48\u6713ark\xBB\u1A48;\u43C7r\u0380;Ecefms\u1A5F\u1A60\u1A62\u1A6B\u1AA4\u1AAA\u1AAE\u65CB;\u69C3\u0180;el\u1A69\u1A6A\u1A6D\u42C6q;\u6257e\u0261\u1A74\0\0\u1A88rrow\u0100\
lr\u1A7C\u1A81eft;\u61BAight;\u61BB\u0280RSacd\u1A92\u1A94\u1A96\u1A9A\u1A9F\xBB\u0F47;\u64C8st;\u629Birc;\u629Aash;\u629Dnint;\u6A10id;\u6AEFcir;\u69C2ubs\u0100;u\u1ABB\u1ABC\u6663it\xBB\u1ABC\u02EC\u1AC7\u1AD4\u1AFA\0\u1B0Aon\u0100;e\u1ACD\u1ACE\u403A\u0100;q\xC7\xC6\u026D\u1AD9\0\0\u1AE2a\u0100;t\u1ADE\u1ADF\u402C;\u4040\u0180;fl\u1AE8\u1AE9\u1AEB\u6201\xEE\u1160e\u0100mx\u1AF1\u1AF6ent\xBB\u1AE9e\xF3\u024D\u01E7\u1AFE\0\u1B07\u0100;d\u12BB\u1B02ot;\u6A6Dn\xF4\u0246\u0180fry\u1B10\u1B14\u1B17;\uC000\u{1D554}o\xE4\u0254\u8100\xA9;s\u0155\u1B1Dr;\u6117\u0100ao\u1B25\u1B29rr;\u61B5ss;\u6717\u0100cu\u1B32\u1B37r;\uC000\u{1D4B8}\u0100bp\u1B3C\u1B44\u0100;e\u1B41\
\u1B42\u6ACF;\u6AD1\u0100;e\u1B49\u1B4A\u6AD0;\u6AD2dot;\u62EF\u0380delprvw\u1B60\u1B6C\u1B77\u1B82\u1BAC\u1BD4\u1BF9arr\u0100lr\u1B68\u1B6A;\u6938;\u6935\u0270\u1B72\0\0\u1B75r;\u62DEc;\u62DFarr\u0100;p\u1B7F\u1B80\u61B6;\u693D\u0300;bcdos\u1B8F\u1B90\u1B96\u1BA1\u1BA5\u1BA8\u622Arcap;\u6A48\u0100au\u1B9B\u1B9Ep;\u6A46p;\u6A4Aot;\u628Dr;\u6A45;\uC000\u222A\uFE00\u0200alrv\u1BB5\u1BBF\u1BDE\u1BE3rr\u0100;m\u1BBC\u1BBD\u61B7;\u693Cy\u0180evw\u1BC7\u1BD4\u1BD8q\u0270\u1BCE\0\0\u1BD2re\xE3\u1B73u\xE3\u1B75ee;\u62CEedge;\u62CFen\u803B\xA4\u40A4earrow\u0100lr\u1BEE\u1BF3eft\xBB\u1B80ight\xBB\u1BBDe\xE4\u1BDD\u0100ci\u1C01\u1C07onin\xF4\u01F7n\
t;\u6231lcty;\u632D\u0980AHabcdefhijlorstuwz\u1C38\u1C3B\u1C3F\u1C5D\u1C69\u1C75\u1C8A\u1C9E\u1CAC\u1CB7\u1CFB\u1CFF\u1D0D\u1D7B\u1D91\u1DAB\u1DBB\u1DC6\u1DCDr\xF2\u0381ar;\u6965\u0200glrs\u1C48\u1C4D\u1C52\u1C54ger;\u6020eth;\u6138\xF2\u1133h\u0100;v\u1C5A\u1C5B\u6010\xBB\u090A\u016B\u1C61\u1C67arow;\u690Fa\xE3\u0315\u0100ay\u1C6E\u1C73ron;\u410F;\u4434\u0180;ao\u0332\u1C7C\u1C84\u0100gr\u02BF\u1C81r;\u61CAtseq;\u6A77\u0180glm\u1C91\u1C94\u1C98\u803B\xB0\u40B0ta;\u43B4ptyv;\u69B1\u0100ir\u1CA3\u1CA8sht;\u697F;\uC000\u{1D521}ar\u0100lr\u1CB3\u1CB5\xBB\u08DC\xBB\u101E\u0280aegsv\u1CC2\u0378\u1CD6\u1CDC\u1CE0m\u0180;os\u0326\u1CCA\u1CD4nd\u0100;s\u0326\
\u1CD1uit;\u6666amma;\u43DDin;\u62F2\u0180;io\u1CE7\u1CE8\u1CF8\u40F7de\u8100\xF7;o\u1CE7\u1CF0ntimes;\u62C7n\xF8\u1CF7cy;\u4452c\u026F\u1D06\0\0\u1D0Arn;\u631Eop;\u630D\u0280lptuw\u1D18\u1D1D\u1D22\u1D49\u1D55lar;\u4024f;\uC000\u{1D555}\u0280;emps\u030B\u1D2D\u1D37\u1D3D\u1D42q\u0100;d\u0352\u1D33ot;\u6251inus;\u6238lus;\u6214quare;\u62A1blebarwedg\xE5\xFAn\u0180adh\u112E\u1D5D\u1D67ownarrow\xF3\u1C83arpoon\u0100lr\u1D72\u1D76ef\xF4\u1CB4igh\xF4\u1CB6\u0162\u1D7F\u1D85karo\xF7\u0F42\u026F\u1D8A\0\0\u1D8Ern;\u631Fop;\u630C\u0180cot\u1D98\u1DA3\u1DA6\
\u0100ry\u1D9D\u1DA1;\uC000\u{1D4B9};\u4455l;\u69F6rok;\u4111\u0100dr\u1DB0\u1DB4ot;\u62F1i\u0100;f\u1DBA\u1816\u65BF\u0100ah\u1DC0\u1DC3r\xF2\u0429a\xF2\u0FA6angle;\u69A6\u0100ci\u1DD2\u1DD5y;\u445Fgrarr;\u67FF\u0900Dacdefglmnopqrstux\u1E01\u1E09\u1E19\u1E38\u0578\u1E3C\u1E49\u1E61\u1E7E\u1EA5\u1EAF\u1EBD\u1EE1\u1F2A\u1F37\u1F44\u1F4E\u1F5A\u0100Do\u1E06\u1D34o\xF4\u1C89\u0100cs\u1E0E\u1E14ute\u803B\xE9\u40E9ter;\u6A6E\u0200aioy\u1E22\u1E27\u1E31\u1E36ron;\u411Br\u0100;c\u1E2D\u1E2E\u6256\u803B\xEA\u40EAlon;\u6255;\u444Dot;\u4117\u0100Dr\u1E41\u1E45ot;\u6252;\uC000\u{1D522}\u0180;rs\u1E50\u1E51\u1E57\u6A9Aave\u803B\xE8\u40E8\u0100;d\u1E5C\u1E5D\u6A96ot;\
\u6A98\u0200;ils\u1E6A\u1E6B\u1E72\u1E74\u6A99nters;\u63E7;\u6113\u0100;d\u1E79\u1E7A\u6A95ot;\u6A97\u0180aps\u1E85\u1E89\u1E97cr;\u4113ty\u0180;sv\u1E92\u1E93\u1E95\u6205et\xBB\u1E93p\u01001;\u1E9D\u1EA4\u0133\u1EA1\u1EA3;\u6004;\u6005\u6003\u0100gs\u1EAA\u1EAC;\u414Bp;\u6002\u0100gp\u1EB4\u1EB8on;\u4119f;\uC000\u{1D556}\u0180als\u1EC4\u1ECE\u1ED2r\u0100;s\u1ECA\u1ECB\u62D5l;\u69E3us;\u6A71i\u0180;lv\u1EDA\u1EDB\u1EDF\u43B5on\xBB\u1EDB;\u43F5\u0200csuv\u1EEA\u1EF3\u1F0B\u1F23\u0100io\u1EEF\u1E31rc\xBB\u1E2E\u0269\u1EF9\0\0\u1EFB\xED\u0548ant\u0100gl\u1F02\u1F06tr\xBB\u1E5Dess\xBB\u1E7A\u0180aei\u1F12\u1F16\u1F1Als;\u403Dst;\u625Fv\u0100;D\u0235\u1F20D;\u6A78parsl\
;\u69E5\u0100Da\u1F2F\u1F33ot;\u6253rr;\u6971\u0180cdi\u1F3E\u1F41\u1EF8r;\u612Fo\xF4\u0352\u0100ah\u1F49\u1F4B;\u43B7\u803B\xF0\u40F0\u0100mr\u1F53\u1F57l\u803B\xEB\u40EBo;\u60AC\u0180cip\u1F61\u1F64\u1F67l;\u4021s\xF4\u056E\u0100eo\u1F6C\u1F74ctatio\xEE\u0559nential\xE5\u0579\u09E1\u1F92\0\u1F9E\0\u1FA1\u1FA7\0\0\u1FC6\u1FCC\0\u1FD3\0\u1FE6\u1FEA\u2000\0\u2008\u205Allingdotse\xF1\u1E44y;\u4444male;\u6640\u0180ilr\u1FAD\u1FB3\u1FC1lig;\u8000\uFB03\u0269\u1FB9\0\0\u1FBDg;\u8000\uFB00ig;\u8000\uFB04;\uC000\u{1D523}lig;\u8000\uFB01lig;\uC000fj\u0180alt\u1FD9\u1FDC\u1FE1t;\u666Dig;\u8000\uFB02ns;\u65B1of;\u4192\u01F0\u1FEE\0\u1FF3f;\uC000\
\u{1D557}\u0100ak\u05BF\u1FF7\u0100;v\u1FFC\u1FFD\u62D4;\u6AD9artint;\u6A0D\u0100ao\u200C\u2055\u0100cs\u2011\u2052\u03B1\u201A\u2030\u2038\u2045\u2048\0\u2050\u03B2\u2022\u2025\u2027\u202A\u202C\0\u202E\u803B\xBD\u40BD;\u6153\u803B\xBC\u40BC;\u6155;\u6159;\u615B\u01B3\u2034\0\u2036;\u6154;\u6156\u02B4\u203E\u2041\0\0\u2043\u803B\xBE\u40BE;\u6157;\u615C5;\u6158\u01B6\u204C\0\u204E;\u615A;\u615D8;\u615El;\u6044wn;\u6322cr;\uC000\u{1D4BB}\u0880Eabcdefgijlnorstv\u2082\u2089\u209F\u20A5\u20B0\u20B4\u20F0\u20F5\u20FA\u20FF\u2103\u2112\u2138\u0317\u213E\u2152\u219E\u0100;l\u064D\u2087;\u6A8C\u0180cmp\u2090\u2095\u209Dute;\u41F5ma\u0100;d\u209C\u1CDA\u43B3;\u6A86reve;\u411F\u0100iy\u20AA\u20AErc;\u411D;\u4433ot;\u4121\u0200;lq\
s\u063E\u0642\u20BD\u20C9\u0180;qs\u063E\u064C\u20C4lan\xF4\u0665\u0200;cdl\u0665\u20D2\u20D5\u20E5c;\u6AA9ot\u0100;o\u20DC\u20DD\u6A80\u0100;l\u20E2\u20E3\u6A82;\u6A84\u0100;e\u20EA\u20ED\uC000\u22DB\uFE00s;\u6A94r;\uC000\u{1D524}\u0100;g\u0673\u061Bmel;\u6137cy;\u4453\u0200;Eaj\u065A\u210C\u210E\u2110;\u6A92;\u6AA5;\u6AA4\u0200Eaes\u211B\u211D\u2129\u2134;\u6269p\u0100;p\u2123\u2124\u6A8Arox\xBB\u2124\u0100;q\u212E\u212F\u6A88\u0100;q\u212E\u211Bim;\u62E7pf;\uC000\u{1D558}\u0100ci\u2143\u2146r;\u610Am\u0180;el\u066B\u214E\u2150;\u6A8E;\u6A90\u8300>;cdlqr\u05EE\u2160\u216A\u216E\u2173\u2179\u0100ci\u2165\u2167;\u6AA7r;\u6A7Aot;\u62D7Par;\u6995uest;\u6A7C\u0280adels\u2184\
\u216A\u2190\u0656\u219B\u01F0\u2189\0\u218Epro\xF8\u209Er;\u6978q\u0100lq\u063F\u2196les\xF3\u2088i\xED\u066B\u0100en\u21A3\u21ADrtneqq;\uC000\u2269\uFE00\xC5\u21AA\u0500Aabcefkosy\u21C4\u21C7\u21F1\u21F5\u21FA\u2218\u221D\u222F\u2268\u227Dr\xF2\u03A0\u0200ilmr\u21D0\u21D4\u21D7\u21DBrs\xF0\u1484f\xBB\u2024il\xF4\u06A9\u0100dr\u21E0\u21E4cy;\u444A\u0180;cw\u08F4\u21EB\u21EFir;\u6948;\u61ADar;\u610Firc;\u4125\u0180alr\u2201\u220E\u2213rts\u0100;u\u2209\u220A\u6665it\xBB\u220Alip;\u6026con;\u62B9r;\uC000\u{1D525}s\u0100ew\u2223\u2229arow;\u6925arow;\u6926\u0280amopr\u223A\u223E\u2243\u225E\u2263rr;\u61FFtht;\u623Bk\u0100lr\u2249\
\u2253eftarrow;\u61A9ightarrow;\u61AAf;\uC000\u{1D559}bar;\u6015\u0180clt\u226F\u2274\u2278r;\uC000\u{1D4BD}as\xE8\u21F4rok;\u4127\u0100bp\u2282\u2287ull;\u6043hen\xBB\u1C5B\u0AE1\u22A3\0\u22AA\0\u22B8\u22C5\u22CE\0\u22D5\u22F3\0\0\u22F8\u2322\u2367\u2362\u237F\0\u2386\u23AA\u23B4cute\u803B\xED\u40ED\u0180;iy\u0771\u22B0\u22B5rc\u803B\xEE\u40EE;\u4438\u0100cx\u22BC\u22BFy;\u4435cl\u803B\xA1\u40A1\u0100fr\u039F\u22C9;\uC000\u{1D526}rave\u803B\xEC\u40EC\u0200;ino\u073E\u22DD\u22E9\u22EE\u0100in\u22E2\u22E6nt;\u6A0Ct;\u622Dfin;\u69DCta;\u6129lig;\u4133\u0180aop\u22FE\u231A\u231D\u0180cgt\u2305\u2308\u2317r;\u412B\u0180elp\u071F\u230F\u2313i\
n\xE5\u078Ear\xF4\u0720h;\u4131f;\u62B7ed;\u41B5\u0280;cfot\u04F4\u232C\u2331\u233D\u2341are;\u6105in\u0100;t\u2338\u2339\u621Eie;\u69DDdo\xF4\u2319\u0280;celp\u0757\u234C\u2350\u235B\u2361al;\u62BA\u0100gr\u2355\u2359er\xF3\u1563\xE3\u234Darhk;\u6A17rod;\u6A3C\u0200cgpt\u236F\u2372\u2376\u237By;\u4451on;\u412Ff;\uC000\u{1D55A}a;\u43B9uest\u803B\xBF\u40BF\u0100ci\u238A\u238Fr;\uC000\u{1D4BE}n\u0280;Edsv\u04F4\u239B\u239D\u23A1\u04F3;\u62F9ot;\u62F5\u0100;v\u23A6\u23A7\u62F4;\u62F3\u0100;i\u0777\u23AElde;\u4129\u01EB\u23B8\0\u23BCcy;\u4456l\u803B\xEF\u40EF\u0300cfmosu\u23CC\u23D7\u23DC\u23E1\u23E7\u23F5\u0100iy\u23D1\u23D5rc;\u4135;\u4439r\
;\uC000\u{1D527}ath;\u4237pf;\uC000\u{1D55B}\u01E3\u23EC\0\u23F1r;\uC000\u{1D4BF}rcy;\u4458kcy;\u4454\u0400acfghjos\u240B\u2416\u2422\u2427\u242D\u2431\u2435\u243Bppa\u0100;v\u2413\u2414\u43BA;\u43F0\u0100ey\u241B\u2420dil;\u4137;\u443Ar;\uC000\u{1D528}reen;\u4138cy;\u4445cy;\u445Cpf;\uC000\u{1D55C}cr;\uC000\u{1D4C0}\u0B80ABEHabcdefghjlmnoprstuv\u2470\u2481\u2486\u248D\u2491\u250E\u253D\u255A\u2580\u264E\u265E\u2665\u2679\u267D\u269A\u26B2\u26D8\u275D\u2768\u278B\u27C0\u2801\u2812\u0180art\u2477\u247A\u247Cr\xF2\u09C6\xF2\u0395ail;\u691Barr;\u690E\u0100;g\u0994\u248B;\u6A8Bar;\u6962\u0963\u24A5\0\u24AA\0\u24B1\0\0\0\0\0\u24B5\u24BA\0\u24C6\
\u24C8\u24CD\0\u24F9ute;\u413Amptyv;\u69B4ra\xEE\u084Cbda;\u43BBg\u0180;dl\u088E\u24C1\u24C3;\u6991\xE5\u088E;\u6A85uo\u803B\xAB\u40ABr\u0400;bfhlpst\u0899\u24DE\u24E6\u24E9\u24EB\u24EE\u24F1\u24F5\u0100;f\u089D\u24E3s;\u691Fs;\u691D\xEB\u2252p;\u61ABl;\u6939im;\u6973l;\u61A2\u0180;ae\u24FF\u2500\u2504\u6AABil;\u6919\u0100;s\u2509\u250A\u6AAD;\uC000\u2AAD\uFE00\u0180abr\u2515\u2519\u251Drr;\u690Crk;\u6772\u0100ak\u2522\u252Cc\u0100ek\u2528\u252A;\u407B;\u405B\u0100es\u2531\u2533;\u698Bl\u0100du\u2539\u253B;\u698F;\u698D\u0200aeuy\u2546\u254B\u2556\u2558ron;\u413E\u0100di\u2550\u2554il;\u413C\xEC\u08B0\xE2\u2529;\u443B\u0200cqrs\u2563\u2566\u256D\u257Da;\u6936uo\
\u0100;r\u0E19\u1746\u0100du\u2572\u2577har;\u6967shar;\u694Bh;\u61B2\u0280;fgqs\u258B\u258C\u0989\u25F3\u25FF\u6264t\u0280ahlrt\u2598\u25A4\u25B7\u25C2\u25E8rrow\u0100;t\u0899\u25A1a\xE9\u24F6arpoon\u0100du\u25AF\u25B4own\xBB\u045Ap\xBB\u0966eftarrows;\u61C7ight\u0180ahs\u25CD\u25D6\u25DErrow\u0100;s\u08F4\u08A7arpoon\xF3\u0F98quigarro\xF7\u21F0hreetimes;\u62CB\u0180;qs\u258B\u0993\u25FAlan\xF4\u09AC\u0280;cdgs\u09AC\u260A\u260D\u261D\u2628c;\u6AA8ot\u0100;o\u2614\u2615\u6A7F\u0100;r\u261A\u261B\u6A81;\u6A83\u0100;e\u2622\u2625\uC000\u22DA\uFE00s;\u6A93\u0280adegs\u2633\u2639\
\u263D\u2649\u264Bppro\xF8\u24C6ot;\u62D6q\u0100gq\u2643\u2645\xF4\u0989gt\xF2\u248C\xF4\u099Bi\xED\u09B2\u0180ilr\u2655\u08E1\u265Asht;\u697C;\uC000\u{1D529}\u0100;E\u099C\u2663;\u6A91\u0161\u2669\u2676r\u0100du\u25B2\u266E\u0100;l\u0965\u2673;\u696Alk;\u6584cy;\u4459\u0280;acht\u0A48\u2688\u268B\u2691\u2696r\xF2\u25C1orne\xF2\u1D08ard;\u696Bri;\u65FA\u0100io\u269F\u26A4dot;\u4140ust\u0100;a\u26AC\u26AD\u63B0che\xBB\u26AD\u0200Eaes\u26BB\u26BD\u26C9\u26D4;\u6268p\u0100;p\u26C3\u26C4\u6A89rox\xBB\u26C4\u0100;q\u26CE\u26CF\u6A87\u0100;q\u26CE\u26BBim;\u62E6\u0400abnoptwz\u26E9\u26F4\u26F7\u271A\u272F\u2741\u2747\u2750\u0100nr\u26EE\u26F1g;\u67ECr;\u61FDr\xEB\u08C1g\
\u0180lmr\u26FF\u270D\u2714eft\u0100ar\u09E6\u2707ight\xE1\u09F2apsto;\u67FCight\xE1\u09FDparrow\u0100lr\u2725\u2729ef\xF4\u24EDight;\u61AC\u0180afl\u2736\u2739\u273Dr;\u6985;\uC000\u{1D55D}us;\u6A2Dimes;\u6A34\u0161\u274B\u274Fst;\u6217\xE1\u134E\u0180;ef\u2757\u2758\u1800\u65CAnge\xBB\u2758ar\u0100;l\u2764\u2765\u4028t;\u6993\u0280achmt\u2773\u2776\u277C\u2785\u2787r\xF2\u08A8orne\xF2\u1D8Car\u0100;d\u0F98\u2783;\u696D;\u600Eri;\u62BF\u0300achiqt\u2798\u279D\u0A40\u27A2\u27AE\u27BBquo;\u6039r;\uC000\u{1D4C1}m\u0180;eg\u09B2\u27AA\u27AC;\u6A8D;\u6A8F\u0100bu\u252A\u27B3o\u0100;r\u0E1F\u27B9;\u601Arok;\u4142\
\u8400<;cdhilqr\u082B\u27D2\u2639\u27DC\u27E0\u27E5\u27EA\u27F0\u0100ci\u27D7\u27D9;\u6AA6r;\u6A79re\xE5\u25F2mes;\u62C9arr;\u6976uest;\u6A7B\u0100Pi\u27F5\u27F9ar;\u6996\u0180;ef\u2800\u092D\u181B\u65C3r\u0100du\u2807\u280Dshar;\u694Ahar;\u6966\u0100en\u2817\u2821rtneqq;\uC000\u2268\uFE00\xC5\u281E\u0700Dacdefhilnopsu\u2840\u2845\u2882\u288E\u2893\u28A0\u28A5\u28A8\u28DA\u28E2\u28E4\u0A83\u28F3\u2902Dot;\u623A\u0200clpr\u284E\u2852\u2863\u287Dr\u803B\xAF\u40AF\u0100et\u2857\u2859;\u6642\u0100;e\u285E\u285F\u6720se\xBB\u285F\u0100;s\u103B\u2868to\u0200;dlu\u103B\u2873\u2877\u287Bow\xEE\u048Cef\xF4\u090F\xF0\u13D1ker;\u65AE\u0100oy\u2887\u288Cm\
ma;\u6A29;\u443Cash;\u6014asuredangle\xBB\u1626r;\uC000\u{1D52A}o;\u6127\u0180cdn\u28AF\u28B4\u28C9ro\u803B\xB5\u40B5\u0200;acd\u1464\u28BD\u28C0\u28C4s\xF4\u16A7ir;\u6AF0ot\u80BB\xB7\u01B5us\u0180;bd\u28D2\u1903\u28D3\u6212\u0100;u\u1D3C\u28D8;\u6A2A\u0163\u28DE\u28E1p;\u6ADB\xF2\u2212\xF0\u0A81\u0100dp\u28E9\u28EEels;\u62A7f;\uC000\u{1D55E}\u0100ct\u28F8\u28FDr;\uC000\u{1D4C2}pos\xBB\u159D\u0180;lm\u2909\u290A\u290D\u43BCtimap;\u62B8\u0C00GLRVabcdefghijlmoprstuvw\u2942\u2953\u297E\u2989\u2998\u29DA\u29E9\u2A15\u2A1A\u2A58\u2A5D\u2A83\u2A95\u2AA4\u2AA8\u2B04\u2B07\u2B44\u2B7F\u2BAE\u2C34\u2C67\u2C7C\u2CE9\u0100gt\u2947\u294B;\uC000\u22D9\u0338\u0100;v\u2950\u0BCF\
\uC000\u226B\u20D2\u0180elt\u295A\u2972\u2976ft\u0100ar\u2961\u2967rrow;\u61CDightarrow;\u61CE;\uC000\u22D8\u0338\u0100;v\u297B\u0C47\uC000\u226A\u20D2ightarrow;\u61CF\u0100Dd\u298E\u2993ash;\u62AFash;\u62AE\u0280bcnpt\u29A3\u29A7\u29AC\u29B1\u29CCla\xBB\u02DEute;\u4144g;\uC000\u2220\u20D2\u0280;Eiop\u0D84\u29BC\u29C0\u29C5\u29C8;\uC000\u2A70\u0338d;\uC000\u224B\u0338s;\u4149ro\xF8\u0D84ur\u0100;a\u29D3\u29D4\u666El\u0100;s\u29D3\u0B38\u01F3\u29DF\0\u29E3p\u80BB\xA0\u0B37mp\u0100;e\u0BF9\u0C00\u0280aeouy\u29F4\u29FE\u2A03\u2A10\u2A13\u01F0\u29F9\0\u29FB;\u6A43on;\u4148dil;\u4146ng\u0100;d\u0D7E\u2A0Aot;\uC000\u2A6D\u0338p;\u6A42;\u443Dash\
;\u6013\u0380;Aadqsx\u0B92\u2A29\u2A2D\u2A3B\u2A41\u2A45\u2A50rr;\u61D7r\u0100hr\u2A33\u2A36k;\u6924\u0100;o\u13F2\u13F0ot;\uC000\u2250\u0338ui\xF6\u0B63\u0100ei\u2A4A\u2A4Ear;\u6928\xED\u0B98ist\u0100;s\u0BA0\u0B9Fr;\uC000\u{1D52B}\u0200Eest\u0BC5\u2A66\u2A79\u2A7C\u0180;qs\u0BBC\u2A6D\u0BE1\u0180;qs\u0BBC\u0BC5\u2A74lan\xF4\u0BE2i\xED\u0BEA\u0100;r\u0BB6\u2A81\xBB\u0BB7\u0180Aap\u2A8A\u2A8D\u2A91r\xF2\u2971rr;\u61AEar;\u6AF2\u0180;sv\u0F8D\u2A9C\u0F8C\u0100;d\u2AA1\u2AA2\u62FC;\u62FAcy;\u445A\u0380AEadest\u2AB7\u2ABA\u2ABE\u2AC2\u2AC5\u2AF6\u2AF9r\xF2\u2966;\uC000\u2266\u0338rr;\u619Ar;\u6025\u0200;fqs\u0C3B\u2ACE\u2AE3\u2AEFt\u0100ar\u2AD4\u2AD9rro\xF7\u2AC1ightarr\
o\xF7\u2A90\u0180;qs\u0C3B\u2ABA\u2AEAlan\xF4\u0C55\u0100;s\u0C55\u2AF4\xBB\u0C36i\xED\u0C5D\u0100;r\u0C35\u2AFEi\u0100;e\u0C1A\u0C25i\xE4\u0D90\u0100pt\u2B0C\u2B11f;\uC000\u{1D55F}\u8180\xAC;in\u2B19\u2B1A\u2B36\u40ACn\u0200;Edv\u0B89\u2B24\u2B28\u2B2E;\uC000\u22F9\u0338ot;\uC000\u22F5\u0338\u01E1\u0B89\u2B33\u2B35;\u62F7;\u62F6i\u0100;v\u0CB8\u2B3C\u01E1\u0CB8\u2B41\u2B43;\u62FE;\u62FD\u0180aor\u2B4B\u2B63\u2B69r\u0200;ast\u0B7B\u2B55\u2B5A\u2B5Flle\xEC\u0B7Bl;\uC000\u2AFD\u20E5;\uC000\u2202\u0338lint;\u6A14\u0180;ce\u0C92\u2B70\u2B73u\xE5\u0CA5\u0100;c\u0C98\u2B78\u0100;e\u0C92\u2B7D\xF1\u0C98\u0200Aait\u2B88\u2B8B\u2B9D\u2BA7r\xF2\u2988rr\u0180;cw\u2B94\u2B95\u2B99\u619B;\uC000\u2933\u0338;\uC000\u219D\u0338ghtarrow\xBB\u2B95r\
i\u0100;e\u0CCB\u0CD6\u0380chimpqu\u2BBD\u2BCD\u2BD9\u2B04\u0B78\u2BE4\u2BEF\u0200;cer\u0D32\u2BC6\u0D37\u2BC9u\xE5\u0D45;\uC000\u{1D4C3}ort\u026D\u2B05\0\0\u2BD6ar\xE1\u2B56m\u0100;e\u0D6E\u2BDF\u0100;q\u0D74\u0D73su\u0100bp\u2BEB\u2BED\xE5\u0CF8\xE5\u0D0B\u0180bcp\u2BF6\u2C11\u2C19\u0200;Ees\u2BFF\u2C00\u0D22\u2C04\u6284;\uC000\u2AC5\u0338et\u0100;e\u0D1B\u2C0Bq\u0100;q\u0D23\u2C00c\u0100;e\u0D32\u2C17\xF1\u0D38\u0200;Ees\u2C22\u2C23\u0D5F\u2C27\u6285;\uC000\u2AC6\u0338et\u0100;e\u0D58\u2C2Eq\u0100;q\u0D60\u2C23\u0200gilr\u2C3D\u2C3F\u2C45\u2C47\xEC\u0BD7lde\u803B\xF1\u40F1\xE7\u0C43iangle\u0100lr\u2C52\u2C5Ceft\u0100;e\u0C1A\u2C5A\xF1\u0C26ight\u0100;e\u0CCB\u2C65\xF1\u0CD7\u0100;m\u2C6C\u2C6D\u43BD\u0180;e\
s\u2C74\u2C75\u2C79\u4023ro;\u6116p;\u6007\u0480DHadgilrs\u2C8F\u2C94\u2C99\u2C9E\u2CA3\u2CB0\u2CB6\u2CD3\u2CE3ash;\u62ADarr;\u6904p;\uC000\u224D\u20D2ash;\u62AC\u0100et\u2CA8\u2CAC;\uC000\u2265\u20D2;\uC000>\u20D2nfin;\u69DE\u0180Aet\u2CBD\u2CC1\u2CC5rr;\u6902;\uC000\u2264\u20D2\u0100;r\u2CCA\u2CCD\uC000<\u20D2ie;\uC000\u22B4\u20D2\u0100At\u2CD8\u2CDCrr;\u6903rie;\uC000\u22B5\u20D2im;\uC000\u223C\u20D2\u0180Aan\u2CF0\u2CF4\u2D02rr;\u61D6r\u0100hr\u2CFA\u2CFDk;\u6923\u0100;o\u13E7\u13E5ear;\u6927\u1253\u1A95\0\0\0\0\0\0\0\0\0\0\0\0\0\u2D2D\0\u2D38\u2D48\u2D60\u2D65\u2D72\u2D84\u1B07\0\0\u2D8D\u2DAB\0\u2DC8\u2DCE\0\u2DDC\u2E19\u2E2B\u2E3E\u2E43\u0100cs\u2D31\u1A97ute\u803B\xF3\u40F3\u0100\
iy\u2D3C\u2D45r\u0100;c\u1A9E\u2D42\u803B\xF4\u40F4;\u443E\u0280abios\u1AA0\u2D52\u2D57\u01C8\u2D5Alac;\u4151v;\u6A38old;\u69BClig;\u4153\u0100cr\u2D69\u2D6Dir;\u69BF;\uC000\u{1D52C}\u036F\u2D79\0\0\u2D7C\0\u2D82n;\u42DBave\u803B\xF2\u40F2;\u69C1\u0100bm\u2D88\u0DF4ar;\u69B5\u0200acit\u2D95\u2D98\u2DA5\u2DA8r\xF2\u1A80\u0100ir\u2D9D\u2DA0r;\u69BEoss;\u69BBn\xE5\u0E52;\u69C0\u0180aei\u2DB1\u2DB5\u2DB9cr;\u414Dga;\u43C9\u0180cdn\u2DC0\u2DC5\u01CDron;\u43BF;\u69B6pf;\uC000\u{1D560}\u0180ael\u2DD4\u2DD7\u01D2r;\u69B7rp;\u69B9\u0380;adiosv\u2DEA\u2DEB\u2DEE\u2E08\u2E0D\u2E10\u2E16\u6228r\xF2\u1A86\u0200;efm\u2DF7\u2DF8\u2E02\u2E05\u6A5Dr\u0100;o\u2DFE\u2DFF\u6134f\
\xBB\u2DFF\u803B\xAA\u40AA\u803B\xBA\u40BAgof;\u62B6r;\u6A56lope;\u6A57;\u6A5B\u0180clo\u2E1F\u2E21\u2E27\xF2\u2E01ash\u803B\xF8\u40F8l;\u6298i\u016C\u2E2F\u2E34de\u803B\xF5\u40F5es\u0100;a\u01DB\u2E3As;\u6A36ml\u803B\xF6\u40F6bar;\u633D\u0AE1\u2E5E\0\u2E7D\0\u2E80\u2E9D\0\u2EA2\u2EB9\0\0\u2ECB\u0E9C\0\u2F13\0\0\u2F2B\u2FBC\0\u2FC8r\u0200;ast\u0403\u2E67\u2E72\u0E85\u8100\xB6;l\u2E6D\u2E6E\u40B6le\xEC\u0403\u0269\u2E78\0\0\u2E7Bm;\u6AF3;\u6AFDy;\u443Fr\u0280cimpt\u2E8B\u2E8F\u2E93\u1865\u2E97nt;\u4025od;\u402Eil;\u6030enk;\u6031r;\uC000\u{1D52D}\u0180imo\u2EA8\u2EB0\u2EB4\u0100;v\u2EAD\u2EAE\u43C6;\u43D5ma\xF4\u0A76ne;\u660E\u0180;tv\u2EBF\u2EC0\u2EC8\u43C0chfork\xBB\u1FFD\
;\u43D6\u0100au\u2ECF\u2EDFn\u0100ck\u2ED5\u2EDDk\u0100;h\u21F4\u2EDB;\u610E\xF6\u21F4s\u0480;abcdemst\u2EF3\u2EF4\u1908\u2EF9\u2EFD\u2F04\u2F06\u2F0A\u2F0E\u402Bcir;\u6A23ir;\u6A22\u0100ou\u1D40\u2F02;\u6A25;\u6A72n\u80BB\xB1\u0E9Dim;\u6A26wo;\u6A27\u0180ipu\u2F19\u2F20\u2F25ntint;\u6A15f;\uC000\u{1D561}nd\u803B\xA3\u40A3\u0500;Eaceinosu\u0EC8\u2F3F\u2F41\u2F44\u2F47\u2F81\u2F89\u2F92\u2F7E\u2FB6;\u6AB3p;\u6AB7u\xE5\u0ED9\u0100;c\u0ECE\u2F4C\u0300;acens\u0EC8\u2F59\u2F5F\u2F66\u2F68\u2F7Eppro\xF8\u2F43urlye\xF1\u0ED9\xF1\u0ECE\u0180aes\u2F6F\u2F76\u2F7Approx;\u6AB9qq;\u6AB5im;\u62E8i\xED\u0EDFme\u0100;s\u2F88\u0EAE\u6032\u0180Eas\u2F78\u2F90\u2F7A\
\xF0\u2F75\u0180dfp\u0EEC\u2F99\u2FAF\u0180als\u2FA0\u2FA5\u2FAAlar;\u632Eine;\u6312urf;\u6313\u0100;t\u0EFB\u2FB4\xEF\u0EFBrel;\u62B0\u0100ci\u2FC0\u2FC5r;\uC000\u{1D4C5};\u43C8ncsp;\u6008\u0300fiopsu\u2FDA\u22E2\u2FDF\u2FE5\u2FEB\u2FF1r;\uC000\u{1D52E}pf;\uC000\u{1D562}rime;\u6057cr;\uC000\u{1D4C6}\u0180aeo\u2FF8\u3009\u3013t\u0100ei\u2FFE\u3005rnion\xF3\u06B0nt;\u6A16st\u0100;e\u3010\u3011\u403F\xF1\u1F19\xF4\u0F14\u0A80ABHabcdefhilmnoprstux\u3040\u3051\u3055\u3059\u30E0\u310E\u312B\u3147\u3162\u3172\u318E\u3206\u3215\u3224\u3229\u3258\u326E\u3272\u3290\u32B0\u32B7\u0180art\u3047\u304A\u304Cr\xF2\u10B3\xF2\u03DDail;\u691Car\xF2\u1C65ar;\
\u6964\u0380cdenqrt\u3068\u3075\u3078\u307F\u308F\u3094\u30CC\u0100eu\u306D\u3071;\uC000\u223D\u0331te;\u4155i\xE3\u116Emptyv;\u69B3g\u0200;del\u0FD1\u3089\u308B\u308D;\u6992;\u69A5\xE5\u0FD1uo\u803B\xBB\u40BBr\u0580;abcfhlpstw\u0FDC\u30AC\u30AF\u30B7\u30B9\u30BC\u30BE\u30C0\u30C3\u30C7\u30CAp;\u6975\u0100;f\u0FE0\u30B4s;\u6920;\u6933s;\u691E\xEB\u225D\xF0\u272El;\u6945im;\u6974l;\u61A3;\u619D\u0100ai\u30D1\u30D5il;\u691Ao\u0100;n\u30DB\u30DC\u6236al\xF3\u0F1E\u0180abr\u30E7\u30EA\u30EEr\xF2\u17E5rk;\u6773\u0100ak\u30F3\u30FDc\u0100ek\u30F9\u30FB;\u407D;\u405D\u0100es\u3102\u3104;\u698Cl\u0100du\u310A\u310C;\u698E;\u6990\u0200aeuy\u3117\u311C\u3127\u3129ron;\u4159\u0100di\u3121\
\u3125il;\u4157\xEC\u0FF2\xE2\u30FA;\u4440\u0200clqs\u3134\u3137\u313D\u3144a;\u6937dhar;\u6969uo\u0100;r\u020E\u020Dh;\u61B3\u0180acg\u314E\u315F\u0F44l\u0200;ips\u0F78\u3158\u315B\u109Cn\xE5\u10BBar\xF4\u0FA9t;\u65AD\u0180ilr\u3169\u1023\u316Esht;\u697D;\uC000\u{1D52F}\u0100ao\u3177\u3186r\u0100du\u317D\u317F\xBB\u047B\u0100;l\u1091\u3184;\u696C\u0100;v\u318B\u318C\u43C1;\u43F1\u0180gns\u3195\u31F9\u31FCht\u0300ahlrst\u31A4\u31B0\u31C2\u31D8\u31E4\u31EErrow\u0100;t\u0FDC\u31ADa\xE9\u30C8arpoon\u0100du\u31BB\u31BFow\xEE\u317Ep\xBB\u1092eft\u0100ah\u31CA\u31D0rrow\xF3\u0FEAarpoon\xF3\u0551ightarrows;\u61C9quig\
arro\xF7\u30CBhreetimes;\u62CCg;\u42DAingdotse\xF1\u1F32\u0180ahm\u320D\u3210\u3213r\xF2\u0FEAa\xF2\u0551;\u600Foust\u0100;a\u321E\u321F\u63B1che\xBB\u321Fmid;\u6AEE\u0200abpt\u3232\u323D\u3240\u3252\u0100nr\u3237\u323Ag;\u67EDr;\u61FEr\xEB\u1003\u0180afl\u3247\u324A\u324Er;\u6986;\uC000\u{1D563}us;\u6A2Eimes;\u6A35\u0100ap\u325D\u3267r\u0100;g\u3263\u3264\u4029t;\u6994olint;\u6A12ar\xF2\u31E3\u0200achq\u327B\u3280\u10BC\u3285quo;\u603Ar;\uC000\u{1D4C7}\u0100bu\u30FB\u328Ao\u0100;r\u0214\u0213\u0180hir\u3297\u329B\u32A0re\xE5\u31F8mes;\u62CAi\u0200;efl\u32AA\u1059\u1821\u32AB\u65B9tri;\u69CE\
luhar;\u6968;\u611E\u0D61\u32D5\u32DB\u32DF\u332C\u3338\u3371\0\u337A\u33A4\0\0\u33EC\u33F0\0\u3428\u3448\u345A\u34AD\u34B1\u34CA\u34F1\0\u3616\0\0\u3633cute;\u415Bqu\xEF\u27BA\u0500;Eaceinpsy\u11ED\u32F3\u32F5\u32FF\u3302\u330B\u330F\u331F\u3326\u3329;\u6AB4\u01F0\u32FA\0\u32FC;\u6AB8on;\u4161u\xE5\u11FE\u0100;d\u11F3\u3307il;\u415Frc;\u415D\u0180Eas\u3316\u3318\u331B;\u6AB6p;\u6ABAim;\u62E9olint;\u6A13i\xED\u1204;\u4441ot\u0180;be\u3334\u1D47\u3335\u62C5;\u6A66\u0380Aacmstx\u3346\u334A\u3357\u335B\u335E\u3363\u336Drr;\u61D8r\u0100hr\u3350\u3352\xEB\u2228\u0100;o\u0A36\u0A34t\u803B\xA7\u40A7i;\u403Bwar;\u6929m\u0100in\u3369\xF0nu\xF3\xF1t;\u6736r\u0100;o\u3376\u2055\uC000\u{1D530}\
\u0200acoy\u3382\u3386\u3391\u33A0rp;\u666F\u0100hy\u338B\u338Fcy;\u4449;\u4448rt\u026D\u3399\0\0\u339Ci\xE4\u1464ara\xEC\u2E6F\u803B\xAD\u40AD\u0100gm\u33A8\u33B4ma\u0180;fv\u33B1\u33B2\u33B2\u43C3;\u43C2\u0400;deglnpr\u12AB\u33C5\u33C9\u33CE\u33D6\u33DE\u33E1\u33E6ot;\u6A6A\u0100;q\u12B1\u12B0\u0100;E\u33D3\u33D4\u6A9E;\u6AA0\u0100;E\u33DB\u33DC\u6A9D;\u6A9Fe;\u6246lus;\u6A24arr;\u6972ar\xF2\u113D\u0200aeit\u33F8\u3408\u340F\u3417\u0100ls\u33FD\u3404lsetm\xE9\u336Ahp;\u6A33parsl;\u69E4\u0100dl\u1463\u3414e;\u6323\u0100;e\u341C\u341D\u6AAA\u0100;s\u3422\u3423\u6AAC;\uC000\u2AAC\uFE00\u0180flp\u342E\u3433\u3442tcy;\u444C\u0100;b\u3438\u3439\u402F\u0100;a\u343E\u343F\u69C4r\
;\u633Ff;\uC000\u{1D564}a\u0100dr\u344D\u0402es\u0100;u\u3454\u3455\u6660it\xBB\u3455\u0180csu\u3460\u3479\u349F\u0100au\u3465\u346Fp\u0100;s\u1188\u346B;\uC000\u2293\uFE00p\u0100;s\u11B4\u3475;\uC000\u2294\uFE00u\u0100bp\u347F\u348F\u0180;es\u1197\u119C\u3486et\u0100;e\u1197\u348D\xF1\u119D\u0180;es\u11A8\u11AD\u3496et\u0100;e\u11A8\u349D\xF1\u11AE\u0180;af\u117B\u34A6\u05B0r\u0165\u34AB\u05B1\xBB\u117Car\xF2\u1148\u0200cemt\u34B9\u34BE\u34C2\u34C5r;\uC000\u{1D4C8}tm\xEE\xF1i\xEC\u3415ar\xE6\u11BE\u0100ar\u34CE\u34D5r\u0100;f\u34D4\u17BF\u6606\u0100an\u34DA\u34EDight\u0100ep\u34E3\u34EApsilo\xEE\u1EE0h\xE9\u2EAFs\xBB\u2852\u0280bcmnp\u34FB\u355E\u1209\u358B\u358E\u0480;Edemnprs\u350E\u350F\u3511\
\u3515\u351E\u3523\u352C\u3531\u3536\u6282;\u6AC5ot;\u6ABD\u0100;d\u11DA\u351Aot;\u6AC3ult;\u6AC1\u0100Ee\u3528\u352A;\u6ACB;\u628Alus;\u6ABFarr;\u6979\u0180eiu\u353D\u3552\u3555t\u0180;en\u350E\u3545\u354Bq\u0100;q\u11DA\u350Feq\u0100;q\u352B\u3528m;\u6AC7\u0100bp\u355A\u355C;\u6AD5;\u6AD3c\u0300;acens\u11ED\u356C\u3572\u3579\u357B\u3326ppro\xF8\u32FAurlye\xF1\u11FE\xF1\u11F3\u0180aes\u3582\u3588\u331Bppro\xF8\u331Aq\xF1\u3317g;\u666A\u0680123;Edehlmnps\u35A9\u35AC\u35AF\u121C\u35B2\u35B4\u35C0\u35C9\u35D5\u35DA\u35DF\u35E8\u35ED\u803B\xB9\u40B9\u803B\xB2\u40B2\u803B\xB3\u40B3;\u6AC6\u0100os\u35B9\u35BCt;\u6ABEub;\u6AD8\u0100;d\u1222\u35C5ot;\u6AC4s\u0100ou\u35CF\u35D2l\
;\u67C9b;\u6AD7arr;\u697Bult;\u6AC2\u0100Ee\u35E4\u35E6;\u6ACC;\u628Blus;\u6AC0\u0180eiu\u35F4\u3609\u360Ct\u0180;en\u121C\u35FC\u3602q\u0100;q\u1222\u35B2eq\u0100;q\u35E7\u35E4m;\u6AC8\u0100bp\u3611\u3613;\u6AD4;\u6AD6\u0180Aan\u361C\u3620\u362Drr;\u61D9r\u0100hr\u3626\u3628\xEB\u222E\u0100;o\u0A2B\u0A29war;\u692Alig\u803B\xDF\u40DF\u0BE1\u3651\u365D\u3660\u12CE\u3673\u3679\0\u367E\u36C2\0\0\0\0\0\u36DB\u3703\0\u3709\u376C\0\0\0\u3787\u0272\u3656\0\0\u365Bget;\u6316;\u43C4r\xEB\u0E5F\u0180aey\u3666\u366B\u3670ron;\u4165dil;\u4163;\u4442lrec;\u6315r;\uC000\u{1D531}\u0200eiko\u3686\u369D\u36B5\u36BC\u01F2\u368B\0\u3691e\u01004f\u1284\u1281a\u0180;sv\u3698\u3699\u369B\
\u43B8ym;\u43D1\u0100cn\u36A2\u36B2k\u0100as\u36A8\u36AEppro\xF8\u12C1im\xBB\u12ACs\xF0\u129E\u0100as\u36BA\u36AE\xF0\u12C1rn\u803B\xFE\u40FE\u01EC\u031F\u36C6\u22E7es\u8180\xD7;bd\u36CF\u36D0\u36D8\u40D7\u0100;a\u190F\u36D5r;\u6A31;\u6A30\u0180eps\u36E1\u36E3\u3700\xE1\u2A4D\u0200;bcf\u0486\u36EC\u36F0\u36F4ot;\u6336ir;\u6AF1\u0100;o\u36F9\u36FC\uC000\u{1D565}rk;\u6ADA\xE1\u3362rime;\u6034\u0180aip\u370F\u3712\u3764d\xE5\u1248\u0380adempst\u3721\u374D\u3740\u3751\u3757\u375C\u375Fngle\u0280;dlqr\u3730\u3731\u3736\u3740\u3742\u65B5own\xBB\u1DBBeft\u0100;e\u2800\u373E\xF1\u092E;\u625Cight\u0100;e\u32AA\u374B\xF1\u105Aot;\u65ECinus;\u6A3Alus;\u6A39b;\u69CDi\
me;\u6A3Bezium;\u63E2\u0180cht\u3772\u377D\u3781\u0100ry\u3777\u377B;\uC000\u{1D4C9};\u4446cy;\u445Brok;\u4167\u0100io\u378B\u378Ex\xF4\u1777head\u0100lr\u3797\u37A0eftarro\xF7\u084Fightarrow\xBB\u0F5D\u0900AHabcdfghlmoprstuw\u37D0\u37D3\u37D7\u37E4\u37F0\u37FC\u380E\u381C\u3823\u3834\u3851\u385D\u386B\u38A9\u38CC\u38D2\u38EA\u38F6r\xF2\u03EDar;\u6963\u0100cr\u37DC\u37E2ute\u803B\xFA\u40FA\xF2\u1150r\u01E3\u37EA\0\u37EDy;\u445Eve;\u416D\u0100iy\u37F5\u37FArc\u803B\xFB\u40FB;\u4443\u0180abh\u3803\u3806\u380Br\xF2\u13ADlac;\u4171a\xF2\u13C3\u0100ir\u3813\u3818sht;\u697E;\uC000\u{1D532}rave\u803B\xF9\u40F9\u0161\u3827\u3831r\u0100\
lr\u382C\u382E\xBB\u0957\xBB\u1083lk;\u6580\u0100ct\u3839\u384D\u026F\u383F\0\0\u384Arn\u0100;e\u3845\u3846\u631Cr\xBB\u3846op;\u630Fri;\u65F8\u0100al\u3856\u385Acr;\u416B\u80BB\xA8\u0349\u0100gp\u3862\u3866on;\u4173f;\uC000\u{1D566}\u0300adhlsu\u114B\u3878\u387D\u1372\u3891\u38A0own\xE1\u13B3arpoon\u0100lr\u3888\u388Cef\xF4\u382Digh\xF4\u382Fi\u0180;hl\u3899\u389A\u389C\u43C5\xBB\u13FAon\xBB\u389Aparrows;\u61C8\u0180cit\u38B0\u38C4\u38C8\u026F\u38B6\0\0\u38C1rn\u0100;e\u38BC\u38BD\u631Dr\xBB\u38BDop;\u630Eng;\u416Fri;\u65F9cr;\uC000\u{1D4CA}\u0180dir\u38D9\u38DD\u38E2ot;\u62F0lde;\u4169i\u0100;f\u3730\u38E8\xBB\u1813\u0100am\u38EF\u38F2r\
\xF2\u38A8l\u803B\xFC\u40FCangle;\u69A7\u0780ABDacdeflnoprsz\u391C\u391F\u3929\u392D\u39B5\u39B8\u39BD\u39DF\u39E4\u39E8\u39F3\u39F9\u39FD\u3A01\u3A20r\xF2\u03F7ar\u0100;v\u3926\u3927\u6AE8;\u6AE9as\xE8\u03E1\u0100nr\u3932\u3937grt;\u699C\u0380eknprst\u34E3\u3946\u394B\u3952\u395D\u3964\u3996app\xE1\u2415othin\xE7\u1E96\u0180hir\u34EB\u2EC8\u3959op\xF4\u2FB5\u0100;h\u13B7\u3962\xEF\u318D\u0100iu\u3969\u396Dgm\xE1\u33B3\u0100bp\u3972\u3984setneq\u0100;q\u397D\u3980\uC000\u228A\uFE00;\uC000\u2ACB\uFE00setneq\u0100;q\u398F\u3992\uC000\u228B\uFE00;\uC000\u2ACC\uFE00\u0100hr\u399B\u399Fet\xE1\u369Ciangle\u0100lr\u39AA\u39AFeft\xBB\u0925ight\xBB\u1051y;\u4432\
ash\xBB\u1036\u0180elr\u39C4\u39D2\u39D7\u0180;be\u2DEA\u39CB\u39CFar;\u62BBq;\u625Alip;\u62EE\u0100bt\u39DC\u1468a\xF2\u1469r;\uC000\u{1D533}tr\xE9\u39AEsu\u0100bp\u39EF\u39F1\xBB\u0D1C\xBB\u0D59pf;\uC000\u{1D567}ro\xF0\u0EFBtr\xE9\u39B4\u0100cu\u3A06\u3A0Br;\uC000\u{1D4CB}\u0100bp\u3A10\u3A18n\u0100Ee\u3980\u3A16\xBB\u397En\u0100Ee\u3992\u3A1E\xBB\u3990igzag;\u699A\u0380cefoprs\u3A36\u3A3B\u3A56\u3A5B\u3A54\u3A61\u3A6Airc;\u4175\u0100di\u3A40\u3A51\u0100bg\u3A45\u3A49ar;\u6A5Fe\u0100;q\u15FA\u3A4F;\u6259erp;\u6118r;\uC000\u{1D534}pf;\uC000\u{1D568}\u0100;e\u1479\u3A66at\xE8\u1479cr;\uC000\u{1D4CC}\u0AE3\u178E\u3A87\0\u3A8B\0\u3A90\u3A9B\0\0\u3A9D\u3AA8\u3AAB\u3AAF\0\0\
\u3AC3\u3ACE\0\u3AD8\u17DC\u17DFtr\xE9\u17D1r;\uC000\u{1D535}\u0100Aa\u3A94\u3A97r\xF2\u03C3r\xF2\u09F6;\u43BE\u0100Aa\u3AA1\u3AA4r\xF2\u03B8r\xF2\u09EBa\xF0\u2713is;\u62FB\u0180dpt\u17A4\u3AB5\u3ABE\u0100fl\u3ABA\u17A9;\uC000\u{1D569}im\xE5\u17B2\u0100Aa\u3AC7\u3ACAr\xF2\u03CEr\xF2\u0A01\u0100cq\u3AD2\u17B8r;\uC000\u{1D4CD}\u0100pt\u17D6\u3ADCr\xE9\u17D4\u0400acefiosu\u3AF0\u3AFD\u3B08\u3B0C\u3B11\u3B15\u3B1B\u3B21c\u0100uy\u3AF6\u3AFBte\u803B\xFD\u40FD;\u444F\u0100iy\u3B02\u3B06rc;\u4177;\u444Bn\u803B\xA5\u40A5r;\uC000\u{1D536}cy;\u4457pf;\uC000\u{1D56A}cr;\uC000\u{1D4CE}\u0100cm\u3B26\u3B29y;\u444El\u803B\xFF\u40FF\u0500acdefhiosw\u3B42\u3B48\u3B54\u3B58\u3B64\u3B69\u3B6D\u3B74\u3B7A\u3B80cute;\u417A\
\u0100ay\u3B4D\u3B52ron;\u417E;\u4437ot;\u417C\u0100et\u3B5D\u3B61tr\xE6\u155Fa;\u43B6r;\uC000\u{1D537}cy;\u4436grarr;\u61DDpf;\uC000\u{1D56B}cr;\uC000\u{1D4CF}\u0100jn\u3B85\u3B87;\u600Dj;\u600C'.split(
"").map(e=>e.charCodeAt(0)));var q6=new Uint16Array("\u0200aglq	\x1B\u026D\0\0p;\u4026os;\u4027t;\u403Et;\u403Cuot;\u4022".split("").map(e=>e.charCodeAt(0)));var _0,ZV=new Map([[0,65533],[128,8364],[130,8218],[131,402],[132,8222],[133,8230],[134,8224],[135,8225],[136,710],[137,8240],[138,352],[139,8249],[140,338],[142,381],[145,8216],[146,8217],[147,8220],
[148,8221],[149,8226],[150,8211],[151,8212],[152,732],[153,8482],[154,353],[155,8250],[156,339],[158,382],[159,376]]),w0=(_0=String.fromCodePoint)!==null&&_0!==void 0?_0:function(e){let t="";return e>
65535&&(e-=65536,t+=String.fromCharCode(e>>>10&1023|55296),e=56320|e&1023),t+=String.fromCharCode(e),t};function v0(e){var t;return e>=55296&&e<=57343||e>1114111?65533:(t=ZV.get(e))!==null&&t!==void 0?
t:e}var we;(function(e){e[e.NUM=35]="NUM",e[e.SEMI=59]="SEMI",e[e.EQUALS=61]="EQUALS",e[e.ZERO=48]="ZERO",e[e.NINE=57]="NINE",e[e.LOWER_A=97]="LOWER_A",e[e.LOWER_F=102]="LOWER_F",e[e.LOWER_X=120]="LOWER_X",
e[e.LOWER_Z=122]="LOWER_Z",e[e.UPPER_A=65]="UPPER_A",e[e.UPPER_F=70]="UPPER_F",e[e.UPPER_Z=90]="UPPER_Z"})(we||(we={}));var HV=32,Rr;(function(e){e[e.VALUE_LENGTH=49152]="VALUE_LENGTH",e[e.BRANCH_LENGTH=
16256]="BRANCH_LENGTH",e[e.JUMP_TABLE=127]="JUMP_TABLE"})(Rr||(Rr={}));function E0(e){return e>=we.ZERO&&e<=we.NINE}function WV(e){return e>=we.UPPER_A&&e<=we.UPPER_F||e>=we.LOWER_A&&e<=we.LOWER_F}function VV(e){
return e>=we.UPPER_A&&e<=we.UPPER_Z||e>=we.LOWER_A&&e<=we.LOWER_Z||E0(e)}function KV(e){return e===we.EQUALS||VV(e)}var _e;(function(e){e[e.EntityStart=0]="EntityStart",e[e.NumericStart=1]="NumericSta\
rt",e[e.NumericDecimal=2]="NumericDecimal",e[e.NumericHex=3]="NumericHex",e[e.NamedEntity=4]="NamedEntity"})(_e||(_e={}));var bt;(function(e){e[e.Legacy=0]="Legacy",e[e.Strict=1]="Strict",e[e.Attribute=
2]="Attribute"})(bt||(bt={}));var Bc=class{constructor(t,r,n){this.decodeTree=t,this.emitCodePoint=r,this.errors=n,this.state=_e.EntityStart,this.consumed=1,this.result=0,this.treeIndex=0,this.excess=
1,this.decodeMode=bt.Strict}startEntity(t){this.decodeMode=t,this.state=_e.EntityStart,this.result=0,this.treeIndex=0,this.excess=1,this.consumed=1}write(t,r){switch(this.state){case _e.EntityStart:return t.
charCodeAt(r)===we.NUM?(this.state=_e.NumericStart,this.consumed+=1,this.stateNumericStart(t,r+1)):(this.state=_e.NamedEntity,this.stateNamedEntity(t,r));case _e.NumericStart:return this.stateNumericStart(
t,r);case _e.NumericDecimal:return this.stateNumericDecimal(t,r);case _e.NumericHex:return this.stateNumericHex(t,r);case _e.NamedEntity:return this.stateNamedEntity(t,r)}}stateNumericStart(t,r){return r>=
t.length?-1:(t.charCodeAt(r)|HV)===we.LOWER_X?(this.state=_e.NumericHex,this.consumed+=1,this.stateNumericHex(t,r+1)):(this.state=_e.NumericDecimal,this.stateNumericDecimal(t,r))}addToNumericResult(t,r,n,s){
if(r!==n){let o=n-r;this.result=this.result*Math.pow(s,o)+parseInt(t.substr(r,o),s),this.consumed+=o}}stateNumericHex(t,r){let n=r;for(;r<t.length;){let s=t.charCodeAt(r);if(E0(s)||WV(s))r+=1;else return this.
addToNumericResult(t,n,r,16),this.emitNumericEntity(s,3)}return this.addToNumericResult(t,n,r,16),-1}stateNumericDecimal(t,r){let n=r;for(;r<t.length;){let s=t.charCodeAt(r);if(E0(s))r+=1;else return this.
addToNumericResult(t,n,r,10),this.emitNumericEntity(s,2)}return this.addToNumericResult(t,n,r,10),-1}emitNumericEntity(t,r){var n;if(this.consumed<=r)return(n=this.errors)===null||n===void 0||n.absenceOfDigitsInNumericCharacterReference(
this.consumed),0;if(t===we.SEMI)this.consumed+=1;else if(this.decodeMode===bt.Strict)return 0;return this.emitCodePoint(v0(this.result),this.consumed),this.errors&&(t!==we.SEMI&&this.errors.missingSemicolonAfterCharacterReference(),
this.errors.validateNumericCharacterReference(this.result)),this.consumed}stateNamedEntity(t,r){let{decodeTree:n}=this,s=n[this.treeIndex],o=(s&Rr.VALUE_LENGTH)>>14;for(;r<t.length;r++,this.excess++){
let i=t.charCodeAt(r);if(this.treeIndex=JV(n,s,this.treeIndex+Math.max(1,o),i),this.treeIndex<0)return this.result===0||this.decodeMode===bt.Attribute&&(o===0||KV(i))?0:this.emitNotTerminatedNamedEntity();
if(s=n[this.treeIndex],o=(s&Rr.VALUE_LENGTH)>>14,o!==0){if(i===we.SEMI)return this.emitNamedEntityData(this.treeIndex,o,this.consumed+this.excess);this.decodeMode!==bt.Strict&&(this.result=this.treeIndex,
this.consumed+=this.excess,this.excess=0)}}return-1}emitNotTerminatedNamedEntity(){var t;let{result:r,decodeTree:n}=this,s=(n[r]&Rr.VALUE_LENGTH)>>14;return this.emitNamedEntityData(r,s,this.consumed),
(t=this.errors)===null||t===void 0||t.missingSemicolonAfterCharacterReference(),this.consumed}emitNamedEntityData(t,r,n){let{decodeTree:s}=this;return this.emitCodePoint(r===1?s[t]&~Rr.VALUE_LENGTH:s[t+
1],n),r===3&&this.emitCodePoint(s[t+2],n),n}end(){var t;switch(this.state){case _e.NamedEntity:return this.result!==0&&(this.decodeMode!==bt.Attribute||this.result===this.treeIndex)?this.emitNotTerminatedNamedEntity():
0;case _e.NumericDecimal:return this.emitNumericEntity(0,2);case _e.NumericHex:return this.emitNumericEntity(0,3);case _e.NumericStart:return(t=this.errors)===null||t===void 0||t.absenceOfDigitsInNumericCharacterReference(
this.consumed),0;case _e.EntityStart:return 0}}};function j6(e){let t="",r=new Bc(e,n=>t+=w0(n));return function(s,o){let i=0,u=0;for(;(u=s.indexOf("&",u))>=0;){t+=s.slice(i,u),r.startEntity(o);let c=r.
write(s,u+1);if(c<0){i=u+r.end();break}i=u+c,u=c===0?i+1:i}let a=t+s.slice(i);return t="",a}}function JV(e,t,r,n){let s=(t&Rr.BRANCH_LENGTH)>>7,o=t&Rr.JUMP_TABLE;if(s===0)return o!==0&&n===o?r:-1;if(o){
let a=n-o;return a<0||a>=s?-1:e[r+a]-1}let i=r,u=i+s-1;for(;i<=u;){let a=i+u>>>1,c=e[a];if(c<n)i=a+1;else if(c>n)u=a-1;else return e[a+s]}return-1}var G6=j6(z6),ede=j6(q6);function ws(e,t=bt.Legacy){return G6(
e,t)}function oi(e){return G6(e,bt.Strict)}function Uc(e){for(let t=1;t<e.length;t++)e[t][0]+=e[t-1][0]+1;return e}var YV=new Map(Uc([[9,"&Tab;"],[0,"&NewLine;"],[22,"&excl;"],[0,"&quot;"],[0,"&num;"],[0,"&dollar;"],[0,"&percnt;"],[0,"&amp;"],
[0,"&apos;"],[0,"&lpar;"],[0,"&rpar;"],[0,"&ast;"],[0,"&plus;"],[0,"&comma;"],[1,"&period;"],[0,"&sol;"],[10,"&colon;"],[0,"&semi;"],[0,{v:"&lt;",n:8402,o:"&nvlt;"}],[0,{v:"&equals;",n:8421,o:"&bne;"}],
[0,{v:"&gt;",n:8402,o:"&nvgt;"}],[0,"&quest;"],[0,"&commat;"],[26,"&lbrack;"],[0,"&bsol;"],[0,"&rbrack;"],[0,"&Hat;"],[0,"&lowbar;"],[0,"&DiacriticalGrave;"],[5,{n:106,o:"&fjlig;"}],[20,"&lbrace;"],[0,
"&verbar;"],[0,"&rbrace;"],[34,"&nbsp;"],[0,"&iexcl;"],[0,"&cent;"],[0,"&pound;"],[0,"&curren;"],[0,"&yen;"],[0,"&brvbar;"],[0,"&sect;"],[0,"&die;"],[0,"&copy;"],[0,"&ordf;"],[0,"&laquo;"],[0,"&not;"],
[0,"&shy;"],[0,"&circledR;"],[0,"&macr;"],[0,"&deg;"],[0,"&PlusMinus;"],[0,"&sup2;"],[0,"&sup3;"],[0,"&acute;"],[0,"&micro;"],[0,"&para;"],[0,"&centerdot;"],[0,"&cedil;"],[0,"&sup1;"],[0,"&ordm;"],[0,
"&raquo;"],[0,"&frac14;"],[0,"&frac12;"],[0,"&frac34;"],[0,"&iquest;"],[0,"&Agrave;"],[0,"&Aacute;"],[0,"&Acirc;"],[0,"&Atilde;"],[0,"&Auml;"],[0,"&angst;"],[0,"&AElig;"],[0,"&Ccedil;"],[0,"&Egrave;"],
[0,"&Eacute;"],[0,"&Ecirc;"],[0,"&Euml;"],[0,"&Igrave;"],[0,"&Iacute;"],[0,"&Icirc;"],[0,"&Iuml;"],[0,"&ETH;"],[0,"&Ntilde;"],[0,"&Ograve;"],[0,"&Oacute;"],[0,"&Ocirc;"],[0,"&Otilde;"],[0,"&Ouml;"],[0,
"&times;"],[0,"&Oslash;"],[0,"&Ugrave;"],[0,"&Uacute;"],[0,"&Ucirc;"],[0,"&Uuml;"],[0,"&Yacute;"],[0,"&THORN;"],[0,"&szlig;"],[0,"&agrave;"],[0,"&aacute;"],[0,"&acirc;"],[0,"&atilde;"],[0,"&auml;"],[0,
"&aring;"],[0,"&aelig;"],[0,"&ccedil;"],[0,"&egrave;"],[0,"&eacute;"],[0,"&ecirc;"],[0,"&euml;"],[0,"&igrave;"],[0,"&iacute;"],[0,"&icirc;"],[0,"&iuml;"],[0,"&eth;"],[0,"&ntilde;"],[0,"&ograve;"],[0,"\
&oacute;"],[0,"&ocirc;"],[0,"&otilde;"],[0,"&ouml;"],[0,"&div;"],[0,"&oslash;"],[0,"&ugrave;"],[0,"&uacute;"],[0,"&ucirc;"],[0,"&uuml;"],[0,"&yacute;"],[0,"&thorn;"],[0,"&yuml;"],[0,"&Amacr;"],[0,"&am\
acr;"],[0,"&Abreve;"],[0,"&abreve;"],[0,"&Aogon;"],[0,"&aogon;"],[0,"&Cacute;"],[0,"&cacute;"],[0,"&Ccirc;"],[0,"&ccirc;"],[0,"&Cdot;"],[0,"&cdot;"],[0,"&Ccaron;"],[0,"&ccaron;"],[0,"&Dcaron;"],[0,"&d\
caron;"],[0,"&Dstrok;"],[0,"&dstrok;"],[0,"&Emacr;"],[0,"&emacr;"],[2,"&Edot;"],[0,"&edot;"],[0,"&Eogon;"],[0,"&eogon;"],[0,"&Ecaron;"],[0,"&ecaron;"],[0,"&Gcirc;"],[0,"&gcirc;"],[0,"&Gbreve;"],[0,"&g\
breve;"],[0,"&Gdot;"],[0,"&gdot;"],[0,"&Gcedil;"],[1,"&Hcirc;"],[0,"&hcirc;"],[0,"&Hstrok;"],[0,"&hstrok;"],[0,"&Itilde;"],[0,"&itilde;"],[0,"&Imacr;"],[0,"&imacr;"],[2,"&Iogon;"],[0,"&iogon;"],[0,"&I\
dot;"],[0,"&imath;"],[0,"&IJlig;"],[0,"&ijlig;"],[0,"&Jcirc;"],[0,"&jcirc;"],[0,"&Kcedil;"],[0,"&kcedil;"],[0,"&kgreen;"],[0,"&Lacute;"],[0,"&lacute;"],[0,"&Lcedil;"],[0,"&lcedil;"],[0,"&Lcaron;"],[0,
"&lcaron;"],[0,"&Lmidot;"],[0,"&lmidot;"],[0,"&Lstrok;"],[0,"&lstrok;"],[0,"&Nacute;"],[0,"&nacute;"],[0,"&Ncedil;"],[0,"&ncedil;"],[0,"&Ncaron;"],[0,"&ncaron;"],[0,"&napos;"],[0,"&ENG;"],[0,"&eng;"],
[0,"&Omacr;"],[0,"&omacr;"],[2,"&Odblac;"],[0,"&odblac;"],[0,"&OElig;"],[0,"&oelig;"],[0,"&Racute;"],[0,"&racute;"],[0,"&Rcedil;"],[0,"&rcedil;"],[0,"&Rcaron;"],[0,"&rcaron;"],[0,"&Sacute;"],[0,"&sacu\
te;"],[0,"&Scirc;"],[0,"&scirc;"],[0,"&Scedil;"],[0,"&scedil;"],[0,"&Scaron;"],[0,"&scaron;"],[0,"&Tcedil;"],[0,"&tcedil;"],[0,"&Tcaron;"],[0,"&tcaron;"],[0,"&Tstrok;"],[0,"&tstrok;"],[0,"&Utilde;"],[
0,"&utilde;"],[0,"&Umacr;"],[0,"&umacr;"],[0,"&Ubreve;"],[0,"&ubreve;"],[0,"&Uring;"],[0,"&uring;"],[0,"&Udblac;"],[0,"&udblac;"],[0,"&Uogon;"],[0,"&uogon;"],[0,"&Wcirc;"],[0,"&wcirc;"],[0,"&Ycirc;"],
[0,"&ycirc;"],[0,"&Yuml;"],[0,"&Zacute;"],[0,"&zacute;"],[0,"&Zdot;"],[0,"&zdot;"],[0,"&Zcaron;"],[0,"&zcaron;"],[19,"&fnof;"],[34,"&imped;"],[63,"&gacute;"],[65,"&jmath;"],[142,"&circ;"],[0,"&caron;"],
[16,"&breve;"],[0,"&DiacriticalDot;"],[0,"&ring;"],[0,"&ogon;"],[0,"&DiacriticalTilde;"],[0,"&dblac;"],[51,"&DownBreve;"],[127,"&Alpha;"],[0,"&Beta;"],[0,"&Gamma;"],[0,"&Delta;"],[0,"&Epsilon;"],[0,"&\
Zeta;"],[0,"&Eta;"],[0,"&Theta;"],[0,"&Iota;"],[0,"&Kappa;"],[0,"&Lambda;"],[0,"&Mu;"],[0,"&Nu;"],[0,"&Xi;"],[0,"&Omicron;"],[0,"&Pi;"],[0,"&Rho;"],[1,"&Sigma;"],[0,"&Tau;"],[0,"&Upsilon;"],[0,"&Phi;"],
[0,"&Chi;"],[0,"&Psi;"],[0,"&ohm;"],[7,"&alpha;"],[0,"&beta;"],[0,"&gamma;"],[0,"&delta;"],[0,"&epsi;"],[0,"&zeta;"],[0,"&eta;"],[0,"&theta;"],[0,"&iota;"],[0,"&kappa;"],[0,"&lambda;"],[0,"&mu;"],[0,"\
&nu;"],[0,"&xi;"],[0,"&omicron;"],[0,"&pi;"],[0,"&rho;"],[0,"&sigmaf;"],[0,"&sigma;"],[0,"&tau;"],[0,"&upsi;"],[0,"&phi;"],[0,"&chi;"],[0,"&psi;"],[0,"&omega;"],[7,"&thetasym;"],[0,"&Upsi;"],[2,"&phiv\
;"],[0,"&piv;"],[5,"&Gammad;"],[0,"&digamma;"],[18,"&kappav;"],[0,"&rhov;"],[3,"&epsiv;"],[0,"&backepsilon;"],[10,"&IOcy;"],[0,"&DJcy;"],[0,"&GJcy;"],[0,"&Jukcy;"],[0,"&DScy;"],[0,"&Iukcy;"],[0,"&YIcy\
;"],[0,"&Jsercy;"],[0,"&LJcy;"],[0,"&NJcy;"],[0,"&TSHcy;"],[0,"&KJcy;"],[1,"&Ubrcy;"],[0,"&DZcy;"],[0,"&Acy;"],[0,"&Bcy;"],[0,"&Vcy;"],[0,"&Gcy;"],[0,"&Dcy;"],[0,"&IEcy;"],[0,"&ZHcy;"],[0,"&Zcy;"],[0,
"&Icy;"],[0,"&Jcy;"],[0,"&Kcy;"],[0,"&Lcy;"],[0,"&Mcy;"],[0,"&Ncy;"],[0,"&Ocy;"],[0,"&Pcy;"],[0,"&Rcy;"],[0,"&Scy;"],[0,"&Tcy;"],[0,"&Ucy;"],[0,"&Fcy;"],[0,"&KHcy;"],[0,"&TScy;"],[0,"&CHcy;"],[0,"&SHc\
y;"],[0,"&SHCHcy;"],[0,"&HARDcy;"],[0,"&Ycy;"],[0,"&SOFTcy;"],[0,"&Ecy;"],[0,"&YUcy;"],[0,"&YAcy;"],[0,"&acy;"],[0,"&bcy;"],[0,"&vcy;"],[0,"&gcy;"],[0,"&dcy;"],[0,"&iecy;"],[0,"&zhcy;"],[0,"&zcy;"],[0,
"&icy;"],[0,"&jcy;"],[0,"&kcy;"],[0,"&lcy;"],[0,"&mcy;"],[0,"&ncy;"],[0,"&ocy;"],[0,"&pcy;"],[0,"&rcy;"],[0,"&scy;"],[0,"&tcy;"],[0,"&ucy;"],[0,"&fcy;"],[0,"&khcy;"],[0,"&tscy;"],[0,"&chcy;"],[0,"&shc\
y;"],[0,"&shchcy;"],[0,"&hardcy;"],[0,"&ycy;"],[0,"&softcy;"],[0,"&ecy;"],[0,"&yucy;"],[0,"&yacy;"],[1,"&iocy;"],[0,"&djcy;"],[0,"&gjcy;"],[0,"&jukcy;"],[0,"&dscy;"],[0,"&iukcy;"],[0,"&yicy;"],[0,"&js\
ercy;"],[0,"&ljcy;"],[0,"&njcy;"],[0,"&tshcy;"],[0,"&kjcy;"],[1,"&ubrcy;"],[0,"&dzcy;"],[7074,"&ensp;"],[0,"&emsp;"],[0,"&emsp13;"],[0,"&emsp14;"],[1,"&numsp;"],[0,"&puncsp;"],[0,"&ThinSpace;"],[0,"&h\
airsp;"],[0,"&NegativeMediumSpace;"],[0,"&zwnj;"],[0,"&zwj;"],[0,"&lrm;"],[0,"&rlm;"],[0,"&dash;"],[2,"&ndash;"],[0,"&mdash;"],[0,"&horbar;"],[0,"&Verbar;"],[1,"&lsquo;"],[0,"&CloseCurlyQuote;"],[0,"&\
lsquor;"],[1,"&ldquo;"],[0,"&CloseCurlyDoubleQuote;"],[0,"&bdquo;"],[1,"&dagger;"],[0,"&Dagger;"],[0,"&bull;"],[2,"&nldr;"],[0,"&hellip;"],[9,"&permil;"],[0,"&pertenk;"],[0,"&prime;"],[0,"&Prime;"],[0,
"&tprime;"],[0,"&backprime;"],[3,"&lsaquo;"],[0,"&rsaquo;"],[3,"&oline;"],[2,"&caret;"],[1,"&hybull;"],[0,"&frasl;"],[10,"&bsemi;"],[7,"&qprime;"],[7,{v:"&MediumSpace;",n:8202,o:"&ThickSpace;"}],[0,"&\
NoBreak;"],[0,"&af;"],[0,"&InvisibleTimes;"],[0,"&ic;"],[72,"&euro;"],[46,"&tdot;"],[0,"&DotDot;"],[37,"&complexes;"],[2,"&incare;"],[4,"&gscr;"],[0,"&hamilt;"],[0,"&Hfr;"],[0,"&Hopf;"],[0,"&planckh;"],
[0,"&hbar;"],[0,"&imagline;"],[0,"&Ifr;"],[0,"&lagran;"],[0,"&ell;"],[1,"&naturals;"],[0,"&numero;"],[0,"&copysr;"],[0,"&weierp;"],[0,"&Popf;"],[0,"&Qopf;"],[0,"&realine;"],[0,"&real;"],[0,"&reals;"],
[0,"&rx;"],[3,"&trade;"],[1,"&integers;"],[2,"&mho;"],[0,"&zeetrf;"],[0,"&iiota;"],[2,"&bernou;"],[0,"&Cayleys;"],[1,"&escr;"],[0,"&Escr;"],[0,"&Fouriertrf;"],[1,"&Mellintrf;"],[0,"&order;"],[0,"&alef\
sym;"],[0,"&beth;"],[0,"&gimel;"],[0,"&daleth;"],[12,"&CapitalDifferentialD;"],[0,"&dd;"],[0,"&ee;"],[0,"&ii;"],[10,"&frac13;"],[0,"&frac23;"],[0,"&frac15;"],[0,"&frac25;"],[0,"&frac35;"],[0,"&frac45;"],
[0,"&frac16;"],[0,"&frac56;"],[0,"&frac18;"],[0,"&frac38;"],[0,"&frac58;"],[0,"&frac78;"],[49,"&larr;"],[0,"&ShortUpArrow;"],[0,"&rarr;"],[0,"&darr;"],[0,"&harr;"],[0,"&updownarrow;"],[0,"&nwarr;"],[0,
"&nearr;"],[0,"&LowerRightArrow;"],[0,"&LowerLeftArrow;"],[0,"&nlarr;"],[0,"&nrarr;"],[1,{v:"&rarrw;",n:824,o:"&nrarrw;"}],[0,"&Larr;"],[0,"&Uarr;"],[0,"&Rarr;"],[0,"&Darr;"],[0,"&larrtl;"],[0,"&rarrt\
l;"],[0,"&LeftTeeArrow;"],[0,"&mapstoup;"],[0,"&map;"],[0,"&DownTeeArrow;"],[1,"&hookleftarrow;"],[0,"&hookrightarrow;"],[0,"&larrlp;"],[0,"&looparrowright;"],[0,"&harrw;"],[0,"&nharr;"],[1,"&lsh;"],[
0,"&rsh;"],[0,"&ldsh;"],[0,"&rdsh;"],[1,"&crarr;"],[0,"&cularr;"],[0,"&curarr;"],[2,"&circlearrowleft;"],[0,"&circlearrowright;"],[0,"&leftharpoonup;"],[0,"&DownLeftVector;"],[0,"&RightUpVector;"],[0,
"&LeftUpVector;"],[0,"&rharu;"],[0,"&DownRightVector;"],[0,"&dharr;"],[0,"&dharl;"],[0,"&RightArrowLeftArrow;"],[0,"&udarr;"],[0,"&LeftArrowRightArrow;"],[0,"&leftleftarrows;"],[0,"&upuparrows;"],[0,"\
&rightrightarrows;"],[0,"&ddarr;"],[0,"&leftrightharpoons;"],[0,"&Equilibrium;"],[0,"&nlArr;"],[0,"&nhArr;"],[0,"&nrArr;"],[0,"&DoubleLeftArrow;"],[0,"&DoubleUpArrow;"],[0,"&DoubleRightArrow;"],[0,"&d\
Arr;"],[0,"&DoubleLeftRightArrow;"],[0,"&DoubleUpDownArrow;"],[0,"&nwArr;"],[0,"&neArr;"],[0,"&seArr;"],[0,"&swArr;"],[0,"&lAarr;"],[0,"&rAarr;"],[1,"&zigrarr;"],[6,"&larrb;"],[0,"&rarrb;"],[15,"&Down\
ArrowUpArrow;"],[7,"&loarr;"],[0,"&roarr;"],[0,"&hoarr;"],[0,"&forall;"],[0,"&comp;"],[0,{v:"&part;",n:824,o:"&npart;"}],[0,"&exist;"],[0,"&nexist;"],[0,"&empty;"],[1,"&Del;"],[0,"&Element;"],[0,"&Not\
Element;"],[1,"&ni;"],[0,"&notni;"],[2,"&prod;"],[0,"&coprod;"],[0,"&sum;"],[0,"&minus;"],[0,"&MinusPlus;"],[0,"&dotplus;"],[1,"&Backslash;"],[0,"&lowast;"],[0,"&compfn;"],[1,"&radic;"],[2,"&prop;"],[
0,"&infin;"],[0,"&angrt;"],[0,{v:"&ang;",n:8402,o:"&nang;"}],[0,"&angmsd;"],[0,"&angsph;"],[0,"&mid;"],[0,"&nmid;"],[0,"&DoubleVerticalBar;"],[0,"&NotDoubleVerticalBar;"],[0,"&and;"],[0,"&or;"],[0,{v:"\
&cap;",n:65024,o:"&caps;"}],[0,{v:"&cup;",n:65024,o:"&cups;"}],[0,"&int;"],[0,"&Int;"],[0,"&iiint;"],[0,"&conint;"],[0,"&Conint;"],[0,"&Cconint;"],[0,"&cwint;"],[0,"&ClockwiseContourIntegral;"],[0,"&a\
wconint;"],[0,"&there4;"],[0,"&becaus;"],[0,"&ratio;"],[0,"&Colon;"],[0,"&dotminus;"],[1,"&mDDot;"],[0,"&homtht;"],[0,{v:"&sim;",n:8402,o:"&nvsim;"}],[0,{v:"&backsim;",n:817,o:"&race;"}],[0,{v:"&ac;",
n:819,o:"&acE;"}],[0,"&acd;"],[0,"&VerticalTilde;"],[0,"&NotTilde;"],[0,{v:"&eqsim;",n:824,o:"&nesim;"}],[0,"&sime;"],[0,"&NotTildeEqual;"],[0,"&cong;"],[0,"&simne;"],[0,"&ncong;"],[0,"&ap;"],[0,"&nap\
;"],[0,"&ape;"],[0,{v:"&apid;",n:824,o:"&napid;"}],[0,"&backcong;"],[0,{v:"&asympeq;",n:8402,o:"&nvap;"}],[0,{v:"&bump;",n:824,o:"&nbump;"}],[0,{v:"&bumpe;",n:824,o:"&nbumpe;"}],[0,{v:"&doteq;",n:824,
o:"&nedot;"}],[0,"&doteqdot;"],[0,"&efDot;"],[0,"&erDot;"],[0,"&Assign;"],[0,"&ecolon;"],[0,"&ecir;"],[0,"&circeq;"],[1,"&wedgeq;"],[0,"&veeeq;"],[1,"&triangleq;"],[2,"&equest;"],[0,"&ne;"],[0,{v:"&Co\
ngruent;",n:8421,o:"&bnequiv;"}],[0,"&nequiv;"],[1,{v:"&le;",n:8402,o:"&nvle;"}],[0,{v:"&ge;",n:8402,o:"&nvge;"}],[0,{v:"&lE;",n:824,o:"&nlE;"}],[0,{v:"&gE;",n:824,o:"&ngE;"}],[0,{v:"&lnE;",n:65024,o:"\
&lvertneqq;"}],[0,{v:"&gnE;",n:65024,o:"&gvertneqq;"}],[0,{v:"&ll;",n:new Map(Uc([[824,"&nLtv;"],[7577,"&nLt;"]]))}],[0,{v:"&gg;",n:new Map(Uc([[824,"&nGtv;"],[7577,"&nGt;"]]))}],[0,"&between;"],[0,"&\
NotCupCap;"],[0,"&nless;"],[0,"&ngt;"],[0,"&nle;"],[0,"&nge;"],[0,"&lesssim;"],[0,"&GreaterTilde;"],[0,"&nlsim;"],[0,"&ngsim;"],[0,"&LessGreater;"],[0,"&gl;"],[0,"&NotLessGreater;"],[0,"&NotGreaterLes\
s;"],[0,"&pr;"],[0,"&sc;"],[0,"&prcue;"],[0,"&sccue;"],[0,"&PrecedesTilde;"],[0,{v:"&scsim;",n:824,o:"&NotSucceedsTilde;"}],[0,"&NotPrecedes;"],[0,"&NotSucceeds;"],[0,{v:"&sub;",n:8402,o:"&NotSubset;"}],
[0,{v:"&sup;",n:8402,o:"&NotSuperset;"}],[0,"&nsub;"],[0,"&nsup;"],[0,"&sube;"],[0,"&supe;"],[0,"&NotSubsetEqual;"],[0,"&NotSupersetEqual;"],[0,{v:"&subne;",n:65024,o:"&varsubsetneq;"}],[0,{v:"&supne;",
n:65024,o:"&varsupsetneq;"}],[1,"&cupdot;"],[0,"&UnionPlus;"],[0,{v:"&sqsub;",n:824,o:"&NotSquareSubset;"}],[0,{v:"&sqsup;",n:824,o:"&NotSquareSuperset;"}],[0,"&sqsube;"],[0,"&sqsupe;"],[0,{v:"&sqcap;",
n:65024,o:"&sqcaps;"}],[0,{v:"&sqcup;",n:65024,o:"&sqcups;"}],[0,"&CirclePlus;"],[0,"&CircleMinus;"],[0,"&CircleTimes;"],[0,"&osol;"],[0,"&CircleDot;"],[0,"&circledcirc;"],[0,"&circledast;"],[1,"&circ\
leddash;"],[0,"&boxplus;"],[0,"&boxminus;"],[0,"&boxtimes;"],[0,"&dotsquare;"],[0,"&RightTee;"],[0,"&dashv;"],[0,"&DownTee;"],[0,"&bot;"],[1,"&models;"],[0,"&DoubleRightTee;"],[0,"&Vdash;"],[0,"&Vvdas\
h;"],[0,"&VDash;"],[0,"&nvdash;"],[0,"&nvDash;"],[0,"&nVdash;"],[0,"&nVDash;"],[0,"&prurel;"],[1,"&LeftTriangle;"],[0,"&RightTriangle;"],[0,{v:"&LeftTriangleEqual;",n:8402,o:"&nvltrie;"}],[0,{v:"&Righ\
tTriangleEqual;",n:8402,o:"&nvrtrie;"}],[0,"&origof;"],[0,"&imof;"],[0,"&multimap;"],[0,"&hercon;"],[0,"&intcal;"],[0,"&veebar;"],[1,"&barvee;"],[0,"&angrtvb;"],[0,"&lrtri;"],[0,"&bigwedge;"],[0,"&big\
vee;"],[0,"&bigcap;"],[0,"&bigcup;"],[0,"&diam;"],[0,"&sdot;"],[0,"&sstarf;"],[0,"&divideontimes;"],[0,"&bowtie;"],[0,"&ltimes;"],[0,"&rtimes;"],[0,"&leftthreetimes;"],[0,"&rightthreetimes;"],[0,"&bac\
ksimeq;"],[0,"&curlyvee;"],[0,"&curlywedge;"],[0,"&Sub;"],[0,"&Sup;"],[0,"&Cap;"],[0,"&Cup;"],[0,"&fork;"],[0,"&epar;"],[0,"&lessdot;"],[0,"&gtdot;"],[0,{v:"&Ll;",n:824,o:"&nLl;"}],[0,{v:"&Gg;",n:824,
o:"&nGg;"}],[0,{v:"&leg;",n:65024,o:"&lesg;"}],[0,{v:"&gel;",n:65024,o:"&gesl;"}],[2,"&cuepr;"],[0,"&cuesc;"],[0,"&NotPrecedesSlantEqual;"],[0,"&NotSucceedsSlantEqual;"],[0,"&NotSquareSubsetEqual;"],[
0,"&NotSquareSupersetEqual;"],[2,"&lnsim;"],[0,"&gnsim;"],[0,"&precnsim;"],[0,"&scnsim;"],[0,"&nltri;"],[0,"&NotRightTriangle;"],[0,"&nltrie;"],[0,"&NotRightTriangleEqual;"],[0,"&vellip;"],[0,"&ctdot;"],
[0,"&utdot;"],[0,"&dtdot;"],[0,"&disin;"],[0,"&isinsv;"],[0,"&isins;"],[0,{v:"&isindot;",n:824,o:"&notindot;"}],[0,"&notinvc;"],[0,"&notinvb;"],[1,{v:"&isinE;",n:824,o:"&notinE;"}],[0,"&nisd;"],[0,"&x\
nis;"],[0,"&nis;"],[0,"&notnivc;"],[0,"&notnivb;"],[6,"&barwed;"],[0,"&Barwed;"],[1,"&lceil;"],[0,"&rceil;"],[0,"&LeftFloor;"],[0,"&rfloor;"],[0,"&drcrop;"],[0,"&dlcrop;"],[0,"&urcrop;"],[0,"&ulcrop;"],
[0,"&bnot;"],[1,"&profline;"],[0,"&profsurf;"],[1,"&telrec;"],[0,"&target;"],[5,"&ulcorn;"],[0,"&urcorn;"],[0,"&dlcorn;"],[0,"&drcorn;"],[2,"&frown;"],[0,"&smile;"],[9,"&cylcty;"],[0,"&profalar;"],[7,
"&topbot;"],[6,"&ovbar;"],[1,"&solbar;"],[60,"&angzarr;"],[51,"&lmoustache;"],[0,"&rmoustache;"],[2,"&OverBracket;"],[0,"&bbrk;"],[0,"&bbrktbrk;"],[37,"&OverParenthesis;"],[0,"&UnderParenthesis;"],[0,
"&OverBrace;"],[0,"&UnderBrace;"],[2,"&trpezium;"],[4,"&elinters;"],[59,"&blank;"],[164,"&circledS;"],[55,"&boxh;"],[1,"&boxv;"],[9,"&boxdr;"],[3,"&boxdl;"],[3,"&boxur;"],[3,"&boxul;"],[3,"&boxvr;"],[
7,"&boxvl;"],[7,"&boxhd;"],[7,"&boxhu;"],[7,"&boxvh;"],[19,"&boxH;"],[0,"&boxV;"],[0,"&boxdR;"],[0,"&boxDr;"],[0,"&boxDR;"],[0,"&boxdL;"],[0,"&boxDl;"],[0,"&boxDL;"],[0,"&boxuR;"],[0,"&boxUr;"],[0,"&b\
oxUR;"],[0,"&boxuL;"],[0,"&boxUl;"],[0,"&boxUL;"],[0,"&boxvR;"],[0,"&boxVr;"],[0,"&boxVR;"],[0,"&boxvL;"],[0,"&boxVl;"],[0,"&boxVL;"],[0,"&boxHd;"],[0,"&boxhD;"],[0,"&boxHD;"],[0,"&boxHu;"],[0,"&boxhU\
;"],[0,"&boxHU;"],[0,"&boxvH;"],[0,"&boxVh;"],[0,"&boxVH;"],[19,"&uhblk;"],[3,"&lhblk;"],[3,"&block;"],[8,"&blk14;"],[0,"&blk12;"],[0,"&blk34;"],[13,"&square;"],[8,"&blacksquare;"],[0,"&EmptyVerySmall\
Square;"],[1,"&rect;"],[0,"&marker;"],[2,"&fltns;"],[1,"&bigtriangleup;"],[0,"&blacktriangle;"],[0,"&triangle;"],[2,"&blacktriangleright;"],[0,"&rtri;"],[3,"&bigtriangledown;"],[0,"&blacktriangledown;"],
[0,"&dtri;"],[2,"&blacktriangleleft;"],[0,"&ltri;"],[6,"&loz;"],[0,"&cir;"],[32,"&tridot;"],[2,"&bigcirc;"],[8,"&ultri;"],[0,"&urtri;"],[0,"&lltri;"],[0,"&EmptySmallSquare;"],[0,"&FilledSmallSquare;"],
[8,"&bigstar;"],[0,"&star;"],[7,"&phone;"],[49,"&female;"],[1,"&male;"],[29,"&spades;"],[2,"&clubs;"],[1,"&hearts;"],[0,"&diamondsuit;"],[3,"&sung;"],[2,"&flat;"],[0,"&natural;"],[0,"&sharp;"],[163,"&\
check;"],[3,"&cross;"],[8,"&malt;"],[21,"&sext;"],[33,"&VerticalSeparator;"],[25,"&lbbrk;"],[0,"&rbbrk;"],[84,"&bsolhsub;"],[0,"&suphsol;"],[28,"&LeftDoubleBracket;"],[0,"&RightDoubleBracket;"],[0,"&l\
ang;"],[0,"&rang;"],[0,"&Lang;"],[0,"&Rang;"],[0,"&loang;"],[0,"&roang;"],[7,"&longleftarrow;"],[0,"&longrightarrow;"],[0,"&longleftrightarrow;"],[0,"&DoubleLongLeftArrow;"],[0,"&DoubleLongRightArrow;"],
[0,"&DoubleLongLeftRightArrow;"],[1,"&longmapsto;"],[2,"&dzigrarr;"],[258,"&nvlArr;"],[0,"&nvrArr;"],[0,"&nvHarr;"],[0,"&Map;"],[6,"&lbarr;"],[0,"&bkarow;"],[0,"&lBarr;"],[0,"&dbkarow;"],[0,"&drbkarow\
;"],[0,"&DDotrahd;"],[0,"&UpArrowBar;"],[0,"&DownArrowBar;"],[2,"&Rarrtl;"],[2,"&latail;"],[0,"&ratail;"],[0,"&lAtail;"],[0,"&rAtail;"],[0,"&larrfs;"],[0,"&rarrfs;"],[0,"&larrbfs;"],[0,"&rarrbfs;"],[2,
"&nwarhk;"],[0,"&nearhk;"],[0,"&hksearow;"],[0,"&hkswarow;"],[0,"&nwnear;"],[0,"&nesear;"],[0,"&seswar;"],[0,"&swnwar;"],[8,{v:"&rarrc;",n:824,o:"&nrarrc;"}],[1,"&cudarrr;"],[0,"&ldca;"],[0,"&rdca;"],
[0,"&cudarrl;"],[0,"&larrpl;"],[2,"&curarrm;"],[0,"&cularrp;"],[7,"&rarrpl;"],[2,"&harrcir;"],[0,"&Uarrocir;"],[0,"&lurdshar;"],[0,"&ldrushar;"],[2,"&LeftRightVector;"],[0,"&RightUpDownVector;"],[0,"&\
DownLeftRightVector;"],[0,"&LeftUpDownVector;"],[0,"&LeftVectorBar;"],[0,"&RightVectorBar;"],[0,"&RightUpVectorBar;"],[0,"&RightDownVectorBar;"],[0,"&DownLeftVectorBar;"],[0,"&DownRightVectorBar;"],[0,
"&LeftUpVectorBar;"],[0,"&LeftDownVectorBar;"],[0,"&LeftTeeVector;"],[0,"&RightTeeVector;"],[0,"&RightUpTeeVector;"],[0,"&RightDownTeeVector;"],[0,"&DownLeftTeeVector;"],[0,"&DownRightTeeVector;"],[0,
"&LeftUpTeeVector;"],[0,"&LeftDownTeeVector;"],[0,"&lHar;"],[0,"&uHar;"],[0,"&rHar;"],[0,"&dHar;"],[0,"&luruhar;"],[0,"&ldrdhar;"],[0,"&ruluhar;"],[0,"&rdldhar;"],[0,"&lharul;"],[0,"&llhard;"],[0,"&rh\
arul;"],[0,"&lrhard;"],[0,"&udhar;"],[0,"&duhar;"],[0,"&RoundImplies;"],[0,"&erarr;"],[0,"&simrarr;"],[0,"&larrsim;"],[0,"&rarrsim;"],[0,"&rarrap;"],[0,"&ltlarr;"],[1,"&gtrarr;"],[0,"&subrarr;"],[1,"&\
suplarr;"],[0,"&lfisht;"],[0,"&rfisht;"],[0,"&ufisht;"],[0,"&dfisht;"],[5,"&lopar;"],[0,"&ropar;"],[4,"&lbrke;"],[0,"&rbrke;"],[0,"&lbrkslu;"],[0,"&rbrksld;"],[0,"&lbrksld;"],[0,"&rbrkslu;"],[0,"&lang\
d;"],[0,"&rangd;"],[0,"&lparlt;"],[0,"&rpargt;"],[0,"&gtlPar;"],[0,"&ltrPar;"],[3,"&vzigzag;"],[1,"&vangrt;"],[0,"&angrtvbd;"],[6,"&ange;"],[0,"&range;"],[0,"&dwangle;"],[0,"&uwangle;"],[0,"&angmsdaa;"],
[0,"&angmsdab;"],[0,"&angmsdac;"],[0,"&angmsdad;"],[0,"&angmsdae;"],[0,"&angmsdaf;"],[0,"&angmsdag;"],[0,"&angmsdah;"],[0,"&bemptyv;"],[0,"&demptyv;"],[0,"&cemptyv;"],[0,"&raemptyv;"],[0,"&laemptyv;"],
[0,"&ohbar;"],[0,"&omid;"],[0,"&opar;"],[1,"&operp;"],[1,"&olcross;"],[0,"&odsold;"],[1,"&olcir;"],[0,"&ofcir;"],[0,"&olt;"],[0,"&ogt;"],[0,"&cirscir;"],[0,"&cirE;"],[0,"&solb;"],[0,"&bsolb;"],[3,"&bo\
xbox;"],[3,"&trisb;"],[0,"&rtriltri;"],[0,{v:"&LeftTriangleBar;",n:824,o:"&NotLeftTriangleBar;"}],[0,{v:"&RightTriangleBar;",n:824,o:"&NotRightTriangleBar;"}],[11,"&iinfin;"],[0,"&infintie;"],[0,"&nvi\
nfin;"],[4,"&eparsl;"],[0,"&smeparsl;"],[0,"&eqvparsl;"],[5,"&blacklozenge;"],[8,"&RuleDelayed;"],[1,"&dsol;"],[9,"&bigodot;"],[0,"&bigoplus;"],[0,"&bigotimes;"],[1,"&biguplus;"],[1,"&bigsqcup;"],[5,"\
&iiiint;"],[0,"&fpartint;"],[2,"&cirfnint;"],[0,"&awint;"],[0,"&rppolint;"],[0,"&scpolint;"],[0,"&npolint;"],[0,"&pointint;"],[0,"&quatint;"],[0,"&intlarhk;"],[10,"&pluscir;"],[0,"&plusacir;"],[0,"&si\
mplus;"],[0,"&plusdu;"],[0,"&plussim;"],[0,"&plustwo;"],[1,"&mcomma;"],[0,"&minusdu;"],[2,"&loplus;"],[0,"&roplus;"],[0,"&Cross;"],[0,"&timesd;"],[0,"&timesbar;"],[1,"&smashp;"],[0,"&lotimes;"],[0,"&r\
otimes;"],[0,"&otimesas;"],[0,"&Otimes;"],[0,"&odiv;"],[0,"&triplus;"],[0,"&triminus;"],[0,"&tritime;"],[0,"&intprod;"],[2,"&amalg;"],[0,"&capdot;"],[1,"&ncup;"],[0,"&ncap;"],[0,"&capand;"],[0,"&cupor\
;"],[0,"&cupcap;"],[0,"&capcup;"],[0,"&cupbrcap;"],[0,"&capbrcup;"],[0,"&cupcup;"],[0,"&capcap;"],[0,"&ccups;"],[0,"&ccaps;"],[2,"&ccupssm;"],[2,"&And;"],[0,"&Or;"],[0,"&andand;"],[0,"&oror;"],[0,"&or\
slope;"],[0,"&andslope;"],[1,"&andv;"],[0,"&orv;"],[0,"&andd;"],[0,"&ord;"],[1,"&wedbar;"],[6,"&sdote;"],[3,"&simdot;"],[2,{v:"&congdot;",n:824,o:"&ncongdot;"}],[0,"&easter;"],[0,"&apacir;"],[0,{v:"&a\
pE;",n:824,o:"&napE;"}],[0,"&eplus;"],[0,"&pluse;"],[0,"&Esim;"],[0,"&Colone;"],[0,"&Equal;"],[1,"&ddotseq;"],[0,"&equivDD;"],[0,"&ltcir;"],[0,"&gtcir;"],[0,"&ltquest;"],[0,"&gtquest;"],[0,{v:"&leqsla\
nt;",n:824,o:"&nleqslant;"}],[0,{v:"&geqslant;",n:824,o:"&ngeqslant;"}],[0,"&lesdot;"],[0,"&gesdot;"],[0,"&lesdoto;"],[0,"&gesdoto;"],[0,"&lesdotor;"],[0,"&gesdotol;"],[0,"&lap;"],[0,"&gap;"],[0,"&lne\
;"],[0,"&gne;"],[0,"&lnap;"],[0,"&gnap;"],[0,"&lEg;"],[0,"&gEl;"],[0,"&lsime;"],[0,"&gsime;"],[0,"&lsimg;"],[0,"&gsiml;"],[0,"&lgE;"],[0,"&glE;"],[0,"&lesges;"],[0,"&gesles;"],[0,"&els;"],[0,"&egs;"],
[0,"&elsdot;"],[0,"&egsdot;"],[0,"&el;"],[0,"&eg;"],[2,"&siml;"],[0,"&simg;"],[0,"&simlE;"],[0,"&simgE;"],[0,{v:"&LessLess;",n:824,o:"&NotNestedLessLess;"}],[0,{v:"&GreaterGreater;",n:824,o:"&NotNeste\
dGreaterGreater;"}],[1,"&glj;"],[0,"&gla;"],[0,"&ltcc;"],[0,"&gtcc;"],[0,"&lescc;"],[0,"&gescc;"],[0,"&smt;"],[0,"&lat;"],[0,{v:"&smte;",n:65024,o:"&smtes;"}],[0,{v:"&late;",n:65024,o:"&lates;"}],[0,"\
&bumpE;"],[0,{v:"&PrecedesEqual;",n:824,o:"&NotPrecedesEqual;"}],[0,{v:"&sce;",n:824,o:"&NotSucceedsEqual;"}],[2,"&prE;"],[0,"&scE;"],[0,"&precneqq;"],[0,"&scnE;"],[0,"&prap;"],[0,"&scap;"],[0,"&precn\
approx;"],[0,"&scnap;"],[0,"&Pr;"],[0,"&Sc;"],[0,"&subdot;"],[0,"&supdot;"],[0,"&subplus;"],[0,"&supplus;"],[0,"&submult;"],[0,"&supmult;"],[0,"&subedot;"],[0,"&supedot;"],[0,{v:"&subE;",n:824,o:"&nsu\
bE;"}],[0,{v:"&supE;",n:824,o:"&nsupE;"}],[0,"&subsim;"],[0,"&supsim;"],[2,{v:"&subnE;",n:65024,o:"&varsubsetneqq;"}],[0,{v:"&supnE;",n:65024,o:"&varsupsetneqq;"}],[2,"&csub;"],[0,"&csup;"],[0,"&csube\
;"],[0,"&csupe;"],[0,"&subsup;"],[0,"&supsub;"],[0,"&subsub;"],[0,"&supsup;"],[0,"&suphsub;"],[0,"&supdsub;"],[0,"&forkv;"],[0,"&topfork;"],[0,"&mlcp;"],[8,"&Dashv;"],[1,"&Vdashl;"],[0,"&Barv;"],[0,"&\
vBar;"],[0,"&vBarv;"],[1,"&Vbar;"],[0,"&Not;"],[0,"&bNot;"],[0,"&rnmid;"],[0,"&cirmid;"],[0,"&midcir;"],[0,"&topcir;"],[0,"&nhpar;"],[0,"&parsim;"],[9,{v:"&parsl;",n:8421,o:"&nparsl;"}],[44343,{n:new Map(
Uc([[56476,"&Ascr;"],[1,"&Cscr;"],[0,"&Dscr;"],[2,"&Gscr;"],[2,"&Jscr;"],[0,"&Kscr;"],[2,"&Nscr;"],[0,"&Oscr;"],[0,"&Pscr;"],[0,"&Qscr;"],[1,"&Sscr;"],[0,"&Tscr;"],[0,"&Uscr;"],[0,"&Vscr;"],[0,"&Wscr;"],
[0,"&Xscr;"],[0,"&Yscr;"],[0,"&Zscr;"],[0,"&ascr;"],[0,"&bscr;"],[0,"&cscr;"],[0,"&dscr;"],[1,"&fscr;"],[1,"&hscr;"],[0,"&iscr;"],[0,"&jscr;"],[0,"&kscr;"],[0,"&lscr;"],[0,"&mscr;"],[0,"&nscr;"],[1,"&\
pscr;"],[0,"&qscr;"],[0,"&rscr;"],[0,"&sscr;"],[0,"&tscr;"],[0,"&uscr;"],[0,"&vscr;"],[0,"&wscr;"],[0,"&xscr;"],[0,"&yscr;"],[0,"&zscr;"],[52,"&Afr;"],[0,"&Bfr;"],[1,"&Dfr;"],[0,"&Efr;"],[0,"&Ffr;"],[
0,"&Gfr;"],[2,"&Jfr;"],[0,"&Kfr;"],[0,"&Lfr;"],[0,"&Mfr;"],[0,"&Nfr;"],[0,"&Ofr;"],[0,"&Pfr;"],[0,"&Qfr;"],[1,"&Sfr;"],[0,"&Tfr;"],[0,"&Ufr;"],[0,"&Vfr;"],[0,"&Wfr;"],[0,"&Xfr;"],[0,"&Yfr;"],[1,"&afr;"],
[0,"&bfr;"],[0,"&cfr;"],[0,"&dfr;"],[0,"&efr;"],[0,"&ffr;"],[0,"&gfr;"],[0,"&hfr;"],[0,"&ifr;"],[0,"&jfr;"],[0,"&kfr;"],[0,"&lfr;"],[0,"&mfr;"],[0,"&nfr;"],[0,"&ofr;"],[0,"&pfr;"],[0,"&qfr;"],[0,"&rfr\
;"],[0,"&sfr;"],[0,"&tfr;"],[0,"&ufr;"],[0,"&vfr;"],[0,"&wfr;"],[0,"&xfr;"],[0,"&yfr;"],[0,"&zfr;"],[0,"&Aopf;"],[0,"&Bopf;"],[1,"&Dopf;"],[0,"&Eopf;"],[0,"&Fopf;"],[0,"&Gopf;"],[1,"&Iopf;"],[0,"&Jopf\
;"],[0,"&Kopf;"],[0,"&Lopf;"],[0,"&Mopf;"],[1,"&Oopf;"],[3,"&Sopf;"],[0,"&Topf;"],[0,"&Uopf;"],[0,"&Vopf;"],[0,"&Wopf;"],[0,"&Xopf;"],[0,"&Yopf;"],[1,"&aopf;"],[0,"&bopf;"],[0,"&copf;"],[0,"&dopf;"],[
0,"&eopf;"],[0,"&fopf;"],[0,"&gopf;"],[0,"&hopf;"],[0,"&iopf;"],[0,"&jopf;"],[0,"&kopf;"],[0,"&lopf;"],[0,"&mopf;"],[0,"&nopf;"],[0,"&oopf;"],[0,"&popf;"],[0,"&qopf;"],[0,"&ropf;"],[0,"&sopf;"],[0,"&t\
opf;"],[0,"&uopf;"],[0,"&vopf;"],[0,"&wopf;"],[0,"&xopf;"],[0,"&yopf;"],[0,"&zopf;"]]))}],[8906,"&fflig;"],[0,"&filig;"],[0,"&fllig;"],[0,"&ffilig;"],[0,"&ffllig;"]]));var XV=new Map([[34,"&quot;"],[38,"&amp;"],[39,"&apos;"],[60,"&lt;"],[62,"&gt;"]]),QV=String.prototype.codePointAt!=null?(e,t)=>e.codePointAt(t):(e,t)=>(e.charCodeAt(t)&64512)===55296?(e.charCodeAt(t)-
55296)*1024+e.charCodeAt(t+1)-56320+65536:e.charCodeAt(t);function k0(e,t){return function(n){let s,o=0,i="";for(;s=e.exec(n);)o!==s.index&&(i+=n.substring(o,s.index)),i+=t.get(s[0].charCodeAt(0)),o=s.index+1;return i+n.substring(o)}}var M6=k0(/[&<>'"]/g,XV),
B6=k0(/["&\u00A0]/g,new Map([[34,"&quot;"],[38,"&amp;"],[160,"&nbsp;"]])),U6=k0(/[&<>\u00A0]/g,new Map([[38,"&amp;"],[60,"&lt;"],[62,"&gt;"],[160,"&nbsp;"]]));var Z6;(function(e){e[e.XML=0]="XML",e[e.HTML=1]="HTML"})(Z6||(Z6={}));var H6;(function(e){e[e.UTF8=0]="UTF8",e[e.ASCII=1]="ASCII",e[e.Extensive=2]="Extensive",e[e.Attribute=3]="Attribute",e[e.Text=4]=
"Text"})(H6||(H6={}));function rK(e){return Object.prototype.toString.call(e)}function Zc(e){return rK(e)==="[object String]"}var nK=Object.prototype.hasOwnProperty;function sK(e,t){return nK.call(e,t)}function vs(e){return Array.
prototype.slice.call(arguments,1).forEach(function(r){if(r){if(typeof r!="object")throw new TypeError(r+"must be object");Object.keys(r).forEach(function(n){e[n]=r[n]})}}),e}function oK(e,t,r){return[].
concat(e.slice(0,t),r,e.slice(t+1))}function Hc(e){return!(e>=55296&&e<=57343||e>=64976&&e<=65007||(e&65535)===65535||(e&65535)===65534||e>=0&&e<=8||e===11||e>=14&&e<=31||e>=127&&e<=159||e>1114111)}function Es(e){
if(e>65535){e-=65536;let t=55296+(e>>10),r=56320+(e&1023);return String.fromCharCode(t,r)}return String.fromCharCode(e)}var K6=/\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g,iK=/&([a-z#][a-z0-9]{1,31});/gi,
uK=new RegExp(K6.source+"|"+iK.source,"gi"),aK=/^#((?:x[a-f0-9]{1,8}|[0-9]{1,8}))$/i;function cK(e,t){if(t.charCodeAt(0)===35&&aK.test(t)){let n=t[1].toLowerCase()==="x"?parseInt(t.slice(2),16):parseInt(
t.slice(1),10);return Hc(n)?Es(n):e}let r=ws(e);return r!==e?r:e}function lK(e){return e.indexOf("\\")<0?e:e.replace(K6,"$1")}function rr(e){return e.indexOf("\\")<0&&e.indexOf("&")<0?e:e.replace(uK,function(t,r,n){
return r||cK(t,n)})}var fK=/[&<>"]/,dK=/[&<>"]/g,pK={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function hK(e){return pK[e]}function nr(e){return fK.test(e)?e.replace(dK,hK):e}var mK=/[.?*+^$[\]\\(){}|-]/g;
function gK(e){return e.replace(mK,"\\$&")}function K(e){switch(e){case 9:case 32:return!0}return!1}function fn(e){if(e>=8192&&e<=8202)return!0;switch(e){case 9:case 10:case 11:case 12:case 13:case 32:case 160:case 5760:case 8239:case 8287:case 12288:
return!0}return!1}function J6(e){return _s.test(e)||Gc.test(e)}function dn(e){return J6(Es(e))}function pn(e){switch(e){case 33:case 34:case 35:case 36:case 37:case 38:case 39:case 40:case 41:case 42:case 43:case 44:case 45:case 46:case 47:case 58:case 59:case 60:case 61:case 62:case 63:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 124:case 125:case 126:
return!0;default:return!1}}function hn(e){return e=e.trim().replace(/\s+/g," "),"\u1E9E".toLowerCase()==="\u1E7E"&&(e=e.replace(/ẞ/g,"\xDF")),e.toLowerCase().toUpperCase()}function V6(e){return e===
32||e===9||e===10||e===13}function mn(e){let t=0;for(;t<e.length&&V6(e.charCodeAt(t));t++);let r=e.length-1;for(;r>=t&&V6(e.charCodeAt(r));r--);return e.slice(t,r+1)}var bK={mdurl:zc,ucmicro:y0};var P0={};Ds(P0,{parseLinkDestination:()=>A0,parseLinkLabel:()=>T0,parseLinkTitle:()=>O0});function T0(e,t,r){let n,s,o,i,u=e.posMax,a=e.pos;for(e.pos=t+1,n=1;e.pos<u;){if(o=e.src.charCodeAt(e.pos),o===93&&(n--,n===0)){s=!0;break}if(i=e.pos,e.md.inline.skipToken(e),o===91){if(i===e.pos-1)n++;else if(r)
return e.pos=a,-1}}let c=-1;return s&&(c=e.pos),e.pos=a,c}function A0(e,t,r){let n,s=t,o={ok:!1,pos:0,str:""};if(e.charCodeAt(s)===60){for(s++;s<r;){if(n=e.charCodeAt(s),n===10||n===60)return o;if(n===62)return o.pos=s+1,o.str=rr(e.slice(t+1,s)),o.ok=!0,o;if(n===
92&&s+1<r){s+=2;continue}s++}return o}let i=0;for(;s<r&&(n=e.charCodeAt(s),!(n===32||n<32||n===127));){if(n===92&&s+1<r){if(e.charCodeAt(s+1)===32){s++;continue}s+=2;continue}if(n===40&&(i++,i>32))return o;
if(n===41){if(i===0)break;i--}s++}return t===s||i!==0||(o.str=rr(e.slice(t,s)),o.pos=s,o.ok=!0),o}function O0(e,t,r,n){let s,o=t,i={ok:!1,can_continue:!1,pos:0,str:"",marker:0};if(n)i.str=n.str,i.marker=n.marker;else{if(o>=r)return i;let u=e.charCodeAt(o);if(u!==34&&u!==39&&u!==40)return i;t++,o++,
u===40&&(u=41),i.marker=u}for(;o<r;){if(s=e.charCodeAt(o),s===i.marker)return i.pos=o+1,i.str+=rr(e.slice(t,o)),i.ok=!0,i;if(s===40&&i.marker===41)return i;s===92&&o+1<r&&o++,o++}return i.can_continue=
!0,i.str+=rr(e.slice(t,o)),i}var Lt={};Lt.code_inline=function(e,t,r,n,s){let o=e[t];return"<code"+s.renderAttrs(o)+">"+nr(o.content)+"</code>"};Lt.code_block=function(e,t,r,n,s){let o=e[t];return"<pre"+s.renderAttrs(o)+"><code>"+
nr(e[t].content)+`</code></pre>
`};Lt.fence=function(e,t,r,n,s){let o=e[t],i=o.info?rr(o.info).trim():"",u="",a="";if(i){let l=i.split(/(\s+)/g);u=l[0],a=l.slice(2).join("")}let c;if(r.highlight?c=r.highlight(o.content,u,a)||nr(o.content):
c=nr(o.content),c.indexOf("<pre")===0)return c+`
`;if(i){let l=o.attrIndex("class"),f=o.attrs?o.attrs.slice():[];l<0?f.push(["class",r.langPrefix+u]):(f[l]=f[l].slice(),f[l][1]+=" "+r.langPrefix+u);let d={attrs:f};return`<pre><code${s.renderAttrs(d)}\
>${c}</code></pre>
`}return`<pre><code${s.renderAttrs(o)}>${c}</code></pre>
`};Lt.image=function(e,t,r,n,s){let o=e[t];return o.attrs[o.attrIndex("alt")][1]=s.renderInlineAsText(o.children,r,n),s.renderToken(e,t,r)};Lt.hardbreak=function(e,t,r){return r.xhtmlOut?`<br />
`:`<br>
`};Lt.softbreak=function(e,t,r){return r.breaks?r.xhtmlOut?`<br />
`:`<br>
`:`
`};Lt.text=function(e,t){return nr(e[t].content)};Lt.html_block=function(e,t){return e[t].content};Lt.html_inline=function(e,t){return e[t].content};function ks(){this.rules=vs({},Lt)}ks.prototype.renderAttrs=
function(t){let r,n,s;if(!t.attrs)return"";for(s="",r=0,n=t.attrs.length;r<n;r++)s+=" "+nr(t.attrs[r][0])+'="'+nr(t.attrs[r][1])+'"';return s};ks.prototype.renderToken=function(t,r,n){let s=t[r],o="";
if(s.hidden)return"";s.block&&s.nesting!==-1&&r&&t[r-1].hidden&&(o+=`
`),o+=(s.nesting===-1?"</":"<")+s.tag,o+=this.renderAttrs(s),s.nesting===0&&n.xhtmlOut&&(o+=" /");let i=!1;if(s.block&&(i=!0,s.nesting===1&&r+1<t.length)){let u=t[r+1];(u.type==="inline"||u.hidden||u.
nesting===-1&&u.tag===s.tag)&&(i=!1)}return o+=i?`>
`:">",o};ks.prototype.renderInline=function(e,t,r){let n="",s=this.rules;for(let o=0,i=e.length;o<i;o++){let u=e[o].type;typeof s[u]<"u"?n+=s[u](e,o,t,r,this):n+=this.renderToken(e,o,t)}return n};ks.prototype.
renderInlineAsText=function(e,t,r){let n="";for(let s=0,o=e.length;s<o;s++)switch(e[s].type){case"text":n+=e[s].content;break;case"image":n+=this.renderInlineAsText(e[s].children,t,r);break;case"html_\
inline":case"html_block":n+=e[s].content;break;case"softbreak":case"hardbreak":n+=`
`;break;default:}return n};ks.prototype.render=function(e,t,r){let n="",s=this.rules;for(let o=0,i=e.length;o<i;o++){let u=e[o].type;u==="inline"?n+=this.renderInline(e[o].children,t,r):typeof s[u]<"u"?
n+=s[u](e,o,t,r,this):n+=this.renderToken(e,o,t,r)}return n};var Y6=ks;function yt(){this.__rules__=[],this.__cache__=null}yt.prototype.__find__=function(e){for(let t=0;t<this.__rules__.length;t++)if(this.__rules__[t].name===e)return t;return-1};yt.prototype.__compile__=
function(){let e=this,t=[""];e.__rules__.forEach(function(r){r.enabled&&r.alt.forEach(function(n){t.indexOf(n)<0&&t.push(n)})}),e.__cache__={},t.forEach(function(r){e.__cache__[r]=[],e.__rules__.forEach(
function(n){n.enabled&&(r&&n.alt.indexOf(r)<0||e.__cache__[r].push(n.fn))})})};yt.prototype.at=function(e,t,r){let n=this.__find__(e),s=r||{};if(n===-1)throw new Error("Parser rule not found: "+e);this.
__rules__[n].fn=t,this.__rules__[n].alt=s.alt||[],this.__cache__=null};yt.prototype.before=function(e,t,r,n){let s=this.__find__(e),o=n||{};if(s===-1)throw new Error("Parser rule not found: "+e);this.
__rules__.splice(s,0,{name:t,enabled:!0,fn:r,alt:o.alt||[]}),this.__cache__=null};yt.prototype.after=function(e,t,r,n){let s=this.__find__(e),o=n||{};if(s===-1)throw new Error("Parser rule not found: "+
e);this.__rules__.splice(s+1,0,{name:t,enabled:!0,fn:r,alt:o.alt||[]}),this.__cache__=null};yt.prototype.push=function(e,t,r){let n=r||{};this.__rules__.push({name:e,enabled:!0,fn:t,alt:n.alt||[]}),this.
__cache__=null};yt.prototype.enable=function(e,t){Array.isArray(e)||(e=[e]);let r=[];return e.forEach(function(n){let s=this.__find__(n);if(s<0){if(t)return;throw new Error("Rules manager: invalid rul\
e name "+n)}this.__rules__[s].enabled=!0,r.push(n)},this),this.__cache__=null,r};yt.prototype.enableOnly=function(e,t){Array.isArray(e)||(e=[e]),this.__rules__.forEach(function(r){r.enabled=!1}),this.
enable(e,t)};yt.prototype.disable=function(e,t){Array.isArray(e)||(e=[e]);let r=[];return e.forEach(function(n){let s=this.__find__(n);if(s<0){if(t)return;throw new Error("Rules manager: invalid rule \
name "+n)}this.__rules__[s].enabled=!1,r.push(n)},this),this.__cache__=null,r};yt.prototype.getRules=function(e){return this.__cache__===null&&this.__compile__(),this.__cache__[e]||[]};var gn=yt;function xs(e,t,r){this.type=e,this.tag=t,this.attrs=null,this.map=null,this.nesting=r,this.level=0,this.children=null,this.content="",this.markup="",this.info="",this.meta=null,this.block=!1,this.hidden=
!1}xs.prototype.attrIndex=function(t){if(!this.attrs)return-1;let r=this.attrs;for(let n=0,s=r.length;n<s;n++)if(r[n][0]===t)return n;return-1};xs.prototype.attrPush=function(t){this.attrs?this.attrs.
push(t):this.attrs=[t]};xs.prototype.attrSet=function(t,r){let n=this.attrIndex(t),s=[t,r];n<0?this.attrPush(s):this.attrs[n]=s};xs.prototype.attrGet=function(t){let r=this.attrIndex(t),n=null;return r>=
0&&(n=this.attrs[r][1]),n};xs.prototype.attrJoin=function(t,r){let n=this.attrIndex(t);n<0?this.attrPush([t,r]):this.attrs[n][1]=this.attrs[n][1]+" "+r};var sr=xs;function X6(e,t,r){this.src=e,this.env=r,this.tokens=[],this.inlineMode=!1,this.md=t}X6.prototype.Token=sr;var Q6=X6;var yK=/\r\n?|\n/g,_K=/\0/g;function R0(e){let t;t=e.src.replace(yK,`
`),t=t.replace(_K,"\uFFFD"),e.src=t}function $0(e){let t;e.inlineMode?(t=new e.Token("inline","",0),t.content=e.src,t.map=[0,1],t.children=[],e.tokens.push(t)):e.md.block.parse(e.src,e.md,e.env,e.tokens)}function C0(e){let t=e.tokens;e.env?.references&&(e.env.referenceBudget=Math.max(1e5,e.src.length));for(let r=0,n=t.length;r<n;r++){let s=t[r];s.type==="inline"&&e.md.inline.parse(s.content,e.md,e.env,
s.children)}}function wK(e){return/^<a[>\s]/i.test(e)}function vK(e){return/^<\/a\s*>/i.test(e)}function L0(e){let t=e.tokens;if(e.md.options.linkify)for(let r=0,n=t.length;r<n;r++){if(t[r].type!=="inline"||!e.md.
linkify.pretest(t[r].content))continue;let s=t[r].children,o=[],i=0;for(let u=s.length-1;u>=0;u--){let a=s[u];if(a.type==="link_close"){for(u--;s[u].level!==a.level&&s[u].type!=="link_open";)u--;continue}
if(a.type==="html_inline"&&(wK(a.content)&&i>0&&i--,vK(a.content)&&i++),!(i>0)&&a.type==="text"&&e.md.linkify.test(a.content)){let c=a.content,l=e.md.linkify.match(c),f=[],d=a.level,h=0;l.length>0&&l[0].
index===0&&u>0&&s[u-1].type==="text_special"&&(l=l.slice(1));for(let p=0;p<l.length;p++){let g=l[p].url,m=e.md.normalizeLink(g);if(!e.md.validateLink(m))continue;let b=l[p].text;l[p].schema?l[p].schema===
"mailto:"&&!/^mailto:/i.test(b)?b=e.md.normalizeLinkText("mailto:"+b).replace(/^mailto:/,""):b=e.md.normalizeLinkText(b):b=e.md.normalizeLinkText("http://"+b).replace(/^http:\/\//,"");let _=l[p].index;
if(_>h){let k=new e.Token("text","",0);k.content=c.slice(h,_),k.level=d,f.push(k)}let y=new e.Token("link_open","a",1);y.attrs=[["href",m]],y.level=d++,y.markup="linkify",y.info="auto",f.push(y);let v=new e.
Token("text","",0);v.content=b,v.level=d,f.push(v);let E=new e.Token("link_close","a",-1);E.level=--d,E.markup="linkify",E.info="auto",f.push(E),h=l[p].lastIndex}if(h<c.length){let p=new e.Token("text",
"",0);p.content=c.slice(h),p.level=d,f.push(p)}o.push({index:u,nodes:f})}}if(o.length>0){let u=s.length;for(let f of o)u+=f.nodes.length-1;let a=new Array(u),c=0,l=0;o.reverse();for(let f=0;f<s.length;f++){
let d=o[c];if(d?.index===f){for(let h of d.nodes)a[l++]=h;c++}else a[l++]=s[f]}t[r].children=a}}}var e4=/\+-|\.\.|\?\?\?\?|!!!!|,,|--/,EK=/\((c|tm|r)\)/i,kK=/\((c|tm|r)\)/ig,xK={c:"\xA9",r:"\xAE",tm:"\u2122"};function SK(e,t){return xK[t.toLowerCase()]}function TK(e){let t=0;for(let r=e.length-1;r>=
0;r--){let n=e[r];n.type==="text"&&!t&&(n.content=n.content.replace(kK,SK)),n.type==="link_open"&&n.info==="auto"&&t--,n.type==="link_close"&&n.info==="auto"&&t++}}function AK(e){let t=0;for(let r=e.length-
1;r>=0;r--){let n=e[r];n.type==="text"&&!t&&e4.test(n.content)&&(n.content=n.content.replace(/\+-/g,"\xB1").replace(/\.{2,}/g,"\u2026").replace(/([?!])…/g,"$1..").replace(/([?!]){4,}/g,"$1$1$1").replace(
/,{2,}/g,",").replace(/(^|[^-])---(?=[^-]|$)/mg,"$1\u2014").replace(/(^|\s)--(?=\s|$)/mg,"$1\u2013").replace(/(^|[^-\s])--(?=[^-\s]|$)/mg,"$1\u2013")),n.type==="link_open"&&n.info==="auto"&&t--,n.type===
"link_close"&&n.info==="auto"&&t++}}function D0(e){let t;if(e.md.options.typographer)for(t=e.tokens.length-1;t>=0;t--)e.tokens[t].type==="inline"&&(EK.test(e.tokens[t].content)&&TK(e.tokens[t].children),
e4.test(e.tokens[t].content)&&AK(e.tokens[t].children))}var OK=/['"]/,t4=/['"]/g,r4="\u2019",PK=1e3;function n4(e,t,r){for(;e.length>r;){let n=e.pop();n.isSingleQuote?t.single=n.prevSameQuoteIdx:t.double=n.prevSameQuoteIdx}}function Wc(e,t,r,n){e[t]||(e[t]=
[]),e[t].push({pos:r,ch:n})}function RK(e,t){let r="",n=0;t.sort((s,o)=>s.pos-o.pos);for(let s=0;s<t.length;s++){let o=t[s];r+=e.slice(n,o.pos)+o.ch,n=o.pos+1}return r+e.slice(n)}function $K(e,t){let r,
n=[],s={single:-1,double:-1},o={};for(let i=0;i<e.length;i++){let u=e[i],a=e[i].level;for(r=n.length-1;r>=0&&!(n[r].level<=a);r--);if(n4(n,s,r+1),u.type!=="text")continue;let c=u.content,l=0,f=c.length;
e:for(;l<f;){t4.lastIndex=l;let d=t4.exec(c);if(!d)break;let h=!0,p=!0;l=d.index+1;let g=d[0]==="'",m=32;if(d.index-1>=0)m=c.charCodeAt(d.index-1);else for(r=i-1;r>=0&&!(e[r].type==="softbreak"||e[r].
type==="hardbreak");r--)if(e[r].content){m=e[r].content.charCodeAt(e[r].content.length-1);break}let b=32;if(l<f)b=c.charCodeAt(l);else for(r=i+1;r<e.length&&!(e[r].type==="softbreak"||e[r].type==="har\
dbreak");r++)if(e[r].content){b=e[r].content.charCodeAt(0);break}let _=pn(m)||dn(m),y=pn(b)||dn(b),v=fn(m),E=fn(b);if(E?h=!1:y&&(v||_||(h=!1)),v?p=!1:_&&(E||y||(p=!1)),b===34&&d[0]==='"'&&m>=48&&m<=57&&
(p=h=!1),h&&p&&(h=_,p=y),!h&&!p){g&&Wc(o,i,d.index,r4);continue}if(p&&(r=g?s.single:s.double,r>=0&&n[r].level===a)){let k=n[r],x,P;g?(x=t.md.options.quotes[2],P=t.md.options.quotes[3]):(x=t.md.options.
quotes[0],P=t.md.options.quotes[1]),Wc(o,i,d.index,P),Wc(o,k.tokenIdx,k.contentPos,x),n4(n,s,r);continue e}if(h){if(n.length>=PK)return;n.push({tokenIdx:i,contentPos:d.index,isSingleQuote:g,level:a,prevSameQuoteIdx:g?
s.single:s.double}),g?s.single=n.length-1:s.double=n.length-1}else p&&g&&Wc(o,i,d.index,r4)}}Object.keys(o).forEach(function(i){e[i].content=RK(e[i].content,o[i])})}function I0(e){if(e.md.options.typographer)
for(let t=e.tokens.length-1;t>=0;t--)e.tokens[t].type!=="inline"||!OK.test(e.tokens[t].content)||$K(e.tokens[t].children,e)}function N0(e){let t,r,n=e.tokens,s=n.length;for(let o=0;o<s;o++){if(n[o].type!=="inline")continue;let i=n[o].children,u=i.length;for(t=0;t<u;t++)i[t].type==="text_special"&&(i[t].type="text");for(t=r=
0;t<u;t++)i[t].type==="text"&&t+1<u&&i[t+1].type==="text"?i[t+1].content=i[t].content+i[t+1].content:(t!==r&&(i[r]=i[t]),r++);t!==r&&(i.length=r)}}var F0=[["normalize",R0],["block",$0],["inline",C0],["linkify",L0],["replacements",D0],["smartquotes",I0],["text_join",N0]];function z0(){this.ruler=new gn;for(let e=0;e<F0.length;e++)this.ruler.push(
F0[e][0],F0[e][1])}z0.prototype.process=function(e){let t=this.ruler.getRules("");for(let r=0,n=t.length;r<n;r++)t[r](e)};z0.prototype.State=Q6;var s4=z0;function Dt(e,t,r,n){this.src=e,this.md=t,this.env=r,this.tokens=n,this.bMarks=[],this.eMarks=[],this.tShift=[],this.sCount=[],this.bsCount=[],this.blkIndent=0,this.line=0,this.lineMax=0,this.tight=!1,
this.ddIndent=-1,this.listIndent=-1,this.parentType="root",this.level=0;let s=this.src;for(let o=0,i=0,u=0,a=0,c=s.length,l=!1;i<c;i++){let f=s.charCodeAt(i);if(!l)if(K(f)){u++,f===9?a+=4-a%4:a++;continue}else
l=!0;(f===10||i===c-1)&&(f!==10&&i++,this.bMarks.push(o),this.eMarks.push(i),this.tShift.push(u),this.sCount.push(a),this.bsCount.push(0),l=!1,u=0,a=0,o=i+1)}this.bMarks.push(s.length),this.eMarks.push(
s.length),this.tShift.push(0),this.sCount.push(0),this.bsCount.push(0),this.lineMax=this.bMarks.length-1}Dt.prototype.push=function(e,t,r){let n=new sr(e,t,r);return n.block=!0,r<0&&this.level--,n.level=
this.level,r>0&&this.level++,this.tokens.push(n),n};Dt.prototype.isEmpty=function(t){return this.bMarks[t]+this.tShift[t]>=this.eMarks[t]};Dt.prototype.skipEmptyLines=function(t){for(let r=this.lineMax;t<
r&&!(this.bMarks[t]+this.tShift[t]<this.eMarks[t]);t++);return t};Dt.prototype.skipSpaces=function(t){for(let r=this.src.length;t<r;t++){let n=this.src.charCodeAt(t);if(!K(n))break}return t};Dt.prototype.
skipSpacesBack=function(t,r){if(t<=r)return t;for(;t>r;)if(!K(this.src.charCodeAt(--t)))return t+1;return t};Dt.prototype.skipChars=function(t,r){for(let n=this.src.length;t<n&&this.src.charCodeAt(t)===
r;t++);return t};Dt.prototype.skipCharsBack=function(t,r,n){if(t<=n)return t;for(;t>n;)if(r!==this.src.charCodeAt(--t))return t+1;return t};Dt.prototype.getLines=function(t,r,n,s){if(t>=r)return"";let o=new Array(
r-t);for(let i=0,u=t;u<r;u++,i++){let a=0,c=this.bMarks[u],l=c,f;for(u+1<r||s?f=this.eMarks[u]+1:f=this.eMarks[u];l<f&&a<n;){let d=this.src.charCodeAt(l);if(K(d))d===9?a+=4-(a+this.bsCount[u])%4:a++;else if(l-
c<this.tShift[u])a++;else break;l++}a>n?o[i]=new Array(a-n+1).join(" ")+this.src.slice(l,f):o[i]=this.src.slice(l,f)}return o.join("")};Dt.prototype.Token=sr;var o4=Dt;function q0(e,t){let r=e.bMarks[t]+e.tShift[t],n=e.eMarks[t];return e.src.slice(r,n)}function i4(e){let t=[],r=e.length,n=0,s=e.charCodeAt(n),o=!1,i=0,u="";for(;n<r;)s===124&&(o?(u+=e.substring(i,n-1),
i=n):(t.push(u+e.substring(i,n)),u="",i=n+1)),o=s===92,n++,s=e.charCodeAt(n);return t.push(u+e.substring(i)),t}function j0(e,t,r,n){if(t+2>r)return!1;let s=t+1;if(e.sCount[s]<e.blkIndent||e.sCount[s]-
e.blkIndent>=4)return!1;let o=e.bMarks[s]+e.tShift[s];if(o>=e.eMarks[s])return!1;let i=e.src.charCodeAt(o++);if(i!==124&&i!==45&&i!==58||o>=e.eMarks[s])return!1;let u=e.src.charCodeAt(o++);if(u!==124&&
u!==45&&u!==58&&!K(u)||i===45&&K(u))return!1;for(;o<e.eMarks[s];){let y=e.src.charCodeAt(o);if(y!==124&&y!==45&&y!==58&&!K(y))return!1;o++}let a=q0(e,t+1),c=a.split("|"),l=[];for(let y=0;y<c.length;y++){
let v=c[y].trim();if(!v){if(y===0||y===c.length-1)continue;return!1}if(!/^:?-+:?$/.test(v))return!1;v.charCodeAt(v.length-1)===58?l.push(v.charCodeAt(0)===58?"center":"right"):v.charCodeAt(0)===58?l.push(
"left"):l.push("")}if(a=q0(e,t).trim(),a.indexOf("|")===-1||e.sCount[t]-e.blkIndent>=4)return!1;c=i4(a),c.length&&c[0]===""&&c.shift(),c.length&&c[c.length-1]===""&&c.pop();let f=c.length;if(f===0||f!==
l.length)return!1;if(n)return!0;e.env||(e.env={}),e.env.tableCellBudget=e.env.tableCellBudget??1e5;let d=e.parentType;e.parentType="table";let h=e.md.block.ruler.getRules("blockquote"),p=e.push("table\
_open","table",1),g=[t,0];p.map=g;let m=e.push("thead_open","thead",1);m.map=[t,t+1];let b=e.push("tr_open","tr",1);b.map=[t,t+1];for(let y=0;y<c.length;y++){let v=e.push("th_open","th",1);l[y]&&(v.attrs=
[["style","text-align:"+l[y]]]);let E=e.push("inline","",0);E.content=c[y].trim(),E.children=[],e.push("th_close","th",-1)}e.push("tr_close","tr",-1),e.push("thead_close","thead",-1);let _;for(s=t+2;s<
r&&!(e.sCount[s]<e.blkIndent);s++){let y=!1;for(let k=0,x=h.length;k<x;k++)if(h[k](e,s,r,!0)){y=!0;break}if(y||(a=q0(e,s).trim(),!a)||e.sCount[s]-e.blkIndent>=4)break;c=i4(a),c.length&&c[0]===""&&c.shift(),
c.length&&c[c.length-1]===""&&c.pop();let v=Math.max(0,f-c.length);if(v>e.env.tableCellBudget)break;if(e.env.tableCellBudget-=v,s===t+2){let k=e.push("tbody_open","tbody",1);k.map=_=[t+2,0]}let E=e.push(
"tr_open","tr",1);E.map=[s,s+1];for(let k=0;k<f;k++){let x=e.push("td_open","td",1);l[k]&&(x.attrs=[["style","text-align:"+l[k]]]);let P=e.push("inline","",0);P.content=c[k]?c[k].trim():"",P.children=
[],e.push("td_close","td",-1)}e.push("tr_close","tr",-1)}return _&&(e.push("tbody_close","tbody",-1),_[1]=s),e.push("table_close","table",-1),g[1]=s,e.parentType=d,e.line=s,!0}function G0(e,t,r){if(e.sCount[t]-e.blkIndent<4)return!1;let n=t+1,s=n;for(;n<r;){if(e.isEmpty(n)){n++;continue}if(e.sCount[n]-e.blkIndent>=4){n++,s=n;continue}break}e.line=s;let o=e.push("code_block",
"code",0);return o.content=e.getLines(t,s,4+e.blkIndent,!1)+`
`,o.map=[t,e.line],!0}function M0(e,t,r,n){let s=e.bMarks[t]+e.tShift[t],o=e.eMarks[t];if(e.sCount[t]-e.blkIndent>=4||s+3>o)return!1;let i=e.src.charCodeAt(s);if(i!==126&&i!==96)return!1;let u=s;s=e.skipChars(s,i);let a=s-
u;if(a<3)return!1;let c=e.src.slice(u,s),l=e.src.slice(s,o);if(i===96&&l.indexOf(String.fromCharCode(i))>=0)return!1;if(n)return!0;let f=t,d=!1;for(;f++,!(f>=r||(s=u=e.bMarks[f]+e.tShift[f],o=e.eMarks[f],
s<o&&e.sCount[f]<e.blkIndent));)if(e.src.charCodeAt(s)===i&&!(e.sCount[f]-e.blkIndent>=4)&&(s=e.skipChars(s,i),!(s-u<a)&&(s=e.skipSpaces(s),!(s<o)))){d=!0;break}a=e.sCount[t],e.line=f+(d?1:0);let h=e.
push("fence","code",0);return h.info=l,h.content=e.getLines(t+1,f,a,!0),h.markup=c,h.map=[t,e.line],!0}function B0(e,t,r,n){let s=e.bMarks[t]+e.tShift[t],o=e.eMarks[t],i=e.lineMax;if(e.sCount[t]-e.blkIndent>=4||e.src.charCodeAt(s)!==62)return!1;if(n)return!0;let u=[],a=[],c=[],l=[],f=e.md.block.ruler.getRules(
"blockquote"),d=e.parentType;e.parentType="blockquote";let h=!1,p;for(p=t;p<r;p++){let y=e.sCount[p]<e.blkIndent;if(s=e.bMarks[p]+e.tShift[p],o=e.eMarks[p],s>=o)break;if(e.src.charCodeAt(s++)===62&&!y){
let E=e.sCount[p]+1,k,x;e.src.charCodeAt(s)===32?(s++,E++,x=!1,k=!0):e.src.charCodeAt(s)===9?(k=!0,(e.bsCount[p]+E)%4===3?(s++,E++,x=!1):x=!0):k=!1;let P=E;for(u.push(e.bMarks[p]),e.bMarks[p]=s;s<o;){
let D=e.src.charCodeAt(s);if(K(D))D===9?P+=4-(P+e.bsCount[p]+(x?1:0))%4:P++;else break;s++}h=s>=o,a.push(e.bsCount[p]),e.bsCount[p]=e.sCount[p]+1+(k?1:0),c.push(e.sCount[p]),e.sCount[p]=P-E,l.push(e.tShift[p]),
e.tShift[p]=s-e.bMarks[p];continue}if(h)break;let v=!1;for(let E=0,k=f.length;E<k;E++)if(f[E](e,p,r,!0)){v=!0;break}if(v){e.lineMax=p,e.blkIndent!==0&&(u.push(e.bMarks[p]),a.push(e.bsCount[p]),l.push(
e.tShift[p]),c.push(e.sCount[p]),e.sCount[p]-=e.blkIndent);break}u.push(e.bMarks[p]),a.push(e.bsCount[p]),l.push(e.tShift[p]),c.push(e.sCount[p]),e.sCount[p]=-1}let g=e.blkIndent;e.blkIndent=0;let m=e.
push("blockquote_open","blockquote",1);m.markup=">";let b=[t,0];m.map=b,e.md.block.tokenize(e,t,p);let _=e.push("blockquote_close","blockquote",-1);_.markup=">",e.lineMax=i,e.parentType=d,b[1]=e.line;
for(let y=0;y<l.length;y++)e.bMarks[y+t]=u[y],e.tShift[y+t]=l[y],e.sCount[y+t]=c[y],e.bsCount[y+t]=a[y];return e.blkIndent=g,!0}function U0(e,t,r,n){let s=e.eMarks[t];if(e.sCount[t]-e.blkIndent>=4)return!1;let o=e.bMarks[t]+e.tShift[t],i=e.src.charCodeAt(o++);if(i!==42&&i!==45&&i!==95)return!1;let u=1;for(;o<s;){let c=e.src.charCodeAt(
o++);if(c!==i&&!K(c))return!1;c===i&&u++}if(u<3)return!1;if(n)return!0;e.line=t+1;let a=e.push("hr","hr",0);return a.map=[t,e.line],a.markup=Array(u+1).join(String.fromCharCode(i)),!0}function u4(e,t){let r=e.eMarks[t],n=e.bMarks[t]+e.tShift[t],s=e.src.charCodeAt(n++);if(s!==42&&s!==45&&s!==43)return-1;if(n<r){let o=e.src.charCodeAt(n);if(!K(o))return-1}return n}function a4(e,t){let r=e.
bMarks[t]+e.tShift[t],n=e.eMarks[t],s=r;if(s+1>=n)return-1;let o=e.src.charCodeAt(s++);if(o<48||o>57)return-1;for(;;){if(s>=n)return-1;if(o=e.src.charCodeAt(s++),o>=48&&o<=57){if(s-r>=10)return-1;continue}
if(o===41||o===46)break;return-1}return s<n&&(o=e.src.charCodeAt(s),!K(o))?-1:s}function CK(e,t){let r=e.level+2;for(let n=t+2,s=e.tokens.length-2;n<s;n++)e.tokens[n].level===r&&e.tokens[n].type==="pa\
ragraph_open"&&(e.tokens[n+2].hidden=!0,e.tokens[n].hidden=!0,n+=2)}function Z0(e,t,r,n){let s,o,i,u,a=t,c=!0;if(e.sCount[a]-e.blkIndent>=4||e.listIndent>=0&&e.sCount[a]-e.listIndent>=4&&e.sCount[a]<e.
blkIndent)return!1;let l=!1;n&&e.parentType==="paragraph"&&e.sCount[a]>=e.blkIndent&&(l=!0);let f,d,h;if((h=a4(e,a))>=0){if(f=!0,i=e.bMarks[a]+e.tShift[a],d=Number(e.src.slice(i,h-1)),l&&d!==1)return!1}else if((h=
u4(e,a))>=0)f=!1;else return!1;if(l&&e.skipSpaces(h)>=e.eMarks[a])return!1;if(n)return!0;let p=e.src.charCodeAt(h-1),g=e.tokens.length;f?(u=e.push("ordered_list_open","ol",1),d!==1&&(u.attrs=[["start",
d]])):u=e.push("bullet_list_open","ul",1);let m=[a,0];u.map=m,u.markup=String.fromCharCode(p);let b=!1,_=e.md.block.ruler.getRules("list"),y=e.parentType;for(e.parentType="list";a<r;){o=h,s=e.eMarks[a];
let v=e.sCount[a]+h-(e.bMarks[a]+e.tShift[a]),E=v;for(;o<s;){let F=e.src.charCodeAt(o);if(F===9)E+=4-(E+e.bsCount[a])%4;else if(F===32)E++;else break;o++}let k=o,x;k>=s?x=1:x=E-v,x>4&&(x=1);let P=v+x;
u=e.push("list_item_open","li",1),u.markup=String.fromCharCode(p);let D=[a,0];u.map=D,f&&(u.info=e.src.slice(i,h-1));let j=e.tight,Z=e.tShift[a],z=e.sCount[a],C=e.listIndent;if(e.listIndent=e.blkIndent,
e.blkIndent=P,e.tight=!0,e.tShift[a]=k-e.bMarks[a],e.sCount[a]=E,k>=s&&e.isEmpty(a+1)?e.line=Math.min(e.line+2,r):e.md.block.tokenize(e,a,r,!0),(!e.tight||b)&&(c=!1),b=e.line-a>1&&e.isEmpty(e.line-1),
e.blkIndent=e.listIndent,e.listIndent=C,e.tShift[a]=Z,e.sCount[a]=z,e.tight=j,u=e.push("list_item_close","li",-1),u.markup=String.fromCharCode(p),a=e.line,D[1]=a,a>=r||e.sCount[a]<e.blkIndent||e.sCount[a]-
e.blkIndent>=4)break;let N=!1;for(let F=0,ue=_.length;F<ue;F++)if(_[F](e,a,r,!0)){N=!0;break}if(N)break;if(f){if(h=a4(e,a),h<0)break;i=e.bMarks[a]+e.tShift[a]}else if(h=u4(e,a),h<0)break;if(p!==e.src.
charCodeAt(h-1))break}return f?u=e.push("ordered_list_close","ol",-1):u=e.push("bullet_list_close","ul",-1),u.markup=String.fromCharCode(p),m[1]=a,e.line=a,e.parentType=y,c&&CK(e,g),!0}var H0=999;function LK(e){let t=e.length;for(let r=0;r<e.length-1;r++){let n=e.charCodeAt(r);if(n<55296||n>56319)continue;let s=e.charCodeAt(r+1);s>=56320&&s<=57343&&(t--,r++)}return t}function ii(e,t){
return Math.min(e.eMarks[t]+1,e.src.length)}function Vc(e,t){let r=e.lineMax;if(t>=r||e.isEmpty(t))return-1;let n=!1;if(e.sCount[t]-e.blkIndent>3&&(n=!0),e.sCount[t]<0&&(n=!0),!n){let s=e.md.block.ruler.
getRules("reference"),o=e.parentType;e.parentType="reference";let i=!1;for(let u=0,a=s.length;u<a;u++)if(s[u](e,t,r,!0)){i=!0;break}if(e.parentType=o,i)return-1}return e.bMarks[t]+e.tShift[t]}function W0(e,t,r,n){
let s=e.src,o=e.bMarks[t]+e.tShift[t],i=t+1;if(e.sCount[t]-e.blkIndent>=4||s.charCodeAt(o)!==91)return!1;let u=ii(e,t),a="",c=-1,l=++o;for(;o<u;){if(a.length+o-l>H0*2)return!1;let v=s.charCodeAt(o);if(v===
91)return!1;if(v===93){c=o;break}if(v===92&&(v=s.charCodeAt(++o)),v===10&&o<u){let E=Vc(e,i);if(E<0)return!1;a+=s.slice(l,u),o=l=E,u=ii(e,i++);continue}o++}if(c<0||s.charCodeAt(c+1)!==58||(a+=s.slice(
l,c),a.length>H0&&LK(a)>H0))return!1;for(o=c+2;o<u;){let v=s.charCodeAt(o);if(v===10){let E=Vc(e,i);if(E<0)break;o=E,u=ii(e,i++)}else if(K(v))o++;else break}let f=e.md.helpers.parseLinkDestination(s,o,
u);if(!f.ok)return!1;let d=e.md.normalizeLink(f.str);if(!e.md.validateLink(d))return!1;o=f.pos;let h=o,p=u,g=i;for(;o<u;){let v=s.charCodeAt(o);if(v===10){let E=Vc(e,i);if(E<0)break;o=E,u=ii(e,i++)}else if(K(
v))o++;else break}let m=o,b=e.md.helpers.parseLinkTitle(s,o,u);for(;b.can_continue;){let v=Vc(e,i);if(v<0)break;o=v,u=ii(e,i++),b=e.md.helpers.parseLinkTitle(s,o,u,b)}let _;for(m!==h&&b.ok?(_=b.str,o=
b.pos):(_="",o=h,u=p,i=g);o<u;){let v=s.charCodeAt(o);if(!K(v))break;o++}if(o<u&&s.charCodeAt(o)!==10&&_)for(_="",o=h,u=p,i=g;o<u;){let v=s.charCodeAt(o);if(!K(v))break;o++}if(o<u&&s.charCodeAt(o)!==10)
return!1;let y=hn(a);return y?(n||(typeof e.env.references>"u"&&(e.env.references={}),typeof e.env.references[y]>"u"&&(e.env.references[y]={title:_,href:d}),e.line=i),!0):!1}var c4=["address","article","aside","base","basefont","blockquote","body","caption","center","col","colgroup","dd","details","dialog","dir","div","dl","dt","fieldset","figcaption","figure","footer","f\
orm","frame","frameset","h1","h2","h3","h4","h5","h6","head","header","hr","html","iframe","legend","li","link","main","menu","menuitem","nav","noframes","ol","optgroup","option","p","param","search",
"section","summary","table","tbody","td","tfoot","th","thead","title","tr","track","ul"];var DK="[a-zA-Z_:][a-zA-Z0-9:._-]*",IK="[^\"'=<>`\\x00-\\x20]+",NK="'[^']*'",FK='"[^"]*"',zK="(?:"+IK+"|"+NK+"|"+FK+")",ui="[ \\t\\n\\r]",qK=`(?:${ui}+${DK}(?:${ui}*=${ui}*${zK})?)`,l4=`<[A-Za-z][A-Za\
-z0-9\\-]*${qK}*${ui}*\\/?>`,f4=`<\\/[A-Za-z][A-Za-z0-9\\-]*${ui}*>`,jK="<!---?>|<!--(?:[^-]|-[^-]|--[^>])*-->",GK="<[?][\\s\\S]*?[?]>",MK="<![A-Za-z][^>]*>",BK="<!\\[CDATA\\[[\\s\\S]*?\\]\\]>",ppe=new RegExp(
"^(?:"+l4+"|"+f4+"|"+jK+"|"+GK+"|"+MK+"|"+BK+")"),Kc=new RegExp("^(?:"+l4+"|"+f4+")");var bn=[[/^<(script|pre|style|textarea)(?=(\s|>|$))/i,/<\/(script|pre|style|textarea)>/i,!0],[/^<!--/,/-->/,!0],[/^<\?/,/\?>/,!0],[/^<![A-Za-z]/,/>/,!0],[/^<!\[CDATA\[/,/\]\]>/,!0],[new RegExp("^</?("+
c4.join("|")+")(?=(\\s|/?>|$))","i"),/^$/,!0],[new RegExp(Kc.source+"\\s*$"),/^$/,!1]];function V0(e,t,r,n){let s=e.bMarks[t]+e.tShift[t],o=e.eMarks[t];if(e.sCount[t]-e.blkIndent>=4||!e.md.options.html||
e.src.charCodeAt(s)!==60)return!1;let i=e.src.slice(s,o),u=0;for(;u<bn.length&&!bn[u][0].test(i);u++);if(u===bn.length)return!1;if(n)return bn[u][2];let a=t+1,c=bn[u][1].test("");if(!bn[u][1].test(i)){
for(;a<r&&!(e.sCount[a]<e.blkIndent&&(c||!e.isEmpty(a)));a++)if(s=e.bMarks[a]+e.tShift[a],o=e.eMarks[a],i=e.src.slice(s,o),bn[u][1].test(i)){i.length!==0&&a++;break}}e.line=a;let l=e.push("html_block",
"",0);return l.map=[t,a],l.content=e.getLines(t,a,e.blkIndent,!0),!0}function K0(e,t,r,n){let s=e.bMarks[t]+e.tShift[t],o=e.eMarks[t];if(e.sCount[t]-e.blkIndent>=4)return!1;let i=e.src.charCodeAt(s);if(i!==35||s>=o)return!1;let u=1;for(i=e.src.charCodeAt(++s);i===35&&s<
o&&u<=6;)u++,i=e.src.charCodeAt(++s);if(u>6||s<o&&!K(i))return!1;if(n)return!0;o=e.skipSpacesBack(o,s);let a=e.skipCharsBack(o,35,s);a>s&&K(e.src.charCodeAt(a-1))&&(o=a),e.line=t+1;let c=e.push("headi\
ng_open","h"+String(u),1);c.markup="########".slice(0,u),c.map=[t,e.line];let l=e.push("inline","",0);l.content=mn(e.src.slice(s,o)),l.map=[t,e.line],l.children=[];let f=e.push("heading_close","h"+String(
u),-1);return f.markup="########".slice(0,u),!0}function J0(e,t,r){let n=e.md.block.ruler.getRules("paragraph");if(e.sCount[t]-e.blkIndent>=4)return!1;let s=e.parentType;e.parentType="paragraph";let o=0,i,u=t+1;for(;u<r&&!e.isEmpty(u);u++){if(e.sCount[u]-
e.blkIndent>3)continue;if(e.sCount[u]>=e.blkIndent){let h=e.bMarks[u]+e.tShift[u],p=e.eMarks[u];if(h<p&&(i=e.src.charCodeAt(h),(i===45||i===61)&&(h=e.skipChars(h,i),h=e.skipSpaces(h),h>=p))){o=i===61?
1:2;break}}if(e.sCount[u]<0)continue;let d=!1;for(let h=0,p=n.length;h<p;h++)if(n[h](e,u,r,!0)){d=!0;break}if(d)break}if(!o)return e.parentType=s,!1;let a=mn(e.getLines(t,u,e.blkIndent,!1));e.line=u+1;
let c=e.push("heading_open","h"+String(o),1);c.markup=String.fromCharCode(i),c.map=[t,e.line];let l=e.push("inline","",0);l.content=a,l.map=[t,e.line-1],l.children=[];let f=e.push("heading_close","h"+
String(o),-1);return f.markup=String.fromCharCode(i),e.parentType=s,!0}function Y0(e,t,r){let n=e.md.block.ruler.getRules("paragraph"),s=e.parentType,o=t+1;for(e.parentType="paragraph";o<r&&!e.isEmpty(o);o++){if(e.sCount[o]-e.blkIndent>3||e.sCount[o]<0)continue;let c=!1;
for(let l=0,f=n.length;l<f;l++)if(n[l](e,o,r,!0)){c=!0;break}if(c)break}let i=mn(e.getLines(t,o,e.blkIndent,!1));e.line=o;let u=e.push("paragraph_open","p",1);u.map=[t,e.line];let a=e.push("inline","",
0);return a.content=i,a.map=[t,e.line],a.children=[],e.push("paragraph_close","p",-1),e.parentType=s,!0}var Jc=[["table",j0,["paragraph","reference"]],["code",G0],["fence",M0,["paragraph","reference","blockquote","list"]],["blockquote",B0,["paragraph","reference","blockquote","list"]],["hr",U0,["paragra\
ph","reference","blockquote","list"]],["list",Z0,["paragraph","reference","blockquote"]],["reference",W0],["html_block",V0,["paragraph","reference","blockquote"]],["heading",K0,["paragraph","reference",
"blockquote"]],["lheading",J0],["paragraph",Y0]];function Yc(){this.ruler=new gn;for(let e=0;e<Jc.length;e++)this.ruler.push(Jc[e][0],Jc[e][1],{alt:(Jc[e][2]||[]).slice()})}Yc.prototype.tokenize=function(e,t,r){
let n=this.ruler.getRules(""),s=n.length,o=e.md.options.maxNesting,i=t,u=!1;for(;i<r&&(e.line=i=e.skipEmptyLines(i),!(i>=r||e.sCount[i]<e.blkIndent));){if(e.level>=o){e.line=r;break}let a=e.line,c=!1;
for(let l=0;l<s;l++)if(c=n[l](e,i,r,!1),c){if(a>=e.line)throw new Error("block rule didn't increment state.line");break}if(!c)throw new Error("none of the block rules matched");e.tight=!u,e.isEmpty(e.
line-1)&&(u=!0),i=e.line,i<r&&e.isEmpty(i)&&(u=!0,i++,e.line=i)}};Yc.prototype.parse=function(e,t,r,n){if(!e)return;let s=new this.State(e,t,r,n);this.tokenize(s,s.line,s.lineMax)};Yc.prototype.State=
o4;var d4=Yc;function ai(e,t,r,n){this.src=e,this.env=r,this.md=t,this.tokens=n,this.tokens_meta=Array(n.length),this.pos=0,this.posMax=this.src.length,this.level=0,this.pending="",this.pendingLevel=0,this.cache={},
this.delimiters=[],this._prev_delimiters=[],this.backticks={},this.backticksScanned=!1,this.skipHtmlSpecial=!1,this.linkLevel=0}ai.prototype.pushPending=function(){let e=new sr("text","",0);return e.content=
this.pending,e.level=this.pendingLevel,this.tokens.push(e),this.pending="",e};ai.prototype.push=function(e,t,r){this.pending&&this.pushPending();let n=new sr(e,t,r),s=null;return r<0&&(this.level--,this.
delimiters=this._prev_delimiters.pop()),n.level=this.level,r>0&&(this.level++,this._prev_delimiters.push(this.delimiters),this.delimiters=[],s={delimiters:this.delimiters}),this.pendingLevel=this.level,
this.tokens.push(n),this.tokens_meta.push(s),n};ai.prototype.scanDelims=function(e,t){let r=this.posMax,n=this.src.charCodeAt(e),s;if(e===0)s=32;else if(e===1)s=this.src.charCodeAt(0),(s&63488)===55296&&
(s=65533);else if(s=this.src.charCodeAt(e-1),(s&64512)===56320){let m=this.src.charCodeAt(e-2);s=(m&64512)===55296?65536+(m-55296<<10)+(s-56320):65533}else(s&64512)===55296&&(s=65533);let o=e;for(;o<r&&
this.src.charCodeAt(o)===n;)o++;let i=o-e,u=o<r?this.src.charCodeAt(o):32;if((u&64512)===55296){let m=this.src.charCodeAt(o+1);u=(m&64512)===56320?65536+(u-55296<<10)+(m-56320):65533}else(u&64512)===56320&&
(u=65533);let a=pn(s)||dn(s),c=pn(u)||dn(u),l=fn(s),f=fn(u),d=!f&&(!c||l||a),h=!l&&(!a||f||c);return{can_open:d&&(t||!h||a),can_close:h&&(t||!d||c),length:i}};ai.prototype.Token=sr;var p4=ai;function UK(e){switch(e){case 10:case 33:case 35:case 36:case 37:case 38:case 42:case 43:case 45:case 58:case 60:case 61:case 62:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 125:case 126:
return!0;default:return!1}}function X0(e,t){let r=e.pos;for(;r<e.posMax&&!UK(e.src.charCodeAt(r));)r++;return r===e.pos?!1:(t||(e.pending+=e.src.slice(e.pos,r)),e.pos=r,!0)}function ZK(e){return e>=65&&e<=90||e>=97&&e<=122}function HK(e){return e>=65&&e<=90||e>=97&&e<=122||e>=48&&e<=57||e===43||e===45||e===46}function Q0(e,t){if(!e.md.options.linkify||e.linkLevel>0)return!1;
let r=e.pos,n=e.posMax;if(r+3>n||e.src.charCodeAt(r)!==58||e.src.charCodeAt(r+1)!==47||e.src.charCodeAt(r+2)!==47)return!1;let s=r-Math.min(10,e.pending.length,r),o=r;for(;o>s&&HK(e.src.charCodeAt(o-1));)
o--;if(o===r||!ZK(e.src.charCodeAt(o)))return!1;let i=r-o,u=e.md.linkify.matchAtStart(e.src.slice(o));if(!u)return!1;let a=u.url;if(a.length<=i)return!1;let c=a.length;for(;c>0&&a.charCodeAt(c-1)===42;)
c--;c!==a.length&&(a=a.slice(0,c));let l=e.md.normalizeLink(a);if(!e.md.validateLink(l))return!1;if(!t){e.pending=e.pending.slice(0,-i);let f=e.push("link_open","a",1);f.attrs=[["href",l]],f.markup="l\
inkify",f.info="auto";let d=e.push("text","",0);d.content=e.md.normalizeLinkText(a);let h=e.push("link_close","a",-1);h.markup="linkify",h.info="auto"}return e.pos+=a.length-i,!0}function eg(e,t){let r=e.pos;if(e.src.charCodeAt(r)!==10)return!1;let n=e.pending.length-1,s=e.posMax;if(!t)if(n>=0&&e.pending.charCodeAt(n)===32)if(n>=1&&e.pending.charCodeAt(n-1)===32){let o=n-1;for(;o>=
1&&e.pending.charCodeAt(o-1)===32;)o--;e.pending=e.pending.slice(0,o),e.push("hardbreak","br",0)}else e.pending=e.pending.slice(0,-1),e.push("softbreak","br",0);else e.push("softbreak","br",0);for(r++;r<
s&&K(e.src.charCodeAt(r));)r++;return e.pos=r,!0}var tg=[];for(let e=0;e<256;e++)tg.push(0);"\\!\"#$%&'()*+,./:;<=>?@[]^_`{|}~-".split("").forEach(function(e){tg[e.charCodeAt(0)]=1});function rg(e,t){let r=e.pos,n=e.posMax;if(e.src.charCodeAt(r)!==92||
(r++,r>=n))return!1;let s=e.src.charCodeAt(r);if(s===10){for(t||e.push("hardbreak","br",0),r++;r<n&&(s=e.src.charCodeAt(r),!!K(s));)r++;return e.pos=r,!0}if(s===32){if(!t){let u=e.push("text_special",
"",0);u.content="\\",u.markup="\\",u.info="escape"}return e.pos=r,!0}let o=e.src[r];if(s>=55296&&s<=56319&&r+1<n){let u=e.src.charCodeAt(r+1);u>=56320&&u<=57343&&(o+=e.src[r+1],r++)}let i="\\"+o;if(!t){
let u=e.push("text_special","",0);s<256&&tg[s]!==0?u.content=o:u.content=i,u.markup=i,u.info="escape"}return e.pos=r+1,!0}function ng(e,t){let r=e.pos;if(e.src.charCodeAt(r)!==96)return!1;let s=r;r++;let o=e.posMax;for(;r<o&&e.src.charCodeAt(r)===96;)r++;let i=e.src.slice(s,r),u=i.length;if(e.backticksScanned&&(e.backticks[u]||
0)<=s)return t||(e.pending+=i),e.pos+=u,!0;let a=r,c;for(;(c=e.src.indexOf("`",a))!==-1;){for(a=c+1;a<o&&e.src.charCodeAt(a)===96;)a++;let l=a-c;if(l===u){if(!t){let f=e.push("code_inline","code",0);f.
markup=i,f.content=e.src.slice(r,c).replace(/\n/g," ").replace(/^ (.+) $/,"$1")}return e.pos=a,!0}e.backticks[l]=c}return e.backticksScanned=!0,t||(e.pending+=i),e.pos+=u,!0}function WK(e,t){let r=e.pos,n=e.src.charCodeAt(r);if(t||n!==126)return!1;let s=e.scanDelims(e.pos,!0),o=s.length,i=String.fromCharCode(n);if(o<2)return!1;let u;o%2&&(u=e.push("text","",0),u.content=i,
o--);for(let a=0;a<o;a+=2)u=e.push("text","",0),u.content=i+i,e.delimiters.push({marker:n,length:0,token:e.tokens.length-1,end:-1,open:s.can_open,close:s.can_close});return e.pos+=s.length,!0}function h4(e,t){
let r,n=[],s=t.length;for(let o=0;o<s;o++){let i=t[o];if(i.marker!==126||i.end===-1)continue;let u=t[i.end];r=e.tokens[i.token],r.type="s_open",r.tag="s",r.nesting=1,r.markup="~~",r.content="",r=e.tokens[u.
token],r.type="s_close",r.tag="s",r.nesting=-1,r.markup="~~",r.content="",e.tokens[u.token-1].type==="text"&&e.tokens[u.token-1].content==="~"&&n.push(u.token-1)}for(;n.length;){let o=n.pop(),i=o+1;for(;i<
e.tokens.length&&e.tokens[i].type==="s_close";)i++;i--,o!==i&&(r=e.tokens[i],e.tokens[i]=e.tokens[o],e.tokens[o]=r)}}function VK(e){let t=e.tokens_meta,r=e.tokens_meta.length;h4(e,e.delimiters);for(let n=0;n<
r;n++)t[n]&&t[n].delimiters&&h4(e,t[n].delimiters)}var sg={tokenize:WK,postProcess:VK};function KK(e,t){let r=e.pos,n=e.src.charCodeAt(r);if(t||n!==95&&n!==42)return!1;let s=e.scanDelims(e.pos,n===42);for(let o=0;o<s.length;o++){let i=e.push("text","",0);i.content=String.fromCharCode(n),
e.delimiters.push({marker:n,length:s.length,token:e.tokens.length-1,end:-1,open:s.can_open,close:s.can_close})}return e.pos+=s.length,!0}function m4(e,t){let r=t.length;for(let n=r-1;n>=0;n--){let s=t[n];
if(s.marker!==95&&s.marker!==42||s.end===-1)continue;let o=t[s.end],i=n>0&&t[n-1].end===s.end+1&&t[n-1].marker===s.marker&&t[n-1].token===s.token-1&&t[s.end+1].token===o.token+1,u=String.fromCharCode(
s.marker),a=e.tokens[s.token];a.type=i?"strong_open":"em_open",a.tag=i?"strong":"em",a.nesting=1,a.markup=i?u+u:u,a.content="";let c=e.tokens[o.token];c.type=i?"strong_close":"em_close",c.tag=i?"stron\
g":"em",c.nesting=-1,c.markup=i?u+u:u,c.content="",i&&(e.tokens[t[n-1].token].content="",e.tokens[t[s.end+1].token].content="",n--)}}function JK(e){let t=e.tokens_meta,r=e.tokens_meta.length;m4(e,e.delimiters);
for(let n=0;n<r;n++)t[n]&&t[n].delimiters&&m4(e,t[n].delimiters)}var og={tokenize:KK,postProcess:JK};function ig(e,t){let r,n,s,o,i="",u="",a=e.pos,c=!0;if(e.src.charCodeAt(e.pos)!==91)return!1;let l=e.pos,f=e.posMax,d=e.pos+1,h=e.md.helpers.parseLinkLabel(e,e.pos,!0);if(h<0)return!1;let p=h+1;if(p<f&&
e.src.charCodeAt(p)===40){for(c=!1,p++;p<f&&(r=e.src.charCodeAt(p),!(!K(r)&&r!==10));p++);if(p>=f)return!1;if(a=p,s=e.md.helpers.parseLinkDestination(e.src,p,e.posMax),s.ok){for(i=e.md.normalizeLink(s.
str),e.md.validateLink(i)?p=s.pos:i="",a=p;p<f&&(r=e.src.charCodeAt(p),!(!K(r)&&r!==10));p++);if(s=e.md.helpers.parseLinkTitle(e.src,p,e.posMax),p<f&&a!==p&&s.ok)for(u=s.str,p=s.pos;p<f&&(r=e.src.charCodeAt(
p),!(!K(r)&&r!==10));p++);}(p>=f||e.src.charCodeAt(p)!==41)&&(c=!0),p++}if(c){if(typeof e.env.references>"u")return!1;if(p<f&&e.src.charCodeAt(p)===91?(a=p+1,p=e.md.helpers.parseLinkLabel(e,p),p>=0?n=
e.src.slice(a,p++):p=h+1):p=h+1,n||(n=e.src.slice(d,h)),o=e.env.references[hn(n)],!o)return e.pos=l,!1;if(i=o.href,u=o.title,e.env.referenceBudget!==void 0){let g=i.length+(u?.length??0);if(g>e.env.referenceBudget)
return e.pos=l,!1;t||(e.env.referenceBudget-=g)}}if(!t){e.pos=d,e.posMax=h;let g=e.push("link_open","a",1),m=[["href",i]];g.attrs=m,u&&m.push(["title",u]),e.linkLevel++,e.md.inline.tokenize(e),e.linkLevel--,
e.push("link_close","a",-1)}return e.pos=p,e.posMax=f,!0}function ug(e,t){let r,n,s,o,i,u,a,c,l="",f=e.pos,d=e.posMax;if(e.src.charCodeAt(e.pos)!==33||e.src.charCodeAt(e.pos+1)!==91)return!1;let h=e.pos+2,p=e.md.helpers.parseLinkLabel(e,e.pos+1,!1);if(p<0)return!1;
if(o=p+1,o<d&&e.src.charCodeAt(o)===40){for(o++;o<d&&(r=e.src.charCodeAt(o),!(!K(r)&&r!==10));o++);if(o>=d)return!1;for(c=o,u=e.md.helpers.parseLinkDestination(e.src,o,e.posMax),u.ok&&(l=e.md.normalizeLink(
u.str),e.md.validateLink(l)?o=u.pos:l=""),c=o;o<d&&(r=e.src.charCodeAt(o),!(!K(r)&&r!==10));o++);if(u=e.md.helpers.parseLinkTitle(e.src,o,e.posMax),o<d&&c!==o&&u.ok)for(a=u.str,o=u.pos;o<d&&(r=e.src.charCodeAt(
o),!(!K(r)&&r!==10));o++);else a="";if(o>=d||e.src.charCodeAt(o)!==41)return e.pos=f,!1;o++}else{if(typeof e.env.references>"u")return!1;if(o<d&&e.src.charCodeAt(o)===91?(c=o+1,o=e.md.helpers.parseLinkLabel(
e,o),o>=0?s=e.src.slice(c,o++):o=p+1):o=p+1,s||(s=e.src.slice(h,p)),i=e.env.references[hn(s)],!i)return e.pos=f,!1;if(l=i.href,a=i.title,e.env.referenceBudget!==void 0){let g=l.length+(a?.length??0);if(g>
e.env.referenceBudget)return e.pos=f,!1;t||(e.env.referenceBudget-=g)}}if(!t){n=e.src.slice(h,p);let g=[];e.md.inline.parse(n,e.md,e.env,g);let m=e.push("image","img",0),b=[["src",l],["alt",""]];m.attrs=
b,m.children=g,m.content=n,a&&b.push(["title",a])}return e.pos=o,e.posMax=d,!0}var YK=/^([a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*)$/,XK=/^([a-zA-Z][a-zA-Z0-9+.-]{1,31}):([^<>\x00-\x20]*)$/;
function ag(e,t){let r=e.pos;if(e.src.charCodeAt(r)!==60)return!1;let n=e.pos,s=e.posMax;for(;;){if(++r>=s)return!1;let i=e.src.charCodeAt(r);if(i===60)return!1;if(i===62)break}let o=e.src.slice(n+1,r);
if(XK.test(o)){let i=e.md.normalizeLink(o);if(!e.md.validateLink(i))return!1;if(!t){let u=e.push("link_open","a",1);u.attrs=[["href",i]],u.markup="autolink",u.info="auto";let a=e.push("text","",0);a.content=
e.md.normalizeLinkText(o);let c=e.push("link_close","a",-1);c.markup="autolink",c.info="auto"}return e.pos+=o.length+2,!0}if(YK.test(o)){let i=e.md.normalizeLink("mailto:"+o);if(!e.md.validateLink(i))
return!1;if(!t){let u=e.push("link_open","a",1);u.attrs=[["href",i]],u.markup="autolink",u.info="auto";let a=e.push("text","",0);a.content=e.md.normalizeLinkText(o);let c=e.push("link_close","a",-1);c.
markup="autolink",c.info="auto"}return e.pos+=o.length+2,!0}return!1}function QK(e){return/^<a[>\s]/i.test(e)}function eJ(e){return/^<\/a\s*>/i.test(e)}function g4(e){let t=e|32;return t>=97&&t<=122}function tJ(e,t){let r=e.src,n,s;if(r.startsWith("<!--",t)){if(r.startsWith(
">",t+4))return t+5;if(r.startsWith("->",t+4))return t+6;n=t+4,s="-->"}else if(r.startsWith("<![CDATA[",t))n=t+9,s="]]>";else if(r.charCodeAt(t+1)===63)n=t+2,s="?>";else if(g4(r.charCodeAt(t+2)))n=t+3,
s=">";else return-1;if(e.skipHtmlSpecial)return-1;let o=r.indexOf(s,n);return o<0?(e.skipHtmlSpecial=!0,-1):o+s.length}function cg(e,t){if(!e.md.options.html)return!1;let r=e.posMax,n=e.pos;if(e.src.charCodeAt(
n)!==60||n+2>=r)return!1;let s,o=e.src.charCodeAt(n+1);if(o===33||o===63)s=tJ(e,n);else if(o===47||g4(o)){let i=e.src.slice(n).match(Kc);s=i?n+i[0].length:-1}else return!1;if(s<0)return!1;if(!t){let i=e.
push("html_inline","",0);i.content=e.src.slice(n,s),QK(i.content)&&e.linkLevel++,eJ(i.content)&&e.linkLevel--}return e.pos=s,!0}var rJ=/^&#((?:x[a-f0-9]{1,6}|[0-9]{1,7}));/i,nJ=/^&([a-z][a-z0-9]{1,31});/i;function lg(e,t){let r=e.pos,n=e.posMax;if(e.src.charCodeAt(r)!==38||r+1>=n)return!1;if(e.src.charCodeAt(r+1)===35){let o=e.
src.slice(r).match(rJ);if(o){if(!t){let i=o[1][0].toLowerCase()==="x"?parseInt(o[1].slice(1),16):parseInt(o[1],10),u=e.push("text_special","",0);u.content=Hc(i)?Es(i):Es(65533),u.markup=o[0],u.info="e\
ntity"}return e.pos+=o[0].length,!0}}else{let o=e.src.slice(r).match(nJ);if(o){let i=oi(o[0]);if(i!==o[0]){if(!t){let u=e.push("text_special","",0);u.content=i,u.markup=o[0],u.info="entity"}return e.pos+=
o[0].length,!0}}}return!1}function b4(e){let t={},r=e.length;if(!r)return;let n=0,s=-2,o=[];for(let i=0;i<r;i++){let u=e[i];if(o.push(0),(e[n].marker!==u.marker||s!==u.token-1)&&(n=i),s=u.token,u.length=u.length||0,!u.close)continue;
t.hasOwnProperty(u.marker)||(t[u.marker]=[-1,-1,-1,-1,-1,-1]);let a=t[u.marker][(u.open?3:0)+u.length%3],c=n-o[n]-1,l=c;for(;c>a;c-=o[c]+1){let f=e[c];if(f.marker===u.marker&&f.open&&f.end<0){let d=!1;
if((f.close||u.open)&&(f.length+u.length)%3===0&&(f.length%3!==0||u.length%3!==0)&&(d=!0),!d){let h=c>0&&!e[c-1].open?o[c-1]+1:0;o[i]=i-c+h,o[c]=h,u.open=!1,f.end=i,f.close=!1,l=-1,s=-2;break}}}l!==-1&&
(t[u.marker][(u.open?3:0)+(u.length||0)%3]=l)}}function fg(e){let t=e.tokens_meta,r=e.tokens_meta.length;b4(e.delimiters);for(let n=0;n<r;n++)t[n]&&t[n].delimiters&&b4(t[n].delimiters)}function dg(e){let t,r,n=0,s=e.tokens,o=e.tokens.length;for(t=r=0;t<o;t++)s[t].nesting<0&&n--,s[t].level=n,s[t].nesting>0&&n++,s[t].type==="text"&&t+1<o&&s[t+1].type==="text"?s[t+1].content=s[t].content+
s[t+1].content:(t!==r&&(s[r]=s[t]),r++);t!==r&&(s.length=r)}var pg=[["text",X0],["linkify",Q0],["newline",eg],["escape",rg],["backticks",ng],["strikethrough",sg.tokenize],["emphasis",og.tokenize],["link",ig],["image",ug],["autolink",ag],["html_inline",cg],["en\
tity",lg]],hg=[["balance_pairs",fg],["strikethrough",sg.postProcess],["emphasis",og.postProcess],["fragments_join",dg]];function ci(){this.ruler=new gn;for(let e=0;e<pg.length;e++)this.ruler.push(pg[e][0],
pg[e][1]);this.ruler2=new gn;for(let e=0;e<hg.length;e++)this.ruler2.push(hg[e][0],hg[e][1])}ci.prototype.skipToken=function(e){let t=e.pos,r=this.ruler.getRules(""),n=r.length,s=e.md.options.maxNesting,
o=e.cache;if(typeof o[t]<"u"){e.pos=o[t];return}let i=!1;if(e.level<s){for(let u=0;u<n;u++)if(e.level++,i=r[u](e,!0),e.level--,i){if(t>=e.pos)throw new Error("inline rule didn't increment state.pos");
break}}else e.pos=e.posMax;i||e.pos++,o[t]=e.pos};ci.prototype.tokenize=function(e){let t=this.ruler.getRules(""),r=t.length,n=e.posMax,s=e.md.options.maxNesting;for(;e.pos<n;){let o=e.pos,i=!1;if(e.level<
s){for(let u=0;u<r;u++)if(i=t[u](e,!1),i){if(o>=e.pos)throw new Error("inline rule didn't increment state.pos");break}}if(i){if(e.pos>=n)break;continue}e.pending+=e.src[e.pos++]}e.pending&&e.pushPending()};
ci.prototype.parse=function(e,t,r,n){let s=new this.State(e,t,r,n);this.tokenize(s);let o=this.ruler2.getRules(""),i=o.length;for(let u=0;u<i;u++)o[u](s)};ci.prototype.State=p4;var y4=ci;function _4(e){let t={};e=e||{},t.src_Any=qc.source,t.src_Cc=jc.source,t.src_Z=Mc.source,t.src_P=_s.source,t.src_ZPCc=[t.src_Z,t.src_P,t.src_Cc].join("|"),t.src_ZCc=[t.src_Z,t.src_Cc].join("|");let r="\
[><\uFF5C]";return t.src_pseudo_letter=`(?:(?!${r}|${t.src_ZPCc})${t.src_Any})`,t.src_ip4="(?:(25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)\\.){3}(25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)",t.src_auth=`(?:(?:(?!${t.
src_ZCc}|[@/\\[\\]()]).){1,50}@)?`,t.src_port="(?::(?:6(?:[0-4]\\d{3}|5(?:[0-4]\\d{2}|5(?:[0-2]\\d|3[0-5])))|[1-5]?\\d{1,4}))?",t.src_host_terminator=`(?=$|${r}|${t.src_ZPCc})(?!${e["---"]?"-(?!--)|":
"-|"}_|:\\d|\\.-|\\.(?!$|${t.src_ZPCc}))`,t.src_path=`(?:[/?#](?:(?!${t.src_ZCc}|${r}|[()[\\]{}.,"'?!\\-;]).|\\[(?:(?!${t.src_ZCc}|\\]).)*\\]|\\((?:(?!${t.src_ZCc}|[)]).)*\\)|\\{(?:(?!${t.src_ZCc}|[}]\
).)*\\}|\\"(?:(?!${t.src_ZCc}|["]).)+\\"|\\'(?:(?!${t.src_ZCc}|[']).)+\\'|\\'(?=${t.src_pseudo_letter}|[-])|\\.{2,}[a-zA-Z0-9%/&]|\\.(?!${t.src_ZCc}|[.]|$)|`+(e["---"]?"\\-(?!--(?:[^-]|$))(?:-*)|":"\\-\
+|")+`,(?!${t.src_ZCc}|$)|;(?!${t.src_ZCc}|$)|\\!+(?!${t.src_ZCc}|[!]|$)|\\?(?!${t.src_ZCc}|[?]|$))+|\\/)?`,t.src_email_name='[\\-;:&=\\+\\$,\\.a-zA-Z0-9_][\\-;:&=\\+\\$,\\"\\.a-zA-Z0-9_]{0,63}',t.src_xn=
"xn--[a-z0-9\\-]{1,59}",t.src_domain_root="(?:"+t.src_xn+`|${t.src_pseudo_letter}{1,63})`,t.src_domain=`(?:(?:${t.src_pseudo_letter})|(?:${t.src_pseudo_letter}(?:-|${t.src_pseudo_letter}){0,61}${t.src_pseudo_letter}\
))`,t.src_host=`(?:(?:(?:(?:${t.src_domain})\\.)*${t.src_domain}))`,t.tpl_host_fuzzy="(?:"+t.src_ip4+`|(?:(?:(?:${t.src_domain})\\.)+(?:%TLDS%)))`,t.tpl_host_no_ip_fuzzy=`(?:(?:(?:${t.src_domain})\\.)+\
(?:%TLDS%))`,t.src_host_strict=t.src_host+t.src_host_terminator,t.tpl_host_fuzzy_strict=t.tpl_host_fuzzy+t.src_host_terminator,t.src_host_port_strict=t.src_host+t.src_port+t.src_host_terminator,t.tpl_host_port_fuzzy_strict=
t.tpl_host_fuzzy+t.src_port+t.src_host_terminator,t.tpl_host_port_no_ip_fuzzy_strict=t.tpl_host_no_ip_fuzzy+t.src_port+t.src_host_terminator,t.tpl_host_fuzzy_test=`localhost|www\\.|\\.\\d{1,3}\\.|(?:\\.(?:\
%TLDS%)(?:${t.src_ZPCc}|>|$))`,t.tpl_email_fuzzy=`(^|${r}|"|\\(|${t.src_ZCc})(${t.src_email_name}@${t.tpl_host_fuzzy_strict})`,t.tpl_link_fuzzy=`(^|(?![.:/\\-_@])(?:[$+<=>^\`|\uFF5C]|${t.src_ZPCc}))((\
?![$+<=>^\`|\uFF5C])${t.tpl_host_port_fuzzy_strict}${t.src_path})`,t.tpl_link_no_ip_fuzzy=`(^|(?![.:/\\-_@])(?:[$+<=>^\`|\uFF5C]|${t.src_ZPCc}))((?![$+<=>^\`|\uFF5C])${t.tpl_host_port_no_ip_fuzzy_strict}${t.
src_path})`,t}function mg(e){return Array.prototype.slice.call(arguments,1).forEach(function(r){r&&Object.keys(r).forEach(function(n){e[n]=r[n]})}),e}function Qc(e){return Object.prototype.toString.call(e)}function sJ(e){
return Qc(e)==="[object String]"}function oJ(e){return Qc(e)==="[object Object]"}function iJ(e){return Qc(e)==="[object RegExp]"}function w4(e){return Qc(e)==="[object Function]"}function uJ(e){return e.
replace(/[.?*+^$[\]\\(){}|-]/g,"\\$&")}var E4={fuzzyLink:!0,fuzzyEmail:!0,fuzzyIP:!1};function aJ(e){return Object.keys(e||{}).reduce(function(t,r){return t||E4.hasOwnProperty(r)},!1)}var cJ={"http:":{
validate:function(e,t,r){let n=e.slice(t);return r.re.http||(r.re.http=new RegExp(`^\\/\\/${r.re.src_auth}${r.re.src_host_port_strict}${r.re.src_path}`,"i")),r.re.http.test(n)?n.match(r.re.http)[0].length:
0}},"https:":"http:","ftp:":"http:","//":{validate:function(e,t,r){if(t>=3&&(e[t-3]===":"||e[t-3]==="/"))return 0;let n=e.slice(t);return r.re.no_http||(r.re.no_http=new RegExp("^"+r.re.src_auth+`(?:l\
ocalhost|(?:(?:${r.re.src_domain})\\.)+${r.re.src_domain_root})`+r.re.src_port+r.re.src_host_terminator+r.re.src_path,"i")),r.re.no_http.test(n)?n.match(r.re.no_http)[0].length:0}},"mailto:":{validate:function(e,t,r){
let n=e.slice(t);return r.re.mailto||(r.re.mailto=new RegExp(`^${r.re.src_email_name}@${r.re.src_host_strict}`,"i")),r.re.mailto.test(n)?n.match(r.re.mailto)[0].length:0}}},lJ="a[cdefgilmnoqrstuwxz]|b\
[abdefghijmnorstvwyz]|c[acdfghiklmnoruvwxyz]|d[ejkmoz]|e[cegrstu]|f[ijkmor]|g[abdefghilmnpqrstuwy]|h[kmnrtu]|i[delmnoqrst]|j[emop]|k[eghimnprwyz]|l[abcikrstuvy]|m[acdeghklmnopqrstuvwxyz]|n[acefgilopru\
z]|om|p[aefghklmnrstwy]|qa|r[eosuw]|s[abcdeghijklmnortuvxyz]|t[cdfghjklmnortvwz]|u[agksyz]|v[aceginu]|w[fs]|y[et]|z[amw]",fJ="biz|com|edu|gov|net|org|pro|web|xxx|aero|asia|coop|info|museum|name|shop|\u0440\
\u0444".split("|");function dJ(e){return function(t,r){let n=t.slice(r);return e.test(n)?n.match(e)[0].length:0}}function v4(){return function(e,t){t.normalize(e)}}function Xc(e){let t=e.re=_4(e.__opts__),
r=e.__tlds__.slice();e.onCompile(),e.__tlds_replaced__||r.push(lJ),r.push(t.src_xn),t.src_tlds=r.join("|");function n(u){return u.replace("%TLDS%",t.src_tlds)}t.email_fuzzy=RegExp(n(t.tpl_email_fuzzy),
"i"),t.email_fuzzy_global=RegExp(n(t.tpl_email_fuzzy),"ig"),t.link_fuzzy=RegExp(n(t.tpl_link_fuzzy),"i"),t.link_fuzzy_global=RegExp(n(t.tpl_link_fuzzy),"ig"),t.link_no_ip_fuzzy=RegExp(n(t.tpl_link_no_ip_fuzzy),
"i"),t.link_no_ip_fuzzy_global=RegExp(n(t.tpl_link_no_ip_fuzzy),"ig"),t.host_fuzzy_test=RegExp(n(t.tpl_host_fuzzy_test),"i");let s=[];e.__compiled__={};function o(u,a){throw new Error(`(LinkifyIt) Inv\
alid schema "${u}": ${a}`)}Object.keys(e.__schemas__).forEach(function(u){let a=e.__schemas__[u];if(a===null)return;let c={validate:null,link:null};if(e.__compiled__[u]=c,oJ(a)){iJ(a.validate)?c.validate=
dJ(a.validate):w4(a.validate)?c.validate=a.validate:o(u,a),w4(a.normalize)?c.normalize=a.normalize:a.normalize?o(u,a):c.normalize=v4();return}if(sJ(a)){s.push(u);return}o(u,a)}),s.forEach(function(u){
e.__compiled__[e.__schemas__[u]]&&(e.__compiled__[u].validate=e.__compiled__[e.__schemas__[u]].validate,e.__compiled__[u].normalize=e.__compiled__[e.__schemas__[u]].normalize)}),e.__compiled__[""]={validate:null,
normalize:v4()};let i=Object.keys(e.__compiled__).filter(function(u){return u.length>0&&e.__compiled__[u]}).map(uJ).join("|");e.re.schema_test=RegExp(`(^|(?!_)(?:[><\uFF5C]|${t.src_ZPCc}))(${i})`,"i"),
e.re.schema_search=RegExp(`(^|(?!_)(?:[><\uFF5C]|${t.src_ZPCc}))(${i})`,"ig"),e.re.schema_at_start=RegExp(`^${e.re.schema_search.source}`,"i"),e.re.pretest=RegExp(`(${e.re.schema_test.source})|(${e.re.
host_fuzzy_test.source})|@`,"i")}function k4(e,t,r,n){let s=e.slice(r,n);this.schema=t.toLowerCase(),this.index=r,this.lastIndex=n,this.raw=s,this.text=s,this.url=s}function Ke(e,t){if(!(this instanceof
Ke))return new Ke(e,t);t||aJ(e)&&(t=e,e={}),this.__opts__=mg({},E4,t),this.__schemas__=mg({},cJ,e),this.__compiled__={},this.__tlds__=fJ,this.__tlds_replaced__=!1,this.re={},Xc(this)}Ke.prototype.add=
function(t,r){return this.__schemas__[t]=r,Xc(this),this};Ke.prototype.set=function(t){return this.__opts__=mg(this.__opts__,t),this};Ke.prototype.test=function(t){if(!t.length)return!1;let r,n;if(this.
re.schema_test.test(t)){for(n=this.re.schema_search,n.lastIndex=0;(r=n.exec(t))!==null;)if(this.testSchemaAt(t,r[2],n.lastIndex))return!0}return!!(this.__opts__.fuzzyLink&&this.__compiled__["http:"]&&
t.search(this.re.host_fuzzy_test)>=0&&t.match(this.__opts__.fuzzyIP?this.re.link_fuzzy:this.re.link_no_ip_fuzzy)!==null||this.__opts__.fuzzyEmail&&this.__compiled__["mailto:"]&&t.indexOf("@")>=0&&t.match(
this.re.email_fuzzy)!==null)};Ke.prototype.pretest=function(t){return this.re.pretest.test(t)};Ke.prototype.testSchemaAt=function(t,r,n){return this.__compiled__[r.toLowerCase()]?this.__compiled__[r.toLowerCase()].
validate(t,n,this):0};Ke.prototype.match=function(t){let r=[],n=[],s=[],o=[],i,u,a;function c(d,h){return d?h?d.index!==h.index?d.index<h.index?d:h:d.lastIndex>=h.lastIndex?d:h:d:h}if(!t.length)return null;
if(this.re.schema_test.test(t))for(a=this.re.schema_search,a.lastIndex=0;(i=a.exec(t))!==null;)u=this.testSchemaAt(t,i[2],a.lastIndex),u&&n.push({schema:i[2],index:i.index+i[1].length,lastIndex:i.index+
i[0].length+u});if(this.__opts__.fuzzyLink&&this.__compiled__["http:"])for(a=this.__opts__.fuzzyIP?this.re.link_fuzzy_global:this.re.link_no_ip_fuzzy_global,a.lastIndex=0;(i=a.exec(t))!==null;)s.push(
{schema:"",index:i.index+i[1].length,lastIndex:i.index+i[0].length});if(this.__opts__.fuzzyEmail&&this.__compiled__["mailto:"])for(a=this.re.email_fuzzy_global,a.lastIndex=0;(i=a.exec(t))!==null;)o.push(
{schema:"mailto:",index:i.index+i[1].length,lastIndex:i.index+i[0].length});let l=[0,0,0],f=0;for(;;){let d=[n[l[0]],o[l[1]],s[l[2]]],h=c(c(d[0],d[1]),d[2]);if(!h)break;if(h===d[0]?l[0]++:h===d[1]?l[1]++:
l[2]++,h.index<f)continue;let p=new k4(t,h.schema,h.index,h.lastIndex);this.__compiled__[p.schema].normalize(p,this),r.push(p),f=h.lastIndex}return r.length?r:null};Ke.prototype.matchAtStart=function(t){
if(!t.length)return null;let r=this.re.schema_at_start.exec(t);if(!r)return null;let n=this.testSchemaAt(t,r[2],r[0].length);if(!n)return null;let s=new k4(t,r[2],r.index+r[1].length,r.index+r[0].length+
n);return this.__compiled__[s.schema].normalize(s,this),s};Ke.prototype.tlds=function(t,r){return t=Array.isArray(t)?t:[t],r?(this.__tlds__=this.__tlds__.concat(t).sort().filter(function(n,s,o){return n!==
o[s-1]}).reverse(),Xc(this),this):(this.__tlds__=t.slice(),this.__tlds_replaced__=!0,Xc(this),this)};Ke.prototype.normalize=function(t){t.schema||(t.url=`http://${t.url}`),t.schema==="mailto:"&&!/^mailto:/i.
test(t.url)&&(t.url=`mailto:${t.url}`)};Ke.prototype.onCompile=function(){};var x4=Ke;var yg=Fe(C4(),1);var L4={options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:100},components:{core:{},block:{},inline:{}}};var D4={options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:20},components:{core:{rules:["normalize","bl\
ock","inline","text_join"]},block:{rules:["paragraph"]},inline:{rules:["text"],rules2:["balance_pairs","fragments_join"]}}};var I4={options:{html:!0,xhtmlOut:!0,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:20},components:{core:{rules:["normalize","bl\
ock","inline","text_join"]},block:{rules:["blockquote","code","fence","heading","hr","html_block","lheading","list","reference","paragraph"]},inline:{rules:["autolink","backticks","emphasis","entity",
"escape","html_inline","image","link","newline","text"],rules2:["balance_pairs","emphasis","fragments_join"]}}};var kJ={default:L4,zero:D4,commonmark:I4},xJ=/^(vbscript|javascript|file|data):/,SJ=/^data:image\/(gif|png|jpeg|webp);/;function TJ(e){let t=e.trim().toLowerCase();return xJ.test(t)?SJ.test(t):!0}var N4=[
"http:","https:","mailto:"];function AJ(e){let t=si(e,!0);if(t.hostname&&(!t.protocol||N4.indexOf(t.protocol)>=0))try{t.hostname=yg.default.toASCII(t.hostname)}catch{}return Nc(ys(t))}function OJ(e){let t=si(
e,!0);if(t.hostname&&(!t.protocol||N4.indexOf(t.protocol)>=0))try{t.hostname=yg.default.toUnicode(t.hostname)}catch{}return ni(ys(t),ni.defaultChars+"%")}function st(e,t){if(!(this instanceof st))return new st(
e,t);t||Zc(e)||(t=e||{},e="default"),this.inline=new y4,this.block=new d4,this.core=new s4,this.renderer=new Y6,this.linkify=new x4,this.validateLink=TJ,this.normalizeLink=AJ,this.normalizeLinkText=OJ,
this.utils=S0,this.helpers=vs({},P0),this.options={},this.configure(e),t&&this.set(t)}st.prototype.set=function(e){return vs(this.options,e),this};st.prototype.configure=function(e){let t=this;if(Zc(e)){
let r=e;if(e=kJ[r],!e)throw new Error('Wrong `markdown-it` preset "'+r+'", check name')}if(!e)throw new Error("Wrong `markdown-it` preset, can't be empty");return e.options&&t.set(e.options),e.components&&
Object.keys(e.components).forEach(function(r){e.components[r].rules&&t[r].ruler.enableOnly(e.components[r].rules),e.components[r].rules2&&t[r].ruler2.enableOnly(e.components[r].rules2)}),this};st.prototype.
enable=function(e,t){let r=[];Array.isArray(e)||(e=[e]),["core","block","inline"].forEach(function(s){r=r.concat(this[s].ruler.enable(e,!0))},this),r=r.concat(this.inline.ruler2.enable(e,!0));let n=e.
filter(function(s){return r.indexOf(s)<0});if(n.length&&!t)throw new Error("MarkdownIt. Failed to enable unknown rule(s): "+n);return this};st.prototype.disable=function(e,t){let r=[];Array.isArray(e)||
(e=[e]),["core","block","inline"].forEach(function(s){r=r.concat(this[s].ruler.disable(e,!0))},this),r=r.concat(this.inline.ruler2.disable(e,!0));let n=e.filter(function(s){return r.indexOf(s)<0});if(n.
length&&!t)throw new Error("MarkdownIt. Failed to disable unknown rule(s): "+n);return this};st.prototype.use=function(e){let t=[this].concat(Array.prototype.slice.call(arguments,1));return e.apply(e,
t),this};st.prototype.parse=function(e,t){if(typeof e!="string")throw new Error("Input data should be a String");let r=new this.core.State(e,this,t);return this.core.process(r),r.tokens};st.prototype.
render=function(e,t){return t=t||{},this.renderer.render(this.parse(e,t),this.options,t)};st.prototype.parseInline=function(e,t){let r=new this.core.State(e,this,t);return r.inlineMode=!0,this.core.process(
r),r.tokens};st.prototype.renderInline=function(e,t){return t=t||{},this.renderer.render(this.parseInline(e,t),this.options,t)};var li=st;var el=new li({html:!0}).disable("inline");var PJ=/\\.|(?<!`)(`+)(?!`)[\s\S]*?(?<!`)\1(?!`)/.source,z4=/<!--(?:-?>|[\s\S]*?-->)/.source,RJ=new RegExp([PJ,z4,/<\?[\s\S]*?\?>|<!\[CDATA\[[\s\S]*?\]\]>|<![A-Za-z][^>]*>/.source].join("|"),"g"),$J=new RegExp(
`${z4}|<(?:\\?|!(?!--))[^>]*>`,"g"),CJ=5,LJ=/^[^[]*\[([^\]]+)\]:\s*(\S*)/,DJ={paragraph_open:"prose",heading_open:"prose",tr_open:"row",html_block:"html",fence:"code",code_block:"code"};function fi(e){
let t=Xo(e);for(let r=0;r<CJ;r++){let n=IJ(t);if(n===t)return t.trim();t=n}return t.replace(/<[!?][\s\S]*/,"").trim()}function F4(e){return e.replace(RJ,t=>t.startsWith("<")?"":t)}function IJ(e){let t=[];
for(let{kind:r,text:n}of NJ(e)){if(r==="code"&&t.push(n),r==="prose"&&t.push(F4(n)),r==="row"&&t.push(n.split(/(?<!\\)\|/).map(F4).join("|")),r==="between"&&t.push(FJ(n,e)),r!=="html")continue;let s=n.
replace($J,"");if(t.push(s.replace(/<[!?][\s\S]*/,"")),s.includes("<!--"))break}return t.join(`
`)}function NJ(e){let t=e.split(`
`),r=[],n=0,s=(o,i)=>{i>n&&r.push({kind:o,text:t.slice(n,i).join(`
`)}),n=Math.max(n,i)};for(let{type:o,map:i}of el.parse(e,{})){let u=DJ[o];!u||!i||(s("between",i[0]),s(u,i[1]))}return s("between",t.length),r}function FJ(e,t){let r=(o,i)=>!/^(#|<>)/.test(i)&&t.toLowerCase().
split(`[${o.toLowerCase()}]`,3).length>2,n=!1;return e.split(`
`).map(o=>{let[,i,u=""]=LJ.exec(o)??[];return(i||!o.trim())&&(n=i!==void 0&&!r(i,u)),n?"":o}).join(`
`)}var G4={continue:{usage:"continue [N] [guidance]",does:"One more run, of N iterations if given. Guidance reaches the next prompt"},stop:{usage:"stop",does:"Stops after the current iteration, and holds\
 until the next `continue`"},skip:{usage:"skip",does:"Skips the current task and goes on"},replan:{usage:"replan [guidance]",does:"Plans the open tasks again"},status:{usage:"status",does:"Says where \
the work stands"},help:{usage:"help",does:"Lists these commands"}},q4=Object.keys(G4),j4={resume:"continue",retry:"continue",go:"continue",approve:"continue",cancel:"stop",pause:"stop"},zJ=8e3;function yn(e){
if(!/\/[ralph]{4,6}/i.test(e))return;let[,t="",r="",n=""]=/^\/(\w+)(?:[:,]?[^\S\n]+(\S+)|(?=\s|$))([\s\S]*)/.exec(fi(e))??[],s=r.toLowerCase().replace(/[.,:;!]+$/,""),o=q4.find(a=>a===s);if(t.toLowerCase()!==
"ralph")return o&&Ec(t,["ralph"])?{name:"unknown",typed:`/${t} ${r}`,meant:o}:void 0;if(!r)return{name:"help"};if(!o)return{name:"unknown",typed:`/ralph ${r}`,meant:Object.hasOwn(j4,s)?j4[s]:Ec(s,q4)};
let i=o==="continue"?/^[^\S\n]*(\d{1,6})\.?[^\S\n]*(?:\n|$)/.exec(n):null;if(i&&Number(i[1])===0)return{name:"unknown",typed:"/ralph continue 0",meant:"continue 1"};let u=ei(n.slice(i?.[0].length??0).
trim(),zJ)||void 0;return{name:o,guidance:u,iterations:i?Number(i[1]):void 0}}function di(){return["| Comment | What it does |","| --- | --- |",...Object.values(G4).map(({usage:t,does:r})=>`| \`/ralph ${t}\
\` | ${r} |`)].join(`
`)}var qJ=".ralph";function Ss(e,t){let r=`${qJ}/${e}`;return{folder:r,spec:`${r}/spec.md`,plan:t??`${r}/plan.md`,progress:`${r}/progress.md`,journal:`${r}/journal.jsonl`,attempt:`${r}/attempt.patch`}}function M4(e,t){
return`${e.folder}/protected-${t}.patch`}function B4(e,t){return`ralph/issue-${e}${t>1?`-${t}`:""}`}function Nt({number:e,headRefName:t}){let r=/^ralph\/issue-(\d{1,9})(-\d+)?$/.exec(t)?.[1];if(r)return{paths:Ss(`issue-${r}`),issue:Number(r),isAdopted:!1};let n=/^ralph\/routine-([a-z0-9-]+)-\d{4}-\d\d-\d\d$/.
exec(t)?.[1];return n?{paths:Ss(n),routine:n,isAdopted:!1}:{paths:Ss(`pr-${e}`),isAdopted:!0}}var U4=["passed","progress","no-change","rejected","failed","timed-out","blocked","interrupted","planned","reviewed"];function Ts(e){return e==="passed"||e==="no-change"}function tl(e){return e==="pas\
sed"||e==="progress"}function _g(e){return e==="rejected"||e==="failed"||e==="timed-out"}function Cr(e,t){return e.filter(r=>r.type===t)}function Z4(e){return e.findLast(t=>t.type==="iteration")}function jJ(e){if(e.type==="request")return e.task!==void 0;if(e.type!=="iteration")return!1;let t=e.result==="blocked"&&e.question===void 0;return Ts(
e.result)||t||e.result==="planned"||e.result==="reviewed"}function H4(e,t){let r=new Map;for(let o of t){let i=o.type==="iteration"&&o.phase==="build";if(!(i||o.type==="request")||o.task===void 0)continue;let u=r.get(o.task)??{finished:[],current:[]};r.set(o.
task,u),i&&u.current.push(o),jJ(o)&&u.finished.push(u.current.splice(0))}let n=e.toReversed().map(({title:o,state:i})=>i==="open"?void 0:r.get(o)?.finished.pop()).reverse(),s=e.map(({title:o,state:i})=>i===
"open"?r.get(o)?.current.splice(0):void 0);return e.map(({title:o},i)=>n[i]??s[i]??r.get(o)?.current.splice(0)??[])}function pi(e){let t=e.findLast(r=>r.type==="started"||r.type==="stopped");return t?t.type==="stopped"?{state:"stopped",stop:t}:{state:"unfinished"}:{state:"new"}}function wg(e){let t=pi(e);return t.state===
"stopped"&&t.stop.outcome==="done"}function W4(e){return new Set(Cr(e,"request").map(({id:t})=>t))}var vg=e=>`answer:${e.fullDatabaseId}`,V4=e=>`comment:${e.fullDatabaseId}`;function K4({pull:e,journal:t}){let r=e.comments.nodes.filter(g0).flatMap(({body:n})=>/^<!-- ralph:end:[\s\S]*\n<!-- ralph:spent (.*) -->$/.exec(n)?.[1]?.split(" ")??[]);return new Set([...W4(t),...r])}
async function GJ(e,{author:t,comments:r}){if(t&&tr(t)||await er(e,t))return!0;let n=r.nodes.filter(({body:s})=>yn(s)?.name==="continue");return(await Tc(e,n)).length>0}async function Eg(e,t){let{pull:r}=t,n=K4(t),s=[];for(let o of r.comments.nodes){let i=o.lastEditedAt||n.has(V4(o))?void 0:yn(o.body);i&&Cc(r.comments.nodes,vg(o)).length===0&&await er(e,o.author)&&s.
push({comment:o,command:i})}return s}async function J4(e,t,r){let{pull:n,journal:s,issue:o}=t,i=K4(t),u=[];if(!Nt(n).isAdopted&&(!o||Pc(o,r))){!i.has("opened")&&await GJ(e,n)&&u.push({at:"",request:{id:"\
opened",kind:"label",by:s.find(d=>d.type==="opened")?.by}});let l=o&&Rc(o,r),f=`label:${l?.createdAt}`;l&&l.createdAt>n.createdAt&&!i.has(f)&&await er(e,l.actor)&&u.push({at:l.createdAt,request:{id:f,
kind:"label",by:l.actor?.login}})}for(let{comment:l,command:f}of await Eg(e,t)){if(f.name==="unknown"||f.name==="status"||f.name==="help")continue;let{name:d,guidance:h,iterations:p}=f;u.push({at:l.createdAt,
request:{id:V4(l),kind:d,by:l.author?.login,guidance:h,iterations:p}})}let a=u.sort((l,f)=>l.at.localeCompare(f.at)).map(({request:l})=>l),c=a.some(({kind:l})=>l==="continue"||l==="replan");return s.length===
0&&Nt(n).isAdopted&&!c?[]:a}function rl(e,t){return e.isCrossRepository?"This pull request comes from a fork, and Ralph runs no code from forks. Push the branch to this repository instead.":e.state!=="OPEN"?"This pull request is\
 closed. Reopen it, or label the issue again to start afresh.":e.headRefName===t?"This pull request comes from the default branch, and Ralph never pushes there. Use another branch.":void 0}var MJ={input:0,output:0,cacheRead:0,cacheWrite:0};function BJ(e,t){return{input:e.input+t.input,output:e.output+t.output,cacheRead:e.cacheRead+t.cacheRead,cacheWrite:e.cacheWrite+t.cacheWrite}}function kg(e){
let t=e.length===0||e.some(({cost:n})=>n!==void 0),r=e.reduce((n,{cost:s})=>n+(s??0),0);return{iterations:e.length,seconds:e.reduce((n,{seconds:s})=>n+s,0),cost:t?Number(r.toFixed(6)):void 0,estimated:e.
some(({estimated:n})=>n),tokens:e.reduce((n,{tokens:s})=>s?BJ(n,s):n,MJ)}}function nl(e,t){let r=Cr(t,"iteration"),n=r.findLast(UJ)?.n??0;return{tasks:H4(e,t).map((o,i)=>{let u=e[i],a=u.state==="done"?o.findLast(({result:l})=>Ts(l)):void 0,c=o.filter(({result:l})=>tl(l)||Ts(
l)||l==="blocked").flatMap(({n:l,flags:f=[]})=>f.filter(({kind:d})=>d!=="unverified"||l>=n));return u.state==="done"&&!a&&c.push({kind:"unverified",text:"Ticked by a person, not by the loop."}),{task:u,
history:o,tick:a,flags:c,totals:kg(o)}}),done:e.filter(({state:o})=>o==="done").length,total:e.filter(({state:o})=>o!=="skipped").length,totals:kg(r)}}function UJ({result:e,gates:t=[]}){return Ts(e)&&
t.some(({name:r})=>!r.startsWith("verify"))&&t.every(({status:r})=>r!=="failed")}function _n(e,t){return`${e} ${t}${e===1?"":"s"}`}function ol(e){if(e<9.95)return`${Number(e.toFixed(1))}s`;let t=Math.round(e);if(t<60)return`${t}s`;let[r,n]=t<3600?[`${Math.floor(t/60)}m`,`${t%60}s`]:
[`${Math.floor(t/3600)}h`,`${Math.floor(t/60)%60}m`];return n.startsWith("0")?r:`${r} ${n}`}function il({cost:e,estimated:t}){return e==null?"cost unknown":`${t?"about ":""}$${e.toFixed(e>0&&e<.01?4:2)}`}
var sl=e=>e.toLocaleString("en-US",{notation:"compact",maximumFractionDigits:1});function Y4({input:e,output:t,cacheRead:r,cacheWrite:n}){return`${sl(e)} in, ${sl(t)} out, ${sl(r)} cache read, ${sl(n)}\
 cache write`}function X4(e,t=5){let r=e.slice(0,t).join(", ");return e.length>t?`${r} and ${e.length-t} more`:r}function Q4(e){return e.slice(0,7)}var xg=gs("start"),eR=gs("end"),ZJ=65536,HJ=new RegExp(`^${xg}\\r?\\n(?:(?!^${xg})[\\s\\S])*?^${eR}(?=\\r?$)`,"m");function tR(e,t){let r=HJ.exec(e),n=r?e.slice(0,r.index):e&&`${e}

`,s=r?e.slice(r.index+r[0].length):"",o=a=>`${xg}

${a}

${eR}`,i=ZJ-n.length-s.length-o("").length;if(i<0)return e;let u=o(t(i));return r?.[0].replaceAll(`\r
`,`
`)===u?e:n+u+s}var WJ={done:"\u2705 Done",limit:"\u23F3 Limit reached",paused:"\u23F8\uFE0F Paused",waiting:"\u{1F4AC} Waiting for you",stalled:"\u274C Stalled",stopped:"\u23F9\uFE0F Stopped",error:"\u{1F6A8} Error"};
function VJ(e){return e.state==="stopped"?WJ[e.stop.outcome]:e.state==="new"?"\u{1F552} Queued":"\u{1F504} Working"}function KJ({done:e,total:t,tasks:r}){return r.length===0?"no plan yet":`${e} of ${_n(
t,"task")}`}function Sg(e,t){return`### ${VJ(e)} \xB7 ${KJ(t)}`}function Tg(e){return`${_n(e.iterations,"iteration")} \xB7 ${ol(e.seconds)} \xB7 ${il(e)}`}function JJ({outcome:e,cause:t}){return t==="question"?"Answer with `/ralph continue` and your answer after i\
t.":t==="approval"?"Read the plan, and edit it if you like. Then comment `/ralph continue`, or `/ralph replan` with what to change.":t==="blocked"?"Do the blocked tasks yourself and tick them in the p\
lan, or `/ralph skip` them. Then comment `/ralph continue`.":t==="closed"?"To go on, reopen the pull request if it is closed, and comment `/ralph continue`.":t==="signal"||e==="limit"?"Comment `/ralph\
 continue`, or leave it to the nightly run.":{done:"Review and merge. For changes, leave review comments and then `/ralph continue`.",paused:"The nightly run resumes this once that has passed, or you \
can comment `/ralph continue`.",waiting:"Comment `/ralph continue` when it can go on.",stalled:"Comment `/ralph continue` with a hint, `/ralph replan` to split the task, or `/ralph skip`.",stopped:"No\
thing more happens until you comment `/ralph continue`.",error:"Once that is mended, comment `/ralph continue`."}[e]}function Ag(e){let{reason:t,detail:r="",cause:n}=e,s=r.split(`
`).map(i=>`> ${be(i)}  `.replace(/^>\s+$/,">")),o=n==="question"||n==="closed"?s.join(`
`).trimEnd():Sc(b6(r,3e3));return[be(t,1500),...r?[o]:[],`**Next:** ${JJ(e)}`]}function rR(e,t){let r=pi(t),n=nl(e,t),s=e.find(({state:i})=>i==="open"),o=r.state==="stopped"?Ag(r.stop):[];return s&&o.
unshift(`Current task: ${be(s.title,300)}`),r.state==="unfinished"&&o.push("If its job has died, the nightly run or `/ralph continue` resumes it."),[Sg(r,n),...o,`So far: ${Tg(n.totals)}`].join(`

`)}var nR="Ralph is not working on this pull request. Comment `/ralph continue`, with what it should do, to hand it over.";async function sR({github:e,defaultBranch:t,log:r},n){let{pull:s,journal:o,tasks:i}=n,
u=await Eg(e,n),a=({command:l})=>l.name==="continue"||l.name==="replan",c=l=>{let{command:f}=l;if(f.name==="help")return`Anyone with write access can steer Ralph from this pull request.

${di()}`;if(f.name==="unknown"){let h=f.meant?`Did you mean \`/ralph ${f.meant}\`? Post it as a new comment.`:`These are:

${di()}`;return`"${be(f.typed,80)}" is not a command. ${h}`}let d=o.length>0||!Nt(s).isAdopted||u.slice(0,u.indexOf(l)+1).some(a);return f.name==="status"?d?rR(i,o):nR:rl(s,t)??(d?void 0:nR)};for(let l of u){
let f=c(l);f&&await ri(e,s.number,vg(l.comment),f,s.comments.nodes).catch(d=>r(`A command could not be answered: ${$e(d)}`))}}var ot={prs:[]};var ul=1024,al=1024*ul,_t={planBytes:al,planTasks:2e3,planDepth:50,configBytes:64*ul,reportBytes:64*ul,workBytes:50*al};function oR(e){let[t,r]=e>=al?[al,"MiB"]:[ul,"KiB"];return`${Math.ceil(e/t*10)/10}\
 ${r}`}function cl(e,t,r){if(!(t<=r))throw new V(`${e} is ${oR(t)}, over the limit of ${oR(r)}. Shorten it.`)}function mi(e,t=!1){let r=e.length,n=0,s="",o=0,i=16,u=0,a=0,c=0,l=0,f=0;function d(y,v){let E=0,k=0;for(;E<y||!v;){let x=e.charCodeAt(n);if(x>=48&&x<=57)k=k*16+x-48;else if(x>=65&&x<=70)k=k*16+x-65+10;else if(x>=
97&&x<=102)k=k*16+x-97+10;else break;n++,E++}return E<y&&(k=-1),k}function h(y){n=y,s="",o=0,i=16,f=0}function p(){let y=n;if(e.charCodeAt(n)===48)n++;else for(n++;n<e.length&&As(e.charCodeAt(n));)n++;
if(n<e.length&&e.charCodeAt(n)===46)if(n++,n<e.length&&As(e.charCodeAt(n)))for(n++;n<e.length&&As(e.charCodeAt(n));)n++;else return f=3,e.substring(y,n);let v=n;if(n<e.length&&(e.charCodeAt(n)===69||e.
charCodeAt(n)===101))if(n++,(n<e.length&&e.charCodeAt(n)===43||e.charCodeAt(n)===45)&&n++,n<e.length&&As(e.charCodeAt(n))){for(n++;n<e.length&&As(e.charCodeAt(n));)n++;v=n}else f=3;return e.substring(
y,v)}function g(){let y="",v=n;for(;;){if(n>=r){y+=e.substring(v,n),f=2;break}let E=e.charCodeAt(n);if(E===34){y+=e.substring(v,n),n++;break}if(E===92){if(y+=e.substring(v,n),n++,n>=r){f=2;break}switch(e.
charCodeAt(n++)){case 34:y+='"';break;case 92:y+="\\";break;case 47:y+="/";break;case 98:y+="\b";break;case 102:y+="\f";break;case 110:y+=`
`;break;case 114:y+="\r";break;case 116:y+="	";break;case 117:let x=d(4,!0);x>=0?y+=String.fromCharCode(x):f=4;break;default:f=5}v=n;continue}if(E>=0&&E<=31)if(hi(E)){y+=e.substring(v,n),f=2;break}else
f=6;n++}return y}function m(){if(s="",f=0,o=n,a=u,l=c,n>=r)return o=r,i=17;let y=e.charCodeAt(n);if(Og(y)){do n++,s+=String.fromCharCode(y),y=e.charCodeAt(n);while(Og(y));return i=15}if(hi(y))return n++,
s+=String.fromCharCode(y),y===13&&e.charCodeAt(n)===10&&(n++,s+=`
`),u++,c=n,i=14;switch(y){case 123:return n++,i=1;case 125:return n++,i=2;case 91:return n++,i=3;case 93:return n++,i=4;case 58:return n++,i=6;case 44:return n++,i=5;case 34:return n++,s=g(),i=10;case 47:
let v=n-1;if(e.charCodeAt(n+1)===47){for(n+=2;n<r&&!hi(e.charCodeAt(n));)n++;return s=e.substring(v,n),i=12}if(e.charCodeAt(n+1)===42){n+=2;let E=r-1,k=!1;for(;n<E;){let x=e.charCodeAt(n);if(x===42&&e.
charCodeAt(n+1)===47){n+=2,k=!0;break}n++,hi(x)&&(x===13&&e.charCodeAt(n)===10&&n++,u++,c=n)}return k||(n++,f=1),s=e.substring(v,n),i=13}return s+=String.fromCharCode(y),n++,i=16;case 45:if(s+=String.
fromCharCode(y),n++,n===r||!As(e.charCodeAt(n)))return i=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return s+=p(),i=11;default:for(;n<r&&b(y);)n++,y=e.charCodeAt(
n);if(o!==n){switch(s=e.substring(o,n),s){case"true":return i=8;case"false":return i=9;case"null":return i=7}return i=16}return s+=String.fromCharCode(y),n++,i=16}}function b(y){if(Og(y)||hi(y))return!1;
switch(y){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function _(){let y;do y=m();while(y>=12&&y<=15);return y}return{setPosition:h,getPosition:()=>n,scan:t?_:m,
getToken:()=>i,getTokenValue:()=>s,getTokenOffset:()=>o,getTokenLength:()=>n-o,getTokenStartLine:()=>a,getTokenStartCharacter:()=>o-l,getTokenError:()=>f}}function Og(e){return e===32||e===9}function hi(e){
return e===10||e===13}function As(e){return e>=48&&e<=57}var iR;(function(e){e[e.lineFeed=10]="lineFeed",e[e.carriageReturn=13]="carriageReturn",e[e.space=32]="space",e[e._0=48]="_0",e[e._1=49]="_1",e[e.
_2=50]="_2",e[e._3=51]="_3",e[e._4=52]="_4",e[e._5=53]="_5",e[e._6=54]="_6",e[e._7=55]="_7",e[e._8=56]="_8",e[e._9=57]="_9",e[e.a=97]="a",e[e.b=98]="b",e[e.c=99]="c",e[e.d=100]="d",e[e.e=101]="e",e[e.
f=102]="f",e[e.g=103]="g",e[e.h=104]="h",e[e.i=105]="i",e[e.j=106]="j",e[e.k=107]="k",e[e.l=108]="l",e[e.m=109]="m",e[e.n=110]="n",e[e.o=111]="o",e[e.p=112]="p",e[e.q=113]="q",e[e.r=114]="r",e[e.s=115]=
"s",e[e.t=116]="t",e[e.u=117]="u",e[e.v=118]="v",e[e.w=119]="w",e[e.x=120]="x",e[e.y=121]="y",e[e.z=122]="z",e[e.A=65]="A",e[e.B=66]="B",e[e.C=67]="C",e[e.D=68]="D",e[e.E=69]="E",e[e.F=70]="F",e[e.G=71]=
"G",e[e.H=72]="H",e[e.I=73]="I",e[e.J=74]="J",e[e.K=75]="K",e[e.L=76]="L",e[e.M=77]="M",e[e.N=78]="N",e[e.O=79]="O",e[e.P=80]="P",e[e.Q=81]="Q",e[e.R=82]="R",e[e.S=83]="S",e[e.T=84]="T",e[e.U=85]="U",
e[e.V=86]="V",e[e.W=87]="W",e[e.X=88]="X",e[e.Y=89]="Y",e[e.Z=90]="Z",e[e.asterisk=42]="asterisk",e[e.backslash=92]="backslash",e[e.closeBrace=125]="closeBrace",e[e.closeBracket=93]="closeBracket",e[e.
colon=58]="colon",e[e.comma=44]="comma",e[e.dot=46]="dot",e[e.doubleQuote=34]="doubleQuote",e[e.minus=45]="minus",e[e.openBrace=123]="openBrace",e[e.openBracket=91]="openBracket",e[e.plus=43]="plus",e[e.
slash=47]="slash",e[e.formFeed=12]="formFeed",e[e.tab=9]="tab"})(iR||(iR={}));var XJ=new Array(20).fill(0).map((e,t)=>" ".repeat(t)),Os=200,QJ={" ":{"\n":new Array(Os).fill(0).map((e,t)=>`
`+" ".repeat(t)),"\r":new Array(Os).fill(0).map((e,t)=>"\r"+" ".repeat(t)),"\r\n":new Array(Os).fill(0).map((e,t)=>`\r
`+" ".repeat(t))},"	":{"\n":new Array(Os).fill(0).map((e,t)=>`
`+"	".repeat(t)),"\r":new Array(Os).fill(0).map((e,t)=>"\r"+"	".repeat(t)),"\r\n":new Array(Os).fill(0).map((e,t)=>`\r
`+"	".repeat(t))}};var ll;(function(e){e.DEFAULT={allowTrailingComma:!1}})(ll||(ll={}));function Pg(e,t=[],r=ll.DEFAULT){let n={type:"array",offset:-1,length:-1,children:[],parent:void 0};function s(a){n.type==="property"&&(n.length=a-n.offset,n=n.parent)}function o(a){return n.children.
push(a),a}uR(e,{onObjectBegin:a=>{n=o({type:"object",offset:a,length:-1,parent:n,children:[]})},onObjectProperty:(a,c,l)=>{n=o({type:"property",offset:c,length:-1,parent:n,children:[]}),n.children.push(
{type:"string",value:a,offset:c,length:l,parent:n})},onObjectEnd:(a,c)=>{s(a+c),n.length=a+c-n.offset,n=n.parent,s(a+c)},onArrayBegin:(a,c)=>{n=o({type:"array",offset:a,length:-1,parent:n,children:[]})},
onArrayEnd:(a,c)=>{n.length=a+c-n.offset,n=n.parent,s(a+c)},onLiteralValue:(a,c,l)=>{o({type:tY(a),offset:c,length:l,parent:n,value:a}),s(c+l)},onSeparator:(a,c,l)=>{n.type==="property"&&(a===":"?n.colonOffset=
c:a===","&&s(c))},onError:(a,c,l)=>{t.push({error:a,offset:c,length:l})}},r);let u=n.children[0];return u&&delete u.parent,u}function fl(e){switch(e.type){case"array":return e.children.map(fl);case"object":let t=Object.create(null);for(let r of e.children){let n=r.children[1];n&&(t[r.children[0].value]=fl(n))}return t;case"\
null":case"string":case"number":case"boolean":return e.value;default:return}}function uR(e,t,r=ll.DEFAULT){let n=mi(e,!1),s=[],o=0;function i(N){return N?()=>o===0&&N(n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter()):()=>!0}function u(N){return N?
F=>o===0&&N(F,n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter()):()=>!0}function a(N){return N?F=>o===0&&N(F,n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),
n.getTokenStartCharacter(),()=>s.slice()):()=>!0}function c(N){return N?()=>{o>0?o++:N(n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter(),()=>s.slice())===!1&&(o=1)}:
()=>!0}function l(N){return N?()=>{o>0&&o--,o===0&&N(n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter())}:()=>!0}let f=c(t.onObjectBegin),d=a(t.onObjectProperty),h=l(
t.onObjectEnd),p=c(t.onArrayBegin),g=l(t.onArrayEnd),m=a(t.onLiteralValue),b=u(t.onSeparator),_=i(t.onComment),y=u(t.onError),v=r&&r.disallowComments,E=r&&r.allowTrailingComma;function k(){for(;;){let N=n.
scan();switch(n.getTokenError()){case 4:x(14);break;case 5:x(15);break;case 3:x(13);break;case 1:v||x(11);break;case 2:x(12);break;case 6:x(16);break}switch(N){case 12:case 13:v?x(10):_();break;case 16:
x(1);break;case 15:case 14:break;default:return N}}}function x(N,F=[],ue=[]){if(y(N),F.length+ue.length>0){let pe=n.getToken();for(;pe!==17;){if(F.indexOf(pe)!==-1){k();break}else if(ue.indexOf(pe)!==
-1)break;pe=k()}}}function P(N){let F=n.getTokenValue();return N?m(F):(d(F),s.push(F)),k(),!0}function D(){switch(n.getToken()){case 11:let N=n.getTokenValue(),F=Number(N);isNaN(F)&&(x(2),F=0),m(F);break;case 7:
m(null);break;case 8:m(!0);break;case 9:m(!1);break;default:return!1}return k(),!0}function j(){return n.getToken()!==10?(x(3,[],[2,5]),!1):(P(!1),n.getToken()===6?(b(":"),k(),C()||x(4,[],[2,5])):x(5,
[],[2,5]),s.pop(),!0)}function Z(){f(),k();let N=!1;for(;n.getToken()!==2&&n.getToken()!==17;){if(n.getToken()===5){if(N||x(4,[],[]),b(","),k(),n.getToken()===2&&E)break}else N&&x(6,[],[]);j()||x(4,[],
[2,5]),N=!0}return h(),n.getToken()!==2?x(7,[2],[]):k(),!0}function z(){p(),k();let N=!0,F=!1;for(;n.getToken()!==4&&n.getToken()!==17;){if(n.getToken()===5){if(F||x(4,[],[]),b(","),k(),n.getToken()===
4&&E)break}else F&&x(6,[],[]);N?(s.push(0),N=!1):s[s.length-1]++,C()||x(4,[],[4,5]),F=!0}return g(),N||s.pop(),n.getToken()!==4?x(8,[4],[]):k(),!0}function C(){switch(n.getToken()){case 3:return z();case 1:
return Z();case 10:return P(!0);default:return D()}}return k(),n.getToken()===17?r.allowEmptyContent?!0:(x(4,[],[]),!1):C()?(n.getToken()!==17&&x(9,[],[]),!0):(x(4,[],[]),!1)}function tY(e){switch(typeof e){case"boolean":return"boolean";case"number":return"number";case"string":return"string";case"object":{if(e){if(Array.isArray(e))return"array"}else return"null";return"obj\
ect"}default:return"null"}}var fR=mi,aR;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNu\
mber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})(aR||(aR={}));var cR;(function(e){e[e.OpenBraceToken=1]=
"OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="Colo\
nToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=
12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=17]="EOF"})(cR||(cR={}));var dR=Pg;var pR=fl;var lR;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.ValueExpected=4]="ValueExpected",e[e.ColonExpected=
5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.
InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEnd\
OfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(lR||(lR={}));function hR(e){switch(e){case 1:return"\
InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"CommaExpected";case 7:return"CloseBraceExp\
ected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"\
UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeCharacter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}import{isUtf8 as mR}from"node:buffer";var gR="\uFEFF",Rg=Buffer.from(gR),iY="\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\u017D\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\u017E\u0178";
function dl(e){let t=uY(e);if(t==="windows-1252"){let s=e.subarray(0,Rg.length).equals(Rg);return{text:e.toString("latin1",s?Rg.length:0).replace(/[\x80-\x9f]/g,i=>iY.charAt(i.charCodeAt(0)-128)),encoding:{
charset:t,bom:s}}}let r=t==="utf16be"?Buffer.from(e).swap16().toString("utf16le"):e.toString(t),n=r.startsWith(gR);return{text:n?r.slice(1):r,encoding:{charset:t,bom:n}}}function uY(e){if(e.length>=2&&e.length%2===0){let[t,r]=e;if(t===255&&r===254)return"utf16le";if(t===254&&r===255)return"utf16be";let n=[...e.subarray(0,64)],s=i=>n.filter((u,a)=>u===0&&a%2===i).length;
if(!(n.slice(0,4).every(i=>i>=9&&i<127)&&mR(e))&&s(0)!==s(1))return s(1)>s(0)?"utf16le":"utf16be"}return mR(e)?"utf8":"windows-1252"}function Ie(e){return e.replace(/[\u00a0\u2007\u202f]/g," ")}function bR(e){
return`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`}var wn=/\r\n|\r|\n/,Ps=String.raw`\x1b\[[\d;]{0,20}m`;function wt(e){let t=0;return e.split(wn).map(r=>{let n={text:r,at:t};return t+=r.length+(e.startsWith(`\r
`,t+r.length)?2:1),n})}function Ne({text:e,at:t},r=0,n=e.length){let s=e.slice(r,n).trimStart();return{text:s.trimEnd(),at:t+n-s.length}}function Lr(e,t,r){return{from:t,to:t,text:r.replaceAll(`
`,wn.exec(e)?.[0]??`
`)}}function Rs(e,t){let r="",n=0;for(let s of t.toSorted((o,i)=>o.from-i.from))r+=e.slice(n,s.from)+s.text,n=s.to;return r+e.slice(n)}function Me(e,t){let[r,n]=[0,e.length-1];for(;r<n;){let s=Math.ceil(
(r+n)/2);(e[s]?.at??0)<=t?r=s:n=s-1}return r}function pl(e){let t=/^\s*```[a-z]*/i.exec(e)?.[0].indexOf("`"),r=e.trimEnd().length-3;return t===void 0||r<t+3||!e.startsWith("```",r)?e:`${e.slice(0,r).replace(
/```[a-z]*/i,({length:n})=>" ".repeat(n))}   ${e.slice(r+3)}`}function hl(e){return e.replaceAll("\0","").split(wn).flatMap(r=>r.trim()||[]).join(" ")}function ve(e){return`"${e.length>200?`${e.slice(
0,200)}\u2026`:e}"`}var aY=100,it=class{name;#e=[];constructor(t){this.name=t}warn(t,r){this.#e.push({line:t,message:r})}fault(t,r){return new V(`${this.name}, line ${t+1}: ${r}`)}checkDepth(t,r){if(!(r<=
_t.planDepth))throw this.fault(t,`This is nested deeper than the limit of ${_t.planDepth} levels. Flatten it.`)}checkCount(t){if(t<=_t.planTasks)return;let r=String(_t.planTasks).replace(/\B(?=\d{3}$)/,
",");throw new V(`${this.name} has more than the limit of ${r} tasks. Split it into several plans.`)}warnings(){let t=this.#e.toSorted((n,s)=>n.line-s.line).slice(0,aY).map(({line:n,message:s})=>`${this.
name}, line ${n+1}: ${s}`),r=this.#e.length-t.length;return r>0?[...t,`${this.name}: ${r} more like these, further down.`]:t}};var ml="<!-- --> ",cY=/^<(del|s|strike)>(.+)<\/\1>$/s,lY=/^((?:\*\*)?(?:(?:[A-Za-z]{1,8}[- ]?)?\d[\d.]{0,12}[:)]? )?(?:\*\*)?)(~~?)([^\s~](?:[^~]|~(?!~))*?)\2((?:\*\*)?(?:\.?|\s?[:,] .*|\s+(?:[-–—]+\s|[_*]?\(|<!--).*))$/s,
fY=new RegExp(Ps,"g"),dY=/^[*_]{0,2}(\d{1,9}(?:\.\d{1,9}){0,9})[.):]?[*_]{0,2}\s/;function vn(e,t=!1){let r=pY(t?`~~${e.text}`:e.text),n=r??e.text,s=t||r!==void 0;if(n.startsWith(ml))return{text:n.slice(
ml.length),struck:s,number:void 0,source:e};let o=Ie(n).replace(fY,"").replaceAll("	"," ").trim();return{text:o,struck:s,number:dY.exec(o)?.[1],source:e}}function pY(e){if(e.startsWith("<"))return cY.
exec(e)?.[2];let t=e.includes("~")?lY.exec(Ie(e)):null;return t?`${t[1]}${t[3]}${t[4]}`:void 0}function yR({source:{text:e,at:t},struck:r}){if(r)return[];let n=e.includes("~")||e.startsWith(ml);return[
{from:t,to:t+e.length,text:n?`<del>${e}</del>`:`~~${e}~~`}]}function _R(e){let{text:t,struck:r,number:n}=vn({text:e,at:0});return t!==e||r||n?.includes(".")?ml+e:e}function gl(e){return e.map(({title:t,details:r})=>`- [ ] ${_R($g(t))}${r?.trim()?hY(r):""}`).join(`
`)}function $g(e){return hl(e)||"Untitled"}function hY(e){return`

  \`\`\`text
${e.replaceAll("\0","").trimEnd().split(wn).map(r=>r&&`      ${r}`).join(`
`)}
  \`\`\`
`}var Cg=String.raw`(?:[\s\u200b-\u200f\u2060]|${Ps})`,mY=String.raw`(?:\*(?!\*)|[-+•◦▪‣·●○‐‑–—−－]|\\-|\d{1,9}(?:\.\d{1,9}){1,5}\.?|\d{1,9}\\?[.)]|[a-z][.)](?=\s))`,gY=new RegExp(
`^(${Cg}{0,500})((?:${mY}${Cg}{0,500}){0,3})`),bY=/^(~~)?(\\?[[［【]([^[\]［］【】\\]{0,8})\\?[\]］】]|[☐☑☒]\ufe0f?)(\\?\*(?=\s|$))?/,yY=new RegExp(`${Cg}|\uFE0F|&nbsp;`,"g"),_Y=/^\([^\s)]*(?: "[^"]*")?\)/,
wY=[[/^[_☐]?$/,"open"],[/^[xXｘＸхХ×✓✔✅☑☒✗✘✕✖√]+$/,"done"],[/^[!！]+$/,"blocked"],[/^[-–—~/>?.*+=•oOvV]$/,"unsure"],[/^(?:❌|[xX][-~/?!]|[-~/?!][xX])$/,"ambiguous"]];
function Ft(e){let[{length:t}="",r="",n=""]=gY.exec(e)??[];return{indent:r,bullets:n,length:t}}function Te(e){let t=Ft(e.text),r=bY.exec(e.text.slice(t.length));if(!r)return;let[n,s="",o="",i=o,u]=r,a=i.
replace(yY,""),c=wY.find(([d])=>d.test(a))?.[1],l=e.text.slice(t.length+n.length),f=_Y.test(l)||o==="[]"&&/^[a-z]/.test(l);if(!(!c||f||!t.bullets&&/^[:[]/.test(l)))return{box:{text:o,at:e.at+t.length+
s.length,mark:c,optional:u!==void 0},rest:Ne(e,t.length+n.length),struck:s!==""}}function wR(e){let t=e.text.search(/ \[[ xX!~-]\]$/),r=t>0?Te(Ne(e,t))?.box:void 0;return r&&{box:r,rest:Ne(e,0,t)}}function vR({
text:e},t){return/^[☐☑☒]/.test(e)?t==="x"?"\u2611":"[!]":e.replace(/^(\\?.)[^\\]*(\\?.)$/,`$1${t}$2`)}var vY=/^(?:<[^<>]{1,80}>|[-*_`~#\s]){0,12}(?:\[\s?[xX]?\s?\](?![(:[])|\[ \]|\([ xX]?\)\s|\{[ xX]\}|\[[xX]?\s(?![^\]]*\])|[xX]?\]\s|⬜|🔲|□|◻|<input[^<>]{0,80}checkbox)/u,
EY=new RegExp("^(?:\\[(?:todo|to do|done|wip|pending|open|blocked|in progress|\\p{L})\\](?![(:[])|TODO\\b|\u2705|\u2714|\u2713|\u274C|\u{1F504})","iu"),kY=/(?:\s\[[ xX]\]$|[-*>:]\s?\[ \]\s|^\S{1,20}\s\[[ xX]\]\s)/;
function Lg(e){let t=Ft(e),r=e.slice(t.length).trimEnd();return vY.test(r)||t.bullets!==""&&EY.test(r)?!0:r.includes("[")&&kY.test(r.replace(/`[^`]*`/g,""))}var xY=new RegExp(`^(?:\\p{Lu}\\p{Ll}*(?:[\\s,.]|$)|[^\\p{L}\\p{N}./~$[(!"']|(?:the|that|an?|all|it|its|no|none|n\\/a|tbd|todo|by|in|on|each|every|check|ensure|confirm|see|run|open|users?|tests|manual(?:ly)\
?|visual(?:ly)?|make sure)(?:[\\s,.]|$))`,"u"),SY=/^[\p{L}\s,]+\s(?:is|are|should|must|works?|passes|pass|loads|shows|appears?|exists?|returns|succeeds)\b/u,TY=/^\s*(?:$|[.,;(#→]|[-–—<]|&&|(?:and|then|passes|succeeds|exits|is green|should|must)\b)/;
function ER(e){let t=e.replace(/^(?:run|execute|with):?\s+(?=`)/i,"");if(!t)return;if(!t.startsWith("`"))return t.includes("`")||xY.test(t)||SY.test(t)||/^(?:N\/A|TBD|TODO)\b/.test(t)?[]:[t.replace(/^\$\s+/,
"")];let r=[];for(;t.startsWith("`");){let[n=""]=/^`+/.exec(t)??[],s=AY(t.matchAll(/`+/g),i=>i.index>0&&i[0]===n),o=s&&t.slice(n.length,s.index).trim();if(!o)return;if(t=t.slice(s.index+n.length),r.length===
0&&!/\s/.test(o)&&!TY.test(t))return[];r.push(o.replace(/^\$\s+/,"")),t=t.replace(/^(?:\s|[,;+]|&&|passes|and|then|run){0,12}(?=`)/,"")}return r}function AY(e,t){for(let r of e)if(t(r))return r}var OY=/^([*_]{0,3})(verify(?: with| command)?|verification|gates?|must[- ‑]?haves?)([*_]{0,3})\s?([:：]|(?=`[^`]+`$))([*_]{0,3}(?=[\s`]|$))?/i,PY=/verif|gate|must/i,kR='Write the command on that l\
ine, like "- Verify: `npm test`".';function or(e){if(!PY.test(e))return;let t=En(e),[r,n="",s="",o,,i]=OY.exec(t)??[];if(!r)return;let u=t.slice(r.length).trim(),a=n&&!o&&!i&&u.endsWith(n);return{key:/^v/i.
test(s)?"verify":/^g/i.test(s)?"gates":"must-have",value:a?u.slice(0,-n.length).trim():u}}function En(e){let{indent:t,bullets:r}=Ft(e),n=/^.*\s|^-/s.exec(r)?.[0]??"",s=Te({text:e,at:0})?.rest.text??e.
slice(t.length+n.length);return Ie(s).trim()}function bl(e,t,r){let n={verify:[],gatesLater:!1,mustHaves:[]};for(let[s,o]of e.entries()){let i=o.isCode?void 0:or(o.text);if(!i)continue;let u=i.value?[
i.value]:RY(e,s);if(i.key==="must-have")for(let a of u)n.mustHaves.push(a);else if(i.key==="gates")/^[*_`]*later[*_`]*(?:$|[.,;:]|\s+[-–—(]|\s+(?:because|since|until|as)\b)/i.test(i.value)?n.gatesLater=
!0:r.warn(o.index,`"Gates:" takes only "later", so ${ve(i.value)} changes nothing.`);else for(let a of u.length>0?u:[""]){let c=ER(a);for(let l of c??[])n.verify.push(l);if(c?.length===0)r.warn(o.index,
`"Verify:" is not run, because ${ve(a)} does not read as a command. ${kR}`);else if(!c){let l=`"Verify:" has ${a?"empty or unclosed backticks":"no command"}. ${kR}`;if(t)throw r.fault(o.index,l);r.warn(
o.index,l)}}}return n}function RY(e,t){let r=e[t]?.text??"",n=o=>/^\s*(?:[-*+]|\d+[.)])\s/.test(o),s=[];for(let o=t+1;o<e.length;o++){let{text:i="",isCode:u}=e[o]??{};if(!i.trim()&&s.length===0)continue;
let a=i.search(/\S/)-r.search(/\S/),c=a>0||a===0&&!n(r)&&(n(i)||/^\s*`/.test(i));if(u||!c||or(i))break;s.push(En(i))}return s}var Dg="context",gi={title:["title","name","task","story","description"],done:["passes","completed","done","complete","passed","pass"],blocked:["blocked"],skipped:["skipped","skip"],status:["status","\
state"],priority:["priority"]},$Y=new Set([...gi.done,...gi.blocked,...gi.skipped,...gi.status,"priority","parallelgroup"]),xR={verify:"Verify",gates:"Gates",musthave:"Must-have",musthaves:"Must-have"},
CY=[[/^(?:done|completed?|finished|closed|pass(?:ed|es|ing))$/,"done"],[/^blocked$/,"blocked"],[/^(?:skipped|deferred|cancell?ed|wontfix)$/,"skipped"],[/^(?:|open|todo|new|pending|ready|notstarted|inprogress|doing|fail(?:ed|ing))$/,
"open"]],zt=e=>e.toLowerCase().replace(/[-_\s]/g,"");function qt({fields:e},t){return gi[t].flatMap(r=>e.find(({key:n})=>zt(n)===r)??[])[0]}function Ig({value:e}){let t=String(e??"").trim();return/^(?:true|yes|y|on|1|x|done)$/i.
test(t)?!0:/^(?:false|no|n|off|0|)$/i.test(t)?!1:void 0}function SR(e,t){let r=new Set;for(let{key:u,line:a}of e.fields){if(r.has(zt(u)))throw t.fault(a,`${ve(u)} is given twice in one task. Remove on\
e.`);r.add(zt(u))}let n=qt(e,"title"),s=typeof n?.value=="object"?"":hl(String(n?.value??""));if(!s)throw t.fault(e.line,'This task has no title. Give it a "title" that is text.');let o=LY(e,t);o==="s\
kipped"&&t.warn(e.line,`${ve(s)} is marked as skipped.`);let i=e.fields.filter(u=>u!==n&&!$Y.has(zt(u.key)));return{title:s,state:o,details:i.flatMap(DY).join(`
`),...bl(i.flatMap(IY),o==="open",t)}}function LY(e,t){let r=["skipped","done","blocked"].filter(i=>{let u=qt(e,i),a=u&&Ig(u);if(u&&a===void 0)throw t.fault(u.line,`"${u.key}" is ${ve(String(u.value))}\
, which is neither true nor false. Write one of those.`);return a}),n=qt(e,"status");if(r[0]||!n)return r[0]??"open";let s=String(n.value??""),o=CY.find(([i])=>i.test(zt(s)))?.[1];return o&&!(o==="don\
e"&&qt(e,"done"))?o:(t.warn(n.line,`This task is read as open, though its "${n.key}" is ${ve(s)}.`),"open")}function Ng(e){return Array.isArray(e)?e.flatMap(Ng):e==null||e===""?[]:[typeof e=="object"?
JSON.stringify(e):String(e).trimEnd()]}function DY({key:e,value:t}){let r=Ng(t);return r.length===0?[]:Array.isArray(t)?[`${e}:`,...r.map(n=>`- ${n}`)]:r.map(n=>`${e}:${n.includes(`
`)?`
`:" "}${n}`)}function IY({key:e,value:t,line:r}){if(zt(e)===Dg)return[];let n=Object.hasOwn(xR,zt(e))?xR[zt(e)]:void 0;return Ng(t).flatMap(s=>{if(n==="Verify"&&!s.startsWith("`"))return[{text:`Verify\
: \`\`\`\`\` ${s} \`\`\`\`\``,index:r}];if(n)return[{text:`${n}: ${s}`,index:r}];let o;return s.split(wn).map(i=>{let u=/^\s*(`{3,}|~{3,})/.exec(i)?.[1],a=o!==void 0||u!==void 0;return o?u?.startsWith(
o)&&(o=void 0):o=u,{text:i,index:r,isCode:a}})})}var NY=["userstories","tasks","stories","features"];function yl(e,t){let[r,...n]=NY.flatMap(s=>e.filter(({key:o,size:i})=>i>0&&zt(o)===s));for(let{key:s,line:o}of n){if(s===r?.key)throw t.fault(o,`"${s}\
" is given twice. Join the two lists.`);t.warn(o,`"${s}" is not read, because the tasks are taken from "${r?.key}".`)}return r}function _l(e,t){return new V(`${e} has no task. List them like this: ${t}`)}
function wl(e,t,r){let n=t.records.map(o=>({record:o,task:SR(o,r),priority:t.byPriority?FY(o,r):1/0}));n.sort((o,i)=>o.priority===i.priority?0:o.priority-i.priority);let s=t.records.map(o=>qt(o,"done")?.
key).find(Boolean)??t.doneKey;return{text:e,tasks:n.map(({task:o})=>o),criteria:[],warnings:r.warnings(),mark(o,i){let u=n[o]?.record;if(!u)throw new RangeError(`${r.name} has no task ${o+1}.`);return Rs(
e,zY(e,u,i,s))},add(o){if(o.length===0)return e;let i=n.at(-1)?.priority??1/0,u=o.map(({title:a,details:c},l)=>({title:$g(a),...c?{[Dg]:c}:{},...Number.isFinite(i)?{priority:Math.floor(i)+1+l}:{},[s]:!1}));
return Rs(e,[t.append(u)])}}}var TR=["critical","high","medium","low"];function FY(e,t){let r=qt(e,"priority"),n=String(r?.value??"").trim().toLowerCase();if(!r||!n)return 1/0;let s=TR.includes(n)?TR.
indexOf(n):Number(n.replace(/^p/,""));if(Number.isFinite(s))return s;throw t.fault(r.line,`The priority ${ve(n)} gives no order. Write a number; the lowest goes first.`)}function zY(e,t,r,n){let s=[],
o=qt(t,"status"),i=qt(t,r);i?s.push(AR(e,i,!0)):o&&typeof o.value=="string"?s.push(Fg(e,o,r)):s.push(t.extend({[r==="done"?n:r]:!0}));for(let u of["done","blocked","skipped"]){let a=u===r?void 0:qt(t,
u);a&&Ig(a)&&s.push(AR(e,a,!1))}return s}function AR(e,t,r){let n=e.slice(t.from,t.to).replace(/["']/g,"");if(/^[01]$/.test(n))return Fg(e,t,r?"1":"0");let s=/^(?:yes|no)$/i.test(n)?r?"yes":"no":String(
r),o=/^[A-Z]{2}/.test(n)?s.toUpperCase():s.replace(/^./,i=>/^[A-Z]/.test(n)?i.toUpperCase():i);return Fg(e,t,o)}function Fg(e,{from:t,to:r},n){if(t===r)return{from:t,to:r,text:`${e[t-1]===":"?" ":""}${n}${e[r]===
"#"?" ":""}`};let s=/["']/.exec(e.charAt(t))?.[0]??"";return{from:t,to:r,text:s+n+s}}function bi(e){return JSON.stringify(e).replace(/[\u007f-\u00a0\u2007\u2028\u2029\u202f\ufeff\ufffe\uffff]/g,bR)}var qY='{ "userStories": [{ "title": "Add the parser", "passes": false }] }';function PR(e,t){let r=new it(t),n=wt(e),s=jY(Ie(pl(e)).replace(/^\ufeff/," "),n,r),o=p=>Me(n,p.offset),i=OR(s).map(([p,g])=>({
key:String(p.value),line:o(p),size:g.type==="array"?g.children?.length??0:0,node:g})),u=(s?.type==="array"?s:yl(i,r)?.node)?.children??[],a=u.at(-1);if(!a)throw _l(t,qY);r.checkCount(u.length);let c=p=>{
let g=p&&n[o(p)],m=p&&g?e.slice(g.at,p.offset):".";return m.trim()?" ":`
${m}`},l=(p,g)=>Object.entries(p).map(([m,b])=>`${g}${bi(m)}: ${bi(b)}`).join(","),f=(p,g)=>Lr(e,p.offset+p.length,g),d=p=>{let g=(_,y)=>({key:_,value:pR(y),line:o(y),from:y.offset,to:y.offset+y.length}),
m=p.children?.at(-1)??p,b=p.type==="string";return{line:o(p),fields:b?[g("title",p)]:OR(p).map(([_,y])=>g(String(_.value),y)),extend:_=>b?{from:p.offset,to:p.offset+p.length,text:`{${l({title:p.value,
..._}," ")} }`}:f(m,`,${l(_,c(m))}`)}},h=p=>{let[g,m]=[c(a),c(a.children?.at(-1))];return f(a,p.map(b=>`,${g}{${l(b,m)}${m===" "?" ":g}}`).join(""))};return wl(e,{records:u.map(d),doneKey:"passes",byPriority:!0,
append:h},r)}function jY(e,t,r){let n=fR(e,!0),s=[];for(;n.getPosition()<e.length;){n.scan();let c=e.charAt(n.getTokenOffset());c==="["||c==="{"?r.checkDepth(n.getTokenStartLine(),s.push(c==="["?"]":"\
}")):c===s.at(-1)&&s.pop()}let o=[],i=dR(e,o,{allowTrailingComma:!0,allowEmptyContent:!0}),[u]=o;if(!u)return i;let a=hR(u.error).replace(/\B[A-Z]/g," $&").toLowerCase();throw r.fault(Me(t,u.offset),`\
This is not valid JSON (${a}). Check its commas, brackets and straight double quotes.`)}function OR(e){return e?.type==="object"?(e.children??[]).map(({children:t})=>t):[]}var GY="(?:(?:deferred|future)(?: (?:work|tasks|items|ideas|enhancements|improvements|considerations))?|out of scope|not in scope|non goals)",MY="(?:(?:acceptance|success) criteri(?:a|on)|validation c\
hecklist|definition of done|dod|must haves)",BY="(?:(?:implementation |sub ?)?(?:tasks?|plan|steps)|to ?dos?)(?: ?list)?",UY=Object.entries({deferred:GY,criteria:MY,tasks:BY}).map(([e,t])=>[e,new RegExp(
`^${t}(?: (?:and |or )?${t})?$`)]),RR=/[([（]([^()[\]（）]*)[)\]）]/g,$R=200;function yi(e){if(e.length>$R)return;let t=[...e.matchAll(RR)].map(n=>n[1]??""),r=[e.replace(RR," "),...t].map(n=>n.replace(
/<[^<>]*>|\{#[^{}]*\}|:[a-z_]+:/g," ").toLowerCase().replace(/[^\p{L}\p{N}]+/gu," ").replace(/^[\d ]+/,"").trim());return UY.find(([,n])=>r.some(s=>n.test(s)))?.[0]}var ZY=/^[^\p{L}]{0,12}(?:task|(?:user )?story)[ -]?#?[A-Z]?\d[\d.]{0,12}[a-z]?(?![\p{L}\p{N}])/iu,
HY=/^[^\p{L}]{0,12}(?!PHASE|STEP|UTF|SHA|ISO|RFC)(?:[A-Z]{1,8}-|US ?|T)\d[\d.]{0,12}[a-z]?[\]*_]{0,3}(?: ?[:：]| [-–—] |(?<=[.\]]) )/u;function CR(e){let t=Ie(e.slice(0,60)).replace(/\s+/g," ");return ZY.
test(t)||HY.test(t)}function LR(e){let{indent:t}=Ft(e.text),r=Ne(e,t.length+(/^#*/.exec(e.text.slice(t.length))?.[0].length??0)),n=r.text.endsWith("#")?r.text.search(/\s#+$/):-1;return n<0?r:Ne(r,0,n)}
var WY=/^([^\p{L}\p{N}*_|>[-]{0,6}(\*\*|__))((?:(?!\2).)+)\2\s?(?:\([^()]*\))?:?$/u;function zg(e){let t=Ne(e),[,r,,n]=t.text.length<=2e3&&WY.exec(t.text)||[];return r&&n?Ne(t,r.length,r.length+n.length):
void 0}function DR(e){return zg({text:e,at:0})?!0:new RegExp("^\\s?(?:[*_]?\\p{Lu}[^.]*|\\p{Ll}[^.]*:\\s*)$","u").test(e.slice(0,$R))&&yi(e)!==void 0}function IR(e){let t=/<(?:summary|h([1-6]))(?:\s[^<>]*)?>(?:\s?<(?:b|strong|h\d)>)?/i.
exec(e.text);if(!t)return;let r=t.index+t[0].length,n=e.text.slice(r).search(/<\/(?:summary|h\d|b|strong)>|$/i);return{text:Ne(e,r,r+n),level:t[1]?Number(t[1]):void 0}}var VY="<!-- prettier-ignore-end -->",KY=new RegExp(String.raw`[\u200b-\u200f\u2060\ufeff]|${Ps}`,"g"),JY=/^<\/?(?!(?:pre|script|style|textarea)\b)[a-z][a-z\d-]*(?:[\s/>]|$)/i,YY={html:!0,maxNesting:2*
_t.planDepth+4},qg=new li(YY).disable(["inline","reference","linkify","replacements","smartquotes","text_join"]),NR={alt:["paragraph","blockquote"]};qg.block.ruler.before("html_block","tag",FR("tag",e=>JY.
test(e)),NR);qg.block.ruler.before("paragraph","label",FR("label",(e,t)=>t<2&&DR(e)),NR);function FR(e,t){return(r,n,s,o)=>{let i=r.src.slice((r.bMarks[n]??0)+(r.tShift[n]??0),r.eMarks[n]);return t(i,
r.sCount[n]??0)?(o||(r.push(e,"",0).map=[n,n+1],r.line=n+1),!0):!1}}function vl(e,t){let r=wt(e).map(({text:l,at:f},d)=>({text:l,at:f,index:d,kind:"blank",level:0,itemEnd:void 0})),n=l=>l.text.trim()!==
"",s=r.findLast(n),o=s?.text.trim()===VY?r.slice(0,s.index):r,i={lines:r,end:o.findLastIndex(n)+1,closer:void 0};for(let l of QY(r))l.kind="front-matter";let u=r.slice(0,i.end).map(l=>l.kind==="front-\
matter"?"":XY(l)),[a,c]=[0,0];for(let{type:l,map:f,level:d,tag:h,markup:p,content:g}of qg.parse(`${u.join(`
`)}
`,{})){(l==="list_item_close"||l==="blockquote_close")&&a--;let m=f&&r[f[0]];if(!m)continue;let[b,_]=f;if((l==="list_item_open"||l==="blockquote_open")&&t.checkDepth(b,++a),b<c)continue;let y=(v,E=_)=>{
for(let k of r.slice(b,E))k.kind=v};if(l==="list_item_open")m.itemEnd??=_;else if(l==="paragraph_open")y("text");else if(l==="code_block")y("indented");else if(l==="tag"||l==="label")m.kind=l;else if(l===
"tr_open")m.kind=m.kind==="table-head"?m.kind:"row";else if(l==="thead_open")m.kind="table-head";else if(l==="blockquote_open")y("quote"),c=_;else if(l==="heading_open"){let v=p.startsWith("#")?b:_-2;
y("text",v+1),d===0&&Object.assign(r[v]??m,{kind:"heading",level:Number(h[1])})}else if(l==="fence"||l==="html_block"){let v=l==="fence"?eX(p,g,_-b):tX(g);y(v||m.text.includes("[tasklist]")?"unclosed":
"hidden"),d===0&&(i.closer=v)}}return i}function XY(e){let{indent:t,length:r}=Ft(e.text),n=t.replace(KY,"").replace(/[^\t]/g," "),s=Te(e);return s&&(r>t.length||!s.rest.text.startsWith("|"))?`${n}- ${e.
text.slice(r)}`:n+Ie(e.text.slice(t.length)).replace(/^(#{2,6})(?=[\p{L}[])/u,"$1 ")}function QY(e){let t=e.findIndex(({text:i})=>!/^(?:<!--.*-->)?$/.test(i.trim())),r=e[t]?.text.trim();if(r!=="---"&&
r!=="+++")return[];let n=e.findIndex(({text:i},u)=>u>t&&[r,"..."].includes(i.trimEnd())),s=e.slice(t+1,Math.max(n,0)).filter(({text:i})=>!/^\s*(?:#|$)/.test(i));return/^\s*["']?[\w-]+["']?\s*[:=]/.test(
s[0]?.text??"")&&!s.some(i=>/^\S/.test(i.text)&&Te(i))?e.slice(t,n+1):[]}function eX(e,t,r){return t.split(`
`).length===r?e:void 0}function tX(e){let t=e.trimStart().toLowerCase(),r=/^<([a-z]+)/.exec(t)?.[1],s=r?`</${r}>`:[["<!--","-->"],["<?","?>"],["<![","]]>"],["<!",">"]].find(([o=""])=>t.startsWith(o))?.[1];
return s&&!t.includes(s)?s:void 0}function El(e){let t=e.map(({text:s})=>s.search(/\S/)),r=t.reduce((s,o)=>o>=0&&o<s?o:s,1/0),n=t.findIndex(s=>s>=0);return e.slice(n).map(({text:s})=>s.slice(r)).join(
`
`).trimEnd()}var Ae={summary:7,bold:8,boldTask:9,inBoldTask:10,plain:11,item:12};function kl(e,t){let r=new Map,n,[s,o]=[0,-1],i=(u,a)=>{for(;n&&a(n);n=n.parent)n.end=Math.min(n.end,u)};for(let u of e.slice(0,t)){
let{index:a,kind:c}=u,l=a<s;i(a,b=>b.end<=a),u.itemEnd&&([s,o]=[Math.max(s,u.itemEnd),a]),c==="tag"&&/<\/details/i.test(u.text)&&jg(n,Ae.summary)&&i(a,({level:b})=>b>=Ae.summary),c==="text"&&a>=s&&i(a,
({level:b,line:_})=>b===Ae.plain&&o>_);let f=l&&!u.itemEnd?void 0:rX(u);if(!f)continue;let{text:d}=f,h=Te(d)??wR(d),p=f.level!==Ae.item&&CR(vn(d).text),g=h||p?void 0:yi(c==="label"?u.text:d.text),{level:m}=f;
if(!(m===Ae.summary&&!(h||p||g))){if(m===Ae.bold&&(h||p))m=Ae.boldTask;else if(m===Ae.bold){let b=jg(n,Ae.boldTask);b&&(u.text.includes(":")||o<b.line)&&(m=Ae.inBoldTask)}m!==Ae.item&&i(a,b=>b.level>=
m),n={line:a,end:u.itemEnd??t,level:m,text:d,boxed:h,namesTask:p,role:g,parent:n},r.set(a,n)}}return r}function jg(e,t){return!e||e.level===t?e:jg(e.parent,t)}function rX(e){if(e.itemEnd){let n=e.kind===
"text"&&e.itemEnd>e.index+1&&!Te(e)?En(e.text):"";return n&&yi(n)?{text:{text:n,at:e.at},level:Ae.item}:void 0}if(e.kind==="heading")return{text:LR(e),level:e.level};if(e.kind==="tag"){let r=IR(e);return r&&
{text:r.text,level:r.level??Ae.summary}}if(e.kind!=="label"||or(e.text)&&!yi(e.text))return;let t=zg(e);return t?{text:t,level:Ae.bold}:{text:Ne(e),level:Ae.plain}}function Dr(e,t){let r;for(let n=e;n&&
n!==t;n=n.parent){if(n.role==="deferred")return r?.role==="criteria"&&!t?r:n;n.role&&(r??=n)}return r?.role==="criteria"?r:void 0}var nX={quote:'is in a quote, so it is not read. Remove the ">" if it should be.',indented:"is indented so far that it is code, and is not read. Indent it less if it should be.",unclosed:"is not read,\
 because the code fence or comment above it is still open. Close that before it.","front-matter":"is in the front matter, so it is not read. Move it below if it should be."};function zR(e,t){let r,n="";
for(let{kind:s,text:o,index:i}of e){if(s===r)continue;r=void 0;let u=nX[s];if(!u){s!=="blank"&&(n=o);continue}let a=s==="quote"?o.replace(/^[\s>*+-]*>/,""):o,c=s!=="front-matter"&&s!=="unclosed"&&or(a)?.
key==="verify";!c&&!Te({text:a.replace(/^\s*[#|]+/,""),at:0})||(r=s,!(s==="indented"&&/\b(?:examples?|samples?)\b/i.test(n)&&n.trimEnd().endsWith(":"))&&t.warn(i,`This ${c?'"Verify:" line':"checkbox"}\
 ${u}`))}}function qR({title:e,line:t,end:r},n,s){/\sVerify:\**\s*`/.test(e.text)&&s.warn(t,'A "Verify:" in a title is not run. Put it on a line of its own, under the task.');let o=a=>/^ *(?:[-*+]|\d+[.)]) /.
exec(n[a]?.text??"")?.[0].replace(/\d+/,"1"),i=n[r];i?.kind==="text"&&o(t)&&o(r)===o(t)&&n[r-1]?.kind!=="blank"&&!Te({text:i.text,at:0})&&!or(i.text)&&s.warn(r,'This item has no box, so it is not a ta\
sk. Write "[ ]" before it if it should be.')}function jR(e){return MR(e).map(({text:t})=>t.replace(/[*_`]/g,""))}function GR(e,t){let r=MR(e).map((u,a)=>{let c=Te(u);return{boxed:c&&(c.box.text==="[]"||c.box.mark==="unsure")&&sX.test(t[a]??"")?void 0:
c,text:c?.rest??u,column:t[a]??""}}),[n,...s]=r.flatMap(({boxed:u})=>u??[]);if(!n)return;let o=u=>r.find(({column:a,text:c})=>c.text&&u.test(a)),i=o(/^(?:task\s)?title$/i)??o(/^tasks?(?:\sname)?$/i)??
r.reduce((u,a)=>a.text.text.length>u.text.text.length?a:u);return{box:n.box,rest:i.text,struck:i.boxed?.struck,steps:s.map(({box:u})=>u),notes:r.filter(u=>u!==i&&!/^[-–—]?$/.test(u.text.text)).map(
({column:u,text:a})=>`${u?`${u}: `:""}${a.text.replaceAll("\\|","|")}`)}}var sX=/^(?:default|value|type|example|input|output|expected|returns?)/i;function MR(e){let t=Ne(e),r=0,n=t.text.split(/(?<!\\)\|/).
map(({length:s})=>(r+=s+1,Ne(t,r-s-1,r-1)));return t.text.startsWith("|")?n.slice(1):n}var xl=class{entries=[];criteria=[];#e;#t;#l=new Set;#n;#r;#i={end:0,excuse:""};#s;#u=[];constructor(t,r){this.#e=t,this.#t=r;let n=kl(t.lines,t.end);for(let s of t.lines.slice(0,t.end)){for(;this.#n&&
this.#n.end<=s.index;)this.#n=this.#n.parent;this.#r&&this.#r.end<=s.index&&this.#f();let o=n.get(s.index);o?this.#m(o,s):s.kind==="text"?this.#g(s):s.kind==="row"||s.kind==="table-head"?this.#b(s):(s.
kind==="label"||s.kind==="tag")&&this.#d(s)}this.#f(),zR(t.lines,r)}#o(t){return this.#r&&t.index<this.#r.end?this.#r:void 0}#f(){let t=this.#r;!t||!Gg(t)||(this.#t.warn(t.line,`${ve(t.title.text)} ha\
s no checkbox in or under it, so it is not a task.`),this.#r=void 0)}#m(t,r){this.#n=t,r.itemEnd||(this.#s=void 0);let n=this.#o(r),s=t.namesTask||t.role==="tasks"&&n?.section?.level===1;if(n&&Gg(n)&&
s&&(this.#r=void 0),t.boxed)this.#c(t.boxed,r,t.end);else if(t.namesTask&&!this.#o(r)&&Dr(t)?.role!=="criteria"){let o=vn(t.text),i=Mg(o,void 0,Dr(t));this.#r={line:r.index,end:t.end,title:o,box:void 0,
steps:[],excuse:i,section:t}}else Lg(t.text.text)&&this.#a(r)}#g(t){let r=Te(t);if(!r)return void this.#d(t);let n=t.itemEnd??oX(this.#e.lines,t),s=/^\d[\d.]*\d|^\d/.exec(Ft(t.text).bullets)?.[0],o=s?.
includes(".")?s:vn(r.rest,r.struck).number,i=this.#r;i&&this.#s&&o?.startsWith(`${this.#s}.`)&&(o===s||!s)&&(i.end=Math.max(i.end,n)),this.#c(r,t,n)&&(this.#s=o??s)}#b(t){t.kind==="table-head"&&(this.#u=
jR(t));let r=GR(t,t.kind==="row"?this.#u:[]),n=this.#r?.cells&&this.#r.line===t.index-1;r&&(r.rest.text||t.kind==="row")?this.#c(r,t,t.index+1):!this.#o(t)&&t.kind==="row"&&(n||this.#y(t))&&this.#t.warn(
t.index,'This table row has no checkbox, so it is not a task. Add "[ ]" to make it one.')}#y(t){return/⬜|🔲|✅/u.test(t.text)||this.#u.slice(0,20).some(r=>/^(?:task|done)$/i.test(r))}#d(t){if(this.#o(
t)){/^[\s*+-]*(?:[*_`~]{1,2}|<li>\s?)\[ \]/.test(t.text.slice(0,200))&&this.#a(t);return}let r=or(t.text);r?.key==="must-have"&&r.value?this.criteria.push(r.value):t.itemEnd&&Dr(this.#n)?.role==="crit\
eria"?this.#p(En(t.text),t):r?this.#t.warn(t.index,`${ve(En(t.text))} belongs to no task, so it has no effect. Indent it under one.`):Lg(t.text)&&this.#a(t)}#a({index:t,text:r}){this.#t.warn(t,`${ve(r.
trim())} is not read as a task. To make it one, start the line with "- [ ] ".`)}#p(t,{index:r}){let n=[t];for(let s=this.#e.lines[r+1];s?.kind==="text"&&!s.itemEnd&&!Te(s);)n.push(s.text.trim()),s=this.#e.
lines[s.index+1];t&&this.criteria.push(n.join(" "))}#c(t,r,n){let{box:s,steps:o=[]}=t,i=vn(t.rest,t.struck),u=this.#o(r);if(u){let f=r.index<this.#i.end?this.#i.excuse:void 0,d=f??Mg(i,s,Dr(this.#n,u.
section));d&&!f&&(this.#i={end:n,excuse:d}),Gg(u)&&this.#h(u);for(let h of[s,...o])u.steps.push({box:h,line:r.index,excuse:d});return!1}let a=Dr(this.#n);if(a?.role==="criteria")return this.#p(i.text,
r),this.#l.has(a)||(this.#l.add(a),this.#t.warn(a.line,`The boxes under ${ve(a.text.text)} are criteria for the agent and the review, not tasks.`)),!1;if(!i.text){if(this.#e.lines.slice(r.index+1,n).some(
({text:f})=>f.trim()))throw this.#t.fault(r.index,"This checkbox has no title. Write one after it, on the same line.");return this.#t.warn(r.index,"This checkbox has no title, so it is not a task."),!1}
let c=o.map(f=>({box:f,line:r.index,excuse:void 0})),l=Mg(i,s,a);return this.#h({line:r.index,end:n,title:i,box:s,steps:c,excuse:l,section:this.#n,cells:t.notes}),!0}#h(t){this.#r=t,this.#s=void 0,this.#t.
checkCount(this.entries.push(t))}};function Gg({box:e,steps:t}){return!e&&t.length===0}function Mg(e,t,r){return e.struck?"it is struck through":t?.optional?'it is optional ("[ ]*")':r?.role==="deferr\
ed"?`it is deferred, under ${ve(r.text.text)}`:void 0}function oX(e,{index:t,text:r}){let n=r.search(/\S/),s=t+1;for(;(e[s]?.text.search(/\S/)??-1)>n;)s++;return s}function kn(e,t){let r=new it(t),n=vl(e,r),{entries:s,criteria:o}=new xl(n,r),i=s.map(u=>iX(u,n.lines,r));return{text:e,entries:s,tasks:i,criteria:o,warnings:r.warnings(),mark(u,a){let c=s[u];if(!c)throw new RangeError(
`${t} has no task ${u+1}.`);return Rs(e,cX(c,a))},add(u){if(u.length===0)return e;let a=[...i,...kn(gl(u),t).tasks].map(BR).join();for(let c of lX(e,n,s.at(-1),u)){let l=Rs(e,[c]);if(kn(l,t).tasks.map(
BR).join()===a)return l}throw new V(`No task can be added to ${t}. Close the code fence, comment or HTML at its end.`)}}}function iX(e,t,r){let n=uX(e);aX(e,n,r),qR(e,t,r);let s=t.slice(e.line+1,e.end),
o=e.cells?.map(i=>({text:i,index:e.line}))??s.map(({text:i,index:u,kind:a})=>({text:a==="heading"?i.replace(/^\s*#+/,""):i,index:u,isCode:!["text","label","heading"].includes(a)}));return{title:e.title.
text,state:n,details:e.cells?.join(`
`)??El(s),...bl(o,n==="open",r)}}function UR({box:e,steps:t}){let r=t.filter(({excuse:n})=>!n).map(n=>n.box);return e?[e,...r]:r}function uX(e){if(e.title.struck)return"skipped";let t=UR(e),r=t.length>
0?t:e.steps.map(({box:n})=>n);return r.every(({mark:n})=>n==="done")?"done":r.some(({mark:n})=>n==="blocked")?"blocked":e.excuse||t.length===0?"skipped":"open"}function aX({box:e,line:t,title:r,steps:n,
excuse:s},o,i){let u=ve(r.text);for(let a of e?[{box:e,line:t,excuse:void 0},...n]:n){let{mark:c,text:l}=a.box;if(c==="ambiguous")throw i.fault(a.line,`"${l}" could mean done or not done. Write "[x]",\
 "[ ]", or "[!]" for blocked.`);o==="skipped"||c==="done"||(a.excuse?i.warn(a.line,`This step of ${u} is skipped, because ${a.excuse}.`):c==="unsure"&&i.warn(a.line,`"${l}" in ${u} is read as open. Wr\
ite "[x]" if it is done.`))}o==="skipped"?i.warn(t,`${u} is skipped, because ${s??"none of its steps is required"}.`):o!=="done"&&e?.mark==="done"&&i.warn(t,`${u} is ticked but one of its steps is not\
, so it is still ${o}.`)}function cX(e,t){if(t==="skipped")return yR(e.title);let r=(i,u)=>({from:i.at,to:i.at+i.text.length,text:vR(i,u)}),n=UR(e),s=n.filter(({mark:i})=>i!=="done");if(t==="done")return s.
map(i=>r(i,"x"));let o=e.box??s[0]??n[0]??e.steps[0]?.box;return o?[r(o,"!")]:[]}function lX(e,{lines:t,end:r,closer:n},s,o){let i=gl(o).trimEnd(),u=(l,f)=>{let d=t.slice(0,l).findLast(h=>h.text.trim()!==
"");return Lr(e,d?d.at+d.text.length:0,f)},a=["##","#"].map(l=>u(r,`${n?`
${n}`:""}

${l} More tasks

${i}`)),c=s&&t[s.line];return c?.itemEnd&&/^\S/.test(c.text)?[u(s?.end??r,`
${i}`),...a]:a}function BR({title:e,state:t,verify:r,gatesLater:n,mustHaves:s}){return JSON.stringify([e,t,r,n,s])}var Je=Fe(Vn(),1);var Ir=Fe(Vn(),1);function ZR(e,t){let r=e.some(({text:s})=>/^[ -]*\t/.test(s)),n;for(let s of r?[0,2,4,8]:[0])try{return dX(e,e.map(({text:o})=>fX(o,s)).join(`
`),t)}catch(o){if(!(o instanceof V))throw o;n??=o}throw n}function fX(e,t){let r=Ie(e).replace(/^\ufeff/,"");return t===0?r:r.replace(/^[ \t-]*\t/,n=>n.replace(/([^\t]*)\t/g,(s,o)=>o+" ".repeat(t-o.length%
t)))}function dX(e,t,r){let n=wt(t),s=(d,h)=>r.fault(Me(n,d),`This is not valid YAML (${h}). Check its indentation, and put quotes around text that holds ": ".`),o=new Ir.Parser,i=[];for(let d of new Ir.Lexer().
lex(t)){for(let h of o.next(d)){if(h.type==="error")throw s(h.offset,h.message);i.push(h)}o.stack.length>8&&r.checkDepth(Me(n,o.offset),o.stack.length-2)}let u=[...new Ir.Composer({uniqueKeys:!1}).compose(
[...i,...o.end()])],a=u.flatMap(({errors:d})=>d)[0];if(a)throw s(a.pos[0],a.message);let[c,l]=u.filter(({contents:d})=>d&&d.range[1]>d.range[0]);if(l)throw r.fault(Me(n,l.range[0]),"A second YAML docu\
ment starts here. Join the two.");let f=d=>{let h=Me(n,d),[p,g]=[n[h],e[h]];return p&&g?g.at+Math.max(0,g.text.length-(p.at+p.text.length-d)):d};return{root:c?.contents,rangeOf:d=>(0,Ir.isNode)(d)&&d.
range?[f(d.range[0]),f(d.range[1])]:[0,0]}}var pX="tasks: [{ title: Add the parser, completed: false }]";function HR(e,t){let r=new it(t),n=wt(e),{root:s,rangeOf:o}=ZR(wt(pl(e)),r),i=m=>Me(n,o(m)[0]),u=((0,Je.isMap)(s)?s.items:[]).map(({key:m,
value:b})=>({key:String(m),line:i(m),size:(0,Je.isSeq)(b)?b.items.length:0,node:b})),a=(0,Je.isSeq)(s)?s:yl(u,r)?.node;if(!a?.items.length)throw _l(t,pX);r.checkCount(a.items.length);let c=m=>e.slice(
0,o(m)[1]).trimEnd().length,l=m=>e.slice(n[i(m)]?.at,o(m)[0]),f=(m,b)=>{let{at:_=0,text:y=""}=n[Me(n,c(m))]??{};return Lr(e,_+y.length,b.map(v=>`
${v}`).join(""))},d=m=>Object.entries(m).map(([b,_])=>`${b}: ${bi(_)}`),h=(m,b)=>{let[_,y]=o(b);return{key:m,value:Sl(b),line:Me(n,_),from:_,to:y}},p=m=>({line:i(m),fields:(0,Je.isMap)(m)?m.items.map(
({key:b,value:_})=>h(String(b),_??b)):[h("title",m)],extend(b){if(!(0,Je.isMap)(m)){let E=`{ ${d({title:String(Sl(m)),...b}).join(", ")} }`;return{from:o(m)[0],to:c(m),text:E}}let{key:_,value:y}=m.items.
at(-1);if(m.flow)return Lr(e,c(y??_),`, ${d(b).join(", ")}`);let v=l(_).replace(/\S/g," ");return f(m,d(b).map(E=>v+E))}}),g=m=>{let b=a.items.at(-1);if(a.flow)return Lr(e,c(b),m.map(y=>`, { ${d(y).join(
", ")} }`).join(""));let _=/^\s*/.exec(l(a))?.[0];return f(b,m.flatMap(y=>d(y).map((v,E)=>`${_}${E?" ":"-"} ${v}`)))};return wl(e,{records:a.items.map(p),doneKey:"completed",byPriority:!1,append:g},r)}
function Sl(e){return(0,Je.isSeq)(e)?e.items.map(Sl):(0,Je.isMap)(e)?Object.fromEntries(e.items.map(({key:t,value:r})=>[String(t),Sl(r)])):(0,Je.isScalar)(e)?typeof e.value=="number"?e.source:e.value:
(0,Je.isNode)(e)?String(e):null}var hX="The task list";function Bg(e){let{lines:t,end:r}=vl(e,new it("The issue")),n=[...kl(t,r).values()],s=(i,u)=>El(t.slice(i,u));if(n.every(({level:i})=>i>=Ae.plain)){let{entries:i,tasks:u,warnings:a}=kn(
e,"The issue");return u.length===0?void 0:a.length===0&&i.every(({line:l})=>t[l]?.itemEnd)?i.map(({line:l,end:f})=>s(l,f)).join(`
`):s(0,r)}let o=n.filter(i=>i.role==="tasks"&&!Dr(i)&&!WR(i.parent)).map(i=>({section:i,text:s(i.line+1,i.end).replace(/^(?:=+|-{2,})\s*\n/,"")})).filter(({text:i})=>kn(`# Plan

${i}`,hX).tasks.length>0);return o.length<=1?o[0]?.text:o.map(({section:i,text:u})=>`${i.level>1?"##":"#"} ${i.text.text}

${u}`).join(`

`)}function WR(e){return e?e.role==="tasks"||!!e.boxed||e.namesTask&&e.level>1||WR(e.parent):!1}function Tl(e,t){if(cl(`The plan ${t}`,Buffer.byteLength(e),_t.planBytes),e.includes("\0")){let o=Me(wt(e),e.indexOf("\0"));throw new it(t).fault(o,"This is not text, or the file mixes encodings. Save\
 it as UTF-8.")}if(/\.jsonc?$/i.test(t))return PR(e,t);if(/\.ya?ml$/i.test(t))return HR(e,t);let{entries:r,...n}=kn(e,t);if(n.tasks.length>0)return n;let s=`${t} has no task. Write each task as a chec\
kbox, like "- [ ] Add the parser".`;throw new V([s,...n.warnings.slice(0,3)].join(" "))}var VR=["done","limit","paused","waiting","stalled","stopped","error"];var Al=1,mX=rt({input:De(),output:De(),cacheRead:De(),cacheWrite:De()}),gX=rt({name:Y(),status:nt(["passed","flaky","failed"])}),bX=rt({kind:nt(["unverified","test-change","flaky","protected","unprove\
n"]),text:Y()}),yX=rt({type:Ct("opened"),by:Y().optional()}),_X=rt({type:Ct("request"),id:Y(),kind:nt(["label","continue","skip","replan","stop","dispatch","schedule","local"]),by:Y().optional(),guidance:Y().
optional(),iterations:De().optional(),task:Y().optional()}),wX=rt({type:Ct("started"),base:Y().optional(),url:Y().optional()}),vX=rt({type:Ct("task"),title:Y(),origin:nt(["agent","review","repair","gu\
idance","thread","change-request","check","merge"]),source:Y().optional()}),EX=rt({type:Ct("gates"),gates:Vo(Y(),Y())}),kX=rt({type:Ct("iteration"),n:De(),phase:nt(xc),task:Y(),attempt:De(),result:nt(
U4),seconds:De(),cost:De().optional(),estimated:cn().optional(),tokens:mX.optional(),model:Y().optional(),effort:Y().optional(),gates:Xt(gX).optional(),flags:Xt(bX).optional(),summary:Y().optional(),learnings:Xt(
Y()).optional(),reason:Y().optional(),output:Y().optional(),question:Y().optional(),patch:cn().optional(),proven:cn().optional(),findings:Xt(Y()).optional(),mustHaves:Xt(rt({text:Y(),met:cn()})).optional()}),
xX=rt({type:Ct("stopped"),outcome:nt(VR),reason:Y(),cause:nt(["question","approval","blocked","signal","closed"]).optional(),detail:Y().optional(),resumeAt:Y().optional()}),KR=i6("type",[yX,_X,wX,vX,EX,
kX,xX]);function JR(e,t){return`${JSON.stringify({v:Al,at:t.toISOString(),...e})}
`}function YR(e,t){return e.split(`
`).flatMap((r,n)=>r.trim()?SX(r,`${t}, line ${n+1}`):[])}function SX(e,t){let r=()=>new V(`${t} is damaged. Restore the file from git history, or remove that line.`),n;try{n=JSON.parse(e)}catch{throw r()}
if(typeof n?.v=="number"&&n.v>Al)throw new V(`${t} has format ${n.v}, from a newer Ralph. This one reads format ${Al}. Upgrade Ralph.`);if(n?.v!==Al)throw r();if(!KR.options.some(o=>o.shape.type.value===
n.type))return[];let s=KR.safeParse(n);if(!s.success)throw r();return[s.data]}var XR=`<!-- markdownlint-disable -->
<!-- prettier-ignore-start -->

`,QR=`

<!-- prettier-ignore-end -->
`;function $s(e){let t=`${XR}${e$(e)}${QR}`,r=el.parse(t,{}).at(-1);return r?.type==="fence"?`${XR}${e$(e)}
${r.markup}${QR}`:t}function e$(e){return e.replace(/^<!-- (markdownlint-disable|prettier-ignore-(start|end)) -->\r?(\n|$)/gm,"").trim()}function Cs({webUrl:e,branch:t},r,n){let s=`${n??t}/${r}`.split("/").map(encodeURIComponent).join("/");return`${e}/blob/${s.replaceAll("(","%28").replaceAll(")","%29")}`}var Ug=25;function t$(e,{tasks:t}){let r=Cr(e,"iteration").findLast(({phase:l})=>l==="review");if(!r)return[];if(r.result!=="reviewed")return[`**Review:** \u26A0\uFE0F it did not finish (${r.result}).\
 ${be(r.reason??"",400)}`.trimEnd()];let{findings:n=[],mustHaves:s=[],summary:o=""}=r,i=l=>t.findLast(({task:f})=>f.title===l)?.task.state==="done",u=n.length===0?"nothing found.":`${_n(n.length,"find\
ing")}.`,a=[...n.map(l=>`- ${i(l)?"Mended, not reviewed again":"Open"}: ${be(l,300)}`),...s.toSorted((l,f)=>Number(l.met)-Number(f.met)).map(({text:l,met:f})=>`- ${f?"\u2705 Met":"\u274C Not met when revie\
wed"}: ${be(l,200)}`)],c=a.length>Ug?[`- \u2026 and ${a.length-Ug} more, in the journal`]:[];return[`**Review:** ${u} ${be(o,1e3)}`.trimEnd(),[...a.slice(0,Ug),...c].join(`
`)].filter(Boolean)}var TX={passed:"\u2713",flaky:"\u2713 (flaky)",failed:"\u2717"},AX={unverified:"Unverified","test-change":"Test change",flaky:"Flaky",protected:"Protected",unproven:"Not proven"};function r$({tasks:e},t,r){
let n=e.findIndex(({task:a})=>a.state==="open"),s=n<0?e.length-1:n,o=({flags:a,task:c})=>c.state==="blocked"||a.some(({kind:l})=>l!=="unverified"),i=e.map((a,c)=>({index:c,rank:c===s?-1:Math.abs(c-s)+
(o(a)?0:e.length)})).sort((a,c)=>a.rank-c.rank),u=e.map((a,c)=>OX(a,t,t.isWorking&&c===n));for(let a=e.length;;a=Math.floor(a*.8)){let c=new Set(i.slice(0,a).map(({index:d})=>d)),l=[];for(let d=0,h=1;d<
e.length;h++)!c.has(d)&&h<e.length&&!c.has(h)||(l.push(c.has(d)?`${u[d]}`:$X(e.slice(d,h),d,t.links)),d=h);let f=l.join(`
`);if(f.length<=r||a===0)return f}}function OX(e,t,r){let{task:n,history:s,flags:o}=e,i=be(n.title,300),u={open:r?`**${i}** \u{1F448}`:i,done:i,blocked:`\u{1F6A7} ${i} (blocked)`,skipped:`~~${i}~~ (sk\
ipped)`}[n.state],a=s.length>0?`<br><sup>${PX(e,t).join(" \xB7 ")}</sup>`:"",c=s.at(-1),l=[...o.slice(0,10).map(({kind:f,text:d})=>`\u26A0\uFE0F **${AX[f]}:** ${be(d,400)}`),...o.length>10?[`\u26A0\uFE0F ${o.
length-10} more flags are in the notes.`]:[],...n.state!=="done"&&c?.reason?[`Last attempt, ${c.result}: ${be(c.reason,400)}`]:[],...RX(e,t)];return[`- [${n.state==="done"?"x":" "}] ${u}${a}`,...l.map(
f=>`  - ${f}`)].join(`
`)}function PX({history:e,tick:t,totals:r},{snapshot:n,links:s}){let o=e.filter(a=>tl(a.result)||a===t).slice(-5).flatMap(({n:a})=>n.commits.get(a)??[]).map(a=>`[${Q4(a)}](${s.webUrl}/commit/${a})`),i=(t??
e.at(-1))?.gates?.map(({name:a,status:c})=>`${be(a,40)} ${TX[c]}`)??[],u=e.filter(({result:a})=>_g(a)).length+(t?1:0);return[o.join(", "),t?.result==="no-change"?"no change needed":"",i.join(" "),u>0?
_n(u,"attempt"):"",ol(r.seconds),r.cost===void 0?"":il(r)].filter(Boolean)}function RX({history:e},{snapshot:t,links:r}){let n=e.findLast(({flags:o})=>o?.some(({kind:i})=>i==="protected"));if(!n)return[];
let s=M4(r.paths,n.n);return[`To take [the patch](${Cs(r,s,t.commits.get(n.n))}), run \`git apply ${s}\`.`]}function $X(e,t,r){let n=["done","open","blocked","skipped"].flatMap(i=>{let u=e.filter(({task:a})=>a.
state===i).length;return u>0?[`${u} ${i}`]:[]}),s=e.filter(({flags:i})=>i.length>0).length;return`- \u2026 [${e.length===1?`Task ${t+1}`:`Tasks ${t+1} to ${t+e.length}`}](${Cs(r,r.paths.plan)}): ${[...n,
...s>0?[`\u26A0\uFE0F ${s} flagged`]:[]].join(", ")}`}var n$=20;function o$(e,t,r){let{journal:n,tasks:s}=e,o=pi(n),i=nl(s,n),u=[Sg(o,i),...CX(i),...LX(o,e)],a=[...t$(n,i),s$(i,e,t),DX()],c=f=>[...u,f,...a].filter(Boolean).join(`

`),l=r$(i,{snapshot:e,links:t,isWorking:o.state==="unfinished"},r-c("").length-2);return[c(l),`${u[0]}

${s$(i,e,t)}`].find(f=>f.length<=r)??""}function CX({done:e,total:t}){if(t===0)return[];let r=Math.floor(e/t*n$);return[`\`${"\u2588".repeat(r)}${"\u2591".repeat(n$-r)}\` ${Math.floor(e/t*100)}%`]}function LX(e,{
tasks:t,redGates:r,warnings:n}){let s=e.state==="stopped"?Ag(e.stop):[];if(t.length===0&&e.state!=="stopped"&&s.push("The first iteration writes the plan."),r.length>0&&s.push(`\u{1F534} **Red on this branch\
:** ${be(X4(r),300)}. No task is ticked until that is mended.`),n.length>0){let o=n.slice(0,10).map(i=>`- ${be(i,300)}`);s.push(`<details><summary>Notes on reading the plan (${n.length})</summary>

${o.join(`
`)}

</details>`)}return s}function s$({totals:e,tasks:t},{journal:r,commits:n},s){let o=wg(r)?n.get(Z4(r)?.n??0):void 0,i=Cr(r,"started").at(-1)?.url,u=e.tokens.input+e.tokens.output>0;return[e.iterations>
0&&`**Total:** ${Tg(e)}`,u&&`tokens: ${Y4(e.tokens)}`,i?.startsWith(`${s.webUrl}/`)&&/^[\w:/.%-]+$/.test(i)&&`[run](${i})`,t.length>0&&`[plan](${Cs(s,s.paths.plan,o)})`,`[notes](${Cs(s,s.paths.progress,
o)})`].filter(Boolean).join(" \xB7 ")}function DX(){return`<details><summary>Commands</summary>

${di()}

This list is a view, and only the loop ticks it. To change the tasks, edit the plan.

</details>`}var Nr=Fe(Vn(),1);function i$(e,t){cl(t,e.length,_t.configBytes);let r=new Nr.LineCounter,n=(0,Nr.parseDocument)(IX(dl(e).text),{lineCounter:r,prettyErrors:!1}),s=u=>`${t}, line ${r.linePos(u).line}`,[o]=n.errors;if(o)
throw new V(`${s(o.pos[0])}: this is not valid YAML. ${o.message}.`);let i;try{i=n.toJS()??{}}catch(u){throw new V(`${t}: ${$e(u)}. Put a value that starts with * in quotes.`)}if(typeof i!="object"||Array.
isArray(i))throw new V(`${t} must be a map of keys to values, like "max-iterations: 10".`);return{values:Object.fromEntries(Object.entries(i).filter(([u,a])=>a!==null||!(u in ms.shape))),place(u){let a=n.
getIn(u.slice(0,-1),!0),c=(0,Nr.isMap)(a)?a.items.find(({key:l})=>String(l)===u.at(-1)):void 0;return(0,Nr.isNode)(c?.key)&&c.key.range?s(c.key.range[0]):t}}}function IX(e){return Ie(e).replace(/\r\n?/g,`
`).replace(/^[ \t]+/gm,t=>t.replaceAll("	","  "))}var NX={claude:["low","medium","high","xhigh","max"],codex:["none","minimal","low","medium","high","xhigh","max"]};function u$(e){let t=e.flatMap(o=>(ms.safeParse(o.values).error?.issues??[]).flatMap(
i=>zX(i,o)));if(t.length>0)throw new V(t.join(`
`));let r=ms.parse(Object.assign({},...e.map(FX))),n=NX[r.agent],s=n&&r.effort?.find(o=>!n.includes(o));if(n&&s){let o=e.findLast(i=>"effort"in i.values)?.place(["effort"]);throw new V(`${o}: effort c\
annot be "${s}" for ${r.agent}. ${ps(s,n)}`)}return r}function FX({values:e}){return"agent-command"in e?{agent:"command",...e}:e}function zX(e,t){if(e.code!=="unrecognized_keys")return[`${t.place(e.path)}: ${e.path.join(".")} ${e.message}`];let r=e.path.
length===0?f0:xc,n=s=>/^(test|lint|types?|typecheck|build|format)$/.test(s)&&e.path.length===0?`If it is a gate, indent it under "gates:". ${s==="test"?ps(s,r):""}`.trimEnd():ps(s,r);return e.keys.map(
s=>`${t.place([...e.path,s])}: unknown key "${s}". ${n(s)}`)}async function Pl(e,t){let r=await Ol(e,kc),n=[...t];try{if(r)n.unshift(i$(r,kc));else if(await Ol(e,l0.path))throw new V(l0.fault);let s=u$(n);return{label:s.label,config:s}}catch(s){if(!(s instanceof
V))throw s;return{label:String(n.findLast(({values:o})=>o.label)?.values.label??"ralph"),fault:s.message}}}async function Ol(e,t,r){let n=await e.find("GET /contents/{+path}",{path:t,ref:r});if(n?.type===
"file")return n.content||n.size===0?Buffer.from(n.content,"base64"):Zg(e,n.sha)}async function Zg(e,t){return Buffer.from((await e.rest("GET /git/blobs/{file_sha}",{file_sha:t})).content,"base64")}var qX='GitHub Actions may not open pull requests in this repository. Turn on Settings > Actions > General > "Allow GitHub Actions to create and approve pull requests", or give the Action a `token`.';
function Hg(e,t){return e.rest("GET /pulls",{head:`${e.owner}:${t}`,state:"all",per_page:100})}async function a$(e,t){let{branch:r,base:n,paths:s,plan:o}=t,{tasks:i=[],warnings:u=[]}=o?Tl($s(o),"The t\
ask list"):{};await jX(e,t);let a={tasks:i,warnings:u,journal:[],commits:new Map,redGates:[]},c=tR(t.intro,d=>o$(a,{webUrl:e.webUrl,branch:r,paths:s},d)),l=async()=>(await Hg(e,r))[0],f=d=>e.rest("POS\
T /pulls",{head:r,base:n,title:_6(t.title,200)||r,body:c,draft:d},{landed:l});try{return(await f(!0).catch(h=>{if($t(h)===422&&/draft/i.test($e(h)))return f(!1);throw h})).number}catch(d){if($e(d).includes(
"not permitted to create or approve pull requests"))throw new V(qX);let h=$t(d)===422?await l():void 0;if(h)return h.number;throw d}}async function jX(e,t){let{branch:r,base:n,paths:s,spec:o}=t,i=async l=>(await e.
find("GET /git/ref/{+ref}",{ref:`heads/${l.split("/").map(encodeURIComponent).join("/")}`}))?.object.sha,u=await i(r);if(u&&`${await Ol(e,s.spec,u)}`===$s(o))return;let a=u??await i(n);if(!a)throw new V(
`The base branch "${n}" does not exist. Create it, or correct "base" in the configuration.`);let c=await GX(e,t,a);try{u?await e.rest("PATCH /git/refs/{+ref}",{ref:`heads/${r}`,sha:c,force:!1}):await e.
rest("POST /git/refs",{ref:`refs/heads/${r}`,sha:c})}catch(l){if($t(l)!==422)throw l;if(!await i(r))throw new V(`The branch ${r} could not be created: ${$e(l)}. Remove the branch or rule in its way.`)}}
async function GX(e,{paths:t,spec:r,plan:n,by:s},o){let i=new Map([[t.spec,$s(r)],[t.progress,$s("# Progress")],[t.journal,JR({type:"opened",by:s},new Date)],...n?[[t.plan,$s(n)]]:[]]),u=await e.find(
"GET /contents/{+path}",{path:t.folder,ref:o}),a=(Array.isArray(u)?u:[]).filter(({path:h,type:p})=>p==="file"&&!i.has(h)),c=[...[...i].map(([h,p])=>({path:h,content:p})),...a.map(({path:h})=>({path:h,
sha:null}))],{tree:l}=await e.rest("GET /git/commits/{commit_sha}",{commit_sha:o}),f=await e.rest("POST /git/trees",{base_tree:l.sha,tree:c.map(h=>({...h,mode:"100644",type:"blob"}))}),d=`chore(ralph)\
: add the ${n?"goal and the plan":"goal"}`;return(await e.rest("POST /git/commits",{message:d,tree:f.sha,parents:[o]})).sha}async function c$(e,t,r,n){let{github:s,log:o}=e,{by:i,at:u}=n,a=async(f,d)=>{o(`Issue ${r.number}: ${f}`),await bs(s,r.number,{message:f,occasion:u,next:d})},c="Then remove the label and add it again\
.";if(i&&tr(i))return o(`Issue ${r.number} was labelled by a bot, which starts nothing.`),ot;let l=await MX(e,r.number,u);if(l.open)return{prs:[l.open]};if(!l.branch)return o(`Issue ${r.number}: this \
label has had its pull request. Label it again to start afresh.`),ot;if(!await er(s,i))return await a(`${i?.login??"Someone"} added the label but has no write access to this repository.`,"Someone with\
 write access can remove the label and add it again."),ot;try{if(!t.config)throw new V(t.fault);return{prs:[await BX(e,t.config,r,n,l.branch)],isNew:!0}}catch(f){if(!(f instanceof V)&&$t(f)!==403)throw f;
let d=f instanceof V?"":". The token needs write permission for contents, issues and pull-requests.",h=$e(f)+d;return await a(h,`Mend that. ${c}`),{prs:[],problem:h}}}async function MX({github:e},t,r){
for(let n=1;;n++){let s=B4(t,n),o=await Hg(e,s);if(o.length===0)return{branch:s};let i=o.find(({state:u})=>u==="open");if(i)return{open:i.number};if(o.some(({created_at:u})=>Date.parse(u)>=Date.parse(
r)))return{}}}async function BX({github:e,defaultBranch:t},r,n,s,o){let i=Qo(s.title),u=fi(s.body),a=(await h0(e,n.number,n.comments)).filter(f=>Date.parse(f.createdAt)<=Date.parse(s.at)&&!f.body.startsWith(
m0)&&!yn(f.body)),c=(await Tc(e,a)).flatMap(({author:f,body:d})=>{let h=fi(d);return h?[`## Comment from ${f?.login}

${h}`]:[]});if(!u&&c.length===0)throw new V("The issue is empty. Describe the goal in its body, or list the tasks there as checkboxes.");let l=Bg(u);return a$(e,{branch:o,base:r.base??t,paths:Ss(`issu\
e-${n.number}`),title:i,intro:`Closes #${n.number}`,spec:[`# ${i}`,u,...c].filter(Boolean).join(`

`),plan:l&&`# Plan

${l}`,by:s.by?.login})}var l$=25,UX="{ ... on Blob { oid text isTruncated } }";async function p$(e,t){let r=[];for(let n=0;n<t.length;n+=l$)r.push(...await ZX(e,t.slice(n,n+l$)));return r}async function ZX(e,t){let r=(a,c)=>a.
length>0?e.query(a.map(c).join(`
`)):Promise.resolve({}),n=await r(t,a=>{let{issue:c}=Nt(a);return`${f$(a,a.headRefOid)} ${c?`issue${a.number}: issue(number: ${c}) { ${Oc} }`:""}`}),s=t.filter(({number:a})=>!n[`journal${a}`]),o=await r(
s,a=>{let c=`history(first: 1, path: ${JSON.stringify(Nt(a).paths.journal)}) { nodes { parents(first: 1) { nodes { oid } } } }`;return`removal${a.number}: object(expression: "${a.headRefOid}") { ... o\
n Commit { ${c} } }`}),i=({number:a})=>o[`removal${a}`]?.history.nodes[0]?.parents.nodes[0]?.oid;Object.assign(n,await r(s.filter(i),a=>f$(a,`${i(a)}`)));let u=[];for(let a of t){let[c,l]=[await d$(e,
n[`journal${a.number}`]),await d$(e,n[`plan${a.number}`])];u.push({pull:a,issue:n[`issue${a.number}`]??void 0,...HX(a,c,l)})}return u}function f$(e,t){let{paths:r}=Nt(e);return["journal","plan"].map(n=>`${n}${e.
number}: object(expression: ${JSON.stringify(`${t}:${r[n]}`)}) ${UX}`).join(" ")}async function d$(e,t){return t?.oid?t.text===null||t.isTruncated?dl(await Zg(e,t.oid)).text:t.text.replace(/^\uFEFF/,""):
""}function HX(e,t,r){let{paths:n}=Nt(e),s;try{return s=YR(t,n.journal),{journal:s,tasks:r?Tl(r,n.plan).tasks:[]}}catch(o){if(!(o instanceof V))throw o;return{journal:s??[],tasks:[],fault:s?void 0:o.message}}}async function h$(e,{issue:t,label:r,sender:n}){let{github:s,log:o}=e,i=await Pl(s,e.overrides);if(!$c(r?.name??"",i.label))return o(`The label is not "${i.label}", so there is nothing to do.`),ot;let u=await S6(
s,t.number);if(u?.state!=="OPEN"||!Pc(u,i.label))return o(`Issue ${t.number} is closed or no longer labelled, so there is nothing to do.`),ot;let a=Rc(u,i.label)?.createdAt,c=a&&Math.abs(Date.parse(a)-
Date.parse(t.updated_at))<=2e3?a:t.updated_at,{prs:l,problem:f,isNew:d}=await c$(e,i,u,{by:n,at:c,title:t.title,body:t.body??""}),[h]=l;return h&&!d?g$(e,h):{prs:l,problem:f}}async function m$(e,{issue:t,
comment:r,sender:n}){let{github:s,log:o}=e;if(tr(n)||!yn(r.body??""))return o("The comment is not a command, so there is nothing to do."),ot;if(!await er(s,n))return o(`${n.login} has no write access \
to this repository, so the command is ignored.`),ot;if(await A6(s,String(r.id)).catch(a=>o(`The comment got no reaction: ${$e(a)}`)),t.pull_request)return g$(e,t.number);let{label:i}=await Pl(s,e.overrides),
u=`Commands work on pull requests. To have Ralph open one for this issue, add the label \`${i.replaceAll("`","")}\`.`;return await ri(s,t.number,`answer:${r.id}`,u),ot}async function g$(e,t){let{github:r,
defaultBranch:n,log:s}=e,[{pull:o},i]=await Promise.all([x6(r,t),Pl(r,e.overrides)]),[u]=await p$(r,o?[o]:[]);if(!u)return ot;await sR(e,u);let a=rl(u.pull,n),c=a?void 0:(await J4(r,u,i.label)).at(-1);
if(!c)return s(a??`Pull request ${t} has no request to spend.`),ot;let l=i.fault??u.fault;return l?(await bs(r,t,{message:l,occasion:c.id,next:T6}),{prs:[],problem:l}):{prs:[t]}}import{createHmac as WX}from"node:crypto";var Wg="WEBHOOK_SECRET is not set, so anyone could forge an event. Set it to the webhook secret in the App's settings.";async function b$(e){await e.ready();let t=`\
sha256=${WX("sha256","development").update("{}").digest("hex")}`;if(await e.webhooks.verify("{}",t))throw new Error(Wg)}async function Vg(e){e.on("issues.labeled",t=>{let{issue:r,label:n,sender:s}=t.payload;return b0(t,`label:${r.number}:${n?.name}:${s.login}:${r.updated_at}`,o=>h$(o,t.payload))}),e.on("issue_comment.c\
reated",t=>b0(t,`comment:${t.payload.comment.id}`,r=>m$(r,t.payload))),await b$(e)}var XX=25e3,y$=YX(new URL("../app",import.meta.url)),QX=async(e,{addHandler:t})=>{await Vg(e),t(await e.getNodeMiddleware({path:"/"}))};try{for(let r of[".env",KX(y$,".env")])VX(r)&&process.loadEnvFile(
r);if(process.env.APP_ID&&!process.env.WEBHOOK_SECRET)throw new Error(Wg);process.env.APP_ID||process.chdir(y$),process.env.NO_SMEE_SETUP??="true";let e=Qr.defaults(r=>({...r,throttle:{enabled:!1}})),
t=await sm(QX,{Octokit:e});process.removeAllListeners("SIGINT"),await new Promise(r=>process.on("SIGINT",r).on("SIGTERM",r)),await Promise.race([t.stop().then(P6),JX(XX)]),process.exit(0)}catch(e){console.
error($e(e)),process.exit(1)}
/*! Bundled license information:

toad-cache/dist/toad-cache.mjs:
  (**
   * toad-cache
   *
   * @copyright 2026 Igor Savin <kibertoad@gmail.com>
   * @license MIT
   * @version 3.7.3
   *)

content-type/dist/index.js:
  (*!
   * content-type
   * Copyright(c) 2015 Douglas Christopher Wilson
   * MIT Licensed
   *)

@octokit/request-error/dist-src/index.js:
  (* v8 ignore else -- @preserve -- Bug with vitest coverage where it sees an else branch that doesn't exist *)

@octokit/request/dist-bundle/index.js:
  (* v8 ignore next -- @preserve *)
  (* v8 ignore else -- @preserve *)

@octokit/graphql/dist-bundle/index.js:
  (* v8 ignore if -- @preserve *)

@octokit/oauth-methods/dist-bundle/index.js:
  (* v8 ignore next: we always pass a custom request in tests -- @preserve *)

@octokit/auth-oauth-device/dist-bundle/index.js:
  (* v8 ignore next 2 -- @preserve *)

@octokit/auth-oauth-user/dist-bundle/index.js:
  (* v8 ignore if -- @preserve *)
  (* v8 ignore next -- @preserve *)

@octokit/auth-oauth-app/dist-bundle/index.js:
  (* v8 ignore next -- @preserve *)

@octokit/auth-app/dist-node/index.js:
  (* v8 ignore next - permissions are optional per OpenAPI spec, but we think that is incorrect -- @preserve *)
  (* v8 ignore next - repositorySelection are optional per OpenAPI spec, but we think that is incorrect -- @preserve *)
  (* v8 ignore start - due to skipped tests, see https://github.com/octokit/auth-app.js/pull/580 -- @preserve *)
  (* v8 ignore end -- @preserve *)
*/
