lifebreak_module(patterns USES files platform rules shared support world LIBRARIES PNG::PNG ${lifebreak_zstd})
