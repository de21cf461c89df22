find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)

# A library, so that tests can run a command without starting a process.
add_library(standfast_cli STATIC cli/cli.cpp cli/history_commands.cpp cli/play_commands.cpp cli/reply.cpp
                                 cli/request.cpp cli/roster_commands.cpp cli/rule_commands.cpp)
target_include_directories(standfast_cli PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(standfast_cli PUBLIC standfast_session PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json
                                                                     spdlog::spdlog)

add_executable(standfast-cli cli/main.cpp)
target_link_libraries(standfast-cli PRIVATE standfast_cli)

if(STANDFAST_WINDOW)
  add_executable(standfast WIN32 gui/main.cpp)
  target_link_libraries(standfast PRIVATE standfast_ui)
endif()
