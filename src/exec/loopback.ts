import { once } from 'node:events';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';

/** A port that a job can connect to. */
export interface Opening {
  port: number;
  close(): void;
}

/** For jobs that share this machine's network: hands `serve` each connection to a free loopback port. */
export async function openLoopback(serve: (socket: Socket) => void): Promise<Opening> {
  const { server, close } = serverFor(serve);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: (server.address() as AddressInfo).port, close };
}

/** A server whose connections end with it. */
export function serverFor(serve: (socket: Socket) => void): { server: Server; close(): void } {
  const sockets = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    serve(socket);
  });
  const close = (): void => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  return { server, close };
}
