#include "examples/table.h"

#include <string.h>

Table *table_new(const Rules *rules, void (*set_up)(Engine *, void *), size_t world_size)
{
    Table *table = test_calloc(1, sizeof *table);

    table->rules = rules;
    table->world = test_calloc(1, world_size);
    engine_init(&table->engine);
    set_up(&table->engine, table->world);
    return table;
}

int table_free(void **state)
{
    Table *table = *state;

    test_free(table->world);
    test_free(table);
    return 0;
}

void table_run(Table *table, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        Tick tick = {&table->engine, table->rules, table->world, &table->cues,
                     .input = &table->input};

        engine_tick(&tick);
        engine_input_end_tick(&table->input);
        table->quit = table->quit || tick.quit;
        draw_begin(&table->list, 0);
        engine_draw(&(Frame){&table->engine, table->rules, table->world, &table->list, FIXED_ONE});
    }
}

void table_send(Table *table, Event event)
{
    engine_input_add(&table->input, event);
    events_add(&table->engine.events, event);
}

static void tap(Table *table, Event event)
{
    event.value = FIXED_ONE;
    table_send(table, event);
    event.value = 0;
    table_send(table, event);
    table_run(table, 1);
}

void table_click(Table *table, Vec at)
{
    tap(table, (Event){EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .at = at});
}

void table_press(Table *table, int key)
{
    tap(table, (Event){EVENT_KEY, .code = key});
}

bool table_heard(const Table *table, SoundId sound)
{
    for (int i = 0; i < table->cues.count; i++) {
        if (table->cues.items[i].sound == sound) {
            return true;
        }
    }
    return false;
}

bool table_shows(const Table *table, const char *text)
{
    const DrawList *list = &table->list;

    for (const DrawCommand *each = list->commands; each < list->commands + list->count; each++) {
        if (each->type == DRAW_LABEL && strstr(list->text + each->label.start, text)) {
            return true;
        }
    }
    return false;
}
