"""What a game says may be shown to players. Whatever it leaves unsaid stays secret.

Events say it one by one, in their `EventType`.
"""

from typing import Any, Final


class Sight:
    """A game's part in keeping the GM's secrets.

    Args:
        conditions: Those of a foe that are plain to see, as `Fighter.conditions` words them.
        topics: The questions whose title, details and refusals give away none of a foe's numbers.
            List the `window` of a reaction too, where it is not the topic.
        secret_titles: The topics among those whose title does.
        secret_details: The ids of actions and reactions whose detail does.
    """

    def __init__(
        self,
        *,
        conditions: tuple[str, ...] = (),
        topics: tuple[str, ...] = (),
        secret_titles: tuple[str, ...] = (),
        secret_details: tuple[str, ...] = (),
        events: dict[str, dict[str, Any]] | None = None,
    ) -> None:
        self.conditions = conditions
        self.topics = topics
        self.secret_titles = secret_titles
        self.secret_details = secret_details


BLIND: Final = Sight()
