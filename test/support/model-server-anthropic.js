const USAGE = { input_tokens: 100, cache_creation_input_tokens: 200, cache_read_input_tokens: 1000, output_tokens: 50 };

/** Anthropic's Messages API, for Claude Code and opencode. */
export const ANTHROPIC = {
  path: /^\/v1\/messages$/,
  read: (body) => ({ prompt: promptOf(body), turn: body.messages.filter(({ role }) => role === 'assistant').length }),
  answer(scripted, id, body) {
    const message = messageOf(scripted, id, body.model);
    return body.stream ? eventsOf(message) : message;
  },
  error: ({ type = 'api_error', message }) => ({ type: 'error', error: { type, message } }),
};

/** Claude Code puts reminders of its own before the prompt; they are left out here, and stay in `body`. */
function promptOf({ messages }) {
  const { content } = messages.find(({ role }) => role === 'user');
  if (typeof content === 'string') return content;
  const texts = content.filter(({ type }) => type === 'text').map(({ text }) => text);
  return texts.filter((text) => !text.startsWith('<system-reminder>')).join('\n');
}

function messageOf({ text = '', tool, input = {} }, id, model) {
  return {
    id: `msg_${id}`,
    type: 'message',
    role: 'assistant',
    model,
    content: [tool ? { type: 'tool_use', id: `toolu_${id}`, name: tool, input } : { type: 'text', text }],
    stop_reason: tool ? 'tool_use' : 'end_turn',
    stop_sequence: null,
    usage: USAGE,
  };
}

function eventsOf(message) {
  const { content, stop_reason, usage } = message;
  const [block] = content;
  const [empty, delta] =
    block.type === 'text'
      ? [{ text: '' }, { type: 'text_delta', text: block.text }]
      : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
  const opening = { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
  return [
    { type: 'message_start', message: opening },
    { type: 'content_block_start', index: 0, content_block: { ...block, ...empty } },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage },
    { type: 'message_stop' },
  ];
}
