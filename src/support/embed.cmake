# Run by lifebreak_embed: writes `files` into the C++ source `output`.
set(entries "")
set(count 0)
foreach(file IN LISTS files)
    file(RELATIVE_PATH name ${root} ${file})
    file(SIZE ${file} size)
    string(APPEND entries "        {\"${name}\", {\n")
    # Visual Studio takes a long string only in pieces.
    foreach(offset RANGE 0 ${size} 4000)
        file(READ ${file} bytes OFFSET ${offset} LIMIT 4000 HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
        string(APPEND entries "\"${bytes}\"\n")
    endforeach()
    string(APPEND entries "        , ${size}}},\n")
    math(EXPR count "${count} + 1")
endforeach()
file(WRITE ${output} "#include \"support/embedded.hpp\"
#include <array>
namespace lifebreak {
std::span<const EmbeddedFile> ${function}() {
    static constexpr std::array<EmbeddedFile, ${count}> files{{
${entries}    }};
    return files;
}
}
")
