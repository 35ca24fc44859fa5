/* Notices when asset files are saved, appear or vanish. It scans the folders on its own thread,
 * five times a second, or less often if they hold very many files. */
#ifndef PLATFORM_ASSETS_WATCHER_H
#define PLATFORM_ASSETS_WATCHER_H

#include "io/assets.h"

typedef struct Watcher Watcher;

/* It watches nothing until watcher_follow. */
Watcher *watcher_start(void);
void watcher_stop(Watcher *watcher);

/* Watches the index's roots for any difference from the index. It keeps no pointer, and does
 * not wait for a scan. */
void watcher_follow(Watcher *watcher, const Assets *assets);

/* An idle watcher does not scan. It finds any changes afterwards. */
void watcher_set_idle(Watcher *watcher, bool idle);

/* True once for each change, after two scans in a row have agreed on it. */
bool watcher_poll(Watcher *watcher);

#endif
