"""Training the network by self-play. The tutor itself never imports or compiles any of this."""
