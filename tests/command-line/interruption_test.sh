#!/bin/bash
# A signal or a full disk leaves the earlier output, and no file or process of the build.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

hello=$repository/samples/Hello.java
compile_java -d classes "$hello"
mkdir temporary out
export TMPDIR=$scratch/temporary
echo earlier >out/kept

expect_untouched() {
    expect_output earlier cat out/kept
    expect_output kept ls -A out
    expect_output "" ls -A temporary
}

# The linker waits for this pipe, so no build can finish before its signal comes.
mkfifo gate
start() {
    env --default-signal "$JVMC" -v -Wl,--version-script=gate -o out/kept "$@" 2>log &
    build=$!
}

# await COMMAND...
await() {
    until "$@" 2>/dev/null; do
        kill -0 $build || fail "the build ended early: $(<log)"
        sleep 0.02
    done
}

interrupt() {
    local status=0
    kill "-$1" $build
    wait $build || status=$?
    ((status == 128 + $(kill -l "$1"))) || fail "$1 ended the build with status $status: $(<log)"
    ! grep error log || fail "$1 was reported as an error"
    expect_untouched
}

start -Xint:all "$hello"
await grep -q 'running .*javac' log
interrupt TERM

has_code() {
    compgen -G 'temporary/.jvmc-*/code.*' >/dev/null
}
XDG_CACHE_HOME=$scratch/cache start -O0 classes/Hello.class
await has_code
interrupt INT

start -Xint:all classes/Hello.class
exec {writer}>gate # which returns once the linker has opened it
interrupt INT
linker_is_gone() {
    ! (echo >&"$writer") 2>/dev/null
}
for _ in {1..500}; do
    linker_is_gone || sleep 0.02
done
linker_is_gone || fail "the linker outlived the build"

# expect_failure PATTERN COMMAND...
expect_failure() {
    local message status=0
    message=$("${@:2}" 2>&1) || status=$?
    # shellcheck disable=SC2053
    [[ $status == 1 && $message == *$1* && $message != *"PLEASE"* ]] || fail "${*:2}: status $status: $message"
}

within_file_limit() (
    ulimit -f "$1"
    quick_build classes/Hello.class -o out/kept
)
for kilobytes in 16 900; do
    expect_failure "File *large" within_file_limit $kilobytes
    expect_untouched
done

# on_small_disk FOLDER SIZE: builds with a file system of that size on the folder, and says what is left there.
on_small_disk() {
    # shellcheck disable=SC2016
    unshare --map-root-user --mount bash -c 'mount -t tmpfs -o "size=$2" tmpfs "$1" || exit 2
        "$0" -Xint:all classes/Hello.class -o out/kept; status=$?; echo "left: $(ls -A "$1")."; exit $status' "$JVMC" "$@"
}
if ! unshare --map-root-user --mount mount -t tmpfs tmpfs out 2>/dev/null; then
    echo "This user cannot mount a small disk, so only the limit on a file's size stood for a full one."
    exit
fi
for disk in "out 64k" "out 1500k" "temporary 64k"; do
    # shellcheck disable=SC2086
    expect_failure "No space left on device*left: ." on_small_disk $disk
    expect_untouched
done
