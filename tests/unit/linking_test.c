// Layout, dispatch tables, loaders and the lowering of call sites, on classes written for the purpose.
#include <string.h>

#include "class_environment.h"
#include "classes/linking.h"
#include "classes/lowering.h"
#include "classes/resolve.h"
#include "unit.h"

enum { INTERFACE = ACC_PUBLIC | ACC_INTERFACE | ACC_ABSTRACT, ABSTRACT_METHOD = ACC_PUBLIC | ACC_ABSTRACT };

static Arena arena;
static Failure last_failure;
static Loader custom = {.parent = &boot, .custom = true};

static ClassWriter start(const char *name, const char *super_name, uint16_t access) {
    ClassWriter writer = writer_start(&arena, name);
    writer.super_name = super_name ? super_name : "java/lang/Object";
    writer.access = access;
    return writer;
}

static Class *define_in(Loader *loader, ClassWriter *writer) {
    Buffer file = writer_finish(writer);
    Class *class = class_define(loader, NULL, &(ClassSource){.bytes = file.bytes, .size = file.size, .exclusive = true},
                                &last_failure);
    if (class) {
        class->state = class_state_once_verified(class);
    }
    return class;
}

Class *environment_load(Loader *loader, const char *name, Failure *failure) {
    if (loader->parent) {
        return class_load(loader->parent, name, failure);
    }
    bool is_object = strcmp(name, "java/lang/Object") == 0;
    ClassWriter writer = start(name, strcmp(name, "Circular") == 0 ? name : NULL, is_object ? ACC_PUBLIC : INTERFACE);
    if (is_object) {
        writer.super_name = NULL;
    } else if (strcmp(name, "Circular") == 0) {
        writer.access = ACC_PUBLIC;
    } else if (strncmp(name, "java/", strlen("java/")) != 0) {
        failure_set(failure, "java/lang/NoClassDefFoundError", "%s", name);
        return NULL;
    }
    return define_in(loader, &writer);
}

static void add_method(ClassWriter *writer, uint16_t access, const char *name) {
    if (!(access & ACC_ABSTRACT)) {
        emit_op(writer, OP_RETURN);
    }
    writer_add_method(writer, access, name, "()V", 0, 1);
}

// A public class with one method, run.
static Class *class_with_run(Loader *loader, const char *name, const char *super_name, uint16_t access) {
    ClassWriter writer = start(name, super_name, ACC_PUBLIC);
    add_method(&writer, access, "run");
    return define_in(loader, &writer);
}

static Class *interface_with_run(const char *name, const char *extended, uint16_t access) {
    ClassWriter writer = start(name, NULL, INTERFACE);
    if (extended) {
        writer_add_interface(&writer, extended);
    }
    add_method(&writer, access, "run");
    return define_in(&boot, &writer);
}

static Class *implementing(const char *name, const char *first, const char *second) {
    ClassWriter writer = start(name, NULL, ACC_PUBLIC);
    writer_add_interface(&writer, first);
    writer_add_interface(&writer, second);
    return define_in(&boot, &writer);
}

// A field for each letter, named by its position.
static Class *class_with_fields(const char *name, const char *super_name, uint16_t access, const char *letters) {
    ClassWriter writer = start(name, super_name, ACC_PUBLIC);
    for (int i = 0; letters[i]; i++) {
        const char *type = letters[i] == 'L' ? "[I" : arena_format(&arena, "%c", letters[i]);
        writer_add_field(&writer, access, arena_format(&arena, "f%d", i), type);
    }
    return define_in(&boot, &writer);
}

static bool failed_with(const void *result, const char *error) {
    return !result && strcmp(last_failure.error + strlen("java/lang/"), error) == 0;
}

