"""Makes the site installable, and usable with no network."""
