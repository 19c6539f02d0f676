### The ideas that the coach teaches. Each has a name, an explanation, half a minute of teaching, and sentences about a hand.
### A sentence follows the advised card, and a colon or "because". So it starts in lower case, with a fact.
### With its values filled in, it has at most 16 words, or 12 if it is about a pass.
### Every sentence may use these values, where its form in copas/coach/ideas/ fills them:
### $card is the first card, with its article.
### $first and $last are the first and last cards without their suit, as in "the king". $held is the number of cards.
### $suit is a suit's name, $name is another player's, and $count is a number.

## Ducking

idea-duck = Ducking
idea-duck-explanation = A card under the one that is winning cannot take the trick. Duck when the trick has points, or may still get some.
idea-duck-teaching = Only the player who takes a trick gets its points. To duck is to follow suit with a card under the one that is winning. Say the 10 of diamonds is led, and someone discards a heart. You hold the king and the 8 of diamonds. Play the 8: whatever happens next, the trick is someone else's. Before you play, always ask: does this trick have points, or could it still get some?
idea-duck-points =
    this trick holds { $count ->
        [1] a point
       *[other] { $count } points
    }. Duck under { $first }.
idea-duck-queen = the queen of spades could still fall on this trick. Duck it.
idea-duck-risk = someone could still discard points on this trick. Duck under { $first }.
idea-duck-low = you cannot duck, but someone may still have to beat a low card.
idea-duck-aim = you have { $count } low cards. Use them to duck.

## Shedding high cards

idea-shed-high = Shedding high cards
idea-shed-high-explanation = High cards win the late tricks, which are full of points. First shed those that have few low cards under them.
idea-shed-high-teaching = When you pass, or cannot follow suit, you get rid of a card for free. Choose the most dangerous, which is not always the highest. Say you hold the ace, 4, 3 and 2 of hearts, and the king and jack of clubs. The ace can wait, since you have three low cards to play before it. But in clubs, either of your cards is likely to take the trick. Discard the king.
idea-shed-high-discard = it could win you a trick later. Shed it now, for free.
idea-shed-high-heart = high hearts win tricks that are full of points. Shed this one while you can.
idea-shed-high-forced = this trick is probably yours anyway. Spend a high card on it.
idea-shed-high-under = it is as high as you can go under { $last }. Shed it without winning.
idea-shed-high-cheap = the queen of spades cannot fall here. Spend a high card while it costs little.
idea-shed-high-now = it is likely to win a trick sooner or later. That costs less now.
idea-shed-high-top = it is high enough to win a trick in { $suit }. Shed it now.
idea-shed-high-bare =
    { $count ->
        [1] one lower card is
       *[other] { $count } lower cards are
    } still out in { $suit }. Even this could win a trick.
idea-shed-high-pass =
    { $card } has { $count ->
        [0] no low card
       *[other] only one low card
    } to protect it.
idea-shed-high-pass-heart =
    with { $count ->
        [0] no
       *[other] few
    } low hearts, { $card } could take points.
idea-shed-high-pass-middle =
    with { $count ->
        [0] no
       *[other] so few
    } low { $suit }, even { $first } can win a trick.
idea-shed-high-danger =
    your danger is { $card }, with { $count ->
        [0] no low hearts
       *[other] few low hearts
    }.

## Dropping the queen

idea-drop-queen = Dropping the queen
idea-drop-queen-explanation = The queen of spades is worth 13 points. Drop her when the trick is someone else's: as a discard, or under the king or ace of spades.
idea-drop-queen-teaching = The queen of spades costs as much as all the hearts together. There are two safe moments to drop her: when you cannot follow suit, and when the king or ace of spades is already winning the trick. Say spades are led, and someone plays the king. You hold the queen and the 5. Play the queen, not the 5. It may be your only chance, and if you wait too long, you take her yourself.
idea-drop-queen-discard = you cannot follow suit. Drop her, and her 13 points are someone else's.
idea-drop-queen-follow = { $first } is already on the table. Drop her safely under it.
idea-drop-queen-force =
    { $held ->
        [1] { $first } is
       *[other] the king and ace are
    } still out, and someone will probably have to take her.
idea-drop-queen-aim =
    { $count ->
        [0] next time { $suit } are led, drop
       *[other] run out of { $suit }, and then drop
    } the queen of spades.

## Staying under the queen

