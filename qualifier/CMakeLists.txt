find_package(CLI11 REQUIRED)
find_package(pugixml REQUIRED)

# Clang finds a deprecated call inside the std::stable_sort of GCC 12's library.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

# Each folder is a library that can use, and include, only the floors below its own.
set(below assay-payloads assay-policies)
macro(assay_add_floor)
  foreach(folder ${ARGV})
    assay_add_library(assay-${folder} FOLDER ${folder} PUBLIC ${below})
  endforeach()
  foreach(folder ${ARGV})
    list(APPEND below assay-${folder})
  endforeach()
endmacro()

assay_add_floor(record exec generator)
assay_add_floor(go judge plan report)
assay_add_floor(subject)
assay_add_floor(reuse)
assay_add_floor(run replay)
assay_add_floor(qualify promote release lists runs repro bisect bench doctor fuzz)
assay_add_floor(impact)
assay_add_floor(review)
target_link_libraries(assay-report PRIVATE pugixml)

# The Go files that generated programs hold become text in the command.
foreach(name harness reports)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS generator/go/${name}/${name}.go)
  file(READ generator/go/${name}/${name}.go text)
  file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT [[R"go(@text@)go"]] @ONLY)
endforeach()
target_include_directories(assay-generator PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)

add_library(assay-qualifier INTERFACE)
target_link_libraries(assay-qualifier INTERFACE ${below})

# Each command file registers itself, so the files go straight into the program and not into a library.
file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(assay ${commands})
target_link_libraries(assay PRIVATE assay-qualifier CLI11::CLI11)
target_include_directories(assay PRIVATE ${PROJECT_SOURCE_DIR})
assay_configure_target(assay)
# Optimising CLI11 takes longer than the rest of the folder, and saves nothing that can be measured.
set_source_files_properties(cli/Command.cpp PROPERTIES
  COMPILE_OPTIONS -O0 COMPILE_DEFINITIONS "ASSAY_VERSION=\"${PROJECT_VERSION}\"" SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT BUILD_TESTING)
  return()
endif()

assay_add_tests(assay-qualifier-test LINK assay-qualifier)
assay_add_tests(assay-rules-test FOLDER test/rules LINK assay-qualifier)
add_test(NAME floors COMMAND ${CMAKE_COMMAND} -Dcompiler=${CMAKE_CXX_COMPILER}
         "-Dfolders=$<TARGET_PROPERTY:assay-plan,INCLUDE_DIRECTORIES>" -P ${CMAKE_CURRENT_SOURCE_DIR}/test/Floors.cmake)

add_library(assay-kill-switch MODULE test/e2e/preload/KillSwitch.cpp)
find_package(LLVM REQUIRED CONFIG)
add_library(assay-sabotage MODULE test/e2e/plugin/Sabotage.cpp)
add_library(assay-plants MODULE EXCLUDE_FROM_ALL test/plants/Plugin.cpp test/plants/FirstSet.cpp
            test/plants/SecondSet.cpp test/plants/ThirdSet.cpp)
foreach(plugin assay-sabotage assay-plants)
  target_include_directories(${plugin} SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
  target_include_directories(${plugin} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(${plugin} PRIVATE -O0 -fno-rtti)
endforeach()
set(helpers "KILL_SWITCH=\"$<TARGET_FILE:assay-kill-switch>\"" "SABOTAGE_PLUGIN=\"$<TARGET_FILE:assay-sabotage>\"")
assay_add_tests(assay-qualifier-e2e FOLDER test/e2e NEEDS_PAYLOAD LINK assay-qualifier pugixml
  DEFINE ${helpers} "LLVM_MAJOR=\"${LLVM_VERSION_MAJOR}\"" DEPENDS assay-kill-switch assay-sabotage)

if(ASSAY_BUILD_COMPILER AND CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_subdirectory(test/fuzz)
endif()

find_package(benchmark REQUIRED)
file(GLOB benchmarks CONFIGURE_DEPENDS test/speed/*.cpp)
add_executable(assay-qualifier-benchmark EXCLUDE_FROM_ALL ${benchmarks})
target_include_directories(assay-qualifier-benchmark PRIVATE ${PROJECT_SOURCE_DIR})
assay_configure_target(assay-qualifier-benchmark)
target_link_libraries(assay-qualifier-benchmark PRIVATE assay-qualifier benchmark::benchmark)
target_compile_definitions(assay-qualifier-benchmark PRIVATE ${helpers} "ASSAY_COMMAND=\"$<TARGET_FILE:assay>\""
  "ASSAY_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
add_dependencies(assay-qualifier-benchmark assay assay-sabotage)
