import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  keepTail
} from "./chunk-T6JNISF4.js";
import {
  head
} from "./chunk-FBRCTA4D.js";

// src/agents/run.ts
var EXIT_TRY_LATER = 75;
var SHOWN_CHARACTERS = 2 * 1024 * 1024;
var LONGEST_ACTIVITY = 64 * 1024;
async function runAgent(agent, executor, job) {
  const { request, prompt: input, timeout, hosts, logins } = job;
  const show = capped(job.onActivity);
  if (!agent.cli) {
    const { code: code2, endedBy: endedBy2, output: output2 } = await executor.run({
      ...{ role: "agent", hosts, logins },
      command: { script: agent.command, args: job.extraArgs },
      env: job.env,
      input,
      timeout,
      signal: job.signal,
      onLines: (text) => show({ kind: "output", text })
    });
    return { endedBy: endedBy2, fault: commandFault(code2), usage: {}, output: output2 };
  }
  if (request.effort && !agent.cli.takesEffort)
    show({ kind: "output", text: `${agent.cli.title} has no effort setting, so "effort" is ignored. Use "model".` });
  const { args, env } = agent.cli.invocation(request, job.extraArgs);
  const reader = agent.cli.reader();
  const giveUp = new AbortController();
  let hopeless;
  let output = "";
  const showPlain = (text) => {
    output = keepTail(output, text);
    show({ kind: "output", text });
  };
  const watch = (activity) => {
    show(activity);
    if (activity.kind === "usage" && (activity.cost ?? 0) > request.budget) {
      hopeless ??= { kind: "budget", message: "The agent went over its budget." };
    }
  };
  const { code, endedBy } = await executor.run({
    ...{ role: "agent", hosts, logins },
    command: { argv: [...agent.argv, ...args] },
    env: { ...job.env, ...env },
    input: withoutShortcuts(input),
    timeout,
    idleTimeout: job.idleTimeout,
    signal: AbortSignal.any([job.signal, giveUp.signal]),
    onLines(lines, stream) {
      if (stream === "stderr" || !lines.includes("{")) showPlain(lines);
      else readEvents(lines, reader, watch, showPlain);
      hopeless ??= reader.hopeless();
      if (hopeless) giveUp.abort();
    }
  });
  return {
    endedBy: hopeless ? void 0 : endedBy,
    fault: hopeless ?? reader.fault(code),
    usage: reader.usage(),
    output: output.trimEnd()
  };
}
function withoutShortcuts(prompt) {
  return prompt.replace(/(?<=^|\s)@(?=[\w./~"])/g, "\\@").replace(/^(?=\s*\/)/, "Your instructions:\n\n");
}
function readEvents(lines, reader, show, showPlain) {
  for (const line of lines.split("\n").filter(Boolean)) {
    try {
      for (const activity of reader.read(JSON.parse(line))) show(activity);
    } catch {
      showPlain(`${line}
`);
    }
  }
}
function commandFault(code) {
  if (code === 0) return void 0;
  if (code === EXIT_TRY_LATER) return { kind: "paused", message: "The agent reported a usage limit (exit code 75)." };
  if (code === 126 || code === 127)
    return {
      kind: "error",
      message: "agent-command could not be started. Check that its program is installed and executable."
    };
  return {
    kind: "failed",
    message: code === void 0 ? "The agent was killed." : `The agent exited with code ${code}.`
  };
}
function capped(onActivity) {
  let shown = 0;
  return (activity) => {
    if (activity.kind === "usage") return onActivity(activity);
    if (shown > SHOWN_CHARACTERS) return;
    const text = head(activity.text, activity.kind === "tool-result" ? 2e3 : LONGEST_ACTIVITY);
    shown += text.length + 1;
    onActivity({ ...activity, text });
    if (shown > SHOWN_CHARACTERS)
      onActivity({ kind: "output", text: "The agent has printed over 2 MiB. The rest is not shown here." });
  };
}

export {
  runAgent
};