idea-under-queen = Staying under the queen
idea-under-queen-explanation = While the queen of spades can still fall on a trick, keep the king and ace of spades off it. No other spade can beat her.
idea-under-queen-teaching = Only two spades beat the queen: the king and the ace. Whoever holds her is waiting for one of them to appear. Say the 4 of spades is led, the queen is still out, and two people play after you. You hold the ace and the 9. Play the 9. If the queen falls, she takes the trick herself. If you play the ace, her 13 points may be yours.
idea-under-queen-follow =
    the queen could still fall on this trick, and { $held ->
        [1] { $first }
       *[other] your king or ace
    } would catch her.
idea-under-queen-lead =
    leading { $held ->
        [1] { $card }
       *[other] the king or ace of spades
    } could catch the queen.
idea-under-queen-safe = no spade of yours can catch the queen. Discard from another suit.

## Clean tricks

idea-clean-trick = Clean tricks
idea-clean-trick-explanation = A trick with no points costs nothing. Use it to spend a high card that would take points later.
idea-clean-trick-teaching = Taking a trick does no harm: taking points does. A clean trick, with no points, is the time to spend a high card. The round's first trick is usually clean, and so is the first in each suit. Say you play last, and there are only diamonds on the table. You hold the ace and the 3. Play the ace for free, and keep the 3 for when there is danger. Just check that you have a good card to lead next.
idea-clean-trick-first = points are not allowed on the first trick. Play high, for free.
idea-clean-trick-last = you play last, and the trick is clean. Play high, for free.
idea-clean-trick-early = the others hold { $count } cards in { $suit }, so the trick should stay clean. Play high.
idea-clean-trick-lead = everyone should still have { $suit }. Spend a high one before the discards begin.
idea-clean-trick-pass = { $card } can go on the first trick, for free.
idea-clean-trick-aim = play { $card } early, while everyone still follows suit.

## Making a void

idea-void = Making a void
idea-void-explanation = A void is a suit in which you have no cards. Whenever it is led, you may discard, so empty a short suit early.
idea-void-teaching = A void is a suit in which you have no cards. When it is led, you play what you like, and cannot take the trick. So it pays to make a void early. Say that at the pass you have only two diamonds, the jack and the 8. Pass both. Unless you receive more, every diamond lead is now a gift: you discard the queen of spades, or a high heart. Just don't do it with low spades, which protect you.
idea-void-last = it is the last of your { $suit }. A void lets you discard.
idea-void-queen = it leaves you without { $suit }. Later, you can drop the queen of spades on them.
idea-void-short = it leaves you one card in { $suit }. After that one, you can discard.
idea-void-pass = you are left with no { $suit }. A void lets you discard.
idea-void-pass-short = you become short in { $suit }, and can soon discard.
idea-void-aim =
    { $count ->
        [0] next time { $suit } are led, discard
       *[other] run out of { $suit }, and then discard
    } { $card }.

## Shedding a queen catcher

idea-shed-catcher = Shedding a queen catcher
idea-shed-catcher-explanation = The king and ace of spades catch the queen. While she is out, shed them at the first safe chance.
idea-shed-catcher-teaching = The king and ace of spades score nothing, but they are the cards that catch the queen. Once your low spades run out, you will have to play them. So shed them first: in the pass, as a discard, or when you play last to a trick without the queen. Say the 3, 8 and jack of spades are on the table, and you are last, with the king and the 4. Play the king. The queen can no longer fall on this trick.
idea-shed-catcher-discard = it could catch the queen, who is still out. Shed it now.
idea-shed-catcher-follow = it cannot catch the queen on this trick. Shed it while that is safe.
idea-shed-catcher-early =
    with { $count ->
        [0] no guards
        [1] only one guard
       *[other] only { $count } guards
    }, it is safer to play now than later.
idea-shed-catcher-pass =
    { $card }, with { $count ->
        [0] no guards
        [1] one guard
       *[other] { $count } guards
    }, could catch the queen.
idea-shed-catcher-danger =
    your danger is { $card }, with { $count ->
        [0] no guards
        [1] only one guard
       *[other] only { $count } guards
    }.

## Flushing the queen

idea-flush-queen = Flushing the queen
idea-flush-queen-explanation = A low spade can never catch the queen. Keep leading spades until whoever holds her has to play her.
idea-flush-queen-teaching = While the queen of spades is out, she can be discarded on any trick that you take. If your spades are all under her, go after her. Say you hold the jack, 7 and 3 of spades. Lead spades whenever you can. None of the three can catch the queen, and each lead strips a guard from whoever holds her. When the guards run out, the queen falls, and her 13 points are not yours.
idea-flush-queen-lead =
    { $count ->
        [1] your only spade is under the queen. Lead it
       *[other] your spades are all under the queen. Lead them
    } to flush her out.
