from scarbook.rules.shipped import shipped


def shipped_copies(game_id, shelf):
    return tuple(map(shelf.copy_of, shipped(game_id, shelf.id)))
