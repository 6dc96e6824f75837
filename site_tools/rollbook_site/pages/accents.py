"""Each game's accent, made readable on light and on dark paper."""

from __future__ import annotations

import colorsys
from collections.abc import Mapping

Colour = tuple[float, ...]

# The panels of theme.css, where an accent has the least contrast.
LIGHT_PANEL, DARK_PANEL = "#f1e9d8", "#2b2521"
# Above WCAG's 4.5, because accented text also stands on tints of the accent.
CONTRAST = 6.0
STEPS = 50


def accent_css(accents: Mapping[str, str]) -> str:
    """The rules that give each game's pages and widgets its accent."""
    return "".join(
        f'html:has(meta[name="rollbook"][data-game="{game}"]), [data-what^="{game}/"], [data-game="{game}"] '
        f"{{ --rb-accent-light: {readable(accent, LIGHT_PANEL)}; --rb-accent-dark: {readable(accent, DARK_PANEL)}; }}\n"
        for game, accent in accents.items()
    )


def readable(accent: str, paper: str) -> str:
    """The accent's hue, darkened or lightened no more than it takes to be read on the paper."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(accent))
    behind = _luminance(_channels(paper))
    extreme = 0.0 if behind > 0.5 else 1.0
    for step in range(STEPS + 1):
        colour = colorsys.hls_to_rgb(hue, lightness + (extreme - lightness) * step / STEPS, saturation)
        darker, lighter = sorted((_luminance(colour), behind))
        if (lighter + 0.05) / (darker + 0.05) >= CONTRAST:
            break
    return "#" + bytes(round(channel * 255) for channel in colour).hex()


def _channels(colour: str) -> Colour:
    return tuple(channel / 255 for channel in bytes.fromhex(colour.removeprefix("#")))


def _luminance(colour: Colour) -> float:
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
