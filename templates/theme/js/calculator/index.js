/** The cost calculator of a pair's page. It starts from the figures of the page's own tables. */

import { button, form, numberField, results, selectField, urlProblems } from "../controls.js";
import { h } from "../dom.js";
import { day, number, plural, usd, wholeUsd } from "../format.js";
import { monthlyHours } from "../ownership.js";
import { SITE } from "../settings.js";
import { amount, choice, urlState } from "../url-state.js";
import { table, verdict } from "./results.js";

/**
 * What sections/calculator.md.jinja writes: lists, since thousands of pages each hold a copy.
 * @typedef {[usd: number, date: string, kind: string] | null} Price
 * @typedef {[name: string, form: "card" | "computer" | "module", watts: number | null,
 *   rent: Price, purchase: Price]} Card
 * @typedef {[id: string, name: string, work: string, measured: 0 | 1,
 *   runs: [cards: number, hours: number][]]} Job
 * @typedef {[hostUsd: number, usdPerKwh: number, maxCardsToBuy: number, margin: number]} Assumed
 */

const SIDES = ["a", "b"];
const OWN_JOB = "own";
/** @type {Record<string, string>} */
const CONDITIONS = { launch: "at launch" };

/**
 * Cards and run time are empty until the reader types them, so that they follow the job.
 * @param {Card} card
 * @param {number} at
 */
function sideControls([, , watts, rent, purchase], at) {
  const controls = {
    rent: amount("Rent, $ per GPU-hour", rent?.[0] ?? null, { unit: "usd/h", optional: true }),
    cards: amount("Cards", null, { min: 1, max: 100_000, whole: true }),
    hours: amount("Run time, hours", null, { unit: "hours", positive: true }),
    storage: amount("Storage, $ a month", null, { unit: "usd/month" }),
    network: amount("Network, $", null, { unit: "usd" }),
    price: amount("To buy, $ a card", purchase?.[0] ?? null, { unit: "usd", optional: true }),
    watts: amount("Power, W a card", watts, { unit: "watts", optional: true }),
  };
  return Object.entries(controls).map(([key, control]) => [`${SIDES[at]}-${key}`, control]);
}

/**
 * @param {import("../url-state.js").State} state
 * @param {Card} card
 * @param {number} at
 */
function sideFields(state, [name, , , rent, purchase], at) {
  /** @type {(key: string, hint?: string, placeholder?: string) => HTMLElement} */
  const field = (key, hint, placeholder) =>
    numberField(state, `${SIDES[at]}-${key}`, { hint, placeholder });
  return h(
    "fieldset",
    { class: `gv-inputs gv-side-${SIDES[at]}` },
    h("legend", { class: `gv-${SIDES[at]}` }, name),
    field(
      "rent",
      rent ? `Median ${usd(rent[0])}, ${rent[2]}, ${day(rent[1])}` : "No price is listed",
    ),
    field("hours", " "),
    field("storage", "For the whole month", "0"),
    field("network", " ", "0"),
    field(
      "price",
      purchase
        ? `${wholeUsd(purchase[0])}, ${CONDITIONS[purchase[2]] ?? purchase[2]}, ${day(purchase[1])}`
        : "No price is listed",
    ),
    field("watts"),
    field("cards"),
  );
}

