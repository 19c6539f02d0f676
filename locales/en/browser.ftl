### The page in a browser, and its visitors.

## The page's own headings and buttons.

page-title = Copas
page-news = News
page-repeat = Repeat
page-trick = Trick
page-questions = Questions
page-players = Players
page-hearts-broken = Hearts broken
page-log = History
page-voice = Browser's voice
page-voice-on = The browser's voice is on.
page-voice-failed = The browser's voice isn't working, so it has been turned off.
page-copy-failed = The browser didn't allow the copy.
page-connecting = Connecting…
page-retry = Connect again
