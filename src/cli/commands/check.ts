import { fileLayer } from '../../config/layers.ts';
import { resolveConfig } from '../../config/resolve.ts';
import { CONFIG_PATH } from '../../config/schema.ts';
import { defaultBranchNames } from '../../git/default-branch.ts';
import type { Git } from '../../git/git.ts';
import { findRepository } from '../../git/repository.ts';
import { Trees } from '../../git/trees.ts';
import { describeChecked } from '../../journal/checked.ts';
import { EXIT_CODES } from '../../journal/outcome.ts';
import { checkBranch } from '../../loop/check.ts';
import { InputError } from '../../text/error.ts';
import { shortSha } from '../../text/format.ts';
import { refuseConflict } from '../../workspace/checkout/front-ends.ts';
import { forThisMachine } from '../accept-risk.ts';
import type { Context } from '../context.ts';
import type { Flags } from '../flags.ts';
import { logFolderOf } from '../logs.ts';
import { layersAround, loadSettings } from '../settings.ts';
import { jsonView, plainView } from '../views.ts';

export async function check(
  given: string | undefined,
  flags: Flags & { json?: boolean },
  context: Context,
): Promise<number> {
  const { cwd, env, environments, terminal } = context;
  const repository = await findRepository(cwd, environments.project);
  await refuseConflict(repository);
  const { git, root } = repository;
  const { config: current, layers } = await loadSettings(root, flags, context);
  const head = await git.commitOf('HEAD');
  if (!head) throw new InputError('There is no commit to check. Commit the work first.');
  const { name, commit } = await findBase(git, given, current.base);
  const base = await git.ask(['merge-base', head, commit]);
  if (!base)
    throw new InputError(
      `HEAD shares no history with ${name} here. In a shallow clone, run "git fetch --unshallow" first.`,
    );

  // A branch must not choose the rules that it is judged by.
  const trees = new Trees(git);
  const [before, after] = [await trees.read(base, CONFIG_PATH), await trees.read(head, CONFIG_PATH)];
  const isChanged = flags.config === undefined && (before ? !after?.equals(before) : after !== undefined);
  const earlier =
    isChanged &&
    resolveConfig(
      layersAround(fileLayer(before ?? Buffer.of(), `${CONFIG_PATH} in ${shortSha(base)}`), flags, context),
    );
  // Only the branch that sets Ralph up can say what the gates are.
  const config = !earlier ? current : before ? earlier : { ...earlier, setup: current.setup, gates: current.gates };

  const { show: emit } = flags.json ? jsonView(terminal) : plainView(terminal);
  emit({ type: 'notice', level: 'info', message: `Checking ${shortSha(head)} against ${name} (${shortSha(base)}).` });
  if (head !== base && (await git.ask(['--no-optional-locks', 'status', '--porcelain', '--untracked-files=no'])))
    emit({ type: 'notice', level: 'warning', message: 'Your uncommitted changes are not judged.' });
  const checked = await checkBranch({
    repository,
    config: await forThisMachine({ config, layers }, root, context),
    environments,
    emit,
    onRunner: false,
    findCommits: async () => ({ head, base }),
    logFolder: logFolderOf(root, 'check', env),
    signal: context.catchSignals().signal,
  });
  if (!checked) {
    emit({ type: 'notice', level: 'info', message: 'The check was stopped, and has no verdict.' });
    return EXIT_CODES.stopped;
  }
  if (flags.json) terminal.sayJson(JSON.stringify(checked));
  else terminal.say(`\n${describeChecked(checked).join('\n')}`);
  return checked.accepted ? EXIT_CODES.done : EXIT_CODES.waiting;
}

async function findBase(
  git: Git,
  given: string | undefined,
  configured: string | undefined,
): Promise<{ name: string; commit: string }> {
  const usual = configured ? [configured] : await defaultBranchNames(git);
  const names = given ? [given, `origin/${given}`] : usual.flatMap((name) => [`origin/${name}`, name]);
  for (const name of names) {
    // Git dies of some names, such as the upstream of a branch that has none.
    const commit = await git.commitOf(name).catch(() => undefined);
    if (commit) return { name, commit };
  }
  throw new InputError(
    given || configured
      ? `There is no branch or commit "${given ?? configured}" here. Check the name, or fetch it first.`
      : 'The default branch could not be found. Name the base: ralph check BASE',
  );
}
