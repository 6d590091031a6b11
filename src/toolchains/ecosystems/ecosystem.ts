import { posix } from 'node:path';
import type { Files } from '../files.ts';

export type Toolchain =
  | 'npm'
  | 'pnpm'
  | 'yarn'
  | 'bun'
  | 'uv'
  | 'poetry'
  | 'python'
  | 'tox'
  | 'cargo'
  | 'go'
  | 'maven'
  | 'gradle'
  | 'bundler'
  | 'composer'
  | 'dotnet'
  | 'make';

/** A step as a workflow's file has it. */
export interface WorkflowStep {
  name?: string;
  id?: string;
  if?: string;
  uses?: string;
  with?: Record<string, string | number | boolean>;
  run?: string;
  shell?: string;
  'working-directory'?: string;
  env?: Record<string, string>;
}

/** All that Ralph knows of one language's tools. */
export interface Ecosystem {
  /** The names of the files that show that a project uses it. */
  manifests: RegExp;
  /** Matches a command that may download its packages. */
  commands: RegExp;
  /** The files whose change calls for a new install. */
  dependencyFiles?: string[];
  /** Variables that choose which packages are installed, and what installs those that are chosen. */
  choice?: { variables: string[]; install: string };
  /** How the project in a folder is installed and checked. */
  detect?(folder: Folder): Found[];
  /** The steps that put each tool on a runner, where there is no CI to copy them from. */
  runnerSteps?: Partial<Record<Toolchain, (place: Place) => WorkflowStep[]>>;
  /** For a check that downloads at its first use, from hosts that the sandbox does not reach: what fetches that ahead. */
  fetchAhead?(command: string): string | undefined;
  hosts: Hosts;
  home: AtHome;
}

/** What its tools keep in the home folder, by paths from there. The sandbox lets in nothing else. */
export interface AtHome {
  /** Toolchains and caches. */
  tools?: string[];
  /** Variables that name more of those: one that is there already, or a cache that may have to be made. */
  variables?: string[];
  caches?: string[];
  /** Folders that hold tokens too, each with the variable that moves it. */
  moved?: Record<string, string>;
  /** Files that name registries. Only `setup` gets their tokens. */
  settings?: string[];
  /** Files and variables that only `setup` gets. */
  credentials?: string[];
  tokens?: RegExp;
}

export interface Folder {
  files: Files;
  has(name: string): boolean;
  /** Empty for a file that is not there. */
  read(name: string): string;
}

export interface Found {
  toolchain: Toolchain;
  gates: Record<string, string>;
  /** Gates that run the scripts of a workspace's packages. */
  memberGates?: Record<string, string>;
  install?: string;
}

/** A project's folder, among the files of its repository. */
export interface Place {
  files: Files;
  folder: string;
}

/** Where to learn which registries its tools use. */
export interface Hosts {
  /** Commands that print how its tools are set up. They run in an empty folder. */
  asks?: string[][];
  /** More places that may name a registry. */
  ownFiles?: RegExp;
  homeFiles?: string[];
  variables?: RegExp;
  /** For tools that print only what differs from their defaults. */
  usual?: string[];
  /** By the name of a tool's settings file, the registry that it uses where that names none. */
  unnamed?: Record<string, string>;
}

/** The input that tells a `setup-` action its version: the nearest of these files, or else `fallback`. */
export function versionInput(
  { files, folder }: Place,
  tool: string,
  names: string[],
  fallback: string | number,
): Record<string, string | number> {
  const paths = [...names.map((name) => posix.join(folder, name)), ...names];
  const file = paths.find((path) => files.read(path) !== undefined);
  return file ? { [`${tool}-version-file`]: file } : { [`${tool}-version`]: fallback };
}
