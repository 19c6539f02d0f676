### Keeping in step with the voice and the braille display.

option-whole-tricks = Step by whole tricks
option-whole-tricks-hint = At step pace, one step goes on to your turn or to the end of the trick.
flag-whole-tricks = --whole-tricks: { option-whole-tricks-hint }
option-braille-cells = Width of the braille display
option-braille-cells-value = { $number } cells
flag-braille-cells = --braille-cells N: the width of the braille display, from 14 to 80.
option-no-typing-echo = Silent typing
option-no-typing-echo-hint = Copas does not speak what you type, for a screen reader that already does.
flag-no-typing-echo = --no-typing-echo: { option-no-typing-echo-hint }

option-voice-speed = Speed of your voice
option-voice-speed-value = { $count ->
    [0] not set
   *[other] { $number } words a minute
}
flag-voice-speed = --voice-speed N: words a minute, from 60 to 1000, for a screen reader that does not tell when it has finished. 0 leaves it unset.
voice-match-hint = { KEY("choose") } measures it by ear.
voice-match = { KEY("choose") } starts a sample. Press it again as the last word, "now", ends.
voice-sample = Anna leads the 7 of clubs, Bruce takes the trick with the king, and you press the key now.
voice-match-early = Too soon. { voice-match }
voice-match-late = Too late. { voice-match }
voice-match-offer = Copas cannot tell when your screen reader stops speaking. To keep in step, it can measure its voice in ten seconds. { voice-match } { KEY("back") } skips this.
voice-match-short = Voice match: { KEY("choose") } starts, { KEY("back") } skips.
voice-match-offer-braille = { voice-match-short }
voice-match-skipped = Skipped. It is in { menu-settings }, under { settings-speech }.
voice-matched = { option-voice-speed }: { option-voice-speed-value }.
checkup-nvda-braille = In NVDA's braille settings, "Show messages" and "Report live regions" must be on.

no-command = No command.
# Follows a line when Space has more to show.
braille-more = --
step-does-not-mark = No more. { KEY("pass") } marks.
step-does-not-choose = No more. { KEY("choose") } chooses.
# Stands for the notices that would make a braille message too long.
braille-notices = { $count ->
    [1] 1 notice
   *[other] { $count } notices
}: { KEY("history-back") }
welcome-braille = Welcome. { KEY("choose") } plays; lessons are next; { KEY("help") } help
welcome-to-table-braille = Welcome. { KEY("next-choice") } finds, { KEY("play") } picks; { KEY("help") } help
