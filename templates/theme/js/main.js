/** Starts the tools that a page asks for with `data-gv`. Pages read whole without them. */

import { mendTheme } from "./accessibility.js";
import { unfoldAround, unfoldTarget, watchFolds } from "./folds.js";
import { onEachPage } from "./instant.js";
import { mount as mountPriceAge } from "./price-age.js";
import { mount as mountSearch } from "./search/index.js";

/**
 * Each is loaded only where it is used, and exports `mount(element)`.
 * @type {Record<string, () => Promise<{mount: (element: HTMLElement) => unknown}>>}
 */
const TOOLS = {
  advisor: () => import("./advisor/index.js"),
  calculator: () => import("./calculator/index.js"),
  copy: () => import("./copy.js"),
  machine: () => import("./machine/index.js"),
  "not-found": () => import("./not-found.js"),
  "own-or-rent": () => import("./own-or-rent/index.js"),
  picker: () => import("./picker/index.js"),
  "side-by-side": () => import("./side-by-side/index.js"),
  table: () => import("./table/index.js"),
};

/**
 * The parameters of a tool that sits in a fold. A link that has one opens it.
 * @type {Record<string, RegExp>}
 */
const OPENED_BY = { calculator: /[?&](job|use|tariff|host|[ab]-\w+)=/ };

/** @param {HTMLElement} element */
function start(element) {
  TOOLS[element.dataset.gv ?? ""]?.()
    .then((tool) => tool.mount(element))
    .catch((error) => {
      reportError(error);
      const message = document.createElement("p");
      message.className = "gv-message";
      message.textContent = "This tool could not be loaded. Reload the page to try again.";
      element.prepend(message);
    });
}

/** @param {HTMLElement} element */
function offer(element) {
  const parameters = OPENED_BY[element.dataset.gv ?? ""];
  if (parameters?.test(location.search)) {
    unfoldAround(element);
    element.scrollIntoView();
  }
  const fold = parameters && element.closest("details:not([open])");
  if (fold) fold.addEventListener("toggle", () => start(element), { once: true });
  else start(element);
}

const search = document.querySelector("[data-md-component=search]");
if (search instanceof HTMLElement) mountSearch(search);

watchFolds();

onEachPage(() => {
  for (const element of document.querySelectorAll("[data-gv]")) {
    if (element instanceof HTMLElement) offer(element);
  }
  const content = document.querySelector(".md-content__inner");
  if (content instanceof HTMLElement) mountPriceAge(content);
  mendTheme();
  unfoldTarget();
});
