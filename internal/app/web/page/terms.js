// The dialog for a new game, or for other terms in this one.

import { byId, capitalized, html, onPress, setText, show } from "./dom.js";
import { on } from "./engine.js";
import { command, state } from "./state.js";

const dialog = byId("terms", HTMLDialogElement);
const form = byId("terms-form", HTMLFormElement);
const [rating, minutes, increment] = ["rating", "minutes", "increment"].map((id) => byId(id, HTMLInputElement));

/** @param {string} name */
const radios = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));

on("welcome", ({ levels, minRating, maxRating }) => {
  const choices = [...levels, { name: "rating", rating: 0 }].map(({ name, rating }) =>
    html(
      "label",
      {},
      html("input", { type: "radio", name: "level", value: name }),
      capitalized(name),
      rating ? html("span", { class: "soft" }, String(rating)) : "",
    ),
  );
  if (dialog.open) return; // the connection came back
  byId("levels").replaceChildren(...choices);
  Object.assign(rating, { min: minRating, max: maxRating, value: 1500 });
});

function chosen() {
  const level = radios("level").value;
  const isTimed = radios("timed").value === "yes";
  return {
    level: level === "rating" ? rating.value : level,
    color: radios("color").value,
    chess960: radios("variant").value === "chess960",
    minutes: isTimed ? minutes.valueAsNumber : 0,
    increment: isTimed ? increment.valueAsNumber : 0,
  };
}

/** Says when each change will apply. */
function update() {
  if (!state.game) return;
  const { terms, over, inProgress } = state.game;
  const wanted = chosen();
  const changesNow = !over && (wanted.level !== terms.level || wanted.color !== terms.color);
  const changesLater =
    wanted.chess960 !== terms.chess960 || wanted.minutes !== terms.minutes || wanted.increment !== terms.increment;
  const notes = [
    changesNow &&
      `The level and the sides can change in this game, from the next move${inProgress ? ", but then it is not tallied" : ""}.`,
    changesLater && "The rules and the clock apply only to a new game.",
    inProgress && "A new game puts this one away unfinished.",
  ];
  setText("terms-note", notes.filter(Boolean).join(" "));
  setText("rating-value", rating.value);
  show("rating-row", radios("level").value === "rating");
  show("clock-row", radios("timed").value === "yes");
  minutes.disabled = increment.disabled = radios("timed").value !== "yes";
  show("change-terms", changesNow);
}

onPress("show-terms", () => {
  if (!state.game) return;
  const { terms } = state.game;
  const isRating = Number(terms.level) > 0;
  radios("level").value = isRating ? "rating" : terms.level;
  radios("color").value = terms.color;
  radios("variant").value = terms.chess960 ? "chess960" : "standard";
  radios("timed").value = terms.minutes > 0 ? "yes" : "no";
  if (isRating) {
    rating.step = Number(terms.level) % 50 === 0 ? "50" : "1";
    rating.value = terms.level;
  }
  if (terms.minutes > 0) [minutes.valueAsNumber, increment.valueAsNumber] = [terms.minutes, terms.increment];
  update();
  dialog.showModal();
});

form.addEventListener("input", update);
form.addEventListener("submit", (event) => {
  const terms = chosen();
  const clock = terms.minutes > 0 ? `${terms.minutes}+${terms.increment}` : "";
  command(event.submitter === byId("change-terms") ? "terms" : "new", { ...terms, clock });
});
