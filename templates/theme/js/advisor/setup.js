/** One set-up that runs the job: its memory, speed, cost and command, and why it is where it is. */

import { paceOf } from "../analysis/cost.js";
import { loadOf } from "../analysis/load.js";
import { figure, gravity } from "../analysis/rank.js";
import { mount as addCopyButton } from "../copy.js";
import { h, small } from "../dom.js";
import { number, percent, plural, times, usd, wholeUsd } from "../format.js";
import { isHidden, pageUrl } from "../site.js";
import { capitalised } from "../text.js";
import { fold } from "./fold.js";
import { memoryBar } from "./memory-bar.js";
import { caveatsText, money, priceDate, setupName, speedRange } from "./words.js";

/** @import {Ranking, Row} from "../analysis/types.js" */
/** @import {Question} from "./question.js" */
/** @import {Child} from "../dom.js" */

export const BETTER = { value: "better value", price: "cheaper", speed: "faster" };

/** @type {(label: string, content: Child[]) => HTMLElement} */
const fact = (label, content) => h("div", {}, h("dt", {}, label), h("dd", {}, ...content));

/**
 * @param {Question} question
 * @param {Row} row
 * @param {Ranking} [ranking] That which it has a place in. Without one it is the reader's own.
 */
export function setupCard(question, row, ranking) {
  const { estimate: found, gpu } = row;
  const place = ranking ? ranking.rows.indexOf(row) + 1 : 0;
  const caveats = caveatsText(row);
  const how = () => howToRun(question, row);
  return h(
    "article",
    { class: `gv-card gv-setup${row === ranking?.pick ? " gv-good" : ""}`, "data-gpu": gpu.id },
    ranking && h("h3", {}, h("span", { class: "gv-place" }, `#${place} `), setupName(found.setup)),
    ranking && caveats && h("p", { class: "gv-setup-warning" }, capitalised(caveats), "."),
    found.support.note && h("p", { class: "gv-setup-warning" }, found.support.note),
    ranking && place > 1 && h("p", { class: "gv-why" }, why(question, row, ranking)),
    h(
      "dl",
      {},
      fact("Memory", memoryBar(question.data, found)),
      fact("Speed", speed(row)),
      row.usd !== null && fact("Cost", cost(question, row)),
    ),
    ...(place <= 1 || found.plan.image
      ? how()
      : [fold(`how-${gpu.id}`, "Command and limits", how)]),
  );
}

/** @type {(question: Question, row: Row, ranking: Ranking) => string} */
function why({ data }, row, { rows, by }) {
  const own = figure(row, by);
  if (own === Infinity) {
    const unknown = by !== "speed" && row.usd === null ? "price" : "speed";
    return `Its ${unknown} is unknown, so it follows those that can be ranked.`;
  }
  const passed = rows.slice(0, rows.indexOf(row)).findIndex((other) => figure(other, by) > own);
  if (passed >= 0) {
    const tier = gravity(data, row.caveats, by);
    const grave = row.caveats.filter((name) => gravity(data, [name], by) === tier);
    return `It is ${BETTER[by]} than #${passed + 1}, with a catch: ${caveatsText(row, grave)}.`;
  }
  const ratio = own / figure(rows[0], by);
  if (Math.max(ratio, 1 / ratio) < data.thresholds.too_close) return `About the same ${by} as #1.`;
  if (by === "speed") return `About ${percent(ratio)} of the speed of #1.`;
  return `About ${times(ratio)} the ${by === "price" ? "price of" : "cost for the speed of"} #1.`;
}

/** @type {(row: Row) => Child[]} */
function speed({ estimate: { plan, speed: found, speeds, runningUsers } }) {
  const unit = paceOf(plan)?.label;
  if (!found || !unit) return [h("span", { class: "gv-faint" }, "Unknown")];
  const each = found === speeds.throughput && speeds.generation;
  return [
    h("b", {}, `${speedRange(found)} ${unit}`),
    each && " in all",
    each && small(`${speedRange(each)} for each user`),
    speeds.prompt && small(`${speedRange(speeds.prompt)} reading a prompt`),
    speeds.ttft && small(`${speedRange(speeds.ttft)} s to the first token`),
    runningUsers > 0 && small(`${plural(runningUsers, "user")} at a time`),
    small(found.basis === "measured" ? "Measured" : "Estimated"),
  ];
}

