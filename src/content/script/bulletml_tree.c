#include "content/script/bulletml_tree.h"

#include <stdlib.h>
#include <string.h>

#include "io/text.h"
#include "io/xml.h"

#define BIT(tag) (1U << TAG_##tag)
#define ACTIONS (BIT(ACTION) | BIT(ACTION_REF))
#define BULLETS (BIT(BULLET) | BIT(BULLET_REF))

static const char *const TAG_NAMES[] = {
    "bulletml", "action",          "bullet",      "fire",  "actionRef", "bulletRef", "fireRef",
    "repeat",   "changeDirection", "changeSpeed", "accel", "vanish",    "wait",      "direction",
    "speed",    "horizontal",      "vertical",    "term",  "times",     "param",     NULL};
static const char *const MODE_NAMES[] = {"aim", "absolute", "relative", "sequence", NULL};

/* What an element may hold, as sets of tags. */
static const struct {
    unsigned many, optional[2], needed[2];
} GRAMMAR[TAG_COUNT] = {
    [TAG_BULLETML] = {BIT(ACTION) | BIT(BULLET) | BIT(FIRE)},
    [TAG_ACTION] = {ACTIONS | BIT(FIRE) | BIT(FIRE_REF) | BIT(REPEAT) | BIT(CHANGE_DIRECTION) |
                    BIT(CHANGE_SPEED) | BIT(ACCEL) | BIT(WAIT) | BIT(VANISH)},
    [TAG_BULLET] = {ACTIONS, {BIT(DIRECTION), BIT(SPEED)}},
    [TAG_FIRE] = {0, {BIT(DIRECTION), BIT(SPEED)}, {BULLETS}},
    [TAG_ACTION_REF] = {BIT(PARAM)},
    [TAG_BULLET_REF] = {BIT(PARAM)},
    [TAG_FIRE_REF] = {BIT(PARAM)},
    [TAG_REPEAT] = {.needed = {BIT(TIMES), ACTIONS}},
    [TAG_CHANGE_DIRECTION] = {.needed = {BIT(DIRECTION), BIT(TERM)}},
    [TAG_CHANGE_SPEED] = {.needed = {BIT(SPEED), BIT(TERM)}},
    [TAG_ACCEL] = {0, {BIT(HORIZONTAL), BIT(VERTICAL)}, {BIT(TERM)}},
};

typedef struct {
    Bulletml *document;
    Arena *arena;
    const char *path;
    Problems *problems;
} Reader;

Element *element_child(const Element *parent, Tag tag)
{
    Element *child = parent->first;

    while (child && child->tag != tag) {
        child = child->next;
    }
    return child;
}

bool element_is_top(const Element *element)
{
    return element->tag == TAG_ACTION && element->label &&
           strncmp(element->label, "top", strlen("top")) == 0;
}

static bool is_reference(Tag tag)
{
    return tag >= TAG_ACTION_REF && tag <= TAG_FIRE_REF;
}

/* "<bullet> or <bulletRef>" */
static const char *describe(const Reader *reader, unsigned tags)
{
    const char *text = "";

    for (int tag = 0; tag < TAG_COUNT; tag++) {
        if (tags >> tag & 1) {
            const char *joint = tags >> tag > 1 ? ", " : " or ";
            text =
                arena_format(reader->arena, "%s%s<%s>", text, *text ? joint : "", TAG_NAMES[tag]);
        }
    }
    return *text ? text : "no element";
}

static void report_misplaced(const Reader *reader, const XmlElement *xml, Tag parent,
                             unsigned allowed)
{
    Spelling spelling = {xml->name};

    for (int tag = 0; tag < TAG_COUNT; tag++) {
        spelling_offer(&spelling, TAG_NAMES[tag]);
    }
    if (text_choice(xml->name, TAG_NAMES) < 0) {
        problems_add(reader->problems, reader->path, xml->line,
                     "<%.60s> is not an element of BulletML%s", xml->name,
                     spelling_suggestion(reader->arena, &spelling));
    } else {
        problems_add(reader->problems, reader->path, xml->line,
                     "<%s> cannot be in <%s>, which holds %s", xml->name, TAG_NAMES[parent],
                     describe(reader, allowed));
    }
}

