import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isOn
} from "./chunk-O3MSXTPJ.js";

// src/agents/proxy/services.ts
var SERVICES = {
  anthropic: {
    keys: ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"],
    baseVariable: "ANTHROPIC_BASE_URL",
    usualBase: "https://api.anthropic.com"
  },
  openai: {
    keys: ["OPENAI_API_KEY", "CODEX_API_KEY"],
    baseVariable: "OPENAI_BASE_URL",
    usualBase: "https://api.openai.com/v1"
  },
  google: {
    keys: ["GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
    baseVariable: "GOOGLE_GEMINI_BASE_URL",
    usualBase: "https://generativelanguage.googleapis.com"
  },
  openrouter: {
    keys: ["OPENROUTER_API_KEY"],
    baseVariable: "OPENROUTER_BASE_URL",
    usualBase: "https://openrouter.ai/api/v1"
  },
  opencode: { keys: ["OPENCODE_API_KEY"], usualBase: "https://opencode.ai/zen/v1" }
};
function cloudRouteOf(env) {
  const region = env.AWS_REGION ?? env.AWS_DEFAULT_REGION ?? "us-east-1";
  if (isOn(env.CLAUDE_CODE_USE_BEDROCK) || isOn(env.CLAUDE_CODE_USE_MANTLE) || env.AWS_BEARER_TOKEN_BEDROCK) {
    const hosts = [
      ...["bedrock-runtime", "bedrock", "sts"].map((name) => `${name}.${region}.amazonaws.com`),
      `bedrock-mantle.${region}.api.aws`
    ];
    return { name: "Bedrock", hosts, login: "aws" };
  }
  if (isOn(env.CLAUDE_CODE_USE_VERTEX) || isOn(env.GOOGLE_GENAI_USE_VERTEXAI)) {
    const regions = [env.CLOUD_ML_REGION, env.GOOGLE_CLOUD_LOCATION].flatMap(
      (name) => name ? `${name}-aiplatform` : []
    );
    return {
      name: "Vertex AI",
      hosts: [...regions, "aiplatform", "oauth2", "sts", "iamcredentials"].map((name) => `${name}.googleapis.com`),
      login: "google"
    };
  }
  const azure = env.ANTHROPIC_FOUNDRY_RESOURCE ?? env.AZURE_RESOURCE_NAME;
  if (isOn(env.CLAUDE_CODE_USE_FOUNDRY) || env.AZURE_OPENAI_API_KEY) {
    const own = azure ? ["services.ai", "openai"].map((name) => `${azure}.${name}.azure.com`) : [];
    return { name: "Azure", hosts: [...own, "login.microsoftonline.com"], login: "azure" };
  }
  const hasKey = SERVICES.anthropic.keys.some((name) => env[name]);
  return env.ANTHROPIC_FEDERATION_RULE_ID && !hasKey ? { name: "identity federation", hosts: ["api.anthropic.com"] } : void 0;
}

export {
  SERVICES,
  cloudRouteOf
};
