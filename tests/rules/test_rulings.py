import json

import pytest

from rules.keys import BadKey
from rules.rulings import SETTINGS, Rulings


def test_missing_keys_take_their_defaults():
    assert Rulings.from_mapping({"roll_over": True}) == Rulings(roll_over=True)


def test_rulings_survive_json():
    rulings = Rulings(combat_prompts=(3, 9), hoarding_minutes=0)
    assert Rulings.from_mapping(json.loads(json.dumps(rulings.as_mapping()))) == rulings


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("roll_over", 1),
        ("roll_over", None),
        ("hoarding_minutes", True),
        ("hoarding_minutes", 601),
        ("other_prompt_every", 0),
        ("combat_prompts", []),
        ("combat_prompts", [8, 4]),
        ("combat_prompts", 4),
        ("rollover", True),
    ],
)
def test_a_wrong_value_is_refused_by_its_key(key, value):
    with pytest.raises(BadKey) as refusal:
        Rulings.from_mapping({key: value})
    assert refusal.value.key == key


def test_every_setting_can_be_drawn_as_a_choice_or_as_limited_numbers():
    for setting in SETTINGS:
        if isinstance(setting.default, bool):
            assert setting.describe(True) != setting.describe(False)
        else:
            assert setting.limits
