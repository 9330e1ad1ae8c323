# The PyTorch device against all of OpInfo.
need_torch_device
run_pytest tests/torch/test_opinfo.py --all-entries

# try_pytorch NAME REQUIREMENT...: installs those, and uses the device from an empty folder.
try_pytorch() {
    local environment=$work/kits/torch-$1
    shift
    [[ -d $environment ]] || "$python" -m venv "$environment"
    "$environment/bin/pip" uninstall --quiet --yes clgems 2>/dev/null
    "$environment/bin/pip" install --quiet --upgrade "$@" expecttest pytest pytest-xdist
    mkdir -p "$work/empty"
    (cd "$work/empty" && "$environment/bin/python" -m clgems.torch)
    python=$environment/bin/python site='' run_pytest tests/torch --ignore tests/torch/test_models.py
}

try_pytorch oldest "$(echo "$work"/wheel/*.whl)[torch]" 'torch==2.11.*'
# Git gives the last commit, not the working tree.
try_pytorch newest "clgems[torch] @ git+file://$PWD" torch
