import { randomBytes } from 'node:crypto';
import { copiesOf, modelKeysIn } from '../../exec/credentials.ts';
import { entryOfUrl } from '../../exec/sandbox/hosts.ts';
import { RunError } from '../../journal/outcome.ts';
import type { AgentCli, AgentRequest, Gateway } from '../agent.ts';
import type { Upstream } from './server.ts';
import { cloudFiles, cloudRouteOf, SERVICES, type Service, type ServiceName } from './services.ts';

/** How one agent gets to its model. */
export interface Access {
  upstreams: Upstream[];
  /** What it gets in place of the keys, and where it is to send them, given the proxy's address. */
  through(proxy: string): { env: NodeJS.ProcessEnv; gateways: Gateway[] };
  /** Where the proxy cannot stand in: the hosts and files that it gets instead. */
  direct?: { hosts: string[]; files: string[] };
}

const CLOUD_BASES = [
  'ANTHROPIC_BEDROCK_BASE_URL',
  'ANTHROPIC_VERTEX_BASE_URL',
  'ANTHROPIC_FOUNDRY_BASE_URL',
  'GOOGLE_VERTEX_BASE_URL',
  'AZURE_OPENAI_ENDPOINT',
];

/** `cli` is undefined for `agent: command`, which may be any. */
export function accessFor(
  cli: AgentCli | undefined,
  request: Pick<AgentRequest, 'env' | 'model'>,
  args: readonly string[],
  { hidesKeys = true } = {},
): Access {
  const { env } = request;
  const own = cli?.gateways?.(request, args) ?? [];
  const named = cli?.services(request) ?? (Object.keys(SERVICES) as ServiceName[]);
  const cloud = cloudRouteOf(
    Object.fromEntries(
      Object.entries(env).filter(([name]) => !cli || cli.credentials.includes(name) || !isSwitch(name)),
    ),
  );

  const placeholders: NodeJS.ProcessEnv = {};
  const routes = [...new Set([...named, ...own.map(({ name }) => name)])].flatMap((name) => {
    const service: Service | undefined = SERVICES[name as ServiceName];
    const given = own.find((gateway) => gateway.name === name);
    const keys = new Map<string, string>();
    const standIn = (key: string): string => {
      const placeholder = hidesKeys ? `ralph-placeholder-${randomBytes(12).toString('hex')}` : key.trim();
      keys.set(placeholder, key.trim());
      return placeholder;
    };
    for (const variable of service?.keys ?? []) if (env[variable]) placeholders[variable] = standIn(env[variable]);
    const key = given?.key && standIn(given.key);
    const base = given?.url || env[`${service?.baseVariable}`] || service?.usualBase;
    if (key && !base)
      throw new RunError(
        `Ralph's proxy does not know where the provider "${name}" is. Give it a "baseURL" beside its key.`,
      );
    const headers = name === 'anthropic' ? headersIn(env.ANTHROPIC_CUSTOM_HEADERS) : undefined;
    return base && keys.size > 0
      ? { upstream: { name, base, keys, headers }, key, variable: service?.baseVariable }
      : [];
  });

  const kept = modelKeysIn(env).filter(
    (name) =>
      (cloud && !Object.values(SERVICES).some(({ keys }: Service) => keys.includes(name))) ||
      // Vertex AI takes this one too.
      (cloud?.login === 'google' && name === 'GOOGLE_API_KEY' && !placeholders[name]),
  );
  const hidden = modelKeysIn(env).filter((name) => !kept.includes(name));
  const taken = Object.fromEntries(hidden.map((name) => [name, undefined]));
  const strangers = hidden.filter(
    (name) => !placeholders[name] && !own.some(({ key }) => key && env[name]?.includes(key)),
  );
  for (const name of copiesOf(env, strangers)) if (!kept.includes(name)) taken[name] = undefined;
  // A key may be in another variable too.
  const real = routes.flatMap(({ upstream }) => [...upstream.keys]);
  const copies = Object.entries(env).flatMap(([name, value = '']) =>
    name in taken || !real.some(([, key]) => key.length >= 8 && value.includes(key))
      ? []
      : [[name, real.reduce((text, [placeholder, key]) => text.replaceAll(key, placeholder), value)]],
  );
  const signedIn = cli?.login(env);
  const direct = cloud
    ? {
        hosts: [...cloud.hosts, ...CLOUD_BASES.flatMap((name) => entryOfUrl(`${env[name]}`) ?? [])],
        files: cloudFiles(env, cloud.login ? [cloud.login] : []),
      }
    : signedIn && routes.length === 0
      ? { hosts: signedIn.hosts, files: [signedIn.file, ...(signedIn.others ?? [])] }
      : undefined;
  return {
    upstreams: routes.map(({ upstream }) => upstream),
    direct,
    through(proxy) {
      const bases = routes.flatMap(({ upstream, variable }) =>
        variable ? [[variable, `${proxy}/${upstream.name}`]] : [],
      );
      return {
        env: {
          ...(hidesKeys && { ...taken, ...Object.fromEntries(copies), ...placeholders }),
          ...Object.fromEntries(bases),
        },
        gateways: routes.map(({ upstream: { name, base }, key }) => ({
          name,
          key,
          url: `${proxy}/${name}`,
          isVersioned: /\/v\d\w*\/?$/.test(base),
        })),
      };
    },
  };
}

function isSwitch(name: string): boolean {
  return /^(CLAUDE_CODE_USE_|GOOGLE_GENAI_USE_|AWS_BEARER_|AZURE_OPENAI_API_KEY|ANTHROPIC_FEDERATION_)/.test(name);
}

function headersIn(lines = ''): Record<string, string> {
  return Object.fromEntries(
    [...lines.matchAll(/^([\w-]+): *(.*)/gm)].map(([, name = '', value = '']) => [name.toLowerCase(), value.trim()]),
  );
}
