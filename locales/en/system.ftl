### The command line, and what is said when something goes wrong.

## Help. $choices lists the values that a flag takes.

usage-play = Copas: the card game Hearts, played by ear. Run copas with any of these flags. The other commands are copas doctor, copas serve and copas bot.
usage-doctor = copas doctor: tests speech and sound, and says how to mend what is missing. Flags:
usage-bot = copas bot: a computer player that answers one JSON request a line. Flags:
flag-new = --new: skip the menu and deal.
flag-players = --players N: { $choices }.
flag-level = --level NAME: how well the computer plays: { $choices }.
flag-limit = --limit N: the score that ends the game.
flag-deck = --deck NAME: for 6 players, { $choices }.
flag-jack-of-diamonds = --jack-of-diamonds: whoever takes that jack scores minus 10.
flag-queen-breaks-hearts = --queen-breaks-hearts: { option-queen-breaks-hearts-hint }
flag-points-on-first-trick = --points-on-first-trick: points may be thrown on the first trick.
flag-no-passing = --no-passing: { option-no-passing-hint }
flag-moon-subtracts = --moon-subtracts: { option-moon-subtracts-hint }
flag-no-sun = --no-sun: { option-no-sun-hint }
flag-play-off-ties = --play-off-ties: { option-play-off-ties-hint }
flag-lowest-club-opens = --lowest-club-opens: { option-lowest-club-opens-hint }
flag-seed = --seed N: the same number gives the same deals and choices again.
flag-lang = --lang TAG: the language: { $choices }.
flag-pace = --pace NAME: { $choices }.
flag-verbosity = --verbosity NAME: { $choices }.
flag-output = --output NAME: what speaks: { $choices }.
flag-rate = --rate N: makes the system voice slower or faster, from -10 to 10.
flag-volume = --volume N: the volume of the sounds, from 0 to 100.
flag-name = --name NAME: your name, for the scores.
flag-hand-order = --hand-order NAME: { $choices }.
flag-window-size = --window-size NAME: { $choices }.
flag-colours = --colours NAME: { $choices }.
flag-mono = --mono: { option-mono-hint }
flag-moon-warning = --moon-warning: says when another player is on course for the moon.
flag-queen-warning = --queen-warning: asks again before a card that would needlessly take the queen.
flag-terminal = --terminal: play in the terminal, with no window.
flag-transcript = --transcript FILE: add all that is said, brailled and played to this file.
flag-version = --version: print the version.
flag-help = --help: print this list.

## Bad input

flag-unknown = Copas does not know "{ $flag }". Run copas --help for the list of flags.
flag-needs-value = { $flag } needs a value after it.
flag-takes-no-value = { $flag } takes no value.
flag-bad-choice = { $flag } must be { $choices }, not "{ $value }".
flag-bad-number = { $flag } must be a whole number from { $least } to { $most }, not "{ $value }".
flag-bad-name = { $flag }: { $problem }
flag-bad-seed = { $flag } must be a whole number of up to 40 digits, not "{ $value }".
flag-deck-needs-six = --deck { $deck } is for 6 players, not { $players }. Add --players 6.
transcript-unwritable = Cannot write the transcript "{ $file }": { $cause }.
transcript-stopped = The transcript has stopped: { $cause }. The game goes on.
bot-bad-line = Request { $line } is not a JSON object of at most { $most } bytes.
bot-bad-field = In request { $line }, "{ $field }" is missing or does not fit the rest.

cause-no-folder = its folder does not exist
cause-is-folder = it is a folder
cause-not-allowed = writing there is not allowed
cause-disk-full = the disk is full
cause-bad-name = that name cannot be used
cause-unknown = the system refused
cause-no-display = there is no graphical display
cause-no-graphics = the graphics driver, OpenGL, is missing or too old

## Missing parts

no-window = No window can open, because { $cause }. Copas plays in the terminal instead.
no-audio-device = No audio device was found, so there are no sounds until you connect one.
audio-lost = The audio device has stopped working. Sounds will come back when there is one.
no-audio-library = There are no sounds. To get them, install the packages libopenal1 and libgl1.
no-voice-screen-reader = No screen reader or system voice answers, so announcements are printed. Start your screen reader; NVDA is free, at nvaccess.org.
no-voice-speechd-missing = There is no voice, because speech-dispatcher is not installed, so announcements are printed. Install the packages speech-dispatcher and speech-dispatcher-espeak-ng.
no-voice-speechd-empty = speech-dispatcher has no voice, so announcements are printed. Install the package speech-dispatcher-espeak-ng.
no-voice-speechd-silent = There is no voice, because speech-dispatcher does not answer, so announcements are printed. Start it with speech-dispatcher --spawn, and test it with spd-say hello.
python-32-bit = This Python is 32-bit, so parts of Copas may fail to load. { python-remedy }
python-arm = This Python is for Arm, so NVDA's library cannot load. { python-remedy }
python-remedy = Install Python for x64, or use Copas.exe.
no-voice-broken = The voice has failed, so announcements are printed.
output-missing = Cannot reach { $wanted }, so Copas is using { $used }.
voiceover-needs-consent = macOS is asking whether your terminal may control VoiceOver. Allow that. Until then, Copas uses the system voice.
voiceover-refused = macOS does not let Copas speak through VoiceOver. In System Settings, open Privacy and Security, then Automation, and turn on VoiceOver under your terminal.
voiceover-no-applescript = VoiceOver is not taking Copas's words. In VoiceOver Utility, under General, allow VoiceOver to be controlled with AppleScript. Then start Copas again.
no-braille-output = Nothing can show braille, so Copas is using { $used }. { checkup-no-braille-remedy }
unexpected-error = Something went wrong in Copas, but you can go on. { $where }
fatal-error = Something went wrong, and Copas has to close. { $where }
error-logged = The details are in { $file }
error-not-logged = The details could not be saved.

## The test of speech and sound

checkup-left = Sound on the left.
checkup-right = Sound on the right.
checkup-voice = Speech goes to { $voice }.
checkup-voice-language = It has no English voice. Add one in your system's speech settings.
checkup-braille = Braille goes to the same screen reader, if it has a display.
checkup-no-braille = There is no braille. { checkup-no-braille-remedy }
checkup-no-braille-remedy = For braille, start NVDA, JAWS, VoiceOver or Orca 49 or later, or run Copas in a terminal with the flag --terminal.
checkup-printed = Announcements are printed, for your screen reader to speak and braille.
checkup-audio = Sounds play through { $driver }. If left and right were swapped, turn your headphones round.
checkup-volume-off = The sound volume is at 0. { KEY("louder") } raises it.
checkup-window = The window takes keys and shows text.
checkup-blank-window = The window takes keys, but stays blank. For its text, install a graphics driver with OpenGL 3.3.
checkup-terminal = Copas is in the terminal, with no window.
