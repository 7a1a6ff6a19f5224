/** The break-even in words, and the table behind it. */

import { h, small } from "../dom.js";
import { inUnit, listing, number, percent, plural, roughly, wholeUsd } from "../format.js";
import { monthlyHours, monthsText, NEVER, useText } from "../ownership.js";
import { alternatives, breakEven, busyShare, levelHours, levelTokens, owning } from "./costs.js";
import { purchaseFor } from "./proposals.js";

/** @import {Alternative, Figures, Owning} from "./costs.js" */
/** @import {Choice} from "./proposals.js" */

const WAYS = { own: "Own", rent: "On demand", reserved: "Reserved", api: "Hosted API" };
const AGAINST = { rent: "renting on demand", reserved: "a reserved rent", api: "the hosted API" };
const NEEDED = { price: "the price to buy", host: "the server's price", watts: "the power" };
/** At 4 bits. Smaller formats exist, but they are not the model that a host serves. */
const LEAST_GB_PER_BILLION = 0.5;

/** @param {number} usd */
export const money = (usd) => (usd ? wholeUsd(usd) : inUnit("0"));

/** @param {number} months */
const termText = (months) => (months % 12 ? plural(months, "month") : plural(months / 12, "year"));

/** @param {number} tokens */
export function tokensText(tokens) {
  if (tokens >= 1e9) return `${number(tokens / 1e9)} billion`;
  return tokens >= 1e6 ? `${number(tokens / 1e6)} million` : number(tokens);
}

/** @param {Choice} choice */
function named({ gpu, size, count }) {
  const name = gpu.sizes.length > 1 ? `${gpu.name} with ${size.gb} GB` : gpu.name;
  return count > 1 ? `${number(count)} × ${name}` : `one ${name}`;
}

/**
 * The subject of a sentence. A volume that the reader did not give in full is spelt out.
 * @type {(typed: Record<string, unknown>, figures: Figures) => string}
 */
function volumeText(typed, { input, output }) {
  if (typed.input !== null && typed.output !== null) return "Your volume";
  return `An assumed volume of ${tokensText(input)} tokens in and ${tokensText(output)} out a month`;
}

/**
 * Why the set-up cannot stand in for the API, if it cannot.
 * @param {Record<string, unknown>} typed
 * @param {Figures} figures
 * @param {Choice} choice
 * @returns {string[] | null}
 */
export function obstacle(typed, figures, choice) {
  const { model, size, count } = choice;
  const [busy, held] = [busyShare(figures), size.gb * count];
  const weightsGb = (model?.billions ?? 0) * LEAST_GB_PER_BILLION;
  if (busy === null && weightsGb > held) {
    return [
      `${model?.name} is too big for ${named(choice)}.`,
      `At 4 bits its weights alone take ${roughly(weightsGb)} GB, against ${number(held)} GB. ` +
        `That calls for at least ${number(Math.ceil(weightsGb / size.gb))} of them. ` +
        "If you run it by offloading, give your own output speed.",
    ];
  }
  if (busy === null || busy <= 1) return null;
  return [
    `${volumeText(typed, figures)} is too much for ${named(choice)}.`,
    `It is ${number(busy)} times what the set-up can serve, ${useText(figures.use)}. ` +
      `That calls for ${number(Math.ceil(busy) * count)} of them, or a faster set-up.`,
  ];
}

/**
 * What can be said while a cost of owning is unknown: the others are the least that it costs.
 * @param {Figures} figures
 * @param {Choice} choice
 */
function partialVerdict(figures, choice) {
  const [best] = alternatives(figures);
  const over = `Over ${termText(figures.term)}, ${useText(figures.use)},`;
  const lacking = Object.entries(NEEDED).filter(([key]) => Reflect.get(figures, key) === null);
  const missing = listing(lacking.map(([, what]) => what));
  const { host, watts, hosting } = figures;
  const least = owning({ ...figures, host: host ?? 0, watts: watts ?? 0, hosting: hosting ?? 0 });
  if (!least) {
    const ask = `Give ${missing} to see when owning ${named(choice)} pays.`;
    if (!best) return [ask];
    return [
      ask,
      `${over} it would have to beat ${money(best.totalUsd)} for ${AGAINST[best.kind]}.`,
    ];
  }
  const [owned, before] = [`Owning ${named(choice)}`, `${money(least.totalUsd)} before ${missing}`];
  if (!best) {
    return [
      `${owned} costs ${before}, over ${termText(figures.term)}.`,
      `Give ${missing} for the total. Give ${rivalWanted(figures)} to see when it pays.`,
    ];
  }
  const [room, against] = [best.totalUsd - least.totalUsd, AGAINST[best.kind]];
  const adds = lacking.length > 1 ? "add" : "adds";
  return [
    room > 0
      ? `${owned} beats ${against} if ${missing} ${adds} less than ${money(room)}.`
      : `${owned} costs more than ${against}, even before ${missing}.`,
    `${over} it costs ${before}, against ${money(best.totalUsd)}. Give ${missing} for the total.`,
  ];
}

/** @param {Figures} figures */
const rivalWanted = ({ model }) =>
  model ? "a rent or the API's prices" : "a rent, or choose a model,";

/**
 * The headline, then the sentences that follow it.
 * @param {Record<string, unknown>} typed
 * @param {Figures} figures
 * @param {Choice} choice
 * @returns {string[]}
 */
