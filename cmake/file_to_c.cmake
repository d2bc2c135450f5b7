# Writes FILE into SOURCE as a BuiltinFile called SYMBOL, which the program finds by NAME.

file(READ "${FILE}" hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE "${SOURCE}"
  "#include \"base/files.h\"\n"
  "static const unsigned char bytes[] = {${bytes}0};\n"
  "const BuiltinFile ${SYMBOL} = {\"${NAME}\", bytes, sizeof bytes - 1};\n")
