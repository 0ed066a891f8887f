// What the page is showing: the game, the place in it, and any side line.

import { speak } from "./dom.js";
import { on, send } from "./engine.js";

/** @import { Arrow, Game, Messages, Move, Ply } from "./protocol.js" */

/**
 * Moves tried from the cursor, by both sides, which leave the game as it is.
 * @typedef {object} Study
 * @property {"analysis" | "attempt"} purpose an attempt is one move, in place of a mistake
 * @property {Ply[]} line
 * @property {number} shown how much of the line is on the board
 * @property {number} serial of the request about the position shown
 * @property {Messages["position"]} [position]
 * @property {Messages["lines"]} [found]
 * @property {Messages["attempt"]} [verdict]
 */

export const state = {
  game: /** @type {Game | null} */ (null),
  /** When the game came, for its clocks. */
  receivedAt: 0,
  /** The ply on the board. */
  cursor: 0,
  /** The serial of a move that is shown, but not yet confirmed. */
  unconfirmed: 0,
  study: /** @type {Study | null} */ (null),
  hint: /** @type {Arrow | null} */ (null),
  flipped: false,
  note: "",
};

/** @type {((game: Game) => void)[]} */
const views = [];

/** Has a part of the page drawn after every change. @param {(game: Game) => void} view */
export function watch(view) {
  views.push(view);
}

export function redraw() {
  for (const view of views) if (state.game) view(state.game);
}

/** @param {Game} game */
export const shownPly = (game) => state.study?.line[state.study.shown - 1] ?? game.plies[state.cursor];

/** @param {Game} game */
export const isAtEnd = (game) => state.cursor === game.plies.length - 1;

/** How a request names the position on the board. */
export function shownPosition() {
  const { cursor, study } = state;
  return { ply: cursor, moves: study?.line.slice(0, study.shown).map((ply) => ply.uci) ?? [] };
}

/** @type {(purpose: Study["purpose"], ply?: number) => void} */
export function beginStudy(purpose, ply = state.cursor) {
  Object.assign(state, { cursor: ply, hint: null, note: "", study: { purpose, line: [], shown: 0, serial: 0 } });
  explore();
}

export function endStudy() {
  if (state.study) send("leave");
  state.study = null;
  redraw();
}

/** Asks about the position on the board, if it is being studied. */
export function explore() {
  const { study } = state;
  if (study) {
    study.position = study.found = study.verdict = undefined;
    const type = study.purpose === "analysis" ? "analyse" : "attempt";
    study.serial = send(type, shownPosition());
  }
  redraw();
}

/** Shows a ply of the game, or so many moves of the side line from it. */
export function goTo(/** @type {number} */ ply, shown = 0) {
  const { game, study } = state;
  if (!game) return;
  const cursor = Math.max(0, Math.min(ply, game.plies.length - 1));
  if (cursor === state.cursor && shown === (study?.shown ?? 0)) return;
  if (study && cursor !== state.cursor) study.line = [];
  if (study) study.shown = shown;
  const leavesAttempt = study?.purpose === "attempt" && cursor !== state.cursor;
  state.cursor = cursor;
  speak(shownPly(game).words);
  if (leavesAttempt) endStudy();
  else explore();
}

/** @param {1 | -1} by */
export function step(by) {
  const { cursor, study } = state;
  const shown = (study?.shown ?? 0) + by;
  if (!study?.line.length || shown < 0) goTo(cursor + by);
  else goTo(cursor, Math.min(shown, study.line.length));
}

/** Makes a move in the game, or in the side line. @param {Move} move */
export function play({ ply }) {
  const { game, study } = state;
  if (!game) return;
  if (!study) {
    state.unconfirmed = send("play", { move: ply.uci, ply: state.cursor });
    state.game = { ...game, plies: [...game.plies, ply], legal: [], review: null };
    Object.assign(state, { cursor: state.cursor + 1, hint: null });
    redraw();
  } else if (study.purpose === "analysis" && study.shown === 0 && game.plies[state.cursor + 1]?.uci === ply.uci) {
    goTo(state.cursor + 1);
  } else {
    study.line = [...study.line.slice(0, study.shown), ply];
    goTo(state.cursor, study.shown + 1);
  }
}

/** Sends a command about the game, and shows the game again. @type {(type: string, fields?: object) => void} */
export function command(type, fields) {
  endStudy();
  goTo(Infinity);
  send(type, fields);
}

on("game", ({ game, began, hint, notes, spoken }, serial) => {
  for (const text of spoken) speak(text);
  if (notes.length > 0 || spoken.length > 0 || began) state.note = notes.join(" ");
  if (serial < state.unconfirmed) return; // it would take the move back for a moment
  const old = state.game;
  const follows = !old || began || (isAtEnd(old) && !state.study);
  const moved = old?.plies.at(-1)?.fen !== game.plies.at(-1)?.fen;
  if (began) state.flipped = false;
  Object.assign(state, { game, receivedAt: performance.now(), unconfirmed: 0 });
  state.hint = hint ?? (moved || began || game.over ? null : state.hint);
  state.cursor = follows ? game.plies.length - 1 : Math.min(state.cursor, game.plies.length - 1);
  if (began) endStudy();
  else redraw();
});

on("refused", ({ text }) => {
  state.note = text;
  redraw();
});

/** @type {(serial: number, news: Partial<Study>) => void} */
function learn(serial, news) {
  if (state.study?.serial !== serial) return;
  Object.assign(state.study, news);
  redraw();
}

on("position", (position, serial) => learn(serial, { position }));
on("lines", (found, serial) => learn(serial, { found }));
on("attempt", (verdict, serial) => learn(serial, { verdict }));
