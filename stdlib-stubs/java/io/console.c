// The native methods of java.io.Console.
#include <termios.h>
#include <unistd.h>

#include "jdk/internal/jvmc/native_support.h"

#define CONSOLE "java/io/Console"

// Null leaves the choice to the properties.
NATIVE(console_encoding, CONSOLE, "encoding", "()Ljava/lang/String;") {
    return ref_value(NULL);
}

NATIVE(console_tty_status, CONSOLE, "ttyStatus", "()I") {
    return int_value(isatty(STDIN_FILENO) | isatty(STDOUT_FILENO) << 1 | isatty(STDERR_FILENO) << 2);
}

// What updates of JDK 17 before 17.0.21 have in place of ttyStatus.
NATIVE(console_is_tty, CONSOLE, "istty", "()Z") {
    return int_value(isatty(STDIN_FILENO) && isatty(STDOUT_FILENO));
}

NATIVE(console_echo, CONSOLE, "echo", "(Z)Z") {
    struct termios settings;
    if (check_io(tcgetattr(STDIN_FILENO, &settings)) < 0) {
        return void_value();
    }
    bool was_on = settings.c_lflag & ECHO;
    settings.c_lflag = arguments[0].i ? settings.c_lflag | ECHO : settings.c_lflag & ~(tcflag_t)ECHO;
    check_io(tcsetattr(STDIN_FILENO, TCSANOW, &settings));
    return int_value(was_on);
}

RENAMED_NATIVE(console_echo, "jdk/internal/io/JdkConsoleImpl", "echo", "(Z)Z")
