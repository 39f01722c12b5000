"""Resolving a chain, last link first."""

from __future__ import annotations

from judge.cards.card import listed
from judge.engine import (
    activation,
    changes,
    choices,
    conditions,
    doubts,
    effects,
    happenings,
    moving,
    negating,
    open_points,
    settling,
    statics,
)
from judge.engine.duel import Duel
from judge.engine.events import ChainEnded, LinkResolved, LinkResolving, Reason, because
from judge.engine.happenings import Happening
from judge.engine.stops import Question, Undecided
from judge.engine.use import Use


def resolve_chain(duel: Duel) -> None:
    doubts.stop_if_any(duel)
    changes.check_winner(duel)
    for link in reversed(duel.chain):
        duel.log(LinkResolving(link.number), "chain.reverse-order")
        _resolve(link)
        link.source.activating = False
        duel.touch()
        if link.negated != "activation":
            happenings.announce(duel, [Happening("resolved", link.source, player=link.player, source=link)])
        settling.settle(duel)
        if link.outcome != "negated":
            choices.account_for(link, "choose")
            choices.account_for(link, "result")
        else:
            doubts.notice_negated(link)
        duel.log(LinkResolved(link.number, link.outcome))
        doubts.notice_field(duel)
        doubts.stop_if_any(duel)
    duel.chain = []
    duel.phase_untouched = False
    duel.log(ChainEnded())
    moving.move(
        duel, [stay for stay in duel.stays() if stay.spent], moving.GRAVEYARD, "spent", "rule", rule="chain.cards-stay"
    )
    settling.settle(duel)


def _resolve(link: Use) -> None:
    duel = link.duel
    if link.negated == "activation":
        link.outcome = "negated"
        duel.remark(because("negate.activation", "does-nothing", card=link.source))
        return
    duel.new_group(because("trigger.missed-timing", "link", card=link.source, number=link.number))
    if reason := _negation(link):
        link.outcome, link.negated = "negated", "effect"
        duel.remark(reason)
        if link.card_activation and "Equip" in link.source.card.types and not link.source.gone:
            # It is still equipped, unless it had to bring its own monster.
            effects.run_parts(link, [action for action in link.part("do")[:1] if "equip" in action])
            link.source.spent = not link.source.equipped
            open_points.after_negated_equip(link)
        return
    if link.effect.get("unread"):
        raise Undecided(doubts.unread("resolves", link.source, link.effect), link.step_number, Question("cards"))
    link.outcome = "no-effect"
    if reason := _fizzle(link):
        duel.remark(reason)
        return
    open_points.before_resolving(link)
    stay, mark = link.source, len(duel.entries)
    if stay.gone and link.card_activation:
        duel.remark(because("negate.destroy-is-not", "still-resolves", card=stay))
    done = effects.run_parts(link, link.part("do"))
    if len(duel.reactions) > 1:
        _react_once_to_each_moment(duel)
    stays_on = link.card_activation and not stay.spent and not stay.gone
    if stays_on and "Equip" in stay.card.types and not stay.equipped:
        stay.spent, stays_on = True, False
    if stays_on:
        _takes_effect(link)
    link.outcome = "resolved" if done or stays_on or link.reached_unknown else "no-effect"
    if len(duel.entries) == mark:
        duel.remark(because("chain.resolution", "nothing", card=stay))


def _react_once_to_each_moment(duel: Duel) -> None:
    """Summons that two parts of an effect make at the same time are one Summon to whatever watches for them."""
    first: dict[object, Use] = {}
    for pair in list(duel.reactions):
        applied, reaction = pair
        for happening in reaction.happenings[:1]:
            if (
                happening.kind == "summoned"
                and (same := first.setdefault((applied, happening.group), reaction)) is not reaction
            ):
                same.happenings = same.happenings + reaction.happenings
                duel.reactions.remove(pair)


def _takes_effect(link: Use) -> None:
    duel, stay = link.duel, link.source
    stay.since = duel.tick()
    shown = [
        {**each, "if": listed(effect["if"]) + listed(each.get("if"))} if "if" in effect else each
        for effect in stay.continuous
        for each in listed(effect["apply"])
        if "each_time" not in each and "lapses" not in each
    ]
    duel.remark(conditions.stated(link, because("effect.continuous", "begins" if shown else "stays", statics=shown)))
    if stay.host and (shield := statics.immunity(stay.host, stay.passive or Use(duel, stay, {}))):
        duel.remark(because("effect.unaffected", "for-now", card=stay.host, source=stay, shield=shield.use.source))
    rivals = [other for other in duel.row("field") if other is not stay and other.face_up]
    if stay.zone == "field" and rivals and duel.switch("one_field_spell"):
        moving.move(duel, rivals, moving.GRAVEYARD, "destroy", "rule", rule="zone.field-spell")


def _negation(link: Use) -> Reason | None:
    duel, stay = link.duel, link.source
    if statics.beyond_negation(link, "effect"):
        return None
    if link.negated:
        return because("negate.effect", "does-nothing", card=stay, source=link.negated_by)
    if reason := negating.as_it_resolves(link):
        return reason
    if stay.zone == "monsters":
        return _monster_negation(link)
    # A Spell or Trap that was activated on the field is still reached after it has left.
    negation = statics.negation(duel, stay)
    return because("negate.effect", "does-nothing", card=stay, source=negation.use.source) if negation else None


def _monster_negation(link: Use) -> Reason | None:
    duel, stay = link.duel, link.source
    if not stay.gone:
        negation = statics.negation(duel, stay)
        if link.negated_at_first and not stay.face_up:
            duel.remark(because("negate.monster", "face-down", card=stay, source=link.negated_at_first))
        return because("negate.monster", "on-field", card=stay, source=negation.use.source) if negation else None
    negation = stay.last_negation
    if negation and negation.card is not None and negation.until != "source leaves":
        return because("negate.monster", "left-negated", card=stay, source=negation.use.source)
    if negation:
        duel.remark(because("negate.monster", "escaped", card=stay, source=negation.use.source))
    return None


def _fizzle(link: Use) -> Reason | None:
    """Why a link that is not negated still does nothing."""
    stay = link.source
    must_stay = stay.card.kind != "monster" and not activation.STAYING_TYPES.isdisjoint(stay.card.types)
    if must_stay and stay.on_field and (not stay.face_up or (stay.gone and stay.moved_by is not link)):
        return because("negate.must-stay", "left", card=stay)
    if unmet := conditions.first_unmet(link, link.part("needs")):
        return conditions.stated(link, because("chain.resolution", "needs-unmet", condition=unmet))
    return None
