# Finds the system's libraries, and generates the GL loader.

find_package(PkgConfig REQUIRED)
pkg_check_modules(CORE REQUIRED IMPORTED_TARGET glib-2.0>=2.72 cglm libcjson expat zlib libzstd)
if(EMSCRIPTEN) # a page has no threads, and its canvas takes the place of GLFW's window
  add_library(Threads::Threads INTERFACE IMPORTED)
  add_library(PkgConfig::GLFW INTERFACE IMPORTED)
else()
  find_package(Threads REQUIRED)
  pkg_check_modules(ASSIMP IMPORTED_TARGET assimp>=5)
  pkg_check_modules(GLFW REQUIRED IMPORTED_TARGET glfw3>=3.3)
  pkg_check_modules(EGL IMPORTED_TARGET egl)
endif()

# Debian builds stb as a library. Elsewhere there are only its headers, and it is built here.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_library(STB_LIBRARY stb)
if(STB_LIBRARY)
  add_library(stb INTERFACE)
  target_link_libraries(stb INTERFACE ${STB_LIBRARY})
else()
  foreach(name IN ITEMS image image_write perlin rect_pack truetype)
    string(TOUPPER ${name} macro)
    string(APPEND stb_source "#define STB_${macro}_IMPLEMENTATION\n#include <stb_${name}.h>\n")
  endforeach()
  file(CONFIGURE OUTPUT stb.c CONTENT "${stb_source}")
  add_library(stb STATIC ${CMAKE_BINARY_DIR}/stb.c)
  target_include_directories(stb SYSTEM PRIVATE ${STB_INCLUDE_DIR})
  target_compile_options(stb PRIVATE -ffp-contract=off) # a seed gives the same noise on any CPU
endif()
target_include_directories(stb SYSTEM INTERFACE ${STB_INCLUDE_DIR})

find_program(GLAD_PROGRAM glad REQUIRED)
execute_process(COMMAND ${GLAD_PROGRAM} --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
if(NOT glad_help MATCHES "--merge")
  message(FATAL_ERROR "${GLAD_PROGRAM} is not glad 2. Install that (pipx install glad2), and name "
                      "it with -DGLAD_PROGRAM=PATH.")
endif()
set(glad_folder ${CMAKE_BINARY_DIR}/glad)
if(FLYWEIGHT_GLES)
  set(glad_name gles2)
  set(glad_api --api gles2=3.0
    --extensions=GL_EXT_multi_draw_arrays,GL_EXT_multi_draw_indirect,GL_EXT_base_instance)
else()
  set(glad_name gl)
  set(glad_api --api gl:core=3.3
    --extensions=GL_ARB_draw_indirect,GL_ARB_multi_draw_indirect,GL_ARB_base_instance)
endif()
# --reproducible uses the specification that comes with glad, and so needs no network.
add_custom_command(
  OUTPUT ${glad_folder}/src/${glad_name}.c ${glad_folder}/include/glad/${glad_name}.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible ${glad_api} --out-path ${glad_folder} c
  DEPENDS ${CMAKE_CURRENT_LIST_FILE}
  COMMENT "Generating the GL loader"
  VERBATIM)
add_library(glad STATIC ${glad_folder}/src/${glad_name}.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)

set(font_places
  PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
        $ENV{MSYSTEM_PREFIX}/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts dejavu-sans-mono-fonts truetype TTF)
find_file(FLYWEIGHT_FONT DejaVuSans.ttf REQUIRED ${font_places})
find_file(FLYWEIGHT_CODE_FONT DejaVuSansMono.ttf REQUIRED ${font_places})
