// Spells frames as HotSpot's thread dumps do.
#include "diagnostics/frame_text.h"

#include <stdio.h>

#include "classes/loader.h"
#include "contract/image.h"
#include "contract/known.h"
#include "heap/heap.h"
#include "vm/strings.h"

enum { LONGEST_UTF8_UNIT = 3, NAME_LIMIT = 64 };

MessageText text_of_frame(const JavaFrame *frame) {
    const Class *class = frame->method->owner;
    char module[NAME_LIMIT] = "";
    char line[NAME_LIMIT] = "";
    if (class->module) {
        (void)snprintf(module, sizeof module, "%s@%u/", class->module, image_jdk_release());
    } else if (class_module(class).name) {
        NamedModule named = class_module(class);
        (void)snprintf(module, sizeof module, "%.40s%s%.20s/", named.name, named.version ? "@" : "",
                       named.version ? named.version : "");
    }
    if (class->source_file && frame->line >= 0) {
        (void)snprintf(line, sizeof line, ":%d", frame->line);
    }
    const char *file = class->source_file ? class->source_file : "Unknown Source";
    MessageText result;
    (void)snprintf(result.text, sizeof result.text, "%.220s.%.80s(%s%.70s%s)", text_of_class(class).text,
                   frame->method->name, module, frame->line == LINE_NATIVE ? "Native Method" : file, line);
    return result;
}

MessageText text_of_thread(Object *thread) {
    enum { LONGEST = (MESSAGE_TEXT_SIZE - 1) / LONGEST_UTF8_UNIT };
    MessageText result = {{0}};
    Object *name = heap_load(field_slot(thread, known_offset(KNOWN_FIELD_THREAD_NAME)));
    if (name) {
        string_encode_utf8(name, 0, string_length(name) < LONGEST ? string_length(name) : LONGEST, result.text);
    }
    return result;
}
