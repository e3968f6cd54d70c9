# Builds Go's own compiler, from the installed and unmodified sources, with the bridge added.
# The go command takes no new package from an overlay, so it is given a Go root made of links.

if(NOT EXISTS "${ASSAY_GO_ROOT}/VERSION")
  message(FATAL_ERROR "ASSAY_GO_ROOT is \"${ASSAY_GO_ROOT}\", which is not a Go root. Set it to `go env GOROOT`.")
endif()
file(STRINGS "${ASSAY_GO_ROOT}/VERSION" go_version LIMIT_COUNT 1)
# The bridge reads private data of the compiler and the assembler, and writes what the runtime reads. Within one series,
# Go's type checker and assay/contract.go check what it relies on. Another series needs a reading of Go's changes.
set(go_series 1.26)
if(NOT go_version MATCHES "^go([0-9]+\\.[0-9]+)" OR NOT CMAKE_MATCH_1 STREQUAL go_series)
  message(FATAL_ERROR "The bridge supports the releases of Go ${go_series}, and ${ASSAY_GO_ROOT} holds ${go_version}. "
                      "Use one of those, or see docs/upgrading.md.")
endif()
file(GLOB_RECURSE watched "${ASSAY_GO_ROOT}/src/cmd/compile/*.go" "${ASSAY_GO_ROOT}/src/cmd/internal/*.go"
     "${ASSAY_GO_ROOT}/src/internal/abi/*.go")
list(FILTER watched EXCLUDE REGEX "_test\\.go$|/testdata/")

set(linked_root ${CMAKE_CURRENT_BINARY_DIR}/goroot)
file(REMOVE_RECURSE ${linked_root})
foreach(folder "" /src /src/cmd /src/cmd/compile /src/cmd/compile/internal /src/cmd/compile/internal/ssa
               /src/cmd/compile/internal/ssagen /src/cmd/compile/internal/inline)
  if(IS_SYMLINK ${linked_root}${folder})
    file(REMOVE ${linked_root}${folder})
  endif()
  file(MAKE_DIRECTORY ${linked_root}${folder})
  file(GLOB entries RELATIVE "${ASSAY_GO_ROOT}${folder}" "${ASSAY_GO_ROOT}${folder}/*")
  list(FILTER entries EXCLUDE REGEX "_test\\.go$")
  foreach(entry IN LISTS entries)
    file(CREATE_LINK "${ASSAY_GO_ROOT}${folder}/${entry}" ${linked_root}${folder}/${entry} SYMBOLIC)
  endforeach()
endforeach()
file(GLOB_RECURSE bridge_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/*.go)
set(internal ${linked_root}/src/cmd/compile/internal)
file(MAKE_DIRECTORY ${internal}/assay)
# These packages of Go move aside for ones that wrap them.
foreach(wrapped inline/interleaved slice walk)
  cmake_path(GET wrapped FILENAME name)
  file(RENAME ${internal}/${wrapped} ${internal}/assay/stock${name})
  file(MAKE_DIRECTORY ${internal}/${wrapped})
endforeach()
foreach(name IN LISTS bridge_files)
  file(CREATE_LINK ${CMAKE_CURRENT_LIST_DIR}/${name} ${internal}/${name} SYMBOLIC)
endforeach()
list(TRANSFORM bridge_files PREPEND ${CMAKE_CURRENT_LIST_DIR}/)

set(run_go ${CMAKE_COMMAND} -E env --unset=GOOS --unset=GOARCH --unset=GOEXPERIMENT --unset=GOAMD64 GOROOT=${linked_root}
           GOFLAGS= GOENV=off GOWORK=off GOTOOLCHAIN=local CGO_ENABLED=0 "${ASSAY_GO_ROOT}/bin/go")
execute_process(COMMAND ${run_go} env GOHOSTARCH OUTPUT_VARIABLE host_arch OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
set(tool_folder go/pkg/tool/linux_${host_arch})
set(bridged_compiler ${sdk}/${tool_folder}/compile)
string(REGEX REPLACE "^go" "" go_number ${go_version})
find_faults(go_faults go ${go_number})
# Go's profile would make the compiler a few percent faster, and this build three times as slow.
add_custom_command(OUTPUT ${bridged_compiler}
  COMMAND ${run_go} build -trimpath -pgo=off "-ldflags=-w -X cmd/compile/internal/assay.knownFaults=${go_faults}"
          -o ${bridged_compiler} cmd/compile
  COMMAND ${CMAKE_COMMAND} -E touch ${bridged_compiler}
  DEPENDS ${bridge_files} ${watched} ${ASSAY_GO_ROOT}/VERSION COMMENT "Building Go's compiler with the bridge" VERBATIM)
add_custom_target(assay-bridge ALL DEPENDS ${bridged_compiler})
add_custom_target(vet-bridge COMMAND ${run_go} vet -trimpath cmd/compile/internal/assay cmd/compile/internal/ssagen
                  cmd/compile/internal/inline/interleaved cmd/compile/internal/slice cmd/compile/internal/walk VERBATIM)
install(PROGRAMS ${bridged_compiler} DESTINATION ${tool_folder})
