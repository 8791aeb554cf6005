"""What a box's rulebook says about setting up."""

from companion.rules.model.edition import Printing
from companion.wording.text import Text, t, word


def printing_name(printing: Printing) -> Text:
    return t("printing-name", printing=printing.key)


def deal_text(printing: Printing) -> Text:
    return t("printing-deal", deal=printing.deal, long=printing.long)


def first_player_text(printing: Printing) -> Text:
    """Empty where it is not known."""
    return word("printing-first", printing.first)
