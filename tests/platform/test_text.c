/* Text: the font files and their order, bitmap fonts, wrapping and the glyph cache. */
#include "canvas.h"

#include <stdlib.h>
#include <string.h>

#include "platform/video/characters.h"
#include "platform/video/text_layout.h"
#include "platform/video/text_measurer.h"

enum { WIDTH = 640, HEIGHT = 360 };

static const char PLAY[] = "assets/fonts/1-play-bold.ttf";
static const char NOTO[] = "assets/fonts/2-noto-sans-jp-bold.otf";

/* Copies the first part of a file, and binds the media. */
static void copy_part(Fixture *fixture, const char *from, const char *to, size_t percent)
{
    Bytes bytes;

    assert_true(file_read(from, (size_t)4 * MEBIBYTE, &bytes, &fixture->problems));
    fixture_write(fixture, to, bytes.data, bytes.size * percent / 100);
    free(bytes.data);
    fixture_bind(fixture);
}

static void copy_file(Fixture *fixture, const char *from, const char *to)
{
    copy_part(fixture, from, to, 100);
}

static Fixture *with_stock_fonts(void **state)
{
    Fixture *fixture = *state;

    copy_file(fixture, "assets/images/font.png", "stock/images/font.png");
    copy_file(fixture, PLAY, "stock/fonts/1.ttf");
    copy_file(fixture, NOTO, "stock/fonts/2.otf");
    fixture->list->measurer = text_measurer(fixture->media);
    return fixture;
}

/* Each glyph is a bar on the baseline, 1 to 5 pixels wide by its code, in a cell of 8 x 16.
 * The cell of "z" is empty. */
static void save_bitmap_font(Fixture *fixture, const char *path)
{
    enum { ACROSS = BITMAP_FONT_COLUMNS * 8, DOWN = BITMAP_FONT_ROWS * 16 };
    Pixel *atlas = arena_alloc(&fixture->arena, (size_t)ACROSS * DOWN, sizeof(Pixel));

    for (int i = 0; i < ACROSS * DOWN; i++) {
        int x = i % ACROSS;
        int y = i / ACROSS;
        int code = ' ' + y / 16 * BITMAP_FONT_COLUMNS + x / 8;
        bool in_bar = x % 8 >= 1 && x % 8 <= 1 + code % 5 && y % 16 >= 4 && y % 16 < 12;
        atlas[i] = in_bar && code != ' ' && code != 'z' ? 0xffffffff : 0;
    }
    fixture_write_png(fixture, path, ACROSS, DOWN, atlas);
    fixture_bind(fixture);
}

/* The text is placed in the middle of a canvas of half the picture's size. */
static Canvas paint_text(Fixture *fixture, TextStyle style, const char *text)
{
    style.colour = COLOUR_WHITE;
    draw_text(fixture->list, vec_at(WIDTH, HEIGHT), style, "%s", text);
    return paint(fixture, WIDTH, HEIGHT);
}

static Hash canvas_hash(Canvas canvas)
{
    Hash hash = HASH_START;

    for (int i = 0; i < canvas.width * canvas.height; i++) {
        hash = hash_number(hash, canvas.pixels[i]);
    }
    return hash;
}

static Hash look(Fixture *fixture, const char *text)
{
    return canvas_hash(paint_text(fixture, (TextStyle){46}, text));
}

static int text_width(Fixture *fixture, const char *text)
{
    return lit_box(paint_text(fixture, (TextStyle){46}, text)).width;
}

/* The lines, with "|" between them. */
static const char *lines_of(Fixture *fixture, TextStyle style, const char *text)
{
    TextLines lines = text_lines_begin(text_font(fixture->media, ID_FONT), style, text);
    const char *result = "";
    int count = 0;

    for (TextLine line; text_lines_next(&lines, &line); count++) {
        result = arena_format(&fixture->arena, "%s%s%.*s", result, count ? "|" : "",
                              (int)(line.end - line.start), line.start);
    }
    assert_int_equal(draw_text_lines(fixture->list, style, text), count);
    return result;
}

