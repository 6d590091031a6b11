import { basename, join } from 'node:path';
import { parse } from 'dotenv';
import { otherSecretsIn } from '../exec/credentials.ts';
import { readIfFile, sizeOf } from '../git/files.ts';
import { decode } from '../text/encoding.ts';
import { LIMITS } from '../text/limits.ts';
import { readSettings } from '../toolchains/settings.ts';
import { settingsAtHome } from './home.ts';
import type { Seed } from './seed.ts';

const ENV_FILE = /^\.env(rc|\..*)?$|\.env$|^\.dev\.vars$/;
const REGISTRY_FILE = /^\.(npmrc|yarnrc\.yml)$/;

/** The secrets that jobs may meet in files: in those of the checkout that git ignores, and at home. */
export function secretsOnDisk(root: string, { paths }: Seed, env: NodeJS.ProcessEnv): string[] {
  const read = (kind: RegExp): string[] =>
    paths
      .filter((path) => kind.test(basename(path)) && sizeOf(join(root, path)) <= LIMITS.configBytes)
      .map((path) => decode(readIfFile(join(root, path)) ?? Buffer.of()));
  return [
    ...read(ENV_FILE).flatMap((text) => otherSecretsIn(parse(text))),
    ...read(REGISTRY_FILE).flatMap((text) => readSettings(text).secrets),
    ...settingsAtHome(env).flatMap(({ secrets }) => secrets),
  ];
}
