// Tests the ELF writer for both word sizes, by having lld link its output into plain bytes.
// Links: compiler
#include "elf/object_file.h"

#include <elf.h>

#include "classpath/container.h"
#include "host/scratch.h"
#include "host/tool.h"
#include "unit.h"

static void check_linked_bytes(const Target *target, const uint8_t *expected, size_t size) {
    ObjectFile *file = object_file_new(target);
    Section *data = object_file_add_section(file, ".data", SECTION_WRITABLE);
    Address text = section_put_text(data, "a");
    section_align(data, 4);
    section_put_address32(data, object_file_symbol(file, "later"));
    section_put_pointer(data, (Address){text.symbol, text.offset + 1});
    object_file_define(file, "later", data);
    section_put_pointer(data, object_file_symbol(file, "outside"));
    section_put_number(data, 0x1234, 2);

    const char *folder = scratch_make_folder(g_get_tmp_dir());
    g_autofree char *object = g_build_filename(folder, "data.o", NULL);
    g_autofree char *linked = g_build_filename(folder, "data", NULL);
    g_autofree char *linker = g_build_filename(JVMC_LLVM_TOOLS, "ld.lld", NULL);
    object_file_write(file, object);
    CU_ASSERT_FATAL(tool_run((const char *[]){linker, "--oformat=binary", "-Tdata=0x40000000", "--entry=0",
                                              "--defsym=outside=0x77", object, "-o", linked, NULL}));
    g_autoptr(GBytes) actual = container_read_file(linked);
    g_autoptr(GBytes) wanted = g_bytes_new_static(expected, size);
    CU_ASSERT(g_bytes_equal(actual, wanted));
}

TEST(pointers_of_64_bits_are_resolved) {
    static const uint8_t expected[] = {'a', 0, 0, 0,    16, 0, 0, 0x40, 1, 0, 0, 0x40, 0,
                                       0,   0, 0, 0x77, 0,  0, 0, 0,    0, 0, 0, 0x34, 0x12};
    check_linked_bytes(target_find("x86_64-linux-gnu"), expected, sizeof expected);
}

TEST(pointers_of_32_bits_are_resolved) {
    static const Target riscv32 = {.word_size = 4,
                                   .elf_machine = EM_RISCV,
                                   .elf_pointer_relocation = R_RISCV_32,
                                   .elf_address32_relocation = R_RISCV_32};
    static const uint8_t expected[] = {'a', 0, 0, 0, 12, 0, 0, 0x40, 1, 0, 0, 0x40, 0x77, 0, 0, 0, 0x34, 0x12};
    check_linked_bytes(&riscv32, expected, sizeof expected);
}
