/** Reads a typed quantity whole, with its unit, or says why it cannot. No part is ever skipped. */

import { SITE } from "./settings.js";

const IN_DOLLARS = SITE.symbol === "$";
const MONEY = IN_DOLLARS ? "dollars" : SITE.name;

/** @typedef {{value: number} | {problem: string}} Reading A problem completes "The text …". */

/**
 * @typedef {object} Unit
 * @property {string} name
 * @property {[spelling: string, factor: number][]} suffixes Each spelling is a regular expression.
 * @property {boolean} [money] A currency may stand before the suffix.
 * @property {boolean} [fine] Three decimals are usual and thousands are not, so 1.795 is plain.
 * @property {boolean} [adds] Several parts make one value, as in 1 h 30 min.
 */

const [SECOND, MINUTE, HOUR] = ["s|secs?|seconds?", "m|mins?|minutes?", "h|hrs?|hours?"];
const [DAY, WEEK, MONTH, YEAR] = ["d|days?", "w|wks?|weeks?", "mos?|months?", "y|yrs?|years?"];
const TOKENS = "t|tok|toks|tokens?";
const EACH = "each|(?:/|per |an? )(?:card|gpu|job|run)";

/** @type {(period: string) => string} */
const per = (period) => `(?:/ ?|per |an? )(?:${period})`;

/** @satisfies {Record<string, Unit>} */
export const UNITS = {
  count: { name: "a plain number", suffixes: [["x|×|cards?|gpus?|users?|people", 1]] },
  usd: { name: MONEY, money: true, suffixes: [[EACH, 1]] },
  "usd/h": {
    name: `${MONEY} an hour`,
    money: true,
    fine: true,
    suffixes: [
      [per(`(?:gpu[- /]?)?(?:${HOUR})`), 1],
      [per("mins?|minute"), 60],
      [per(SECOND), 3600],
    ],
  },
  "usd/month": {
    name: `${MONEY} a month`,
    money: true,
    suffixes: [
      [per(`m|${MONTH}`), 1],
      [per(YEAR), 1 / 12],
    ],
  },
  "usd/kwh": {
    name: `${MONEY} per kWh`,
    money: true,
    fine: true,
    suffixes: [
      [per("kwh"), 1],
      [per("mwh"), 1e-3],
    ],
  },
  "usd/mtok": {
    name: `${MONEY} per million tokens`,
    money: true,
    fine: true,
    suffixes: [
      [per(`(?:1 ?)?(?:m|million) ?(?:${TOKENS})?`), 1],
      [per(`(?:1 ?)?(?:k|thousand) ?(?:${TOKENS})?`), 1e3],
    ],
  },
  seconds: {
    name: "seconds",
    fine: true,
    adds: true,
    suffixes: [
      [MINUTE, 60],
      [SECOND, 1],
      ["ms", 1e-3],
    ],
  },
  hours: {
    name: "hours",
    adds: true,
    suffixes: [
      [WEEK, 168],
      [DAY, 24],
      [`(?:${HOUR})(?: ?${per(DAY)})?`, 1],
      [MINUTE, 1 / 60],
      [SECOND, 1 / 3600],
    ],
  },
  months: {
    name: "months",
    adds: true,
    suffixes: [
      [YEAR, 12],
      [`m|${MONTH}`, 1],
    ],
  },
  watts: {
    name: "watts",
    suffixes: [
      ["w|watts?", 1],
      ["kw|kilowatts?", 1e3],
    ],
  },
  gb: {
    name: "GB",
    suffixes: [
      ["g|gi?b", 1],
      ["ti?b", 1024],
    ],
  },
  "gb/s": {
    name: "GB a second",
    suffixes: [
      [`gb ?${per(SECOND)}`, 1],
      [`tb ?${per(SECOND)}`, 1e3],
    ],
  },
  tokens: { name: "tokens", suffixes: [["tok|toks|tokens?", 1]] },
  "tokens/s": { name: "tokens a second", suffixes: [[`tps|(?:${TOKENS})? ?${per(SECOND)}`, 1]] },
  percent: { name: "per cent", suffixes: [["%|per ?cent", 1]] },
  share: { name: "a share, such as 0.9 or 90%", fine: true, suffixes: [["%|per ?cent", 0.01]] },
};

