#!/bin/bash
# Wildcards, manifests, multi-release jars and the choice of modules.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_programs
mkdir -p lib 'deep dir' data versions/META-INF/versions/{9,11,99}
for name in a b far; do
    echo "$name" | tee "data/$name.txt" >data/shared.txt
    make_jar --create --file "lib/$name.jar" -C data "$name.txt" -C data shared.txt
done
mv lib/far.jar 'deep dir'
ln -s .. classes/com/loop

quick_build -cp 'classes:lib/*:absent.jar' com.example.Probe -o wildcard 2>warning
expect_output "a;b;a;null;" ./wildcard resource a.txt resource b.txt resource shared.txt resource far.txt
grep -q '^jvmc: warning: absent.jar: ' warning || fail "no warning for a missing entry"
rm classes/com/loop

echo base >versions/version.txt
for version in 9 11 99; do
    echo "$version" >"versions/META-INF/versions/$version/version.txt"
done
cp -R classes/com versions
printf '%s\r\n' 'Manifest-Version: 1.0' 'main-class: com.example.Pr' ' obe' 'Multi-Release: true' \
    'Class-Path: missing.jar lib/b.jar  deep%20dir/far.jar app.jar data/' 'Add-Opens: java.base/java.util' '' \
    'Name: other' 'Main-Class: com.example.Greeter' >versions/META-INF/MANIFEST.MF
make_jar --create --no-manifest --file app.jar -C versions .
mkdir elsewhere
ln -s ../app.jar elsewhere/link.jar

questions=(resource version.txt resource shared.txt resource far.txt resource a.txt open java.util open java.io)
expect_output "11;b;far;a;true;false;" "$JAVA_HOME/bin/java" -jar app.jar "${questions[@]}"
for jar in app.jar elsewhere/link.jar; do
    quick_build "$jar" -o app
    expect_output "11;b;far;a;true;false;" ./app "${questions[@]}"
done

# What cannot be read gets a warning, and stops only a program that needs it.
printf '\xef\xbb\xbfManifest-Version: 1.0\n' >versions/META-INF/MANIFEST.MF
make_jar --create --no-manifest --file marked.jar -C versions META-INF/MANIFEST.MF -C versions version.txt
expect_refusal "marked.jar: META-INF/MANIFEST.MF: line 1: *byte order mark*" marked.jar
chmod 000 data/a.txt
unprivileged=()
((EUID != 0)) || unprivileged=(setpriv "--bounding-set=-dac_override,-dac_read_search")
"${unprivileged[@]}" "$JVMC" -Xint:all -cp classes:data:marked.jar com.example.Probe 2>warning
expect_output "null;base;" ./probe resource a.txt resource version.txt
[[ $(<warning) == *"data/a.txt: Permission denied"*"marked.jar"*"the manifest is ignored" ]] || fail "$(<warning)"
chmod 644 data/a.txt

# A module that needs a display, and that the program does not name, is carried only on request.
! ./app class java.awt.Point 2>message || fail "java.desktop was carried for no reason"
grep -q -e --add-modules message || fail "the error does not name --add-modules: $(<message)"
quick_build app.jar --add-modules=java.desktop -o app
expect_output "Point;Level;" ./app class java.awt.Point class java.util.logging.Level
