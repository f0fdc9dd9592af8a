"""A whole way to play that a person can carry: a count to bid by, and a short list of card rules."""
