# shellcheck shell=bash
# The benchmarks of tests/benchmarks/run that time jvmc itself. Each has a cache of its own.
# shellcheck source=tests/environment.sh disable=SC2154
builds=$repository/tests/benchmarks/builds

# Prints the wall and CPU seconds of a command.
seconds() {
    local TIMEFORMAT='%R %U %S'
    { time "$@" >&3 2>&3; } 3>&2 2>seconds.out || fail "$*: ended with status $?"
    awk '{print $1, $2 + $3}' seconds.out
}

# print_ratio LABEL "WALL CPU" "WALL CPU"
print_ratio() {
    awk -v label="$1" '{printf "%s: %.2f (%.2f s / %.2f s); in CPU time %.2f (%.2f s / %.2f s)\n",
                               label, $1 / $3, $1, $3, $2 / $4, $2, $4}' <<<"$2 $3"
}

# Each program is built with only the one before it in the cache.
small_build() {
    local earlier=Hello name reference ours
    compile_java -d small "$repository/samples/Hello.java"
    for name in MatrixMultiply RayTracer TreeChurn StringsAndJson StreamPipelines; do
        reference=$(seconds "$JAVA_HOME/bin/javac" -d small -sourcepath "$builds/.." "$builds/../$name.java")
        XDG_CACHE_HOME=$PWD/cache-$name "$JVMC" -cp small $earlier -o built
        ours=$(XDG_CACHE_HOME=$PWD/cache-$name seconds "$JVMC" -cp small $name -o built)
        print_ratio "SmallBuild, $name after $earlier, against javac" "$ours" "$reference"
        earlier=$name
    done
}

# Only the JDK's start-up code is in the cache at first.
scaling() {
    local -x XDG_CACHE_HOME=$PWD/cache-scaling
    local shape count first=() again=()
    "$JVMC" "$repository/samples/Hello.java" -o built
    for shape in classes class; do
        for count in 1000 10000; do
            awk -v shape=$shape -v methods=$count -f "$builds/generate.awk" >Large.java
            compile_java -d $shape$count Large.java
            first[count]=$(seconds "$JVMC" -cp $shape$count Large -o built)
            again[count]=$(seconds "$JVMC" -cp $shape$count Large -o built)
            [[ $(./built) == "$("$JAVA_HOME/bin/java" -cp $shape$count Large)" ]] || fail "Scaling: the result differs"
        done
        print_ratio "Scaling, 10,000 methods against 1,000 ($shape)" "${first[10000]}" "${first[1000]}"
        print_ratio "Scaling, the same when all is cached" "${again[10000]}" "${again[1000]}"
    done
}

rebuild() {
    local -x XDG_CACHE_HOME=$PWD/cache-rebuild
    local h2=/usr/share/java/h2.jar cold changed
    [[ -f $h2 ]] || fail "Rebuild needs $h2, from the package libh2-java"
    compile_java -d database "$builds/Database.java"
    cold=$(seconds "$JVMC" -cp database:$h2 Database -o built)
    sed 's/return 100;/return 10;/' "$builds/Database.java" >Database.java
    compile_java -d database Database.java
    changed=$(seconds "$JVMC" -cp database:$h2 Database -o built)
    [[ $(./built) == 55 ]] || fail "Rebuild: the change is missing"
    print_ratio "Rebuild, H2 after a change against its cold build" "$changed" "$cold"
}
