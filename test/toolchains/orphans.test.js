import { expect, test } from 'vitest';
import { orphansAmong } from '../../src/toolchains/orphans.ts';

test.for([
  ['its code, types and map', 'src/a.ts', 'src/b.ts', 'dist/a.js dist/a.d.ts dist/a.js.map', 'dist/b.js dist/ab.js'],
  ['but not what its test made', 'src/a.ts', 'src/a.test.ts', 'dist/a.js', 'dist/a.test.js'],
  [
    'a name that others share',
    'src/x/index.ts',
    'src/index.ts src/y/index.ts',
    'dist/x/index.js',
    'dist/index.js dist/y/index.js',
  ],
  ['one package of several', 'pkg/a/src/util.ts', 'pkg/b/src/util.ts', 'pkg/a/dist/util.js', 'pkg/b/dist/util.js'],
  ['inner classes', 'src/p/A.java', 'src/p/B.java', 'out/p/A.class out/p/A$1.class', 'out/p/B$A.class'],
  ['objects', 'a.c', 'b.c', 'build/a.o build/app.dir/a.c.o', 'build/b.o build/Makefile'],
  ['nothing, when it has only changed its language', 'src/a.js', 'src/a.ts', '', 'dist/a.js'],
])('a deleted file takes with it: %s', ([, ...lists]) => {
  const [deleted, kept, orphans, others] = lists.map((list) => list.split(' ').filter(Boolean));
  expect(orphansAmong([...orphans, ...others], deleted, kept)).toEqual(orphans);
});
