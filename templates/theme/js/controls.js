/** Labelled fields, each bound to one control of a `urlState`. Lay them out with `form`. */

import { h } from "./dom.js";
import { listing } from "./format.js";

/** @typedef {import("./url-state.js").State} State */
/** @typedef {{label?: string | Node, hint?: string | Node, placeholder?: string}} Wording */
/** @typedef {[value: string, label: string][]} Choices */

/** Chosen: longer than the gap between two keys, so that the 2 of 25 is not taken for a value. */
const PAUSE_MS = 600;

let made = 0;

/**
 * @param {HTMLInputElement | HTMLSelectElement} input
 * @param {string | Node} label
 * @param {...(HTMLElement | false)} notes
 */
function field(input, label, ...notes) {
  input.id = `gv-field-${++made}`;
  const shown = notes.filter((note) => note !== false);
  for (const [index, note] of shown.entries()) note.id = `${input.id}-${index}`;
  if (shown.length) input.setAttribute("aria-describedby", shown.map((note) => note.id).join(" "));
  return h("div", { class: "gv-field" }, h("label", { for: input.id }, label), input, ...shown);
}

/**
 * For a `choice`. `groups` lists its values under headings.
 * @param {State} state
 * @param {string} key
 * @param {Wording & {groups?: Record<string, string[]>}} [wording]
 */
export function selectField(state, key, { label, hint, groups } = {}) {
  const control = state.controls[key];
  /** @type {(values: string[]) => HTMLElement[]} */
  const options = (values) => values.map((value) => h("option", { value }, control.options[value]));
  const children = groups
    ? Object.entries(groups).map(([label, values]) => h("optgroup", { label }, ...options(values)))
    : options(Object.keys(control.options));
  const select = h("select", { name: key }, ...children);
  select.addEventListener("change", () => state.set({ [key]: select.value }));
  state.watch(() => {
    select.value = state.values[key];
  });
  return field(select, label ?? control.label, !!hint && h("small", {}, hint));
}

/**
 * A list whose choices depend on the other controls. It hides where there is nothing to choose.
 * @param {State} state
 * @param {string} key
 * @param {() => [Choices, unknown]} offer The choices, and the one to show.
 */
export function listField(state, key, offer) {
  const control = state.controls[key];
  const select = h("select", { name: key });
  const element = field(select, control.label);
  select.addEventListener("change", () => state.set({ [key]: control.read(select.value).value }));
  let shown = "";
  state.watch(() => {
    const [choices, chosen] = offer();
    element.hidden = choices.length < 2;
    if (shown !== `${choices}`) {
      select.replaceChildren(...choices.map(([value, label]) => h("option", { value }, label)));
    }
    shown = `${choices}`;
    select.value = `${chosen ?? ""}`;
  });
  return element;
}

/**
 * For `words`, or any control that is typed. Text that cannot be read makes it `unread`.
 * @param {State} state
 * @param {string} key
 * @param {Wording & {inputmode?: string, pauseMs?: number}} [wording]
 */
export function textField(state, key, { label, hint, placeholder, inputmode, pauseMs } = {}) {
  const control = state.controls[key];
  const input = h("input", {
    type: "text",
    name: key,
    autocomplete: "off",
    placeholder,
    inputmode,
  });
  const problem = h("small", { class: "gv-message", "aria-live": "polite" });
  let [typing, keyed, waiting] = [false, false, 0];
  /** @param {string} text */
  const complain = (text) => {
    problem.textContent = text;
    input.setAttribute("aria-invalid", String(Boolean(text)));
  };
  const stopWaiting = () => {
    clearTimeout(waiting);
    waiting = 0;
  };
  function take() {
    stopWaiting();
    const found = control.read(input.value);
    typing = true;
    if ("problem" in found) state.refuse(key);
    else state.set({ [key]: found.value });
    typing = false;
    complain("problem" in found ? found.problem : "");
  }
  input.addEventListener("keydown", (event) => {
    keyed = event.key !== "Enter";
    if (waiting && !keyed) take();
  });
  // Pasted text is whole; keyed text may be only a beginning.
  input.addEventListener("input", () => {
    stopWaiting();
    if (keyed && pauseMs && input.value) waiting = setTimeout(take, pauseMs);
    else take();
    keyed = false;
  });
  input.addEventListener("blur", () => {
    keyed = false;
    if (waiting) take();
    // An emptied field that cannot be empty shows the value that stands in for it.
    if (!input.value.trim()) input.value = control.write(state.values[key]);
  });
  state.watch((changed) => {
    if (typing || !changed.includes(key)) return;
    stopWaiting();
    complain("");
    input.value = control.write(state.values[key]);
  });
  return field(input, label ?? control.label, !!hint && h("small", {}, hint), problem);
}

