// What is the same on either host, tried on the quicker one.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { startServer } from "./hosts.js";
import { isChromium, scenario } from "./scenario.js";
import { Tab } from "./tab.js";

scenario("a narrow touch screen, and axe-core in light and dark", startServer, async (context, { url }) => {
  const tab = await Tab.open(context, `${url}?color=both`);
  const { page } = tab;
  const audit = async () => {
    assert.deepEqual(await tab.audit(), []);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
      0,
    );
  };
  await page.setViewportSize({ width: 320, height: 640 });
  await tab.press("New game");
  await page.getByLabel("With a clock").check();
  await tab.sees("#settings-note", "only to a new game");
  await audit();
  await tab.press("Start new game");
  await tab.sees(".clock", "10:00");

  for (const move of ["e2e4", "e7e5", "d1h5", "e8e7"]) await tab.tap(move);
  await tab.tap("h5h5");
  assert.deepEqual(await tab.squares(".selected"), []);
  await page[isChromium(page) ? "tap" : "click"]('.square[data-square="h5"]');
  assert.deepEqual(await tab.squares(".capture"), ["e5", "f7", "h7"]);
  assert.deepEqual(await tab.squares(".last"), ["e7", "e8"]);
  assert.equal(await tab.label("e5"), "e5, black pawn, legal move");
  await tab.swipe("h5e5");
  await tab.sees("#headline", "White won by checkmate");
  assert.deepEqual(await tab.squares(".check"), ["e7"]);
  await tab.sees("#bottom-player", "+1");

  await tab.press("Review");
  await tab.sees("#explanation", /(\?! is an inaccuracy|\? is a mistake|\?\? is a blunder)\./);
  await tab.press("Ke7??");
  await page.click("#results summary");
  await page.click("#thinking summary");
  await tab.press("Compare on this position");
  await tab.sees("#comparison", "%");
  await audit();
  await page.emulateMedia({ colorScheme: "dark" });
  await audit();
  await tab.press("Try again");
  await tab.sees("#explanation", "Black played Ke7 here.");
  await tab.press("Analyse");
  await tab.sees("#iterations tbody", /./);
  await audit();
  for (const dialog of ["Rules", "PGN & FEN"]) {
    await tab.press(dialog);
    await audit();
    await page.keyboard.press("Escape");
  }
});

scenario(
  "pieces slide, a move needs no answer to show, and one can be queued",
  startServer,
  async (context, { url }) => {
    const tab = await Tab.open(context, `${url}?level=easy`);
    const slide = () =>
      tab.page.$eval("#pieces > *", (piece) => Number.parseFloat(getComputedStyle(piece).transitionDuration));
    assert.equal(await slide(), 0);
    if (isChromium(tab.page)) {
      await tab.page.emulateMedia({ reducedMotion: "no-preference" });
      assert.ok((await slide()) > 0);
    }
    const shownAtOnce = await tab.page.evaluate(() => {
      for (const square of ["e2", "e4", "g1", "f3"]) {
        /** @type {HTMLElement} */ (document.querySelector(`.square[data-square="${square}"]`)).click();
      }
      return document.querySelector('#pieces [data-square="e4"]') !== null;
    });
    assert.ok(shownAtOnce);
    await tab.sees("#moves li:nth-child(2)", "Nf3");
  },
);

scenario("a refused move gets its reason, and no move wipes an error", startServer, async (context, { url }) => {
  const tab = await Tab.open(context, `${url}?fen=8/8+w+-+-`);
  await tab.sees("#top-player", "Tabiya beginner");
  await tab.play("e2e4");
  await tab.sees("#problems", "2 ranks");
  await tab.press("Dismiss");
  assert.equal(await tab.page.textContent("#problems"), "");
  await tab.press("Hint");
  await tab.sees("#note", "will not be tallied, as you had a hint");
  await tab.drag("a1a5");
  await tab.sees("#note", "A rook cannot jump over a piece.");
  await tab.load("4k3/4r3/8/8/8/8/P7/4K3 w - - 0 1");
  await tab.press("Leave the game");
  await tab.sees("#headline", "check!");
  await tab.type("a2a4");
  await tab.sees("#note", "Your king is in check.");
});

scenario("no game is ended unasked, and the focus is never dropped", startServer, async (context, { url }) => {
  const tab = await Tab.open(context, `${url}?color=both`);
  const { page } = tab;
  const hasFocus = () => page.waitForFunction(() => document.activeElement?.matches("#headline, .square"));
  await tab.click("e2e4");
  await tab.load("1. d4 *");
  await tab.press("Keep playing");
  await page.keyboard.press("Escape");
  await tab.press("Analyse");
  await tab.press("Play from here");
  await tab.press("Keep playing");
  assert.equal(await tab.moves(), "e4");
  await tab.press("Play from here");
  await tab.press("Leave the game");
  await hasFocus();
  await tab.click("e7e5");
  await tab.press("Offer draw");
  await tab.sees("#question", "Do White and Black both agree");
  await tab.press("Keep playing");
  await tab.press("Resign");
  await tab.press("Black resigns"); // on White's move
  await tab.sees("#headline", "White won by resignation");
  await hasFocus();

  await tab.press("PGN & FEN");
  const open = (/** @type {string} */ name, /** @type {Buffer} */ buffer) =>
    page.setInputFiles("#file", { name, mimeType: "application/octet-stream", buffer });
  await open("picture.pgn", await readFile(new URL("../../../../docs/logo.png", import.meta.url)));
  await tab.sees("#load-error", "it may be a picture");
  await open("cut.pgn.gz", gzipSync("1. c4 *").subarray(0, 15));
  await tab.sees("#load-error", "cut.pgn.gz is cut off");
  await open("large.pgn.gz", gzipSync(Buffer.alloc(5 << 20, " ")));
  await tab.sees("#load-error", "more than 4 MB");
  await open("game.pgn.gz", gzipSync("1. c4 *"));
  await tab.sees("#moves", "c4");
  await hasFocus();
});

scenario("a random color stays random", startServer, async (context, { url }) => {
  const tab = await Tab.open(context, url);
  await tab.newGame("Random");
  await tab.page.waitForFunction(() => location.search.includes("color=random"));
  await tab.reload();
  await tab.press("New game");
  assert.ok(await tab.page.getByLabel("Random").isChecked());
});
