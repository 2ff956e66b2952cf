#!/bin/bash
# The work that a call into the library repeats is compiled, also where the library finds its classes by name.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$programs/Repeated.java"
"$JVMC" -O0 -cp classes Repeated --dump=dump -o repeated
JVMC_OPTIONS=-XX:+PrintInterpreted ./repeated 2>report
grep -q '^Interpreted methods' report || fail "there is no report"
for work in 'Formatter' 'DecimalFormat\.subparse' 'DoubleByte.Decoder\.decode' '\.implCompress' 'ArrayList\.writeObject' \
    'XMLEntityScanner'; do
    ! grep "time  [^(]*$work" report || fail "that is interpreted"
done
grep -q '^com/sun/crypto/provider/GHASH.processBlocks' dump/reachable.txt || fail "TLS's arithmetic is not compiled"
