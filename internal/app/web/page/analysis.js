// The analysis: the evaluation bar, and the best lines.

import { byId, enable, html, onPress, setText, show } from "./dom.js";
import { send } from "./engine.js";
import { play, shownPosition, state, watch } from "./state.js";
import { bottomSide } from "./table.js";

/** @import { Game } from "./protocol.js" */

// The buttons stay, so that one can be pressed while its line changes.
const buttons = [0, 1, 2].map((rank) => {
  const button = html("button", { type: "button", class: "quiet" });
  button.addEventListener("click", () => {
    const uci = state.study?.found?.lines[rank]?.uci;
    const move = state.study?.position?.legal.find((legal) => legal.ply.uci === uci);
    if (move) play(move);
  });
  byId("lines").append(html("li", {}, button));
  return button;
});

/** Between positions it keeps its last reading. @param {Game} game */
function drawBar(game) {
  const { study, cursor } = state;
  const bar = byId("bar");
  const value = study ? (study.found?.lines[0] ?? study.position?.value) : game.review?.plies[cursor];
  show("bar", study ? study.purpose === "analysis" : game.review !== null);
  bar.classList.toggle("flipped", bottomSide(game) === "black");
  if (!value) return;
  bar.style.setProperty("--share", `${value.chances}%`);
  bar.ariaLabel = `Evaluation: ${value.score} for White`;
}

watch((game) => {
  drawBar(game);
  show("analysis", state.study?.purpose === "analysis");
  if (!state.study) return;
  const { found, position } = state.study;
  setText("score", (found?.lines[0] ?? position?.value)?.score ?? "…");
  setText("depth", position?.outcome || (found ? `depth ${found.depth}` : ""));
  enable("play-on", Boolean(position?.legal.length));
  buttons.forEach((button, rank) => {
    const line = found?.lines[rank];
    button.hidden = position !== undefined && rank >= position.legal.length;
    button.replaceChildren(html("strong", {}, line?.score ?? "…"), line?.text ?? "");
  });
});

onPress("play-on", () => send("playOn", shownPosition()));
