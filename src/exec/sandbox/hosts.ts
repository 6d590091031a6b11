import ipaddr from 'ipaddr.js';

// An entry of the list is `example.com`, `*.example.com` or either with a port. With none it means the web's two.

export const PROXY_VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy'];
export const WITHOUT_PROXY: NodeJS.ProcessEnv = Object.fromEntries(PROXY_VARIABLES.map((name) => [name, undefined]));
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1]):(\d+)$/;

export function entryFor(host: string, port: number): string {
  const name = host.toLowerCase().replace(/\.$/, '');
  return (port === 80 || port === 443) && !LOOPBACK.test(`${name}:${port}`) ? name : `${name}:${port}`;
}

export function entryOfUrl(address: string): string | undefined {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url && /^https?:$/.test(url.protocol)
    ? entryFor(url.hostname, Number(url.port) || (url.protocol === 'https:' ? 443 : 80))
    : undefined;
}

/** Such a port is joined to this machine's as plain TCP, so that a database works. */
export function loopbackPort(entry: string): number | undefined {
  return Number(LOOPBACK.exec(entry)?.[2]) || undefined;
}

/** Whoever names a host means it, wherever it is. A wildcard covers names that no one has looked at. */
export function allows(entries: Iterable<string>, host: string, port: number): 'named' | 'wildcard' | undefined {
  const wanted = entryFor(host, port);
  const own = loopbackPort(wanted);
  let found: 'wildcard' | undefined;
  for (const entry of entries) {
    const [, name = '', only] = /^(.*?)(?::(\d+))?$/.exec(entry.toLowerCase()) ?? [];
    if (own && loopbackPort(entry) === own) return 'named';
    if (only ? Number(only) !== port : port !== 80 && port !== 443) continue;
    const plain = wanted.replace(/:\d+$/, '');
    if (name === plain) return 'named';
    if (name.startsWith('*.') && plain.endsWith(name.slice(1)) && !ipaddr.isValid(plain)) found = 'wildcard';
  }
  return found;
}

/** The ports of this host that are on the list. */
export function portsFor(entries: readonly string[], host: string): number[] {
  const named = entries.map((entry) => Number(/:(\d+)$/.exec(entry)?.[1]));
  return [...new Set([80, 443, ...named])].filter((port) => port && allows(entries, host, port));
}

export function isLocal(host: string): boolean {
  const address = host.replace(/^\[|]$/g, '');
  return ipaddr.isValid(address) && ['loopback', 'unspecified'].includes(ipaddr.process(address).range());
}

export function isPublic(address: string): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() === 'unicast';
}
