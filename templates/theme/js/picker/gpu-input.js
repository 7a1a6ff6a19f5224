/** A field for one GPU: a combobox that takes names as people type them. */

import { h } from "../dom.js";
import { holding } from "../names/guessing.js";
import { nearest, spelt } from "../names/typed.js";

/**
 * @typedef {import("../names/gpus.js").Gpu} Gpu
 * @typedef {import("../names/gpus.js").GpuNames} GpuNames
 */

let made = 0;

/**
 * A field as `sections/picker.md.jinja` draws it, for a page that has none in its HTML.
 * @param {string} label
 */
export function gpuField(label, value = "") {
  const id = `gv-gpu-${++made}`;
  const input = h("input", { id, value, type: "text", maxlength: "80", autocomplete: "off" });
  return h("div", { class: "gv-field gv-combo" }, h("label", { for: id }, label), input);
}

/**
 * The GPUs that the text names or begins to name.
 * @param {GpuNames} gpus
 * @param {string} text
 */
function completions(gpus, text) {
  if (!text.trim()) return gpus.all;
  const named = spelt(gpus, text);
  const variants = named.flatMap((gpu) => gpus.variantsOf(gpu));
  const begun = [...holding(gpus, text, "whole"), ...holding(gpus, text, "begun")];
  return [...new Set([...named, ...variants, ...begun])];
}

export class GpuInput {
  /** @type {Gpu[]} */
  #offered = [];
  #active = -1;
  /** @type {Gpu | undefined} */
  #chosen;
  #gpus;
  #list;
  #none;
  #onChange;

  /**
   * @param {GpuNames} gpus As `(await loadNames()).gpus` gives them.
   * @param {HTMLElement} element Holds a label and an input, which may already have text.
   * @param {(gpu: Gpu | undefined) => void} [onChange] Hears the reader's choices.
   */
  constructor(gpus, element, onChange) {
    this.#gpus = gpus;
    this.#onChange = onChange;
    this.element = element;
    this.input = /** @type {HTMLInputElement} */ (element.querySelector("input"));
    const { id } = this.input;
    const attributes = {
      role: "combobox",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
      "aria-autocomplete": "list",
      "aria-controls": `${id}-list`,
      "aria-expanded": "false",
    };
    for (const [name, value] of Object.entries(attributes)) this.input.setAttribute(name, value);
    this.#list = h("div", {
      id: `${id}-list`,
      role: "listbox",
      "aria-label": "GPUs",
      hidden: true,
    });
    this.#none = h("div", { class: "gv-combo-none", role: "status" });
    element.append(h("div", { class: "gv-combo-popup" }, this.#none, this.#list));
    this.#chosen = this.gpu;
    this.#listen();
    // The reader may have been quicker than the names.
    if (this.input === document.activeElement) this.#browse();
  }

  /** What the text means, if it is a whole name. */
  get gpu() {
    return spelt(this.#gpus, this.input.value).at(0);
  }

  set gpu(/** @type {Gpu | undefined} */ gpu) {
    this.#chosen = gpu;
    this.input.value = gpu?.name ?? "";
  }

  /** Drops text that names no GPU, for the last choice. */
  revert() {
    this.gpu = this.#chosen;
  }

  #listen() {
    const { input } = this;
    input.addEventListener("input", () => this.#open(input.value));
    input.addEventListener("click", () => this.#browse());
    input.addEventListener("keydown", (event) => this.#onKey(event));
    input.addEventListener("blur", () => {
      if (this.gpu || !input.value.trim()) this.#choose(this.gpu);
      this.#close();
    });
    // The field keeps the focus, or the list would close before the click arrived.
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.isComposing) return;
    const count = this.#offered.length;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      if (!count) this.#browse();
      else if (event.key === "ArrowDown") this.#activate((this.#active + 1) % count);
      else this.#activate((this.#active < 1 ? count : this.#active) - 1);
    } else if (event.key === "Escape") {
      this.#close();
    } else if (["Enter", "Tab"].includes(event.key) && this.#active >= 0) {
      // The form still hears the key, and so can move on.
      this.#choose(this.#offered[this.#active]);
    }
  }

  /** A field that holds its choice offers every GPU, since the reader wants another. */
  #browse() {
    const settled = this.#chosen?.name === this.input.value;
    this.#open(settled ? "" : this.input.value);
    if (settled && this.#chosen) this.#activate(this.#offered.indexOf(this.#chosen));
  }

  /** @param {string} text */
  #open(text) {
    const found = completions(this.#gpus, text);
    this.#show(found.length ? found : nearest(this.#gpus, text));
    // Another product is offered, but no key takes it unasked.
    if (!found.length) this.#none.textContent = `We do not list “${text.trim()}”.`;
    else if (text.trim()) this.#activate(0);
  }

  #close() {
    this.#show([]);
  }

  /** @param {Gpu[]} gpus */
  #show(gpus) {
    this.#offered = gpus;
    this.#active = -1;
    this.#none.textContent = "";
    this.#list.replaceChildren(
      ...gpus.map((gpu, at) => {
        const attributes = { id: `${this.#list.id}-${at}`, role: "option" };
        const option = h("div", attributes, gpu.name, " ", h("small", {}, gpu.summary));
        option.addEventListener("click", () => this.#choose(gpu));
        return option;
      }),
    );
    this.#list.hidden = !gpus.length;
    this.#list.scrollTop = 0;
    this.input.setAttribute("aria-expanded", String(gpus.length > 0));
    this.input.removeAttribute("aria-activedescendant");
  }

  /** @param {number} at */
  #activate(at) {
    this.#list.children[this.#active]?.removeAttribute("aria-selected");
    this.#active = at;
    const option = this.#list.children[at];
    option.setAttribute("aria-selected", "true");
    option.scrollIntoView({ block: "nearest" });
    this.input.setAttribute("aria-activedescendant", option.id);
  }

  /** @param {Gpu | undefined} gpu */
  #choose(gpu) {
    const changed = gpu !== this.#chosen;
    this.gpu = gpu;
    this.#close();
    if (changed) this.#onChange?.(gpu);
  }
}
