/** The cost calculator of a pair's page. It starts from the figures of the page's own tables. */

import { button, form, numberField, selectField, urlProblems } from "../controls.js";
import { h } from "../dom.js";
import { day, number, plural, usd, wholeUsd } from "../format.js";
import { amount, choice, urlState } from "../url-state.js";
import { table, verdict } from "./results.js";

/**
 * What sections/calculator.md.jinja writes: lists, since thousands of pages each hold a copy.
 * @typedef {[usd: number, date: string] | null} Price
 * @typedef {[name: string, watts: number | null, rent: Price, purchase: Price]} Card
 * @typedef {[id: string, name: string, work: string, measured: 0 | 1,
 *   runs: [cards: number, hours: number][]]} Job
 * @typedef {[hostUsd: number, usdPerKwh: number, maxCardsToBuy: number, margin: number,
 *   hoursPerMonth: number]} Assumed
 */

const SIDES = ["a", "b"];
const OWN_JOB = "own";

/**
 * Cards and run time are empty until the reader types them, so that they follow the job.
 * @param {Card} card
 * @param {number} at
 */
function sideControls([, watts, rent, purchase], at) {
  const controls = {
    rent: amount("Rent, $ per GPU-hour", rent?.[0] ?? null, { optional: true }),
    cards: amount("Cards", null, { min: 1, max: 100_000, whole: true }),
    hours: amount("Run time, hours", null, { positive: true }),
    storage: amount("Storage, $ a month", null),
    network: amount("Network, $ a job", null),
    price: amount("To buy, $ a card", purchase?.[0] ?? null, { optional: true }),
    watts: amount("Power, W a card", watts, { optional: true }),
  };
  return Object.entries(controls).map(([key, control]) => [`${SIDES[at]}-${key}`, control]);
}

/**
 * @param {import("../url-state.js").State} state
 * @param {Card} card
 * @param {number} at
 */
function sideFields(state, [name, , rent, purchase], at) {
  /** @type {(key: string, hint?: string, placeholder?: string) => HTMLElement} */
  const field = (key, hint, placeholder) =>
    numberField(state, `${SIDES[at]}-${key}`, { hint, placeholder });
  return h(
    "fieldset",
    { class: `gv-inputs gv-side-${SIDES[at]}` },
    h("legend", { class: `gv-${SIDES[at]}` }, name),
    field("rent", rent ? `Median ${usd(rent[0])}, ${day(rent[1])}` : "No price is listed"),
    field("hours"),
    field("storage", undefined, "0"),
    field("network", undefined, "0"),
    field(
      "price",
      purchase ? `Asking ${wholeUsd(purchase[0])}, ${day(purchase[1])}` : "No price is listed",
    ),
    field("watts"),
    field("cards"),
  );
}

/** @param {HTMLElement} element */
export function mount(element) {
  /** @type {[Card[], Job[], Assumed]} */
  const [cards, jobs, assumed] = JSON.parse(element.querySelector("script")?.textContent ?? "");
  const [hostUsd, usdPerKwh, maxCardsToBuy, margin, hoursPerMonth] = assumed;
  const names = Object.fromEntries([
    ...jobs.map((job) => job.slice(0, 2)),
    [OWN_JOB, "My own job"],
  ]);
  // The page's own payback is for one card.
  const opening = jobs.find((job) => job[4].every(([count]) => count === 1)) ?? jobs[0];
  /** @type {import("../url-state.js").State} */
  const state = urlState({
    job: choice("Job", names, opening?.[0] ?? OWN_JOB),
    use: amount("Hours of use a day", 24, { positive: true, max: 24 }),
    tariff: amount("Power, $ per kWh", usdPerKwh),
    host: amount("Host computer, $", hostUsd),
    ...Object.fromEntries(cards.flatMap(sideControls)),
  });

  const jobField = selectField(state, "job");
  // A time that the reader measured for one job says nothing of another.
  jobField.addEventListener("change", () =>
    state.set({ "a-cards": null, "a-hours": null, "b-cards": null, "b-hours": null }),
  );
  const shared = ["use", "tariff", "host"].map((key) => numberField(state, key));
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
    h("h3", { id: "calculator" }, "Try your own numbers"),
    urlProblems(state),
    form("Cost calculator", jobField, ...shared, both),
    answer,
    figures,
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
    const sides = cards.map(([name], at) => {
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
      const needsServer = count > maxCardsToBuy && values.host === hostUsd;
      if (needsServer) {
        said.push(
          `More than ${plural(maxCardsToBuy, "card")} need a server: give its price as the host's.`,
        );
      }
      suggest(`${side}-cards`, String(usualCards));
      suggest(`${side}-hours`, known ? `${number(known)}, ${basis}` : "Your own");
      return {
        name,
        side,
        cards: count,
        hours: own("hours") ?? known,
        usdPerGpuHour: own("rent"),
        storageUsdPerHour: (own("storage") ?? 0) / hoursPerMonth,
        networkUsdPerJob: own("network") ?? 0,
        cardUsd: own("price"),
        cardWatts: own("watts"),
        hostUsd: needsServer ? null : values.host,
        usdPerKwh: values.tariff,
      };
    });
    if (borrowed) said.push(`Run times in grey are ${basis}, per ${work}.`);
    said.push("Storage counts while the job runs. Buying counts full power and no resale value.");
    answer.replaceChildren(...verdict(sides, { work, margin, estimated: borrowed && !measured }));
    figures.replaceChildren(table(sides, { work, hoursPerDay: values.use, hoursPerMonth }));
    notes.textContent = [...new Set(said)].join(" ");
  });
}
