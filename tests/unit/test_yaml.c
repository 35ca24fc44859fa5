/* Reading, merging and writing YAML trees. */
#include "base/random.h"
#include "io/text.h"
#include "support/testing.h"

static const char *compact(Scratch *scratch, const Node *node)
{
    scratch_expect_none(scratch);
    Bytes bytes = yaml_write(node, YAML_COMPACT);
    const char *text = arena_text(&scratch->arena, (const char *)bytes.data, bytes.size - 1);

    free(bytes.data);
    return text;
}

static const char *repeated(Scratch *scratch, const char *part, int times)
{
    TextBuilder builder = {&scratch->arena};

    for (int i = 0; i < times; i++) {
        text_append(&builder, part);
    }
    return builder.text;
}

TEST(a_file_reads_the_same_however_it_was_saved)
{
    static const char *const SAME[] = {
        "b: [1, 2]\na: x\n",
        "\357\273\277a: x\r\n\r\nb: [1, 2]\r\n",
        "A: 'x'\rB:\r- 1\r- \"2\"",
        "---\n# note\na: x   \nb: [1, 2,]\n---\n",
    };

    for (int i = 0; i < COUNT_OF(SAME); i++) {
        assert_string_equal(compact(scratch, scratch_yaml(scratch, SAME[i])), "{a: x, b: [1, 2]}");
    }
    assert_int_equal(scratch_yaml(scratch, "# nothing\n")->type, NODE_EMPTY);
}

TEST(each_fault_is_named_with_its_line)
{
    static const char *const FAULTS[][2] = {
        {"a:\n\tb: 1", ":2: found a tab"},
        {"a: 1\n# caf\xe9 \n", ":2: this is not UTF-8"},
        {"a: 1\r# caf\xe9 \r", ":2: this is not UTF-8"},
        {"a: 1\r\n# caf\xe9 \r\n", ":2: this is not UTF-8"},
        {"a: 1\nb: 2\nA: 3", ":3: 'a' is repeated: it is already set on line 1"},
        {"a: [1,\nb: 2", "that starts on line 1"},
        {"a: 1\nb:2\n\nc: 3", ":2: this line needs a colon and a space"},
        {"a: 1\nb = 2\nc: 3", ":2: this line needs a colon and a space"},
        {"a:\n  b: [1]\n c: 2", ":3: this does not fit the block that starts on line 1"},
        {"a:\n  - {b: 1}}", ":2: this does not fit the block that starts on line 2"},
        {"a: 1\n  b: 2", ":2: mapping values are not allowed"},
        {"a:\n b:\xc2\xa0x\n c: 2", "test.yaml:2: this line has a no-break"},
        {"```yaml\na: 1\n```", ":1: no key or value can start with `"},
        {"a: 1\n---\nb: 2", ":3: a second document"},
        {"[a]: 1", ":1: a key must be a plain word"},
        {"a: *b", ":1: this alias names no anchor"},
        {"a: &b [*b]", ":1: this alias names no anchor"},
        {"a: \"\\0\"", ":1: text cannot hold a zero byte"},
    };

    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        scratch_yaml(scratch, FAULTS[i][0]);
        scratch_expect_problem(scratch, FAULTS[i][1]);
    }
}

TEST(anchors_aliases_and_the_merge_key_work)
{
    assert_string_equal(compact(scratch, scratch_yaml(scratch, "a: &m {x: 1, y: 2}\n"
                                                               "b: {<<: *m, y: 3}\nc: [*m]")),
                        "{a: {x: 1, y: 2}, b: {x: 1, y: 3}, c: [{x: 1, y: 2}]}");
}

TEST(nesting_is_limited_to_32_with_or_without_aliases)
{
    const char *deepest = arena_format(&scratch->arena, "&a %s%s", repeated(scratch, "[", 31),
                                       repeated(scratch, "]", 31));

    assert_non_null(scratch_yaml(scratch, arena_format(&scratch->arena, "[%s, *a]", deepest)));
    assert_null(scratch_yaml(scratch, arena_format(&scratch->arena, "[%s, [*a]]", deepest)));
    scratch_expect_problem(scratch, "nested too deep");
    assert_null(scratch_yaml(scratch, repeated(scratch, "[", 100000)));
    scratch_expect_problem(scratch, "nested too deep");
}

