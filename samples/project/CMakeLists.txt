cmake_minimum_required(VERSION 3.20)
project(welcome NONE)

find_package(jvmc 0.1 REQUIRED)
jvmc_add_executable(welcome SOURCES src/main/java/com/example/Welcome.java OPTIONS -Xmx64m)