idea-flush-queen-guarded = { $first } has { $count } guards. You can afford low spade leads, to flush the queen.
idea-flush-queen-aim = your spades are all low. Lead them to flush the queen.

## Guards

idea-guards = Guards
idea-guards-explanation = Guards are the spades under the queen. Each one meets one spade lead, so that you need not play the queen, king or ace.
idea-guards-teaching = The spades under the queen are your guards: each one meets one spade lead. Say you hold the queen and the 5. That is a single guard. On the second lead you have to play the queen, and you will usually take her yourself. With four guards, the others tend to run out of spades before you do. So count your guards. With few, pass the queen, king and ace. And don't waste guards: you may be passed the queen.
idea-guards-keep =
    low spades are better saved: { $card } needs { $count ->
        [1] your one guard
       *[other] your { $count } guards
    }.
idea-guards-high = you hold the queen, so it cannot catch her. That saves you a guard.
idea-guards-pass-queen =
    the queen of spades has { $count ->
        [0] no guards
        [1] only one guard
       *[other] only { $count } guards
    }. Keeping her is risky.
idea-guards-pass-keep-queen = with { $count } guards, the queen of spades is safe to keep.
idea-guards-pass-keep-guards = with { $count } guards, { $card } is safe to keep.
idea-guards-pass-keep-spades =
    { $count ->
        [1] your one low spade is a guard against the queen. Keep it
       *[other] your low spades are guards against the queen. Keep them
    }.
idea-guards-danger =
    your danger is the queen of spades, with { $count ->
        [0] no guards
        [1] only one guard
       *[other] only { $count } guards
    }.

## Saving low cards

idea-keep-low = Saving low cards
idea-keep-low-explanation = Low cards save you late in the round. Play the highest card that is safe, and keep the lower ones.
idea-keep-low-teaching = To lose a trick, you only need to be just under. Say the jack of clubs is winning, and you hold the 10 and the 2. Both lose this trick, so play the 10. Later, when the 5 of clubs is led and someone discards the queen of spades, the 2 saves you. The 10 would have taken 13 points. A low card works only once: don't spend it where a higher one will do.
idea-keep-low-duck = it is low enough to lose this trick. Save { $last } for later.
idea-keep-low-keep = { $card } is better saved, to duck with later.
idea-keep-low-pass = you will want { $card } to duck with.
idea-keep-low-pass-covered = { $count } low cards protect { $card }, so it can stay.

## Losing the lead

idea-lose-lead = Losing the lead
idea-lose-lead-explanation = Whoever takes a trick leads the next, and can be stuck taking one after another. Lead a card that someone must beat.
idea-lose-lead-teaching = Leading is dangerous, because everyone plays after you, and anyone who is out of the suit can discard points. So lose the lead: choose a card that someone must beat. Say you hold the 4 of clubs and the 9 of diamonds. The 2 and 3 of clubs have been played, and the others still have clubs. Lead the 4: any club beats it. If you led the 9, everyone might duck.
idea-lose-lead-sure = anyone who has { $suit } must beat it. Lose the lead.
idea-lose-lead-low =
    { $count ->
        [1] one higher card is
       *[other] { $count } higher cards are
    } still out in { $suit }. Try to lose the lead.
idea-lose-lead-stay-out = you have no safe card to lead next. Let this trick go.
idea-lose-lead-follow = { $first } is more likely to take this trick. Let someone else lead next.
idea-lose-lead-high = { $card } is more likely to win, and leave you stuck with the lead.

## Hiding the queen

idea-hide-queen = Hiding the queen
idea-hide-queen-explanation = When you hold the queen of spades, avoid leading spades, and never play her where she can win. Wait for your chance to drop her.
idea-hide-queen-teaching = When you hold the queen of spades, it is the others who want spades led. Don't do their work for them. Say you hold the queen, 8 and 4 of spades, and a single diamond. Leading the 4 looks safe, but it spends one of your two guards. Lead the diamond. That gives you a void, and on the next diamond trick you drop the queen on someone else.
idea-hide-queen-lead = leading spades would expose your queen. Keep her hidden, and lead another suit.
idea-hide-queen-follow = your queen of spades could well win this trick herself. Keep her hidden.
idea-hide-queen-keep = with { $count } guards, the queen of spades can wait. Shed another card first.

