### Lines for a braille display.

## The size of a text in the language's literary braille

# The liblouis table that NVDA uses for this language. The tests check the counts below against it.
cells-table = en-ueb-g1.ctb
# The characters that take at most so many cells. A capital takes one more, and so does a number.
cells-one = abcdefghijklmnopqrstuvwxyz '-.,;:!?
cells-two = "#$%&()*+/<=>@[\]^_|~«»“”’‘–—
cells-four = àáâãäåçèéêëìíîïñòóôõöùúûüœ¡¿…
# Regular expressions, parted by spaces. Each match of each takes one more cell.
cells-signs = \d[a-j] \d[.,][a-j] (?i)[a-z][,;:!?](?=[a-z]) \B\? [A-Z][A-Z][a-z] [A-Z][A-Z][a-z] [A-Z](?:[^A-Za-z]+[A-Z]\b)(?:[^A-Za-z]+[A-Z]\b)+ [A-Z](?:[^A-Za-z]+[A-Z]\b)(?:[^A-Za-z]+[A-Z]\b)+