/**
 * For an `amount`. Not `type="number"`, which hands over nothing for "$1,000".
 * @param {State} state
 * @param {string} key
 * @param {Wording} [wording]
 */
export function numberField(state, key, wording = {}) {
  // A phone's number pad cannot type 90 min or 2 billion.
  const worded = ["hours", "months", "tokens"].includes(state.controls[key].unit);
  const inputmode = worded ? "text" : "decimal";
  return textField(state, key, { ...wording, inputmode, pauseMs: PAUSE_MS });
}

/**
 * For a `flag`.
 * @param {State} state
 * @param {string} key
 * @param {Wording} [wording]
 */
export function checkboxField(state, key, { label } = {}) {
  const box = h("input", { type: "checkbox", name: key });
  box.addEventListener("change", () => state.set({ [key]: box.checked }));
  state.watch(() => {
    box.checked = state.values[key];
  });
  return h("label", { class: "gv-check" }, box, label ?? state.controls[key].label);
}

/**
 * For `several` with options: a checkbox for each.
 * @param {State} state
 * @param {string} key
 */
export function checkboxGroup(state, key) {
  const { label, options } = state.controls[key];
  const boxes = Object.keys(options).map((value) =>
    h("input", { type: "checkbox", name: key, value }),
  );
  const labels = boxes.map((box) => h("label", { class: "gv-check" }, box, options[box.value]));
  const group = h("fieldset", { class: "gv-checks" }, h("legend", {}, label), ...labels);
  group.addEventListener("change", () =>
    state.set({ [key]: boxes.filter((box) => box.checked).map((box) => box.value) }),
  );
  state.watch(() => {
    for (const box of boxes) box.checked = state.values[key].includes(box.value);
  });
  return group;
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {Record<string, string>} [attributes]
 */
export function button(label, action, attributes = {}) {
  const element = h("button", { type: "button", class: "gv-button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * Gives a field a whole row of its form.
 * @param {HTMLElement} element
 */
export function wide(element) {
  element.classList.add("gv-wide");
  return element;
}

/**
 * A grid of fields. Results follow each change, so there is nothing to submit.
 * @param {string} name For screen readers.
 * @param {...import("./dom.js").Child} fields
 */
export function form(name, ...fields) {
  const element = h("form", { class: "gv-form", "aria-label": name }, ...fields);
  element.addEventListener("submit", (event) => event.preventDefault());
  return element;
}

/** @param {...(Node | string)} content */
export function message(...content) {
  return h("p", { class: "gv-message" }, ...content);
}

/**
 * Holds a tool's results, and shows a message in their place while a field cannot be read.
 * @param {State} state
 * @param {...Node} content
 */
export function results(state, ...content) {
  const [stopped, shown] = [h("div", { role: "status" }), h("div", {}, ...content)];
  state.watch(() => {
    const labels = new Set(Array.from(state.unread, (key) => `“${state.controls[key].label}”`));
    shown.hidden = labels.size > 0;
    const text = `No result until you correct ${listing([...labels])}.`;
    stopped.replaceChildren(shown.hidden ? message(text) : "");
  });
  return h("div", {}, stopped, shown);
}

/**
 * Says what was wrong with the URL, until the reader changes something.
 * @param {State} state
 */
export function urlProblems(state) {
  const element = h("div", { role: "status" });
  state.watch(() => element.replaceChildren(...state.problems.map((text) => message(text))));
  return element;
}
