#!/bin/bash
# With -XX:+UsePerfData the JDK's jps and jstat see an executable, through a file that is private and does not outlive it.
# shellcheck source=tests/command-line/background.sh
source "$(dirname "$0")/background.sh"

folder=/tmp/hsperfdata_$(id -un)

jdk_tool() {
    "$JAVA_HOME/bin/$1" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC "${@:2}"
}

# column NAME FILE
column() {
    awk -v name="$1" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) at = i } NR == 2 { print int($at) }' "$2"
}

compile_java -d classes "$programs/diagnostics/Churn.java"
quick_build classes/Churn.class

start_program output ./churn
[[ ! -e $folder/$program ]] || fail "there is a file without the option"
finish_program 0

export JVMC_OPTIONS='-XX:+UsePerfData -XX:+UseSerialGC -Xmx64m -Xlog:gc'
start_program log ./churn one two
expect_output 600 stat --format=%a "$folder/$program"
jdk_tool jps -lmv >listed
grep -qxF "$program Churn one two $JVMC_OPTIONS" listed || fail "jps printed $(cat listed)"

# The figures are refreshed twenty times a second.
for _ in {1..20}; do
    jdk_tool jstat -gc "$program" >gc
    (($(column FGC gc) < $(grep -c 'Pause Full' log))) || break
done
expect_output "$(grep -c 'Pause Full' log)" column FGC gc
expect_output "$(grep -c 'Pause Young' log)" column YGC gc
(($(column YGC gc) > 0 && $(column OU gc) / 4096 == 2)) || fail "jstat -gc printed $(cat gc)"
jdk_tool jstat -gcutil "$program" >shares
expect_output $((100 * $(column OU gc) / $(column OC gc))) column O shares
finish_program 0
[[ ! -e $folder/$program ]] || fail "the file outlived the program"

JVMC_OPTIONS='-XX:+UsePerfData -XX:+UseG1GC -XX:GCStress=2048 -Xlog:gc' start_program log ./churn
for _ in {1..20}; do
    jdk_tool jstat -gc "$program" >gc
    (($(column FGC gc) < $(grep -c 'Pause Full' log))) || break
done
(($(column CGC gc) > 0)) || fail "jstat -gc printed $(cat gc)"
expect_output "$(grep -c Remark log)" column CGC gc
finish_program 0

# A link that has the file's name is replaced, and not followed.
echo precious >target
# shellcheck disable=SC2016
start_program output bash -c 'ln -sf "$PWD/target" "$0/$$" && exec ./churn' "$folder"
[[ -f $folder/$program && ! -L $folder/$program ]] || fail "the link was not replaced"
expect_output precious cat target
kill "$program"
finish_program 143
[[ ! -e $folder/$program ]] || fail "the file outlived SIGTERM"

# A folder that is not the user's alone is refused. That takes a user of our own, whose folder no other process shares.
((EUID == 0)) || exit 0
user=$((3000000 + $$))
planted=/tmp/hsperfdata_$user
trap 'rm -rf "$planted" "$scratch"' EXIT
chmod a+rx . churn

# expect_warning REASON
expect_warning() {
    JVMC_OPTIONS=-XX:+UsePerfData setpriv --reuid="$user" ./churn </dev/null >output 2>&1
    expect_output "jvmc: warning: -XX:+UsePerfData is ignored: $planted: $1"$'\nready' cat output
}

install -d -o "$user" -m 700 elsewhere
ln -s "$PWD/elsewhere" "$planted"
expect_warning 'it is a symbolic link or a file'
rm "$planted"
install -d -o "$user" -m 777 "$planted"
expect_warning 'another user can write to it'
