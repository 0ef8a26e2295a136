// The dialog behind a square of the matrix. Its address is #evidence/STRATEGY/FAULT[/PROPERTY],
// so a finding can be linked to.

/** @param {Run} run */
function enableEvidence(run) {
  const dialog = d3.select("#evidence");
  const element = /** @type {HTMLDialogElement} */ (dialog.node());
  const follow = () => {
    const [route, id, label, property] = location.hash.split("/");
    const strategy = run.strategies.find((one) => String(one.id) === id);
    const fault = run.faults.find((one) => one.label === label);
    if (route !== "#evidence" || !strategy || !fault) return element.close();
    showEvidence(dialog.text(""), run, strategy, fault, property);
    if (element.open) element.querySelector("button")?.focus();
    else element.showModal();
    element.scrollTop = 0;
  };
  addEventListener("hashchange", follow);
  dialog.on("click", (event) => event.target === element && element.close());
  dialog.on("close", () => {
    if (!element.open && location.hash.startsWith("#evidence")) history.replaceState(null, "", "#");
  });
  follow();
}

/**
 * @param {Box} dialog @param {Run} run @param {Strategy} strategy @param {Term} fault
 * @param {string | undefined} property the violation to draw; the gravest if none is named
 */
function showEvidence(dialog, run, strategy, fault, property) {
  const head = add(dialog, "div.dialog-head");
  const title = add(head, "div");
  const under = fault.label === "none" ? "with no fault" : `under ${fault.label}`;
  add(title, "h2", { id: "evidence-title", text: `${strategy.title} ${under}` });
  add(title, "p.aside", { text: `${fault.meaning[0].toUpperCase()}${fault.meaning.slice(1)}.` });
  add(head, "button", { text: "Close" }).on("click", () => dialog.node().close());

  const body = add(dialog, "div.dialog-body");
  const cells = strategy.cells.filter(({ cell }) => cell.fault === fault.label);
  const violated = cells.filter(({ cell }) => cell.counterexample);
  const chosen = violated.find(({ cell }) => cell.property === property) ?? violated[0];
  const terms = d3.index(run.properties, (term) => term.label);
  const link = (/** @type {Cell} */ cell) =>
    `#evidence/${strategy.id}/${cell.fault}/${cell.property}`;
  if (chosen) {
    const tabs = add(body, "div.switch");
    for (const one of violated) {
      const text = `${one.sign} ${terms.get(one.cell.property)?.symptom}`;
      add(tabs, "a", { href: link(one.cell), text, "aria-current": String(one === chosen) });
    }
    showWays(body, chosen.cell, terms.get(chosen.cell.property)?.symptom ?? "");
  }
  add(body, "h3", { text: cells.length ? "Each property" : "This run did not try this fault." });
  const rows = add(add(body, "table.properties"), "tbody");
  for (const { cell, mark, sign } of cells) {
    const row = add(rows, `tr.${mark}`);
    add(add(row, "td"), `span.mark.${mark}`, { text: sign, "aria-hidden": "true" });
    const name = add(row, "th", { scope: "row", text: cell.property });
    add(name, "small", { text: terms.get(cell.property)?.meaning ?? "" });
    const found = add(row, "td");
    const trials = cell.trials ? ` (${counted(cell.trials, "trial")})` : "";
    const text = `${cell.verdict}${trials}${cell.emulated ? ", fault imitated" : ""}`;
    add(
      found,
      cell.counterexample ? "a" : "span",
      cell.counterexample ? { text, href: link(cell) } : { text },
    );
    add(found, "small", { text: cell.note });
  }
  if (strategy.coverage) add(body, "p.aside", { text: coverageText(strategy, strategy.coverage) });
}

/** A cell's counterexamples, one at a time. @param {Box} body @param {Cell} cell @param {string} symptom */
function showWays(body, cell, symptom) {
  const paths = [...new Set([cell.counterexample ?? "", ...cell.counterexamples])];
  const ways = add(body, "div.switch.small");
  const place = add(body, "div");
  const show = (/** @type {number} */ way) => {
    ways.selectAll("button").attr("aria-pressed", (_, i) => i === way);
    const box = add(place.text(""), "div");
    add(box, "p.sentence", { text: cell.note });
    showCounterexample(box, paths[way], symptom, true);
  };
  if (paths.length > 1) {
    paths.forEach((_, way) =>
      add(ways, "button", { text: `Way ${way + 1}` }).on("click", () => show(way)),
    );
  }
  show(0);
}

/** @param {Strategy} strategy @param {Coverage} coverage */
function coverageText({ topology }, { trials, boundaries, core, coreTried, pairs, pairsTried }) {
  return (
    `Over all faults, on the ${topology} topology: ${counted(trials, "trial")} aimed at ` +
    `${counted(boundaries, "command")}, covering ${coreTried} of ${counted(core, "core schedule")} ` +
    `and ${pairsTried} of ${counted(pairs, "further pair")} of faults.`
  );
}
