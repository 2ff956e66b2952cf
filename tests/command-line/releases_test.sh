#!/bin/bash
# The stubs suit each newer JDK that the machine has, and a JDK that jvmc cannot use gets a message that says so.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$repository/samples/Hello.java"
mkdir -p old/jre/lib
touch old/jre/lib/rt.jar
expect_refusal 'old: is JDK 8 or older, but jvmc works with JDK 17, 21 and 25*' --jdk=old classes/Hello.class

for release in 21 25; do
    home=$(find_jdk $release)
    [[ $home ]] || continue
    JAVA_HOME=$home "$(dirname "$JVMC")/tests/stubs_test" >report || fail "on JDK $release: $(<report)"
    JAVA_HOME=$home "$repository/tests/command-line/natives_test.sh"
    JAVA_HOME=$home "$repository/tests/compare-with-java" "$repository/tests/java/library/FilesAndArchives.java" \
        all-interpreted
done
