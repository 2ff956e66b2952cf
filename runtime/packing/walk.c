// Walks a class file's header, members and attributes.
#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"
#include "classfile/parser.h"
#include "packing/coder.h"
#include "packing/unpack.h"

typedef enum Owner { OF_CLASS, OF_FIELD, OF_METHOD, OF_CODE } Owner;

// Those after FRAMES are runs of words.
typedef enum AttributeKind { CODE, VARIABLES, GENERIC_VARIABLES, LINES, FRAMES, OTHER = 13 } AttributeKind;

static const char *const attribute_names[OTHER] = {
    "Code",
    "LocalVariableTable",
    "LocalVariableTypeTable",
    "LineNumberTable",
    "StackMapTable",
    "Signature",
    "Exceptions",
    "ConstantValue",
    "InnerClasses",
    "SourceFile",
    "NestMembers",
    "BootstrapMethods",
    "RuntimeVisibleAnnotations",
};

_Static_assert(STREAM_WORDS + OTHER - FRAMES <= STREAM_COUNT, "each run of words has a stream");

static AttributeKind kind_named(const Coder *coder, unsigned index, Owner owner) {
    if (index >= coder->pool_count || coder->pool[index].tag != CONSTANT_UTF8) {
        return OTHER;
    }
    const uint8_t *constant = coder->start + coder->pool[index].offset;
    for (unsigned kind = 0; kind < OTHER; kind++) {
        size_t length = strlen(attribute_names[kind]);
        bool is_in_place = kind > FRAMES || owner == (kind == CODE ? OF_METHOD : OF_CODE);
        if (bytes_u2(constant + 1) == length && memcmp(constant + 3, attribute_names[kind], length) == 0) {
            return is_in_place ? kind : OTHER;
        }
    }
    return OTHER;
}

static void put_attributes(Coder *coder, Owner owner);

static void put_handler(Coder *coder) {
    uint32_t position = 0;
    for (unsigned i = 0; i < 3; i++) {
        position = coder_position(coder, CONTEXT_CODE + 4 + (i > 0), position, MARK_STATEMENT, coder_peek(coder, 2));
        coder_put(coder, 2, position);
    }
    if (position < coder->code_length) {
        coder->marks[position] |= MARK_TARGET;
    }
    put_reference(coder, STREAM_CLASS, 1);
}

static void put_code(Coder *coder) {
    put_number(coder, 2, CONTEXT_CODE);
    put_number(coder, 2, CONTEXT_CODE + 1);
    coder->code_length = put_number(coder, 4, CONTEXT_CODE + 2);
    if (coder->code_length > UINT16_MAX || coder->code_length > (size_t)(coder->end - coder->next)) {
        coder->failed = true;
        return;
    }
    packing_walk_instructions(coder);
    for (uint32_t count = put_number(coder, 2, CONTEXT_CODE + 3); count > 0 && !coder->failed; count--) {
        put_handler(coder);
    }
    put_attributes(coder, OF_CODE);
}

static void put_words(Coder *coder, AttributeKind kind, uint32_t size) {
    size = coder_number(coder, CONTEXT_ATTRIBUTE_SIZE + kind, size);
    for (uint32_t i = 0; i < size / 2 && !coder->failed; i++) {
        put_reference(coder, STREAM_WORDS + kind - FRAMES - 1, i % 4);
    }
    if (size % 2) {
        put_byte(coder, CONTEXT_ATTRIBUTE_SIZE);
    }
}

static void put_attribute(Coder *coder, AttributeKind kind) {
    uint16_t *name = &coder->attribute_names[kind];
    *name = (uint16_t)(*name && kind != OTHER ? coder_put(coder, 2, *name) : put_reference(coder, STREAM_ATTRIBUTE, 0));
    uint32_t size = coder_peek(coder, 4);
    uint8_t *length = coder_skip(coder, 4);
    const uint8_t *start = coder->next;
    if (kind == CODE) {
        put_code(coder);
    } else if (kind == LINES) {
        packing_walk_lines(coder);
    } else if (kind == FRAMES) {
        packing_walk_frames(coder);
    } else if (kind < FRAMES) {
        packing_walk_variables(coder, coder->attribute_names[VARIABLES], kind == GENERIC_VARIABLES);
    } else {
        coder->last_reference = *name < coder->pool_count ? *name : 0;
        put_words(coder, kind, size);
    }
    coder_patch(coder, length, 4, (uint32_t)(coder->next - start));
}

static void put_attributes(Coder *coder, Owner owner) {
    unsigned kind = OTHER + 1;
    for (uint32_t count = put_number(coder, 2, CONTEXT_ATTRIBUTE_COUNT + owner); count > 0 && !coder->failed; count--) {
        AttributeKind actual = coder->packer ? kind_named(coder, coder_peek(coder, 2), owner) : OTHER;
        kind = coder_symbol(coder, CONTEXT_ATTRIBUTE_KIND + ATTRIBUTE_KIND_COUNT * owner + kind, actual);
        put_attribute(coder, kind);
    }
}

// Neighbours often have the same access.
static void put_members(Coder *coder, Owner owner) {
    unsigned access = 0;
    for (uint32_t count = put_number(coder, 2, CONTEXT_HEADER + 3 + owner); count > 0 && !coder->failed; count--) {
        access =
            coder_put(coder, 2, access ^ coder_number(coder, CONTEXT_ACCESS + owner, access ^ coder_peek(coder, 2)));
        put_reference(coder, STREAM_NAME, owner);
        put_reference(coder, STREAM_DESCRIPTOR, owner);
        put_attributes(coder, owner);
    }
}

static void put_body(Coder *coder) {
    put_number(coder, 2, CONTEXT_ACCESS + OF_CLASS);
    put_reference(coder, STREAM_CLASS, 2);
    put_reference(coder, STREAM_CLASS, 3);
    for (uint32_t count = put_number(coder, 2, CONTEXT_HEADER + 3); count > 0 && !coder->failed; count--) {
        put_reference(coder, STREAM_CLASS, 0);
    }
    put_members(coder, OF_FIELD);
    put_members(coder, OF_METHOD);
    put_attributes(coder, OF_CLASS);
}

bool packing_walk(Coder *coder) {
    coder_put(coder, 4, CLASS_FILE_MAGIC);
    put_byte(coder, CONTEXT_HEADER);
    put_byte(coder, CONTEXT_HEADER);
    put_byte(coder, CONTEXT_HEADER);
    put_byte(coder, CONTEXT_HEADER + 1);
    coder->pool_count = put_number(coder, 2, CONTEXT_HEADER + 2);
    if (coder->failed || coder->pool_count == 0) {
        return false;
    }
    size_t size = (size_t)(coder->end - coder->start);
    coder->pool = calloc(coder->pool_count, sizeof *coder->pool);
    coder->marks = malloc((size < UINT16_MAX ? size : UINT16_MAX) + 1);
    if (!coder->pool || !coder->marks) {
        fatal("out of memory");
    }
    packing_walk_pool(coder);
    if (!coder->failed) {
        put_body(coder);
    }
    free(coder->pool);
    free(coder->marks);
    return !coder->failed && coder->next == coder->end;
}

bool packing_unpack(const uint8_t *volume, uint32_t model, uint32_t stream, uint8_t *bytes, uint32_t size) {
    Coder coder = {.start = bytes, .next = bytes, .end = bytes + size, .volume = volume, .stream = volume + stream};
    coder.model = (const PackingModel *)(volume + model);
    coder_refill(&coder);
    coder_refill(&coder);
    return packing_walk(&coder) && coder.state == PACKING_LEAST_STATE;
}
