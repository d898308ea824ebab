lifebreak_module(patterns USES world LIBRARIES Iconv::Iconv PNG::PNG ZLIB::ZLIB zstd::libzstd_shared)
