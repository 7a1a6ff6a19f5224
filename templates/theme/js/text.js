/** The words and the small operations on text that several tools share. */

/** @type {Record<string, string>} */
export const SEGMENTS = {
  consumer: "Consumer",
  workstation: "Workstation",
  datacenter: "Data centre",
  unified: "Unified memory",
  laptop: "Laptop",
};

/** @type {(support: {software: string, feature?: string | null}) => string} */
export const supportSubject = ({ feature, software }) =>
  feature ? `${feature} in ${software}` : software;

/**
 * Someone's text, short enough for a message.
 * @param {string} text
 */
export function quoted(text) {
  const letters = [...text.replace(/[\p{Cc}\p{Cf}]/gu, " ").trim()];
  return `“${letters.slice(0, 40).join("")}${letters.length > 40 ? "…" : ""}”`;
}

/**
 * A first word that has capitals of its own, such as vLLM, stays as it is.
 * @param {string} text
 */
export const capitalised = (text) =>
  text.replace(/^[a-z]+\b/, (word) => word[0].toUpperCase() + word.slice(1));

/**
 * For comparing names that differ in case and punctuation: llama.cpp, llama-cpp, LlamaCpp.
 * @param {string} name
 */
export const normalised = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
