/** Finds the model that a name means, as `catalogue/model_names.py` does. Whole names only. */

import { MAX_NAME_LENGTH } from "./gpus.js";

/** @typedef {import("./gpus.js").Named} Model */

const WORDS = /\p{L}+|\d+(?:\.\d+)?/gu;

export class ModelNames {
  /** @type {Map<string, Model>} */
  #named = new Map();

  /**
   * @param {Model[]} models
   * @param {string[]} filler Words that leave a model's dimensions as they are.
   */
  constructor(models, filler) {
    this.all = models;
    this.ignored = new Set(filler);
    // Aliases go in first: a publisher's may be older than the bundled model of that name.
    for (const model of models) this.#add(model, model.aliases);
    for (const model of models) this.#add(model, [model.id, model.name]);
  }

  /**
   * The model, in a list of one or none.
   * @param {string} name
   * @returns {Model[]}
   */
  match(name) {
    const model = this.all.find(({ id }) => id === name) ?? this.#named.get(this.#key(name));
    return model ? [model] : [];
  }

  /**
   * @param {Model} model
   * @param {string[]} names
   */
  #add(model, names) {
    for (const key of names.map((name) => this.#key(name))) {
      if (!this.#named.has(key)) this.#named.set(key, model);
    }
  }

  /** @param {string} name With or without its hub's `owner/` in front. */
  #key(name) {
    const own = name.slice(0, MAX_NAME_LENGTH).split("/").at(-1) ?? "";
    const words = [...(own.toLowerCase().match(WORDS) ?? [])];
    return words.filter((word) => !this.ignored.has(word)).join(" ");
  }
}
