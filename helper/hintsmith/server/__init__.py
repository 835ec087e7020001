"""The helper: its protocol, socket and guards."""
