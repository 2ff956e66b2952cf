#!/bin/bash
# The output appears whole or not at all, never replaces an input, and depends on nothing but the inputs.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_programs
greeter=classes/com/example/Greeter.class
make_jar --create --file app.jar --main-class com.example.Greeter -C classes com
cp app.jar app
ln app.jar alias
mkfifo pipe

expect_refusal "app.jar: the output would overwrite an input*" app.jar -o app.jar
expect_refusal "alias: the output would overwrite an input*" app.jar -o alias
expect_refusal "app: the output would overwrite an input*" -jar app
expect_refusal "*Words.class: the output would overwrite an input*" $greeter -o classes/com/example/Words.class
expect_refusal "classes: is a folder*" app.jar -o classes
expect_refusal "pipe: is not a regular file*" app.jar -o pipe
expect_refusal "absent/app: cannot write in absent*" app.jar -o absent/app
cmp app app.jar

mkdir temporary out
export TMPDIR=$scratch/temporary
echo earlier >out/kept
! quick_build app.jar -labsent -o out/kept 2>/dev/null || fail "a missing library was accepted"
expect_output earlier cat out/kept
expect_output kept ls -A out
expect_output "" ls -A temporary

# An earlier output in a folder of the class path is not carried.
"$JVMC" $greeter -o classes/first
"$JVMC" $greeter -o classes/second
cmp classes/first classes/second

quick_build $greeter -o warm
export XDG_CACHE_HOME=$scratch/cache
quick_build $greeter -o cold &
quick_build $greeter -o also-cold
wait $!
for file in cache/jvmc/*; do
    printf 'damage' | dd of="$file" bs=1 seek=100 conv=notrunc status=none
done
quick_build $greeter -o damaged
XDG_CACHE_HOME=$scratch/app.jar quick_build $greeter -o uncached
for other in cold also-cold damaged uncached; do
    cmp warm $other
done
