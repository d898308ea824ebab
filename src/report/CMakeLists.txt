lifebreak_module(report USES arena drawing game json physics render rules shared support world LIBRARIES ZLIB::ZLIB)
