"""A request, its one answer, and their JSON. Every door comes through here; no I/O does."""
