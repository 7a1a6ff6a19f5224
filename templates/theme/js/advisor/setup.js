/** One set-up that runs the job: its memory, speed, cost and limits. */

import { h } from "../dom.js";
import { number, plural, usd, wholeUsd } from "../format.js";
import { pageUrl } from "../site.js";
import { memoryBar } from "./memory-bar.js";
import {
  caveatText,
  money,
  priceDate,
  providers,
  setupName,
  speedRange,
  subject,
  units,
} from "./words.js";

/** @import {Advice, Setup} from "./advice.js" */
/** @typedef {Node | string | false | null | undefined} Child */

/** @type {(...content: Child[]) => HTMLElement} */
const small = (...content) => h("small", {}, ...content);

/** @type {(label: string, content: Child[]) => HTMLElement} */
const fact = (label, content) => h("div", {}, h("dt", {}, label), h("dd", {}, ...content));

/**
 * @param {Advice} advice
 * @param {Setup} setup
 */
export function setupCard(advice, setup) {
  const { support, card } = setup;
  const place = advice.ranked.indexOf(setup) + 1;
  const warnings = setup.caveats.map((caveat) => caveatText(setup, caveat));
  if (support.status === "partial") warnings.push(`Partial support for ${subject(support)}.`);
  if (support.note) warnings.push(support.note);
  return h(
    "article",
    { class: `gv-card gv-setup${place === 1 ? " gv-good" : ""}`, "data-gpu": card.id },
    h("h3", {}, place > 0 && h("span", { class: "gv-place" }, `#${place} `), setupName(setup)),
    warnings.length > 0 && h("p", { class: "gv-setup-warning" }, warnings.join(" ")),
    h(
      "dl",
      {},
      fact("Memory", memoryBar(setup)),
      fact("Speed", speed(advice, setup)),
      advice.question.mode && fact("Cost", cost(advice, setup)),
    ),
    limits(advice, setup),
  );
}

/** @type {(advice: Advice, setup: Setup) => Child[]} */
function speed(advice, { shownSpeed: found, speeds }) {
  if (!found) return [h("span", { class: "gv-faint" }, "Unknown")];
  const basis = found.series
    ? h("a", { href: pageUrl(`benchmarks/${found.series}`) }, "Measured")
    : `Estimated${found.extrapolated ? " (extrapolated)" : ""}`;
  const each = found === speeds.throughput && speeds.generation;
  return [
    h("b", {}, `${speedRange(found)} ${units(advice).speed}`),
    small(basis),
    each && small(`In all; ${speedRange(each)} per user`),
    speeds.prompt && small(`${speedRange(speeds.prompt)} reading a prompt`),
  ];
}

/** @type {(advice: Advice, setup: Setup) => Child[]} */
function cost(advice, setup) {
  const { card, cardsUsd, outlayUsd, usdPerWork } = setup;
  if (cardsUsd === null) {
    return [h("span", { class: "gv-faint" }, "No price"), small(...standIn(advice, setup))];
  }
  const total = h("b", {}, money(advice, cardsUsd));
  if (outlayUsd) {
    const host = wholeUsd(advice.data.thresholds.host_usd);
    const asked = small("Asking price, ", priceDate(advice, card));
    return [total, small(`${wholeUsd(outlayUsd)} with a ${host} host`), asked];
  }
  return [
    total,
    usdPerWork ? small(`About ${usd(usdPerWork)} per ${units(advice).work}`) : null,
    small(`${providers(card)}, `, priceDate(advice, card)),
  ];
}

/**
 * A price that is shown for want of a proper one, with what it really is.
 * @type {(advice: Advice, setup: Setup) => Child[]}
 */
export function standIn(advice, { card }) {
  const price = advice.question.mode === "buy" ? card.purchase : card.rent;
  if (!price?.standIn) return [];
  let kind = `${price.standIn} price`;
  if (price.standIn === "family") kind = "variant not stated";
  if (price.standIn === true) kind = "not a comparable listing";
  return [`${money(advice, price.usd)} a card (${kind}, `, priceDate(advice, card), ")"];
}

/** @type {(advice: Advice, setup: Setup) => Child} */
function limits({ question: { work } }, { limits }) {
  if (!limits || !work.job) return null;
  const batch = (/** @type {number} */ n) => plural(n, work.job.recipe ? "sequence" : "user");
  return h(
    "p",
    { class: "gv-small" },
    `Holds up to ${number(limits.longestContext)} tokens for ${batch(work.job.batch)}, `,
    `or ${batch(limits.mostUsers)} at ${number(work.job.context)} tokens.`,
  );
}
