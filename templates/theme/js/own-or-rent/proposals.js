/** What stands in for each figure that the reader has not given, and where it comes from. */

import { h } from "../dom.js";
import { day, number, plural, wholeUsd } from "../format.js";
import { pageUrl } from "../site.js";
import { busyShare } from "./costs.js";

/**
 * As pages/browser/own_or_rent.py writes them.
 * @typedef {{usd: number, high: number | null, gpus: number, condition: string, basis: string,
 *   date: string, url: string | null, anyVariant: boolean}} Purchase
 * @typedef {{usd: number, kind: string, months: number | null, providers: number,
 *   minGpus: number, date: string}} Rent
 * @typedef {{gb: number, purchases: Purchase[], rent: Rent | null, reserved: Rent[]}} Size
 * @typedef {[model: string, gb: number, cards: number, output: number, input: number | null,
 *   job: string, users: number]} Speed
 * @typedef {{id: string, name: string, segment: string | null, form: "card" | "computer" | "module",
 *   watts: number | null, usualGb: number, sizes: Size[], speeds: Speed[]}} Gpu
 * @typedef {{id: string, name: string, billions: number,
 *   api: {input: number, output: number, providers: number, date: string} | null}} Model
 * @typedef {{gpus: Gpu[], models: Model[], opening: string, assumed: Record<string, number>}} Data
 *
 * @typedef {{gpu: Gpu, size: Size, model: Model | undefined, count: number, term: number}} Choice
 * @typedef {{value: number | null, why: (Node | string)[]}} Proposal
 */

/** @type {Record<string, string>} */
const BASES = {
  asking: "lowest asking price",
  "asking-mean": "mean asking price",
  "asking-median": "median asking price",
  retail: "shop price",
  list: "list price",
  launch: "launch price",
  sold: "as sold",
  estimate: "a third party's estimate",
};

/** @type {(value: number | null, lead: string, ...rest: (Node | string)[]) => Proposal} */
const proposal = (value, lead, ...rest) => ({ value, why: [h("b", {}, lead), ...rest] });

/** @type {(value: number, why: string) => Proposal} */
const assumption = (value, why) => proposal(value, "Our assumption", `: ${why}`);

/** @type {(why: string) => Proposal} */
const unknown = (why) => proposal(null, "Not known", `: ${why}`);

const noPrefill = () =>
  proposal(null, "Optional", ": if empty, the output speed allows for prompts");

/** @type {(value: number, url: string | null, ...what: (Node | string)[]) => Proposal} */
const cited = (value, url, ...what) =>
  proposal(value, "Cited", ": ", url ? h("a", { href: url }, ...what) : h("span", {}, ...what));

/** @type {(count: number, noun: string) => string} */
const among = (count, noun) => (count > 1 ? `median of ${plural(count, noun)}` : `one ${noun}`);

/**
 * A whole server's price where the cards fill such servers, and otherwise that of single cards.
 * @param {Choice} choice
 */
export const purchaseFor = ({ size, count }) =>
  size.purchases.find(({ gpus }) => count % gpus === 0);

/**
 * The fewest that have a price in working order: a module's comes with its server.
 * @type {(gpu: Gpu, size: Size) => number}
 */
export const soldCount = ({ form }, { purchases }) =>
  (form === "module" && purchases.findLast(({ gpus }) => gpus > 1)?.gpus) || 1;

/**
 * The usual volume, or else the tenth, hundredth and so on that the set-up can serve.
 * @param {Record<string, number>} assumed
 * @param {Record<string, any>} typed
 * @param {{throughput: number | null, prefill: number | null}} pace
 */
function volume({ inputTokens: input, outputTokens: output }, typed, pace) {
  const open = typed.input === null && typed.output === null;
  const busy = open && busyShare({ model: typed.model, use: typed.use, input, output, ...pace });
  const cut = busy && busy > 1 ? 10 ** Math.ceil(Math.log10(busy)) : 1;
  return { input: input / cut, output: output / cut };
}

/** @param {Choice} choice */
function price(choice) {
  const bought = purchaseFor(choice);
  if (!bought) return unknown("give your own price");
  const { usd, high, gpus, condition, basis, date, url, anyVariant } = bought;
  const amount = high ? `the middle of ${wholeUsd(usd)} to ${wholeUsd(high)}` : wholeUsd(usd);
  const terms = [
    `${amount} ${gpus > 1 ? `for a server with ${gpus}` : "each"}`,
    anyVariant && "variant not stated",
    condition !== "launch" && condition,
    BASES[basis],
    day(date),
  ];
  const middle = (usd + (high ?? usd)) / 2;
  return cited((middle * choice.count) / gpus, url, terms.filter(Boolean).join(", "));
}

/**
 * @param {Rent | null | undefined} found
 * @param {Choice} choice
 */
