find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)
include(GoogleTest)

find_sources(sources)
# Moves the sources whose paths match into a variable of their own.
macro(set_apart variable pattern)
  set(${variable} ${sources})
  list(FILTER ${variable} INCLUDE REGEX "^${CMAKE_CURRENT_SOURCE_DIR}/(${pattern})")
  list(REMOVE_ITEM sources ${${variable}})
endmacro()
set_apart(fuzz_sources "fuzz/main")
set_apart(load_sources "load/")
set_apart(support_sources "support/|fuzz/|bench/large_world\\.cpp")
set_apart(bench_sources "bench/")

add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC mud GTest::gtest ZLIB::ZLIB)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS
  "RUSHLIGHT_SOURCE=\"${PROJECT_SOURCE_DIR}\";RUSHLIGHT_BINARY=\"$<TARGET_FILE:rushlight>\";RUSHLIGHT_SANITIZE=\"${RUSHLIGHT_SANITIZE}\"")

add_executable(rushlight_tests ${sources})
target_link_libraries(rushlight_tests PRIVATE test_support GTest::gmock GTest::gtest_main rapidcheck
                                              PkgConfig::vterm)
# The tests' own code takes longer to optimise than to run.
target_compile_options(test_support PRIVATE -O0)
target_compile_options(rushlight_tests PRIVATE -O0)
add_dependencies(rushlight_tests rushlight)
gtest_discover_tests(rushlight_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
  PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")

add_executable(rushlight_load EXCLUDE_FROM_ALL ${load_sources})
target_link_libraries(rushlight_load PRIVATE test_support PkgConfig::uv OpenSSL::SSL)
add_dependencies(rushlight_load rushlight)

# The linker keeps the first copy of an inline function, and test_support's are not optimised.
add_executable(rushlight_bench EXCLUDE_FROM_ALL ${bench_sources} $<TARGET_OBJECTS:world>)
target_link_libraries(rushlight_bench PRIVATE test_support GTest::gmock GTest::gtest_main)
add_dependencies(rushlight_bench rushlight)

add_executable(rushlight_fuzz EXCLUDE_FROM_ALL ${fuzz_sources})
target_link_libraries(rushlight_fuzz PRIVATE test_support)
target_link_options(rushlight_fuzz PRIVATE -fsanitize=fuzzer)

set_target_properties(test_support rushlight_tests rushlight_load rushlight_bench
  PROPERTIES UNITY_BUILD ${RUSHLIGHT_UNITY} UNITY_BUILD_MODE GROUP)
