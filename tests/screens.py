"""A walk through every page, tab and panel of a game."""

from msgspec.structs import replace
from PySide6.QtWidgets import QAbstractButton, QApplication

from scarbook.roster.values import LIBRARY
from scarbook.rules.games import GAMES
from scarbook.rules.hit_dice.levels import set_xp
from scarbook.rules.hit_dice.spell_list import learn_several
from scarbook.rules.outcome import Edit
from scarbook.rules.party import Light
from scarbook.rules.store import Lot
from scarbook.ui.hit_dice.board import FIGHT as HIT_DICE_FIGHT
from scarbook.ui.nerve.board import FIGHT
from scarbook.ui.session.action import Opens
from scarbook.ui.sharing.actions import import_files
from scarbook.ui.sheet.actions import ADJUST, CHARACTER_ACTIONS, NEW_PARTY, PARTY_ACTIONS
from scarbook.ui.shell.menus import play_items
from scarbook.ui.stores.lazy import move_goods_panel, take_out_panel
from scarbook.ui.stores.treasure.lazy import shopping_list_panel, trade_panel
from scarbook.ui.story.actions import night_panel
from scarbook.ui.story.nights import chronicle_of
from tests.people import sample
from tests.rules.hit_dice.people import BOOK, made, spell
from tests.share import bundles
from tests.share.exports import exported
from tests.stores import stock

PARTS = ("Uses", "Cost", "Check", "Dice", "Duration")  # Of a trait, each behind a tick.
DIALOGS = (
    ("File", "Share…"),
    ("File", "Blank sheet"),
    ("File", "Restore"),
    ("Help", "Rules and help"),
    ("Help", "Keyboard shortcuts"),
    ("Help", "About"),
)


def screens(player, game_id):
    """Yields the name of each screen while it is showing."""
    session = player.session
    player.wait()
    yield "Welcome"
    player.add(sample(game_id, name="Bran Tolliver"))
    employer = player.add(sample(game_id))
    yield from every_tab(player, "Tab")
    yield from panels(
        player, (*play_items(session), *CHARACTER_ACTIONS, ADJUST, NEW_PARTY), "", unfolded=True
    )
    session.selection.select(session.selection.party.id)
    yield from every_tab(player, "Party tab")
    stock(player)
    home = session.selection.home.party
    supplied = replace(home, eats=True, lights=(Light(1, "lantern", "Old Min", 20),))
    session.commands.commit(Edit(supplied, "Supplied"))
    session.tab_wanted.emit("Stores")
    player.wait()
    yield "Party Stores"
    session.open(move_goods_panel, Lot(1, 1))
    player.wait()
    yield "Party Move"
    session.open(take_out_panel, Lot(1, 1))
    player.wait()
    yield "Party Take out"
    session.open(trade_panel, 1, 1)
    player.wait()
    yield "Party Sell"
    session.open(shopping_list_panel, "6 torches 1 gp 6 lb, rope")
    player.wait()
    yield "Party Buy a list"
    session.close_panel()
    session.tab_wanted.emit("Everyone")
    yield from panels(player, (*play_items(session), *PARTY_ACTIONS), "Party ")
    if game_id == "nerve":
        yield from nerve_fight(player, employer)
    if game_id == "hit-dice":
        yield from hit_dice_fight(player, employer)
    yield from (nerve_harm if game_id == "nerve" else caster)(player)
    yield from hireling_and_death(player, employer)
    session.selection.select(LIBRARY)
    yield from every_tab(player, "Library")
    session.selection.create()
    player.wait()
    player.click(GAMES[game_id].title)
    yield "New character"
    if "From a paper sheet" in player.reads():
        player.click("From a paper sheet")
        yield "New character, from paper"
    player.click("Cancel")


def every_tab(player, prefix):
    """It ends on the first."""
    player.wait()
    tabs = player.window.page_stack.tabs.bar
    for number in reversed(range(tabs.count())):
        tabs.setCurrentIndex(number)
        player.wait()
        yield f"{prefix} {tabs.tabText(number)}"


def dialogs(player, game_id):
    """As `screens`, for the windows of their own."""
    player.add(sample(game_id, name="Osric Vane"))
    for path in DIALOGS:
        player.menu(*path)
        yield path[-1]
        close_dialogs(player)
    if game_id == "hit-dice":
        player.session.selection.select(LIBRARY)
        player.choose("New", "Hit Dice class")
        yield "Class editor"
        close_dialogs(player)
    file = player.folder / "twice.scarbook"
    file.write_bytes(exported("scarbook", bundles.sample(game_id)))
    import_files(player.session, [file])
    player.qtbot.waitUntil(lambda: bool(player.notice))
    yield "Imported"
    player.keys("Ctrl+1")
    import_files(player.session, [file])
    player.qtbot.waitUntil(lambda: "already in" in player.reads(QApplication.activeModalWidget()))
    yield "Import clash"
    close_dialogs(player)
    player.menu("Edit", "Move to the bin")
    player.menu("File", "Empty the bin")
    yield "Empty the bin"
    close_dialogs(player)


