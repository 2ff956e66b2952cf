#!/bin/bash
# Native methods in C inputs of the link, and what only jvmc does with JNI libraries.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"
cases=$repository/tests/java/jni

compile_java -d signatures "$cases/signatures/src/Main.java"
compile_java -d table "$cases/function-table/src/Main.java"
compile_java -d classes "$programs/jni/Linked.java" "$repository/samples/Hello.java"
compile_jni -c "$cases/signatures/jni/signatures.c"
compile_jni -shared signatures.o -o libsignatures.so
expected=$("$JAVA_HOME/bin/java" -Djava.library.path=. -cp signatures Main)

# An object, an archive and a shared library each stand for the library of their name.
mkdir archives shared
ar rc archives/libsignatures.a signatures.o
mv libsignatures.so shared
quick_build -cp signatures Main signatures.o -o program
expect_output "$expected" ./program
quick_build -cp signatures Main -Larchives -lsignatures --static -o program
expect_output "$expected" ./program
quick_build -cp signatures Main -Lshared -lsignatures "-Wl,-rpath,$PWD/shared" -o program
expect_output "$expected" ./program

# A static executable says why it loads nothing.
quick_build -cp signatures Main --static -Djava.library.path=shared -o program
[[ $(./program 2>&1) == *"UnsatisfiedLinkError"*"static executable"* ]] || fail "a static executable loaded a library"

# JNI_OnLoad runs once, with or without a call of loadLibrary, and JNI_OnLoad_NAME makes a library of any name.
compile_jni -c "$programs/jni/linked.c"
quick_build -cp classes Linked linked.o -o program
expect_output 1 ./program
expect_output 1 ./program linked
expect_output 11 ./program extra

# A library among the class path's resources loads, even if it was linked against libjvm.so.
compile_jni -shared "$programs/jni/linked.c" "-L$JAVA_HOME/lib/server" -Wl,--no-as-needed -ljvm -o classes/resource.so
quick_build -cp classes Linked -o program
rm classes/resource.so
expect_output 1 ./program /resource.so

compile_jni -c "$cases/function-table/jni/table.c"
quick_build -cp table Main table.o -o program
report=$(ulimit -c 0 && ./program fatal) && fail "FatalError returned"
[[ $report == *"FATAL ERROR in native method: gave up"*"Main.fatal(Native Method)"* ]] || fail "FatalError: $report"

# The test of the function table leaves none out.
compile_jni -E "$cases/function-table/jni/table.c" | grep -oP '\(\*env\)->\K\w+' | sort -u >called
sed -n '/^struct JNINativeInterface_ {/,/^};/p' "$JAVA_HOME/include/jni.h" | grep -oP 'JNICALL \* ?\K\w+' | sort >declared
diff declared called || fail "some functions are never called"

# A program that has no use for JNI does not carry it.
grep -q JNI_GetCreatedJavaVMs program || fail "JNI has left no mark"
rm classes/Linked.class
quick_build -cp classes Hello -o program
! grep -q JNI_GetCreatedJavaVMs program || fail "Hello carries JNI"
