#!/bin/bash
# Sources and argument files are read however they were saved, and javac gets the options that concern it.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

# The first file's package leads javac to the others, in a folder that the JDK could not name.
root=$'a:b\xe9'
mkdir -p "$root/p"
save() {
    printf '%bpackage p;\r\nclass %s { %s }' "$3" "$1" "$4" | iconv --to-code="$2" >"$root/p/$1.java"
}
mark='\xef\xbb\xbf'
save Main UTF-16LE "$mark" 'public static void main(String[] a) { System.out.print("é" + Marked.S + Big.S); }'
save Marked UTF-8 "$mark" 'static String S = "ü";'
save Big UTF-16BE "$mark" 'static String S = "語";'
printf '\xef\xbb\xbf-o\r\n"my é"' | iconv --to-code=UTF-16LE >arguments
quick_build "$root/p/Main.java" @arguments
expect_output "éü語" './my é'

printf '\nclass Old { String s = "€"; }' | iconv --to-code=WINDOWS-1252 >Old.java
expect_refusal "Old.java:2: the byte 0x80 is not UTF-8; *-encoding windows-1252" Old.java

# As after *.java, the first file is not the program's.
echo 'class Aid { static String S = "語"; void take(int amount) {} }' | iconv --to-code=SHIFT_JIS >Aid.java
cat >Program.java <<'END'
class Program {
    public static void main(String[] arguments) {
        System.out.print(Aid.S + Aid.class.getDeclaredMethods()[0].getParameters()[0].getName());
        switch ((Object) jdk.internal.misc.VM.isBooted()) {
            case Boolean isBooted -> System.out.print(isBooted);
            default -> {}
        }
    }
}
END
quick_build Aid.java Program.java -encoding Shift_JIS -parameters --enable-preview \
    --add-exports java.base/jdk.internal.misc=ALL-UNNAMED 2>notes
expect_output "語amounttrue" ./program

home=$(find_jdk 21)
if [[ $home ]]; then
    echo 'void main() { System.out.print(STR."\{6 * 7}"); }' >Unnamed.java
    quick_build Unnamed.java --jdk="$home" --enable-preview 2>notes
    expect_output 42 ./unnamed
fi

echo 'module m {}' >module-info.java
expect_refusal "module-info.java: jvmc compiles no module from source*" Program.java module-info.java

mkdir runtime
ln -s "$JAVA_HOME/lib" runtime
expect_refusal "Program.java: needs runtime/bin/javac, which is missing*" Program.java --jdk=runtime
expect_refusal "resolving modules: needs runtime/bin/java, which is missing*" -p . -m m --jdk=runtime
