#!/bin/bash
# An executable carries the modules and files that the JDK looks for on the program's behalf.
# shellcheck source=tests/command-line/checks.sh
source "$(dirname "$0")/checks.sh"

compile_java -d classes "$programs"/carried/*.java
for name in Connector Login Mechanisms Content Tools; do
    mkdir $name
    cp classes/$name.class $name
    quick_build -cp $name $name -o program
    expect_same_as_java ./program -cp $name $name
done

quick_build --add-modules=jdk.incubator.vector "$programs/Vectors.java" -o vectors 2>warnings
expect_output '[0, 2, 4, 6]' ./vectors
