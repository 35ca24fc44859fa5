/* Makes draw_text_lines exact: `list->measurer = text_measurer(media)`. It is implemented in
 * text_layout.c, and has its own header so that code outside the platform needs no SDL. */
#ifndef PLATFORM_VIDEO_TEXT_MEASURER_H
#define PLATFORM_VIDEO_TEXT_MEASURER_H

#include "platform/assets/media.h"

/* It measures with the media's fonts, so the media must outlive its use. */
TextMeasurer text_measurer(Media *media);

#endif
