#!/bin/bash
# Each mode of the collector has HotSpot's names, and its MXBeans agree with its log.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$programs/collectors/Beans.java"
quick_build classes/Beans.class -Xmx64m -Xmn8m -Xlog:gc:gc.log -XX:+UseG1GC

JVMC_OPTIONS=-XX:+UseSerialGC expect_output "Using Serial
Copy [Eden Space, Survivor Space] agrees
MarkSweepCompact [Eden Space, Survivor Space, Tenured Gen] agrees
true" ./beans

JVMC_OPTIONS="-XX:+UseParallelGC -XX:ParallelGCThreads=4" expect_output "Using Parallel
PS MarkSweep [PS Eden Space, PS Old Gen, PS Survivor Space] agrees
PS Scavenge [PS Eden Space, PS Survivor Space] agrees
true" ./beans

low_pause="Using G1
G1 Young Generation [G1 Eden Space, G1 Old Gen, G1 Survivor Space] agrees
G1 Old Generation [G1 Eden Space, G1 Old Gen, G1 Survivor Space] agrees
true"
expect_output "$low_pause" ./beans
grep -q "Pause Young (Remark)" gc.log || fail "no concurrent cycle came to its remark"
JVMC_OPTIONS="-XX:+UseSerialGC -XX:+UseConcMarkSweepGC" expect_output "$low_pause" ./beans

expect_refusal "-XX:MaxGCPauseMillis=0: the least is 1*" classes/Beans.class -XX:MaxGCPauseMillis=0
