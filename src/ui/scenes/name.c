#include "ui/scenes/name.h"

#include <string.h>

#include "io/text.h"
#include "ui/score_entry.h"

enum { NAME_LETTERS = 16, TURN_DELAY_MS = 380, TURN_MS = 60 };

static int count_letters(const char *text)
{
    int letters = 0;

    for (; *text; text++) {
        letters += !text_continues(*text);
    }
    return letters;
}

/* Where the letter before `end` starts. */
static const char *letter_before(const char *text, const char *end)
{
    while (end > text && text_continues(*--end)) {
    }
    return end;
}

static char *last_letter(char *name)
{
    return name + (letter_before(name, name + strlen(name)) - name);
}

/* Adds the first letter of `text`, whole or not at all. */
static void add_letter(char *name, const char *text)
{
    size_t used = strlen(name);
    size_t length = (size_t)text_char_length(text);

    if ((unsigned char)*text >= ' ' && count_letters(name) < NAME_LETTERS &&
        used + length < PILOT_NAME_SIZE) {
        memcpy(name + used, text, length);
        name[used + length] = '\0';
    }
}

/* Text comes a byte at a time. */
static void take_byte(NameScene *scene, char *text, char byte)
{
    size_t length = text_continues(byte) ? strlen(scene->letter) : 0;

    if (length + 1 < sizeof scene->letter) {
        scene->letter[length] = byte;
        scene->letter[length + 1] = '\0';
    }
    if (text_char_length(scene->letter) > 0) {
        add_letter(text, scene->letter);
        scene->letter[0] = '\0';
    }
}

static const char *wheel_of(const NameScene *scene)
{
    return tr(ui_strings(scene->ui), "name.letters");
}

/* A pad spells by turning the last letter like a wheel. */
static void turn_letter(NameScene *scene, Intent intent)
{
    const char *wheel = wheel_of(scene);
    char *last = last_letter(scene->name);
    const char *now = *last ? strstr(wheel, last) : NULL;
    const char *next = wheel;

    if (now && intent == INTENT_UP) {
        next = letter_before(wheel, now > wheel ? now : wheel + strlen(wheel));
    } else if (now && now[strlen(last)]) {
        next = now + strlen(last);
    }
    *last = '\0';
    add_letter(scene->name, next);
}

static void name_done(void *self, int unused)
{
    NameScene *scene = self;
    Profile *profile = scene->profile;

    (void)unused;
    if (scene->name[0]) {
        profile->settings.name_asked = true;
        text_copy(profile->settings.name, sizeof profile->settings.name, scene->name);
        profile_save_settings(profile, &scene->ui->problems);
        if (scene->score->replay[0]) { /* A live edit may have begun another run meanwhile. */
            score_entry_save(scene->score, profile, &scene->ui->problems);
        }
    }
    ui_close(scene->ui);
}

static bool take_pad(NameScene *scene, Event press)
{
    Intent intent = controls_intent(&scene->ui->controls, press);

    scene->turn_at_ms = 0;
    if (intent == INTENT_LEFT) {
        *last_letter(scene->name) = '\0';
    } else if (intent == INTENT_RIGHT) {
        add_letter(scene->name, wheel_of(scene));
    } else if (intent == INTENT_UP || intent == INTENT_DOWN) {
        turn_letter(scene, intent);
        scene->turning = press;
        scene->turn_at_ms = scene->ui->input_ms + TURN_DELAY_MS;
    } else {
        return false;
    }
    return true;
}

/* The keys are for typing, Space and Z too. While an input method composes, all are its own. */
static bool take_key(NameScene *scene, Event event, bool press)
{
    if (scene->composing[0]) {
        return true;
    }
    if (press && event.code == KEY_BACKSPACE) {
        *last_letter(scene->name) = '\0';
    }
    return event.code != KEY_ENTER && event.code != KEY_PAD_ENTER && event.code != KEY_ESCAPE;
}

static bool name_event(void *self, Event event, bool press)
{
    NameScene *scene = self;

    if (event.type == EVENT_TEXT || event.type == EVENT_FOCUS_LOST ||
        (event.type == EVENT_COMPOSING && event.code == 0)) {
        scene->composing[0] = '\0';
    }
    if (event.type == EVENT_TEXT || event.type == EVENT_COMPOSING) {
        take_byte(scene, event.type == EVENT_TEXT ? scene->name : scene->composing,
                  (char)event.code);
        return true;
    }
    return event.type == EVENT_KEY ? take_key(scene, event, press)
                                   : press && event.type == EVENT_PAD && take_pad(scene, event);
}

static void name_tick(void *self)
{
    NameScene *scene = self;
    const Ui *ui = scene->ui;

    if (scene->turn_at_ms > 0 && ui->input_ms >= scene->turn_at_ms &&
        controls_is_firmly_down(&ui->controls, scene->turning)) {
        scene->turn_at_ms = ui->input_ms + TURN_MS;
        turn_letter(scene, controls_intent(&ui->controls, scene->turning));
    }
}

static void name_build(void *self, Menu *menu)
{
    NameScene *scene = self;

    menu_begin(menu, MENU_WIDE, "name.title");
    row_set_value(menu_text(menu, "name.name"),
                  TR_WITH(menu->strings, scene->composing[0] ? "name.composing" : "name.typed",
                          {"name", scene->name}, {"letters", scene->composing}));
    menu_action(menu, "name.done", name_done, 0)->help =
        tr(menu->strings, ui_on_pad(scene->ui) ? "name.with_pad" : "name.with_keys");
}

static void name_open(void *self)
{
    NameScene *scene = self;

    *scene = (NameScene){scene->ui, scene->profile, scene->score};
}

const SceneClass NAME_SCENE = {name_build, name_event, .open = name_open, .tick = name_tick,
                               .typing = true};
