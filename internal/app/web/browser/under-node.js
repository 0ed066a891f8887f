// Runs a site's tabiya-uci.js under Node. Its lines of UCI are the arguments, or else
// standard input, so that a match can run it as an engine:
//
//   node browser/under-node.js SITE bench quit

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";

const [site, ...lines] = process.argv.slice(2);
const script = join(site, "tabiya-uci.js");

// As much of a Worker as it uses.
Object.assign(globalThis, {
  self: globalThis,
  location: pathToFileURL(script),
  fetch: async (/** @type {URL} */ url) => new Response(readFileSync(url)),
  postMessage: console.log,
  reportError(/** @type {Error} */ error) {
    console.error(error.message);
    process.exit(1);
  },
  close: () => process.stdout.write("", () => process.exit()),
});
runInThisContext(readFileSync(script, "utf8"));

const send = (/** @type {string} */ data) => self.onmessage?.(new MessageEvent("message", { data }));
for await (const line of lines.length > 0 ? lines : createInterface(process.stdin)) send(line);
if (lines.length === 0) send("quit");
