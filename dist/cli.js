#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as b,b as T,c as d,f as k,g as l,i as x,j}from"./cli/chunk-PHCOHO7Y.js";import{b as v}from"./cli/chunk-XYGLGLDO.js";import{a as p,b as g,d as w,e as m,f as y,h as S}from"./cli/chunk-2OH7GQ3Y.js";
import{g as u}from"./cli/chunk-JGDQAJ7L.js";import"./cli/chunk-G53N4F6X.js";import{fileURLToPath as H}from"node:url";var O="0.1.0";var E=`
Exit codes:
  0    done
  1    error: the message names the fix
  2    bad usage, configuration or plan
  3    limit or paused: run it again
  4    waiting or stalled: it needs you
  130  stopped`,I="Print plain lines instead of the live view.";async function A(o,t){let{terminal:a}=t,r=x(o),s=0,n=new T("ralph").description("Runs a coding agent in a loop, and ticks a task only wh\
en your checks pass.").version(O,"-V, --version","Print the version.").helpOption("-h, --help","Show this help.").helpCommand("help [command]","Show a command's help.").enablePositionalOptions().exitOverride().
configureOutput({writeErr:e=>a.complain(e.trimEnd())}).showHelpAfterError("Add --help to see the usage.").addHelpText("after",c("init",'plan "Add a --json flag"',"build","status")+E).on("command:*",([
e])=>{let i=n.commands.map(N=>N.name());throw new p(`There is no command "${e}". ${S(`${e}`,i)}`)}).hook("preSubcommand",(e,i)=>j(i,r)).hook("preAction",()=>{if(t.platform==="win32")throw new p('Ralph\
 needs Linux or macOS. On Windows, run it inside WSL: "wsl --install" sets that up.')});k(n.command("init")).description("Set this repository up: the workflow and a configuration.").option("--uses <ow\
ner/repo@ref>","The Action to use. Without it, the Action is copied into the repository.").option("--force","Replace files that exist.").addHelpText("after",c("init","init --agent codex","init --uses \
acme/ralph@v1")).action(async e=>{s=await(await import("./cli/init-3OWEONDP.js")).init(e,t)}),l(n.command("doctor")).description("Check git, configuration, workflow, agent, key and gates. It spends\
 nothing.").addHelpText("after",c("doctor","doctor --agent codex")).action(async e=>{s=await(await import("./cli/doctor-4XOJFDTQ.js")).doctor(e,t)}),l(n.command("plan")).description("Have the agent w\
rite a plan, in .ralph/NAME/plan.md.").argument("<idea|file>","What you want, in quotes, or a file that says it.").option("--adaptive","Let the planner ask its questions here first.").option("--guidan\
ce <text>","Advice for the planner, or the answer to its question.").option("--no-tui",I).addHelpText("after",c('plan "Add a --json flag"',"plan docs/idea.md --adaptive --mode spec")).action(async(e,i)=>{
s=await(await import("./cli/plan-7ZE53BE6.js")).plan(e,i,t)}),l(n.command("build")).description("Work through a plan, committing on the current branch.").argument("[plan]","The plan. Without it, Ra\
lph looks in the usual places.").addOption(new d("--once","The same as --max-iterations 1.").conflicts("maxIterations")).addOption(new d("--dry-run","Show the next step, its prompt, the gates and the \
limits.").conflicts("json")).option("--guidance <text>","Advice for the agent, or the answer to its question.").option("--json","Print one event a line.").option("--no-tui",I).addHelpText("after",c("b\
uild","build prd.json --max-cost 5","build --dry-run",'build --guidance "Use SQLite"')+E).action(async(e,i)=>{s=await(await import("./cli/build-GUWYFHMK.js")).build(e,i,t)}),n.command("status").description(
"Show a plan's tasks, with the history and cost of each.").argument("[plan]","The plan. Without it, Ralph looks in the usual places.").option("--json","Print the tasks and warnings as JSON.").addHelpText(
"after",c("status","status docs/plan.md --json")).action(async(e,i)=>{s=await(await import("./cli/status-4B3WNXHU.js")).status(e,i,t)}),l(n.command("eval")).description("Compare modes, models and eff\
orts on a project with hidden tests.").argument("[project]","A built-in project, or a folder of your own.","fizzbuzz").option("--list","List the built-in projects.").option("--trials <n>","Trials of e\
ach combination.","3").addOption(new d("--agents <list>","Agents to compare.").conflicts("agent")).addOption(new d("--models <list>","Models to compare.").conflicts("model")).addOption(new d("--effort\
s <list>","Efforts to compare.").conflicts("effort")).addOption(new d("--modes <list>","Modes to compare.").conflicts("mode")).option("--jobs <n>","Trials that run at once.","1").option("--keep","Keep\
 each trial's repository and transcripts.").option("--out <file>","Save the JSON here, and the HTML report beside it.").addHelpText("after",c("eval --list","eval quotes --modes basic,tdd --efforts low\
,high --max-cost 5")).action(async(e,i)=>{s=await(await import("./cli/eval-NYQIEVZD.js")).evaluate(e,i,t)});try{return await n.parseAsync(r,{from:"user"}),s}catch(e){if(!(e instanceof b))throw e;return e.
exitCode===0?0:m}}function c(...o){return`
Examples:
${o.map(t=>`  ralph ${t}
`).join("")}`}var R=/[\u007F-\u009F\u2028-\u202E\u2066-\u2069]/g,h=class{stdin;stdout;#t;#e;#o;constructor(t,a){this.stdin=t.stdin,this.stdout=t.stdout,this.#t=t.stderr,this.#e=t,this.#o=a;for(let r of[this.stdin,this.
stdout,this.#t])r.on("error",()=>{})}get isInteractive(){let{CI:t,CONTINUOUS_INTEGRATION:a,TERM:r}=this.#e.env,s=[t,a].some(n=>n!==void 0&&!["0","false"].includes(n));return!!(this.stdin.isTTY&&this.stdout.
isTTY&&this.stdout.columns)&&!s&&r!=="dumb"}get wantsColour(){return!this.#e.env.NO_COLOR}say(t){this.stdout.write(`${this.#o.redact(u(t))}
`)}complain(t){this.#t.write(`${this.#o.redact(u(t))}
`)}sayJson(t){let a=r=>`\\u${r.charCodeAt(0).toString(16).padStart(4,"0")}`;this.stdout.write(`${t.trimEnd().replace(R,a)}
`)}};var C=v(process.env),f=new h(process,C.secrets);try{process.exitCode=await A(process.argv.slice(2),{cwd:process.cwd(),env:process.env,platform:process.platform,packageRoot:H(new URL("..",import.meta.url)),
environments:C,terminal:f,catchSignals(){let o=new AbortController;for(let t of["SIGINT","SIGTERM","SIGHUP"])process.on(t,()=>o.abort());return o}})}catch(o){f.complain(g(o)),o instanceof y&&o.detail&&
f.complain(o.detail),process.exitCode=o instanceof p?m:w.error}
