// What only the static site has: the Workers, the network's download, and life in a frame.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setting, startSite } from "./hosts.js";
import { scenario } from "./scenario.js";
import { Tab } from "./tab.js";

/**
 * Runs in the page. Each step sends its lines, and waits for one that matches.
 * @param {{ address: string, steps: [send: string[], until: string][] }} conversation
 */
async function converse({ address, steps }) {
  const engine = new Worker(address);
  const answers = [];
  for (const [lines, until] of steps) {
    for (const line of lines) engine.postMessage(line);
    answers.push(
      await new Promise((resolve, reject) => {
        setTimeout(() => reject(`no answer to ${lines}`), 300_000);
        engine.onerror = (event) => {
          event.preventDefault();
          reject(event.message);
        };
        engine.onmessage = ({ data }) => new RegExp(until).test(data) && resolve(data);
      }),
    );
  }
  engine.terminate();
  return answers;
}

scenario("tabiya-uci.js speaks UCI, and obeys stop", startSite, async (context, { url }) => {
  const tab = await Tab.open(context, url);
  /** @type {Parameters<typeof converse>[0]["steps"]} */
  const steps = [
    [["uci"], "^id name"],
    [["position startpos", "go infinite"], "^info depth 5 "],
    [["stop"], "^bestmove"],
    [["isready", "go perft 12"], "readyok"],
    [["stop"], "stopped before the end"],
    [["position startpos moves f2f3 e7e5 g2g4", "go depth 3"], "^bestmove"],
    [["setoption name UCI_LimitStrength value true", "position startpos", "go nodes 1000"], "^bestmove [a-h]"],
  ];
  const [hello, , stopped, , , mate] = await tab.page.evaluate(converse, {
    address: "tabiya-uci.js",
    steps,
  });
  assert.match(hello, /^id name Tabiya [^\n]+$/);
  assert.match(stopped, /^bestmove [a-h][12][a-h][34]/);
  assert.equal(mate, "bestmove d8h4");
});

/** @type {Parameters<typeof converse>[0]["steps"]} */
const evaluation = [[["eval"], "^Final"]];

scenario(
  "a Worker finds its files under importScripts and from a blob, and tabiya.js needs no network's file",
  startSite,
  async (context, { url, setNetwork }) => {
    const page = await context.newPage();
    await page.goto(new URL(url).origin);
    const blobsOf = (/** @type {string} */ script) =>
      page.evaluate(
        async ([script, program]) => {
          const blob = (/** @type {string} */ text) =>
            URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
          const source = await (await fetch(script)).text();
          return [blob(`importScripts("${script}");`), `${blob(source)}#${encodeURIComponent(program)}`];
        },
        [url + script, `${url}tabiya.wasm`],
      );
    const native = execFileSync(setting("TABIYA"), { input: "eval\n", encoding: "utf8" }).match(/^Final.*/m)?.[0];
    const check = async (/** @type {string[]} */ addresses) => {
      for (const address of addresses) {
        assert.deepEqual(await page.evaluate(converse, { address, steps: evaluation }), [native]);
      }
    };
    await check(await blobsOf("tabiya-uci.js"));
    setNetwork?.(async () => null);
    await check([`${url}tabiya.js`, "wrapper.js", ...(await blobsOf("tabiya.js"))]);
  },
);

scenario("the board shows and moves before the network has come", startSite, async (context, { url, setNetwork }) => {
  let arrive = () => {};
  const arrival = new Promise((resolve) => {
    arrive = () => resolve(null);
  });
  setNetwork?.((file) => arrival.then(() => file));
  // It is the engine's turn, and no book has the position.
  const tab = await Tab.open(context, `${url}?level=hard&color=black&fen=6k1/5ppp/8/8/8/8/5PPP/R5K1+w+-+-+0+1`);
  await tab.page.getByRole("gridcell", { name: "a1, white rook" }).waitFor();
  await tab.page.getByText("Loading the neural network").waitFor();
  const other = await Tab.open(context, `${url}?color=both`);
  for (const move of ["e2e4", "e7e5"]) await other.click(move);
  await other.sees("#moves", "e5");
  await other.page.close();
  arrive();
  await tab.sees("#headline", "checkmate");
  await tab.page.getByText("Loading the neural network").waitFor({ state: "hidden" });
});

scenario("a missing or damaged network is named, with the cause", startSite, async (context, host, errors) => {
  /** @type {[Parameters<NonNullable<typeof host.setNetwork>>[0], RegExp][]} */
  const faults = [
    [async () => null, /tabiya-\d+\.nnue did not load \(status 404\)/],
    [async (file) => file.fill(7, 1000, 2000), /tabiya-\d+\.nnue: damaged: the checksum does not match/],
  ];
  const tab = new Tab(await context.newPage());
  for (const [serve, message] of faults) {
    host.setNetwork?.(serve);
    await tab.page.goto(host.url);
    await tab.sees("#connection", message);
    await assert.rejects(tab.page.evaluate(converse, { address: "tabiya-uci.js", steps: evaluation }), message);
  }
  errors.length = 0; // each browser's console tells of these in its own words
});

scenario("a position in a frame is kept, and can be played again", startSite, async (context, { url }) => {
  const page = await context.newPage();
  await page.goto(new URL(url).origin);
  const frame = page.frameLocator("iframe");
  const mate = async () => {
    await frame.getByRole("gridcell", { name: "a1, white rook" }).click();
    await frame.locator('.square[data-square="a8"]').click();
    await frame.getByRole("heading", { name: "White won by checkmate" }).waitFor();
  };
  await mate();
  await page.reload();
  await frame.getByRole("gridcell", { name: "a8, white rook" }).waitFor();
  await frame.getByRole("button", { name: "Play again" }).click();
  await frame.getByRole("heading", { name: "White to move" }).waitFor();
  await mate();
  await frame.getByRole("button", { name: "New game" }).click();
  await frame.getByLabel("The given position").check();
  await frame.getByRole("button", { name: "Start new game" }).click();
  await frame.getByRole("heading", { name: "White to move" }).waitFor();
  await frame.getByRole("gridcell", { name: "g6, white king" }).waitFor();
});
