# One way to declare a folder's library and its tests, so that adding a file needs no edit here.
#
# Most of the time to compile a file goes into the same few headers. Files are therefore compiled in batches, which means
# that two files of one target must not give one name to different things, even in unnamed namespaces.

option(ASSAY_BATCH_BUILD "Compile the files of each target in batches: faster from nothing, slower after an edit" ON)

set(ASSAY_TEST_HOME ${PROJECT_BINARY_DIR}/test-home)

function(assay_configure_target target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${ASSAY_BATCH_BUILD} UNITY_BUILD_BATCH_SIZE 16)
endfunction()

# assay_add_library(NAME [EXCLUDE REGEX] [PUBLIC libraries...] [PRIVATE libraries...])
# Takes every .cpp file at or below this folder, except for test/ and the relative paths that match REGEX.
function(assay_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" EXCLUDE "PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(FILTER sources EXCLUDE REGEX "^test/")
  if(arg_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX "${arg_EXCLUDE}")
  endif()
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  assay_configure_target(${name})
endfunction()

# assay_add_tests(NAME [FOLDER test] [NEEDS_PAYLOAD] [LINK libraries...] [DEFINE definitions...] [DEPENDS targets...])
# One GoogleTest program from the .cpp files directly in FOLDER. Each test case becomes a CTest test labelled NAME, and
# ASSAY_SOURCE_DIR is the path of the checkout. With NEEDS_PAYLOAD the tests run after a real payload has been built:
# ASSAY_COMMAND is then the path of `assay`, and ASSAY_TEST_HOME an ASSAY_HOME whose default payload it is.
function(assay_add_tests name)
  if(NOT BUILD_TESTING)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg NEEDS_PAYLOAD FOLDER "LINK;DEFINE;DEPENDS")
  if(NOT arg_FOLDER)
    set(arg_FOLDER test)
  endif()
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDER}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${arg_LINK} GTest::gmock GTest::gtest_main)
  target_compile_definitions(${name} PRIVATE "ASSAY_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" ${arg_DEFINE})
  target_compile_options(${name} PRIVATE -O0) # optimising a test takes longer than running it
  if(arg_DEPENDS)
    add_dependencies(${name} ${arg_DEPENDS})
  endif()
  assay_configure_target(${name})
  set(properties LABELS ${name} TIMEOUT 900)
  if(arg_NEEDS_PAYLOAD)
    add_dependencies(${name} assay)
    target_compile_definitions(${name} PRIVATE "ASSAY_COMMAND=\"$<TARGET_FILE:assay>\"" "ASSAY_TEST_HOME=\"${ASSAY_TEST_HOME}\"")
    list(APPEND properties FIXTURES_REQUIRED payload)
  endif()
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES ${properties})
endfunction()
