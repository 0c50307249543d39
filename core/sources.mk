# What the library is made of. CMakeLists.txt reads this too, so each line is NAME := PATTERNS.
CORE_CODE := core/*/*.c

# Each is compiled in as a table called NAME_files: see base/embed.sh.
EMBEDDED_style := core/styles/*.json
EMBEDDED_edition := core/styles/2/*.json
EMBEDDED_third_edition := core/styles/3/*.json
EMBEDDED_rig := core/rigs/*.json
