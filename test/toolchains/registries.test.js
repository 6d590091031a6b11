import { expect, test } from 'vitest';
import { findRegistries, registriesIn } from '../../src/toolchains/registries.ts';

test.for([
  [
    'npm',
    'registry = "https://a.example/npm/"\n@team:registry=https://b.example\n; registry=https://old.example',
    ['a.example', 'b.example'],
  ],
  ['Yarn', 'npmRegistryServer: "https://a.example"\r\n', ['a.example']],
  ['a lock file', '"resolved": "https://a.example/x/-/x-1.tgz",\n"url": "https://sponsor.example"', ['a.example']],
  ['pip', "global.index-url='https://me:word@a.example:8443/simple'", ['a.example:8443']],
  [
    'uv',
    '[project.urls]\nhomepage = "https://registry.example"\n[[tool.uv.index]]\nurl = "https://a.example"\n',
    ['a.example'],
  ],
  ['Go', "GOPROXY='https://a.example,https://b.example,direct'", ['a.example', 'b.example']],
  ['Cargo', '[source.mirror]\nregistry = "sparse+https://a.example/index/"', ['a.example']],
  ['Maven', '<url>https://home.example</url><mirror>\n<url>https://a.example/m2</url></mirror>', ['a.example']],
  ['Bundler', 'GIT\n  remote: https://git.example/x\n\nGEM\n  remote: https://a.example/\n', ['a.example']],
  ['NuGet', '<packageSources><add value="https://a.example/v3/index.json" /></packageSources>', ['a.example']],
  ["Gradle's wrapper", 'distributionUrl=https\\://a.example/gradle.zip', ['a.example']],
])('the registries are read from the settings of %s', ([, text, hosts]) => expect(registriesIn(text)).toEqual(hosts));

test("only the project's own ecosystems count, and no fixture's settings", async () => {
  const texts = {
    'web/package.json': '{}',
    'web/.npmrc': 'registry=https://a.example',
    'test/fixtures/x/.npmrc': 'registry=https://fixture.example',
    'uv.toml': 'index-url = "https://python.example"',
  };
  const files = { paths: Object.keys(texts), read: async (path) => texts[path] };
  expect(await findRegistries(files, '', { HOME: '/none' })).toEqual(['a.example']);
  expect(await findRegistries(files, 'uv sync', { HOME: '/none' })).toContain('python.example');
});

test.for([
  ['nodeLinker: node-modules', ['registry.yarnpkg.com']],
  ['npmRegistryServer: "https://a.example"', ['a.example']],
])('Yarn with the settings %j reaches %j', async ([settings, hosts]) => {
  const files = { paths: ['package.json', '.yarnrc.yml'], read: async () => settings };
  expect(await findRegistries(files, '', { HOME: '/none' })).toEqual(hosts);
});
