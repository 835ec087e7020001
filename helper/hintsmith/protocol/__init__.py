"""The wire: a request, a reply, and their JSON. Nothing is answered here."""
