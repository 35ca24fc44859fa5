/* The schema: tables that say, for each key of a YAML file, its type, range,
 * default, meaning, and where it goes in a struct. One reader serves game data,
 * scenarios, replays, settings and scores, and the key reference is printed
 * from the same tables, so it cannot disagree with them. */
#ifndef SCHEMA_SCHEMA_H
#define SCHEMA_SCHEMA_H

#include "base/fixed.h"
#include "base/hash.h"
#include "base/table.h"
#include "io/assets.h"
#include "io/yaml.h"

typedef enum {
    TYPE_WHOLE,  /* int32_t or int64_t */
    TYPE_NUMBER, /* Fixed */
    TYPE_ANGLE,  /* Angle, written in degrees */
    TYPE_POINT,  /* Vec, written [x, y], or as one number for both */
    TYPE_FLAG,   /* bool */
    TYPE_TEXT,   /* char[] */
    TYPE_COLOUR, /* uint32_t: 0xRRGGBBAA */
    TYPE_CHOICE, /* int32_t: which of `choices` */
    TYPE_ASSET,  /* int32_t: an index into MediaNames */
    TYPE_REF,    /* A pointer to an entry of `table` */
    TYPE_RECORD, /* A struct */
    TYPE_LIST,   /* LIST(element) */
    TYPE_ARRAY,  /* struct { int32_t count; element items[max]; } */
    TYPE_TABLE,  /* LIST(record), written as a map by name; each record begins with its name */
    TYPE_SOURCE, /* const Node *: text for the caller to compile */
    TYPE_NODE    /* const Node *, left for the caller to read */
} FieldType;

typedef struct Field Field;
typedef struct SchemaReader SchemaReader;

typedef struct {
    const char *name, *help;
    const Field *fields;
    int count;
    size_t size;
    /* For rules that span keys. It runs if the keys are good, and must not follow refs. */
    void (*check)(SchemaReader *reader, const Node *node, const void *value);
    bool cosmetic;
    /* For a table's entries; 0 for none. The offset of a Hash that gets the fingerprint of the
     * entry, of all that it refers to, and of all that is outside the tables. */
    size_t fingerprint_offset;
    size_t name_size; /* For a table's entries; 0 is NAME_SIZE. */
    bool keeps_node;  /* The struct begins with a `const Node *`, which gets its map. */
} Record;

struct Field {
    const char *key;
    size_t offset, size;
    FieldType type;
    int64_t min, max; /* In 65,536ths for numbers; in items for lists. */
    const char *const *choices;
    AssetKind asset;
    const char *table;
    const Record *record;
    const Field *element;
    size_t items_offset;  /* Of an array's items, within it. */
    const char *fallback; /* NULL if the key is required; "" if it may be left UNSET or empty. */
    const char *help;
    bool cosmetic;        /* It cannot change a result. */
    bool translated;      /* Text, or a list of it, that a player reads. */
    bool inherits;        /* A record that starts as a copy of the top-level one of the same key. */
    bool recursive;       /* A ref that may name the entry that it is in. */
    const char *language; /* What a source is written in. */
};

/* A row is {TYPE(member, ...), default, help}, with OWNER defined as the struct. */
#define MEMBER(name) \
    .key = #name, .offset = offsetof(OWNER, name), .size = sizeof(((OWNER *)0)->name)
#define SCALED(value) ((int64_t)((value)*65536.0 + ((value) < 0 ? -0.5 : 0.5)))
#define RANGE(low, high) .min = SCALED(low), .max = SCALED(high)
#define WHOLE(name, low, high) MEMBER(name), .type = TYPE_WHOLE, RANGE(low, high)
#define NUMBER(name, low, high) MEMBER(name), .type = TYPE_NUMBER, RANGE(low, high)
#define ANGLE(name, low, high) MEMBER(name), .type = TYPE_ANGLE, RANGE(low, high)
#define POINT(name, low, high) MEMBER(name), .type = TYPE_POINT, RANGE(low, high)
#define FLAG(name) MEMBER(name), .type = TYPE_FLAG
#define WORDS(name) MEMBER(name), .type = TYPE_TEXT
#define COLOUR(name) MEMBER(name), .type = TYPE_COLOUR
#define CHOICE(name, list) MEMBER(name), .type = TYPE_CHOICE, .choices = (list)
#define ASSET(name, kind) MEMBER(name), .type = TYPE_ASSET, .asset = (kind)
#define REF(name, in)                                                                        \
    .key = #name, .offset = offsetof(OWNER, name), .size = sizeof(void *), .type = TYPE_REF, \
    .table = (in)
