#!/bin/bash
# What a program reaches only through a service, a cast or a list of members is compiled.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

seq --format='class Generated%g extends GuessedBase {}' 50 >Generated.java
compile_java -d classes "$programs/Guessed.java" Generated.java
mkdir -p classes/META-INF/services
printf '# A comment.\r\n Guessed%sProvider \r\n' '$' >classes/META-INF/services/Guessed\$Service

for main in Guessed GuessedMembers GuessedBase; do
    "$JVMC" -O0 -cp classes "$main" -o program
    JVMC_OPTIONS=-XX:+PrintInterpreted ./program Guessed\$Task 2>report
    grep -q '^Interpreted methods' report || fail "$main printed no report"
    ! grep 'time  Guessed' report || fail "$main interprets its own methods"
done
