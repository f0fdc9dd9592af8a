"""The app's server over other notebooks than the lessons: serve_folder.py FOLDER SITE_AS_JSON --port N"""

import json
import sys
from pathlib import Path

if __name__ == "__main__":
    from euchre_tutor.server import app

    folder, site, _, port = sys.argv[1:]
    app.run(
        app.Site(folder=Path(folder), **json.loads(site)),
        app.listen("127.0.0.1", int(port)),
        lambda: print(f"127.0.0.1:{port}", flush=True),
    )
