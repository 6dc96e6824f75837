// QR codes. The encoder is fetched only when a reader asks for them.

/** Any mask reads, and trying all eight for the best takes several times as long. */
const MASK = 2;

/** @typedef {Record<string, boolean[][]>} Codes For each ref, its rows of modules. */

/** @param {[string, string][]} addresses Each ref, and where its code leads. @returns {Promise<Codes>} */
export async function encoded(addresses) {
  if (!addresses.length) return {};
  const { encode } = await import(new URL("uqr.js", import.meta.url).href).catch(() => {
    throw new Error("The QR codes could not be fetched. Check your connection, and reload the page.");
  });
  return Object.fromEntries(addresses.map(([ref, address]) => [ref, encode(address, { border: 0, maskPattern: MASK }).data]));
}
