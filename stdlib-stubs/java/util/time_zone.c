// The native methods of java.util.TimeZone, which find the machine's time zone.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "jdk/internal/jvmc/native_support.h"
#include "jdk/internal/jvmc/platform_text.h"

#define TIME_ZONE "java/util/TimeZone"
#define ZONE_FOLDER "zoneinfo/"

// These return a part of `buffer`, which has PATH_MAX bytes, or NULL.
static const char *zone_from_link(char *buffer) {
    const char *folder = realpath("/etc/localtime", buffer) != NULL ? strstr(buffer, ZONE_FOLDER) : NULL;
    return folder != NULL ? folder + strlen(ZONE_FOLDER) : NULL;
}

static const char *zone_from_file(char *buffer) {
    FILE *file = fopen("/etc/timezone", "re");
    if (file == NULL) {
        return NULL;
    }
    bool found = fscanf(file, "%255s", buffer) == 1;
    (void)fclose(file);
    return found ? buffer : NULL;
}

static const char *without_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : text;
}

NATIVE(time_zone_system_id, TIME_ZONE, "getSystemTimeZoneID", "(Ljava/lang/String;)Ljava/lang/String;") {
    char buffer[PATH_MAX];
    const char *zone = getenv("TZ");
    if (zone == NULL || zone[0] == '\0') {
        zone = zone_from_file(buffer);
    }
    if (zone == NULL) {
        zone = zone_from_link(buffer);
    }
    return ref_value(zone != NULL ? platform_text_decode(without_prefix(without_prefix(zone, ":"), "posix/")) : NULL);
}

NATIVE(time_zone_system_offset, TIME_ZONE, "getSystemGMTOffsetID", "()Ljava/lang/String;") {
    time_t now = time(NULL);
    struct tm local;
    char name[48] = "GMT";
    if (localtime_r(&now, &local) != NULL && local.tm_gmtoff != 0) {
        long minutes = labs(local.tm_gmtoff) / 60;
        (void)snprintf(name, sizeof name, "GMT%c%02ld:%02ld", local.tm_gmtoff < 0 ? '-' : '+', minutes / 60,
                       minutes % 60);
    }
    return ref_value(platform_text_decode(name));
}
