#!/bin/bash
# The output appears whole or not at all, never replaces an input, and may have any name.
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
expect_refusal "absent/app: cannot write in absent*" app.jar -o absent/app
echo resource >classes/data.txt
echo library >libmine.a
expect_refusal "classes/data.txt: the output would overwrite an input*" -cp classes com.example.Greeter -o classes/data.txt
expect_refusal "libmine.a: the output would overwrite an input*" app.jar -L. -lmine -o libmine.a
expect_refusal "alias: the output would overwrite an input*" app.jar --report=alias -o other
expect_refusal "./both: cannot be both the output and the report" app.jar --report=./both -o both
cmp app app.jar

mkdir temporary out
export TMPDIR=$scratch/temporary
echo earlier >out/kept
! quick_build app.jar -labsent -o out/kept 2>/dev/null || fail "a missing library was accepted"
expect_output earlier cat out/kept
expect_output kept ls -A out
expect_output "" ls -A temporary

# A pipe, a device and standard output are written to, and stay what they are.
ln -s /proc/self/fd/1 standard
ln -s /dev/null null
cat pipe >piped &
quick_build $greeter -o pipe --report=standard >report
wait $!
quick_build $greeter -o - --report=null | cmp - piped
[[ -p pipe && -L standard && -L null && $(<report) == "# File"* ]] || fail "an output that is no file was replaced"

# An earlier output in a folder of the class path is not carried.
"$JVMC" $greeter -o classes/first
"$JVMC" $greeter -o classes/second
cmp classes/first classes/second

# Two builds of one output leave one of the two, whole.
quick_build $greeter -o out/shared &
quick_build $greeter -o out/shared
wait $!
expect_output "hello a" out/shared a

# No name means anything to a shell or to a tool.
# shellcheck disable=SC2016
odd='-@a b;$(touch ran)`touch ran`"'\''\,%s:*é'
mkdir -- "$odd" "$odd/tmp" @
cp "$repository/samples/Hello.java" "./$odd"
echo 'int unused;' | cc -c -xc - -o ./@/extra.o
TMPDIR=$odd/tmp quick_build "./$odd/Hello.java" @@/extra.o "-Dname=$odd" -o "$odd/$odd"$'\n'
expect_output "Hello, world!" "./$odd/$odd"$'\n'
expect_output "" find . -name ran
