// A trial at a glance: a lane for each client and node, with holds, faults and the violation.

/** @param {Call} call */
function callText(call) {
  if (call.result.startsWith(call.name)) return call.result;
  return call.result ? `${call.name}: ${call.result}` : call.name;
}

/** @param {Command} command */
function verbOf(command) {
  return command.text.split(" ")[0];
}

class Picture {
  /**
   * @param {Box} box
   * @param {Timeline} timeline
   * @param {import("d3").ScaleLinear<number, number>} x
   * @param {number} pitch the height of a client's lane
   */
  constructor(box, timeline, x, pitch) {
    this.timeline = timeline;
    this.x = x;
    [this.left = 0, this.right = 0] = d3.extent(x.range());
    /** @type {Map<string, number>} */
    this.lanes = new Map();
    this.top = 24;
    this.bottom = this.top;
    const struck = new Set(timeline.faults.map((fault) => fault.lane));
    for (const lane of [...timeline.clients, ...timeline.nodes]) {
      const headroom = struck.has(lane) ? 22 : 0;
      this.lanes.set(lane, this.bottom + headroom + 18);
      this.bottom += headroom + (timeline.clients.includes(lane) ? pitch : 40);
    }
    const [width, height] = [this.right + 10, this.bottom + 28];
    this.svg = add(box, "svg.picture", { width, height, viewBox: `0 0 ${width} ${height}` });
    this.shapes = add(this.svg, "g");
    this.labels = new Labels(add(this.svg, "g"), this.left, width);
    for (const y of this.lanes.values()) this.line("lane", this.left, y, this.right, y);
  }

  /** @param {string} lane */
  y(lane) {
    return this.lanes.get(lane) ?? this.top;
  }

  /** @param {string} style @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
  line(style, x1, y1, x2, y2) {
    return add(this.shapes, `line.${style}`, { x1, y1, x2, y2 });
  }

  /**
   * A bar on a lane, with the first of the texts that fits inside it.
   * @param {string} style @param {string} lane @param {number} start @param {number} end
   * @param {number} height @param {string[]} texts the first is also its tooltip
   */
  bar(style, lane, start, end, height, texts) {
    const [x, y] = [this.x(start), this.y(lane)];
    const width = Math.max(3, this.x(end) - x);
    const bar = add(this.shapes, `rect.${style}`, { x, y: y - height / 2, width, height, rx: 3 });
    add(bar, "title", { text: texts[0] });
    const text = texts.find((one) => textWidth(one, true) + 10 <= width);
    if (text && height > 12 && style !== "fault") {
      add(this.labels.layer, `text.inside.${style}`, { x: x + 6, y: y + 4, text }).datum([
        x + 6,
        x + width - textWidth(text, true) - 4,
      ]);
    }
  }

  /** @param {string} symptom */
  drawViolation(symptom) {
    const { start, end, clients } = this.timeline.violation;
    if (!clients.length) return;
    const [x, width] = [this.x(start), Math.max(4, this.x(end) - this.x(start))];
    const y = this.top - 4;
    add(this.shapes, "rect.violation", { x, y, width, height: this.bottom - y, rx: 3 }).lower();
    this.labels.place("violation.key", `✕ ${symptom}`, x + width / 2, [y - 7]);
  }

  drawFaults() {
    for (const { lane, start, end, text, fault } of this.timeline.faults) {
      this.bar("fault", lane, start, end, 32, [text]);
      const middle = (this.x(start) + this.x(end)) / 2;
      const rows = [this.y(lane) - 22];
      if (!this.labels.place("fault.key", `▲ ${text || fault}`, middle, rows)) {
        this.labels.place("fault.key", `▲ ${fault}`, middle, rows);
      }
    }
  }

  /** @param {number} height */
  drawHolds(height) {
    const { holds } = this.timeline;
    for (const hold of holds) {
      const { client, start, deadline, givenUp, token } = hold;
      const later = holds.filter((other) => other.client === client && other.start > start);
      const next = d3.min(later, (other) => other.start) ?? Number.MAX_SAFE_INTEGER;
      const end = promiseEnd(hold);
      const stopped = Math.min(givenUp ?? next, next);
      if (end < deadline && this.x(Math.min(deadline, next)) > this.x(end)) {
        const y = this.y(client);
        this.line("unused", this.x(end), y, this.x(Math.min(deadline, next)), y);
      } else if (end >= deadline && this.x(stopped) > this.x(end)) {
        this.bar("lapsed", client, end, stopped, height, [
          "lease over, not released",
          "lease over",
        ]);
      }
      const tokens = token === null ? [] : [`${client} holds, token ${token}`];
      const texts = [...tokens, `${client} holds the lock`, `${client} holds`, client];
      if (deadline > start) this.bar("hold", client, start, end, height, texts);
    }
  }

