import { posix } from 'node:path';
import type { Ecosystem, Place } from './ecosystem.ts';

export const go: Ecosystem = {
  manifests: /^go\.mod$/,
  commands: /\bgo (get|install|run|mod)\b/,
  dependencyFiles: ['go.sum'],
  detect: ({ has }) => (has('go.mod') ? [{ toolchain: 'go', gates: { go: 'go test ./...' } }] : []),
  runnerSteps: { go: (place) => [{ uses: 'actions/setup-go@v6', with: { ...versionOf(place), cache: false } }] },
  // The module proxy sends large archives on to a host that also takes uploads.
  fetchAhead: (command) =>
    /^(go (test|vet|build|run|tool)|gotestsum|golangci-lint)\b/.test(command) ? 'go mod download' : undefined,
  hosts: { asks: [['go', 'env']], usual: ['sum.golang.org'] },
  home: {
    tools: ['go/pkg', 'go/bin', '.cache/go-build'],
    variables: ['GOROOT'],
    caches: ['GOCACHE', 'GOMODCACHE'],
    moved: { go: 'GOPATH' },
    settings: ['.config/go/env'],
    tokens: /^GOPROXY$/,
  },
};

/** Before Go 1.21, the version in go.mod named the language and not a toolchain to build with. */
function versionOf({ files, folder }: Place): Record<string, string> {
  const path = posix.join(folder, 'go.mod');
  const minor = /^go 1\.(\d+)/m.exec(files.read(path) ?? '')?.[1];
  return Number(minor) < 21 ? { 'go-version': 'stable' } : { 'go-version-file': path };
}
