#!/bin/bash
# Jars as they are found in the wild. Each executable must print what java does, with the jars out of reach.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$programs"/jars/*.java

# same_as_java INPUT... -- QUESTION...
same_as_java() {
    local inputs=() expected
    while [[ $1 != -- ]]; do
        inputs+=("$1")
        shift
    done
    shift
    expected=$("$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 "${inputs[@]}" "$@")
    quick_build "${inputs[@]}" -o program 2>warnings || fail "${inputs[*]}: $(<warnings)"
    mv jars hidden
    expect_output "$expected" ./program "$@"
    mv hidden jars
}

pack() {
    "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 -cp classes Pack "$@"
}

mkdir -p 'jars/ライブラリ dir' jars/folder
manifest=META-INF/MANIFEST.MF
service=META-INF/services/java.lang.Runnable
pack jars/first.jar "$manifest=Implementation-Version: 1"$'\n' parts/Part.class parts/First.class \
    "$service=parts.First" same.txt=first 'odd name #1 é%.txt=odd' deep/ deep/a.txt=a deep/b.txt=b \
    -- 'jars/ライブラリ dir/sécond one.jar' "$manifest=Implementation-Version: 2"$'\n' parts/Part.class \
    other/Second.class "$service=other.Second" same.txt=second \
    -- jars/versions.jar "$manifest=Multi-Release: true"$'\n' version.txt=base META-INF/versions/11/version.txt=11 \
    META-INF/versions/99/version.txt=99 META-INF/versions/9/only.txt=9 \
    -- jars/zip64.jar '*70000' last.txt=last \
    -- jars/inner.jar other/Second.class inner.txt=inner
echo 'not a jar' >jars/notes.pom
echo source >jars/folder/Made.txt
touch -d yesterday jars/folder/Made.txt
cp classes/Pack.class jars/folder/Made.class

# The Class-Path wraps in the middle of a character.
class_path=$'Class-Path: first.jar  \xe3\x83\r\n \xa9イブラリ%20dir/sécond%20one.jar missing.jar notes.pom\r\n'
class_path+="  file:$PWD/jars/versions.jar $PWD/jars/zip64.jar"$'\r\n  ../jars/first.jar folder/\r\n'
printf 'Main-Class: Inspect\r\n%s' "$class_path" >wrapped
pack jars/app.jar "$manifest=@wrapped" Inspect.class lib/inner.jar=@jars/inner.jar \
    -- jars/lone.jar "$manifest=Main-Class: Inspect"$'\nClass-Path: \n' Inspect.class lib/inner.jar=@jars/inner.jar
same_as_java -jar jars/app.jar -- all same.txt all 'odd name #1 é%.txt' all version.txt all only.txt all last.txt \
    all deep all '' all /same.txt services - packages - class parts.Part class other.Second entries deep/a.txt \
    sibling deep/a.txt nested lib/inner.jar newer Made
grep -q '^jvmc: warning: .*notes.pom: is not a jar' warnings || fail "no warning for a file that is no jar"

cat <(printf '#!/bin/sh\nexec java -jar "%s"\n' "\$0") jars/lone.jar >jars/launch
same_as_java -jar jars/launch -- own - nested lib/inner.jar

boot=$'Main-Class: Inspect\nStart-Class: a.B\nSpring-Boot-Classes: BOOT-INF/classes/\nSpring-Boot-Lib: BOOT-INF/lib/\n'
pack jars/boot.jar "$manifest=$boot" Inspect.class BOOT-INF/lib/inner.jar=@jars/inner.jar
same_as_java -jar jars/boot.jar -- nested BOOT-INF/lib/inner.jar
grep -qF -e "-cp 'BOOT-INF/classes/:BOOT-INF/lib/*' a.B" warnings || fail "no advice for a nested program"

"$JAVA_HOME/bin/keytool" -J-XX:TieredStopAtLevel=1 -genkeypair -keystore keys -storepass secret -alias test -keyalg EC \
    -dname CN=Test 2>/dev/null
"$JAVA_HOME/bin/jarsigner" -J-XX:TieredStopAtLevel=1 -keystore keys -storepass secret jars/first.jar test >/dev/null
same_as_java -cp 'jars/lone.jar:jars/notes.pom:jars/first.jar:jars/ライブラリ dir/*' Inspect -- \
    class parts.Part class other.Second all same.txt
echo changed >same.txt
make_jar --update --file jars/first.jar same.txt
expect_refusal "jars/first.jar: does not match its signature*" -cp jars/lone.jar:jars/first.jar Inspect
