"""Source is held as Latin-1, so that an index into it is an offset in bytes."""
