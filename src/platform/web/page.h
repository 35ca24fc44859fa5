/* All that the program and the page call in each other, beside download.h. */
#ifndef PLATFORM_WEB_PAGE_H
#define PLATFORM_WEB_PAGE_H

#include <stdbool.h>

/* The page's, through imports.js. */

/* Gives control to the browser. It never returns, and its callers' variables stay as they are. */
void page_take_over(void);

/* Milliseconds, but for those in which the game was hidden or waited for a file. */
double page_now_ms(void);

void page_set_fullscreen(bool fullscreen);

/* The program's. tools/make/web.mk exports them. */

/* Returns false once the loop has stopped. */
bool web_frame(void);

/* These call the PageHooks. */
void web_finish(void);
const char *web_state(void);
const char *web_language(void);
bool web_is_playing(void);

/* As if this file had been dropped on the window. */
void web_drop(const char *path);

#endif
