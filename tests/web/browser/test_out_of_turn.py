"""Acting out of turn, on the GM's page and on a phone."""

from playwright.sync_api import expect

from support import duel


def test_the_gm_and_a_player_each_drop_a_fighter_prone_in_anothers_phase(screen, open_phone):
    encounter = duel.data()
    encounter["fighters"].append({**encounter["fighters"][0], "name": "Cedar", "initiative": 19})
    gm = screen.open_fight(encounter)
    gm.get_by_text("Act out of turn").click()
    gm.get_by_text("The GM's fighters can act out of phase.").click()
    screen.click(".opened [data-id=Birch]")
    screen.click("[data-id=drop-prone]")
    expect(gm.locator(".log")).to_contain_text("Birch drops prone.")

    gm.keyboard.press("p")
    gm.get_by_text("A seat for each player").click()
    link = gm.get_by_label("The link of Cedar").last.input_value()
    phone = open_phone(link)
    phone.get_by_text("Cedar can act out of phase.").tap()
    phone.tap("[data-id=drop-prone]")
    expect(gm.locator(".log")).to_contain_text("Cedar drops prone.")
    expect(gm.locator(".prompt h2")).to_contain_text("What does Ash do?")