function rent(found, { gpu, count }) {
  if (!found) return unknown("give a quote to compare it");
  const { usd, kind, months, providers, minGpus, date } = found;
  return cited(
    usd,
    `${pageUrl(`gpus/${gpu.id}`)}#prices`,
    `${among(providers, `${months ? `${months}-month ` : ""}${kind} price`)}, `,
    minGpus > count ? `for at least ${minGpus} GPUs, ` : "",
    h("span", { "data-price-date": date }, day(date)),
  );
}

/**
 * The fastest of the site's ready estimates for this model, on as many copies as the cards hold.
 * @param {Choice} choice
 */
function speeds({ gpu, size, model, count }) {
  const [best] = gpu.speeds
    .filter(([id, gb, cards]) => id === model?.id && gb <= size.gb && count % cards === 0)
    .sort((x, y) => y[3] / y[2] - x[3] / x[2]);
  if (!best) {
    const href = pageUrl("advisor/", { gpu: gpu.id, model: model?.id ?? "" });
    const advisor = h("a", { href }, "the advisor");
    const throughput = proposal(null, "Not known", ": measure it, or ask ", advisor);
    return { throughput, prefill: noPrefill() };
  }
  const [, , cards, output, input, job, users] = best;
  const copies = count / cards;
  const basis = `: ${job}, ${plural(users, "user")} at once${copies > 1 ? `, × ${copies} copies` : ""}`;
  return {
    throughput: proposal(output * copies, "Our estimate", basis),
    prefill: input ? proposal(input * copies, "Our estimate", basis) : noPrefill(),
  };
}

/**
 * @param {Choice} choice
 * @param {Record<string, number>} assumed
 * @param {Record<string, any>} typed The reader's own figures, which some assumptions follow.
 * @returns {Record<string, Proposal>}
 */
export function proposals(choice, assumed, typed) {
  const { gpu, size, model, count, term } = choice;
  const racked = gpu.form === "module" || (gpu.form === "card" && count > assumed.maxCardsToBuy);
  const whole = gpu.form === "computer" || (purchaseFor(choice)?.gpus ?? 1) > 1;
  const hostWatts = racked ? count * assumed.serverWattsPerCard : 0;
  const watts = typed.watts ?? gpu.watts;
  const kw = watts === null ? null : (count * watts + (typed["host-watts"] ?? hostWatts)) / 1000;
  const { throughput, prefill: estimated } = speeds(choice);
  // Our speed for prompts belongs to our job, and not to the one that the reader timed.
  const prefill = typed.throughput === null ? estimated : noPrefill();
  const tokens = volume(assumed, typed, {
    throughput: typed.throughput ?? throughput.value,
    prefill: typed.prefill ?? prefill.value,
  });

  /** @param {"input" | "output"} side */
  function api(side) {
    if (!model?.api) return unknown("give your host's price");
    const { providers, date } = model.api;
    const what = `${among(providers, "host")}, ${day(date)}`;
    return cited(model.api[side], `${pageUrl("prices/")}#hosted-apis`, what);
  }
  function host() {
    if (whole) return assumption(0, "the price is that of a whole machine");
    if (racked) return unknown("this needs a server. Give its price, or 0 if it is included");
    return assumption(assumed.hostUsd, "a desktop computer. Type 0 if you have one");
  }
  function hosting() {
    if (!racked) return assumption(0, "it stands under a desk");
    if (kw === null) return unknown("it follows from the power");
    const rate = `${wholeUsd(assumed.hostingUsdPerKwMonth)} for each of ${number(kw)} kW`;
    return assumption(kw * assumed.hostingUsdPerKwMonth, `space, cooling and support at ${rate}`);
  }
  // A contract that does not divide the term would be paid for beyond its end.
  const contract = size.reserved.find(({ months }) => !months || term % months === 0);
  return {
    price: price(choice),
    host: host(),
    watts:
      gpu.watts === null
        ? unknown("give its draw under load")
        : cited(gpu.watts, pageUrl(`gpus/${gpu.id}`), "its rated power"),
    "host-watts": racked
      ? assumption(hostWatts, `${assumed.serverWattsPerCard} W a GPU for processors and fans`)
      : assumption(0, "the GPU's full rating stands for the whole machine"),
    tariff: assumption(assumed.usdPerKwh, "see your bill"),
    hosting: hosting(),
    resale: assumption(0, "it is worth nothing at the end"),
    rent: rent(size.rent, choice),
    reserved: rent(contract, choice),
    input: assumption(tokens.input, "give your own, such as 500M"),
    output: assumption(tokens.output, "reasoning tokens count too"),
    "api-input": api("input"),
    "api-output": api("output"),
    throughput,
    prefill,
    idle: assumption(assumed.idlePercent, "of full power, between requests"),
  };
}
