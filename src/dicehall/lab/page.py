"""Renders a study as one HTML page that needs no other file."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from dicehall.core.studies import Chart
from dicehall.lab.card_table import CardTable
from dicehall.lab.cards import points
from dicehall.lab.figures import Figure, Results
from dicehall.lab.plots import plot

_TEMPLATES: Final = Environment(
    loader=PackageLoader("dicehall.lab"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["points"] = points


class _Section(NamedTuple):
    chart: Chart
    rows: dict[str, list[Figure | None]]
    """For each subject, its figure under each pack. Empty if a pack has no figure at all."""
    plot: str
    """An SVG file, in base64."""


def page(
    title: str,
    method: str,
    summary: Mapping[str, Sequence[str]],
    results_by_pack: Mapping[str, Results],
    cards: CardTable,
) -> str:
    """Returns the page. `summary` holds the findings in words, under their headings."""
    charts = next(iter(results_by_pack.values())).charts
    return _TEMPLATES.get_template("page.html").render(
        title=title,
        method=method,
        summary=summary,
        packs=list(results_by_pack),
        sections=[_section(chart, results_by_pack) for chart in charts if chart.layout != "column"],
        cards=cards,
    )


def _section(chart: Chart, results_by_pack: Mapping[str, Results]) -> _Section:
    columns = [
        {figure.subject: figure for figure in results.figures(chart)}
        for results in results_by_pack.values()
    ]
    if not all(columns):
        return _Section(chart, {}, "")
    subjects = (subject for column in reversed(columns) for subject in column)
    rows = {subject: [column.get(subject) for column in columns] for subject in subjects}
    return _Section(chart, rows, b64encode(plot(chart, results_by_pack)).decode())
