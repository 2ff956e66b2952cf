#!/bin/bash
# A class path's own bootstrap methods, and its method-type, method-handle and dynamic constants, act as on java.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

assembler=(--add-exports java.base/jdk.internal.org.objectweb.asm=ALL-UNNAMED)
compile_java "${assembler[@]}" -d classes "$programs/LinkedSites.java"
"$JAVA_HOME/bin/java" "${assembler[@]}" -cp classes LinkedSites classes
"$JAVA_HOME/bin/java" -cp classes Sites >expected

for flag in -Xint:all -O2; do
    "$JVMC" "$flag" classes/Sites.class
    JVMC_OPTIONS=-XX:+PrintInterpreted ./sites 2>report | diff -u expected - || fail "$flag differs from java"
done
! grep -E ' (Sites|Bootstraps)\.' report || fail "these methods were not compiled"
