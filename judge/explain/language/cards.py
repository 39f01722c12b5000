"""Selectors as noun phrases ("1 face-up monster on the field") and as predicates ("is face-up")."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from judge.cards.card import ATTRIBUTES, MONSTER_TYPES, Spec
from judge.explain.language import amounts, people
from judge.explain.language.templates import (
    FILTERS,
    Piece,
    Plural,
    Scope,
    Singular,
    article,
    join,
    listed,
    literal,
    noun,
    register,
    say,
    section,
    without,
)

_MONSTER_WORDS = {word.lower(): word for word in (*ATTRIBUTES, *MONSTER_TYPES)}


def _split(word: str) -> tuple[bool, list[str]]:
    word = str(word).lower()
    return word.startswith("non-"), word.removeprefix("non-").split("/")


def _only_of_monsters(word: str) -> bool:
    denied, choices = _split(word)
    return not denied and all(each in _MONSTER_WORDS or each in section("grammar")["monster words"] for each in choices)


def deny(predicate: str) -> str:
    for opening, denied in section("denials").items():
        if predicate.startswith(f"{opening} "):
            return str(denied) + predicate.removeprefix(opening)
    return say("fails", predicate=predicate)


def _adjective(word: str) -> str:
    denied, choices = _split(word)
    known = section("adjectives")
    texts = [known.get(each) or _MONSTER_WORDS.get(each) or each.title() for each in choices]
    return " ".join(say("non", word=text) for text in texts) if denied else join(texts, "or")


def classify(scope: Scope, words: Any, plural: bool) -> tuple[list[str], str | None, list[str]]:
    """The words under `is`, as adjectives, the kind of card and predicates."""
    adjectives, kind, states = [], None, []
    for word in listed(words):
        denied, choices = _split(word)
        if all(each in section("states") for each in choices):
            said = [Piece(scope, {each: True}).word("states", each, plural) for each in choices]
            states.append(join(map(deny, said)) if denied else join(said, "or"))
        elif not denied and kind is None and "/".join(choices) in section("nouns"):
            kind = "/".join(choices)
        else:
            adjectives.append(_adjective(word))
    return adjectives, kind, states


def _head(piece: Piece, plural: bool, default: str) -> tuple[str, list[str]]:
    """The noun with its adjectives, and the predicates that `is` adds."""
    spec, words = piece.spec, piece.take("is")
    adjectives, kind, states = classify(piece.scope, words, plural)
    if kind is None:
        kind = "monster" if "level" in spec or any(map(_only_of_monsters, listed(words))) else default
    before = [
        piece.word("selector_before", key)
        for key in section("selector_before")
        if key in spec and amounts.is_plain(spec[key])
    ]
    leading = [each for each in adjectives if each[0].islower() and not each.startswith("non-")]
    ordered = [*leading, *before, *(each for each in adjectives if each not in leading)]
    if "name" in spec and kind == "card" and not plural:
        return " ".join([*ordered, piece.fill("{name:quoted}")]), states
    if kind == "monster" and ordered and ordered[-1].split()[-1] in section("grammar")["monster classes"]:
        kind = "classed monster"
    return " ".join([*ordered, piece.fill(section("nouns")[kind], plural=plural)]), states


def _predicate(piece: Piece, key: str, plural: bool) -> str:
    if key == "not":
        return unlike(piece.scope, piece.take(key), plural)
    return piece.word("selector" if key in section("selector") else "group", key, plural)


def _tail(piece: Piece, states: list[str], plural: bool) -> str:
    after = [piece.word("selector_after", key, plural) for key in piece.unsaid() if key in section("selector_after")]
    clauses = states + [_predicate(piece, key, plural) for key in piece.unsaid() if key in section("selector")]
    return piece.rest(" ".join([*after, *([say("that", predicate=join(clauses))] if clauses else [])]), "group", plural)


def _drop_needless_denial(piece: Piece) -> None:
    """Of monsters, `not: {is: monster, archetype: X}` only denies the archetype."""
    denied = piece.spec.get("not")
    if isinstance(denied, Mapping) and listed(denied.get("is")) == ["monster"] and len(denied) > 1:
        piece.spec = {**piece.spec, "not": without(denied, "is")}


def predicates(scope: Scope, spec: Spec, plural: bool = False) -> list[str]:
    """What the description says of a card, as separate claims."""
    piece = Piece(scope, spec)
    adjectives, kind, claims = classify(scope, piece.take("is"), plural)
    classed = any(each.split()[-1].removeprefix("non-") in section("grammar")["monster classes"] for each in adjectives)
    if kind or classed:
        text = _head(Piece(scope, {"is": spec["is"]}), plural, "card")[0]
        claims.insert(0, say("is", plural, what=text if plural else article(text)))
    elif adjectives:
        positional = section("grammar")["positional"]
        states = [say("in", place=each) if each in positional else each for each in adjectives]
        claims.insert(0, say("is", plural, what=join(states)))
    if "in" in spec:
        # On the field, who controls the card is a claim of its own.
        holder = None if "field" in listed(spec["in"]) and spec.get("of") else piece.take("of")
        claims.append(say("is", plural, what=people.whereabouts(scope, piece.take("in"), holder, own=False)))
    for key in piece.unsaid():
        claims.append(_predicate(piece, key, plural))
    return claims


def phrase(
    scope: Scope, spec: Any, form: str, anywhere: bool = False, default: str = "card", source: bool = False
) -> str:
    """`form` is `counted` ("2 monsters"), `one` ("a monster") or `bare` ("monsters")."""
    if isinstance(spec, str):
        return Singular(article(say(default))) if spec == "any" else people.reference(scope, spec)
    if not isinstance(spec, Mapping):
        return literal(spec)
    if "among" in spec and not isinstance(people.reference(scope, spec["among"]), Plural):
        return _one_known_card(scope, spec)
    piece = Piece(scope, spec)
    count = piece.take("count", 1)
    form = "counted" if count != 1 and (form == "one" or count != "all") else form
    quantity, plural, afterwards = amounts.quantity(scope, count) if form == "counted" else ("", form == "bare", "")
    head, states = _head(piece, plural, default)
    among, holder, places = piece.take("among"), piece.take("of"), piece.take("in")
    if among and not piece.unsaid() and not (holder or places or "is" in spec) and head == say("card", plural):
        group = people.reference(scope, among)
        whole = form == "bare" or count == "all"
        return noun(group if whole else say("some of", count=quantity or 1, cards=group) + afterwards, plural)
    where = []
    if piece.take("top"):
        owner = people.whose(scope, holder or "player")
        if isinstance(count, int):
            head = say("top", cards=head if count == 1 else f"{quantity} {head}".strip(), whose=owner)
        else:
            head = say("off the top", cards=f"{quantity} {say('card', plural)}".strip(), whose=owner)
    else:
        if piece.take("random"):
            head = say("random", cards=head)
        head = f"{quantity} {head}".strip() if form != "one" else article(head)
        if places or not (anywhere or among) or holder not in (None, "either", "both"):
            if anywhere and not places:
                where.append(people.controlled(scope, holder))
            elif among and not places:
                where.append(say("of player", whose=people.whose(scope, holder)))
            else:
                where.append(people.whereabouts(scope, places or "field", holder, not (anywhere or among), source))
    if among:
        where.append(say("among", place=people.reference(scope, among)))
    if default == "monster" or "monster" in listed(spec.get("is")):
        _drop_needless_denial(piece)
    tail = _tail(piece, states, plural)
    if where and where[-1].startswith(say("that", predicate="")) and tail.startswith(say("that", predicate="")):
        tail = f"{say('and')} {tail}"
    text = " ".join(part for part in (head, *where) if part)
    return noun(text + (tail if tail[:1] in ("", ",") else f" {tail}") + afterwards, plural)


def about(spec: Spec) -> dict[str, Any]:
    """What a selector with `among` asks of those cards."""
    return {key: value for key, value in spec.items() if key != "among" and (key, value) != ("count", "all")}


def _one_known_card(scope: Scope, spec: Spec) -> str:
    card = people.reference(scope, spec["among"])
    claims = predicates(scope, about(spec))
    return Singular(say("provided", card=card, predicate=join(claims))) if claims else card


@register
def cards(scope: Scope, selectors: Any, source: str = "") -> str:
    """The cards that an action picks."""
    texts = [phrase(scope, each, "counted", source=bool(source)) for each in listed(selectors)]
    return texts[0] if len(texts) == 1 else Plural(join(texts))


@register
def discards(scope: Scope, selectors: Any) -> str:
    return cards(scope, [_completed(each, {"in": "hand"}) for each in listed(selectors)], "from")


@register
def tributes(scope: Scope, selectors: Any) -> str:
    return cards(scope, [_completed(each, {"of": "player"}) for each in listed(selectors)], "from")


def _completed(selector: Any, defaults: Spec) -> Any:
    return {**defaults, **selector} if isinstance(selector, Mapping) and "among" not in selector else selector


@register
def every(scope: Scope, selector: Any) -> str:
    return phrase(scope, selector, "bare")


@register
def such(scope: Scope, selector: Any, default: str = "card") -> str:
    """Such cards, wherever they are."""
    return phrase(scope, selector, "bare", anywhere=True, default=default)


@register
def one(scope: Scope, selector: Any, default: str = "card") -> str:
    """One such card, wherever it is."""
    return phrase(scope, selector, "one", anywhere=True, default=default)


@register
def held(scope: Scope, selector: Any) -> str:
    """One such card, which may be off the field, where nobody controls it."""
    if not isinstance(selector, Mapping) or "of" not in selector or "among" in selector:
        return one(scope, selector)
    rest = such(scope, without(selector, "of"))
    return Singular(say("held", whose=people.whose(scope, selector["of"]), cards=rest))


@register
def placed(scope: Scope, selector: Any) -> str:
    return phrase(scope, selector, "one")


@register
def either(scope: Scope, selectors: Any) -> str:
    return join((one(scope, each) for each in listed(selectors)), "or")


def materials(scope: Scope, lines: Any) -> str:
    return " + ".join(phrase(scope, line, "counted", anywhere=True, default="monster") for line in listed(lines))


@register
def member(scope: Scope, word: Any) -> str:
    group = people.reference(scope, word)
    return say("among", place=group) if isinstance(group, Plural) else group


@register
def unlike(scope: Scope, spec: Spec, plural: bool = False) -> str:
    return join(map(deny, predicates(scope, spec, plural)), "or")


@register
def total(scope: Scope, selector: Any) -> str:
    return say("total") if isinstance(every(scope, selector), Plural) else ""


@register
def declaration(scope: Scope, _: Any) -> str:
    known = scope.named.get("declared")
    return say("as declared", declared=known) if known else say("as declared")


@register
def worded_as(scope: Scope, spec: Spec, name: str) -> str:
    piece = Piece(scope, spec)
    return piece.rest(piece.fill(section("selector_parts")[name]))


@register
def no_spare(scope: Scope, _: Any) -> str:
    return str(section("selector_parts")["no spare"])


@register
def zone_choice(scope: Scope, spec: Spec) -> str:
    return Piece(scope, spec).word("zone_choices", next(iter(spec)))


@register
def held_as(scope: Scope, spec: Spec, name: str) -> str:
    """A part in which `holder` is a card that has a plainer name."""
    word, _, wording = name.partition(" ")
    scope = scope._replace(named={**scope.named, "holder": Singular(section("selector_parts")[wording])})
    return str(FILTERS[word](scope, spec))
