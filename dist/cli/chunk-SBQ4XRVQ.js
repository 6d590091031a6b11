import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as cr,b as w,c as eh,d as th}from"./chunk-G53N4F6X.js";var cf=w(Xe=>{"use strict";Xe.__esModule=!0;Xe.distance=Xe.closest=void 0;var he=new Uint32Array(65536),xg=function(e,t){for(var r=e.length,n=t.length,s=1<<r-1,o=-1,i=0,c=r,a=r;a--;)he[e.charCodeAt(a)]|=
1<<a;for(a=0;a<n;a++){var u=he[t.charCodeAt(a)],l=u|i;u|=(u&o)+o^o,i|=~(u|o),o&=u,i&s&&c++,o&s&&c--,i=i<<1|1,o=o<<1|~(l|i),i&=l}for(a=r;a--;)he[e.charCodeAt(a)]=0;return c},$g=function(e,t){for(var r=t.
length,n=e.length,s=[],o=[],i=Math.ceil(r/32),c=Math.ceil(n/32),a=0;a<i;a++)o[a]=-1,s[a]=0;for(var u=0;u<c-1;u++){for(var l=0,f=-1,p=u*32,h=Math.min(32,n)+p,m=p;m<h;m++)he[e.charCodeAt(m)]|=1<<m;for(var a=0;a<
r;a++){var d=he[t.charCodeAt(a)],g=o[a/32|0]>>>a&1,b=s[a/32|0]>>>a&1,_=d|l,$=((d|b)&f)+f^f|d|b,x=l|~($|f),v=f&$;x>>>31^g&&(o[a/32|0]^=1<<a),v>>>31^b&&(s[a/32|0]^=1<<a),x=x<<1|g,v=v<<1|b,f=v|~(_|x),l=x&
_}for(var m=p;m<h;m++)he[e.charCodeAt(m)]=0}for(var S=0,P=-1,k=u*32,I=Math.min(32,n-k)+k,m=k;m<I;m++)he[e.charCodeAt(m)]|=1<<m;for(var F=n,a=0;a<r;a++){var d=he[t.charCodeAt(a)],g=o[a/32|0]>>>a&1,b=s[a/
32|0]>>>a&1,_=d|S,$=((d|b)&P)+P^P|d|b,x=S|~($|P),v=P&$;F+=x>>>n-1&1,F-=v>>>n-1&1,x>>>31^g&&(o[a/32|0]^=1<<a),v>>>31^b&&(s[a/32|0]^=1<<a),x=x<<1|g,v=v<<1|b,P=v|~(_|x),S=x&_}for(var m=k;m<I;m++)he[e.charCodeAt(
m)]=0;return F},of=function(e,t){if(e.length<t.length){var r=t;t=e,e=r}return t.length===0?e.length:e.length<=32?xg(e,t):$g(e,t)};Xe.distance=of;var zg=function(e,t){for(var r=1/0,n=0,s=0;s<t.length;s++){
var o=of(e,t[s]);o<r&&(r=o,n=s)}return t[n]};Xe.closest=zg});var A=w(B=>{"use strict";var Qs=Symbol.for("yaml.alias"),pf=Symbol.for("yaml.document"),Kr=Symbol.for("yaml.map"),df=Symbol.for("yaml.pair"),eo=Symbol.for("yaml.scalar"),Jr=Symbol.for("yaml.seq"),me=Symbol.
for("yaml.node.type"),qg=e=>!!e&&typeof e=="object"&&e[me]===Qs,Rg=e=>!!e&&typeof e=="object"&&e[me]===pf,jg=e=>!!e&&typeof e=="object"&&e[me]===Kr,Bg=e=>!!e&&typeof e=="object"&&e[me]===df,hf=e=>!!e&&
typeof e=="object"&&e[me]===eo,Fg=e=>!!e&&typeof e=="object"&&e[me]===Jr;function mf(e){if(e&&typeof e=="object")switch(e[me]){case Kr:case Jr:return!0}return!1}function Ug(e){if(e&&typeof e=="object")
switch(e[me]){case Qs:case Kr:case eo:case Jr:return!0}return!1}var Kg=e=>(hf(e)||mf(e))&&!!e.anchor;B.ALIAS=Qs;B.DOC=pf;B.MAP=Kr;B.NODE_TYPE=me;B.PAIR=df;B.SCALAR=eo;B.SEQ=Jr;B.hasAnchor=Kg;B.isAlias=
qg;B.isCollection=mf;B.isDocument=Rg;B.isMap=jg;B.isNode=Ug;B.isPair=Bg;B.isScalar=hf;B.isSeq=Fg});var Nt=w(to=>{"use strict";var R=A(),V=Symbol("break visit"),gf=Symbol("skip children"),ie=Symbol("remove node");function Vr(e,t){let r=yf(t);R.isDocument(e)?et(null,e.contents,r,Object.freeze([e]))===
ie&&(e.contents=null):et(null,e,r,Object.freeze([]))}Vr.BREAK=V;Vr.SKIP=gf;Vr.REMOVE=ie;function et(e,t,r,n){let s=bf(e,t,r,n);if(R.isNode(s)||R.isPair(s))return _f(e,n,s),et(e,s,r,n);if(typeof s!="sy\
mbol"){if(R.isCollection(t)){n=Object.freeze(n.concat(t));for(let o=0;o<t.items.length;++o){let i=et(o,t.items[o],r,n);if(typeof i=="number")o=i-1;else{if(i===V)return V;i===ie&&(t.items.splice(o,1),o-=
1)}}}else if(R.isPair(t)){n=Object.freeze(n.concat(t));let o=et("key",t.key,r,n);if(o===V)return V;o===ie&&(t.key=null);let i=et("value",t.value,r,n);if(i===V)return V;i===ie&&(t.value=null)}}return s}
async function Yr(e,t){let r=yf(t);R.isDocument(e)?await tt(null,e.contents,r,Object.freeze([e]))===ie&&(e.contents=null):await tt(null,e,r,Object.freeze([]))}Yr.BREAK=V;Yr.SKIP=gf;Yr.REMOVE=ie;async function tt(e,t,r,n){
let s=await bf(e,t,r,n);if(R.isNode(s)||R.isPair(s))return _f(e,n,s),tt(e,s,r,n);if(typeof s!="symbol"){if(R.isCollection(t)){n=Object.freeze(n.concat(t));for(let o=0;o<t.items.length;++o){let i=await tt(
o,t.items[o],r,n);if(typeof i=="number")o=i-1;else{if(i===V)return V;i===ie&&(t.items.splice(o,1),o-=1)}}}else if(R.isPair(t)){n=Object.freeze(n.concat(t));let o=await tt("key",t.key,r,n);if(o===V)return V;
o===ie&&(t.key=null);let i=await tt("value",t.value,r,n);if(i===V)return V;i===ie&&(t.value=null)}}return s}function yf(e){return typeof e=="object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.
Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&{Map:e.Collection,Seq:e.Collection},e):e}function bf(e,t,r,n){if(typeof r=="function")return r(
e,t,n);if(R.isMap(t))return r.Map?.(e,t,n);if(R.isSeq(t))return r.Seq?.(e,t,n);if(R.isPair(t))return r.Pair?.(e,t,n);if(R.isScalar(t))return r.Scalar?.(e,t,n);if(R.isAlias(t))return r.Alias?.(e,t,n)}function _f(e,t,r){
let n=t[t.length-1];if(R.isCollection(n))n.items[e]=r;else if(R.isPair(n))e==="key"?n.key=r:n.value=r;else if(R.isDocument(n))n.contents=r;else{let s=R.isAlias(n)?"alias":"scalar";throw new Error(`Can\
not replace node with ${s} parent`)}}to.visit=Vr;to.visitAsync=Yr});var ro=w(wf=>{"use strict";var vf=A(),Jg=Nt(),Vg={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},Yg=e=>e.replace(/[!,[\]{}]/g,t=>Vg[t]),Et=class e{constructor(t,r){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},e.defaultYaml,t),this.tags=Object.assign({},e.defaultTags,r)}clone(){let t=new e(this.yaml,this.tags);return t.docStart=this.docStart,t}atDocument(){let t=new e(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:e.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},e.
defaultTags);break}return t}add(t,r){this.atNextDocument&&(this.yaml={explicit:e.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},e.defaultTags),this.atNextDocument=!1);let n=t.trim().split(
/[ \t]+/),s=n.shift();switch(s){case"%TAG":{if(n.length!==2&&(r(0,"%TAG directive should contain exactly two parts"),n.length<2))return!1;let[o,i]=n;return this.tags[o]=i,!0}case"%YAML":{if(this.yaml.
explicit=!0,n.length!==1)return r(0,"%YAML directive should contain exactly one part"),!1;let[o]=n;if(o==="1.1"||o==="1.2")return this.yaml.version=o,!0;{let i=/^\d+\.\d+$/.test(o);return r(6,`Unsuppo\
rted YAML version ${o}`,i),!1}}default:return r(0,`Unknown directive ${s}`,!0),!1}}tagName(t,r){if(t==="!")return"!";if(t[0]!=="!")return r(`Not a valid tag: ${t}`),null;if(t[1]==="<"){let i=t.slice(2,
-1);return i==="!"||i==="!!"?(r(`Verbatim tags aren't resolved, so ${t} is invalid.`),null):(t[t.length-1]!==">"&&r("Verbatim tags must end with a >"),i)}let[,n,s]=t.match(/^(.*!)([^!]*)$/s);s||r(`The\
 ${t} tag has no suffix`);let o=this.tags[n];if(o)try{return o+decodeURIComponent(s)}catch(i){return r(String(i)),null}return n==="!"?t:(r(`Could not resolve tag: ${t}`),null)}tagString(t){for(let[r,n]of Object.
entries(this.tags))if(t.startsWith(n))return r+Yg(t.substring(n.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let r=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],n=Object.entries(this.
tags),s;if(t&&n.length>0&&vf.isNode(t.contents)){let o={};Jg.visit(t.contents,(i,c)=>{vf.isNode(c)&&c.tag&&(o[c.tag]=!0)}),s=Object.keys(o)}else s=[];for(let[o,i]of n)o==="!!"&&i==="tag:yaml.org,2002:"||
(!t||s.some(c=>c.startsWith(i)))&&r.push(`%TAG ${o} ${i}`);return r.join(`
`)}};Et.defaultYaml={explicit:!1,version:"1.2"};Et.defaultTags={"!!":"tag:yaml.org,2002:"};wf.Directives=Et});var Wr=w(It=>{"use strict";var Sf=A(),Wg=Nt();function Gg(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let r=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(r)}
return!0}function kf(e){let t=new Set;return Wg.visit(e,{Value(r,n){n.anchor&&t.add(n.anchor)}}),t}function xf(e,t){for(let r=1;;++r){let n=`${e}${r}`;if(!t.has(n))return n}}function Hg(e,t){let r=[],
n=new Map,s=null;return{onAnchor:o=>{r.push(o),s??(s=kf(e));let i=xf(t,s);return s.add(i),i},setAnchors:()=>{for(let o of r){let i=n.get(o);if(typeof i=="object"&&i.anchor&&(Sf.isScalar(i.node)||Sf.isCollection(
i.node)))i.node.anchor=i.anchor;else{let c=new Error("Failed to resolve repeated object (this should not happen)");throw c.source=o,c}}},sourceObjects:n}}It.anchorIsValid=Gg;It.anchorNames=kf;It.createNodeAnchors=
Hg;It.findNewAnchor=xf});var no=w($f=>{"use strict";function Tt(e,t,r,n){if(n&&typeof n=="object")if(Array.isArray(n))for(let s=0,o=n.length;s<o;++s){let i=n[s],c=Tt(e,n,String(s),i);c===void 0?delete n[s]:c!==i&&(n[s]=c)}else if(n instanceof
Map)for(let s of Array.from(n.keys())){let o=n.get(s),i=Tt(e,n,s,o);i===void 0?n.delete(s):i!==o&&n.set(s,i)}else if(n instanceof Set)for(let s of Array.from(n)){let o=Tt(e,n,s,s);o===void 0?n.delete(
s):o!==s&&(n.delete(s),n.add(o))}else for(let[s,o]of Object.entries(n)){let i=Tt(e,n,s,o);i===void 0?delete n[s]:i!==o&&(n[s]=i)}return e.call(t,r,n)}$f.applyReviver=Tt});var we=w(Of=>{"use strict";var Xg=A();function zf(e,t,r){if(Array.isArray(e))return e.map((n,s)=>zf(n,String(s),r));if(e&&typeof e.toJSON=="function"){if(!r||!Xg.hasAnchor(e))return e.toJSON(t,r);let n={
aliasCount:0,count:1,res:void 0};r.anchors.set(e,n),r.onCreate=o=>{n.res=o,delete r.onCreate};let s=e.toJSON(t,r);return r.onCreate&&r.onCreate(s),s}return typeof e=="bigint"&&!r?.keep?Number(e):e}Of.
toJS=zf});var Gr=w(Af=>{"use strict";var Qg=no(),Pf=A(),ey=we(),so=class{constructor(t){Object.defineProperty(this,Pf.NODE_TYPE,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:r,maxAliasCount:n,onAnchor:s,reviver:o}={}){if(!Pf.isDocument(t))throw new TypeError("A document argument is required");let i={
anchors:new Map,doc:t,keep:!0,mapAsMap:r===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},c=ey.toJS(this,"",i);if(typeof s=="function")for(let{count:a,res:u}of i.anchors.values())s(u,a);return typeof o==
"function"?Qg.applyReviver(o,{"":c},"",c):c}};Af.NodeBase=so});var Ct=w(Nf=>{"use strict";var ty=Wr(),ry=Nt(),rt=A(),ny=Gr(),sy=we(),oo=class extends ny.NodeBase{constructor(t){super(rt.ALIAS),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error(
"Alias nodes cannot have tags")}})}resolve(t,r){if(r?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let n;r?.aliasResolveCache?n=r.aliasResolveCache:(n=[],ry.visit(t,{Node:(o,i)=>{
(rt.isAlias(i)||rt.hasAnchor(i))&&n.push(i)}}),r&&(r.aliasResolveCache=n));let s;for(let o of n){if(o===this)break;o.anchor===this.source&&(s=o)}if(s&&r){let{anchors:o,doc:i,maxAliasCount:c}=r,a=o.get(
s);if(a||(sy.toJS(s,null,r),a=o.get(s)),a?.res===void 0){let u="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(u)}if(c>=0&&(a.count+=1,a.aliasCount===0&&(a.aliasCount=
Hr(i,s,o)),a.count*a.aliasCount>c)){let u="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(u)}}return s}toJSON(t,r){if(!r)return{source:this.source};let n=this.resolve(
r.doc,r);if(!n){let s=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(s)}return r.anchors.get(n).res}toString(t,r,n){let s=`*${this.source}`;if(t){
if(ty.anchorIsValid(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){let o=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(o)}if(t.implicitKey)
return`${s} `}return s}};function Hr(e,t,r){if(rt.isAlias(t)){let n=t.resolve(e),s=r&&n&&r.get(n);return s?s.count*s.aliasCount:0}else if(rt.isCollection(t)){let n=0;for(let s of t.items){let o=Hr(e,s,
r);o>n&&(n=o)}return n}else if(rt.isPair(t)){let n=Hr(e,t.key,r),s=Hr(e,t.value,r);return Math.max(n,s)}return 1}Nf.Alias=oo});var q=w(io=>{"use strict";var oy=A(),iy=Gr(),cy=we(),ay=e=>!e||typeof e!="function"&&typeof e!="object",Se=class extends iy.NodeBase{constructor(t){super(oy.SCALAR),this.value=t}toJSON(t,r){return r?.
keep?this.value:cy.toJS(this.value,t,r)}toString(){return String(this.value)}};Se.BLOCK_FOLDED="BLOCK_FOLDED";Se.BLOCK_LITERAL="BLOCK_LITERAL";Se.PLAIN="PLAIN";Se.QUOTE_DOUBLE="QUOTE_DOUBLE";Se.QUOTE_SINGLE=
"QUOTE_SINGLE";io.Scalar=Se;io.isScalarValue=ay});var Zt=w(If=>{"use strict";var uy=Ct(),Le=A(),Ef=q(),ly="tag:yaml.org,2002:";function fy(e,t,r){if(t){let n=r.filter(o=>o.tag===t),s=n.find(o=>!o.format)??n[0];if(!s)throw new Error(`Tag ${t} not foun\
d`);return s}return r.find(n=>n.identify?.(e)&&!n.format)}function py(e,t,r){if(Le.isDocument(e)&&(e=e.contents),Le.isNode(e))return e;if(Le.isPair(e)){let f=r.schema[Le.MAP].createNode?.(r.schema,null,
r);return f.items.push(e),f}(e instanceof String||e instanceof Number||e instanceof Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:n,onAnchor:s,onTagObj:o,
schema:i,sourceObjects:c}=r,a;if(n&&e&&typeof e=="object"){if(a=c.get(e),a)return a.anchor??(a.anchor=s(e)),new uy.Alias(a.anchor);a={anchor:null,node:null},c.set(e,a)}t?.startsWith("!!")&&(t=ly+t.slice(
2));let u=fy(e,t,i.tags);if(!u){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!="object"){let f=new Ef.Scalar(e);return a&&(a.node=f),f}u=e instanceof Map?i[Le.MAP]:Symbol.iterator in Object(
e)?i[Le.SEQ]:i[Le.MAP]}o&&(o(u),delete r.onTagObj);let l=u?.createNode?u.createNode(r.schema,e,r):typeof u?.nodeClass?.from=="function"?u.nodeClass.from(r.schema,e,r):new Ef.Scalar(e);return t?l.tag=t:
u.default||(l.tag=u.tag),a&&(a.node=l),l}If.createNode=py});var Qr=w(Xr=>{"use strict";var dy=Zt(),ce=A(),hy=Gr();function co(e,t,r){let n=r;for(let s=t.length-1;s>=0;--s){let o=t[s];if(typeof o=="number"&&Number.isInteger(o)&&o>=0){let i=[];i[o]=n,n=i}else n=
new Map([[o,n]])}return dy.createNode(n,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var Tf=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,ao=class extends hy.NodeBase{constructor(t,r){super(t),Object.defineProperty(this,"schema",{value:r,configurable:!0,enumerable:!1,
writable:!0})}clone(t){let r=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return t&&(r.schema=t),r.items=r.items.map(n=>ce.isNode(n)||ce.isPair(n)?n.clone(t):n),this.
range&&(r.range=this.range.slice()),r}addIn(t,r){if(Tf(t))this.add(r);else{let[n,...s]=t,o=this.get(n,!0);if(ce.isCollection(o))o.addIn(s,r);else if(o===void 0&&this.schema)this.set(n,co(this.schema,s,
r));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${s}`)}}deleteIn(t){let[r,...n]=t;if(n.length===0)return this.delete(r);let s=this.get(r,!0);if(ce.isCollection(s))return s.
deleteIn(n);throw new Error(`Expected YAML collection at ${r}. Remaining path: ${n}`)}getIn(t,r){let[n,...s]=t,o=this.get(n,!0);return s.length===0?!r&&ce.isScalar(o)?o.value:o:ce.isCollection(o)?o.getIn(
s,r):void 0}hasAllNullValues(t){return this.items.every(r=>{if(!ce.isPair(r))return!1;let n=r.value;return n==null||t&&ce.isScalar(n)&&n.value==null&&!n.commentBefore&&!n.comment&&!n.tag})}hasIn(t){let[
r,...n]=t;if(n.length===0)return this.has(r);let s=this.get(r,!0);return ce.isCollection(s)?s.hasIn(n):!1}setIn(t,r){let[n,...s]=t;if(s.length===0)this.set(n,r);else{let o=this.get(n,!0);if(ce.isCollection(
o))o.setIn(s,r);else if(o===void 0&&this.schema)this.set(n,co(this.schema,s,r));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${s}`)}}};Xr.Collection=ao;Xr.collectionFromPath=
co;Xr.isEmptyPath=Tf});var Lt=w(en=>{"use strict";var my=e=>e.replace(/^(?!$)(?: $)?/gm,"#");function uo(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var gy=(e,t,r)=>e.endsWith(`
`)?uo(r,t):r.includes(`
`)?`
`+uo(r,t):(e.endsWith(" ")?"":" ")+r;en.indentComment=uo;en.lineComment=gy;en.stringifyComment=my});var Zf=w(Mt=>{"use strict";var yy="flow",lo="block",tn="quoted";function by(e,t,r="flow",{indentAtStart:n,lineWidth:s=80,minContentWidth:o=20,onFold:i,onOverflow:c}={}){if(!s||s<0)return e;s<o&&(o=0);
let a=Math.max(1+o,1+s-t.length);if(e.length<=a)return e;let u=[],l={},f=s-t.length;typeof n=="number"&&(n>s-Math.max(2,o)?u.push(0):f=s-n);let p,h,m=!1,d=-1,g=-1,b=-1;r===lo&&(d=Cf(e,d,t.length),d!==
-1&&(f=d+a));for(let $;$=e[d+=1];){if(r===tn&&$==="\\"){switch(g=d,e[d+1]){case"x":d+=3;break;case"u":d+=5;break;case"U":d+=9;break;default:d+=1}b=d}if($===`
`)r===lo&&(d=Cf(e,d,t.length)),f=d+t.length+a,p=void 0;else{if($===" "&&h&&h!==" "&&h!==`
`&&h!=="	"){let x=e[d+1];x&&x!==" "&&x!==`
`&&x!=="	"&&(p=d)}if(d>=f)if(p)u.push(p),f=p+a,p=void 0;else if(r===tn){for(;h===" "||h==="	";)h=$,$=e[d+=1],m=!0;let x=d>b+1?d-2:g-1;if(l[x])return e;u.push(x),l[x]=!0,f=x+a,p=void 0}else m=!0}h=$}if(m&&
c&&c(),u.length===0)return e;i&&i();let _=e.slice(0,u[0]);for(let $=0;$<u.length;++$){let x=u[$],v=u[$+1]||e.length;x===0?_=`
${t}${e.slice(0,v)}`:(r===tn&&l[x]&&(_+=`${e[x]}\\`),_+=`
${t}${e.slice(x+1,v)}`)}return _}function Cf(e,t,r){let n=t,s=t+1,o=e[s];for(;o===" "||o==="	";)if(t<s+r)o=e[++t];else{do o=e[++t];while(o&&o!==`
`);n=t,s=t+1,o=e[s]}return n}Mt.FOLD_BLOCK=lo;Mt.FOLD_FLOW=yy;Mt.FOLD_QUOTED=tn;Mt.foldFlowLines=by});var qt=w(Lf=>{"use strict";var se=q(),ke=Zf(),nn=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),sn=e=>/^(%|---|\.\.\.)/m.
test(e);function _y(e,t,r){if(!t||t<0)return!1;let n=t-r,s=e.length;if(s<=n)return!1;for(let o=0,i=0;o<s;++o)if(e[o]===`
`){if(o-i>n)return!0;if(i=o+1,s-i<=n)return!1}return!0}function Dt(e,t){let r=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return r;let{implicitKey:n}=t,s=t.options.doubleQuotedMinMultiLineLength,
o=t.indent||(sn(e)?"  ":""),i="",c=0;for(let a=0,u=r[a];u;u=r[++a])if(u===" "&&r[a+1]==="\\"&&r[a+2]==="n"&&(i+=r.slice(c,a)+"\\ ",a+=1,c=a,u="\\"),u==="\\")switch(r[a+1]){case"u":{i+=r.slice(c,a);let l=r.
substr(a+2,4);switch(l){case"0000":i+="\\0";break;case"0007":i+="\\a";break;case"000b":i+="\\v";break;case"001b":i+="\\e";break;case"0085":i+="\\N";break;case"00a0":i+="\\_";break;case"2028":i+="\\L";
break;case"2029":i+="\\P";break;default:l.substr(0,2)==="00"?i+="\\x"+l.substr(2):i+=r.substr(a,6)}a+=5,c=a+1}break;case"n":if(n||r[a+2]==='"'||r.length<s)a+=1;else{for(i+=r.slice(c,a)+`

`;r[a+2]==="\\"&&r[a+3]==="n"&&r[a+4]!=='"';)i+=`
`,a+=2;i+=o,r[a+2]===" "&&(i+="\\"),a+=1,c=a+1}break;default:a+=1}return i=c?i+r.slice(c):r,n?i:ke.foldFlowLines(i,o,ke.FOLD_QUOTED,nn(t,!1))}function fo(e,t){if(t.options.singleQuote===!1||t.implicitKey&&
e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return Dt(e,t);let r=t.indent||(sn(e)?"  ":""),n="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${r}`)+"'";return t.implicitKey?n:ke.foldFlowLines(n,r,ke.FOLD_FLOW,nn(t,!1))}function nt(e,t){let{singleQuote:r}=t.options,n;if(r===!1)n=Dt;else{let s=e.includes('"'),o=e.includes("'");s&&!o?n=fo:o&&
!s?n=Dt:n=r?fo:Dt}return n(e,t)}var po;try{po=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{po=/\n+(?!\n|$)/g}function rn({comment:e,type:t,value:r},n,s,o){let{blockQuote:i,commentString:c,lineWidth:a}=n.options;if(!i||/\n[\t ]+$/.test(r))return nt(r,n);let u=n.indent||(n.forceBlockIndent||
sn(r)?"  ":""),l=i==="literal"?!0:i==="folded"||t===se.Scalar.BLOCK_FOLDED?!1:t===se.Scalar.BLOCK_LITERAL?!0:!_y(r,a,u.length);if(!r)return l?`|
`:`>
`;let f,p;for(p=r.length;p>0;--p){let v=r[p-1];if(v!==`
`&&v!=="	"&&v!==" ")break}let h=r.substring(p),m=h.indexOf(`
`);m===-1?f="-":r===h||m!==h.length-1?(f="+",o&&o()):f="",h&&(r=r.slice(0,-h.length),h[h.length-1]===`
`&&(h=h.slice(0,-1)),h=h.replace(po,`$&${u}`));let d=!1,g,b=-1;for(g=0;g<r.length;++g){let v=r[g];if(v===" ")d=!0;else if(v===`
`)b=g;else break}let _=r.substring(0,b<g?b+1:g);_&&(r=r.substring(_.length),_=_.replace(/\n+/g,`$&${u}`));let x=(d?u?"2":"1":"")+f;if(e&&(x+=" "+c(e.replace(/ ?[\r\n]+/g," ")),s&&s()),!l){let v=r.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${u}`),S=!1,P=nn(n,!0);i!=="folded"&&t!==se.Scalar.BLOCK_FOLDED&&(P.onOverflow=()=>{S=!0});let k=ke.foldFlowLines(
`${_}${v}${h}`,u,ke.FOLD_BLOCK,P);if(!S)return`>${x}
${u}${k}`}return r=r.replace(/\n+/g,`$&${u}`),`|${x}
${u}${_}${r}${h}`}function vy(e,t,r,n){let{type:s,value:o}=e,{actualString:i,implicitKey:c,indent:a,indentStep:u,inFlow:l}=t;if(c&&o.includes(`
`)||l&&/[[\]{},]/.test(o))return nt(o,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(o))return c||l||!o.includes(`
`)?nt(o,t):rn(e,t,r,n);if(!c&&!l&&s!==se.Scalar.PLAIN&&o.includes(`
`))return rn(e,t,r,n);if(sn(o)){if(a==="")return t.forceBlockIndent=!0,rn(e,t,r,n);if(c&&a===u)return nt(o,t)}let f=o.replace(/\n+/g,`$&
${a}`);if(i){let p=d=>d.default&&d.tag!=="tag:yaml.org,2002:str"&&d.test?.test(f),{compat:h,tags:m}=t.doc.schema;if(m.some(p)||h?.some(p))return nt(o,t)}return c?f:ke.foldFlowLines(f,a,ke.FOLD_FLOW,nn(
t,!1))}function wy(e,t,r,n){let{implicitKey:s,inFlow:o}=t,i=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:c}=e;c!==se.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(i.value)&&(c=se.Scalar.QUOTE_DOUBLE);let a=l=>{switch(l){case se.Scalar.BLOCK_FOLDED:case se.Scalar.BLOCK_LITERAL:return s||o?nt(i.value,t):rn(i,t,r,n);case se.Scalar.QUOTE_DOUBLE:return Dt(i.value,
t);case se.Scalar.QUOTE_SINGLE:return fo(i.value,t);case se.Scalar.PLAIN:return vy(i,t,r,n);default:return null}},u=a(c);if(u===null){let{defaultKeyType:l,defaultStringType:f}=t.options,p=s&&l||f;if(u=
a(p),u===null)throw new Error(`Unsupported default string type ${p}`)}return u}Lf.stringifyString=wy});var Rt=w(ho=>{"use strict";var Sy=Wr(),xe=A(),ky=Lt(),xy=qt();function $y(e,t){let r=Object.assign({blockQuote:!0,commentString:ky.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},e.schema.toStringOptions,t),n;switch(r.collectionStyle){case"block":n=!1;break;case"flow":n=!0;break;default:n=null}return{anchors:new Set,doc:e,flowCollectionPadding:r.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof r.indent=="number"?" ".repeat(r.indent):"  ",inFlow:n,options:r}}function zy(e,t){if(t.tag){let s=e.filter(o=>o.tag===t.tag);if(s.length>0)return s.
find(o=>o.format===t.format)??s[0]}let r,n;if(xe.isScalar(t)){n=t.value;let s=e.filter(o=>o.identify?.(n));if(s.length>1){let o=s.filter(i=>i.test);o.length>0&&(s=o)}r=s.find(o=>o.format===t.format)??
s.find(o=>!o.format)}else n=t,r=e.find(s=>s.nodeClass&&n instanceof s.nodeClass);if(!r){let s=n?.constructor?.name??(n===null?"null":typeof n);throw new Error(`Tag not resolved for ${s} value`)}return r}
function Oy(e,t,{anchors:r,doc:n}){if(!n.directives)return"";let s=[],o=(xe.isScalar(e)||xe.isCollection(e))&&e.anchor;o&&Sy.anchorIsValid(o)&&(r.add(o),s.push(`&${o}`));let i=e.tag??(t.default?null:t.
tag);return i&&s.push(n.directives.tagString(i)),s.join(" ")}function Py(e,t,r,n){if(xe.isPair(e))return e.toString(t,r,n);if(xe.isAlias(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.
has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(e):t.resolvedAliases=new Set([e]),e=e.resolve(t.doc)}let s,o=xe.isNode(e)?
e:t.doc.createNode(e,{onTagObj:a=>s=a});s??(s=zy(t.doc.schema.tags,o));let i=Oy(o,s,t);i.length>0&&(t.indentAtStart=(t.indentAtStart??0)+i.length+1);let c=typeof s.stringify=="function"?s.stringify(o,
t,r,n):xe.isScalar(o)?xy.stringifyString(o,t,r,n):o.toString(t,r,n);return i?xe.isScalar(o)||c[0]==="{"||c[0]==="["?`${i} ${c}`:`${i}
${t.indent}${c}`:c}ho.createStringifyContext=$y;ho.stringify=Py});var Rf=w(qf=>{"use strict";var ge=A(),Mf=q(),Df=Rt(),jt=Lt();function Ay({key:e,value:t},r,n,s){let{allNullValues:o,doc:i,indent:c,indentStep:a,options:{commentString:u,indentSeq:l,simpleKeys:f}}=r,p=ge.
isNode(e)&&e.comment||null;if(f){if(p)throw new Error("With simple keys, key nodes cannot have comments");if(ge.isCollection(e)||!ge.isNode(e)&&typeof e=="object"){let P="With simple keys, collection \
cannot be used as a key value";throw new Error(P)}}let h=!f&&(!e||p&&t==null&&!r.inFlow||ge.isCollection(e)||(ge.isScalar(e)?e.type===Mf.Scalar.BLOCK_FOLDED||e.type===Mf.Scalar.BLOCK_LITERAL:typeof e==
"object"));r=Object.assign({},r,{allNullValues:!1,implicitKey:!h&&(f||!o),indent:c+a});let m=!1,d=!1,g=Df.stringify(e,r,()=>m=!0,()=>d=!0);if(!h&&!r.inFlow&&g.length>1024){if(f)throw new Error("With s\
imple keys, single line scalar must not span more than 1024 characters");h=!0}if(r.inFlow){if(o||t==null)return m&&n&&n(),g===""?"?":h?`? ${g}`:g}else if(o&&!f||t==null&&h)return g=`? ${g}`,p&&!m?g+=jt.
lineComment(g,r.indent,u(p)):d&&s&&s(),g;m&&(p=null),h?(p&&(g+=jt.lineComment(g,r.indent,u(p))),g=`? ${g}
${c}:`):(g=`${g}:`,p&&(g+=jt.lineComment(g,r.indent,u(p))));let b,_,$;ge.isNode(t)?(b=!!t.spaceBefore,_=t.commentBefore,$=t.comment):(b=!1,_=null,$=null,t&&typeof t=="object"&&(t=i.createNode(t))),r.implicitKey=
!1,!h&&!p&&ge.isScalar(t)&&(r.indentAtStart=g.length+1),d=!1,!l&&a.length>=2&&!r.inFlow&&!h&&ge.isSeq(t)&&!t.flow&&!t.tag&&!t.anchor&&(r.indent=r.indent.substring(2));let x=!1,v=Df.stringify(t,r,()=>x=
!0,()=>d=!0),S=" ";if(p||b||_){if(S=b?`
`:"",_){let P=u(_);S+=`
${jt.indentComment(P,r.indent)}`}v===""&&!r.inFlow?S===`
`&&$&&(S=`

`):S+=`
${r.indent}`}else if(!h&&ge.isCollection(t)){let P=v[0],k=v.indexOf(`
`),I=k!==-1,F=r.inFlow??t.flow??t.items.length===0;if(I||!F){let ae=!1;if(I&&(P==="&"||P==="!")){let M=v.indexOf(" ");P==="&"&&M!==-1&&M<k&&v[M+1]==="!"&&(M=v.indexOf(" ",M+1)),(M===-1||k<M)&&(ae=!0)}
ae||(S=`
${r.indent}`)}}else(v===""||v[0]===`
`)&&(S="");return g+=S+v,r.inFlow?x&&n&&n():$&&!x?g+=jt.lineComment(g,r.indent,u($)):d&&s&&s(),g}qf.stringifyPair=Ay});var go=w(mo=>{"use strict";var jf=cr("process");function Ny(e,...t){e==="debug"&&console.log(...t)}function Ey(e,t){(e==="debug"||e==="warn")&&(typeof jf.emitWarning=="function"?jf.emitWarning(t):console.
warn(t))}mo.debug=Ny;mo.warn=Ey});var ln=w(un=>{"use strict";var an=A(),Bf=q(),on="<<",cn={identify:e=>e===on||typeof e=="symbol"&&e.description===on,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new Bf.
Scalar(Symbol(on)),{addToJSMap:Ff}),stringify:()=>on},Iy=(e,t)=>(cn.identify(t)||an.isScalar(t)&&(!t.type||t.type===Bf.Scalar.PLAIN)&&cn.identify(t.value))&&e?.doc.schema.tags.some(r=>r.tag===cn.tag&&
r.default);function Ff(e,t,r){let n=Uf(e,r);if(an.isSeq(n))for(let s of n.items)yo(e,t,s);else if(Array.isArray(n))for(let s of n)yo(e,t,s);else yo(e,t,n)}function yo(e,t,r){let n=Uf(e,r);if(!an.isMap(
n))throw new Error("Merge sources must be maps or map aliases");let s=n.toJSON(null,e,Map);for(let[o,i]of s)t instanceof Map?t.has(o)||t.set(o,i):t instanceof Set?t.add(o):Object.prototype.hasOwnProperty.
call(t,o)||Object.defineProperty(t,o,{value:i,writable:!0,enumerable:!0,configurable:!0});return t}function Uf(e,t){return e&&an.isAlias(t)?t.resolve(e.doc,e):t}un.addMergeToJSMap=Ff;un.isMergeKey=Iy;
un.merge=cn});var _o=w(Vf=>{"use strict";var Ty=go(),Kf=ln(),Cy=Rt(),Jf=A(),bo=we();function Zy(e,t,{key:r,value:n}){if(Jf.isNode(r)&&r.addToJSMap)r.addToJSMap(e,t,n);else if(Kf.isMergeKey(e,r))Kf.addMergeToJSMap(e,
t,n);else{let s=bo.toJS(r,"",e);if(t instanceof Map)t.set(s,bo.toJS(n,s,e));else if(t instanceof Set)t.add(s);else{let o=Ly(r,s,e),i=bo.toJS(n,o,e);o in t?Object.defineProperty(t,o,{value:i,writable:!0,
enumerable:!0,configurable:!0}):t[o]=i}}return t}function Ly(e,t,r){if(t===null)return"";if(typeof t!="object")return String(t);if(Jf.isNode(e)&&r?.doc){let n=Cy.createStringifyContext(r.doc,{});n.anchors=
new Set;for(let o of r.anchors.keys())n.anchors.add(o.anchor);n.inFlow=!0,n.inStringifyKey=!0;let s=e.toString(n);if(!r.mapKeyWarned){let o=JSON.stringify(s);o.length>40&&(o=o.substring(0,36)+'..."'),
Ty.warn(r.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${o}. Set mapAsMap: true to use object keys.`),r.mapKeyWarned=!0}return s}return JSON.stringify(
t)}Vf.addPairToJSMap=Zy});var $e=w(vo=>{"use strict";var Yf=Zt(),My=Rf(),Dy=_o(),fn=A();function qy(e,t,r){let n=Yf.createNode(e,void 0,r),s=Yf.createNode(t,void 0,r);return new pn(n,s)}var pn=class e{constructor(t,r=null){Object.
defineProperty(this,fn.NODE_TYPE,{value:fn.PAIR}),this.key=t,this.value=r}clone(t){let{key:r,value:n}=this;return fn.isNode(r)&&(r=r.clone(t)),fn.isNode(n)&&(n=n.clone(t)),new e(r,n)}toJSON(t,r){let n=r?.
mapAsMap?new Map:{};return Dy.addPairToJSMap(r,n,this)}toString(t,r,n){return t?.doc?My.stringifyPair(this,t,r,n):JSON.stringify(this)}};vo.Pair=pn;vo.createPair=qy});var wo=w(Gf=>{"use strict";var Me=A(),Wf=Rt(),dn=Lt();function Ry(e,t,r){return(t.inFlow??e.flow?By:jy)(e,t,r)}function jy({comment:e,items:t},r,{blockItemPrefix:n,flowChars:s,itemIndent:o,onChompKeep:i,
onComment:c}){let{indent:a,options:{commentString:u}}=r,l=Object.assign({},r,{indent:o,type:null}),f=!1,p=[];for(let m=0;m<t.length;++m){let d=t[m],g=null;if(Me.isNode(d))!f&&d.spaceBefore&&p.push(""),
hn(r,p,d.commentBefore,f),d.comment&&(g=d.comment);else if(Me.isPair(d)){let _=Me.isNode(d.key)?d.key:null;_&&(!f&&_.spaceBefore&&p.push(""),hn(r,p,_.commentBefore,f))}f=!1;let b=Wf.stringify(d,l,()=>g=
null,()=>f=!0);g&&(b+=dn.lineComment(b,o,u(g))),f&&g&&(f=!1),p.push(n+b)}let h;if(p.length===0)h=s.start+s.end;else{h=p[0];for(let m=1;m<p.length;++m){let d=p[m];h+=d?`
${a}${d}`:`
`}}return e?(h+=`
`+dn.indentComment(u(e),a),c&&c()):f&&i&&i(),h}function By({items:e},t,{flowChars:r,itemIndent:n}){let{indent:s,indentStep:o,flowCollectionPadding:i,options:{commentString:c}}=t;n+=o;let a=Object.assign(
{},t,{indent:n,inFlow:!0,type:null}),u=!1,l=0,f=[];for(let m=0;m<e.length;++m){let d=e[m],g=null;if(Me.isNode(d))d.spaceBefore&&f.push(""),hn(t,f,d.commentBefore,!1),d.comment&&(g=d.comment);else if(Me.
isPair(d)){let _=Me.isNode(d.key)?d.key:null;_&&(_.spaceBefore&&f.push(""),hn(t,f,_.commentBefore,!1),_.comment&&(u=!0));let $=Me.isNode(d.value)?d.value:null;$?($.comment&&(g=$.comment),$.commentBefore&&
(u=!0)):d.value==null&&_?.comment&&(g=_.comment)}g&&(u=!0);let b=Wf.stringify(d,a,()=>g=null);u||(u=f.length>l||b.includes(`
`)),m<e.length-1?b+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(u||(u=f.reduce((_,$)=>_+$.length+2,2)+(b.length+2)>t.options.lineWidth)),u&&(b+=",")),g&&(b+=dn.lineComment(b,n,c(g))),f.push(
b),l=f.length}let{start:p,end:h}=r;if(f.length===0)return p+h;if(!u){let m=f.reduce((d,g)=>d+g.length+2,2);u=t.options.lineWidth>0&&m>t.options.lineWidth}if(u){let m=p;for(let d of f)m+=d?`
${o}${s}${d}`:`
`;return`${m}
${s}${h}`}else return`${p}${i}${f.join(" ")}${i}${h}`}function hn({indent:e,options:{commentString:t}},r,n,s){if(n&&s&&(n=n.replace(/^\n+/,"")),n){let o=dn.indentComment(t(n),e);r.push(o.trimStart())}}
Gf.stringifyCollection=Ry});var Oe=w(ko=>{"use strict";var Fy=wo(),Uy=_o(),Ky=Qr(),ze=A(),mn=$e(),Jy=q();function Bt(e,t){let r=ze.isScalar(t)?t.value:t;for(let n of e)if(ze.isPair(n)&&(n.key===t||n.key===r||ze.isScalar(n.key)&&
n.key.value===r))return n}var So=class extends Ky.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(t){super(ze.MAP,t),this.items=[]}static from(t,r,n){let{keepUndefined:s,replacer:o}=n,
i=new this(t),c=(a,u)=>{if(typeof o=="function")u=o.call(r,a,u);else if(Array.isArray(o)&&!o.includes(a))return;(u!==void 0||s)&&i.items.push(mn.createPair(a,u,n))};if(r instanceof Map)for(let[a,u]of r)
c(a,u);else if(r&&typeof r=="object")for(let a of Object.keys(r))c(a,r[a]);return typeof t.sortMapEntries=="function"&&i.items.sort(t.sortMapEntries),i}add(t,r){let n;ze.isPair(t)?n=t:!t||typeof t!="o\
bject"||!("key"in t)?n=new mn.Pair(t,t?.value):n=new mn.Pair(t.key,t.value);let s=Bt(this.items,n.key),o=this.schema?.sortMapEntries;if(s){if(!r)throw new Error(`Key ${n.key} already set`);ze.isScalar(
s.value)&&Jy.isScalarValue(n.value)?s.value.value=n.value:s.value=n.value}else if(o){let i=this.items.findIndex(c=>o(n,c)<0);i===-1?this.items.push(n):this.items.splice(i,0,n)}else this.items.push(n)}delete(t){
let r=Bt(this.items,t);return r?this.items.splice(this.items.indexOf(r),1).length>0:!1}get(t,r){let s=Bt(this.items,t)?.value;return(!r&&ze.isScalar(s)?s.value:s)??void 0}has(t){return!!Bt(this.items,
t)}set(t,r){this.add(new mn.Pair(t,r),!0)}toJSON(t,r,n){let s=n?new n:r?.mapAsMap?new Map:{};r?.onCreate&&r.onCreate(s);for(let o of this.items)Uy.addPairToJSMap(r,s,o);return s}toString(t,r,n){if(!t)
return JSON.stringify(this);for(let s of this.items)if(!ze.isPair(s))throw new Error(`Map items must all be pairs; found ${JSON.stringify(s)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&
(t=Object.assign({},t,{allNullValues:!0})),Fy.stringifyCollection(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:n,onComment:r})}};ko.YAMLMap=So;ko.findPair=
Bt});var st=w(Xf=>{"use strict";var Vy=A(),Hf=Oe(),Yy={collection:"map",default:!0,nodeClass:Hf.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(e,t){return Vy.isMap(e)||t("Expected a mapping for this tag"),e},
createNode:(e,t,r)=>Hf.YAMLMap.from(e,t,r)};Xf.map=Yy});var Pe=w(Qf=>{"use strict";var Wy=Zt(),Gy=wo(),Hy=Qr(),yn=A(),Xy=q(),Qy=we(),xo=class extends Hy.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(yn.SEQ,t),this.items=
[]}add(t){this.items.push(t)}delete(t){let r=gn(t);return typeof r!="number"?!1:this.items.splice(r,1).length>0}get(t,r){let n=gn(t);if(typeof n!="number")return;let s=this.items[n];return!r&&yn.isScalar(
s)?s.value:s}has(t){let r=gn(t);return typeof r=="number"&&r<this.items.length}set(t,r){let n=gn(t);if(typeof n!="number")throw new Error(`Expected a valid index, not ${t}.`);let s=this.items[n];yn.isScalar(
s)&&Xy.isScalarValue(r)?s.value=r:this.items[n]=r}toJSON(t,r){let n=[];r?.onCreate&&r.onCreate(n);let s=0;for(let o of this.items)n.push(Qy.toJS(o,String(s++),r));return n}toString(t,r,n){return t?Gy.
stringifyCollection(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:n,onComment:r}):JSON.stringify(this)}static from(t,r,n){let{replacer:s}=n,o=new this(
t);if(r&&Symbol.iterator in Object(r)){let i=0;for(let c of r){if(typeof s=="function"){let a=r instanceof Set?c:String(i++);c=s.call(r,a,c)}o.items.push(Wy.createNode(c,void 0,n))}}return o}};function gn(e){
let t=yn.isScalar(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(t)&&t>=0?t:null}Qf.YAMLSeq=xo});var ot=w(tp=>{"use strict";var eb=A(),ep=Pe(),tb={collection:"seq",default:!0,nodeClass:ep.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(e,t){return eb.isSeq(e)||t("Expected a sequence for this tag"),e},
createNode:(e,t,r)=>ep.YAMLSeq.from(e,t,r)};tp.seq=tb});var Ft=w(rp=>{"use strict";var rb=qt(),nb={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,r,n){return t=Object.assign({actualString:!0},t),rb.stringifyString(
e,t,r,n)}};rp.string=nb});var bn=w(op=>{"use strict";var np=q(),sp={identify:e=>e==null,createNode:()=>new np.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new np.Scalar(null),stringify:({
source:e},t)=>typeof e=="string"&&sp.test.test(e)?e:t.options.nullStr};op.nullTag=sp});var $o=w(cp=>{"use strict";var sb=q(),ip={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new sb.Scalar(e[0]==="t"||e[0]==="\
T"),stringify({source:e,value:t},r){if(e&&ip.test.test(e)){let n=e[0]==="t"||e[0]==="T";if(t===n)return e}return t?r.options.trueStr:r.options.falseStr}};cp.boolTag=ip});var it=w(ap=>{"use strict";function ob({format:e,minFractionDigits:t,tag:r,value:n}){if(typeof n=="bigint")return String(n);let s=typeof n=="number"?n:Number(n);if(!isFinite(s))return isNaN(s)?".nan":
s<0?"-.inf":".inf";let o=Object.is(n,-0)?"-0":JSON.stringify(n);if(!e&&t&&(!r||r==="tag:yaml.org,2002:float")&&/^-?\d/.test(o)&&!o.includes("e")){let i=o.indexOf(".");i<0&&(i=o.length,o+=".");let c=t-
(o.length-i-1);for(;c-- >0;)o+="0"}return o}ap.stringifyNumber=ob});var Oo=w(_n=>{"use strict";var ib=q(),zo=it(),cb={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:zo.stringifyNumber},ab={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():zo.stringifyNumber(e)}},ub={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(e){let t=new ib.Scalar(parseFloat(e)),r=e.indexOf(".");return r!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=e.length-r-1),t},stringify:zo.stringifyNumber};_n.float=ub;_n.floatExp=ab;_n.floatNaN=
cb});var Ao=w(wn=>{"use strict";var up=it(),vn=e=>typeof e=="bigint"||Number.isInteger(e),Po=(e,t,r,{intAsBigInt:n})=>n?BigInt(e):parseInt(e.substring(t),r);function lp(e,t,r){let{value:n}=e;return vn(n)&&
n>=0?r+n.toString(t):up.stringifyNumber(e)}var lb={identify:e=>vn(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,r)=>Po(e,2,8,r),stringify:e=>lp(e,8,"0o")},
fb={identify:vn,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(e,t,r)=>Po(e,0,10,r),stringify:up.stringifyNumber},pb={identify:e=>vn(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,r)=>Po(e,2,16,r),stringify:e=>lp(e,16,"0x")};wn.int=fb;wn.intHex=pb;wn.intOct=lb});var pp=w(fp=>{"use strict";var db=st(),hb=bn(),mb=ot(),gb=Ft(),yb=$o(),No=Oo(),Eo=Ao(),bb=[db.map,mb.seq,gb.string,hb.nullTag,yb.boolTag,Eo.intOct,Eo.int,Eo.intHex,No.floatNaN,No.floatExp,No.float];fp.
schema=bb});var mp=w(hp=>{"use strict";var _b=q(),vb=st(),wb=ot();function dp(e){return typeof e=="bigint"||Number.isInteger(e)}var Sn=({value:e})=>JSON.stringify(e),Sb=[{identify:e=>typeof e=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify:Sn},{identify:e=>e==null,createNode:()=>new _b.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:Sn},{identify:e=>typeof e==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:e=>e==="true",stringify:Sn},{identify:dp,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{
intAsBigInt:r})=>r?BigInt(e):parseInt(e,10),stringify:({value:e})=>dp(e)?e.toString():JSON.stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:e=>parseFloat(e),stringify:Sn}],kb={default:!0,tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},xb=[vb.map,wb.seq].concat(Sb,kb);hp.schema=xb});var To=w(gp=>{"use strict";var Ut=cr("buffer"),Io=q(),$b=qt(),zb={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){if(typeof Ut.Buffer=="function")return Ut.Buffer.
from(e,"base64");if(typeof atob=="function"){let r=atob(e.replace(/[\n\r]/g,"")),n=new Uint8Array(r.length);for(let s=0;s<r.length;++s)n[s]=r.charCodeAt(s);return n}else return t("This environment doe\
s not support reading binary tags; either Buffer or atob is required"),e},stringify({comment:e,type:t,value:r},n,s,o){if(!r)return"";let i=r,c;if(typeof Ut.Buffer=="function")c=i instanceof Ut.Buffer?
i.toString("base64"):Ut.Buffer.from(i.buffer).toString("base64");else if(typeof btoa=="function"){let a="";for(let u=0;u<i.length;++u)a+=String.fromCharCode(i[u]);c=btoa(a)}else throw new Error("This \
environment does not support writing binary tags; either Buffer or btoa is required");if(t??(t=Io.Scalar.BLOCK_LITERAL),t!==Io.Scalar.QUOTE_DOUBLE){let a=Math.max(n.options.lineWidth-n.indent.length,n.
options.minContentWidth),u=Math.ceil(c.length/a),l=new Array(u);for(let f=0,p=0;f<u;++f,p+=a)l[f]=c.substr(p,a);c=l.join(t===Io.Scalar.BLOCK_LITERAL?`
`:" ")}return $b.stringifyString({comment:e,type:t,value:c},n,s,o)}};gp.binary=zb});var $n=w(xn=>{"use strict";var kn=A(),Co=$e(),Ob=q(),Pb=Pe();function yp(e,t){if(kn.isSeq(e))for(let r=0;r<e.items.length;++r){let n=e.items[r];if(!kn.isPair(n)){if(kn.isMap(n)){n.items.length>1&&t("E\
ach pair must have its own sequence indicator");let s=n.items[0]||new Co.Pair(new Ob.Scalar(null));if(n.commentBefore&&(s.key.commentBefore=s.key.commentBefore?`${n.commentBefore}
${s.key.commentBefore}`:n.commentBefore),n.comment){let o=s.value??s.key;o.comment=o.comment?`${n.comment}
${o.comment}`:n.comment}n=s}e.items[r]=kn.isPair(n)?n:new Co.Pair(n)}}else t("Expected a sequence for this tag");return e}function bp(e,t,r){let{replacer:n}=r,s=new Pb.YAMLSeq(e);s.tag="tag:yaml.org,2\
002:pairs";let o=0;if(t&&Symbol.iterator in Object(t))for(let i of t){typeof n=="function"&&(i=n.call(t,String(o++),i));let c,a;if(Array.isArray(i))if(i.length===2)c=i[0],a=i[1];else throw new TypeError(
`Expected [key, value] tuple: ${i}`);else if(i&&i instanceof Object){let u=Object.keys(i);if(u.length===1)c=u[0],a=i[c];else throw new TypeError(`Expected tuple with one key, not ${u.length} keys`)}else
c=i;s.items.push(Co.createPair(c,a,r))}return s}var Ab={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:yp,createNode:bp};xn.createPairs=bp;xn.pairs=Ab;xn.resolvePairs=yp});var Mo=w(Lo=>{"use strict";var _p=A(),Zo=we(),Kt=Oe(),Nb=Pe(),vp=$n(),De=class e extends Nb.YAMLSeq{constructor(){super(),this.add=Kt.YAMLMap.prototype.add.bind(this),this.delete=Kt.YAMLMap.prototype.
delete.bind(this),this.get=Kt.YAMLMap.prototype.get.bind(this),this.has=Kt.YAMLMap.prototype.has.bind(this),this.set=Kt.YAMLMap.prototype.set.bind(this),this.tag=e.tag}toJSON(t,r){if(!r)return super.toJSON(
t);let n=new Map;r?.onCreate&&r.onCreate(n);for(let s of this.items){let o,i;if(_p.isPair(s)?(o=Zo.toJS(s.key,"",r),i=Zo.toJS(s.value,o,r)):o=Zo.toJS(s,"",r),n.has(o))throw new Error("Ordered maps mus\
t not include duplicate keys");n.set(o,i)}return n}static from(t,r,n){let s=vp.createPairs(t,r,n),o=new this;return o.items=s.items,o}};De.tag="tag:yaml.org,2002:omap";var Eb={collection:"seq",identify:e=>e instanceof
Map,nodeClass:De,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){let r=vp.resolvePairs(e,t),n=[];for(let{key:s}of r.items)_p.isScalar(s)&&(n.includes(s.value)?t(`Ordered maps must not include dup\
licate keys: ${s.value}`):n.push(s.value));return Object.assign(new De,r)},createNode:(e,t,r)=>De.from(e,t,r)};Lo.YAMLOMap=De;Lo.omap=Eb});var $p=w(Do=>{"use strict";var wp=q();function Sp({value:e,source:t},r){return t&&(e?kp:xp).test.test(t)?t:e?r.options.trueStr:r.options.falseStr}var kp={identify:e=>e===!0,default:!0,tag:"tag:yaml.or\
g,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new wp.Scalar(!0),stringify:Sp},xp={identify:e=>e===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new wp.Scalar(!1),stringify:Sp};Do.falseTag=xp;Do.trueTag=kp});var zp=w(zn=>{"use strict";var Ib=q(),qo=it(),Tb={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:qo.stringifyNumber},Cb={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:e=>parseFloat(e.replace(/_/g,"")),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():qo.stringifyNumber(e)}},Zb={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(e){let t=new Ib.Scalar(parseFloat(e.replace(/_/g,""))),r=e.indexOf(".");if(r!==-1){let n=e.substring(r+1).replace(/_/g,"");n[n.length-1]===
"0"&&(t.minFractionDigits=n.length)}return t},stringify:qo.stringifyNumber};zn.float=Zb;zn.floatExp=Cb;zn.floatNaN=Tb});var Pp=w(Vt=>{"use strict";var Op=it(),Jt=e=>typeof e=="bigint"||Number.isInteger(e);function On(e,t,r,{intAsBigInt:n}){let s=e[0];if((s==="-"||s==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),n){switch(r){case 2:
e=`0b${e}`;break;case 8:e=`0o${e}`;break;case 16:e=`0x${e}`;break}let i=BigInt(e);return s==="-"?BigInt(-1)*i:i}let o=parseInt(e,r);return s==="-"?-1*o:o}function Ro(e,t,r){let{value:n}=e;if(Jt(n)){let s=n.
toString(t);return n<0?"-"+r+s.substr(1):r+s}return Op.stringifyNumber(e)}var Lb={identify:Jt,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,r)=>On(e,2,2,r),stringify:e=>Ro(
e,2,"0b")},Mb={identify:Jt,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,r)=>On(e,1,8,r),stringify:e=>Ro(e,8,"0")},Db={identify:Jt,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(e,t,r)=>On(e,0,10,r),stringify:Op.stringifyNumber},qb={identify:Jt,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(e,t,r)=>On(
e,2,16,r),stringify:e=>Ro(e,16,"0x")};Vt.int=Db;Vt.intBin=Lb;Vt.intHex=qb;Vt.intOct=Mb});var Bo=w(jo=>{"use strict";var Nn=A(),Pn=$e(),An=Oe(),qe=class e extends An.YAMLMap{constructor(t){super(t),this.tag=e.tag}add(t){let r;Nn.isPair(t)?r=t:t&&typeof t=="object"&&"key"in t&&"value"in t&&
t.value===null?r=new Pn.Pair(t.key,null):r=new Pn.Pair(t,null),An.findPair(this.items,r.key)||this.items.push(r)}get(t,r){let n=An.findPair(this.items,t);return!r&&Nn.isPair(n)?Nn.isScalar(n.key)?n.key.
value:n.key:n}set(t,r){if(typeof r!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof r}`);let n=An.findPair(this.items,t);n&&!r?this.items.splice(this.
items.indexOf(n),1):!n&&r&&this.items.push(new Pn.Pair(t))}toJSON(t,r){return super.toJSON(t,r,Set)}toString(t,r,n){if(!t)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},t,{allNullValues:!0}),r,n);throw new Error("Set items must all have null values")}static from(t,r,n){let{replacer:s}=n,o=new this(t);if(r&&Symbol.iterator in Object(r))for(let i of r)
typeof s=="function"&&(i=s.call(r,i,i)),o.items.push(Pn.createPair(i,null,n));return o}};qe.tag="tag:yaml.org,2002:set";var Rb={collection:"map",identify:e=>e instanceof Set,nodeClass:qe,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(e,t,r)=>qe.from(e,t,r),resolve(e,t){if(Nn.isMap(e)){if(e.hasAllNullValues(!0))return Object.assign(new qe,e);t("Set items must all have null values")}else t("Expecte\
d a mapping for this tag");return e}};jo.YAMLSet=qe;jo.set=Rb});var Uo=w(En=>{"use strict";var jb=it();function Fo(e,t){let r=e[0],n=r==="-"||r==="+"?e.substring(1):e,s=i=>t?BigInt(i):Number(i),o=n.replace(/_/g,"").split(":").reduce((i,c)=>i*s(60)+s(c),s(0));return r===
"-"?s(-1)*o:o}function Ap(e){let{value:t}=e,r=i=>i;if(typeof t=="bigint")r=i=>BigInt(i);else if(isNaN(t)||!isFinite(t))return jb.stringifyNumber(e);let n="";t<0&&(n="-",t*=r(-1));let s=r(60),o=[t%s];return t<
60?o.unshift(0):(t=(t-o[0])/s,o.unshift(t%s),t>=60&&(t=(t-o[0])/s,o.unshift(t))),n+o.map(i=>String(i).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var Bb={identify:e=>typeof e=="bigint"||Number.
isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(e,t,{intAsBigInt:r})=>Fo(e,r),stringify:Ap},Fb={identify:e=>typeof e=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:e=>Fo(e,!1),stringify:Ap},Np={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(
Np.test);if(!t)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,r,n,s,o,i,c]=t.map(Number),a=t[7]?Number((t[7]+"00").substr(1,3)):0,u=Date.UTC(r,n-1,s,o||0,i||0,c||0,a),l=t[8];
if(l&&l!=="Z"){let f=Fo(l,!1);Math.abs(f)<30&&(f*=60),u-=6e4*f}return new Date(u)},stringify:({value:e})=>e?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};En.floatTime=Fb;En.intTime=Bb;En.timestamp=
Np});var Tp=w(Ip=>{"use strict";var Ub=st(),Kb=bn(),Jb=ot(),Vb=Ft(),Yb=To(),Ep=$p(),Ko=zp(),In=Pp(),Wb=ln(),Gb=Mo(),Hb=$n(),Xb=Bo(),Jo=Uo(),Qb=[Ub.map,Jb.seq,Vb.string,Kb.nullTag,Ep.trueTag,Ep.falseTag,In.
intBin,In.intOct,In.int,In.intHex,Ko.floatNaN,Ko.floatExp,Ko.float,Yb.binary,Wb.merge,Gb.omap,Hb.pairs,Xb.set,Jo.intTime,Jo.floatTime,Jo.timestamp];Ip.schema=Qb});var Fp=w(Wo=>{"use strict";var Mp=st(),e_=bn(),Dp=ot(),t_=Ft(),r_=$o(),Vo=Oo(),Yo=Ao(),n_=pp(),s_=mp(),qp=To(),Yt=ln(),Rp=Mo(),jp=$n(),Cp=Tp(),Bp=Bo(),Tn=Uo(),Zp=new Map([["core",n_.schema],["failsafe",
[Mp.map,Dp.seq,t_.string]],["json",s_.schema],["yaml11",Cp.schema],["yaml-1.1",Cp.schema]]),Lp={binary:qp.binary,bool:r_.boolTag,float:Vo.float,floatExp:Vo.floatExp,floatNaN:Vo.floatNaN,floatTime:Tn.floatTime,
int:Yo.int,intHex:Yo.intHex,intOct:Yo.intOct,intTime:Tn.intTime,map:Mp.map,merge:Yt.merge,null:e_.nullTag,omap:Rp.omap,pairs:jp.pairs,seq:Dp.seq,set:Bp.set,timestamp:Tn.timestamp},o_={"tag:yaml.org,20\
02:binary":qp.binary,"tag:yaml.org,2002:merge":Yt.merge,"tag:yaml.org,2002:omap":Rp.omap,"tag:yaml.org,2002:pairs":jp.pairs,"tag:yaml.org,2002:set":Bp.set,"tag:yaml.org,2002:timestamp":Tn.timestamp};function i_(e,t,r){
let n=Zp.get(t);if(n&&!e)return r&&!n.includes(Yt.merge)?n.concat(Yt.merge):n.slice();let s=n;if(!s)if(Array.isArray(e))s=[];else{let o=Array.from(Zp.keys()).filter(i=>i!=="yaml11").map(i=>JSON.stringify(
i)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${o} or define customTags array`)}if(Array.isArray(e))for(let o of e)s=s.concat(o);else typeof e=="function"&&(s=e(s.slice()));return r&&
(s=s.concat(Yt.merge)),s.reduce((o,i)=>{let c=typeof i=="string"?Lp[i]:i;if(!c){let a=JSON.stringify(i),u=Object.keys(Lp).map(l=>JSON.stringify(l)).join(", ");throw new Error(`Unknown custom tag ${a};\
 use one of ${u}`)}return o.includes(c)||o.push(c),o},[])}Wo.coreKnownTags=o_;Wo.getTags=i_});var Xo=w(Up=>{"use strict";var Go=A(),c_=st(),a_=ot(),u_=Ft(),Cn=Fp(),l_=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,Ho=class e{constructor({compat:t,customTags:r,merge:n,resolveKnownTags:s,schema:o,sortMapEntries:i,
toStringDefaults:c}){this.compat=Array.isArray(t)?Cn.getTags(t,"compat"):t?Cn.getTags(null,t):null,this.name=typeof o=="string"&&o||"core",this.knownTags=s?Cn.coreKnownTags:{},this.tags=Cn.getTags(r,this.
name,n),this.toStringOptions=c??null,Object.defineProperty(this,Go.MAP,{value:c_.map}),Object.defineProperty(this,Go.SCALAR,{value:u_.string}),Object.defineProperty(this,Go.SEQ,{value:a_.seq}),this.sortMapEntries=
typeof i=="function"?i:i===!0?l_:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};Up.Schema=Ho});var Jp=w(Kp=>{"use strict";var f_=A(),Qo=Rt(),Wt=Lt();function p_(e,t){let r=[],n=t.directives===!0;if(t.directives!==!1&&e.directives){let a=e.directives.toString(e);a?(r.push(a),n=!0):e.directives.docStart&&
(n=!0)}n&&r.push("---");let s=Qo.createStringifyContext(e,t),{commentString:o}=s.options;if(e.commentBefore){r.length!==1&&r.unshift("");let a=o(e.commentBefore);r.unshift(Wt.indentComment(a,""))}let i=!1,
c=null;if(e.contents){if(f_.isNode(e.contents)){if(e.contents.spaceBefore&&n&&r.push(""),e.contents.commentBefore){let l=o(e.contents.commentBefore);r.push(Wt.indentComment(l,""))}s.forceBlockIndent=!!e.
comment,c=e.contents.comment}let a=c?void 0:()=>i=!0,u=Qo.stringify(e.contents,s,()=>c=null,a);c&&(u+=Wt.lineComment(u,"",o(c))),(u[0]==="|"||u[0]===">")&&r[r.length-1]==="---"?r[r.length-1]=`--- ${u}`:
r.push(u)}else r.push(Qo.stringify(e.contents,s));if(e.directives?.docEnd)if(e.comment){let a=o(e.comment);a.includes(`
`)?(r.push("..."),r.push(Wt.indentComment(a,""))):r.push(`... ${a}`)}else r.push("...");else{let a=e.comment;a&&i&&(a=a.replace(/^\n+/,"")),a&&((!i||c)&&r[r.length-1]!==""&&r.push(""),r.push(Wt.indentComment(
o(a),"")))}return r.join(`
`)+`
`}Kp.stringifyDocument=p_});var Gt=w(Vp=>{"use strict";var d_=Ct(),ct=Qr(),Q=A(),h_=$e(),m_=we(),g_=Xo(),y_=Jp(),ei=Wr(),b_=no(),__=Zt(),ti=ro(),ri=class e{constructor(t,r,n){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,Q.NODE_TYPE,{value:Q.DOC});let s=null;typeof r=="function"||Array.isArray(r)?s=r:n===void 0&&r&&(n=r,r=void 0);let o=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},n);this.options=o;let{version:i}=o;n?._directives?(this.directives=n._directives.atDocument(),this.directives.yaml.
explicit&&(i=this.directives.yaml.version)):this.directives=new ti.Directives({version:i}),this.setSchema(i,n),this.contents=t===void 0?null:this.createNode(t,s,n)}clone(){let t=Object.create(e.prototype,
{[Q.NODE_TYPE]:{value:Q.DOC}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.warnings.slice(),t.options=Object.assign({},this.options),this.
directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=Q.isNode(this.contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),
t}add(t){at(this.contents)&&this.contents.add(t)}addIn(t,r){at(this.contents)&&this.contents.addIn(t,r)}createAlias(t,r){if(!t.anchor){let n=ei.anchorNames(this);t.anchor=!r||n.has(r)?ei.findNewAnchor(
r||"a",n):r}return new d_.Alias(t.anchor)}createNode(t,r,n){let s;if(typeof r=="function")t=r.call({"":t},"",t),s=r;else if(Array.isArray(r)){let g=_=>typeof _=="number"||_ instanceof String||_ instanceof
Number,b=r.filter(g).map(String);b.length>0&&(r=r.concat(b)),s=r}else n===void 0&&r&&(n=r,r=void 0);let{aliasDuplicateObjects:o,anchorPrefix:i,flow:c,keepUndefined:a,onTagObj:u,tag:l}=n??{},{onAnchor:f,
setAnchors:p,sourceObjects:h}=ei.createNodeAnchors(this,i||"a"),m={aliasDuplicateObjects:o??!0,keepUndefined:a??!1,onAnchor:f,onTagObj:u,replacer:s,schema:this.schema,sourceObjects:h},d=__.createNode(
t,l,m);return c&&Q.isCollection(d)&&(d.flow=!0),p(),d}createPair(t,r,n={}){let s=this.createNode(t,null,n),o=this.createNode(r,null,n);return new h_.Pair(s,o)}delete(t){return at(this.contents)?this.contents.
delete(t):!1}deleteIn(t){return ct.isEmptyPath(t)?this.contents==null?!1:(this.contents=null,!0):at(this.contents)?this.contents.deleteIn(t):!1}get(t,r){return Q.isCollection(this.contents)?this.contents.
get(t,r):void 0}getIn(t,r){return ct.isEmptyPath(t)?!r&&Q.isScalar(this.contents)?this.contents.value:this.contents:Q.isCollection(this.contents)?this.contents.getIn(t,r):void 0}has(t){return Q.isCollection(
this.contents)?this.contents.has(t):!1}hasIn(t){return ct.isEmptyPath(t)?this.contents!==void 0:Q.isCollection(this.contents)?this.contents.hasIn(t):!1}set(t,r){this.contents==null?this.contents=ct.collectionFromPath(
this.schema,[t],r):at(this.contents)&&this.contents.set(t,r)}setIn(t,r){ct.isEmptyPath(t)?this.contents=r:this.contents==null?this.contents=ct.collectionFromPath(this.schema,Array.from(t),r):at(this.contents)&&
this.contents.setIn(t,r)}setSchema(t,r={}){typeof t=="number"&&(t=String(t));let n;switch(t){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new ti.Directives({version:"1.\
1"}),n={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new ti.Directives({version:t}),n={resolveKnownTags:!0,schema:"c\
ore"};break;case null:this.directives&&delete this.directives,n=null;break;default:{let s=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${s}`)}}if(r.schema instanceof
Object)this.schema=r.schema;else if(n)this.schema=new g_.Schema(Object.assign(n,r));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:t,jsonArg:r,mapAsMap:n,
maxAliasCount:s,onAnchor:o,reviver:i}={}){let c={anchors:new Map,doc:this,keep:!t,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof s=="number"?s:100},a=m_.toJS(this.contents,r??"",c);if(typeof o==
"function")for(let{count:u,res:l}of c.anchors.values())o(l,u);return typeof i=="function"?b_.applyReviver(i,{"":a},"",a):a}toJSON(t,r){return this.toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:r})}toString(t={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(t.indent)<=0)){let r=JSON.stringify(t.indent);throw new Error(
`"indent" option must be a positive integer, not ${r}`)}return y_.stringifyDocument(this,t)}};function at(e){if(Q.isCollection(e))return!0;throw new Error("Expected a YAML collection as document conte\
nts")}Vp.Document=ri});var Qt=w(Xt=>{"use strict";var Ht=class extends Error{constructor(t,r,n,s){super(),this.name=t,this.code=n,this.message=s,this.pos=r}},ni=class extends Ht{constructor(t,r,n){super("YAMLParseError",t,r,
n)}},si=class extends Ht{constructor(t,r,n){super("YAMLWarning",t,r,n)}},v_=(e,t)=>r=>{if(r.pos[0]===-1)return;r.linePos=r.pos.map(c=>t.linePos(c));let{line:n,col:s}=r.linePos[0];r.message+=` at line ${n}\
, column ${s}`;let o=s-1,i=e.substring(t.lineStarts[n-1],t.lineStarts[n]).replace(/[\n\r]+$/,"");if(o>=60&&i.length>80){let c=Math.min(o-39,i.length-79);i="\u2026"+i.substring(c),o-=c-1}if(i.length>80&&
(i=i.substring(0,79)+"\u2026"),n>1&&/^ *$/.test(i.substring(0,o))){let c=e.substring(t.lineStarts[n-2],t.lineStarts[n-1]);c.length>80&&(c=c.substring(0,79)+`\u2026
`),i=c+i}if(/[^ ]/.test(i)){let c=1,a=r.linePos[1];a?.line===n&&a.col>s&&(c=Math.max(1,Math.min(a.col-s,80-o)));let u=" ".repeat(o)+"^".repeat(c);r.message+=`:

${i}
${u}
`}};Xt.YAMLError=Ht;Xt.YAMLParseError=ni;Xt.YAMLWarning=si;Xt.prettifyError=v_});var er=w(Yp=>{"use strict";function w_(e,{flow:t,indicator:r,next:n,offset:s,onError:o,parentIndent:i,startOnNewline:c}){let a=!1,u=c,l=c,f="",p="",h=!1,m=!1,d=null,g=null,b=null,_=null,$=null,x=null,
v=null;for(let k of e)switch(m&&(k.type!=="space"&&k.type!=="newline"&&k.type!=="comma"&&o(k.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),m=!1),d&&(u&&
k.type!=="comment"&&k.type!=="newline"&&o(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),d=null),k.type){case"space":!t&&(r!=="doc-start"||n?.type!=="flow-collection")&&k.source.includes("	")&&
(d=k),l=!0;break;case"comment":{l||o(k,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let I=k.source.substring(1)||" ";f?f+=p+I:f=I,p="",u=!1;break}case"newli\
ne":u?f?f+=k.source:(!x||r!=="seq-item-ind")&&(a=!0):p+=k.source,u=!0,h=!0,(g||b)&&(_=k),l=!0;break;case"anchor":g&&o(k,"MULTIPLE_ANCHORS","A node can have at most one anchor"),k.source.endsWith(":")&&
o(k.offset+k.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),g=k,v??(v=k.offset),u=!1,l=!1,m=!0;break;case"tag":{b&&o(k,"MULTIPLE_TAGS","A node can have at most one tag"),b=k,v??(v=k.
offset),u=!1,l=!1,m=!0;break}case r:(g||b)&&o(k,"BAD_PROP_ORDER",`Anchors and tags must be after the ${k.source} indicator`),x&&o(k,"UNEXPECTED_TOKEN",`Unexpected ${k.source} in ${t??"collection"}`),x=
k,u=r==="seq-item-ind"||r==="explicit-key-ind",l=!1;break;case"comma":if(t){$&&o(k,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),$=k,u=!1,l=!1;break}default:o(k,"UNEXPECTED_TOKEN",`Unexpected ${k.type} t\
oken`),u=!1,l=!1}let S=e[e.length-1],P=S?S.offset+S.source.length:s;return m&&n&&n.type!=="space"&&n.type!=="newline"&&n.type!=="comma"&&(n.type!=="scalar"||n.source!=="")&&o(n.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),d&&(u&&d.indent<=i||n?.type==="block-map"||n?.type==="block-seq")&&o(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:$,
found:x,spaceBefore:a,comment:f,hasNewline:h,anchor:g,tag:b,newlineAfterProp:_,end:P,start:v??P}}Yp.resolveProps=w_});var Zn=w(Wp=>{"use strict";function oi(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let r of t.start)if(r.type==="newline")return!0;if(t.sep){for(let r of t.
sep)if(r.type==="newline")return!0}if(oi(t.key)||oi(t.value))return!0}return!1;default:return!0}}Wp.containsNewline=oi});var ii=w(Gp=>{"use strict";var S_=Zn();function k_(e,t,r){if(t?.type==="flow-collection"){let n=t.end[0];n.indent===e&&(n.source==="]"||n.source==="}")&&S_.containsNewline(t)&&r(n,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}Gp.flowIndentCheck=k_});var ci=w(Xp=>{"use strict";var Hp=A();function x_(e,t,r){let{uniqueKeys:n}=e.options;if(n===!1)return!1;let s=typeof n=="function"?n:(o,i)=>o===i||Hp.isScalar(o)&&Hp.isScalar(i)&&o.value===i.value;return t.
some(o=>s(o.key,r))}Xp.mapIncludes=x_});var sd=w(nd=>{"use strict";var Qp=$e(),$_=Oe(),ed=er(),z_=Zn(),td=ii(),O_=ci(),rd="All mapping items must start at the same column";function P_({composeNode:e,composeEmptyNode:t},r,n,s,o){let i=o?.nodeClass??
$_.YAMLMap,c=new i(r.schema);r.atRoot&&(r.atRoot=!1);let a=n.offset,u=null;for(let l of n.items){let{start:f,key:p,sep:h,value:m}=l,d=ed.resolveProps(f,{indicator:"explicit-key-ind",next:p??h?.[0],offset:a,
onError:s,parentIndent:n.indent,startOnNewline:!0}),g=!d.found;if(g){if(p&&(p.type==="block-seq"?s(a,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in p&&p.
indent!==n.indent&&s(a,"BAD_INDENT",rd)),!d.anchor&&!d.tag&&!h){u=d.end,d.comment&&(c.comment?c.comment+=`
`+d.comment:c.comment=d.comment);continue}(d.newlineAfterProp||z_.containsNewline(p))&&s(p??f[f.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else d.found?.indent!==n.
indent&&s(a,"BAD_INDENT",rd);r.atKey=!0;let b=d.end,_=p?e(r,p,d,s):t(r,b,f,null,d,s);r.schema.compat&&td.flowIndentCheck(n.indent,p,s),r.atKey=!1,O_.mapIncludes(r,c.items,_)&&s(b,"DUPLICATE_KEY","Map \
keys must be unique");let $=ed.resolveProps(h??[],{indicator:"map-value-ind",next:m,offset:_.range[2],onError:s,parentIndent:n.indent,startOnNewline:!p||p.type==="block-scalar"});if(a=$.end,$.found){g&&
(m?.type==="block-map"&&!$.hasNewline&&s(a,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),r.options.strict&&d.start<$.found.offset-1024&&s(_.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let x=m?e(r,m,$,s):t(r,a,h,null,$,s);r.schema.compat&&td.flowIndentCheck(n.indent,m,s),a=x.range[2];let v=new Qp.
Pair(_,x);r.options.keepSourceTokens&&(v.srcToken=l),c.items.push(v)}else{g&&s(_.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),$.comment&&(_.comment?_.comment+=`
`+$.comment:_.comment=$.comment);let x=new Qp.Pair(_);r.options.keepSourceTokens&&(x.srcToken=l),c.items.push(x)}}return u&&u<a&&s(u,"IMPOSSIBLE","Map comment with trailing content"),c.range=[n.offset,
a,u??a],c}nd.resolveBlockMap=P_});var id=w(od=>{"use strict";var A_=Pe(),N_=er(),E_=ii();function I_({composeNode:e,composeEmptyNode:t},r,n,s,o){let i=o?.nodeClass??A_.YAMLSeq,c=new i(r.schema);r.atRoot&&(r.atRoot=!1),r.atKey&&(r.atKey=
!1);let a=n.offset,u=null;for(let{start:l,value:f}of n.items){let p=N_.resolveProps(l,{indicator:"seq-item-ind",next:f,offset:a,onError:s,parentIndent:n.indent,startOnNewline:!0});if(!p.found)if(p.anchor||
p.tag||f)f?.type==="block-seq"?s(p.end,"BAD_INDENT","All sequence items must start at the same column"):s(a,"MISSING_CHAR","Sequence item without - indicator");else{u=p.end,p.comment&&(c.comment=p.comment);
continue}let h=f?e(r,f,p,s):t(r,p.end,l,null,p,s);r.schema.compat&&E_.flowIndentCheck(n.indent,f,s),a=h.range[2],c.items.push(h)}return c.range=[n.offset,a,u??a],c}od.resolveBlockSeq=I_});var ut=w(cd=>{"use strict";function T_(e,t,r,n){let s="";if(e){let o=!1,i="";for(let c of e){let{source:a,type:u}=c;switch(u){case"space":o=!0;break;case"comment":{r&&!o&&n(c,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let l=a.substring(1)||" ";s?s+=i+l:s=l,i="";break}case"newline":s&&(i+=a),o=!0;break;default:n(c,"UNEXPECTED_TOKEN",`Unexpected ${u} at \
node end`)}t+=a.length}}return{comment:s,offset:t}}cd.resolveEnd=T_});var fd=w(ld=>{"use strict";var C_=A(),Z_=$e(),ad=Oe(),L_=Pe(),M_=ut(),ud=er(),D_=Zn(),q_=ci(),ai="Block collections are not allowed within flow collections",ui=e=>e&&(e.type==="block-map"||e.type==="b\
lock-seq");function R_({composeNode:e,composeEmptyNode:t},r,n,s,o){let i=n.start.source==="{",c=i?"flow map":"flow sequence",a=o?.nodeClass??(i?ad.YAMLMap:L_.YAMLSeq),u=new a(r.schema);u.flow=!0;let l=r.
atRoot;l&&(r.atRoot=!1),r.atKey&&(r.atKey=!1);let f=n.offset+n.start.source.length;for(let g=0;g<n.items.length;++g){let b=n.items[g],{start:_,key:$,sep:x,value:v}=b,S=ud.resolveProps(_,{flow:c,indicator:"\
explicit-key-ind",next:$??x?.[0],offset:f,onError:s,parentIndent:n.indent,startOnNewline:!1});if(!S.found){if(!S.anchor&&!S.tag&&!x&&!v){g===0&&S.comma?s(S.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${c}`):
g<n.items.length-1&&s(S.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${c}`),S.comment&&(u.comment?u.comment+=`
`+S.comment:u.comment=S.comment),f=S.end;continue}!i&&r.options.strict&&D_.containsNewline($)&&s($,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(g===0)
S.comma&&s(S.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${c}`);else if(S.comma||s(S.start,"MISSING_CHAR",`Missing , between ${c} items`),S.comment){let P="";e:for(let k of _)switch(k.type){case"comma":case"\
space":break;case"comment":P=k.source.substring(1);break e;default:break e}if(P){let k=u.items[u.items.length-1];C_.isPair(k)&&(k=k.value??k.key),k.comment?k.comment+=`
`+P:k.comment=P,S.comment=S.comment.substring(P.length+1)}}if(!i&&!x&&!S.found){let P=v?e(r,v,S,s):t(r,S.end,x,null,S,s);u.items.push(P),f=P.range[2],ui(v)&&s(P.range,"BLOCK_IN_FLOW",ai)}else{r.atKey=
!0;let P=S.end,k=$?e(r,$,S,s):t(r,P,_,null,S,s);ui($)&&s(k.range,"BLOCK_IN_FLOW",ai),r.atKey=!1;let I=ud.resolveProps(x??[],{flow:c,indicator:"map-value-ind",next:v,offset:k.range[2],onError:s,parentIndent:n.
indent,startOnNewline:!1});if(I.found){if(!i&&!S.found&&r.options.strict){if(x)for(let M of x){if(M===I.found)break;if(M.type==="newline"){s(M,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}S.start<I.found.offset-1024&&s(I.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
v&&("source"in v&&v.source?.[0]===":"?s(v,"MISSING_CHAR",`Missing space after : in ${c}`):s(I.start,"MISSING_CHAR",`Missing , or : between ${c} items`));let F=v?e(r,v,I,s):I.found?t(r,I.end,x,null,I,s):
null;F?ui(v)&&s(F.range,"BLOCK_IN_FLOW",ai):I.comment&&(k.comment?k.comment+=`
`+I.comment:k.comment=I.comment);let ae=new Z_.Pair(k,F);if(r.options.keepSourceTokens&&(ae.srcToken=b),i){let M=u;q_.mapIncludes(r,M.items,k)&&s(P,"DUPLICATE_KEY","Map keys must be unique"),M.items.push(
ae)}else{let M=new ad.YAMLMap(r.schema);M.flow=!0,M.items.push(ae);let ir=(F??k).range;M.range=[k.range[0],ir[1],ir[2]],u.items.push(M)}f=F?F.range[2]:I.end}}let p=i?"}":"]",[h,...m]=n.end,d=f;if(h?.source===
p)d=h.offset+h.source.length;else{let g=c[0].toUpperCase()+c.substring(1),b=l?`${g} must end with a ${p}`:`${g} in block collection must be sufficiently indented and end with a ${p}`;s(f,l?"MISSING_CH\
AR":"BAD_INDENT",b),h&&h.source.length!==1&&m.unshift(h)}if(m.length>0){let g=M_.resolveEnd(m,d,r.options.strict,s);g.comment&&(u.comment?u.comment+=`
`+g.comment:u.comment=g.comment),u.range=[n.offset,d,g.offset]}else u.range=[n.offset,d,d];return u}ld.resolveFlowCollection=R_});var dd=w(pd=>{"use strict";var j_=A(),B_=q(),F_=Oe(),U_=Pe(),K_=sd(),J_=id(),V_=fd();function li(e,t,r,n,s,o){let i=r.type==="block-map"?K_.resolveBlockMap(e,t,r,n,o):r.type==="block-seq"?J_.resolveBlockSeq(
e,t,r,n,o):V_.resolveFlowCollection(e,t,r,n,o),c=i.constructor;return s==="!"||s===c.tagName?(i.tag=c.tagName,i):(s&&(i.tag=s),i)}function Y_(e,t,r,n,s){let o=n.tag,i=o?t.directives.tagName(o.source,p=>s(
o,"TAG_RESOLVE_FAILED",p)):null;if(r.type==="block-seq"){let{anchor:p,newlineAfterProp:h}=n,m=p&&o?p.offset>o.offset?p:o:p??o;m&&(!h||h.offset<m.offset)&&s(m,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let c=r.type==="block-map"?"map":r.type==="block-seq"?"seq":r.start.source==="{"?"map":"seq";if(!o||!i||i==="!"||i===F_.YAMLMap.tagName&&c==="map"||i===U_.YAMLSeq.tagName&&c==="seq")
return li(e,t,r,s,i);let a=t.schema.tags.find(p=>p.tag===i&&p.collection===c);if(!a){let p=t.schema.knownTags[i];if(p?.collection===c)t.schema.tags.push(Object.assign({},p,{default:!1})),a=p;else return p?
s(o,"BAD_COLLECTION_TYPE",`${p.tag} used for ${c} collection, but expects ${p.collection??"scalar"}`,!0):s(o,"TAG_RESOLVE_FAILED",`Unresolved tag: ${i}`,!0),li(e,t,r,s,i)}let u=li(e,t,r,s,i,a),l=a.resolve?.(
u,p=>s(o,"TAG_RESOLVE_FAILED",p),t.options)??u,f=j_.isNode(l)?l:new B_.Scalar(l);return f.range=u.range,f.tag=i,a?.format&&(f.format=a.format),f}pd.composeCollection=Y_});var pi=w(hd=>{"use strict";var fi=q();function W_(e,t,r){let n=t.offset,s=G_(t,e.options.strict,r);if(!s)return{value:"",type:null,comment:"",range:[n,n,n]};let o=s.mode===">"?fi.Scalar.BLOCK_FOLDED:fi.
Scalar.BLOCK_LITERAL,i=t.source?H_(t.source):[],c=i.length;for(let d=i.length-1;d>=0;--d){let g=i[d][1];if(g===""||g==="\r")c=d;else break}if(c===0){let d=s.chomp==="+"&&i.length>0?`
`.repeat(Math.max(1,i.length-1)):"",g=n+s.length;return t.source&&(g+=t.source.length),{value:d,type:o,comment:s.comment,range:[n,g,g]}}let a=t.indent+s.indent,u=t.offset+s.length,l=0;for(let d=0;d<c;++d){
let[g,b]=i[d];if(b===""||b==="\r")s.indent===0&&g.length>a&&(a=g.length);else{g.length<a&&r(u+g.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),s.indent===0&&(a=g.length),l=d,a===0&&!e.atRoot&&r(u,"BAD_INDENT","Block scalar values in collections must be indented");break}u+=g.length+b.length+1}for(let d=i.length-1;d>=c;--d)i[d][0].
length>a&&(c=d+1);let f="",p="",h=!1;for(let d=0;d<l;++d)f+=i[d][0].slice(a)+`
`;for(let d=l;d<c;++d){let[g,b]=i[d];u+=g.length+b.length+1;let _=b[b.length-1]==="\r";if(_&&(b=b.slice(0,-1)),b&&g.length<a){let x=`Block scalar lines must not be less indented than their ${s.indent?
"explicit indentation indicator":"first line"}`;r(u-b.length-(_?2:1),"BAD_INDENT",x),g=""}o===fi.Scalar.BLOCK_LITERAL?(f+=p+g.slice(a)+b,p=`
`):g.length>a||b[0]==="	"?(p===" "?p=`
`:!h&&p===`
`&&(p=`

`),f+=p+g.slice(a)+b,p=`
`,h=!0):b===""?p===`
`?f+=`
`:p=`
`:(f+=p+b,p=" ",h=!1)}switch(s.chomp){case"-":break;case"+":for(let d=c;d<i.length;++d)f+=`
`+i[d][0].slice(a);f[f.length-1]!==`
`&&(f+=`
`);break;default:f+=`
`}let m=n+s.length+t.source.length;return{value:f,type:o,comment:s.comment,range:[n,m,m]}}function G_({offset:e,props:t},r,n){if(t[0].type!=="block-scalar-header")return n(t[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:s}=t[0],o=s[0],i=0,c="",a=-1;for(let p=1;p<s.length;++p){let h=s[p];if(!c&&(h==="-"||h==="+"))c=h;else{let m=Number(h);!i&&m?i=m:a===-1&&(a=e+p)}}a!==-1&&n(a,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${s}`);let u=!1,l="",f=s.length;for(let p=1;p<t.length;++p){let h=t[p];switch(h.type){case"space":u=!0;case"newline":f+=h.source.length;
break;case"comment":r&&!u&&n(h,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),f+=h.source.length,l=h.source.substring(1);break;case"error":n(h,"UNEXPECTED_TOK\
EN",h.message),f+=h.source.length;break;default:{let m=`Unexpected token in block scalar header: ${h.type}`;n(h,"UNEXPECTED_TOKEN",m);let d=h.source;d&&typeof d=="string"&&(f+=d.length)}}}return{mode:o,
indent:i,chomp:c,comment:l,length:f}}function H_(e){let t=e.split(/\n( *)/),r=t[0],n=r.match(/^( *)/),o=[n?.[1]?[n[1],r.slice(n[1].length)]:["",r]];for(let i=1;i<t.length;i+=2)o.push([t[i],t[i+1]]);return o}
hd.resolveBlockScalar=W_});var hi=w(gd=>{"use strict";var di=q(),X_=ut();function Q_(e,t,r){let{offset:n,type:s,source:o,end:i}=e,c,a,u=(p,h,m)=>r(n+p,h,m);switch(s){case"scalar":c=di.Scalar.PLAIN,a=ev(o,u);break;case"single-qu\
oted-scalar":c=di.Scalar.QUOTE_SINGLE,a=tv(o,u);break;case"double-quoted-scalar":c=di.Scalar.QUOTE_DOUBLE,a=rv(o,u);break;default:return r(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found\
: ${s}`),{value:"",type:null,comment:"",range:[n,n+o.length,n+o.length]}}let l=n+o.length,f=X_.resolveEnd(i,l,t,r);return{value:a,type:c,comment:f.comment,range:[n,l,f.offset]}}function ev(e,t){let r="";
switch(e[0]){case"	":r="a tab character";break;case",":r="flow indicator character ,";break;case"%":r="directive indicator character %";break;case"|":case">":{r=`block scalar indicator ${e[0]}`;break}case"\
@":case"`":{r=`reserved character ${e[0]}`;break}}return r&&t(0,"BAD_SCALAR_START",`Plain value cannot start with ${r}`),md(e)}function tv(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"M\
ISSING_CHAR","Missing closing 'quote"),md(e.slice(1,-1)).replace(/''/g,"'")}function md(e){let t=/(.*?)\r?\n/sy,r=t.exec(e);if(!r)return e;let n,s;try{n=new RegExp("(?<![ 	])[ 	]+$"),s=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{n=/[ \t]+$/,s=/^[ \t]+|[ \t]+$/g}let o=r[1].replace(n,""),i=" ",c=t.lastIndex;for(;r=t.exec(e);){let u=r[1].replace(s,"");u===""?i===`
`?o+=i:i=`
`:(o+=i+u,i=" "),c=t.lastIndex}let a=/[ \t]*(.*)/sy;return a.lastIndex=c,r=a.exec(e),o+i+(r?.[1]??"")}function rv(e,t){let r="";for(let n=1;n<e.length-1;++n){let s=e[n];if(!(s==="\r"&&e[n+1]===`
`))if(s===`
`){let{fold:o,offset:i}=nv(e,n);r+=o,n=i}else if(s==="\\"){let o=e[++n],i=sv[o];if(i)r+=i;else if(o===`
`)for(o=e[n+1];o===" "||o==="	";)o=e[++n+1];else if(o==="\r"&&e[n+1]===`
`)for(o=e[++n+1];o===" "||o==="	";)o=e[++n+1];else if(o==="x"||o==="u"||o==="U"){let c=o==="x"?2:o==="u"?4:8;r+=ov(e,n+1,c,t),n+=c}else{let c=e.substr(n-1,2);t(n-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${c}`),r+=c}}else if(s===" "||s==="	"){let o=n,i=e[n+1];for(;i===" "||i==="	";)i=e[++n+1];i!==`
`&&!(i==="\r"&&e[n+2]===`
`)&&(r+=n>o?e.slice(o,n+1):s)}else r+=s}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),r}function nv(e,t){let r="",n=e[t+1];for(;(n===" "||n==="	"||n===
`
`||n==="\r")&&!(n==="\r"&&e[t+2]!==`
`);)n===`
`&&(r+=`
`),t+=1,n=e[t+1];return r||(r=" "),{fold:r,offset:t}}var sv={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function ov(e,t,r,n){let s=e.substr(t,r),i=s.length===r&&/^[0-9a-fA-F]+$/.test(s)?parseInt(s,16):
NaN;try{return String.fromCodePoint(i)}catch{let c=e.substr(t-2,r+2);return n(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${c}`),c}}gd.resolveFlowScalar=Q_});var _d=w(bd=>{"use strict";var Re=A(),yd=q(),iv=pi(),cv=hi();function av(e,t,r,n){let{value:s,type:o,comment:i,range:c}=t.type==="block-scalar"?iv.resolveBlockScalar(e,t,n):cv.resolveFlowScalar(t,e.options.
strict,n),a=r?e.directives.tagName(r.source,f=>n(r,"TAG_RESOLVE_FAILED",f)):null,u;e.options.stringKeys&&e.atKey?u=e.schema[Re.SCALAR]:a?u=uv(e.schema,s,a,r,n):t.type==="scalar"?u=lv(e,s,t,n):u=e.schema[Re.
SCALAR];let l;try{let f=u.resolve(s,p=>n(r??t,"TAG_RESOLVE_FAILED",p),e.options);l=Re.isScalar(f)?f:new yd.Scalar(f)}catch(f){let p=f instanceof Error?f.message:String(f);n(r??t,"TAG_RESOLVE_FAILED",p),
l=new yd.Scalar(s)}return l.range=c,l.source=s,o&&(l.type=o),a&&(l.tag=a),u.format&&(l.format=u.format),i&&(l.comment=i),l}function uv(e,t,r,n,s){if(r==="!")return e[Re.SCALAR];let o=[];for(let c of e.
tags)if(!c.collection&&c.tag===r)if(c.default&&c.test)o.push(c);else return c;for(let c of o)if(c.test?.test(t))return c;let i=e.knownTags[r];return i&&!i.collection?(e.tags.push(Object.assign({},i,{default:!1,
test:void 0})),i):(s(n,"TAG_RESOLVE_FAILED",`Unresolved tag: ${r}`,r!=="tag:yaml.org,2002:str"),e[Re.SCALAR])}function lv({atKey:e,directives:t,schema:r},n,s,o){let i=r.tags.find(c=>(c.default===!0||e&&
c.default==="key")&&c.test?.test(n))||r[Re.SCALAR];if(r.compat){let c=r.compat.find(a=>a.default&&a.test?.test(n))??r[Re.SCALAR];if(i.tag!==c.tag){let a=t.tagString(i.tag),u=t.tagString(c.tag),l=`Valu\
e may be parsed as either ${a} or ${u}`;o(s,"TAG_RESOLVE_FAILED",l,!0)}}return i}bd.composeScalar=av});var wd=w(vd=>{"use strict";function fv(e,t,r){if(t){r??(r=t.length);for(let n=r-1;n>=0;--n){let s=t[n];switch(s.type){case"space":case"comment":case"newline":e-=s.source.length;continue}for(s=t[++n];s?.
type==="space";)e+=s.source.length,s=t[++n];break}}return e}vd.emptyScalarPosition=fv});var xd=w(gi=>{"use strict";var pv=Ct(),dv=A(),hv=dd(),Sd=_d(),mv=ut(),gv=wd(),yv={composeNode:kd,composeEmptyNode:mi};function kd(e,t,r,n){let s=e.atKey,{spaceBefore:o,comment:i,anchor:c,tag:a}=r,u,l=!0;
switch(t.type){case"alias":u=bv(e,t,n),(c||a)&&n(t,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":u=Sd.composeScalar(e,t,a,n),c&&(u.anchor=c.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{u=hv.composeCollection(yv,e,t,r,n),c&&(u.anchor=c.source.substring(
1))}catch(f){let p=f instanceof Error?f.message:String(f);n(t,"RESOURCE_EXHAUSTION",p)}break;default:{let f=t.type==="error"?t.message:`Unsupported token (type: ${t.type})`;n(t,"UNEXPECTED_TOKEN",f),l=
!1}}return u??(u=mi(e,t.offset,void 0,null,r,n)),c&&u.anchor===""&&n(c,"BAD_ALIAS","Anchor cannot be an empty string"),s&&e.options.stringKeys&&(!dv.isScalar(u)||typeof u.value!="string"||u.tag&&u.tag!==
"tag:yaml.org,2002:str")&&n(a??t,"NON_STRING_KEY","With stringKeys, all keys must be strings"),o&&(u.spaceBefore=!0),i&&(t.type==="scalar"&&t.source===""?u.comment=i:u.commentBefore=i),e.options.keepSourceTokens&&
l&&(u.srcToken=t),u}function mi(e,t,r,n,{spaceBefore:s,comment:o,anchor:i,tag:c,end:a},u){let l={type:"scalar",offset:gv.emptyScalarPosition(t,r,n),indent:-1,source:""},f=Sd.composeScalar(e,l,c,u);return i&&
(f.anchor=i.source.substring(1),f.anchor===""&&u(i,"BAD_ALIAS","Anchor cannot be an empty string")),s&&(f.spaceBefore=!0),o&&(f.comment=o,f.range[2]=a),f}function bv({options:e},{offset:t,source:r,end:n},s){
let o=new pv.Alias(r.substring(1));o.source===""&&s(t,"BAD_ALIAS","Alias cannot be an empty string"),o.source.endsWith(":")&&s(t+r.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let i=t+r.length,
c=mv.resolveEnd(n,i,e.strict,s);return o.range=[t,i,c.offset],c.comment&&(o.comment=c.comment),o}gi.composeEmptyNode=mi;gi.composeNode=kd});var Od=w(zd=>{"use strict";var _v=Gt(),$d=xd(),vv=ut(),wv=er();function Sv(e,t,{offset:r,start:n,value:s,end:o},i){let c=Object.assign({_directives:t},e),a=new _v.Document(void 0,c),u={atKey:!1,atRoot:!0,
directives:a.directives,options:a.options,schema:a.schema},l=wv.resolveProps(n,{indicator:"doc-start",next:s??o?.[0],offset:r,onError:i,parentIndent:0,startOnNewline:!0});l.found&&(a.directives.docStart=
!0,s&&(s.type==="block-map"||s.type==="block-seq")&&!l.hasNewline&&i(l.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),a.contents=s?$d.composeNode(u,s,l,i):
$d.composeEmptyNode(u,l.end,n,null,l,i);let f=a.contents.range[2],p=vv.resolveEnd(o,f,!1,i);return p.comment&&(a.comment=p.comment),a.range=[r,f,p.offset],a}zd.composeDoc=Sv});var bi=w(Nd=>{"use strict";var kv=cr("process"),xv=ro(),$v=Gt(),tr=Qt(),Pd=A(),zv=Od(),Ov=ut();function rr(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];
let{offset:t,source:r}=e;return[t,t+(typeof r=="string"?r.length:1)]}function Ad(e){let t="",r=!1,n=!1;for(let s=0;s<e.length;++s){let o=e[s];switch(o[0]){case"#":t+=(t===""?"":n?`

`:`
`)+(o.substring(1)||" "),r=!0,n=!1;break;case"%":e[s+1]?.[0]!=="#"&&(s+=1),r=!1;break;default:r||(n=!0),r=!1}}return{comment:t,afterEmptyLine:n}}var yi=class{constructor(t={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(r,n,s,o)=>{let i=rr(r);o?this.warnings.push(new tr.YAMLWarning(i,n,s)):this.errors.push(new tr.YAMLParseError(i,n,s))},this.directives=
new xv.Directives({version:t.version||"1.2"}),this.options=t}decorate(t,r){let{comment:n,afterEmptyLine:s}=Ad(this.prelude);if(n){let o=t.contents;if(r)t.comment=t.comment?`${t.comment}
${n}`:n;else if(s||t.directives.docStart||!o)t.commentBefore=n;else if(Pd.isCollection(o)&&!o.flow&&o.items.length>0){let i=o.items[0];Pd.isPair(i)&&(i=i.key);let c=i.commentBefore;i.commentBefore=c?`${n}\

${c}`:n}else{let i=o.commentBefore;o.commentBefore=i?`${n}
${i}`:n}}if(r){for(let o=0;o<this.errors.length;++o)t.errors.push(this.errors[o]);for(let o=0;o<this.warnings.length;++o)t.warnings.push(this.warnings[o])}else t.errors=this.errors,t.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:Ad(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(t,r=!1,n=-1){for(let s of t)
yield*this.next(s);yield*this.end(r,n)}*next(t){switch(kv.env.LOG_STREAM&&console.dir(t,{depth:null}),t.type){case"directive":this.directives.add(t.source,(r,n,s)=>{let o=rr(t);o[0]+=r,this.onError(o,
"BAD_DIRECTIVE",n,s)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"document":{let r=zv.composeDoc(this.options,this.directives,t,this.onError);this.atDirectives&&!r.directives.docStart&&
this.onError(t,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(r,!1),this.doc&&(yield this.doc),this.doc=r,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(t.source);break;case"error":{let r=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,n=new tr.YAMLParseError(rr(t),"UNEXPECTED_TOKEN",r);
this.atDirectives||!this.doc?this.errors.push(n):this.doc.errors.push(n);break}case"doc-end":{if(!this.doc){let n="Unexpected doc-end without preceding document";this.errors.push(new tr.YAMLParseError(
rr(t),"UNEXPECTED_TOKEN",n));break}this.doc.directives.docEnd=!0;let r=Ov.resolveEnd(t.end,t.offset+t.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),r.comment){let n=this.
doc.comment;this.doc.comment=n?`${n}
${r.comment}`:r.comment}this.doc.range[2]=r.offset;break}default:this.errors.push(new tr.YAMLParseError(rr(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,r=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(t){let n=Object.assign({_directives:this.directives},this.options),s=new $v.Document(void 0,n);this.atDirectives&&this.onError(r,"MISSING_CHAR","Missi\
ng directives-end indicator line"),s.range=[0,r,r],this.decorate(s,!1),yield s}}};Nd.Composer=yi});var Td=w(Ln=>{"use strict";var Pv=pi(),Av=hi(),Nv=Qt(),Ed=qt();function Ev(e,t=!0,r){if(e){let n=(s,o,i)=>{let c=typeof s=="number"?s:Array.isArray(s)?s[0]:s.offset;if(r)r(c,o,i);else throw new Nv.YAMLParseError(
[c,c+1],o,i)};switch(e.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return Av.resolveFlowScalar(e,t,n);case"block-scalar":return Pv.resolveBlockScalar({options:{strict:t}},
e,n)}}return null}function Iv(e,t){let{implicitKey:r=!1,indent:n,inFlow:s=!1,offset:o=-1,type:i="PLAIN"}=t,c=Ed.stringifyString({type:i,value:e},{implicitKey:r,indent:n>0?" ".repeat(n):"",inFlow:s,options:{
blockQuote:!0,lineWidth:-1}}),a=t.end??[{type:"newline",offset:-1,indent:n,source:`
`}];switch(c[0]){case"|":case">":{let u=c.indexOf(`
`),l=c.substring(0,u),f=c.substring(u+1)+`
`,p=[{type:"block-scalar-header",offset:o,indent:n,source:l}];return Id(p,a)||p.push({type:"newline",offset:-1,indent:n,source:`
`}),{type:"block-scalar",offset:o,indent:n,props:p,source:f}}case'"':return{type:"double-quoted-scalar",offset:o,indent:n,source:c,end:a};case"'":return{type:"single-quoted-scalar",offset:o,indent:n,source:c,
end:a};default:return{type:"scalar",offset:o,indent:n,source:c,end:a}}}function Tv(e,t,r={}){let{afterKey:n=!1,implicitKey:s=!1,inFlow:o=!1,type:i}=r,c="indent"in e?e.indent:null;if(n&&typeof c=="numb\
er"&&(c+=2),!i)switch(e.type){case"single-quoted-scalar":i="QUOTE_SINGLE";break;case"double-quoted-scalar":i="QUOTE_DOUBLE";break;case"block-scalar":{let u=e.props[0];if(u.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");i=u.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:i="PLAIN"}let a=Ed.stringifyString({type:i,value:t},{implicitKey:s||c===null,indent:c!==
null&&c>0?" ".repeat(c):"",inFlow:o,options:{blockQuote:!0,lineWidth:-1}});switch(a[0]){case"|":case">":Cv(e,a);break;case'"':_i(e,a,"double-quoted-scalar");break;case"'":_i(e,a,"single-quoted-scalar");
break;default:_i(e,a,"scalar")}}function Cv(e,t){let r=t.indexOf(`
`),n=t.substring(0,r),s=t.substring(r+1)+`
`;if(e.type==="block-scalar"){let o=e.props[0];if(o.type!=="block-scalar-header")throw new Error("Invalid block scalar header");o.source=n,e.source=s}else{let{offset:o}=e,i="indent"in e?e.indent:-1,c=[
{type:"block-scalar-header",offset:o,indent:i,source:n}];Id(c,"end"in e?e.end:void 0)||c.push({type:"newline",offset:-1,indent:i,source:`
`});for(let a of Object.keys(e))a!=="type"&&a!=="offset"&&delete e[a];Object.assign(e,{type:"block-scalar",indent:i,props:c,source:s})}}function Id(e,t){if(t)for(let r of t)switch(r.type){case"space":case"\
comment":e.push(r);break;case"newline":return e.push(r),!0}return!1}function _i(e,t,r){switch(e.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":e.type=r,e.source=t;break;case"\
block-scalar":{let n=e.props.slice(1),s=t.length;e.props[0].type==="block-scalar-header"&&(s-=e.props[0].source.length);for(let o of n)o.offset+=s;delete e.props,Object.assign(e,{type:r,source:t,end:n});
break}case"block-map":case"block-seq":{let s={type:"newline",offset:e.offset+t.length,indent:e.indent,source:`
`};delete e.items,Object.assign(e,{type:r,source:t,end:[s]});break}default:{let n="indent"in e?e.indent:-1,s="end"in e&&Array.isArray(e.end)?e.end.filter(o=>o.type==="space"||o.type==="comment"||o.type===
"newline"):[];for(let o of Object.keys(e))o!=="type"&&o!=="offset"&&delete e[o];Object.assign(e,{type:r,indent:n,source:t,end:s})}}}Ln.createScalarToken=Iv;Ln.resolveAsScalar=Ev;Ln.setScalarValue=Tv});var Zd=w(Cd=>{"use strict";var Zv=e=>"type"in e?Dn(e):Mn(e);function Dn(e){switch(e.type){case"block-scalar":{let t="";for(let r of e.props)t+=Dn(r);return t+e.source}case"block-map":case"block-seq":{
let t="";for(let r of e.items)t+=Mn(r);return t}case"flow-collection":{let t=e.start.source;for(let r of e.items)t+=Mn(r);for(let r of e.end)t+=r.source;return t}case"document":{let t=Mn(e);if(e.end)for(let r of e.
end)t+=r.source;return t}default:{let t=e.source;if("end"in e&&e.end)for(let r of e.end)t+=r.source;return t}}}function Mn({start:e,key:t,sep:r,value:n}){let s="";for(let o of e)s+=o.source;if(t&&(s+=
Dn(t)),r)for(let o of r)s+=o.source;return n&&(s+=Dn(n)),s}Cd.stringify=Zv});var qd=w(Dd=>{"use strict";var vi=Symbol("break visit"),Lv=Symbol("skip children"),Ld=Symbol("remove item");function je(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),Md(Object.
freeze([]),e,t)}je.BREAK=vi;je.SKIP=Lv;je.REMOVE=Ld;je.itemAtPath=(e,t)=>{let r=e;for(let[n,s]of t){let o=r?.[n];if(o&&"items"in o)r=o.items[s];else return}return r};je.parentCollection=(e,t)=>{let r=je.
itemAtPath(e,t.slice(0,-1)),n=t[t.length-1][0],s=r?.[n];if(s&&"items"in s)return s;throw new Error("Parent collection not found")};function Md(e,t,r){let n=r(t,e);if(typeof n=="symbol")return n;for(let s of[
"key","value"]){let o=t[s];if(o&&"items"in o){for(let i=0;i<o.items.length;++i){let c=Md(Object.freeze(e.concat([[s,i]])),o.items[i],r);if(typeof c=="number")i=c-1;else{if(c===vi)return vi;c===Ld&&(o.
items.splice(i,1),i-=1)}}typeof n=="function"&&s==="key"&&(n=n(t,e))}}return typeof n=="function"?n(t,e):n}Dd.visit=je});var qn=w(Y=>{"use strict";var wi=Td(),Mv=Zd(),Dv=qd(),Si="\uFEFF",ki="",xi="",$i="",qv=e=>!!e&&"items"in e,Rv=e=>!!e&&(e.type==="scalar"||e.type==="single-quoted-scalar"||e.type==="double-quoted-sc\
alar"||e.type==="block-scalar");function jv(e){switch(e){case Si:return"<BOM>";case ki:return"<DOC>";case xi:return"<FLOW_END>";case $i:return"<SCALAR>";default:return JSON.stringify(e)}}function Bv(e){
switch(e){case Si:return"byte-order-mark";case ki:return"doc-mode";case xi:return"flow-error-end";case $i:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}Y.createScalarToken=wi.createScalarToken;Y.resolveAsScalar=wi.resolveAsScalar;
Y.setScalarValue=wi.setScalarValue;Y.stringify=Mv.stringify;Y.visit=Dv.visit;Y.BOM=Si;Y.DOCUMENT=ki;Y.FLOW_END=xi;Y.SCALAR=$i;Y.isCollection=qv;Y.isScalar=Rv;Y.prettyToken=jv;Y.tokenType=Bv});var Pi=w(jd=>{"use strict";var nr=qn();function oe(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var Rd=new Set("0123456789ABCDEFabcdef"),Fv=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),Rn=new Set(",[]{}"),
Uv=new Set(` ,[]{}
\r	`),zi=e=>!e||Uv.has(e),Oi=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(t,r=!1){if(t){if(typeof t!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!r;
let n=this.next??"stream";for(;n&&(r||this.hasChars(1));)n=yield*this.parseNext(n)}atLineEnd(){let t=this.pos,r=this.buffer[t];for(;r===" "||r==="	";)r=this.buffer[++t];return!r||r==="#"||r===`
`?!0:r==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let r=this.buffer[t];if(this.indentNext>0){let n=0;for(;r===" ";)r=this.buffer[++n+t];if(r==="\r"){let s=this.buffer[n+t+1];if(s===`
`||!s&&!this.atEnd)return t+n+1}return r===`
`||n>=this.indentNext||!r&&!this.atEnd?t+n:-1}if(r==="-"||r==="."){let n=this.buffer.substr(t,3);if((n==="---"||n==="...")&&oe(this.buffer[t+3]))return-1}return t}getLine(){let t=this.lineEndPos;return(typeof t!=
"number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){return this.pos+t<=this.buffer.length}setNext(t){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===nr.BOM&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let r=t.length,n=t.indexOf("#");for(;n!==-1;){let o=t[n-1];if(o===" "||o==="	"){r=n-1;
break}else n=t.indexOf("#",n+1)}for(;;){let o=t[r-1];if(o===" "||o==="	")r-=1;else break}let s=(yield*this.pushCount(r))+(yield*this.pushSpaces(!0));return yield*this.pushCount(t.length-s),this.pushNewline(),
"stream"}if(this.atLineEnd()){let r=yield*this.pushSpaces(!0);return yield*this.pushCount(t.length-r),yield*this.pushNewline(),"stream"}return yield nr.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let t=this.charAt(0);if(!t&&!this.atEnd)return this.setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let r=this.peek(3);if((r==="---"||r===
"...")&&oe(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,r==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!oe(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,r]=this.peek(2);if(!r&&!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||
t===":")&&oe(r)){let n=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let t=this.getLine();if(t===null)return this.setNext("doc");let r=yield*this.pushIndicators();switch(t[r]){case"#":yield*this.pushCount(t.length-r);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(zi),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return r+=yield*this.parseBlockScalarHeader(),r+=yield*this.pushSpaces(!0),yield*this.pushCount(t.length-r),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let t,r,n=-1;do t=yield*this.pushNewline(),t>0?(r=yield*this.pushSpaces(!1),this.indentValue=n=r):r=0,
r+=yield*this.pushSpaces(!0);while(t+r>0);let s=this.getLine();if(s===null)return this.setNext("flow");if((n!==-1&&n<this.indentNext&&s[0]!=="#"||n===0&&(s.startsWith("---")||s.startsWith("..."))&&oe(
s[3]))&&!(n===this.indentNext-1&&this.flowLevel===1&&(s[0]==="]"||s[0]==="}")))return this.flowLevel=0,yield nr.FLOW_END,yield*this.parseLineStart();let o=0;for(;s[o]===",";)o+=yield*this.pushCount(1),
o+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(o+=yield*this.pushIndicators(),s[o]){case void 0:return"flow";case"#":return yield*this.pushCount(s.length-o),"flow";case"{":case"[":return yield*this.
pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(zi),
"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let i=this.charAt(1);if(this.flowKey||oe(i)||i===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(
!0),"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),r=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;r!==-1&&this.buffer[r+1]==="'";)r=
this.buffer.indexOf("'",r+2);else for(;r!==-1;){let o=0;for(;this.buffer[r-1-o]==="\\";)o+=1;if(o%2===0)break;r=this.buffer.indexOf('"',r+1)}let n=this.buffer.substring(0,r),s=n.indexOf(`
`,this.pos);if(s!==-1){for(;s!==-1;){let o=this.continueScalar(s+1);if(o===-1)break;s=n.indexOf(`
`,o)}s!==-1&&(r=s-(n[s-1]==="\r"?2:1))}if(r===-1){if(!this.atEnd)return this.setNext("quoted-scalar");r=this.buffer.length}return yield*this.pushToIndex(r+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let r=this.buffer[++t];if(r==="+")this.blockScalarKeep=!0;else if(r>"0"&&r<="9")this.blockScalarIndent=Number(r)-1;else if(r!==
"-")break}return yield*this.pushUntil(r=>oe(r)||r==="#")}*parseBlockScalar(){let t=this.pos-1,r=0,n;e:for(let o=this.pos;n=this.buffer[o];++o)switch(n){case" ":r+=1;break;case`
`:t=o,r=0;break;case"\r":{let i=this.buffer[o+1];if(!i&&!this.atEnd)return this.setNext("block-scalar");if(i===`
`)break}default:break e}if(!n&&!this.atEnd)return this.setNext("block-scalar");if(r>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=r:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let o=this.continueScalar(t+1);if(o===-1)break;t=this.buffer.indexOf(`
`,o)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let s=t+1;for(n=this.buffer[s];n===" ";)n=this.buffer[++s];if(n==="	"){for(;n==="	"||n===" "||n===
"\r"||n===`
`;)n=this.buffer[++s];t=s-1}else if(!this.blockScalarKeep)do{let o=t-1,i=this.buffer[o];i==="\r"&&(i=this.buffer[--o]);let c=o;for(;i===" ";)i=this.buffer[--o];if(i===`
`&&o>=this.pos&&o+1+r>c)t=o;else break}while(!0);return yield nr.SCALAR,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>0,r=this.pos-1,n=this.pos-1,
s;for(;s=this.buffer[++n];)if(s===":"){let o=this.buffer[n+1];if(oe(o)||t&&Rn.has(o))break;r=n}else if(oe(s)){let o=this.buffer[n+1];if(s==="\r"&&(o===`
`?(n+=1,s=`
`,o=this.buffer[n+1]):r=n),o==="#"||t&&Rn.has(o))break;if(s===`
`){let i=this.continueScalar(n+1);if(i===-1)break;n=Math.max(n,i-2)}}else{if(t&&Rn.has(s))break;r=n}return!s&&!this.atEnd?this.setNext("plain-scalar"):(yield nr.SCALAR,yield*this.pushToIndex(r+1,!0),t?
"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,r){let n=this.buffer.slice(this.pos,t);return n?(yield n,this.pos+=n.length,n.length):(r&&(yield""),
0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(zi),t+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let r=this.flowLevel>0,n=this.charAt(1);if(oe(n)||r&&Rn.has(n)){r?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.pushSpaces(
!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,r=this.buffer[t];for(;!oe(r)&&r!==">";)r=this.buffer[++t];return yield*this.pushToIndex(r===">"?t+1:t,!1)}else{let t=this.
pos+1,r=this.buffer[t];for(;r;)if(Fv.has(r))r=this.buffer[++t];else if(r==="%"&&Rd.has(this.buffer[t+1])&&Rd.has(this.buffer[t+2]))r=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){
let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let r=this.pos-1,n;do n=this.buffer[++r];while(n===" "||t&&n==="	");let s=r-this.pos;return s>0&&(yield this.buffer.substr(this.pos,s),this.pos=r),s}*pushUntil(t){
let r=this.pos,n=this.buffer[r];for(;!t(n);)n=this.buffer[++r];return yield*this.pushToIndex(r,!1)}};jd.Lexer=Oi});var Ni=w(Bd=>{"use strict";var Ai=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let r=0,n=this.lineStarts.length;for(;r<n;){let o=r+n>>1;this.lineStarts[o]<
t?r=o+1:n=o}if(this.lineStarts[r]===t)return{line:r+1,col:1};if(r===0)return{line:0,col:t};let s=this.lineStarts[r-1];return{line:r,col:t-s+1}}}};Bd.LineCounter=Ai});var Ii=w(Vd=>{"use strict";var Kv=cr("process"),Fd=qn(),Jv=Pi();function Ae(e,t){for(let r=0;r<e.length;++r)if(e[r].type===t)return!0;return!1}function Ud(e){for(let t=0;t<e.length;++t)switch(e[t].type){case"\
space":case"comment":case"newline":break;default:return t}return-1}function Jd(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:
return!1}}function jn(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.sep??t.start}case"block-seq":return e.items[e.items.length-1].start;default:
return[]}}function lt(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++t]?.
type==="space";);return e.splice(t,e.length)}function Bn(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let r=0;r<t.length;++r)e.push(t[r])}function Kd(e){if(e.start.type==="flow-seq-st\
art")for(let t of e.items)t.sep&&!t.value&&!Ae(t.start,"explicit-key-ind")&&!Ae(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,Jd(t.value)?t.value.end?Bn(t.value.end,t.sep):t.value.end=t.
sep:Bn(t.start,t.sep),delete t.sep)}var Ei=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new Jv.
Lexer,this.onNewLine=t}*parse(t,r=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let n of this.lexer.lex(t,r))yield*this.next(n);r||(yield*this.end())}*next(t){if(this.source=t,Kv.env.LOG_TOKENS&&
console.log("|",Fd.prettyToken(t)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=t.length;return}let r=Fd.tokenType(t);if(r)if(r==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type=
"scalar";else{switch(this.type=r,yield*this.step(),r){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+t.length);break;case"space":this.atNewLine&&t[0]===" "&&(this.
indent+=t.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=t.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}
this.offset+=t.length}else{let n=`Not a YAML token: ${t}`;yield*this.pop({type:"error",offset:this.offset,message:n,source:t}),this.offset+=t.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){
return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let t=this.peek(1);if(this.type==="doc-end"&&t?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.
stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!t)return yield*this.stream();switch(t.type){case"document":return yield*this.document(t);case"alias":case"scalar":case"sin\
gle-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(t);case"block-scalar":return yield*this.blockScalar(t);case"block-map":return yield*this.blockMap(t);case"block-seq":return yield*this.
blockSequence(t);case"flow-collection":return yield*this.flowCollection(t);case"doc-end":return yield*this.documentEnd(t)}yield*this.pop()}peek(t){return this.stack[this.stack.length-t]}*pop(t){let r=t??
this.stack.pop();if(!r)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield r;else{let n=this.peek(1);switch(r.type==="block-scala\
r"?r.indent="indent"in n?n.indent:0:r.type==="flow-collection"&&n.type==="document"&&(r.indent=0),r.type==="flow-collection"&&Kd(r),n.type){case"document":n.value=r;break;case"block-scalar":n.props.push(
r);break;case"block-map":{let s=n.items[n.items.length-1];if(s.value){n.items.push({start:[],key:r,sep:[]}),this.onKeyLine=!0;return}else if(s.sep)s.value=r;else{Object.assign(s,{key:r,sep:[]}),this.onKeyLine=
!s.explicitKey;return}break}case"block-seq":{let s=n.items[n.items.length-1];s.value?n.items.push({start:[],value:r}):s.value=r;break}case"flow-collection":{let s=n.items[n.items.length-1];!s||s.value?
n.items.push({start:[],key:r,sep:[]}):s.sep?s.value=r:Object.assign(s,{key:r,sep:[]});return}default:yield*this.pop(),yield*this.pop(r)}if((n.type==="document"||n.type==="block-map"||n.type==="block-s\
eq")&&(r.type==="block-map"||r.type==="block-seq")){let s=r.items[r.items.length-1];s&&!s.sep&&!s.value&&s.start.length>0&&Ud(s.start)===-1&&(r.indent===0||s.start.every(o=>o.type!=="comment"||o.indent<
r.indent))&&(n.type==="document"?n.end=s.start:n.items.push({start:s.start}),r.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.
source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let t={type:"document",offset:this.offset,start:[]};this.type===
"doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.
value)return yield*this.lineEnd(t);switch(this.type){case"doc-start":{Ud(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"\
comment":case"newline":t.start.push(this.sourceToken);return}let r=this.startBlockValue(t);r?this.stack.push(r):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML doc\
ument`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let r=jn(this.peek(2)),n=lt(r),s;t.end?(s=t.end,s.push(this.sourceToken),delete t.end):s=[this.sourceToken];let o={type:"block-map",
offset:t.offset,indent:t.indent,items:[{start:n,key:t,sep:s}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=o}else yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"\
newline":t.props.push(this.sourceToken);return;case"scalar":if(t.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let r=this.source.indexOf(`
`)+1;for(;r!==0;)this.onNewLine(this.offset+r),r=this.source.indexOf(`
`,r)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let r=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,r.value){let n="end"in r.value?
r.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else r.sep?r.sep.push(this.sourceToken):r.start.push(this.
sourceToken);return;case"space":case"comment":if(r.value)t.items.push({start:[this.sourceToken]});else if(r.sep)r.sep.push(this.sourceToken);else{if(this.atIndentedComment(r.start,t.indent)){let s=t.items[t.
items.length-2]?.value?.end;if(Array.isArray(s)){Bn(s,r.start),s.push(this.sourceToken),t.items.pop();return}}r.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let n=!this.onKeyLine&&this.
indent===t.indent,s=n&&(r.sep||r.explicitKey)&&this.type!=="seq-item-ind",o=[];if(s&&r.sep&&!r.value){let i=[];for(let c=0;c<r.sep.length;++c){let a=r.sep[c];switch(a.type){case"newline":i.push(c);break;case"\
space":break;case"comment":a.indent>t.indent&&(i.length=0);break;default:i.length=0}}i.length>=2&&(o=r.sep.splice(i[1]))}switch(this.type){case"anchor":case"tag":s||r.value?(o.push(this.sourceToken),t.
items.push({start:o}),this.onKeyLine=!0):r.sep?r.sep.push(this.sourceToken):r.start.push(this.sourceToken);return;case"explicit-key-ind":!r.sep&&!r.explicitKey?(r.start.push(this.sourceToken),r.explicitKey=
!0):s||r.value?(o.push(this.sourceToken),t.items.push({start:o,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(r.explicitKey)if(r.sep)if(r.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(Ae(r.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.sourceToken]}]});else if(Jd(r.key)&&!Ae(r.sep,"newline")){let i=lt(r.start),c=r.key,a=r.sep;a.push(this.sourceToken),delete r.
key,delete r.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:c,sep:a}]})}else o.length>0?r.sep=r.sep.concat(o,this.sourceToken):r.sep.push(this.sourceToken);else if(Ae(
r.start,"newline"))Object.assign(r,{key:null,sep:[this.sourceToken]});else{let i=lt(r.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.
sourceToken]}]})}else r.sep?r.value||s?t.items.push({start:o,key:null,sep:[this.sourceToken]}):Ae(r.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):r.sep.push(this.sourceToken):Object.assign(r,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let i=this.flowScalar(this.type);s||r.value?(t.items.push({start:o,key:i,sep:[]}),this.onKeyLine=!0):r.sep?this.stack.push(i):(Object.assign(r,{key:i,sep:[]}),this.onKeyLine=
!0);return}default:{let i=this.startBlockValue(t);if(i){if(i.type==="block-seq"){if(!r.explicitKey&&r.sep&&!Ae(r.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else n&&t.items.push({start:o});this.stack.push(i);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let r=t.items[t.items.length-
1];switch(this.type){case"newline":if(r.value){let n="end"in r.value?r.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else
r.start.push(this.sourceToken);return;case"space":case"comment":if(r.value)t.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(r.start,t.indent)){let s=t.items[t.items.length-2]?.value?.
end;if(Array.isArray(s)){Bn(s,r.start),s.push(this.sourceToken),t.items.pop();return}}r.start.push(this.sourceToken)}return;case"anchor":case"tag":if(r.value||this.indent<=t.indent)break;r.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==t.indent)break;r.value||Ae(r.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):r.start.push(this.sourceToken);return}if(this.indent>
t.indent){let n=this.startBlockValue(t);if(n){this.stack.push(n);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let r=t.items[t.items.length-1];if(this.type==="flow-error-end"){let n;do
yield*this.pop(),n=this.peek(1);while(n?.type==="flow-collection")}else if(t.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!r||r.sep?t.items.push({start:[this.sourceToken]}):r.start.
push(this.sourceToken);return;case"map-value-ind":!r||r.value?t.items.push({start:[],key:null,sep:[this.sourceToken]}):r.sep?r.sep.push(this.sourceToken):Object.assign(r,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!r||r.value?t.items.push({start:[this.sourceToken]}):r.sep?r.sep.push(this.sourceToken):r.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let s=this.flowScalar(this.type);!r||r.value?t.items.push({start:[],key:s,sep:[]}):r.sep?this.stack.push(s):Object.assign(r,{
key:s,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):(yield*this.pop(),yield*this.step())}else{let n=this.
peek(2);if(n.type==="block-map"&&(this.type==="map-value-ind"&&n.indent===t.indent||this.type==="newline"&&!n.items[n.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&n.type!=="flow-collection"){let s=jn(n),o=lt(s);Kd(t);let i=t.end.splice(1,t.end.length);i.push(this.sourceToken);let c={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:o,key:t,
sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=c}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let r=this.source.indexOf(`
`)+1;for(;r!==0;)this.onNewLine(this.offset+r),r=this.source.indexOf(`
`,r)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let r=jn(t),n=lt(r);return n.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let r=jn(t),n=lt(r);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(t,r){return this.type!==
"comment"||this.indent<=r?!1:t.every(n=>n.type==="newline"||n.type==="space")}*documentEnd(t){this.type!=="doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};Vd.Parser=Ei});var Xd=w(or=>{"use strict";var Yd=bi(),Vv=Gt(),sr=Qt(),Yv=go(),Wv=A(),Gv=Ni(),Wd=Ii();function Gd(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new Gv.LineCounter||null,prettyErrors:t}}
function Hv(e,t={}){let{lineCounter:r,prettyErrors:n}=Gd(t),s=new Wd.Parser(r?.addNewLine),o=new Yd.Composer(t),i=Array.from(o.compose(s.parse(e)));if(n&&r)for(let c of i)c.errors.forEach(sr.prettifyError(
e,r)),c.warnings.forEach(sr.prettifyError(e,r));return i.length>0?i:Object.assign([],{empty:!0},o.streamInfo())}function Hd(e,t={}){let{lineCounter:r,prettyErrors:n}=Gd(t),s=new Wd.Parser(r?.addNewLine),
o=new Yd.Composer(t),i=null;for(let c of o.compose(s.parse(e),!0,e.length))if(!i)i=c;else if(i.options.logLevel!=="silent"){i.errors.push(new sr.YAMLParseError(c.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return n&&r&&(i.errors.forEach(sr.prettifyError(e,r)),i.warnings.forEach(sr.prettifyError(e,r))),i}function Xv(e,t,r){let n;
typeof t=="function"?n=t:r===void 0&&t&&typeof t=="object"&&(r=t);let s=Hd(e,r);if(!s)return null;if(s.warnings.forEach(o=>Yv.warn(s.options.logLevel,o)),s.errors.length>0){if(s.options.logLevel!=="si\
lent")throw s.errors[0];s.errors=[]}return s.toJS(Object.assign({reviver:n},r))}function Qv(e,t,r){let n=null;if(typeof t=="function"||Array.isArray(t)?n=t:r===void 0&&t&&(r=t),typeof r=="string"&&(r=
r.length),typeof r=="number"){let s=Math.round(r);r=s<1?void 0:s>8?{indent:8}:{indent:s}}if(e===void 0){let{keepUndefined:s}=r??t??{};if(!s)return}return Wv.isDocument(e)&&!n?e.toString(r):new Vv.Document(
e,n,r).toString(r)}or.parse=Xv;or.parseAllDocuments=Hv;or.parseDocument=Hd;or.stringify=Qv});var pw=w(E=>{"use strict";var ew=bi(),tw=Gt(),rw=Xo(),Ti=Qt(),nw=Ct(),Ne=A(),sw=$e(),ow=q(),iw=Oe(),cw=Pe(),aw=qn(),uw=Pi(),lw=Ni(),fw=Ii(),Fn=Xd(),Qd=Nt();E.Composer=ew.Composer;E.Document=tw.Document;
E.Schema=rw.Schema;E.YAMLError=Ti.YAMLError;E.YAMLParseError=Ti.YAMLParseError;E.YAMLWarning=Ti.YAMLWarning;E.Alias=nw.Alias;E.isAlias=Ne.isAlias;E.isCollection=Ne.isCollection;E.isDocument=Ne.isDocument;
E.isMap=Ne.isMap;E.isNode=Ne.isNode;E.isPair=Ne.isPair;E.isScalar=Ne.isScalar;E.isSeq=Ne.isSeq;E.Pair=sw.Pair;E.Scalar=ow.Scalar;E.YAMLMap=iw.YAMLMap;E.YAMLSeq=cw.YAMLSeq;E.CST=aw;E.Lexer=uw.Lexer;E.LineCounter=
lw.LineCounter;E.Parser=fw.Parser;E.parse=Fn.parse;E.parseAllDocuments=Fn.parseAllDocuments;E.parseDocument=Fn.parseDocument;E.stringify=Fn.stringify;E.visit=Qd.visit;E.visitAsync=Qd.visitAsync});var ar=class extends Error{};function hw(e){return e instanceof Error?e.message:String(e)}var gw=["done","limit","paused","waiting","stalled","stopped","error"],yw={done:0,limit:3,paused:3,waiting:4,stalled:4,stopped:130,error:1},bw=2,Ci=class extends Error{detail;constructor(t,r){super(t),
this.detail=r}};import{isUtf8 as Zi}from"node:buffer";var ww={charset:"utf8",bom:!1},Kn="\uFEFF",ur=Buffer.from(Kn),Un="\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\u017D\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\u017E\u0178";
function Sw(e){let t=rh(e);if(t==="windows-1252"){let s=e.subarray(0,ur.length).equals(ur);return{text:e.toString("latin1",s?ur.length:0).replace(/[\x80-\x9f]/g,i=>Un.charAt(i.charCodeAt(0)-128)),encoding:{
charset:t,bom:s}}}let r=t==="utf16be"?Buffer.from(e).swap16().toString("utf16le"):e.toString(t),n=r.startsWith(Kn);return{text:n?r.slice(1):r,encoding:{charset:t,bom:n}}}function kw(e,{charset:t,bom:r}){
let n=r?Kn+e:e;if(t==="utf16be")return Buffer.from(n,"utf16le").swap16();if(t!=="windows-1252")return Buffer.from(n,t);let s=e.replace(/[\u0100-\uffff]/g,o=>Un.includes(o)?String.fromCharCode(128+Un.indexOf(
o)):o);return/[\u0100-\uffff]/.test(s)?Buffer.from(n):Buffer.concat([r?ur:Buffer.alloc(0),Buffer.from(s,"latin1")])}function rh(e){if(e.length>=2&&e.length%2===0){let[t,r]=e;if(t===255&&r===254)return"\
utf16le";if(t===254&&r===255)return"utf16be";let n=[...e.subarray(0,64)],s=i=>n.filter((c,a)=>c===0&&a%2===i).length;if(!(n.slice(0,4).every(i=>i>=9&&i<127)&&Zi(e))&&s(0)!==s(1))return s(1)>s(0)?"utf1\
6le":"utf16be"}return Zi(e)?"utf8":"windows-1252"}function xw(e){return e.replace(/[\u00a0\u2007\u202f]/g," ")}function $w(e){return`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`}var lr=1024,fr=1024*lr,Pw={planBytes:fr,planTasks:2e3,planDepth:50,configBytes:64*lr,reportBytes:64*lr,workBytes:50*fr};function Li(e){let[t,r]=e>=fr?[fr,"MiB"]:[lr,"KiB"];return`${Math.ceil(e/t*10)/10}\
 ${r}`}function Aw(e,t,r){if(!(t<=r))throw new ar(`${e} is ${Li(t)}, over the limit of ${Li(r)}. Shorten it.`)}var O={};eh(O,{BIGINT_FORMAT_RANGES:()=>mr,CONSTANT_CATCH:()=>Vi,Class:()=>Yn,NUMBER_FORMAT_RANGES:()=>pt,aborted:()=>te,allowsEval:()=>Qn,assert:()=>ah,assertEqual:()=>nh,assertIs:()=>ih,assertNever:()=>ch,
assertNotEqual:()=>sh,assignProp:()=>W,attachSchema:()=>dt,base64ToUint8Array:()=>Ki,base64urlToUint8Array:()=>Oh,cached:()=>Ke,captureStackTrace:()=>dr,cleanEnum:()=>zh,cleanRegex:()=>ft,clone:()=>ee,
cloneDef:()=>fh,codePointLength:()=>ht,constantCatch:()=>Yi,createTransparentProxy:()=>yh,defineLazy:()=>Di,defineLazyInternal:()=>N,derived:()=>Eh,esc:()=>Hn,escapeRegex:()=>fe,explicitlyAborted:()=>rs,
extend:()=>vh,finalizeIssue:()=>re,floatSafeRemainder:()=>Gn,getElementAtPath:()=>ph,getEnumValues:()=>Fe,getLengthableOrigin:()=>mt,getParsedType:()=>gh,getSizableOrigin:()=>Ui,hexToUint8Array:()=>Ah,
hide:()=>br,installLazyProp:()=>Zh,isObject:()=>Ie,isPlainObject:()=>_e,issue:()=>Ve,joinValues:()=>pr,jsonStringifyReplacer:()=>Ue,members:()=>ss,merge:()=>Sh,mergeDefs:()=>le,normalizeParams:()=>z,nullish:()=>Wn,
numKeys:()=>mh,objectClone:()=>uh,omit:()=>_h,optionalKeys:()=>ts,own:()=>be,parsedType:()=>ns,partial:()=>kh,pick:()=>bh,prefixIssues:()=>pe,primitiveTypes:()=>Bi,promiseAllObject:()=>dh,propertyKeyTypes:()=>es,
randomString:()=>hh,rawShape:()=>Je,required:()=>xh,safeExtend:()=>wh,shallowClone:()=>ji,sizeCaps:()=>yr,slugify:()=>Xn,stringifyPrimitive:()=>hr,toZod:()=>oh,uint8ArrayToBase64:()=>Ji,uint8ArrayToBase64url:()=>Ph,
uint8ArrayToHex:()=>Nh,unwrapMessage:()=>Be});function nh(e){return e}function sh(e){return e}function oh(){return e=>e}function ih(e){}function ch(e){throw new Error("Unexpected value in exhaustive check")}function ah(e){}function Fe(e){let t=Object.
values(e).filter(n=>typeof n=="number");return Object.entries(e).filter(([n,s])=>t.indexOf(+n)===-1).map(([n,s])=>s)}function pr(e,t="|"){return e.map(r=>hr(r)).join(t)}function Ue(e,t){return typeof t==
"bigint"?t.toString():t}var Vn=class{constructor(t){this._getter=t,this._value=void 0}get value(){let t=this._getter;return t!==void 0&&(this._value=t(),this._getter=void 0),this._value}};function Ke(e){
return new Vn(e)}function Wn(e){return e==null}function ft(e){let t=e.startsWith("^")?1:0,r=e.endsWith("$")?e.length-1:e.length;return e.slice(t,r)}function Gn(e,t){let r=e/t,n=Math.round(r),s=4*Number.
EPSILON*Math.max(Math.abs(r),1);return Math.abs(r-n)<s?0:r-n}var Mi=Symbol("evaluating");function Di(e,t,r){let n;Object.defineProperty(e,t,{get(){if(n!==Mi)return n===void 0&&(n=Mi,n=r()),n},set(s){Object.
defineProperty(e,t,{value:s})},configurable:!0})}function uh(e){return Object.create(Object.getPrototypeOf(e),Object.getOwnPropertyDescriptors(e))}function W(e,t,r){Object.defineProperty(e,t,{value:r,
writable:!0,enumerable:!0,configurable:!0})}function Je(e){let t=Object.getOwnPropertyDescriptor(e,"shape");return t?.get?t.get.raw:t?.value}function ue(e){return Je(e._zod.def)??e._zod.def.shape}function qi(e,t,r){
Object.defineProperty(e,t,{get(){let n=r();return W(this,t,n),n},enumerable:!0,configurable:!0})}function Ri(e,t,r){t in e?W(e,t,r):e[t]=r}function Ee(e,t,r,n){let s=ue(t);for(let o of r){let i=Object.
getOwnPropertyDescriptor(s,o);i.enumerable&&(i.get?qi(e,o,()=>{let c=t._zod.def.shape[o];return n?n(c,o):c}):Ri(e,o,n?n(i.value,o):i.value))}}function lh(e,t){for(let r of Reflect.ownKeys(t)){let n=Object.
getOwnPropertyDescriptor(t,r);n.enumerable&&(n.get?qi(e,r,()=>t[r]):Ri(e,r,n.value))}}function le(...e){let t={};for(let r of e){let n=Object.getOwnPropertyDescriptors(r);Object.assign(t,n)}return Object.
defineProperties({},t)}function fh(e){return le(e._zod.def)}function ph(e,t){return t?t.reduce((r,n)=>r?.[n],e):e}function dh(e){let t=Object.keys(e),r=t.map(n=>e[n]);return Promise.all(r).then(n=>{let s={};
for(let o=0;o<t.length;o++)s[t[o]]=n[o];return s})}function hh(e=10){let t="abcdefghijklmnopqrstuvwxyz",r="";for(let n=0;n<e;n++)r+=t[Math.floor(Math.random()*t.length)];return r}function Hn(e){return JSON.
stringify(e)}function Xn(e){return e.toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}var dr="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function Ie(e){
return typeof e=="object"&&e!==null&&!Array.isArray(e)}var Qn=Ke(()=>{if(K.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{let e=Function;return new e(""),!0}catch{
return!1}});function _e(e){if(Ie(e)===!1)return!1;let t=e.constructor;if(t===void 0||typeof t!="function")return!0;let r=t.prototype;return!(Ie(r)===!1||Object.prototype.hasOwnProperty.call(r,"isProto\
typeOf")===!1)}function ji(e){return _e(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}function mh(e){let t=0;for(let r in e)Object.prototype.hasOwnProperty.
call(e,r)&&t++;return t}var gh=e=>{let t=typeof e;switch(t){case"undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(e)?"nan":"number";case"boolean":return"boolea\
n";case"function":return"function";case"bigint":return"bigint";case"symbol":return"symbol";case"object":return Array.isArray(e)?"array":e===null?"null":e.then&&typeof e.then=="function"&&e.catch&&typeof e.
catch=="function"?"promise":typeof Map<"u"&&e instanceof Map?"map":typeof Set<"u"&&e instanceof Set?"set":typeof Date<"u"&&e instanceof Date?"date":typeof File<"u"&&e instanceof File?"file":"object";default:
throw new Error(`Unknown data type: ${t}`)}},es=new Set(["string","number","symbol"]),Bi=new Set(["string","number","bigint","boolean","symbol","undefined"]);function fe(e){return e.replace(/[.*+?^${}()|[\]\\]/g,
"\\$&")}function ee(e,t,r){let n=new e._zod.constr(t??e._zod.def);return(!t||r?.parent)&&(n._zod.parent=e),n}function z(e){let t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==
void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function yh(e){
let t;return new Proxy({},{get(r,n,s){return t??(t=e()),Reflect.get(t,n,s)},set(r,n,s,o){return t??(t=e()),Reflect.set(t,n,s,o)},has(r,n){return t??(t=e()),Reflect.has(t,n)},deleteProperty(r,n){return t??
(t=e()),Reflect.deleteProperty(t,n)},ownKeys(r){return t??(t=e()),Reflect.ownKeys(t)},getOwnPropertyDescriptor(r,n){return t??(t=e()),Reflect.getOwnPropertyDescriptor(t,n)},defineProperty(r,n,s){return t??
(t=e()),Reflect.defineProperty(t,n,s)}})}function hr(e){return typeof e=="bigint"?e.toString()+"n":typeof e=="string"?`"${e}"`:`${e}`}function ts(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&
e[t]._zod.optout==="optional")}var pt={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],
float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},mr={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function bh(e,t){let r=e._zod.
def,n=r.checks;if(n&&n.length>0)throw new Error(".pick() cannot be used on object schemas containing refinements");let o={};return Ee(o,e,gr(e,t)),ee(e,le(r,{shape:o,checks:[]}))}function gr(e,t){let r=ue(
e),n=[];for(let s of Reflect.ownKeys(t)){if(!Object.getOwnPropertyDescriptor(r,s)?.enumerable)throw new Error(`Unrecognized key: "${String(s)}"`);t[s]&&n.push(s)}return n}function _h(e,t){let r=e._zod.
def,n=r.checks;if(n&&n.length>0)throw new Error(".omit() cannot be used on object schemas containing refinements");let o=new Set(gr(e,t)),i={};return Ee(i,e,Reflect.ownKeys(ue(e)).filter(c=>!o.has(c))),
ee(e,le(r,{shape:i,checks:[]}))}function vh(e,t){if(!_e(t))throw new Error("Invalid input to extend: expected a plain object");let r=e._zod.def.checks;if(r&&r.length>0){let s=ue(e);for(let o of Reflect.
ownKeys(t))if(Object.getOwnPropertyDescriptor(s,o)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return ee(e,le(e._zod.def,{shape:Fi(
e,t)}))}function Fi(e,t){let r={};return Ee(r,e,Reflect.ownKeys(ue(e))),lh(r,t),r}function wh(e,t){if(!_e(t))throw new Error("Invalid input to safeExtend: expected a plain object");return ee(e,le(e._zod.
def,{shape:Fi(e,t)}))}function Sh(e,t){if(!t?._zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw new Error(
".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");let r={};Ee(r,e,Reflect.ownKeys(ue(e))),Ee(r,t,Reflect.ownKeys(ue(t)));let n=le(e._zod.def,{shape:r,get catchall(){
return t._zod.def.catchall},checks:t._zod.def.checks??[]});return ee(e,n)}function kh(e,t,r,n="partial"){let o=t._zod.def.checks;if(o&&o.length>0)throw new Error(`.${n}() cannot be used on object sche\
mas containing refinements`);let c=r?new Set(gr(t,r)):void 0,a={};return Ee(a,t,Reflect.ownKeys(ue(t)),e&&((u,l)=>c&&!c.has(l)?u:new e({type:"optional",innerType:u}))),ee(t,le(t._zod.def,{shape:a,checks:[]}))}
function xh(e,t,r){let n=r?new Set(gr(t,r)):void 0,s={};return Ee(s,t,Reflect.ownKeys(ue(t)),(o,i)=>n&&!n.has(i)?o:new e({type:"nonoptional",innerType:o})),ee(t,le(t._zod.def,{shape:s}))}function te(e,t=0){
if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue!==!0)return!0;return!1}function rs(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.
continue===!1)return!0;return!1}function pe(e,t){return t.map(r=>{var n;return(n=r).path??(n.path=[]),r.path.unshift(e),r})}function Be(e){return typeof e=="string"?e:e?.message}function yr(e){let t=[];
for(let r of e??[]){let n=r._zod.def;if(!/_(length|size)$|_equals$/.test(n.check))break;let s=n.maximum??n.length??n.size;s>=0&&t.push([s,r])}return t}function dt(e,t,r){var n;for(let s=t;s<e.length;s++)
(n=e[s]).schema??(n.schema=r)}function re(e,t,r){var n;let s=e.inst?._zod?.traits;s?.has("$ZodType")&&(s.has("$ZodCheck")?(n=e).schema??(n.schema=e.inst):e.schema=e.inst);let o=e.schema!==e.inst?e.schema?.
_zod.def?.error:void 0,i=e.message?e.message:Be(e.inst?._zod.def?.error?.(e))??Be(o?.(e))??Be(t?.error?.(e))??Be(r.customError?.(e))??Be(r.localeError?.(e))??"Invalid input",c={};for(let a of Object.keys(
e))a==="inst"||a==="schema"||a==="continue"||a==="input"||a==="__proto__"||(c[a]=e[a]);return c.path??(c.path=[]),c.message=i,t?.reportInput&&(c.input=e.input),c}function Ui(e){return e instanceof Set?
"set":e instanceof Map?"map":e instanceof File?"file":"unknown"}var $h=/[\uD800-\uDBFF]/;function ht(e){let t=e.length;if(!$h.test(e))return t;let r=t;for(let n=0;n<t-1;n++)(e.charCodeAt(n)&64512)===55296&&
(e.charCodeAt(n+1)&64512)===56320&&(r--,n++);return r}function mt(e){return Array.isArray(e)?"array":typeof e=="string"?"string":"unknown"}function ns(e){let t=typeof e;switch(t){case"number":return Number.
isNaN(e)?"nan":"number";case"object":{if(e===null)return"null";if(Array.isArray(e))return"array";let r=e;if(r&&Object.getPrototypeOf(r)!==Object.prototype&&"constructor"in r&&r.constructor)return r.constructor.
name}}return t}function Ve(...e){let[t,r,n]=e;return typeof t=="string"?{message:t,code:"custom",input:r,inst:n}:{...t}}function zh(e){return Object.entries(e).filter(([t,r])=>Number.isNaN(Number.parseInt(
t,10))).map(t=>t[1])}function Ki(e){let t=atob(e),r=new Uint8Array(t.length);for(let n=0;n<t.length;n++)r[n]=t.charCodeAt(n);return r}function Ji(e){let t="";for(let r=0;r<e.length;r++)t+=String.fromCharCode(
e[r]);return btoa(t)}function Oh(e){let t=e.replace(/-/g,"+").replace(/_/g,"/"),r="=".repeat((4-t.length%4)%4);return Ki(t+r)}function Ph(e){return Ji(e).replace(/\+/g,"-").replace(/\//g,"_").replace(
/=/g,"")}function Ah(e){let t=e.replace(/^0x/,"");if(t.length%2!==0)throw new Error("Invalid hex string length");let r=new Uint8Array(t.length/2);for(let n=0;n<t.length;n+=2)r[n/2]=Number.parseInt(t.slice(
n,n+2),16);return r}function Nh(e){return Array.from(e).map(t=>t.toString(16).padStart(2,"0")).join("")}var Yn=class{constructor(...t){}};function ss(e,t){for(let r in t){let n=Object.getOwnPropertyDescriptor(
t,r);n.get?Object.defineProperty(e,r,{...n,enumerable:!1}):Ih(e,r,n.value)}}function be(e,t,r,n=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:n,value:r}),r}function br(e,t,r){
return be(e,t,r,!1)}function Eh(e,t){for(let r in e){let n=e[r];Object.defineProperty(t,r,{configurable:!0,enumerable:!0,get(){return be(this,r,n(this))},set(s){be(this,r,s)}})}return t}function Ih(e,t,r){
Object.defineProperty(e,t,{configurable:!0,get(){return this==null?r:be(this,t,r.bind(this))},set(n){be(this,t,n)}})}function Th(e,t){let r=Object.getPrototypeOf(e);return t in r?void 0:r}var Jn,ye=!1,
Ch={configurable:!0,get(){ye=!0}};function N(e,t,r){let n=Object.getPrototypeOf(e._zod);if(t in n&&Jn!==e._zod){Jn=void 0;return}Jn=e._zod,Object.defineProperty(n,t,{configurable:!0,get(){Object.defineProperty(
this,t,Ch);let s=ye;ye=!1;try{let o=r(this);return ye?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:o}),ye=ye||s,o}catch(o){throw delete this[t],ye=ye||s,o}},set(s){Object.
defineProperty(this,t,{configurable:!0,writable:!0,value:s})}})}function Zh(e,t,r,n){let s=Th(e,t);s&&Object.defineProperty(s,t,{configurable:!0,get(){let o={configurable:!0,writable:!0,enumerable:n,value:void 0};
return Object.defineProperty(this,t,o),o.value=r(this),Object.defineProperty(this,t,o),o.value},set(o){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:n,value:o})}})}var Vi="~cons\
tantCatch";function Yi(e){let t=()=>e;return t[Vi]=!0,t}var Wi;var os={value:void 0,enumerable:!1},Gi="captureStackTrace"in Error?Error:null;function Lh(e){let t=Gi;if(t){let r=t.stackTraceLimit;if(typeof r=="number"){try{t.stackTraceLimit=0}catch{return Gi=null,
new e}try{return new e}finally{t.stackTraceLimit=r}}}return new e}function y(e,t,r,n){let s={};function o(p){this.def=p,this.constr=f,this.traits=new Set}o.prototype=s;let i=r,c=i&&new WeakSet;function a(p,h){
if(p._zod){if(p._zod.traits.has(e))return}else{os.value=new o(h);try{Object.defineProperty(p,"_zod",os)}finally{os.value=void 0}}if(p._zod.traits.add(e),t(p,h),c){let d=Object.getPrototypeOf(p),g=p._zod.
constr.prototype,b=d;for(;b&&b!==g;)b=Object.getPrototypeOf(b);let _=b??d;c.has(_)||(c.add(_),ss(_,i))}let m=f.prototype;for(let d in m)Object.prototype.hasOwnProperty.call(m,d)&&(d in p||(p[d]=m[d].bind(
p)))}let u=n?.Parent??Object;class l extends u{}Object.defineProperty(l,"name",{value:e});function f(p){let h=n?.Parent?Lh(l):this;a(h,p);let m=h._zod.deferred;if(m){for(let g of m)g();h._zod.deferred=
void 0}let d=globalThis.__zod_globalConfig?.postProcessor;return d&&d(h),h}return Object.defineProperty(f,"init",{value:a}),Object.defineProperty(f,Symbol.hasInstance,{value:p=>n?.Parent&&p instanceof
n.Parent?!0:p?._zod?.traits?.has(e)}),Object.defineProperty(f,"name",{value:e}),f}var ne=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}},Ye=class extends Error{constructor(t){super(`Encountered unidirectional tra\
nsform during encode: ${t}`),this.name="ZodEncodeError"}};(Wi=globalThis).__zod_globalConfig??(Wi.__zod_globalConfig={});var K=globalThis.__zod_globalConfig;function G(e){return e&&Object.assign(K,e),
K}function Mh(){let e=this._zod;return e.message??(e.message=JSON.stringify(e.def,Ue,2)),e.message}function Dh(e){this._zod.message=e}var qh={get:Mh,set:Dh,enumerable:!0,configurable:!0},cs={value:void 0,
enumerable:!1},Hi=new WeakSet([Object.prototype,Error.prototype]),Xi=(e,t)=>{e.name="$ZodError",cs.value=t,Object.defineProperty(e,"issues",cs),cs.value=void 0,Object.defineProperty(e,"message",qh);let r=Object.
getPrototypeOf(e);Hi.has(r)||(Hi.add(r),Object.defineProperty(r,"toString",{configurable:!0,enumerable:!1,get(){let n=()=>this.message;return Object.defineProperty(this,"toString",{value:n,configurable:!0,
writable:!0}),n},set(n){Object.defineProperty(this,"toString",{value:n,configurable:!0,writable:!0})}}))},Qi=y("$ZodError",Xi),Cw=y("$ZodError",Xi,void 0,{Parent:Error});function Rh(e,t,r){return Object.
prototype.hasOwnProperty.call(e,t)||(t==="__proto__"?Object.defineProperty(e,t,{value:r(),writable:!0,enumerable:!0,configurable:!0}):e[t]=r()),e[t]}function ec(e,t=r=>r.message){let r={},n=[];for(let s of e.
issues)s.path.length>0?Rh(r,s.path[0],()=>[]).push(t(s)):n.push(t(s));return{formErrors:n,fieldErrors:r}}function tc(e,t=r=>r.message){let r={_errors:[]},n=(s,o=[])=>{for(let i of s.issues)if(i.code===
"invalid_union"&&i.errors.length)i.errors.map(c=>n({issues:c},[...o,...i.path]));else if(i.code==="invalid_key")n({issues:i.issues},[...o,...i.path]);else if(i.code==="invalid_element")n({issues:i.issues},
[...o,...i.path]);else{let c=[...o,...i.path];if(c.length===0)r._errors.push(t(i));else{let a=r,u=0;for(;u<c.length;){let l=c[u],f=u===c.length-1;if(l==="_errors"){f&&a._errors.push(t(i)),u++;continue}
Object.prototype.hasOwnProperty.call(a,l)||Object.defineProperty(a,l,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let p=a[l];f&&p._errors.push(t(i)),a=p,u++}}}};return n(e),r}function _r(e,t){return{callee:t?.callee??e,Err:t?.Err}}var vr=e=>{let t=(r,n,s,o)=>{let i=s?{...s,async:!1}:{async:!1},c=r._zod.run({value:n,issues:[]},i);if(c instanceof Promise)throw new ne;if(c.issues.
length){let a=new(o?.Err??e)(c.issues.map(u=>re(u,i,G())));throw dr(a,o?.callee??t),a}return c.value};return t};var wr=e=>{let t=async(r,n,s,o)=>{let i=s?{...s,async:!0}:{async:!0},c=r._zod.run({value:n,issues:[]},i);if(c instanceof Promise&&(c=await c),c.issues.length){let a=new(o?.Err??e)(c.issues.map(u=>re(u,
i,G())));throw dr(a,o?.callee??t),a}return c.value};return t};var Sr=e=>(t,r,n)=>{let s=n?{...n,async:!1}:{async:!1},o=t._zod.run({value:r,issues:[]},s);if(o instanceof Promise)throw new ne;return o.issues.length?rc(e,o.issues,s):{success:!0,data:o.value}};function rc(e,t,r){let n;return{success:!1,get error(){return n||(n=new e(t.map(s=>re(s,r,G()))),t=void 0,r=void 0),n},set error(s){n=s,t=void 0,r=void 0}}}var kr=e=>async(t,r,n)=>{let s=n?{...n,async:!0}:
{async:!0},o=t._zod.run({value:r,issues:[]},s);return o instanceof Promise&&(o=await o),o.issues.length?rc(e,o.issues,s):{success:!0,data:o.value}};var jh=Symbol.for("zod.compile.invalid"),Bh=Symbol.for("zod.compile.fallback"),as=((e,t,r)=>{let n=e._zod.bag.validator;if(n!==void 0){if(n(t)!==jh)return!0;if(n.definite===!0&&r===void 0)return!1}return Fh(
e,t,r)});function Fh(e,t,r){let n=r?{...r,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},s=e._zod.bag.fallbackRun,o;if(s?(n[Bh]=!0,o=s({value:t,issues:[]},n)):o=e._zod.run({value:t,issues:[]},n),o instanceof
Promise)throw new ne;return o.issues.length===0}var us=async(e,t,r)=>{let n=r?{...r,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0},s=e._zod.run({value:t,issues:[]},n);return s instanceof Promise&&(s=
await s),s.issues.length===0},nc=e=>{let t=vr(e),r=(n,s,o,i)=>{let c=o?{...o,direction:"backward"}:{direction:"backward"};return t(n,s,c,_r(r,i))};return r};var sc=e=>{let t=vr(e),r=(n,s,o,i)=>t(n,s,o,_r(r,i));return r};var oc=e=>{let t=wr(e),r=async(n,s,o,i)=>{let c=o?{...o,direction:"backward"}:{direction:"backward"};return await t(n,s,c,_r(r,i))};return r};var ic=e=>{let t=wr(e),r=async(n,s,o,i)=>await t(n,s,o,_r(r,i));return r};var cc=e=>(t,r,n)=>{let s=n?{...n,direction:"backward"}:{direction:"backward"};return Sr(e)(t,r,s)};var ac=e=>(t,r,n)=>Sr(e)(t,r,n);var uc=e=>async(t,r,n)=>{let s=n?{...n,direction:"backward"}:{direction:"backward"};return kr(e)(t,r,s)};var lc=e=>async(t,r,n)=>kr(e)(t,r,n);var fc=/^[cC][0-9a-z]{6,}$/,pc=/^[0-9a-z]+$/,dc=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,hc=/^[0-9a-vA-V]{20}$/,mc=/^[A-Za-z0-9]{27}$/,gc=/^[a-zA-Z0-9_-]{21}$/;function yc(e){return new RegExp(`^[\
a-zA-Z0-9_-]{${e}}$`)}var bc=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;var _c=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,fs=e=>e?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):
/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;var vc=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;var Uh="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function wc(){return new RegExp(Uh,"u")}var Sc=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
kc=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;var xc=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,$c=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
zc=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,Oc=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;var Pc=/^https?$/,Ac=/^\+[1-9]\d{6,14}$/;var Nc="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|\
2[0-8])))";function Kh(e){return new RegExp(`^${e}$`)}var Ec=Kh(Nc);function ls(e){let t="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof e.precision=="number"?e.precision===-1?`${t}`:e.precision===0?`${t}\
:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function Ic(e){return new RegExp(`^${ls(e)}$`)}function Tc(e){let t=["Z"];e.offset&&
t.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");let r=`${ls({precision:e.precision,seconds:!0})}(?:${t.join("|")})`,n=e.local?`${r}|${ls({precision:e.precision})}`:r;return new RegExp(`^${Nc}T(?:${n})$`)}
var Cc=/^[\s\S]{0,}$/;var ps=/^-?\d+$/,gt=/^-?\d+(?:\.\d+)?$/,Zc=/^(?:true|false)$/i;var Lc=/^[^A-Z]*$/,Mc=/^[^a-z]*$/;var j=y("$ZodCheck",(e,t)=>{var r;e._zod??(e._zod={}),e._zod.def=t,(r=e._zod).onattach??(r.onattach=[])});var ds=e=>{let t=e.value;return!Wn(t)&&t.length!==void 0},xr={number:"number",bigint:"bigint",object:"date"},hs=y("$ZodCheckLessThan",(e,t)=>{j.init(e,t);let r=xr[typeof t.value];e._zod.check=n=>{(t.inclusive?
n.value<=t.value:n.value<t.value)||n.issues.push({origin:xr[typeof n.value]??r,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:n.value,inclusive:t.inclusive,inst:e,continue:!t.
abort})}}),ms=y("$ZodCheckGreaterThan",(e,t)=>{j.init(e,t);let r=xr[typeof t.value];e._zod.check=n=>{(t.inclusive?n.value>=t.value:n.value>t.value)||n.issues.push({origin:xr[typeof n.value]??r,code:"t\
oo_small",minimum:typeof t.value=="object"?t.value.getTime():t.value,input:n.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),Dc=y("$ZodCheckMultipleOf",(e,t)=>{j.init(e,t),e._zod.check=r=>{if(typeof r.
value!=typeof t.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof r.value=="bigint"?t.value!==BigInt(0)&&r.value%t.value===BigInt(0):Gn(r.value,t.value)===0)||r.issues.
push({origin:typeof r.value,code:"not_multiple_of",divisor:t.value,input:r.value,inst:e,continue:!t.abort})}}),qc=y("$ZodCheckNumberFormat",(e,t)=>{j.init(e,t),t.format=t.format||"float64";let r=t.format?.
includes("int"),n=r?"int":"number",[s,o]=pt[t.format];e._zod.check=i=>{let c=i.value;if(r){if(!Number.isInteger(c)){i.issues.push({expected:n,format:t.format,code:"invalid_type",continue:!1,input:c,inst:e});
return}if(!Number.isSafeInteger(c)){c>0?i.issues.push({input:c,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.
abort}):i.issues.push({input:c,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort});return}}c<s&&i.issues.
push({origin:"number",input:c,code:"too_small",minimum:s,inclusive:!0,inst:e,continue:!t.abort}),c>o&&i.issues.push({origin:"number",input:c,code:"too_big",maximum:o,inclusive:!0,inst:e,continue:!t.abort})}});var Rc=y("$ZodCheckMaxLength",(e,t)=>{var r;j.init(e,t),(r=e._zod.def).when??(r.when=ds),e._zod.check=n=>{let s=n.value,o=s.length;if((typeof s=="string"&&o>t.maximum?ht(s):o)<=t.maximum)return;let c=mt(
s);n.issues.push({origin:c,code:"too_big",maximum:t.maximum,inclusive:!0,input:s,inst:e,continue:!t.abort})}}),jc=y("$ZodCheckMinLength",(e,t)=>{var r;j.init(e,t),(r=e._zod.def).when??(r.when=ds),e._zod.
check=n=>{let s=n.value,o=s.length;if((typeof s=="string"&&o>=t.minimum&&o<t.minimum*2?ht(s):o)>=t.minimum)return;let c=mt(s);n.issues.push({origin:c,code:"too_small",minimum:t.minimum,inclusive:!0,input:s,
inst:e,continue:!t.abort})}}),Bc=y("$ZodCheckLengthEquals",(e,t)=>{var r;j.init(e,t),(r=e._zod.def).when??(r.when=ds),e._zod.check=n=>{let s=n.value,o=s.length,i=typeof s=="string"&&o>=t.length&&o<=t.
length*2?ht(s):o;if(i===t.length)return;let c=mt(s),a=i>t.length;n.issues.push({origin:c,...a?{code:"too_big",maximum:t.length}:{code:"too_small",minimum:t.length},inclusive:!0,exact:!0,input:n.value,
inst:e,continue:!t.abort})}}),bt=y("$ZodCheckStringFormat",(e,t)=>{var r,n;j.init(e,t),t.pattern?(r=e._zod).check??(r.check=s=>{t.pattern.lastIndex=0,!t.pattern.test(s.value)&&s.issues.push({origin:"s\
tring",code:"invalid_format",format:t.format,input:s.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(n=e._zod).check??(n.check=()=>{})}),Fc=y("$ZodCheckRegex",(e,t)=>{
bt.init(e,t),e._zod.check=r=>{t.pattern.lastIndex=0,!t.pattern.test(r.value)&&r.issues.push({origin:"string",code:"invalid_format",format:"regex",input:r.value,pattern:t.pattern.toString(),inst:e,continue:!t.
abort})}}),Uc=y("$ZodCheckLowerCase",(e,t)=>{t.pattern??(t.pattern=Lc),bt.init(e,t)}),Kc=y("$ZodCheckUpperCase",(e,t)=>{t.pattern??(t.pattern=Mc),bt.init(e,t)}),Jc=y("$ZodCheckIncludes",(e,t)=>{j.init(
e,t);let r=fe(t.includes),n=new RegExp(typeof t.position=="number"?`^.{${t.position},}${r}`:r);t.pattern=n,e._zod.check=s=>{s.value.includes(t.includes,t.position)||s.issues.push({origin:"string",code:"\
invalid_format",format:"includes",includes:t.includes,input:s.value,inst:e,continue:!t.abort})}}),Vc=y("$ZodCheckStartsWith",(e,t)=>{j.init(e,t);let r=new RegExp(`^${fe(t.prefix)}.*`);t.pattern??(t.pattern=
r),e._zod.check=n=>{n.value.startsWith(t.prefix)||n.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:t.prefix,input:n.value,inst:e,continue:!t.abort})}}),Yc=y("$ZodCheckE\
ndsWith",(e,t)=>{j.init(e,t);let r=new RegExp(`.*${fe(t.suffix)}$`);t.pattern??(t.pattern=r),e._zod.check=n=>{n.value.endsWith(t.suffix)||n.issues.push({origin:"string",code:"invalid_format",format:"e\
nds_with",suffix:t.suffix,input:n.value,inst:e,continue:!t.abort})}});var Wc=y("$ZodCheckOverwrite",(e,t)=>{j.init(e,t),e._zod.check=r=>{r.value=t.tx(r.value)}});var $r=class{constructor(t=[],r={}){this.content=[],this.indent=0,this.args=t,this.closed=r}indented(t){this.indent+=1;try{t(this)}finally{this.indent-=1}}write(t){if(typeof t=="function"){t(this,{execution:"\
sync"}),t(this,{execution:"async"});return}let n=t.split(`
`).filter(i=>i),s=Math.min(...n.map(i=>i.length-i.trimStart().length)),o=n.map(i=>i.slice(s)).map(i=>" ".repeat(this.indent*2)+i);for(let i of o)this.content.push(i)}compile(){let t=Function,r=this?.content??
[""];return new t(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${r.join(`
`)}
};`)(...Object.values(this.closed))}};var Hc={major:4,minor:6,patch:7};var C=y("$ZodType",(e,t)=>{var r;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=Hc;let n=e._zod.def.checks,s=e._zod.traits.has("$ZodCheck")?[e,...n??[]]:n?.length?[...n]:[];for(let o of s)
for(let i of o._zod.onattach)i(e);if(s.length===0)(r=e._zod).deferred??(r.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{let o=(c,a,u)=>{if(c.memo)return c;let l=te(c),f;for(let p of a){
if(p._zod.def.when){if(rs(c)||!p._zod.def.when(c))continue}else if(l)continue;let h=c.issues.length,m=p._zod.check(c);if(m instanceof Promise&&u?.async===!1)throw new ne;if(f||m instanceof Promise)f=(f??
Promise.resolve()).then(async()=>{await m,c.issues.length!==h&&(dt(c.issues,h,e),l||(l=te(c,h)))});else{if(c.issues.length===h)continue;dt(c.issues,h,e),l||(l=te(c,h))}}return f?f.then(()=>c):c},i=(c,a,u)=>{
if(te(c))return c.aborted=!0,c;let l=o(a,s,u);if(l instanceof Promise){if(u.async===!1)throw new ne;return l.then(f=>e._zod.parse(f,u))}return e._zod.parse(l,u)};e._zod.run=(c,a)=>{if(a.skipChecks)return e.
_zod.parse(c,a);if(a.direction==="backward"){let l=e._zod.parse({value:c.value,issues:[]},{...a,skipChecks:!0});return l instanceof Promise?l.then(f=>i(f,c,a)):i(l,c,a)}let u=e._zod.parse(c,a);if(u instanceof
Promise){if(a.async===!1)throw new ne;return u.then(l=>o(l,s,a))}return o(u,s,a)}}},{get"~standard"(){return br(this,"~standard",ys(this))},set"~standard"(e){be(this,"~standard",e)}}),aa=(e,t)=>e.issues.
length?{issues:e.issues.map(r=>re(r,t,G()))}:{value:e.value};async function Jh(e,t){let r={async:!0};return aa(await e._zod.run({value:t,issues:[]},r),r)}function ys(e){return{validate:t=>{let r={async:!1};
try{let n=e._zod.run({value:t,issues:[]},r);if(!(n instanceof Promise))return aa(n,r)}catch{}return Jh(e,t)},vendor:"zod",version:1}}var Ar=y("$ZodString",(e,t)=>{C.init(e,t),e._zod.pattern=t.pattern??
Cc,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=String(r.value)}catch{}return typeof r.value=="string"||r.issues.push({expected:"string",code:"invalid_type",input:r.value,inst:e}),r}}),T=y("$ZodString\
Format",(e,t)=>{bt.init(e,t),Ar.init(e,t)}),ua=y("$ZodGUID",(e,t)=>{t.pattern??(t.pattern=_c),T.init(e,t)}),la=y("$ZodUUID",(e,t)=>{if(t.version){let n={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];
if(n===void 0)throw new Error(`Invalid UUID version: "${t.version}"`);t.pattern??(t.pattern=fs(n))}else t.pattern??(t.pattern=fs());T.init(e,t)}),fa=y("$ZodEmail",(e,t)=>{t.pattern??(t.pattern=vc),T.init(
e,t)}),pa=1,Or=2;function da(e){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function Vh(e,t){return!("normalize"in t)&&!("hostname"in t)&&
!("protocol"in t)?da(e)||Or:Yh(e,t)}function Yh(e,t){if(!t.normalize&&t.protocol?.source===Pc.source&&!/^https?:\/\//i.test(e))return pa;try{if(typeof URL<"u"){let r=URL;if(typeof r.parse=="function")
return r.parse(e)??Or}return new URL(e)}catch{return Or}}var Wh=/[\t\n\r]/g;function Xc(e){return e.replace(Wh,"")}function Gh(e,t){return t.lastIndex=0,t.test(e.hostname)}function Hh(e,t){return t.lastIndex=
0,t.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}var ha=y("$ZodURL",(e,t)=>{T.init(e,t),e._zod.check=r=>{try{let n=r.value.trim(),s=Vh(n,t);if(s===pa){r.issues.push({code:"invalid_\
format",format:"url",note:"Invalid URL format",input:r.value,inst:e,continue:!t.abort});return}if(s===Or){r.issues.push({code:"invalid_format",format:"url",input:r.value,inst:e,continue:!t.abort});return}
if(s===!0){r.value=Xc(n);return}t.hostname&&!Gh(s,t.hostname)&&r.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:t.hostname.source,input:r.value,inst:e,continue:!t.abort}),
t.protocol&&!Hh(s,t.protocol)&&r.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:t.protocol.source,input:r.value,inst:e,continue:!t.abort}),r.value=t.normalize?s.href:Xc(
n);return}catch{r.issues.push({code:"invalid_format",format:"url",input:r.value,inst:e,continue:!t.abort})}}}),ma=y("$ZodEmoji",(e,t)=>{t.pattern??(t.pattern=wc()),T.init(e,t)}),ga=y("$ZodNanoID",(e,t)=>{
if(t.length!==void 0&&(!Number.isInteger(t.length)||t.length<1))throw new Error(`Invalid nanoid length: ${t.length}`);t.pattern??(t.pattern=t.length===void 0?gc:yc(t.length)),T.init(e,t)}),ya=y("$ZodC\
UID",(e,t)=>{t.pattern??(t.pattern=fc),T.init(e,t)}),ba=y("$ZodCUID2",(e,t)=>{t.pattern??(t.pattern=pc),T.init(e,t)}),_a=y("$ZodULID",(e,t)=>{t.pattern??(t.pattern=dc),T.init(e,t)}),va=y("$ZodXID",(e,t)=>{
t.pattern??(t.pattern=hc),T.init(e,t)}),wa=y("$ZodKSUID",(e,t)=>{t.pattern??(t.pattern=mc),T.init(e,t)}),Sa=y("$ZodISODateTime",(e,t)=>{t.pattern??(t.pattern=Tc(t)),T.init(e,t)}),ka=y("$ZodISODate",(e,t)=>{
t.pattern??(t.pattern=Ec),T.init(e,t)}),xa=y("$ZodISOTime",(e,t)=>{t.pattern??(t.pattern=Ic(t)),T.init(e,t)}),$a=y("$ZodISODuration",(e,t)=>{t.pattern??(t.pattern=bc),T.init(e,t)}),za=y("$ZodIPv4",(e,t)=>{
t.pattern??(t.pattern=Sc),T.init(e,t)}),Xh=/^[0-9a-fA-F:.]+$/;function Oa(e){return Xh.test(e)?da(`http://[${e}]`):!1}var Pa=y("$ZodIPv6",(e,t)=>{t.pattern??(t.pattern=kc),T.init(e,t),e._zod.check=r=>{
Oa(r.value)||r.issues.push({code:"invalid_format",format:"ipv6",input:r.value,inst:e,continue:!t.abort})}});var Aa=y("$ZodCIDRv4",(e,t)=>{t.pattern??(t.pattern=xc),T.init(e,t)});function Qh(e){let t=e.split("/");if(t.length!==2)return!1;let[r,n]=t;if(!n)return!1;let s=Number(n);return`${s}`!==n||s<0||s>128?
!1:Oa(r)}var Na=y("$ZodCIDRv6",(e,t)=>{t.pattern??(t.pattern=$c),T.init(e,t),e._zod.check=r=>{Qh(r.value)||r.issues.push({code:"invalid_format",format:"cidrv6",input:r.value,inst:e,continue:!t.abort})}});
function Ea(e){if(e==="")return!0;if(/\s/.test(e)||e.length%4!==0)return!1;try{return atob(e),!0}catch{return!1}}var bs=/^[0-9a-zA-Z+/]*={0,2}$/,Ia=y("$ZodBase64",(e,t)=>{t.pattern??(t.pattern=bs),T.init(
e,t),e._zod.check=r=>{Ea(r.value)||r.issues.push({code:"invalid_format",format:"base64",input:r.value,inst:e,continue:!t.abort})}}),Nr=/^[A-Za-z0-9_-]*$/;function em(e){if(!Nr.test(e))return!1;let t=e.
replace(/[-_]/g,n=>n==="-"?"+":"/"),r=t.padEnd(Math.ceil(t.length/4)*4,"=");return Ea(r)}var Ta=y("$ZodBase64URL",(e,t)=>{t.pattern??(t.pattern=Nr),T.init(e,t),e._zod.check=r=>{em(r.value)||r.issues.push(
{code:"invalid_format",format:"base64url",input:r.value,inst:e,continue:!t.abort})}}),Ca=y("$ZodE164",(e,t)=>{t.pattern??(t.pattern=Ac),T.init(e,t)});function tm(e,t=null){try{let r=e.split(".");if(r.length!==3)return!1;let[n]=r;if(!n)return!1;let s=JSON.parse(atob(n));return!("typ"in s&&s?.typ!=="JWT"||!s.alg||t&&(!("alg"in s)||s.alg!==t))}catch{return!1}}
var Za=y("$ZodJWT",(e,t)=>{T.init(e,t),e._zod.check=r=>{tm(r.value,t.alg)||r.issues.push({code:"invalid_format",format:"jwt",input:r.value,inst:e,continue:!t.abort})}});var _s=y("$ZodNumber",(e,t)=>{C.init(e,t),e._zod.pattern=gt,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=Number(r.value)}catch{}let s=r.value;if(typeof s=="number"&&!Number.isNaN(s)&&Number.isFinite(s))
return r;let o=typeof s=="number"?Number.isNaN(s)?"NaN":Number.isFinite(s)?void 0:String(s):void 0;return r.issues.push({expected:"number",code:"invalid_type",input:s,inst:e,...o?{received:o}:{}}),r}}),
La=y("$ZodNumberFormat",(e,t)=>{qc.init(e,t),_s.init(e,t)}),Ma=y("$ZodBoolean",(e,t)=>{C.init(e,t),e._zod.pattern=Zc,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=!!r.value}catch{}let s=r.value;return typeof s==
"boolean"||r.issues.push({expected:"boolean",code:"invalid_type",input:s,inst:e}),r}});var Da=y("$ZodUnknown",(e,t)=>{C.init(e,t),e._zod.parse=r=>r}),qa=y("$ZodNever",(e,t)=>{C.init(e,t),e._zod.parse=(r,n)=>(r.issues.push({expected:"never",code:"invalid_type",input:r.value,inst:e}),r)});function rm(e,t){let r=yr(e._zod.def.checks);if(!r.length)return;let n=Math.min(...r.map(o=>o[0])),s=e._zod.parse;e._zod.parse=(o,i)=>{let c=t(o.value);if(c>n&&!i?.skipChecks&&i?.direction!=="backward"){
for(let[a,u]of yr(e._zod.def.checks))if(c>a&&u._zod.def.when(o)){let l=o.issues.length;return u._zod.check(o),o.issues[l].continue=!1,dt(o.issues,l,e),o}}return s(o,i)}}var nm=e=>Array.isArray(e)?e.length:
-1;function Qc(e,t,r){e.issues.length&&t.issues.push(...pe(r,e.issues)),t.value[r]=e.value}var Ra=y("$ZodArray",(e,t)=>{C.init(e,t);let r=K.memoizer;r?.attach(e),e._zod.parse=(n,s)=>{let o=n.value;if(!Array.
isArray(o))return n.issues.push({expected:"array",code:"invalid_type",input:o,inst:e}),n;n.value=r?r.alloc(e,n,Array(o.length),s):Array(o.length);let i=[],c=s?.abortEarly;for(let a=0;a<o.length;a++){let u=o[a],
l=t.element._zod.run({value:u,issues:[]},s);if(l instanceof Promise)i.push(l.then(f=>Qc(f,n,a)));else if(Qc(l,n,a),c&&l.issues.length!==0&&te(l))break}return i.length?Promise.all(i).then(()=>n):n},rm(
e,nm)});function Pr(e,t,r,n,s,o){let i=r in n,c=o==="optional";if(!(!i&&c&&s==="optional")){if(e.issues.length){if(s!==void 0&&c&&!i)return;t.issues.push(...pe(r,e.issues))}if(!i&&s===void 0){e.issues.
length||t.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[r]});return}e.value===void 0?(i||s==="defaulted"&&!c)&&(t.value[r]=void 0):t.value[r]=e.value}}var sm=[];function ja(e){
let t=Object.keys(e.shape),r=Object.getOwnPropertySymbols(e.shape),n=r.length?r:sm,s=n.length?[...t,...n]:t;for(let i of s)if(!e.shape?.[i]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid elem\
ent at key "${String(i)}": expected a Zod schema`);let o=ts(e.shape);return{...e,allKeys:s,symbolKeys:n,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(o)}}function Ba(e,t,r,n,s,o,i){let c=[],
a=s.keySet,u=s.catchall._zod,l=u.def.type,f=u.optin,p=u.optout,h=0;for(let m in t){if(i&&r.issues.length!==h){if(te(r,h))break;h=r.issues.length}if(a.has(m))continue;if(m==="__proto__"){l==="never"&&c.
push(m);continue}if(l==="never"){c.push(m);continue}let d=u.run({value:t[m],issues:[]},n);d instanceof Promise?e.push(d.then(g=>Pr(g,r,m,t,f,p))):Pr(d,r,m,t,f,p)}return c.length&&r.issues.push({code:"\
unrecognized_keys",keys:c,input:t,inst:o,continue:!0}),e.length?Promise.all(e).then(()=>r):r}var om=y("$ZodObject",(e,t)=>{C.init(e,t);let r=Object.getOwnPropertyDescriptor(t,"shape"),n=r?.get?r.get.raw:
t.shape??{};if(n){let u=()=>{let l={...n};return Object.defineProperty(t,"shape",{value:l}),u.raw=l,l};u.raw=n,Object.defineProperty(t,"shape",{get:u})}let s=Ke(()=>ja(t));N(e,"propValues",u=>{let l=u.
def.shape,f={};for(let p in l){let h=l[p]._zod;if(h.values){Object.prototype.hasOwnProperty.call(f,p)||W(f,p,new Set);for(let m of h.values)f[p].add(m);h.optin!==void 0&&f[p].add(void 0)}}return f});let o=Ie,
i=t.catchall,c,a=K.memoizer;a?.attach(e),e._zod.parse=(u,l)=>{c??(c=s.value);let f=u.value;if(!o(f))return u.issues.push({expected:"object",code:"invalid_type",input:f,inst:e}),u;u.value=a?a.alloc(e,u,
{},l):{};let p=[],h=c.shape,m=l?.abortEarly,d=u.issues.length;for(let g of c.allKeys){if(m&&u.issues.length!==d){if(te(u,d))break;d=u.issues.length}if(g==="__proto__")continue;let b=h[g],_=b._zod.optin,
$=b._zod.optout,x=b._zod.run({value:f[g],issues:[]},l);x instanceof Promise?p.push(x.then(v=>Pr(v,u,g,f,_,$))):Pr(x,u,g,f,_,$)}return i?Ba(p,f,u,l,s.value,e,m===!0):p.length?Promise.all(p).then(()=>u):
u}}),Fa=y("$ZodObjectJIT",(e,t)=>{om.init(e,t);let r=e._zod.parse,n=Ke(()=>ja(t)),s=K.memoizer,o=h=>{let m=n.value,d=m.symbolKeys,g=new $r(["payload","ctx"],{shape:h,inst:e,memo:s,syms:d}),b=v=>`shape\
[${v}]._zod.run({ value: input[${v}], issues: [] }, ctx)`,_=(v,S)=>`
          let ${v}_ab = false;
          for (let i = 0; i < ${v}.issues.length; i++) {
            const iss = ${v}.issues[i];
            iss.path = iss.path ? [${S}, ...iss.path] : [${S}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${v}_ab = true;
          }
          if (${v}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;g.write("const input = payload.value;");let $=Object.create(null),x=0;for(let v of m.allKeys)$[v]=`key_${x++}`;g.write(s?"const newResult = memo.alloc(inst, payload, {}, ctx);":"const new\
Result = {};");for(let v of m.allKeys){if(v==="__proto__")continue;let S=$[v],P=typeof v=="symbol"?`syms[${d.indexOf(v)}]`:Hn(v),k=`${P} in input`,I=h[v],F=I?._zod?.optin,ae=F!==void 0,M=I?._zod?.optout===
"optional";if(g.write(`const ${S} = ${b(P)};`),ae&&M){let ir=F==="optional"?`${S}_present`:`${S}.value !== undefined || ${S}_present`;g.write(`
        const ${S}_present = ${k};
        if (!${S}.issues.length || ${S}_present) {
          if (${S}.issues.length) {${_(S,P)}
          }

          if (${ir}) {
            newResult[${P}] = ${S}.value;
          }
        }

      `)}else ae?(g.write(`
        if (${S}.issues.length) {${_(S,P)}
        }
      `),F==="defaulted"?g.write(`newResult[${P}] = ${S}.value;`):g.write(`
        if (${S}.value !== undefined || ${k}) {
          newResult[${P}] = ${S}.value;
        }
      `)):g.write(`
        const ${S}_present = ${k};
        if (${S}.issues.length) {${_(S,P)}
        }
        if (!${S}_present && !${S}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${P}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${S}_present) {
          newResult[${P}] = ${S}.value;
        }

      `)}return g.write("payload.value = newResult;"),g.write("return payload;"),g.compile()},i,c=Ie,a=!K.jitless,l=a&&Qn.value,f=t.catchall,p;e._zod.parse=(h,m)=>{p??(p=n.value);let d=h.value;return c(
d)?a&&l&&m?.async===!1&&m.jitless!==!0?(i||(i=o(t.shape)),h=i(h,m),f?Ba([],d,h,m,p,e,m?.abortEarly===!0):h):r(h,m):(h.issues.push({expected:"object",code:"invalid_type",input:d,inst:e}),h)}});function ea(e,t,r,n){
for(let o of e)if(o.issues.length===0)return t.value=o.value,t;let s=e.filter(o=>!te(o));return s.length===1?(t.value=s[0].value,s[0]):(t.issues.push({code:"invalid_union",input:t.value,inst:r,errors:e.
map(o=>o.issues.map(i=>re(i,n,G())))}),t)}var vs=y("$ZodUnion",(e,t)=>{C.init(e,t),N(e,"optin",n=>n.def.options.some(s=>s._zod.optin==="defaulted")?"defaulted":n.def.options.some(s=>s._zod.optin!==void 0)?
"optional":void 0),N(e,"optout",n=>n.def.options.some(s=>s._zod.optout==="optional")?"optional":void 0),N(e,"values",n=>{if(n.def.options.every(s=>s._zod.values))return new Set(n.def.options.flatMap(s=>Array.
from(s._zod.values)))}),N(e,"pattern",n=>{if(n.def.options.every(s=>s._zod.pattern)){let s=n.def.options.map(o=>o._zod.pattern);return new RegExp(`^(${s.map(o=>ft(o.source)).join("|")})$`)}});let r=t.
options.length===1?t.options[0]._zod.run:null;e._zod.parse=(n,s)=>{if(r)return r(n,s);let o=!1,i=[];for(let c of t.options){let a=c._zod.run({value:n.value,issues:[]},s);if(a instanceof Promise)i.push(
a),o=!0;else{if(a.issues.length===0)return a;i.push(a)}}return o?Promise.all(i).then(c=>ea(c,n,e,s)):ea(i,n,e,s)}});function im(e){let t=new Map;for(let r of e.options){let n=r._zod.propValues?.[e.discriminator];if(!n||n.size===0)throw new Error(`Invalid discriminated union option at index "${e.options.indexOf(r)}"`);
for(let s of n)if(t.has(s)){if(s!==void 0)throw new Error(`Duplicate discriminator value "${String(s)}"`);t.set(s,null)}else t.set(s,r)}return t}var Ua=y("$ZodDiscriminatedUnion",(e,t)=>{t.inclusive=!1,
vs.init(e,t);let r=e._zod.parse;N(e,"propValues",s=>{let o={},i=0;for(let c of s.def.options){let a=c._zod.propValues;if(!a||Object.keys(a).length===0)throw new Error(`Invalid discriminated union opti\
on at index "${s.def.options.indexOf(c)}"`);a[s.def.discriminator]?.has(void 0)&&i++;for(let[u,l]of Object.entries(a)){Object.prototype.hasOwnProperty.call(o,u)||W(o,u,new Set);for(let f of l)o[u].add(
f)}}return!s.def.unionFallback&&i>1&&o[s.def.discriminator]?.delete(void 0),o}),t.options.forEach((s,o)=>{let i=Je(s._zod.def);if(i&&!Object.prototype.hasOwnProperty.call(i,t.discriminator))throw new Error(
`Invalid discriminated union option at index "${o}"`)});let n=Ke(()=>im(t));e._zod.parse=(s,o)=>{let i=s.value;if(!Ie(i))return s.issues.push({code:"invalid_type",expected:"object",input:i,inst:e}),s;
let c=i?.[t.discriminator],a=n.value.get(c);return a&&(c!==void 0||o.direction!=="backward")?a._zod.run(s,o):t.unionFallback||o.direction==="backward"?r(s,o):(s.issues.push({code:"invalid_union",errors:[],
note:"No matching discriminator",discriminator:t.discriminator,options:Array.from(n.value.keys()).filter(u=>n.value.get(u)!==null),input:i,path:[t.discriminator],inst:e}),s)}}),Ka=y("$ZodIntersection",
(e,t)=>{C.init(e,t),e._zod.parse=(r,n)=>{let s=r.value,o=t.left._zod.run({value:s,issues:[]},n),i=t.right._zod.run({value:s,issues:[]},n);return o instanceof Promise||i instanceof Promise?Promise.all(
[o,i]).then(([a,u])=>ta(r,a,u)):ta(r,o,i)}});function gs(e,t){if(e===t)return{valid:!0,data:e};if(e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(_e(e)&&_e(t)){let r=Object.keys(
t),n=Object.keys(e).filter(o=>r.indexOf(o)!==-1),s={...e,...t};Object.prototype.hasOwnProperty.call(s,"__proto__")&&delete s.__proto__;for(let o of n){if(o==="__proto__")continue;let i=gs(e[o],t[o]);if(!i.
valid)return{valid:!1,mergeErrorPath:[o,...i.mergeErrorPath]};s[o]=i.data}return{valid:!0,data:s}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,mergeErrorPath:[]};let r=[];
for(let n=0;n<e.length;n++){let s=e[n],o=t[n],i=gs(s,o);if(!i.valid)return{valid:!1,mergeErrorPath:[n,...i.mergeErrorPath]};r.push(i.data)}return{valid:!0,data:r}}return{valid:!1,mergeErrorPath:[]}}function ta(e,t,r){
let n=new Map,s,o=new Map,i=(u,l)=>{let f;if(u.code==="unrecognized_keys"&&!u.path?.length)s??(s=u),f=u.keys;else if(u.code==="invalid_key"&&u.origin==="record"&&u.path?.length===1){let p=String(u.path[0]);
o.has(p)||o.set(p,u),f=[p]}else return!1;for(let p of f)n.has(p)||n.set(p,{}),n.get(p)[l]=!0;return!0};for(let u of t.issues)i(u,"l")||e.issues.push(u);for(let u of r.issues)i(u,"r")||e.issues.push(u);
let c=[...n].filter(([,u])=>u.l&&u.r).map(([u])=>u);if(c.length){let u=s?c.filter(l=>s.keys.includes(l)):[];u.length&&e.issues.push({...s,keys:u});for(let l of c)!u.includes(l)&&o.has(l)&&e.issues.push(
o.get(l))}let a=gs(t.value,r.value);if(!a.valid){if(te(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(a.mergeErrorPath)}`)}return e.value=a.data,e}var Ja=y("$ZodRecord",(e,t)=>{C.init(e,t);let r=K.memoizer;r?.attach(e),e._zod.parse=(n,s)=>{let o=n.value;if(!_e(o))return n.issues.push({expected:"record",code:"invalid_type",input:o,inst:e}),n;let i=[],
c=t.keyType._zod.values;if(c&&!t.partial){n.value=r?r.alloc(e,n,{},s):{};let a=new Set;for(let l of c)if(typeof l=="string"||typeof l=="number"||typeof l=="symbol"){if(a.add(typeof l=="number"?l.toString():
l),l==="__proto__")continue;let f=t.keyType._zod.run({value:l,issues:[]},s);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(f.issues.length){n.issues.
push({code:"invalid_key",origin:"record",issues:f.issues.map(m=>re(m,s,G())),input:l,path:[l],inst:e});continue}let p=f.value;if(p==="__proto__")continue;let h=t.valueType._zod.run({value:o[l],issues:[]},
s);h instanceof Promise?i.push(h.then(m=>{m.issues.length&&n.issues.push(...pe(l,m.issues)),n.value[p]=m.value})):(h.issues.length&&n.issues.push(...pe(l,h.issues)),n.value[p]=h.value)}let u;for(let l in o)
if(!a.has(l))if(t.mode==="loose"){if(l==="__proto__")continue;n.value[l]=o[l]}else u=u??[],u.push(l);u&&u.length>0&&n.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:u,continue:!0})}else{n.value=
r?r.alloc(e,n,{},s):{};let a;for(let u of Reflect.ownKeys(o)){if(u==="__proto__"||!Object.prototype.propertyIsEnumerable.call(o,u))continue;let l=t.keyType._zod.run({value:u,issues:[]},s);if(l instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof u=="string"&&gt.test(u)&&l.issues.length){let m=t.keyType._zod.run({value:Number(u),issues:[]},s);if(m instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");m.issues.length===0&&(l=m)}if(l.issues.length){t.mode==="loose"?n.value[u]=o[u]:c?(a=a??[],a.push(u)):n.issues.push({code:"\
invalid_key",origin:"record",issues:l.issues.map(m=>re(m,s,G())),input:u,path:[u],inst:e});continue}let p=l.value;if(p==="__proto__")continue;let h=t.valueType._zod.run({value:o[u],issues:[]},s);h instanceof
Promise?i.push(h.then(m=>{m.issues.length&&n.issues.push(...pe(u,m.issues)),n.value[p]=m.value})):(h.issues.length&&n.issues.push(...pe(u,h.issues)),n.value[p]=h.value)}a&&a.length>0&&n.issues.push({code:"\
unrecognized_keys",input:o,inst:e,keys:a,continue:!0})}return i.length?Promise.all(i).then(()=>n):n}});var Va=y("$ZodEnum",(e,t)=>{C.init(e,t);let r=Fe(t.entries),n=new Set(r);e._zod.values=n,N(e,"pattern",s=>{let o=Fe(s.def.entries).filter(i=>es.has(typeof i));return new RegExp(o.length?`^(${o.map(i=>fe(
i.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(s,o)=>{let i=s.value;return n.has(i)||s.issues.push({code:"invalid_value",values:r,input:i,inst:e}),s}}),Ya=y("$ZodLiteral",(e,t)=>{C.init(e,
t);let r=new Set(t.values);e._zod.values=r,N(e,"pattern",n=>{let s=n.def.values;return new RegExp(s.length?`^(${s.map(o=>typeof o=="string"?fe(o):o?fe(o.toString()):String(o)).join("|")})$`:"^[^\\s\\S]$")}),
e._zod.parse=(n,s)=>{let o=n.value;return r.has(o)||n.issues.push({code:"invalid_value",values:t.values,input:o,inst:e}),n}});var Wa=y("$ZodTransform",(e,t)=>{C.init(e,t),e._zod.optin="optional",K.memoizer?.guard(e),e._zod.parse=(r,n)=>{if(n.direction==="backward")throw new Ye(e.constructor.name);let s=t.transform(r.value,r);
if(n.async)return(s instanceof Promise?s:Promise.resolve(s)).then(i=>(r.value=i,r));if(s instanceof Promise)throw new ne;return r.value=s,r}});function ra(e,t){return e.value=t.issues.length?void 0:t.
value,e}var ws=y("$ZodOptional",(e,t)=>{C.init(e,t),N(e,"optin",r=>r.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",N(e,"values",r=>{let n=r.def.innerType._zod.
values;return n?new Set([...n,void 0]):void 0}),N(e,"pattern",r=>{let n=r.def.innerType._zod.pattern;return n?new RegExp(`^(${ft(n.source)})?$`):void 0}),e._zod.parse=(r,n)=>{if(r.value===void 0){if(t.
innerType._zod.optin!=="defaulted")return r;let s=t.innerType._zod.run({value:r.value,issues:[]},n);return s instanceof Promise?s.then(o=>ra(r,o)):ra(r,s)}return t.innerType._zod.run(r,n)}}),Ga=y("$Zo\
dExactOptional",(e,t)=>{ws.init(e,t),N(e,"values",r=>r.def.innerType._zod.values),N(e,"pattern",r=>r.def.innerType._zod.pattern),e._zod.parse=(r,n)=>t.innerType._zod.run(r,n)}),Ha=y("$ZodNullable",(e,t)=>{
C.init(e,t),N(e,"optin",r=>r.def.innerType._zod.optin),N(e,"optout",r=>r.def.innerType._zod.optout),N(e,"pattern",r=>{let n=r.def.innerType._zod.pattern;return n?new RegExp(`^(${ft(n.source)}|null)$`):
void 0}),N(e,"values",r=>r.def.innerType._zod.values?new Set([...r.def.innerType._zod.values,null]):void 0),e._zod.parse=(r,n)=>r.value===null?r:t.innerType._zod.run(r,n)}),Xa=y("$ZodDefault",(e,t)=>{
C.init(e,t),e._zod.optin="defaulted",N(e,"values",r=>r.def.innerType._zod.values),e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);if(r.value===void 0)return r.value=t.
defaultValue,r;let s=t.innerType._zod.run(r,n);return s instanceof Promise?s.then(o=>na(o,t)):na(s,t)}});function na(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}var Qa=y("$ZodPrefault",(e,t)=>{
C.init(e,t),e._zod.optin="defaulted",N(e,"values",r=>r.def.innerType._zod.values),e._zod.parse=(r,n)=>(n.direction==="backward"||r.value===void 0&&(r.value=t.defaultValue),t.innerType._zod.run(r,n))}),
eu=y("$ZodNonOptional",(e,t)=>{C.init(e,t),N(e,"values",r=>{let n=r.def.innerType._zod.values;return n?new Set([...n].filter(s=>s!==void 0)):void 0}),e._zod.parse=(r,n)=>{let s=t.innerType._zod.run(r,
n);return s instanceof Promise?s.then(o=>sa(o,e)):sa(s,e)}});function sa(e,t){return!e.issues.length&&e.value===void 0&&e.issues.push({code:"invalid_type",expected:"nonoptional",input:e.value,inst:t}),
e}function oa(e,t,r,n){return t.issues.length?(e.value=r.catchValue({...t,value:e.value,error:{issues:t.issues.map(s=>re(s,n,G()))},input:e.value}),e):(e.value=t.value,t.memo&&(e.memo=!0),e)}var tu=y("$\
ZodCatch",(e,t)=>{C.init(e,t),N(e,"optin",r=>r.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),N(e,"optout",r=>r.def.innerType._zod.optout),N(e,"values",r=>r.def.innerType._zod.values),
e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);let s=t.innerType._zod.run({value:r.value,issues:[]},n);return s instanceof Promise?s.then(o=>oa(r,o,t,n)):oa(r,s,t,n)}});var ru=y("$ZodPipe",(e,t)=>{C.init(e,t),N(e,"values",r=>r.def.in._zod.values),N(e,"optin",r=>r.def.in._zod.optin),N(e,"optout",r=>r.def.out._zod.optout),N(e,"propValues",r=>r.def.in._zod.propValues),e.
_zod.parse=(r,n)=>{if(n.direction==="backward"){let o=t.out._zod.run(r,n);return o instanceof Promise?o.then(i=>zr(i,t.in,n)):zr(o,t.in,n)}let s=t.in._zod.run(r,n);return s instanceof Promise?s.then(o=>zr(
o,t.out,n)):zr(s,t.out,n)}});function zr(e,t,r){return e.issues.some(n=>n.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},r)}var nu=y("$ZodReadonly",(e,t)=>{C.init(e,t),N(e,"propValues",r=>r.def.innerType._zod.propValues),N(e,"values",r=>r.def.innerType._zod.values),N(e,"optin",r=>r.def.innerType?._zod?.optin),N(e,"optout",
r=>r.def.innerType?._zod?.optout),e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);let s=t.innerType._zod.run(r,n);return s instanceof Promise?s.then(ia):ia(s)}});function ia(e){
return e.memo||(e.value=Object.freeze(e.value)),e}var su=y("$ZodCustom",(e,t)=>{j.init(e,t),C.init(e,t),e._zod.parse=(r,n)=>r,e._zod.check=r=>{let n=r.value,s=t.fn(n);if(s instanceof Promise)return s.then(o=>ca(o,r,n,e));ca(s,r,n,e)}});function ca(e,t,r,n){
if(!e){let s={code:"custom",input:r,inst:n,path:[...n._zod.def.path??[]],continue:!n._zod.def.abort};n._zod.def.params&&(s.params=n._zod.def.params),t.issues.push(Ve(s))}}var ks=class extends Error{constructor(){super("Cannot parse a reference cycle that closes through a transform"),this.name="ZodCyclicError"}},xs="~memo",ou=[];function iu(e){return e!==null&&typeof e==
"object"}function Ss(e){return e.map(t=>t.path?{...t,path:t.path.slice()}:{...t})}var cu=new WeakMap,_t=0,Tr=1,vt=2;function Cr(e,t,r){let n=cu.get(e);if(n!==void 0)return n?vt:_t;if(t.has(e))return vt;
t.add(e);let s=_t,o=l=>{if(s!==vt&&l?._zod){let f=Cr(l,t,r);f>s&&(s=f)}},i=(l,f)=>{let p=_t;for(let h of Reflect.ownKeys(l)){let m=Object.getOwnPropertyDescriptor(l,h);if(f&&!m.enumerable)continue;let d=m.
get?Tr:m.value?._zod?Cr(m.value,t,r):_t;d>p&&(p=d)}return p},c=l=>{l>s&&(s=l)},a=e._zod.def,u=a.type;switch(u){case"object":{let l=Je(a);c(l?i(l,!0):Tr),o(a.catchall);break}case"array":o(a.element);break;case"\
tuple":for(let l of a.items)o(l);o(a.rest);break;case"record":case"map":o(a.keyType),o(a.valueType);break;case"set":o(a.valueType);break;case"union":for(let l of a.options)o(l);break;case"intersection":
o(a.left),o(a.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":o(a.innerType);break;case"pipe":o(a.in),o(
a.out);break;case"function":o(a.input),o(a.output);break;case"lazy":{let l=a._cachedInner??(r?e._zod.innerType:void 0);c(l?Cr(l,t,!1):Tr);break}case"template_literal":case"string":case"number":case"in\
t":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transform":case"custo\
m":break;default:for(let l in a){let f=Object.getOwnPropertyDescriptor(a,l);if(!f||f.get)continue;let p=f.value;if(!(!p||typeof p!="object")){if(p._zod)o(p);else if(Array.isArray(p))for(let h of p)o(h)}}}
return t.delete(e),cm(e,s)}function cm(e,t){return t!==Tr&&cu.set(e,t===vt),t}function am(e,t){let r=e.buckets.get(t);return r||(r=new WeakMap,e.buckets.set(t,r)),r}var Er,Ir=[],um={alloc(e,t,r){let n=Er;if(!n)return r;Er=void 0;let s={value:r,issues:null};return n.set(t.value,
s),Ir.push(s),r},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let r=e._zod.parse,n=(s,o)=>{if(o.direction!=="backward"&&lm(o,s.value))throw new ks;return r(s,o)};e._zod.
parse=n,e._zod.run===r&&(e._zod.run=n)})},attach(e){var t;let r,n=!1,s,o;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let i=e._zod.parse,c=(a,u)=>{if(r===void 0){let b=Cr(e,new Set,!1);
if(b===_t)return e._zod.parse=i,e._zod.run===c&&(e._zod.run=i),i(a,u);b===vt||n?r=!0:n=!0}let l=a.value;if(!iu(l))return i(a,u);let f=u[xs];f||(f={buckets:new WeakMap,backEdges:void 0},u[xs]=f);let p;
s===u?p=o:(p=am(f,e),s=u,o=p);let h=p.get(l);if(h)return a.value=h.value,h.issues?h.issues.length&&a.issues.push(...Ss(h.issues)):(a.memo=!0,f.backEdges??(f.backEdges=new WeakSet),f.backEdges.add(h.value)),
a;Er=p;let m=Ir.length,d=i(a,u);Er=void 0;let g=Ir.length>m?Ir.pop():void 0;return d instanceof Promise?d.then(b=>(g&&(g.issues=b.issues.length?Ss(b.issues):ou),b)):(g&&(g.issues=d.issues.length?Ss(d.
issues):ou),d)};e._zod.parse=c,e._zod.run===i&&(e._zod.run=c)})}};function au(){return um}function lm(e,t){let r=e[xs]?.backEdges;return r!==void 0&&iu(t)&&r.has(t)}var fm=()=>{let e={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};
function t(o){return e[o]??null}let r={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6\
 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"credit card number",iban:"IBAN",jwt:"\
JWT",template_literal:"input"},n={nan:"NaN"};function s(o,i){return o==="number"&&typeof i=="number"&&!Number.isFinite(i)?String(i):n[o]??o}return o=>{switch(o.code){case"invalid_type":{let i=s(o.expected),
c=ns(o.input),a=s(c,o.input);return`Invalid input: expected ${i}, received ${a}`}case"invalid_value":return o.values.length===1?`Invalid input: expected ${hr(o.values[0])}`:`Invalid option: expected o\
ne of ${pr(o.values,"|")}`;case"too_big":{let i=o.exact?"exactly ":o.inclusive?"<=":"<",c=t(o.origin);return c?`Too big: expected ${o.origin??"value"} to have ${i}${o.maximum.toString()} ${c.unit??"el\
ements"}`:`Too big: expected ${o.origin??"value"} to be ${i}${o.maximum.toString()}`}case"too_small":{let i=o.exact?"exactly ":o.inclusive?">=":">",c=t(o.origin);return c?`Too small: expected ${o.origin}\
 to have ${i}${o.minimum.toString()} ${c.unit}`:`Too small: expected ${o.origin} to be ${i}${o.minimum.toString()}`}case"invalid_format":{let i=o;return i.format==="starts_with"?`Invalid string: must \
start with "${i.prefix}"`:i.format==="ends_with"?`Invalid string: must end with "${i.suffix}"`:i.format==="includes"?`Invalid string: must include "${i.includes}"`:i.format==="regex"?`Invalid string: \
must match pattern ${i.pattern}`:`Invalid ${r[i.format]??o.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${o.divisor}`;case"unrecognized_keys":return`Unrecognized key${o.
keys.length>1?"s":""}: ${pr(o.keys,", ")}`;case"invalid_key":return`Invalid key in ${o.origin}`;case"invalid_union":return o.options&&Array.isArray(o.options)&&o.options.length>0?`Invalid discriminato\
r value. Expected ${o.options.map(c=>`'${c}'`).join(" | ")}`:o.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${o.origin}`;default:
return"Invalid input"}}};function uu(){return{localeError:fm()}}var lu;var $s=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...r){let n=r[0];return this._map.set(t,n),n&&typeof n=="object"&&"id"in n&&this._idmap.set(n.id,t),this}clear(){return this.
_map=new WeakMap,this._idmap=new Map,this}remove(t){let r=this._map.get(t);return r&&typeof r=="object"&&"id"in r&&this._idmap.delete(r.id),this._map.delete(t),this}get(t){let r=t._zod.parent;if(r){let n={
...this.get(r)??{}};delete n.id;let s={...n,...this._map.get(t)};return Object.keys(s).length?s:void 0}return this._map.get(t)}has(t){return this._map.has(t)}};function pm(){return new $s}(lu=globalThis).
__zod_globalRegistry??(lu.__zod_globalRegistry=pm());var Te=globalThis.__zod_globalRegistry;function fu(e){return e.checks&&(e.checks=[...e.checks]),e}function pu(e,t){return new e(fu({type:"string",...z(t)}))}function du(e,t){return new e({type:"string",format:"email",check:"string_format",abort:!1,...z(t)})}function hu(e,t){return new e({type:"string",format:"guid",check:"string_format",abort:!1,...z(t)})}
function mu(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,...z(t)})}function gu(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v\
4",...z(t)})}function yu(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...z(t)})}function bu(e,t){return new e({type:"string",format:"uuid",check:"string_f\
ormat",abort:!1,version:"v7",...z(t)})}function _u(e,t){return new e({type:"string",format:"url",check:"string_format",abort:!1,...z(t)})}function vu(e,t){return new e({type:"string",format:"emoji",check:"\
string_format",abort:!1,...z(t)})}function wu(e,t){return new e({type:"string",format:"nanoid",check:"string_format",abort:!1,...z(t)})}function Su(e,t){return new e({type:"string",format:"cuid",check:"\
string_format",abort:!1,...z(t)})}function ku(e,t){return new e({type:"string",format:"cuid2",check:"string_format",abort:!1,...z(t)})}function xu(e,t){return new e({type:"string",format:"ulid",check:"\
string_format",abort:!1,...z(t)})}function $u(e,t){return new e({type:"string",format:"xid",check:"string_format",abort:!1,...z(t)})}function zu(e,t){return new e({type:"string",format:"ksuid",check:"\
string_format",abort:!1,...z(t)})}function Ou(e,t){return new e({type:"string",format:"ipv4",check:"string_format",abort:!1,...z(t)})}function Pu(e,t){return new e({type:"string",format:"ipv6",check:"\
string_format",abort:!1,...z(t)})}function Au(e,t){return new e({type:"string",format:"cidrv4",check:"string_format",abort:!1,...z(t)})}function Nu(e,t){return new e({type:"string",format:"cidrv6",check:"string_format",abort:!1,...z(t)})}
function Eu(e,t){return new e({type:"string",format:"base64",check:"string_format",abort:!1,...z(t)})}function Iu(e,t){return new e({type:"string",format:"base64url",check:"string_format",abort:!1,...z(
t)})}function Tu(e,t){return new e({type:"string",format:"e164",check:"string_format",abort:!1,...z(t)})}function Cu(e,t){return new e({type:"string",format:"jwt",check:"string_format",abort:!1,...z(t)})}function Zu(e,t){return new e({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...z(t)})}function Lu(e,t){return new e({type:"string",format:"date",check:"strin\
g_format",...z(t)})}function Mu(e,t){return new e({type:"string",format:"time",check:"string_format",precision:null,...z(t)})}function Du(e,t){return new e({type:"string",format:"duration",check:"stri\
ng_format",...z(t)})}function qu(e,t){return new e(fu({type:"number",checks:[],...z(t)}))}function Ru(e,t){return new e({type:"number",check:"number_format",abort:!1,format:"safeint",...z(t)})}function ju(e,t){return new e({type:"boolean",...z(t)})}function Bu(e){return new e({type:"unknown"})}function Fu(e,t){return new e({type:"never",...z(t)})}function Zr(e,t){return new hs({check:"less_than",...z(t),value:e,inclusive:!1})}function wt(e,t){return new hs({check:"less_than",...z(t),value:e,inclusive:!0})}function Lr(e,t){return new ms({check:"greater_than",...z(t),value:e,inclusive:!1})}function St(e,t){return new ms({check:"greater_than",...z(t),value:e,inclusive:!0})}function Mr(e,t){return new Dc({check:"multiple_of",...z(t),value:e})}function Dr(e,t){return new Rc({check:"max_length",...z(t),maximum:e})}function We(e,t){return new jc({check:"min_length",...z(t),minimum:e})}function qr(e,t){return new Bc({check:"length_equals",...z(
t),length:e})}function zs(e,t){return new Fc({check:"string_format",format:"regex",...z(t),pattern:e})}function Os(e){return new Uc({check:"string_format",format:"lowercase",...z(e)})}function Ps(e){return new Kc(
{check:"string_format",format:"uppercase",...z(e)})}function As(e,t){return new Jc({check:"string_format",format:"includes",...z(t),includes:e})}function Ns(e,t){return new Vc({check:"string_format",format:"\
starts_with",...z(t),prefix:e})}function Es(e,t){return new Yc({check:"string_format",format:"ends_with",...z(t),suffix:e})}function ve(e){return new Wc({check:"overwrite",tx:e})}function Is(e){return ve(t=>t.normalize(e))}function Ts(){return ve(e=>e.trim())}function Cs(){return ve(e=>e.toLowerCase())}function Zs(){return ve(
e=>e.toUpperCase())}function Ls(){return ve(e=>Xn(e))}function Uu(e,t,r){return new e({type:"array",element:t,...z(r)})}function Ku(e,t,r){return new e({type:"custom",check:"custom",fn:t,...z(r)})}function Ju(e,t){let r=dm(n=>(n.addIssue=s=>{if(typeof s=="string")n.issues.push(Ve(s,n.value,r._zod.def));else{let o=s;o.fatal&&
(o.continue=!1),o.code??(o.code="custom"),"input"in o||(o.input=n.value),o.inst??(o.inst=r),o.continue??(o.continue=!r._zod.def.abort),n.issues.push(Ve(o))}},e(n.value,n)),t);return r}function dm(e,t){
let r=new j({check:"custom",...z(t)});return r._zod.check=e,r}function kt(e,...t){for(let r of t)for(let n of Reflect.ownKeys(r))Object.prototype.propertyIsEnumerable.call(r,n)&&W(e,n,r[n]);return e}function Ds(e){let t=e?.target??"draft-2020-12";return t==="dra\
ft-4"&&(t="draft-04"),t==="draft-7"&&(t="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??Te,target:t,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.
io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}
function de(e,t,r,n,s){let o=typeof t.unrepresentable=="function"?t.unrepresentable({zodSchema:e,path:n.path,message:s}):t.unrepresentable;if(o==="any")return!1;if(o===void 0||o==="throw")throw new Error(
s);return Object.assign(r,o),!0}function D(e,t,r={path:[],schemaPath:[]}){var n;let s=e._zod.def,o=t.seen.get(e);if(o)return o.count++,r.schemaPath.includes(e)&&(o.cycle=r.path),o.schema;let i={schema:{},
count:1,cycle:void 0,path:r.path};t.seen.set(e,i),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;let c=e._zod.toJSONSchema?.();if(c)i.schema=c;else{let l={...r,schemaPath:[...r.schemaPath,
e],path:r.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(t,i.schema,l);else{let p=i.schema,h=t.processors[s.type];if(!h)throw new Error(`[toJSONSchema]: Non-representable type encountered:\
 ${s.type}`);h(e,t,p,l)}let f=e._zod.parent;f&&(i.ref||(i.ref=f),D(f,t,l),t.seen.get(f).isParent=!0)}let a=t.metadataRegistry.get(e);return a&&kt(i.schema,a),t.io==="input"&&U(e)&&(delete i.schema.examples,
delete i.schema.default),t.io==="input"&&"_prefault"in i.schema&&((n=i.schema).default??(n.default=i.schema._prefault)),delete i.schema._prefault,t.seen.get(e).schema}function Vu(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}function qs(e,t){let r=e.seen.get(t);if(!r)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===
e.external)return;let n=new Map;for(let i of e.seen.entries()){let c=e.metadataRegistry.get(i[0])?.id;if(c){let a=n.get(c);if(a&&a!==i[0])throw new Error(`Duplicate schema id "${c}" detected during JS\
ON Schema conversion. Two different schemas cannot share the same id when converted together.`);n.set(c,i[0])}}let s=i=>{let c=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){let f=e.external.
registry.get(i[0])?.id,p=e.external.uri??(m=>m);if(f)return{ref:p(f)};let h=i[1].defId??i[1].schema.id??`schema${e.counter++}`;return i[1].defId=h,{defId:h,ref:`${p("__shared")}#/${c}/${Vu(h)}`}}let a="\
#",u=`${a}/${c}/`;if(i[1]===r&&!i[1].schema.id)return{ref:a};let l=i[1].schema.id??`__schema${e.counter++}`;return{defId:l,ref:u+Vu(l)}},o=i=>{if(i[1].schema.$ref)return;let c=i[1],{ref:a,defId:u}=s(i);
c.def={...c.schema},u&&(c.defId=u);let l=c.schema;for(let f in l)delete l[f];l.$ref=a};if(e.cycles==="throw")for(let i of e.seen.entries()){let c=i[1];if(c.cycle)throw new Error(`Cycle detected: #/${c.
cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let i of e.seen.entries()){let c=i[1];if(t===i[0]){o(i);continue}if(e.external){let u=e.external.registry.get(i[0])?.
id;if(t!==i[0]&&u){o(i);continue}}if(e.metadataRegistry.get(i[0])?.id){o(i);continue}if(c.cycle){o(i);continue}c.count>1&&e.reused==="ref"&&o(i)}e.external&&(e.sharedDefsExtractedFor=e.external)}function Gu(e){
let t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;let r=[];for(let n of t){if(!n||typeof n!="object")return;Gu(n);let s=Object.keys(n);if(s.length!==1||s[0]!=="type")return;let o=n.
type;for(let i of Array.isArray(o)?o:[o]){if(typeof i!="string")return;r.includes(i)||r.push(i)}}delete e.anyOf,e.type=r.length===1?r[0]:r}var Hu=new Set(["type","properties","required","additionalPro\
perties"]),Yu=["oneOf","anyOf"];function Wu(e){let t=e.additionalProperties;return t===void 0||t===!1||typeof t!="object"||t===null?null:Object.keys(t).length?t:null}function Ms(e){let t=[];for(let o of e){
if(typeof o!="object"||o.type!=="object")return null;for(let i in o)if(!Hu.has(i))return null;t.push(o)}let r={},n=new Set;for(let o of t){for(let i in o.properties){if(Object.prototype.hasOwnProperty.
call(r,i))continue;let c=[];for(let u of t){let l=u.properties?.[i]??Wu(u);l!=null&&(c.some(f=>JSON.stringify(f)===JSON.stringify(l))||c.push(l))}let a=c.length===1?c[0]:Ms(c)??{allOf:c};W(r,i,a)}for(let i of o.
required??[])n.add(i)}let s={type:"object",properties:r};if(n.size&&(s.required=[...n]),t.every(o=>o.additionalProperties===!1))s.additionalProperties=!1;else{let o=[];for(let i of t){let c=Wu(i);c&&!o.
some(a=>JSON.stringify(a)===JSON.stringify(c))&&o.push(c)}o.length===1?s.additionalProperties=o[0]:o.length>1&&(s.additionalProperties={allOf:o})}return s}function hm(e){let t=e.allOf;if(!Array.isArray(
t)||t.length<2)return;for(let s of Hu)if(s in e)return;let r=t.filter(s=>Yu.some(o=>Array.isArray(s[o]))),n=null;if(!r.length)n=Ms(t);else{let s=r[0],o=Yu.find(a=>Array.isArray(s[a]));if(Object.keys(s).
length!==1)return;let i=t.filter(a=>a!==s),c=s[o].map(a=>Ms([...i,a]));if(c.some(a=>!a))return;n={[o]:c}}n&&(delete e.allOf,kt(e,n))}function Rs(e,t){let r=e.seen.get(t);if(!r)throw new Error("Unproce\
ssed schema. This is a bug in Zod.");let n=c=>{let a=e.seen.get(c);if(a.ref===null)return;let u=a.def??a.schema,l={...u},f=a.ref;if(a.ref=null,f){n(f);let h=e.seen.get(f),m=h.schema;if(m.$ref&&(e.target===
"draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(u.allOf=u.allOf??[],u.allOf.push(m)):kt(u,m),kt(u,l),c._zod.parent===f)for(let g in u)g==="$ref"||g==="allOf"||g in l||delete u[g];if(m.$ref&&
h.def)for(let g in u)g==="$ref"||g==="allOf"||g in h.def&&JSON.stringify(u[g])===JSON.stringify(h.def[g])&&delete u[g]}let p=c._zod.parent;if(p&&p!==f){n(p);let h=e.seen.get(p);if(h?.schema.$ref&&(u.$ref=
h.schema.$ref,h.def))for(let m in u)m==="$ref"||m==="allOf"||m in h.def&&JSON.stringify(u[m])===JSON.stringify(h.def[m])&&delete u[m]}e.override({zodSchema:c,jsonSchema:u,path:a.path??[]})};if(!e.external||
e.sharedEmitDoneFor!==e.external){for(let c of[...e.seen.entries()].reverse())n(c[0]);if(e.target!=="openapi-3.0")for(let c of e.seen.entries())Gu(c[1].def??c[1].schema);for(let c of e.deferred)c();if(e.
intersections.length){let c=new Map;for(let a of e.seen.values())for(let u of[a.schema,a.def]){let l=u?.allOf;if(!Array.isArray(l))continue;let f=c.get(l);f?f.push(u):c.set(l,[u])}for(let a of e.intersections)
for(let u of c.get(a)??[])hm(u)}}let s={};if(e.target==="draft-2020-12"?s.$schema="https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?s.$schema="http://json-schema.org/draft-07/schema\
#":e.target==="draft-04"?s.$schema="http://json-schema.org/draft-04/schema#":e.target,e.external?.uri){let c=e.external.registry.get(t)?.id;if(!c)throw new Error("Schema is missing an `id` property");
s.$id=e.external.uri(c)}kt(s,r.defId?r.schema:r.def??r.schema);let o=e.metadataRegistry.get(t)?.id;o!==void 0&&s.id===o&&delete s.id;let i=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.
external)for(let c of e.seen.entries()){let a=c[1];a.def&&a.defId&&(a.def.id===a.defId&&delete a.def.id,W(i,a.defId,a.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(i).length>
0&&(e.target==="draft-2020-12"?s.$defs=i:s.definitions=i);try{let c=JSON.parse(JSON.stringify(s));return Object.defineProperty(c,"~standard",{value:{...t["~standard"],jsonSchema:{input:xt(t,"input",e.
processors),output:xt(t,"output",e.processors)}},enumerable:!1,writable:!1}),c}catch{throw new Error("Error converting schema to JSON.")}}function U(e,t){let r=t??{seen:new Set};if(r.seen.has(e))return!1;
r.seen.add(e);let n=e._zod.def;if(n.type==="transform")return!0;if(n.type==="array")return U(n.element,r);if(n.type==="set")return U(n.valueType,r);if(n.type==="lazy")return U(n.getter(),r);if(n.type===
"promise"||n.type==="optional"||n.type==="nonoptional"||n.type==="nullable"||n.type==="readonly"||n.type==="default"||n.type==="prefault"||n.type==="catch")return U(n.innerType,r);if(n.type==="interse\
ction")return U(n.left,r)||U(n.right,r);if(n.type==="record"||n.type==="map")return U(n.keyType,r)||U(n.valueType,r);if(n.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:U(n.in,r)||U(n.out,r);if(n.
type==="object"){for(let s in n.shape)if(U(n.shape[s],r))return!0;return!1}if(n.type==="union"){for(let s of n.options)if(U(s,r))return!0;return!1}if(n.type==="tuple"){for(let s of n.items)if(U(s,r))return!0;
return!!(n.rest&&U(n.rest,r))}return!1}var Xu=(e,t={})=>r=>{let n=Ds({...r,processors:t});return D(e,n),qs(n,e),Rs(n,e)},xt=(e,t,r={})=>n=>{let{libraryOptions:s,target:o}=n??{},i=Ds({...s??{},target:o,
io:t,processors:r});return D(e,i),qs(i,e),Rs(i,e)};var Ge=(e,t,r)=>{(e[t]===void 0||r>e[t])&&(e[t]=r)},He=(e,t,r)=>{(e[t]===void 0||r<e[t])&&(e[t]=r)},Qu=(e,t)=>{Ge(e,"minimum",t),He(e,"maximum",t)},nl=(e,t)=>{e.multipleOf??(e.multipleOf=[]),e.multipleOf.
includes(t)||e.multipleOf.push(t)},sl=(e,t)=>{e.patterns??(e.patterns=new Set),e.patterns.add(t)},ol=(e,t)=>{e.mime=e.mime?e.mime.filter(r=>t.includes(r)):[...t]},il=(e,t)=>{e.format=t,t.includes("int")&&
(e.isInt=!0)},el=(e,t)=>Ge(e,"minimum",t.minimum),tl=(e,t)=>He(e,"maximum",t.maximum),rl=e=>(t,r)=>{il(t,r.format);let[n,s]=e[r.format];Ge(t,"minimum",n),He(t,"maximum",s)},mm={greater_than:(e,t)=>Ge(
e,t.inclusive?"minimum":"exclusiveMinimum",t.value),less_than:(e,t)=>He(e,t.inclusive?"maximum":"exclusiveMaximum",t.value),multiple_of:(e,t)=>nl(e,t.value),number_format:rl(pt),bigint_format:rl(mr),min_length:el,
max_length:tl,length_equals:(e,t)=>Qu(e,t.length),min_size:el,max_size:tl,size_equals:(e,t)=>Qu(e,t.size),string_format:(e,t)=>{il(e,t.format),t.pattern&&sl(e,t.pattern),(t.format==="base64"||t.format===
"base64url")&&(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>ol(e,t.mime)};function X(e){let t={},r=e._zod.def,n=e._zod.traits.has("$ZodCheck")?[e,...r.checks??
[]]:r.checks??[];for(let o of n)mm[o._zod.def.check]?.(t,o._zod.def);let s=e._zod.bag;s.minimum!==void 0&&Ge(t,"minimum",s.minimum),s.exclusiveMinimum!==void 0&&Ge(t,"exclusiveMinimum",s.exclusiveMinimum),
s.maximum!==void 0&&He(t,"maximum",s.maximum),s.exclusiveMaximum!==void 0&&He(t,"exclusiveMaximum",s.exclusiveMaximum),s.multipleOf!==void 0&&nl(t,s.multipleOf),s.format!==void 0&&(t.format??(t.format=
s.format),s.format.includes("int")&&(t.isInt=!0)),s.mime&&ol(t,s.mime);for(let o of s.patterns??[])sl(t,o);return t}var gm={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},
ym=new Map([[bs,zc],[Nr,Oc]]),cl=e=>ym.get(e)??e,al=(e,t,r,n)=>{let s=r;s.type="string";let{minimum:o,maximum:i,format:c,patterns:a,contentEncoding:u,laxFormat:l}=X(e);if(typeof o=="number"&&(s.minLength=
o),typeof i=="number"&&(s.maxLength=i),c&&(s.format=gm[c]??c,s.format===""&&delete s.format,(c==="time"||l)&&delete s.format),u&&(s.contentEncoding=u),a&&a.size>0){let f=[...a].map(cl);f.length===1?s.
pattern=f[0].source:f.length>1&&(s.allOf=[...f.map(p=>({...t.target==="draft-07"||t.target==="draft-04"||t.target==="openapi-3.0"?{type:"string"}:{},pattern:p.source}))])}},ul=(e,t,r,n)=>{let s=r,{minimum:o,
maximum:i,multipleOf:c,exclusiveMaximum:a,exclusiveMinimum:u,isInt:l}=X(e);s.type=l?"integer":"number";let f=typeof u=="number"&&u>=(o??Number.NEGATIVE_INFINITY),p=typeof a=="number"&&a<=(i??Number.POSITIVE_INFINITY),
h=t.target==="draft-04"||t.target==="openapi-3.0";if(f?h?(s.minimum=u,s.exclusiveMinimum=!0):s.exclusiveMinimum=u:typeof o=="number"&&(s.minimum=o),p?h?(s.maximum=a,s.exclusiveMaximum=!0):s.exclusiveMaximum=
a:typeof i=="number"&&(s.maximum=i),c){let m=new Set;for(let b of c)Number.isFinite(b)&&b!==0?m.add(Math.abs(b)):de(e,t,s,n,`A multipleOf divisor of ${b} cannot be represented in JSON Schema`);let[d,...g]=m;
d!==void 0&&(s.multipleOf=d),g.length&&(s.allOf=[...s.allOf??[],...g.map(b=>({multipleOf:b}))])}},ll=(e,t,r,n)=>{r.type="boolean"};var fl=(e,t,r,n)=>{r.not={}};var pl=(e,t,r,n)=>{};var dl=(e,t,r,n)=>{let s=e._zod.def,o=Fe(s.entries);if(o.length===0){r.not={};return}o.every(i=>typeof i=="number")&&(r.type="number"),o.every(i=>typeof i=="string")&&(r.type="string"),r.enum=o},hl=(e,t,r,n)=>{
let s=e._zod.def;if(s.values.length===0){r.not={};return}let o=[];for(let i of s.values)if(i===void 0){if(de(e,t,r,n,"Literal `undefined` cannot be represented in JSON Schema"))return}else if(typeof i==
"bigint"){if(de(e,t,r,n,"BigInt literals cannot be represented in JSON Schema"))return;o.push(Number(i))}else o.push(i);if(o.length!==0)if(o.length===1){let i=o[0];r.type=i===null?"null":typeof i,t.target===
"draft-04"||t.target==="openapi-3.0"?r.enum=[i]:r.const=i}else o.every(i=>typeof i=="number")&&(r.type="number"),o.every(i=>typeof i=="string")&&(r.type="string"),o.every(i=>typeof i=="boolean")&&(r.type=
"boolean"),o.every(i=>i===null)&&(r.type="null"),r.enum=o};var ml=(e,t,r,n)=>{de(e,t,r,n,"Custom types cannot be represented in JSON Schema")};var gl=(e,t,r,n)=>{de(e,t,r,n,"Transforms cannot be represented in JSON Schema")};var yl=(e,t,r,n)=>{let s=r,o=e._zod.def,{minimum:i,maximum:c}=X(e);typeof i=="number"&&(s.minItems=i),typeof c=="number"&&(s.maxItems=c),s.type="array",s.items=D(o.element,t,{...n,path:[...n.path,"ite\
ms"]})};function Rr(e){let t=e._zod.def;return t.type==="pipe"&&t.in._zod.traits.has("$ZodTransform")?Rr(t.out):t.type==="catch"?Rr(t.innerType):e._zod.optin}var bl=(e,t,r,n)=>{let s=r,o=e._zod.def,i=o.
shape;if(Object.getOwnPropertySymbols(i).length&&de(e,t,s,n,"Symbol keys cannot be represented in JSON Schema"))return;s.type="object",s.properties={};for(let u in i)W(s.properties,u,D(i[u],t,{...n,path:[
...n.path,"properties",u]}));let a=[];for(let u of Object.keys(i)){let l=o.shape[u];(t.io==="input"?Rr(l)===void 0:l._zod.optout===void 0)&&a.push(u)}a.length>0&&(s.required=a),o.catchall?._zod.def.type===
"never"?s.additionalProperties=!1:o.catchall?o.catchall&&(s.additionalProperties=D(o.catchall,t,{...n,path:[...n.path,"additionalProperties"]})):t.io==="output"&&(s.additionalProperties=!1)},_l=(e,t,r,n)=>{
let s=e._zod.def,o=s.inclusive===!1,i=s.options.map((c,a)=>D(c,t,{...n,path:[...n.path,o?"oneOf":"anyOf",a]}));o?r.oneOf=i:r.anyOf=i},vl=(e,t,r,n)=>{let s=e._zod.def,o=D(s.left,t,{...n,path:[...n.path,
"allOf",0]}),i=D(s.right,t,{...n,path:[...n.path,"allOf",1]}),c=u=>"allOf"in u&&Object.keys(u).length===1,a=[...c(o)?o.allOf:[o],...c(i)?i.allOf:[i]];r.allOf=a,t.intersections.push(a)};function js(e,t,r){if(t.$ref){if(r.has(t))return t;r.add(t);let m=e.get(t)?.def;if(!m)return t;let d=js(e,m,r);return d===m?t:d}for(let m of["anyOf","oneOf"]){let d=t[m];if(!Array.isArray(d))continue;
let g=d.map(b=>js(e,b,r));g.some((b,_)=>b!==d[_])&&(t={...t,[m]:g})}let n=Array.isArray(t.type)?t.type:[t.type],s=!n.includes("string")&&n.some(m=>m==="number"||m==="integer"),o=t.enum??(t.const!==void 0?
[t.const]:void 0);if(!s&&!o?.some(m=>typeof m=="number"))return t;let{minimum:i,maximum:c,exclusiveMinimum:a,exclusiveMaximum:u,multipleOf:l,format:f,id:p,...h}=t;return h.enum?h.enum=h.enum.map(m=>typeof m==
"number"?String(m):m):typeof h.const=="number"&&(h.const=String(h.const)),s&&(h.type="string",o||(h.pattern=(n.includes("number")?gt:ps).source)),h}var Bs=new WeakMap;function bm(e){let t=new Map;for(let n of e.
seen.values())n.def&&!t.has(n.schema)&&t.set(n.schema,n);let r=new Map;for(let n of Bs.get(e)??[]){let s=e.seen.get(n),o=(s?.def??s?.schema)?.propertyNames;if(!o||o===!0||r.has(o))continue;let i=js(t,
o,new Set);i!==o&&r.set(o,i)}if(r.size)for(let n of e.seen.values())for(let s of[n.schema,n.def]){let o=s&&r.get(s.propertyNames);o&&(s.propertyNames=o)}}var wl=(e,t,r,n)=>{let s=r,o=e._zod.def;s.type=
"object";let i=o.keyType,c=X(i).patterns;if(o.mode==="loose"&&c&&c.size>0){let l=D(o.valueType,t,{...n,path:[...n.path,"patternProperties","*"]});s.patternProperties={};for(let f of c)W(s.patternProperties,
cl(f).source,l)}else{if(t.target==="draft-07"||t.target==="draft-2020-12"){s.propertyNames=D(o.keyType,t,{...n,path:[...n.path,"propertyNames"]});let l=Bs.get(t);l||(l=[],Bs.set(t,l),t.deferred.push(()=>bm(
t))),l.push(e)}s.additionalProperties=D(o.valueType,t,{...n,path:[...n.path,"additionalProperties"]})}let a=i._zod.values,u=t.io==="input"&&Rr(o.valueType)!==void 0;if(a&&!o.partial&&!u){let l=[...a].
filter(f=>typeof f=="string"||typeof f=="number");l.length>0&&(s.required=l.map(String))}},Sl=(e,t,r,n)=>{let s=e._zod.def,o=D(s.innerType,t,n),i=t.seen.get(e);t.target==="openapi-3.0"?(i.ref=s.innerType,
r.nullable=!0):r.anyOf=[o,{type:"null"}]},kl=(e,t,r,n)=>{let s=e._zod.def;D(s.innerType,t,n);let o=t.seen.get(e);o.ref=s.innerType},Fs=Symbol();function xl(e,t,r,n,s){let o=!1,i=JSON.stringify(e,(c,a)=>typeof a!=
"bigint"?a:(o=!0,null));return o?(de(t,r,n,s,"BigInt defaults cannot be represented in JSON Schema"),Fs):JSON.parse(i)}var $l=(e,t,r,n)=>{let s=e._zod.def;D(s.innerType,t,n);let o=t.seen.get(e);o.ref=
s.innerType;let i=xl(s.defaultValue,e,t,r,n);i!==Fs&&(r.default=i)},zl=(e,t,r,n)=>{let s=e._zod.def;D(s.innerType,t,n);let o=t.seen.get(e);if(o.ref=s.innerType,t.io!=="input")return;let i=xl(s.defaultValue,
e,t,r,n);i!==Fs&&(r._prefault=i)},Ol=(e,t,r,n)=>{let s=e._zod.def;D(s.innerType,t,n);let o=t.seen.get(e);o.ref=s.innerType;let i;try{i=s.catchValue(void 0)}catch{de(e,t,r,n,"Dynamic catch values are n\
ot supported in JSON Schema");return}r.default=i},Pl=(e,t,r,n)=>{let s=e._zod.def,o=s.in._zod.traits.has("$ZodTransform"),i=t.io==="input"?o?s.out:s.in:s.out;D(i,t,n);let c=t.seen.get(e);c.ref=i},Al=(e,t,r,n)=>{
let s=e._zod.def;D(s.innerType,t,n);let o=t.seen.get(e);o.ref=s.innerType,r.readOnly=!0};var Us=(e,t,r,n)=>{let s=e._zod.def;D(s.innerType,t,n);let o=t.seen.get(e);o.ref=s.innerType};var Nl=new WeakSet([Object.prototype,Error.prototype]);function jr(e,t,r){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){let n=r(this);return Object.defineProperty(this,t,{value:n,configurable:!0,
writable:!0}),n},set(n){Object.defineProperty(this,t,{value:n,configurable:!0,writable:!0})}})}var zm=(e,t)=>{Qi.init(e,t),e.name="ZodError";let r=Object.getPrototypeOf(e);Nl.has(r)||(Nl.add(r),jr(r,"\
format",n=>s=>tc(n,s)),jr(r,"flatten",n=>s=>ec(n,s)),jr(r,"addIssue",n=>s=>{n.issues.push(s),n.message=JSON.stringify(n.issues,Ue,2)}),jr(r,"addIssues",n=>s=>{n.issues.push(...s),n.message=JSON.stringify(
n.issues,Ue,2)}),Object.defineProperty(r,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))};var H=y("ZodError",zm,void 0,{Parent:Error});var El=vr(H),Il=wr(H),Tl=Sr(H),Cl=kr(H),Zl=nc(H),Ll=sc(H),Ml=oc(H),Dl=ic(H),ql=cc(H),Rl=ac(H),jl=uc(H),Bl=lc(H);function Pm(){K.localeError||G(uu())}function Fr(){K.memoizer||G({memoizer:au()})}var Z=y("ZodType",(e,t)=>(Pm(),C.init(e,t),e.def=t,e.type=t.type,e),{check(...e){let t=this.def;return this.clone(O.mergeDefs(
t,{checks:[...t.checks??[],...e.map(r=>typeof r=="function"?{_zod:{check:r,def:{check:"custom"},onattach:[]}}:r)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,t){return ee(this,e,t)},brand(){
return this},register(e,t){return e.add(this,t),this},refine(e,t){return this.check(Sg(e,t))},superRefine(e,t){return this.check(kg(e,t))},overwrite(e){return this.check(ve(e))},optional(){return Jl(this)},
exactOptional(){return ug(this)},nullable(){return Vl(this)},nullish(){return Jl(Vl(this))},nonoptional(e){return mg(this,e)},array(){return Vs(this)},or(e){return zt([this,e])},and(e){return og(this,
e)},transform(e){return Yl(this,ag(e))},default(e){return pg(this,e)},prefault(e){return hg(this,e)},catch(e){return yg(this,e)},pipe(e){return Yl(this,e)},readonly(){return vg(this)},describe(e){let t=this.
clone();return Te.add(t,{description:e}),t},meta(...e){if(e.length===0)return Te.get(this);let t=this.clone();return Te.add(t,e[0]),t},isOptional(){return this.safeParse(void 0).success},isNullable(){
return this.safeParse(null).success},apply(e,...t){return t.length===0?e(this):e(this,...t)},get"~standard"(){return O.hide(this,"~standard",{...ys(this),jsonSchema:{input:xt(this,"input"),output:xt(this,
"output")}})},set"~standard"(e){O.own(this,"~standard",e)},parse:function e(t,r){return El(this,t,r,{callee:e})},parseAsync:async function e(t,r){return await Il(this,t,r,{callee:e})},safeParse(e,t){return Tl(
this,e,t)},async safeParseAsync(e,t){return Cl(this,e,t)},get spa(){return this?.safeParseAsync},set spa(e){O.own(this,"spa",e)},validate(e,t){return as(this,e,t)},validateAsync(e,t){return us(this,e,
t)},encode:function e(t,r){return Zl(this,t,r,{callee:e})},decode:function e(t,r){return Ll(this,t,r,{callee:e})},encodeAsync:async function e(t,r){return await Ml(this,t,r,{callee:e})},decodeAsync:async function e(t,r){
return await Dl(this,t,r,{callee:e})},safeEncode(e,t){return ql(this,e,t)},safeDecode(e,t){return Rl(this,e,t)},async safeEncodeAsync(e,t){return jl(this,e,t)},async safeDecodeAsync(e,t){return Bl(this,
e,t)},toJSONSchema(e){return Xu(this,{})(e)},get description(){return Te.get(this)?.description},get _def(){return this._zod.def}}),Wl=y("_ZodString",(e,t)=>{Ar.init(e,t),Z.init(e,t),e._zod.processJSONSchema=
(r,n,s)=>al(e,r,n,s)},O.derived({format:e=>X(e).format??null,minLength:e=>X(e).minimum??null,maxLength:e=>X(e).maximum??null},{regex(...e){return this.check(zs(...e))},includes(...e){return this.check(
As(...e))},startsWith(...e){return this.check(Ns(...e))},endsWith(...e){return this.check(Es(...e))},min(...e){return this.check(We(...e))},max(...e){return this.check(Dr(...e))},length(...e){return this.
check(qr(...e))},nonempty(...e){return this.check(We(1,...e))},lowercase(e){return this.check(Os(e))},uppercase(e){return this.check(Ps(e))},trim(){return this.check(Ts())},normalize(...e){return this.
check(Is(...e))},toLowerCase(){return this.check(Cs())},toUpperCase(){return this.check(Zs())},slugify(){return this.check(Ls())}})),Am=y("ZodString",(e,t)=>{Ar.init(e,t),Wl.init(e,t)},{email(e){return this.
check(du(Cm,e))},url(e){return this.check(_u(Lm,e))},jwt(e){return this.check(Cu(Hm,e))},emoji(e){return this.check(vu(Mm,e))},guid(e){return this.check(hu(Zm,e))},uuid(e){return this.check(mu(Br,e))},
uuidv4(e){return this.check(gu(Br,e))},uuidv6(e){return this.check(yu(Br,e))},uuidv7(e){return this.check(bu(Br,e))},nanoid(e){return this.check(wu(Dm,e))},cuid(e){return this.check(Su(qm,e))},cuid2(e){
return this.check(ku(Rm,e))},ulid(e){return this.check(xu(jm,e))},base64(e){return this.check(Eu(Ym,e))},base64url(e){return this.check(Iu(Wm,e))},xid(e){return this.check($u(Bm,e))},ksuid(e){return this.
check(zu(Fm,e))},ipv4(e){return this.check(Ou(Um,e))},ipv6(e){return this.check(Pu(Km,e))},cidrv4(e){return this.check(Au(Jm,e))},cidrv6(e){return this.check(Nu(Vm,e))},e164(e){return this.check(Tu(Gm,
e))},datetime(e){return this.check(Zu(Nm,e))},date(e){return this.check(Lu(Em,e))},time(e){return this.check(Mu(Im,e))},duration(e){return this.check(Du(Tm,e))}});function Ce(e){return pu(Am,e)}var L=y(
"ZodStringFormat",(e,t)=>{T.init(e,t),Wl.init(e,t)}),Nm=y("ZodISODateTime",(e,t)=>{Sa.init(e,t),L.init(e,t)}),Em=y("ZodISODate",(e,t)=>{ka.init(e,t),L.init(e,t)}),Im=y("ZodISOTime",(e,t)=>{xa.init(e,t),
L.init(e,t)}),Tm=y("ZodISODuration",(e,t)=>{$a.init(e,t),L.init(e,t)}),Cm=y("ZodEmail",(e,t)=>{fa.init(e,t),L.init(e,t)});var Zm=y("ZodGUID",(e,t)=>{ua.init(e,t),L.init(e,t)});var Br=y("ZodUUID",(e,t)=>{la.init(e,t),L.init(e,t)});var Lm=y("ZodURL",(e,t)=>{ha.init(e,t),L.init(e,t)});var Mm=y("ZodEmoji",(e,t)=>{ma.init(e,t),L.init(e,t)});var Dm=y("ZodNanoID",(e,t)=>{ga.init(e,t),L.init(e,t)});var qm=y("ZodCUID",(e,t)=>{ya.init(e,t),L.init(e,t)});var Rm=y("ZodCUID2",(e,t)=>{ba.init(e,t),L.init(e,t)});var jm=y("ZodULID",(e,t)=>{_a.init(e,t),L.init(e,t)});var Bm=y("ZodXID",(e,t)=>{va.init(e,t),L.init(e,t)});var Fm=y("ZodKSUID",(e,t)=>{wa.init(e,t),L.init(e,t)});var Um=y("ZodIPv4",(e,t)=>{za.init(e,t),L.init(e,t)});var Km=y("ZodIPv6",(e,t)=>{Pa.init(e,t),L.init(e,t)});var Jm=y("ZodCIDRv4",(e,t)=>{Aa.init(e,t),L.init(e,t)});var Vm=y("ZodCIDRv6",(e,t)=>{Na.init(e,t),L.init(e,t)});var Ym=y("ZodBase64",(e,t)=>{Ia.init(e,t),L.init(e,t)});var Wm=y("ZodBase64URL",(e,t)=>{Ta.init(e,t),L.init(e,t)});var Gm=y("ZodE164",(e,t)=>{Ca.init(e,t),L.init(e,t)});var Hm=y("ZodJWT",(e,t)=>{Za.init(e,t),L.init(e,t)});var Gl=y("ZodNumber",(e,t)=>{_s.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>ul(e,r,n,s),e.isFinite=!0},O.derived({minValue:e=>{let{minimum:t,exclusiveMinimum:r}=X(e);return Math.max(t??Number.
NEGATIVE_INFINITY,r??Number.NEGATIVE_INFINITY)},maxValue:e=>{let{maximum:t,exclusiveMaximum:r}=X(e);return Math.min(t??Number.POSITIVE_INFINITY,r??Number.POSITIVE_INFINITY)},isInt:e=>{let{isInt:t,multipleOf:r}=X(
e);return!!t||!!r?.some(Number.isSafeInteger)},format:e=>X(e).format??null},{gt(e,t){return this.check(Lr(e,t))},gte(e,t){return this.check(St(e,t))},min(e,t){return this.check(St(e,t))},lt(e,t){return this.
check(Zr(e,t))},lte(e,t){return this.check(wt(e,t))},max(e,t){return this.check(wt(e,t))},int(e){return this.check(Fl(e))},safe(e){return this.check(Fl(e))},positive(e){return this.check(Lr(0,e))},nonnegative(e){
return this.check(St(0,e))},negative(e){return this.check(Zr(0,e))},nonpositive(e){return this.check(wt(0,e))},multipleOf(e,t){return this.check(Mr(e,t))},step(e,t){return this.check(Mr(e,t))},finite(){
return this}}));function $t(e){return qu(Gl,e)}var Xm=y("ZodNumberFormat",(e,t)=>{La.init(e,t),Gl.init(e,t)});function Fl(e){return Ru(Xm,e)}var Qm=y("ZodBoolean",(e,t)=>{Ma.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>ll(e,r,n,s)});function Hl(e){return ju(Qm,e)}var eg=y("ZodUnknown",(e,t)=>{Da.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>pl(e,r,n,s)});function Ul(){return Bu(eg)}var tg=y("ZodNever",(e,t)=>{qa.init(e,t),Z.init(e,t),e._zod.processJSONSchema=
(r,n,s)=>fl(e,r,n,s)});function Xl(e){return Fu(tg,e)}var rg=y("ZodArray",(e,t)=>{Fr(),Ra.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>yl(e,r,n,s),e.element=t.element},{min(e,t){return this.check(We(e,t))},nonempty(e){return this.check(We(1,e))},
max(e,t){return this.check(Dr(e,t))},length(e,t){return this.check(qr(e,t))},unwrap(){return this.element}});function Vs(e,t){return Uu(rg,e,t)}var Ql=y("ZodObject",(e,t)=>{Fr(),Fa.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>bl(e,r,n,s),O.installLazyProp(e,"shape",r=>r._zod.def.shape,!1)},{keyof(){return Gs(Object.keys(this._zod.def.
shape))},catchall(e){return this.clone(O.mergeDefs(this._zod.def,{catchall:e}))},passthrough(){return this.clone(O.mergeDefs(this._zod.def,{catchall:Ul()}))},loose(){return this.clone(O.mergeDefs(this.
_zod.def,{catchall:Ul()}))},strict(){return this.clone(O.mergeDefs(this._zod.def,{catchall:Xl()}))},strip(){return this.clone(O.mergeDefs(this._zod.def,{catchall:void 0}))},extend(e){return O.extend(this,
e)},safeExtend(e){return O.safeExtend(this,e)},merge(e){return O.merge(this,e)},pick(e){return O.pick(this,e)},omit(e){return O.omit(this,e)},partial(...e){return O.partial(rf,this,e[0])},exactPartial(...e){
return O.partial(nf,this,e[0],"exactPartial")},required(...e){return O.required(sf,this,e[0])}});function Hk(e,t){let r={type:"object",shape:e??{},...O.normalizeParams(t)};return new Ql(r)}function Ys(e,t){
return new Ql({type:"object",shape:e,catchall:Xl(),...O.normalizeParams(t)})}var ef=y("ZodUnion",(e,t)=>{vs.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>_l(e,r,n,s),e.options=t.options});function zt(e,t){return new ef({type:"union",options:e,...O.normalizeParams(t)})}var ng=y("ZodDiscriminatedUnion",(e,t)=>{ef.init(e,t),Ua.init(e,t)});function Xk(e,t,r){return new ng({type:"union",options:t,discriminator:e,...O.normalizeParams(r)})}var sg=y("ZodIntersection",(e,t)=>{
Ka.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>vl(e,r,n,s)});function og(e,t){return new sg({type:"intersection",left:e,right:t})}var Kl=y("ZodRecord",(e,t)=>{Fr(),Ja.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>wl(e,r,n,s),e.keyType=t.keyType,e.valueType=t.valueType});function Ws(e,t,r){return!t||!t._zod?new Kl({type:"\
record",keyType:Ce(),valueType:e,...O.normalizeParams(t)}):new Kl({type:"record",keyType:e,valueType:t,...O.normalizeParams(r)})}var Js=y("ZodEnum",(e,t)=>{Va.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(n,s,o)=>dl(e,n,s,o),e.enum=t.entries,e.options=[...e._zod.values];let r=new Set(Object.keys(t.entries));e.extract=(n,s)=>{
let o={};for(let i of n)if(r.has(i))o[i]=t.entries[i];else throw new Error(`Key ${i} not found in enum`);return new Js({...t,checks:[],...O.normalizeParams(s),entries:o})},e.exclude=(n,s)=>{let o={...t.
entries};for(let i of n)if(r.has(i))delete o[i];else throw new Error(`Key ${i} not found in enum`);return new Js({...t,checks:[],...O.normalizeParams(s),entries:o})}});function Gs(e,t){let r=Array.isArray(
e)?Object.fromEntries(e.map(n=>[n,n])):e;return new Js({type:"enum",entries:r,...O.normalizeParams(t)})}var ig=y("ZodLiteral",(e,t)=>{Ya.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>hl(e,r,n,s),e.values=new Set(t.values),Object.defineProperty(e,"value",{get(){if(t.values.length>1)throw new Error(
"This schema contains multiple valid literal values. Use `.values` instead.");return t.values[0]}})});function tf(e,t){return new ig({type:"literal",values:Array.isArray(e)?e:[e],...O.normalizeParams(
t)})}var cg=y("ZodTransform",(e,t)=>{Fr(),Wa.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>gl(e,r,n,s),e._zod.parse=(r,n)=>{if(n.direction==="backward")throw new Ye(e.constructor.name);r.addIssue=
o=>{if(typeof o=="string")r.issues.push(O.issue(o,r.value,t));else{let i=o;i.fatal&&(i.continue=!1),i.code??(i.code="custom"),"input"in i||(i.input=r.value),i.inst??(i.inst=e),r.issues.push(O.issue(i))}};
let s=t.transform(r.value,r);return s instanceof Promise?s.then(o=>(r.value=o,r)):(r.value=s,r)}});function ag(e){return new cg({type:"transform",transform:e})}var rf=y("ZodOptional",(e,t)=>{ws.init(e,
t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>Us(e,r,n,s),e.unwrap=()=>e._zod.def.innerType});function Jl(e){return new rf({type:"optional",innerType:e})}var nf=y("ZodExactOptional",(e,t)=>{Ga.init(
e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>Us(e,r,n,s),e.unwrap=()=>e._zod.def.innerType});function ug(e){return new nf({type:"optional",innerType:e})}var lg=y("ZodNullable",(e,t)=>{Ha.init(e,
t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>Sl(e,r,n,s),e.unwrap=()=>e._zod.def.innerType});function Vl(e){return new lg({type:"nullable",innerType:e})}var fg=y("ZodDefault",(e,t)=>{Xa.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>$l(e,r,n,s),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});function pg(e,t){return new fg({type:"\
default",innerType:e,get defaultValue(){return typeof t=="function"?t():O.shallowClone(t)}})}var dg=y("ZodPrefault",(e,t)=>{Qa.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>zl(e,r,n,s),e.unwrap=
()=>e._zod.def.innerType});function hg(e,t){return new dg({type:"prefault",innerType:e,get defaultValue(){return typeof t=="function"?t():O.shallowClone(t)}})}var sf=y("ZodNonOptional",(e,t)=>{eu.init(
e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>kl(e,r,n,s),e.unwrap=()=>e._zod.def.innerType});function mg(e,t){return new sf({type:"nonoptional",innerType:e,...O.normalizeParams(t)})}var gg=y("ZodCatch",(e,t)=>{tu.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>Ol(e,r,n,s),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});function yg(e,t){return new gg({type:"catc\
h",innerType:e,catchValue:typeof t=="function"?t:O.constantCatch(t)})}var bg=y("ZodPipe",(e,t)=>{ru.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>Pl(e,r,n,s),e.in=t.in,e.out=t.out});function Yl(e,t){return new bg({type:"pipe",in:e,out:t})}var _g=y("ZodReadonly",(e,t)=>{nu.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>Al(e,r,n,s),e.unwrap=()=>e._zod.def.innerType});function vg(e){return new _g({type:"readonly",innerType:e})}var wg=y("ZodCustom",(e,t)=>{su.init(e,t),Z.init(e,t),e._zod.processJSONSchema=(r,n,s)=>ml(e,r,n,s)});function Sg(e,t={}){return Ku(wg,e,t)}function kg(e,t){return Ju(e,t)}var Ur=th(cf(),1);function Og(e,t){let r=e.toLowerCase(),n=(0,Ur.closest)(r,t);return n!==void 0&&(0,Ur.distance)(r,n)<=Math.max(2,Math.floor(n.length/3))?n:r.length<3?void 0:t.find(s=>s.includes(r)||
r.startsWith(s))}function af(e,t){let r=Og(e,t);return r?`Did you mean "${r}"?`:`Use one of: ${t.join(", ")}.`}var Ag={s:1e3,m:6e4,h:36e5},Hs="must be a duration above zero, like 90s, 30m or 5h.",Ng=2**31-1,Ot=Ce(Hs).regex(/^\d+(\.\d+)?[smh]$/,Hs).transform(e=>Number.parseFloat(e)*Ag[e.slice(-1)]).pipe($t().min(
1,Hs).max(Ng,"must be under 596h.")),J=Ce("must be text. Put it in quotes.").trim().min(1,"must not be empty."),Xs=Hl("must be true or false.");function Ze(e,t){let r=`must be a whole number, ${t===void 0?
`${e} or more`:`from ${e} to ${t}`}.`,n=$t(r).int(r).min(e,r);return t===void 0?n:n.max(t,r)}function Pt(e){return Gs(e,{error:({input:t})=>`cannot be "${t}". ${af(String(t),e)}`})}var Qe=zt([J,Vs(zt(
[J,$t().transform(String)]))],"must be text, or a list of texts.").transform(e=>[e].flat()),uf='must be an amount in US dollars above zero, like 25, or "off".',lf=zt([$t().positive(uf),tf("off")],uf).
transform(e=>e==="off"?Number.POSITIVE_INFINITY:e);var At={gateRounds:1,mustHaves:!1,testsFirst:!1,docsOnly:!1},Eg={basic:At,spec:{...At,mustHaves:!0},tdd:{...At,testsFirst:!0},fix:{...At,gateRounds:5},explore:{...At,docsOnly:!0}},ff=Object.keys(Eg);var Ig=".github/ralph.yml",c0=".github/workflows/ralph.yml",a0=".github/actions/ralph",u0={path:".github/ralph.yaml",fault:`.github/ralph.yaml is not read. Rename it to ${Ig}.`},Tg=["claude","codex","\
gemini","opencode","command"],l0=["plan","build","review"],Cg=["**/{test,tests,__tests__,__snapshots__}/**","**/*.{test,spec}.*","**/*_{test,spec}.*","**/test_*.py","**/{test,tests}.{js,mjs,cjs,ts,py,\
sh}","**/test-*.{js,mjs,cjs,ts,sh}","**/*-test.{js,mjs,cjs,ts,sh}","**/*{Test,Tests}.{java,kt,cs,php,swift}"],Zg=Ce().regex(/^(?!(issue|pr)-\d+$)[a-z0-9]+(-[a-z0-9]+)*$/),Lg=Ys({agent:Pt(Tg).default("\
claude").describe("The coding agent."),"agent-command":J.optional().describe("The shell command for `agent: command`, which it implies."),"agent-path":J.optional().describe("The agent CLI's executable\
, when it is not on PATH."),"agent-args":Qe.optional().describe("More arguments for the agent CLI."),model:Qe.optional().describe("One model, or a list with one per attempt. The default is the agent's\
."),effort:Qe.optional().describe("One effort, or a list with one per attempt: `[low, high, xhigh]`."),mode:Pt(ff).default("basic").describe("The way of working. A label `ralph:tdd` picks it for one i\
ssue."),setup:J.optional().describe("Installs dependencies, at the start and when a lock file changes. On a runner it is detected."),gates:Ws(Ce(),J,'must be a map of name to command, like "test: npm \
test".').optional().describe("A map of name to command. Each must exit 0 before a task is ticked. Detected when not set."),"max-iterations":Ze(1).default(20).describe("Iterations in one run."),"max-ti\
me":Ot.prefault("5h").describe("The length of one run."),"max-cost":lf.prefault(25).describe("US dollars for one run, as the agent reports them, or `off`."),"max-attempts":Ze(1).default(3).describe("F\
ailed attempts at one task before the run stalls."),"max-resumes":Ze(0).default(3).describe("Scheduled runs of one pull request since a person's last request."),"max-nightly-prs":Ze(0,256).default(10).
describe("Pull requests that one scheduled run works on."),"gate-retries":Ze(0).default(1).describe("More tries for a failed gate. None in `fix` mode."),"iteration-timeout":Ot.prefault("30m").describe(
"The time that one agent process gets."),"idle-timeout":Ot.prefault("15m").describe("The longest silence from an agent that streams events."),"gate-timeout":Ot.prefault("15m").describe("The time that \
one gate, or `setup`, gets."),"review-rounds":Ze(0).default(1).describe("Reviews before the pull request leaves draft. `0` turns them off."),"approve-plan":Xs.default(!1).describe("Wait for `/ralph co\
ntinue` after planning."),tests:Qe.prefault(Cg).describe("Globs that name test files."),"test-changes":Pt(["explain","forbid","allow"]).default("explain").describe("What to do with work that changes w\
hat the tests demand."),protect:Qe.optional().describe("More globs that the agent may not change."),isolation:Pt(["auto","required","off"]).default("auto").describe("Run the agent, gates and setup in \
a PID namespace of their own."),prompts:Ys({plan:J.optional(),build:J.optional(),review:J.optional()},"must be a map of prompt to file.").optional().describe("A map of `plan`, `build` or `review` to a\
 file that replaces that prompt."),label:J.default("ralph").describe("The label that starts work on an issue."),base:J.optional().describe("The branch that pull requests go into, when it is not the de\
fault branch."),cleanup:Xs.default(!1).describe("On `done`, remove the work's `.ralph/` folder in a last commit."),notify:J.optional().describe("A command that gets each `committed` and `stopped` even\
t as JSON on stdin."),routines:Ws(Zg,J,'must be a map of name to goal. A name is lower-case words and hyphens, like "update-docs".').optional().describe("Nightly standing goals, a map of name to goal.\
 Each has at most one open pull request.")}),Mg=Object.keys(Lg.shape),Dg=["gates","prompts","routines"],f0=Mg.filter(e=>!Dg.includes(e));var dw=".ralph";function Ex(e,t){let r=`${dw}/${e}`;return{folder:r,spec:`${r}/spec.md`,plan:t??`${r}/plan.md`,progress:`${r}/progress.md`,journal:`${r}/journal.jsonl`,attempt:`${r}/attempt.patch`}}function Ix(e,t){
return`${e.folder}/protected-${t}.patch`}export{ar as a,hw as b,gw as c,yw as d,bw as e,Ci as f,Og as g,af as h,pw as i,ww as j,Sw as k,kw as l,xw as m,$w as n,Pw as o,Li as p,Aw as q,Ce as r,$t as s,Hl as t,Vs as u,Hk as v,Ys as w,zt as x,Xk as y,
Ws as z,Gs as A,tf as B,Eg as C,Ot as D,J as E,Ze as F,Ig as G,c0 as H,a0 as I,u0 as J,l0 as K,Lg as L,Mg as M,f0 as N,dw as O,Ex as P,Ix as Q};
