#include "platform/assets/sniff.h"

#include <stdlib.h>
#include <string.h>

/* Past the end of the file, every byte is zero. */
static uint32_t byte_at(Bytes file, size_t at)
{
    return at < file.size ? file.data[at] : 0;
}

static uint32_t big_endian(Bytes file, size_t at, size_t length)
{
    uint32_t value = 0;

    for (size_t i = 0; i < length; i++) {
        value = value << 8 | byte_at(file, at + i);
    }
    return value;
}

static uint32_t little_endian(Bytes file, size_t at, size_t length)
{
    uint32_t value = 0;

    for (size_t i = length; i > 0; i--) {
        value = value << 8 | byte_at(file, at + i - 1);
    }
    return value;
}

static bool has_text(Bytes file, size_t at, const char *text)
{
    return at + strlen(text) <= file.size && memcmp(file.data + at, text, strlen(text)) == 0;
}

/* Chunks follow the signature: a length, a name, the data and a checksum. */
static Sniffed sniff_png(Bytes file)
{
    size_t at = 8;

    while (at < file.size && !has_text(file, at + 4, "IEND")) {
        at += 12 + (big_endian(file, at, 4) & INT32_MAX);
    }
    return (Sniffed){"PNG", at >= file.size, big_endian(file, 16, 4), big_endian(file, 20, 4)};
}

static bool is_jpeg_frame(uint32_t marker)
{
    return (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

/* Segments start with 0xff and a marker. Skipping each by its length passes
 * over thumbnails, which have a size and an end of their own. */
static Sniffed sniff_jpeg(Bytes file)
{
    enum { FIRST_SEGMENT = 0xc0, FIRST_RESTART = 0xd0, END = 0xd9, PADDING = 0xff };
    Sniffed found = {"JPEG", .cut_short = true};

    for (size_t at = 2; at < file.size && found.cut_short; at++) {
        uint32_t marker = file.data[at] == 0xff ? byte_at(file, at + 1) : 0;

        if (is_jpeg_frame(marker) && found.width == 0) {
            found.height = big_endian(file, at + 5, 2);
            found.width = big_endian(file, at + 7, 2);
        }
        if ((marker >= FIRST_SEGMENT && marker < FIRST_RESTART) ||
            (marker > END && marker != PADDING)) {
            at += 1 + big_endian(file, at + 2, 2);
        }
        found.cut_short = marker != END;
    }
    return found;
}

static Sniffed sniff_bmp(Bytes file)
{
    enum { OLDEST_HEADER_SIZE = 12 };

    if (little_endian(file, 14, 4) == OLDEST_HEADER_SIZE) {
        return (Sniffed){"BMP", false, little_endian(file, 18, 2), little_endian(file, 20, 2)};
    }
    /* A negative height means that the rows run from the top. */
    return (Sniffed){"BMP", false, little_endian(file, 18, 4),
                     llabs((int32_t)little_endian(file, 22, 4))};
}

Sniffed sniff_image(Bytes file)
{
    if (has_text(file, 0, "\x89PNG")) {
        return sniff_png(file);
    }
    if (has_text(file, 0, "\xff\xd8")) {
        return sniff_jpeg(file);
    }
    return has_text(file, 0, "BM") ? sniff_bmp(file) : (Sniffed){0};
}

/* Chunks follow the signature: a name, a length, and data padded to an even length. */
static Sniffed sniff_wav(Bytes file)
{
    enum { UNKNOWN_LENGTH = 0x7fff0000 }; /* A program that writes to a pipe puts this or more. */
    size_t at = 12;

    while (at < file.size && !has_text(file, at, "data")) {
        at += 8 + ((little_endian(file, at + 4, 4) + 1) & (INT32_MAX - 1));
    }
    size_t length = little_endian(file, at + 4, 4);
    return (Sniffed){"WAV", length < UNKNOWN_LENGTH && at + 8 + length > file.size,
                     .no_samples = length == 0};
}

/* Pages follow each other, each with a table of its parts' lengths. The last has a flag. */
static Sniffed sniff_ogg(Bytes file)
{
    enum { FLAGS = 5, LAST_PAGE = 4, PART_COUNT = 26, TABLE = 27 };
    size_t at = 0;
    bool ended = false;

    while (has_text(file, at, "OggS")) {
        size_t parts = byte_at(file, at + PART_COUNT);
        size_t length = TABLE + parts;

        for (size_t i = 0; i < parts; i++) {
            length += byte_at(file, at + TABLE + i);
        }
        ended = byte_at(file, at + FLAGS) & LAST_PAGE;
        at += length;
    }
    return (Sniffed){"Ogg", !ended || at > file.size};
}

/* A FLAC frame's number is coded as UTF-8 codes a character. */
static uint32_t flac_frame_number(Bytes file, size_t at)
{
    uint32_t first = byte_at(file, at);
    uint32_t rest = 0;
    unsigned more = 0;

    while (first & 0x80 && first & 0x40U >> more && more < 5) {
        rest = rest << 6 | (byte_at(file, at + ++more) & 0x3f);
    }
    return (first & (more > 0 ? 0x3fU >> more : 0xff)) << 6 * more | rest;
}

/* The header tells which frame is the last, if all are of one length, as is usual. */
static Sniffed sniff_flac(Bytes file)
{
    enum { FRAME_START = 0xfff8 };
    uint32_t frame_length = big_endian(file, 8, 2);
    uint32_t length = big_endian(file, 22, 4);
    bool missing = length > 0 && frame_length > 0 && frame_length == big_endian(file, 10, 2);

    for (size_t at = file.size; at > 0 && missing; at--) {
        missing = big_endian(file, at, 2) != FRAME_START ||
                  flac_frame_number(file, at + 4) != (length - 1) / frame_length;
    }
    return (Sniffed){"FLAC", missing};
}

/* Most encoders put the length in the first frame, which follows the ID3 tag. */
static Sniffed sniff_mp3(Bytes file)
{
    enum { TAG_HEADER_SIZE = 10, LATEST_NOTE = 38, HAS_FRAMES_AND_BYTES = 3 };
    size_t start = 0;

    if (has_text(file, 0, "ID3")) {
        for (size_t at = 6; at < TAG_HEADER_SIZE; at++) {
            start = start << 7 | byte_at(file, at);
        }
        start += TAG_HEADER_SIZE;
    }
    for (size_t at = start; at <= start + LATEST_NOTE; at++) {
        if ((has_text(file, at, "Xing") || has_text(file, at, "Info")) &&
            (byte_at(file, at + 7) & HAS_FRAMES_AND_BYTES) == HAS_FRAMES_AND_BYTES) {
            return (Sniffed){"MP3", big_endian(file, at + 12, 4) > file.size};
        }
    }
    return (Sniffed){"MP3", start >= file.size};
}

Sniffed sniff_sound(Bytes file)
{
    enum { MP3_FRAME_START = 0xffe0 };

    if (has_text(file, 0, "RIFF") && has_text(file, 8, "WAVE")) {
        return sniff_wav(file);
    }
    if (has_text(file, 0, "OggS")) {
        return sniff_ogg(file);
    }
    if (has_text(file, 0, "fLaC")) {
        return sniff_flac(file);
    }
    return has_text(file, 0, "ID3") || big_endian(file, 0, 2) >= MP3_FRAME_START ? sniff_mp3(file)
                                                                                 : (Sniffed){0};
}
