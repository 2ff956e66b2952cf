# shellcheck shell=bash
# Runs a program that prints "ready" and then waits for the end of its input.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/checks.sh"

# await_text FILE PATTERN [COUNT]: waits until so many lines match.
await_text() {
    local deadline=$((SECONDS + 120))
    until (($(grep -c -- "$2" "$1") >= ${3:-1})); do
        ((SECONDS < deadline)) || fail "$1 never held '$2': $(cat "$1")"
        sleep 0.05
    done
}

# start_program OUTPUT COMMAND...: sets $program to its process id.
start_program() {
    local output=$1
    shift
    rm -f input
    mkfifo input
    : >"$output"
    "$@" <input >"$output" &
    program=$!
    trap 'kill -KILL "$program" 2>/dev/null || true; rm -rf "$scratch"' EXIT
    exec 3>input
    await_text "$output" '^ready$'
}

# finish_program STATUS
finish_program() {
    local status=0
    exec 3>&-
    wait "$program" || status=$?
    trap 'rm -rf "$scratch"' EXIT
    ((status == $1)) || fail "the program ended with status $status, not $1"
}
