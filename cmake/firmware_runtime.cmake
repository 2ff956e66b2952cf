# The one static library of a bare-metal target: the precise collector, and the little that firmware needs around it.

file(GLOB sources CONFIGURE_DEPENDS runtime/firmware/*.c runtime/platform/bare_metal/*.c runtime/heap/precise/*.c
     stdlib-stubs/java/lang/strict_math/*.c)
list(FILTER sources EXCLUDE REGEX "/strict_math/natives.c$")
if(JVMC_TARGET MATCHES "^riscv")
    list(FILTER sources EXCLUDE REGEX "/cortex_m[a-z_]*.c$")
else()
    list(FILTER sources EXCLUDE REGEX "/riscv.c$")
endif()

add_library(jvmc_runtime STATIC ${sources} runtime/classes/lookup.c runtime/heap/access.c runtime/heap/heap.c
            runtime/heap/references.c runtime/heap/worklist.c runtime/vm/strings.c runtime/stack/call_sites.c
            runtime/vm/arrays.c runtime/vm/common_entries.c)
target_compile_definitions(jvmc_runtime PRIVATE JVMC_BARE_METAL)
# DWARF 5 takes relocations on RISC-V that crash the GNU ld 2.40 of a project that links a static library.
target_compile_options(jvmc_runtime PRIVATE -Oz -gdwarf-4)
target_include_directories(jvmc_runtime PRIVATE stdlib-stubs)
target_include_directories(jvmc_runtime SYSTEM PRIVATE ${JVMC_PICOLIBC}/include ${stubs_jdk}/include
                           ${stubs_jdk}/include/linux)
set_target_properties(jvmc_runtime PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${JVMC_LIBRARY_FOLDER}/${JVMC_TARGET})
