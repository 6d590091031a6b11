import type { WorkflowStep } from '../../../toolchains/ecosystems/ecosystem.ts';
import { quoted } from '../../../toolchains/shell.ts';
import { isUnresolved } from '../workflows/expressions.ts';
import type { Job } from '../workflows/jobs.ts';
import type { Step } from '../workflows/steps.ts';

// rustup keeps toolchains side by side, so a job that lints with another, such as nightly, can share the runner.

const SETS_TOOLCHAIN = /^(dtolnay\/rust-toolchain|actions-rs\/toolchain|actions-rust-lang\/setup-rust-toolchain)@/;

export interface OtherToolchain {
  /** The step that would make it the default, and what only installs it. */
  step: Step;
  installers: WorkflowStep[];
  /** What has a gate use it. */
  env: Record<string, string>;
}

export function otherToolchain(job: Job, main: Job): OtherToolchain | undefined {
  const step = stepOf(job);
  const name = nameOf(step);
  if (!step || !name || job === main) return undefined;
  const listed = (option: string, list = ''): string =>
    (list.match(/[^\s,]+/g) ?? []).map((one) => ` ${option} ${one}`).join('');
  const { components, targets, target } = step.with;
  const run = `rustup toolchain install ${quoted(name)} --profile minimal${listed('--component', components)}${listed('--target', targets ?? target)}`;
  if (isUnresolved(run)) return undefined;
  const isOther = name !== (nameOf(stepOf(main)) ?? 'stable');
  const installers = isOther || run.includes('minimal --') ? [{ run }] : [];
  return { step, installers, env: isOther ? { RUSTUP_TOOLCHAIN: name } : {} };
}

function stepOf({ steps }: Job): Step | undefined {
  return steps.findLast(({ uses = '', skipped }) => !skipped && SETS_TOOLCHAIN.test(uses));
}

function nameOf(step: Step | undefined): string | undefined {
  const name = step?.with.toolchain ?? step?.release;
  return /^(stable|beta|nightly\S*|1\.[\d.]+)$/.test(name ?? '') ? name : undefined;
}
