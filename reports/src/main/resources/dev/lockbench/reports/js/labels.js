// Text in drawings, which SVG neither wraps nor keeps apart.

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @param {string} text @param {boolean} [bold] */
function textWidth(text, bold = false) {
  ruler.font = `${bold ? 600 : 400} 12px system-ui, sans-serif`;
  return ruler.measureText(text).width;
}

/** @param {string} text @param {number} room @param {boolean} [bold] */
function shorten(text, room, bold = false) {
  let shown = text.length > 200 ? `${text.slice(0, 200)}…` : text;
  while (shown.length > 1 && textWidth(shown, bold) > room) shown = `${shown.slice(0, -2)}…`;
  return shown;
}

/** Labels that stay between two edges. The first to ask for a place keeps it. */
class Labels {
  /** @param {Box} layer @param {number} left @param {number} right */
  constructor(layer, left, right) {
    this.layer = layer;
    this.left = left;
    this.right = right;
    /** @type {{from: number, to: number, y: number}[]} */
    this.taken = [];
  }

  /**
   * Puts a label at x, or nudged aside by up to half its width; leaves it out if there is no room.
   * @param {string} style a class; "key" in it makes the text bold
   * @param {string} text
   * @param {number} x its middle
   * @param {number[]} rows the heights to try
   */
  place(style, text, x, rows) {
    const bold = style.includes("key");
    const shown = shorten(text, this.right - this.left, bold);
    const width = textWidth(shown, bold);
    for (const y of rows) {
      for (const nudge of style === "tick"
        ? [0]
        : bold
          ? [0, -0.25, 0.25, -0.5, 0.5]
          : [0, -0.2, 0.2]) {
        const from = Math.max(this.left, Math.min(this.right - width, x + (nudge - 0.5) * width));
        const to = from + width;
        if (this.taken.every((o) => Math.abs(o.y - y) > 12 || to + 8 < o.from || o.to + 8 < from)) {
          this.taken.push({ from, to, y });
          add(this.layer, `text.label.${style}`, { x: from, y, text: shown });
          return true;
        }
      }
    }
    return false;
  }
}
