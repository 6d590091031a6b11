import { closest, distance } from 'fastest-levenshtein';

/** The choice that `word` was most likely meant to be, if any is close. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  const typed = word.toLowerCase();
  const best = closest(typed, choices);
  if (best !== undefined && distance(typed, best) <= Math.max(2, Math.floor(best.length / 3))) return best;
  return typed.length < 3 ? undefined : choices.find((choice) => choice.includes(typed) || typed.startsWith(choice));
}

/** A sentence that ends an error about `word`. */
export function suggest(word: string, choices: readonly string[]): string {
  const best = nearest(word, choices);
  return best ? `Did you mean "${best}"?` : `Use one of: ${choices.join(', ')}.`;
}
