#include "content/data_walk.h"

#include <string.h>

#include "content/keys.h"

static void walk(const Record *record, const char *value, RecordVisitor *visitor, void *context)
{
    visitor(context, record, value);
    FOR_EACH_ITEM (Field, field, record->fields, record->count) {
        const Record *inner = field->type == TYPE_LIST ? field->element->record : field->record;
        AnyList list = {(void *)(value + field->offset), 1};

        if (inner && field->type != TYPE_RECORD) {
            memcpy(&list, value + field->offset, sizeof list);
        }
        for (int i = 0; inner && i < list.count; i++) {
            walk(inner, (const char *)list.items + (size_t)i * inner->size, visitor, context);
        }
    }
}

void data_walk_records(const Defs *defs, RecordVisitor *visitor, void *context)
{
    walk(&DATA_RECORD, (const char *)defs, visitor, context);
}

typedef struct {
    ImageVisitor *visitor;
    void *context;
} ImageVisit;

static const Look *look_of(const Record *record, const char *value)
{
    const Field *look = record_field(record, "look");

    return record == &LOOK_RECORD || look ? (const void *)(value + (look ? look->offset : 0))
                                          : NULL;
}

static void visit_images(void *context, const Record *record, const void *value)
{
    const ImageVisit *visit = context;

    FOR_EACH_ITEM (Field, field, record->fields, record->count) {
        const ImageId *image = (const void *)((const char *)value + field->offset);

        if (field->type == TYPE_ASSET && field->asset == ASSET_IMAGE && *image != 0) {
            visit->visitor(visit->context, image, look_of(record, value));
        }
    }
}

void data_walk_images(const Defs *defs, ImageVisitor *visitor, void *context)
{
    data_walk_records(defs, visit_images, &(ImageVisit){visitor, context});
}
