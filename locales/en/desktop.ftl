### The window, a sighted guest, reporting a problem, and the installer.

## The window. Its ranks are those printed on this language's cards.

window-round = Round { $round }
window-card = Card
window-points = Points
window-score = Score
window-pass = Pass them to { $name }
window-rank-jack = J
window-rank-queen = Q
window-rank-king = K
window-rank-ace = A
window-rank-joker = Joker
flag-type-size = --type-size NAME: { $choices }.
option-type-size = Type size
option-type-size-small = small
option-type-size-medium = medium
option-type-size-large = large
option-type-size-larger = very large
option-type-size-huge = huge
command-scroll-up = Scroll the window up
command-scroll-down = Scroll the window down
scrolled = Scrolled.
nothing-to-scroll = No more that way.
clipboard-not-copied = The copy failed: another program is using the clipboard. Copy again.
clipboard-not-pasted = Another program is using the clipboard. Paste again.

## A sighted guest

menu-guest = Speech off or on, for a sighted guest
# In lower case, and with no accent.
guest-word = guest
type-guest-word = To turn speech off until F1 is pressed, type the word { guest-word } and press Enter. Escape cancels.
guest-word-too-long = At most { $most } characters fit here.
speech-stays-on = Speech stays on.
no-speech-to-mute = Copas is not speaking here.
speech-is-off = Speech is off. F1 turns it on.
speech-is-on = Speech is on.

## Reporting a problem

menu-report = Report a problem
# Part of a file's name.
report-file = copas-report
report-saved = Nothing was sent. Please attach this file to your message about the problem: { $file }
report-title = Report of a problem in Copas.
report-findings = Speech, braille, sound and window:
report-errors = Errors, without their messages, which could be private:
report-no-errors = None.
report-heard = The last 5 minutes, in seconds before this report. Where text could be private, only its kind is given, in square brackets:

## The installer

# The name of this language's file in NSIS.
installer-language = English
installer-manual = Copas manual
installer-running = Copas is open. Close it, and then try again.
installer-keeps = This removes Copas. Your games and settings are kept.
