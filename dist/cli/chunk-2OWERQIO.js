import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as G,b as bt,c as Zn,d as fe,e as Pt,f as to,g as Rt,h as zt,i as Ht,j as eo,k as no,l as oo,m as so}from"./chunk-HYNKHGEE.js";import{a as Ie,c as Ot,d as Lt,e as Pn,g as Hn,h as Nn,i as Mn,
j as Gn}from"./chunk-E5E7FM6B.js";import{a as In,c as Fn,d as Kt,e as ot,h as jn,i as le,j as Bn,k as wt,l as Wn,m as Pe,n as Dn,o as qn,p as It,q as Un,r as Kn,s as zn,t as Jn,u as Xn,v as Vn,w as He,
y as Qn,z as Yn}from"./chunk-ZVGKNRLE.js";import{b as Oe,f as Ut,g as $n,h as vn,l as _n,m as Cn}from"./chunk-QZYUTERG.js";import{a as at,b as nt,d as An,e as J,g as En,h as Le}from"./chunk-H7MGHSF5.js";
import{A as Rn,C as it,G as ae,H as Tn,I as xn,O as Ce,Q as Sn,a as U,b as _t,f as et,h as kn,k as se,m as yn,o as qt,p as ve,r as _e,t as wn,u as re,v as ie,x as bn}from"./chunk-SBQ4XRVQ.js";import{
a as yt,b as ue,c as On,f as Ln,g as I,h as ct}from"./chunk-YE4Z6A6N.js";import{c as pe}from"./chunk-4AHB5PRR.js";import{a as lt,b as K,c as ft,e as Ct,f as ce}from"./chunk-MEX4MUM2.js";
import{b as vt,d as As}from"./chunk-G53N4F6X.js";var Jt=vt((Ia,mo)=>{"use strict";var po="[^\\\\/]",Ms="(?=.)",uo="[^/]",Ne="(?:\\/|$)",lo="(?:^|\\/)",Me=`\\.{1,2}${Ne}`,Gs="(?!\\.)",Fs=`(?!${lo}${Me})`,js=`(?!\\.{0,1}${Ne})`,Bs=`(?!${Me})`,Ws="[^.\\\
/]",Ds=`${uo}*?`,qs="/",fo={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:Ms,QMARK:uo,END_ANCHOR:Ne,DOTS_SLASH:Me,NO_DOT:Gs,NO_DOTS:Fs,NO_DOT_SLASH:js,NO_DOTS_SLASH:Bs,
QMARK_NO_DOT:Ws,STAR:Ds,START_ANCHOR:lo,SEP:qs},Us={...fo,SLASH_LITERAL:"[\\\\/]",QMARK:po,STAR:`${po}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},Ks={__proto__:null,alnum:"\
a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:"\
 \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};mo.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:Ks,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{
__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(t){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${t.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"\
(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(t){return t===!0?Us:fo}}});var Xt=vt(X=>{"use strict";var{REGEX_BACKSLASH:zs,REGEX_REMOVE_BACKSLASH:Js,REGEX_SPECIAL_CHARS:Xs,REGEX_SPECIAL_CHARS_GLOBAL:Vs}=Jt();X.isObject=t=>t!==null&&typeof t=="object"&&!Array.isArray(t);X.hasRegexChars=
t=>Xs.test(t);X.isRegexChar=t=>t.length===1&&X.hasRegexChars(t);X.escapeRegex=t=>t.replace(Vs,"\\$1");X.toPosixSlashes=t=>t.replace(zs,"/");X.isWindows=()=>{if(typeof navigator<"u"&&navigator.platform){
let t=navigator.platform.toLowerCase();return t==="win32"||t==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1};X.removeBackslashes=t=>t.replace(Js,n=>n==="\\"?"":n);
X.escapeLast=(t,n,e)=>{let o=t.lastIndexOf(n,e);return o===-1?t:t[o-1]==="\\"?X.escapeLast(t,n,o-1):`${t.slice(0,o)}\\${t.slice(o)}`};X.removePrefix=(t,n={})=>{let e=t;return e.startsWith("./")&&(e=e.
slice(2),n.prefix="./"),e};X.wrapOutput=(t,n={},e={})=>{let o=e.contains?"":"^",s=e.contains?"":"$",r=`${o}(?:${t})${s}`;return n.negated===!0&&(r=`(?:^(?!${r}).*$)`),r};X.basename=(t,{windows:n}={})=>{
let e=t.split(n?/[\\/]/:"/"),o=e[e.length-1];return o===""?e[e.length-2]:o}});var To=vt((Ha,Ro)=>{"use strict";var go=Xt(),{CHAR_ASTERISK:Ge,CHAR_AT:Qs,CHAR_BACKWARD_SLASH:Nt,CHAR_COMMA:Ys,CHAR_DOT:Fe,CHAR_EXCLAMATION_MARK:je,CHAR_FORWARD_SLASH:bo,CHAR_LEFT_CURLY_BRACE:Be,CHAR_LEFT_PARENTHESES:de,
CHAR_LEFT_SQUARE_BRACKET:Zs,CHAR_PLUS:tr,CHAR_QUESTION_MARK:ho,CHAR_RIGHT_CURLY_BRACE:er,CHAR_RIGHT_PARENTHESES:ko,CHAR_RIGHT_SQUARE_BRACKET:nr}=Jt(),yo=t=>t===bo||t===Nt,wo=t=>{t.isPrefix!==!0&&(t.depth=
t.isGlobstar?1/0:1)},or=(t,n)=>{let e=n||{},o=t.length-1,s=e.parts===!0||e.tokens===!0||e.scanToEnd===!0,r=[],i=[],a=[],c=t,p=-1,u=0,d=0,h=!1,l=!1,b=!1,R=!1,$=!1,S=!1,T=!1,O=!1,A=!1,k=!1,E=0,L,x,v={value:"",
depth:0,isGlob:!1},f=()=>p>=o,q=()=>c.charCodeAt(p+1),j=()=>(L=x,c.charCodeAt(++p));for(;p<o;){x=j();let P;if(x===Nt){T=v.backslashes=!0,x=j(),x===Be&&(S=!0);continue}if(S===!0||x===Be){for(E++;f()!==
!0&&(x=j());){if(x===Nt){T=v.backslashes=!0,j();continue}if(x===Be){E++;continue}if(S!==!0&&x===Fe&&(x=j())===Fe){if(h=v.isBrace=!0,b=v.isGlob=!0,k=!0,s===!0)continue;break}if(S!==!0&&x===Ys){if(h=v.isBrace=
!0,b=v.isGlob=!0,k=!0,s===!0)continue;break}if(x===er&&(E--,E===0)){S=!1,h=v.isBrace=!0,k=!0;break}}if(s===!0)continue;break}if(x===bo){if(r.push(p),i.push(v),v={value:"",depth:0,isGlob:!1},k===!0)continue;
if(L===Fe&&p===u+1){u+=2;continue}d=p+1;continue}if(e.noext!==!0&&(x===tr||x===Qs||x===Ge||x===ho||x===je)===!0&&q()===de){if(b=v.isGlob=!0,R=v.isExtglob=!0,k=!0,x===je&&p===u&&(A=!0),s===!0){let Q=0;
for(;f()!==!0&&(x=j());){if(x===Nt){T=v.backslashes=!0,j();continue}if(x===de){Q++;continue}if(x===ko&&--Q===0){k=!0;break}}continue}break}if(x===Ge){if(L===Ge&&($=v.isGlobstar=!0),b=v.isGlob=!0,k=!0,
s===!0)continue;break}if(x===ho){if(b=v.isGlob=!0,k=!0,s===!0)continue;break}if(x===Zs){for(;f()!==!0&&(P=j());){if(P===Nt){T=v.backslashes=!0,j();continue}if(P===nr){l=v.isBracket=!0,b=v.isGlob=!0,k=
!0;break}}if(s===!0)continue;break}if(e.nonegate!==!0&&x===je&&p===u){O=v.negated=!0,u++;continue}if(e.noparen!==!0&&x===de){if(b=v.isGlob=!0,s===!0){let z=1;for(;f()!==!0&&(x=j());){if(x===Nt){T=v.backslashes=
!0,j();continue}if(x===de){z++;continue}if(x===ko&&--z===0){k=!0;break}}continue}break}if(b===!0){if(k=!0,s===!0)continue;break}}e.noext===!0&&(R=!1,b=!1);let F=c,m="",g="";u>0&&(m=c.slice(0,u),c=c.slice(
u),d-=u),F&&b===!0&&d>0?(F=c.slice(0,d),g=c.slice(d)):b===!0?(F="",g=c):F=c,F&&F!==""&&F!=="/"&&F!==c&&yo(F.charCodeAt(F.length-1))&&(F=F.slice(0,-1)),e.unescape===!0&&(g&&(g=go.removeBackslashes(g)),
F&&T===!0&&(F=go.removeBackslashes(F)));let Z={prefix:m,input:t,start:u,base:F,glob:g,isBrace:h,isBracket:l,isGlob:b,isExtglob:R,isGlobstar:$,negated:O,negatedExtglob:A};if(e.tokens===!0&&(Z.maxDepth=
0,yo(x)||i.push(v),Z.tokens=i),e.parts===!0||e.tokens===!0){let P;for(let W=0;W<r.length;W++){let Et=P!==void 0?P+1:u,Dt=r[W],ht=t.slice(Et,Dt);e.tokens&&(W===0&&u!==0?(i[W].isPrefix=!0,i[W].value=m):
i[W].value=ht,wo(i[W]),Z.maxDepth+=i[W].depth),Dt>=u&&(a.push(ht),P=Dt)}let z=P!==void 0?P+1:u,Q=t.slice(z);a.push(Q),e.tokens&&P&&P+1<t.length&&(i[i.length-1].value=Q,wo(i[i.length-1]),Z.maxDepth+=i[i.
length-1].depth),Z.slashes=r,Z.parts=a}return Z};Ro.exports=or});var Eo=vt((Na,Ao)=>{"use strict";var Vt=Jt(),Y=Xt(),{MAX_LENGTH:me,POSIX_REGEX_SOURCE:sr,REGEX_NON_SPECIAL_CHARS:rr,REGEX_SPECIAL_CHARS_BACKREF:ir,REPLACEMENTS:xo}=Vt,ar=(t,n)=>{if(typeof n.expandRange==
"function")return n.expandRange(...t,n);t.sort();let e=`[${t.join("-")}]`;try{new RegExp(e)}catch{return t.map(s=>Y.escapeRegex(s)).join("..")}return e},Mt=(t,n)=>`Missing ${t}: "${n}" - use "\\\\${n}\
" to match literal characters`,So=t=>{let n=[],e=0,o=0,s=0,r="",i=!1;for(let a of t){if(i===!0){r+=a,i=!1;continue}if(a==="\\"){r+=a,i=!0;continue}if(a==='"'){s=s===1?0:1,r+=a;continue}if(s===0){if(a===
"[")e++;else if(a==="]"&&e>0)e--;else if(e===0){if(a==="(")o++;else if(a===")"&&o>0)o--;else if(a==="|"&&o===0){n.push(r),r="";continue}}}r+=a}return n.push(r),n},cr=t=>{let n=!1;for(let e of t){if(n===
!0){n=!1;continue}if(e==="\\"){n=!0;continue}if(/[?*+@!()[\]{}]/.test(e))return!1}return!0},De=t=>{let n=t.trim(),e=!0;for(;e===!0;)e=!1,/^@\([^\\()[\]{}|]+\)$/.test(n)&&(n=n.slice(2,-1),e=!0);if(cr(n))
return n.replace(/\\(.)/g,"$1")},pr=t=>{let n=t.map(De).filter(Boolean);for(let e=0;e<n.length;e++)for(let o=e+1;o<n.length;o++){let s=n[e],r=n[o],i=s[0];if(!(!i||s!==i.repeat(s.length)||r!==i.repeat(
r.length))&&(s===r||s.startsWith(r)||r.startsWith(s)))return!0}return!1},We=(t,n=!0)=>{if(t[0]!=="+"&&t[0]!=="*"||t[1]!=="(")return;let e=0,o=0,s=0,r=!1;for(let i=1;i<t.length;i++){let a=t[i];if(r===!0){
r=!1;continue}if(a==="\\"){r=!0;continue}if(a==='"'){s=s===1?0:1;continue}if(s!==1){if(a==="["){e++;continue}if(a==="]"&&e>0){e--;continue}if(!(e>0)){if(a==="("){o++;continue}if(a===")"&&(o--,o===0))return n===
!0&&i!==t.length-1?void 0:{type:t[0],body:t.slice(2,i),end:i}}}}},ur=t=>`${t.length===1?Y.escapeRegex(t[0]):`[${t.map(e=>Y.escapeRegex(e)).join("")}]`}*`,lr=t=>{let n=0,e=[];for(;n<t.length;){let o=We(
t.slice(n),!1);if(!o||o.type!=="*")return;let s=So(o.body).map(i=>i.trim());if(s.length!==1)return;let r=De(s[0]);if(!r||r.length!==1)return;e.push(r),n+=o.end+1}if(!(e.length<1))return e},fr=t=>{let n=0,
e=t.trim(),o=We(e);for(;o;)n++,e=o.body.trim(),o=We(e);return n},dr=(t,n)=>{if(n.maxExtglobRecursion===!1)return{risky:!1};let e=typeof n.maxExtglobRecursion=="number"?n.maxExtglobRecursion:Vt.DEFAULT_MAX_EXTGLOB_RECURSION,
o=So(t).map(a=>a.trim());if(o.length>1&&(o.some(a=>a==="")||o.some(a=>/^[*?]+$/.test(a))||pr(o)))return{risky:!0};let s=[],r=!1,i=!0;for(let a of o){let c=lr(a);if(c){r=!0,s.push(...c);continue}let p=De(
a);if(p&&p.length===1){s.push(p);continue}if(i=!1,fr(a)>e)return{risky:!0}}return r?i?{risky:!0,safeOutput:ur([...new Set(s)])}:{risky:!0}:{risky:!1}},qe=(t,n)=>{if(typeof t!="string")throw new TypeError(
"Expected a string");t=xo[t]||t;let e={...n},o=typeof e.maxLength=="number"?Math.min(me,e.maxLength):me,s=t.length;if(s>o)throw new SyntaxError(`Input length: ${s}, exceeds maximum allowed length: ${o}`);
let r={type:"bos",value:"",output:e.prepend||""},i=[r],a=e.capture?"":"?:",c=Vt.globChars(e.windows),p=Vt.extglobChars(c),{DOT_LITERAL:u,PLUS_LITERAL:d,SLASH_LITERAL:h,ONE_CHAR:l,DOTS_SLASH:b,NO_DOT:R,
NO_DOT_SLASH:$,NO_DOTS_SLASH:S,QMARK:T,QMARK_NO_DOT:O,STAR:A,START_ANCHOR:k}=c,E=w=>`(${a}(?:(?!${k}${w.dot?b:u}).)*?)`,L=e.dot?"":R,x=e.dot?T:O,v=e.bash===!0?E(e):A;e.capture&&(v=`(${v})`),typeof e.noext==
"boolean"&&(e.noextglob=e.noext);let f={input:t,index:-1,start:0,dot:e.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:i};t=Y.
removePrefix(t,f),s=t.length;let q=[],j=[],F=[],m=r,g,Z=()=>f.index===s-1,P=f.peek=(w=1)=>t[f.index+w],z=f.advance=()=>t[++f.index]||"",Q=()=>t.slice(f.index+1),W=(w="",M=0)=>{f.consumed+=w,f.index+=M},
Et=w=>{f.output+=w.output!=null?w.output:w.value,W(w.value)},Dt=()=>{let w=1;for(;P()==="!"&&(P(2)!=="("||P(3)==="?");)z(),f.start++,w++;return w%2===0?!1:(f.negated=!0,f.start++,!0)},ht=w=>{f[w]++,F.
push(w)},ut=w=>{f[w]--,F.pop()},_=w=>{if(m.type==="globstar"){let M=f.braces>0&&(w.type==="comma"||w.type==="brace"),y=w.extglob===!0||q.length&&(w.type==="pipe"||w.type==="paren");w.type!=="slash"&&w.
type!=="paren"&&!M&&!y&&(f.output=f.output.slice(0,-m.output.length),m.type="star",m.value="*",m.output=v,f.output+=m.output)}if(q.length&&w.type!=="paren"&&(q[q.length-1].inner+=w.value),(w.value||w.
output)&&Et(w),m&&m.type==="text"&&w.type==="text"){m.output=(m.output||m.value)+w.value,m.value+=w.value;return}w.prev=m,i.push(w),m=w},oe=(w,M)=>{let y={...p[M],conditions:1,inner:""};y.prev=m,y.parens=
f.parens,y.output=f.output,y.startIndex=f.index,y.tokensIndex=i.length;let C=(e.capture?"(":"")+y.open;ht("parens"),_({type:w,value:M,output:f.output?"":l}),_({type:"paren",extglob:!0,value:z(),output:C}),
q.push(y)},Ss=w=>{let M=t.slice(w.startIndex,f.index+1),y=t.slice(w.startIndex+2,f.index),C=dr(y,e);if((w.type==="plus"||w.type==="star")&&C.risky){let H=C.safeOutput?(w.output?"":l)+(e.capture?`(${C.
safeOutput})`:C.safeOutput):void 0,rt=i[w.tokensIndex];rt.type="text",rt.value=M,rt.output=H||Y.escapeRegex(M);for(let kt=w.tokensIndex+1;kt<i.length;kt++)i[kt].value="",i[kt].output="",delete i[kt].suffix;
f.output=w.output+rt.output,f.backtrack=!0,_({type:"paren",extglob:!0,value:g,output:""}),ut("parens");return}let N=w.close+(e.capture?")":""),D;if(w.type==="negate"){let H=v;if(w.inner&&w.inner.length>
1&&w.inner.includes("/")&&(H=E(e)),(H!==v||Z()||/^\)+$/.test(Q()))&&(N=w.close=`)$))${H}`),w.inner.includes("*")&&(D=Q())&&/^\.[^\\/.]+$/.test(D)){let rt=qe(D,{...n,fastpaths:!1}).output;N=w.close=`)${rt}\
)${H})`}w.prev.type==="bos"&&(f.negatedExtglob=!0)}_({type:"paren",extglob:!0,value:g,output:N}),ut("parens")};if(e.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.test(t)){let w=!1,M=t.replace(ir,(y,C,N,D,H,rt)=>D===
"\\"?(w=!0,y):D==="?"?C?C+D+(H?T.repeat(H.length):""):rt===0?x+(H?T.repeat(H.length):""):T.repeat(N.length):D==="."?u.repeat(N.length):D==="*"?C?C+D+(H?v:""):v:C?y:`\\${y}`);return w===!0&&(e.unescape===
!0?M=M.replace(/\\/g,""):M=M.replace(/\\+/g,y=>y.length%2===0?"\\\\":y?"\\":"")),M===t&&e.contains===!0?(f.output=t,f):(f.output=Y.wrapOutput(M,f,n),f)}for(;!Z();){if(g=z(),g==="\0")continue;if(g==="\\"){
let y=P();if(y==="/"&&e.bash!==!0||y==="."||y===";")continue;if(!y){g+="\\",_({type:"text",value:g});continue}let C=/^\\+/.exec(Q()),N=0;if(C&&C[0].length>2&&(N=C[0].length,f.index+=N,N%2!==0&&(g+="\\")),
e.unescape===!0?g=z():g+=z(),f.brackets===0){_({type:"text",value:g});continue}}if(f.brackets>0&&(g!=="]"||m.value==="["||m.value==="[^")){if(e.posix!==!1&&g===":"){let y=m.value.slice(1);if(y.includes(
"[")&&(m.posix=!0,y.includes(":"))){let C=m.value.lastIndexOf("["),N=m.value.slice(0,C),D=m.value.slice(C+2),H=sr[D];if(H){m.value=N+H,f.backtrack=!0,z(),!r.output&&i.indexOf(m)===1&&(r.output=l);continue}}}
(g==="["&&P()!==":"||g==="-"&&P()==="]")&&(g=`\\${g}`),g==="]"&&(m.value==="["||m.value==="[^")&&(g=`\\${g}`),e.posix===!0&&g==="!"&&m.value==="["&&(g="^"),m.value+=g,Et({value:g});continue}if(f.quotes===
1&&g!=='"'){g=Y.escapeRegex(g),m.value+=g,Et({value:g});continue}if(g==='"'){f.quotes=f.quotes===1?0:1,e.keepQuotes===!0&&_({type:"text",value:g});continue}if(g==="("){ht("parens"),_({type:"paren",value:g});
continue}if(g===")"){if(f.parens===0&&e.strictBrackets===!0)throw new SyntaxError(Mt("opening","("));let y=q[q.length-1];if(y&&f.parens===y.parens+1){Ss(q.pop());continue}_({type:"paren",value:g,output:f.
parens?")":"\\)"}),ut("parens");continue}if(g==="["){if(e.nobracket===!0||!Q().includes("]")){if(e.nobracket!==!0&&e.strictBrackets===!0)throw new SyntaxError(Mt("closing","]"));g=`\\${g}`}else ht("br\
ackets");_({type:"bracket",value:g});continue}if(g==="]"){if(e.nobracket===!0||m&&m.type==="bracket"&&m.value.length===1){_({type:"text",value:g,output:`\\${g}`});continue}if(f.brackets===0){if(e.strictBrackets===
!0)throw new SyntaxError(Mt("opening","["));_({type:"text",value:g,output:`\\${g}`});continue}ut("brackets");let y=m.value.slice(1);if(m.posix!==!0&&y[0]==="^"&&!y.includes("/")&&(g=`/${g}`),m.value+=
g,Et({value:g}),e.literalBrackets===!1||Y.hasRegexChars(y))continue;let C=Y.escapeRegex(m.value);if(f.output=f.output.slice(0,-m.value.length),e.literalBrackets===!0){f.output+=C,m.value=C;continue}m.
value=`(${a}${C}|${m.value})`,f.output+=m.value;continue}if(g==="{"&&e.nobrace!==!0){ht("braces");let y={type:"brace",value:g,output:"(",outputIndex:f.output.length,tokensIndex:f.tokens.length};j.push(
y),_(y);continue}if(g==="}"){let y=j[j.length-1];if(e.nobrace===!0||!y){_({type:"text",value:g,output:g});continue}let C=")";if(y.dots===!0){let N=i.slice(),D=[];for(let H=N.length-1;H>=0&&(i.pop(),N[H].
type!=="brace");H--)N[H].type!=="dots"&&D.unshift(N[H].value);C=ar(D,e),f.backtrack=!0}if(y.comma!==!0&&y.dots!==!0){let N=f.output.slice(0,y.outputIndex),D=f.tokens.slice(y.tokensIndex);y.value=y.output=
"\\{",g=C="\\}",f.output=N;for(let H of D)f.output+=H.output||H.value}_({type:"brace",value:g,output:C}),ut("braces"),j.pop();continue}if(g==="|"){q.length>0&&q[q.length-1].conditions++,_({type:"text",
value:g});continue}if(g===","){let y=g,C=j[j.length-1];C&&F[F.length-1]==="braces"&&(C.comma=!0,y="|"),_({type:"comma",value:g,output:y});continue}if(g==="/"){if(m.type==="dot"&&f.index===f.start+1){f.
start=f.index+1,f.consumed="",f.output="",i.pop(),m=r;continue}_({type:"slash",value:g,output:h});continue}if(g==="."){if(f.braces>0&&m.type==="dot"){m.value==="."&&(m.output=u);let y=j[j.length-1];m.
type="dots",m.output+=g,m.value+=g,y.dots=!0;continue}if(f.braces+f.parens===0&&m.type!=="bos"&&m.type!=="slash"){_({type:"text",value:g,output:u});continue}_({type:"dot",value:g,output:u});continue}if(g===
"?"){if(!(m&&m.value==="(")&&e.noextglob!==!0&&P()==="("&&P(2)!=="?"){oe("qmark",g);continue}if(m&&m.type==="paren"){let C=P(),N=g;(m.value==="("&&!/[!=<:]/.test(C)||C==="<"&&!/<([!=]|\w+>)/.test(Q()))&&
(N=`\\${g}`),_({type:"text",value:g,output:N});continue}if(e.dot!==!0&&(m.type==="slash"||m.type==="bos")){_({type:"qmark",value:g,output:O});continue}_({type:"qmark",value:g,output:T});continue}if(g===
"!"){if(e.noextglob!==!0&&P()==="("&&(P(2)!=="?"||!/[!=<:]/.test(P(3)))){oe("negate",g);continue}if(e.nonegate!==!0&&f.index===0){Dt();continue}}if(g==="+"){if(e.noextglob!==!0&&P()==="("&&P(2)!=="?"){
oe("plus",g);continue}if(m&&m.value==="("||e.regex===!1){_({type:"plus",value:g,output:d});continue}if(m&&(m.type==="bracket"||m.type==="paren"||m.type==="brace")||f.parens>0){_({type:"plus",value:g});
continue}_({type:"plus",value:d});continue}if(g==="@"){if(e.noextglob!==!0&&P()==="("&&P(2)!=="?"){_({type:"at",extglob:!0,value:g,output:""});continue}_({type:"text",value:g});continue}if(g!=="*"){(g===
"$"||g==="^")&&(g=`\\${g}`);let y=rr.exec(Q());y&&(g+=y[0],f.index+=y[0].length),_({type:"text",value:g});continue}if(m&&(m.type==="globstar"||m.star===!0)){m.type="star",m.star=!0,m.value+=g,m.output=
v,f.backtrack=!0,f.globstar=!0,W(g);continue}let w=Q();if(e.noextglob!==!0&&/^\([^?]/.test(w)){oe("star",g);continue}if(m.type==="star"){if(e.noglobstar===!0){W(g);continue}let y=m.prev,C=y.prev,N=y.type===
"slash"||y.type==="bos",D=C&&(C.type==="star"||C.type==="globstar");if(e.bash===!0&&(!N||w[0]&&w[0]!=="/")){_({type:"star",value:g,output:""});continue}let H=f.braces>0&&(y.type==="comma"||y.type==="b\
race"),rt=q.length&&(y.type==="pipe"||y.type==="paren");if(!N&&y.type!=="paren"&&!H&&!rt){_({type:"star",value:g,output:""});continue}for(;w.slice(0,3)==="/**";){let $t=t[f.index+4];if($t&&$t!=="/")break;
w=w.slice(3),W("/**",3)}let kt=Z()||f.parens>0&&w===")".repeat(f.parens)&&!q.some($t=>$t.type==="negate");if(y.type==="bos"&&Z()){m.type="globstar",m.value+=g,m.output=E(e),f.output=m.output,f.globstar=
!0,W(g);continue}if(y.type==="slash"&&y.prev.type!=="bos"&&!D&&kt){f.output=f.output.slice(0,-(y.output+m.output).length),y.output=`(?:${y.output}`,m.type="globstar",m.output=E(e)+(e.strictSlashes?")":
"|$)"),m.value+=g,f.globstar=!0,f.output+=y.output+m.output,W(g);continue}if(y.type==="slash"&&y.prev.type!=="bos"&&w[0]==="/"){let $t=w[1]!==void 0?"|$":"";f.output=f.output.slice(0,-(y.output+m.output).
length),y.output=`(?:${y.output}`,m.type="globstar",m.output=`${E(e)}${h}|${h}${$t})`,m.value+=g,f.output+=y.output+m.output,f.globstar=!0,W(g+z()),_({type:"slash",value:"/",output:""});continue}if(y.
type==="bos"&&w[0]==="/"){m.type="globstar",m.value+=g,m.output=`(?:^|${h}|${E(e)}${h})`,f.output=m.output,f.globstar=!0,W(g+z()),_({type:"slash",value:"/",output:""});continue}f.output=f.output.slice(
0,-m.output.length),m.type="globstar",m.output=E(e),m.value+=g,f.output+=m.output,f.globstar=!0,W(g);continue}let M={type:"star",value:g,output:v};if(e.bash===!0){M.output=".*?",(m.type==="bos"||m.type===
"slash")&&(M.output=L+M.output),_(M);continue}if(m&&(m.type==="bracket"||m.type==="paren")&&e.regex===!0){M.output=g,_(M);continue}(f.index===f.start||m.type==="slash"||m.type==="dot")&&(m.type==="dot"?
(f.output+=$,m.output+=$):e.dot===!0?(f.output+=S,m.output+=S):(f.output+=L,m.output+=L),P()!=="*"&&(f.output+=l,m.output+=l)),_(M)}for(;f.brackets>0;){if(e.strictBrackets===!0)throw new SyntaxError(Mt(
"closing","]"));f.output=Y.escapeLast(f.output,"["),ut("brackets")}for(;f.parens>0;){if(e.strictBrackets===!0)throw new SyntaxError(Mt("closing",")"));f.output=Y.escapeLast(f.output,"("),ut("parens")}
for(;f.braces>0;){if(e.strictBrackets===!0)throw new SyntaxError(Mt("closing","}"));f.output=Y.escapeLast(f.output,"{"),ut("braces")}if(e.strictSlashes!==!0&&(m.type==="star"||m.type==="bracket")&&_({
type:"maybe_slash",value:"",output:`${h}?`}),f.backtrack===!0){f.output="";for(let w of f.tokens)f.output+=w.output!=null?w.output:w.value,w.suffix&&(f.output+=w.suffix)}return f};qe.fastpaths=(t,n)=>{
let e={...n},o=typeof e.maxLength=="number"?Math.min(me,e.maxLength):me,s=t.length;if(s>o)throw new SyntaxError(`Input length: ${s}, exceeds maximum allowed length: ${o}`);t=xo[t]||t;let{DOT_LITERAL:r,
SLASH_LITERAL:i,ONE_CHAR:a,DOTS_SLASH:c,NO_DOT:p,NO_DOTS:u,NO_DOTS_SLASH:d,STAR:h,START_ANCHOR:l}=Vt.globChars(e.windows),b=e.dot?u:p,R=e.dot?d:p,$=e.capture?"":"?:",S={negated:!1,prefix:""},T=e.bash===
!0?".*?":h;e.capture&&(T=`(${T})`);let O=L=>L.noglobstar===!0?T:`(${$}(?:(?!${l}${L.dot?c:r}).)*?)`,A=L=>{switch(L){case"*":return`${b}${a}${T}`;case".*":return`${r}${a}${T}`;case"*.*":return`${b}${T}${r}${a}${T}`;case"\
*/*":return`${b}${T}${i}${a}${R}${T}`;case"**":return b+O(e);case"**/*":return`(?:${b}${O(e)}${i})?${R}${a}${T}`;case"**/*.*":return`(?:${b}${O(e)}${i})?${R}${T}${r}${a}${T}`;case"**/.*":return`(?:${b}${O(
e)}${i})?${r}${a}${T}`;default:{let x=/^(.*?)\.(\w+)$/.exec(L);if(!x)return;let v=A(x[1]);return v?v+r+x[2]:void 0}}},k=Y.removePrefix(t,S),E=A(k);return E&&e.strictSlashes!==!0&&(E+=`${i}?`),E};Ao.exports=
qe});var _o=vt((Ma,vo)=>{"use strict";var mr=To(),Ue=Eo(),$o=Xt(),gr=Jt(),hr=t=>t&&typeof t=="object"&&!Array.isArray(t),B=(t,n,e=!1)=>{if(Array.isArray(t)){let u=t.map(h=>B(h,n,e));return h=>{for(let l of u){
let b=l(h);if(b)return b}return!1}}let o=hr(t)&&t.tokens&&t.input;if(t===""||typeof t!="string"&&!o)throw new TypeError("Expected pattern to be a non-empty string");let s=n||{},r=s.windows,i=o?B.compileRe(
t,n):B.makeRe(t,n,!1,!0),a=i.state;delete i.state;let c=()=>!1;if(s.ignore){let u={...n,ignore:null,onMatch:null,onResult:null};c=B(s.ignore,u,e)}let p=(u,d=!1)=>{let{isMatch:h,match:l,output:b}=B.test(
u,i,n,{glob:t,posix:r}),R={glob:t,state:a,regex:i,posix:r,input:u,output:b,match:l,isMatch:h};return typeof s.onResult=="function"&&s.onResult(R),h===!1?(R.isMatch=!1,d?R:!1):c(u)?(typeof s.onIgnore==
"function"&&s.onIgnore(R),R.isMatch=!1,d?R:!1):(typeof s.onMatch=="function"&&s.onMatch(R),d?R:!0)};return e&&(p.state=a),p};B.test=(t,n,e,{glob:o,posix:s}={})=>{if(typeof t!="string")throw new TypeError(
"Expected input to be a string");if(t==="")return{isMatch:!1,output:""};let r=e||{},i=r.format||(s?$o.toPosixSlashes:null),a=t===o,c=a&&i?i(t):t;return a===!1&&(c=i?i(t):t,a=c===o),(a===!1||r.capture===
!0)&&(r.matchBase===!0||r.basename===!0?a=B.matchBase(t,n,e,s):a=n.exec(c)),{isMatch:!!a,match:a,output:c}};B.matchBase=(t,n,e,o=e&&e.windows)=>(n instanceof RegExp?n:B.makeRe(n,e)).test($o.basename(t,
{windows:o}));B.isMatch=(t,n,e)=>B(n,e)(t);B.parse=(t,n)=>Array.isArray(t)?t.map(e=>B.parse(e,n)):Ue(t,{...n,fastpaths:!1});B.scan=(t,n)=>mr(t,n);B.compileRe=(t,n,e=!1,o=!1)=>{if(e===!0)return t.output;
let s=n||{},r=s.contains?"":"^",i=s.contains?"":"$",a=`${r}(?:${t.output})${i}`;t&&t.negated===!0&&(a=`^(?!${a}).*$`);let c=B.toRegex(a,n);return o===!0&&(c.state=t),c};B.makeRe=(t,n={},e=!1,o=!1)=>{if(!t||
typeof t!="string")throw new TypeError("Expected a non-empty string");let s={negated:!1,fastpaths:!0};return n.fastpaths!==!1&&(t[0]==="."||t[0]==="*")&&(s.output=Ue.fastpaths(t,n)),s.output||(s=Ue(t,
n)),B.compileRe(s,n,e,o)};B.toRegex=(t,n)=>{try{let e=n||{};return new RegExp(t,e.flags||(e.nocase?"i":""))}catch(e){if(n&&n.debug===!0)throw e;return/$^/}};B.constants=gr;vo.exports=B});var Io=vt((Ga,Lo)=>{"use strict";var Co=_o(),kr=Xt();function Oo(t,n,e=!1){return n&&(n.windows===null||n.windows===void 0)&&(n={...n,windows:kr.isWindows()}),Co(t,n,e)}Object.assign(Oo,Co);Lo.exports=
Oo});import{randomUUID as na}from"node:crypto";function ro(t,n){return{type:"stopped",outcome:"error",reason:t,detail:n,iterations:0,cost:0}}function io(t){if(t.type!=="committed")return`${JSON.stringify(t)}
`;let{type:n,iteration:e,task:o,result:s,commit:r,record:i}=t,{reason:a,flags:c}=i;return`${JSON.stringify({type:n,iteration:e,task:o,result:s,commit:r,reason:a,flags:c})}
`}import{mkdtempSync as _s}from"node:fs";import{tmpdir as Cs}from"node:os";import{join as Os}from"node:path";import{linkSync as Es}from"node:fs";import{join as $s}from"node:path";function ao({privateDir:t}){let n=$s(t,"lock"),e=`${n}.${process.pid}`;J(e,`${process.pid} ${Le(process.pid)}`);try{for(;!vs(e,n);){let[o,s]=`${at(n)}`.split(" ");if(s&&Le(Number(o))===s)throw new U(`\
Another Ralph run (process ${o}) is working in this repository. Wait for it, or stop it.`);J(n,void 0)}}finally{J(e,void 0)}return()=>J(n,void 0)}function vs(t,n){try{return Es(t,n),!0}catch(e){if(e.code===
"EEXIST")return!1;throw e}}async function co(t){let n=ao(t.repository);try{return await Ls(t,n)}catch(e){throw n(),e}}async function Ls(t,n){let{repository:e,environments:o,emit:s}=t,r=()=>zn(e,o.project,t.identity),i=await Qn(
e,r);i&&s({type:"notice",level:"warning",message:i,repeat:!0});let[a,c,p]=await Promise.all([Is(t),Hs(t),r()]),u=new Xn(e),d=await Vn.open(e,p,u,a),h=await Ps(d,t);d.onStrayCommits=S=>Ns(d,S,s);let l=p.
keepWarm(),b=En(),R=new Gn(t.logFolder),$=_s(Os(Cs(),"ralph-"));return{tree:d,sandbox:new Mn({root:e.root,environments:o,prefix:c,marker:b,transcript:R}),environments:o,transcript:R,scratch:$,adopted:h,
checkpoint:()=>He(e,{branch:a,head:d.head,marker:b,guarded:u.files,leftAlone:d.leftAlone}),close(){l(),R.close(),J($,void 0),He(e,void 0),n()}}}async function Is({repository:t}){let n=Jn(t);if(n)throw new U(
`Git is in the middle of something (${n}). Finish or abort it first.`);let e=await t.git.ask(["symbolic-ref","--quiet","HEAD"]);if(!e)throw new U('HEAD is detached, so commits would be lost. Run "git \
switch -c NAME" first.');return e.replace("refs/heads/","")}async function Ps(t,{repository:n,mayAdopt:e,onRunner:o}){if(o)return await t.keepOnlyNewFiles(),[];let s=(await t.scan()).map(({path:a})=>a),
{staged:r}=await In(n.git),i=[...new Set([...s,...r])].filter(a=>!e?.(a));if(i.length>0)throw new U(`There are uncommitted changes: ${I(i,20)}. Commit or stash them, so that they cannot be taken for t\
he agent's.`);return await t.stage(s),s}async function Hs({repository:t,environments:n,isolation:e,emit:o}){if(e==="off")return[];let s=await Hn(t.root,n.project,n.runnerFiles);if("prefix"in s)return s.
prefix;let r=`Isolation is not available here (${s.unavailable})`;if(e==="required")throw new et(`${r}. Allow user namespaces (docs/security.md says how), or set "isolation: auto".`);return o({type:"n\
otice",level:"info",message:`${r}, so commands run without it.`}),[]}async function Ns(t,n,e){if((await Kn(t.git,t.head,n)).every(({byAgent:r})=>r))return;let o=`ralph-kept-${ct(n)}`;await t.git.text(
["update-ref",`refs/heads/${o}`,n]);let s=`Someone committed during the iteration. Their changes count as its work, and their commits are kept on the branch ${o}.`;e({type:"notice",level:"warning",message:s})}var Ho=As(Io(),1);import{posix as yr}from"node:path";var wr=[".github/workflows",".github/actions",ae,".claude",".mcp.json",".codex",".gemini",".opencode","opencode.json","opencode.jsonc"];function ge(t){let n=t.map(o=>yr.normalize(o).replace(/^\/|\/$/g,
"")).filter(Boolean),e=(0,Ho.default)(n.flatMap(o=>[o,`${o}/**`]),{dot:!0,flags:"s"});return o=>n.includes(o)||e(o)}var Po=new WeakMap;function dt(t){let n=Po.get(t)??{isTest:ge(t.tests),isProtected:ge(
[...wr,...Object.values(t.prompts??{}),...t.protect??[]])};return Po.set(t,n),n}function Gt(t,n){return t===n.plan||t===Ce||t.startsWith(`${Ce}/`)}function he(t){let n=/\.(md|mdx|markdown|rst|adoc|asciidoc)$/i.
test(t),e=/(^|\/)(README|LICEN[CS]E|CHANGELOG|CONTRIBUTING|NOTICE|AUTHORS|NOTES)(\.txt)?$/i.test(t);return n||e||/(^|\/)(docs?|documentation)\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf|mmd|puml|dot)$/is.test(
t)}async function ke(t){let{referee:n,books:e}=t,o=!n.baseline;o&&t.options.workspace.checkpoint();let r=((o?G(e.journal,"iteration").findLast(({result:a})=>ot(a)):void 0)?.gates??[]).filter(({status:a})=>a===
"failed").map(({name:a})=>a);if(await n.prepare(zt(e.journal),r),!o||!n.baseline)return;Ke(t,n.baseline),n.baseline.length===0&&t.notice("warning","No gate is configured or detected, so ticks are mark\
ed unverified until there is one.");for(let{name:a}of n.baseline.filter(({command:c})=>/^[^\s[].*&&.*[^\\&|\s]\n\s*\S/m.test(c)))t.notice("warning",`In the gate "${a}", bash goes on to the next line w\
hen the left side of && fails. Put each command on a line of its own.`);let i=n.redGates.map(({name:a})=>`"${a}"`);i.length>0&&t.notice("warning",`Already red: ${I(i)}. No task is ticked until that is\
 mended.`),t.showSnapshot()}function Ke({books:t,options:n},e){let o=zt(t.journal);n.config.gates||e.every(({name:s})=>s in o)||t.record({type:"gates",gates:Object.fromEntries(e.map(({name:s,command:r})=>[
s,r]))})}var br=100,Rr={fix:"fix",explore:"docs"};function Tt(t){return`chore(ralph): ${t}
`}function No(t,n,e){let{n:o,phase:s,task:r,result:i,summary:a,reason:c}=t,p=ot(i)?ce(e??"",br-10)||`${Rr[n]??"feat"}: ${Tr(r)}`:`chore(ralph): record iteration ${o}, ${i}`,d=[s==="build"?`For the tas\
k "${r}".`:void 0,a,c].flatMap(h=>h?[xr(ce(h,1e3))]:[]);return`${[p,...d,`Ralph-Iteration: ${o}
Ralph-Result: ${i}`].join(`

`)}
`}function Tr(t){let n=ce(t,64).replace(/[.\s]+$/,"");return/^[A-Z]?[a-z]+(\s|$)/.test(n)?n.charAt(0).toLowerCase()+n.slice(1):`complete ${n}`.trim()}function xr(t){return(t.match(/\S.{0,70}(?=\s|$)|\S{72}/gu)??
[]).map(e=>e.replace(/^(?=---|#)/," ")).join(`
`)}var Ft=10;function jt(){return new et("The branch kept moving, so Ralph could not push. Run it again when the pushes have ended.")}async function Mo(t){let{workspace:n,remote:e}=t.options,{tree:o}=n;if(e){
await ye(t);return}(!o.head||n.adopted.length>0)&&await o.commit(Tt(o.head?"take in the plan and set-up":"start the repository")),t.published=o.head,await we(t);let{journal:s,plan:r}=t.books,a=eo(s)&&
(!r||r.tasks.some(({state:c})=>c==="open"))?void 0:G(s,"started").at(-1)?.base;t.base=a&&await o.git.ask(["merge-base","--end-of-options",a,"HEAD"])||o.head,s.length>0&&(t.commits=await Pe(o.git,await o.
git.commitOf(G(s,"started")[0]?.base??t.base)))}async function ye(t){let{workspace:n,remote:e}=t.options,{tree:o}=n,s=await e?.fetch();if(!s){t.isBranchGone=!0,t.halt={outcome:"stopped",cause:"closed",
reason:"The branch was deleted."};return}if(t.base=s.base,t.baseTip=s.baseTip,s.head===t.published&&s.head===o.head)return;let r=t.books,i=G(r.journal.slice(0,t.publishedRecords),"request");if(t.hasStarted&&
t.notice("info",`Someone else pushed ${ct(s.head)}. The run goes on from there.`),await o.moveTo(s.head),n.checkpoint(),t.published=s.head,t.referee.baseline=void 0,await we(t),t.commits=await Pe(o.git,
t.base),!t.hasStarted)return;let{books:a}=t,c=no(a.journal);for(let p of i)c.has(p.id)||a.record(p);Ht(a.journal).state!=="unfinished"&&a.record({type:"started",base:t.base,url:t.options.url}),a.get(a.
paths.spec)||a.put(a.paths.spec,r.get(a.paths.spec))}async function we(t){let{workspace:n,paths:e,config:o,remote:s}=t.options,{git:r,repository:i}=n.tree;if(t.books=new wt(i.root,e),!t.books.get(e.journal)&&
(s||o.cleanup)){let a=await Dn(r,e.journal,s?`${t.base}..HEAD`:"HEAD"),c=new Map;for(let p of a?await It(r,a,e.folder):[])c.set(p,t.books.get(p)??await r.fileAt(`${a}`,p)??Buffer.alloc(0));t.books=new wt(
i.root,e,c)}t.publishedRecords=t.books.journal.length}async function xt(t,n,e){let{workspace:o}=t.options,s=await o.tree.commit(n,t.books.write(),e);return o.checkpoint(),s}async function Bt(t){let{workspace:n,
remote:e}=t.options,o=n.tree.head;if(e&&!t.isBranchGone&&!await e.push(o,t.published)){let s=await e.fetch();if(!(s&&await n.tree.git.ask(["merge-base",o,s.head])===o))return await ye(t),t.isBranchGone}
return t.published=o,t.publishedRecords=t.books.journal.length,!0}var Qt={plan:"Plan the work",review:"Review the work",repair:"Mend the failing gates"};function Go(t){let{config:n,tasks:e,planFault:o,journal:s}=t;if(Qe(s))return be(t,"plan",Qt.plan);if(o)return st(
{outcome:"waiting",reason:`The plan needs mending. ${o}`});if(!e||ze(e,s,n).length>0)return be(t,"plan",Qt.plan);if(n["approve-plan"]&&Ar(s))return st({outcome:"waiting",cause:"approval",reason:`The p\
lan is ready to read: ${yt(e.length,"task")}.`});let r=Te(e,s);return r?be(t,"build",r.title,r):Sr(t,e)}function Te(t,n){let e=new Set(G(n,"task").flatMap(({origin:s,title:r})=>s==="merge"?[r]:[])),o=t.
filter(({state:s})=>s==="open");return o.find(({title:s})=>e.has(s))??o[0]}function ze(t,n,e){return it[e.mode].mustHaves?t.filter(({state:o,verify:s,title:r})=>o==="open"&&s.length===0&&!Rt(n,r)):[]}
function Sr(t,n){let{config:e,journal:o,redGates:s,changesCode:r}=t;if(s.length>0){let p=n.findLast(({title:d})=>d===Qt.repair);if(!p||p.state==="done")return Fo(t,"build")??{kind:"repair",title:Qt.repair};
let u=`A gate is red (${I(s)}), and the task to mend it was ${p.state}. Mend it, or open that task again.`;return st({outcome:"waiting",reason:u})}let i=n.filter(({state:p})=>p==="blocked").map(({title:p})=>`\
"${p}"`);if(i.length>0)return st({outcome:"waiting",cause:"blocked",reason:`Only blocked tasks are left: ${I(i)}.`});if(!r)return st({outcome:"waiting",reason:"No task is open, but nothing has changed\
 apart from the plan. Check whether the goal was already met."});if(Er(o,e["review-rounds"]))return be(t,"review",Qt.review);let a=n.filter(({state:p})=>p==="done").length,c=a<n.length?`, and ${n.length-
a} skipped`:"";return st({outcome:"done",reason:`${yt(a,"task")} done${c}.`})}function be(t,n,e,o){let s=to(t.journal,n,e),r=s.at(-1);return r&&s.length>=t.config["max-attempts"]?st({outcome:"stalled",
reason:`"${e}" failed ${yt(s.length,"time")}. ${r.reason??""}`.trim(),detail:r.output}):Fo(t,n)??{kind:"iterate",phase:n,title:e,attempt:s.length+1,task:o}}function Fo({config:t,journal:n,used:e,askedIterations:o},s){
let r=o??t["max-iterations"],i=e.iterations>=r+(s==="review"?1:0);return i&&o?st({outcome:"waiting",reason:`The run has used the ${yt(r,"iteration")} asked for.`}):i?st(Ve(t,n,`max-iterations (${r})`)):
e.cost>=t["max-cost"]?st(Je(t,n)):e.milliseconds>=t["max-time"]?st(Xe(t,n)):void 0}function Je(t,n){return Ve(t,n,`max-cost (${On({cost:t["max-cost"]})})`)}function Xe(t,n){return Ve(t,n,`max-time (${ue(
t["max-time"]/1e3)})`)}function Ve(t,n,e){let o=oo(n);return o>0&&o>=t["max-resumes"]?{outcome:"waiting",reason:`The run reached ${e}, and max-resumes (${t["max-resumes"]}) is used up.`}:{outcome:"lim\
it",reason:`The run reached ${e}.`}}function Ar(t){let n=bt(t,Re("planned")),e=n.findIndex(({type:s})=>s==="stopped"),o=e>=0&&G(n.slice(e),"request").some(({kind:s})=>!["schedule","skip","stop"].includes(
s));return n.length<t.length&&!o&&G(n,"iteration").length===0}function Qe(t){return bt(t,Re("planned")).some(n=>n.type==="request"&&n.kind==="replan")}function Er(t,n){let e=bt(t,r=>r.type==="stopped"&&
r.outcome==="done"),o=e.filter(Re("reviewed")).length,s=G(bt(e,Re("reviewed")),"iteration").some(({result:r})=>ot(r));return o<n&&(s||o===0&&e.length===t.length)}function Re(t){return n=>n.type==="ite\
ration"&&n.result===t}function st(t){return{kind:"stop",stop:t}}async function xe(t,n){let{config:e,workspace:o,paths:s}=t.options;if(n.cause==="closed"&&(n.detail=await vr(t)),t.isBranchGone||_r(t,n))return!0;if(t.books.record({type:"stopped",...n}),n.outcome==="\
done"&&t.books.put(s.attempt,void 0),await xt(t,Tt(`end the run, ${n.outcome}`)),e.cleanup&&(n.outcome==="done"||n.outcome==="stopped"&&$r(t))){for(let r of await It(o.tree.git,"HEAD",s.folder))t.books.
put(r,void 0);await xt(t,Tt("remove the working files")),await o.tree.git.attempt(["clean","-fd","--",s.folder])}return Bt(t)}async function jo(t,n){let{workspace:e,remote:o}=t.options,{tree:s}=e,r={...n};
try{let i=t.books.journal.slice(t.publishedRecords);if(o&&t.unpublished){let a=await o.rescue(t.unpublished);a&&(r.reason+=` The work that could not be pushed is on the branch ${a}.`)}!o&&(await Yn(s)).
length>0&&(r.reason+=' The unfinished work is in a stash: see "git stash show -p".'),await s.moveTo(t.published),await we(t);for(let a of i){if(!o&&(a.type==="request"||a.type==="started")&&t.books.record(
a),a.type!=="iteration")continue;let c=t.unpublished||!t.unrecorded.patch?.length?void 0:t.unrecorded.patch;t.books.record({...a,result:"interrupted",patch:c&&!0,flags:void 0}),c&&t.books.put(t.books.
paths.attempt,c)}await xe(t,r)||await xe(t,r)}catch(i){t.notice("warning",`The end of the run could not be recorded on the branch. ${e.environments.secrets.redact(_t(i))}`)}return r}function $r({books:t,
iterations:n}){let e=t.plan?.tasks.every(({state:o})=>o!=="open")??!1;return n.length===0&&e&&G(t.journal,"stopped").at(-2)?.outcome==="done"}async function vr(t){let{workspace:n,remote:e}=t.options,{
head:o,branch:s}=n.tree;if(!t.isBranchGone)return`The last work is in commit ${ct(o)} on the branch ${s}.`;let r=o===t.published&&t.iterations.length===0?void 0:await e?.rescue(o);return r?`The last w\
ork is on the branch ${r}.`:`The last commit was ${ct(o)}.`}function _r({options:t,books:n,iterations:e,publishedRecords:o},s){let r=Ht(n.journal.slice(0,o)),i=G(n.journal.slice(o),"request").some(({guidance:a})=>a);
return!t.remote&&e.length===0&&!i&&r.state==="stopped"&&r.stop.reason===s.reason}function Yt(t,n){return t.git.bytes(["diff-index","--cached","--patch","--binary","--full-index","--no-ext-diff","--no-textconv",n])}async function Ye(t,n,e){let{code:o}=await t.git.attempt(["apply","\
--cached","--3way","--whitespace=nowarn"],e),s=o===0?await t.writeTree():void 0;return await t.resetIndex(n),s&&(await t.git.text(["read-tree","--reset","-u",s]),await t.resetIndex(n)),s}async function Se(t,n){
let e=["merge-tree","--write-tree","--name-only","--no-messages","-z",t.head,n],{code:o,stdout:s,stderr:r}=await t.git.attempt(e),[i,...a]=s.toString().split("\0").filter(Boolean);if(o!==0&&o!==1||!i)
throw new et("The base could not be merged. This needs git 2.38 or later.",r);return{tree:i,conflicts:a}}async function Ze({options:t,gates:n},e,o){let{workspace:s,config:r,paths:i}=t,{tree:a}=s,c=await Bo(a),p=({path:k})=>`${o.title}
${o.details}`.includes(k),u=c.filter(k=>n.isByProduct(k)&&!p(k));if(u.length>0){let k=`Left out of the work, since the gates write them too: ${I(V(u))}.`;t.emit({type:"notice",level:"info",message:k})}
let d=new Set(u),{storable:h,refusal:l}=Lr(c.filter(k=>!d.has(k)),t),{isProtected:b}=dt(r),R=await Cr(t,h,e),$=({path:k})=>Gt(k,i)||R.has(k),S=h.filter($),T=h.filter(k=>!$(k)&&b(k.path)),O=h.filter(k=>!$(
k)&&!b(k.path));Ie(t,S,"during an iteration only the loop may change the plan and its notes");let A=T.length>0?{paths:V(T),patch:await Or(a,e,T)}:void 0;return await a.stageChanges(O),O.length<c.length&&
await a.discard(await a.scan()),{start:e,changes:O,offer:A,refusal:l}}async function Ae({options:t,gates:n}){let{tree:e}=t.workspace,o=await e.scan(),s=o.filter(r=>!Gt(r.path,t.paths)&&!n.isByProduct(
r));Ie(t,s,"planning and review change no code"),await e.discard(o)}function V(t){return t.map(({path:n})=>n)}async function Cr({workspace:{tree:t},paths:n},e,o){let s=a=>`${a}`.replace(/\[[ xX]\]|\b(true|false)\b/g,
""),r=new Set;for(let{path:a,kind:c}of e)c==="deleted"&&Gt(a,n)&&r.add(s(await t.git.fileAt(o,a)));let i=r.size>0?V(e.filter(({kind:a})=>a==="added")):[];return new Set(i.filter(a=>r.has(s(nt(t.absolute(
a))))))}async function Or(t,n,e){await t.stageChanges(e);let o=await Yt(t,n);return await t.resetIndex(n),o}async function Bo(t){let n=await t.scan(),e=n.filter(({nested:r})=>r==="new"),o=e.length>0?`${at(
t.absolute(".gitmodules"))}
`:"",s=e.filter(({path:r})=>!o.includes(`path = ${r}
`));for(let{path:r}of s){let i=at(t.absolute(`${r}/.git`))!==void 0;J(t.absolute(i?r:`${r}/.git`),void 0)}return s.length>0?Bo(t):n}function Lr(t,{workspace:n}){let{tree:e,environments:o}=n,s=t.map(l=>({
change:l,size:An(e.absolute(l.path))})).sort((l,b)=>l.size-b.size),r=0,i=s.flatMap(({change:l,size:b})=>(r+=b,r>qt.workBytes?[l]:[])),a=new Set(i),c=t.filter(l=>!a.has(l)&&[l.path,nt(e.absolute(l.path))??
""].some(b=>o.secrets.foundIn(b))),p=t.filter(({nested:l})=>l==="dirty"||l==="littered"),u=t.filter(({path:l})=>l.includes("\uFFFD")),h=[[i.reverse(),l=>`The work is ${ve(r)}, over the limit of ${ve(qt.
workBytes)}. Leave out, or have git ignore: ${l}.`],[c,l=>`One of this run's credentials is in ${l}, so that was thrown away. Read it from the environment instead.`],[p,l=>`The submodule ${l} has chan\
ges that are in no commit. A submodule must be changed in its own repository.`],[u,l=>`The name of ${l} is not valid UTF-8. Rename it.`]].filter(([l])=>l.length>0);for(let l of h.flatMap(([b])=>b))a.add(
l);return{storable:t.filter(l=>!a.has(l)),refusal:o.secrets.redact(h.map(([l,b])=>b(I(V(l)))).join(" "))||void 0}}async function Wo({gates:t,options:n},e,o){let s=o.filter(({changed:p})=>p.length>0),r=new Set(s.flatMap(({changed:p})=>p)),i=e.changes.filter(({path:p,kind:u})=>u==="added"&&r.has(p));if(i.length===0||
i.length<r.size)return;let{tree:a}=n.workspace,c=await a.writeTree();if(await a.takeFrom(e.start,V(i)),await t.run(s),i.every(p=>t.isByProduct(p)))return{...e,changes:e.changes.filter(p=>!i.includes(p))};
await a.restore(c)}import{posix as Ir}from"node:path";var Pr=/^(sh|bash|zsh|dash|node|tsx|ts-node|bun|deno|python[\d.]*|pytest|ruby|perl|php|source|\.)$/,Do=/^(\w+=.*|env|exec|time|npx|uv|poetry|run|!|if|then|do)$/,Uo=["Makefile","makefile","GNUmakefile"],
qo=/test|spec|check|verif|lint|smoke|makefile/i,St={ofGate:/./,ofWrapper:new RegExp(`${qo.source}|(^|/)\\.?(ci|scripts?)[/.]`,"i"),ofTest:qo};async function Ko({project:t,verify:n},e){let o=Ut(await e(
"package.json")).scripts??{},s=new Set,r=new Map([...n.map(({command:a})=>[a,St.ofTest]),...t.map(({command:a})=>[a,St.ofGate])]),i=(a,c)=>r.has(a)||r.set(a,c);for(let[a,c]of r){let p=c===St.ofTest?c:
St.ofWrapper;for(let u of on([a],o))i(String(o[u]??""),c===St.ofTest?c:St.ofGate);for(let u of nn(a).filter(d=>c.test(d))){s.add(u);let d=/^\/|^\.\.|\.(?!(ba|z)?sh$)\w+$/.test(u)?"":await e(u);Uo.includes(
u)?i(Hr(d,a),p):tn(u,d)&&i(d,/test|spec/i.test(u)?St.ofTest:p)}}return{commands:[...r.keys()],called:s}}function tn(t,n){return/\.(ba|z)?sh$/.test(t)||/^#!.*sh\b/.test(n)}function Hr(t,n){let e=[...t.
matchAll(/^([^\s#.:=][^:=\n]*):(?!=)(.*)((?:\n\t.*)*)/gm)],o=new Set(en(n).flat()),s=[];for(let r of o)for(let[,i="",a="",c=""]of e)if(i.split(/\s+/).includes(r)){for(let p of a.split(/\s+/).filter(Boolean))
o.add(p);s.push(c.replace(/^\t[@+-]*/gm,""))}return s.join(`
`)}function en(t){return t.split(/[;&|\n()]+/).map(n=>n.replace(/["']/g,"").split(/\s+/).filter(Boolean))}function nn(t){return en(t).flatMap(n=>{let[e,...o]=n.slice(n.findIndex(r=>!Do.test(r)));if(e===
"make")return Uo;if(e==="just")return["justfile"];let s=Pr.test(e??"")?o.find(r=>!Do.test(r)&&/^[^-].*[./]/.test(r)):e;return s&&/[./]/.test(s)?[Ir.normalize(s)]:[]})}function on(t,n){let e=s=>en(s).filter(
r=>r.some(i=>/^(npm|pnpm|yarn|bun|turbo|run-[sp]|npm-run-all|--run)$/.test(i))).flat().flatMap(r=>r==="t"?["test"]:[r]).flatMap(r=>[`pre${r}`,r,`post${r}`]),o=new Set(t.flatMap(e));for(let s of o)if(Object.
hasOwn(n,s))for(let r of e(String(n[s])))o.add(r);return[...o]}var Zt=(...t)=>new RegExp(t.map(({source:n})=>n).join("|"),"gm"),Nr=Zt(/(?<![\w.])(?:t\.)?[xf]?(?:test|it|specify)(?:\.\w+)*\s*[(`]/,/^[ \t]*(?:it|specify|test|@test) ["']/,/^[ \t]*(?:async )?def test/,
/^func (?:Test|Fuzz|Example)|\bt\.Run\(|\bDeno\.test\(/,/#\[(?:\w+::)?test\b|@(?:Parameterized)?Test\b|\[(?:Fact|Theory|Test|TestMethod)\b|\bfunction test\w/),Mr=Zt(/\b(?:debug_)?[aA]ssert\w*[ .(!]/,/\bexpect(?:\.\w+)?\s*[({]|\.should\b|\bpytest\.raises\(|\brequire\.[A-Z]/,
/(?<![\w.])(?:equal|strictEqual|deepEqual|deepStrictEqual|notEqual|ok|throws|rejects|match)\(/,/\bt\.(?:Error|Fatal|Fail|is|not|true|false|equal|deepEqual|ok|throws)\w*\(/,/\bthrow new \w*Error|\bexit[ (]1\b|\bgrep -\w*q|^[ \t]*(?:\[\[? |test [-"$]|diff |cmp )/),
Gr=Zt(/\b(?:assert(?:\.ok|True|!)?|expect)[ (]\s*(?:true|True|1)\s*(?:\)|,|$)/,/\bassert\.?\w*[eE]q\w*!?\(\s*([\w'"]+),\s*\1\s*\)/),Fr=Zt(/\b(?:test|it|describe|suite|context|t|this)(?:\.\w+)*\.(?:skip|skipIf|runIf|todo|fails|failing|fixme)\b/,
/(?<![\w.])x(?:it|test|describe|context|specify)\b\s*[("']|\bskip\s*:\s*(?:true|['"`])/,/\b(?:test|it|describe|suite)\(\s*(?:(?:'[^'\n]*'|"[^"\n]*"|`[^`\n]*`),\s*)?\{[^{}]*\b(?:skip|todo)\s*:(?!\s*false)/,
/\bif\b.*\b(?:process\.env|os\.environ|os\.[gG]etenv)\b.*\s+return\s*;?\s*\}?$/,/\bpytest\.(?:mark\.)?(?:skip|xfail|importorskip)|@(?:unittest\.)?(?:skip|expectedFailure)|\b[sS]kipTest\b/,/\bt\.Skip|#\[ignore\b|@(?:Disabled|Ignore)\b|\bmarkTestSkipped\b|^[ \t]*(?:skip|pending)(?:$| ["'])/,
/\bexit[ (]0\b|\bif\s*\(\s*(?:false|0)\s*\)|\bif False:|(?:=>|\))\s*\{\s*return\s*(?:;|$)|\):\s*return$/),jr=Zt(/\b(?:test|it|describe|suite|context)(?:\.\w+)*\.only\b/,/(?<![\w.])f(?:it|describe)\s*\(\s*['"`]/,
/\bonly\s*:\s*true/),Br=/"""[\s\S]*?"""|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|\/\*[\s\S]*?\*\/|(?<![:\\])\/\/.*|(?:^|[ \t])#(?![[\w]).*|^[ \t]*#\w.*/gm,Wr=/^[ \t]*(?:import\b|from \S+ import\b|use |(?:const|let|var) .*= require\([^)]*\)[.\w]*;?$).*/gm;
function tt(t){let n=sn(t).replace(Wr,o=>o.includes(";")?o.slice(o.indexOf(";")):""),e=o=>n.match(o)?.length??0;return{tests:e(Nr),assertions:e(Mr)-e(Gr),skips:e(Fr),onlys:e(jr)}}function sn(t){return t.
replace(Br,n=>/^["']/.test(n)&&!n.startsWith('"""')?n:"")}var Dr=`)( not a test
`;async function zo(t,n,e){let{tree:o}=t.options.workspace,s=[...n].filter(([,p])=>tt(`${nt(o.absolute(p))}`).tests>0);if(s.length===0||e.length===0)return[];let r=e.some(Ot)?e.filter(Ot):e,i=await o.
writeTree(),a=async p=>{await o.overwrite(p.map(d=>({path:d,content:Dr})));let u=await t.gates.run(r,{note:"moved tests broken, should fail",expectFailure:!0});return await o.restore(i),u.some(({status:d})=>d===
"failed")};return!await a(s.map(([,p])=>p))&&await a(s.map(([p])=>p))?s.map(([p,u])=>({path:p,how:`was moved to ${u}, where no gate runs it`})):[]}async function Jo(t,n,e,o){let{workspace:s,config:r}=t.options,{isTest:i}=dt(r),a=V(n.changes);if(a.every(he))return{flags:[]};let c=R=>({flags:[{kind:"unproven",text:R}]}),p=(R,$)=>o?c(R):{refusal:{reason:`${R}\
 In tdd mode, ${$}.`}};if(e.length===0)return p("No gate runs any test.","first set up a test runner that the project's usual test command starts");let u=R=>c(`The gate "${R}" was not green before, so\
 its failing on the old code proves nothing.`);if(!a.some(i)){if(await qr(s.tree,n))return c("Its tests are inside source files, so they cannot be run on the old code.");let[R]=t.redGates;return R?u(R.
name):p("The work has no test.","write a test that fails without the change")}let d=await s.tree.writeTree();await s.tree.takeFrom(n.start,a.filter(R=>!i(R)));let h=await t.gates.run(e,{note:"old code\
, should fail",expectFailure:!0});await s.tree.restore(d);let l=h.filter(({status:R})=>R==="failed");if(l.length===0)return p("The work's tests pass on the old code too.","a test must fail without the\
 change");let b=R=>t.baseline?.some($=>$.name===R&&$.status!=="failed")??!1;return l.some(({name:R})=>b(R))?{flags:[],proven:!0}:u(l[0]?.name)}async function qr(t,{start:n,changes:e}){for(let o of V(e).
filter(s=>s.endsWith(".rs"))){let[s,r]=[await t.git.fileAt(n,o),nt(t.absolute(o))];if(tt(`${r??""}`).tests>tt(`${s??""}`).tests)return!0}return!1}async function Vo(t,n,e,o,s){let r=t.options.config["test-changes"]==="forbid",i=(r?[]:s?.testChanges??[]).filter(({file:h,reason:l})=>h&&l),a=h=>i.find(({file:l})=>[h,e.moves.get(h)??h].some(ge([l])))?.
reason,c=(h,l)=>({refusal:{reason:`The work changes what the tests demand: ${h}. ${r?"This project forbids that (test-changes: forbid), so leave the tests as they were.":`Put that back or, if the task\
 needs it, give the file and the reason in the report's "testChanges".`}`,output:l}}),p=e.weakenings.filter(({path:h})=>!a(h));if(p.length>0)return c(I(p.map(({path:h,how:l})=>`${h} ${l}`)));let u=new Map(
e.weakenings.map(({path:h,how:l})=>[h,l])),d=await Xo(t,n,e,e.touched,o);if(d.length>0){let h=e.touched.filter(({path:l})=>!a(l));if(h.length<e.touched.length&&(d=await Xo(t,n,e,h,o)),d.length>0){let l=I(
h.map(({path:b})=>b));return c(`with ${l} as before, the gate "${d[0]?.name}" fails`,Lt(d).output)}for(let{path:l}of e.touched)a(l)&&!u.has(l)&&u.set(l,"was changed")}return{flags:[...u].map(([h,l])=>({
kind:"test-change",text:`${h} ${l}. Reason: ${a(h)}`}))}}async function Xo(t,n,e,o,s){if(o.length===0||s.length===0)return[];let{tree:r}=t.options.workspace,i=await r.writeTree(),a=o.filter(({asItWas:d})=>d===
void 0).map(({path:d})=>d),c=a.flatMap(d=>e.moves.get(d)??[]),p=o.length===e.touched.length?e.added:[];await r.takeFrom(n.start,[...new Set([...a,...c,...p])]),await r.overwrite(o.flatMap(({path:d,asItWas:h})=>h===
void 0?[]:{path:d,content:h}));let u=await t.gates.run(s,{note:"old tests"});return await r.restore(i),u.filter(({status:d})=>d==="failed")}import{posix as rn}from"node:path";var Zo=/^((vitest|jest|playwright|cypress|ava|karma|wdio)\.(config|conf|workspace|setup)\..+|vite\.config\..+|\.(mocharc|nycrc|c8rc|taprc).*|pytest\.ini|conftest\.py|\.coveragerc|noxfile\.py|phpunit\.xml.*|\.rspec|nextest\.toml|bunfig\.toml)$/,
Ur=/^(package\.json|pyproject\.toml|setup\.cfg|tox\.ini|\.npmrc|pom\.xml|build\.gradle(\.kts)?|Cargo\.toml)$/,Qo=["jest","mocha","ava","c8","nyc","tap"],Yo=/^\[(?:tool[.:])?pytest[^\n]*\n(?:(?!\[)[^\n]*\n?)*/m,
cn=/\bexit[ (]+0\b|\|\|\s*(true|:|echo|exit\s*$)|;\s*true\b|set \+e|&\s*$(?<!&&\s*)/gm,ts=/\b(exclude|ignore|skip|deselect|collect_ignore\w*|pytest_ignore_collect|pytest_collection_modifyitems|testPathIgnorePatterns|testNamePattern|passWithNoTests|grep)\b|--test-(name-pattern|skip-pattern|only)|--co(llect-only)?\b|--dry-run|--help|--version|\s-[kt]\s/gi,
Kr=/script-shell|node-options|skipTests|maven\.test\.skip|testFailureIgnore|ignoreFailures|\b(auto)?tests?\s*=\s*false|enabled\s*=\s*false/g;function pn(t){return Zo.test(rn.basename(t))||Ur.test(rn.basename(
t))}function es(t,n,e){let{path:o,before:s,after:r}=t,i=rn.basename(o);if(e)return t.kind==="added"?void 0:{path:o,weakened:Xr(t)};if(i==="package.json")return t.kind==="added"?void 0:zr(t,n);if(Zo.test(
i))return{path:o,weakened:an(s,r)};let[a="",c=""]=[s,r].map(u=>Yo.exec(u)?.[0].trim());if(a!==c)return{path:o,asItWas:`${r.replace(Yo,"")}
${a}
`,weakened:an(a,c)};let p=mt(Kr,s,r);return p?{path:o,weakened:`now has "${p}"`}:void 0}function zr({path:t,before:n,after:e},o){let[s,r]=[Ut(n),Ut(e)],i=(l,b)=>String(l.scripts?.[b]??""),a=on(o,s.scripts??
{}).filter(l=>i(s,l)!==i(r,l)),[c="",p=""]=[s,r].map(l=>JSON.stringify(Qo.map(b=>l[b])));if(a.length===0&&c===p)return;let u=a.filter(l=>!Jr(i(s,l),i(r,l))),d=Object.fromEntries(["scripts",...Qo].map(
l=>[l,s[l]])),h=/^[ \t]+/m.exec(e)?.[0];return{path:t,asItWas:`${JSON.stringify({...r,...d},null,h)}
`,weakened:u.length>0?`rewrites the script "${u[0]}"`:an(c,p),rewrites:u}}function Jr(t,n){if(mt(cn,t,n)||mt(ts,t,n)||mt(/[;#|]/g,t,n))return!1;let e=s=>s.split("&&").map(r=>r.split(/\s+/).filter(Boolean)),
o=(s,r)=>{let i=s.slice(1).some(a=>/^[^-].*[./*]/.test(a));return s[0]===r[0]&&s.every(a=>r.includes(a))&&(i||r.every(a=>s.includes(a)||/^(-|\d)/.test(a)))};return e(t).every(s=>s.length===0||e(n).some(
r=>o(s,r)))}function Xr({before:t,after:n}){let e=mt(cn,t,n);if(e)return`is run by a gate, and now has "${e}"`;let o=a=>sn(a).split(`
`).filter(c=>/\w/.test(c)),s=a=>!/^\s*(@?echo\b|true\b|console\.log\(|print\(|#!|set -)/.test(a),[r=0,i=0]=[t,n].map(a=>o(a).filter(s).length);return i<r?"is run by a gate, and now does less":void 0}function an(t,n){
let e=mt(ts,t,n)??mt(cn,t,n)??mt(/\b(include|testMatch|testRegex|testpaths)\b/g,t,t?n:"");return e&&`now has "${e}", which can leave tests out`}function mt(t,n,e){let[o=[],s=[]]=[n,e].map(r=>[...r.match(
t)??[]]);return s.length>o.length?(s.find(r=>!o.includes(r))??s[0])?.trim():void 0}import{posix as un}from"node:path";function ns(t){let n=t.filter(({kind:c})=>c==="added"),e=new Map,o=[],r=t.flatMap(c=>{if(c.kind!=="deleted")return c.kind==="added"?[]:[c];let[p]=n.splice(Vr(n,u=>Qr(c,u)),1);return p?e.set(c.path,p.path):
o.push({path:c.path,how:"was deleted"}),[{...c,after:p?.after??""}]}).map(({path:c,before:p,after:u})=>({path:c,before:tt(p),after:tt(u)})),i=n.map(({path:c,after:p})=>({path:c,before:tt(""),after:tt(
p)})),a=(c,p)=>p.reduce((u,{before:d,after:h})=>u+h[c]-d[c],0);for(let c of[...r,...i]){let{path:p,before:u,after:d}=c;if(o.some(l=>l.path===p))continue;let h=["tests","assertions"].find(l=>d[l]<u[l]&&
a(l,[...r,...i])<0);h?o.push({path:p,how:`has fewer ${h} (${d[h]}, was ${u[h]})`}):d.onlys>u.onlys?o.push({path:p,how:'adds an "only" marker'}):d.skips>u.skips&&r.includes(c)&&o.push({path:p,how:"adds\
 a skip or an early exit"})}return{weakenings:o,moves:e}}function Vr(t,n){let e=t.findIndex(n);return e<0?t.length:e}function Qr(t,n){let[e,o]=[un.basename(t.path),un.basename(n.path)],s=p=>un.extname(
p).replace(/^\.[cm]?[jt]sx?$/,".js"),r=p=>/(^|[._-])(test|spec)s?[._-]|Tests?\./.test(p);if(s(e)!==s(o)||r(e)&&!r(o))return!1;if(e===o)return!0;let i=p=>p.split(`
`).map(u=>u.trim()).filter(u=>u.length>3),a=new Set(i(n.after)),c=i(t.before);return c.filter(p=>a.has(p)).length>c.length/2||t.before===n.after}async function ss({workspace:t,config:n},e,o,s){let{tree:r}=t,{isTest:i}=dt(n),a=async k=>`${(e.changes.some(x=>x.path===k)?await r.git.fileAt(e.start,k):at(r.absolute(k)))??""}`,{commands:c,called:p}=await Ko(
o,a),u=async k=>{let E=k.kind==="added"?"":await r.git.fileAt(s.includes(k.path)?r.head:e.start,k.path);return{...k,before:`${E??""}`,after:`${nt(r.absolute(k.path))??""}`}},d=[];for(let k of e.changes){
let{path:E}=k;(i(E)||pn(E)||p.has(E)||E.endsWith(".rs"))&&d.push(await u(k))}let h=d.filter(({path:k})=>i(k)),l=d.filter(({path:k,before:E,after:L})=>!i(k)&&k.endsWith(".rs")&&/#\[cfg\(test\)\]/.test(
E+L)),{weakenings:b,moves:R}=ns([...h,...l]),$=h.filter(({kind:k})=>k==="added"),S=d.flatMap(k=>{let{path:E,before:L,after:x}=k,v=k.kind==="modified"&&tn(E,L)&&(os(L,x)||/set \+e/.test(x)),f=p.has(E)&&
(!i(E)||v);return(f||pn(E)?es(k,c,f):void 0)??[]}),T=k=>i(k)||p.has(k)&&/test|spec/i.test(k);S.length>0&&$.length>0&&!(await It(r.git,e.start)).some(T)&&(S=S.filter(({path:k,rewrites:E=[]})=>p.has(k)||
E.some(L=>!/test|spec/.test(L))));let A=h.filter(({path:k,kind:E})=>E!=="added"&&!S.some(L=>L.path===k));return{weakenings:[...b,...S.flatMap(({path:k,weakened:E})=>E?[{path:k,how:E}]:[])],touched:[...A.
map(({path:k})=>({path:k})),...S].filter(({path:k})=>!s.includes(k)),rewritten:A.filter(({path:k,before:E,after:L})=>os(E,h.find(x=>x.path===R.get(k))?.after??L)).map(({path:k})=>k),moves:R,added:V($.
filter(({after:k})=>S.length>0||Yr(k)))}}function Yr(t){let{tests:n,assertions:e}=tt(t);return n+e>0}function os(t,n){let e=new Set(n.split(`
`).map(o=>o.trim()));return t.split(`
`).some(o=>/\w/.test(o)&&!/^\s*(import|from|use) |require\(/.test(o)&&!e.has(o.trim()))}async function ln(t,n){let{task:e,work:o,report:s,conflicts:r}=n,{config:i}=t.options,a={result:"rejected",flags:[],project:[],verify:[]},c=Zr(t,n);if(c)return{...a,...c};let p=await t.setup.ensure();
if(p)return{...a,...p};let u=o.changes.length>0||r!==void 0,d=u?s?.status==="progress"&&!r?"progress":"passed":"no-change",h=t.projectGates(n.seenGates),l=e.verify.map((A,k)=>({name:k===0?"verify":`ve\
rify ${k+1}`,command:A})),b=await t.gates.run(d==="progress"?h:[...h,...l],{rounds:it[i.mode].gateRounds}),R=await Wo(t,o,b);if(R)return ln(t,{...n,work:R});a.project=b.slice(0,h.length),a.verify=b.slice(
h.length);let $=({name:A})=>t.redGates.some(k=>k.name===A),S=A=>a.project.includes(A)&&u&&(e.gatesLater||d==="progress"&&$(A)),T=b.filter(A=>A.status==="failed"&&!S(A));if(T.length>0){let{reason:A,output:k}=Lt(
T);return{...a,output:k,reason:T.some($)?`${A} It was red before too, and no task is ticked until it is mended.`:A}}let O=ei(b,d);if(u&&i["test-changes"]!=="allow"){let A=await ti(t,n,a,l);if(A.refusal)
return{...a,...A.refusal};O.push(...A.flags)}if(u&&it[i.mode].testsFirst&&!r&&!n.isProven){let A=await Jo(t,o,h.length>0?h:l,n.isFeedback);if(A.refusal)return{...a,...A.refusal};O.push(...A.flags),a.proven=
A.proven}return{...a,result:d,flags:O}}function Zr({options:t},{work:n,report:e,conflicts:o}){let s=u=>({result:"rejected",reason:u});if(n.refusal)return s(n.refusal);let r=u=>/^(<{7}|>{7}) /m.test(`${nt(
t.workspace.tree.absolute(u))}`),i=o?.filter(r)??[],a=i.filter(dt(t.config).isProtected);if(a.length>0)return{result:"blocked",reason:`The conflict is in ${I(a)}, which Ralph may not change. Merge the\
 base by hand.`};if(i.length>0)return s(`Conflict markers are left in ${I(i)}.`);let c=e?[]:(o??[]).filter(u=>!V(n.changes).includes(u));if(c.length>0)return s(`The conflict in ${I(c)} has no markers,\
 and was left as it was. Look at both sides with git, and choose one. If it is right as it is, say so in the report.`);if(n.changes.length===0&&!o){if(n.offer)return{result:"blocked",reason:"The work \
changes only protected paths, so a person must apply it."};if(e?.status!=="no-change")return s('The agent changed nothing. If the task needs no change, the report must say "no-change".')}let p=it[t.config.
mode].docsOnly&&!o?V(n.changes).filter(u=>!he(u)):[];return p.length>0?s(`In explore mode only documentation may change. Put back: ${I(p)}.`):void 0}async function ti(t,n,e,o){let{work:s,report:r,conflicts:i=[]}=n,
a=e.project.filter(({name:l})=>t.baseline?.some(b=>b.name===l)),c=await ss(t.options,s,{project:a,verify:o},i),p=a.filter(({status:l})=>l!=="failed");p.length<a.length&&c.weakenings.push(...c.rewritten.
map(l=>({path:l,how:"was rewritten while a gate is red"})));let u=p.filter(({name:l})=>!l.includes("coverage")),d=({command:l})=>c.touched.some(({path:b})=>nn(l).includes(b)),h=u.some(Ot)?[...u,...e.verify.
filter(d)]:[...p,...e.verify.filter(l=>d(l)||Ot(l))];return c.weakenings.push(...await zo(t,c.moves,h)),Vo(t,s,c,h,r)}function ei(t,n){let e=s=>t.filter(r=>r.status===s).map(({name:r})=>`"${r}"`),o=e(
"flaky").map(s=>({kind:"flaky",text:`The gate ${s} failed, and passed when tried again.`}));return n==="progress"||(t.length===0&&o.push({kind:"unverified",text:"There is no gate, so nothing checked t\
his work."}),e("failed").length>0&&o.push({kind:"unverified",text:`The plan lets this task leave ${I(e("failed"))} red.`})),o}var ni=/\\.|(?<!`)(`+)(?!`)[\s\S]*?(?<!`)\1(?!`)/.source,is=/<!--(?:-?>|[\s\S]*?-->)/.source,oi=new RegExp([ni,is,/<\?[\s\S]*?\?>|<!\[CDATA\[[\s\S]*?\]\]>|<![A-Za-z][^>]*>/.source].join("|"),"g"),si=new RegExp(
`${is}|<(?:\\?|!(?!--))[^>]*>`,"g"),ri=5,ii=/^[^[]*\[([^\]]+)\]:\s*(\S*)/,ai={paragraph_open:"prose",heading_open:"prose",tr_open:"row",html_block:"html",fence:"code",code_block:"code"};function te(t){
let n=lt(t);for(let e=0;e<ri;e++){let o=ci(n);if(o===n)return n.trim();n=o}return n.replace(/<[!?][\s\S]*/,"").trim()}function rs(t){return t.replace(oi,n=>n.startsWith("<")?"":n)}function ci(t){let n=[];
for(let{kind:e,text:o}of pi(t)){if(e==="code"&&n.push(o),e==="prose"&&n.push(rs(o)),e==="row"&&n.push(o.split(/(?<!\\)\|/).map(rs).join("|")),e==="between"&&n.push(ui(o,t)),e!=="html")continue;let s=o.
replace(si,"");if(n.push(s.replace(/<[!?][\s\S]*/,"")),s.includes("<!--"))break}return n.join(`
`)}function pi(t){let n=t.split(`
`),e=[],o=0,s=(r,i)=>{i>o&&e.push({kind:r,text:n.slice(o,i).join(`
`)}),o=Math.max(o,i)};for(let{type:r,map:i}of jn.parse(t,{})){let a=ai[r];!a||!i||(s("between",i[0]),s(a,i[1]))}return s("between",n.length),e}function ui(t,n){let e=(r,i)=>!/^(#|<>)/.test(i)&&n.toLowerCase().
split(`[${r.toLowerCase()}]`,3).length>2,o=!1;return t.split(`
`).map(r=>{let[,i,a=""]=ii.exec(r)??[];return(i||!r.trim())&&(o=i!==void 0&&!e(i,a)),o?"":r}).join(`
`)}var as=5,cs=20,li=300;function ps(t,n){if(n.length===0)return[];let{plan:e,journal:o}=t.books,s=fn(n,"agent",e?.tasks.map(({title:a})=>a)??[]),r=G(bt(o,Zn),"task").filter(({origin:a})=>a==="agent").length,
i=Math.max(0,Math.min(as,cs-r));if(s.length>i){let a=I(s.slice(i).map(({title:c})=>`"${c}"`));t.notice("warning",`Agents may add ${as} tasks an iteration and ${cs} a request. Not added: ${a}.`)}return s.
slice(0,i)}function fn(t,n,e){let o=new Set(e.map(At));return t.flatMap(s=>{let r=te(s).replace(/^[-*]\s+(\[.?\]\s+)?/,""),i=K(r,li);return!At(i)||o.has(At(i))?[]:(o.add(At(i)),[{title:i,origin:n,details:i===
K(r)?void 0:r}])})}function At(t){return t.toLowerCase().replace(/[^\p{L}\p{N}]+/gu," ").trim()}import{existsSync as Ai}from"node:fs";import{join as Ei}from"node:path";var fi=75,us=2*1024*1024,di=64*1024;async function ls(t,n,e){let{request:o,prompt:s,timeout:r}=e,i=ki(e.onActivity);if(!t.cli){let{code:S,endedBy:T,output:O}=await n.run({argv:e.extraArgs.length>0?[...n.
shell(`${t.command} "$@"`),"agent",...e.extraArgs]:n.shell(t.command),env:o.env,input:s,timeout:r,signal:e.signal,onLines:A=>i({kind:"output",text:A})});return{endedBy:T,fault:hi(S),usage:{},output:O}}
o.effort&&!t.cli.takesEffort&&i({kind:"output",text:`${t.cli.title} has no effort setting, so "effort" is ignored. Use "model".`});let{args:a,env:c}=t.cli.invocation(o,e.extraArgs),p=t.cli.reader(),u=new AbortController,
d,h="",l=S=>{h=Nn(h,S),i({kind:"output",text:S})},b=S=>{i(S),S.kind==="usage"&&(S.cost??0)>o.budget&&(d??={kind:"budget",message:"The agent went over its budget."})},{code:R,endedBy:$}=await n.run({argv:[
t.path,...a],env:{...o.env,...c},input:mi(s),timeout:r,idleTimeout:e.idleTimeout,signal:AbortSignal.any([e.signal,u.signal]),onLines(S,T){T==="stderr"||!S.includes("{")?l(S):gi(S,p,b,l),d??=p.hopeless(),
d&&u.abort()}});return{endedBy:d?void 0:$,fault:d??p.fault(R),usage:p.usage(),output:h.trimEnd()}}function mi(t){return t.replace(/(?<=^|\s)@(?=[\w./~"])/g,"\\@").replace(/^(?=\s*\/)/,`Your instructio\
ns:

`)}function gi(t,n,e,o){for(let s of t.split(`
`).filter(Boolean))try{for(let r of n.read(JSON.parse(s)))e(r)}catch{o(`${s}
`)}}function hi(t){if(t!==0)return t===fi?{kind:"paused",message:"The agent reported a usage limit (exit code 75)."}:t===126||t===127?{kind:"error",message:"agent-command could not be started. Check t\
hat its program is installed and executable."}:{kind:"failed",message:t===void 0?"The agent was killed.":`The agent exited with code ${t}.`}}function ki(t){let n=0;return e=>{if(e.kind==="usage")return t(
e);if(n>us)return;let o=ft(e.text,e.kind==="tool-result"?2e3:di);n+=o.length+1,t({...e,text:o}),n>us&&t({kind:"output",text:"The agent has printed over 2 MiB. The rest is not shown here."})}}var fs=["done","progress","no-change","blocked"],gt=_e("must be text").trim(),ds=bn([gt.transform(t=>[t]),re(gt)],"must be a list of texts").transform(t=>t.filter(Boolean)),yi=ie({status:_e("must be t\
ext").trim().toLowerCase().pipe(Rn(fs,{error:({input:t})=>`cannot be "${t}". ${kn(String(t),fs)}`})),title:gt,summary:gt,learnings:ds,question:gt,newTasks:ds,testChanges:re(ie({file:gt,reason:gt}),'mu\
st be a list of { "file", "reason" }'),mustHaves:re(ie({text:gt,met:wn("must be true or false")}),'must be a list of { "text", "met" }')}).partial();function ms(t,n){let e=yn(se(t).text).trim().replace(
/^```\w*\s([\s\S]*)```$/,"$1"),o;try{o=JSON.parse(e,(i,a)=>typeof a=="string"?n(a):a??void 0)}catch(i){throw new U(`The report is not valid JSON: ${n(_t(i))}. Write one JSON object.`)}let s=yi.safeParse(
o);if(s.success)return s.data;let r=s.error.issues.map(({path:i,message:a})=>i.length===0?"it must be one JSON object":`"${i.join(".")}" ${a}`);throw new U(`The report is not valid: ${r.slice(0,5).join(
"; ")}`)}var ee={guidance:3e3,learnings:3e3,flags:1500,goal:16e3};function hs(t,n){let{phase:e,title:o,attempt:s,task:r}=t,{config:i,templates:a,books:c}=n,{paths:p,journal:u,plan:d}=c,h=e==="review"&&it[i.mode].
mustHaves;return _n(a[e],{mode:pt(`This work is in ${i.mode} mode`,Cn(i.mode,e)),goal:wi(c),criteria:h?pt("Must-haves",gs(dn(d))):pt("Criteria for the whole goal",gs(d?.criteria??[])),task:te(o),details:te(
r?.details??""),attempt:String(s),gates:bi(t,n),failure:Ri(t,n),guidance:pt("Guidance from the maintainers, newest last",Ti(u)),learnings:pt("What earlier iterations learned",mn(xi(u),ee.learnings).join(
`
`)),flags:e==="review"?pt("Flagged by the loop",Si(c)):"",base:n.base,spec_file:p.spec,plan_file:p.plan,progress_file:p.progress,report_file:n.reportFile})}function dn(t){let n=t?.tasks.filter(({state:e})=>e!==
"skipped").flatMap(({mustHaves:e})=>e);return[...new Set([...t?.criteria??[],...n??[]])]}function wi(t){let n=lt(Bn(t.text(t.paths.spec))),e=n.length>ee.goal?", which has the rest":"";return n&&pt("Th\
e goal",`From \`${t.paths.spec}\`${e}:

${Ct(ft(n,ee.goal),"markdown")}`)}function bi({task:t},{gates:n,redGates:e}){let o=[...n.map(({command:r})=>r),...t?.verify??[]],s=[o.length>0?`The loop runs these, and each must exit 0:

${Ct(o.join(`
`),"sh")}`:"There is no gate yet. The loop picks up the usual test command of the project once it has one.",t?.gatesLater&&"The plan lets this task leave the project's gates red."];if(e.length>0){let{
reason:r,output:i}=Lt(e),a=t?"Mend that too, and report `progress` if it takes more than one iteration.":"The first task must mend that.";s.push(`Already red, before your work: ${r} No task is ticked \
until the gates are green. ${a}`,Ct(i))}return pt("Gates",s.filter(Boolean).join(`

`))}function Ri({phase:t,title:n},{books:e,hasEarlierWork:o}){let s=Pt(e.journal,t,n),r=s.at(-1);if(!r)return"";let i=s.findLast(({result:c})=>c!=="interrupted")??r,a=[ot(i.result)?"The last iteration\
 made progress, and its work is committed.":`The last attempt ended as \`${i.result}\`. ${i.reason??""}`,i.output&&Ct(i.output),i.summary&&`Its own summary: ${K(i.summary,600)}`,i.question&&`It asked \
this, and the guidance below may answer it: ${ft(i.question,1e3)}`,o&&"Its work is in your files, uncommitted. Mend it, or throw it away. If it is already right, check it and say `done` in your report\
."];return pt("Earlier work on this",a.filter(Boolean).join(`

`))}function Ti(t){let n=G(t,"request").flatMap(({guidance:s,by:r})=>s?[`${r??"A maintainer"} wrote:

${Ct(s)}`]:[]),e=t.findLastIndex(s=>s.type==="iteration"&&s.result!=="interrupted"),o=G(t.slice(e+1),"request").filter(({guidance:s})=>s).length;return[...mn(n.slice(0,n.length-o),ee.guidance),...n.slice(
n.length-o)].join(`

`)}function xi(t){let n=G(t.slice(-200),"iteration").flatMap(({learnings:e=[]})=>e.map(o=>`- ${o}`));return[...new Set(n.reverse())].reverse()}function Si({plan:t,journal:n,paths:e}){let s=so(t?.tasks??
[],n).tasks.flatMap(i=>i.flags).toSorted((i,a)=>+(i.kind==="test-change")-+(a.kind==="test-change")).map(({kind:i,text:a})=>`- ${i}: ${K(a)}`),r=mn(s,ee.flags);return[...r,...r.length<s.length?[`- Rea\
d the others in \`${e.progress}\`, on its "Flag:" lines.`]:[]].join(`
`)}function mn(t,n){let e=n,o=t.findLastIndex(s=>(e-=Buffer.byteLength(s)+2,e<0));return t.slice(o+1)}function pt(t,n){return n&&`## ${t}

${n}`}function gs(t){return t.map(n=>`- ${K(n)}`).join(`
`)}var $i=.1;function ne(t){return Ei(t,"report.json")}async function Wt(t,n,e=!1){let{phase:o,title:s,attempt:r}=n,{workspace:i,config:a,paths:c,templates:p,emit:u}=t.options,{scratch:d,environments:h,tree:l}=i,
{books:b,base:R,referee:$}=t,S={config:a,templates:p,books:b,base:R,gates:$.baseline??[],redGates:$.redGates},T=h.secrets.redact(hs(n,{...S,reportFile:ne(d),hasEarlierWork:e})),[O,A]=[Oe(a.model,r),Oe(
a.effort,r)],k={...h.agent,GIT_COMMITTER_EMAIL:Un,RALPH_PHASE:o,RALPH_TASK:K(s,4e3),RALPH_ATTEMPT:String(r),RALPH_PLAN:l.absolute(c.plan),RALPH_REPORT:ne(d),RALPH_MODEL:O,RALPH_EFFORT:A};J(ne(d),void 0),
i.transcript.write(`${T}
`);let E=performance.now(),L=await ls(t.agent,i.sandbox,{request:{model:O,effort:A,budget:a["max-cost"]-t.used.cost,shellTimeout:a["gate-timeout"],scratch:d,env:k},prompt:T,extraArgs:a["agent-args"]??
[],timeout:a["iteration-timeout"],idleTimeout:a["idle-timeout"],signal:t.signal,onActivity:m=>u({type:"agent",...m})}),{tokens:x,contextShare:v=0}=L.usage;v>.5&&t.notice("warning",`This iteration used\
 ${Math.round(v*100)}% of the model's context. Smaller tasks get better work.`);let{report:f,fault:q}=vi(t),j={summary:f?.summary&&ft(f.summary,1500),learnings:f?.learnings?.slice(0,10).map(m=>K(m,400))};
t.unrecorded={facts:{model:O,effort:A,tokens:x,...Oi(t,L,performance.now()-E),...j}};let F=_i(t,L)??(q?{result:"rejected",reason:q}:Ci(t,f));return{report:f,ruling:F}}function vi({options:t}){let{scratch:n,
environments:e}=t.workspace;try{let o=at(ne(n),{what:"The report",bytes:qt.reportBytes});return o?{report:ms(o,s=>e.secrets.redact(lt(s)))}:Ai(ne(n))?{fault:"The report is not a file. Write one JSON o\
bject to it."}:{}}catch(o){if(o instanceof U)return{fault:o.message};throw o}}function _i(t,{endedBy:n,fault:e,output:o}){let{config:s}=t.options,r=c=>(t.halt=c,{result:"interrupted",reason:c.reason});
if(n==="abort"&&t.interruption)return r(t.interruption);if(n){let[c,p]=n==="idle"?["was silent for","idle-timeout"]:["did not finish within","iteration-timeout"];return{result:"timed-out",reason:`The \
agent ${c} ${p} (${ue(s[p]/1e3)}).`,output:o||void 0}}if(!e)return;let i=K(e.message,600);if(e.kind==="failed")return{result:"failed",reason:i,output:o||void 0};if(e.kind==="budget")return r(Je(s,t.books.
journal));if(e.kind==="error")return r({outcome:"error",reason:i,detail:o||void 0});let{resumeAt:a}=e;return r({outcome:"paused",reason:a?`${i} It resets at ${Ln(a)}.`:i,resumeAt:a})}function Ci(t,n){
if(n?.status!=="blocked")return;let e=ft(n.question||n.summary||"The agent says that it is blocked, but not why.",4e3);return t.halt={outcome:"waiting",cause:"question",reason:"The agent has a questio\
n.",detail:e},{result:"blocked",question:e}}function Oi(t,{usage:n,fault:e,endedBy:o},s){if(n.cost!==void 0||!t.agent?.cli?.reportsCost)return{cost:n.cost,estimated:n.estimated};if(!o&&(e?.kind==="err\
or"||e?.kind==="paused"))return{cost:0};let r=G(t.books.journal,"iteration").flatMap(({cost:a,estimated:c})=>a&&!c?[a]:[]);return{cost:r.reduce((a,c)=>a+c,0)/r.length||Math.max(.01,s/6e4*$i),estimated:!0}}var Li=3;async function ys(t,n){let e=n.task,{tree:o}=t.options.workspace,s=await ks(t,e),r=await Ii(t,e,s),i=await Wt(t,n,r!==void 0),a=await Ze(t.referee,s.tree,e),{offer:c}=a,p=r!==void 0&&!i.report&&
!c&&!a.refusal&&await o.writeTree()===r,u=i.ruling??(p?Pi(t,e):void 0),d=t.options.remote?await Yt(o,s.tree):void 0;return t.unrecorded.patch=d,{turn:i,conclude:async l=>{if(l>0&&!u){await ke(t);let A=t.
books.plan?.tasks.find(({title:L,state:x})=>L===e.title&&x==="open");s=await ks(t,e);let k=A?.details===e.details;k&&l<=Li&&(!d?.length||await Ye(o,s.tree,d))?a={...await Ze(t.referee,s.tree,e),offer:c}:
u={result:"interrupted",reason:`Someone else's push ${k?"conflicts with this work":"changed this task"}.`}}let b=u?void 0:await Hi(t,e,i,a,s),R=u??Ni(t,b),$=ot(R.result)||Kt(R.result);$||(d??=await Yt(
o,s.tree)),b&&$?t.referee.baseline=b.project:(u=R,await o.restore(o.head));let S=!$&&d?.length?d:void 0,T=c?[{kind:"protected",text:`Changes to ${I(c.paths)} were left out, and are offered as a patch.`}]:
[],O=[...R.flags??[],...T];return{ruling:{...R,flags:O.length>0?O:void 0,patch:S?!0:void 0},merged:$?s.merge?.commit:void 0,enter(A){let{books:k}=t;k.put(k.paths.attempt,S),c&&k.put(Sn(k.paths,A),c.patch),
Kt(R.result)&&k.mark(e.title,"done"),R.result==="blocked"&&!R.question&&k.mark(e.title,"blocked"),!(!b||!$)&&(Ke(t,b.project),k.addTasks(ps(t,i.report?.newTasks??[])))}}}}}async function ks(t,n){let{tree:e}=t.
options.workspace,o=Rt(t.books.journal,n.title),s=o?.origin==="merge"?t.baseTip??await e.git.commitOf(`${o.source}`):void 0;if(!s)return{tree:e.head};let{tree:r,conflicts:i}=await Se(e,s);await e.restore(
r);let a=i.filter(c=>c.startsWith(`${t.books.paths.folder}/`));return await e.takeFrom(e.head,a),e.shareIndex(),{tree:await e.writeTree(),merge:{commit:s,conflicts:i.filter(c=>!a.includes(c))}}}async function Ii(t,n,e){
let{books:o}=t,s=o.get(o.paths.attempt);if(!s)return;let r=fe(o.journal.filter(c=>c.type==="iteration"&&c.patch)),i=Pt(o.journal,"build",n.title).at(-1)===r,a=r&&i?await Ye(t.options.workspace.tree,e.
tree,s):void 0;if(!a){let c=ct(t.commits.get(r?.n??0)??t.options.workspace.tree.head);t.notice("info",`The last attempt's work ${i?"no longer fits":"was for another task"}. It stays in ${o.paths.attempt}\
 in commit ${c}.`)}return a}function Pi(t,n){let e="The agent left the last attempt's work untouched, and wrote no report to say that it is finished.",o=Pt(t.books.journal,"build",n.title).findLast(s=>s.
reason!==e);return{result:"rejected",reason:e,output:[o?.reason,o?.output].filter(Boolean).join(`
`)||void 0}}function Hi(t,n,{report:e},o,s){let{journal:r}=t.books,i=Pt(r,"build",n.title).some(({proven:a,result:c})=>a&&ot(c));return ln(t.referee,{task:n,work:o,report:e,seenGates:zt(r),conflicts:s.
merge?.conflicts,isProven:i,isFeedback:["review","thread","change-request","check"].includes(`${Rt(r,n.title)?.origin}`)})}function Ni(t,{result:n,reason:e,output:o,flags:s,project:r,verify:i,proven:a}){
return t.interruption?(t.halt=t.interruption,{result:"interrupted",reason:t.halt.reason}):{result:n,reason:e,output:o,flags:s,proven:a,gates:[...r,...i].map(({name:c,status:p})=>({name:c,status:p}))}}var Mi=6e4,Gi=1e3;async function Ee(t,n){let{config:e,workspace:o}=t.options;if(!e.notify)return;let s=t.signal.aborted?{timeout:Gi}:{timeout:Mi,signal:t.signal},{code:r,endedBy:i,output:a}=await o.sandbox.
runScript(e.notify,{input:io(n),...s});(r!==0||i)&&t.notice("warning",`notify ${i?"did not end in time":"failed"}. ${K(a,300)}`),await o.tree.keepOnlyNewFiles()}var Fi=["thread","change-request","check","merge"];async function bs(t,n){let{workspace:e,paths:o}=t.options,s=e.tree.absolute(o.plan),[r,i]=[t.books.plan,t.books.get(o.plan)];J(s,i??"");let a=await Wt(
t,n),c=a.ruling?void 0:ji(t,r);return await Ae(t.referee),i||J(s,void 0),{turn:a,conclude:async()=>a.ruling?{ruling:a.ruling}:typeof c!="object"?{ruling:{result:"rejected",reason:`The plan was sent ba\
ck. ${c}`}}:`${t.books.get(o.plan)}`!=`${i}`?{ruling:{result:"interrupted",reason:"Someone else changed the plan meanwhile, and theirs stays."}}:{ruling:{result:"planned",...a.report?.summary?{}:{summary:`\
Planned ${yt(c.tasks.length,"task")}.`}},enter(){t.books.setPlan(o.plan.startsWith(`${o.folder}/`)?le(c.text):c.text),t.books.addTasks(Bi(t,r?.tasks??[],c.tasks));for(let d of c.warnings)t.notice("war\
ning",d)}}}}function ji(t,n){let{workspace:e,paths:o,config:s}=t.options,r;try{let d=lt(se(Wn(e.tree.repository.root,o.plan)??Buffer.alloc(0)).text);if(!d.trim())return`Nothing was written to ${o.plan}\
.`;if(e.environments.secrets.foundIn(d))return"It holds one of this run's credentials.";r=Fn(d,o.plan)}catch(d){if(d instanceof U)return d.message;throw d}let i=d=>I(d.map(({title:h})=>`"${h}"`)),a=ws(
r.tasks,n?.tasks??[]);if(a.length>0)return`Only the loop ticks, so leave these open: ${i(a)}.`;let c=ws(n?.tasks??[],r.tasks);if(c.length>0)return`Keep the finished tasks, ticked and with their titles\
 unchanged: ${i(c)}.`;let p=(Qe(t.books.journal)?[]:n?.tasks??[]).filter(({title:d,state:h})=>h==="open"&&!r.tasks.some(l=>l.title===d&&l.state===h));if(p.length>0)return`Keep the open tasks, with the\
ir titles unchanged: ${i(p)}.`;if(!n&&!r.tasks.some(({state:d})=>d==="open"))return"It has no open task.";let u=ze(r.tasks,t.books.journal,s);return u.length>0?`In spec mode each task needs a "- Verif\
y: \`command\`" line. It is missing under ${i(u)}.`:r}function ws(t,n){let e=n.filter(({state:o})=>o==="done").map(({title:o})=>o);return t.filter(({state:o,title:s})=>o==="done"&&!(e.includes(s)&&e.splice(
e.indexOf(s),1)))}function Bi({books:t},n,e){return n.flatMap(({title:o,state:s,details:r})=>{let i=Rt(t.journal,o),a=s==="open"&&!e.some(c=>c.title===o&&c.state==="open");return i&&a&&Fi.includes(i.origin)?
[{...i,details:r}]:[]})}var gn=20;async function Rs(t,n){let e=await Wt(t,n);return await Ae(t.referee),{turn:e,conclude:async()=>e.ruling?{ruling:e.ruling}:Wi(t,e.report)}}function Wi(t,n){let e=i=>({ruling:{result:"rejecte\
d",reason:i}});if(!n)return e("The review wrote no report, so it says nothing about the work.");if(n.status==="progress")return e("The review reported that it had not finished.");let o=(n.mustHaves??[]).
map(({text:i,met:a})=>({text:K(i,300),met:a}));if(it[t.options.config.mode].mustHaves){let i=c=>n.mustHaves?.some(p=>At(p.text).includes(At(c)))??!1,a=dn(t.books.plan).filter(c=>!i(c));if(a.length>0)return e(
`The review did not answer these in "mustHaves": ${I(a.map(c=>`"${c}"`))}.`);if(o.length===0)return e(`In spec mode the review must name the goal's must-haves in "mustHaves", and answer each.`)}let s=o.
filter(({met:i})=>!i).map(({text:i})=>`Meet the must-have: ${i}`),r=fn(n.newTasks?.length?n.newTasks:s,"review",[]);return{ruling:{result:"reviewed",findings:r.map(({title:i})=>i),mustHaves:o.length>0?
o:void 0},enter(){t.books.addTasks(r.slice(0,gn)),r.length>gn&&t.notice("warning",`The review has ${r.length} findings. The first ${gn} became tasks.`)}}}var Di={plan:bs,build:ys,review:Rs};async function Ts(t,n){let{workspace:e,config:o,emit:s}=t.options,{phase:r,title:i,attempt:a}=n,c=performance.now(),p=Math.max(fe(t.books.journal)?.n??0,t.iterations.
at(-1)?.n??0)+1;e.transcript.open(`iteration-${p}`),s({type:"iteration",iteration:p,phase:r,task:i,attempt:a});let u=t.iterations.length,d=R=>{let $=Math.round((performance.now()-c)/100)/10,{facts:S}=t.
unrecorded,T={type:"iteration",n:p,phase:r,task:i,attempt:a,seconds:$,...S,...R};return t.iterations[u]=T,t.books.record(T),T},h=R=>{throw t.unrecorded.facts&&d({result:"interrupted"}),R},{turn:l,conclude:b}=await Di[r](
t,n).catch(h);for(let R=0;R<Ft;R++){let{ruling:$,merged:S,enter:T}=await b(R).catch(h),O=d($);T?.(p);let A=await xt(t,No(O,o.mode,l.report?.title),S);if(t.unpublished=A,!await Bt(t))continue;t.unpublished=
void 0,t.unrecorded={},S&&(t.base=S),t.commits.set(p,A);let k={type:"committed",iteration:p,task:i,result:O.result,commit:A,record:O};s(k),t.showSnapshot(),await Ee(t,k);return}throw jt()}var qi=200;async function hn(t){let{workspace:n,inbox:e,remote:o}=t.options;for(let s=0;s<Ft&&!t.isBranchGone;s++){let r=await e(t.books.journal);if(r.head&&r.head!==n.tree.head){let{books:c}=t;await ye(
t),t.books!==c&&(r=await e(t.books.journal))}if(r.closed&&(t.halt={outcome:"stopped",cause:"closed",reason:r.closed}),r.closed||t.isBranchGone||r.requests.length===0)return;let i=r.requests.at(-1);i?.
kind!=="stop"&&(t.agent??=await t.options.findAgent());let a=Ui(t);if(await Ki(t,JSON.parse(n.environments.secrets.redact(JSON.stringify(r)))),!((o||a)&&(await xt(t,Tt(t.hasStarted?"take up a request":
"start a run")),!await Bt(t)))){t.hasStarted=!0,t.request={from:t.iterations.length,iterations:i?.iterations},t.isBranchGone||(t.halt=i?.kind==="stop"?{outcome:"stopped",reason:`${i.by} asked Ralph to\
 stop.`}:void 0),t.showSnapshot();return}}if(!t.isBranchGone)throw jt()}function Ui({books:t,options:{goal:n}}){return!n||t.get(t.paths.spec)?!1:(t.put(t.paths.spec,le(n)),!0)}async function Ki(t,{requests:n,
tasks:e}){let{books:o}=t,s=n.find(({kind:r})=>r==="skip");for(let r of n){let i=o.plan&&Te(o.plan.tasks,o.journal),a=r.kind==="skip"?zi(t,r===s):void 0;o.record({type:"request",...r,task:a?.title}),a&&
o.mark(a.title,"skipped"),o.plan&&!i&&(r.kind==="continue"||r.kind==="local")&&r.guidance&&o.addTasks([Ji(r.guidance)])}if(n.at(-1)?.kind!=="stop"){let r=!o.plan;o.addTasks(Vi(t,[...e,...await Xi(t)])),
r&&o.plan&&o.record({type:"request",id:`${n[0]?.id}:plan`,kind:"replan"})}t.hasStarted||o.record({type:"started",base:t.base,url:t.options.url})}function zi(t,n){let{plan:e,journal:o}=t.books,s=e?.tasks??
[],r=n?t.iterations.at(-1):void 0;if(r?.phase!=="build")return Te(s,o)??s.find(({state:i})=>i==="blocked");if(!Kt(r.result))return s.find(({title:i,state:a})=>i===r.task&&a!=="done");t.notice("warning",
`"${r.task}" was done before it could be skipped, so no task was.`)}function Ji(t){let n=K(t.split(`
`)[0]??"",qi);return{title:n,origin:"guidance",details:n===t?void 0:t}}async function Xi({options:t,baseTip:n,base:e}){if(!n||n===e)return[];let{conflicts:o}=await Se(t.workspace.tree,n);if(o.length===
0)return[];let s=`The loop has begun the merge. Resolve the conflicts in ${I(o,50)}, keeping what both sides meant. A binary or deleted file has no markers: compare it with ${n}.`;return[{title:"Merge\
 the base branch and resolve its conflicts",origin:"merge",source:n,details:s}]}function Vi({books:t},n){let e=new Set(G(t.journal,"task").map(({source:s})=>s)),o=new Set(t.plan?.tasks.filter(({state:s})=>s===
"open").map(({title:s})=>s));return n.filter(({source:s,title:r,origin:i})=>!e.has(s)&&(i==="thread"||!o.has(r)))}var $e=class{options;referee;signal;iterations=[];books;agent;hasStarted=!1;halt;request={from:0};base="";baseTip;published="";publishedRecords=0;unpublished;unrecorded={};isBranchGone=!1;commits=new Map;#e;#t=new AbortController;constructor(n){
let{workspace:e,config:o,paths:s,remote:r,timeUsed:i=0,emit:a}=n;this.options=n,this.#e=performance.now()-i,setTimeout(()=>this.#t.abort(),o["max-time"]-i).unref(),this.signal=AbortSignal.any([n.signal,
this.#t.signal]),this.referee=new Pn({workspace:e,config:o,paths:s,onRunner:r!==void 0,signal:this.signal,emit:a}),this.books=new wt(e.tree.repository.root,s)}get used(){let{iterations:n,cost:e=0}=pe(
this.iterations.slice(this.request.from));return{iterations:n,cost:e,milliseconds:performance.now()-this.#e}}get interruption(){return this.options.signal.aborted?{outcome:"stopped",cause:"signal",reason:"\
The run was cancelled."}:this.#t.signal.aborted?Xe(this.options.config,this.books.journal):void 0}notice(n,e){this.options.emit({type:"notice",level:n,message:e})}showSnapshot(){let{plan:n,journal:e}=this.
books,o=this.referee.redGates.map(({name:r})=>r),s={tasks:n?.tasks??[],warnings:n?.warnings??[],journal:[...e],commits:this.commits,redGates:o};this.options.emit({type:"snapshot",snapshot:s})}};async function xs(t){let n=new $e(t);if(t.workspace.transcript.open("start"),await Mo(n),await hn(n),!n.hasStarted){Ht(n.books.journal).state==="stopped"&&n.showSnapshot();return}ta(n);let e=await Qi(
n).catch(i=>jo(n,ea(i,n))),{iterations:o,cost:s=null}=pe(n.iterations),r={type:"stopped",...e,iterations:o,cost:s};return n.showSnapshot(),await Ee(n,r),t.emit(r),r}async function Qi(t){let n=0;for(;n<
Ft;){let e=()=>!t.halt&&!t.signal.aborted&&!t.referee.baseline;if(!t.halt&&!t.signal.aborted&&await ke(t),t.signal.aborted||await hn(t),e())continue;let o=t.halt??(t.options.signal.aborted||!t.referee.
baseline?t.interruption:void 0),s=o?{kind:"stop",stop:o}:Go(await Yi(t));if(s.kind==="iterate")await Ts(t,s);else if(s.kind==="repair")Zi(t,s.title);else{if(await xe(t,s.stop))return s.stop;n+=1}}throw jt()}
async function Yi(t){let{config:n,workspace:e,paths:o}=t.options,{plan:s,planFault:r,journal:i}=t.books,c=s?.tasks.every(({state:u})=>u!=="open")?await qn(e.tree.git,t.base,e.tree.head):[],p=t.used;return{
config:n,tasks:s?.tasks,planFault:r,journal:i,redGates:t.referee.redGates.map(({name:u})=>u),changesCode:c.some(u=>!Gt(u,o)),used:t.signal.aborted?{...p,milliseconds:n["max-time"]}:p,askedIterations:t.
request.iterations}}function Zi(t,n){let{books:e,referee:o}=t,s=e.plan?.tasks.length;e.addTasks([{title:n,origin:"repair",details:`Red: ${I(o.redGates.map(({command:i})=>i))}`}]),e.plan?.tasks.some(({
state:i})=>i==="open")||(t.halt={outcome:"waiting",reason:`A gate is red, and the plan of ${s} tasks has no room for one to mend it.`}),t.showSnapshot()}function ta(t){let{config:n}=t.options;for(let o of t.
books.plan?.warnings??[])t.notice("warning",o);let e=$n(n);!e?.reportsCost&&Number.isFinite(n["max-cost"])&&!t.halt&&t.notice("info",`${e?.title??"This agent"} reports no cost, so max-cost cannot be e\
nforced. max-iterations and max-time still are.`)}function ea(t,{options:n}){let e=t instanceof et||t instanceof U,o=e?t.message:`Ralph met an unexpected fault: ${_t(t)}. Run it again, and report this\
 if it stays.`,s=t instanceof et?t.detail:e?void 0:t.stack,{secrets:r}=n.workspace.environments;return{outcome:"error",reason:r.redact(o),detail:s&&r.redact(s)}}var oa=[ae,Tn,xn];async function Bl(t){try{return await ra(t)}catch(n){if(!(n instanceof et))throw n;let e=ro(n.message,n.detail);return t.emit(e),e}}function sa(t,{paths:n,ownFiles:e=[]}){return[n.plan,
n.folder,...oa,...e].some(o=>t===o||t.startsWith(`${o}/`))}async function ra({request:t,...n}){let{repository:e,environments:o,config:s,paths:r}=n,i=c=>sa(c,n),a=await co({...n,isolation:s.isolation,mayAdopt:i});
try{let{planFault:c}=new wt(e.root,r);if(c&&t.kind==="local")throw new U(c);let p=vn(s,o.agent,e.root);return await xs({...n,workspace:a,findAgent:async()=>p,inbox:ia(t)})}finally{a.close()}}function ia(t){
let n=[{id:`local:${na()}`,...t}];return async()=>({requests:n.splice(0),tasks:[]})}export{te as a,io as b,ge as c,Gt as d,Go as e,tt as f,hs as g,Bl as h,sa as i};
