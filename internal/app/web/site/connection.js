// The connection of the static site: the same Go code as `tabiya web`, in a Worker.

/** @type {import("../page/protocol.js").Connect} */
export function connect(listener) {
  const worker = new Worker("tabiya-board.js");
  const fail = (/** @type {string} */ why) => {
    worker.terminate();
    listener.loadingNetwork(1);
    listener.waiting(`The engine cannot run: ${why}.`, null);
  };
  /** Otherwise a browser may clear the games to make room. Some ask the person, so it waits for a game. */
  let persisting = false;
  const persist = () => {
    if (!persisting) navigator.storage?.persist().catch(() => {});
    persisting = true;
  };
  worker.onerror = (event) => fail(event.message ?? "tabiya-board.js did not load");
  worker.onmessage = ({ data }) => {
    if (typeof data === "string") listener.received(data);
    else if (data.error) fail(data.error);
    else if (data.stored) persist();
    else if (data.ready) listener.opened();
    else if ("network" in data) listener.loadingNetwork(data.network);
    else listener.waiting(`Loading the engine… ${Math.floor(100 * data.progress)}%`, data.progress);
  };
  // A page that is kept for the Back button must not keep its game.
  addEventListener("pagehide", () => worker.terminate());
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  return (text) => worker.postMessage(text);
}
