"""Words the strength of the matched level at a table."""

from copas.bots.levels import Levels, is_matched, rating_at_table
from copas.narration.announcement import Announcement
from copas.narration.words import Words


def matched_opponents(words: Words, levels: Levels) -> Announcement:
    """Tells who is matched, and to what rating. It is empty if nobody is."""
    others = [seat for seat in range(len(levels)) if seat != words.seat]
    if not (seats := [seat for seat in others if is_matched(levels[seat])]):
        return Announcement("")
    rating = rating_at_table(levels)
    message = "matched-to" if rating else "matched-gently"  # As elsewhere, a 0 is not told.

    def compose(w: Words) -> str:
        names = w.language.join([w.name(seat) for seat in seats])
        who = w.say("matched-everyone") if seats == others else names
        return w.say(message, who=who, rating=str(rating))

    return words.speech_and_braille(compose)
