#!/bin/bash
# Firmware behaves as java does, on each bare-metal target, and Hello stays small.
# shellcheck source=tests/command-line/firmware/boards.sh
source "$(dirname "$0")/firmware/boards.sh"

compile_java -d classes "$firmware"/{Machine,Library,Gateway,Large,Numbers}.java "$repository/samples/Hello.java"

# compare CLASS BOARD OPTION...
compare() {
    local status=0 actual_status=0
    "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx8m -cp classes "$1" >expected || status=$?
    build_for "$2" "${@:3}" -cp classes "$1" -o image
    run_on "$2" image >actual || actual_status=$?
    diff expected actual || fail "$*: printed something else"
    ((actual_status == status)) || fail "$*: ended with status $actual_status, not $status"
}

compare Machine m3 -Os
compare Machine m3 -Os -Xmx24k -XX:GCStress=1 -XX:+VerifyAfterGC
compare Machine m4 -O0
compare Machine riscv -O2
compare Library m3 -Os
compare Gateway riscv -Os
for board in m3 m4 riscv; do
    compare Numbers $board -Os
done

for release in 21 25; do
    home=$(find_jdk $release)
    [[ $home ]] || continue
    JAVA_HOME=$home compare Machine m3 -Os
    JAVA_HOME=$home compare Library m3 -Os
    JAVA_HOME=$home compare Large m3 -Os
done

"$JVMC" --target=thumbv7m-none-eabi -Os --flash=0x0:64K --ram=0x20000000:20K -cp classes Hello -o hello
expect_output "$("$JAVA_HOME/bin/java" -cp classes Hello)" run_on m3 hello
