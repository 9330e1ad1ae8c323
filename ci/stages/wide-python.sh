# The other ways to install the package, and its tests in the forms that users get.
need_package
outside=$(mktemp -d)
pip install --target "$outside/git" -Ccmake.build-type=Debug "git+file://$PWD" &
pip install --target "$outside/folder" -Ccmake.build-type=Debug .
wait $!
for folder in "$site" "$outside/folder" "$outside/git"; do
    (cd "$(mktemp -d -p "$outside")" && PYTHONPATH=$folder "$python" -c '
import os, clgems
assert clgems.__file__.startswith(os.environ["PYTHONPATH"])
assert clgems.arange(3).flip([0]).tolist() == [2, 1, 0]')
done
rm -r "$outside"

CLGEMS_TUNING=$PWD/tests/data/no-small-calls.ini run_pytest
# The functions' forms for a GPU, with the worst hooks that a backend may have.
CLGEMS_BACKEND=$PWD/tests/data/rough run_pytest python/tests/test_arithmetic.py -k 'float32 or 16_bits'
