"""What a game says may be shown to players. Whatever it leaves unsaid stays secret.

Events say it one by one, in their `EventType`.
"""

from typing import Final


class Sight:
    """Which of a game's conditions and questions players may see.

    Args:
        conditions: Those of a foe that are plain to see, as `Fighter.conditions` words them.
        topics: The questions whose title, details and refusals give away none of a foe's numbers.
            List the `window` of a reaction too, where it is not the topic.
        secret_titles: Those of the `topics` whose title has a foe's number.
        secret_details: The ids of actions and reactions whose detail has one.
    """

    def __init__(
        self,
        *,
        conditions: tuple[str, ...] = (),
        topics: tuple[str, ...] = (),
        secret_titles: tuple[str, ...] = (),
        secret_details: tuple[str, ...] = (),
    ) -> None:
        self.conditions = conditions
        self.topics = topics
        self.secret_titles = secret_titles
        self.secret_details = secret_details


BLIND: Final = Sight()
