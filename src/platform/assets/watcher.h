/* Notices when asset files are saved, appear or vanish. A thread of its own
 * scans the folders five times a second, so watching costs the game no frame. */
#ifndef PLATFORM_ASSETS_WATCHER_H
#define PLATFORM_ASSETS_WATCHER_H

#include "io/assets.h"

typedef struct Watcher Watcher;

/* It watches nothing until watcher_follow. */
Watcher *watcher_start(void);
void watcher_stop(Watcher *watcher);

/* Watches the index's roots for any difference from the index. Keeps no pointer. */
void watcher_follow(Watcher *watcher, const Assets *assets);

/* An idle watcher does not look; it catches up afterwards. */
void watcher_set_idle(Watcher *watcher, bool idle);

/* True once for each change, when the files have stayed the same for one more look. */
bool watcher_poll(Watcher *watcher);

#endif
