/** Case, accents, apostrophes and the kind of dash make no difference to a search. @param {string} text */
export const fold = (text) =>
  text.normalize("NFKD").replace(/[\p{M}'‘’]/gu, "").replace(/[\p{Pd}−]/gu, "-").toLowerCase();
