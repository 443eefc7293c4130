"""The stated limits, and the field types that hold them."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

FILE_BYTES = 30_000_000
PICTURE_PIXELS = 50_000_000
NAME_LENGTH = 200
NOTE_LENGTH = 200_000
LIST_LENGTH = 2_000
PARTY_SIZE = 100
MOST_STORES = 50
LIBRARY_SIZE = 5_000
MOST_COINS = 999_999_999
COIN = 100  # Money is counted in hundredths of one.
MOST_MONEY = MOST_COINS * COIN + COIN - 1
MOST_QUANTITY = 9_999
MOST_POUNDS = 10_000
MOST_ADJUSTMENT = 99
MOST_MAGIC = 5
MOST_FREE_DICE = 100
MOST_SIDES = 1_000
PASTED_LINES = 2_000
MOST_DAYS = 9_999
MOST_FOES = 200
MOST_ROUNDS = 9_999

# A file's journal. Each is well above the most that play can write.
JOURNAL_ENTRIES = 200_000  # More than fit in a file as Scarbook writes it.
ENTRY_LINES = 5_000
ENTRY_LENGTH = 1_000_000  # The characters of all its lines.
ENTRY_EVENTS = 5_000
ENTRY_DICE = 2_000
LINE_PARTS = 1_000  # Dice, and the runs of words between them.

Name = Annotated[str, Meta(pattern=r"\S", max_length=NAME_LENGTH)]
Label = Annotated[str, Meta(max_length=NAME_LENGTH)]  # A name that may be blank.
Note = Annotated[str, Meta(max_length=NOTE_LENGTH)]
Moment = Annotated[datetime, Meta(tz=True)]
ListId = Annotated[int, Meta(ge=1, le=2**31 - 1)]
DocumentId = Annotated[str, Meta(pattern=r"^[0-9a-zA-Z-]{0,64}$")]  # The roster gives it.
# The highest id that has left any of a document's lists, so that none is used twice.
RetiredId = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Change = Annotated[int, Meta(ge=0, lt=COIN)]  # Beside whole `coins`: copper, in Hit Dice.
Money = Annotated[int, Meta(ge=0, le=MOST_MONEY)]  # In hundredths of a coin.
Quantity = Annotated[int, Meta(ge=0, le=MOST_QUANTITY)]
Magic = Annotated[int, Meta(ge=-MOST_MAGIC, le=MOST_MAGIC)]  # The bonus of a Sword +1.
LISTED = Meta(max_length=LIST_LENGTH)  # For `Annotated[tuple[Item, ...], LISTED]`.
