# A Go object file holds only numbers for relocation types, symbol kinds and the runtime's well-known symbols.
# Their names are read from the installed Go, into lines of the form {number, "name"}.
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
foreach(table reloctype symkind)
  file(STRINGS "${ASSAY_GO_ROOT}/src/cmd/internal/objabi/${table}_string.go" lines REGEX "_ = x")
  list(TRANSFORM lines REPLACE ".*x\\[(.+)-([0-9]+)\\]" "{\\2, \"\\1\"},\n")
  string(CONCAT text ${lines})
  file(CONFIGURE OUTPUT ${generated}/${table}.inc CONTENT "${text}")
endforeach()
file(STRINGS "${ASSAY_GO_ROOT}/src/cmd/internal/goobj/builtinlist.go" lines REGEX "^\t{\"" ENCODING UTF-8)
list(TRANSFORM lines REPLACE "^\t{(\".*\"), [01]}," "\\1,\n")
string(CONCAT text ${lines})
file(CONFIGURE OUTPUT ${generated}/builtins.inc CONTENT "${text}")