def a_week_later(player, time, game_id):
    """As `screens`, for what needs earlier game nights."""
    who = player.add(sample(game_id, name="Wat Harrow", party="Old hands"))
    for _ in range(2):
        player.keys("Ctrl+K")
        for _ in range(4):
            player.go()
        player.keys("Esc", "Ctrl+J")
        player.type("We met the ferryman at the weir, and paid him twice\n")
        time.passes(days=7)
    size = player.window.size().toTuple()
    player.close()
    player.open(size)
    player.session.selection.select(who)
    assert player.find("Last time")
    yield "Last time"
    yield from every_tab(player, "Later")
    player.session.open(night_panel, chronicle_of(player.session).numbered())
    yield "A game night's title"
    player.session.close_panel()
    for item in ("Recap of a game night", "Share the story"):
        player.menu("File", item)
        yield item
        close_dialogs(player)


def close_dialogs(player):
    for window in QApplication.topLevelWidgets():
        if window.isVisible() and window is not player.window:
            window.close()
    player.activate()


def nerve_fight(player, who):
    session = player.session
    player.keys("Ctrl+Shift+A")
    player.fill("Foes to add", "The hooded one of the far barrow")
    yield "Nerve foe's form"
    player.go()
    for button in ("Next round", "Foes attack", "Move"):
        player.click(button)
        yield f"Nerve {button}"
    for pair in ((who, "foe:1"), ("foe:1", who)):
        session.open(FIGHT.attack, *pair)
        player.wait()
        yield f"Nerve attack by {'a character' if pair[0] == who else 'a foe'}"
    player.keys("Ctrl+Shift+A")
    player.fill("Foes to add", "2 bandits\n")
    player.click("Next round")
    player.go()
    for blow in range(6):
        session.open(FIGHT.attack, who, f"foe:{2 + blow % 2}")
        player.go()
        if session.open_roll.ask:
            player.go()
        yield "Nerve blows"
    session.close_panel()
    player.click("End the fight")


def nerve_harm(player):
    player.add(sample(name="Maud Fenn", party=""))
    for damage, die, name in ((4, 6, "Scarred"), (5, 1, "Injured"), (4, 20, "Critically injured")):
        player.keys("Ctrl+H")
        player.type(str(damage))
        player.dice(die)
        yield name
    player.keys("Ctrl+I")
    player.go()
    player.session.close_panel()
    player.wait()
    yield "Injured in a round"


def caster(player):
    wizard = set_xp(made("Wizard", 7, name="Orrin"), 200_000).character
    player.add(learn_several(wizard, [spell(name) for name in BOOK], prepare=True).character)
    yield from every_tab(player, "Caster")
    yield from panels(
        player, [a for a in play_items(player.session) if a and a.topic == "Spells"], "Caster "
    )
    player.keys("Ctrl+L")
    player.go()
    yield "A new level"


def hit_dice_fight(player, who):
    session = player.session
    for foes in ("2 manticores", "The hooded one of the far barrow"):
        player.keys("Ctrl+Shift+A")
        player.fill("Foes to add", foes)
        yield f"Add {foes}"
        player.keys("Return")
    yield "Hit Dice board"
    for name in ("Next round", "Foes attack", "Morale", "Foe's breath or spell"):
        player.click(name)
        yield f"Board {name}"
    for pair in ((who, "foe:1"), ("foe:1", who)):
        session.open(HIT_DICE_FIGHT.attack, *pair)
        player.wait()
        yield f"Hit Dice attack by {'a character' if pair[0] == who else 'a foe'}"
    player.click("End the fight")
    yield "Board End the fight"
    player.go()


def hireling_and_death(player, employer):
    player.session.selection.select(employer)
    player.window.page_stack.tabs.turn_to("Followers")
    player.click("Hire someone")
    player.click("Check loyalty")
    yield "Hirelings"
    player.menu("Edit", "Mark as dead")
    player.menu("Edit", "Lay to rest")
    yield "Lay to rest"
    player.session.selection.select(list(player.roster.characters())[-1])
    player.wait()
    yield "In service"


def unfold(player):
    """Open whatever the panel keeps folded. Says whether there was any."""
    panel = player.window.panel
    buttons = panel.findChildren(QAbstractButton) if panel else ()
    folds = [each for each in buttons if each.text().startswith("+ ") or each.text() in PARTS]
    for fold in folds:
        fold.click()
    player.wait()
    return bool(folds)


def panels(player, actions, prefix, unfolded=False):
    selection = player.session.selection
    start = selection.current
    for action in filter(None, actions):
        if isinstance(action.act, Opens) and action.when(player.session):
            action.run(player.session)
            player.wait()
            assert player.window.panel or player.notice, action.name
            yield prefix + action.name.removesuffix("…")
            if unfolded and unfold(player):
                yield f"{prefix}{action.name.removesuffix('…')}, unfolded"
            player.session.close_panel()
            if player.window.panel:  # Its parts have been ticked, so it asks.
                player.click("Discard")
                player.activate()
            player.session.notices.clear()
            if selection.current != start:
                selection.select(start)
