import type { lookup as dnsLookup, LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import type { Socket } from 'node:net';
import { RequestError, Server } from 'proxy-chain';
import { allows, entryFor, isPublic } from './hosts.ts';

export interface EgressOptions {
  /** What may be reached now. */
  entries(): Iterable<string>;
  /** Gets the entry that would have allowed it. */
  onBlocked(entry: string): void;
  /** Ralph's own, which may name a proxy that it must use in its turn. */
  env: NodeJS.ProcessEnv;
  resolve?(host: string): Promise<LookupAddress[]>;
}

/** The HTTP proxy that is the sandbox's way out. It looks no name up that is not on the list, since a lookup carries data too. */
export function createEgress({
  entries,
  onBlocked,
  env,
  resolve = (host) => lookup(host, { all: true }),
}: EgressOptions): (socket: Socket) => void {
  const { server } = new Server({
    async prepareRequestFunction({ hostname, port, isHttp }) {
      const refuse = (): never => {
        const entry = entryFor(hostname, port);
        onBlocked(entry);
        throw refusal(`Ralph's sandbox blocked ${entry}. To allow it, add it to "network" in .github/ralph.yml.`, 403);
      };
      const allowed = allows(entries(), hostname, port) ?? refuse();
      const upstreamProxyUrl = upstreamFor(hostname, isHttp, env);
      if (allowed === 'named') return { upstreamProxyUrl };

      const addresses = await resolve(hostname).catch(() => []);
      if (!addresses.every(({ address }) => isPublic(address))) refuse();
      const [first] = addresses;
      // Behind a proxy this machine may know no outside name.
      if (upstreamProxyUrl) return { upstreamProxyUrl };
      if (!first) throw refusal(`${hostname} was not found.`, 502);
      // A second lookup could give another answer.
      const pinned = (_: string, { all }: { all?: boolean }, done: (...answer: unknown[]) => void): void =>
        all ? done(null, addresses) : done(null, first.address, first.family);
      return { dnsLookup: pinned as unknown as typeof dnsLookup };
    },
  });
  // The library drops a connection that has no address, and one to a socket file has none.
  return (socket) => server.emit('connection', Object.defineProperty(socket, 'remoteAddress', { value: '127.0.0.1' }));
}

/** The library knows its errors by a name that the bundler changes. */
function refusal(message: string, status: number): Error {
  return Object.assign(new RequestError(message, status), { name: 'RequestError' });
}

function upstreamFor(host: string, isHttp: boolean, env: NodeJS.ProcessEnv): string | undefined {
  const variable = (name: string): string | undefined => env[name] || env[name.toUpperCase()];
  const direct = ['localhost', '127.0.0.1', ...(variable('no_proxy')?.split(/[\s,]+/) ?? [])].filter(Boolean);
  const isDirect = direct.some(
    (name) => name === '*' || `.${host}`.endsWith(name.replace(/^\*?\.?/, '.').replace(/:\d+$/, '')),
  );
  return isDirect ? undefined : variable(isHttp ? 'http_proxy' : 'https_proxy')?.replace(/^(?!\w+:\/\/)/, 'http://');
}