static const char *wrapped(Fixture *fixture, int room, int most_lines, const char *text)
{
    return lines_of(fixture, (TextStyle){20, .room = room, .lines = most_lines}, text);
}

static void with_no_files_the_built_in_font_is_the_stock_one(void **state)
{
    Fixture *fixture = *state;
    Hash unbound = look(fixture, "Warp 42");

    with_stock_fonts(state);
    assert_true(look(fixture, "Warp 42") == unbound);
    draw_begin(fixture->list, 0);
    assert_true(look(fixture, "Warp 42") == unbound);
    assert_true(look(fixture, "Warp 43") != unbound);
}

static void capitals_are_two_thirds_of_the_size_and_centred_on_their_place(void **state)
{
    Box box = lit_box(paint_text(with_stock_fonts(state), (TextStyle){200, 0, ALIGN_CENTRE}, "H"));

    assert_in_range(box.height, 65, 67);
    assert_in_range(box.y + box.height / 2, HEIGHT / 2 - 1, HEIGHT / 2 + 1);
    assert_in_range(box.x + box.width / 2, WIDTH / 2 - 1, WIDTH / 2 + 1);
}

static void an_edge_is_sharp_at_any_size(void **state)
{
    Fixture *fixture = with_stock_fonts(state);

    for (int size = 40; size <= 1400; size = size * 3 / 2) {
        Canvas canvas = paint_text(fixture, (TextStyle){size}, "I");
        int grey = 0;
        int white = 0;

        for (int x = 0; x < WIDTH; x++) {
            Pixel level = at(canvas, x, HEIGHT / 2) & 0xff;
            grey += level > 16 && level < 240;
            white += level >= 240;
        }
        assert_in_range(grey, 0, 4);
        assert_in_range(white, size / 20, size / 10);
    }
}

static void the_stock_fonts_have_the_scripts_that_the_manual_names(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    const char *texts[] = {"ZoëŁódźȘțİığßœViệtNam",
                           "ΞεσκεπάζωΐΏ",
                           "СъешьЁжҐїЎђ",
                           "“”‘’„«»‹›–—…•€™№←↑→↓×",
                           "ひらがなカタカナー、。「」！？０９",
                           "魚雷敵弾得点設定終了鬱𠮟々〜"};

    for (int i = 0; i < COUNT_OF(texts); i++) {
        for (const char *next = texts[i]; *next;) {
            assert_non_null(
                fonts_glyph(media_fonts(fixture->media), character_read(&next)).typeface);
        }
    }
    assert_in_range(text_width(fixture, "日本語"), 62, 69); /* Three squares of 23 pixels. */
}

static void what_no_font_has_is_one_box(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    const char *texts[] = {"A\U0001f680A", "A\377A",     "A\303A",        "A\001A",
                           "A\200A",       "A\300\200A", "A\355\240\200A"};
    Canvas canvas = paint_text(fixture, (TextStyle){200}, "ก");
    Box box = lit_box(canvas);

    assert_int_equal(at(canvas, box.x + 3, box.y + box.height / 2), 0xffffffff);
    assert_int_equal(at(canvas, box.x + box.width / 2, box.y + box.height / 2), BLACK);
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_true(look(fixture, texts[i]) == look(fixture, "AกA"));
    }
    assert_true(look(fixture, "A\346\227") == look(fixture, "Aก"));
    assert_true(look(fixture, "\ufeffA\u00a0B\u200d\r") == look(fixture, "A B"));
}

/* A font file lists its tables from byte 12: each has a tag, a checksum, an offset and a length. */
static uint8_t *find_table(Bytes font, const char *tag)
{
    const uint8_t *record = font.data + 12;

    while (memcmp(record, tag, 4) != 0) {
        record += 16;
    }
    return font.data + (record[9] << 16 | record[10] << 8 | record[11]);
}

