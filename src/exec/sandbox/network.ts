import { once } from 'node:events';
import { request } from 'node:http';
import { connect, type Socket } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { RunError } from '../../journal/outcome.ts';
import type { Helper } from '../helper.ts';
import { type Opening, serverFor } from '../loopback.ts';
import { createEgress } from './egress.ts';
import { isLocal, loopbackPort, PROXY_VARIABLES, portsFor } from './hosts.ts';
import { NAME_SERVER } from './layout.ts';
import { listeningPorts } from './ports.ts';

// A person's own proxy cannot be reached from inside. Ralph's passes requests on to it.
const OTHER_PROXIES = [
  'ALL_PROXY',
  'all_proxy',
  'npm_config_proxy',
  'npm_config_https_proxy',
  'YARN_HTTP_PROXY',
  'YARN_HTTPS_PROXY',
];
const LOOPBACK = '127.0.0.1';
// A name can carry text to a prompt, and a loop can try any number of them.
const MOST_BLOCKED = 20;
const MOST_NAMES = 250;
const HOST = /^[\w.[\]:-]{1,100}$/;

export const HAS_ENDED = 'The sandbox has ended, so nothing more may run. Run Ralph again.';

/**
 * What the sandbox's network namespace can reach, through the relay that runs in it. A listed host's name leads to a
 * loopback address, and from there out, so a program need not know of any proxy.
 */
export class Network {
  /** The entries that would have allowed what was refused, oldest first. */
  readonly blocked: string[] = [];
  readonly #relay: Helper;
  readonly #folder: string;
  readonly #tell: (entry: string) => void;
  readonly #allowed = new Set<string>();
  /** For each job that runs: the hosts that it alone may reach, and what has been refused meanwhile. */
  readonly #jobs = new Set<{ hosts: readonly string[]; refused: Set<string> }>();
  readonly #closers: (() => void)[] = [];
  readonly #joined = new Set<number>();
  readonly #addresses = new Map<string, Promise<string>>();
  #proxySocket = '';

  /** `folder` is the relay's working folder, where the socket files go. */
  constructor(relay: Helper, folder: string, tell: (entry: string) => void) {
    this.#tell = tell;
    this.#relay = relay;
    this.#folder = folder;
  }

  /** Opens the way to these entries, and returns the variables that lead programs to the proxy. */
  async start(entries: readonly string[], env: NodeJS.ProcessEnv): Promise<NodeJS.ProcessEnv> {
    // The proxy takes any free port, which could be a listed one.
    await this.#allow(entries);
    const egress = createEgress({ entries: () => this.#entries(), onBlocked: (entry) => this.#block(entry), env });
    const { port, file } = await this.#listen(egress, 0, LOOPBACK);
    this.#proxySocket = file;
    await this.#listen((socket) => this.#answerName(socket), 'dns', NAME_SERVER);
    const direct = `localhost,127.0.0.1,::1,0.0.0.0,.localhost,${hostname()}`;
    return {
      ...Object.fromEntries(OTHER_PROXIES.map((name) => [name, undefined])),
      ...Object.fromEntries(PROXY_VARIABLES.map((name) => [name, `http://${LOOPBACK}:${port}`])),
      NO_PROXY: direct,
      no_proxy: direct,
    };
  }

  /** Allows these hosts until `end` is called. `refused` gives the entries that a job with this output has lacked. */
  lend(hosts: readonly string[]): { end(): void; refused(output: string): string[] } {
    const job = { hosts, refused: new Set<string>() };
    this.#jobs.add(job);
    return {
      end: () => this.#jobs.delete(job),
      refused: (output) => [...new Set([...job.refused, ...this.#portsRefusedIn(output)])],
    };
  }

  /** Hands `serve` each connection to a port inside: this one, or else any that is free. */
  async open(serve: (socket: Socket) => void, wanted = 0): Promise<Opening> {
    const { port, close } = await this.#listen(serve, wanted, LOOPBACK);
    if (port) return { port, close };
    if (port === undefined) throw new RunError(HAS_ENDED);
    throw new RunError(`The sandbox could not open port ${wanted}. Move that server to a port above 1023.`);
  }

  close(): void {
    for (const close of this.#closers) close();
  }

  async #allow(entries: readonly string[]): Promise<void> {
    for (const entry of entries) {
      this.#allowed.add(entry);
      const port = loopbackPort(entry);
      if (!port || this.#joined.has(port)) continue;
      this.#joined.add(port);
      const options = { host: 'localhost', port, autoSelectFamily: true, allowHalfOpen: true, noDelay: true };
      await this.open((inside) => pipeBoth(inside, connect(options)), port);
    }
  }

  #entries(): string[] {
    return [...this.#allowed, ...[...this.#jobs].flatMap(({ hosts }) => hosts)];
  }

  /** No proxy sees a connection to a loopback port that is not listed. So this looks for its port in the error. */
  #portsRefusedIn(output: string): string[] {
    const named = (output.match(/^.*(refused|Failed to connect).*$/gim) ?? []).join(' ').match(/\b\d{2,5}\b/g) ?? [];
    const outside = named.length > 0 ? listeningPorts() : [];
    const port = named.map(Number).find((one) => outside.includes(one) && !this.#joined.has(one));
    if (!port) return [];
    this.#block(`localhost:${port}`);
    return [`localhost:${port}`];
  }

  #block(entry: string): void {
    const [, host = '', port] = /^(.*?)(?::(\d+))?$/.exec(entry) ?? [];
    const isJobsOwn = isLocal(host) && !listeningPorts().includes(Number(port));
    if (isJobsOwn || !HOST.test(entry)) return;
    for (const { refused } of this.#jobs) if (refused.size < MOST_BLOCKED) refused.add(entry);
    if (this.blocked.includes(entry) || this.blocked.length >= MOST_BLOCKED) return;
    this.blocked.push(entry);
    this.#tell(entry);
  }

  #answerName(socket: Socket): void {
    socket.on('error', () => {});
    socket.once('data', async (name) => socket.end(await this.#addressOf(String(name).toLowerCase())));
  }

  /** Empty for a name that is not listed. No name is looked up outside. */
  async #addressOf(name: string): Promise<string> {
    if (name.endsWith('.localhost')) return LOOPBACK;
    const ports = portsFor(this.#entries(), name);
    if (ports.length === 0 && name.includes('.') && !name.endsWith('.arpa')) this.#block(name);
    if (ports.length === 0) return '';
    if (!this.#addresses.has(name) && this.#addresses.size < MOST_NAMES)
      this.#addresses.set(name, this.#standIn(name, ports, `127.77.0.${this.#addresses.size + 1}`));
    return this.#addresses.get(name) ?? '';
  }

  async #standIn(name: string, ports: readonly number[], address: string): Promise<string> {
    for (const port of ports) await this.#listen((inside) => this.#tunnel(inside, `${name}:${port}`), port, address);
    return address;
  }

  #tunnel(inside: Socket, path: string): void {
    inside.on('error', () => {});
    request({ socketPath: this.#proxySocket, method: 'CONNECT', path, agent: false })
      .on('error', () => inside.destroy())
      .on('connect', ({ statusCode }, outside, head) => {
        if (statusCode === 200) inside.write(head);
        else inside.destroy();
        pipeBoth(inside, outside);
      })
      .end();
  }

  /** The port is 0 where the relay could not have it, and undefined once the relay has ended. */
  async #listen(
    serve: (socket: Socket) => void,
    wanted: number | 'dns',
    address: string,
  ): Promise<Omit<Opening, 'port'> & { port: number | undefined; file: string }> {
    const name = `${this.#closers.length}.sock`;
    const { server, close } = serverFor(serve);
    this.#closers.push(close);
    const file = join(this.#folder, name);
    await once(server.listen(file), 'listening');
    const answer = await this.#relay.ask(`${name} ${wanted} ${address}\n`);
    return { port: answer && Number(answer), close, file };
  }
}

function pipeBoth(one: Socket, other: Socket): void {
  one.on('error', () => other.destroy()).pipe(other);
  other.on('error', () => one.destroy()).pipe(one);
}
