/** The twin of `analysis/pairs/pick.py`. A test holds the two equal. */

/**
 * @typedef {import("./sides.js").Data} Data
 * @typedef {import("./sides.js").Purchase} Purchase
 * @typedef {import("./sides.js").Standing & {gpu: import("./sides.js").Side,
 *   mode: import("./sides.js").Mode}} Row
 * @typedef {{low: number, mid: number, high: number}} Ratio
 * @typedef {object} Pick
 * @property {"clear" | "probable" | "same" | "only" | "neither" | "unknown"} outcome
 * @property {Row} ahead The winner; without one, the side that the evidence leans to.
 * @property {Row} behind
 * @property {Ratio} [ratio]
 */

/** @param {Pick | undefined} pick */
export const winner = (pick) =>
  pick && ["clear", "probable", "only"].includes(pick.outcome) ? pick.ahead : undefined;

/** @type {(a: Row, b: Row) => Row[]} */
const inOrder = (a, b) => (a.gpu.id < b.gpu.id ? [a, b] : [b, a]);

/** @type {(data: Data, a: Row, b: Row) => Pick} */
export function faster(data, a, b) {
  const [first, second] = inOrder(a, b);
  if (first.obstacle || second.obstacle) return byObstacle(first, second);
  if (first.traits) return byFeatures(first, second);
  const found = bySpeeds(data, first, second, "speed");
  return found ?? { outcome: "unknown", ahead: first, behind: second };
}

/** @type {(data: Data, a: Row, b: Row, which: "speed" | "prompt") => Pick | undefined} */
export function bySpeeds(data, a, b, which) {
  const found = ratio(a, b, which);
  return found && byRatio(a, b, found, data.tooClose, "speed");
}

/** @type {(data: Data, a: Row, b: Row) => Pick | undefined} */
export function betterValue(data, a, b) {
  const [first, second] = inOrder(a, b);
  const [ours, theirs] = costs(first, second);
  const found = ratio(first, second, "speed");
  if (!(ours && theirs && found)) return undefined;
  const [one, other] = a.mode === "buy" ? purchases(first, second) : [];
  const doubted = one && other && farApart(data, one, other);
  const value = { ...found, mid: (found.mid * theirs) / ours };
  return byRatio(first, second, value, data.betterValue, "price", doubted);
}

/**
 * What each costs: by the hour, or as a machine at prices of one basis.
 * @type {(a: Row, b: Row) => (number | undefined)[]}
 */
export function costs(a, b) {
  return a.mode === "buy" ? purchases(a, b).map((one) => one?.outlay) : [a.rent.usd, b.rent.usd];
}

/** @type {(a: Row, b: Row) => (Purchase | undefined)[]} */
function purchases({ buy: { purchases: ours = [] } }, { buy: { purchases: theirs = [] } }) {
  /** @type {(one: number[], other: number[]) => number} */
  const order = (one, other) => one.map((value, at) => value - other[at]).find(Boolean) ?? 0;
  /** @param {Purchase[]} pair */
  const key = (pair) =>
    pair
      .map(({ preference }) => preference)
      .sort((one, other) => order(other, one))
      .flat();
  const [alike] = ours
    .flatMap((one) => theirs.map((other) => [one, other]))
    .filter(([one, other]) => one.condition === other.condition && one.basis === other.basis)
    .sort((x, y) => order(key(x), key(y)) || x[0].condition.localeCompare(y[0].condition));
  return alike && alike[0].condition !== "launch" ? alike : [ours[0], theirs[0]];
}

/** @type {(data: Data, one: Purchase, other: Purchase) => boolean} */
function farApart(data, one, other) {
  const launched = [one.condition, other.condition].includes("launch");
  return launched || Math.abs(one.day - other.day) > data.sameMarketDays;
}

/** @type {(a: Row, b: Row, which: "speed" | "prompt") => {mid: number, width: number} | undefined} */
function ratio(a, b, which) {
  const [ours, theirs] = [a[which], b[which]];
  if (!(ours && theirs)) return undefined;
  const width = a.gpu.place > b.gpu.place ? ours.widths[b.gpu.place] : theirs.widths[a.gpu.place];
  return { mid: ours.mid / theirs.mid, width };
}

/**
 * @type {(a: Row, b: Row, ratio: {mid: number, width: number}, margin: number,
 *   order: "speed" | "price", doubted?: boolean) => Pick}
 */
function byRatio(a, b, { mid: over, width }, margin, order, doubted = false) {
  const [ahead, behind, mid] = over >= 1 ? [a, b, over] : [b, a, 1 / over];
  const ratio = { low: mid / width, mid, high: mid * width };
  if (mid <= margin) return { outcome: "same", ahead, behind, ratio };
  const graver = ahead[a.mode].gravity[order] > behind[a.mode].gravity[order];
  const untried = [a, b].some((row) => row.caveats?.includes("unmeasured-vendor"));
  const outcome = ratio.low < 1 || doubted || graver || untried ? "probable" : "clear";
  return { outcome, ahead, behind, ratio };
}

/** @type {(first: Row, second: Row) => Pick} */
function byObstacle(first, second) {
  const [ahead, behind] = first.obstacle ? [second, first] : [first, second];
  if (ahead.obstacle) return { outcome: "neither", ahead, behind };
  const doubted = ahead.caveats?.includes("unconfirmed-support");
  return { outcome: doubted ? "unknown" : "only", ahead, behind };
}

/** @type {(row: import("./sides.js").Standing, state: boolean | null) => string[]} */
export const having = ({ traits = {} }, state) =>
  Object.keys(traits).filter((trait) => traits[trait] === state);

/** @type {(first: Row, second: Row) => Pick} */
function byFeatures(first, second) {
  for (const [ahead, behind] of [
    [first, second],
    [second, first],
  ]) {
    const lacking = (/** @type {string} */ trait) => behind.traits?.[trait] === false;
    if (having(ahead, true).some(lacking) && having(ahead, false).every(lacking)) {
      return { outcome: "clear", ahead, behind };
    }
  }
  const both = { ahead: first, behind: second };
  if (having(first, false).length && having(second, false).length) {
    return { outcome: "neither", ...both };
  }
  const known = !having(first, null).length && !having(second, null).length;
  return { outcome: known ? "same" : "unknown", ...both };
}
