/** What a site has chosen. The build writes its own values in place of these. */

/**
 * `perDollar` is how many of the site's unit a US dollar buys, and `isWord` says that the symbol
 * follows the number. `phrases` are those of wording.js, and `hidden` pages get no link.
 * @type {{symbol: string, name: string, isWord: boolean, perDollar: number,
 *   phrases: Record<string, string>, hidden: string[], soleProvider: boolean}}
 */
export const SITE = {
  symbol: "$",
  name: "US dollars",
  isWord: false,
  perDollar: 1,
  phrases: {},
  hidden: [],
  soleProvider: false,
};
