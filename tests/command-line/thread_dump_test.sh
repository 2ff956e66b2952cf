#!/bin/bash
# SIGQUIT prints the same frames, locks and deadlocks as on java, and the program goes on.
# shellcheck source=tests/command-line/background.sh
source "$(dirname "$0")/background.sh"

# Keeps the program's own threads and frames, and numbers the addresses in their order.
essence() {
    sed -n '/^"pays-right" #/,/^Heap$/p' "$1" | grep -Ev '^("VM |JNI|$)|at (java|jdk)\.|[$]Lambda' |
        sed -E 's/ #[0-9]+ / /; s/ cpu=.* nid=0x[0-9a-f]+//; s/  \[0x.*//; s/monitor 0x[0-9a-f]+/monitor/' |
        awk 'match($0, /0x[0-9a-f]+/) {
            address = substr($0, RSTART, RLENGTH)
            if (!(address in number)) number[address] = ++count
            sub(address, number[address])
        } { print }'
}

dump_deadlocks() {
    start_program "$@"
    kill -QUIT "$program"
    await_text "$1" '^Heap$'
    finish_program 0
    grep -qx 'done' "$1" || fail "$2 did not go on after the dump"
}

compile_java -d classes "$programs"/diagnostics/{Deadlocks,Spin}.java
dump_deadlocks expected "$JAVA_HOME/bin/java" -Xint -XX:+UseSerialGC -XX:+PrintConcurrentLocks -cp classes Deadlocks
grep -qx 'Found 2 deadlocks.' <(essence expected) || fail "java's dump is not understood: $(essence expected)"

# The last has no interpreter, and no names for most fields.
for flag in -Xint:all -O2 --closed-world; do
    "$JVMC" "$flag" -XX:+PrintConcurrentLocks classes/Deadlocks.class
    dump_deadlocks actual ./deadlocks
    diff <(essence expected) <(essence actual) || fail "the dump differs from java's with $flag"
    grep -qF 'at Deadlocks.main(Deadlocks.java:' actual || fail "the main thread is missing with $flag"
done

# A loop with no calls, in a process that has only one thread until the first signal.
"$JVMC" classes/Spin.class
start_program spinning ./spin
[[ $(ls "/proc/$program/task") == "$program" ]] || fail "there is a second thread"
for count in 1 2; do
    kill -QUIT "$program"
    await_text spinning 'at Spin.main(Spin.java:' "$count"
done
kill "$program"
finish_program 143
