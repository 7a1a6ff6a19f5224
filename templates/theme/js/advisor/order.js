/** Orders set-ups, and finds those too close to call, as in analysis/{ranking,pick,value}.py. */

/** @import {Data, Rent} from "./types.js" */
/** @import {Setup} from "./advice.js" */
/** @import {Question} from "./question.js" */

/** More names than this would swamp the answer. */
const MAX_LEVEL = 3;

/** @type {(setup: Setup) => number} */
const mid = ({ speed }) => speed?.mid ?? 0;

/** @type {(setup: Setup) => number[]} */
const onPaper = ({ figures, card, fit }) => [...figures, card.sizeGb, -fit.count];

/**
 * Sorts by the first number that differs, lowest first.
 * @param {Setup[]} setups
 * @param {(setup: Setup) => number[]} key
 */
function sorted(setups, key) {
  return setups.toSorted((one, other) => {
    const theirs = key(other);
    return key(one).reduce((gap, value, place) => gap || value - theirs[place] || 0, 0);
  });
}

/** @param {Setup} setup */
function costOfSpeed({ speed, outlayUsd, cardsUsd }) {
  return speed && cardsUsd ? (outlayUsd ?? cardsUsd) / speed.mid : Infinity;
}

/**
 * The least money for each unit of speed or, without speeds, the least money.
 * @param {Setup[]} setups
 * @param {boolean} timed
 */
export function byValue(setups, timed) {
  return sorted(setups, (one) => [timed ? costOfSpeed(one) : 0, one.cardsUsd ?? Infinity]);
}

/**
 * Fastest first. Between results too close to call, the better specifications go first.
 * @param {Data} data
 * @param {Setup[]} setups
 */
export function bySpeed({ thresholds }, setups) {
  /** @type {Setup[]} */
  const ranked = [];
  const key = (/** @type {Setup} */ one) => [-mid(one), ...onPaper(one).map((x) => -x)];
  for (const setup of sorted(setups, key)) {
    const place = ranked.findIndex(
      (above) => mid(above) <= mid(setup) * thresholds.too_close && dominates(setup, above),
    );
    ranked.splice(place < 0 ? ranked.length : place, 0, setup);
  }
  return ranked;
}

/** @type {(one: Setup, other: Setup) => boolean} */
function dominates(one, other) {
  const theirs = onPaper(other);
  const gaps = onPaper(one).map((value, place) => value - theirs[place]);
  const kin = one.card.architecture === other.card.architecture;
  return kin && Math.min(...gaps) >= 0 && Math.max(...gaps) > 0;
}

/**
 * The next in line, for as long as the first does not clearly beat them.
 * @param {Data} data
 * @param {Question} question
 * @param {Setup[]} ranked All with a speed.
 */
export function levelWithFirst(data, { order }, [first, ...rest]) {
  const beats = order === "value" ? isBetterValue : isFaster;
  const next = rest.slice(0, MAX_LEVEL);
  const beaten = next.findIndex((rival) => beats(data, first, rival));
  return beaten < 0 ? next : next.slice(0, beaten);
}

/**
 * The factor by which the ratio of two speeds may be out, taking their errors to be independent.
 * @param {Setup[]} pair
 */
function doubt(...pair) {
  return Math.exp(
    Math.hypot(...pair.map(({ speed }) => Math.log(speed ? speed.high / speed.mid : 1))),
  );
}

/** @type {(data: Data, one: Setup, other: Setup) => boolean} */
function isFaster({ thresholds, constants }, one, other) {
  const lead = mid(one) / mid(other);
  if (lead > doubt(one, other) && lead > thresholds.too_close) return true;
  if (lead < 1 || (one.speed?.series && other.speed?.series)) return false;
  const margin =
    one.card.vendor === other.card.vendor
      ? thresholds.by_specification
      : thresholds.by_specification_across_vendors;
  const [[main, second], [theirMain, theirSecond]] = [one.figures, other.figures];
  const known = theirMain > 0 && theirSecond > 0;
  return known && main >= theirMain * margin && second * (1 + constants.TOLERANCE) >= theirSecond;
}

/** @type {(data: Data, one: Setup, other: Setup) => boolean} */
function isBetterValue({ thresholds }, one, other) {
  const advantage = costOfSpeed(other) / costOfSpeed(one);
  const [ours, theirs] = [one.card.rent, other.card.rent];
  const shift = one.usdPerWork && ours && theirs ? shiftAmongShared(ours, theirs) : 1;
  return (
    advantage >= doubt(one, other) && advantage * Math.min(1, shift) >= thresholds.better_value
  );
}

/**
 * How the advantage at the medians moves among the providers that offer both.
 * @param {Rent} cheaper
 * @param {Rent} dearer
 */
function shiftAmongShared(cheaper, dearer) {
  const shared = Object.keys(cheaper.byProvider).filter((id) =>
    Object.hasOwn(dearer.byProvider, id),
  );
  /** @param {Rent} rent */
  const shift = ({ byProvider, usd }) => {
    const prices = shared.map((id) => byProvider[id]).sort((a, b) => a - b);
    const middle = (prices.length - 1) / 2;
    return (prices[Math.floor(middle)] + prices[Math.ceil(middle)]) / 2 / usd;
  };
  return shared.length ? shift(dearer) / shift(cheaper) : 1;
}
