# Builds each system's installers, installs them, and runs the same smoke test on all.
# docs/developing/building.md lists the secrets for signing; without them nothing is signed.
name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15] # that Windows comes with NSIS
        include:
          # Built on the runner itself, the result would need a newer glibc than Debian 12 has.
          - os: ubuntu-24.04
            # Privileged, because try_deb.py mounts.
            container: '{"image": "python:3.14-bookworm", "options": "--privileged"}'
    runs-on: ${{ matrix.os }}
    container: ${{ fromJSON(matrix.container || 'null') }}
    timeout-minutes: 150
    env:
      PYTHONUTF8: "1"
      MODEL: build/SmolLM2-135M-Instruct.gguf
      # A short path, because Windows allows 260 characters and llama.cpp's build goes deep.
      TOSGUARD_BUILD_FOLDER: ${{ startsWith(matrix.os, 'windows') && 'D:/b' || 'build/installers' }}
      SIGN_WINDOWS: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
      SIGN_MACOS: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        if: runner.os != 'Linux'
        with:
          python-version: "3.14" # older ones get their security fixes as source code only
      - uses: actions/cache@v4
        with:
          path: ${{ env.TOSGUARD_BUILD_FOLDER }}/llama-*
          key: llama-${{ matrix.os }}-${{ hashFiles('packaging/steps/llama.py', 'pyproject.toml') }}

      - name: Install the Vulkan SDK's parts
        if: runner.os != 'macOS'
        uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: vulkan
          create-args: >-
            --override-channels --channel conda-forge
            libvulkan-headers libvulkan-loader spirv-headers shaderc
          init-shell: none
      - name: Prepare Linux
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y debootstrap xvfb libegl1 libgl1 libdbus-1-3 \
            libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0
          echo "VULKAN_SDK=$MAMBA_ROOT_PREFIX/envs/vulkan" >> "$GITHUB_ENV"
      - name: Prepare Windows
        if: runner.os == 'Windows'
        run: |
          sdk=$(cygpath -m "$MAMBA_ROOT_PREFIX")/envs/vulkan/Library
          echo "VULKAN_SDK=$sdk" >> "$GITHUB_ENV"
          echo "$sdk/bin" >> "$GITHUB_PATH"

      - name: Take in the certificate for Windows
        if: runner.os == 'Windows' && env.SIGN_WINDOWS == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          TIMESTAMP_URL: ${{ vars.TIMESTAMP_URL }}
        run: |
          $file = Join-Path $env:RUNNER_TEMP "signing.pfx"
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $taken = Import-PfxCertificate $file Cert:\CurrentUser\My -Password $password
          Remove-Item $file
          "TOSGUARD_SIGN_IDENTITY=$($taken.Thumbprint)" >> $env:GITHUB_ENV
          "TOSGUARD_TIMESTAMP_URL=$env:TIMESTAMP_URL" >> $env:GITHUB_ENV
      - name: Take in the certificate for macOS
        if: runner.os == 'macOS' && env.SIGN_MACOS == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          key=$(openssl rand -hex 16)
          base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$key" signing.keychain
          security default-keychain -s signing.keychain
          security set-keychain-settings signing.keychain
          security unlock-keychain -p "$key" signing.keychain
          security import "$RUNNER_TEMP/signing.p12" -k signing.keychain -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -s -k "$key" signing.keychain
          rm "$RUNNER_TEMP/signing.p12"
          xcrun notarytool store-credentials tosguard \
            --apple-id "$APPLE_ID" --password "$APPLE_PASSWORD" --team-id "$APPLE_TEAM"
          echo "TOSGUARD_SIGN_IDENTITY=Developer ID Application" >> "$GITHUB_ENV"
          echo "TOSGUARD_NOTARY_PROFILE=tosguard" >> "$GITHUB_ENV"

      - run: python packaging/build.py
      - name: Convert a small language model, with the frozen build
        run: >-
          "$TOSGUARD_BUILD_FOLDER/frozen/tosguard/tosguard"
          models convert HuggingFaceTB/SmolLM2-135M-Instruct --output "$MODEL"

      - name: Try the .deb, the portable archive and the kit in a clean Debian
        if: runner.os == 'Linux'
        run: python packaging/try_deb.py --llm "$MODEL"
      - name: Try the installer and the portable archive on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          $folder = Join-Path $env:RUNNER_TEMP "Größe ż"
          Start-Process (Get-Item dist/*-setup.exe) "/S /D=$folder" -Wait
          python packaging/smoke.py "$folder/tosguard.exe" --llm $env:MODEL
          Start-Process "$folder/uninstall.exe" /S -Wait
          if (Test-Path "$folder/_internal") { throw "Uninstalling left the program behind." }
          Expand-Archive (Get-Item dist/*-portable.zip) "$folder portable"
          python packaging/smoke.py "$folder portable/ToSGuard/tosguard.exe"
      - name: Try the disk image on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          app="$RUNNER_TEMP/Größe ż/ToSGuard.app"
          ditto "$RUNNER_TEMP/image/ToSGuard.app" "$app"
          codesign --verify --deep --strict "$app"
          python packaging/smoke.py "$app/Contents/MacOS/tosguard" --llm "$MODEL"

      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          path: dist/
          compression-level: 0
