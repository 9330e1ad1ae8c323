# The package as a wheel, its tests against PyTorch in the kernels' general forms, and its examples.
need_package
CLGEMS_TUNING=$PWD/tests/data/general.ini run_pytest
# Their tensors are tiny, so with the usual settings they check the programs that small calls share.
run_pytest
for example in examples/*.py; do
    PYTHONPATH=$site "$python" "$example"
done
