# The package of find_package(jvmc): the imported executable jvmc::jvmc, and jvmc_add_executable.
# share/doc/jvmc/docs/build-systems.md describes them.

cmake_policy(VERSION 3.20...3.25)

if(NOT TARGET jvmc::jvmc)
    get_filename_component(jvmc_EXECUTABLE "${CMAKE_CURRENT_LIST_DIR}/../../jvmc/jvmc" ABSOLUTE)
    add_executable(jvmc::jvmc IMPORTED GLOBAL)
    set_target_properties(jvmc::jvmc PROPERTIES IMPORTED_LOCATION "${jvmc_EXECUTABLE}")
endif()

# Sets `result` to the path of a file, a folder or the jar of an add_jar target, and adds to the caller's `depends`.
function(_jvmc_locate result item)
    if(TARGET "${item}")
        get_target_property(path ${item} JAR_FILE)
        if(NOT path)
            message(FATAL_ERROR "jvmc_add_executable: the target ${item} makes no jar")
        endif()
        list(APPEND depends ${item})
    else()
        get_filename_component(path "${item}" ABSOLUTE)
    endif()
    set(files "${path}")
    if(IS_DIRECTORY "${path}")
        file(GLOB_RECURSE files CONFIGURE_DEPENDS "${path}/*")
    endif()
    set(depends ${depends} ${files} PARENT_SCOPE)
    set(${result} "${path}" PARENT_SCOPE)
endfunction()

function(jvmc_add_executable name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "JAR;MAIN_CLASS;OUTPUT_NAME" "SOURCES;CLASS_PATH;LIBRARIES;OPTIONS;DEPENDS")
    set(depends ${arg_DEPENDS})
    set(arguments "")
    set(programs 0)
    foreach(kind SOURCES JAR MAIN_CLASS)
        if(DEFINED arg_${kind})
            math(EXPR programs "${programs} + 1")
        endif()
    endforeach()
    if(arg_UNPARSED_ARGUMENTS OR NOT programs EQUAL 1)
        message(FATAL_ERROR "jvmc_add_executable(${name}): expected one of SOURCES, JAR and MAIN_CLASS after the name")
    endif()

    if(DEFINED arg_JAR)
        list(APPEND arguments -jar)
    endif()
    foreach(item IN LISTS arg_SOURCES arg_JAR)
        _jvmc_locate(path "${item}")
        list(APPEND arguments "${path}")
    endforeach()
    set(class_path "")
    foreach(item IN LISTS arg_CLASS_PATH)
        _jvmc_locate(path "${item}")
        list(APPEND class_path "${path}")
    endforeach()
    if(class_path)
        list(JOIN class_path ":" class_path)
        list(APPEND arguments -cp "${class_path}")
    endif()
    foreach(library IN LISTS arg_LIBRARIES)
        list(APPEND arguments "$<TARGET_FILE:${library}>")
        list(APPEND depends ${library})
    endforeach()

    if(NOT DEFINED arg_OUTPUT_NAME)
        set(arg_OUTPUT_NAME ${name})
    endif()
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${arg_OUTPUT_NAME}")
    # To depend on the output itself would be to depend on the target of its name.
    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.jvmc")
    add_custom_command(OUTPUT "${stamp}" "${output}"
                       COMMAND ${CMAKE_COMMAND} -E env --unset=CLASSPATH
                               $<TARGET_FILE:jvmc::jvmc> ${arg_MAIN_CLASS} ${arguments} ${arg_OPTIONS} -o "${output}"
                       COMMAND ${CMAKE_COMMAND} -E touch "${stamp}"
                       DEPENDS ${depends} $<TARGET_FILE:jvmc::jvmc>
                       COMMENT "Compiling Java executable ${arg_OUTPUT_NAME}" VERBATIM)
    # Ninja cannot have a target and a file of one name, so `name` is an imported target.
    add_custom_target(${name}_jvmc ALL DEPENDS "${stamp}")
    add_executable(${name} IMPORTED GLOBAL)
    set_target_properties(${name} PROPERTIES IMPORTED_LOCATION "${output}")
    add_dependencies(${name} ${name}_jvmc)
endfunction()
