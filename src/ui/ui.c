#include "ui/ui.h"

#include <assert.h>

#include "ui/dialog.h"
#include "ui/menu_input.h"
#include "ui/page.h"
#include "ui/press_guard.h"

const Defs *ui_defs(const Ui *ui)
{
    return &live_content_shown(ui->content)->defs;
}

bool ui_is_stock(const Ui *ui)
{
    return ui->content->content->assets.roots.count == 1;
}

const ThemeDef *ui_theme(const Ui *ui)
{
    return &live_content_shown(ui->content)->defs.theme;
}

const Strings *ui_strings(const Ui *ui)
{
    return &live_content_shown(ui->content)->strings;
}

Text ui_prompt(const Ui *ui, const char *for_keys, const char *for_pad)
{
    const Strings *strings = ui_strings(ui);
    char labels[PAD_BACK + 1][NAME_SIZE];

    for (PadControl control = 0; control <= PAD_BACK; control++) {
        controls_pad_label(&ui->controls, control, labels[control]);
    }
    return text_fill(tr(strings, ui_on_pad(ui) ? for_pad : for_keys),
                     (const TextArg[]){{"a", tr_key_name(strings, labels[PAD_A])},
                                       {"b", tr_key_name(strings, labels[PAD_B])},
                                       {"x", tr_key_name(strings, labels[PAD_X])},
                                       {"y", tr_key_name(strings, labels[PAD_Y])},
                                       {"back", tr_key_name(strings, labels[PAD_BACK])},
                                       {0}});
}

void ui_notice(Ui *ui, const char *text)
{
    notices_post(&ui->notices, ui->now_ms, text);
}

SceneId ui_top(const Ui *ui)
{
    return ui->depth > 0 ? ui->stack[ui->depth - 1].id : SCENE_NONE;
}

const SceneClass *ui_top_hooks(const Ui *ui)
{
    static const SceneClass NO_HOOKS = {0};

    return ui->depth > 0 ? ui->scenes[ui_top(ui)].hooks : &NO_HOOKS;
}

static void scene_changed(Ui *ui)
{
    controls_forget_taps(&ui->controls);
    ui->repeat_at_ms = 0;
    for (int i = 0; i < PREVIEW_COUNT; i++) {
        preview_free(&ui->previews[i]);
    }
}

void ui_open(Ui *ui, SceneId scene)
{
    if (ui->scenes[scene].hooks->root) {
        ui_quit(ui);
    }
    assert(ui->depth < SCENE_DEPTH);
    ui->stack[ui->depth].id = scene;
    ui->stack[ui->depth++].cursor = (Cursor){0};
    scene_changed(ui);
    if (ui->scenes[scene].hooks->open) {
        ui->scenes[scene].hooks->open(ui->scenes[scene].self);
    }
}

void ui_close(Ui *ui)
{
    Scene closed = ui->scenes[ui->stack[--ui->depth].id];

    scene_changed(ui);
    if (closed.hooks->close) {
        closed.hooks->close(closed.self);
    }
}

void ui_quit(Ui *ui)
{
    while (ui->depth > 0) {
        ui_close(ui);
    }
}

Cursor *ui_build_menu(Ui *ui)
{
    Scene top = ui->scenes[ui_top(ui)];

    assert(ui->depth > 0 && top.hooks->build);
    Cursor *cursor = &ui->stack[ui->depth - 1].cursor;

    ui->menu.strings = ui_strings(ui);
    ui->menu.picture = ui->picture;
    ui->menu.chosen = cursor->row;
    top.hooks->build(top.self, &ui->menu);
    menu_settle(&ui->menu, cursor);
    ui->menu.chosen = cursor->row;
    return cursor;
}

void ui_put_cursor(Ui *ui, int row)
{
    ui->stack[ui->depth - 1].cursor.row = row;
}

void ui_tick(Ui *ui)
{
    const SceneClass *top = ui_top_hooks(ui);

    if (top->tick) {
        top->tick(ui->scenes[ui_top(ui)].self);
    }
    if (top->flying && !ui_top_hooks(ui)->flying) {
        press_guard_interrupt(&ui->controls, ui->input_ms);
    }
}

static void draw_menu(const Ui *ui, Cursor cursor, DrawList *list)
{
    const Menu *menu = &ui->menu;
    Text prompt = ui->depth > 1 ? ui_prompt(ui, "menu.keys_and_back", "menu.pad_and_back")
                                : ui_prompt(ui, "menu.keys", "menu.pad");
    Text keys = text_fill(prompt.text,
                          (const TextArg[]){{"action", tr(menu->strings, menu->confirm)}, {0}});

    if (menu->width == MENU_PAGE) {
        page_draw(menu, keys.text, ui_theme(ui), list);
    } else {
        dialog_draw(menu, cursor, keys.text, ui_theme(ui), list);
    }
}

void ui_draw(Ui *ui, DrawList *list, Fixed blend)
{
    const SceneClass *top = ui_top_hooks(ui);

    draw_begin(list, ui_theme(ui)->font);
    ui->picture = picture_box(list);

    const Cursor *cursor = top->build ? ui_build_menu(ui) : NULL;
    for (int i = ui->depth - 1; i >= 0; i--) {
        Scene scene = ui->scenes[ui->stack[i].id];
        if (scene.hooks->draw) {
            scene.hooks->draw(scene.self, list, top->tick ? blend : FIXED_ONE,
                              cursor ? &ui->menu : NULL);
            break;
        }
    }
    if (top->draw_beside) {
        top->draw_beside(ui->scenes[ui_top(ui)].self, list);
    }
    if (cursor) {
        draw_menu(ui, *cursor, list);
    }
}
