import { posix } from 'node:path';
import type { Ecosystem } from './ecosystem.ts';

export const go: Ecosystem = {
  manifests: /^go\.mod$/,
  commands: /\bgo (get|install|run|mod)\b/,
  dependencyFiles: ['go.sum'],
  detect: ({ has }) => (has('go.mod') ? [{ toolchain: 'go', gates: { go: 'go test ./...' } }] : []),
  runnerSteps: {
    go: ({ folder }) => [
      { uses: 'actions/setup-go@v6', with: { 'go-version-file': posix.join(folder, 'go.mod'), cache: false } },
    ],
  },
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
