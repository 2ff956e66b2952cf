#!/bin/bash
# A build gives the same bytes on any number of threads, and compiles only what the cache lacks.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

# Builds Large, and prints how many units were not in the cache.
count_compiled_units() {
    "$JVMC" -v -cp classes Large "$@" 2>&1 | sed -n 's/.* in \([0-9]*\) units, of which \([0-9]*\) were cached/\1 \2/p' |
        awk '{print $1 - $2}'
}

# The name of the scratch folder makes a program that no earlier run has cached.
generate() {
    awk -v shape=classes -v methods=100 -f "$repository/tests/benchmarks/builds/generate.awk" |
        sed "s/part 7/$1 ${scratch##*/}/" >Large.java
    compile_java -d classes Large.java
}

generate 1
"$JVMC" -j5 -cp classes Large -o five
expect_output 0 count_compiled_units -j1 -o one
cmp one five

# The method's own unit changes, and that of the one method that may inline it.
generate 2
count=$(count_compiled_units -o changed)
((count == 1 || count == 2)) || fail "a change to one method compiled $count units"
expect_output "$("$JAVA_HOME/bin/java" -cp classes Large)" ./changed
