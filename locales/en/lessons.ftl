### The lessons (lesson-) and the guided game (guide-). A lesson's deal is fixed, so its messages name their own cards.
### After a lesson's title and -intro, each step has its task, what is said when it is -done, and the answer to a -wrong card.

## Lessons

lesson-not-here = Not in a lesson.
lesson-barred = { KEY("next-choice") } finds the cards that you may play.
lesson-teaching-keys = { KEY("choose") } starts the puzzles, and { KEY("this-item") } repeats this.

lesson-hand = Your hand
lesson-hand-intro = The aim of Hearts is to take as few points as you can. Cards come in four suits: clubs, diamonds, spades and hearts. Each suit goes up from 2 to 10, then jack, queen, king and ace. The cards that you hold are your hand. In any lesson, { KEY("hint") } repeats what to do, and { KEY("menu") } lets you skip it.
lesson-hand-down = Press { KEY("next-card") } to hear your next card.
lesson-hand-down-done = { KEY("previous-card") } goes back.
lesson-hand-suit = Press { KEY("next-suit") } to jump to the next suit.
lesson-hand-whole = Press { KEY("hand") } to hear your whole hand.
lesson-hand-find = Now move to the queen of spades.
lesson-hand-find-done = There she is. You will hear more of her.

lesson-follow = Tricks, and following suit
lesson-follow-intro = Each player in turn puts one card on the table, and those cards make a trick. The first card is the lead. Everyone must follow its suit if they can. Listen.
lesson-follow-table = Press { KEY("table") } to hear the table again.
lesson-follow-win = Clubs were led, so you must play a club. { KEY("next-choice") } moves among the cards that you may play. Find the king of clubs and press { KEY("play") }.
lesson-follow-win-wrong = The 5 is allowed, but it loses to the 9. This time, play the king.
lesson-follow-win-done = The highest card of the suit led takes the trick, and its player leads next.
lesson-follow-lead = Lead the 8 of diamonds.
lesson-follow-lead-wrong = You could lead that in a game. This time, lead the 8 of diamonds.
lesson-follow-discard = You have no diamonds left, so you may play any card.
lesson-follow-discard-done = That is a discard. A card of another suit never takes the trick.

lesson-points = Scoring
lesson-points-intro = Points are bad. Each heart in a trick that you take is 1 point, and the queen of spades is 13. When someone reaches 100, the game ends and the lowest score wins. You join a round near its end.
lesson-points-duck = This trick is full of hearts. Play one that does not take it.
lesson-points-duck-wrong = The king beats the 9, so you would take 4 points. Play the 7.
lesson-points-duck-done = Staying under the highest card is called ducking.
lesson-points-throw = You have no diamonds. Throw away your most dangerous card.
lesson-points-throw-wrong = A low club is harmless. Throw the king of hearts: it is a point, and it would win tricks.
lesson-points-ask = Press { KEY("points") } to hear who has taken points in this round.
lesson-points-ask-done = A round ends when the hands are empty. In a game, { KEY("scores") } gives the total scores.

lesson-pass = Passing
lesson-pass-intro = A round starts with 13 cards each. Before most rounds, everyone passes three cards to another player. High cards take tricks, so get rid of them.
lesson-pass-mark = Mark the ace of spades, and the king and ace of hearts, each with { KEY("mark") }. Then press { KEY("pass") }.
lesson-pass-mark-wrong = Keep that one. Your highest cards are the ace of spades, and the king and ace of hearts.
lesson-pass-mark-done = You get three cards too, and they are seldom kind ones.

lesson-opening = The first trick, and breaking hearts
lesson-opening-intro = Whoever holds the 2 of clubs leads it to the first trick. Nobody may throw points on that trick.
lesson-opening-throw = You have no clubs, but you may not play a heart or the queen of spades yet. Throw a low diamond or a low spade.
lesson-opening-throw-wrong = Keep the ace for the next trick. Throw a lower card.
lesson-opening-win = Take this trick with the ace of diamonds, so that you lead next.
lesson-opening-win-wrong = That loses to the 10. Play the ace.
lesson-opening-lead = You may not lead a heart until someone has discarded one. Lead a diamond.
lesson-opening-lead-wrong = A spade is allowed. This time, lead a diamond, and listen to { opponent-2 }.
lesson-opening-lead-done = { opponent-2 } had no diamonds and threw a heart. That broke hearts: now anyone may lead them.

