# What a program with a window asks of the desktop, beyond GLFW.
lifebreak_module(platform/desktop USES platform LIBRARIES "$<$<PLATFORM_ID:Windows>:ole32;shell32;uuid;winmm>")
