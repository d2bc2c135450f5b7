# Builds only the parts of Assimp that flyweight uses: the importers of OBJ and glTF, a few
# post-processing steps, and Draco's decoder. Their own build files would compile far more.
# ASSIMP and DRACO name the folders of their source code.
cmake_minimum_required(VERSION 3.18)
project(assimp LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_UNITY_BUILD ON) # many files are compiled as one, so each header is read only once
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_options(-w -Wa,-mbig-obj)
include_directories(${DRACO}/src ${CMAKE_BINARY_DIR})

file(GLOB_RECURSE draco_sources ${DRACO}/src/draco/*.cc)
list(FILTER draco_sources INCLUDE REGEX "/src/draco/(attributes|compression|core|mesh|metadata|point_cloud)/")
list(FILTER draco_sources EXCLUDE REGEX "(_test|encode|encoding|stripifier|cleanup|builder)[^/]*$")
file(GLOB buffer ${DRACO}/src/draco/core/encoder_buffer.cc) # the decoder refers to it
foreach(name IN ITEMS MESH_COMPRESSION NORMAL_ENCODING STANDARD_EDGEBREAKER) # what glTF allows
  string(APPEND features "#define DRACO_${name}_SUPPORTED\n")
endforeach()
file(CONFIGURE OUTPUT draco/draco_features.h CONTENT "${features}")
add_library(draco STATIC ${draco_sources} ${buffer})

# Assimp includes each of its parts unless a macro such as ASSIMP_BUILD_NO_FBX_IMPORTER is defined.
file(READ ${ASSIMP}/code/Common/ImporterRegistry.cpp importers)
file(READ ${ASSIMP}/code/Common/PostStepRegistry.cpp steps)
string(REGEX MATCHALL "ASSIMP_BUILD_NO_[A-Z0-9_]+" left_out "${importers}${steps}")
list(FILTER left_out EXCLUDE REGEX "_NO_(OBJ|GLTF[12]?|VALIDATEDS|TRIANGULATE|TRANSFORMTEXCOORDS)_")
list(FILTER left_out EXCLUDE REGEX ARMATUREPOPULATE) # this macro would change a public struct

set(patterns Common/* CApi/CInterface* Material/* AssetLib/Obj/* AssetLib/glTF*/*
  PostProcessing/ProcessHelper PostProcessing/TextureTransform PostProcessing/TriangulateProcess
  PostProcessing/ValidateDataStructure PostProcessing/ArmaturePopulate)
list(TRANSFORM patterns REPLACE ".+" "${ASSIMP}/code/\\0.cpp")
file(GLOB sources ${patterns})
list(FILTER sources EXCLUDE REGEX "/[^/]*(Exporter|ZipArchive|Compression|Subdivision|StandardShapes)[^/]*$")
# These files must be compiled alone. Their names clash, or they include windows.h.
set(alone ${sources})
list(FILTER alone INCLUDE REGEX "/(glTF2?Importer|Default[A-Za-z]*)\\.cpp$")
set_source_files_properties(${alone} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(GIT_COMMIT_HASH 0)
foreach(name IN ITEMS VERSION_MAJOR VERSION_MINOR VERSION_PATCH PACKAGE_VERSION)
  set(ASSIMP_${name} 0) # flyweight never asks Assimp for its version
endforeach()
configure_file(${ASSIMP}/revision.h.in revision.h)
configure_file(${ASSIMP}/include/assimp/config.h.in assimp/config.h)
add_library(assimp STATIC ${sources})
target_include_directories(assimp PRIVATE ${ASSIMP} ${ASSIMP}/include ${ASSIMP}/code
  ${ASSIMP}/contrib/rapidjson/include ${CMAKE_INSTALL_PREFIX}/include)
target_compile_definitions(assimp PRIVATE ${left_out} ASSIMP_BUILD_NO_EXPORT ASSIMP_ENABLE_DRACO
  RAPIDJSON_HAS_STDSTRING=1 RAPIDJSON_NOMEMBERITERATORCLASS)

install(TARGETS assimp draco DESTINATION lib)
install(DIRECTORY ${ASSIMP}/include/assimp ${CMAKE_BINARY_DIR}/assimp DESTINATION include)
