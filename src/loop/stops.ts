import type { Config } from '../config/schema.ts';
import { DISK_IS_FULL, NO_SPACE } from '../exec/disk.ts';
import { RunError, type Stop } from '../journal/outcome.ts';
import type { IterationRecord, Journal } from '../journal/records.ts';
import { resumesUsed } from '../journal/runs.ts';
import { InputError, messageOf } from '../text/error.ts';
import { formatCost, formatSeconds, plural } from '../text/format.ts';
import type { Secrets } from '../text/secrets.ts';
import { moneyLeft } from './spending.ts';
import type { Ending, Failure, State } from './state.ts';

// The wording of what cuts a run short. Whether it does is for `decide` to say.

export function interruption(isCancelled: boolean, config: Config, journal: Journal): Stop {
  return isCancelled
    ? { outcome: 'stopped', cause: 'signal', reason: 'The run was cancelled.' }
    : limitStop(config, journal, 'max-time', formatSeconds(config['max-time'] / 1000));
}

export function costLimit(state: State, config: Config): Stop {
  if (state.allowance && moneyLeft(state, config).isAllowance)
    return pause({ ...state.allowance.stop, cause: 'max-monthly-cost' }, config, state.files.journal);
  return limitStop(config, state.files.journal, 'max-cost', formatCost({ cost: config['max-cost'] }));
}

export function limitStop(
  config: Config,
  journal: Journal,
  cause: 'max-iterations' | 'max-time' | 'max-cost',
  value: string,
): Stop {
  const resumes = resumesUsed(journal);
  const reached = `The run reached ${cause} (${value})`;
  return resumes > 0 && resumes >= config['max-resumes']
    ? { outcome: 'waiting', cause, reason: `${reached}, and max-resumes (${config['max-resumes']}) is used up.` }
    : { outcome: 'limit', cause, reason: `${reached}.` };
}

/** For an agent whose cost Ralph can neither meter nor read. */
export function whatBounds(config: Config): string {
  const time = formatSeconds(config['max-time'] / 1000);
  return `Its cost is not known, so no cap in dollars holds. A run is bounded by max-iterations (${config['max-iterations']}) and max-time (${time}) instead.`;
}

/** Undefined while there are attempts left. */
export function stalledStop(title: string, failures: readonly IterationRecord[], config: Config): Stop | undefined {
  const last = failures.at(-1);
  if (!last || failures.length < config['max-attempts']) return undefined;
  const reason = `"${title}" failed ${plural(failures.length, 'time')}. ${last.reason ?? ''}`.trim();
  return { outcome: 'stalled', cause: 'max-attempts', reason, detail: last.output };
}

/** Undefined when another agent could do better at once. */
export function haltStop(ending: Ending | undefined, state: State, config: Config): Stop | undefined {
  switch (ending?.kind) {
    case 'budget':
      return costLimit(state, config);
    case 'paused':
      return pause({ ...ending, cause: 'usage-limit' }, config, state.files.journal);
    case 'error':
      return { outcome: 'error', cause: 'agent-error', reason: ending.reason, detail: ending.output };
    case 'unsaved':
      return { outcome: 'error', reason: ending.reason, detail: ending.output };
    case 'question':
      return { outcome: 'waiting', cause: 'question', reason: 'The agent has a question.', detail: ending.question };
    default:
      return undefined;
  }
}

function pause(
  { cause, reason, resumeAt }: Pick<Stop, 'cause' | 'reason' | 'resumeAt'>,
  config: Config,
  journal: Journal,
): Stop {
  const paused = { outcome: 'paused', cause, reason, resumeAt } as const;
  const resumes = resumesUsed([...journal, { type: 'stopped', ...paused }]);
  return resumes > 0 && resumes >= config['max-resumes']
    ? { outcome: 'waiting', cause, reason: `${reason} max-resumes (${config['max-resumes']}) is used up.` }
    : paused;
}

export function failureOf(error: unknown, secrets: Secrets): Failure {
  const said = `${messageOf(error)}\n${error instanceof RunError ? (error.detail ?? '') : ''}`.trim();
  if (NO_SPACE.test(said)) return { reason: DISK_IS_FULL, detail: secrets.redact(said) };
  const isExpected = error instanceof RunError || error instanceof InputError;
  const reason = isExpected
    ? error.message
    : `Ralph met an unexpected error: ${messageOf(error)}. Run it again, and report this if it stays.`;
  const detail = error instanceof RunError ? error.detail : isExpected ? undefined : (error as Error).stack;
  return { reason: secrets.redact(reason), detail: detail && secrets.redact(detail) };
}
