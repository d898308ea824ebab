# The only place that spells a compiler's or linker's flags. Each variable is a list, which may be empty.
if(MSVC)
    # No level of optimisation is set here: one cannot be combined with a debug build's checks.
    set(lifebreak_warnings /W3)
    set(lifebreak_no_warnings /w)
    # Visual Studio reads sources in the user's code page, and allows few sections and little constant evaluation.
    add_compile_options(/utf-8 /bigobj /Zc:preprocessor /Zc:__cplusplus /constexpr:steps100000000)
    set(lifebreak_exact_floats /fp:precise)
    # Every thread gets as much stack as it would on Linux, and the manifest is the project's own.
    set(lifebreak_program_options /STACK:8388608 /MANIFEST:NO)
    return()
endif()

set(lifebreak_warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
set(lifebreak_no_warnings -w)
set(lifebreak_long_strings -Wno-overlength-strings)
set(lifebreak_allow_c_macros $<$<CXX_COMPILER_ID:Clang>:-Wno-c99-extensions>)
set(lifebreak_optimise_lightly -O1)
set(lifebreak_optimise -O2)
set(lifebreak_optimise_loops -O3)
set(lifebreak_no_debug_info -g0)
# Fused multiply-adds would make results depend on the processor.
set(lifebreak_exact_floats -ffp-contract=off)
set(lifebreak_wrapping_integers -fwrapv)
set(lifebreak_maths_library m)
set(lifebreak_no_sanitizer -fno-sanitize=all)
set(lifebreak_fuzzer -fsanitize=fuzzer)
set(lifebreak_hide_linked_libraries LINKER:--exclude-libs,ALL)
if(WIN32)
    set(lifebreak_lean_program -s)
    # Every thread gets as much stack as it would on Linux.
    set(lifebreak_program_options LINKER:--stack,8388608)
    # src/platform/windows/utf8_paths.cpp says why.
    set(lifebreak_utf8_paths LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
else()
    set(lifebreak_lean_program -s LINKER:--as-needed)
    add_compile_options(-fno-semantic-interposition)
endif()
