# What the tests of the command share. Sourced.
failures=0

# expect STATUS PATTERN COMMAND...: the command exits so, and its output matches.
expect() {
    local status=$1 pattern=$2 output found
    shift 2
    output=$("$@" 2>&1)
    found=$?
    if [[ $found != "$status" || ! $output =~ $pattern ]]; then
        printf 'FAILED: %s\n  expected %s and /%s/, found %s and:\n%s\n' \
            "$*" "$status" "$pattern" "$found" "$output"
        failures=$((failures + 1))
    fi
}