## Exit cards

idea-exit-card = Exit cards
idea-exit-card-explanation = An exit card is a low card that you can lead to lose a trick. With none, you may be stuck taking all the last tricks.
idea-exit-card-teaching = The worst way to end a round is to have the lead and nothing but winners: everyone discards points on you. An exit card prevents that. It is a low card, in a suit that the others still hold. Say you have the ace of clubs and the 2 of diamonds, early in the round. Lead the ace first, while everyone has clubs, and then exit with the 2. The other way round, the ace takes a trick later, and you have no way out.
idea-exit-card-keep = { $card } is better kept as your exit card, to lose the lead.
idea-exit-card-danger = your danger is { $suit }: { $count } cards, and no exit card.

## Counting a suit

idea-count-suit = Counting a suit
idea-count-suit-explanation = Count how many cards of each suit are still out. When few are left, someone will discard, and the trick will carry points.
idea-count-suit-teaching = A full suit has 13 cards. Take away those played and your own, and you know how many the others hold. Say that at a table of four, clubs have been led twice, and everyone followed. That is eight cards. You still hold three, so only two are out, among three people. Someone will discard, and taking that trick may cost you dearly. Notice too who has failed to follow a suit: they are out of it for the rest of the round.
idea-count-suit-gone = nobody else has { $suit }. If you win in that suit, everyone discards on you.
idea-count-suit-void = { $name } is out of { $suit }, and can discard points. Avoid winning in that suit.
idea-count-suit-few =
    the others have only { $count ->
        [1] one card
       *[other] { $count } cards
    } in { $suit }. Winning there invites their discards.
idea-count-suit-hearts =
    leading { $card } could cost points, with { $count ->
        [1] one lower heart
       *[other] { $count } lower hearts
    } still out.
idea-count-suit-dead = nobody else has { $suit } to lead at you. Discard from another suit.

## Stopping a moon

idea-stop-moon = Stopping a moon
idea-stop-moon-explanation = One point in other hands ends a moon. When a player has every point, take a heart yourself, or give one to someone else.
idea-stop-moon-teaching = Be suspicious when someone leads high cards and takes points without fear. If they take them all, the moon costs you 26. But a single point in other hands stops it. Say Bruce has every point so far, and leads the jack of hearts. You hold the king and the 3. Normally you would duck. This time, play the king: four points are far better than 26.
idea-stop-moon-take = { $name } has every point so far. Try to take this trick, and stop the moon.
idea-stop-moon-lead = { $name } has every point so far. Nobody can beat this heart, so it stops the moon.
idea-stop-moon-give = { $name } has every point so far. Give one to someone else, and stop the moon.
idea-stop-moon-heart = { $name } has every point so far, and must win this heart or lose the moon.
idea-stop-moon-first = these are the round's first points. Take them, and nobody else can shoot the moon.
idea-stop-moon-hold = { $name } has every point, and is winning this trick. Don't feed the moon.
idea-stop-moon-aim = see that two different players take a heart.

## Keeping a stopper

idea-stopper = Keeping a stopper
idea-stopper-explanation = A stopper is a high card that can win a trick with points in it. Keep it for as long as someone may shoot the moon.
idea-stopper-teaching = A player who goes for the moon counts on the others throwing their high cards away. A stopper is the high card that you keep, to take a point at the right moment. Say Bruce has every point, and leads clubs, which you lack. You hold the king and the 4 of hearts. Discard from another suit, and keep both. When the ace of hearts comes, play the 4. Then your king takes a trick, and the moon is gone.
idea-stopper-keep = { $name } has every point so far. Keep { $card } to stop the moon.
idea-stopper-guard = { $name } has every point. Keep your low { $suit }, so { $first } can stop the moon.
idea-stopper-early = someone could still go for the moon. Keep { $card } as a stopper.
idea-stopper-pass = { $card } stays, as a stopper against the moon.
idea-stopper-danger = your danger is someone's moon: you have no stopper in hearts.
idea-stopper-aim = keep { $card } until nobody can shoot the moon.

## Shooting the moon

