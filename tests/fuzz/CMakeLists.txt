# One libFuzzer program for each parser. docs/architecture.md says how to run them.

if(NOT GRIDLIGHT_FUZZ)
  # Compiled and never linked, so that the source is linted and keeps up with the parsers.
  add_library(fuzz_source OBJECT read_fuzzer.cpp)
  target_link_libraries(fuzz_source PRIVATE formats)
  target_compile_definitions(fuzz_source PRIVATE GRIDLIGHT_FUZZ_FORMAT=rle)
  return()
endif()

target_compile_options(formats PRIVATE -fsanitize=fuzzer-no-link)
add_custom_target(fuzzers)
foreach(format plain rle cells life105 life106 macrocell)
  add_executable(fuzz_${format} read_fuzzer.cpp)
  target_link_libraries(fuzz_${format} PRIVATE formats)
  target_compile_definitions(fuzz_${format} PRIVATE GRIDLIGHT_FUZZ_FORMAT=${format})
  target_link_options(fuzz_${format} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${format})
endforeach()
