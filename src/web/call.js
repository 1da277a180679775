// Calls a WebAssembly module, whose functions are in exports.rs. It imports nothing, so
// that a worker can load it alone.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} make_room
 * @property {() => number} respond
 * @property {() => number} response
 */

/** An engine has no files and no terminal, so it calls on its system only to say that it has crashed. */
const SYSTEM = new Proxy({}, {
  get: () => () => {
    throw new Error("the engine has crashed");
  },
});

/**
 * Starts an instance, and returns the function that puts a request to it.
 * @param {WebAssembly.Module} module
 * @param {(expanded: number) => void} [progress] a long search calls it now and then
 * @returns {Promise<(request: object) => any>}
 */
export async function start(module, progress = () => {}) {
  const engine = /** @type {Exports} */ (/** @type {unknown} */ ((await WebAssembly.instantiate(module, { wasi_snapshot_preview1: SYSTEM, page: { progress } })).exports));
  return (request) => {
    const bytes = new TextEncoder().encode(JSON.stringify(request));
    // A call may move the memory, so its buffer is looked up after each.
    const room = engine.make_room(bytes.length) >>> 0;
    new Uint8Array(engine.memory.buffer, room, bytes.length).set(bytes);
    const [length, place] = [engine.respond() >>> 0, engine.response() >>> 0];
    return JSON.parse(new TextDecoder().decode(new Uint8Array(engine.memory.buffer, place, length)));
  };
}

/** @type {((request: object) => any) | undefined} */
let ask;

/**
 * In a worker, answers one message.
 * @param {{ module: WebAssembly.Module, request: object }} message
 */
export async function serve({ module, request }) {
  try {
    ask ??= await start(module, (progress) => postMessage({ progress }));
    const response = ask(request);
    // Handing a typed array over costs the page nothing.
    if (response.steps) response.steps = new Float64Array(response.steps);
    postMessage(response, { transfer: response.steps ? [response.steps.buffer] : [] });
  } catch (error) {
    ask = undefined;
    postMessage({ error: `the browser could not finish this (${error})`, places: [] });
  }
}
