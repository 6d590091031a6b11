import { RunError } from '../../journal/outcome.ts';
import { InputError } from '../../text/error.ts';

/** A `fault` would end a run, and a `warning` might. The text of both names the fix. */
export interface Finding {
  level: 'ok' | 'warning' | 'fault';
  text: string;
}

export const fine = (text: string): Finding => ({ level: 'ok', text });
export const warning = (text: string): Finding => ({ level: 'warning', text });
export const fault = (text: string): Finding => ({ level: 'fault', text });

/** The error that a run would have ended with. Any other is thrown on. */
export function faultFrom(error: unknown): Finding {
  if (error instanceof InputError || error instanceof RunError) return fault(error.message);
  throw error;
}
