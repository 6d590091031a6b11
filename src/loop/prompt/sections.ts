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
