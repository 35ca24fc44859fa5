/* The stack of scenes, and what every scene is given. A scene is a table of hooks and a struct
 * of its own, which points to whatever else it needs. It asks for another scene by number. */
#ifndef UI_UI_H
#define UI_UI_H

#include "game/draw/picture.h"
#include "ui/live_content.h"
#include "ui/menu.h"
#include "ui/notices.h"
#include "ui/preview.h"

enum { SCENE_DEPTH = 8 };

/* `self` is the scene's own struct. Any hook may be NULL. */
typedef struct {
    void (*build)(void *self, Menu *menu); /* Lists the rows, if it is a menu. */

    /* Sees each event first, and returns true to keep it from the menu. */
    bool (*event)(void *self, Event event, bool press);
    void (*changed)(void *self); /* A row has changed a value. */
    void (*back)(void *self);    /* NULL closes the scene. */
    void (*open)(void *self);
    void (*close)(void *self);
    void (*tick)(void *self); /* Only the top scene ticks. */

    /* A picture of its own; a scene with none lies over the one beneath. `menu` is the one that
     * will be drawn over the picture, or NULL. */
    void (*draw)(void *self, DrawList *list, Fixed blend, const Menu *menu);

    void (*draw_beside)(void *self, DrawList *list); /* Adds to the picture round its menu. */

    bool root;   /* It closes every other scene as it opens. */
    bool typing; /* It takes EVENT_TEXT. */
    bool flying; /* A run is being played in it. */
} SceneClass;

typedef struct {
    const SceneClass *hooks;
    void *self;
} Scene;

typedef struct {
    const LiveContent *content;
    const Settings *settings;
    Controls controls;
    Box picture; /* Of the last frame drawn, which is what the mouse points at. */

    Scene scenes[SCENE_COUNT];
    struct {
        SceneId id;
        Cursor cursor;
    } stack[SCENE_DEPTH];
    int depth; /* At zero the program ends. */
    Menu menu;
    Preview previews[PREVIEW_COUNT]; /* The top scene's. They end with it. */

    Cues cues;         /* Sounds to play. The platform empties it. */
    Problems problems; /* Passing ones: they are printed, and become notices. */
    Notices notices;
    int64_t now_ms;
    int64_t input_ms; /* For timing presses. A stall adds little, so it cannot make a tap a hold. */
    int64_t repeat_at_ms;
    Event repeating; /* A held direction moves a menu again and again. */

    /* The command line starts these on. They are never saved. */
    bool overlay, forced_fullscreen, forced_mute;
    int32_t rotation; /* The one in force: the command line's, or else the setting. */
} Ui;

/* Of the content on show. */
const Defs *ui_defs(const Ui *ui);
const ThemeDef *ui_theme(const Ui *ui);
const Strings *ui_strings(const Ui *ui);

/* True if no mod is loaded. */
bool ui_is_stock(const Ui *ui);

static inline bool ui_on_pad(const Ui *ui)
{
    return ui->controls.last_device == DEVICE_PAD;
}

/* The string for the device that was last used, with that pad's own labels in place of {a}, {b},
 * {x}, {y} and {back}. */
Text ui_prompt(const Ui *ui, const char *for_keys, const char *for_pad);

void ui_notice(Ui *ui, const char *text);

/* Opens a scene over the others, or if it is a root, in their place. */
void ui_open(Ui *ui, SceneId scene);

/* Closes the top scene. */
void ui_close(Ui *ui);

/* Closes every scene, which ends the program. */
void ui_quit(Ui *ui);

/* SCENE_NONE, and hooks that are all NULL, once the stack is empty. */
SceneId ui_top(const Ui *ui);
const SceneClass *ui_top_hooks(const Ui *ui);

/* Lists the top scene's rows in `menu`, and returns its cursor. */
Cursor *ui_build_menu(Ui *ui);
void ui_put_cursor(Ui *ui, int row);

void ui_tick(Ui *ui);
void ui_draw(Ui *ui, DrawList *list, Fixed blend);

#endif
