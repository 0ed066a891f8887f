// What only the static site has: tabiya.js, and life in a frame.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { setting, startSite } from "./hosts.js";
import { scenario } from "./scenario.js";
import { Tab } from "./tab.js";

/**
 * Runs in the page. Each step sends its lines, and waits for one that matches.
 * @param {[send: string[], until: string][]} steps
 */
async function converse(steps) {
  const engine = new Worker("tabiya.js");
  const answers = [];
  for (const [lines, until] of steps) {
    for (const line of lines) engine.postMessage(line);
    answers.push(
      await new Promise((resolve, reject) => {
        setTimeout(() => reject(`no answer to ${lines}`), 300_000);
        engine.onerror = (event) => reject(event.message);
        engine.onmessage = ({ data }) => new RegExp(until).test(data) && resolve(data);
      }),
    );
  }
  engine.terminate();
  return answers;
}

scenario("tabiya.js speaks UCI, obeys stop, and has the native bench count", startSite, async (context, { url }) => {
  const tab = await Tab.open(context, url);
  /** @type {Parameters<typeof converse>[0]} */
  const steps = [
    [["uci"], "^id name"],
    [["position startpos", "go infinite"], "^info depth 5 "],
    [["stop"], "^bestmove"],
    [["isready", "go perft 12"], "readyok"],
    [["stop"], "stopped before the end"],
    [["position startpos moves f2f3 e7e5 g2g4", "go depth 3"], "^bestmove"],
    [["bench"], "nodes .* nps$"],
  ];
  const [hello, , stopped, , , mate, counted] = await tab.page.evaluate(converse, steps);
  assert.match(hello, /^id name Tabiya [^\n]+$/);
  assert.match(stopped, /^bestmove [a-h][12][a-h][34]/);
  assert.equal(mate, "bestmove d8h4");
  const native = await promisify(execFile)(setting("TABIYA"), ["bench"]);
  assert.equal(counted.split(" ")[0], native.stdout.split(" ")[0]);
});

scenario("the board works in a frame", startSite, async (context, { url }) => {
  const page = await context.newPage();
  await page.goto(new URL(url).origin);
  const frame = page.frameLocator("iframe");
  for (const square of ["e2", "e4"]) await frame.locator(`.square[data-square="${square}"]`).click();
  await frame.getByText("Black to move").waitFor();
  await page.reload();
  await frame.getByRole("gridcell", { name: "e4, white pawn" }).waitFor();
});
