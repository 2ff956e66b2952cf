// The strings lie back to back, each with its terminator.
#include "jdk/internal/jvmc/property_list.h"

#include <string.h>

void begin_property(PropertyList *list, const char *name) {
    (void)fwrite(name, strlen(name) + 1, 1, list->stream);
}

void end_property(PropertyList *list) {
    (void)fputc('\0', list->stream);
    list->count += 2;
}

Object *property_list_make(void (*fill)(PropertyList *list)) {
    OWNED_TEXT texts = NULL;
    size_t size = 0;
    PropertyList list = {open_memstream(&texts, &size), 0};
    if (list.stream == NULL) {
        throw_out_of_memory("no native memory for a list of properties");
        return NULL;
    }
    fill(&list);
    (void)fclose(list.stream);
    return native_unpack_strings(texts, list.count);
}
