"""The PDFs: the player aid, and each game's rules and score sheets. The same bytes each time."""
