"""Find and count mitotic figures in H&E whole-slide images."""
