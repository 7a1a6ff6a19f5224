/** A field for one GPU: a combobox that takes names as people type them. */

import { h } from "../dom.js";
import { holding, misspelt } from "../names/guessing.js";

/**
 * @typedef {import("../names/gpus.js").Gpu} Gpu
 * @typedef {import("../names/gpus.js").GpuNames} GpuNames
 */

let made = 0;

/**
 * @param {GpuNames} gpus
 * @param {string} text
 */
function offers(gpus, text) {
  if (!text.trim()) return gpus.all;
  const named = gpus.match(text);
  const variants = named.flatMap((gpu) => gpus.variantsOf(gpu));
  const near = [...holding(gpus, text, "whole"), ...holding(gpus, text, "begun")];
  const found = [...new Set([...named, ...variants, ...near])];
  return found.length ? found : misspelt(gpus, text);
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
   * @param {object} options
   * @param {string} options.label
   * @param {string} [options.value] A GPU's id.
   * @param {(gpu: Gpu | undefined) => void} [options.onChange] Hears the reader's choices.
   */
  constructor(gpus, { label, value, onChange }) {
    const id = `gv-gpu-${++made}`;
    this.#gpus = gpus;
    this.#onChange = onChange;
    this.input = h("input", {
      id,
      type: "text",
      role: "combobox",
      placeholder: "Type or choose a GPU",
      maxlength: "80",
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
      "aria-autocomplete": "list",
      "aria-controls": `${id}-list`,
      "aria-expanded": "false",
    });
    this.#list = h("div", {
      id: `${id}-list`,
      role: "listbox",
      "aria-label": "GPUs",
      hidden: true,
    });
    this.#none = h("div", { class: "gv-combo-none", role: "status" });
    const caption = h("label", { for: id }, label);
    this.element = h(
      "div",
      { class: "gv-field gv-combo" },
      caption,
      this.input,
      this.#list,
      this.#none,
    );
    this.gpu = gpus.byId.get(value ?? "");
    this.#listen();
  }

  /** What the text means, if it is a whole name. */
  get gpu() {
    return this.#gpus.match(this.input.value)[0];
  }

  set gpu(/** @type {Gpu | undefined} */ gpu) {
    this.#chosen = gpu;
    this.input.value = gpu?.name ?? "";
  }

  #listen() {
    const { input } = this;
    input.addEventListener("input", () => this.#open(input.value));
    input.addEventListener("focus", () => input.select());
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
    } else if (event.key === "Enter" && this.#active >= 0) {
      // The form still hears the key, and so can move on.
      this.#choose(this.#offered[this.#active]);
    } else if (event.key === "Tab" && this.#active > 0) {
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
    this.#show(offers(this.#gpus, text));
    if (!this.#offered.length) this.#none.textContent = "No GPU here has that name.";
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
