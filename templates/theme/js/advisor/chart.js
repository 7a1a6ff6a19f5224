/** The price of a faster answer: the cheapest set-up for each of a rising series of targets. */

import { rank } from "../analysis/queries.js";
import { h, svg, svgText } from "../dom.js";
import { shortUsd } from "../format.js";
import { rowsOf } from "./question.js";
import { offerList, offerOf } from "./remedies.js";

/** @import {Row} from "../analysis/types.js" */
/** @import {State} from "./state.js" */
/** @typedef {{target: number, row: Row}} Step */

/** Round speeds for each user, in tokens a second, each about half as much again as the last. */
const TARGETS = [10, 20, 30, 50, 75, 100, 150, 200, 300, 500];
const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [220, 50, 16, 12, 36];
const WIDEST = 640;

/** @type {(row: Row) => number} */
const eachUser = (row) => row.estimate.speeds.generation?.mid ?? 0;

/**
 * It fills itself a search at a time, so that the answer above it never waits.
 * @param {State} state
 * @param {Row} pick
 */
export function priceOfSpeed(state, pick) {
  const { question } = state;
  const { data, plan } = question;
  const section = h("section", { class: "gv-price-of-speed" });
  const priced = data.gpus.filter((gpu) => (question.mode === "rent" ? gpu.rent : gpu.purchase));
  const ids = new Set(priced.map(({ id }) => id));
  const narrowed = { ...data, gpus: data.gpus.filter(({ id }) => ids.has(id)) };
  /** @type {Step[]} */
  const steps = [];
  function extend() {
    if (!section.isConnected) return;
    const last = steps.at(-1);
    const target = TARGETS.find((each) => !last || each > eachUser(last.row));
    const job = { ...plan.job, min_tokens_per_s: target ?? null };
    const asked = { ...question, data: narrowed, plan: { ...plan, job } };
    const row = target && rank(data, rowsOf(asked), "price").pick;
    if (row) {
      steps.push({ target, row });
      setTimeout(extend);
    } else if (steps.length > 1) section.append(...drawn(state, steps, pick, section.clientWidth));
  }
  setTimeout(extend);
  return section;
}

/** @type {(state: State, steps: Step[], pick: Row, width: number) => (Node | string)[]} */
function drawn(state, steps, pick, width) {
  const { engine, weights } = pick.estimate.plan.job;
  const offers = steps.map(({ target, row }) => {
    const changes = { min_tokens_per_s: target, order: "price", budget: null, engine, weights };
    return offerOf(`${target} tokens/s for each user`, changes, row);
  });
  const key =
    "Each dot is the cheapest set-up that gives every user that speed, on a logarithmic scale of cost. The ring is the pick.";
  return [
    h("h2", {}, "The price of a faster answer"),
    h("p", { class: "gv-small" }, key),
    h("div", { class: "gv-chart" }, plot(steps, pick, Math.min(width || WIDEST, WIDEST))),
    offerList(state, offers) ?? "",
  ];
}

/** @type {(steps: Step[], pick: Row, width: number) => Element} */
function plot(steps, pick, width) {
  const rows = steps.map(({ row }) => row);
  const shown = pick.usd ? [...rows, pick] : rows;
  const costs = shown.map((row) => row.usd ?? 0);
  const [least, most] = [Math.min(...costs) / 1.5, Math.max(...costs) * 1.5];
  const fastest = Math.max(...shown.map(eachUser)) * 1.05;
  /** @type {(speed: number) => number} */
  const x = (speed) => LEFT + ((width - LEFT - RIGHT) * speed) / fastest;
  /** @type {(usd: number) => number} */
  const y = (usd) =>
    TOP + ((HEIGHT - BOTTOM - TOP) * Math.log(most / usd)) / Math.log(most / least);
  /** @type {(row: Row, kind: string, r: number) => Element} */
  const dot = (row, kind, r) =>
    svg("circle", { class: `gv-dot ${kind}`, cx: x(eachUser(row)), cy: y(row.usd ?? 0), r });
  const marks = most / least > 1000 ? [1] : [1, 2, 5];
  const levels = Array.from({ length: 12 }, (_, at) => marks.map((mark) => mark * 10 ** (at - 3)));
  const step = [5, 10, 20, 50, 100].find((each) => fastest / each <= 6) ?? 200;
  const speeds = Array.from({ length: Math.floor(fastest / step) + 1 }, (_, at) => at * step);
  // A target between two set-ups' speeds takes the faster of them.
  const stairs = rows.map((row) => `V${y(row.usd ?? 0)}H${x(eachUser(row))}`);
  const unit = pick.mode === "rent" ? "an hour" : "to buy";
  const label = `Cost ${unit} against speed for each user. The list below gives the figures.`;
  return svg(
    "svg",
    {
      viewBox: `0 0 ${width} ${HEIGHT}`,
      style: `max-width:${width}px`,
      role: "img",
      "aria-label": label,
    },
    ...levels
      .flat()
      .filter((usd) => usd >= least && usd <= most)
      .flatMap((usd) => [
        svg("path", { class: "gv-grid", d: `M${LEFT} ${y(usd)}H${width - RIGHT}` }),
        svgText(LEFT - 6, y(usd) + 4, "end", shortUsd(usd)),
      ]),
    ...speeds.map((speed) => svgText(x(speed), HEIGHT - BOTTOM + 16, "middle", `${speed}`)),
    svgText(
      (LEFT + width - RIGHT) / 2,
      HEIGHT - 3,
      "middle",
      `Tokens/s for each user, and cost ${unit}`,
    ),
    svg("path", { class: "gv-line", d: `M${LEFT} ${y(costs[0])}${stairs.join("")}` }),
    ...(pick.usd ? [dot(pick, "gv-dot-estimated", 8)] : []),
    ...rows.map((row) => dot(row, "gv-unbeaten", 3.5)),
  );
}
