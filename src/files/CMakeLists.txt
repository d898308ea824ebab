lifebreak_module(files USES platform support LIBRARIES ZLIB::ZLIB)
