// Reads a StackMapTable attribute (section 4.7.4 of the JVM specification).
#include <string.h>

#include "classfile/parser.h"
#include "verifier/verification.h"

enum {
    FRAME_ONE_OPERAND = 64,
    FRAME_RESERVED = 128,
    FRAME_ONE_OPERAND_EXTENDED = 247,
    FRAME_SAME_EXTENDED = 251, // those just before it drop variables, and those after it add some
    FRAME_FULL = 255,
};

enum { ITEM_TOP, ITEM_INT, ITEM_FLOAT, ITEM_DOUBLE, ITEM_LONG, ITEM_NULL, ITEM_THIS, ITEM_OBJECT, ITEM_UNINITIALIZED };

static const char too_many_types[] = "StackMapTable format error: bad type array size";

static unsigned read_number(Verifier *verifier, Reader *reader, size_t size) {
    unsigned number = size == 1 ? reader_u1(reader) : reader_u2(reader);
    if (reader->overrun) {
        verifier_refuse_unreadable(verifier, "access beyond the end of attribute");
    }
    return number;
}

static Type *read_type(Verifier *verifier, Reader *reader) {
    const Code *code = verifier->code;
    unsigned item = read_number(verifier, reader, 1);
    unsigned operand = item == ITEM_OBJECT || item == ITEM_UNINITIALIZED ? read_number(verifier, reader, 2) : 0;
    switch (item) {
    case ITEM_TOP:
        return verifier->unusable;
    case ITEM_INT ... ITEM_LONG:
        return verifier_primitive(verifier, "IFDJ"[item - ITEM_INT]);
    case ITEM_NULL:
        return verifier->null;
    case ITEM_THIS:
        return verifier->uninitialized_this;
    case ITEM_OBJECT:
        if (!constant_has_tag(code->pool, operand, CONSTANT_CLASS)) {
            verifier_refuse_unreadable(verifier, "bad class index");
        }
        return verifier_class_type(verifier, code->pool->entries[operand].text);
    case ITEM_UNINITIALIZED:
        if (operand >= code->length || !verifier->starts[operand] || code->bytes[operand] != OP_NEW) {
            verifier_refuse_format(verifier, "StackMapTable format error: bad offset for Uninitialized");
        }
        return verifier_created_at(verifier, operand);
    default:
        verifier_refuse_unreadable(verifier, "bad verification type");
    }
}

static void append_locals(Verifier *verifier, Reader *reader, unsigned count) {
    State *state = &verifier->state;
    Type **locals = (Type **)verifier_allocate(verifier, state->local_count + 2 * (size_t)count, sizeof(Type *));
    memcpy((void *)locals, (const void *)state->locals, state->local_count * sizeof(Type *));
    state->locals = locals;
    for (; count > 0; count--) {
        Type *type = read_type(verifier, reader);
        locals[state->local_count++] = type;
        if (type_is_wide(type)) {
            locals[state->local_count++] = verifier->unusable;
        }
    }
    if (state->local_count > verifier->code->max_locals) {
        verifier_refuse_format(verifier, too_many_types);
    }
}

static void drop_locals(Verifier *verifier, unsigned count) {
    State *state = &verifier->state;
    for (; count > 0; count--) {
        if (state->local_count == 0) {
            verifier_refuse_format(verifier, "StackMapTable format error: bad chop");
        }
        state->local_count -= state->local_count > 1 && type_is_wide(state->locals[state->local_count - 2]) ? 2 : 1;
    }
}

static void read_operands(Verifier *verifier, Reader *reader, unsigned count) {
    for (; count > 0; count--) {
        Type *type = read_type(verifier, reader);
        if (verifier->state.depth + type_is_wide(type) >= verifier->code->max_stack) {
            verifier_refuse_format(verifier, too_many_types);
        }
        verifier_push(verifier, type);
    }
}

static bool holds_uninitialized_this(const Verifier *verifier) {
    for (uint32_t i = 0; i < verifier->state.local_count; i++) {
        if (verifier->state.locals[i] == verifier->uninitialized_this) {
            return true;
        }
    }
    return false;
}

// Turns the working state from the last frame into the next, and returns the distance between them.
static uint32_t read_frame(Verifier *verifier, Reader *reader) {
    State *state = &verifier->state;
    state->top = NULL;
    state->depth = 0;
    unsigned form = read_number(verifier, reader, 1);
    if (form < FRAME_RESERVED) {
        read_operands(verifier, reader, form / FRAME_ONE_OPERAND);
        return form % FRAME_ONE_OPERAND;
    }
    if (form < FRAME_ONE_OPERAND_EXTENDED) {
        verifier_refuse_unreadable(verifier, "reserved frame type");
    }
    uint32_t distance = read_number(verifier, reader, 2);
    if (form == FRAME_ONE_OPERAND_EXTENDED) {
        read_operands(verifier, reader, 1);
    } else if (form <= FRAME_SAME_EXTENDED) {
        drop_locals(verifier, FRAME_SAME_EXTENDED - form);
    } else if (form < FRAME_FULL) {
        append_locals(verifier, reader, form - FRAME_SAME_EXTENDED);
    } else {
        state->local_count = 0;
        append_locals(verifier, reader, read_number(verifier, reader, 2));
        read_operands(verifier, reader, read_number(verifier, reader, 2));
    }
    state->awaits_constructor = holds_uninitialized_this(verifier);
    return distance;
}

const State **verifier_read_stack_maps(Verifier *verifier) {
    const Code *code = verifier->code;
    const State **declared = (const State **)verifier_allocate(verifier, code->length, sizeof(State *));
    Reader reader = attribute_reader(attributes_find(code->attributes, "StackMapTable"));
    if (reader_finished(&reader)) {
        return declared;
    }
    State entry = verifier->state;
    uint32_t next = 0;
    for (unsigned count = read_number(verifier, &reader, 2); count > 0; count--) {
        uint32_t bci = next + read_frame(verifier, &reader);
        if (bci >= code->length || !verifier->starts[bci]) {
            verifier_refuse(verifier, "StackMapTable error: bad offset");
        }
        declared[bci] = memcpy(verifier_allocate(verifier, 1, sizeof(State)), &verifier->state, sizeof(State));
        next = bci + 1;
    }
    if (!reader_finished(&reader)) {
        verifier_refuse_unreadable(verifier, "wrong attribute size");
    }
    verifier->state = entry;
    return declared;
}
