// A link holds its whole result in the fragment, which no server sees: `open/#1.<deflated JSON, as base64url>`.
import { pageAddress } from "./contents.js";
import { isResult } from "./results.js";

const FORMAT = "1";
const MOST_BYTES = 2_000_000;
const DAMAGED = "This link is damaged, or was cut short when it was sent. Ask for the whole link again.";

class LinkError extends Error {}

/** @param {import("./results.js").Result} result */
export async function linkTo(result) {
  const packed = new Blob([JSON.stringify(result)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${await pageAddress("open")}#${FORMAT}.${data}`;
}

/**
 * @param {string} fragment Without its "#".
 * @returns {Promise<{result: import("./results.js").Result} | {error: string}>}
 */
export async function readLink(fragment) {
  const [, format, data] = /^(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (format && format !== FORMAT) return { error: "This link comes from a newer Rollbook. Reload, and try again." };
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (one) => one.charCodeAt(0));
    const result = JSON.parse(await inflate(bytes));
    return isResult(result) ? { result } : { error: DAMAGED };
  } catch (error) {
    return { error: error instanceof LinkError ? error.message : DAMAGED };
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflate(bytes) {
  // Fed in small pieces, so that a few bytes cannot swell far before they are counted.
  let fed = 0;
  const source = new ReadableStream({
    pull: (stream) => (fed < bytes.length ? stream.enqueue(bytes.subarray(fed, (fed += 1024))) : stream.close()),
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const pieces = [];
  for (let size = 0, piece; (piece = (await reader.read()).value); pieces.push(piece)) {
    if ((size += piece.length) <= MOST_BYTES) continue;
    await reader.cancel();
    throw new LinkError("This link is too large to open: it unpacks to more than 2 MB.");
  }
  return new Blob(pieces).text();
}
