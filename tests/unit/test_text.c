/* Words and numbers as people type them, and the list of problems. */
#include "base/random.h"
#include "io/text.h"
#include "support/testing.h"

static int64_t decimal(const char *text)
{
    int64_t value = 0;

    assert_true(text_to_decimal(text, &value));
    return value;
}

TEST(a_number_may_be_written_in_many_ways)
{
    static const char *const SAME[] = {"2.5", "+2.50", "002.5", "25e-1", ".25E+1", "2.4999999999"};

    for (int i = 0; i < COUNT_OF(SAME); i++) {
        assert_int_equal(decimal(SAME[i]), FIXED(5) / 2);
    }
    assert_int_equal(decimal("-3."), FIXED(-3));
    assert_int_equal(decimal("1e-999"), 0);
    assert_true(decimal("1e999") > INT64_C(1) << 60);
    assert_true(decimal("-99999999999999999999999") < -(INT64_C(1) << 60));
}

TEST(what_is_no_number_is_refused)
{
    static const char *const WRONG[] = {"",     "-",     ".",   "2,5", "1e",   "e5", "1e1000",
                                        "0x10", "1.2.3", "nan", "3 ",  "6 px", "--1"};
    int64_t value = 0;

    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(text_to_decimal(WRONG[i], &value));
    }
    assert_false(text_to_whole("3.5", &value));
    assert_true(text_to_whole("3.0", &value));
    assert_int_equal(value, 3);
}

TEST(every_fraction_is_written_so_that_it_reads_back)
{
    for (int64_t value = -FIXED_ONE; value <= FIXED_ONE; value++) {
        assert_int_equal(decimal(text_from_decimal(value).text), value);
    }
    assert_string_equal(text_from_decimal(decimal("-270.05")).text, "-270.05");
}

TEST(copying_never_cuts_a_character)
{
    char text[5];

    text_copy(text, sizeof text, "ab\xe2\x82\xac");
    assert_string_equal(text, "ab");
    text_copy(text, sizeof text, "abcdef");
    assert_string_equal(text, "abcd");
}

TEST(text_stays_text_in_json)
{
    assert_string_equal(text_json(&scratch->arena, "\"é\\\n%s"), "\"\\u0022é\\u005c\\u000a%s\"");
}

TEST(only_a_close_spelling_is_suggested)
{
    Spelling near = {"sped"};
    Spelling far = {"velocity"};

    for (const char *const *word = (const char *const[]){"spin", "speed", "safe", NULL}; *word;
         word++) {
        spelling_offer(&near, *word);
        spelling_offer(&far, *word);
    }
    assert_string_equal(spelling_suggestion(&scratch->arena, &near), "; did you mean 'speed'?");
    assert_string_equal(spelling_suggestion(&scratch->arena, &far), "");
}

TEST(a_problem_is_one_line_and_is_listed_once)
{
    Problems *problems = &scratch->problems;

    problems_add(problems, "100%s.yaml", 3, "'%s' is wrong", "a\nb\033");
    problems_add(problems, "100%s.yaml", 3, "'%s' is wrong", "a\nb\033");
    problems_warn(problems, "ship.png", "is idle");
    assert_int_equal(problems->count, 2);
    assert_int_equal(problems->errors, 2);
    assert_string_equal(problems->lines[0], "100%s.yaml:3: 'a?b?' is wrong");
    assert_string_equal(problems->lines[1], "ship.png: warning: is idle");
}

/* Problems go on the screen and into XML, where half a character is an error. */
TEST(a_problem_that_quotes_part_of_a_text_holds_only_whole_characters)
{
    problems_add(&scratch->problems, "é.yaml", 1, "'%.5s' is wrong", "€€");
    assert_string_equal(scratch->problems.lines[0], "é.yaml:1: '€?\?' is wrong");
}

TEST(the_list_of_problems_is_bounded_but_the_count_is_not)
{
    for (int line = 1; line <= PROBLEMS_KEPT + 5; line++) {
        problems_add(&scratch->problems, "a", line, "b");
    }
    assert_int_equal(scratch->problems.count, PROBLEMS_KEPT);
    assert_int_equal(scratch->problems.errors, PROBLEMS_KEPT + 5);
}

TEST(printable_text_and_json_keep_every_real_character_and_nothing_else)
{
    static const char *const CASES[][3] = {
        {"é€\xf0\x9f\x9a\x80", "é€\xf0\x9f\x9a\x80", "\"é€\xf0\x9f\x9a\x80\""},
        {"caf\xe9!", "caf?!", "\"caf\\ufffd!\""},
        {"\xef\xbf\xbe", "???", "\"\xef\xbf\xbe\""},
        {"\xc2\x9b\x7f", "???", "\"\xc2\x9b\x7f\""},
        {"\xc0\xaf", "??", "\"\\ufffd\\ufffd\""},
        {"\xed\xa0\x80", "???", "\"\\ufffd\\ufffd\\ufffd\""},
        {"\xf4\x90\x80\x80", "????", "\"\\ufffd\\ufffd\\ufffd\\ufffd\""},
    };

    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(text_make_printable(arena_format(&scratch->arena, "%s", CASES[i][0])),
                            CASES[i][1]);
        assert_string_equal(text_json(&scratch->arena, CASES[i][0]), CASES[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_number_may_be_written_in_many_ways),
        CASE(what_is_no_number_is_refused),
        CASE(every_fraction_is_written_so_that_it_reads_back),
        CASE(copying_never_cuts_a_character),
        CASE(text_stays_text_in_json),
        CASE(only_a_close_spelling_is_suggested),
        CASE(a_problem_is_one_line_and_is_listed_once),
        CASE(a_problem_that_quotes_part_of_a_text_holds_only_whole_characters),
        CASE(the_list_of_problems_is_bounded_but_the_count_is_not),
        CASE(printable_text_and_json_keep_every_real_character_and_nothing_else),
    };
    return cmocka_run_group_tests_name("text", tests, NULL, NULL);
}
