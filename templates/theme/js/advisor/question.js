/** What the reader's choices come to: always a question that can be answered. */

import { splitOf } from "../analysis/plan.js";
import { gpuNamed, rank, rowsFor } from "../analysis/queries.js";
import { number } from "../format.js";
import { quoted } from "../text.js";
import { settle } from "./settle.js";
import { MODES, SORTS } from "./words.js";

/** @import {Data, Gpu, Host, ImagePlan, Mode, Order, Plan} from "../analysis/types.js" */

/**
 * @typedef {object} Question
 * @property {Data} data
 * @property {Record<string, any>} values The choices, by URL parameter.
 * @property {Plan | ImagePlan} plan
 * @property {boolean} priced The site has prices.
 * @property {Mode} mode
 * @property {Order} order
 * @property {number | null} budget
 * @property {string} audience
 * @property {Host | null} host
 * @property {boolean} cardsOnly
 * @property {{gpu: Gpu, count: number, beside: Gpu[], replicas: number} | null} checked The
 *   reader's own cards.
 * @property {import("./settle.js").Options} options
 * @property {string[]} notes What had to be changed.
 */

/** What people run a model in at a desk, on cards of every vendor. */
const DESK_ENGINE = "llama.cpp";

/** @type {Order[]} */
export const ORDERS = ["value", "price", "speed"];

/** @type {(data: Data, values: Record<string, any>) => Question} */
export function questionOf(data, values) {
  const host = hostOf(data, values);
  const checked = checkedOf(data, values);
  let { plan, options, notes } = settle(data, values);
  const where = checked.cards?.gpu.audiences[0] ?? values.audience;
  if (where === "desk" && isLeftOpen(plan, values)) {
    ({ plan, options, notes } = settle(data, { ...values, engine: DESK_ENGINE }));
  }
  const unified = checked.cards?.gpu.isUnified;
  if (!plan.image && splitOf(plan)?.some(Boolean) && (unified || !host)) {
    const whole = { engine: plan.job.engine, gpu_layers: null, cpu_moe_layers: null };
    ({ plan, notes } = settle(data, { ...values, ...whole }));
    notes.push(
      unified
        ? "That machine has one pool of memory, so no layers are put in RAM."
        : "To put layers in system RAM, choose its size.",
    );
  }
  const users = plan.image || plan.job.recipe ? 1 : plan.job.batch;
  if (checked.cards && checked.cards.replicas > users) {
    notes.push(`Each replica serves at least one user. Using ${number(users)}.`);
    checked.cards.replicas = users;
  }
  /** @type {Mode[]} */
  const modes = [];
  if (data.gpus.some(({ rent }) => rent)) modes.push("rent");
  if (data.gpus.some(({ purchase }) => purchase)) modes.push("buy");
  const wanted = values.mode || data.usualModes[values.audience];
  const [priced, mode] = [modes.length > 0, modes.find((one) => one === wanted) ?? modes[0]];
  const applies = priced && (!values.mode || values.mode === mode);
  if (!applies && (values.budget || (priced && values.mode))) {
    const kind = !priced ? "" : values.mode === "buy" ? "purchase " : "rental ";
    notes.push(`This site has no ${kind}prices, so that part of the link was ignored.`);
  }
  const timed = plan.image ? plan.image.scale : plan.job.recipe || plan.engine.inference;
  options.mode = Object.fromEntries(modes.map((one) => [one, MODES[one]]));
  options.order = priced ? SORTS : {};
  return {
    ...{ data, values, plan, priced, options, host, checked: checked.cards },
    mode: mode ?? "rent",
    order: priced ? values.order || (timed ? "value" : "price") : "speed",
    budget: applies ? (values.budget ?? null) : null,
    audience: values.audience ?? "",
    cardsOnly: Boolean(values.cards_only),
    notes: [...notes, ...checked.notes],
  };
}

/**
 * One user's inference, with the engine and the weights left to us.
 * @type {(plan: Plan | ImagePlan, values: Record<string, any>) => boolean}
 */
const isLeftOpen = ({ image, job }, { engine, weights }) =>
  !(image || job.recipe || engine || weights) && job.batch === 1;

/** @param {Question} question */
export function rowsOf({ data, plan, mode, audience, host, cardsOnly }) {
  return rowsFor(data, plan, mode, { audience, host, cardsOnly });
}

/** @param {Question} question */
export function rankingOf(question, rows = rowsOf(question)) {
  return rank(question.data, rows, question.order, question.budget);
}

/** @type {(data: Data, values: Record<string, any>) => Host | null} */
function hostOf(data, { ram_gb, ram, ram_bandwidth_gb_s }) {
  const ramBandwidthGbS = ram_bandwidth_gb_s ?? data.ramKinds[ram || data.constants.host.USUAL_RAM];
  return ram_gb ? { ramGb: ram_gb, ramBandwidthGbS } : null;
}

/** @type {(data: Data, values: Record<string, any>) => {cards: Question["checked"], notes: string[]}} */
function checkedOf(data, { gpu: name, count, replicas, memory_gb, beside }) {
  /** @type {string[]} */
  const notes = [];
  /** @type {(id: string) => Gpu[]} */
  const find = (id) => {
    const found = gpuNamed(data, id.trim().toLowerCase());
    if (!found) notes.push(`This site has no card ${quoted(id)}.`);
    return found ? [found] : [];
  };
  const [usual] = name ? find(name) : [];
  if (!usual) return { cards: null, notes };
  const sized = gpuNamed(data, usual.id, memory_gb);
  if (!sized) notes.push(`The ${usual.name} is not sold with ${number(memory_gb)} GB.`);
  const others = usual.isComputer ? { count: 1, beside: [] } : { count, beside };
  const cards = { count: others.count ?? 1, beside: others.beside.flatMap(find) };
  return { cards: { gpu: sized ?? usual, ...cards, replicas: replicas ?? 1 }, notes };
}
