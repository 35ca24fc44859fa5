/* Languages: choosing one, laying it over English, and what `check` says of it. */
#include "content/data_words.h"
#include "content/language.h"
#include "content/language_check.h"
#include "support/testing.h"
#include "text/message.h"

static void write_text(Scratch *scratch, const char *mod, const char *tag, const char *text)
{
    scratch_file(scratch, arena_format(&scratch->arena, "%s/text/%s.yaml", mod, tag), text);
}

/* `mods` are folders in the scratch one, a letter each: "ab". */
static Strings strings_with(Scratch *scratch, const char *mods, const char *tag)
{
    Names roots = {0};
    Assets assets;

    names_add(&scratch->arena, &roots, "assets");
    for (; *mods; mods++) {
        names_add(&scratch->arena, &roots, scratch_path(scratch, (char[]){*mods, '\0'}));
    }
    assets_scan(&assets, roots, &scratch->problems);
    Strings strings = language_load(&scratch->arena, &assets, tag, &scratch->problems);

    assets_free(&assets);
    return strings;
}

static void check_mod(Scratch *scratch, const char *mod)
{
    ContentSource source = {"assets", .mods = {&mod, mod != NULL}};
    Content *content = content_load(&source, &scratch->problems);

    assert_non_null(content);
    languages_check(content, &source, &scratch->problems);
    assert_int_equal(scratch->problems.errors, 0);
    content_free(content);
}

static bool warns(const Scratch *scratch, const char *words)
{
    for (int i = 0; i < scratch->problems.count; i++) {
        if (strstr(scratch->problems.lines[i], words)) {
            return true;
        }
    }
    return false;
}

TEST(the_stock_languages_are_complete)
{
    check_mod(scratch, NULL);
    problems_print(&scratch->problems);
    scratch_expect_none(scratch);
}

TEST(the_nearest_language_to_the_first_wish_is_chosen)
{
    static const char *const CHOICES[][2] = {
        {"es", "es"},       {"ES_es", "es"},    {"es-MX", "es-mx"}, {"es_MX.UTF-8", "es-mx"},
        {"pt-BR", "pt_br"}, {"pt-PT", "pt_br"}, {"en-US", "en"},    {"de@euro", "de"},
        {"est", "ja"},      {"e", "ja"},        {"", "ja"},         {"C", "ja"},
    };
    Names tags = {(const char *[]){"de", "en", "es", "es-mx", "ja", "pt_br"}, 6};

    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        assert_string_equal(
            language_choose(tags, (Names){(const char *[]){CHOICES[i][0], "ja"}, 2}),
            CHOICES[i][1]);
    }
    assert_null(language_choose(tags, (Names){(const char *[]){"fr"}, 1}));
}

TEST(plural_rules_agree_with_russian_grammar)
{
    for (int64_t count = -1200; count <= 1200; count++) {
        int64_t units = llabs(count) % 10;
        int64_t tens = llabs(count) / 10 % 10;

        assert_int_equal(plural_takes("*1 not *11", count), units == 1 && tens != 1);
        assert_int_equal(plural_takes("*2, *3, *4 not *12 *13 *14", count),
                         units >= 2 && units <= 4 && tens != 1);
        assert_int_equal(plural_takes("0 1", count), llabs(count) <= 1);
        assert_int_equal(plural_takes("*03", count), llabs(count) % 100 == 3);
    }
    assert_true(plural_takes("*8", INT64_MIN));
    assert_false(plural_is_rule("n == 1") || plural_is_rule("not 1") || plural_is_rule("1 not") ||
                 plural_is_rule("1*") || plural_is_rule(""));
}

