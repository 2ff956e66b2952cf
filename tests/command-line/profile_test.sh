#!/bin/bash
# Profiles steer inlining and what is compiled, add up, survive changes to the program, and never harm another file.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$programs/Trained.java"
expected() {
    "$JAVA_HOME/bin/java" -cp classes Trained "$1" Unforeseen
}
total='Trained.total(Ljava.util.function.IntUnaryOperator;)I'

"$JVMC" --profile-generate='first run.profile' classes/Trained.class -o counting
expect_output "$(expected 1)" ./counting 1 Unforeseen
grep -qxE 'class [0-9]+ 100000 Trained.Negator' 'first run.profile' || fail "the receivers were not counted"
./counting 1 Unforeseen >/dev/null
[[ $(grep -c '^jvmc profile 1$' 'first run.profile') == 2 ]] || fail "a second run was not added"
JVMC_OPTIONS=-XX:ProfileFile=second.profile ./counting 2 Unforeseen >/dev/null
sed -i 's/$/\r/; 1s/^/\xef\xbb\xbf/' second.profile

"$JVMC" --profile-use='first run.profile' --profile-use=second.profile --dump=dump classes/Trained.class
[[ $(grep -oE 'CLASS Trained.\w+' "dump/$total.ssa" | xargs) == $'CLASS Trained$Negator CLASS Trained$Squarer' ]] ||
    fail "the guards do not follow the merged profiles"
expect_output "$(expected 0)" ./trained 0 Unforeseen
JVMC_OPTIONS=-XX:+PrintInterpreted ./trained 0 Unforeseen >/dev/null 2>report
! grep -F Unforeseen.work report || fail "a method that ran interpreted was not compiled"

sed 's/sum += operator/sum ^= i % 3 == 0 ? i : operator/' "$programs/Trained.java" >Trained.java
compile_java -d classes Trained.java
"$JVMC" --profile-use='first run.profile' --profile-use=second.profile classes/Trained.class
expect_output "$(expected 1)" ./trained 1 Unforeseen

echo precious >notes
JVMC_OPTIONS=-XX:ProfileFile=notes ./counting 0 Unforeseen >/dev/null 2>report
[[ $(<notes) == precious && $(<report) == *"notes: it exists and is not a profile" ]] || fail "it wrote into another file"

head -n 5 second.profile >short
printf 'jvmc profile 1\nblock x\nend\n' >damaged
printf 'jvmc profile 2\nend\n' >later
expect_refusal 'notes: is not a profile*' --profile-use=notes classes/Trained.class
expect_refusal 'short: the profile is cut short' --profile-use=short classes/Trained.class
expect_refusal 'damaged:2: the profile is damaged here' --profile-use=damaged classes/Trained.class
expect_refusal 'later: has format 2*' --profile-use=later classes/Trained.class
expect_refusal '*absent*' --profile-use=absent classes/Trained.class
