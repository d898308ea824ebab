lifebreak_module(patterns USES files platform rules shared support world LIBRARIES PNG::PNG zstd::libzstd_shared)
