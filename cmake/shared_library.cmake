# The runtime that jvmc --shared links: the same sources again, position independent, and entered from runtime/library.
# The target shared_runtime builds it.

add_library(jvmc_library STATIC)
file(GLOB sources CONFIGURE_DEPENDS runtime/library/*.c)
target_sources(jvmc_library PRIVATE ${sources})
set(libraries jvmc_library)

foreach(part runtime precise jni foreign without_zlib)
    get_target_property(sources jvmc_${part} SOURCES)
    list(FILTER sources EXCLUDE REGEX "/runtime/(executable/main|jni/executable)\\.c$|TARGET_OBJECTS")
    add_library(jvmc_${part}_pic STATIC ${sources})
    set_target_properties(jvmc_${part}_pic PROPERTIES OUTPUT_NAME jvmc_${part} EXPORT_COMPILE_COMMANDS OFF)
    list(APPEND libraries jvmc_${part}_pic)
endforeach()
target_sources(jvmc_runtime_pic PRIVATE ${shared_sources})

foreach(library IN LISTS libraries)
    # The few thread-local words fit in the room that the dynamic linker keeps for libraries that come later.
    target_compile_options(${library} PRIVATE -fPIC -fvisibility=hidden -ftls-model=initial-exec)
    target_include_directories(${library} PRIVATE stdlib-stubs)
    target_include_directories(${library} SYSTEM PRIVATE ${stubs_jdk}/include ${stubs_jdk}/include/linux)
    set_target_properties(${library} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${target_folder}/shared)
endforeach()
configure_file(runtime/library/exports.map ${target_folder}/shared/exports.map COPYONLY)
configure_file(${JVMC_STATIC_LIBFFI} ${target_folder}/shared/libffi.a COPYONLY)

add_custom_target(shared_runtime DEPENDS ${libraries})
