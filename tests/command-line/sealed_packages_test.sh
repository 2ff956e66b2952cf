#!/bin/bash
# The first class of a sealed package that is split between jars decides which of them may supply the rest.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$programs"/sealed/{Loads,*/*}.java
printf 'Sealed: true\n\nName: b/\nSealed: false\n' >manifest
(cd classes && make_jar cfm ../first.jar ../manifest ./*/First.class a/Start.class && rm ./*/First.class a/Start.class)

"$JVMC" -O0 -cp first.jar:classes Loads
for order in 'a.First a.Second b.First b.Second' 'a.Second a.First b.Second b.First'; do
    read -ra names <<<"$order"
    "$JAVA_HOME/bin/java" -cp first.jar:classes Loads "${names[@]}" >expected
    grep -q 'sealing violation' expected || fail "java saw no violation"
    expect_output "$(<expected)" ./loads "${names[@]}"
done

quick_build -cp classes:first.jar a.Start
expect_same_as_java ./start -cp classes:first.jar a.Start
