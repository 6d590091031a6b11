import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { secretVariables } from '../../src/exec/credentials.ts';
import { linksOnTheWay, toolPaths } from '../../src/exec/sandbox/tools.ts';
import { Secrets } from '../../src/text/secrets.ts';
import { readSettings } from '../../src/toolchains/settings.ts';
import { createMachine } from '../support/machine.js';
import { shellOf } from '../support/steps.js';

test.for([
  ['a whole install', 'mkdir -p .nvm/v20/{bin,lib}', '.nvm/v20/bin', '.nvm/v20 .nvm/v20/bin'],
  ['no login beside a tool', 'mkdir -p .fly/bin; touch .fly/config.yml', '.fly/bin', '.fly/bin'],
  [
    "a version manager's parts",
    'mkdir -p .asdf/{shims,installs,.git,tmp}',
    '.asdf/shims',
    '.asdf/installs .asdf/shims',
  ],
  ['no more of another project', 'mkdir -p app/{bin,lib,.git,config}', 'app/bin', 'app/bin app/lib'],
  ["not Go's other projects", 'mkdir -p go/{bin,pkg,src}', 'go/bin', 'go/bin'],
  ['nothing around ~/bin', 'mkdir bin lib', 'bin', 'bin'],
  ['never the home folder', 'true', '.', ''],
  [
    'where links lead, and no other data',
    'mkdir -p .local/{bin,share/x/bin,share/x/lib,share/keys}; touch .local/share/x/bin/x; ln -s ../share/x/bin/x .local/bin',
    '.local/bin',
    '.local/bin .local/bin/x .local/share/x .local/share/x/bin',
  ],
])('PATH lets in %s', ([, script, folder, wanted], { onTestFinished }) => {
  const machine = createMachine();
  onTestFinished(machine.remove);
  const { home } = machine;
  shellOf(machine)(script, home);
  const found = toolPaths([`${home}/${folder}`], [], [home]).map((path) => relative(home, path));
  expect(found.sort().join(' ')).toBe(wanted);
});

test('each link on the way to a tool is found', ({ onTestFinished }) => {
  const machine = createMachine();
  onTestFinished(machine.remove);
  const { home } = machine;
  shellOf(machine)('mkdir -p real/21/bin; ln -s real java; ln -s 21 real/current', home);
  expect([...linksOnTheWay(`${home}/java/current/bin`)]).toEqual([
    [`${home}/java`, 'real'],
    [`${home}/real/current`, '21'],
  ]);
});

const TOKEN = 'madeUp0123456789';

test.for([
  ['npm', `registry=https://r.example/\r\n//r.example/:_authToken=${TOKEN}\r\n`],
  ['Yarn', `npmRegistryServer: "https://r.example/"\nnpmAuthToken: "${TOKEN}"\n`],
  ['pip', `[global]\nindex-url = https://me:${TOKEN}@r.example/simple\n`],
  ['Cargo', `[registries.own]\nindex = "sparse+https://r.example/"\ntoken = "${TOKEN}"\n`],
  [
    'Maven',
    `<settings><servers><server>\n<password>${TOKEN}</password>\n</server></servers>\n<url>https://r.example/</url>`,
  ],
  ['Bun', `registry = "https://r.example/"\n"@acme" = { token = "${TOKEN}", url = "x" }\n`],
  ['git', `[url "https://${TOKEN}@r.example/"]\n\tinsteadOf = own:\n`],
])("%s's settings keep their registry, and lose their token", ([, text]) => {
  const { shown, secrets } = readSettings(text);
  expect([shown.includes('https://r.example/'), shown.includes(TOKEN), secrets]).toEqual([
    true,
    false,
    expect.arrayContaining([TOKEN]),
  ]);
});

test("an author's address is no token", () => {
  const text = 'init-author-url=https://example.com/Jane0123456789\n';
  expect(readSettings(text)).toEqual({ shown: text, secrets: [] });
});

test('a variable looks secret by its name and its value, or by a password in its address', () => {
  const secret = {
    NPM_TOKEN: TOKEN,
    DATABASE_URL: `postgres://app:${TOKEN}@db/app`,
    SLACK_WEBHOOK: `https://a.example/T0/${TOKEN}`,
  };
  const plain = {
    TEST_URL: 'postgres://postgres:postgres@localhost',
    TOKENIZERS_PARALLELISM: 'false',
    WEBHOOK_URL: 'http://localhost:3000/api/hooks',
  };
  expect(secretVariables({ ...secret, ...plain })).toEqual(Object.keys(secret));
});

test.for([
  [TOKEN, true],
  ['0a1b2c3d4e5f60718293a4b5', true],
  ['wJalrXUtnFEMI/K7MDENG', true],
  ['hunter2', false],
  ['development', false],
  ['your-secret-key-here', false],
  ['Password1234!', false],
  ['xxxxxxxxxxxxxxxx', false],
])('work that holds the secret %s is rejected: %s', ([value, isRejected]) => {
  expect(new Secrets([], [value]).othersIn(`key = "${value}"`)).toEqual(isRejected ? [value] : []);
});
