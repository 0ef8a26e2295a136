// One counterexample: the sentence, the picture, every step, and how to run it again.

/**
 * @param {Box} box
 * @param {string} path of the counterexample in the run folder
 * @param {string} symptom
 * @param {boolean} expanded whether the steps show at once
 */
async function showCounterexample(box, path, symptom, expanded) {
  const holder = d3.selectAll("script[data-path]").filter(function () {
    return d3.select(this).attr("data-path") === path;
  });
  if (holder.empty()) return;
  if (holder.text()) {
    /** @type {{sentence: string, timeline: Timeline}} */
    const { sentence, timeline } = await unpack(holder);
    add(box.text(""), "p.sentence", { text: sentence });
    drawTrial(box, timeline, symptom, sentence);
    drawPictureKey(box);
    drawReplay(box, holder.attr("data-replay"));
    const details = add(box, "details").property("open", expanded);
    add(details, "summary", { text: "Every command and its reply" });
    if (expanded) drawCommands(details, timeline, symptom);
    else details.on("toggle", () => drawCommands(details.on("toggle", null), timeline, symptom));
  } else {
    add(box, "p.notice", { text: "To keep the page small, this timeline is only in its file." });
    drawReplay(box, holder.attr("data-replay"));
  }
}

/** @param {Box} box @param {Timeline} timeline @param {string} symptom */
function drawCommands(box, timeline, symptom) {
  drawSteps(box, timeline, symptom);
  for (const [name, source] of Object.entries(timeline.scripts)) {
    add(box, "h3.script", { text: name });
    add(box, "pre", { text: source });
  }
}

/** Explains those shapes that the picture has. @param {Box} box */
function drawPictureKey(box) {
  const key = add(box, "ul.key.inline.swatches");
  for (const [shape, meaning] of [
    ["rect.call", "a call"],
    ["rect.hold", "holds the lock, inside its lease"],
    ["line.unused", "rest of the lease"],
    ["rect.lapsed", "lease over"],
    ["circle.command", "a command"],
    ["text.lost", "not delivered"],
  ]) {
    if (box.select(shape).empty()) continue;
    const item = add(key, "li");
    add(item, `i.${shape.split(".")[1]}`);
    add(item, "span", { text: meaning });
  }
  add(key, "li", { text: "The order is exact; time is not to scale." });
}

/** @param {Box} box @param {string} command */
function drawReplay(box, command) {
  const line = add(box, "p.replay");
  add(line, "span", { text: "Run it again:" });
  add(line, "code", { text: command });
}
