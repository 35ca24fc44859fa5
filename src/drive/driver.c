#include "drive/driver.h"

#include <string.h>

#include "content/script/faults.h"
#include "drive/json.h"
#include "run/actions.h"
#include "run/facts.h"

/* Faults name this as their file. An answer leaves it out. */
static const char ASKER[] = "drive";

/* What one line is being answered with. */
typedef struct {
    Driver *driver;
    Arena *arena;
    Problems faults;
} Answer;

static Input read_hold(Answer *answer, const Node *hold)
{
    const Node *words = hold && hold->type == NODE_LIST ? hold->items : hold;
    int count = hold && hold->type == NODE_LIST ? hold->count : hold != NULL;
    Input input = {0};

    for (int i = 0; i < count && answer->faults.errors == 0; i++) {
        if (words[i].type != NODE_TEXT || !action_read(words[i].text, &input)) {
            problems_add(&answer->faults, ASKER, 0,
                         "'%s' has '%.40s', but each action must be " ACTION_WORDS, hold->key,
                         words[i].type == NODE_TEXT ? words[i].text : "...");
        }
    }
    return input;
}

static void play(Answer *answer, const Node *line, Problems *problems)
{
    Run *run = answer->driver->run;
    const Node *given = node_get(line, "ticks");
    Input inputs[PLAYER_MAX] = {read_hold(answer, node_get(line, "hold")),
                                read_hold(answer, node_get(line, "hold2"))};
    int32_t last = answer->driver->recorded ? run->recording.capacity : TICKS_LIMIT;
    int64_t ticks = 1;

    if (given && (given->type != NODE_TEXT || !text_to_whole(given->text, &ticks) || ticks < 0 ||
                  ticks > DRIVE_STEP_LIMIT)) {
        problems_add(&answer->faults, ASKER, 0, "'ticks' must be a whole number from 0 to %d",
                     DRIVE_STEP_LIMIT);
    } else if (ticks > last - run_tick(run)) {
        problems_add(&answer->faults, ASKER, 0, "this run cannot go past tick %d; reset it", last);
    } else if (run->setup.players == 1 && (inputs[1].x || inputs[1].y || inputs[1].buttons)) {
        problems_add(&answer->faults, ASKER, 0,
                     "'hold2' needs a run with two players: --players 2");
    }
    for (int i = 0; i < ticks && answer->faults.errors == 0; i++) {
        run_take_cues(run, NULL);
        run_record(run, inputs);
        script_fault_warn(run->game, problems);
    }
}

static void restart(Driver *driver, Setup setup)
{
    const Content *content = driver->run->content;

    run_free(driver->run);
    driver->run = run_new(content, setup);
}

#define OWNER RunRequest
static const Field RESET_FIELDS[] = {
    {WHOLE(seed, 0, 4294967295.0), MAYBE},
    {CHOICE(difficulty, DIFFICULTY_NAMES), MAYBE},
    {WHOLE(players, 1, PLAYER_MAX), MAYBE},
    {WHOLE(stage, 1, 100), MAYBE},
    {WORDS(wave), MAYBE},
    {WORDS(ship), MAYBE},
    {ARRAY_OF(rounds, .type = TYPE_TEXT), MAYBE},
    {FLAG(invincible), MAYBE},
};
static const Record RESET_RECORD = {"reset", "", FIELDS(RESET_FIELDS)};
#undef OWNER

static void reset(Answer *answer, const Node *keys)
{
    Driver *driver = answer->driver;
    RunRequest request = driver->request;
    RunRequest given = {0};
    Setup setup;

    if (keys->type != NODE_MAP) {
        problems_add(&answer->faults, ASKER, 0, "'reset' needs an object, which may be empty");
        return;
    }
    schema_read(&RESET_RECORD, keys, &given, answer->arena, NULL, &answer->faults);
    if (node_get(keys, "stage") || node_get(keys, "wave")) { /* Either names a new start. */
        request.stage = 0;
        request.wave[0] = '\0';
    }
    for (const Field *field = RESET_FIELDS; field < RESET_FIELDS + COUNT_OF(RESET_FIELDS);
         field++) {
        if (node_get(keys, field->key)) {
            memcpy((char *)&request + field->offset, (char *)&given + field->offset, field->size);
        }
    }
    if (answer->faults.errors == 0 &&
        setup_resolve(&driver->run->content->defs, &request, &setup, ASKER, &answer->faults)) {
        restart(driver, setup);
    }
}

