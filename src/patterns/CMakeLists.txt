lifebreak_module(patterns USES world LIBRARIES PNG::PNG ZLIB::ZLIB PkgConfig::zstd)
