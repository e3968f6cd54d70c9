# Builds the one real payload that the end-to-end tests share, into the ASSAY_HOME of its environment. It is built from a
# copy of the sources with a commit of its own, so that it is not dirty while someone edits the compiler.
set(copy $ENV{ASSAY_HOME}/sources)
file(REMOVE_RECURSE ${copy} $ENV{ASSAY_HOME}/state/runs)
file(COPY ${checkout}/compiler DESTINATION ${copy})
file(COPY ${checkout}/payloads/lock.yaml DESTINATION ${copy}/payloads)
foreach(step "init;--quiet" "add;--force;." "commit;--quiet;--message=Sources")
  execute_process(COMMAND env -i "PATH=$ENV{PATH}" GIT_CONFIG_NOSYSTEM=1
                          git -c user.name=Test -c user.email=test@example.invalid ${step}
                  WORKING_DIRECTORY ${copy} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
set(build ${assay} payload build --source ${copy} --no-remotes --llvm-prefix ${llvm} --go-root ${go})
execute_process(COMMAND ${build} COMMAND_ERROR_IS_FATAL ANY)

# The tests promote, so the copy's lock vouches for whichever Go they were given.
execute_process(COMMAND ${assay} payload show --json OUTPUT_VARIABLE manifest COMMAND_ERROR_IS_FATAL ANY)
string(JSON unknown_go GET "${manifest}" go dirty)
if(unknown_go)
  string(JSON go_sources GET "${manifest}" go sources)
  file(READ ${copy}/payloads/lock.yaml lock)
  string(REGEX REPLACE "\ngo-sources:[^\n]*" "" lock "${lock}")
  file(WRITE ${copy}/payloads/lock.yaml "${lock}\ngo-sources: ${go_sources}\n")
  execute_process(COMMAND ${build} COMMAND_ERROR_IS_FATAL ANY)
endif()

file(REAL_PATH $ENV{ASSAY_HOME}/state/default-payload current)
file(GLOB payloads $ENV{ASSAY_HOME}/state/payloads/*)
foreach(payload IN LISTS payloads)
  file(REAL_PATH ${payload} payload)
  if(NOT payload STREQUAL current)
    file(REMOVE_RECURSE ${payload})
  endif()
endforeach()