TEST(fields_pack_by_size_and_fill_the_gap_after_the_superclass) {
    const Class *base = class_with_fields("Base", NULL, 0, "BLJ");
    CU_ASSERT(base->fields[2].offset == 8 && base->fields[1].offset == 16 && base->fields[0].offset == 20);
    CU_ASSERT_EQUAL(base->instance_size, 24);
    const Class *derived = class_with_fields("Derived", "Base", 0, "DLSZ");
    CU_ASSERT(derived->fields[3].offset == 21 && derived->fields[2].offset == 22 && derived->fields[0].offset == 24);
    CU_ASSERT_EQUAL(derived->reference_count, 2);
    CU_ASSERT(derived->reference_offsets[0] == 16 && derived->reference_offsets[1] == 32);
}

TEST(static_references_come_first) {
    const Class *class = class_with_fields("Statics", NULL, ACC_STATIC, "JLI");
    CU_ASSERT(class->static_reference_count == 1 && class->statics_size == 16 && class->instance_size == 8);
    CU_ASSERT(class->fields[1].offset == 0 && class->fields[2].offset == 4 && class->fields[0].offset == 8);
}

TEST(a_referent_is_no_strong_reference) {
    ClassWriter writer = start("java/lang/ref/Reference", NULL, ACC_PUBLIC);
    writer_add_field(&writer, 0, "referent", "Ljava/lang/Object;");
    writer_add_field(&writer, 0, "queue", "Ljava/lang/Object;");
    const Class *reference = define_in(&boot, &writer);
    class_with_fields("java/lang/ref/WeakReference", reference->name, 0, "");
    const Class *entry = class_with_fields("Entry", "java/lang/ref/WeakReference", 0, "");
    CU_ASSERT(entry->strength == STRENGTH_WEAK && entry->reference_count == 1);
    CU_ASSERT_EQUAL(entry->reference_offsets[0], reference->fields[1].offset);
}

TEST(a_package_private_method_is_overridden_only_from_its_run_time_package) {
    Method *original = class_with_run(&boot, "one/A", NULL, 0)->methods;
    const Class *elsewhere = class_with_run(&boot, "two/B", "one/A", ACC_PUBLIC);
    const Class *other_loader = class_with_run(&custom, "one/C", "one/A", ACC_PUBLIC);
    const Class *back_home = class_with_run(&boot, "one/D", "two/B", ACC_PUBLIC);
    const Class *transitive = class_with_run(&boot, "two/E", "one/D", ACC_PUBLIC);
    CU_ASSERT_PTR_EQUAL(class_select_method(elsewhere, original), original);
    CU_ASSERT_PTR_EQUAL(class_select_method(other_loader, original), original);
    CU_ASSERT_PTR_EQUAL(class_select_method(back_home, original), back_home->methods);
    CU_ASSERT_PTR_EQUAL(class_select_method(back_home, elsewhere->methods), back_home->methods);
    CU_ASSERT_PTR_EQUAL(class_select_method(transitive, original), transitive->methods);
}

TEST(the_most_specific_default_wins_and_rivals_conflict) {
    Method *general = interface_with_run("General", NULL, ACC_PUBLIC)->methods;
    Method *special = interface_with_run("Special", "General", ACC_PUBLIC)->methods;
    Method *withdrawn = interface_with_run("Withdrawn", "General", ABSTRACT_METHOD)->methods;
    Method *rival = interface_with_run("Rival", NULL, ACC_PUBLIC)->methods;
    CU_ASSERT_PTR_EQUAL(class_select_method(implementing("First", "General", "Special"), general), special);
    CU_ASSERT_PTR_EQUAL(class_select_method(implementing("Second", "General", "Withdrawn"), general), withdrawn);
    CU_ASSERT_PTR_EQUAL(class_select_method(implementing("Third", "Withdrawn", "Rival"), general), rival);
    const Class *torn = implementing("Fourth", "Special", "Rival");
    const Method *stand_in = class_select_method(torn, rival);
    CU_ASSERT((stand_in->flags & METHOD_CONFLICT) && stand_in < torn->methods + torn->conflict_count);
    CU_ASSERT_PTR_NULL(class_select_method(class_load(&boot, "java/lang/Object", &last_failure), rival));
}

