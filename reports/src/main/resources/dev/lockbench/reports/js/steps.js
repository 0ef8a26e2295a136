// A trial as a list of steps in the order in which they took effect.

/**
 * @typedef {object} Step
 * @property {number} time
 * @property {string} kind its style, such as "command" or "fault"
 * @property {string} lane
 * @property {string} text
 * @property {string[]} [nodes] where a command went, or the lanes that a fault struck
 * @property {string} [reply]
 * @property {Step[]} [folded] the repeats that this step stands for
 */

/** @param {Command} command @returns {Step[]} */
function commandSteps(command) {
  const { client: lane, node, sent, applied, answered, text, reply } = command;
  const kind = "command";
  if (applied === null) {
    const fate = `does not reach ${node}${reply ? `; the client is told ${reply}` : ""}`;
    return [{ time: sent, kind, lane, text, reply: fate }];
  }
  const heard = answered === null ? `${reply} (reply not delivered)`.trim() : reply;
  /** @type {Step[]} */
  const steps = [{ time: applied, kind, lane, text, nodes: [node], reply: heard }];
  const verb = verbOf(command);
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
  const lease =
    deadline > start ? `for ${duration(deadline - start)}` : "too late: its lease is already over";
  const text = `gets the lock ${lease}${token === null ? "" : `, with token ${token}`}`;
  const lapses = start < deadline && deadline < (givenUp ?? last + 1);
  return [
    { time: start, kind: "hold", lane, text },
    ...(lapses
      ? [{ time: deadline, kind: "lease", lane, text: "comes to the end of its lease" }]
      : []),
  ];
}

/** @param {FaultSpan} span @param {number} last the end of the trial @returns {Step[]} */
function faultSteps({ lane, start, end, fault, text }, last) {
  const first = { time: start, kind: "fault", lane: "", nodes: [lane], text: `▲ ${text || fault}` };
  const over = { ...first, time: end, kind: "healed", nodes: [lane], text: `${fault} ends` };
  return start < end && end < last ? [first, over] : [first];
}

/** @param {Call} call @param {Timeline} timeline @returns {Step[]} */
function callSteps(call, { commands, holds }) {
  const { client: lane, start, end } = call;
  const sends = commands.some((one) => one.client === lane && start <= one.sent && one.sent <= end);
  const grants = holds.some((hold) => hold.client === lane && hold.start === end);
  const apart = sends || grants || end - start > SLOW_MICROS;
  return [
    ...(apart ? [{ time: start, kind: "call", lane, text: `calls ${call.name}` }] : []),
    ...(grants
      ? []
      : [{ time: end, kind: isInstant(call) ? "access" : "call", lane, text: callText(call) }]),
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
    ...faults.flatMap((fault) => faultSteps(fault, last)),
    { time: violation.end, kind: "violation", lane: "", text: `✕ ${symptom}` },
  ];
  return foldRepeats(mergeNodes(d3.sort(steps, (step) => step.time)));
}

/** A command or a fault is one step for all nodes that answered alike. @param {Step[]} steps */
function mergeNodes(steps) {
  /** @type {Step[]} */
  const merged = [];
  for (const step of steps) {
    const other = merged.findLastIndex((one) => one.lane !== step.lane || one.text !== step.text);
    const [node] = step.nodes ?? [];
    const twin = merged
      .slice(other + 1)
      .find((one) => one.reply === step.reply && !one.nodes?.includes(node));
    if (node && twin?.nodes && step.time - twin.time < SLOW_MICROS)
      twin.nodes = d3.sort([...twin.nodes, node]);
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
    shown.push(...(run.length < 6 ? run : [{ ...run[0], kind: "fold", folded: run }]));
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
