# The library, as the target tubeteika::tubeteika. README.md shows how to use it.
cmake_minimum_required(VERSION 3.18...3.31)

get_filename_component(top "${CMAKE_CURRENT_SOURCE_DIR}" DIRECTORY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS sources.mk "${top}/Makefile")

# Sets `result` to the words of the line `name := ...` in a makefile.
function(read_variable result file name)
  file(STRINGS "${file}" line REGEX "^${name} := ")
  string(REGEX REPLACE "^.* := " "" words "${line}")
  separate_arguments(words)
  set(${result} ${words} PARENT_SCOPE)
endfunction()

# Sets `result` to the files that a variable of sources.mk matches, counted from the top.
function(find_sources result name)
  read_variable(patterns sources.mk ${name})
  list(TRANSFORM patterns PREPEND "${top}/")
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${top}" ${patterns})
  set(${result} ${files} PARENT_SCOPE)
endfunction()

read_variable(version "${top}/Makefile" VERSION)
project(tubeteika VERSION ${version} LANGUAGES C)
include(CMakePackageConfigHelpers)
include(FetchContent)
include(GNUInstallDirs)

if(NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  message(FATAL_ERROR "Tubeteika uses GNU vector types. Build it with GCC or Clang, or link the DLL of `make package-windows`.")
endif()
find_program(TUBETEIKA_SH sh REQUIRED NO_CMAKE_FIND_ROOT_PATH)

find_sources(sources CORE_CODE)
list(TRANSFORM sources PREPEND "${top}/")
file(STRINGS sources.mk tables REGEX "^EMBEDDED_")
list(TRANSFORM tables REPLACE "^EMBEDDED_([^ ]*) .*" "\\1")
foreach(table IN LISTS tables)
  find_sources(files EMBEDDED_${table})
  list(TRANSFORM files PREPEND "${top}/" OUTPUT_VARIABLE paths)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${table}_files.c")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${TUBETEIKA_SH}" core/base/embed.sh ${table}_files ${files} > "${output}"
    DEPENDS base/embed.sh ${paths} WORKING_DIRECTORY "${top}" VERBATIM)
  list(APPEND sources "${output}")
endforeach()

add_library(tubeteika_objects OBJECT ${sources})
set_target_properties(tubeteika_objects PROPERTIES C_STANDARD 11 C_VISIBILITY_PRESET hidden
  POSITION_INDEPENDENT_CODE ON INTERPROCEDURAL_OPTIMIZATION OFF UNITY_BUILD OFF)
target_include_directories(tubeteika_objects PRIVATE "${top}")
target_compile_options(tubeteika_objects PRIVATE $<$<CONFIG:>:-O2> -fno-lto -w)
target_compile_definitions(tubeteika_objects PRIVATE NDEBUG NO_CPU_DISPATCH TUBETEIKA_VERSION="${version}"
  "TUBETEIKA_API=$<IF:$<BOOL:${WIN32}>,__declspec(dllexport),__attribute__((visibility(\"default\")))>")

# jansson goes inside the library. Where objects can be merged, the system's archive will do.
set(can_merge OFF)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  set(can_merge ON)
  find_library(TUBETEIKA_JANSSON_ARCHIVE libjansson.a)
  find_path(TUBETEIKA_JANSSON_INCLUDE jansson_config.h)
endif()
if(TUBETEIKA_JANSSON_ARCHIVE AND TUBETEIKA_JANSSON_INCLUDE AND NOT FETCHCONTENT_SOURCE_DIR_TUBETEIKA_JANSSON)
  set(archive "${TUBETEIKA_JANSSON_ARCHIVE}")
  target_include_directories(tubeteika_objects SYSTEM PRIVATE "${TUBETEIKA_JANSSON_INCLUDE}")
else()
  set(archive "")
  # Its src/ has no CMakeLists.txt, so none of its own targets enter the game's project.
  FetchContent_Declare(tubeteika_jansson GIT_REPOSITORY https://github.com/akheron/jansson.git
    GIT_TAG 684e18c927e89615c2d501737e90018f4930d6c5 SOURCE_SUBDIR src) # 2.14
  FetchContent_MakeAvailable(tubeteika_jansson)
  file(GLOB jansson "${tubeteika_jansson_SOURCE_DIR}/src/*.c")
  target_sources(tubeteika_objects PRIVATE ${jansson})
  target_compile_definitions(tubeteika_objects PRIVATE HAVE_CONFIG_H)
  target_include_directories(tubeteika_objects BEFORE PRIVATE library/jansson "${tubeteika_jansson_SOURCE_DIR}/src")
endif()

if(can_merge)
  set(merged "${CMAKE_CURRENT_BINARY_DIR}/tubeteika.o")
  set(compiler "${CMAKE_C_COMPILER}${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS} -fno-lto -fno-sanitize=all")
  if(CMAKE_C_COMPILER_TARGET)
    string(APPEND compiler " ${CMAKE_C_COMPILE_OPTIONS_TARGET}${CMAKE_C_COMPILER_TARGET}")
  endif()
  add_custom_command(OUTPUT "${merged}"
    COMMAND "${CMAKE_COMMAND}" -E env "CC=${compiler}" "OBJCOPY=${CMAKE_OBJCOPY}" "${TUBETEIKA_SH}"
      "${top}/core/library/merge.sh" "${merged}" $<TARGET_OBJECTS:tubeteika_objects> ${archive}
    DEPENDS tubeteika_objects $<TARGET_OBJECTS:tubeteika_objects> library/merge.sh COMMAND_EXPAND_LISTS VERBATIM)
  add_library(tubeteika "${merged}")
else()
  # Elsewhere only a shared library can hide names.
  add_library(tubeteika SHARED $<TARGET_OBJECTS:tubeteika_objects>)
endif()
add_library(tubeteika::tubeteika ALIAS tubeteika)
set_target_properties(tubeteika PROPERTIES LINKER_LANGUAGE C SOVERSION 1 PUBLIC_HEADER include/tubeteika.h)
if(WIN32)
  set_target_properties(tubeteika PROPERTIES PREFIX "")
endif()
target_include_directories(tubeteika INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tubeteika)
write_basic_package_version_file(tubeteika-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS tubeteika EXPORT tubeteika)
install(EXPORT tubeteika NAMESPACE tubeteika:: FILE tubeteika-config.cmake DESTINATION ${package_folder})
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/tubeteika-config-version.cmake" DESTINATION ${package_folder})
