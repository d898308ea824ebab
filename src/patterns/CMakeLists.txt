lifebreak_module(patterns USES files rules support world LIBRARIES PNG::PNG zstd::libzstd_shared)
