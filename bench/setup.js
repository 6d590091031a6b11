// What `ralph init` takes in a large repository, gates aside.
import assert from 'node:assert/strict';
import { localProject } from '../test/support/local.js';
import { median, timed, withContext } from './measuring.js';

const PACKAGES = 200;
const FILES = 100_000;
const CI = `on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: npm ci
      - run: npm run lint --workspaces && npm test --workspaces
`;

export default function measure() {
  const files = {
    '.github/ralph.yml': null,
    '.github/workflows/ci.yml': CI,
    'package.json': '{"workspaces":["packages/*"]}',
  };
  for (let index = 0; index < PACKAGES; index++)
    files[`packages/${index}/package.json`] = JSON.stringify({
      name: `p${index}`,
      scripts: { lint: 'eslint .', test: 'vitest' },
    });
  for (let index = 0; index < FILES; index++) files[`packages/${index % PACKAGES}/src/${index % 7}/${index}.js`] = '';
  return withContext(async (context) => {
    const project = localProject(context, { files });
    const times = [];
    for (let round = 0; round < 3; round++) {
      const { result, milliseconds } = await timed(() => project.ralph(['init', '--no-try']));
      assert.match(result.stdout, /npm test --workspaces/);
      times.push(milliseconds / 1000);
      project.sh('git clean -fq .github; git branch -qD ralph-action; git prune');
    }
    return [{ name: 'init, with 100,000 files in 200 packages', value: median(times), unit: 's', atMost: 2 }];
  });
}