idea-shoot = Shooting the moon
idea-shoot-explanation = Go for the moon with cards that nobody can beat, above all in hearts, and only while nobody else has a point.
idea-shoot-teaching = Sometimes a hand is too high to avoid points. Then try to take them all. Count the cards that could lose a trick, above all in hearts: one low heart usually spoils a moon. Say you hold the ace, king and queen of hearts, high spades, and the 3 of clubs. Play the 3 early, while tricks have no points. Then lead the cards that nobody can beat. If someone else takes a point, give up at once.
idea-shoot-lead = nobody can beat it, and every point can still be yours. Go for the moon.
idea-shoot-take = every point can still be yours. Play to win this trick, and go for the moon.
idea-shoot-keep = a moon needs your winners. Spend a card that you can spare.
idea-shoot-high = it will probably win this trick, and you can try for the moon.
idea-shoot-points = your moon is over if anyone else takes a point. Give none away.
idea-shoot-clear = it could spoil your moon later. Lose it now, while the trick should stay clean.
idea-shoot-heart = a moon needs this heart to win. Lead it while the others may still duck.
idea-shoot-pass = a moon is possible, and { $card } could spoil it.
idea-shoot-aim = you have { $count } high cards. Aim for the moon.

## Aiming at the leader

idea-aim-at-leader = Aiming at the leader
idea-aim-at-leader-explanation = Only the lowest score wins. When you can choose, give points to the player whom you have to beat.
idea-aim-at-leader-teaching = To win, a low score is not enough: it must be the lowest. So it matters who takes the points that you give. Say you have 40, Anna has 32, and Bruce has 70. The queen of spades on Bruce changes nothing. On Anna, it puts you in first place. If the queen has guards to spare, wait for a trick of Anna's to drop her. If she has few, drop her on whoever you can.
idea-aim-at-leader-give = { $name } is in first place, and is winning this trick. Add points to it.
idea-aim-at-leader-hold = { $name } is in first place. Save the queen of spades for a trick of theirs.
idea-aim-at-leader-pass = { $name } is in first place, and gets your queen of spades.

## Ending the game

idea-end-game = Ending the game
idea-end-game-explanation = The game ends when someone reaches the limit. If you are in first place, give points to whoever is nearest to it.
idea-end-game-teaching = Whoever is in first place wants the game over, since every extra round is a chance for the others. Say the limit is 100. You have 50, Anna has 60, and Bruce has 90. Bruce is taking the trick, and you can discard the queen of spades. Don't save her for Anna. With her, Bruce passes the limit, and the game ends this round. Then you only have to avoid points to the end.
idea-end-game-give = you are ahead, and this trick can take { $name } to the limit. End the game.
idea-end-game-duck = you are ahead, and this trick can take { $name } to the limit. Let it go.

## Prolonging the game

idea-prolong-game = Prolonging the game
idea-prolong-game-explanation = If the game ends while you are behind, you lose. Spare whoever is near the limit, even if it costs you a few points.
idea-prolong-game-teaching = When you are behind, you need more rounds. Say the limit is 100. Anna has 40, you have 60, and Bruce has 90. Bruce is taking the trick, and you can discard the queen of spades. It looks perfect, but Bruce would pass the limit, and Anna would win. Hold the queen, and discard something else. It can even pay to take a few points in his place: while the game goes on, you can still win.
idea-prolong-game-spare = { $card } could take { $name } to the limit, with you behind. Prolong the game.
idea-prolong-game-take = this trick would take { $name } to the limit, with you behind. Take it yourself.

## The jack of diamonds

idea-jack = The jack of diamonds
idea-jack-explanation = With this house rule, the jack of diamonds counts minus 10. Keep high diamonds to catch it, and play it only when it will win.
idea-jack-teaching = With the house rule of the jack of diamonds, whoever takes it scores minus 10. Holding it is not enough: you must win the trick in which it falls. So high diamonds become good cards. Say you hold the jack, 6 and 3 of diamonds. Play the low ones while the queen, king and ace fall. After that, the jack wins by itself. And if someone else holds it, keep your ace to catch it.
idea-jack-take = the jack of diamonds is on the table, worth minus 10. Try to take it.
idea-jack-cash = it wins this trick, and gives you minus 10.
idea-jack-hold = the jack of diamonds pays only if it wins the trick. Wait for its moment.
idea-jack-catcher = the jack of diamonds is still out. Keep { $first } to catch it.
idea-jack-guard = the jack of diamonds can still be beaten. Save the diamonds that protect it.
idea-jack-win = the jack of diamonds should fall on a late trick. This one is worth winning.
idea-jack-save = the jack of diamonds is yet to fall. Keep { $card } to win it.
idea-jack-pass = { $card } can catch the jack, worth minus 10.
idea-jack-pass-keep = the jack of diamonds is worth minus 10. Keep it.
idea-jack-aim = keep { $card } to catch the jack.