TEST(subtypes_hold_past_the_display_and_through_arrays) {
    Class *chain[2 * CLASS_DISPLAY_SIZE];
    for (int i = 0; i < 2 * CLASS_DISPLAY_SIZE; i++) {
        chain[i] = class_with_fields(arena_format(&arena, "Deep%d", i), i ? chain[i - 1]->name : NULL, 0, "");
        for (int j = 0; j <= i; j++) {
            CU_ASSERT(class_is_subtype(chain[i], chain[j]) && class_is_subtype(chain[j], chain[i]) == (i == j));
        }
    }
    const Class *matrix = class_load(&custom, "[[LDeep3;", &last_failure);
    CU_ASSERT(class_is_subtype(matrix, class_load(&boot, "[[LDeep1;", &last_failure)));
    CU_ASSERT(class_is_subtype(matrix, class_load(&boot, "[Ljava/lang/Cloneable;", &last_failure)));
    CU_ASSERT(!class_is_subtype(class_load(&boot, "[I", &last_failure),
                                class_load(&boot, "[Ljava/lang/Object;", &last_failure)));
}

TEST(only_classes_with_an_initialiser_to_run_start_uninitialised) {
    ClassWriter writer = start("Eager", NULL, ACC_PUBLIC);
    add_method(&writer, ACC_STATIC, "<clinit>");
    CU_ASSERT_EQUAL(define_in(&boot, &writer)->state, CLASS_LINKED);
    CU_ASSERT_EQUAL(class_with_fields("Heir", "Eager", 0, "")->state, CLASS_LINKED);
    CU_ASSERT_EQUAL(class_with_fields("Plain", NULL, ACC_STATIC, "I")->state, CLASS_INITIALIZED);
}

TEST(unfit_classes_are_refused) {
    class_with_run(&boot, "Fixed", NULL, ACC_PUBLIC | ACC_FINAL);
    CU_ASSERT(failed_with(class_with_run(&boot, "Unfixed", "Fixed", ACC_PUBLIC), "IncompatibleClassChangeError"));
    CU_ASSERT(failed_with(class_with_run(&boot, "Fixed", NULL, 0), "LinkageError"));
    CU_ASSERT(failed_with(class_with_run(&boot, "Orphan", "Absent", 0), "NoClassDefFoundError"));
    CU_ASSERT(failed_with(class_with_run(&boot, "Odd", "java/lang/Cloneable", 0), "IncompatibleClassChangeError"));
    CU_ASSERT(failed_with(class_load(&boot, "Circular", &last_failure), "ClassCircularityError"));
}

TEST(a_constraint_binds_loaders_that_have_yet_to_load_the_class) {
    static Loader distant = {.parent = &boot, .custom = true};
    CU_ASSERT(constraints_add(&custom, &boot, "(I[LShared;)V", &last_failure));
    CU_ASSERT(constraints_add(&distant, &custom, "LShared;", &last_failure));
    Class *shared = class_with_run(&boot, "Shared", NULL, 0);
    CU_ASSERT(failed_with(class_with_run(&distant, "Shared", NULL, 0), "LinkageError"));
    CU_ASSERT_PTR_EQUAL(class_load(&distant, "Shared", &last_failure), shared);
}

