// Requests to the Go side, and its messages, over whichever connection there is.

import { connect } from "./connection.js";
import { byId, enable } from "./dom.js";

/** @typedef {import("./protocol.js").Messages & import("./library-protocol.js").LibraryMessages} Messages */

/** Its events are named for the messages' types. */
const messages = new EventTarget();
let transmit = (/** @type {string} */ _text) => {};
let lastSerial = 0;

/**
 * Returns the request's serial number, which its answers carry.
 * @param {string} type
 * @param {object} [fields]
 */
export function send(type, fields) {
  transmit(JSON.stringify({ ...fields, type, serial: ++lastSerial }));
  return lastSerial;
}

/**
 * @template {keyof Messages} T
 * @param {T} type
 * @param {(body: Messages[T], serial: number) => void} handler
 */
export function on(type, handler) {
  messages.addEventListener(type, (event) => {
    const { body, serial } = /** @type {CustomEvent} */ (event).detail;
    handler(body, serial);
  });
}

let connected = false;
export const isConnected = () => connected;

/** It has the focus again when the connection is back. @type {Element | null} */
let focused = null;

/** With no connection, only the rules and the export of the game are of any use. @param {boolean} now */
function setConnected(now) {
  if (connected && !now) {
    for (const id of ["settings", "question", "promotion", "library"]) byId(id, HTMLDialogElement).close();
    focused = document.activeElement;
  }
  connected = now;
  byId("overlay").hidden = now;
  for (const id of ["squares", "side", "more", "show-settings", "show-library"]) byId(id).inert = !now;
  for (const id of ["load", "open-file", "add-to-library"]) enable(id, now);
  if (now && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}

/** @param {() => void} opened is called again after a lost connection */
export function start(opened) {
  const bar = byId("loading", HTMLProgressElement);
  setConnected(false);
  transmit = connect({
    opened,
    received(text) {
      const message = JSON.parse(text);
      if (message.type === "game" && !connected) setConnected(true);
      messages.dispatchEvent(new CustomEvent(message.type, { detail: message }));
    },
    waiting(why, progress) {
      const label = byId("connection");
      // An alert would read out every step of the progress.
      label.role = progress ? null : "alert";
      if (label.textContent !== why) label.textContent = why;
      setConnected(false);
      bar.hidden = progress === null;
      if (progress) bar.value = progress;
    },
    loadingNetwork(progress) {
      byId("network").hidden = progress === 1;
      byId("network-progress", HTMLProgressElement).value = progress;
    },
  });
}
