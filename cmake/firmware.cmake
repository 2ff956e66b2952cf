# What jvmc needs for bare metal: the overlays, and the runtime of each target whose picolibc and libgcc are installed.
# A runtime is the target runtime_TRIPLE, which configures this project again for cmake/firmware_runtime.cmake.

set(firmware_folder ${JVMC_LIBRARY_FOLDER}/firmware)
configure_file(runtime/platform/bare_metal/firmware.ld ${firmware_folder}/firmware.ld COPYONLY)
configure_file(runtime/platform/bare_metal/jvmc_board.h ${firmware_folder}/include/jvmc_board.h COPYONLY)

# These are the same on every target.
list(APPEND firmware_stub_files ${stubs_source}/releases/java/lang/StringConcatHelper_Since25.java
                                ${stubs_source}/releases/java/util/SpecifierParts.java)
set(firmware_patch ${stubs_source}/firmware:${stubs_source}/firmware/releases:${stubs_source}/releases)
file(CONFIGURE OUTPUT firmware_stubs.list CONTENT "${firmware_stub_files}")
add_custom_command(OUTPUT firmware_stubs.stamp
                   COMMAND ${CMAKE_COMMAND} -E rm -rf ${firmware_folder}/stubs
                   COMMAND ${Java_JAVAC_EXECUTABLE} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -nowarn
                           -implicit:none -proc:none -XDignore.symbol.file
                           --patch-module java.base=${firmware_patch}
                           -d ${firmware_folder}/stubs ${firmware_stub_files}
                   COMMAND ${CMAKE_COMMAND} -E chdir ${firmware_folder}/stubs
                           ${CMAKE_COMMAND} -E tar cf ../jvmc-firmware.jar --format=zip jvmc
                   COMMAND ${CMAKE_COMMAND} -E touch firmware_stubs.stamp
                   DEPENDS ${firmware_stub_files} ${PROJECT_BINARY_DIR}/firmware_stubs.list
                   COMMENT "Compiling the Java of stdlib-stubs/firmware" VERBATIM)
add_custom_target(firmware_stubs DEPENDS firmware_stubs.stamp)

# GCC is here for its libgcc, and knows which variant of a library suits the options. Further arguments are for links.
function(add_firmware_runtime triple gcc_triple options)
    set(picolibc /usr/lib/picolibc/${gcc_triple})
    find_program(gcc ${gcc_triple}-gcc NO_CACHE)
    if(NOT gcc OR NOT EXISTS ${picolibc})
        message(STATUS "No runtime is built for ${triple}, whose picolibc or GCC is missing; see docs/firmware.md")
        return()
    endif()
    separate_arguments(words UNIX_COMMAND ${options})
    execute_process(COMMAND ${gcc} ${words} -print-multi-directory OUTPUT_VARIABLE variant
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND ${gcc} ${words} -print-libgcc-file-name OUTPUT_VARIABLE libgcc
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(folder ${JVMC_LIBRARY_FOLDER}/${triple})
    file(CONFIGURE OUTPUT ${folder}/compiler.arguments CONTENT "--target=${triple} ${options} ${ARGN}\n")
    file(CONFIGURE OUTPUT ${folder}/libraries.arguments
         CONTENT "-L${picolibc}/lib/${variant} -l:crt0.o -lc -lsemihost ${libgcc}\n")
    ExternalProject_Add(runtime_${triple} SOURCE_DIR ${PROJECT_SOURCE_DIR} PREFIX cross BINARY_DIR cross/${triple}
                        DEPENDS firmware_stubs BUILD_ALWAYS ON INSTALL_COMMAND ""
                        CMAKE_ARGS --log-level=WARNING --no-warn-unused-cli
                                   -DJVMC_TARGET=${triple} -DJVMC_LIBRARY_FOLDER=${JVMC_LIBRARY_FOLDER}
                                   -DJVMC_PICOLIBC=${picolibc}
                                   -DJVMC_WERROR=${JVMC_WERROR} -DCMAKE_BUILD_TYPE=MinSizeRel
                                   -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
                                   -DCMAKE_C_COMPILER=${llvm_bindir}/clang -DCMAKE_C_COMPILER_TARGET=${triple}
                                   -DCMAKE_ASM_COMPILER=${llvm_bindir}/clang -DCMAKE_ASM_COMPILER_TARGET=${triple}
                                   -DCMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER} -DCMAKE_C_FLAGS=${options})
endfunction()

set(arm_link -Wl,--wrap=__aeabi_dadd,--wrap=__aeabi_dsub) # see runtime/platform/bare_metal/cortex_m_addition.c
add_firmware_runtime(thumbv7m-none-eabi arm-none-eabi "-mcpu=cortex-m3 -mthumb -fshort-enums" ${arm_link})
add_firmware_runtime(thumbv7em-none-eabihf arm-none-eabi "-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -fshort-enums"
                     ${arm_link})
add_firmware_runtime(riscv32-unknown-elf riscv64-unknown-elf "-march=rv32imac -mabi=ilp32")
