"""One user's server under JupyterHub, with their own copy of the lessons (docs/jupyterhub_config.py)."""

import os
import sys
from pathlib import Path

from euchre_tutor.server.lab import CONFIG_FILE, copy_lessons
from euchre_tutor.warm_up import ensure_compiled

if __name__ == "__main__":
    copy_lessons(Path.home() / "euchre-lessons")
    ensure_compiled()
    options = [f"--config={CONFIG_FILE}", f"--ServerApp.root_dir={Path.home()}", *sys.argv[1:]]
    os.execv(sys.executable, [sys.executable, "-m", "jupyterhub.singleuser", *options])
