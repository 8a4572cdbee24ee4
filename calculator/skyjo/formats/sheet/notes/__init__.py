"""Notes and chats. `phrases` reads each line, `forms` makes rounds of them, `chats` finds games."""
