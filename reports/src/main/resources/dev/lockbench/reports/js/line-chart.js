// A line for each strategy, told apart by dashes, symbols and a name at its end as well as colour.

/**
 * @typedef {{strategy: Strategy, name: string, look: number, points: [number, number][]}} Series
 * @typedef {object} Axis
 * @property {string} [title]
 * @property {(value: number) => string} format
 * @property {boolean} [zero] whether its logarithmic scale starts with a place for zero
 * @property {number[]} [ticks]
 * @typedef {{x: Axis, y: Axis, target?: number}} Frame
 */

/** More lines than this cannot be followed; the others are a click away. */
const LINES_AT_FIRST = 7;
const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "none"];

/** @param {Box} figure @param {Series[]} all safest first @param {Frame} frame */
function lineChart(figure, all, frame) {
  const drawable = (/** @type {number} */ value, /** @type {Axis} */ axis) =>
    Number.isFinite(value) && (axis.zero || value > 0);
  const series = all
    .map((one) => ({
      ...one,
      points: one.points.filter(([x, y]) => drawable(x, frame.x) && drawable(y, frame.y)),
    }))
    .filter((one) => one.points.length);
  if (!series.length) return void figure.remove();

  const shown = new Set(series.slice(0, LINES_AT_FIRST));
  const box = add(figure, "div.drawing", { role: "img", "aria-label": figure.text() });
  let width = 0;
  const draw = () => drawLines(box.text(""), [...shown], frame, width);
  const legend = add(figure, "div.legend");
  for (const one of series) {
    const label = add(legend, "label");
    add(label, "input", { type: "checkbox" })
      .property("checked", shown.has(one))
      .on("change", () => {
        if (!shown.delete(one)) shown.add(one);
        draw();
      });
    const sample = add(label, "svg", { width: 34, height: 14, "aria-hidden": "true" });
    drawLine(
      sample,
      one,
      [
        [0, 7],
        [34, 7],
      ],
      [[17, 7]],
    );
    add(label, "span", {
      text: one.strategy.unsafe ? `${one.name} (${one.strategy.grade})` : one.name,
    });
  }
  drawToFit(box, (fitted) => {
    width = fitted;
    draw();
  });
}

/** @param {Box} box @param {Series[]} series @param {Frame} frame @param {number} width */
function drawLines(box, series, frame, width) {
  const height = 320;
  const names =
    width < 640 ? 0 : Math.min(190, d3.max(series, (one) => textWidth(one.name, true)) ?? 0);
  const [left, right, top, bottom] = [56, width - names - 28, 10, height - 44];
  const points = series.flatMap((one) => one.points);
  const x = scaleOf(
    frame.x,
    points.map(([value]) => value),
    [left, right],
  );
  const y = scaleOf(
    frame.y,
    [...points.map(([, value]) => value), frame.target ?? NaN],
    [bottom, top],
  );
  const svg = add(box, "svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  if (!points.length) return;

  const labels = new Labels(svg, 0, width);
  for (const tick of ticksOf(frame.x, x).reverse()) {
    if (!labels.place("tick", frame.x.format(tick), x(tick), [bottom + 18])) continue;
    add(svg, "line.grid", { x1: x(tick), x2: x(tick), y1: top, y2: bottom });
  }
  labels.place("tick", frame.x.title ?? "", (left + right) / 2, [bottom + 38]);
  for (const tick of ticksOf(frame.y, y)) {
    add(svg, "line.grid", { x1: left, x2: right, y1: y(tick), y2: y(tick) });
    add(svg, "text.tick", {
      x: left - 8,
      y: y(tick) + 4,
      "text-anchor": "end",
      text: frame.y.format(tick),
    });
  }
  if (frame.target !== undefined) {
    add(svg, "line.target", { x1: left, x2: right, y1: y(frame.target), y2: y(frame.target) });
    labels.place("key", `target ${frame.y.format(frame.target)}`, left + 60, [y(frame.target) - 6]);
  }
  let free = top;
  const endOf = (/** @type {Series} */ one) => one.points[one.points.length - 1];
  for (const one of d3.sort(series, (line) => y(endOf(line)[1]))) {
    const path = one.points.map(([a, b]) => /** @type {[number, number]} */ ([x(a), y(b)]));
    const every = Math.ceil(path.length / 12);
    const line = drawLine(
      svg,
      one,
      path,
      path.filter((_, i) => (path.length - 1 - i) % every === 0),
    );
    if (!names) continue;
    const [endX, endY] = path[path.length - 1];
    const at = Math.max(endY, free);
    free = at + 14;
    add(line, "line.leader", { x1: endX + 6, y1: endY, x2: right + 18, y2: at });
    add(line, "text.name", { x: right + 22, y: at + 4, text: shorten(one.name, names, true) });
  }
}

/** @param {Box} svg @param {Series} series @param {[number, number][]} path @param {number[][]} dots */
function drawLine(svg, { look, name }, path, dots) {
  const group = add(svg, "g.series").style("color", `var(--series-${look % 8})`);
  add(group, "title", { text: name });
  add(group, "path.line", {
    d: d3.line()(path) ?? "",
    "stroke-dasharray": DASHES[look % DASHES.length],
  });
  const symbol = d3.symbol(d3.symbolsFill[look % d3.symbolsFill.length], 44)() ?? "";
  for (const dot of dots) add(group, "path.dot", { d: symbol, transform: `translate(${dot})` });
  return group;
}

/** @param {Axis} axis @param {number[]} values @param {number[]} range */
function scaleOf(axis, values, range) {
  const [low = 1, high = 10] = d3.extent(axis.ticks ?? values);
  if (axis.zero) return d3.scaleSymlog([0, high], range).constant((axis.ticks?.[1] ?? 1) / 5);
  return d3.scaleLog(axis.ticks ? [low, high] : [low / 1.25, high * 1.25], range);
}

/** @param {Axis} axis @param {import("d3").ScaleContinuousNumeric<number, number>} scale */
function ticksOf(axis, scale) {
  if (axis.ticks) return [...axis.ticks];

  const [low, high] = scale.domain();
  const leading = high / low > 3000 ? /^1/ : high / low > 8 ? /^[125]/ : /./;
  return scale.ticks(10).filter((tick) => leading.test(tick.toExponential()));
}
