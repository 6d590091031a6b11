import { commandsIn } from '../shell.ts';

const PACKAGE_RUNNER =
  /npx|bunx|uvx|(uv|poetry|pipenv|pdm|hatch|pipx|rye) run|(npm|pnpm|yarn|bundle|composer) (exec|dlx)/;
const RUNNER_OPTIONS = /( (--(with|from|python|group|only-group|extra|package|project|directory)|-p) \S+| -\S+)*/;
/** What comes before the program that does the work. */
const LAUNCHERS = [
  /^(\w+=\S*|time|exec|env|cross-env|timeout \S+|xvfb-run( -\S+)*|xargs( -[nPI] \S+| -\S+)*) /,
  /^hatch run [\w-]+:(?=python|pytest|mypy|ruff)/,
  new RegExp(`^(${PACKAGE_RUNNER.source})${RUNNER_OPTIONS.source} `),
  /^((ba)?sh (?=\S+\.sh)|pwsh (?=\S+\.ps1))/,
  /^(python[\d.]*( -[A-Z]\S*)*|coverage run( --\S+)*) -m /,
  /^(php (-d \S+ )*)?(\S*\/)?\.?bin\//,
];

/** Every program that a script starts, with its arguments, unquoted and without launchers such as `npx`. */
export function programsOf(script: string): string[] {
  // A substitution that is only printed asks for a path or a version, and says nothing of what the script is for.
  const commands = commandsIn(script, ([program]) => program !== 'echo' && program !== 'printf');
  return commands.map((words) => withoutLaunchers(words.map((word) => word.replace(/\s/g, '_')).join(' ')));
}

function withoutLaunchers(program: string): string {
  const launcher = LAUNCHERS.find((pattern) => pattern.test(program));
  return launcher ? withoutLaunchers(program.replace(launcher, '')) : program;
}
