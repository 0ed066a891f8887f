// Runs a site's tabiya.js under Node, with its arguments as lines of UCI, so that
// its speed can be measured by CPU time:
//
//   time node browser/under-node.js SITE bench quit

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";

const [site, ...lines] = process.argv.slice(2);
const script = join(site, "tabiya.js");

// As much of a Worker as it uses.
Object.assign(globalThis, {
  self: globalThis,
  location: pathToFileURL(script),
  fetch: async (/** @type {URL} */ url) => new Response(readFileSync(url)),
  postMessage: console.log,
  reportError: console.error,
  close: process.exit,
});
runInThisContext(readFileSync(script, "utf8"));
for (const data of lines) self.onmessage?.(new MessageEvent("message", { data }));
