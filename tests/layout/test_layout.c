/* Lays out every screen in every stock language, wide and tall, with the real fonts. */
#include <stdio.h>

#include "game/draw/widgets.h"
#include "io/text.h"
#include "layout/faults.h"
#include "layout/pseudo.h"
#include "layout/screens.h"

/* The tallest is last: it has no less room than the shortest, so variants leave it out. */
static const ImageSize WINDOWS[] = {{PICTURE_WIDTH, PICTURE_HEIGHT},
                                    {FIELD_WIDTH, TALL_LEAST_HEIGHT},
                                    {FIELD_WIDTH, TALL_MOST_HEIGHT}};

typedef struct {
    Screens screens;
    Strings pseudo;
    const char *tag, *stop; /* What is being looked at. */
    bool seen[SCENE_COUNT];
    int stops, pictures;
    Problems faults;
} Review;

/* Each fault is printed once, with the first stop that has it. */
static void report(void *self, const char *text, const char *fault, const char *other)
{
    Review *review = self;
    const char *shape = box_is_tall(picture_box(review->screens.list)) ? "tall" : "wide";
    int known = review->faults.count;

    problems_add(&review->faults, review->tag, 0, "%s: \"%s\" %s %s", shape, text, fault, other);
    if (review->faults.count > known) {
        fprintf(stderr, "%s  [%s]\n", review->faults.lines[known], review->stop);
    }
}

static void check_words(Review *review)
{
    const DrawList *list = review->screens.list;

    for (int at = 0; at < list->text_used; at += (int)strlen(list->text + at) + 1) {
        if (pseudo_fault(list->text + at)) {
            report(review, list->text + at, pseudo_fault(list->text + at), "");
        }
    }
}

static void visit(void *self, const char *name, bool variant)
{
    Review *review = self;
    Screens *screens = &review->screens;
    const Ui *ui = &screens->tour.app->ui;

    review->stop = name;
    review->seen[ui_top(ui)] = true;
    review->stops++;
    for (int window = 0; window < COUNT_OF(WINDOWS) - variant; window++) {
        for (int i = 0; i < screens->language_count; i++) {
            review->tag = screens->languages[i].tag;
            review->pictures++;
            screens_draw(screens, &screens->languages[i].strings, WINDOWS[window]);
            find_layout_faults(&(Inspector){screens->media, ui_theme(ui), report, review},
                               screens->list);
        }
        review->tag = "pseudo";
        screens_draw(screens, &review->pseudo, WINDOWS[window]);
        check_words(review);
    }
}

static void every_screen_fits_in_every_language(void **state)
{
    Rig *rig = *state;
    Review review = {{{rig, .visit = visit, .self = &review}}};

    screens_open(&review.screens);
    review.pseudo = pseudo_language(&rig->scratch->arena, &review.screens);
    tour_all(&review.screens.tour);
    screens_close(&review.screens);
    printf("%d stops, %d languages, %d layouts\n", review.stops, review.screens.language_count,
           review.pictures);
    for (SceneId scene = SCENE_NONE + 1; scene < SCENE_COUNT; scene++) {
        if (!review.seen[scene]) {
            fail_msg("scene %d of ui/scene_id.h has no stop in the tour", scene);
        }
    }
    int faults = review.faults.count;

    problems_clear(&review.faults);
    assert_int_equal(faults, 0);
}

static void note_fault(void *self, const char *text, const char *fault, const char *other)
{
    problems_add(self, text, 0, "%s %s", fault, other);
}

static void each_kind_of_fault_is_found(void **state)
{
    Rig *rig = *state;
    Screens screens = {{rig}};
    Problems *found = &rig->scratch->problems;
    TextStyle style = {20, COLOUR_WHITE};

    screens_open(&screens);
    screens_draw(&screens, ui_strings(&rig->app->ui), WINDOWS[0]);
    problems_clear(found);

    DrawList *list = screens.list;
    const ThemeDef *theme = ui_theme(&rig->app->ui);

    draw_begin(list, theme->font);
    draw_text(list, vec_at(1250, 20), style, "Outside");
    draw_text(list, vec_at(20, 60), style, "Beneath");
    draw_text(list, vec_at(80, 70), style, "Above");
    draw_label(list, (Box){20, 100, 40, 20}, style, "Squeezed");
    draw_panel(list, theme, (Box){20, 140, 60, 40}, false);
    draw_text(list, vec_at(30, 160), style, "Spilling");
    draw_text(list, vec_at(20, 200), style, "\xf0\x9f\x9a\x80");
    draw_label(list, (Box){20, 220, 50, 90}, (TextStyle){20, COLOUR_WHITE, .lines = 4},
               "Unbreakable");
    draw_text(list, vec_at(420, 420), style, "Hidden");
    draw_box(list, (Box){400, 400, 200, 40}, theme->dialog, COLOUR_WHITE);
    draw_text(list, vec_at(420, 420), style, "Sound");
    draw_clip(list, (Box){0, 500, 60, 40});
    draw_text(list, vec_at(20, 520), style, "Cropped");
    find_layout_faults(&(Inspector){screens.media, theme, note_fault, found}, list);
    screens_close(&screens);

    static const char *const EXPECTED[] = {
        "Outside: leaves",     "Squeezed: is too small",  "no font has",      "Unbreakable: breaks",
        "Cropped: is clipped", "Above: overlaps Beneath", "Spilling: crosses"};

    assert_int_equal(found->count, COUNT_OF(EXPECTED));
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        assert_non_null(strstr(found->lines[i], EXPECTED[i]));
    }
}

static void english_and_cut_text_are_found(void **state)
{
    Rig *rig = *state;
    Screens screens = {{rig}};
    char cut[12];

    screens_open(&screens);
    Strings pseudo = pseudo_language(&rig->scratch->arena, &screens);

    screens_close(&screens);

    text_copy(cut, sizeof cut, tr(&pseudo, "title.missions"));
    assert_null(pseudo_fault(tr(&pseudo, "title.missions")));
    assert_null(pseudo_fault(tr_data(&pseudo, "Campaign")));
    assert_string_equal(pseudo_fault("Campaign"), "is not translated");
    assert_string_equal(pseudo_fault(tr(&pseudo, "no.such_key")), "is not translated");
    assert_string_equal(pseudo_fault(cut), "is cut short");
    assert_non_null(strstr(pseudo_fault(tr(&pseudo, "hud.stage")), "placeholder"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_kind_of_fault_is_found),
        RIG_TEST(english_and_cut_text_are_found),
        RIG_TEST(every_screen_fits_in_every_language),
    };
    return cmocka_run_group_tests_name("layout", tests, NULL, NULL);
}
