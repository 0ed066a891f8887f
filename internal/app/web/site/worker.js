// Tabiya as a Web Worker. With the engine's program it speaks UCI, one line a message:
//
//   const engine = new Worker("tabiya-uci.js");
//   engine.onmessage = (event) => console.log(event.data);
//   engine.postMessage("go depth 10");
//
// scripts/site.sh puts Go's runtime and what globals.d.ts declares in front of this.

const servesBoard = programFile.name === "tabiya-board.wasm";

/** Tells the board how the start goes. A UCI client expects nothing but lines. */
function tellBoard(/** @type {object} */ fields) {
  if (servesBoard) postMessage(fields);
}

/** What follows # in the Worker's address, or else the program beside this script. */
function programAddress() {
  // Under importScripts, location is another script's, and only a stack trace names this one.
  const script = new Error().stack?.match(/(https?:\/\/\S+?):\d+:\d+/)?.[1] ?? location.href;
  return new URL(decodeURIComponent(location.hash.slice(1)) || programFile.name, script);
}

/**
 * @param {URL} address
 * @param {number} size of the file, as Content-Length would be of the compressed one
 * @param {(share: number) => void} progress
 */
async function download(address, size, progress) {
  const response = await fetch(address).catch((error) => {
    throw new Error(`${address} did not load (${error.message})`);
  });
  if (!response.ok || !response.body) throw new Error(`${address} did not load (status ${response.status})`);
  let received = 0;
  const meter = new TransformStream({
    transform(chunk, next) {
      received += chunk.length;
      progress(Math.min(1, received / size));
      next.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(meter);
}

/**
 * A file of data is in this script, or else beside the program.
 * @param {keyof typeof dataFiles} kind
 * @param {URL} program
 */
async function load(kind, program) {
  const file = dataFiles[kind];
  const progress = (/** @type {number} */ network) => kind === "network" && tellBoard({ network });
  if ("base64" in file) {
    const text = atob(file.base64);
    return { name: "in the script", bytes: new Uint8Array(text.length).map((_, i) => text.charCodeAt(i)) };
  }
  const address = new URL(file.name, program);
  progress(0);
  const stream = await download(address, file.size, progress);
  const contents = await new Response(stream).arrayBuffer().catch((error) => {
    throw new Error(`${address} was cut off (${error.message})`);
  });
  progress(1);
  return { name: address.href, bytes: new Uint8Array(contents) };
}

async function run() {
  /** @type {string[]} */
  const early = [];
  self.onmessage = (event) => early.push(String(event.data));
  const address = programAddress();
  const go = new Go();
  const stream = await download(address, programFile.size, (progress) => tellBoard({ progress }));
  // Some hosts give the file another type, which the compiler refuses.
  const response = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
  const { instance } = await WebAssembly.instantiateStreaming(response, go.importObject);
  // What wasm/host calls.
  const host = {
    // Only after the program, so that a slow line brings the board first.
    load: (/** @type {keyof typeof dataFiles} */ kind) =>
      load(kind, address).catch((error) => Promise.reject(error.message)),
    storage: () => newStorage(() => tellBoard({ stored: true })),
    send: (/** @type {string} */ text) => postMessage(text),
    fail: (/** @type {string} */ why) => fail(new Error(why)),
    listen(/** @type {(text: string) => void} */ receive) {
      self.onmessage = (event) => receive(String(event.data));
      for (const text of early) receive(text);
      tellBoard({ ready: true });
    },
  };
  Object.assign(self, { tabiyaHost: host });
  go.exit = (status) => {
    if (status !== 0) fail(new Error(`the program stopped with status ${status}`));
  };
  await go.run(instance);
  close();
}

function fail(/** @type {Error} */ error) {
  if (servesBoard) tellBoard({ error: error.message });
  else reportError(error);
}

run().catch(fail);
