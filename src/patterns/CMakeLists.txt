lifebreak_module(patterns USES files platform rules support world LIBRARIES PNG::PNG zstd::libzstd_shared)
