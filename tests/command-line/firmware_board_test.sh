#!/bin/bash
# Firmware and its surroundings: registers, memory protection, C objects, a static library, and refused builds.
# shellcheck source=tests/command-line/firmware/boards.sh
source "$(dirname "$0")/firmware/boards.sh"

"$JVMC" --target=thumbv7m-none-eabi -Os --flash=0x0:256K --ram=0x20000000:32K "$repository/samples/firmware/Uart.java" \
    -o uart.elf
# QEMU offers the next byte only once the last was read, so those that come before the receiver is on must wait.
mkfifo keys
exec {keys}<>keys
coproc board { run_on m3 uart.elf -serial stdio <keys; }
exec {screen}<&"${board[0]}"
read -r -u "$screen" prompt
printf 'one\nand two\n\n' >&"$keys"
expect_output $'Type a line:\n1: ONE\n2: AND TWO' cat <(echo "$prompt") - <&"$screen"

compile_java -cp "$library/firmware/jvmc-firmware.jar" -d classes "$firmware"/{Filter,Sensor,Stray,Threaded}.java

# The last byte of RAM takes a write. Flash and the memory past RAM, which the board really has, do not.
build_for m4 -Os -g -Ddo=20017fff -cp classes Stray -o stray
expect_output 128 run_on m4 stray
for address in 8000 20018000; do
    build_for m4 -Os -g "-Ddo=$address" -cp classes Stray -o stray
    expect_failure "jvmc: error: memory protection fault (instruction 0x*, address 0x$address)" run_on m4 stray
done
build_for m4 -Os -g -Ddo=throw -cp classes Stray -o stray
expect_failure $'Exception in thread "main" java.lang.IllegalStateException: no answer
\tat Stray.fail(Stray.java:6)\n\tat Stray.main(Stray.java:12)' run_on m4 stray

cross_cc() {
    arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb -mfloat-abi=hard --specs=picolibc.specs -Os -Wall -Werror "$@"
}

cross_cc -I"$JAVA_HOME/include" -I"$JAVA_HOME/include/linux" -c "$firmware/sensor.c"
build_for m4 -Os -XX:GCStress=1 -cp classes Sensor sensor.o -o sensor
expected=$'3298534883328 10\njava.io.IOException: too many samples\n-154523 null'
expect_output "$expected" run_on m4 sensor
cc -I"$JAVA_HOME/include" -I"$JAVA_HOME/include/linux" -c "$firmware/sensor.c" -o linux.o
quick_build -cp classes Sensor linux.o -o sensor
expect_output "$expected" ./sensor
expect_failure $'jvmc: error: the program calls a native method, but no C object * defines Java_Sensor_scale__BJZ:
\tat Sensor.scale\n\tat Sensor.main(Sensor.java:12)' build_for m4 -Os -cp classes Sensor

cross_cc -I"$library/firmware/include" -c "$firmware/board.c"
build_for m4 -Os -g -Ddo=20017fff -cp classes Stray board.o -o stray
expect_output $'constructed 7, ERANGE 1\n1> 128\nhalted with 0' run_with_c_console m4 stray

"$JVMC" --target=thumbv7em-none-eabihf -Os -Xmx16k -cp classes Filter -o libfilter.a
cross_cc --oslib=semihost --crt0=semihost -I. "$firmware/host.c" libfilter.a -o host -Wl,--fatal-warnings \
    -Wl,--defsym={__flash=0,__flash_size=1M,__ram=0x20000000,__ram_size=64K,__stack_size=10K}
expected='500 -1999
Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index 500 out of bounds for length 500
0 1
750 0'
expect_output "$expected" run_with_c_console m4 host

"$JVMC" --target=riscv32-unknown-elf -Os -Xmx16k -cp classes Filter -o libfilter.a
riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32 --specs=picolibc.specs --oslib=semihost --crt0=semihost -I. \
    "$firmware/host.c" libfilter.a -o host \
    -Wl,--defsym={__flash=0x80000000,__flash_size=1M,__ram=0x80100000,__ram_size=64K,__stack_size=10K}
expect_output "$expected" run_with_c_console riscv host
echo "int mine;" >libfilter.h
expect_error "libfilter.h: the library's header would overwrite*" \
    "$JVMC" --target=thumbv7em-none-eabihf -Os -cp classes Filter -o libfilter.a

expect_failure $'jvmc: error: the program needs threads, which thumbv7m-none-eabi lacks:
\tat java.lang.Thread.<init>\n\tat Threaded.start(Threaded.java:4)\n\tat Threaded.main(Threaded.java:8)' \
    build_for m3 -cp classes Threaded
refuse() {
    expect_error "$1" "$JVMC" --target=thumbv7em-none-eabihf -Os -g -cp classes Stray "${@:2}"
}
refuse "the program needs * bytes of flash, but --flash has 16384" --flash=0:16K --ram=0x20000000:64K
refuse "the program needs * bytes of RAM (heap 61440, *), but --ram has 65536*" --flash=0:1M --ram=0x20000000:64K -Xmx60k
refuse "--ram: firmware needs the board's memory map*" --flash=0:1M
refuse "--flash=1M: expected ORIGIN:SIZE*" --flash=1M --ram=0x20000000:64K
refuse "--flash=0:1M and --ram=0x1000:64K overlap" --flash=0:1M --ram=0x1000:64K
refuse "-Xint: is not for thumbv7em-none-eabihf*" --flash=0:1M --ram=0x20000000:64K -Xint
expect_error "--flash, --ram: are for a bare-metal target*" "$JVMC" --flash=0:1M -cp classes Stray

build_for m4 -Os -g -cp classes Stray -o stray --report=report
total=$(sed -n '/^# Parts/,/^$/p' report | awk '{ sum += $1 } END { print sum }')
((total == $(stat -c %s stray))) || fail "the report's parts add up to $total, not to the file's size"
grep -q '^method Stray.main(.*: compiled; called by the runtime' report || fail "the report gives no reason for main"