/* The stock fonts' digits are equally wide already, so this widens the 1 in a copy of Play. */
static void digits_are_equally_wide_in_any_font(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    const ptrdiff_t glyph_of_one = 20;
    int before = text_width(fixture, "A00A");
    Bytes font;

    assert_true(file_read(PLAY, MEBIBYTE, &font, &fixture->problems));
    find_table(font, "hmtx")[4 * glyph_of_one] += 2; /* 512 thousandths of the size. */
    fixture_write(fixture, "mod/fonts/wide.ttf", font.data, font.size);
    free(font.data);
    fixture_bind(fixture);
    assert_in_range(text_width(fixture, "A00A") - before, 23, 24);
    assert_int_equal(text_width(fixture, "A11A"), text_width(fixture, "A00A"));
}

static void a_mod_comes_first_and_its_gaps_are_filled_from_the_stock(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    Hash latin = look(fixture, "Warp");
    Hash polish = look(fixture, "ł");
    Hash japanese = look(fixture, "語");

    copy_file(fixture, NOTO, "mod/fonts/Z.OTF");
    assert_true(look(fixture, "Warp") != latin);
    assert_true(look(fixture, "ł") == polish);

    copy_file(fixture, PLAY, "mod/fonts/a.ttf");
    assert_true(look(fixture, "Warp") == latin);
    assert_true(look(fixture, "語") == japanese);
}

static void a_saved_font_replaces_its_glyphs_on_a_kept_canvas(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    const char *fonts[] = {NOTO, PLAY, NOTO};
    Canvas canvas = paint(fixture, WIDTH, HEIGHT);
    SoftPainter painter = {0};
    Hash before = 0;

    for (int i = 0; i < COUNT_OF(fonts); i++) {
        copy_file(fixture, fonts[i], "mod/fonts/mine.ttf");
        draw_text(fixture->list, vec_at(WIDTH, HEIGHT), (TextStyle){46, COLOUR_WHITE}, "Warp");
        soft_painter_paint(&painter, canvas, fixture->media, fixture->list);
        draw_begin(fixture->list, ID_FONT);
        assert_true(canvas_hash(canvas) == look(fixture, "Warp"));
        assert_true(canvas_hash(canvas) != before);
        before = canvas_hash(canvas);
    }
    soft_painter_free(&painter);
}

static void a_broken_font_is_named_and_the_others_are_used(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    const char *originals[] = {PLAY, NOTO, "LICENSE"};
    const char *causes[] = {"cut short", "cut short", "not a TrueType"};
    Hash stock = look(fixture, "Warp 語");

    copy_file(fixture, "LICENSE", "mod/fonts/OFL.txt");
    copy_file(fixture, "LICENSE", "mod/fonts/LICENSE");
    copy_file(fixture, "LICENSE", "mod/fonts/2.txt");
    for (int i = 0; i < COUNT_OF(originals); i++) {
        Problems checked = {0};

        fixture_remove(fixture, fixture_path(fixture, "mod/fonts/bad.ttf"));
        fixture_bind(fixture);
        assert_int_equal(media_problems(fixture->media)->count, 0);

        copy_part(fixture, originals[i], "mod/fonts/bad.ttf", 50);
        assert_one_problem(media_problems(fixture->media), "bad.ttf", causes[i]);
        assert_true(look(fixture, "Warp 語") == stock);
        fonts_check(&fixture->assets, 0, &checked);
        assert_one_problem(&checked, "bad.ttf", causes[i]);
        problems_clear(&checked);
    }
}

static void the_fallback_is_opened_only_when_it_is_needed(void **state)
{
    Fixture *fixture = with_stock_fonts(state);

    copy_file(fixture, "LICENSE", "stock/fonts/2.otf");
    look(fixture, "Warp, Zoë, Ωμέγα");
    assert_int_equal(media_problems(fixture->media)->count, 0);
    look(fixture, "語");
    assert_one_problem(media_problems(fixture->media), "2.otf", "not a TrueType");
}

