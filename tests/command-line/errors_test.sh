#!/bin/bash
# A bad input gets one line that names the file and the cause, and no output.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_programs
greeter=classes/com/example/Greeter.class
make_jar --create --file plain.jar -C classes com
make_jar --create --file app.jar --main-class com.example.Greeter -C classes com
make_jar --create --file lost.jar --main-class com.example.Lost -C classes com

expect_refusal "Absent.class: No such file*" Absent.class
expect_refusal "absent.jar: No such file*" absent.jar
expect_refusal "Absent.java: No such file*" Absent.java
expect_refusal "absent.o: No such file*" app.jar absent.o
expect_refusal "absent: No such file*" @absent
expect_refusal "absent.jar: No such file*com.example.Greeter*" -cp absent.jar com.example.Greeter
expect_refusal "com.example.Absent: there is no such class*" -cp classes com.example.Absent

touch Empty.class empty.jar
echo "some text" | tee Text.class >text.jar
mkdir Folder.class folder.jar
expect_refusal "Empty.class: is empty*" Empty.class
expect_refusal "Text.class: is not a class file" Text.class
expect_refusal "Folder.class: is a folder*" Folder.class
for jar in empty.jar text.jar folder.jar; do
    expect_refusal "$jar: *not a jar*" "$jar"
done

for size in 3 7 9 100 $(($(stat --format=%s $greeter) - 1)); do
    head --bytes="$size" $greeter >Short.class
    expect_refusal "Short.class: is truncated" Short.class
done
head --bytes=500 app.jar >short.jar
expect_refusal "short.jar: *truncated*" short.jar

cp -R classes future
printf '\143' | dd of=future/com/example/Greeter.class bs=1 seek=7 conv=notrunc status=none
make_jar --create --file future.jar --main-class com.example.Greeter -C future com
expect_refusal "future/com/example/Greeter.class: is for Java 55 *too new*--jdk*" future/com/example/Greeter.class
expect_refusal "future/com/example/Greeter.class: is for Java 55 *" -cp future com.example.Greeter
expect_refusal "future.jar: com/example/Greeter.class: is for Java 55 *" future.jar

expect_refusal "classes/com/example/Words.class: has no method *main*" classes/com/example/Words.class
expect_refusal "$programs/com/example/Words.java: has no method *main*" "$programs/com/example/Words.java"
expect_refusal "plain.jar: has no Main-Class*" plain.jar
expect_refusal "lost.jar: its Main-Class, com.example.Lost, is missing*" lost.jar

cp -R classes preview
printf '\377\377' | dd of=preview/com/example/Greeter.class bs=1 seek=4 conv=notrunc status=none
expect_refusal "preview/com/example/Greeter.class: *needs preview features; pass --enable-preview" -cp preview com.example.Greeter

cp $greeter .
expect_refusal "Greeter.class: holds the class com.example.Greeter*" Greeter.class
rm future/com/example/Greeter.class
expect_refusal "future/com/example/Heir.class: *NoClassDefFoundError: com/example/Greeter" future/com/example/Heir.class

expect_refusal "no program to compile*"
expect_refusal "plain.jar: the program is already app.jar*" app.jar plain.jar
expect_refusal "-o: expected a value*" app.jar -o
expect_refusal "--profile-generate: expected a value after it, but -o is an option" app.jar --profile-generate -o app
expect_refusal "an argument is empty*" ""
expect_refusal "--release: is for javac*" app.jar --release 17
expect_refusal "./-a.jar: No such file*" -- -a.jar
expect_refusal "--cpu=abacus: aarch64-linux-gnu has no such*" app.jar --target=arm64-unknown-linux-gnu -mcpu=abacus
expect_refusal "--fast: there is no such option*" app.jar --fast
expect_refusal "--gc=none: there is no such collector*" app.jar --gc=none
expect_refusal "-Xint: needs the interpreter*" app.jar --closed-world -Xint
expect_refusal "--target=sparc-sun-solaris: *choose from x86_64-linux-gnu, aarch64-linux-gnu, *" app.jar --target=sparc-sun-solaris
expect_refusal "--cpu=abacus: *" app.jar --cpu=abacus
expect_refusal '--add-modules: *no module "java.squirrel"*' app.jar --add-modules=java.squirrel
expect_refusal "classes: is not a JDK*" app.jar --jdk=classes
JAVA_HOME=absent expect_refusal "absent: is not a JDK, though JAVA_HOME names it: No such file*" app.jar
mkdir -p old/jre/lib prefix/bin
touch old/jre/lib/rt.jar
expect_refusal "old: is JDK 8 or older*" app.jar --jdk=old
ln -s "$JAVA_HOME/bin/java" prefix/bin
for jdk in prefix prefix/bin/java; do
    expect_refusal "plain.jar: has no Main-Class*" plain.jar --jdk=$jdk
done
mkdir -p broken/lib
head --bytes=4M "$JAVA_HOME/lib/modules" >broken/lib/modules
expect_refusal "broken/lib/modules: it is truncated" app.jar --jdk=broken
