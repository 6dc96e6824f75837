import { labelled, make } from "./dom.js";
import { openSheet } from "./sheet.js";
import { toast } from "./toast.js";

/**
 * Copies text, or shows it to be copied by hand where the browser forbids that.
 * @param {string} what "Link", "Text".
 * @param {Promise<string>} pending Safari only copies within the tap, so the text may still be on its way.
 */
export async function copy(what, pending) {
  try {
    const blob = pending.then((text) => new Blob([text], { type: "text/plain" }));
    blob.catch(() => {});
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    const text = await pending;
    const share = () => navigator.share({ text }).catch(() => {});
    toast(`${what} copied.`, "share" in navigator ? { Share: share } : {});
  } catch {
    await pending.then(
      (text) => {
        const box = make("textarea", { readonly: true, autofocus: true, rows: 6 }, text);
        openSheet("Copy this", "", labelled(what, box));
        box.select();
      },
      (error) => toast(error.message),
    );
  }
}
