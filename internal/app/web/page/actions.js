// The status, and the buttons that act on the game.

import { byId, capitalized, enable, onPress, setText, show, speak } from "./dom.js";
import { send } from "./engine.js";
import { other } from "./squares.js";
import { beginStudy, command, endStudy, goTo, isAtEnd, redraw, shownPly, state, watch } from "./state.js";

/** @import { Game } from "./protocol.js" */

const secondPressMs = 5000;
/** The timer that takes back a first press on Resign, or 0. */
let armed = 0;

const longThoughtMs = 1500;
/** The timer that offers Move now, or 0. */
let patience = 0;

/** A quick reply must not make the button flicker. @param {boolean} thinking */
function offerHurry(thinking) {
  if (thinking) {
    patience ||= setTimeout(() => show("hurry", true), longThoughtMs);
    return;
  }
  clearTimeout(patience);
  patience = 0;
  show("hurry", false);
}

/** @param {Game} game */
function headline(game) {
  if (state.study) return state.study.purpose === "analysis" ? "Analysis" : "Find a better move";
  return isAtEnd(game) || game.over ? game.headline : "An earlier position";
}

watch((game) => {
  const { can, over, offered } = game;
  const { study } = state;
  const isLive = !study && isAtEnd(game);
  const focused = document.querySelector("#side :focus-visible");
  setText("headline", headline(game));
  setText("note", state.note);
  setText("last-move", shownPly(game).san && shownPly(game).words);
  offerHurry(isLive && game.thinking && game.terms.color !== "none");
  show("go-on", isLive && (offered || game.paused));
  show("decline", isLive && offered);
  show("return", Boolean(study) || (!isLive && !over));
  show("start-review", can.review && !game.review && !game.reviewing && study?.purpose !== "attempt");
  show("again", over && !study);
  for (const id of ["hint", "draw", "resign", "swap", "pause"]) show(id, !over);
  // A button that goes hands the focus to the board.
  if (focused?.matches("[hidden]")) {
    /** @type {HTMLElement} */ (document.querySelector('.square[tabindex="0"]')).focus({ preventScroll: true });
  }

  enable("undo", can.undo);
  enable("hint", can.hint);
  enable("swap", can.swap);
  enable("draw", can.end);
  enable("resign", can.end);
  enable("pause", can.pause);
  setText("draw-label", can.claim ? "Claim draw" : "Offer draw");
  byId("draw").classList.toggle("due", can.claim);
  byId("pause").ariaPressed = String(game.paused);
  byId("analyse").ariaPressed = String(study?.purpose === "analysis");
  if (!can.end) arm(false);
});

/** @param {boolean} on */
function arm(on) {
  clearTimeout(armed);
  armed = on ? setTimeout(() => arm(false), secondPressMs) : 0;
  byId("resign").classList.toggle("armed", on);
  setText("resign-label", on ? "Really?" : "Resign");
  if (on) speak("Press again to resign.");
}

onPress("resign", () => {
  if (armed) command("resign");
  arm(!armed);
});
byId("resign").addEventListener("blur", () => arm(false));

/** Sends a command that takes a search to answer. @type {(type: string, meanwhile: string) => void} */
function ask(type, meanwhile) {
  state.note = meanwhile;
  command(type);
}

const question = byId("question", HTMLDialogElement);
question.addEventListener("close", () => question.returnValue === "yes" && command("draw"));

onPress("draw", () => {
  const { game } = state;
  if (game?.can.claim) return command("claim");
  if (game?.terms.color !== "both") return ask("draw", "Tabiya considers the offer…");
  const { turn } = game.plies[game.plies.length - 1];
  setText("question-text", `${capitalized(turn)} offers a draw. Does ${capitalized(other(turn))} accept?`);
  question.returnValue = "";
  question.showModal();
});

onPress("undo", () => command("undo"));
onPress("hint", () => ask("hint", "Looking for a good move…"));
onPress("swap", () => command("swap"));
onPress("hurry", () => command("hurry"));
onPress("decline", () => command("decline"));
onPress("again", () => command("again"));
onPress("go-on", () => command("pause", { on: false }));
onPress("pause", () => send("pause", { on: !state.game?.paused }));
onPress("analyse", () => (state.study?.purpose === "analysis" ? returnToGame() : beginStudy("analysis")));
onPress("return", returnToGame);
onPress("flip", () => {
  state.flipped = !state.flipped;
  redraw();
});

/** A review keeps its place. */
function returnToGame() {
  endStudy();
  if (!state.game?.review) goTo(Infinity);
}
