cells-table = fr-bfu-comp6.utb
cells-one = abcdefghijklmnopqrstuvwxyz àáâäæçèéêëìíîïñòóôõöùúûüÿœ !"'()*,-./:;?@|«»“”’‘
cells-two = #$%&+<=>[\]_~–—
cells-four = ã…
cells-signs = [A-Z][A-Z][a-z] [A-Z][A-Z][a-z]
