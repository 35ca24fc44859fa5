/* The input is lines for `warpmag drive`, on the small game. Each gets one line back, an error
 * changes nothing, and the recording at the end plays again to the same state. */
#include "drive/driver.h"
#include "fuzz/harness.h"

enum { LONGEST_TICKS = 240, MOST_LINES = 16 };

static void skip_screenshot(void *context, const Run *run, const char *path, Problems *problems)
{
    (void)context, (void)run, (void)problems;
    assert_true(path[0]);
}

static void send_line(Driver *driver, Bytes line)
{
    static const char REFUSAL[] = "{\"error\": ";
    Arena arena = {0};
    Problems problems = {0};
    Hash before = game_hash(driver->run->game);
    int saves = driver->saves.count;

    driver->run->recording.capacity = LONGEST_TICKS; /* A long run would only waste time. */
    const char *answer = driver_answer(driver, line, &arena, &problems);

    assert_null(strpbrk(answer, "\r\n"));
    assert_true(answer[0] == '{' && answer[strlen(answer) - 1] == '}');
    if (strncmp(answer, REFUSAL, strlen(REFUSAL)) == 0) {
        assert_int_equal(game_hash(driver->run->game), before);
        assert_int_equal(driver->saves.count, saves);
    }
    problems_clear(&problems);
    arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Driver driver;
    const Content *content = harness_get()->app->content.content;
    RunRequest request = request_default();
    Setup setup;

    assert_true(setup_resolve(&content->defs, &request, &setup, "fuzz", &(Problems){0}));
    driver = (Driver){run_new(content, setup), request, true, skip_screenshot};
    for (size_t at = 0, lines = 0; at < size && lines < MOST_LINES; lines++) {
        const uint8_t *end = memchr(data + at, '\n', size - at);
        Bytes line = {(uint8_t *)data + at, end ? (size_t)(end - data) - at : size - at};

        send_line(&driver, line);
        at += line.size + 1;
    }

    Run *run = driver.run;
    Hash at_end = game_hash(run->game);

    run_seek(run, 0);
    while (run_tick(run) < run->recording.length) {
        assert_true(run_replay(run));
    }
    assert_int_equal(game_hash(run->game), at_end);
    driver_free(&driver);
    return 0;
}
