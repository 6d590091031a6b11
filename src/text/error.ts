/** A fault in something that a person wrote. Its message names the place, the cause and the fix. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
