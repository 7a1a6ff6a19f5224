/** Where the site's pages and data are, under any sub-path. */

import { SITE } from "./settings.js";

/** The folder that holds the generated pages. */
export const ROOT = new URL("../../../", import.meta.url);

/** The most GPUs that the side-by-side page shows at once. */
export const MOST_COMPARED = 4;

/** The plugin marks the pages of a site with `use_directory_urls: false`. */
const FILE_URLS = document.querySelector("meta[name=gpuvs-file-urls]") !== null;

/**
 * One of the files that the build writes for the browser.
 * @param {string} name
 * @returns {Promise<any>}
 */
export async function loadData(name) {
  const response = await fetch(new URL(`assets/gpuvs/data/${name}.json`, ROOT));
  if (!response.ok) throw new Error(`${name}.json: HTTP ${response.status}`);
  return response.json();
}

/**
 * The address of a page by its Markdown file, such as `prices/index.md#history`.
 * @param {string} file
 */
export function fileUrl(file) {
  const [path, section] = file.split("#");
  return atSection(pageUrl(path.replace(/(?:(?<=\/)index)?\.md$/, "")), section);
}

/** @type {(url: string, section?: string) => string} */
export const atSection = (url, section) => (section ? `${url}#${section}` : url);

/**
 * The address of a generated page, such as `gpus/ID`, or `compare/` for a folder's index.
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export function pageUrl(path, query = {}) {
  const [index, page] = FILE_URLS ? ["index.html", ".html"] : ["", "/"];
  const url = new URL(path + (path.endsWith("/") ? index : page), ROOT);
  url.search = new URLSearchParams(query).toString().replaceAll("%2C", ",");
  return url.href;
}

/**
 * Whether the site has switched off the page at an address.
 * @param {string} href
 */
export function isHidden(href) {
  if (!href.startsWith(ROOT.href)) return false;
  const path = `${href.slice(ROOT.href.length).replace(/(\.html)?([?#].*)?$/, "")}/`;
  return SITE.hidden.some((name) => path.startsWith(`${name}/`));
}