/** @param {HTMLElement} element */
export function mount(element) {
  /** @type {[Card[], Job[], Assumed]} */
  const [cards, jobs, assumed] = JSON.parse(element.querySelector("script")?.textContent ?? "");
  const [hostUsd, usdPerKwh, maxCardsToBuy, margin] = assumed;
  const names = Object.fromEntries([
    ...jobs.map((job) => job.slice(0, 2)),
    [OWN_JOB, "My own job"],
  ]);
  // The page's own payback is for one card.
  const opening = jobs.find((job) => job[4].every(([count]) => count === 1)) ?? jobs[0];
  /** @type {import("../url-state.js").State} */
  const state = urlState({
    job: choice("Job", names, opening?.[0] ?? OWN_JOB),
    use: amount("Hours of use a day", 24, { unit: "hours", positive: true, max: 24 }),
    tariff: amount("Power, $ per kWh", usdPerKwh, { unit: "usd/kwh", max: 10 * SITE.perDollar }),
    host: amount("Host computer, $", null, { unit: "usd" }),
    ...Object.fromEntries(cards.flatMap(sideControls)),
  });

  const jobField = selectField(state, "job");
  // A time that the reader typed stays their own job's, but says nothing of another of ours.
  jobField.addEventListener("change", () => {
    if (state.values.job === OWN_JOB) return;
    state.set({ "a-cards": null, "a-hours": null, "b-cards": null, "b-hours": null });
  });
  const shared = [
    numberField(state, "use"),
    numberField(state, "tariff"),
    numberField(state, "host", { placeholder: number(hostUsd) }),
  ];
  const both = h(
    "div",
    { class: "gv-wide gv-both" },
    ...cards.map((c, at) => sideFields(state, c, at)),
  );
  const answer = h("p", { role: "status", class: "gv-answer" });
  const figures = h("div", { class: "gv-duel" });
  const notes = h("small");
  const reset = button("Reset", () => state.reset());
  element.classList.add("gv-calculator");
  element.append(
    urlProblems(state),
    form("Cost calculator", jobField, ...shared, both),
    results(state, answer, figures),
    h("div", { class: "gv-toolbar" }, notes, reset),
  );

  /** @type {(key: string, text: string) => void} */
  const suggest = (key, text) =>
    both.querySelector(`[name=${key}]`)?.setAttribute("placeholder", text);

  state.watch(() => {
    const { values } = state;
    const [, , work = "job", measured, runs] = jobs.find(([id]) => id === values.job) ?? [];
    const basis = measured ? "measured" : "estimated";
    /** @type {string[]} */
    const said = [];
    let borrowed = false;
    const sides = cards.map(([name, kind], at) => {
      const side = SIDES[at];
      const own = (/** @type {string} */ key) => values[`${side}-${key}`];
      const usualCards = runs?.[at][0] ?? 1;
      const count = own("cards") ?? usualCards;
      // Speed does not grow in step with cards, so the page's time holds for its own count only.
      const known = runs && count === usualCards ? runs[at][1] : null;
      if (own("hours") === null && known) borrowed = true;
      if (own("hours") === null && runs && !known) {
        said.push(`The ${name}'s speed on ${plural(count, "card")} is not known: give a run time.`);
      }
      const needsServer = kind === "module" || count > maxCardsToBuy;
      const host = kind === "computer" ? 0 : (values.host ?? (needsServer ? null : hostUsd));
      if (host === null)
        said.push(`${count} × ${name} needs a server: give its price as the host's.`);
      for (const key of ["hours", "network"]) {
        both.querySelector(`[name=${side}-${key}] + small`)?.replaceChildren(`Per ${work}`);
      }
      suggest(`${side}-cards`, String(usualCards));
      suggest(`${side}-hours`, known ? `${number(known)}, ${basis}` : "Your own");
      return {
        name,
        side,
        cards: count,
        hours: own("hours") ?? known,
        usdPerGpuHour: own("rent"),
        hoursPerMonth: monthlyHours(values.use),
        storageUsdPerMonth: own("storage") ?? 0,
        networkUsdPerJob: own("network") ?? 0,
        cardUsd: own("price"),
        cardWatts: own("watts"),
        hostUsd: host,
        usdPerKwh: values.tariff,
      };
    });
    if (borrowed) said.push(`Run times in grey are ${basis}, per ${work}.`);
    said.push(
      "A month's storage is shared among its hours of use. Buying counts full power and no resale value.",
    );
    answer.replaceChildren(...verdict(sides, { work, margin, estimated: borrowed && !measured }));
    figures.replaceChildren(table(sides, { work, hoursPerDay: values.use }));
    notes.textContent = [...new Set(said)].join(" ");
  });
}
