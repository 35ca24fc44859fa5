format: 1
title: Lantern
author: The Warp Magazine contributors
version: 1.0
about: A sample of a mod's newer files, each in its first version.
licence: MIT
preview: images/lantern.png
needs: [warden]
pixel_art: true
hidden: false
