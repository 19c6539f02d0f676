"""Prints the version of the Rust iroh inside the installed wheel, which iroh-relay should match.

Run: python -m testkit.internet.iroh_version
"""

import json
from importlib.metadata import files


def iroh_version():
    [bill] = [file for file in files("iroh") if file.name.endswith(".cyclonedx.json")]
    crates = json.loads(bill.read_text(encoding="utf-8"))["components"]
    [version] = [crate["version"] for crate in crates if crate["name"] == "iroh"]
    return version


if __name__ == "__main__":
    print(iroh_version())
