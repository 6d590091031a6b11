import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Resolves with the first truthy answer. */
export async function waitFor(check, what = String(check)) {
  for (const deadline = Date.now() + 45_000; Date.now() < deadline; await sleep(15)) {
    const answer = await check();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
