"""`python -m hintsmith`."""

from hintsmith.cli import main

if __name__ == "__main__":
    main()
