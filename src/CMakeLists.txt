# Each folder is a library, and may use only those before it in this file.

function(gridlight_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wcast-qual
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 -Wmissing-declarations
    $<$<BOOL:${GRIDLIGHT_STRICT}>:-Werror>)
endfunction()

function(add_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
  gridlight_warnings(${name})
endfunction()

# Gives `target` a function `name` that lists the files that match `patterns`, with their texts.
function(embed target name)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(path IN LISTS files)
    cmake_path(GET path FILENAME file_name)
    file(READ "${path}" text)
    string(APPEND entries "  {\"${file_name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${name}.cpp @ONLY CONTENT [[
#include "base/embedded.hpp"
static constexpr gridlight::EmbeddedFile files[] = {
@entries@};
std::span<const gridlight::EmbeddedFile> gridlight::@name@() { return files; }
]])
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
endfunction()

add_module(platform third_party::fmt)
target_include_directories(platform PUBLIC .)
add_module(base platform third_party::utfcpp third_party::zlib third_party::highway third_party::threads)
add_module(beams base)
add_module(lights base)
add_module(puzzle beams lights)
add_module(formats puzzle)
add_module(check formats)
add_module(scene check third_party::glm)
if(GRIDLIGHT_WINDOW)
  add_module(render scene third_party::sdl third_party::epoxy third_party::stb)
  embed(render embedded_shaders "${PROJECT_SOURCE_DIR}/shaders/*")
  foreach(font GRIDLIGHT_FONT_REGULAR GRIDLIGHT_FONT_BOLD GRIDLIGHT_FONT_ICONS)
    target_compile_definitions(render PRIVATE ${font}="${${font}}")
  endforeach()
  add_module(picture render third_party::png third_party::cgif)
endif()
add_module(workbench scene third_party::json)
embed(workbench embedded_examples "${PROJECT_SOURCE_DIR}/data/examples/*")
if(GRIDLIGHT_WINDOW)
  add_module(ui workbench picture third_party::imgui)
  target_link_libraries(ui PRIVATE third_party::gtk)
endif()

add_library(cli STATIC cli/commands.cpp cli/options.cpp cli/terminal.cpp cli/values.cpp)
target_link_libraries(cli PUBLIC formats PRIVATE third_party::cli11)
target_compile_definitions(cli PRIVATE GRIDLIGHT_VERSION="${PROJECT_VERSION}")
gridlight_warnings(cli)

# The build folder has the layout of an installation, so one relative path finds the second program in both.
set(window_folder libexec/gridlight)

add_executable(gridlight cli/main.cpp cli/bench.cpp cli/check.cpp cli/check_result.cpp
  cli/convert.cpp cli/generate.cpp cli/solve.cpp)
target_link_libraries(gridlight PRIVATE check cli third_party::json)
target_compile_definitions(gridlight PRIVATE GRIDLIGHT_WINDOW_PROGRAM="../${window_folder}/gridlight-window")
set_target_properties(gridlight PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
gridlight_warnings(gridlight)
if(NOT GRIDLIGHT_SANITIZE)
  # Loading libstdc++.so takes longer than all else that a solve does.
  target_link_options(gridlight PRIVATE -static-libstdc++ -static-libgcc)
endif()

if(GRIDLIGHT_WINDOW)
  add_executable(gridlight-window cli/window_main.cpp cli/render.cpp cli/window.cpp)
  target_link_libraries(gridlight-window PRIVATE cli ui)
  set_target_properties(gridlight-window PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${window_folder}")
  gridlight_warnings(gridlight-window)
  add_dependencies(gridlight gridlight-window)
endif()
