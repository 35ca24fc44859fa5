/* The draw list. Drawing code never touches a screen: it describes a frame as
 * a list of commands, in a picture that is 1280x720 by default, and a painter
 * shows the list at any size. What does not fit in the list is left out. */
#ifndef ENGINE_DRAW_H
#define ENGINE_DRAW_H

#include "base/angle.h"

enum {
    PICTURE_WIDTH = 1280,
    PICTURE_HEIGHT = 720,
    DRAW_CAPACITY = 49152,
    DRAW_TEXT_CAPACITY = 131072
};

/* An index into the game's list of image names. Zero is plain white. */
typedef int32_t ImageId;

/* 0xRRGGBBAA, where AA is the opacity. */
typedef uint32_t Colour;

#define COLOUR_WHITE UINT32_C(0xffffffff)
#define COLOUR_CLEAR UINT32_C(0x00000100) /* Invisible, but not 0, which means "no tint". */

typedef struct {
    int32_t x, y, width, height; /* Whole picture pixels. */
} Box;

/* An image, stretched, turned and tinted. */
typedef struct {
    ImageId image;
    int16_t frame, frames; /* Of a strip of frames side by side; 0 frames means 1. */
    Vec centre, size;
    Angle heading; /* Where the image's bottom edge faces. */
    Colour tint;   /* 0 means no tint. */
    bool glow;     /* Adds its light to what is behind, instead of covering it. */
    bool fluid;    /* Its size keeps changing, so a painter should not cache it. */
} Quad;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    int32_t size; /* The font size in pixels; capitals are about 0.7 of it. */
    Colour colour;
    Align align;
    int32_t room; /* If not zero, wider text is made smaller to fit this width. */
    /* If above 1, the text breaks at each "\n" and wraps at `room`, onto at most this many
     * lines, and only then is made smaller. The lines are draw_text_pitch apart. */
    int32_t lines;
} TextStyle;

/* A piece of UTF-8 text. */
typedef struct {
    Vec at; /* y is the middle of the first line's capitals. */
    TextStyle style;
    int32_t start; /* Where the text is in the list's `text`. */
} Label;

typedef struct {
    enum { DRAW_QUAD, DRAW_LABEL, DRAW_CLIP } type;
    union {
        Quad quad;
        Label label;
        Box clip;
    };
} DrawCommand;

/* How a platform answers draw_text_lines from its real fonts. */
typedef struct {
    int (*count_lines)(void *self, ImageId font, TextStyle style, const char *text);
    void *self;
} TextMeasurer;

/* Zero it before its first use. */
typedef struct {
    ImageId font;          /* A bitmap font, or 0. What it lacks comes from the font files. */
    Vec origin;            /* Added to the position of each quad and label from now on. */
    bool busy;             /* The article's ae_paint: engine_draw is filling the list. */
    int32_t width, height; /* The picture's size. A game may change it after draw_begin. */
    TextMeasurer measurer; /* Optional. draw_begin keeps it. */
    /* The size that draw_begin gives the picture. Zero means 1280, and 720. */
    int32_t next_width, next_height;
    int count, text_used;
    DrawCommand commands[DRAW_CAPACITY];
    char text[DRAW_TEXT_CAPACITY];
} DrawList;

/* Empties the list, and sets the picture's size. A frame starts black. */
void draw_begin(DrawList *list, ImageId font);

void draw_quad(DrawList *list, Quad quad);

/* Fills a box with an image, or with plain colour if `image` is zero. Here and in
 * draw_line, a colour of 0 is invisible. */
void draw_box(DrawList *list, Box box, ImageId image, Colour tint);

void draw_line(DrawList *list, Vec from, Vec to, Fixed width, Colour colour);

/* As printf. Text from users goes in through "%s". */
void draw_text(DrawList *list, Vec at, TextStyle style, const char *format, ...)
    __attribute__((format(__printf__, 4, 5)));

/* How many lines draw_text will use for `text`: at least 1, and at most `style.lines`.
 * It is exact if the list has a measurer, and an estimate otherwise. */
int draw_text_lines(const DrawList *list, TextStyle style, const char *text);

/* The distance from one line to the next, which stays the same if the text is made smaller. */
static inline int32_t draw_text_pitch(TextStyle style)
{
    return int_clamp(style.size, 0, INT32_MAX / 5) * 5 / 4;
}

/* Later commands show only inside `box`, which the origin does not move. */
void draw_clip(DrawList *list, Box box);
void draw_unclip(DrawList *list);

/* The colour with its opacity multiplied by `amount`, from 0 to FIXED_ONE.
 * The result is never 0: it is COLOUR_CLEAR instead. */
Colour colour_fade(Colour colour, Fixed amount);

bool box_holds(Box box, Vec point);

#endif
