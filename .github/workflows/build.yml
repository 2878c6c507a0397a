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
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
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
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
      - run: cargo +stable test --locked
      - name: Build the binary and its wheel
        env:
          RUSTUP_TOOLCHAIN: stable
        run: |
          # The Linux binary is static, so it runs with either C library.
          tags=()
          if [ "$RUNNER_OS" = Linux ]; then tags=(--compatibility manylinux2014 musllinux_1_1); fi
          pipx run --spec 'maturin>=1.9,<2' maturin build --locked --profile dist --target "$TARGET" --out dist "${tags[@]}"
      - name: Install the wheel, try it, and pack the binary
        run: |
          PIPX_BIN_DIR="$RUNNER_TEMP/bin" pipx install dist/*.whl
          "$RUNNER_TEMP/bin/mazesh" -c "source tour; source hunt-won" > /dev/null
          cp "target/$TARGET/dist/mazesh$SUFFIX" .
          if [ "$SUFFIX" = .exe ]; then
            7z a "dist/mazesh-$TARGET.zip" mazesh.exe LICENSE NOTICES.txt
          else
            tar -czf "dist/mazesh-$TARGET.tar.gz" mazesh LICENSE NOTICES.txt
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist/*

  page:
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: stable
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown --no-self-update
      - run: cargo install --locked --debug --root target/tools --bin wasm-bindgen "wasm-bindgen-cli@$(cargo pkgid wasm-bindgen | cut -d@ -f2)"
      - run: src/web/build
      - uses: actions/upload-artifact@v6
        with:
          name: page
          path: target/web/mazesh.html

  # To turn this on, choose GitHub Actions as the source of the repository's Pages,
  # and set the repository's variable PUBLISH_PAGE to true.
  publish-page:
    if: github.ref == 'refs/heads/main' && vars.PUBLISH_PAGE == 'true'
    needs: [test, page]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: page
          path: site
      - run: cp site/mazesh.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: [test, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" mazesh-* mazesh.html --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
