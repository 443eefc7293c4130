"""PDFs that other programs have joined or protected, and files past the journal's limits."""

import json
from io import BytesIO

import pytest
from msgspec.structs import replace
from pypdf import PdfWriter

from scarbook.rules import limits
from scarbook.rules.bundle import Record
from scarbook.rules.outcome import Refusal
from scarbook.share.character_file import read_parcel
from scarbook.share.reading import characters_in
from tests.people import read_character
from tests.share.bundles import NOW, sample
from tests.share.exports import exported


def reworked(path, *attachments, **locks):
    writer = PdfWriter(clone_from=BytesIO(exported("pdf", sample(name="Ash"))))
    for name, data in attachments:
        writer.add_attachment(name, data)
    if locks:
        writer.encrypt(**locks)
    writer.write(path)
    return path


@pytest.mark.parametrize("name", ["character.scarbook", "B.SCARBOOK", "character.scarbook (2)"])
def test_every_character_attached_to_a_pdf_comes_in(tmp_path, name):
    bran = exported("scarbook", sample("hit-dice", name="Bran"))
    path = reworked(tmp_path / "two.pdf", (name, bran), ("map.txt", b"x"), ("z.scarbook", bran))
    assert sorted(each.character.name for each in characters_in(path)) == ["Ash", "Bran"]


def test_one_bad_attachment_is_named(tmp_path):
    with pytest.raises(Refusal, match=r"Attachment 2 of 2 cannot be used\. It is cut short"):
        characters_in(reworked(tmp_path / "two.pdf", ("z.scarbook", b'{"version": 1')))


def test_attachments_share_the_limit_of_one_file(tmp_path):
    crowd = exported("scarbook", *[sample()] * limits.PARTY_SIZE, party="Horde")
    with pytest.raises(Refusal, match="limit of 100 characters"):
        characters_in(reworked(tmp_path / "many.pdf", ("party.scarbook", crowd)))


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-128", "AES-256"])
def test_a_pdf_is_locked_only_if_reading_it_needs_a_password(tmp_path, algorithm):
    locks = {"owner_password": "owner", "algorithm": algorithm}
    (ash,) = characters_in(reworked(tmp_path / "a.pdf", user_password="", **locks))
    assert ash.character.name == "Ash"
    with pytest.raises(Refusal, match="locked with a password"):
        characters_in(reworked(tmp_path / "b.pdf", user_password="reader", **locks))


def file_with(game="nerve", **entry):
    data = json.loads(exported("scarbook", sample(game)))
    data["characters"][0]["journal"] = [{"when": NOW.isoformat(), "title": "Roll", **entry}]
    return data


def read(data):
    return read_parcel(json.dumps(data).encode()).characters


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (
            {"lines": [[6] * 100_000]},
            "100,000 dice and phrases in one line, and the limit is 1,000",
        ),
        ({"lines": [[6] * 667] * 3}, "2,001 dice, and the limit is 2,000"),
        ({"lines": [""] * 5_001}, "5,001 lines, and the limit is 5,000"),
        ({"lines": ["x" * 500_000, ["x" * 500_001]]}, "its lines, and the limit is 1,000,000"),
        ({"title": "x" * 200_001}, "its title, and the limit is 200,000"),
    ],
)
def test_an_entry_past_a_limit_is_refused(entry, cause):
    with pytest.raises(Refusal, match=f"Journal entry 1 has .*{cause}"):
        read(file_with(**entry))


def test_too_many_entries_are_refused():
    data = file_with()
    data["characters"][0]["journal"] *= limits.JOURNAL_ENTRIES + 1
    with pytest.raises(Refusal, match="limit of 200,000 entries"):
        read(data)


def test_a_file_is_full_before_its_journal_has_too_many_entries():
    one, two = (
        exported("scarbook", replace(sample(), journal=(Record(NOW, ""),) * count), journal=True)
        for count in (1, 2)
    )
    assert (len(two) - len(one)) * limits.JOURNAL_ENTRIES > limits.FILE_BYTES


def test_entries_at_the_limits_travel_and_one_past_them_is_not_written():
    journal = (
        Record(NOW, "x" * limits.NOTE_LENGTH, own=True),
        Record(NOW, "Dice", ((6,) * 1000, (6,) * 1000, *["x" * 200] * 4998)),
    )
    data = exported("scarbook", replace(sample(), journal=journal), journal=True)
    assert read_character(data).journal == journal
    past = replace(sample(), journal=(Record(NOW, "Dice", ((6,) * 1001,)),))
    with pytest.raises(Refusal, match="Leave out the journal"):
        exported("scarbook", past, journal=True)


@pytest.mark.parametrize(
    ("game", "fields", "cause"),
    [
        ("nerve", {"place": "pocket"}, "“gear 1 place” is “pocket”, but must be “"),
        ("nerve", {"place": None}, "“gear 1 place” is null, but must be “"),
        ("nerve", {"hands": 3}, "“gear 1 hands” is 3, but must be 1 or 2."),
        ("nerve", {"weapon": {"damage": "fire"}}, "“gear 1 weapon damage” is “fire”, but must be"),
        ("nerve", {"place": "a\nb" + "c" * 9999}, "is “a bccc"),
        (
            "hit-dice",
            {"arms": {"type": "wand"}},
            "“wand”, but must be “weapon”, “armour” or “shield”",
        ),
        ("hit-dice", {"arms": {"type": "armour", "ward": "fire"}}, "ward” is “fire”, but must be"),
    ],
)
def test_a_bad_choice_names_the_value(game, fields, cause):
    data = file_with(game)
    data["characters"][0]["character"]["gear"][0].update(fields)
    with pytest.raises(Refusal, match=cause) as refused:
        read(data)
    assert len(str(refused.value)) < 200


def test_a_bad_choice_names_every_choice():
    data = file_with()
    character = data["characters"][0]["character"]
    character["gear"][0]["place"] = "pocket"
    with pytest.raises(Refusal, match=r"(?=.*“hand”)(?=.*“worn”)(?=.*“belt”)(?=.*“pack”).*“down”"):
        read(data)
    character["game"] = "chess"
    with pytest.raises(Refusal, match="is “chess”, but must be “nerve” or “hit-dice”"):
        read(data)
    with pytest.raises(Refusal, match=r"journal 1 tone” is “sad”, but must be .*“harm”"):
        read(file_with(tone="sad"))
