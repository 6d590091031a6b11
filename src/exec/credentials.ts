import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { isOrdinary, passwordsIn, Secrets } from '../text/secrets.ts';

// Which variables hold a secret.

export const GITHUB_TOKENS = [
  'GITHUB_TOKEN',
  'GH_TOKEN',
  'GITHUB_ENTERPRISE_TOKEN',
  'GH_ENTERPRISE_TOKEN',
  'ACTIONS_RUNTIME_TOKEN',
  'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
  'INPUT_TOKEN',
  'RALPH_JOB_TOKEN',
];
const MODEL_KEYS = [
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'ANTHROPIC_FOUNDRY_API_KEY',
  'ANTHROPIC_FOUNDRY_AUTH_TOKEN',
  'ANTHROPIC_IDENTITY_TOKEN',
  'CLAUDE_CODE_OAUTH_TOKEN',
  'AWS_BEARER_TOKEN_BEDROCK',
  'AZURE_OPENAI_API_KEY',
  'CODEX_API_KEY',
  'OPENAI_API_KEY',
  'GEMINI_API_KEY',
  'GOOGLE_API_KEY',
  'GOOGLE_GENERATIVE_AI_API_KEY',
  'OPENROUTER_API_KEY',
  'OPENCODE_API_KEY',
];
/** A cloud's own credentials are the model's only when one of `switches` is on. Otherwise the tests may need them. */
const CLOUDS = [
  {
    switches: ['CLAUDE_CODE_USE_BEDROCK', 'CLAUDE_CODE_USE_MANTLE'],
    keys: ['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN', 'AWS_WEB_IDENTITY_TOKEN_FILE'],
  },
  { switches: ['CLAUDE_CODE_USE_VERTEX', 'GOOGLE_GENAI_USE_VERTEXAI'], keys: ['GOOGLE_APPLICATION_CREDENTIALS'] },
  { switches: ['CLAUDE_CODE_USE_FOUNDRY'], keys: ['AZURE_CLIENT_SECRET', 'AZURE_FEDERATED_TOKEN_FILE'] },
];
// These hold a key among other things, or name a file that does.
const SETTINGS = ['OPENCODE_CONFIG_CONTENT', 'ANTHROPIC_CUSTOM_HEADERS', 'ANTHROPIC_IDENTITY_TOKEN_FILE'];
const NAMES_FILE = /_FILE$|^GOOGLE_APPLICATION_CREDENTIALS$/;
const SECRET_FIELD = /(?:key|token|secret|password|auth|authorization)"?\s*:\s*"?(?:Bearer )?([^"\n]+)/gi;

const SECRET_NAME =
  /secret|token|passw|passphrase|credential|(private|api|access)key|_auth$|webhook|_dsn$|(^|_)(pass|pwd|pat|key)s?\d*(_|$)/i;
const HARMLESS_NAME =
  /(^|_)public(_|$)|^(old)?pwd$|_(file|path|dir|name|type|count|limit|ttl)$|token_ur[il]$|^GIT_CONFIG_KEY|(cache|sort|primary|partition|foreign|project)_key$/i;

/** The variables through which an agent in this environment may reach its model. */
export function modelKeysIn(env: NodeJS.ProcessEnv): string[] {
  const clouds = CLOUDS.filter(({ switches }) => switches.some((name) => isOn(env[name])));
  return [...MODEL_KEYS, ...SETTINGS, ...clouds.flatMap(({ keys }) => keys)];
}

export function isOn(value: string | undefined): boolean {
  return Boolean(value) && !/^(0|false|no|off)$/i.test(`${value}`);
}

/** The secrets in these variables, and in the files that they name. */
export function secretsIn(env: NodeJS.ProcessEnv, names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const text = env[name] && NAMES_FILE.test(name) ? readOrEmpty(env[name]) : env[name];
    if (!text) return [];
    const isMixed = text.trimStart().startsWith('{') || name === 'ANTHROPIC_CUSTOM_HEADERS';
    if (!isMixed) return [text];
    const fields = [...text.matchAll(SECRET_FIELD)].flatMap(([, value = '']) => value.split('\\n'));
    // `{env:NAME}` only says where the key is.
    return fields.filter((value) => !value.startsWith('{'));
  });
}

/** The variables, other than the model's own, that hold a secret of one of these. */
export function copiesOf(env: NodeJS.ProcessEnv, names: readonly string[]): string[] {
  const [secrets, own] = [new Secrets(secretsIn(env, names)), modelKeysIn(env)];
  return Object.keys(env).filter((name) => !own.includes(name) && secrets.foundIn(env[name] ?? ''));
}

/** The values of the variables whose names say that they are secret, and the passwords in any address. */
export function otherSecretsIn(env: NodeJS.ProcessEnv): string[] {
  const names = Object.keys(env).filter((name) => SECRET_NAME.test(name) && !HARMLESS_NAME.test(name));
  const whole = names.flatMap((name) => (env[name]?.includes('\n') ? [] : (env[name] ?? [])));
  const values = [...whole, ...secretsIn(env, names)].filter((value) => !(isAbsolute(value) && existsSync(value)));
  return [...values.filter((value) => !isOrdinary(value)), ...passwordsIn(Object.values(env).join('\n'))];
}

/** The variables that look secret. A `false` or a `postgres` is none, whatever it is called. */
export function secretVariables(env: NodeJS.ProcessEnv): string[] {
  return Object.keys(env).filter((name) => otherSecretsIn({ [name]: env[name] }).length > 0);
}

function readOrEmpty(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    // The agent's CLI will say so.
    return '';
  }
}
