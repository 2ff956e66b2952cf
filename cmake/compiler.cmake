# The compiler, build/jvmc. Choose another LLVM with -DLLVM_CONFIG=PATH; its clang and lld link the executables.

find_program(LLVM_CONFIG NAMES llvm-config-19 llvm-config-22 llvm-config REQUIRED)
foreach(query version includedir libdir bindir libs)
    execute_process(COMMAND ${LLVM_CONFIG} --${query} OUTPUT_VARIABLE llvm_${query} OUTPUT_STRIP_TRAILING_WHITESPACE
                    COMMAND_ERROR_IS_FATAL ANY)
endforeach()
if(llvm_version VERSION_LESS 19)
    message(FATAL_ERROR "${LLVM_CONFIG} is LLVM ${llvm_version}, but jvmc needs 19 or later; pass -DLLVM_CONFIG=PATH")
endif()
separate_arguments(llvm_libs)

find_package(PkgConfig REQUIRED)
pkg_check_modules(COMPILER_LIBRARIES REQUIRED IMPORTED_TARGET glib-2.0 libzip zlib)

file(GLOB_RECURSE compiler_sources CONFIGURE_DEPENDS compiler/*.c)
list(REMOVE_ITEM compiler_sources ${PROJECT_SOURCE_DIR}/compiler/driver/main.c)
add_library(jvmc_compiler STATIC ${compiler_sources} $<TARGET_OBJECTS:jvmc_shared>)
target_include_directories(jvmc_compiler PUBLIC compiler)
target_include_directories(jvmc_compiler SYSTEM PUBLIC ${llvm_includedir})
target_compile_definitions(jvmc_compiler PUBLIC JVMC_VERSION="${PROJECT_VERSION}" JVMC_LLVM_TOOLS="${llvm_bindir}")
target_link_directories(jvmc_compiler PUBLIC ${llvm_libdir})
target_link_libraries(jvmc_compiler PUBLIC PkgConfig::COMPILER_LIBRARIES ${llvm_libs} m)

# It stands in for malloc, in which LLVM would otherwise spend a tenth of its time.
find_library(MIMALLOC_LIBRARY mimalloc REQUIRED)

add_executable(jvmc compiler/driver/main.c)
target_link_libraries(jvmc PRIVATE jvmc_compiler ${MIMALLOC_LIBRARY})
add_dependencies(jvmc jvmc_runtime jvmc_foreign jvmc_jni jvmc_precise jvmc_boehm jvmc_without_zlib jvmc_stubs)
