# tests/ is laid out like src/. Each test_*.c is a cmocka program linked with the library and
# support/; each test_*.py is a unittest module that drives the command.

find_library(CMOCKA_LIBRARY cmocka REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test-support STATIC ${support_sources} $<TARGET_OBJECTS:razbor-objects>)
target_include_directories(test-support PUBLIC .)
target_link_libraries(test-support PUBLIC razbor-objects ${CMOCKA_LIBRARY})

add_executable(razbor-batch support/batch/batch.c)
target_link_libraries(razbor-batch PRIVATE command-objects razbor-objects)
add_executable(fuzz-replay ../fuzz/fuzz.c ../fuzz/replay.c)
target_link_libraries(fuzz-replay PRIVATE razbor-objects)
set_target_properties(razbor-batch fuzz-replay PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(environment RAZBOR=${PROJECT_BINARY_DIR}/razbor RAZBOR_BATCH=${PROJECT_BINARY_DIR}/razbor-batch
                PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     test_*.c test_*.py)
foreach(file ${test_files})
    # core/test_reader.c is the test and the target core.reader.
    string(REGEX REPLACE "test_([^/]*)\\.(c|py)$" "\\1" name ${file})
    string(REPLACE "/" "." name ${name})
    if(file MATCHES "\\.c$")
        add_executable(${name} ${file})
        target_link_libraries(${name} PRIVATE test-support)
        add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    else()
        add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${file}
                 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
endforeach()
target_link_libraries(api.allocations PRIVATE command-objects)
