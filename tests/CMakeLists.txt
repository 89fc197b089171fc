# One program a folder. The tests of a folder are those of the folder of src/ with its name.

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC formats third_party::catch2)
target_compile_definitions(test_support PRIVATE
  GRIDLIGHT_PROGRAM="$<TARGET_FILE:gridlight>" GRIDLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Optimising Catch2's macros takes longer than running them. The plain solvers are the exception.
set(unoptimised -O0)
set_source_files_properties(support/main.cpp PROPERTIES COMPILE_OPTIONS ${unoptimised})

function(add_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(test_${folder} ${sources})
  target_link_libraries(test_${folder} PRIVATE test_support ${ARGN})
  target_compile_options(test_${folder} PRIVATE ${unoptimised})
  add_test(NAME ${folder} COMMAND ${launcher} $<TARGET_FILE:test_${folder}>)
  set_tests_properties(${folder} PROPERTIES TIMEOUT 900)
endfunction()

add_tests(platform)
add_tests(base)
add_tests(beams)
add_tests(lights)
add_tests(formats third_party::rapidcheck)
set_tests_properties(formats PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
add_subdirectory(fuzz)
add_tests(check check third_party::json)
add_subdirectory(check/solver)
add_tests(scene scene)
add_tests(workbench workbench)
add_tests(cli third_party::json)

add_executable(bench_engines bench/engines.cpp)
target_link_libraries(bench_engines PRIVATE test_support workbench benchmark::benchmark)

if(GRIDLIGHT_WINDOW)
  add_executable(bench_window bench/window.cpp)
  target_link_libraries(bench_window PRIVATE test_support ui)

  add_tests(picture picture third_party::png third_party::gif)
  set(launcher xvfb-run --auto-servernum "--server-args=-screen 0 1600x1000x24 -noreset")
  add_tests(ui ui third_party::gif)
  set_tests_properties(ui PROPERTIES ENVIRONMENT "GSETTINGS_BACKEND=memory;NO_AT_BRIDGE=1;GDK_SCALE=1;WAYLAND_DISPLAY=;GTK_USE_PORTAL=0")
endif()
