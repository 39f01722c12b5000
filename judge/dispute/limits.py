"""How large one dispute may be. Each limit is far above real use."""

from typing import Any

MAX_CHARACTERS = 1_000_000
MAX_DEPTH = 40
MAX_ALIASED_VALUES = 20_000
MAX_CARDS = 2_000
MAX_STEPS = 2_000
MAX_NAME_LENGTH = 200
MAX_NUMBER = 999_999_999
MAX_SUMMONS = 1_000
TOO_DEEP = f"this is nested deeper than the limit of {MAX_DEPTH} levels."


def too_deep(data: Any) -> bool:
    level = [data]
    for _ in range(MAX_DEPTH):
        inside = (item for held in level for item in (held.values() if isinstance(held, dict) else held))
        level = list({id(item): item for item in inside if isinstance(item, dict | list)}.values())
        if not level:
            return False
    return True
