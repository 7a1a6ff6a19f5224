/** A "no" names the nearest "yes". Each is a button that applies it. */

import { weightBytes } from "../analysis/footprint.js";
import { min, sorted } from "../analysis/order.js";
import { remedies } from "../analysis/queries.js";
import { gravity } from "../analysis/rank.js";
import { h } from "../dom.js";
import { number, plural } from "../format.js";
import { questionOf, rankingOf } from "./question.js";
import { CACHES, caveatsText, money, setupName, speedText, TASKS } from "./words.js";

/** @import {Assessment, Data, Job, Ranking} from "../analysis/types.js" */
/** @import {Remedy} from "../analysis/remedies.js" */
/** @import {State} from "./state.js" */
/** @typedef {{label: string, outcome: string, changes: Record<string, unknown>}} Offer */

/** @type {(state: State, offers: Offer[]) => HTMLElement | null} */
export function offerList(state, offers) {
  const items = offers.map(({ label, outcome, changes }) => {
    const content = [h("span", {}, label), outcome && h("small", {}, outcome)];
    const button = h("button", { type: "button", class: "gv-button" }, ...content);
    button.addEventListener("click", () => {
      const answer = button.closest(".gv-advice");
      state.set(changes);
      // The button is gone now, and the focus would go with it.
      if (answer instanceof HTMLElement) answer.focus();
    });
    return h("li", {}, button);
  });
  return items.length ? h("ul", { class: "gv-offers" }, ...items) : null;
}

/**
 * What would make this very set-up work.
 * @type {(state: State, found: Assessment) => Offer[]}
 */
export function forSetup({ question: { data, values } }, found) {
  return remedies(data, found).map((remedy) => {
    const { setup, plan } = remedy.estimate;
    const fields = /** @type {(keyof Job)[]} */ (Object.keys(remedy.job));
    // What is open would move with the rest, so the engine and the weights are always stated.
    const stated = fields.filter(
      (key) => remedy.job[key] !== found.plan.job[key] || ["engine", "weights"].includes(key),
    );
    /** @type {Record<string, unknown>} */
    const changes = Object.fromEntries(stated.map((key) => [key, remedy.job[key]]));
    for (const key of ["engine", "weights", "recipe"]) if (changes[key] === null) changes[key] = "";
    if (plan.image) Object.assign(changes, { recipe: "", setup: plan.image.id });
    else Object.assign(changes, { context: plan.job.context, batch: plan.job.batch });
    if (setup.host) changes.ram_gb = setup.host.ramGb;
    if (setup.gpu !== found.setup.gpu) changes.memory_gb = setup.gpu.memoryGb;
    if (setup.count !== found.setup.count) {
      const alike = values.beside.filter((/** @type {string} */ id) => id === setup.gpu.id);
      Object.assign(changes, { gpu: setup.gpu.id, count: setup.count - alike.length });
    }
    const outcome = [
      speedText(remedy.estimate),
      caveatsText({ ...remedy, caveats: remedy.estimate.caveats }),
    ];
    return {
      label: remedyLabel(data, remedy, found),
      outcome: outcome.filter(Boolean).join("; "),
      changes,
    };
  });
}

/** @type {(data: Data, remedy: Remedy, before: Assessment) => string} */
export function remedyLabel(data, { change, job, estimate: { plan, setup } }, before) {
  const ram = `${number(setup.host?.ramGb ?? 0)} GB of RAM`;
  const weights = plan.image ? "" : plan.format.name;
  const offloading = setup.host === before.setup.host ? "" : `, with ${ram}`;
  /** @type {Record<string, () => string>} */
  const labels = {
    cache: () => `Keep the cache as ${CACHES[job.kv_cache]}`,
    context: () => `Shorten the context to ${number(job.context)} tokens`,
    batch: () =>
      job.recipe ? `Use a batch of ${job.batch}` : `Serve ${plural(job.batch, "user")}`,
    weights: () => `Use ${weights} weights`,
    recipe: () =>
      plan.image ? plan.image.name : `${TASKS[job.task]}: ${data.recipes[job.recipe ?? ""].name}`,
    offload: () => `Offload to ${ram}`,
    engine: () => `Use ${data.engines[job.engine ?? ""].name} and ${weights} weights${offloading}`,
    memory: () => `Take it with ${number(setup.gpu.memoryGb)} GB`,
    count: () => `Use ${plural(setup.count, "card")}`,
    model: () => `Run ${plan.model.name} instead`,
  };
  return labels[change]();
}

/**
 * Of these changes to the question, the first whose pick has the least grave caveats.
 * @type {(state: State, candidates: [label: string, changes: Record<string, unknown>][]) => Offer[]}
 */
export function bestChange({ question: { data, values } }, candidates) {
  const tried = candidates.flatMap(([label, changes]) => {
    const { pick } = rankingOf(questionOf(data, { ...values, ...changes }));
    return pick ? { label, changes, pick } : [];
  });
  if (!tried.length) return [];
  const { label, changes, pick } = min(tried, (one) => gravity(data, one.pick.caveats, "price"));
  const name = setupName(pick.estimate.setup).textContent;
  const named = pick.usd ? `${name}, ${money(pick.mode, pick.usd)}` : name;
  return [{ label, changes, outcome: [named, caveatsText(pick)].filter(Boolean).join("; ") }];
}

/**
 * What would bring the job within the budget.
 * @type {(state: State, ranking: Ranking) => Offer[]}
 */
export function forBudget(state, { overBudget: [nearest] }) {
  const { data, plan, mode, cardsOnly, host } = state.question;
  const raised =
    nearest.usd && (mode === "buy" ? Math.ceil(nearest.usd) : Math.ceil(nearest.usd * 100) / 100);
  /** @type {Parameters<typeof bestChange>[1][]} */
  const kinds = [raised ? [[`Spend ${money(mode, raised)}`, { budget: raised }]] : []];
  if (!plan.image) {
    const { engine } = plan.job;
    const loaded = Object.values(data.formats).filter(({ engines }) => plan.engine.id in engines);
    const size = (/** @type {typeof plan.format} */ format) => weightBytes({ ...plan, format });
    const smaller = sorted(loaded, (format) => -size(format)).filter(
      (format) => size(format) < size(plan.format) && format.id in state.question.options.weights,
    );
    kinds.push(smaller.map(({ id, name }) => [`Use ${name} weights`, { engine, weights: id }]));
    if (mode === "buy" && !host && !plan.job.recipe) {
      const changes = { engine: "llama.cpp", weights: "", ram_gb: data.pricedRamGb };
      kinds.push([[`Use llama.cpp, with ${data.pricedRamGb} GB of RAM to offload to`, changes]]);
    }
  }
  if (mode === "buy" && !cardsOnly) kinds.push([["Buy the cards alone", { cards_only: true }]]);
  return kinds.flatMap((candidates) => bestChange(state, candidates));
}
