# The tests, which ctest runs. The target unit_tests builds those in C.

# The precise collector under ThreadSanitizer, with what it needs of the runtime.
file(GLOB_RECURSE sanitized_sources CONFIGURE_DEPENDS runtime/heap/precise/*.c)
add_library(jvmc_sanitized STATIC EXCLUDE_FROM_ALL ${sanitized_sources} runtime/heap/access.c runtime/heap/heap.c
            runtime/heap/references.c runtime/heap/worklist.c runtime/platform/lock.c runtime/platform/linux/thread.c)
target_compile_options(jvmc_sanitized PUBLIC -fsanitize=thread PRIVATE $<$<C_COMPILER_ID:GNU>:-Wno-tsan>)
target_link_options(jvmc_sanitized PUBLIC -fsanitize=thread)
set_target_properties(jvmc_sanitized PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# A unit test links the runtime and the precise collector, or what a line such as "// Links: compiler" names.
add_library(jvmc_unit_main OBJECT EXCLUDE_FROM_ALL tests/unit/unit.c)
add_custom_target(unit_tests)
file(GLOB unit_sources CONFIGURE_DEPENDS tests/unit/*_test.c)
foreach(source IN LISTS unit_sources)
    get_filename_component(name ${source} NAME_WE)
    file(STRINGS ${source} parts REGEX "^// Links: ")
    if(NOT parts)
        set(parts "runtime precise")
    endif()
    string(REPLACE "// Links: " "" parts ${parts})
    separate_arguments(parts)
    list(TRANSFORM parts PREPEND jvmc_)
    list(JOIN parts "," parts)

    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_include_directories(${name} PRIVATE stdlib-stubs tests/unit)
    target_compile_definitions(${name} PRIVATE JVMC_STUBS="${stubs_output}")
    target_link_libraries(${name} PRIVATE jvmc_unit_main "$<LINK_GROUP:RESCAN,${parts}>" cunit ${JVMC_STATIC_LIBGC} z m)
    if(parts MATCHES boehm)
        target_link_options(${name} PRIVATE -Wl,--wrap=mmap)
    endif()
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
    add_dependencies(unit_tests ${name})
    string(REGEX REPLACE "_test$" "" test ${name})
    add_test(NAME unit/${test} COMMAND ${name})
    set_tests_properties(unit/${test} PROPERTIES TIMEOUT 300)
endforeach()

# tests/fuzz/run builds the fuzzers with sanitizers. This target only tells clang-tidy how to read them.
file(GLOB fuzzer_sources CONFIGURE_DEPENDS tests/fuzz/*.c)
add_library(fuzzers OBJECT EXCLUDE_FROM_ALL ${fuzzer_sources})
target_link_libraries(fuzzers PRIVATE jvmc_compiler)

# The tests compile their own JNI libraries. This target only tells clang-tidy how.
file(GLOB jni_sources CONFIGURE_DEPENDS tests/java/*/*/jni/*.c tests/command-line/programs/*/*.c samples/library/*.c)
add_library(jni_test_libraries OBJECT EXCLUDE_FROM_ALL ${jni_sources})
target_include_directories(jni_test_libraries SYSTEM PRIVATE ${stubs_jdk}/include ${stubs_jdk}/include/linux)
target_compile_options(jni_test_libraries PRIVATE -Wno-unused-parameter -Wno-missing-prototypes -Wno-write-strings)

function(add_script_test name script)
    add_test(NAME ${name} COMMAND ${script} ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77
                         ENVIRONMENT "JVMC=$<TARGET_FILE:jvmc>;JAVA_HOME=${stubs_jdk}")
    # The samples fill the cache, which saves the tests that run side by side from each compiling the JDK's classes.
    if(NOT name STREQUAL "command-line/samples")
        set_tests_properties(${name} PROPERTIES DEPENDS command-line/samples)
    endif()
endfunction()

file(GLOB scripts CONFIGURE_DEPENDS tests/command-line/*_test.sh)
foreach(script IN LISTS scripts)
    string(REGEX REPLACE "^.*/(command-line/.*)_test.sh$" "\\1" name ${script})
    add_script_test(${name} ${script})
endforeach()

add_script_test(random ${PROJECT_SOURCE_DIR}/tests/random/run 1 2)

file(GLOB cases CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tests tests/java/*/*.java tests/java/*/*/case.toml)
list(TRANSFORM cases REPLACE "/case.toml$" "")
foreach(case IN LISTS cases)
    string(REGEX REPLACE "\\.java$" "" name ${case})
    add_script_test(${name} ${PROJECT_SOURCE_DIR}/tests/compare-with-java ${PROJECT_SOURCE_DIR}/tests/${case})
endforeach()
