# Zig's C compiler, which brings the C libraries of other systems, and stand-ins for those systems'
# OpenCL: Khronos' headers, and libraries that name the functions of OpenCL 1.2 and no others.
install_zig() {
    local tool functions framework=$kit/macos/OpenCL.framework
    from_pip ziglang==0.14.1
    mv "$kit"/lib/python*/site-packages/ziglang "$kit"
    mkdir -p "$kit/bin" "$kit"/linux/{include,lib} "$framework"
    # CMake wants each tool as one word.
    for tool in cc ar ranlib; do
        cat >"$kit/bin/$tool" <<END
#!/bin/sh
kit=\$(dirname "\$0")/..
ZIG_GLOBAL_CACHE_DIR=\$kit/cache ZIG_LOCAL_CACHE_DIR=\$kit/cache exec "\$kit/ziglang/zig" $tool "\$@"
END
        chmod +x "$kit/bin/$tool"
    done

    mapfile -t functions < <(opencl_functions)
    cp -r /usr/include/CL "$kit/linux/include"
    printf 'void %s(void) {}\n' "${functions[@]}" >"$kit/linux/opencl.c"
    "$kit/bin/cc" -target aarch64-linux-gnu -shared -o "$kit/linux/lib/libOpenCL.so" "$kit/linux/opencl.c"

    cp -r /usr/include/CL "$framework/Headers"
    sed -i 's|<CL/|<OpenCL/|' "$framework"/Headers/*.h
    cat >"$framework/OpenCL.tbd" <<END
--- !tapi-tbd
tbd-version: 4
targets: [ x86_64-macos, arm64-macos ]
install-name: /System/Library/Frameworks/OpenCL.framework/Versions/A/OpenCL
exports:
  - targets: [ x86_64-macos, arm64-macos ]
    symbols: [ $(printf '_%s, ' "${functions[@]}" | sed 's/, $//') ]
...
END
}

# cross_build FOLDER TARGET [CMAKE_ARGUMENT...]: as `build`, for a target such as aarch64-macos.
cross_build() {
    local folder=$1 target=$2 kit=$kits/zig system
    shift 2
    if [[ $target == *-macos ]]; then
        system=(-DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_FRAMEWORK_PATH="$kit/macos")
    else
        system=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_PREFIX_PATH="$kit/linux")
    fi
    CC="$kit/bin/cc -target $target" build "$folder" "${system[@]}" \
        -DCMAKE_AR="$kit/bin/ar" -DCMAKE_RANLIB="$kit/bin/ranlib" "$@"
}
