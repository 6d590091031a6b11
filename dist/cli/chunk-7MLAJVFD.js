import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/exec/credentials.ts
import { existsSync, readFileSync } from "node:fs";
import { isAbsolute } from "node:path";

// src/text/secrets.ts
import querystring from "node:querystring";
var SHORTEST = 8;
var SHORTEST_UNIQUE = 12;
var WORDS = /^([A-Z]?[a-z]+|[A-Z]+)([-_. ]([A-Z]?[a-z]+|[A-Z]+))*[-_. ]?\d{0,4}!?$/;
var LONGEST_WORD = 15;
var LOGIN_IN_URL = /(?<=\w:\/\/)([^\s/:@"'<>]*)(?::([^\s/"'<>]*))?@/g;
var ORDINARY = /^(\d{1,11}|[a-z_]{1,11}|\$\{?\w+\}?|~\/.*)$/;
var Secrets = class {
  #credentials;
  #others = /* @__PURE__ */ new Set();
  #masked = [];
  #unique = /* @__PURE__ */ new Map();
  constructor(credentials, others = []) {
    this.#credentials = formsOf(credentials);
    this.add(others);
  }
  /** For those that only a look at the checkout or the home folder shows. */
  add(others) {
    for (const value of others) if (!isOrdinary(value)) this.#others.add(value);
    const lines = linesOf([...this.#others]);
    this.#masked = [...this.#credentials, ...formsOf(lines)].sort((a, b) => b.length - a.length);
    this.#unique = new Map(lines.filter(isUnique).map((value) => [value, formsOf([value])]));
  }
  /** Whether it holds one of the run's credentials. */
  foundIn(content) {
    return this.#credentials.some((form) => content.includes(form));
  }
  /** The project's own secrets that it holds. A project may well have its test password in its files already. */
  othersIn(content) {
    return [...this.#unique].flatMap(([value, forms]) => forms.some((form) => content.includes(form)) ? value : []);
  }
  /** Whether it holds either kind. */
  areIn(content) {
    return this.foundIn(content) || this.othersIn(content).length > 0;
  }
  /** For text that tells an agent what to do, which a false alarm would garble. */
  withoutCredentials(text) {
    return this.#credentials.reduce((rest, form) => rest.replaceAll(form, "***"), text);
  }
  redact(text) {
    return this.#masked.reduce((rest, form) => rest.replaceAll(form, "***"), text);
  }
  /** A copy of JSON data with all of its text redacted. */
  redactData(value) {
    return JSON.parse(this.redact(JSON.stringify(value)));
  }
};
function isOrdinary(value) {
  const isPlainAddress = /^https?:\/\/\S+$/.test(value) && !value.split(/[/?&=#:@]/).slice(4).some(isUnique) && !value.includes("@");
  return ORDINARY.test(value) || isPlainAddress;
}
function passwordsIn(text) {
  return [...text.matchAll(LOGIN_IN_URL)].flatMap(([, user = "", password]) => {
    if (!password) return isUnique(user) ? user : [];
    if (isOrdinary(password)) return [];
    return password.length < SHORTEST ? `${user}:${password}` : [password, querystring.unescape(password)];
  });
}
function withoutLogins(text) {
  return text.replace(LOGIN_IN_URL, (login) => login === "git@" ? login : "");
}
function isUnique(value) {
  const isPhrase = WORDS.test(value) && value.split(/[^a-z]/i).every((word) => word.length <= LONGEST_WORD);
  return value.length >= SHORTEST_UNIQUE && !isPhrase && new Set(value).size > 5;
}
function linesOf(values) {
  const lines = values.flatMap((value) => value.split("\n")).map((line) => line.trim());
  return lines.filter((line) => line.length >= SHORTEST && !line.startsWith("-----"));
}
function formsOf(values) {
  const forms = linesOf(values).flatMap((value) => [
    value,
    JSON.stringify(value).slice(1, -1),
    querystring.escape(value),
    ...base64Forms(value)
  ]);
  return [...new Set(forms)].sort((a, b) => b.length - a.length);
}
function base64Forms(value) {
  return [0, 1, 2].map((skip) => Buffer.from(value).subarray(skip)).map((bytes) => bytes.subarray(0, bytes.length - bytes.length % 3).toString("base64")).filter((form) => form.length >= 2 * SHORTEST);
}

// src/exec/credentials.ts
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
  "ANTHROPIC_FOUNDRY_API_KEY",
  "ANTHROPIC_FOUNDRY_AUTH_TOKEN",
  "ANTHROPIC_IDENTITY_TOKEN",
  "CLAUDE_CODE_OAUTH_TOKEN",
  "AWS_BEARER_TOKEN_BEDROCK",
  "AZURE_OPENAI_API_KEY",
  "CODEX_API_KEY",
  "OPENAI_API_KEY",
  "GEMINI_API_KEY",
  "GOOGLE_API_KEY",
  "GOOGLE_GENERATIVE_AI_API_KEY",
  "OPENROUTER_API_KEY",
  "OPENCODE_API_KEY"
];
var CLOUDS = [
  {
    switches: ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_MANTLE"],
    keys: ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "AWS_WEB_IDENTITY_TOKEN_FILE"]
  },
  { switches: ["CLAUDE_CODE_USE_VERTEX", "GOOGLE_GENAI_USE_VERTEXAI"], keys: ["GOOGLE_APPLICATION_CREDENTIALS"] },
  { switches: ["CLAUDE_CODE_USE_FOUNDRY"], keys: ["AZURE_CLIENT_SECRET", "AZURE_FEDERATED_TOKEN_FILE"] }
];
var SETTINGS = ["OPENCODE_CONFIG_CONTENT", "ANTHROPIC_CUSTOM_HEADERS", "ANTHROPIC_IDENTITY_TOKEN_FILE"];
var NAMES_FILE = /_FILE$|^GOOGLE_APPLICATION_CREDENTIALS$/;
var SECRET_FIELD = /(?:key|token|secret|password|auth|authorization)"?\s*:\s*"?(?:Bearer )?([^"\n]+)/gi;
var SECRET_NAME = /secret|token|passw|passphrase|credential|(private|api|access)key|_auth$|webhook|_dsn$|(^|_)(pass|pwd|pat|key)s?\d*(_|$)/i;
var HARMLESS_NAME = /(^|_)public(_|$)|^(old)?pwd$|_(file|path|dir|name|type|count|limit|ttl)$|token_ur[il]$|^GIT_CONFIG_KEY|(cache|sort|primary|partition|foreign|project)_key$/i;
function modelKeysIn(env) {
  const clouds = CLOUDS.filter(({ switches }) => switches.some((name) => isOn(env[name])));
  return [...MODEL_KEYS, ...SETTINGS, ...clouds.flatMap(({ keys }) => keys)];
}
function isOn(value) {
  return Boolean(value) && !/^(0|false|no|off)$/i.test(`${value}`);
}
function secretsIn(env, names) {
  return names.flatMap((name) => {
    const text = env[name] && NAMES_FILE.test(name) ? readOrEmpty(env[name]) : env[name];
    if (!text) return [];
    const isMixed = text.trimStart().startsWith("{") || name === "ANTHROPIC_CUSTOM_HEADERS";
    if (!isMixed) return [text];
    const fields = [...text.matchAll(SECRET_FIELD)].flatMap(([, value = ""]) => value.split("\\n"));
    return fields.filter((value) => !value.startsWith("{"));
  });
}
function copiesOf(env, names) {
  const [secrets, own] = [new Secrets(secretsIn(env, names)), modelKeysIn(env)];
  return Object.keys(env).filter((name) => !own.includes(name) && secrets.foundIn(env[name] ?? ""));
}
function otherSecretsIn(env) {
  const names = Object.keys(env).filter((name) => SECRET_NAME.test(name) && !HARMLESS_NAME.test(name));
  const whole = names.flatMap((name) => env[name]?.includes("\n") ? [] : env[name] ?? []);
  const values = [...whole, ...secretsIn(env, names)].filter((value) => !(isAbsolute(value) && existsSync(value)));
  return [...values.filter((value) => !isOrdinary(value)), ...passwordsIn(Object.values(env).join("\n"))];
}
function secretVariables(env) {
  return Object.keys(env).filter((name) => otherSecretsIn({ [name]: env[name] }).length > 0);
}
function readOrEmpty(path) {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

export {
  Secrets,
  passwordsIn,
  withoutLogins,
  GITHUB_TOKENS,
  modelKeysIn,
  isOn,
  secretsIn,
  copiesOf,
  otherSecretsIn,
  secretVariables
};
