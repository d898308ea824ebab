# The fonts that the system has.
if(LIFEBREAK_WINDOW)
    lifebreak_module(platform/fonts USES platform LIBRARIES $<IF:$<PLATFORM_ID:Windows>,dwrite,Fontconfig::Fontconfig>)
endif()
