import { dirname } from 'node:path';
import { Secrets } from '../text/secrets.ts';
import { GITHUB_TOKENS, modelKeysIn, otherSecretsIn, secretsIn } from './credentials.ts';

const COMMAND_FILES = ['GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_OUTPUT', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'];
// These would aim a child's git at another repository or index.
const GIT_LOCATIONS = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_COMMON_DIR', 'GIT_OBJECT_DIRECTORY'];

/** What each kind of child may see of the job's environment. */
export interface Environments {
  agent: NodeJS.ProcessEnv;
  /** For gates, setup, `notify` and git. */
  project: NodeJS.ProcessEnv;
  /** The job's own variables that neither gets, since they hold GitHub's token. */
  withheld: NodeJS.ProcessEnv;
  secrets: Secrets;
  /** The runner's command files, and the folder that it keeps them in. */
  runnerFiles: string[];
}

export function splitEnvironment(env: NodeJS.ProcessEnv): Environments {
  const valuesOf = (names: readonly string[]): string[] => names.flatMap((name) => env[name] || []);
  const onRunner = Boolean(env.GITHUB_ACTIONS);
  const isRunners = (name: string): boolean =>
    (onRunner && name.startsWith('INPUT_')) || name === 'ACTIONS_ID_TOKEN_REQUEST_URL';

  const agent = without(
    env,
    [...GITHUB_TOKENS, ...COMMAND_FILES, ...GIT_LOCATIONS, ...Object.keys(env).filter(isRunners)],
    valuesOf(GITHUB_TOKENS),
  );
  const isJobsOwn = (name: string): boolean =>
    !/^(INPUT|ACTIONS|RALPH)_/.test(name) && ![...COMMAND_FILES, ...GIT_LOCATIONS].includes(name);
  const files = valuesOf(COMMAND_FILES).map((file) =>
    dirname(file).endsWith('_runner_file_commands') ? dirname(file) : file,
  );
  const modelKeys = modelKeysIn(env);
  const modelSecrets = secretsIn(env, modelKeys);
  return {
    agent,
    project: without(agent, modelKeys, modelSecrets),
    withheld: Object.fromEntries(
      Object.entries(env).filter(([name, value]) => value && !(name in agent) && isJobsOwn(name)),
    ),
    secrets: new Secrets([...valuesOf(GITHUB_TOKENS), ...modelSecrets], otherSecretsIn(env)),
    runnerFiles: [...new Set(files)],
  };
}

/** Of the withheld variables, those that the workflow has set for a package registry, such as `NODE_AUTH_TOKEN`. */
export function registryTokens({ withheld }: Environments): NodeJS.ProcessEnv {
  return without(withheld, GITHUB_TOKENS, []);
}

/** Without those names, and without any variable that holds one of `values` under another name. */
function without(env: NodeJS.ProcessEnv, names: readonly string[], values: readonly string[]): NodeJS.ProcessEnv {
  const copies = new Secrets(values);
  return Object.fromEntries(
    Object.entries(env).filter(([name, value = '']) => !names.includes(name) && !copies.foundIn(value)),
  );
}
