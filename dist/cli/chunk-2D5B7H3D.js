import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as z,b as ce,c as Qe,e as Je,f as ze,g as Ze,k as Ve,l as Ye}from"./chunk-PII2BLHT.js";import{b as qe}from"./chunk-EM2QDMQK.js";import{a as Xe,d as _e,h as je}from"./chunk-TW7PSSTW.js";
import{l as Ue,m as We}from"./chunk-TN6U2JXP.js";import{m as ye}from"./chunk-SCDW2A3X.js";import{A as me,E as Ge}from"./chunk-2OH7GQ3Y.js";import{a as ue,b as Fe,c as Ke,f as $e}from"./chunk-WUQXNAJ4.js";
import{a as Ae,b as Re,c as Ce,e as se}from"./chunk-JGDQAJ7L.js";import{b as re,d as Ht}from"./chunk-G53N4F6X.js";var le=re((Fn,ot)=>{"use strict";var tt="[^\\\\/]",Ut="(?=.)",nt="[^/]",Le="(?:\\/|$)",rt="(?:^|\\/)",ke=`\\.{1,2}${Le}`,Wt="(?!\\.)",Ft=`(?!${rt}${ke})`,Kt=`(?!\\.{0,1}${Le})`,qt=`(?!${ke})`,Xt="[^.\\\
/]",jt=`${nt}*?`,Qt="/",st={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:Ut,QMARK:nt,END_ANCHOR:Le,DOTS_SLASH:ke,NO_DOT:Wt,NO_DOTS:Ft,NO_DOT_SLASH:Kt,NO_DOTS_SLASH:qt,
QMARK_NO_DOT:Xt,STAR:jt,START_ANCHOR:rt,SEP:Qt},Jt={...st,SLASH_LITERAL:"[\\\\/]",QMARK:tt,STAR:`${tt}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},zt={__proto__:null,alnum:"\
a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:"\
 \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};ot.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:zt,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{
__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(e){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${e.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"\
(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(e){return e===!0?Jt:st}}});var pe=re(B=>{"use strict";var{REGEX_BACKSLASH:Zt,REGEX_REMOVE_BACKSLASH:Vt,REGEX_SPECIAL_CHARS:Yt,REGEX_SPECIAL_CHARS_GLOBAL:en}=le();B.isObject=e=>e!==null&&typeof e=="object"&&!Array.isArray(e);B.hasRegexChars=
e=>Yt.test(e);B.isRegexChar=e=>e.length===1&&B.hasRegexChars(e);B.escapeRegex=e=>e.replace(en,"\\$1");B.toPosixSlashes=e=>e.replace(Zt,"/");B.isWindows=()=>{if(typeof navigator<"u"&&navigator.platform){
let e=navigator.platform.toLowerCase();return e==="win32"||e==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1};B.removeBackslashes=e=>e.replace(Vt,n=>n==="\\"?"":n);
B.escapeLast=(e,n,t)=>{let s=e.lastIndexOf(n,t);return s===-1?e:e[s-1]==="\\"?B.escapeLast(e,n,s-1):`${e.slice(0,s)}\\${e.slice(s)}`};B.removePrefix=(e,n={})=>{let t=e;return t.startsWith("./")&&(t=t.
slice(2),n.prefix="./"),t};B.wrapOutput=(e,n={},t={})=>{let s=t.contains?"":"^",r=t.contains?"":"$",c=`${s}(?:${e})${r}`;return n.negated===!0&&(c=`(?:^(?!${c}).*$)`),c};B.basename=(e,{windows:n}={})=>{
let t=e.split(n?/[\\/]/:"/"),s=t[t.length-1];return s===""?t[t.length-2]:s}});var ht=re((qn,ft)=>{"use strict";var at=pe(),{CHAR_ASTERISK:Oe,CHAR_AT:tn,CHAR_BACKWARD_SLASH:oe,CHAR_COMMA:nn,CHAR_DOT:He,CHAR_EXCLAMATION_MARK:we,CHAR_FORWARD_SLASH:pt,CHAR_LEFT_CURLY_BRACE:ve,CHAR_LEFT_PARENTHESES:Se,
CHAR_LEFT_SQUARE_BRACKET:rn,CHAR_PLUS:sn,CHAR_QUESTION_MARK:it,CHAR_RIGHT_CURLY_BRACE:on,CHAR_RIGHT_PARENTHESES:ut,CHAR_RIGHT_SQUARE_BRACKET:an}=le(),ct=e=>e===pt||e===oe,lt=e=>{e.isPrefix!==!0&&(e.depth=
e.isGlobstar?1/0:1)},un=(e,n)=>{let t=n||{},s=e.length-1,r=t.parts===!0||t.tokens===!0||t.scanToEnd===!0,c=[],u=[],l=[],d=e,A=-1,R=0,k=0,C=!1,M=!1,x=!1,v=!1,Z=!1,q=!1,E=!1,X=!1,V=!1,N=!1,I=0,G,h,_={value:"",
depth:0,isGlob:!1},o=()=>A>=s,P=()=>d.charCodeAt(A+1),O=()=>(G=h,d.charCodeAt(++A));for(;A<s;){h=O();let S;if(h===oe){E=_.backslashes=!0,h=O(),h===ve&&(q=!0);continue}if(q===!0||h===ve){for(I++;o()!==
!0&&(h=O());){if(h===oe){E=_.backslashes=!0,O();continue}if(h===ve){I++;continue}if(q!==!0&&h===He&&(h=O())===He){if(C=_.isBrace=!0,x=_.isGlob=!0,N=!0,r===!0)continue;break}if(q!==!0&&h===nn){if(C=_.isBrace=
!0,x=_.isGlob=!0,N=!0,r===!0)continue;break}if(h===on&&(I--,I===0)){q=!1,C=_.isBrace=!0,N=!0;break}}if(r===!0)continue;break}if(h===pt){if(c.push(A),u.push(_),_={value:"",depth:0,isGlob:!1},N===!0)continue;
if(G===He&&A===R+1){R+=2;continue}k=A+1;continue}if(t.noext!==!0&&(h===sn||h===tn||h===Oe||h===it||h===we)===!0&&P()===Se){if(x=_.isGlob=!0,v=_.isExtglob=!0,N=!0,h===we&&A===R&&(V=!0),r===!0){let U=0;
for(;o()!==!0&&(h=O());){if(h===oe){E=_.backslashes=!0,O();continue}if(h===Se){U++;continue}if(h===ut&&--U===0){N=!0;break}}continue}break}if(h===Oe){if(G===Oe&&(Z=_.isGlobstar=!0),x=_.isGlob=!0,N=!0,
r===!0)continue;break}if(h===it){if(x=_.isGlob=!0,N=!0,r===!0)continue;break}if(h===rn){for(;o()!==!0&&(S=O());){if(S===oe){E=_.backslashes=!0,O();continue}if(S===an){M=_.isBracket=!0,x=_.isGlob=!0,N=
!0;break}}if(r===!0)continue;break}if(t.nonegate!==!0&&h===we&&A===R){X=_.negated=!0,R++;continue}if(t.noparen!==!0&&h===Se){if(x=_.isGlob=!0,r===!0){let D=1;for(;o()!==!0&&(h=O());){if(h===oe){E=_.backslashes=
!0,O();continue}if(h===Se){D++;continue}if(h===ut&&--D===0){N=!0;break}}continue}break}if(x===!0){if(N=!0,r===!0)continue;break}}t.noext===!0&&(v=!1,x=!1);let T=d,i="",a="";R>0&&(i=d.slice(0,R),d=d.slice(
R),k-=R),T&&x===!0&&k>0?(T=d.slice(0,k),a=d.slice(k)):x===!0?(T="",a=d):T=d,T&&T!==""&&T!=="/"&&T!==d&&ct(T.charCodeAt(T.length-1))&&(T=T.slice(0,-1)),t.unescape===!0&&(a&&(a=at.removeBackslashes(a)),
T&&E===!0&&(T=at.removeBackslashes(T)));let F={prefix:i,input:e,start:R,base:T,glob:a,isBrace:C,isBracket:M,isGlob:x,isExtglob:v,isGlobstar:Z,negated:X,negatedExtglob:V};if(t.tokens===!0&&(F.maxDepth=
0,ct(h)||u.push(_),F.tokens=u),t.parts===!0||t.tokens===!0){let S;for(let H=0;H<c.length;H++){let te=S!==void 0?S+1:R,ie=c[H],Y=e.slice(te,ie);t.tokens&&(H===0&&R!==0?(u[H].isPrefix=!0,u[H].value=i):u[H].
value=Y,lt(u[H]),F.maxDepth+=u[H].depth),ie>=R&&(l.push(Y),S=ie)}let D=S!==void 0?S+1:R,U=e.slice(D);l.push(U),t.tokens&&S&&S+1<e.length&&(u[u.length-1].value=U,lt(u[u.length-1]),F.maxDepth+=u[u.length-
1].depth),F.slashes=c,F.parts=l}return F};ft.exports=un});var At=re((Xn,mt)=>{"use strict";var fe=le(),W=pe(),{MAX_LENGTH:xe,POSIX_REGEX_SOURCE:cn,REGEX_NON_SPECIAL_CHARS:ln,REGEX_SPECIAL_CHARS_BACKREF:pn,REPLACEMENTS:dt}=fe,fn=(e,n)=>{if(typeof n.expandRange==
"function")return n.expandRange(...e,n);e.sort();let t=`[${e.join("-")}]`;try{new RegExp(t)}catch{return e.map(r=>W.escapeRegex(r)).join("..")}return t},ae=(e,n)=>`Missing ${e}: "${n}" - use "\\\\${n}\
" to match literal characters`,gt=e=>{let n=[],t=0,s=0,r=0,c="",u=!1;for(let l of e){if(u===!0){c+=l,u=!1;continue}if(l==="\\"){c+=l,u=!0;continue}if(l==='"'){r=r===1?0:1,c+=l;continue}if(r===0){if(l===
"[")t++;else if(l==="]"&&t>0)t--;else if(t===0){if(l==="(")s++;else if(l===")"&&s>0)s--;else if(l==="|"&&s===0){n.push(c),c="";continue}}}c+=l}return n.push(c),n},hn=e=>{let n=!1;for(let t of e){if(n===
!0){n=!1;continue}if(t==="\\"){n=!0;continue}if(/[?*+@!()[\]{}]/.test(t))return!1}return!0},Ne=e=>{let n=e.trim(),t=!0;for(;t===!0;)t=!1,/^@\([^\\()[\]{}|]+\)$/.test(n)&&(n=n.slice(2,-1),t=!0);if(hn(n))
return n.replace(/\\(.)/g,"$1")},dn=e=>{let n=e.map(Ne).filter(Boolean);for(let t=0;t<n.length;t++)for(let s=t+1;s<n.length;s++){let r=n[t],c=n[s],u=r[0];if(!(!u||r!==u.repeat(r.length)||c!==u.repeat(
c.length))&&(r===c||r.startsWith(c)||c.startsWith(r)))return!0}return!1},Ie=(e,n=!0)=>{if(e[0]!=="+"&&e[0]!=="*"||e[1]!=="(")return;let t=0,s=0,r=0,c=!1;for(let u=1;u<e.length;u++){let l=e[u];if(c===!0){
c=!1;continue}if(l==="\\"){c=!0;continue}if(l==='"'){r=r===1?0:1;continue}if(r!==1){if(l==="["){t++;continue}if(l==="]"&&t>0){t--;continue}if(!(t>0)){if(l==="("){s++;continue}if(l===")"&&(s--,s===0))return n===
!0&&u!==e.length-1?void 0:{type:e[0],body:e.slice(2,u),end:u}}}}},gn=e=>`${e.length===1?W.escapeRegex(e[0]):`[${e.map(t=>W.escapeRegex(t)).join("")}]`}*`,mn=e=>{let n=0,t=[];for(;n<e.length;){let s=Ie(
e.slice(n),!1);if(!s||s.type!=="*")return;let r=gt(s.body).map(u=>u.trim());if(r.length!==1)return;let c=Ne(r[0]);if(!c||c.length!==1)return;t.push(c),n+=s.end+1}if(!(t.length<1))return t},An=e=>{let n=0,
t=e.trim(),s=Ie(t);for(;s;)n++,t=s.body.trim(),s=Ie(t);return n},Rn=(e,n)=>{if(n.maxExtglobRecursion===!1)return{risky:!1};let t=typeof n.maxExtglobRecursion=="number"?n.maxExtglobRecursion:fe.DEFAULT_MAX_EXTGLOB_RECURSION,
s=gt(e).map(l=>l.trim());if(s.length>1&&(s.some(l=>l==="")||s.some(l=>/^[*?]+$/.test(l))||dn(s)))return{risky:!0};let r=[],c=!1,u=!0;for(let l of s){let d=mn(l);if(d){c=!0,r.push(...d);continue}let A=Ne(
l);if(A&&A.length===1){r.push(A);continue}if(u=!1,An(l)>t)return{risky:!0}}return c?u?{risky:!0,safeOutput:gn([...new Set(r)])}:{risky:!0}:{risky:!1}},Pe=(e,n)=>{if(typeof e!="string")throw new TypeError(
"Expected a string");e=dt[e]||e;let t={...n},s=typeof t.maxLength=="number"?Math.min(xe,t.maxLength):xe,r=e.length;if(r>s)throw new SyntaxError(`Input length: ${r}, exceeds maximum allowed length: ${s}`);
let c={type:"bos",value:"",output:t.prepend||""},u=[c],l=t.capture?"":"?:",d=fe.globChars(t.windows),A=fe.extglobChars(d),{DOT_LITERAL:R,PLUS_LITERAL:k,SLASH_LITERAL:C,ONE_CHAR:M,DOTS_SLASH:x,NO_DOT:v,
NO_DOT_SLASH:Z,NO_DOTS_SLASH:q,QMARK:E,QMARK_NO_DOT:X,STAR:V,START_ANCHOR:N}=d,I=f=>`(${l}(?:(?!${N}${f.dot?x:R}).)*?)`,G=t.dot?"":v,h=t.dot?E:X,_=t.bash===!0?I(t):V;t.capture&&(_=`(${_})`),typeof t.noext==
"boolean"&&(t.noextglob=t.noext);let o={input:e,index:-1,start:0,dot:t.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:u};e=W.
removePrefix(e,o),r=e.length;let P=[],O=[],T=[],i=c,a,F=()=>o.index===r-1,S=o.peek=(f=1)=>e[o.index+f],D=o.advance=()=>e[++o.index]||"",U=()=>e.slice(o.index+1),H=(f="",$=0)=>{o.consumed+=f,o.index+=$},
te=f=>{o.output+=f.output!=null?f.output:f.value,H(f.value)},ie=()=>{let f=1;for(;S()==="!"&&(S(2)!=="("||S(3)==="?");)D(),o.start++,f++;return f%2===0?!1:(o.negated=!0,o.start++,!0)},Y=f=>{o[f]++,T.push(
f)},J=f=>{o[f]--,T.pop()},g=f=>{if(i.type==="globstar"){let $=o.braces>0&&(f.type==="comma"||f.type==="brace"),p=f.extglob===!0||P.length&&(f.type==="pipe"||f.type==="paren");f.type!=="slash"&&f.type!==
"paren"&&!$&&!p&&(o.output=o.output.slice(0,-i.output.length),i.type="star",i.value="*",i.output=_,o.output+=i.output)}if(P.length&&f.type!=="paren"&&(P[P.length-1].inner+=f.value),(f.value||f.output)&&
te(f),i&&i.type==="text"&&f.type==="text"){i.output=(i.output||i.value)+f.value,i.value+=f.value;return}f.prev=i,u.push(f),i=f},ge=(f,$)=>{let p={...A[$],conditions:1,inner:""};p.prev=i,p.parens=o.parens,
p.output=o.output,p.startIndex=o.index,p.tokensIndex=u.length;let m=(t.capture?"(":"")+p.open;Y("parens"),g({type:f,value:$,output:o.output?"":M}),g({type:"paren",extglob:!0,value:D(),output:m}),P.push(
p)},Ot=f=>{let $=e.slice(f.startIndex,o.index+1),p=e.slice(f.startIndex+2,o.index),m=Rn(p,t);if((f.type==="plus"||f.type==="star")&&m.risky){let b=m.safeOutput?(f.output?"":M)+(t.capture?`(${m.safeOutput}\
)`:m.safeOutput):void 0,j=u[f.tokensIndex];j.type="text",j.value=$,j.output=b||W.escapeRegex($);for(let ee=f.tokensIndex+1;ee<u.length;ee++)u[ee].value="",u[ee].output="",delete u[ee].suffix;o.output=
f.output+j.output,o.backtrack=!0,g({type:"paren",extglob:!0,value:a,output:""}),J("parens");return}let y=f.close+(t.capture?")":""),w;if(f.type==="negate"){let b=_;if(f.inner&&f.inner.length>1&&f.inner.
includes("/")&&(b=I(t)),(b!==_||F()||/^\)+$/.test(U()))&&(y=f.close=`)$))${b}`),f.inner.includes("*")&&(w=U())&&/^\.[^\\/.]+$/.test(w)){let j=Pe(w,{...n,fastpaths:!1}).output;y=f.close=`)${j})${b})`}f.
prev.type==="bos"&&(o.negatedExtglob=!0)}g({type:"paren",extglob:!0,value:a,output:y}),J("parens")};if(t.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.test(e)){let f=!1,$=e.replace(pn,(p,m,y,w,b,j)=>w==="\\"?
(f=!0,p):w==="?"?m?m+w+(b?E.repeat(b.length):""):j===0?h+(b?E.repeat(b.length):""):E.repeat(y.length):w==="."?R.repeat(y.length):w==="*"?m?m+w+(b?_:""):_:m?p:`\\${p}`);return f===!0&&(t.unescape===!0?
$=$.replace(/\\/g,""):$=$.replace(/\\+/g,p=>p.length%2===0?"\\\\":p?"\\":"")),$===e&&t.contains===!0?(o.output=e,o):(o.output=W.wrapOutput($,o,n),o)}for(;!F();){if(a=D(),a==="\0")continue;if(a==="\\"){
let p=S();if(p==="/"&&t.bash!==!0||p==="."||p===";")continue;if(!p){a+="\\",g({type:"text",value:a});continue}let m=/^\\+/.exec(U()),y=0;if(m&&m[0].length>2&&(y=m[0].length,o.index+=y,y%2!==0&&(a+="\\")),
t.unescape===!0?a=D():a+=D(),o.brackets===0){g({type:"text",value:a});continue}}if(o.brackets>0&&(a!=="]"||i.value==="["||i.value==="[^")){if(t.posix!==!1&&a===":"){let p=i.value.slice(1);if(p.includes(
"[")&&(i.posix=!0,p.includes(":"))){let m=i.value.lastIndexOf("["),y=i.value.slice(0,m),w=i.value.slice(m+2),b=cn[w];if(b){i.value=y+b,o.backtrack=!0,D(),!c.output&&u.indexOf(i)===1&&(c.output=M);continue}}}
(a==="["&&S()!==":"||a==="-"&&S()==="]")&&(a=`\\${a}`),a==="]"&&(i.value==="["||i.value==="[^")&&(a=`\\${a}`),t.posix===!0&&a==="!"&&i.value==="["&&(a="^"),i.value+=a,te({value:a});continue}if(o.quotes===
1&&a!=='"'){a=W.escapeRegex(a),i.value+=a,te({value:a});continue}if(a==='"'){o.quotes=o.quotes===1?0:1,t.keepQuotes===!0&&g({type:"text",value:a});continue}if(a==="("){Y("parens"),g({type:"paren",value:a});
continue}if(a===")"){if(o.parens===0&&t.strictBrackets===!0)throw new SyntaxError(ae("opening","("));let p=P[P.length-1];if(p&&o.parens===p.parens+1){Ot(P.pop());continue}g({type:"paren",value:a,output:o.
parens?")":"\\)"}),J("parens");continue}if(a==="["){if(t.nobracket===!0||!U().includes("]")){if(t.nobracket!==!0&&t.strictBrackets===!0)throw new SyntaxError(ae("closing","]"));a=`\\${a}`}else Y("brac\
kets");g({type:"bracket",value:a});continue}if(a==="]"){if(t.nobracket===!0||i&&i.type==="bracket"&&i.value.length===1){g({type:"text",value:a,output:`\\${a}`});continue}if(o.brackets===0){if(t.strictBrackets===
!0)throw new SyntaxError(ae("opening","["));g({type:"text",value:a,output:`\\${a}`});continue}J("brackets");let p=i.value.slice(1);if(i.posix!==!0&&p[0]==="^"&&!p.includes("/")&&(a=`/${a}`),i.value+=a,
te({value:a}),t.literalBrackets===!1||W.hasRegexChars(p))continue;let m=W.escapeRegex(i.value);if(o.output=o.output.slice(0,-i.value.length),t.literalBrackets===!0){o.output+=m,i.value=m;continue}i.value=
`(${l}${m}|${i.value})`,o.output+=i.value;continue}if(a==="{"&&t.nobrace!==!0){Y("braces");let p={type:"brace",value:a,output:"(",outputIndex:o.output.length,tokensIndex:o.tokens.length};O.push(p),g(p);
continue}if(a==="}"){let p=O[O.length-1];if(t.nobrace===!0||!p){g({type:"text",value:a,output:a});continue}let m=")";if(p.dots===!0){let y=u.slice(),w=[];for(let b=y.length-1;b>=0&&(u.pop(),y[b].type!==
"brace");b--)y[b].type!=="dots"&&w.unshift(y[b].value);m=fn(w,t),o.backtrack=!0}if(p.comma!==!0&&p.dots!==!0){let y=o.output.slice(0,p.outputIndex),w=o.tokens.slice(p.tokensIndex);p.value=p.output="\\{",
a=m="\\}",o.output=y;for(let b of w)o.output+=b.output||b.value}g({type:"brace",value:a,output:m}),J("braces"),O.pop();continue}if(a==="|"){P.length>0&&P[P.length-1].conditions++,g({type:"text",value:a});
continue}if(a===","){let p=a,m=O[O.length-1];m&&T[T.length-1]==="braces"&&(m.comma=!0,p="|"),g({type:"comma",value:a,output:p});continue}if(a==="/"){if(i.type==="dot"&&o.index===o.start+1){o.start=o.index+
1,o.consumed="",o.output="",u.pop(),i=c;continue}g({type:"slash",value:a,output:C});continue}if(a==="."){if(o.braces>0&&i.type==="dot"){i.value==="."&&(i.output=R);let p=O[O.length-1];i.type="dots",i.
output+=a,i.value+=a,p.dots=!0;continue}if(o.braces+o.parens===0&&i.type!=="bos"&&i.type!=="slash"){g({type:"text",value:a,output:R});continue}g({type:"dot",value:a,output:R});continue}if(a==="?"){if(!(i&&
i.value==="(")&&t.noextglob!==!0&&S()==="("&&S(2)!=="?"){ge("qmark",a);continue}if(i&&i.type==="paren"){let m=S(),y=a;(i.value==="("&&!/[!=<:]/.test(m)||m==="<"&&!/<([!=]|\w+>)/.test(U()))&&(y=`\\${a}`),
g({type:"text",value:a,output:y});continue}if(t.dot!==!0&&(i.type==="slash"||i.type==="bos")){g({type:"qmark",value:a,output:X});continue}g({type:"qmark",value:a,output:E});continue}if(a==="!"){if(t.noextglob!==
!0&&S()==="("&&(S(2)!=="?"||!/[!=<:]/.test(S(3)))){ge("negate",a);continue}if(t.nonegate!==!0&&o.index===0){ie();continue}}if(a==="+"){if(t.noextglob!==!0&&S()==="("&&S(2)!=="?"){ge("plus",a);continue}
if(i&&i.value==="("||t.regex===!1){g({type:"plus",value:a,output:k});continue}if(i&&(i.type==="bracket"||i.type==="paren"||i.type==="brace")||o.parens>0){g({type:"plus",value:a});continue}g({type:"plu\
s",value:k});continue}if(a==="@"){if(t.noextglob!==!0&&S()==="("&&S(2)!=="?"){g({type:"at",extglob:!0,value:a,output:""});continue}g({type:"text",value:a});continue}if(a!=="*"){(a==="$"||a==="^")&&(a=
`\\${a}`);let p=ln.exec(U());p&&(a+=p[0],o.index+=p[0].length),g({type:"text",value:a});continue}if(i&&(i.type==="globstar"||i.star===!0)){i.type="star",i.star=!0,i.value+=a,i.output=_,o.backtrack=!0,
o.globstar=!0,H(a);continue}let f=U();if(t.noextglob!==!0&&/^\([^?]/.test(f)){ge("star",a);continue}if(i.type==="star"){if(t.noglobstar===!0){H(a);continue}let p=i.prev,m=p.prev,y=p.type==="slash"||p.
type==="bos",w=m&&(m.type==="star"||m.type==="globstar");if(t.bash===!0&&(!y||f[0]&&f[0]!=="/")){g({type:"star",value:a,output:""});continue}let b=o.braces>0&&(p.type==="comma"||p.type==="brace"),j=P.
length&&(p.type==="pipe"||p.type==="paren");if(!y&&p.type!=="paren"&&!b&&!j){g({type:"star",value:a,output:""});continue}for(;f.slice(0,3)==="/**";){let ne=e[o.index+4];if(ne&&ne!=="/")break;f=f.slice(
3),H("/**",3)}let ee=F()||o.parens>0&&f===")".repeat(o.parens)&&!P.some(ne=>ne.type==="negate");if(p.type==="bos"&&F()){i.type="globstar",i.value+=a,i.output=I(t),o.output=i.output,o.globstar=!0,H(a);
continue}if(p.type==="slash"&&p.prev.type!=="bos"&&!w&&ee){o.output=o.output.slice(0,-(p.output+i.output).length),p.output=`(?:${p.output}`,i.type="globstar",i.output=I(t)+(t.strictSlashes?")":"|$)"),
i.value+=a,o.globstar=!0,o.output+=p.output+i.output,H(a);continue}if(p.type==="slash"&&p.prev.type!=="bos"&&f[0]==="/"){let ne=f[1]!==void 0?"|$":"";o.output=o.output.slice(0,-(p.output+i.output).length),
p.output=`(?:${p.output}`,i.type="globstar",i.output=`${I(t)}${C}|${C}${ne})`,i.value+=a,o.output+=p.output+i.output,o.globstar=!0,H(a+D()),g({type:"slash",value:"/",output:""});continue}if(p.type==="\
bos"&&f[0]==="/"){i.type="globstar",i.value+=a,i.output=`(?:^|${C}|${I(t)}${C})`,o.output=i.output,o.globstar=!0,H(a+D()),g({type:"slash",value:"/",output:""});continue}o.output=o.output.slice(0,-i.output.
length),i.type="globstar",i.output=I(t),i.value+=a,o.output+=i.output,o.globstar=!0,H(a);continue}let $={type:"star",value:a,output:_};if(t.bash===!0){$.output=".*?",(i.type==="bos"||i.type==="slash")&&
($.output=G+$.output),g($);continue}if(i&&(i.type==="bracket"||i.type==="paren")&&t.regex===!0){$.output=a,g($);continue}(o.index===o.start||i.type==="slash"||i.type==="dot")&&(i.type==="dot"?(o.output+=
Z,i.output+=Z):t.dot===!0?(o.output+=q,i.output+=q):(o.output+=G,i.output+=G),S()!=="*"&&(o.output+=M,i.output+=M)),g($)}for(;o.brackets>0;){if(t.strictBrackets===!0)throw new SyntaxError(ae("closing",
"]"));o.output=W.escapeLast(o.output,"["),J("brackets")}for(;o.parens>0;){if(t.strictBrackets===!0)throw new SyntaxError(ae("closing",")"));o.output=W.escapeLast(o.output,"("),J("parens")}for(;o.braces>
0;){if(t.strictBrackets===!0)throw new SyntaxError(ae("closing","}"));o.output=W.escapeLast(o.output,"{"),J("braces")}if(t.strictSlashes!==!0&&(i.type==="star"||i.type==="bracket")&&g({type:"maybe_sla\
sh",value:"",output:`${C}?`}),o.backtrack===!0){o.output="";for(let f of o.tokens)o.output+=f.output!=null?f.output:f.value,f.suffix&&(o.output+=f.suffix)}return o};Pe.fastpaths=(e,n)=>{let t={...n},s=typeof t.
maxLength=="number"?Math.min(xe,t.maxLength):xe,r=e.length;if(r>s)throw new SyntaxError(`Input length: ${r}, exceeds maximum allowed length: ${s}`);e=dt[e]||e;let{DOT_LITERAL:c,SLASH_LITERAL:u,ONE_CHAR:l,
DOTS_SLASH:d,NO_DOT:A,NO_DOTS:R,NO_DOTS_SLASH:k,STAR:C,START_ANCHOR:M}=fe.globChars(t.windows),x=t.dot?R:A,v=t.dot?k:A,Z=t.capture?"":"?:",q={negated:!1,prefix:""},E=t.bash===!0?".*?":C;t.capture&&(E=
`(${E})`);let X=G=>G.noglobstar===!0?E:`(${Z}(?:(?!${M}${G.dot?d:c}).)*?)`,V=G=>{switch(G){case"*":return`${x}${l}${E}`;case".*":return`${c}${l}${E}`;case"*.*":return`${x}${E}${c}${l}${E}`;case"*/*":return`${x}${E}${u}${l}${v}${E}`;case"\
**":return x+X(t);case"**/*":return`(?:${x}${X(t)}${u})?${v}${l}${E}`;case"**/*.*":return`(?:${x}${X(t)}${u})?${v}${E}${c}${l}${E}`;case"**/.*":return`(?:${x}${X(t)}${u})?${c}${l}${E}`;default:{let h=/^(.*?)\.(\w+)$/.
exec(G);if(!h)return;let _=V(h[1]);return _?_+c+h[2]:void 0}}},N=W.removePrefix(e,q),I=V(N);return I&&t.strictSlashes!==!0&&(I+=`${u}?`),I};mt.exports=Pe});var St=re((jn,_t)=>{"use strict";var _n=ht(),Me=At(),Rt=pe(),Sn=le(),xn=e=>e&&typeof e=="object"&&!Array.isArray(e),L=(e,n,t=!1)=>{if(Array.isArray(e)){let R=e.map(C=>L(C,n,t));return C=>{for(let M of R){
let x=M(C);if(x)return x}return!1}}let s=xn(e)&&e.tokens&&e.input;if(e===""||typeof e!="string"&&!s)throw new TypeError("Expected pattern to be a non-empty string");let r=n||{},c=r.windows,u=s?L.compileRe(
e,n):L.makeRe(e,n,!1,!0),l=u.state;delete u.state;let d=()=>!1;if(r.ignore){let R={...n,ignore:null,onMatch:null,onResult:null};d=L(r.ignore,R,t)}let A=(R,k=!1)=>{let{isMatch:C,match:M,output:x}=L.test(
R,u,n,{glob:e,posix:c}),v={glob:e,state:l,regex:u,posix:c,input:R,output:x,match:M,isMatch:C};return typeof r.onResult=="function"&&r.onResult(v),C===!1?(v.isMatch=!1,k?v:!1):d(R)?(typeof r.onIgnore==
"function"&&r.onIgnore(v),v.isMatch=!1,k?v:!1):(typeof r.onMatch=="function"&&r.onMatch(v),k?v:!0)};return t&&(A.state=l),A};L.test=(e,n,t,{glob:s,posix:r}={})=>{if(typeof e!="string")throw new TypeError(
"Expected input to be a string");if(e==="")return{isMatch:!1,output:""};let c=t||{},u=c.format||(r?Rt.toPosixSlashes:null),l=e===s,d=l&&u?u(e):e;return l===!1&&(d=u?u(e):e,l=d===s),(l===!1||c.capture===
!0)&&(c.matchBase===!0||c.basename===!0?l=L.matchBase(e,n,t,r):l=n.exec(d)),{isMatch:!!l,match:l,output:d}};L.matchBase=(e,n,t,s=t&&t.windows)=>(n instanceof RegExp?n:L.makeRe(n,t)).test(Rt.basename(e,
{windows:s}));L.isMatch=(e,n,t)=>L(n,t)(e);L.parse=(e,n)=>Array.isArray(e)?e.map(t=>L.parse(t,n)):Me(e,{...n,fastpaths:!1});L.scan=(e,n)=>_n(e,n);L.compileRe=(e,n,t=!1,s=!1)=>{if(t===!0)return e.output;
let r=n||{},c=r.contains?"":"^",u=r.contains?"":"$",l=`${c}(?:${e.output})${u}`;e&&e.negated===!0&&(l=`^(?!${l}).*$`);let d=L.toRegex(l,n);return s===!0&&(d.state=e),d};L.makeRe=(e,n={},t=!1,s=!1)=>{if(!e||
typeof e!="string")throw new TypeError("Expected a non-empty string");let r={negated:!1,fastpaths:!0};return n.fastpaths!==!1&&(e[0]==="."||e[0]==="*")&&(r.output=Me.fastpaths(e,n)),r.output||(r=Me(e,
n)),L.compileRe(r,n,t,s)};L.toRegex=(e,n)=>{try{let t=n||{};return new RegExp(e,t.flags||(t.nocase?"i":""))}catch(t){if(n&&n.debug===!0)throw t;return/$^/}};L.constants=Sn;_t.exports=L});var yt=re((Qn,bt)=>{"use strict";var xt=St(),En=pe();function Et(e,n,t=!1){return n&&(n.windows===null||n.windows===void 0)&&(n={...n,windows:En.isWindows()}),xt(e,n,t)}Object.assign(Et,xt);bt.exports=
Et});var wt=new Xe({html:!0}).disable("inline"),vt=/(?<![`\\])(`+)(?!`)[^\n]*?(?<!`)\1(?!`)/.source,et=/<!--(?:-?>|[\s\S]*?-->)/.source,It=new RegExp([vt,et,/<\?[\s\S]*?\?>|<!\[CDATA\[[\s\S]*?\]\]>|<![A-Za-z][^>]*>/.
source].join("|"),"g"),Nt=new RegExp(`${et}|<(?:\\?|!(?!--))[^>]*>`,"g"),Pt=/^[^[]*\[([^\]]+)\]:\s*(\S*)/,Mt={paragraph_open:"prose",heading_open:"prose",tr_open:"prose",html_block:"html",fence:"code",
code_block:"code"};function Te(e){let n=Ae(e);for(let t="";t!==n;)t=n,n=Dt(n);return n.trim()}function Dt(e){let n=[];for(let{kind:t,text:s}of Bt(e)){if(t==="code"&&n.push(s),t==="prose"&&n.push(s.replace(
It,u=>u.startsWith("`")?u:"")),t==="between"&&n.push(Gt(s,e)),t!=="html")continue;let[r="",...c]=s.replace(Nt,"").split(/<[!?]/);if(n.push(r),c.length>0)break}return n.join(`
`)}function Bt(e){let n=e.split(`
`),t=[],s=0,r=(c,u)=>{u>s&&t.push({kind:c,text:n.slice(s,u).join(`
`)}),s=Math.max(s,u)};for(let{type:c,map:u}of wt.parse(e,{})){let l=Mt[c];!l||!u||(r("between",u[0]),r(l,u[1]))}return r("between",n.length),t}function Gt(e,n){let t=(c,u)=>!/^(#|<>)/.test(u)&&n.toLowerCase().
split(`[${c.toLowerCase()}]`,3).length>2,s=!1;return e.split(`
`).map(c=>{let[,u,l=""]=Pt.exec(c)??[];return(u||!c.trim())&&(s=u!==void 0&&!t(u,l)),s?"":c}).join(`
`)}var Tt=Ht(yt(),1);import{posix as bn}from"node:path";var yn=[".github/workflows",".github/actions",Ge,".claude",".mcp.json",".codex",".gemini",".opencode","opencode.json","opencode.jsonc"];function $t(e){let n=e.map(s=>bn.normalize(s).replace(/^\/|\/$/g,
"")).filter(Boolean),t=(0,Tt.default)(n.flatMap(s=>[s,`${s}/**`]),{dot:!0,flags:"s"});return s=>n.includes(s)||t(s)}var Ct=new WeakMap;function Vn(e){let n=Ct.get(e)??{isTest:$t(e.tests),isProtected:$t(
[...yn,...Object.values(e.prompts??{}),...e.protect??[]])};return Ct.set(e,n),n}function Yn(e,n){return e===n.plan||e===ye||e.startsWith(`${ye}/`)}function er(e){let n=/\.(md|mdx|markdown|rst|adoc|asciidoc)$/i.
test(e),t=/(^|\/)(README|LICEN[CS]E|CHANGELOG|CONTRIBUTING|NOTICE|AUTHORS|NOTES)(\.txt)?$/i.test(e);return n||t||/(^|\/)(docs?|documentation)\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf|mmd|puml|dot)$/is.test(
e)}var he={plan:"Plan the work",review:"Review the work",repair:"Mend the failing gates"};function ir(e){let{config:n,tasks:t,planFault:s,journal:r}=e;if(Hn(r))return Ee(e,"plan",he.plan);if(s)return K({
outcome:"waiting",reason:`The plan needs mending. ${s}`});if(!t||Cn(t,r,n).length>0)return Ee(e,"plan",he.plan);if(n["approve-plan"]&&On(r))return K({outcome:"waiting",cause:"approval",reason:`The pla\
n is ready to read: ${ue(t.length,"task")}.`});let c=$n(t,r);return c?Ee(e,"build",c.title,c):Tn(e,t)}function $n(e,n){let t=new Set(z(n,"task").flatMap(({origin:r,title:c})=>r==="merge"?[c]:[])),s=e.
filter(({state:r})=>r==="open");return s.find(({title:r})=>t.has(r))??s[0]}function Cn(e,n,t){return me[t.mode].mustHaves?e.filter(({state:s,verify:r,title:c})=>s==="open"&&r.length===0&&!Ze(n,c)):[]}
function Tn(e,n){let{config:t,journal:s,redGates:r,changesCode:c}=e;if(r.length>0){let A=n.findLast(({title:k})=>k===he.repair);if(!A||A.state==="done")return Lt(e,"build")??{kind:"repair",title:he.repair};
let R=`A gate is red (${$e(r)}), and the task to mend it was ${A.state}. Mend it, or open that task again.`;return K({outcome:"waiting",reason:R})}let u=n.filter(({state:A})=>A==="blocked").map(({title:A})=>`\
"${A}"`);if(u.length>0)return K({outcome:"waiting",cause:"blocked",reason:`Only blocked tasks are left: ${$e(u)}.`});if(!c)return K({outcome:"waiting",reason:"No task is open, but nothing has changed \
apart from the plan. Check whether the goal was already met."});if(wn(s,t["review-rounds"]))return Ee(e,"review",he.review);let l=n.filter(({state:A})=>A==="done").length,d=l<n.length?`, and ${n.length-
l} skipped`:"";return K({outcome:"done",reason:`${ue(l,"task")} done${d}.`})}function Ee(e,n,t,s){let r=ze(e.journal,n,t),c=r.at(-1);return c&&r.length>=e.config["max-attempts"]?K({outcome:"stalled",reason:`\
"${t}" failed ${ue(r.length,"time")}. ${c.reason??""}`.trim(),detail:c.output}):Lt(e,n)??{kind:"iterate",phase:n,title:t,attempt:r.length+1,task:s}}function Lt({config:e,journal:n,used:t,askedIterations:s},r){
let c=s??e["max-iterations"],u=t.iterations>=c+(r==="review"?1:0);return u&&s?K({outcome:"waiting",reason:`The run has used the ${ue(c,"iteration")} asked for.`}):u?K(De(e,n,`max-iterations (${c})`)):
t.cost>=e["max-cost"]?K(Ln(e,n)):t.milliseconds>=e["max-time"]?K(kn(e,n)):void 0}function Ln(e,n){return De(e,n,`max-cost (${Ke({cost:e["max-cost"]})})`)}function kn(e,n){return De(e,n,`max-time (${Fe(
e["max-time"]/1e3)})`)}function De(e,n,t){let s=Ve(n);return s>0&&s>=e["max-resumes"]?{outcome:"waiting",reason:`The run reached ${t}, and max-resumes (${e["max-resumes"]}) is used up.`}:{outcome:"lim\
it",reason:`The run reached ${t}.`}}function On(e){let n=ce(e,be("planned")),t=n.findIndex(({type:r})=>r==="stopped"),s=t>=0&&n.slice(t).some(Qe);return n.length<e.length&&!s&&z(n,"iteration").length===
0}function Hn(e){return ce(e,be("planned")).some(n=>n.type==="request"&&n.kind==="replan")}function wn(e,n){let t=ce(e,c=>c.type==="stopped"&&c.outcome==="done"),s=t.filter(be("reviewed")).length,r=z(
ce(t,be("reviewed")),"iteration").some(({result:c})=>_e(c));return s<n&&(r||s===0&&t.length===e.length)}function be(e){return n=>n.type==="iteration"&&n.result===e}function K(e){return{kind:"stop",stop:e}}var de={guidance:3e3,learnings:3e3,flags:1500,goal:16e3};function _r(e,n){let{phase:t,title:s,attempt:r,task:c}=e,{config:u,templates:l,books:d}=n,{paths:A,journal:R,plan:k}=d,C=t==="review"&&me[u.mode].
mustHaves;return Ue(l[t],{mode:Q(`This work is in ${u.mode} mode`,We(u.mode,t)),goal:In(d),criteria:C?Q("Must-haves",kt(vn(k))):Q("Criteria for the whole goal",kt(k?.criteria??[])),task:Te(s),details:Te(
c?.details??""),attempt:String(r),gates:Nn(e,n),failure:Pn(e,n),guidance:Q("Guidance from the maintainers, newest last",Mn(R)),learnings:Q("What earlier iterations learned",Be(Dn(R),de.learnings).join(
`
`)),flags:t==="review"?Q("Flagged by the loop",Bn(d)):"",base:n.base,spec_file:A.spec,plan_file:A.plan,progress_file:A.progress,report_file:n.reportFile})}function vn(e){let n=e?.tasks.filter(({state:t})=>t!==
"skipped").flatMap(({mustHaves:t})=>t);return[...new Set([...e?.criteria??[],...n??[]])]}function In(e){let n=Ae(je(e.text(e.paths.spec))),t=n.length>de.goal?", which has the rest":"";return n&&Q("The\
 goal",`From \`${e.paths.spec}\`${t}:

${se(Ce(n,de.goal),"markdown")}`)}function Nn({task:e},{gates:n,redGates:t}){let s=[...n.map(({command:c})=>c),...e?.verify??[]],r=[s.length>0?`The loop runs these, and each must exit 0:

${se(s.join(`
`),"sh")}`:"There is no gate yet. The loop picks up the usual test command of the project once it has one.",e?.gatesLater&&"The plan lets this task leave the project's gates red."];if(t.length>0){let{
reason:c,output:u}=qe(t),l=e?"Mend that too, and report `progress` if it takes more than one iteration.":"The first task must mend that.";r.push(`Already red, before your work: ${c} No task is ticked \
until the gates are green. ${l}`,se(u))}return Q("Gates",r.filter(Boolean).join(`

`))}function Pn({phase:e,title:n},{books:t,hasEarlierWork:s}){let r=Je(t.journal,e,n),c=r.at(-1);if(!c)return"";let u=r.findLast(({result:d})=>d!=="interrupted")??c,l=[_e(u.result)?"The last iteration\
 made progress, and its work is committed.":`The last attempt ended as \`${u.result}\`. ${u.reason??""}`,u.output&&se(u.output),u.summary&&`Its own summary: ${Re(u.summary,600)}`,u.question&&`It asked\
 this, and the guidance below may answer it: ${Ce(u.question,1e3)}`,s&&"Its work is in your files, uncommitted. Mend it, or throw it away. If it is already right, check it and say `done` in your repor\
t."];return Q("Earlier work on this",l.filter(Boolean).join(`

`))}function Mn(e){let n=z(e,"request").flatMap(({guidance:r,by:c})=>r?[`${c??"A maintainer"} wrote:

${se(r)}`]:[]),t=e.findLastIndex(r=>r.type==="iteration"&&r.result!=="interrupted"),s=z(e.slice(t+1),"request").filter(({guidance:r})=>r).length;return[...Be(n.slice(0,n.length-s),de.guidance),...n.slice(
n.length-s)].join(`

`)}function Dn(e){let n=z(e.slice(-200),"iteration").flatMap(({learnings:t=[]})=>t.map(s=>`- ${s}`));return[...new Set(n.reverse())].reverse()}function Bn({plan:e,journal:n,paths:t}){let r=Ye(e?.tasks??
[],n).tasks.flatMap(u=>u.flags).toSorted((u,l)=>+(u.kind==="test-change")-+(l.kind==="test-change")).map(({kind:u,text:l})=>`- ${u}: ${Re(l)}`),c=Be(r,de.flags);return[...c,...c.length<r.length?[`- Re\
ad the others in \`${t.progress}\`, on its "Flag:" lines.`]:[]].join(`
`)}function Be(e,n){let t=n,s=e.findLastIndex(r=>(t-=Buffer.byteLength(r)+2,t<0));return e.slice(s+1)}function Q(e,n){return n&&`## ${e}

${n}`}function kt(e){return e.map(n=>`- ${Re(n)}`).join(`
`)}export{Te as a,$t as b,Vn as c,Yn as d,er as e,ir as f,$n as g,Cn as h,Ln as i,kn as j,Hn as k,_r as l,vn as m};
