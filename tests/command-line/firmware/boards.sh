# shellcheck shell=bash
# QEMU's boards, for the firmware tests.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/../checks.sh"
export firmware=$repository/tests/command-line/firmware library=${JVMC%/*}/lib

# build_for BOARD ARGUMENT...
build_for() {
    case $1 in
    m3) "$JVMC" --target=thumbv7m-none-eabi --flash=0x0:1M --ram=0x20000000:128K "${@:2}" ;;
    m4) "$JVMC" --target=thumbv7em-none-eabihf --flash=0x0:1M --ram=0x20000000:96K "${@:2}" ;;
    riscv) "$JVMC" --target=riscv32-unknown-elf --flash=0x80000000:1M --ram=0x80100000:128K "${@:2}" ;;
    esac
}

# run_on BOARD IMAGE [QEMU'S ARGUMENT...]
run_on() {
    local common=(-display none -monitor none -semihosting -kernel "${@:2}")
    case $1 in
    m3) timeout 200 qemu-system-arm -M mps2-an385 "${common[@]}" ;;
    m4) timeout 200 qemu-system-arm -M mps2-an386 "${common[@]}" ;;
    riscv) timeout 200 qemu-system-riscv32 -M virt -bios none "${common[@]}" ;;
    esac
}

# picolibc's own stdout goes to QEMU's semihosting console.
run_with_c_console() {
    run_on "$@" -chardev stdio,id=console -semihosting-config chardev=console </dev/null
}

# expect_failure PATTERN COMMAND...: the command ends with status 1, and its errors match.
expect_failure() {
    local message status=0
    message=$("${@:2}" 2>&1 >/dev/null) || status=$?
    ((status == 1)) || fail "${*:2}: ended with status $status: $message"
    # shellcheck disable=SC2053
    [[ $message == $1 ]] || fail "${*:2}: printed '$message', not '$1'"
}
