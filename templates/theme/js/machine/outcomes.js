/** The best way in which one machine runs each model. Every figure comes from `assess`. */

import { assessJob } from "../analysis/assessor.js";
import { cardsOf, setupOf } from "../analysis/memory.js";
import { sorted } from "../analysis/order.js";
import { familyOf } from "../analysis/plan.js";

/** @import {Assessment, Data, ImageModel, Model, Named, Setup} from "../analysis/types.js" */

/**
 * @typedef {object} Outcome
 * @property {Model | ImageModel} model
 * @property {Assessment} usual In the format or set-up that the model's own page assumes.
 * @property {Assessment} best The first choice that needs no RAM; failing that, that runs.
 * @property {number} level `WHOLE`, `OFFLOADED` or `NO`.
 */

export const [NO, OFFLOADED, WHOLE] = [0, 1, 2];

/** That of the `local` job on the models' pages. It alone offloads and takes unlike cards. */
export const ENGINE = "llama.cpp";
/** Chosen: fewer bits cost quality, so such formats are only ever offered as a way out. */
const LEAST_BITS = 4;
/** A model that was released in fewer bits gains nothing from another format. */
const RELEASED_BITS = 8;

/** @param {Assessment} found */
const levelOf = ({ obstacle, fit }) => (obstacle ? NO : fit === "offloaded" ? OFFLOADED : WHOLE);

/**
 * The largest first and, among those of a size, the latest version.
 * @template {Named} T
 * @param {T[]} models
 */
export function largestFirst(models) {
  const size = (/** @type {T} */ model) => Number(model.size.toPrecision(2));
  const version = (/** @type {T} */ { id }) => Number(id.match(/[\d.]+/)?.[0]) || 0;
  return sorted(models, (model) => [-size(model), familyOf(model), -version(model), model.id]);
}

/** @type {(data: Data, model: Model, setup: Setup, context: number) => Outcome | null} */
function languageOutcome(data, model, setup, context) {
  const job = { model: model.id, engine: ENGINE, context: Math.min(context, model.maxContext) };
  const usual = assessJob(data, job, setup);
  if (!usual || usual.plan.image) return null;
  const { format } = usual.plan;
  const isReleased = format.id === model.nativeFormat && format.bits < RELEASED_BITS;
  const own = Object.values(data.formats).filter(
    ({ engines, bits }) => !isReleased && Object.keys(engines)[0] === ENGINE && bits >= LEAST_BITS,
  );
  const isWhole = levelOf(usual) === WHOLE;
  // More bits are taken only where they bring no caveat, and fewer only to stay out of RAM.
  const others = own.filter(({ bits }) => (isWhole ? bits > format.bits : bits < format.bits));
  for (const { id } of sorted(others, ({ bits }) => -bits)) {
    const best = assessJob(data, { ...job, weights: id }, { ...setup, host: null });
    if (!best || best.obstacle) continue;
    const isFree =
      best.fit === "fits" && best.caveats.every((each) => usual.caveats.includes(each));
    if (isFree || !isWhole) return { model, usual, best, level: WHOLE };
  }
  return { model, usual, best: usual, level: levelOf(usual) };
}

/**
 * The same job in another engine's usual format, where that is clearly faster and has no drawback.
 * @type {(data: Data, usual: Assessment) => Assessment | undefined}
 */
export function fasterEngine(data, { plan, setup, speed }) {
  if (plan.image || !speed) return;
  const { model, context } = plan.job;
  return Object.keys(data.engines)
    .flatMap((engine) => assessJob(data, { model, context, engine }, setup) ?? [])
    .filter(({ caveats, plan: other }) => !caveats.length && other.job.engine !== ENGINE)
    .find((found) => found.speed && found.speed.mid > speed.mid * data.thresholds.too_close);
}

/** @type {(data: Data, model: ImageModel, setup: Setup) => Outcome | null} */
function imageOutcome(data, model, setup) {
  const cards = forImages(setup);
  const usual = assessJob(data, { model: model.id }, cards);
  if (!usual) return null;
  const smaller = sorted(model.setups, ({ peakGib }) => -peakGib)
    .filter(({ peakGib }) => peakGib < model.size)
    .flatMap(({ id }) => assessJob(data, { model: model.id, recipe: id }, cards) ?? []);
  const [best] = sorted([usual, ...smaller], (found) => -levelOf(found));
  return { model, usual, best, level: levelOf(best) };
}

/**
 * The cards that a pipeline can use: the largest, and the next of its maker for the encoders.
 * @type {(setup: Setup, most?: number) => Setup}
 */
export function forImages(setup, most = 2) {
  const all = sorted(cardsOf(setup), (g) => [-g.usableGib, -g.bandwidth]);
  const [first, second] = all.filter(({ vendor }) => vendor === all[0].vendor).slice(0, most);
  const other = second && second !== first ? [second] : [];
  return { ...setupOf(first, second === first ? 2 : 1, setup.host), beside: other };
}

/** @type {(data: Data, setup: Setup, context: number) => {language: Outcome[], images: Outcome[]}} */
export function outcomesOn(data, setup, context) {
  return {
    language: largestFirst(data.models).flatMap(
      (model) => languageOutcome(data, model, setup, context) ?? [],
    ),
    images: largestFirst(data.imageModels).flatMap((one) => imageOutcome(data, one, setup) ?? []),
  };
}

/**
 * The largest language model that this fine-tuning task takes.
 * @type {(data: Data, setup: Setup, task: string) => Assessment | undefined}
 */
export function largestTuned(data, setup, task) {
  for (const { id, maxContext } of largestFirst(data.models)) {
    const context = Math.min(data.constants.plan.TRAINING_CONTEXT, maxContext);
    const found = assessJob(data, { model: id, task, context }, setup);
    if (found && !found.obstacle && found.support.status !== "unknown") return found;
  }
}

/**
 * The largest documented LoRA run that works, without offloading if one does.
 * @type {(data: Data, model: ImageModel, setup: Setup) => Assessment | undefined}
 */
export function imageLora(data, { id, lora }, setup) {
  const jobs = sorted(lora, ({ peakGib }) => -peakGib).map((run) => ({
    model: id,
    task: "lora",
    recipe: run.id,
  }));
  const runs = jobs.flatMap((job) => assessJob(data, job, forImages(setup, 1)) ?? []);
  return sorted(runs, (run) => -levelOf(run)).find(({ obstacle }) => !obstacle);
}
