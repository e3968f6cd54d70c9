# Runs at install time. The command itself writes its man page and its completions, from the definitions of its --help.
function(assay_install_output file)
  set(installed $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/${file})
  get_filename_component(folder ${installed} DIRECTORY)
  file(MAKE_DIRECTORY ${folder})
  execute_process(COMMAND ${assay_program} ${ARGN} OUTPUT_FILE ${installed} COMMAND_ERROR_IS_FATAL ANY)
  file(CHMOD ${installed} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} ${CMAKE_INSTALL_PREFIX}/share/${file} PARENT_SCOPE)
endfunction()

assay_install_output(man/man1/assay.1 help --man)
assay_install_output(bash-completion/completions/assay completion bash)
assay_install_output(fish/vendor_completions.d/assay.fish completion fish)
# Debian's zsh looks in one folder below /usr, and every zsh in another below /usr/local.
if(CMAKE_INSTALL_PREFIX STREQUAL /usr)
  assay_install_output(zsh/vendor-completions/_assay completion zsh)
else()
  assay_install_output(zsh/site-functions/_assay completion zsh)
endif()
