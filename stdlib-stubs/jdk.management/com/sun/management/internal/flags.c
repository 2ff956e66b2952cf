// The values of the VM's options, for Flag_Overlay.
#include "heap/collector.h"
#include "jdk/internal/jvmc/property_list.h"
#include "options/options.h"
#include "threads/lifecycle.h"

// Only an option that is spelt -XX:name=value is one of HotSpot's flags.
static void add_number(PropertyList *list, const char *prefix, uint64_t value) {
    char name[64];
    if (sscanf(prefix, "-XX:%63[^=]", name) == 1) {
        ADD_PROPERTY(list, name, "J%llu", (unsigned long long)value);
    }
}

static void add_flags(PropertyList *list) {
#define OPTION_SIZE(field, prefix, minimum, maximum) add_number(list, prefix, vm_options.field);
#define OPTION_NUMBER(field, prefix, initial, minimum, maximum) add_number(list, prefix, vm_options.field);
#define OPTION_FLAG(field, name, initial) ADD_PROPERTY(list, name, "Z%d", vm_options.field);
#include "options/options.def"
    add_number(list,
               "-XX:ThreadStackSize=", (vm_options.stack_size ? vm_options.stack_size : DEFAULT_STACK_SIZE) >> 10);
    ADD_PROPERTY(list, "UseSerialGC", "Z%d", collector_mode() == COLLECTOR_SERIAL);
    ADD_PROPERTY(list, "UseParallelGC", "Z%d", collector_mode() == COLLECTOR_PARALLEL);
    ADD_PROPERTY(list, "UseG1GC", "Z%d", collector_mode() == COLLECTOR_LOW_PAUSE);
    ADD_PROPERTY(list, "HeapDumpPath", "L%s", vm_options.heap_dump_path ? vm_options.heap_dump_path : "");
}

NATIVE(flag_given, "com/sun/management/internal/Flag", "given", "()[Ljava/lang/String;") {
    return ref_value(property_list_make(add_flags));
}