TEST(the_sample_of_version_2_opens_whole)
{
    const char *mod = "tests/saves/text-2";
    Content *content =
        content_load(&(ContentSource){"assets", .mods = {&mod, 1}}, &scratch->problems);
    const Strings *strings = &content->strings;

    content_use_language(content, "pl", &scratch->problems);
    scratch_expect_none(scratch);
    assert_string_equal(tr(strings, "language.name"), "Polski");
    assert_string_equal(tr(strings, "hud.score"), "WYNIK");
    assert_string_equal(tr(strings, "hud.best"), "BEST");
    assert_string_equal(tr_count(strings, "workbench.bullets", 1), "{number} pocisk");
    assert_string_equal(tr_count(strings, "workbench.bullets", 22), "{number} pociski");
    assert_string_equal(tr_count(strings, "workbench.bullets", 12), "{number} pocisków");
    assert_string_equal(tr_key_name(strings, "Space"), "Spacja");
    assert_string_equal(tr_key_name(strings, "F5"), "F5");
    assert_string_equal(tr_data(strings, "CAMPAIGN"), "Kampania");
    assert_string_equal(tr_title(strings, "", "campaign").text, "Kampania");
    assert_string_equal(tr_title(strings, "", "no-such_wave").text, "No such wave");
    assert_string_equal(
        tr_message(strings, "C:\\a: b {cause}: warning: cannot be written: Permission denied").text,
        "C:\\a: b {cause}: warning: nie można zapisać: Brak dostępu");
    assert_string_equal(tr_message(strings, "a:3: no known words").text, "a:3: no known words");
    content_free(content);
}

TEST(english_that_is_left_keeps_the_english_plural_rule)
{
    write_text(scratch, "a", "xx", "plural: {one: '*1'}");
    Strings strings = strings_with(scratch, "a", "xx");

    assert_string_equal(tr_count(&strings, "workbench.bullets", 1), "{number} bullet");
    assert_string_equal(tr_count(&strings, "workbench.bullets", 21), "{number} bullets");
    assert_string_equal(tr(&strings, "language.name"), "xx");
    assert_string_equal(tr(&strings, "language.notice"), "");
}

TEST(a_variety_and_a_later_mod_change_only_what_they_name)
{
    write_text(scratch, "a", "xx",
               "plural: {one: '1'}\nhud: {score: A, best: A, chain: A}\n"
               "workbench: {bullets: {one: One, other: '{number}'}}");
    write_text(scratch, "a", "xx_YY", "hud: {best: Y}");
    write_text(scratch, "b", "XX", "plural: {one: 0 1}\nhud: {chain: B}");
    Strings strings = strings_with(scratch, "ab", "xx_yy");

    scratch_expect_none(scratch);
    assert_string_equal(tr(&strings, "hud.score"), "A");
    assert_string_equal(tr(&strings, "hud.best"), "Y");
    assert_string_equal(tr(&strings, "hud.chain"), "B");
    assert_string_equal(tr_count(&strings, "workbench.bullets", 0), "One");
    strings = strings_with(scratch, "ab", "xx");
    assert_string_equal(tr(&strings, "hud.best"), "A");
}

TEST(reworded_english_is_not_hidden_by_the_translation_of_the_old_words)
{
    write_text(scratch, "a", "xx", "language: {name: X}\nhud: {score: A, best: A, chain: A}");
    write_text(scratch, "b", "en",
               "language: {name: Pirate}\nhud: {score: LOOT, best: BEST, chain: ROPE}");
    write_text(scratch, "b", "xx", "hud: {chain: B}");
    Strings strings = strings_with(scratch, "ab", "xx");

    assert_string_equal(tr(&strings, "hud.score"), "LOOT");
    assert_string_equal(tr(&strings, "hud.best"), "A");
    assert_string_equal(tr(&strings, "hud.chain"), "B");
    assert_string_equal(tr(&strings, "language.name"), "X");
}

TEST(each_slip_in_a_translation_is_a_warning_with_its_line)
{
    static const char *const SLIPS[][2] = {
        {"hud:\n  warpp: X", "xx.yaml:2: warning: 'hud.warpp' is an unknown string; did you mean"},
        {"hud:\n  warp: X {levle}", "xx.yaml:2: warning: 'hud.warp' has no {levle} to fill in"},
        {"hud:\n  warp: X %d", "xx.yaml:2: warning: 'hud.warp' leaves out {level}"},
        {"hud:\n  warp: {level}", "xx.yaml:2: warning: 'hud.warp' must be text"},
        {"hud:\n  warp: {other: X}", "xx.yaml:2: warning: 'hud.warp' counts nothing"},
        {"data:\n  A {fire}: B {fuego}", "xx.yaml:2: warning: 'data.a {fire}' has no {fuego}"},
        {"plural:\n  one: n == 1", "xx.yaml:2: warning: 'plural.one' must be counts"},
        {"plural:\n  other: '2'", "xx.yaml:2: warning: 'plural.other' takes no rule"},
        {"workbench:\n  bullets:\n    few: X\n    other: '{number}'",
         "xx.yaml:3: warning: 'workbench.bullets' has the plural form 'few', which no count"},
        {"plural: {one: '1'}\nworkbench:\n  bullets: {other: '{number}'}",
         "xx.yaml:3: warning: 'workbench.bullets' lacks the plural form 'one'"},
        {"plural: {one: '1'}\nworkbench:\n  bullets: {one: X}",
         "xx.yaml:3: warning: 'workbench.bullets' lacks the plural form 'other'"},
        {"hud: [", "xx.yaml:2: warning: did not find"},
    };

    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        write_text(scratch, "a", "xx", SLIPS[i][0]);
        strings_with(scratch, "a", "xx");
        assert_int_equal(scratch->problems.errors, 0);
        scratch_expect_problem(scratch, SLIPS[i][1]);
    }
}