lesson-avoid = Avoiding the queen
lesson-avoid-intro = The queen of spades costs as much as all the hearts together. Only the king and ace of spades beat her, so they can catch her: win the trick that she is played to.
lesson-avoid-duck = The queen has not been played, and two players come after you. Play a spade that cannot catch her.
lesson-avoid-duck-wrong = Someone would drop the queen under your king, and you would take 13 points. Play the 5.
lesson-avoid-throw = You have no diamonds. Throw the card that could still catch the queen.
lesson-avoid-throw-wrong = The club is not the danger. Throw the king of spades.
lesson-avoid-throw-done = Now the queen cannot fall under your king.

lesson-drop = Giving the queen away
lesson-drop-intro = When you hold the queen, play her on a trick that someone else must take: under the king or ace, or when you cannot follow suit.
lesson-drop-queen = Spades were led, and the ace is on the table. Which spade do you play?
lesson-drop-queen-wrong = That keeps the queen, and you might have to take her yourself. Play her under the ace.
lesson-drop-queen-done = That is 13 points for { opponent-2 }, and none for you.

lesson-moon = Shooting the moon
lesson-moon-intro = Points are bad, unless you take them all. That is shooting the moon: you score nothing, and everyone else scores 26. Here you have taken every point so far.
lesson-moon-ace = Only two cards are left in hearts: your ace, and one more. Lead the card that wins both.
lesson-moon-ace-wrong = Someone would beat that club, and the other heart could fall on it. Lead the ace of hearts.
lesson-moon-last = Every point is yours. Play your last card.

lesson-sun = The sun, and stopping a moon
lesson-sun-intro = Taking every trick is shooting the sun, which scores minus 26 while the others score 26. { opponent-2 } has taken every trick so far.
lesson-sun-stop = Spoil it: take this trick, points and all.
lesson-sun-stop-wrong = If you duck, { opponent-2 } keeps every point and you score 26. Play the king.
lesson-sun-stop-done = Those few points saved you 26. One heart is enough to stop a moon or a sun.

lesson-jack = The jack of diamonds
lesson-jack-intro = Some tables add one good card, the jack of diamonds: whoever takes it scores minus 10. You can turn it on under { menu-choose-rules }.
lesson-jack-take = The jack is on the table. Take it.
lesson-jack-take-wrong = The 3 loses, and { opponent-2 } would keep the jack. Play the queen of diamonds.

lesson-notation = Reading the braille display
lesson-notation-intro = In braille, a card is its rank and then its suit. The suits are c, clubs; d, diamonds; s, spades; and h, hearts. J is jack; Q, queen; K, king; and A, ace. A line starts with the card under your cursor.
lesson-notation-rank = Move to the card that is written K, c.
lesson-notation-rank-done = A question mark after it means that { KEY("play") } would play it.
lesson-notation-suit = Move to the card that is written 3, s.
lesson-notation-suit-done = The word "no" means that you may not play it. When you pass, a star shows a marked card.
lesson-notation-whole = Press { KEY("hand") } to read your whole hand.
lesson-notation-whole-done = Each suit's letter comes before its ranks. If room is short, the ranks have no spaces.
lesson-notation-table = Press { KEY("table") } to read the table.
lesson-notation-table-done = Each card follows its player's name or initial. If room is short, only the leader is named. A greater-than sign shows whose turn it is.
lesson-notation-win = Play the card that beats { opponent-2 }'s.
lesson-notation-win-wrong = The 5 loses to the 9. Play the king.
lesson-notation-win-done = A trick's result gives who took it, its points, and all its cards. If room is short, a plus sign stands for "takes".

## The guided game. An idea's sentence follows guide-card and guide-pass. $idea is an idea's name.

guide-opening = A short game. I will speak up when a choice matters, and less as you get them right. { KEY("hint") } finds my cards for you.
guide-closing = That was a guided game. In a new game I speak only when you press { KEY("hint") }.
guide-right = Good.
guide-undo = { KEY("undo") } takes it back.
guide-card = Play { $cards }.
guide-pass = Pass { $cards }.
guide-reminder = Remember: { $idea }.
guide-right-idea = Good: { $idea }.
guide-missed-card = Better was { $cards }.
guide-missed-pass = I would have passed { $cards }.
guide-bad-luck = Bad luck: you played well.
guide-no-better = You had no better card.
guide-review = A costly trick. After the round, { KEY("review") } reviews your play.
