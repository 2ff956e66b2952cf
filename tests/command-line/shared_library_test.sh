#!/bin/bash
# --shared: a C program starts, calls and ends the VM as it would libjvm.so's, and keeps its own process.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"
libjvm=$JAVA_HOME/lib/server/libjvm.so

# Prints standard output and the exit status.
outcome() {
    "$@" 2>errors && echo "status 0" || echo "status $?"
}

compile_java -d classes "$programs/shared/Guest.java"
"$JVMC" --shared -cp classes
compile_jni -D_GNU_SOURCE -c "$programs/shared/host.c"
compile_jni -pie host.o -o opening
compile_jni -no-pie host.o -o opening-fixed
compile_jni -pie host.o -Wl,--no-as-needed -L. -lguest "-Wl,-rpath,$PWD" -o linked
compile_jni -no-pie host.o -Wl,--no-as-needed -L. -lguest "-Wl,-rpath,$PWD" -o linked-fixed
life=$(outcome ./opening life "$libjvm")
ending=$(outcome ./opening exit "$libjvm")
options=$(outcome ./opening options "$libjvm")
make_jar cf guest.jar -C classes .
rm -r classes

expect_output "$options" outcome ./linked options
grep -q "^jvmc: error: -Xnonsense: there is no such option" errors || fail "a bad option was not named: $(<errors)"
expect_output "$life" outcome ./opening life ./libguest.so
expect_output "$life" outcome ./opening-fixed life ./libguest.so
expect_output "$life" outcome ./linked life
JVMC_OPTIONS=-XX:+VerifyAfterGC expect_output "$life" outcome ./linked-fixed life
expect_output "$ending" outcome ./linked exit
[[ $(./linked abort) == *"gave up"*"the abort hook runs" ]] || fail "the abort hook did not run"
expect_output "SIGPIPE C truestatus 141" outcome ./linked own

# Public methods are compiled, and only the invocation API is exported.
[[ $(nm libguest.so) == *"Unnamed.square(I)"* ]] || fail "a public method was not compiled"
expect_output $'JNI_CreateJavaVM\nJNI_GetCreatedJavaVMs\nJNI_GetDefaultJavaVMInitArgs' \
    nm --dynamic --defined-only --just-symbols libguest.so
[[ $(readelf --dynamic libguest.so) != *TEXTREL* ]] || fail "the library's code is not position independent"

# Where its addresses are taken, the VM does not start and says why.
quick_build --shared guest.jar -o libsecond.so
expect_output "$life" outcome ./opening life ./libsecond.so
expect_output $'create(): -4\ncount_vms(): 0\nstatus 0' outcome ./opening displaced ./libguest.so ./libsecond.so
grep -q "^jvmc: error: the library must lie at 0x68000000" errors || fail "a displaced library said: $(<errors)"
[[ $(./linked crowded) == "[jvmc: error: the heap needs the addresses"*": -4"$'\n'"create(): 0" ]] ||
    fail "the heap's addresses were not checked"

quick_build --shared "$repository/samples/library/Greeter.java"
compile_jni "$repository/samples/library/host.c" -L. -lgreeter "-Wl,-rpath,$PWD" -o sample
expect_output "Hello, C!" ./sample

# A module needs no main class, and a folder of them needs roots.
compile_java -d modules "$programs/modules/library/"{module-info,library/*,library/internal/*}.java
quick_build --shared -p modules -m library -o libmodular.so
grep -qF jdk.module.main=library libmodular.so || fail "the module is not the root of the boot layer"
expect_refusal "--shared: no classes to compile; pass -m*" --shared -p modules

mkdir empty
expect_refusal "--shared: no classes to compile*" --shared
expect_refusal "--shared: the class path has no class*" --shared -cp empty
expect_refusal "--static: *" --shared --static guest.jar
expect_error "--closed-world: *" "$JVMC" --shared --closed-world guest.jar
expect_refusal "--gc=boehm: *" --shared --gc=boehm guest.jar
expect_refusal "--shared: is only for x86_64-linux-gnu" --shared --target=aarch64-linux-gnu guest.jar
