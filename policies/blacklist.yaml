# What is not expected to pass. The most specific entry of the two lists decides; `assay policy explain PKG` names it.
version: 1
packages:
  "*": not yet qualified
