import { once } from 'node:events';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { blockedMessage } from '../../journal/blocked.ts';
import { RunError } from '../../journal/outcome.ts';
import type { Helper } from '../process.ts';
import { createEgress } from './egress.ts';
import { loopbackPort } from './hosts.ts';
import { listeningPorts } from './ports.ts';

/** A port inside the sandbox that leads out. */
export interface Opening {
  port: number;
  close(): void;
}

// A name can carry text to a prompt, and a loop can try any number of them.
const MOST_BLOCKED = 20;
const HOST = /^[\w.[\]:-]{1,100}$/;

/** What the sandbox's network namespace can reach, through the relay that runs in it. */
export class Network {
  /** The entries that would have allowed what was refused, oldest first. */
  readonly blocked: string[] = [];
  readonly #relay: Helper;
  readonly #folder: string;
  readonly #allowed = new Set<string>();
  readonly #lent = new Set<readonly string[]>();
  readonly #openings: Opening[] = [];
  readonly #joined = new Set<number>();
  #asked: Promise<unknown> = Promise.resolve();
  #sockets = 0;
  readonly #tell: (entry: string) => void;

  /** `folder` is the relay's working folder, where the socket files go. */
  constructor(relay: Helper, folder: string, tell: (entry: string) => void) {
    this.#tell = tell;
    this.#relay = relay;
    this.#folder = folder;
  }

  /** Starts the proxy, and returns the variables that lead programs to it. */
  async start(env: NodeJS.ProcessEnv): Promise<NodeJS.ProcessEnv> {
    const onBlocked = (entry: string): void => this.#block(entry);
    const entries = (): string[] => [...this.#allowed, ...[...this.#lent].flat()];
    const { port } = await this.open(createEgress({ entries, onBlocked, env }));
    const [url, direct] = [`http://127.0.0.1:${port}`, 'localhost,127.0.0.1,::1'];
    const names = [
      'HTTP_PROXY',
      'HTTPS_PROXY',
      'http_proxy',
      'https_proxy',
      'npm_config_proxy',
      'npm_config_https_proxy',
      'YARN_HTTP_PROXY',
      'YARN_HTTPS_PROXY',
    ];
    return {
      ...Object.fromEntries(names.map((name) => [name, url])),
      ...{ NO_PROXY: direct, no_proxy: direct, npm_config_noproxy: direct, ALL_PROXY: undefined, all_proxy: undefined },
      NODE_USE_ENV_PROXY: '1',
    };
  }

  async allow(entries: readonly string[]): Promise<void> {
    for (const entry of entries) {
      this.#allowed.add(entry);
      const port = loopbackPort(entry);
      if (!port || this.#joined.has(port)) continue;
      this.#joined.add(port);
      await this.open((inside) => {
        const outside = connect({
          host: 'localhost',
          port,
          autoSelectFamily: true,
          allowHalfOpen: true,
          noDelay: true,
        });
        inside.on('error', () => outside.destroy()).pipe(outside);
        outside.on('error', () => inside.destroy()).pipe(inside);
      }, port);
    }
  }

  /** No proxy sees a connection to a loopback port that is not listed. So this looks for its port in the error. */
  explain(output: string): string | undefined {
    const named = (output.match(/^.*(refused|Failed to connect).*$/gim) ?? []).join(' ').match(/\b\d{2,5}\b/g) ?? [];
    const outside = named.length > 0 ? listeningPorts() : [];
    const port = named.map(Number).find((one) => outside.includes(one) && !this.#joined.has(one));
    if (!port) return undefined;
    this.#block(`localhost:${port}`);
    return blockedMessage([`localhost:${port}`]);
  }

  #block(entry: string): void {
    if (this.blocked.includes(entry) || this.blocked.length >= MOST_BLOCKED || !HOST.test(entry)) return;
    this.blocked.push(entry);
    this.#tell(entry);
  }

  /** Allows these until what it returns is called. */
  lend(entries: readonly string[]): () => void {
    const own = [...entries];
    this.#lent.add(own);
    return () => this.#lent.delete(own);
  }

  /** Hands `serve` each connection to a port inside: this one, or else any that is free. */
  async open(serve: (socket: Socket) => void, wanted = 0): Promise<Opening> {
    const name = `${++this.#sockets}.sock`;
    const sockets = new Set<Socket>();
    const server: Server = createServer({ allowHalfOpen: true }, (socket) => {
      sockets.add(socket.on('close', () => sockets.delete(socket)));
      serve(socket);
    });
    await once(server.listen(join(this.#folder, name)), 'listening');
    const close = (): void => {
      server.close();
      for (const socket of sockets) socket.destroy();
    };
    const answer = this.#asked.then(() => {
      this.#relay.send(`${name} ${wanted}`);
      return this.#relay.nextLine();
    });
    this.#asked = answer;
    const opening = { port: Number(await answer), close };
    this.#openings.push(opening);
    if (!opening.port)
      throw new RunError(
        `The sandbox could not open port ${wanted}. If a server of "setup" has it, take it out of "network".`,
      );
    return opening;
  }

  close(): void {
    for (const { close } of this.#openings.splice(0)) close();
  }
}
