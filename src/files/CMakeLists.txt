lifebreak_module(files USES platform support LIBRARIES libzip::zip ZLIB::ZLIB)
