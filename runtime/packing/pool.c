// Walks a constant pool that is laid out as javac's are: a constant's new parts take the next free indices.
#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"
#include "classfile/class_file.h"
#include "packing/coder.h"

typedef enum TextChoice { TEXT_FOLLOWER, TEXT_SHARED, TEXT_SPELT, TEXT_EARLIER } TextChoice;

typedef struct PoolWalk {
    Coder *coder;
    uint32_t free_index;
    uint16_t *indices; // of the shared texts so far, hashed by id
    uint32_t mask;
    unsigned last_text; // a shared one
    TextChoice last_choice;
} PoolWalk;

static PoolSlot source_of(const Coder *coder, unsigned index) {
    return coder->packer && index < coder->pool_count ? coder->packer->pool[index] : (PoolSlot){.text = NO_SHARED_TEXT};
}

static unsigned add_constant(PoolWalk *walk, unsigned tag, TextRole role, unsigned text) {
    unsigned index = walk->free_index;
    unsigned width = tag == CONSTANT_LONG || tag == CONSTANT_DOUBLE ? 2 : 1;
    if (index + width > walk->coder->pool_count) {
        walk->coder->failed = true;
        return 0;
    }
    walk->free_index += width;
    walk->coder->pool[index] = (PoolSlot){.tag = (uint8_t)tag, .role = (uint8_t)role, .text = (uint16_t)text};
    return index;
}

static uint16_t *find_shared_text(const PoolWalk *walk, unsigned id) {
    uint32_t slot = id * 40503 >> 4 & walk->mask;
    while (walk->indices[slot] && walk->coder->pool[walk->indices[slot]].text != id) {
        slot = (slot + 1) & walk->mask;
    }
    return &walk->indices[slot];
}

static TextChoice choose_text(const PoolWalk *walk, unsigned follower, unsigned index) {
    const Coder *coder = walk->coder;
    unsigned id = source_of(coder, index).text;
    if (id == NO_SHARED_TEXT) {
        return index >= walk->free_index ? TEXT_SPELT : TEXT_EARLIER;
    }
    if (id == follower) {
        return TEXT_FOLLOWER;
    }
    const TextBucket *buckets = (const TextBucket *)(coder->volume + coder->model->buckets);
    bool is_near =
        index < walk->free_index && walk->free_index - index < 1U << buckets[coder->packer->text_buckets[id]].bits;
    return is_near ? TEXT_EARLIER : TEXT_SHARED;
}

// Returns the index of a text, which may be new.
static unsigned code_text(PoolWalk *walk, TextRole role, unsigned index) {
    Coder *coder = walk->coder;
    const SharedText *texts = (const SharedText *)(coder->volume + coder->model->texts);
    unsigned id = walk->last_text == NO_SHARED_TEXT ? NO_SHARED_TEXT : texts[walk->last_text].follower;
    TextChoice choice = coder_symbol(coder, CONTEXT_TEXT_CHOICE + 4 * role + walk->last_choice,
                                     coder->packer ? choose_text(walk, id, index) : 0);
    walk->last_choice = choice;
    if (choice == TEXT_SPELT) {
        return add_constant(walk, CONSTANT_UTF8, role, NO_SHARED_TEXT);
    }
    if (choice == TEXT_EARLIER) {
        index = walk->free_index - coder_number(coder, CONTEXT_TEXT_DISTANCE + role, walk->free_index - index);
        bool is_shared = coder->pool[index].tag == CONSTANT_UTF8 && coder->pool[index].text != NO_SHARED_TEXT;
        walk->last_text = is_shared ? coder->pool[index].text : walk->last_text;
        return index;
    }
    if (choice == TEXT_SHARED) {
        id = coder_shared_text(coder, CONTEXT_TEXT_BUCKET + role, source_of(coder, index).text);
    }
    walk->last_text = id;
    uint16_t *known = find_shared_text(walk, id);
    *known = *known ? *known : (uint16_t)add_constant(walk, CONSTANT_UTF8, role, id);
    return *known;
}

static unsigned put_text(PoolWalk *walk, TextRole role) {
    return coder_put(walk->coder, 2, code_text(walk, role, coder_peek(walk->coder, 2)));
}

// A part that is new has the given tag, or if that is 0 says which.
static void put_part(PoolWalk *walk, Stream stream, unsigned tag) {
    Coder *coder = walk->coder;
    unsigned index = coder_peek(coder, 2);
    if (!coder_symbol(coder, CONTEXT_TAG + 24 + stream - STREAM_OWNER, index >= walk->free_index)) {
        put_reference(coder, stream, 0);
        return;
    }
    tag = tag ? tag : coder_symbol(coder, CONTEXT_TAG + 23, source_of(coder, index).tag);
    index = coder_put(coder, 2, add_constant(walk, tag, ROLE_OTHER, NO_SHARED_TEXT));
    memmove(coder->recent[stream] + 1, coder->recent[stream], (RECENT_COUNT - 1) * sizeof(uint16_t));
    coder->recent[stream][0] = (uint16_t)index;
}

