# Windows marks each program as either a window program or a console program. A double click on a
# console program opens a console, and a terminal does not wait for a window program. So the program
# is linked twice. A terminal prefers flyweight.com to flyweight.exe when the user types `flyweight`.

enable_language(RC)
find_program(RSVG_PROGRAM rsvg-convert REQUIRED)
find_program(ICOTOOL_PROGRAM icotool REQUIRED)
set(svg ${CMAKE_SOURCE_DIR}/packaging/flyweight.svg)
foreach(size IN ITEMS 16 24 32 48 64 256)
  list(APPEND draw_icons COMMAND ${RSVG_PROGRAM} -w ${size} -h ${size} -o icon-${size}.png ${svg})
  list(APPEND icons icon-${size}.png)
endforeach()
add_custom_command(OUTPUT flyweight.ico ${draw_icons}
  COMMAND ${ICOTOOL_PROGRAM} --create -o flyweight.ico ${icons}
  DEPENDS ${svg} VERBATIM)
configure_file(packaging/windows/flyweight.rc.in flyweight.rc @ONLY)
add_library(resources OBJECT ${CMAKE_BINARY_DIR}/flyweight.rc flyweight.ico)
set_source_files_properties(${CMAKE_BINARY_DIR}/flyweight.rc PROPERTIES OBJECT_DEPENDS
  "${CMAKE_BINARY_DIR}/flyweight.ico;${CMAKE_SOURCE_DIR}/packaging/windows/flyweight.manifest")

add_executable(flyweight_console src/main.c)
set_target_properties(flyweight_console PROPERTIES OUTPUT_NAME flyweight SUFFIX .com
  ARCHIVE_OUTPUT_NAME flyweight_console)
set_target_properties(flyweight PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(flyweight_console PRIVATE graphics resources)
target_link_libraries(flyweight PRIVATE resources)
add_dependencies(flyweight flyweight_console)

target_compile_definitions(settings INTERFACE _FILE_OFFSET_BITS=64)
target_link_options(settings INTERFACE LINKER:--stack,8388608) # as large as on Linux
# src/base/system_windows.c explains why printf is wrapped.
target_link_options(settings INTERFACE
  LINKER:--wrap=__mingw_vfprintf,--undefined=__wrap___mingw_vfprintf)
target_compile_options(settings INTERFACE -Wno-float-conversion) # the isnan of MinGW-w64 sets it off
