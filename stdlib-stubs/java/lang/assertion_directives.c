// Tells a class loader the -ea and -da options, once a program changes an assertion status itself.
#include <string.h>

#include "java/lang/reflect/members.h"
#include "options/options.h"

static const char package_mark[] = "...";

static bool is_for_package(const OptionItem *rule) {
    size_t length = strlen(rule->value);
    return length >= strlen(package_mark) && strcmp(rule->value + length - strlen(package_mark), package_mark) == 0;
}

// The rules of one kind, as two parallel arrays.
static bool set_rules(Object **directives, bool packages, const char *names_field, const char *enabled_field) {
    int32_t count = 0;
    for (const OptionItem *rule = vm_options.assertion_rules; rule; rule = rule->next) {
        count += is_for_package(rule) == packages;
    }
    Object *names = heap_new_array(known_class(KNOWN_CLASS_STRING_ARRAY), count);
    HANDLE(names);
    Object *enabled = names ? heap_new_array(known_class(KNOWN_CLASS_BOOLEAN_ARRAY), count) : NULL;
    HANDLE(enabled);
    Arena scratch = {0};
    int32_t index = 0;
    for (const OptionItem *rule = vm_options.assertion_rules; rule && !exception_pending(); rule = rule->next) {
        if (is_for_package(rule) == packages) {
            int length = (int)(strlen(rule->value) - (packages ? strlen(package_mark) : 0));
            Object *name = string_from_utf8(arena_format(&scratch, "%.*s", length, rule->value));
            heap_store(element_slot(names, index), name);
            ((uint8_t *)array_elements(enabled))[index++] = strcmp(rule->name, "-ea") == 0;
        }
    }
    arena_free(&scratch);
    return reflect_set(directives, names_field, names) && reflect_set(directives, enabled_field, enabled);
}

NATIVE(loader_retrieve_directives, "java/lang/ClassLoader", "retrieveDirectives",
       "()Ljava/lang/AssertionStatusDirectives;") {
    Object *directives = reflect_new("java/lang/AssertionStatusDirectives");
    HANDLE(directives);
    if (!directives || !set_rules(&directives, false, "classes", "classEnabled") ||
        !set_rules(&directives, true, "packages", "packageEnabled")) {
        return void_value();
    }
    FIELD(uint8_t, directives, class_declared_field(object_class(directives), "deflt", "Z")->offset) =
        vm_options.assertions;
    return ref_value(directives);
}
