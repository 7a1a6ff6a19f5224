/**
 * Puts the pages that a query names above Material's full-text results.
 *
 * They get a list of their own, so they show before the full-text index is ready, and Material's
 * search runs untouched. Its arrow keys visit every link in the results, and so these too.
 */

import { h } from "../dom.js";
import { isHidden } from "../site.js";

const SHORTEST_QUERY = 3;
const MOST_WORDS_IN_NAME = 3;

/** Most visits use no search, so its code and names wait for the first use. */
async function loadResolver() {
  const [{ resolve, fallback }, names] = await Promise.all([
    import("./resolve.js"),
    import("../names/index.js").then(({ loadNames }) => loadNames()),
  ]);
  return (/** @type {string} */ query, /** @type {boolean} */ unfound) => {
    const named = resolve(names, query);
    return unfound && !named.hits.length && !named.notice ? fallback(names, query) : named;
  };
}

/**
 * Whether the full text has nothing for a query or, for one as short as a name, no page with all
 * of its words. Material lists under a result the words that it lacks.
 * @param {Element} fullText
 * @param {string} query
 */
function findsNothing(fullText, query) {
  if (query.trim().length < SHORTEST_QUERY) return false;
  const results = [...fullText.children];
  if (query.trim().split(/\s+/).length > MOST_WORDS_IN_NAME) return !results.length;
  // A result's first link is to the page, and the second to its best section.
  const lacks = ":scope > :nth-child(-n + 2) .md-search-result__terms";
  return results.every((result) => result.querySelector(lacks));
}

/** @param {import("./resolve.js").Hit} hit */
function item({ url, title, detail, note }) {
  const article = h(
    "article",
    { class: "md-search-result__article md-typeset" },
    h("div", { class: "md-search-result__icon md-icon" }),
    h("h1", {}, title),
    h("p", {}, note ? h("strong", {}, `${note} `) : "", detail),
  );
  const link = h("a", { href: url, class: "md-search-result__link", tabindex: "-1" }, article);
  return h("li", { class: "md-search-result__item" }, link);
}

/** @param {HTMLElement} search Material's search dialog. */
export function mount(search) {
  const input = search.querySelector("input");
  const fullText = search.querySelector(".md-search-result__list");
  const count = search.querySelector(".md-search-result__meta");
  if (!input || !fullText || !count) return;
  const list = h("ol", { class: "md-search-result__list gv-named", "aria-label": "By name" });
  // Material takes the first and the last child for its own.
  fullText.before(list);
  let answered = "";
  let lacking = false;
  let searched = "";
  let unfound = false;

  const dropRepeats = () => {
    const named = new Set([...list.querySelectorAll("a")].map((link) => link.href));
    for (const result of [...fullText.children]) {
      if (named.has(result.querySelector("a")?.href.split("?h=")[0] ?? "")) result.remove();
    }
  };

  const update = async () => {
    // Without the names, full-text search is still worth having.
    const resolve = await loadResolver().catch(() => undefined);
    // Until its index is ready, and so for a time after each key, the full text says nothing.
    const nothing = searched === input.value && findsNothing(fullText, input.value);
    if (answered === input.value && unfound === nothing) return;
    [answered, unfound] = [input.value, nothing];
    const { hits = [], notice = "" } = resolve?.(answered, unfound) ?? {};
    lacking = Boolean(notice);
    const said = h("li", { class: "gv-notice" }, h("span", { role: "status" }, notice));
    list.replaceChildren(
      ...(notice ? [said] : []),
      ...hits.filter((hit) => !isHidden(hit.url)).map(item),
    );
    dropRepeats();
  };

  input.addEventListener("focus", update);
  input.addEventListener("input", update);
  input.form?.addEventListener("reset", () => setTimeout(update));
  input.addEventListener("keydown", async (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    if (answered === input.value && !list.children.length) return;
    event.preventDefault();
    event.stopPropagation();
    // A quick reader may be ahead of the names. If none fits, the key is Material's after all.
    await update();
    const first = list.querySelector("a");
    // What stands in for a name that we lack is opened only by choice.
    if (lacking) first?.focus();
    else if (first) first.click();
    else input.dispatchEvent(new KeyboardEvent("keydown", event));
  });
  new MutationObserver(dropRepeats).observe(fullText, { childList: true });
  // Material rewrites its count of results with every answer, an empty one included.
  new MutationObserver(() => {
    searched = input.value;
    update();
  }).observe(count, { childList: true });
  // A shared link can bring its query in `?q=`.
  if (input.value || input === document.activeElement) update();
}
