# Everything that the build needs, for a Linux other than Debian. docs/install.md says how to use it.
name: lifebreak
channels:
  - conda-forge
  - nodefaults
dependencies:
  - c-compiler
  - cxx-compiler
  - binutils
  - cmake >=3.24
  - ninja
  - pkg-config

  - libvulkan-headers
  - libvulkan-loader
  - mesa-lavapipe
  - shaderc

  - glfw
  - glm
  - imgui
  - sdl2
  - libpng
  - giflib
  - freetype
  - fontconfig
  - font-inter

  - cli11
  - nlohmann_json
  - fmt
  - libiconv
  - zlib
  - zstd
  - libzip
  - libhwy
  - xbyak
  - quickjs
  - libseccomp

  # For MP4 and WebM.
  - ffmpeg

  # For the tests.
  - gtest
  - gmock
  - libdrm
  - vulkan-validation-layers
  - xorg-xvfb-server
  - xdotool
  - xclip
  - xorg-libx11
  - xorg-xorgproto
  - git
  - nodejs
