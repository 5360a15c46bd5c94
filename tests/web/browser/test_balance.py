"""Balance shows only figures that belong to the encounter and the settings on the screen."""

import pytest
from playwright.sync_api import expect

from support import duel


def edit(screen, id, **fields):
    """As another tab would."""
    data = duel.data()
    data["fighters"][1] |= fields
    screen.api.json("PUT", f"/encounters/{id}", data)


@pytest.fixture
def saved(screen):
    """The id of an encounter whose figures are on the screen."""

    def fewer(route):
        asked = route.request.post_data_json
        route.continue_(post_data=asked | {"fights": 3} if asked["fights"] == 1000 else asked)

    id = screen.api.json("POST", "/encounters", duel.data())["id"]
    screen.page.route("**/api/balance", fewer)
    expect(screen.open(f"/balance?encounters={id}").locator(".sections")).to_contain_text("Birch")
    return id


def test_an_edit_that_is_made_elsewhere_counts(screen, saved):
    page = screen.page
    edit(screen, saved, name="Rowan")
    page.get_by_role("button", name="Simulate").click()
    expect(page.locator(".sections")).to_contain_text("Rowan")
    edit(screen, saved, name="Hazel")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".sections")).to_contain_text("Hazel")


@pytest.mark.usefixtures("saved")
def test_the_figures_go_when_a_setting_changes_or_a_run_is_stopped(screen):
    page = screen.page
    page.get_by_label("Tactic").select_option("coach")
    expect(page.locator(".verdict")).to_have_count(0)
    page.get_by_label("Tactic").select_option("passive")
    page.get_by_role("button", name="Simulate").click()
    expect(page.get_by_text("Tactic: passive")).to_be_visible()
    page.route("**/api/balance", lambda route: None)  # a run that never ends
    page.get_by_role("button", name="Simulate").click()
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_text("Stopped before the end")).to_be_visible()
    expect(page.locator(".verdict")).to_have_count(0)
    expect(page.get_by_role("button", name="CSV")).to_have_count(0)


@pytest.mark.usefixtures("saved")
def test_only_the_impossible_and_the_certain_are_0_and_100_percent(screen):
    shown = screen.page.evaluate(
        """async () => {
          const { estimated, percent } = await import("/static/any/js/lib/format.js");
          const samples = [[0, 0, 0.037], [1, 0.963, 1], [1, 1, 1]];
          return [
            ...[0, 1e-15, 1 - 1e-15, 1].map(percent),
            ...samples.map(([value, low, high]) => estimated({ value, low, high })),
          ];
        }"""
    )
    assert shown == ["0%", "<1%", ">99%", "100%", "<4%", ">96%", "100%"]
