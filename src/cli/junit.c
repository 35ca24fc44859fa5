#include "cli/junit.h"

#include <string.h>

#include "io/text.h"

static void append_escaped(TextBuilder *xml, const char *text)
{
    for (; *text; text++) {
        bool special = strchr("<>&\"\n", *text) != NULL;
        text_append(xml,
                    special ? arena_format(xml->arena, "&#%d;", *text) : (char[]){*text, '\0'});
    }
}

void junit_save(const char *path, const TestResult *results, int count, Problems *problems)
{
    Arena arena = {0};
    TextBuilder xml = {&arena};
    int failures = 0;

    for (int i = 0; i < count; i++) {
        failures += results[i].failure != NULL;
    }
    text_append(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    text_append(
        &xml,
        arena_format(&arena,
                     "  <testsuite name=\"warpmag\" tests=\"%d\" failures=\"%d\" errors=\"0\">\n",
                     count, failures));
    for (int i = 0; i < count; i++) {
        text_append(&xml, "    <testcase classname=\"scenario\" name=\"");
        append_escaped(&xml, results[i].path);
        if (results[i].failure) {
            text_append(&xml, "\"><failure message=\"");
            append_escaped(&xml, results[i].failure);
        }
        text_append(&xml, results[i].failure ? "\"/></testcase>\n" : "\"/>\n");
    }
    text_append(&xml, "  </testsuite>\n</testsuites>\n");
    file_write(path, xml.text, xml.length, problems);
    arena_free(&arena);
}
