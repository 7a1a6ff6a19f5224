/**
 * A tool's controls, kept in the query string so that an answer can be shared.
 *
 *     const state = urlState({
 *       budget: amount("Budget", null, { unit: "usd" }),
 *       users: amount("Users", 1, { min: 1, whole: true }),
 *       pay: choice("Pay by", { rent: "Renting", buy: "Buying" }, "rent"),
 *     });
 *     state.watch(() => draw(state.values));
 */

import { number } from "./format.js";
import { readQuantity } from "./quantities.js";
import { quoted } from "./text.js";

/** @import {UNITS} from "./quantities.js" */

/**
 * @template T
 * @typedef {object} Control
 * @property {string} label
 * @property {T} usual Left out of the URL.
 * @property {(text: string, linked?: boolean) => {value: T} | {problem: string}} read
 * @property {(value: T) => string} write
 * @property {Record<string, string>} [options] A choice's labels, by value.
 * @property {keyof typeof UNITS} [unit] An amount's.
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
 * @property {Set<string>} unread Controls whose typed text cannot be read. While there is one, a
 *   tool shows no result: see `results` in controls.js.
 * @property {(key: string) => void} refuse Marks one as unread, and takes it out of the URL.
 * @property {(changes: Partial<Values<Controls>>) => void} set
 * @property {() => void} reset
 * @property {(listener: (changed: string[]) => void) => void} watch Calls now and on each change.
 */

/** Large enough for any real input, and small enough that products of inputs stay finite. */
const LARGEST = 1e9;
const SMALLEST = 1e-6;

/**
 * A number in a `unit` of quantities.js. Empty text gives the default, or null (no limit) if it
 * is `optional`.
 * @template {number | null} Usual
 * @template {boolean} [Optional=false]
 * @param {string} label
 * @param {Usual} usual
 * @param {{unit?: keyof typeof UNITS, min?: number, max?: number, whole?: boolean,
 *   positive?: boolean, kilo?: number, optional?: Optional}} [limits]
 * @returns {Control<number | Usual | (Optional extends true ? null : never)>}
 */
export function amount(label, usual, limits = {}) {
  const { unit, min = 0, max = LARGEST, whole, positive, kilo, optional } = limits;
  return {
    label,
    usual,
    unit,
    write: (value) =>
      value?.toLocaleString("en-US", { useGrouping: false, maximumSignificantDigits: 12 }) ?? "",
    read(text, linked) {
      if (!text.trim()) return { value: optional ? /** @type {any} */ (null) : usual };
      // What `write` put in a link has a decimal point, and never ends in a spare zero.
      const decimal = linked && text === String(Number(text));
      const found = readQuantity(text, { unit, kilo, decimal });
      const refuse = (/** @type {string} */ why) => ({ problem: `${quoted(text)} ${why}.` });
      if ("problem" in found) return refuse(found.problem);
      const { value } = found;
      if (value < min) return refuse(`is less than ${number(min)}`);
      if (value > max) return refuse(`is more than ${number(max)}`);
      if (value < SMALLEST && (positive || value > 0)) return refuse("is too small");
      return whole && !Number.isInteger(value) ? refuse("is not a whole number") : found;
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
      const found = text === null ? { value: control.usual } : control.read(text, true);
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

  /** @param {Record<string, unknown>} changes */
  function change(changes) {
    state.values = { ...state.values, ...changes };
    state.problems = [];
    save();
    for (const listener of listeners) listener(Object.keys(changes));
  }

  /** @type {State<Controls>} */
  const state = {
    controls,
    values: usual,
    problems: [],
    unread: new Set(),
    set(changes) {
      for (const key of Object.keys(changes)) state.unread.delete(key);
      change(changes);
    },
    refuse(key) {
      state.unread.add(key);
      change({ [key]: usual[key] });
    },
    reset: () => state.set(usual),
    watch(listener) {
      listeners.push(listener);
      listener(Object.keys(controls));
    },
  };
  load();
  // Going back over a link within the page can bring an older query string with it.
  const page = location.pathname;
  addEventListener("popstate", () => {
    if (location.pathname !== page) return;
    const before = JSON.stringify(state.values);
    load();
    if (JSON.stringify(state.values) === before) return;
    state.unread.clear();
    for (const listener of listeners) listener(Object.keys(controls));
  });
  return state;
}
