cmake_minimum_required(VERSION 3.25)
project(jvmc VERSION 0.1.0 DESCRIPTION "ahead-of-time compiler of Java programs to native executables" LANGUAGES C ASM)

option(JVMC_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Class words and references are 32 bits, so whatever holds runtime code is linked at a fixed, low address.
add_compile_options(-fno-pie -ffunction-sections -fdata-sections -ffp-contract=off -fno-strict-aliasing
                    -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
add_link_options(-no-pie -Wl,--gc-sections)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wundef -Wwrite-strings
                    $<$<BOOL:${JVMC_WERROR}>:-Werror>)
add_compile_definitions(_GNU_SOURCE)
include_directories(runtime)

# jvmc finds what it puts into executables in this folder, relative to itself.
if(NOT CMAKE_CROSSCOMPILING)
    set(JVMC_LIBRARY_FOLDER ${PROJECT_BINARY_DIR}/lib)
    set(JVMC_TARGET x86_64-linux-gnu)
endif()

# The JDK whose jni.h and classes the runtime and the stubs are compiled against.
find_package(Java 17 REQUIRED COMPONENTS Development)
file(REAL_PATH ${Java_JAVAC_EXECUTABLE} real_javac)
get_filename_component(stubs_jdk ${real_javac}/../.. ABSOLUTE)

if(JVMC_PICOLIBC)
    include(cmake/firmware_runtime.cmake)
else()
    include(cmake/runtime.cmake)
endif()
if(CMAKE_CROSSCOMPILING)
    return() # cmake/cross.cmake wants only a runtime
endif()
include(cmake/shared_library.cmake)
include(cmake/stubs.cmake)
include(cmake/java_helpers.cmake)
include(cmake/compiler.cmake)
include(cmake/cross.cmake)
include(cmake/firmware.cmake)
include(cmake/install.cmake)
enable_testing()
include(cmake/tests.cmake)
