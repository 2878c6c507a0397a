name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
      # A student's computer may lack Visual C++'s runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
      - run: cargo +stable test --locked
      - run: cargo +stable build --locked --profile dist --target "$TARGET"
      - name: Try the binary, and pack it
        run: |
          cp "target/$TARGET/dist/mazesh$SUFFIX" .
          ./mazesh -c "source tour; source hunt-won" > /dev/null
          cp ~/.cargo/registry/src/*/dejavu-*/assets/*/LICENSE FONT-LICENSE
          mkdir dist
          if [ "$SUFFIX" = .exe ]; then
            7z a "dist/mazesh-$TARGET.zip" mazesh.exe LICENSE FONT-LICENSE
          else
            tar -czf "dist/mazesh-$TARGET.tar.gz" mazesh LICENSE FONT-LICENSE
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" mazesh-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
