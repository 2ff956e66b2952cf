#!/bin/bash
# Equal inputs give identical bytes, whatever the folder, the environment, the threads and the state of the cache.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_programs
make_jar --create --file app.jar --main-class com.example.Probe -C classes com
mkdir -p far-away/{classes,tmp,libraries}
cp app.jar far-away
cp -R classes/com far-away/classes
touch --date=2001-01-01 far-away/app.jar far-away/classes/com/example/*
ln -s "$JAVA_HOME" far-away/jdk
echo "not a library" >far-away/libraries/libm.so

in_strange_place() (
    cd far-away/classes/com
    umask 077
    TMPDIR=$scratch/far-away/tmp JAVA_HOME=$scratch/far-away/jdk USER=far-away TZ=Asia/Tokyo LC_ALL=C \
        LIBRARY_PATH=$scratch/far-away/libraries CCC_OVERRIDE_OPTIONS=+-Wl,-rpath,far-away JDK_JAVAC_OPTIONS=-g:none \
        JVMC_OPTIONS=-Dfar-away=1 JAVA_TOOL_OPTIONS=-Dfar-away=1 "$JVMC" -j 1 "$@" -o "$scratch/there"
)

expect_same() {
    cmp here there
    ! grep -qF -e far-away -e "$scratch" there || fail "the executable names the place of its build"
}

# A program that carries whole modules, from a jar and from a folder; and one from source, with compiled code.
quick_build -cp app.jar:classes com.example.Probe -o here
in_strange_place -Xint:all -cp "$scratch/far-away/app.jar:.." com.example.Probe
expect_same
cp "$repository/samples/Hello.java" far-away
"$JVMC" "$repository/samples/Hello.java" -o here
in_strange_place "$scratch/far-away/Hello.java"
expect_same
quick_build -g classes/com/example/Greeter.class -o here
in_strange_place -Xint:all -g example/Greeter.class
expect_same
