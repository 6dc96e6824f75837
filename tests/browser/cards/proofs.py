"""Reads what was printed: the PDF itself, and the pages as the browser laid them out for it."""

import re
from collections import Counter
from html import unescape
from io import BytesIO
from typing import NamedTuple

import zxingcpp
from pypdf import PdfReader

MM = 72 / 25.4
IDENTITY = (1, 0, 0, 1, 0, 0)
# Each frame's words, and each piece of text that is too small or lies outside the box that holds it.
INSPECT = """() => {
  const paper = [...document.querySelectorAll(".rb-paper")].at(-1).shadowRoot;
  const range = document.createRange();
  const faults = [];
  const frames = [...paper.querySelectorAll(".rb-card, .rb-leaf, .rb-back")].map((frame) => {
    const texts = document.createTreeWalker(frame, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement: parent, data } = texts.currentNode;
      if (!data.trim()) continue;
      const box = parent.closest(".rb-column, .rb-card > .rb-face-body") ?? frame;
      const edge = box.getBoundingClientRect();
      range.selectNode(texts.currentNode);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      const beyond = Math.max(edge.left - left, right - edge.right, edge.top - top, bottom - edge.bottom);
      if (right > left && beyond > 2) faults.push(`outside by ${beyond}: ${data}`);
      if (parseFloat(getComputedStyle(parent).fontSize) * 0.75 < 7) faults.push(`small: ${data}`);
    }
    const words = (selector) => frame.querySelector(selector)?.textContent ?? "";
    return { all: frame.textContent, title: words(".rb-face-title"), number: words(".rb-number"),
             head: words("thead"), body: words(".rb-face-body"), back: frame.matches(".rb-back") };
  });
  return { faults, frames };
}"""
SCAN_PIXELS = 200
RASTER = """(codes, size) => codes.map((code) => {
  const { x, y, width } = code.viewBox.baseVal;
  const pen = new OffscreenCanvas(size, size).getContext("2d");
  pen.scale(size / width, size / width);
  pen.translate(-x, -y);
  pen.fill(new Path2D(code.querySelector("path").getAttribute("d")));
  return [...pen.getImageData(0, 0, size, size).data.filter((_, at) => at % 4 === 3)].map((ink) => 255 - ink);
})"""


def scanned(page):
    """What a scanner reads in each QR code."""
    pictures = page.locator(".rb-paper .rb-qr").evaluate_all(RASTER, SCAN_PIXELS)
    shape = (SCAN_PIXELS, SCAN_PIXELS)
    return [zxingcpp.read_barcode(memoryview(bytes(pixels)).cast("B", shape)).text for pixels in pictures]


def inspect(page):
    """The fronts that the page would print, after checking that all their text is inside them and at least 7 pt."""
    page.emulate_media(media="print")
    found = page.evaluate(INSPECT)
    page.emulate_media(media="null")
    assert not found["faults"], found["faults"][:10]
    return [frame for frame in found["frames"] if not frame["back"]]


def letters(html):
    return Counter(re.sub(r"\s", "", unescape(re.sub(r"<[^>]*>", "", html))))


class Box(NamedTuple):
    """In millimetres, from the page's top left."""

    x: float
    y: float
    width: float
    height: float

    def holds(self, word):
        return self.x < word.x < self.x + self.width and self.y < word.y < self.y + self.height


class Word(NamedTuple):
    text: str
    x: float
    y: float
    points: float
    upright: bool


class PdfPage:
    def __init__(self, page):
        self.width, self.height = float(page.mediabox.width) / MM, float(page.mediabox.height) / MM
        self.boxes, self.words = [], []
        self._drawn = None
        # What is turned is drawn as a form, whose own coordinates start at this shift.
        self._shift = IDENTITY
        page.extract_text(
            visitor_operand_before=self._shape, visitor_operand_after=self._after, visitor_text=self._word
        )

    def _point(self, matrix, x, y):
        for a, b, c, d, e, f in (matrix, self._shift):
            x, y = a * x + c * y + e, b * x + d * y + f
        return x / MM, self.height - y / MM

    def _after(self, operator, *_):
        if operator == b"Do":
            self._shift = IDENTITY

    def _shape(self, operator, operands, matrix, _):
        if operator == b"f" and self._drawn:
            self.boxes.append(self._drawn)
        self._drawn = None
        if operator == b"Do":
            self._shift = tuple(matrix)
        if operator == b"re":
            x, y, width, height = map(float, operands)
            (x1, y1), (x2, y2) = self._point(matrix, x, y), self._point(matrix, x + width, y + height)
            self._drawn = Box(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))

    def _word(self, text, matrix, place, _, size):
        if text.strip():
            points = abs(size * matrix[0] * place[0])
            self.words.append(Word(text.strip(), *self._point(matrix, *place[4:]), points, matrix[0] > 0))

    def sized(self, width, height):
        """The filled boxes of that size, to half a millimetre."""
        return [box for box in self.boxes if max(abs(box.width - width), abs(box.height - height)) <= 0.5]

    def text(self, box=None):
        return "".join(word.text for word in self.words if not box or box.holds(word)).replace(" ", "")


def read(pdf):
    return [PdfPage(page) for page in PdfReader(BytesIO(pdf)).pages]
