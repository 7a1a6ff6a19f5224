/**
 * A tool's controls, kept in the query string so that an answer can be shared.
 *
 *     const state = urlState({
 *       budget: amount("Budget", null),
 *       users: amount("Users", 1, { min: 1, whole: true }),
 *       pay: choice("Pay by", { rent: "Renting", buy: "Buying" }, "rent"),
 *     });
 *     state.watch(() => draw(state.values));
 */

import { number } from "./format.js";

/**
 * @template T
 * @typedef {object} Control
 * @property {string} label
 * @property {T} usual Left out of the URL.
 * @property {(text: string) => {value: T} | {problem: string}} read
 * @property {(value: T) => string} write
 * @property {Record<string, string>} [options] A choice's labels, by value.
 */

/**
 * @template {Record<string, Control<any>>} Controls
 * @typedef {{[Key in keyof Controls]: Controls[Key]["usual"]}} Values
 */

/**
 * @template {Record<string, Control<any>>} [Controls=any]
 * @typedef {object} State
 * @property {Controls} controls
 * @property {Values<Controls>} values
 * @property {string[]} problems What was wrong with the URL; emptied by the reader's next change.
 * @property {(changes: Partial<Values<Controls>>) => void} set
 * @property {() => void} reset
 * @property {(listener: (changed: string[]) => void) => void} watch Calls now and on each change.
 */

/** Large enough for any real input, and small enough that products of inputs stay finite. */
const LARGEST = 1e9;
const SMALLEST = 1e-6;

/**
 * Someone's text, short enough for a message.
 * @param {string} text
 */
export function quoted(text) {
  const letters = [...text.replace(/[\p{Cc}\p{Cf}]/gu, " ").trim()];
  return `“${letters.slice(0, 40).join("")}${letters.length > 40 ? "…" : ""}”`;
}

/**
 * Reads "$1,000", "1 000", "0,35", "1.234,50" and "2k". Null for anything else.
 * @param {string} text
 * @param {number} [kilo] What a final k stands for.
 */