static void put_utf8(Coder *coder, const PoolSlot *slot) {
    uint32_t size = coder_peek(coder, 2);
    uint8_t *length = coder_skip(coder, 2);
    const uint8_t *start = coder->next;
    if (!coder->packer && slot->text == NO_SHARED_TEXT) {
        packing_unpack_text(coder, slot->role);
    } else if (!coder->packer) {
        packing_copy_shared_text(coder, slot->text);
    } else if (slot->text == NO_SHARED_TEXT && length && size <= (size_t)(coder->end - start)) {
        coder->packer->add_text(coder, slot->role);
    } else {
        coder_skip(coder, size);
    }
    coder_patch(coder, length, 2, (uint32_t)(coder->next - start));
}

static void put_bytes(Coder *coder, unsigned count) {
    for (unsigned i = 8 - count; i < 8; i++) {
        put_byte(coder, CONTEXT_NUMBER_BYTE + i);
    }
}

static void put_constant(PoolWalk *walk, const PoolSlot *slot) {
    Coder *coder = walk->coder;
    switch (coder_put(coder, 1, slot->tag)) {
    case CONSTANT_UTF8:
        put_utf8(coder, slot);
        break;
    case CONSTANT_INTEGER:
    case CONSTANT_FLOAT:
        put_bytes(coder, 4);
        break;
    case CONSTANT_LONG:
    case CONSTANT_DOUBLE:
        put_bytes(coder, 8);
        break;
    case CONSTANT_CLASS:
        put_text(walk, ROLE_CLASS);
        break;
    case CONSTANT_STRING:
        put_text(walk, ROLE_STRING);
        break;
    case CONSTANT_METHOD_TYPE:
        put_text(walk, ROLE_DESCRIPTOR);
        break;
    case CONSTANT_NAME_AND_TYPE: {
        unsigned name = put_text(walk, ROLE_NAME);
        unsigned descriptor = put_text(walk, ROLE_DESCRIPTOR);
        coder->pool[name].successor = (uint16_t)descriptor;
        break;
    }
    case CONSTANT_FIELD:
    case CONSTANT_METHOD:
    case CONSTANT_INTERFACE_METHOD:
        put_part(walk, STREAM_OWNER, CONSTANT_CLASS);
        put_part(walk, STREAM_SIGNATURE, CONSTANT_NAME_AND_TYPE);
        break;
    case CONSTANT_METHOD_HANDLE:
        put_byte(coder, CONTEXT_HEADER + 6);
        put_part(walk, STREAM_HANDLE, 0);
        break;
    case CONSTANT_DYNAMIC:
    case CONSTANT_INVOKE_DYNAMIC:
        put_number(coder, 2, CONTEXT_HEADER + 7);
        put_part(walk, STREAM_SIGNATURE, CONSTANT_NAME_AND_TYPE);
        break;
    default:
        coder->failed = true;
    }
}

// Returns its tag.
static unsigned add_root(PoolWalk *walk, unsigned last_tag) {
    Coder *coder = walk->coder;
    unsigned index = walk->free_index;
    unsigned tag = coder_symbol(coder, CONTEXT_TAG + last_tag, source_of(coder, index).tag);
    unsigned added =
        tag == CONSTANT_UTF8 ? code_text(walk, ROLE_OTHER, index) : add_constant(walk, tag, ROLE_OTHER, NO_SHARED_TEXT);
    coder->failed |= added != index;
    coder->pool[index].is_root = true;
    return tag;
}

void packing_walk_pool(Coder *coder) {
    PoolWalk walk = {.coder = coder, .free_index = 1, .mask = 1, .last_text = NO_SHARED_TEXT};
    while (walk.mask < coder->pool_count) {
        walk.mask = 2 * walk.mask + 1;
    }
    walk.indices = calloc(walk.mask + 1, sizeof *walk.indices);
    if (!walk.indices) {
        fatal("out of memory");
    }
    for (unsigned index = 1, last_tag = 0; index < coder->pool_count && !coder->failed; index++) {
        last_tag = index == walk.free_index ? add_root(&walk, last_tag) : last_tag;
        PoolSlot *slot = &coder->pool[index];
        // What is passed over as a shared text must be that text.
        coder->failed |= coder->packer && slot->text != source_of(coder, index).text;
        slot->offset = (uint32_t)(coder->next - coder->start);
        put_constant(&walk, slot);
        index += slot->tag == CONSTANT_LONG || slot->tag == CONSTANT_DOUBLE;
    }
    free(walk.indices);
    coder->newest_roots[1] = 0;
}