/* It is most of a megabyte, which a browser would have to fetch. */
static void only_japanese_needs_the_large_font(void **state)
{
    Fixture *fixture = *state;
    const char *tags[] = {"en", "es", "de", "ru", "ja"};

    copy_file(fixture, PLAY, "stock/fonts/1-play-bold.ttf");
    copy_file(fixture, "assets/fonts/2-buttons.ttf", "stock/fonts/2-buttons.ttf");
    copy_file(fixture, "LICENSE", "stock/fonts/2-noto-sans-jp-bold.otf");
    assert_null(media_missing_character(fixture->media, "✕⭘☐▵"));
    for (int i = 0; i < COUNT_OF(tags); i++) {
        const char *path = arena_format(&fixture->arena, "assets/text/%s.yaml", tags[i]);
        Bytes file;

        assert_true(file_read(path, MEBIBYTE, &file, &fixture->problems));
        media_missing_character(fixture->media,
                                arena_text(&fixture->arena, (const char *)file.data, file.size));
        free(file.data);
        assert_int_equal(media_problems(fixture->media)->count, strcmp(tags[i], "ja") == 0);
    }
}

static void a_bitmap_font_comes_first_and_is_as_wide_as_its_ink(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    Hash lacking = look(fixture, "z語");

    save_bitmap_font(fixture, "mod/images/font.png");
    assert_int_equal(text_width(fixture, "AEA") - text_width(fixture, "AAA"), 4 * 2);
    assert_int_equal(text_width(fixture, "A1A"), text_width(fixture, "A2A"));
    assert_int_equal(text_width(fixture, "AéA"), text_width(fixture, "ADA"));
    assert_true(look(fixture, "z語") == lacking);

    Hash bars = look(fixture, "Warp");
    fixture_remove(fixture, fixture_path(fixture, "mod/images"));
    save_bitmap_font(fixture, "mod/images/a.png");
    assert_true(look(fixture, "Warp") != bars);
    draw_begin(fixture->list, ID_A);
    assert_true(look(fixture, "Warp") == bars);
}

static void text_is_aligned_and_shrunk_to_its_room(void **state)
{
    Fixture *fixture = with_stock_fonts(state);

    for (int bitmap = 0; bitmap <= 1; bitmap++) {
        Box left = lit_box(paint_text(fixture, (TextStyle){46, 0, ALIGN_LEFT}, "HYPER DRIVE"));
        Box centre = lit_box(paint_text(fixture, (TextStyle){46, 0, ALIGN_CENTRE}, "HYPER DRIVE"));
        Box right = lit_box(paint_text(fixture, (TextStyle){46, 0, ALIGN_RIGHT}, "HYPER DRIVE"));
        Box shrunk = lit_box(paint_text(fixture, (TextStyle){46, .room = 80}, "HYPER DRIVE"));

        assert_in_range(left.x, WIDTH / 2 - 1, WIDTH / 2 + 2);
        assert_in_range(centre.x + centre.width / 2, WIDTH / 2 - 1, WIDTH / 2 + 1);
        assert_in_range(right.x + right.width, WIDTH / 2 - 1, WIDTH / 2 + 2);
        assert_true(left.width > 60);
        assert_in_range(shrunk.width, 39, 42);
        save_bitmap_font(fixture, "mod/images/font.png");
    }
}

static void lines_break_at_spaces_dashes_and_newlines(void **state)
{
    Fixture *fixture = with_stock_fonts(state);

    assert_string_equal(wrapped(fixture, 100, 9, "one two   three four"), "one two|three four");
    assert_string_equal(wrapped(fixture, 100, 9, "shoot-em-up"), "shoot-em-|up");
    assert_string_equal(wrapped(fixture, 100, 9, "one two\u00a0three"), "one|two\u00a0three");
    assert_string_equal(wrapped(fixture, 100, 9, "a\r\n\n b\n"), "a|| b");
    assert_string_equal(wrapped(fixture, 100, 9, "00000000000000000000"), "00000000|00000000|0000");
    assert_string_equal(wrapped(fixture, 0, 2, "a\nb\nc"), "a|b\nc");
    assert_string_equal(wrapped(fixture, 10, 1, "one two\nthree"), "one two\nthree");
    assert_string_equal(wrapped(fixture, 100, 9, ""), "");
}

