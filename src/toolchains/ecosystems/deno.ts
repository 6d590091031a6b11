import type { Ecosystem } from './ecosystem.ts';

export const deno: Ecosystem = {
  manifests: /^deno\.jsonc?$/,
  commands: /\bdeno\b/,
  hosts: { usual: ['jsr.io', 'deno.land'] },
  home: { tools: ['.cache/deno'], caches: ['DENO_DIR'], tokens: /^DENO_AUTH_/ },
};
