import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{dirname as I}from"node:path";var o=class{#n;constructor(n){let E=n.flatMap(t=>t?.split(`
`)??[]).map(t=>t.trim()).filter(t=>t.length>=8).flatMap(t=>[t,...l(t)]);this.#n=[...new Set(E)].sort((t,_)=>_.length-t.length)}get longest(){return this.#n[0]?.length??0}foundIn(n){return this.#n.some(
r=>n.includes(r))}redact(n){return this.#n.reduce((r,E)=>r.replaceAll(E,"***"),n)}};function l(e){return[0,1,2].map(n=>Buffer.from(e).subarray(n)).map(n=>n.subarray(0,n.length-n.length%3).toString("ba\
se64")).filter(n=>n.length>=16)}var T=["GITHUB_TOKEN","GH_TOKEN","GITHUB_ENTERPRISE_TOKEN","GH_ENTERPRISE_TOKEN","ACTIONS_RUNTIME_TOKEN","ACTIONS_ID_TOKEN_REQUEST_TOKEN","INPUT_TOKEN","RALPH_JOB_TOKEN"],O=["ANTHROPIC_API_KEY","ANTHR\
OPIC_AUTH_TOKEN","CLAUDE_CODE_OAUTH_TOKEN","AWS_BEARER_TOKEN_BEDROCK","CODEX_API_KEY","OPENAI_API_KEY","GEMINI_API_KEY","GOOGLE_API_KEY","GOOGLE_GENERATIVE_AI_API_KEY","OPENROUTER_API_KEY","OPENCODE_A\
PI_KEY"],i=["GITHUB_ENV","GITHUB_PATH","GITHUB_OUTPUT","GITHUB_STATE","GITHUB_STEP_SUMMARY"],a=["GIT_DIR","GIT_WORK_TREE","GIT_INDEX_FILE","GIT_COMMON_DIR","GIT_OBJECT_DIRECTORY"];function u(e){let n=s=>s.
flatMap(N=>e[N]||[]),r=!!e.GITHUB_ACTIONS,E=s=>r&&s.startsWith("INPUT_")||s==="ACTIONS_ID_TOKEN_REQUEST_URL",t=c(e,[...T,...i,...a,...Object.keys(e).filter(E)],n(T)),_=n(i).map(s=>I(s).endsWith("_runn\
er_file_commands")?I(s):s);return{agent:t,project:c(t,O,n(O)),secrets:new o(n([...T,...O])),runnerFiles:[...new Set(_)]}}function c(e,n,r){let E=new o(r);return Object.fromEntries(Object.entries(e).filter(
([t,_=""])=>!n.includes(t)&&!E.foundIn(_)))}export{O as a,u as b};
