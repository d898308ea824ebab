# shellcheck shell=bash
# Sourced by the scripts that run the Windows program, after packages.sh.

# Without the preloader, a program's heap now and then lands on addresses that Wine needs, and it fails to start.
install_missing wine wine64 wine64-preloader xvfb

# with_wine COMMAND...: runs a command or a function with a display and a Wine of its own, which leave the user's alone.
with_wine() (
    local home screen
    home=$(mktemp -d)
    export WINEPREFIX=$home/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
    mkfifo "$home/display"
    Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>"$home/display" >/dev/null 2>&1 &
    screen=$!
    trap 'wineserver --kill || true; wineserver --wait; kill "$screen"; rm -rf "$home"' EXIT
    DISPLAY=:$(head -1 "$home/display")
    export DISPLAY
    # Wine links its Documents and Pictures to those in the home folder.
    HOME=$home DISPLAY='' wine winecfg -v win10 >/dev/null 2>&1
    # Without this, a crash would wait for someone to close its dialog.
    DISPLAY='' wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f >/dev/null
    wineserver --wait
    # Otherwise Wine's services start again for every program, and keep the first one's output open.
    wineserver --persistent
    # The desktop is such a service, and lasts only while it has a window.
    wine start notepad >/dev/null 2>&1
    "$@"
)
