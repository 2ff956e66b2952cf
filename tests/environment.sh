# shellcheck shell=bash
# What every test script starts with: the compiler, the JDK, and a scratch folder to work in.

repository=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
JVMC=$(realpath "${JVMC:-$repository/build/jvmc}")
JAVA_HOME=${JAVA_HOME:-$(dirname "$(dirname "$(realpath "$(command -v javac)")")")}
export JAVA_HOME LC_ALL=C.UTF-8
unset CLASSPATH JVMC_OPTIONS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

compile_jni() {
    "${CC:-cc}" -O1 -fPIC -Wall -Werror -pthread -isystem "$JAVA_HOME/include" -isystem "$JAVA_HOME/include/linux" "$@"
}

compile_java() {
    "$JAVA_HOME/bin/javac" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -proc:none -nowarn "$@"
}

# Prints the QEMU that runs executables of a Linux target.
emulator_of() {
    local architecture=${1%%-*}
    echo "qemu-${architecture%v7}"
}

# Prints the folder of a JDK of the given release, if there is one in JVMC_TEST_JDKS or in a usual place.
find_jdk() {
    local listed home
    IFS=: read -ra listed <<<"${JVMC_TEST_JDKS:-}"
    for home in "${listed[@]}" /usr/lib/jvm/* /opt/* /opt/*/lib/jvm; do
        if [[ -x $home/bin/javac ]] && grep -qs "^JAVA_VERSION=\"$1[.\"-]" "$home/release"; then
            echo "$home"
            return
        fi
    done
}
