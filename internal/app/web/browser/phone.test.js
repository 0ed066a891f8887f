// What a player needs is on the screen at once, on phones either way up.

import assert from "node:assert/strict";
import { startServer, startSite } from "./hosts.js";
import { scenario } from "./scenario.js";
import { Tab } from "./tab.js";

const sideways = ["568x320", "640x360", "667x331", "800x280"];
const upright = ["320x568", "360x640", "390x664", "600x1024"];

const fourteenCaptures = `[TabiyaVersion "1"] [TabiyaLevel "easy"] [TabiyaColor "both"] [TimeControl "5400"] [TabiyaSpent "0"]
  d4 g5 Bxg5 b6 Bxe7 Ba6 Bxd8 Bg7 Bxc7 Bh6 Bxb6 Bb7 Bxa7 Bf4
  Bxb8 Bc1 Qxc1 h6 Qxh6 Ke7 Qxh8 Ra5 Qxg8 Ra7 Qxf7+ Kd8 Qxd7+ Kxd7 Bxa7 *`;

/** Runs in the page. Returns what is off the screen, or under something else. @param {string} selector */
function outOfView(selector) {
  const hidden = [...document.querySelectorAll(selector)].filter((node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const corners = [left + 3, right - 3].flatMap((x) =>
      [top + 3, bottom - 3].map((y) => document.elementFromPoint(x, y)),
    );
    return !corners.every((seen) => node.contains(seen));
  });
  const { scrollWidth, clientWidth } = document.documentElement;
  return [
    ...hidden.map((node) => node.id || node.className),
    ...(scrollWidth > clientWidth ? ["it scrolls sideways"] : []),
  ];
}

/** @type {(tab: Tab, size: string) => Promise<void>} */
async function resize({ page }, size) {
  const [width, height] = size.split("x").map(Number);
  await page.setViewportSize({ width, height });
  await page.evaluate(() => {
    scrollTo(0, 0);
    return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  });
}

for (const [name, start] of Object.entries({ server: startServer, site: startSite })) {
  scenario(`${name}: the board fits a phone`, start, async (context, { url }) => {
    const tab = await Tab.open(context, `${url}?color=both`);
    const { page } = tab;
    /** @type {(size: string, selector: string) => Promise<void>} */
    const fits = async (size, selector) => {
      await resize(tab, size);
      assert.deepEqual(await page.evaluate(outOfView, selector), [], size);
    };
    await tab.load(fourteenCaptures);
    await tab.sees(".clock", "1:30:00");
    for (const size of [...sideways, ...upright]) {
      await fits(size, "#squares, .clock, .taken [role=img], #headline");
      const [taken, clock] = await Promise.all(
        [".taken [data-piece] >> nth=13", ".clock"].map((part) => page.locator(`#bottom-player ${part}`).boundingBox()),
      );
      assert.ok(taken && clock && taken.x + taken.width <= clock.x, size);
    }

    await tab.load("1. f3 e5 2. g4 Qh4# 0-1");
    await tab.press("Review");
    await tab.sees("#explanation", /(\?! is an inaccuracy|\? is a mistake|\?\? is a blunder)\./);
    for (const size of upright)
      await fits(size, "#squares, #next-mistake, #try, #answer, #back, #forward, #explanation");
    for (const size of sideways) await fits(size, "#squares, #next-mistake, #try, #back, #forward");

    await resize(tab, upright[1]);
    await tab.load("7k/1P6/8/8/8/8/8/K7 w - - 0 1");
    await tab.sees("#headline", "White to move");
    await tab.tap("b7b8");
    await page.waitForSelector("#promotion[open]");
    await fits(sideways[1], "#promotion");
    const [picker, square] = await Promise.all(
      ["#promotion button", '.square[data-square="b8"]'].map((part) => page.locator(part).first().boundingBox()),
    );
    assert.deepEqual(picker, square);
  });
}
