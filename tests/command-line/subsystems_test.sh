#!/bin/bash
# A part of the JDK that is seldom used is compiled only for a program that uses it, and works either way.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$programs/Subsystems.java"

"$JVMC" -O0 -cp classes Subsystems --dump=dump -o sequential
[[ $(./sequential) == "$("$JAVA_HOME/bin/java" -cp classes Subsystems)" ]] || fail "the result differs from java's"
grep -q '^java/util/stream/.*evaluateSequential' dump/reachable.txt || fail "streams are not compiled"
! grep -E '^java/.*([eE]valuateParallel|UnicodeScript.<clinit>|CharacterName\.)[^ ]* from' dump/reachable.txt ||
    fail "those are compiled"

"$JVMC" -O0 -cp classes Subsystems\$Parallel -o parallel
JVMC_OPTIONS=-XX:+PrintInterpreted ./parallel 2>report
grep -q '^Interpreted methods' report || fail "there is no report"
! grep 'time  java/util/stream/' report || fail "a parallel stream is interpreted"
