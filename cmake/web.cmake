# Links the program for a browser, and gathers the static site in site/. scripts/web sets
# FLYWEIGHT_WEB_LIBRARIES to the folder that scripts/web-libraries has built.

set(site ${CMAKE_BINARY_DIR}/site)
set_target_properties(flyweight PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${site}
  LINK_DEPENDS ${CMAKE_SOURCE_DIR}/web/imports.js)
target_compile_options(settings INTERFACE -msimd128)

# See src/base/libraries_browser.c.
set(wrapped g_array_sort g_ptr_array_sort g_tree_new g_list_free_full g_slist_free_full flock)
list(TRANSFORM wrapped PREPEND "LINKER:--wrap=")

target_link_options(flyweight PRIVATE ${wrapped}
  --js-library=${CMAKE_SOURCE_DIR}/web/imports.js
  -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0
  -sEXPORTED_FUNCTIONS=_main,_malloc -sEXPORTED_RUNTIME_METHODS=callMain,FS,ENV
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0
  # See src/base/page.h. The program never pauses inside these libraries, so they stay as they are.
  -sASYNCIFY -sASYNCIFY_STACK_SIZE=262144
  -sASYNCIFY_IMPORTS=page_give_turn,page_wait_for_display,page_wait_for_fence
  -sASYNCIFY_REMOVE=g_*,*pcre2*,ZSTD*,XML_*,stbi*,stbtt*,cJSON*,*printf*)

file(GLOB page_files CONFIGURE_DEPENDS web/*.html web/*.css web/*.js)
list(FILTER page_files EXCLUDE REGEX "imports\\.js$")
foreach(file IN LISTS page_files ITEMS packaging/flyweight.svg)
  get_filename_component(name ${file} NAME)
  configure_file(${file} ${site}/${name} COPYONLY)
endforeach()

# The site carries these libraries, so it also carries their licences.
file(READ LICENSE licences)
file(GLOB licence_files ${FLYWEIGHT_WEB_LIBRARIES}/licences/*)
foreach(file IN LISTS licence_files)
  get_filename_component(name ${file} NAME_WLE)
  file(READ ${file} text)
  string(APPEND licences "\n\n======== ${name} ========\n\n${text}")
endforeach()
file(WRITE ${site}/licences.txt "${licences}")

# The benchmark beside three.js is linked in the same way. Only bench/three/run.sh builds it.
add_executable(three_peer EXCLUDE_FROM_ALL bench/three/peer_browser.c)
target_link_libraries(three_peer PRIVATE graphics)
target_link_options(three_peer PRIVATE $<TARGET_PROPERTY:flyweight,LINK_OPTIONS>
  --js-library=${CMAKE_SOURCE_DIR}/bench/three/imports.js)
set_target_properties(three_peer PROPERTIES
  LINK_DEPENDS "${CMAKE_SOURCE_DIR}/web/imports.js;${CMAKE_SOURCE_DIR}/bench/three/imports.js")
