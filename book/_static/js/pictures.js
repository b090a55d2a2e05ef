// For labhelpers.plots.maps.picture_map: a point's image, and lines to its true neighbors.
import { element } from "./dom.js";
import { outline, svg } from "./svg.js";

const SIZE = 72;
const GAP = 24; // clear of a fingertip
const KEYS = { ArrowRight: 1, ArrowLeft: -1 };

/** Each row's place in the canvas, in pixels, and its label. A trace that is switched off has none. */
function placesIn({ _fullData, _fullLayout: { xaxis, yaxis } }) {
  const places = [];
  for (const { customdata, x, y, name } of _fullData.filter(({ visible }) => visible === true)) {
    for (const [i, row] of customdata.entries()) places[row] = { name, at: [xaxis._offset + xaxis.l2p(x[i]), yaxis._offset + yaxis.l2p(y[i])] };
  }
  return places;
}

export function showPictures(canvas, { sheet, columns, neighbors, kept }) {
  const plot = canvas.parentElement;
  const picture = element("div");
  picture.style.cssText = `width:${SIZE}px; height:${SIZE}px; background:url("${sheet}") 0 0 / ${columns * SIZE}px`;
  const name = element("span");
  const card = element("div", { className: "plot-picture", hidden: true }, picture, name);
  const lines = svg("svg", { class: "plot-neighbors" });
  const count = element("p", { className: "plot-count page-only", role: "status" }, "Tap a point, or use the arrow keys, to see its true neighbors.");
  count.style.top = `${canvas.offsetTop + canvas.offsetHeight}px`;
  for (const old of plot.querySelectorAll(".plot-picture, .plot-neighbors, .plot-count")) old.remove(); // a change of theme draws the plot again
  canvas.append(lines, card);
  plot.append(count);

  function show(row = canvas.chosenRow) {
    const places = placesIn(canvas);
    canvas.chosenRow = row;
    lines.replaceChildren();
    card.hidden = !places[row];
    if (card.hidden) return;
    const [x, y] = places[row].at;
    const ends = neighbors[row].filter((other) => places[other]).map((other) => places[other].at);
    lines.append(svg("path", { d: ends.map((end) => outline([[x, y], end])).join("") }), ...ends.map(([cx, cy]) => svg("circle", { cx, cy, r: 4 })));
    count.textContent = `Of this ${places[row].name}'s ${neighbors[row].length} true neighbors, the map keeps ${kept[plot.querySelector("input")?.value ?? 0][row]} among its nearest.`;

    picture.style.backgroundPosition = `${-(row % columns) * SIZE}px ${-Math.floor(row / columns) * SIZE}px`;
    name.textContent = places[row].name;
    card.dataset.row = row;
    const left = Math.min(x - card.offsetWidth / 2, canvas.clientWidth - card.offsetWidth);
    const heights = [y, ...ends.map((end) => end[1])];
    const [above, below] = [Math.min(...heights) - GAP - card.offsetHeight, Math.max(...heights) + GAP];
    card.style.translate = `${Math.max(left, 0)}px ${above >= 0 ? above : Math.min(below, canvas.clientHeight - card.offsetHeight)}px`;
  }
  for (const event of ["plotly_hover", "plotly_click"]) canvas.on(event, ({ points }) => show(points[0].customdata));
  for (const event of ["plotly_afterplot", "plotly_animated"]) canvas.on(event, () => show());
  // After a tap, a mouse that rests elsewhere also counts as leaving. The picture must stay.
  let byMouse = false;
  canvas.onpointerdown = canvas.onpointermove = ({ pointerType }) => (byMouse = pointerType === "mouse");
  canvas.on("plotly_unhover", () => (card.hidden ||= byMouse));
  canvas.tabIndex = 0;
  canvas.onkeydown = (event) => {
    if (!KEYS[event.key]) return;
    event.preventDefault();
    show(((canvas.chosenRow ?? -1) + KEYS[event.key] + neighbors.length) % neighbors.length);
  };
  show();
}
