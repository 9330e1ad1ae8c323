# The library, the command and the examples, compiled and linked for systems that cannot run here.
need_kit zig

# builds_for TARGET PATTERN: the first bytes of each program, in hexadecimal, match.
builds_for() {
    local folder=$work/cross/$1 program start
    cross_build "$folder" "$1" -DCMAKE_C_FLAGS=-Werror
    for program in clgems examples/{own_queue,speech_step}; do
        start=$(od -An -v -tx1 -N20 "$folder/$program" | tr -d ' \n')
        [[ $start =~ $2 ]] || fail "$folder/$program is not for $1: it starts with $start"
    done
    echo "built for $1"
}

# Each format's mark, and then its number for the processor.
mach_o=cffaedfe elf=7f454c46
builds_for aarch64-macos "^${mach_o}0c000001"
builds_for x86_64-macos "^${mach_o}07000001"
builds_for aarch64-linux-gnu "^$elf.*b700$"
