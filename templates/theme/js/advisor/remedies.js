/** A "no" names the nearest "yes". Each is a button that applies it. */

import { price } from "../analysis/cost.js";
import { weightBytes } from "../analysis/footprint.js";
import { min, sorted } from "../analysis/order.js";
import { statesLoad } from "../analysis/plan.js";
import { planFor, rank, remedies } from "../analysis/queries.js";
import { gravity } from "../analysis/rank.js";
import { options } from "../analysis/search.js";
import { h } from "../dom.js";
import { number, plural } from "../format.js";
import { rankingOf } from "./question.js";
import { CACHES, caveatsText, money, setupName, speedText, TASKS, targetsText } from "./words.js";

/** @import {Assessment, Data, Job, Ranking, Row} from "../analysis/types.js" */
/** @import {Remedy} from "../analysis/remedies.js" */
/** @import {State} from "./state.js" */
/** @typedef {{label: string, outcome: string, changes: Record<string, unknown>, kind?: string}} Offer */

const CARDS_ALONE = { label: "Buy the cards alone", changes: { cards_only: true } };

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
      kind: remedy.change,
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
export function bestChange({ question: { data }, after }, candidates) {
  const tried = candidates.flatMap(([label, changes]) => {
    const { pick } = rankingOf(after(changes));
    return pick ? { label, changes, pick } : [];
  });
  if (!tried.length) return [];
  const { label, changes, pick } = min(tried, (one) => gravity(data, one.pick.caveats, "price"));
  return [offerOf(label, changes, pick)];
}

/** @type {(label: string, changes: Offer["changes"], row: Row) => Offer} */
export function offerOf(label, changes, row) {
  const name = setupName(row.estimate.setup).textContent;
  const named = row.usd ? `${name}, ${money(row.mode, row.usd)}` : name;
  return { label, changes, outcome: [named, caveatsText(row)].filter(Boolean).join("; ") };
}

/**
 * For a load: the cheapest way to serve it with more of the reader's card.
 * @type {(state: State, found: Assessment) => Offer[]}
 */
export function enoughOf({ question }, { plan, setup: { gpu, beside, host } }) {
  const { data, mode, cardsOnly } = question;
  if (!statesLoad(data, plan.job) || beside.length) return [];
  const rows = options(data, plan, gpu, mode, host).map((each) =>
    price(data, each, mode, cardsOnly),
  );
  const [best] = rank(data, rows, "price").rows;
  if (!best) return [];
  const { count, replicas } = best.estimate.setup;
  const memory_gb = best.gpu.memoryOptions[1] ? best.gpu.memoryGb : null;
  return [offerOf("Size it for the load", { count, replicas, memory_gb }, best)];
}

/**
 * Where the weights were left open: those of the model's page for this number of users.
 * @type {(state: State) => Offer[]}
 */
export function smallerWeights(state) {
  const { data, plan, values } = state.question;
  if (plan.image || plan.job.recipe || values.engine || values.weights) return [];
  const alone = plan.job.batch === 1;
  const engine = alone ? "llama.cpp" : "vllm";
  const weights = alone ? plan.model.usualWeights[engine] : plan.model.servedWeights;
  if (!weights || weights === plan.job.weights) return [];
  const label = `With ${data.formats[weights].name} weights in ${data.engines[engine].name}`;
  return bestChange(state, [[label, { engine, weights }]]);
}

/**
 * Each smaller format that the engine loads, the largest first. GGUF is for its own engine.
 * @type {(state: State) => Parameters<typeof bestChange>[1]}
 */
function smallerFormats({ question: { data, plan } }) {
  if (plan.image) return [];
  const { engine } = plan.job;
  const size = (/** @type {typeof plan.format} */ format) => weightBytes({ ...plan, format });
  const smaller = Object.values(data.formats)
    .filter(({ id }) => planFor(data, { ...plan.job, weights: id }))
    .filter(
      (format) => Object.keys(format.engines)[0] === engine && size(format) < size(plan.format),
    );
  return sorted(smaller, (format) => -size(format)).map(({ id, name }) => [
    `Use ${name} weights`,
    { engine, weights: id },
  ]);
}

