#!/bin/bash
# Every native method of the headless modules is supplied, or is listed with the reason for leaving it out.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

natives=$repository/tests/command-line/natives
modules=(java.base java.management java.prefs java.rmi jdk.management jdk.net jdk.security.auth)

compile_java -d classes "$natives/ListMissing.java"
cc -c -D_GNU_SOURCE -I "$repository/runtime" "$natives/list_missing.c"
quick_build classes/ListMissing.class list_missing.o --add-modules="$(IFS=, && echo "${modules[*]}")" -o list
./list "${modules[@]}" >missing

grep -qx '.*/DiagnosticCommandImpl.executeDiagnosticCommand' missing || fail "a method that is known to be missing was not listed"
grep -Ev '^(#|$)' "$natives/left-out.txt" >patterns
! grep -Evx -f patterns missing || fail "these native methods are neither supplied nor left out on purpose"
