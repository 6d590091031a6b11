const USAGE = {
  input_tokens: 1100,
  input_tokens_details: { cached_tokens: 1000 },
  output_tokens: 50,
  total_tokens: 1150,
};

/** OpenAI's Responses API, for Codex. An error's `fields` go into its body. */
export const OPENAI = {
  path: /^\/v1\/responses$/,
  read: ({ input }) => ({
    prompt: input
      .findLast(({ role }) => role === 'user')
      .content.map(({ text }) => text)
      .join('\n'),
    turn: input.filter(({ type }) => type === 'function_call').length,
  }),
  answer({ text = '', tool, input = {} }, id) {
    const item = tool
      ? { type: 'function_call', call_id: `call_${id}`, name: tool, arguments: JSON.stringify(input) }
      : { type: 'message', id: `msg_${id}`, role: 'assistant', content: [{ type: 'output_text', text }] };
    return [
      { type: 'response.created', response: { id: `resp_${id}` } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: `resp_${id}`, usage: USAGE } },
    ];
  },
  error: ({ type, message, fields }) => ({ error: { type, code: type, message, ...fields } }),
};
