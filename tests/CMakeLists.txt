find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

find_sources(sources)
add_executable(rushlight_tests ${sources})
target_link_libraries(rushlight_tests PRIVATE mud GTest::gmock GTest::gtest_main rapidcheck
                                              ZLIB::ZLIB)
# The tests' own code takes longer to optimise than to run.
target_compile_options(rushlight_tests PRIVATE -O0)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS
  "RUSHLIGHT_SOURCE=\"${PROJECT_SOURCE_DIR}\";RUSHLIGHT_BINARY=\"$<TARGET_FILE:rushlight>\"")
add_dependencies(rushlight_tests rushlight)
gtest_discover_tests(rushlight_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_FILTER -Benchmark.*
  PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
