#!/bin/bash
# -XX:+PrintInterpreted counts instructions, puts the busiest method first and tells late classes from carried ones.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$programs/Host.java"
compile_java -d late "$programs/Guest.java"
quick_build classes/Host.class

./host 2>report
[[ ! -s report ]] || fail "there is a report without the option"

JVMC_OPTIONS=-XX:+PrintInterpreted ./host 2>report
[[ $(sed -n 3p report) == *" 5000006  run time    Guest.run()V" ]] || fail "the busiest is $(sed -n 3p report)"
grep -qF 'build time  Host.main([Ljava/lang/String;)V' report || fail "main is not listed"
tail -n +3 report | sort --check --stable --key=1,1nr || fail "the report is out of order"
