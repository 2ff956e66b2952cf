// The values of the VM's options, for Flag_Overlay.
#include <stdio.h>
#include <string.h>

#include "heap/collector.h"
#include "jdk/internal/jvmc/native_support.h"
#include "options/options.h"
#include "threads/lifecycle.h"

typedef struct FlagList {
    FILE *stream;
    size_t count; // of strings
} FlagList;

static void add(FlagList *list, const char *name, char letter, uint64_t value) {
    (void)fprintf(list->stream, "%.*s%c%c%llu%c", (int)strcspn(name, "="), name, '\0', letter,
                  (unsigned long long)value, '\0');
    list->count += 2;
}

static void add_if_flag(FlagList *list, const char *prefix, uint64_t value) {
    static const char start[] = "-XX:";
    if (strncmp(prefix, start, strlen(start)) == 0) {
        add(list, prefix + strlen(start), 'J', value);
    }
}

static void add_all(FlagList *list) {
#define OPTION_SIZE(field, prefix, minimum, maximum) add_if_flag(list, prefix, vm_options.field);
#define OPTION_NUMBER(field, prefix, initial, minimum, maximum) add_if_flag(list, prefix, vm_options.field);
#define OPTION_FLAG(field, name, initial) add(list, name, 'Z', vm_options.field);
#include "options/options.def"
    add(list, "UseSerialGC", 'Z', collector_mode() == COLLECTOR_SERIAL);
    add(list, "UseParallelGC", 'Z', collector_mode() == COLLECTOR_PARALLEL);
    add(list, "UseG1GC", 'Z', collector_mode() == COLLECTOR_LOW_PAUSE);
    add(list, "ThreadStackSize", 'J', (vm_options.stack_size ? vm_options.stack_size : DEFAULT_STACK_SIZE) >> 10);
    (void)fprintf(list->stream, "HeapDumpPath%cL%s%c", '\0', vm_options.heap_dump_path ? vm_options.heap_dump_path : "",
                  '\0');
    list->count += 2;
}

NATIVE(flag_given, "com/sun/management/internal/Flag", "given", "()[Ljava/lang/String;") {
    OWNED_TEXT texts = NULL;
    size_t size = 0;
    FlagList list = {open_memstream(&texts, &size), 0};
    if (list.stream == NULL) {
        throw_out_of_memory("no native memory for the VM's options");
        return void_value();
    }
    add_all(&list);
    (void)fclose(list.stream);
    return ref_value(native_unpack_strings(texts, list.count));
}
