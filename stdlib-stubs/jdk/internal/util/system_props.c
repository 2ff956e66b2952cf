// The native methods of SystemProps.Raw: the system properties that come from the VM and from the machine.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "archive/archive.h"
#include "classes/messages.h"
#include "contract/image.h"
#include "jdk/internal/jvmc/embedded_files.h"
#include "jdk/internal/jvmc/native_support.h"
#include "jdk/internal/jvmc/platform_text.h"
#include "jdk/internal/jvmc/property_list.h"
#include "options/options.h"
#include "platform/linux/account.h"
#include "process/boot.h"

#define RAW "jdk/internal/util/SystemProps$Raw"

#if defined(__x86_64__)
#define ARCHITECTURE "amd64"
#elif defined(__aarch64__)
#define ARCHITECTURE "aarch64"
#elif defined(__riscv)
#define ARCHITECTURE "riscv64"
#elif defined(__arm__)
#define ARCHITECTURE "arm"
#else
#error "os.arch is not known for this target"
#endif

enum { LOCALE_PART_SIZE = 32 };

static void add_path(PropertyList *list, const char *name, uint32_t first, uint32_t count) {
    begin_property(list, name);
    for (uint32_t i = first; i < first + count; i++) {
        const char *jar = embedded_files_jar_name(&jvmc_archive.class_path[i]);
        (void)fprintf(list->stream, "%s" EMBEDDED_CLASS_PATH "%u", i > first ? ":" : "", i);
        if (jar != NULL) {
            (void)fprintf(list->stream, "/%s", jar);
        }
    }
    end_property(list);
}

static void add_command(PropertyList *list) {
    begin_property(list, "sun.java.command");
    (void)fputs(text_of_class(jvmc_image.main_class).text, list->stream);
    for (size_t i = 0; i < boot_arguments.count; i++) {
        (void)fprintf(list->stream, " %s", boot_arguments.words[i]);
    }
    end_property(list);
}

// As the distribution's own java has them.
static const char *system_library_folders(void) {
    return access("/usr/lib/" MULTIARCH, F_OK) == 0 ? "/usr/lib/" MULTIARCH "/jni:/lib/" MULTIARCH
                                                      ":/usr/lib/" MULTIARCH ":/usr/lib/jni"
                                                    : "/usr/lib64:/lib64";
}

static void add_fixed_properties(PropertyList *list) {
    const char *library_path = getenv("LD_LIBRARY_PATH");
    ADD_PROPERTY(list, "java.home", EMBEDDED_JAVA_HOME);
    ADD_PROPERTY(list, "sun.boot.library.path", EMBEDDED_JAVA_HOME "/lib");
    ADD_PROPERTY(list, "java.library.path", "%s%s/usr/java/packages/lib:%s:/lib:/usr/lib",
                 library_path != NULL ? library_path : "", library_path != NULL ? ":" : "", system_library_folders());
    ADD_PROPERTY(list, "java.vm.specification.name", "Java Virtual Machine Specification");
    ADD_PROPERTY(list, "java.vm.specification.vendor", "Oracle Corporation");
    ADD_PROPERTY(list, "java.vm.specification.version", "%u", image_jdk_release());
    ADD_PROPERTY(list, "java.vm.name", "jvmc");
    ADD_PROPERTY(list, "java.vm.vendor", "jvmc");
    ADD_PROPERTY(list, "java.vm.version", "%u", image_jdk_release());
    ADD_PROPERTY(list, "java.vm.info", "compiled ahead of time");
    ADD_PROPERTY(list, "sun.management.compiler", "jvmc");
    ADD_PROPERTY(list, "jdk.debug", "release");
    if (!boot_is_guest()) {
        ADD_PROPERTY(list, "sun.java.launcher", "SUN_STANDARD");
        add_command(list);
    }
    add_path(list, "java.class.path", 0, jvmc_archive.class_path_count);
    if (jvmc_archive.path_module_count > 0) {
        add_path(list, "jdk.module.path", jvmc_archive.class_path_count, jvmc_archive.path_module_count);
    }
}

// The module system reads its options from numbered properties, and removes them. A closed image has none.
static void add_module_options(PropertyList *list, const char *option, const char *property) {
    unsigned number = 0;
    for (const OptionItem *item = vm_options.module_options; item != NULL; item = item->next) {
        if (strcmp(item->name, option) == 0 && !jvmc_image.closed) {
            char name[64];
            (void)snprintf(name, sizeof name, "jdk.module.%s.%u", property, number++);
            ADD_PROPERTY(list, name, "%s", item->value);
        }
    }
}

static void add_option_properties(PropertyList *list) {
    if (vm_options.maximum_direct_memory != 0) {
        ADD_PROPERTY(list, "sun.nio.MaxDirectMemorySize", "%llu", (unsigned long long)vm_options.maximum_direct_memory);
    }
    add_module_options(list, "--add-opens", "addopens");
    add_module_options(list, "--add-exports", "addexports");
    add_module_options(list, "--add-reads", "addreads");
    add_module_options(list, "--enable-native-access", "enable.native.access");
    for (const OptionItem *item = vm_options.properties; item != NULL; item = item->next) {
        ADD_PROPERTY(list, item->name, "%s", item->value);
    }
}

