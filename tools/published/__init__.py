"""The published figures beside ours: the source of docs/strategies.md."""
