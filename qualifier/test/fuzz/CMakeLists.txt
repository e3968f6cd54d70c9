# The readers are compiled again, with the sanitizer. ci/checks/fuzz builds them, so that other builds do not wait for it.
set(compiler ${PROJECT_SOURCE_DIR}/compiler)
file(GLOB object_readers CONFIGURE_DEPENDS ${compiler}/objview/*.cpp)
file(GLOB record_readers CONFIGURE_DEPENDS ../../record/*.cpp ../../report/*.cpp)

# The core and the command each have their own meaning for some names, so they are not in one batch.
add_library(assay-fuzz-objects OBJECT EXCLUDE_FROM_ALL Objects.cpp ${object_readers})
target_include_directories(assay-fuzz-objects PRIVATE ${compiler} ${PROJECT_BINARY_DIR}/compiler/generated)
target_include_directories(assay-fuzz-objects SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})

add_executable(assay-fuzzer EXCLUDE_FROM_ALL Main.cpp Records.cpp ${record_readers})
target_link_libraries(assay-fuzzer PRIVATE assay-fuzz-objects assay-qualifier pugixml LLVM)
# The library has the readers too. The linker keeps the first of each.
target_link_options(assay-fuzzer PRIVATE -fsanitize=fuzzer,address LINKER:--allow-multiple-definition)

foreach(target assay-fuzz-objects assay-fuzzer)
  assay_configure_target(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -O1 -fsanitize=fuzzer,address -D_GLIBCXX_ASSERTIONS -Wno-deprecated-declarations)
  # The linter has seen the readers already.
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD_BATCH_SIZE 0)
endforeach()
