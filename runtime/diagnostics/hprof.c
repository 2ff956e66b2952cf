// Buffers the output. A segment ends when the buffer is full, so its length is known before any of it is written.
#include "diagnostics/hprof.h"

#include <errno.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "classfile/descriptor.h"
#include "heap/heap.h"

enum { RECORD_HEADER_SIZE = 9 };

static void store(uint8_t *place, uint64_t value, unsigned size) {
    for (unsigned i = size; i-- > 0; value >>= 8) {
        place[i] = (uint8_t)value;
    }
}

static void flush(Hprof *hprof) {
    if (hprof->segment) {
        store(hprof->buffer + hprof->segment - 4, hprof->used - hprof->segment, 4);
    }
    for (size_t done = 0; done < hprof->used && !hprof->error;) {
        ssize_t count = write(hprof->descriptor, hprof->buffer + done, hprof->used - done);
        hprof->error = count < 0 && errno != EINTR ? errno : 0;
        done += count > 0 ? (size_t)count : 0;
    }
    hprof->written += hprof->used;
    hprof->used = hprof->segment = 0;
}

void hprof_number(Hprof *hprof, uint64_t value, unsigned size) {
    if (hprof->used + size > HPROF_BUFFER_SIZE) {
        flush(hprof);
    }
    store(hprof->buffer + hprof->used, value, size);
    hprof->used += size;
}

void hprof_record(Hprof *hprof, HprofTag tag, size_t size) {
    if (hprof->segment) {
        flush(hprof);
    }
    hprof_number(hprof, tag, 1);
    hprof_number(hprof, 0, 4); // microseconds since the file's time
    hprof_number(hprof, size, 4);
}

void hprof_item(Hprof *hprof, HprofItem item, size_t size) {
    if (!hprof->segment || 1 + size > HPROF_BUFFER_SIZE - hprof->used) {
        flush(hprof);
        hprof_record(hprof, HPROF_SEGMENT, 1 + size);
        // A larger item has a segment to itself.
        hprof->segment = 1 + size <= HPROF_BUFFER_SIZE - RECORD_HEADER_SIZE ? hprof->used : 0;
    }
    hprof_number(hprof, item, 1);
}

// Objects are aligned, so no odd number is one's address.
uintptr_t hprof_new_id(Hprof *hprof) {
    return 2 * ++hprof->last_id + 1;
}

uintptr_t hprof_text(Hprof *hprof, const char *text) {
    uintptr_t id = hprof_new_id(hprof);
    hprof_record(hprof, HPROF_TEXT, HPROF_ID_SIZE + strlen(text));
    hprof_number(hprof, id, HPROF_ID_SIZE);
    hprof_values(hprof, 'B', text, strlen(text));
    return id;
}

uint8_t hprof_type(char letter) {
    static const char by_number[] = "..L.ZCFDBSIJ";
    return (uint8_t)(strchr(by_number, letter) - by_number);
}

unsigned hprof_size(char letter) {
    return letter == 'L' ? HPROF_ID_SIZE : 1U << letter_size_shift(letter);
}

void hprof_values(Hprof *hprof, char letter, const void *values, size_t count) {
    unsigned size = hprof_size(letter);
    for (size_t i = 0; i < count; i++) {
        if (letter == 'L') {
            hprof_id(hprof, heap_load((const Ref *)values + i));
        } else if (size == 1) {
            hprof_number(hprof, ((const uint8_t *)values)[i], 1);
        } else if (size == 2) {
            hprof_number(hprof, ((const uint16_t *)values)[i], 2);
        } else {
            hprof_number(hprof, size == 4 ? ((const uint32_t *)values)[i] : ((const uint64_t *)values)[i], size);
        }
    }
}

void hprof_begin(Hprof *hprof) {
    static const char format[] = "JAVA PROFILE 1.0.2";
    hprof_values(hprof, 'B', format, sizeof format);
    hprof_number(hprof, HPROF_ID_SIZE, 4);
    hprof_number(hprof, (uint64_t)time(NULL) * 1000, 8);
    hprof_record(hprof, HPROF_TRACE, 12);
    hprof_number(hprof, HPROF_NO_TRACE, 4);
    hprof_number(hprof, 0, 8); // no thread, and no frames
}

void hprof_end(Hprof *hprof) {
    hprof_record(hprof, HPROF_END, 0);
    flush(hprof);
}
