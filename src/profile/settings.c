#include "profile/settings.h"

#include <string.h>

#include "game/game.h"
#include "game/measure.h"
#include "io/text.h"
#include "profile/store.h"

const char *const ROTATION_NAMES[] = {"0", "90", "270", NULL};

static const Bindings FIRST_KEYS = {{
    [ACTION_LEFT] = {2, {"Left", "A"}},
    [ACTION_RIGHT] = {2, {"Right", "D"}},
    [ACTION_UP] = {2, {"Up", "W"}},
    [ACTION_DOWN] = {2, {"Down", "S"}},
    [ACTION_FIRE] = {2, {"Space", "Z"}},
    [ACTION_FOCUS] = {2, {"Left Shift", "Right Shift"}},
    [ACTION_WARP] = {1, {"C"}},
    [ACTION_DROP] = {1, {"X"}},
    [ACTION_REWIND] = {1, {"Backspace"}},
    [ACTION_PAUSE] = {2, {"Escape", "P"}},
}};

/* On Windows, a digit of the keypad makes the system let go of Shift, the first player's focus. */
#ifdef _WIN32
#define KEY_OR_KEYPAD(key, digit) \
    {                             \
        1,                        \
        {                         \
            key                   \
        }                         \
    }
#else
#define KEY_OR_KEYPAD(key, digit) \
    {                             \
        2,                        \
        {                         \
            key, "Keypad " digit  \
        }                         \
    }
#endif

static const Bindings SECOND_KEYS = {{
    [ACTION_LEFT] = KEY_OR_KEYPAD("J", "4"),
    [ACTION_RIGHT] = KEY_OR_KEYPAD("L", "6"),
    [ACTION_UP] = KEY_OR_KEYPAD("I", "8"),
    [ACTION_DOWN] = KEY_OR_KEYPAD("K", "5"),
    [ACTION_FIRE] = KEY_OR_KEYPAD("N", "0"),
    [ACTION_FOCUS] = KEY_OR_KEYPAD("B", "1"),
    [ACTION_WARP] = KEY_OR_KEYPAD("H", "7"),
    [ACTION_DROP] = KEY_OR_KEYPAD("M", "9"),
}};

static const Bindings PAD = {{
    [ACTION_LEFT] = {2, {"Stick Left", "D-pad Left"}},
    [ACTION_RIGHT] = {2, {"Stick Right", "D-pad Right"}},
    [ACTION_UP] = {2, {"Stick Up", "D-pad Up"}},
    [ACTION_DOWN] = {2, {"Stick Down", "D-pad Down"}},
    [ACTION_FIRE] = {2, {"A", "Right Trigger"}},
    [ACTION_FOCUS] = {2, {"Right Shoulder", "Left Trigger"}},
    [ACTION_WARP] = {1, {"X"}},
    [ACTION_DROP] = {1, {"B"}},
    [ACTION_REWIND] = {1, {"Left Shoulder"}},
    [ACTION_PAUSE] = {1, {"Start"}},
}};

static const Bindings *const DEFAULT_LAYOUTS[PLAYER_MAX][DEVICE_COUNT] = {{&FIRST_KEYS, &PAD},
                                                                          {&SECOND_KEYS, &PAD}};

#define OWNER Bindings
#define ACTION(name, action)                                                                   \
    {                                                                                          \
        .key = (name), .offset = offsetof(Bindings, actions[action]), .size = sizeof(Binding), \
        .type = TYPE_ARRAY, .max = BINDING_LIMIT, .items_offset = offsetof(Binding, items),    \
        .element = &CONTROL_FIELD, MAYBE                                                       \
    }
static const Field CONTROL_FIELD = {.type = TYPE_TEXT, .size = NAME_SIZE};
static const Field LAYOUT_FIELDS[] = {
    ACTION("left", ACTION_LEFT),   ACTION("right", ACTION_RIGHT), ACTION("up", ACTION_UP),
    ACTION("down", ACTION_DOWN),   ACTION("fire", ACTION_FIRE),   ACTION("focus", ACTION_FOCUS),
    ACTION("warp", ACTION_WARP),   ACTION("drop", ACTION_DROP),   ACTION("rewind", ACTION_REWIND),
    ACTION("pause", ACTION_PAUSE),
};
static const Record LAYOUT_RECORD = {"layout", "", FIELDS(LAYOUT_FIELDS)};
#undef OWNER

