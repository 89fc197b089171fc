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
  add_dependencies(test_${folder} gridlight)
  add_test(NAME ${folder} COMMAND test_${folder})
  set_tests_properties(${folder} PROPERTIES TIMEOUT 900)
endfunction()

add_tests(beams)
add_tests(lights)
add_tests(check check)
add_subdirectory(check/solver)
