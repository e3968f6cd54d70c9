# The compiler is a project of its own, so that a payload can build it against any LLVM.
# docs/compiler-interface.md has the options.
cmake_minimum_required(VERSION 3.25)
project(assay-compiler LANGUAGES C CXX)

# The newest and the oldest major version that the core is tested with. Scripts read these two lines.
set(ASSAY_LLVM_MAJOR 22)
set(ASSAY_LLVM_OLDEST 21)
set(ASSAY_GO_ROOT "" CACHE PATH "The Go root whose compiler gets the bridge")
set(ASSAY_LLVM_LINK shared CACHE STRING "How to link LLVM: shared or static")
option(ASSAY_BATCH_BUILD "Compile sources in batches, which is quickest from clean" ON)
option(ASSAY_COMPILER_PCH "Precompile LLVM's headers, which is quickest when editing" OFF)

find_package(LLVM REQUIRED CONFIG)
if(LLVM_VERSION_MAJOR LESS ASSAY_LLVM_OLDEST)
  message(FATAL_ERROR "The core needs LLVM ${ASSAY_LLVM_OLDEST} or later, and ${LLVM_DIR} is ${LLVM_PACKAGE_VERSION}. "
                      "Set LLVM_DIR.")
endif()
# A change to LLVM may deprecate what the core calls, and must still get its verdict.
set(warnings -Wall -Wextra -Wno-missing-field-initializers)
if(LLVM_VERSION_MAJOR GREATER ASSAY_LLVM_MAJOR)
  message(STATUS "Trying LLVM ${LLVM_PACKAGE_VERSION}; the core is tested up to LLVM ${ASSAY_LLVM_MAJOR}")
else()
  list(APPEND warnings -Werror -Wno-error=deprecated-declarations)
endif()

# The build tree has a payload's layout, since the bridge finds the core by it.
set(sdk ${CMAKE_CURRENT_BINARY_DIR}/sdk)
include(upstream/Faults.cmake)
include(bridge/Bridge.cmake)
include(objview/GoNames.cmake)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ir/reduce.sh)
file(READ ir/reduce.sh reduce_script)
file(CONFIGURE OUTPUT ${generated}/reduce.inc CONTENT [[R"sh(@reduce_script@)sh"]] @ONLY)

set(rooms abi debug driver emit gc ir lower memory objview secret slices ssa target upstream)
list(TRANSFORM rooms APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
add_executable(assay-core ${sources})
set_target_properties(assay-core PROPERTIES
  CXX_STANDARD 20 CXX_STANDARD_REQUIRED ON CXX_SCAN_FOR_MODULES OFF RUNTIME_OUTPUT_DIRECTORY ${sdk}/bin
  UNITY_BUILD ${ASSAY_BATCH_BUILD} UNITY_BUILD_BATCH_SIZE 14 INSTALL_RPATH "$ORIGIN/../lib")
target_include_directories(assay-core PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${generated})
target_include_directories(assay-core SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
set_source_files_properties(upstream/Workarounds.cpp PROPERTIES COMPILE_DEFINITIONS ASSAY_LLVM_FAULTS="${llvm_faults}")
separate_arguments(llvm_definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
target_compile_options(assay-core PRIVATE ${llvm_definitions} -fno-exceptions $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>
  ${warnings})
# Much of LLVM is in its headers, which must assert as the library does.
if(LLVM_ENABLE_ASSERTIONS)
  target_compile_options(assay-core PRIVATE -UNDEBUG)
endif()
target_link_options(assay-core PRIVATE LINKER:--build-id=sha1)
if(ASSAY_COMPILER_PCH)
  target_precompile_headers(assay-core PRIVATE <llvm/IR/IRBuilder.h> <llvm/IR/Module.h> <llvm/IR/PatternMatch.h>
    <llvm/IR/InstIterator.h> <llvm/IR/Dominators.h> <llvm/Analysis/LoopInfo.h> <llvm/CodeGen/MachineInstrBuilder.h>
    <llvm/CodeGen/TargetInstrInfo.h> <llvm/Support/FormatVariadic.h> <llvm/Transforms/Utils/Local.h>)
endif()

find_package(SQLite3 REQUIRED)
find_library(ASSAY_ZSTD zstd REQUIRED)
target_link_libraries(assay-core PRIVATE SQLite::SQLite3 ${ASSAY_ZSTD})
# LLVM runs 7% faster on mimalloc than on glibc's allocator. A sanitizer brings its own.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  find_library(ASSAY_MIMALLOC mimalloc REQUIRED)
  target_link_libraries(assay-core PRIVATE ${ASSAY_MIMALLOC})
endif()
if(ASSAY_LLVM_LINK STREQUAL "shared")
  target_link_libraries(assay-core PRIVATE LLVM)
elseif(ASSAY_LLVM_LINK STREQUAL "static")
  llvm_map_components_to_libnames(llvm_libraries Passes Object X86CodeGen X86AsmParser AArch64CodeGen AArch64AsmParser)
  # The loader of plugins is part of Passes in LLVM 21.
  list(APPEND llvm_libraries $<TARGET_NAME_IF_EXISTS:LLVMPlugins>)
  target_link_libraries(assay-core PRIVATE ${llvm_libraries})
  # GNU ld 2.40 turns `push x@GOTPCREL(%rip)`, as newer assemblers write it, into a call. conda-forge's LLVM has those.
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=lld ASSAY_HAS_LLD)
  target_link_options(assay-core PRIVATE $<$<BOOL:${ASSAY_HAS_LLD}>:-fuse-ld=lld>)
  # A pass plugin takes LLVM from the program that loads it.
  set_target_properties(assay-core PROPERTIES ENABLE_EXPORTS ON)
else()
  message(FATAL_ERROR "ASSAY_LLVM_LINK is \"${ASSAY_LLVM_LINK}\"; use shared or static.")
endif()
install(TARGETS assay-core RUNTIME DESTINATION bin)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(test)
endif()
