#!/bin/bash
# VM options are checked and baked in, and JVMC_OPTIONS overrides them.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_programs
probe=classes/com/example/Probe.class

quick_build $probe -Da=baked '-Db=two words' -ea:com.example... -server -Xms64m --add-opens java.base/java.io=ALL-UNNAMED
questions=(property a property b assertions com.example.Words assertions com.example.Heir open java.io)
expect_output "baked;two words;true;true;true;" ./probe "${questions[@]}"
JVMC_OPTIONS="-Da='from the run' -da:com.example.Heir -Xmx32m" \
    expect_output "from the run;two words;true;false;true;" ./probe "${questions[@]}"

expect_refusal "-Xmx1q: expected a size*" $probe -Xmx1q
expect_refusal "-Xmx64g: the most is 28g*" $probe -Xmx64g
expect_refusal "-XX:NewRation=3: there is no such option*" $probe -XX:NewRation=3
JVMC_OPTIONS=-Xmz1g expect_error "JVMC_OPTIONS: -Xmz1g: there is no such option" ./probe
JVMC_OPTIONS=--gc=boehm expect_error "JVMC_OPTIONS: --gc=boehm: *build time*" ./probe
JVMC_OPTIONS='-Da="open' expect_error "JVMC_OPTIONS: a quote is not closed" ./probe

[[ $("$JVMC" --version) == "jvmc "*LLVM* ]] || fail "--version"
[[ $("$JVMC" --help) == usage:*JVMC_OPTIONS* ]] || fail "--help"
[[ $(quick_build -v $probe 2>&1) == *link*" s" ]] || fail "-v shows no times"
