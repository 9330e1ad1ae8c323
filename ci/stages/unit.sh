# Every CTest test, in the build that users get.
build_tests release ""
run_tests release
