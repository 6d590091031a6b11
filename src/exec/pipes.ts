import { closeSync, constants, openSync, rmSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';

// Node gives a child sockets, which Linux will not open by name. `echo x > /dev/stderr` works in CI, so it must here.

/** The descriptors that Ralph reads a child's output from, and that the child writes it to. */
export interface Pipe {
  reader: number;
  writer: number;
}

/** Opens both ends of a named pipe, and removes its name. */
export function openPipe(path: string): Pipe {
  const reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, constants.O_WRONLY);
  rmSync(path);
  return { reader, writer };
}

export function streamOf({ reader }: Pipe): Socket {
  return new Socket({ fd: reader, readable: true, writable: false });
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
