/** Sorts every card into ranked, listed with a caveat, or ruled out, by the site's own rules. */

import { estimate, estimateImage, planFor } from "./estimate.js";
import { smallestFit } from "./fit.js";
import { bySpeed, byValue, levelWithFirst } from "./order.js";

/** @import {Data, Speed} from "./types.js" */
/** @import {Estimate} from "./estimate.js" */
/** @import {Question} from "./question.js" */

/** @typedef {"software" | "bf16" | "memory" | "too-many" | "budget" | "no-price"} Obstacle */
/** @typedef {"ending" | "unconfirmed" | "untimed" | "thin-market" | "unlinked"} Caveat */

/**
 * @typedef {object} Standing
 * @property {Speed | null} speed In the job's pace, where it may rank.
 * @property {Speed | null} shownSpeed The same, or a guess for a vendor outside the fit.
 * @property {number[]} figures The specifications that limit the job, the main one first.
 * @property {number | null} cardsUsd What the budget is set against: an hour, or the purchase.
 * @property {number | null} outlayUsd With the host, when buying.
 * @property {number | null} usdPerWork When renting.
 * @property {Obstacle | null} obstacle
 * @property {Caveat[]} caveats A set-up that has one is never crowned.
 */
/** @typedef {Estimate & Standing} Setup */

/**
 * @typedef {object} Advice
 * @property {Data} data
 * @property {Question} question
 * @property {boolean} timed False where no speeds exist, so that price or specifications rank.
 * @property {Setup[]} ranked
 * @property {Setup[]} level Those that the evidence does not separate from the first.
 * @property {Setup[]} unranked
 * @property {Setup[]} ruledOut
 */

const HOURS_PER_MILLION_SECONDS = 1e6 / 3600;

/**
 * @param {Data} data
 * @param {Question} question
 * @returns {Advice}
 */
export function advise(data, question) {
  const setups = estimates(data, question).map((one) => setupOf(data, question, one));
  const timed = setups.some(({ speed }) => speed);
  const able = setups.filter(({ obstacle }) => !obstacle);
  if (timed) for (const { caveats } of able.filter(({ speed }) => !speed)) caveats.push("untimed");
  const order = question.order === "value" ? byValue(able, timed) : bySpeed(data, able);
  const ranked = order.filter(({ caveats }) => !caveats.length);
  return {
    data,
    question,
    timed,
    ranked,
    level: timed ? levelWithFirst(data, question, ranked) : [],
    unranked: order.filter(({ caveats }) => caveats.length),
    ruledOut: setups.filter(({ obstacle }) => obstacle),
  };
}

/**
 * Each kind of card, on the fewest that hold the job.
 * @param {Data} data
 * @param {Question} question
 */
function estimates(data, { work: { job, image } }) {
  if (!job) return data.cards.map((card) => estimateImage(data, image.model, image.setup, card));
  const plan = planFor(data, job);
  return data.cards.map((card) => estimate(plan, card, smallestFit(plan, card)));
}

/**
 * @param {Data} data
 * @param {Question} question
 * @param {Estimate} found
 * @returns {Setup}
 */
function setupOf(data, question, found) {
  const { work, mode, order } = question;
  const { card, support, fit, speeds } = found;
  const trains = Boolean(work.job?.recipe);
  const pace = trains ? "training" : (work.job?.batch ?? 1) > 1 ? "throughput" : "generation";
  const shownSpeed = speeds[pace] ?? null;
  const speed = shownSpeed?.fittedVendor ? shownSpeed : null;
  const price = mode && (mode === "rent" ? card.rent : card.purchase);
  const cardsUsd = price && !price.standIn ? price.usd * fit.count : null;
  const hours = work.image?.model.pace?.hoursAtUnitSpeed ?? HOURS_PER_MILLION_SECONDS;
  const figures = [card.bandwidth ?? 0, card.tensor ?? 0];
  /** @type {Caveat[]} */
  const caveats = [];
  if (support.status === "legacy" || card.driverEnded) caveats.push("ending");
  if (support.status === "unknown" || (trains && card.bf16 === null)) caveats.push("unconfirmed");
  if (mode === "rent" && order === "value" && !card.rent?.broad) caveats.push("thin-market");
  const unlinked = fit.count > data.constants.MAX_UNLINKED_CARDS && !card.linked;
  if (unlinked && work.job?.engine !== "llama.cpp") caveats.push("unlinked");
  return {
    ...found,
    speed,
    shownSpeed,
    figures: trains || work.image ? figures.reverse() : figures,
    cardsUsd,
    outlayUsd: mode === "buy" && cardsUsd ? cardsUsd + data.thresholds.host_usd : null,
    usdPerWork: mode === "rent" && cardsUsd && speed ? (cardsUsd * hours) / speed.mid : null,
    obstacle: obstacleOf(data, question, found, cardsUsd),
    caveats,
  };
}

/**
 * Software first, then memory, then money.
 * @param {Data} data
 * @param {Question} question
 * @param {Estimate} found
 * @param {number | null} cardsUsd
 * @returns {Obstacle | null}
 */
function obstacleOf(data, { work, mode, budget, order }, { card, support, fit }, cardsUsd) {
  if (support.status === "unsupported") return "software";
  if (work.job?.recipe && card.bf16 === false) return "bf16";
  if (fit.verdict === "too-big") return "memory";
  if (mode === "buy" && fit.count > data.thresholds.max_cards_to_buy) return "too-many";
  if (cardsUsd === null) return budget !== null || order === "value" ? "no-price" : null;
  // Three cards at $0.10 are within $0.30, whatever binary fractions make of it.
  return budget !== null && Number(cardsUsd.toPrecision(12)) > budget ? "budget" : null;
}
