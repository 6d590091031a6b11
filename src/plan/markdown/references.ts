// How Markdown writes a character that the file's encoding cannot hold.

export function toReference(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

/** A reference to an ASCII character is there to be seen, or to keep it from being markup, so it stays. */
export function withoutReferences(text: string): string {
  if (!text.includes('&#')) return text;
  return text.replace(/&#(\d{3,6});/g, (reference, code) => (code > 159 ? String.fromCodePoint(code) : reference));
}
