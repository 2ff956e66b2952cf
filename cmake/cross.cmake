# The runtimes of the other Linux targets whose C library is installed. Each is this project again, configured for
# clang, and is the target runtime_TRIPLE.

include(ExternalProject)

foreach(triple aarch64-linux-gnu riscv64-linux-gnu armv7-linux-gnueabihf)
    foreach(file crt1.o libgcc.a)
        execute_process(COMMAND ${llvm_bindir}/clang --target=${triple} -print-file-name=${file}
                        OUTPUT_VARIABLE found_${file} OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
    if(NOT IS_ABSOLUTE ${found_crt1.o} OR NOT IS_ABSOLUTE ${found_libgcc.a})
        message(STATUS "No runtime is built for ${triple}, whose C library is missing; see docs/cross-compiling.md")
        continue()
    endif()
    set(flags "")
    if(triple MATCHES "^armv7")
        # As compiler/target.c has it: not every ARMv7 has NEON.
        set(flags "-mfpu=vfpv3-d16 -mthumb -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64")
    endif()
    ExternalProject_Add(runtime_${triple} SOURCE_DIR ${PROJECT_SOURCE_DIR} PREFIX cross BINARY_DIR cross/${triple}
                        BUILD_ALWAYS ON INSTALL_COMMAND ""
                        CMAKE_ARGS --log-level=WARNING --no-warn-unused-cli
                                   -DJVMC_TARGET=${triple} -DJVMC_LIBRARY_FOLDER=${JVMC_LIBRARY_FOLDER}
                                   -DJVMC_WERROR=${JVMC_WERROR} -DCMAKE_BUILD_TYPE=${CMAKE_BUILD_TYPE}
                                   -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
                                   -DCMAKE_C_COMPILER=${llvm_bindir}/clang -DCMAKE_C_COMPILER_TARGET=${triple}
                                   -DCMAKE_ASM_COMPILER=${llvm_bindir}/clang -DCMAKE_ASM_COMPILER_TARGET=${triple}
                                   -DCMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER} -DCMAKE_C_FLAGS=${flags})
endforeach()
