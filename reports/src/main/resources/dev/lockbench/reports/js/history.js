// Starts the page of one history: each call is a bar from its invocation to its return.

/** With more lanes than this, those at fault go to the top. */
const LANES_IN_VIEW = 12;

/** @param {Timeline} timeline */
function startHistory(timeline) {
  const { calls, holds, violation } = timeline;
  if (calls.length) drawHistory(d3.select("#history"), timeline);
  const key = "A bar runs from a call to its return, and takes effect at some moment in between.";
  const held = holds.length ? " A solid bar is a hold inside its lease." : "";
  add(d3.select("#history"), "p.aside", { text: `${key}${held} Only the order is to scale.` });
  const details = add(d3.select("#history"), "details");
  add(details, "summary", { text: `${counted(calls.length, "call")} as a list` });
  const list = add(details, "ol.calls");
  for (const call of d3.sort(calls, (one) => one.start)) {
    const item = add(list, "li", { text: `${call.client}: ${callText(call)}` });
    if (isGuilty(call, violation)) add(item, "b", { text: " ✕" });
  }
  document.body.dataset.ready = "";
}

/** @param {Call} call @param {Violation} violation */
function isGuilty(call, { clients, start, end }) {
  return clients.includes(call.client) && call.start <= end && start <= call.end;
}

/** @param {Box} parent @param {Timeline} timeline */
function drawHistory(parent, timeline) {
  const frame = add(parent, "div.history");
  const names = add(frame, "div.names");
  const scroller = add(frame, "div.scroll", { tabindex: 0, role: "img", "aria-label": "Timeline" });
  const label = (/** @type {Call} */ call) => shorten(callText(call), 260, true);
  const x = roomyAxis(timeline, 4, (call) => textWidth(label(call), true) + 14);
  const atFault = (/** @type {string} */ client) => timeline.violation.clients.includes(client);
  const many = timeline.clients.length > LANES_IN_VIEW;
  const clients = many ? d3.sort(timeline.clients, (client) => !atFault(client)) : timeline.clients;
  const picture = new Picture(scroller, { ...timeline, clients }, x, 36);
  for (const [text, y] of picture.lanes) add(names, "b", { text }).style("top", `${y - 9}px`);
  picture.drawViolation("Goes wrong here");
  picture.drawFaults();
  picture.drawHolds(24);
  for (const call of timeline.calls) {
    const style = isGuilty(call, timeline.violation) ? "operation.guilty" : "operation";
    picture.bar(style, call.client, call.start, call.end, 24, [callText(call), label(call)]);
    if (call.start === call.end) {
      const middle = x(call.start) - textWidth(label(call), true) / 2 - 5;
      picture.labels.place("key", label(call), middle, [picture.y(call.client) + 4]);
    }
  }
  scroller.on("scroll", () => keepLabelsInView(scroller));
  if (timeline.violation.clients.length) {
    scroller.node().scrollLeft = x(timeline.violation.end) + 60 - scroller.node().clientWidth;
  }
}

/** Slides the label of a long bar along it. @param {Box} scroller */
function keepLabelsInView(scroller) {
  const edge = scroller.node().scrollLeft + 6;
  scroller.selectAll("text.inside").attr("x", (range) => {
    const [first, last] = /** @type {[number, number]} */ (range);
    return Math.max(first, Math.min(last, edge));
  });
}

unpack(d3.select("#data")).then(startHistory);
