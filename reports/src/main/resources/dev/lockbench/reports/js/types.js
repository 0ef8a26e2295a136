// The shapes of the data that Java packs into a page. For the type checker; no page includes it.

/**
 * Times are microseconds from the start of the trial.
 * @typedef {{client: string, start: number, end: number, name: string, result: string}} Call
 * @typedef {{client: string, node: string, sent: number, applied: ?number, answered: ?number,
 *   text: string, reply: string}} Command
 * @typedef {{client: string, start: number, deadline: number, givenUp: ?number,
 *   token: ?(number | string)}} Held
 * @typedef {{lane: string, fault: string, start: number, end: number, text: string}} FaultSpan
 * @typedef {{start: number, end: number, clients: string[]}} Violation
 * @typedef {{clients: string[], nodes: string[], calls: Call[], commands: Command[], holds: Held[],
 *   faults: FaultSpan[], violation: Violation, scripts: Record<string, string>}} Timeline
 */

/**
 * @typedef {{fault: string, property: string, verdict: string, trials: number,
 *   counterexample: ?string, counterexamples: string[], emulated: boolean, note: string}} Cell
 * @typedef {{cell: Cell, mark: string, sign: string}} Marked
 * @typedef {{boundaries: number, core: number, coreTried: number, pairs: number,
 *   pairsTried: number, trials: number}} Coverage
 * @typedef {{id: number, name: string, topology: string, title: string, grade: string,
 *   unsafe: boolean, coverage: ?Coverage, cells: Marked[]}} Strategy
 * @typedef {{label: string, meaning: string, symptom: string}} Term
 */

/**
 * @typedef {{count: number, p99Micros: number,
 *   curve: {percentile: number, micros: number}[]}} Latency
 * @typedef {{strategy: string, topology: string}} AboutStrategy
 * @typedef {AboutStrategy & {workload: string, ceiling: boolean, outcome: string,
 *   measurement: ?Record<string, Latency>}} BenchResult
 * @typedef {AboutStrategy & {workload: string, p99TargetMicros: number,
 *   steps: {offeredPerSecond: number, latency: Latency, calls: {overlaps: number}}[]}} LoadSweep
 * @typedef {{leaseMillis: number, overrunShare: number, crashBlockMillis: ?number}} LeaseStep
 * @typedef {AboutStrategy & {overrunTarget: number, steps: LeaseStep[]}} LeaseSweep
 * @typedef {{strategies: Strategy[], faults: Term[], properties: Term[], bench: {
 *   results: BenchResult[], loadSweeps: LoadSweep[], leaseSweeps: LeaseSweep[]}}} Run
 */

/** @typedef {import("d3").Selection<any, any, any, any>} Box */
