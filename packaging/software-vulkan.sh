#!/usr/bin/env bash
# Runs both GPU paths on Mesa's software Vulkan device and compares them with the CPU.
#
#   packaging/software-vulkan.sh [CONTRACT] [--llm MODEL.gguf]
#
# Needs Linux and micromamba; with --llm also Debian's build-essential, glslc and libvulkan-dev.
# The driver and the headers come from conda-forge, because Debian 12's are too old.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=${TOSGUARD_VULKAN_FOLDER:-$root/build/software-vulkan}

export VULKAN_SDK=$work/vulkan
export VK_ICD_FILENAMES=$VULKAN_SDK/share/vulkan/icd.d/lvp_icd.$(uname -m).json
if [[ ! -f $VK_ICD_FILENAMES ]]; then
    micromamba create --yes --prefix "$VULKAN_SDK" --override-channels --channel conda-forge \
        mesa-lavapipe libvulkan-headers spirv-headers >&2
fi

# Both libraries pass over a software device unless they are told to take it.
export ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER=1 GGML_VK_VISIBLE_DEVICES=0
export TOSGUARD_VENV=$work/venv TOSGUARD_HOME=$work/home TOSGUARD_LLAMA_BACKEND=vulkan

extras=(--with-gpu)
[[ " $*" == *" --llm"* ]] && extras+=(--with-llm)
exec python3 "$root/dev.py" run "${extras[@]}" lab compare-devices "$@"
