"""Saves the screen as a picture, and prints how many of its pixels look like a highlighter's.

A script for the build's own Python, which has Pillow and NumPy.
"""

import sys

import numpy as np
from PIL import ImageGrab

picture = ImageGrab.grab()
picture.save(sys.argv[1])
red, green, blue = np.asarray(picture, dtype=int).T[:3]
print(((red > 240) & (green > 200) & (red - blue > 50)).sum())
