// The class-file parser on good and damaged input, the inlining of subroutines, and overlays.
#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"
#include "classfile/names.h"
#include "classfile/overlay.h"
#include "classfile/parser.h"
#include "classfile/writer.h"
#include "unit.h"

enum { NEWEST = 61, MAJOR_VERSION_OFFSET = 6, MUTATIONS = 20000 };

static Arena arena;
static Failure failure;

static Buffer sample(void) {
    ClassWriter writer = writer_start(&arena, "a/Sample");
    writer_add_interface(&writer, "java/lang/Runnable");
    writer_add_field(&writer, ACC_STATIC, "count", "J");
    emit_long(&writer, 1234567890123);
    emit_field_op(&writer, OP_PUTSTATIC, "a/Sample", "count", "J");
    emit_string(&writer, "caf\xc3\xa9");
    size_t branch = emit_branch(&writer, OP_IFNULL);
    emit_load(&writer, "L", 300);
    emit_member_op(&writer, OP_INVOKEINTERFACE, CONSTANT_INTERFACE_METHOD,
                   (MemberReference){"java/lang/Runnable", "run", "()V"});
    emit_landing(&writer, branch);
    emit_op(&writer, OP_RETURN);
    writer_add_method(&writer, ACC_PUBLIC, "run", "()V", 2, 301);
    writer_add_method(&writer, ACC_NATIVE, "outside", "([[IJ)Ljava/lang/String;", 0, 0);
    return writer_finish(&writer);
}

static ClassFile *parse(Buffer file) {
    return class_file_parse(&arena, file.bytes, file.size, NEWEST, &failure);
}

static ClassFile *accepted_file(Buffer bytes) {
    ClassFile *file = parse(bytes);
    if (!file) {
        fatal("a good class file was refused: %s", failure.message);
    }
    return file;
}

static bool is_refused(Buffer file, const char *error) {
    const ClassFile *parsed = parse(file);
    const Failure *fault = parsed ? parsed->code_fault : &failure;
    return fault && strcmp(fault->error + strlen("java/lang/"), error) == 0;
}

static Buffer with_code(const uint8_t *bytes, size_t size, unsigned version) {
    ClassWriter writer = writer_start(&arena, "A");
    buffer_add(&writer.code, bytes, size);
    writer_add_method(&writer, ACC_STATIC, "run", "()V", 2, 2);
    Buffer file = writer_finish(&writer);
    buffer_patch_u2(&file, MAJOR_VERSION_OFFSET, version);
    return file;
}

#define CODE(version, ...) with_code((const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}), version)

TEST(a_written_class_reads_back) {
    const ClassFile *file = accepted_file(sample());
    CU_ASSERT_STRING_EQUAL(file->name, "a/Sample");
    CU_ASSERT_STRING_EQUAL(file->interface_names[0], "java/lang/Runnable");
    CU_ASSERT_PTR_NULL(file->methods[1].code);
    Instruction load = bytecode_decode(file->methods[0].code->bytes, 0);
    CU_ASSERT_EQUAL(load.opcode, OP_LDC);
    CU_ASSERT_EQUAL(file->pool->entries[load.index].bits, 1234567890123);
    Instruction store = bytecode_decode(file->methods[0].code->bytes, load.next);
    CU_ASSERT_STRING_EQUAL(constant_member(file->pool, store.index).name, "count");
}

TEST(every_truncation_and_an_extra_byte_are_format_errors) {
    Buffer file = sample();
    for (Buffer part = file; part.size-- > 0;) {
        CU_ASSERT(is_refused(part, "ClassFormatError") && strcmp(failure.message, "Truncated class file") == 0);
    }
    buffer_u1(&file, 0);
    CU_ASSERT(is_refused(file, "ClassFormatError"));
}

TEST(versions_outside_the_range_are_refused) {
    CU_ASSERT(is_refused(CODE(NEWEST + 1, OP_RETURN), "UnsupportedClassVersionError"));
    CU_ASSERT(is_refused(CODE(VERSION_OLDEST - 1, OP_RETURN), "UnsupportedClassVersionError"));
    CU_ASSERT_PTR_NOT_NULL(parse(CODE(VERSION_OLDEST, OP_RETURN)));
}

static bool code_is_whole(const Code *code) {
    uint32_t bci = 0;
    while (bci < code->length) {
        Instruction instruction = bytecode_decode(code->bytes, bci);
        if (bytecode_branches(instruction.opcode) && instruction.target >= code->length) {
            return false;
        }
        bci = instruction.next;
    }
    return bci == code->length;
}

TEST(a_mutated_file_is_refused_or_else_whole) {
    Buffer original = sample();
    uint8_t *bytes = arena_allocate(&arena, original.size);
    unsigned seed = 1;
    unsigned accepted = 0;
    for (unsigned round = 0; round < MUTATIONS; round++) {
        memcpy(bytes, original.bytes, original.size);
        for (unsigned changes = 0; changes <= round % 3; changes++) {
            size_t position = (size_t)rand_r(&seed) % original.size;
            bytes[position] = (uint8_t)rand_r(&seed);
        }
        Arena scratch = {0};
        failure.error = NULL;
        const ClassFile *file = class_file_parse(&scratch, bytes, original.size, NEWEST, &failure);
        CU_ASSERT((file == NULL) == (failure.error != NULL));
        for (unsigned i = 0; file && i < file->method_count; i++) {
            CU_ASSERT(!file->methods[i].code || code_is_whole(file->methods[i].code));
        }
        accepted += file != NULL;
        arena_free(&scratch);
    }
    CU_ASSERT(accepted > 0 && accepted < MUTATIONS / 2);
}

