# Finds the system's libraries, and generates the GL loader.

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CORE REQUIRED IMPORTED_TARGET glib-2.0>=2.68 cglm libcjson stb expat zlib libzstd)
pkg_check_modules(ASSIMP IMPORTED_TARGET assimp>=5)
pkg_check_modules(GLFW REQUIRED IMPORTED_TARGET glfw3>=3.3)
pkg_check_modules(EGL IMPORTED_TARGET egl)

find_program(GLAD_PROGRAM glad REQUIRED)
execute_process(COMMAND ${GLAD_PROGRAM} --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
if(NOT glad_help MATCHES "--merge")
  message(FATAL_ERROR "${GLAD_PROGRAM} is not glad 2. Install that (pipx install glad2), and name "
                      "it with -DGLAD_PROGRAM=PATH.")
endif()
set(glad_folder ${CMAKE_BINARY_DIR}/glad)
# --reproducible uses the specification that comes with glad, and so needs no network.
add_custom_command(
  OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 
          --extensions=GL_ARB_draw_indirect,GL_ARB_multi_draw_indirect,GL_ARB_base_instance
          --out-path ${glad_folder} c
  DEPENDS ${CMAKE_CURRENT_LIST_FILE}
  COMMENT "Generating the GL loader"
  VERBATIM)
add_library(glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)

find_file(FLYWEIGHT_FONT DejaVuSans.ttf REQUIRED
  PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
        $ENV{MSYSTEM_PREFIX}/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts truetype TTF)
