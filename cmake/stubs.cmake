# Compiles the Java in stdlib-stubs/ into lib/stubs/, each file as a part of the JDK module that holds its package.

find_package(Java 17 REQUIRED COMPONENTS Development)
file(REAL_PATH ${Java_JAVAC_EXECUTABLE} real_javac)
get_filename_component(stubs_jdk ${real_javac}/../.. ABSOLUTE)

# The folders that are not java.base's.
set(stub_modules
    com/sun/management=jdk.management
    java/lang/management=java.management
    java/util/logging=java.logging
    java/util/prefs=java.prefs
    jdk/net=jdk.net
    jdk/nio/zipfs=jdk.zipfs
    sun/management=java.management
    sun/misc=jdk.unsupported)

set(stubs_source ${PROJECT_SOURCE_DIR}/stdlib-stubs)
set(stubs_output ${JVMC_LIBRARY_FOLDER}/stubs)
file(GLOB_RECURSE stub_files CONFIGURE_DEPENDS stdlib-stubs/*.java)

set(modules)
foreach(file IN LISTS stub_files)
    set(module java.base)
    foreach(pair IN LISTS stub_modules)
        string(REPLACE "=" ";" pair ${pair})
        list(GET pair 0 folder)
        string(FIND ${file} ${stubs_source}/${folder}/ position)
        if(position EQUAL 0)
            list(GET pair 1 module)
        endif()
    endforeach()
    list(APPEND modules ${module})
    list(APPEND stubs_of_${module} ${file})
endforeach()
list(REMOVE_DUPLICATES modules)

set(commands)
foreach(module IN LISTS modules)
    list(APPEND commands COMMAND ${Java_JAVAC_EXECUTABLE} -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn
         -implicit:none -proc:none -XDstringConcat=inline --patch-module ${module}=${stubs_source} -d ${stubs_output}
         ${stubs_of_${module}})
endforeach()

# The list is a dependency so that a deleted source takes its classes with it.
file(CONFIGURE OUTPUT stubs.list CONTENT "${stub_files}")
add_custom_command(OUTPUT stubs.stamp
                   COMMAND ${CMAKE_COMMAND} -E rm -rf ${stubs_output}
                   COMMAND ${CMAKE_COMMAND} -E make_directory ${stubs_output}
                   ${commands}
                   COMMAND ${CMAKE_COMMAND} -E touch stubs.stamp
                   DEPENDS ${stub_files} ${PROJECT_BINARY_DIR}/stubs.list
                   COMMENT "Compiling the Java of stdlib-stubs" VERBATIM)
add_custom_target(jvmc_stubs DEPENDS stubs.stamp)