TEST(broken_code_is_a_verify_error) {
    CU_ASSERT(is_refused(CODE(NEWEST, 0xfe, OP_RETURN), "VerifyError"));
    CU_ASSERT(is_refused(CODE(NEWEST, OP_GOTO, 0, 1), "VerifyError"));
    CU_ASSERT(is_refused(CODE(NEWEST, OP_LLOAD_1, OP_RETURN), "VerifyError"));
    CU_ASSERT(is_refused(CODE(NEWEST, OP_NEW, 0, 1, OP_RETURN), "VerifyError"));
    CU_ASSERT(is_refused(CODE(NEWEST, OP_TABLESWITCH, 0, 0, 0, 0, 0, 0, 0, 0x80, 0, 0, 0, 0x7f, 0xff, 0xff, 0xff),
                         "VerifyError"));
    CU_ASSERT(is_refused(CODE(NEWEST, OP_JSR, 0, 4, OP_RETURN, OP_ASTORE_0, OP_RET, 0), "VerifyError"));
}

TEST(each_call_of_a_subroutine_gets_a_copy) {
    const ClassFile *file = accepted_file(
        CODE(VERSION_OLDEST, OP_JSR, 0, 7, OP_JSR, 0, 4, OP_RETURN, OP_ASTORE_0, OP_IINC, 1, 1, OP_RET, 0));
    const Code *code = file->methods[0].code;
    uint32_t increments[2] = {0};
    unsigned count = 0;
    for (Instruction at = bytecode_decode(code->bytes, 0); at.opcode != OP_RETURN;) {
        CU_ASSERT_FATAL(at.opcode != OP_JSR && at.opcode != OP_RET && count <= 2);
        if (at.opcode == OP_IINC) {
            increments[count++ % 2] = at.bci;
        }
        at = bytecode_decode(code->bytes, at.opcode == OP_GOTO ? at.target : at.next);
    }
    CU_ASSERT(count == 2 && increments[0] != increments[1]);
}

TEST(misused_subroutines_are_refused) {
    CU_ASSERT(is_refused(CODE(VERSION_OLDEST, OP_JSR, 0, 4, OP_RETURN, OP_ASTORE_0, OP_JSR, 0xff, 0xff, OP_RET, 0),
                         "VerifyError"));
    CU_ASSERT(is_refused(CODE(VERSION_OLDEST, OP_RET, 0), "VerifyError"));
}

TEST(names_and_descriptors_follow_the_grammar) {
    CU_ASSERT(name_is_class("a/b$c") && !name_is_class("a//b") && !name_is_class("a.b") && !name_is_class(""));
    CU_ASSERT(name_is_method("<init>") && !name_is_method("<other>") && !name_is_method("a>"));
    CU_ASSERT(name_is_method_descriptor("([[JLa/B;)V") && !name_is_method_descriptor("(V)V"));
    CU_ASSERT(!name_is_method_descriptor("(La)V") && !name_is_method_descriptor("(I") &&
              !name_is_field_descriptor("II"));
    CU_ASSERT(name_is_modified_utf8((const uint8_t *)"\xc0\x80", 2) && !name_is_modified_utf8((const uint8_t *)"", 1));
}

TEST(an_overlay_replaces_declares_and_adds) {
    ClassWriter writer = writer_start(&arena, "a/Sample_Overlay");
    writer_add_field(&writer, ACC_STATIC, "count", "J");
    writer_add_field(&writer, 0, "next", "La/Sample_Overlay;");
    writer_add_method(&writer, ACC_NATIVE, "run", "()V", 0, 0);
    emit_op(&writer, OP_RETURN);
    writer_add_method(&writer, 0, "<init>", "()V", 0, 1);
    emit_class_op(&writer, OP_LDC_W, "a/Sample_Overlay");
    emit_op(&writer, OP_ARETURN);
    writer_add_method(&writer, ACC_PUBLIC, "outside", "([[IJ)Ljava/lang/String;", 1, 4);
    ClassFile *file = accepted_file(sample());
    overlay_merge(&arena, file, accepted_file(writer_finish(&writer)));

    CU_ASSERT_FATAL(file->field_count == 2 && file->method_count == 2);
    CU_ASSERT(file->fields[1].added && strcmp(file->fields[1].descriptor, "La/Sample;") == 0);
    CU_ASSERT_PTR_EQUAL(file->methods[0].code->pool, file->pool);
    CU_ASSERT_EQUAL(file->methods[1].access, 0);
    const Code *code = file->methods[1].code;
    CU_ASSERT_STRING_EQUAL(code->pool->entries[bytecode_decode(code->bytes, 0).index].text, "a/Sample");
}

TEST(an_overlay_can_keep_the_body_that_it_replaces) {
    ClassWriter writer = writer_start(&arena, "a/Sample_Since21");
    writer_add_field(&writer, 0, "other", "Lb/Other_Overlay;");
    ClassFile *file = accepted_file(sample());
    const MemberInfo *own = &file->methods[0];
    writer_add_method(&writer, ACC_NATIVE, arena_format(&arena, "%s$original", own->name), own->descriptor, 0, 0);
    overlay_merge(&arena, file, accepted_file(writer_finish(&writer)));

    CU_ASSERT_FATAL(file->field_count == 2 && file->method_count == 3);
    CU_ASSERT_STRING_EQUAL(file->fields[1].descriptor, "Lb/Other;");
    CU_ASSERT(file->methods[2].code == own->code && file->methods[2].access == 0);
}