#define OWNER Settings
#define LAYOUT(name, player, device)                                                   \
    {                                                                                  \
        .key = (name), .offset = offsetof(Settings, layouts[player][device]),          \
        .size = sizeof(Bindings), .type = TYPE_RECORD, .record = &LAYOUT_RECORD, MAYBE \
    }
static const Field SETTINGS_FIELDS[] = {
    {WORDS(name), OR("Pilot")},
    {WORDS(language), MAYBE},
    {CHOICE(difficulty, DIFFICULTY_NAMES), OR("normal")},
    {WORDS(ship), MAYBE},
    {WORDS(mode), MAYBE},
    {WHOLE(players, 1, PLAYER_MAX), OR("1")},
    {FLAG(name_asked), OR("false")},
    {FLAG(training_offered), OR("false")},
    {ARRAY_OF(learnt, .type = TYPE_CHOICE, .choices = MEASURE_NAMES), MAYBE},
    {ARRAY_OF(mods, .type = TYPE_TEXT), MAYBE},
    {WHOLE(window_width, 1, 16384), OR("1280")},
    {WHOLE(window_height, 1, 16384), OR("720")},
    {CHOICE(rotate, ROTATION_NAMES), OR("0")},
    {FLAG(maximised), OR("false")},
    {FLAG(fullscreen), OR("false")},
    {FLAG(vsync), OR("true")},
    {FLAG(interpolate), OR("true")},
    {FLAG(show_fps), OR("false")},
    {WHOLE(music_volume, 0, 100), OR("100")},
    {WHOLE(effects_volume, 0, 100), OR("100")},
    {FLAG(mute), OR("false")},
    {WHOLE(game_speed, 50, 100), OR("100")},
    {WHOLE(flash, 0, 100), OR("100")},
    {WHOLE(shake, 0, 100), OR("100")},
    {WHOLE(streaks, 0, 100), OR("100")},
    {FLAG(auto_fire), OR("false")},
    {FLAG(focus_toggle), OR("false")},
    {FLAG(high_contrast), OR("false")},
    {FLAG(rewind_assist), OR("false")},
    {WHOLE(dead_zone, 0, 80), OR("25")},
    {FLAG(rumble), OR("true")},
    {FLAG(mouse_steering), OR("false")},
    LAYOUT("keys", 0, DEVICE_KEYBOARD),
    LAYOUT("pad", 0, DEVICE_PAD),
    LAYOUT("keys2", 1, DEVICE_KEYBOARD),
    LAYOUT("pad2", 1, DEVICE_PAD),
    {WHOLE(version, 1, SETTINGS_VERSION), REQUIRED},
};
static const Record SETTINGS_RECORD = {"settings", "", FIELDS(SETTINGS_FIELDS)};
#undef OWNER

static Store store_in(const char *folder)
{
    return (Store){folder, "settings.yaml", &SETTINGS_RECORD, SETTINGS_VERSION};
}

/* An action that is bound to nothing gets its default. */
static void fill_layouts(Settings *settings)
{
    for (int player = 0; player < PLAYER_MAX; player++) {
        for (int device = 0; device < DEVICE_COUNT; device++) {
            Binding *actions = settings->layouts[player][device].actions;
            for (int action = 0; action < ACTION_COUNT; action++) {
                if (actions[action].count == 0) {
                    actions[action] = DEFAULT_LAYOUTS[player][device]->actions[action];
                }
            }
        }
    }
}

static StoreState read_settings(const Store *store, Settings *settings, Problems *problems)
{
    Arena scratch = {0};
    StoreState state = store_read(store, settings, &scratch, problems);

    fill_layouts(settings);
    settings->version = SETTINGS_VERSION; /* As it will be written. */
    arena_free(&scratch);
    return state;
}

