"""Where to look: the tissue of a slide and the tiles that cover it."""
