import type { Ecosystem } from './ecosystem.ts';

// GitHub's runners come with Cargo, so it needs no step.
export const rust: Ecosystem = {
  manifests: /^Cargo\.toml$/,
  commands: /\bcargo\b/,
  dependencyFiles: ['Cargo.lock'],
  detect: ({ has }) => (has('Cargo.toml') ? [{ toolchain: 'cargo', gates: { cargo: 'cargo test' } }] : []),
  // This also has rustup install the toolchain that the project names.
  fetchAhead: (command) => (command.startsWith('cargo ') ? 'cargo fetch' : undefined),
  hosts: {
    ownFiles: /\.cargo\/config(\.toml)?$/,
    homeFiles: ['.cargo/config.toml'],
    variables: /^CARGO_REGISTRIES_.*INDEX/,
    usual: ['index.crates.io', 'static.crates.io'],
  },
  home: {
    tools: ['.rustup', '.cargo/bin', '.cargo/registry', '.cargo/git'],
    caches: ['CARGO_TARGET_DIR'],
    moved: { '.cargo': 'CARGO_HOME', '.rustup': 'RUSTUP_HOME' },
    settings: ['.cargo/config.toml', '.cargo/config'],
    credentials: ['.cargo/credentials.toml'],
    tokens: /^CARGO_REGISTRIES_/,
  },
};
