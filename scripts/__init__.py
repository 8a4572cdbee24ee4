"""What builds, checks and measures the project. Start from run.py."""
