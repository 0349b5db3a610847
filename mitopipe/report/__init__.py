"""Pages for review, and recounts with what a review found."""
