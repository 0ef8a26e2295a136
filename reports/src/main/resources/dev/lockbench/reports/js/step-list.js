// Draws steps downwards, beside a thin lane for each client and node.

/** @param {Box} parent @param {Timeline} timeline @param {string} symptom */
function drawSteps(parent, timeline, symptom) {
  const lanes = [...timeline.clients, ...timeline.nodes];
  const list = add(parent, "div.steps", { role: "list" }).style("--lanes", lanes.length);
  const head = add(list, "div.step.head", { "aria-hidden": "true" });
  add(head, "span.when", { text: "ms" });
  const names = add(head, "span.lanes");
  for (const lane of lanes) add(names, lane.length > 2 ? "b.upright" : "b", { text: lane });

  let previous = Infinity;
  for (const step of stepsOf(timeline, symptom)) {
    if (step.time - previous > SLOW_MICROS) {
      const text = `${duration(step.time - previous)} later`;
      drawStep(add(list, "div"), timeline, { time: step.time - 1, kind: "gap", lane: "", text });
    }
    drawStep(add(list, "div"), timeline, step);
    previous = (step.folded?.at(-1) ?? step).time;
  }
}

/** @param {Box} slot @param {Timeline} timeline @param {Step} step */
function drawStep(slot, timeline, step) {
  const { time, kind, lane, text, reply, nodes = [], folded } = step;
  const row = add(slot, `div.step.${kind}`, { role: "listitem" });
  add(row, "span.when", { text: kind === "gap" ? "⋮" : d3.format(",.1f")(time / 1000) });
  drawLanes(add(row, "span.lanes", { "aria-hidden": "true" }), timeline, step);
  const words = add(row, "span.what");
  if (folded) {
    add(words, "button.link", { text: `Show ${counted(folded.length, "repeat")}` }).on(
      "click",
      () => {
        slot.text("").attr("tabindex", -1).node().focus();
        for (const repeat of folded) drawStep(slot, timeline, repeat);
      },
    );
    return;
  }
  if (lane) add(words, "b.who", { text: `${lane} ` });
  add(words, kind === "command" ? "code" : "span", { text });
  if (reply) add(words, "code.reply", { text: ` → ${reply}` });
  if (lane && nodes.length && timeline.nodes.length > 1)
    add(words, "small", { text: ` on ${nodes.join(", ")}` });
}

/** @param {Box} cell @param {Timeline} timeline @param {Step} step */
function drawLanes(cell, { clients, nodes, holds, faults }, step) {
  const lanes = [...clients, ...nodes];
  const now = (/** @type {number} */ start, /** @type {number} */ end) =>
    start <= step.time && step.time < end;
  for (const lane of lanes) {
    add(cell, "i")
      .classed(
        "holding",
        holds.some((one) => one.client === lane && now(one.start, promiseEnd(one))),
      )
      .classed(
        "struck",
        faults.some((one) => one.lane === lane && now(one.start, one.end)),
      )
      .classed("acts", !step.folded && (step.lane === lane || (step.nodes ?? []).includes(lane)));
  }
  if (step.nodes && step.kind === "command") {
    add(cell, "u")
      .style("--from", lanes.indexOf(step.lane))
      .style("--to", d3.max(step.nodes, (node) => lanes.indexOf(node)) ?? 0);
  }
}