/** @type {(question: Question, row: Row) => Child[]} */
function cost({ data, cardsOnly }, row) {
  const { gpu, mode, rent, offer, usdPerWork } = row;
  const cards = row.count * row.estimate.setup.replicas;
  const total = h("b", {}, money(mode, row.usd ?? 0));
  if (mode === "buy" && gpu.purchase) {
    const { usd: each, condition } = gpu.purchase;
    const host = cardsOnly ? "" : `, and ${wholeUsd(data.thresholds.host_usd)} a computer`;
    return [
      total,
      small(gpu.isComputer ? `${wholeUsd(each)} a computer` : `${wholeUsd(each)} a card${host}`),
      small(condition === "launch" ? "At launch" : capitalised(condition), ", ", priceDate(row)),
    ];
  }
  if (!rent) return [total];
  const kind = rent.kind === "on-demand" ? "" : `, ${rent.kind} price`;
  const seller = offer ?? rent.offers[0];
  const named = [seller.provider, seller.instance].filter(Boolean).join(" ");
  const sellers = rent.providers > 1 ? `Median of ${plural(rent.providers, "provider")}` : named;
  return [
    total,
    usdPerWork ? small(`About ${usd(usdPerWork)} per ${paceOf(row.estimate.plan)?.work}`) : null,
    small(`${sellers}${kind}, `, priceDate(row)),
    rent.partition && small(`Partition ${rent.partition}`),
    rent.note && small(rent.note),
    !offer && small(`Rented in sets of ${Math.min(...rent.offers.map((each) => each.minGpus))}`),
    offer && rent.providers > 1 && small(`${usd(offer.usd * cards)} at ${named}`),
  ];
}

/** @type {(question: Question, row: Row) => Node[]} */
function howToRun({ priced }, row) {
  const { engine, layout, setup, plan } = row.estimate;
  const line = engine.command?.(setup.gpu, layout);
  const command = line && h("div", { class: "gv-command" }, h("code", {}, line));
  if (command) addCopyButton(command);
  const href = ownOrRent(row);
  const linked = priced && !setup.beside.length && !isHidden(href);
  const batch = (/** @type {number} */ n) => plural(n, plan.job.recipe ? "sequence" : "user");
  const [users, request] = [Math.ceil(plan.job.batch / setup.replicas), loadOf(plan.job)];
  const holder = setup.replicas > 1 ? "Run it on each replica, which holds" : "Holds";
  const limits =
    engine.longestContext &&
    engine.mostUsers &&
    (plan.job.input_tokens
      ? `${holder} up to ${batch(engine.mostUsers(setup))} at ${number(request.input + request.output)} tokens. `
      : `${holder} up to ${number(engine.longestContext(setup))} tokens for ${batch(users)}, ` +
        `or ${batch(engine.mostUsers(setup))} at ${number(plan.job.context)} tokens. `);
  const last = h("p", { class: "gv-small" }, limits, linked && h("a", { href }, "Own or rent it?"));
  return command ? [command, last] : [last];
}

/** @param {Row} row */
function ownOrRent({ gpu, count, estimate: { plan, speeds, setup } }) {
  /** @type {Record<string, string>} */
  const query = { gpu: gpu.id, count: `${count * setup.replicas}` };
  if (gpu.memoryOptions.length > 1) query.memory = `${gpu.memoryGb}`;
  if (speeds.throughput) {
    query.model = plan.model.id;
    query.throughput = `${Number(speeds.throughput.mid.toPrecision(3))}`;
  }
  return pageUrl("own-or-rent/", query);
}