export function parseNumber(text, kilo = 1000) {
  const tidy = text.normalize("NFKC").replace("−", "-").trim();
  const parts = /^(-?)(?:US)?\$? ?([\d.,' ]{1,30}?) ?(k?) ?(?:\$|USD)?$/i.exec(tidy);
  if (!parts) return null;
  const [, sign, digits, thousands] = parts;
  // A lone point is a decimal point; a lone comma is one unless three digits follow it.
  const [, whole, fraction] =
    /^(\d*)\.(\d*)$/.exec(digits) ??
    /^([1-9]\d{0,2}(?:[,' ]\d{3})+)(?:\.(\d*))?$/.exec(digits) ??
    /^(\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d*))?$/.exec(digits) ??
    [];
  if (!whole && !fraction) return null;
  const value = Number(`${sign}${whole.replace(/\D/g, "")}.${fraction ?? ""}0`);
  return value * (thousands ? kilo : 1) + 0;
}

/**
 * A number. Empty text gives the default, or null (no limit) if it is `optional`.
 * @template {number | null} Usual
 * @template {boolean} [Optional=false]
 * @param {string} label
 * @param {Usual} usual
 * @param {{min?: number, max?: number, whole?: boolean, positive?: boolean, kilo?: number,
 *   optional?: Optional}} [limits]
 * @returns {Control<number | Usual | (Optional extends true ? null : never)>}
 */
export function amount(label, usual, limits = {}) {
  const { min = 0, max = LARGEST, whole, positive, kilo, optional } = limits;
  return {
    label,
    usual,
    write: (value) =>
      value?.toLocaleString("en-US", { useGrouping: false, maximumSignificantDigits: 12 }) ?? "",
    read(text) {
      if (!text.trim()) return { value: optional ? /** @type {any} */ (null) : usual };
      const value = parseNumber(text, kilo);
      const not = (/** @type {string} */ what) => ({ problem: `${quoted(text)} is ${what}.` });
      if (value === null) return not("not a number");
      if (value < min) return not(`less than ${number(min)}`);
      if (value > max) return not(`more than ${number(max)}`);
      if (value < SMALLEST && (positive || value > 0)) return not("too small");
      return whole && !Number.isInteger(value) ? not("not a whole number") : { value };
    },
  };
}

/**
 * One of a few values.
 * @param {string} label
 * @param {Record<string, string>} options Labels by value, in the order to show.
 * @param {string} [usual] The first, unless given.
 * @returns {Control<string>}
 */
export function choice(label, options, usual = Object.keys(options)[0]) {
  return {
    label,
    usual,
    options,
    write: (value) => value,
    read(text) {
      const wanted = text.trim().toLowerCase();
      const value = Object.keys(options).find((key) => key.toLowerCase() === wanted);
      if (value !== undefined || !wanted) return { value: value ?? usual };
      return { problem: `${quoted(text)} is not one of the choices.` };
    },
  };
}

/**
 * On or off.
 * @param {string} label
 * @returns {Control<boolean>}
 */
export function flag(label, usual = false) {
  return {
    label,
    usual,
    write: (value) => (value ? "1" : "0"),
    read(text) {
      if (/^(1|true|yes|on|)$/i.test(text)) return { value: true };
      if (/^(0|false|no|off)$/i.test(text)) return { value: false };
      return { problem: `${quoted(text)} is neither 1 nor 0.` };
    },
  };
}

/**
 * Any text.
 * @param {string} label
 * @returns {Control<string>}
 */
export function words(label, usual = "") {
  return { label, usual, write: (value) => value, read: (text) => ({ value: text.slice(0, 200) }) };
}

/**
 * Values with commas between them, each of `options` if those are given.
 * @param {string} label
 * @param {Record<string, string>} [options]
 * @param {string[]} [usual]
 * @returns {Control<string[]>}
 */
export function several(label, options, usual = []) {
  return {
    label,
    usual,
    options,
    write: (value) => value.join(","),
    read(text) {
      const value = [...new Set(text.split(",").map((item) => item.trim()))].filter(Boolean);
      const stray = options && value.find((item) => !Object.hasOwn(options, item));
      return stray ? { problem: `${quoted(stray)} is not one of the choices.` } : { value };
    },
  };
}

/**
 * Parameters that are not among `controls`, and the hash, are left as they are.
 * @template {Record<string, Control<any>>} Controls
 * @param {Controls} controls By parameter name. The theme's search takes `q` and `h`.
 * @returns {State<Controls>}
 */
export function urlState(controls) {
  const entries = Object.entries(controls);
  /** @type {any} */
  const usual = Object.fromEntries(entries.map(([key, control]) => [key, control.usual]));
  /** @type {((changed: string[]) => void)[]} */
  const listeners = [];
  /** @type {(key: string) => boolean} */
  const isUsual = (key) =>
    controls[key].write(state.values[key]) === controls[key].write(usual[key]);

  function load() {
    const query = new URLSearchParams(location.search);
    /** @type {any} */
    const values = { ...usual };
    state.problems = [];
    for (const [key, control] of entries) {
      const text = query.get(key);
      const found = text === null ? { value: control.usual } : control.read(text);
      if ("value" in found) values[key] = found.value;
      else
        state.problems.push(
          `${control.label}: ${found.problem} That part of the link was ignored.`,
        );
    }
    state.values = values;
  }

  function save() {
    const url = new URL(location.href);
    for (const [key, control] of entries) {
      if (isUsual(key)) url.searchParams.delete(key);
      else url.searchParams.set(key, control.write(state.values[key]));
    }
    url.search = url.searchParams.toString().replaceAll("%2C", ",");
    try {
      history.replaceState(history.state, "", url);
    } catch {
      // Safari refuses rapid changes of address. The next change writes every control again.
    }
  }

  /** @type {State<Controls>} */
  const state = {
    controls,
    values: usual,
    problems: [],
    set(changes) {
      state.values = { ...state.values, ...changes };
      state.problems = [];
      save();
      for (const listener of listeners) listener(Object.keys(changes));
    },
    reset: () => state.set(usual),
    watch(listener) {
      listeners.push(listener);
      listener(Object.keys(controls));
    },
  };
  load();
  // Going back over a link within the page can bring an older query string with it.
  addEventListener("popstate", () => {
    const before = JSON.stringify(state.values);
    load();
    if (JSON.stringify(state.values) === before) return;
    for (const listener of listeners) listener(Object.keys(controls));
  });
  return state;
}