const DIGITS = String.raw`[\d.,]+(?:[' ]\d{3}[\d.,]*)*`;
/** How a reader may write the site's unit. */
const DOLLARS = IN_DOLLARS
  ? String.raw`us ?\$|\$|usd|dollars?`
  : [SITE.symbol, SITE.name, ...(SITE.symbol.endsWith("$") ? ["$"] : [])]
      .map((word) => word.toLowerCase().replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"))
      .join("|");
const OTHER_MONEY = /(?![$¢])\p{Sc}|\b(?:eur|euros?|gbp|chf|cad|aud|inr|jpy|cny)\b|\b[a-rt-z]\$/u;
/** @param {string} text */
function isOtherMoney(text) {
  if (IN_DOLLARS) return OTHER_MONEY.test(text);
  const rest = text.replace(new RegExp(`(?<![a-z])(?:${DOLLARS})`), "");
  return OTHER_MONEY.test(rest) || /[$¢]|usd/.test(rest);
}
const RANGE = /\d[^\d]{0,6}?(?:[-–—~]|\.\.|to|or) ?\$?\d/;
/** @type {[spelling: string, power: number][]} */
const MULTIPLES = [
  ["", 0],
  ["k|thousand", 1],
  ["m|mn|million", 2],
  ["b|bn|billion", 3],
  ["trillion", 4],
];

/**
 * "1,000.5", "1 000", "0,35" and "1.234,50". A lone comma before three digits marks thousands,
 * as on these pages. A lone point there could be either, unless the caller knows it is `decimal`.
 * @param {string} digits
 * @param {boolean} decimal
 * @returns {Reading}
 */
function readDigits(digits, decimal) {
  if (!decimal && /^[1-9]\d{0,2}\.\d{3}$/.test(digits)) {
    const small = digits.endsWith("0") ? Number(digits) : `${digits}0`;
    return { problem: `could be ${digits.replace(".", "")} or ${small}. Type one of those` };
  }
  const [, whole, fraction] =
    /^(\d*)\.(\d*)$/.exec(digits) ??
    /^([1-9]\d{0,2}(?:[,' ]\d{3})+)(?:\.(\d*))?$/.exec(digits) ??
    /^(\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d*))?$/.exec(digits) ??
    [];
  if (!whole && !fraction) return { problem: "is not a number" };
  return { value: Number(`${whole.replace(/\D/g, "")}.${fraction ?? ""}0`) };
}

/**
 * What the words after a number multiply it by. The unit's own come first: 90m is minutes.
 * @param {string} words
 * @param {Unit} unit
 * @param {number} kilo
 */
function factorOf(words, { suffixes, money }, kilo) {
  const currency = money ? `(?:${DOLLARS}|(c|ct|¢|cents?))?` : "";
  for (const [multiple, power] of MULTIPLES) {
    for (const [suffix, factor] of /** @type {Unit["suffixes"]} */ ([["", 1], ...suffixes])) {
      const found = new RegExp(`^(?:${multiple}) ?${currency} ?(?:${suffix})$`).exec(words);
      if (found) return (kilo ** power * factor) / (found[1] ? 100 : 1);
    }
  }
  return undefined;
}

/**
 * Spells out 1:30, 1:30:15 and 2h30.
 * @param {string} text
 */
function withoutClock(text) {
  return text
    .replace(/^(\d+):([0-5]\d):([0-5]\d)$/, "$1h $2min $3s")
    .replace(/^(\d+) ?[:h] ?([0-5]\d)(?: ?h)?$/, "$1h $2min");
}

/**
 * @param {string} text
 * @param {{unit?: keyof typeof UNITS, kilo?: number, decimal?: boolean}} [how] `kilo` is what k
 *   stands for, and `decimal` says that a lone point is known to be a decimal point.
 * @returns {Reading}
 */
export function readQuantity(text, { unit: key = "count", kilo = 1000, decimal = false } = {}) {
  /** @type {Unit} */
  const unit = UNITS[key];
  const tidy = text.normalize("NFKC").toLowerCase().replace("−", "-").replaceAll("’", "'");
  let rest = tidy.replace(/\s+/g, " ").trim();
  if (rest.length > 60) return { problem: "is too long" };
  if (unit.money && isOtherMoney(rest)) return { problem: `is not in ${SITE.name}. Convert it` };
  if (RANGE.test(rest)) return { problem: "is a range. Give one number" };
  const sign = rest.startsWith("-") ? -1 : 1;
  rest = rest.replace(/^[-+] ?/, "");
  if (unit.money) rest = rest.replace(new RegExp(`^(?:${DOLLARS}) ?`), "");
  if (key === "hours") rest = withoutClock(rest);
  if (!/^[.,]?\d/.test(rest)) return { problem: "is not a number" };

  const parts = unit.adds ? rest.split(/(?<=[a-z]),? ?(?:and )?(?=\d)/) : [rest];
  let [total, larger] = [0, Number.POSITIVE_INFINITY];
  for (const part of parts) {
    const [, digits, words] = new RegExp(`^(${DIGITS}) ?(.*)$`).exec(part) ?? [];
    const factor = factorOf(words, unit, kilo);
    const unclear = parts.length > 1 && (!words || (factor ?? 0) >= larger);
    if (factor === undefined || unclear) return { problem: `cannot be read as ${unit.name}` };
    const found = readDigits(digits, decimal || Boolean(unit.fine) || factor > 999);
    if ("problem" in found) return found;
    total += found.value * factor;
    larger = factor;
  }
  // Twelve digits drop binary noise: 1.1k must be a whole number.
  return { value: sign * Number(total.toPrecision(12)) + 0 };
}
