# For everyday work: formatting, and the tests that compile little.
check_format
build_tests release ""
run_tests release --label-regex quick
