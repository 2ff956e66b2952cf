#!/bin/bash
# Help, completion, advice for near misses, progress, and --emit.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

"$JVMC" --help >help
(($(wc --lines <help) <= 24)) || fail "--help is longer than a screen"
(($("$JVMC" --help-all | wc --max-line-length) <= 80)) || fail "--help-all is wider than a screen"
[[ $("$JVMC" --version) == "jvmc "[0-9]*"(LLVM "*")" ]] || fail "--version"
for option in $("$JVMC" --help-all | grep -oE '^  -[^ =]+' | sed -E 's/,$//; s/(-[lL]|-Wl)[A-Z,]+$/\1/'); do
    grep -qF -- "\`$option" "$repository/docs/command-line.md" || fail "docs/command-line.md lacks $option"
done

compile_programs
make_jar --create --file plain.jar -C classes com/example/Greeter.class -C classes com/example/Words.class
make_jar --create --file app.jar --main-class com.example.Greeter -C classes com

# completions LINE LAST_PIECE
completions() {
    # shellcheck source=packaging/completion.bash
    source "$repository/packaging/completion.bash"
    COMP_LINE=$1 COMP_POINT=${#1} _jvmc "$JVMC" "$2" 2>/dev/null || true # compopt fails outside readline
    echo "${COMPREPLY[*]}"
}
expect_output "--profile-generate= --profile-use=" completions "jvmc --prof" --prof
expect_output "aarch64-linux-gnu" completions "jvmc --target=aa" aa
expect_output "boehm" completions "jvmc --gc b" b
expect_output "MaxHeapSize=" completions "jvmc -XX:MaxHeapS" MaxHeapS
expect_output "app.jar" completions "jvmc --gc=boehm a" a

expect_refusal "--class-pth: *did you mean --class-path\?" --class-pth classes
expect_refusal "-jdk=here: *did you mean --jdk=here\?" -jdk=here
expect_refusal "-xmx64m: *did you mean -Xmx64m\?" -xmx64m
expect_refusal "--statci: *did you mean --static\?" --statci
expect_refusal "-XX:+PrintGCDetail: *did you mean -XX:+PrintGCDetails\?" -XX:+PrintGCDetail
expect_refusal "--quickly: there is no such option; see *" --quickly
expect_refusal "-javaagent:a.jar: jvmc runs no agents" -javaagent:a.jar
expect_refusal "-j: expected a number *" -j0
for name in Greeter com.example.greeter com.exmaple.Greeter org.other.Greeter com/example/Greter.class; do
    expect_refusal "$name: *did you mean com.example.Greeter\?" -cp classes "$name"
done
expect_refusal "com.example.Word: *check the name and -cp" -cp classes com.example.Word
expect_refusal "com.example.Greeter: *did you mean ./classes/com/example/Greeter.class\?" com.example.Greeter
expect_refusal "*: holds the class com.example.Greeter; did you mean *" classes/com/example/Greeter
expect_refusal "app: *did you mean app.jar\?" app
expect_refusal "plian.jar: No such file*did you mean plain.jar\?" plian.jar
expect_refusal "plain.jar: has no Main-Class*jvmc -cp plain.jar com.example.Greeter" plain.jar

mkdir lib
cp app.jar plain.jar lib
expect_refusal "-d: there is no such option; jvmc keeps no class files*" app.jar -d out
expect_refusal "-Xmx: expected a size*" app.jar -Xmx 1g
expect_refusal "hal.c: is not a program; *cc -c*" app.jar hal.c
expect_refusal "–O2: is not a program; *typographic dash*" app.jar –O2
expect_refusal "com.example.Greeter: *quotes around a wildcard*" -cp lib/* com.example.Greeter
expect_refusal "lib/\*.jar: *the only wildcard*" -cp 'lib/*.jar' com.example.Greeter
expect_refusal "app.jar;plain.jar: *separated by colons" -cp 'app.jar;plain.jar' com.example.Greeter
expect_refusal "com.example.Greeter: *write 'lib/\*'" -cp lib com.example.Greeter
expect_refusal "classes: *a folder goes in -cp*" classes

# Piped, a build is quiet. On a terminal it shows its stages, and erases them for a warning and for its summary.
expect_output "" eval 'quick_build --class-path=classes com.example.Greeter.class -o dotted 2>&1'
JVMC=$JVMC TERM=xterm script -qec "\"\$JVMC\" -Xint:all -cp classes:absent com/example/Greeter -o slashed" screen >/dev/null
erase=$'\r\033[K'
[[ $(<screen) == *"${erase}jvmc: warning: absent"*"${erase}jvmc: link ("*"${erase}jvmc: wrote slashed ("*" s"* ]] ||
    fail "the terminal showed $(cat -v screen)"
cmp dotted slashed

mv classes/com/example/Words.class .
mkdir -p library/com/example
mv Words.class library/com/example
CLASSPATH=library quick_build -v -j 1 classes/com/example/Greeter.class 2>log
expect_output "hello a" ./greeter a
grep -q '^jvmc: running .*clang' log || fail "-v shows no command"
grep -q -e '--threads=1' log || fail "-j does not reach the linker"
tools=$(dirname "$(sed -n 's/^jvmc: running \([^ ]*clang\) .*/\1/p' log | head -n 1)")

# The three forms hold the same methods, and LLVM's own tools read them.
for form in llvm asm obj; do
    "$JVMC" app.jar --emit=$form
done
"$tools/clang" -w -c app.ll -o from-llvm.o
"$tools/clang" -c app.s -o from-asm.o
"$tools/llvm-nm" --defined-only --extern-only -j app.o >symbols
grep -q 'Greeter.main' symbols || fail "main is not in the object: $(<symbols)"
for object in from-llvm.o from-asm.o; do
    expect_output "$(<symbols)" "$tools/llvm-nm" --defined-only --extern-only -j $object
done
expect_refusal "--emit: *cannot go with -Xint*" app.jar --emit=asm
