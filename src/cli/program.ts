import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { EXIT_BAD_INPUT } from '../journal/outcome.ts';
import { InputError } from '../text/error.ts';
import { suggest } from '../text/spelling.ts';
import type { Context } from './context.ts';
import { addConfigFlags, addKeyFlags, refuseFlagsAsValues, withBareSwitches } from './flags.ts';

const EXIT_HELP = `
Exit codes:
  0    done
  1    error: the message names the fix
  2    bad usage, configuration or plan
  3    limit or paused: run it again
  4    waiting or stalled: it needs you
  130  stopped`;
const NO_TUI = 'Print plain lines instead of the live view.';

/** Reads the arguments and runs their command, whose code is loaded only then. Returns the exit code. */
export async function runProgram(given: readonly string[], context: Context): Promise<number> {
  const { terminal } = context;
  const args = withBareSwitches(given);
  let exitCode = 0;
  const program = new Command('ralph')
    .description('Runs a coding agent in a loop, and ticks a task only when your checks pass.')
    .version(version, '-V, --version', 'Print the version.')
    .helpOption('-h, --help', 'Show this help.')
    .helpCommand('help [command]', "Show a command's help.")
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.say(text.replace(/\n$/, '')),
      writeErr: (text) => terminal.complain(text.trimEnd()),
    })
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('after', examples('init', 'plan "Add a --json flag"', 'build', 'status') + EXIT_HELP)
    .on('command:*', ([name]: string[]) => {
      const names = program.commands.map((command) => command.name());
      throw new InputError(`There is no command "${name}". ${suggest(`${name}`, names)}`);
    })
    .hook('preSubcommand', (_, command) => refuseFlagsAsValues(command, args))
    .hook('preAction', () => {
      if (context.platform === 'win32')
        throw new InputError(
          'Ralph needs Linux or macOS. On Windows, run it inside WSL: "wsl --install" sets that up.',
        );
    });

  addKeyFlags(program.command('init'))
    .description('Set this repository up from its CI, and try the gates.')
    .option('--uses <owner/repo@ref>', 'The Action to use. Without it, the Action is copied to a branch of its own.')
    .option('--force', 'Replace files that exist.')
    .option('--upgrade', 'Bring the Action and the workflow up to date. Your changes and configuration are kept.')
    .option('--github', 'Also create the label, store the secret, let Actions open pull requests and push the Action.')
    .option('--no-try', 'Do not run setup and the gates.')
    .addHelpText(
      'after',
      examples('init', 'init --github', 'init --agent codex --uses acme/ralph@v1', 'init --upgrade'),
    )
    .action(async (flags) => {
      exitCode = await (await import('./commands/init.ts')).init(flags, context);
    });

  addConfigFlags(program.command('doctor'))
    .description('Check git, configuration, workflow, agent and key, and run setup and the gates. It spends nothing.')
    .option('--github', "Also check the label, the secret, the workflow's state, settings and rulesets on GitHub.")
    .option('--defaults', 'Also show the values that nobody has set.')
    .addHelpText('after', examples('doctor', 'doctor --github', 'doctor --agent codex'))
    .action(async (flags) => {
      exitCode = await (await import('./commands/doctor.ts')).doctor(flags, context);
    });

  addConfigFlags(program.command('plan'))
    .description('Have the agent write a plan, in .ralph/NAME/plan.md, or rewrite a plan that is in doubt.')
    .argument('<idea|file>', 'What you want, in quotes, or a file that says it.')
    .option('--adaptive', 'Let the planner ask its questions here first.')
    .option('--guidance <text>', 'Advice for the planner, or the answer to its question.')
    .option('--no-tui', NO_TUI)
    .addHelpText('after', examples('plan "Add a --json flag"', 'plan docs/idea.md --adaptive --mode spec'))
    .allowExcessArguments()
    .action(async (idea, flags, { args: words }: Command) => {
      if (words.length > 1) throw new InputError(`Put the idea in quotes: ralph plan "${words.join(' ')}"`);
      exitCode = await (await import('./commands/plan.ts')).plan(idea, flags, context);
    });

  addConfigFlags(program.command('build'))
    .description('Work through a plan, committing on the current branch.')
    .argument('[plan]', 'The plan. Without it, Ralph looks in the usual places.')
    .option('--branch <name>', 'Switch to this branch first. One that does not exist starts here.')
    .addOption(new Option('--once', 'The same as --max-iterations 1.').conflicts('maxIterations'))
    .addOption(new Option('--dry-run', 'Show the next step, its prompt, the gates and the limits.').conflicts('json'))
    .option('--guidance <text>', 'Advice for the agent, or the answer to its question.')
    .option('--json', 'Print one event a line.')
    .option('--no-tui', NO_TUI)
    .addHelpText(
      'after',
      examples(
        'build',
        'build --branch parser',
        'build prd.json --max-cost 5',
        'build --dry-run',
        'build --guidance "Use SQLite"',
      ) + EXIT_HELP,
    )
    .action(async (plan, flags) => {
      exitCode = await (await import('./commands/build.ts')).build(plan, flags, context);
    });

  addConfigFlags(program.command('check'), [
    'mode',
    'setup',
    'gate-retries',
    'gate-timeout',
    'tests',
    'test-changes',
    'isolation',
    'network',
    'allow-read',
    'allow-docker',
  ])
    .description('Judge this branch as the loop judges a task. It needs no agent and no key, and changes nothing.')
    .argument('[base]', 'The branch that it goes into. Without it, the default branch.')
    .option('--json', 'Print one event a line, and the verdict last.')
    .addHelpText(
      'after',
      `${examples('check', 'check release/2.x --json')}\nIt exits 0 when the branch is accepted, and 4 when it is not.`,
    )
    .action(async (base, flags) => {
      exitCode = await (await import('./commands/check.ts')).check(base, flags, context);
    });

  program
    .command('status')
    .description("Show a plan's tasks, with the history and cost of each.")
    .argument('[plan]', 'The plan. Without it, Ralph looks in the usual places.')
    .option('--json', 'Print the tasks, warnings and doubts as JSON.')
    .addHelpText('after', examples('status', 'status docs/plan.md --json'))
    .action(async (plan, flags) => {
      exitCode = await (await import('./commands/status.ts')).status(plan, flags, context);
    });

  program
    .command('report')
    .description('Show what needs a person, what is in work, and what it all costs, from GitHub.')
    .argument('[owner|owner/repo...]', 'Repositories, or all those of an owner. Without one, this repository.')
    .option('--since <span|day>', 'How far back to count ended pull requests.', '30d')
    .option('--json', 'Print it as JSON.')
    .option('--html <file>', 'Also write it as one page, with charts.')
    .addHelpText(
      'after',
      examples('report', 'report acme --since 90d --html report.html', 'report acme/shop acme/api --json'),
    )
    .action(async (names, flags) => {
      exitCode = await (await import('./commands/report.ts')).report(names, flags, context);
    });

  addConfigFlags(program.command('eval'))
    .description('Compare modes, models and efforts on a project with hidden tests.')
    .argument('[project]', 'A built-in project, or a folder of your own.', 'fizzbuzz')
    .option('--list', 'List the built-in projects.')
    .option('--trials <n>', 'Trials of each combination.', '3')
    .addOption(new Option('--agents <list>', 'Agents to compare.').conflicts('agent'))
    .addOption(new Option('--models <list>', 'Models to compare.').conflicts('model'))
    .addOption(new Option('--efforts <list>', 'Efforts to compare.').conflicts('effort'))
    .addOption(new Option('--modes <list>', 'Modes to compare.').conflicts('mode'))
    .option('--jobs <n>', 'Trials that run at once.', '1')
    .option('--keep', "Keep each trial's repository and transcripts.")
    .option('--out <file>', 'Save the JSON here, and the HTML report beside it.')
    .addHelpText('after', examples('eval --list', 'eval quotes --modes basic,tdd --efforts low,high --max-cost 5'))
    .action(async (project, flags) => {
      exitCode = await (await import('./commands/eval.ts')).evaluate(project, flags, context);
    });

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  }
}

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ralph ${line}\n`).join('')}`;
}
