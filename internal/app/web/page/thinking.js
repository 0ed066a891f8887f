// The panels that are closed at first: how the engine thinks, and the tally.

import { byId, fillTable, onPress, setText } from "./dom.js";
import { on, send } from "./engine.js";
import { shownPosition, state, watch } from "./state.js";

/** @import { Thought } from "./protocol.js" */

const panel = byId("thinking", HTMLDetailsElement);
/** Of the engine's last move in the game. @type {Thought} */
let thought = { title: "", rows: [] };

function drawThought() {
  if (!panel.open) return;
  const { title, rows } = state.study?.found?.thought ?? thought;
  setText("thought-title", title);
  fillTable("iterations", ["Depth", "Nodes", "Branching", "Score", "Move"], rows);
}

const tellPanel = () => send("thinking", { on: panel.open });
panel.addEventListener("toggle", tellPanel);
on("welcome", () => panel.open && tellPanel());
watch(drawThought);

on("thought", (latest) => {
  thought = latest;
  drawThought();
});

onPress("compare", () => send("compare", shownPosition()));
on("comparison", ({ rows }) => fillTable("comparison", ["Depth", "Minimax", "Alpha-beta", "Saved", "Scores"], rows));

onPress("self-test", () => {
  setText("perft-result", "Counting…");
  send("perft");
});
on("perft", ({ rows, result }) => {
  fillTable("perft", ["Position", "Depth", "Count", "Check"], rows);
  if (result) setText("perft-result", result);
});

// Another window may have added to it.
byId("results").addEventListener("toggle", () => send("tally"));
on("tally", ({ rows }) =>
  fillTable("tally", ["Level", "Won", "Lost", "Drawn"], rows.length > 0 ? rows : [["No games yet", "", "", ""]]),
);
