// The guide to the rules, whose text the terminal shares.

import { byId, html, onPress } from "./dom.js";
import { on } from "./engine.js";
import { picture } from "./squares.js";

on("welcome", ({ rules }) => {
  const sections = rules.flatMap(({ title, entries }) => [
    html("h3", {}, title),
    html(
      "dl",
      {},
      ...entries.flatMap(({ term, piece, text }) => [
        html("dt", {}, piece && picture(piece), term),
        html("dd", {}, text),
      ]),
    ),
  ]);
  byId("guide").replaceChildren(...sections);
});

onPress("show-rules", () => byId("rules", HTMLDialogElement).showModal());
