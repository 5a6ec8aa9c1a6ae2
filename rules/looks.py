"""How a currency is drawn."""

from enum import StrEnum

# Past this, tokens and a track are too many to count at a glance, and a number is drawn instead.
MOST_DRAWN = 20


class Drawn(StrEnum):
    NUMBER = "number"
    BIG_NUMBER = "big-number"
    TOKENS = "tokens"
    TRACK = "track"


class Tint(StrEnum):
    GOLD = "gold"
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    PURPLE = "purple"
    GREY = "grey"


class Icon(StrEnum):
    """Each is the name of one of Lucide's."""

    STAR = "star"
    SPARKLES = "sparkles"
    COINS = "coins"
    GEM = "gem"
    HEART = "heart"
    SHIELD = "shield"
    SWORDS = "swords"
    CROWN = "crown"
    FLAME = "flame"
    SUN = "sun"
    MOON = "moon"
    SKULL = "skull"
    ZAP = "zap"
    CLOVER = "clover"
    DICES = "dices"
    FEATHER = "feather"
    HOURGLASS = "hourglass"
    TROPHY = "trophy"
    EYE = "eye"
    TRIANGLE = "triangle"
    CIRCLE_DOT = "circle-dot"
    TRENDING_UP = "trending-up"
    FLIP = "refresh-cw"