/* Returns NULL, and says why, unless the value is text of this size at most. */
static const char *read_text(Answer *answer, const Node *value, size_t size)
{
    if (value->type != NODE_TEXT || !*value->text || strlen(value->text) >= size) {
        problems_add(&answer->faults, ASKER, 0, "'%s' needs a name of 1 to %d bytes", value->key,
                     (int)size - 1);
        return NULL;
    }
    return value->text;
}

static void save(Answer *answer, const Node *value)
{
    const char *name = read_text(answer, value, SAVE_NAME_SIZE);

    if (name && !saves_put(&answer->driver->saves, name, answer->driver->run)) {
        problems_add(
            &answer->faults, ASKER, 0,
            "there is no room for another snapshot: the limit is %d, and %d MiB; use a name "
            "again, or 'forget' one",
            SAVE_LIMIT, SAVE_MEBIBYTES);
    }
}

static Save *find_save(Answer *answer, const Node *value)
{
    const char *name = read_text(answer, value, SAVE_NAME_SIZE);
    Save *found = name ? saves_find(&answer->driver->saves, name) : NULL;

    if (name && !found) {
        problems_add(&answer->faults, ASKER, 0, "there is no snapshot '%s'", name);
    }
    return found;
}

static void restore(Answer *answer, const Node *value)
{
    const Save *found = find_save(answer, value);

    if (found) {
        /* Padding that differs costs only time. */
        if (memcmp((const char *)&found->setup, (const char *)&answer->driver->run->setup,
                   sizeof(Setup)) != 0) {
            restart(answer->driver, found->setup);
        }
        save_restore(found, answer->driver->run);
    }
}

static void forget(Answer *answer, const Node *value)
{
    Save *found = find_save(answer, value);

    if (found) {
        saves_remove(&answer->driver->saves, found);
    }
}

static void screenshot(Answer *answer, const Node *value)
{
    enum { PATH_SIZE = 4096 };
    const Driver *driver = answer->driver;
    const char *path = read_text(answer, value, PATH_SIZE);

    if (path) {
        driver->screenshot(driver->context, driver->run, path, &answer->faults);
    }
}

/* The keys with no function are those of `play`, and go together. */
static const struct {
    const char *key;
    void (*obey)(Answer *answer, const Node *value);
} ORDERS[] = {{"hold"},
              {"hold2"},
              {"ticks"},
              {"save", save},
              {"restore", restore},
              {"forget", forget},
              {"reset", reset},
              {"screenshot", screenshot}};

static void obey(Answer *answer, const Node *line, Problems *problems)
{
    FOR_EACH_ITEM (Node, entry, line->items, line->count) {
        Spelling spelling = {entry->key};
        int order = 0;

        for (; order < COUNT_OF(ORDERS) && strcmp(ORDERS[order].key, entry->key) != 0; order++) {
            spelling_offer(&spelling, ORDERS[order].key);
        }
        if (order == COUNT_OF(ORDERS)) {
            problems_add(&answer->faults, ASKER, 0, "'%.40s' is an unknown key%s", entry->key,
                         spelling_suggestion(answer->arena, &spelling));
            return;
        }
        if (ORDERS[order].obey && line->count > 1) {
            problems_add(&answer->faults, ASKER, 0, "'%s' must be alone on its line", entry->key);
            return;
        }
        if (ORDERS[order].obey) {
            ORDERS[order].obey(answer, entry);
            return;
        }
    }
    play(answer, line, problems);
}

const char *driver_state(const Driver *driver, Arena *arena)
{
    return fact_json(arena, facts_gather(arena, driver->run, FACTS_FULL));
}

static const char *error_json(Arena *arena, const char *fault)
{
    bool own = strncmp(fault, ASKER, strlen(ASKER)) == 0 && fault[strlen(ASKER)] == ':';

    return arena_format(arena, "{\"error\": %s}",
                        text_json(arena, own ? strchr(fault, ' ') + 1 : fault));
}

const char *driver_answer(Driver *driver, Bytes line, Arena *arena, Problems *problems)
{
    Answer answer = {driver, arena};

    if (line.size > DRIVE_LINE_LIMIT) {
        return error_json(arena, "the line is too long: the limit is 64 KiB");
    }
    const Node *root = json_parse_object(arena, ASKER, line, &answer.faults);

    if (root) {
        obey(&answer, root, problems);
    }
    const char *json = answer.faults.errors > 0 ? error_json(arena, answer.faults.lines[0])
                                                : driver_state(driver, arena);

    problems_clear(&answer.faults);
    return json;
}

void driver_free(Driver *driver)
{
    saves_free(&driver->saves);
    run_free(driver->run);
}
