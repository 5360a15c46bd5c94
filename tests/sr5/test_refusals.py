"""Every row of the interrupt table: its exact cost, and who is refused it.

Each scene stops short of the trigger. The GM changes one thing, and then the trigger is pulled.
"""

import pytest

from support.sr5 import STANDARD, Fight, ann, bob, cover, cy, dee, grenade, gun, sword

MARTIAL = {"techniques": ["counterstrike", "riposte", "reversal", "shadow-block"]}
SKILLED = {"blades": 3, "unarmed": 3, "gymnastics": 3, **MARTIAL}


def past_prompts(fight, hits):
    """Decline what is asked, then roll."""
    while fight.prompt.kind != "roll":
        fight.do("none")
    return fight.hits(hits)


def struck(*weapons):
    return Fight(ann(*weapons), bob(*weapons, **SKILLED)), "Bob", lambda fight: fight.attack()


def guarding():
    return Fight(ann(gun()), bob(), cy(edge=1)), "Cy", lambda fight: fight.attack("Bob")


def passed():
    fight = Fight(ann(at=[0, 0]), bob(sword(), at=[5, 1], **SKILLED))
    return fight, "Bob", lambda fight: fight.go(10, 0)


def suppressed():
    fighters = ann(gun("FA"), at=[0, 0]), bob(at=[10, 0])
    fight = Fight(*fighters, cover=[cover("good", [12, 0])])
    fight.table.gm.set("Bob", "free action", False)
    return fight, "Bob", lambda fight: fight.do("attack:gun:suppress", "Bob").hits(3)


def bombed(landed):
    def throw(fight):
        fight.attack("Bob").hits(3)
        if landed and fight.offered("Bob", "run-for-your-life"):
            fight.do("none")

    return Fight(ann(grenade("timer"), at=[0, 0]), bob(at=[12, 0])), "Bob", throw


def clinched():
    def clinch(fight):
        past_prompts(fight.do("clinch"), 3)
        if fight.prompt.kind == "roll":
            fight.hits(1)

    return Fight(ann(), bob(**SKILLED)), "Bob", clinch


def dodged():
    fighters = ann(gun(), at=[0, 0]), dee(at=[10, 0], **MARTIAL), bob(at=[9, 0], **SKILLED)
    return Fight(*fighters, options=STANDARD), "Dee", lambda fight: fight.attack("dodge").hits(3, 4)


def throwing():
    fight = Fight(ann(techniques=["sacrifice-throw"]), bob()).do("clinch", "none").hits(3, 1)
    return fight.do("end"), "Ann", lambda fight: fight.do("throw")


TABLE = {
    "block": (5, struck),
    "parry": (5, lambda: struck(sword())),
    "dodge": (5, struck),
    "full-defense": (10, struck),
    "counterstrike": (7, struck),
    "riposte": (7, lambda: struck(sword())),
    "protect-the-principal": (5, guarding),
    "intercept": (5, passed),
    "hit-the-dirt": (5, suppressed),
    "dive-for-cover": (5, suppressed),
    "run-for-your-life": (5, lambda: bombed(landed=False)),
    "right-back-at-ya": (10, lambda: bombed(landed=True)),
    "dive-on-the-grenade": (5, lambda: bombed(landed=True)),
    "reversal": (7, clinched),
    "shadow-block": (5, dodged),
    "sacrifice-throw": (10, throwing),
}
OUT_OF_TURN = [id for id in TABLE if id != "sacrifice-throw"]


def offered(id, scene=None, **ruled):
    fight, who, pull = (scene or TABLE[id][1])()
    for name, value in ruled.items():
        fight.table.gm.set(who, name, value)
    pull(fight)
    windows = [each for each in (fight.prompt, *fight.prompt.asides) if each.topic != "action"]
    return any(o.id == id for each in windows if each.who == who for o in each.legal)


@pytest.mark.parametrize("id", TABLE)
def test_it_needs_exactly_its_cost(id):
    cost = TABLE[id][0]
    assert (offered(id, initiative=cost), offered(id, initiative=cost - 1)) == (True, False)


@pytest.mark.parametrize("id", OUT_OF_TURN)
def test_the_surprised_are_refused(id):
    assert not offered(id, surprised=True)


@pytest.mark.parametrize("id", [id for id in OUT_OF_TURN if id != "reversal"])
def test_the_unaware_are_refused_all_but_the_answer_to_a_hold_that_they_can_feel(id):
    assert not offered(id, unaware=True)


@pytest.mark.parametrize("id", [id for id in TABLE if id not in ("dodge", "full-defense")])
def test_being_shot_at_is_the_wrong_trigger(id):
    def shot():
        fight = Fight(ann(gun(), at=[0, 0]), bob(at=[1, 0], edge=1, **SKILLED))
        return fight, "Bob", lambda fight: fight.attack()

    assert not offered(id, shot)
