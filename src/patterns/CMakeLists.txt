lifebreak_module(patterns USES world LIBRARIES ZLIB::ZLIB PkgConfig::zstd PkgConfig::stb)
