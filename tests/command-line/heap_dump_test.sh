#!/bin/bash
# VisualVM's reader finds a planted leak in heap dumps; and what else happens when the heap is full.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

reader=/usr/share/visualvm/visualvm/modules/org-graalvm-visualvm-lib-jfluid-heap.jar
[[ -e $reader ]] || fail "$reader is missing; install the package visualvm"
compile_java -cp "$reader" -d classes "$programs"/diagnostics/{Leak,DumpsItself,FindLeak}.java
error='java.lang.OutOfMemoryError: Java heap space'

# run OPTIONS: prints the output, less its numbers.
run() {
    JVMC_OPTIONS="-Xmx16m $1" ./leak | sed -E 's/\[[0-9]+ bytes in [0-9.]+ secs\]/SIZE/; s/[0-9]+\.hprof/N.hprof/'
}

"$JVMC" classes/Leak.class
expect_output $'caught 1\ncaught 2' run -XX:HeapDumpPath=unasked.hprof
[[ ! -e unasked.hprof ]] || fail "there is a dump that nobody asked for"

# Only the first error is dumped.
dumps=-XX:+HeapDumpOnOutOfMemoryError
expect_output "$error
Dumping heap to java_pidN.hprof ...
Heap dump file created SIZE
caught 1
caught 2" run $dumps
mv java_pid*.hprof compiled.hprof
expect_output 600 stat --format=%a compiled.hprof

echo precious >target
ln -s target link.hprof
run "$dumps -XX:HeapDumpPath=link.hprof" | grep -x 'Unable to create link.hprof: File exists' >/dev/null ||
    fail "a link was not refused"
expect_output precious cat target
(ulimit -f 100 && run "$dumps -XX:HeapDumpPath=cut.hprof") | grep -x 'Unable to create cut.hprof: File too large' >/dev/null ||
    fail "a failed write was not reported"
[[ ! -e cut.hprof ]] || fail "an incomplete dump was left"

mkdir folder
status=0
run "$dumps -XX:HeapDumpPath=folder -XX:+ExitOnOutOfMemoryError" >output || status=$?
((status == 3)) || fail "-XX:+ExitOnOutOfMemoryError ended with status $status"
expect_output "Terminating due to $error" tail -n 1 output

"$JVMC" --closed-world $dumps classes/Leak.class
run -XX:HeapDumpPath=closed%p.hprof >/dev/null

quick_build $dumps -XX:+UseG1GC classes/DumpsItself.class
expect_output $'File exists\ntrue' ./dumpsitself asked.hprof

findings() {
    echo "leak: int[] Leak\$Session java.lang.Object[] java.util.ArrayList
session: 1099511627788 -2 0.25 true 20 12
large: -7
weak: true
held by: $1
dangling roots: 0"
}
expect_output "$(for _ in 1 2 3; do findings 'Leak.main(Leak.java:42)'; done
findings 'DumpsItself.main(DumpsItself.java:17)')" \
    "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$reader:classes" FindLeak \
    compiled.hprof folder/java_pid*.hprof closed[0-9]*.hprof asked.hprof
