// How a tab finds its game again: the address keeps the level, the color and the
// first position, and the tab's own storage keeps a bookmark for that address.

import { state, watch } from "./state.js";

const key = () => `tabiya:${location.pathname}${location.search}`;

/** A browser may refuse storage, as in a frame. Play goes on without it. @param {() => unknown} use */
function withStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** The fields of the request that opens a session. */
export function opening() {
  const query = new URLSearchParams(location.search);
  const bookmark = state.game?.bookmark ?? withStorage(() => JSON.parse(sessionStorage.getItem(key()) ?? "null"));
  return { level: query.get("level"), color: query.get("color"), fen: query.get("fen"), bookmark };
}

/** @type {import("./protocol.js").Bookmark | undefined} */
let kept;

watch(({ terms, start, bookmark, offered }) => {
  if (bookmark === kept) return;
  kept = bookmark;
  const address = new URL(location.href);
  for (const [name, value] of Object.entries({ level: terms.level, color: terms.color, fen: start })) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  // A frame is loaded again from the address that its page gave it.
  if (window === top && !offered && address.href !== location.href) {
    withStorage(() => sessionStorage.removeItem(key()));
    history.replaceState(null, "", address);
  }
  withStorage(() => sessionStorage.setItem(key(), JSON.stringify(bookmark)));
});
