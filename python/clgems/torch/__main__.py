"""`python -m clgems.torch` builds the device ahead of time, and lists what it finds."""

from clgems.torch import _build, opencl

print(_build.built_library())
opencl.get_device_name()  # if there is none, this says why
for index in range(opencl.device_count()):
    print(f"opencl:{index} {opencl.get_device_name(index)}")
