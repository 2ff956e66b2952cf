# Writes the manual page to OUTPUT, with the options that the program JVMC lists.

execute_process(COMMAND ${JVMC} --help-all OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
# The options lie between the first paragraph and the last.
string(FIND "${help}" "\n\n" start)
string(FIND "${help}" "\n\n" end REVERSE)
math(EXPR length "${end} - ${start}")
string(SUBSTRING "${help}" ${start} ${length} options)

string(REGEX REPLACE "\n\n([^\n]+):" "\n.SS \\1" options "${options}")
# A summary starts in a fixed column, on the option's line or on the next.
string(REPEAT "." 22 synopsis)
string(REGEX REPLACE "\n  (-[^\n]*)\n    +" "\n.TP\n.B \\1\n" options "${options}")
string(REGEX REPLACE "\n  (-${synopsis}) " "\n.TP\n.B \\1\n" options "${options}")
string(REGEX REPLACE " +\n" "\n" options "${options}")
string(REPLACE "-" "\\-" options "${options}")
string(STRIP "${options}" OPTIONS)
configure_file(${CMAKE_CURRENT_LIST_DIR}/jvmc.1.in ${OUTPUT} @ONLY)
