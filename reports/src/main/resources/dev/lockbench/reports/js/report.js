// Starts the report.

/** @param {Run} run */
async function startReport(run) {
  enableTables();
  enableEvidence(run);
  drawPerformance(run);
  for (const element of document.querySelectorAll("[data-featured]")) {
    const box = d3.select(element);
    await showCounterexample(box, box.attr("data-featured"), box.attr("data-symptom"), false);
  }
  document.body.dataset.ready = "";
}

unpack(d3.select("#data")).then(startReport);
