/* Messages on the screen: passing notices, and problems that stay until mended. */
#ifndef UI_NOTICES_H
#define UI_NOTICES_H

#include "ui/app.h"

void notice_post(App *app, const char *format, ...) __attribute__((format(__printf__, 2, 3)));

/* Prints the app's passing problems, and turns them into notices. */
void notices_collect(App *app);

/* Draws the library's problems, those of the images and sounds, and the notices. */
void notices_draw(const App *app, const Problems *media_problems, DrawList *list);

#endif
