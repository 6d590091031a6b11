import { basename, join } from 'node:path';
import { parse } from 'dotenv';
import { otherSecretsIn } from '../exec/credentials.ts';
import { decode } from '../text/encoding.ts';
import { isBuilt, isDependency, isScratch } from '../toolchains/outputs.ts';
import { readSettings } from '../toolchains/settings.ts';
import { findIn } from './copy.ts';
import { type AgentHomes, readSmallFile, settingsAtHome } from './home.ts';
import type { Seed } from './seed.ts';

const ENV_FILE = /^\.env(rc|\..*)?$|\.env$|^\.dev\.vars$/;
const REGISTRY_FILE = /^\.(npmrc|yarnrc\.yml)$/;
const CANDIDATES = ['-maxdepth', '3', '(', '-name', '.*', '-o', '-name', '*.env', ')', '!', '-type', 'd'];

/** The secrets that jobs may meet in files: in those of the checkout that git ignores, and at home. */
export async function secretsOnDisk(
  root: string,
  seed: Seed,
  env: NodeJS.ProcessEnv,
  agents: AgentHomes,
): Promise<string[]> {
  const paths = seed.paths.filter((path) => !isDependency(path) && !isBuilt(path) && !isScratch(path));
  const ignored = (await findIn({ root, paths }, CANDIDATES)).map((path) => join(root, path));
  const read = (files: readonly string[]): string[] => files.map((path) => decode(readSmallFile(path) ?? Buffer.of()));
  const named = (kind: RegExp): string[] => ignored.filter((path) => kind.test(basename(path)));
  // AWS keeps its keys in a folder.
  const ofAgents = [...agents.logins, ...agents.files.flatMap((path) => [path, join(path, 'credentials')])];
  const settings = [...named(REGISTRY_FILE), ...ofAgents.filter((path) => !path.endsWith('.md'))];
  return [
    ...read(named(ENV_FILE)).flatMap((text) => otherSecretsIn(parse(text))),
    ...read(settings).flatMap((text) => readSettings(text).secrets),
    ...settingsAtHome(env).flatMap(({ secrets }) => secrets),
  ];
}