static void japanese_breaks_between_characters_but_not_before_punctuation(void **state)
{
    Fixture *fixture = with_stock_fonts(state);

    assert_string_equal(wrapped(fixture, 65, 9, "魚雷を発射する"), "魚雷を|発射す|る");
    assert_string_equal(wrapped(fixture, 65, 9, "発射だ。敵「弾」"), "発射|だ。|敵|「弾」");
    assert_string_equal(wrapped(fixture, 65, 9, "魚雷Warp"), "魚雷|Warp");
    assert_string_equal(wrapped(fixture, 125, 9, "短射程で高威力。敵を削る"),
                        "短射程で|高威力。敵を|削る");
    assert_string_equal(wrapped(fixture, 65, 9, "敵のワープだ"), "敵の|ワープ|だ");
    assert_string_equal(wrapped(fixture, 65, 9, "敵を40機撃て"), "敵を|40機撃|て");
}

/* At every width, both in a sentence and in a word so long that it must be cut. */
static void japanese_marks_stay_with_their_neighbours(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    const char *texts[] = {"「ちょっと待って！」と言った。敵（大）は、まだ……いる？",
                           "ショットオーバードライブチャージフェーズウェーブ"};
    const char *faults[] = {"|。", "|、", "|！", "|？", "|」", "|）", "|…",  "|っ",
                            "|ょ", "|ッ", "|ョ", "|ャ", "|ェ", "|ー", "「|", "（|"};

    for (int i = 0; i < COUNT_OF(texts); i++) {
        for (int room = 80; room < 300; room += 10) {
            const char *lines = wrapped(fixture, room, 99, texts[i]);

            assert_non_null(strchr(lines, '|'));
            for (int fault = 0; fault < COUNT_OF(faults); fault++) {
                assert_null(strstr(lines, faults[fault]));
            }
        }
    }
}

static void a_number_stays_whole_and_no_line_starts_with_a_dash(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    const char *numbers[] = {"1 284 600", "1\u00a0284\u00a0600", "1\u2009284\u2009600", "1.284.600",
                             "1,284,600"};

    for (int i = 0; i < COUNT_OF(numbers); i++) {
        const char *text = arena_format(&fixture->arena, "Best: %s now", numbers[i]);

        for (int room = 70; room < 200; room += 10) {
            assert_non_null(strstr(wrapped(fixture, room, 9, text), numbers[i]));
        }
    }
    assert_string_equal(wrapped(fixture, 100, 9, "1\n284"), "1|284");
    assert_string_equal(wrapped(fixture, 100, 9, "Весь мир — тир"), "Весь|мир —|тир");
}

static void a_word_that_nearly_fits_is_shrunk_and_not_cut(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    TextStyle style = {40, .room = 200, .lines = 3};

    assert_string_equal(wrapped(fixture, 100, 3, "Die Schwierigkeit ist hoch"),
                        "Die|Schwierigkeit|ist hoch");
    assert_in_range(lit_box(paint_text(fixture, style, "Schwierigkeit")).width, 97, 101);
}

static void centred_lines_are_even(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    const char *text = "The drive leaks, and only plain fire charges it";
    TextStyle style = {20, .align = ALIGN_CENTRE, .room = 410, .lines = 3};

    assert_string_equal(wrapped(fixture, 410, 3, text),
                        "The drive leaks, and only plain fire charges|it");
    assert_string_equal(lines_of(fixture, style, text),
                        "The drive leaks, and|only plain fire charges it");
    assert_string_equal(lines_of(fixture, style, "a\nUnbroken words"), "a|Unbroken words");
    style.room = 150;
    assert_string_equal(lines_of(fixture, style, "Schwierigkeit ist"), "Schwierigkeit|ist");
}

