import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/exec/loopback.ts
import { once } from "node:events";
import { createServer } from "node:net";
async function openLoopback(serve) {
  const { server, close } = serverFor(serve);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: server.address().port, close };
}
function serverFor(serve) {
  const sockets = /* @__PURE__ */ new Set();
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    sockets.add(socket.on("close", () => sockets.delete(socket)));
    serve(socket);
  });
  const close = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  return { server, close };
}

export {
  openLoopback,
  serverFor
};
