cells-table = pt-pt-g1.utb
cells-one = abcdefghijklmnopqrstuvwxyz àáâãçèéêìíñòóôõöúü ªº !"'*+,-.:;=?@|~–
cells-two = #$%&()/<>[\]_«»“”’‘—
cells-four = …
cells-signs = { "" }
