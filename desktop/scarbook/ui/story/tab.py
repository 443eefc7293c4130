"""The Story tab: a character's life, and how low each game night brought them."""

from scarbook.roster.stories import life
from scarbook.rules.story.life import Life
from scarbook.ui.session.session import Session
from scarbook.ui.sharing.actions import share_story
from scarbook.ui.story.chart import LifeChart
from scarbook.ui.story.nights import chronicle_of
from scarbook.ui.story.timeline import Timeline
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Card, Columns, column
from scarbook.ui.widgets.text import Prose

_KEY = "Each bar is where a night ended, out of the maximum. The red line is its lowest."


class StoryTab(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._life: Life | None = None
        self.summary, self.timeline = Prose(role="muted"), Timeline()
        self.chart, self.key = LifeChart(), Prose(role="muted")
        self.track = Card("", self.chart, self.key, None)
        share = Button("Share the story…", lambda: share_story(session), "link")
        lived = Card("Life so far", self.summary, self.timeline, None, aside=(share,))
        self._title = lived.title
        column(Columns((lived, 1), (self.track, 1)), None, on=self)

    def refresh(self) -> None:
        chronicle = chronicle_of(self.session)
        told = life(chronicle, self.session.character) if chronicle else None
        self.setEnabled(told is not None)
        if told is None or told == self._life:
            return
        self._life = told
        self._title.setText("A life" if told.character.standing == "dead" else "Life so far")
        self.summary.setText(told.summary)
        self.timeline.show_chapters(told.chapters)
        self.track.title.setText(f"{told.track} across the game nights")
        self.track.setAccessibleName(self.track.title.text())
        self.chart.setVisible(bool(told.points))
        self.chart.show_points(told.points)
        self.key.setText(_KEY if told.points else "The chart begins with the next game night.")
