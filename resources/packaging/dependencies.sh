# shellcheck shell=bash disable=SC2034
# Sourced by each script that builds: what it needs installed, and how to install that.

PROGRAM_PACKAGES=(g++ cmake ninja-build ccache pkg-config qt6-base-dev qt6-qpa-plugins qt6-wayland
  libgl-dev fonts-noto-core fonts-dejavu-core libspdlog-dev libfmt-dev libexpected-dev libsqlite3-dev libsqlitecpp-dev
  libtomlplusplus-dev nlohmann-json3-dev libcli11-dev libpcg-cpp-dev libgmp-dev libutf8proc-dev
  libcsv-dev libminizip-dev zlib1g-dev libpugixml-dev)
TEST_PACKAGES=(libgtest-dev libgmock-dev librapidcheck-dev libzip-dev mold)
LINT_PACKAGES=(clang-format-19 clang-tidy-19 python3 git shellcheck flake8 mypy)
FUZZ_PACKAGES=(clang-19 libclang-rt-19-dev unzip)
WINDOWS_PACKAGES=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev nsis dpkg-dev make m4 autoconf automake libtool tcl
  debian-archive-keyring)
WINE_PACKAGES=(wine wine64 xvfb xauth googletest)

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. As root, run: $*" >&2
    return 1
  fi
}

# Installs those of the Debian packages named that are missing. Elsewhere it lists what to install.
install_missing() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    cat >&2 <<LIST
This is not Debian or Ubuntu, so nothing is installed for you. The build needs:
  a C++20 compiler, CMake 3.22 or later, Ninja and pkg-config;
  Qt 6.4 or later (Widgets and PrintSupport), spdlog, fmt, tl-expected, SQLite, SQLiteCpp, toml++, nlohmann-json,
  CLI11, pcg-cpp, GMP with its C++ classes, utf8proc, iconv, libcsv, minizip and pugixml;
  and for the tests, GoogleTest, RapidCheck and libzip.
LIST
    return 0
  fi
  local missing=() package
  for package in "$@"; do
    # shellcheck disable=SC2016 # This is dpkg's variable.
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ "${#missing[@]}" -gt 0 ] || return 0
  echo "Installing: ${missing[*]}"
  # One unreachable source must not stop an install that the others can serve.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
