#!/bin/bash
# The cache never changes the output, however it is shared or damaged, and it keeps within its size.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$repository/samples/Hello.java"
build() {
    "$JVMC" -O0 classes/Hello.class -o "$1"
}
build_same() {
    build "$1"
    cmp cold "$1"
}
values() {
    find cache/jvmc -type f -name '????????????????????????????????*' "$@"
}
kilobytes() {
    values -printf '%s\n' | awk '{ sum += $1 } END { print int(sum / 1024) }'
}

export XDG_CACHE_HOME=$scratch/cache
build cold &
build also-cold
wait $!
cmp cold also-cold

mapfile -t files < <(values)
printf 'damage' | dd of="${files[0]}" bs=1 seek=100 conv=notrunc status=none
truncate --size=50 "${files[1]}"
truncate --size=0 "${files[2]}"
cp "${files[4]}" "${files[3]}"
rm "${files[5]}"
mkdir "${files[5]}"
echo "some nonsense in it" >cache/jvmc/total
build_same damaged

# A lower bound removes what has gone unused for longest, and nothing that is not a value.
stale=cache/jvmc/$(printf 'a%.0s' {1..64})
head --bytes=20M /dev/zero >"$stale"
touch --date=2001-01-01 "${files[@]}"
touch --date=2002-01-01 "$stale"
echo mine >cache/jvmc/notes
rm cache/jvmc/total
build_same warm
JVMC_CACHE_SIZE=16m build_same trimmed
[[ ! -e $stale && -e ${files[6]} && -e cache/jvmc/notes ]] || fail "the wrong files were removed"

bound=$(($(kilobytes) / 2))
JVMC_CACHE_SIZE=${bound}k build_same crowded
(($(kilobytes) > 0 && $(kilobytes) <= bound)) || fail "the cache holds $(kilobytes) KB, but its bound is $bound"

XDG_CACHE_HOME=$scratch/cold quick_build classes/Hello.class -o unwritable
JVMC_CACHE_SIZE=0 XDG_CACHE_HOME=$scratch/none quick_build classes/Hello.class -o off
cmp unwritable off
[[ ! -e none ]] || fail "a cache of size 0 was made"
JVMC_CACHE_SIZE=much expect_refusal "JVMC_CACHE_SIZE=much: expected a size*" classes/Hello.class
