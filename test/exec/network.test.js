import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEgress } from '../../src/exec/sandbox/egress.ts';
import { allows, entryOfUrl, isPublic } from '../../src/exec/sandbox/hosts.ts';
import { Network } from '../../src/exec/sandbox/network.ts';

const LIST = ['Example.com', '*.wild.example', 'mirror.example:8080', 'localhost:5432'];

test.for([
  ['example.com', 443, 'named'],
  ['EXAMPLE.com.', 80, 'named'],
  ['example.com', 22, undefined],
  ['www.example.com', 443, undefined],
  ['example.com.other.example', 443, undefined],
  ['a.b.wild.example', 443, 'wildcard'],
  ['wild.example', 443, undefined],
  ['notwild.example', 443, undefined],
  ['mirror.example', 8080, 'named'],
  ['mirror.example', 443, undefined],
  ['127.0.0.1', 5432, 'named'],
  ['[::1]', 5432, 'named'],
  ['localhost', 5433, undefined],
  ['localhost', 80, undefined],
])('%s, port %i, is %s', ([host, port, expected]) => expect(allows(LIST, host, port)).toBe(expected));

test('only an address on the open internet is public', () => {
  const others = ['10.1.2.3', '127.0.0.2', '169.254.1.1', '100.64.0.1', '0.0.0.0', '::1', 'fd00::1', '::ffff:10.0.0.1'];
  expect([...others, '93.184.216.34', '2606:2800::1'].filter(isPublic)).toEqual(['93.184.216.34', '2606:2800::1']);
});

test("a registry's address gives its entry, without its login", () => {
  const urls = ['https://me:word@a.example/npm/', 'http://a.example:4873', 'http://localhost/', 'file:///x', 'direct'];
  expect(urls.map(entryOfUrl)).toEqual(['a.example', 'a.example:4873', 'localhost:80', undefined, undefined]);
});

test('a name that is not listed is never looked up, and a wildcard does not lead to a private address', async ({
  onTestFinished,
}) => {
  const [blocked, lookedUp] = [[], []];
  const resolve = async (host) => lookedUp.push(host) && [{ address: '127.0.0.1', family: 4 }];
  const server = createServer((socket) => serve(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const { port } = server.address();
  const entries = () => [`*.wild.example:${port}`];
  const serve = createEgress({ entries, onBlocked: (entry) => blocked.push(entry), env: {}, resolve });

  const hosts = [`data.other.example:${port}`, `inside.wild.example:${port}`];
  for (const host of hosts) {
    const [response] = await once(get({ host: '127.0.0.1', port, path: `http://${host}/`, agent: false }), 'response');
    expect(response.resume().statusCode).toBe(403);
  }
  expect({ blocked, lookedUp }).toEqual({ blocked: hosts, lookedUp: ['inside.wild.example'] });
});

/** A network whose relay answers each wanted port with `answer`. */
function networkOf({ onTestFinished }, answer) {
  const folder = mkdtempSync(join(tmpdir(), 'ralph-'));
  const relay = { ask: async (line) => answer(Number(line.split(' ')[1])) };
  const network = new Network(relay, folder, () => {});
  onTestFinished(() => {
    network.close();
    rmSync(folder, { recursive: true });
  });
  return network;
}

test('the proxy never takes a port that is listed', async (context) => {
  const free = new Set([40001, 40003]);
  const network = networkOf(context, (wanted) => {
    const port = wanted || [...free][0];
    return String(free.delete(port) ? port : 0);
  });
  expect(await network.start(['localhost:40001'], {})).toMatchObject({ HTTP_PROXY: 'http://127.0.0.1:40003' });
});

test.for([
  ['0', 'could not open port 80'],
  [undefined, 'The sandbox has ended'],
])('a relay that answers %s is reported as such', async ([answer, message], context) => {
  await expect(networkOf(context, () => answer).start(['localhost:80'], {})).rejects.toThrow(message);
});
