import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/exec/environment.ts
import { dirname } from "node:path";

// src/text/secrets.ts
var SHORTEST = 8;
var Secrets = class {
  #forms;
  constructor(values) {
    const real = values.flatMap((value) => value?.split("\n") ?? []).map((value) => value.trim());
    const forms = real.filter((value) => value.length >= SHORTEST).flatMap((value) => [value, ...base64Forms(value)]);
    this.#forms = [...new Set(forms)].sort((a, b) => b.length - a.length);
  }
  foundIn(content) {
    return this.#forms.some((form) => content.includes(form));
  }
  redact(text) {
    return this.#forms.reduce((rest, form) => rest.replaceAll(form, "***"), text);
  }
};
function base64Forms(value) {
  return [0, 1, 2].map((skip) => Buffer.from(value).subarray(skip)).map((bytes) => bytes.subarray(0, bytes.length - bytes.length % 3).toString("base64")).filter((form) => form.length >= 2 * SHORTEST);
}

// src/exec/environment.ts
var GITHUB_TOKENS = [
  "GITHUB_TOKEN",
  "GH_TOKEN",
  "GITHUB_ENTERPRISE_TOKEN",
  "GH_ENTERPRISE_TOKEN",
  "ACTIONS_RUNTIME_TOKEN",
  "ACTIONS_ID_TOKEN_REQUEST_TOKEN",
  "INPUT_TOKEN",
  "RALPH_JOB_TOKEN"
];
var MODEL_KEYS = [
  "ANTHROPIC_API_KEY",
  "ANTHROPIC_AUTH_TOKEN",
  "CLAUDE_CODE_OAUTH_TOKEN",
  "AWS_BEARER_TOKEN_BEDROCK",
  "CODEX_API_KEY",
  "OPENAI_API_KEY",
  "GEMINI_API_KEY",
  "GOOGLE_API_KEY",
  "GOOGLE_GENERATIVE_AI_API_KEY",
  "OPENROUTER_API_KEY",
  "OPENCODE_API_KEY"
];
var COMMAND_FILES = ["GITHUB_ENV", "GITHUB_PATH", "GITHUB_OUTPUT", "GITHUB_STATE", "GITHUB_STEP_SUMMARY"];
var GIT_LOCATIONS = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY"];
function splitEnvironment(env) {
  const valuesOf = (names) => names.flatMap((name) => env[name] || []);
  const onRunner = Boolean(env.GITHUB_ACTIONS);
  const isRunners = (name) => onRunner && name.startsWith("INPUT_") || name === "ACTIONS_ID_TOKEN_REQUEST_URL";
  const agent = without(
    env,
    [...GITHUB_TOKENS, ...COMMAND_FILES, ...GIT_LOCATIONS, ...Object.keys(env).filter(isRunners)],
    valuesOf(GITHUB_TOKENS)
  );
  const isJobsOwn = (name) => !/^(INPUT|ACTIONS|RALPH)_/.test(name) && ![...COMMAND_FILES, ...GIT_LOCATIONS].includes(name);
  const files = valuesOf(COMMAND_FILES).map(
    (file) => dirname(file).endsWith("_runner_file_commands") ? dirname(file) : file
  );
  return {
    agent,
    project: without(agent, MODEL_KEYS, valuesOf(MODEL_KEYS)),
    withheld: Object.fromEntries(
      Object.entries(env).filter(([name, value]) => value && !(name in agent) && isJobsOwn(name))
    ),
    secrets: new Secrets(valuesOf([...GITHUB_TOKENS, ...MODEL_KEYS])),
    runnerFiles: [...new Set(files)]
  };
}
function without(env, names, values) {
  const copies = new Secrets(values);
  return Object.fromEntries(
    Object.entries(env).filter(([name, value = ""]) => !names.includes(name) && !copies.foundIn(value))
  );
}

export {
  MODEL_KEYS,
  splitEnvironment
};
