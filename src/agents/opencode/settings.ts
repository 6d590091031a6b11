import { parse } from 'jsonc-parser/lib/esm/main.js';
import type { AgentRequest, Gateway } from '../agent.ts';

// OPENCODE_CONFIG_CONTENT, which may place a provider and hold its key.

interface Settings {
  provider?: Record<string, { options?: { baseURL?: string; apiKey?: string } }>;
  permission?: object | string;
}

// opencode adds only the route to a base URL.
const VERSIONS: Record<string, string> = { anthropic: '/v1', google: '/v1beta' };

function settingsIn({ OPENCODE_CONFIG_CONTENT: text }: NodeJS.ProcessEnv): Settings {
  return parse(text || '{}') ?? {};
}

export function gatewaysIn(env: NodeJS.ProcessEnv): Gateway[] {
  const filled = (value: string | undefined): string | undefined =>
    value?.replace(/\{env:(\w+)\}/g, (_, name: string) => env[name] ?? '');
  return Object.entries(settingsIn(env).provider ?? {}).map(([name, { options }]) => ({
    name,
    url: filled(options?.baseURL),
    key: filled(options?.apiKey),
  }));
}

/** The settings with each provider at the proxy, and no key. */
export function confined({
  gateways,
  allowsWeb,
  isOffline,
  given,
}: NonNullable<AgentRequest['proxy']>): NodeJS.ProcessEnv {
  const { provider: own = {}, permission, ...rest } = settingsIn(given);
  const keyless = Object.entries(own).filter(([, { options }]) => !options?.apiKey);
  const proxied = gateways.map(({ name, url, key, isVersioned }) => {
    const baseURL = `${url}${isVersioned ? '' : (VERSIONS[name] ?? '')}`;
    return [name, { ...own[name], options: { ...own[name]?.options, baseURL, apiKey: key } }];
  });
  const rules = typeof permission === 'string' ? { '*': permission } : permission;
  const settings = {
    ...rest,
    provider: Object.fromEntries([...keyless, ...proxied]),
    permission: { ...rules, ...(!allowsWeb && { webfetch: 'deny', websearch: 'deny' }) },
  };
  return {
    OPENCODE_CONFIG_CONTENT: JSON.stringify(settings),
    ...(isOffline && {
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
    }),
  };
}
