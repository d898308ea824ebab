lifebreak_module(files USES support LIBRARIES Iconv::Iconv ZLIB::ZLIB)
