/* The game's words: filling them in, and a mod's changes to them. */
#include "support/playing.h"

TEST(placeholders_are_filled_in_any_order_and_nothing_else_is_special)
{
    const TextArg args[] = {{"a", "{b} %s"}, {"b", .number = -5000000000}, {0}};

    assert_string_equal(text_fill("{b}{a}{b} {c} {a %n {", args).text,
                        "-5000000000{b} %s-5000000000 {c} {a %n {");
}

TEST(long_text_is_cut_between_characters)
{
    char euros[3 * 100 + 1] = "";

    for (int i = 0; i < 100; i++) {
        memcpy(euros + 3 * i, "€", sizeof "€");
    }
    assert_int_equal(strlen(text_fill("{a}{a}", (const TextArg[]){{"a", euros}, {0}}).text), 510);
}

TEST(a_score_has_the_languages_separator)
{
    Strings strings = {&(StringEntry){"format.thousands", "’"}, 1};

    assert_string_equal(score_text(&strings, 0).text, "0");
    assert_string_equal(score_text(&strings, 999).text, "999");
    assert_string_equal(score_text(&strings, 999999999999).text, "999’999’999’999");
}

TEST(a_stored_date_is_in_the_languages_order)
{
    Strings strings = {&(StringEntry){"format.date", "{day}.{month}.{year}"}, 1};

    assert_string_equal(stored_date_text(&strings, "2027-01-31").text, "31.01.2027");
    assert_string_equal(stored_date_text(&strings, "2027-01-3").text, "2027-01-3");
    assert_string_equal(stored_date_text(&strings, "2027-01-31 noon").text, "2027-01-31 noon");
}

static Content *load_with_text(Scratch *scratch, const char *text)
{
    scratch_file(scratch, "mod/text/en.yaml", text);
    return content_load(
        &(ContentSource){"assets", .mods = {(const char *[]){scratch_path(scratch, "mod")}, 1}},
        &scratch->problems);
}

TEST(a_slip_in_a_mods_words_is_named_and_the_stock_ones_stay)
{
    static const char *const SLIPS[][2] = {
        {"hud:\n  warpp: X",
         "en.yaml:2: warning: 'hud.warpp' is an unknown string; did you mean 'hud.warp'?"},
        {"format: {version: 3}", "en.yaml:1: warning: this file is of version 3"},
        {"hud:\n  warp: X {levle}", "en.yaml:2: warning: 'hud.warp' has no {levle} to fill in"},
    };

    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        Content *content = load_with_text(scratch, SLIPS[i][0]);
        scratch_expect_problem(scratch, SLIPS[i][1]);
        assert_string_equal(tr(&content->strings, "hud.warp"), "WARP {level}");
        content_free(content);
    }
}

TEST(a_file_of_another_shape_is_refused)
{
    assert_null(load_with_text(scratch, "score: POINTS"));
    scratch_expect_problem(scratch, "en.yaml:1: this must be sections of 'key: words'");
    assert_null(load_with_text(scratch, "hud:\n  stage: {number}"));
    scratch_expect_problem(scratch, "en.yaml:2: 'hud.stage' must be text; put it in quotes");
}

TEST(the_sample_of_version_1_opens_whole)
{
    Content *content = content_load(
        &(ContentSource){"assets", .mods = {(const char *[]){"tests/saves/text-1"}, 1}},
        &scratch->problems);
    const Strings *strings = &content->strings;

    scratch_expect_none(scratch);
    assert_string_equal(tr(strings, "hud.score"), "PUNKTE");
    assert_string_equal(TR_WITH(strings, "hud.climb", {"key", "C"}, {"level", .number = 2}),
                        "Warp 2: C");
    assert_string_equal(score_text(strings, 1000).text, "1.000");
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(placeholders_are_filled_in_any_order_and_nothing_else_is_special),
        CASE(long_text_is_cut_between_characters),
        CASE(a_score_has_the_languages_separator),
        CASE(a_stored_date_is_in_the_languages_order),
        CASE(a_slip_in_a_mods_words_is_named_and_the_stock_ones_stay),
        CASE(a_file_of_another_shape_is_refused),
        CASE(the_sample_of_version_1_opens_whole),
    };
    return cmocka_run_group_tests_name("strings", tests, NULL, NULL);
}
