/** The 404 page: forwards an address that names a page, and otherwise helps to find one. */

import { h } from "./dom.js";
import { loadNames } from "./names/index.js";
import { mount as mountPicker } from "./picker/index.js";
import { resolve } from "./search/resolve.js";
import { pageUrl, ROOT } from "./site.js";

/** @typedef {import("./names/index.js").Names} Names */

const NAMED_FOLDERS = ["compare", "gpus", "gpu", "families", "models"];
const VERSUS = /[-_ +](?:vs\.?|v|versus|or)[-_ +]|,/;
const MOST_COMPARED = 4;

/** The address below the generated pages' folder, or nothing if it is a host site's own. */
function segments() {
  const path = location.pathname.toLowerCase();
  if (!path.startsWith(ROOT.pathname.toLowerCase())) return undefined;
  const below = path.slice(ROOT.pathname.length).replace(/(?:\/index)?\.(?:html|md)$/, "");
  return below.split("/").filter(Boolean).map(decoded);
}

/** @param {string} segment */
function decoded(segment) {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/**
 * Only whole names forward: a near one may be another product's.
 * @param {Names} names
 * @param {string} name
 */
function destination(names, name) {
  const sides = name.split(VERSUS).map((side) => names.gpus.match(side)[0]);
  if (sides.every(Boolean) && sides.length <= MOST_COMPARED)
    return names.urlOf([...new Set(sides)]);
  const [model] = names.models.match(name);
  return model && pageUrl(`models/${model.id}`);
}

/** @param {HTMLElement} element */
export async function mount(element) {
  const path = segments();
  if (!path) return;
  const names = await loadNames();
  const name = path.slice(NAMED_FOLDERS.includes(path[0]) ? 1 : 0).join(",");
  const found = destination(names, name);
  const target = found && new URL(found);
  // A page that is missing under its own address must not forward to itself.
  if (target && target.pathname !== location.pathname) {
    if (!target.search) target.search = location.search;
    target.hash = location.hash;
    location.replace(target);
    return;
  }

  const near = resolve(names, name).filter((hit) => hit.url !== found);
  const known = name.split(VERSUS).flatMap((side) => names.gpus.match(side)[0]?.id ?? []);
  const picker = h("div", { "data-gpus": known.join(",") });
  const links = near.map(({ url, title }) => h("li", {}, h("a", { href: url }, title)));
  if (links.length) element.append(h("p", {}, "Did you mean one of these?"), h("ul", {}, ...links));
  const catalogue = h("a", { href: pageUrl("gpus/") }, "browse the catalogue");
  element.append(h("p", {}, "Compare two GPUs, or ", catalogue, "."), picker);
  await mountPicker(picker);
}
