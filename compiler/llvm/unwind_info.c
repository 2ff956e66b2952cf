// The formats are those of .eh_frame and .gcc_except_table in the Linux Standard Base and the Itanium C++ ABI.
#include "llvm/unwind_info.h"

#include <string.h>

#include "base/fatal.h"
#include "base/varint.h"

enum {
    CFA_HIGH_BITS = 0xc0,
    CFA_OFFSET = 0x80,
    CFA_NOP = 0x00,
    CFA_ADVANCE_1 = 0x02,
    CFA_ADVANCE_2 = 0x03,
    CFA_ADVANCE_4 = 0x04,
    CFA_OFFSET_EXTENDED = 0x05,
    CFA_RESTORE_EXTENDED = 0x06,
    CFA_SAME_VALUE = 0x08,
    CFA_REMEMBER_STATE = 0x0a,
    CFA_RESTORE_STATE = 0x0b,
    CFA_DEFINE = 0x0c,
    CFA_DEFINE_REGISTER = 0x0d,
    CFA_DEFINE_OFFSET = 0x0e,
    ENCODING_ULEB128 = 0x01,
    ENCODING_UDATA4 = 0x03,
    ENCODING_OMITTED = 0xff,
};

static uint32_t read_u32(const uint8_t **next) {
    uint32_t value = 0;
    memcpy(&value, *next, sizeof value);
    *next += sizeof value;
    return value;
}

// The factor is negative and small, so it takes one byte.
static uint32_t read_data_alignment(const uint8_t *common) {
    const uint8_t *next = common + 9;
    next += strlen((const char *)next) + 1;
    varint_read(&next);
    return 0x80U - *next;
}

static void note_saved(UnwindInfo *info, uint32_t number, uint32_t distance) {
    for (uint32_t i = 0; i < info->saved_count; i++) {
        if (info->saved[i].number == number) {
            return;
        }
    }
    info->saved[info->saved_count++] = (SavedRegister){number, distance};
}

// Every call lies between the prologue and an epilogue, so one layout serves the whole function.
static void read_instruction(UnwindInfo *info, const uint8_t **next, uint32_t alignment) {
    uint8_t operation = *(*next)++;
    if ((operation & CFA_HIGH_BITS) == CFA_OFFSET || operation == CFA_OFFSET_EXTENDED) {
        uint32_t number = operation == CFA_OFFSET_EXTENDED ? varint_read(next) : operation & ~(uint32_t)CFA_HIGH_BITS;
        note_saved(info, number, varint_read(next) * alignment);
        return;
    }
    switch (operation & CFA_HIGH_BITS ? CFA_NOP : operation) {
    case CFA_NOP:
    case CFA_REMEMBER_STATE:
    case CFA_RESTORE_STATE:
        break;
    case CFA_ADVANCE_1:
    case CFA_ADVANCE_2:
    case CFA_ADVANCE_4:
        *next += 1U << (operation - CFA_ADVANCE_1);
        break;
    case CFA_DEFINE:
        varint_read(next);
        varint_read(next);
        break;
    case CFA_RESTORE_EXTENDED:
    case CFA_SAME_VALUE:
    case CFA_DEFINE_REGISTER:
    case CFA_DEFINE_OFFSET:
        varint_read(next);
        break;
    default:
        panic("call frame instruction %#x is not understood", operation);
    }
}

GArray *unwind_info_read(const ElfObject *object) {
    GArray *infos = g_array_new(false, false, sizeof(UnwindInfo));
    const Elf64_Shdr *section = elf_section(object, ".eh_frame");
    const uint8_t *next = object->bytes + section->sh_offset;
    const uint8_t *section_end = next + section->sh_size;
    while (next < section_end) {
        uint32_t length = read_u32(&next);
        const uint8_t *body = next;
        uint32_t distance_to_common = read_u32(&next);
        if (distance_to_common) {
            UnwindInfo info = {.start = elf_follow(object, section, next).offset};
            next += 2 * sizeof(uint32_t);
            uint32_t augmentation_size = varint_read(&next);
            if (augmentation_size) {
                Referent table = elf_follow(object, section, next);
                info.landing_table = table.bytes + table.offset;
            }
            uint32_t alignment = read_data_alignment(body - distance_to_common);
            for (next += augmentation_size; next < body + length;) {
                read_instruction(&info, &next, alignment);
            }
            g_array_append_val(infos, info);
        }
        next = body + length;
    }
    return infos;
}

uint32_t unwind_info_landing(const UnwindInfo *info, uint32_t return_offset) {
    const uint8_t *next = info->landing_table;
    if (!next) {
        return 0;
    }
    uint8_t encoding = next[2];
    if (next[0] != ENCODING_OMITTED || next[1] != ENCODING_OMITTED ||
        (encoding != ENCODING_ULEB128 && encoding != ENCODING_UDATA4)) {
        panic("the exception table's encoding is not understood");
    }
    uint32_t (*read)(const uint8_t **) = encoding == ENCODING_UDATA4 ? read_u32 : varint_read;
    next += 3;
    uint32_t size = varint_read(&next);
    for (const uint8_t *end = next + size; next < end;) {
        uint32_t start = read(&next);
        uint32_t length = read(&next);
        uint32_t landing = read(&next);
        varint_read(&next);
        if (start < return_offset && return_offset <= start + length) {
            return landing;
        }
    }
    return 0;
}
