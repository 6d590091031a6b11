const USAGE = {
  promptTokenCount: 1100,
  cachedContentTokenCount: 1000,
  candidatesTokenCount: 50,
  totalTokenCount: 1150,
};

/** Google's Gemini API, for Gemini CLI. An error's `fields` go into its body. */
export const GOOGLE = {
  path: /:(streamGenerateContent|generateContent)$/,
  read: ({ contents }) => ({
    prompt: contents
      .filter(({ role }) => role === 'user')
      .flatMap(({ parts }) => parts.flatMap(({ text }) => text ?? []))
      .join('\n'),
    turn: contents.filter(({ parts }) => parts.some(({ functionCall }) => functionCall)).length,
  }),
  answer({ text = '', tool, input = {} }, _id, _body, path) {
    const parts = [tool ? { functionCall: { name: tool, args: input } } : { text }];
    const answer = { candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }], usageMetadata: USAGE };
    return path.endsWith(':generateContent') ? answer : [answer];
  },
  error: ({ status, type, message, fields }) => ({ error: { code: status, status: type, message, ...fields } }),
};
