/* The images that come from no file. */
#ifndef PLATFORM_ASSETS_PLACEHOLDERS_H
#define PLATFORM_ASSETS_PLACEHOLDERS_H

#include "platform/assets/image.h"

typedef struct {
    Image *white, *blank; /* One pixel each. */
    Image *chequered;     /* For a file that is missing or broken. */
    Image *disc;          /* For one that was expected to be missing. */
} Placeholders;

Placeholders placeholders_new(void);
void placeholders_free(Placeholders *placeholders);

#endif
