"""Wait: name a trigger and pay for a response now. The kit's `Respond` carries it out."""

from typing import Final

from counterplay.kit import ASSUMED, TEXT, WAITED, Cost, Note, Respond

WAIT: Final = Respond(
    "wait",
    "Wait",
    window=WAITED,
    cost=Cost(),
    price="AP paid in advance",
    trigger="What the fighter named on its turn happens before its next one",
    effect="Carry out the response that was named and paid for then, at no further cost.",
    source=TEXT,
    notes=(
        Note(
            ASSUMED,
            "It costs the response's AP, at least 1, fires once and is never refunded. "
            "The trigger is that a foe attacks, moves or comes within range, or else any "
            "words, which the GM calls; unattended, those never happen. A chase follows "
            "its trigger, and any other response comes first. A foe attacked in this way "
            "on its own turn has no defensive reaction.",
        ),
        Note(
            ASSUMED,
            "Fleeing is moving, and the GM is asked whether it is a trigger in somebody's "
            "own words. A chase that ends within 1 m of the one who flees keeps them in "
            "the fight. Without a map the GM says whether it does; by default, if the "
            "chaser's Move is no less.",
        ),
    ),
)
