find_package(OpenSSL REQUIRED COMPONENTS Crypto)

assay_add_library(assay-support PUBLIC fmt::fmt Threads::Threads PRIVATE OpenSSL::Crypto)
assay_add_tests(assay-support-test LINK assay-support)
