#include "layout/faults.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "game/draw/picture.h"
#include "io/text.h"
#include "platform/video/characters.h"
#include "platform/video/painter.h"
#include "platform/video/text_layout.h"

enum { MOST_PIECES = 2048, THICKEST_EDGE = 2, SHORTEST_EDGE = 20 };

/* A line of text, or a part of the furniture. `order` is its command's place in the list. */
typedef struct {
    Box box;
    int order;
    const char *text;
} Piece;

typedef struct {
    Piece items[MOST_PIECES];
    int count;
} Pieces;

typedef struct {
    const Inspector *inspector;
    const DrawList *list;
    Box picture, clip;
    Pieces lines, edges, covers;
} Survey;

static void add(Pieces *pieces, Piece piece)
{
    if (pieces->count < MOST_PIECES) {
        pieces->items[pieces->count++] = piece;
    }
}

static void report(const Survey *survey, const char *text, const char *fault, const char *other)
{
    survey->inspector->report(survey->inspector->self, text, fault, other);
}

static bool lies_within(Box box, Box outer)
{
    Box shared = box_overlap(box, outer);

    return shared.width == box.width && shared.height == box.height;
}

static bool is_in_field(const Survey *survey)
{
    return !lies_within(survey->picture, survey->clip);
}

/* Such as "1 200", "x8" or "P2". */
static bool is_a_figure(const char *text)
{
    int digits = 0;
    int letters = 0;

    while (*text) {
        uint32_t code = character_read(&text);

        digits += code < 0x80 && isdigit((int)code);
        letters += code < 0x80 ? isalpha((int)code) != 0 : code > 0xd7 && !character_is_space(code);
    }
    return digits > 0 && letters < 2;
}

static float fitted_size(TextLines lines, TextStyle style)
{
    float size = (float)style.size;

    for (TextLine line; style.room > 0 && text_lines_next(&lines, &line);) {
        size = fminf(size, (float)style.room / line.width);
    }
    return size;
}

/* Japanese may break between any two letters, and a path anywhere. */
static bool breaks_a_word(const char *text, TextLine line)
{
    enum { FIRST_CJK_BYTE = 0xe3 };
    unsigned char next = (unsigned char)*line.end;
    const char *last = line.end - 1;

    while (last > line.start && text_continues(*last)) {
        last--;
    }
    return (isalpha(next) || (next > 0xc2 && next < 0xe0)) && line.end > line.start &&
           (unsigned char)*last < FIRST_CJK_BYTE && !ispunct((unsigned char)*last) &&
           !strchr(text, '/');
}

static void take_label(Survey *survey, const Label *label, int order)
{
    Media *media = survey->inspector->media;
    const char *text = survey->list->text + label->start;
    TextStyle style = label->style;

    if ((style.colour & 0xff) < 0x80 || (is_in_field(survey) && is_a_figure(text))) {
        return;
    }
    TextLines lines = text_lines_begin(text_font(media, survey->list->font), style, text);
    float size = fitted_size(lines, style);
    int y = fixed_whole(label->at.y);

    if (*text &&
        (int)size < (box_is_tall(survey->picture) ? SMALLEST_WHEN_TALL : SMALLEST_WHEN_WIDE)) {
        char sizes[64];

        snprintf(sizes, sizeof sizes, "%.1f px, in %d px of room", (double)size, style.room);
        report(survey, text, "is too small:", sizes);
    }
    if (media_missing_character(media, text)) {
        report(survey, text, "has a character that no font has", "");
    }
    for (TextLine line; text_lines_next(&lines, &line); y += draw_text_pitch(style)) {
        int width = (int)(line.width * size);
        int height = (int)(size * 0.9F);
        Box box = {fixed_whole(label->at.x) - width * (int)style.align / ALIGN_RIGHT,
                   y - height / 2, width, height};

        if (width > 0 && !lies_within(box, survey->picture)) {
            report(survey, text, "leaves the picture", "");
        } else if (width > 0 && !lies_within(box, survey->clip)) {
            report(survey, text, "is clipped", "");
        }
        if (breaks_a_word(text, line)) {
            report(survey, text, "breaks a word in two", "");
        }
        add(&survey->lines, (Piece){box, order, text});
    }
}

static void take_quad(Survey *survey, const Quad *quad, int order)
{
    const ThemeDef *theme = survey->inspector->theme;
    Box box = {fixed_whole(quad->centre.x - quad->size.x / 2),
               fixed_whole(quad->centre.y - quad->size.y / 2), fixed_whole(quad->size.x),
               fixed_whole(quad->size.y)};
    bool plate = quad->image && (quad->image == theme->card || quad->image == theme->dialog);
    bool plain = !quad->image && quad->heading == ANGLE_DOWN && (quad->tint & 0xff) > 0;

    if (plate || (plain && (quad->tint & 0xff) >= 0xc0)) {
        add(&survey->covers, (Piece){box, order});
    }
    if (plate) {
        add(&survey->edges, (Piece){cut_top(&box, 1, 0), order});
        add(&survey->edges, (Piece){cut_bottom(&box, 1, 0), order});
        add(&survey->edges, (Piece){cut_left(&box, 1, 0), order});
        add(&survey->edges, (Piece){cut_right(&box, 1, 0), order});
    } else if (plain && !is_in_field(survey) && int_min(box.width, box.height) <= THICKEST_EDGE &&
               int_max(box.width, box.height) >= SHORTEST_EDGE) {
        add(&survey->edges, (Piece){box, order});
    }
}

/* True if two pieces meet, and nothing drawn after the earlier hides the place where they do. */
static bool collide(const Survey *survey, const Piece *earlier, const Piece *later)
{
    Box shared = box_overlap(earlier->box, later->box);

    if (earlier->order >= later->order || shared.width <= 0 || shared.height <= 0) {
        return false;
    }
    for (int i = 0; i < survey->covers.count; i++) {
        const Piece *cover = &survey->covers.items[i];

        if (cover->order > earlier->order && box_holds(cover->box, box_middle(shared))) {
            return false;
        }
    }
    return true;
}

static bool is_shadow_of(const Piece *shadow, const Piece *line)
{
    return strcmp(shadow->text, line->text) == 0 &&
           vec_within(box_middle(shadow->box), box_middle(line->box), FIXED(3));
}

static void find_collisions(const Survey *survey, const Piece *line)
{
    for (int i = 0; i < survey->lines.count; i++) {
        const Piece *other = &survey->lines.items[i];

        if (collide(survey, other, line) && !is_shadow_of(other, line)) {
            report(survey, line->text, "overlaps", other->text);
        }
    }
    for (int i = 0; i < survey->edges.count; i++) {
        const Piece *edge = &survey->edges.items[i];

        if (collide(survey, edge, line) || collide(survey, line, edge)) {
            report(survey, line->text, "crosses the edge of a panel", "");
        }
    }
}

void find_layout_faults(const Inspector *inspector, const DrawList *list)
{
    static Survey survey;

    survey.inspector = inspector;
    survey.list = list;
    survey.picture = survey.clip = (Box){0, 0, list->width, list->height};
    survey.lines.count = survey.edges.count = survey.covers.count = 0;
    for (int i = 0; i < list->count; i++) {
        const DrawCommand *command = &list->commands[i];

        if (command->type == DRAW_CLIP) {
            survey.clip = command->clip;
        } else if (command->type == DRAW_LABEL) {
            take_label(&survey, &command->label, i);
        } else {
            take_quad(&survey, &command->quad, i);
        }
    }
    for (int i = 0; i < survey.lines.count; i++) {
        find_collisions(&survey, &survey.lines.items[i]);
    }
}
