"""The GM's side of the seats: their links, and what they are shown."""

from fastapi import APIRouter, Request
from pydantic import Field

from counterplay import Event, Library, SavedFight, Table, UnknownNameError
from counterplay.play import Link
from counterplay.play.storage.arrangements import Disclosure
from counterplay.play.views import View
from counterplay.web.changes import Body, Text, change
from counterplay.web.hall import Hall, TheHall
from counterplay.web.reach import LOOPBACK
from counterplay.web.views import FightView

router = APIRouter(tags=["Seats and secrets"])


class Invitation(Body):
    name: Text
    fighters: list[Text] = Field(default=[], description="Or groups. With none, it only watches.")
    only_this_fight: bool = False


class LinkView(View):
    id: str
    name: str
    fighters: list[str]
    only_this_fight: bool
    secret: str = Field(description="The seat's key.")


class Code(View):
    url: str
    rows: list[str] = Field(description="The QR code without its margin. A 1 is dark.")


class SeatedFight(View):
    """A fight, and the fighters of the links that could follow them out of it."""

    id: str
    name: str
    ruleset: str
    over: bool
    fighters: list[str]


class Following(Body):
    after: Text = Field(description="The fight that the links are at now.")


class Screening(Body):
    """What is left out stays as it is. None of it is undone by an undo."""

    revision: int | None = None
    foes: Disclosure | None = None
    timeout: float | None = Field(default=None, description="Seconds. Null: never.")
    hindsight: bool | None = None
    hide: list[Text] = Field(default=[])
    reveal: list[Text] = Field(default=[])


class Reply(Body):
    request: Text = Field(description="The id of one of the fight's `requests`.")
    allow: bool
    revision: int | None = None


@router.get("/sites")
def list_sites(request: Request) -> list[str]:
    """Where phones can reach the table, the likeliest first."""
    found: list[str] = request.app.state.reach.sites(request.scope["server"][1])
    return found


@router.get("/seated-fights")
def list_seated_fights(hall: TheHall) -> list[SeatedFight]:
    """The fights whose links could follow the party, the last played first."""
    found = []
    for fight in hall.library.fights:
        links = [each for each in hall.library.links.of(fight.id) if not each.only_this_fight]
        if fighters := _fighters(links):
            found.append(
                SeatedFight(
                    id=fight.id,
                    name=fight.name,
                    ruleset=fight.ruleset,
                    over=fight.over,
                    fighters=fighters,
                )
            )
    return found


@router.get("/fights/{id}/links")
async def list_links(hall: TheHall, id: str) -> list[LinkView]:
    found = await hall.visit(id, lambda fight: hall.library.links.of(id))
    return [LinkView.model_validate(each) for each in found]


@router.post("/fights/{id}/links", status_code=201)
async def make_link(hall: TheHall, id: str, body: Invitation) -> LinkView:
    def make(fight: SavedFight) -> Link:
        encounter = fight.table.encounter
        places = sorted({place for each in body.fighters for place in encounter.places(each)})
        names = [encounter.fighters[place] for place in places]
        link = hall.library.links.create(body.name, names, id, body.only_this_fight)
        _reseat(hall.library, fight)
        return link

    link = await hall.visit(id, make)
    hall.room(id).wake()
    return LinkView.model_validate(link)


@router.delete("/fights/{id}/links/{link}", status_code=204)
async def revoke_link(hall: TheHall, id: str, link: str) -> None:
    """From now on it can do nothing, and its streams end."""

    def remove(fight: SavedFight) -> None:
        hall.library.links.revoke(_one(hall.library, id, link).id)
        _reseat(hall.library, fight)

    await hall.visit(id, remove)
    hall.room(id).wake()


@router.get("/fights/{id}/links/{link}/code")
def get_link_code(
    hall: TheHall, request: Request, id: str, link: str, site: str | None = None
) -> Code:
    """The link as an address, at one of the `sites`."""
    import segno

    known = list_sites(request) or [f"http://{LOOPBACK}:{request.scope['server'][1]}"]
    if site not in (None, *known):
        raise UnknownNameError(f"The table cannot be reached at {site!r}.")
    found = _one(hall.library, id, link)
    url = f"{site or known[0]}/{'seat' if found.fighters else 'screen'}#key={found.secret}"
    return Code(url=url, rows=["".join(map(str, row)) for row in segno.make_qr(url).matrix])


@router.post("/fights/{id}/links/follow", status_code=204)
async def follow_links(hall: TheHall, id: str, body: Following) -> None:
    """Bring another fight's links to this one, but for those that are limited to that fight.

    Its secrets and settings come too, where this fight has none of its own.
    """
    await bring_links(hall, body.after, id)


@router.post("/fights/{id}/screen")
async def set_screen(hall: TheHall, id: str, body: Screening) -> FightView:
    """What players learn of foes, who is hidden from them, and how long they have to react."""

    def put_up(table: Table) -> list[Event]:
        if body.foes is not None:
            table.screen.set_foes(body.foes)
        if "timeout" in body.model_fields_set:
            table.screen.set_timeout(body.timeout)
        if body.hindsight is not None:
            table.screen.set_hindsight(body.hindsight)
        for who in body.hide:
            table.screen.hide(who)
        for who in body.reveal:
            table.screen.reveal(who)
        return []

    return await change(hall, id, body.revision, put_up)


@router.post("/fights/{id}/requests")
async def answer_request(hall: TheHall, id: str, body: Reply) -> FightView:
    """Let a player go back to a chance for luck, or refuse."""

    def reply(table: Table) -> list[Event]:
        if body.allow:
            return table.screen.allow(body.request)
        table.screen.refuse(body.request)
        return []

    return await change(hall, id, body.revision, reply)


async def bring_links(hall: Hall, old: str, new: str) -> None:
    def arrive(fight: SavedFight) -> None:
        # The secrets are saved first, so that no phone ever sees the fight without them.
        with fight.changing() as table:
            table.screen.carry_over(hall.library.open(old).table.screen)
        hall.library.links.follow(old, new)
        _reseat(hall.library, fight)

    await hall.visit(new, arrive)
    await hall.visit(old, lambda fight: _reseat(hall.library, fight))
    for id in (old, new):
        hall.room(id).wake()


def _reseat(library: Library, fight: SavedFight) -> None:
    with fight.changing() as table:
        table.screen.set_seated(_fighters(library.links.of(fight.id)))


def _fighters(links: list[Link]) -> list[str]:
    return list(dict.fromkeys(name for link in links for name in link.fighters))


def _one(library: Library, fight: str, id: str) -> Link:
    for link in library.links.of(fight):
        if link.id == id:
            return link
    raise UnknownNameError(f"This fight has no link {id!r}.")
