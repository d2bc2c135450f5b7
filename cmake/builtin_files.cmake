# Puts the shaders, the assets and the font inside the program (see src/base/files.h). Each file
# becomes a C file of its own, so that editing a shader rebuilds little. Sets builtin_sources.

file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR}
  shaders/*.vert shaders/*.frag assets/*.json assets/*.png assets/*.css assets/*.txt)

set(declarations "")
set(rows "")
foreach(name IN LISTS names ITEMS font.ttf code.ttf)
  set(file ${CMAKE_SOURCE_DIR}/${name})
  if(name STREQUAL font.ttf)
    set(file ${FLYWEIGHT_FONT})
  elseif(name STREQUAL code.ttf)
    set(file ${FLYWEIGHT_CODE_FONT})
  endif()
  string(MD5 digest "${name}")
  set(symbol builtin_${digest})
  set(source ${CMAKE_BINARY_DIR}/builtin/${symbol}.c)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} "-DFILE=${file}" "-DNAME=${name}" -DSYMBOL=${symbol}
            -DSOURCE=${source} -P ${CMAKE_CURRENT_LIST_DIR}/file_to_c.cmake
    DEPENDS ${file} ${CMAKE_CURRENT_LIST_DIR}/file_to_c.cmake
    COMMENT "Embedding ${name}"
    VERBATIM)
  list(APPEND builtin_sources ${source})
  string(APPEND declarations "extern const BuiltinFile ${symbol};\n")
  string(APPEND rows "    &${symbol},\n")
endforeach()

set(table ${CMAKE_BINARY_DIR}/builtin/table.c)
file(CONFIGURE OUTPUT ${table} @ONLY CONTENT
  "#include \"base/files.h\"\n@declarations@const BuiltinFile *const builtin_files[] = {\n@rows@    NULL};\n")
list(APPEND builtin_sources ${table})
