import type { Stop } from '../journal/outcome.ts';
import { PlannerNeeded } from '../plan/doubt.ts';
import { InputError } from '../text/error.ts';
import { formatTime } from '../text/format.ts';
import { shellWord } from './names.ts';

/** What to do after a run. `command` carries on, with `flags` after it, and `plan` is the plan as one would type it. */
export function nextStep({ outcome, cause, resumeAt }: Stop, command: string, plan: string, flags = ''): string {
  const again = command + flags;
  if (cause === 'question') return `Answer with: ${again} --guidance "YOUR ANSWER"`;
  if (cause === 'plan-in-doubt') return askThePlanner(plan, flags);
  if (cause === 'approval') return `Read ${plan}, edit it as you like, then run: ralph build ${plan}${flags}`;
  if (cause === 'protected')
    return `Run that, read the change and commit it, or change the task to "[ ] ~~Its title~~" in ${plan}. Then run: ${again}`;
  if (cause === 'blocked')
    return `Do the blocked tasks yourself and tick them, or open them again in ${plan}. Then run: ${again}`;
  switch (outcome) {
    case 'done':
      return readTheCommits();
    case 'limit':
    case 'stopped':
      return `Carry on with: ${again}`;
    case 'paused':
      return `${resumeAt ? `After ${formatTime(resumeAt)}` : 'When the service is back'}, carry on with: ${again}`;
    case 'stalled':
      return `Split or reword the work in ${plan}, or give a hint: ${again} --guidance "YOUR HINT"`;
    case 'waiting':
      return `See to that, then run: ${again}`;
    case 'error':
      return `Fix that ("ralph doctor" checks the set-up), then run: ${again}`;
  }
}

export function readTheCommits(ref?: string): string {
  return `Read the commits with "git log${ref ? ` ${shellWord(ref)}` : ''}", and push them when you are content.`;
}

export function askThePlanner(plan: string, flags = ''): string {
  return `Edit the plan, or have the planner do that: ralph plan ${plan}${flags}`;
}

/** The error with the command that mends it, if the planner can. */
export function withWayOn(error: unknown, plan: string, flags = ''): unknown {
  return error instanceof PlannerNeeded ? new InputError(`${error.message}\n\n${askThePlanner(plan, flags)}`) : error;
}
