"""The guided call: a dispute taken down one play at a time."""
