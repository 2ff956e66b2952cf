# The static libraries that jvmc links into executables: the runtime with the native methods, and each collector.

set(target_folder ${JVMC_LIBRARY_FOLDER}/${JVMC_TARGET})
file(MAKE_DIRECTORY ${target_folder})
string(REGEX REPLACE "(v7)?-.*" "" architecture ${JVMC_TARGET})

if(NOT CMAKE_CROSSCOMPILING)
    # Executables hold their own copies of these, so that they need only the C library.
    find_library(JVMC_STATIC_ZLIB libz.a REQUIRED)
    find_library(JVMC_STATIC_LIBGC libgc.a REQUIRED)
    find_library(JVMC_STATIC_LIBFFI libffi.a REQUIRED)
    configure_file(${JVMC_STATIC_LIBFFI} ${target_folder}/libffi.a COPYONLY)
    configure_file(${JVMC_STATIC_ZLIB} ${target_folder}/libz.a COPYONLY)
    configure_file(${JVMC_STATIC_LIBGC} ${target_folder}/libgc.a COPYONLY)
endif()

file(GLOB shared_sources CONFIGURE_DEPENDS
     runtime/base/*.c runtime/classfile/*.c runtime/packing/*.c runtime/classes/*.c runtime/verifier/*.c
     runtime/options/*.c)
add_library(jvmc_shared OBJECT ${shared_sources})

file(GLOB_RECURSE runtime_sources CONFIGURE_DEPENDS runtime/*.c stdlib-stubs/*.c)
list(APPEND runtime_sources runtime/architectures/${architecture}/stubs.S)
list(REMOVE_ITEM runtime_sources ${shared_sources})
if(NOT architecture STREQUAL x86_64)
    list(FILTER runtime_sources EXCLUDE REGEX /runtime/intrinsics/x86_64/)
endif()
list(FILTER runtime_sources EXCLUDE REGEX "/runtime/(firmware|libjava|library|platform/bare_metal)/[^/]*$")

foreach(folder foreign jni heap/precise heap/boehm without_zlib)
    get_filename_component(part ${folder} NAME)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS runtime/${folder}/*.c)
    list(REMOVE_ITEM runtime_sources ${sources})
    if(NOT (CMAKE_CROSSCOMPILING AND part MATCHES "^(boehm|foreign)$"))
        add_library(jvmc_${part} STATIC ${sources})
        set_target_properties(jvmc_${part} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${target_folder})
    endif()
endforeach()

foreach(library jvmc_foreign jvmc_jni)
    if(TARGET ${library})
        target_include_directories(${library} PRIVATE stdlib-stubs)
        target_include_directories(${library} SYSTEM PRIVATE ${stubs_jdk}/include ${stubs_jdk}/include/linux)
    endif()
endforeach()

if(NOT CMAKE_CROSSCOMPILING)
    add_library(jvmc_libjava SHARED runtime/libjava/helpers.c)
    target_include_directories(jvmc_libjava SYSTEM PRIVATE ${stubs_jdk}/include ${stubs_jdk}/include/linux)
    target_compile_options(jvmc_libjava PRIVATE -fPIC -g0 -Wno-missing-prototypes)
    set_target_properties(jvmc_libjava PROPERTIES OUTPUT_NAME java LIBRARY_OUTPUT_DIRECTORY ${target_folder})
    add_dependencies(jvmc_jni jvmc_libjava)
endif()

add_library(jvmc_runtime STATIC ${runtime_sources} $<TARGET_OBJECTS:jvmc_shared>)
target_include_directories(jvmc_runtime PRIVATE stdlib-stubs)
string(REPLACE armv7 arm multiarch ${JVMC_TARGET})
set_source_files_properties(stdlib-stubs/jdk/internal/util/system_props.c
                            PROPERTIES COMPILE_DEFINITIONS MULTIARCH="${multiarch}")
# A debugger steps over code that has no lines, and so from one Java line to the next.
set_source_files_properties(runtime/architectures/${architecture}/stubs.S PROPERTIES COMPILE_OPTIONS -g0)
set_target_properties(jvmc_runtime PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${target_folder})
