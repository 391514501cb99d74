"""An outline as one web page that needs nothing else: no script, no font, no remote file."""

from __future__ import annotations

from html import escape

from tosguard.core.comparison import DELETED, INSERTED
from tosguard.core.folders import resources_folder
from tosguard.core.point import Score
from tosguard.core.translation import language, tr
from tosguard.export import blocks
from tosguard.export.text import printable_lines

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_PIECE_MARKUP = {DELETED: "<del>{}</del>", INSERTED: "<ins>{}</ins>", blocks.KEY: "<u>{}</u>"}


def _text(text: str) -> str:
    return escape("\n".join(printable_lines(text)))


def _link(text: str, anchor: str) -> str:
    return f'<a href="#{_text(anchor)}">{_text(text)}</a>' if anchor else _text(text)


def _terms(rows: dict[str, str], markup: str = "") -> str:
    markup += "".join(
        f"<dt>{_text(label)}</dt><dd>{_text(text)}</dd>" for label, text in rows.items()
    )
    return f"<dl>{markup}</dl>" if markup else ""


def _chart(chart: blocks.Chart) -> str:
    bars = "".join(
        f'<a class="bar" href="#{_text(bar.anchor)}"><span>{_text(bar.label)}</span>'
        f'<span><i style="width:{chart.share(bar):.1%}"></i></span><b>{bar.count:,}</b></a>'
        for bar in chart.bars
    )
    return f'<nav aria-label="{_text(tr("Chart"))}">{bars}</nav>'


def _score(score: Score) -> str:
    low, value, high = (each / score.best for each in (score.low, score.value, score.high))
    ticks = "".join(f"<span>{number}</span>" for number in range(score.best + 1))
    return (
        f'<figure class="score"><figcaption>{_text(score.caption)}</figcaption>'
        '<div aria-hidden="true">'
        f'<div class="scale"><i style="left:{low:.1%};width:{high - low:.1%}"></i>'
        f'<b style="left:{value:.1%}"></b></div><div class="ticks">{ticks}</div></div></figure>'
    )


def _heat_map(table: blocks.HeatMap) -> str:
    names = "".join(f'<th scope="col"><span>{_text(name)}</span></th>' for name in table.columns)
    rows = "".join(
        f'<tr><th scope="row">{_link(row.label, row.anchor)}<small>{_text(row.remark)}</small></th>'
        + "".join(f'<td class="heat-{cell.heat}">{_text(cell.text)}</td>' for cell in row.cells)
        + "</tr>"
        for row in table.rows
    )
    return (
        f'<div class="table"><table><thead><tr><th scope="col">{_text(table.corner)}</th>{names}'
        f"</tr></thead><tbody>{rows}</tbody></table></div>"
    )


def _card(card: blocks.Card) -> str:
    quotes = [
        (label, "".join(_PIECE_MARKUP.get(kind, "{}").format(_text(text)) for kind, text in pieces))
        for label, pieces in card.quotes
    ]
    lone = "".join(text for label, text in quotes if not label)
    labelled = (
        f'<dt>{_text(label)}</dt><dd class="quote">{text}</dd>' for label, text in quotes if label
    )
    return (
        f'<article class="{card.tone}"><header><b>{_text(card.title)}</b>'
        f"{card.anchor and _link(tr('Show in place'), card.anchor)}</header>"
        + (card.statement and f'<p class="statement">{_text(card.statement)}</p>')
        + (card.lead_in and f'<p class="quiet">{_text(card.lead_in)}</p>')
        + (lone and f"<blockquote>{lone}</blockquote>")
        + f"{_terms(card.facts, ''.join(labelled))}</article>"
    )


def _stretch(stretch: blocks.Stretch) -> str:
    if not stretch.tone:
        return _text(stretch.text)
    tag = stretch.label and f'<span class="tag">{_text(stretch.label)}</span>'
    return f'<mark id="{stretch.anchor}" class="{stretch.tone}">{_text(stretch.text)}</mark>{tag}'


def _block(block: blocks.Block) -> str:
    match block:
        case blocks.Heading(text, level, anchor):
            name = anchor and f' id="{_text(anchor)}"'
            return f"<h{level + 1}{name}>{_text(text)}</h{level + 1}>"
        case blocks.Paragraph(text, style):
            return f'<p class="{style}">{_text(text)}</p>'
        case blocks.Facts(rows):
            return _terms(rows)
        case blocks.Chart():
            return _chart(block)
        case Score():
            return _score(block)
        case blocks.HeatMap():
            return _heat_map(block)
        case blocks.Card():
            return _card(block)
        case blocks.Contract(title, language, stretches):
            return (
                f'<h2>{_text(title)}</h2><div class="contract" lang="{_text(language)}">'
                f"{''.join(map(_stretch, stretches))}</div>"
            )


def to_html(outline: blocks.Outline) -> str:
    style = (resources_folder() / "report.css").read_text(encoding="utf-8")
    title, body = _text(outline.title), "\n".join(map(_block, outline.blocks))
    return (
        f'<!doctype html>\n<html lang="{language().code}"><head><meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>ToSGuard: {title}</title>\n<style>\n{style}</style></head>\n<body><main>\n"
        f'<p class="kicker">{_text(outline.kicker)}</p>\n<h1>{title}</h1>\n{body}\n'
        f'<footer class="quiet">{_text(outline.footer)}</footer>\n</main></body></html>\n'
    )
