import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as v,c as K,e as x,f as O}from"./chunk-H7MGHSF5.js";import{a as k}from"./chunk-3CQVBLDN.js";import{K as A,L as P,M as L,a as p,f as D,h as y,k as E}from"./chunk-SBQ4XRVQ.js";
import{a as _,b as w}from"./chunk-4AHB5PRR.js";import{g as M}from"./chunk-MEX4MUM2.js";var oe={claude:["low","medium","high","xhigh","max"],codex:["none","minimal","low","medium","high","xhigh","max"]};function Ve(n){let t=n.flatMap(o=>(P.safeParse(o.values).error?.issues??[]).flatMap(i=>ae(
i,o)));if(t.length>0)throw new p(t.join(`
`));let e=P.parse(Object.assign({},...n.map(ie))),r=oe[e.agent],s=r&&e.effort?.find(o=>!r.includes(o));if(r&&s){let o=n.findLast(i=>"effort"in i.values)?.place(["effort"]);throw new p(`${o}: effort ca\
nnot be "${s}" for ${e.agent}. ${y(s,r)}`)}return e}function qe(n,t){return n?.[Math.min(t,n.length)-1]}function ie({values:n}){return"agent-command"in n?{agent:"command",...n}:n}function ae(n,t){if(n.
code!=="unrecognized_keys")return[`${t.place(n.path)}: ${n.path.join(".")} ${n.message}`];let e=n.path.length===0?L:A,r=s=>/^(test|lint|types?|typecheck|build|format)$/.test(s)&&n.path.length===0?`If \
it is a gate, indent it under "gates:". ${s==="test"?y(s,e):""}`.trimEnd():y(s,e);return n.keys.map(s=>`${t.place([...n.path,s])}: unknown key "${s}". ${r(s)}`)}import{createHash as de}from"node:crypto";import{readdirSync as ue}from"node:fs";import{basename as U,join as C}from"node:path";var le=["package-lock.json","npm-shrinkwrap.json","pnpm-lock.yaml","yarn.lock","bun.lock","bun.lockb","uv.lock","poetry.lock","pyproject.toml","requirements.txt","requirements-dev.txt","Cargo.lock","g\
o.sum","Gemfile.lock","composer.lock"];function tt(n){let t=me(n),e=[pe,fe,he,ge,ke,ye].flatMap(r=>r(t)??[]);return e.every(({gates:r})=>Object.keys(r).length===0)&&e.push(...B(t)),{toolchains:e.map(({
toolchain:r})=>r),gates:Object.assign({},...e.map(({gates:r})=>r)),setup:e.flatMap(({setup:r})=>r??[]).join(" && ")||void 0}}function ce(n){return le.includes(U(n))}function nt(n,t){let e=de("sha1");for(let r of t){
if(ce(r)&&e.update(r).update(v(C(n,r))??""),U(r)!=="package.json")continue;let{dependencies:s,devDependencies:o}=Y(`${v(C(n,r))}`);e.update(JSON.stringify([s,o]))}return e.digest("hex")}function Y(n){
try{return{...JSON.parse(n)}}catch{return{}}}function me(n){let t=new Set(ue(n));return{has:e=>t.has(e),read:e=>t.has(e)?E(v(C(n,e))??Buffer.alloc(0)).text:"",list:e=>e==="."?[...t]:K(C(n,e))}}function pe({
has:n,read:t}){if(!n("package.json"))return;let e=Y(t("package.json")),r={pnpm:n("pnpm-lock.yaml"),yarn:n("yarn.lock"),bun:n("bun.lock")||n("bun.lockb")},s=["pnpm","yarn","bun"],o=s.find(d=>String(e.packageManager).
startsWith(`${d}@`))??s.find(d=>r[d])??"npm",i=d=>!/no test specified|^undefined$/.test(String(e.scripts?.[d])),a=["lint","typecheck","type-check",i("test")?"test":"build"].filter(i),m=d=>d==="test"&&
o!=="bun"?`${o} test`:`${o} run ${d}`,R={npm:n("package-lock.json")||n("npm-shrinkwrap.json")?"npm ci":"npm install --no-package-lock",pnpm:"pnpm install --frozen-lockfile",yarn:n(".yarnrc.yml")?"yarn\
 install --immutable":"yarn install --frozen-lockfile",bun:"bun install --frozen-lockfile"}[o],g=e.dependencies||e.devDependencies||e.workspaces||n("pnpm-workspace.yaml");return{toolchain:o,gates:Object.
fromEntries(a.map(d=>[d,m(d)])),setup:g?R:void 0}}function fe(n){let{has:t,read:e,list:r}=n,s=["requirements.txt","requirements-dev.txt"].filter(t),o=t("pytest.ini")||t("conftest.py")||["pyproject.tom\
l","setup.cfg","tox.ini","Makefile",...s].some(g=>e(g).includes("pytest")),i=[".","tests","test"].some(g=>r(g).some(d=>/^test_.*\.py$|_test\.py$/.test(d))),a=o||i&&B(n).length===0;if(t("uv.lock"))return{
toolchain:"uv",gates:a?{pytest:"uv run pytest"}:{},setup:"uv sync --locked"};if(!a)return;let m=e("pyproject.toml").includes("[project]")||t("setup.py"),R=["pytest",...s.map(g=>`-r ${g}`),...m?["-e ."]:
[]];return{toolchain:"python",gates:{pytest:"python3 -m pytest"},setup:`python3 -m pip install ${R.join(" ")}`}}function he({has:n}){return n("Cargo.toml")?{toolchain:"cargo",gates:{cargo:"cargo test"}}:
void 0}function ge({has:n}){return n("go.mod")?{toolchain:"go",gates:{go:"go test ./..."}}:void 0}function ke({has:n}){return n("pom.xml")?{toolchain:"maven",gates:{maven:`${n("mvnw")?"./mvnw":"mvn"} \
-B test`}}:void 0}function ye({has:n}){if(["build.gradle","build.gradle.kts","settings.gradle","settings.gradle.kts"].some(n))return{toolchain:"gradle",gates:{gradle:`${n("gradlew")?"./gradlew":"gradl\
e"} --no-daemon test`}}}function B({read:n}){let t=n("GNUmakefile")||n("Makefile")||n("makefile"),e=["test","check"].find(r=>new RegExp(`^${r}\\s*:(?!=)`,"m").test(t));return e?[{toolchain:"make",gates:{
make:`make ${e}`}}]:[]}import{join as Ee}from"node:path";var c={kind:"failed",message:"The task outgrew the model's context. Split it into smaller ones."},u=class{#e;#t;constructor(t,e){this.#e=t,this.#t=e}badKey(){return{kind:"error",message:`${this.#e} ha\
s no valid key. Set ${this.#t} to a working one.`}}noCredit(t){return{kind:"error",message:`The account that ${this.#e} uses has no credit. Add some. ${t}`}}badModel(t){return{kind:"error",message:`${this.#e}\
 cannot use the model. Set "model" to one that the account has. ${t}`}}limit(t,e){return{kind:"paused",message:`${this.#e} has reached a rate or usage limit. ${t}`,resumeAt:e}}outage(t){return{kind:"p\
aused",message:`The service behind ${this.#e} is overloaded or out of reach. ${t}`}}ofStatus(t,e){return t===401?this.badKey():t===402?this.noCredit(e):t===403?{kind:"error",message:`${this.#e} was re\
fused. Check the account's permissions. ${e}`}:t===404?this.badModel(e):t===413?c:t===429?this.limit(e):t===408||t>=500?this.outage(e):{kind:"failed",message:`A request of ${this.#e} was refused. ${e}`}}unexplained(t,e=""){
let r=t===void 0?"killed":`exit code ${t}`;return{kind:"failed",message:`${this.#e} ended without success (${r}). ${e}`}}};var _e=["command","file_path","filePath","pattern","path","url","query","description"];function f(n){let t=n??{};return _e.map(r=>t[r]).find(r=>typeof r=="string")??JSON.stringify(t)}var I=new u("Claude Code","ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN"),G={input:5,output:25,cacheRead:.5,cacheWrite:6.25},T=class{#e;#t;#n;#s=!1;#r=_;#o;#i=0;#a=!1;read(t){let e=t;if(e.type==="resu\
lt"&&(this.#e=e),e.type==="rate_limit_event"&&(this.#n=e.rate_limit_info),e.subtype==="api_retry")return this.#s=e.error==="authentication_failed",[{kind:"output",text:`The model's service failed (${e.
error}). Claude Code tries again.`}];e.type==="assistant"&&!e.parent_tool_use_id&&(this.#t=e.error);let s=(Array.isArray(e.message?.content)?e.message.content:[]).flatMap(be);return this.#a||=s.some(o=>o.
kind==="tool-result"&&!o.failed),e.type==="assistant"?[...s,this.#u(e)]:s}hopeless(){return this.#s?I.badKey():void 0}fault(t){let e=this.#e;if(t===0&&e?.is_error===!1&&e.num_turns)return this.#d(e);let r=e?.
result??"";if(this.#n?.status==="rejected")return{kind:"paused",message:"The Claude subscription's usage limit is reached.",resumeAt:this.#n.resetsAt?new Date(this.#n.resetsAt*1e3).toISOString():void 0};
if(e?.subtype==="error_max_budget_usd")return{kind:"budget",message:"Claude Code reached its budget."};switch(this.#t){case"authentication_failed":return I.badKey();case"billing_error":return{kind:"er\
ror",message:"The Anthropic account has no credit. Add some under Plans & Billing."};case"model_not_found":return I.badModel(r);case"rate_limit":return{kind:"paused",message:`Anthropic's rate limit is\
 reached. ${r}`};case"server_error":return{kind:"paused",message:`Anthropic's service is overloaded or out of reach. ${r}`}}return e?.terminal_reason==="prompt_too_long"?c:this.#t&&e?.api_error_status?
we(e.api_error_status,r):{kind:"failed",message:`Claude Code ended without success (${e?.terminal_reason??`exit code ${t}`}).`}}usage(){let t=Object.values(this.#e?.modelUsage??{});if(this.#e?.total_cost_usd===
void 0){let o=Object.keys(G).reduce((i,a)=>i+this.#r[a]*G[a]/1e6,0);return o>0?{tokens:this.#r,cost:o,estimated:!0}:{}}let e=t.map(({inputTokens:s=0,outputTokens:o=0,cacheReadInputTokens:i=0,cacheCreationInputTokens:a=0})=>({
input:s,output:o,cacheRead:i,cacheWrite:a})),r=Math.max(0,...t.map(({contextWindow:s=0})=>s));return{tokens:e.reduce(w,_),cost:this.#e.total_cost_usd,contextShare:r?this.#i/r:void 0}}#d({permission_denials:t=[]}){
return t.length===0||this.#a?void 0:{kind:"failed",message:`Claude Code was denied every tool that it tried (${[...new Set(t.map(({tool_name:r})=>r))].join(", ")}). Check its settings and "agent-args"\
.`}}#u({message:t,parent_tool_use_id:e}){let{input_tokens:r=0,output_tokens:s=0,...o}=t?.usage??{},i={input:r,output:s,cacheRead:o.cache_read_input_tokens??0,cacheWrite:o.cache_creation_input_tokens??
0};return t?.id!==this.#o&&(this.#r=w(this.#r,i)),this.#o=t?.id,e||(this.#i=Math.max(this.#i,r+i.cacheRead+i.cacheWrite)),{kind:"usage",tokens:this.#r}}};function we(n,t){let[,e,r]=/regain access on (\d{4}-\d\d-\d\d) at (\d\d:\d\d) UTC/.
exec(t)??[];return e?{kind:"paused",message:"The Anthropic account's spend limit is reached.",resumeAt:`${e}T${r}:00.000Z`}:/usage limit/i.test(t)?{kind:"error",message:`Anthropic refused the request.\
 Check the account's limits. ${t}`}:I.ofStatus(n,t)}function be({type:n,text:t,thinking:e,name:r="tool",input:s,content:o="",is_error:i}){return n==="text"&&t?[{kind:"message",text:t}]:n==="thinking"&&
