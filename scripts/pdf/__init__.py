"""The PDFs: each game's rules on one sheet, and its score sheets. The same bytes each time."""
