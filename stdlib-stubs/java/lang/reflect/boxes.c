// Loads, stores, widens and boxes primitive values.
#include "java/lang/reflect/boxes.h"

#include "classfile/descriptor.h"
#include "contract/known.h"
#include "heap/heap.h"
#include "loading/runtime_classes.h"

static const char letters[] = "IJZBCSFD";
static const KnownField value_fields[] = {
    KNOWN_FIELD_INTEGER_VALUE,   KNOWN_FIELD_LONG_VALUE,  KNOWN_FIELD_BOOLEAN_VALUE, KNOWN_FIELD_BYTE_VALUE,
    KNOWN_FIELD_CHARACTER_VALUE, KNOWN_FIELD_SHORT_VALUE, KNOWN_FIELD_FLOAT_VALUE,   KNOWN_FIELD_DOUBLE_VALUE};

Value primitive_load(const void *address, char letter) {
    switch (letter) {
    case 'Z':
    case 'B':
        return (Value){.i = (*(const uint8_t *)address ^ 0x80) - 0x80};
    case 'C':
        return (Value){.i = *(const uint16_t *)address};
    case 'S':
        return (Value){.i = *(const int16_t *)address};
    case 'J':
    case 'D':
        return (Value){.j = *(const int64_t *)address};
    default:
        return (Value){.i = *(const int32_t *)address};
    }
}

void primitive_store(void *address, char letter, Value value) {
    switch (letter_size_shift(letter)) {
    case 0:
        *(uint8_t *)address = (uint8_t)value.i;
        break;
    case 1:
        *(uint16_t *)address = (uint16_t)value.i;
        break;
    case 2:
        *(int32_t *)address = value.i;
        break;
    default:
        *(int64_t *)address = value.j;
    }
}

bool primitive_widen(Value *value, char from, char to) {
    static const char order[] = "BSIJFD"; // char widens as short does, but neither becomes the other
    if (from == to) {
        return true;
    }
    const char *place = from ? strchr(order, from == 'C' ? 'S' : from) : NULL;
    if (!place || !strchr(place + 1, to)) {
        return false;
    }
    int64_t whole = from == 'J' ? value->j : value->i;
    if (to == 'J') {
        value->j = whole;
    } else if (to == 'F') {
        value->f = (float)whole;
    } else if (to == 'D') {
        value->d = from == 'F' ? (double)value->f : (double)whole;
    }
    return true;
}

char box_open(Object *box, Value *value) {
    for (size_t i = 0; letters[i]; i++) {
        const Field *field = known_field(value_fields[i]);
        if (object_class(box) == field->owner) {
            *value = primitive_load((char *)box + field->offset, letters[i]);
            return letters[i];
        }
    }
    return 0;
}

Object *box_make(char letter, Value value) {
    if (letter == 'L' || letter == 'V') {
        return letter == 'L' ? value.ref : NULL;
    }
    const Field *field = known_field(value_fields[strchr(letters, letter) - letters]);
    Object *box = class_initialize(field->owner) ? heap_new_instance(field->owner) : NULL;
    if (box) {
        primitive_store((char *)box + field->offset, letter, value);
    }
    return box;
}
