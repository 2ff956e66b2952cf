# What cmake --install and CPack put in a prefix. Nothing in it names the prefix, so it can be moved.

set(packaging ${PROJECT_SOURCE_DIR}/packaging)

add_custom_command(TARGET jvmc POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -DJVMC=$<TARGET_FILE:jvmc> -DVERSION=${PROJECT_VERSION} -DOUTPUT=jvmc.1
                           -P ${packaging}/manual_page.cmake VERBATIM)
set_target_properties(jvmc PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON
                      LINK_DEPENDS "${packaging}/jvmc.1.in;${packaging}/manual_page.cmake")

# jvmc keeps its lib folder beside it, as in the build folder, and bin/ has a link to it.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
file(CREATE_LINK ../lib/jvmc/jvmc ${PROJECT_BINARY_DIR}/links/jvmc SYMBOLIC)
install(TARGETS jvmc DESTINATION lib/jvmc)
install(DIRECTORY ${JVMC_LIBRARY_FOLDER} DESTINATION lib/jvmc MESSAGE_NEVER)
install(FILES ${PROJECT_BINARY_DIR}/links/jvmc DESTINATION bin)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(jvmcConfigVersion.cmake COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES packaging/jvmcConfig.cmake ${PROJECT_BINARY_DIR}/jvmcConfigVersion.cmake DESTINATION lib/cmake/jvmc)

install(FILES ${PROJECT_BINARY_DIR}/jvmc.1 DESTINATION share/man/man1)
install(FILES packaging/completion.bash DESTINATION share/bash-completion/completions RENAME jvmc)
install(FILES packaging/completion.zsh DESTINATION share/zsh/vendor-completions RENAME _jvmc)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/jvmc)
install(DIRECTORY docs samples DESTINATION share/doc/jvmc MESSAGE_NEVER
        REGEX "/samples/project/(build|target|\\.gradle)$" EXCLUDE)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The jvmc project")
set(CPACK_PACKAGE_FILE_NAME jvmc-${PROJECT_VERSION}-${JVMC_TARGET})
set(CPACK_PACKAGE_DESCRIPTION
    "jvmc compiles class files and jars, unmodified, into one executable that\nneeds no JDK, no jar and no reflection configuration.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# dpkg-shlibdeps adds the shared libraries, but misses LLVM's behind its run path.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
string(REGEX MATCH "^[0-9]+" llvm_major ${llvm_version})
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS libllvm${llvm_major} clang-${llvm_major} lld-${llvm_major}
       llvm-${llvm_major} libc6-dev
       "openjdk-17-jdk-headless | openjdk-21-jdk-headless | openjdk-25-jdk-headless")
string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS
       libc6-dev-arm64-cross libgcc-12-dev-arm64-cross libc6-dev-armhf-cross libgcc-12-dev-armhf-cross
       libc6-dev-riscv64-cross libgcc-12-dev-riscv64-cross
       picolibc-arm-none-eabi gcc-arm-none-eabi picolibc-riscv64-unknown-elf gcc-riscv64-unknown-elf)
include(CPack)
