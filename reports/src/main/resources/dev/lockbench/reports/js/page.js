// What every page needs. Text from a run enters the document only through text() or attr().

const PAPER_WIDTH = 1000;

/**
 * Reverses Embedded.pack.
 * @param {Box} holder
 * @returns {Promise<any>}
 */
async function unpack(holder) {
  const bytes = Uint8Array.from(atob(holder.text()), (char) => char.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  // A token may be too large for a JavaScript number, so it stays as it was written.
  /** @type {(key: string, value: unknown, context?: {source: string}) => unknown} */
  const revive = (key, value, context) =>
    key === "token" && value !== null ? (context?.source ?? value) : value;
  return JSON.parse(await new Response(json).text(), revive);
}

/**
 * Appends an element.
 * @param {Box} parent
 * @param {string} selector a tag and its classes, such as "p.aside"
 * @param {Record<string, string | number>} [attributes] with the content as "text"
 * @returns {Box}
 */
function add(parent, selector, attributes = {}) {
  const [tag, ...classes] = selector.split(".");
  const child = parent.append(tag).attr("class", classes.join(" ").trim() || null);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "text") child.text(value);
    else child.attr(name, value);
  }
  return child;
}

/**
 * Draws when a box first has a width and whenever that changes.
 * @param {Box} box
 * @param {(width: number) => void} draw
 */
function drawToFit(box, draw) {
  let drawn = 0;
  const redraw = (width = box.node().clientWidth) => {
    if (width && width !== drawn) draw((drawn = width));
  };
  redraw();
  new ResizeObserver(() => requestAnimationFrame(() => redraw())).observe(box.node());
  // Panes that were never opened are printed too.
  addEventListener("beforeprint", () => redraw(drawn || PAPER_WIDTH));
}

/** @param {number} micros */
function duration(micros) {
  const digits = d3.format(",.3~r");
  if (micros < 999.5) return `${digits(micros)}\u00a0µs`;
  return micros < 999500 ? `${digits(micros / 1e3)}\u00a0ms` : `${digits(micros / 1e6)}\u00a0s`;
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${d3.format(",")(count)} ${noun}${count === 1 ? "" : "s"}`;
}
