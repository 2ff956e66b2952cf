#!/bin/bash
# With -g, gdb stops at Java lines, steps, and shows frames, locals and objects. Without it, symbols name the methods.
# shellcheck disable=SC2016 # the dollars are gdb's
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

source_file=$programs/diagnostics/shop/Till.java

line() {
    grep -n "// $1\$" "$source_file" | cut -d: -f1
}

# debug COMMAND...: leaves gdb's output in the file "session".
debug() {
    local command arguments=()
    for command; do
        arguments+=(-ex "$command")
    done
    gdb -nx -batch -iex 'set debuginfod enabled off' "${arguments[@]}" ./till >session 2>&1 || fail "gdb: $(cat session)"
}

# expect_lines PATTERN...: the session has such lines, in this order.
expect_lines() {
    local text
    while (($#)) && IFS= read -r text; do
        # shellcheck disable=SC2053
        [[ $text != $1 ]] || shift
    done <session
    (($# == 0)) || fail "gdb did not print '$1': $(cat session)"
}

"$JVMC" -g "$source_file"
expect_output 341 ./till
JVMC_OPTIONS='-XX:GCStress=1 -XX:+VerifyAfterGC' expect_output 341 ./till

debug "break Till.java:$(line calls)" "break Till.java:$(line collected)" "break Till.java:$(line caught)" run \
    'info locals' 'print *numbers' 'print tea->next->cents' 'print *tea->name->value' 'print *tea->sales' \
    'print items->Class->name' "print (('java.util.ArrayList' *) items)->size" "print 'shop.Till.opened'" \
    "tbreak Till.java:$(line adds)" continue backtrace 'print *this' next next next 'info locals' next next next finish \
    continue up 'print *tea->next' continue 'print total'
expect_lines "$(line calls)*new Till().total(items, true);*" \
    'items = 0x*' 'tea = 0x*' 'numbers = 0x*' 'small = -3' 'weight = 1.5' "grade = 65 u'A'" \
    '*length = 3, elements = {1, 2, 3}}' '* = 99' '*elements = "tea"}' '*elements = {7, 8, 9}}' \
    '*"java/util/ArrayList"' '* = 2' '* = 41' \
    "#0  shop.Till.total*rounds=true) at *Till.java:$(line adds)" "#1 *shop.Till.main* at *Till.java:$(line calls)" \
    '*rate = 0.5}' 'item = 0x*' 'i = 1' 'sum = 250' "$(line rounds)*return sum / 10*" 'Value returned is * = 340' \
    'Breakpoint 2, shop.Till.tidy*' '*cents = 99, next = 0x0,*' 'Breakpoint 3, *' '* = 340'

# A step enters the program's methods, and passes over the runtime. The collection has moved what the caller holds.
debug "break Till.java:$(line calls)" run 'print tea' step step step step \
    "break Till.java:$(line collected)" continue up 'print tea != $1' 'print tea->cents'
expect_lines 'shop.Till.<init>*' "shop.Till.total* at *Till.java:$(line first)" '* = true' '* = 250'

# A jar has its variables from javac -g, and its sources from a gdb command.
compile_java -g -d classes "$source_file"
make_jar --create --file till.jar --main-class shop.Till -C classes .
"$JVMC" -g till.jar
debug "directory $programs/diagnostics" "break Till.java:$(line rounds)" run 'print sum' 'call jvmc_print_stack($pc, $sp)'
expect_lines "$(line rounds)*return sum / 10*" '* = 349' '*at shop.Till.total(*' "*at shop.Till.main(Till.java:$(line calls))"

"$JVMC" -g -O2 till.jar
debug "break Till.java:$(line collected)" run backtrace
expect_lines "#0 *shop.Till.tidy* at shop/Till.java:$(line collected)" '#1 *shop.Till.main* at shop/Till.java:*'

# A profiler needs a symbol with a size.
"$JVMC" till.jar
readelf --symbols --wide till >session
expect_lines '* [1-9]*[0-9] FUNC * shop/Till.main(\[Ljava/lang/String;)V'