static void check_count(const Reader *reader, const Element *parent, unsigned tags, bool needed)
{
    int count = 0;

    for (const Element *child = parent->first; child; child = child->next) {
        if (tags >> child->tag & 1 && ++count == 2) {
            problems_add(reader->problems, reader->path, child->line, "<%s> can hold only one %s",
                         TAG_NAMES[parent->tag], describe(reader, tags));
        }
    }
    if (needed && tags && count == 0) {
        problems_add(reader->problems, reader->path, parent->line, "<%s> needs %s",
                     TAG_NAMES[parent->tag], describe(reader, tags));
    }
}

static ValueMode read_mode(const Reader *reader, const XmlElement *xml, Tag tag)
{
    const char *type = xml_attribute(xml, "type");
    ValueMode usual = tag == TAG_DIRECTION ? MODE_AIM : MODE_ABSOLUTE;

    if (!type || tag < TAG_DIRECTION || tag > TAG_VERTICAL) {
        return usual;
    }
    int mode = text_choice(type, MODE_NAMES);

    if (mode < (int)usual) {
        problems_add(reader->problems, reader->path, xml->line,
                     "the type of <%s> is '%.60s', but must be %sabsolute, relative or sequence",
                     xml->name, type, usual == MODE_AIM ? "aim, " : "");
    }
    return (ValueMode)int_max(mode, 0);
}

static void note_params(Bulletml *document, const char *text)
{
    for (; (text = strchr(text, '$')); text++) {
        long number = strtol(text + 1, NULL, 10);
        document->params =
            number > document->params && number <= BULLETML_PARAMS ? (int)number : document->params;
    }
}

static Element *read_element(const Reader *reader, const XmlElement *xml, Tag tag)
{
    Bulletml *document = reader->document;
    Element *element = arena_alloc(reader->arena, 1, sizeof(Element));
    Element **last = &element->first;
    unsigned allowed = GRAMMAR[tag].many | GRAMMAR[tag].optional[0] | GRAMMAR[tag].optional[1] |
                       GRAMMAR[tag].needed[0] | GRAMMAR[tag].needed[1];
    int errors_before = reader->problems->errors;

    *element = (Element){tag,       read_mode(reader, xml, tag),
                         xml->line, xml_attribute(xml, "label"),
                         xml->text, .target = element};
    document->elements =
        arena_append(reader->arena, document->elements, document->count, sizeof(Element *));
    document->elements[document->count++] = element;
    note_params(document, xml->text);
    for (const XmlElement *inner = xml->first; inner && reader->problems->count < PROBLEMS_KEPT;
         inner = inner->next) {
        int inner_tag = text_choice(inner->name, TAG_NAMES);
        if (inner_tag >= 0 && allowed >> inner_tag & 1) {
            *last = read_element(reader, inner, (Tag)inner_tag);
            (*last)->is_called = tag == TAG_BULLETML || element_is_top(*last);
            last = &(*last)->next;
        } else {
            report_misplaced(reader, inner, tag, allowed);
        }
    }
    for (int i = 0; i < 2; i++) {
        check_count(reader, element, GRAMMAR[tag].optional[i], false);
        check_count(reader, element, GRAMMAR[tag].needed[i],
                    reader->problems->errors == errors_before);
    }
    return element;
}

static int compare_labels(const void *left, const void *right)
{
    const Element *a = *(const Element *const *)left;
    const Element *b = *(const Element *const *)right;

    return a->tag != b->tag ? (int)a->tag - (int)b->tag : strcmp(a->label, b->label);
}

/* Elements are allocated in no useful order, so `entry` holds their place in the file meanwhile. */
static int compare_places(const void *left, const void *right)
{
    int order = compare_labels(left, right);

    return order != 0
               ? order
               : (*(const Element *const *)left)->entry - (*(const Element *const *)right)->entry;
}

