### The computer around the game: errors, files, missing voices and devices, the server, and the installer.

## Errors

unexpected-error = Something went wrong in Copas, but you can go on. { $where }
fatal-error = Something went wrong, and Copas has to close. { $where }
error-logged = The details are in { $file }
error-not-logged = The details could not be saved.
as-worded = { $text }
clipboard-not-copied = The copy failed: another program is using the clipboard. Copy again.
clipboard-not-pasted = Another program is using the clipboard. Paste again.

## Causes. Each is the $cause in another message.

cause-no-folder = its folder does not exist
cause-is-folder = it is a folder
cause-not-allowed = writing there is not allowed
cause-disk-full = the disk is full
cause-bad-name = that name cannot be used
cause-unknown = the system refused
cause-no-display = there is no graphical display
cause-no-graphics = the graphics driver, OpenGL, is missing or too old
cause-too-large = the file would be too large
cause-encoding = the file is not in UTF-8
cause-port-in-use = another program is using the port
cause-port-barred = the system does not allow that port
cause-not-this-computer = this computer has no such address

## Files that cannot be saved or read

cannot-save = Copas cannot save: { $cause }. You can play on, and it will keep trying.
file-encoding = The file { $file } is in a text encoding that Copas does not read, and has been left alone. Save it as UTF-8.
file-unreadable = The file { $file } cannot be read, and has been left alone.
game-damaged = A saved game was damaged, and has been set aside as { $file }. Its last good copy is used, if there is one.
game-newer = A saved game comes from a newer Copas, and has been left alone. Update Copas to open it.
progress-damaged = The record of your lessons was damaged, and was set aside as { $file }.
progress-newer = The record of your lessons is from a newer Copas, so it is left as it is.
record-damaged = A record of your play was damaged, and has been set aside as { $file }. Its last good copy is used, if there is one.
record-newer = A record of your play is from a newer Copas, so it is left as it is.
daily-newer = The record of your daily deals is from a newer Copas, so it is left as it is. Update Copas to keep your streak.
rating-newer = Your rating is from a newer Copas, so it is left as it is.
puzzles-newer = Your puzzles are from a newer Copas, so they are left as they are.
table-damaged = A table's file was damaged, and has been set aside as { $file }.
seat-damaged = The file of a recent table was damaged, and has been set aside as { $file }.
seat-newer = The file of a recent table comes from a newer Copas, and has been left alone.
transcript-unwritable = Cannot write the transcript "{ $file }": { $cause }.
transcript-stopped = The transcript has stopped: { $cause }. The game goes on.

## The player's own sound files

own-sounds-unreadable = Not used from your sounds folder: { $files }. Copas cannot read that. Save it again as a WAV file.
own-sounds-too-long = Not used from your sounds folder: { $files }. A sound may last up to { $seconds } seconds.
own-sounds-too-large = Not used from your sounds folder: { $files }. A file may have up to { $megabytes } megabytes.
own-sounds-too-many = Not used from your sounds folder: { $files }. Your sounds may last up to { $minutes } minutes in all.
own-sounds-unknown = Not used from your sounds folder: { $files }. No sound has that name. The manual lists the names.
own-sounds-archive = Not used from your sounds folder: { $files }. Extract it there first.
own-sounds-too-many-files = Not used from your sounds folder: { $files }, and the files after it. Copas reads up to { $count } files.

## A missing window, audio device or voice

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

## The test of speech and sound

checkup-nvda-braille = In NVDA's braille settings, "Show messages" and "Report live regions" must be on.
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
checkup-browser = Speech and sound come from your browser. If you heard nothing, turn on your screen reader or the page's own voice, and check that the tab is not muted.

## Reporting a problem

# Part of a file's name.
report-file = copas-report
report-saved = Nothing was sent. Please attach this file to your message about the problem: { $file }
report-title = Report of a problem in Copas.
report-findings = Speech, braille, sound and window:
report-errors = Errors, without their messages, which could be private:
report-no-errors = None.
report-heard = The last 5 minutes, in seconds before this report. Where text could be private, only its kind is given, in square brackets:

## copas serve and copas bot

listening = Copas is serving tables at { $at }
listening-here = Copas is serving tables, to this computer only, at { $at }
listening-link = A table's link for browsers is { $link } followed by the table's name.
listening-lobby = The lobby for browsers is at { $link }
cannot-listen = Cannot listen on { $host }, port { $port }: { $cause }.
server-error = Something went wrong, and the server goes on. { $where }
bot-bad-line = Request { $line } is not a JSON object of at most { $most } bytes.
bot-bad-field = In request { $line }, "{ $field }" is missing or does not fit the rest.

## The installer

# The name of this language's file in NSIS, which builds the Windows installer.
installer-language = English
installer-manual = Copas manual
installer-running = Copas is open. Close it, and then try again.
installer-keeps = This removes Copas. Your games and settings are kept.

# A visit in a browser.
visit-other-tab = Copas is now open in another tab or window.
visit-ended = You have left Copas. You can close this page.
visit-private-page = This page is private, and its link is incomplete or old. Start Copas with --browser to get a new one.
visit-missed = While you were away:
visit-missed-much = A lot happened while you were away. It is in the history.
browser-opening = Copas is opening in your browser. If nothing opens, use this private link: { $link }
browser-not-opened = Copas could not start a browser. Open this private link in one, on this computer: { $link }
browser-closed = Copas has closed.
browser-cannot-listen = Copas cannot open its page on this computer: { $cause }.
