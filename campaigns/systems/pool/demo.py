from campaigns.demo.scene import Scene
from campaigns.systems.pool.actions import hoarding, tokens

# The opening d4s, which make 5 table Fortune and 3 Calamity. They move round the table each night.
FACES = (2, 1, 4, 2, 3)
SPENDS = (
    ("better-roll", 3, "Leaping the gap"),
    ("unlucky-event", None, "The rope frays"),
    ("damage", 5, ""),
)


def play(scene: Scene) -> None:
    players = list(scene.players.values())
    first = scene.night % len(players)
    players = players[first:] + players[:first]
    for player, shown in zip(players, FACES, strict=True):
        tokens.roll_opening(scene.by(player), player, face=shown)
    for player, (slug, face, note) in zip((players[0], scene.gm, players[2]), SPENDS, strict=True):
        tokens.spend_tokens(scene.by(player), slug, face=face, note=note)
    if scene.is_tonight:
        for _ in range(3):
            hoarding.count_npc_roll(scene.by(scene.gm))
