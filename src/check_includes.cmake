# Run by lifebreak_uses: fails if one of `files` includes a header of the project from outside the `allowed` modules, or
# if it is portable code and includes a header that only one system has.
cmake_minimum_required(VERSION 3.24)

set(system_headers
    "(arpa|asm|bits|linux|mach|net|netinet|sys)/[^>]+" csignal
    "(aio|alloca|dirent|dlfcn|elf|endian|execinfo|fcntl|fnmatch|ftw|getopt|glob|grp|iconv|ifaddrs|langinfo|libgen)\\.h"
    "(link|malloc|mqueue|netdb|poll|pthread|pty|pwd|regex|sched|seccomp|semaphore|signal|spawn|strings|syscall)\\.h"
    "(syslog|termios|ucontext|unistd|utime|wait|wordexp)\\.h"
    "(direct|io|process|shellapi|shlobj|[Ww]indows|winsock2)\\.h")
list(JOIN system_headers "|" system_pattern)
set(system_folder "platform/([a-z_]+/)?(linux|windows)/")

list(FILTER allowed INCLUDE REGEX .)
list(JOIN allowed "|" allowed_pattern)
foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^ *# *include *\"")
    list(FILTER includes EXCLUDE REGEX "\"(${allowed_pattern})/[^.]")
    foreach(include IN LISTS includes)
        message(SEND_ERROR "${file} has ${include}, but its CMakeLists.txt does not list that module under USES.")
    endforeach()

    if(NOT file MATCHES "/src/${system_folder}[^/]+$")
        file(STRINGS ${file} includes REGEX "^ *# *include *(<(${system_pattern})>|\"${system_folder})")
        foreach(include IN LISTS includes)
            message(SEND_ERROR "${file} has ${include}, which only a system's folder in src/platform may include.")
        endforeach()
    endif()
endforeach()
