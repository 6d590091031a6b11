import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  SERVICES,
  cloudFiles,
  cloudRouteOf
} from "./chunk-S224IG25.js";
import {
  openLoopback
} from "./chunk-KY6AMUDV.js";
import {
  PROXY_VARIABLES,
  entryOfUrl
} from "./chunk-QLPY4TZC.js";
import {
  Faults,
  keepTail
} from "./chunk-SU4AGOJL.js";
import {
  head,
  oneLine
} from "./chunk-FBRCTA4D.js";
import {
  turnsOnWeb
} from "./chunk-K6DOHRBQ.js";
import {
  copiesOf,
  modelKeysIn
} from "./chunk-7MLAJVFD.js";
import {
  RunError
} from "./chunk-MWCTTZME.js";

// src/agents/run.ts
var EXIT_TRY_LATER = 75;
var SHOWN_CHARACTERS = 2 * 1024 * 1024;
var LONGEST_ACTIVITY = 64 * 1024;
async function runAgent(agent, executor, job) {
  const { request, prompt: input, timeout, hosts, ownFiles } = job;
  const show = capped(job.onActivity);
  if (!agent.cli && agent.speaksAcp) {
    const { runAcpAgent } = await import("./run-77MCPHGP.js");
    return runAcpAgent(agent.command, executor, { ...job, prompt: withoutShortcuts(input), onActivity: show });
  }
  if (!agent.cli) {
    const { code: code2, endedBy: endedBy2, output: output2 } = await executor.run({
      role: "agent",
      hosts,
      ownFiles,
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
    role: "agent",
    hosts,
    ownFiles,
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
      message: "agent-command could not be started. Check that its program is installed and executable. A relative path starts from the project that it works on."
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

// src/agents/proxy/access.ts
import { randomBytes } from "node:crypto";
var CLOUD_BASES = [
  "ANTHROPIC_BEDROCK_BASE_URL",
  "ANTHROPIC_VERTEX_BASE_URL",
  "ANTHROPIC_FOUNDRY_BASE_URL",
  "GOOGLE_VERTEX_BASE_URL",
  "AZURE_OPENAI_ENDPOINT"
];
function accessFor(cli, request, args, { hidesKeys = true } = {}) {
  const { env } = request;
  const own = cli?.gateways?.(request, args) ?? [];
  const named = cli?.services(request) ?? Object.keys(SERVICES);
  const cloud = cloudRouteOf(
    Object.fromEntries(
      Object.entries(env).filter(([name]) => !cli || cli.credentials.includes(name) || !isSwitch(name))
    )
  );
  const placeholders = {};
  const routes = [.../* @__PURE__ */ new Set([...named, ...own.map(({ name }) => name)])].flatMap((name) => {
    const service = SERVICES[name];
    const given = own.find((gateway) => gateway.name === name);
    const keys = /* @__PURE__ */ new Map();
    const standIn = (key2) => {
      const placeholder = hidesKeys ? `ralph-placeholder-${randomBytes(12).toString("hex")}` : key2.trim();
      keys.set(placeholder, key2.trim());
      return placeholder;
    };
    for (const variable of service?.keys ?? []) if (env[variable]) placeholders[variable] = standIn(env[variable]);
    const key = given?.key && standIn(given.key);
    const base = given?.url || env[`${service?.baseVariable}`] || service?.usualBase;
    if (key && !base)
      throw new RunError(
        `Ralph's proxy does not know where the provider "${name}" is. Give it a "baseURL" beside its key.`
      );
    const headers = name === "anthropic" ? headersIn(env.ANTHROPIC_CUSTOM_HEADERS) : void 0;
    return base && keys.size > 0 ? { upstream: { name, base, keys, headers }, key, variable: service?.baseVariable } : [];
  });
  const kept = modelKeysIn(env).filter(
    (name) => cloud && !Object.values(SERVICES).some(({ keys }) => keys.includes(name)) || // Vertex AI takes this one too.
    cloud?.login === "google" && name === "GOOGLE_API_KEY" && !placeholders[name]
  );
  const hidden = modelKeysIn(env).filter((name) => !kept.includes(name));
  const taken = Object.fromEntries(hidden.map((name) => [name, void 0]));
  const strangers = hidden.filter(
    (name) => !placeholders[name] && !own.some(({ key }) => key && env[name]?.includes(key))
  );
  for (const name of copiesOf(env, strangers)) if (!kept.includes(name)) taken[name] = void 0;
  const real = routes.flatMap(({ upstream }) => [...upstream.keys]);
  const copies = Object.entries(env).flatMap(
    ([name, value = ""]) => name in taken || !real.some(([, key]) => key.length >= 8 && value.includes(key)) ? [] : [[name, real.reduce((text, [placeholder, key]) => text.replaceAll(key, placeholder), value)]]
  );
  const signedIn = cli?.login(env);
  const direct = cloud ? {
    hosts: [...cloud.hosts, ...CLOUD_BASES.flatMap((name) => entryOfUrl(`${env[name]}`) ?? [])],
    files: cloudFiles(env, cloud.login ? [cloud.login] : [])
  } : signedIn && routes.length === 0 ? { hosts: signedIn.hosts, files: [signedIn.file, ...signedIn.others ?? []] } : void 0;
  return {
    upstreams: routes.map(({ upstream }) => upstream),
    direct,
    through(proxy) {
      const bases = routes.flatMap(
        ({ upstream, variable }) => variable ? [[variable, `${proxy}/${upstream.name}`]] : []
      );
      return {
        env: {
          ...hidesKeys && { ...taken, ...Object.fromEntries(copies), ...placeholders },
          ...Object.fromEntries(bases)
        },
        gateways: routes.map(({ upstream: { name, base }, key }) => ({
          name,
          key,
          url: `${proxy}/${name}`,
          isVersioned: /\/v\d\w*\/?$/.test(base)
        }))
      };
    }
  };
}
function isSwitch(name) {
  return /^(CLAUDE_CODE_USE_|GOOGLE_GENAI_USE_|AWS_BEARER_|AZURE_OPENAI_API_KEY|ANTHROPIC_FEDERATION_)/.test(name);
}
function headersIn(lines = "") {
  return Object.fromEntries(
    [...lines.matchAll(/^([\w-]+): *(.*)/gm)].map(([, name = "", value = ""]) => [name.toLowerCase(), value.trim()])
  );
}

// src/agents/proxy/run.ts
async function runThroughProxy(agent, executor, job, { sandbox, warn }) {
  const { request, extraArgs, onActivity } = job;
  const hidesKeys = sandbox !== void 0 || agent.cli !== void 0;
  const { upstreams, direct, through } = accessFor(agent.cli, request, extraArgs, { hidesKeys });
  if (!sandbox && upstreams.length === 0) return runAgent(agent, executor, job);
  const network = sandbox?.network;
  const allowsWeb = !network || turnsOnWeb(extraArgs);
  const start = ({ env, gateways }, more = {}) => runAgent(agent, executor, {
    ...job,
    request: {
      ...request,
      env: { ...request.env, ...env },
      proxy: { gateways, allowsWeb, isOffline: network !== void 0, given: request.env }
    },
    env: { ...job.env, ...env, ...!network && bypassingProxy(request.env) },
    hosts: direct?.hosts,
    ownFiles: [...agent.cli?.settings(request.env) ?? [], ...direct?.files ?? []],
    ...more
  });
  if (upstreams.length === 0) return start(through(""));
  const [{ ASSUMED_PRICE }, { Meter }, { ModelProxy }] = await Promise.all([
    import("./prices-DOL26FFE.js"),
    import("./meter-RYTROSTG.js"),
    import("./server-2XWSDG4Z.js")
  ]);
  const meter = new Meter(
    (model) => warn(
      `The price of the model "${oneLine(model, 80)}" is not known. It is counted at $${ASSUMED_PRICE.input} for a million tokens in, and $${ASSUMED_PRICE.output} out.`
    )
  );
  const overBudget = new AbortController();
  const proxy = new ModelProxy({
    upstreams,
    meter,
    allowsWeb,
    allowsAnyRoute: !hidesKeys,
    budget: request.budget,
    env: request.env,
    onMetered: () => onActivity({ kind: "usage", tokens: { ...meter.tokens }, cost: meter.cost }),
    onOverBudget: () => overBudget.abort()
  });
  const opening = await (network?.open(proxy.serve) ?? openLoopback(proxy.serve));
  const finished = await start(through(`http://127.0.0.1:${opening.port}`), {
    signal: AbortSignal.any([job.signal, overBudget.signal]),
    onActivity: (activity) => activity.kind === "usage" && proxy.wasUsed ? void 0 : onActivity(activity)
  }).finally(() => {
    opening.close();
    return proxy.close();
  });
  const isFree = network !== void 0 && !direct && finished.usage.cost === void 0;
  const usage = proxy.wasUsed || isFree ? { ...finished.usage, ...meter.usage } : finished.usage;
  const refusal = !agent.cli && agent.speaksAcp && !finished.endedBy ? proxy.lastRefusal : void 0;
  const fault = refusal ? new Faults("The agent", "the model's key").ofStatus(refusal, `Its service answered ${refusal}.`) : finished.fault;
  if (!overBudget.signal.aborted || job.signal.aborted) return { ...finished, usage, fault };
  return {
    ...finished,
    usage,
    endedBy: void 0,
    fault: { kind: "budget", message: "The agent went over its budget." }
  };
}
function bypassingProxy(env) {
  if (!PROXY_VARIABLES.some((name) => env[name])) return {};
  const hosts = [env.no_proxy ?? env.NO_PROXY, "127.0.0.1"].filter(Boolean).join(",");
  return { NO_PROXY: hosts, no_proxy: hosts };
}

export {
  runThroughProxy
};
