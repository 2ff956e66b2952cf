#!/bin/bash
# The passes over the SSA form do what the comments in Passes.java say.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$programs/Passes.java"
mkdir dump
seq --format='b0 NEW %g' 1000 >'dump/Passes.replacesScalars(I)I.ssa' # as if from an earlier build
"$JVMC" --dump=dump classes/Passes.class
expect_output "$("$JAVA_HOME/bin/java" -cp classes Passes)" ./passes

checked=0
while read -r method verb pattern; do
    form=$(cat "dump/Passes.$method("*.ssa)
    found=lacks
    ! grep -qE "$pattern" <<<"$form" || found=has
    [[ $found == "$verb" ]] || fail "$method $found '$pattern':"$'\n'"$form"
    checked=$((checked + 1))
done < <(tac "$programs/Passes.java" |
    sed -nE '/^    static .*\(/{s/.* (\w+)\(.*/\1/;h}; /^    \/\/ (has|lacks) /{G;s|^ *// (.*)\n(.*)|\2 \1|p}')
((checked == $(grep -cE '// (has|lacks) ' "$programs/Passes.java"))) || fail "only $checked patterns were checked"
