// What is drawn over the pieces: arrows, and the glyph of a marked move.

import { byId, rebuild, svg } from "./dom.js";
import { placeOf } from "./squares.js";

/** @import { Arrow, Side } from "./protocol.js" */
/** @typedef {{ square: string, glyph: string, judgement: string }} Badge */

/** The first arrow is the boldest. @type {(arrows: Arrow[], badge: Badge | null, bottom: Side) => void} */
export function showArrows(arrows, badge, bottom) {
  rebuild(byId("arrows", SVGElement), [arrows, badge, bottom], () => [
    ...arrows.map((arrow, rank) => drawArrow(arrow, rank === 0, bottom)).reverse(),
    ...(badge ? drawBadge(badge, bottom) : []),
  ]);
}

/** @type {(arrow: Arrow, bold: boolean, bottom: Side) => SVGElement} */
function drawArrow(arrow, bold, bottom) {
  const [from, to] = [placeOf(arrow.from, bottom), placeOf(arrow.to, bottom)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const shaft = bold ? 0.085 : 0.05;
  const [neck, barb] = [length - 5 * shaft, 3 * shaft];
  return svg("path", {
    class: "arrow",
    d: `M0.2 ${-shaft}H${neck}V${-barb}L${length} 0L${neck} ${barb}V${shaft}H0.2z`,
    transform: `translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${degrees})`,
    "fill-opacity": bold ? 1 : 0.6,
    "data-move": arrow.from + arrow.to,
  });
}

/** @type {(badge: Badge, bottom: Side) => SVGElement[]} */
function drawBadge({ square, glyph, judgement }, bottom) {
  const place = placeOf(square, bottom);
  const [x, y] = [place.x + 0.8, place.y + 0.2];
  return [svg("circle", { class: `badge ${judgement}`, cx: x, cy: y, r: 0.19 }), svg("text", { x, y }, glyph)];
}
