find_package(spdlog REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)

# Qt 6.4's moc cannot parse GCC's <compare> where that is the first library header that it meets.
file(CONFIGURE OUTPUT moc_prelude.h CONTENT "#include <QtGlobal>\n")
set(CMAKE_AUTOMOC_MOC_OPTIONS --include ${CMAKE_CURRENT_BINARY_DIR}/moc_prelude.h)

# A library of every source file in the folders named.
function(standfast_ui_library target)
  list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
  file(GLOB files CONFIGURE_DEPENDS ${headers} ${sources})
  add_library(${target} STATIC ${files})
  set_target_properties(${target} PROPERTIES AUTOMOC ON)
  target_compile_definitions(${target} PUBLIC QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
  target_link_libraries(${target} PUBLIC Qt6::Widgets fmt::fmt tl::expected PRIVATE Qt6::PrintSupport)
  # Its time goes in Qt and the core, so smaller code starts sooner and loses nothing.
  target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-Os>)
  standfast_group_sources(${target})
  if(target STREQUAL standfast_theme)
    target_precompile_headers(${target} PRIVATE <QtWidgets> <filesystem> <set> <fmt/format.h> <tl/expected.hpp>)
  else()
    target_precompile_headers(${target} REUSE_FROM standfast_theme)
  endif()
endfunction()

# Lets `target` include the headers of the folders named, and no others of the project's.
function(standfast_sees_only target)
  set(view ${CMAKE_CURRENT_BINARY_DIR}/${target}_headers)
  foreach(folder IN LISTS ARGN)
    file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    foreach(header IN LISTS headers)
      string(REGEX REPLACE ^core/ "" spelling ${header})
      cmake_path(GET spelling PARENT_PATH within)
      file(RELATIVE_PATH way ${view}/${within} ${PROJECT_SOURCE_DIR}/${header})
      file(CONFIGURE OUTPUT ${view}/${spelling} CONTENT "#include \"${way}\"\n")
    endforeach()
  endforeach()
  target_include_directories(${target} PRIVATE ${view})
endfunction()

standfast_ui_library(standfast_theme theme)
standfast_sees_only(standfast_theme core/base ui/theme)
target_link_libraries(standfast_theme INTERFACE standfast_base)

standfast_ui_library(standfast_widgets widgets pages)
standfast_sees_only(standfast_widgets core/base core/platform core/page ui/theme ui/widgets ui/pages)
target_link_libraries(standfast_widgets INTERFACE standfast_theme standfast_platform standfast_page)

standfast_ui_library(standfast_ui document plan map_canvas history roster help import review campaign map scenario in_hand test_panel turn_sheet battlefield play rule_trial rule_sheet rules display shell)
target_include_directories(standfast_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(standfast_ui PUBLIC standfast_widgets standfast_report standfast_scenario standfast_import
                      standfast_turn_sheet standfast_rule_sheet PRIVATE spdlog::spdlog)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(standfast_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})
