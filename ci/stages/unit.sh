# The CTest tests, in the build that users get.
build_tests release ""
run_tests release --label-exclude wide
