/* The player's settings, and settings.yaml. */
#ifndef PROFILE_SETTINGS_H
#define PROFILE_SETTINGS_H

#include "game/state.h"
#include "io/problems.h"

enum {
    SETTINGS_VERSION = 4,
    BINDING_LIMIT = 3,
    MOD_LIMIT = 16,
    MOD_PATH_SIZE = 1024,
    PILOT_NAME_SIZE = 64
};

typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_FIRE,
    ACTION_FOCUS,
    ACTION_WARP,
    ACTION_DROP,
    ACTION_REWIND,
    ACTION_PAUSE,
    ACTION_COUNT
} Action;

typedef enum { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } Device;

/* The names of the keys or buttons for one action. */
typedef struct {
    int32_t count;
    char items[BINDING_LIMIT][NAME_SIZE];
} Binding;

typedef struct {
    Binding actions[ACTION_COUNT];
} Bindings;

typedef struct {
    int32_t count;
    char items[MOD_LIMIT][MOD_PATH_SIZE];
} ModList;

/* A mod's place in the list, or -1. */
int mod_list_find(const ModList *mods, const char *mod);

/* Adds a mod, or takes it off. Returns false if the list is full, or the path too long. */
bool mod_list_toggle(ModList *mods, const char *mod);

/* Degrees clockwise: "0", "90" and "270". It ends with NULL. */
extern const char *const ROTATION_NAMES[];

/* Volumes, strengths and speeds are percentages. */
typedef struct {
    char name[PILOT_NAME_SIZE];
    char language[NAME_SIZE]; /* A tag; "" is the system's. */
    int32_t difficulty;
    char ship[NAME_SIZE]; /* "" is the data's own choice. */
    char mode[NAME_SIZE];
    int32_t players;
    bool name_asked, training_offered;
    struct {
        int32_t count;
        int32_t items[MEASURE_COUNT];
    } learnt; /* Measures. */
    ModList mods;
    int32_t window_width, window_height;
    int32_t rotate; /* A place in ROTATION_NAMES. */
    bool maximised, fullscreen, vsync, interpolate, show_fps;
    int32_t music_volume, effects_volume;
    bool mute;
    int32_t game_speed, flash, shake, streaks;
    bool auto_fire, focus_toggle, high_contrast, rewind_assist;
    int32_t dead_zone;
    bool rumble, mouse_steering;
    Bindings layouts[PLAYER_MAX][DEVICE_COUNT];
    int32_t version;
} Settings;

/* `folder` may be NULL. Whatever goes wrong, the settings are fit to use. */
void settings_load(Settings *settings, const char *folder, Problems *problems);

/* As settings_load, but it writes nothing, and takes a bad file for none. */
void settings_peek(Settings *settings, const char *folder);

/* Saves what differs from `saved`, which it then brings up to date. The rest of
 * the file stays as it is, in case another copy of the game has changed it. */
void settings_save(const Settings *settings, Settings *saved, const char *folder,
                   Problems *problems);

void settings_reset_layouts(Settings *settings);

/* A bit for each Measure that the player needs no more prompts for. */
uint32_t settings_learnt(const Settings *settings);

/* Adds what this run shows that they can do. */
void settings_note_learnt(Settings *settings, const Game *game);

#endif
