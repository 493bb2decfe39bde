cmake_minimum_required(VERSION 3.20)
project(razbor VERSION 0.2.0 LANGUAGES C
        DESCRIPTION "Worked solutions for school and olympiad informatics")

option(RAZBOR_TESTS "Build the tests" OFF)
option(RAZBOR_WERROR "Treat warnings as errors" OFF)
set(RAZBOR_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Flags.cmake)
include(cmake/Gmp.cmake)
include(cmake/HostTool.cmake)
include(cmake/Grammar.cmake)
include(cmake/Catalogue.cmake)
include(cmake/Shipped.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS src/cli/*.c)
list(FILTER library_sources EXCLUDE REGEX "/src/(cli|.*/shipped)/")
if(WIN32)
    list(FILTER command_sources EXCLUDE REGEX "_posix\\.c$")
else()
    list(FILTER command_sources EXCLUDE REGEX "_windows\\.c$")
endif()

# The command and the tests link these objects, and so reach past the public API.
add_library(razbor-objects OBJECT ${library_sources} ${catalogue_source} ${grammar_source}
            ${shipped_source})
target_include_directories(razbor-objects PUBLIC include src)
target_link_libraries(razbor-objects PUBLIC MPFR::MPFR GMP::GMP m)
set_source_files_properties(src/api/version.c PROPERTIES
                            COMPILE_DEFINITIONS RAZBOR_VERSION="${PROJECT_VERSION}")

if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE MATCHES "^Rel")
    # Keeps a dispatch at the end of each short cut, where gcc would merge them all into one.
    # clang-tidy, which reads the tests' build, would reject these.
    set_source_files_properties(src/lang/machine/loop/execute.c PROPERTIES COMPILE_OPTIONS
        "-fno-crossjumping;-fno-gcse;-fno-tree-tail-merge;--param=max-goto-duplication-insns=32")
endif()

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    # The page is built to be small, but for what a long run spends its time in.
    file(GLOB hot_sources src/lang/machine/*.c src/lang/machine/loop/*.c src/lang/runtime/*.c)
    set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2)
    add_subdirectory(web/wasm)
    return()
endif()

list(FILTER command_sources EXCLUDE REGEX "/main_posix\\.c$")
add_library(command-objects OBJECT ${command_sources})
target_link_libraries(command-objects PUBLIC razbor-objects)
add_executable(razbor-cli)
set_target_properties(razbor-cli PROPERTIES OUTPUT_NAME razbor)
target_link_libraries(razbor-cli PRIVATE command-objects razbor-objects)
if(WIN32)
    target_link_options(razbor-cli PRIVATE -municode)
    return()
endif()
target_sources(razbor-cli PRIVATE src/cli/main_posix.c)
target_compile_definitions(command-objects PUBLIC _XOPEN_SOURCE=700)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_POSITION_INDEPENDENT_CODE)
    # At an address that varies, each start would copy and relocate some 65 pages of tables, which
    # is a fifth of its time. Debian links its python3 like this too.
    target_link_options(razbor-cli PRIVATE -no-pie)
endif()
if(RAZBOR_SANITIZE MATCHES address AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    # The tests start it hundreds of times, and this takes a third off each start.
    target_link_options(razbor-cli PRIVATE -static-libasan -static-libubsan)
endif()

set_target_properties(razbor-objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
include(GNUInstallDirs)
include(cmake/Libraries.cmake)
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    include(cmake/Install.cmake)
endif()

if(RAZBOR_SANITIZE MATCHES fuzzer)
    add_subdirectory(fuzz)
endif()
if(RAZBOR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
