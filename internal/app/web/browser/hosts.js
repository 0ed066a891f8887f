// The two ways to serve the page, each on a free port of loopback. check.sh builds
// them, and names them in the environment.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

/**
 * @typedef {object} Host
 * @property {string} url
 * @property {string} [home] a server's folder
 * @property {() => Promise<unknown>} stop
 * @property {(state: "sound" | "full" | "closing") => Promise<unknown>} setStore
 *   Closing is for the site: the browser closes its connection to IndexedDB after every write.
 * @property {(serve: (file: Buffer) => Promise<Buffer | null>) => void} [setNetwork]
 *   What a site sends for the network's file, where null is no such file
 */

/** @param {string} name */
export function setting(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: run browser/check.sh`);
  return value;
}

/** An empty folder for saved games. */
const newHome = () => mkdtemp(join(setting("TABIYA_SCRATCH"), "home-"));

/** @type {(home?: string, ...flags: string[]) => Promise<Host>} */
export async function startServer(home, ...flags) {
  home ??= await newHome();
  const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home };
  const server = spawn(setting("TABIYA"), ["web", "--no-open", ...flags], { env, stdio: ["ignore", "pipe", "ignore"] });
  const exit = once(server, "exit");
  for await (const url of createInterface(server.stdout)) {
    return {
      url,
      home,
      stop: () => (server.kill() ? exit : Promise.resolve()),
      setStore: (state) =>
        promisify(execFile)("prlimit", [`--pid=${server.pid}`, `--fsize=${state === "full" ? 0 : "unlimited"}:`]),
    };
  }
  throw new Error("tabiya web printed no address");
}

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const folder = "/some/folder/";
const framing = `<!doctype html><title>A blog</title><link rel="icon" href="${folder}icon.svg">
  <iframe title="Chess" width="900" height="640" src="${folder}?color=both&fen=6k1/8/6K1/8/8/8/8/R7+w+-+-+0+1"></iframe>`;

/** Runs in the Worker, where it asks the test's host how each write is to go. */
function spoilStore() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    const request = new XMLHttpRequest();
    request.open("GET", "/store", false);
    request.send();
    if (request.responseText === "full") throw new DOMException("The disk is full.", "QuotaExceededError");
    if (request.responseText === "closing") this.transaction.db.close();
    return put.apply(this, args);
  };
}

/** Serves the site in a subfolder, and at the root a page that frames it. @returns {Promise<Host>} */
export async function startSite(canFail = false) {
  let store = "sound";
  /** @type {Parameters<NonNullable<Host["setNetwork"]>>[0]} */
  let serveNetwork = async (file) => file;
  const server = createServer(async (request, response) => {
    const [path] = (request.url ?? "").split("?");
    const name = path.endsWith("/") ? "index.html" : basename(path);
    const file = path.startsWith(folder) && readFile(join(setting("TABIYA_SITE"), name)).catch(() => null);
    /** @type {string | Buffer | false | null} */
    let body =
      { "/": framing, "/store": store, "/wrapper.js": `importScripts("${folder}tabiya.js");` }[path] ?? (await file);
    if (canFail && name === "tabiya-board.js") body = `(${spoilStore})();${body}`;
    if (extname(name) === ".nnue" && body) body = await serveNetwork(Buffer.from(body));
    response.writeHead(body ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = async () => server.close().closeAllConnections();
  const setStore = async (/** @type {string} */ state) => {
    store = state;
  };
  const setNetwork = (/** @type {typeof serveNetwork} */ serve) => {
    serveNetwork = serve;
  };
  return { url: `http://127.0.0.1:${port}${folder}`, stop, setStore, setNetwork };
}
