import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as ee,b as ce,c as Qe,e as Je,f as ze,g as Ze,k as Ve,l as Ye}from"./chunk-P24SQ66Y.js";import{a as qe}from"./chunk-SPBGSVQ4.js";import{a as Xe,d as _e,h as je}from"./chunk-C2ED7B3V.js";
import{k as Ue,l as We}from"./chunk-H2LBAINT.js";import{m as ye}from"./chunk-SCDW2A3X.js";import{A as me,E as Ge}from"./chunk-2OH7GQ3Y.js";import{a as ue,b as Fe,c as Ke,f as $e}from"./chunk-WUQXNAJ4.js";
import{a as Ae,b as Re,c as Ce,e as se}from"./chunk-JGDQAJ7L.js";import{b as re,d as kt}from"./chunk-G53N4F6X.js";var le=re((Bn,ot)=>{"use strict";var tt="[^\\\\/]",Mt="(?=.)",nt="[^/]",Le="(?:\\/|$)",rt="(?:^|\\/)",He=`\\.{1,2}${Le}`,Bt="(?!\\.)",Gt=`(?!${rt}${He})`,Ut=`(?!\\.{0,1}${Le})`,Wt=`(?!${He})`,Ft="[^.\\\
/]",Kt=`${nt}*?`,qt="/",st={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:Mt,QMARK:nt,END_ANCHOR:Le,DOTS_SLASH:He,NO_DOT:Bt,NO_DOTS:Gt,NO_DOT_SLASH:Ut,NO_DOTS_SLASH:Wt,
QMARK_NO_DOT:Ft,STAR:Kt,START_ANCHOR:rt,SEP:qt},Xt={...st,SLASH_LITERAL:"[\\\\/]",QMARK:tt,STAR:`${tt}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},jt={__proto__:null,alnum:"\
a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:"\
 \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};ot.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:jt,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{
__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(e){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${e.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"\
(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(e){return e===!0?Xt:st}}});var pe=re(B=>{"use strict";var{REGEX_BACKSLASH:Qt,REGEX_REMOVE_BACKSLASH:Jt,REGEX_SPECIAL_CHARS:zt,REGEX_SPECIAL_CHARS_GLOBAL:Zt}=le();B.isObject=e=>e!==null&&typeof e=="object"&&!Array.isArray(e);B.hasRegexChars=
e=>zt.test(e);B.isRegexChar=e=>e.length===1&&B.hasRegexChars(e);B.escapeRegex=e=>e.replace(Zt,"\\$1");B.toPosixSlashes=e=>e.replace(Qt,"/");B.isWindows=()=>{if(typeof navigator<"u"&&navigator.platform){
let e=navigator.platform.toLowerCase();return e==="win32"||e==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1};B.removeBackslashes=e=>e.replace(Jt,n=>n==="\\"?"":n);
B.escapeLast=(e,n,t)=>{let u=e.lastIndexOf(n,t);return u===-1?e:e[u-1]==="\\"?B.escapeLast(e,n,u-1):`${e.slice(0,u)}\\${e.slice(u)}`};B.removePrefix=(e,n={})=>{let t=e;return t.startsWith("./")&&(t=t.
slice(2),n.prefix="./"),t};B.wrapOutput=(e,n={},t={})=>{let u=t.contains?"":"^",a=t.contains?"":"$",c=`${u}(?:${e})${a}`;return n.negated===!0&&(c=`(?:^(?!${c}).*$)`),c};B.basename=(e,{windows:n}={})=>{
let t=e.split(n?/[\\/]/:"/"),u=t[t.length-1];return u===""?t[t.length-2]:u}});var ht=re((Un,ft)=>{"use strict";var at=pe(),{CHAR_ASTERISK:Oe,CHAR_AT:Vt,CHAR_BACKWARD_SLASH:oe,CHAR_COMMA:Yt,CHAR_DOT:ke,CHAR_EXCLAMATION_MARK:we,CHAR_FORWARD_SLASH:pt,CHAR_LEFT_CURLY_BRACE:ve,CHAR_LEFT_PARENTHESES:Se,
CHAR_LEFT_SQUARE_BRACKET:en,CHAR_PLUS:tn,CHAR_QUESTION_MARK:it,CHAR_RIGHT_CURLY_BRACE:nn,CHAR_RIGHT_PARENTHESES:ut,CHAR_RIGHT_SQUARE_BRACKET:rn}=le(),ct=e=>e===pt||e===oe,lt=e=>{e.isPrefix!==!0&&(e.depth=
e.isGlobstar?1/0:1)},sn=(e,n)=>{let t=n||{},u=e.length-1,a=t.parts===!0||t.tokens===!0||t.scanToEnd===!0,c=[],i=[],l=[],h=e,g=-1,m=0,H=0,C=!1,D=!1,E=!1,v=!1,z=!1,q=!1,x=!1,X=!1,Z=!1,N=!1,I=0,G,d,_={value:"",
depth:0,isGlob:!1},r=()=>g>=u,P=()=>h.charCodeAt(g+1),O=()=>(G=d,h.charCodeAt(++g));for(;g<u;){d=O();let S;if(d===oe){x=_.backslashes=!0,d=O(),d===ve&&(q=!0);continue}if(q===!0||d===ve){for(I++;r()!==
!0&&(d=O());){if(d===oe){x=_.backslashes=!0,O();continue}if(d===ve){I++;continue}if(q!==!0&&d===ke&&(d=O())===ke){if(C=_.isBrace=!0,E=_.isGlob=!0,N=!0,a===!0)continue;break}if(q!==!0&&d===Yt){if(C=_.isBrace=
!0,E=_.isGlob=!0,N=!0,a===!0)continue;break}if(d===nn&&(I--,I===0)){q=!1,C=_.isBrace=!0,N=!0;break}}if(a===!0)continue;break}if(d===pt){if(c.push(g),i.push(_),_={value:"",depth:0,isGlob:!1},N===!0)continue;
if(G===ke&&g===m+1){m+=2;continue}H=g+1;continue}if(t.noext!==!0&&(d===tn||d===Vt||d===Oe||d===it||d===we)===!0&&P()===Se){if(E=_.isGlob=!0,v=_.isExtglob=!0,N=!0,d===we&&g===m&&(Z=!0),a===!0){let U=0;
for(;r()!==!0&&(d=O());){if(d===oe){x=_.backslashes=!0,O();continue}if(d===Se){U++;continue}if(d===ut&&--U===0){N=!0;break}}continue}break}if(d===Oe){if(G===Oe&&(z=_.isGlobstar=!0),E=_.isGlob=!0,N=!0,
a===!0)continue;break}if(d===it){if(E=_.isGlob=!0,N=!0,a===!0)continue;break}if(d===en){for(;r()!==!0&&(S=O());){if(S===oe){x=_.backslashes=!0,O();continue}if(S===rn){D=_.isBracket=!0,E=_.isGlob=!0,N=
!0;break}}if(a===!0)continue;break}if(t.nonegate!==!0&&d===we&&g===m){X=_.negated=!0,m++;continue}if(t.noparen!==!0&&d===Se){if(E=_.isGlob=!0,a===!0){let M=1;for(;r()!==!0&&(d=O());){if(d===oe){x=_.backslashes=
!0,O();continue}if(d===Se){M++;continue}if(d===ut&&--M===0){N=!0;break}}continue}break}if(E===!0){if(N=!0,a===!0)continue;break}}t.noext===!0&&(v=!1,E=!1);let T=h,o="",s="";m>0&&(o=h.slice(0,m),h=h.slice(
m),H-=m),T&&E===!0&&H>0?(T=h.slice(0,H),s=h.slice(H)):E===!0?(T="",s=h):T=h,T&&T!==""&&T!=="/"&&T!==h&&ct(T.charCodeAt(T.length-1))&&(T=T.slice(0,-1)),t.unescape===!0&&(s&&(s=at.removeBackslashes(s)),
T&&x===!0&&(T=at.removeBackslashes(T)));let F={prefix:o,input:e,start:m,base:T,glob:s,isBrace:C,isBracket:D,isGlob:E,isExtglob:v,isGlobstar:z,negated:X,negatedExtglob:Z};if(t.tokens===!0&&(F.maxDepth=
0,ct(d)||i.push(_),F.tokens=i),t.parts===!0||t.tokens===!0){let S;for(let k=0;k<c.length;k++){let te=S!==void 0?S+1:m,ie=c[k],V=e.slice(te,ie);t.tokens&&(k===0&&m!==0?(i[k].isPrefix=!0,i[k].value=o):i[k].
value=V,lt(i[k]),F.maxDepth+=i[k].depth),ie>=m&&(l.push(V),S=ie)}let M=S!==void 0?S+1:m,U=e.slice(M);l.push(U),t.tokens&&S&&S+1<e.length&&(i[i.length-1].value=U,lt(i[i.length-1]),F.maxDepth+=i[i.length-
1].depth),F.slashes=c,F.parts=l}return F};ft.exports=sn});var At=re((Wn,mt)=>{"use strict";var fe=le(),W=pe(),{MAX_LENGTH:Ee,POSIX_REGEX_SOURCE:on,REGEX_NON_SPECIAL_CHARS:an,REGEX_SPECIAL_CHARS_BACKREF:un,REPLACEMENTS:dt}=fe,cn=(e,n)=>{if(typeof n.expandRange==
"function")return n.expandRange(...e,n);e.sort();let t=`[${e.join("-")}]`;try{new RegExp(t)}catch{return e.map(a=>W.escapeRegex(a)).join("..")}return t},ae=(e,n)=>`Missing ${e}: "${n}" - use "\\\\${n}\
" to match literal characters`,gt=e=>{let n=[],t=0,u=0,a=0,c="",i=!1;for(let l of e){if(i===!0){c+=l,i=!1;continue}if(l==="\\"){c+=l,i=!0;continue}if(l==='"'){a=a===1?0:1,c+=l;continue}if(a===0){if(l===
"[")t++;else if(l==="]"&&t>0)t--;else if(t===0){if(l==="(")u++;else if(l===")"&&u>0)u--;else if(l==="|"&&u===0){n.push(c),c="";continue}}}c+=l}return n.push(c),n},ln=e=>{let n=!1;for(let t of e){if(n===
!0){n=!1;continue}if(t==="\\"){n=!0;continue}if(/[?*+@!()[\]{}]/.test(t))return!1}return!0},Ne=e=>{let n=e.trim(),t=!0;for(;t===!0;)t=!1,/^@\([^\\()[\]{}|]+\)$/.test(n)&&(n=n.slice(2,-1),t=!0);if(ln(n))
return n.replace(/\\(.)/g,"$1")},pn=e=>{let n=e.map(Ne).filter(Boolean);for(let t=0;t<n.length;t++)for(let u=t+1;u<n.length;u++){let a=n[t],c=n[u],i=a[0];if(!(!i||a!==i.repeat(a.length)||c!==i.repeat(
c.length))&&(a===c||a.startsWith(c)||c.startsWith(a)))return!0}return!1},Ie=(e,n=!0)=>{if(e[0]!=="+"&&e[0]!=="*"||e[1]!=="(")return;let t=0,u=0,a=0,c=!1;for(let i=1;i<e.length;i++){let l=e[i];if(c===!0){
c=!1;continue}if(l==="\\"){c=!0;continue}if(l==='"'){a=a===1?0:1;continue}if(a!==1){if(l==="["){t++;continue}if(l==="]"&&t>0){t--;continue}if(!(t>0)){if(l==="("){u++;continue}if(l===")"&&(u--,u===0))return n===
!0&&i!==e.length-1?void 0:{type:e[0],body:e.slice(2,i),end:i}}}}},fn=e=>`${e.length===1?W.escapeRegex(e[0]):`[${e.map(t=>W.escapeRegex(t)).join("")}]`}*`,hn=e=>{let n=0,t=[];for(;n<e.length;){let u=Ie(
e.slice(n),!1);if(!u||u.type!=="*")return;let a=gt(u.body).map(i=>i.trim());if(a.length!==1)return;let c=Ne(a[0]);if(!c||c.length!==1)return;t.push(c),n+=u.end+1}if(!(t.length<1))return t},dn=e=>{let n=0,
t=e.trim(),u=Ie(t);for(;u;)n++,t=u.body.trim(),u=Ie(t);return n},gn=(e,n)=>{if(n.maxExtglobRecursion===!1)return{risky:!1};let t=typeof n.maxExtglobRecursion=="number"?n.maxExtglobRecursion:fe.DEFAULT_MAX_EXTGLOB_RECURSION,
u=gt(e).map(l=>l.trim());if(u.length>1&&(u.some(l=>l==="")||u.some(l=>/^[*?]+$/.test(l))||pn(u)))return{risky:!0};let a=[],c=!1,i=!0;for(let l of u){let h=hn(l);if(h){c=!0,a.push(...h);continue}let g=Ne(
l);if(g&&g.length===1){a.push(g);continue}if(i=!1,dn(l)>t)return{risky:!0}}return c?i?{risky:!0,safeOutput:fn([...new Set(a)])}:{risky:!0}:{risky:!1}},Pe=(e,n)=>{if(typeof e!="string")throw new TypeError(
"Expected a string");e=dt[e]||e;let t={...n},u=typeof t.maxLength=="number"?Math.min(Ee,t.maxLength):Ee,a=e.length;if(a>u)throw new SyntaxError(`Input length: ${a}, exceeds maximum allowed length: ${u}`);
let c={type:"bos",value:"",output:t.prepend||""},i=[c],l=t.capture?"":"?:",h=fe.globChars(t.windows),g=fe.extglobChars(h),{DOT_LITERAL:m,PLUS_LITERAL:H,SLASH_LITERAL:C,ONE_CHAR:D,DOTS_SLASH:E,NO_DOT:v,
NO_DOT_SLASH:z,NO_DOTS_SLASH:q,QMARK:x,QMARK_NO_DOT:X,STAR:Z,START_ANCHOR:N}=h,I=f=>`(${l}(?:(?!${N}${f.dot?E:m}).)*?)`,G=t.dot?"":v,d=t.dot?x:X,_=t.bash===!0?I(t):Z;t.capture&&(_=`(${_})`),typeof t.noext==
"boolean"&&(t.noextglob=t.noext);let r={input:e,index:-1,start:0,dot:t.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:i};e=W.
removePrefix(e,r),a=e.length;let P=[],O=[],T=[],o=c,s,F=()=>r.index===a-1,S=r.peek=(f=1)=>e[r.index+f],M=r.advance=()=>e[++r.index]||"",U=()=>e.slice(r.index+1),k=(f="",$=0)=>{r.consumed+=f,r.index+=$},
te=f=>{r.output+=f.output!=null?f.output:f.value,k(f.value)},ie=()=>{let f=1;for(;S()==="!"&&(S(2)!=="("||S(3)==="?");)M(),r.start++,f++;return f%2===0?!1:(r.negated=!0,r.start++,!0)},V=f=>{r[f]++,T.push(
f)},J=f=>{r[f]--,T.pop()},A=f=>{if(o.type==="globstar"){let $=r.braces>0&&(f.type==="comma"||f.type==="brace"),p=f.extglob===!0||P.length&&(f.type==="pipe"||f.type==="paren");f.type!=="slash"&&f.type!==
"paren"&&!$&&!p&&(r.output=r.output.slice(0,-o.output.length),o.type="star",o.value="*",o.output=_,r.output+=o.output)}if(P.length&&f.type!=="paren"&&(P[P.length-1].inner+=f.value),(f.value||f.output)&&
te(f),o&&o.type==="text"&&f.type==="text"){o.output=(o.output||o.value)+f.value,o.value+=f.value;return}f.prev=o,i.push(f),o=f},ge=(f,$)=>{let p={...g[$],conditions:1,inner:""};p.prev=o,p.parens=r.parens,
p.output=r.output,p.startIndex=r.index,p.tokensIndex=i.length;let R=(t.capture?"(":"")+p.open;V("parens"),A({type:f,value:$,output:r.output?"":D}),A({type:"paren",extglob:!0,value:M(),output:R}),P.push(
p)},Ot=f=>{let $=e.slice(f.startIndex,r.index+1),p=e.slice(f.startIndex+2,r.index),R=gn(p,t);if((f.type==="plus"||f.type==="star")&&R.risky){let b=R.safeOutput?(f.output?"":D)+(t.capture?`(${R.safeOutput}\
)`:R.safeOutput):void 0,j=i[f.tokensIndex];j.type="text",j.value=$,j.output=b||W.escapeRegex($);for(let Y=f.tokensIndex+1;Y<i.length;Y++)i[Y].value="",i[Y].output="",delete i[Y].suffix;r.output=f.output+
j.output,r.backtrack=!0,A({type:"paren",extglob:!0,value:s,output:""}),J("parens");return}let y=f.close+(t.capture?")":""),w;if(f.type==="negate"){let b=_;if(f.inner&&f.inner.length>1&&f.inner.includes(
"/")&&(b=I(t)),(b!==_||F()||/^\)+$/.test(U()))&&(y=f.close=`)$))${b}`),f.inner.includes("*")&&(w=U())&&/^\.[^\\/.]+$/.test(w)){let j=Pe(w,{...n,fastpaths:!1}).output;y=f.close=`)${j})${b})`}f.prev.type===
"bos"&&(r.negatedExtglob=!0)}A({type:"paren",extglob:!0,value:s,output:y}),J("parens")};if(t.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.test(e)){let f=!1,$=e.replace(un,(p,R,y,w,b,j)=>w==="\\"?(f=!0,p):w===
"?"?R?R+w+(b?x.repeat(b.length):""):j===0?d+(b?x.repeat(b.length):""):x.repeat(y.length):w==="."?m.repeat(y.length):w==="*"?R?R+w+(b?_:""):_:R?p:`\\${p}`);return f===!0&&(t.unescape===!0?$=$.replace(/\\/g,
""):$=$.replace(/\\+/g,p=>p.length%2===0?"\\\\":p?"\\":"")),$===e&&t.contains===!0?(r.output=e,r):(r.output=W.wrapOutput($,r,n),r)}for(;!F();){if(s=M(),s==="\0")continue;if(s==="\\"){let p=S();if(p===
"/"&&t.bash!==!0||p==="."||p===";")continue;if(!p){s+="\\",A({type:"text",value:s});continue}let R=/^\\+/.exec(U()),y=0;if(R&&R[0].length>2&&(y=R[0].length,r.index+=y,y%2!==0&&(s+="\\")),t.unescape===
!0?s=M():s+=M(),r.brackets===0){A({type:"text",value:s});continue}}if(r.brackets>0&&(s!=="]"||o.value==="["||o.value==="[^")){if(t.posix!==!1&&s===":"){let p=o.value.slice(1);if(p.includes("[")&&(o.posix=
!0,p.includes(":"))){let R=o.value.lastIndexOf("["),y=o.value.slice(0,R),w=o.value.slice(R+2),b=on[w];if(b){o.value=y+b,r.backtrack=!0,M(),!c.output&&i.indexOf(o)===1&&(c.output=D);continue}}}(s==="["&&
S()!==":"||s==="-"&&S()==="]")&&(s=`\\${s}`),s==="]"&&(o.value==="["||o.value==="[^")&&(s=`\\${s}`),t.posix===!0&&s==="!"&&o.value==="["&&(s="^"),o.value+=s,te({value:s});continue}if(r.quotes===1&&s!==
'"'){s=W.escapeRegex(s),o.value+=s,te({value:s});continue}if(s==='"'){r.quotes=r.quotes===1?0:1,t.keepQuotes===!0&&A({type:"text",value:s});continue}if(s==="("){V("parens"),A({type:"paren",value:s});continue}
if(s===")"){if(r.parens===0&&t.strictBrackets===!0)throw new SyntaxError(ae("opening","("));let p=P[P.length-1];if(p&&r.parens===p.parens+1){Ot(P.pop());continue}A({type:"paren",value:s,output:r.parens?
")":"\\)"}),J("parens");continue}if(s==="["){if(t.nobracket===!0||!U().includes("]")){if(t.nobracket!==!0&&t.strictBrackets===!0)throw new SyntaxError(ae("closing","]"));s=`\\${s}`}else V("brackets");
A({type:"bracket",value:s});continue}if(s==="]"){if(t.nobracket===!0||o&&o.type==="bracket"&&o.value.length===1){A({type:"text",value:s,output:`\\${s}`});continue}if(r.brackets===0){if(t.strictBrackets===
!0)throw new SyntaxError(ae("opening","["));A({type:"text",value:s,output:`\\${s}`});continue}J("brackets");let p=o.value.slice(1);if(o.posix!==!0&&p[0]==="^"&&!p.includes("/")&&(s=`/${s}`),o.value+=s,
te({value:s}),t.literalBrackets===!1||W.hasRegexChars(p))continue;let R=W.escapeRegex(o.value);if(r.output=r.output.slice(0,-o.value.length),t.literalBrackets===!0){r.output+=R,o.value=R;continue}o.value=
`(${l}${R}|${o.value})`,r.output+=o.value;continue}if(s==="{"&&t.nobrace!==!0){V("braces");let p={type:"brace",value:s,output:"(",outputIndex:r.output.length,tokensIndex:r.tokens.length};O.push(p),A(p);
continue}if(s==="}"){let p=O[O.length-1];if(t.nobrace===!0||!p){A({type:"text",value:s,output:s});continue}let R=")";if(p.dots===!0){let y=i.slice(),w=[];for(let b=y.length-1;b>=0&&(i.pop(),y[b].type!==
"brace");b--)y[b].type!=="dots"&&w.unshift(y[b].value);R=cn(w,t),r.backtrack=!0}if(p.comma!==!0&&p.dots!==!0){let y=r.output.slice(0,p.outputIndex),w=r.tokens.slice(p.tokensIndex);p.value=p.output="\\{",
s=R="\\}",r.output=y;for(let b of w)r.output+=b.output||b.value}A({type:"brace",value:s,output:R}),J("braces"),O.pop();continue}if(s==="|"){P.length>0&&P[P.length-1].conditions++,A({type:"text",value:s});
continue}if(s===","){let p=s,R=O[O.length-1];R&&T[T.length-1]==="braces"&&(R.comma=!0,p="|"),A({type:"comma",value:s,output:p});continue}if(s==="/"){if(o.type==="dot"&&r.index===r.start+1){r.start=r.index+
1,r.consumed="",r.output="",i.pop(),o=c;continue}A({type:"slash",value:s,output:C});continue}if(s==="."){if(r.braces>0&&o.type==="dot"){o.value==="."&&(o.output=m);let p=O[O.length-1];o.type="dots",o.
output+=s,o.value+=s,p.dots=!0;continue}if(r.braces+r.parens===0&&o.type!=="bos"&&o.type!=="slash"){A({type:"text",value:s,output:m});continue}A({type:"dot",value:s,output:m});continue}if(s==="?"){if(!(o&&
o.value==="(")&&t.noextglob!==!0&&S()==="("&&S(2)!=="?"){ge("qmark",s);continue}if(o&&o.type==="paren"){let R=S(),y=s;(o.value==="("&&!/[!=<:]/.test(R)||R==="<"&&!/<([!=]|\w+>)/.test(U()))&&(y=`\\${s}`),
A({type:"text",value:s,output:y});continue}if(t.dot!==!0&&(o.type==="slash"||o.type==="bos")){A({type:"qmark",value:s,output:X});continue}A({type:"qmark",value:s,output:x});continue}if(s==="!"){if(t.noextglob!==
!0&&S()==="("&&(S(2)!=="?"||!/[!=<:]/.test(S(3)))){ge("negate",s);continue}if(t.nonegate!==!0&&r.index===0){ie();continue}}if(s==="+"){if(t.noextglob!==!0&&S()==="("&&S(2)!=="?"){ge("plus",s);continue}
if(o&&o.value==="("||t.regex===!1){A({type:"plus",value:s,output:H});continue}if(o&&(o.type==="bracket"||o.type==="paren"||o.type==="brace")||r.parens>0){A({type:"plus",value:s});continue}A({type:"plu\
s",value:H});continue}if(s==="@"){if(t.noextglob!==!0&&S()==="("&&S(2)!=="?"){A({type:"at",extglob:!0,value:s,output:""});continue}A({type:"text",value:s});continue}if(s!=="*"){(s==="$"||s==="^")&&(s=
`\\${s}`);let p=an.exec(U());p&&(s+=p[0],r.index+=p[0].length),A({type:"text",value:s});continue}if(o&&(o.type==="globstar"||o.star===!0)){o.type="star",o.star=!0,o.value+=s,o.output=_,r.backtrack=!0,
r.globstar=!0,k(s);continue}let f=U();if(t.noextglob!==!0&&/^\([^?]/.test(f)){ge("star",s);continue}if(o.type==="star"){if(t.noglobstar===!0){k(s);continue}let p=o.prev,R=p.prev,y=p.type==="slash"||p.
type==="bos",w=R&&(R.type==="star"||R.type==="globstar");if(t.bash===!0&&(!y||f[0]&&f[0]!=="/")){A({type:"star",value:s,output:""});continue}let b=r.braces>0&&(p.type==="comma"||p.type==="brace"),j=P.
length&&(p.type==="pipe"||p.type==="paren");if(!y&&p.type!=="paren"&&!b&&!j){A({type:"star",value:s,output:""});continue}for(;f.slice(0,3)==="/**";){let ne=e[r.index+4];if(ne&&ne!=="/")break;f=f.slice(
3),k("/**",3)}let Y=F()||r.parens>0&&f===")".repeat(r.parens)&&!P.some(ne=>ne.type==="negate");if(p.type==="bos"&&F()){o.type="globstar",o.value+=s,o.output=I(t),r.output=o.output,r.globstar=!0,k(s);continue}
if(p.type==="slash"&&p.prev.type!=="bos"&&!w&&Y){r.output=r.output.slice(0,-(p.output+o.output).length),p.output=`(?:${p.output}`,o.type="globstar",o.output=I(t)+(t.strictSlashes?")":"|$)"),o.value+=s,
r.globstar=!0,r.output+=p.output+o.output,k(s);continue}if(p.type==="slash"&&p.prev.type!=="bos"&&f[0]==="/"){let ne=f[1]!==void 0?"|$":"";r.output=r.output.slice(0,-(p.output+o.output).length),p.output=
`(?:${p.output}`,o.type="globstar",o.output=`${I(t)}${C}|${C}${ne})`,o.value+=s,r.output+=p.output+o.output,r.globstar=!0,k(s+M()),A({type:"slash",value:"/",output:""});continue}if(p.type==="bos"&&f[0]===
"/"){o.type="globstar",o.value+=s,o.output=`(?:^|${C}|${I(t)}${C})`,r.output=o.output,r.globstar=!0,k(s+M()),A({type:"slash",value:"/",output:""});continue}r.output=r.output.slice(0,-o.output.length),
o.type="globstar",o.output=I(t),o.value+=s,r.output+=o.output,r.globstar=!0,k(s);continue}let $={type:"star",value:s,output:_};if(t.bash===!0){$.output=".*?",(o.type==="bos"||o.type==="slash")&&($.output=
G+$.output),A($);continue}if(o&&(o.type==="bracket"||o.type==="paren")&&t.regex===!0){$.output=s,A($);continue}(r.index===r.start||o.type==="slash"||o.type==="dot")&&(o.type==="dot"?(r.output+=z,o.output+=
z):t.dot===!0?(r.output+=q,o.output+=q):(r.output+=G,o.output+=G),S()!=="*"&&(r.output+=D,o.output+=D)),A($)}for(;r.brackets>0;){if(t.strictBrackets===!0)throw new SyntaxError(ae("closing","]"));r.output=
W.escapeLast(r.output,"["),J("brackets")}for(;r.parens>0;){if(t.strictBrackets===!0)throw new SyntaxError(ae("closing",")"));r.output=W.escapeLast(r.output,"("),J("parens")}for(;r.braces>0;){if(t.strictBrackets===
!0)throw new SyntaxError(ae("closing","}"));r.output=W.escapeLast(r.output,"{"),J("braces")}if(t.strictSlashes!==!0&&(o.type==="star"||o.type==="bracket")&&A({type:"maybe_slash",value:"",output:`${C}?`}),
r.backtrack===!0){r.output="";for(let f of r.tokens)r.output+=f.output!=null?f.output:f.value,f.suffix&&(r.output+=f.suffix)}return r};Pe.fastpaths=(e,n)=>{let t={...n},u=typeof t.maxLength=="number"?
Math.min(Ee,t.maxLength):Ee,a=e.length;if(a>u)throw new SyntaxError(`Input length: ${a}, exceeds maximum allowed length: ${u}`);e=dt[e]||e;let{DOT_LITERAL:c,SLASH_LITERAL:i,ONE_CHAR:l,DOTS_SLASH:h,NO_DOT:g,
NO_DOTS:m,NO_DOTS_SLASH:H,STAR:C,START_ANCHOR:D}=fe.globChars(t.windows),E=t.dot?m:g,v=t.dot?H:g,z=t.capture?"":"?:",q={negated:!1,prefix:""},x=t.bash===!0?".*?":C;t.capture&&(x=`(${x})`);let X=G=>G.noglobstar===
!0?x:`(${z}(?:(?!${D}${G.dot?h:c}).)*?)`,Z=G=>{switch(G){case"*":return`${E}${l}${x}`;case".*":return`${c}${l}${x}`;case"*.*":return`${E}${x}${c}${l}${x}`;case"*/*":return`${E}${x}${i}${l}${v}${x}`;case"\
**":return E+X(t);case"**/*":return`(?:${E}${X(t)}${i})?${v}${l}${x}`;case"**/*.*":return`(?:${E}${X(t)}${i})?${v}${x}${c}${l}${x}`;case"**/.*":return`(?:${E}${X(t)}${i})?${c}${l}${x}`;default:{let d=/^(.*?)\.(\w+)$/.
exec(G);if(!d)return;let _=Z(d[1]);return _?_+c+d[2]:void 0}}},N=W.removePrefix(e,q),I=Z(N);return I&&t.strictSlashes!==!0&&(I+=`${i}?`),I};mt.exports=Pe});var St=re((Fn,_t)=>{"use strict";var mn=ht(),De=At(),Rt=pe(),An=le(),Rn=e=>e&&typeof e=="object"&&!Array.isArray(e),L=(e,n,t=!1)=>{if(Array.isArray(e)){let m=e.map(C=>L(C,n,t));return C=>{for(let D of m){
let E=D(C);if(E)return E}return!1}}let u=Rn(e)&&e.tokens&&e.input;if(e===""||typeof e!="string"&&!u)throw new TypeError("Expected pattern to be a non-empty string");let a=n||{},c=a.windows,i=u?L.compileRe(
e,n):L.makeRe(e,n,!1,!0),l=i.state;delete i.state;let h=()=>!1;if(a.ignore){let m={...n,ignore:null,onMatch:null,onResult:null};h=L(a.ignore,m,t)}let g=(m,H=!1)=>{let{isMatch:C,match:D,output:E}=L.test(
m,i,n,{glob:e,posix:c}),v={glob:e,state:l,regex:i,posix:c,input:m,output:E,match:D,isMatch:C};return typeof a.onResult=="function"&&a.onResult(v),C===!1?(v.isMatch=!1,H?v:!1):h(m)?(typeof a.onIgnore==
"function"&&a.onIgnore(v),v.isMatch=!1,H?v:!1):(typeof a.onMatch=="function"&&a.onMatch(v),H?v:!0)};return t&&(g.state=l),g};L.test=(e,n,t,{glob:u,posix:a}={})=>{if(typeof e!="string")throw new TypeError(
"Expected input to be a string");if(e==="")return{isMatch:!1,output:""};let c=t||{},i=c.format||(a?Rt.toPosixSlashes:null),l=e===u,h=l&&i?i(e):e;return l===!1&&(h=i?i(e):e,l=h===u),(l===!1||c.capture===
!0)&&(c.matchBase===!0||c.basename===!0?l=L.matchBase(e,n,t,a):l=n.exec(h)),{isMatch:!!l,match:l,output:h}};L.matchBase=(e,n,t,u=t&&t.windows)=>(n instanceof RegExp?n:L.makeRe(n,t)).test(Rt.basename(e,
{windows:u}));L.isMatch=(e,n,t)=>L(n,t)(e);L.parse=(e,n)=>Array.isArray(e)?e.map(t=>L.parse(t,n)):De(e,{...n,fastpaths:!1});L.scan=(e,n)=>mn(e,n);L.compileRe=(e,n,t=!1,u=!1)=>{if(t===!0)return e.output;
let a=n||{},c=a.contains?"":"^",i=a.contains?"":"$",l=`${c}(?:${e.output})${i}`;e&&e.negated===!0&&(l=`^(?!${l}).*$`);let h=L.toRegex(l,n);return u===!0&&(h.state=e),h};L.makeRe=(e,n={},t=!1,u=!1)=>{if(!e||
typeof e!="string")throw new TypeError("Expected a non-empty string");let a={negated:!1,fastpaths:!0};return n.fastpaths!==!1&&(e[0]==="."||e[0]==="*")&&(a.output=De.fastpaths(e,n)),a.output||(a=De(e,
n)),L.compileRe(a,n,t,u)};L.toRegex=(e,n)=>{try{let t=n||{};return new RegExp(e,t.flags||(t.nocase?"i":""))}catch(t){if(n&&n.debug===!0)throw t;return/$^/}};L.constants=An;_t.exports=L});var yt=re((Kn,bt)=>{"use strict";var Et=St(),_n=pe();function xt(e,n,t=!1){return n&&(n.windows===null||n.windows===void 0)&&(n={...n,windows:_n.isWindows()}),Et(e,n,t)}Object.assign(xt,Et);bt.exports=
xt});var wt=new Xe({html:!0}).disable("inline"),vt=/(?<![`\\])(`+)(?!`)[^\n]*?(?<!`)\1(?!`)/.source,et=/<!--(?:-?>|[\s\S]*?-->)|<\?[\s\S]*?\?>|<!\[CDATA\[[\s\S]*?\]\]>|<![A-Za-z][^>]*>/.source,It=new RegExp(
et,"g"),Nt=new RegExp(`${vt}|${et}`,"g"),Pt=/^ {0,3}\[([^\]\n]+)\]:.*$/gm;function Te(e){let n=Ae(e);for(let t="";t!==n;)t=n,n=Dt(n);return n.trim()}function Dt(e){let n=e.split(`
`),t=n.map(()=>"prose");for(let{type:i,map:l}of wt.parse(e,{}))l&&(i==="fence"||i==="code_block")&&t.fill("code",...l),l&&i==="html_block"&&t.fill("html",...l);let u=i=>e.toLowerCase().split(`[${i.toLowerCase()}\
]`).length>2&&i!=="//",a=i=>i.replace(Nt,l=>l.startsWith("`")?l:"").replace(Pt,(l,h)=>u(h)&&!/\]:\s*(#|<>)/.test(l)?l:""),c=[];for(let i=0,l=1;i<n.length;l++){if(t[l]===t[i])continue;let h=n.slice(i,l).
join(`
`);if(t[i]==="html"){let[g="",...m]=h.replace(It,"").split(/<[!?]/);if(c.push(g),m.length>0)break}else c.push(t[i]==="code"?h:a(h));i=l}return c.join(`
`)}var Tt=kt(yt(),1);import{posix as Sn}from"node:path";var En=[".github/workflows",".github/actions",Ge,".claude",".mcp.json",".codex",".gemini",".opencode","opencode.json","opencode.jsonc"];function $t(e){let n=e.map(u=>Sn.normalize(u).replace(/^\/|\/$/g,
"")).filter(Boolean),t=(0,Tt.default)(n.flatMap(u=>[u,`${u}/**`]),{dot:!0,flags:"s"});return u=>n.includes(u)||t(u)}var Ct=new WeakMap;function Qn(e){let n=Ct.get(e)??{isTest:$t(e.tests),isProtected:$t(
[...En,...Object.values(e.prompts??{}),...e.protect??[]])};return Ct.set(e,n),n}function Jn(e,n){return e===n.plan||e===ye||e.startsWith(`${ye}/`)}function zn(e){let n=/\.(md|mdx|markdown|rst|adoc|asciidoc)$/i.
test(e),t=/(^|\/)(README|LICEN[CS]E|CHANGELOG|CONTRIBUTING|NOTICE|AUTHORS|NOTES)(\.txt)?$/i.test(e);return n||t||/(^|\/)(docs?|documentation)\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf|mmd|puml|dot)$/is.test(
e)}var he={plan:"Plan the work",review:"Review the work",repair:"Mend the failing gates"};function rr(e){let{config:n,tasks:t,planFault:u,journal:a}=e;if(Tn(a))return xe(e,"plan",he.plan);if(u)return K({
outcome:"waiting",reason:`The plan needs mending. ${u}`});if(!t||bn(t,a,n).length>0)return xe(e,"plan",he.plan);if(n["approve-plan"]&&ce(a,Qe).some(be("planned")))return K({outcome:"waiting",cause:"ap\
proval",reason:`The plan is ready to read: ${ue(t.length,"task")}.`});let c=xn(t,a);return c?xe(e,"build",c.title,c):yn(e,t)}function xn(e,n){let t=new Set(ee(n,"task").flatMap(({origin:a,title:c})=>a===
"merge"?[c]:[])),u=e.filter(({state:a})=>a==="open");return u.find(({title:a})=>t.has(a))??u[0]}function bn(e,n,t){return me[t.mode].mustHaves?e.filter(({state:u,verify:a,title:c})=>u==="open"&&a.length===
0&&!Ze(n,c)):[]}function yn(e,n){let{config:t,journal:u,redGates:a,changesCode:c}=e;if(a.length>0){let g=n.findLast(({title:H})=>H===he.repair);if(!g||g.state==="done")return Lt(e,"build")??{kind:"rep\
air",title:he.repair};let m=`A gate is red (${$e(a)}), and the task to mend it was ${g.state}. Mend it, or open that task again.`;return K({outcome:"waiting",reason:m})}let i=n.filter(({state:g})=>g===
"blocked").map(({title:g})=>`"${g}"`);if(i.length>0)return K({outcome:"waiting",cause:"blocked",reason:`Only blocked tasks are left: ${$e(i)}.`});if(!c)return K({outcome:"waiting",reason:"No task is o\
pen, but nothing has changed apart from the plan. Check whether the goal was already met."});if(Ln(u,t["review-rounds"]))return xe(e,"review",he.review);let l=n.filter(({state:g})=>g==="done").length,
h=l<n.length?`, and ${n.length-l} skipped`:"";return K({outcome:"done",reason:`${ue(l,"task")} done${h}.`})}function xe(e,n,t,u){let a=ze(e.journal,n,t),c=a.at(-1);return c&&a.length>=e.config["max-at\
tempts"]?K({outcome:"stalled",reason:`"${t}" failed ${ue(a.length,"time")}. ${c.reason??""}`.trim(),detail:c.output}):Lt(e,n)??{kind:"iterate",phase:n,title:t,attempt:a.length+1,task:u}}function Lt({config:e,
journal:n,used:t,askedIterations:u},a){let c=u??e["max-iterations"],i=t.iterations>=c+(a==="review"?1:0);return i&&u?K({outcome:"waiting",reason:`The run has used the ${ue(c,"iteration")} asked for.`}):
i?K(Me(e,n,`max-iterations (${c})`)):t.cost>=e["max-cost"]?K($n(e,n)):t.milliseconds>=e["max-time"]?K(Cn(e,n)):void 0}function $n(e,n){return Me(e,n,`max-cost (${Ke({cost:e["max-cost"]})})`)}function Cn(e,n){
return Me(e,n,`max-time (${Fe(e["max-time"]/1e3)})`)}function Me(e,n,t){let u=Ve(n);return u>0&&u>=e["max-resumes"]?{outcome:"waiting",reason:`The run reached ${t}, and max-resumes (${e["max-resumes"]}\
) is used up.`}:{outcome:"limit",reason:`The run reached ${t}.`}}function Tn(e){return ce(e,be("planned")).some(n=>n.type==="request"&&n.kind==="replan")}function Ln(e,n){let t=ce(e,c=>c.type==="stopp\
ed"&&c.outcome==="done"),u=t.filter(be("reviewed")).length,a=ee(ce(t,be("reviewed")),"iteration").some(({result:c})=>_e(c));return u<n&&(a||u===0&&t.length===e.length)}function be(e){return n=>n.type===
"iteration"&&n.result===e}function K(e){return{kind:"stop",stop:e}}var de={guidance:3e3,learnings:3e3,flags:1500,goal:16e3};function gr(e,n){let{phase:t,title:u,attempt:a,task:c}=e,{config:i,templates:l,books:h}=n,{paths:g,journal:m,plan:H}=h,C=t==="review"&&me[i.mode].
mustHaves;return Ue(l[t],{mode:Q(`This work is in ${i.mode} mode`,We(i.mode,t)),goal:On(h),criteria:C?Q("Must-haves",Ht(Hn(H))):Q("Criteria for the whole goal",Ht(H?.criteria??[])),task:Te(u),details:Te(
c?.details??""),attempt:String(a),gates:kn(e,n),failure:wn(e,n),guidance:Q("Guidance from the maintainers, newest last",vn(m)),learnings:Q("What earlier iterations learned",Be(In(m),de.learnings).join(
`
`)),flags:t==="review"?Q("Flagged by the loop",Nn(h)):"",base:n.base,spec_file:g.spec,plan_file:g.plan,progress_file:g.progress,report_file:n.reportFile})}function Hn(e){let n=e?.tasks.filter(({state:t})=>t!==
"skipped").flatMap(({mustHaves:t})=>t);return[...new Set([...e?.criteria??[],...n??[]])]}function On(e){let n=Ae(je(e.text(e.paths.spec))),t=n.length>de.goal?", which has the rest":"";return n&&Q("The\
 goal",`From \`${e.paths.spec}\`${t}:

${se(Ce(n,de.goal),"markdown")}`)}function kn({task:e},{gates:n,redGates:t}){let u=[...n.map(({command:c})=>c),...e?.verify??[]],a=[u.length>0?`The loop runs these, and each must exit 0:

${se(u.join(`
`),"sh")}`:"There is no gate yet. The loop picks up the usual test command of the project once it has one.",e?.gatesLater&&"The plan lets this task leave the project's gates red."];if(t.length>0){let{
reason:c,output:i}=qe(t),l=e?"Mend that too, and report `progress` if it takes more than one iteration.":"The first task must mend that.";a.push(`Already red, before your work: ${c} No task is ticked \
until the gates are green. ${l}`,se(i))}return Q("Gates",a.filter(Boolean).join(`

`))}function wn({phase:e,title:n},{books:t,hasEarlierWork:u}){let a=Je(t.journal,e,n),c=a.at(-1);if(!c)return"";let i=a.findLast(({result:h})=>h!=="interrupted")??c,l=[_e(i.result)?"The last iteration\
 made progress, and its work is committed.":`The last attempt ended as \`${i.result}\`. ${i.reason??""}`,i.output&&se(i.output),i.summary&&`Its own summary: ${Re(i.summary,600)}`,i.question&&`It asked\
 this, and the guidance below may answer it: ${Ce(i.question,1e3)}`,u&&"Its work is in your files, uncommitted. Mend it, or throw it away. If it is already right, check it and say `done` in your repor\
t."];return Q("Earlier work on this",l.filter(Boolean).join(`

`))}function vn(e){let n=ee(e,"request").flatMap(({guidance:a,by:c})=>a?[`${c??"A maintainer"} wrote:

${se(a)}`]:[]),t=e.findLastIndex(a=>a.type==="iteration"&&a.result!=="interrupted"),u=ee(e.slice(t+1),"request").filter(({guidance:a})=>a).length;return[...Be(n.slice(0,n.length-u),de.guidance),...n.slice(
n.length-u)].join(`

`)}function In(e){let n=ee(e.slice(-200),"iteration").flatMap(({learnings:t=[]})=>t.map(u=>`- ${u}`));return[...new Set(n.reverse())].reverse()}function Nn({plan:e,journal:n,paths:t}){let a=Ye(e?.tasks??
[],n).tasks.flatMap(i=>i.flags).toSorted((i,l)=>+(i.kind==="test-change")-+(l.kind==="test-change")).map(({kind:i,text:l})=>`- ${i}: ${Re(l)}`),c=Be(a,de.flags);return[...c,...c.length<a.length?[`- Re\
ad the others in \`${t.progress}\`, on its "Flag:" lines.`]:[]].join(`
`)}function Be(e,n){let t=n,u=e.findLastIndex(a=>(t-=Buffer.byteLength(a)+2,t<0));return e.slice(u+1)}function Q(e,n){return n&&`## ${e}

${n}`}function Ht(e){return e.map(n=>`- ${Re(n)}`).join(`
`)}export{Te as a,$t as b,Qn as c,Jn as d,zn as e,rr as f,xn as g,bn as h,$n as i,Cn as j,gr as k,Hn as l};
