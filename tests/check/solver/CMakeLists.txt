add_executable(faulty_solver main.cpp)
target_link_libraries(faulty_solver PRIVATE test_support)
add_dependencies(test_check faulty_solver)
target_compile_definitions(test_check PRIVATE GRIDLIGHT_FAULTY_SOLVER="$<TARGET_FILE:faulty_solver>")
