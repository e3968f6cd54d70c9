# Runs at install time. The installed sources have no repository, so this leaves them the commit and its files' ids, from
# which `assay payload build` can still tell whether they are dirty.
set(record $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/assay/commit.txt)
file(REMOVE ${record})
if(EXISTS ${checkout}/.git)
  execute_process(COMMAND git -C ${checkout} rev-parse HEAD OUTPUT_VARIABLE commit COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND git -C ${checkout} -c core.quotePath=off ls-tree -r HEAD compiler
                  OUTPUT_VARIABLE blobs COMMAND_ERROR_IS_FATAL ANY)
  file(WRITE ${record} "version 1\n${commit}${blobs}")
  list(APPEND CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_PREFIX}/share/assay/commit.txt)
endif()
