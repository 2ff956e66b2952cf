#!/bin/bash
# An installed jvmc works after its prefix has moved, through its CMake package too, and the .deb names what it needs.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

build_folder=$(dirname "$JVMC")
cmake --install "$build_folder" --prefix first >/dev/null
mv first 'new prefix'
prefix=$scratch/new\ prefix
! grep -rlF "$repository" "$prefix/lib/cmake" "$prefix/share/man" || fail "an installed file names the checkout"

"$prefix/bin/jvmc" -v -Xint:all "$repository/samples/Hello.java" 2>log
expect_output "Hello, world!" ./hello
! grep -F "$build_folder" log || fail "the installed jvmc uses the build folder"

page=$prefix/share/man/man1/jvmc.1
expect_output "" eval "groff -man -ww -z '$page' 2>&1"
expect_output "$("$JVMC" --help-all | grep -c '^  -')" grep -c '^\.TP' <(sed '/^.SH ENVIRONMENT/q' "$page")
! grep '^ ' "$page" || fail "the manual page has an option's summary out of place"

cp -R "$prefix/share/doc/jvmc/samples/project" .
cat >>project/CMakeLists.txt <<'END'
enable_language(C)
find_package(Java REQUIRED)
include(UseJava)
add_jar(classes src/main/java/com/example/Welcome.java)
add_library(early STATIC early.c)
jvmc_add_executable(linked MAIN_CLASS com.example.Welcome CLASS_PATH classes LIBRARIES early
                    OPTIONS -Xint:all -Wl,--undefined=early)
END
cat >project/early.c <<'END'
#include <unistd.h>
__attribute__((constructor)) void early(void) { write(1, "C. ", 3); }
END
cmake -S project -B built -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build built >log || fail "$(<log)"
expect_output "Welcome, you!" built/welcome you
expect_output "C. Welcome, you!" built/linked you
[[ $(cmake --build built) == *"no work to do"* ]] || fail "a second build had work to do"
touch project/early.c
[[ $(cmake --build built -- -n) == *"Java executable linked"* ]] || fail "a changed library is not linked again"

cpack --config "$build_folder/CPackConfig.cmake" -B packages -G DEB -D CPACK_DEBIAN_COMPRESSION_TYPE=none >log ||
    fail "$(<log)"
depends=$(dpkg-deb --field packages/jvmc_*.deb Depends)
for package in clang- lld- libllvm libglib2.0 libzip libc6-dev openjdk-17-jdk-headless; do
    [[ $depends == *"$package"* ]] || fail "the package does not depend on $package: $depends"
done
dpkg-deb --contents packages/jvmc_*.deb >contents
grep -q ' ./usr/bin/jvmc -> ../lib/jvmc/jvmc$' contents || fail "the package has no /usr/bin/jvmc"
