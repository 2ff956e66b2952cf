// Firmware in C, with its own console, that links the library made from Filter.java.
#include <stdint.h>
#include <stdio.h>

#include "libfilter.h"

// The runtime has a name like this of its own.
int regions = 1000;

int32_t Java_Filter_offset(void *env, void *class);
int32_t Java_Filter_offset(void *env, void *class) {
    return env && class ? regions : 0;
}

void jvmc_console_write(int stream, const char *bytes, size_t size) {
    printf("%.*s", stream == 2 ? (int)size : 0, bytes);
}

int main(void) {
    int count = 0;
    for (int16_t sample = -250; sample < 250; sample++) {
        count = Filter_add(sample);
    }
    printf("%d %d\n", count, (int)Filter_mean(2, true));
    int missing = Filter_at(count);
    printf("%d %d\n", missing, jvmc_failed());
    int first = Filter_at(0);
    printf("%d %d\n", first, jvmc_failed());
    return 0;
}