export function verdict(typed, figures, choice) {
  const [own, [best]] = [owning(figures), alternatives(figures)];
  const over = `Over ${termText(figures.term)}, ${useText(figures.use)},`;
  if (!own) return partialVerdict(figures, choice);
  const costs = `${over} it costs ${money(own.totalUsd)}${own.resaleUsd ? " after resale" : ""}`;
  const owned = `Owning ${named(choice)}`;
  if (!best) {
    return [`Give ${rivalWanted(figures)} to see when owning ${named(choice)} pays.`, `${costs}.`];
  }
  const [months, against] = [breakEven(own, best), AGAINST[best.kind]];
  let headline = `${owned} pays for itself in ${monthsText(months)}, against ${against}.`;
  if (months > figures.term) {
    if (own.totalUsd < best.totalUsd) headline = `${owned} beats ${against} only once you sell it.`;
    else if (!own.outlayUsd) headline = `${owned} costs more to run than ${against}.`;
    else if (months === NEVER) headline = `${owned} never pays for itself against ${against}.`;
    else
      headline = `${owned} does not pay within your term: it takes ${monthsText(months)} against ${against}.`;
  } else if (!own.outlayUsd) headline = `${owned} is cheaper than ${against} from the start.`;
  const turns = turningPoints(figures, volumeText(typed, figures));
  return [headline, `${costs}, against ${money(best.totalUsd)}.`, ...turns];
}

/**
 * The use and the volume at which the answer changes.
 * @param {Figures} figures
 * @param {string} volume
 */
function turningPoints(figures, volume) {
  const kinds = alternatives(figures).map(({ kind }) => kind);
  const [said, busy] = [/** @type {string[]} */ ([]), busyShare(figures)];
  if (!figures.model && kinds.includes("rent")) {
    const hours = levelHours(figures);
    if (hours === null) said.push("Over that term, renting on demand is cheaper at any use.");
    else if (hours >= 0.1) said.push(`Owning wins above ${roughly(hours)} h of use a day.`);
  }
  if (kinds.includes("api") && figures.input + figures.output > 0) {
    const tokens = levelTokens(figures);
    if (tokens === null) said.push("The API is cheaper at any volume that this set-up can serve.");
    else if (tokens >= 1) {
      const about = tokensText(Number(tokens.toPrecision(2)));
      const proviso = busy === null ? ", if it can serve that many" : "";
      said.push(`Owning beats the API above ${about} tokens a month${proviso}.`);
    }
  }
  if (busy !== null) {
    said.push(`${volume} keeps it busy ${busy < 0.01 ? "under 1%" : percent(busy)} of the time.`);
  } else if (figures.model) {
    const rate = roughly(figures.output / 3600 / monthlyHours(figures.use));
    said.push(
      `${volume} needs ${rate} output tokens/s on average. Give its speed to check that; until then, full power is counted.`,
    );
  }
  return said;
}

/**
 * Where the answer rests on a price that the reader may not be able to get.
 * @param {Record<string, unknown>} typed
 * @param {Figures} figures
 * @param {Choice} choice
 */
export function doubts(typed, figures, choice) {
  const bought = typed.price === null ? purchaseFor(choice) : undefined;
  const rent = typed.rent === null ? choice.size.rent : null;
  const kinds = alternatives(figures).map(({ kind }) => kind);
  const reserved = typed.reserved === null ? figures.reserved : null;
  return [
    bought?.basis === "estimate" && "The price to buy is an estimate: get a quote.",
    bought?.basis === "launch" && "The price to buy is that at launch: check today's.",
    bought?.condition === "used" && "The price to buy is for used hardware.",
    rent && rent.minGpus > choice.count && `It is rented only ${rent.minGpus} or more at a time.`,
    rent && rent.kind !== "on-demand" && `The rent is a ${rent.kind} price.`,
    rent &&
      (reserved ?? 0) > rent.usd &&
      "The reserved rent is above the on-demand one: they come from different providers.",
    choice.model && !kinds.includes("api") && "To compare an API, give its prices below.",
  ].filter((said) => typeof said === "string");
}

/** @param {keyof typeof WAYS} kind */
export const key = (kind) => h("span", { class: `gv-key gv-way-${kind}` }, WAYS[kind]);

/**
 * @param {Figures} figures
 * @param {Owning | null} own
 * @param {Alternative[]} others
 */
export function table(figures, own, others) {
  /** @type {(...cells: (Node | string | false)[][]) => HTMLElement} */
  const row = (...cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, ...cell)));
  /** @param {Alternative} other */
  function pays(other) {
    if (!own) return "–";
    const months = breakEven(own, other);
    if (months > figures.term && own.totalUsd < other.totalUsd) return "On resale";
    return months === NEVER ? "Never" : `In ${monthsText(months)}`;
  }
  const notes = { rent: "hours in use", reserved: "every hour", api: "your tokens" };
  const rows = others.map((other) =>
    row(
      [key(other.kind)],
      [money(other.monthlyUsd), small(notes[other.kind])],
      [money(other.totalUsd)],
      [pays(other)],
    ),
  );
  if (own) {
    rows.unshift(
      row(
        [key("own"), small(`${money(own.outlayUsd)} up front`)],
        [
          money(own.monthlyUsd),
          small(figures.hosting ? `${money(own.powerUsd)} is power` : "power"),
        ],
        [money(own.totalUsd), own.resaleUsd > 0 && small(`after ${money(own.resaleUsd)} resale`)],
        ["–"],
      ),
    );
  }
  const heads = ["Way", "A month", termText(figures.term), "Owning pays"];
  const head = h("tr", {}, ...heads.map((text) => h("th", {}, text)));
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
}
