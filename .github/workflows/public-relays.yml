name: Play through the public relays

# Only by hand: the relays are other people's servers, and a release must not depend on them.
on: workflow_dispatch

permissions:
  contents: read

jobs:
  public-relays:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: python -m pip install --editable ".[test]"
      - name: Host, join and play a round through each relay
        run: python -m tools.release.public_relays
