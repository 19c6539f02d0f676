cells-table = es-g1.ctb
cells-one = abcdefghijklmnopqrstuvwxyz áéíñóúü ¡¿!"'()*+,-.:;<=>?@[]|«»“”’‘–
cells-two = $%&/\—
cells-four = …
cells-signs = { "" }
