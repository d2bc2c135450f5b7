# Writes PAGE from PROGRAM's own --help, so that the two cannot disagree.

function(help_of result)
  execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text)
  string(REPLACE "-" "\\-" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Turns each indented line under a heading of the help into a term and its meaning.
function(add_terms text heading)
  string(REGEX MATCH "${heading}[^\n]*:((\n  [^\n]+)+)" block "${text}")
  string(REGEX REPLACE "\n  ([0-9])  " "\n  \\1 " block "${CMAKE_MATCH_1}")
  string(REGEX REPLACE "\n  (([^ \n]+ )+) +" "\n.TP\n.B \"\\1\"\n" block "${block}")
  set(page "${page}${block}" PARENT_SCOPE)
endfunction()

help_of(main)
set(page ".TH FLYWEIGHT 1 \"\" \"flyweight ${VERSION}\"
.SH NAME
flyweight \\- see and measure what the flyweight pattern and instanced rendering gain
.SH SYNOPSIS
.B flyweight
[\\fICOMMAND\\fR] [\\fIWORLD\\fR] [\\fIOPTION\\fR...]
.SH DESCRIPTION
flyweight draws one world in several ways, called modes, and measures each of them.
With no command, it opens a window. Press Tab to switch between one draw call and one per object.
Press T to start a guided tour, and F1 to list the keys.
.SH WORLDS")
add_terms("${main}" Worlds)
string(APPEND page "\n.SH MODES")
add_terms("${main}" Modes)
string(APPEND page "\n.SH OPTIONS OF THE WINDOW")
add_terms("${main}" Options)
string(APPEND page "\n.SH COMMANDS")
string(REGEX MATCH "Commands[^\n]*((\n  [^\n]+)+)" rows "${main}")
string(REGEX MATCHALL "flyweight [a-z]+" commands "${CMAKE_MATCH_1}")
foreach(command IN LISTS commands)
  string(REPLACE "flyweight " "" name ${command})
  help_of(own ${name})
  string(REGEX MATCH "\\] ([^\n]+)\n\n([^\n]+)" usage "${own}")
  string(APPEND page "\n.SS ${command} ${CMAKE_MATCH_1}\n${CMAKE_MATCH_2}")
  add_terms("${own}" Options)
endforeach()
string(REGEX MATCH "Exit status: ([^\n]+)" status "${main}")
file(WRITE ${PAGE} "${page}
.SH EXIT STATUS
${CMAKE_MATCH_1}
.SH FILES
.TP
.I ~/.config/flyweight/bindings.txt
This file holds the user's own key bindings.
.TP
.I ~/.local/state/flyweight/unsaved/
This folder holds edits that were never saved.
.SH SEE ALSO
The manual and the course are in
.I share/doc/flyweight
under the installation prefix.
")
