// Commands come within a millisecond of each other and leases last a thousand times longer, so
// no linear axis shows both. These axes keep the order exact and give each moment room.

/** A wait longer than this is part of the story, and not just the machine at work. */
const SLOW_MICROS = 100_000;

/** Such as a read or a write of the guarded counter. @param {Call} call */
function isInstant(call) {
  return call.start === call.end && call.result !== "";
}

/** @param {Held} hold */
function promiseEnd(hold) {
  return Math.max(hold.start, Math.min(hold.deadline, hold.givenUp ?? Infinity));
}

/**
 * The moments that the story turns on, and all moments. A lease that outlasts both is left out.
 * @param {Timeline} timeline
 */
function moments({ calls, commands, holds, faults, violation }) {
  const spans = violation.clients.length ? [...faults, violation] : faults;
  const turns = [
    ...[...spans, ...calls.filter(isInstant)].flatMap((span) => [span.start, span.end]),
    ...holds.flatMap((hold) => [hold.start, hold.givenUp ?? hold.start]),
  ];
  const others = [
    ...calls.flatMap((call) => [call.start, call.end]),
    ...commands.flatMap(({ sent, applied, answered }) => [sent, applied ?? sent, answered ?? sent]),
  ];
  const [first = 0, last = 1] = d3.extent([...turns, ...others]);
  turns.push(first, last, ...holds.map(promiseEnd).filter((time) => time <= last));
  return { turns: d3.sort(new Set(turns)), all: d3.sort(new Set([...turns, ...others])), last };
}

/**
 * Fits a trial into a width. Each stretch between two turns gets room that grows only slowly with
 * its length and with how much happens in it, so that a polling waiter crowds nothing out.
 * @param {Timeline} timeline @param {number} left @param {number} right
 */
function warpedAxis(timeline, left, right) {
  const { turns, all } = moments(timeline);
  const { calls, holds, violation } = timeline;
  const magnitude = (/** @type {number} */ micros) => Math.log10(1 + micros / 1000);
  const steps = d3.pairs(turns).flatMap(([from, to]) => {
    const inside = all.filter((time) => from <= time && time <= to);
    const weights = d3.pairs(inside, (a, b) => 1 + 3 * magnitude(b - a));
    const violated = violation.start <= from && to <= violation.end;
    const labelled = [...holds, ...calls.filter(isInstant)].some((one) => one.start === from);
    const room =
      Math.sqrt(weights.length) + magnitude(to - from) + (labelled ? 1 : 0) + (violated ? 1.5 : 0);
    return weights.map((weight) => (room * weight) / d3.sum(weights));
  });
  const stretch = d3.scaleLinear([0, d3.sum(steps)], [left, right]);
  return d3.scaleLinear(all, [0, ...d3.cumsum(steps)].map(stretch)).clamp(true);
}

/**
 * Makes a history as wide as it must be for each call's bar to hold its label.
 * @param {Timeline} timeline @param {number} left @param {(call: Call) => number} widthOf
 */
function roomyAxis(timeline, left, widthOf) {
  const { all } = moments(timeline);
  const ending = d3.group(timeline.calls, (call) => call.end);
  /** @type {Map<number, number>} */
  const positions = new Map();
  let x = left;
  for (const time of all) {
    for (const call of ending.get(time) ?? []) {
      x = Math.max(x, (positions.get(call.start) ?? x) + widthOf(call));
    }
    positions.set(time, x);
    x += timeline.holds.some((hold) => hold.start === time) ? 110 : 10;
  }
  return d3.scaleLinear(all, positions.values()).clamp(true);
}
