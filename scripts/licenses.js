import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licence and notices of each package that went into a bundle, by esbuild's account of it. */
export function licensesOf({ outputs }) {
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  return `${[...new Set([...folders].map(describe))].sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

function describe(folder) {
  const read = (name) => readFileSync(join(folder, name), 'utf8').replace(/\r/g, '').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (!license && files.length === 0) throw new Error(`${name} has no licence, so it cannot be bundled`);
  return [`${name} ${version}${license ? ` (${license})` : ''}`, ...files.sort().map(read)].join('\n\n');
}
