// Holds the sandbox's network namespace, and is the only way out of it. For each line `NAME PORT` it listens on that
// loopback port, or on any if it is 0, joins each connection to the socket file NAME, and answers with the port.
const net = require('node:net');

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

require('node:readline')
  .createInterface({ input: process.stdin })
  .on('line', async (line) => {
    const [name, wanted] = line.split(' ');
    const port = await listen(name, Number(wanted), '127.0.0.1');
    // `localhost` may resolve to either.
    if (port) await listen(name, port, '::1');
    console.log(port);
  })
  .on('close', () => process.exit());
console.log(process.pid);
