// Both directions take the same walk, which looks only at plain values: before encoding them, or after decoding them.
#include "classfile/delta_filter.h"

#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"
#include "classfile/bytecode.h"
#include "classfile/parser.h"

// javac numbers constants as it first uses them, so a new one is seldom further than this from the last.
enum { NEAR = 256 };

typedef enum AttributeKind { OTHER, CODE, LINES, VARIABLES } AttributeKind;

typedef struct Filter {
    uint8_t *next;
    uint8_t *end;
    FilterDirection direction;
    uint8_t *kinds; // the AttributeKind that each constant names
    uint32_t constant_count;
    uint32_t last_operand; // the newest constant of each kind so far
    uint32_t last_name;
    uint32_t last_element;
    uint32_t last_loaded; // by LDC
    uint32_t line;
    uint32_t code_length;
    bool in_code;
} Filter;

static size_t remaining(const Filter *filter) {
    return (size_t)(filter->end - filter->next);
}

static void skip(Filter *filter, uint64_t size) {
    filter->next += size < remaining(filter) ? size : remaining(filter);
}

static uint32_t load(const Filter *filter, unsigned size) {
    uint32_t value = 0;
    for (unsigned i = 0; i < size && size <= remaining(filter); i++) {
        value = value << 8 | filter->next[i];
    }
    return value;
}

// Overwrites the next number, and returns whichever of the two is plain.
static uint32_t replace(Filter *filter, unsigned size, uint32_t value) {
    uint32_t old = load(filter, size);
    for (unsigned i = 0; i < size && size <= remaining(filter); i++) {
        filter->next[i] = (uint8_t)(value >> 8 * (size - 1 - i));
    }
    uint32_t plain = filter->direction == FILTER_ENCODE ? old : load(filter, size);
    skip(filter, size);
    return plain;
}

static uint32_t predicted(Filter *filter, unsigned size, uint32_t prediction) {
    uint32_t value = load(filter, size);
    return replace(filter, size, filter->direction == FILTER_ENCODE ? value - prediction : value + prediction);
}

static uint32_t plain(Filter *filter, unsigned size) {
    return predicted(filter, size, 0);
}

// Swaps the indices just after `*last` with the highest numbers. One that was used before keeps its value, and so
// still matches.
static void constant_index(Filter *filter, uint32_t *last) {
    enum { TOP = UINT16_MAX + 1 - NEAR };
    uint32_t first = *last + 1;
    uint32_t value = load(filter, 2);
    if (first + NEAR <= TOP && value - first < NEAR) {
        value = value - first + TOP;
    } else if (first + NEAR <= TOP && value >= TOP) {
        value = value - TOP + first;
    }
    uint32_t index = replace(filter, 2, value);
    *last = index > *last ? index : *last;
}

static AttributeKind kind_named(const uint8_t *text, size_t length) {
    static const char *const names[] = {"Code", "LineNumberTable", "LocalVariableTable", "LocalVariableTypeTable"};
    static const AttributeKind kinds[] = {CODE, LINES, VARIABLES, VARIABLES};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strlen(names[i]) == length && memcmp(names[i], text, length) == 0) {
            return kinds[i];
        }
    }
    return OTHER;
}

static void filter_constants(Filter *filter) {
    uint32_t last = 0;
    for (uint32_t i = 1; i < filter->constant_count; i++) {
        ConstantTag tag = plain(filter, 1);
        last = last > i ? last : i;
        if (tag == CONSTANT_UTF8) {
            uint32_t length = plain(filter, 2);
            filter->kinds[i] = length <= remaining(filter) ? kind_named(filter->next, length) : OTHER;
            filter->last_name = filter->kinds[i] == CODE ? i - 1 : filter->last_name;
            skip(filter, length);
        } else if (tag == CONSTANT_LONG || tag == CONSTANT_DOUBLE) {
            skip(filter, 8);
            i++;
        } else if (tag == CONSTANT_INTEGER || tag == CONSTANT_FLOAT || tag == CONSTANT_METHOD_HANDLE) {
            skip(filter, tag == CONSTANT_METHOD_HANDLE ? 3 : 4);
        } else {
            constant_index(filter, &last);
            if ((tag >= CONSTANT_FIELD && tag <= CONSTANT_NAME_AND_TYPE) || tag == CONSTANT_DYNAMIC ||
                tag == CONSTANT_INVOKE_DYNAMIC) {
                constant_index(filter, &last);
            }
        }
    }
}

static void filter_switch(Filter *filter, Opcode opcode, const uint8_t *start) {
    skip(filter, (size_t)(start - filter->next) % 4 + 4);
    uint32_t first = plain(filter, 4);
    uint32_t count = opcode == OP_TABLESWITCH ? plain(filter, 4) - first + 1 : first;
    for (uint32_t i = 0, key = 0, target = 0; i < count && remaining(filter); i++) {
        key = opcode == OP_LOOKUPSWITCH ? predicted(filter, 4, key) : 0;
        target = predicted(filter, 4, target);
    }
}

