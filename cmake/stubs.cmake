# Compiles the Java in stdlib-stubs/ into lib/stubs/. A folder named for a JDK module holds parts of that module, and
# all else is a part of java.base.

set(stubs_source ${PROJECT_SOURCE_DIR}/stdlib-stubs)
set(stubs_output ${JVMC_LIBRARY_FOLDER}/stubs)
file(GLOB_RECURSE stub_files CONFIGURE_DEPENDS stdlib-stubs/*.java)
file(GLOB_RECURSE firmware_stub_files CONFIGURE_DEPENDS stdlib-stubs/firmware/*.java)
list(REMOVE_ITEM stub_files ${firmware_stub_files})
file(GLOB stub_modules CONFIGURE_DEPENDS RELATIVE ${stubs_source} stdlib-stubs/java.* stdlib-stubs/jdk.*)

set(patches --patch-module java.base=${stubs_source}:${stubs_source}/releases)
foreach(module IN LISTS stub_modules)
    list(APPEND patches --patch-module ${module}=${stubs_source}/${module})
endforeach()
list(TRANSFORM stub_modules PREPEND stubs-by-module/)

# The list is a dependency so that a deleted source takes its classes with it. javac compiles several modules at once
# only if it has a module source path, which may be empty.
file(CONFIGURE OUTPUT stubs.list CONTENT "${stub_files}")
add_custom_command(OUTPUT stubs.stamp
                   COMMAND ${CMAKE_COMMAND} -E rm -rf ${stubs_output} stubs-by-module
                   COMMAND ${CMAKE_COMMAND} -E make_directory no-sources ${stub_modules}
                   COMMAND ${Java_JAVAC_EXECUTABLE} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -nowarn
                           -implicit:none -proc:none -XDstringConcat=inline -XDignore.symbol.file ${patches}
                           --module-source-path no-sources -d stubs-by-module ${stub_files}
                   COMMAND ${CMAKE_COMMAND} -E copy_directory stubs-by-module/java.base ${stub_modules} ${stubs_output}
                   COMMAND ${CMAKE_COMMAND} -E touch stubs.stamp
                   DEPENDS ${stub_files} ${PROJECT_BINARY_DIR}/stubs.list
                   COMMENT "Compiling the Java of stdlib-stubs" VERBATIM)
add_custom_target(jvmc_stubs DEPENDS stubs.stamp)