static void report_unknown_label(const Reader *reader, const Element *reference,
                                 const Element *wanted, Element **labelled, int count)
{
    enum { SUGGEST_AMONG = 500 };
    Spelling spelling = {wanted->label};

    for (int i = 0; i < count && count < SUGGEST_AMONG; i++) {
        spelling_offer(&spelling, labelled[i]->tag == wanted->tag ? labelled[i]->label : "");
    }
    problems_add(reader->problems, reader->path, reference->line,
                 "<%s> names '%.60s', but no <%s> has that label%s", TAG_NAMES[reference->tag],
                 wanted->label, TAG_NAMES[wanted->tag],
                 spelling_suggestion(reader->arena, &spelling));
}

/* The labelled elements, sorted. Of two with one label the later is kept, as in libbulletml. */
static int gather_labels(const Reader *reader, Element **labelled)
{
    int count = 0;
    int kept = 0;

    for (int i = 0; i < reader->document->count; i++) {
        Element *element = reader->document->elements[i];
        element->entry = i;
        if (element->label && element->tag <= TAG_FIRE) {
            labelled[count++] = element;
        }
    }
    qsort(labelled, (size_t)count, sizeof(Element *), compare_places);
    for (int i = 0; i < count; i++) {
        if (i + 1 == count || compare_labels(&labelled[i], &labelled[i + 1]) != 0) {
            labelled[kept++] = labelled[i];
        } else {
            labelled[i + 1]->hides = labelled[i];
        }
    }
    return kept;
}

static void warn_if_ambiguous(const Reader *reader, const Element *target)
{
    if (target->hides) {
        problems_warn_at(reader->problems, reader->path, target->line,
                         "the label '%.60s' is also on line %d; references come to this one",
                         target->label, target->hides->line);
    }
}

static void follow_references(const Reader *reader)
{
    const Bulletml *document = reader->document;
    Element **labelled = arena_alloc(reader->arena, (size_t)document->count, sizeof(Element *));
    int count = gather_labels(reader, labelled);

    for (int i = 0; i < document->count && reader->problems->count < PROBLEMS_KEPT; i++) {
        Element *reference = document->elements[i];
        if (!is_reference(reference->tag)) {
            continue;
        }
        const Element *wanted = &(Element){(Tag)(reference->tag - TAG_ACTION_REF + TAG_ACTION),
                                           .label = reference->label ? reference->label : ""};
        Element **found =
            bsearch(&wanted, labelled, (size_t)count, sizeof(Element *), compare_labels);

        if (found) {
            reference->target = *found;
            (*found)->is_called = true;
            warn_if_ambiguous(reader, *found);
        } else {
            report_unknown_label(reader, reference, wanted, labelled, count);
        }
    }
}

bool bulletml_read(Bulletml *document, Arena *arena, const char *path, int first_line,
                   const char *text, Problems *problems)
{
    static const char *const TYPES[] = {"none", "vertical", "horizontal", NULL};
    Reader reader = {document, arena, path, problems};
    int errors_before = problems->errors;
    const XmlElement *root = xml_parse(arena, path, first_line, text, problems);

    *document = (Bulletml){0};
    if (!root) {
        return false;
    }
    const char *type = xml_attribute(root, "type") ? xml_attribute(root, "type") : "none";

    if (text_choice(root->name, TAG_NAMES) != TAG_BULLETML) {
        problems_add(problems, path, root->line,
                     "the outermost element is <%.60s>, but must be <bulletml>", root->name);
        return false;
    }
    if (text_choice(type, TYPES) < 0) {
        problems_add(problems, path, root->line,
                     "the type of <bulletml> is '%.60s', but must be vertical, horizontal or none",
                     type);
    }
    document->horizontal = text_choice(type, TYPES) == 2;
    read_element(&reader, root, TAG_BULLETML);
    follow_references(&reader);
    return problems->errors == errors_before && problems->count < PROBLEMS_KEPT;
}
