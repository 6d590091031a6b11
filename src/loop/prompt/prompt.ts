import { MODES } from '../../config/modes.ts';
import type { Config } from '../../config/schema.ts';
import { blockedMessage } from '../../journal/blocked.ts';
import { flagText } from '../../journal/evidence.ts';
import { recordsOf } from '../../journal/history.ts';
import type { Briefing } from '../../journal/outside.ts';
import { overviewOf } from '../../journal/overview.ts';
import type { Flag, IterationRecord, Journal } from '../../journal/records.ts';
import { commitsCode } from '../../journal/result.ts';
import type { Plan } from '../../plan/plan.ts';
import { configuredGates, describeFailures, type Gate, type GateRun, isRed } from '../../referee/gates/gates.ts';
import { fence } from '../../text/escape.ts';
import { withoutHiddenText } from '../../text/hidden.ts';
import { head, oneLine, visible } from '../../text/visible.ts';
import type { StateFiles } from '../files.ts';
import type { Assignment, EarlierWork } from '../state.ts';
import { goalSections, placeSection } from './background.ts';
import type { Instructions } from './instructions.ts';
import { ownTreeSection } from './own-tree.ts';
import {
  diffSection,
  imagesSection,
  laterComments,
  pullRequestSection,
  repliesSection,
  rewordedSection,
} from './pull-request.ts';
import { buildersSection, earlierChecksSection, ownCheckSection } from './review.ts';
import { rewriteSection } from './rewrite.ts';
import { bullets, newest, paragraphs, section } from './sections.ts';
import { modeText, render, type Templates } from './templates.ts';

export interface PromptSources {
  config: Config;
  templates: Templates;
  files: StateFiles;
  /** How the project's gates do on the head. */
  gates: readonly GateRun[];
  base: string;
  reportFile: string;
  earlierWork?: EarlierWork;
  briefing?: Briefing;
  instructions?: readonly Instructions[];
  /** The work so far, for an agent that is to answer a remark on it. */
  diff?: string;
  /** In the sandbox, the hosts that have been refused. */
  blocked?: readonly string[];
  /** People read this plan as GitHub shows it, so the agent gets no more than that. A local one is read as typed. */
  isFromGitHub?: boolean;
}

// In bytes. All that can grow with the run is capped, so the prompt does not.
const CAPS = { guidance: 3000, learnings: 3000, flags: 4000 };

export function promptFor(assignment: Assignment, sources: PromptSources): string {
  const { phase, title, attempt, task } = assignment;
  const { config, templates, files } = sources;
  const { paths, journal, plan } = files;
  const asksMustHaves = phase === 'review' && MODES[config.mode].mustHaves;
  const shown = (text: string): string => (sources.isFromGitHub ? withoutHiddenText(text) : visible(text).trim());
  return render(templates[phase], {
    mode: section(`This work is in ${config.mode} mode`, modeText(config.mode, phase)),
    goal: paragraphs(goalSections(files, shown, sources.instructions), imagesSection(sources.briefing)),
    criteria: asksMustHaves
      ? section('Must-haves', bullets(mustHavesOf(plan)))
      : section('Criteria for the whole goal', bullets(plan?.criteria ?? [])),
    task: shown(title),
    details: paragraphs(
      shown(task?.details || task?.origin?.longDetails || ''),
      rewordedSection(assignment, files),
      task && placeSection(task, shown),
      diffSection(sources.diff, sources.base),
    ),
    attempt: String(attempt),
    gates: paragraphs(
      gatesSection(assignment, sources),
      ownCheckSection(assignment, files),
      ownTreeSection(assignment),
      sandboxSection(sources),
    ),
    failure: earlierTries(assignment, sources),
    guidance: paragraphs(
      rewriteSection(assignment, files),
      section('Guidance from the maintainers, newest last', guidanceOf(journal)),
      laterComments(assignment, files),
      repliesSection(assignment, files),
    ),
    learnings: section('What earlier iterations learned', newest(learningsOf(journal), CAPS.learnings).join('\n')),
    flags: phase === 'review' ? section('Flagged by the loop', flagsOf(files)) : '',
    builders: phase === 'review' ? buildersSection(journal) : '',
    checks: phase === 'review' ? earlierChecksSection(files) : '',
    pull_request: pullRequestSection(sources.briefing),
    base: sources.base,
    spec_file: paths.spec,
    plan_file: paths.plan,
    progress_file: paths.progress,
    report_file: sources.reportFile,
  });
}

export function mustHavesOf(plan: Plan | undefined): string[] {
  const ofTasks = plan?.tasks.filter(({ state }) => state !== 'skipped').flatMap(({ mustHaves }) => mustHaves);
  return [...new Set([...(plan?.criteria ?? []), ...(ofTasks ?? [])])];
}

