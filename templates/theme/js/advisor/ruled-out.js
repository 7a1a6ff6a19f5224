/** Why each of the other cards is out, grouped by the reason. */

import { h } from "../dom.js";
import { listing, number, plural } from "../format.js";
import { perDevice } from "./memory-bar.js";
import { standIn } from "./setup.js";
import { cardLink, money, priceDate, subject } from "./words.js";

/** @import {Advice, Obstacle, Setup} from "./advice.js" */
/** @import {Child} from "./setup.js" */

/**
 * In the order in which they are asked.
 * @param {Advice} advice
 * @returns {Record<Obstacle, string>}
 */
function headings({ data, question }) {
  return {
    software: "The software does not run",
    bf16: "No BF16",
    memory: "Too little memory",
    "too-many": `Needs more than ${plural(data.thresholds.max_cards_to_buy, "card")}, and so a server`,
    budget: "Over budget",
    "no-price": question.mode === "buy" ? "No recent asking price" : "No on-demand price",
  };
}

/** @type {(advice: Advice, setup: Setup) => Child[]} */
function reason(advice, setup) {
  const { card, support, fit, obstacle } = setup;
  const cards = plural(fit.count, "card");
  if (obstacle === "software") return [`Cannot run ${subject(support)}. ${support.note ?? ""}`];
  if (obstacle === "bf16") return ["Cannot compute in BF16, which training needs."];
  if (obstacle === "memory") {
    const needs = `${number(fit.memory.total)} GiB${perDevice(setup)}`;
    return [`On ${cards} it needs ${needs}, and has ${number(fit.memory.budget)}.`];
  }
  if (obstacle === "budget") {
    return [`${money(advice, setup.cardsUsd ?? 0)} for ${cards} (`, priceDate(advice, card), ")."];
  }
  const other = obstacle === "no-price" ? standIn(advice, setup) : [];
  return [`Fits on ${cards}.`, ...(other.length ? [" Seen at ", ...other, "."] : [])];
}

/**
 * Cards that are out for the very same reason share a line.
 * @param {Advice} advice
 * @param {Setup[]} setups
 */
function lines(advice, setups) {
  /** @type {Map<string | null, {names: HTMLElement, why: HTMLElement}>} */
  const byReason = new Map();
  const nearestFirst = setups.toSorted((a, b) =>
    a.obstacle === "budget" ? (a.cardsUsd ?? 0) - (b.cardsUsd ?? 0) : b.card.sizeGb - a.card.sizeGb,
  );
  for (const setup of nearestFirst) {
    const why = h("small", {}, ...reason(advice, setup));
    const line = byReason.get(why.textContent) ?? { names: h("span"), why };
    line.names.append(line.names.firstChild ? ", " : "", cardLink(setup.card));
    byReason.set(why.textContent, line);
  }
  return [...byReason.values()].map(({ names, why }) => h("li", {}, names, " ", why));
}

/**
 * @param {Advice} advice
 * @returns {{key: string, summary: string, content: () => Node[]}[]}
 */
export function ruledOutGroups(advice) {
  return Object.entries(headings(advice)).flatMap(([key, heading]) => {
    const setups = advice.ruledOut.filter(({ obstacle }) => obstacle === key);
    const content = () => [h("ul", { class: "gv-reasons" }, ...lines(advice, setups))];
    return setups.length ? [{ key, summary: `${heading} (${setups.length})`, content }] : [];
  });
}

/**
 * For the one card that the reader asked about.
 * @param {Advice} advice
 * @param {Setup} setup
 */
export function verdictOn(advice, setup) {
  const { card, obstacle } = setup;
  const selfEvident = !obstacle || obstacle === "software" || obstacle === "bf16";
  const heading = !selfEvident && headings(advice)[obstacle];
  const engines = obstacle === "software" ? otherEngines(advice, setup) : [];
  return h(
    "article",
    { class: "gv-card gv-setup gv-poor", "data-gpu": card.id },
    h("h3", {}, cardLink(card), " is ruled out"),
    h("p", {}, heading && h("b", {}, `${heading}. `), ...reason(advice, setup)),
    engines.length > 0 && h("p", {}, `It does run ${listing(engines)}.`),
  );
}

/**
 * The engines that still support the card, in some format.
 * @param {Advice} advice
 * @param {Setup} setup
 */
function otherEngines({ data, question: { work } }, { card }) {
  const works = data.ways.filter(
    ({ task, engine }, way) =>
      task === work.job?.task &&
      engine !== work.job.engine &&
      ["supported", "partial"].includes(data.answers[card.support[way]].status),
  );
  return [...new Set(works.map(({ engine }) => data.engines[engine].name))];
}
