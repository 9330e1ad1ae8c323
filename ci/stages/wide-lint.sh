# clang-tidy again, with its analyser at the full depth.
tidy 225000
