"""Random pieces of the language, built from the vocabulary, so that a new word is tested without being named."""

from judge.cards import vocabulary
from judge.cards.vocabulary import NUMBER_RANGES, PLAIN_SHAPES

_DEEPEST = 4


def value(random, takes, depth=0):
    options = vocabulary.choices(takes)
    choice = options[0] if depth > _DEEPEST else random.choice(options)
    item = _named(random, choice.name, depth)
    return item if choice.single else [item]


def _named(random, name, depth):
    if name in NUMBER_RANGES:
        return random.randint(2, 4)
    if name == "description":
        return random.choice(["monster", random.choice([*vocabulary.shape("state").words, "spell", "non-DARK"])])
    if name in PLAIN_SHAPES:
        return "Omen" if name == "text" else True
    shape = vocabulary.shape(name)
    if shape.alias:
        return value(random, shape.alias, depth)
    if shape.words:
        return random.choice(list(shape.words))
    if shape.values:
        return {"heads" if "heads" in shape.key_pattern else "1": value(random, shape.values, depth + 1)}
    return mapping(random, name, depth)


def mapping(random, name, depth=0, lead=None):
    shape = vocabulary.shape(name)
    leads = (
        [lead or (next(iter(shape.leads)) if depth > _DEEPEST else random.choice(list(shape.leads)))]
        if shape.leads
        else []
    )
    allowed = shape.keys_with(leads)
    keys = [*leads, *shape.required, *(group[0] for word in leads for group in shape.leads[word].needs)]
    keys += random.sample(list(allowed), 1 if depth < 2 or shape.filled else 0)
    return {key: value(random, allowed[key], depth + 1) for key in keys}
