// Walks the attributes of a method's code: lines, local variables and stack map frames.
#include "packing/coder.h"

// Section 4.7.4 of the JVM specification.
enum { FRAME_ONE_ITEM = 64, FRAME_RESERVED = 128, FRAME_ONE_ITEM_FAR = 247, FRAME_SAME_FAR = 251, FRAME_FULL = 255 };
enum { ITEM_OBJECT = 7, ITEM_UNINITIALIZED = 8 };

void packing_walk_lines(Coder *coder) {
    uint32_t start = 0;
    uint32_t count = put_number(coder, 2, CONTEXT_LINES + (coder->code_length > 12) + (coder->code_length > 40));
    for (uint32_t i = 0; i < count && !coder->failed; i++) {
        unsigned context = CONTEXT_LINES + (i > 0 ? 5 : 3);
        start = coder_put(coder, 2, coder_position(coder, context, start, MARK_STATEMENT, coder_peek(coder, 2)));
        context += 1 + (i > 0 && start <= coder->code_length && coder->marks[start] & MARK_TARGET);
        int32_t step = coder_signed(coder, context, (int32_t)(coder_peek(coder, 2) - coder->line));
        coder->line = coder_put(coder, 2, coder->line + (uint32_t)step);
    }
}

void packing_walk_variables(Coder *coder, unsigned table_name, bool is_generic) {
    unsigned contexts = CONTEXT_VARIABLES + 8 * is_generic;
    uint32_t start = 0;
    uint32_t slot = UINT32_MAX;
    for (uint32_t count = put_number(coder, 2, contexts); count > 0 && !coder->failed; count--) {
        uint32_t value = coder_peek(coder, 2);
        uint32_t before = start;
        start = coder_put(coder, 2, coder_position(coder, contexts + 1 + (start > 0), start, MARK_STATEMENT, value));
        uint32_t end =
            coder_position(coder, contexts + 3 + (start > 0), start, MARK_STATEMENT, start + coder_peek(coder, 2));
        coder_put(coder, 2, end - start);
        // The slot comes last in the file, but it says much about the name. The table's own name predicts "this".
        uint32_t expected = start == 0 && before > 0 ? 0 : slot + 1;
        value = coder_peek_at(coder, 4, 2);
        slot = expected + (uint32_t)coder_signed(coder, contexts + 5 + (start > 0), (int32_t)(value - expected));
        unsigned hint = 2 * is_generic + (slot == 0);
        coder->last_reference = slot == 0 ? table_name : coder->last_reference;
        put_reference(coder, STREAM_VARIABLE, hint);
        coder->last_reference = is_generic ? 0 : coder->last_reference;
        put_reference(coder, STREAM_VARIABLE_TYPE, hint);
        coder_put(coder, 2, slot);
    }
}

static void put_items(Coder *coder, uint32_t count, bool on_stack) {
    for (unsigned tag = 0; count > 0 && !coder->failed; count--) {
        tag = put_byte(coder, CONTEXT_FRAMES + 16 + 2 * on_stack + (tag == ITEM_OBJECT));
        if (tag == ITEM_OBJECT) {
            put_reference(coder, STREAM_FRAME, on_stack);
        } else if (tag == ITEM_UNINITIALIZED) {
            put_number(coder, 2, CONTEXT_FRAMES + 20);
        }
    }
}

// A frame's kind is its type, less the distance that the first two kinds hold.
void packing_walk_frames(Coder *coder) {
    uint32_t position = UINT32_MAX;
    unsigned kind = FRAME_RESERVED;
    for (uint32_t count = put_number(coder, 2, CONTEXT_FRAMES + 21); count > 0 && !coder->failed; count--) {
        unsigned type = coder_peek(coder, 1);
        uint32_t distance = type < FRAME_RESERVED ? type % FRAME_ONE_ITEM : coder_peek_at(coder, 1, 2);
        unsigned context = CONTEXT_FRAMES + (kind >= FRAME_ONE_ITEM_FAR ? kind - FRAME_ONE_ITEM_FAR : 9 + kind / 64);
        kind = coder_symbol(coder, context, type < FRAME_RESERVED ? type - distance : type);
        uint32_t first = position + 1;
        position = coder_position(coder, CONTEXT_FRAMES + 22, first ? position : 0, MARK_TARGET, first + distance);
        coder_put(coder, 1, kind < FRAME_RESERVED ? kind + position - first : kind);
        if (kind >= FRAME_RESERVED) {
            coder_put(coder, 2, position - first);
        }
        if (kind == FRAME_FULL) {
            coder->last_reference = 0;
            put_items(coder, put_number(coder, 2, CONTEXT_FRAMES + 23), false);
            put_items(coder, put_number(coder, 2, CONTEXT_FRAMES + 24), true);
        } else if (kind > FRAME_SAME_FAR) {
            put_items(coder, kind - FRAME_SAME_FAR, false);
        } else if (kind == FRAME_ONE_ITEM || kind == FRAME_ONE_ITEM_FAR) {
            put_items(coder, 1, true);
        }
    }
}
