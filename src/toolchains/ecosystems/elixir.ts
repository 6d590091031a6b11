import type { Ecosystem } from './ecosystem.ts';

export const elixir: Ecosystem = {
  manifests: /^mix\.exs$/,
  commands: /\bmix deps/,
  hosts: { variables: /^HEX_MIRROR/, usual: ['repo.hex.pm', 'builds.hex.pm'] },
  home: { tools: ['.mix', '.hex/packages'], credentials: ['.hex/hex.config'], tokens: /^HEX_/ },
};
