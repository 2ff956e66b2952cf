#!/bin/bash
# An executable carries only what it can need, names what it lacks, and accounts for its size.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$repository/samples/Hello.java" "$programs/ColdPaths.java"
compile_java -d dynamic "$programs/ByName.java"

# check_report FILE: each table adds up to the file's size.
check_report() {
    local size table sum
    size=$(stat -c %s "$1")
    for table in File Parts Modules Packages Classes; do
        sum=$(awk -v table="$table" '/^# / { inside = $2 == table } inside { sum += $1 } END { printf "%.0f", sum }' report)
        [[ $sum == "$size" ]] || fail "the table $table of $1 adds up to $sum, not $size"
    done
}

expect_line() {
    grep -qF -- "$1" "$2" || fail "$2 lacks '$1'"
}

"$JVMC" classes/Hello.class --report=report
greeting=$("$JAVA_HOME/bin/java" -cp classes Hello)
expect_output "$greeting" ./hello
(($(stat -c %s hello) <= 2000000)) || fail "Hello takes $(stat -c %s hello) bytes"
check_report hello
expect_line 'class java.io.BufferedInputStream: instantiated by java.lang.System.initPhase1()V' report
expect_line 'method Hello.main([Ljava/lang/String;)V: compiled; called by the runtime' report
awk '$5 == "Hello" && $2 > 0 && $3 > 0 && $4 > 0 { found = 1 } END { exit !found }' report || fail "Hello has no size"

JVMC_OPTIONS='-Dfile.encoding=KOI8-R --add-opens=java.base/java.lang=ALL-UNNAMED -esa' expect_output "$greeting" ./hello
JVMC_OPTIONS=-Dfile.encoding=unknown expect_output "$greeting" ./hello
JVMC_OPTIONS=-Dfile.encoding=Shift_JIS ./hello 2>message && fail "a charset that was left out works"
expect_line 'the charset Shift_JIS was left out of this executable; build with --add-modules=java.base' message
JVMC_OPTIONS=-Djava.system.class.loader=Other ./hello 2>message && fail "another system loader works"
expect_line 'java.lang.System.initPhase3()' message
quick_build classes/Hello.class --add-modules=java.base
JVMC_OPTIONS=-Dfile.encoding=Shift_JIS expect_output "$greeting" ./hello

expected=$("$JAVA_HOME/bin/java" -cp classes ColdPaths)
quick_build classes/ColdPaths.class --report=report
expect_line 'No module is carried whole' report
expect_output "$expected" ./coldpaths

"$JVMC" classes/ColdPaths.class --closed-world
expect_output "$expected" ./coldpaths
nm coldpaths >symbols
expect_line 'ColdPaths.main' symbols
! grep -qE ' (interpreter_run|class_file_parse|socket)' symbols || fail "a closed world links what it cannot need"

"$JVMC" dynamic/ByName.class --closed-world 2>message && fail "a look-up by name passes for a closed world"
expect_output "jvmc: error: the world is not closed: the program looks up a class by name
	at ByName.find(ByName.java:3)
	at ByName.main(ByName.java:8)" cat message

quick_build dynamic/ByName.class --report=report
check_report byname
expect_line 'module java.sql: the class path loads a class by a computed name' report
expect_output 'module java.sql, 0,5' ./byname java.sql.Date

quick_build dynamic/ByName.class --limit-modules=java.logging --report=report
for name in java.util.logging.Level java.sql.Date; do
    expect_output "$("$JAVA_HOME/bin/java" --limit-modules=java.logging -cp dynamic ByName "$name")" ./byname "$name"
done
expect_output 'java.base java.logging' bash -c "sed -n 's/^module \([^:]*\):.*/\1/p' report | xargs"
expect_refusal '--limit-modules: * has no module "java.none"*' dynamic/ByName.class --limit-modules=java.none
expect_refusal '*' dynamic/ByName.class --report=dynamic/ByName.class
