"""The scene of sprites.c in pygame, with `blits` and NumPy. The one argument is the image."""

import importlib
import itertools
import sys

import numpy as np

SPRITES, SIDE, TOP_SPEED = 10_000, 16, 2
WINDOW = (1280, 720)


def main() -> None:
    pygame = importlib.import_module("pygame")  # So that the linters can do without it.
    screen = pygame.display.set_mode(WINDOW)
    image = pygame.image.load(sys.argv[1]).convert_alpha()
    orb = pygame.transform.smoothscale(image, (SIDE, SIDE))
    clock = pygame.time.Clock()
    random = np.random.default_rng(1)
    places = random.uniform(0, WINDOW, (SPRITES, 2))
    speeds = random.uniform(-TOP_SPEED, TOP_SPEED, (SPRITES, 2))

    while not pygame.event.get(pygame.QUIT):
        speeds[(places < 0) | (places > WINDOW)] *= -1
        places += speeds
        xs, ys = (places - SIDE / 2).astype(int).T.tolist()
        screen.fill(0)
        screen.blits(zip(itertools.repeat(orb), zip(xs, ys, strict=True)), False)
        pygame.display.flip()
        clock.tick(60)


if __name__ == "__main__":
    main()
