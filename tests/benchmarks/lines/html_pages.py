"""A page as HTML, for a browser to show or to print."""

from tests.benchmarks.lines.pages import Picture, Table, Text

# Logs the page's place on the screen, and each word's ink by its font's own measures.
_REPORT = """
const words = [], pen = document.createElement('canvas').getContext('2d');
const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
while (walker.nextNode()) {
  const node = walker.currentNode, style = getComputedStyle(node.parentElement);
  pen.font = `${style.fontSize} ${style.fontFamily}`;
  for (const word of node.data.matchAll(/\\S+/g)) {
    const range = new Range(), ink = pen.measureText(word[0]);
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    const box = range.getClientRects()[0], base = box.top + ink.fontBoundingBoxAscent;
    words.push([box.left, base - ink.actualBoundingBoxAscent, box.right,
                base + ink.actualBoundingBoxDescent, base]);
  }
}
setInterval(() => console.log('PAGE' + JSON.stringify(
  {name: document.title, shown: [innerWidth, innerHeight], words}) + 'END'), 500);
"""


def document(pages, following=None):
    """With `following`, it reports its words, and the N key leads to that file."""
    width, height = pages[0].size
    script = f"{_REPORT} onkeydown = e => e.key == 'n' && location.replace('{following}');"
    return f"""<!doctype html><meta charset=utf-8><title>{pages[0].name}</title><style>
        @page {{size: {width}px {height}px; margin: 0}}
        body, p, ul {{margin: 0}} td {{padding: 0 .5em}}
        section {{position: relative; height: {height}px; print-color-adjust: exact}}
        section > * {{position: absolute; border-collapse: collapse; table-layout: fixed}}
        </style><body {"style='padding-bottom: 900px'" if following else ""}>
        <main>{"".join(map(_section, pages))}</main>
        {f"<script>{script}</script>" if following else ""}"""


def _section(page):
    theme = page.theme
    fill = f"linear-gradient({theme.top}, {theme.bottom})"
    fill = f"url({page.backdrop.as_uri()}) 0 0 / 100% 100%" if page.backdrop else fill
    parts = "".join(_part(part, theme) for part in (page.title, *page.body))
    return f"<section style='background: {fill}; font-family: {page.font}'>{parts}</section>"


def _at(box):
    return "left: {}px; top: {}px; width: {}px; height: {}px;".format(*box)


def _part(part, theme):
    match part:
        case Text():
            style = f"font-size: {part.size}px; color: {part.colour}; "
            style += f"line-height: {1.15 * part.leading}; background: {part.panel or 'none'};"
            style += "text-align: center" if part.centred else ""
            outer, inner = ("ul", "li") if part.bullets else ("div", "p")
            lines = "".join(f"<{inner}>{line}</{inner}>" for line in part.paragraphs)
            return f"<{outer} style='{_at(part.box)} {style}'>{lines}</{outer}>"
        case Table():
            border = f"border: 1px solid {theme.ink}" if part.ruled else ""
            rows = [
                f"<tr style='height: {part.box.height // len(part.rows)}px; background: "
                f"{theme.panel if part.striped and number % 2 == 0 else 'none'}'>"
                + "".join(f"<td style='{border}'>{cell}" for cell in row).replace("\n", "<br>")
                for number, row in enumerate(part.rows)
            ]
            style = f"{_at(part.box)} font-size: {part.size}px; color: {theme.ink}"
            return f"<table style='{style}'>{''.join(rows)}</table>"
        case Picture(photo=None):
            fill = f"background: {theme.accent}"
            return "".join(f"<div style='{_at(bar)} {fill}'></div>" for bar in part.bar_boxes())
    return f"<img src='{part.photo.as_uri()}' style='{_at(part.box)}'>"
