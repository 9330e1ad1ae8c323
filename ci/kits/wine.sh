install_wine() {
    from_debian bookworm wine64
}