// Lowers a concatenation of a long and a char in a new host.
static Method *lower_site(const char *host_name, const char *bootstrap_name, const char *recipe) {
    enum { SITE = 1, SITE_TYPE, HANDLE, BOOTSTRAP, FACTORY, BOOTSTRAP_TYPE, NAME, DESCRIPTOR, RECIPE, COUNT };
    static const uint16_t arguments[] = {RECIPE};
    static const BootstrapMethod bootstrap = {HANDLE, 1, arguments};
    const Constant entries[] = {
        [SITE] = {.tag = CONSTANT_INVOKE_DYNAMIC, .second = SITE_TYPE},
        [SITE_TYPE] = {.tag = CONSTANT_NAME_AND_TYPE, .first = NAME, .second = DESCRIPTOR},
        [HANDLE] = {.tag = CONSTANT_METHOD_HANDLE, .first = HANDLE_INVOKE_STATIC, .second = BOOTSTRAP},
        [BOOTSTRAP] = {.tag = CONSTANT_METHOD, .first = FACTORY, .second = BOOTSTRAP_TYPE},
        [FACTORY] = {.tag = CONSTANT_CLASS, .text = "java/lang/invoke/StringConcatFactory"},
        [BOOTSTRAP_TYPE] = {.tag = CONSTANT_NAME_AND_TYPE, .first = NAME, .second = DESCRIPTOR},
        [NAME] = {.tag = CONSTANT_UTF8, .text = bootstrap_name},
        [DESCRIPTOR] = {.tag = CONSTANT_UTF8, .text = "(JC)Ljava/lang/String;"},
        [RECIPE] = {.tag = CONSTANT_STRING, .text = recipe},
    };
    Class *host = loader_find(&boot, host_name);
    host = host ? host : class_with_run(&boot, host_name, NULL, 0);
    *host->file->pool = (ConstantPool){host, arena_copy(&arena, entries, sizeof entries), &bootstrap, .count = COUNT,
                                       .bootstrap_count = 1};
    return lower_call_site(host->file->pool, SITE, &last_failure);
}

TEST(a_call_site_becomes_a_hidden_class_named_for_its_place) {
    const Method *entry = lower_site("a/Host", "makeConcatWithConstants", "\1 and \1");
    CU_ASSERT_PTR_NOT_NULL_FATAL(entry);
    CU_ASSERT(method_is_static(entry) && (entry->flags & METHOD_HIDDEN));
    CU_ASSERT_STRING_EQUAL(entry->descriptor, "(JC)Ljava/lang/String;");
    CU_ASSERT_STRING_EQUAL(entry->owner->name, "a/Host$$Concat$1.0x0000000000000001");
    CU_ASSERT_PTR_EQUAL(lower_site("a/Host", "makeConcatWithConstants", "\1 and \1"), entry);
    CU_ASSERT(failed_with(class_load(&boot, entry->owner->name, &last_failure), "NoClassDefFoundError"));
}

TEST(the_library_links_a_call_site_that_is_not_understood) {
    CU_ASSERT_FALSE(site_is_linked(lower_site("Fitting", "makeConcatWithConstants", "\1\1")));
    CU_ASSERT(site_is_linked(lower_site("Short", "makeConcatWithConstants", "\1")));
    CU_ASSERT(site_is_linked(lower_site("Long", "makeConcatWithConstants", "\1\1\2")));
    CU_ASSERT(site_is_linked(lower_site("Strange", "unheardOf", "")));
}

TEST(a_large_class_finds_each_member_and_the_first_of_a_name) {
    enum { COUNT = 500 };
    ClassWriter writer = start("Large", NULL, ACC_PUBLIC);
    for (int i = 0; i < COUNT; i++) {
        const char *name = arena_format(&arena, "member%d", i);
        writer_add_field(&writer, ACC_PUBLIC, name, "I");
        writer_add_field(&writer, ACC_PUBLIC, name, "J");
        add_method(&writer, ACC_PUBLIC, name);
    }
    const Class *class = define_in(&boot, &writer);
    const Field *fields = class->fields;
    for (int i = 0; i < COUNT; i++, fields += 2) {
        const char *name = arena_format(&arena, "member%d", i);
        CU_ASSERT_PTR_EQUAL(class_declared_field(class, name, NULL), &fields[0]);
        CU_ASSERT_PTR_EQUAL(class_declared_field(class, name, "J"), &fields[1]);
        CU_ASSERT_PTR_EQUAL(class_declared_method(class, name, "()V"), &class->methods[i]);
        CU_ASSERT_PTR_NULL(class_declared_method(class, name, "()I"));
    }
    CU_ASSERT_PTR_NULL(class_declared_field(class, "absent", NULL));
}
