import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { Git, Setting } from '../git.ts';
import { authorization, type Server } from './credentials.ts';

// A partial clone fetches each file when it is first needed, and the checkout has no token to do that with.

export interface Relay {
  /** With these, any git fetches through the relay. */
  settings: Setting[];
  close(): void;
}

const READS = /^(?:\.git)?\/(info\/refs\?service=git-upload-pack|git-upload-pack)$/;
const HEADERS = ['accept', 'content-type', 'content-encoding', 'git-protocol'];

export async function isPartialClone(git: Git): Promise<boolean> {
  return (await git.flag('remote.origin.promisor')) === true;
}

/** Serves fetches of this one repository on loopback. It adds the token, and passes nothing else on. */
export async function startRelay({ url, token }: Server, send: typeof fetch): Promise<Relay> {
  const repository = url.replace(/\.git$/, '');
  // Other users of the machine can reach the port, but cannot guess this.
  const secret = `/${randomUUID()}`;

  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<unknown> => {
    if (!request.url?.startsWith(secret)) return response.writeHead(404).end();
    const rest = request.url.slice(secret.length);
    const action = READS.exec(rest)?.[1];
    // Git also sends here each address that only starts like this repository's.
    if (!action) return response.writeHead(307, { location: repository + rest }).end();

    const headers = Object.entries(request.headers).filter(([name]) => HEADERS.includes(name)) as [string, string][];
    const body = request.method === 'POST' ? await buffer(request) : undefined;
    const forward = (used: string): Promise<Response> =>
      send(`${url}/${action}`, {
        method: body ? 'POST' : 'GET',
        headers: [...headers, ['authorization', authorization(used)]],
        body,
      });
    const used = token.current();
    let reply = await forward(used);
    if (reply.status === 401 && token.fallBack(used)) reply = await forward(token.current());
    response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') ?? 'text/plain' });
    return reply.body ? pipeline(reply.body, response) : response.end();
  };

  const server = createServer((request, response) => answer(request, response).catch(() => response.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    settings: [
      [`url.${origin}${secret}.insteadOf`, repository],
      [`url.${origin}${secret}.insteadOf`, `git@${new URL(url).hostname}:${new URL(repository).pathname.slice(1)}`],
      [`http.${origin}.proxy`, ''],
    ],
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
