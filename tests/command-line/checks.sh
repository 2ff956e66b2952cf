# shellcheck shell=bash
# The assertions of the command-line tests.
set -euo pipefail

# shellcheck source=tests/environment.sh
source "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/../environment.sh"
programs=$repository/tests/command-line/programs

# These tests are about the driver, so most skip code generation.
quick_build() {
    "$JVMC" -Xint:all "$@"
}

compile_programs() {
    compile_java -d classes "$programs"/com/example/*.java
}

make_jar() {
    "$JAVA_HOME/bin/jar" -J-XX:TieredStopAtLevel=1 "$@"
}

# expect_output TEXT COMMAND...
expect_output() {
    local expected=$1 actual
    shift
    actual=$("$@") || fail "$*: ended with status $?"
    [[ $actual == "$expected" ]] || fail "$*: printed '$actual', not '$expected'"
}

# expect_error PATTERN COMMAND...: the command fails with status 1 and one line, and leaves no new file.
expect_error() {
    local pattern="jvmc: error: $1" before message status=0
    shift
    before=$(ls -A)
    message=$("$@" 2>&1) || status=$?
    ((status == 1)) || fail "$*: ended with status $status: $message"
    # shellcheck disable=SC2053
    [[ $message == $pattern && $message != *$'\n'* ]] || fail "$*: printed '$message', not '$pattern'"
    [[ $(ls -A) == "$before" ]] || fail "$*: left a file behind"
}

# expect_refusal PATTERN ARGUMENT...
expect_refusal() {
    expect_error "$1" quick_build "${@:2}"
}

# expect_same_as_java EXECUTABLE JAVA-ARGUMENT...: both print the same, on both streams, and end alike.
expect_same_as_java() {
    local executable
    read -ra executable <<<"$1"
    "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 "${@:2}" >expected 2>&1 || echo "status $?" >>expected
    "${executable[@]}" >actual 2>&1 || echo "status $?" >>actual
    diff expected actual >&2 || fail "$1 differs from java ${*:2}"
}
