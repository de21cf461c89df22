cmake_minimum_required(VERSION 3.22)
project(Standfast VERSION 0.3.0 LANGUAGES C CXX)

option(STANDFAST_WINDOW "Build the window, which needs Qt" ON)
option(STANDFAST_TESTS "Build the tests" ON)
option(STANDFAST_BENCHMARKS "Build the benchmarks beside the tests" ON)
option(STANDFAST_QUICK_LINK "Link with mold or LLD, where one is installed" OFF)
option(STANDFAST_SANITIZE "Build with ASan and UBSan" OFF)
option(STANDFAST_FUZZ "Link the fuzzer, which needs Clang" OFF)
option(STANDFAST_WERROR "Treat compiler warnings as errors" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden) # Or position-independent code may not be inlined.
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without these settings ccache skips every file that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros
      CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

if(MSVC)
  add_compile_options(/W4 /utf-8 /bigobj $<$<BOOL:${STANDFAST_WERROR}>:/WX>)
else()
  # Designated initialisers leave out members on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wno-missing-field-initializers $<$<BOOL:${STANDFAST_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 raises these falsely inside std::string and std::variant (GCC bugs 105329 and 80635).
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  endif()
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Otherwise a caller trusts an inline function to spare the registers that its own copy spares, though the linker
    # may keep another file's copy, which overwrites them.
    add_compile_options(-fno-ipa-ra)
  endif()
endif()

if(STANDFAST_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(STANDFAST_QUICK_LINK)
  find_program(QUICK_LINKER NAMES ld.mold ld.lld)
  if(QUICK_LINKER)
    cmake_path(GET QUICK_LINKER EXTENSION LAST_ONLY linker)
    string(REPLACE . -fuse-ld= linker ${linker})
    add_link_options(${linker})
  endif()
endif()

# Code that differs between systems is kept in folders of these names.
if(WIN32)
  set(STANDFAST_SYSTEM windows)
  set(STANDFAST_OTHER_SYSTEM posix)
  enable_language(RC)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
else()
  set(STANDFAST_SYSTEM posix)
  set(STANDFAST_OTHER_SYSTEM windows)
endif()

find_package(Threads REQUIRED)
link_libraries(Threads::Threads)
if(MINGW)
  string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lz -lssp") # Static libraries that need these do not say so.
endif()

include(resources/cmake/unity_groups.cmake)

add_subdirectory(core)
if(STANDFAST_WINDOW)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport)
  add_subdirectory(ui)
endif()
add_subdirectory(app)
if(STANDFAST_WINDOW)
  add_subdirectory(resources/packaging)
endif()

if(STANDFAST_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
