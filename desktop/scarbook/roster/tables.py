"""The tables as they are today, for building statements. `migrations` makes and explains them."""

from sqlalchemy import column, table

character = table(
    "character",
    column("id"),
    column("head"),
    column("changed"),
    column("stamp"),
    column("game"),
    column("name"),
    column("party"),
    column("standing"),
    column("binned"),
    column("portrait"),
    column("summary"),
    column("bar_current"),
    column("bar_maximum"),
)

entry = table(
    "entry",
    column("id"),
    column("character_id"),
    column("record"),
    column("undone"),
    column("shared"),
    column("sharers"),
)

revision = table(
    "revision",
    column("id"),
    column("character_id"),
    column("parent"),
    column("portrait"),
    column("version"),
    column("document"),
)

portrait = table("portrait", column("digest"), column("picture"))

discard = table("discard", column("owner"), column("fingerprint"), column("deleted"))
