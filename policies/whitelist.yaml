# Packages that must pass, on every platform. `assay promote` adds an entry and `assay demote` removes one.
version: 1
packages:
