/** The phrases that the advisor's parts share. */

import { paceOf } from "../analysis/cost.js";
import { h } from "../dom.js";
import { day, number, plural, roughly, usd, wholeUsd } from "../format.js";
import { pageUrl } from "../site.js";
import { supportSubject } from "../text.js";

/** @import {Assessment, Data, ImagePlan, Job, Mode, Order, Plan, Row, Setup, Speed} from "../analysis/types.js" */
/** @import {Choices} from "../controls.js" */

/** @type {Record<string, string>} */
export const TASKS = {
  inference: "Inference",
  lora: "LoRA",
  qlora: "QLoRA",
  full: "Full fine-tuning",
};
/** @type {Record<string, string>} */
export const CACHES = { fp16: "16-bit", fp8: "FP8", q8_0: "Q8_0" };
export const MODES = { rent: "Rent", buy: "Buy" };
export const SORTS = { value: "Best value", price: "Lowest price", speed: "Fastest" };
export const AUDIENCES = { "": "Anywhere", desk: "At a desk", datacenter: "Data centre" };

/**
 * The pages' own wording, which macros/words.jinja leaves in the page.
 * @param {string} key
 */
const word = (key) => document.querySelector("#gv-words")?.getAttribute(`data-${key}`) ?? key;

/** @param {Order} by */
export const pickLabel = (by) => word(by);

/** @type {(sizes: (number | null)[]) => Choices} */
export const inGb = (sizes) =>
  [...new Set(sizes.flatMap((size) => size ?? []))]
    .sort((a, b) => a - b)
    .map((size) => [`${size}`, `${number(size)} GB`]);

/**
 * The generation comes first, as a narrow list shows only the beginning.
 * @type {(kind: string) => Choices[number]}
 */
export const ramKind = (kind) => [kind, kind.split(" ").reverse().join(", ")];

/**
 * As macros/support.jinja words them. The card count is in the set-up's name already.
 * @param {{estimate: Assessment, caveats: string[]}} row
 */
export function caveatsText(row, names = row.caveats.filter((name) => name !== "several-cards")) {
  const { support, setup } = row.estimate;
  /** @type {Record<string, string | null | undefined>} */
  const exact = {
    "support-ending":
      support.lastVersion && `needs ${support.software} ${support.lastVersion} or older`,
    "partial-support": `${supportSubject(support)} works only in part`,
    // Unified memory is the machine's RAM, of which the GPU may use only a share.
    offloaded: setup.gpu.isUnified ? "spills out of the GPU's share of memory" : null,
  };
  return names.map((name) => exact[name] ?? word(name)).join("; ");
}

/** @param {string} id */
const gpuUrl = (id) => pageUrl(`gpus/${id}`);

/** @type {(setup: Setup, href?: (id: string) => string) => HTMLElement} */
export function setupName({ gpu, count, beside, replicas }, href = gpuUrl) {
  const [first, ...others] = [gpu, ...beside].map(({ id, name }) =>
    h("a", { href: href(id) }, name),
  );
  const size = gpu.memoryOptions.length > 1 && ` with ${number(gpu.memoryGb)} GB`;
  return h(
    "span",
    {},
    replicas > 1 && `${number(replicas)} replicas of `,
    count > 1 && `${count} × `,
    first,
    size,
    ...others.flatMap((a) => [" + ", a]),
  );
}

/** @param {Speed} speed */
export function speedRange({ low, mid, high, basis }) {
  if (basis === "measured") return number(mid);
  return [...new Set([roughly(low), roughly(high)])].join("–");
}

/**
 * Empty where it is unknown.
 * @param {Assessment} found
 */
export function speedText({ plan, speed, speeds }) {
  const unit = paceOf(plan)?.label;
  if (!speed || !unit) return "";
  const each = speed === speeds.throughput && speeds.generation;
  const all = `${speedRange(speed)} ${unit}`;
  const told = each
    ? `${speedRange(each)} ${unit} for each user, ${speedRange(speed)} in all`
    : all;
  return plan.job.max_ttft_s && speeds.ttft
    ? `${told}, first token in ${speedRange(speeds.ttft)} s`
    : told;
}

/** @type {(mode: Mode, amount: number) => string} */
export const money = (mode, amount) =>
  mode === "buy" ? wholeUsd(amount) : `${usd(amount)} an hour`;

/** @param {Row} row */
export function priceDate({ mode, rent, gpu: { purchase } }) {
  if (mode === "buy") {
    // A launch price says that it is one, and does not grow stale.
    const dated = purchase?.condition !== "launch" && purchase?.firstDay;
    return purchase && h("span", { "data-price-date": dated }, day(purchase.date));
  }
  if (!rent) return null;
  const days = [...new Set([rent.oldest, rent.newest])].map(day).join(" to ");
  return h("span", { "data-price-date": rent.oldest, "data-price-newest": rent.newest }, days);
}

/** @param {Setup} setup */
export function perDevice({ gpu, count, beside }) {
  if (beside.length) return " on the fullest card";
  return gpu.devices > 1 ? " per die" : count > 1 ? " per card" : "";
}

/**
 * Why it does not run, as a sentence.
 * @param {Assessment} found
 */
export function obstacleText({ obstacle, support, lacks, memory, setup }) {
  if (obstacle === "software")
    return `Cannot run ${supportSubject(support)}. ${support.note ?? ""}`.trim();
  if (obstacle === "feature") return `Has no ${lacks.join(" or ").toUpperCase()}.`;
  if (memory.load <= 1) return `Would put ${number(memory.hostGib)} GiB in RAM, which is too much.`;
  const needs = `${number(memory.totalGib)} GiB${perDevice(setup)}`;
  return `Needs ${needs}, and can use ${number(memory.budgetGib)}.`;
}

/**
 * The job, to follow its model's name.
 * @type {(data: Data, plan: Plan | ImagePlan) => string}
 */
export function jobText(data, plan) {
  const { job } = plan;
  if (plan.image) return `${plan.trains ? ", training a LoRA" : ""}: ${plan.image.name}.`;
  const [weights, tokens] = [plan.format.name, `${number(job.context)} tokens`];
  if (job.recipe) {
    const step = `${plural(job.batch, "sequence")} of ${tokens} on each card`;
    return `, ${TASKS[job.task]} on ${weights} weights, ${step}. ${data.recipes[job.recipe].summary}`;
  }
  const cache = job.kv_cache === data.usual.kv_cache ? "" : `, cached as ${CACHES[job.kv_cache]}`;
  const { batch, input_tokens: input, output_tokens: output } = job;
  const lengths = input && output ? `${number(input)} tokens in and ${number(output)} out` : tokens;
  const users = `${plural(batch, "user")}${batch > 1 ? ", each" : ""} with ${lengths}`;
  const wanted = targetsText(job) && ` The target for each is ${targetsText(job)}.`;
  return ` as ${weights} in ${plan.engine.name}, for ${users}${cache}.${wanted}`;
}

/** @param {Job} job */
export function targetsText({ min_tokens_per_s: least, max_ttft_s: most }) {
  const each = [
    least && `${number(least)} tokens/s`,
    most && `a first token within ${number(most)} s`,
  ];
  return each.filter(Boolean).join(" and ");
}
