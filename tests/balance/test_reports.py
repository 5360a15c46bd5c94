import csv
import io
import json
from html.parser import HTMLParser

import pytest

import counterplay
from counterplay import report, vary
from counterplay.analysis.simulation.intervals import estimated
from counterplay.cli.render.report import show_report
from support import saga
from support.script import encounter

FEW = {"fights": 6, "seed": 1, "workers": 1}
NAME, SIDE = "=1+1 <b>[red]&amp;", '@x"><script>alert(1)</script>'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts.append(text)

    def all(self, wanted):
        return [attributes for tag, attributes in self.tags if tag == wanted]


@pytest.fixture(scope="module")
def results(fight):
    named = vary(fight, {"Ash.side": SIDE, "Ash.name": NAME})
    armor = {f"{NAME}.armor": [0, 5, 20]}
    both = armor | {"options.knockdown": [True, False]}
    return {
        "simulation": counterplay.simulate(named, **FEW),
        "sweep": counterplay.sweep(named, armor, **FEW),
        "grid": counterplay.sweep(named, both, **FEW),
        "finding": counterplay.find_value(named, f"{NAME}.armor", [0, 9], 0.5, **FEW),
        "comparison": counterplay.compare(named, vary(named, {"Birch.count": 2}), **FEW),
        "appraisal": counterplay.appraise(named, **FEW),
        "odds": counterplay.sweep_odds(named, "Birch", NAME, armor),
        "odds grid": counterplay.sweep_odds(named, "Birch", NAME, both),
    }


@pytest.fixture(
    params=[
        "simulation",
        "sweep",
        "grid",
        "finding",
        "comparison",
        "appraisal",
        "odds",
        "odds grid",
    ]
)
def result(results, request):
    return results[request.param]


def test_a_page_stands_alone_and_names_stay_text_in_it(result):
    html = report(result).to_html()
    page = Page(html)
    assert any(NAME in text or SIDE in text for text in page.texts)
    assert not page.all("script") + page.all("b")
    assert not any({"src", "href"} & set(attributes) for _, attributes in page.tags)
    assert "url(" not in html
    assert set(report(result).assumptions) <= set(page.texts)


def test_no_cell_of_a_spreadsheet_is_a_formula(result):
    header, *rows = csv.reader(io.StringIO(report(result).to_csv()))
    assert len(rows) == len(result.rows()) > 0
    assert {len(row) for row in rows} == {len(header)}
    cells = [cell for row in (header, *rows) for cell in row]
    assert any(cell.startswith((f"'{NAME}", f"'{SIDE}")) for cell in cells)
    for cell in cells:
        assert not cell.startswith(("=", "@", "+"))
        assert not cell.startswith("-") or float(cell) <= 0


@pytest.mark.parametrize("width", [50, 200])
def test_a_terminal_shows_every_figure_at_any_width(result, width, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(width))
    laid_out = report(result)
    show_report(laid_out)
    shown = capsys.readouterr().out
    assert "…" not in shown
    for row in (row for section in laid_out.sections for row in section.rows):
        assert all(cell.text in shown and cell.detail in shown for cell in row.cells[1:])
    assert width < 200 or NAME in shown or SIDE in shown


def test_json_is_plain_data(result):
    assert json.loads(json.dumps(result.to_json(), allow_nan=False)) == result.to_json()


def test_a_chart_puts_each_point_where_its_figures_say(results):
    result = results["sweep"]
    dots = Page(report(result).to_html()).all("circle")[:3]
    xs, ys = ([float(dot[key].rstrip("%")) for dot in dots] for key in ("cx", "cy"))
    assert (xs[1] - xs[0]) / (xs[2] - xs[0]) == pytest.approx(5 / 20)
    wins = [result[armor].win(SIDE).value for armor in (0, 5, 20)]
    assert ys == pytest.approx([100 - 100 * win for win in wins], abs=0.01)
    assert len(set(ys)) > 1


def test_a_report_takes_the_view_of_the_players_unless_told_otherwise(results):
    result = results["simulation"]
    assert report(result).verdict.startswith(
        f"{estimated(result.win(SIDE))} of fights are won by @"
    )
    assert "are won by guards." in report(result, side="Guards").verdict


def test_a_sweep_warns_of_a_change_that_no_rule_reads():
    fight = encounter("saga", saga.ann(), saga.bob())
    (warning,) = report(counterplay.sweep(fight, {"Ann.skills.opera": [1, 2]}, **FEW)).warnings
    assert "no rule or weapon uses the skill 'opera'" in warning
