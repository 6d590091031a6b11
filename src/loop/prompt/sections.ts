import { oneLine } from '../../text/visible.ts';

export function section(heading: string, body: string): string {
  return body && `## ${heading}\n\n${body}`;
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${oneLine(item)}`).join('\n');
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** As many of the last items as fit in `bytes`. */
export function newest(items: readonly string[], bytes: number): string[] {
  let room = bytes;
  const firstLeftOut = items.findLastIndex((item) => {
    room -= Buffer.byteLength(item) + 2;
    return room < 0;
  });
  return items.slice(firstLeftOut + 1);
}
