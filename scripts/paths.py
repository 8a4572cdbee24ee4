"""Where things are in the checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "calculator" / "skyjo"
WEB = ROOT / "calculator" / "web"
NODE_MODULES = ROOT / "node_modules"
CACHE = ROOT / ".cache"
