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
execute_process(COMMAND ${assay} payload build --source ${copy} --no-remotes --llvm-prefix ${llvm} --go-root ${go}
                COMMAND_ERROR_IS_FATAL ANY)

file(REAL_PATH $ENV{ASSAY_HOME}/state/default-payload current)
file(GLOB payloads $ENV{ASSAY_HOME}/state/payloads/*)
foreach(payload IN LISTS payloads)
  file(REAL_PATH ${payload} payload)
  if(NOT payload STREQUAL current)
    file(REMOVE_RECURSE ${payload})
  endif()
endforeach()
