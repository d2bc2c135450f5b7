cmake_minimum_required(VERSION 3.18)
project(flyweight VERSION 0.2.1 LANGUAGES C)

option(FLYWEIGHT_EGL "Draw with no display through EGL, where it is found" ON)
option(FLYWEIGHT_GLES "Draw with OpenGL ES 3.0 instead of OpenGL 3.3" OFF)
option(FLYWEIGHT_ASSIMP "Read .obj, .gltf and .glb through Assimp, where it is found" ON)
option(FLYWEIGHT_STRICT "Treat warnings as errors" OFF)
option(FLYWEIGHT_SANITIZE "Build with assertions, AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(FLYWEIGHT_FUZZ "Build the libFuzzer target; needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/dependencies.cmake)
include(cmake/builtin_files.cmake)

add_library(settings INTERFACE)
target_include_directories(settings INTERFACE src)
target_compile_definitions(settings INTERFACE
  FLYWEIGHT_VERSION="${PROJECT_VERSION}"
  $<$<BOOL:${FLYWEIGHT_GLES}>:FLYWEIGHT_GLES>
  CGLM_ALL_UNALIGNED) # matrices sit in tightly packed records
target_compile_options(settings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wvla
  -Wstrict-prototypes -Wmissing-prototypes -Wundef
  -ffp-contract=off # a seed gives the same world with or without fused multiply-add
  -fno-math-errno -fno-trapping-math # nothing reads either, and they stop loops being vectorised
  $<$<BOOL:${FLYWEIGHT_STRICT}>:-Werror>)
if(FLYWEIGHT_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  target_compile_options(settings INTERFACE ${sanitizers} -fno-omit-frame-pointer -UNDEBUG)
  target_link_options(settings INTERFACE ${sanitizers})
  target_compile_definitions(settings INTERFACE FLYWEIGHT_SANITIZED)
endif()

if(FLYWEIGHT_FUZZ)
  target_compile_options(settings INTERFACE -fsanitize=fuzzer-no-link)
endif()

# The browser build uses NAME_browser.c in place of NAME.c. Other builds leave such files out.
function(sources_in result)
  list(TRANSFORM ARGN REPLACE ".+" "src/\\0/*.c")
  file(GLOB found CONFIGURE_DEPENDS ${ARGN})
  if(EMSCRIPTEN)
    set(replaced ${found})
    list(FILTER replaced INCLUDE REGEX "_browser\\.c$")
    list(TRANSFORM replaced REPLACE "_browser\\.c$" ".c")
    list(REMOVE_ITEM found ${replaced})
  else()
    list(FILTER found EXCLUDE REGEX "_browser\\.c$")
  endif()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Everything that needs no GL.
sources_in(core_sources base flyweight world camera mesher generate io io/fly io/mesh io/tiled io/vox sim)
if(FLYWEIGHT_ASSIMP AND ASSIMP_FOUND)
  list(FILTER core_sources EXCLUDE REGEX "mesh_import_none\\.c$")
  set(assimp_library PkgConfig::ASSIMP)
else()
  list(FILTER core_sources EXCLUDE REGEX "assimp[^/]*\\.c$")
endif()
if(WIN32)
  list(FILTER core_sources EXCLUDE REGEX "system_posix\\.c$")
else()
  list(FILTER core_sources EXCLUDE REGEX "system_windows\\.c$")
endif()
add_library(core STATIC ${core_sources} ${builtin_sources})
# Its margin allows for rounding, and without these GCC does not vectorise its minima.
set_source_files_properties(src/mesher/small_triangles.c PROPERTIES
  COMPILE_OPTIONS "-ffinite-math-only;-fno-signed-zeros;-ffp-contract=fast")
target_link_libraries(core PUBLIC settings PkgConfig::CORE stb ${assimp_library} Threads::Threads m)

sources_in(graphics_sources platform gfx timing render modes ui bench report session
           window window/scenes window/panes cli)
if(FLYWEIGHT_EGL AND EGL_FOUND)
  list(FILTER graphics_sources EXCLUDE REGEX "headless_glfw\\.c$")
  set(egl_library PkgConfig::EGL)
else()
  list(FILTER graphics_sources EXCLUDE REGEX "headless_egl\\.c$")
endif()
add_library(graphics STATIC ${graphics_sources})
target_link_libraries(graphics PUBLIC core glad PkgConfig::GLFW ${egl_library})

add_executable(flyweight src/main.c)
target_link_libraries(flyweight PRIVATE graphics)
if(WIN32)
  include(cmake/windows.cmake)
elseif(EMSCRIPTEN)
  include(cmake/web.cmake)
  return()
endif()
include(cmake/install.cmake)

if(FLYWEIGHT_GLES) # the benchmarks against peers and some tests need desktop OpenGL
  return()
endif()

foreach(name IN ITEMS peer handicap cells edits)
  add_executable(${name} bench/${name}.c)
  target_link_libraries(${name} PRIVATE graphics)
endforeach()
target_sources(peer PRIVATE bench/stb_peer.c)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_library(stopwatch MODULE bench/stopwatch.c)
endif()

enable_testing()
add_subdirectory(tests)
