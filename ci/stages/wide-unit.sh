# The self-test's cases in every dtype and form, and with every backend.
build_tests release ""
run_tests release --label-regex wide
