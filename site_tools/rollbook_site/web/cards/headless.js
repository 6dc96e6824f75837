// What `rollbook cards` calls, in a page that has nothing else.
import { findAll, make } from "../table/dom.js";
import { layOut, parseFace, putOnPaper } from "./layout.js";
import { encoded } from "./qr.js";

const host = document.body.appendChild(make("div"));

/**
 * @param {object} request
 * @param {string} request.title
 * @param {import("./layout.js").Kind} request.layout
 * @param {string[][]} request.groups Of refs.
 * @param {Record<string, string>} request.faces HTML, by ref.
 * @param {Record<string, string>} request.figures The reader's own.
 * @param {Record<string, string>} request.codes Where QR codes lead, by ref.
 * @param {import("./geometry.js").Options} request.options
 */
export async function prepare({ title, layout, groups, faces, figures, codes, options }) {
  const parsed = new Map(Object.entries(faces).map(([ref, html]) => [ref, parseFace(html)]));
  // A result has no ref, and keeps the figures that it was rolled with.
  for (const span of [...parsed.values()].flatMap((face) => findAll(face, ":scope[data-ref] [data-figure]"))) {
    span.textContent = figures[span.dataset.figure ?? ""] ?? span.textContent;
  }
  const grouped = groups.map((refs) => refs.flatMap((ref) => parsed.get(ref) ?? []));
  const laid = await layOut({ title, layout, groups: grouped, codes: await encoded(Object.entries(codes)) }, options);
  document.title = title;
  await putOnPaper(host, laid);
  return laid.summary;
}