/* Each is taller than it is wide, so its extent is the height of its outline. */
static void accents_over_capitals_are_whole(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    const char *letters[][2] = {{"É", "E"}, {"Ñ", "N"}, {"Ü", "U"}, {"Å", "A"},
                                {"Й", "И"}, {"Ё", "Е"}, {"Ấ", "A"}, {"Ǖ", "U"}};

    for (int i = 0; i < COUNT_OF(letters); i++) {
        const char *next = letters[i][0];
        Glyph glyph = fonts_glyph(media_fonts(fixture->media), character_read(&next));
        Box accented = lit_box(paint_text(fixture, (TextStyle){200}, letters[i][0]));
        Box plain = lit_box(paint_text(fixture, (TextStyle){200}, letters[i][1]));
        int outline_height = (int)(100 * glyph.extent);

        assert_in_range(accented.height, outline_height - 1, outline_height + 3);
        assert_true(accented.y < plain.y - 10);
        assert_in_range(accented.y + accented.height - (plain.y + plain.height) + 2, 0, 4);
    }
}

static void text_wraps_first_and_only_then_shrinks(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    TextStyle style = {40, .room = 200, .lines = 3};
    int capital = lit_box(paint_text(fixture, style, "HHHH")).height;

    assert_int_equal(lit_box(paint_text(fixture, style, "HHHH HHHH HHHH")).height,
                     capital + 2 * draw_text_pitch(style) / 2);

    Box shrunk = lit_box(paint_text(fixture, style, "HHHH HHHH HHHH HHHH"));
    assert_in_range(shrunk.width, 95, 100);
    assert_true(shrunk.height < capital + 2 * draw_text_pitch(style) / 2);
    assert_string_equal(wrapped(fixture, 100, 2, "one two three four\nfive"),
                        "one two three four|five");
}

static void with_no_measurer_the_count_of_lines_is_close(void **state)
{
    const DrawList *list = ((Fixture *)*state)->list;
    TextStyle style = {20, .room = 200, .lines = 4};

    assert_int_equal(draw_text_lines(list, style, "Fly close."), 1);
    assert_int_equal(draw_text_lines(list, style, "Fly close.\nFire fast."), 2);
    assert_int_equal(draw_text_lines(list, style, "Close kills charge the warp drive"), 2);
    assert_int_equal(draw_text_lines(list, style, "1\n2\n3\n4\n5\n6"), 4);
}

/* A page of kanji that is new in each frame, and too large for the first glyph image. */
static void draw_kanji(Fixture *fixture, int frame)
{
    const char *kanji = "亜唖娃阿哀愛挨姶逢葵茜穐悪握渥旭葦芦鯵梓圧斡扱宛姐虻飴絢綾鮎或粟";

    draw_begin(fixture->list, ID_FONT);
    for (int i = 0; i < 32; i++) {
        draw_text(fixture->list, vec_at(i % 8 * 140, i / 8 * 170),
                  (TextStyle){100 + frame * 170, 0xffffff40}, "%.3s", kanji + (ptrdiff_t)3 * i);
    }
}

static void a_full_glyph_cache_changes_no_pixel(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    Canvas kept = paint(fixture, WIDTH, HEIGHT);
    SoftPainter painter = {0};

    for (int frame = 0; frame < 9; frame += 2) {
        draw_kanji(fixture, frame);
        soft_painter_paint(&painter, kept, fixture->media, fixture->list);
        assert_true(canvas_hash(kept) == canvas_hash(paint(fixture, WIDTH, HEIGHT)));
    }
    soft_painter_free(&painter);
}

