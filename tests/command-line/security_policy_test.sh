#!/bin/bash
# A check that only a security policy could answer fails by name, and is never just allowed.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$programs/Sandboxed.java"
quick_build classes/Sandboxed.class
! ./sandboxed >output 2>/dev/null || fail "the check was passed"
grep -q '^jvmc has no security policies.*user.home' output || fail "it printed '$(<output)'"
