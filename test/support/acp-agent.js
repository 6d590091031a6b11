// An agent that speaks the Agent Client Protocol, and behaves as its first argument says.
import { writeFileSync } from 'node:fs';
import { Readable, Writable } from 'node:stream';
import { agent, methods, ndJsonStream, PROTOCOL_VERSION, RequestError } from '@agentclientprotocol/sdk';

const [, , habit, outside] = process.argv;
const { initialize, session } = methods.agent;
const model = { id: 'm', name: 'Model', category: 'model', type: 'select', currentValue: 'small' };
const configOptions = [{ ...model, options: ['small', 'large'].map((value) => ({ value, name: value })) }];
let onCancel;
const cancelled = new Promise((resolve) => {
  onCancel = resolve;
});
let chosen = 'small';

async function prompt({ params: { sessionId }, client }) {
  const send = (update) => client.notify(methods.client.session.update, { sessionId, update });
  for (const text of ['I will ', ...(process.env.MY_TOKEN?.split(/(?<=-)/) ?? ['write it.'])])
    await send({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } });
  const toolCall = { toolCallId: '1', title: 'Write', kind: 'edit', rawInput: { path: 'work.txt' } };
  const options = ['reject_once', 'allow_always', 'allow_once'].map((kind) => ({ kind, name: kind, optionId: kind }));
  const { outcome } = await client.request(methods.client.session.requestPermission, { sessionId, toolCall, options });
  writeFileSync('work.txt', `${outcome.optionId} ${chosen}`);
  await send({ sessionUpdate: 'usage_update', used: 1, size: 10, cost: { amount: 0.25, currency: 'USD' } });
  if (habit === 'dies') process.exit(1);
  if (habit === 'is-deaf') await new Promise(() => {});
  if (habit === 'mumbles') return { stopReason: 'error' };
  if (habit === 'is-limited') throw RequestError.internalError(undefined, 'HTTP 429');
  if (habit !== 'lingers') return { stopReason: 'end_turn' };
  await cancelled;
  writeFileSync(`${outside}/cancelled`, '');
  return { stopReason: 'cancelled' };
}

console.log('A banner that is no message.');
agent({ name: 'scripted' })
  .onRequest(initialize, () => ({
    protocolVersion: PROTOCOL_VERSION,
    authMethods: [{ id: 'browser', name: 'Sign in' }],
  }))
  .onRequest(session.new, () => {
    if (habit === 'wants-login') throw RequestError.authRequired();
    return { sessionId: 's', configOptions };
  })
  .onRequest(session.setConfigOption, ({ params }) => {
    chosen = params.value;
    return { configOptions };
  })
  .onRequest(session.prompt, prompt)
  .onNotification(session.cancel, () => onCancel())
  .connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
// It does not end when its input does.
setInterval(() => {}, 1000);
