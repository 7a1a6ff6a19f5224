/** The answer in a sentence or two, and what it assumes. */

import { h } from "../dom.js";
import { number, plural, usd, wholeUsd } from "../format.js";
import { pageUrl } from "../site.js";
import { CACHES, money, priceDate, setupName, speedRange, TASKS, units } from "./words.js";

/** @import {Advice, Setup} from "./advice.js" */

/** @param {Advice} advice */
export function answer(advice) {
  const [first] = advice.ranked;
  if (!first) return h("p", {}, ...noPick(advice));
  const { budget } = advice.question;
  const within = budget === null ? "" : ` within ${money(advice, budget)}`;
  const level = advice.level.flatMap((setup, place, { length }) => [
    place === 0
      ? ` Too close to separate from ${first.fit.verdict === "tight" ? "the first" : "it"}: `
      : place === length - 1
        ? " and "
        : ", ",
    setupName(setup),
    place === length - 1 && ".",
  ]);
  return h(
    "p",
    {},
    h("strong", {}, `${title(advice)}${within}: `, setupName(first), "."),
    ...evidence(advice, first),
    ...(first.fit.verdict === "tight" ? roomier(advice) : []),
    ...level,
  );
}

/** @param {Advice} advice */
function roomier({ ranked }) {
  const next = ranked.find(({ fit }) => fit.verdict === "fits");
  const tight = " Its memory is tight";
  return next ? [`${tight}; the best with room to spare is `, setupName(next), "."] : [`${tight}.`];
}

/** @param {Advice} advice */
function title({ ranked, timed, question: { order, mode, work } }) {
  // One alone wins nothing.
  if (ranked.length === 1) return "The only set-up that ranks";
  if (order === "value") return timed ? `Best value to ${mode}` : `Cheapest to ${mode}`;
  if (timed) return "Fastest";
  return work.job && !work.job.recipe ? "Most memory bandwidth" : "Highest tensor rate";
}

/**
 * @param {Advice} advice
 * @param {Setup} setup
 */
function evidence(advice, { card, speed, cardsUsd, usdPerWork }) {
  const { mode } = advice.question;
  const { job } = advice.question.work;
  const unit = units(advice);
  const shared = job && !job.recipe && job.batch > 1 ? ` across ${number(job.batch)} users` : "";
  const basis = speed?.series ? "measured" : "estimated";
  const pace = speed
    ? ` It ${job?.recipe ? "trains on" : "generates"} ${speedRange(speed)} ${unit.speed}${shared} (${basis}).`
    : " No speed can be estimated for this job.";
  if (cardsUsd === null) return [pace, mode && ` There is no current price to ${mode} it.`];
  const work = usdPerWork ? `, or about ${usd(usdPerWork)} per ${unit.work}` : "";
  return [`${pace} It costs ${money(advice, cardsUsd)}${work} (`, priceDate(advice, card), ")."];
}

/** @param {Advice} advice */
function noPick(advice) {
  const { data, question, unranked, ruledOut } = advice;
  const having = (/** @type {string} */ kind) => ruledOut.filter((one) => one.obstacle === kind);
  const lead = (/** @type {string} */ text) => h("strong", {}, text);
  if (unranked.length) {
    const some = plural(unranked.length, "set-up");
    return [lead("Nothing can be recommended without a caveat."), ` See the ${some} below.`];
  }
  const [nearest] = having("budget").sort(
    (a, b) =>
      Math.sign(a.caveats.length) - Math.sign(b.caveats.length) ||
      (a.cardsUsd ?? 0) - (b.cardsUsd ?? 0),
  );
  if (nearest) {
    return [
      lead(`Nothing that runs this job is within ${money(advice, question.budget ?? 0)}.`),
      " The nearest is ",
      setupName(nearest),
      `, at ${money(advice, nearest.cardsUsd ?? 0)} (`,
      priceDate(advice, nearest.card),
      ").",
    ];
  }
  if (having("no-price").length) {
    return [
      lead(`No card that runs this job has a price to ${question.mode} it.`),
      " Rank by speed, with no budget, to see them.",
    ];
  }
  if (having("too-many").length) {
    const most = plural(data.thresholds.max_cards_to_buy, "card");
    return [
      lead(`This job needs more than ${most}.`),
      " That takes a server, which is not priced here.",
    ];
  }
  if (!having("memory").length) return [lead("No card here runs the software for this job.")];
  if (!question.work.job) return [lead("No card here holds this set-up.")];
  return [
    lead(`No card here holds this job, even ${data.constants.HOST_CARDS} together.`),
    " Try smaller weights, a shorter context or a smaller batch.",
  ];
}

/** @param {Advice} advice */
export function assumptions(advice) {
  const { data, question } = advice;
  const { job, image } = question.work;
  const model = job ? data.models.find(({ id }) => id === job.model) : image.model;
  const prices = {
    rent: " Rents are on-demand medians.",
    buy: ` Prices are resale asking prices. Value counts a ${wholeUsd(data.thresholds.host_usd)} host, and the budget does not.`,
  };
  return h(
    "p",
    { class: "gv-small" },
    model && h("a", { href: pageUrl(`models/${model.id}`) }, model.name),
    describe(advice),
    question.mode && prices[question.mode],
    " ",
    h("a", { href: `${pageUrl("method")}#memory` }, "How this is worked out"),
    ".",
  );
}

/** @param {Advice} advice */
function describe({ data, question }) {
  const { job, image } = question.work;
  if (!job) {
    const reference = image.model.pace?.reference;
    const speeds = reference ? ` Speeds are for ${reference}, whichever set-up you choose.` : "";
    return `: ${image.setup.name}. It must fit on one card.${speeds}`;
  }
  const weights = data.formats[job.weights].name;
  const tokens = `${number(job.context)} tokens`;
  const rest = `Assumes ${data.engines[job.engine].release}, on the fewest cards that hold the job.`;
  if (job.recipe) {
    const step = `${plural(job.batch, "sequence")} of ${tokens} on each card`;
    return `, ${TASKS[job.task]} on ${weights} weights, ${step}. ${data.recipes[job.recipe].summary} ${rest}`;
  }
  const users = `${plural(job.batch, "user")} with ${tokens}${job.batch > 1 ? " each" : ""}`;
  return ` as ${weights}, for ${users} in a ${CACHES[job.kv_cache] ?? job.kv_cache} cache. ${rest}`;
}
