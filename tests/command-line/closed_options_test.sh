#!/bin/bash
# An executable without whole modules answers -esa and the module options as java does.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$programs/Asserting.java"
quick_build classes/Asserting.class
(($(stat -c %s asserting) < 3000000)) || fail "it carries whole modules"
for options in -esa '--add-opens=java.base/java.lang=ALL-UNNAMED,nobody --add-reads=none=java.base' \
    '--add-exports=java.sql/java.lang=ALL-UNNAMED --add-opens=java.bas/java.io=ALL-UNNAMED' \
    '--enable-native-access=ALL-UNNAMED,stranger'; do
    read -ra words <<<"$options"
    JVMC_OPTIONS=$options expect_same_as_java ./asserting "${words[@]}" -cp classes Asserting
done
