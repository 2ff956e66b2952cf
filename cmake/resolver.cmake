# Compiles compiler/resolver/, the module that jvmc runs on java to resolve a module path, into lib/resolver/.

file(GLOB_RECURSE resolver_files CONFIGURE_DEPENDS compiler/resolver/*.java)
add_custom_command(OUTPUT ${JVMC_LIBRARY_FOLDER}/resolver/module-info.class
                   COMMAND ${stubs_jdk}/bin/javac -J-XX:TieredStopAtLevel=1 -Xlint:all -Werror
                           -d ${JVMC_LIBRARY_FOLDER}/resolver ${resolver_files}
                   DEPENDS ${resolver_files} COMMENT "Compiling the module resolver" VERBATIM)
add_custom_target(jvmc_resolver DEPENDS ${JVMC_LIBRARY_FOLDER}/resolver/module-info.class)
add_dependencies(jvmc_stubs jvmc_resolver)
