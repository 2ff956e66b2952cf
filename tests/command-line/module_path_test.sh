#!/bin/bash
# Programs on a module path behave as on java, and java's errors of resolution end the build.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

sources=$programs/modules
compile_java -d built --module-source-path "$sources" -m library,provider,unused
compile_java -d plain -p built --add-modules library --add-exports library/library.internal=ALL-UNNAMED \
    "$sources"/plain/{Outsider,legacy/Tool}.java
compile_java -d plain "$sources/plain/library/Hidden.java"

# An automatic module, a multi-release jar, a plain jar and an exploded module share a folder.
mkdir -p mods tool/META-INF/services versioned
mv plain/legacy tool
echo legacy.Tool >tool/META-INF/services/library.Greeter
echo tool | tee tool/legacy/tool.txt >tool/top.txt
make_jar cf mods/legacy-tools-2.5.jar -C tool .
echo data >built/library/library/data.txt
mv built/library/module-info.class versioned
make_jar --create --file mods/library.jar --module-version 1.2 -C built/library . --release 11 -C versioned .
make_jar cf mods/provider.jar -C built/provider .
mv built/unused mods
compile_java -d app -p mods --add-modules provider --add-reads app=provider --add-exports library/library.internal=app \
    "$sources"/app/{module-info,app/*,app/open/*}.java
echo closed >app/app/closed.txt
echo open >app/app/open/open.txt
make_jar --create --file app.jar --main-class app.Main -C app .

# check JVMC-OPTION ARGUMENT...
check() {
    "$JVMC" "$@" -o program
    expect_same_as_java ./program "${@:2}"
}

check -Xint:all -p app.jar:mods -m app
grep -q '^link: java.lang.IllegalAccessError' actual || fail "an internal class was linked"
options=(--add-opens library/library.internal=app --add-reads app=provider)
JVMC_OPTIONS=${options[*]} expect_same_as_java ./program "${options[@]}" -p app.jar:mods -m app
check -Xint:all --module-path app:missing:mods -cp plain --add-modules=java.sql,unused "${options[@]}" --module app/app.Main
check -Xint:all -p mods --add-modules ALL-MODULE-PATH -cp plain Outsider
check -Xint:all --limit-modules java.base -m jdk.jartool/sun.tools.jar.Main

check -O2 -p app:mods -m app/app.Small
(($(stat -c %s program) < 3000000)) || fail "a program that does nothing dynamic carries whole modules"
"$JVMC" -O0 --closed-world -p app:mods -m app/app.Trespasser -o program
JVMC_OPTIONS=--add-exports=library/library.internal=app expect_error '*a closed world was linked without it*' ./program

for release in 21 25; do
    home=$(find_jdk $release)
    [[ ! $home ]] || JAVA_HOME=$home check -Xint:all -p app.jar:mods -m app
done

unresolved='the modules cannot be resolved:'
expect_refusal "$unresolved Module l* not found, required by app" -p app -m app/app.Main
expect_refusal "$unresolved Module other not found" -p mods -m other
expect_refusal "$unresolved Module app not found; mod is on the module path, but does not exist" -p mod -m app
expect_refusal 'app: the module declares no main class*' -p app:mods -m app
expect_refusal 'library.Greeter: there is no such class in the module app' -p app:mods -m app/library.Greeter
expect_refusal '-m /a.B: expected MODULE*' -m /a.B
cp mods/provider.jar mods/copy.jar
expect_refusal "$unresolved Two versions of module provider found in mods*" -p app.jar:mods -m app
make_jar cf split.jar -C tool legacy
rm mods/copy.jar
expect_refusal "$unresolved Module* package legacy*" -p app.jar:mods:split.jar -m app
echo junk >junk.jar
expect_refusal "$unresolved Error reading junk.jar*" -p app.jar:mods:junk.jar -m app
JVMC_OPTIONS='-p mods' expect_error '*the module path is fixed at build time*' ./program
