lifebreak_module(cpu USES world LIBRARIES PkgConfig::highway)
