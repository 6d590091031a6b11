import type { Objection } from '../../journal/result.ts';
import type { Verdict } from '../state.ts';

export function rejection(objection: Objection, reason: string, output?: string): Verdict {
  return { record: { result: 'rejected', objection, reason, output } };
}

export function interrupted(reason: string | undefined, objection?: Objection): Verdict {
  return { record: { result: 'interrupted', objection, reason } };
}

/** Only other work stood in its way, so it costs no attempt, and its task next runs alone. */
export function sentBack(objection: Objection, reason: string, output?: string): Verdict {
  return { record: { result: 'interrupted', objection, reason, output, alone: true } };
}
