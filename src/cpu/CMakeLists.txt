lifebreak_module(cpu USES world game LIBRARIES PkgConfig::highway)
