#!/bin/bash
# Input past the limits of docs/command-line.md is refused before it is read.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$repository/samples/Hello.java"

# Each of these jars is within the limit, but not both.
truncate --size=150M zeroes
make_jar --create --file first.jar zeroes
cp first.jar second.jar
expect_refusal "second.jar: inflates to 150 MB, past the limit of 50 times its size*" -cp first.jar:second.jar:classes Hello

mkdir META-INF
truncate --size=17M META-INF/MANIFEST.MF
make_jar --create --no-manifest --file wordy.jar META-INF
expect_refusal "wordy.jar: META-INF/MANIFEST.MF: is larger than the limit of 16 MB" wordy.jar

expect_refusal "zeroes: is larger than the limit of 16 MB" @zeroes
expect_refusal "/dev/zero: is larger than the limit of 16 MB" @/dev/zero
seq --format=-Dname%g 50001 >many
expect_refusal "@many: brings the arguments to more than the limit of 50000" @many
ln -s /dev/zero Endless.class
expect_refusal "Endless.class: is a device, not a file" Endless.class

truncate --size=3G Huge.class
expect_refusal "Huge.class: is larger than the limit of 2048 MB" Huge.class
mv Huge.class classes/film.mkv
expect_refusal "classes: holds more than the limit of 1000000 files or 2048 MB*" -cp classes Hello

# One class file, with its two names changed, makes a chain of any length.
echo 'class C1000 extends C1001 {} class C1001 {}' >Chain.java
compile_java Chain.java
mkdir chain
template=$(od -An -v -tx1 C1000.class | tr -d '\n')
template=${template// /\\x}
for ((i = 1000; i <= 2010; i++)); do
    bytes=${template//'\x43\x31\x30\x30\x30'/'\x44'$i}
    printf %b "${bytes//'\x43\x31\x30\x30\x31'/'\x44'$((i + 1))}" >chain/D$i.class
done
expect_refusal "chain/D2000.class: is in a hierarchy deeper than the limit of 1000" -cp chain D1000
