import { join } from 'node:path';
import { isOn, modelKeysIn } from '../../exec/credentials.ts';

/** A model service that the proxy can stand in for. */
export interface Service {
  /** The variables that hold a key for it, and the one that says where it is. */
  keys: readonly string[];
  baseVariable?: string;
  usualBase: string;
}

export const SERVICES = {
  anthropic: {
    keys: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'],
    baseVariable: 'ANTHROPIC_BASE_URL',
    usualBase: 'https://api.anthropic.com',
  },
  openai: {
    keys: ['OPENAI_API_KEY', 'CODEX_API_KEY'],
    baseVariable: 'OPENAI_BASE_URL',
    usualBase: 'https://api.openai.com/v1',
  },
  google: {
    keys: ['GEMINI_API_KEY', 'GOOGLE_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY'],
    baseVariable: 'GOOGLE_GEMINI_BASE_URL',
    usualBase: 'https://generativelanguage.googleapis.com',
  },
  openrouter: {
    keys: ['OPENROUTER_API_KEY'],
    baseVariable: 'OPENROUTER_BASE_URL',
    usualBase: 'https://openrouter.ai/api/v1',
  },
  opencode: { keys: ['OPENCODE_API_KEY'], usualBase: 'https://opencode.ai/zen/v1' },
} as const satisfies Record<string, Service>;
export type ServiceName = keyof typeof SERVICES;

const CLOUD_LOGINS = { aws: '.aws', azure: '.azure', google: '.config/gcloud' };
type Cloud = keyof typeof CLOUD_LOGINS;

/** Where these clouds keep their logins, and the files that the model's variables name. */
export function cloudFiles(env: NodeJS.ProcessEnv, clouds = Object.keys(CLOUD_LOGINS) as Cloud[]): string[] {
  const named = modelKeysIn(env).flatMap((name) => (env[name]?.startsWith('/') ? String(env[name]) : []));
  return [...clouds.map((cloud) => join(String(env.HOME), CLOUD_LOGINS[cloud])), ...named];
}

/** A way to a model on which the agent signs or renews its own requests, and so must hold the credentials. */
export interface CloudRoute {
  hosts: string[];
  /** The cloud whose files in the home folder it may need. */
  login?: Cloud;
}

export function cloudRouteOf(env: NodeJS.ProcessEnv): CloudRoute | undefined {
  const region = env.AWS_REGION ?? env.AWS_DEFAULT_REGION ?? 'us-east-1';
  if (isOn(env.CLAUDE_CODE_USE_BEDROCK) || isOn(env.CLAUDE_CODE_USE_MANTLE) || env.AWS_BEARER_TOKEN_BEDROCK) {
    const hosts = [
      ...['bedrock-runtime', 'bedrock', 'sts'].map((name) => `${name}.${region}.amazonaws.com`),
      `bedrock-mantle.${region}.api.aws`,
    ];
    return { hosts, login: 'aws' };
  }
  if (isOn(env.CLAUDE_CODE_USE_VERTEX) || isOn(env.GOOGLE_GENAI_USE_VERTEXAI)) {
    const regions = [env.CLOUD_ML_REGION, env.GOOGLE_CLOUD_LOCATION].flatMap((name) =>
      name ? `${name}-aiplatform` : [],
    );
    return {
      hosts: [...regions, 'aiplatform', 'oauth2', 'sts', 'iamcredentials'].map((name) => `${name}.googleapis.com`),
      login: 'google',
    };
  }
  const azure = env.ANTHROPIC_FOUNDRY_RESOURCE ?? env.AZURE_RESOURCE_NAME;
  if (isOn(env.CLAUDE_CODE_USE_FOUNDRY) || env.AZURE_OPENAI_API_KEY) {
    const own = azure ? ['services.ai', 'openai'].map((name) => `${azure}.${name}.azure.com`) : [];
    return { hosts: [...own, 'login.microsoftonline.com'], login: 'azure' };
  }
  const hasKey = SERVICES.anthropic.keys.some((name) => env[name]);
  return env.ANTHROPIC_FEDERATION_RULE_ID && !hasKey ? { hosts: ['api.anthropic.com'] } : undefined;
}
