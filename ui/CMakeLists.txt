find_package(spdlog REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(standfast_ui STATIC ${sources})
set_target_properties(standfast_ui PROPERTIES AUTOMOC ON)
target_include_directories(standfast_ui PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(standfast_ui PUBLIC standfast_review standfast_roster Qt6::Widgets
                      PRIVATE Qt6::Svg Qt6::PrintSupport spdlog::spdlog)
target_compile_definitions(standfast_ui PUBLIC QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_precompile_headers(standfast_ui PRIVATE <QtWidgets> <filesystem> <set> <fmt/core.h> <tl/expected.hpp>)
qt_add_resources(standfast_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/icons/standfast.svg)