TEST(aliases_cannot_blow_a_file_up)
{
    const char *text = "- &a0 lol\n";

    for (int i = 1; i < 12; i++) {
        text = arena_format(&scratch->arena, "%s- &a%d [%s]\n", text, i,
                            repeated(scratch, arena_format(&scratch->arena, "*a%d, ", i - 1), 9));
    }
    assert_null(scratch_yaml(scratch, text));
    scratch_expect_problem(scratch, "aliases make this file too large");
    assert_null(scratch_yaml(scratch, repeated(scratch, "- &a 1\n", 2000)));
    scratch_expect_problem(scratch, "too many anchors");
}

TEST(a_file_within_the_limit_and_with_no_anchor_is_never_too_large)
{
    assert_non_null(
        yaml_parse(&scratch->arena, "", (Bytes){(uint8_t *)"{a,b,c}", 7}, 7, &scratch->problems));
}

TEST(maps_merge_by_key_and_lists_are_replaced)
{
    const Node *under = scratch_yaml(scratch, "{a: {x: 1, y: 2}, b: [1, 2], c: {z: 3}}");
    const Node *over = scratch_yaml(scratch, "a: {y: 5}\nb: [9]\nc:\nd: new");

    assert_string_equal(compact(scratch, node_merge(&scratch->arena, under, over, NULL)),
                        "{a: {x: 1, y: 5}, b: [9], c: {z: 3}, d: new}");
    node_merge(&scratch->arena, under, over, &scratch->problems);
    scratch_expect_problem(scratch, ":2: 'b' is also set at test.yaml:1");
}

TEST(any_text_and_an_empty_value_come_back_as_they_were)
{
    static const char *const TEXTS[] = {"", " a ", "a: b", "#x", "[", "é\n\"'", "*a", "null", "~"};

    for (YamlLayout layout = YAML_READABLE; layout <= YAML_COMPACT; layout++) {
        for (int i = 0; i <= COUNT_OF(TEXTS); i++) {
            Node value = i < COUNT_OF(TEXTS) ? (Node){NODE_TEXT, .text = TEXTS[i]}
                                             : (Node){NODE_EMPTY, .text = ""};
            Bytes bytes = yaml_write(node_wrap(&scratch->arena, "key", &value), layout);
            const Node *back = node_get(
                yaml_parse(&scratch->arena, "", bytes, YAML_SIZE_LIMIT, &scratch->problems), "key");
            assert_int_equal(back->type, value.type);
            assert_string_equal(back->text, value.text);
            free(bytes.data);
        }
    }
}

TEST(any_bytes_are_written_within_the_bound_and_read_back_the_same)
{
    static const char *const PIECES[] = {"<<",
                                         "a",
                                         " ",
                                         "\n",
                                         "\r",
                                         "'",
                                         "\"",
                                         "\\",
                                         "\xe9",
                                         "\x01",
                                         ": ",
                                         "#",
                                         "\xef\xbf\xbe",
                                         "\xc2\x85",
                                         "\xe2\x80\xa8",
                                         "\xed\xa0\x80",
                                         "\xef\xbb\xbf",
                                         "\xf0\x9f\x9a\x80"};
    Arena *arena = &scratch->arena;
    Random random = {1};

    for (int i = 0; i < 2000; i++) {
        const char *text = "";
        for (int count = random_between(&random, 0, i % 9); count > 0; count--) {
            text = arena_format(arena, "%s%s", text,
                                PIECES[random_between(&random, 0, COUNT_OF(PIECES) - 1)]);
        }
        const Node *tree =
            node_wrap(arena, text, node_wrap(arena, "k", &(Node){NODE_TEXT, .text = text}));
        Bytes bytes = yaml_write(tree, i % 2 ? YAML_COMPACT : YAML_READABLE);
        const Node *back = yaml_parse(arena, "t", bytes, YAML_SIZE_LIMIT, &scratch->problems);
        scratch_expect_none(scratch);
        assert_true(bytes.size <= yaml_size_bound(tree));
        assert_non_null(node_get(back, text));
        assert_string_equal(node_get(node_get(back, text), "k")->text, text);
        free(bytes.data);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_file_reads_the_same_however_it_was_saved),
        CASE(each_fault_is_named_with_its_line),
        CASE(anchors_aliases_and_the_merge_key_work),
        CASE(nesting_is_limited_to_32_with_or_without_aliases),
        CASE(aliases_cannot_blow_a_file_up),
        CASE(a_file_within_the_limit_and_with_no_anchor_is_never_too_large),
        CASE(maps_merge_by_key_and_lists_are_replaced),
        CASE(any_text_and_an_empty_value_come_back_as_they_were),
        CASE(any_bytes_are_written_within_the_bound_and_read_back_the_same),
    };
    return cmocka_run_group_tests_name("yaml", tests, NULL, NULL);
}
