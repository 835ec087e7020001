/** The websocket to the helper. It opens on demand, because browsers stop idle background scripts. */

/** @import { Ask, Reply, Request } from "./protocol.js" */
import { failure, SCHEMA } from "./protocol.js";

const CONNECT_MS = 5000;
const REPLY_MS = 25_000;
const MESSAGE_BYTES = 4 * 2 ** 20;
const UNREACHED = ["no_helper", "port_taken"];

/**
 * A way to ask the helper, which connects on demand.
 * @param {() => number | Promise<number>} currentPort
 * @returns {Ask}
 */
export function connect(currentPort) {
  /** @type {{port: number, socket: Promise<WebSocket | "no_helper" | "port_taken">} | undefined} */
  let line;
  let lastId = 0;

  /** @param {Request} request @param {number} port @returns {Promise<Reply>} */
  async function send(request, port) {
    if (line?.port !== port) {
      line?.socket.then((socket) => socket instanceof WebSocket && socket.close());
      line = { port, socket: open(port) };
    }
    const used = line;
    const socket = await used.socket;
    const opened = socket instanceof WebSocket;
    const reply =
      opened && socket.readyState === WebSocket.OPEN && (await exchange(socket, request, ++lastId));
    if (!reply && line === used) line = undefined;
    return reply || { error: { code: opened ? "no_helper" : socket, port } };
  }

  return async (request) => {
    const port = await currentPort();
    const reply = await send(request, port);
    // The second try is on a new socket, for a helper that has restarted.
    return UNREACHED.includes(reply.error?.code ?? "") ? send(request, port) : reply;
  };
}

/** The socket, or why there is none. @param {number} port @returns {Promise<WebSocket | "no_helper" | "port_taken">} */
async function open(port) {
  const signal = AbortSignal.timeout(CONNECT_MS);
  const inExtension = location.protocol.endsWith("-extension:");
  try {
    // Firefox delays new sockets after failed ones, but does not count a failed fetch.
    if (inExtension)
      await fetch(`http://127.0.0.1:${port}/health`, { mode: "no-cors", cache: "no-store", signal });
    const socket = new WebSocket(`ws://127.0.0.1:${port}/`);
    signal.onabort = () => socket.readyState === WebSocket.CONNECTING && socket.close();
    return await new Promise((resolve) => {
      socket.onopen = () => resolve(socket);
      socket.onclose = () => resolve(inExtension && !signal.aborted ? "port_taken" : "no_helper");
    });
  } catch {
    return "no_helper";
  }
}

/**
 * The reply to one request, or null if the socket closes first.
 * @param {WebSocket} socket @param {Request} request @param {number} id
 * @returns {Promise<Reply | null>}
 */
async function exchange(socket, request, id) {
  const message = JSON.stringify({ ...request, schema: SCHEMA, id });
  if (new TextEncoder().encode(message).length > MESSAGE_BYTES) {
    return failure("too_large", "The request is past the helper's limit of 4 MiB a message.");
  }
  const done = new AbortController();
  const timer = setTimeout(() => done.abort(), REPLY_MS);
  const reply = await new Promise((resolve) => {
    const { signal } = done;
    signal.onabort = () => resolve(failure("timeout"));
    socket.addEventListener("close", () => resolve(null), { signal });
    socket.addEventListener("message", ({ data }) => receive(data, id, resolve), { signal });
    socket.send(message);
  });
  clearTimeout(timer);
  done.abort();
  return reply;
}

/** @param {string} data @param {number} id @param {(reply: Reply) => void} resolve */
function receive(data, id, resolve) {
  try {
    const reply = JSON.parse(data);
    if (!Number.isInteger(reply.schema)) resolve(failure("bad_reply"));
    else if (reply.schema !== SCHEMA)
      resolve({ error: { code: "unsupported_schema", supported: reply.schema } });
    else if (reply.id === id) resolve(reply);
  } catch {
    resolve(failure("bad_reply"));
  }
}