static void filter_instructions(Filter *filter) {
    const uint8_t *start = filter->next;
    for (Opcode previous = OP_NOP; remaining(filter);) {
        Opcode opcode = plain(filter, 1);
        uint8_t *operands = filter->next;
        if (opcode == OP_LDC_W || opcode == OP_LDC2_W || (opcode >= OP_GETSTATIC && opcode <= OP_NEW) ||
            opcode == OP_ANEWARRAY || opcode == OP_CHECKCAST || opcode == OP_INSTANCEOF) {
            constant_index(filter, &filter->last_operand);
        } else if (opcode == OP_LDC) {
            uint32_t index = predicted(filter, 1, filter->last_loaded);
            filter->last_loaded = index;
            filter->last_operand = index > filter->last_operand ? index : filter->last_operand;
        } else if ((opcode == OP_BIPUSH || opcode == OP_SIPUSH) && previous == OP_DUP) {
            // This is how an array's initialiser counts.
            filter->last_element = predicted(filter, opcode == OP_BIPUSH ? 1 : 2, filter->last_element);
        } else if (opcode == OP_TABLESWITCH || opcode == OP_LOOKUPSWITCH) {
            filter_switch(filter, opcode, start);
        } else if (opcode == OP_WIDE) {
            skip(filter, plain(filter, 1) == OP_IINC ? 4 : 2);
        }
        if (opcode < OPCODE_COUNT && opcode_info[opcode].length) {
            filter->next = operands;
            skip(filter, opcode_info[opcode].length - 1U);
        }
        previous = opcode;
    }
}

static void within(Filter *filter, uint32_t size, void (*walk)(Filter *filter)) {
    uint8_t *end = filter->end;
    filter->end = size < remaining(filter) ? filter->next + size : end;
    walk(filter);
    filter->next = filter->end;
    filter->end = end;
}

static void filter_attributes(Filter *filter);

static void filter_code(Filter *filter) {
    skip(filter, 4);
    filter->code_length = plain(filter, 4);
    within(filter, filter->code_length, filter_instructions);
    skip(filter, 8 * (uint64_t)plain(filter, 2));
    filter->in_code = true;
    filter_attributes(filter);
    filter->in_code = false;
}

static void filter_lines(Filter *filter) {
    predicted(filter, 2, (uint32_t)remaining(filter) / 4);
    for (uint32_t start = 0; remaining(filter);) {
        start = predicted(filter, 2, start);
        filter->line = predicted(filter, 2, filter->line);
    }
}

static void filter_variables(Filter *filter) {
    predicted(filter, 2, (uint32_t)remaining(filter) / 10);
    for (uint32_t slot = 0; remaining(filter);) {
        uint32_t start = plain(filter, 2);
        predicted(filter, 2, filter->code_length - start);
        constant_index(filter, &filter->last_name);
        constant_index(filter, &filter->last_name);
        slot = predicted(filter, 2, slot) + 1;
    }
}

static void filter_attributes(Filter *filter) {
    for (uint32_t count = plain(filter, 2); count > 0 && remaining(filter); count--) {
        uint32_t name = plain(filter, 2);
        uint32_t size = plain(filter, 4);
        AttributeKind kind = name < filter->constant_count ? filter->kinds[name] : OTHER;
        if (kind == CODE && !filter->in_code) {
            within(filter, size, filter_code);
        } else if (kind == LINES || kind == VARIABLES) {
            within(filter, size, kind == LINES ? filter_lines : filter_variables);
        } else {
            skip(filter, size);
        }
    }
}

static void filter_members(Filter *filter) {
    for (uint32_t count = plain(filter, 2); count > 0 && remaining(filter); count--) {
        skip(filter, 2);
        constant_index(filter, &filter->last_name);
        constant_index(filter, &filter->last_name);
        filter_attributes(filter);
    }
}

void delta_filter(uint8_t *bytes, size_t size, FilterDirection direction) {
    Filter filter = {.next = bytes, .end = bytes + size, .direction = direction};
    if (plain(&filter, 4) != CLASS_FILE_MAGIC) {
        return;
    }
    skip(&filter, 4);
    filter.constant_count = plain(&filter, 2);
    filter.kinds = calloc(filter.constant_count + 1, 1);
    if (!filter.kinds) {
        fatal("out of memory");
    }
    filter_constants(&filter);
    uint32_t first_method_name = filter.last_name;
    filter.last_name = 0;
    skip(&filter, 6);
    skip(&filter, 2 * (uint64_t)plain(&filter, 2));
    filter_members(&filter);
    filter.last_name = first_method_name;
    filter_members(&filter);
    free(filter.kinds);
}
