"""Sizes past which input is refused. Each is far above any real game."""

MIN_PLAYERS = 2
MAX_SEATS = 16
MAX_NAME_LENGTH = 40
MAX_TITLE_LENGTH = 60
MAX_ROUNDS = 1_000
MAX_TOTAL = 9_999
MAX_ID_LENGTH = 100
MAX_JSON_DEPTH = 20
MAX_DIGITS = 20
MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 5 * MEGABYTE
MAX_CELLS = 50_000  # the longest game, with a running total under every round, has 36,000
MAX_LINE_LENGTH = 20_000  # a player's thousand rounds fit on one line of a note
MAX_CHAT_BYTES = 50 * MEGABYTE  # a zip with its photos, or Telegram's JSON; its text is a file
MAX_SHEET_GAMES = 500
MAX_UNPACKED_BYTES = 20 * MEGABYTE
MAX_XML_ELEMENTS = 300_000
MAX_BACKUP_BYTES = 20 * MEGABYTE
MAX_BACKUP_GAMES = 5_000
