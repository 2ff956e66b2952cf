// The native methods of FileSystemPreferences. They report failure by an error number.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "jdk/internal/jvmc/native_support.h"
#include "jdk/internal/jvmc/platform_text.h"

#define PREFERENCES "java/util/prefs/FileSystemPreferences"

NATIVE(preferences_chmod, PREFERENCES, "chmod", "(Ljava/lang/String;I)I") {
    OWNED_TEXT path = platform_text_encode(arguments[0].ref);
    return int_value(path != NULL && BLOCKING(chmod(path, (mode_t)arguments[1].i)) != 0 ? errno : 0);
}

// Returns the descriptor, or -1.
static int open_locked(const char *path, mode_t permissions, bool shared) {
    int number = shared ? -1 : open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
    if (number >= 0) {
        fchmod(number, permissions); // whatever the umask, since other users lock the system's preferences too
    } else if (shared || errno == EEXIST) {
        number = open(path, (shared ? O_RDONLY : O_WRONLY) | O_CLOEXEC);
    }
    if (number >= 0 && fcntl(number, F_SETLK, &(struct flock){.l_type = shared ? F_RDLCK : F_WRLCK}) != 0) {
        int error = errno;
        close(number);
        errno = error;
        return -1;
    }
    return number;
}

// The result holds a handle, or 0 and the error.
NATIVE(preferences_lock, PREFERENCES, "lockFile0", "(Ljava/lang/String;IZ)[I") {
    OWNED_TEXT path = platform_text_encode(arguments[0].ref);
    Object *result = path != NULL ? heap_new_array(known_class(KNOWN_CLASS_INT_ARRAY), 2) : NULL;
    HANDLE(result);
    if (result != NULL) {
        int number = BLOCKING(open_locked(path, (mode_t)arguments[1].i, arguments[2].i));
        int32_t *numbers = array_elements(result);
        numbers[0] = number + 1;
        numbers[1] = number < 0 ? errno : 0;
    }
    return ref_value(result);
}

NATIVE(preferences_unlock, PREFERENCES, "unlockFile0", "(I)I") {
    return int_value(BLOCKING(close(arguments[0].i - 1)) != 0 ? errno : 0);
}
