"""The judgements of the normal level. Costs are in points; shares and chances run from 0 to 1."""

# The trick on the table.
EAGERNESS = 0.25  # The chance that someone takes a clean trick that they could duck.
QUEEN_DISCARD = 1.0  # How much of the queen to fear from a seat that may be void.
HEART_DISCARD = 0.8
JACK_FALLS = 0.2  # The chance that the jack drops under a higher diamond.
FLUSH_BONUS = 0.8
OWN_SPADES_LEAD_COST = 0.3  # Leading spades while holding the queen or a card above her.
HEART_LEAD_BONUS = 0.1
LEAD_COST = 0.1
NO_EXIT_SHARE = 0.5  # The share of the points still out that a leader with no exit takes.

# The cards kept for later.
SUIT_RETURNS = 0.8  # The chance that a suit is led once more.
LOW_CARDS_SPENT = 0.5  # How often the others follow with their low cards first.
LATER_TRICK_COST = 0.4
LATER_QUEEN_COST = 10.0
LATER_DISCARD_COST = 0.8
LATER_HEART_COST = 0.7
EXIT_WORTH = 0.2  # A low card that can give the lead away.
DANGER_OVERLAP = 0.3  # Two bad cards cannot both take the same points.
VOID_RELIEF = 0.15  # The share of a hand's danger that one void lets it throw away.
VOID_FADE = 0.5  # What is left of that relief for each card still to be shed.

# Spades.
HONOUR_VOID_RELIEF = 0.2
OUTLASTED_QUEEN_COST = 2.0  # Another seat has more spades than she has guards.
OUTLASTED_HONOUR_COST = 0.5
BARE_QUEEN_COST = 6.0
GUARDED_QUEEN_COST = 2.0
QUEEN_GUARD_FADE = 0.7
BARE_HONOUR_COST = 4.5
HONOUR_GUARD_FADE = 0.55
LOW_SPADE_WORTH = 0.2

# The jack of diamonds.
JACK_WORTH = 8.0
JACK_SURVIVAL = 0.5  # The chance of getting the jack past one higher diamond.
JACK_GUARD_FADE = 0.7
CATCHER_WORTH = 1.5
JACK_LAST_TRICK_WORTH = 0.3  # The top card of any suit may win the trick that the jack falls on.

# Passing.
PASSED_QUEEN_COST = 0.5
QUEEN_TO_THE_LEFT_COST = 0.3  # From there she is played after this seat.
PASSED_OPENING_SUIT_COST = 0.2  # A high card in that suit can go free on the first trick.
PASSED_CATCHER_COST = 0.5
PASSED_SPADE_COST = 0.5  # A low spade may be needed to guard what arrives.
PASSED_HONOUR_BONUS = 0.2
PASSED_HEART_COST = 0.05

# Somebody else's moon.
ALARM_PER_HEART = 0.1
ALARM_FOR_QUEEN = 0.15
ALARM_PER_BOLD_LEAD = 0.1  # A trick with points, won by the seat that led it.
EARLY_STOPPER_WORTH = 0.5
MOON_BREAK_WORTH = 16.0
HEART_STOPPER_WORTH = 0.5
SIDE_STOPPER_WORTH = 0.15
BARE_STOPPER_SHARE = 0.3

# Its own moon.
# By number of players, the least chance for which it passes low cards, and takes points on purpose.
MOON_PASS_NERVE = {3: 0.2, 4: 0.2, 5: 0.2, 6: 0.2}
MOON_PLAY_NERVE = {3: 0.25, 4: 0.25, 5: 0.25, 6: 0.25}
DESPAIR = 0.03  # How much bolder it is for each point that careful play would cost anyway.
MOON_COMMITMENT = 0.7  # How far that nerve falls as the points come in.
HIGH_CARD_KEPT = 0.7  # The chance that the others keep a high card through a round of its suit.
HIGH_HEART_KEPT = 0.7
LOST_HEART_RISK = 0.85
CLEAN_LOSS = 0.85  # The chance that nobody throws a point on a trick that it gives up.
LATE_LOSS_RISK = 0.4
LEAD_RETURNS = 0.5  # The chance of getting the lead back in time with no top card.
MOON_CAUTION = 0.3  # From 0, the others always duck, to 1, they overtake whenever they can.
SHOWING_HAND_COST = 0.3  # Hearts go last, since leading them gives the plan away.
