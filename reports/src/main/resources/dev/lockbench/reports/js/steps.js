// A trial as a list of steps in the order in which they took effect.

/**
 * @typedef {object} Step
 * @property {number} time
 * @property {string} kind call, command, hold, lease, fault or violation
 * @property {string} lane
 * @property {string} text
 * @property {string[]} [nodes] where a command went
 * @property {string} [reply]
 * @property {Step[]} [folded] the repeats that this step stands for
 */

/** @param {Command} command @returns {Step[]} */
function commandSteps({ client: lane, node, sent, applied, answered, text, reply }) {
  const kind = "command";
  if (applied === null) {
    const fate = `does not reach ${node}${reply ? `; the client is told ${reply}` : ""}`;
    return [{ time: sent, kind, lane, text, reply: fate }];
  }
  const heard = answered === null ? `${reply} (reply not delivered)`.trim() : reply;
  /** @type {Step[]} */
  const steps = [{ time: applied, kind, lane, text, nodes: [node], reply: heard }];
  const verb = text.split(" ")[0];
  if (applied - sent > SLOW_MICROS) {
    const late = `sends ${verb}, which takes ${duration(applied - sent)} to reach ${node}`;
    steps.push({ time: sent, kind: "call", lane, text: late });
  }
  if (answered !== null && answered - applied > SLOW_MICROS) {
    const late = `gets the reply to ${verb} after ${duration(answered - applied)}`;
    steps.push({ time: answered, kind: "call", lane, text: late });
  }
  return steps;
}

/** @param {Held} hold @param {number} last the end of the trial @returns {Step[]} */
function holdSteps({ client: lane, start, deadline, givenUp, token }, last) {
  const lease = deadline > start ? `for ${duration(deadline - start)}` : "but its lease is over";
  const text = `holds the lock ${lease}${token === null ? "" : `, with token ${token}`}`;
  const lapses = start < deadline && deadline < (givenUp ?? last + 1);
  return [
    { time: start, kind: "hold", lane, text },
    ...(lapses
      ? [{ time: deadline, kind: "lease", lane, text: "comes to the end of its lease" }]
      : []),
  ];
}

/** @param {Call} call @param {Timeline} timeline @returns {Step[]} */
function callSteps(call, { commands, holds }) {
  const { client: lane, start, end } = call;
  const sends = commands.some((one) => one.client === lane && start <= one.sent && one.sent <= end);
  const grants = holds.some((hold) => hold.client === lane && hold.start === end);
  const apart = sends || grants || end - start > SLOW_MICROS;
  return [
    ...(apart ? [{ time: start, kind: "call", lane, text: `calls ${call.name}` }] : []),
    ...(grants ? [] : [{ time: end, kind: "call", lane, text: callText(call) }]),
  ];
}

/** @param {Timeline} timeline @param {string} symptom @returns {Step[]} */
function stepsOf(timeline, symptom) {
  const { calls, commands, holds, faults, violation } = timeline;
  const { last } = moments(timeline);
  const steps = [
    ...calls.flatMap((call) => callSteps(call, timeline)),
    ...commands.flatMap(commandSteps),
    ...holds.flatMap((hold) => holdSteps(hold, last)),
    ...faults.flatMap(({ lane, start, end, fault, text }) => [
      { time: start, kind: "fault", lane, text: `▲ ${fault}: ${text}` },
      ...(start < end && end < last
        ? [{ time: end, kind: "fault", lane, text: `${fault} ends` }]
        : []),
    ]),
    { time: violation.start, kind: "violation", lane: "", text: `✕ ${symptom}` },
  ];
  return foldRepeats(mergeNodes(d3.sort(steps, (step) => step.time)));
}

/** One command with one reply from several nodes is one step. @param {Step[]} steps */
function mergeNodes(steps) {
  /** @type {Step[]} */
  const merged = [];
  for (const step of steps) {
    const { lane, text, reply, nodes } = merged.at(-1) ?? {};
    const same = lane === step.lane && text === step.text && reply === step.reply;
    if (same && nodes && step.nodes && !nodes.includes(step.nodes[0])) nodes.push(step.nodes[0]);
    else merged.push(step);
  }
  return merged;
}

/** Folds each long run of steps that only repeat recent ones, as in polling. @param {Step[]} steps */
function foldRepeats(steps) {
  const shape = (/** @type {Step} */ { lane, text, reply = "" }) =>
    `${lane} ${text} ${reply}`.replace(/[0-9a-f-]*\d[0-9a-f-]+/g, "#");
  const shapes = steps.map(shape);
  /** @type {Step[]} */
  const shown = [];
  /** @type {Step[]} */
  let run = [];
  const endRun = () => {
    const text = `repeats itself: ${counted(run.length, "more step")}`;
    shown.push(...(run.length < 6 ? run : [{ ...run[0], kind: "fold", text, folded: run }]));
    run = [];
  };
  steps.forEach((step, i) => {
    const routine = step.kind === "call" || step.kind === "command";
    if (routine && shapes.slice(Math.max(0, i - 12), i).includes(shapes[i])) {
      run.push(step);
    } else {
      endRun();
      shown.push(step);
    }
  });
  endRun();
  return shown;
}