function gatesSection({ task }: Assignment, { gates, config }: PromptSources): string {
  const redGates = gates.filter(isRed);
  const commands = [
    ...(config.gates ? configuredGates(config.gates) : gates).map(withCondition),
    ...new Set([...(task?.verify ?? []), ...(task?.tries.flatMap(({ verify = [] }) => verify) ?? [])]),
  ];
  const parts = [
    commands.length > 0
      ? `The loop runs these, and each must exit 0:\n\n${fence(commands.join('\n'), 'sh')}`
      : 'There is no gate yet. The loop picks up the usual test command of the project once it has one.',
    task?.origin?.origin === 'check' &&
      'If no change to the code can fix the check, change nothing and report `no-change`.',
    task?.gatesLater && "The plan lets this task leave the project's gates red.",
  ];
  if (redGates.length > 0) {
    const { reason, output } = describeFailures(redGates);
    const advice = task
      ? 'Fix that too, and report `progress` if it takes more than one iteration.'
      : 'The first task must fix that.';
    parts.push(
      `Already red, before your work: ${reason} No task is ticked until the gates are green. ${advice}`,
      fence(output),
    );
  }
  return section('Gates', parts.filter(Boolean).join('\n\n'));
}

function sandboxSection({ blocked }: PromptSources): string {
  if (!blocked) return '';
  const rules =
    "Only the repository's files last. What you do in `.git`, such as a commit or a stash, is thrown away when you end, and submodules cannot be changed. So is what you install or write elsewhere. The network may reach only package registries.";
  const advice = 'Only a person can do that. If the task cannot be done without, say `blocked` and give that line.';
  return section('The sandbox', paragraphs(rules, blocked.length > 0 && `${blockedMessage(blocked)} ${advice}`));
}

function withCondition({ command, paths, at }: Gate): string {
  const when = at ? 'Only once all tasks are done' : paths && `Only when the work touches ${paths.join(', ')}`;
  return when ? `# ${when}:\n${command}` : command;
}

function earlierTries({ tries }: Assignment, { earlierWork }: PromptSources): string {
  const last = tries.at(-1);
  if (!last) return '';
  // An interruption says nothing of the work, so the failure before it still matters.
  const telling =
    tries.findLast(({ result, alone, objection }) => result !== 'interrupted' || alone || objection === 'gaps') ?? last;
  const parts = [
    howItEnded(telling),
    telling.output && fence(telling.output),
    telling.summary && `Its own summary: ${oneLine(telling.summary, 600)}`,
    telling.question && `It asked this, and the guidance below may answer it: ${head(telling.question, 1000)}`,
    earlierWork?.isInFiles &&
      (earlierWork.rest
        ? 'Only part of its work is in your files, uncommitted. The task is not done until you have made the rest again.'
        : 'Its work is in your files, uncommitted. Fix it, or throw it away. If it is already right, check it and say `done` in your report.'),
    earlierWork?.rest &&
      `Work that it saved is left out of your files, since the branch or the task has changed. \`git show ${earlierWork.rest}\` has it, if it is of use.`,
  ];
  return section('Earlier work on this', parts.filter(Boolean).join('\n\n'));
}

function howItEnded({ result, objection, reason = '' }: IterationRecord): string {
  if (commitsCode(result)) return 'The last iteration made progress, and its work is committed.';
  if (objection !== 'gaps') return `The last attempt ended as \`${result}\`. ${reason}`;
  return 'The last attempt passes the gates, but its tests miss what is listed here. Add tests for what matters of it, and take out code that is not needed. You are asked only once.';
}

function guidanceOf(journal: Journal): string {
  const all = recordsOf(journal, 'request').flatMap(({ guidance, by }) =>
    guidance ? [`${by ?? 'A maintainer'} wrote:\n\n${fence(guidance)}`] : [],
  );
  const lastIteration = journal.findLastIndex(
    (record) => record.type === 'iteration' && record.result !== 'interrupted',
  );
  // What no agent has seen yet is given whole, however long.
  const unseen = recordsOf(journal.slice(lastIteration + 1), 'request').filter(({ guidance }) => guidance).length;
  return [...newest(all.slice(0, all.length - unseen), CAPS.guidance), ...all.slice(all.length - unseen)].join('\n\n');
}

function learningsOf(journal: Journal): string[] {
  const recent = recordsOf(journal.slice(-200), 'iteration').flatMap(({ learnings = [] }) =>
    learnings.map((text) => `- ${text}`),
  );
  return [...new Set(recent.reverse())].reverse();
}

function flagsOf({ plan, journal, paths }: StateFiles): string {
  const { tasks, gaps } = overviewOf(plan?.tasks ?? [], journal);
  const flags = [...gaps.map(({ flag }) => flag), ...tasks.flatMap((task) => task.flags)];
  const isUrgent = ({ kind, file }: Flag): boolean => kind === 'test-change' || file !== undefined;
  // Those that point at a file go last, where the cap spares them.
  const lines = flags
    .toSorted((a, b) => Number(isUrgent(a)) - Number(isUrgent(b)))
    .map((flag) => `- ${flag.kind}: ${oneLine(flagText(flag))}`);
  const shown = newest(lines, CAPS.flags);
  return [
    ...shown,
    ...(shown.length < lines.length ? [`- Read the others in \`${paths.progress}\`, on its "Flag:" lines.`] : []),
  ].join('\n');
}
