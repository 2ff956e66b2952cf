#!/bin/bash
# Each sample, built as a user would build it, prints what it prints on java and needs only the C library.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

for sample in "$repository"/samples/*.java; do
    expected=$("$JAVA_HOME/bin/java" "$sample")
    "$JVMC" "$sample" -o sample
    expect_output "$expected" env -i ./sample
done

needed=$(readelf --dynamic sample | sed -n 's/.*NEEDED.*\[\(.*\)\]/\1/p')
! grep -Ev '^(libc|libm|ld-linux.*)\.so' <<<"$needed" || fail "the executable needs more than the C library"

symbols=$(nm sample)
[[ $symbols != *GC_init* ]] || fail "a default executable holds Boehm's collector"
quick_build --gc=boehm "$sample" -o boehm
symbols=$(nm boehm)
[[ $symbols == *GC_init* ]] || fail "--gc=boehm did not link Boehm's collector"
expect_output "$expected" ./boehm
