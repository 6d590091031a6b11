const TELLING_FIELDS = ['command', 'file_path', 'filePath', 'pattern', 'path', 'url', 'query', 'description'];

/** The part of a tool call's input that tells a reader what it does. */
export function describeInput(input: unknown): string {
  const fields = (input ?? {}) as Record<string, unknown>;
  const telling = TELLING_FIELDS.map((name) => fields[name]).find((value) => typeof value === 'string');
  return telling ?? JSON.stringify(fields);
}