#define RECORD(name, of) MEMBER(name), .type = TYPE_RECORD, .record = &(of)
#define TABLE(name, of) MEMBER(name), .type = TYPE_TABLE, .record = &(of)
#define NODE(name) .key = #name, .offset = offsetof(OWNER, name), .type = TYPE_NODE
#define SOURCE(name, in)                                                                        \
    .key = #name, .offset = offsetof(OWNER, name), .size = sizeof(void *), .type = TYPE_SOURCE, \
    .language = (in)
#define LIST_OF(name, low, high, ...)                                                       \
    MEMBER(name), .type = TYPE_LIST, .min = (low), .max = (high), .element = &(const Field) \
    {                                                                                       \
        __VA_ARGS__                                                                         \
    }
#define RECORDS(name, low, high, of)                                                           \
    LIST_OF(name, low, high, .type = TYPE_RECORD, .size = sizeof(((OWNER *)0)->name.items[0]), \
            .record = &(of))
#define ARRAY_OF(name, ...)                                                            \
    MEMBER(name), .type = TYPE_ARRAY, .max = COUNT_OF(((OWNER *)0)->name.items),       \
                  .items_offset = offsetof(OWNER, name.items) - offsetof(OWNER, name), \
                  .element = &(const Field)                                            \
    {                                                                                  \
        .size = sizeof(((OWNER *)0)->name.items[0]), __VA_ARGS__                       \
    }
#define OR(text) .fallback = (text)
#define MAYBE OR("")
#define REQUIRED OR(NULL)
#define COSMETIC .cosmetic = true
#define TRANSLATED .translated = true
#define INHERITS .inherits = true
#define RECURSIVE .recursive = true
#define FIELDS(array) (array), COUNT_OF(array), sizeof(OWNER)

/* The image, sound and music names that data has used. Ids index these lists. */
typedef struct {
    const Assets *assets;
    bool lenient; /* A missing file is no problem. */
    Names names[MEDIA_KINDS];
    int32_t *ids; /* By file in `assets`; 0 while it is unused. */
    int missing;
    Names reported; /* The missing ones, by the address of their text, which copies share. */
} MediaNames;

/* Reads `node` into `value`, a zeroed struct of the record's kind, and reports
 * every problem. Lists and tables are allocated in `arena`. `media` is needed only
 * if the record names assets. Returns a hash of all values that are not cosmetic. */
Hash schema_read(const Record *record, const Node *node, void *value, Arena *arena,
                 MediaNames *media, Problems *problems);

/* LIST(anything) */
typedef struct {
    void *items;
    int32_t count;
} AnyList;

/* Without its padding, where a struct that starts as a list may keep a member of its own. */
enum { ANY_LIST_BYTES = offsetof(AnyList, count) + sizeof(int32_t) };

/* For check functions: reports a problem at `key` of `node`, or at `node` if it has no such key. */
void schema_complain(SchemaReader *reader, const Node *node, const char *key, const char *format,
                     ...) __attribute__((format(__printf__, 4, 5)));

/* For check functions: mixes a number into the fingerprint. */
void schema_note(SchemaReader *reader, int64_t number);

/* A tree that schema_read would turn into `value`, for writing only. It serves
 * whole numbers, flags, text, choices, records, lists, arrays and nodes. */
const Node *schema_write(const Record *record, const void *value, Arena *arena);

/* NULL if the record has no such key. */
const Field *record_field(const Record *record, const char *key);

/* Whether a field's value can never change a result. `root` holds the tables. */
bool field_is_cosmetic(const Field *field, const Record *root);

/* What a value of the field must be, such as "a number from 0 to 64". */
char *field_describe(const Field *field, Arena *arena);

#endif