TEST(check_names_what_is_missing_and_what_no_data_says)
{
    write_text(scratch, "a", "xx",
               "data:\n  Kestrel: X\n  Campain: X\n  Mine too: X\nhud:\n  score: X");
    scratch_file(scratch, "a/mod.yaml", "title: Mine too");
    scratch_file(scratch, "a/data/a.yaml", "modes: {campaign: {help: \"Two\\nlines\"}}");
    check_mod(scratch, scratch_path(scratch, "a"));

    assert_true(warns(scratch, "\"Two\\nlines\" is missing"));
    assert_true(warns(scratch, "xx.yaml:5: warning: 'hud.best' is missing"));
    assert_true(warns(scratch, "xx.yaml:1: warning: \"Campaign\" is missing from 'data'"));
    assert_true(warns(scratch, "xx.yaml:3: warning: 'campain' is an unknown string: no data file "
                               "has these words; did you mean 'campaign'?"));
    assert_false(warns(scratch, "'hud.score'") || warns(scratch, "\"Kestrel\"") ||
                 warns(scratch, "ine too"));
}

TEST(a_mod_need_not_translate_its_own_words)
{
    scratch_file(scratch, "a/data/a.yaml", "modes: {campaign: {title: Voyage}}");
    write_text(scratch, "a", "en", "hud: {score: LOOT}");
    check_mod(scratch, scratch_path(scratch, "a"));
    scratch_expect_none(scratch);
}

TEST(the_words_of_the_data_are_those_that_a_player_reads)
{
    const char *mod = scratch_path(scratch, "a");

    scratch_file(scratch, "a/data/a.yaml",
                 "enemies: {bay_sea_slug: {look: {image: dart}, score: 10, ticks: 9}}\n"
                 "stages: {bay: {title: The Bay, waves: {name: low-tide, ticks: 9, spawns: "
                 "{enemy: bay_sea_slug, at: [9, 9]}}}}\n"
                 "modes: {campaign: {stages: [bay], ending: [One, Two]}}");
    Content *content =
        content_load(&(ContentSource){"assets", .mods = {&mod, 1}}, &scratch->problems);

    scratch_expect_none(scratch);
    Names words = data_words(content, &scratch->arena);

    assert_true(names_hold(words, "The Bay") && names_hold(words, "Two"));
    assert_true(names_hold(words, "Low tide") && names_hold(words, "Sea slug"));
    assert_false(names_hold(words, "low-tide") || names_hold(words, "ace"));
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(the_stock_languages_are_complete),
        CASE(the_nearest_language_to_the_first_wish_is_chosen),
        CASE(plural_rules_agree_with_russian_grammar),
        CASE(the_sample_of_version_2_opens_whole),
        CASE(english_that_is_left_keeps_the_english_plural_rule),
        CASE(a_variety_and_a_later_mod_change_only_what_they_name),
        CASE(reworded_english_is_not_hidden_by_the_translation_of_the_old_words),
        CASE(each_slip_in_a_translation_is_a_warning_with_its_line),
        CASE(check_names_what_is_missing_and_what_no_data_says),
        CASE(a_mod_need_not_translate_its_own_words),
        CASE(the_words_of_the_data_are_those_that_a_player_reads),
    };
    return cmocka_run_group_tests_name("languages", tests, NULL, NULL);
}
