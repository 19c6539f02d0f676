"""Connects a guest to a host anywhere on the internet, given only five words.

Many homes cannot accept a connection from outside, and an address is hard to dictate. So the usual
protocol runs, unchanged, inside an iroh stream. iroh dials a public key instead of an address, and
encrypts from end to end. The two ends meet at a relay, which is a server that both can reach, and
change to a direct path if their routers allow it. Nothing is published, and DNS is asked only for
the relays' names.

Two kinds of key are derived, in `keys`:

- The host's signing key comes from the host's seat token, which nobody else has. A slow hash of its
  public key picks the five words, so the words name the host.
- The table's keys come from a slow hash of the words, so anyone with the words has them. They are
  an endpoint key for each relay, which is where the table is found, and a password.

A connection is made in these steps:

1. The host opens one endpoint at each relay, under that relay's endpoint key (`host`).
2. The guest derives the same keys, and dials every relay at once (`guest`).
3. The guest proves that it knows the words, with a hash of the password and its own key
   (`handshake`). A relay sees the endpoint's public key, but cannot make this proof.
4. The host answers with its public key, and its signature over both ends' keys.
5. At first contact, the guest accepts that key only if it gives the five words. The guest then pins
   it in the saved seat, and from then on accepts no other.
6. Each end joins the stream to a socket pair (`endpoints.splice`), so the client and the server see
   ordinary sockets, and no TCP port is opened.

A relay cannot read the game or join it. Someone who knows the words can join as a newcomer, but
cannot take a seat, which needs its token, or pose as the host, which needs the signing key. They
can keep guests away, by opening an endpoint under the table's key; `takeover` detects that, and the
remedy is new words. The tunnel does not hide anyone's IP address from a relay or the other end.

Only this package uses iroh. Importing `host` or `guest` raises ImportError or OSError where iroh is
missing or cannot load.
"""
