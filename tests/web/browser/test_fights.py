"""A fight in each game through the page, each handled in another way."""

from playwright.sync_api import expect

import counterplay
from support import duel
from support.served import example


def assert_played_to_the_end(screen):
    view = screen.view()
    assert view["winner"] in view["sides"]
    expect(screen.page.locator(".ending h2")).to_have_text(f"Won by {view['winner']}")
    whole = screen.api.json("GET", f"/fights/{view['id']}/log?start=0&stop=9999")["events"]
    shown = screen.page.eval_on_selector_all(".log li", "all => all.map(li => li.dataset.type)")
    assert shown == [event["type"] for event in whole]


def test_shadowrun_is_played_by_mouse(screen):
    screen.open_fight(example("sr5"), auto=["gm", "Moth", "Anvil"])
    while screen.prompt()["kind"] != "over":
        screen.click("[data-enter]")
    assert_played_to_the_end(screen)
    roll = screen.page.locator(".log li", has_text="rolls attack").first
    assert roll.locator(".die").count() == int(roll.inner_text().split("pool ")[1].split()[0])


def test_static_veil_is_played_by_keyboard_with_active_and_passive_dice_told_apart(screen):
    page = screen.open_fight(example("veil"), auto=["gm"])
    while screen.prompt()["kind"] != "over":
        screen.press("Enter")
    assert_played_to_the_end(screen)
    hands = page.locator(".dice:has([data-group='1'])").first.locator(".hand small")
    colors = hands.evaluate_all("all => all.map(each => getComputedStyle(each).color)")
    assert (hands.all_text_contents(), len(set(colors))) == (["Active", "Passive"], 2)


def test_saga_machine_is_played_without_a_map_and_with_real_dice(screen):
    encounter = example("saga")
    for fighter in encounter["fighters"]:
        del fighter["at"]
    page = screen.open_fight(encounter, auto=["gm", "Lindqvist"], real_dice=["Okoro"])
    while (kind := screen.prompt()["kind"]) != "over":
        if kind == "roll":
            page.keyboard.type(str([10] * page.locator(".die.blank").count()))
        screen.press("Enter")
    assert_played_to_the_end(screen)
    roll = page.locator(".log li", has_text="Okoro rolls attack").first
    assert roll.locator(".die").all_text_contents() == ["10"]
    assert page.locator(".map").count() == 0


def test_the_matching_dice_game_is_started_from_home_and_shows_its_sets(screen):
    page = screen.open("/")
    page.route("**/api/fights", repeatable_and_short)
    page.locator(".game", has_text="The opened barrow").get_by_text("Play").click()
    page.get_by_text("Tactics play the GM's fighters").click()
    page.get_by_text("Start the fight").click()
    page.wait_for_url("**/fights/*")
    while screen.prompt()["kind"] != "over":
        screen.press("Enter")
    assert_played_to_the_end(screen)
    roll = page.locator(".log li:has(.matched)").first
    width = int(roll.locator("b").inner_text().split("×")[0])
    assert width in [each.locator(".die.good").count() for each in roll.locator(".matched").all()]


def test_the_start_dialog_sends_no_remembered_choice_for_a_group_that_is_empty(screen):
    encounter = duel.data()
    for fighter in encounter["fighters"]:
        fighter["player"] = True
    id = screen.api.json("POST", "/encounters", {**encounter, "name": "No GM"})["id"]
    page = screen.open("/")
    ticks = {"auto": True, "gm": True, "players": True}
    page.evaluate("ticks => localStorage['counterplay.start'] = JSON.stringify(ticks)", ticks)
    page.locator("li", has_text="No GM").get_by_text("Play", exact=True).click()
    expect(page.locator("dialog")).to_contain_text("The players roll real dice")
    expect(page.locator("dialog")).not_to_contain_text("GM's fighters")
    with page.expect_request("**/api/fights") as started:
        page.get_by_text("Start the fight").click()
    sent = started.value.post_data_json
    assert (sent["auto"], sent["real_dice"]) == ([], ["players"])
    page.wait_for_url("**/fights/*")
    assert page.evaluate("JSON.parse(localStorage['counterplay.start'])") == ticks
    screen.api.json("DELETE", f"/encounters/{id}")


def repeatable_and_short(route):
    body = route.request.post_data_json
    route.continue_(post_data=body and {**body, "seed": 1, "auto": [*body["auto"], "Pell"]})


def test_the_reaction_prompt_shows_cost_odds_and_refusals(screen):
    page = screen.open_fight()
    screen.press("1")
    odds = counterplay.odds(counterplay.loads(duel.TEXT), "Ash", "Birch")["parry"]
    parry = page.locator("[data-id=parry]")
    expect(parry.locator(".odds b")).to_have_text(
        [f"{odds.hit:.0%}", f"{odds.mean_damage:.1f}", f"{odds.down:.0%}"]
    )
    expect(parry).to_contain_text("5 initiative, 12 → 7")
    assert parry.locator(".chart rect").count() >= 8
    expect(page.locator(".refused li").first).to_have_text(
        "Block · Counterstrike only against an unarmed attack"
    )


def test_a_double_click_answers_once_even_if_the_next_prompt_is_already_there(screen):
    page = screen.open_fight()
    with screen.changing():
        page.dblclick("[data-key='1']")
    page.hover("[data-key='1']")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    screen.press("2")
    expect(page.locator("[data-type=reaction]")).to_contain_text("Birch: Parry")
    assert screen.view()["revision"] == 3
