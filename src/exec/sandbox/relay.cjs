// Holds the sandbox's namespaces, and is the only way out of its network. For each line `NAME PORT ADDRESS` it listens
// there, on any port if that is 0, joins each connection to the socket file NAME, and answers with the port. With the
// port `dns`, it answers queries there with the address that the socket file gives for a name.
const dgram = require('node:dgram');
const net = require('node:net');
const { text } = require('node:stream/consumers');

const HEADER_BYTES = 12;
const TYPE_A = 1;

function listen(name, port, host) {
  const server = net.createServer({ allowHalfOpen: true, noDelay: true }, (inside) => {
    const outside = net.connect({ path: name, allowHalfOpen: true });
    inside.on('error', () => outside.destroy()).pipe(outside);
    outside.on('error', () => inside.destroy()).pipe(inside);
  });
  return new Promise((resolve) => {
    server.on('error', () => resolve(0)).listen(port, host, () => resolve(server.address().port));
  });
}

// RFC 1035, section 4.1.
async function answer(query, name) {
  const labels = [];
  let end = HEADER_BYTES;
  for (; query[end] > 0; end += query[end] + 1) labels.push(query.toString('latin1', end + 1, end + 1 + query[end]));
  const address = await text(net.connect(name).end(labels.join('.')));
  const hasRecord = address !== '' && query.readUInt16BE(end + 1) === TYPE_A;
  const header = [query[0], query[1], 0x81, address ? 0x80 : 0x83, 0, 1, 0, Number(hasRecord), 0, 0, 0, 0];
  const record = hasRecord ? [0xc0, HEADER_BYTES, 0, TYPE_A, 0, 1, 0, 0, 0, 0, 0, 4, ...address.split('.')] : [];
  return Buffer.from([...header, ...query.subarray(HEADER_BYTES, end + 5), ...record]);
}

function serveNames(name, host) {
  const server = dgram.createSocket('udp4', (query, { port, address }) => {
    answer(query, name).then(
      (reply) => server.send(reply, port, address),
      () => {},
    );
  });
  return new Promise((resolve) => {
    server.on('error', () => resolve(0)).bind(53, host, () => resolve(53));
  });
}

require('node:readline')
  .createInterface({ input: process.stdin })
  .on('line', async (line) => {
    const [name, wanted, host] = line.split(' ');
    const port = await (wanted === 'dns' ? serveNames(name, host) : listen(name, Number(wanted), host));
    // `localhost` may resolve to either.
    if (port && host === '127.0.0.1') await listen(name, port, '::1');
    console.log(port);
  })
  .on('close', () => process.exit());
console.log(process.pid);