/**
 * What would bring the targets within reach of the set-up that comes nearest.
 * @type {(state: State, nearest: Assessment) => Offer[]}
 */
export function forTarget(state, { plan: { job }, speeds: { generation, ttft } }) {
  const { min_tokens_per_s: least, max_ttft_s: most } = job;
  /** @type {(value: number, round: (value: number) => number) => number} */
  const toTwoDigits = (value, round) => {
    const unit = 10 ** (Math.floor(Math.log10(value)) - 1);
    return Number((round(value / unit) * unit).toPrecision(2));
  };
  const eased = {
    min_tokens_per_s:
      least && generation ? Math.min(least, toTwoDigits(generation.mid, Math.floor)) : null,
    max_ttft_s: most && ttft ? Math.max(most, toTwoDigits(ttft.mid, Math.ceil)) : null,
  };
  const label = `Ask for ${targetsText({ ...job, ...eased }) || "no target"}`;
  return [...bestChange(state, [[label, eased]]), ...bestChange(state, smallerFormats(state))];
}

/**
 * Where the computer's price keeps out cards that are clearly faster than the pick, or have a
 * milder catch.
 * @type {(state: State, pick: Row) => Offer[]}
 */
export function cardsAlone({ question, after }, pick) {
  const { data, mode, budget, cardsOnly, order } = question;
  if (mode !== "buy" || budget === null || cardsOnly) return [];
  const { pick: other } = rankingOf(after(CARDS_ALONE.changes));
  if (!other || (price(data, other.estimate, mode, false).usd ?? 0) <= budget) return [];
  const [speed, theirs] = [pick, other].map(({ estimate }) => estimate.speed?.mid ?? 0);
  const milder = gravity(data, other.caveats, order) < gravity(data, pick.caveats, order);
  if (!milder && theirs <= speed * data.thresholds.too_close) return [];
  const offer = offerOf(CARDS_ALONE.label, CARDS_ALONE.changes, other);
  const outcome = [offer.outcome, speedText(other.estimate)].filter(Boolean).join("; ");
  return [{ ...offer, outcome }];
}

/**
 * What would bring the job within the budget.
 * @type {(state: State, ranking: Ranking) => Offer[]}
 */
export function forBudget(state, { overBudget: [{ usd }] }) {
  const { data, plan, mode, cardsOnly, host } = state.question;
  const budget = usd && (mode === "buy" ? Math.ceil(usd) : Math.ceil(usd * 100) / 100);
  /** @type {Parameters<typeof bestChange>[1][]} */
  const kinds = [
    budget ? [[`Spend ${money(mode, budget)}`, { budget }]] : [],
    smallerFormats(state),
  ];
  const { engine, weights, context, input_tokens } = plan.job;
  const caches = Object.keys(state.question.options.kv_cache ?? {});
  const shorter = plan.image || input_tokens ? [] : [context / 2, context / 4].map(Math.ceil);
  kinds.push(
    caches.map((kv_cache) => [
      `Keep the cache as ${CACHES[kv_cache]}`,
      { engine, weights, kv_cache },
    ]),
    shorter.map((tokens) => [
      `Shorten the context to ${number(tokens)} tokens`,
      { context: tokens },
    ]),
  );
  if (mode === "buy" && !host && !plan.image && !plan.job.recipe) {
    const changes = { engine: "llama.cpp", weights: "", ram_gb: data.pricedRamGb };
    kinds.push([[`Use llama.cpp, with ${data.pricedRamGb} GB of RAM to offload to`, changes]]);
  }
  if (mode === "buy" && !cardsOnly) kinds.push([[CARDS_ALONE.label, CARDS_ALONE.changes]]);
  return kinds.flatMap((candidates) => bestChange(state, candidates));
}