/* Returns how many of the capitals had to be rendered. */
static int get_capitals(Fixture *fixture, GlyphCache *cache, float size)
{
    int rendered = 0;

    glyph_cache_begin_frame(cache);
    for (uint32_t code = 'A'; code <= 'Z'; code++) {
        Glyph glyph = fonts_glyph(media_fonts(fixture->media), code);
        rendered += glyph_cache_get(cache, &glyph, size).is_new;
    }
    return rendered;
}

static void text_that_grows_is_rendered_a_few_times_and_steady_text_once(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    GlyphCache *cache = glyph_cache_new();
    int rendered = 0;

    for (int frame = 0; frame < 200; frame++) {
        rendered += get_capitals(fixture, cache, 20 + (float)frame / 5);
    }
    assert_int_equal(rendered, 4 * 26);

    /* These do not fit in the first image. */
    get_capitals(fixture, cache, 320);
    assert_true(get_capitals(fixture, cache, 320) > 0);
    get_capitals(fixture, cache, 320);
    assert_int_equal(get_capitals(fixture, cache, 320), 0);
    glyph_cache_free(cache);
}

static void extreme_styles_stay_within_the_canvas(void **state)
{
    Fixture *fixture = with_stock_fonts(state);
    const int32_t values[] = {INT32_MIN, 0, 2, INT32_MAX};

    for (int i = 0; i < 4 * 4 * 4; i++) {
        TextStyle style = {values[i % 4], COLOUR_WHITE, ALIGN_CENTRE, values[i / 4 % 4],
                           values[i / 16]};
        assert_in_range(draw_text_lines(fixture->list, style, "H 語\nH"), 1, 3);
        draw_text(fixture->list, vec_at(640, 360), style, "H 語\nH");
    }
    Box lit = lit_box(paint(fixture, 320, 400));
    assert_true(lit.y >= 110 && lit.y + lit.height <= 290 && lit.height > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(with_no_files_the_built_in_font_is_the_stock_one),
        FIXTURE_TEST(capitals_are_two_thirds_of_the_size_and_centred_on_their_place),
        FIXTURE_TEST(an_edge_is_sharp_at_any_size),
        FIXTURE_TEST(the_stock_fonts_have_the_scripts_that_the_manual_names),
        FIXTURE_TEST(what_no_font_has_is_one_box),
        FIXTURE_TEST(digits_are_equally_wide_in_any_font),
        FIXTURE_TEST(a_mod_comes_first_and_its_gaps_are_filled_from_the_stock),
        FIXTURE_TEST(a_saved_font_replaces_its_glyphs_on_a_kept_canvas),
        FIXTURE_TEST(a_broken_font_is_named_and_the_others_are_used),
        FIXTURE_TEST(the_fallback_is_opened_only_when_it_is_needed),
        FIXTURE_TEST(only_japanese_needs_the_large_font),
        FIXTURE_TEST(a_bitmap_font_comes_first_and_is_as_wide_as_its_ink),
        FIXTURE_TEST(text_is_aligned_and_shrunk_to_its_room),
        FIXTURE_TEST(lines_break_at_spaces_dashes_and_newlines),
        FIXTURE_TEST(japanese_breaks_between_characters_but_not_before_punctuation),
        FIXTURE_TEST(japanese_marks_stay_with_their_neighbours),
        FIXTURE_TEST(a_number_stays_whole_and_no_line_starts_with_a_dash),
        FIXTURE_TEST(a_word_that_nearly_fits_is_shrunk_and_not_cut),
        FIXTURE_TEST(centred_lines_are_even),
        FIXTURE_TEST(accents_over_capitals_are_whole),
        FIXTURE_TEST(text_wraps_first_and_only_then_shrinks),
        FIXTURE_TEST(with_no_measurer_the_count_of_lines_is_close),
        FIXTURE_TEST(a_full_glyph_cache_changes_no_pixel),
        FIXTURE_TEST(text_that_grows_is_rendered_a_few_times_and_steady_text_once),
        FIXTURE_TEST(extreme_styles_stay_within_the_canvas),
    };
    return cmocka_run_group_tests_name("text", tests, NULL, NULL);
}
