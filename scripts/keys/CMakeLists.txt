add_executable(rushlight_keys annotations.cpp main.cpp reference.cpp schema.cpp)
target_link_libraries(rushlight_keys PRIVATE world)
target_compile_options(rushlight_keys PRIVATE -O0)
add_test(NAME Keys.TheSchemaAndTheReferenceAreWhatTheTableSays COMMAND rushlight_keys check "${PROJECT_SOURCE_DIR}")