e?[{kind:"thinking",text:e}]:n==="tool_use"?[{kind:"tool",name:r,text:f(s)}]:n!=="tool_result"?[]:[{kind:"tool-result",text:Array.isArray(o)?o.map(m=>m.text??"").join(`
`):String(o),failed:i===!0}]}var H={title:"Claude Code",executable:"claude",npm:{name:"@anthropic-ai/claude-code",version:"2.1.358",postinstall:"install.cjs"},credentials:["CLAUDE_CODE_USE_BEDROCK","CLAUDE_CODE_USE_VERTEX","CLAUD\
E_CODE_USE_FOUNDRY","ANTHROPIC_AUTH_TOKEN","ANTHROPIC_API_KEY","CLAUDE_CODE_OAUTH_TOKEN"],reportsCost:!0,takesEffort:!0,invocation({model:n,effort:t,budget:e,shellTimeout:r,scratch:s},o){let i=Ee(s,"c\
laude-env.sh");return x(i,`unset ${k.join(" ")}
`),{args:["-p","--output-format","stream-json","--verbose","--no-session-persistence",...process.getuid?.()===0?["--permission-mode","acceptEdits","--allowedTools","Bash,WebFetch,WebSearch","--add-dir",
s]:["--permission-mode","bypassPermissions"],"--settings",'{"disableAllHooks":true}',"--strict-mcp-config",...n?["--model",n]:[],...t?["--effort",t]:[],...Number.isFinite(e)?["--max-budget-usd",String(
Number(e.toFixed(6)))]:[],...o],env:{CLAUDE_CODE_DISABLE_BACKGROUND_TASKS:"1",CLAUDE_CODE_DISABLE_CRON:"1",CLAUDE_CODE_DISABLE_AUTO_MEMORY:"1",CLAUDE_ENV_FILE:i,BASH_DEFAULT_TIMEOUT_MS:String(r),BASH_MAX_TIMEOUT_MS:String(
r)}}},reader:()=>new T};import{existsSync as Ce}from"node:fs";import{join as V}from"node:path";var l=new u("Codex","CODEX_API_KEY or OPENAI_API_KEY"),S=class{#e;#t;#n=!1;read(t){let{type:e,message:r="",error:s,item:o,usage:i}=t;return e==="item.started"&&o?Ae(o):e==="item.completed"&&o?ve(o):(e===
"turn.failed"&&(this.#t=s?.message??""),e==="turn.completed"?(this.#e=xe(i),[{kind:"usage",tokens:this.#e}]):e!=="error"?[]:(this.#n=W(r)===401,[{kind:"output",text:r}]))}hopeless(){return this.#n?l.badKey():
void 0}fault(t){let e=this.#t;if(e===void 0)return t===0&&this.#e?void 0:l.unexplained(t);if(/hit your usage limit/.test(e))return l.limit("",Oe(e));if(/^Quota exceeded|out of credits|spend cap/.test(
e))return l.noCredit(e);if(/context window/.test(e))return c;if(/model_not_found|model is not supported/.test(e))return l.badModel(e);if(/refresh token/.test(e))return l.badKey();let r=W(e);return r?l.
ofStatus(r,e):/rate limit/i.test(e)?l.limit(e):/at capacity|high demand|^Connection failed|^stream disconnected|timed out/.test(e)?l.outage(e):l.unexplained(t,e)}usage(){return{tokens:this.#e}}};function Ae({
type:n,command:t="",changes:e=[],tool:r="tool",arguments:s}){return n==="command_execution"?[{kind:"tool",name:"shell",text:t}]:n==="file_change"?[{kind:"tool",name:"edit",text:e.map(({path:o})=>o).join(
", ")}]:n==="mcp_tool_call"?[{kind:"tool",name:r,text:f(s)}]:[]}function ve({type:n,status:t,text:e="",message:r="",query:s="",aggregated_output:o=""}){return n==="agent_message"?[{kind:"message",text:e}]:
n==="reasoning"?[{kind:"thinking",text:e}]:n==="error"?[{kind:"output",text:r}]:n==="web_search"?[{kind:"tool",name:"search",text:s}]:t?[{kind:"tool-result",text:o,failed:t!=="completed"}]:[]}function xe(n={}){
let{cached_input_tokens:t=0,cache_write_input_tokens:e=0}=n;return{input:Math.max(0,(n.input_tokens??0)-t-e),output:n.output_tokens??0,cacheRead:t,cacheWrite:e}}function W(n){return Number(/(?:unexpected status|last status:) (\d{3})/.
exec(n)?.[1])||void 0}function Oe(n){let[,t,e,r]=/try again at (?:(\w{3} \d+)\w\w, (\d{4}) )?(\d+:\d\d [AP]M)/i.exec(n)??[],s=Date.parse(`${t?`${t} ${e}`:new Date().toDateString()} ${r}`);return r&&s?
new Date(s+6e4).toISOString():void 0}var q={title:"Codex",executable:"codex",npm:{name:"@openai/codex",version:"0.177.3"},credentials:["CODEX_API_KEY","OPENAI_API_KEY"],reportsCost:!1,takesEffort:!0,invocation({model:n,effort:t,env:e},r){
let s={approval_policy:"never","features.unbounded_connection_retries":!1,"shell_environment_policy.exclude":k,...t?{model_reasoning_effort:t}:{}};return{args:["exec","--json","--ephemeral","--sandbox",
"danger-full-access",...Object.entries(s).flatMap(([o,i])=>["-c",`${o}=${JSON.stringify(i)}`]),...n?["--model",n]:[],...r,"-"],env:Ie(e)?{CODEX_API_KEY:e.OPENAI_API_KEY}:{}}},reader:()=>new S};function Ie({
CODEX_API_KEY:n,OPENAI_API_KEY:t,CODEX_HOME:e,HOME:r="/"}){return n||!t?!1:!Ce(V(e||V(r,".codex"),"auth.json"))}var b=new u("Gemini CLI","GEMINI_API_KEY"),Te=41,F=class{#e;#t="";read(t){let e=t;if(e.type==="message")return e.role==="assistant"&&(this.#t+=e.content??""),[];let r=this.#t;return this.#t="",e.type===
"result"&&(this.#e=e),[...r?[{kind:"message",text:r}]:[],...this.#n(e)]}hopeless(){}fault(t){if(t===0&&this.#e?.status==="success")return;let e=this.#e?.error?.message??"";return t===Te||/API key (not valid|expired)|API_KEY_INVALID/.
test(e)?b.badKey():/credits are depleted/.test(e)?b.noCredit(e):/exceeds the maximum number of tokens/.test(e)?c:e&&t&&t+256>=400?b.ofStatus(t+256,e):/fetch failed/.test(e)?b.outage(e):b.unexplained(t,
e)}usage(){if(!this.#e?.stats)return{};let{input:t=0,output_tokens:e=0,cached:r=0}=this.#e.stats;return{tokens:{input:t,output:e,cacheRead:r,cacheWrite:0}}}#n({type:t,tool_name:e="tool",parameters:r,status:s,
output:o,error:i,message:a}){if(t==="tool_use")return[{kind:"tool",name:e,text:f(r)}];if(t==="tool_result")return[{kind:"tool-result",text:o??i?.message??"",failed:s!=="success"}];if(t==="error")return[
{kind:"output",text:a??""}];let{tokens:m}=this.usage();return t==="result"&&m?[{kind:"usage",tokens:m}]:[]}};import{join as Se}from"node:path";function N({scratch:n,env:t}){let e=Se(n,"bash-env.sh"),r=[...t.BASH_ENV?[`. ${M(t.BASH_ENV)}`]:[],`if [ -n "\${BASH_EXECUTION_STRING-}" ]; then unset ${k.join(" ")}; fi`];return x(e,`${r.join(`
`)}
`),{BASH_ENV:e}}var J={title:"Gemini CLI",executable:"gemini",npm:{name:"@google/gemini-cli",version:"0.72.0"},credentials:["GOOGLE_GENAI_USE_VERTEXAI","GEMINI_API_KEY"],reportsCost:!1,takesEffort:!1,invocation:(n,t)=>({
args:["--output-format","stream-json","--approval-mode","yolo","--skip-trust","--include-directories",n.scratch,...n.model?["--model",n.model]:[],...t],env:N(n)}),reader:()=>new F};var h=new u("opencode","the key of the model's provider, such as ANTHROPIC_API_KEY,"),$=class{#e;#t=_;#n=0;#s=0;#r=!1;read(t){let{type:e,part:r={},error:s}=t;return e==="step_start"&&(this.#r=!0),e===
"step_finish"?[this.#o(r)]:e==="text"?[{kind:"message",text:r.text??""}]:e==="reasoning"?[{kind:"thinking",text:r.text??""}]:e==="tool_use"?Fe(r):e!=="error"?[]:(this.#e??=s,[{kind:"output",text:s?.data?.
message??s?.name??""}])}hopeless(){return this.#e?.data?.statusCode===401?h.badKey():void 0}fault(t){if(t===0&&this.#s>0)return;let{name:e,data:{message:r="",statusCode:s,responseBody:o=""}={}}=this.#e??
{};return e==="ProviderAuthError"?h.badKey():e==="ContextOverflowError"?c:/^Model not found/.test(r)?h.badModel(r):e!=="APIError"?h.unexplained(t,r):/credit balance is too low|insufficient_quota/.test(
o)?h.noCredit(r):/API_KEY_INVALID/.test(o)?h.badKey():s?h.ofStatus(s,r):h.outage(r)}usage(){return this.#s===0?{}:this.#r?{tokens:this.#t,cost:this.#n+this.#n/this.#s,estimated:!0}:{tokens:this.#t,cost:this.#n}}#o({
tokens:{input:t=0,output:e=0,reasoning:r=0,cache:s}={},cost:o=0}){let i={input:t,output:e+r,cacheRead:s?.read??0,cacheWrite:s?.write??0};return this.#t=w(this.#t,i),this.#n+=o,this.#s+=1,this.#r=!1,{kind:"\
usage",tokens:this.#t,cost:this.#n}}};function Fe({tool:n="tool",state:t={}}){return[{kind:"tool",name:n,text:f(t.input)},{kind:"tool-result",text:t.output??t.error??"",failed:t.status==="error"}]}var z={title:"opencode",executable:"opencode",npm:{name:"opencode-ai",version:"1.19.5",postinstall:"postinstall.mjs"},credentials:["ANTHROPIC_API_KEY","OPENAI_API_KEY","GOOGLE_GENERATIVE_AI_API_KEY","\
OPENROUTER_API_KEY","OPENCODE_API_KEY","AWS_BEARER_TOKEN_BEDROCK","OPENCODE_CONFIG_CONTENT"],reportsCost:!0,takesEffort:!0,invocation(n,t){let{model:e,effort:r,shellTimeout:s,scratch:o,env:i}=n;return{
args:["run","--format","json","--thinking","--auto","--title","Ralph",...e?["--model",e]:[],...r?["--variant",r]:[],...t],env:{...N(n),SHELL:O("bash",i,o)??i.SHELL,PWD:void 0,OPENCODE_EXPERIMENTAL_BASH_DEFAULT_TIMEOUT_MS:String(
s)}}},reader:()=>new $};var Ne={claude:H,codex:q,gemini:J,opencode:z};function $e({agent:n}){return n==="command"?void 0:Ne[n]}function Jt(n,t,e){let r=$e(n);if(!r){let i=n["agent-command"];if(!i)throw new p('"agent: command\
" needs "agent-command", the shell command that starts your agent.');return{command:i}}let s=n["agent-path"],o=O(s??r.executable,t,e);if(o)return{cli:r,path:o};throw new D(s?`agent-path "${s}" is not \
an executable file. Point it at ${r.title}, or remove it.`:`${r.title} is not on PATH. Install it with "npm install -g ${r.npm.name}", or set "agent-path".`)}function zt(n,t){return n.credentials.find(
e=>t[e])}function Xt(n){return n.credentials.filter(t=>/API_KEY|OAUTH/.test(t))}var X=`# You are one iteration of a loop

You start with no memory, do **one task**, and end. The loop then runs the gates itself. If they pass, it commits your
work and ticks the task; if not, the next iteration gets your work and the failure. Nobody is watching, so do not ask
for confirmation.

## How to work

1. Do only the task below. If you find other work that the goal needs, name it in \`newTasks\` and leave it.
2. Read before you write. Search the code before you assume that something is missing, and follow its conventions.
3. Build the real thing: no placeholders, stubs or hard-coded results.
4. Add tests for what you change. Run the tests that concern it, and try the feature itself as a user would.
5. Never weaken, skip or delete a test to get it to pass. The loop runs the old tests against your code. If the task
   changes behaviour on purpose, update the test and give the reason in \`testChanges\`.
6. Before you finish, check your work as the review will: requirements, tests, edge cases, error handling, security,
   dependencies, docs and file size. Remove scratch files.
7. Leave git and the plan to the loop: do not commit, switch branch or tick boxes. Edits to \`.ralph/\`, workflows,
   Ralph's configuration and agent settings are dropped.
8. If only a person can unblock you, say \`blocked\` and ask. Never pretend that something works.

{{mode}}

## Your report

Last of all, write one JSON object to the report file named at the end. Every key is optional.

- \`status\`: \`done\`; \`progress\` if your work is sound but the task needs another iteration; \`no-change\` if you checked
  and it needs no change; \`blocked\`, with a \`question\`.
- \`title\`: a commit subject, in the style of this repository's \`git log\`.
- \`summary\`: what you did and how you checked it, in two or three sentences.
- \`learnings\`: a list of only what the next agent needs and could not quickly find, such as a command or a trap.
- \`newTasks\`: a list of titles.
- \`testChanges\`: a list of \`{ "file": "a path or glob", "reason": "why" }\`.

{{goal}}

{{criteria}}

## Your task (attempt {{attempt}})

{{task}}

{{details}}

{{gates}}

{{failure}}

{{guidance}}

{{learnings}}

## Files

- The whole plan: \`{{plan_file}}\`
- What earlier iterations did: \`{{progress_file}}\`
- Write your report to: \`{{report_file}}\`
`;var Q=`# plan

The goal is to understand and document, not to change code. Begin with an overview, then go deeper into one area a task.

# build

Read the code and document what it really does, naming files and functions. Read the existing docs first, and go deeper
than they do instead of repeating them. Only documentation may change: work that touches anything else is rejected.

# review

The work is documentation. Check its claims against the code.
`;var Z=`# plan

The goal is a bug. Reproduce it before you plan, and write down how. Plan as few tasks as you can: usually one, with a
test that shows the bug and the fix for its cause.

# build

Reproduce the fault first, and find its cause before you change anything. Read what earlier iterations tried, and take
an approach that has not been tried; record yours in \`learnings\` even if it fails. The gates must pass five times in a
row, so a retry, a sleep or luck will not do.
`;var ee="# plan\n\nStart the plan with a `## Must-haves` section: checkboxes for what must be observably true once the goal is met. Then\nwrite `## Tasks`. Give every task one or more `- Must-have: \u2026` lin\
es and a `Verify:` command. A plan in which a task has\nno `Verify:` is sent back.\n\n# build\n\nThe task's must-haves are its contract. Make each one true and prove it with a test. Its `Verify:` command m\
ust pass.\n\n# review\n\nCheck each must-have against the code itself, not against what earlier agents said, and answer every one in `mustHaves`.\n";var te=`# plan

The work is test-driven. Each task is one behaviour with its tests: never split tests and code into separate tasks. If
the project has no test runner, the first task sets one up along with the first behaviour.

# build

Work red, green, refactor: write a test, see it fail for the right reason, make it pass, then tidy. If the project has no
test runner, set one up behind its usual test command. The loop runs your tests against the old code, and rejects the
work unless they fail there. A change to docs alone is exempt.
`;var ne=`# You are planning work for a loop

A fresh agent with no memory will do each task that you write, one at a time and in order. After each, the loop runs the
gates, and ticks the task only if they pass. You write the plan and nothing else: changes to code are dropped.

## How to plan

1. Study the repository first: its layout, conventions and tests, and what already exists of the goal. Search before
   you assume that something is missing.
2. Write small tasks: one coherent change with its tests, that fits one sitting and leaves the gates green.
3. Order them by dependency, and then by leverage: first what the others build on, or what is most likely to go wrong.
4. Say under each task what done means, with the names of files and functions that its agent will need.
5. Add a \`Verify:\` command only where you are sure that it will run, fail now, and pass once the task is done.
6. Add \`Gates: later\` only where no order of tasks keeps the gates green, as in the middle of an upgrade.
7. Plan what the goal asks, and no more. Leave out tasks that only run the tests, review or commit: the loop does that.
8. If the plan file exists, keep its ticked tasks as they are and rewrite the open ones. Never tick a box.
9. If the goal is too vague to plan without guessing, write no plan, and ask your questions instead.

The plan is Markdown, and each task is a top-level checkbox:

\`\`\`markdown
# Export a date range

- [ ] Parse \`--from\` and \`--to\` in \`src/cli.js\`
  - Done when both take ISO dates, and a range that ends before it starts is refused.
  - Verify: \`node --test test/range.test.js\`
\`\`\`

{{mode}}

## Your report

You may write one JSON object to the report file, with a \`summary\` of your approach and a list of \`learnings\` that the
builders need. To ask instead of planning, write \`{ "status": "blocked", "question": "all your questions" }\`.

{{goal}}

{{gates}}

{{failure}}

{{guidance}}

{{learnings}}

## Files

- Write the plan to: \`{{plan_file}}\`
- What earlier iterations did: \`{{progress_file}}\`
- Write your report to: \`{{report_file}}\`
`;var re=`# You are reviewing a branch before people see it

Other agents did this work, one task at a time, and the gates pass. Find what the gates cannot. You can change nothing:
any edit is dropped. Read the whole diff, and the code around it, and run the feature if you can.

## What to check

1. **Requirements.** Is all of the goal met, and each criterion? Is anything a stub, a placeholder or hard-coded?
2. **Tests.** Would they fail if the code were wrong? Is each flagged test change justified by the goal?
3. **Edge cases.** Empty, huge, repeated and malformed input; concurrency; time zones.
4. **Error handling.** Is any failure swallowed? Do messages name the cause?
5. **Security.** Injection, paths, secrets and permissions.
6. **Dependencies.** Is each new one needed and well kept? Was anything written that the project already had?
7. **Docs.** Do they still tell the truth?
8. **File size.** Has a file grown past one job?

Each finding becomes a task that costs money, so report only what a maintainer would ask to have changed before
merging, and only in this diff. Finding nothing is a good answer.

{{mode}}

## Your report

You must write one JSON object to the report file. A review without one counts as failed.

- \`summary\`: your verdict, in two or three sentences.
- \`newTasks\`: a list with one sentence for each finding, naming the file, the fault and the fix. Empty if there is none.
- \`mustHaves\`: a list of \`{ "text": "copied exactly", "met": true }\`, one for each must-have listed below.

{{goal}}

{{criteria}}

{{flags}}

{{failure}}

{{guidance}}

## Files

- The diff: \`git diff {{base}} HEAD -- . ':!.ralph'\`
- The plan: \`{{plan_file}}\`
- What the iterations did: \`{{progress_file}}\`
- Write your report to: \`{{report_file}}\`
`;var se=["mode","goal","criteria","task","details","attempt","gates","failure","guidance","learnings","flags","base","spec_file","plan_file","progress_file","report_file"],Ue={plan:ne,build:X,review:re},
Ye={basic:"",spec:ee,tdd:te,fix:Z,explore:Q},j=/(?<!\$)\{\{\s*([^{}\n]*?)\s*\}\}/g;async function yn(n,t){let e={...Ue};for(let r of A){let s=n.prompts?.[r];if(!s)continue;let o=await t(s);if(!o)throw new p(
`prompts.${r} names ${s}, which does not exist. Add the file, or remove the key.`);e[r]=E(o).text,Be(e[r],s)}return e}function _n(n,t){let e=o=>t[o],r=o=>o.replace(j,(i,a)=>e(a)).trim()==="";return`${n.
split(/\r?\n\r?\n/).filter(o=>!r(o)).join(`

`).replace(j,(o,i)=>e(i)).trimEnd()}
`}function wn(n,t){return Ye[n].split(/^# /m).find(r=>r.startsWith(t))?.slice(t.length).trim()??""}function Be(n,t){for(let{1:e="",index:r}of n.matchAll(j)){if(se.includes(e))continue;let s=n.slice(0,
r).split(`
`).length;throw new p(`${t}, line ${s}: unknown variable "${e}". ${y(e,se)}`)}}export{Ve as a,qe as b,tt as c,ce as d,nt as e,Y as f,$e as g,Jt as h,zt as i,Xt as j,yn as k,_n as l,wn as m};
