#!/bin/bash
# Executables for the other Linux targets link dynamically and against a sysroot, and what is missing is named.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d . "$programs/Machine.java"

# check_dynamic TRIPLE FOLDER OUTPUT: Debian keeps the target's libraries in /usr/FOLDER.
check_dynamic() {
    quick_build --target="$1" Machine.class
    expect_output "$3" "$(emulator_of "$1")" -L "/usr/$2" ./machine
}
check_dynamic aarch64-linux-gnu aarch64-linux-gnu "aarch64 64"
check_dynamic riscv64-linux-gnu riscv64-linux-gnu "riscv64 64"
check_dynamic armv7-linux-gnueabihf arm-linux-gnueabihf "arm 32"

sysroot='my "root"'
target=(--target=aarch64-linux-gnu --static --sysroot="$sysroot")
expect_refusal "--sysroot=$sysroot: is not a folder" Machine.class "${target[@]}"
mkdir -p "$sysroot/usr/lib/gcc/aarch64-linux-gnu"
expect_refusal "--sysroot=$sysroot: has no libc.a for aarch64-linux-gnu*" Machine.class "${target[@]}"
ln -s /usr/aarch64-linux-gnu/lib/{*.o,lib{c,m,dl,pthread}.a} "$sysroot/usr/lib"
ln -s /usr/lib/gcc-cross/aarch64-linux-gnu/12 "$sysroot/usr/lib/gcc/aarch64-linux-gnu"
[[ $(quick_build Machine.class "${target[@]}" 2>&1) == "jvmc: warning: $sysroot has no zlib"* ]] ||
    fail "a sysroot without zlib got no warning"
refusal="java.util.zip needs zlib, which the target lacked when this executable was built"
expect_output "$refusal"$'\n'"$refusal" qemu-aarch64 ./machine zip

# This machine is a sysroot that has zlib.
expect_output "" quick_build Machine.class --static --sysroot=/
expect_output "has zlib"$'\n'"has zlib" ./machine zip

mkdir alone
cp "$JVMC" alone
JVMC=alone/jvmc expect_refusal "--target=riscv64-linux-gnu: *install libc6-dev-riscv64-cross *" \
    Machine.class --target=riscv64-linux-gnu
expect_refusal "--gc=boehm: is only for x86_64-linux-gnu" Machine.class --target=riscv64-linux-gnu --gc=boehm
expect_refusal "--cpu=native: this machine is not *" Machine.class --target=aarch64-linux-gnu --cpu=native
expect_refusal "-Xmx*at most 2000m" Machine.class --target=armv7-linux-gnueabihf -Xmx3g
