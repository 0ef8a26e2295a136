// The charts of the performance sections, and the switches between their panes.

/** @param {Run} run */
function drawPerformance(run) {
  enableSwitches();
  for (const figure of document.querySelectorAll("figure[data-curve]")) {
    drawPercentiles(d3.select(figure), run);
  }
  const { loadSweeps, leaseSweeps } = run.bench;
  const time = { format: duration };
  if (loadSweeps.length) {
    const points = (/** @type {LoadSweep} */ sweep) =>
      sweep.steps
        .filter((step) => !step.calls.overlaps)
        .map((step) => point(step.offeredPerSecond, step.latency.p99Micros));
    const several = new Set(loadSweeps.map((sweep) => sweep.workload)).size > 1;
    lineChart(
      d3.select("#load-chart"),
      seriesOf(run, loadSweeps, points, (sweep) => (several ? `, ${sweep.workload}` : "")),
      {
        x: { title: "Offered acquisitions a second", format: d3.format(",") },
        y: time,
        target: loadSweeps[0].p99TargetMicros,
      },
    );
  }
  if (leaseSweeps.length) {
    const by = (/** @type {(step: LeaseStep) => number} */ value) =>
      seriesOf(run, leaseSweeps, (sweep) =>
        sweep.steps.map((step) => point(step.leaseMillis * 1000, value(step))),
      );
    const x = { title: "Lease", format: duration };
    lineChart(
      d3.select("#overrun-chart"),
      by((step) => step.overrunShare),
      {
        x,
        y: { format: d3.format("~%"), zero: true, ticks: [0, 0.001, 0.01, 0.1, 1] },
        target: leaseSweeps[0].overrunTarget,
      },
    );
    lineChart(
      d3.select("#crash-chart"),
      by((step) => (step.crashBlockMillis ?? NaN) * 1000),
      { x, y: time },
    );
  }
}

/** @param {number} x @param {number} y @returns {[number, number]} */
function point(x, y) {
  return [x, y];
}

/** Plots percentile p at 100 / (100 - p), so that each further nine gets the same room. @param {Box} figure @param {Run} run */
function drawPercentiles(figure, run) {
  const field = figure.attr("data-curve");
  const results = run.bench.results.filter(
    (one) =>
      one.workload === figure.attr("data-workload") && one.outcome === "measured" && !one.ceiling,
  );
  const most = d3.max(results, (one) => one.measurement?.[field].count) ?? 1;
  const nines = Math.max(1, Math.min(4, Math.floor(Math.log10(most))));
  const edge = 10 ** (nines + 0.6);
  const points = (/** @type {BenchResult} */ one) =>
    (one.measurement?.[field].curve ?? [])
      .map(({ percentile, micros }) => point(100 / (100 - percentile), micros))
      .filter(([x]) => x <= 10 ** nines * 1.01 || x === Infinity)
      .map(([x, y]) => point(Math.min(x, edge), y));
  lineChart(figure, seriesOf(run, results, points), {
    x: {
      title: "Percentile",
      ticks: [1, 2, ...d3.range(1, nines + 1).map((nine) => 10 ** nine), edge],
      format: (x) => (x === edge ? "max" : x === 1 ? "min" : `p${d3.format("~f")(100 - 100 / x)}`),
    },
    y: { format: duration },
  });
}

/**
 * @template {AboutStrategy} T
 * @param {Run} run @param {T[]} items
 * @param {(item: T) => [number, number][]} points @param {(item: T) => string} [suffix]
 * @returns {Series[]} in the order of the first screen
 */
function seriesOf(run, items, points, suffix = () => "") {
  return run.strategies
    .flatMap((strategy) =>
      items
        .filter((item) => item.strategy === strategy.name && item.topology === strategy.topology)
        .map((item) => ({ strategy, name: strategy.title + suffix(item), points: points(item) })),
    )
    .map((series, look) => ({ ...series, look }));
}

/** Gives each [data-switch] a button for each pane that follows it. */
function enableSwitches() {
  for (const bar of document.querySelectorAll("[data-switch]")) {
    const panes = [...(bar.parentElement?.children ?? [])].filter((one) =>
      one.matches("[data-pane]"),
    );
    const choose = (/** @type {Element} */ chosen) => {
      for (const pane of panes) pane.classList.toggle("away", pane !== chosen);
      d3.select(bar)
        .selectAll("button")
        .attr("aria-pressed", (_, i) => panes[i] === chosen);
    };
    for (const pane of panes.length > 1 ? panes : []) {
      const text = pane.getAttribute("data-title") ?? "";
      add(d3.select(bar), "button", { text }).on("click", () => choose(pane));
    }
    choose(panes.find((pane) => pane.matches("[data-chosen]")) ?? panes[0]);
  }
}