  drawInstants() {
    for (const call of this.timeline.calls.filter(isInstant)) {
      const d = `M${this.x(call.start)},${this.y(call.client) + 6} l5,10 h-10 z`;
      add(add(this.shapes, "path.instant", { d }), "title", { text: callText(call) });
    }
  }

  drawCommands() {
    for (const { client, node, sent, applied, answered, text, reply } of this.timeline.commands) {
      const [from, to] = [this.y(client), this.y(node)];
      const x = this.x(applied ?? sent);
      this.line("wire", this.x(sent), from, x, applied === null ? to - 9 : to).lower();
      if (answered !== null) {
        const late = answered - (applied ?? sent) > SLOW_MICROS;
        this.line(late ? "wire.late" : "wire", x, to, this.x(answered), from).lower();
      }
      const dot =
        applied === null
          ? add(this.shapes, "text.lost", { x, y: to - 4, text: "✕" })
          : add(this.shapes, "circle.command", { cx: x, cy: to, r: 3.5 });
      add(dot, "title", { text: `${client}: ${text} → ${reply || "no reply"}` });
    }
  }

  /**
   * Names the calls and commands, those nearest to the violation first.
   * @param {string} sentence a command that it names as "A's DEL" stands out
   */
  drawNames(sentence) {
    const { calls, commands, violation } = this.timeline;
    const far = (/** @type {number} */ time) => Math.abs(this.x(time) - this.x(violation.start));
    for (const call of d3.sort(
      calls,
      (one) => !isInstant(one),
      (one) => far(one.end),
    )) {
      const [from, to] = [this.x(call.start), this.x(call.end)];
      // A label much wider than its bar would seem to belong to a neighbour.
      const whole = isInstant(call) || !call.result || textWidth(callText(call)) < to - from + 40;
      const text = shorten(whole ? callText(call) : call.result, Math.max(190, to - from));
      const y = this.y(call.client) + 29;
      if (isInstant(call)) this.labels.place("key", text, from, [y, y + 14]);
      else this.labels.place("call", text, (from + to) / 2, [y]);
    }
    const blamed = commands.filter((one) => sentence.includes(`${one.client}'s ${verbOf(one)} `));
    for (const one of d3.sort(
      commands,
      (c) => !blamed.includes(c),
      (c) => far(c.sent),
    )) {
      const [style, text] =
        one === blamed.at(-1)
          ? ["violation.key", `${one.client}'s ${verbOf(one)}`]
          : ["verb", verbOf(one)];
      this.labels.place(style, shorten(text, 130), this.x(one.applied ?? one.sent), [
        this.y(one.node) + 17,
      ]);
    }
  }

  drawTimes() {
    const { violation } = this.timeline;
    const y = this.bottom + 4;
    this.line("lane", this.left, y, this.right, y);
    const times = [violation.start, ...moments(this.timeline).turns];
    for (const [time] of d3.group(times, (one) => Math.round(one / 1000)).values()) {
      if (
        this.labels.place("tick", `${d3.format(",.0f")(time / 1000)} ms`, this.x(time), [y + 18])
      ) {
        this.line("tick", this.x(time), y, this.x(time), y + 5);
      }
    }
  }
}

/**
 * @param {Box} parent @param {Timeline} timeline
 * @param {string} symptom @param {string} sentence for those who cannot see the drawing
 */
function drawTrial(parent, timeline, symptom, sentence) {
  const box = add(parent, "div.drawing", { role: "img", "aria-label": sentence });
  drawToFit(box, (width) => {
    const name = (/** @type {string} */ lane) =>
      shorten(width > 600 && timeline.clients.includes(lane) ? `Client ${lane}` : lane, 90, true);
    const lanes = [...timeline.clients, ...timeline.nodes];
    const left = 10 + (d3.max(lanes, (lane) => textWidth(name(lane), true)) ?? 0);
    const picture = new Picture(box.text(""), timeline, warpedAxis(timeline, left, width - 10), 58);
    for (const lane of lanes) {
      add(picture.svg, "text.name", { x: 0, y: picture.y(lane) + 4, text: name(lane) });
    }
    picture.drawViolation(symptom);
    picture.drawFaults();
    for (const call of timeline.calls.filter((one) => !isInstant(one))) {
      picture.bar("call", call.client, call.start, call.end, 7, [callText(call)]);
    }
    picture.drawHolds(22);
    picture.drawInstants();
    picture.drawCommands();
    picture.drawNames(sentence);
    picture.drawTimes();
  });
}
