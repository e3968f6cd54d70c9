# What a package must show to enter the whitelist. Profiles take their scope and level from here unless they set their
# own. After making the rule stricter, `assay promote --refresh` proves the whitelist again.
version: 1
platforms: [linux/amd64, linux/arm64]
scope: closure
opt: O2
passes: 3
emulator_counts: true
