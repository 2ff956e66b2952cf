#!/bin/bash
# A small program loads no library but the C library and starts no thread, and yet sees what it sees on java.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$programs/StartUp.java"
quick_build -cp classes StartUp -o program
expect_output 1 ./program threads
[[ $(readelf --dynamic program) != *libm.so* ]] || fail "the program loads libm"

for locale in LANG=C.UTF-8 LC_ALL=C "LC_ALL=no_NE.UTF-8 LANG=C.UTF-8" "LANG=C.UTF-8 LC_CTYPE=C"; do
    read -ra settings <<<"$locale"
    expected=$(env -i "${settings[@]}" "$JAVA_HOME/bin/java" -Xint -cp classes StartUp)
    expect_output "$expected" env -i "${settings[@]}" ./program
done

# Boot and printing run compiled on every JDK, and need no libm.
for home in "$JAVA_HOME" $(find_jdk 21) $(find_jdk 25); do
    "$JVMC" --jdk="$home" "$repository/samples/Hello.java" -o hello
    report=$(JVMC_OPTIONS=-XX:+PrintInterpreted ./hello 2>&1)
    [[ $report == *"Interpreted methods: 0"* ]] || fail "$home: $report"
    [[ $(readelf --dynamic hello) != *libm.so* ]] || fail "$home: Hello loads libm"
done

# The main thread has its whole stack, whether or not the process's first one is large enough.
expected=$(./program)
for kilobytes in 256 2600; do
    (ulimit -s $kilobytes && expect_output "$expected" ./program)
done
JVMC_OPTIONS=-Xss16m expect_output "$expected" ./program
