import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as G,b as bt,c as Vn,d as fe,e as Ht,f as Qn,g as Rt,h as zt,i as Tt,j as Yn,k as Zn,l as to}from"./chunk-NTVDTI5K.js";import{a as Ie,b as Ot,c as Lt,d as On,f as Ln,g as In,h as Pn,i as Hn}from"./chunk-3EJVBLEZ.js";
import{a as Cn,c as Nn,d as Mn,e as Kt,f as ot,i as ue,j as Gn,k as wt,l as Fn,m as Pe,n as jn,o as Bn,p as Pt,q as Wn,r as Dn,s as qn,t as Un,u as Kn,v as zn,w as He,y as Jn,z as Xn}from"./chunk-RG45TDCU.js";
import{b as Oe,f as Ut,g as Sn,h as An,l as En,m as $n}from"./chunk-DQSNF3I7.js";import{a as at,b as nt,c as Tn,d as W,f as xn,g as Le}from"./chunk-KENZYUWE.js";import{A as it,E as ae,K as Ce,
M as Rn,a as K,b as Ct,f as et,h as kn,k as se,m as qt,n as ve,p as _e,r as yn,s as re,t as ie,v as wn,y as bn}from"./chunk-3QPND7OZ.js";import{a as yt,b as pe,c as vn,e as _n,f as I,g as ct}from"./chunk-WUQXNAJ4.js";
import{a as lt,b as z,c as ft,e as It,f as le}from"./chunk-JGDQAJ7L.js";import{c as ce}from"./chunk-4AHB5PRR.js";import{b as _t,d as bs}from"./chunk-G53N4F6X.js";var Jt=_t((va,ao)=>{"use strict";var oo="[^\\\\/]",Ls="(?=.)",so="[^/]",Ne="(?:\\/|$)",ro="(?:^|\\/)",Me=`\\.{1,2}${Ne}`,Is="(?!\\.)",Ps=`(?!${ro}${Me})`,Hs=`(?!\\.{0,1}${Ne})`,Ns=`(?!${Me})`,Ms="[^.\\\
/]",Gs=`${so}*?`,Fs="/",io={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:Ls,QMARK:so,END_ANCHOR:Ne,DOTS_SLASH:Me,NO_DOT:Is,NO_DOTS:Ps,NO_DOT_SLASH:Hs,NO_DOTS_SLASH:Ns,
QMARK_NO_DOT:Ms,STAR:Gs,START_ANCHOR:ro,SEP:Fs},js={...io,SLASH_LITERAL:"[\\\\/]",QMARK:oo,STAR:`${oo}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},Bs={__proto__:null,alnum:"\
a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:"\
 \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};ao.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:Bs,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{
__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(t){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${t.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"\
(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(t){return t===!0?js:io}}});var Xt=_t(X=>{"use strict";var{REGEX_BACKSLASH:Ws,REGEX_REMOVE_BACKSLASH:Ds,REGEX_SPECIAL_CHARS:qs,REGEX_SPECIAL_CHARS_GLOBAL:Us}=Jt();X.isObject=t=>t!==null&&typeof t=="object"&&!Array.isArray(t);X.hasRegexChars=
t=>qs.test(t);X.isRegexChar=t=>t.length===1&&X.hasRegexChars(t);X.escapeRegex=t=>t.replace(Us,"\\$1");X.toPosixSlashes=t=>t.replace(Ws,"/");X.isWindows=()=>{if(typeof navigator<"u"&&navigator.platform){
let t=navigator.platform.toLowerCase();return t==="win32"||t==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1};X.removeBackslashes=t=>t.replace(Ds,n=>n==="\\"?"":n);
X.escapeLast=(t,n,e)=>{let o=t.lastIndexOf(n,e);return o===-1?t:t[o-1]==="\\"?X.escapeLast(t,n,o-1):`${t.slice(0,o)}\\${t.slice(o)}`};X.removePrefix=(t,n={})=>{let e=t;return e.startsWith("./")&&(e=e.
slice(2),n.prefix="./"),e};X.wrapOutput=(t,n={},e={})=>{let o=e.contains?"":"^",s=e.contains?"":"$",r=`${o}(?:${t})${s}`;return n.negated===!0&&(r=`(?:^(?!${r}).*$)`),r};X.basename=(t,{windows:n}={})=>{
let e=t.split(n?/[\\/]/:"/"),o=e[e.length-1];return o===""?e[e.length-2]:o}});var ho=_t((Ca,go)=>{"use strict";var co=Xt(),{CHAR_ASTERISK:Ge,CHAR_AT:Ks,CHAR_BACKWARD_SLASH:Nt,CHAR_COMMA:zs,CHAR_DOT:Fe,CHAR_EXCLAMATION_MARK:je,CHAR_FORWARD_SLASH:mo,CHAR_LEFT_CURLY_BRACE:Be,CHAR_LEFT_PARENTHESES:de,
CHAR_LEFT_SQUARE_BRACKET:Js,CHAR_PLUS:Xs,CHAR_QUESTION_MARK:po,CHAR_RIGHT_CURLY_BRACE:Vs,CHAR_RIGHT_PARENTHESES:uo,CHAR_RIGHT_SQUARE_BRACKET:Qs}=Jt(),lo=t=>t===mo||t===Nt,fo=t=>{t.isPrefix!==!0&&(t.depth=
t.isGlobstar?1/0:1)},Ys=(t,n)=>{let e=n||{},o=t.length-1,s=e.parts===!0||e.tokens===!0||e.scanToEnd===!0,r=[],i=[],a=[],c=t,p=-1,u=0,h=0,g=!1,l=!1,b=!1,R=!1,$=!1,S=!1,T=!1,O=!1,A=!1,k=!1,E=0,L,x,v={value:"",
depth:0,isGlob:!1},f=()=>p>=o,U=()=>c.charCodeAt(p+1),j=()=>(L=x,c.charCodeAt(++p));for(;p<o;){x=j();let P;if(x===Nt){T=v.backslashes=!0,x=j(),x===Be&&(S=!0);continue}if(S===!0||x===Be){for(E++;f()!==
!0&&(x=j());){if(x===Nt){T=v.backslashes=!0,j();continue}if(x===Be){E++;continue}if(S!==!0&&x===Fe&&(x=j())===Fe){if(g=v.isBrace=!0,b=v.isGlob=!0,k=!0,s===!0)continue;break}if(S!==!0&&x===zs){if(g=v.isBrace=
!0,b=v.isGlob=!0,k=!0,s===!0)continue;break}if(x===Vs&&(E--,E===0)){S=!1,g=v.isBrace=!0,k=!0;break}}if(s===!0)continue;break}if(x===mo){if(r.push(p),i.push(v),v={value:"",depth:0,isGlob:!1},k===!0)continue;
if(L===Fe&&p===u+1){u+=2;continue}h=p+1;continue}if(e.noext!==!0&&(x===Xs||x===Ks||x===Ge||x===po||x===je)===!0&&U()===de){if(b=v.isGlob=!0,R=v.isExtglob=!0,k=!0,x===je&&p===u&&(A=!0),s===!0){let Q=0;
for(;f()!==!0&&(x=j());){if(x===Nt){T=v.backslashes=!0,j();continue}if(x===de){Q++;continue}if(x===uo&&--Q===0){k=!0;break}}continue}break}if(x===Ge){if(L===Ge&&($=v.isGlobstar=!0),b=v.isGlob=!0,k=!0,
s===!0)continue;break}if(x===po){if(b=v.isGlob=!0,k=!0,s===!0)continue;break}if(x===Js){for(;f()!==!0&&(P=j());){if(P===Nt){T=v.backslashes=!0,j();continue}if(P===Qs){l=v.isBracket=!0,b=v.isGlob=!0,k=
!0;break}}if(s===!0)continue;break}if(e.nonegate!==!0&&x===je&&p===u){O=v.negated=!0,u++;continue}if(e.noparen!==!0&&x===de){if(b=v.isGlob=!0,s===!0){let J=1;for(;f()!==!0&&(x=j());){if(x===Nt){T=v.backslashes=
!0,j();continue}if(x===de){J++;continue}if(x===uo&&--J===0){k=!0;break}}continue}break}if(b===!0){if(k=!0,s===!0)continue;break}}e.noext===!0&&(R=!1,b=!1);let F=c,d="",m="";u>0&&(d=c.slice(0,u),c=c.slice(
u),h-=u),F&&b===!0&&h>0?(F=c.slice(0,h),m=c.slice(h)):b===!0?(F="",m=c):F=c,F&&F!==""&&F!=="/"&&F!==c&&lo(F.charCodeAt(F.length-1))&&(F=F.slice(0,-1)),e.unescape===!0&&(m&&(m=co.removeBackslashes(m)),
F&&T===!0&&(F=co.removeBackslashes(F)));let Z={prefix:d,input:t,start:u,base:F,glob:m,isBrace:g,isBracket:l,isGlob:b,isExtglob:R,isGlobstar:$,negated:O,negatedExtglob:A};if(e.tokens===!0&&(Z.maxDepth=
0,lo(x)||i.push(v),Z.tokens=i),e.parts===!0||e.tokens===!0){let P;for(let D=0;D<r.length;D++){let $t=P!==void 0?P+1:u,Dt=r[D],ht=t.slice($t,Dt);e.tokens&&(D===0&&u!==0?(i[D].isPrefix=!0,i[D].value=d):
i[D].value=ht,fo(i[D]),Z.maxDepth+=i[D].depth),Dt>=u&&(a.push(ht),P=Dt)}let J=P!==void 0?P+1:u,Q=t.slice(J);a.push(Q),e.tokens&&P&&P+1<t.length&&(i[i.length-1].value=Q,fo(i[i.length-1]),Z.maxDepth+=i[i.
length-1].depth),Z.slashes=r,Z.parts=a}return Z};go.exports=Ys});var bo=_t((Oa,wo)=>{"use strict";var Vt=Jt(),Y=Xt(),{MAX_LENGTH:me,POSIX_REGEX_SOURCE:Zs,REGEX_NON_SPECIAL_CHARS:tr,REGEX_SPECIAL_CHARS_BACKREF:er,REPLACEMENTS:ko}=Vt,nr=(t,n)=>{if(typeof n.expandRange==
"function")return n.expandRange(...t,n);t.sort();let e=`[${t.join("-")}]`;try{new RegExp(e)}catch{return t.map(s=>Y.escapeRegex(s)).join("..")}return e},Mt=(t,n)=>`Missing ${t}: "${n}" - use "\\\\${n}\
" to match literal characters`,yo=t=>{let n=[],e=0,o=0,s=0,r="",i=!1;for(let a of t){if(i===!0){r+=a,i=!1;continue}if(a==="\\"){r+=a,i=!0;continue}if(a==='"'){s=s===1?0:1,r+=a;continue}if(s===0){if(a===
"[")e++;else if(a==="]"&&e>0)e--;else if(e===0){if(a==="(")o++;else if(a===")"&&o>0)o--;else if(a==="|"&&o===0){n.push(r),r="";continue}}}r+=a}return n.push(r),n},or=t=>{let n=!1;for(let e of t){if(n===
!0){n=!1;continue}if(e==="\\"){n=!0;continue}if(/[?*+@!()[\]{}]/.test(e))return!1}return!0},De=t=>{let n=t.trim(),e=!0;for(;e===!0;)e=!1,/^@\([^\\()[\]{}|]+\)$/.test(n)&&(n=n.slice(2,-1),e=!0);if(or(n))
return n.replace(/\\(.)/g,"$1")},sr=t=>{let n=t.map(De).filter(Boolean);for(let e=0;e<n.length;e++)for(let o=e+1;o<n.length;o++){let s=n[e],r=n[o],i=s[0];if(!(!i||s!==i.repeat(s.length)||r!==i.repeat(
r.length))&&(s===r||s.startsWith(r)||r.startsWith(s)))return!0}return!1},We=(t,n=!0)=>{if(t[0]!=="+"&&t[0]!=="*"||t[1]!=="(")return;let e=0,o=0,s=0,r=!1;for(let i=1;i<t.length;i++){let a=t[i];if(r===!0){
r=!1;continue}if(a==="\\"){r=!0;continue}if(a==='"'){s=s===1?0:1;continue}if(s!==1){if(a==="["){e++;continue}if(a==="]"&&e>0){e--;continue}if(!(e>0)){if(a==="("){o++;continue}if(a===")"&&(o--,o===0))return n===
!0&&i!==t.length-1?void 0:{type:t[0],body:t.slice(2,i),end:i}}}}},rr=t=>`${t.length===1?Y.escapeRegex(t[0]):`[${t.map(e=>Y.escapeRegex(e)).join("")}]`}*`,ir=t=>{let n=0,e=[];for(;n<t.length;){let o=We(
t.slice(n),!1);if(!o||o.type!=="*")return;let s=yo(o.body).map(i=>i.trim());if(s.length!==1)return;let r=De(s[0]);if(!r||r.length!==1)return;e.push(r),n+=o.end+1}if(!(e.length<1))return e},ar=t=>{let n=0,
e=t.trim(),o=We(e);for(;o;)n++,e=o.body.trim(),o=We(e);return n},cr=(t,n)=>{if(n.maxExtglobRecursion===!1)return{risky:!1};let e=typeof n.maxExtglobRecursion=="number"?n.maxExtglobRecursion:Vt.DEFAULT_MAX_EXTGLOB_RECURSION,
o=yo(t).map(a=>a.trim());if(o.length>1&&(o.some(a=>a==="")||o.some(a=>/^[*?]+$/.test(a))||sr(o)))return{risky:!0};let s=[],r=!1,i=!0;for(let a of o){let c=ir(a);if(c){r=!0,s.push(...c);continue}let p=De(
a);if(p&&p.length===1){s.push(p);continue}if(i=!1,ar(a)>e)return{risky:!0}}return r?i?{risky:!0,safeOutput:rr([...new Set(s)])}:{risky:!0}:{risky:!1}},qe=(t,n)=>{if(typeof t!="string")throw new TypeError(
"Expected a string");t=ko[t]||t;let e={...n},o=typeof e.maxLength=="number"?Math.min(me,e.maxLength):me,s=t.length;if(s>o)throw new SyntaxError(`Input length: ${s}, exceeds maximum allowed length: ${o}`);
let r={type:"bos",value:"",output:e.prepend||""},i=[r],a=e.capture?"":"?:",c=Vt.globChars(e.windows),p=Vt.extglobChars(c),{DOT_LITERAL:u,PLUS_LITERAL:h,SLASH_LITERAL:g,ONE_CHAR:l,DOTS_SLASH:b,NO_DOT:R,
NO_DOT_SLASH:$,NO_DOTS_SLASH:S,QMARK:T,QMARK_NO_DOT:O,STAR:A,START_ANCHOR:k}=c,E=w=>`(${a}(?:(?!${k}${w.dot?b:u}).)*?)`,L=e.dot?"":R,x=e.dot?T:O,v=e.bash===!0?E(e):A;e.capture&&(v=`(${v})`),typeof e.noext==
"boolean"&&(e.noextglob=e.noext);let f={input:t,index:-1,start:0,dot:e.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:i};t=Y.
removePrefix(t,f),s=t.length;let U=[],j=[],F=[],d=r,m,Z=()=>f.index===s-1,P=f.peek=(w=1)=>t[f.index+w],J=f.advance=()=>t[++f.index]||"",Q=()=>t.slice(f.index+1),D=(w="",M=0)=>{f.consumed+=w,f.index+=M},
$t=w=>{f.output+=w.output!=null?w.output:w.value,D(w.value)},Dt=()=>{let w=1;for(;P()==="!"&&(P(2)!=="("||P(3)==="?");)J(),f.start++,w++;return w%2===0?!1:(f.negated=!0,f.start++,!0)},ht=w=>{f[w]++,F.
push(w)},ut=w=>{f[w]--,F.pop()},_=w=>{if(d.type==="globstar"){let M=f.braces>0&&(w.type==="comma"||w.type==="brace"),y=w.extglob===!0||U.length&&(w.type==="pipe"||w.type==="paren");w.type!=="slash"&&w.
type!=="paren"&&!M&&!y&&(f.output=f.output.slice(0,-d.output.length),d.type="star",d.value="*",d.output=v,f.output+=d.output)}if(U.length&&w.type!=="paren"&&(U[U.length-1].inner+=w.value),(w.value||w.
output)&&$t(w),d&&d.type==="text"&&w.type==="text"){d.output=(d.output||d.value)+w.value,d.value+=w.value;return}w.prev=d,i.push(w),d=w},oe=(w,M)=>{let y={...p[M],conditions:1,inner:""};y.prev=d,y.parens=
f.parens,y.output=f.output,y.startIndex=f.index,y.tokensIndex=i.length;let C=(e.capture?"(":"")+y.open;ht("parens"),_({type:w,value:M,output:f.output?"":l}),_({type:"paren",extglob:!0,value:J(),output:C}),
U.push(y)},ws=w=>{let M=t.slice(w.startIndex,f.index+1),y=t.slice(w.startIndex+2,f.index),C=cr(y,e);if((w.type==="plus"||w.type==="star")&&C.risky){let H=C.safeOutput?(w.output?"":l)+(e.capture?`(${C.
safeOutput})`:C.safeOutput):void 0,rt=i[w.tokensIndex];rt.type="text",rt.value=M,rt.output=H||Y.escapeRegex(M);for(let kt=w.tokensIndex+1;kt<i.length;kt++)i[kt].value="",i[kt].output="",delete i[kt].suffix;
f.output=w.output+rt.output,f.backtrack=!0,_({type:"paren",extglob:!0,value:m,output:""}),ut("parens");return}let N=w.close+(e.capture?")":""),q;if(w.type==="negate"){let H=v;if(w.inner&&w.inner.length>
1&&w.inner.includes("/")&&(H=E(e)),(H!==v||Z()||/^\)+$/.test(Q()))&&(N=w.close=`)$))${H}`),w.inner.includes("*")&&(q=Q())&&/^\.[^\\/.]+$/.test(q)){let rt=qe(q,{...n,fastpaths:!1}).output;N=w.close=`)${rt}\
)${H})`}w.prev.type==="bos"&&(f.negatedExtglob=!0)}_({type:"paren",extglob:!0,value:m,output:N}),ut("parens")};if(e.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.test(t)){let w=!1,M=t.replace(er,(y,C,N,q,H,rt)=>q===
"\\"?(w=!0,y):q==="?"?C?C+q+(H?T.repeat(H.length):""):rt===0?x+(H?T.repeat(H.length):""):T.repeat(N.length):q==="."?u.repeat(N.length):q==="*"?C?C+q+(H?v:""):v:C?y:`\\${y}`);return w===!0&&(e.unescape===
!0?M=M.replace(/\\/g,""):M=M.replace(/\\+/g,y=>y.length%2===0?"\\\\":y?"\\":"")),M===t&&e.contains===!0?(f.output=t,f):(f.output=Y.wrapOutput(M,f,n),f)}for(;!Z();){if(m=J(),m==="\0")continue;if(m==="\\"){
let y=P();if(y==="/"&&e.bash!==!0||y==="."||y===";")continue;if(!y){m+="\\",_({type:"text",value:m});continue}let C=/^\\+/.exec(Q()),N=0;if(C&&C[0].length>2&&(N=C[0].length,f.index+=N,N%2!==0&&(m+="\\")),
e.unescape===!0?m=J():m+=J(),f.brackets===0){_({type:"text",value:m});continue}}if(f.brackets>0&&(m!=="]"||d.value==="["||d.value==="[^")){if(e.posix!==!1&&m===":"){let y=d.value.slice(1);if(y.includes(
"[")&&(d.posix=!0,y.includes(":"))){let C=d.value.lastIndexOf("["),N=d.value.slice(0,C),q=d.value.slice(C+2),H=Zs[q];if(H){d.value=N+H,f.backtrack=!0,J(),!r.output&&i.indexOf(d)===1&&(r.output=l);continue}}}
(m==="["&&P()!==":"||m==="-"&&P()==="]")&&(m=`\\${m}`),m==="]"&&(d.value==="["||d.value==="[^")&&(m=`\\${m}`),e.posix===!0&&m==="!"&&d.value==="["&&(m="^"),d.value+=m,$t({value:m});continue}if(f.quotes===
1&&m!=='"'){m=Y.escapeRegex(m),d.value+=m,$t({value:m});continue}if(m==='"'){f.quotes=f.quotes===1?0:1,e.keepQuotes===!0&&_({type:"text",value:m});continue}if(m==="("){ht("parens"),_({type:"paren",value:m});
continue}if(m===")"){if(f.parens===0&&e.strictBrackets===!0)throw new SyntaxError(Mt("opening","("));let y=U[U.length-1];if(y&&f.parens===y.parens+1){ws(U.pop());continue}_({type:"paren",value:m,output:f.
parens?")":"\\)"}),ut("parens");continue}if(m==="["){if(e.nobracket===!0||!Q().includes("]")){if(e.nobracket!==!0&&e.strictBrackets===!0)throw new SyntaxError(Mt("closing","]"));m=`\\${m}`}else ht("br\
ackets");_({type:"bracket",value:m});continue}if(m==="]"){if(e.nobracket===!0||d&&d.type==="bracket"&&d.value.length===1){_({type:"text",value:m,output:`\\${m}`});continue}if(f.brackets===0){if(e.strictBrackets===
!0)throw new SyntaxError(Mt("opening","["));_({type:"text",value:m,output:`\\${m}`});continue}ut("brackets");let y=d.value.slice(1);if(d.posix!==!0&&y[0]==="^"&&!y.includes("/")&&(m=`/${m}`),d.value+=
m,$t({value:m}),e.literalBrackets===!1||Y.hasRegexChars(y))continue;let C=Y.escapeRegex(d.value);if(f.output=f.output.slice(0,-d.value.length),e.literalBrackets===!0){f.output+=C,d.value=C;continue}d.
value=`(${a}${C}|${d.value})`,f.output+=d.value;continue}if(m==="{"&&e.nobrace!==!0){ht("braces");let y={type:"brace",value:m,output:"(",outputIndex:f.output.length,tokensIndex:f.tokens.length};j.push(
y),_(y);continue}if(m==="}"){let y=j[j.length-1];if(e.nobrace===!0||!y){_({type:"text",value:m,output:m});continue}let C=")";if(y.dots===!0){let N=i.slice(),q=[];for(let H=N.length-1;H>=0&&(i.pop(),N[H].
type!=="brace");H--)N[H].type!=="dots"&&q.unshift(N[H].value);C=nr(q,e),f.backtrack=!0}if(y.comma!==!0&&y.dots!==!0){let N=f.output.slice(0,y.outputIndex),q=f.tokens.slice(y.tokensIndex);y.value=y.output=
"\\{",m=C="\\}",f.output=N;for(let H of q)f.output+=H.output||H.value}_({type:"brace",value:m,output:C}),ut("braces"),j.pop();continue}if(m==="|"){U.length>0&&U[U.length-1].conditions++,_({type:"text",
value:m});continue}if(m===","){let y=m,C=j[j.length-1];C&&F[F.length-1]==="braces"&&(C.comma=!0,y="|"),_({type:"comma",value:m,output:y});continue}if(m==="/"){if(d.type==="dot"&&f.index===f.start+1){f.
start=f.index+1,f.consumed="",f.output="",i.pop(),d=r;continue}_({type:"slash",value:m,output:g});continue}if(m==="."){if(f.braces>0&&d.type==="dot"){d.value==="."&&(d.output=u);let y=j[j.length-1];d.
type="dots",d.output+=m,d.value+=m,y.dots=!0;continue}if(f.braces+f.parens===0&&d.type!=="bos"&&d.type!=="slash"){_({type:"text",value:m,output:u});continue}_({type:"dot",value:m,output:u});continue}if(m===
"?"){if(!(d&&d.value==="(")&&e.noextglob!==!0&&P()==="("&&P(2)!=="?"){oe("qmark",m);continue}if(d&&d.type==="paren"){let C=P(),N=m;(d.value==="("&&!/[!=<:]/.test(C)||C==="<"&&!/<([!=]|\w+>)/.test(Q()))&&
(N=`\\${m}`),_({type:"text",value:m,output:N});continue}if(e.dot!==!0&&(d.type==="slash"||d.type==="bos")){_({type:"qmark",value:m,output:O});continue}_({type:"qmark",value:m,output:T});continue}if(m===
"!"){if(e.noextglob!==!0&&P()==="("&&(P(2)!=="?"||!/[!=<:]/.test(P(3)))){oe("negate",m);continue}if(e.nonegate!==!0&&f.index===0){Dt();continue}}if(m==="+"){if(e.noextglob!==!0&&P()==="("&&P(2)!=="?"){
oe("plus",m);continue}if(d&&d.value==="("||e.regex===!1){_({type:"plus",value:m,output:h});continue}if(d&&(d.type==="bracket"||d.type==="paren"||d.type==="brace")||f.parens>0){_({type:"plus",value:m});
continue}_({type:"plus",value:h});continue}if(m==="@"){if(e.noextglob!==!0&&P()==="("&&P(2)!=="?"){_({type:"at",extglob:!0,value:m,output:""});continue}_({type:"text",value:m});continue}if(m!=="*"){(m===
"$"||m==="^")&&(m=`\\${m}`);let y=tr.exec(Q());y&&(m+=y[0],f.index+=y[0].length),_({type:"text",value:m});continue}if(d&&(d.type==="globstar"||d.star===!0)){d.type="star",d.star=!0,d.value+=m,d.output=
v,f.backtrack=!0,f.globstar=!0,D(m);continue}let w=Q();if(e.noextglob!==!0&&/^\([^?]/.test(w)){oe("star",m);continue}if(d.type==="star"){if(e.noglobstar===!0){D(m);continue}let y=d.prev,C=y.prev,N=y.type===
"slash"||y.type==="bos",q=C&&(C.type==="star"||C.type==="globstar");if(e.bash===!0&&(!N||w[0]&&w[0]!=="/")){_({type:"star",value:m,output:""});continue}let H=f.braces>0&&(y.type==="comma"||y.type==="b\
race"),rt=U.length&&(y.type==="pipe"||y.type==="paren");if(!N&&y.type!=="paren"&&!H&&!rt){_({type:"star",value:m,output:""});continue}for(;w.slice(0,3)==="/**";){let vt=t[f.index+4];if(vt&&vt!=="/")break;
w=w.slice(3),D("/**",3)}let kt=Z()||f.parens>0&&w===")".repeat(f.parens)&&!U.some(vt=>vt.type==="negate");if(y.type==="bos"&&Z()){d.type="globstar",d.value+=m,d.output=E(e),f.output=d.output,f.globstar=
!0,D(m);continue}if(y.type==="slash"&&y.prev.type!=="bos"&&!q&&kt){f.output=f.output.slice(0,-(y.output+d.output).length),y.output=`(?:${y.output}`,d.type="globstar",d.output=E(e)+(e.strictSlashes?")":
"|$)"),d.value+=m,f.globstar=!0,f.output+=y.output+d.output,D(m);continue}if(y.type==="slash"&&y.prev.type!=="bos"&&w[0]==="/"){let vt=w[1]!==void 0?"|$":"";f.output=f.output.slice(0,-(y.output+d.output).
length),y.output=`(?:${y.output}`,d.type="globstar",d.output=`${E(e)}${g}|${g}${vt})`,d.value+=m,f.output+=y.output+d.output,f.globstar=!0,D(m+J()),_({type:"slash",value:"/",output:""});continue}if(y.
type==="bos"&&w[0]==="/"){d.type="globstar",d.value+=m,d.output=`(?:^|${g}|${E(e)}${g})`,f.output=d.output,f.globstar=!0,D(m+J()),_({type:"slash",value:"/",output:""});continue}f.output=f.output.slice(
0,-d.output.length),d.type="globstar",d.output=E(e),d.value+=m,f.output+=d.output,f.globstar=!0,D(m);continue}let M={type:"star",value:m,output:v};if(e.bash===!0){M.output=".*?",(d.type==="bos"||d.type===
"slash")&&(M.output=L+M.output),_(M);continue}if(d&&(d.type==="bracket"||d.type==="paren")&&e.regex===!0){M.output=m,_(M);continue}(f.index===f.start||d.type==="slash"||d.type==="dot")&&(d.type==="dot"?
(f.output+=$,d.output+=$):e.dot===!0?(f.output+=S,d.output+=S):(f.output+=L,d.output+=L),P()!=="*"&&(f.output+=l,d.output+=l)),_(M)}for(;f.brackets>0;){if(e.strictBrackets===!0)throw new SyntaxError(Mt(
"closing","]"));f.output=Y.escapeLast(f.output,"["),ut("brackets")}for(;f.parens>0;){if(e.strictBrackets===!0)throw new SyntaxError(Mt("closing",")"));f.output=Y.escapeLast(f.output,"("),ut("parens")}
for(;f.braces>0;){if(e.strictBrackets===!0)throw new SyntaxError(Mt("closing","}"));f.output=Y.escapeLast(f.output,"{"),ut("braces")}if(e.strictSlashes!==!0&&(d.type==="star"||d.type==="bracket")&&_({
type:"maybe_slash",value:"",output:`${g}?`}),f.backtrack===!0){f.output="";for(let w of f.tokens)f.output+=w.output!=null?w.output:w.value,w.suffix&&(f.output+=w.suffix)}return f};qe.fastpaths=(t,n)=>{
let e={...n},o=typeof e.maxLength=="number"?Math.min(me,e.maxLength):me,s=t.length;if(s>o)throw new SyntaxError(`Input length: ${s}, exceeds maximum allowed length: ${o}`);t=ko[t]||t;let{DOT_LITERAL:r,
SLASH_LITERAL:i,ONE_CHAR:a,DOTS_SLASH:c,NO_DOT:p,NO_DOTS:u,NO_DOTS_SLASH:h,STAR:g,START_ANCHOR:l}=Vt.globChars(e.windows),b=e.dot?u:p,R=e.dot?h:p,$=e.capture?"":"?:",S={negated:!1,prefix:""},T=e.bash===
!0?".*?":g;e.capture&&(T=`(${T})`);let O=L=>L.noglobstar===!0?T:`(${$}(?:(?!${l}${L.dot?c:r}).)*?)`,A=L=>{switch(L){case"*":return`${b}${a}${T}`;case".*":return`${r}${a}${T}`;case"*.*":return`${b}${T}${r}${a}${T}`;case"\
*/*":return`${b}${T}${i}${a}${R}${T}`;case"**":return b+O(e);case"**/*":return`(?:${b}${O(e)}${i})?${R}${a}${T}`;case"**/*.*":return`(?:${b}${O(e)}${i})?${R}${T}${r}${a}${T}`;case"**/.*":return`(?:${b}${O(
e)}${i})?${r}${a}${T}`;default:{let x=/^(.*?)\.(\w+)$/.exec(L);if(!x)return;let v=A(x[1]);return v?v+r+x[2]:void 0}}},k=Y.removePrefix(t,S),E=A(k);return E&&e.strictSlashes!==!0&&(E+=`${i}?`),E};wo.exports=
qe});var xo=_t((La,To)=>{"use strict";var pr=ho(),Ue=bo(),Ro=Xt(),ur=Jt(),lr=t=>t&&typeof t=="object"&&!Array.isArray(t),B=(t,n,e=!1)=>{if(Array.isArray(t)){let u=t.map(g=>B(g,n,e));return g=>{for(let l of u){
let b=l(g);if(b)return b}return!1}}let o=lr(t)&&t.tokens&&t.input;if(t===""||typeof t!="string"&&!o)throw new TypeError("Expected pattern to be a non-empty string");let s=n||{},r=s.windows,i=o?B.compileRe(
t,n):B.makeRe(t,n,!1,!0),a=i.state;delete i.state;let c=()=>!1;if(s.ignore){let u={...n,ignore:null,onMatch:null,onResult:null};c=B(s.ignore,u,e)}let p=(u,h=!1)=>{let{isMatch:g,match:l,output:b}=B.test(
u,i,n,{glob:t,posix:r}),R={glob:t,state:a,regex:i,posix:r,input:u,output:b,match:l,isMatch:g};return typeof s.onResult=="function"&&s.onResult(R),g===!1?(R.isMatch=!1,h?R:!1):c(u)?(typeof s.onIgnore==
"function"&&s.onIgnore(R),R.isMatch=!1,h?R:!1):(typeof s.onMatch=="function"&&s.onMatch(R),h?R:!0)};return e&&(p.state=a),p};B.test=(t,n,e,{glob:o,posix:s}={})=>{if(typeof t!="string")throw new TypeError(
"Expected input to be a string");if(t==="")return{isMatch:!1,output:""};let r=e||{},i=r.format||(s?Ro.toPosixSlashes:null),a=t===o,c=a&&i?i(t):t;return a===!1&&(c=i?i(t):t,a=c===o),(a===!1||r.capture===
!0)&&(r.matchBase===!0||r.basename===!0?a=B.matchBase(t,n,e,s):a=n.exec(c)),{isMatch:!!a,match:a,output:c}};B.matchBase=(t,n,e,o=e&&e.windows)=>(n instanceof RegExp?n:B.makeRe(n,e)).test(Ro.basename(t,
{windows:o}));B.isMatch=(t,n,e)=>B(n,e)(t);B.parse=(t,n)=>Array.isArray(t)?t.map(e=>B.parse(e,n)):Ue(t,{...n,fastpaths:!1});B.scan=(t,n)=>pr(t,n);B.compileRe=(t,n,e=!1,o=!1)=>{if(e===!0)return t.output;
let s=n||{},r=s.contains?"":"^",i=s.contains?"":"$",a=`${r}(?:${t.output})${i}`;t&&t.negated===!0&&(a=`^(?!${a}).*$`);let c=B.toRegex(a,n);return o===!0&&(c.state=t),c};B.makeRe=(t,n={},e=!1,o=!1)=>{if(!t||
typeof t!="string")throw new TypeError("Expected a non-empty string");let s={negated:!1,fastpaths:!0};return n.fastpaths!==!1&&(t[0]==="."||t[0]==="*")&&(s.output=Ue.fastpaths(t,n)),s.output||(s=Ue(t,
n)),B.compileRe(s,n,e,o)};B.toRegex=(t,n)=>{try{let e=n||{};return new RegExp(t,e.flags||(e.nocase?"i":""))}catch(e){if(n&&n.debug===!0)throw e;return/$^/}};B.constants=ur;To.exports=B});var $o=_t((Ia,Eo)=>{"use strict";var So=xo(),fr=Xt();function Ao(t,n,e=!1){return n&&(n.windows===null||n.windows===void 0)&&(n={...n,windows:fr.isWindows()}),So(t,n,e)}Object.assign(Ao,So);Eo.exports=
Ao});import{randomUUID as Yi}from"node:crypto";import{mkdtempSync as Ss}from"node:fs";import{tmpdir as As}from"node:os";import{join as Es}from"node:path";import{linkSync as Rs}from"node:fs";import{join as Ts}from"node:path";function eo({privateDir:t}){let n=Ts(t,"lock"),e=`${n}.${process.pid}`;W(e,`${process.pid} ${Le(process.pid)}`);try{for(;!xs(e,n);){let[o,s]=`${at(n)}`.split(" ");if(s&&Le(Number(o))===s)throw new K(`\
Another Ralph run (process ${o}) is working in this repository. Wait for it, or stop it.`);W(n,void 0)}}finally{W(e,void 0)}return()=>W(n,void 0)}function xs(t,n){try{return Rs(t,n),!0}catch(e){if(e.code===
"EEXIST")return!1;throw e}}async function no(t){let n=eo(t.repository);try{return await $s(t,n)}catch(e){throw n(),e}}async function $s(t,n){let{repository:e,environments:o,emit:s}=t,r=()=>qn(e,o.project,t.identity),i=await Jn(
e,r);i&&s({type:"notice",level:"warning",message:i,repeat:!0});let[a,c,p]=await Promise.all([vs(t),Cs(t),r()]),u=new Kn(e),h=await zn.open(e,p,u,a),g=await _s(h,t);h.onStrayCommits=S=>Os(h,S,s);let l=p.
keepWarm(),b=xn(),R=new Hn(t.logFolder),$=Ss(Es(As(),"ralph-"));return{tree:h,sandbox:new Pn({root:e.root,environments:o,prefix:c,marker:b,transcript:R}),environments:o,transcript:R,scratch:$,adopted:g,
checkpoint:()=>He(e,{branch:a,head:h.head,marker:b,guarded:u.files,leftAlone:h.leftAlone}),close(){l(),R.close(),W($,void 0),He(e,void 0),n()}}}async function vs({repository:t}){let n=Un(t);if(n)throw new K(
`Git is in the middle of something (${n}). Finish or abort it first.`);let e=await t.git.ask(["symbolic-ref","--quiet","HEAD"]);if(!e)throw new K('HEAD is detached, so commits would be lost. Run "git \
switch -c NAME" first.');return e.replace("refs/heads/","")}async function _s(t,{repository:n,mayAdopt:e,onRunner:o}){if(o)return await t.keepOnlyNewFiles(),[];let s=(await t.scan()).map(({path:a})=>a),
{staged:r}=await Cn(n.git),i=[...new Set([...s,...r])].filter(a=>!e?.(a));if(i.length>0)throw new K(`There are uncommitted changes: ${I(i,20)}. Commit or stash them, so that they cannot be taken for t\
he agent's.`);return await t.stage(s),s}async function Cs({repository:t,environments:n,isolation:e,emit:o}){if(e==="off")return[];let s=await Ln(t.root,n.project,n.runnerFiles);if("prefix"in s)return s.
prefix;let r=`Isolation is not available here (${s.unavailable})`;if(e==="required")throw new et(`${r}. Allow user namespaces (docs/security.md says how), or set "isolation: auto".`);return o({type:"n\
otice",level:"info",message:`${r}, so commands run without it.`}),[]}async function Os(t,n,e){if((await Dn(t.git,t.head,n)).every(({byAgent:r})=>r))return;let o=`ralph-kept-${ct(n)}`;await t.git.text(
["update-ref",`refs/heads/${o}`,n]);let s=`Someone committed during the iteration. Their changes count as its work, and their commits are kept on the branch ${o}.`;e({type:"notice",level:"warning",message:s})}var _o=bs($o(),1);import{posix as dr}from"node:path";var mr=[".github/workflows",".github/actions",ae,".claude",".mcp.json",".codex",".gemini",".opencode","opencode.json","opencode.jsonc"];function ge(t){let n=t.map(o=>dr.normalize(o).replace(/^\/|\/$/g,
"")).filter(Boolean),e=(0,_o.default)(n.flatMap(o=>[o,`${o}/**`]),{dot:!0,flags:"s"});return o=>n.includes(o)||e(o)}var vo=new WeakMap;function dt(t){let n=vo.get(t)??{isTest:ge(t.tests),isProtected:ge(
[...mr,...Object.values(t.prompts??{}),...t.protect??[]])};return vo.set(t,n),n}function Gt(t,n){return t===n.plan||t===Ce||t.startsWith(`${Ce}/`)}function he(t){let n=/\.(md|mdx|markdown|rst|adoc|asciidoc)$/i.
test(t),e=/(^|\/)(README|LICEN[CS]E|CHANGELOG|CONTRIBUTING|NOTICE|AUTHORS|NOTES)(\.txt)?$/i.test(t);return n||e||/(^|\/)(docs?|documentation)\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf|mmd|puml|dot)$/is.test(
t)}async function ke(t){let{referee:n,books:e}=t,o=!n.baseline;o&&t.options.workspace.checkpoint();let r=((o?G(e.journal,"iteration").findLast(({result:a})=>ot(a)):void 0)?.gates??[]).filter(({status:a})=>a===
"failed").map(({name:a})=>a);if(await n.prepare(zt(e.journal),r),!o||!n.baseline)return;Ke(t,n.baseline),n.baseline.length===0&&t.notice("warning","No gate is configured or detected, so ticks are mark\
ed unverified until there is one.");for(let{name:a}of n.baseline.filter(({command:c})=>/^[^\s[].*&&.*[^\\&|\s]\n\s*\S/m.test(c)))t.notice("warning",`In the gate "${a}", bash goes on to the next line w\
hen the left side of && fails. Put each command on a line of its own.`);let i=n.redGates.map(({name:a})=>`"${a}"`);i.length>0&&t.notice("warning",`Already red: ${I(i)}. No task is ticked until that is\
 mended.`),t.showSnapshot()}function Ke({books:t,options:n},e){let o=zt(t.journal);n.config.gates||e.every(({name:s})=>s in o)||t.record({type:"gates",gates:Object.fromEntries(e.map(({name:s,command:r})=>[
s,r]))})}var gr=100,hr={fix:"fix",explore:"docs"};function xt(t){return`chore(ralph): ${t}
`}function Co(t,n,e){let{n:o,phase:s,task:r,result:i,summary:a,reason:c}=t,p=ot(i)?le(e??"",gr-10)||`${hr[n]??"feat"}: ${kr(r)}`:`chore(ralph): record iteration ${o}, ${i}`,h=[s==="build"?`For the tas\
k "${r}".`:void 0,a,c].flatMap(g=>g?[yr(le(g,1e3))]:[]);return`${[p,...h,`Ralph-Iteration: ${o}
Ralph-Result: ${i}`].join(`

`)}
`}function kr(t){let n=le(t,64).replace(/[.\s]+$/,"");return/^[A-Z]?[a-z]+(\s|$)/.test(n)?n.charAt(0).toLowerCase()+n.slice(1):`complete ${n}`.trim()}function yr(t){return(t.match(/\S.{0,70}(?=\s|$)|\S{72}/gu)??
[]).map(e=>e.replace(/^(?=---|#)/," ")).join(`
`)}var Ft=10;function jt(){return new et("The branch kept moving, so Ralph could not push. Run it again when the pushes have ended.")}async function Oo(t){let{workspace:n,remote:e}=t.options,{tree:o}=n;if(e){
await ye(t);return}(!o.head||n.adopted.length>0)&&await o.commit(xt(o.head?"take in the plan and set-up":"start the repository")),t.published=o.head,await we(t);let{journal:s,plan:r}=t.books,i=Tt(s),c=i.
state==="stopped"&&i.stop.outcome==="done"&&(!r||r.tasks.some(({state:p})=>p==="open"))?void 0:G(s,"started").at(-1)?.base;t.base=c&&await o.git.ask(["merge-base","--end-of-options",c,"HEAD"])||o.head,
s.length>0&&(t.commits=await Pe(o.git,await o.git.commitOf(G(s,"started")[0]?.base??t.base)))}async function ye(t){let{workspace:n,remote:e}=t.options,{tree:o}=n,s=await e?.fetch();if(!s){t.isBranchGone=
!0,t.halt={outcome:"stopped",cause:"closed",reason:"The branch was deleted."};return}if(t.base=s.base,t.baseTip=s.baseTip,s.head===t.published&&s.head===o.head)return;let r=t.books,i=G(r.journal.slice(
0,t.publishedRecords),"request");if(t.hasStarted&&t.notice("info",`Someone else pushed ${ct(s.head)}. The run goes on from there.`),await o.moveTo(s.head),n.checkpoint(),t.published=s.head,t.referee.baseline=
void 0,await we(t),t.commits=await Pe(o.git,t.base),!t.hasStarted)return;let{books:a}=t,c=Yn(a.journal);for(let p of i)c.has(p.id)||a.record(p);Tt(a.journal).state!=="unfinished"&&a.record({type:"star\
ted",base:t.base,url:t.options.url}),a.get(a.paths.spec)||a.put(a.paths.spec,r.get(a.paths.spec))}async function we(t){let{workspace:n,paths:e,config:o,remote:s}=t.options,{git:r,repository:i}=n.tree;
if(t.books=new wt(i.root,e),!t.books.get(e.journal)&&(s||o.cleanup)){let a=await jn(r,e.journal,s?`${t.base}..HEAD`:"HEAD"),c=new Map;for(let p of a?await Pt(r,a,e.folder):[])c.set(p,t.books.get(p)??await r.
fileAt(`${a}`,p)??Buffer.alloc(0));t.books=new wt(i.root,e,c)}t.publishedRecords=t.books.journal.length}async function St(t,n,e){let{workspace:o}=t.options,s=await o.tree.commit(n,t.books.write(),e);return o.
checkpoint(),s}async function Bt(t){let{workspace:n,remote:e}=t.options,o=n.tree.head;if(e&&!t.isBranchGone&&!await e.push(o,t.published)){let s=await e.fetch();if(!(s&&await n.tree.git.ask(["merge-ba\
se",o,s.head])===o))return await ye(t),t.isBranchGone}return t.published=o,t.publishedRecords=t.books.journal.length,!0}var Qt={plan:"Plan the work",review:"Review the work",repair:"Mend the failing gates"};function Lo(t){let{config:n,tasks:e,planFault:o,journal:s}=t;if(Qe(s))return be(t,"plan",Qt.plan);if(o)return st(
{outcome:"waiting",reason:`The plan needs mending. ${o}`});if(!e||ze(e,s,n).length>0)return be(t,"plan",Qt.plan);if(n["approve-plan"]&&br(s))return st({outcome:"waiting",cause:"approval",reason:`The p\
lan is ready to read: ${yt(e.length,"task")}.`});let r=Te(e,s);return r?be(t,"build",r.title,r):wr(t,e)}function Te(t,n){let e=new Set(G(n,"task").flatMap(({origin:s,title:r})=>s==="merge"?[r]:[])),o=t.
filter(({state:s})=>s==="open");return o.find(({title:s})=>e.has(s))??o[0]}function ze(t,n,e){return it[e.mode].mustHaves?t.filter(({state:o,verify:s,title:r})=>o==="open"&&s.length===0&&!Rt(n,r)):[]}
function wr(t,n){let{config:e,journal:o,redGates:s,changesCode:r}=t;if(s.length>0){let p=n.findLast(({title:h})=>h===Qt.repair);if(!p||p.state==="done")return Io(t,"build")??{kind:"repair",title:Qt.repair};
let u=`A gate is red (${I(s)}), and the task to mend it was ${p.state}. Mend it, or open that task again.`;return st({outcome:"waiting",reason:u})}let i=n.filter(({state:p})=>p==="blocked").map(({title:p})=>`\
"${p}"`);if(i.length>0)return st({outcome:"waiting",cause:"blocked",reason:`Only blocked tasks are left: ${I(i)}.`});if(!r)return st({outcome:"waiting",reason:"No task is open, but nothing has changed\
 apart from the plan. Check whether the goal was already met."});if(Rr(o,e["review-rounds"]))return be(t,"review",Qt.review);let a=n.filter(({state:p})=>p==="done").length,c=a<n.length?`, and ${n.length-
a} skipped`:"";return st({outcome:"done",reason:`${yt(a,"task")} done${c}.`})}function be(t,n,e,o){let s=Qn(t.journal,n,e),r=s.at(-1);return r&&s.length>=t.config["max-attempts"]?st({outcome:"stalled",
reason:`"${e}" failed ${yt(s.length,"time")}. ${r.reason??""}`.trim(),detail:r.output}):Io(t,n)??{kind:"iterate",phase:n,title:e,attempt:s.length+1,task:o}}function Io({config:t,journal:n,used:e,askedIterations:o},s){
let r=o??t["max-iterations"],i=e.iterations>=r+(s==="review"?1:0);return i&&o?st({outcome:"waiting",reason:`The run has used the ${yt(r,"iteration")} asked for.`}):i?st(Ve(t,n,`max-iterations (${r})`)):
e.cost>=t["max-cost"]?st(Je(t,n)):e.milliseconds>=t["max-time"]?st(Xe(t,n)):void 0}function Je(t,n){return Ve(t,n,`max-cost (${vn({cost:t["max-cost"]})})`)}function Xe(t,n){return Ve(t,n,`max-time (${pe(
t["max-time"]/1e3)})`)}function Ve(t,n,e){let o=Zn(n);return o>0&&o>=t["max-resumes"]?{outcome:"waiting",reason:`The run reached ${e}, and max-resumes (${t["max-resumes"]}) is used up.`}:{outcome:"lim\
it",reason:`The run reached ${e}.`}}function br(t){let n=bt(t,Re("planned")),e=n.findIndex(({type:s})=>s==="stopped"),o=e>=0&&G(n.slice(e),"request").some(({kind:s})=>!["schedule","skip","stop"].includes(
s));return n.length<t.length&&!o&&G(n,"iteration").length===0}function Qe(t){return bt(t,Re("planned")).some(n=>n.type==="request"&&n.kind==="replan")}function Rr(t,n){let e=bt(t,r=>r.type==="stopped"&&
r.outcome==="done"),o=e.filter(Re("reviewed")).length,s=G(bt(e,Re("reviewed")),"iteration").some(({result:r})=>ot(r));return o<n&&(s||o===0&&e.length===t.length)}function Re(t){return n=>n.type==="ite\
ration"&&n.result===t}function st(t){return{kind:"stop",stop:t}}async function xe(t,n){let{config:e,workspace:o,paths:s}=t.options;if(n.cause==="closed"&&(n.detail=await xr(t)),t.isBranchGone||Sr(t,n))return!0;if(t.books.record({type:"stopped",...n}),n.outcome==="\
done"&&t.books.put(s.attempt,void 0),await St(t,xt(`end the run, ${n.outcome}`)),e.cleanup&&(n.outcome==="done"||n.outcome==="stopped"&&Tr(t))){for(let r of await Pt(o.tree.git,"HEAD",s.folder))t.books.
put(r,void 0);await St(t,xt("remove the working files")),await o.tree.git.attempt(["clean","-fd","--",s.folder])}return Bt(t)}async function Po(t,n){let{workspace:e,remote:o}=t.options,{tree:s}=e,r={...n};
try{let i=t.books.journal.slice(t.publishedRecords);if(o&&t.unpublished){let a=await o.rescue(t.unpublished);a&&(r.reason+=` The work that could not be pushed is on the branch ${a}.`)}!o&&(await Xn(s)).
length>0&&(r.reason+=' The unfinished work is in a stash: see "git stash show -p".'),await s.moveTo(t.published),await we(t);for(let a of i){if(!o&&(a.type==="request"||a.type==="started")&&t.books.record(
a),a.type!=="iteration")continue;let c=t.unpublished||!t.unrecorded.patch?.length?void 0:t.unrecorded.patch;t.books.record({...a,result:"interrupted",patch:c&&!0,flags:void 0}),c&&t.books.put(t.books.
paths.attempt,c)}await xe(t,r)||await xe(t,r)}catch(i){t.notice("warning",`The end of the run could not be recorded on the branch. ${e.environments.secrets.redact(Ct(i))}`)}return r}function Tr({books:t,
iterations:n}){let e=t.plan?.tasks.every(({state:o})=>o!=="open")??!1;return n.length===0&&e&&G(t.journal,"stopped").at(-2)?.outcome==="done"}async function xr(t){let{workspace:n,remote:e}=t.options,{
head:o,branch:s}=n.tree;if(!t.isBranchGone)return`The last work is in commit ${ct(o)} on the branch ${s}.`;let r=o===t.published&&t.iterations.length===0?void 0:await e?.rescue(o);return r?`The last w\
ork is on the branch ${r}.`:`The last commit was ${ct(o)}.`}function Sr({options:t,books:n,iterations:e,publishedRecords:o},s){let r=Tt(n.journal.slice(0,o)),i=G(n.journal.slice(o),"request").some(({guidance:a})=>a);
return!t.remote&&e.length===0&&!i&&r.state==="stopped"&&r.stop.reason===s.reason}function Yt(t,n){return t.git.bytes(["diff-index","--cached","--patch","--binary","--full-index","--no-ext-diff","--no-textconv",n])}async function Ye(t,n,e){let{code:o}=await t.git.attempt(["apply","\
--cached","--3way","--whitespace=nowarn"],e),s=o===0?await t.writeTree():void 0;return await t.resetIndex(n),s&&(await t.git.text(["read-tree","--reset","-u",s]),await t.resetIndex(n)),s}async function Se(t,n){
let e=["merge-tree","--write-tree","--name-only","--no-messages","-z",t.head,n],{code:o,stdout:s,stderr:r}=await t.git.attempt(e),[i,...a]=s.toString().split("\0").filter(Boolean);if(o!==0&&o!==1||!i)
throw new et("The base could not be merged. This needs git 2.38 or later.",r);return{tree:i,conflicts:a}}async function Ze({options:t,gates:n},e,o){let{workspace:s,config:r,paths:i}=t,{tree:a}=s,c=await Ho(a),p=({path:k})=>`${o.title}
${o.details}`.includes(k),u=c.filter(k=>n.isByProduct(k)&&!p(k));if(u.length>0){let k=`Left out of the work, since the gates write them too: ${I(V(u))}.`;t.emit({type:"notice",level:"info",message:k})}
let h=new Set(u),{storable:g,refusal:l}=$r(c.filter(k=>!h.has(k)),t),{isProtected:b}=dt(r),R=await Ar(t,g,e),$=({path:k})=>Gt(k,i)||R.has(k),S=g.filter($),T=g.filter(k=>!$(k)&&b(k.path)),O=g.filter(k=>!$(
k)&&!b(k.path));Ie(t,S,"during an iteration only the loop may change the plan and its notes");let A=T.length>0?{paths:V(T),patch:await Er(a,e,T)}:void 0;return await a.stageChanges(O),O.length<c.length&&
await a.discard(await a.scan()),{start:e,changes:O,offer:A,refusal:l}}async function Ae({options:t,gates:n}){let{tree:e}=t.workspace,o=await e.scan(),s=o.filter(r=>!Gt(r.path,t.paths)&&!n.isByProduct(
r));Ie(t,s,"planning and review change no code"),await e.discard(o)}function V(t){return t.map(({path:n})=>n)}async function Ar({workspace:{tree:t},paths:n},e,o){let s=a=>`${a}`.replace(/\[[ xX]\]|\b(true|false)\b/g,
""),r=new Set;for(let{path:a,kind:c}of e)c==="deleted"&&Gt(a,n)&&r.add(s(await t.git.fileAt(o,a)));let i=r.size>0?V(e.filter(({kind:a})=>a==="added")):[];return new Set(i.filter(a=>r.has(s(nt(t.absolute(
a))))))}async function Er(t,n,e){await t.stageChanges(e);let o=await Yt(t,n);return await t.resetIndex(n),o}async function Ho(t){let n=await t.scan(),e=n.filter(({nested:r})=>r==="new"),o=e.length>0?`${at(
t.absolute(".gitmodules"))}
`:"",s=e.filter(({path:r})=>!o.includes(`path = ${r}
`));for(let{path:r}of s){let i=at(t.absolute(`${r}/.git`))!==void 0;W(t.absolute(i?r:`${r}/.git`),void 0)}return s.length>0?Ho(t):n}function $r(t,{workspace:n}){let{tree:e,environments:o}=n,s=t.map(l=>({
change:l,size:Tn(e.absolute(l.path))})).sort((l,b)=>l.size-b.size),r=0,i=s.flatMap(({change:l,size:b})=>(r+=b,r>qt.workBytes?[l]:[])),a=new Set(i),c=t.filter(l=>!a.has(l)&&[l.path,nt(e.absolute(l.path))??
""].some(b=>o.secrets.foundIn(b))),p=t.filter(({nested:l})=>l==="dirty"||l==="littered"),u=t.filter(({path:l})=>l.includes("\uFFFD")),g=[[i.reverse(),l=>`The work is ${ve(r)}, over the limit of ${ve(qt.
workBytes)}. Leave out, or have git ignore: ${l}.`],[c,l=>`One of this run's credentials is in ${l}, so that was thrown away. Read it from the environment instead.`],[p,l=>`The submodule ${l} has chan\
ges that are in no commit. A submodule must be changed in its own repository.`],[u,l=>`The name of ${l} is not valid UTF-8. Rename it.`]].filter(([l])=>l.length>0);for(let l of g.flatMap(([b])=>b))a.add(
l);return{storable:t.filter(l=>!a.has(l)),refusal:o.secrets.redact(g.map(([l,b])=>b(I(V(l)))).join(" "))||void 0}}async function No({gates:t,options:n},e,o){let s=o.filter(({changed:p})=>p.length>0),r=new Set(s.flatMap(({changed:p})=>p)),i=e.changes.filter(({path:p,kind:u})=>u==="added"&&r.has(p));if(i.length===0||
i.length<r.size)return;let{tree:a}=n.workspace,c=await a.writeTree();if(await a.takeFrom(e.start,V(i)),await t.run(s),i.every(p=>t.isByProduct(p)))return{...e,changes:e.changes.filter(p=>!i.includes(p))};
await a.restore(c)}import{posix as vr}from"node:path";var _r=/^(sh|bash|zsh|dash|node|tsx|ts-node|bun|deno|python[\d.]*|pytest|ruby|perl|php|source|\.)$/,Mo=/^(\w+=.*|env|exec|time|npx|uv|poetry|run|!|if|then|do)$/,Fo=["Makefile","makefile","GNUmakefile"],
Go=/test|spec|check|verif|lint|smoke|makefile/i,At={ofGate:/./,ofWrapper:new RegExp(`${Go.source}|(^|/)\\.?(ci|scripts?)[/.]`,"i"),ofTest:Go};async function jo({project:t,verify:n},e){let o=Ut(await e(
"package.json")).scripts??{},s=new Set,r=new Map([...n.map(({command:a})=>[a,At.ofTest]),...t.map(({command:a})=>[a,At.ofGate])]),i=(a,c)=>r.has(a)||r.set(a,c);for(let[a,c]of r){let p=c===At.ofTest?c:
At.ofWrapper;for(let u of on([a],o))i(String(o[u]??""),c===At.ofTest?c:At.ofGate);for(let u of nn(a).filter(h=>c.test(h))){s.add(u);let h=/^\/|^\.\.|\.(?!(ba|z)?sh$)\w+$/.test(u)?"":await e(u);Fo.includes(
u)?i(Cr(h,a),p):tn(u,h)&&i(h,/test|spec/i.test(u)?At.ofTest:p)}}return{commands:[...r.keys()],called:s}}function tn(t,n){return/\.(ba|z)?sh$/.test(t)||/^#!.*sh\b/.test(n)}function Cr(t,n){let e=[...t.
matchAll(/^([^\s#.:=][^:=\n]*):(?!=)(.*)((?:\n\t.*)*)/gm)],o=new Set(en(n).flat()),s=[];for(let r of o)for(let[,i="",a="",c=""]of e)if(i.split(/\s+/).includes(r)){for(let p of a.split(/\s+/).filter(Boolean))
o.add(p);s.push(c.replace(/^\t[@+-]*/gm,""))}return s.join(`
`)}function en(t){return t.split(/[;&|\n()]+/).map(n=>n.replace(/["']/g,"").split(/\s+/).filter(Boolean))}function nn(t){return en(t).flatMap(n=>{let[e,...o]=n.slice(n.findIndex(r=>!Mo.test(r)));if(e===
"make")return Fo;if(e==="just")return["justfile"];let s=_r.test(e??"")?o.find(r=>!Mo.test(r)&&/^[^-].*[./]/.test(r)):e;return s&&/[./]/.test(s)?[vr.normalize(s)]:[]})}function on(t,n){let e=s=>en(s).filter(
r=>r.some(i=>/^(npm|pnpm|yarn|bun|turbo|run-[sp]|npm-run-all|--run)$/.test(i))).flat().flatMap(r=>r==="t"?["test"]:[r]).flatMap(r=>[`pre${r}`,r,`post${r}`]),o=new Set(t.flatMap(e));for(let s of o)if(Object.
hasOwn(n,s))for(let r of e(String(n[s])))o.add(r);return[...o]}var Zt=(...t)=>new RegExp(t.map(({source:n})=>n).join("|"),"gm"),Or=Zt(/(?<![\w.])(?:t\.)?[xf]?(?:test|it|specify)(?:\.\w+)*\s*[(`]/,/^[ \t]*(?:it|specify|test|@test) ["']/,/^[ \t]*(?:async )?def test/,
/^func (?:Test|Fuzz|Example)|\bt\.Run\(|\bDeno\.test\(/,/#\[(?:\w+::)?test\b|@(?:Parameterized)?Test\b|\[(?:Fact|Theory|Test|TestMethod)\b|\bfunction test\w/),Lr=Zt(/\b(?:debug_)?[aA]ssert\w*[ .(!]/,/\bexpect(?:\.\w+)?\s*[({]|\.should\b|\bpytest\.raises\(|\brequire\.[A-Z]/,
/(?<![\w.])(?:equal|strictEqual|deepEqual|deepStrictEqual|notEqual|ok|throws|rejects|match)\(/,/\bt\.(?:Error|Fatal|Fail|is|not|true|false|equal|deepEqual|ok|throws)\w*\(/,/\bthrow new \w*Error|\bexit[ (]1\b|\bgrep -\w*q|^[ \t]*(?:\[\[? |test [-"$]|diff |cmp )/),
Ir=Zt(/\b(?:assert(?:\.ok|True|!)?|expect)[ (]\s*(?:true|True|1)\s*(?:\)|,|$)/,/\bassert\.?\w*[eE]q\w*!?\(\s*([\w'"]+),\s*\1\s*\)/),Pr=Zt(/\b(?:test|it|describe|suite|context|t|this)(?:\.\w+)*\.(?:skip|skipIf|runIf|todo|fails|failing|fixme)\b/,
/(?<![\w.])x(?:it|test|describe|context|specify)\b\s*[("']|\bskip\s*:\s*(?:true|['"`])/,/\b(?:test|it|describe|suite)\(\s*(?:(?:'[^'\n]*'|"[^"\n]*"|`[^`\n]*`),\s*)?\{[^{}]*\b(?:skip|todo)\s*:(?!\s*false)/,
/\bif\b.*\b(?:process\.env|os\.environ|os\.[gG]etenv)\b.*\s+return\s*;?\s*\}?$/,/\bpytest\.(?:mark\.)?(?:skip|xfail|importorskip)|@(?:unittest\.)?(?:skip|expectedFailure)|\b[sS]kipTest\b/,/\bt\.Skip|#\[ignore\b|@(?:Disabled|Ignore)\b|\bmarkTestSkipped\b|^[ \t]*(?:skip|pending)(?:$| ["'])/,
/\bexit[ (]0\b|\bif\s*\(\s*(?:false|0)\s*\)|\bif False:|(?:=>|\))\s*\{\s*return\s*(?:;|$)|\):\s*return$/),Hr=Zt(/\b(?:test|it|describe|suite|context)(?:\.\w+)*\.only\b/,/(?<![\w.])f(?:it|describe)\s*\(\s*['"`]/,
/\bonly\s*:\s*true/),Nr=/"""[\s\S]*?"""|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|\/\*[\s\S]*?\*\/|(?<![:\\])\/\/.*|(?:^|[ \t])#(?![[\w]).*|^[ \t]*#\w.*/gm,Mr=/^[ \t]*(?:import\b|from \S+ import\b|use |(?:const|let|var) .*= require\([^)]*\)[.\w]*;?$).*/gm;
function tt(t){let n=sn(t).replace(Mr,o=>o.includes(";")?o.slice(o.indexOf(";")):""),e=o=>n.match(o)?.length??0;return{tests:e(Or),assertions:e(Lr)-e(Ir),skips:e(Pr),onlys:e(Hr)}}function sn(t){return t.
replace(Nr,n=>/^["']/.test(n)&&!n.startsWith('"""')?n:"")}var Gr=`)( not a test
`;async function Bo(t,n,e){let{tree:o}=t.options.workspace,s=[...n].filter(([,p])=>tt(`${nt(o.absolute(p))}`).tests>0);if(s.length===0||e.length===0)return[];let r=e.some(Ot)?e.filter(Ot):e,i=await o.
writeTree(),a=async p=>{for(let h of p)W(o.absolute(h),void 0),W(o.absolute(h),Gr);await o.stage(p);let u=await t.gates.run(r,{note:"moved tests broken, should fail",expectFailure:!0});return await o.
restore(i),u.some(({status:h})=>h==="failed")};return!await a(s.map(([,p])=>p))&&await a(s.map(([p])=>p))?s.map(([p,u])=>({path:p,how:`was moved to ${u}, where no gate runs it`})):[]}async function Wo(t,n,e,o){let{workspace:s,config:r}=t.options,{isTest:i}=dt(r),a=V(n.changes);if(a.every(he))return{flags:[]};let c=R=>({flags:[{kind:"unproven",text:R}]}),p=(R,$)=>o?c(R):{refusal:{reason:`${R}\
 In tdd mode, ${$}.`}};if(e.length===0)return p("No gate runs any test.","first set up a test runner that the project's usual test command starts");let u=R=>c(`The gate "${R}" was not green before, so\
 its failing on the old code proves nothing.`);if(!a.some(i)){if(await Fr(s.tree,n))return c("Its tests are inside source files, so they cannot be run on the old code.");let[R]=t.redGates;return R?u(R.
name):p("The work has no test.","write a test that fails without the change")}let h=await s.tree.writeTree();await s.tree.takeFrom(n.start,a.filter(R=>!i(R)));let g=await t.gates.run(e,{note:"old code\
, should fail",expectFailure:!0});await s.tree.restore(h);let l=g.filter(({status:R})=>R==="failed");if(l.length===0)return p("The work's tests pass on the old code too.","a test must fail without the\
 change");let b=R=>t.baseline?.some($=>$.name===R&&$.status!=="failed")??!1;return l.some(({name:R})=>b(R))?{flags:[],proven:!0}:u(l[0]?.name)}async function Fr(t,{start:n,changes:e}){for(let o of V(e).
filter(s=>s.endsWith(".rs"))){let[s,r]=[await t.git.fileAt(n,o),nt(t.absolute(o))];if(tt(`${r??""}`).tests>tt(`${s??""}`).tests)return!0}return!1}async function qo(t,n,e,o,s){let r=t.options.config["test-changes"]==="forbid",i=(r?[]:s?.testChanges??[]).filter(({file:g,reason:l})=>g&&l),a=g=>i.find(({file:l})=>[g,e.moves.get(g)??g].some(ge([l])))?.
reason,c=(g,l)=>({refusal:{reason:`The work changes what the tests demand: ${g}. ${r?"This project forbids that (test-changes: forbid), so leave the tests as they were.":`Put that back or, if the task\
 needs it, give the file and the reason in the report's "testChanges".`}`,output:l}}),p=e.weakenings.filter(({path:g})=>!a(g));if(p.length>0)return c(I(p.map(({path:g,how:l})=>`${g} ${l}`)));let u=new Map(
e.weakenings.map(({path:g,how:l})=>[g,l])),h=await Do(t,n,e,e.touched,o);if(h.length>0){let g=e.touched.filter(({path:l})=>!a(l));if(g.length<e.touched.length&&(h=await Do(t,n,e,g,o)),h.length>0){let l=I(
g.map(({path:b})=>b));return c(`with ${l} as before, the gate "${h[0]?.name}" fails`,Lt(h).output)}for(let{path:l}of e.touched)a(l)&&!u.has(l)&&u.set(l,"was changed")}return{flags:[...u].map(([g,l])=>({
kind:"test-change",text:`${g} ${l}. Reason: ${a(g)}`}))}}async function Do(t,n,e,o,s){if(o.length===0||s.length===0)return[];let{tree:r}=t.options.workspace,i=await r.writeTree(),a=o.filter(({asItWas:g})=>g===
void 0).map(({path:g})=>g),c=a.flatMap(g=>e.moves.get(g)??[]),p=o.length===e.touched.length?e.added:[];await r.takeFrom(n.start,[...new Set([...a,...c,...p])]);let u=o.filter(({asItWas:g})=>g!==void 0);
for(let{path:g,asItWas:l}of u)W(r.absolute(g),void 0),W(r.absolute(g),l);await r.stage(u.map(({path:g})=>g));let h=await t.gates.run(s,{note:"old tests"});return await r.restore(i),h.filter(({status:g})=>g===
"failed")}import{posix as rn}from"node:path";var zo=/^((vitest|jest|playwright|cypress|ava|karma|wdio)\.(config|conf|workspace|setup)\..+|vite\.config\..+|\.(mocharc|nycrc|c8rc|taprc).*|pytest\.ini|conftest\.py|\.coveragerc|noxfile\.py|phpunit\.xml.*|\.rspec|nextest\.toml|bunfig\.toml)$/,
jr=/^(package\.json|pyproject\.toml|setup\.cfg|tox\.ini|\.npmrc|pom\.xml|build\.gradle(\.kts)?|Cargo\.toml)$/,Uo=["jest","mocha","ava","c8","nyc","tap"],Ko=/^\[(?:tool[.:])?pytest[^\n]*\n(?:(?!\[)[^\n]*\n?)*/m,
cn=/\bexit[ (]+0\b|\|\|\s*(true|:|echo|exit\s*$)|;\s*true\b|set \+e|&\s*$(?<!&&\s*)/gm,Jo=/\b(exclude|ignore|skip|deselect|collect_ignore\w*|pytest_ignore_collect|pytest_collection_modifyitems|testPathIgnorePatterns|testNamePattern|passWithNoTests|grep)\b|--test-(name-pattern|skip-pattern|only)|--co(llect-only)?\b|--dry-run|--help|--version|\s-[kt]\s/gi,
Br=/script-shell|node-options|skipTests|maven\.test\.skip|testFailureIgnore|ignoreFailures|\b(auto)?tests?\s*=\s*false|enabled\s*=\s*false/g;function pn(t){return zo.test(rn.basename(t))||jr.test(rn.basename(
t))}function Xo(t,n,e){let{path:o,before:s,after:r}=t,i=rn.basename(o);if(e)return t.kind==="added"?void 0:{path:o,weakened:qr(t)};if(i==="package.json")return t.kind==="added"?void 0:Wr(t,n);if(zo.test(
i))return{path:o,weakened:an(s,r)};let[a="",c=""]=[s,r].map(u=>Ko.exec(u)?.[0].trim());if(a!==c)return{path:o,asItWas:`${r.replace(Ko,"")}
${a}
`,weakened:an(a,c)};let p=mt(Br,s,r);return p?{path:o,weakened:`now has "${p}"`}:void 0}function Wr({path:t,before:n,after:e},o){let[s,r]=[Ut(n),Ut(e)],i=(l,b)=>String(l.scripts?.[b]??""),a=on(o,s.scripts??
{}).filter(l=>i(s,l)!==i(r,l)),[c="",p=""]=[s,r].map(l=>JSON.stringify(Uo.map(b=>l[b])));if(a.length===0&&c===p)return;let u=a.filter(l=>!Dr(i(s,l),i(r,l))),h=Object.fromEntries(["scripts",...Uo].map(
l=>[l,s[l]])),g=/^[ \t]+/m.exec(e)?.[0];return{path:t,asItWas:`${JSON.stringify({...r,...h},null,g)}
`,weakened:u.length>0?`rewrites the script "${u[0]}"`:an(c,p),rewrites:u}}function Dr(t,n){if(mt(cn,t,n)||mt(Jo,t,n)||mt(/[;#|]/g,t,n))return!1;let e=s=>s.split("&&").map(r=>r.split(/\s+/).filter(Boolean)),
o=(s,r)=>{let i=s.slice(1).some(a=>/^[^-].*[./*]/.test(a));return s[0]===r[0]&&s.every(a=>r.includes(a))&&(i||r.every(a=>s.includes(a)||/^(-|\d)/.test(a)))};return e(t).every(s=>s.length===0||e(n).some(
r=>o(s,r)))}function qr({before:t,after:n}){let e=mt(cn,t,n);if(e)return`is run by a gate, and now has "${e}"`;let o=a=>sn(a).split(`
`).filter(c=>/\w/.test(c)),s=a=>!/^\s*(@?echo\b|true\b|console\.log\(|print\(|#!|set -)/.test(a),[r=0,i=0]=[t,n].map(a=>o(a).filter(s).length);return i<r?"is run by a gate, and now does less":void 0}function an(t,n){
let e=mt(Jo,t,n)??mt(cn,t,n)??mt(/\b(include|testMatch|testRegex|testpaths)\b/g,t,t?n:"");return e&&`now has "${e}", which can leave tests out`}function mt(t,n,e){let[o=[],s=[]]=[n,e].map(r=>[...r.match(
t)??[]]);return s.length>o.length?(s.find(r=>!o.includes(r))??s[0])?.trim():void 0}import{posix as un}from"node:path";function Vo(t){let n=t.filter(({kind:c})=>c==="added"),e=new Map,o=[],r=t.flatMap(c=>{if(c.kind!=="deleted")return c.kind==="added"?[]:[c];let[p]=n.splice(Ur(n,u=>Kr(c,u)),1);return p?e.set(c.path,p.path):
o.push({path:c.path,how:"was deleted"}),[{...c,after:p?.after??""}]}).map(({path:c,before:p,after:u})=>({path:c,before:tt(p),after:tt(u)})),i=n.map(({path:c,after:p})=>({path:c,before:tt(""),after:tt(
p)})),a=(c,p)=>p.reduce((u,{before:h,after:g})=>u+g[c]-h[c],0);for(let c of[...r,...i]){let{path:p,before:u,after:h}=c;if(o.some(l=>l.path===p))continue;let g=["tests","assertions"].find(l=>h[l]<u[l]&&
a(l,[...r,...i])<0);g?o.push({path:p,how:`has fewer ${g} (${h[g]}, was ${u[g]})`}):h.onlys>u.onlys?o.push({path:p,how:'adds an "only" marker'}):h.skips>u.skips&&r.includes(c)&&o.push({path:p,how:"adds\
 a skip or an early exit"})}return{weakenings:o,moves:e}}function Ur(t,n){let e=t.findIndex(n);return e<0?t.length:e}function Kr(t,n){let[e,o]=[un.basename(t.path),un.basename(n.path)],s=p=>un.extname(
p).replace(/^\.[cm]?[jt]sx?$/,".js"),r=p=>/(^|[._-])(test|spec)s?[._-]|Tests?\./.test(p);if(s(e)!==s(o)||r(e)&&!r(o))return!1;if(e===o)return!0;let i=p=>p.split(`
`).map(u=>u.trim()).filter(u=>u.length>3),a=new Set(i(n.after)),c=i(t.before);return c.filter(p=>a.has(p)).length>c.length/2||t.before===n.after}async function Yo({workspace:t,config:n},e,o,s){let{tree:r}=t,{isTest:i}=dt(n),a=async k=>`${(e.changes.some(x=>x.path===k)?await r.git.fileAt(e.start,k):at(r.absolute(k)))??""}`,{commands:c,called:p}=await jo(
o,a),u=async k=>{let E=k.kind==="added"?"":await r.git.fileAt(s.includes(k.path)?r.head:e.start,k.path);return{...k,before:`${E??""}`,after:`${nt(r.absolute(k.path))??""}`}},h=[];for(let k of e.changes){
let{path:E}=k;(i(E)||pn(E)||p.has(E)||E.endsWith(".rs"))&&h.push(await u(k))}let g=h.filter(({path:k})=>i(k)),l=h.filter(({path:k,before:E,after:L})=>!i(k)&&k.endsWith(".rs")&&/#\[cfg\(test\)\]/.test(
E+L)),{weakenings:b,moves:R}=Vo([...g,...l]),$=g.filter(({kind:k})=>k==="added"),S=h.flatMap(k=>{let{path:E,before:L,after:x}=k,v=k.kind==="modified"&&tn(E,L)&&(Qo(L,x)||/set \+e/.test(x)),f=p.has(E)&&
(!i(E)||v);return(f||pn(E)?Xo(k,c,f):void 0)??[]}),T=k=>i(k)||p.has(k)&&/test|spec/i.test(k);S.length>0&&$.length>0&&!(await Pt(r.git,e.start)).some(T)&&(S=S.filter(({path:k,rewrites:E=[]})=>p.has(k)||
E.some(L=>!/test|spec/.test(L))));let A=g.filter(({path:k,kind:E})=>E!=="added"&&!S.some(L=>L.path===k));return{weakenings:[...b,...S.flatMap(({path:k,weakened:E})=>E?[{path:k,how:E}]:[])],touched:[...A.
map(({path:k})=>({path:k})),...S].filter(({path:k})=>!s.includes(k)),rewritten:A.filter(({path:k,before:E,after:L})=>Qo(E,g.find(x=>x.path===R.get(k))?.after??L)).map(({path:k})=>k),moves:R,added:V($.
filter(({after:k})=>S.length>0||zr(k)))}}function zr(t){let{tests:n,assertions:e}=tt(t);return n+e>0}function Qo(t,n){let e=new Set(n.split(`
`).map(o=>o.trim()));return t.split(`
`).some(o=>/\w/.test(o)&&!/^\s*(import|from|use) |require\(/.test(o)&&!e.has(o.trim()))}async function ln(t,n){let{task:e,work:o,report:s,conflicts:r}=n,{config:i}=t.options,a={result:"rejected",flags:[],project:[],verify:[]},c=Jr(t,n);if(c)return{...a,...c};let p=await t.setup.ensure();
if(p)return{...a,...p};let u=o.changes.length>0||r!==void 0,h=u?s?.status==="progress"&&!r?"progress":"passed":"no-change",g=t.projectGates(n.seenGates),l=e.verify.map((A,k)=>({name:k===0?"verify":`ve\
rify ${k+1}`,command:A})),b=await t.gates.run(h==="progress"?g:[...g,...l],{rounds:it[i.mode].gateRounds}),R=await No(t,o,b);if(R)return ln(t,{...n,work:R});a.project=b.slice(0,g.length),a.verify=b.slice(
g.length);let $=({name:A})=>t.redGates.some(k=>k.name===A),S=A=>a.project.includes(A)&&u&&(e.gatesLater||h==="progress"&&$(A)),T=b.filter(A=>A.status==="failed"&&!S(A));if(T.length>0){let{reason:A,output:k}=Lt(
T);return{...a,output:k,reason:T.some($)?`${A} It was red before too, and no task is ticked until it is mended.`:A}}let O=Vr(b,h);if(u&&i["test-changes"]!=="allow"){let A=await Xr(t,n,a,l);if(A.refusal)
return{...a,...A.refusal};O.push(...A.flags)}if(u&&it[i.mode].testsFirst&&!r&&!n.isProven){let A=await Wo(t,o,g.length>0?g:l,n.isFeedback);if(A.refusal)return{...a,...A.refusal};O.push(...A.flags),a.proven=
A.proven}return{...a,result:h,flags:O}}function Jr({options:t},{work:n,report:e,conflicts:o}){let s=u=>({result:"rejected",reason:u});if(n.refusal)return s(n.refusal);let r=u=>/^(<{7}|>{7}) /m.test(`${nt(
t.workspace.tree.absolute(u))}`),i=o?.filter(r)??[],a=i.filter(dt(t.config).isProtected);if(a.length>0)return{result:"blocked",reason:`The conflict is in ${I(a)}, which Ralph may not change. Merge the\
 base by hand.`};if(i.length>0)return s(`Conflict markers are left in ${I(i)}.`);let c=e?[]:(o??[]).filter(u=>!V(n.changes).includes(u));if(c.length>0)return s(`The conflict in ${I(c)} has no markers,\
 and was left as it was. Look at both sides with git, and choose one. If it is right as it is, say so in the report.`);if(n.changes.length===0&&!o){if(n.offer)return{result:"blocked",reason:"The work \
changes only protected paths, so a person must apply it."};if(e?.status!=="no-change")return s('The agent changed nothing. If the task needs no change, the report must say "no-change".')}let p=it[t.config.
mode].docsOnly&&!o?V(n.changes).filter(u=>!he(u)):[];return p.length>0?s(`In explore mode only documentation may change. Put back: ${I(p)}.`):void 0}async function Xr(t,n,e,o){let{work:s,report:r,conflicts:i=[]}=n,
a=e.project.filter(({name:l})=>t.baseline?.some(b=>b.name===l)),c=await Yo(t.options,s,{project:a,verify:o},i),p=a.filter(({status:l})=>l!=="failed");p.length<a.length&&c.weakenings.push(...c.rewritten.
map(l=>({path:l,how:"was rewritten while a gate is red"})));let u=p.filter(({name:l})=>!l.includes("coverage")),h=({command:l})=>c.touched.some(({path:b})=>nn(l).includes(b)),g=u.some(Ot)?[...u,...e.verify.
filter(h)]:[...p,...e.verify.filter(l=>h(l)||Ot(l))];return c.weakenings.push(...await Bo(t,c.moves,g)),qo(t,s,c,g,r)}function Vr(t,n){let e=s=>t.filter(r=>r.status===s).map(({name:r})=>`"${r}"`),o=e(
"flaky").map(s=>({kind:"flaky",text:`The gate ${s} failed, and passed when tried again.`}));return n==="progress"||(t.length===0&&o.push({kind:"unverified",text:"There is no gate, so nothing checked t\
his work."}),e("failed").length>0&&o.push({kind:"unverified",text:`The plan lets this task leave ${I(e("failed"))} red.`})),o}var Qr=new Nn({html:!0}).disable("inline"),Yr=/\\.|(?<!`)(`+)(?!`)[\s\S]*?(?<!`)\1(?!`)/.source,ts=/<!--(?:-?>|[\s\S]*?-->)/.source,Zr=new RegExp([Yr,ts,/<\?[\s\S]*?\?>|<!\[CDATA\[[\s\S]*?\]\]>|<![A-Za-z][^>]*>/.
source].join("|"),"g"),ti=new RegExp(`${ts}|<(?:\\?|!(?!--))[^>]*>`,"g"),ei=5,ni=/^[^[]*\[([^\]]+)\]:\s*(\S*)/,oi={paragraph_open:"prose",heading_open:"prose",tr_open:"row",html_block:"html",fence:"co\
de",code_block:"code"};function te(t){let n=lt(t);for(let e=0;e<ei;e++){let o=si(n);if(o===n)return n.trim();n=o}return n.replace(/<[!?][\s\S]*/,"").trim()}function Zo(t){return t.replace(Zr,n=>n.startsWith(
"<")?"":n)}function si(t){let n=[];for(let{kind:e,text:o}of ri(t)){if(e==="code"&&n.push(o),e==="prose"&&n.push(Zo(o)),e==="row"&&n.push(o.split(/(?<!\\)\|/).map(Zo).join("|")),e==="between"&&n.push(ii(
o,t)),e!=="html")continue;let s=o.replace(ti,"");if(n.push(s.replace(/<[!?][\s\S]*/,"")),s.includes("<!--"))break}return n.join(`
`)}function ri(t){let n=t.split(`
`),e=[],o=0,s=(r,i)=>{i>o&&e.push({kind:r,text:n.slice(o,i).join(`
`)}),o=Math.max(o,i)};for(let{type:r,map:i}of Qr.parse(t,{})){let a=oi[r];!a||!i||(s("between",i[0]),s(a,i[1]))}return s("between",n.length),e}function ii(t,n){let e=(r,i)=>!/^(#|<>)/.test(i)&&n.toLowerCase().
split(`[${r.toLowerCase()}]`,3).length>2,o=!1;return t.split(`
`).map(r=>{let[,i,a=""]=ni.exec(r)??[];return(i||!r.trim())&&(o=i!==void 0&&!e(i,a)),o?"":r}).join(`
`)}var es=5,ns=20,ai=300;function os(t,n){if(n.length===0)return[];let{plan:e,journal:o}=t.books,s=fn(n,"agent",e?.tasks.map(({title:a})=>a)??[]),r=G(bt(o,Vn),"task").filter(({origin:a})=>a==="agent").length,
i=Math.max(0,Math.min(es,ns-r));if(s.length>i){let a=I(s.slice(i).map(({title:c})=>`"${c}"`));t.notice("warning",`Agents may add ${es} tasks an iteration and ${ns} a request. Not added: ${a}.`)}return s.
slice(0,i)}function fn(t,n,e){let o=new Set(e.map(Et));return t.flatMap(s=>{let r=te(s).replace(/^[-*]\s+(\[.?\]\s+)?/,""),i=z(r,ai);return!Et(i)||o.has(Et(i))?[]:(o.add(Et(i)),[{title:i,origin:n,details:i===
z(r)?void 0:r}])})}function Et(t){return t.toLowerCase().replace(/[^\p{L}\p{N}]+/gu," ").trim()}import{existsSync as Ri}from"node:fs";import{join as Ti}from"node:path";var ci=75,ss=2*1024*1024,pi=64*1024;async function rs(t,n,e){let{request:o,prompt:s,timeout:r}=e,i=di(e.onActivity);if(!t.cli){let{code:S,endedBy:T,output:O}=await n.run({argv:e.extraArgs.length>0?[...n.
shell(`${t.command} "$@"`),"agent",...e.extraArgs]:n.shell(t.command),env:o.env,input:s,timeout:r,signal:e.signal,onLines:A=>i({kind:"output",text:A})});return{endedBy:T,fault:fi(S),usage:{},output:O}}
o.effort&&!t.cli.takesEffort&&i({kind:"output",text:`${t.cli.title} has no effort setting, so "effort" is ignored. Use "model".`});let{args:a,env:c}=t.cli.invocation(o,e.extraArgs),p=t.cli.reader(),u=new AbortController,
h,g="",l=S=>{g=In(g,S),i({kind:"output",text:S})},b=S=>{i(S),S.kind==="usage"&&(S.cost??0)>o.budget&&(h??={kind:"budget",message:"The agent went over its budget."})},{code:R,endedBy:$}=await n.run({argv:[
t.path,...a],env:{...o.env,...c},input:ui(s),timeout:r,idleTimeout:e.idleTimeout,signal:AbortSignal.any([e.signal,u.signal]),onLines(S,T){T==="stderr"&&p.readErrors?.(S),T==="stderr"||!S.includes("{")?
l(S):li(S,p,b,l),h??=p.hopeless(),h&&u.abort()}});return{endedBy:h?void 0:$,fault:h??p.fault(R),usage:p.usage(),output:g.trimEnd()}}function ui(t){return t.replace(/(?<=^|\s)@(?=[\w./~"])/g,"\\@").replace(
/^(?=\s*\/)/,`Your instructions:

`)}function li(t,n,e,o){for(let s of t.split(`
`).filter(Boolean))try{for(let r of n.read(JSON.parse(s)))e(r)}catch{o(`${s}
`)}}function fi(t){if(t!==0)return t===ci?{kind:"paused",message:"The agent reported a usage limit (exit code 75)."}:t===126||t===127?{kind:"error",message:"agent-command could not be started. Check t\
hat its program is installed and executable."}:{kind:"failed",message:t===void 0?"The agent was killed.":`The agent exited with code ${t}.`}}function di(t){let n=0;return e=>{if(e.kind==="usage")return t(
e);if(n>ss)return;let o=ft(e.text,e.kind==="tool-result"?2e3:pi);n+=o.length+1,t({...e,text:o}),n>ss&&t({kind:"output",text:"The agent has printed over 2 MiB. The rest is not shown here."})}}var is=["done","progress","no-change","blocked"],gt=_e("must be text").trim(),as=wn([gt.transform(t=>[t]),re(gt)],"must be a list of texts").transform(t=>t.filter(Boolean)),mi=ie({status:_e("must be t\
ext").trim().toLowerCase().pipe(bn(is,{error:({input:t})=>`cannot be "${t}". ${kn(String(t),is)}`})),title:gt,summary:gt,learnings:as,question:gt,newTasks:as,testChanges:re(ie({file:gt,reason:gt}),'mu\
st be a list of { "file", "reason" }'),mustHaves:re(ie({text:gt,met:yn("must be true or false")}),'must be a list of { "text", "met" }')}).partial();function cs(t,n){let e=se(t).text.replace(/[\u00A0\u2007\u202F]/g,
" ").trim().replace(/^```\w*\s([\s\S]*)```$/,"$1"),o;try{o=JSON.parse(e,(i,a)=>typeof a=="string"?n(a):a??void 0)}catch(i){throw new K(`The report is not valid JSON: ${n(Ct(i))}. Write one JSON object\
.`)}let s=mi.safeParse(o);if(s.success)return s.data;let r=s.error.issues.map(({path:i,message:a})=>i.length===0?"it must be one JSON object":`"${i.join(".")}" ${a}`);throw new K(`The report is not va\
lid: ${r.slice(0,5).join("; ")}`)}var ee={guidance:3e3,learnings:3e3,flags:1500,goal:16e3};function us(t,n){let{phase:e,title:o,attempt:s,task:r}=t,{config:i,templates:a,books:c}=n,{paths:p,journal:u,plan:h}=c,g=e==="review"&&it[i.mode].
mustHaves;return En(a[e],{mode:pt(`This work is in ${i.mode} mode`,$n(i.mode,e)),goal:gi(c),criteria:g?pt("Must-haves",ps(dn(h))):pt("Criteria for the whole goal",ps(h?.criteria??[])),task:te(o),details:te(
r?.details??""),attempt:String(s),gates:hi(t,n),failure:ki(t,n),guidance:pt("Guidance from the maintainers, newest last",yi(u)),learnings:pt("What earlier iterations learned",mn(wi(u),ee.learnings).join(
`
`)),flags:e==="review"?pt("Flagged by the loop",bi(c)):"",base:n.base,spec_file:p.spec,plan_file:p.plan,progress_file:p.progress,report_file:n.reportFile})}function dn(t){let n=t?.tasks.filter(({state:e})=>e!==
"skipped").flatMap(({mustHaves:e})=>e);return[...new Set([...t?.criteria??[],...n??[]])]}function gi(t){let n=lt(Gn(t.text(t.paths.spec))),e=n.length>ee.goal?", which has the rest":"";return n&&pt("Th\
e goal",`From \`${t.paths.spec}\`${e}:

${It(ft(n,ee.goal),"markdown")}`)}function hi({task:t},{gates:n,redGates:e}){let o=[...n.map(({command:r})=>r),...t?.verify??[]],s=[o.length>0?`The loop runs these, and each must exit 0:

${It(o.join(`
`),"sh")}`:"There is no gate yet. The loop picks up the usual test command of the project once it has one.",t?.gatesLater&&"The plan lets this task leave the project's gates red."];if(e.length>0){let{
reason:r,output:i}=Lt(e),a=t?"Mend that too, and report `progress` if it takes more than one iteration.":"The first task must mend that.";s.push(`Already red, before your work: ${r} No task is ticked \
until the gates are green. ${a}`,It(i))}return pt("Gates",s.filter(Boolean).join(`

`))}function ki({phase:t,title:n},{books:e,hasEarlierWork:o}){let s=Ht(e.journal,t,n),r=s.at(-1);if(!r)return"";let i=s.findLast(({result:c})=>c!=="interrupted")??r,a=[ot(i.result)?"The last iteration\
 made progress, and its work is committed.":`The last attempt ended as \`${i.result}\`. ${i.reason??""}`,i.output&&It(i.output),i.summary&&`Its own summary: ${z(i.summary,600)}`,i.question&&`It asked \
this, and the guidance below may answer it: ${ft(i.question,1e3)}`,o&&"Its work is in your files, uncommitted. Mend it, or throw it away. If it is already right, check it and say `done` in your report\
."];return pt("Earlier work on this",a.filter(Boolean).join(`

`))}function yi(t){let n=G(t,"request").flatMap(({guidance:s,by:r})=>s?[`${r??"A maintainer"} wrote:

${It(s)}`]:[]),e=t.findLastIndex(s=>s.type==="iteration"&&s.result!=="interrupted"),o=G(t.slice(e+1),"request").filter(({guidance:s})=>s).length;return[...mn(n.slice(0,n.length-o),ee.guidance),...n.slice(
n.length-o)].join(`

`)}function wi(t){let n=G(t.slice(-200),"iteration").flatMap(({learnings:e=[]})=>e.map(o=>`- ${o}`));return[...new Set(n.reverse())].reverse()}function bi({plan:t,journal:n,paths:e}){let s=to(t?.tasks??
[],n).tasks.flatMap(i=>i.flags).toSorted((i,a)=>+(i.kind==="test-change")-+(a.kind==="test-change")).map(({kind:i,text:a})=>`- ${i}: ${z(a)}`),r=mn(s,ee.flags);return[...r,...r.length<s.length?[`- Rea\
d the others in \`${e.progress}\`, on its "Flag:" lines.`]:[]].join(`
`)}function mn(t,n){let e=n,o=t.findLastIndex(s=>(e-=Buffer.byteLength(s)+2,e<0));return t.slice(o+1)}function pt(t,n){return n&&`## ${t}

${n}`}function ps(t){return t.map(n=>`- ${z(n)}`).join(`
`)}var xi=.1;function ne(t){return Ti(t,"report.json")}async function Wt(t,n,e=!1){let{phase:o,title:s,attempt:r}=n,{workspace:i,config:a,paths:c,templates:p,emit:u}=t.options,{scratch:h,environments:g,tree:l}=i,
{books:b,base:R,referee:$}=t,S={config:a,templates:p,books:b,base:R,gates:$.baseline??[],redGates:$.redGates},T=g.secrets.redact(us(n,{...S,reportFile:ne(h),hasEarlierWork:e})),[O,A]=[Oe(a.model,r),Oe(
a.effort,r)],k={...g.agent,GIT_COMMITTER_EMAIL:Wn,RALPH_PHASE:o,RALPH_TASK:z(s,4e3),RALPH_ATTEMPT:String(r),RALPH_PLAN:l.absolute(c.plan),RALPH_REPORT:ne(h),RALPH_MODEL:O,RALPH_EFFORT:A};W(ne(h),void 0),
i.transcript.write(`${T}
`);let E=performance.now(),L=await rs(t.agent,i.sandbox,{request:{model:O,effort:A,budget:a["max-cost"]-t.used.cost,shellTimeout:a["gate-timeout"],scratch:h,env:k},prompt:T,extraArgs:a["agent-args"]??
[],timeout:a["iteration-timeout"],idleTimeout:a["idle-timeout"],signal:t.signal,onActivity:d=>u({type:"agent",...d})}),{tokens:x,contextShare:v=0}=L.usage;v>.5&&t.notice("warning",`This iteration used\
 ${Math.round(v*100)}% of the model's context. Smaller tasks get better work.`);let{report:f,fault:U}=Si(t),j={summary:f?.summary&&ft(f.summary,1500),learnings:f?.learnings?.slice(0,10).map(d=>z(d,400))};
t.unrecorded={facts:{model:O,effort:A,tokens:x,...$i(t,L,performance.now()-E),...j}};let F=Ai(t,L)??(U?{result:"rejected",reason:U}:Ei(t,f));return{report:f,ruling:F}}function Si({options:t}){let{scratch:n,
environments:e}=t.workspace;try{let o=at(ne(n),{what:"The report",bytes:qt.reportBytes});return o?{report:cs(o,s=>e.secrets.redact(lt(s)))}:Ri(ne(n))?{fault:"The report is not a file. Write one JSON o\
bject to it."}:{}}catch(o){if(o instanceof K)return{fault:o.message};throw o}}function Ai(t,{endedBy:n,fault:e,output:o}){let{config:s}=t.options,r=c=>(t.halt=c,{result:"interrupted",reason:c.reason});
if(n==="abort"&&t.interruption)return r(t.interruption);if(n){let[c,p]=n==="idle"?["was silent for","idle-timeout"]:["did not finish within","iteration-timeout"];return{result:"timed-out",reason:`The \
agent ${c} ${p} (${pe(s[p]/1e3)}).`,output:o||void 0}}if(!e)return;let i=z(e.message,600);if(e.kind==="failed")return{result:"failed",reason:i,output:o||void 0};if(e.kind==="budget")return r(Je(s,t.books.
journal));if(e.kind==="error")return r({outcome:"error",reason:i,detail:o||void 0});let{resumeAt:a}=e;return r({outcome:"paused",reason:a?`${i} It resets at ${_n(a)}.`:i,resumeAt:a})}function Ei(t,n){
if(n?.status!=="blocked")return;let e=ft(n.question||n.summary||"The agent says that it is blocked, but not why.",4e3);return t.halt={outcome:"waiting",cause:"question",reason:"The agent has a questio\
n.",detail:e},{result:"blocked",question:e}}function $i(t,{usage:n,fault:e,endedBy:o},s){if(n.cost!==void 0||!t.agent?.cli?.reportsCost)return{cost:n.cost,estimated:n.estimated};if(!o&&(e?.kind==="err\
or"||e?.kind==="paused"))return{cost:0};let r=G(t.books.journal,"iteration").flatMap(({cost:a,estimated:c})=>a&&!c?[a]:[]);return{cost:r.reduce((a,c)=>a+c,0)/r.length||Math.max(.01,s/6e4*xi),estimated:!0}}var vi=3;async function fs(t,n){let e=n.task,{tree:o}=t.options.workspace,s=await ls(t,e),r=await _i(t,e,s),i=await Wt(t,n,r!==void 0),a=await Ze(t.referee,s.tree,e),{offer:c}=a,p=r!==void 0&&!i.report&&
!c&&!a.refusal&&await o.writeTree()===r,u=i.ruling??(p?Ci(t,e):void 0),h=t.options.remote?await Yt(o,s.tree):void 0;return t.unrecorded.patch=h,{turn:i,conclude:async l=>{if(l>0&&!u){await ke(t);let A=t.
books.plan?.tasks.find(({title:L,state:x})=>L===e.title&&x==="open");s=await ls(t,e);let k=A?.details===e.details;k&&l<=vi&&(!h?.length||await Ye(o,s.tree,h))?a={...await Ze(t.referee,s.tree,e),offer:c}:
u={result:"interrupted",reason:`Someone else's push ${k?"conflicts with this work":"changed this task"}.`}}let b=u?void 0:await Oi(t,e,i,a,s),R=u??Li(t,b),$=ot(R.result)||Kt(R.result);$||(h??=await Yt(
o,s.tree)),b&&$?t.referee.baseline=b.project:(u=R,await o.restore(o.head));let S=!$&&h?.length?h:void 0,T=c?[{kind:"protected",text:`Changes to ${I(c.paths)} were left out, and are offered as a patch.`}]:
[],O=[...R.flags??[],...T];return{ruling:{...R,flags:O.length>0?O:void 0,patch:S?!0:void 0},merged:$?s.merge?.commit:void 0,enter(A){let{books:k}=t;k.put(k.paths.attempt,S),c&&k.put(Rn(k.paths,A),c.patch),
Kt(R.result)&&k.mark(e.title,"done"),R.result==="blocked"&&!R.question&&k.mark(e.title,"blocked"),!(!b||!$)&&(Ke(t,b.project),k.addTasks(os(t,i.report?.newTasks??[])))}}}}}async function ls(t,n){let{tree:e}=t.
options.workspace,o=Rt(t.books.journal,n.title),s=o?.origin==="merge"?t.baseTip??await e.git.commitOf(`${o.source}`):void 0;if(!s)return{tree:e.head};let{tree:r,conflicts:i}=await Se(e,s);await e.restore(
r);let a=i.filter(c=>c.startsWith(`${t.books.paths.folder}/`));return await e.takeFrom(e.head,a),e.shareIndex(),{tree:await e.writeTree(),merge:{commit:s,conflicts:i.filter(c=>!a.includes(c))}}}async function _i(t,n,e){
let{books:o}=t,s=o.get(o.paths.attempt);if(!s)return;let r=fe(o.journal.filter(c=>c.type==="iteration"&&c.patch)),i=Ht(o.journal,"build",n.title).at(-1)===r,a=r&&i?await Ye(t.options.workspace.tree,e.
tree,s):void 0;if(!a){let c=ct(t.commits.get(r?.n??0)??t.options.workspace.tree.head);t.notice("info",`The last attempt's work ${i?"no longer fits":"was for another task"}. It stays in ${o.paths.attempt}\
 in commit ${c}.`)}return a}function Ci(t,n){let e="The agent left the last attempt's work untouched, and wrote no report to say that it is finished.",o=Ht(t.books.journal,"build",n.title).findLast(s=>s.
reason!==e);return{result:"rejected",reason:e,output:[o?.reason,o?.output].filter(Boolean).join(`
`)||void 0}}function Oi(t,n,{report:e},o,s){let{journal:r}=t.books,i=Ht(r,"build",n.title).some(({proven:a,result:c})=>a&&ot(c));return ln(t.referee,{task:n,work:o,report:e,seenGates:zt(r),conflicts:s.
merge?.conflicts,isProven:i,isFeedback:["review","thread","change-request","check"].includes(`${Rt(r,n.title)?.origin}`)})}function Li(t,{result:n,reason:e,output:o,flags:s,project:r,verify:i,proven:a}){
return t.interruption?(t.halt=t.interruption,{result:"interrupted",reason:t.halt.reason}):{result:n,reason:e,output:o,flags:s,proven:a,gates:[...r,...i].map(({name:c,status:p})=>({name:c,status:p}))}}function ds(t){if(t.type!=="committed")return`${JSON.stringify(t)}
`;let{type:n,iteration:e,task:o,result:s,commit:r,record:i}=t,{reason:a,flags:c}=i;return`${JSON.stringify({type:n,iteration:e,task:o,result:s,commit:r,reason:a,flags:c})}
`}var Ii=6e4,Pi=1e3;async function Ee(t,n){let{config:e,workspace:o}=t.options;if(!e.notify)return;let s=t.signal.aborted?{timeout:Pi}:{timeout:Ii,signal:t.signal},{code:r,endedBy:i,output:a}=await o.sandbox.
runScript(e.notify,{input:ds(n),...s});(r!==0||i)&&t.notice("warning",`notify ${i?"did not end in time":"failed"}. ${z(a,300)}`),await o.tree.keepOnlyNewFiles()}var Hi=["thread","change-request","check","merge"];async function gs(t,n){let{workspace:e,paths:o}=t.options,s=e.tree.absolute(o.plan),[r,i]=[t.books.plan,t.books.get(o.plan)];W(s,i??"");let a=await Wt(
t,n),c=a.ruling?void 0:Ni(t,r);return await Ae(t.referee),i||W(s,void 0),{turn:a,conclude:async()=>a.ruling?{ruling:a.ruling}:typeof c!="object"?{ruling:{result:"rejected",reason:`The plan was sent ba\
ck. ${c}`}}:`${t.books.get(o.plan)}`!=`${i}`?{ruling:{result:"interrupted",reason:"Someone else changed the plan meanwhile, and theirs stays."}}:{ruling:{result:"planned",...a.report?.summary?{}:{summary:`\
Planned ${yt(c.tasks.length,"task")}.`}},enter(){t.books.setPlan(o.plan.startsWith(`${o.folder}/`)?ue(c.text):c.text),t.books.addTasks(Mi(t,r?.tasks??[],c.tasks));for(let h of c.warnings)t.notice("war\
ning",h)}}}}function Ni(t,n){let{workspace:e,paths:o,config:s}=t.options,r;try{let h=lt(se(Fn(e.tree.repository.root,o.plan)??Buffer.alloc(0)).text);if(!h.trim())return`Nothing was written to ${o.plan}\
.`;if(e.environments.secrets.foundIn(h))return"It holds one of this run's credentials.";r=Mn(h,o.plan)}catch(h){if(h instanceof K)return h.message;throw h}let i=h=>I(h.map(({title:g})=>`"${g}"`)),a=ms(
r.tasks,n?.tasks??[]);if(a.length>0)return`Only the loop ticks, so leave these open: ${i(a)}.`;let c=ms(n?.tasks??[],r.tasks);if(c.length>0)return`Keep the finished tasks, ticked and with their titles\
 unchanged: ${i(c)}.`;let p=(Qe(t.books.journal)?[]:n?.tasks??[]).filter(({title:h,state:g})=>g==="open"&&!r.tasks.some(l=>l.title===h&&l.state===g));if(p.length>0)return`Keep the open tasks, with the\
ir titles unchanged: ${i(p)}.`;if(!n&&!r.tasks.some(({state:h})=>h==="open"))return"It has no open task.";let u=ze(r.tasks,t.books.journal,s);return u.length>0?`In spec mode each task needs a "- Verif\
y: \`command\`" line. It is missing under ${i(u)}.`:r}function ms(t,n){let e=n.filter(({state:o})=>o==="done").map(({title:o})=>o);return t.filter(({state:o,title:s})=>o==="done"&&!(e.includes(s)&&e.splice(
e.indexOf(s),1)))}function Mi({books:t},n,e){return n.flatMap(({title:o,state:s,details:r})=>{let i=Rt(t.journal,o),a=s==="open"&&!e.some(c=>c.title===o&&c.state==="open");return i&&a&&Hi.includes(i.origin)?
[{...i,details:r}]:[]})}var gn=20;async function hs(t,n){let e=await Wt(t,n);return await Ae(t.referee),{turn:e,conclude:async()=>e.ruling?{ruling:e.ruling}:Gi(t,e.report)}}function Gi(t,n){let e=i=>({ruling:{result:"rejecte\
d",reason:i}});if(!n)return e("The review wrote no report, so it says nothing about the work.");if(n.status==="progress")return e("The review reported that it had not finished.");let o=(n.mustHaves??[]).
map(({text:i,met:a})=>({text:z(i,300),met:a}));if(it[t.options.config.mode].mustHaves){let i=c=>n.mustHaves?.some(p=>Et(p.text).includes(Et(c)))??!1,a=dn(t.books.plan).filter(c=>!i(c));if(a.length>0)return e(
`The review did not answer these in "mustHaves": ${I(a.map(c=>`"${c}"`))}.`);if(o.length===0)return e(`In spec mode the review must name the goal's must-haves in "mustHaves", and answer each.`)}let s=o.
filter(({met:i})=>!i).map(({text:i})=>`Meet the must-have: ${i}`),r=fn(n.newTasks?.length?n.newTasks:s,"review",[]);return{ruling:{result:"reviewed",findings:r.map(({title:i})=>i),mustHaves:o.length>0?
o:void 0},enter(){t.books.addTasks(r.slice(0,gn)),r.length>gn&&t.notice("warning",`The review has ${r.length} findings. The first ${gn} became tasks.`)}}}var Fi={plan:gs,build:fs,review:hs};async function ks(t,n){let{workspace:e,config:o,emit:s}=t.options,{phase:r,title:i,attempt:a}=n,c=performance.now(),p=Math.max(fe(t.books.journal)?.n??0,t.iterations.
at(-1)?.n??0)+1;e.transcript.open(`iteration-${p}`),s({type:"iteration",iteration:p,phase:r,task:i,attempt:a});let u=t.iterations.length,h=R=>{let $=Math.round((performance.now()-c)/100)/10,{facts:S}=t.
unrecorded,T={type:"iteration",n:p,phase:r,task:i,attempt:a,seconds:$,...S,...R};return t.iterations[u]=T,t.books.record(T),T},g=R=>{throw t.unrecorded.facts&&h({result:"interrupted"}),R},{turn:l,conclude:b}=await Fi[r](
t,n).catch(g);for(let R=0;R<Ft;R++){let{ruling:$,merged:S,enter:T}=await b(R).catch(g),O=h($);T?.(p);let A=await St(t,Co(O,o.mode,l.report?.title),S);if(t.unpublished=A,!await Bt(t))continue;t.unpublished=
void 0,t.unrecorded={},S&&(t.base=S),t.commits.set(p,A);let k={type:"committed",iteration:p,task:i,result:O.result,commit:A,record:O};s(k),t.showSnapshot(),await Ee(t,k);return}throw jt()}var ji=200;async function hn(t){let{workspace:n,inbox:e,remote:o}=t.options;for(let s=0;s<Ft&&!t.isBranchGone;s++){let r=await e(t.books.journal);if(r.head&&r.head!==n.tree.head){let{books:c}=t;await ye(
t),t.books!==c&&(r=await e(t.books.journal))}if(r.closed&&(t.halt={outcome:"stopped",cause:"closed",reason:r.closed}),r.closed||t.isBranchGone||r.requests.length===0)return;let i=r.requests.at(-1);i?.
kind!=="stop"&&(t.agent??=await t.options.findAgent());let a=Bi(t);if(await Wi(t,JSON.parse(n.environments.secrets.redact(JSON.stringify(r)))),!((o||a)&&(await St(t,xt(t.hasStarted?"take up a request":
"start a run")),!await Bt(t)))){t.hasStarted=!0,t.request={from:t.iterations.length,iterations:i?.iterations},t.isBranchGone||(t.halt=i?.kind==="stop"?{outcome:"stopped",reason:`${i.by} asked Ralph to\
 stop.`}:void 0),t.showSnapshot();return}}if(!t.isBranchGone)throw jt()}function Bi({books:t,options:{goal:n}}){return!n||t.get(t.paths.spec)?!1:(t.put(t.paths.spec,ue(n)),!0)}async function Wi(t,{requests:n,
tasks:e}){let{books:o}=t,s=n.find(({kind:r})=>r==="skip");for(let r of n){let i=o.plan&&Te(o.plan.tasks,o.journal),a=r.kind==="skip"?Di(t,r===s):void 0;o.record({type:"request",...r,task:a?.title}),a&&
o.mark(a.title,"skipped"),o.plan&&!i&&(r.kind==="continue"||r.kind==="local")&&r.guidance&&o.addTasks([qi(r.guidance)])}if(n.at(-1)?.kind!=="stop"){let r=!o.plan;o.addTasks(Ki(t,[...e,...await Ui(t)])),
r&&o.plan&&o.record({type:"request",id:`${n[0]?.id}:plan`,kind:"replan"})}t.hasStarted||o.record({type:"started",base:t.base,url:t.options.url})}function Di(t,n){let{plan:e,journal:o}=t.books,s=e?.tasks??
[],r=n?t.iterations.at(-1):void 0;if(r?.phase!=="build")return Te(s,o)??s.find(({state:i})=>i==="blocked");if(!Kt(r.result))return s.find(({title:i,state:a})=>i===r.task&&a!=="done");t.notice("warning",
`"${r.task}" was done before it could be skipped, so no task was.`)}function qi(t){let n=z(t.split(`
`)[0]??"",ji);return{title:n,origin:"guidance",details:n===t?void 0:t}}async function Ui({options:t,baseTip:n,base:e}){if(!n||n===e)return[];let{conflicts:o}=await Se(t.workspace.tree,n);if(o.length===
0)return[];let s=`The loop has begun the merge. Resolve the conflicts in ${I(o,50)}, keeping what both sides meant. A binary or deleted file has no markers: compare it with ${n}.`;return[{title:"Merge\
 the base branch and resolve its conflicts",origin:"merge",source:n,details:s}]}function Ki({books:t},n){let e=new Set(G(t.journal,"task").map(({source:s})=>s)),o=new Set(t.plan?.tasks.filter(({state:s})=>s===
"open").map(({title:s})=>s));return n.filter(({source:s,title:r,origin:i})=>!e.has(s)&&(i==="thread"||!o.has(r)))}var $e=class{options;referee;signal;iterations=[];books;agent;hasStarted=!1;halt;request={from:0};base="";baseTip;published="";publishedRecords=0;unpublished;unrecorded={};isBranchGone=!1;commits=new Map;#e;#t=new AbortController;constructor(n){
let{workspace:e,config:o,paths:s,remote:r,timeUsed:i=0,emit:a}=n;this.options=n,this.#e=performance.now()-i,setTimeout(()=>this.#t.abort(),o["max-time"]-i).unref(),this.signal=AbortSignal.any([n.signal,
this.#t.signal]),this.referee=new On({workspace:e,config:o,paths:s,onRunner:r!==void 0,signal:this.signal,emit:a}),this.books=new wt(e.tree.repository.root,s)}get used(){let{iterations:n,cost:e=0}=ce(
this.iterations.slice(this.request.from));return{iterations:n,cost:e,milliseconds:performance.now()-this.#e}}get interruption(){return this.options.signal.aborted?{outcome:"stopped",cause:"signal",reason:"\
The run was cancelled."}:this.#t.signal.aborted?Xe(this.options.config,this.books.journal):void 0}notice(n,e){this.options.emit({type:"notice",level:n,message:e})}showSnapshot(){let{plan:n,journal:e}=this.
books,o=this.referee.redGates.map(({name:r})=>r),s={tasks:n?.tasks??[],warnings:n?.warnings??[],journal:[...e],commits:this.commits,redGates:o};this.options.emit({type:"snapshot",snapshot:s})}};async function ys(t){let n=new $e(t);if(t.workspace.transcript.open("start"),await Oo(n),await hn(n),!n.hasStarted){Tt(n.books.journal).state==="stopped"&&n.showSnapshot();return}Vi(n);let e=await zi(
n).catch(i=>Po(n,Qi(i,n))),{iterations:o,cost:s=null}=ce(n.iterations),r={type:"stopped",...e,iterations:o,cost:s};return n.showSnapshot(),await Ee(n,r),t.emit(r),r}async function zi(t){let n=0;for(;n<
Ft;){let e=()=>!t.halt&&!t.signal.aborted&&!t.referee.baseline;if(!t.halt&&!t.signal.aborted&&await ke(t),t.signal.aborted||await hn(t),e())continue;let o=t.halt??(t.options.signal.aborted||!t.referee.
baseline?t.interruption:void 0),s=o?{kind:"stop",stop:o}:Lo(await Ji(t));if(s.kind==="iterate")await ks(t,s);else if(s.kind==="repair")Xi(t,s.title);else{if(await xe(t,s.stop))return s.stop;n+=1}}throw jt()}
async function Ji(t){let{config:n,workspace:e,paths:o}=t.options,{plan:s,planFault:r,journal:i}=t.books,c=s?.tasks.every(({state:u})=>u!=="open")?await Bn(e.tree.git,t.base,e.tree.head):[],p=t.used;return{
config:n,tasks:s?.tasks,planFault:r,journal:i,redGates:t.referee.redGates.map(({name:u})=>u),changesCode:c.some(u=>!Gt(u,o)),used:t.signal.aborted?{...p,milliseconds:n["max-time"]}:p,askedIterations:t.
request.iterations}}function Xi(t,n){let{books:e,referee:o}=t,s=e.plan?.tasks.length;e.addTasks([{title:n,origin:"repair",details:`Red: ${I(o.redGates.map(({command:i})=>i))}`}]),e.plan?.tasks.some(({
state:i})=>i==="open")||(t.halt={outcome:"waiting",reason:`A gate is red, and the plan of ${s} tasks has no room for one to mend it.`}),t.showSnapshot()}function Vi(t){let{config:n}=t.options;for(let o of t.
books.plan?.warnings??[])t.notice("warning",o);let e=Sn(n);!e?.reportsCost&&Number.isFinite(n["max-cost"])&&!t.halt&&t.notice("info",`${e?.title??"This agent"} reports no cost, so max-cost cannot be e\
nforced. max-iterations and max-time still are.`)}function Qi(t,{options:n}){let e=t instanceof et||t instanceof K,o=e?t.message:`Ralph met an unexpected fault: ${Ct(t)}. Run it again, and report this\
 if it stays.`,s=t instanceof et?t.detail:e?void 0:t.stack,{secrets:r}=n.workspace.environments;return{outcome:"error",reason:r.redact(o),detail:s&&r.redact(s)}}var Zi=[ae,".github/workflows/ralph.yml",".github/actions/ralph"];async function Ml(t){try{return await ea(t)}catch(n){if(!(n instanceof et))throw n;let e={type:"stopped",outcome:"error",reason:n.message,
detail:n.detail,iterations:0,cost:0};return t.emit(e),e}}function ta(t,{paths:n,ownFiles:e=[]}){return[n.plan,n.folder,...Zi,...e].some(o=>t===o||t.startsWith(`${o}/`))}async function ea({request:t,...n}){
let{repository:e,environments:o,config:s,paths:r}=n,i=c=>ta(c,n),a=await no({...n,isolation:s.isolation,mayAdopt:i});try{let{planFault:c}=new wt(e.root,r);if(c&&t.kind==="local")throw new K(c);let p=An(
s,o.agent,e.root);return await ys({...n,workspace:a,findAgent:async()=>p,inbox:na(t)})}finally{a.close()}}function na(t){let n=[{id:`local:${Yi()}`,...t}];return async()=>({requests:n.splice(0),tasks:[]})}export{te as a,ge as b,Gt as c,Lo as d,tt as e,us as f,ds as g,Ml as h,ta as i};
