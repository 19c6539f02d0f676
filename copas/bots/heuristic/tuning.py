"""Holds the normal level's parameters. Costs are in points, and chances run from 0 to 1.

Most were tuned together by play, so each is a setting that works rather than a measured chance.
"""

# The limits of the rules of thumb.
QUEEN_RISK_ALLOWED = 0.1  # The extra chance of being thrown the queen that a useful card may run.
QUEEN_RISK_FOR_JACK = 0.5
MOON_GAMBLE_THRESHOLD = 0.7  # The least chance of a moon that outweighs the queen or the jack.
JACK_CHANCE_TAKEN = 0.75  # A card this likely to win the jack is always played.
THREAT_TO_WATCH = 0.1  # From this moon threat on, no rule of thumb makes it duck or flush.
THREAT_TO_ACT = 0.2  # From this threat on, it stops a moon whenever it safely can.

# The trick on the table.
OVERTAKE_CHANCE = 0.25  # The chance that someone takes a clean trick that they could duck.
HEART_DISCARD = 0.81  # The chance that a discard is a heart.
JACK_FALLS = 0.15  # The chance that the jack drops under a higher diamond.
FLUSH_BONUS = 0.72  # For leading a low spade to flush the queen out.
OWN_SPADES_LEAD_COST = 0.24  # For leading spades while holding the queen or a card above her.
HEART_LEAD_BONUS = 0.11
LEAD_COST = 0.069
NO_EXIT_SHARE = 0.61  # The share of the points still out that a leader with no exit takes.

# The cards kept for later.
SUIT_RETURNS = 0.57  # The chance that a suit is led once more.
LOW_CARDS_SPENT = 0.47  # How often the others follow with their low cards first.
LATER_TRICK_COST = 1.5
LATER_QUEEN_COST = 4.9
LATER_DISCARD_COST = 0.58
LATER_HEART_COST = 0.35
EXIT_WORTH = 0.19  # For each low card that can give the lead away.
DANGER_OVERLAP = 0.29  # A discount, since two bad cards cannot both take the same points.
VOID_RELIEF = 0.21  # The share of a hand's danger that one void lets it throw away.
VOID_FADE = 0.46  # What is left of that relief for each card still to be shed.

# Spades. The honours are the king and ace. Each guard multiplies a cost by its FADE.
HONOUR_VOID_RELIEF = 0.21
OUTLASTED_QUEEN_COST = 3.6  # If another seat has more spades than the queen has guards.
OUTLASTED_HONOUR_COST = 0.35
BARE_QUEEN_COST = 6.2
GUARDED_QUEEN_COST = 1.3
QUEEN_GUARD_FADE = 0.58
BARE_HONOUR_COST = 4.5
HONOUR_GUARD_FADE = 0.4
LOW_SPADE_WORTH = 0.14

# The jack of diamonds.
JACK_WORTH = 10.0
JACK_SURVIVAL = 0.52  # The chance of getting the jack past one higher diamond.
JACK_GUARD_FADE = 0.63
CATCHER_WORTH = 1.2  # For each higher diamond, which may catch the jack.
JACK_LAST_TRICK_WORTH = 0.33  # The top card of any suit may win the trick that the jack falls on.

# Passing.
PASSED_QUEEN_COST = 1.2
QUEEN_TO_THE_LEFT_COST = 0.38  # The seat on the left plays her after this seat.
PASSED_OPENING_SUIT_COST = 0.075  # A high card in that suit can go free on the first trick.
PASSED_CATCHER_COST = 0.72
PASSED_SPADE_COST = 1.1  # A low spade may be needed to guard what arrives.
PASSED_HONOUR_BONUS = 0.32
PASSED_HEART_COST = 0.076

# Somebody else's moon.
THREAT_PER_HEART = 0.1
THREAT_FOR_QUEEN = 0.15
THREAT_PER_BOLD_LEAD = 0.08  # For each trick with points that is won by the seat that led it.
EARLY_STOPPER_WORTH = 0.43
MOON_BREAK_WORTH = 6.9
HEART_STOPPER_WORTH = 0.28
SIDE_STOPPER_WORTH = 0.14
BARE_STOPPER_SHARE = 0.37

# The bot's own moon.
MOON_PASS_THRESHOLD = 0.2  # The least chance of a moon for which it passes low cards.
MOON_PLAY_THRESHOLD = 0.27  # The least chance for which it takes points on purpose.
MOON_BOLDNESS_PER_POINT = 0.074  # For each point that careful play would cost anyway.
MOON_COMMITMENT = 0.71  # How far the threshold for play falls as the points come in.
HIGH_CARD_KEPT = 0.53  # The chance that the others keep a high card through a round of its suit.
HIGH_HEART_KEPT = 0.47
LOST_HEART_RISK = 0.54
CLEAN_LOSS = 0.87  # The chance that nobody throws a point on a trick that it gives up.
LATE_LOSS_RISK = 0.41
LEAD_RETURNS = 0.5  # The chance of getting the lead back in time with no top card.
MOON_CAUTION = 0.63  # From 0, the others always duck, to 1, they overtake whenever they can.
SHOWING_HAND_COST = 0.47  # Hearts go last, since leading them gives the plan away.
