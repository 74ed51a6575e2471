# Builds embed.c against an installed ludex:  cmake -B build -DCMAKE_PREFIX_PATH=PREFIX
# or from the amalgamation in a folder:       cmake -B build -DLUDEX_AMALGAMATION=FOLDER
cmake_minimum_required(VERSION 3.18)
project(embed C)

set(LUDEX_AMALGAMATION "" CACHE PATH "A folder that holds ludex.c and ludex.h")

if(LUDEX_AMALGAMATION)
  find_package(Threads REQUIRED)
  add_library(ludex STATIC ${LUDEX_AMALGAMATION}/ludex.c)
  target_include_directories(ludex PUBLIC ${LUDEX_AMALGAMATION})
  target_compile_features(ludex PRIVATE c_std_11)
  target_link_libraries(ludex PRIVATE Threads::Threads)
  add_library(ludex::ludex ALIAS ludex)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(ludex REQUIRED IMPORTED_TARGET GLOBAL ludex>=1.0)
  add_library(ludex::ludex ALIAS PkgConfig::ludex)
endif()

add_executable(embed ../embed.c)
target_link_libraries(embed PRIVATE ludex::ludex)
