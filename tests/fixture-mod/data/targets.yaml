# Plain things to shoot at and be shot by. Every name here starts with test_, since
# an entry that had the name of one of the game's own would merge with it.
enemies:
  test_dummy:   # stands still, and dies of one pair of torpedoes
    look: {image: dart, size: 48}
    hit_box: 40
    health: 2
    score: 100
    charge: 10
  test_brick: {like: test_dummy, health: 1000}

bullets:
  test_pellet: {look: {image: bullet_orb}, radius: 4}

patterns:
  test_shot: {bullet: test_pellet, speed: 4}   # straight down
  test_hover: {bullet: test_pellet, speed: 0}
