import { spawn } from 'node:child_process';
import { once } from 'node:events';

// A line break would split the request, and git exits on a relative path or a reflog that it lacks.
const UNASKABLE = /[\r\n\0]|:\.\.?\/|^[^:]*@\{/;

/**
 * Reads objects by any name that git knows (`main:path`, a ref, a SHA). One query may ask for hundreds, so a single
 * `cat-file` answers them all; it sees refs and objects that arrive after it started.
 */
export function createObjectReader(dir, env) {
  const waiting = [];
  let child;
  let closed = false;
  let chunks = [];
  let missingBytes = 0;

  function receive(chunk) {
    chunks.push(chunk);
    missingBytes -= chunk.length;
    if (missingBytes > 0) return;
    let buffer = Buffer.concat(chunks);
    for (let end = buffer.indexOf('\n'); end >= 0; end = buffer.indexOf('\n')) {
      const [, oid, type, size] = /^([0-9a-f]{40}) (\w+) (\d+)$/.exec(buffer.toString('utf8', 0, end)) ?? [];
      const next = oid ? end + Number(size) + 2 : end + 1;
      missingBytes = next - buffer.length;
      if (missingBytes > 0) break;
      waiting.shift().resolve(oid && { oid, type, data: buffer.subarray(end + 1, next - 1) });
      buffer = buffer.subarray(next);
    }
    chunks = [buffer];
  }

  function start() {
    child = spawn('git', ['cat-file', '--batch'], { cwd: dir, env, stdio: ['pipe', 'pipe', 'ignore'] });
    child.stdout.on('data', receive);
    child.stdin.on('error', () => {});
    child.on('close', () => {
      [child, chunks, missingBytes] = [undefined, [], 0];
      for (const { reject, name } of waiting.splice(0)) reject(new Error(`git cat-file ended before reading ${name}`));
    });
  }

  /** Gives `{ oid, type, data }`, or undefined when there is no such object. */
  async function read(name) {
    if (closed) throw new Error('The local GitHub has stopped');
    if (UNASKABLE.test(name)) return undefined;
    if (!child) start();
    return new Promise((resolve, reject) => {
      waiting.push({ resolve, reject, name });
      child.stdin.write(`${name}\n`);
    });
  }

  async function close() {
    closed = true;
    child?.stdin.end();
    if (child) await once(child, 'close');
  }

  return { read, close };
}

export function parseCommit({ oid, data }) {
  const text = data.toString();
  const split = text.indexOf('\n\n');
  const lines = text.slice(0, split).split('\n');
  const values = (key) => lines.filter((line) => line.startsWith(`${key} `)).map((line) => line.slice(key.length + 1));
  const person = (key) => {
    const [, name, email, seconds] = /^(.*) <(.*)> (\d+)/.exec(values(key)[0]);
    return { name, email, date: new Date(seconds * 1000).toISOString() };
  };
  const people = { author: person('author'), committer: person('committer') };
  return {
    oid,
    tree: values('tree')[0],
    parents: values('parent'),
    message: text.slice(split + 2).trimEnd(),
    ...people,
  };
}

export function parseTree({ data }) {
  const entries = [];
  for (let start = 0; start < data.length; ) {
    const end = data.indexOf(0, start);
    const [, mode, name] = /^(\d+) (.*)$/s.exec(data.toString('utf8', start, end));
    const type = { 40000: 'tree', 160000: 'commit' }[mode] ?? 'blob';
    start = end + 21;
    entries.push({ name, type, mode: mode.padStart(6, '0'), oid: data.toString('hex', end + 1, start) });
  }
  return entries;
}
