import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

// The package holds builds of these projects, and leaves out their notices.
const MISSING_NOTICES = {
  '@vscode/tree-sitter-wasm': `It includes these, under the same terms:

tree-sitter             Copyright (c) 2018-2024 Max Brunsfeld
tree-sitter-go          Copyright (c) 2014 Max Brunsfeld
tree-sitter-java        Copyright (c) 2017 Ayman Nadeem
tree-sitter-javascript  Copyright (c) 2014 Max Brunsfeld
tree-sitter-python      Copyright (c) 2016 Max Brunsfeld
tree-sitter-rust        Copyright (c) 2017 Maxim Sokolov
tree-sitter-typescript  Copyright (c) 2017 Max Brunsfeld`,
};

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
  const notices = files
    .sort()
    .map(read)
    .concat(MISSING_NOTICES[name] ?? []);
  return [`${name} ${version}${license ? ` (${license})` : ''}`, ...notices].join('\n\n');
}
