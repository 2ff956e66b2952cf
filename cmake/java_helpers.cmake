# The compiler's parts that are in Java, since the JDK's tools run them. Each goes from compiler/NAME/ to lib/NAME/.

foreach(name resolver sources)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS compiler/${name}/*.java)
    add_custom_command(OUTPUT ${name}.stamp
                       COMMAND ${stubs_jdk}/bin/javac -J-XX:TieredStopAtLevel=1 -Xlint:all -Werror
                               -d ${JVMC_LIBRARY_FOLDER}/${name} ${files}
                       COMMAND ${CMAKE_COMMAND} -E touch ${name}.stamp
                       DEPENDS ${files} COMMENT "Compiling compiler/${name}" VERBATIM)
    add_custom_target(jvmc_${name} DEPENDS ${name}.stamp)
    add_dependencies(jvmc_stubs jvmc_${name})
endforeach()

set(service sources/META-INF/services/java.nio.charset.spi.CharsetProvider)
configure_file(compiler/${service} ${JVMC_LIBRARY_FOLDER}/${service} COPYONLY)
