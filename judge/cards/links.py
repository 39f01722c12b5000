"""Where a card is found in Konami's database."""

from __future__ import annotations

from judge.cards.card import Card

_KONAMI = "https://www.db.yugioh-card.com/yugiohdb/"


def konami_links(card: Card) -> dict[str, str]:
    """The card's page (`card`) and its official Q&As (`rulings`), where Konami's id is known."""
    if card.konami_id is None:
        return {}
    return {
        "card": f"{_KONAMI}card_search.action?ope=2&request_locale=en&cid={card.konami_id}",
        "rulings": f"{_KONAMI}faq_search.action?ope=4&request_locale=ja&cid={card.konami_id}",
    }