static void add_vm_properties(PropertyList *list) {
    add_fixed_properties(list);
    add_option_properties(list);
}

NATIVE(raw_vm_properties, RAW, "vmProperties", "()[Ljava/lang/String;") {
    return ref_value(property_list_make(add_vm_properties));
}

static int32_t raw_constant(const char *name) {
    const Class *raw = known_class(KNOWN_CLASS_SYSTEM_PROPS_RAW);
    const Field *field = class_declared_field(raw, name, "I");
    return field != NULL ? FIELD(int32_t, raw->statics, field->offset) : -1;
}

// Stores a value at the index that the class's constant _PREFIXNAME_NDX gives. An empty value stays null.
static void set_platform(Object *const *array, const char *prefix, const char *name, const char *value) {
    char constant[64] = "_";
    (void)stpcpy(stpcpy(stpcpy(constant + 1, prefix), name), "_NDX");
    int32_t index = raw_constant(constant);
    if (index >= 0 && value[0] != '\0' && !exception_pending()) {
        Object *string = platform_text_decode(value);
        heap_store(element_slot(*array, index), string);
    }
}

static const char *take_locale_part(const char *text, const char *ends, char *part) {
    size_t length = strcspn(text, ends);
    memcpy(part, text, length < LOCALE_PART_SIZE ? length : LOCALE_PART_SIZE - 1);
    return text + length;
}

// A locale's name is language_COUNTRY.encoding@modifier, where all but the language may be missing.
static void set_locale(Object *const *array, const char *prefix, const char *name) {
    name = strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0 ? "en_US" : name;
    char language[LOCALE_PART_SIZE] = "";
    char country[LOCALE_PART_SIZE] = "";
    const char *rest = take_locale_part(name, "_.@", language);
    if (*rest == '_') {
        take_locale_part(rest + 1, ".@", country);
    }
    set_platform(array, prefix, "language", strcmp(language, "C") == 0 ? "en" : language);
    set_platform(array, prefix, "country", country);

    static const char *const modifiers[][3] = {
        {"@cyrillic", "script", "Cyrl"}, {"@devanagari", "script", "Deva"},    {"@iqtelif", "script", "Latn"},
        {"@latin", "script", "Latn"},    {"@valencia", "variant", "valencia"}, {"@nynorsk", "variant", "NY"},
    };
    const char *modifier = strchr(name, '@');
    for (size_t i = 0; i < sizeof modifiers / sizeof modifiers[0] && modifier != NULL; i++) {
        if (strcmp(modifier, modifiers[i][0]) == 0) {
            set_platform(array, prefix, modifiers[i][1], modifiers[i][2]);
        }
    }
}

static void set_encodings(Object *const *array) {
    const char *encoding = platform_locale.encoding;
    set_platform(array, "", "file_encoding", encoding);
    set_platform(array, "sun_", "jnu_encoding", encoding);
    set_platform(array, "", "native_encoding", encoding);
    set_platform(array, "sun_", "stdout_encoding", isatty(STDOUT_FILENO) ? encoding : "");
    set_platform(array, "sun_", "stderr_encoding", isatty(STDERR_FILENO) ? encoding : "");
}

static void set_machine(Object *const *array) {
    const bool is_little = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    struct utsname system;
    uname(&system);
    set_platform(array, "os_", "name", system.sysname);
    set_platform(array, "os_", "version", system.release);
    set_platform(array, "os_", "arch", ARCHITECTURE);
    set_platform(array, "sun_", "arch_data_model", sizeof(void *) == 8 ? "64" : "32");
#if defined(__arm__)
    set_platform(array, "sun_", "arch_abi", "gnueabihf");
#endif
    set_platform(array, "sun_", "cpu_endian", is_little ? "little" : "big");
    set_platform(array, "sun_", "io_unicode_encoding", is_little ? "UnicodeLittle" : "UnicodeBig");
    set_platform(array, "file_", "separator", "/");
    set_platform(array, "path_", "separator", ":");
    set_platform(array, "line_", "separator", "\n");
    set_platform(array, "java_", "io_tmpdir", "/tmp");
}

static void set_user(Object *const *array) {
    char folder[PATH_MAX];
    if (getcwd(folder, sizeof folder) == NULL) {
        throw_new("java/lang/Error", "Properties init: Could not determine current working directory.");
        return;
    }
    const struct passwd *user = account_find(getuid(), ACCOUNT_SOURCES, ACCOUNT_FILE);
    set_platform(array, "user_", "dir", folder);
    set_platform(array, "user_", "name", user != NULL ? user->pw_name : "?");
    set_platform(array, "user_", "home", user != NULL && user->pw_dir[0] != '\0' ? user->pw_dir : "?");
}

NATIVE(raw_platform_properties, RAW, "platformProperties", "()[Ljava/lang/String;") {
    Object *array = heap_new_array(known_class(KNOWN_CLASS_STRING_ARRAY), raw_constant("FIXED_LENGTH"));
    HANDLE(array);
    set_locale(&array, "display_", platform_locale.display);
    set_locale(&array, "format_", platform_locale.format);
    set_encodings(&array);
    set_machine(&array);
    set_user(&array);
    return ref_value(array);
}
