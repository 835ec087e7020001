"""Install Hintsmith into .venv and open the practice game: python3 -m tools.play"""

import sys

from tools.environment import hand_over, install

if __name__ == "__main__":
    install()
    hand_over("-m", "hintsmith", "play", *sys.argv[1:])
