install_zig() {
    from_pip ziglang==0.14.1
}
