/** The 404 page: forwards an address that names a page, and otherwise helps to find one. */

import { h } from "./dom.js";
import { loadNames } from "./names/index.js";
import { spelt } from "./names/typed.js";
import { gpuField } from "./picker/gpu-input.js";
import { mount as mountPicker } from "./picker/index.js";
import { resolve } from "./search/resolve.js";
import { MOST_COMPARED, pageUrl, ROOT } from "./site.js";

/** @typedef {import("./names/index.js").Names} Names */

const NAMED_FOLDERS = ["compare", "gpus", "gpu", "families", "models"];
const VERSUS = /[-_ +](?:vs\.?|v|versus|or)[-_ +]|,/;
/** The calculator's parameters belong to the first or the second GPU of the address. */
const SIDED = /^([ab])-/;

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
 * The same address in lower case, if that is a page.
 * @param {string[]} path
 */
async function lowerCased(path) {
  const below = location.pathname.slice(ROOT.pathname.length).replace(/%\w{0,2}/g, "");
  if (below === below.toLowerCase() || !path.length) return undefined;
  for (const url of new Set([pageUrl(path.join("/")), pageUrl(`${path.join("/")}/`)])) {
    if (url.startsWith(ROOT.href) && (await fetch(url, { method: "HEAD" })).ok) return url;
  }
  return undefined;
}

/**
 * Only whole names forward: a near one may be another product's.
 * @param {Names} names
 * @param {string} name
 * @param {import("./names/gpus.js").Gpu[]} gpus Those that the name's parts mean.
 */
function destination(names, name, gpus) {
  if (gpus.length === name.split(VERSUS).length && gpus.length <= MOST_COMPARED) {
    return names.urlOf([...new Set(gpus)]);
  }
  const [model] = names.models.match(name);
  return model && pageUrl(`models/${model.id}`);
}

/**
 * @param {URL} target
 * @param {boolean} swapped The page has the two GPUs the other way round.
 */
function forward(target, swapped) {
  for (const [key, value] of new URLSearchParams(location.search)) {
    const moved = key.replace(SIDED, (_, side) => (side === "a" ? "b-" : "a-"));
    target.searchParams.append(swapped ? moved : key, value);
  }
  target.search = target.search.replaceAll("%2C", ",");
  target.hash = location.hash;
  location.replace(target);
}

/** @param {string[]} chosen Names to start from. */
function picker(chosen) {
  const form = h(
    "form",
    { class: "gv-picker", "aria-label": "Compare two GPUs" },
    ...["First GPU", "Second GPU"].map((label, at) => gpuField(label, chosen[at])),
    h("button", { type: "submit", class: "gv-button gv-primary" }, "Compare"),
  );
  const element = h("div", {}, form);
  mountPicker(element);
  return element;
}

/** @param {HTMLElement} element */
export async function mount(element) {
  const path = segments();
  if (!path) return;
  const names = await loadNames();
  const name = path.slice(NAMED_FOLDERS.includes(path[0]) ? 1 : 0).join(",");
  const gpus = name.split(VERSUS).flatMap((side) => spelt(names.gpus, side)[0] ?? []);
  const found = (await lowerCased(path)) ?? destination(names, name, gpus);
  const target = found && new URL(found);
  // A page that is missing under its own address must not forward to itself.
  if (target && target.pathname !== location.pathname) {
    forward(target, names.havePage(gpus) && gpus[0].id > gpus[1].id);
    return;
  }

  const { hits, notice } = resolve(names, name);
  const links = hits
    .filter(({ url }) => url !== found)
    .map(({ url, title }) => h("li", {}, h("a", { href: url }, title)));
  if (notice || links.length) element.append(h("p", {}, notice || "Did you mean one of these?"));
  if (links.length) element.append(h("ul", {}, ...links));
  const catalogue = h("a", { href: pageUrl("gpus/") }, "browse the catalogue");
  element.append(
    h("p", {}, "Compare two GPUs, or ", catalogue, "."),
    picker(gpus.map((gpu) => gpu.name)),
  );
}
