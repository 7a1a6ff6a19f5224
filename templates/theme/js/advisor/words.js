/** The phrases that the advisor's parts share. */

import { h } from "../dom.js";
import { day, number, plural, roughly, usd, wholeUsd } from "../format.js";
import { pageUrl } from "../site.js";

/** @import {Card, Speed, Support} from "./types.js" */
/** @import {Advice, Caveat, Setup} from "./advice.js" */

/** @type {Record<string, string>} */
export const TASKS = {
  inference: "Inference",
  lora: "LoRA",
  qlora: "QLoRA",
  full: "Full fine-tuning",
};

/** @type {Record<string, string>} */
export const CACHES = { fp16: "16-bit", fp8: "FP8", q8_0: "Q8_0" };

/** @param {Card} card */
export function cardLink(card) {
  return h("a", { href: pageUrl(`gpus/${card.id}`) }, card.name);
}

/** @param {Setup} setup */
export function setupName({ card, fit }) {
  return h("span", {}, fit.count > 1 && `${fit.count} × `, cardLink(card));
}

/** @param {Support} support */
export function subject({ feature, software }) {
  return feature ? `${feature} in ${software}` : software;
}

/** @param {Speed} speed */
export function speedRange({ low, mid, high, series }) {
  if (series) return number(mid);
  return [...new Set([roughly(low), roughly(high)])].join("–");
}

/** @param {Advice} advice */
export function units({ question: { work } }) {
  const pace = work.image?.model.pace;
  return { speed: pace?.label ?? "tokens/s", work: pace?.workLabel ?? "million tokens" };
}

/**
 * @param {Advice} advice
 * @param {number} amount What the budget is set against.
 */
export function money({ question }, amount) {
  return question.mode === "buy" ? wholeUsd(amount) : `${usd(amount)} an hour`;
}

/**
 * @param {Advice} advice
 * @param {Card} card
 */
export function priceDate({ question }, { rent, purchase }) {
  if (question.mode === "buy") {
    return purchase && h("span", { "data-price-date": purchase.date }, day(purchase.period));
  }
  const days = rent ? [...new Set([rent.date, rent.newest])].map(day).join(" to ") : "";
  return rent && h("span", { "data-price-date": rent.date }, days);
}

/** @param {Card} card */
export function providers({ rent }) {
  return plural(Object.keys(rent?.byProvider ?? {}).length, "provider");
}

/**
 * @param {Setup} setup
 * @param {Caveat} caveat
 */
export function caveatText({ card, support, shownSpeed }, caveat) {
  const legacy = `It works only up to ${support.software} ${support.lastVersion}.`;
  const unknown = support.status === "unknown" ? subject(support) : "BF16";
  return {
    ending: `At the end of its software support. ${support.status === "legacy" ? legacy : "The newest driver leaves it out."}`,
    unconfirmed: `No source confirms ${unknown} on this card.`,
    untimed: shownSpeed
      ? "Its speed is a guess from other vendors' cards, which ranks nothing."
      : "Its speed cannot be estimated.",
    "thin-market": `Offered by ${providers(card)}, too few for a market rate.`,
    unlinked: "This many cards without a fast link is untested, and may be much slower.",
  }[caveat];
}
