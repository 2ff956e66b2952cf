#!/bin/bash
# Each way of naming a program gives an executable that runs with its inputs gone.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_programs
mkdir out
echo "beside the classes" >classes/note.txt
echo "private" >classes/.hidden
printf 'Main-Class: com.example.Greeter\n' >manifest
make_jar --create --file 'my app.jar' --manifest manifest -C classes com
printf '#!/bin/sh\necho a launch script\nexit\n' | cat - 'my app.jar' >app.bin
printf '# A comment\r\n-cp "my app.jar"\r\ncom.example.Greeter -o out/from-arguments' >arguments

quick_build classes/com/example/Greeter.class
(cd classes/com/example && quick_build Greeter.class -o ../../../out/from-inside)
quick_build classes/com/example/Probe.class -o out/probe
quick_build 'my app.jar'
quick_build -jar app.bin -o out/from-option
quick_build -cp classes com.example.Heir
CLASSPATH=classes quick_build com.example.Greeter -o out/from-variable
quick_build "$programs/com/example/Greeter.java" -o out/from-source
quick_build @arguments
quick_build classes/com/example/{Words,Greeter}.class -o out/from-several
expect_refusal "com.example.Greeter and com.example.Probe both have a main*" classes/com/example/{Words,Greeter,Probe}.class
rm -r classes 'my app.jar' app.bin

for program in ./greeter './my app' ./heir out/from-*; do
    expect_output "hello -Xmx1,@b" env -i "$program" -Xmx1 @b
done
expect_output "beside the classes;null;true;" out/probe resource note.txt resource .hidden constant CONSTANT

# A source's main class need not be named as its file is.
echo 'class Other { public static void main(String[] a) { System.out.println("other"); } }' >script.java
quick_build script.java
expect_output other ./other

# C objects and libraries reach the link.
cat >early.c <<'END'
#include <math.h>
#include <stdio.h>
static volatile double volume = 27;
__attribute__((constructor)) static void early(void) { printf("%g ", cbrt(volume)); fflush(stdout); }
END
cc -c early.c
quick_build script.java early.o -lm -o with-object
expect_output "3 other" ./with-object

# A folder that is too large to carry still gives the classes that the program names.
compile_programs
truncate --size=100M classes/film.mkv
quick_build classes/com/example/Probe.class -o crowded 2>warning
grep -q '^jvmc: warning: classes: holds too much' warning || fail "no warning for a crowded folder"
expect_output "Words;null;" ./crowded class com.example.Words resource film.mkv