void settings_load(Settings *settings, const char *folder, Problems *problems)
{
    Store store = store_in(folder);
    int lock = store_lock(folder, problems);

    if (read_settings(&store, settings, problems) == STORE_EMPTY) {
        store_write(&store, settings, problems); /* It shows at once if saving cannot work. */
    }
    file_unlock(lock);
}

void settings_peek(Settings *settings, const char *folder)
{
    Store store = store_in(folder);
    Arena scratch = {0};

    store_peek(&store, settings, &scratch);
    settings->version = SETTINGS_VERSION;
    fill_layouts(settings);
    arena_free(&scratch);
}

/* Copies each field that has changed, and returns whether there was any. */
static bool copy_changes(const Record *record, const char *now, const char *before, char *to)
{
    bool changed = false;

    FOR_EACH_ITEM (Field, field, record->fields, record->count) {
        size_t at = field->offset;
        if (field->record) {
            changed = copy_changes(field->record, now + at, before + at, to + at) || changed;
        } else if (memcmp(now + at, before + at, field->size) != 0) {
            memcpy(to + at, now + at, field->size);
            changed = true;
        }
    }
    return changed;
}

void settings_save(const Settings *settings, Settings *saved, const char *folder,
                   Problems *problems)
{
    Store store = store_in(folder);
    Settings merged;

    if (!copy_changes(&SETTINGS_RECORD, (const char *)settings, (const char *)saved,
                      (char *)&merged)) {
        return;
    }
    int lock = store_lock(folder, problems);
    StoreState state = read_settings(&store, &merged, problems);
    if (state == STORE_EMPTY) {
        merged = *settings;
    }
    copy_changes(&SETTINGS_RECORD, (const char *)settings, (const char *)saved, (char *)&merged);
    if (state != STORE_READ_ONLY && store_write(&store, &merged, problems)) {
        *saved = *settings;
    }
    file_unlock(lock);
}

void settings_reset_layouts(Settings *settings)
{
    memset(settings->layouts, 0, sizeof settings->layouts);
    fill_layouts(settings);
}

uint32_t settings_learnt(const Settings *settings)
{
    uint32_t learnt = 0;

    for (int i = 0; i < settings->learnt.count; i++) {
        learnt |= UINT32_C(1) << settings->learnt.items[i];
    }
    return learnt & ~(UINT32_C(1) << MEASURE_NOTHING);
}

void settings_note_learnt(Settings *settings, const Game *game)
{
    /* More than happens by accident in one run. Once is enough for the rest. */
    static const int32_t ENOUGH[MEASURE_COUNT] = {
        [MEASURE_DISTANCE] = 1200, [MEASURE_KILLS] = 10,  [MEASURE_CLOSE_KILLS] = 12,
        [MEASURE_LODGES] = 8,      [MEASURE_MEDALS] = 20, [MEASURE_RECALLS] = 2};

    for (Measure measure = MEASURE_KILLS; measure < MEASURE_COUNT; measure++) {
        if (!(settings_learnt(settings) >> measure & 1) && settings->learnt.count < MEASURE_COUNT &&
            measure_of(game, measure) >= int_max(ENOUGH[measure], 1)) {
            settings->learnt.items[settings->learnt.count++] = (int32_t)measure;
        }
    }
}

int mod_list_find(const ModList *mods, const char *mod)
{
    for (int i = 0; i < mods->count; i++) {
        if (strcmp(mods->items[i], mod) == 0) {
            return i;
        }
    }
    return -1;
}

bool mod_list_toggle(ModList *mods, const char *mod)
{
    int place = mod_list_find(mods, mod);

    if (place >= 0) {
        mods->count--;
        memmove(mods->items + place, mods->items + place + 1,
                (size_t)(mods->count - place) * sizeof mods->items[0]);
    } else if (mods->count < MOD_LIMIT && strlen(mod) < MOD_PATH_SIZE) {
        text_copy(mods->items[mods->count++], MOD_PATH_SIZE, mod);
    } else {
        return false;
    }
    return true;
}
