# Run by lifebreak_embed: writes `files` into the C++ source `output`.
set(entries "")
set(count 0)
foreach(file IN LISTS files)
    file(RELATIVE_PATH name ${root} ${file})
    file(SIZE ${file} size)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "        {\"${name}\", {\"${bytes}\", ${size}}},\n")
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
