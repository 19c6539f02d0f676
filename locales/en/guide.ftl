### The guided game. A moment is explained, then only named, and a miss is remarked on.

menu-lesson-done = { $title }, done
guide-opening = A short game. I will speak up when a choice matters, and less as you get them right.
guide-closing = That was a guided game. In a new game I speak only when you press { KEY("hint") }.
guide-closing-braille = In a new game, { KEY("hint") } gives hints.
guide-right = Good.
guide-undo = { KEY("undo") } takes it back.
guide-pass = High cards take tricks, so pass them: first the queen, king and ace of spades, then high hearts. { KEY("highest-spades") } finds your highest spade, and { KEY("highest-hearts") } your highest heart.
guide-pass-braille = { guide-pass-short } { KEY("highest-spades") }, { KEY("highest-hearts") }: top spade, heart.
guide-pass-short = Pass your high cards.
guide-pass-missed = You kept high cards, which may take tricks with points.
guide-pass-missed-braille = You kept high cards.
guide-stop-moon = One player has every point so far, and may shoot the moon. Play high, and try to take this trick.
guide-stop-moon-braille = { guide-stop-moon-short }
guide-stop-moon-short = Stop the moon: take it.
guide-stop-moon-missed = That leaves the moon open, and it would cost you 26.
guide-stop-moon-missed-braille = The moon is still open.
guide-drop-queen = Someone else must take this trick, so play the queen of spades now. { KEY("duck") } finds her.
guide-drop-queen-braille = { guide-drop-queen-short } { KEY("duck") } finds one.
guide-drop-queen-short = The queen of spades can go now.
guide-drop-queen-missed = You could have given the queen of spades away there.
guide-drop-queen-missed-braille = The queen could have gone.
guide-avoid-queen = The queen of spades is still out, and could fall under your high spade. Play a lower one.
guide-avoid-queen-braille = { guide-avoid-queen-short }
guide-avoid-queen-short = Mind the queen: play low.
guide-avoid-queen-missed = The queen could fall under that spade.
guide-avoid-queen-missed-braille = That risks the queen.
guide-duck = This trick has points, so stay under its best card. { KEY("duck") } finds your highest card that does.
guide-duck-braille = { guide-duck-short } { KEY("duck") } finds one.
guide-duck-short = Points: stay under.
guide-duck-missed = A lower card would have left those points to someone else.
guide-duck-missed-braille = A lower card was safe.
guide-discard = You cannot follow suit, so you cannot take this trick. Throw a high card: { KEY("duck") } finds your highest.
guide-discard-braille = { guide-discard-short } { KEY("duck") } finds one.
guide-discard-short = Throw a high card.
guide-discard-missed = That was a free chance to be rid of a high card.
guide-discard-missed-braille = A high card could have gone.

## The file of what has been learned

progress-damaged = The record of your lessons was damaged, and was set aside as { $file }.
progress-newer = The record of your lessons is from a newer Copas, so it is left as it is.
