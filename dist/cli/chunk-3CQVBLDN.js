import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{dirname as I}from"node:path";var o=class{#n;constructor(n){let E=n.flatMap(r=>r?.split(`
`)??[]).map(r=>r.trim()).filter(r=>r.length>=8).flatMap(r=>[r,...a(r)]);this.#n=[...new Set(E)].sort((r,_)=>_.length-r.length)}foundIn(n){return this.#n.some(e=>n.includes(e))}redact(n){return this.#n.
reduce((e,E)=>e.replaceAll(E,"***"),n)}};function a(t){return[0,1,2].map(n=>Buffer.from(t).subarray(n)).map(n=>n.subarray(0,n.length-n.length%3).toString("base64")).filter(n=>n.length>=16)}var T=["GITHUB_TOKEN","GH_TOKEN","GITHUB_ENTERPRISE_TOKEN","GH_ENTERPRISE_TOKEN","ACTIONS_RUNTIME_TOKEN","ACTIONS_ID_TOKEN_REQUEST_TOKEN","INPUT_TOKEN","RALPH_JOB_TOKEN"],O=["ANTHROPIC_API_KEY","ANTHR\
OPIC_AUTH_TOKEN","CLAUDE_CODE_OAUTH_TOKEN","AWS_BEARER_TOKEN_BEDROCK","CODEX_API_KEY","OPENAI_API_KEY","GEMINI_API_KEY","GOOGLE_API_KEY","GOOGLE_GENERATIVE_AI_API_KEY","OPENROUTER_API_KEY","OPENCODE_A\
PI_KEY"],i=["GITHUB_ENV","GITHUB_PATH","GITHUB_OUTPUT","GITHUB_STATE","GITHUB_STEP_SUMMARY"],l=["GIT_DIR","GIT_WORK_TREE","GIT_INDEX_FILE","GIT_COMMON_DIR","GIT_OBJECT_DIRECTORY"];function P(t){let n=s=>s.
flatMap(N=>t[N]||[]),e=!!t.GITHUB_ACTIONS,E=s=>e&&s.startsWith("INPUT_")||s==="ACTIONS_ID_TOKEN_REQUEST_URL",r=c(t,[...T,...i,...l,...Object.keys(t).filter(E)],n(T)),_=n(i).map(s=>I(s).endsWith("_runn\
er_file_commands")?I(s):s);return{agent:r,project:c(r,O,n(O)),secrets:new o(n([...T,...O])),runnerFiles:[...new Set(_)]}}function c(t,n,e){let E=new o(e);return Object.fromEntries(Object.entries(t).filter(
([r,_=""])=>!n.includes(r)&&!E.foundIn(_)))}export{O as a,P as b};
