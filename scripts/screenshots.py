"""What tmux holds, cell by cell, as a PNG."""

import html
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright
from rich.cells import split_graphemes
from rich.console import Console
from rich.text import Text

# The background, the foreground, then the terminal's colours from 0 to 8.
PALETTES = {
    "dark": "0d1117 e6edf3 484f58 ff7b72 3fb950 d29922 58a6ff bc8cff 39c5cf b1bac4 6e7681",
    "light": "ffffff 1f2328 24292f cf222e 116329 9a6700 0969da 8250df 1b7c83 6e7781 8c959f",
}
_PAGE = """<meta charset=utf-8><style>
body {{ margin: 0 }}
main {{ display: inline-flex; gap: 14px; padding: 16px 18px; border: 1px solid #8886;
  border-radius: 8px; background: #{background}; color: #{foreground};
  font: 15px/18px "DejaVu Sans Mono", "Noto Sans Mono CJK SC", "Noto Color Emoji" }}
.narrow {{ font-family: "DejaVu Sans Mono", Symbola }}
section + section {{ border-left: 1px solid #8886; padding-left: 14px }}
div {{ display: flex; height: 18px; white-space: pre }}
span {{ flex: none; text-align: center }}
</style><main>{panes}</main>"""
_CELL_PIXELS = 9


@contextmanager
def camera():
    """Gives a function that saves captured screens, side by side, in a palette."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(device_scale_factor=2)

        def save(path, palette, *screens):
            background, foreground, *colours = PALETTES[palette].split()
            panes = "".join(_pane(screen, background, foreground, colours) for screen in screens)
            page.set_content(
                _PAGE.format(background=background, foreground=foreground, panes=panes)
            )
            page.locator("main").screenshot(path=path, omit_background=True)

        yield save
        browser.close()


def _pane(screen, background, foreground, colours):
    def hex_of(colour, default):
        if colour is None or colour.is_default:
            return default
        number = colour.number
        if number is None or number > 15:
            return colour.get_truecolor().hex[1:]
        return colours[number if number <= 8 else number - 8]

    console, rows = Console(), []
    for line in Text.from_ansi(screen.removesuffix("\n")).split(allow_blank=True):
        row = ""
        for start, end, width in split_graphemes(line.plain)[0]:
            style = line.get_style_at_offset(console, start)
            ink, paper = hex_of(style.color, foreground), hex_of(style.bgcolor, background)
            ink, paper = (paper, ink) if style.reverse else (ink, paper)
            css = f"width:{width * _CELL_PIXELS}px;color:#{ink}{'99' * bool(style.dim)};"
            css += f"background:#{paper};" * (paper != background)
            css += "font-weight:bold;" * bool(style.bold) + "font-style:italic;" * bool(
                style.italic
            )
            css += "text-decoration:line-through" * bool(style.strike)
            row += f'<span class={"narrow" if width == 1 else "wide"} style="{css}">'
            row += f"{html.escape(line.plain[start:end])}</span>"
        rows.append(f"<div>{row}</div>")
    return f"<section>{''.join(rows)}</section>"
