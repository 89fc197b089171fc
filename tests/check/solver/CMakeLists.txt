add_executable(faulty_solver main.cpp)
add_dependencies(test_support faulty_solver)
target_compile_definitions(test_support INTERFACE GRIDLIGHT_FAULTY_SOLVER="$<TARGET_FILE:faulty_solver>")
