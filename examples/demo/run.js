// The whole job, offline: the real App and the real Action, against the tests' local GitHub.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { styleText } from 'node:util';
import { startApp } from '../../test/support/app-server.js';
import { startGitHub } from '../../test/support/github/index.js';
import { createMachine, ROOT } from '../../test/support/machine.js';
import { dispatchEvent, runWorkflow } from '../../test/support/runner.js';
import { waitFor } from '../../test/support/waiting.js';

const ISSUE = `We eat out together, and the arithmetic takes longer than the meal.

- [ ] Work out the tip
- [ ] Split a bill without losing a cent
  - After: none
- [ ] Show amounts as dollars
`;

const here = join(ROOT, 'examples/demo');
const style = (format, text) =>
  process.stdout.isTTY && !process.env.NO_COLOR && styleText ? styleText(format, text) : text;
const heading = (text) => console.log(`\n${style('bold', `== ${text}`)}`);
const indent = (text) => text.replace(/^(?=.)/gm, '   ');

function sampleProject() {
  const folder = join(here, 'project');
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath ?? entry.path, entry.name));
  return {
    ...Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'utf8')])),
    '.github/workflows/ralph.yml': readFileSync(join(ROOT, 'examples/workflow.yml'), 'utf8'),
    '.github/ralph.yml': `agent: command\nagent-command: node ${JSON.stringify(join(here, 'agent.js'))}\nparallel: 2\nmax-iterations: 3\ncleanup: true\nisolation: auto\n`,
  };
}

/** Markdown as a terminal can show it. */
function plain(markdown) {
  return markdown
    .replace(/<!--.*?-->|<details>[\s\S]*?<\/details>|<\/?su[bp]>|\*\*|###? /g, '')
    .replaceAll('<br>', '\n      ')
    .replace(/\[([^\]]+)\]\(http[^)]*\)/g, '$1')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** Prints the job's log as it comes, with only the telling lines of a failed gate. */
function showLog(chunk) {
  const lines = chunk
    .trimEnd()
    .split('\n')
    .filter((line) => !/^ {4}(?!The gate|proven|checked|not ok|✖|\s*[-+] +\d)/.test(line));
  if (lines.length > 0) console.log(indent(lines.join('\n')));
}

const startedAt = performance.now();
console.log(style('bold', 'Ralph demo. GitHub is emulated on this machine, and the agent is a script, not a model.'));
console.log('The App, the Action, git and the tests are real. No key and no network are used.');

const machine = createMachine();
const gh = await startGitHub({ files: sampleProject() });
const app = await startApp(gh, machine);
try {
  const deliverAndRun = async (event) => {
    const earlier = gh.dispatches.length;
    await gh.deliver(app.url, event);
    // On a slow machine the App answers the webhook first, and works on.
    const { inputs } = await waitFor(() => gh.dispatches[earlier], 'the App to start the workflow');
    console.log(indent(`The App started the workflow for pull request #${inputs.pr}.`));
    const { loop } = await runWorkflow(gh, machine, dispatchEvent(inputs), { onOutput: showLog });
    return { pr: Number(inputs.pr), outcome: loop.outputs.outcome, log: loop.log };
  };

  heading('alice opens an issue with three tasks, two of which can run side by side, and labels it "ralph"');
  const first = await deliverAndRun(await gh.label(await gh.openIssue({ title: 'Split the bill', body: ISSUE })));
  heading('Ralph comments');
  console.log(indent(plain((await gh.comments(first.pr)).at(-1).body)));

  heading('alice comments "/ralph continue"');
  const second = await deliverAndRun(await gh.comment(first.pr, '/ralph continue'));

  heading('bob requests changes, with two comments on the code');
  const comments = [
    { path: 'src/format.js', line: 1, body: 'Please separate thousands.' },
    { path: 'src/split.js', line: 1, body: 'Who pays the odd cent?' },
  ];
  const third = await deliverAndRun(
    await gh.submitReview(first.pr, { state: 'CHANGES_REQUESTED', by: 'bob', comments }),
  );
  heading('Ralph answers in each thread');
  const threads = await gh.threads(first.pr);
  for (const { user, body } of threads.flatMap((thread) => thread.comments))
    console.log(
      indent(
        `${user}: ${plain(body)
          .replace(/\n+/g, ' ')
          .replace(/\b(\w{7})\w{33}\b/, '$1')}`,
      ),
    );

  const pull = await gh.pull(first.pr);
  heading(`Pull request #${pull.number}, "${pull.title}", is ${pull.draft ? 'a draft' : 'ready for review'}`);
  console.log(indent(plain(pull.body)));
  heading(`The commits on ${pull.head}`);
  console.log(indent(await gh.git('log', '--reverse', '--format=%h %s', `main..${pull.head}`)));
  heading('Its log, which starts no CI');
  console.log(indent(await gh.git('log', '--reverse', '--format=%h %s', 'refs/ralph/log/issue-1')));

  const hasCaughtShortcut = second.log.includes('exited 0 before its tests had all run');
  const hasAnswered = third.outcome === 'done' && threads.every((thread) => thread.comments.length === 2);
  const wasSideBySide = /worker 2: /.test(first.log.split('Judging')[0]);
  const wentAsTold =
    wasSideBySide &&
    hasCaughtShortcut &&
    hasAnswered &&
    first.outcome === 'limit' &&
    second.outcome === 'done' &&
    !pull.draft;
  console.log(`\n== Its words
   A gate is a command that must pass. A mutant is a small fault that Ralph puts into the new code, to see that a test catches it.
   A tick is proven when a test fails without the work, every changed line is run, and every mutant is caught.`);
  const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
  console.log(
    wentAsTold
      ? `\nDone in ${seconds} s, on an emulated GitHub with a scripted agent.`
      : '\nThe demo did not end as it should.',
  );
  process.exitCode = wentAsTold ? 0 : 1;
} finally {
  await app.stop();
  await gh.stop();
  machine.remove();
}
