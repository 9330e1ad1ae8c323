# The three ways to install the package, its tests against PyTorch, and its examples.
need_python
outside=$(mktemp -d)
pip() { "$python" -m pip --quiet "$@" --no-deps; }
export PIP_ROOT_USER_ACTION=ignore

# runs_from FOLDER: the package there runs an operator, in an empty folder.
runs_from() {
    (cd "$(mktemp -d -p "$outside")" && PYTHONPATH=$1 "$python" -c '
import os, clgems
assert clgems.__file__.startswith(os.environ["PYTHONPATH"])
assert clgems.arange(3).flip([0]).tolist() == [2, 1, 0]')
}

pip wheel --wheel-dir "$outside" . &
pip install --target "$outside/git" -Ccmake.build-type=Debug "git+file://$PWD"
pip install --target "$outside/folder" -Ccmake.build-type=Debug .
wait $!
pip install --target "$outside/wheel" "$outside"/*.whl
for way in wheel folder git; do
    runs_from "$outside/$way"
done

PYTHONPATH=$outside/wheel "$python" -m pytest --quiet --numprocesses "$jobs" --dist worksteal
for example in examples/*.py; do
    PYTHONPATH=$outside/wheel "$python" "$example"
done
rm -r "$outside"
