#!/bin/bash
# A crash prints the Java stack, and the signal then ends the process.
# shellcheck source=tests/command-line/background.sh
source "$(dirname "$0")/background.sh"

# expect_crash WAY SIGNAL PATTERN
expect_crash() {
    local status=0
    { ./crash "$1" 2>report; } 2>/dev/null || status=$?
    ((status == 128 + $(kill -l "$2"))) || fail "$1 ended with status $status"
    # shellcheck disable=SC2053
    [[ $(tr -d '\t' <report) == "jvmc: fatal error: SIG$2"$3$'\nat Crash.main(Crash.java:37)\nThe instruction is in '* ]] ||
        fail "$1 printed $(cat report)"
}

ulimit -c 0
compile_java -d classes "$programs/diagnostics/Crash.java" 2>/dev/null
compile_jni -c "$programs/diagnostics/crash.c"
for flag in -Xint:all -O2; do
    "$JVMC" "$flag" classes/Crash.class crash.o
    expect_crash store SEGV ' at address 0x8 in thread "main"
at Crash.store(Native Method)
at Crash.run(Crash.java:20)'
    expect_crash abort ABRT ' in thread "main"
at Crash.fail(Native Method)
at Crash.run(Crash.java:21)'
    expect_crash recurse SEGV '*
at Crash.recurse(Native Method)
at Crash.run(Crash.java:22)'
    expect_crash peek SEGV ' at address 0x10 in thread "main"
*at Crash.peek(Crash.java:15)
at Crash.run(Crash.java:29)'
    expect_crash fill SEGV '*
at Crash.run(Crash.java*)'
done

# C code that never returns does not stand in the way of a thread dump.
start_program output ./crash hang
kill -QUIT "$program"
await_text output 'at Crash.hang(Native Method)'
finish_program 0
