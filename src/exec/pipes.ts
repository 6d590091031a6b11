import { closeSync, constants, openSync, rmSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';

// Node gives a child sockets, which Linux will not open by name. `echo x > /dev/stderr` works in CI, so it must here.

/** A child's output, as Ralph reads it, and the descriptor that the child writes to. */
export interface Pipe {
  reader: Socket;
  writer: number;
}

/** Opens both ends of a named pipe, and removes its name. */
export function openPipe(path: string): Pipe {
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, constants.O_WRONLY);
  rmSync(path);
  return { reader: new Socket({ fd, readable: true, writable: false }), writer };
}

/** A descriptor to read `input` from. A named pipe would not do: `cat /dev/stdin` would wait for a writer. */
export function openInput(path: string, input: string | Buffer): number {
  writeFileSync(path, input, { mode: 0o600 });
  const fd = openSync(path, constants.O_RDONLY);
  rmSync(path);
  return fd;
}

export function closeAll(descriptors: readonly unknown[]): void {
  for (const fd of descriptors) if (typeof fd === 'number') closeSync(fd);
}
