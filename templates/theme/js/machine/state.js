/** The reader's choices, kept in the URL, and the machines that they describe. */

import { cardsOf, isPossible, setupOf } from "../analysis/memory.js";
import { gpuNamed } from "../analysis/queries.js";
import { listing, number } from "../format.js";
import { quoted } from "../text.js";
import { amount, choice, urlState, words } from "../url-state.js";

/** @import {Data, Gpu, Host, Setup} from "../analysis/types.js" */
/** @typedef {Record<string, any>} Values By URL parameter. */
/** @typedef {{setup?: Setup, problem?: string}} Reading Empty where no GPU is named. */

/** Assumed until the reader chooses, and shown in the form. */
const USUAL_RAM_GB = 32;

/** @type {(data: Data) => import("../url-state.js").State} */
export function machineState(data) {
  const { HOST_CARDS } = data.constants.setup;
  const cards = (/** @type {string} */ label) =>
    amount(label, 1, { unit: "count", whole: true, min: 1, max: HOST_CARDS });
  const size = () => amount("Memory", null, { unit: "gb", positive: true });
  const kinds = Object.fromEntries(Object.keys(data.ramKinds).map((kind) => [kind, kind]));
  const models = Object.fromEntries(data.models.map(({ id, name }) => [id, name]));
  const tokens = { whole: true, min: 1, kilo: 1024, max: data.constants.plan.MAX_COUNT };
  return urlState({
    gpu: words("Your card or computer"),
    count: cards("How many"),
    memory_gb: size(),
    beside: words("Another card beside it"),
    beside_count: cards("How many of those"),
    ram_gb: amount("System RAM", USUAL_RAM_GB, { unit: "gb", min: 1, max: 65535 }),
    ram: choice("Kind of RAM", kinds, data.constants.host.USUAL_RAM),
    context: amount("Context", data.usual.context, { ...tokens, unit: "tokens" }),
    name: words("Find a model"),
    model: choice("Compare speeds on", models, ""),
    upgrade: words("An upgrade to weigh"),
    upgrade_as: choice("Replace or add", { replace: "Replace", add: "Add" }),
    upgrade_count: cards("How many to buy"),
    upgrade_memory_gb: size(),
  });
}

/** @type {(data: Data, id: string) => Gpu | undefined} */
export const usualGpu = (data, id) => gpuNamed(data, id.trim().toLowerCase());

/** @type {(data: Data, id: string, memoryGb?: number | null) => Gpu | string} */
function gpuOrProblem(data, id, memoryGb) {
  const usual = usualGpu(data, id);
  if (!usual) return `This site has no GPU ${quoted(id)}. Choose one from the list.`;
  const sizes = listing(
    usual.memoryOptions.map((size) => number(size)),
    "or",
  );
  const problem = `The ${usual.name} comes with ${sizes} GB, not ${number(memoryGb ?? 0)}.`;
  return gpuNamed(data, usual.id, memoryGb) ?? problem;
}

/** @type {(data: Data, values: Values) => Host} */
export const hostOf = (data, { ram_gb, ram }) => ({
  ramGb: ram_gb,
  ramBandwidthGbS: data.ramKinds[ram],
});

/**
 * These cards in one machine. The first names the set-up.
 * @type {(data: Data, cards: Gpu[], host: Host) => Reading}
 */
export function machineOf(data, cards, host) {
  const [gpu, most] = [cards[0], data.constants.setup.HOST_CARDS];
  const beside = cards.filter((each) => each !== gpu);
  const setup = { ...setupOf(gpu, cards.length - beside.length, host), beside };
  const computer = cards.length > 1 && cards.find((each) => each.isComputer);
  if (computer) return { problem: `The ${computer.name} cannot share a machine with a card.` };
  if (cards.length > most) return { problem: `A machine holds up to ${most} cards.` };
  if (!isPossible(setup)) return { problem: `A job takes at most ${gpu.maxPerJob} × ${gpu.name}.` };
  return { setup: gpu.isUnified ? { ...setup, host: null } : setup };
}

/** @type {(gpu: Gpu, count: number) => Gpu[]} */
const several = (gpu, count) => Array(gpu.isComputer ? 1 : count).fill(gpu);

/** @type {(data: Data, values: Values) => Reading} */
export function ownMachine(data, values) {
  if (!values.gpu) return {};
  const gpu = gpuOrProblem(data, values.gpu, values.memory_gb);
  if (typeof gpu === "string") return { problem: gpu };
  const other = values.beside && gpuOrProblem(data, values.beside);
  if (other && typeof other === "string") return { problem: other };
  const cards = [
    ...several(gpu, values.count),
    ...(other ? several(other, values.beside_count) : []),
  ];
  return machineOf(data, cards, hostOf(data, values));
}

/**
 * The upgrade that the reader names.
 * @type {(data: Data, values: Values, own: Setup) => Reading & {bought?: Gpu[], keeps?: boolean}}
 */
export function namedUpgrade(data, values, own) {
  if (!values.upgrade) return {};
  const gpu = gpuOrProblem(data, values.upgrade, values.upgrade_memory_gb);
  if (typeof gpu === "string") return { problem: gpu };
  const [bought, keeps] = [several(gpu, values.upgrade_count), values.upgrade_as === "add"];
  const cards = keeps ? [...cardsOf(own), ...bought] : bought;
  return { ...machineOf(data, cards, hostAfter(data, own)), bought, keeps };
}

/**
 * The reader's own computer or, where that takes no card, the one that the site's prices assume.
 * @type {(data: Data, own: Setup) => Host}
 */
export function hostAfter(data, { gpu, host }) {
  const priced = { ram_gb: data.pricedRamGb, ram: data.constants.host.USUAL_RAM };
  return host && !gpu.isComputer ? host : hostOf(data, priced);
}
