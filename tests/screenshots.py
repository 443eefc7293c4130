"""Remakes the pictures of the docs from the real window. Run it through scripts/screenshots."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scarbook.ui.session.samples import open_sample
from tests.player import Player

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"


def save(player, name, widget=None):
    player.wait()
    assert (widget or player.window).grab().save(str(FOLDER / f"{name}.png"))


def save_dialog(player, name):
    QTest.qWait(1500)  # For its preview.
    dialog = QApplication.activeModalWidget()
    save(player, name, dialog)
    dialog.close()
    player.activate()


def recruit(player, game, party, *names):
    for name in names:
        player.keys("Ctrl+N")
        player.click(game)
        player.fill("Party", party)
        player.fill("Name", name)
        player.click("Random character")


def tour(player):
    player.window.resize(1366, 768)
    player.click("Try the Nerve sample")
    player.session.notices.clear()
    player.window.page_stack.tabs.turn_to("Story")
    player.click("Highlights")
    save(player, "story")
    player.click("Highlights")
    player.click("Recap")
    save_dialog(player, "recap")
    player.window.page_stack.tabs.turn_to("Sheet")

    player.keys("Ctrl+N")
    player.fill("Name", "Bran Tolliver")
    player.click("Roll the nine dice")
    save(player, "new-character")
    player.click("Cancel")
    recruit(player, "Nerve", "Thursday barrow crew", "Bran Tolliver", "Maud Fenn")
    open_sample(player.session, "hit-dice")
    recruit(player, "Hit Dice", "The flooded shrine", "Tansy Burr")

    player.select("Aldith")
    player.click("Check")
    player.click("REF")
    player.choose("Skills", "Climbing")
    player.fill("Obstacle", "2")
    player.dice(5)
    player.window.host.tray.take_focus()
    save(player, "nerve")

    player.select("The party Thursday")
    player.click("Rest the party")
    save(player, "party")
    player.keys("Esc")

    player.keys("Ctrl+Shift+A")
    player.click("Paste")
    player.find("Pasted foes").setPlainText("3 bandits\nOgre\nThe hooded one")
    player.wait()
    player.go()
    player.click_row("The party's side", "Aldith")
    player.click_row("Foes", "Bandit 2")
    for faces in ("14", "9", "4 2"):
        player.dice(faces)
    player.keys("Esc")
    save(player, "fight")

    player.keys("Ctrl+Shift+J")
    player.type("340 coins, silver chalice, 6 torches\n")
    save(player, "stores")

    player.select("Seo")
    player.menu("View", "Theme", "Dark")
    player.click("Attack")
    player.dice("6 4")
    save(player, "hit-dice")
    player.menu("View", "Theme", "Light")

    player.select("Aldith")
    player.keys("Ctrl+S")
    save_dialog(player, "share")


def main():
    app = QApplication(["screenshots", "-platform", "offscreen"])
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        player = Player(None, Path(scratch))
        tour(player)
        player.close()
    app.quit()


if __name__ == "__main__":
    main()
