#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as T,b as S,c as d,f as x,g as l,j,k as E}from"./cli/chunk-663CKJRD.js";import"./cli/chunk-6ASEIVDG.js";import{b}from"./cli/chunk-XYGLGLDO.js";import{a as c,b as w,d as y,e as h,f as v,
h as k}from"./cli/chunk-3QPND7OZ.js";import{g as f}from"./cli/chunk-JGDQAJ7L.js";import"./cli/chunk-G53N4F6X.js";import{fileURLToPath as H}from"node:url";var O="0.1.0";var I=`
Exit codes:
  0    done
  1    error: the message names the fix
  2    bad usage, configuration or plan
  3    limit or paused: run it again
  4    waiting or stalled: it needs you
  130  stopped`,A="Print plain lines instead of the live view.";async function C(o,t){let{terminal:r}=t,a=j(o),s=0,n=new S("ralph").description("Runs a coding agent in a loop, and ticks a task only wh\
en your checks pass.").version(O,"-V, --version","Print the version.").helpOption("-h, --help","Show this help.").helpCommand("help [command]","Show a command's help.").enablePositionalOptions().exitOverride().
configureOutput({writeErr:e=>r.complain(e.trimEnd())}).showHelpAfterError("Add --help to see the usage.").addHelpText("after",p("init",'plan "Add a --json flag"',"build","status")+I).on("command:*",([
e])=>{let i=n.commands.map(m=>m.name());throw new c(`There is no command "${e}". ${k(`${e}`,i)}`)}).hook("preSubcommand",(e,i)=>E(i,a)).hook("preAction",()=>{if(t.platform==="win32")throw new c('Ralph\
 needs Linux or macOS. On Windows, run it inside WSL: "wsl --install" sets that up.')});x(n.command("init")).description("Set this repository up: the workflow and a configuration.").option("--uses <ow\
ner/repo@ref>","The Action to use. Without it, the Action is copied into the repository.").option("--force","Replace files that exist.").addHelpText("after",p("init","init --agent codex","init --uses \
acme/ralph@v1")).action(async e=>{s=await(await import("./cli/init-OWTA3P5X.js")).init(e,t)}),l(n.command("doctor")).description("Check git, configuration, workflow, agent, key and gates. It spends\
 nothing.").addHelpText("after",p("doctor","doctor --agent codex")).action(async e=>{s=await(await import("./cli/doctor-4Y4E2JCD.js")).doctor(e,t)}),l(n.command("plan")).description("Have the agent w\
rite a plan, in .ralph/NAME/plan.md.").argument("<idea|file>","What you want, in quotes, or a file that says it.").option("--adaptive","Let the planner ask its questions here first.").option("--guidan\
ce <text>","Advice for the planner, or the answer to its question.").option("--no-tui",A).addHelpText("after",p('plan "Add a --json flag"',"plan docs/idea.md --adaptive --mode spec")).allowExcessArguments().
action(async(e,i,{args:m})=>{if(m.length>1)throw new c(`Put the idea in quotes: ralph plan "${m.join(" ")}"`);s=await(await import("./cli/plan-CUQL5AJX.js")).plan(e,i,t)}),l(n.command("build")).description(
"Work through a plan, committing on the current branch.").argument("[plan]","The plan. Without it, Ralph looks in the usual places.").addOption(new d("--once","The same as --max-iterations 1.").conflicts(
"maxIterations")).addOption(new d("--dry-run","Show the next step, its prompt, the gates and the limits.").conflicts("json")).option("--guidance <text>","Advice for the agent, or the answer to its que\
stion.").option("--json","Print one event a line.").option("--no-tui",A).addHelpText("after",p("build","build prd.json --max-cost 5","build --dry-run",'build --guidance "Use SQLite"')+I).action(async(e,i)=>{
s=await(await import("./cli/build-QNBMG46B.js")).build(e,i,t)}),n.command("status").description("Show a plan's tasks, with the history and cost of each.").argument("[plan]","The plan. Without it, Ra\
lph looks in the usual places.").option("--json","Print the tasks and warnings as JSON.").addHelpText("after",p("status","status docs/plan.md --json")).action(async(e,i)=>{s=await(await import("./cli/status-P6FSR43J.js")).
status(e,i,t)}),l(n.command("eval")).description("Compare modes, models and efforts on a project with hidden tests.").argument("[project]","A built-in project, or a folder of your own.","fizzbuzz").option(
"--list","List the built-in projects.").option("--trials <n>","Trials of each combination.","3").addOption(new d("--agents <list>","Agents to compare.").conflicts("agent")).addOption(new d("--models <\
list>","Models to compare.").conflicts("model")).addOption(new d("--efforts <list>","Efforts to compare.").conflicts("effort")).addOption(new d("--modes <list>","Modes to compare.").conflicts("mode")).
option("--jobs <n>","Trials that run at once.","1").option("--keep","Keep each trial's repository and transcripts.").option("--out <file>","Save the JSON here, and the HTML report beside it.").addHelpText(
"after",p("eval --list","eval quotes --modes basic,tdd --efforts low,high --max-cost 5")).action(async(e,i)=>{s=await(await import("./cli/eval-5LPJIQLM.js")).evaluate(e,i,t)});try{return await n.parseAsync(
a,{from:"user"}),s}catch(e){if(!(e instanceof T))throw e;return e.exitCode===0?0:h}}function p(...o){return`
Examples:
${o.map(t=>`  ralph ${t}
`).join("")}`}var R=/[\u007F-\u009F\u2028-\u202E\u2066-\u2069]/g,u=class{stdin;stdout;#t;#e;#o;constructor(t,r){this.stdin=t.stdin,this.stdout=t.stdout,this.#t=t.stderr,this.#e=t,this.#o=r;for(let a of[this.stdin,this.
stdout,this.#t])a.on("error",()=>{})}get isInteractive(){let{CI:t,CONTINUOUS_INTEGRATION:r,TERM:a}=this.#e.env,s=[t,r].some(n=>n!==void 0&&!["0","false"].includes(n));return!!(this.stdin.isTTY&&this.stdout.
isTTY&&this.stdout.columns)&&!s&&a!=="dumb"}get wantsColour(){return!this.#e.env.NO_COLOR}say(t){this.stdout.write(`${this.#o.redact(f(t))}
`)}complain(t){this.#t.write(`${this.#o.redact(f(t))}
`)}sayJson(t){let r=a=>`\\u${a.charCodeAt(0).toString(16).padStart(4,"0")}`;this.stdout.write(`${t.trimEnd().replace(R,r)}
`)}};var N=b(process.env),g=new u(process,N.secrets);try{process.exitCode=await C(process.argv.slice(2),{cwd:process.cwd(),env:process.env,platform:process.platform,packageRoot:H(new URL("..",import.meta.url)),
environments:N,terminal:g,catchSignals(){let o=new AbortController;for(let t of["SIGINT","SIGTERM","SIGHUP"])process.on(t,()=>o.abort());return o}})}catch(o){g.complain(w(o)),o instanceof v&&o.detail&&
g.complain(o.detail),process.exitCode=o instanceof c?h:y.error}
