#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{a as T,b as S,c as a,f as j,g as l,j as E,k as O}from"./cli/chunk-FPSDWG3W.js";import"./cli/chunk-CDM6V74J.js";import{b}from"./cli/chunk-3CQVBLDN.js";import{a as p,b as g,d as y,e as h,f as v,
h as k,n as x}from"./cli/chunk-SBQ4XRVQ.js";import{h as f}from"./cli/chunk-MEX4MUM2.js";import"./cli/chunk-G53N4F6X.js";import{fileURLToPath as _}from"node:url";var I="0.1.0";var A=`
Exit codes:
  0    done
  1    error: the message names the fix
  2    bad usage, configuration or plan
  3    limit or paused: run it again
  4    waiting or stalled: it needs you
  130  stopped`,C="Print plain lines instead of the live view.";async function N(o,t){let{terminal:c}=t,d=E(o),s=0,n=new S("ralph").description("Runs a coding agent in a loop, and ticks a task only wh\
en your checks pass.").version(I,"-V, --version","Print the version.").helpOption("-h, --help","Show this help.").helpCommand("help [command]","Show a command's help.").enablePositionalOptions().exitOverride().
configureOutput({writeErr:e=>c.complain(e.trimEnd())}).showHelpAfterError("Add --help to see the usage.").addHelpText("after",r("init",'plan "Add a --json flag"',"build","status")+A).on("command:*",([
e])=>{let i=n.commands.map(m=>m.name());throw new p(`There is no command "${e}". ${k(`${e}`,i)}`)}).hook("preSubcommand",(e,i)=>O(i,d)).hook("preAction",()=>{if(t.platform==="win32")throw new p('Ralph\
 needs Linux or macOS. On Windows, run it inside WSL: "wsl --install" sets that up.')});j(n.command("init")).description("Set this repository up: the workflow and a configuration.").option("--uses <ow\
ner/repo@ref>","The Action to use. Without it, the Action is copied into the repository.").option("--force","Replace files that exist.").addHelpText("after",r("init","init --agent codex","init --uses \
acme/ralph@v1")).action(async e=>{s=await(await import("./cli/init-IFGBO2VG.js")).init(e,t)}),l(n.command("doctor")).description("Check git, configuration, workflow, agent, key and gates. It spends\
 nothing.").addHelpText("after",r("doctor","doctor --agent codex")).action(async e=>{s=await(await import("./cli/doctor-O45XDQKC.js")).doctor(e,t)}),l(n.command("plan")).description("Have the agent w\
rite a plan, in .ralph/NAME/plan.md.").argument("<idea|file>","What you want, in quotes, or a file that says it.").option("--adaptive","Let the planner ask its questions here first.").option("--guidan\
ce <text>","Advice for the planner, or the answer to its question.").option("--no-tui",C).addHelpText("after",r('plan "Add a --json flag"',"plan docs/idea.md --adaptive --mode spec")).allowExcessArguments().
action(async(e,i,{args:m})=>{if(m.length>1)throw new p(`Put the idea in quotes: ralph plan "${m.join(" ")}"`);s=await(await import("./cli/plan-45I2KLUF.js")).plan(e,i,t)}),l(n.command("build")).description(
"Work through a plan, committing on the current branch.").argument("[plan]","The plan. Without it, Ralph looks in the usual places.").addOption(new a("--once","The same as --max-iterations 1.").conflicts(
"maxIterations")).addOption(new a("--dry-run","Show the next step, its prompt, the gates and the limits.").conflicts("json")).option("--guidance <text>","Advice for the agent, or the answer to its que\
stion.").option("--json","Print one event a line.").option("--no-tui",C).addHelpText("after",r("build","build prd.json --max-cost 5","build --dry-run",'build --guidance "Use SQLite"')+A).action(async(e,i)=>{
s=await(await import("./cli/build-TH6CZ2S4.js")).build(e,i,t)}),n.command("status").description("Show a plan's tasks, with the history and cost of each.").argument("[plan]","The plan. Without it, Ra\
lph looks in the usual places.").option("--json","Print the tasks and warnings as JSON.").addHelpText("after",r("status","status docs/plan.md --json")).action(async(e,i)=>{s=await(await import("./cli/status-RGV363VM.js")).
status(e,i,t)}),l(n.command("eval")).description("Compare modes, models and efforts on a project with hidden tests.").argument("[project]","A built-in project, or a folder of your own.","fizzbuzz").option(
"--list","List the built-in projects.").option("--trials <n>","Trials of each combination.","3").addOption(new a("--agents <list>","Agents to compare.").conflicts("agent")).addOption(new a("--models <\
list>","Models to compare.").conflicts("model")).addOption(new a("--efforts <list>","Efforts to compare.").conflicts("effort")).addOption(new a("--modes <list>","Modes to compare.").conflicts("mode")).
option("--jobs <n>","Trials that run at once.","1").option("--keep","Keep each trial's repository and transcripts.").option("--out <file>","Save the JSON here, and the HTML report beside it.").addHelpText(
"after",r("eval --list","eval quotes --modes basic,tdd --efforts low,high --max-cost 5")).action(async(e,i)=>{s=await(await import("./cli/eval-7LZPK6UW.js")).evaluate(e,i,t)});try{return await n.parseAsync(
d,{from:"user"}),s}catch(e){if(!(e instanceof T))throw e;return e.exitCode===0?0:h}}function r(...o){return`
Examples:
${o.map(t=>`  ralph ${t}
`).join("")}`}var H=/[\u007F-\u009F\u2028-\u202E\u2066-\u2069]/g,u=class{stdin;stdout;#t;#e;#o;constructor(t,c){this.stdin=t.stdin,this.stdout=t.stdout,this.#t=t.stderr,this.#e=t,this.#o=c;for(let d of[this.stdin,this.
stdout,this.#t])d.on("error",()=>{})}get isInteractive(){let{CI:t,CONTINUOUS_INTEGRATION:c,TERM:d}=this.#e.env,s=[t,c].some(n=>n!==void 0&&!["0","false"].includes(n));return!!(this.stdin.isTTY&&this.stdout.
isTTY&&this.stdout.columns)&&!s&&d!=="dumb"}get wantsColour(){return!this.#e.env.NO_COLOR}say(t){this.stdout.write(`${this.#o.redact(f(t))}
`)}complain(t){this.#t.write(`${this.#o.redact(f(t))}
`)}sayJson(t){this.stdout.write(`${t.trimEnd().replace(H,x)}
`)}};var P=b(process.env),w=new u(process,P.secrets);try{process.exitCode=await N(process.argv.slice(2),{cwd:process.cwd(),env:process.env,platform:process.platform,packageRoot:_(new URL("..",import.meta.url)),
environments:P,terminal:w,catchSignals(){let o=new AbortController;for(let t of["SIGINT","SIGTERM","SIGHUP"])process.on(t,()=>o.abort());return o}})}catch(o){w.complain(g(o)),o instanceof v&&o.detail&&
w.complain(o.detail),process.exitCode=o instanceof p?h:y.error}
